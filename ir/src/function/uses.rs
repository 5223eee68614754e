//! Which values are used. There are no use lists, so a pass that needs to know asks here.

use cranelift_entity::EntityRef;

use super::body::Function;
use super::node::Value;

impl Function {
    /// How many operands refer to each value, by index.
    pub fn use_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.value_count()];
        self.all_instructions().flat_map(|inst| self.operands(inst)).for_each(|operand| counts[operand.index()] += 1);
        counts
    }

    /// Takes out the instructions that no effect depends on, cycles of phis included.
    pub fn remove_dead_code(&mut self) {
        let mut states = vec![UNSEEN; self.value_count()];
        let mut revived = Vec::new();
        let mut dead_count = 0usize;
        // A backward sweep meets most uses before their definitions. Only back edges revive what it has passed.
        for &block in self.layout.iter().rev() {
            for &inst in self.instructions(block).iter().rev() {
                let state = &mut states[inst.index()];
                if *state != LIVE && !self[inst].has_effects() {
                    *state = PASSED;
                    dead_count += 1;
                    continue;
                }
                *state = LIVE;
                mark_operands(self, inst, &mut states, &mut revived);
            }
        }
        while let Some(inst) = revived.pop() {
            dead_count -= 1;
            mark_operands(self, inst, &mut states, &mut revived);
        }
        if dead_count > 0 {
            self.retain(|_, inst| states[inst.index()] == LIVE);
        }
    }
}

// The states of a value while dead code is sought. They are plain bytes, so that their table starts as zeroed memory.
const UNSEEN: u8 = 0;
const LIVE: u8 = 1;
/// The sweep has met it, and has found no use of it so far.
const PASSED: u8 = 2;

#[inline]
fn mark_operands(function: &Function, user: Value, states: &mut [u8], revived: &mut Vec<Value>) {
    for &operand in function.operands(user) {
        if std::mem::replace(&mut states[operand.index()], LIVE) == PASSED {
            revived.push(operand);
        }
    }
}
