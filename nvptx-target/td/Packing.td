// Lanes into and out of the registers that they share.

foreach t = [v2f16, v2bf16, v2i16] in {
  def : Inst<(outs t:$d), (ins Reg<t.Lane>:$a, Reg<t.Lane>:$b), "mov.b32 $d, {$a, $b}", (build $a, $b)>;

  def : Inst<(outs t.Lane:$d, Temp<t.Lane>:$rest), (ins t:$a), "mov.b32 {$d, $rest}, $a", (Lane<0> (extract $a))>;
  def : Inst<(outs t.Lane:$d, Temp<t.Lane>:$rest), (ins t:$a), "mov.b32 {$rest, $d}, $a", (Lane<1> (extract $a))>;
}

//===--- Bytes.

// In a prmt selector, digit 7 is a byte of the zero operand, and adding 8 to a digit spreads that byte's sign.
def : Inst<(outs v4i8:$d, Temp<i32>:$low, Temp<i32>:$high), (ins Reg<i8>:$a, Reg<i8>:$b, Reg<i8>:$c, Reg<i8>:$e),
           "mov.b32 $low, {$a, $b}; mov.b32 $high, {$c, $e}; prmt.b32 $d, $low, $high, 0x6420", (build $a, $b, $c, $e)>;

// The lanes of a shuffle are always constants, and here they are the digits.
def : Inst<(outs v4i8:$d), (ins v4i8:$a, v4i8:$b, i32:$w, i32:$x, i32:$y, i32:$z), "prmt.b32 $d, $a, $b, 0x$z$y$x$w",
           (shuffle $a, $b, $w, $x, $y, $z)>;

foreach lane = 0...3 in {
  defvar byte = (i8 (Lane<lane> (extract $a)));
  defvar sign = !substr("89AB", lane, 1);

  def : Inst<(outs i32:$d), (ins v4i8:$a), "prmt.b32 $d, $a, 0, 0x777" # lane,                  (zext byte)>;
  def : Inst<(outs i32:$d), (ins v4i8:$a), "prmt.b32 $d, $a, 0, 0x" # sign # sign # sign # lane, (sext byte)>;
  def : Inst<(outs i16:$d, Temp<i32>:$wide), (ins v4i8:$a),
             "prmt.b32 $wide, $a, 0, 0x" # sign # sign # sign # lane # "; cvt.u16.u32 $d, $wide", (sext byte)>;
  def : Inst<(outs i8:$d, Temp<i32>:$wide), (ins v4i8:$a),
             "prmt.b32 $wide, $a, 0, 0x777" # lane # "; cvt.u16.u32 $d, $wide", byte>;
}

//===--- A wide register, and the registers of its parts.

class Regroup<Type to, Type from> : ConvertInst<to, from, "mov.b" # to.Bits, (bitcast $a)>;

def : Regroup<i64,  Vector<i32, 2>>;
def : Regroup<i128, Vector<i64, 2>>;
def : Regroup<Vector<i64, 2>, i128>;
