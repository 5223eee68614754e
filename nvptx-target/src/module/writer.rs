//! Prints the functions, and then what has to come before and after them.

use std::fmt::Write;

use ptxc_intrinsics::{PtxVersion, Requirement, feature, space};
use ptxc_ir::{Context, EntityRef, Error, Function, GlobalKind, Linkage, Position, Result, Symbol};

use super::function::Kernel;
use super::order::{VariableOrder, relocations};
use super::printer::Printer;
use crate::abi::{Abi, called_function};
use crate::body;
use crate::constraints::{self, Operands};
use crate::names::Names;
use crate::text::Text;

/// Writes one module.
pub struct Writer<'a> {
    context: &'a Context,
    abi: &'a Abi,
    names: Names,
    order: VariableOrder,
    constraints: Vec<Operands>,
    style: Style,
}

/// The options that bear on the text.
#[derive(Clone, Copy)]
pub struct Style {
    /// Whether every function flushes `f32` subnormals to zero, whatever its attributes say.
    pub flush_f32: bool,
    /// Whether each instruction has a comment with the `.td` line that chose it.
    pub explain: bool,
    /// The lowest version to state, if the target's is not fixed.
    pub least_ptx: PtxVersion,
}

/// The PTX of a run of functions.
#[derive(Default)]
pub struct Part {
    text: Text,
    needs: Requirement,
    kernels: Vec<Kernel>,
    /// The globals in the order in which the text defines or names them.
    mentions: Vec<Mention>,
}

#[derive(Clone, Copy)]
enum Mention {
    Definition(Symbol),
    Use(Symbol),
}

impl Part {
    /// An empty part, with room for the text of about this many instructions.
    pub fn with_capacity(instructions: usize) -> Part {
        const HEADER_BYTES: usize = 4096;
        const BYTES_PER_INSTRUCTION: usize = 40;
        Part { text: Text::with_capacity(HEADER_BYTES + BYTES_PER_INSTRUCTION * instructions), ..Part::default() }
    }
}

