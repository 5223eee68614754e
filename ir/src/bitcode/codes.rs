//! The numbers that LLVM gives to blocks, records and operations, and what the operations mean here.

use super::stream::damaged;
use crate::access::Ordering;
use crate::error::Result;
use crate::flags::Flags;
use crate::global::Linkage;
use crate::import::Predicate;
use crate::op::Op;
use crate::types::Type;

macro_rules! codes {
    ($($group:ident { $($name:ident = $code:literal),* $(,)? })*) => {
        $(pub mod $group { $(pub const $name: u64 = $code;)* })*
    };
}

codes! {
    block {
        INFO = 0, MODULE = 8, ATTRIBUTE_LISTS = 9, ATTRIBUTE_GROUPS = 10, CONSTANTS = 11, FUNCTION = 12, NAMES = 14,
        METADATA = 15, ATTACHMENTS = 16, TYPES = 17, METADATA_KINDS = 22, STRINGS = 23, SCOPE_NAMES = 26,
    }
    module { VERSION = 1, TRIPLE = 2, ASM = 4, VARIABLE = 7, FUNCTION = 8, OLD_ALIAS = 9, ALIAS = 14, SOURCE_NAME = 16, IFUNC = 18 }
    name { VALUE = 1, FUNCTION = 3 }
    ty {
        COUNT = 1, VOID = 2, FLOAT = 3, DOUBLE = 4, LABEL = 5, OPAQUE = 6, INTEGER = 7, TYPED_POINTER = 8, HALF = 10,
        ARRAY = 11, VECTOR = 12, X86_FP80 = 13, FP128 = 14, PPC_FP128 = 15, METADATA = 16, STRUCT = 18,
        STRUCT_NAME = 19, NAMED_STRUCT = 20, FUNCTION = 21, TOKEN = 22, BFLOAT = 23, POINTER = 25, TARGET = 26,
    }
    encoding { KEYWORD = 0, NUMBER = 1, KEY = 3, KEY_AND_VALUE = 4, NO_TYPE = 5, TYPE = 6, RANGE = 7, RANGES = 8 }
    attribute { ALIGN = 1, BY_VALUE = 3, STACK_ALIGN = 25, MEMORY = 86 }
    constant {
        SET_TYPE = 1, NULL = 2, UNDEF = 3, INTEGER = 4, WIDE_INTEGER = 5, FLOAT = 6, AGGREGATE = 7, STRING = 8,
        C_STRING = 9, BINARY = 10, CAST = 11, OLD_GEP = 12, SELECT = 13, EXTRACT_ELEMENT = 14, INSERT_ELEMENT = 15,
        SHUFFLE = 16, COMPARE = 17, ASM_1 = 18, TYPED_SHUFFLE = 19, OLD_INBOUNDS_GEP = 20, DATA = 22, ASM_2 = 23,
        OLD_RANGED_GEP = 24, UNARY = 25, POISON = 26, DSO_LOCAL_EQUIVALENT = 27, ASM_3 = 28, NO_CFI = 29, ASM = 30,
        RANGED_GEP = 31, GEP = 32,
    }
    metadata {
        OLD_STRING = 1, VALUE = 2, NODE = 3, NAME = 4, DISTINCT_NODE = 5, KIND = 6, LOCATION = 7, NAMED_NODE = 10,
        FILE = 16, UNIT = 20, SUBPROGRAM = 21, LEXICAL_BLOCK = 22, LEXICAL_BLOCK_FILE = 23, STRINGS = 35,
        GLOBAL_ATTACHMENT = 36, INDEX_OFFSET = 38, INDEX = 39,
    }
    inst {
        BLOCK_COUNT = 1, BINARY = 2, CAST = 3, EXTRACT_ELEMENT = 6, INSERT_ELEMENT = 7, SHUFFLE = 8, OLD_COMPARE = 9,
        RET = 10, BRANCH = 11, SWITCH = 12, INVOKE = 13, UNREACHABLE = 15, PHI = 16, ALLOCA = 19, LOAD = 20,
        VA_ARG = 23, EXTRACT_VALUE = 26, INSERT_VALUE = 27, COMPARE = 28, SELECT = 29, INDIRECT_BRANCH = 31,
        SAME_LOCATION = 33, CALL = 34, LOCATION = 35, FENCE = 36, OLD_ATOMIC_UPDATE = 38, RESUME = 39,
        ATOMIC_LOAD = 41, GEP = 43, STORE = 44, ATOMIC_STORE = 45, CMPXCHG = 46, LANDING_PAD = 47, BUNDLE = 55,
        UNARY = 56, CALL_BRANCH = 57, FREEZE = 58, ATOMIC_UPDATE = 59, BLOCK_ADDRESS_USERS = 60, LAST_DEBUG_RECORD = 66,
    }
}

