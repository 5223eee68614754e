; A constant in a 128-bit register keeps its high half.
; LAUNCH: swap<<<1, 1>>> -mcpu=sm_90 -mattr=+ptx87
; INOUT:  i64 5 1 -> 7 -1

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @swap(ptr %cell) {
  %old = cmpxchg ptr %cell, i128 18446744073709551621, i128 -18446744073709551609 monotonic monotonic
  ret void
}
