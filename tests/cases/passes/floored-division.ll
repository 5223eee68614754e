; Python's `//` and `%` by a power of two, as Numba spells them.
;
; RUN: ptxc --print-after=simplify %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=srem --implicit-check-not=sdiv
; LAUNCH: divmod<<<1, 6>>>
; INOUT:  i32 -9 -8 -1 0 7 -2147483648 -> -2 -1 -1 0 0 -268435456
; OUTPUT: i32 7 0 7 0 7 0

target triple = "nvptx64-nvidia-cuda"

; CHECK-DAG: ashr i32 {{.*}}, 3
; CHECK-DAG: and i32 {{.*}}, 7
define ptx_kernel void @divmod(ptr %numbers, ptr %remainders) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %number = getelementptr i32, ptr %numbers, i32 %thread
  %remainder = getelementptr i32, ptr %remainders, i32 %thread
  %x = load i32, ptr %number
  %q = sdiv i32 %x, 8
  %r = srem i32 %x, 8
  %signs = xor i32 %r, 8
  %differ = icmp slt i32 %signs, 0
  %inexact = icmp ne i32 %r, 0
  %correct = and i1 %inexact, %differ
  %lower = sub i32 %q, 1
  %floor = select i1 %correct, i32 %lower, i32 %q
  %higher = add i32 %r, 8
  %modulus = select i1 %correct, i32 %higher, i32 %r
  store i32 %floor, ptr %number
  store i32 %modulus, ptr %remainder
  ret void
}
