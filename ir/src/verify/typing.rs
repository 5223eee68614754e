//! Checks that each operation has the operands and the result that it calls for.

use crate::access::Ordering;
use crate::error::{Error, Result};
use crate::function::{Function, Node, Value};
use crate::module::{AsmId, Context};
use crate::op::Op;
use crate::signature::Parameter;
use crate::types::Type;

pub struct Typing<'a> {
    function: &'a Function,
    context: &'a Context,
    /// Whether the sweep is after a `CallStart` and before its `CallEnd`, where arguments are in slots.
    is_in_call: bool,
}

fn is_int(ty: Type) -> bool {
    ty.element().is_int()
}

fn is_float(ty: Type) -> bool {
    ty.element().is_float()
}

fn is_pointer(ty: Type) -> bool {
    ty.element().is_pointer()
}

/// The type of a condition on each lane of `ty`.
fn mask_of(ty: Type) -> Type {
    ty.with_element(Type::I1)
}

impl<'a> Typing<'a> {
    pub fn new(function: &'a Function, context: &'a Context) -> Typing<'a> {
        Typing { function, context, is_in_call: false }
    }

    #[inline]
    pub fn check(&mut self, inst: Value) -> Result<()> {
        let (function, node) = (self.function, &self.function[inst]);
        let operands = function.operands(inst);
        let fits = match *operands {
            _ if has_operand_list(node.op) => self.list_fits(node, operands),
            [] => self.fits_without_operands(node),
            [a] => self.fits_one(node, a),
            [a, b] => self.fits_two(node, function.ty(a), function.ty(b)),
            [a, b, c] => fits_three(node, [a, b, c].map(|operand| function.ty(operand))),
            _ => false,
        };
        if fits { Ok(()) } else { Err(self.mismatch(inst)) }
    }

    #[cold]
    fn mismatch(&self, inst: Value) -> Error {
        const SHOWN: usize = 6;
        let (node, operands) = (&self.function[inst], self.function.operands(inst));
        let describe = |ty| self.context.types.describe(ty);
        let mut types: Vec<String> =
            operands.iter().take(SHOWN).map(|&operand| describe(self.function.ty(operand))).collect();
        if operands.len() > SHOWN {
            types.push("...".into());
        }
        let (name, types, result) = (node.op.name(), types.join(", "), describe(node.ty));
        let error = Error::new(node.origin.position, format!("invalid `{name}`, from ({types}) to `{result}`"));
        match node.op {
            Op::Switch => error.with_help("the cases must be distinct constants of the value's type"),
            Op::Shuffle => error.with_help("each lane of the mask must be an `i32` constant within the two vectors"),
            op if op.has_access() && node.access().is_atomic() => {
                error.with_help("an atomic operation needs a fitting ordering, and a power of two of bytes")
            }
            _ => error,
        }
    }

    fn fits_without_operands(&mut self, node: &Node) -> bool {
        match node.op {
            Op::Fence => {
                node.ty == Type::VOID && !matches!(node.access().ordering, Ordering::NotAtomic | Ordering::Relaxed)
            }
            // A result may have been left in a slot.
            Op::Jump | Op::Ret | Op::Unreachable | Op::Trap | Op::Debugtrap => node.ty == Type::VOID,
            Op::Stacksave => node.ty.is_pointer(),
            Op::Readcyclecounter | Op::Readsteadycounter => node.ty == Type::I64,
            _ => false,
        }
    }

    #[inline]
    fn fits_one(&self, node: &Node, operand: Value) -> bool {
        use Op::*;
        let (ty, a) = (node.ty, self.function.ty(operand));
        match node.op {
            Load => a.is_pointer() && ty.has_size() && is_valid_access(node, ty, Ordering::Release),
            Extract => self.member(a, node.data) == Some(ty),
            Branch => a == Type::I1,
            op if op.is_conversion() => a.has_lanes() && ty.has_lanes() && is_valid_conversion(op, a, ty),
            Abs | Ctlz | Cttz | Ctpop | Bitreverse => a == ty && is_int(ty),
            Bswap => a == ty && is_int(ty) && ty.element_bits().is_multiple_of(16),
            Fneg | Fabs | Sqrt | Canonicalize | Floor | Ceil | Ftrunc | Round | Roundeven | FrexpFraction => {
                a == ty && is_float(ty)
            }
            op if op.is_transcendental() && !matches!(op, Pow | Atan2) => a == ty && is_float(ty),
            FrexpExponent => is_float(a) && is_int(ty) && mask_of(a) == mask_of(ty),
            IsFpclass => is_float(a) && ty == mask_of(a) && node.data < 1 << 10,
            Freeze => a == ty && ty.has_size(),
            Reduce => is_valid_reduction(node, None, a),
            Alloca => ty.is_pointer() && a.is_int() && self.function.as_constant(operand).is_some(),
            DynamicAlloca => ty.is_pointer() && a == ty.to_int(),
            VaStart | Stackrestore => a.is_pointer() && ty == Type::VOID,
            VaArg => a.is_pointer() && ty.has_size(),
            Ret => a == self.context.signature_of(self.function).result.ty,
            _ => false,
        }
    }

    #[inline]
    fn fits_two(&self, node: &Node, a: Type, b: Type) -> bool {
        use Op::*;
        let (op, ty) = (node.op, node.ty);
        match op {
            _ if op <= Umulh => a == ty && b == ty && is_int(ty),
            PtrAdd | Ptrmask => a == ty && is_pointer(ty) && b == ty.to_int(),
            _ if op.is_int_compare() => a == b && (is_int(a) || is_pointer(a)) && ty == mask_of(a),
            _ if op.is_float_compare() => a == b && is_float(a) && ty == mask_of(a),
            _ if (SaddOverflow..=UmulOverflow).contains(&op) => a == b && is_int(a) && ty == mask_of(a),
            _ if (Fadd..=Copysign).contains(&op) || matches!(op, Pow | Atan2) => a == ty && b == ty && is_float(ty),
            Store => b.is_pointer() && a.has_size() && is_valid_access(node, a, Ordering::Acquire),
            Insert => a == ty && self.member(a, node.data) == Some(b),
            Ldexp | Powi => a == ty && is_float(ty) && is_int(b) && (b.is_int() || mask_of(b) == mask_of(ty)),
            ExtractElement => a.is_vector() && b.is_int() && ty == a.element(),
            Reduce => is_valid_reduction(node, Some(a), b),
            VaCopy => a.is_pointer() && b.is_pointer() && ty == Type::VOID,
            _ if op.is_atomic_update() => {
                let fits_op = match op {
                    AtomicXchg => true,
                    AtomicFadd | AtomicFsub | AtomicFmax | AtomicFmin | AtomicFmaximum | AtomicFminimum => is_float(ty),
                    _ => ty.is_int(),
                };
                fits_op && a.is_pointer() && b == ty && is_valid_atomic(node, ty)
            }
            _ => false,
        }
    }

    fn list_fits(&mut self, node: &Node, operands: &[Value]) -> bool {
        let (function, ty) = (self.function, node.ty);
        let all_are = |values: &[Value], ty| values.iter().all(|&value| function.ty(value) == ty);
        match (node.op, operands) {
            (Op::Phi, _) => ty.has_size() && all_are(operands, ty),
            (Op::Build, _) => {
                (ty.is_aggregate() || ty.is_vector())
                    && self.context.types.member_count(ty) == operands.len() as u64
                    && operands
                        .iter()
                        .zip(0..)
                        .all(|(&member, index)| self.context.types.member(ty, index) == function.ty(member))
            }
            (Op::AddPair | Op::SubPair, [_, _, _, _]) => {
                ty.lanes() == 2 && is_int(ty) && all_are(operands, ty.element())
            }
            (Op::Shuffle, &[a, b, ref mask @ ..]) => {
                let from = function.ty(a);
                let is_within = |lane: u64| lane < 2 * u64::from(from.lanes());
                (from.is_vector() && function.ty(b) == from && all_are(mask, Type::I32))
                    && (ty.is_vector() && ty.element() == from.element() && ty.lanes() as usize == mask.len())
                    && mask.iter().all(|&lane| {
                        function.op(lane) == Op::Undef || function.as_constant(lane).is_some_and(is_within)
                    })
            }
            (Op::Switch, &[value, ref cases @ ..]) => {
                let mut words: Vec<_> = cases.iter().map(|&case| function.as_words(case)).collect();
                words.sort_unstable();
                (function.ty(value).is_int() && all_are(cases, function.ty(value)))
                    && words.first() != Some(&None)
                    && words.windows(2).all(|pair| pair[0] != pair[1])
            }
            (Op::Call, &[callee, ref arguments @ ..]) => {
                function.ty(callee).is_pointer() && (self.is_in_call || self.arguments_fit(node, arguments))
            }
            (Op::Asm, _) => {
                self.context.asms.is_valid(AsmId::from_u32(node.data))
                    && (ty.has_size() || ty == Type::VOID)
                    && operands.iter().all(|&operand| function.ty(operand).has_size())
            }
            (Op::Intrinsic, _) => true,
            (Op::CallStart | Op::CallEnd, _) => {
                let starts = node.op == Op::CallStart;
                std::mem::replace(&mut self.is_in_call, starts) != starts
            }
            _ => false,
        }
    }

    fn arguments_fit(&self, node: &Node, arguments: &[Value]) -> bool {
        let signature = self.context.signature(node.signature());
        let types = arguments.iter().map(|&argument| self.function.ty(argument));
        // What is passed by value may be copied from any space.
        let fits =
            |(parameter, ty): (&Parameter, Type)| parameter.ty == ty || parameter.by_value.is_some() && ty.is_pointer();
        signature.result.ty == node.ty
            && signature.variadic_from.is_none_or(|fixed| fixed as usize <= arguments.len())
            && signature.parameters.len() == arguments.len()
            && signature.parameters.iter().zip(types).all(fits)
            && signature.has_valid_copies()
    }

    #[inline]
    fn member(&self, whole: Type, index: u32) -> Option<Type> {
        let types = &self.context.types;
        (u64::from(index) < types.member_count(whole)).then(|| types.member(whole, index.into()))
    }
}

