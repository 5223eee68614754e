//! The header of a function or a kernel: its linkage, parameters and directives.

use ptxc_intrinsics::feature;
use ptxc_ir::{Attributes, Callable, FunctionFlags, Result, Signature, Symbol, Type};
use smallvec::SmallVec;

use super::printer::Printer;
use crate::abi::Slot;
use crate::text::MAX_STATED_ALIGN;

/// The most bytes of parameters that a kernel can have on any GPU.
const PARAMETER_BYTES: u64 = 4352;
/// The same, with [`feature::LARGE_PARAMETERS`].
const LARGE_PARAMETER_BYTES: u64 = 32764;

type Numbers = SmallVec<[u32; 3]>;

/// A kernel, as the host needs to know it to launch it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kernel {
    /// Its name in the PTX, which differs from the IR's only if PTX forbids that.
    pub name: String,
    pub parameters: Vec<KernelParameter>,
}

/// Where an argument goes in a kernel's parameter buffer, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KernelParameter {
    pub offset: u64,
    pub size: u64,
    pub align: u64,
}

impl Printer<'_> {
    /// Writes all that a declaration and a definition have in common. For an alias, `callable` is its function.
    pub fn function_header(&mut self, symbol: Symbol, callable: &Callable) {
        let (context, abi, names) = (self.context, self.abi, self.names);
        let signature = context.signature(callable.signature);
        self.linkage(symbol);
        let out = &mut *self.out;
        out.push_str(if callable.is_kernel { ".entry " } else { ".func " });
        let result = abi.result(context, signature).filter(|_| !callable.is_kernel);
        if let Some(place) = result {
            out.push('(');
            place.declare(out, |out| Slot::Result.write_name(out, names, symbol));
            out.push_str(") ");
        }
        out.extend([names.symbol(symbol), "("]);
        let places = abi.parameters(context, signature, callable.is_kernel.then_some(symbol));
        out.push_list(places.zip(0..), ",", |out, (place, index)| {
            out.push_str("\n\t");
            place.declare(out, |out| Slot::Parameter(index).write_name(out, names, symbol));
        });
        out.push_str(if out.as_bytes().ends_with(b"(") { ")" } else { "\n)" });
        let never_returns = context.attributes[callable.attributes].flags.contains(FunctionFlags::NO_RETURN);
        if never_returns && result.is_none() && !callable.is_kernel && abi.target.has(feature::NO_RETURN) {
            out.push_str("\n.noreturn");
        }
    }

    /// Describes a kernel, and checks that PTX can have it.
    pub fn kernel(&mut self, symbol: Symbol, signature: &Signature) -> Result<Kernel> {
        if signature.result.ty != Type::VOID && self.context.types.size(signature.result.ty) > 0 {
            return Err(self.error(symbol, "is a kernel, and so cannot return a value"));
        } else if signature.variadic_from.is_some() {
            return Err(self.error(symbol, "is a kernel, and so cannot be variadic"));
        }
        let mut parameters = Vec::with_capacity(signature.parameters.len());
        let mut end = 0u64;
        for place in self.abi.parameters(self.context, signature, Some(symbol)) {
            if place.align > MAX_STATED_ALIGN {
                return Err(self.error(symbol, "has a parameter that is aligned to more than PTX can state"));
            }
            let (size, align) = (place.size, place.align.bytes());
            let offset = end.next_multiple_of(align);
            parameters.push(KernelParameter { offset, size, align });
            end = offset + size;
            if end > LARGE_PARAMETER_BYTES {
                return Err(self.error(symbol, format!("has over {LARGE_PARAMETER_BYTES} bytes of parameters")));
            }
        }
        if end > PARAMETER_BYTES {
            self.require(symbol, &format!("has {end} bytes of parameters"), feature::LARGE_PARAMETERS)?;
        }
        Ok(Kernel { name: self.names.symbol(symbol).into(), parameters })
    }

    /// Writes a kernel's launch bounds and cluster shape.
    pub fn kernel_directives(&mut self, symbol: Symbol, attributes: &Attributes) -> Result<()> {
        let numbers = |key, annotations: &[&str]| self.numbers(symbol, attributes, key, annotations);
        let exact = numbers("nvvm.reqntid", &["reqntidx", "reqntidy", "reqntidz"])?;
        let most = numbers("nvvm.maxntid", &["maxntidx", "maxntidy", "maxntidz"])?;
        let (blocks, registers) = (numbers("nvvm.minctasm", &["minctasm"])?, numbers("nvvm.maxnreg", &["maxnreg"])?);
        // ptxas refuses a bound next to an exact size, which says more anyway.
        self.directive(".reqntid", &exact);
        self.directive(".maxntid", if exact.is_empty() { &most } else { &[] });
        self.directive(".minnctapersm", &blocks);
        self.directive(".maxnreg", &registers);
        self.cluster_directives(symbol, attributes, !exact.is_empty())
    }

    fn cluster_directives(&mut self, symbol: Symbol, attributes: &Attributes, has_exact_block: bool) -> Result<()> {
        let numbers = |key, annotations: &[&str]| self.numbers(symbol, attributes, key, annotations);
        let cluster = numbers("nvvm.cluster_dim", &["cluster_dim_x", "cluster_dim_y", "cluster_dim_z"])?;
        let mut rank = numbers("nvvm.maxclusterrank", &["maxclusterrank"])?;
        if rank.is_empty() {
            rank = numbers("nvvm.maxclusterrank", &["cluster_max_blocks"])?;
        }
        // Like llc, leave the cluster shape out for a GPU without clusters, so that one module serves all GPUs.
        if !self.abi.target.allows(feature::CLUSTERS) || cluster.is_empty() && rank.is_empty() {
            return Ok(());
        }
        self.require(symbol, "has a cluster shape", feature::CLUSTERS)?;
        let blocks_are_clusters = attributes.get("nvvm.blocksareclusters").is_some();
        if !cluster.is_empty() && !blocks_are_clusters {
            self.out.push_str("\n.explicitcluster");
        }
        // A size of zero leaves the shape to the launch.
        let shape = if cluster.contains(&0) { &[] } else { &cluster[..] };
        self.directive(".reqnctapercluster", shape);
        self.directive(".maxclusterrank", if shape.is_empty() { &rank } else { &[] });
        if blocks_are_clusters {
            if !has_exact_block || shape.is_empty() {
                return Err(self.error(symbol, "has `nvvm.blocksareclusters` without exact block and cluster sizes"));
            }
            self.require(symbol, "has `nvvm.blocksareclusters`", feature::BLOCKS_ARE_CLUSTERS)?;
            self.out.push_str("\n.blocksareclusters");
        }
        Ok(())
    }

    /// The numbers of an attribute, or of the older annotations that each stand for one of them. A gap is 1.
    fn numbers(&self, symbol: Symbol, attributes: &Attributes, key: &str, annotations: &[&str]) -> Result<Numbers> {
        let invalid = || self.error(symbol, format!("has an invalid `{key}`"));
        let stated = attributes.get(key).unwrap_or_default().split_terminator(',');
        let mut numbers: Numbers =
            stated.map(|text| text.trim().parse().map_err(|_| invalid())).collect::<Result<_>>()?;
        for (axis, annotation) in annotations.iter().enumerate() {
            if let Some(value) = self.abi.annotations.get(symbol, annotation) {
                numbers.resize(numbers.len().max(axis + 1), 1);
                numbers[axis] = value.try_into().map_err(|_| invalid())?;
            }
        }
        if numbers.len() <= annotations.len() { Ok(numbers) } else { Err(invalid()) }
    }

    /// A directive without numbers, or with a zero, says nothing.
    fn directive(&mut self, name: &str, numbers: &[u32]) {
        if !numbers.is_empty() && !numbers.contains(&0) {
            self.out.extend(["\n", name, " "]);
            self.out.push_list(numbers, ", ", |out, &number| out.push_number(number));
        }
    }
}
