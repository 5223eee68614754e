// Every intrinsic, a file to a topic.

include "Base.td"

include "SpecialRegisters.td"
include "Barriers.td"
include "Warps.td"
