#include "cuda.h"

DEVICE unsigned warp_sum(unsigned value) {
  for (int distance = 16; distance > 0; distance /= 2) value += __nvvm_shfl_sync_down_i32(ALL_LANES, value, distance, 31);
  return value;
}

// Sums within a thread, a warp and a block in turn, and then across the grid with one atomic a block.
KERNEL reduction(unsigned n, const unsigned *__restrict__ values, unsigned *total) {
  SHARED unsigned partial[32];
  unsigned lane = threadIdx.x % 32, warp = threadIdx.x / 32, sum = 0;
  for (unsigned i = thread_in_grid(); i < n; i += threads_in_grid()) sum += values[i];
  sum = warp_sum(sum);
  if (lane == 0) partial[warp] = sum;
  __syncthreads();
  if (warp != 0) return;
  sum = warp_sum(lane < blockDim.x / 32 ? partial[lane] : 0);
  if (lane == 0) atomic_add(total, sum);
}
