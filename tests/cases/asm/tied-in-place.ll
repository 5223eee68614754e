; Assembly works in the register of a tied argument that came from other assembly, unless something else reads that.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; LAUNCH: chain<<<1, 1>>>
; OUTPUT: i32 14 24 20 15
; VALUE: i32 10
; LAUNCH: in_a_loop<<<1, 1>>>
; INOUT: i32 0 -> i32 36
; VALUE: i32 3
; LAUNCH: accumulate<<<1, 1>>>
; OUTPUT: i32 7 40
; VALUE: i32 3
; LAUNCH: accumulate<<<1, 1>>>
; OUTPUT: i32 1 5
; VALUE: i32 0
; LAUNCH: last_but_one<<<1, 1>>>
; OUTPUT: i32 4 6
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

; ptxas overlaps `wgmma`s only if nothing moves their accumulators, round the loop or out of it.
; CHECK-LABEL: .entry accumulate(
; CHECK: add.s32 [[SUM:%r[0-9]+]], [[SUM]], 2; add.s32 [[TWICE:%r[0-9]+]], [[TWICE]], [[TWICE]];
; CHECK-NOT: mov.
; CHECK: add.s32 [[SUM]], [[SUM]], 1;
; CHECK-NOT: mov.
; CHECK: st.{{.*}}[[TWICE]]
define ptx_kernel void @accumulate(ptr %out, i32 %turns) {
entry:
  %none = icmp eq i32 %turns, 0
  br i1 %none, label %exit, label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %twice = phi i32 [ 5, %entry ], [ %twice.next, %loop ]
  %both = call { i32, i32 } asm sideeffect "add.s32 $0, $0, 2; add.s32 $1, $1, $1;", "=r,=r,0,1"(i32 %sum, i32 %twice)
  %sum.next = extractvalue { i32, i32 } %both, 0
  %twice.next = extractvalue { i32, i32 } %both, 1
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %turns
  br i1 %done, label %exit, label %loop
exit:
  %sum.end = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %twice.end = phi i32 [ 5, %entry ], [ %twice.next, %loop ]
  %more = call i32 asm sideeffect "add.s32 $0, $0, 1;", "=r,0"(i32 %sum.end)
  store i32 %more, ptr %out
  %second = getelementptr i32, ptr %out, i32 1
  store i32 %twice.end, ptr %second
  ret void
}

; The value from before the last turn outlives the loop.
define ptx_kernel void @last_but_one(ptr %out, i32 %turns) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %sum.next = call i32 asm "add.s32 $0, $0, 2;", "=r,0"(i32 %sum)
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %turns
  br i1 %done, label %exit, label %loop
exit:
  store i32 %sum, ptr %out
  %second = getelementptr i32, ptr %out, i32 1
  store i32 %sum.next, ptr %second
  ret void
}
