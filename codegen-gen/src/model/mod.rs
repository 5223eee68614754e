//! The description as typed values. Reading it is what checks it.

mod fields;
mod instruction;
mod intrinsic;
mod operand;
mod order;
mod pattern;
mod requirement;
mod tree;
mod types;

use ptxc_dsl::{Diagnostic, Record, Records};

use fields::{Fields, Mistakes};
pub use instruction::{Instruction, Part, Piece, Side};
pub use intrinsic::{Effects, Intrinsic, Lowering};
use operand::Kinds;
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
        let mut kinds = Kinds::new(records, &targets);

        let features = mistakes.read_all("Feature", |record| Ok((record.name(), targets.requirement(record)?)));
        let spaces = mistakes.read_all("StateSpace", |record| {
            let qualifier = Choice::from_qualifier(record, &targets)?;
            Ok(StateSpace { name: record.name(), number: record.number("Number")?, qualifier })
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
        let register_types = mistakes.read_all("Type", |record| {
            let class = register_classes.iter().position(|class| record.record("Register") == Ok(class.record));
            class.map(|class| Ok((Type::read(record)?, class))).transpose()
        });
        let spellings = mistakes.read_all("Spelling", |record| Ok((record.name(), record.text("Text")?)));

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
            register_types: register_types.into_iter().flatten().collect(),
            intrinsics,
            patterns,
            rules,
            helpers: records.derived_from("Helper").map(|record| record.name()).collect(),
            spellings,
        })
    }
}
