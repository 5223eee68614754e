//! What the command asks of Linux and glibc that `std` has no call for.

#![allow(unsafe_code, reason = "this is the C boundary")]

use std::ffi::CString;
use std::hint::black_box;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::{fs, io};

/// Makes a closed pipe and a write past `ulimit -f` errors like any other. By default they kill the process.
pub fn prepare_process() {
    for signal in [libc::SIGPIPE, libc::SIGXFSZ] {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
}

/// Puts what is allocated from now on in huge pages. This is only a hint: where the kernel has none, nothing changes.
pub fn use_huge_pages() {
    const HUGE_PAGE: usize = 2 << 20;
    /// Address space only: a page is not backed until it is touched.
    const HEAP: usize = 30 << 20;

    // SAFETY: these calls change how memory is obtained and backed, and never what it holds.
    unsafe {
        // The heap grows to its full size at once, and stays so when the block is freed.
        libc::mallopt(libc::M_MMAP_THRESHOLD, HEAP as i32 + 4096);
        libc::mallopt(libc::M_TRIM_THRESHOLD, i32::MAX);
        let block = black_box(libc::malloc(HEAP));
        if block.is_null() {
            return;
        }
        let gap = block.align_offset(HUGE_PAGE);
        libc::madvise(block.byte_add(gap), HEAP - gap, libc::MADV_HUGEPAGE);
        // What is left of the block keeps later allocations off the small pages before the first huge one.
        black_box(libc::realloc(block, gap.max(1)));
    }
}

/// Puts `draft` in the place of `path`, in one step.
///
/// When a rename overwrites a file, ext4 starts to write the new one to disk, which is a tenth of the time of a small
/// compile. An exchange does not.
pub fn replace(draft: &Path, path: &Path) -> io::Result<()> {
    let (from, to) = (CString::new(draft.as_os_str().as_bytes())?, CString::new(path.as_os_str().as_bytes())?);
    let here = libc::AT_FDCWD;
    // SAFETY: both strings outlive the call.
    let status =
        unsafe { libc::syscall(libc::SYS_renameat2, here, from.as_ptr(), here, to.as_ptr(), libc::RENAME_EXCHANGE) };
    // It fails if there is no old file, and on some file systems.
    if status == 0 { fs::remove_file(draft) } else { fs::rename(draft, path) }
}
