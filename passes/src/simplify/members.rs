//! Rules for putting vectors and aggregates together and taking them apart.

use ptxc_ir::{Node, Op, Type, Value};

use super::state::Simplifier;

/// How many inserts and shuffles a member is traced through.
const MAX_STEPS: usize = 16;

impl Simplifier<'_> {
    pub(super) fn simplify_members(&mut self, inst: Value) -> Option<Value> {
        let node = self.ir[inst];
        let lane = |vector: Value, index: Value| {
            u32::try_from(self.ir.as_constant(index)?).ok().filter(|&lane| lane < self.ir.ty(vector).lanes())
        };
        match (node.op, self.ir.operands(inst)) {
            (Op::Extract, &[whole]) => self.find_member(whole, node.data, node.ty),
            (Op::ExtractElement, &[vector, index]) => {
                self.make(Node::new(Op::Extract, node.ty).with_data(lane(vector, index)?), &[vector])
            }
            (Op::InsertElement, &[vector, element, index]) => {
                self.make(Node::new(Op::Insert, node.ty).with_data(lane(vector, index)?), &[vector, element])
            }
            (Op::Build, members @ &[first, ..]) if node.ty.is_vector() => {
                let [whole] = self.ir.matches(first, Op::Extract).filter(|&[whole]| self.ir.ty(whole) == node.ty)?;
                let is_in_place = |(&member, index): (&Value, u32)| {
                    self.ir.matches(member, Op::Extract) == Some([whole]) && self.ir[member].data == index
                };
                members.iter().zip(0..).all(is_in_place).then_some(whole)
            }
            _ => None,
        }
    }

    /// The member of `start` at `index`, if it can be had without `start`.
    fn find_member(&mut self, start: Value, mut index: u32, ty: Type) -> Option<Value> {
        let mut whole = start;
        for _ in 0..MAX_STEPS {
            match (self.ir.op(whole), self.ir.operands(whole)) {
                (Op::Build, members) => return Some(members[index as usize]),
                (Op::Insert, &[_, part]) if self.ir[whole].data == index => return Some(part),
                (Op::Insert, &[rest, _]) => whole = rest,
                (Op::Shuffle, [a, b, lanes @ ..]) => {
                    let Some(lane) = self.ir.as_constant(lanes[index as usize]) else { return Some(self.ir.undef(ty)) };
                    let (lane, count) = (lane as u32, self.ir.ty(*a).lanes());
                    (whole, index) = if lane < count { (*a, lane) } else { (*b, lane - count) };
                }
                (Op::Undef, _) => return Some(self.ir.undef(ty)),
                (Op::Const, _) => {
                    let words = self.ir.as_words(whole)?.to_vec();
                    return Some(if let [word] = words[..] {
                        self.ir.constant(ty, word)
                    } else {
                        self.ir.wide_constant(ty, &words)
                    });
                }
                _ if whole == start => break,
                _ => return self.make(Node::new(Op::Extract, ty).with_data(index), &[whole]),
            }
        }
        None
    }
}
