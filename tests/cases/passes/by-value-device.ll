; A device function reads a byval parameter by name. Its address, once taken, is a local one.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80 -c

target triple = "nvptx64-nvidia-cuda"

declare void @inspect(ptr)

; CHECK-LABEL: fixed(
; CHECK-NOT: .local
; CHECK: ld.param.b32 {{%[a-z0-9]+}}, [fixed_param_0+8];
define i32 @fixed(ptr byval([16 x i32]) align 4 %list) {
  %slot = getelementptr i32, ptr %list, i64 2
  %item = load i32, ptr %slot
  ret i32 %item
}

; CHECK-LABEL: indexed(
; CHECK-NOT: st.local
; CHECK: mov.{{[bu]}}64 {{%[a-z0-9]+}}, indexed_param_0;
; CHECK: ld.local.b32
define i32 @indexed(ptr byval([16 x i32]) align 4 %list, i64 %index) {
  %slot = getelementptr i32, ptr %list, i64 %index
  %item = load i32, ptr %slot
  ret i32 %item
}

; CHECK-LABEL: escapes(
; CHECK-NOT: st.local
; CHECK: cvta.local
define void @escapes(ptr byval([16 x i32]) align 4 %list) {
  call void @inspect(ptr %list)
  ret void
}

; CHECK-LABEL: written(
; CHECK-NOT: .local
; CHECK: ret;
define i32 @written(ptr byval({ i32, i32 }) align 4 %pair, i1 %reset) {
entry:
  br i1 %reset, label %clear, label %read
clear:
  store i32 0, ptr %pair
  br label %read
read:
  %first = load i32, ptr %pair
  ret i32 %first
}
