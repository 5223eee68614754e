//! Operations on vectors: on packed registers where the GPU has them, and else lane by lane.

use ptxc_ir::{Flags, Node, Op, Type};

use super::code::{Code, Val, Vals};
use super::{floats, integers, tuples};

/// An operation in which each lane of the result depends on the same lane of each operand.
pub fn lanewise<'l>(code: &'l Code<'l>, node: Node, operands: &[Val<'l>]) -> Val<'l> {
    let (ty, source) = (node.ty, operands[0].ty);
    let is_uniform = operands.iter().all(|operand| operand.ty == ty);
    match code.split(ty) {
        Some((part, count)) if is_uniform && part.is_vector() => {
            let part_at = |at| code.emit(node.with_type(part), &operands.iter().map(|o| o.part(at)).collect::<Vals>());
            return code.join(ty, (0..count).map(part_at));
        }
        None if is_uniform => {
            if let Some(result) = on_packed(node, operands) {
                return result;
            }
        }
        _ => {}
    }
    // Some float instructions take or give a pair of lanes in separate registers.
    let pair = ty.element().vector(2);
    if source.element().is_float()
        && ty.lanes().is_multiple_of(2)
        && code.has(node.op, node.flags, pair, source.element().vector(2))
    {
        let pair_at = |start| operands.iter().map(|operand| operand.slice(start, 2)).collect::<Vals>();
        let pairs: Vals =
            (0..ty.lanes()).step_by(2).map(|at| tuples::append(code, node.with_type(pair), &pair_at(at))).collect();
        return code.vector(ty, |index| pairs[index as usize / 2].lane(index % 2));
    }
    let scalar = node.with_type(ty.element());
    code.vector(ty, |index| code.emit(scalar, &operands.iter().map(|operand| operand.lane(index)).collect::<Vals>()))
}

/// Does an operation on all the lanes of a packed register at once, by other instructions.
fn on_packed<'l>(node: Node, operands: &[Val<'l>]) -> Option<Val<'l>> {
    let word = Type::int(node.ty.bits());
    let is_unpacked = |value: Val| matches!(value.node().op, Op::Build | Op::Const);
    match (node.op, operands) {
        (Op::And | Op::Or | Op::Xor, &[a, b]) if !(is_unpacked(a) && is_unpacked(b)) => {
            Some(a.cast(word).binary(node.op, b.cast(word)).cast(node.ty))
        }
        (Op::Bswap, &[a]) => {
            let bytes = a.cast(Type::I8.vector(a.ty.bytes()));
            Some(a.code.vector(bytes.ty, |index| bytes.lane(index ^ 1)).cast(a.ty))
        }
        (Op::UaddSat, &[a, _]) if a.code.has_on(Op::Umin, a.ty) => integers::expand(node.op, operands),
        (Op::Sub, &[a, b]) if b.as_constant().is_some() => {
            Some(a + a.code.constant(a.ty, b.as_constant()?.wrapping_neg()))
        }
        _ => floats::in_own_type(node, operands),
    }
}

pub fn shuffle<'l>(code: &'l Code<'l>, ty: Type, a: Val<'l>, b: Val<'l>, choices: &[Val<'l>]) -> Val<'l> {
    let length = u64::from(a.ty.lanes());
    code.vector(ty, |index| match choices[index as usize].as_constant() {
        Some(lane) if lane < length => a.lane(lane as u32),
        Some(lane) if lane < 2 * length => b.lane((lane - length) as u32),
        _ => code.undef(ty.element()),
    })
}

/// The integer that holds all of a vector of small lanes, in which a shift finds a lane faster than selects do.
fn as_word(ty: Type) -> Option<Type> {
    (ty.lanes() > 2 && matches!(ty.element_bits(), 8 | 16) && matches!(ty.bits(), 32 | 64))
        .then(|| Type::int(ty.bits()))
}

