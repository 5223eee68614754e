// The root of the description: every intrinsic, and the patterns for the IR's own operations.

include "Intrinsics.td"

include "Shapes.td"
include "Integers.td"
include "Bits.td"
include "Floats.td"
include "Comparisons.td"
include "Conversions.td"
include "Packing.td"
include "Memory.td"
include "Addresses.td"
include "Atomics.td"
include "Control.td"
