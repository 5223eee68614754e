// Conversions between floats, doubles and integers, with an explicit rounding.

// Only a single-precision value can be flushed to zero.
class Flushes<Suffixed s> { list<string> All = !if(!eq(s, AsFloat), ["", ".ftz"], [""]); }

// LLVM names a conversion by its two types, as in `d2ui`.
class From<Qualifier from, Qualifier to> { string Name = !substr(from.IR, 1) # "2" # !substr(to.IR, 1); }

foreach rounding = Roundings in {
  foreach s = [AsFloat, AsDouble] in
    foreach c = CInts # CLongs in {
      def : Convert<From<c, s>.Name # rounding, "cvt" # rounding # s.PTX # c.PTX, s.Of, c.Of>;
      foreach flush = Flushes<s>.All in
        def : Convert<From<s, c>.Name # rounding # flush, "cvt" # rounding # "i" # flush # c.PTX # s.PTX, c.Of, s.Of>;
    }

  foreach flush = ["", ".ftz"] in
    def : Convert<"d2f" # rounding # flush, "cvt" # rounding # flush # ".f32.f64", f32, f64>;
}

// To an integral value, or into [0, 1]. This `round` takes a tie to the even neighbour.
foreach s = [AsFloat, AsDouble] in
  foreach flush = Flushes<s>.All in {
    foreach op = [Renamed<"floor", ".rmi">, Renamed<"ceil",  ".rpi">,
                  Renamed<"trunc", ".rzi">, Renamed<"round", ".rni">] in
      def : Convert<op.IR # flush # s.IR, "cvt" # op.PTX # flush # s.PTX # s.PTX, s.Of, s.Of>;

    def : Convert<"saturate" # flush # s.IR, "cvt" # flush # ".sat" # s.PTX # s.PTX, s.Of, s.Of>;
  }

//===--- The bits of a float.

def : NVVM<"d2i.lo", (outs i32:$d, Temp<i32>:$high), (ins Reg<f64>:$a), "mov.b64 {$d, $high}, $a">, Pure;
def : NVVM<"d2i.hi", (outs i32:$d, Temp<i32>:$low),  (ins Reg<f64>:$a), "mov.b64 {$low, $d}, $a">,  Pure;
def : NVVM<"lohi.i2d", (outs f64:$d), (ins Repeated<i32, 2>:$halves),   "mov.b64 $d, $halves">,     Pure;

def : UnarySynonym<"bitcast.f2i",  i32, f32, (bitcast $a)>;
def : UnarySynonym<"bitcast.i2f",  f32, i32, (bitcast $a)>;
def : UnarySynonym<"bitcast.d2ll", i64, f64, (bitcast $a)>;
def : UnarySynonym<"bitcast.ll2d", f64, i64, (bitcast $a)>;
