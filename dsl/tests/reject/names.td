class Register<int number, string prefix = "r"> { int Number = number; }
multiclass Bank { def _0 : Register<0>; }
defvar width = 32;
defm bank : Bank;

def a : Registr<1>;
def b : Register<1, prefx = "p">;
def c : Register<widht>;
def d : Register<1> { let Numbr = 2; strng Name; list<int> l = !forech(x, [1], x); }
def e : Bank;
defm f : Register<1>;
def g { Register r = !cast<Register>("bank_1"); }

// These follow from the errors above, and are not reported.
def h { Register r = a; Register s = g; }
