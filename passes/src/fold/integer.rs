//! Integer operations on constants.

use ptxc_ir::Op;

/// The low `width` bits, for a width of 1 to 128.
pub(crate) fn mask(width: u32) -> u128 {
    u128::MAX >> (128 - width)
}

/// The signed reading of `width` bits.
pub(crate) fn signed(bits: u128, width: u32) -> i128 {
    (bits << (128 - width)) as i128 >> (128 - width)
}

/// Applies `op` to operands of `width` bits. The caller cuts the result to its own width.
pub(super) fn evaluate(op: Op, width: u32, a: u128, b: u128, c: u128) -> Option<u128> {
    let (signed_a, signed_b) = (signed(a, width), signed(b, width));
    let (unsigned_max, signed_max) = (mask(width), (mask(width) >> 1) as i128);
    let saturate = |value: i128| value.clamp(!signed_max, signed_max) as u128;
    let shift = (b < width.into()).then_some(b as u32);
    let rotation = (c % u128::from(width)) as u32;
    let funnel = |left: u32| a.unbounded_shl(left) | b.unbounded_shr(width - left);
    let unused = 128 - width;
    Some(match op {
        Op::Add | Op::PtrAdd => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::Udiv => a.checked_div(b)?,
        Op::Urem => a.checked_rem(b)?,
        Op::Sdiv => signed_a.checked_div(signed_b)? as u128,
        Op::Srem => signed_a.checked_rem(signed_b)? as u128,
        Op::And | Op::Ptrmask => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::Shl => a << shift?,
        Op::Lshr => a >> shift?,
        Op::Ashr => (signed_a >> shift?) as u128,
        Op::Fshl => funnel(rotation),
        Op::Fshr => funnel(width - rotation),

        Op::Smin => signed_a.min(signed_b) as u128,
        Op::Smax => signed_a.max(signed_b) as u128,
        Op::Umin => a.min(b),
        Op::Umax => a.max(b),
        Op::SaddSat => saturate(signed_a.saturating_add(signed_b)),
        Op::SsubSat => saturate(signed_a.saturating_sub(signed_b)),
        Op::UaddSat => a.saturating_add(b).min(unsigned_max),
        Op::UsubSat => a.saturating_sub(b),
        Op::SshlSat => saturate(signed_a.saturating_mul(Some(1 << shift?).filter(|&factor| factor > 0)?)),
        Op::UshlSat => a.saturating_mul(1 << shift?).min(unsigned_max),
        Op::Smulh => signed_a.checked_mul(signed_b)?.unbounded_shr(width) as u128,
        Op::Umulh => a.checked_mul(b)?.unbounded_shr(width),

        Op::Abs => signed_a.unsigned_abs(),
        Op::Ctlz => (a.leading_zeros() - unused).into(),
        Op::Cttz => a.trailing_zeros().min(width).into(),
        Op::Ctpop => a.count_ones().into(),
        Op::Bswap => a.swap_bytes() >> unused,
        Op::Bitreverse => a.reverse_bits() >> unused,
        Op::Trunc | Op::Zext => a,
        Op::Sext => signed_a as u128,

        _ => test(op, width, a, b)?.into(),
    })
}

/// Applies a comparison or a test for overflow.
fn test(op: Op, width: u32, a: u128, b: u128) -> Option<bool> {
    let (signed_a, signed_b) = (signed(a, width), signed(b, width));
    let exceeds_signed = |exact: Option<i128>| exact.is_none_or(|exact| signed(exact as u128, width) != exact);
    let exceeds_unsigned = |exact: Option<u128>| exact.is_none_or(|exact| exact > mask(width));
    Some(match op {
        Op::SaddOverflow => exceeds_signed(signed_a.checked_add(signed_b)),
        Op::SsubOverflow => exceeds_signed(signed_a.checked_sub(signed_b)),
        Op::SmulOverflow => exceeds_signed(signed_a.checked_mul(signed_b)),
        Op::UaddOverflow => exceeds_unsigned(a.checked_add(b)),
        Op::UmulOverflow => exceeds_unsigned(a.checked_mul(b)),
        Op::IcmpEq => a == b,
        Op::IcmpNe => a != b,
        Op::IcmpUgt => a > b,
        Op::IcmpUge => a >= b,
        Op::IcmpUlt | Op::UsubOverflow => a < b,
        Op::IcmpUle => a <= b,
        Op::IcmpSgt => signed_a > signed_b,
        Op::IcmpSge => signed_a >= signed_b,
        Op::IcmpSlt => signed_a < signed_b,
        Op::IcmpSle => signed_a <= signed_b,
        _ => return None,
    })
}
