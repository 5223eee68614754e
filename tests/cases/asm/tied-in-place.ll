; Assembly works in the register of a tied argument that came from other assembly, unless something else reads that.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; LAUNCH: chain<<<1, 1>>>
; OUTPUT: i32 14 24 20 15
; VALUE: i32 10
; LAUNCH: in_a_loop<<<1, 1>>>
; INOUT: i32 0 -> i32 36
; VALUE: i32 3

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: .entry chain(
; CHECK: add.s32 [[A:%r[0-9]+]], [[A]], 1; add.s32 [[B:%r[0-9]+]], [[B]], 5;
; CHECK-NEXT: mov.b32 [[COPY:%r[0-9]+]], [[B]];
; CHECK-NEXT: add.s32 [[A]], [[A]], 2; add.s32 [[COPY]], [[COPY]], 5;
; CHECK-NEXT: add.s32 [[A]], [[A]], 1;
define ptx_kernel void @chain(ptr %out, i32 %x) {
  %first = call { i32, i32 } asm "add.s32 $0, $0, 1; add.s32 $1, $1, 5;", "=r,=r,0,1"(i32 %x, i32 %x)
  %a1 = extractvalue { i32, i32 } %first, 0
  %b1 = extractvalue { i32, i32 } %first, 1
  %kept = extractvalue { i32, i32 } %first, 1
  %second = call { i32, i32 } asm "add.s32 $0, $0, 2; add.s32 $1, $1, 5;", "=r,=r,0,1"(i32 %a1, i32 %b1)
  %a2 = extractvalue { i32, i32 } %second, 0
  %b2 = extractvalue { i32, i32 } %second, 1
  %a3 = call i32 asm "add.s32 $0, $0, 1;", "=r,0"(i32 %a2)
  %a4 = call i32 asm "add.s32 $0, $0, $2;", "=r,0,r"(i32 %a3, i32 %x)
  %v0 = insertelement <4 x i32> poison, i32 %a3, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %a4, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %b2, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %kept, i32 3
  store <4 x i32> %v3, ptr %out, align 4
  ret void
}

; Each turn starts from the same argument.
define ptx_kernel void @in_a_loop(ptr %out, i32 %turns) {
entry:
  %start = call i32 asm "mov.b32 $0, 11;", "=r"()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %more = call i32 asm "add.s32 $0, $0, 1;", "=r,0"(i32 %start)
  %old = atomicrmw add ptr %out, i32 %more monotonic
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %turns
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
