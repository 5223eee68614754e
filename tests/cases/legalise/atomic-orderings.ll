; An ordering is a qualifier where the GPU has the memory model, and fences on an older one.
; RUN: ptxc -mcpu=sm_70 < %s | FileCheck %s --check-prefixes=CHECK,MODEL
; RUN: ptxc -mcpu=sm_60 < %s | FileCheck %s --check-prefixes=CHECK,OLD
; RUN: ptxc -mcpu=sm_70 --relaxed-atomics < %s | FileCheck %s --check-prefix=RELAXED

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: sequential(
; MODEL:       fence.sc.sys
; MODEL-NEXT:  atom.acquire.sys
; MODEL-NOT:   fence
; OLD:         membar.sys
; OLD-NEXT:    atom.sys
; OLD-NEXT:    membar.sys
; RELAXED-NOT: {{fence|\.sys}}
; RELAXED:     atom
define i32 @sequential(ptr %cell) {
  %old = atomicrmw add ptr %cell, i32 1 seq_cst
  ret i32 %old
}

; Without clusters, the whole GPU is the next scope up.
; CHECK-LABEL: publish(
; MODEL:       st.release.gpu
; OLD:         membar.gl
; OLD-NEXT:    st.volatile
define void @publish(ptr %cell, float %value) {
  store atomic float %value, ptr %cell syncscope("cluster") release, align 4
  ret void
}

; CHECK-LABEL: alone(
; CHECK-NOT:   {{fence|membar|acquire}}
define i32 @alone(ptr %cell) {
  fence syncscope("singlethread") seq_cst
  %value = load atomic i32, ptr %cell syncscope("singlethread") seq_cst, align 4
  ret i32 %value
}
