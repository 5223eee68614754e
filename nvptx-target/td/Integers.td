// Integer arithmetic.

foreach t = Ints in {
  foreach o = [Spelt<add,  "add.s">, Spelt<sub,  "sub.s">, Spelt<mul,   "mul.lo.s">,
               Spelt<sdiv, "div.s">, Spelt<udiv, "div.u">, Spelt<smulh, "mul.hi.s">,
               Spelt<srem, "rem.s">, Spelt<urem, "rem.u">, Spelt<umulh, "mul.hi.u">,
               Spelt<smin, "min.s">, Spelt<umin, "min.u">,
               Spelt<smax, "max.s">, Spelt<umax, "max.u">] in
    def : BinaryInst<t, o.PTX # t.Bits, (o.Op $a, $b)>;

  def : UnaryInst<t,   "abs.s"    # t.Bits, (abs $a)>;
  def : UnaryInst<t,   "neg.s"    # t.Bits, (sub 0, $a)>;
  def : TernaryInst<t, "mad.lo.s" # t.Bits, (add (one_use (mul $a, $b)), $c)>;
}

// The machine adds three operands at once, but ptxas does not see an addition in the `or` of an unrolled counter.
foreach t = [i32, i64] in
  def : Inst<(outs t:$d, Temp<t>:$sum), (ins t:$a, Imm<t>:$b, Reg<t>:$c),
             "add.s" # t.Bits # " $sum, $a, $c; add.s" # t.Bits # " $d, $sum, $b",
             (add (one_use (disjoint (or $a, $b))), $c)>;

// The low bits of these depend on no higher ones, so a byte needs no extension first.
foreach o = [Spelt<add, "add.s16">, Spelt<sub, "sub.s16">, Spelt<mul, "mul.lo.s16">] in
  def : BinaryInst<i8, o.PTX, (o.Op $a, $b)>;

def : BinaryInst<i32, "add.sat.s32", (sadd_sat $a, $b)>;
def : BinaryInst<i32, "sub.sat.s32", (ssub_sat $a, $b)>;

foreach o = [Spelt<add, "add.s">, Spelt<smin, "min.s">, Spelt<umin, "min.u">,
             Spelt<smax, "max.s">, Spelt<umax, "max.u">] in
  def : BinaryInst<v2i16, o.PTX # "16x2", (o.Op $a, $b)>, Requires<sm = 90, ptx = 80>;

// 128 bits, with the carry between the halves.
foreach o = [Spelt<add_pair, "add">, Spelt<sub_pair, "sub">] in
  def : Inst<(outs Vector<i64, 2>:$d), (ins i64:$a0, i64:$a1, i64:$b0, i64:$b1),
             o.PTX # ".cc.s64 ${d.0}, $a0, $b0; " # o.PTX # "c.s64 ${d.1}, $a1, $b1",
             (o.Op $a0, $a1, $b0, $b1)>, Requires<ptx = 43>;

//===--- Products of twice the width, which is how most addresses are scaled.

// A constant that half of its bits can hold.
def signed_half   : Helper;
def unsigned_half : Helper;

// A shift amount, as a factor.
def power_of_two : Helper;

class Widening<Type narrow, Type wide, Signedness sign, Helper fits> {
  Type       Narrow   = narrow;
  Type       Wide     = wide;
  Signedness Sign     = sign;
  Helper     Fits     = fits;
  string     PTX      = ".wide." # sign.PTX # narrow.Bits;
  // The top bit of a signed factor counts as negative, so no shift may reach it.
  int        MaxShift = !sub(narrow.Bits, !if(!eq(sign, Signed), 2, 1));
}

class WideInst<Widening w, OperandKind b, dag tree>
    : Inst<(outs w.Wide:$d), (ins w.Narrow:$a, b:$b), "mul" # w.PTX # " $d, $a, $b", tree>;

// Without this, mad.lo would take the product, and multiply at full width. ptxas makes shorter code of two
// instructions than of mad.wide.
class WideSumInst<Widening w, OperandKind b, dag product>
    : Inst<(outs w.Wide:$d, Temp<w.Wide>:$product), (ins w.Narrow:$a, b:$b, w.Wide:$c),
           "mul" # w.PTX # " $product, $a, $b; add.s" # w.Wide.Bits # " $d, $product, $c",
           (add (one_use product), $c)> {
  let Priority = !if(!eq(w.Sign, Signed), 2, 1);  // A sum of two products can fold only one.
}

// The high half alone, as front ends without an intrinsic for it spell it.
class HighInst<Widening w, OperandKind b, dag product>
    : Inst<(outs w.Narrow:$d), (ins w.Narrow:$a, b:$b), "mul.hi." # w.Sign.PTX # w.Narrow.Bits # " $d, $a, $b",
           (trunc (one_use (lshr (w.Wide (one_use product)), w.Narrow.Bits)))>;

foreach w = [Widening<i16, i32, Signed, signed_half>, Widening<i16, i32, Unsigned, unsigned_half>,
             Widening<i32, i64, Signed, signed_half>, Widening<i32, i64, Unsigned, unsigned_half>] in {
  defvar extend     = w.Sign.Extend;
  defvar noWrap     = w.Sign.NoWrap;
  defvar ofValues   = (mul (extend $a), (extend $b));
  defvar ofConstant = (mul (extend $a), (w.Fits $b));

  def : WideSumInst<w, w.Narrow,                  ofValues>;
  def : WideSumInst<w, Imm<w.Wide>,               ofConstant>;
  def : WideInst<w, w.Narrow,                     ofValues>;
  def : WideInst<w, Imm<w.Wide>,                  ofConstant>;
  def : WideInst<w, Imm<w.Wide, 0, w.MaxShift>,   (shl (extend $a), (power_of_two $b))>;
  def : WideInst<w, w.Narrow,                     (extend (one_use (noWrap (mul $a, $b))))>;
  def : WideInst<w, Imm<w.Narrow, 0, w.MaxShift>, (extend (one_use (noWrap (shl $a, (power_of_two $b)))))>;

  def : HighInst<w, w.Narrow,                     ofValues>;
  def : HighInst<w, Imm<w.Wide>,                  ofConstant>;
}
