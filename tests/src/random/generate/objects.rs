//! Global variables and stack objects, and the accesses to those that keep their type.

use super::operands::MAX_EXPRESSION_DEPTH;
use super::state::{Entry, Generator, Region, Slot, number};
use crate::random::features::Feature;
use crate::random::program::{Global, Op, Operand};
use crate::random::types::{Space, Type};
use crate::random::value::{Address, Value};

/// The space of an initialised variable, and whether it may be written.
const VARIABLE_KINDS: [(Space, bool); 3] = [(Space::Global, true), (Space::Global, false), (Space::Constant, false)];

impl Generator {
    fn global(&mut self, ty: &Type, space: Space, writable: bool, align: u64) -> Operand {
        let initialiser = (space != Space::Shared).then(|| self.constant_value(ty));
        self.global_with(ty, space, writable, align, initialiser)
    }

    /// Loads one of the functions from a table of them.
    pub fn function_from_table(&mut self, functions: &[usize]) -> Operand {
        let pointer = Type::pointer(Space::Generic);
        let ty = Type::Array(functions.len() as u32, pointer.clone().into());
        let (space, writable) = self.rng.pick(&VARIABLE_KINDS);
        let entries = Value::Group(functions.iter().copied().map(Value::Function).collect());
        let table = self.global_with(&ty, space, writable, 8, Some(entries));
        let index = self.index(functions.len() as u64);
        let entry = self.element(&pointer, &table, vec![index]);
        self.load(&pointer, &entry)
    }

    fn global_with(
        &mut self,
        ty: &Type,
        space: Space,
        writable: bool,
        align: u64,
        initialiser: Option<Value>,
    ) -> Operand {
        let linkage = if space == Space::Shared { "internal" } else { self.rng.pick(&["", "internal", "private"]) };
        let space = if space == Space::Global && self.rng.percent(30) { Space::Generic } else { space };
        let object = self.program.add_global(Global { ty: ty.clone(), space, linkage, writable, align, initialiser });
        Operand::Constant(Type::pointer(space), Value::Address(Address { object, offset: 0 }))
    }

    fn global_region(&mut self, home: Space, writable: bool, bytes: u64) {
        let (bits, align) = (self.rng.pick(&[8, 16, 32, 64]), self.rng.pick(&[4, 8, 16, 16, 32]));
        let base = self.global(&Type::Array(bytes as u32 * 8 / bits, Type::int(bits).into()), home, writable, align);
        self.body.scope.push(Entry::Region(Region { base, bytes, align, home, writable, escapes: true }));
    }

    /// Makes the global variables. Those that the code never reaches are dropped later.
    pub fn declare_globals(&mut self) {
        if self.has(Feature::Globals) {
            for (space, writable) in VARIABLE_KINDS {
                self.global_region(space, writable, 48);
            }
            for _ in 0..self.rng.between(1, 3) {
                let ty = self.slot_type();
                if !ty.contains(&|member| member.space() == Some(Space::Shared)) {
                    let (space, writable) = self.rng.pick(&VARIABLE_KINDS);
                    let pointer = self.global(&ty, space, writable, self.program.layout.align(&ty));
                    self.body.scope.push(Entry::Slot(Slot { pointer, ty, writable }));
                }
            }
        }
        if self.has(Feature::Shared) {
            self.global_region(Space::Shared, true, 32);
        }
        self.module_scope = std::mem::take(&mut self.body.scope);
    }

    /// Shared memory starts with no value. Nothing may be read from it, or point to it, until the kernel has filled it.
    pub fn fill_shared_memory(&mut self) {
        let is_shared = |entry: &Entry| matches!(entry, Entry::Region(region) if region.home == Space::Shared);
        if let Some(Entry::Region(region)) = self.module_scope.iter().find(|entry| is_shared(entry)).cloned() {
            self.body.expression_depth += MAX_EXPRESSION_DEPTH;
            self.fill(&region);
            self.body.expression_depth -= MAX_EXPRESSION_DEPTH;
        }
    }

    fn slot_type(&mut self) -> Type {
        let ty = self.any_type();
        if !ty.is_aggregate() && self.rng.percent(60) { Type::Array(self.rng.between(2, 5), ty.into()) } else { ty }
    }

    pub fn alloca(&mut self, ty: &Type, align: u64) -> Operand {
        let pointer = self.emit(Op::Alloca { ty: ty.clone(), align }, &Type::pointer(Space::Generic), Vec::new());
        let alloca = self.block().instructions.pop().expect("it was just added");
        self.body.blocks[0].instructions.insert(0, alloca);
        pointer
    }

