//! Constants: kept as records, and made into values or written into initialisers when they are used.

use smallvec::SmallVec;

use super::codes::{self, constant};
use super::decoder::{Constant, Decoder, Slot};
use super::fields::{Fields, bytes, signed};
use super::stream::{Nested, damaged};
use crate::error::Result;
use crate::flags::Flags;
use crate::function::Value;
use crate::import::{Image, X86_FLOAT, usable};
use crate::op::Op;
use crate::types::Type;

/// The code, the type and the fields of a constant.
type Record = (u64, Type, SmallVec<[u64; 8]>);

impl<'a> Decoder<'a, '_> {
    pub fn constants_block(&mut self, nested: Nested<'a>) -> Result<()> {
        let (mut stream, mut ty) = (nested.enter(&self.shared.outline.info), Type::I32);
        while let Some(code) = stream.next_record()? {
            let mut fields = Fields(&stream.fields);
            let slot = match code {
                constant::SET_TYPE => {
                    ty = self.shared.types.any(fields.next()?)?;
                    continue;
                }
                constant::ASM_1 | constant::ASM_2 | constant::ASM_3 | constant::ASM => {
                    fields.take((code == constant::ASM).into())?;
                    let has_side_effects = fields.next()? & 1 != 0;
                    let mut text = || fields.next().and_then(|length| fields.take(length)).map(bytes);
                    Slot::Assembly(self.body.importer.assembly(&text()?, &text()?, has_side_effects))
                }
                _ => {
                    let fields = self.tables.fields.keep(fields.0);
                    self.tables.constants.push(Constant { code, ty, fields, made: None });
                    Slot::Constant(self.tables.constants.len() as u32 - 1)
                }
            };
            self.tables.values.push(slot);
        }
        Ok(())
    }

    /// The value with this id, which is defined already.
    #[inline]
    pub fn value(&mut self, id: u64) -> Result<Value> {
        match self.slot(id)? {
            Slot::Value(value) => Ok(value),
            slot => self.constant(slot),
        }
    }

    #[inline(never)]
    fn constant(&mut self, slot: Slot) -> Result<Value> {
        let index = match slot {
            Slot::Constant(index) => index as usize,
            Slot::Global(symbol) => return self.body.global(symbol),
            _ => return Err(damaged("inline assembly is used as a value")),
        };
        if let Some((generation, value)) = self.tables.constants[index].made
            && generation == self.tables.generation
        {
            return Ok(value);
        }
        let (code, ty, fields) = self.constant_record(index)?;
        let value = match (code, &fields[..]) {
            _ if ty == Type::METADATA => self.body.undef(ty),
            _ if !ty.has_size() => return Err(damaged("a constant has the type `void`")),
            (constant::NULL, _) => self.body.constant(ty, 0),
            (constant::UNDEF | constant::POISON, _) => self.body.undef(ty),
            (constant::INTEGER, &[field]) => self.body.signed_constant(ty, signed(field)),
            (constant::FLOAT, &[bits]) => self.body.constant(ty, bits),
            (constant::FLOAT, &[high, low]) if ty == X86_FLOAT => {
                self.body.wide_constant(ty, &[high << 16 | low & 0xffff, high >> 48])
            }
            (constant::FLOAT, words) if ty.has_lanes() => self.body.wide_constant(ty, words),
            (constant::WIDE_INTEGER, words) if ty.has_lanes() => {
                self.body.wide_constant(ty, &words.iter().map(|&word| signed(word) as u64).collect::<Vec<_>>())
            }
            _ => {
                let first = self.body.placed().len();
                let value = self.nested(|decoder| decoder.compound_constant(code, ty, Fields(&fields)))?;
                self.body.hoist(first, value)
            }
        };
        if self.body.ty(value) != ty {
            return Err(damaged("a constant has the wrong type"));
        }
        self.tables.constants[index].made = Some((self.tables.generation, value));
        Ok(value)
    }

    /// Whether `id` is the integer 1.
    pub fn is_one(&self, id: u64) -> bool {
        let Some(&Slot::Constant(index)) = self.tables.values.get(id as usize) else { return false };
        let Constant { code, fields, .. } = &self.tables.constants[index as usize];
        *code == constant::INTEGER && matches!(self.tables.fields.0[fields.clone()], [field] if signed(field) == 1)
    }

    /// A C string gets its final zero.
    fn constant_record(&self, index: usize) -> Result<Record> {
        let Constant { code, ty, ref fields, .. } = self.tables.constants[index];
        let mut fields = SmallVec::from_slice(&self.tables.fields.0[fields.clone()]);
        if code == constant::C_STRING {
            fields.push(0);
        }
        Ok((code, usable(ty, self.body.origin.position)?, fields))
    }

    /// The record of the constant `id`, if it lists the members of a vector or an aggregate.
    fn member_list(&self, id: u64) -> Result<Option<Record>> {
        match self.slot(id)? {
            Slot::Constant(index) if is_member_list(self.tables.constants[index as usize].code) => {
                self.constant_record(index as usize).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// The type of the member that field `index` of a list stands for. Only ids can stand for what is not a number.
    #[inline]
    fn member_type(&self, code: u64, ty: Type, fields: &[u64], index: usize) -> Result<Type> {
        let types = &self.body.importer.context.types;
        let member = (types.member_count(ty) == fields.len() as u64).then(|| types.member(ty, index as u64));
        let fits =
            |member: &Type| code == constant::AGGREGATE || (1..=64).contains(&member.bits()) && !member.is_vector();
        member.filter(fits).ok_or_else(|| damaged("a constant has the wrong members"))
    }

    fn members(&mut self, code: u64, ty: Type, fields: &[u64]) -> Result<Vec<Value>> {
        self.body.spend(fields.len() as u64)?;
        let member = |(index, &field)| {
            let member = self.member_type(code, ty, fields, index)?;
            let value =
                if code == constant::AGGREGATE { self.value(field)? } else { self.body.constant(member, field) };
            if self.body.ty(value) == member { Ok(value) } else { Err(damaged("a constant has the wrong members")) }
        };
        fields.iter().enumerate().map(member).collect()
    }

    /// A shuffle whose mask is the constant `mask`.
    pub fn shuffle(&mut self, a: Value, b: Value, mask: u64) -> Result<Value> {
        let mask = match self.member_list(mask)? {
            Some((code, ty, fields)) => self.members(code, ty, &fields)?,
            None => self.value(mask).and_then(|mask| self.body.uniform_mask(mask))?,
        };
        self.body.shuffle(a, b, mask)
    }

    fn compound_constant(&mut self, code: u64, ty: Type, fields: Fields) -> Result<Value> {
        match (code, fields.0) {
            (_, fields) if is_member_list(code) => {
                self.members(code, ty, fields).map(|members| self.body.compose(ty, &members))
            }
            (constant::BINARY, &[opcode, a, b, ref flags @ ..]) => {
                let ((op, flags), operands) =
                    (codes::binary(opcode, ty, *flags.first().unwrap_or(&0))?, self.values([a, b])?);
                Ok(self.body.arithmetic(op, flags, operands))
            }
            (constant::UNARY, &[_, a]) => {
                self.values([a]).map(|operands| self.body.arithmetic(Op::Fneg, Flags::empty(), operands))
            }
            (constant::SELECT, &[condition, a, b]) => self
                .values([condition, a, b])
                .map(|operands| self.body.arithmetic(Op::Select, Flags::empty(), operands)),
            (constant::CAST, &[opcode, _, a]) => {
                let ((op, flags), value) = (codes::cast(opcode, 0)?, self.value(a)?);
                self.body.cast(op, flags, value, ty)
            }
            (constant::COMPARE, &[_, a, b, predicate]) => {
                let [a, b] = self.values([a, b])?;
                self.body.comparison(codes::predicate(predicate)?, Flags::empty(), a, b)
            }
            (constant::EXTRACT_ELEMENT, &[_, vector, _, index]) => {
                self.values([vector, index]).and_then(|[vector, index]| self.body.extract_element(vector, index))
            }
            (constant::INSERT_ELEMENT, &[vector, element, _, index]) => {
                let [vector, element, index] = self.values([vector, element, index])?;
                self.body.insert_element(vector, element, index)
            }
            (constant::SHUFFLE | constant::TYPED_SHUFFLE, &[.., a, b, mask]) => {
                self.values([a, b]).and_then(|[a, b]| self.shuffle(a, b, mask))
            }
            (constant::DSO_LOCAL_EQUIVALENT | constant::NO_CFI, &[_, global]) => self.value(global),
            (constant::OLD_GEP | constant::OLD_INBOUNDS_GEP | constant::OLD_RANGED_GEP, _)
            | (constant::RANGED_GEP | constant::GEP, _) => self.constant_address(code, fields),
            _ => Err(self
                .body
                .error(format!("the bitcode has a constant of kind {code}, which is damaged or not supported"))),
        }
    }

    fn values<const N: usize>(&mut self, ids: [u64; N]) -> Result<[Value; N]> {
        let mut values = [Value::from_u32(0); N];
        values.iter_mut().zip(ids).try_for_each(|(value, id)| self.value(id).map(|made| *value = made))?;
        Ok(values)
    }

    fn constant_address(&mut self, code: u64, mut fields: Fields) -> Result<Value> {
        let source = self.ty(fields.next()?)?;
        let flags = match code {
            constant::OLD_GEP => 0,
            constant::OLD_INBOUNDS_GEP => 1,
            constant::OLD_RANGED_GEP => fields.next()? & 1,
            _ => fields.next()?,
        };
        if code == constant::RANGED_GEP {
            fields.next().and_then(|bits| fields.skip_range(bits))?;
        }
        self.body.spend(fields.0.len() as u64)?;
        let operands: Vec<Value> =
            fields.0.as_chunks().0.iter().map(|&[_, id]| self.value(id)).collect::<Result<_>>()?;
        let (&base, indices) = operands.split_first().ok_or_else(|| damaged("an address has no base"))?;
        self.body.element_address(source, codes::address_flags(flags), base, indices)
    }

    /// Writes the constant `id`, a `ty`, into an initialiser at an offset in bits.
    pub fn initializer(&mut self, image: &mut Image, offset: u64, ty: Type, id: u64) -> Result<()> {
        let Some((code, own_type, fields)) = self.member_list(id)? else {
            let value = Some(self.value(id)?).filter(|&value| self.body.ty(value) == ty);
            let value = value.ok_or_else(|| damaged("an initialiser has the wrong type"))?;
            return image.put(&mut self.body, &mut self.evaluator, offset, value);
        };
        if own_type != ty {
            return Err(damaged("an initialiser has the wrong type"));
        }
        // Aggregates share their members, so a small file can ask for any amount of work.
        self.body
            .importer
            .spend_on_initializers(fields.len() as u64 * if code == constant::AGGREGATE { 8 } else { 1 })?;
        for (index, &field) in fields.iter().enumerate() {
            let member = self.member_type(code, ty, &fields, index)?;
            let offset = offset + self.body.importer.context.types.bit_offset(ty, index as u64);
            if code == constant::AGGREGATE {
                self.nested(|decoder| decoder.initializer(image, offset, member, field))?;
            } else {
                image.put_word(&self.body, offset, member.bits(), field)?;
            }
        }
        Ok(())
    }
}

fn is_member_list(code: u64) -> bool {
    matches!(code, constant::AGGREGATE | constant::DATA | constant::STRING | constant::C_STRING)
}
