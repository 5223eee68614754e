// Conversions between generic addresses and those of a state space, and the stack.

class Window<StateSpace space, Requires needs = space> {
  StateSpace Space = space;
  Requires   Needs = needs;
}

foreach w = [Window<Global>, Window<Shared>, Window<Const>, Window<Local>, Window<SharedCluster>,
             Window<Param, GenericParameters>] in {
  defvar toGeneric   = "cvta"    # w.Space.PTX;
  defvar fromGeneric = "cvta.to" # w.Space.PTX;

  // No GPU with clusters has 32-bit addressing.
  foreach width = !if(!eq(w.Space, SharedCluster), [64], [32, 64]) in {
    defvar generic  = Pointer<[Generic], width>;
    defvar specific = Pointer<[w.Space], width>;
    def : ConvertInst<generic, specific, toGeneric   # ".u" # width, (addrspacecast $a)>, RequiresAll<[w.Needs]>;
    def : ConvertInst<specific, generic, fromGeneric # ".u" # width, (addrspacecast $a)>, RequiresAll<[w.Needs]>;
  }
}

// Short pointers have 32 bits where generic ones have 64.
foreach space = [Shared, Const, Local, SharedCluster] in {
  defvar long  = Pointer<[Generic], 64>;
  defvar short = Pointer<[space], 32>;

  def : Inst<(outs long:$d, Temp<i64>:$wide), (ins short:$a),
             "cvt.u64.u32 $wide, $a; cvta" # space.PTX # ".u64 $d, $wide", (addrspacecast $a)>, RequiresAll<[space]>;
  def : Inst<(outs short:$d, Temp<i64>:$wide), (ins long:$a),
             "cvta.to" # space.PTX # ".u64 $wide, $a; cvt.u32.u64 $d, $wide", (addrspacecast $a)>, RequiresAll<[space]>;
}

// The address of a device function's parameter is a local one: taking it puts the parameter on the stack.
foreach width = [32, 64] in
  def : Inst<(outs Pointer<[Local], width>:$d), (ins Named<[Param]>:$a),
             "mov.u" # width # " $d, $a", (addrspacecast $a)>;

//===--- The stack, where its size is not known until the kernel runs.

def alignment : Property;

foreach t = [i32, i64] in {
  defvar stack = Pointer<[Local], t.Bits>;

  def : Inst<(outs stack:$d), (ins t:$bytes), "alloca.u" # t.Bits # " $d, $bytes, $alignment", (dynamic_alloca $bytes)>,
        Requires<sm = 52, ptx = 73>;
  def : Inst<(outs stack:$d), (ins), "stacksave.u" # t.Bits # " $d", (stacksave)>,
        Requires<sm = 52, ptx = 73>;
  def : Inst<(outs), (ins stack:$mark), "stackrestore.u" # t.Bits # " $mark", (stackrestore $mark)>,
        Requires<sm = 52, ptx = 73>;
}
