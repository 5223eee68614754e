// Trees whose types do not agree.

include "Base.td"

class One<Type to, Type from, dag tree> : Inst<(outs to:$d), (ins from:$a), "op $d, $a", tree>;

def : One<i64, i32, (abs $a)>;  // wrong
def : One<i32, i32, (sext (trunc $a))>;  // wrong
def : One<i32, i32, (fneg $a)>;  // wrong
def : One<f32, f32, (ctpop $a)>;  // wrong
def : One<i32, i64, (load $a)>;  // wrong
def : One<i32, i64, (zext $a)>;  // wrong
def : One<f64, f32, (fptrunc $a)>;  // wrong
def : One<f64, i32, (bitcast $a)>;  // wrong
def : One<f16, f16, (fadd $a, 1)>;  // wrong
def : One<Pointer<[Generic]>, Pointer<[Shared]>, (addrspacecast $a)>;  // wrong
