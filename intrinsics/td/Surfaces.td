// Surface loads, stores and reductions.
//
//   suld.b.GEOMETRY{.CACHE}.DATA.BOUNDS         d, [surface, position]
//   sust.{b|p}.GEOMETRY{.CACHE}.DATA.BOUNDS     [surface, position], value
//   sured.{b|p}.OPERATION.GEOMETRY.TYPE.BOUNDS  [surface, position], value
//
// With .b the data is raw and x counts bytes. With .p it is converted to the surface's format, and x counts samples.

// Bytes sit in registers of 16 bits.
class SurfaceData<int count, int width>
    : Repeated<!cond(!le(width, 16): i16, !eq(width, 32): i32, true: i64), count> {
  int    Width = width;
  string PTX   = !if(!gt(count, 1), ".v" # count, "") # ".b" # width;
  string LLVM  = !if(!gt(count, 1), ".v" # count, ".") # "i" # width;
}

defvar RawData = !listflatten(!foreach(width, [8, 16, 32, 64],
                   !foreach(count, !if(!eq(width, 64), [1, 2], [1, 2, 4]), SurfaceData<count, width>)));

// Outside the surface, the kernel traps, the nearest sample is used, or loads give zero and stores nothing.
defvar Bounds = [".trap", ".clamp", ".zero"];

// An empty `llvmName` asks for the regular one.
class SurfaceAccess<string form, string llvmName, Geometry g, dag results, dag values, string operands>
    : Intrinsic<!if(!empty(llvmName), "ptxc." # form, "llvm.nvvm." # llvmName), results,
                !con((ins Handle<"surface">:$surface, Position<g, i32>:$at), values), form # operands>;

class SurfaceLoad<Geometry g, string cache, SurfaceData data, string bounds, string llvmName = "">
    : SurfaceAccess<"suld.b" # g.PTX # cache # data.PTX # bounds, llvmName, g,
                    (outs data:$value), (ins), " $value, [$surface, $at]">, Reads;

class SurfaceStore<string opcode, Geometry g, string cache, SurfaceData data, string bounds, string llvmName = "">
    : SurfaceAccess<opcode # g.PTX # cache # data.PTX # bounds, llvmName, g,
                    (outs), (ins data:$value), " [$surface, $at], $value">,
      RequiresAll<[!if(!or(!eq(opcode, "sust.b"), !empty(g.Indices)), Requires<>, Requires<sm = 30, ptx = 41>)]>;

foreach g = Grids in
  foreach data = RawData in
    foreach bounds = Bounds in {
      foreach cache = ["", ".ca", ".cg", ".cs", ".cv"] in
        def : SurfaceLoad<g, cache, data, bounds>;

      foreach cache = ["", ".wb", ".cg", ".cs", ".wt"] in
        foreach opcode = !if(!eq(data.Width, 32), ["sust.b", "sust.p"], ["sust.b"]) in
          def : SurfaceStore<opcode, g, cache, data, bounds>;

      defvar llvmForm = g.LLVM # data.LLVM # bounds;
      def : SurfaceLoad<g, "", data, bounds, "suld" # llvmForm>;
      def : SurfaceStore<"sust.b", g, "", data, bounds, "sust.b" # llvmForm>;

      if !and(!eq(bounds, ".trap"), !eq(data.Width, 32)) then
        def : SurfaceStore<"sust.p", g, "", data, bounds, "sust.p" # llvmForm>;
      if !and(!eq(bounds, ".trap"), !lt(data.Width, 32)) then
        def : Refused<"llvm.nvvm.sust.p" # llvmForm, "PTX has formatted surface stores of 32-bit values only">;
    }

//===--- Reductions.

class Reduction<string opcode, string type, int sm = 20, int ptx = 20> : Qualifier<opcode, sm, ptx> {
  string TypeName = type;
  Type   Of       = !if(!eq(!substr(type, 2), "64"), i64, i32);
}

defvar Reductions =
    !foreach(type, [".u32", ".s32", ".u64"], Reduction<".b.add", type>)
  # !foreach(opcode, [".b.and", ".b.or", ".p.add", ".p.and", ".p.or"], Reduction<opcode, ".b32">)
  # !listflatten(!foreach(op, [".min", ".max"], [
      Reduction<".b" # op, ".u32">, Reduction<".b" # op, ".u64", sm = 50, ptx = 81>,
      Reduction<".b" # op, ".s32">, Reduction<".b" # op, ".s64", sm = 50, ptx = 81>,
      Reduction<".p" # op, ".b32">, Reduction<".p" # op, ".b64", sm = 50, ptx = 81>]));

foreach r = Reductions in
  foreach g = [Image1D, Image2D, Image3D] in
    foreach bounds = Bounds in
      def : SurfaceAccess<"sured" # r.PTX # g.PTX # r.TypeName # bounds, "", g,
                          (outs), (ins Reg<r.Of>:$value), " [$surface, $at], $value">, RequiresAll<[r]>;
