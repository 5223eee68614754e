//! Prints the body of a legal function.

mod accumulators;
mod asm;
mod blocks;
mod call;
mod edges;
mod handles;
mod lines;
mod operands;
mod registers;
mod state;
mod template;

use ptxc_intrinsics::Requirement;
use ptxc_ir::{Error, Function, Position, Result, Symbol};

pub use lines::write_line_tables;
pub use state::Scope;
use state::{Body, MAX_NAME_BYTES};

use crate::text::Text;

/// Appends `{ declarations, instructions }`, and returns what they need of the target, and the globals.
pub fn write(out: &mut Text, function: &Function, scope: &Scope) -> Result<(Requirement, Vec<Symbol>)> {
    out.push_str("{\n");
    let start = out.len();
    let mut body = Body::new(out, function, scope)?;
    body.write_blocks()?;
    if body.name_bytes > MAX_NAME_BYTES {
        let message = format!("the names of globals take over {} MiB of the function's PTX", MAX_NAME_BYTES >> 20);
        return Err(Error::new(Position::UNKNOWN, message));
    } else if !scope.abi.target.allows(body.needs) {
        return Err(Error::new(Position::UNKNOWN, body.facts.unavailable("the function", body.needs)));
    }
    // The registers are known only now.
    let declarations = body.declarations()?;
    let needs = (body.needs, body.named_globals);
    out.insert(start, declarations.as_bytes());
    out.push_str("}\n");
    Ok(needs)
}
