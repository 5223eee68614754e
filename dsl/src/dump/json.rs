//! The JSON of `llvm-tblgen --dump-json`, written as it is made.

use std::fmt::Write as _;
use std::io::{self, Write};

use rustc_hash::FxHashMap;

use crate::model::store::Store;
use crate::model::term::{Head, Term};
use crate::model::trace::Step;
use crate::model::types::RecordId;
use crate::records::Records;
use crate::source::Sources;

impl Records {
    /// Writes one JSON object, with an entry for each def and an index of the defs of each class.
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let store = &self.store;
        let mut json = Json { store, sources: &self.sources, text: String::new() };
        let defs = store.sorted(&store.defs);
        json.class_index(&defs);
        json.raw(",\"!tablegen_json_version\":1");
        for def in defs {
            json.raw(",").string(store.name(def)).raw(":").def(def);
            out.write_all(json.text.as_bytes())?;
            json.text.clear();
        }
        out.write_all(json.raw("}\n").text.as_bytes())
    }
}

struct Json<'a> {
    store: &'a Store,
    sources: &'a Sources,
    text: String,
}

/// Escapes what is written to it, for the inside of a JSON string.
struct Escaper<'a>(&'a mut String);

impl std::fmt::Write for Escaper<'_> {
    fn write_str(&mut self, mut text: &str) -> std::fmt::Result {
        while let Some(at) = text.bytes().position(|byte| matches!(byte, b'"' | b'\\' | ..b' ')) {
            self.0.push_str(&text[..at]);
            match text.as_bytes()[at] {
                b'\n' => self.0.push_str("\\n"),
                b'\r' => self.0.push_str("\\r"),
                b'\t' => self.0.push_str("\\t"),
                control @ ..b' ' => write!(self.0, "\\u{control:04x}")?,
                other => self.0.extend(['\\', other.into()]),
            }
            text = &text[at + 1..];
        }
        self.0.write_str(text)
    }
}

impl Json<'_> {
    fn raw(&mut self, text: &str) -> &mut Self {
        self.text.push_str(text);
        self
    }

    /// Anything printable, escaped but not quoted.
    fn shown(&mut self, value: impl std::fmt::Display) -> &mut Self {
        write!(Escaper(&mut self.text), "{value}").expect("a string takes any text");
        self
    }

    fn string(&mut self, value: impl std::fmt::Display) -> &mut Self {
        self.raw("\"").shown(value).raw("\"")
    }

    fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        write: impl Fn(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (index, item) in items.into_iter().enumerate() {
            write(self.raw(if index == 0 { "" } else { "," }), item);
        }
        self
    }

    fn array<T>(&mut self, items: impl IntoIterator<Item = T>, write: impl Fn(&mut Self, T) -> &mut Self) -> &mut Self {
        self.raw("[").separated(items, write).raw("]")
    }

    fn names(&mut self, records: &[RecordId]) -> &mut Self {
        self.array(records, |json, &record| json.string(json.store.name(record)))
    }

    fn class_index(&mut self, defs: &[RecordId]) {
        let store = self.store;
        let mut members = FxHashMap::<RecordId, Vec<RecordId>>::default();
        for &def in defs {
            store[def].ancestors.iter().for_each(|&class| members.entry(class).or_default().push(def));
        }
        self.raw("{\"!instanceof\":{").separated(store.sorted(store.classes.values()), |json, class| {
            json.string(store.name(class)).raw(":").names(members.get(&class).map_or(&[], Vec::as_slice))
        });
        self.raw("}");
    }

    fn def(&mut self, id: RecordId) {
        let (store, record) = (self.store, &self.store[id]);
        let declared_as_field = record.fields.iter().filter(|field| field.has_field_keyword);
        let defms = store.traces.steps(record.trace).filter_map(|step| match step {
            Step::Multiclass { span, is_defm, .. } => is_defm.then_some(span),
            Step::Iteration { .. } => None,
        });
        self.raw("{\"!anonymous\":").shown(record.is_anonymous);
        self.raw(",\"!fields\":").array(declared_as_field, |json, field| json.string(&store[field.name]));
        self.raw(",\"!locs\":").array([record.span].into_iter().chain(defms), |json, span| {
            let place = json.sources.excerpt(span);
            json.string(format_args!("{}:{}", place.path.file_name().unwrap_or_default().display(), place.line))
        });
        self.raw(",\"!name\":").string(store.name(id)).raw(",\"!superclasses\":").names(&record.ancestors);

        let mut fields: Vec<_> = record.fields.iter().map(|field| (&store[field.name], field.value)).collect();
        fields.sort_unstable_by_key(|&(name, _)| name);
        for (name, value) in fields {
            self.raw(",\"").raw(name).raw("\":").value(value);
        }
        self.raw("}");
    }

    fn value(&mut self, term: Term) -> &mut Self {
        let (store, operands) = (self.store, self.store.terms.operands(term));
        let variable = operands.first().and_then(|&whole| store.terms.as_variable(whole));
        match (store[term].head, variable) {
            (Head::Unset, _) => self.raw("null"),
            (Head::Bit(bit), _) => self.raw(if bit { "1" } else { "0" }),
            (Head::Int(int), _) => self.shown(int),
            (Head::String(text) | Head::Code(text), _) => self.string(&store[text]),
            (Head::Bits | Head::List, _) => self.values(operands),
            (Head::Def(def), _) => {
                self.raw("{\"def\":").string(store.name(def)).raw(",").kind("def").printable(term).raw("}")
            }
            (Head::Variable(name), _) => self.raw("{").kind("var").printable(term).variable(&store[name]),
            (Head::BitOf(index), Some(name)) => {
                self.raw("{\"index\":").shown(index).raw(",").kind("varbit").printable(term).variable(&store[name])
            }
            (Head::Dag, _) => {
                self.raw("{\"args\":").array(operands[2..].chunks(2), Self::values);
                self.raw(",").kind("dag");
                if operands[1] != Term::UNSET {
                    self.raw(",\"name\":").value(operands[1]);
                }
                self.raw(",\"operator\":").value(operands[0]).printable(term).raw("}")
            }
            _ => self.raw("{").kind("complex").printable(term).raw("}"),
        }
    }

    fn values(&mut self, terms: &[Term]) -> &mut Self {
        self.array(terms.iter().copied(), Self::value)
    }

    fn kind(&mut self, kind: &str) -> &mut Self {
        self.raw("\"kind\":\"").raw(kind).raw("\"")
    }

    fn printable(&mut self, term: Term) -> &mut Self {
        let store = self.store;
        self.raw(",\"printable\":").string(store.show(term))
    }

    /// Ends an object with the name of its variable.
    fn variable(&mut self, name: &str) -> &mut Self {
        self.raw(",\"var\":").string(name).raw("}")
    }
}
