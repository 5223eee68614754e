; An access is split into the widest aligned pieces, which keep its flags and touch no other byte.
; RUN: ptxc -mcpu=sm_100 -mattr=+ptx88 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_100

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: seven_bytes(
; CHECK:      ld.volatile.global.b32
; CHECK:      ld.volatile.global.{{b16|v2.b8}} {{.*}}+4]
; CHECK:      ld.volatile.global.b8 {{.*}}+6]
; CHECK-NOT:  ld.
define i56 @seven_bytes(ptr addrspace(1) %from) {
  %value = load volatile i56, ptr addrspace(1) %from, align 8
  ret i56 %value
}

; Only global memory has accesses of 256 bits.
; CHECK-LABEL: eight_words(
; CHECK:         ld.global.v8.b32
; CHECK-COUNT-2: st.shared.v4.b32
define void @eight_words(ptr addrspace(1) %from, ptr addrspace(3) %to) {
  %value = load <8 x float>, ptr addrspace(1) %from, align 32
  store <8 x float> %value, ptr addrspace(3) %to, align 32
  ret void
}

; CHECK-LABEL: half_aligned(
; CHECK-COUNT-2: ld.global.b32
; CHECK-COUNT-4: st.global.b16
define void @half_aligned(ptr addrspace(1) %from, ptr addrspace(1) %to) {
  %value = load double, ptr addrspace(1) %from, align 4
  store double %value, ptr addrspace(1) %to, align 2
  ret void
}
