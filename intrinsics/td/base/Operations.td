// The operations of the IR (ir/src/op.rs), from which patterns and synonyms build their trees.

// In a signature a letter stands for one type: `i` and `j` for an integer, `f` and `g` for a float, `p` and `q` for a
// pointer, and any other for anything. `...` repeats the last operand.
// `name` is the operation's name in the IR, where that differs from the record's.
class Operation<string signature, string name = ""> {
  string Signature = signature;
  string IRName    = name;
}

// It touches memory or other state, so it can be the root of a pattern and no other node.
class Effect<string signature, string name = ""> : Operation<signature, name>;

class Unary<string t, string name = "">   : Operation<!subst("t", t, "t -> t"),     name>;
class Binary<string t, string name = "">  : Operation<!subst("t", t, "t t -> t"),   name>;
class Ternary<string t, string name = ""> : Operation<!subst("t", t, "t t t -> t"), name>;

// What else the generator knows of an operation.
class Commutative;  // A pattern matches its first two operands in either order.
class Widens;       // Its result has more bits than its operand,
class Narrows;      // or fewer,
class KeepsSize;    // or as many.
class Renames;      // It needs no instruction where its operand and its result have one register class.
class OnTuples;     // Like an effect, it may have a vector that fills several registers.
class PatternOnly;  // A tree does not say enough to build it.
class SynonymOnly;  // It is no instruction of the IR.

// Integers. A pointer matches as the integer of its width, and `add` matches pointer arithmetic.
foreach name = ["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax", "smulh", "umulh"] in
  def name : Binary<"i">, Commutative;
foreach name = ["sub", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr"] in
  def name : Binary<"i">;
foreach name = ["abs", "ctlz", "cttz", "ctpop", "bswap", "bitreverse"] in
  def name : Unary<"i">;
def fshl     : Ternary<"i">;
def fshr     : Ternary<"i">;
def sadd_sat : Binary<"i", "sadd.sat">, Commutative;
def ssub_sat : Binary<"i", "ssub.sat">;
def add_pair : Operation<"i i i i -> j", "add.pair">, OnTuples, PatternOnly;
def sub_pair : Operation<"i i i i -> j", "sub.pair">, OnTuples, PatternOnly;

// Floats.
foreach name = ["fadd", "fmul", "minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum"] in
  def name : Binary<"f">, Commutative;
foreach name = ["fsub", "fdiv", "copysign"] in
  def name : Binary<"f">;
foreach name = ["fneg", "fabs", "canonicalize", "sqrt", "floor", "ceil", "ftrunc", "round", "roundeven",
                "sin", "cos", "tanh", "exp2", "log2"] in
  def name : Unary<"f">;
def fma : Ternary<"f">;

// Comparisons.
foreach condition = ["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"] in
  def icmp_ # condition : Operation<"i i -> i1", "icmp " # condition>;
foreach condition = ["oeq", "ogt", "oge", "olt", "ole", "one", "ord",
                     "uno", "ueq", "ugt", "uge", "ult", "ule", "une"] in
  def fcmp_ # condition : Operation<"f f -> i1", "fcmp " # condition>;

// Conversions.
def trunc         : Operation<"i -> j">, Narrows;
def zext          : Operation<"i -> j">, Widens;
def sext          : Operation<"i -> j">, Widens;
def fptrunc       : Operation<"f -> g">, Narrows;
def fpext         : Operation<"f -> g">, Widens;
def fptoui        : Operation<"f -> i">;
def fptosi        : Operation<"f -> i">;
def fptoui_sat    : Operation<"f -> i", "fptoui.sat">;
def fptosi_sat    : Operation<"f -> i", "fptosi.sat">;
def uitofp        : Operation<"i -> f">;
def sitofp        : Operation<"i -> f">;
def bitcast       : Operation<"a -> b">, KeepsSize, Renames, OnTuples;
def addrspacecast : Operation<"p -> q">;

// Other values.
def select  : Operation<"i1 a a -> a">;
def freeze  : Unary<"a">, Renames;
def build   : Operation<"a ... -> b">;
def extract : Operation<"a -> b">, PatternOnly;
def shuffle : Operation<"a a i32 i32 i32 i32 -> a", "shufflevector">, PatternOnly;

// Memory.
def load           : Effect<"p -> a">, PatternOnly;
def store          : Effect<"a p -> void">, PatternOnly;
def fence          : Effect<"-> void">, PatternOnly;
def cmpxchg        : Effect<"p a a -> a">;
def dynamic_alloca : Effect<"i -> p", "alloca.dynamic">, PatternOnly;
def stacksave      : Effect<"-> p">;
def stackrestore   : Effect<"p -> void">;
foreach name = ["xchg", "add", "sub", "and", "or", "xor", "max", "min", "umax", "umin", "fadd",
                "uinc_wrap", "udec_wrap"] in
  def atomic_ # name : Effect<"p a -> a", "atomicrmw " # name>;

// Other effects.
foreach name = ["readcyclecounter", "readsteadycounter"] in
  def name : Effect<"-> i64">;
foreach name = ["trap", "debugtrap"] in
  def name : Effect<"-> void">;
foreach name = ["ret", "unreachable"] in
  def name : Effect<"-> void">, PatternOnly;
def switch : Effect<"i -> void">, PatternOnly;

// What `passes` builds for a synonym. The loads take an optional alignment.
def load_invariant : Effect<"p i32 ... -> a", "load.invariant">, SynonymOnly;
def load_uniform   : Effect<"p i32 ... -> a", "load.uniform">, SynonymOnly;
def reflect        : Effect<"p -> i32">, SynonymOnly;
def nothing        : Effect<"-> void">, SynonymOnly;

// Guards wrap a tree, and match only if its top node passes a test.
class Guard;

// The node has the IR flag of this name.
class Flag : Guard;
foreach name = ["nsw", "nuw", "exact", "disjoint", "nneg", "nnan", "nsz", "contract", "afn", "two_ulp",
                "invariant", "uniform"] in
  def name : Flag;

// Nothing else uses the node, and it is in the same block, so folding it leaves no copy behind.
def one_use : Guard;

// The node is an `extract` of this lane.
class Lane<int index> : Guard { int Index = index; }

// The Rust method of this name accepts the node. Around an `Imm` operand, what the method returns is what is printed.
class Helper : Guard;
