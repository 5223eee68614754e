// Conversions between numbers. Those that keep a value in its register, such as most bitcasts, need no pattern.

defvar AllInts = [i8] # Ints;

//===--- Between integers.

foreach narrow = AllInts in
  foreach wide = !filter(t, AllInts, !gt(t.Bits, narrow.Bits)) in {
    foreach s = [Signed, Unsigned] in {
      defvar name = "cvt." # s.PTX # wide.Bits # "." # s.PTX # narrow.Bits;
      def : ConvertInst<wide, narrow, name, (s.Extend $a)>;
      // cvt reads only the low bits of a wider register.
      def : ConvertInst<wide, wide, name, (s.Extend (narrow (trunc $a)))>;
    }

    // A byte has the register of an i16, but needs a copy: ptxas up to 13.0 stores a byte of what it has taken for a
    // half by converting the number.
    def : ConvertInst<narrow, wide, "cvt.u" # !if(!eq(narrow, i8), 16, narrow.Bits) # ".u" # wide.Bits, (trunc $a)>;
  }

//===--- To and from predicates.

class FromPredicate<Type t, string one, string zero, Operation op>
    : Inst<(outs t:$d), (ins i1:$a), "selp" # RegisterOf<t>.PTX # " $d, " # one # ", " # zero # ", $a", (op $a)>;

foreach t = AllInts in {
  def : FromPredicate<t,  "1", "0", zext>;
  def : FromPredicate<t, "-1", "0", sext>;
  def : Inst<(outs i1:$d, Temp<t>:$bit), (ins t:$a),
             "and" # RegisterOf<t>.PTX # " $bit, $a, 1; setp.ne" # RegisterOf<t>.PTX # " $d, $bit, 0", (trunc $a)>;
}

def : FromPredicate<f32, "0f3F800000",         "0f00000000",         uitofp>;
def : FromPredicate<f64, "0d3FF0000000000000", "0d0000000000000000", uitofp>;

//===--- Between integers and floats.

foreach f = [Single, Double, Format<f16>, BFloat] in
  foreach t = !if(!eq(f, BFloat), Ints, AllInts) in
    foreach s = [Signed, Unsigned] in {
      defvar integer = "." # s.PTX # t.Bits;
      defvar real    = "." # f.Of.PTX;
      defvar toInt   = "cvt.rzi" # f.Flush # integer # real;

      def : ConvertInst<f.Of, t, "cvt.rn" # real # integer, (s.ToFloat $a)>,   RequiresAll<[f]>;
      def : ConvertInst<t, f.Of, toInt,                    (s.FromFloat $a)>, RequiresAll<[f]>;

      // cvt always saturates, but it takes a NaN to zero only if both types are under 64 bits.
      if !and(!lt(t.Bits, 64), !lt(f.Of.Bits, 64)) then
        def : ConvertInst<t, f.Of, toInt, (s.FromFloatSat $a)>, RequiresAll<[f]>;
    }

//===--- Between floats.

def : ConvertInst<f32,  f16,  "cvt.f32.f16",          (fpext $a)>;
def : ConvertInst<f64,  f16,  "cvt.f64.f16",          (fpext $a)>;
def : ConvertInst<f64,  f32,  "cvt$ftz.f64.f32",      (fpext $a)>;
def : ConvertInst<f32,  bf16, "cvt.f32.bf16",         (fpext $a)>,   Requires<sm = 80, ptx = 71>;
def : ConvertInst<f64,  bf16, "cvt.f64.bf16",         (fpext $a)>,   Requires<sm = 90, ptx = 78>;

def : ConvertInst<f16,  f32,  "cvt.rn.f16.f32",       (fptrunc $a)>;
def : ConvertInst<f16,  f64,  "cvt.rn.f16.f64",       (fptrunc $a)>;
def : ConvertInst<f32,  f64,  "cvt.rn$ftz.f32.f64",   (fptrunc $a)>;
def : ConvertInst<bf16, f32,  "cvt.rn.bf16.f32",      (fptrunc $a)>, Requires<sm = 80, ptx = 70>;
def : ConvertInst<bf16, f64,  "cvt.rn.bf16.f64",      (fptrunc $a)>, Requires<sm = 90, ptx = 78>;

// Two at once. PTX names the high half first.
foreach t = [v2f16, v2bf16] in
  def : Inst<(outs t:$d), (ins Reg<f32>:$low, Reg<f32>:$high), "cvt.rn." # t.PTX # ".f32 $d, $high, $low",
             (build (t.Lane (one_use (fptrunc $low))), (one_use (fptrunc $high)))>, Requires<sm = 80, ptx = 70>;
