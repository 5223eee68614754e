// tcgen05: the fifth generation of tensor cores, which keeps its matrices in a memory of their own.

def Tcgen05 : Requires<ptx = 86, gpus = TensorCores5>;

// Some forms are in no family's features, only in those of single architectures.
defvar ExactTensorCores5 = [sm_100a, sm_101a, sm_103a, sm_110a];

class Gen5<string name, dag operands, string text, dag results = (outs)>
    : NVVM<"tcgen05" # name, results, operands, "tcgen05" # text>, RequiresAll<[Tcgen05]>;

defvar InTensorMemory = Address<[Tensor]>;
defvar Columns        = Reg<i32>;

// One block works alone, or two as a pair.
defvar Groups = [Renamed<".cg1", ".cta_group::1">, Renamed<".cg2", ".cta_group::2">];

foreach group = Groups in {
  foreach space = [Generic, Shared] in
    def : Gen5<".alloc" # space.IR # group.IR, (ins Address<[space]>:$result, Columns:$columns),
               ".alloc" # group.PTX # ".sync.aligned" # !if(!eq(space, Shared), ".shared::cta", "")
                 # ".b32 [$result], $columns">;

  // Arrives at a barrier when the earlier operations are done, in one block or in several.
  foreach reach = [Plain, Clause<".mc", (ins Reg<i16>:$blocks), ", $blocks">] in {
    defvar commit = "tcgen05.commit" # group.PTX # ".mbarrier::arrive::one.shared::cluster"
                      # !if(!eq(reach, Plain), "", ".multicast::cluster") # ".b64 [$barrier]" # reach.Text;

    def : NVVM<"tcgen05.commit" # reach.IR # ".shared" # group.IR, (outs),
               !con((ins Address<[Shared]>:$barrier), reach.Operands),
               commit>, RequiresAll<[Tcgen05]>;
    // llc 22 leaves out the conversion.
    def : NVVM<"tcgen05.commit" # reach.IR # group.IR, (outs Temp<i64>:$barrier),
               !con((ins Pointer<[Generic]>:$p), reach.Operands),
               "cvta.to.shared::cluster.u64 $barrier, $p; " # commit>, RequiresAll<[Tcgen05]>;
  }

  def : Gen5<".dealloc" # group.IR, (ins Pointer<[Tensor]>:$p, Columns:$columns),
             ".dealloc" # group.PTX # ".sync.aligned.b32 $p, $columns">;
  def : Gen5<".relinq.alloc.permit" # group.IR, (ins), ".relinquish_alloc_permit" # group.PTX # ".sync.aligned">;
  def : Gen5<".shift.down" # group.IR, (ins InTensorMemory:$p), ".shift" # group.PTX # ".down [$p]">,
        Requires<gpus = ExactTensorCores5>;

  // From the shared memory that a descriptor names.
  foreach shape = [".128x256b", ".4x256b", ".128x128b", ".32x128b.warpx4",
                   ".64x128b.warpx2::02_13", ".64x128b.warpx2::01_23"] in
    foreach unpacking = [""] # Unpacking in
      def : Gen5<".cp" # !subst("::", "_", !subst(".warp", "_warp", shape))
                   # !subst(".b8x16", "", unpacking) # group.IR,
                 (ins InTensorMemory:$to, Reg<i64>:$from), ".cp" # group.PTX # shape # unpacking # " [$to], $from">;
}

foreach side = ["before", "after"] in
  def : Gen5<".fence." # side # ".thread.sync", (ins), ".fence::" # side # "_thread_sync">;

foreach access = ["ld", "st"] in
  def : Gen5<".wait." # access, (ins), ".wait::" # access # ".sync.aligned">;

//===--- To and from registers: lanes by bits, repeated up to 128 registers.

class Slab<string name, int registers> : Qualifier<name> { int Registers = registers; }

// The last has two halves, `$gap` apart.
defvar Slabs = [Slab<".16x64b", 1>, Slab<".16x128b", 2>, Slab<".16x256b", 4>, Slab<".32x32b", 1>, Slab<".16x32bx2", 1>];

foreach slab = Slabs in
  foreach repeats = !filter(n, [1, 2, 4, 8, 16, 32, 64, 128], !le(!mul(n, slab.Registers), 128)) in {
    defvar count   = !mul(repeats, slab.Registers);
    defvar values  = !if(!eq(count, 1), !cast<OperandKind>(Repeated<i32, 1>), Reg<Vector<i32, count>>);
    defvar form    = slab.PTX # ".x" # repeats;
    defvar hasGap  = !eq(slab.PTX, ".16x32bx2");
    defvar place   = !if(hasGap, (ins InTensorMemory:$p, Imm<i64>:$gap), (ins InTensorMemory:$p));
    defvar address = !if(hasGap, "[$p], $gap", "[$p]");

    def : Gen5<".ld" # form, !con(place, (ins Switch<".pack::16b">:$pack)),
               ".ld.sync.aligned" # form # "$pack.b32 $d, " # address, (outs values:$d)>;
    def : Gen5<".st" # form, !con(place, (ins values:$a, Switch<".unpack::16b">:$unpack)),
               ".st.sync.aligned" # form # "$unpack.b32 " # address # ", $a">;
  }

