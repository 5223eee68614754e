//! Prints the handle of a texture, a surface or a sampler: by name where it can be traced, or else in a register.

use ptxc_intrinsics::feature;
use ptxc_ir::{Op, Result, Type, Value};

use super::operands::Source;
use super::state::Body;
use super::template::subject;
use crate::abi::Slot;
use crate::annotations::Opaque;
use crate::select::tables::TextureMode;

impl Body<'_> {
    pub fn write_handle(&mut self, inst: Value, handle: Value, wanted: Opaque, mode: TextureMode) -> Result<()> {
        let function = self.function;
        // ptxas does not always object to the wrong mode: it can take a sampler for the coordinates.
        let mismatch = match (mode, self.scope.abi.is_opencl) {
            (TextureMode::Unified, true) => Some("unified texturing, which the nvcl triple does not have"),
            (TextureMode::Independent, false) => Some("a separate sampler, which only the nvcl triple has"),
            _ => None,
        };
        if let Some(mismatch) = mismatch {
            return Err(self.error(inst, format!("{} uses {mismatch}", subject(function, inst))));
        }
        let traced = self.plan.handle(handle);
        if let Source::Name(leaf) = self.source(traced) {
            let actual = self.opaque_variable(Source::Name(leaf)).or_else(|| self.opaque_parameter(leaf));
            // Under unified texturing, a texture is its own sampler.
            let wanted = if wanted == Opaque::Sampler && !self.scope.abi.is_opencl { Opaque::Texture } else { wanted };
            if actual != Some(wanted) {
                // A test of the handle's kind may choose the result with a `select`, and so leave no branch.
                if actual.is_some() && (self.is_behind_branch(inst) || self.is_tested(leaf)) {
                    return self.write_handle_register(inst, traced, mode);
                }
                let (subject, wanted) = (subject(function, inst), wanted.name());
                return Err(self
                    .error(inst, format!("{subject} needs a {wanted}, and is given something else"))
                    .with_help(
                        "`nvvm.annotations` says which variables and parameters are textures, surfaces and samplers",
                    ));
            }
            self.write_name(leaf);
            return Ok(());
        }
        self.write_handle_register(inst, handle, mode)
    }

    fn write_handle_register(&mut self, inst: Value, handle: Value, mode: TextureMode) -> Result<()> {
        let function = self.function;
        let needs =
            if mode == TextureMode::Independent { feature::HANDLE_PARAMETERS } else { feature::BINDLESS_TEXTURES };
        self.require(inst, needs, || {
            format!("{} on a handle that cannot be traced to one variable or parameter", subject(function, inst))
        })?;
        self.write_source(self.source(handle), Type::I64, false);
        Ok(())
    }

    /// Whether the function asks what kind of handle the variable or parameter `leaf` is.
    fn is_tested(&mut self, leaf: Value) -> bool {
        let (function, plan) = (self.function, &self.plan);
        let tested = self.tested_handles.get_or_insert_with(|| {
            let tests = function.all_instructions().filter(|&inst| function.ty(inst) == Type::I1);
            let handles = tests.filter_map(|inst| function.matches(inst, Op::Intrinsic));
            handles.map(|[handle]| plan.home(plan.handle(handle))).collect()
        });
        tested.contains(&leaf)
    }

    /// The kind of the texture, surface or sampler parameter that `leaf` is the address of.
    fn opaque_parameter(&self, leaf: Value) -> Option<Opaque> {
        let node = Some(&self.function[leaf]).filter(|node| node.op == Op::Slot)?;
        let Slot::Parameter(index) = Slot::unpack(node.data) else { return None };
        self.scope.abi.annotations.opaque_parameter(self.function.symbol, index as usize)
    }
}
