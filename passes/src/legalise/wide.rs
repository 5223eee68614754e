//! Integers of several `i64` limbs.

use ptxc_ir::{Flags, Node, Op, Type};
use smallvec::smallvec;

use super::code::{Val, Vals};
use super::notation::Operand;

const LIMB: Type = Type::I64;

/// `Trunc`, `Zext` or `Sext`, from or to several limbs.
pub fn resize<'l>(op: Op, value: Val<'l>, ty: Type) -> Val<'l> {
    let code = value.code;
    let Some((_, count)) = code.split(ty) else { return value.part(0).to(ty) };
    let mut limbs = if code.is_whole(value.ty) { smallvec![value.resize(op, LIMB)] } else { value.parts() };
    let top = limbs[limbs.len() - 1];
    limbs.resize(count as usize, if op == Op::Sext { top.sign_fill() } else { 0.like(top) });
    code.join(ty, limbs)
}

/// Does `node` limb by limb, if it is one of the operations that the others are made of.
pub fn expand<'l>(node: Node, operands: &[Val<'l>]) -> Option<Val<'l>> {
    use Op::*;
    let (op, first) = (node.op, operands[0]);
    let (a, b) = (first.parts(), operands[operands.len() - 1].parts());
    let limbs: Vals = match op {
        _ if op.is_int_compare() => return Some(compare(op, &a, &b)),
        Ctpop | Ctlz | Cttz => return Some(count_bits(op, first).to(node.ty)),
        And | Or | Xor => a.iter().zip(b).map(|(a, b)| a.binary(op, b)).collect(),
        Add | Sub => add(op, &a, &b),
        Mul => multiply(&a, &b, a.len()),
        Umulh => multiply(&a, &b, 2 * a.len())[a.len()..].into(),
        Shl | Lshr | Ashr => shift(op, a, b[0]),
        Bswap | Bitreverse => a.iter().rev().map(|limb| limb.unary(op)).collect(),
        _ => return None,
    };
    Some(first.code.join(node.ty, limbs))
}

/// `Ctpop`, `Ctlz` or `Cttz` of an integer of one or more limbs, as an `i32`.
pub fn count_bits(op: Op, value: Val) -> Val {
    let mut limbs = value.parts();
    if op == Op::Cttz {
        limbs.reverse();
    }
    let count = |limb| Val::unary(limb, op).to(Type::I32);
    limbs[1..].iter().fold(count(limbs[0]), |below, &limb| match op {
        Op::Ctpop => below + count(limb),
        _ => limb.eq(0).select(below + LIMB.bits(), count(limb)),
    })
}

fn compare<'l>(op: Op, a: &[Val<'l>], b: &[Val<'l>]) -> Val<'l> {
    use Op::*;
    if matches!(op, IcmpEq | IcmpNe) {
        return a.iter().zip(b).fold(0.like(a[0]), |all, (&a, &b)| all | (a ^ b)).compare(op, 0);
    }
    // Only the top limb has a sign.
    let unsigned = op.unsigned();
    (1..a.len()).fold(a[0].compare(unsigned, b[0]), |below, index| {
        let (a, b, op) = (a[index], b[index], if index + 1 == a.len() { op } else { unsigned });
        let strict = if matches!(op, IcmpUge | IcmpUle | IcmpSge | IcmpSle) {
            op.inverted().and_then(Op::swapped)
        } else {
            None
        };
        match below.as_constant() {
            // The low limbs can't break a tie, as in a test of the sign.
            Some(holds) if (holds != 0) == strict.is_some() => a.compare(op, b),
            _ => a.eq(b) & below | a.compare(strict.unwrap_or(op), b),
        }
    })
}

/// The sum or difference of two numbers of two limbs.
fn add_pair<'l>(op: Op, [a, a_high]: [Val<'l>; 2], [b, b_high]: [Val<'l>; 2]) -> [Val<'l>; 2] {
    let (code, paired) = (a.code, if op == Op::Add { Op::AddPair } else { Op::SubPair });
    if b.is_zero() || op == Op::Add && a.is_zero() {
        return [a.binary(op, b), a_high.binary(op, b_high)];
    }
    if code.has(paired, Flags::empty(), LIMB.vector(2), LIMB) {
        let pair = code.append(Node::new(paired, LIMB.vector(2)), &[a, a_high, b, b_high]);
        return [pair.extract(0), pair.extract(1)];
    }
    let low = a.binary(op, b);
    let carry = if op == Op::Add { low.ult(a) } else { a.ult(b) };
    [low, a_high.binary(op, b_high).binary(op, carry.to(LIMB))]
}

