//! Prints line tables. They need no `.target debug`, which would turn ptxas's optimiser off.

use ptxc_intrinsics::{Target, feature};
use ptxc_ir::{DebugInfo, EntityRef, Location, LocationId, SubprogramId};
use smallvec::SmallVec;

use crate::names::LOCAL_PREFIX;
use crate::text::Text;

/// The last location that a function has printed, after the calls that it was inlined at, outermost first.
#[derive(Default)]
pub(super) struct Lines(Vec<LocationId>);

impl Lines {
    /// Says that the next instructions came from `id`.
    #[inline]
    pub fn write(&mut self, out: &mut Text, id: LocationId, debug: &DebugInfo, target: Target) {
        if self.0.last() != Some(&id) && debug.locations[id].line != 0 {
            let depth = if target.has(feature::INLINED_LOCATIONS) { Location::MAX_DEPTH } else { 1 };
            self.write_change(out, id, debug, depth);
        }
    }

    fn write_change(&mut self, out: &mut Text, id: LocationId, debug: &DebugInfo, depth: usize) {
        let callers = std::iter::successors(Some(id), |&inner| debug.locations[inner].inlined_at.expand());
        let mut chain: SmallVec<[LocationId; 16]> = callers.take(depth).collect();
        chain.reverse();
        // ptxas takes `inlined_at` to mean the last `.loc` of that place, so the callers that changed come first.
        let unchanged = chain.iter().zip(&self.0).take_while(|(new, old)| new == old).count();
        for level in unchanged.min(chain.len() - 1)..chain.len() {
            let location = &debug.locations[chain[level]];
            out.push_str("\t.loc ");
            write_place(out, location);
            if level > 0 {
                out.push_str(", function_name ");
                write_label(out, location.subprogram);
                out.push_str(", inlined_at ");
                write_place(out, &debug.locations[chain[level - 1]]);
            }
            out.push('\n');
        }
        self.0.clear();
        self.0.extend(chain);
    }
}

fn write_place(out: &mut Text, location: &Location) {
    let numbers = [location.file.as_u32() + 1, location.line, location.column];
    out.push_list(numbers, " ", |out, number| out.push_number(number));
}

fn write_label(out: &mut Text, subprogram: SubprogramId) {
    out.extend([LOCAL_PREFIX, "name"]);
    out.push_number(subprogram.as_u32());
}

/// Appends the files, and the names of the inlined functions, that `.loc` refers to.
pub fn write_line_tables(out: &mut Text, debug: &DebugInfo, target: Target) {
    for (file, path) in &debug.files {
        out.push_str(".file ");
        out.push_number(file.as_u32() + 1);
        out.push_str(" \"");
        out.push_list(path.split(|&byte| byte == b'\\'), "\\\\", |out, piece| {
            out.push_escaped(piece, |byte| !byte.is_ascii_control() && byte != b'"');
        });
        out.push_str("\"\n");
    }
    let mut is_inlined = vec![false; debug.subprograms.len()];
    for location in debug.locations.values().filter(|location| location.inlined_at.is_some()) {
        is_inlined[location.subprogram.index()] = true;
    }
    if !target.has(feature::INLINED_LOCATIONS) || !is_inlined.contains(&true) {
        return;
    }
    out.push_str(".section .debug_str\n{\n");
    for (subprogram, name) in debug.subprograms.iter().filter(|(subprogram, _)| is_inlined[subprogram.index()]) {
        write_label(out, subprogram);
        out.push_str(":\n.b8 ");
        out.push_list(name.iter().chain(&[0]), ",", |out, &byte| out.push_number(byte));
        out.push('\n');
    }
    out.push_str("}\n");
}
