; The escapes of the text, and assembly at the level of the module.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -c -arch=sm_80

; CHECK: .global .u32 from_module_asm;
module asm ".global .u32 from_module_asm;"

; CHECK: .extern .func helper();
@llvm.used = appending global [1 x ptr] [ptr @helper], section "llvm.metadata"
declare void @helper()

@cell = addrspace(1) global i32 0

; CHECK-LABEL: .entry escapes(
; CHECK: $label[[FIRST:[0-9]+]]: bra $label[[FIRST]];
; CHECK-NOT: $label[[FIRST]]:
; CHECK: { .reg .b32 t; mov.b32 t, -3; add.s32 t, t, 3; }
; CHECK: st.global.u32 [cell], 1;
; CHECK: // caf\303\251
define ptx_kernel void @escapes() {
  call void asm sideeffect "$$label${:uid}: bra $$label${:uid};", ""()
  call void asm sideeffect "$$label${:uid}: bra $$label${:uid};", ""()
  call void asm sideeffect "{ .reg .b32 t; $(mov$|other$).b32 t, $0; add.s32 t, t, ${0:n}; }", "n"(i32 -3)
  call void asm sideeffect "st.global.u32 [$0], $1;", "i,i"(ptr addrspace(1) @cell, i32 1)
  call void asm sideeffect "${:comment} caf\C3\A9", ""()
  call void asm sideeffect "call helper;", ""()
  ret void
}
