// Loads and stores. The legaliser has aligned each to its whole size.

// How an access is ordered, and among which threads. Memory that no other thread can reach needs neither.
def order : Property<(choices "", ".volatile", ".relaxed", ".acquire", ".release", ".acq_rel")>;
def scope : Property<(choices "", ".sys", ".gpu", Qualifier<".cluster", sm = 90, ptx = 78>, ".cta")>;

// The access is neither volatile nor atomic.
def plain : Helper;

// A narrow load can fill its register with the sign, and ptxas then drops the extension that follows.
def fill : Property<(choices ".b", ".s")>;

defvar Writable = [Generic, Global, Shared, Local, SharedCluster, Param];
defvar Readable = Writable # [Const];

// What one instruction can move: a register, or two or four of up to 128 bits together.
class Transfer<Type t, Requires needs = Requires<>> {
  Type     Of      = t;
  Requires Needs   = needs;
  bit      IsTuple = !not(!initialized(t.Register));
  string   PTX     = !if(IsTuple, ".v" # t.Lanes # ".b" # !div(t.Bits, t.Lanes), ".b" # t.Bits);
  string   Loaded  = !if(!or(!eq(t, i8), !eq(t, i16)), "${fill}" # t.Bits, PTX);
}

defvar Transfers =
    !foreach(t, Values,                   Transfer<t>)
  # !foreach(t, [i8, i32, i64, f32, f64], Transfer<Vector<t, 2>>)
  # !foreach(t, [i32, f32],               Transfer<Vector<t, 4>>);

defvar WideTransfers =
    !foreach(t, [i32, f32], Transfer<Vector<t, 8>, WideAccesses>)
  # !foreach(t, [i64, f64], Transfer<Vector<t, 4>, WideAccesses>);

class LoadInst<Transfer x, list<StateSpace> spaces, string name, dag tree>
    : Inst<(outs x.Of:$d), (ins Address<spaces>:$p), name # x.Loaded # " $d, [$p]", tree>;

class StoreInst<Transfer x, list<StateSpace> spaces>
    : Inst<(outs), (ins x.Of:$a, Address<spaces>:$p), "st$order$scope${p:space}" # x.PTX # " [$p], $a", (store $a, $p)>;

foreach x = Transfers # WideTransfers in {
  defvar isWide = !gt(x.Of.Bits, 128);

  def : LoadInst<x, !if(isWide, [Global], Readable), "ld$order$scope${p:space}", (load $p)>, RequiresAll<[x.Needs]>;
  def : StoreInst<x, !if(isWide, [Global], Writable)>,                                       RequiresAll<[x.Needs]>;

  // Memory that nothing writes while the kernel runs can come through the read-only cache.
  def : LoadInst<x, [Global], "ld.global.nc", (plain (invariant (load $p)))>, RequiresAll<[x.Needs, NonCoherentLoads]>;
}

// If its address is the same across the warp too, one load serves all.
let Priority = 1 in
foreach x = Transfers in
  def : LoadInst<x, [Generic, Global], "ldu${p:space}", (uniform (load $p))>;

// 128 bits are one register only where the access is atomic.
def Indivisible : Transfer<i128, Requires<sm = 70, ptx = 84>>;

def : LoadInst<Indivisible, Readable, "ld$order$scope${p:space}", (load $p)>, RequiresAll<[Indivisible.Needs]>;
def : StoreInst<Indivisible, Writable>,                                       RequiresAll<[Indivisible.Needs]>;
