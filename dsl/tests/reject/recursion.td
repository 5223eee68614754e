class Count<int n> { int Value = !cond(!eq(n, 0) : 0, true : Count<!sub(n, 1)>.Value); }
def three : Count<3>;
