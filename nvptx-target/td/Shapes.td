// What many patterns share: their shapes, and the groups of types that they loop over.

class UnaryInst<Type t, string name, dag tree>
    : Inst<(outs t:$d), (ins t:$a), name # " $d, $a", tree>;

class BinaryInst<Type t, string name, dag tree>
    : Inst<(outs t:$d), (ins t:$a, t:$b), name # " $d, $a, $b", tree>;

class TernaryInst<Type t, string name, dag tree>
    : Inst<(outs t:$d), (ins t:$a, t:$b, t:$c), name # " $d, $a, $b, $c", tree>;

class ConvertInst<Type to, Type from, string name, dag tree>
    : Inst<(outs to:$d), (ins Reg<from>:$a), name # " $d, $a", tree>;

// An IR operation, and its name in PTX.
class Spelt<Operation op, string text> {
  Operation Op  = op;
  string    PTX = text;
}

// The operations that read integers as signed, or as unsigned.
class Signedness<string letter, Operation extend, Flag noWrap,
                 Operation toFloat, Operation fromFloat, Operation clamp> {
  string    PTX          = letter;
  Operation Extend       = extend;
  Flag      NoWrap       = noWrap;
  Operation ToFloat      = toFloat;
  Operation FromFloat    = fromFloat;
  Operation FromFloatSat = clamp;
}

def Signed   : Signedness<"s", sext, nsw, sitofp, fptosi, fptosi_sat>;
def Unsigned : Signedness<"u", zext, nuw, uitofp, fptoui, fptoui_sat>;

defvar Ints       = [i16, i32, i64];
defvar PackedInts = [v2i16, v4i8];
defvar Scalars    = [i8, i16, i32, i64, f16, bf16, f32, f64];
defvar Values     = Scalars # [v2f16, v2bf16, v2i16, v4i8];

// The type for an instruction that only moves the bits of a register around.
class RegisterOf<Type t> { string PTX = t.Register.Declaration; }

// In a function that flushes single-precision subnormals to zero.
def ftz : Property<(choices "", ".ftz")>;

// A float type, with what arithmetic on it needs and how its name ends.
class Format<Type t, int sm = 20, int ptx = 20> : Requires<sm, ptx> {
  Type   Of    = t;
  string Flush = !if(!eq(t.Name, "f32"), "${ftz}", "");
  string PTX   = Flush # "." # t.PTX;
}

def Single  : Format<f32>;
def Double  : Format<f64>;
def Half    : Format<f16,    sm = 53, ptx = 42>;
def Half2   : Format<v2f16,  sm = 53, ptx = 42>;
def BFloat  : Format<bf16,   sm = 90, ptx = 78>;
def BFloat2 : Format<v2bf16, sm = 90, ptx = 78>;
