// Block-wide algorithms in the style of a template library, for many types and tile sizes.
template <typename T, int N> struct Array {
  T items[N];
  __device__ T &operator[](int i) { return items[i]; }
};
struct Sum { template <typename T> __device__ T operator()(T a, T b) const { return a + b; } };
struct Greatest { template <typename T> __device__ T operator()(T a, T b) const { return a < b ? b : a; } };

template <typename T, int N> struct Tile {
  Array<T, N> own;
  __device__ static int start() { return (blockIdx.x * blockDim.x + threadIdx.x) * N; }
  __device__ Tile(const T *from, int count) {
    for (int i = 0; i < N; i++) own[i] = start() + i < count ? from[start() + i] : T();
  }
  __device__ void store(T *to, int count) {
    for (int i = 0; i < N; i++)
      if (start() + i < count) to[start() + i] = own[i];
  }
  template <typename Op> __device__ T scan(Op op) {
    for (int i = 1; i < N; i++) own[i] = op(own[i - 1], own[i]);
    return own[N - 1];
  }
  __device__ void sort() {
#pragma unroll
    for (int round = 0; round < N; round++)
#pragma unroll
      for (int i = round & 1; i + 1 < N; i += 2)
        if (T low = own[i + 1]; low < own[i]) own[i + 1] = own[i], own[i] = low;
  }
};

template <typename T, int N, typename Op> __global__ void reduce(const T *in, T *out, int count, Op op) {
  __shared__ T warps[32];
  T total = Tile<T, N>(in, count).scan(op);
  for (int distance = 16; distance; distance /= 2) total = op(total, __shfl_down_sync(~0u, total, distance));
  if (threadIdx.x % 32 == 0) warps[threadIdx.x / 32] = total;
  __syncthreads();
  if (threadIdx.x) return;
  for (unsigned warp = 1; warp < blockDim.x / 32; warp++) total = op(total, warps[warp]);
  out[blockIdx.x] = total;
}

template <typename T, int N, typename Op> __global__ void scan(const T *in, T *out, int count, Op op) {
  __shared__ T totals[128];
  Tile<T, N> tile(in, count);
  T total = totals[threadIdx.x] = tile.scan(op);
  for (unsigned distance = 1; distance < 128; distance *= 2) {
    __syncthreads();
    if (threadIdx.x >= distance) total = op(totals[threadIdx.x - distance], total);
    __syncthreads();
    totals[threadIdx.x] = total;
  }
  __syncthreads();
  if (threadIdx.x)
    for (T &item : tile.own.items) item = op(totals[threadIdx.x - 1], item);
  tile.store(out, count);
}

template <typename T, int N> __global__ void merge_sort(T *keys, int count) {
  __shared__ T shared[128 * N + 1];
  Tile<T, N> tile(keys, count);
  tile.sort();
  for (int threads = 2; threads <= 128; threads *= 2) {
    __syncthreads();
    for (int i = 0; i < N; i++) shared[threadIdx.x * N + i] = tile.own[i];
    __syncthreads();
    int half = threads / 2 * N, rank = threadIdx.x % threads * N, first = threadIdx.x * N - rank;
    int low = Greatest()(0, rank - half), high = rank < half ? rank : half;
    const T *left = shared + first, *right = left + half;
    while (low < high)
      if (int middle = (low + high) / 2; right[rank - 1 - middle] < left[middle]) high = middle;
      else low = middle + 1;
    for (int i = 0, a = low, b = rank - low; i < N; i++)
      tile.own[i] = b < half && (a >= half || right[b] < left[a]) ? right[b++] : left[a++];
  }
  tile.store(keys, count);
}

#define INSTANTIATE(T, N)                                                        \
  template __global__ void reduce<T, N, Sum>(const T *, T *, int, Sum);         \
  template __global__ void scan<T, N, Greatest>(const T *, T *, int, Greatest); \
  template __global__ void merge_sort<T, N>(T *, int);
INSTANTIATE(float, 7)
INSTANTIATE(short, 4)
#ifdef MANY
INSTANTIATE(unsigned char, 16)
INSTANTIATE(int, 11)
INSTANTIATE(int, 19)
INSTANTIATE(unsigned, 8)
INSTANTIATE(float, 15)
INSTANTIATE(long, 9)
INSTANTIATE(unsigned long, 13)
INSTANTIATE(double, 5)
INSTANTIATE(double, 17)
#endif
