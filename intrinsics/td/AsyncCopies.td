// Copies that run beside the thread that starts them.

//===--- A few bytes from global to shared memory. With `.s`, fewer are read and the rest are zero.

foreach bytes = [4, 8, 16] in foreach cache = !if(!eq(bytes, 16), [".ca", ".cg"], [".ca"]) in {
  defvar opcode   = "cp.async" # cache # ".shared.global";
  defvar operands = (ins Address<[Shared]>:$to, Address<[Global]>:$from);
  defvar text     = opcode # " [$to], [$from], " # bytes;

  def : NVVM<opcode # "." # bytes, (outs), operands, text>, RequiresAll<[AsyncCopy]>;
  def : NVVM<opcode # "." # bytes # ".s", (outs), !con(operands, (ins Checked<i32, 0, bytes>:$read)),
             text # ", $read">, RequiresAll<[AsyncCopy]>;
}

foreach count = ["", ".noinc"] in
  foreach space = [Generic, Shared] in
    def : NVVM<"cp.async.mbarrier.arrive" # count # space.IR, (outs), (ins Address<[space]>:$barrier),
               "cp.async.mbarrier.arrive" # count # space.PTX # ".b64 [$barrier]">, RequiresAll<[AsyncCopy]>;

//===--- Copies complete in groups. A wait leaves at most `$pending` of the latest groups in flight.

class GroupWait<string name, string text> : NVVM<name, (outs), (ins Imm<i32, 0>:$pending), text # " $pending">;

def : Directive<"cp.async.commit.group",         "cp.async.commit_group">,         RequiresAll<[AsyncCopy]>;
def : Directive<"cp.async.wait.all",             "cp.async.wait_all">,             RequiresAll<[AsyncCopy]>;
def : GroupWait<"cp.async.wait.group",           "cp.async.wait_group">,           RequiresAll<[AsyncCopy]>;
def : Directive<"cp.async.bulk.commit.group",    "cp.async.bulk.commit_group">,    RequiresAll<[BulkCopy]>;
def : GroupWait<"cp.async.bulk.wait.group",      "cp.async.bulk.wait_group">,      RequiresAll<[BulkCopy]>;
def : GroupWait<"cp.async.bulk.wait.group.read", "cp.async.bulk.wait_group.read">, RequiresAll<[BulkCopy]>;

//===--- Bulk copies.

defvar BulkSize = Reg<i32>;

// A load signals a barrier when its bytes have arrived.
class BulkLoad<string name, string spaces, Address to, StateSpace from, dag options, string modifiers, string tail>
    : NVVM<"cp.async.bulk" # name, (outs),
           !con((ins to:$to, Address<[Shared]>:$barrier, Address<[from]>:$from, BulkSize:$bytes), options),
           "cp.async.bulk" # spaces # ".mbarrier::complete_tx::bytes" # modifiers
             # " [$to], [$from], $bytes, [$barrier]" # tail>, RequiresAll<[BulkCopy]>;

def : BulkLoad<".global.to.shared.cluster", ".shared::cluster.global", InCluster, Global,
               Multicast, "$multicast$hint", "${multicast?, $blocks}${hint?, $policy}">;
def : BulkLoad<".global.to.shared.cta", ".shared::cta.global", Address<[Shared]>, Global,
               CacheHinted, "$hint", "${hint?, $policy}">, Requires<ptx = 86>;
def : BulkLoad<".shared.cta.to.cluster", ".shared::cluster.shared::cta", InCluster, Shared, (ins), "", "">;

class BulkStore<string name, dag mask, string modifier, string tail>
    : NVVM<"cp.async.bulk.shared.cta.to.global" # name, (outs),
           !con((ins Address<[Global]>:$to, Address<[Shared]>:$from, BulkSize:$bytes), CacheHinted, mask),
           "cp.async.bulk.global.shared::cta.bulk_group$hint" # modifier
             # " [$to], [$from], $bytes${hint?, $policy}" # tail>, RequiresAll<[BulkCopy]>;

def : BulkStore<"", (ins), "", "">;
def : BulkStore<".bytemask", (ins Reg<i16>:$mask), ".cp_mask", ", $mask">, Requires<sm = 100, ptx = 86>;

def : NVVM<"cp.async.bulk.prefetch.L2", (outs), !con((ins Address<[Global]>:$from, BulkSize:$bytes), CacheHinted),
           "cp.async.bulk.prefetch.L2.global$hint [$from], $bytes${hint?, $policy}">, RequiresAll<[BulkCopy]>;
