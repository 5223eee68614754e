; What nothing can reach goes, at every level. What another module, the host or inline assembly may name stays.
;
; RUN: ptxc -O0 --emit=llvm-ir %s -o - | FileCheck %s --implicit-check-not=@dead

target triple = "nvptx64-nvidia-cuda"

; CHECK-DAG: @exported =
; CHECK-DAG: @pointed_to =
; CHECK-DAG: @set_by_host =
; CHECK-DAG: @in_assembly =
@exported = addrspace(1) global ptr addrspace(1) @pointed_to
@pointed_to = internal addrspace(1) global i32 1
@set_by_host = internal addrspace(1) externally_initialized global i32 2
@in_assembly = internal addrspace(1) global i32 3
@dead_table = internal addrspace(1) global ptr @dead_cycle
@llvm.used = appending global [1 x ptr] [ptr @listed]

declare void @dead_declaration()

define internal void @dead_cycle() {
  store ptr null, ptr addrspace(1) @dead_table
  call void @dead_declaration()
  ret void
}

; CHECK-DAG: define internal void @listed(
define internal void @listed() {
  ret void
}

; CHECK-DAG: declare void @elsewhere(
define available_externally void @elsewhere() {
  ret void
}

; CHECK-DAG: define linkonce_odr void @mergeable(
define linkonce_odr void @mergeable() {
  call void @elsewhere()
  call void asm sideeffect "st.global.u32 [in_assembly], 0;", ""()
  ret void
}
