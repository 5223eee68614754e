//! The error that every stage reports.

use std::fmt;

use crate::debug::Position;
use crate::global::Global;

/// Why a module cannot be compiled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    position: Position,
    function: Option<String>,
    help: Option<String>,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// `message` starts in lower case and has no full stop.
    #[cold]
    pub fn new(position: Position, message: impl Into<String>) -> Error {
        Error(Box::new(Details { message: message.into(), position, function: None, help: None }))
    }

    /// Names the function that the error is in, unless one is named already. An error without a position takes its.
    pub fn in_function(mut self, function: &Global) -> Error {
        self.0.function.get_or_insert_with(|| String::from_utf8_lossy(&function.name).into_owned());
        if self.0.position == Position::UNKNOWN {
            self.0.position = function.position;
        }
        self
    }

    /// Says what the user can do about it.
    pub fn with_help(mut self, help: impl Into<String>) -> Error {
        self.0.help = Some(help.into());
        self
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn position(&self) -> Position {
        self.0.position
    }

    pub fn function(&self) -> Option<&str> {
        self.0.function.as_deref()
    }

    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(function) = self.function() {
            write!(f, "in function `{function}`: ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}
