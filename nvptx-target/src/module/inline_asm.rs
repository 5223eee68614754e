//! Checks inline assembly against its constraints, and gives each operand the width of its register.
//!
//! Front ends pass a byte as `r`, or a 64-bit shared address, and rely on the back end to extend or cut it.

use ptxc_ir::{
    Aggregate, AsmId, Builder, EntityRef, Error, Function, Module, Op, Result, Rewrite, Type, TypeTable, Value,
};
use smallvec::SmallVec;

use crate::constraints::{self, Operand, Operands};
use crate::select::class_of;

/// The bits of each result's register, and of each argument's if it has one.
struct Widths {
    results: SmallVec<[u32; 4]>,
    arguments: SmallVec<[Option<u32>; 8]>,
}

pub(super) fn conform(module: &mut Module) -> Result<()> {
    let Module { context, functions } = module;
    if context.asms.is_empty() {
        return Ok(());
    }
    let parse = |asm| constraints::parse(asm).map(Widths::new);
    let all: Vec<_> = context.asms.values().map(|asm| parse(&asm.constraints)).collect();
    let widths_of = |function: &Function, inst: Value| all[AsmId::from_u32(function[inst].data).index()].as_ref();
    for function in functions {
        let fits = |inst| widths_of(function, inst).is_ok_and(|widths| widths.fit(function, inst, &context.types));
        if function.all_instructions().all(|inst| function.op(inst) != Op::Asm || fits(inst)) {
            continue;
        }
        let rewritten = function.try_rewrite(|builder, inst| {
            if builder.op(inst) != Op::Asm {
                return Ok(Rewrite::Keep);
            }
            let widths = widths_of(builder, inst)
                .map_err(|unknown| format!("has the constraint `{}`, which PTX lacks", unknown.escape_ascii()));
            let converted = widths.and_then(|widths| widths.convert(builder, inst, &mut context.types));
            converted.map_err(|problem| Error::new(builder.origin.position, format!("the inline assembly {problem}")))
        });
        rewritten.map_err(|error| error.in_function(context.global_of(function)))?;
    }
    Ok(())
}

/// Whether a `ty` is in a register of this many bits as it is.
fn fits(ty: Type, bits: u32) -> bool {
    class_of(ty).is_some() && (ty.bits() == bits || (ty, bits) == (Type::I8, 16))
}

fn result_types(ty: Type, types: &TypeTable) -> impl Iterator<Item = Type> {
    let count = if ty.is_aggregate() { types.member_count(ty) } else { (ty != Type::VOID).into() };
    (0..count).map(move |index| if ty.is_aggregate() { types.member(ty, index) } else { ty })
}

impl Widths {
    fn new(operands: Operands) -> Widths {
        let mut widths = Widths { results: SmallVec::new(), arguments: SmallVec::new() };
        for operand in operands {
            match operand {
                Operand::Output(bits) => widths.results.push(bits),
                Operand::Input(input) => widths.arguments.push(input.bits()),
            }
        }
        widths
    }

    fn counts_agree(&self, function: &Function, inst: Value, types: &TypeTable) -> bool {
        result_types(function.ty(inst), types).take(self.results.len() + 1).count() == self.results.len()
            && function.operands(inst).len() == self.arguments.len()
    }

    fn results_fit(&self, ty: Type, types: &TypeTable) -> bool {
        result_types(ty, types).zip(&self.results).all(|(ty, &bits)| fits(ty, bits))
    }

    fn fit(&self, function: &Function, inst: Value, types: &TypeTable) -> bool {
        let mut arguments = function.operands(inst).iter().zip(&self.arguments);
        self.counts_agree(function, inst, types)
            && self.results_fit(function.ty(inst), types)
            && arguments.all(|(&argument, bits)| bits.is_none_or(|bits| fits(function.ty(argument), bits)))
    }

    /// The error continues a sentence about the assembly.
    fn convert(&self, builder: &mut Builder, inst: Value, types: &mut TypeTable) -> Result<Rewrite, String> {
        if !self.counts_agree(builder, inst, types) {
            return Err("has constraints that do not match its arguments and results".into());
        }
        for (index, &bits) in self.arguments.iter().enumerate() {
            let argument = builder.operand(inst, index);
            if let Some(bits) = bits.filter(|&bits| !fits(builder.ty(argument), bits)) {
                builder.operands_mut(inst)[index] = recast(builder, argument, Type::int(bits))?;
            }
        }
        let (node, arguments) = (builder[inst], builder.operands(inst).to_vec());
        if self.results_fit(node.ty, types) {
            return Ok(Rewrite::Keep);
        } else if !node.ty.is_aggregate() {
            let raw = builder.emit(node.with_type(Type::int(self.results[0])), &arguments);
            return recast(builder, raw, node.ty).map(Rewrite::Replace);
        }
        let fields = self.results.iter().map(|&bits| Type::int(bits)).collect();
        let tuple = types.intern(Aggregate::Struct { fields, packed: false }).ok_or("has too many results")?;
        let raw = builder.emit(node.with_type(tuple), &arguments);
        let members = result_types(node.ty, types).zip(&self.results).zip(0..).map(|((ty, &bits), index)| {
            let member = builder.extract(raw, index, Type::int(bits));
            recast(builder, member, ty)
        });
        let members = members.collect::<Result<Vec<_>, _>>()?;
        Ok(Rewrite::Replace(builder.build(Op::Build, node.ty, &members)))
    }
}

/// The low bits of `value` as a `to`, with zeros above them.
fn recast(builder: &mut Builder, value: Value, to: Type) -> Result<Value, String> {
    let from = builder.ty(value);
    // Only a number can lose bits: half of a vector or of a float would be a mistake.
    let is_whole = |ty: Type, other: Type| ty.is_int() || ty.is_pointer() || (1..=other.bits()).contains(&ty.bits());
    if let Some((ty, register)) = [(from, to), (to, from)].into_iter().find(|&(ty, other)| !is_whole(ty, other)) {
        return Err(format!("has an operand of type {ty} in a register of {} bits", register.bits()));
    }
    let numbers =
        builder.convert(if from.space().is_some() { Op::Ptrtoint } else { Op::Bitcast }, value, from.to_int());
    let bits = builder.convert(Op::Bitcast, numbers, Type::int(from.bits()));
    let resized = builder.resize(Op::Zext, bits, Type::int(to.bits()));
    let numbers = builder.convert(Op::Bitcast, resized, to.to_int());
    Ok(builder.convert(if to.space().is_some() { Op::Inttoptr } else { Op::Bitcast }, numbers, to))
}
