//! Computes the addresses of small spaces in 32 bits, which PTX accepts whatever the size of its pointers.
//!
//! An index then needs no extension, so its constant can leave it even if the addition may wrap. A cast within one
//! space gives the narrow pointer that offsets start from.

use cranelift_entity::packed_option::PackedOption;
use ptxc_intrinsics::space;
use ptxc_ir::{Builder, EntityRef, Function, Op, Type, Value};

use crate::analysis::alias::split_offset;

/// The type of the same pointer in 32 bits, if it has more and needs no more.
fn narrow_type(ty: Type) -> Option<Type> {
    let space = ty.space().filter(|space| matches!(*space, space::SHARED | space::LOCAL | space::CONST))?;
    (ty == Type::pointer(space, 64)).then_some(Type::pointer(space, 32))
}

/// Whether `address` can be narrowed, and has an offset that is not constant.
#[inline]
fn is_indexed(function: &Function, address: Value) -> bool {
    narrow_type(function.ty(address)).is_some() && function.op(split_offset(function, address).0) == Op::PtrAdd
}

/// Gives each indexed address, and what it is made from, a narrow twin.
pub struct Narrower {
    is_wanted: Vec<bool>,
    twins: Vec<PackedOption<Value>>,
    /// The pointers to cast before the next instruction that is no phi.
    waiting: Vec<Value>,
}

impl Narrower {
    /// `None` if there is nothing to narrow.
    pub fn new(function: &Function) -> Option<Narrower> {
        let mut is_wanted = vec![false; function.value_count()];
        let (mut waiting, mut is_needed) = (Vec::new(), false);
        function.backwards().for_each(|inst| {
            let pointer = match function.op(inst) {
                Op::PtrAdd => is_wanted[inst.index()].then(|| function.operand(inst, 0)),
                op => op
                    .accessed_operand()
                    .map(|index| function.operand(inst, index))
                    .filter(|&address| is_indexed(function, address)),
            };
            if let Some(pointer) = pointer.filter(|pointer| !is_wanted[pointer.index()]) {
                (is_wanted[pointer.index()], is_needed) = (true, true);
                if function.op(pointer).is_leaf() {
                    waiting.push(pointer);
                }
            }
        });
        is_needed.then(|| Narrower { twins: vec![None.into(); is_wanted.len()], is_wanted, waiting })
    }

    /// Must see every instruction, in layout order.
    #[inline]
    pub fn visit(&mut self, builder: &mut Builder, inst: Value) {
        let op = builder.op(inst);
        while let Some(root) = self.waiting.pop_if(|_| op != Op::Phi) {
            let cast = narrow_type(builder.ty(root)).map(|ty| builder.build(Op::Addrspacecast, ty, &[root]));
            self.twins[root.index()] = cast.into();
        }
        // An access of the root itself stays wide, like its neighbours at constant offsets, with which it may merge.
        if let Some(index) = op.accessed_operand()
            && is_indexed(builder, builder.operand(inst, index))
        {
            let address = &mut builder.operands_mut(inst)[index];
            *address = self.twins[address.index()].expand().unwrap_or(*address);
        }
        if !self.is_wanted[inst.index()] {
            return;
        }
        let Some([base, bytes]) = builder.matches(inst, Op::PtrAdd) else { return self.waiting.push(inst) };
        let bytes = match builder.as_constant(bytes) {
            Some(constant) => builder.constant(Type::I32, constant),
            None => builder.convert(Op::Trunc, bytes, Type::I32),
        };
        let base = self.twins[base.index()].expect("a base comes before its offsets");
        self.twins[inst.index()] = builder.binary(Op::PtrAdd, base, bytes).into();
    }
}
