//! Builds one function: resolves names through scopes, turns operands into slots and emits ops.

use rustc_hash::FxHashMap;

use super::syntax::Operand;
use crate::simulator::memory::{Layout, Space};
use crate::simulator::program::{Compute, Function, Op, SINK, Slot, ZERO};
use crate::simulator::semantics::form::{ADD, Mode, NOT, Semantics};
use crate::simulator::semantics::special;
use crate::simulator::types::{B64, PRED, Type, garbage, ones};

/// A variable, which lies at `offset` from the address in `base`.
#[derive(Clone, Copy)]
pub struct Variable {
    pub space: Space,
    /// Whether it was declared `.param`, wherever it lives.
    pub is_param: bool,
    pub base: Slot,
    pub offset: u64,
    pub size: usize,
}

/// What a name stands for.
#[derive(Clone, Copy)]
pub enum Symbol {
    Register { slot: Slot, bits: u32 },
    Variable(Variable),
    Function { index: usize, address: u64 },
    Label(u32),
}

/// The names that one pair of braces declares.
#[derive(Default)]
pub struct Scope<'a> {
    symbols: FxHashMap<&'a str, Symbol>,
    /// `%r<count>`, as the first slot, the width and the count.
    ranges: FxHashMap<&'a str, (Slot, u32, u32)>,
    /// Where this scope's call parameters start.
    pub outgoing_start: u64,
}

impl<'a> Scope<'a> {
    pub fn declare(&mut self, name: &'a str, symbol: Symbol) -> Result<(), String> {
        self.symbols.insert(name, symbol).map_or(Ok(()), |_| Err(format!("`{name}` is declared twice")))
    }

    pub fn find(&self, name: &str) -> Option<Symbol> {
        let numbered = || {
            let prefix = name.trim_end_matches(|c: char| c.is_ascii_digit());
            let &(first, bits, count) = self.ranges.get(prefix)?;
            let number: u32 = name[prefix.len()..].parse().ok().filter(|&number| number < count)?;
            Some(Symbol::Register { slot: first + number * bits.div_ceil(64), bits })
        };
        numbered().or_else(|| self.symbols.get(name).copied())
    }
}

/// How a register's width must relate to an instruction's type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Exact,
    /// For `ld`, `st` and `cvt`.
    AtLeast,
}

/// A function under construction.
pub struct Builder<'a> {
    pub function: Function,
    pub layout: Layout,
    /// The module's scope first.
    pub scopes: Vec<Scope<'a>>,
    pub line: u32,
    constants: FxHashMap<u64, Slot>,
    /// The lists of `.branchtargets`, by their labels.
    pub tables: FxHashMap<u32, Vec<u32>>,
    /// Registers that hold the result of a `mul` without rounding, with its type and copies of its factors.
    pub products: FxHashMap<Slot, (Type, [Slot; 2])>,
}

impl<'a> Builder<'a> {
    pub fn new(layout: Layout, module_scope: Scope<'a>) -> Self {
        let scopes = vec![module_scope, Scope::default()];
        let mut builder = Self {
            function: Function::default(),
            layout,
            scopes,
            line: 0,
            constants: FxHashMap::default(),
            tables: FxHashMap::default(),
            products: FxHashMap::default(),
        };
        // ZERO, SINK, CARRY, FRAME and OUTGOING.
        builder.constant(0);
        for bits in [64, 1, 64, 64] {
            builder.temporary(bits);
        }
        builder
    }

