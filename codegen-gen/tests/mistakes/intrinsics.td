// Intrinsics that are defined twice, have no lowering, or contradict themselves.

include "Base.td"

class Read<string name> : Intrinsic<name, (outs i32:$d), (ins), "op $d">;

def : Read<"ptxc.twice">;
def : Read<"ptxc.twice">, Pure;  // wrong

def : Intrinsic<"ptxc.empty", (outs), (ins), "">;  // wrong
def : Read<"nvvm.op">;  // wrong
def : Read<"ptxc.both">, Pure, Reads;  // wrong
def : Read<"ptxc.wide">, ResultBits<32>;  // wrong
def : Intrinsic<"ptxc.idle", (outs), (ins), "op">, Pure;  // wrong
def : Read<?>;  // wrong
