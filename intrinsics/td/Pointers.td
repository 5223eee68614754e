// Which state space a generic pointer is in.

foreach space = [Global, Shared, Local, Const, SharedCluster] in
  def : NVVM<"isspacep" # space.IR, (outs i1:$d), (ins Pointer<[Generic]>:$p), "isspacep" # space.PTX # " $d, $p">,
        Pure, RequiresAll<[space]>, Requires<ptx = !if(!eq(space, Const), 31, 20)>;

// libNVVM's own.
def : NVVM<"isspacep.grid_const", (outs i1:$d), (ins Pointer<[Generic]>:$p), "isspacep.param $d, $p">,
      Pure, RequiresAll<[GenericParameters]>;

// Before `addrspacecast`, these converted.
foreach space = [Global, Shared, Const, Local, Param] in {
  defvar name = !if(!eq(space, Const), ".constant", space.IR);

  def : UnarySynonym<"ptr.gen.to" # name,      Pointer<[space]>,   Pointer<[Generic]>, (addrspacecast $a)>;
  def : UnarySynonym<"ptr" # name # ".to.gen", Pointer<[Generic]>, Pointer<[space]>,   (addrspacecast $a)>;
}

// llc marks the address of a kernel's parameter with this, which changes the space and keeps the bits.
def : NVVM<"internal.addrspace.wrap", (outs Pointer<[Param]>:$d), (ins Pointer<[Generic]>:$p),
           "mov.b${p:bits} $d, $p">, Pure;
