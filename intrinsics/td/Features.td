// Abilities of a target that the passes and the printer ask about by name.

//                                sm  PTX
def MemoryModel        : Feature< 70, 60>;  // Accesses and fences with an ordering.
def ScopedAtomics      : Feature< 60, 50>;  // Atomic operations with a scope.
def Clusters           : Feature< 90, 78>;  // The cluster scope, and the directives that shape clusters.
def BlocksAreClusters  : Feature< 90, 90>;  // The directive of that name.
def NonCoherentLoads   : Feature< 32, 31>;  // Loads through the read-only cache.
def WideAccesses       : Feature<100, 88>;  // Loads and stores of 256 bits, in global memory.
def GenericParameters  : Feature< 70, 77>;  // Generic addresses of kernel parameters.
def BindlessTextures   : Feature< 30, 31>;  // Texture and surface handles in registers.
def HandleParameters   : Feature< 30, 43>;  // Kernel parameters that point to a texture or a surface.
def Aliases            : Feature< 30, 63>;  // Second names for functions.
def NoReturn           : Feature< 30, 64>;  // The directive for functions that never return.
def LargeParameters    : Feature< 70, 81>;  // Kernels with over 4352 bytes of parameters.
def AddressMasks       : Feature< 20, 71>;  // Single bytes of an address in an initialiser.
def ManagedMemory      : Feature< 30, 40>;  // Variables that the host shares.
def CommonLinkage      : Feature< 20, 50>;  // Tentative definitions.
def InlinedLocations   : Feature< 20, 72>;  // Line tables that say where code was inlined.
def AlignedMatrices    : Feature< 70, 63>;  // wmma says that the whole warp runs it.
