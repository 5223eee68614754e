//! The printer's tables: the text of each instruction, and how to print the operands in it.

use std::ops::Range;

use proc_macro2::TokenStream;
use ptxc_dsl::{Diagnostic, Record};
use quote::quote;

use super::pool::{BYTE_INDEXED, Pool, SHORT_INDEXED, Strings, check_room};
use super::tokens::{self, number, range, table, unit_variant};
use crate::model::{Choice, Description, Form, Instruction, Operand, Part, Piece, Requirement, Side, TextureMode};

/// In a template's text, `$` and the character `0` plus N stand for its Nth field.
const FIRST_FIELD: u8 = b'0';
/// Those characters must be ASCII.
const MAX_FIELDS: usize = 128 - FIRST_FIELD as usize;

/// How a field of a template is printed. `nvptx-target/src/select/tables.rs` documents each.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Field<'a> {
    /// A variant whose payload is small numbers.
    Plain(&'static str, Vec<i64>),
    Computed(usize, &'a str),
    Handle(usize, &'a str, TextureMode),
    Modifier(usize, Range<usize>),
    Property(&'a str, Range<usize>),
}

/// Where an instruction's operands are when it is printed.
#[derive(Default)]
pub struct Binding<'a> {
    /// The index of each of `ins` among the matched values.
    pub slots: Vec<usize>,
    /// The helper that transforms each of `ins`, if any does.
    pub transforms: Vec<Option<&'a str>>,
}

/// The templates so far, and the pools that they index.
pub struct Templates<'d, 'a> {
    description: &'d Description<'a>,
    rows: Vec<TokenStream>,
    text: Strings,
    fields: Pool<Field<'a>>,
    choices: Pool<Option<Choice<'a>>>,
    requirements: Pool<Requirement>,
    files: Pool<&'a str>,
    /// The length of the longest conditional text.
    longest_skip: usize,
}

impl<'d, 'a> Templates<'d, 'a> {
    pub fn new(description: &'d Description<'a>) -> Self {
        let mut templates = Templates {
            description,
            rows: Vec::new(),
            text: Strings::default(),
            fields: Pool::default(),
            choices: Pool::default(),
            requirements: Pool::default(),
            files: Pool::default(),
            longest_skip: 0,
        };
        templates.add_choices(&description.spaces.iter().map(|space| Some(space.qualifier)).collect::<Vec<_>>());
        templates
    }

    fn add_choices(&mut self, choices: &[Option<Choice<'a>>]) -> Range<usize> {
        for choice in choices {
            self.requirements.add(choice.map_or(Requirement::NEVER, |choice| choice.requirement));
        }
        self.choices.add_run(choices)
    }

    /// Adds a template, and returns its number. A synonym has no instruction, and its template is never printed.
    pub fn add(
        &mut self,
        record: Record<'a>,
        instruction: Option<(&Instruction<'a>, &Binding<'a>)>,
    ) -> Result<usize, Diagnostic> {
        let (mut text, mut fields, mut requirement) = (String::new(), Vec::new(), Requirement::NEVER);
        if let Some((instruction, binding)) = instruction {
            self.write(&instruction.pieces, instruction, binding, &mut text, &mut fields);
            if !instruction.text.ends_with("; }") {
                text.push(';');
            }
            requirement = instruction.requirement;
        }
        let (file, line) = self.description.source(record);
        let (file, line) = (self.files.add(file), line as usize);
        let (fields, requirement) = (self.fields.add_run(&fields), self.requirements.add(requirement));
        let row = [self.text.add(&text), text.len(), fields.start, fields.len(), requirement, file, line];
        let row = row.map(number);
        self.rows.push(quote!(template(#(#row),*)));
        let counts = [
            ("different operands in one text", fields.len(), MAX_FIELDS),
            ("bytes in one text", text.len(), SHORT_INDEXED),
            ("bytes in one conditional text", self.longest_skip, BYTE_INDEXED),
            ("intrinsics and patterns", self.rows.len(), SHORT_INDEXED),
            ("operands", self.fields.entries.len(), SHORT_INDEXED),
            ("choices", self.choices.entries.len(), SHORT_INDEXED),
            ("different requirements", self.requirements.entries.len(), BYTE_INDEXED),
            ("files", self.files.entries.len(), BYTE_INDEXED),
            ("lines in one file", line, SHORT_INDEXED),
        ];
        check_room(record, &counts).map(|()| self.rows.len() - 1)
    }

    fn write(
        &mut self,
        pieces: &[Piece<'a>],
        instruction: &Instruction<'a>,
        binding: &Binding<'a>,
        text: &mut String,
        fields: &mut Vec<Field<'a>>,
    ) {
        for piece in pieces {
            let mut guarded = String::new();
            let field = match piece {
                Piece::Text(literal) => {
                    text.push_str(&literal.replace("; ", ";\n\t"));
                    continue;
                }
                Piece::Operand(Side::Outs, index, part) => self.result(instruction, *index, *part),
                Piece::Operand(Side::Ins, index, part) => self.operand(instruction, binding, *index, *part),
                Piece::Property { name, choices } => Field::Property(name, self.add_choices(choices)),
                Piece::Conditional(index, inner) => {
                    self.write(inner, instruction, binding, &mut guarded, fields);
                    self.longest_skip = self.longest_skip.max(guarded.len());
                    plain("SkipIfZero", [binding.slots[*index], guarded.len()])
                }
            };
            let index = fields.iter().position(|known| *known == field).unwrap_or_else(|| {
                fields.push(field);
                fields.len() - 1
            });
            text.extend(['$', (FIRST_FIELD + index.min(MAX_FIELDS) as u8).into()]);
            text.push_str(&guarded);
        }
    }

    fn result(&self, instruction: &Instruction, index: usize, part: Part) -> Field<'a> {
        let registers = |out: &Operand| match out.kind.form {
            Form::Temp => 0,
            Form::Lanes { .. } => out.kind.types[0].lanes.into(),
            _ => out.kind.types.len(),
        };
        let (before, out) = (&instruction.outs[..index], &instruction.outs[index]);
        let first = before.iter().map(registers).sum();
        match (&out.kind.form, part) {
            (Form::Temp, _) => {
                let class = self.description.register_types.iter().find(|(ty, _)| *ty == out.kind.types[0]);
                plain("Temp", [index, class.expect("a scratch register has a class").1])
            }
            (_, Part::Element(element)) => plain("Result", [first + usize::from(element)]),
            (Form::Value { .. }, _) => plain("Result", [first]),
            _ => plain("Results", [first, registers(out)]),
        }
    }

    fn operand(&mut self, instruction: &Instruction<'a>, binding: &Binding<'a>, index: usize, part: Part) -> Field<'a> {
        let (slot, kind) = (binding.slots[index], &instruction.ins[index].kind);
        match (&kind.form, part) {
            (_, Part::Space) => plain("Space", [slot]),
            (_, Part::Bits) => plain("Bits", [slot]),
            (Form::Lanes { .. }, Part::Element(lane)) => plain("Lane", [slot, lane.into()]),
            (_, Part::Element(element)) => plain("Register", [slot + usize::from(element)]),
            (Form::Value { immediates: true }, _) if let Some((min, max, step)) = kind.valid_constants => {
                Field::Plain("Checked", vec![slot as i64, min, max, step.into()])
            }
            (Form::Value { immediates: true }, _) => plain("Value", [slot]),
            (Form::Value { immediates: false }, _) => plain("Register", [slot]),
            (Form::Lanes { immediates: true }, _) => plain("Lanes", [slot]),
            (Form::Lanes { immediates: false }, _) => plain("LaneRegisters", [slot]),
            (Form::Immediate { min, max, step }, _) => match binding.transforms.get(index) {
                Some(Some(helper)) => Field::Computed(slot, helper),
                _ => Field::Plain("Immediate", vec![slot as i64, *min, *max, (*step).into()]),
            },
            (Form::Tuple { padded }, _) => {
                plain("Tuple", [slot, kind.types.len(), kind.types.len().max((*padded).into())])
            }
            (Form::Address, _) => plain("Address", [slot]),
            (Form::Named, _) => plain("Named", [slot]),
            (Form::Handle(opaque, mode), _) => Field::Handle(slot, opaque, *mode),
            (Form::Modifier(choices), _) => Field::Modifier(slot, self.add_choices(choices)),
            (Form::Ignored | Form::Temp, _) => unreachable!("the model keeps these out of the text"),
        }
    }

    pub fn into_tables(mut self) -> TokenStream {
        // The qualifiers of the spaces are the first choices.
        let numbers = self.description.spaces.iter().map(|space| number(space.number));
        let qualifiers = (0..self.description.spaces.len()).map(number);
        let choices = self.choices.entries.iter().map(|choice| {
            let (text, requirement) =
                choice.map_or(("", Requirement::NEVER), |choice| (choice.text, choice.requirement));
            let [start, len, requirement] =
                [self.text.add(text), text.len(), self.requirements.add(requirement)].map(number);
            quote!(Choice { start: #start, len: #len, requirement: #requirement })
        });
        let parts = [
            table("CHOICES", quote!(Choice), choices),
            table("TEMPLATES", quote!(Template), &self.rows),
            table("FIELDS", quote!(Field), self.fields.entries.iter().map(field)),
            table("REQUIREMENTS", quote!(Requirement), self.requirements.entries.iter().map(tokens::requirement)),
            table("FILES", quote!(&str), &self.files.entries),
            self.text.define("TEXT"),
            quote! {
                /// The qualifier of an access to an address space.
                pub(crate) fn space_choice(space: u32) -> Option<&'static Choice> {
                    Some(&CHOICES[match space { #(#numbers => #qualifiers,)* _ => return None }])
                }
            },
        ];
        parts.into_iter().collect()
    }
}

fn plain<const N: usize>(name: &'static str, payload: [usize; N]) -> Field<'static> {
    Field::Plain(name, payload.iter().map(|&value| value as i64).collect())
}

fn field(field: &Field) -> TokenStream {
    let slot = |slot: &usize| number(*slot);
    match field {
        Field::Plain(name, payload) => tokens::variant("Field", name, payload.iter().copied().map(number)),
        Field::Computed(at, helper) => {
            let (at, helper) = (slot(at), unit_variant("Helper", helper));
            quote!(Field::Computed(#at, #helper))
        }
        Field::Handle(at, opaque, mode) => {
            let (at, mode) = (slot(at), unit_variant("TextureMode", &format!("{mode:?}")));
            let opaque = unit_variant("Opaque", opaque);
            quote!(Field::Handle(#at, #opaque, #mode))
        }
        Field::Modifier(at, choices) => {
            let (at, choices) = (slot(at), range(choices));
            quote!(Field::Modifier(#at, #choices))
        }
        Field::Property(helper, choices) => {
            let (helper, choices) = (unit_variant("Helper", helper), range(choices));
            quote!(Field::Property(#helper, #choices))
        }
    }
}
