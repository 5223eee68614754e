//! One call of an intrinsic, and its IR.

use std::fmt::Write;

use super::expectation::Expectation;
use crate::model::{Form, Intrinsic, Requirement, Scalar, TextureMode, Type};

/// What a call passes for an operand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Argument<'a> {
    /// Values that the compiler knows nothing of. Pointers are into this space.
    Unknown(u32),
    Constant(i64),
    /// The address of this variable, in this space.
    Variable(&'a str, u32),
    /// The handle of this variable.
    Handle(&'a str),
}

/// One variant of an intrinsic.
#[derive(Clone)]
pub struct Call<'d, 'a> {
    pub intrinsic: &'d Intrinsic<'a>,
    /// That of the intrinsic, and of what the arguments choose.
    pub requirement: Requirement,
    /// The PTX that it must give. A synonym has none of its own.
    pub expectation: Option<Expectation>,
    /// One for each of `ins`.
    pub(super) arguments: Vec<Argument<'a>>,
}

impl Call<'_, '_> {
    pub(super) fn is_opencl(&self) -> bool {
        self.intrinsic
            .operands()
            .iter()
            .any(|operand| matches!(operand.kind.form, Form::Handle(_, TextureMode::Independent)))
    }

    /// Appends the call. Its operands are volatile loads and its results are stored, so nothing of it can go.
    pub(super) fn write(&self, out: &mut String, id: usize) {
        let mut values = Vec::new();
        for (operand, &argument) in self.intrinsic.operands().iter().zip(&self.arguments) {
            for &ty in &operand.kind.types {
                values.push(write_argument(out, &format!("%a{id}.{}", values.len()), ty, argument));
            }
        }
        let results: Vec<_> = self.intrinsic.results.iter().map(|&ty| ir_type(ty, first_space(ty))).collect();
        let (assignment, returned) = match &results[..] {
            [] => (String::new(), "void".into()),
            [only] => (format!("%r{id} = "), only.clone()),
            several => (format!("%r{id} = "), format!("{{{}}}", several.join(", "))),
        };
        _ = writeln!(out, "  {assignment}call {returned} @{}({})", self.intrinsic.name, values.join(", "));
        for (index, ty) in results.iter().enumerate() {
            let mut value = format!("%r{id}");
            if results.len() > 1 {
                _ = writeln!(out, "  {value}.{index} = extractvalue {returned} {value}, {index}");
                _ = write!(value, ".{index}");
            }
            _ = writeln!(out, "  store volatile {ty} {value}, ptr addrspace(1) %data");
        }
    }
}

fn first_space(ty: Type) -> u32 {
    ty.space_numbers().next().unwrap_or(0)
}

/// Appends what computes an argument as `name`, and returns the argument with its type.
fn write_argument(out: &mut String, name: &str, ty: Type, argument: Argument) -> String {
    let (spelt, definition) = match argument {
        _ if ty.scalar == Scalar::Metadata => return "metadata !0".into(),
        Argument::Constant(value) => {
            return format!("{} {value}{}", ir_type(ty, 0), if ty.is_float() { ".0" } else { "" });
        }
        Argument::Variable(variable, 1) => return format!("ptr addrspace(1) @{variable}"),
        Argument::Variable(variable, space) => {
            (ir_type(ty, space), format!("addrspacecast ptr addrspace(1) @{variable} to {}", ir_type(ty, space)))
        }
        Argument::Handle(variable) => {
            ("i64".into(), format!("call i64 @llvm.nvvm.texsurf.handle.internal(ptr addrspace(1) @{variable})"))
        }
        Argument::Unknown(space) => {
            (ir_type(ty, space), format!("load volatile {}, ptr addrspace(1) %data", ir_type(ty, space)))
        }
    };
    _ = writeln!(out, "  {name} = {definition}");
    format!("{spelt} {name}")
}

/// A type as LLVM spells it, with a pointer taken to be into `space`, and `any` to be `i32`.
pub fn ir_type(ty: Type, space: u32) -> String {
    let scalar = match ty.scalar {
        Scalar::Half => "half".into(),
        Scalar::BFloat => "bfloat".into(),
        Scalar::Float => "float".into(),
        Scalar::Double => "double".into(),
        Scalar::Any => "i32".into(),
        Scalar::Pointer { .. } if space == 0 => "ptr".into(),
        Scalar::Pointer { .. } => format!("ptr addrspace({space})"),
        Scalar::Int(_) | Scalar::Void | Scalar::Metadata => Type::scalar(ty.scalar).to_string(),
    };
    if ty.lanes > 1 { format!("<{} x {scalar}>", ty.lanes) } else { scalar }
}
