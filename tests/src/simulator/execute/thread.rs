//! One thread: its registers, its stack and the loop that executes its ops.

use super::runtime::Runtime;
use crate::simulator::error::{Error, ErrorKind};
use crate::simulator::memory::{Arena, Intent, LOCAL_BASE, Memory, Space, decode_word, encode_word};
use crate::simulator::program::{
    Access, Barrier, Call, Collective, FRAME, Function, Module, OUTGOING, Op, Param, Slot, Update,
};
use crate::simulator::semantics::form::{Mode, on_both_lanes};
use crate::simulator::semantics::special::Position;
use crate::simulator::types::{F32, garbage};

/// The most local memory that a thread may use, which also bounds the depth of calls.
const STACK_LIMIT: u64 = 4 << 20;

/// What a thread is waiting for.
#[derive(Clone, Copy)]
pub enum State<'m> {
    Ready,
    AtBarrier(&'m Barrier),
    AtCollective(&'m Collective),
    Exited,
}

/// A call in progress.
struct Frame<'m> {
    function: &'m Function,
    /// The op after the one that is executing.
    next: usize,
    slots: Vec<u64>,
    /// The end of local memory before the call.
    stack_start: u64,
    /// The same once the frame was added. Only `alloca` goes past it.
    fixed_end: u64,
    /// Where the caller wants the results.
    results: &'m [Param],
}

impl Frame<'_> {
    #[inline(always)]
    fn get(&self, slot: Slot) -> u64 {
        self.slots[slot as usize]
    }

    #[inline(always)]
    fn set(&mut self, slot: Slot, value: u64) {
        self.slots[slot as usize] = value & self.function.masks[slot as usize];
    }

    #[inline(always)]
    fn gather(&self, [a, b, c, d]: [Slot; 4]) -> [u64; 4] {
        [self.get(a), self.get(b), self.get(c), self.get(d)]
    }

    fn jump(&mut self, label: u32) {
        self.next = self.function.labels[label as usize] as usize;
    }

    #[inline]
    fn address(&self, access: &Access) -> (Space, u64) {
        (access.space, self.get(access.base).wrapping_add(access.offset) & access.address_mask)
    }

    fn param<'l>(&self, local: &'l mut Arena, param: &Param) -> Result<&'l mut [u8], String> {
        Ok(local.get_mut(self.get(param.base) + param.offset, param.size)?)
    }
}

/// What the threads of a block have in common.
pub struct Context<'m> {
    pub module: &'m Module,
    pub memory: Memory,
    pub runtime: Runtime,
    /// The ops executed since the launch began.
    pub steps: u64,
}

/// A thread of a block.
pub struct Thread<'m> {
    pub position: Position,
    pub state: State<'m>,
    frame: Frame<'m>,
    callers: Vec<Frame<'m>>,
    local: Arena,
}

fn enter<'m>(function: &'m Function, local: &mut Arena, results: &'m [Param]) -> Frame<'m> {
    let (stack_start, base) = (local.end(), local.push(&function.frame));
    let mut frame =
        Frame { function, next: 0, slots: function.slots.clone(), stack_start, fixed_end: local.end(), results };
    frame.set(FRAME, base);
    frame.set(OUTGOING, base + function.outgoing);
    frame
}

impl<'m> Thread<'m> {
    pub fn new(kernel: &'m Function, position: Position) -> Self {
        let mut local = Arena::at(LOCAL_BASE);
        Self { position, state: State::Ready, frame: enter(kernel, &mut local, &[]), callers: Vec::new(), local }
    }

    pub fn get(&self, slot: Slot) -> u64 {
        self.frame.get(slot)
    }

    pub fn set(&mut self, slot: Slot, value: u64) {
        self.frame.set(slot, value);
    }

    /// The line of the op that it executed last.
    pub fn line(&self) -> u32 {
        self.frame.function.lines[self.frame.next.saturating_sub(1)]
    }

    /// An error that says where this thread is.
    pub fn error(&self, kind: ErrorKind, what: &str) -> Error {
        let (Position { thread, block, .. }, name) = (self.position, &self.frame.function.name);
        Error::new(kind, format!("PTX line {}: {what}, in `{name}`, thread {thread:?} of block {block:?}", self.line()))
    }

