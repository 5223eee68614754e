// Names that cannot reach Rust.

include "Base.td"

def : Spelling<"op">;  // wrong
def 3d : Feature<>;  // wrong
def type : Helper;  // wrong
def IsSmall : Helper;  // wrong
def LongJump : Spelling<"op">;
def Long_Jump : Spelling<"op">;  // wrong
