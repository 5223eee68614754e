//! ptxc's instruction selector and PTX printer.
