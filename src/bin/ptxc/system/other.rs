//! The portable counterpart of `glibc`.

pub fn prepare_process() {}

pub fn use_huge_pages() {}

pub fn defer_interrupts() {}
