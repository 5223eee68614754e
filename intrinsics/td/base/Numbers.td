// What the families that compute and convert numbers share.

defvar Roundings = [".rn", ".rz", ".rm", ".rp"];

def Ftz  : Qualifier<".ftz">;
def Sat  : Qualifier<".sat">;
def Relu : Qualifier<".relu", sm = 80, ptx = 70>;

// Sixteen values of four or six bits, padded to a byte each as they load.
defvar Unpacking = [".b8x16.b4x16_p64", ".b8x16.b6x16_p32"];

// An integer as C names it: `ull` is unsigned long long.
class CInt<string name, string sign, Type t> : Renamed<"." # name, "." # sign # t.Bits> {
  Type Of       = t;
  bit  IsSigned = !eq(sign, "s");
}

defvar CShorts = [CInt<"s",  "s", i16>, CInt<"us",  "u", i16>];
defvar CInts   = [CInt<"i",  "s", i32>, CInt<"ui",  "u", i32>];
defvar CLongs  = [CInt<"ll", "s", i64>, CInt<"ull", "u", i64>];

// A float type under the suffix that LLVM gives it.
class Suffixed<string name, Type t, string ptxType = t.PTX, int sm = 20, int ptx = 20>
    : Renamed<"." # name, "." # ptxType, sm, ptx> {
  Type Of = t;
}

def AsFloat  : Suffixed<"f", f32>;
def AsDouble : Suffixed<"d", f64>;

// An instruction that computes `$d` from `arity` operands of one type.
class Arithmetic<string name, string opcode, Type result, OperandKind operand, int arity>
    : NVVM<name, (outs result:$d), !dag(ins, !listsplat(operand, arity), ["a", "b", "c"][!range(arity)]),
           opcode # " $d, " # !interleave(["$a", "$b", "$c"][!range(arity)], ", ")>, Pure;

class Convert<string name, string opcode, Type to, Type from> : Arithmetic<name, opcode, to, Reg<from>, 1>;

class UnarySynonym<string name, Type result, Type t, dag meaning>
    : NVVMSynonym<name, (outs result:$d), (ins t:$a), meaning>;

class BinarySynonym<string name, Type t, Operation op>
    : NVVMSynonym<name, (outs t:$d), (ins t:$a, t:$b), (op $a, $b)>;
