//! What the command asks of Linux and glibc that `std` has no call for.

#![allow(unsafe_code, reason = "this is the C boundary")]

mod heap;
#[cfg(one_segment)]
mod program;

pub use heap::use_huge_pages;

pub fn prepare_process() {
    #[cfg(one_segment)]
    program::prepare();
    // A closed pipe and a write past `ulimit -f` are to be errors like any other. By default they kill the process.
    for signal in [libc::SIGPIPE, libc::SIGXFSZ] {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
}

/// Lets the process finish what it is writing, which is the last thing that it does, whatever signal comes.
pub fn defer_interrupts() {
    let mut all = std::mem::MaybeUninit::uninit();
    // SAFETY: the first call fills the set that the second reads.
    unsafe {
        libc::sigfillset(all.as_mut_ptr());
        libc::sigprocmask(libc::SIG_BLOCK, all.as_ptr(), std::ptr::null_mut());
    }
}

/// glibc asks `/proc` where the program is, in case that loads a library. This answers that it is not known.
#[unsafe(no_mangle)]
extern "C" fn _dl_get_origin() -> isize {
    -1
}
