// Texts that do not suit their operands.

include "Base.td"

class Text<dag operands, string text> : Intrinsic<"ptxc.op", (outs), operands, text>;

def : Text<(ins i32:$a, i32:$b), "op $a">;  // wrong
def : Text<(ins i32:$value), "op $valeu">;  // wrong
def : Text<(ins i32:$a), "op ${a">;  // wrong
def : Text<(ins i32:$a), "op $a;">;  // wrong
def : Text<(ins i32:$a), "op${a:space} $a">;  // wrong
def : Text<(ins i32:$a), "op ${a?, 1}">;  // wrong
def : Text<(ins Repeated<i32, 2>:$a), "op ${a.2}">;  // wrong
def : Text<(ins Ignored<i32>:$a), "op $a">;  // wrong
def : Text<(ins Address<[Global]>:$p), "op $p">;  // wrong
def : Intrinsic<"ptxc.op", (outs Repeated<i32, 2>:$d), (ins), "op ${d.0}">;  // wrong
