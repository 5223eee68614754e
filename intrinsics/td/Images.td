// What textures and surfaces share: their handles, their geometries, and the queries about them.
// docs/textures.md gives the naming scheme and the rules on handles.

// A handle is an ordinary value. Where it can be traced back to one of these calls, the variable is named instead.
def : Intrinsic<"llvm.nvvm.texsurf.handle.internal", (outs i64:$handle), (ins Named<[Global, Generic]>:$variable),
                "mov.u64 $handle, $variable">, Pure;
def : Intrinsic<"llvm.nvvm.texsurf.handle", (outs i64:$handle),
                (ins Ignored<metadata>:$same, Named<[Global, Generic]>:$variable),
                "mov.u64 $handle, $variable">, Pure;

// A handle has 64 bits whatever the triple, and a 32-bit pointer to its variable holds the low half.
def HandleToPointer : Spelling<"cvt.u32.u64">;
def PointerToHandle : Spelling<"cvt.u64.u32">;

// A PTX vector has one, two or four elements, so a list of three is padded.
class Coordinates<list<Type> types> : Tuple<types, !if(!eq(!size(types), 3), 4, 0)>;

// `indices` counts the integers that come before the position: the sample, then the layer.
class Geometry<string name, string llvmName, int axes, int indices = 0, int sm = 20> : Qualifier<name, sm> {
  string     LLVM    = llvmName;
  int        Axes    = axes;
  list<Type> Indices = !listsplat(i32, indices);
}

class Position<Geometry g, Type t> : Coordinates<g.Indices # !listsplat(t, g.Axes)>;

//                              PTX       LLVM           axes
def Image1D          : Geometry<".1d",    ".1d",         1>;
def Image2D          : Geometry<".2d",    ".2d",         2>;
def Image3D          : Geometry<".3d",    ".3d",         3>;
def Array1D          : Geometry<".a1d",   ".1d.array",   1, indices = 1>;
def Array2D          : Geometry<".a2d",   ".2d.array",   2, indices = 1>;
def Cube             : Geometry<".cube",  ".cube",       3>;
def CubeArray        : Geometry<".acube", ".cube.array", 3, indices = 1>;
def Multisample      : Geometry<".2dms",  "",            2, indices = 1, sm = 30>;
def MultisampleArray : Geometry<".a2dms", "",            2, indices = 2, sm = 30>;

defvar Grids        = [Image1D, Image2D, Image3D, Array1D, Array2D];
defvar Cubes        = [Cube, CubeArray];
defvar Multisamples = [Multisample, MultisampleArray];

//===--- Queries. LLVM has a name for some, in which dots replace the underscores.

class Attribute<string name, bit inLLVM = false, int sm = 20, int ptx = 20> : Qualifier<name, sm, ptx> {
  bit InLLVM = inLLVM;
}

defvar Extents = [Attribute<".width", true>, Attribute<".height", true>, Attribute<".depth", true>];
defvar Layout  = Extents # [Attribute<".channel_data_type", true>, Attribute<".channel_order", true>,
                            Attribute<".array_size", true, ptx = 41>, Attribute<".memory_layout", ptx = 42>];
defvar Texture = Layout # [Attribute<".num_mipmap_levels", true, ptx = 41>,
                           Attribute<".num_samples", true, sm = 30, ptx = 41>, Attribute<".normalized_coords">];

class Query<string name, string instruction, Attribute a, Handle handle>
    : Intrinsic<name, (outs i32:$d), (ins handle:$image), instruction # a.PTX # ".b32 $d, [$image]">,
      Pure, RequiresAll<[a]>;

foreach instruction = ["txq", "suq"] in
  foreach a = !if(!eq(instruction, "txq"), Texture, Layout) in {
    defvar handle = Handle<!if(!eq(instruction, "txq"), "texture", "surface")>;

    def : Query<"ptxc." # instruction # a.IR, instruction, a, handle>;
    if a.InLLVM then
      def : Query<"llvm.nvvm." # instruction # !subst("_", ".", a.IR), instruction, a, handle>;
  }

foreach name = [".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"] in
  def : Query<"ptxc.txq" # name, "txq", Attribute<name>, Handle<"sampler">>;

def : Query<"ptxc.txq.force_unnormalized_coords", "txq", Attribute<".force_unnormalized_coords">,
            Handle<"sampler", "independent">>;

foreach a = Extents in
  def : Intrinsic<"ptxc.txq.level" # a.IR, (outs i32:$d), (ins Handle<"texture">:$texture, Reg<i32>:$level),
                  "txq.level" # a.PTX # ".b32 $d, [$texture], $level">, Pure, Requires<sm = 30, ptx = 43>;

// istypep takes a register, and never a variable's name.
foreach kind = [["texref", "texture"], ["samplerref", "sampler"], ["surfref", "surface"]] in
  foreach name = ["ptxc.istypep." # kind[0], "llvm.nvvm.istypep." # kind[1]] in
    def : Intrinsic<name, (outs i1:$d), (ins Reg<i64>:$handle), "istypep." # kind[0] # " $d, $handle">,
          Pure, Requires<sm = 30, ptx = 40>;
