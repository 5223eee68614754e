def a : B<1;
def b { int x = 1 }
clas C;
def c {};
foreach i = [1] { def x; }
def d { list<int> x = [1, 2; }
def e { int if = 1; }
def f { string s = "\q"; }
def g { int i = 99999999999999999999; }
def h {
