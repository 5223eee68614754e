// Multiclasses, loops, conditionals, sets and checks.
class Op<int bits_> { int Bits = bits_; string Base = NAME; assert !gt(bits_, 0), "no bits"; }
class Fast { bit IsFast = true; }

multiclass Widths<list<int> widths> {
  foreach width = widths in
    if !lt(width, 64) then
      def _ # width : Op<width>;
    else
      def wide_ # NAME : Op<width>;
}
multiclass Signs<list<int> widths = [8]> : Widths<[1]> {
  defm _s : Widths<widths>;
  let Bits = 7 in defm _u : Widths<[16]>;
}

defset list<Op> Ops = {
  defm add : Signs<[32, 64]>, Fast;
  foreach i = {1, 3...2} in {
    defvar scaled = !shl(i, 3);
    def : Op<scaled>;
  }
}
def summary { list<Op> All = Ops; list<Op> Signed = !instances<Op>("_s"); }

assert !eq(!size(Ops), 7), "a def is missing";
dump "there are " # !size(Ops) # " operations";
