//! What the printing of functions leaves for the end of the module: declarations and metadata.

use rustc_hash::FxHashMap;

use super::metadata::Metadata;
use super::spelling::{address_space, global_name, list, suffix};
use crate::global::{GlobalKind, Symbol};
use crate::module::Context;
use crate::types::Type;

pub struct Printer<'a> {
    pub context: &'a Context,
    pub intrinsic_name: &'a dyn Fn(u32) -> &'static str,
    pub metadata: Metadata,
    /// The lines that declare what the module itself does not.
    pub declarations: Vec<String>,
    /// The type that each name was declared with.
    declared: FxHashMap<Vec<u8>, String>,
}

impl<'a> Printer<'a> {
    pub fn new(context: &'a Context, intrinsic_name: &'a dyn Fn(u32) -> &'static str) -> Printer<'a> {
        let mut printer = Printer {
            context,
            intrinsic_name,
            metadata: Metadata::default(),
            declarations: Vec::new(),
            declared: FxHashMap::default(),
        };
        for global in context.globals.values() {
            if let GlobalKind::Function(callable) = global.kind {
                let signature = context.signature(callable.signature);
                let parameters = list(signature.parameters.iter().map(|parameter| printer.ty(parameter.ty)));
                printer
                    .declared
                    .insert(global.name.to_vec(), format!("{}({parameters})", printer.ty(signature.result.ty)));
            }
        }
        printer
    }

    pub fn ty(&self, ty: Type) -> String {
        self.context.types.display(ty).to_string()
    }

    pub fn global(&self, symbol: Symbol) -> String {
        global_name(&self.context.globals[symbol].name)
    }

    /// The name to call a function by that the module may lack. If `name` has another type, it gets suffixes.
    pub fn declare(&mut self, name: &str, result: &str, parameters: &[Type]) -> String {
        let spelled = list(parameters.iter().map(|&ty| self.ty(ty)));
        let ty = format!("{result}({spelled})");
        let mut name = name.to_owned();
        while let Some(taken) = self.declared.get(name.as_bytes()) {
            if *taken == ty {
                return global_name(name.as_bytes());
            }
            name += &parameters.iter().map(|&ty| suffix(ty)).find(|suffix| !suffix.is_empty()).unwrap_or(".i0".into());
        }
        let spelling = global_name(name.as_bytes());
        self.declarations.push(format!("declare {result} {spelling}({spelled})\n"));
        self.declared.insert(name.into(), ty);
        spelling
    }

    /// A variable that stands for a slot of the calling convention.
    pub fn slot(&mut self, number: u32, pointer: Type) -> String {
        let name = format!("ptxc.slot.{number}{}", suffix(pointer));
        if self.declared.insert(name.clone().into(), String::new()).is_none() {
            self.declarations.push(format!("@{name} = external{} global i8\n", address_space(pointer)));
        }
        format!("@{name}")
    }
}
