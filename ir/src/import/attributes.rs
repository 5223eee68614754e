//! The attributes that bear on code generation. All others are skipped.

use crate::global::{Attributes, FunctionFlags};
use crate::signature::ParameterFlags;

/// What a keyword says of a function.
pub fn function_flag(keyword: &[u8]) -> FunctionFlags {
    match keyword {
        b"noinline" => FunctionFlags::NO_INLINE,
        b"alwaysinline" => FunctionFlags::ALWAYS_INLINE,
        b"inlinehint" => FunctionFlags::INLINE_HINT,
        b"optnone" => FunctionFlags::OPT_NONE,
        b"noreturn" => FunctionFlags::NO_RETURN,
        b"convergent" => FunctionFlags::CONVERGENT,
        b"willreturn" => FunctionFlags::WILL_RETURN,
        b"readonly" => FunctionFlags::NO_WRITES,
        b"readnone" => FunctionFlags::NO_WRITES | FunctionFlags::NO_MEMORY,
        _ => FunctionFlags::empty(),
    }
}

/// What a keyword, or the key of a string attribute, says of a parameter.
pub fn parameter_flag(keyword: &[u8]) -> ParameterFlags {
    match keyword {
        b"signext" => ParameterFlags::SIGN_EXTEND,
        b"zeroext" => ParameterFlags::ZERO_EXTEND,
        b"noalias" => ParameterFlags::NO_ALIAS,
        b"readonly" | b"readnone" => ParameterFlags::READ_ONLY,
        b"nvvm.grid_constant" => ParameterFlags::GRID_CONSTANT,
        _ => ParameterFlags::empty(),
    }
}

/// The attributes of a function, as they are collected.
#[derive(Clone, Default)]
pub struct AttributeSet(Attributes);

impl AttributeSet {
    pub fn add_flags(&mut self, flags: FunctionFlags) {
        self.0.flags |= flags;
    }

    /// Adds a `memory(...)` attribute.
    pub fn add_memory(&mut self, reads: bool, writes: bool) {
        if !writes {
            self.add_flags(function_flag(if reads { b"readonly" } else { b"readnone" }));
        }
    }

    pub fn add_string(&mut self, key: &[u8], value: &[u8]) {
        self.0.strings.push((String::from_utf8_lossy(key).into(), String::from_utf8_lossy(value).into()));
    }

    /// What a copy of it counts for in the module's expansion budget.
    pub fn weight(&self) -> u64 {
        self.0.strings.iter().map(|(key, value)| 4 + (key.len() + value.len()) as u64 / 16).sum()
    }

    /// Sorts the strings by key, keeps the last value of each, and draws the flags that follow from them.
    pub fn finish(self) -> Attributes {
        let mut attributes = self.0;
        attributes.strings.reverse();
        attributes.strings.sort_by(|a, b| a.0.cmp(&b.0));
        attributes.strings.dedup_by(|a, b| a.0 == b.0);
        let mode = attributes.get("denormal-fp-math-f32").or(attributes.get("denormal-fp-math"));
        if mode.is_some_and(|mode| mode.starts_with("preserve-sign")) || attributes.get("nvptx-f32ftz") == Some("true")
        {
            attributes.flags |= FunctionFlags::FLUSH_F32;
        }
        attributes
    }
}
