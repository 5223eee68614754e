// wmma on halves under its other names: those of libNVVM, and those of LLVM 6.

defvar MatrixAddress = Address<[Generic, Global, Shared]>;

// A matrix in a product of halves. `count` is how many registers of it a thread holds.
class Matrix<string letter, Element e, int count> {
  string  Letter = letter;
  Element Of     = e;
  Tuple   Typed  = Repeated<e.Register, count>;
  Tuple   Words  = Repeated<!if(!eq(e, F16), i32, f32), count>;  // libNVVM has a pair of halves as an integer.
}

defvar Inputs       = [Matrix<".a", F16, 8>, Matrix<".b", F16, 8>];
defvar Accumulators = [Matrix<".c", F16, 4>, Matrix<".c", F32, 8>];

class OldLoad<string name, Shape shape, Matrix m, Tuple fragment, string layout, dag operands, string stride>
    : NVVM<name, (outs fragment:$m), !con((ins MatrixAddress:$p), operands),
           "wmma.load" # m.Letter # ".sync$aligned" # layout # shape.PTX # "${p:space}" # m.Of.PTX
             # " $m, [$p]" # stride>, RequiresAll<[shape, F16]>;

class OldStore<string name, Shape shape, Matrix m, string layout, dag operands, string stride>
    : NVVM<name, (outs), !con((ins MatrixAddress:$p), operands),
           "wmma.store.d.sync$aligned" # layout # shape.PTX # "${p:space}" # m.Of.PTX # " [$p], $m" # stride>,
      RequiresAll<[shape, F16]>;

class OldProduct<string name, Shape shape, Tuple result, dag operands, string layouts, string types,
                 Qualifier limit = None>
    : NVVM<name, (outs result:$d), operands, "wmma.mma.sync$aligned" # layouts # shape.PTX # types # " $d, $a, $b, $c">,
      Convergent, RequiresAll<[shape, F16, limit]>;

//===--- libNVVM, which takes the layouts and the saturation as arguments.

defvar StrideAndLayout = (ins i32:$stride, Modifier<i32, !dag(choices, Layouts, ?)>:$layout);

foreach shape = [Shape<16, 16, 16>, Shape<32, 8, 16, ptx = 61>, Shape<8, 32, 16, ptx = 61>] in {
  defvar name = "hmma" # shape.IR;

  foreach m = Inputs # Accumulators in
    def : OldLoad<name # ".ld" # m.Letter # !if(!eq(m.Letter, ".c"), m.Of.IR, ""), shape, m, m.Words,
                  "${layout}", StrideAndLayout, ", $stride">;

  foreach d = Accumulators in {
    def : OldStore<name # ".st.c" # d.Of.IR, shape, d, "${layout}",
                   !con(StrideAndLayout, (ins d.Words:$m)), ", $stride">;

    foreach c = Accumulators in
      def : OldProduct<name # ".mma" # d.Of.IR # c.Of.IR, shape, d.Words,
                       (ins Modifier<i32, !dag(choices, AnyLayouts, ?)>:$layouts,
                            Modifier<i32, (choices "", FloatSaturation)>:$limit,
                            Inputs[0].Words:$a, Inputs[1].Words:$b, c.Words:$c),
                       "${layouts}", d.Of.PTX # c.Of.PTX # "$limit">;
  }
}

//===--- LLVM 6, which had one shape. The pointer's type gives the space, whatever the name says.

def Square : Shape<16, 16, 16>;

foreach layout = Layouts in
  foreach space = ["", ".global", ".shared"] in
    foreach stride = [Plain, Clause<".stride", (ins i32:$stride), ", $stride">] in {
      defvar form = ".sync" # layout # ".m16n16k16" # space # stride.IR;

      foreach m = Inputs # Accumulators in
        def : OldLoad<"wmma.load" # m.Letter # form # m.Of.IR, Square, m, m.Typed, layout, stride.Operands,
                      stride.Text>;
      foreach m = Accumulators in
        def : OldStore<"wmma.store.d" # form # m.Of.IR, Square, m, layout, !con((ins m.Typed:$m), stride.Operands),
                       stride.Text>;
    }

foreach layouts = AnyLayouts in
  foreach d = Accumulators in
    foreach c = Accumulators in
      foreach limit = [None, FloatSaturation] in {
        defvar types = d.Of.PTX # c.Of.PTX # limit.PTX;
        def : OldProduct<"wmma.mma.sync" # layouts # ".m16n16k16" # types, Square, d.Typed,
                         (ins Inputs[0].Typed:$a, Inputs[1].Typed:$b, c.Typed:$c), layouts, types, limit>;
      }
