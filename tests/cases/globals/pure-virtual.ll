; The vtable of an abstract class names functions whose address ptxas can't take, so they are defined as traps.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s --implicit-check-not=.extern
; RUN: ptxc -mcpu=sm_80 -O0 < %s | FileCheck %s --implicit-check-not=.extern
; ASSEMBLE: ptxas -arch=sm_80

; CHECK: vtable[2] = {__cxa_pure_virtual, __cxa_deleted_virtual};
; CHECK-COUNT-2: trap;
@vtable = linkonce_odr constant [2 x ptr] [ptr @__cxa_pure_virtual, ptr @__cxa_deleted_virtual]

declare void @__cxa_pure_virtual()
declare void @__cxa_deleted_virtual()

define ptx_kernel void @construct(ptr %object) {
  store ptr @vtable, ptr %object
  ret void
}
