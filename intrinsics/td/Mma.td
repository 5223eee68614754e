// mma: matrix products on fragments whose layout PTX documents.

// A sparse A has half of its elements, and metadata that says which. The threads that supply that take turns.
def Dense         : Qualifier<"">;
def Sparse        : Qualifier<".sp", sm = 80, ptx = 71>;
def OrderedSparse : Renamed<".sp.ordered.metadata", ".sp::ordered_metadata", sm = 80, ptx = 85>;

// LLVM's name has only as many types as tell the forms apart.
class MmaTypes<Element a, Element b, Element c, Element d = c, bit allNamed = false>
    : Renamed<!cond(allNamed: d.IR # a.IR # b.IR # c.IR, !eq(a, F16): d.IR # c.IR, !eq(a, b): a.IR, true: a.IR # b.IR),
              d.PTX # a.PTX # b.PTX # c.PTX>, RequiresAll<[a, b]> {
  Element A = a;
  Element B = b;
  Element C = c;
  Element D = d;
}

// With block scaling, rows of A and columns of B have factors, which a byte and a thread index pick from a register.
defvar ScaleOperands = (ins Reg<i32>:$scaleA, Repeated<i16, 2>:$pickA, Reg<i32>:$scaleB, Repeated<i16, 2>:$pickB);

class Mma<Qualifier density, Shape shape, MmaTypes types, Qualifier options = None, Qualifier operation = None,
          string layouts = ".row.col", string scale = "", int copies = 1,
          bit isSparse = !ne(density, Dense),
          Tuple a = Fragment<types.A, !div(!mul(shape.SizeA, copies), !if(isSparse, 2, 1))>,
          int turns = !div(!if(!ge(types.A.Width, 16), 8, 4), !size(a.Types))>
    : NVVM<"mma" # density.IR # operation.IR # !if(!empty(scale), "", ".block.scale") # shape.IR # layouts # options.IR
             # types.IR # scale,
           (outs Fragment<types.D, !mul(shape.SizeC, copies)>:$d),
           !con((ins a:$a, Fragment<types.B, !mul(shape.SizeB, copies)>:$b,
                     Fragment<types.C, !mul(shape.SizeC, copies)>:$c),
                !if(isSparse, (ins Reg<i32>:$metadata, Imm<i32, 0, !sub(turns, 1)>:$turn), (ins)),
                !if(!empty(scale), (ins), ScaleOperands)),
           "mma" # density.PTX # ".sync.aligned" # shape.PTX # layouts # options.PTX # types.PTX # operation.PTX # scale
             # " $d, $a, $b, $c" # !if(isSparse, ", $metadata, $turn", "")
             # !if(!empty(scale), "", ", $scaleA, $pickA, $scaleB, $pickB")>,
      Convergent, RequiresAll<[density, shape, types, options, operation]>;

// Ampere's shapes are all 16 by 8. Sparsity doubles their depth.
class Depth<int k, Qualifier density = Dense, int sm = 80, int ptx = 70>
    : Shape<16, 8, !mul(k, !if(!eq(density, Dense), 1, 2)), sm, ptx>;

//===--- Volta and Turing. On Volta each quarter of the warp has a product of its own.

foreach layouts = AnyLayouts in
  foreach types = [MmaTypes<F16, F16, F16>, MmaTypes<F16, F16, F16, F32>, MmaTypes<F16, F16, F32>] in
    def : Mma<Dense, Shape<8, 8, 4, 70, 64>, types, layouts = layouts, copies = 4>;

//===--- Floats of 16 bits and more.

foreach density = [Dense, Sparse, OrderedSparse] in {
  foreach c = [F16, F32] in
    foreach shape = [Depth<8, density, 75, 65>, Depth<16, density>] in
      def : Mma<density, shape, MmaTypes<F16, F16, c>>;

  foreach k = [8, 16] in {
    def : Mma<density, Depth<k, density>,          MmaTypes<BF16, BF16, F32>>;
    def : Mma<density, Depth<!div(k, 2), density>, MmaTypes<TF32, TF32, F32>>;
  }
}

foreach shape = [Shape<8, 8, 4>] # !foreach(k, [4, 8, 16], Depth<k, Dense, 90, 78>) in
  def : Mma<Dense, shape, MmaTypes<F64, F64, F64>>;

//===--- Integers. The smallest shape has 128 bits along k.

class IntegerShapes<int width, Qualifier density, int k = !div(128, width)> {
  list<Shape> All = !if(!eq(density, Dense), [Shape<8, 8, k, 75, 65>], []<Shape>)
                  # [Depth<k, density>, Depth<!mul(k, 2), density>];
}

foreach density = [Dense, Sparse, OrderedSparse] in
  foreach elements = [Bytes, Nibbles] in
    foreach a = elements in
      foreach b = elements in
        foreach shape = IntegerShapes<a.Width, density>.All in
          foreach limit = [None, Qualifier<".satfinite">] in
            def : Mma<density, shape, MmaTypes<a, b, S32>, limit>;

foreach shape = IntegerShapes<1, Dense>.All in
  foreach operation = BitProducts in
    def : Mma<Dense, shape, MmaTypes<B1, B1, S32>, operation = operation>, Requires<ptx = 70>;

//===--- Floats of eight bits.

foreach a = Float8s in
  foreach b = Float8s in {
    foreach density = [Dense, Sparse, OrderedSparse] in
      def : Mma<density, Depth<32, density>, MmaTypes<a, b, F32, allNamed = true>>;

    def : Mma<Dense, Depth<16, ptx = 87>, MmaTypes<a, b, F32, allNamed = true>>;
    foreach k = [16, 32] in
      def : Mma<Dense, Depth<k, ptx = 87>, MmaTypes<a, b, F16, allNamed = true>>;
  }

//===--- Floats of up to eight bits, each in a byte; and of four bits, packed.

defvar SmallFloats = Float8s # !foreach(name, ["e3m2", "e2m3", "e2m1"], Element<name, 8>);
defvar PackedFloat4 = Element<"e2m1", 4>;

// `factors` counts the scale factors to a row, where that is stated.
class Scaled<string kind, string factors = "", list<Gpu> gpus = Family120>
    : Renamed<"." # kind # !if(!empty(factors), "", ".scale." # factors # "x"),
              ".kind::" # kind # ".block_scale" # !if(!empty(factors), "", ".scale_vec::" # factors # "X"),
              ptx = 87, gpus = gpus>;

foreach density = [Dense, OrderedSparse] in {
  foreach a = SmallFloats in
    foreach b = SmallFloats in {
      foreach c = [F16, F32] in
        def : Mma<density, Depth<32, density>, MmaTypes<a, b, c, allNamed = true>,
                  Qualifier<".kind::f8f6f4", ptx = 87, gpus = Family120>>;

      foreach factors = ["", "1"] in
        def : Mma<density, Depth<32, density>, MmaTypes<a, b, F32, allNamed = true>,
                  Scaled<"mxf8f6f4", factors>, scale = ".ue8m0">;
    }

  defvar gpus = !if(!eq(density, Dense), Family120, [sm_120a, sm_121a]);
  foreach form = [["mxf4", "", ".ue8m0"], ["mxf4", "2", ".ue8m0"],
                  ["mxf4nvf4", "2", ".ue8m0"], ["mxf4nvf4", "4", ".ue4m3"]] in
    def : Mma<density, Depth<64, density>, MmaTypes<PackedFloat4, PackedFloat4, F32, allNamed = true>,
              Scaled<form[0], form[1], gpus>, scale = form[2]>;
}
