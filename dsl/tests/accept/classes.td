// Inheritance, parameters, late binding and anonymous records.
class Later;
class Shape<int width, int height = width, string label = NAME> {
  int Width = width;
  int Height = height;
  int Area = !mul(Width, Height);
  string Label = label;
}
class Coloured { string Colour = "none"; }
class Later { Later Next = ?; }

def square : Shape<3>;
def named : Shape<height = 2, width = 5>, Coloured { let Colour = "red"; }
def late : Shape<2> { let Width = 10; defvar twice = !add(Area, Area); int Twice = twice; }
let Colour = "blue" in {
  def outer : Coloured;
  def inner : Coloured { let Colour = "green"; }
}
def loop : Later { let Next = loop; }
def : Shape<1>;

class Factorial<int n> { int Value = !if(!le(n, 1), 1, !mul(n, Factorial<!sub(n, 1)>.Value)); }
deftype Numbers = list<int>;
def calls { Numbers Values = [Factorial<3>.Value, Factorial<2>.Value, square.Area]; }

class A;
class B : A;
class C : A;
def diamond : B, C;
