//! The PTX names of a module's globals: valid, distinct, and apart from the names that ptxc makes up.

use std::ops::Range;

use cranelift_entity::PrimaryMap;
use ptxc_ir::{Context, Global, GlobalKind, Linkage, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::text::Text;

/// What the labels and local variables of a function body start with. No global does.
pub(crate) const LOCAL_PREFIX: &str = "$L__";

/// Identifiers that PTX has taken.
const RESERVED: [&[u8]; 6] = [b"_", b"$", b"A7", b"WARP_SZ", b"function_name", b"inlined_at"];

/// The name of each global. A valid name stays as it is, and any other is respelled.
pub struct Names {
    text: String,
    spans: PrimaryMap<Symbol, Range<u32>>,
    /// The names that a parameter could hide.
    like_parameters: FxHashSet<Box<[u8]>>,
}

impl Names {
    pub fn new(context: &Context) -> Names {
        let mut names = Names {
            text: String::with_capacity(context.globals.values().map(|global| global.name.len()).sum()),
            spans: PrimaryMap::with_capacity(context.globals.len()),
            like_parameters: FxHashSet::default(),
        };
        let mut invalid = Vec::new();
        for (symbol, global) in &context.globals {
            let is_emitted = !matches!(global.kind, GlobalKind::Removed);
            let name = if is_emitted { valid_name(global) } else { None };
            if is_emitted && name.is_none() {
                invalid.push(symbol);
            }
            let span = names.store(name.unwrap_or_default());
            names.spans.push(span);
        }
        if !invalid.is_empty() {
            names.respell(context, invalid);
        }
        names
    }

    /// The name of a global.
    #[inline]
    pub fn symbol(&self, symbol: Symbol) -> &str {
        let span = &self.spans[symbol];
        &self.text[span.start as usize..span.end as usize]
    }

    /// Makes the parameter name that `out` has from `start` on differ from every global's.
    pub(crate) fn avoid_globals(&self, out: &mut Text, start: usize) {
        if !self.like_parameters.is_empty() && self.like_parameters.contains(&out.as_bytes()[start..]) {
            out.insert(start, LOCAL_PREFIX.as_bytes());
        }
    }

    fn store(&mut self, name: &str) -> Range<u32> {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        if stem.len() < name.len() && ["param", "_param_", "retval"].iter().any(|end| stem.ends_with(end)) {
            self.like_parameters.insert(name.as_bytes().into());
        }
        let start = self.text.len() as u32;
        self.text.push_str(name);
        start..self.text.len() as u32
    }

    fn respell(&mut self, context: &Context, mut invalid: Vec<Symbol>) {
        // A visible name must not depend on what else a module holds, so those choose first.
        invalid.sort_by_key(|&symbol| context.globals[symbol].linkage == Linkage::Internal);
        let mut uses: FxHashMap<String, u32> = FxHashMap::default();
        let candidates: Vec<String> = invalid.iter().map(|&symbol| escape(&context.globals[symbol])).collect();
        let all_have_dollars = candidates.iter().all(|name| name.contains('$'));
        let may_collide = |name: &&str| !all_have_dollars || name.contains('$');
        uses.extend(
            self.spans.keys().map(|symbol| self.symbol(symbol)).filter(may_collide).map(|name| (name.into(), 0)),
        );
        for (symbol, stem) in invalid.into_iter().zip(candidates) {
            let mut name = stem.clone();
            while uses.contains_key(&name) {
                let count = uses.entry(stem.clone()).or_default();
                *count += 1;
                name = format!("{stem}${count}");
            }
            self.spans[symbol] = self.store(&name);
            uses.insert(name, 0);
        }
    }
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() | (byte == b'_') | (byte == b'$')
}

fn valid_name(global: &Global) -> Option<&str> {
    let name = &*global.name;
    // Without an early exit, this check is vectorised.
    let is_valid = name.iter().fold(true, |valid, &byte| valid & is_name_byte(byte)) && starts_well(name);
    if is_valid { str::from_utf8(name).ok() } else { None }
}

fn starts_well(name: &[u8]) -> bool {
    name.first().is_some_and(|first| !first.is_ascii_digit())
        && !name.starts_with(LOCAL_PREFIX.as_bytes())
        && !RESERVED.contains(&name)
}

/// A valid spelling. That of an unnamed global is llc's.
fn escape(global: &Global) -> String {
    // This mark only tells LLVM not to mangle the name.
    let name = global.name.strip_prefix(b"\x01").unwrap_or(&global.name);
    if let Some(number) = str::from_utf8(name).ok().and_then(|text| text.parse::<u32>().ok()) {
        return format!("__unnamed_{}", u64::from(number) + 1);
    }
    let mut escaped = String::from(if starts_well(name) { "" } else { "_$" });
    for &byte in name {
        match byte {
            byte if is_name_byte(byte) => escaped.push(byte.into()),
            b'.' => escaped.push_str("_$_"),
            byte => escaped.push_str(&format!("_${byte:02x}_")),
        }
    }
    escaped
}
