// The records that make instructions. Each may also derive from Requires and RequiresAll.

def outs;
def ins;

// In `text`, `$name` is an operand and a semicolon separates instructions.
class Instruction<dag results, dag operands, string text> {
  dag    Outs = results;
  dag    Ins  = operands;
  string Text = text;
}

// An intrinsic, and the PTX that a call of it becomes. `operands` are its arguments in order, and several results
// come as a struct. Records with one name and different types are overloads; a call's type suffixes are ignored.
class Intrinsic<string name, dag results, dag operands, string text> : Instruction<results, operands, text> {
  string Name = name;
}

// An intrinsic that means the same as some plain IR, which replaces it before any optimisation.
class Synonym<string name, dag results, dag operands, dag meaning> {
  string Name    = name;
  dag    Outs    = results;
  dag    Ins     = operands;
  dag    Meaning = meaning;
}

// An intrinsic that exists, but that no PTX can express. A call of it is an error that gives the reason.
class Refused<string name, string reason> {
  string Name   = name;
  string Reason = reason;
}

// An intrinsic may do anything, unless it derives from one of these.
class Pure;        // Its result depends on its arguments alone, within one thread.
class Reads;       // It reads memory or other changing state, and may go if its result is unused.
class Convergent;  // It stays in its place, but touches no memory that the program can see.

// Only the low `width` bits of the result are ever set.
class ResultBits<int width> { int UsedBits = width; }

// The PTX that a tree of IR operations becomes. Of the patterns that match, the one with the highest priority wins,
// then the larger tree, then the one with more tests, then the one that needs more of the target.
class Inst<dag results, dag operands, string text, dag tree> : Instruction<results, operands, text> {
  dag Tree     = tree;
  int Priority = 0;
}

// Text that any instruction can ask for as `$name`. The Rust method of that name looks at the IR instruction and
// picks one of the choices; where there are none, its number is printed.
class Property<dag texts = (choices)> : Helper { dag Choices = texts; }

// A word that the hand-written parts of the printer need, as `spelling::NAME`.
class Spelling<string text> { string Text = text; }
