// More conditional text than a template can skip.

include "Base.td"

defvar long = !interleave(!listsplat(", 1", 100), "");
def : Intrinsic<"ptxc.op", (outs), (ins Switch<".a">:$a), !strconcat("op${a?", long, "}")>;  // wrong
