//! What stops a simulation.

use std::fmt;

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The text is not PTX that the simulator knows.
    Parse,
    /// The host asked for something impossible, such as a kernel that the module lacks.
    Launch,
    /// A thread did something undefined, such as a misaligned access.
    Fault,
    /// A thread executed `trap`.
    Trap,
    /// The launch used up its steps.
    StepLimit,
}

/// Why a module didn't load or a launch didn't finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// What sort of error it is.
    pub kind: ErrorKind,
    /// What happened, and at which line of the PTX.
    pub message: String,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<Error> for String {
    fn from(error: Error) -> Self {
        error.message
    }
}
