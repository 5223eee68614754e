// Float arithmetic with an explicit rounding, approximations, and the operations on halves.

class Halves<int sm, int ptx> {
  list<Suffixed> All = !foreach(t, [f16, v2f16], Suffixed<t.PTX, t, sm = sm, ptx = ptx>);
}

defvar BFloats = !foreach(t, [bf16, v2bf16], Suffixed<t.PTX, t, sm = 80, ptx = 70>);
// Before LLVM 17 a bfloat was an integer.
defvar BFloatsAsInts = [Suffixed<"bf16", i16, "bf16", 80, 70>, Suffixed<"bf16x2", i32, "bf16x2", 80, 70>];

// `name` and `options` are spelt alike in both names, unless they say otherwise.
class FloatOp<Qualifier name, Qualifier options, Suffixed s, int arity>
    : Arithmetic<name.IR # options.IR # s.IR, name.PTX # options.PTX # s.PTX, s.Of,
                 !if(!eq(s.Of.Scalar, "int"), Reg<s.Of>, s.Of), arity>, RequiresAll<[name, options, s]>;

multiclass SingleAndDouble<Qualifier name, int arity, list<Qualifier> singleOptions = [None, Ftz]> {
  foreach options = singleOptions in
    def : FloatOp<name, options, AsFloat, arity>;
  def : FloatOp<name, None, AsDouble, arity>;
}

//===--- Correctly rounded.

defvar FtzAndSat = Product<[None, Ftz], [None, Sat]>.All;

foreach rounding = Roundings in {
  defm : SingleAndDouble<Qualifier<"add"  # rounding>, 2, FtzAndSat>;
  defm : SingleAndDouble<Qualifier<"fma"  # rounding>, 3, FtzAndSat>;
  defm : SingleAndDouble<Qualifier<"mul"  # rounding>, 2>;
  defm : SingleAndDouble<Qualifier<"div"  # rounding>, 2>;
  defm : SingleAndDouble<Qualifier<"rcp"  # rounding>, 1>;
  defm : SingleAndDouble<Qualifier<"sqrt" # rounding>, 1>;
}

// As exact as the options make any other square root.
def : UnarySynonym<"sqrt.f", f32, f32, (sqrt $a)>;

foreach s = Halves<53, 42>.All in
  foreach options = Product<[None, Ftz], [None, Sat, Relu]>.All in
    def : FloatOp<Qualifier<"fma.rn">, options, s, 3>;

foreach s = BFloats # BFloatsAsInts in
  foreach options = [None, Relu] in
    def : FloatOp<Qualifier<"fma.rn">, options, s, 3>;

foreach s = BFloats in
  foreach options = [".ftz", ".sat", ".ftz.sat", ".ftz.relu"] in
    def : Refused<"llvm.nvvm.fma.rn" # options # s.IR, "PTX has neither .ftz nor .sat on bfloat">;

//===--- Approximate.

foreach options = [None, Ftz] in {
  foreach name = ["sin", "cos", "ex2", "lg2", "sqrt", "rsqrt"] in
    def : FloatOp<Qualifier<name # ".approx">, options, AsFloat, 1>;

  def : FloatOp<Qualifier<"div.approx">, options, AsFloat, 2>;
  def : Arithmetic<"div.full" # options.IR, "div.full" # options.PTX # ".f32", f32, f32, 2>;
  def : FloatOp<Qualifier<"rsqrt.approx", ptx = !if(!eq(options, Ftz), 40, 20)>, options, AsDouble, 1>;
}

foreach s = [AsFloat, AsDouble] in
  def : FloatOp<Qualifier<"rcp.approx", ptx = 21>, Ftz, s, 1>;
def : FloatOp<Qualifier<"rcp.approx">, None, AsFloat, 1>;  // libNVVM's own.

def : Arithmetic<"tanh.approx.f32", "tanh.approx.f32", f32, f32, 1>, Requires<sm = 75, ptx = 70>;
def : Refused<"llvm.nvvm.lg2.approx.d", "PTX has no logarithm of a double">;
def : Refused<"llvm.nvvm.ex2.approx.d", "PTX has no exponential of a double">;

// A name that is overloaded on its type.
class Overloaded<string name, string opcode, Type t, int sm = 20, int ptx = 20>
    : Arithmetic<name, opcode # "." # t.PTX, t, t, 1>, Requires<sm, ptx>;

def : Overloaded<"ex2.approx",     "ex2.approx",     f32>;
def : Overloaded<"ex2.approx.ftz", "ex2.approx.ftz", f32>;
foreach t = [f16, v2f16] in
  def : Overloaded<"ex2.approx",     "ex2.approx",     t, 75, 70>;
foreach t = [bf16, v2bf16] in
  def : Overloaded<"ex2.approx.ftz", "ex2.approx.ftz", t, 90, 78>;

//===--- Signs.

foreach options = ["", ".ftz"] in {
  def : Overloaded<"fabs" # options, "abs" # options, f32>;
  foreach t = [f16, v2f16] in
    def : Overloaded<"fabs" # options, "abs" # options, t, 53, 65>;
}
def : Overloaded<"fabs", "abs", f64>;
foreach t = [bf16, v2bf16] in
  def : Overloaded<"fabs", "abs", t, 80, 70>;

defm : SingleAndDouble<Renamed<"fabs", "abs">, 1>;

foreach s = BFloats # BFloatsAsInts in
  foreach name = ["abs", "neg"] in
    def : FloatOp<Qualifier<name>, None, s, 1>;

//===--- Minimum and maximum. With .xorsign.abs they compare magnitudes, and the signs multiply.

defvar Extremes = Product<[None, Renamed<".nan", ".NaN", sm = 80, ptx = 70>],
                          [None, Qualifier<".xorsign.abs", sm = 86, ptx = 72>]>.All;

foreach name = [Renamed<"fmin", "min">, Renamed<"fmax", "max">] in {
  defm : SingleAndDouble<name, 2, Product<[None, Ftz], Extremes>.All>;

  foreach s = Halves<80, 70>.All in
    foreach options = Product<[None, Ftz], Extremes>.All in
      def : FloatOp<name, options, s, 2>;

  foreach options = Extremes in {
    foreach s = BFloats # BFloatsAsInts in
      def : FloatOp<name, options, s, 2>;
    foreach s = BFloats in
      def : Refused<"llvm.nvvm." # name.IR # ".ftz" # options.IR # s.IR, "PTX has no .ftz on bfloat">;
  }
}
