//! All that is outside the bodies: variables, aliases, the headers of functions, and named metadata.

use std::ops::Range;

use smallvec::SmallVec;

use super::cursor::Name;
use super::operations::Operation;
use super::parser::{BodyText, Parser};
use super::types::starts_type;
use crate::error::Result;
use crate::global::{Callable, Global, GlobalKind, Initializer, Linkage, Symbol, Variable};
use crate::import::{AttributeSet, Image, NodeId, pointer_type, variable_type};
use crate::signature::{Parameter, Signature};
use crate::types::Type;

/// LLVM's number for the `ptx_kernel` convention.
const PTX_KERNEL: &[u8] = b"71";

/// What is left of a variable or an alias once it is declared. It may refer to any other global.
struct Contents {
    symbol: Symbol,
    rest: Range<usize>,
}

fn linkage(word: &[u8]) -> Option<Linkage> {
    Some(match word {
        b"external" => Linkage::External,
        b"internal" | b"private" => Linkage::Internal,
        b"available_externally" => Linkage::AvailableExternally,
        b"linkonce" => Linkage::LinkOnce,
        b"linkonce_odr" => Linkage::LinkOnceOdr,
        b"weak" => Linkage::Weak,
        b"weak_odr" => Linkage::WeakOdr,
        b"common" => Linkage::Common,
        b"extern_weak" => Linkage::ExternWeak,
        b"appending" => Linkage::Appending,
        _ => return None,
    })
}

