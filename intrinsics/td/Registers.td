// The register classes, and the types that each one holds.

def Predicates   : RegisterClass<"%p",  ".pred">;
def Registers16  : RegisterClass<"%rs", ".b16">;
def Registers32  : RegisterClass<"%r",  ".b32", "mov.u32">;
def Registers64  : RegisterClass<"%rd", ".b64", "mov.u64">;  // ptxas takes a texture's handle with .u64 only.
def Registers128 : RegisterClass<"%rq", ".b128">, Requires<sm = 70, ptx = 83>;

def i1     : Int<  1, Predicates> { let PTX = "pred"; }
def i8     : Int<  8, Registers16>;  // The high eight bits of the register are unspecified.
def i16    : Int< 16, Registers16>;
def i32    : Int< 32, Registers32>;
def i64    : Int< 64, Registers64>;
def i128   : Int<128, Registers128>;

def f16    : Float<"half",   16, "f16",  Registers16>;
def bf16   : Float<"bfloat", 16, "bf16", Registers16>;
def f32    : Float<"float",  32, "f32",  Registers32>;
def f64    : Float<"double", 64, "f64",  Registers64>;

def v2f16  : Packed<f16,  2, Registers32>;
def v2bf16 : Packed<bf16, 2, Registers32>;
def v2i16  : Packed<i16,  2, Registers32>;
def v4i8   : Packed<i8,   4, Registers32>;
