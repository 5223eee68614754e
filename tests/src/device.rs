//! What a test needs of a machine that runs PTX, so that one test serves the simulator and a GPU.

/// The threads of a launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Blocks along x, y and z.
    pub grid: [u32; 3],
    /// Threads of a block along x, y and z.
    pub block: [u32; 3],
    /// Bytes of `.extern .shared` memory that each block gets.
    pub dynamic_shared: u32,
}

impl Shape {
    /// A row of `blocks` blocks, each a row of `threads` threads.
    pub fn linear(blocks: u32, threads: u32) -> Self {
        Self { grid: [blocks, 1, 1], block: [threads, 1, 1], dynamic_shared: 0 }
    }
}

/// One argument of a kernel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Bytes that are copied to global memory. The kernel gets their address, which is aligned to 256.
    Buffer(Vec<u8>),
    /// The bytes of a parameter that is passed by value.
    Value(Vec<u8>),
}

/// One call of a kernel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Launch {
    /// The kernel's name in the PTX.
    pub kernel: String,
    /// The threads that run it.
    pub shape: Shape,
    /// Its arguments, in order.
    pub arguments: Vec<Argument>,
}

/// A machine that runs PTX.
pub trait Device: Send + Sync {
    /// The newest GPU whose PTX it runs, as in `-mcpu`.
    fn gpu(&self) -> String;

    /// Loads `ptx` afresh and runs `launch`. Returns what each [`Argument::Buffer`] holds afterwards, in order.
    fn run(&self, ptx: &str, launch: &Launch) -> Result<Vec<Vec<u8>>, String>;
}
