//! The functions that the CUDA driver provides: `vprintf`, `malloc`, `free` and `__assertfail`.

use super::printf::{self, Reader};
use crate::simulator::memory::{Arena, Memory, decode_word};

/// The largest request that `malloc` grants, as with the driver's default heap.
const HEAP_LIMIT: u64 = 8 << 20;

/// The driver's side of a launch.
#[derive(Default)]
pub struct Runtime {
    pub printed: String,
}

impl Runtime {
    /// Calls a function that the module only declares.
    pub fn call(
        &mut self,
        name: &str,
        arguments: &[Vec<u8>],
        memory: &mut Memory,
        local: &mut Arena,
    ) -> Result<u64, String> {
        let arguments: Vec<u64> = arguments.iter().map(|bytes| decode_word(&bytes[..bytes.len().min(8)])).collect();
        let mut reader = Reader { memory, local, next: 0 };
        match (name, &arguments[..]) {
            ("vprintf", &[format, values]) => {
                reader.next = values;
                printf::print(&mut self.printed, &reader.string(format)?, &mut reader)
            }
            ("malloc", &[size]) if size > HEAP_LIMIT => Ok(0),
            ("malloc", &[size]) => Ok(memory.global.place(size as usize, 16)),
            ("free", [_]) => Ok(0),
            ("__assertfail", &[message, ..]) => Err(format!("assertion `{}` failed", reader.string(message)?)),
            _ => Err(format!("`{name}` is not defined")),
        }
    }
}
