// Barriers, at which the threads of a block or of a warp wait for each other.

// An aligned barrier is one that all the threads of a warp reach together. PTX spells that `bar`.
defvar BarrierKinds = [Renamed<".aligned", "bar">, Renamed<"", "barrier", sm = 30, ptx = 60>];

// A barrier waits for all the threads of the block, or for a number of them.
def WholeBlock  : Clause<".all",   (ins i32:$barrier),               " $barrier">;
def SomeThreads : Clause<".count", (ins i32:$barrier, i32:$threads), " $barrier, $threads">;

foreach kind = BarrierKinds in {
  def : NVVM<"barrier.cta.arrive" # kind.IR # ".count", (outs), SomeThreads.Operands, kind.PTX # ".arrive $barrier, $threads">,
        RequiresAll<[kind]>;

  foreach who = [WholeBlock, SomeThreads] in {
    def : NVVM<"barrier.cta.sync" # kind.IR # who.IR, (outs), who.Operands, kind.PTX # ".sync" # who.Text>, RequiresAll<[kind]>;

    // These also combine a predicate from each thread.
    foreach op = [".and", ".or", ".popc"] in {
      defvar t = !if(!eq(op, ".popc"), i32, i1);
      def : NVVM<"barrier.cta.red" # op # kind.IR # who.IR, (outs t:$d), !con(who.Operands, (ins i1:$vote)),
                 kind.PTX # ".red" # op # !if(!eq(t, i1), ".pred", ".u32") # " $d," # who.Text # ", $vote">, RequiresAll<[kind]>;
    }
  }
}

def : NVVM<"bar.warp.sync", (outs), (ins i32:$members), "bar.warp.sync $members">, Requires<sm = 30, ptx = 60>;

//===--- Names from before LLVM 21.

def : Directive<"barrier0", "bar.sync 0">;
def : NVVM<"barrier.n",        (outs), WholeBlock.Operands,  "bar.sync $barrier">;
def : NVVM<"bar.sync",         (outs), WholeBlock.Operands,  "bar.sync $barrier">;
def : NVVM<"barrier",          (outs), SomeThreads.Operands, "bar.sync $barrier, $threads">;
def : NVVM<"barrier.sync",     (outs), WholeBlock.Operands,  "barrier.sync $barrier">,           Requires<sm = 30, ptx = 60>;
def : NVVM<"barrier.sync.cnt", (outs), SomeThreads.Operands, "barrier.sync $barrier, $threads">, Requires<sm = 30, ptx = 60>;

def : Intrinsic<"llvm.cuda.syncthreads", (outs), (ins), "bar.sync 0">;

def : NVVM<"barrier0.popc", (outs i32:$d, Temp<i1>:$vote), (ins i32:$a),
           "setp.ne.b32 $vote, $a, 0; bar.red.popc.u32 $d, 0, $vote">;

foreach op = [".and", ".or"] in
  def : NVVM<"barrier0" # op, (outs i32:$d, Temp<i1>:$vote, Temp<i1>:$all), (ins i32:$a),
             "setp.ne.b32 $vote, $a, 0; bar.red" # op # ".pred $all, 0, $vote; selp.b32 $d, 1, 0, $all">;
