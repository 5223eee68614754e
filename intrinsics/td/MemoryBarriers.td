// mbarrier: a barrier object in shared memory, which counts arrivals and bytes. An arrival yields the barrier's state.

// `$state` is the result, if there is one. An arrival in another block has none, and PTX wants a sink in its place.
class BarrierOp<string name, string opcode, StateSpace space, dag results, dag operands = (ins), bit sink = false>
    : NVVM<"mbarrier" # name, results, !con((ins Address<[space]>:$barrier), operands),
           "mbarrier" # opcode # space.PTX # ".b64 "
             # !cond(sink: "_, ", !empty(results): "", true: "$d, ") # "[$barrier]"
             # !interleave(!foreach(n, !range(!size(operands)), ", $" # !getdagname(operands, n)), "")>;

defvar Arrivals = [Qualifier<".arrive">, Renamed<".arrive.drop", ".arrive_drop">];

defvar Expected = Checked<i32, 1, 0xFFFFF>;
defvar Arriving = Checked<i32, 1, 0x7FFFFFFF>;

//===--- Within a block.

class BlockOp<string name, string opcode, StateSpace space, dag results, dag operands = (ins)>
    : BarrierOp<name # space.IR, opcode, space, results, operands>, RequiresAll<[AsyncCopy]>;

foreach space = [Generic, Shared] in {
  def : BlockOp<".init",      ".init",      space, (outs),       (ins Expected:$count)>;
  def : BlockOp<".inval",     ".inval",     space, (outs)>;
  def : BlockOp<".test.wait", ".test_wait", space, (outs i1:$d), (ins Reg<i64>:$state)>;

  foreach arrive = Arrivals in {
    def : BlockOp<arrive.IR,                 arrive.PTX,                 space, (outs i64:$d)>;
    def : BlockOp<arrive.IR # ".noComplete", arrive.PTX # ".noComplete", space, (outs i64:$d), (ins Arriving:$count)>;
  }
}

def : NVVM<"mbarrier.pending.count", (outs i32:$d), (ins Reg<i64>:$state), "mbarrier.pending_count.b64 $d, $state">,
      Pure, RequiresAll<[AsyncCopy]>;

//===--- With an ordering and a scope. The defaults, release or acquire within the block, go unsaid.

class Orderings<string strong> {
  list<Qualifier> All = [Renamed<".scope.cta", "", 80, 70>,
                         Renamed<".scope.cluster", strong # ".cluster", 90, 80>,
                         Renamed<".relaxed.scope.cta", ".relaxed.cta", 90, 86>,
                         Renamed<".relaxed.scope.cluster", ".relaxed.cluster", 90, 86>];
}

foreach space = [Shared, SharedCluster] in {
  defvar isRemote = !eq(space, SharedCluster);
  defvar where    = !if(isRemote, ".space.cluster", ".space.cta");

  foreach arrive = Product<Arrivals, [Qualifier<"", 90, 78>, Renamed<".expect.tx", ".expect_tx", 90, 80>]>.All in
    foreach ordering = Orderings<".release">.All in {
      defvar count = !if(!lt(!find(arrive.IR, ".expect.tx"), 0), (ins Arriving:$count), (ins i32:$count));
      def : BarrierOp<arrive.IR # ordering.IR # where, arrive.PTX # ordering.PTX, space,
                      !if(isRemote, (outs), (outs i64:$d)), count, sink = isRemote>,
            RequiresAll<[arrive, ordering, !if(isRemote, BulkCopy, AsyncCopy)]>;
    }

  foreach change = ["expect", "complete"] in
    foreach scope = [".cta", ".cluster"] in
      def : BarrierOp<"." # change # ".tx.scope" # scope # where, "." # change # "_tx.relaxed" # scope, space,
                      (outs), (ins i32:$bytes)>, RequiresAll<[BulkCopy]>;
}

// A wait names the phase by a state or by its parity. try_wait may sleep, and with `.tl` takes a limit in nanoseconds.
foreach phase = ["", ".parity"] in
  foreach ordering = Orderings<".acquire">.All in {
    defvar operand = !if(!empty(phase), (ins Reg<i64>:$state), (ins Checked<i32, 0, 1>:$parity));
    defvar suffix  = ordering.IR # ".space.cta";

    def : BarrierOp<".test.wait" # phase # suffix, ".test_wait" # phase # ordering.PTX, Shared, (outs i1:$d), operand>,
          RequiresAll<[ordering]>, Requires<ptx = !if(!empty(phase), 70, 71)>;
    foreach limit = ["", ".tl"] in
      def : BarrierOp<".try.wait" # phase # limit # suffix, ".try_wait" # phase # ordering.PTX, Shared, (outs i1:$d),
                      !con(operand, !if(!empty(limit), (ins), (ins i32:$limit)))>, RequiresAll<[ordering, Clusters]>;
  }