fn add<'l>(op: Op, a: &[Val<'l>], b: &[Val<'l>]) -> Vals<'l> {
    let (zero, top) = (0.like(a[0]), a.len() - 1);
    let (mut limbs, mut carry) = (Vals::new(), zero);
    for index in 0..top {
        // The last two limbs go together, as nothing carries out of them.
        let high = |limbs: &[Val<'l>]| if index + 1 == top { limbs[top] } else { zero };
        let [low, high] = add_pair(op, add_pair(op, [a[index], high(a)], [b[index], high(b)]), [carry, zero]);
        limbs.push(low);
        carry = if op == Op::Add || index + 1 == top { high } else { high & 1 };
    }
    limbs.push(carry);
    limbs
}

/// The low `count` limbs of the product, by long multiplication.
fn multiply<'l>(a: &[Val<'l>], b: &[Val<'l>], count: usize) -> Vals<'l> {
    let is_sign_extended = |x: &[Val]| {
        x[1].matches(Op::Ashr).is_some_and(|[low, by]| low.value == x[0].value && by.as_constant() == Some(63))
    };
    if count == 2 && is_sign_extended(a) && is_sign_extended(b) {
        return smallvec![a[0] * b[0], a[0].binary(Op::Smulh, b[0])];
    }
    let zero = 0.like(a[0]);
    let mut product: Vals = smallvec![zero; count];
    for (row, &a) in a.iter().enumerate() {
        let mut carry = zero;
        for (column, &b) in (row..count).zip(b) {
            if column + 1 == count {
                product[column] = a * b + product[column] + carry;
            } else {
                let sum = add_pair(Op::Add, [a * b, a.binary(Op::Umulh, b)], [product[column], zero]);
                [product[column], carry] = add_pair(Op::Add, sum, [carry, zero]);
            }
        }
        if let Some(next) = product.get_mut(row + b.len()) {
            *next = carry;
        }
    }
    product
}

/// Moves whole limbs, by one select for each bit of the distance, and then the bits within them.
fn shift<'l>(op: Op, mut limbs: Vals<'l>, amount: Val<'l>) -> Vals<'l> {
    let (count, amount) = (limbs.len(), amount.to(Type::I32));
    let top = limbs[count - 1];
    let fill = if op == Op::Ashr { top.sign_fill() } else { 0.like(top) };
    // From here on, bits move towards the front of the list.
    if op == Op::Shl {
        limbs.reverse();
    }
    for distance in (0..).map(|power| 1 << power).take_while(|&distance| distance < count) {
        let moves = (amount & (distance as u32 * LIMB.bits())).ne(0);
        for index in 0..count {
            limbs[index] = moves.select(limbs.get(index + distance).copied().unwrap_or(fill), limbs[index]);
        }
    }
    let bits = (amount & (LIMB.bits() - 1)).to(LIMB);
    for index in 0..count {
        let limb = limbs[index];
        let is_shifted_in = |next: &&Val| next.value == fill.value && (op != Op::Ashr || limb.value == top.value);
        limbs[index] = match limbs.get(index + 1).filter(|next| !is_shifted_in(next)) {
            Some(&next) if op == Op::Shl => limb.ternary(Op::Fshl, next, bits),
            Some(&next) => next.ternary(Op::Fshr, limb, bits),
            None if limb.value == fill.value => fill,
            None => limb.binary(op, bits),
        };
    }
    if op == Op::Shl {
        limbs.reverse();
    }
    limbs
}
