//! What `!nvvm.annotations` says of each global, found without a search of the whole list.

use ptxc_ir::{Annotation, Context, Symbol};

pub(crate) struct Annotations(Vec<Annotation>);

/// The opaque types of PTX.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opaque {
    Texture,
    Surface,
    Sampler,
}

impl Opaque {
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
        Annotations(sorted)
    }

    fn of(&self, symbol: Symbol) -> impl Iterator<Item = (&str, i64)> {
        let first = self.0.partition_point(|annotation| annotation.symbol < symbol);
        let own = self.0[first..].iter().take_while(move |annotation| annotation.symbol == symbol);
        own.map(|annotation| (&*annotation.key, annotation.value))
    }

    pub fn mention(&self, symbol: Symbol) -> bool {
        self.of(symbol).next().is_some()
    }

    pub fn get(&self, symbol: Symbol, key: &str) -> Option<i64> {
        self.of(symbol).find_map(|(name, value)| (name == key).then_some(value))
    }

    pub fn opaque_variable(&self, variable: Symbol) -> Option<Opaque> {
        self.of(variable).find_map(|(key, _)| match key {
            "texture" => Some(Opaque::Texture),
            "surface" => Some(Opaque::Surface),
            "sampler" => Some(Opaque::Sampler),
            _ => None,
        })
    }

    pub fn opaque_parameter(&self, kernel: Symbol, index: usize) -> Option<Opaque> {
        self.of(kernel).filter(|&(_, value)| value == index as i64).find_map(|(key, _)| match key {
            "rdoimage" => Some(Opaque::Texture),
            "wroimage" | "rdwrimage" => Some(Opaque::Surface),
            "sampler" => Some(Opaque::Sampler),
            _ => None,
        })
    }
}