    pub fn scope(&mut self) -> &mut Scope<'a> {
        self.scopes.last_mut().expect("the module's scope stays open")
    }

    pub fn find(&self, name: &str) -> Option<Symbol> {
        self.scopes.iter().rev().find_map(|scope| scope.find(name))
    }

    pub fn symbol(&self, name: &str) -> Result<Symbol, String> {
        self.find(name).ok_or_else(|| format!("`{name}` is not declared"))
    }

    /// A new register, full of garbage.
    pub fn temporary(&mut self, bits: u32) -> Slot {
        let slot = self.function.slots.len() as Slot;
        for half in 0..bits.div_ceil(64) {
            self.function.slots.push(garbage((slot + half).into()) & ones(bits));
            self.function.masks.push(ones(bits));
        }
        slot
    }

    pub fn declare_range(&mut self, prefix: &'a str, bits: u32, count: u32) {
        let first = self.function.slots.len() as Slot;
        for _ in 0..count {
            self.temporary(bits);
        }
        self.scope().ranges.insert(prefix, (first, bits, count));
    }

    pub fn constant(&mut self, value: u64) -> Slot {
        *self.constants.entry(value).or_insert_with(|| {
            self.function.slots.push(value);
            self.function.masks.push(u64::MAX);
            self.function.slots.len() as Slot - 1
        })
    }

    pub fn new_label(&mut self) -> u32 {
        self.function.labels.push(0);
        self.function.labels.len() as u32 - 1
    }

    pub fn place_label(&mut self, label: u32) {
        self.function.labels[label as usize] = self.function.ops.len() as u32;
    }

    pub fn label(&self, name: &str) -> Result<u32, String> {
        match self.symbol(name)? {
            Symbol::Label(label) => Ok(label),
            _ => Err(format!("`{name}` is not a label")),
        }
    }

    pub fn emit(&mut self, op: Op) {
        self.function.ops.push(op);
        self.function.lines.push(self.line);
    }

    /// Emits `result = run(sources)`, on each lane of `lanes`.
    pub fn compute_lanes(&mut self, lanes: u8, result: Slot, run: Semantics, mode: Mode, sources: &[Slot]) {
        let sources = std::array::from_fn(|index| sources.get(index).copied().unwrap_or(ZERO));
        let compute = Compute { run, mode, result, sources };
        self.emit(if lanes == 1 { Op::Compute(compute) } else { Op::Packed(compute) });
    }

    /// Emits `result = run(sources)` for a meaning that no modifier changes.
    pub fn compute(&mut self, result: Slot, run: Semantics, sources: &[Slot]) {
        self.compute_lanes(1, result, run, Mode::of(B64), sources);
    }

    /// Computes into a new register.
    pub fn derive(&mut self, bits: u32, run: Semantics, sources: &[Slot]) -> Slot {
        let result = self.temporary(bits);
        self.compute(result, run, sources);
        result
    }

    fn register(&self, name: &str, ty: Type, fit: Fit) -> Result<Slot, String> {
        match self.symbol(name)? {
            Symbol::Register { slot, bits } if bits == ty.width() || fit == Fit::AtLeast && bits > ty.width() => {
                Ok(slot)
            }
            _ => Err(format!("`{name}` is not a register of {} bits", ty.width())),
        }
    }

    /// The register that an instruction writes.
    pub fn result(&mut self, operand: &Operand, ty: Type, fit: Fit) -> Result<Slot, String> {
        let slot = match operand {
            Operand::Name("_", 0) if ty.width() > 64 => self.temporary(ty.width()),
            Operand::Name("_", 0) => SINK,
            Operand::Name(name, 0) => self.register(name, ty, fit)?,
            _ => return Err(format!("{operand:?} can't be written")),
        };
        self.products.remove(&slot);
        Ok(slot)
    }

    /// The registers of `d` or `d|p`.
    pub fn result_pair(&mut self, operand: &Operand, ty: Type) -> Result<[Slot; 2], String> {
        Ok(match operand {
            Operand::Pair(pair) => [self.result(&pair[0], ty, Fit::Exact)?, self.result(&pair[1], PRED, Fit::Exact)?],
            _ => [self.result(operand, ty, Fit::Exact)?, SINK],
        })
    }

    /// The slot that holds a register or a literal.
    pub fn source(&mut self, operand: &Operand, ty: Type, fit: Fit) -> Result<Slot, String> {
        match operand {
            Operand::Literal(literal) if ty.width() <= 64 => Ok(self.constant(literal.bits(ty)?)),
            Operand::Name("WARP_SZ", 0) => self.source_or_address(operand, ty, fit),
            Operand::Name(name, 0) => self.register(name, ty, fit),
            Operand::Not(name) if ty == PRED => Ok(self.derive(1, NOT, &[self.register(name, ty, fit)?])),
            _ => Err(format!("{operand:?} is not a register or a literal")),
        }
    }

    pub fn sources(&mut self, operands: &[Operand], types: &[Type], fit: Fit) -> Result<Vec<Slot>, String> {
        if operands.len() != types.len() {
            return Err(format!("expected {} sources, found {}", types.len(), operands.len()));
        }
        operands.iter().zip(types).map(|(operand, &ty)| self.source(operand, ty, fit)).collect()
    }

    /// Like `source`, for the instructions that also take a special register, a variable or a function.
    pub fn source_or_address(&mut self, operand: &Operand, ty: Type, fit: Fit) -> Result<Slot, String> {
        let (name, offset, axis) = match *operand {
            Operand::Name(name, offset) => (name, offset, 0),
            Operand::Component(name, axis) => (name, 0, "xyz".find(axis).ok_or("a component is x, y or z")?),
            _ => return self.source(operand, ty, fit),
        };
        let (base, address) = match (self.find(name), special::named(name)) {
            (Some(Symbol::Variable(variable)), _) => (variable.base, variable.offset),
            (Some(Symbol::Function { address, .. }), _) => (ZERO, address),
            (None, Some(read)) => {
                let result = self.temporary(ty.width());
                self.emit(Op::Special { result, read, axis });
                return Ok(result);
            }
            (None, None) => return Err(format!("`{name}` is not declared")),
            _ => return self.source(operand, ty, fit),
        };
        let displacement = self.constant(address.wrapping_add(offset) & ones(ty.width()));
        Ok(if base == ZERO { displacement } else { self.derive(ty.width(), ADD, &[base, displacement]) })
    }
}

/// What decoding says of a form that it doesn't know.
pub fn unknown() -> String {
    "unknown instruction".into()
}

/// The operands of an instruction that has exactly `N`.
pub fn exactly<'o, 'a, const N: usize>(operands: &'o [Operand<'a>]) -> Result<&'o [Operand<'a>; N], String> {
    operands.try_into().map_err(|_| format!("expected {N} operands, found {}", operands.len()))
}

/// The result and the sources of an instruction.
pub fn split_result<'o, 'a>(operands: &'o [Operand<'a>]) -> Result<(&'o Operand<'a>, &'o [Operand<'a>]), String> {
    operands.split_first().ok_or_else(|| "expected operands".into())
}