    /// Executes until it has to wait, or for `turn` ops.
    pub fn run(&mut self, context: &mut Context<'m>, turn: u64) -> Result<(), Error> {
        let end = context.steps + turn;
        while context.steps < end && matches!(self.state, State::Ready) {
            context.steps += 1;
            let op = &self.frame.function.ops[self.frame.next];
            self.frame.next += 1;
            if let Err(what) = self.step(op, context) {
                return Err(self.error(if matches!(op, Op::Trap) { ErrorKind::Trap } else { ErrorKind::Fault }, &what));
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn step(&mut self, op: &'m Op, context: &mut Context<'m>) -> Result<(), String> {
        let frame = &mut self.frame;
        match op {
            Op::Compute(op) => frame.set(op.result, (op.run)(&op.mode, frame.gather(op.sources))),
            Op::Packed(op) => frame.set(op.result, on_both_lanes(op.run, &op.mode, frame.gather(op.sources))),
            &Op::Special { result, read, axis } => {
                frame.set(result, read(&Position { clock: context.steps, ..self.position }, axis));
            }
            Op::Load(access, intent) => {
                let bytes = context.memory.access(&mut self.local, frame.address(access), access.size(), *intent)?;
                for (&slot, element) in access.registers.iter().zip(bytes.chunks(access.element.bytes())) {
                    frame.set(slot, access.element.value(decode_word(element)) as u64);
                }
            }
            Op::Store(access) => {
                let bytes =
                    context.memory.access(&mut self.local, frame.address(access), access.size(), Intent::Write)?;
                for (&slot, element) in access.registers.iter().zip(bytes.chunks_mut(access.element.bytes())) {
                    encode_word(element, frame.get(slot));
                }
            }
            Op::Atomic(atomic) => self.atomic(&atomic.0, &atomic.1, &mut context.memory)?,
            &Op::Branch { predicate, when, label } => {
                if frame.get(predicate) == when {
                    frame.jump(label);
                }
            }
            Op::Table { index, labels } => {
                frame.jump(*labels.get(frame.get(*index) as usize).ok_or("the index is beyond the branch targets")?);
            }
            Op::Call(call) => self.call(call, context)?,
            Op::Return => self.leave()?,
            Op::Exit => self.state = State::Exited,
            Op::Trap => return Err("trap".into()),
            &Op::Alloca { result, size, alignment } => {
                let size = frame.get(size);
                check_stack(&self.local, size)?;
                frame.set(result, self.local.place(size as usize, alignment));
            }
            &Op::StackSave(result) => frame.set(result, self.local.end()),
            &Op::StackRestore(source) => match frame.get(source) {
                end if (frame.fixed_end..=self.local.end()).contains(&end) => self.local.set_end(end),
                end => return Err(format!("{end:#x} is not a saved stack pointer")),
            },
            Op::Barrier(barrier) => self.state = State::AtBarrier(barrier),
            Op::Collective(collective) => self.state = State::AtCollective(collective),
        }
        Ok(())
    }

    fn atomic(&mut self, access: &Access, update: &Update, memory: &mut Memory) -> Result<(), String> {
        let frame = &mut self.frame;
        let (space, address) = frame.address(access);
        let is_global =
            (if space == Space::Generic { memory.layout.resolve(address).0 } else { space }) == Space::Global;
        let bytes = memory.access(&mut self.local, (space, address), access.size(), Intent::Update)?;
        let old: Vec<u64> = bytes.chunks(access.element.bytes()).map(decode_word).collect();
        let values = |slots: &[Slot]| slots.iter().map(|&slot| frame.get(slot)).collect::<Vec<_>>();
        let new = match update {
            Update::Swap { expected: Some(expected), .. } if values(expected) != old => old.clone(),
            Update::Swap { new, .. } => values(new),
            Update::Combine { run, mode, operands } => {
                // The adder in global memory flushes f32 subnormals.
                let mode = Mode { ftz: mode.ty == F32 && is_global, ..*mode };
                let combine = |(&old, operand)| match access.element.lanes {
                    1 => run(&mode, [old, operand, 0, 0]),
                    _ => on_both_lanes(*run, &mode, [old, operand, 0, 0]),
                };
                old.iter().zip(values(operands)).map(combine).collect()
            }
        };
        bytes.chunks_mut(access.element.bytes()).zip(new).for_each(|(element, value)| encode_word(element, value));
        access.registers.iter().zip(old).for_each(|(&slot, value)| frame.set(slot, value));
        Ok(())
    }

    fn call(&mut self, call: &'m Call, context: &mut Context<'m>) -> Result<(), String> {
        let address = self.frame.get(call.callee);
        let callee = context.module.function_at(address).filter(|callee| !callee.is_kernel);
        let callee = callee.ok_or_else(|| format!("{address:#x} is not the address of a device function"))?;
        let agree = |ours: &[Param], theirs: &[Param]| ours.iter().map(|p| p.size).eq(theirs.iter().map(|p| p.size));
        if !agree(&call.arguments, &callee.params) || !agree(&call.results, &callee.results) {
            return Err(format!("the call doesn't match the parameters of `{}`", callee.name));
        }
        let mut arguments = Vec::with_capacity(call.arguments.len());
        for argument in &call.arguments {
            let bytes = self.frame.param(&mut self.local, argument)?;
            arguments.push(bytes.to_vec());
            // The next call reuses this memory, and must not find a plausible value there.
            if argument.base == OUTGOING {
                bytes.fill(garbage(address) as u8);
            }
        }
        if callee.ops.is_empty() {
            let result = context.runtime.call(&callee.name, &arguments, &mut context.memory, &mut self.local)?;
            for param in call.results.iter().filter(|param| param.size <= 8) {
                encode_word(self.frame.param(&mut self.local, param)?, result);
            }
            return Ok(());
        }
        check_stack(&self.local, 0)?;
        let frame = enter(callee, &mut self.local, &call.results);
        for (param, bytes) in callee.params.iter().zip(arguments) {
            frame.param(&mut self.local, param)?.copy_from_slice(&bytes);
        }
        self.callers.push(std::mem::replace(&mut self.frame, frame));
        Ok(())
    }

    fn leave(&mut self) -> Result<(), String> {
        let Some(caller) = self.callers.pop() else {
            self.state = State::Exited;
            return Ok(());
        };
        let callee = std::mem::replace(&mut self.frame, caller);
        for (from, to) in callee.function.results.iter().zip(callee.results) {
            let bytes = callee.param(&mut self.local, from)?.to_vec();
            self.frame.param(&mut self.local, to)?.copy_from_slice(&bytes);
        }
        self.local.set_end(callee.stack_start);
        Ok(())
    }
}

fn check_stack(local: &Arena, more: u64) -> Result<(), String> {
    if more.saturating_add(local.end()) > LOCAL_BASE + STACK_LIMIT { Err("the stack overflows".into()) } else { Ok(()) }
}
