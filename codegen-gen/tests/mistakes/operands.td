// Operands that nothing can match or print.

include "Base.td"

class In<dag operands> : Intrinsic<"ptxc.op", (outs), operands, "op $a">;
class Out<dag results> : Intrinsic<"ptxc.op", results, (ins), "op $d, $e">;

def : In<(outs i32:$a)>;  // wrong
def : In<(ins i32)>;  // wrong
def : In<(ins Global:$a)>;  // wrong
def : In<(ins i32:$a, i32:$a)>;  // wrong
def : In<(ins Temp<i32>:$a)>;  // wrong
def : In<(ins metadata:$a)>;  // wrong
def : In<(ins any:$a)>;  // wrong
def : In<(ins Tuple<[]>:$a)>;  // wrong
def : In<(ins Repeated<i32, 256>:$a)>;  // wrong
def : In<(ins Vector<i32, 1>:$a)>;  // wrong
def : In<(ins Pointer<[]>:$a)>;  // wrong
def : In<(ins Imm<f32>:$a)>;  // wrong
def : In<(ins Imm<i32, 1, 7, 8>:$a)>;  // wrong
def : In<(ins Handle<"image">:$a)>;  // wrong
def : In<(ins Handle<"texture", "mixed">:$a)>;  // wrong
def : In<(ins Modifier<i32, (choices ?)>:$a)>;  // wrong
def : In<(ins Modifier<i32, (choices 1)>:$a)>;  // wrong
def : In<(ins Modifier<i32, (choices "$a")>:$a)>;  // wrong
def : In<(ins Modifier<i1, (choices ".a", ".b", ".c")>:$a)>;  // wrong
def : Out<(outs i32:$d, Imm<i32>:$e)>;  // wrong
def : Out<(outs i32:$d, Vector<i32, 2>:$e)>;  // wrong
def : Out<(outs i32:$d, Temp<Vector<i32, 2>>:$e)>;  // wrong
