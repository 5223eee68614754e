class Register<int number, string prefix = "r"> { string Name = prefix # number; }

def a : Register;
def b : Register<"one">;
def c : Register<1, "p", 3>;
def d : Register<1, number = 2>;
def e { int i = "text"; list<int> l = [1, "two"]; int s = !size(1); string t = !add(1, 2); int u = !sub(1); }
def f { bits<2> b; let b{2} = 1; let b{0, 0} = 0; }
def g { bits<2> b = 4; int unset; int copy = unset; list<int> l = [1]; int beyond = l[1]; }
foreach i = "text" in def;
class Register { int Again; }
