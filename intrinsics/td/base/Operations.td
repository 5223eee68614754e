// The operations of the IR (ir/src/op.rs), from which patterns and synonyms build their trees.

// In a signature a single letter stands for any one type, and `...` repeats the last operand.
// `name` is the operation's name in the IR, where that differs from the record's.
class Operation<string signature, string name = ""> {
  string Signature = signature;
  string IRName    = name;
}

// A pattern with one of these matches its first two operands in either order.
class Commutative;

// It touches memory or other state, so it can be the root of a pattern and no other node.
class Effect<string signature, string name = ""> : Operation<signature, name>;

class Unary<string name = "">      : Operation<"a -> a", name>;
class Binary<string name = "">     : Operation<"a a -> a", name>;
class Ternary<string name = "">    : Operation<"a a a -> a", name>;
class Compare<string name>         : Operation<"a a -> i1", name>;
class Conversion<string name = ""> : Operation<"a -> b", name>;

// Integers. A pointer matches as the integer of its width, and `add` matches pointer arithmetic.
foreach name = ["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax", "smulh", "umulh"] in
  def name : Binary, Commutative;
foreach name = ["sub", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr"] in
  def name : Binary;
foreach name = ["abs", "ctlz", "cttz", "ctpop", "bswap", "bitreverse"] in
  def name : Unary;
def fshl     : Ternary;
def fshr     : Ternary;
def sadd_sat : Binary<"sadd.sat">, Commutative;
def ssub_sat : Binary<"ssub.sat">;
def add_pair : Operation<"a a a a -> b", "add.pair">;
def sub_pair : Operation<"a a a a -> b", "sub.pair">;

// Floats.
foreach name = ["fadd", "fmul", "minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum"] in
  def name : Binary, Commutative;
foreach name = ["fsub", "fdiv", "copysign"] in
  def name : Binary;
foreach name = ["fneg", "fabs", "sqrt", "floor", "ceil", "ftrunc", "round", "roundeven",
                "sin", "cos", "tanh", "exp2", "log2"] in
  def name : Unary;
def fma : Ternary;

// Comparisons.
foreach condition = ["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"] in
  def icmp_ # condition : Compare<"icmp " # condition>;
foreach condition = ["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une"] in
  def fcmp_ # condition : Compare<"fcmp " # condition>;

// Conversions.
foreach name = ["trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp",
                "bitcast", "addrspacecast"] in
  def name : Conversion;
def fptoui_sat : Conversion<"fptoui.sat">;
def fptosi_sat : Conversion<"fptosi.sat">;

// Other values.
def select  : Operation<"i1 a a -> a">;
def freeze  : Unary;
def build   : Operation<"a ... -> b">;
def extract : Conversion;
def shuffle : Operation<"a a i32 i32 i32 i32 -> a", "shufflevector">;

// Memory.
def load           : Effect<"p -> a">;
def store          : Effect<"a p -> void">;
def fence          : Effect<"-> void">;
def cmpxchg        : Effect<"p a a -> a">;
def dynamic_alloca : Effect<"a -> p", "alloca.dynamic">;
def stacksave      : Effect<"-> p">;
def stackrestore   : Effect<"p -> void">;
foreach name = ["xchg", "add", "sub", "and", "or", "xor", "max", "min", "umax", "umin", "fadd", "uinc_wrap", "udec_wrap"] in
  def atomic_ # name : Effect<"p a -> a", "atomicrmw " # name>;

// Other effects.
foreach name = ["readcyclecounter", "readsteadycounter"] in
  def name : Effect<"-> i64">;
foreach name = ["trap", "debugtrap", "ret", "unreachable"] in
  def name : Effect<"-> void">;

// These are no instructions of the IR, and only synonyms use them. The loads take an optional alignment.
def load_invariant : Effect<"p i32 ... -> a", "load.invariant">;
def load_uniform   : Effect<"p i32 ... -> a", "load.uniform">;
def reflect        : Effect<"p -> i32">;
def nothing        : Effect<"-> void">;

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
