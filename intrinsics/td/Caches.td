// Hints to the caches, and bulk clearing.

class CacheHint<string name, string opcode, StateSpace space>
    : NVVM<name, (outs), (ins Address<[space]>:$p), opcode # " [$p]">;

foreach space = [Generic, Global, Local] in
  foreach level = [".L1", ".L2"] in
    def : CacheHint<"prefetch" # space.IR # level, "prefetch" # space.PTX # level, space>;

foreach priority = ["last", "normal"] in
  def : CacheHint<"prefetch.global.L2.evict." # priority, "prefetch.global.L2::evict_" # priority, Global>,
        Requires<sm = 80, ptx = 74>;

def : CacheHint<"prefetchu.L1", "prefetchu.L1", Generic>;

def : NVVM<"prefetch.tensormap", (outs), (ins Address<[Generic, Const, Param]>:$map),
           "prefetch${map:space}.tensormap [$map]">, Requires<sm = 90, ptx = 80>;

// These act on one line of 128 bytes.
foreach space = [Generic, Global] in
  foreach action = [Renamed<"applypriority" # space.IR # ".L2.evict.normal",
                            "applypriority" # space.PTX # ".L2::evict_normal">,
                    Qualifier<"discard" # space.PTX # ".L2">] in
    def : NVVM<action.IR, (outs), (ins Address<[space]>:$p, Imm<i64, 128, 128>:$bytes), action.PTX # " [$p], $bytes">,
          Requires<sm = 80, ptx = 74>;

defvar ZeroedSize = Checked<i64, 0, 0x1000000, step = 8>;

foreach space = [Generic, Shared] in {
  defvar name = !if(!eq(space, Shared), "st.bulk.shared::cta", "st.bulk");
  def : NVVM<!subst("::", ".", name), (outs), (ins Address<[space]>:$p, ZeroedSize:$bytes, Imm<i64, 0, 0>:$value),
             name # " [$p], $bytes, $value">, Requires<sm = 100, ptx = 86>;
}
