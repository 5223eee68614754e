//! Which functions refer to the candidates for inlining.

use ptxc_ir::{EntityRef, Function, Module, Op, Symbol};

/// Functions are known here by their index in the module.
pub(super) struct CallGraph {
    /// By symbol.
    candidates: Vec<Option<u32>>,
    /// The candidates that each function refers to, with repeats.
    callees: Vec<Vec<u32>>,
    reference_counts: Vec<u32>,
}

impl CallGraph {
    /// `None` if there is no candidate.
    pub fn new(module: &Module, is_candidate: impl Fn(&Function) -> bool) -> Option<CallGraph> {
        let mut candidates = Vec::new();
        for (function, index) in module.functions.iter().zip(0..).filter(|(function, _)| is_candidate(function)) {
            candidates.resize(module.context.globals.len(), None);
            candidates[function.symbol.index()] = Some(index);
        }
        if candidates.is_empty() {
            return None;
        }
        let callees_of = |function: &Function| -> Vec<u32> {
            // A function whose address is an argument or is stored may come to be called directly.
            let users = function.all_instructions().filter(|&inst| matches!(function.op(inst), Op::Call | Op::Store));
            let symbols =
                users.flat_map(|inst| function.operands(inst)).filter_map(|&operand| function.as_symbol(operand));
            symbols.filter_map(|symbol| candidates[symbol.index()]).collect()
        };
        let callees: Vec<_> = module.functions.iter().map(callees_of).collect();
        let mut reference_counts = vec![0; callees.len()];
        callees.iter().flatten().for_each(|&callee| reference_counts[callee as usize] += 1);
        Some(CallGraph { candidates, callees, reference_counts })
    }

    pub fn candidate(&self, symbol: Symbol) -> Option<usize> {
        self.candidates[symbol.index()].map(|index| index as usize)
    }

    pub fn has_callees(&self, function: usize) -> bool {
        !self.callees[function].is_empty()
    }

    pub fn reference_count(&self, function: usize) -> u32 {
        self.reference_counts[function]
    }

    /// Every function, after those that it refers to, but for cycles.
    pub fn callees_first(&self) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.callees.len());
        let mut is_seen = vec![false; self.callees.len()];
        let mut path = Vec::new();
        for root in 0..self.callees.len() {
            let mut next = Some(root).filter(|&root| !is_seen[root]);
            loop {
                if let Some(function) = next {
                    is_seen[function] = true;
                    path.push((function, self.callees[function].iter().map(|&callee| callee as usize)));
                }
                let Some((function, callees)) = path.last_mut() else { break };
                next = callees.find(|&callee| !is_seen[callee]);
                if next.is_none() {
                    order.push(*function);
                    path.pop();
                }
            }
        }
        order
    }
}
