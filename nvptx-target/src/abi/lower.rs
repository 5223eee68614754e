//! Turns parameters, calls and returns into loads and stores of slots.

use ptxc_intrinsics::space;
use ptxc_ir::{
    Access, Builder, Context, Error, Function, Node, Op, Origin, Parameter, ParameterFlags, Result, Rewrite, Signature,
    SignatureId, Type, Value,
};
use smallvec::SmallVec;

use super::layout::{Abi, Form, Place, called_function};
use super::received::Received;
use super::slot::Slot;
use super::transfer::Memory;
use super::variadic::{self, Extent};

impl Abi {
    /// Applies the calling convention. What it loads and stores may still have types that need legalising.
    pub fn lower_calls(&self, function: &mut Function, context: &Context) -> Result<()> {
        let mut lowering = Lowering {
            abi: self,
            context,
            signature: context.signature_of(function),
            received: Received::new(function, &context.types),
            buffer: None,
            met_aggregates: false,
        };
        lowering.prologue(function)?;
        function.try_rewrite(|builder, inst| lowering.instruction(builder, inst))?;
        if lowering.met_aggregates {
            function.remove_dead_code();
        }
        Ok(())
    }
}

struct Lowering<'a> {
    abi: &'a Abi,
    context: &'a Context,
    signature: &'a Signature,
    received: Received,
    /// The stack object that all the function's variadic calls share.
    buffer: Option<Value>,
    /// If so, the instructions that built aggregates or took them apart are left unused.
    met_aggregates: bool,
}