/// The lane at an index that is not constant. Each bit of the index halves the candidates, so nothing goes to memory.
pub fn extract_at<'l>(vector: Val<'l>, index: Val<'l>) -> Val<'l> {
    let index = index.to(Type::I32);
    if let Some(word) = as_word(vector.ty) {
        let shifted = vector.cast(word) >> (index * vector.width()).to(word);
        return shifted.to(Type::int(vector.width())).cast(vector.ty.element());
    }
    let mut candidates = vector.parts();
    if candidates.len() == 1 {
        candidates = vector.lanes();
    }
    let lanes_each = candidates[0].ty.lanes();
    let mut bit = lanes_each;
    while candidates.len() > 1 {
        let is_odd = (index & bit).ne(0);
        candidates = candidates.chunks(2).map(|pair| is_odd.select(pair[pair.len() - 1], pair[0])).collect();
        bit *= 2;
    }
    if lanes_each == 1 { candidates[0] } else { extract_at(candidates[0], index & (lanes_each - 1)) }
}

/// The vector with another lane at an index that is not constant.
pub fn insert_at<'l>(vector: Val<'l>, lane: Val<'l>, index: Val<'l>) -> Val<'l> {
    let (code, index) = (vector.code, index.to(Type::I32));
    let Some(word) = as_word(vector.ty) else {
        return code.vector(vector.ty, |at| index.eq(at).select(lane, vector.lane(at)));
    };
    let shift = (index * lane.width()).to(word);
    let others = vector.cast(word) & !(code.mask(word, 0..lane.width()) << shift);
    (others | lane.as_int().to(word) << shift).cast(vector.ty)
}

/// Combines the lanes in order where the order matters, and else as a tree.
pub fn reduce<'l>(node: Node, start: Option<Val<'l>>, vector: Val<'l>) -> Val<'l> {
    let op = Op::ALL[node.data as usize];
    let combine = |a: Val<'l>, b| a.code.emit(Node::new(op, a.ty).with_flags(node.flags), &[a, b]);
    if let Some(start) = start.filter(|_| !node.flags.contains(Flags::REASSOC)) {
        return (0..vector.ty.lanes()).fold(start, |total, index| combine(total, vector.lane(index)));
    }
    let tree = |mut terms: Vals<'l>| {
        while terms.len() > 1 {
            terms = terms.chunks(2).map(|pair| pair[1..].iter().copied().fold(pair[0], combine)).collect();
        }
        terms[0]
    };
    let total = tree(tree(vector.parts()).lanes());
    let negative_zero = 1u64.unbounded_shl(total.width() - 1);
    start.filter(|start| op != Op::Fadd || start.as_constant() != Some(negative_zero)).into_iter().fold(total, combine)
}

/// A masked load, store, gather or scatter. `value` is what to store, or the lanes that are not loaded.
pub fn masked_access<'l>(node: Node, pointer: Val<'l>, mask: Val<'l>, value: Val<'l>) -> Val<'l> {
    let (code, is_load) = (pointer.code, node.op == Op::MaskedLoad);
    let access_at = |pointer: Val<'l>, value: Val<'l>, offset: u64| {
        let (address, access) = (pointer.offset(offset), node.access().at(offset));
        if is_load { address.load(value.ty, access, node.flags) } else { address.store(value, access, node.flags) }
    };
    if !code.affords(value.ty.lanes().into()) {
        return code.undef(node.ty);
    }
    let stride = if pointer.ty.is_vector() { 0 } else { value.ty.element().bytes() };
    if stride != 0 && mask.lanes().iter().all(|lane| lane.as_constant() == Some(1)) {
        return access_at(pointer, value, 0);
    }
    if stride != 0 && !value.width().is_multiple_of(8) {
        return code.unsupported(node, &[value]);
    }
    let access_lane = |index| access_at(pointer.lane(index), value.lane(index), u64::from(index * stride));
    if is_load {
        return code.vector(node.ty, |at| code.when(mask.lane(at), [value.lane(at)], || [access_lane(at)])[0]);
    }
    for index in 0..value.ty.lanes() {
        code.when(mask.lane(index), [], || {
            access_lane(index);
            []
        });
    }
    code.nothing()
}
