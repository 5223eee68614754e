//! Prints the body of a legal function.

mod asm;
mod blocks;
mod call;
mod edges;
mod lines;
mod operands;
mod registers;
mod template;
mod writer;

use ptxc_intrinsics::Requirement;
use ptxc_ir::{Function, Result, Symbol};

pub use lines::write_line_tables;
use writer::Body;
pub use writer::Scope;

/// Appends `{ declarations, instructions }`, and returns what they need of the target, and the globals.
pub fn write(out: &mut String, function: &Function, scope: &Scope) -> Result<(Requirement, Vec<Symbol>)> {
    out.push_str("{\n");
    let start = out.len();
    let mut body = Body::new(out, function, scope)?;
    body.write_blocks()?;
    // The registers are known only now.
    let declarations = body.declarations();
    let needs = (body.needs, body.named_globals);
    out.insert_str(start, &declarations);
    out.push_str("}\n");
    Ok(needs)
}
