//! Puts the heap on huge pages.
//!
//! A compile touches most of its memory once, and a fault for each small page is up to a third of its time. A huge
//! page costs about as much as forty small ones, and is five hundred times the size.

/// Call this before much has been allocated. It is only a hint: where the kernel has no huge pages, nothing changes.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "glibc's allocator is tuned through C calls")]
pub fn use_huge_pages() {
    use std::hint::black_box;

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

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn use_huge_pages() {}
