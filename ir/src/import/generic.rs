//! The names of LLVM's generic intrinsics, and what each stands for.

use crate::op::Op;

/// What a call to a generic intrinsic becomes.
#[derive(Clone, Copy)]
pub struct Generic {
    pub expansion: Expansion,
    /// It is a constrained floating-point intrinsic, whose last arguments are metadata.
    pub is_constrained: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expansion {
    /// Nothing: the result, if there is one, is undefined.
    Nothing,
    FirstArgument,
    Constant(i8),
    /// One operation on all the arguments.
    Plain(Op),
    /// One operation on all the arguments but the last, which is a hint.
    Hinted(Op),
    /// Two operations on all the arguments, whose results make a struct.
    Pair(Op, Op),
    /// A rounding, and a conversion to an integer.
    RoundToInt(Op),
    /// `scmp` and `ucmp`, with their "less than".
    ThreeWay(Op),
    Reduce(Op),
    Transfer(Op),
    /// The operation on the wide product or quotient, and whether it is signed and saturates.
    FixedPoint {
        op: Op,
        is_signed: bool,
        saturates: bool,
    },
    FloatCompare,
    CarrylessProduct,
    LoadRelative,
    Ptrmask,
    IsFpclass,
    IsConstant,
    ObjectSize,
    Modf,
    ToHalf,
    FromHalf,
    MaskedLoad,
    MaskedStore,
    ExpandLoad,
    CompressStore,
    Reverse,
    Splice,
    SpliceRight,
    InsertVector,
    ExtractVector,
    Interleave,
    Deinterleave,
    StepVector,
    ActiveLaneMask,
    TrailingZeroLanes,
}

impl Generic {
    /// The intrinsic with this name, which has lost its `llvm.` and may have any type suffixes.
    pub fn named(name: &[u8]) -> Option<Generic> {
        let name = str::from_utf8(Some(name).filter(|name| !name.starts_with(b"nvvm."))?).ok()?;
        let name = name.strip_prefix("experimental.").unwrap_or(name);
        let (expansion, is_constrained) = if let Some(name) = name.strip_prefix("constrained.") {
            (constrained(stem(name))?, true)
        } else if let Some(name) = name.strip_prefix("vector.reduce.") {
            (Expansion::Reduce(reduction(stem(name.strip_prefix("v2.").unwrap_or(name)))?), false)
        } else {
            (expansion(stem(name))?, false)
        };
        Some(Generic { expansion, is_constrained })
    }
}

/// A name without its type suffixes.
fn stem(name: &str) -> &str {
    let is_type = |part: &str| {
        let has_size =
            |prefix| part.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        ["i", "f", "p", "v", "a", "bf", "nxv", "ppcf"].into_iter().any(has_size)
            || part.starts_with("s_")
            || part.starts_with("sl_")
    };
    name.match_indices('.').find(|&(dot, _)| is_type(&name[dot + 1..])).map_or(name, |(dot, _)| &name[..dot])
}

fn expansion(stem: &str) -> Option<Expansion> {
    use Expansion::*;
    let fixed_point = |op| FixedPoint { op, is_signed: stem.starts_with('s'), saturates: stem.ends_with(".sat") };
    Some(match stem {
        "assume" | "donothing" | "sideeffect" | "prefetch" | "pseudoprobe" | "fake.use" | "va_end" => Nothing,
        "lifetime.start" | "lifetime.end" | "invariant.start" | "invariant.end" | "noalias.scope.decl" => Nothing,
        "dbg.value" | "dbg.declare" | "dbg.addr" | "dbg.assign" | "dbg.label" | "pcmarker" | "clear_cache" => Nothing,
        "convergence.entry" | "convergence.loop" | "convergence.anchor" => Nothing,
        "var.annotation" | "codeview.annotation" | "reloc.none" | "eh.unwind.init" => Nothing,
        "expect" | "expect.with.probability" | "annotation" | "ptr.annotation" | "ssa.copy" => FirstArgument,
        "launder.invariant.group" | "strip.invariant.group" | "invariant.group.barrier" => FirstArgument,
        "threadlocal.address" => FirstArgument,
        "frameaddress" | "returnaddress" | "get.dynamic.area.offset" => Constant(0),
        "eh.typeid.for" | "type.test" | "public.type.test" => Constant(1),
        "get.rounding" | "flt.rounds" | "widenable.condition" | "allow.runtime.check" | "allow.ubsan.check" => {
            Constant(1)
        }

        "abs" => Hinted(Op::Abs),
        "ctlz" => Hinted(Op::Ctlz),
        "cttz" => Hinted(Op::Cttz),
        "ubsantrap" => Hinted(Op::Trap),
        "trunc" => Plain(Op::Ftrunc),
        "rint" | "nearbyint" => Plain(Op::Roundeven),
        "arithmetic.fence" => Plain(Op::Freeze),
        "sadd.with.overflow" => Pair(Op::Add, Op::SaddOverflow),
        "uadd.with.overflow" => Pair(Op::Add, Op::UaddOverflow),
        "ssub.with.overflow" => Pair(Op::Sub, Op::SsubOverflow),
        "usub.with.overflow" => Pair(Op::Sub, Op::UsubOverflow),
        "smul.with.overflow" => Pair(Op::Mul, Op::SmulOverflow),
        "umul.with.overflow" => Pair(Op::Mul, Op::UmulOverflow),
        "sincos" => Pair(Op::Sin, Op::Cos),
        "frexp" => Pair(Op::FrexpFraction, Op::FrexpExponent),
        "lround" | "llround" => RoundToInt(Op::Round),
        "lrint" | "llrint" => RoundToInt(Op::Roundeven),
        "scmp" => ThreeWay(Op::IcmpSlt),
        "ucmp" => ThreeWay(Op::IcmpUlt),
        "smul.fix" | "umul.fix" | "smul.fix.sat" | "umul.fix.sat" => fixed_point(Op::Mul),
        "sdiv.fix" | "sdiv.fix.sat" => fixed_point(Op::Sdiv),
        "udiv.fix" | "udiv.fix.sat" => fixed_point(Op::Udiv),
        "clmul" => CarrylessProduct,
        "load.relative" => LoadRelative,
        "ptrmask" => Ptrmask,
        "is.fpclass" => IsFpclass,
        "is.constant" => IsConstant,
        "objectsize" => ObjectSize,
        "modf" => Modf,
        "convert.to.fp16" => ToHalf,
        "convert.from.fp16" => FromHalf,

        "memcpy" | "memcpy.inline" => Transfer(Op::Memcpy),
        "memmove" => Transfer(Op::Memmove),
        "memset" | "memset.inline" => Transfer(Op::Memset),
        "masked.load" | "masked.gather" => MaskedLoad,
        "masked.store" | "masked.scatter" => MaskedStore,
        "masked.expandload" => ExpandLoad,
        "masked.compressstore" => CompressStore,

        "vector.reverse" => Reverse,
        "vector.splice" | "vector.splice.left" => Splice,
        "vector.splice.right" => SpliceRight,
        "vector.insert" => InsertVector,
        "vector.extract" => ExtractVector,
        "stepvector" => StepVector,
        "get.active.lane.mask" => ActiveLaneMask,
        "cttz.elts" => TrailingZeroLanes,
        _ if stem.starts_with("vector.interleave") => Interleave,
        _ if stem.starts_with("vector.deinterleave") => Deinterleave,
        _ => Plain(Op::named(stem).filter(|op| op.is_plain_intrinsic())?),
    })
}

fn constrained(stem: &str) -> Option<Expansion> {
    let instruction = || Op::named(stem).filter(|op| op.is_float_arithmetic() || op.is_conversion());
    match stem {
        "fcmp" | "fcmps" => Some(Expansion::FloatCompare),
        _ => expansion(stem).or_else(|| instruction().map(Expansion::Plain)),
    }
}

/// The operation that `llvm.vector.reduce.NAME` combines lanes with.
fn reduction(name: &str) -> Option<Op> {
    Op::REDUCTIONS.iter().find(|&&(_, spelling)| spelling == name).map(|&(op, _)| op)
}
