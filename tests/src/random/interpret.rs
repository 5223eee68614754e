//! Runs a program to find its results, and which of its claims are true.

use super::memory::{Cell, Memory, Object, Undefined};
use super::operations::{apply, atomic_update, flag_holds, with_member};
use super::program::{Ending, Instruction, KERNEL, Op, Operand, Program, Terminator};
use super::types::{Space, Type};
use super::value::{Address, Value};
use crate::executed::FILLER;
use crate::reference::Scalar;

/// Shrinking can make a loop or a recursion endless.
const STEP_LIMIT: u32 = 200_000;
const CALL_DEPTH_LIMIT: u32 = 32;

/// What the runs so far have shown about one instruction or parameter.
#[derive(Clone, Default)]
pub struct Facts {
    pub first_value: Option<Value>,
    pub untrue_flags: Vec<&'static str>,
    /// The lowest alignment that each of its addresses has had.
    pub aligns: [Option<u64>; 2],
    /// Whether, as a guard, it has changed its operand.
    pub needed: bool,
}

/// What a launch must leave in its buffers.
pub struct Outcome {
    pub results: Vec<u8>,
    pub scratch: Vec<u8>,
}

/// Runs the kernel on one input, as if it made no claims, and adds to the `facts` of each local.
pub fn run(program: &Program, input: &[u8], facts: &mut [Facts]) -> Result<Outcome, Undefined> {
    let mut memory = initial_memory(program)?;
    let buffers = [(&[][..], true), (input, false), (&program.scratch, true)].map(|(bytes, writable)| {
        let cells = bytes.iter().copied().map(Cell::Byte).collect();
        memory.allocate(Object { space: Space::Global, align: 256, writable, cells })
    });
    let mut arguments = buffers.map(Value::Address).to_vec();
    for (parameter, argument) in program.kernel_arguments() {
        arguments.push(match &parameter.by_value {
            Some(ty) => {
                let copy = memory.allocate(Object::unwritten(Space::Generic, program.layout.size(ty), 1));
                memory.store(copy, ty, argument)?;
                Value::Address(copy)
            }
            None => argument.clone(),
        });
    }
    let observed = vec![None; program.types.len()];
    let mut machine = Machine { program, memory, facts, observed, steps: 0, depth: 0 };
    machine.call(KERNEL, arguments)?;
    let scratch = machine.memory.bytes(buffers[2], program.scratch.len() as u64)?;
    Ok(Outcome { results: machine.results()?, scratch })
}

fn initial_memory(program: &Program) -> Result<Memory, Undefined> {
    let objects = vec![Object::unwritten(Space::Generic, 0, 1); program.global_count()];
    let mut memory = Memory { layout: program.layout, objects };
    for (&object, global) in &program.globals {
        memory.objects[object] = Object::unwritten(global.home(), program.layout.size(&global.ty), global.align);
        if let Some(value) = &global.initialiser {
            memory.store(Address { object, offset: 0 }, &global.ty, value)?;
        }
        memory.objects[object].writable = global.writable;
    }
    Ok(memory)
}

struct Machine<'a> {
    program: &'a Program,
    memory: Memory,
    facts: &'a mut [Facts],
    /// The last value of each [`Op::Observe`].
    observed: Vec<Option<Value>>,
    steps: u32,
    depth: u32,
}

struct Frame {
    values: Vec<Option<Value>>,
    variadic_arguments: Vec<Value>,
    /// Those that `va_arg` has yet to read.
    unread: std::vec::IntoIter<Value>,
}

impl Frame {
    fn read(&self, operands: &[Operand]) -> Vec<Value> {
        let read = |operand: &Operand| match operand {
            Operand::Local(local) => self.values[*local].clone().expect("a definition dominates its uses"),
            Operand::Constant(_, value) => value.clone(),
        };
        operands.iter().map(read).collect()
    }
}