//===--- Products. `$how` describes shapes and types, and `$accumulate` tells whether D is added to or replaced.

defvar Kinds      = (choices ".kind::f16", ".kind::tf32", ".kind::f8f6f4",
                             Qualifier<".kind::i8", gpus = [sm_100a, sm_101a, sm_110a]>);
defvar AnyKind    = Modifier<i32, Kinds>;
defvar ScaledKind = Modifier<i32, (choices ".kind::f16", ".kind::tf32")>;
defvar AnyGroup   = Modifier<i32, (choices ?, ".cta_group::1", ".cta_group::2")>;

// What becomes of the copy of a matrix that the collector buffer holds.
defvar AnyUse     = Modifier<i32, (choices "::discard", "::lastuse", "::fill", "::use")>;
defvar FinalUse   = Modifier<i32, (choices "::discard", "::lastuse")>;

// A is behind a descriptor, or in tensor memory.
def AInShared : Clause<".shared", (ins Reg<i64>:$a),       "$a">;
def AInTensor : Clause<".tensor", (ins InTensorMemory:$a), "[$a]">;

def Sparsity : Clause<".sp",      (ins InTensorMemory:$metadata), ", [$metadata]">;
def ScaledD  : Clause<".scale_d", (ins Imm<i64, 0, 15>:$scale),   ", $scale">;

class Gen5Product<string prefix, Clause sparsity, Clause a, string name, dag operands, string modifiers, string tail>
    : Gen5<".mma" # prefix # sparsity.IR # a.IR # name,
           !con((ins InTensorMemory:$d), a.Operands, (ins Reg<i64>:$b, Reg<i32>:$how, i1:$accumulate),
                sparsity.Operands, operands),
           ".mma" # prefix # sparsity.IR # modifiers # " [$d], " # a.Text # ", $b" # sparsity.Text # ", $how" # tail>;

foreach sparsity = [Plain, Sparsity] in
  foreach a = [AInShared, AInTensor] in {
    // .ashift moves the rows of A down by one.
    foreach shift = !if(!eq(a, AInTensor), ["", ".ashift"], [""]) in
      foreach scale = [Plain, ScaledD] in {
        defvar kind = !if(!eq(scale, Plain), AnyKind, ScaledKind);
        defvar use  = !if(!empty(shift), AnyUse, FinalUse);
        defvar gpus = !if(!eq(scale, Plain), []<Gpu>, Family100);
        defvar rest = "$kind" # shift # ".collector::a$use";

        def : Gen5Product<"", sparsity, a, scale.IR # shift,
                          !con(scale.Operands, (ins kind:$kind, AnyGroup:$group, use:$use)),
                          "$group" # rest, ", $accumulate" # scale.Text>, Requires<gpus = gpus>;

        foreach group = Groups in {
          defvar lanes = Reg<Vector<i32, !if(!eq(group.IR, ".cg1"), 4, 8)>>;
          def : Gen5Product<"", sparsity, a, scale.IR # ".disable_output_lane" # group.IR # shift,
                            !con(scale.Operands, (ins lanes:$disabled, kind:$kind, use:$use)),
                            group.PTX # rest, ", $disabled, $accumulate" # scale.Text>, Requires<gpus = gpus>;
        }
      }

    // With a scale factor for each block of 16 or 32 elements.
    foreach form = [["mxf8f6f4", ""], ["mxf8f6f4", ".block32"], ["mxf4", ""], ["mxf4", ".block32"],
                    ["mxf4nvf4", ".block16"], ["mxf4nvf4", ".block32"]] in
      def : Gen5Product<"", sparsity, a, "." # form[0] # ".block_scale" # form[1],
                        (ins InTensorMemory:$scaleA, InTensorMemory:$scaleB, AnyGroup:$group, AnyUse:$use),
                        "$group.kind::" # form[0] # ".block_scale" # form[1] # ".collector::a$use",
                        ", [$scaleA], [$scaleB], $accumulate">,
            Requires<ptx = 88,
                     gpus = !if(!and(!eq(sparsity, Sparsity), !ne(form[0], "mxf8f6f4")), ExactTensorCores5, []<Gpu>)>;

    // With B held still, in one of four buffers.
    foreach mask = [Plain, Clause<".zero_col_mask", (ins Reg<i64>:$zeroes), ", $zeroes">] in
      def : Gen5Product<".ws", sparsity, a, mask.IR,
                        !con(mask.Operands, (ins AnyKind:$kind, Imm<i32, 0, 3>:$buffer, AnyUse:$use)),
                        ".cta_group::1$kind.collector::b$buffer$use", ", $accumulate" # mask.Text>;
  }
