#include "cuda.h"

// Counts bytes in shared memory, and then adds the block's counts to the grid's.
KERNEL histogram(unsigned n, const unsigned char *__restrict__ bytes, unsigned *counts) {
  SHARED unsigned own[256];
  for (unsigned bin = threadIdx.x; bin < 256; bin += blockDim.x) own[bin] = 0;
  __syncthreads();
  for (unsigned i = thread_in_grid(); i < n; i += threads_in_grid()) atomic_add(&own[bytes[i]], 1);
  __syncthreads();
  for (unsigned bin = threadIdx.x; bin < 256; bin += blockDim.x)
    if (own[bin] != 0) atomic_add(&counts[bin], own[bin]);
}
