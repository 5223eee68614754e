//! Types, with typed pointers read as opaque ones.

use memchr::memchr;

use super::cursor::{Name, has_prefix, is_word_byte, starts_token};
use super::parser::{FunctionType, Parser};
use crate::error::Result;
use crate::import::{
    Missing, POWER_FLOAT, X86_FLOAT, array_type, int_type, pointer_type, struct_type, usable, vector_type,
};
use crate::types::Type;

/// The type that one keyword spells, but for integers and pointers.
fn keyword_type(word: &[u8]) -> Option<Type> {
    Some(match word {
        b"void" => Type::VOID,
        b"half" => Type::F16,
        b"bfloat" => Type::BF16,
        b"float" => Type::F32,
        b"double" => Type::F64,
        b"fp128" => Type::F128,
        b"metadata" | b"token" => Type::METADATA,
        b"label" => Missing::Label.ty(),
        b"opaque" => Missing::Opaque.ty(),
        b"target" => Missing::Extension.ty(),
        b"x86_fp80" => X86_FLOAT,
        b"ppc_fp128" => POWER_FLOAT,
        b"x86_mmx" | b"x86_amx" => Missing::Foreign.ty(),
        _ => return None,
    })
}

/// Whether a word starts a type, rather than being an attribute before one.
#[inline]
pub fn starts_type(word: &[u8]) -> bool {
    matches!(word, [] | [b'i', b'0'..=b'9', ..] | b"ptr") || keyword_type(word).is_some()
}

/// Whether a byte may start what makes a pointer or a function type of the type before it.
#[inline(always)]
fn starts_suffix(byte: u8) -> bool {
    matches!(byte, b'*' | b'(' | b'a')
}