impl Machine<'_> {
    fn results(&self) -> Result<Vec<u8>, Undefined> {
        let mut results = Vec::new();
        for place in self.program.observations() {
            results.resize((place.offset + place.size) as usize, FILLER);
            let Some(value) = &self.observed[place.instruction] else { continue };
            let lane = place.ty.lane().expect("only scalars and vectors are observed");
            let stored = Value::from_lanes(&place.ty, |index| match value.lanes()[index].scalar() {
                Some(scalar) if scalar.is_poison() => Scalar::poison(lane),
                Some(scalar) if lane.is_float() && scalar.real().is_nan() => Scalar::canonical_nan(lane),
                Some(scalar) => Scalar { ty: lane, content: scalar.content.clone() },
                None => Scalar::poison(lane),
            });
            let bytes = stored.bytes(place.size).ok_or("poison or an address reaches a result")?;
            results[place.offset as usize..].copy_from_slice(&bytes);
        }
        Ok(results)
    }

    fn call(&mut self, function: usize, mut arguments: Vec<Value>) -> Result<Value, Undefined> {
        let program = self.program;
        let function = &program.functions[&function];
        let variadic_arguments = arguments.split_off(function.parameters.len());
        for (parameter, argument) in program.signatures[function.signature].parameters.iter().zip(&mut arguments) {
            if let Some(ty) = &parameter.by_value {
                let cells = self.memory.cells(address(argument)?, program.layout.size(ty))?.to_vec();
                let copy = Object { space: Space::Generic, align: program.layout.align(ty), writable: true, cells };
                *argument = Value::Address(self.memory.allocate(copy));
            }
        }
        let mut frame = Frame { values: vec![None; program.types.len()], variadic_arguments, unread: <_>::default() };
        let (mut block, mut parameters) = (&function.blocks[0], &function.parameters);
        loop {
            self.steps += 1 + block.instructions.len() as u32;
            if self.steps > STEP_LIMIT || self.depth > CALL_DEPTH_LIMIT {
                return Err("the program runs too long");
            }
            for (&parameter, argument) in parameters.iter().zip(arguments) {
                self.define(&mut frame, parameter, argument);
            }
            for instruction in &block.instructions {
                let operands = frame.read(&instruction.operands);
                let value = self.execute(instruction, &operands, &mut frame)?;
                self.facts[instruction.result].needed |= instruction.guards.is_some_and(|raw| operands[raw] != value);
                self.define(&mut frame, instruction.result, value);
            }
            let mut operands = frame.read(&block.terminator.operands);
            if block.terminator.kind == Ending::Return {
                return Ok(operands.pop().unwrap_or(NOTHING));
            }
            let edge = &block.terminator.edges[edge_taken(&block.terminator, &operands)?];
            arguments = frame.read(&edge.arguments);
            block = function.block(edge.label);
            parameters = &block.parameters;
        }
    }

    fn define(&mut self, frame: &mut Frame, local: usize, value: Value) {
        self.facts[local].first_value.get_or_insert_with(|| value.clone());
        frame.values[local] = Some(value);
    }

    fn check_flags(&mut self, instruction: &Instruction, holds: impl Fn(&str) -> bool) {
        let untrue = &mut self.facts[instruction.result].untrue_flags;
        for flag in &instruction.flags {
            if !untrue.contains(flag) && !holds(flag) {
                untrue.push(flag);
            }
        }
    }

    /// The instruction's first or second address, whose alignment is noted.
    fn access(&mut self, instruction: &Instruction, which: usize, pointer: &Value) -> Result<Address, Undefined> {
        let address = address(pointer)?;
        let (align, lowest) = (self.memory.alignment(address), &mut self.facts[instruction.result].aligns[which]);
        *lowest = Some(lowest.map_or(align, |lowest| lowest.min(align)));
        if !instruction.ordering.is_empty() && align < instruction.aligns[0] {
            return Err("an atomic is misaligned");
        }
        Ok(address)
    }

    fn execute(
        &mut self,
        instruction: &Instruction,
        operands: &[Value],
        frame: &mut Frame,
    ) -> Result<Value, Undefined> {
        let program = self.program;
        let ty = &program.types[instruction.result];
        let operand_type = |index: usize| program.type_of(&instruction.operands[index]);
        Ok(match (&instruction.op, operands) {
            (Op::ExtractValue(path), [group]) => group.clone().member(path).clone(),
            (Op::InsertValue(path), [group, member]) => with_member(group, path, member),
            (Op::Alloca { ty, align }, count) => {
                let size = program.layout.size(ty) * count.first().map_or(Ok(1), length)? as u64;
                Value::Address(self.memory.allocate(Object::unwritten(Space::Local, size, *align)))
            }
            (Op::GetElementPtr(element), [base, indices @ ..]) => self.index(instruction, element, base, indices)?,
            (Op::Load, [pointer]) => {
                let address = self.access(instruction, 0, pointer)?;
                self.memory.load(address, ty)?
            }
            (Op::Store, [value, pointer]) => {
                let address = self.access(instruction, 0, pointer)?;
                self.memory.store(address, operand_type(0), value).map(|()| NOTHING)?
            }
            (Op::AtomicRmw(name), [pointer, operand]) => {
                let address = self.access(instruction, 0, pointer)?;
                let old = self.memory.load(address, ty)?;
                self.memory.store(address, ty, &atomic_update(name, &old, operand, ty)?).map(|()| old)?
            }
            (Op::CmpXchg, [pointer, expected, new]) => {
                let address = self.access(instruction, 0, pointer)?;
                let old = self.memory.load(address, operand_type(1))?;
                let equal = old.bits() == Some(expected.bits().ok_or("poison is compared atomically")?);
                self.memory.store(address, operand_type(1), if equal { new } else { &old })?;
                Value::Group(vec![old, Value::Scalar(equal.into())])
            }
            (Op::Call(_), [Value::Function(function), arguments @ ..]) => {
                self.depth += 1;
                let result = self.call(*function, arguments.to_vec())?;
                self.depth -= 1;
                result
            }
            (Op::Observe, [value, _]) => {
                self.check_flags(instruction, |flag| flag_holds(flag, "freeze", &operands[..1], value));
                self.observed[instruction.result] = Some(value.clone());
                NOTHING
            }
            (Op::Named("llvm.va_start"), _) => {
                frame.unread = frame.variadic_arguments.clone().into_iter();
                NOTHING
            }
            (Op::Named("va_arg"), _) => {
                let argument = frame.unread.next().filter(|next| next.scalar().map(|scalar| scalar.ty) == ty.lane());
                argument.ok_or("the next variadic argument is missing or of another type")?
            }
            (Op::Named("llvm.va_end" | "fence"), _) => NOTHING,
            (Op::Named(name), _) => self.execute_named(instruction, name, operands)?,
            _ => return Err("poison is called"),
        })
    }

    fn execute_named(&mut self, instruction: &Instruction, name: &str, operands: &[Value]) -> Result<Value, Undefined> {
        let ty = &self.program.types[instruction.result];
        match (name, operands) {
            ("addrspacecast", [pointer]) => {
                let address = address(pointer)?;
                let spaces = [Some(Space::Generic), Some(self.memory.objects[address.object].space)];
                let valid = self.memory.in_bounds(address) && spaces.contains(&ty.space());
                return if valid { Ok(pointer.clone()) } else { Err("a pointer is cast outside its window") };
            }
            ("llvm.lifetime.start", [pointer]) => {
                self.memory.objects[address(pointer)?.object].cells.fill(Cell::Unwritten)
            }
            ("llvm.memset", [to, byte, count, _]) => {
                let (to, byte) = (self.access(instruction, 0, to)?, byte.index().ok_or("memory is set to poison")?);
                self.memory.write(to, &vec![Cell::Byte(byte as u8); length(count)?])?;
            }
            ("llvm.memcpy" | "llvm.memmove", [to, from, count, _]) => {
                let (to, from) = (self.access(instruction, 0, to)?, self.access(instruction, 1, from)?);
                let cells = self.memory.cells(from, length(count)? as u64)?.to_vec();
                let overlap = to.object == from.object && to.offset.abs_diff(from.offset) < cells.len() as u64;
                if overlap && name == "llvm.memcpy" {
                    return Err("the operands of a memcpy overlap");
                }
                self.memory.write(to, &cells)?;
            }
            ("llvm.masked.load", [pointer, mask, others]) => {
                let mut vector = others.clone();
                for (index, address, lane) in self.active_lanes(instruction, pointer, mask, ty)? {
                    *vector.member(&[index]) = self.memory.load(address, &lane)?;
                }
                return Ok(vector);
            }
            ("llvm.masked.store", [vector, pointer, mask]) => {
                let ty = self.program.type_of(&instruction.operands[0]);
                for (index, address, lane) in self.active_lanes(instruction, pointer, mask, ty)? {
                    self.memory.store(address, &lane, &vector.lanes()[index])?;
                }
            }
            _ => {
                let result = apply(name, operands, ty)?;
                self.check_flags(instruction, |flag| flag_holds(flag, name, operands, &result));
                return Ok(result);
            }
        }
        Ok(NOTHING)
    }

    /// The index, address and type of each lane that a masked access touches.
    fn active_lanes(
        &mut self,
        instruction: &Instruction,
        pointer: &Value,
        mask: &Value,
        vector: &Type,
    ) -> Result<Vec<(usize, Address, Type)>, Undefined> {
        let (start, mask) = (self.access(instruction, 0, pointer)?, mask.bits().ok_or("a mask is poison")?);
        let lanes = self.program.layout.members(vector).into_iter().enumerate();
        let active = lanes.filter(|(index, _)| mask.bit(*index as u64));
        Ok(active.map(|(index, (offset, lane))| (index, start.plus(offset as i64), lane)).collect())
    }

    fn index(
        &mut self,
        gep: &Instruction,
        element: &Type,
        base: &Value,
        indices: &[Value],
    ) -> Result<Value, Undefined> {
        let layout = self.program.layout;
        let mut address = address(base)?;
        let (mut in_bounds, mut forwards) = (self.memory.in_bounds(address), true);
        let mut ty = Type::Array(0, element.clone().into());
        for index in indices {
            let index =
                index.signed().filter(|index| index.unsigned_abs() < 1 << 20).ok_or("an index is out of range")?;
            let (step, member) = match &ty {
                Type::Array(_, element) => (index * layout.size(element) as i64, Type::clone(element)),
                _ => layout.members(&ty).into_iter().map(|(at, field)| (at as i64, field)).nth(index as usize).unwrap(),
            };
            (address, ty) = (address.plus(step), member);
            in_bounds &= self.memory.in_bounds(address);
            forwards &= index >= 0;
        }
        self.check_flags(gep, |flag| in_bounds && (forwards || flag != "nuw"));
        Ok(Value::Address(address))
    }
}

/// The value of an instruction that has none.
const NOTHING: Value = Value::Group(Vec::new());

fn address(pointer: &Value) -> Result<Address, Undefined> {
    if let Value::Address(address) = pointer { Ok(*address) } else { Err("poison is used as an address") }
}

fn length(value: &Value) -> Result<usize, Undefined> {
    value.index().filter(|&bytes| bytes < 1 << 16).ok_or("a length is out of range")
}

fn edge_taken(terminator: &Terminator, operands: &[Value]) -> Result<usize, Undefined> {
    match (terminator.kind, operands) {
        (Ending::Jump, _) => Ok(0),
        (_, [condition, ..]) if condition.bits().is_none() => Err("a branch depends on poison"),
        (Ending::Branch, [condition]) => Ok(usize::from(condition.index() == Some(0))),
        (Ending::Switch, [value, cases @ ..]) => Ok(cases.iter().position(|case| case == value).map_or(0, |at| at + 1)),
        _ => Err("`unreachable` is reached"),
    }
}
