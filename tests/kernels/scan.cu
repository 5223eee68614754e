#include "cuda.h"

// Each block replaces its values by their running sums. Two halves of dynamic shared memory swap roles every round.
KERNEL scan(unsigned *values) {
  extern SHARED unsigned halves[];
  unsigned *from = halves, *to = halves + blockDim.x, i = threadIdx.x;
  from[i] = values[thread_in_grid()];
  for (unsigned distance = 1; distance < blockDim.x; distance *= 2) {
    __syncthreads();
    to[i] = from[i] + (i >= distance ? from[i - distance] : 0);
    unsigned *written = to;
    to = from;
    from = written;
  }
  values[thread_in_grid()] = from[i];
}