impl<'a> Parser<'a, '_> {
    /// A type that values can have.
    #[inline(always)]
    pub fn ty(&mut self) -> Result<Type> {
        self.common_type().map_or_else(|| self.usable_type(), Ok)
    }

    /// Most types are one of a few, followed by a space or a comma, and then by no suffix.
    #[inline(always)]
    fn common_type(&mut self) -> Option<Type> {
        let window = self.window(self.at);
        let (ty, length) = match window {
            _ if has_prefix(window, b"i32") => (Type::I32, 3),
            _ if has_prefix(window, b"ptr") => (self.generic_pointer, 3),
            _ if has_prefix(window, b"i64") => (Type::I64, 3),
            _ if has_prefix(window, b"float") => (Type::F32, 5),
            _ if has_prefix(window, b"i1") => (Type::I1, 2),
            _ if has_prefix(window, b"i8") => (Type::I8, 2),
            _ => return None,
        };
        self.at += match ((window >> (8 * length)) as u16).to_le_bytes() {
            [b' ', b'%'] => length + 1,
            [b',', _] => length,
            [b' ', next] if starts_token(next) && !starts_suffix(next) => length + 1,
            _ => return None,
        };
        Some(ty)
    }

    #[inline(never)]
    fn usable_type(&mut self) -> Result<Type> {
        let position = self.position();
        usable(self.any_type()?, position)
    }

    /// A type, which may be [`Missing`].
    pub fn any_type(&mut self) -> Result<Type> {
        let start = self.at;
        let ty = self.spelled_type()?;
        if self.tables.wanted_types.is_empty() { Ok(ty) } else { self.type_again(start) }
    }

    /// Works out the named types that the type at `start` needs, and reads it again. Each definition is read once to
    /// learn what it needs and once after that, so a chain of names takes no recursion.
    #[inline(never)]
    fn type_again(&mut self, start: usize) -> Result<Type> {
        let mut work: Vec<_> = self.tables.wanted_types.drain(..).map(|(name, at)| (name, at, false)).collect();
        while let Some((name, used_at, is_second_try)) = work.pop() {
            if !is_second_try && self.tables.named_types.contains_key(&name) {
                continue;
            }
            let definition = self.tables.outline.types.get(&name).cloned();
            let definition = definition.ok_or_else(|| self.error_at(used_at, format!("there is no type `%{name}`")))?;
            self.tables.named_types.insert(name, Missing::Unresolved.ty());
            self.at = definition.start;
            let ty = self.spelled_type()?;
            self.expect_end(definition.end)?;
            if self.tables.wanted_types.is_empty() {
                self.tables.named_types.insert(name, ty);
            } else {
                work.push((name, used_at, true));
                work.extend(self.tables.wanted_types.drain(..).map(|(name, at)| (name, at, false)));
            }
        }
        self.at = start;
        self.spelled_type()
    }

    /// What the typed pointer from `start` up to the cursor points to.
    pub fn pointee(&mut self, start: usize) -> Result<Type> {
        let suffix = self.tables.last_pointer_suffix;
        if suffix <= start {
            return Err(self.expected("`,`"));
        }
        // Named types are defined beyond the suffix, so only the type's own text is cut short.
        let whole = self.cursor;
        loop {
            (self.text, self.at) = (&whole.text[..suffix], start);
            let ty = self.spelled_type();
            self.cursor = whole;
            let Some(&(_, name_at)) = self.tables.wanted_types.last() else {
                return usable(ty?, self.position_of(start));
            };
            self.type_again(name_at)?;
        }
    }

    #[inline(always)]
    fn spelled_type(&mut self) -> Result<Type> {
        let wanted = self.tables.wanted_types.len();
        let ty = match self.peek() {
            b'i' if let (bits, end) = self.digits(self.at + 1)
                && (2..12).contains(&(end - self.at))
                && !is_word_byte(self.byte(end)) =>
            {
                self.move_to(end);
                int_type(bits)
            }
            b'p' if self.eat_word(b"ptr") => {
                let space = self.address_space()?;
                if space == 0 {
                    self.generic_pointer
                } else {
                    pointer_type(&self.body.importer.context.pointers, space)
                }
            }
            b'f' if self.eat_word(b"float") => Type::F32,
            _ => self.other_type()?,
        };
        if starts_suffix(self.peek()) { self.suffixes(ty, wanted) } else { Ok(ty) }
    }

    /// The number in an `addrspace(N)`, and 0 without one.
    #[inline(always)]
    pub fn address_space(&mut self) -> Result<u64> {
        if !self.eat_word(b"addrspace") {
            return Ok(0);
        }
        // "A", "G" and "P" name spaces of the data layout, which are all generic.
        if self.byte(self.at + 1) == b'"' { self.skip().map(|()| 0) } else { self.argument() }
    }

    /// The pointer and function types that are made from `ty`. They need none of the names that were wanted for it.
    #[inline(never)]
    fn suffixes(&mut self, mut ty: Type, wanted: usize) -> Result<Type> {
        loop {
            let start = self.at;
            if self.peek() == b'*' || self.is_word(b"addrspace") {
                let space = self.address_space()?;
                self.expect(b'*')?;
                self.tables.wanted_types.truncate(wanted);
                self.tables.last_pointer_suffix = start;
                ty = pointer_type(&self.body.importer.context.pointers, space);
            } else if self.eat(b'(') {
                let (mut count, mut is_variadic) = (0, false);
                self.list(b')', |parser| {
                    is_variadic = parser.eat_word(b"...");
                    count += u32::from(!is_variadic);
                    if is_variadic { Ok(()) } else { parser.skip().and_then(|()| parser.skip_item()) }
                })?;
                self.tables.function_type =
                    Some(FunctionType { result: ty, variadic_from: is_variadic.then_some(count) });
                ty = Missing::Function.ty();
            } else {
                return Ok(ty);
            }
        }
    }

    #[inline(never)]
    fn other_type(&mut self) -> Result<Type> {
        match self.peek() {
            b'%' => {
                let (start, name) = (self.at, self.name()?);
                Ok(self.named_type(name, start))
            }
            b'{' => self.memoised_struct(),
            b'[' => {
                self.advance(1);
                let (length, element) = self.sequence(b']')?;
                Ok(array_type(&mut self.body.importer.context.types, element, length))
            }
            b'<' => {
                self.advance(1);
                if self.peek() == b'{' {
                    let ty = self.struct_fields(true)?;
                    return self.expect(b'>').map(|()| ty);
                }
                let is_scalable = self.eat_word(b"vscale") && self.eat_word(b"x");
                let (lanes, element) = self.sequence(b'>')?;
                Ok(if is_scalable { Missing::Scalable.ty() } else { vector_type(element, lanes) })
            }
            _ => {
                let word = self.peek_word();
                let ty = keyword_type(word).ok_or_else(|| self.expected("a type"))?;
                self.advance(word.len());
                if word == b"target" {
                    self.skip_arguments()?;
                }
                Ok(ty)
            }
        }
    }

    fn named_type(&mut self, name: Name<'a>, at: usize) -> Type {
        self.tables.named_types.get(&name).copied().unwrap_or_else(|| {
            self.tables.wanted_types.push((name, at));
            Missing::Unresolved.ty()
        })
    }

    /// The `N x T` of an array or a vector.
    fn sequence(&mut self, close: u8) -> Result<(u64, Type)> {
        let length = self.number()?;
        self.expect_word(b"x")?;
        let element = self.nested(Self::spelled_type)?;
        self.expect(close)?;
        Ok((length, element))
    }

    /// Front ends repeat structs of hundreds of fields on line after line, so each spelling is read once.
    fn memoised_struct(&mut self) -> Result<Type> {
        let rest = self.rest();
        let last = self.tables.last_struct.filter(|(spelling, _)| rest.starts_with(spelling));
        let spelling =
            last.map_or_else(|| &rest[..memchr(b'}', rest).map_or(0, |end| end + 1)], |(spelling, _)| spelling);
        if let Some(ty) = last.map(|(_, ty)| ty).or_else(|| self.tables.flat_structs.get(spelling).copied()) {
            self.tables.last_struct = Some((spelling, ty));
            self.advance(spelling.len());
            return Ok(ty);
        }
        let mut guessed_end = self.cursor;
        guessed_end.advance(spelling.len());
        let ty = self.struct_fields(false)?;
        if self.at == guessed_end.at && ty.is_aggregate() {
            self.tables.flat_structs.insert(spelling, ty);
        }
        Ok(ty)
    }

    fn struct_fields(&mut self, packed: bool) -> Result<Type> {
        self.advance(1);
        let first = self.tables.fields.len();
        self.list(b'}', |parser| parser.nested(Self::spelled_type).map(|field| parser.tables.fields.push(field)))?;
        let ty = struct_type(&mut self.body.importer.context.types, &self.tables.fields[first..], packed);
        self.tables.fields.truncate(first);
        Ok(ty)
    }
}
