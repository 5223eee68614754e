// The little of CUDA C++ that these kernels use, from clang's builtins, so that they need no toolkit.
#include <__clang_cuda_builtin_vars.h>

#define KERNEL extern "C" __attribute__((global)) void
#define DEVICE static inline __attribute__((device, always_inline))
#define SHARED __attribute__((shared))
#define CONSTANT __attribute__((constant))

const unsigned ALL_LANES = 0xffffffff;

DEVICE unsigned thread_in_grid() { return blockIdx.x * blockDim.x + threadIdx.x; }
DEVICE unsigned threads_in_grid() { return gridDim.x * blockDim.x; }

DEVICE void atomic_add(unsigned *total, unsigned value) {
  __scoped_atomic_fetch_add(total, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
}
