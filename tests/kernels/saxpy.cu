#include "cuda.h"

KERNEL saxpy(unsigned n, float a, const float *__restrict__ x, float *__restrict__ y) {
  unsigned i = thread_in_grid();
  if (i < n) y[i] = __builtin_fmaf(a, x[i], y[i]);
}
