//! Variables and their initialisers.

use ptxc_intrinsics::{feature, space};
use ptxc_ir::{Address, Align, Initializer, Linkage, Result, Symbol, Type, Variable};

use super::printer::Printer;
use crate::annotations::Opaque;
use crate::text::{MAX_STATED_ALIGN, Text, space_directive};

/// PTX cannot skip zeros in an initialiser, so a short input could otherwise ask for any amount of output.
const MAX_LISTED_ZEROS: u64 = 1 << 24;
/// The padding around each address does not count towards that limit.
const FREE_ZEROS_PER_ADDRESS: u64 = 64;

/// How a variable is divided into the values that its initialiser lists.
#[derive(Clone, Copy)]
struct Shape {
    /// The letter of the values' type.
    letter: char,
    value_bytes: u64,
    /// The number of values, or `None` for a scalar.
    length: Option<u64>,
}

impl Printer<'_> {
    /// Writes the definition of a variable, or a declaration if it has none or if this is ahead of it.
    pub fn variable(&mut self, symbol: Symbol, is_ahead: bool) -> Result<()> {
        let global = &self.context.globals[symbol];
        let Some(variable) = global.as_variable() else { return Ok(()) };
        let space = global.pointer.space().filter(|&space| space != space::GENERIC).unwrap_or(space::GLOBAL);
        let Some(directive) = space_directive(space).filter(|_| space != space::LOCAL) else {
            return Err(self.error(symbol, format!("is in address space {space}, where PTX has no module variables")));
        };
        if is_ahead {
            self.out.push_str(".extern ");
        } else if global.linkage == Linkage::Common
            && space == space::GLOBAL
            && self.abi.target.has(feature::COMMON_LINKAGE)
        {
            self.out.push_str(".common ");
        } else {
            self.linkage(symbol);
        }
        self.out.push_str(directive);
        match self.abi.annotations.opaque_variable(symbol) {
            Some(opaque) if space != space::GLOBAL => {
                return Err(self.error(symbol, format!("is a {}, but not in global memory", opaque.name())));
            }
            Some(opaque) => self.opaque_variable(symbol, opaque, variable)?,
            None => self.data_variable(symbol, space, variable, is_ahead)?,
        }
        self.out.push_str(";\n");
        Ok(())
    }

    fn opaque_variable(&mut self, symbol: Symbol, opaque: Opaque, variable: &Variable) -> Result<()> {
        self.out.push_str(opaque.directive());
        self.name(symbol);
        if opaque != Opaque::Sampler {
            return Ok(());
        } else if !self.abi.is_opencl {
            let error = self.error(symbol, "is a sampler, which exists only where textures are apart from samplers");
            return Err(error.with_help("use the triple nvptx64-nvidia-nvcl"));
        }
        let Some(initializer) = variable.initializer.as_ref().filter(|first| !first.is_undefined) else {
            return Ok(());
        };
        // Three bits for addressing, one for normalised coordinates, and two for filtering.
        let state = usize::from(initializer.bytes.first().copied().unwrap_or(0));
        let addressing = ["wrap", "clamp_to_border", "clamp_to_edge", "wrap", "mirror"].get(state & 7);
        let filter = [Some("nearest"), Some("linear"), None, Some("nearest")][state >> 4 & 3];
        let (Some(addressing), Some(filter)) = (addressing, filter) else {
            return Err(self.error(symbol, format!("is a sampler with the state {state}, which PTX does not have")));
        };
        let modes = [0, 1, 2].map(|axis| format!("addr_mode_{axis} = {addressing}")).join(", ");
        let unnormalised = if state & 8 == 0 { ", force_unnormalized_coords = 1" } else { "" };
        self.out.push_str(&format!(" = {{ {modes}, filter_mode = {filter}{unnormalised} }}"));
        Ok(())
    }

    fn data_variable(&mut self, symbol: Symbol, space: u32, variable: &Variable, is_ahead: bool) -> Result<()> {
        if self.abi.annotations.get(symbol, "managed").is_some() {
            if space != space::GLOBAL {
                return Err(self.error(symbol, "is managed, but not in global memory"));
            }
            self.require(symbol, "is managed", feature::MANAGED_MEMORY)?;
            self.out.push_str(".attribute(.managed) ");
        }
        let shape = self.shape(variable);
        let align = variable.align.unwrap_or_else(|| self.context.types.preferred_align(variable.ty));
        if align > MAX_STATED_ALIGN {
            return Err(self.error(symbol, "is aligned to more than PTX can state"));
        }
        self.out.push_align(align.max(Align::fitting(shape.value_bytes)));
        self.out.push('.');
        self.out.push(shape.letter);
        self.out.push_number(shape.value_bytes * 8);
        self.out.push(' ');
        self.name(symbol);
        match shape.length {
            None => {}
            Some(0) if variable.initializer.is_none() => self.out.push_str("[]"),
            Some(length) => {
                self.out.push('[');
                self.out.push_number(length.max(1));
                self.out.push(']');
            }
        }
        let Some(initializer) = variable.initializer.as_ref().filter(|_| !is_ahead) else { return Ok(()) };
        let bytes_end = initializer.bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last as u64 + 1);
        let end = initializer.relocations.last().map_or(0, |last| last.offset + u64::from(last.size)).max(bytes_end);
        if end == 0 {
            return Ok(());
        } else if space == space::SHARED {
            return Err(self.error(symbol, "has an initial value, which shared memory cannot have"));
        }
        self.out.push_str(if shape.length.is_some() { " = {" } else { " = " });
        self.values(symbol, initializer, shape, end)?;
        self.out.push_str(if shape.length.is_some() { "}" } else { "" });
        Ok(())
    }

    fn shape(&self, variable: &Variable) -> Shape {
        let ty = variable.ty;
        let is_scalar = !ty.is_aggregate() && !ty.is_vector() && (1..=64).contains(&ty.bits());
        let size = self.context.types.size(ty);
        let relocations = variable.initializer.as_ref().map_or(&[][..], |initializer| &initializer.relocations);
        let Some(first) = relocations.first() else {
            return match ty {
                Type::F32 | Type::F64 => Shape { letter: 'f', value_bytes: size, length: None },
                _ if is_scalar => {
                    Shape { letter: if ty.is_float() { 'b' } else { 'u' }, value_bytes: size, length: None }
                }
                _ => Shape { letter: 'b', value_bytes: 1, length: Some(size) },
            };
        };
        // An address is one value if all of them fill aligned words, and else it is picked apart into bytes.
        let word = u64::from(first.size);
        let fill_words = size.is_multiple_of(word)
            && relocations.iter().all(|relocation| {
                relocation.offset.is_multiple_of(word)
                    && [relocation.size, relocation.address.pointer.bytes()] == [first.size; 2]
            });
        let value_bytes = if fill_words { word } else { 1 };
        let is_one_word = is_scalar && size == value_bytes && fill_words;
        Shape { letter: 'u', value_bytes, length: (!is_one_word).then_some(size / value_bytes) }
    }

    /// Lists the values up to the offset `end`, after which all are zero.
    fn values(&mut self, symbol: Symbol, initializer: &Initializer, shape: Shape, end: u64) -> Result<()> {
        let spelt_out = initializer.bytes.len() as u64 + FREE_ZEROS_PER_ADDRESS * initializer.relocations.len() as u64;
        self.listed_zeros += end.saturating_sub(spelt_out);
        if self.listed_zeros > MAX_LISTED_ZEROS {
            let problem =
                format!("takes the zero bytes that come before addresses past the limit of {MAX_LISTED_ZEROS}");
            return Err(self.error(symbol, problem));
        }
        let mut offset = 0;
        for relocation in &initializer.relocations {
            write_numbers(self.out, &initializer.bytes, offset..relocation.offset, shape);
            if shape.value_bytes > 1 {
                self.address(symbol, relocation.address)?;
                self.out.push_str(", ");
            } else {
                self.require(symbol, "holds an address that is unaligned or cut short", feature::ADDRESS_MASKS)?;
                for byte in 0..relocation.size as usize {
                    self.out.extend(["0xFF", &"00000000000000"[..2 * byte], "("]);
                    self.address(symbol, relocation.address)?;
                    self.out.push_str("), ");
                }
            }
            offset = relocation.offset + u64::from(relocation.size);
        }
        write_numbers(self.out, &initializer.bytes, offset..end, shape);
        self.out.truncate(self.out.len() - ", ".len());
        Ok(())
    }

    fn address(&mut self, holder: Symbol, address: Address) -> Result<()> {
        let global = &self.context.globals[address.symbol];
        let (is_variable, name) = (global.as_variable().is_some(), self.names.symbol(address.symbol));
        if is_variable && !matches!(global.pointer.space(), Some(space::GENERIC | space::GLOBAL | space::CONST)) {
            let problem =
                format!("is initialised with the address of `{name}`, which is not in global or constant memory");
            return Err(self.error(holder, problem));
        } else if !is_variable && address.addend != 0 {
            return Err(self.error(holder, format!("is initialised with an offset from the function `{name}`")));
        } else if is_variable && address.pointer.space() == Some(space::GENERIC) {
            self.out.extend(["generic(", name, ")"]);
        } else {
            self.out.push_str(name);
        }
        if address.addend != 0 {
            // The grammar has no subtraction here, so a negative offset is added too.
            self.out.push('+');
            self.out.push_number(address.addend);
        }
        Ok(())
    }
}

/// Writes the values in `range`, each with a comma after it. Those beyond `bytes` are zero.
fn write_numbers(out: &mut Text, bytes: &[u8], range: std::ops::Range<u64>, shape: Shape) {
    let byte = |offset: u64| bytes.get(offset as usize).copied().unwrap_or(0);
    for offset in range.step_by(shape.value_bytes as usize) {
        let value = (0..shape.value_bytes).rfold(0, |high, index| high << 8 | u64::from(byte(offset + index)));
        match (shape.letter, shape.value_bytes) {
            ('f', 4) => out.push_hex("0f", value, 8),
            ('f', _) => out.push_hex("0d", value, 16),
            _ => out.push_number(value),
        }
        out.push_str(", ");
    }
}
