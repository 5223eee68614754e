//! What both readers offer once they have read a module's globals.

use super::importer::Importer;
use crate::error::Result;
use crate::function::Function;
use crate::global::Symbol;

/// A module whose globals are read, and whose bodies are decoded on demand.
pub trait LazyModule {
    fn importer(&mut self) -> &mut Importer;

    /// About how many nodes the body of a global has, if it has one.
    fn body_size(&self, symbol: Symbol) -> usize;

    /// Decodes the body of a function that has just its parameters.
    fn fill(&mut self, function: &mut Function) -> Result<()>;

    /// The body of a global, if it is a defined function.
    fn body(&mut self, symbol: Symbol) -> Result<Option<Function>> {
        let context = &self.importer().context;
        let Some(callable) = context.globals[symbol].as_function().filter(|callable| callable.is_defined) else {
            return Ok(None);
        };
        let parameters = &context.signature(callable.signature).parameters;
        let mut function = Function::new(symbol, parameters.iter().map(|parameter| parameter.ty));
        self.fill(&mut function).map_err(|error| error.in_function(&self.importer().context.globals[symbol]))?;
        Ok(Some(function))
    }
}