#[inline]
fn has_operand_list(op: Op) -> bool {
    use Op::*;
    matches!(op, Phi | Build | AddPair | SubPair | Shuffle | Switch | Call | Asm | Intrinsic | CallStart | CallEnd)
}

#[inline]
fn fits_three(node: &Node, [a, b, c]: [Type; 3]) -> bool {
    let ty = node.ty;
    // One pointer to the whole vector, or one for each lane.
    let masked = |vector: Type, address: Type, mask: Type| {
        vector.is_vector()
            && mask == mask_of(vector)
            && (address.is_pointer() || is_pointer(address) && mask_of(address) == mask)
    };
    match node.op {
        Op::Select => b == ty && c == ty && ty.has_size() && (a == Type::I1 || ty.is_vector() && a == mask_of(ty)),
        Op::Fshl | Op::Fshr => [a, b, c] == [ty; 3] && is_int(ty),
        Op::Fma | Op::Fmuladd => [a, b, c] == [ty; 3] && is_float(ty),
        Op::InsertElement => a == ty && ty.is_vector() && b == ty.element() && c.is_int(),
        Op::MaskedLoad => c == ty && masked(ty, a, b),
        Op::MaskedStore => ty == Type::VOID && masked(a, b, c),
        Op::Memcpy | Op::Memmove => a.is_pointer() && b.is_pointer() && c.is_int(),
        Op::Memset => a.is_pointer() && b == Type::I8 && c.is_int(),
        Op::Cmpxchg => {
            a.is_pointer() && b == ty && c == ty && (ty.is_int() || ty.is_pointer()) && is_valid_atomic(node, ty)
        }
        _ => false,
    }
}

