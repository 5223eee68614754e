//! Folds instructions whose operands are all constant, lane by lane, and loads from constant variables.

use ptxc_ir::{Address, Flags, Node, Op, Type, Value};
use smallvec::SmallVec;

use super::state::Simplifier;
use crate::analysis::alias::split_offset;
use crate::fold::{self, Scalar};

/// The longest vector that is folded lane by lane. Longer ones fold once the legaliser has split them.
const MAX_LANES: u32 = 16;

type Lanes = SmallVec<[Scalar; 4]>;

impl Simplifier<'_> {
    pub(super) fn fold_constants(&mut self, inst: Value) -> Option<Value> {
        let operands = self.ir.operands(inst);
        let may_fold = operands.iter().all(|&operand| matches!(self.ir.op(operand), Op::Const | Op::Undef | Op::Build));
        if may_fold { self.evaluate(inst) } else { None }
    }

    fn evaluate(&mut self, inst: Value) -> Option<Value> {
        let node = self.ir[inst];
        let flush = self.env.flushes_f32(&self.ir);
        let operands = self.ir.operands(inst);
        let lanes: Lanes = match (node.op, operands) {
            (Op::Freeze | Op::Zext | Op::Sext, &[a]) if self.ir.op(a) == Op::Undef => {
                return Some(self.ir.constant(node.ty, 0));
            }
            (Op::Trunc | Op::Bitcast | Op::Ptrtoint | Op::Inttoptr, &[a]) if self.ir.op(a) == Op::Undef => {
                return Some(self.ir.undef(node.ty));
            }
            (Op::Bitcast, &[a]) => return self.unpack(self.pack(a)?, node.ty),
            (Op::Reduce, [start @ .., vector]) if self.ir.ty(*vector).lanes() <= MAX_LANES => {
                let (op, lanes) = (Op::ALL[node.data as usize], self.ir.ty(*vector).lanes());
                let mut terms = start
                    .iter()
                    .map(|&start| self.lane(start, 0))
                    .chain((0..lanes).map(|lane| self.lane(*vector, lane)));
                let first = terms.next()??;
                let combine = |sum, term: Option<Scalar>| fold::evaluate(op, 0, node.ty, &[sum, term?], flush);
                smallvec::smallvec![terms.try_fold(first, combine)?]
            }
            _ if node.op.is_lanewise() && node.ty.lanes() <= MAX_LANES => (0..node.ty.lanes())
                .map(|lane| {
                    let operands: Option<Lanes> = operands.iter().map(|&operand| self.lane(operand, lane)).collect();
                    fold::evaluate(node.op, node.data, node.ty.element(), &operands?, flush)
                })
                .collect::<Option<_>>()?,
            _ => return None,
        };
        self.constant_of(&lanes, node.ty)
    }

    /// A lane of a constant vector. Any lane of a scalar is the scalar.
    fn lane(&self, value: Value, index: u32) -> Option<Scalar> {
        let is_built = self.ir.op(value) == Op::Build && self.ir.ty(value).is_vector();
        Scalar::of(&self.ir, if is_built { self.ir.operand(value, index as usize) } else { value })
    }

    fn constant_of(&mut self, lanes: &[Scalar], ty: Type) -> Option<Value> {
        if lanes.iter().all(|lane| *lane == lanes[0]) {
            return Some(lanes[0].to_value(&mut self.ir, ty));
        }
        let lanes: SmallVec<[Value; 4]> = lanes.iter().map(|lane| lane.to_value(&mut self.ir, lane.ty)).collect();
        self.make(Node::new(Op::Build, ty), &lanes)
    }

    /// All the bits of a constant of at most 128.
    fn pack(&self, value: Value) -> Option<u128> {
        let ty = Some(self.ir.ty(value)).filter(|ty| ty.bits() <= 128)?;
        (0..ty.lanes())
            .try_fold(0, |bits, lane| Some(bits | self.lane(value, lane)?.bits << (lane * ty.element_bits())))
    }

    fn unpack(&mut self, bits: u128, ty: Type) -> Option<Value> {
        let width = ty.element_bits();
        let lane = |lane| Scalar { ty: ty.element(), bits: bits >> (lane * width) & fold::mask(width) };
        self.constant_of(&(0..ty.lanes()).map(lane).collect::<Lanes>(), ty)
    }

    /// What a load of type `ty` finds at `pointer`, if that is in a constant variable.
    pub(super) fn load_constant(&mut self, ty: Type, pointer: Value) -> Option<Value> {
        let context = self.env.context;
        let (mut base, mut offset) = split_offset(&self.ir, pointer);
        if let Some([source]) = self.ir.matches(base, Op::Addrspacecast) {
            let (inner, more) = split_offset(&self.ir, source);
            (base, offset) = (inner, offset.wrapping_add(more));
        }
        let global = &context.globals[self.ir.as_symbol(base)?];
        let variable =
            global.as_variable().filter(|variable| variable.is_constant && !variable.is_externally_initialized)?;
        let initializer = variable.initializer.as_ref().filter(|_| !global.linkage.is_interposable())?;
        let start =
            u64::try_from(offset).ok().filter(|_| (1..=128).contains(&ty.bits()) && !initializer.is_undefined)?;
        let end = Some(start + u64::from(ty.bytes())).filter(|&end| end <= context.types.size(variable.ty))?;
        let relocations = &initializer.relocations;
        let next = relocations.partition_point(|relocation| relocation.offset + u64::from(relocation.size) <= start);
        if let Some(relocation) = relocations.get(next).filter(|relocation| relocation.offset < end) {
            let is_whole = (relocation.offset, relocation.size, relocation.address.pointer) == (start, ty.bytes(), ty);
            return self.make_address(Some(relocation.address).filter(|_| is_whole)?);
        }
        let byte = |index: u64| u128::from(initializer.bytes.get(index as usize).copied().unwrap_or(0));
        self.unpack((start..end).rev().fold(0, |bits, index| bits << 8 | byte(index)), ty)
    }

    fn make_address(&mut self, address: Address) -> Option<Value> {
        let symbol = self.ir.address_of(address.symbol, self.env.context.globals[address.symbol].pointer);
        let base = self.make_conversion(Op::Addrspacecast, symbol, address.pointer)?;
        let addend = self.ir.signed_constant(address.pointer.to_int(), address.addend);
        self.make_binary(Op::PtrAdd, Flags::empty(), base, addend)
    }
}
