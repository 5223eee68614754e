// Exchanges between the threads of a warp.

foreach mode = ["up", "down", "bfly", "idx"] in
  foreach t = [i32, f32] in
    def : Intrinsic<"llvm.nvvm.shfl.sync." # mode # "." # t.Name,
                    (outs t:$d), (ins i32:$members, Reg<t>:$value, i32:$lane, i32:$clamp),
                    "shfl.sync." # mode # ".b32 $d, $value, $lane, $clamp, $members">,
          Convergent, Requires<sm = 30, ptx = 60>;
