//! Slices, iterators, enums and 128-bit integers. A function whose name starts with `kernel_` becomes a kernel.
#![no_std]

unsafe extern "C" {
    /// `regenerate` turns this into an intrinsic.
    safe fn thread_index() -> u32;
}

fn random(state: &mut u128) -> u64 {
    *state = state.wrapping_mul(0x2360ed051fc65da44385df649fccf645).wrapping_add(1);
    ((*state >> 64) as u64 ^ *state as u64).rotate_right((*state >> 122) as u32)
}

fn collatz(mut n: u64) -> Option<u32> {
    let mut steps = 0;
    while n > 1 {
        n = n.checked_mul(3)?.checked_add(1)?;
        steps += 1 + n.trailing_zeros();
        n >>= n.trailing_zeros();
    }
    Some(steps)
}

#[unsafe(no_mangle)]
extern "C" fn kernel_longest(seed: u64, tries: u32, best: &mut [u32; 256]) {
    let mut state = u128::from(seed) << 32 | u128::from(thread_index());
    let steps = (0..tries).filter_map(|_| collatz(random(&mut state) >> 20 | 1)).max();
    best[thread_index() as usize] = steps.unwrap_or(0);
}

#[unsafe(no_mangle)]
extern "C" fn kernel_fir(signal: &[f32; 512], taps: &[f32; 64], width: usize, out: &mut [f32; 256]) {
    if let Some(window) = signal.windows(width).nth(thread_index() as usize) {
        out[thread_index() as usize] = window.iter().zip(taps).map(|(a, b)| a * b).sum();
    }
}

#[derive(Clone, Copy)]
pub enum Filter {
    Gain(f32),
    Clamp { low: u8, high: u8 },
    Mix([u8; 3]),
    Invert,
}

#[unsafe(no_mangle)]
extern "C" fn kernel_filter(pixels: &mut [[u8; 3]; 256], filters: &[Filter; 16], count: usize) {
    let pixel = &mut pixels[thread_index() as usize];
    *pixel = filters[..count].iter().fold(*pixel, |pixel, filter| match *filter {
        Filter::Gain(gain) => pixel.map(|c| (f32::from(c) * gain) as u8),
        Filter::Clamp { low, high } => pixel.map(|c| c.max(low).min(high)),
        Filter::Mix(other) => core::array::from_fn(|i| pixel[i].saturating_add(other[i])),
        Filter::Invert => pixel.map(|c| !c),
    });
}
