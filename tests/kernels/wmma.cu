#include "cuda.h"

// One warp computes d = a * b + d on 16 by 16 tiles: a and b of halves, d of floats, all by rows.
KERNEL wmma(const int *a, const int *b, float *d) {
  const int STRIDE = 16, BY_ROWS = 0;
  int a_part[8], b_part[8];
  float sums[8];
  __hmma_m16n16k16_ld_a(a_part, a, STRIDE, BY_ROWS);
  __hmma_m16n16k16_ld_b(b_part, b, STRIDE, BY_ROWS);
  __hmma_m16n16k16_ld_c_f32(sums, d, STRIDE, BY_ROWS);
  __hmma_m16n16k16_mma_f32f32(sums, a_part, b_part, sums, BY_ROWS, false);
  __hmma_m16n16k16_st_c_f32(d, sums, STRIDE, BY_ROWS);
}
