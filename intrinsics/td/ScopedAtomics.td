// Relaxed atomic operations within a block or across the system. Ordered ones are `atomicrmw` and `cmpxchg` in the IR.

defvar AtomicAddress = Address<[Generic, Global, Shared]>;

// `family` is `i` or `f`, and `type` ends the instruction's name.
class AtomicForm<string op, string family, Type t, string type, int sm = 20, int ptx = 20>
    : Renamed<"atomic" # op # ".gen." # family, op # "." # type, sm, ptx> {
  Type Of = t;
}

defvar AtomicUpdates =
    [AtomicForm<".add", "f", f32, "f32">, AtomicForm<".add", "i", i32, "s32">, AtomicForm<".inc", "i", i32, "u32">,
     AtomicForm<".add", "f", f64, "f64">, AtomicForm<".add", "i", i64, "u64">, AtomicForm<".dec", "i", i32, "u32">]
  # !listflatten(!foreach(t, [i32, i64],
        !foreach(op, [".and", ".or", ".xor", ".exch"], AtomicForm<op, "i", t, t.PTX>)
      # !foreach(op, [".min", ".max"],                 AtomicForm<op, "i", t, "s" # t.Bits>)));

foreach scope = [".cta", ".sys"] in {
  foreach form = AtomicUpdates in
    def : NVVM<form.IR # scope, (outs form.Of:$d), (ins AtomicAddress:$p, form.Of:$a),
               "atom" # scope # "${p:space}" # form.PTX # " $d, [$p], $a">, RequiresAll<[ScopedAtomics]>;

  foreach form = [AtomicForm<".cas", "i", i16, "b16", sm = 70, ptx = 63>,
                  AtomicForm<".cas", "i", i32, "b32">, AtomicForm<".cas", "i", i64, "b64">] in
    def : NVVM<form.IR # scope, (outs form.Of:$d), (ins AtomicAddress:$p, form.Of:$expected, form.Of:$new),
               "atom" # scope # "${p:space}" # form.PTX # " $d, [$p], $expected, $new">,
          RequiresAll<[ScopedAtomics, form]>;
}

//===--- From before `atomicrmw` had these operations. They are relaxed, across the device.

class AtomicSynonym<string name, Type t, Operation op>
    : NVVMSynonym<"atomic.load." # name, (outs t:$d),
                  (ins Pointer<[Generic, Global, Shared, Local, SharedCluster]>:$p, t:$a), (op $p, $a)>;

def : AtomicSynonym<"add.f32", f32, atomic_fadd>;
def : AtomicSynonym<"add.f64", f64, atomic_fadd>;
def : AtomicSynonym<"inc.32",  i32, atomic_uinc_wrap>;
def : AtomicSynonym<"dec.32",  i32, atomic_udec_wrap>;
