// Special registers: where a thread is, and what it runs on.

class SpecialRegister<string name, Type t = i32, string register = name>
    : Intrinsic<"llvm.nvvm.read.ptx.sreg." # name, (outs t:$d), (ins), "mov.u" # t.Bits # " $d, %" # register>;

// A block has at most 1024 threads and 64 layers. A grid has under 2^31 columns, and under 2^16 rows and layers.
class Axis<string name, int threadBits, int blockBits> {
  string Name       = name;
  int    ThreadBits = threadBits;
  int    BlockBits  = blockBits;
}

foreach axis = [Axis<".x", 10, 31>, Axis<".y", 10, 16>, Axis<".z", 6, 16>] in {
  def : SpecialRegister<"tid"    # axis.Name>, Pure, ResultBits<axis.ThreadBits>;
  def : SpecialRegister<"ntid"   # axis.Name>, Pure, ResultBits<!add(axis.ThreadBits, 1)>;
  def : SpecialRegister<"ctaid"  # axis.Name>, Pure, ResultBits<axis.BlockBits>;
  def : SpecialRegister<"nctaid" # axis.Name>, Pure, ResultBits<axis.BlockBits>;
}

def : SpecialRegister<"laneid">, Pure, ResultBits<5>;
