// Every bang operator, pasting, and slices.
class Node;
class Leaf : Node;
def add : Node;
def one : Leaf;

def numbers {
  list<int> Arithmetic = [!add(1, 2, 3), !sub(1, 3), !mul(2, 3, 4), !div(-7, 2), !logtwo(1025), 0xff];
  list<int> Bitwise = [!and(6, 3), !or(4, 1), !xor(7, 2), !not(5), !shl(1, 4), !sra(-8, 1), !srl(-1, 60)];
  list<bit> Order = [!eq(add, one), !ne("a", "b"), !lt(1, 2), !le("b", "a"), !gt(0b10, 1), !ge(1, 1)];
  list<int> Choice = [!if(0, 1, 2), !cond(false : 1, true : 2, true : 3), !initialized(?), !initialized(0)];
}

def strings {
  list<string> Joined = ["a" "b", "r" # 1 # suffix # add, !strconcat("x", "y", "z"), !interleave([1, 2], ", ")];
  list<string> Changed = [!subst("a", "o", "banana"), !substr("banana", 2, 3), !toupper("aB"), !tolower("aB")];
  list<int> Measured = [!size("four"), !empty(""), !find("banana", "an", 2), !find("banana", "x")];
  list<bit> Matched = [!match("sm_90a", "^sm_[0-9]+a?$"), !match("1", "\\d"), !match("{]\\", "{[]][\\]")];
  list<string> Shown = [!repr([1, 2]), !repr((add one:$x)), !cast<string>(one)];
}

defvar primes = [2, 3, 5, 7];
def lists {
  list<int> Joined = !listconcat([1], primes # [11], []);
  list<int> Sliced = primes[3...2, 0, [1, 1]];
  list<int> Ends = [!head(primes), !size(!tail(primes)), primes[1]];
  list<int> Ranges = !listflatten([!range(2), !range(5, 0, -2), !range(primes), !listsplat(9, 2)]);
  list<int> Kept = !listremove(!filter(p, primes, !gt(p, 2)), [5]);
  list<string> Mapped = !foreach(p, primes, "p" # p);
  int Product = !foldl(1, primes, product, p, !mul(product, p));
}

defvar sum = (add:$total one:$a, 2:$b);
def dags {
  list<dag> Made = [!dag(add, [1, 2], ["x", ?]), !con(sum, (? 3)), !foreach(n, (add add, (one add)), !subst(add, one, n))];
  list<dag> Set = [!setdagop(sum, one), !setdagopname(sum, "t"), !setdagarg(sum, "b", 4), !setdagname(sum, 0, "c")];
  list<Node> Nodes = [!getdagop<Node>(sum), !getdagarg<Leaf>(sum, "a")];
  list<string> Names = [!getdagopname(sum), !getdagname(sum, 1)];
}

def records {
  list<int> Tests = [!isa<Leaf>(one), !isa<Leaf>(add), !exists<Leaf>("one"), !exists<Leaf>("two")];
  Node Found = !cast<Node>("o" # "ne");
}

// The right operand is not evaluated when the left one decides.
class Guarded<list<int> items> { int First = !and(!size(items), !head(items)); }
def empty : Guarded<[]>;