fn is_valid_conversion(op: Op, from: Type, to: Type) -> bool {
    let (narrows, widens) = (from.element_bits() > to.element_bits(), from.element_bits() < to.element_bits());
    match op {
        Op::Bitcast => from.bits() == to.bits(),
        _ if mask_of(from) != mask_of(to) => false,
        Op::Trunc => is_int(from) && is_int(to) && narrows,
        Op::Zext | Op::Sext => is_int(from) && is_int(to) && widens,
        Op::Fptrunc => is_float(from) && is_float(to) && narrows,
        Op::Fpext => is_float(from) && is_float(to) && widens,
        Op::Fptoui | Op::Fptosi | Op::FptouiSat | Op::FptosiSat => is_float(from) && is_int(to),
        Op::Uitofp | Op::Sitofp => is_int(from) && is_float(to),
        Op::Ptrtoint => is_pointer(from) && to == from.to_int(),
        Op::Inttoptr => is_pointer(to) && from == to.to_int(),
        // Within one space, a cast makes a pointer shorter.
        _ => is_pointer(from) && is_pointer(to) && (from.space() != to.space() || narrows),
    }
}

fn is_valid_reduction(node: &Node, start: Option<Type>, vector: Type) -> bool {
    let is_fitting = |op: Op| {
        let expected_start = matches!(op, Op::Fadd | Op::Fmul).then_some(node.ty);
        start == expected_start && if op.is_float_arithmetic() { node.ty.is_float() } else { node.ty.is_int() }
    };
    vector.is_vector()
        && vector.element() == node.ty
        && Op::REDUCTIONS.iter().any(|&(op, _)| op as u32 == node.data && is_fitting(op))
}

/// Whether a load or a store of a `ty` is plain, or atomic with an ordering that does not include `forbidden`.
#[inline]
fn is_valid_access(node: &Node, ty: Type, forbidden: Ordering) -> bool {
    let ordering = node.access().ordering;
    ordering == Ordering::NotAtomic
        || ordering != forbidden && ordering != Ordering::AcquireRelease && is_valid_atomic(node, ty)
}

fn is_valid_atomic(node: &Node, ty: Type) -> bool {
    node.access().is_atomic() && ty.bits() >= 8 && ty.bits().is_power_of_two()
}
