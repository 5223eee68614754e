//! The listing of classes and defs that llvm-tblgen prints by default.

use std::io::{self, Write};

use crate::records::Records;

impl Records {
    /// Writes every class and then every def, with its fields, in the order of their names.
    pub fn write_listing(&self, out: &mut impl Write) -> io::Result<()> {
        let store = &self.store;
        writeln!(out, "------------- Classes -----------------")?;
        for class in store.sorted(store.classes.values()) {
            write!(out, "class {}", store.show_record(class))?;
        }
        writeln!(out, "------------- Defs -----------------")?;
        store.sorted(&store.defs).into_iter().try_for_each(|def| write!(out, "def {}", store.show_record(def)))
    }
}
