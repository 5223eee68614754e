// Control flow, and the clocks.

def Jump         : Spelling<"bra.uni">;
def Branch       : Spelling<"bra">;
def DirectCall   : Spelling<"call.uni">;
def IndirectCall : Spelling<"call">;

def : Inst<(outs), (ins), "ret",   (ret)>;
def : Inst<(outs), (ins), "trap",  (trap)>;
def : Inst<(outs), (ins), "brkpt", (debugtrap)>;

// A legal `switch` has the cases 0, 1, 2 and so on. The printer lists their labels just before it, in a scope of their own.
def JumpTable : Spelling<"%cases: .branchtargets">;
def : Inst<(outs), (ins Reg<i32>:$index), "brx.idx $index, %cases", (switch $index)>, Requires<sm = 30, ptx = 60>;

// Were the thread not ended here, ptxas would see an edge into the next block, which can make a barrier divergent.
def : Inst<(outs), (ins), "exit", (unreachable)>;

def : Inst<(outs i64:$d), (ins), "mov.u64 $d, %clock64",     (readcyclecounter)>;
def : Inst<(outs i64:$d), (ins), "mov.u64 $d, %globaltimer", (readsteadycounter)>, Requires<sm = 30, ptx = 31>;
