// Integer instructions that the IR has no operation for, and old names for those that it has.

foreach c = CShorts # CInts # CLongs in {
  def : Arithmetic<"sad" # c.IR, "sad" # c.PTX, c.Of, c.Of, 3>;
  def : BinarySynonym<"mulhi" # c.IR, c.Of, !if(c.IsSigned, smulh, umulh)>;
  def : BinarySynonym<"min"   # c.IR, c.Of, !if(c.IsSigned, smin,  umin)>;
  def : BinarySynonym<"max"   # c.IR, c.Of, !if(c.IsSigned, smax,  umax)>;
}

foreach c = CInts in
  def : Arithmetic<"mul24" # c.IR, "mul24.lo" # c.PTX, i32, i32, 2>;

// Dot products of four bytes with four bytes, or of two halfwords with the low or high two bytes.
foreach a = [".s", ".u"] in
  foreach b = [".s", ".u"] in {
    defvar types = a # "32" # b # "32";
    def : Arithmetic<"idp4a" # a # b, "dp4a" # types, i32, i32, 3>, Requires<sm = 61, ptx = 50>;
    def : NVVM<"idp2a" # a # b, (outs i32:$d), (ins i32:$a, i32:$b, Modifier<i1, (choices ".lo", ".hi")>:$half, i32:$c),
               "dp2a$half" # types # " $d, $a, $b, $c">, Pure, Requires<sm = 61, ptx = 50>;
  }

//===--- Bits.

foreach mode = [".clamp", ".wrap"] in {
  def : Arithmetic<"bmsk" # mode, "bmsk"  # mode # ".b32", i32, i32, 2>, Requires<sm = 70, ptx = 76>;
  def : Arithmetic<"sext" # mode, "szext" # mode # ".s32", i32, i32, 2>, Requires<sm = 70, ptx = 76>;
  def : Arithmetic<"zext" # mode, "szext" # mode # ".u32", i32, i32, 2>, Requires<sm = 70, ptx = 76>;
}

// Funnel shifts. LLVM has the high word first, and libNVVM the low one.
foreach way = ["l", "r"] in {
  def : NVVM<"fsh" # way # ".clamp", (outs i32:$d), (ins i32:$high, i32:$low, i32:$n),
             "shf." # way # ".clamp.b32 $d, $low, $high, $n">, Pure, Requires<sm = 32, ptx = 31>;

  foreach name = ["shf." # way # ".clamp", "shf." # way # ".wrap"] in
    def : Arithmetic<name, name # ".b32", i32, i32, 3>, Requires<sm = 32, ptx = 31>;
}

// The position of the leading one, or the shift that brings it to the top.
foreach sign = [".s", ".u"] in
  foreach t = [i32, i64] in
    def : NVVM<"flo" # sign, (outs i32:$d), (ins t:$a, Switch<".shiftamt">:$shift),
               "bfind$shift" # sign # t.Bits # " $d, $a">, Pure;

def : Arithmetic<"fns", "fns.b32", i32, i32, 3>, Requires<sm = 30, ptx = 60>;

foreach mode = ["", ".f4e", ".b4e"] in
  def : Arithmetic<"prmt" # mode, "prmt.b32" # mode, i32, i32, 3>;
foreach mode = [".rc8", ".rc16", ".ecl", ".ecr"] in
  def : NVVM<"prmt" # mode, (outs i32:$d), (ins i32:$a, i32:$selector),
             "prmt.b32" # mode # " $d, $a, 0, $selector">, Pure;

//===--- Old names.

def : UnarySynonym<"abs.i",          i32, i32, (abs $a)>;
def : UnarySynonym<"abs.ll",         i64, i64, (abs $a)>;
def : UnarySynonym<"clz.i",          i32, i32, (ctlz $a)>;
def : UnarySynonym<"clz.ll",         i32, i64, (trunc (ctlz $a))>;
def : UnarySynonym<"popc.i",         i32, i32, (ctpop $a)>;
def : UnarySynonym<"popc.ll",        i32, i64, (trunc (ctpop $a))>;
def : UnarySynonym<"brev32",         i32, i32, (bitreverse $a)>;
def : UnarySynonym<"brev64",         i64, i64, (bitreverse $a)>;
def : UnarySynonym<"swap.lo.hi.b64", i64, i64, (fshl $a, $a, 32)>;

def : NVVMSynonym<"rotate.b32",       (outs i32:$d), (ins i32:$a, i32:$n), (fshl $a, $a, $n)>;
def : NVVMSynonym<"rotate.b64",       (outs i64:$d), (ins i64:$a, i32:$n), (fshl $a, $a, (zext $n))>;
def : NVVMSynonym<"rotate.right.b64", (outs i64:$d), (ins i64:$a, i32:$n), (fshr $a, $a, (zext $n))>;
