// Matrices that the 32 threads of a warp hold between them, for the tensor cores: D = A * B + C.

// The type of a matrix's elements. Those that the IR has no type for are packed into integers.
class Element<string name, int width, Type register = i32, int sm = 80, int ptx = 70> : Qualifier<"." # name, sm, ptx> {
  int  Width    = width;
  Type Register = register;
}

def F16  : Element<"f16",  16, v2f16, sm = 70, ptx = 60>;
def F32  : Element<"f32",  32, f32,   sm = 70, ptx = 60>;
def F64  : Element<"f64",  64, f64>;
def BF16 : Element<"bf16", 16>;
def TF32 : Element<"tf32", 32>;
def S32  : Element<"s32",  32, sm = 72, ptx = 63>;
def B1   : Element<"b1",    1, sm = 75, ptx = 63>;

defvar Bytes   = !foreach(name, ["s8", "u8"],     Element<name, 8, sm = 72, ptx = 63>);
defvar Nibbles = !foreach(name, ["s4", "u4"],     Element<name, 4, sm = 75, ptx = 63>);
defvar Float8s = !foreach(name, ["e4m3", "e5m2"], Element<name, 8, sm = 89, ptx = 84>);

// A is m by k, B is k by n, and C and D are m by n.
class Shape<int m, int n, int k, int sm = 20, int ptx = 20> : Qualifier<".m" # m # "n" # n # "k" # k, sm, ptx> {
  int SizeA = !mul(m, k);
  int SizeB = !mul(k, n);
  int SizeC = !mul(m, n);
}

// One thread's registers of a matrix with `size` elements.
class Fragment<Element e, int size> : Repeated<e.Register, !div(!mul(size, e.Width), !mul(32, e.Register.Bits))>;

// Whether a matrix is stored by rows or by columns.
defvar Layouts    = [".row", ".col"];
defvar AnyLayouts = [".row.row", ".row.col", ".col.row", ".col.col"];

// With one bit to an element, the product is a count of bits.
defvar BitProducts = [Qualifier<".xor.popc">, Qualifier<".and.popc", sm = 80, ptx = 71>];

// PTX has demanded this word of wmma since version 6.3, and refused it before.
def aligned : Property<(choices "", Qualifier<".aligned", ptx = 63>)>;

def FloatSaturation : Qualifier<".satfinite">, Dropped<ptx = 65>;

//===--- Loads and stores of 8-row tiles in shared memory, in the layout that mma wants.

defvar TileAddress = Address<[Generic, Shared]>;

class TileForm<string shape, int count, string layout, string type, int registers = count, int sm = 20, int ptx = 20,
               list<Gpu> gpus = []> : Requires<sm, ptx, gpus> {
  string Name      = ".sync.aligned" # shape # ".x" # count # layout # type;
  string Text      = ".sync.aligned" # shape # ".x" # count # layout # "${p:space}" # type;
  Tuple  Registers = Repeated<i32, registers>;
}

class TileLoad<TileForm form>
    : NVVM<"ldmatrix" # form.Name, (outs form.Registers:$d), (ins TileAddress:$p),
           "ldmatrix" # form.Text # " $d, [$p]">, RequiresAll<[form]>;

class TileStore<TileForm form>
    : NVVM<"stmatrix" # form.Name, (outs), (ins TileAddress:$p, form.Registers:$a),
           "stmatrix" # form.Text # " [$p], $a">, RequiresAll<[form]>;

foreach count = [1, 2, 4] in {
  foreach layout = ["", ".trans"] in {
    def : TileLoad<TileForm<".m8n8", count, layout, ".b16", sm = 75, ptx = 65>>;
    def : TileStore<TileForm<".m8n8", count, layout, ".b16", sm = 90, ptx = 78>>;
  }

  def : TileStore<TileForm<".m16n8", count, ".trans", ".b8", ptx = 86, gpus = Blackwell>>;

  foreach type = Unpacking in
    def : TileLoad<TileForm<".m8n16", count, "", type, ptx = 86, gpus = Blackwell>>;

  if !lt(count, 4) then
    foreach type = [".b8"] # Unpacking in
      def : TileLoad<TileForm<".m16n16", count, ".trans", type, !mul(count, 2), ptx = 86, gpus = Blackwell>>;
}
