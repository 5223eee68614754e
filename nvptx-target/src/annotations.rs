//! What `!nvvm.annotations` says of each global, found without a search of the whole list.

use ptxc_ir::{Annotation, Context, Symbol};
use rustc_hash::FxHashMap;

pub(crate) struct Annotations {
    /// By symbol.
    sorted: Vec<Annotation>,
    opaque_parameters: FxHashMap<(Symbol, i64), Opaque>,
}

/// The opaque types of PTX.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opaque {
    Texture,
    Surface,
    Sampler,
}

impl Opaque {
    /// Its key in the annotations of a variable.
    pub fn name(self) -> &'static str {
        match self {
            Opaque::Texture => "texture",
            Opaque::Surface => "surface",
            Opaque::Sampler => "sampler",
        }
    }

    pub fn directive(self) -> &'static str {
        match self {
            Opaque::Texture => ".texref ",
            Opaque::Surface => ".surfref ",
            Opaque::Sampler => ".samplerref ",
        }
    }
}

impl Annotations {
    pub fn new(context: &Context) -> Annotations {
        let mut sorted = context.annotations.clone();
        sorted.sort_by_key(|annotation| annotation.symbol);
        let opaque_parameter = |annotation: &Annotation| {
            let opaque = match &*annotation.key {
                "rdoimage" => Opaque::Texture,
                "wroimage" | "rdwrimage" => Opaque::Surface,
                "sampler" => Opaque::Sampler,
                _ => return None,
            };
            Some(((annotation.symbol, annotation.value), opaque))
        };
        // The first annotation of a parameter wins.
        Annotations { opaque_parameters: sorted.iter().rev().filter_map(opaque_parameter).collect(), sorted }
    }

    fn of(&self, symbol: Symbol) -> impl Iterator<Item = (&str, i64)> {
        let first = self.sorted.partition_point(|annotation| annotation.symbol < symbol);
        let own = self.sorted[first..].iter().take_while(move |annotation| annotation.symbol == symbol);
        own.map(|annotation| (&*annotation.key, annotation.value))
    }

    pub fn mention(&self, symbol: Symbol) -> bool {
        self.of(symbol).next().is_some()
    }

    pub fn get(&self, symbol: Symbol, key: &str) -> Option<i64> {
        self.of(symbol).find_map(|(name, value)| (name == key).then_some(value))
    }

    pub fn opaque_variable(&self, variable: Symbol) -> Option<Opaque> {
        let all = [Opaque::Texture, Opaque::Surface, Opaque::Sampler];
        self.of(variable).find_map(|(key, _)| all.into_iter().find(|opaque| opaque.name() == key))
    }

    pub fn opaque_parameter(&self, kernel: Symbol, index: usize) -> Option<Opaque> {
        self.opaque_parameters.get(&(kernel, index as i64)).copied()
    }
}
