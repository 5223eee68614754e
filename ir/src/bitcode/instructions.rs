//! The records of instructions. An operand counts back from the next id, and has its type only if it is not defined yet.

use super::codes::{self, inst};
use super::decoder::{Decoder, Slot};
use super::fields::{Fields, signed};
use super::stream::damaged;
use crate::access::{Ordering, Scope};
use crate::error::Result;
use crate::flags::Flags;
use crate::function::{Block, Node, Value};
use crate::import::{Callee, Predicate};
use crate::op::Op;
use crate::signature::Parameter;
use crate::types::Type;

/// Bits of the field that holds a call's convention.
const CALL_HAS_TYPE: u64 = 1 << 15;
const CALL_HAS_FLAGS: u64 = 1 << 17;
/// A bit of the field that holds an `alloca`'s alignment: its first field is the type of the object.
const ALLOCA_HAS_TYPE: u64 = 1 << 6;

/// An operand's id, and its type if it has not been defined yet.
#[derive(Clone, Copy)]
struct Reference(u32, Option<Type>);

fn volatile(field: u64) -> Flags {
    if field == 0 { Flags::empty() } else { Flags::VOLATILE }
}

impl Decoder<'_, '_> {
    // ---- Operands.

    #[inline(always)]
    fn absolute(&self, relative: u64) -> u32 {
        (self.tables.values.len() as u32).wrapping_sub(relative as u32)
    }

    #[inline(always)]
    fn reference(&self, fields: &mut Fields) -> Result<Reference> {
        let id = self.absolute(fields.next()?);
        Ok(Reference(id, if (id as usize) < self.tables.values.len() { None } else { Some(self.ty(fields.next()?)?) }))
    }

    #[inline(always)]
    fn resolve(&mut self, Reference(id, ty): Reference) -> Result<Value> {
        match self.tables.values.get(id as usize) {
            Some(&Slot::Value(value)) => Ok(value),
            _ => self.resolve_other(id, ty),
        }
    }

    #[inline(never)]
    fn resolve_other(&mut self, id: u32, ty: Option<Type>) -> Result<Value> {
        let Some(ty) = ty.filter(|_| id as usize >= self.tables.values.len()) else { return self.value(id.into()) };
        self.body.has_early_uses = true;
        Ok(*self.tables.awaited.entry(id).or_insert_with(|| self.body.placeholder(ty)))
    }

    #[inline(always)]
    fn operand(&mut self, fields: &mut Fields) -> Result<Value> {
        self.resolve(self.reference(fields)?)
    }

    /// An operand whose type goes without saying.
    #[inline(always)]
    fn operand_of(&mut self, fields: &mut Fields, ty: Type) -> Result<Value> {
        self.resolve(Reference(self.absolute(fields.next()?), Some(ty)))
    }

    /// An operand, and another of its type.
    #[inline(always)]
    fn two_operands(&mut self, fields: &mut Fields) -> Result<[Value; 2]> {
        let first = self.operand(fields)?;
        Ok([first, self.operand_of(fields, self.body.ty(first))?])
    }

    #[inline]
    pub fn block(&mut self, number: u64) -> Result<Block> {
        let slot = self.tables.blocks.get_mut(number as usize).ok_or_else(|| damaged("a block is unknown"))?;
        let block = slot.expand().unwrap_or_else(|| self.body.add_block());
        *slot = block.into();
        Ok(block)
    }

    // ---- Instructions.

