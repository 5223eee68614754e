// Barriers, at which the threads of a block wait for each other.

def : Intrinsic<"llvm.nvvm.barrier.cta.sync.aligned.all", (outs), (ins i32:$barrier), "bar.sync $barrier">;
def : Intrinsic<"llvm.nvvm.barrier0", (outs), (ins), "bar.sync 0">;