impl<'a> Parser<'a, '_> {
    pub fn globals(&mut self) -> Result<()> {
        let outline = &mut self.tables.outline;
        let (variables, functions) = (std::mem::take(&mut outline.variables), std::mem::take(&mut outline.functions));
        self.tables.globals.reserve(variables.len() + functions.len());
        let contents: Vec<Contents> = variables.into_iter().map(|text| self.variable(text)).collect::<Result<_>>()?;
        functions.into_iter().try_for_each(|text| self.function_header(text))?;
        // An alias may tell its address space only by its target, and initialisers need to know it.
        let is_alias = |contents: &Contents| {
            matches!(self.body.importer.context.globals[contents.symbol].kind, GlobalKind::Alias(_))
        };
        let (aliases, variables): (Vec<_>, Vec<_>) = contents.into_iter().partition(is_alias);
        aliases.iter().chain(&variables).try_for_each(|contents| self.contents(contents))?;
        for (list, start) in std::mem::take(&mut self.tables.outline.named_metadata) {
            self.visit(start, |parser| parser.named_metadata(list))?;
        }
        match self.tables.awaited.first() {
            Some(&(_, at)) => Err(self.error_at(at, "a constant cannot use a local value")),
            None => Ok(()),
        }
    }

    fn start_entity(&mut self, at: usize) {
        self.at = at;
        self.body.origin.position = self.position();
    }

    fn declare(&mut self, name: Name<'a>, linkage: Linkage, space: u64, kind: GlobalKind) -> Result<Symbol> {
        let (bytes, position) = (name.to_bytes(), self.body.origin.position);
        let pointer = pointer_type(&self.body.importer.context.pointers, space);
        let symbol = self.body.importer.declare(Global { name: (*bytes).into(), linkage, pointer, position, kind })?;
        match self.tables.globals.insert(bytes, symbol) {
            Some(_) => Err(self.body.error(format!("`@{name}` is defined twice"))),
            None => Ok(symbol),
        }
    }

    // ---- Variables and aliases.

    fn variable(&mut self, text: Range<usize>) -> Result<Contents> {
        self.start_entity(text.start);
        let name = self.name()?;
        self.expect(b'=')?;
        let (mut own_linkage, mut space, mut is_externally_initialized) = (None, 0, false);
        let keyword = loop {
            match self.peek_word() {
                b"addrspace" => space = self.address_space()?,
                b"global" | b"constant" | b"alias" => break self.word(),
                b"ifunc" => return Err(self.error("`ifunc` is not supported")),
                word if starts_type(word) => return Err(self.expected("`global`, `constant` or `alias`")),
                _ => {
                    let word = self.word();
                    own_linkage = linkage(word).or(own_linkage);
                    is_externally_initialized |= word == b"externally_initialized";
                    self.skip_arguments()?;
                }
            }
        };
        let type_start = self.at;
        let ty = self.any_type()?;
        let kind = if keyword == b"alias" {
            // LLVM 3 has no type before that of the target.
            if !self.eat(b',') {
                self.at = type_start;
            }
            space = self.visit(self.at, Self::target_type)?.space().unwrap_or(0).into();
            self.body.importer.unresolved_alias()
        } else {
            let is_defined = !matches!(own_linkage, Some(Linkage::External | Linkage::ExternWeak));
            let ty = variable_type(&mut self.body.importer.context.types, ty, is_defined);
            let (is_constant, initializer) = (keyword == b"constant", is_defined.then(Initializer::default));
            GlobalKind::Variable(Variable { ty, align: None, is_constant, is_externally_initialized, initializer })
        };
        let symbol = self.declare(name, own_linkage.unwrap_or_default(), space, kind)?;
        Ok(Contents { symbol, rest: self.at..text.end })
    }

    /// The type of an alias's target. A constant expression has none before it, and is taken to be generic.
    fn target_type(&mut self) -> Result<Type> {
        if Operation::named(self.peek_word()).is_some() { Ok(self.generic_pointer) } else { self.ty() }
    }

    fn contents(&mut self, &Contents { symbol, ref rest }: &Contents) -> Result<()> {
        self.start_entity(rest.start);
        match self.body.importer.context.globals[symbol].kind {
            GlobalKind::Alias(_) => {
                let target = self.target_type().and_then(|ty| self.other_constant(ty))?;
                self.evaluator.define_alias(&mut self.body, symbol, target)?;
            }
            GlobalKind::Variable(Variable { ty, initializer: Some(_), .. }) => {
                let mut image = Image::default();
                self.initializer(&mut image, 0, ty)?;
                image.finish(&mut self.body, symbol);
            }
            _ => {}
        }
        while self.at < rest.end && self.eat(b',') {
            if self.eat_word(b"align") {
                let align = self.number().and_then(|bytes| self.body.alignment(bytes))?;
                if let GlobalKind::Variable(variable) = &mut self.body.importer.context.globals[symbol].kind {
                    variable.align = align;
                }
            } else if self.peek() == b'!' {
                self.attachment_kind().and_then(|_| self.node_reference())?;
            } else if self.word().is_empty() {
                return Err(self.expected("a property of the variable"));
            } else if matches!(self.peek(), b'"' | b'(') {
                self.skip()?;
            }
        }
        // The attributes of a variable mean nothing here, not even `align`.
        while self.at < rest.end && (self.eat_word(b"align") || matches!(self.peek(), b'#' | b'"' | b'=')) {
            self.skip()?;
        }
        self.expect_end(rest.end)
    }

    // ---- Functions.

    fn function_header(&mut self, text: Range<usize>) -> Result<()> {
        self.start_entity(text.start);
        let is_defined = self.word() == b"define";
        while self.peek() == b'!' {
            self.attachment_kind().and_then(|_| self.node_reference())?;
        }
        let own_linkage = linkage(self.peek_word()).unwrap_or_default();
        let (mut result, mut is_kernel) = (Parameter::plain(Type::VOID), false);
        loop {
            self.parameter_attributes(&mut result, |word| starts_type(word) || matches!(word, b"ptx_kernel" | b"cc"))?;
            match self.peek_word() {
                b"ptx_kernel" => is_kernel = true,
                b"cc" => is_kernel = self.eat_word(b"cc") && self.peek_word() == PTX_KERNEL,
                _ => break,
            }
            self.word();
        }
        result.ty = self.any_type()?;
        if self.peek() != b'@' {
            return Err(self.expected("the name of the function"));
        }
        let (name, first_parameter) = (self.name()?, self.tables.parameter_names.len());
        let signature = self.parameters(result)?;
        let signature = self.body.importer.context.intern_signature(&signature);

        let (mut groups, mut own, mut space, mut subprogram) = (SmallVec::<[u32; 2]>::new(), None, 0, None);
        while self.at < text.end && self.peek() != b'{' {
            match self.peek() {
                b'#' => groups.push(self.sigil_number()?),
                b'!' => subprogram = self.subprogram()?.or(subprogram),
                _ if self.is_word(b"addrspace") => space = self.address_space()?,
                _ if self.skip_header_part()? => {}
                _ => self.function_attribute(own.get_or_insert_with(AttributeSet::default))?,
            }
        }
        let attributes = self.function_attributes(&groups, own)?;
        let callable = Callable { signature, attributes, is_kernel, is_defined };
        let symbol = self.declare(name, own_linkage, space, GlobalKind::Function(callable))?;
        if !is_defined {
            return self.expect_end(text.end);
        }
        if self.at >= text.end {
            return Err(self.expected("`{`"));
        }
        self.tables.bodies[symbol] = BodyText { start: self.at, end: text.end, first_parameter, subprogram };
        Ok(())
    }

    fn parameters(&mut self, result: Parameter) -> Result<Signature> {
        let mut signature = Signature { result, parameters: Vec::new(), variadic_from: None };
        self.expect(b'(')?;
        self.list(b')', |parser| {
            if signature.variadic_from.is_some() {
                return Err(parser.expected("`)`"));
            }
            if parser.eat_word(b"...") {
                signature.variadic_from = Some(signature.parameters.len() as u32);
                return Ok(());
            }
            let start = parser.at;
            let mut parameter = Parameter::plain(parser.any_type()?);
            parser.attributes_after_type(&mut parameter, start, |_| false)?;
            let name = if parser.peek() == b'%' { Some(parser.name()?) } else { None };
            parser.tables.parameter_names.push(name);
            signature.parameters.push(parameter);
            Ok(())
        })?;
        Ok(signature)
    }

    /// An attachment of a function, and its node if it is `!dbg`.
    fn subprogram(&mut self) -> Result<Option<NodeId>> {
        let (kind, node) = (self.attachment_kind()?, self.node_reference()?);
        Ok((kind == b"dbg").then_some(node))
    }

    /// Skips a part of a header that is no attribute, and means nothing on a GPU.
    fn skip_header_part(&mut self) -> Result<bool> {
        let start = self.at;
        match self.word() {
            b"unnamed_addr" | b"local_unnamed_addr" => {}
            b"comdat" => self.skip_arguments()?,
            b"section" | b"partition" | b"gc" | b"align" => self.skip()?,
            b"personality" | b"prefix" | b"prologue" => {
                self.any_type()?;
                self.skip()?;
                self.skip_arguments()?;
            }
            _ => self.at = start,
        }
        Ok(self.at != start)
    }
}
