; A space passes into an internal or inline function if all its callers are known and agree.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

target triple = "nvptx64-nvidia-cuda"

@tile = addrspace(3) global [64 x i32] undef
@hook = addrspace(1) global ptr @address_taken

; CHECK-NOT: .weak
; CHECK: st.shared.b16
; CHECK: st.b32
; CHECK: st.b64
; CHECK: st.b8
define linkonce_odr void @agreed(ptr %cell) noinline {
  store i16 1, ptr %cell
  ret void
}

define internal void @passes_on(ptr %cell) noinline {
  call void @agreed(ptr %cell)
  ret void
}

define internal void @disputed(ptr %cell) noinline {
  store i32 1, ptr %cell
  ret void
}

define internal void @address_taken(ptr %cell) noinline {
  store i64 1, ptr %cell
  ret void
}

define void @visible(ptr %cell) noinline {
  store i8 1, ptr %cell
  ret void
}

define ptx_kernel void @caller(ptr %out) {
  %shared = addrspacecast ptr addrspace(3) @tile to ptr
  call void @agreed(ptr %shared)
  call void @passes_on(ptr %shared)
  call void @disputed(ptr %shared)
  call void @disputed(ptr %out)
  call void @address_taken(ptr %shared)
  call void @visible(ptr %shared)
  ret void
}
