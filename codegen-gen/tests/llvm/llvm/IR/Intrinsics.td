// Stands in for an LLVM release: the fields that `ptxc-td missing` reads, and a few intrinsics.

class Machine;
def i32 : Machine;
def f32 : Machine;

class Value<Machine machine> {
  Machine VT    = machine;
  bit     isAny = false;
}

class Intrinsic<list<Value> results, list<Value> parameters, string name = ""> {
  list<Value> RetTypes   = results;
  list<Value> ParamTypes = parameters;
  string      LLVMName   = name;
}

def int_nvvm_activemask   : Intrinsic<[Value<i32>], []>;
def int_nvvm_nanosleep    : Intrinsic<[], [Value<f32>]>;
def int_nvvm_new_thing    : Intrinsic<[Value<i32>], [Value<f32>], "llvm.nvvm.new_thing">;
def int_nvvm_lg2_approx_d : Intrinsic<[], []>;
def int_other_target      : Intrinsic<[], []>;
