// An error names the record, the loop values and the instantiations that led to it.
class Share<int parts> { int Size = !div(64, parts); }
class Slot<int index> {
  assert !lt(index, 3), "slot " # index # " is out of range";
  int Size = Share<index>.Size;
}
multiclass Slots<int scale> {
  foreach i = [0, 1, 2] in
    def _ # i : Slot<!mul(i, scale)>;
}
foreach bank = ["wide"] in
  defm bank : Slots<2>;
def wide_1;
