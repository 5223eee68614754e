; Launch bounds and cluster shapes, from attributes and from annotations, without the pairs that ptxas refuses.
; RUN: ptxc -mcpu=sm_90 < %s | FileCheck %s --check-prefixes=CHECK,CLUSTERS
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s --implicit-check-not=.explicitcluster
; ASSEMBLE: ptxas -arch=sm_90

; CHECK-LABEL: .entry bounded()
; CHECK-NEXT: .maxntid 64, 2
; CHECK-NEXT: .minnctapersm 2
; CHECK-NEXT: .maxnreg 48
; CLUSTERS-NEXT: .maxclusterrank 4
; CHECK-NEXT: {
define ptx_kernel void @bounded() "nvvm.maxntid"="64,2" "nvvm.minctasm"="2" "nvvm.maxnreg"="48" "nvvm.maxclusterrank"="4" {
  ret void
}

; CHECK-LABEL: .entry exact()
; CHECK-NEXT: .reqntid 32, 1, 4
; CLUSTERS-NEXT: .explicitcluster
; CLUSTERS-NEXT: .reqnctapercluster 2
; CHECK-NEXT: {
define void @exact() {
  ret void
}

!nvvm.annotations = !{!0, !1}
!0 = !{ptr @exact, !"kernel", i32 1, !"reqntidx", i32 32, !"reqntidz", i32 4}
!1 = !{ptr @exact, !"maxntidx", i32 256, !"cluster_dim_x", i32 2}
