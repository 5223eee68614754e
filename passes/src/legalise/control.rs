//! Branches and loops for expansions, over values of any type.

use ptxc_ir::{Block, Flags, Node, Op, Type};
use smallvec::{SmallVec, smallvec};

use super::code::{Code, Val};

impl<'l> Code<'l> {
    fn append_with_targets(&'l self, op: Op, ty: Type, operands: &[Val<'l>], targets: &[Block]) -> Val<'l> {
        let inst = self.append(Node::new(op, ty), operands);
        self.function().set_targets(inst.value, targets);
        inst
    }

    /// A phi for each register of `ty`, whose operands are still to be set.
    pub fn phi(&'l self, ty: Type, from: &[Block]) -> Val<'l> {
        match self.split(ty) {
            Some((part, count)) if self.affords(u64::from(count) * from.len() as u64) => {
                self.join(ty, (0..count).map(|_| self.phi(part, from)))
            }
            Some(_) => self.undef(ty),
            None => {
                let operands: SmallVec<[Val; 4]> = smallvec![self.undef(ty); from.len()];
                self.append_with_targets(Op::Phi, ty, &operands, from)
            }
        }
    }

    fn set_incoming(&self, phis: &[Val], edge: usize, values: &[Val]) {
        for (phi, value) in phis.iter().zip(values) {
            self.legaliser.parts.set_incoming(&mut self.function(), phi.value, edge, value.value);
        }
    }

    fn new_block(&self) -> Block {
        self.function().add_block()
    }

    /// Ends the current block with a jump, and returns it.
    fn jump(&'l self, to: Block) -> Block {
        self.append_with_targets(Op::Jump, Type::VOID, &[], &[to]);
        self.output.block()
    }

    /// Ends the current block with a branch, and returns it.
    fn branch(&'l self, condition: Val<'l>, if_true: Block, if_false: Block) -> Block {
        self.append_with_targets(Op::Branch, Type::VOID, &[condition], &[if_true, if_false]);
        self.output.block()
    }

    /// Enters `block`, where two ways meet with their values.
    fn merge<const N: usize>(&'l self, block: Block, ways: [(Block, [Val<'l>; N]); 2]) -> [Val<'l>; N] {
        self.output.enter(block);
        let phis = ways[0].1.map(|value| self.phi(value.ty, &ways.map(|(from, _)| from)));
        for (edge, (_, values)) in ways.iter().enumerate() {
            self.set_incoming(&phis, edge, values);
        }
        phis
    }

    /// Runs `body` in `block`, and goes on to `end`.
    fn arm<T>(&'l self, block: Block, end: Block, body: impl FnOnce() -> T) -> (Block, T) {
        self.output.enter(block);
        let results = body();
        (self.jump(end), results)
    }

    /// The results of `body`, which runs only if `condition` holds, or else `otherwise`.
    pub fn when<const N: usize>(
        &'l self,
        condition: Val<'l>,
        otherwise: [Val<'l>; N],
        body: impl FnOnce() -> [Val<'l>; N],
    ) -> [Val<'l>; N] {
        if let Some(holds) = condition.as_constant() {
            return if holds != 0 { body() } else { otherwise };
        }
        let (then, end) = (self.new_block(), self.new_block());
        let skipped = (self.branch(condition, then, end), otherwise);
        self.merge(end, [self.arm(then, end, body), skipped])
    }

    /// The results of `body`, of which only the copy for the actual value of `condition` runs.
    pub fn either<const N: usize>(&'l self, condition: Val<'l>, body: impl Fn(bool) -> [Val<'l>; N]) -> [Val<'l>; N] {
        if let Some(holds) = condition.as_constant() {
            return body(holds != 0);
        }
        let (then, otherwise, end) = (self.new_block(), self.new_block(), self.new_block());
        self.branch(condition, then, otherwise);
        self.merge(end, [self.arm(then, end, || body(true)), self.arm(otherwise, end, || body(false))])
    }

    /// A loop that runs at least once. `body` takes the state to the next, and says whether to go round again.
    pub fn repeat<const N: usize>(
        &'l self,
        start: [Val<'l>; N],
        body: impl FnOnce([Val<'l>; N]) -> ([Val<'l>; N], Val<'l>),
    ) -> [Val<'l>; N] {
        self.repeat_with(Flags::empty(), start, body)
    }

    /// [`Self::repeat`], with flags for the branch that closes the loop.
    pub fn repeat_with<const N: usize>(
        &'l self,
        flags: Flags,
        start: [Val<'l>; N],
        body: impl FnOnce([Val<'l>; N]) -> ([Val<'l>; N], Val<'l>),
    ) -> [Val<'l>; N] {
        let (head, end) = (self.new_block(), self.new_block());
        let before = self.jump(head);
        self.output.enter(head);
        let state = start.map(|value| self.phi(value.ty, &[before, head]));
        let (next, again) = body(state);
        self.set_incoming(&state, 0, &start);
        self.set_incoming(&state, 1, &next);
        let last = self.branch(again, head, end);
        self.output.enter(end);
        let mut function = self.function();
        let closing = function.terminator(last);
        function[closing].flags = flags;
        // Only now is it known which block ends the body.
        for index in 0..function.phis(head).len() {
            let phi = function.instructions(head)[index];
            function.targets_mut(phi)[1] = last;
        }
        next
    }
}
