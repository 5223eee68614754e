// Fences that the IR's own `fence` cannot express.

foreach level = [".cta", ".gl", ".sys"] in
  def : Directive<"membar" # level>;

// libNVVM's own, with the level as an argument.
defvar FenceLevels = (choices "membar.gl", "membar.cta", "membar.sys", ?, Qualifier<"fence.sc.cluster", 90, 78>);

def : NVVM<"membar", (outs), (ins Modifier<i32, FenceLevels>:$fence), "$fence">;

def : Directive<"fence.sc.cluster">,                    RequiresAll<[Clusters]>;
def : Directive<"fence.mbarrier_init.release.cluster">, Requires<sm = 90, ptx = 80>;

//===--- Between proxies: different ways of reaching the same memory.

def : Directive<"fence.proxy.alias">, Requires<sm = 70, ptx = 75>;

foreach space = ["", ".global", ".shared::cta", ".shared::cluster"] in
  def : Directive<"fence.proxy.async" # !subst("::", "_", space), "fence.proxy.async" # space>,
        Requires<sm = 90, ptx = 80>;

foreach scope = [".cta", ".cluster", ".gpu", ".sys"] in {
  def : Directive<"fence.proxy.tensormap_generic.release" # scope, "fence.proxy.tensormap::generic.release" # scope>,
        Requires<sm = 90, ptx = 83>;
  def : NVVM<"fence.proxy.tensormap_generic.acquire" # scope, (outs),
             (ins Address<[Generic]>:$map, Imm<i32, 128, 128>:$bytes),
             "fence.proxy.tensormap::generic.acquire" # scope # " [$map], $bytes">, Requires<sm = 90, ptx = 83>;
}

// One-way fences that order shared memory alone.
foreach proxy = ["", ".proxy.async::generic"] in
  foreach way = [[".acquire", "cluster"], [".release", "cta"]] in
    def : Directive<"fence" # !subst("::", "_", proxy) # way[0] # ".sync_restrict.space." # way[1] # ".scope.cluster",
                    "fence" # proxy # way[0] # ".sync_restrict::shared::" # way[1] # ".cluster">,
        Requires<sm = 90, ptx = 86>;
