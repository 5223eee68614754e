//! Prints blocks in layout order, with their labels, phis and branches.
//!
//! A predecessor sets the register of a phi just before it branches, whichever way it then goes, so no edge is split.
//! That is safe while the phi's old value is dead there, which holds unless the phi's block dominates the predecessor.
//! So a phi whose old value may outlive a backward edge has a second register, which predecessors set and its own block
//! reads. No copy then overwrites the source of another, and they need no ordering. The phis of
//! [accumulators](super::accumulators) are checked there instead, and never have a second register.

use ptxc_ir::{Block, EntityRef, Op, Result, Value};

use super::edges::{Arrivals, Latches, arrivals};
use super::operands::Source;
use super::registers::Register;
use super::state::Body;
use crate::names::LOCAL_PREFIX;
use crate::select::tables::spelling;
use crate::select::{Selection, Slots, class_of};

impl Body<'_> {
    pub fn write_blocks(&mut self) -> Result<()> {
        let (function, arrivals) = (self.function, arrivals(self.function, &self.plan.positions));
        self.define_phis(&arrivals)?;
        let all_copies = std::mem::take(&mut self.plan.copies);
        let mut later_copies = &all_copies[..];
        let mut slots = Slots::new();
        for (&block, position) in function.layout.iter().zip(0..) {
            let copies;
            (copies, later_copies) =
                later_copies.split_at(later_copies.iter().take_while(|copy| copy.from == position).count());
            self.write_block_start(block, position, &arrivals);

            // A value that only this block prints can be computed straight into the register that the phi expects.
            for copy in copies {
                let home = self.plan.home(copy.value);
                if self.plan.is_local_to(home, position)
                    && !self.accumulators.includes(copy.phi)
                    && (self.is_doubled(copy.phi, &arrivals) || self.plan.may_overwrite(home, copy.phi, position))
                {
                    self.registers.assign(home, self.incoming_register(copy.phi, &arrivals));
                }
            }
            let (&terminator, instructions) =
                function.instructions(block).split_last().expect("a block has a terminator");
            for &inst in instructions {
                self.write_instruction(inst, position, &mut slots)?;
            }
            for copy in copies {
                self.write_move(self.incoming_register(copy.phi, &arrivals), copy.value);
            }
            if function.op(terminator) == Op::Switch {
                self.write_switch(terminator, position, &mut slots)?;
            } else {
                self.write_instruction(terminator, position, &mut slots)?;
            }
            self.registers.end_block();
        }
        Ok(())
    }

    fn position(&self, block: Block) -> u32 {
        self.plan.positions[block.index()]
    }

    fn define_phis(&mut self, arrivals: &[Arrivals]) -> Result<()> {
        for &block in &self.function.layout {
            for &phi in self.function.phis(block) {
                let ty = self.function.ty(phi);
                let class = class_of(ty).ok_or_else(|| self.error(phi, format!("no PTX register holds {ty}")))?;
                self.define(phi)?;
                self.join_accumulator(phi, 0);
                if self.is_doubled(phi, arrivals) {
                    self.registers.fresh(class);
                }
            }
        }
        Ok(())
    }

    /// Whether a phi needs a second register. It does not if it is last read before its loop's first backward branch,
    /// and no inner loop leads from there back to that read.
    fn is_doubled(&self, phi: Value, arrivals: &[Arrivals]) -> bool {
        let header = self.plan.position_of(phi);
        let latches = arrivals[header as usize].latches.filter(|_| !self.accumulators.includes(phi));
        latches.is_some_and(|Latches { first: latch, .. }| {
            let branch = self.function.terminator(self.function.layout[latch as usize]);
            arrivals[latch as usize].loop_start != header || !self.plan.is_dead_before(phi, branch)
        })
    }

    /// The register that the predecessors of a phi set.
    fn incoming_register(&self, phi: Value, arrivals: &[Arrivals]) -> Register {
        let own = self.result(phi, 0);
        if self.is_doubled(phi, arrivals) { own.next() } else { own }
    }

    fn write_block_start(&mut self, block: Block, position: u32, arrivals: &[Arrivals]) {
        let arrival = arrivals[position as usize];
        if arrival.by_label {
            self.write_label(block);
            self.out.push_str(":\n");
        }
        if arrival.no_unroll {
            self.out.push_str("\t.pragma \"nounroll\";\n");
        }
        for &phi in self.function.phis(block) {
            if self.is_doubled(phi, arrivals) {
                let own = self.result(phi, 0);
                self.write_copy(own, Source::Register(own.next()), self.function.ty(phi));
            }
        }
    }

    #[inline]
    fn write_instruction(&mut self, inst: Value, position: u32, slots: &mut Slots) -> Result<()> {
        let function = self.function;
        let (template, slots) = match self.plan.selection(inst) {
            Selection::Nothing => return Ok(()),
            Selection::Special => return self.write_special(inst, position),
            Selection::Rule(rule) => (rule.template(), slots.bind(function, inst, rule)),
            Selection::Intrinsic(template) => (template, function.operands(inst)),
        };
        self.write_location(inst);
        self.with_prelude(|body| body.write_template(inst, template, slots))
    }

    fn write_special(&mut self, inst: Value, position: u32) -> Result<()> {
        let node = &self.function[inst];
        match node.op {
            Op::Phi | Op::Alloca => return Ok(()),
            Op::Extract => {
                let tuple = self.plan.home(self.function.operand(inst, 0));
                self.registers.assign(inst, self.registers.member(tuple, node.data as usize));
                return Ok(());
            }
            Op::Jump | Op::Branch
                if self.function.targets(inst).iter().all(|&to| self.position(to) == position + 1) =>
            {
                return Ok(());
            }
            _ => self.write_location(inst),
        }
        self.with_prelude(|body| {
            match node.op {
                Op::Asm => body.write_asm(inst)?,
                Op::Jump | Op::Branch => body.write_branch(inst, position + 1),
                _ => body.write_call_part(inst),
            }
            Ok(())
        })
    }

    /// Prints a jump or a branch, falling through to the block at `next` where it can.
    fn write_branch(&mut self, inst: Value, next: u32) {
        let targets = self.function.targets(inst);
        let mut otherwise = targets[targets.len() - 1];
        if let &[mut taken, _] = targets {
            let is_inverted = self.position(taken) == next;
            if is_inverted {
                std::mem::swap(&mut taken, &mut otherwise);
            }
            self.out.push_str(if is_inverted { "\t@!" } else { "\t@" });
            self.write_register(self.function.operand(inst, 0));
            self.write_jump([" ", spelling::BRANCH], taken);
        }
        if self.position(otherwise) != next {
            self.write_jump(["\t", spelling::JUMP], otherwise);
        }
    }

    /// Prints the table of a switch's cases, and the jump through it.
    fn write_switch(&mut self, inst: Value, position: u32, slots: &mut Slots) -> Result<()> {
        self.out.extend(["\t{\n\t", spelling::JUMP_TABLE]);
        for (index, &target) in self.function.targets(inst)[1..].iter().enumerate() {
            self.out.push_str(if index == 0 { " " } else { ", " });
            self.write_label(target);
        }
        self.out.push_str(";\n");
        self.write_instruction(inst, position, slots)?;
        self.out.push_str("\t}\n");
        Ok(())
    }

    fn write_jump(&mut self, start: [&str; 2], to: Block) {
        self.out.extend(start);
        self.out.push(' ');
        self.write_label(to);
        self.out.push_str(";\n");
    }

    fn write_label(&mut self, block: Block) {
        self.out.extend([LOCAL_PREFIX, "BB"]);
        self.out.push_number(self.position(block));
    }
}
