; PTX 6.4 dropped the shuffle without a mask, from sm_70 on.
; RUN: ptxc -mcpu=sm_70 -mattr=+ptx63 < %s | FileCheck %s
; RUN: ptxc -mcpu=sm_62 -mattr=+ptx80 < %s | FileCheck %s
; RUN: not ptxc -mcpu=sm_70 -mattr=+ptx64 < %s 2>&1 | FileCheck %s --check-prefix=STATED
; RUN: sed 's/;NEWER//' %s | not ptxc -mcpu=sm_75 2>&1 | FileCheck %s --check-prefix=RAISED
; ASSEMBLE: ptxas-12 -arch=sm_70

; CHECK: shfl.down.b32
; STATED: `llvm.nvvm.shfl.down.i32` needs sm_30 to sm_75, with PTX older than 6.4 from sm_70 on, and the target is sm_70 with PTX 6.4
; RAISED: the module needs PTX 7.5, but it has an instruction that PTX 6.4 dropped
define i32 @next(i32 %value) {
  ;NEWER call void @llvm.nvvm.fence.proxy.alias()
  %next = call i32 @llvm.nvvm.shfl.down.i32(i32 %value, i32 1, i32 31)
  ret i32 %next
}
