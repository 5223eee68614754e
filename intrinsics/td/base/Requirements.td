// What an instruction asks of its target. PTX versions are written as ten times their number: 87 is 8.7.

class PtxVersion<int number> { int Number = number; }

// The record's name is that of the architecture, and gives its sm number.
class Gpu<int firstPtx> { int FirstPTX = firstPtx; }

// From `sm` up to `lastSm`, if that is given. A list of `gpus` narrows that to an architecture-specific feature.
class Requires<int sm = 20, int ptx = 20, list<Gpu> gpus = [], int lastSm = 0> {
  int       MinSM  = sm;
  int       MinPTX = ptx;
  list<Gpu> GPUs   = gpus;
  int       MaxSM  = lastSm;
}

// PTX has lost it in version `ptx`, for the GPUs from `sm` on.
class Dropped<int ptx, int sm = 20> {
  int DroppedPTX = ptx;
  int DroppedSM  = sm;
}

// A variant in a family needs whatever each of its parts needs.
class RequiresAll<list<Requires> parts> { list<Requires> Parts = parts; }

// An ability that hand-written code asks about, as `ptxc_intrinsics::feature::NAME`.
class Feature<int sm = 20, int ptx = 20> : Requires<sm, ptx>;

// A piece of an instruction's name, with its counterpart in an intrinsic's name.
class Qualifier<string text, int sm = 20, int ptx = 20, list<Gpu> gpus = []> : Requires<sm, ptx, gpus> {
  string PTX = text;
  string IR  = !subst("::", ".", text);
}

// `number` is LLVM's address space, and `text` what an access to it says.
class StateSpace<int number, string text, int sm = 20, int ptx = 20> : Qualifier<text, sm, ptx> {
  int Number = number;
}