    /// Decodes an instruction, and gives its result unless that is `void`.
    #[inline(always)]
    pub fn instruction(&mut self, code: u64, fields: &mut Fields) -> Result<Option<Value>> {
        Ok(Some(match code {
            inst::BINARY => {
                let operands = self.two_operands(fields)?;
                let (op, flags) =
                    codes::binary(fields.next()?, self.body.ty(operands[0]), fields.optional().unwrap_or(0))?;
                self.body.arithmetic(op, flags, operands)
            }
            inst::CAST => {
                let (value, to) = (self.operand(fields)?, self.ty(fields.next()?)?);
                let (op, flags) = codes::cast(fields.next()?, fields.optional().unwrap_or(0))?;
                self.body.cast(op, flags, value, to)?
            }
            inst::COMPARE | inst::OLD_COMPARE => {
                let ([a, b], predicate) = (self.two_operands(fields)?, codes::predicate(fields.next()?)?);
                let flags =
                    fields.optional().filter(|_| matches!(predicate, Predicate::Op(op) if op.is_float_compare()));
                self.body.comparison(predicate, flags.map(codes::fast_math).unwrap_or_default(), a, b)?
            }
            inst::SELECT => {
                let (first, second) = (self.reference(fields)?, self.absolute(fields.next()?));
                let (condition, a) = (self.operand(fields)?, self.resolve(first)?);
                let b = self.resolve(Reference(second, Some(self.body.ty(a))))?;
                self.body.arithmetic(
                    Op::Select,
                    fields.optional().map(codes::fast_math).unwrap_or_default(),
                    [condition, a, b],
                )
            }
            inst::GEP => {
                let (flags, source, base) = (fields.next()?, self.ty(fields.next()?)?, self.operand(fields)?);
                self.tables.operands.clear();
                while !fields.0.is_empty() {
                    let index = self.operand(fields)?;
                    self.tables.operands.push(index);
                }
                self.body.element_address(source, codes::address_flags(flags), base, &self.tables.operands)?
            }
            inst::LOAD | inst::ATOMIC_LOAD => {
                let (pointer, ty) = (self.operand(fields)?, self.ty(fields.next()?)?);
                let node = self.access(Op::Load, ty, code == inst::ATOMIC_LOAD, fields)?;
                self.body.emit(node, &[pointer])
            }
            inst::STORE | inst::ATOMIC_STORE => {
                let (pointer, value) = (self.reference(fields)?, self.operand(fields)?);
                let (pointer, ty) = (self.resolve(pointer)?, self.body.ty(value));
                let node = self.access(Op::Store, ty, code == inst::ATOMIC_STORE, fields)?;
                self.body.emit(node, &[value, pointer]);
                return Ok(None);
            }
            inst::EXTRACT_VALUE => {
                let whole = self.operand(fields)?;
                fields.0.iter().try_fold(whole, |whole, &index| self.body.extract_value(whole, index))?
            }
            inst::INSERT_VALUE => {
                let (whole, part) = (self.operand(fields)?, self.operand(fields)?);
                self.body.insert_value(whole, part, fields.0)?
            }
            inst::PHI => self.phi(fields)?,
            inst::CALL => {
                let [list, convention] = fields.array()?;
                let flags =
                    if convention & CALL_HAS_FLAGS != 0 { codes::fast_math(fields.next()?) } else { Flags::empty() };
                if convention & CALL_HAS_TYPE == 0 {
                    return Err(damaged("a call lacks its type"));
                }
                return self.call(list, flags, fields);
            }
            inst::BRANCH => return self.branch(fields).map(|()| None),
            _ => return self.rare_instruction(code, fields),
        }))
    }

