; The lists of constructors and destructors become the constants and kernels that offloading runtimes look for.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; RUN: ptxc -nvptx-lower-global-ctor-dtor-id=mine -nvptx-emit-init-fini-kernel=0 < %s \
; RUN:   | FileCheck %s --check-prefix=BARE --implicit-check-not=.entry
; ASSEMBLE: ptxas -arch=sm_80

source_filename = "lists.cu"

; CHECK-DAG: .visible .const .align 8 .u64 __init_array_object_set_up_9785f7567100c9e_101 = set_$_up;
; CHECK-DAG: .visible .const .align 8 .u64 __fini_array_object_tear_down_9785f7567100c9e_65535 = tear_down;
; CHECK-DAG: .weak .global .align 8 .u64 __init_array_start;
; CHECK-DAG: .weak .global .align 8 .u64 __fini_array_end;
; CHECK-DAG: .weak .entry nvptx$device$init()
; CHECK-DAG: .weak .entry nvptx$device$fini()
; BARE: __init_array_object_set_up_mine_101
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr @set.up, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @tear_down, ptr null }]

define internal void @set.up() {
  ret void
}

define internal void @tear_down() {
  ret void
}
