// PTX's state spaces, under LLVM's address space numbers.

def Generic       : StateSpace<  0, "">;
def Global        : StateSpace<  1, ".global">;
def Shared        : StateSpace<  3, ".shared">;
def Const         : StateSpace<  4, ".const">;
def Local         : StateSpace<  5, ".local">;
def Tensor        : StateSpace<  6, "">;  // Only tcgen05 reaches tensor memory, and it names no space.
def SharedCluster : StateSpace<  7, ".shared::cluster", sm = 90, ptx = 78>;
def Param         : StateSpace<101, ".param">;

defvar AllSpaces = [Generic, Global, Shared, Const, Local, Tensor, SharedCluster, Param];
