//! An instruction's name and modifiers. Decoding takes each modifier that it understands, and none may be left.

use super::types::Type;

/// `name.modifier.modifier...`
pub struct Opcode<'a> {
    pub name: &'a str,
    pub modifiers: Vec<&'a str>,
}

impl Opcode<'_> {
    /// Takes the first modifier that `read` understands.
    pub fn take<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let (index, meaning) =
            self.modifiers.iter().enumerate().find_map(|(index, name)| Some((index, read(name)?)))?;
        self.modifiers.remove(index);
        Some(meaning)
    }

    /// Takes one modifier, and tells whether it was there.
    pub fn flag(&mut self, name: &str) -> bool {
        self.one_of(&[name]).is_some()
    }

    /// Takes one of some alternatives.
    pub fn one_of<'n>(&mut self, names: &[&'n str]) -> Option<&'n str> {
        self.take(|modifier| names.iter().copied().find(|&name| name == modifier))
    }

    /// Takes one of some alternatives, and gives its meaning.
    pub fn choose<T: Copy>(&mut self, meanings: &[(&str, T)]) -> Option<T> {
        self.take(|modifier| meanings.iter().find(|(name, _)| *name == modifier).map(|&(_, meaning)| meaning))
    }

    /// Takes the next type.
    pub fn ty(&mut self) -> Option<Type> {
        self.take(Type::named)
    }
}
