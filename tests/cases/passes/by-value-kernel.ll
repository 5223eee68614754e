; A kernel's byval parameter is read where it lies, and copied only if it is written or its address escapes.
;
; RUN: ptxc -mcpu=sm_80 -mattr=+ptx80 < %s | FileCheck %s --check-prefixes=CHECK,GENERIC
; RUN: ptxc -mcpu=sm_80 -mattr=+ptx80 -O0 < %s | FileCheck %s --check-prefixes=CHECK,GENERIC
; RUN: ptxc -mcpu=sm_80 -mattr=+ptx70 < %s | FileCheck %s --check-prefixes=CHECK,COPY
; ASSEMBLE: ptxas -arch=sm_80 -c

target triple = "nvptx64-nvidia-cuda"

declare void @inspect(ptr)

; CHECK-LABEL: .entry walked(
; CHECK-NOT: {{\.local|cvta\.param}}
; CHECK: ld.param.b32 {{%[a-z0-9]+}}, [%
; CHECK-NOT: {{\.local|cvta\.param}}
define ptx_kernel void @walked(ptr byval([64 x i32]) align 4 %list, ptr %out) {
entry:
  br label %loop
loop:
  %at = phi ptr [ %list, %entry ], [ %next, %loop ]
  %item = load i32, ptr %at
  store volatile i32 %item, ptr %out
  %next = getelementptr i32, ptr %at, i64 1
  %done = icmp eq i32 %item, 0
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: .entry holds_pointer(
; CHECK: cvta.to.global
; CHECK: st.global.b32
define ptx_kernel void @holds_pointer(ptr byval({ i64, ptr }) align 8 %view) {
  %field = getelementptr inbounds i8, ptr %view, i64 8
  %data = load ptr, ptr %field
  store i32 1, ptr %data
  ret void
}

; CHECK-LABEL: .entry written(
; CHECK-NOT: st.param
; CHECK: st.local
; CHECK: ld.local
define ptx_kernel void @written(ptr byval([8 x i32]) align 4 %list, i64 %index, ptr %out) {
  %slot = getelementptr i32, ptr %list, i64 %index
  store i32 0, ptr %slot
  %first = load i32, ptr %list
  store i32 %first, ptr %out
  ret void
}

; CHECK-LABEL: .entry escapes(
; CHECK: cvta.local
define ptx_kernel void @escapes(ptr byval([8 x i32]) align 4 %list) {
  call void @inspect(ptr %list)
  ret void
}

; CHECK-LABEL: .entry constant_escapes(
; GENERIC-NOT: .local
; GENERIC: cvta.param
; COPY: cvta.local
define ptx_kernel void @constant_escapes(ptr byval([8 x i32]) align 4 "nvvm.grid_constant" %list) {
  call void @inspect(ptr %list)
  ret void
}

; CHECK-LABEL: .entry meets_another_space(
; GENERIC-NOT: .local
; GENERIC: cvta.param
; COPY: cvta.local
; CHECK: ld.b32
define ptx_kernel void @meets_another_space(ptr byval([8 x i32]) align 4 %list, ptr %other, i1 %pick) {
  %either = select i1 %pick, ptr %list, ptr %other
  %item = load i32, ptr %either
  store i32 %item, ptr %other
  ret void
}
