//! A module: its function bodies, and the context that they share.

use cranelift_entity::{PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;

use crate::debug::DebugInfo;
use crate::function::Function;
use crate::global::{Attributes, AttributesId, Callable, Global, GlobalKind, Symbol};
use crate::signature::{Signature, SignatureId};
use crate::types::{PointerWidths, TypeTable};

/// Bodies are apart from everything else so that threads can each change one while all read the context.
#[derive(Clone, Default)]
pub struct Module {
    pub context: Context,
    /// The bodies of the defined functions.
    pub functions: Vec<Function>,
}

/// Everything in a module but the bodies of its functions.
#[derive(Clone, Default)]
pub struct Context {
    pub triple: Option<String>,
    /// The `source_filename`, or empty.
    pub source_name: Box<[u8]>,
    pub pointers: PointerWidths,
    pub types: TypeTable,
    pub globals: PrimaryMap<Symbol, Global>,
    pub attributes: PrimaryMap<AttributesId, Attributes>,
    pub asms: PrimaryMap<AsmId, InlineAsm>,
    /// The `module asm` lines, each with its newline.
    pub module_asm: Vec<u8>,
    /// The integer entries of `!llvm.module.flags`.
    pub flags: Vec<(Box<str>, i64)>,
    /// The entries of `!nvvm.annotations` that have no place in a function's own declaration.
    pub annotations: Vec<Annotation>,
    pub debug: DebugInfo,
    signatures: PrimaryMap<SignatureId, Signature>,
    signature_ids: FxHashMap<Signature, SignatureId>,
}

impl Context {
    pub fn intern_signature(&mut self, signature: &Signature) -> SignatureId {
        self.signature_ids.get(signature).copied().unwrap_or_else(|| {
            let id = self.signatures.push(signature.clone());
            self.signature_ids.insert(signature.clone(), id);
            id
        })
    }

    pub fn signature(&self, id: SignatureId) -> &Signature {
        &self.signatures[id]
    }

    pub(crate) fn signature_ids(&self) -> impl Iterator<Item = SignatureId> {
        self.signatures.keys()
    }

    /// The declaration of the function that has this body.
    pub fn callable(&self, function: &Function) -> &Callable {
        self.globals[function.symbol].as_function().expect("a body belongs to a function")
    }

    pub fn signature_of(&self, function: &Function) -> &Signature {
        self.signature(self.callable(function).signature)
    }

    pub fn attributes_of(&self, function: &Function) -> &Attributes {
        &self.attributes[self.callable(function).attributes]
    }

    pub fn global_of(&self, function: &Function) -> &Global {
        &self.globals[function.symbol]
    }

    /// Whether there is such a global, and it has not been removed.
    pub fn is_live(&self, symbol: Symbol) -> bool {
        self.globals.get(symbol).is_some_and(|global| !matches!(global.kind, GlobalKind::Removed))
    }

    /// Whether code and data may refer to this global.
    pub fn has_address(&self, symbol: Symbol) -> bool {
        self.is_live(symbol) && !self.globals[symbol].is_note()
    }

    /// The value of a module flag.
    pub fn flag(&self, key: &str) -> Option<i64> {
        self.flags.iter().find(|(name, _)| **name == *key).map(|&(_, value)| value)
    }
}

/// One key and value of `!nvvm.annotations`, such as `!{ptr @image, !"texture", i32 1}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    pub symbol: Symbol,
    pub key: Box<str>,
    pub value: i64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AsmId(u32);
entity_impl!(AsmId, "asm");

/// A piece of inline assembly. The flags of each use tell whether it has effects.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct InlineAsm {
    /// Unescaped, with operands as LLVM spells them: `$0`, `${1:r}`, and `$$` for a dollar sign.
    pub text: Box<[u8]>,
    pub constraints: Box<str>,
}
