// Special registers: where a thread is, what it runs on, and the time.

class SpecialRegister<string name, string register = name, Type t = i32>
    : NVVM<"read.ptx.sreg." # name, (outs t:$d), (ins), "mov.u" # t.Bits # " $d, %" # register>;

// LLVM's name has a dot where PTX's has its first underscore.
class Underscored<string first, string rest> : SpecialRegister<first # "." # rest, first # "_" # rest>;

// A block has at most 1024 threads and 64 layers. A grid has under 2^31 columns, and under 2^16 rows and layers.
class Axis<string name, int threadBits, int blockBits> {
  string Name       = name;
  int    ThreadBits = threadBits;
  int    BlockBits  = blockBits;
}

foreach axis = [Axis<".x", 10, 31>, Axis<".y", 10, 16>, Axis<".z", 6, 16>, Axis<".w", 1, 1>] in {
  def : SpecialRegister<"tid"  # axis.Name>, Pure, ResultBits<axis.ThreadBits>;
  def : SpecialRegister<"ntid" # axis.Name>, Pure, ResultBits<!add(axis.ThreadBits, 1)>;

  foreach name = ["ctaid", "nctaid"] in {
    def : SpecialRegister<name # axis.Name>,        Pure, ResultBits<axis.BlockBits>;
    def : Underscored<"cluster", name # axis.Name>, Pure, ResultBits<axis.BlockBits>, RequiresAll<[Clusters]>;
  }
  foreach name = ["clusterid", "nclusterid"] in
    def : SpecialRegister<name # axis.Name>,        Pure, ResultBits<axis.BlockBits>, RequiresAll<[Clusters]>;
}

foreach name = ["ctarank", "nctarank"] in
  def : Underscored<"cluster", name>, Pure, RequiresAll<[Clusters]>;

def : NVVM<"is_explicit_cluster", (outs i1:$d), (ins), "mov.pred $d, %is_explicit_cluster">,
      Pure, RequiresAll<[Clusters]>;

//===--- Within a warp.

def : SpecialRegister<"laneid">, Pure, ResultBits<5>;
def : NVVM<"read.ptx.sreg.warpsize", (outs i32:$d), (ins), "mov.u32 $d, WARP_SZ">, Pure, ResultBits<6>;

foreach lanes = ["eq", "le", "lt", "ge", "gt"] in
  def : Underscored<"lanemask", lanes>, Pure;

//===--- The launch.

foreach name = ["nwarpid", "nsmid", "gridid"] # !foreach(n, !range(32), "envreg" # n) in
  def : SpecialRegister<name>, Pure;

def : SpecialRegister<"total_smem_size">,   Pure, Requires<ptx = 41>;
def : SpecialRegister<"dynamic_smem_size">, Pure, Requires<ptx = 41>;
def : SpecialRegister<"aggr_smem_size">,    Pure, Requires<sm = 90, ptx = 81>;

// A thread that is preempted may resume somewhere else.
foreach name = ["warpid", "smid"] in
  def : SpecialRegister<name>, Reads;

//===--- Clocks and counters. They stay in order with the code that they measure.

foreach name = ["clock", "pm0", "pm1", "pm2", "pm3"] in
  def : SpecialRegister<name>;

def : SpecialRegister<"clock64", t = i64>;
def : SpecialRegister<"globaltimer", t = i64>, Requires<sm = 30, ptx = 31>;
def : Underscored<"globaltimer", "lo">,        Requires<sm = 30, ptx = 31>;

//===--- Names from before LLVM 3.9.

class OldRegister<string name, Type t = i32>
    : Intrinsic<"llvm.ptx.read." # name, (outs t:$d), (ins),
                "mov.u" # t.Bits # " $d, %" # !subst("lanemask.", "lanemask_", name)>;

foreach name = ["tid", "ntid", "ctaid", "nctaid"] in
  foreach axis = [".x", ".y", ".z", ".w"] in
    def : OldRegister<name # axis>, Pure;

foreach name = ["laneid", "nwarpid", "nsmid", "gridid",
                "lanemask.eq", "lanemask.le", "lanemask.lt", "lanemask.ge", "lanemask.gt"] in
  def : OldRegister<name>, Pure;

foreach name = ["warpid", "smid", "clock", "clock64", "pm0", "pm1", "pm2", "pm3"] in
  def : OldRegister<name, !if(!eq(name, "clock64"), i64, i32)>;
