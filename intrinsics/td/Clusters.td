// Clusters: blocks that run together and reach each other's shared memory.

foreach step = [Qualifier<".arrive">, Qualifier<".arrive.relaxed", ptx = 80>, Qualifier<".wait">] in
  foreach aligned = ["", ".aligned"] in
    def : Directive<"barrier.cluster" # step.PTX # aligned>, RequiresAll<[Clusters, step]>;

// libNVVM's own. Bit 0 of the argument asks to wait, and bit 4 for no ordering.
defvar ClusterSteps = (choices ".arrive", ".wait", ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
                               Qualifier<".arrive.relaxed", ptx = 80>);

def : NVVM<"cluster.barrier", (outs), (ins Modifier<i32, ClusterSteps>:$step), "barrier.cluster$step">,
      RequiresAll<[Clusters]>;

//===--- The same address in the block of another rank, and the rank of the block that an address is in.

class MapAddress<string name, string space, Pointer result, Pointer operand>
    : NVVM<name, (outs result:$d), (ins operand:$p, i32:$rank), "mapa" # space # ".u${p:bits} $d, $p, $rank">,
      Pure, RequiresAll<[Clusters]>;

def : MapAddress<"mapa",                "",                 Pointer<[Generic]>,       Pointer<[Generic]>>;
def : MapAddress<"mapa.shared.cluster", ".shared::cluster", Pointer<[SharedCluster]>, Pointer<[Shared]>>;
// Before LLVM 21, which gave the cluster's window a space of its own.
def : MapAddress<"mapa.shared.cluster", ".shared::cluster", Pointer<[Shared]>,        Pointer<[Shared]>>;

foreach space = [Generic, SharedCluster] in
  def : NVVM<"getctarank" # space.IR, (outs i32:$d), (ins Pointer<[!if(!eq(space, Generic), Generic, Shared)]>:$p),
             "getctarank" # space.PTX # ".u${p:bits} $d, $p">, Pure, RequiresAll<[Clusters]>;

//===--- Launch control: a cluster cancels one that has not started, and takes over its work.

def LaunchControl : Requires<sm = 100, ptx = 86>;

foreach reach = [None, Renamed<".multicast", ".multicast::cluster::all", gpus = Blackwell>] in
  def : NVVM<"clusterlaunchcontrol.try_cancel.async" # reach.IR # ".shared", (outs),
             (ins Address<[Shared]>:$response, Address<[Shared]>:$barrier),
             "clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes" # reach.PTX
               # ".b128 [$response], [$barrier]">, RequiresAll<[LaunchControl, reach]>;

class CancelQuery<string name, string text, Type t>
    : NVVM<"clusterlaunchcontrol.query_cancel." # name, (outs t:$d), (ins i128:$response),
           "clusterlaunchcontrol.query_cancel." # text # "." # t.PTX # ".b128 $d, $response">,
      Pure, RequiresAll<[LaunchControl]>;

def : CancelQuery<"is_canceled", "is_canceled", i1>;
foreach axis = ["x", "y", "z"] in
  def : CancelQuery<"get_first_ctaid." # axis, "get_first_ctaid::" # axis, i32>;
