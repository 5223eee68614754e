//! The description as typed values. Reading it is what checks it.

mod fields;
mod identifiers;
mod instruction;
mod intrinsic;
mod ir_names;
mod kinds;
mod mistake;
mod operand;
mod order;
mod pattern;
mod requirement;
mod tree;
mod types;
mod validity;

use ptxc_dsl::{Diagnostic, Record, Records};
use rustc_hash::FxHashSet;

use fields::Fields;
pub use instruction::{Instruction, Part, Piece, Side};
pub use intrinsic::{Effects, Intrinsic, Lowering};
pub use ir_names::IrNames;
use kinds::Kinds;
use mistake::{Mistake, Mistakes};
pub use operand::{Choice, Form, Kind, Operand, TextureMode};
pub use pattern::{Path, Pattern, Rule, Test};
pub use requirement::{Gpu, Requirement, Targets};
pub use tree::{Guard, Node, Operation, Tree};
pub use types::{Scalar, Type};

/// Everything that the `.td` files say.
pub struct Description<'a> {
    pub records: &'a Records,
    pub targets: Targets<'a>,
    pub features: Vec<(&'a str, Requirement)>,
    pub spaces: Vec<StateSpace<'a>>,
    pub register_classes: Vec<RegisterClass<'a>>,
    /// Each type that one register holds, with the index of its class.
    pub register_types: Vec<(Type, usize)>,
    /// In order of name, so that overloads are neighbours.
    pub intrinsics: Vec<Intrinsic<'a>>,
    pub patterns: Vec<Pattern<'a>>,
    /// The patterns, with their commuted forms, in the order in which the selector tries them.
    pub rules: Vec<Rule<'a>>,
    /// The names of the Rust methods that patterns and texts call.
    pub helpers: Vec<&'a str>,
    /// Each `Spelling`, by name.
    pub spellings: Vec<(&'a str, &'a str)>,
}

pub struct StateSpace<'a> {
    pub name: &'a str,
    pub number: u32,
    pub qualifier: Choice<'a>,
}

pub struct RegisterClass<'a> {
    pub record: Record<'a>,
    pub prefix: &'a str,
    pub declaration: &'a str,
    pub copy: &'a str,
    pub address_copy: &'a str,
    pub requirement: Requirement,
}

impl<'a> Description<'a> {
    /// Reads and checks the records. The error has every mistake that was found.
    pub fn read(records: &'a Records) -> Result<Description<'a>, Vec<Diagnostic>> {
        let mut mistakes = Mistakes::new(records);
        let targets = Targets::read(&mut mistakes);
        identifiers::check(&mut mistakes);

        let features = mistakes.read_all("Feature", |record| Ok((record.name(), targets.requirement(record)?)));
        let mut numbers = FxHashSet::default();
        let spaces = mistakes.read_all("StateSpace", |record| {
            let (number, qualifier) = (record.number("Number")?, Choice::from_qualifier(record, &targets)?);
            if !numbers.insert(number) {
                return Err(Mistake::new(format!("another state space has the number {number}")));
            }
            Ok(StateSpace { name: record.name(), number, qualifier })
        });
        let register_classes = mistakes.read_all("RegisterClass", |record| {
            Ok(RegisterClass {
                record,
                prefix: record.text("Prefix")?,
                declaration: record.text("Declaration")?,
                copy: record.text("Move")?,
                address_copy: record.text("AddressMove")?,
                requirement: targets.requirement(record)?,
            })
        });
        let register_types = read_register_types(&register_classes, &mut mistakes);
        let spellings = mistakes.read_all("Spelling", |record| Ok((record.name(), record.text("Text")?)));

        let mut kinds = Kinds::new(records, &targets, &register_types);
        let mut intrinsics = Vec::new();
        for class in ["Intrinsic", "Synonym", "Refused"] {
            intrinsics.extend(mistakes.read_all(class, |record| Intrinsic::read(record, &mut kinds)));
        }
        intrinsics.sort_by_key(|intrinsic| intrinsic.name);
        intrinsic::check_overloads(&intrinsics, &mut mistakes);

        let patterns = mistakes.read_all("Inst", |record| Pattern::read(record, &mut kinds));
        let rules = order::order_rules(&patterns, &mut mistakes);

        mistakes.finish()?;
        Ok(Description {
            records,
            targets,
            features,
            spaces,
            register_classes,
            register_types,
            intrinsics,
            patterns,
            rules,
            helpers: records.derived_from("Helper").map(|record| record.name()).collect(),
            spellings,
        })
    }

    /// The name of the file that a record's `def` is in, and its line.
    pub fn source(&self, record: Record) -> (&'a str, u32) {
        let location = self.records.location(record.span());
        (location.path.file_name().and_then(|name| name.to_str()).unwrap_or_default(), location.line)
    }
}

fn read_register_types<'a>(classes: &[RegisterClass<'a>], mistakes: &mut Mistakes<'a>) -> Vec<(Type, usize)> {
    let mut types: Vec<(Type, usize)> = Vec::new();
    mistakes.read_all("Type", |record| {
        let Some(class) = classes.iter().position(|class| record.record("Register") == Ok(class.record)) else {
            return Ok(());
        };
        let ty = Type::read(record)?;
        match types.iter().find(|(known, _)| *known == ty) {
            _ if !ty.is_int() && !ty.is_float() => return Err(Mistake::new("only numbers have a register class")),
            Some(&(_, other)) if other != class => {
                return Err(Mistake::new(format!("{ty} has another register class")));
            }
            Some(_) => {}
            None => types.push((ty, class)),
        }
        Ok(())
    });
    types
}
