// Patterns with no order between them, and patterns that can never fire.

include "Base.td"

class Three<dag tree> : Inst<(outs i32:$d), (ins i32:$a, i32:$b, i32:$c), "op $d, $a, $b, $c", tree>;
class Shift<int last> : Inst<(outs i32:$d), (ins i32:$a, Imm<i32, 0, last>:$n), "op $d, $a, $n", (shl $a, $n)>;

def : Three<(sub (mul $a, $b), $c)>;
def : Three<(sub $a, (mul $b, $c))>;  // wrong

def : Shift<31> { let Priority = 1; }
def : Shift<7>;  // wrong

def : Inst<(outs), (ins), "op", (trap)>, Requires<sm = 100, gpus = [sm_90a]>;  // wrong
