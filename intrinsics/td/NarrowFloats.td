// Conversions to and from floats of 19 bits and fewer. Those that the IR has no type for travel as integers.
// Where two values are packed, the first operand goes in the high half.

def SatFinite   : Qualifier<".satfinite", sm = 70, ptx = 81>;
def Stochastic  : Qualifier<".rs", ptx = 87, gpus = [sm_100a, sm_103a]>;  // Rounds by the bits of a random operand.
def Microscaled : Requires<ptx = 86, gpus = Blackwell>;

defvar Clamps = Product<[None, Relu], [None, SatFinite]>.All;

class ConvertPair<string name, string opcode, Type to>
    : NVVM<name, (outs to:$d), (ins Reg<f32>:$high, Reg<f32>:$low), opcode # " $d, $high, $low">, Pure;

//===--- half and bfloat.

foreach pair = [v2f16, v2bf16] in
  foreach clamp = Clamps in {
    defvar lane = pair.Lane;

    foreach rounding = [".rn", ".rz"] in {
      defvar opcode = "cvt" # rounding # clamp.PTX;
      def : Convert<"f2" # lane.PTX # rounding # clamp.IR, opcode # "." # lane.PTX # ".f32", lane, f32>,
            RequiresAll<[clamp, !if(!eq(lane, f16), Requires<>, Requires<sm = 80, ptx = 70>)]>;
      def : ConvertPair<"ff2" # pair.PTX # rounding # clamp.IR, opcode # "." # pair.PTX # ".f32", pair>,
            Requires<sm = 80, ptx = 70>, RequiresAll<[clamp]>;
    }

    def : NVVM<"ff2" # pair.PTX # ".rs" # clamp.IR, (outs pair:$d),
               (ins Reg<f32>:$high, Reg<f32>:$low, Reg<i32>:$random),
               "cvt.rs" # clamp.PTX # "." # pair.PTX # ".f32 $d, $high, $low, $random">,
          Pure, RequiresAll<[Stochastic]>;
  }

// From when a half was an integer.
def : UnarySynonym<"h2f", f32, i16, (fpext (f16 (bitcast $a)))>;
foreach flush = ["", ".ftz"] in {
  def : Convert<"f2h.rn" # flush, "cvt.rn" # flush # ".f16.f32", i16, f32>;
  def : Convert<"bf2h.rn" # flush, "cvt.rn.f16.bf16", i16, bf16>, Requires<sm = 90, ptx = 78>;
}

// From when a bfloat was.
foreach rounding = [".rn", ".rz", ".rn.relu", ".rz.relu"] in {
  def : Convert<"f2bf16" # rounding, "cvt" # rounding # ".bf16.f32", i16, f32>,     Requires<sm = 80, ptx = 70>;
  def : ConvertPair<"ff2bf16x2" # rounding, "cvt" # rounding # ".bf16x2.f32", i32>, Requires<sm = 80, ptx = 70>;
}

//===--- TensorFloat-32.

foreach limit = [None, SatFinite] in {
  def : Convert<"f2tf32.rna" # limit.IR, "cvt.rna" # limit.PTX # ".tf32.f32", i32, f32>,
        Requires<sm = 80, ptx = 70>, RequiresAll<[limit]>;

  foreach rounding = [".rn", ".rz"] in
    foreach relu = ["", ".relu"] in
      def : Convert<"f2tf32" # rounding # relu # limit.IR, "cvt" # rounding # relu # limit.PTX # ".tf32.f32", i32, f32>,
            RequiresAll<[!if(!eq(limit, None), Requires<sm = 90, ptx = 78>, Requires<sm = 100, ptx = 86>)]>;
}

//===--- Eight, six and four bits, named by the widths of their exponent and mantissa.

def Float8 : Requires<sm = 89, ptx = 81>;

class ToHalves<string format, string relu>
    : Convert<format # ".to.f16x2.rn" # relu, "cvt.rn" # relu # ".f16x2." # format, v2f16, i16>;

foreach relu = ["", ".relu"] in {
  foreach format = ["e4m3x2", "e5m2x2"] in {
    defvar narrow = "cvt.rn.satfinite" # relu # "." # format;
    def : ConvertPair<"ff.to." # format # ".rn" # relu, narrow # ".f32", i16>,         RequiresAll<[Float8]>;
    def : Convert<"f16x2.to." # format # ".rn" # relu, narrow # ".f16x2", i16, v2f16>, RequiresAll<[Float8]>;
    def : ToHalves<format, relu>,                                                      RequiresAll<[Float8]>;
  }

  foreach format = ["e2m3x2", "e3m2x2"] in {
    def : ConvertPair<"ff.to." # format # ".rn" # relu # ".satfinite",
                      "cvt.rn.satfinite" # relu # "." # format # ".f32", i16>, RequiresAll<[Microscaled]>;
    def : ToHalves<format, relu>, RequiresAll<[Microscaled]>;
  }

  // Two values of four bits need a register of eight, which nothing else uses.
  def : NVVM<"ff.to.e2m1x2.rn" # relu # ".satfinite", (outs i16:$d), (ins Reg<f32>:$high, Reg<f32>:$low),
             "{ .reg .b8 %byte; cvt.rn.satfinite" # relu # ".e2m1x2.f32 %byte, $high, $low; cvt.u16.u8 $d, %byte; }">,
        Pure, RequiresAll<[Microscaled]>;
  def : NVVM<"e2m1x2.to.f16x2.rn" # relu, (outs v2f16:$d), (ins Reg<i16>:$a),
             "{ .reg .b8 %byte; cvt.u8.u16 %byte, $a; cvt.rn" # relu # ".f16x2.e2m1x2 $d, %byte; }">,
        Pure, RequiresAll<[Microscaled]>;

  foreach format = ["e4m3x4", "e5m2x4", "e2m3x4", "e3m2x4", "e2m1x4"] in
    def : NVVM<"f32x4.to." # format # ".rs" # relu # ".satfinite", (outs !if(!eq(format, "e2m1x4"), i16, v4i8):$d),
               (ins Reg<Vector<f32, 4>>:$values, Reg<i32>:$random),
               "cvt.rs" # relu # ".satfinite." # format # ".f32 $d, $values, $random">, Pure, RequiresAll<[Stochastic]>;
}

//===--- Scale factors, which are all exponent.

foreach options = [".rz", ".rp", ".rz.satfinite", ".rp.satfinite"] in {
  defvar opcode = "cvt" # options # ".ue8m0x2";
  def : ConvertPair<"ff.to.ue8m0x2" # options, opcode # ".f32", i16>,            RequiresAll<[Microscaled]>;
  def : Convert<"bf16x2.to.ue8m0x2" # options, opcode # ".bf16x2", i16, v2bf16>, RequiresAll<[Microscaled]>;
}
def : Convert<"ue8m0x2.to.bf16x2", "cvt.rn.bf16x2.ue8m0x2", v2bf16, i16>, RequiresAll<[Microscaled]>;
