// wmma: matrix products on fragments whose layout is opaque, so that they come with their own loads and stores.

// A fragment of halves has eight registers whatever its shape: threads hold copies.
class Factor<Element e, int size> : Fragment<e, !if(!eq(e, F16), 512, size)>;

// The element types that a shape has for A and B, and for C and D.
class WmmaShape<Shape shape, list<Element> factors, list<Element> sums> {
  Shape         Of      = shape;
  list<Element> Factors = factors;
  list<Element> Sums    = sums;
}

defvar WmmaShapes =
    !foreach(shape, [Shape<16, 16, 16>, Shape<32, 8, 16, ptx = 61>, Shape<8, 32, 16, ptx = 61>],
             WmmaShape<shape, [F16, BF16] # Bytes, [F16, F32, S32]>)
  # [WmmaShape<Shape<16, 16,   8, 80, 70>, [TF32],  [F32]>,
     WmmaShape<Shape< 8,  8,   4, 80, 70>, [F64],   [F64]>,
     WmmaShape<Shape< 8,  8,  32, 75, 63>, Nibbles, [S32]>,
     WmmaShape<Shape< 8,  8, 128, 75, 63>, [B1],    [S32]>];

//===--- Loads and stores. The stride is in elements, and is the matrix's own width if it is left out.

multiclass WmmaAccess<string access, Shape shape, string layout, Element e, Tuple fragment> {
  foreach stride = ["", ".stride"] in {
    defvar isLoad = !ne(access, ".store.d");

    def : NVVM<"wmma" # shape.IR # access # layout # stride # e.IR,
               !if(isLoad, (outs fragment:$m), (outs)),
               !con((ins Address<[Generic, Global, Shared]>:$p), !if(isLoad, (ins), (ins fragment:$m)),
                    !if(!empty(stride), (ins), (ins i32:$stride))),
               "wmma" # access # ".sync$aligned" # layout # shape.PTX # "${p:space}" # e.PTX
                 # !if(isLoad, " $m, [$p]", " [$p], $m") # !if(!empty(stride), "", ", $stride")>,
          RequiresAll<[shape, e]>;
  }
}

foreach s = WmmaShapes in
  foreach layout = Layouts in {
    // Under a byte, A is by rows and B by columns.
    foreach e = s.Factors in {
      if !or(!ge(e.Width, 8), !eq(layout, ".row")) then
        defm : WmmaAccess<".load.a", s.Of, layout, e, Factor<e, s.Of.SizeA>>;
      if !or(!ge(e.Width, 8), !eq(layout, ".col")) then
        defm : WmmaAccess<".load.b", s.Of, layout, e, Factor<e, s.Of.SizeB>>;
    }

    foreach e = s.Sums in
      foreach access = [".load.c", ".store.d"] in
        defm : WmmaAccess<access, s.Of, layout, e, Fragment<e, s.Of.SizeC>>;
  }

//===--- Products. LLVM names those of halves by the types of D and C, and the others by that of A and B.

class WmmaProduct<Shape shape, string layouts, Element e, Element c, Element d = c,
                  Qualifier operation = None, string rounding = "", Qualifier limit = None,
                  bit isHalf = !eq(e, F16)>
    : NVVM<"wmma" # shape.IR # ".mma" # operation.IR # layouts # rounding # !if(isHalf, d.IR # c.IR, e.IR) # limit.IR,
           (outs Fragment<d, shape.SizeC>:$d),
           (ins Factor<e, shape.SizeA>:$a, Factor<e, shape.SizeB>:$b, Fragment<c, shape.SizeC>:$c),
           "wmma.mma" # operation.PTX # ".sync$aligned" # layouts # shape.PTX # rounding
             # d.PTX # !if(isHalf, "", e.PTX # e.PTX) # c.PTX # limit.PTX # " $d, $a, $b, $c">,
      Convergent, RequiresAll<[shape, e, operation, limit]>;

foreach s = WmmaShapes in
  foreach e = s.Factors in
    foreach layouts = !if(!ge(e.Width, 8), AnyLayouts, [".row.col"]) in {
      if !eq(e, F16) then
        foreach d = [F16, F32] in
          foreach c = [F16, F32] in
            foreach limit = [None, FloatSaturation] in
              def : WmmaProduct<s.Of, layouts, e, c, d, limit = limit>;
      else if !or(!eq(e, BF16), !eq(e, TF32)) then
        def : WmmaProduct<s.Of, layouts, e, F32>;
      else if !eq(e, F64) then
        foreach rounding = [""] # Roundings in
          def : WmmaProduct<s.Of, layouts, e, F64, rounding = rounding>;
      else if !eq(e, B1) then
        foreach operation = BitProducts # [Renamed<"", ".xor.popc">] in  // LLVM 12 had only the last.
          def : WmmaProduct<s.Of, layouts, e, S32, operation = operation>;
      else
        foreach limit = [None, Qualifier<".satfinite">] in
          def : WmmaProduct<s.Of, layouts, e, S32, limit = limit>;
    }

//===--- wgmma: the products themselves are inline assembly, and these order them.

foreach step = ["fence", "commit_group"] in
  def : Directive<"wgmma." # step # ".sync.aligned">, Requires<ptx = 80, gpus = [sm_90a]>;

def : NVVM<"wgmma.wait_group.sync.aligned", (outs), (ins Imm<i64, 0>:$pending),
           "wgmma.wait_group.sync.aligned $pending">, Requires<ptx = 80, gpus = [sm_90a]>;
