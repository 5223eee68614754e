// Loads from global memory that nothing writes while the kernel runs.

// LLVM's ldg and ldu are plain loads with a flag, so the passes split, merge and fold them like any other.
// nvptx-target/td/Memory.td selects them. Their oldest forms have no alignment argument.
foreach kind = [".i", ".f", ".p"] in
  foreach op = [load_invariant, load_uniform] in {
    defvar name    = !if(!eq(op, load_uniform), "llvm.nvvm.ldu.global", "llvm.nvvm.ldg.global") # kind;
    defvar pointer = Pointer<[Global, Generic]>;

    def : Synonym<name, (outs any:$d), (ins pointer:$p, i32:$alignment), (op $p, $alignment)>;
    def : Synonym<name, (outs any:$d), (ins pointer:$p),                 (op $p)>;
  }

//===--- The instruction with its hints to the caches. The address must be aligned to the whole access.
//
//   ld.global{.CACHE}.nc{.L1::EVICTION}{.L2::EVICTION}{.L2::cache_hint}{.L2::PREFETCH}.DATA  d, [address] {, policy}

// A cache operator and an L1 eviction priority exclude each other.
defvar FirstLevelHints =
    !foreach(cache, ["", ".ca", ".cg", ".cs"], Qualifier<cache # ".nc", sm = 32, ptx = 31>)
  # !foreach(priority, ["evict_normal", "evict_unchanged", "evict_first", "evict_last", "no_allocate"],
             Qualifier<".nc.L1::" # priority, sm = 70, ptx = 74>);

defvar SecondLevelEvictions =
    [None] # !foreach(priority, ["evict_normal", "evict_first", "evict_last"], Qualifier<".L2::" # priority>);

defvar Prefetches = [None, Qualifier<".L2::64B",  sm = 75, ptx = 74>, Qualifier<".L2::128B", sm = 75, ptx = 74>,
                           Qualifier<".L2::256B", sm = 80, ptx = 74>];

def CachePolicy : Qualifier<".L2::cache_hint", sm = 80, ptx = 74>;

// Several values come as a struct.
class LoadedData<Type t, int count>
    : Qualifier<!if(!gt(count, 1), ".v" # count, "") # "." # t.PTX>,
      RequiresAll<!if(!gt(!mul(t.Bits, count), 128), [WideAccesses], []<Feature>)> {
  int Bits    = !mul(t.Bits, count);
  dag Results = !if(!gt(count, 1), (outs Repeated<t, count>:$d), (outs t:$d));
}

defvar LoadedTypes =
    !foreach(t, [i8, i16, i32, i64, f32, f64, i128], LoadedData<t, 1>)
  # !foreach(t, [i8, i16, i32, i64, f32, f64],       LoadedData<t, 2>)
  # !foreach(t, [i8, i16, i32, i64, f32, f64],       LoadedData<t, 4>)
  # !foreach(t, [i32, f32],                          LoadedData<t, 8>);

foreach data = LoadedTypes in
  foreach first = FirstLevelHints in
    foreach second = !if(!eq(data.Bits, 256), SecondLevelEvictions, [None]) in
      foreach policy = [None, CachePolicy] in
        foreach prefetch = Prefetches in {
          defvar form      = "ld.global" # first.PTX # second.PTX # policy.PTX # prefetch.PTX # data.PTX;
          defvar hasPolicy = !eq(policy, CachePolicy);

          def : Intrinsic<"ptxc." # !subst("::", ".", form), data.Results,
                          !con((ins Address<[Global]>:$p), !if(hasPolicy, (ins Reg<i64>:$policy), (ins))),
                          form # " $d, [$p]" # !if(hasPolicy, ", $policy", "")>,
                Reads, RequiresAll<[data, first, policy, prefetch]>;
        }
