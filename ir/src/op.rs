//! The operations of the IR. Their order matters: most classes of them are ranges, so that a test is one comparison.

macro_rules! operations {
    ($($(#[$doc:meta])* $variant:ident $name:literal,)*) => {
        /// What a [`Node`](crate::Node) does. Operands are in LLVM's order, and arithmetic works lane by lane on
        /// vectors. "Data" is [`Node::data`](crate::Node::data).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Op { $($(#[$doc])* $variant,)* }

        impl Op {
            /// Every operation, indexed by `op as usize`.
            pub const ALL: &[Op] = &[$(Op::$variant,)*];

            /// LLVM's name for the instruction or intrinsic, where it has one.
            pub const fn name(self) -> &'static str {
                match self { $(Op::$variant => $name,)* }
            }
        }
    };
}

operations! {
    // ---- Leaves: values that sit in no block.
    /// The bits of an integer, float or pointer; of each lane, for a vector; all zero, for an aggregate.
    Const "const",
    /// `undef` or `poison`.
    Undef "undef",
    /// The address of a global. Data: its [`Symbol`](crate::Symbol).
    Symbol "symbol",
    /// Data: the parameter's index.
    Param "param",
    /// The address of a place that the calling convention uses. Data: the target's own.
    Slot "slot",
    /// A value that has been replaced. Data: the replacement.
    Replaced "replaced",

    // ---- Integers.
    Add "add", Sub "sub", Mul "mul", Udiv "udiv", Sdiv "sdiv", Urem "urem", Srem "srem",
    And "and", Or "or", Xor "xor",
    /// The amount has the type of the value, as in LLVM.
    Shl "shl", Lshr "lshr", Ashr "ashr",
    Smin "smin", Smax "smax", Umin "umin", Umax "umax",
    SaddSat "sadd.sat", UaddSat "uadd.sat", SsubSat "ssub.sat", UsubSat "usub.sat", SshlSat "sshl.sat", UshlSat "ushl.sat",
    /// The high half of the double-width product.
    Smulh "smulh", Umulh "umulh",
    /// The most negative value is its own absolute value.
    Abs "abs",
    /// Defined for zero, as is `Cttz`.
    Ctlz "ctlz", Cttz "cttz", Ctpop "ctpop", Bswap "bswap", Bitreverse "bitreverse",
    Fshl "fshl", Fshr "fshr",
    /// `(a_low, a_high, b_low, b_high)` to the two halves of the sum, as a vector.
    AddPair "add.pair", SubPair "sub.pair",
    /// The overflow bit alone of LLVM's `*.with.overflow`.
    SaddOverflow "sadd.overflow", UaddOverflow "uadd.overflow", SsubOverflow "ssub.overflow",
    UsubOverflow "usub.overflow", SmulOverflow "smul.overflow", UmulOverflow "umul.overflow",

    // ---- Comparisons of integers or pointers, and of floats.
    IcmpEq "icmp eq", IcmpNe "icmp ne",
    IcmpUgt "icmp ugt", IcmpUge "icmp uge", IcmpUlt "icmp ult", IcmpUle "icmp ule",
    IcmpSgt "icmp sgt", IcmpSge "icmp sge", IcmpSlt "icmp slt", IcmpSle "icmp sle",
    FcmpOeq "fcmp oeq", FcmpOgt "fcmp ogt", FcmpOge "fcmp oge", FcmpOlt "fcmp olt", FcmpOle "fcmp ole",
    FcmpOne "fcmp one", FcmpOrd "fcmp ord", FcmpUno "fcmp uno", FcmpUeq "fcmp ueq",
    FcmpUgt "fcmp ugt", FcmpUge "fcmp uge", FcmpUlt "fcmp ult", FcmpUle "fcmp ule", FcmpUne "fcmp une",
    /// Data: LLVM's mask of classes.
    IsFpclass "is.fpclass",

    // ---- Floats.
    Fadd "fadd", Fsub "fsub", Fmul "fmul", Fdiv "fdiv", Frem "frem",
    Minnum "minnum", Maxnum "maxnum", Minimum "minimum", Maximum "maximum",
    Minimumnum "minimumnum", Maximumnum "maximumnum", Copysign "copysign",
    Fma "fma", Fmuladd "fmuladd",
    Fneg "fneg", Fabs "fabs", Sqrt "sqrt", Canonicalize "canonicalize",
    /// `Roundeven` stands for `rint` and `nearbyint` too.
    Floor "floor", Ceil "ceil", Ftrunc "ftrunc", Round "round", Roundeven "roundeven",
    /// The second operand is an integer, as is that of `Powi`.
    Ldexp "ldexp", Powi "powi",
    /// The two results of `frexp`.
    FrexpFraction "frexp.fraction", FrexpExponent "frexp.exponent",
    Sin "sin", Cos "cos", Tan "tan", Asin "asin", Acos "acos", Atan "atan", Sinh "sinh", Cosh "cosh", Tanh "tanh",
    Exp "exp", Exp2 "exp2", Exp10 "exp10", Log "log", Log2 "log2", Log10 "log10", Pow "pow", Atan2 "atan2",

    // ---- Conversions.
    Trunc "trunc", Zext "zext", Sext "sext", Fptrunc "fptrunc", Fpext "fpext",
    Fptoui "fptoui", Fptosi "fptosi", FptouiSat "fptoui.sat", FptosiSat "fptosi.sat", Uitofp "uitofp", Sitofp "sitofp",
    /// The integer is as wide as the pointer, as for `Inttoptr`.
    Ptrtoint "ptrtoint", Inttoptr "inttoptr",
    Bitcast "bitcast", Addrspacecast "addrspacecast",

    // ---- Other values.
    /// `(pointer, bytes)`: the offset is as wide as the pointer, and has as many lanes.
    PtrAdd "ptradd",
    /// `(pointer, mask)`, with the types of `PtrAdd`.
    Ptrmask "ptrmask",
    Select "select", Freeze "freeze",
    /// A vector or an aggregate from all of its members.
    Build "build",
    /// `(whole)`. Data: the index of the lane or member.
    Extract "extract",
    /// `(whole, part)`. Data: the index of the lane or member.
    Insert "insert",
    /// `(vector, index)`, for an index that is not constant.
    ExtractElement "extractelement",
    /// `(vector, element, index)`, for an index that is not constant.
    InsertElement "insertelement",
    /// `(a, b, lane...)`, where each lane is an `i32` constant or undefined.
    Shuffle "shufflevector",
    /// `(vector)`, or `(start, vector)` for `Fadd` and `Fmul`. Data: the combining operation.
    Reduce "vector.reduce",
    /// One operand for each distinct predecessor, which [`Function::targets`](crate::Function::targets) lists.
    Phi "phi",

    // ---- Memory. The data of each is an `Access`.
    /// `(bytes)`, a constant. It is in the entry block.
    Alloca "alloca",
    /// `(bytes)`, as wide as the resulting pointer.
    DynamicAlloca "alloca.dynamic",
    /// `(pointer)`.
    Load "load",
    /// `(value, pointer)`.
    Store "store",
    /// `(pointer, mask, otherwise)`. With a vector of pointers, it is a gather.
    MaskedLoad "masked.load",
    /// `(value, pointer, mask)`. With a vector of pointers, it is a scatter.
    MaskedStore "masked.store",
    /// `(to, from, bytes)`.
    Memcpy "memcpy", Memmove "memmove",
    /// `(to, byte, bytes)`.
    Memset "memset",
    Fence "fence",
    /// `(pointer, expected, new)` to the old value alone. It never fails spuriously.
    Cmpxchg "cmpxchg",
    /// `(pointer, value)` to the old value, like all that follow.
    AtomicXchg "atomicrmw xchg", AtomicAdd "atomicrmw add", AtomicSub "atomicrmw sub", AtomicAnd "atomicrmw and",
    AtomicNand "atomicrmw nand", AtomicOr "atomicrmw or", AtomicXor "atomicrmw xor",
    AtomicMax "atomicrmw max", AtomicMin "atomicrmw min", AtomicUmax "atomicrmw umax", AtomicUmin "atomicrmw umin",
    AtomicFadd "atomicrmw fadd", AtomicFsub "atomicrmw fsub", AtomicFmax "atomicrmw fmax", AtomicFmin "atomicrmw fmin",
    AtomicUincWrap "atomicrmw uinc_wrap", AtomicUdecWrap "atomicrmw udec_wrap",
    AtomicUsubCond "atomicrmw usub_cond", AtomicUsubSat "atomicrmw usub_sat",
    AtomicFmaximum "atomicrmw fmaximum", AtomicFminimum "atomicrmw fminimum",

    // ---- Calls and other effects.
    /// `(callee, argument...)`. Data: the [`SignatureId`](crate::SignatureId) of the call.
    Call "call",
    /// `(argument...)`. Data: an [`AsmId`](crate::AsmId).
    Asm "asm",
    /// `(argument...)`. Data: the number of one of the target's intrinsics.
    Intrinsic "intrinsic",
    /// With `CallEnd`, brackets a call whose arguments are in `Slot`s. Data: as for the call.
    CallStart "call.start", CallEnd "call.end",
    /// `(list)`.
    VaStart "va_start",
    /// `(list)`.
    VaArg "va_arg",
    /// `(to, from)`.
    VaCopy "va_copy",
    Stacksave "stacksave", Stackrestore "stackrestore",
    Readcyclecounter "readcyclecounter", Readsteadycounter "readsteadycounter",
    Trap "trap", Debugtrap "debugtrap",

    // ---- Terminators. `Function::targets` lists their successors.
    Jump "jump",
    /// `(condition)`, to the first target if it holds and else to the second.
    Branch "branch",
    /// `(value, case...)`, where each case is a constant. The first target is the default.
    Switch "switch",
    Ret "ret", Unreachable "unreachable",
}

impl Op {
    /// What [`Op::Reduce`] can combine lanes with, and the last part of the name of LLVM's intrinsic for it.
    #[rustfmt::skip]
    pub(crate) const REDUCTIONS: &[(Op, &str)] = &[
        (Op::Add, "add"), (Op::Mul, "mul"), (Op::And, "and"), (Op::Or, "or"), (Op::Xor, "xor"),
        (Op::Smin, "smin"), (Op::Smax, "smax"), (Op::Umin, "umin"), (Op::Umax, "umax"),
        (Op::Fadd, "fadd"), (Op::Fmul, "fmul"), (Op::Minnum, "fmin"), (Op::Maxnum, "fmax"),
        (Op::Minimum, "fminimum"), (Op::Maximum, "fmaximum"),
    ];

    /// The operation with this [`Self::name`].
    pub fn named(name: &str) -> Option<Op> {
        Self::ALL.iter().copied().find(|op| op.name() == name)
    }

    /// The operation, from this one to `last`, whose name has this second word: the `eq` of `icmp eq`.
    pub(crate) fn variant_up_to(self, last: Op, word: &[u8]) -> Option<Op> {
        let start = self.name().find(' ')? + 1;
        Self::ALL[self as usize..=last as usize].iter().copied().find(|op| op.name().as_bytes()[start..] == *word)
    }

    const fn is_between(self, first: Op, last: Op) -> bool {
        first as u8 <= self as u8 && self as u8 <= last as u8
    }

    /// Whether values of this kind sit in no block, and so are available everywhere.
    pub const fn is_leaf(self) -> bool {
        self.is_between(Op::Const, Op::Replaced)
    }

    /// Whether this is an instruction whose result depends on its operands alone, and which does nothing else.
    pub const fn is_arithmetic(self) -> bool {
        self.is_between(Op::Add, Op::Reduce)
    }

    /// Whether this is arithmetic in which each lane of the result depends only on the same lane of each operand.
    pub const fn is_lanewise(self) -> bool {
        self.is_between(Op::Add, Op::Freeze) && !matches!(self, Op::AddPair | Op::SubPair | Op::Bitcast)
    }

    /// Whether this touches no memory and has no effect, whatever its flags: a leaf, arithmetic, a phi or an `alloca`.
    pub const fn is_inert(self) -> bool {
        self.is_between(Op::Const, Op::DynamicAlloca)
    }

    /// Whether this is arithmetic on integers, or a comparison of them or of pointers.
    pub const fn is_on_integers(self) -> bool {
        self.is_between(Op::Add, Op::IcmpSle)
    }

    /// Whether this puts a vector or an aggregate together, or takes one apart.
    pub const fn is_on_members(self) -> bool {
        self.is_between(Op::Build, Op::Reduce)
    }

    /// Whether this is an integer division or remainder.
    pub const fn is_division(self) -> bool {
        matches!(self, Op::Udiv | Op::Sdiv | Op::Urem | Op::Srem)
    }

    pub const fn is_int_compare(self) -> bool {
        self.is_between(Op::IcmpEq, Op::IcmpSle)
    }

    pub const fn is_float_compare(self) -> bool {
        self.is_between(Op::FcmpOeq, Op::FcmpUne)
    }

    /// Whether this computes floats from floats.
    pub const fn is_float_arithmetic(self) -> bool {
        self.is_between(Op::Fadd, Op::Atan2)
    }

    /// Whether this is a function of the C maths library that is rarely exact.
    pub const fn is_transcendental(self) -> bool {
        self.is_between(Op::Sin, Op::Atan2)
    }

    pub const fn is_conversion(self) -> bool {
        self.is_between(Op::Trunc, Op::Addrspacecast)
    }

    /// Whether this is one of the `atomicrmw` operations.
    pub const fn is_atomic_update(self) -> bool {
        self.is_between(Op::AtomicXchg, Op::AtomicFminimum)
    }

    /// Whether the data of this operation is an [`Access`](crate::Access).
    pub const fn has_access(self) -> bool {
        self.is_between(Op::Alloca, Op::AtomicFminimum)
    }

    pub const fn is_terminator(self) -> bool {
        self.is_between(Op::Jump, Op::Unreachable)
    }

    /// Whether LLVM has an intrinsic of this [`Self::name`] that takes just the operands.
    pub(crate) const fn is_plain_intrinsic(self) -> bool {
        use Op::*;
        self.is_between(Smin, UshlSat)
            || self.is_between(Ctpop, Fshr)
            || self.is_between(Minnum, Powi) && !matches!(self, Fneg | Ftrunc)
            || self.is_transcendental()
            || self.is_between(Stacksave, Debugtrap)
            || matches!(self, FptouiSat | FptosiSat | VaStart | VaCopy)
    }

    /// Whether the first two operands may be exchanged.
    pub const fn is_commutative(self) -> bool {
        use Op::*;
        matches!(self, Add | Mul | And | Or | Xor | SaddSat | UaddSat | Smulh | Umulh)
            || matches!(self, SaddOverflow | UaddOverflow | SmulOverflow | UmulOverflow | Fadd | Fmul | Fma | Fmuladd)
            || self.is_between(Smin, Umax)
            || self.is_between(Minnum, Maximumnum)
    }

    /// The positions of the operands that this operation reads or writes through.
    pub const fn address_operands(self) -> &'static [usize] {
        match self {
            Op::Store | Op::MaskedStore => &[1],
            Op::Memcpy | Op::Memmove => &[0, 1],
            Op::Load | Op::MaskedLoad | Op::Memset | Op::Cmpxchg => &[0],
            _ if self.is_atomic_update() => &[0],
            _ => &[],
        }
    }

    /// The position of the address that this operation may write through.
    #[inline]
    pub const fn written_operand(self) -> Option<usize> {
        match self {
            Op::Load | Op::MaskedLoad => None,
            Op::VaStart | Op::VaCopy | Op::VaArg => Some(0),
            _ => self.address_operands().first().copied(),
        }
    }

    /// The position of the address that this operation is sure to access, unlike a masked one or a copy of no bytes.
    pub const fn accessed_operand(self) -> Option<usize> {
        match self {
            Op::Store => Some(1),
            _ if matches!(self, Op::Load | Op::Cmpxchg) || self.is_atomic_update() => Some(0),
            _ => None,
        }
    }

    /// The comparison that holds exactly when this one does not.
    pub fn inverted(self) -> Option<Op> {
        use Op::*;
        let integers =
            [(IcmpEq, IcmpNe), (IcmpUgt, IcmpUle), (IcmpUge, IcmpUlt), (IcmpSgt, IcmpSle), (IcmpSge, IcmpSlt)];
        // The float comparisons are listed so that opposites mirror each other.
        let float = || Self::ALL[FcmpOeq as usize + FcmpUne as usize - self as usize];
        if self.is_float_compare() { Some(float()) } else { self.partner(&integers) }
    }

    /// The comparison that gives the same result with its operands exchanged.
    pub fn swapped(self) -> Option<Op> {
        use Op::*;
        let integers = [(IcmpUgt, IcmpUlt), (IcmpUge, IcmpUle), (IcmpSgt, IcmpSlt), (IcmpSge, IcmpSle)];
        let floats = [(FcmpOgt, FcmpOlt), (FcmpOge, FcmpOle), (FcmpUgt, FcmpUlt), (FcmpUge, FcmpUle)];
        self.is_between(IcmpEq, FcmpUne).then(|| self.partner(&integers).or(self.partner(&floats)).unwrap_or(self))
    }

    /// The unsigned twin of a signed comparison. Any other operation is its own.
    pub const fn unsigned(self) -> Op {
        match self {
            Op::IcmpSgt => Op::IcmpUgt,
            Op::IcmpSge => Op::IcmpUge,
            Op::IcmpSlt => Op::IcmpUlt,
            Op::IcmpSle => Op::IcmpUle,
            other => other,
        }
    }

    fn partner(self, pairs: &[(Op, Op)]) -> Option<Op> {
        pairs.iter().find_map(|&(a, b)| (self == a).then_some(b).or((self == b).then_some(a)))
    }
}
