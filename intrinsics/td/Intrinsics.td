// Every intrinsic, a file to a topic.

include "Base.td"

include "Images.td"
include "Textures.td"
include "Surfaces.td"
include "ReadOnlyLoads.td"

include "SpecialRegisters.td"
include "Barriers.td"
include "Warps.td"
