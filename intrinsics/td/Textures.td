// Texture fetches and gathers.
//
//   tex{.level|.grad}.GEOMETRY.TEXEL.TYPE  d{|p}, [texture, {sampler,} at] {, lod | , dx, dy} {, offset} {, depth}
//   tld4.COMPONENT.GEOMETRY.TEXEL.f32      d{|p}, [texture, {sampler,} at] {, offset} {, depth}

// Under CUDA a texture holds its own sampler state. Under OpenCL the sampler is another operand.
def Unified     : Clause<"",         (ins Handle<"texture", "unified">:$texture), "$texture">;
def Independent : Clause<".sampler", (ins Handle<"texture", "independent">:$texture,
                                          Handle<"sampler", "independent">:$sampler), "$texture, $sampler">;

class PerAxis<Geometry g, Type t> : Coordinates<!listsplat(t, g.Axes)>;

class Level<Type t>        : Clause<".level",  (ins Reg<t>:$lod), ", $lod">;
class Gradient<Geometry g> : Clause<".grad",   (ins PerAxis<g, f32>:$dx, PerAxis<g, f32>:$dy), ", $dx, $dy",
                                    ptx = !if(!or(!eq(g, Cube), !eq(g, CubeArray)), 43, 20)>;
class Offset<Geometry g>   : Clause<".offset", (ins PerAxis<g, i32>:$offset), ", $offset", sm = 30, ptx = 43>;
def   DepthCompare         : Clause<".depth",  (ins Reg<f32>:$depth),         ", $depth",  sm = 30, ptx = 43>;

// The last result tells whether the texel is in memory.
def AnyResidency : Clause<"",          (outs),              "">;
def Residency    : Clause<".resident", (outs i1:$resident), "|$resident", sm = 60, ptx = 71>;

// A type under its PTX name: that of a coordinate, or of `count` results.
class Sample<string name, Type t, int count = 1, int sm = 20, int ptx = 20> : Qualifier<name, sm, ptx> {
  Type   Of    = t;
  int    Count = count;
  string LLVM  = !subst(".v4.", ".v4", name);
}

def IntegerPosition : Sample<".s32", i32>;
def FloatPosition   : Sample<".f32", f32>;

defvar WordTexels = [Sample<".v4.u32", i32, 4>, Sample<".v4.s32", i32, 4>, Sample<".v4.f32", f32, 4>];
defvar HalfTexels = [Sample<".v4.f16", f16, 4, sm = 53, ptx = 42>, Sample<".v2.f16x2", v2f16, 2, sm = 53, ptx = 42>];

// `opcode` ends where the geometry starts. An empty `llvmName` asks for the regular one.
class Fetch<string opcode, Clause mode, Geometry g, Sample texel, Sample position, Clause mipmap = Plain,
            Clause offset = Plain, Clause depth = Plain, Clause residency = AnyResidency,
            Requires needs = Plain, string llvmName = "",
            string form = opcode # mipmap.IR # g.PTX # texel.PTX # position.PTX>
    : Intrinsic<!if(!empty(llvmName), "ptxc." # form # mode.IR # offset.IR # depth.IR # residency.IR, llvmName),
                !con((outs Repeated<texel.Of, texel.Count>:$d), residency.Operands),
                !con(mode.Operands, (ins Position<g, position.Of>:$at),
                     mipmap.Operands, offset.Operands, depth.Operands),
                form # " $d" # residency.Text # ", [" # mode.Text # ", $at]" # mipmap.Text # offset.Text # depth.Text>,
      Reads, RequiresAll<[g, texel, mipmap, offset, depth, residency, needs]>;

//===--- Every form, under the regular names.

foreach mode = [Unified, Independent] in
  foreach residency = [AnyResidency, Residency] in
    foreach g = Grids # Cubes # Multisamples in {
      defvar isCube        = !or(!eq(g, Cube), !eq(g, CubeArray));
      defvar isMultisample = !empty(g.LLVM);
      defvar offsets       = !if(isCube, [Plain], [Plain, Offset<g>]);
      defvar positions     = !cond(isCube:        [FloatPosition],
                                   isMultisample: [IntegerPosition],
                                   true:          [IntegerPosition, FloatPosition]);

      foreach position = positions in
        foreach mipmap = !if(isMultisample, [Plain], [Plain, Level<position.Of>, Gradient<g>]) in
          foreach depth = !if(!or(!eq(position, IntegerPosition), !eq(g, Image3D)), [Plain], [Plain, DepthCompare]) in
            foreach offset = offsets in
              foreach texel = WordTexels # HalfTexels in
                def : Fetch<"tex", mode, g, texel, position, mipmap, offset, depth, residency>;

      // A gather reads one component of the four texels around a point on a surface.
      if !or(!eq(g, Image2D), !eq(g, Array2D), isCube) then
        foreach component = [".r", ".g", ".b", ".a"] in
          foreach depth = [Plain, DepthCompare] in
            foreach offset = offsets in
              foreach texel = WordTexels in
                def : Fetch<"tld4" # component, mode, g, texel, FloatPosition, Plain, offset, depth, residency,
                            needs = !if(!eq(g, Image2D), Requires<>, Requires<sm = 30, ptx = 43>)>;
    }

//===--- The forms that LLVM has, under its names.

foreach mode = [Unified, Independent] in
  foreach texel = WordTexels in {
    defvar unified = !if(!eq(mode, Unified), ".unified", "");

    foreach g = Grids in
      def : Fetch<"tex", mode, g, texel, IntegerPosition,
                  llvmName = "llvm.nvvm.tex" # unified # g.LLVM # texel.LLVM # ".s32">;

    foreach g = Grids # Cubes in
      foreach mipmap = [Plain, Level<f32>, Gradient<g>] in
        def : Fetch<"tex", mode, g, texel, FloatPosition, mipmap,
                    llvmName = "llvm.nvvm.tex" # unified # g.LLVM # mipmap.IR # texel.LLVM # ".f32">;

    foreach component = [".r", ".g", ".b", ".a"] in
      def : Fetch<"tld4" # component, mode, Image2D, texel, FloatPosition,
                  llvmName = "llvm.nvvm.tld4" # unified # component # ".2d" # texel.LLVM # ".f32">;
  }
