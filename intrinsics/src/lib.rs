//! The GPUs and intrinsics that ptxc knows, generated from TableGen.
