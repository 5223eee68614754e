//! Operands: local values and constants, in functions and in initialisers.

use super::cursor::{Name, unescape};
use super::operations::Operation;
use super::parser::{Local, Parser};
use crate::error::Result;
use crate::function::Value;
use crate::global::Symbol;
use crate::import::Image;
use crate::types::Type;

/// Lower than the limit on other nesting, as each level takes much of the stack in a debug build.
const MAX_EXPRESSION_NESTING: u32 = 64;

/// Whether a word starts a value, rather than being an attribute before one.
#[inline]
pub fn starts_value(word: &[u8]) -> bool {
    match word {
        b"true" | b"false" | b"null" | b"none" | b"undef" | b"poison" | b"zeroinitializer" | b"splat" | b"c" => true,
        b"blockaddress" | b"dso_local_equivalent" | b"no_cfi" | b"ptrauth" | b"asm" => true,
        [b'f' | b'u' | b's', b'0', b'x', ..] => true,
        [b'a'..=b'z', ..] => Operation::named(word).is_some(),
        _ => true,
    }
}

impl<'a> Parser<'a, '_> {
    pub fn typed_value(&mut self) -> Result<Value> {
        let ty = self.ty()?;
        self.value(ty)
    }

    /// A comma, a type and a value.
    #[inline]
    pub fn next_value(&mut self) -> Result<Value> {
        self.expect(b',')?;
        self.typed_value()
    }

    #[inline(always)]
    pub fn value(&mut self, ty: Type) -> Result<Value> {
        if self.peek() == b'%'
            && let (number, end) = self.digits(self.at + 1)
            && (2..10).contains(&(end - self.at))
            && let Local::Value(value) = self.tables.locals.dense(number as u32)
            && self.body.ty(value) == ty
        {
            self.move_to(end);
            return Ok(value);
        }
        self.any_value(ty)
    }

    #[inline(never)]
    fn any_value(&mut self, ty: Type) -> Result<Value> {
        let start = self.at;
        let value = if self.peek() == b'%' {
            let name = self.name()?;
            match *self.tables.locals.entry(name) {
                Local::Value(value) => value,
                _ => self.early_value(name, ty, start)?,
            }
        } else {
            self.constant(ty)?
        };
        if self.body.ty(value) == ty { Ok(value) } else { Err(self.wrong_type(start, ty, self.body.ty(value))) }
    }

    #[inline(never)]
    fn early_value(&mut self, name: Name<'a>, ty: Type, at: usize) -> Result<Value> {
        self.body.has_early_uses = true;
        let local = self.tables.locals.entry(name);
        match *local {
            Local::Value(value) | Local::AwaitedValue(value) => Ok(value),
            Local::Block(_) | Local::AwaitedBlock(_) => {
                Err(self.error_at(at, format!("`%{name}` is a label, not a value")))
            }
            Local::Unseen => {
                let placeholder = self.body.placeholder(ty);
                *local = Local::AwaitedValue(placeholder);
                self.tables.awaited.push((name, at));
                Ok(placeholder)
            }
        }
    }

    /// The global whose name is at the cursor.
    pub fn symbol(&mut self) -> Result<Symbol> {
        let (start, name) = (self.at, self.name()?);
        self.global_named(name).ok_or_else(|| self.error_at(start, format!("`@{name}` is not declared")))
    }

    pub fn global_named(&self, name: Name) -> Option<Symbol> {
        let globals = &self.tables.globals;
        let as_spelled = if let Name::Text(text) = name { globals.get(text) } else { None };
        as_spelled.or_else(|| globals.get(&*name.to_bytes())).copied()
    }

    #[inline]
    fn constant(&mut self, ty: Type) -> Result<Value> {
        if ty.is_int()
            && let Some(value) = self.short_integer()
        {
            return Ok(self.body.signed_constant(ty, value));
        }
        self.other_constant(ty)
    }

    /// A constant, which need not turn out to have the type `ty` if it spells its own.
    #[inline(never)]
    pub fn other_constant(&mut self, ty: Type) -> Result<Value> {
        let word = self.peek_word();
        let leaf = match (self.peek(), word) {
            _ if ty == Type::VOID => return Err(self.error("no value has the type `void`")),
            (b'@', _) => return self.symbol().and_then(|symbol| self.body.global(symbol)),
            (_, b"undef" | b"poison") => self.body.undef(ty),
            (_, b"none" | b"zeroinitializer") if ty == Type::METADATA => self.body.undef(ty),
            (_, b"zeroinitializer") => self.body.constant(ty, 0),
            (_, b"null") if ty.is_pointer() => self.body.constant(ty, 0),
            (_, b"true" | b"false") => self.body.constant(Type::I1, (word == b"true").into()),
            (b'0'..=b'9' | b'-' | b'+', _) | (_, [_, b'0', b'x', ..]) => return self.literal(ty),
            _ => {
                let (first, awaited) = (self.body.placed().len(), self.tables.awaited.len());
                let value = self.nested(|parser| parser.compound_constant(ty))?;
                if let Some(&(_, at)) = self.tables.awaited.get(awaited) {
                    return Err(self.error_at(at, "a constant cannot use a local value"));
                }
                return Ok(self.body.hoist(first, value));
            }
        };
        self.advance(word.len());
        Ok(leaf)
    }

    fn literal(&mut self, ty: Type) -> Result<Value> {
        if ty.is_float() {
            let bits = self.float(ty)?;
            Ok(self.body.wide_constant(ty, &[bits as u64, (bits >> 64) as u64]))
        } else if ty.is_int() {
            let words = self.integer(ty)?;
            Ok(self.body.wide_constant(ty, &words))
        } else {
            Err(self.expected(&format!("a value of type `{}`", self.body.spell(ty))))
        }
    }

    fn compound_constant(&mut self, ty: Type) -> Result<Value> {
        let mut members = Vec::new();
        if matches!(self.peek(), b'<' | b'[' | b'{') {
            self.members(ty, |parser, _, member| parser.value(member).map(|value| members.push(value)))?;
            return Ok(self.body.compose(ty, &members));
        }
        let start = self.cursor;
        match self.word() {
            b"c" => {
                members
                    .extend(unescape(self.bytes_of(ty)?).iter().map(|&byte| self.body.constant(Type::I8, byte.into())));
                Ok(self.body.compose(ty, &members))
            }
            b"splat" if ty.is_vector() => {
                self.expect(b'(')?;
                let lane = self.member_of_type(ty.element()).and_then(|()| self.value(ty.element()))?;
                self.expect(b')')?;
                self.body.splat(lane, ty.lanes())
            }
            b"dso_local_equivalent" | b"no_cfi" => self.value(ty),
            word @ (b"blockaddress" | b"ptrauth") => {
                Err(start.error(format!("`{}` is not supported", word.escape_ascii())))
            }
            word => self.expression(Operation::named(word).ok_or_else(|| start.expected("a value"))?, start.at),
        }
    }

    #[inline(never)]
    fn expression(&mut self, operation: Operation, start: usize) -> Result<Value> {
        if self.expression_depth == MAX_EXPRESSION_NESTING {
            return Err(
                self.error_at(start, format!("constant expressions may nest at most {MAX_EXPRESSION_NESTING} deep"))
            );
        }
        self.expression_depth += 1;
        let value = self.operation::<true>(operation);
        self.expression_depth -= 1;
        value
    }

    /// The string of a `c"..."`, still escaped, which must have the type `ty`.
    fn bytes_of(&mut self, ty: Type) -> Result<&'a [u8]> {
        let (start, text) = (self.at, self.string()?);
        let (types, length) = (&self.body.importer.context.types, unescape(text).len() as u64);
        if ty.is_aggregate() && types.member_count(ty) == length && types.size(ty) == length {
            Ok(text)
        } else {
            Err(self.error_at(start, format!("a string of {length} bytes is not a `{}`", self.body.spell(ty))))
        }
    }

    fn member_of_type(&mut self, expected: Type) -> Result<()> {
        let (start, found) = (self.at, self.ty()?);
        if found == expected { Ok(()) } else { Err(self.wrong_type(start, expected, found)) }
    }

    /// The members of a vector, array or struct constant. `read` gets the index and the type of each, and reads it.
    pub fn members(&mut self, ty: Type, mut read: impl FnMut(&mut Self, u64, Type) -> Result<()>) -> Result<()> {
        let (start, count) = (self.at, self.body.importer.context.types.member_count(ty));
        let is_packed = !ty.is_vector() && self.eat(b'<');
        let close = match self.peek() {
            b'<' if ty.is_vector() => b'>',
            b'[' if ty.is_aggregate() => b']',
            b'{' if ty.is_aggregate() => b'}',
            _ => return Err(self.error_at(start, format!("this is not a value of type `{}`", self.body.spell(ty)))),
        };
        self.advance(1);
        let mut index = 0;
        while self.next_item(index == 0, close)? {
            if index == count {
                index += 1;
                break;
            }
            let member = self.body.importer.context.types.member(ty, index);
            self.member_of_type(member)?;
            read(self, index, member)?;
            index += 1;
        }
        if index != count {
            return Err(self.error_at(start, format!("a `{}` has {count} members", self.body.spell(ty))));
        }
        if is_packed { self.expect(b'>') } else { Ok(()) }
    }

    /// Writes a constant into an initialiser, at an offset in bits.
    pub fn initializer(&mut self, image: &mut Image, offset: u64, ty: Type) -> Result<()> {
        if ty.is_int()
            && ty.bits() <= 64
            && let Some(value) = self.short_integer()
        {
            return image.put_word(&self.body, offset, ty.bits(), value as u64);
        }
        match self.peek() {
            b'0'..=b'9' | b'-' if ty.is_float() && ty.bits() <= 64 => {
                let bits = self.float(ty)?;
                image.put_word(&self.body, offset, ty.bits(), bits as u64)
            }
            b'<' | b'[' | b'{' => self.nested(|parser| {
                parser.members(ty, |parser, index, member| {
                    parser.initializer(image, offset + parser.body.importer.context.types.bit_offset(ty, index), member)
                })
            }),
            b'c' if self.eat_word(b"c") => {
                let text = self.bytes_of(ty)?;
                image.put_bytes(&self.body, offset, &unescape(text))
            }
            _ => {
                let value = self.value(ty)?;
                image.put(&mut self.body, &mut self.evaluator, offset, value)
            }
        }
    }
}
