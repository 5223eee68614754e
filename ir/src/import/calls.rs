//! Calls: to functions, to inline assembly, and to the generic intrinsics that become operations.

use super::body::Body;
use super::expansions::Arguments;
use super::generic::{Expansion, Generic};
use super::importer::Assembly;
use crate::error::Result;
use crate::flags::Flags;
use crate::function::{Node, Value};
use crate::global::Symbol;
use crate::op::Op;
use crate::signature::{Parameter, Signature, SignatureId};
use crate::types::Type;

#[derive(Clone, Copy)]
pub enum Callee {
    Global(Symbol),
    Pointer(Value),
    Assembly(Assembly),
}

/// The parts of a call, as a reader collects them. One serves for call after call.
#[derive(Clone)]
pub struct Call {
    pub signature: Signature,
    arguments: Vec<Value>,
    /// The strings among the `metadata` arguments.
    pub texts: Vec<Vec<u8>>,
}

impl Default for Call {
    fn default() -> Call {
        let signature = Signature { result: Parameter::plain(Type::VOID), parameters: Vec::new(), variadic_from: None };
        Call { signature, arguments: Vec::new(), texts: Vec::new() }
    }
}

impl Call {
    pub fn start(&mut self, result: Parameter, variadic_from: Option<u32>) {
        (self.signature.result, self.signature.variadic_from) = (result, variadic_from);
        self.signature.parameters.clear();
        self.arguments.clear();
        self.texts.clear();
    }

    #[inline]
    pub fn push(&mut self, parameter: Parameter, argument: Value) {
        self.signature.parameters.push(parameter);
        self.arguments.push(argument);
    }
}

impl Body<'_> {
    /// Appends a call, and gives its result unless that is `void`.
    pub fn call(&mut self, callee: Callee, flags: Flags, call: &mut Call) -> Result<Option<Value>> {
        let ty = call.signature.result.ty;
        let value = match callee {
            Callee::Assembly(asm) => {
                // Assembly without a result can only be there for an effect, whatever it says, and llc keeps it too.
                let flags = if ty == Type::VOID { Flags::empty() } else { asm.flags };
                let node = Node::new(Op::Asm, ty).with_flags(flags).with_data(asm.id.as_u32());
                self.emit(node, &call.arguments)
            }
            Callee::Pointer(pointer) => self.call_pointer(pointer, flags, call),
            Callee::Global(symbol) => match self.importer.generics[symbol] {
                Some(generic) if generic.expansion == Expansion::Nothing && ty == Type::VOID => return Ok(None),
                Some(generic) => self.call_generic(symbol, generic, flags, call)?,
                None => {
                    let pointer = self.callee(symbol)?;
                    self.call_pointer(pointer, flags, call)
                }
            },
        };
        Ok((ty != Type::VOID).then_some(value))
    }

    fn call_pointer(&mut self, pointer: Value, flags: Flags, call: &mut Call) -> Value {
        let signature = self.call_signature(pointer, &mut call.signature);
        call.arguments.insert(0, pointer);
        let node = Node::new(Op::Call, call.signature.result.ty).with_flags(flags).with_data(signature.as_u32());
        self.emit(node, &call.arguments)
    }

    /// As in LLVM, a direct call has the attributes of its callee's parameters besides its own.
    fn call_signature(&mut self, pointer: Value, signature: &mut Signature) -> SignatureId {
        let callee = self.as_symbol(pointer).and_then(|symbol| self.importer.context.globals[symbol].as_function());
        if let Some(id) = callee.map(|callee| callee.signature) {
            let declared = self.importer.context.signature(id);
            let own = signature.parameters.iter_mut().zip(&declared.parameters);
            for (own, declared) in own.chain([(&mut signature.result, &declared.result)]) {
                if own.ty == declared.ty {
                    own.flags |= declared.flags;
                    own.by_value = own.by_value.or(declared.by_value);
                    own.align = own.align.or(declared.align);
                    own.stack_align = own.stack_align.or(declared.stack_align);
                }
            }
            if signature == declared {
                return id;
            }
        }
        self.importer.context.intern_signature(signature)
    }

    fn call_generic(&mut self, symbol: Symbol, generic: Generic, flags: Flags, call: &Call) -> Result<Value> {
        let mut values = &call.arguments[..];
        if generic.is_constrained {
            let is_default = |mode: &[u8]| matches!(mode, b"round.dynamic" | b"round.tonearest");
            if let Some(mode) = call.texts.iter().find(|text| text.starts_with(b"round.") && !is_default(text)) {
                return Err(self.error(format!("the rounding mode \"{}\" is not supported", mode.escape_ascii())));
            }
            values = &values[..values.iter().take_while(|&&value| self.ty(value) != Type::METADATA).count()];
        }
        let ty = call.signature.result.ty;
        let arguments = Arguments { values, parameters: &call.signature.parameters, texts: &call.texts, ty, flags };
        self.spend(arguments.lanes_made(generic.expansion))?;
        self.expand(generic.expansion, &arguments).filter(|&value| self.ty(value) == ty).ok_or_else(|| {
            let name = self.importer.context.globals[symbol].name.escape_ascii();
            self.error(format!("`@{name}` does not take these arguments, or does not have this result"))
        })
    }
}
