//! Atomic operations and fences: their orderings, and the operations and widths that the GPU lacks.

use ptxc_intrinsics::{Intrinsic, feature, space};
use ptxc_ir::{Access, Align, Flags, Node, Op, Ordering, Scope, Type};

use super::code::{Code, Val, Vals};
use super::tuples;

/// The narrowest type that every GPU can compare and swap.
const WORD: Type = Type::I32;

/// The narrowest scope that the target has and that includes `scope`.
fn available(code: &Code, scope: Scope) -> Scope {
    match scope {
        Scope::Thread => Scope::Block,
        Scope::Cluster if !code.allows(feature::CLUSTERS) => Scope::Device,
        _ => scope,
    }
}

pub fn fence<'l>(code: &'l Code<'l>, ordering: Ordering, scope: Scope) -> Val<'l> {
    if scope == Scope::Thread {
        return code.nothing();
    }
    let access = Access { ordering, scope: available(code, scope), ..Access::default() };
    code.append(Node::new(Op::Fence, Type::VOID).with_access(access), &[])
}

/// An atomic load, store, update or compare-and-swap.
pub fn lower<'l>(code: &'l Code<'l>, node: Node, operands: &[Val<'l>]) -> Val<'l> {
    let mut values = Vals::from(operands);
    let pointer = values.remove(node.op.address_operands()[0]);
    match pointer.ty.space() {
        Some(space::LOCAL | space::CONST | space::PARAM) => unshared(node, pointer, &values),
        Some(space::GENERIC) if node.flags.contains(Flags::MAY_BE_LOCAL) => {
            let perform = |is_local| {
                if is_local { unshared(node, pointer, &values) } else { shared(code, node, pointer, &values) }
            };
            if node.op == Op::Store {
                let [] = code.either(is_local(pointer), |is_local| {
                    perform(is_local);
                    []
                });
                return code.nothing();
            }
            code.either(is_local(pointer), |is_local| [perform(is_local)])[0]
        }
        _ => shared(code, node, pointer, &values),
    }
}

/// Whether a generic pointer is into the thread's own stack.
fn is_local(pointer: Val) -> Val {
    let test = Intrinsic::named("llvm.nvvm.isspacep.local").next().expect("the description has it");
    pointer.code.append(Node::new(Op::Intrinsic, Type::I1).with_data(test.0).with_flags(Flags::PURE), &[pointer])
}

