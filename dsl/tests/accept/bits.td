// Bits, their ranges, and encodings that stay symbolic.
class Format<bits<4> opcode> {
  bits<2> reg;
  bits<8> Word;
  let Word{7...4} = opcode;
  let Word{3-2} = reg;
  let Word{0} = 1;
}
def open : Format<0b1010>;
def closed : Format<3> { let reg = 2; let Word{1} = Word{0}; }
let Word<1> = 0 in def outer : Format<-1>;

def values {
  bits<3> Joined = { 0b10, true };
  bits<2> Reversed = 6{1...2};
  int Number = Joined;
  bit Low = Joined{0};
  int Unknown;
  field int Waiting = !add(Unknown, 1);
  field int Alias = Unknown;
  dag Tree = (open:$root [1, 2]:$list, "a\"b\n", (closed $bare), [{code}]);
}
