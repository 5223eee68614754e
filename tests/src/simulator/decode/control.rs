//! Decodes branches, calls, the stack, and the instructions at which threads meet.

use super::builder::{Builder, Fit, Symbol, exactly, split_result, unknown};
use super::syntax::{Literal, Operand};
use crate::simulator::opcode::Opcode;
use crate::simulator::program::{Barrier, Call, Collective, Op, Param, SINK, Slot, Tally, ZERO};
use crate::simulator::semantics::form::Mode;
use crate::simulator::semantics::warp;
use crate::simulator::types::{B32, Class, PRED, Type};

impl Builder<'_> {
    fn target(&self, operand: &Operand) -> Result<u32, String> {
        match operand {
            Operand::Name(name, 0) => self.label(name),
            _ => Err(format!("{operand:?} is not a label")),
        }
    }

    /// `bra`, which is taken if `predicate` has the value `when`.
    pub fn branch(&mut self, op: &mut Opcode, operands: &[Operand], predicate: Slot, when: u64) -> Result<(), String> {
        op.flag("uni");
        let [target] = exactly(operands)?;
        self.emit(Op::Branch { predicate, when, label: self.target(target)? });
        Ok(())
    }

    /// `brx.idx`.
    pub fn branch_table(&mut self, op: &mut Opcode, operands: &[Operand]) -> Result<(), String> {
        op.flag("uni");
        op.one_of(&["idx"]).ok_or_else(unknown)?;
        let [index, table] = exactly(operands)?;
        let labels = self.tables.get(&self.target(table)?).ok_or("expected a list of branch targets")?[..].into();
        let index = self.source(index, B32, Fit::Exact)?;
        self.emit(Op::Table { index, labels });
        Ok(())
    }

    pub fn call(&mut self, op: &mut Opcode, operands: &[Operand]) -> Result<(), String> {
        op.flag("uni");
        let (results, rest) = split_list(operands);
        let (callee, rest) = rest.split_first().ok_or("expected a function")?;
        let (arguments, prototype) = split_list(rest);
        let is_direct =
            matches!(callee, Operand::Name(name, 0) if matches!(self.find(name), Some(Symbol::Function { .. })));
        match prototype {
            [] if is_direct => {}
            [prototype] if !is_direct => drop(self.target(prototype)?),
            _ => return Err("a call has a prototype exactly when it is indirect".into()),
        }
        let callee = self.source_or_address(callee, Type::scalar(Class::Bits, self.layout.address_bits), Fit::Exact)?;
        let call = Call { callee, arguments: self.params(arguments)?, results: self.params(results)? };
        self.emit(Op::Call(Box::new(call)));
        Ok(())
    }

    fn params(&self, operands: &[Operand]) -> Result<Vec<Param>, String> {
        let param = |operand: &Operand| match operand {
            Operand::Name(name, 0) => match self.find(name)? {
                Symbol::Variable(v) if v.is_param && v.base != ZERO => {
                    Some(Param { base: v.base, offset: v.offset, size: v.size })
                }
                _ => None,
            },
            _ => None,
        };
        operands
            .iter()
            .map(|operand| param(operand).ok_or_else(|| format!("{operand:?} is not a call parameter")))
            .collect()
    }

    /// `alloca`, `stacksave` and `stackrestore`.
    pub fn stack(&mut self, op: &mut Opcode, operands: &[Operand]) -> Result<(), String> {
        let ty = op.ty().ok_or_else(unknown)?;
        let op = match (op.name, operands) {
            ("stacksave", [result]) => Op::StackSave(self.result(result, ty, Fit::Exact)?),
            ("stackrestore", [source]) => Op::StackRestore(self.source(source, ty, Fit::Exact)?),
            ("alloca", [result, size, rest @ ..]) => {
                let alignment = match *rest {
                    [] => 8,
                    [Operand::Literal(Literal::Integer(bytes))] if bytes.is_power_of_two() && bytes <= 1 << 23 => bytes,
                    _ => return Err("expected an alignment".into()),
                };
                let size = self.source(size, ty, Fit::Exact)?;
                Op::Alloca { result: self.result(result, ty, Fit::Exact)?, size, alignment }
            }
            _ => return Err(unknown()),
        };
        self.emit(op);
        Ok(())
    }

    /// `bar` and `barrier`.
    pub fn barrier(&mut self, op: &mut Opcode, mut operands: &[Operand]) -> Result<(), String> {
        if op.name == "bar" && op.flag("warp") {
            op.one_of(&["sync"]).ok_or_else(unknown)?;
            let [members] = exactly(operands)?;
            let members = Some(self.source(members, B32, Fit::Exact)?);
            let (name, mode, sources) = (op.name.into(), Mode::of(B32), [ZERO; 3]);
            let meet =
                Collective { name, run: |_, _, _| (0, false), mode, members, sources, result: SINK, predicate: SINK };
            self.emit(Op::Collective(Box::new(meet)));
            return Ok(());
        }
        op.flag("cta");
        let aligned = op.name == "bar" || op.flag("aligned");
        let action = op.one_of(&["sync", "arrive", "red"]).ok_or_else(unknown)?;
        let (mut tally, mut predicate, mut result) = (Tally::Count, ZERO, SINK);
        if let ("red", [first, middle @ .., last]) = (action, operands) {
            tally =
                op.choose(&[("popc", Tally::Count), ("and", Tally::All), ("or", Tally::Any)]).ok_or_else(unknown)?;
            predicate = self.source(last, PRED, Fit::Exact)?;
            result = self.result(first, op.ty().ok_or_else(unknown)?, Fit::Exact)?;
            operands = middle;
        }
        let sources = self.sources(operands, &[B32; 2][..operands.len().clamp(1, 2)], Fit::Exact)?;
        let (id, threads, waits) = (sources[0], sources.get(1).copied(), action != "arrive");
        self.emit(Op::Barrier(Box::new(Barrier { id, threads, waits, aligned, tally, predicate, result })));
        Ok(())
    }

    /// `shfl`, `vote`, `match`, `redux`, `elect` and `activemask`.
    pub fn collective(&mut self, op: &mut Opcode, operands: &[Operand]) -> Result<(), String> {
        let name = format!("{}.{}", op.name, op.modifiers.join("."));
        let ty = op.ty().unwrap_or(B32);
        let (result_type, mut types, run) = warp::form(op, ty).ok_or_else(unknown)?;
        let has_members = op.flag("sync");
        if has_members {
            types.push(B32);
        }
        let (result, sources) = split_result(operands)?;
        let mut sources = self.sources(sources, &types, Fit::Exact)?;
        let members = sources.pop_if(|_| has_members);
        let sources = std::array::from_fn(|index| sources.get(index).copied().unwrap_or(ZERO));
        let [result, predicate] = self.result_pair(result, result_type)?;
        let collective = Collective { name, run, mode: Mode::of(ty), members, sources, result, predicate };
        self.emit(Op::Collective(Box::new(collective)));
        Ok(())
    }
}

/// The elements of a leading list, if there is one, and the other operands.
fn split_list<'o, 'a>(operands: &'o [Operand<'a>]) -> (&'o [Operand<'a>], &'o [Operand<'a>]) {
    match operands {
        [Operand::List(list), rest @ ..] => (list, rest),
        _ => (&[], operands),
    }
}
