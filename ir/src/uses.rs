//! Which values are used. There are no use lists, so a pass that needs to know asks here.

use cranelift_entity::EntityRef;

use crate::function::Function;

impl Function {
    /// How many operands refer to each value, by index.
    pub fn use_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.value_count()];
        self.all_instructions().flat_map(|inst| self.operands(inst)).for_each(|operand| counts[operand.index()] += 1);
        counts
    }

    /// Takes out the instructions that no effect depends on, cycles of phis included.
    pub fn remove_dead_code(&mut self) {
        const LIVE: u8 = 1;
        const PASSED: u8 = 2;
        let mut states = vec![0; self.value_count()];
        let mut work = Vec::new();
        // A backward sweep meets most uses before their definitions. Only back edges revive what it has passed.
        self.all_instructions().rev().for_each(|inst| {
            let is_live = states[inst.index()] == LIVE || self[inst].has_effects();
            states[inst.index()] = if is_live { LIVE } else { PASSED };
            let mut user = is_live.then_some(inst);
            while let Some(live) = user {
                for &operand in self.operands(live) {
                    if std::mem::replace(&mut states[operand.index()], LIVE) == PASSED {
                        work.push(operand);
                    }
                }
                user = work.pop();
            }
        });
        self.retain(|_, inst| states[inst.index()] == LIVE);
    }
}