    pub fn stack_region(&mut self) -> Option<()> {
        let (bytes, align) = (self.rng.pick(&[4, 8, 16, 16, 24, 32]), self.rng.pick(&[1, 4, 8, 16]));
        let bits = self.rng.pick(&[8, 32]);
        let base = if self.sometimes(Feature::DynamicStack, 50) {
            let ty = Type::int(self.rng.pick(&[32, 64]));
            let extra = self.below(&ty, 8);
            let count = self.binary("add", &extra, &number(&ty, bytes as u32 * 8 / bits));
            self.emit(Op::Alloca { ty: Type::int(bits), align }, &Type::pointer(Space::Generic), vec![count])
        } else {
            self.alloca(&Type::Array(bytes as u32 * 8 / bits, Type::int(bits).into()), align)
        };
        let region =
            Region { base, bytes, align, home: Space::Local, writable: true, escapes: self.body.call_depth == 0 };
        self.fill(&region);
        self.body.scope.push(Entry::Region(region));
        // It is of interest only if it is read.
        self.neighbours().or(Some(()))
    }

    /// A new stack object with a value in it.
    pub fn new_slot(&mut self, ty: &Type) -> Slot {
        let slot = Slot { pointer: self.alloca(ty, self.program.layout.align(ty)), ty: ty.clone(), writable: true };
        if self.rng.percent(20) {
            self.named("llvm.lifetime.start", &Type::Void, &[&slot.pointer]);
        }
        if ty.is_aggregate() && (!self.has(Feature::Aggregates) || self.rng.percent(60)) {
            for (index, member) in ty.members().iter().enumerate() {
                let indices = [0, index].map(|index| number(&Type::int(32), index)).to_vec();
                let (value, address) = (self.operand(member), self.element(ty, &slot.pointer, indices));
                self.store(value, &address);
            }
        } else {
            let value = self.operand(ty);
            self.store(value, &slot.pointer);
        }
        slot
    }

    pub fn stack_slot(&mut self) -> Option<()> {
        let ty = self.slot_type();
        let slot = self.new_slot(&ty);
        self.body.scope.push(Entry::Slot(slot));
        self.slot_access().or(Some(()))
    }

    /// One of two objects, which stay in scope themselves.
    pub fn slot_choice(&mut self) -> Option<()> {
        let first = self.slot_where(|slot| slot.writable)?;
        let (second, condition) = (self.new_slot(&first.ty), self.condition(&Type::int(1)));
        let first_pointer = self.cast(&first.pointer, Space::Generic);
        let pointer = self.select(&condition, &first_pointer, &second.pointer);
        self.body.scope.extend([second, Slot { pointer, ..first }].map(Entry::Slot));
        self.slot_access().and(self.slot_access())
    }

    pub fn slot_where(&mut self, test: impl Fn(&Slot) -> bool) -> Option<Slot> {
        let slot = |entry: &Entry| if let Entry::Slot(slot) = entry { Some(slot.clone()) } else { None };
        let slots: Vec<_> = self.body.scope.iter().filter_map(slot).filter(test).collect();
        self.rng.try_pick(&slots)
    }

    /// The object itself, or a member at any depth.
    fn part_of(&mut self, slot: &Slot) -> Slot {
        let (mut ty, mut indices) = (slot.ty.clone(), vec![number(&Type::int(64), 0)]);
        while ty.is_aggregate() && !ty.members().is_empty() && !self.sometimes(Feature::Aggregates, 25) {
            let members = ty.members();
            let member = self.rng.below(members.len() as u64) as usize;
            let is_array = matches!(ty, Type::Array(..));
            indices.push(if is_array { self.index(members.len() as u64) } else { number(&Type::int(32), member) });
            ty = members[member].clone();
        }
        let base = if self.rng.percent(30) { self.cast(&slot.pointer, Space::Generic) } else { slot.pointer.clone() };
        let pointer = if indices.len() == 1 { base } else { self.element(&slot.ty, &base, indices) };
        Slot { pointer, ty, writable: slot.writable }
    }

    pub fn slot_access(&mut self) -> Option<()> {
        let slot = self.slot_where(|_| true)?;
        if slot.writable && self.rng.percent(50) {
            let part = self.part_of(&slot);
            let value = self.operand(&part.ty);
            self.store(value, &part.pointer);
        }
        let part = self.part_of(&slot);
        let value = self.load(&part.ty, &part.pointer);
        self.offer(&part.ty, value);
        Some(())
    }

    /// Copies an object, or part of one, to the stack as a front end copies a struct.
    pub fn slot_copy(&mut self) -> Option<()> {
        let source = self.slot_where(|_| true)?;
        let Slot { pointer: from, ty, .. } = if self.rng.percent(70) { source } else { self.part_of(&source) };
        let layout = self.program.layout;
        let pointer = self.alloca(&ty, layout.align(&ty));
        self.transfer("llvm.memcpy", &pointer, &from, &number(&Type::int(64), layout.size(&ty)));
        self.body.scope.push(Entry::Slot(Slot { pointer, ty, writable: true }));
        self.slot_access()
    }
}
