//! The flags of an instruction.

bitflags::bitflags! {
    /// What an instruction promises, allows or demands.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u32 {
        // Promises about integers and pointers, as in LLVM. Dropping one is always safe.
        const NSW = 1 << 0;
        const NUW = 1 << 1;
        const EXACT = 1 << 2;
        const DISJOINT = 1 << 3;
        const NNEG = 1 << 4;
        const INBOUNDS = 1 << 5;

        // Fast-math flags, as in LLVM.
        const NNAN = 1 << 6;
        const NINF = 1 << 7;
        const NSZ = 1 << 8;
        const ARCP = 1 << 9;
        const CONTRACT = 1 << 10;
        const AFN = 1 << 11;
        const REASSOC = 1 << 12;
        /// A division may be off by two units in the last place, over the whole range of its operands.
        const TWO_ULP = 1 << 13;

        const VOLATILE = 1 << 14;
        /// Nothing writes the loaded memory while the kernel runs.
        const INVARIANT = 1 << 15;
        /// An invariant load, whose address is also the same in all the threads that execute it together.
        const UNIFORM = 1 << 16;

        // A call, target intrinsic or inline assembly may do anything, and be convergent, unless it has these.
        /// Computing its result is all that it does, so it may go if that is unused.
        const NO_EFFECTS = 1 << 17;
        /// It reads and writes no memory. With `NO_EFFECTS`, it may be merged and moved like arithmetic.
        const NO_MEMORY = 1 << 18;

        /// The loop that this branch closes is not to be unrolled.
        const NO_UNROLL = 1 << 19;
        /// The source asks for the loop that this branch closes to be unrolled.
        const UNROLL = 1 << 20;

        /// A hint on a load, that its result is sign-extended.
        const SIGN_EXTENDED = 1 << 21;

        /// An atomic access may be to the stack, for all that is known of its generic address.
        const MAY_BE_LOCAL = 1 << 22;

        const FAST = Self::NNAN.bits() | Self::NINF.bits() | Self::NSZ.bits() | Self::ARCP.bits()
            | Self::CONTRACT.bits() | Self::AFN.bits() | Self::REASSOC.bits();
        const PURE = Self::NO_EFFECTS.bits() | Self::NO_MEMORY.bits();
    }
}