impl Lowering<'_> {
    fn prologue(&mut self, function: &mut Function) -> Result<()> {
        let context = self.context;
        let mut extent = Extent::default();
        for call in function.all_instructions().map(|inst| &function[inst]) {
            if call.op == Op::Call {
                extent.cover(context, context.signature(call.signature()));
            }
        }
        let kernel = context.callable(function).is_kernel.then_some(function.symbol);

        let origin = Origin { position: context.globals[function.symbol].position, location: function.location };
        function.build_at_entry(|builder| {
            builder.origin = origin;
            if extent.size > 0 {
                let local = context.pointers.pointer(space::LOCAL);
                let bytes = builder.constant(local.to_int(), extent.size);
                let node = Node::new(Op::Alloca, local).with_access(Access::aligned(extent.align));
                self.buffer = Some(builder.emit(node, &[bytes]));
            }
            let places = self.abi.parameters(context, self.signature, kernel);
            for ((value, place), index) in builder.parameters().zip(places).zip(0..) {
                self.parameter(builder, value, index, place)?;
            }
            Ok(())
        })
    }

    fn parameter(&mut self, builder: &mut Builder, value: Value, index: u32, place: Place) -> Result<()> {
        let (slot, ty) = (Slot::Parameter(index), builder.ty(value));
        if place.size > i32::MAX as u64 {
            return Err(Error::new(
                builder.origin.position,
                format!("parameter {} is larger than PTX can state", index + 1),
            ));
        } else if !ty.is_aggregate() && !self.received.is_used(value) {
            return Ok(());
        }
        let new = match place.form {
            _ if self.signature.parameters[index as usize].by_value.is_some() => {
                let address = self.address(builder, slot);
                builder.convert(Op::Addrspacecast, address, ty)
            }
            Form::Opaque(_) => {
                let handle = builder.leaf(Op::Slot, Type::I64, slot.pack());
                let bits = builder.convert(Op::Trunc, handle, ty.to_int());
                builder.reinterpret(bits, ty)
            }
            _ => {
                let memory = self.memory(builder, slot, place);
                return self.receive(builder, value, memory);
            }
        };
        builder.replace(value, new);
        Ok(())
    }

    fn instruction(&mut self, builder: &mut Builder, inst: Value) -> Result<Rewrite> {
        let context = self.context;
        let is_parameter_pointer = |pointer: Value| builder.ty(pointer).space() == Some(space::PARAM);
        match (builder.op(inst), builder.operands(inst)) {
            (op, operands) if op.written_operand().is_some_and(|index| is_parameter_pointer(operands[index])) => {
                let message = "the parameter space cannot be written through a pointer";
                return Err(Error::new(builder.origin.position, message));
            }
            (Op::Call, _) => self.call(builder, inst)?,
            (Op::Ret, &[value]) => {
                if let Some(place) = self.abi.result(context, self.signature) {
                    self.send(builder, value, &self.signature.result, Slot::Result, place)?;
                }
                builder.set_operands(inst, &[]);
                return Ok(Rewrite::Keep);
            }
            (Op::VaStart, &[list]) => {
                let Some(named) = self.signature.variadic_from else {
                    return Err(Error::new(
                        builder.origin.position,
                        "`va_start` is in a function that is not variadic",
                    ));
                };
                let slot = self.address(builder, Slot::Parameter(named));
                self.copy_list(builder, list, slot);
            }
            (Op::VaCopy, &[to, from]) => self.copy_list(builder, to, from),
            (Op::VaArg, &[list]) => {
                let argument = variadic::advance(builder, context, list, builder.ty(inst));
                self.receive(builder, inst, argument)?;
            }
            _ => return Ok(Rewrite::Keep),
        }
        Ok(Rewrite::Remove)
    }

    fn copy_list(&self, builder: &mut Builder, to: Value, from: Value) {
        let (from, generic) = variadic::cursor(self.context, from);
        let position = from.read(builder, generic);
        variadic::cursor(self.context, to).0.write(builder, position);
    }

    fn call(&mut self, builder: &mut Builder, inst: Value) -> Result<()> {
        let context = self.context;
        let operands: SmallVec<[Value; 16]> = builder.operands(inst).into();
        let (callee, arguments) = (operands[0], &operands[1..]);
        let call = context.signature(builder[inst].signature());
        let id = self.signature_to_use(builder, inst)?;
        let signature = context.signature(id);
        let list = call.variadic_from.map(|_| variadic::pack(builder, context, call, arguments, self.buffer));
        let list = list.transpose()?;
        let mark = |op| Node::new(op, Type::VOID).with_data(id.as_u32());

        builder.emit(mark(Op::CallStart), &[]);
        for (place, index) in self.abi.parameters(context, signature, None).zip(0..) {
            let slot = Slot::Argument(index);
            if let Some(list) = list.filter(|_| call.variadic_from == Some(index)) {
                self.memory(builder, slot, place).write(builder, list);
                continue;
            }
            let (stated, declared) = (call.parameters[index as usize], signature.parameters[index as usize]);
            let merged =
                Parameter { flags: stated.flags | declared.flags, align: stated.align.or(declared.align), ..declared };
            self.send(builder, arguments[index as usize], &merged, slot, place)?;
        }
        builder.emit(mark(Op::Call), &[callee]);
        if let Some(place) = self.abi.result(context, signature) {
            let memory = self.memory(builder, Slot::Returned, place);
            self.receive(builder, inst, memory)?;
        }
        builder.emit(mark(Op::CallEnd), &[]);
        Ok(())
    }

    /// The callee's own signature if the call agrees with it, which makes the call direct, and else the call's.
    fn signature_to_use(&self, builder: &Builder, inst: Value) -> Result<SignatureId> {
        let (context, stated) = (self.context, builder[inst].signature());
        let Some(symbol) = builder.as_symbol(builder.operand(inst, 0)) else { return Ok(stated) };
        let Some(callee) = called_function(context, symbol) else { return Ok(stated) };
        if callee.is_kernel {
            let name = String::from_utf8_lossy(&context.globals[symbol].name);
            return Err(Error::new(builder.origin.position, format!("`{name}` is a kernel, which PTX cannot call"))
                .with_help("move its body to a device function, and call that from both"));
        }
        let (call, declared) = (context.signature(stated), context.signature(callee.signature));
        let agrees = |(stated, declared): (&Parameter, &Parameter)| {
            let size = |parameter: &Parameter| parameter.by_value.map(|ty| context.types.size(ty));
            stated.ty == declared.ty && (stated.by_value.is_none() || size(stated) == size(declared))
        };
        let is_direct = call.result.ty == declared.result.ty
            && call.variadic_from == declared.variadic_from
            && (call.variadic_from.is_some() || call.parameters.len() == declared.parameters.len())
            && call.parameters.iter().zip(&declared.parameters).all(agrees);
        Ok(if is_direct { callee.signature } else { stated })
    }

    /// Stores an argument or a result. An integer is extended to fill its place.
    fn send(
        &mut self,
        builder: &mut Builder,
        mut value: Value,
        parameter: &Parameter,
        slot: Slot,
        place: Place,
    ) -> Result<()> {
        let (types, ty) = (&self.context.types, builder.ty(value));
        let memory = self.memory(builder, slot, place);
        if let Some(copied) = parameter.by_value {
            return memory.copy_from(builder, types, value, copied, parameter.align);
        }
        if ty.is_int() && place.size <= 16 && builder.op(value) != Op::Undef {
            let is_signed = parameter.flags.contains(ParameterFlags::SIGN_EXTEND);
            let whole = Type::int(place.size as u32 * 8);
            value = match builder.as_signed(value).zip(builder.as_constant(value)) {
                Some((signed, _)) if is_signed => builder.signed_constant(whole, signed),
                Some((_, unsigned)) => builder.constant(whole, unsigned),
                None => builder.convert(if is_signed { Op::Sext } else { Op::Zext }, value, whole),
            };
        }
        self.met_aggregates |= ty.is_aggregate();
        memory.store(builder, types, value)
    }

    /// Replaces `whole`, or those parts of it that are used, by loads.
    fn receive(&mut self, builder: &mut Builder, whole: Value, memory: Memory) -> Result<()> {
        let types = &self.context.types;
        let load = |builder: &mut Builder, value, offset| {
            let loaded = memory.plus(offset).load(builder, types, builder.ty(value))?;
            builder.replace(value, loaded);
            Ok(())
        };
        if builder.ty(whole).is_aggregate() {
            self.met_aggregates = true;
            self.received.parts_of(whole).iter().try_for_each(|part| load(builder, part.value, part.offset))
        } else if self.received.is_used(whole) {
            load(builder, whole, 0)
        } else {
            Ok(())
        }
    }

    fn address(&self, builder: &mut Builder, slot: Slot) -> Value {
        builder.leaf(Op::Slot, self.context.pointers.pointer(space::PARAM), slot.pack())
    }

    fn memory(&self, builder: &mut Builder, slot: Slot, place: Place) -> Memory {
        Memory::new(self.address(builder, slot), place.align)
    }
}
