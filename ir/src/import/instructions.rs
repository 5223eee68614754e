//! The instructions that are not one operation as they stand. Types are checked here only as far as building needs:
//! the verifier does the rest.

use smallvec::SmallVec;

use super::body::Body;
use super::types::{pointer_type, struct_type, usable, vector_type};
use crate::access::{Access, Align, Ordering, Scope};
use crate::error::Result;
use crate::flags::Flags;
use crate::function::{Block, Node, Value};
use crate::op::Op;
use crate::types::Type;

/// What an `icmp` or an `fcmp` tests.
#[derive(Clone, Copy)]
pub enum Predicate {
    Op(Op),
    /// `fcmp true` or `fcmp false`, for which the IR has no operation.
    Always(bool),
}

impl Body<'_> {
    /// An operation whose result has the type of its last operand.
    #[inline]
    pub fn arithmetic<const N: usize>(&mut self, op: Op, flags: Flags, operands: [Value; N]) -> Value {
        let node = Node::new(op, self.ty(operands[N - 1])).with_flags(flags);
        self.emit(node, &operands)
    }

    #[inline]
    pub fn comparison(&mut self, predicate: Predicate, flags: Flags, a: Value, b: Value) -> Result<Value> {
        if !self.ty(a).has_lanes() {
            return Err(self.error(format!("values of type `{}` cannot be compared", self.spell(self.ty(a)))));
        }
        let ty = self.ty(a).with_element(Type::I1);
        Ok(match predicate {
            Predicate::Op(op) => self.emit(Node::new(op, ty).with_flags(flags), &[a, b]),
            Predicate::Always(answer) => self.constant(ty, answer.into()),
        })
    }

    #[inline]
    pub fn cast(&mut self, op: Op, flags: Flags, value: Value, to: Type) -> Result<Value> {
        let from = self.ty(value);
        Ok(match op {
            Op::Bitcast if from == to => value,
            Op::Addrspacecast if from == to && from.space() == Some(0) => value,
            Op::Bitcast if from.space() != to.space() => {
                return Err(self.error(format!("cannot bitcast `{}` to `{}`", self.spell(from), self.spell(to))));
            }
            Op::Ptrtoint if from.space().is_some() && to.element().is_int() => {
                let whole = self.build(op, from.to_int(), &[value]);
                self.resize(Op::Zext, whole, to)
            }
            Op::Inttoptr if to.space().is_some() && from.element().is_int() => {
                let whole = self.resize(Op::Zext, value, to.to_int());
                self.build(op, to, &[whole])
            }
            _ => self.emit(Node::new(op, to).with_flags(flags), &[value]),
        })
    }

    // ---- Aggregates and vectors.

    /// Member `index` of a struct or an array.
    #[inline]
    pub fn extract_value(&mut self, whole: Value, index: u64) -> Result<Value> {
        let ty = self.member_type(whole, index)?;
        Ok(self.extract(whole, index as u32, ty))
    }

    /// `whole` with `part` at the end of a path of indices.
    pub fn insert_value(&mut self, whole: Value, part: Value, path: &[u64]) -> Result<Value> {
        let Some((&last, outer)) = path.split_last() else { return Err(self.error("`insertvalue` needs an index")) };
        let mut levels = SmallVec::<[Value; 4]>::new();
        let mut inner = whole;
        for &index in outer {
            levels.push(inner);
            inner = self.extract_value(inner, index)?;
        }
        self.member_type(inner, last)?;
        let part = self.insert(inner, part, last);
        Ok(levels.iter().zip(outer).rfold(part, |part, (&level, &index)| self.insert(level, part, index)))
    }

    #[inline]
    fn member_type(&self, whole: Value, index: u64) -> Result<Type> {
        let (ty, types) = (self.ty(whole), &self.importer.context.types);
        if ty.is_aggregate() && index < types.member_count(ty).min(u32::MAX.into()) {
            Ok(types.member(ty, index))
        } else {
            Err(self.error(format!("`{}` has no member {index}", self.spell(ty))))
        }
    }

    #[inline]
    fn insert(&mut self, whole: Value, part: Value, index: u64) -> Value {
        let node = Node::new(Op::Insert, self.ty(whole)).with_data(index as u32);
        self.emit(node, &[whole, part])
    }

    pub fn extract_element(&mut self, vector: Value, index: Value) -> Result<Value> {
        let ty = self.ty(vector).element();
        Ok(match self.lane(vector, index)? {
            Lane::Constant(lane) => self.extract(vector, lane, ty),
            Lane::Variable => self.build(Op::ExtractElement, ty, &[vector, index]),
            Lane::OutOfRange => self.undef(ty),
        })
    }

    pub fn insert_element(&mut self, vector: Value, element: Value, index: Value) -> Result<Value> {
        let ty = self.ty(vector);
        Ok(match self.lane(vector, index)? {
            Lane::Constant(lane) => self.insert(vector, element, lane.into()),
            Lane::Variable => self.build(Op::InsertElement, ty, &[vector, element, index]),
            Lane::OutOfRange => self.undef(ty),
        })
    }

    fn lane(&self, vector: Value, index: Value) -> Result<Lane> {
        let ty = self.ty(vector);
        if !ty.is_vector() || !self.ty(index).is_int() {
            return Err(self.error("this instruction needs a vector and an integer index"));
        }
        Ok(match (self.op(index), self.as_constant(index)) {
            (_, Some(lane)) if lane < ty.lanes().into() => Lane::Constant(lane as u32),
            (Op::Const | Op::Undef, _) => Lane::OutOfRange,
            _ => Lane::Variable,
        })
    }

    /// The lanes of a shuffle's mask that is one leaf: a splat, or undefined.
    pub fn uniform_mask(&mut self, mask: Value) -> Result<Vec<Value>> {
        let ty = self.ty(mask);
        let lane = match (self.op(mask), self.as_constant(mask)) {
            (Op::Undef, _) if ty.is_vector() => self.undef(ty.element()),
            (_, Some(lane)) if ty.is_vector() => self.constant(ty.element(), lane),
            _ => return Err(self.error("the mask of a shuffle must be a constant vector")),
        };
        self.spend(ty.lanes().into())?;
        Ok(vec![lane; ty.lanes() as usize])
    }

    pub fn shuffle(&mut self, a: Value, b: Value, mut mask: Vec<Value>) -> Result<Value> {
        let ty = usable(vector_type(self.ty(a).element(), mask.len() as u64), self.origin.position)?;
        mask.splice(..0, [a, b]);
        Ok(self.build(Op::Shuffle, ty, &mask))
    }

    // ---- Memory.

    /// Checks an explicit alignment. 0 is the old way to give none.
    #[inline]
    pub fn alignment(&self, bytes: u64) -> Result<Option<Align>> {
        match Align::new(bytes) {
            None if bytes != 0 => Err(self.error("an alignment must be a power of two, up to 2^32")),
            align => Ok(align),
        }
    }

    pub fn scope(&self, name: &[u8]) -> Result<Scope> {
        Scope::named(name).ok_or_else(|| {
            self.error(format!("unknown syncscope \"{}\"", name.escape_ascii()))
                .with_help("the scopes are \"singlethread\", \"block\", \"cluster\", \"device\" and the default")
        })
    }

    /// The node for an operation that accesses a `ty`. Without an explicit alignment, a load or a store has that of
    /// the ABI, and any other operation that of its size.
    #[inline]
    pub fn access_node(&self, op: Op, ty: Type, align: Option<Align>, (ordering, scope): (Ordering, Scope)) -> Node {
        let align = align.unwrap_or_else(|| match op {
            Op::Load | Op::Store => self.importer.context.types.align(ty),
            _ => Align::fitting(ty.bytes().into()),
        });
        let result = if op == Op::Store { Type::VOID } else { ty };
        Node::new(op, result).with_access(Access { ordering, scope, ..Access::aligned(align) })
    }

    pub fn fence(&mut self, ordering: (Ordering, Scope)) {
        let node = self.access_node(Op::Fence, Type::VOID, Some(Align::BYTE), ordering);
        self.emit(node, &[]);
    }

    /// `cmpxchg`, with the pair that LLVM's yields.
    pub fn compare_exchange(&mut self, node: Node, [pointer, expected, new]: [Value; 3]) -> Result<Value> {
        let old = self.emit(node, &[pointer, expected, new]);
        let succeeded = self.comparison(Predicate::Op(Op::IcmpEq), Flags::empty(), old, expected)?;
        let fields = [node.ty, self.ty(succeeded)];
        let pair = struct_type(&mut self.importer.context.types, &fields, false);
        Ok(self.build(Op::Build, pair, &[old, succeeded]))
    }

    /// Stack space for one `ty`, or for `count` of them.
    pub fn alloca(&mut self, ty: Type, count: Option<Value>, align: Option<Align>, space: u64) -> Result<Value> {
        let pointer = usable(pointer_type(&self.importer.context.pointers, space), self.origin.position)?;
        if count.is_some_and(|count| !self.ty(count).is_int()) || !ty.has_size() {
            return Err(self.error("`alloca` needs a type with a size, and an integer count"));
        } else if align.is_some_and(|align| align.bytes() > u32::MAX.into()) {
            return Err(self.error("a stack object can be aligned to at most 2^31 bytes"));
        }
        let (size, int) = (self.importer.context.types.size(ty), pointer.to_int());
        let bytes = match count.filter(|&count| self.as_constant(count).is_none()) {
            Some(count) => {
                let count = self.resize(Op::Zext, count, int);
                self.scale(count, size, Flags::empty())
            }
            None => {
                let bytes = size.checked_mul(count.and_then(|count| self.as_constant(count)).unwrap_or(1));
                let bytes = bytes.filter(|bytes| bytes >> (int.bits() - 1) == 0);
                let bytes = bytes.ok_or_else(|| self.error("this stack object is larger than the address space"))?;
                self.constant(int, bytes)
            }
        };
        self.has_late_allocas |= self.block() != Block::ENTRY;
        let is_static = self.block() == Block::ENTRY && self.op(bytes) == Op::Const;
        let node = Node::new(if is_static { Op::Alloca } else { Op::DynamicAlloca }, pointer);
        let access = Access::aligned(align.unwrap_or_else(|| self.importer.context.types.preferred_align(ty)));
        Ok(self.emit(node.with_access(access), &[bytes]))
    }
}

/// What an index selects in a vector.
enum Lane {
    Constant(u32),
    Variable,
    OutOfRange,
}
