// The little of CUDA C++ that these kernels use, from clang's builtins, so that they need no toolkit.
#include <__clang_cuda_builtin_vars.h>

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define assert(holds) ((holds) ? void() : __builtin_trap())

using size_t = __SIZE_TYPE__;
using uint8_t = unsigned char;
using uint32_t = unsigned;
struct __align__(16) float4 { float x, y, z, w; };

extern "C" __device__ int printf(const char *, ...);
extern "C" __device__ void *malloc(size_t);
extern "C" __device__ void free(void *);
extern "C" __device__ __attribute__((weak)) void __cxa_pure_virtual() { __builtin_trap(); }
__device__ inline void *operator new(size_t bytes) { return malloc(bytes); }
__device__ inline void operator delete(void *object) noexcept { free(object); }
__device__ inline void operator delete(void *object, size_t) noexcept { free(object); }

__device__ inline double __ldg(const double *from) { return __nvvm_ldg_d(from); }

template <typename T> __device__ inline T __shfl_down_sync(unsigned lanes, T value, int distance) {
  int words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof(T));
  for (int &word : words) word = __nvvm_shfl_sync_down_i32(lanes, word, distance, 31);
  __builtin_memcpy(&value, words, sizeof(T));
  return value;
}
