//! The pieces that statements are made of: literals, operands and declarations.

use rustc_apfloat::Round;

use super::lexer::{Tokens, is_name};
use crate::simulator::semantics::ieee;
use crate::simulator::types::{Class, F32, F64, PRED, Type, ones};

/// A number as it is written.
#[derive(Clone, Copy, Debug)]
pub enum Literal {
    Integer(u64),
    /// The bits of an f32 or an f64.
    Float(Type, u64),
}

impl Literal {
    pub fn parse(tokens: &mut Tokens) -> Result<Self, String> {
        let negative = tokens.eat("-");
        let text = tokens.take();
        let radix = |digits: &str, radix| u64::from_str_radix(digits.trim_end_matches('U'), radix).ok();
        let literal = match text.as_bytes() {
            [b'0', b'f' | b'F', ..] if text.len() == 10 => radix(&text[2..], 16).map(|bits| Self::Float(F32, bits)),
            [b'0', b'd' | b'D', ..] if text.len() == 18 => radix(&text[2..], 16).map(|bits| Self::Float(F64, bits)),
            [b'0', b'x' | b'X', ..] => radix(&text[2..], 16).map(Self::Integer),
            [b'0', b'b' | b'B', ..] => radix(&text[2..], 2).map(Self::Integer),
            bytes if bytes.contains(&b'.') => text.parse().ok().map(|value: f64| Self::Float(F64, value.to_bits())),
            [b'0', ..] => radix(text, 8).map(Self::Integer),
            _ => radix(text, 10).map(Self::Integer),
        };
        Ok(match literal.ok_or_else(|| format!("expected a number, found `{text}`"))? {
            Self::Integer(value) if negative => Self::Integer(value.wrapping_neg()),
            Self::Float(ty, bits) if negative => Self::Float(ty, bits ^ ty.sign_bit()),
            literal => literal,
        })
    }

    /// Its bits as a value of `ty`.
    pub fn bits(self, ty: Type) -> Result<u64, String> {
        match self {
            Self::Integer(value) if ty == PRED => Ok((value != 0).into()),
            Self::Integer(value) if !ty.is_float() => Ok(value & ones(ty.width())),
            Self::Float(from, bits) if from == ty || ty.class == Class::Bits && ty.bits == from.bits => Ok(bits),
            Self::Float(from, bits) if ty == F32 || ty == F64 => {
                Ok(ieee::from_f64(ty, ieee::to_f64(from, bits), Round::NearestTiesToEven))
            }
            _ => Err("a literal doesn't suit its type".into()),
        }
    }
}

pub fn integer(tokens: &mut Tokens) -> Result<u64, String> {
    match Literal::parse(tokens)? {
        Literal::Integer(value) => Ok(value),
        Literal::Float(..) => Err("expected an integer".into()),
    }
}

/// The sum of any `+ n` and `- n` that follow.
pub fn offset(tokens: &mut Tokens) -> Result<u64, String> {
    let mut sum = 0u64;
    while tokens.eat("+") || tokens.peek() == "-" {
        sum = sum.wrapping_add(integer(tokens)?);
    }
    Ok(sum)
}

/// An operand of an instruction.
#[derive(Debug)]
pub enum Operand<'a> {
    Literal(Literal),
    /// A register, variable, function or label, plus an offset.
    Name(&'a str, u64),
    /// `%tid.x`
    Component(&'a str, &'a str),
    /// `!p`
    Not(&'a str),
    /// `[name+offset]` or `[offset]`
    Address(Option<&'a str>, u64),
    /// `{a, b}` or `(a, b)`
    List(Vec<Operand<'a>>),
    /// `d|p`
    Pair(Box<[Operand<'a>; 2]>),
}

impl<'a> Operand<'a> {
    pub fn parse(tokens: &mut Tokens<'a>) -> Result<Self, String> {
        if tokens.eat("{") {
            return tokens.list("}", Self::scalar).map(Self::List);
        }
        if tokens.eat("(") {
            return tokens.list(")", Self::scalar).map(Self::List);
        }
        if tokens.eat("[") {
            let address = if is_name(tokens.peek()) {
                Self::Address(Some(tokens.take()), offset(tokens)?)
            } else {
                Self::Address(None, integer(tokens)?)
            };
            return tokens.expect("]").map(|()| address);
        }
        let first = Self::scalar(tokens)?;
        Ok(if tokens.eat("|") { Self::Pair(Box::new([first, Self::scalar(tokens)?])) } else { first })
    }

    fn scalar(tokens: &mut Tokens<'a>) -> Result<Self, String> {
        if tokens.eat("!") {
            return tokens.name().map(Self::Not);
        }
        if !is_name(tokens.peek()) {
            return Literal::parse(tokens).map(Self::Literal);
        }
        let name = tokens.take();
        Ok(match tokens.modifier() {
            Some(component) => Self::Component(name, component),
            None => Self::Name(name, offset(tokens)?),
        })
    }

    /// The elements of a list, or else the operand itself.
    pub fn elements(&self) -> &[Self] {
        match self {
            Self::List(elements) => elements,
            _ => std::slice::from_ref(self),
        }
    }
}

/// The most bytes that one variable may have.
const VARIABLE_LIMIT: u64 = 1 << 28;

/// What follows the state space in a declaration, up to the name.
#[derive(Clone, Copy)]
pub struct Storage {
    pub element: Type,
    vector_length: u64,
    pub alignment: u64,
}

impl Storage {
    pub fn parse(tokens: &mut Tokens) -> Result<Self, String> {
        let (mut element, mut vector_length, mut alignment, mut pointee) = (None, 1, None, false);
        while let Some(modifier) = tokens.modifier() {
            match modifier {
                "align" if pointee => drop(integer(tokens)?),
                "align" => alignment = Some(integer(tokens)?),
                "ptr" => pointee = true,
                "global" | "shared" | "const" | "local" if pointee => {}
                "attribute" => tokens.skip_past(")"),
                "v2" => vector_length = 2,
                "v4" => vector_length = 4,
                _ => element = Some(Type::named(modifier).ok_or_else(|| format!("unknown type `.{modifier}`"))?),
            }
        }
        let element = element.ok_or("a declaration needs a type")?;
        let alignment = alignment.unwrap_or(element.bytes().max(1) as u64 * vector_length);
        if !alignment.is_power_of_two() || alignment > VARIABLE_LIMIT {
            return Err(format!("{alignment} is not an alignment"));
        }
        Ok(Self { element, vector_length, alignment })
    }

    pub fn is_vector(&self) -> bool {
        self.vector_length > 1
    }

    /// Reads the dimensions after a name, and gives the size in bytes: zero for an array without a length.
    pub fn size(&self, tokens: &mut Tokens) -> Result<usize, String> {
        let mut size = self.element.bytes() as u64 * self.vector_length;
        while tokens.eat("[") {
            size = size.saturating_mul(if tokens.peek() == "]" { 0 } else { integer(tokens)? });
            tokens.expect("]")?;
        }
        if size > VARIABLE_LIMIT {
            Err(format!("a variable has more than {VARIABLE_LIMIT} bytes"))
        } else {
            Ok(size as usize)
        }
    }
}