/// The calling convention of kernels.
pub const PTX_KERNEL: u64 = 71;

/// The keyword of an attribute, for those that matter and have no value.
pub fn attribute_keyword(kind: u64) -> &'static [u8] {
    match kind {
        2 => b"alwaysinline",
        4 => b"inlinehint",
        9 => b"noalias",
        14 => b"noinline",
        17 => b"noreturn",
        20 => b"readnone",
        21 => b"readonly",
        24 => b"signext",
        34 => b"zeroext",
        37 => b"optnone",
        43 => b"convergent",
        61 => b"willreturn",
        _ => b"",
    }
}

pub fn linkage(code: u64) -> Linkage {
    match code {
        3 | 9 | 13 | 14 => Linkage::Internal,
        2 => Linkage::Appending,
        7 => Linkage::ExternWeak,
        8 => Linkage::Common,
        12 => Linkage::AvailableExternally,
        1 | 16 => Linkage::Weak,
        10 | 17 => Linkage::WeakOdr,
        4 | 18 => Linkage::LinkOnce,
        11 | 19 => Linkage::LinkOnceOdr,
        _ => Linkage::External,
    }
}

#[inline]
fn pick<T: Copy>(table: &[T], code: u64) -> Result<T> {
    table.get(code as usize).copied().ok_or_else(|| damaged("an operation is unknown"))
}

/// The flags whose bits, lowest first, are set in `bits`.
#[inline]
fn flags_of<const N: usize>(bits: u64, flags: [Flags; N]) -> Flags {
    (0..N).fold(Flags::empty(), |all, index| if bits >> index & 1 == 1 { all | flags[index] } else { all })
}

pub fn fast_math(bits: u64) -> Flags {
    use Flags as F;
    flags_of(bits, [F::FAST, F::NNAN, F::NINF, F::NSZ, F::ARCP, F::CONTRACT, F::AFN, F::REASSOC])
}

/// `NSW` stands for `nusw`.
pub fn address_flags(bits: u64) -> Flags {
    flags_of(bits, [Flags::INBOUNDS, Flags::NSW, Flags::NUW])
}

#[inline]
pub fn binary(code: u64, ty: Type, bits: u64) -> Result<(Op, Flags)> {
    use Op::*;
    // Floats share the codes of the signed operations.
    if ty.element().is_float() {
        return Ok((pick(&[Fadd, Fsub, Fmul, Udiv, Fdiv, Urem, Frem], code)?, fast_math(bits)));
    }
    let op = pick(&[Add, Sub, Mul, Udiv, Sdiv, Urem, Srem, Shl, Lshr, Ashr, And, Or, Xor], code)?;
    let flags = match op {
        Add | Sub | Mul | Shl => flags_of(bits, [Flags::NUW, Flags::NSW]),
        Or => flags_of(bits, [Flags::DISJOINT]),
        _ => flags_of(bits, [Flags::EXACT]),
    };
    Ok((op, flags))
}

#[inline]
pub fn cast(code: u64, bits: u64) -> Result<(Op, Flags)> {
    use Op::*;
    const CASTS: &[Op] = &[
        Trunc,
        Zext,
        Sext,
        Fptoui,
        Fptosi,
        Uitofp,
        Sitofp,
        Fptrunc,
        Fpext,
        Ptrtoint,
        Inttoptr,
        Bitcast,
        Addrspacecast,
        Ptrtoint,
    ];
    let op = pick(CASTS, code)?;
    let flags = match op {
        Trunc => flags_of(bits, [Flags::NUW, Flags::NSW]),
        Fptrunc | Fpext => fast_math(bits),
        _ => flags_of(bits, [Flags::NNEG]),
    };
    Ok((op, flags))
}

/// [`Op`] lists the comparisons in LLVM's order.
#[inline]
pub fn predicate(code: u64) -> Result<Predicate> {
    match code {
        0 | 15 => Ok(Predicate::Always(code == 15)),
        1..15 => pick(&Op::ALL[Op::FcmpOeq as usize..], code - 1).map(Predicate::Op),
        _ => pick(&Op::ALL[Op::IcmpEq as usize..=Op::IcmpSle as usize], code.wrapping_sub(32)).map(Predicate::Op),
    }
}

/// [`Op`] lists these in LLVM's order too.
pub fn atomic_update(code: u64) -> Result<Op> {
    pick(&Op::ALL[Op::AtomicXchg as usize..=Op::AtomicFminimum as usize], code)
}

pub fn ordering(code: u64) -> Result<Ordering> {
    use Ordering::*;
    pick(&[NotAtomic, Relaxed, Relaxed, Acquire, Release, AcquireRelease, Sequential], code)
}
