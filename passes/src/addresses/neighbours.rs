//! Finds the accesses of a block that share a base, and that nothing keeps apart.

use ptxc_ir::{Context, Flags, Function, Op, Value};

use crate::analysis::alias::Place;

/// These two keep the work for each access constant.
const MAX_OPEN_GROUPS: usize = 16;
const MAX_MEMBERS: usize = 256;

/// A plain load or store.
#[derive(Clone, Copy)]
pub struct Member {
    pub inst: Value,
    pub offset: i64,
    pub bytes: u32,
    pub is_store: bool,
}

/// Accesses through one base, of which any load may move up to another, and any store down to another.
struct Group {
    place: Place,
    is_invariant: bool,
    has_stores: bool,
    members: Vec<Member>,
}

impl Group {
    /// Whether `next` must stay after one of the members' stores.
    fn holds_back(&self, next: &Member) -> bool {
        let overlaps = |earlier: &Member| {
            let distance = next.offset.wrapping_sub(earlier.offset) as i32;
            distance < earlier.bytes as i32 && distance > -(next.bytes as i32)
        };
        self.has_stores && self.members.iter().any(|earlier| earlier.is_store && overlaps(earlier))
    }
}

/// The groups of more than one access, each with its base.
pub fn find_groups(function: &Function, context: &Context) -> Vec<(Value, Vec<Member>)> {
    let mut finder = Finder { open: Vec::new(), closed: Vec::new(), spare: Vec::new() };
    function.all_instructions().for_each(|inst| {
        let node = &function[inst];
        if node.op.is_inert() || node.is_pure() {
            return;
        }
        let is_plain = matches!(node.op, Op::Load | Op::Store) && node.is_plain_access();
        match is_plain.then(|| Place::of(function, inst)).flatten() {
            Some(place @ Place { size: Some(bytes), .. }) => {
                let member = Member { inst, offset: place.offset, bytes: bytes as u32, is_store: node.op == Op::Store };
                finder.add(function, context, place, member);
            }
            // A terminator comes here too.
            _ => finder.close(|_| true),
        }
    });
    finder.closed
}

struct Finder {
    open: Vec<Group>,
    closed: Vec<(Value, Vec<Member>)>,
    /// The emptied lists of groups that stayed single.
    spare: Vec<Vec<Member>>,
}

impl Finder {
    fn add(&mut self, function: &Function, context: &Context, place: Place, member: Member) {
        let is_invariant = function[member.inst].flags.contains(Flags::INVARIANT);
        let is_own = |group: &Group| group.place.base == place.base && group.is_invariant == is_invariant;
        self.close(|group| {
            if is_own(group) {
                return group.members.len() == MAX_MEMBERS || group.holds_back(&member);
            }
            (member.is_store || group.has_stores)
                && !(is_invariant || group.is_invariant)
                && group.place.may_overlap(&place, function, context)
        });
        let index = self.open.iter().position(is_own).unwrap_or_else(|| {
            let mut is_oldest = self.open.len() == MAX_OPEN_GROUPS;
            self.close(|_| std::mem::take(&mut is_oldest));
            let members = self.spare.pop().unwrap_or_default();
            self.open.push(Group { place, is_invariant, has_stores: false, members });
            self.open.len() - 1
        });
        self.open[index].has_stores |= member.is_store;
        self.open[index].members.push(member);
    }

    fn close(&mut self, mut must_close: impl FnMut(&Group) -> bool) {
        for mut group in self.open.extract_if(.., |group| must_close(group)) {
            if group.members.len() > 1 {
                self.closed.push((group.place.base, group.members));
            } else {
                group.members.clear();
                self.spare.push(group.members);
            }
        }
    }
}
