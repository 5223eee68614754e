// Logic, shifts, and the counting and moving of bits.

foreach t = [i1, i8] # Ints # PackedInts in {
  foreach o = [Spelt<and, "and">, Spelt<or, "or">, Spelt<xor, "xor">] in
    def : BinaryInst<t, o.PTX # RegisterOf<t>.PTX, (o.Op $a, $b)>;

  def : UnaryInst<t, "not" # RegisterOf<t>.PTX, (xor $a, -1)>;
}

// Arithmetic on one bit is logic.
foreach o = [Spelt<add, "xor">, Spelt<sub, "xor">, Spelt<mul, "and">] in
  def : BinaryInst<i1, o.PTX # ".pred", (o.Op $a, $b)>;

//===--- Shifts. PTX takes the amount in 32 bits. Cutting a wider one is safe, as one past the width is poison.

foreach o = [Spelt<shl, "shl.b">, Spelt<lshr, "shr.u">, Spelt<ashr, "shr.s">] in {
  def : BinaryInst<i32, o.PTX # 32, (o.Op $a, $b)>;

  foreach t = [i16, i64] in {
    def : Inst<(outs t:$d), (ins t:$a, Imm<t, 0, t.Bits>:$n), o.PTX # t.Bits # " $d, $a, $n", (o.Op $a, $n)>;
    def : Inst<(outs t:$d, Temp<i32>:$n), (ins t:$a, Reg<t>:$b),
               "cvt.u32.u" # t.Bits # " $n, $b; " # o.PTX # t.Bits # " $d, $a, $n", (o.Op $a, $b)>;
  }

  def : Inst<(outs i64:$d), (ins i64:$a, i32:$n), o.PTX # "64 $d, $a, $n", (o.Op $a, (zext $n))>;
}

foreach o = [Spelt<fshl, "shf.l">, Spelt<fshr, "shf.r">] in
  def : Inst<(outs i32:$d), (ins i32:$high, i32:$low, i32:$n), o.PTX # ".wrap.b32 $d, $low, $high, $n",
             (o.Op $high, $low, $n)>, Requires<sm = 32, ptx = 31>;

//===--- Counts, which PTX gives in 32 bits whatever it counts in.

foreach o = [Spelt<ctpop, "popc">, Spelt<ctlz, "clz">] in {
  def : UnaryInst<i32, o.PTX # ".b32", (o.Op $a)>;
  def : ConvertInst<i32, i64, o.PTX # ".b64", (trunc (one_use (o.Op $a)))>;
  def : Inst<(outs i64:$d, Temp<i32>:$n), (ins i64:$a), o.PTX # ".b64 $n, $a; cvt.u64.u32 $d, $n", (o.Op $a)>;
}

def : Inst<(outs i32:$d, Temp<i32>:$r), (ins i32:$a), "brev.b32 $r, $a; clz.b32 $d, $r", (cttz $a)>;
def : Inst<(outs i64:$d, Temp<i64>:$r, Temp<i32>:$n), (ins i64:$a),
           "brev.b64 $r, $a; clz.b64 $n, $r; cvt.u64.u32 $d, $n", (cttz $a)>;

//===--- Reversals. Each digit of a prmt selector, from the right, names the source of one byte.

foreach t = [i32, i64] in
  def : UnaryInst<t, "brev." # t.PTX, (bitreverse $a)>;

def : Inst<(outs i32:$d), (ins i32:$a), "prmt.b32 $d, $a, 0, 0x0123", (bswap $a)>;
def : Inst<(outs i16:$d, Temp<i32>:$x, Temp<i32>:$y), (ins Reg<i16>:$a),
           "cvt.u32.u16 $x, $a; prmt.b32 $y, $x, 0, 0x7701; cvt.u16.u32 $d, $y", (bswap $a)>;
def : Inst<(outs i64:$d, Temp<i32>:$low, Temp<i32>:$high, Temp<i32>:$x, Temp<i32>:$y), (ins Reg<i64>:$a),
           "mov.b64 {$low, $high}, $a; prmt.b32 $x, $high, 0, 0x0123; prmt.b32 $y, $low, 0, 0x0123; "
             # "mov.b64 $d, {$x, $y}", (bswap $a)>;
