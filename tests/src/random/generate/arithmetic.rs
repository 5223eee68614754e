//! Rules for integer and float arithmetic, on scalars and vectors alike.

use num_bigint::BigInt;

use super::operands::MAX_VECTOR_BITS;
use super::state::{BOOL, Generator, number, splat};
use crate::random::features::Feature;
use crate::random::program::{Op, Operand};
use crate::random::types::Type;
use crate::reference::{Scalar, ScalarType};

pub const INTEGER_COMPARISONS: [&str; 10] = [
    "icmp eq", "icmp ne", "icmp ult", "icmp ule", "icmp ugt", "icmp uge", "icmp slt", "icmp sle", "icmp sgt",
    "icmp sge",
];
const FLOAT_COMPARISONS: [&str; 16] = [
    "fcmp false",
    "fcmp oeq",
    "fcmp ogt",
    "fcmp oge",
    "fcmp olt",
    "fcmp ole",
    "fcmp one",
    "fcmp ord",
    "fcmp ueq",
    "fcmp ugt",
    "fcmp uge",
    "fcmp ult",
    "fcmp ule",
    "fcmp une",
    "fcmp uno",
    "fcmp true",
];
const OVERFLOWING: [&str; 6] = [
    "llvm.sadd.with.overflow",
    "llvm.uadd.with.overflow",
    "llvm.ssub.with.overflow",
    "llvm.usub.with.overflow",
    "llvm.smul.with.overflow",
    "llvm.umul.with.overflow",
];

impl Generator {
    /// A variable and then any operand, now and then the other way round.
    fn two_operands(&mut self, ty: &Type) -> (Operand, Operand) {
        let first = if self.rng.percent(3) { self.constant(ty) } else { self.variable(ty) };
        let second = if self.rng.percent(20) { self.constant(ty) } else { self.operand(ty) };
        if self.rng.percent(15) { (second, first) } else { (first, second) }
    }

