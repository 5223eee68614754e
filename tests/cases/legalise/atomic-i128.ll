; An update of 128 bits is a loop of compare-and-swap, and an error on a GPU without one so wide.
; LAUNCH: count<<<1, 32>>> -mcpu=sm_90
; INOUT:  i128 0xfffffffffffffff0 -> 0x10000000000000010
; RUN: not ptxc -mcpu=sm_80 < %s 2>&1 | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

; CHECK: `atomicrmw add` on `i128` is not supported on sm_80
define ptx_kernel void @count(ptr %cell) {
  %old = atomicrmw add ptr %cell, i128 1 monotonic
  ret void
}

define ptx_kernel void @from_constants(ptr %cell) {
  %old = cmpxchg ptr %cell, i128 18446744073709551616, i128 0 monotonic monotonic
  ret void
}
