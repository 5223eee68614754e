//! What each pointer may be derived from, and what is done with the pointers of each source.

use ptxc_intrinsics::space;
use ptxc_ir::{Context, EntityRef, Flags, Function, Op, Value};

/// A set of sources, with a bit for each. The low bits are the same for all; a caller gives meaning to the others.
pub type Sources = u64;

/// Any source that the caller has no bit for.
pub const UNKNOWN: Sources = 1;
/// The null pointer.
pub const NULL: Sources = 2;
/// Not a source: an offset on the way was not `inbounds`, so the pointer may have left its object.
pub const STRAY: Sources = 4;

/// The caller's bit number `index`. All from the last one on share it.
pub const fn source(index: u32) -> Sources {
    const FIRST: Sources = STRAY << 1;
    const LAST_INDEX: u32 = FIRST.leading_zeros();
    FIRST << if index < LAST_INDEX { index } else { LAST_INDEX }
}

/// The pointers that `inst` is derived from. There are none if it makes a pointer afresh.
pub fn parents(function: &Function, inst: Value) -> &[Value] {
    let operands = function.operands(inst);
    match function.op(inst) {
        // An offset from null is a way to spell `inttoptr`.
        Op::PtrAdd if function.op(operands[0]) != Op::Const => &operands[..1],
        // Only an address that is rounded down a little is sure to stay in its space.
        Op::Ptrmask if function.as_signed(operands[1]).is_some_and(|mask| mask >> 12 == -1) => &operands[..1],
        Op::Phi | Op::Freeze | Op::Addrspacecast => operands,
        Op::Select => &operands[1..],
        Op::Inttoptr => match function.matches(operands[0], Op::Ptrtoint) {
            Some([pointer]) if function.ty(pointer) == function.ty(inst) => function.operands(operands[0]),
            _ => &[],
        },
        _ => &[],
    }
}

/// The sources of every scalar pointer in a function.
pub struct Provenance {
    sources: Vec<Sources>,
}

/// The sources whose pointers are put to each kind of use.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Read or compared in a way that takes a generic address.
    pub inspected: Sources,
    pub written: Sources,
    /// Stored, passed on or turned into an integer, after which anything may happen.
    pub escaped: Sources,
    /// Cast to a space other than that of parameters.
    pub recast: Sources,
}

impl Provenance {
    /// `root` gives the sources of the pointers that the caller knows, and `None` for the others.
    pub fn trace(function: &Function, root: impl Fn(Value) -> Option<Sources>) -> Provenance {
        let mut provenance = Provenance { sources: vec![0; function.value_count()] };
        let is_live_leaf = |op: Op| op.is_leaf() && op != Op::Replaced;
        for (leaf, node) in function.nodes().filter(|(_, node)| is_live_leaf(node.op) && node.ty.is_pointer()) {
            provenance.sources[leaf.index()] = root(leaf).unwrap_or(match node.op {
                Op::Undef => 0,
                _ if function.as_constant(leaf) == Some(0) => NULL,
                _ => UNKNOWN,
            });
        }
        let mut derived = Vec::new();
        function.all_instructions().filter(|&inst| function.ty(inst).is_pointer()).for_each(|inst| {
            provenance.sources[inst.index()] = match root(inst) {
                Some(sources) => sources,
                None if parents(function, inst).is_empty() => UNKNOWN,
                None => {
                    derived.push(inst);
                    provenance.inherited(function, inst)
                }
            };
        });
        // A back edge seldom brings a new source.
        let is_stale =
            |&inst: &Value| function.op(inst) == Op::Phi && provenance.inherited(function, inst) != provenance.of(inst);
        if derived.iter().any(is_stale) {
            provenance.spread(function, &derived);
        }
        provenance
    }

    fn inherited(&self, function: &Function, inst: Value) -> Sources {
        let node = &function[inst];
        let strays = matches!(node.op, Op::PtrAdd | Op::Ptrmask) && !node.flags.contains(Flags::INBOUNDS);
        parents(function, inst).iter().fold(if strays { STRAY } else { 0 }, |all, &parent| all | self.of(parent))
    }

    /// Carries sources from parents to children until none is missing.
    fn spread(&mut self, function: &Function, derived: &[Value]) {
        let mut edges: Vec<(Value, Value)> =
            derived.iter().flat_map(|&child| parents(function, child).iter().map(move |&from| (from, child))).collect();
        edges.sort_unstable();
        let mut work: Vec<Value> = edges.iter().map(|&(from, _)| from).collect();
        work.dedup();
        while let Some(parent) = work.pop() {
            let first = edges.partition_point(|&(from, _)| from < parent);
            for &(_, child) in edges[first..].iter().take_while(|&&(from, _)| from == parent) {
                if self.of(parent) & !self.of(child) != 0 {
                    self.sources[child.index()] |= self.of(parent);
                    work.push(child);
                }
            }
        }
    }

    /// There are none for what is undefined, is no pointer, or was made after the trace.
    #[inline]
    pub fn of(&self, value: Value) -> Sources {
        self.sources.get(value.index()).copied().unwrap_or(0)
    }

    /// Classifies every use but the plain reads of a pointer with one source.
    pub fn usage(&self, function: &Function, context: &Context) -> Usage {
        let mut usage = Usage::default();
        for inst in function.all_instructions() {
            let node = &function[inst];
            for (index, &operand) in function.operands(inst).iter().enumerate() {
                let sources = self.of(operand) & !STRAY;
                if sources & !(UNKNOWN | NULL) == 0 {
                    continue;
                }
                if node.ty.is_pointer() && !parents(function, inst).is_empty() {
                    if node.op == Op::Addrspacecast && node.ty.space() != Some(space::PARAM) {
                        usage.recast |= sources;
                    }
                } else if reads_through(function, context, inst, index) {
                    if !sources.is_power_of_two() || (node.op.has_access() && !node.is_plain_access()) {
                        usage.inspected |= sources;
                    }
                } else if node.op.is_int_compare() {
                    usage.inspected |= sources;
                } else if node.op.address_operands().contains(&index) {
                    usage.written |= sources;
                } else {
                    usage.escaped |= sources;
                }
            }
        }
        usage
    }
}

/// Whether all that `inst` does with its operand at `index` is to read what that points to.
pub fn reads_through(function: &Function, context: &Context, inst: Value, index: usize) -> bool {
    match function.op(inst) {
        Op::Load | Op::MaskedLoad => index == 0,
        Op::Memcpy | Op::Memmove => index == 1,
        Op::Call if index > 0 => {
            let signature = context.signature(function[inst].signature());
            signature.parameters[index - 1].by_value.is_some()
        }
        _ => false,
    }
}