    fn unary_of(&mut self, names: &[&'static str], ty: &Type) -> Operand {
        let (name, operand) = (self.rng.pick(names), self.mostly_variable(ty));
        self.named(name, ty, &[&operand])
    }

    fn binary_of(&mut self, names: &[&'static str], ty: &Type) -> Operand {
        let (name, (a, b)) = (self.rng.pick(names), self.two_operands(ty));
        self.binary(name, &a, &b)
    }

    fn mostly_variable(&mut self, ty: &Type) -> Operand {
        if self.rng.percent(6) { self.constant(ty) } else { self.variable(ty) }
    }

    pub fn integer_binary(&mut self, ty: &Type) -> Option<Operand> {
        ty.int_lane().map(|_| self.binary_of(&["add", "add", "sub", "mul", "and", "or", "xor"], ty))
    }

    fn shift_amount(&mut self, ty: &Type, lane: ScalarType) -> Operand {
        if self.rng.percent(40) {
            return self.below(ty, lane.bits().into());
        }
        self.constant_with(ty, |generator| {
            let anywhere = generator.rng.between(0, lane.bits() - 1);
            Scalar::new(lane, generator.rng.pick(&[anywhere, anywhere, anywhere & !7, anywhere & 3, lane.bits() - 1]))
        })
    }

    pub fn shift(&mut self, ty: &Type) -> Option<Operand> {
        let amount = self.shift_amount(ty, ty.int_lane()?);
        let (name, value) = (self.rng.pick(&["shl", "lshr", "ashr"]), self.operand(ty));
        Some(self.binary(name, &value, &amount))
    }

    /// A shift that may go too far, whose poison a `select` discards.
    pub fn checked_shift(&mut self, ty: &Type) -> Option<Operand> {
        let bits = ty.int_lane().filter(|&lane| lane != BOOL)?.bits();
        let (name, (value, amount)) = (self.rng.pick(&["shl", "lshr", "ashr"]), self.two_operands(ty));
        let shifted = self.binary(name, &value, &amount);
        let in_range = self.compare("icmp ult", &amount, &number(ty, bits));
        Some(self.select(&in_range, &shifted, &number(ty, 0)))
    }

    /// A bit field, a rotation, or a shift back and forth.
    pub fn shift_idiom(&mut self, ty: &Type) -> Option<Operand> {
        let bits = ty.int_lane().filter(|&lane| lane != BOOL)?.bits();
        let (value, first, second) = (self.variable(ty), self.rng.between(1, bits - 1), self.rng.between(1, bits - 1));
        let right = self.rng.pick(&["lshr", "ashr"]);
        let mask = number(ty, (BigInt::from(1) << second) - 1);
        let steps = match self.rng.below(5) {
            0 => [(right, number(ty, first)), ("and", mask)],
            1 => [("and", mask), (self.rng.pick(&[right, "shl"]), number(ty, first))],
            2 => [("shl", number(ty, first)), (right, number(ty, self.rng.pick(&[first, second])))],
            3 => [(right, number(ty, first)), (self.rng.pick(&[right, "shl"]), number(ty, second))],
            _ => {
                let other = if self.rng.percent(60) { value.clone() } else { self.variable(ty) };
                [("shl", number(ty, first)), ("or", self.binary("lshr", &other, &number(ty, bits - first)))]
            }
        };
        Some(steps.iter().fold(value, |value, (name, other)| self.binary(name, &value, other)))
    }

    /// A rotation as C spells it.
    pub fn variable_rotation(&mut self, ty: &Type) -> Option<Operand> {
        let bits = ty.int_lane()?.bits();
        (bits > 1 && bits.is_power_of_two()).then_some(())?;
        let (value, amount) = (self.variable(ty), self.variable(ty));
        let other = if self.rng.percent(70) { value.clone() } else { self.variable(ty) };
        let whole = number(ty, self.rng.pick(&[0, bits]));
        let rest = self.binary("sub", &whole, &amount);
        let [amount, rest] = [amount, rest].map(|amount| self.guard("and", &amount, &number(ty, bits - 1)));
        let (left, right) = (self.binary("shl", &value, &amount), self.binary("lshr", &other, &rest));
        Some(self.binary("or", &left, &right))
    }

    /// One operation between extensions and a truncation, as C's promotions make.
    pub fn in_a_wider_type(&mut self, ty: &Type) -> Option<Operand> {
        let lane = ty.lane()?;
        let wide = self.sibling(ty, |wide| wide.is_float() == lane.is_float() && wide.bits() > lane.bits())?;
        let (extensions, names, truncation): (&[_], &[_], _) = if lane.is_float() {
            (&["fpext"], &["fadd", "fsub", "fmul", "fdiv"], "fptrunc")
        } else {
            (&["zext", "sext"], &["add", "sub", "mul", "and", "or", "xor"], "trunc")
        };
        let (name, [a, b]) = (self.rng.pick(names), [(); 2].map(|()| self.extended(extensions, ty, &wide)));
        let result = self.binary(name, &a, &b);
        Some(self.named(truncation, ty, &[&result]))
    }

    /// An operand of a narrow type under one of the extensions, or now and then any wide constant.
    fn extended(&mut self, extensions: &[&'static str], narrow: &Type, wide: &Type) -> Operand {
        if self.rng.percent(20) {
            return self.constant(wide);
        }
        let (extension, value) = (self.rng.pick(extensions), self.operand(narrow));
        self.named(extension, wide, &[&value])
    }

    /// The product of two extended values, or its high half.
    pub fn wide_multiply(&mut self, ty: &Type) -> Option<Operand> {
        let bits = ty.int_lane()?.bits();
        let high_half = self.rng.percent(40);
        let (narrow, wide) = if high_half { (bits, bits * 2) } else { (bits / 2, bits) };
        let allowed = narrow > 0 && (wide <= 64 || self.has(Feature::WideIntegers)) && wide <= 256;
        let [narrow, wide] = [narrow, wide].map(|bits| ty.with_lane(ScalarType::Int(bits)));
        (allowed && wide.bits()? <= MAX_VECTOR_BITS).then_some(())?;
        let usual = self.rng.pick(&["sext", "zext"]);
        let [a, b] = [(); 2].map(|()| self.extended(&[usual, usual, usual, "sext", "zext"], &narrow, &wide));
        let product = self.binary("mul", &a, &b);
        if !high_half {
            return Some(product);
        }
        let high = self.binary("lshr", &product, &number(&wide, bits));
        Some(self.named("trunc", ty, &[&high]))
    }

    pub fn quotient(&mut self, ty: &Type) -> Option<Operand> {
        self.divide(ty, ["udiv", "sdiv"])
    }

    pub fn remainder(&mut self, ty: &Type) -> Option<Operand> {
        self.divide(ty, ["urem", "srem"])
    }

    /// A quotient, and then the remainder of the same operands.
    pub fn other_half_of_division(&mut self, ty: &Type) -> Option<Operand> {
        let quotient = self.quotient(ty)?;
        self.offer(ty, quotient);
        let division = self.last().clone();
        let name = if division.op == Op::Named("udiv") { "urem" } else { "srem" };
        Some(self.emit(Op::Named(name), ty, division.operands))
    }

    fn divide(&mut self, ty: &Type, [unsigned, signed]: [&'static str; 2]) -> Option<Operand> {
        let lane = ty.int_lane()?;
        let name = if lane != BOOL && self.rng.percent(50) { signed } else { unsigned };
        let dividend = self.mostly_variable(ty);
        if self.rng.percent(50) {
            let divisor = self.constant_with(ty, |generator| {
                let divisor = generator.scalar(lane);
                let unfit = divisor.signed() == 0.into() || (name == signed && divisor.signed() == (-1).into());
                if unfit { Scalar::new(lane, 1) } else { divisor }
            });
            return Some(self.binary(name, &dividend, &divisor));
        }
        let divisor = self.variable(ty);
        let mut unfit = self.compare("icmp eq", &divisor, &number(ty, 0));
        if name == signed {
            let lowest = self.compare("icmp eq", &dividend, &number(ty, BigInt::from(1) << (lane.bits() - 1)));
            let minus_one = self.compare("icmp eq", &divisor, &number(ty, -1));
            let overflows = self.binary("and", &lowest, &minus_one);
            unfit = self.binary("or", &unfit, &overflows);
        }
        let divisor = self.guard_where(&unfit, &number(ty, 1), &divisor);
        Some(self.binary(name, &dividend, &divisor))
    }

    fn compare_any(&mut self, a: &Operand, b: &Operand) -> Operand {
        let is_float = self.type_of(a).float_lane().is_some();
        let name = self.rng.pick(if is_float { &FLOAT_COMPARISONS[..] } else { &INTEGER_COMPARISONS });
        self.compare(name, a, b)
    }

    pub fn comparison(&mut self, ty: &Type) -> Option<Operand> {
        ty.lane().filter(|&lane| lane == BOOL)?;
        let compared = self.sibling(ty, |_| true)?;
        let lane = compared.lane()?;
        let narrow = self.sibling(ty, |narrow| !narrow.is_float() && !lane.is_float() && narrow.bits() < lane.bits());
        let (a, b) = match narrow.filter(|_| self.rng.percent(15)) {
            Some(narrow) => [(); 2].map(|()| self.extended(&["zext", "sext"], &narrow, &compared)).into(),
            None => self.two_operands(&compared),
        };
        Some(self.compare_any(&a, &b))
    }

    /// A condition that depends on the data.
    pub fn condition(&mut self, ty: &Type) -> Operand {
        let ty = ty.with_lane(BOOL);
        let compared = self.rng.percent(65).then(|| self.comparison(&ty)).flatten();
        compared.unwrap_or_else(|| self.mostly_variable(&ty))
    }

    pub fn selection(&mut self, ty: &Type) -> Option<Operand> {
        let (yes, no) = (self.operand(ty), self.operand(ty));
        let condition = match self.rng.below(4) {
            // The shape of a minimum or a maximum.
            0 if ty.lane().is_some() => self.compare_any(&yes, &no),
            1 => self.condition(&Type::int(1)),
            _ => self.condition(ty),
        };
        Some(self.named("select", ty, &[&condition, &yes, &no]))
    }

    pub fn freeze(&mut self, ty: &Type) -> Option<Operand> {
        ty.lane().map(|_| self.unary_of(&["freeze"], ty))
    }

    /// An earlier operation again, perhaps with its operands swapped, as bait for value numbering.
    pub fn repetition(&mut self, ty: &Type) -> Option<Operand> {
        let earlier = self.values(|other| other == ty);
        let (_, earlier) = self.rng.try_pick(&earlier)?;
        let mut instructions = self.body.blocks.iter().flat_map(|block| &block.instructions);
        let original = instructions.find(|instruction| Operand::Local(instruction.result) == earlier)?.clone();
        let mut operands = original.operands;
        match original.op {
            Op::Named("add" | "sub" | "mul" | "xor" | "fadd" | "fsub" | "fdiv") if self.rng.percent(50) => {
                operands.reverse()
            }
            Op::Named(name) if name != "va_arg" && name != "llvm.masked.load" => {}
            Op::Load if original.ordering.is_empty() => return Some(self.load(ty, &operands[0])),
            _ => return None,
        }
        Some(self.emit(original.op, ty, operands))
    }

    pub fn integer_intrinsic(&mut self, ty: &Type) -> Option<Operand> {
        let lane = ty.int_lane()?;
        Some(match self.rng.below(10) {
            0 | 1 => self.binary_of(&["llvm.smin", "llvm.smax", "llvm.umin", "llvm.umax"], ty),
            2 | 3 => self.binary_of(&["llvm.sadd.sat", "llvm.uadd.sat", "llvm.ssub.sat", "llvm.usub.sat"], ty),
            4 if lane.bits() % 16 == 0 && self.rng.percent(50) => self.unary_of(&["llvm.bswap"], ty),
            4 => self.unary_of(&["llvm.ctpop", "llvm.bitreverse"], ty),
            5 | 6 => {
                let (name, mut value) =
                    (self.rng.pick(&["llvm.ctlz", "llvm.cttz", "llvm.abs"]), self.mostly_variable(ty));
                let may_be_poison = lane != BOOL && self.rng.percent(40);
                if may_be_poison {
                    let worst = BigInt::from(name == "llvm.abs") << (lane.bits() - 1);
                    let unfit = self.compare("icmp eq", &value, &number(ty, worst));
                    value = self.guard_where(&unfit, &number(ty, 1), &value);
                }
                self.named(name, ty, &[&value, &number(&Type::int(1), may_be_poison)])
            }
            7 => {
                let (name, value) = (self.rng.pick(&["llvm.sshl.sat", "llvm.ushl.sat"]), self.variable(ty));
                let amount = self.shift_amount(ty, lane);
                self.binary(name, &value, &amount)
            }
            8 if lane != BOOL && self.rng.percent(50) => {
                let compared = self.sibling(ty, |lane| !lane.is_float())?;
                let (name, (a, b)) = (self.rng.pick(&["llvm.scmp", "llvm.ucmp"]), self.two_operands(&compared));
                self.named(name, ty, &[&a, &b])
            }
            _ => {
                let (name, (high, low)) = (self.rng.pick(&["llvm.fshl", "llvm.fshr"]), self.two_operands(ty));
                let low = if self.rng.percent(30) { &high } else { &low };
                let amount = if self.rng.percent(50) { self.constant(ty) } else { self.variable(ty) };
                self.named(name, ty, &[&high, low, &amount])
            }
        })
    }

    pub fn overflowing(&mut self, ty: &Type) -> Option<Operand> {
        ty.int_lane()?;
        let (name, (a, b)) = (self.rng.pick(&OVERFLOWING), self.two_operands(ty));
        let pair = self.named(name, &ty.with_flag(), &[&a, &b]);
        let flag = self.emit(Op::ExtractValue(vec![1]), &ty.with_lane(BOOL), vec![pair.clone()]);
        self.offer(&ty.with_lane(BOOL), flag);
        Some(self.emit(Op::ExtractValue(vec![0]), ty, vec![pair]))
    }

    pub fn float_arithmetic(&mut self, ty: &Type) -> Option<Operand> {
        ty.float_lane()?;
        Some(match self.rng.below(10) {
            0 => self.unary_of(&["fneg"], ty),
            // Nothing allows these two to be fused.
            1 => {
                let (product, addend) = (self.binary_of(&["fmul"], ty), self.operand(ty));
                let name = self.rng.pick(&["fadd", "fsub"]);
                self.binary(name, &product, &addend)
            }
            _ => self.binary_of(&["fadd", "fsub", "fmul", "fdiv"], ty),
        })
    }

    pub fn float_remainder(&mut self, ty: &Type) -> Option<Operand> {
        ty.float_lane().map(|_| self.binary_of(&["frem"], ty))
    }

    pub fn float_intrinsic(&mut self, ty: &Type) -> Option<Operand> {
        ty.float_lane()?;
        Some(match self.rng.below(10) {
            0 | 1 => self.unary_of(&["llvm.fabs", "llvm.sqrt"], ty),
            2 | 3 => self.unary_of(&["llvm.floor", "llvm.ceil", "llvm.trunc", "llvm.round"], ty),
            4 if self.rng.percent(40) => {
                let (value, exponents) = (self.operand(ty), ty.with_lane(ScalarType::Int(32)));
                let reach = self.rng.pick(&[4, 30, 160, 1100, 2200]);
                let exponent =
                    |it: &mut Self| Scalar::new(ScalarType::Int(32), it.rng.below(2 * reach) as i64 - reach as i64);
                let exponent =
                    if self.rng.percent(60) { self.input(&exponents, exponent) } else { self.operand(&exponents) };
                self.binary("llvm.ldexp", &value, &exponent)
            }
            4 => self.unary_of(&["llvm.rint", "llvm.nearbyint", "llvm.roundeven", "llvm.canonicalize"], ty),
            5 if self.rng.percent(30) => self.binary_of(&["llvm.minimumnum", "llvm.maximumnum"], ty),
            5 | 6 => self.binary_of(&["llvm.minnum", "llvm.maxnum", "llvm.minimum", "llvm.maximum"], ty),
            7 => {
                let (magnitude, sign) = (self.operand(ty), self.specified(ty));
                self.binary("llvm.copysign", &magnitude, &sign)
            }
            _ => {
                let ((a, b), c) = (self.two_operands(ty), self.operand(ty));
                self.named("llvm.fma", ty, &[&a, &b, &c])
            }
        })
    }

    pub fn float_class(&mut self, ty: &Type) -> Option<Operand> {
        ty.lane().filter(|&lane| lane == BOOL)?;
        let tested = self.sibling(ty, ScalarType::is_float)?;
        let anything = self.rng.below(1 << 10);
        let mask = self.rng.pick(&[anything, anything, 1 << (anything % 10), 3, 96, 144, 264, 504, 516]);
        let value = self.specified(&tested);
        Some(self.named("llvm.is.fpclass", ty, &[&value, &number(&Type::int(32), mask)]))
    }

    /// An operand whose every bit is specified: a NaN that arithmetic may have made is replaced.
    pub fn specified(&mut self, ty: &Type) -> Operand {
        let value = self.operand(ty);
        let Some(lane) = ty.float_lane().filter(|_| matches!(value, Operand::Local(_))) else { return value };
        let is_nan = self.compare("fcmp uno", &value, &value);
        self.guard_where(&is_nan, &splat(ty, Scalar::canonical_nan(lane)), &value)
    }

    pub fn conversion(&mut self, ty: &Type) -> Option<Operand> {
        let to = ty.lane()?;
        let source = self.sibling(ty, |from| from.is_float() != to.is_float() || from.bits() != to.bits())?;
        let from = source.lane()?;
        let names: &[&str] = match (from.is_float(), to.is_float(), from.bits() < to.bits()) {
            (false, false, true) => &["zext", "sext"],
            (false, false, false) => &["trunc"],
            (true, true, true) => &["fpext"],
            (true, true, false) => &["fptrunc"],
            (false, true, _) => &["uitofp", "sitofp"],
            (true, false, _) if self.sometimes(Feature::FloatIntrinsics, 50) => &["llvm.fptoui.sat", "llvm.fptosi.sat"],
            (true, false, _) if matches!(to.bits(), 32 | 64) && self.sometimes(Feature::FloatIntrinsics, 30) => {
                &["llvm.lround", "llvm.lrint"]
            }
            (true, false, _) => &["fptoui", "fptosi"],
        };
        let (name, mut value) = (self.rng.pick(names), self.mostly_variable(&source));
        if let Some(spare_bits) = [&["fptoui"][..], &["fptosi"], &["llvm.lround", "llvm.lrint"]]
            .iter()
            .position(|names| names.contains(&name))
        {
            let end = 2f64.powi(to.bits() as i32 - spare_bits as i32);
            for (beyond, limit) in [("fcmp uge", end), ("fcmp ule", if name == "fptoui" { -1.0 } else { -end })] {
                let unfit = self.compare(beyond, &value, &splat(&source, Scalar::rounded(from, limit)));
                value = self.guard_where(&unfit, &splat(&source, Scalar::rounded(from, 0.5)), &value);
            }
        }
        Some(self.named(name, ty, &[&value]))
    }
}
