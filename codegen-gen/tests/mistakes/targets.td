// GPUs, PTX versions, spaces and registers that do not exist, or exist twice.

include "Base.td"

def : Directive<"a">, Requires<sm = 81>;  // wrong
def : Directive<"b">, Requires<ptx = 79>;  // wrong
def : Directive<"c">, Dropped<ptx = 66>;  // wrong
def volta : Gpu<60>;  // wrong
def sm_71 : Gpu<60>;  // wrong
def Another : StateSpace<1, ".another">;  // wrong
def word : Int<32, Registers64>;  // wrong

// A mistake in a loop is reported once.
foreach sm = [80, 83, 84] in
  def : Directive<"d" # sm>, Requires<sm>;  // wrong
