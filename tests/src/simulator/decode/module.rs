//! Decodes what stands outside functions: directives, variables with their initialisers, and signatures.

use super::builder::{Builder, Scope, Symbol, Variable};
use super::lexer::{Tokens, is_name};
use super::syntax::{Literal, Storage, integer, offset};
use crate::simulator::error::{Error, ErrorKind};
use crate::simulator::memory::{Arena, CONST_BASE, DYNAMIC_SHARED_BASE, Layout, PARAM_BASE, SHARED_BASE, Space};
use crate::simulator::program::{FRAME, Function, Module, Param, ZERO};
use crate::simulator::types::Type;

impl Module {
    /// Decodes PTX text. An instruction that the simulator doesn't know is an error, even if nothing reaches it.
    pub fn parse(ptx: &str) -> Result<Self, Error> {
        let layout = Layout { address_bits: 32 };
        let module = Self {
            layout,
            functions: Vec::new(),
            definitions: Vec::new(),
            global: Arena::at(layout.global_base()),
            constant: Arena::at(CONST_BASE),
            shared: Arena::at(SHARED_BASE),
        };
        let mut parser = Parser { tokens: Tokens::new(ptx), scope: Scope::default(), module };
        match parser.statements() {
            Ok(()) => Ok(parser.module),
            Err(message) => {
                let line = parser.tokens.line();
                let text = ptx.lines().nth(line as usize - 1).unwrap_or("").trim();
                Err(Error::new(ErrorKind::Parse, format!("PTX line {line}: {message}: {text:.200}")))
            }
        }
    }
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    scope: Scope<'a>,
    module: Module,
}

impl<'a> Parser<'a> {
    fn statements(&mut self) -> Result<(), String> {
        loop {
            let is_extern = self.tokens.eat(".extern");
            match self.tokens.take() {
                "" => return Ok(()),
                ".visible" | ".weak" | ".common" => {}
                ".version" | ".target" | ".file" => self.tokens.skip_line(),
                ".pragma" => self.tokens.skip_past(";"),
                ".section" => self.tokens.skip_past("}"),
                ".address_size" => {
                    self.module.layout.address_bits = if integer(&mut self.tokens)? == 64 { 64 } else { 32 };
                    self.module.global = Arena::at(self.module.layout.global_base());
                }
                ".global" => self.variables(Space::Global, is_extern)?,
                ".const" => self.variables(Space::Const, is_extern)?,
                ".shared" => self.variables(Space::Shared, is_extern)?,
                ".entry" => self.function(true)?,
                ".func" => self.function(false)?,
                ".alias" => match self.tokens.list(";", Tokens::name)?[..] {
                    [alias, target] => {
                        let alias = self.function_index(alias)?;
                        self.module.definitions[alias] = self.function_index(target)?;
                    }
                    _ => return Err("an alias names two functions".into()),
                },
                other => return Err(format!("unknown directive `{other}`")),
            }
        }
    }

    fn function_index(&self, name: &str) -> Result<usize, String> {
        match self.scope.find(name) {
            Some(Symbol::Function { index, .. }) => Ok(index),
            _ => Err(format!("`{name}` is not a function")),
        }
    }

    fn variables(&mut self, space: Space, is_extern: bool) -> Result<(), String> {
        let storage = Storage::parse(&mut self.tokens)?;
        loop {
            let (name, size) = (self.tokens.name()?, storage.size(&mut self.tokens)?);
            self.variable(name, space, size, storage, is_extern)?;
            if !self.tokens.eat(",") {
                return self.tokens.expect(";");
            }
        }
    }

    fn arena(&mut self, space: Space) -> &mut Arena {
        match space {
            Space::Shared => &mut self.module.shared,
            Space::Const => &mut self.module.constant,
            _ => &mut self.module.global,
        }
    }

    fn variable(
        &mut self,
        name: &'a str,
        space: Space,
        size: usize,
        storage: Storage,
        is_extern: bool,
    ) -> Result<(), String> {
        // A variable that was declared ahead of its definition keeps its place.
        let address = match self.scope.find(name) {
            Some(Symbol::Variable(earlier)) if (earlier.space, earlier.size) == (space, size) => earlier.offset,
            _ => {
                let is_dynamic = is_extern && space == Space::Shared;
                let offset =
                    if is_dynamic { DYNAMIC_SHARED_BASE } else { self.arena(space).place(size, storage.alignment) };
                self.scope
                    .declare(name, Symbol::Variable(Variable { space, is_param: false, base: ZERO, offset, size }))?;
                offset
            }
        };
        if space == Space::Shared || is_extern {
            return Ok(());
        }
        let mut bytes = if self.tokens.eat("=") { self.initialiser(storage.element)? } else { Vec::new() };
        if bytes.len() > size {
            return Err(format!("the initialiser is larger than `{name}`"));
        }
        bytes.resize(size, 0);
        self.arena(space).get_mut(address, size)?.copy_from_slice(&bytes);
        Ok(())
    }

