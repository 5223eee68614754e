//! Cuts stack objects into pieces, so that each access covers whole pieces, and gives each piece a type.

use std::ops::Range;

use cranelift_entity::EntityRef;
use ptxc_ir::{Block, Function, Op, Type, Value};

/// The largest object that is split, in bytes. Its pieces would not fit in a thread's registers anyway.
const MAX_OBJECT_SIZE: u64 = 2048;
/// One copy of a large object becomes hundreds of loads and stores. So a function may copy this many bytes of them for
/// each of its instructions, on top of [`FREE_BYTES`]. Past that, only its small objects are split.
const MAX_BYTES_EACH: usize = 32;
const FREE_BYTES: usize = 1 << 18;
const SMALL_OBJECT_SIZE: u32 = 64;
/// The largest piece that no load or store gives a type.
const MAX_UNTYPED_SIZE: usize = 8;

/// A constant offset into a stack object.
#[derive(Clone, Copy)]
struct Address {
    object: u32,
    offset: i32,
}

struct Object {
    alloca: Value,
    size: u32,
    can_split: bool,
    /// Where its bytes start among those of all the objects.
    start: usize,
}

/// The bytes of all the objects that can be split, end to end, and the pieces that they are cut into.
pub(super) struct Pieces {
    objects: Vec<Object>,
    addresses: Vec<Option<Address>>,
    /// For each byte that starts a piece, the piece's type, or `void` while it has none.
    starts: Vec<Option<Type>>,
}

/// A load or a store of `ty`, or one side of a copy or a fill, which has the type `void`.
struct Use {
    inst: Value,
    address: Address,
    size: u32,
    ty: Type,
}

impl Pieces {
    /// `None` if no object can be split.
    pub fn find(function: &Function) -> Option<Pieces> {
        let mut pieces =
            Pieces { objects: Vec::new(), addresses: vec![None; function.value_count()], starts: Vec::new() };
        for &alloca in function.instructions(Block::ENTRY) {
            let size = function.matches(alloca, Op::Alloca).and_then(|[size]| function.as_constant(size));
            if let Some(size @ ..=MAX_OBJECT_SIZE) = size {
                pieces.addresses[alloca.index()] = Some(Address { object: pieces.objects.len() as u32, offset: 0 });
                pieces.objects.push(Object { alloca, size: size as u32, can_split: true, start: 0 });
            }
        }
        let mut uses = pieces.find_uses(function);
        if pieces.bytes_to_visit(&uses) > FREE_BYTES + MAX_BYTES_EACH * function.instruction_count() {
            pieces.objects.iter_mut().for_each(|object| object.can_split &= object.size <= SMALL_OBJECT_SIZE);
        }
        uses.retain(|usage| pieces.objects[usage.address.object as usize].can_split);
        for object in pieces.objects.iter_mut().filter(|object| object.can_split) {
            object.start = pieces.starts.len().saturating_sub(1);
            pieces.starts.resize(object.start + object.size as usize + 1, None);
            pieces.starts[object.start + object.size as usize] = Some(Type::VOID);
            pieces.starts[object.start] = Some(Type::VOID);
        }
        if pieces.starts.is_empty() {
            return None;
        }
        pieces.cut(&uses);
        Some(pieces)
    }

    /// The bytes of the objects that can be split, and of the accesses to them.
    fn bytes_to_visit(&self, uses: &[Use]) -> usize {
        let accesses = uses.iter().map(|usage| (&self.objects[usage.address.object as usize], usage.size));
        let all = self.objects.iter().map(|object| (object, object.size)).chain(accesses);
        all.filter(|(object, _)| object.can_split).map(|(_, size)| size as usize).sum()
    }

    /// Follows each object's address to its accesses. Any other use rules the object out.
    fn find_uses(&mut self, function: &Function) -> Vec<Use> {
        let mut uses = Vec::new();
        for inst in function.all_instructions().filter(|&inst| function.op(inst) != Op::Phi) {
            for (index, operand) in function.operands(inst).iter().enumerate() {
                if let Some(address) = self.addresses[operand.index()] {
                    let is_understood = self.follow(function, inst, index, address, &mut uses).is_some();
                    self.objects[address.object as usize].can_split &= is_understood;
                }
            }
        }
        let phis = function.layout.iter().flat_map(|&block| function.phis(block));
        for address in
            phis.flat_map(|&phi| function.operands(phi)).filter_map(|operand| self.addresses[operand.index()])
        {
            self.objects[address.object as usize].can_split = false;
        }
        uses
    }

    fn follow(
        &mut self,
        function: &Function,
        inst: Value,
        index: usize,
        address: Address,
        uses: &mut Vec<Use>,
    ) -> Option<()> {
        let node = &function[inst];
        let typed = |ty: Type| (ty, Some(ty.bytes().into()).filter(|_| (1..=Type::MAX_INT_BITS).contains(&ty.bits())));
        let (ty, size) = match (node.op, function.operands(inst)) {
            (Op::PtrAdd | Op::Addrspacecast, [_, rest @ ..]) => {
                let bytes = rest.first().map_or(Some(0), |&bytes| i32::try_from(function.as_signed(bytes)?).ok())?;
                self.addresses[inst.index()] = Some(Address { offset: address.offset.checked_add(bytes)?, ..address });
                return Some(());
            }
            (op, _) if !op.address_operands().contains(&index) || !node.is_plain_access() => return None,
            (Op::Load, _) => typed(node.ty),
            (Op::Store, &[value, _]) => typed(function.ty(value)),
            (Op::Memcpy | Op::Memmove | Op::Memset, &[_, _, bytes]) => (Type::VOID, function.as_constant(bytes)),
            _ => return None,
        };
        let room = self.objects[address.object as usize].size.checked_sub(address.offset.try_into().ok()?)?;
        uses.push(Use { inst, address, size: size.filter(|&size| size <= room.into())? as u32, ty });
        Some(())
    }

