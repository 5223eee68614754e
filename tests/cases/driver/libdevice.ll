; libdevice comes from --link or from the environment, and else the message says how to get it.
; RUN: mkdir -p cuda/nvvm/libdevice && sed -n 's/^; LIBRARY //p' %s > cuda/nvvm/libdevice/libdevice.10.bc
; RUN: ptxc --link cuda/nvvm/libdevice/libdevice.10.bc < %s | FileCheck %s
; RUN: CUDA_HOME=absent CUDA_PATH=cuda ptxc < %s | FileCheck %s
; RUN: unset CUDA_HOME CUDA_PATH && not ptxc < %s 2>&1 | FileCheck %s --check-prefix=MISSING
; RUN: ptxc --no-libdevice < %s | FileCheck %s --check-prefix=EXTERNAL

; LIBRARY define float @__nv_sinf(float %x) { %y = fadd float %x, 1.0  ret float %y }
; LIBRARY define float @__nv_expf(float %x) { %y = fadd float %x, 2.0  ret float %y }
; LIBRARY define float @__nv_cosf(float %x) { %y = fadd float %x, 4.0  ret float %y }

; CHECK-NOT: .extern
; CHECK-NOT: 0f40800000
; CHECK: 0f3F800000
; CHECK-NOT: 0f40800000
; MISSING: `__nv_sinf` is in libdevice, which was not found
; MISSING: CUDA_HOME
; EXTERNAL: .extern .func {{.*}} __nv_sinf(
declare float @__nv_sinf(float)

define float @wave(float %x) {
  %y = call float @__nv_sinf(float %x)
  ret float %y
}
