//! Decodes the instructions that work on registers alone.

use super::builder::{Builder, Fit, exactly, split_result, unknown};
use super::syntax::Operand;
use crate::simulator::opcode::Opcode;
use crate::simulator::program::{CARRY, SINK, Slot, ZERO};
use crate::simulator::semantics::form::{AND, COPY, Form, Mode, NOT, OR, SELECT, Semantics, XOR};
use crate::simulator::semantics::{compare, convert, float, ieee, integer};
use crate::simulator::types::{Class, F32, PRED, Type, ones};

impl Builder<'_> {
    /// Decodes any instruction that is not about memory or control. A guarded product is never fused.
    pub fn arithmetic(&mut self, op: &mut Opcode, operands: &[Operand], guarded: bool) -> Result<(), String> {
        if op.name == "cvt" {
            return self.convert(op, operands);
        }
        let ty = op.ty().ok_or_else(unknown)?;
        let form = match op.name {
            "mov" => return self.copy(ty, operands),
            "setp" | "set" => return self.compare(op, ty, operands),
            "slct" => return self.select_by_sign(op, ty, operands),
            "selp" if (16..=64).contains(&ty.bits) => Some(Form::new(Mode::of(ty), ty, &[ty, ty, PRED], SELECT)),
            "addc" | "subc" | "madc" => return self.carry_chain(op, ty, operands),
            _ if op.modifiers.contains(&"cc") => return self.carry_chain(op, ty, operands),
            _ if ty.is_float() => return self.float(op, ty, operands, guarded),
            _ => integer::form(op, ty),
        };
        let form = form.ok_or_else(unknown)?;
        let (result, sources) = self.operands(&form, operands)?;
        self.compute_lanes(ty.lanes, result, form.run, form.mode, &sources);
        Ok(())
    }

    fn operands(&mut self, form: &Form, operands: &[Operand]) -> Result<(Slot, Vec<Slot>), String> {
        let (result, sources) = split_result(operands)?;
        let sources = self.sources(sources, &form.sources, Fit::Exact)?;
        Ok((self.result(result, form.result, Fit::Exact)?, sources))
    }

    /// Like ptxas, fuses a `mul` into a later `add` or `sub` when neither states a rounding.
    fn float(&mut self, op: &mut Opcode, ty: Type, operands: &[Operand], guarded: bool) -> Result<(), String> {
        let is_bare = op.modifiers.iter().all(|&modifier| modifier == "ftz");
        let (result, sources) = split_result(operands)?;
        let Form { mut run, mut mode, result: result_type, sources: types } =
            float::form(op, ty, sources.len()).ok_or_else(unknown)?;
        let mut sources = self.sources(sources, &types, Fit::Exact)?;
        if is_bare && matches!(op.name, "add" | "sub") {
            let product = |side: usize| self.products.get(&sources[side]).filter(|p| p.0 == ty).map(|p| (side, p.1));
            if let Some((side, [a, b])) = product(0).or_else(|| product(1)) {
                mode.variant = if op.name == "sub" { 2 - side as u8 } else { 0 };
                (run, sources) = (float::FUSED, vec![a, b, sources[1 - side]]);
            }
        }
        let result = self.result(result, result_type, Fit::Exact)?;
        if is_bare && op.name == "mul" && !guarded {
            let factors = [sources[0], sources[1]].map(|factor| self.derive(64, COPY, &[factor]));
            self.products.insert(result, (ty, factors));
        }
        self.compute_lanes(ty.lanes, result, run, mode, &sources);
        Ok(())
    }

    fn convert(&mut self, op: &mut Opcode, operands: &[Operand]) -> Result<(), String> {
        let form = convert::form(op).ok_or_else(unknown)?;
        let fit = |ty: Type| if ty.is_float() { Fit::Exact } else { Fit::AtLeast };
        let (result, sources) = split_result(operands)?;
        let sources = match (sources, &form.sources[..]) {
            ([source], &[ty]) => vec![self.source_or_address(source, ty, fit(ty))?],
            _ => self.sources(sources, &form.sources, Fit::Exact)?,
        };
        let result = self.result(result, form.result, fit(form.result))?;
        self.compute_lanes(1, result, form.run, form.mode, &sources);
        Ok(())
    }

    fn carry_chain(&mut self, op: &mut Opcode, ty: Type, operands: &[Operand]) -> Result<(), String> {
        let (form, carry_out) = integer::carrying(op, ty).ok_or_else(unknown)?;
        let (result, mut sources) = self.operands(&form, operands)?;
        sources.resize(3, ZERO);
        sources.push(if op.name.ends_with('c') { CARRY } else { ZERO });
        let sum = self.temporary(ty.width());
        self.compute_lanes(1, sum, form.run, form.mode, &sources);
        if op.flag("cc") {
            self.compute_lanes(1, CARRY, carry_out, form.mode, &sources);
        }
        self.compute(result, COPY, &[sum]);
        Ok(())
    }

    /// `mov`, which also packs and unpacks. It works a 64-bit word at a time.
    fn copy(&mut self, ty: Type, operands: &[Operand]) -> Result<(), String> {
        let [to, from] = exactly(operands)?;
        let (results, sources) = (to.elements(), from.elements());
        let count = results.len().max(sources.len()) as u32;
        let is_known = match (results.len(), sources.len()) {
            (1, 1) => ty.bits != 8,
            (1, 2 | 4) | (2 | 4, 1) => ty.class == Class::Bits && ty.width() / count >= 8,
            _ => false,
        };
        if !is_known {
            return Err(unknown());
        }
        let part = if count == 1 { ty } else { Type::scalar(Class::Bits, (ty.width() / count) as u8) };
        let (words, mode) = (ty.width().div_ceil(64), Mode::of(part));
        if results.len() > 1 {
            // A part's register is narrower than the whole, so writing it leaves the source intact.
            let whole = self.source(from, ty, Fit::Exact)?;
            for (index, result) in (0..).zip(results) {
                let (result, start) = (self.result(result, part, Fit::Exact)?, index * part.width());
                let shift = self.constant((start % 64).into());
                self.compute(result, |_, [word, shift, ..]| word >> shift, &[whole + start / 64, shift]);
            }
        } else if sources.len() > 1 {
            let parts = self.sources(sources, &vec![part; sources.len()], Fit::Exact)?;
            let whole = self.result(to, ty, Fit::Exact)?;
            let pack: Semantics =
                |m, parts| parts.iter().rev().fold(0, |word, part| word.unbounded_shl(m.ty.width()) | part);
            for (word, parts) in (whole..).zip(parts.chunks((count / words) as usize)) {
                self.compute_lanes(1, word, pack, mode, parts);
            }
        } else {
            let source = self.source_or_address(&sources[0], ty, Fit::Exact)?;
            let result = self.result(&results[0], ty, Fit::Exact)?;
            (0..words).for_each(|word| self.compute(result + word, COPY, &[source + word]));
        }
        Ok(())
    }

    /// `setp` and `set`.
    fn compare(&mut self, op: &mut Opcode, first_type: Type, operands: &[Operand]) -> Result<(), String> {
        let ty = if op.name == "set" { op.ty().ok_or_else(unknown)? } else { first_type };
        let mode = compare::comparison(op, ty).ok_or_else(unknown)?;
        let combine = op.choose(&[("and", AND), ("or", OR), ("xor", XOR)]);
        let (result, sources) = split_result(operands)?;
        let sources = self.sources(sources, &[ty, ty, PRED][..2 + usize::from(combine.is_some())], Fit::Exact)?;
        let results = match op.name {
            "set" => [self.result(result, first_type, Fit::Exact)?, SINK],
            _ => self.result_pair(result, PRED)?,
        };
        if op.name == "setp" && results[1] == SINK && combine.is_none() {
            self.compute_lanes(ty.lanes, results[0], compare::HOLDS, mode, &sources);
            return Ok(());
        }
        // The second outcome is that of the upper lane, or else the opposite of the first.
        let raw = self.temporary(64);
        self.compute_lanes(ty.lanes, raw, compare::HOLDS, mode, &sources[..2]);
        let second = if ty.lanes == 2 { |_: &Mode, [both, ..]: [u64; 4]| both >> 16 } else { NOT };
        let mut outcomes = [COPY, second].map(|run| self.derive(1, run, &[raw]));
        if let Some(combine) = combine {
            outcomes = outcomes.map(|outcome| self.derive(1, combine, &[outcome, sources[2]]));
        }
        if op.name == "setp" {
            results.into_iter().zip(outcomes).for_each(|(result, outcome)| self.compute(result, COPY, &[outcome]));
            return Ok(());
        }
        let lane_bits = first_type.width() / u32::from(ty.lanes);
        let truth = if first_type.is_float() { ieee::one(first_type) } else { ones(lane_bits) };
        let truths = [truth, if ty.lanes == 2 { truth << 16 } else { 0 }].map(|truth| self.constant(truth));
        self.compute(results[0], |_, [p, q, low, high]| (p * low) | (q * high), &[outcomes, truths].concat());
        Ok(())
    }

    fn select_by_sign(&mut self, op: &mut Opcode, ty: Type, operands: &[Operand]) -> Result<(), String> {
        let tested = op.ty().ok_or_else(unknown)?;
        let (ftz, variant) = (tested == F32 && op.flag("ftz"), compare::GREATER | compare::EQUAL);
        let form = Form::new(Mode { ftz, variant, ..Mode::of(tested) }, ty, &[ty, ty, tested], |m, [a, b, c, _]| {
            SELECT(m, [a, b, compare::HOLDS(m, [c, 0, 0, 0]), 0])
        });
        let (result, sources) = self.operands(&form, operands)?;
        self.compute_lanes(1, result, form.run, form.mode, &sources);
        Ok(())
    }
}
