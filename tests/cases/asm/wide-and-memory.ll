; The 128-bit registers, and operands in memory.
; RUN: ptxc -mcpu=sm_90 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_90

; CHECK: .version 8.3
; CHECK: mov.b128 [[VALUE:%rq[0-9]+]], {
; CHECK: st.b128 [%rd{{[0-9]+}}], [[VALUE]];
; CHECK: ld.b128 %rq{{[0-9]+}}, [%rd{{[0-9]+}}];
define ptx_kernel void @wide(ptr %cell, i128 %value) {
  call void asm sideeffect "st.b128 $0, $1;", "=*m,q"(ptr elementtype(i128) %cell, i128 %value)
  %loaded = call i128 asm sideeffect "ld.b128 $0, ${1:a};", "=q,l"(ptr %cell)
  %next = add i128 %loaded, 1
  store i128 %next, ptr %cell
  ret void
}
