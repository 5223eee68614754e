//! The operations that are spelled alike as instructions and as constant expressions.

use smallvec::SmallVec;

use super::parser::Parser;
use crate::error::Result;
use crate::flags::Flags;
use crate::function::Value;
use crate::import::Predicate;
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

impl Parser<'_, '_> {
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
            Operation::Icmp => Predicate::Op(self.int_predicate()?),
            Operation::Fcmp => self.float_predicate()?,
            // No other operation looks at it.
            _ => Predicate::Always(false),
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

    fn float_predicate(&mut self) -> Result<Predicate> {
        let start = self.cursor;
        match self.word() {
            word @ (b"true" | b"false") => Ok(Predicate::Always(word == b"true")),
            word => Op::FcmpOeq
                .variant_up_to(Op::FcmpUne, word)
                .map(Predicate::Op)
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
