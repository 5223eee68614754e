; An access names the space that its pointer comes from, if there is only one.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s --check-prefixes=CHECK,LONG
; RUN: ptxc -mcpu=sm_80 -nvptx-short-ptr < %s | FileCheck %s --check-prefixes=CHECK,SHORT
; ASSEMBLE: ptxas -arch=sm_80

target triple = "nvptx64-nvidia-cuda"

@tile = addrspace(3) global [64 x i32] undef
@table = addrspace(4) global [64 x i32] zeroinitializer

; CHECK-LABEL: .entry loop(
; CHECK-NOT: cvta
; CHECK: st.shared.b32
; LONG: setp.{{eq|ne}}.{{[bsu]}}64
; SHORT: setp.{{eq|ne}}.{{[bsu]}}32
define ptx_kernel void @loop(i64 %count) {
entry:
  %start = addrspacecast ptr addrspace(3) @tile to ptr
  %end = getelementptr inbounds i32, ptr %start, i64 %count
  br label %loop
loop:
  %at = phi ptr [ %start, %entry ], [ %next, %loop ]
  store i32 0, ptr %at
  %next = getelementptr inbounds i32, ptr %at, i64 1
  %done = icmp eq ptr %next, %end
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; The second space arrives by a back edge, and takes two turns to reach the store.
; CHECK-LABEL: .entry rotates(
; CHECK: st.b32
define ptx_kernel void @rotates(ptr %out, i32 %count) {
entry:
  %shared = addrspacecast ptr addrspace(3) @tile to ptr
  br label %loop
loop:
  %a = phi ptr [ %shared, %entry ], [ %b, %loop ]
  %b = phi ptr [ %shared, %entry ], [ %c, %loop ]
  %c = phi ptr [ %shared, %entry ], [ %out, %loop ]
  %turn = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %turn, ptr %a
  %next = add i32 %turn, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: .entry mixed_as_integers(
; CHECK: st.b32
define ptx_kernel void @mixed_as_integers(ptr %out, i1 %pick) {
  %shared = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i64
  %global = ptrtoint ptr %out to i64
  %either = select i1 %pick, i64 %shared, i64 %global
  %pointer = inttoptr i64 %either to ptr
  store i32 1, ptr %pointer
  ret void
}

; Zero is a valid shared address, so the test for null is made on the generic pointer.
; CHECK-LABEL: .entry nullable(
; CHECK: cvta.shared.u64
; CHECK: setp.{{eq|ne}}.{{[bsu]}}64
; CHECK: st.shared.b32
define ptx_kernel void @nullable(i1 %pick) {
entry:
  %maybe = select i1 %pick, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr null
  %absent = icmp eq ptr %maybe, null
  br i1 %absent, label %exit, label %present
present:
  store i32 1, ptr %maybe
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: .entry constant_is_only_read(
; CHECK: ld.const.b32
; CHECK: st.b32
define ptx_kernel void @constant_is_only_read(i64 %from) {
  %base = addrspacecast ptr addrspace(4) @table to ptr
  %slot = getelementptr i32, ptr %base, i64 %from
  %item = load i32, ptr %slot
  store i32 %item, ptr %base
  ret void
}

; CHECK-LABEL: .entry address_as_integer(
; CHECK: atom{{.*}}.global.add
define ptx_kernel void @address_as_integer(i64 %address) {
  %counter = inttoptr i64 %address to ptr
  %before = atomicrmw add ptr %counter, i32 1 monotonic
  store i32 %before, ptr addrspace(3) @tile
  ret void
}

; CHECK-LABEL: .entry known_window(
; CHECK-NOT: isspacep
; CHECK: ret;
define ptx_kernel void @known_window(ptr %out) {
  %is_shared = call i1 @llvm.nvvm.isspacep.shared(ptr %out)
  store i1 %is_shared, ptr %out
  ret void
}
