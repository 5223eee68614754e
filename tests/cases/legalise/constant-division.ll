; Division by a constant multiplies and shifts, and is right at the ends of the range.
; RUN: ptxc < %s | FileCheck %s
; CHECK-NOT: {{(div|rem)\.[su]}}
; LAUNCH: divide<<<1, 8>>>
; INPUT:  i32 0 6 7 -7 -1 2147483647 -2147483648 1234567890
; OUTPUT: i32 0 0 0 0,  0 6 0 6,  1 7 -1 7,  613566755 11 1 -7,  613566756 3 0 -1,  306783378 1 -306783378 7,  306783378 2 306783378 0,  176366841 10 -176366841 2

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @divide(ptr %in, ptr %out) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr i32, ptr %in, i32 %thread
  %to = getelementptr <4 x i32>, ptr %out, i32 %thread
  %n = load i32, ptr %from
  %a = udiv i32 %n, 7
  %b = urem i32 %n, 14
  %c = sdiv i32 %n, -7
  %d = srem i32 %n, 8
  %one = insertelement <4 x i32> poison, i32 %a, i32 0
  %two = insertelement <4 x i32> %one, i32 %b, i32 1
  %three = insertelement <4 x i32> %two, i32 %c, i32 2
  %four = insertelement <4 x i32> %three, i32 %d, i32 3
  store <4 x i32> %four, ptr %to
  ret void
}
