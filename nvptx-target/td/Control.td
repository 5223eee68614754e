// Control flow, and the clocks.

def Jump         : Spelling<"bra.uni">;
def Branch       : Spelling<"bra">;
def DirectCall   : Spelling<"call.uni">;
def IndirectCall : Spelling<"call">;

def : Inst<(outs), (ins), "ret",   (ret)>;
def : Inst<(outs), (ins), "trap",  (trap)>;
def : Inst<(outs), (ins), "brkpt", (debugtrap)>;

// Were the thread not ended here, ptxas would see an edge into the next block, which can make a barrier divergent.
def : Inst<(outs), (ins), "exit", (unreachable)>;

def : Inst<(outs i64:$d), (ins), "mov.u64 $d, %clock64",     (readcyclecounter)>;
def : Inst<(outs i64:$d), (ins), "mov.u64 $d, %globaltimer", (readsteadycounter)>, Requires<sm = 30, ptx = 31>;
