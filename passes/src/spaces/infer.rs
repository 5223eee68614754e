//! Finds the space that each generic pointer points into.

use ptxc_intrinsics::space;
use ptxc_ir::{Context, EntityRef, Function, Op, Value};

use crate::analysis::provenance::{NULL, Provenance, STRAY, Sources, UNKNOWN, source};

/// The spaces that have a window in the generic space.
const WINDOWS: [u32; 6] =
    [space::GLOBAL, space::SHARED, space::CONST, space::LOCAL, space::SHARED_CLUSTER, space::PARAM];

/// How many offsets and members are looked through to see that a value comes from a parameter.
const MAX_STEPS: usize = 16;

fn window(space: u32) -> Sources {
    WINDOWS.iter().position(|&known| known == space).map_or(UNKNOWN, |index| source(index as u32))
}

/// What is known of one generic pointer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Known {
    /// Where an access through it goes.
    pub space: u32,
    /// Whether it survives a cast to that space and back. One that may be null, or outside its object, does not.
    pub is_in_window: bool,
}

/// The spaces of a function's generic pointers.
pub struct Spaces(Provenance);

impl Spaces {
    pub fn infer(function: &Function, context: &Context) -> Spaces {
        let is_cuda = context.triple.as_deref().is_none_or(|triple| !triple.contains("nvcl"));
        let is_cuda_kernel = is_cuda && context.callable(function).is_kernel;
        Spaces(Provenance::trace(function, |pointer| match function.op(pointer) {
            _ if function.ty(pointer).space() != Some(space::GENERIC) => Some(UNKNOWN),
            Op::Addrspacecast => function.ty(function.operand(pointer, 0)).space().map(window),
            Op::Alloca | Op::DynamicAlloca => Some(window(space::LOCAL)),
            Op::Param | Op::Load | Op::Extract | Op::Inttoptr if is_cuda_kernel => {
                is_from_host(function, context, pointer).then(|| window(space::GLOBAL))
            }
            _ => None,
        }))
    }

    #[inline]
    pub fn of(&self, pointer: Value) -> Option<Known> {
        let sources = self.0.of(pointer);
        let windows = sources & !(NULL | STRAY);
        (windows.is_power_of_two() && windows != UNKNOWN).then(|| {
            let space = WINDOWS[(windows / source(0)).trailing_zeros() as usize];
            // Global memory is whatever lies in no other window, and its addresses are generic ones.
            Known { space, is_in_window: windows == sources || space == space::GLOBAL }
        })
    }
}

/// Whether `value` is a kernel's argument, or part of one. The host can only name global memory.
fn is_from_host(function: &Function, context: &Context, mut value: Value) -> bool {
    let mut is_address = false;
    for _ in 0..MAX_STEPS {
        match function.op(value) {
            Op::Param if is_address => return function.ty(value).space() == Some(space::PARAM),
            Op::Param => return context.signature_of(function).parameters[value.index()].by_value.is_none(),
            Op::Inttoptr | Op::Extract if !is_address => {}
            Op::Load if !is_address => is_address = true,
            Op::PtrAdd | Op::Addrspacecast if is_address => {}
            _ => return false,
        }
        value = function.operand(value, 0);
    }
    false
}
