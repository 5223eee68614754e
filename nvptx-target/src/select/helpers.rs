//! The methods that `Helper` and `Property` records name. Each returns an index into its record's choices, a number
//! to print, or `None` to reject the value.

use ptxc_intrinsics::{Requirement, Target, feature, space};
use ptxc_ir::{Flags, Function, Op, Ordering, Scope, Value};

use super::tables::Helpers;

/// What the helpers can look at.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    pub function: &'a Function,
    pub target: Target,
    pub flush_f32: bool,
}

impl Facts<'_> {
    /// The value of a constant, if it is in a range when read as signed or as unsigned.
    pub fn constant_in(&self, value: Value, min: i64, max: i64) -> Option<i64> {
        let unsigned = self.function.as_constant(value).and_then(|bits| bits.try_into().ok());
        [self.function.as_signed(value), unsigned].into_iter().flatten().find(|value| (min..=max).contains(value))
    }

    /// The message for something that the target lacks.
    pub fn unavailable(&self, subject: &str, requirement: Requirement) -> String {
        format!("{subject} needs {requirement}, and the target is {}", self.target)
    }

    /// Whether an access is to memory that other threads can write.
    fn is_shared_between_threads(&self, access: Value) -> bool {
        let address = self.function.op(access).address_operands().first();
        let space = address.and_then(|&index| self.function.ty(self.function.operand(access, index)).space());
        !matches!(space, Some(space::LOCAL | space::CONST | space::PARAM))
    }

    fn is_update(&self, access: Value) -> bool {
        !matches!(self.function.op(access), Op::Load | Op::Store | Op::Fence)
    }

    /// Whether an access states its ordering and scope. An update is relaxed across the device without saying so.
    fn is_explicit(&self, access: Value) -> bool {
        let stated = self.function[access].access();
        let is_default =
            self.is_update(access) && (stated.ordering, stated.scope) == (Ordering::Relaxed, Scope::Device);
        stated.is_atomic() && !is_default && self.is_shared_between_threads(access)
    }
}

impl Helpers for Facts<'_> {
    fn ftz(&self, _: Value) -> Option<i64> {
        Some(self.flush_f32.into())
    }

    fn signed_half(&self, constant: Value) -> Option<i64> {
        let limit = 1 << (self.function.ty(constant).bits() / 2 - 1);
        self.function.as_signed(constant).filter(|value| (-limit..limit).contains(value))
    }

    fn unsigned_half(&self, constant: Value) -> Option<i64> {
        let limit = 1 << (self.function.ty(constant).bits() / 2);
        self.function.as_signed(constant).filter(|value| (0..limit).contains(value))
    }

    fn power_of_two(&self, amount: Value) -> Option<i64> {
        1i64.checked_shl(self.function.as_constant(amount)?.try_into().ok()?)
    }

    fn alignment(&self, allocation: Value) -> Option<i64> {
        self.function[allocation].access().align.bytes().try_into().ok()
    }

    fn aligned(&self, _: Value) -> Option<i64> {
        Some(self.target.allows(feature::ALIGNED_MATRICES).into())
    }

    fn plain(&self, access: Value) -> Option<i64> {
        self.function[access].is_plain_access().then_some(0)
    }

    fn fill(&self, load: Value) -> Option<i64> {
        Some(self.function[load].flags.contains(Flags::SIGN_EXTENDED).into())
    }

    fn order(&self, access: Value) -> Option<i64> {
        let node = &self.function[access];
        if self.target.has(feature::MEMORY_MODEL) && self.is_explicit(access) {
            return match node.access().ordering {
                Ordering::Relaxed => Some(2),
                Ordering::Acquire => Some(3),
                Ordering::Release => Some(4),
                Ordering::AcquireRelease => Some(5),
                Ordering::NotAtomic | Ordering::Sequential => None,
            };
        }
        // Before the memory model, a relaxed load or store is a volatile one.
        let is_strong = node.flags.contains(Flags::VOLATILE) || node.access().is_atomic();
        Some((is_strong && !self.is_update(access) && self.is_shared_between_threads(access)).into())
    }

    fn scope(&self, access: Value) -> Option<i64> {
        let needs = if self.is_update(access) { feature::SCOPED_ATOMICS } else { feature::MEMORY_MODEL };
        Some(match self.function[access].access().scope {
            _ if !self.is_explicit(access) || !self.target.has(needs) => 0,
            Scope::System => 1,
            Scope::Device => 2,
            Scope::Cluster => 3,
            Scope::Block | Scope::Thread => 4,
        })
    }

    fn fence_order(&self, fence: Value) -> Option<i64> {
        Some((self.function[fence].access().ordering == Ordering::Sequential).into())
    }

    fn fence_level(&self, fence: Value) -> Option<i64> {
        Some(match self.function[fence].access().scope {
            Scope::System => 0,
            Scope::Device | Scope::Cluster => 1,
            Scope::Block | Scope::Thread => 2,
        })
    }
}