    fn initialiser(&mut self, element: Type) -> Result<Vec<u8>, String> {
        let is_list = self.tokens.eat("{");
        let mut bytes = Vec::new();
        loop {
            let value = u128::from(self.initial_value(element)?);
            bytes.extend_from_slice(&value.to_le_bytes()[..element.bytes()]);
            if !is_list || self.tokens.eat("}") {
                return Ok(bytes);
            }
            self.tokens.expect(",")?;
        }
    }

    /// A literal, an address, or one byte of either as in `0xFF00(address)`.
    fn initial_value(&mut self, element: Type) -> Result<u64, String> {
        if is_name(self.tokens.peek()) {
            return self.address();
        }
        match Literal::parse(&mut self.tokens)? {
            Literal::Integer(mask) if self.tokens.eat("(") => {
                let shift = (0..64).step_by(8).find(|shift| mask == 0xff << shift).ok_or("a mask picks one byte")?;
                let value = if is_name(self.tokens.peek()) { self.address()? } else { integer(&mut self.tokens)? };
                self.tokens.expect(")").map(|()| (value & mask) >> shift)
            }
            literal => literal.bits(element),
        }
    }

    fn address(&mut self) -> Result<u64, String> {
        let is_generic = self.tokens.ahead(1) == "(" && self.tokens.eat("generic") && self.tokens.eat("(");
        let name = self.tokens.name()?;
        if is_generic {
            self.tokens.expect(")")?;
        }
        let address = match self.scope.find(name) {
            Some(Symbol::Variable(variable)) if is_generic => {
                self.module.layout.window(variable.space) + variable.offset
            }
            Some(Symbol::Variable(variable)) => variable.offset,
            Some(Symbol::Function { address, .. }) => address,
            _ => return Err(format!("`{name}` is not declared")),
        };
        Ok(address.wrapping_add(offset(&mut self.tokens)?))
    }

    fn function(&mut self, is_kernel: bool) -> Result<(), String> {
        let mut builder = Builder::new(self.module.layout, std::mem::take(&mut self.scope));
        builder.function.is_kernel = is_kernel;
        builder.function.param_space = Arena::at(PARAM_BASE);
        builder.function.results = self.params(&mut builder)?;
        let name = self.tokens.name()?;
        builder.function.name = name.into();
        builder.function.params = self.params(&mut builder)?;
        self.attributes(&mut builder.function)?;

        let index = match builder.scopes[0].find(name) {
            Some(Symbol::Function { index, .. }) => index,
            _ => {
                let index = self.module.functions.len();
                builder.scopes[0]
                    .declare(name, Symbol::Function { index, address: self.module.function_address(index) })?;
                self.module.functions.push(Function::default());
                self.module.definitions.push(index);
                index
            }
        };
        let is_defined = !self.module.functions[index].ops.is_empty();
        if !self.tokens.eat(";") {
            self.tokens.expect("{")?;
            if is_defined {
                return Err(format!("`{name}` is defined twice"));
            }
            builder.body(&mut self.tokens, &mut self.module.shared)?;
        }
        self.scope = builder.scopes.swap_remove(0);
        if !is_defined {
            self.module.functions[index] = builder.function;
        }
        Ok(())
    }

    fn params(&mut self, builder: &mut Builder<'a>) -> Result<Vec<Param>, String> {
        if !self.tokens.eat("(") {
            return Ok(Vec::new());
        }
        self.tokens.list(")", |tokens| {
            tokens.expect(".param")?;
            let storage = Storage::parse(tokens)?;
            let (name, size) = (tokens.name()?, storage.size(tokens)?);
            let (space, base, arena) = if builder.function.is_kernel {
                (Space::Param, ZERO, &mut builder.function.param_space)
            } else {
                (Space::Local, FRAME, &mut builder.function.frame)
            };
            let offset = arena.place(size, storage.alignment);
            builder.scope().declare(name, Symbol::Variable(Variable { space, is_param: true, base, offset, size }))?;
            Ok(Param { base, offset, size })
        })
    }

    fn attributes(&mut self, function: &mut Function) -> Result<(), String> {
        while let Some(name) = self.tokens.modifier() {
            let mut numbers = [1; 3];
            for number in &mut numbers {
                if self.tokens.peek().starts_with(|first: char| first.is_ascii_digit()) {
                    *number = integer(&mut self.tokens)?;
                    self.tokens.eat(",");
                }
            }
            match name {
                "maxntid" => function.max_threads = Some(numbers.into_iter().fold(1, u64::saturating_mul)),
                "reqntid" => function.required_block = Some(numbers),
                "pragma" => self.tokens.skip_past(";"),
                "minnctapersm" | "maxnctapersm" | "maxnreg" | "noreturn" | "maxclusterrank" => {}
                _ => return Err(format!("unknown directive `.{name}`")),
            }
        }
        Ok(())
    }
}
