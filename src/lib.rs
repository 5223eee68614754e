//! LLVM IR in, PTX out.
