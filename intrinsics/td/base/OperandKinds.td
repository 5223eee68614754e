// How operands match and print. Variety lives here, so that an instruction needs one record.

// Never an immediate: a constant is first moved to a register.
class Reg<Type type> : OperandKind { Type Of = type; }

// The same as `type`, where ptxas takes only some constants. Generated tests pass `example`, and elsewhere 1.
class Typical<Type type, int example> : OperandKind {
  Type Of      = type;
  int  Example = example;
}

// The same, where the valid constants are the multiples of `step` from `min` to `max`. Any other is an error,
// unless it is behind a branch, and so may never run.
class Checked<Type type, int min, int max, int step = 1> : Typical<type, !if(!lt(min, step), step, min)> {
  int Min  = min;
  int Max  = max;
  int Step = step;
}

// A constant from `min` to `max`. For an intrinsic, it is also a multiple of `step`.
class Imm<Type type, int min = -2147483648, int max = 4294967295, int step = 1> : OperandKind {
  Type Of   = type;
  int  Min  = min;
  int  Max  = max;
  int  Step = step;
}

// Neighbouring arguments or results, printed as `{a, b}`. The last is repeated to fill a length of `padded`.
// `${name.0}` prints the first alone.
class Tuple<list<Type> types, int padded = 0> : OperandKind {
  list<Type> Types  = types;
  int        Padded = padded;
}

class Repeated<Type type, int count> : Tuple<!listsplat(type, count)>;

// A pointer that goes between square brackets, as a register or a variable, plus a constant offset.
class Address<list<StateSpace> spaces> : Pointer<spaces>;

// A pointer that is printed as the name of its variable where that is known, and else as a register.
// An intrinsic that has one yields that variable's handle.
class Named<list<StateSpace> spaces> : Pointer<spaces>;

// A "texture", "sampler" or "surface": the name of a variable or kernel parameter, or a 64-bit register.
// `mode` is the texturing mode that the instruction needs: "unified", "independent" or "any".
// Under unified texturing, a texture is its own sampler.
class Handle<string opaque, string mode = "any"> : OperandKind {
  string Opaque = opaque;
  string Mode   = mode;
}

def choices;

// A constant argument that picks text. Each of `(choices ...)` is a string, a Qualifier, or `?` for an invalid value.
// `${name?text}` prints the text, and the operands in it, only if the argument is not zero.
class Modifier<Type type, dag texts> : OperandKind {
  Type Of      = type;
  dag  Choices = texts;
}

// An argument that is not printed.
class Ignored<Type type> : OperandKind { Type Of = type; }

// In `outs`: a scratch register, for text with several instructions.
class Temp<Type type> : OperandKind { Type Of = type; }
