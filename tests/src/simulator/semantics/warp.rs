//! What the lanes of a warp compute together: shuffles, votes, matches and reductions.

use super::form::{self, Mode};
use super::special::WARP_SIZE;
use crate::simulator::opcode::Opcode;
use crate::simulator::types::{B32, PRED, Type, garbage};

/// The lanes that have met, and each one's sources.
pub struct Meeting {
    pub members: u32,
    pub sources: [[u64; 3]; WARP_SIZE],
}

impl Meeting {
    pub fn lanes(&self) -> impl Iterator<Item = usize> {
        (0..WARP_SIZE).filter(|lane| self.members >> lane & 1 != 0)
    }

    /// The members whose first source is `value`.
    fn holding(&self, value: u64) -> u32 {
        self.lanes().filter(|&lane| self.sources[lane][0] == value).map(|lane| 1 << lane).sum()
    }

    fn agrees_with(&self, lane: usize) -> bool {
        self.holding(self.sources[lane][0]) == self.members
    }

    /// Reads from the lane that `choose` makes of this lane, its operand and its segment mask.
    fn shuffle(&self, lane: usize, upwards: bool, choose: fn(i64, i64, i64) -> i64) -> (u64, bool) {
        let [_, operand, control] = self.sources[lane].map(|source| source as i64);
        let segment = control >> 8 & 31;
        let bound = lane as i64 & segment | control & 31 & !segment;
        let chosen = choose(lane as i64, operand & 31, segment);
        let in_range = if upwards { chosen >= bound } else { chosen <= bound };
        let from = if in_range { chosen as usize } else { lane };
        (if self.members >> from & 1 != 0 { self.sources[from][0] } else { garbage(from as u64) }, in_range)
    }

    fn reduce(&self, mode: &Mode, combine: form::Semantics) -> (u64, bool) {
        let values = self.lanes().map(|lane| self.sources[lane][0]);
        (values.reduce(|a, b| combine(mode, [a, b, 0, 0])).unwrap_or(0), false)
    }
}

/// Gives one lane its result and its predicate.
pub type Exchange = fn(&Mode, &Meeting, usize) -> (u64, bool);

/// The result type, the source types (without the member mask) and the meaning of an instruction on `ty`.
pub fn form(op: &mut Opcode, ty: Type) -> Option<(Type, Vec<Type>, Exchange)> {
    let operation = op
        .one_of(&["up", "down", "bfly", "idx", "all", "any", "uni", "ballot", "add", "min", "max", "and", "or", "xor"]);
    let run: Exchange = match (op.name, operation.unwrap_or("")) {
        ("shfl", "up") => |_, all, lane| all.shuffle(lane, true, |lane, by, _| lane - by),
        ("shfl", "down") => |_, all, lane| all.shuffle(lane, false, |lane, by, _| lane + by),
        ("shfl", "bfly") => |_, all, lane| all.shuffle(lane, false, |lane, by, _| lane ^ by),
        ("shfl", "idx") => |_, all, lane| all.shuffle(lane, false, |lane, index, mask| lane & mask | index & !mask),
        ("vote", "all") => |_, all, _| ((all.holding(0) == 0).into(), false),
        ("vote", "any") => |_, all, _| ((all.holding(1) != 0).into(), false),
        ("vote", "uni") => |_, all, lane| (all.agrees_with(lane).into(), false),
        ("vote", "ballot") => |_, all, _| (all.holding(1).into(), false),
        ("match", "any") => |_, all, lane| (all.holding(all.sources[lane][0]).into(), false),
        ("match", "all") => |_, all, lane| if all.agrees_with(lane) { (all.members.into(), true) } else { (0, false) },
        ("redux", _) if ty.is_float() => return None,
        ("redux", "add") => |mode, all, _| all.reduce(mode, form::ADD),
        ("redux", "min") => |mode, all, _| all.reduce(mode, form::MIN),
        ("redux", "max") => |mode, all, _| all.reduce(mode, form::MAX),
        ("redux", "and") => |mode, all, _| all.reduce(mode, form::AND),
        ("redux", "or") => |mode, all, _| all.reduce(mode, form::OR),
        ("redux", "xor") => |mode, all, _| all.reduce(mode, form::XOR),
        ("activemask", "") => |_, all, _| (all.members.into(), false),
        ("elect", "") => |_, all, lane| {
            let leader = all.members.trailing_zeros();
            (leader.into(), leader as usize == lane)
        },
        _ => return None,
    };
    Some(match op.name {
        "shfl" => (B32, vec![B32; 3], run),
        "vote" => (ty, vec![PRED], run),
        "match" | "redux" => (B32, vec![ty], run),
        _ => (B32, Vec::new(), run),
    })
}
