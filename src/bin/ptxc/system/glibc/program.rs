//! Makes the command's own code and tables cheap to reach. A compile runs most of its code once, from cold caches.

use std::mem::MaybeUninit;

use super::heap::HUGE_PAGE;

const CACHE_LINE: usize = 64;

// The linker marks these. `build.rs` has made sure that they are in one segment, so all between them can be read.
unsafe extern "C" {
    static __executable_start: u8;
    static __code_start: u8;
    static __code_end: u8;
    static _etext: u8;
}

pub fn prepare() {
    let (start, end) = (&raw const __executable_start, &raw const _etext);
    let first = start.wrapping_add(start.align_offset(HUGE_PAGE));
    let count = end.addr().saturating_sub(first.addr()) / HUGE_PAGE;
    // One fault maps the whole of a huge page, so a second shows that it is in pieces.
    let faults_after_reading = |offset| {
        (0..count).for_each(|page| read(first.wrapping_add(page * HUGE_PAGE + offset)));
        page_faults()
    };
    if faults_after_reading(HUGE_PAGE / 4) == faults_after_reading(HUGE_PAGE / 2) {
        load_code();
    } else {
        merge_pages(first, count);
    }
}

/// Streaming all the code into the processor's cache takes less time than missing the part that runs, line by line.
fn load_code() {
    let (start, end) = (&raw const __code_start, &raw const __code_end);
    (0..end.addr() - start.addr()).step_by(CACHE_LINE).for_each(|offset| read(start.wrapping_add(offset)));
}

/// Linux caches a file that was copied, or read back from a disk, in small pages. Mapping a thousand of those is a fifth
/// of a small compile. Once merged, they stay so for every later run. This is only a hint, which the kernel may refuse.
fn merge_pages(first: *const u8, count: usize) {
    // SAFETY: the advice changes how the pages are backed, and never what they hold.
    unsafe { libc::madvise(first.cast_mut().cast(), count * HUGE_PAGE, libc::MADV_COLLAPSE) };
}

fn read(byte: *const u8) {
    // SAFETY: every caller passes an address in the segment.
    unsafe { byte.read_volatile() };
}

fn page_faults() -> Option<i64> {
    let mut usage = MaybeUninit::uninit();
    // SAFETY: `usage` is read only if the call has filled it.
    let usage = unsafe { (libc::getrusage(libc::RUSAGE_SELF, usage.as_mut_ptr()) == 0).then(|| usage.assume_init()) }?;
    Some(usage.ru_minflt + usage.ru_majflt)
}
