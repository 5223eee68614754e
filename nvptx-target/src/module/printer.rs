//! What everything that writes a part of the module shares.

use ptxc_intrinsics::Requirement;
use ptxc_ir::{Context, Error, Linkage, Result, Symbol};

use crate::abi::Abi;
use crate::names::Names;
use crate::text::Text;

pub(super) struct Printer<'a> {
    pub out: &'a mut Text,
    /// The targets that have everything written so far.
    pub needs: &'a mut Requirement,
    pub context: &'a Context,
    pub abi: &'a Abi,
    pub names: &'a Names,
    /// How many zeros the initialisers so far have that the input did not spell out.
    pub listed_zeros: u64,
}

impl Printer<'_> {
    /// An error about a global. `problem` follows its name.
    pub fn error(&self, symbol: Symbol, problem: impl std::fmt::Display) -> Error {
        let global = &self.context.globals[symbol];
        Error::new(global.position, format!("`{}` {problem}", String::from_utf8_lossy(&global.name)))
    }

    /// Raises the version for a global that, as `because` says, needs a feature.
    pub fn require(&mut self, symbol: Symbol, because: &str, requirement: Requirement) -> Result<()> {
        let target = self.abi.target;
        if !target.allows(requirement) {
            return Err(self.error(symbol, format!("{because}, which needs {requirement}, but the target is {target}")));
        }
        *self.needs = self.needs.and(requirement);
        Ok(())
    }

    pub fn name(&mut self, symbol: Symbol) {
        self.out.push_str(self.names.symbol(symbol));
    }

    pub fn linkage(&mut self, symbol: Symbol) {
        let global = &self.context.globals[symbol];
        self.out.push_str(match global.linkage {
            // ptxas wants a body for a `.weak` function, so `extern_weak` is left to the linker too.
            _ if !global.is_defined() => ".extern ",
            Linkage::Internal => "",
            // An OpenCL program is never linked.
            _ if self.abi.is_opencl && global.as_function().is_some() => "",
            Linkage::External | Linkage::Appending => ".visible ",
            _ => ".weak ",
        });
    }
}
