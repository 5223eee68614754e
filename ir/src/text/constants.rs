//! Operands: local values, constants and constant expressions, and the operations that instructions share with them.

use smallvec::SmallVec;

use super::cursor::{Name, unescape};
use super::parser::{Local, Parser};
use crate::error::Result;
use crate::flags::Flags;
use crate::function::Value;
use crate::global::Symbol;
use crate::import::Image;
use crate::op::Op;
use crate::types::Type;

/// An instruction that may also be a constant expression.
#[derive(Clone, Copy)]
pub enum Operation {
    Binary(Op),
    Cast(Op),
    Fneg,
    Icmp,
    Fcmp,
    Select,
    Address,
    ExtractValue,
    InsertValue,
    ExtractElement,
    InsertElement,
    Shuffle,
}

impl Operation {
    #[inline(always)]
    pub fn named(word: &[u8]) -> Option<Operation> {
        use Operation::*;
        Some(match word {
            b"add" => Binary(Op::Add),
            b"sub" => Binary(Op::Sub),
            b"mul" => Binary(Op::Mul),
            b"udiv" => Binary(Op::Udiv),
            b"sdiv" => Binary(Op::Sdiv),
            b"urem" => Binary(Op::Urem),
            b"srem" => Binary(Op::Srem),
            b"and" => Binary(Op::And),
            b"or" => Binary(Op::Or),
            b"xor" => Binary(Op::Xor),
            b"shl" => Binary(Op::Shl),
            b"lshr" => Binary(Op::Lshr),
            b"ashr" => Binary(Op::Ashr),
            b"fadd" => Binary(Op::Fadd),
            b"fsub" => Binary(Op::Fsub),
            b"fmul" => Binary(Op::Fmul),
            b"fdiv" => Binary(Op::Fdiv),
            b"frem" => Binary(Op::Frem),
            b"trunc" => Cast(Op::Trunc),
            b"zext" => Cast(Op::Zext),
            b"sext" => Cast(Op::Sext),
            b"fptrunc" => Cast(Op::Fptrunc),
            b"fpext" => Cast(Op::Fpext),
            b"fptoui" => Cast(Op::Fptoui),
            b"fptosi" => Cast(Op::Fptosi),
            b"uitofp" => Cast(Op::Uitofp),
            b"sitofp" => Cast(Op::Sitofp),
            b"ptrtoint" | b"ptrtoaddr" => Cast(Op::Ptrtoint),
            b"inttoptr" => Cast(Op::Inttoptr),
            b"bitcast" => Cast(Op::Bitcast),
            b"addrspacecast" => Cast(Op::Addrspacecast),
            b"fneg" => Fneg,
            b"icmp" => Icmp,
            b"fcmp" => Fcmp,
            b"select" => Select,
            b"getelementptr" => Address,
            b"extractvalue" => ExtractValue,
            b"insertvalue" => InsertValue,
            b"extractelement" => ExtractElement,
            b"insertelement" => InsertElement,
            b"shufflevector" => Shuffle,
            _ => return None,
        })
    }
}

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
    #[inline]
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

    pub fn value(&mut self, ty: Type) -> Result<Value> {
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

    #[inline(never)]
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
            word => self.operation::<true>(Operation::named(word).ok_or_else(|| start.expected("a value"))?),
        }
    }

    /// The string of a `c"..."`, still escaped, which must have the type `ty`.
    fn bytes_of(&mut self, ty: Type) -> Result<&'a [u8]> {
        let (start, text) = (self.at, self.string()?);
        let (types, length) = (&self.body.module.context.types, unescape(text).len() as u64);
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
    fn members(&mut self, ty: Type, mut read: impl FnMut(&mut Self, u64, Type) -> Result<()>) -> Result<()> {
        let (start, count) = (self.at, self.body.module.context.types.member_count(ty));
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
            let member = self.body.module.context.types.member(ty, index);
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
                    parser.initializer(image, offset + parser.body.module.context.types.bit_offset(ty, index), member)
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

    // ---- Operations.

    /// The flags at the cursor. In those of an address, `NSW` stands for `nusw`.
    #[inline(always)]
    pub fn flags(&mut self) -> Flags {
        let is_plain_type =
            self.peek() == b'i' && self.byte(self.at + 1) != b'n' || matches!(self.peek(), b'p' | b'<' | b'{');
        if is_plain_type { Flags::empty() } else { self.spelled_flags() }
    }

    fn spelled_flags(&mut self) -> Flags {
        let mut flags = Flags::empty();
        loop {
            flags |= match self.peek() {
                b'n' if self.eat_word(b"nsw") || self.eat_word(b"nusw") => Flags::NSW,
                b'n' if self.eat_word(b"nuw") => Flags::NUW,
                b'n' if self.eat_word(b"nneg") => Flags::NNEG,
                b'n' if self.eat_word(b"nnan") => Flags::NNAN,
                b'n' if self.eat_word(b"ninf") => Flags::NINF,
                b'n' if self.eat_word(b"nsz") => Flags::NSZ,
                b'i' if self.eat_word(b"inbounds") => Flags::INBOUNDS,
                b'e' if self.eat_word(b"exact") => Flags::EXACT,
                b'd' if self.eat_word(b"disjoint") => Flags::DISJOINT,
                b's' if self.eat_word(b"samesign") => Flags::empty(),
                b'c' if self.eat_word(b"contract") => Flags::CONTRACT,
                b'a' if self.eat_word(b"arcp") => Flags::ARCP,
                b'a' if self.eat_word(b"afn") => Flags::AFN,
                b'r' if self.eat_word(b"reassoc") => Flags::REASSOC,
                b'f' if self.eat_word(b"fast") => Flags::FAST,
                _ => return flags,
            };
        }
    }

    /// What follows the name of an operation. A constant expression has parentheses, and a type before every operand.
    #[inline(always)]
    pub fn operation<const IS_CONSTANT: bool>(&mut self, operation: Operation) -> Result<Value> {
        let flags = self.flags();
        let predicate = match operation {
            Operation::Icmp => Ok(self.int_predicate()?),
            Operation::Fcmp => self.float_predicate()?,
            _ => Err(false),
        };
        if IS_CONSTANT {
            self.skip_range()?;
            self.expect(b'(')?;
        }
        let value = match operation {
            Operation::Binary(op) => {
                let operands = self.two_operands::<IS_CONSTANT>()?;
                self.body.arithmetic(op, flags, operands)
            }
            Operation::Icmp | Operation::Fcmp => {
                let [a, b] = self.two_operands::<IS_CONSTANT>()?;
                self.body.comparison(predicate, flags, a, b)?
            }
            Operation::Cast(op) => {
                let value = self.typed_value()?;
                self.expect_word(b"to")?;
                let to = self.ty()?;
                self.body.cast(op, flags, value, to)?
            }
            Operation::Fneg => {
                let value = self.typed_value()?;
                self.body.arithmetic(Op::Fneg, flags, [value])
            }
            Operation::Select => {
                let operands = [self.typed_value()?, self.next_value()?, self.next_value()?];
                self.body.arithmetic(Op::Select, flags, operands)
            }
            Operation::Address => self.element_address::<IS_CONSTANT>(flags)?,
            Operation::ExtractValue => {
                let whole = self.typed_value()?;
                self.path()?.iter().try_fold(whole, |whole, &index| self.body.extract_value(whole, index))?
            }
            Operation::InsertValue => {
                let (whole, part, path) = (self.typed_value()?, self.next_value()?, self.path()?);
                self.body.insert_value(whole, part, &path)?
            }
            Operation::ExtractElement => {
                let (vector, index) = (self.typed_value()?, self.next_value()?);
                self.body.extract_element(vector, index)?
            }
            Operation::InsertElement => {
                let (vector, element, index) = (self.typed_value()?, self.next_value()?, self.next_value()?);
                self.body.insert_element(vector, element, index)?
            }
            Operation::Shuffle => self.shuffle()?,
        };
        if IS_CONSTANT {
            self.expect(b')')?;
        }
        Ok(value)
    }

    #[inline(always)]
    fn two_operands<const IS_CONSTANT: bool>(&mut self) -> Result<[Value; 2]> {
        let ty = self.ty()?;
        let first = self.value(ty)?;
        self.expect(b',')?;
        let ty = if IS_CONSTANT { self.ty()? } else { ty };
        Ok([first, self.value(ty)?])
    }

    fn int_predicate(&mut self) -> Result<Op> {
        let start = self.cursor;
        Ok(match self.word() {
            b"eq" => Op::IcmpEq,
            b"ne" => Op::IcmpNe,
            b"ugt" => Op::IcmpUgt,
            b"uge" => Op::IcmpUge,
            b"ult" => Op::IcmpUlt,
            b"ule" => Op::IcmpUle,
            b"sgt" => Op::IcmpSgt,
            b"sge" => Op::IcmpSge,
            b"slt" => Op::IcmpSlt,
            b"sle" => Op::IcmpSle,
            _ => return Err(start.expected("a comparison of integers")),
        })
    }

    fn float_predicate(&mut self) -> Result<Result<Op, bool>> {
        let start = self.cursor;
        match self.word() {
            word @ (b"true" | b"false") => Ok(Err(word == b"true")),
            word => Op::FcmpOeq
                .variant_up_to(Op::FcmpUne, word)
                .map(Ok)
                .ok_or_else(|| start.expected("a comparison of floats")),
        }
    }

    fn skip_range(&mut self) -> Result<()> {
        if self.eat_word(b"inrange") { self.skip_arguments() } else { Ok(()) }
    }

    /// The type that a `load` or a `getelementptr` accesses, and its pointer. LLVM 3 spelled only the pointer's type.
    #[inline(always)]
    pub fn type_and_pointer(&mut self) -> Result<(Type, Value)> {
        let (start, ty) = (self.at, self.ty()?);
        if self.eat(b',') { Ok((ty, self.typed_value()?)) } else { Ok((self.pointee(start)?, self.value(ty)?)) }
    }

    fn element_address<const IS_CONSTANT: bool>(&mut self, flags: Flags) -> Result<Value> {
        let (source, base) = self.type_and_pointer()?;
        let mut indices = SmallVec::<[Value; 8]>::new();
        while self.eat_operand_comma() {
            if IS_CONSTANT {
                self.skip_range()?;
            }
            indices.push(self.typed_value()?);
        }
        self.body.element_address(source, flags, base, &indices)
    }

    /// The indices of `extractvalue` or `insertvalue`.
    #[inline(always)]
    fn path(&mut self) -> Result<SmallVec<[u64; 2]>> {
        self.expect(b',')?;
        let mut path = SmallVec::new();
        loop {
            path.push(self.number()?);
            if !self.eat_operand_comma() {
                return Ok(path);
            }
        }
    }

    fn shuffle(&mut self) -> Result<Value> {
        let (a, b) = (self.typed_value()?, self.next_value()?);
        self.expect(b',')?;
        let (ty, mut mask) = (self.ty()?, Vec::new());
        if self.peek() == b'<' {
            self.members(ty, |parser, _, lane| parser.value(lane).map(|lane| mask.push(lane)))?;
        } else {
            mask = self.value(ty).and_then(|mask| self.body.uniform_mask(mask))?;
        }
        self.body.shuffle(a, b, mask)
    }
}
