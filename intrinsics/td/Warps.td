// Exchanges between the threads of a warp. `$members` is the mask of the lanes that take part.

// Before Volta a warp ran in lock step, and these needed no mask. PTX has dropped those forms for later GPUs.
class LockStep<int sm> : Requires<sm, 30>, Dropped<ptx = 64, sm = 70>;
class Masked           : Requires<30, 60>;

//===--- Shuffles. With the suffix `p`, they also tell whether the source lane was in range.

foreach mode = [".up", ".down", ".bfly", ".idx"] in
  foreach t = [i32, f32] in
    foreach inRange = ["", "p"] in {
      defvar name     = mode # "." # t.Name # inRange;
      defvar results  = !if(!empty(inRange), (outs t:$d), (outs t:$d, i1:$p));
      defvar operands = (ins Reg<t>:$value, i32:$lane, i32:$clamp);
      defvar text     = mode # ".b32 " # !if(!empty(inRange), "$d", "$d|$p") # ", $value, $lane, $clamp";

      def : NVVM<"shfl" # name, results, operands, "shfl" # text>, Convergent, LockStep<30>;
      def : NVVM<"shfl.sync" # name, results, !con((ins i32:$members), operands), "shfl.sync" # text # ", $members">,
            Convergent, Masked;
    }

//===--- Votes.

foreach mode = [".all", ".any", ".uni", ".ballot"] in {
  defvar t    = !if(!eq(mode, ".ballot"), i32, i1);
  defvar text = mode # "." # t.PTX # " $d, $vote";

  def : NVVM<"vote" # mode, (outs t:$d), (ins i1:$vote), "vote" # text>, Convergent, LockStep<20>;
  def : NVVM<"vote" # mode # ".sync", (outs t:$d), (ins i32:$members, i1:$vote),
             "vote.sync" # text # ", $members">, Convergent, Masked;
}

def : NVVM<"activemask", (outs i32:$d), (ins), "activemask.b32 $d">, Convergent, Requires<sm = 30, ptx = 62>;

def : NVVM<"elect.sync", (outs i32:$lane, i1:$chosen), (ins i32:$members), "elect.sync $lane|$chosen, $members">,
      Convergent, Requires<sm = 90, ptx = 80>;

//===--- Which lanes have the same value. libNVVM leaves out the `p`.

foreach t = [i32, i64] in {
  def : NVVM<"match.any.sync." # t.Name, (outs i32:$d), (ins i32:$members, t:$value),
             "match.any.sync." # t.PTX # " $d, $value, $members">, Convergent, Requires<sm = 70, ptx = 60>;

  foreach suffix = ["p", ""] in
    def : NVVM<"match.all.sync." # t.Name # suffix, (outs i32:$d, i1:$same), (ins i32:$members, t:$value),
               "match.all.sync." # t.PTX # " $d|$same, $value, $members">, Convergent, Requires<sm = 70, ptx = 60>;
}

//===--- Reductions.

class WarpReduction<Qualifier op, Type t>
    : NVVM<"redux.sync" # op.IR, (outs t:$d), (ins Reg<t>:$value, i32:$members),
           "redux.sync" # op.PTX # " $d, $value, $members">, Convergent;

foreach op = [Renamed<".add", ".add.s32">, Renamed<".min",  ".min.s32">, Renamed<".max",  ".max.s32">,
              Renamed<".xor", ".xor.b32">, Renamed<".umin", ".min.u32">, Renamed<".umax", ".max.u32">,
              Renamed<".and", ".and.b32">, Renamed<".or",   ".or.b32">] in
  def : WarpReduction<op, i32>, Requires<sm = 80, ptx = 70>;

foreach op = ["min", "max"] in
  foreach options = ["", ".abs", ".NaN", ".abs.NaN"] in
    def : WarpReduction<Renamed<".f" # op # options, "." # op # options # ".f32">, f32>,
          Requires<ptx = 86, gpus = Family100>;

//===--- libNVVM's own, which Numba calls. The mode is an argument.

def : NVVM<"shfl.sync.i32", (outs i32:$d, i1:$p),
           (ins i32:$members, Modifier<i32, (choices ".idx", ".up", ".down", ".bfly")>:$mode,
                Reg<i32>:$value, i32:$lane, i32:$clamp),
           "shfl.sync$mode.b32 $d|$p, $value, $lane, $clamp, $members">, Convergent, Masked;

// The last mode asks for the ballot alone. ptxas drops whichever vote is unused.
def : NVVM<"vote.sync", (outs i32:$ballot, i1:$d),
           (ins i32:$members, Modifier<i32, (choices ".all", ".any", ".uni", ".any")>:$mode, i1:$vote),
           "vote.sync.ballot.b32 $ballot, $vote, $members; vote.sync$mode.pred $d, $vote, $members">,
      Convergent, Masked;
