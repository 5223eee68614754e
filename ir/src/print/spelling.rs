//! How LLVM spells names, strings, scalar constants, flags and parameters.

use std::fmt::{self, Display, Write};

use crate::access::{Access, Ordering, Scope};
use crate::flags::Flags;
use crate::op::Op;
use crate::signature::{Parameter, ParameterFlags};
use crate::types::{Type, TypeTable};

/// Items with commas between them.
pub fn list(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

pub fn quoted(bytes: &[u8]) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_char('"')?;
        for &byte in bytes {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => f.write_char(byte.into())?,
                _ => write!(f, "\\{byte:02X}")?,
            }
        }
        f.write_char('"')
    })
}

/// `@name`.
pub fn global_name(name: &[u8]) -> String {
    let is_bare = |byte: &u8| byte.is_ascii_alphanumeric() || b"$._-".contains(byte);
    if name.iter().all(is_bare) && name.first().is_some_and(|first| !first.is_ascii_digit()) {
        format!("@{}", name.escape_ascii())
    } else {
        format!("@{}", quoted(name))
    }
}

/// A constant of type `ty` with these bits in each lane.
pub fn constant(ty: Type, words: &[u64]) -> String {
    let (low, is_zero) = (words[0], words.iter().all(|&word| word == 0));
    match ty {
        _ if is_zero && (ty.is_aggregate() || ty.is_vector()) => "zeroinitializer".into(),
        _ if ty.is_vector() => format!("splat ({} {})", ty.element(), constant(ty.element(), words)),
        _ if ty.is_pointer() && is_zero => "null".into(),
        _ if ty.is_pointer() => format!("inttoptr ({} {} to {ty})", ty.to_int(), constant(ty.to_int(), words)),
        Type::I1 => (low != 0).to_string(),
        Type::F16 => format!("0xH{low:04X}"),
        Type::BF16 => format!("0xR{low:04X}"),
        // Widening a NaN as a number would make it quiet.
        Type::F32 if f32::from_bits(low as u32).is_nan() => {
            double(low >> 31 << 63 | 0x7ff << 52 | (low & 0x7f_ffff) << 29)
        }
        Type::F32 => double(f64::from(f32::from_bits(low as u32)).to_bits()),
        Type::F64 => double(low),
        Type::F128 => format!("0xL{low:016X}{:016X}", words[1]),
        _ if ty.bits() <= 64 => ((low << (64 - ty.bits())) as i64 >> (64 - ty.bits())).to_string(),
        _ if words[1..].iter().all(|&word| word == 0) => low.to_string(),
        _ if ty == Type::I128 => (i128::from(words[1]) << 64 | i128::from(low)).to_string(),
        _ => words.iter().rev().fold("u0x".into(), |text, word| text + &format!("{word:016X}")),
    }
}

/// As LLVM prints it: in decimal if six places are exact, and else in hexadecimal.
fn double(bits: u64) -> String {
    let decimal = format!("{:.6e}", f64::from_bits(bits));
    match decimal.split_once('e').filter(|_| decimal.parse().map(f64::to_bits) == Ok(bits)) {
        Some((digits, exponent)) => format!("{digits}e{:+03}", exponent.parse::<i32>().unwrap_or(0)),
        None => format!("0x{bits:016X}"),
    }
}

/// The flags that LLVM allows on `op` with the result `ty`, each after a space.
pub fn flags(op: Op, ty: Type, flags: Flags) -> String {
    let allowed = match op {
        Op::Add | Op::Sub | Op::Mul | Op::Shl | Op::Trunc => Flags::NUW | Flags::NSW,
        Op::Udiv | Op::Sdiv | Op::Lshr | Op::Ashr => Flags::EXACT,
        Op::Or => Flags::DISJOINT,
        Op::Zext | Op::Uitofp => Flags::NNEG,
        Op::PtrAdd => Flags::INBOUNDS | Flags::NUW,
        Op::Sitofp | Op::Bitcast | Op::Freeze => Flags::empty(),
        _ if op.is_float_compare() || ty.element().is_float() => Flags::FAST,
        _ => Flags::empty(),
    };
    if (flags & allowed).contains(Flags::FAST) {
        return " fast".into();
    }
    let order = [
        "INBOUNDS", "NUW", "NSW", "EXACT", "DISJOINT", "NNEG", "REASSOC", "NNAN", "NINF", "NSZ", "ARCP", "CONTRACT",
        "AFN",
    ];
    let is_set = |name: &&str| Flags::from_name(name).is_some_and(|flag| (flags & allowed).contains(flag));
    order.into_iter().filter(is_set).map(|name| format!(" {}", name.to_lowercase())).collect()
}

/// The scope and ordering of an atomic operation, each after a space.
pub fn ordering(access: Access) -> String {
    let scope =
        if access.scope == Scope::System { String::new() } else { format!(" syncscope(\"{}\")", access.scope.name()) };
    if access.is_atomic() { format!("{scope} {}", ordering_name(access.ordering)) } else { String::new() }
}

pub fn ordering_name(ordering: Ordering) -> &'static str {
    ["", "monotonic", "acquire", "release", "acq_rel", "seq_cst"][ordering as usize]
}

/// The attributes of a parameter or a result, each after a space.
pub fn attributes(types: &TypeTable, parameter: &Parameter) -> String {
    let keywords = [
        (ParameterFlags::SIGN_EXTEND, " signext"),
        (ParameterFlags::ZERO_EXTEND, " zeroext"),
        (ParameterFlags::NO_ALIAS, " noalias"),
        (ParameterFlags::READ_ONLY, " readonly"),
        (ParameterFlags::GRID_CONSTANT, " \"nvvm.grid_constant\""),
    ];
    let mut text: String =
        keywords.into_iter().filter(|&(flag, _)| parameter.flags.contains(flag)).map(|(_, word)| word).collect();
    text.extend(parameter.by_value.map(|ty| format!(" byval({})", types.display(ty))));
    text.extend(
        parameter.align.filter(|_| parameter.ty.space().is_some()).map(|align| format!(" align {}", align.bytes())),
    );
    text.extend(parameter.stack_align.map(|align| format!(" alignstack({})", align.bytes())));
    text
}

/// The suffix that an intrinsic's name has for one of its types.
pub fn suffix(ty: Type) -> String {
    let lanes = if ty.is_vector() { format!("v{}", ty.lanes()) } else { String::new() };
    match ty.element() {
        Type::BF16 => format!(".{lanes}bf16"),
        element if element.is_float() => format!(".{lanes}f{}", element.bits()),
        element if element.is_int() => format!(".{lanes}{element}"),
        element => element.space().map_or_else(String::new, |space| format!(".{lanes}p{space}")),
    }
}

/// The ` addrspace(N)` of what is not in the generic space.
pub fn address_space(pointer: Type) -> String {
    pointer.space().filter(|&space| space != 0).map_or_else(String::new, |space| format!(" addrspace({space})"))
}
