// Floating-point arithmetic.

// ptxas fuses a bare mul and add, so each says .rn unless the IR allows contraction.
foreach f = [Single, Double, Half, Half2, BFloat, BFloat2] in
  foreach o = [Spelt<fadd, "add">, Spelt<fsub, "sub">, Spelt<fmul, "mul">] in {
    def : BinaryInst<f.Of, o.PTX # ".rn" # f.PTX, (o.Op $a, $b)>,            RequiresAll<[f]>;
    def : BinaryInst<f.Of, o.PTX # f.PTX,         (contract (o.Op $a, $b))>, RequiresAll<[f]>;
  }

// As sm_80 has them: bfloat with fused multiply-add and no other arithmetic, and both halves with min and max.
defvar AmpereHalves  = [Format<f16,  80, 70>, Format<v2f16,  80, 70>];
defvar AmpereBFloats = [Format<bf16, 80, 70>, Format<v2bf16, 80, 70>];

foreach f = [Single, Double, Half, Half2] # AmpereBFloats in {
  def : TernaryInst<f.Of, "fma.rn" # f.PTX, (fma $a, $b, $c)>, RequiresAll<[f]>;
  def : TernaryInst<f.Of, "fma.rn" # f.PTX, (contract (fadd (one_use (contract (fmul $a, $b))), $c))>, RequiresAll<[f]>;
}

// Until sm_90, bfloat adds by multiplying by 1 or -1, and multiplies by adding -0.
class Fused<Operation op, string width, string operands> : Spelt<op, operands> { string Bits = width; }

foreach f = AmpereBFloats in
  foreach o = [Fused<fadd, "3F80", "$a, $k, $b">, Fused<fsub, "BF80", "$b, $k, $a">,
               Fused<fmul, "8000", "$a, $b, $k">] in
    def : Inst<(outs f.Of:$d, Temp<f.Of>:$k), (ins f.Of:$a, f.Of:$b),
               "mov.b" # f.Of.Bits # " $k, 0x" # !interleave(!listsplat(o.Bits, f.Of.Lanes), "") # "; "
                 # "fma.rn" # f.PTX # " $d, " # o.PTX,
               (o.Op $a, $b)>, RequiresAll<[f]>;

// Any arithmetic quietens a NaN, and flushes a subnormal where the function does.
def : Inst<(outs f32:$d), (ins f32:$a), "mul.rn$ftz.f32 $d, $a, 0f3F800000",     (canonicalize $a)>;
def : Inst<(outs f64:$d), (ins f64:$a), "mul.rn.f64 $d, $a, 0d3FF0000000000000", (canonicalize $a)>;

//===--- Signs. A change of sign never flushes a subnormal.

foreach f = [Single, Double, Format<f16, 53, 60>, Format<v2f16, 53, 60>] # AmpereBFloats in
  def : UnaryInst<f.Of, "neg." # f.Of.PTX, (fneg $a)>, RequiresAll<[f]>;

foreach f = [Single, Double, Format<f16, 53, 65>, Format<v2f16, 53, 65>] # AmpereBFloats in
  def : UnaryInst<f.Of, "abs." # f.Of.PTX, (fabs $a)>, RequiresAll<[f]>;

foreach t = [f32, f64] in
  def : Inst<(outs t:$d), (ins t:$size, t:$sign), "copysign." # t.PTX # " $d, $sign, $size", (copysign $size, $sign)>;

//===--- Minimum and maximum. PTX orders -0 below +0, and drops a NaN unless it is told to keep it.

foreach f = [Single, Double] # AmpereHalves # AmpereBFloats in
  foreach o = [Spelt<minnum, "min">, Spelt<minimumnum, "min">, Spelt<maxnum, "max">, Spelt<maximumnum, "max">] in
    def : BinaryInst<f.Of, o.PTX # f.PTX, (o.Op $a, $b)>, RequiresAll<[f]>;

foreach f = [Format<f32, 80, 70>] # AmpereHalves # AmpereBFloats in
  foreach o = [Spelt<minimum, "min">, Spelt<maximum, "max">] in
    def : BinaryInst<f.Of, o.PTX # f.Flush # ".NaN." # f.Of.PTX, (o.Op $a, $b)>, RequiresAll<[f]>;

//===--- Division and roots. They are exact unless a flag asks for less.

foreach f = [Single, Double] in {
  def : BinaryInst<f.Of, "div.rn"  # f.PTX, (fdiv $a, $b)>;
  def : UnaryInst<f.Of,  "rcp.rn"  # f.PTX, (fdiv 1, $a)>;
  def : UnaryInst<f.Of,  "sqrt.rn" # f.PTX, (sqrt $a)>;
}

let Priority = 1 in {
  def : BinaryInst<f32, "div.full$ftz.f32",   (two_ulp (fdiv $a, $b))>;
  def : UnaryInst<f32,  "rcp.approx$ftz.f32", (two_ulp (fdiv 1, $a))>;
}

let Priority = 2 in {
  def : BinaryInst<f32, "div.approx$ftz.f32",   (afn (fdiv $a, $b))>;
  def : UnaryInst<f32,  "rcp.approx$ftz.f32",   (afn (fdiv 1, $a))>;
  def : UnaryInst<f32,  "rsqrt.approx$ftz.f32", (afn (fdiv 1, (afn (sqrt $a))))>;
}

//===--- The special function unit. Without `afn`, these go to libdevice.

foreach o = [Spelt<sqrt, "sqrt">, Spelt<sin, "sin">, Spelt<cos, "cos">, Spelt<log2, "lg2">] in
  def : UnaryInst<f32, o.PTX # ".approx$ftz.f32", (afn (o.Op $a))>;

def : UnaryInst<f32, "tanh.approx.f32", (afn (tanh $a))>, Requires<sm = 75, ptx = 70>;

// ex2 is within two units in the last place, and is all that libdevice's exp2f does.
foreach f = [Single, Format<f16, 75, 70>, Format<v2f16, 75, 70>] in
  def : UnaryInst<f.Of, "ex2.approx" # f.PTX, (exp2 $a)>, RequiresAll<[f]>;

//===--- Rounding to an integer.

foreach f = [Single, Double, Format<f16>, BFloat] in
  foreach o = [Spelt<floor, ".rmi">, Spelt<ceil, ".rpi">, Spelt<ftrunc, ".rzi">, Spelt<roundeven, ".rni">] in
    def : ConvertInst<f.Of, f.Of, "cvt" # o.PTX # f.PTX # "." # f.Of.PTX, (o.Op $a)>, RequiresAll<[f]>;
