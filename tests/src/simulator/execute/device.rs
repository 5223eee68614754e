//! The simulator behind the interface that it shares with a GPU.

use super::machine::{DEFAULT_STEP_LIMIT, Machine};
use crate::device::{Argument, Device, Launch};
use crate::simulator::program::Module;

/// The simulator as a [`Device`].
#[derive(Clone, Copy, Debug)]
pub struct Simulator {
    /// See [`Machine::step_limit`].
    pub step_limit: u64,
}

impl Default for Simulator {
    fn default() -> Self {
        Self { step_limit: DEFAULT_STEP_LIMIT }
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
                    machine.pointer(address)
                }
            });
        }
        machine.launch(&launch.kernel, launch.shape, &arguments)?;
        buffers.into_iter().map(|(address, length)| Ok(machine.read(address, length)?.to_vec())).collect()
    }
}
