//! ptxc's SSA form of LLVM IR, with its readers, verifier and printer.
