// More operands than a template can number.

include "Base.td"

defvar each = !interleave(!foreach(n, !range(81), "${a." # n # "}"), ", ");
def : Intrinsic<"ptxc.op", (outs), (ins Repeated<i32, 81>:$a), !strconcat("op ", each)>;  // wrong
