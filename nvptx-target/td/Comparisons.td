// Comparisons, and choices between two values.

class CompareInst<Type t, string name, Operation op>
    : Inst<(outs i1:$d), (ins t:$a, t:$b), "setp." # name # " $d, $a, $b", (op $a, $b)>;

foreach t = Ints in
  foreach o = [Spelt<icmp_eq,  "eq.b">, Spelt<icmp_ne,  "ne.b">,
               Spelt<icmp_slt, "lt.s">, Spelt<icmp_sle, "le.s">, Spelt<icmp_sgt, "gt.s">, Spelt<icmp_sge, "ge.s">,
               Spelt<icmp_ult, "lt.u">, Spelt<icmp_ule, "le.u">, Spelt<icmp_ugt, "gt.u">, Spelt<icmp_uge, "ge.u">] in
    def : CompareInst<t, o.PTX # t.Bits, o.Op>;

foreach f = [Single, Double, Half, BFloat] in
  foreach o = [Spelt<fcmp_oeq, "eq">,  Spelt<fcmp_ueq, "equ">, Spelt<fcmp_one, "ne">, Spelt<fcmp_une, "neu">,
               Spelt<fcmp_olt, "lt">,  Spelt<fcmp_ult, "ltu">, Spelt<fcmp_ole, "le">, Spelt<fcmp_ule, "leu">,
               Spelt<fcmp_ogt, "gt">,  Spelt<fcmp_ugt, "gtu">, Spelt<fcmp_oge, "ge">, Spelt<fcmp_uge, "geu">,
               Spelt<fcmp_ord, "num">, Spelt<fcmp_uno, "nan">] in
    def : CompareInst<f.Of, o.PTX # f.PTX, o.Op>, RequiresAll<[f]>;

def : BinaryInst<i1, "xor.pred", (icmp_ne $a, $b)>;
def : Inst<(outs i1:$d, Temp<i1>:$differ), (ins i1:$a, i1:$b), "xor.pred $differ, $a, $b; not.pred $d, $differ",
           (icmp_eq $a, $b)>;

//===--- Selects. There is none of predicates, which the legaliser turns into logic.

foreach t = Values in
  def : Inst<(outs t:$d), (ins i1:$c, t:$a, t:$b), "selp" # RegisterOf<t>.PTX # " $d, $a, $b, $c", (select $c, $a, $b)>;
