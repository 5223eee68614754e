// Operations and flags that the IR lacks.

include "Base.td"

def rotate : Binary<"i">;  // wrong
def uadd_overflow : Operation<"i i -> i1", "uadd.with.overflow">;  // wrong
def prefetch : Effect<"p -> void">, SynonymOnly;  // wrong
def careful : Flag;  // wrong
def arrowless : Operation<"a a">;  // wrong
