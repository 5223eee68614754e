// Synonyms that would not expand to valid IR.

include "Base.td"

class Same<Type t, OperandKind a, dag meaning> : Synonym<"ptxc.op", (outs t:$d), (ins a:$a), meaning>;

def : Same<i32, Pointer<[Global]>, (load $a)>;  // wrong
def : Same<i32, Pointer<[Global]>, (abs (load_uniform $a))>;  // wrong
def : Same<i32, i32, (nsw (add $a, $a))>;  // wrong
def : Same<i32, i32, (fneg $a)>;  // wrong
def : Same<f32, f32, (fadd $a, 1)>;  // wrong
def : Same<i32, Imm<i32>, (abs $a)>;  // wrong
def : Same<i32, i32, (abs $a)>, Requires<sm = 80>;  // wrong
def : Synonym<"ptxc.op", (outs i32:$d, i32:$e), (ins i32:$a), (abs $a)>;  // wrong
