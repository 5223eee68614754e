//! ptxc's IR-to-IR passes.