    fn bytes_of(&self, usage: &Use) -> Range<usize> {
        let start = self.objects[usage.address.object as usize].start + usage.address.offset as usize;
        start..start + usage.size as usize
    }

    fn cut(&mut self, uses: &[Use]) {
        for usage in uses {
            let bytes = self.bytes_of(usage);
            self.cut_at(bytes.start);
            self.cut_at(bytes.end);
        }
        self.share_between_copies(uses, Self::copy_cut);
        for usage in uses.iter().filter(|usage| has_byte_lanes(usage.ty)) {
            let bytes = self.bytes_of(usage);
            if self.end_of(bytes.start) != bytes.end {
                for lane in bytes.step_by(usage.ty.element().bytes() as usize) {
                    self.cut_at(lane);
                }
            }
        }
        for usage in uses {
            let bytes = self.bytes_of(usage);
            self.offer_type(bytes.start, usage.ty);
            if has_byte_lanes(usage.ty) {
                let lane = usage.ty.element();
                bytes.step_by(lane.bytes() as usize).for_each(|start| self.offer_type(start, lane));
            }
        }
        // A type with unused bits, such as `i1`, would lose what any other access puts there.
        for usage in uses {
            let bytes = self.bytes_of(usage);
            let types = self.starts[bytes].iter_mut().flatten();
            types.filter(|ty| ty.bits() % 8 != 0 && **ty != usage.ty).for_each(|ty| *ty = Type::VOID);
        }
        self.share_between_copies(uses, Self::copy_type);
        self.make_the_rest_integers();
    }

    fn cut_at(&mut self, byte: usize) {
        self.starts[byte].get_or_insert(Type::VOID);
    }

    /// Gives `ty` to the piece at `start`, if it fits exactly and is better than the type that the piece has.
    fn offer_type(&mut self, start: usize, ty: Type) {
        // As an integer, an address would be lost to analysis.
        let rank = |ty: Type| (ty != Type::VOID, ty.is_pointer());
        let Some(current) = self.starts[start] else { return };
        if rank(ty) > rank(current) && self.end_of(start) == start + ty.bytes() as usize {
            self.starts[start] = Some(ty);
        }
    }

    fn copy_cut(&mut self, from: usize, to: usize) {
        if self.starts[from].is_some() {
            self.cut_at(to);
        }
    }

    fn copy_type(&mut self, from: usize, to: usize) {
        self.offer_type(to, self.starts[from].unwrap_or(Type::VOID));
    }

    /// Makes the two sides of each copy alike, along a chain of copies and back. They need not end up the same.
    fn share_between_copies(&mut self, uses: &[Use], share: fn(&mut Self, usize, usize)) {
        let copies = uses.windows(2).filter(|pair| pair[0].inst == pair[1].inst);
        for pair in copies.clone().chain(copies.rev()) {
            for (a, b) in self.bytes_of(&pair[0]).zip(self.bytes_of(&pair[1])) {
                share(self, a, b);
                share(self, b, a);
            }
        }
    }

    fn make_the_rest_integers(&mut self) {
        for object in self.objects.iter().filter(|object| object.can_split) {
            for offset in 0..object.size as usize {
                let start = object.start + offset;
                if self.starts[start] == Some(Type::VOID) {
                    let following = self.starts[start + 1..].iter().take(MAX_UNTYPED_SIZE - 1);
                    let room = 1 + following.take_while(|next| next.is_none()).count();
                    let size = 1 << room.ilog2().min(offset.trailing_zeros());
                    self.starts[start] = Some(Type::int(8 * size as u32));
                    self.starts[start + size].get_or_insert(Type::VOID);
                }
            }
        }
    }

    /// Where the piece that holds `byte` ends.
    fn end_of(&self, byte: usize) -> usize {
        byte + 1 + self.starts[byte + 1..].iter().take_while(|next| next.is_none()).count()
    }

    /// The byte that `pointer` points to, if that is in an object that is split.
    pub fn byte_at(&self, pointer: Value) -> Option<usize> {
        let address = (*self.addresses.get(pointer.index())?)?;
        let object = &self.objects[address.object as usize];
        object.can_split.then(|| object.start.wrapping_add_signed(address.offset as isize))
    }

    /// The bytes of the object that `alloca` makes, if it is split.
    pub fn bytes_of_object(&self, alloca: Value) -> Option<Range<usize>> {
        let object = &self.objects[(*self.addresses.get(alloca.index())?)?.object as usize];
        (object.can_split && object.alloca == alloca).then_some(object.start..object.start + object.size as usize)
    }

    /// The first byte and the type of each piece that starts in `bytes`.
    pub fn within(&self, bytes: Range<usize>) -> impl Iterator<Item = (usize, Type)> {
        bytes.filter_map(|byte| Some((byte, self.starts[byte]?)))
    }

    pub fn byte_count(&self) -> usize {
        self.starts.len()
    }
}

/// Whether `ty` is a vector whose lanes each start at a byte.
pub(super) fn has_byte_lanes(ty: Type) -> bool {
    ty.is_vector() && ty.element_bits().is_multiple_of(8)
}
