// What many families of intrinsics share.

// The absence of a qualifier.
def None : Qualifier<"">;

// A qualifier that LLVM spells in its own way.
class Renamed<string llvmText, string text, int sm = 20, int ptx = 20, list<Gpu> gpus = []>
    : Qualifier<text, sm, ptx, gpus> {
  let IR = llvmText;
}

// Each of `first` followed by each of `second`.
class Joined<Qualifier first, Qualifier second>
    : Renamed<first.IR # second.IR, first.PTX # second.PTX>, RequiresAll<[first, second]>;

class Product<list<Qualifier> first, list<Qualifier> second> {
  list<Qualifier> All = !listflatten(!foreach(a, first, !foreach(b, second, !cast<Qualifier>(Joined<a, b>))));
}

// An optional part of an instruction: what it adds to the intrinsic's name, to its operands and to the text.
class Clause<string name, dag operands, string text, int sm = 20, int ptx = 20> : Requires<sm, ptx> {
  string IR       = name;
  dag    Operands = operands;
  string Text     = text;
}

def Plain : Clause<"", (ins), "">;

// An intrinsic of LLVM's NVVM target, whose `name` follows "llvm.nvvm.".
class NVVM<string name, dag results, dag operands, string text>
    : Intrinsic<"llvm.nvvm." # name, results, operands, text>;

class NVVMSynonym<string name, dag results, dag operands, dag meaning>
    : Synonym<"llvm.nvvm." # name, results, operands, meaning>;

// An instruction without operands.
class Directive<string name, string text = name> : NVVM<name, (outs), (ins), text>;

// A constant that adds `text` if it is true.
class Switch<string text> : Modifier<i1, (choices "", text)>;
