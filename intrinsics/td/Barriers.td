// Barriers, at which the threads of a block or of a warp wait for each other.

// An aligned barrier is one that all the threads of a warp reach together. PTX spells that `bar`.
def Aligned   : Renamed<".aligned", "bar">;
def Unaligned : Renamed<"",         "barrier", sm = 30, ptx = 60>;

defvar Barrier = Checked<i32, 0, 15>;
class Threads<int least> : Checked<i32, least, 0xFFFFFFE0, step = 32>;

// A barrier waits for all the threads of the block, or for a number of them.
def WholeBlock  : Clause<".all",   (ins Barrier:$barrier),                      " $barrier">;
def SomeThreads : Clause<".count", (ins Barrier:$barrier, Threads<0>:$threads), " $barrier, $threads">;

foreach kind = [Aligned, Unaligned] in {
  def : NVVM<"barrier.cta.arrive" # kind.IR # ".count", (outs), (ins Barrier:$barrier, Threads<32>:$threads),
             kind.PTX # ".arrive $barrier, $threads">, RequiresAll<[kind]>;

  foreach who = [WholeBlock, SomeThreads] in {
    def : NVVM<"barrier.cta.sync" # kind.IR # who.IR, (outs), who.Operands, kind.PTX # ".sync" # who.Text>,
          RequiresAll<[kind]>;

    // These also combine a predicate from each thread.
    foreach op = [".and", ".or", ".popc"] in {
      defvar t = !if(!eq(op, ".popc"), i32, i1);
      def : NVVM<"barrier.cta.red" # op # kind.IR # who.IR, (outs t:$d), !con(who.Operands, (ins i1:$vote)),
                 kind.PTX # ".red" # op # !if(!eq(t, i1), ".pred", ".u32") # " $d," # who.Text # ", $vote">,
            RequiresAll<[kind]>;
    }
  }
}

def : NVVM<"bar.warp.sync", (outs), (ins i32:$members), "bar.warp.sync $members">, Requires<sm = 30, ptx = 60>;

//===--- Names from before LLVM 21.

foreach name = ["llvm.nvvm.barrier0", "llvm.cuda.syncthreads"] in
  def : Intrinsic<name, (outs), (ins), "bar.sync 0">;

class OldBarrier<string name, Qualifier kind, Clause who>
    : Intrinsic<name, (outs), who.Operands, kind.PTX # ".sync" # who.Text>, RequiresAll<[kind]>;

def : OldBarrier<"llvm.ptx.bar.sync",          Aligned,   WholeBlock>;
def : OldBarrier<"llvm.nvvm.bar.sync",         Aligned,   WholeBlock>;
def : OldBarrier<"llvm.nvvm.barrier.n",        Aligned,   WholeBlock>;
def : OldBarrier<"llvm.nvvm.barrier",          Aligned,   SomeThreads>;
def : OldBarrier<"llvm.nvvm.barrier.sync",     Unaligned, WholeBlock>;
def : OldBarrier<"llvm.nvvm.barrier.sync.cnt", Unaligned, SomeThreads>;

def : NVVM<"barrier0.popc", (outs i32:$d, Temp<i1>:$vote), (ins i32:$a),
           "setp.ne.b32 $vote, $a, 0; bar.red.popc.u32 $d, 0, $vote">;

foreach op = [".and", ".or"] in
  def : NVVM<"barrier0" # op, (outs i32:$d, Temp<i1>:$vote, Temp<i1>:$all), (ins i32:$a),
             "setp.ne.b32 $vote, $a, 0; bar.red" # op # ".pred $all, 0, $vote; selp.b32 $d, 1, 0, $all">;