    #[inline(never)]
    fn rare_instruction(&mut self, code: u64, fields: &mut Fields) -> Result<Option<Value>> {
        Ok(Some(match code {
            inst::UNARY => {
                let (value, _) = (self.operand(fields)?, fields.next()?);
                self.body.arithmetic(Op::Fneg, codes::fast_math(fields.optional().unwrap_or(0)), [value])
            }
            inst::FREEZE => self.operand(fields).map(|value| self.body.unary(Op::Freeze, value))?,
            inst::EXTRACT_ELEMENT => {
                let (vector, index) = (self.operand(fields)?, self.operand(fields)?);
                self.body.extract_element(vector, index)?
            }
            inst::INSERT_ELEMENT => {
                let vector = self.operand(fields)?;
                let (element, index) =
                    (self.operand_of(fields, self.body.ty(vector).element())?, self.operand(fields)?);
                self.body.insert_element(vector, element, index)?
            }
            inst::SHUFFLE => {
                let ([a, b], mask) = (self.two_operands(fields)?, self.absolute(fields.next()?));
                self.shuffle(a, b, mask.into())?
            }
            inst::ALLOCA => self.alloca(fields)?,
            inst::CMPXCHG => {
                let (pointer, [expected, new]) = (self.operand(fields)?, self.two_operands(fields)?);
                let (flags, (success, scope)) = (volatile(fields.next()?), self.ordering(fields)?);
                let (failure, _is_weak) = (codes::ordering(fields.next()?)?, fields.optional());
                let align = self.alignment(fields.optional().unwrap_or(0))?;
                let node = self.body.access_node(Op::Cmpxchg, self.body.ty(new), align, (success.join(failure), scope));
                self.body.compare_exchange(node.with_flags(flags), [pointer, expected, new])?
            }
            inst::ATOMIC_UPDATE | inst::OLD_ATOMIC_UPDATE => {
                let pointer = self.operand(fields)?;
                let value =
                    if code == inst::ATOMIC_UPDATE { self.operand(fields)? } else { self.untyped_operand(fields)? };
                let (op, flags, ordering) =
                    (codes::atomic_update(fields.next()?)?, volatile(fields.next()?), self.ordering(fields)?);
                let node = self.body.access_node(
                    op,
                    self.body.ty(value),
                    self.alignment(fields.optional().unwrap_or(0))?,
                    ordering,
                );
                self.body.emit(node.with_flags(flags), &[pointer, value])
            }
            inst::VA_ARG => {
                let list = self.ty(fields.next()?).and_then(|ty| self.operand_of(fields, ty))?;
                self.ty(fields.next()?).map(|ty| self.body.build(Op::VaArg, ty, &[list]))?
            }
            inst::LANDING_PAD => self.ty(fields.next()?).map(|ty| self.body.undef(ty))?,
            inst::INVOKE => {
                let [list, _, normal, unwind] = fields.array()?;
                let (result, normal, _) =
                    (self.call(list, Flags::empty(), fields)?, self.block(normal)?, self.block(unwind)?);
                self.body.end_invoke(normal);
                return Ok(result);
            }
            _ => return self.instruction_without_result(code, fields).map(|()| None),
        }))
    }

    fn instruction_without_result(&mut self, code: u64, fields: &mut Fields) -> Result<()> {
        match code {
            inst::RET => {
                let value = if fields.0.is_empty() { None } else { Some(self.operand(fields)?) };
                self.body.ret(value)?;
            }
            inst::UNREACHABLE | inst::RESUME => drop(self.body.build(Op::Unreachable, Type::VOID, &[])),
            inst::SWITCH => {
                let ty = self.ty(fields.next()?)?;
                let (mut operands, mut targets) =
                    (vec![self.operand_of(fields, ty)?], vec![self.block(fields.next()?)?]);
                for &[case, target] in fields.0.as_chunks().0 {
                    operands.push(self.value(case)?);
                    targets.push(self.block(target)?);
                }
                self.body.emit_with_targets(Op::Switch, Type::VOID, &operands, &targets);
            }
            inst::FENCE => self.body.fence(self.ordering(fields)?),
            inst::INDIRECT_BRANCH => return Err(self.body.error("`indirectbr` is not supported")),
            inst::CALL_BRANCH => return Err(self.body.error("`callbr` is not supported")),
            _ => {
                return Err(self
                    .body
                    .error(format!("the bitcode has an instruction of kind {code}, which is not supported")));
            }
        }
        Ok(())
    }

    /// The value of an `atomicrmw` before LLVM 13. Its type is the pointee, so if it comes later it is taken to fit.
    fn untyped_operand(&mut self, fields: &mut Fields) -> Result<Value> {
        let id = self.absolute(fields.next()?);
        let ty = self.tables.awaited.get(&id).map_or(Type::I32, |&placeholder| self.body.ty(placeholder));
        self.resolve(Reference(id, Some(ty)))
    }

    fn branch(&mut self, fields: &mut Fields) -> Result<()> {
        let first = self.block(fields.next()?)?;
        match fields.optional() {
            None => self.body.jump(first),
            Some(second) => {
                let (second, condition) = (self.block(second)?, self.operand_of(fields, Type::I1)?);
                self.body.branch(condition, first, second);
            }
        }
        Ok(())
    }

