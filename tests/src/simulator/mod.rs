//! A strict PTX simulator that shares no code or table with the compiler.
#![allow(dead_code, unused_variables)]

mod error;

pub use error::{Error, ErrorKind};

use crate::device::{Argument, Device, Launch, Shape};

/// Decoded PTX.
pub struct Module;

impl Module {
    /// Decodes PTX text.
    pub fn parse(ptx: &str) -> Result<Self, Error> {
        Err(Error::new(ErrorKind::Parse, "the simulator decodes no PTX yet"))
    }
}

/// A loaded module and its global memory.
pub struct Machine<'m> {
    module: &'m Module,
    /// How many instructions one launch may execute, over all its threads.
    pub step_limit: u64,
}

impl<'m> Machine<'m> {
    /// Loads a module and initialises its variables.
    pub fn new(module: &'m Module) -> Self {
        Self { module, step_limit: Simulator::default().step_limit }
    }

    /// Makes a global buffer that holds `bytes`, and returns its address.
    pub fn allocate(&mut self, bytes: &[u8]) -> u64 {
        unimplemented!()
    }

    /// Overwrites global memory.
    pub fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Error> {
        unimplemented!()
    }

    /// Reads global memory.
    pub fn read(&self, address: u64, length: usize) -> Result<&[u8], Error> {
        unimplemented!()
    }

    /// Runs a kernel to its end. Each argument is the bytes of one parameter.
    pub fn launch(&mut self, kernel: &str, shape: Shape, arguments: &[Vec<u8>]) -> Result<(), Error> {
        unimplemented!()
    }
}

/// The simulator as a [`Device`].
#[derive(Clone, Copy, Debug)]
pub struct Simulator {
    /// How many instructions one launch may execute, over all its threads.
    pub step_limit: u64,
}

impl Default for Simulator {
    fn default() -> Self {
        Self { step_limit: 200_000_000 }
    }
}

impl Device for Simulator {
    fn gpu(&self) -> String {
        "sm_121".into()
    }

    fn run(&self, ptx: &str, launch: &Launch) -> Result<Vec<Vec<u8>>, String> {
        let module = Module::parse(ptx)?;
        let mut machine = Machine::new(&module);
        machine.step_limit = self.step_limit;
        let mut buffers = Vec::new();
        let mut arguments = Vec::new();
        for argument in &launch.arguments {
            arguments.push(match argument {
                Argument::Value(bytes) => bytes.clone(),
                Argument::Buffer(bytes) => {
                    let address = machine.allocate(bytes);
                    buffers.push((address, bytes.len()));
                    address.to_le_bytes().to_vec()
                }
            });
        }
        machine.launch(&launch.kernel, launch.shape, &arguments)?;
        buffers.into_iter().map(|(address, length)| Ok(machine.read(address, length)?.to_vec())).collect()
    }
}
