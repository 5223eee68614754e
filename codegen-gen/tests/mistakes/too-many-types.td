// More types in signatures than 16 bits can number.

include "Base.td"

foreach t = [i16, i32, i64] in
  foreach count = 1...255 in
    def : Intrinsic<"ptxc.op", (outs), (ins Repeated<t, count>:$a), "op $a">;  // wrong
