//! The size, alignment and declaration of each parameter and result.

use ptxc_intrinsics::{Target, feature, space};
use ptxc_ir::{Align, Callable, Context, EntityRef, GlobalKind, Module, Parameter, Signature, Symbol, Type};
use rustc_hash::FxHashSet;

use crate::annotations::{Annotations, Opaque};
use crate::text::{MAX_STATED_ALIGN, Text, space_directive};

/// The most that ptxas lets a device function's parameter be aligned.
const MAX_ALIGN: Align = Align::fitting(128);

/// The calling convention of one module on one target.
pub struct Abi {
    pub(crate) target: Target,
    /// If so, samplers are apart from textures.
    pub(crate) is_opencl: bool,
    pub(crate) annotations: Annotations,
    /// Under OpenCL, the parameters of annotated functions that are in use.
    used_parameters: FxHashSet<(Symbol, usize)>,
    /// The least alignment of a device function's `byval` parameters.
    pub least_copy_align: Align,
}

/// Where one value is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub size: u64,
    pub align: Align,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// A scalar, with the letter of its type: `b`, `u` or `f`.
    Scalar(char),
    Bytes,
    /// A kernel's pointer, with the space and the alignment of what it points to.
    Pointer(u32, Align),
    /// A kernel's texture, surface or sampler, as a handle that can be loaded.
    Handle(Opaque),
    /// The same as an opaque value, which only its name can stand for.
    Opaque(Opaque),
}

impl Abi {
    pub fn new(module: &Module, target: Target) -> Abi {
        let is_opencl = module.context.triple.as_ref().is_some_and(|triple| triple.contains("-nvcl"));
        let annotations = Annotations::new(&module.context);
        let mut used_parameters = FxHashSet::default();
        for function in module.functions.iter().filter(|function| is_opencl && annotations.mention(function.symbol)) {
            let counts = function.use_counts();
            let used = function.parameters().map(|parameter| parameter.index()).filter(|&index| counts[index] > 0);
            used_parameters.extend(used.map(|index| (function.symbol, index)));
        }
        Abi { target, is_opencl, annotations, used_parameters, least_copy_align: Align::BYTE }
    }

    /// The place of a device function's result, if it has one.
    pub(crate) fn result(&self, context: &Context, signature: &Signature) -> Option<Place> {
        // llc gives a short pointer the place of a generic one here, though not as a parameter.
        let ty = if signature.result.ty.is_pointer() {
            context.pointers.pointer(space::GENERIC)
        } else {
            signature.result.ty
        };
        (ty != Type::VOID).then(|| self.device_place(context, &Parameter { ty, ..signature.result }))
    }

    /// The places of the parameters of `kernel`, or of a device function or a call. The variadic arguments have one
    /// place together, which holds a pointer to them.
    pub(crate) fn parameters(
        &self,
        context: &Context,
        signature: &Signature,
        kernel: Option<Symbol>,
    ) -> impl Iterator<Item = Place> {
        let named = signature.variadic_from.map_or(signature.parameters.len(), |count| count as usize);
        let list = signature.variadic_from.map(|_| Parameter::plain(context.pointers.pointer(space::GENERIC)));
        signature.parameters[..named].iter().copied().chain(list).enumerate().map(
            move |(index, parameter)| match kernel {
                Some(kernel) => self.kernel_place(context, &parameter, kernel, index),
                None => self.device_place(context, &parameter),
            },
        )
    }

    fn device_place(&self, context: &Context, parameter: &Parameter) -> Place {
        let ty = parameter.by_value.unwrap_or(parameter.ty);
        let natural = context.types.align(ty);
        let align = match parameter.by_value {
            Some(_) => natural.max(parameter.align.unwrap_or_default()).max(self.least_copy_align),
            None if is_passed_as_scalar(ty) => return Place::scalar(ty.bytes().max(4), Form::Scalar('b')),
            None => parameter.stack_align.unwrap_or(natural),
        };
        Place::bytes(context, ty, align.min(MAX_ALIGN))
    }

    fn kernel_place(&self, context: &Context, parameter: &Parameter, kernel: Symbol, index: usize) -> Place {
        let ty = parameter.by_value.unwrap_or(parameter.ty);
        let stated = parameter.align.unwrap_or_default();
        let align = parameter.stack_align.unwrap_or(context.types.align(ty).min(MAX_ALIGN));
        if parameter.by_value.is_some() {
            return Place::bytes(context, ty, align.max(stated));
        } else if !is_passed_as_scalar(ty) {
            return Place::bytes(context, ty, align);
        }
        // llc prefers a handle, except where an OpenCL kernel's instructions name the parameter.
        let is_handle =
            || self.target.has(feature::HANDLE_PARAMETERS) && !self.used_parameters.contains(&(kernel, index));
        match (self.annotations.opaque_parameter(kernel, index), ty.space()) {
            (Some(opaque), _) if is_handle() => Place::scalar(8, Form::Handle(opaque)),
            (Some(Opaque::Sampler), _) if !self.is_opencl => Place::scalar(8, Form::Scalar('u')),
            (Some(opaque), _) => Place::scalar(8, Form::Opaque(opaque)),
            (None, Some(space)) => Place::scalar(ty.bytes(), Form::Pointer(space, stated)),
            (None, None) => Place::scalar(ty.bytes(), Form::Scalar(if ty.is_float() { 'f' } else { 'u' })),
        }
    }
}

fn is_passed_as_scalar(ty: Type) -> bool {
    ty.is_pointer() || ty == Type::F32 || ty == Type::F64 || ty.is_int() && ty.bits() <= 64
}

impl Place {
    fn scalar(bytes: u32, form: Form) -> Place {
        let align = Align::fitting(bytes.into());
        Place { size: align.bytes(), align, form }
    }

    /// PTX has no empty arrays, so an empty type takes a byte.
    fn bytes(context: &Context, ty: Type, align: Align) -> Place {
        Place { size: context.types.size(ty).max(1), align, form: Form::Bytes }
    }

    /// Appends the declaration of this place, whose name `write_name` appends.
    pub fn declare(self, out: &mut Text, write_name: impl FnOnce(&mut Text)) {
        let scalar_type = |out: &mut Text, letter| {
            out.push('.');
            out.push(letter);
            out.push_number(self.size * 8);
            out.push(' ');
        };
        out.push_str(".param ");
        match self.form {
            Form::Scalar(letter) => scalar_type(out, letter),
            Form::Bytes => {
                out.push_align(self.align);
                out.push_str(".b8 ");
            }
            Form::Pointer(space, align) => {
                scalar_type(out, 'u');
                out.extend([".ptr ", space_directive(space).unwrap_or_default()]);
                // A weaker promise is still true.
                out.push_align(align.min(MAX_STATED_ALIGN));
            }
            Form::Handle(opaque) => out.extend([".u64 .ptr ", opaque.directive()]),
            Form::Opaque(opaque) => out.push_str(opaque.directive()),
        }
        write_name(out);
        if self.form == Form::Bytes {
            out.push('[');
            out.push_number(self.size);
            out.push(']');
        }
    }
}

/// The function that a call of `symbol` reaches, by way of an alias or not.
pub(crate) fn called_function(context: &Context, symbol: Symbol) -> Option<&Callable> {
    match &context.globals[symbol].kind {
        GlobalKind::Alias(address) => context.globals[address.symbol].as_function(),
        _ => context.globals[symbol].as_function(),
    }
}
