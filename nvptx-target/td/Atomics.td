// Atomic operations and fences. The legaliser builds what is missing here from compare-and-swap.

defvar Coherent = Address<[Generic, Global, Shared, SharedCluster]>;

class Atom<string name> { string PTX = "atom$order$scope${p:space}." # name; }

class AtomicInst<Type t, string name, Operation op>
    : Inst<(outs t:$d), (ins Coherent:$p, t:$a), Atom<name>.PTX # " $d, [$p], $a", (op $p, $a)>;

foreach t = [i32, i64] in {
  def : AtomicInst<t, "add.u"  # t.Bits, atomic_add>;
  def : AtomicInst<t, "exch.b" # t.Bits, atomic_xchg>;
  def : Inst<(outs t:$d, Temp<t>:$negated), (ins Coherent:$p, t:$a),
             "neg.s" # t.Bits # " $negated, $a; " # Atom<"add.u" # t.Bits>.PTX # " $d, [$p], $negated",
             (atomic_sub $p, $a)>;

  foreach o = [Spelt<atomic_and, "and.b">, Spelt<atomic_or,   "or.b">, Spelt<atomic_xor, "xor.b">,
               Spelt<atomic_min, "min.s">, Spelt<atomic_umin, "min.u">,
               Spelt<atomic_max, "max.s">, Spelt<atomic_umax, "max.u">] in
    def : AtomicInst<t, o.PTX # t.Bits, o.Op>, Requires<sm = !if(!eq(t, i64), 32, 20)>;
}

def : AtomicInst<i32,    "inc.u32",          atomic_uinc_wrap>;
def : AtomicInst<i32,    "dec.u32",          atomic_udec_wrap>;
def : AtomicInst<i128,   "exch.b128",        atomic_xchg>, Requires<sm = 90, ptx = 84>;
def : AtomicInst<f32,    "add.f32",          atomic_fadd>;
def : AtomicInst<f64,    "add.f64",          atomic_fadd>, Requires<sm = 60, ptx = 50>;
def : AtomicInst<f16,    "add.noftz.f16",    atomic_fadd>, Requires<sm = 70, ptx = 63>;
def : AtomicInst<v2f16,  "add.noftz.f16x2",  atomic_fadd>, Requires<sm = 60, ptx = 62>;
def : AtomicInst<bf16,   "add.noftz.bf16",   atomic_fadd>, Requires<sm = 90, ptx = 78>;
def : AtomicInst<v2bf16, "add.noftz.bf16x2", atomic_fadd>, Requires<sm = 90, ptx = 78>;

class SwapInst<Type t>
    : Inst<(outs t:$d), (ins Coherent:$p, t:$expected, t:$new), Atom<"cas." # t.PTX>.PTX # " $d, [$p], $expected, $new",
           (cmpxchg $p, $expected, $new)>;

def : SwapInst<i32>;
def : SwapInst<i64>;
def : SwapInst<i128>, Requires<sm = 90, ptx = 84>;

//===--- Fences. Before the memory model there is only membar, which is sequentially consistent.

def fence_order : Property<(choices ".acq_rel", ".sc")>;
def fence_level : Property<(choices ".sys", ".gl", ".cta")>;

def : Inst<(outs), (ins), "fence$fence_order$scope", (fence)>, RequiresAll<[MemoryModel]>;
def : Inst<(outs), (ins), "membar$fence_level",      (fence)>;
