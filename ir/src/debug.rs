//! Where an instruction came from: in the IR file, for errors, and in the source program, for line tables.

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{PrimaryMap, entity_impl};

/// A byte of the input. Inputs are numbered as if they were one file, so an offset also tells which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(u32);

impl Position {
    /// The position of what no text spelled, such as anything from bitcode.
    pub const UNKNOWN: Position = Position(0);

    pub fn at(offset: usize) -> Position {
        Position(u32::try_from(offset + 1).unwrap_or(0))
    }

    pub fn offset(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }
}

/// Both places that an instruction came from. What replaces an instruction inherits its origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub position: Position,
    pub location: PackedOption<LocationId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LocationId(u32);
entity_impl!(LocationId, "location");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(u32);
entity_impl!(FileId, "file");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SubprogramId(u32);
entity_impl!(SubprogramId, "subprogram");

/// A place in the source program: a `DILocation`, with what line tables need of its scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    pub file: FileId,
    /// 0 if the code belongs to no line.
    pub line: u32,
    pub column: u32,
    /// The source function that holds this place.
    pub subprogram: SubprogramId,
    /// The call that it was inlined at. These chains have no cycles.
    pub inlined_at: PackedOption<LocationId>,
}

impl Location {
    /// How many levels of inlining are kept, from the innermost on. Longer chains would take quadratic space.
    pub const MAX_DEPTH: usize = 128;
}

/// The line tables of a module. No other debug information is kept.
#[derive(Clone, Default)]
pub struct DebugInfo {
    pub locations: PrimaryMap<LocationId, Location>,
    /// Paths, with their directories.
    pub files: PrimaryMap<FileId, Box<[u8]>>,
    /// Linkage names, or plain names where there are none.
    pub subprograms: PrimaryMap<SubprogramId, Box<[u8]>>,
}
