// How a thread runs: ending, sleeping, waiting for other grids, and what it tells the compiler and the profiler.

def : Directive<"exit">;

def : NVVM<"nanosleep", (outs), (ins i32:$time), "nanosleep.u32 $time">, Requires<sm = 70, ptx = 63>;

def : NVVM<"pm.event.mask", (outs), (ins Imm<i16, 0, 0xFFFF>:$events), "pmevent.mask $events">, Requires<ptx = 30>;

def : Directive<"griddepcontrol.launch.dependents", "griddepcontrol.launch_dependents">, Requires<sm = 90, ptx = 78>;
def : Directive<"griddepcontrol.wait">,                                                  Requires<sm = 90, ptx = 78>;

// A warp group gives registers back, or asks for more.
foreach change = [".inc", ".dec"] in {
  defvar name = "setmaxnreg" # change # ".sync.aligned.u32";
  def : NVVM<name, (outs), (ins Imm<i32, 24, 256, step = 8>:$count), name # " $count">,
        Requires<ptx = 80, gpus = [sm_90a] # Blackwell>;
}

// The `reflect` pass answers this, with a fact about the target.
def : NVVMSynonym<"reflect", (outs i32:$d), (ins Pointer<AllSpaces>:$name), (reflect $name)>;

// Copies, which once kept LLVM from folding a value.
class Move<string name, Type t> : UnarySynonym<"move." # name, t, t, (freeze $a)>;

foreach t = [i8, i16, i32, i64] in
  def : Move<t.Name, t>;
foreach space = AllSpaces in
  def : Move<"ptr", Pointer<[space]>>;
def : Move<"float",  f32>;
def : Move<"double", f64>;

// Messages for a front end. As in llc, they leave nothing in the code.
foreach kind = ["warn", "error"] in
  def : NVVMSynonym<"compiler." # kind, (outs), (ins Pointer<AllSpaces>:$message), (nothing)>;
