//! The parts of the language that a program may use. Each uses only some, so one fault doesn't fail them all.

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident)*) => {
        /// One part of the language.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature { $($(#[$doc])* $name),* }

        impl Feature {
            /// Every feature.
            pub const ALL: &[Feature] = &[$(Feature::$name),*];
        }
    };
}

features! {
    /// Plain arithmetic on `i32` and `i64`, with results in memory. Every program has it.
    Core
    NarrowIntegers
    OddIntegers
    WideIntegers
    Floats
    Half
    BFloat
    Vectors
    OddVectors
    Aggregates
    Division
    Remainder
    FloatRemainder
    IntegerIntrinsics
    FloatIntrinsics
    Reductions
    /// `nsw`, `exact`, `inbounds` and the like.
    Flags
    /// Poison that reaches no result.
    Poison
    Branches
    Loops
    Irreducible
    Switches
    Memory
    Stack
    DynamicStack
    Globals
    Shared
    /// Pointers in phis, selects, integers, calls and memory.
    Pointers
    /// `memcpy`, `memmove` and `memset`.
    Transfers
    Masked
    Atomics
    Calls
    IndirectCalls
    Recursion
    Varargs
    ByValue
    KernelArguments
    /// Integer arithmetic as inline assembly that works in place.
    Assembly
    Unoptimised
    ShortPointers
    NarrowPointers
}

impl std::str::FromStr for Feature {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().find(|feature| format!("{feature:?}").eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| format!("`{name}` is not one of the features {:?}", Self::ALL))
    }
}
