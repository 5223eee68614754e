; Assembly without effects does not keep a counted loop from being unrolled. libdevice's `sinf` has such a loop.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s --implicit-check-not=bra
; LAUNCH: cube<<<1, 1>>>
; OUTPUT: i32 125
; VALUE: i32 5

target triple = "nvptx64-nvidia-cuda"

; CHECK-COUNT-3: mul.lo.u32
define ptx_kernel void @cube(ptr %out, i32 %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %power = phi i32 [ 1, %entry ], [ %product, %loop ]
  %product = call i32 asm "mul.lo.u32 $0, $1, $2;", "=r,r,r"(i32 %power, i32 %x)
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 3
  br i1 %done, label %exit, label %loop
exit:
  store i32 %product, ptr %out
  ret void
}
