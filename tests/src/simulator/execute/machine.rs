//! The host's view of the simulator: a loaded module, its global memory and launches.

use super::block;
use super::runtime::Runtime;
use super::thread::{Context, Thread};
use crate::device::Shape;
use crate::simulator::error::{Error, ErrorKind};
use crate::simulator::memory::{Arena, DYNAMIC_SHARED_BASE, Memory};
use crate::simulator::program::{Function, Module};
use crate::simulator::semantics::special::Position;

/// The alignment of what the driver allocates.
const BUFFER_ALIGNMENT: u64 = 256;
const MAX_BLOCK_SIZE: u64 = 1024;
pub const DEFAULT_STEP_LIMIT: u64 = 200_000_000;

/// A loaded module and its global memory.
pub struct Machine<'m> {
    context: Context<'m>,
    /// How many steps one launch may take, over all its threads. A step is an instruction, or a part of a complex one.
    pub step_limit: u64,
}

fn refusal(message: String) -> Error {
    Error::new(ErrorKind::Launch, message)
}

/// Every coordinate below `size`, with x moving fastest.
fn coordinates([width, height, depth]: [u32; 3]) -> impl Iterator<Item = [u32; 3]> {
    (0..depth).flat_map(move |z| (0..height).flat_map(move |y| (0..width).map(move |x| [x, y, z])))
}

impl<'m> Machine<'m> {
    /// Loads a module and initialises its variables.
    pub fn new(module: &'m Module) -> Self {
        let (global, constant) = (module.global.clone(), module.constant.clone());

        let memory = Memory {
            layout: module.layout,
            global,
            constant,
            param: Default::default(),
            shared: Default::default(),
            dynamic_shared: Default::default(),
        };
        let context = Context { module, memory, runtime: Runtime::default(), steps: 0 };
        Self { context, step_limit: DEFAULT_STEP_LIMIT }
    }

    /// Makes a global buffer that holds `bytes`, and returns its address.
    pub fn allocate(&mut self, bytes: &[u8]) -> u64 {
        let global = &mut self.context.memory.global;
        let address = global.place(bytes.len(), BUFFER_ALIGNMENT);
        global.get_mut(address, bytes.len()).expect("the buffer is mapped").copy_from_slice(bytes);
        address
    }

    /// An address as the bytes of a kernel parameter.
    pub fn pointer(&self, address: u64) -> Vec<u8> {
        address.to_le_bytes()[..usize::from(self.context.module.layout.address_bits / 8)].to_vec()
    }

    /// Reads global memory.
    pub fn read(&self, address: u64, length: usize) -> Result<&[u8], Error> {
        self.context.memory.global.get(address, length).map_err(|reason| refusal(format!("{address:#x} {reason}")))
    }

    /// All that `printf` has printed.
    pub fn printed(&self) -> &str {
        &self.context.runtime.printed
    }

    /// Runs a kernel to its end, a block at a time. Each argument is the bytes of one parameter.
    pub fn launch(&mut self, kernel: &str, shape: Shape, arguments: &[Vec<u8>]) -> Result<(), Error> {
        let context = &mut self.context;
        let module = context.module;
        let found = module.functions.iter().find(|f| f.is_kernel && f.name == kernel && !f.ops.is_empty());
        let kernel = found.ok_or_else(|| refusal(format!("there is no kernel `{kernel}`")))?;
        check_shape(kernel, shape)?;
        context.memory.param = parameter_space(kernel, arguments)?;
        context.memory.global.begin_launch();
        context.steps = 0;
        for block in coordinates(shape.grid) {
            context.memory.shared = module.shared.clone();
            context.memory.dynamic_shared = Arena::at(DYNAMIC_SHARED_BASE);
            context.memory.dynamic_shared.extend(shape.dynamic_shared as usize);
            let start = |(rank, thread)| Thread::new(kernel, Position { shape, block, thread, rank, clock: 0 });
            let mut threads: Vec<_> = coordinates(shape.block).enumerate().map(start).collect();
            block::run(&mut threads, context, self.step_limit)?;
        }
        Ok(())
    }
}

fn check_shape(kernel: &Function, shape: Shape) -> Result<(), Error> {
    let block = shape.block.map(u64::from);
    let limit = kernel.max_threads.unwrap_or(MAX_BLOCK_SIZE).min(MAX_BLOCK_SIZE);
    let fits = (1..=limit).contains(&block.into_iter().fold(1, u64::saturating_mul));
    if !fits || shape.grid.contains(&0) || kernel.required_block.is_some_and(|required| required != block) {
        return Err(refusal(format!("`{}` can't run as {shape:?}", kernel.name)));
    }
    Ok(())
}

fn parameter_space(kernel: &Function, arguments: &[Vec<u8>]) -> Result<Arena, Error> {
    let wanted: Vec<_> = kernel.params.iter().map(|param| param.size).collect();
    let given: Vec<_> = arguments.iter().map(Vec::len).collect();
    if wanted != given {
        return Err(refusal(format!("`{}` takes parameters of {wanted:?} bytes, not {given:?}", kernel.name)));
    }
    let mut space = kernel.param_space.clone();
    for (param, bytes) in kernel.params.iter().zip(arguments) {
        space.get_mut(param.offset, param.size).expect("a parameter is mapped").copy_from_slice(bytes);
    }
    Ok(space)
}
