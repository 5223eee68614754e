; The filter and the address modes are asked of a sampler, or of the texture where that holds its own. Sizes never are.
;
; RUN: sed 's/KIND/sampler/' %s | ptxc -mtriple=nvptx64-nvidia-nvcl | FileCheck %s
; RUN: sed 's/KIND/texture/' %s | ptxc -mtriple=nvptx64-nvidia-cuda | FileCheck %s
; RUN: sed 's/KIND/texture/' %s | not ptxc -mtriple=nvptx64-nvidia-nvcl 2>&1 | FileCheck %s --check-prefix=TEXTURE
; RUN: sed 's/KIND/sampler/; s/filter_mode/width/' %s | not ptxc -mtriple=nvptx64-nvidia-nvcl 2>&1 | FileCheck %s --check-prefix=SIZE
; ASSEMBLE: ptxas -arch=sm_75

@state = addrspace(1) global i64 0

; CHECK: txq.filter_mode.b32 {{.*}}, [state];
; TEXTURE: `ptxc.txq.filter_mode` needs a sampler, and is given something else
; SIZE: `ptxc.txq.width` needs a texture, and is given something else
define ptx_kernel void @query(ptr addrspace(1) %out) {
  %handle = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @state)
  %answer = call i32 @ptxc.txq.filter_mode(i64 %handle)
  store i32 %answer, ptr addrspace(1) %out
  ret void
}

declare i32 @ptxc.txq.filter_mode(i64)

!nvvm.annotations = !{!0}
!0 = !{ptr addrspace(1) @state, !"KIND", i32 1}
