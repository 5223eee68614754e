//! Decodes loads, stores, atomics and address conversions.

use super::builder::{Builder, Fit, Symbol, exactly, unknown};
use super::syntax::Operand;
use crate::simulator::memory::{Intent, Space};
use crate::simulator::opcode::Opcode;
use crate::simulator::program::{Access, OUTGOING, Op, SINK, Slot, Update, ZERO};
use crate::simulator::semantics::atomic;
use crate::simulator::semantics::form::{ADD, Mode};
use crate::simulator::types::{B64, Class, PRED, Type, ones};

fn space(op: &mut Opcode) -> Option<Space> {
    op.take(|name| match name {
        "global" => Some(Space::Global),
        "shared" | "shared::cta" | "shared::cluster" => Some(Space::Shared),
        "const" => Some(Space::Const),
        "param" | "param::entry" | "param::func" => Some(Space::Param),
        "local" => Some(Space::Local),
        _ => None,
    })
}

/// Takes an ordering and a scope. Threads take turns, so memory is sequentially consistent whatever they say.
pub fn take_ordering(op: &mut Opcode) {
    op.one_of(&["weak", "volatile", "relaxed", "acquire", "release", "acq_rel", "sc"]);
    op.one_of(&["cta", "cluster", "gpu", "sys"]);
}

/// Takes what only steers caches, and drops the operand that carries a cache policy.
fn take_hints<'o, 'a>(op: &mut Opcode, operands: &'o [Operand<'a>]) -> &'o [Operand<'a>] {
    let policies = usize::from(op.flag("L2::cache_hint"));
    op.one_of(&["ca", "cg", "cs", "lu", "cv", "wb", "wt", "mmio"]);
    op.modifiers.retain(|name| !name.starts_with("L1::") && !name.starts_with("L2::"));
    &operands[..operands.len().saturating_sub(policies)]
}

/// What the modifiers say of the data.
#[derive(Clone, Copy)]
struct Data {
    space: Space,
    ty: Type,
    count: usize,
}

impl Data {
    fn take(op: &mut Opcode) -> Result<Self, String> {
        take_ordering(op);
        let count = op.choose(&[("v2", 2), ("v4", 4), ("v8", 8)]).unwrap_or(1);
        let ty = op.ty().filter(|&ty| ty != PRED && ty.bytes() * count <= 32).ok_or_else(unknown)?;
        Ok(Self { space: space(op).unwrap_or(Space::Generic), ty, count })
    }
}

