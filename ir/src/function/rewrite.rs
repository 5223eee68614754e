//! Changes a function through a [`Builder`]: at one end of a block, or everywhere in one sweep.

use std::convert::Infallible;

use cranelift_entity::EntityRef;

use super::body::Function;
use super::builder::Builder;
use super::node::{Block, Value};
use crate::op::Op;

/// What becomes of an instruction in [`Function::rewrite`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewrite {
    /// It stays, after anything that was built.
    Keep,
    /// It leaves its block, and its users take this value.
    Replace(Value),
    /// It leaves its block, unless the visitor has placed it. Its users are the visitor's business.
    Remove,
}

impl Function {
    /// Puts what `build` makes at the start of the entry block.
    pub fn build_at_entry<T>(&mut self, build: impl FnOnce(&mut Builder) -> T) -> T {
        let old = self.instructions(Block::ENTRY).to_vec();
        let mut builder = Builder::new(self, Block::ENTRY);
        let result = build(&mut builder);
        old.into_iter().for_each(|inst| builder.place(inst));
        result
    }

    /// Puts what `build` makes just before the terminator of `block`.
    pub fn build_before_terminator<T>(&mut self, block: Block, build: impl FnOnce(&mut Builder) -> T) -> T {
        let mut body = self.instructions(block).to_vec();
        let terminator = body.pop().expect("a block ends in a terminator");
        let mut builder = Builder::new(self, block);
        body.into_iter().for_each(|inst| builder.place(inst));
        let result = build(&mut builder);
        builder.place(terminator);
        result
    }

    /// Shows `visit` each instruction in layout order, with a builder that appends just before it.
    ///
    /// The operands that `visit` sees are resolved, except those that reach a phi from a later block. It may split the
    /// block by branching to new blocks and entering them; the rest of the block then lands in the last one entered.
    pub fn rewrite(&mut self, mut visit: impl FnMut(&mut Builder, Value) -> Rewrite) {
        let Ok(()) = self.try_rewrite(|builder, inst| Ok::<_, Infallible>(visit(builder, inst)));
    }

    /// [`Self::rewrite`] with a visitor that can fail. After a failure the function is unusable.
    pub fn try_rewrite<E>(
        &mut self,
        mut visit: impl FnMut(&mut Builder, Value) -> Result<Rewrite, E>,
    ) -> Result<(), E> {
        let old_block_count = self.block_count();
        let mut tails = Vec::new();
        let mut old = Vec::new();
        let mut builder = Builder::new(self, Block::ENTRY);
        for position in 0..builder.layout.len() {
            let block = builder.layout[position];
            old.clear();
            old.extend_from_slice(builder.instructions(block));
            if position > 0 {
                builder.enter(block);
            }
            for &inst in &old {
                if builder.op(inst) == Op::Replaced {
                    continue;
                }
                builder.resolve_operands(inst);
                builder.origin = builder[inst].origin;
                match visit(&mut builder, inst)? {
                    Rewrite::Replace(new) if new != inst => builder.replace(inst, new),
                    Rewrite::Keep | Rewrite::Replace(_) => builder.place(inst),
                    Rewrite::Remove => {}
                }
            }
            if builder.block() != block {
                tails.push((block, builder.block()));
            }
        }
        drop(builder);
        self.update_phis(&tails);
        if self.block_count() > old_block_count {
            self.order_blocks();
        }
        Ok(())
    }

    /// Resolves the operands of the phis in the layout. What came from a block that was split now comes from its tail.
    fn update_phis(&mut self, tails: &[(Block, Block)]) {
        let mut tail_of: Vec<Block> =
            (0..if tails.is_empty() { 0 } else { self.block_count() }).map(Block::new).collect();
        for &(block, tail) in tails {
            tail_of[block.index()] = tail;
        }
        for position in 0..self.layout.len() {
            let block = self.layout[position];
            for index in 0..self.phis(block).len() {
                let phi = self.instructions(block)[index];
                self.resolve_operands(phi);
                if !tails.is_empty() {
                    self.targets_mut(phi).iter_mut().for_each(|from| *from = tail_of[from.index()]);
                }
            }
        }
    }
}
