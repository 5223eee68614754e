//! The `call` instruction, and what `invoke` shares with it.

use super::cursor::{Name, unescape};
use super::operands::starts_value;
use super::operations::Operation;
use super::parser::{FunctionType, Parser};
use super::types::starts_type;
use crate::error::Result;
use crate::function::Value;
use crate::global::{Callable, Global, GlobalKind, Linkage, Symbol, is_intrinsic_name};
use crate::import::{Assembly, AttributeSet, Callee, Missing, pointer_type, usable};
use crate::signature::Parameter;
use crate::types::Type;

/// Whether a word on the line of a call is not one of its attributes, but what comes next.
fn follows_call(word: &[u8]) -> bool {
    let words = "to call tail musttail notail invoke load store alloca fence cmpxchg atomicrmw va_arg freeze br switch ret \
        unreachable resume";
    word.is_empty() || Operation::named(word).is_some() || words.split(' ').any(|known| known.as_bytes() == word)
}

impl<'a> Parser<'a, '_> {
    /// What follows `call`. It gives the result, unless that is `void`.
    pub fn call(&mut self) -> Result<Option<Value>> {
        let flags = self.flags();
        let mut result = Parameter::plain(Type::VOID);
        let mut space = 0;
        loop {
            self.parameter_attributes(&mut result, |word| starts_type(word) || word == b"addrspace")?;
            if !self.is_word(b"addrspace") {
                break;
            }
            space = self.address_space()?;
        }
        self.tables.function_type = None;
        let (type_position, spelled) = (self.position(), self.any_type()?);
        let function_type = self.tables.function_type;
        let (callee_start, callee) = (self.at, self.callee(space)?);
        let is_function_type = spelled == Missing::Function.ty() || function_type.is_some() && self.is_variadic(callee);
        let plain = FunctionType { result: spelled, variadic_from: None };
        let function_type = function_type.filter(|_| is_function_type).unwrap_or(plain);
        result.ty = usable(function_type.result, type_position)?;
        self.tables.call.start(result, function_type.variadic_from);
        self.expect(b'(')?;
        self.list(b')', Self::call_argument)?;
        self.skip_call_attributes()?;
        let callee = callee.or_else(|name| self.declare_intrinsic(name, callee_start).map(Callee::Global))?;
        self.body.call(callee, flags, &mut self.tables.call)
    }

    /// The name of a callee that is not declared is an `Err` inside the result.
    fn callee(&mut self, space: u64) -> Result<Result<Callee, Name<'a>>> {
        if self.peek() == b'@' {
            let name = self.name()?;
            return Ok(self.global_named(name).map(Callee::Global).ok_or(name));
        }
        if self.eat_word(b"asm") {
            return Ok(Ok(Callee::Assembly(self.assembly()?)));
        }
        let pointer = usable(pointer_type(&self.body.importer.context.pointers, space), self.position())?;
        Ok(Ok(Callee::Pointer(self.value(pointer)?)))
    }

    /// LLVM 3 called a variadic function with a pointer to its type, which would now be the type of the result.
    fn is_variadic(&self, callee: Result<Callee, Name>) -> bool {
        let (Ok(Callee::Global(symbol)), context) = (callee, &self.body.importer.context) else { return false };
        context.globals[symbol]
            .as_function()
            .is_some_and(|callee| context.signature(callee.signature).variadic_from.is_some())
    }

    fn assembly(&mut self) -> Result<Assembly> {
        let has_side_effects = self.eat_word(b"sideeffect");
        while self.eat_word(b"alignstack") || self.eat_word(b"inteldialect") || self.eat_word(b"unwind") {}
        let text = self.string()?;
        self.expect(b',')?;
        let constraints = self.string()?;
        let new = || self.body.importer.assembly(&unescape(text), &unescape(constraints), has_side_effects);
        Ok(*self.tables.assemblies.entry((has_side_effects, text, constraints)).or_insert_with(new))
    }

    fn call_argument(&mut self) -> Result<()> {
        // A `musttail` call may pass on its caller's variadic arguments.
        if self.peek() == b'.' {
            return Err(self.error("passing on `...` is not supported"));
        }
        let (start, is_metadata) = (self.at, self.peek() == b'm');
        let mut parameter = Parameter::plain(self.ty()?);
        let value = if is_metadata {
            if self.rest().starts_with(b"!\"") {
                let text = self.name()?.to_bytes();
                self.tables.call.texts.push(text.into_owned());
            }
            self.skip_item()?;
            self.body.undef(Type::METADATA)
        } else {
            self.attributes_after_type(&mut parameter, start, starts_value)?;
            self.value(parameter.ty)?
        };
        self.tables.call.push(parameter, value);
        Ok(())
    }

    /// Skips function attributes and operand bundles. A word on the next line starts the next instruction.
    fn skip_call_attributes(&mut self) -> Result<()> {
        loop {
            match self.peek() {
                b'#' if self.byte(self.at + 1).is_ascii_digit() => drop(self.sigil_number()?),
                b'[' => self.skip()?,
                b'"' if !self.starts_line() => drop(self.string_attribute()?),
                b'a'..=b'z' | b'0'..=b'9' if !self.starts_line() && !follows_call(self.peek_word()) => {
                    self.word();
                    self.skip_arguments()?;
                }
                _ => return Ok(()),
            }
        }
    }

    /// An intrinsic needs no declaration: it gets that of its first call.
    #[cold]
    fn declare_intrinsic(&mut self, name: Name<'a>, at: usize) -> Result<Symbol> {
        let bytes = name.to_bytes();
        if !is_intrinsic_name(&bytes) {
            return Err(self.error_at(at, format!("`@{name}` is not declared")));
        }
        let mut signature = self.tables.call.signature.clone();
        signature.parameters.truncate(signature.variadic_from.map_or(usize::MAX, |count| count as usize));
        for parameter in signature.parameters.iter_mut().chain([&mut signature.result]) {
            *parameter = Parameter::plain(parameter.ty);
        }
        let (position, importer) = (self.position_of(at), &mut *self.body.importer);
        let (signature, attributes) =
            (importer.context.intern_signature(&signature), importer.attributes(AttributeSet::default()));
        let kind = GlobalKind::Function(Callable { signature, attributes, is_kernel: false, is_defined: false });
        let pointer = importer.context.pointers.pointer(0);
        let symbol =
            importer.declare(Global { name: (*bytes).into(), linkage: Linkage::External, pointer, position, kind })?;
        self.tables.globals.insert(bytes, symbol);
        Ok(symbol)
    }
}