impl Builder<'_> {
    /// `ld`, `ldu` and `st`.
    pub fn transfer(&mut self, op: &mut Opcode, operands: &[Operand]) -> Result<(), String> {
        let data = Data::take(op)?;
        if data.ty.lanes > 1 || data.ty.is_float() && data.ty.bits == 16 {
            return Err(unknown());
        }
        let [first, second] = exactly(take_hints(op, operands))?;
        let op = if op.name == "st" {
            let registers = self.data_registers(second, data, Fit::AtLeast, Self::source)?;
            Op::Store(self.access(first, data, registers)?)
        } else {
            let is_invariant = op.name == "ldu" || data.space == Space::Global && op.flag("nc");
            let registers = self.data_registers(first, data, Fit::AtLeast, Self::result)?;
            Op::Load(
                self.access(second, data, registers)?,
                if is_invariant { Intent::ReadInvariant } else { Intent::Read },
            )
        };
        self.emit(op);
        Ok(())
    }

    /// `atom` and `red`.
    pub fn atomic(&mut self, op: &mut Opcode, operands: &[Operand]) -> Result<(), String> {
        let data = Data::take(op)?;
        let (registers, operands) = match (op.name, take_hints(op, operands)) {
            ("atom", [result, rest @ ..]) => (self.data_registers(result, data, Fit::Exact, Self::result)?, rest),
            (_, all) => (vec![SINK; data.count].into(), all),
        };
        let (address, values) = operands.split_first().ok_or("expected an address")?;
        let values = values.iter().map(|value| self.data_registers(value, data, Fit::Exact, Self::source));
        let values: Vec<_> = values.collect::<Result<_, _>>()?;
        let swaps = op.name == "atom" && data.ty.class == Class::Bits && data.ty.bits >= 16;
        let update = match &values[..] {
            [expected, new] if swaps && op.flag("cas") => {
                Update::Swap { expected: Some(expected.clone()), new: new.clone() }
            }
            [new] if swaps && data.ty.bits >= 32 && op.flag("exch") => {
                Update::Swap { expected: None, new: new.clone() }
            }
            [operands] => {
                let run = atomic::operation(op, data.ty).ok_or_else(unknown)?;
                Update::Combine { run, mode: Mode::of(data.ty), operands: operands.clone() }
            }
            _ => return Err(unknown()),
        };
        let access = self.access(address, data, registers)?;
        self.emit(Op::Atomic(Box::new((access, update))));
        Ok(())
    }

    /// `cvta`. Outside its window it gives an address that no access accepts.
    pub fn convert_address(&mut self, op: &mut Opcode, operands: &[Operand]) -> Result<(), String> {
        let (inwards, space) = (op.flag("to"), space(op).ok_or_else(unknown)?);
        let ty = op.ty().filter(|ty| ty.bits == self.layout.address_bits).ok_or_else(unknown)?;
        let [result, source] = exactly(operands)?;
        let window = self.layout.window(space);
        let sources = [
            self.source_or_address(source, ty, Fit::Exact)?,
            self.constant(if inwards { window.wrapping_neg() } else { window }),
        ];
        let result = self.result(result, ty, Fit::Exact)?;
        self.compute(result, ADD, &sources);
        Ok(())
    }

    /// `isspacep`.
    pub fn test_space(&mut self, op: &mut Opcode, operands: &[Operand]) -> Result<(), String> {
        let (start, size) = self.layout.extent(space(op).ok_or_else(unknown)?);
        let [result, address] = exactly(operands)?;
        let address = self.source(address, Type::scalar(Class::Bits, self.layout.address_bits), Fit::Exact)?;
        let sources = [address, self.constant(start), self.constant(size)];
        let result = self.result(result, PRED, Fit::Exact)?;
        self.compute(result, |_, [address, start, size, _]| (address.wrapping_sub(start) < size).into(), &sources);
        Ok(())
    }

    /// A slot for each element, and two for a `.b128`.
    fn data_registers(
        &mut self,
        operand: &Operand,
        Data { ty, count, .. }: Data,
        fit: Fit,
        resolve: fn(&mut Self, &Operand, Type, Fit) -> Result<Slot, String>,
    ) -> Result<Box<[Slot]>, String> {
        if operand.elements().len() != count {
            return Err(format!("expected {count} elements"));
        }
        let mut slots = Vec::with_capacity(count);
        for element in operand.elements() {
            let first = resolve(self, element, ty, fit)?;
            slots.extend(first..first + ty.width().div_ceil(64));
        }
        Ok(slots.into())
    }

    fn access(&mut self, address: &Operand, data: Data, registers: Box<[Slot]>) -> Result<Access, String> {
        let &Operand::Address(name, offset) = address else { return Err(format!("{address:?} is not an address")) };
        let address_bits = u32::from(self.layout.address_bits);
        let element = if data.ty.bits == 128 { B64 } else { data.ty };
        let mut access =
            Access { space: data.space, base: ZERO, offset, address_mask: ones(address_bits), element, registers };
        let Some(name) = name else { return Ok(access) };
        match self.symbol(name)? {
            Symbol::Register { slot, bits } => {
                let may_be_short = !matches!(data.space, Space::Generic | Space::Global);
                if bits != address_bits && !(may_be_short && bits == 32) {
                    return Err(format!("`{name}` has the wrong width for an address"));
                }
                if data.space == Space::Param && !self.function.is_kernel {
                    access.space = Space::Local;
                }
                (access.base, access.address_mask) = (slot, ones(bits));
            }
            Symbol::Variable(variable) => {
                let declared = if variable.is_param { Space::Param } else { variable.space };
                if data.space != declared && (data.space != Space::Generic || variable.is_param) {
                    return Err(format!("`{name}` is not in the space {:?}", data.space));
                }
                // Call parameters share their memory, so no guard bytes lie between them.
                let end = offset.saturating_add((data.ty.bytes() * data.count) as u64);
                if variable.base == OUTGOING && end > variable.size as u64 {
                    return Err(format!("the access is outside `{name}`"));
                }
                (access.space, access.base) = (variable.space, variable.base);
                access.offset = offset.wrapping_add(variable.offset);
            }
            _ => return Err(format!("`{name}` is not an address")),
        }
        Ok(access)
    }
}
