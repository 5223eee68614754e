// Which state space a generic pointer is in.

foreach space = [Global, Shared, Local, Const, SharedCluster] in
  def : NVVM<"isspacep" # space.IR, (outs i1:$d), (ins Pointer<[Generic]>:$p), "isspacep" # space.PTX # " $d, $p">,
        Pure, RequiresAll<[space]>, Requires<ptx = !if(!eq(space, Const), 31, 20)>;

// Before `addrspacecast`, these converted.
foreach space = [Global, Shared, Const, Local, Param] in {
  defvar name = !if(!eq(space, Const), ".constant", space.IR);

  def : NVVMSynonym<"ptr.gen.to" # name,     (outs Pointer<[space]>:$d),   (ins Pointer<[Generic]>:$p), (addrspacecast $p)>;
  def : NVVMSynonym<"ptr" # name # ".to.gen", (outs Pointer<[Generic]>:$d), (ins Pointer<[space]>:$p),   (addrspacecast $p)>;
}

// llc marks the address of a kernel's parameter with this, which changes the space and keeps the bits.
def : NVVM<"internal.addrspace.wrap", (outs Pointer<[Param]>:$d), (ins Pointer<[Generic]>:$p), "mov.b${p:bits} $d, $p">, Pure;
