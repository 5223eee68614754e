// The types of operands, and the registers that hold them.

// Anything that can stand before a `:$name` in `outs` or `ins`.
class OperandKind;

// PTX registers have a size and no type. `addressMove` takes the address of a variable.
class RegisterClass<string prefix, string type, string addressMove = ""> {
  string Prefix      = prefix;
  string Declaration = type;
  string Move        = "mov" # type;
  string AddressMove = addressMove;
}

// As an operand, a type is a register, or an immediate if it has them.
class Type<string scalar, int width, string name, string ptx = name> : OperandKind {
  string        Scalar        = scalar;
  int           Bits          = width;  // Of all lanes together.
  int           Lanes         = 1;
  string        Name          = name;  // As in the name of an intrinsic.
  string        PTX           = ptx;
  bit           HasImmediates = false;
  RegisterClass Register      = ?;
}

class Int<int width, RegisterClass register> : Type<"int", width, "i" # width, "b" # width> {
  let Register      = register;
  let HasImmediates = !and(!gt(width, 1), !le(width, 64));
}

class Float<string scalar, int width, string name, RegisterClass register> : Type<scalar, width, name> {
  let Register      = register;
  let HasImmediates = !ge(width, 32);
}

// One IR value in a register for each lane, printed as `{a, b}`.
class Vector<Type lane, int lanes>
    : Type<lane.Scalar, !mul(lane.Bits, lanes), "v" # lanes # lane.Name, "v" # lanes # "." # lane.PTX> {
  let Lanes = lanes;
  Type Lane = lane;
}

// A vector that shares one register.
class Packed<Type lane, int lanes, RegisterClass register> : Vector<lane, lanes> {
  let Register = register;
  let PTX      = lane.PTX # "x" # lanes;
}

// A pointer into one of `spaces`, in a register. It has either width, unless `width` is given.
// `${p:space}` prints the qualifier of its space, and `${p:bits}` its width.
class Pointer<list<StateSpace> spaces, int width = 0> : Type<"pointer", width, "p"> {
  list<StateSpace> Spaces = spaces;
}

def metadata : Type<"metadata", 0, "metadata">;

// Whatever type the call has. Only a synonym can use it.
def any : Type<"any", 0, "any">;
