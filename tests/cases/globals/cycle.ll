; Internal variables that point to each other, and to one that is defined later.
; RUN: ptxc -mcpu=sm_52 < %s | FileCheck %s
; ASSEMBLE: ptxas-11 -arch=sm_52
; ASSEMBLE: ptxas-12 -arch=sm_52
; LAUNCH: walk<<<1, 1>>>
; OUTPUT: i32 10 99

%node = type { ptr, ptr, i32 }

; CHECK: .extern .global .align 8 .u64 [[FIRST:first[$][0-9a-f]+]][3];
; CHECK: .u32 leaf = 99;
; CHECK: .u64 second[3] = {generic([[FIRST]]), generic(leaf), 20};
; CHECK: .visible .global .align 8 .u64 [[FIRST]][3] = {generic(second), 0, 10};
@first = internal global %node { ptr @second, ptr null, i32 10 }
@second = internal global %node { ptr @first, ptr @leaf, i32 20 }
@leaf = internal global i32 99

define ptx_kernel void @walk(ptr %out) {
  %second = load volatile ptr, ptr @first
  %first = load volatile ptr, ptr %second
  %number = getelementptr %node, ptr %first, i32 0, i32 2
  %ten = load i32, ptr %number
  store i32 %ten, ptr %out
  %link = getelementptr %node, ptr %second, i32 0, i32 1
  %leaf = load ptr, ptr %link
  %value = load i32, ptr %leaf
  %next = getelementptr i32, ptr %out, i32 1
  store i32 %value, ptr %next
  ret void
}
