//! Keeps the command's own code and tables in huge pages.
//!
//! Linux caches a file that was copied, or read back from a disk, in small pages. Mapping and unmapping a thousand of
//! those is a fifth of a small compile. Once merged they stay so, for every later run, while the file is in the cache.

use std::mem::MaybeUninit;

use super::heap::HUGE_PAGE;

// The linker marks both ends of the segment. `build.rs` has made sure that nothing between them is left unmapped.
unsafe extern "C" {
    static __executable_start: u8;
    static _etext: u8;
}

/// This is only a hint: where the kernel can't merge the pages, nothing changes.
pub fn merge_small_pages() {
    let (start, end) = (&raw const __executable_start, &raw const _etext);
    let pages =
        (start.align_offset(HUGE_PAGE)..(end.addr() - start.addr()).saturating_sub(HUGE_PAGE)).step_by(HUGE_PAGE);
    // Asking interrupts every CPU, even if there is nothing to merge.
    for page in pages.map(|offset| start.wrapping_add(offset)).filter(|&page| is_in_pieces(page)) {
        // SAFETY: the advice changes how the pages are backed, and never what they hold.
        unsafe { libc::madvise(page.cast_mut().cast(), HUGE_PAGE, libc::MADV_COLLAPSE) };
    }
}

/// One fault maps the whole of a huge page, so a second shows that this is not one.
fn is_in_pieces(page: *const u8) -> bool {
    let faults_after_reading = |offset| {
        let mut usage = MaybeUninit::uninit();
        // SAFETY: the byte is in the segment, and the call fills `usage` or leaves it unread.
        unsafe {
            page.add(offset).read_volatile();
            (libc::getrusage(libc::RUSAGE_SELF, usage.as_mut_ptr()) == 0)
                .then(|| usage.assume_init())
                .map(|usage| usage.ru_minflt + usage.ru_majflt)
        }
    };
    faults_after_reading(HUGE_PAGE / 4) != faults_after_reading(HUGE_PAGE / 2)
}
