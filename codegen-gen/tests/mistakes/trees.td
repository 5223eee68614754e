// Trees that are malformed, or that legal IR never has.

include "Base.td"

class One<Type to, Type from, dag tree> : Inst<(outs to:$d), (ins from:$value), "op $d, $value", tree>;
def odd : Guard;

def : One<i32, i32, (add $value)>;  // wrong
def : One<i32, i32, (abs $valeu)>;  // wrong
def : One<i32, i32, (abs 1)>;  // wrong
def : One<i32, i32, (abs "value")>;  // wrong
def : One<i32, i32, (Global $value)>;  // wrong
def : One<i32, i32, (nsw $value)>;  // wrong
def : One<i32, i32, (nsw $value, $value)>;  // wrong
def : One<i32, i32, (odd (abs $value))>;  // wrong
def : One<i32, Pointer<[Global]>, (abs (load $value))>;  // wrong
def : One<i32, Pointer<[Global]>, (load_uniform $value)>;  // wrong
def : One<Vector<i32, 2>, Vector<i32, 2>, (abs $value)>;  // wrong
def : One<i32, i32, (zext (Type<"int", 24, "i24"> (trunc $value)))>;  // wrong
def : One<f32, i32, (bitcast $value)>;  // wrong
def : One<i8, v4i8, (extract $value)>;  // wrong
def : One<i8, v4i8, (Lane<4> (extract $value))>;  // wrong
def : One<i32, i32, !foldl((abs $value), !range(15), tree, n, (abs tree))>;  // wrong
def : Inst<(outs i32:$d, i32:$e), (ins i32:$a), "op $d, $e, $a", (abs $a)>;  // wrong
def : Inst<(outs i32:$d), (ins Repeated<i32, 2>:$a), "op $d, $a", (abs $a)>;  // wrong
def : Inst<(outs i32:$d), (ins Imm<i32, 0, 64, 8>:$a), "op $d, $a", (abs $a)>;  // wrong
