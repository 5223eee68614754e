// Every intrinsic, a file to a topic. A file needs only Base.td, and Images.td or Fragments.td if its group has that.

include "Base.td"

// Images and read-only memory.
include "Images.td"
include "Textures.td"
include "Surfaces.td"
include "ReadOnlyLoads.td"

// Numbers.
include "IntegerMath.td"
include "FloatMath.td"
include "Rounding.td"
include "NarrowFloats.td"

// Threads.
include "SpecialRegisters.td"
include "Warps.td"
include "Barriers.td"
include "Clusters.td"
include "Execution.td"

// Memory.
include "Pointers.td"
include "Caches.td"
include "ScopedAtomics.td"
include "Fences.td"
include "AsyncCopies.td"
include "TensorCopies.td"
include "MemoryBarriers.td"

// Tensor cores.
include "Fragments.td"
include "Wmma.td"
include "OldWmma.td"
include "Mma.td"
include "TensorMemory.td"