    fn phi(&mut self, fields: &mut Fields) -> Result<Value> {
        let (ty, had_early_uses) = (self.ty(fields.next()?)?, self.body.has_early_uses);
        let (entries, flags) = fields.0.as_chunks();
        self.tables.operands.clear();
        self.tables.targets.clear();
        for &[value, from] in entries {
            let value = self.resolve(Reference(self.absolute(signed(value) as u64), Some(ty)))?;
            self.tables.operands.push(value);
            self.block(from).map(|from| self.tables.targets.push(from))?;
        }
        self.body.has_early_uses = had_early_uses;
        let node = Node::new(Op::Phi, ty).with_flags(flags.first().copied().map(codes::fast_math).unwrap_or_default());
        self.body.import_phi(node, &self.tables.operands, &self.tables.targets)
    }

    /// What a call and an invoke share: the function's type, the callee and the arguments.
    fn call(&mut self, list: u64, flags: Flags, fields: &mut Fields) -> Result<Option<Value>> {
        let types = &self.shared.types;
        let function = types.function(fields.next()?)?;
        let reference = self.reference(fields)?;
        let callee = match self.tables.values.get(reference.0 as usize) {
            Some(&Slot::Global(symbol)) => Callee::Global(symbol),
            Some(&Slot::Assembly(assembly)) => Callee::Assembly(assembly),
            _ => Callee::Pointer(self.resolve(reference)?),
        };
        let variadic_from = function.is_variadic.then_some(function.parameters.len() as u32);
        self.tables.call.start(Parameter::plain(types.get(function.result)?), variadic_from);
        for &ty in function.parameters {
            let ty = types.get(ty)?;
            let argument = if ty == Type::METADATA {
                self.metadata_argument(fields.next()?)
            } else {
                self.operand_of(fields, ty)?
            };
            self.tables.call.push(Parameter::plain(self.body.ty(argument)), argument);
        }
        while function.is_variadic && !fields.0.is_empty() {
            let argument = self.operand(fields)?;
            self.tables.call.push(Parameter::plain(self.body.ty(argument)), argument);
        }
        self.shared.attributes.apply(list, &mut self.tables.call.signature, function.parameters, types)?;
        self.body.call(callee, flags, &mut self.tables.call)
    }

    fn metadata_argument(&mut self, relative: u64) -> Value {
        let text = self.text(u64::from(self.absolute(relative)) + 1);
        if !text.is_empty() {
            let text = text[..text.len().min(32)].to_vec();
            self.tables.call.texts.push(text);
        }
        self.body.undef(Type::METADATA)
    }

    // ---- Memory.

    fn ordering(&self, fields: &mut Fields) -> Result<(Ordering, Scope)> {
        let [ordering, scope] = fields.array()?;
        let name = self.shared.scopes.get(scope as usize).ok_or_else(|| damaged("a scope is unknown"))?;
        Ok((codes::ordering(ordering)?, self.body.scope(name)?))
    }

    /// What follows the operands of a load or a store of a `ty`.
    #[inline(always)]
    fn access(&self, op: Op, ty: Type, is_atomic: bool, fields: &mut Fields) -> Result<Node> {
        let [align, is_volatile] = fields.array()?;
        let ordering = if is_atomic { self.ordering(fields)? } else { Default::default() };
        Ok(self.body.access_node(op, ty, self.alignment(align)?, ordering).with_flags(volatile(is_volatile)))
    }

    fn alloca(&mut self, fields: &mut Fields) -> Result<Value> {
        let [ty, count_type, count, packed] = fields.array()?;
        let ty = self.ty(if packed & ALLOCA_HAS_TYPE != 0 { ty } else { self.shared.types.pointee(ty)? })?;
        // Text leaves out a count of one. Making no constant for it keeps the numbers of values the same in both.
        let count = if self.is_one(count) {
            None
        } else {
            Some(self.resolve(Reference(count as u32, Some(self.ty(count_type)?)))?)
        };
        // The alignment has its low five bits at the bottom, and the rest from bit 8 on.
        let align = self.alignment(packed & 31 | (packed >> 8 & 7) << 5)?;
        self.body.alloca(ty, count, align, fields.optional().unwrap_or(0))
    }
}