impl<'a> Writer<'a> {
    /// Settles the names and the order of the globals.
    pub fn new(context: &'a mut Context, abi: &'a Abi, style: Style) -> Writer<'a> {
        let order = VariableOrder::new(context);
        let constraints = context.asms.values().map(|asm| constraints::parse(&asm.constraints).unwrap_or_default());
        Writer { names: Names::new(context), constraints: constraints.collect(), context, abi, order, style }
    }

    pub fn context(&self) -> &'a Context {
        self.context
    }

    fn printer<'p>(&'p self, out: &'p mut Text, needs: &'p mut Requirement) -> Printer<'p> {
        Printer { out, needs, context: self.context, abi: self.abi, names: &self.names, listed_zeros: 0 }
    }

    /// Appends a legal function to `part`.
    pub fn write_function(&self, part: &mut Part, function: &Function) -> Result<()> {
        let (context, symbol) = (self.context, function.symbol);
        let callable = context.callable(function);
        part.text.push('\n');
        let mut printer = self.printer(&mut part.text, &mut part.needs);
        printer.function_header(symbol, callable);
        if callable.is_kernel {
            part.kernels.push(printer.kernel(symbol, context.signature_of(function))?);
            printer.kernel_directives(symbol, context.attributes_of(function))?;
        }
        part.text.push('\n');
        let scope = body::Scope {
            context,
            names: &self.names,
            abi: self.abi,
            constraints: &self.constraints,
            flush_f32: self.style.flush_f32,
            explain: self.style.explain,
        };
        let written = body::write(&mut part.text, function, &scope);
        let (needs, named) = written.map_err(|error| error.in_function(context.global_of(function)))?;
        part.needs = part.needs.and(needs);
        part.mentions.push(Mention::Definition(symbol));
        part.mentions.extend(named.into_iter().map(Mention::Use));
        Ok(())
    }

    /// Makes the module of all its functions, and lists its kernels.
    pub fn finish(&self, parts: Vec<Part>) -> Result<(String, Vec<Kernel>)> {
        let mut needs = parts.iter().fold(Requirement::default(), |needs, part| needs.and(part.needs));
        let (mut front, mut back) = (Text::default(), Text::default());
        self.declarations(&mut self.printer(&mut front, &mut needs), parts.iter().flat_map(|part| &part.mentions))?;
        self.aliases(&mut self.printer(&mut back, &mut needs))?;
        body::write_line_tables(&mut back, &self.context.debug, self.abi.target);
        let header = self.header(self.version(needs)?);
        let (texts, kernels): (Vec<_>, Vec<_>) = parts.into_iter().map(|part| (part.text, part.kernels)).unzip();
        let text = Text::join([header, front].into_iter().chain(texts).chain([back]).collect());
        Ok((text.into_string(), kernels.into_iter().flatten().collect()))
    }

    /// The version to state, for a module with these needs.
    fn version(&self, needs: Requirement) -> Result<PtxVersion> {
        let target = self.abi.target;
        let version = target.ptx.unwrap_or(needs.ptx.max(target.lowest_ptx()).max(self.style.least_ptx));
        let Some(dropped) = needs.dropped_in(target.gpu).filter(|&dropped| dropped <= version) else {
            return Ok(version);
        };
        let message = format!("the module needs PTX {version}, but it has an instruction that PTX {dropped} dropped");
        Err(Error::new(Position::UNKNOWN, message).with_help(format!("`-mattr=+ptx{}` shows which", version.0)))
    }

    fn header(&self, version: PtxVersion) -> Text {
        let mut out = Text::default();
        _ = write!(
            out,
            "// Generated by ptxc {}\n\n.version {version}\n.target {}{}\n.address_size {}\n\n",
            env!("CARGO_PKG_VERSION"),
            self.abi.target.gpu.name(),
            if self.abi.is_opencl { ", texmode_independent" } else { "" },
            self.context.pointers.default_bits,
        );
        out.push_escaped(&self.context.module_asm, |byte| byte != 0);
        out
    }

    /// Writes the variables, and declares each function that is named before it is defined.
    fn declarations<'m>(&self, printer: &mut Printer, mentions: impl Iterator<Item = &'m Mention>) -> Result<()> {
        let globals = &self.context.globals;
        let in_variables = self.order.variables.iter().flat_map(|&variable| relocations(&globals[variable]));
        let in_variables = in_variables.map(|relocation| Mention::Use(relocation.address.symbol));
        let aliases = self.alias_pairs().map(|(alias, _)| Mention::Use(alias));
        // Inline assembly may call what `llvm.used` lists.
        let lists = globals.values().filter(|global| global.linkage == Linkage::Appending);
        let listed = lists.flat_map(relocations).map(|relocation| relocation.address.symbol);
        let listed = listed.filter(|&symbol| globals[symbol].as_function().is_some_and(|function| !function.is_kernel));
        let mut is_mentioned = vec![false; globals.len()];
        for mention in aliases.chain(listed.map(Mention::Use)).chain(in_variables).chain(mentions.copied()) {
            let (Mention::Definition(symbol) | Mention::Use(symbol)) = mention;
            if !std::mem::replace(&mut is_mentioned[symbol.index()], true)
                && let (Mention::Use(_), Some(callable)) = (mention, called_function(self.context, symbol))
            {
                printer.function_header(symbol, callable);
                printer.out.push_str(";\n");
            }
        }
        self.order.forward.iter().try_for_each(|&symbol| printer.variable(symbol, true))?;
        // A variable in a space that PTX has none in is an error only if something needs it.
        let is_placeable = |symbol: Symbol| {
            matches!(
                globals[symbol].pointer.space(),
                Some(space::GENERIC | space::GLOBAL | space::SHARED | space::CONST)
            )
        };
        let mut needed =
            self.order.variables.iter().filter(|&&symbol| is_mentioned[symbol.index()] || is_placeable(symbol));
        needed.try_for_each(|&symbol| printer.variable(symbol, false))
    }

    /// Each alias, and its function.
    fn alias_pairs(&self) -> impl Iterator<Item = (Symbol, Symbol)> {
        self.context.globals.iter().filter_map(|(symbol, global)| match global.kind {
            GlobalKind::Alias(address) => Some((symbol, address.symbol)),
            _ => None,
        })
    }

    fn aliases(&self, printer: &mut Printer) -> Result<()> {
        for (alias, function) in self.alias_pairs() {
            printer.require(alias, "is an alias", feature::ALIASES)?;
            printer.out.extend([".alias ", self.names.symbol(alias), ", ", self.names.symbol(function), ";\n"]);
        }
        Ok(())
    }
}