/// An operation on memory that other threads can reach.
fn shared<'l>(code: &'l Code<'l>, node: Node, pointer: Val<'l>, values: &[Val<'l>]) -> Val<'l> {
    let (ty, mut access) = (values.first().map_or(node.ty, |value| value.ty), node.access());
    if ty.bits() < 8 || !ty.bits().is_power_of_two() || ty.bits() > 128 {
        return code.unsupported(node, values);
    }
    if access.align.bytes() < ty.bytes().into() {
        let message = format!("an atomic access to `{ty}` must be aligned to {} bytes", ty.bytes());
        return code.fail(node.ty, message, None);
    }
    if node.op.is_atomic_update() && code.legaliser.env.settings.relaxed_atomics {
        (access.ordering, access.scope) = (Ordering::Relaxed, Scope::Device);
    }
    let Access { ordering, scope, .. } = access;
    let (acquires, releases) =
        (ordering.acquires() && node.op != Op::Store, ordering.releases() && node.op != Op::Load);
    let has_orderings = code.allows(feature::MEMORY_MODEL);
    if ordering == Ordering::Sequential || releases && !has_orderings {
        fence(code, ordering, scope);
    }
    access.scope = available(code, scope);
    access.ordering = match ordering {
        _ if !has_orderings || scope == Scope::Thread => Ordering::Relaxed,
        // The fence has done the releasing.
        Ordering::Sequential if acquires => Ordering::Acquire,
        Ordering::Sequential => Ordering::Relaxed,
        _ => ordering,
    };
    let result = Atomic { pointer, access, flags: node.flags }.perform(node.op, ty, values);
    if acquires && !has_orderings {
        fence(code, ordering, scope);
    }
    result
}

/// An operation on memory that no other thread writes.
fn unshared<'l>(node: Node, pointer: Val<'l>, values: &[Val<'l>]) -> Val<'l> {
    let access = Access::aligned(node.access().align);
    if node.op == Op::Store {
        return pointer.store(values[0], access, node.flags);
    }
    let old = pointer.load(node.ty, access, node.flags);
    match *values {
        [expected, new] => pointer.store(old.eq(expected).select(new, old), access, node.flags),
        [value] => pointer.store(updated(node.op, old, value), access, node.flags),
        _ => old,
    };
    old
}

/// What an update leaves in memory.
fn updated<'l>(op: Op, old: Val<'l>, value: Val<'l>) -> Val<'l> {
    use Op::*;
    let plain = match op {
        AtomicAdd => Add,
        AtomicSub => Sub,
        AtomicAnd => And,
        AtomicOr => Or,
        AtomicXor => Xor,
        AtomicMax => Smax,
        AtomicMin => Smin,
        AtomicUmax => Umax,
        AtomicUmin => Umin,
        AtomicUsubSat => UsubSat,
        AtomicFadd => Fadd,
        AtomicFsub => Fsub,
        AtomicFmax => Maxnum,
        AtomicFmin => Minnum,
        AtomicFmaximum => Maximum,
        AtomicFminimum => Minimum,
        AtomicNand => return !(old & value),
        AtomicUincWrap => return old.ult(value).select(old + 1, 0),
        AtomicUdecWrap => return (old - 1).umin(value),
        AtomicUsubCond => return old.uge(value).select(old - value, old),
        _ => return value,
    };
    old.binary(plain, value)
}

/// A place in memory, with an ordering and a scope that the target has.
#[derive(Clone, Copy)]
struct Atomic<'l> {
    pointer: Val<'l>,
    access: Access,
    flags: Flags,
}

impl<'l> Atomic<'l> {
    fn has(self, op: Op, ty: Type) -> bool {
        let code = self.pointer.code;
        let (result, first) = if op == Op::Store { (Type::VOID, ty) } else { (ty, self.pointer.ty) };
        // Each lane of a tuple is atomic on its own.
        code.legaliser.env.machine.is_register(ty) && code.has(op, self.flags, result, first)
    }

    fn append(self, op: Op, ty: Type, values: &[Val<'l>]) -> Val<'l> {
        let mut operands = Vals::from(values);
        operands.insert(op.address_operands()[0], self.pointer);
        let node = Node::new(op, if op == Op::Store { Type::VOID } else { ty });
        tuples::append(self.pointer.code, node.with_access(self.access).with_flags(self.flags), &operands)
    }

    /// Does `op` on a `ty`. `values` are its operands, without the address.
    fn perform(self, op: Op, ty: Type, values: &[Val<'l>]) -> Val<'l> {
        use Op::*;
        let (code, int) = (self.pointer.code, Type::int(ty.bits()));
        match (op, values) {
            _ if self.has(op, ty) => self.append(op, ty, values),
            (Store, &[value]) if ty != int => self.perform(op, int, &[value.cast(int)]),
            (Load | AtomicXchg | Cmpxchg, _) if ty != int => {
                self.perform(op, int, &values.iter().map(|value| value.cast(int)).collect::<Vals>()).cast(ty)
            }
            (AtomicSub, &[value]) if self.has(AtomicAdd, ty) => self.append(AtomicAdd, ty, &[-value]),
            (AtomicFsub, &[value]) if self.has(AtomicFadd, ty) => self.append(AtomicFadd, ty, &[-value]),
            (Cmpxchg, &[expected, new]) if ty.bits() < WORD.bits() => {
                Field::new(self, ty).compare_and_swap(expected, new)
            }
            (_, &[value]) if ty.bits() < WORD.bits() => Field::new(self, ty).update(op, value),
            _ if !self.has(Cmpxchg, int) => {
                code.unsupported(Node::new(op, if op == Store { Type::VOID } else { ty }), values)
            }
            (Load, _) => self.append(Cmpxchg, ty, &[code.constant(ty, 0); 2]),
            (Store, _) => {
                self.perform(AtomicXchg, ty, values);
                code.nothing()
            }
            _ => self.update(int, |old| updated(op, old.cast(ty), values[0]).cast(int)).cast(ty),
        }
    }

    /// A first guess at the contents, which a compare-and-swap then checks.
    fn peek(self, ty: Type) -> Val<'l> {
        let relaxed = Atomic { access: Access { ordering: Ordering::Relaxed, ..self.access }, ..self };
        if ty == Type::I128 {
            return self.pointer.load(ty, Access::aligned(self.access.align), Flags::VOLATILE);
        }
        relaxed.append(Op::Load, ty, &[])
    }

    /// Applies `change` by compare-and-swap, until no other thread has come between. Returns the old value.
    fn update(self, ty: Type, change: impl FnOnce(Val<'l>) -> Val<'l>) -> Val<'l> {
        let [old] = self.pointer.code.repeat([self.peek(ty)], |[guess]| {
            let found = self.append(Op::Cmpxchg, ty, &[guess, change(guess)]);
            ([found], found.ne(guess))
        });
        old
    }
}

/// A place that is narrower than a word, as some bits of the word around it.
struct Field<'l> {
    word: Atomic<'l>,
    ty: Type,
    shift: Val<'l>,
    /// The other bits of the word.
    others: Val<'l>,
}

impl<'l> Field<'l> {
    fn new(place: Atomic<'l>, ty: Type) -> Self {
        let (code, align) = (place.pointer.code, Align::fitting(WORD.bytes().into()));
        let address = place.pointer.as_int();
        let within = address & (align.bytes() - place.access.align.min(align).bytes());
        let pointer = if within.is_zero() {
            place.pointer
        } else {
            (address & align.bytes().wrapping_neg()).cast(place.pointer.ty)
        };
        let shift = within.to(WORD) << 3;
        let word = Atomic { pointer, access: Access { align, ..place.access }, ..place };
        Field { word, ty, shift, others: !(code.mask(WORD, 0..ty.bits()) << shift) }
    }

    fn placed(&self, value: Val<'l>) -> Val<'l> {
        value.as_int().cast(Type::int(self.ty.bits())).to(WORD) << self.shift
    }

    fn taken_from(&self, word: Val<'l>) -> Val<'l> {
        (word >> self.shift).to(Type::int(self.ty.bits())).cast(self.ty)
    }

    fn update(&self, op: Op, value: Val<'l>) -> Val<'l> {
        self.taken_from(match op {
            Op::AtomicOr | Op::AtomicXor => self.word.perform(op, WORD, &[self.placed(value)]),
            Op::AtomicAnd => self.word.perform(op, WORD, &[self.placed(value) | self.others]),
            _ => {
                self.word.update(WORD, |old| old & self.others | self.placed(updated(op, self.taken_from(old), value)))
            }
        })
    }

    /// Tries again only when it was the rest of the word that differed.
    fn compare_and_swap(&self, expected: Val<'l>, new: Val<'l>) -> Val<'l> {
        let (expected, new) = (self.placed(expected), self.placed(new));
        let [found] = expected.code.repeat([self.word.peek(WORD)], |[guess]| {
            let rest = guess & self.others;
            let found = self.word.append(Op::Cmpxchg, WORD, &[rest | expected, rest | new]);
            ([found], (found & self.others).ne(rest))
        });
        self.taken_from(found)
    }
}
