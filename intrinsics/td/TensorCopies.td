// The tensor memory accelerator: bulk copies of a box of a tensor, which a tensor map describes.

// How the box is laid out in shared memory. A load in an im2col mode takes `offsets` more operands.
class Box<string mode, int rank, int coordinates = rank, int offsets = 0, int ptx = 80, list<Gpu> gpus = []>
    : Qualifier<mode, 90, ptx, gpus> {
  string Rank     = "." # rank # "d";
  dag    Tensor   = (ins Pointer<[Generic]>:$map, Repeated<i32, coordinates>:$at);
  dag    Offsets  = !if(!gt(offsets, 0), (ins Repeated<i16, offsets>:$offsets), (ins));
  string Trailing = !if(!gt(offsets, 0), ", $offsets", "");
}

defvar Tiles = !foreach(rank, [1, 2, 3, 4, 5], Box<".tile", rank>);

defvar LoadedBoxes = Tiles
  # !foreach(rank, [3, 4, 5], Box<".im2col",         rank, offsets = !sub(rank, 2)>)
  # !foreach(rank, [3, 4, 5], Box<".im2col::w",      rank, offsets = 2, ptx = 86, gpus = TensorCores5>)
  # !foreach(rank, [3, 4, 5], Box<".im2col::w::128", rank, offsets = 2, ptx = 86, gpus = TensorCores5>)
  # [Box<".tile::gather4", 2, coordinates = 5, ptx = 86, gpus = TensorCores5>];

defvar StoredBoxes = Tiles # !foreach(rank, [3, 4, 5], Box<".im2col", rank>);

// Whether the barrier may be in the other block of a pair.
defvar BlockGroup = Modifier<i32, (choices "", Qualifier<".cta_group::1", ptx = 86, gpus = TensorCores5>,
                                               Qualifier<".cta_group::2", ptx = 86, gpus = TensorCores5>)>;

class TensorLoad<string name, Box box, string space, Address to, dag options, string modifiers, string tail,
                 Requires needs = box>
    : NVVM<"cp.async.bulk.tensor" # name # box.IR # box.Rank, (outs),
           !con((ins to:$to, Address<[Shared]>:$barrier), box.Tensor, box.Offsets, options),
           "cp.async.bulk.tensor" # box.Rank # space # ".global" # box.PTX # ".mbarrier::complete_tx::bytes"
             # modifiers # " [$to], [$map, $at], [$barrier]" # box.Trailing # tail # "${hint?, $policy}">,
      RequiresAll<[needs]>;

foreach box = LoadedBoxes in {
  def : TensorLoad<".g2s", box, ".shared::cluster", InCluster, !con(Multicast, (ins BlockGroup:$group)),
                   "$multicast$hint$group", "${multicast?, $blocks}">;
  // Before LLVM 21 there was no group.
  def : TensorLoad<".g2s", box, ".shared::cluster", InCluster, Multicast, "$multicast$hint", "${multicast?, $blocks}">;

  // Into the block's own memory, every GPU from sm_100 on has two of the newer modes.
  defvar isCommon = !or(!eq(box.PTX, ".im2col::w"), !eq(box.PTX, ".tile::gather4"));
  def : TensorLoad<".g2s.cta", box, ".shared::cta", Address<[Shared]>, CacheHinted, "$hint", "",
                   needs = !if(isCommon, Requires<sm = 100>, box)>, Requires<ptx = 86>;

  def : NVVM<"cp.async.bulk.tensor.prefetch" # box.IR # box.Rank, (outs), !con(box.Tensor, box.Offsets, CacheHinted),
             "cp.async.bulk.prefetch.tensor" # box.Rank # ".L2.global" # box.PTX # "$hint [$map, $at]" # box.Trailing
               # "${hint?, $policy}">, RequiresAll<[box]>;
}

class TensorStore<string name, string opcode, string operation, Box box>
    : NVVM<"cp.async.bulk.tensor" # name # operation # box.IR # box.Rank, (outs),
           !con((ins Address<[Shared]>:$from), box.Tensor, CacheHinted),
           opcode # box.Rank # ".global.shared::cta" # operation # !subst("im2col", "im2col_no_offs", box.PTX)
             # ".bulk_group$hint [$map, $at], [$from]${hint?, $policy}">, RequiresAll<[box]>;

foreach box = StoredBoxes # [Box<".tile::scatter4", 2, coordinates = 5, ptx = 86, gpus = TensorCores5>] in
  def : TensorStore<".s2g", "cp.async.bulk.tensor", "", box>;

foreach box = StoredBoxes in
  foreach operation = [".add", ".min", ".max", ".inc", ".dec", ".and", ".or", ".xor"] in
    def : TensorStore<".reduce", "cp.reduce.async.bulk.tensor", operation, box>;

//===--- Changing one field of a tensor map. Some fields have a value for each dimension.

multiclass Replace<string member, dag value, string width = ".b32", int ptx = 83> {
  foreach space = [Global, Shared] in
    def : NVVM<"tensormap.replace." # !subst("_", ".", member), (outs), !con((ins Address<[space]>:$map), value),
               "tensormap.replace.tile." # member # !if(!eq(space, Shared), ".shared::cta", ".global")
                 # ".b1024" # width # " [$map], "
                 # !if(!eq(!size(value), 2), "$dimension, $value", "$value")>,
          Requires<ptx = ptx, gpus = !if(!eq(ptx, 83), [sm_90a], []<Gpu>) # Blackwell>;
}

defm : Replace<"global_address",    (ins i64:$value), ".b64">;
defm : Replace<"rank",              (ins i32:$value)>;
defm : Replace<"global_stride",     (ins Imm<i32, 0, 4>:$dimension, i64:$value), ".b64">;
defm : Replace<"global_dim",        (ins Imm<i32, 0, 4>:$dimension, i32:$value)>;
defm : Replace<"box_dim",           (ins Imm<i32, 0, 4>:$dimension, i32:$value)>;
defm : Replace<"element_stride",    (ins Imm<i32, 0, 4>:$dimension, i32:$value)>;
defm : Replace<"interleave_layout", (ins Imm<i32, 0, 2>:$value)>;
defm : Replace<"fill_mode",         (ins Imm<i32, 0, 1>:$value)>;
defm : Replace<"swizzle_atomicity", (ins Imm<i32, 0, 3>:$value), ptx = 86>;

// The last values of these came with later GPUs.
defvar Swizzles     = (choices "0", "1", "2", "3", Qualifier<"4", ptx = 88, gpus = [sm_103a]>);
defvar ElementTypes = !foreach(n, !range(16), !if(!lt(n, 13), Qualifier<"" # n>, Qualifier<"" # n, 100, 87>));

defm : Replace<"swizzle_mode", (ins Modifier<i32, Swizzles>:$value)>;
defm : Replace<"elemtype",     (ins Modifier<i32, !dag(choices, ElementTypes, ?)>:$value)>;
