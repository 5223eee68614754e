//! The command's allocator. A compile is over in a millisecond, so most of the cost of memory is in getting it at all.
//!
//! Blocks are cut from one region, and a freed one waits in its thread's list for the next request of its size class.
//! The region starts on small pages, so that a small compile touches little, and goes on in huge ones. What it cannot
//! serve comes from the system's allocator, which keeps the waste of a long compile below the region's size.

#![allow(unsafe_code, reason = "glibc's allocator is a tenth of the instructions of a compile")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;
use std::sync::Once;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

const PAGE: usize = 4 << 10;
pub const HUGE_PAGE: usize = 2 << 20;
/// Address space only: a page is not backed until it is touched.
const REGION_SIZE: usize = 16 * HUGE_PAGE;
/// This much in small pages costs about what a huge one does.
const SMALL_PART: usize = 384 << 10;
/// Every block has this alignment, and its size is a multiple of it.
const GRAIN: usize = align_of::<u128>();
const LARGEST_BLOCK: usize = 1 << 20;
/// Each doubling of the size has this many classes.
const STEPS: usize = 4;
const CLASSES: usize = class_of(LARGEST_BLOCK).0 + 1;

static mut REGION: [u128; REGION_SIZE / size_of::<u128>()] = [0; _];
/// How many bytes have been cut from it.
static USED: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// The last freed block of each class. Its first word leads to the one before.
    static FREED: [Cell<*mut u8>; CLASSES] = const { [const { Cell::new(null_mut()) }; CLASSES] };
}

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

fn start() -> *mut u8 {
    (&raw mut REGION).cast()
}

/// Puts what is cut from now on in huge pages. This is only a hint: where the kernel has none, nothing changes.
pub fn use_huge_pages() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let offset = SMALL_PART + start().wrapping_add(SMALL_PART).align_offset(HUGE_PAGE);
        advise(start().wrapping_add(offset), REGION_SIZE - offset);
        USED.fetch_max(offset, Relaxed);
    });
}

/// Asks for huge pages under a block that has room for one, and returns the block.
fn advise(block: *mut u8, bytes: usize) -> *mut u8 {
    if bytes >= HUGE_PAGE && !block.is_null() {
        let lead = block.addr() % PAGE;
        // SAFETY: the advice changes how the pages are backed, and never what they hold.
        unsafe { libc::madvise(block.wrapping_sub(lead).cast(), lead + bytes, libc::MADV_HUGEPAGE) };
    }
    block
}

/// The class of a request, and the size of that class's blocks.
#[inline]
const fn class_of(bytes: usize) -> (usize, usize) {
    let last = (bytes - 1) / GRAIN;
    let shift = (last | STEPS).ilog2() - STEPS.ilog2();
    let step = last >> shift;
    (shift as usize * STEPS + step, ((step + 1) << shift) * GRAIN)
}

/// Where a block starts in the region, if it is from there.
#[inline]
fn offset_of(block: *mut u8) -> Option<usize> {
    Some(block.addr().wrapping_sub(start().addr())).filter(|&offset| offset < REGION_SIZE)
}

/// Takes unused bytes, if they fit and `suits` their offset.
#[inline]
fn cut(bytes: usize, suits: impl Fn(usize) -> bool) -> Option<*mut u8> {
    if USED.load(Relaxed) + bytes > SMALL_PART {
        use_huge_pages();
    }
    let end = |used| Some(used + bytes).filter(|&end| end <= REGION_SIZE && suits(used));
    USED.try_update(Relaxed, Relaxed, end).ok().map(|offset| start().wrapping_add(offset))
}

// SAFETY: no two cuts overlap, and a block is in a list only from its release to its next use. All the blocks of a class
// have room for its largest request, and for the link.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() <= LARGEST_BLOCK && layout.align() <= GRAIN {
            let (class, bytes) = class_of(layout.size());
            let reused = FREED.with(|freed| {
                // A page that has been touched is worth a larger block, which then stays in the smaller class.
                let choices = if bytes < PAGE / 4 { 1 } else { 2 * STEPS };
                let list = freed[class..].iter().take(choices).find(|list| !list.get().is_null())?;
                Some(list.replace(unsafe { list.get().cast::<*mut u8>().read() }))
            });
            if let Some(block) = reused.or_else(|| cut(bytes, |_| true)) {
                return block;
            }
        }
        advise(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if offset_of(block).is_some() {
            let before = FREED.with(|freed| freed[class_of(layout.size()).0].replace(block));
            unsafe { block.cast::<*mut u8>().write(before) }
        } else {
            unsafe { System.dealloc(block, layout) }
        }
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        let Some(offset) = offset_of(block) else {
            return advise(unsafe { System.realloc(block, layout, bytes) }, bytes);
        };
        let ((_, old), (_, new)) = (class_of(layout.size()), class_of(bytes));
        // The last block can grow where it is.
        if new == old || (old..=LARGEST_BLOCK).contains(&new) && cut(new - old, |next| next == offset + old).is_some() {
            return block;
        }
        let moved = unsafe { self.alloc(Layout::from_size_align_unchecked(bytes, layout.align())) };
        if !moved.is_null() {
            unsafe {
                moved.copy_from_nonoverlapping(block, layout.size().min(bytes));
                self.dealloc(block, layout);
            }
        }
        moved
    }
}
