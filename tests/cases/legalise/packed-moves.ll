; Small lanes stay in their packed registers while they are only moved, or meet an instruction for both lanes.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: .entry choose(
; CHECK-NOT:   {{prmt|bfe|cvt\.|mov.b32 .*[{]}}
; CHECK:       ld.global.v4.b32
; CHECK-NOT:   {{prmt|bfe|cvt\.|mov.b32 .*[{]}}
; CHECK-COUNT-4: add.rn.f16x2
; CHECK-NOT:   {{prmt|bfe|cvt\.|mov.b32 .*[{]}}
; CHECK:       st.global.v4.b32
define ptx_kernel void @choose(ptr addrspace(1) %from, ptr addrspace(1) %to, i32 %which) {
  %bytes = load <16 x i8>, ptr addrspace(1) %from
  %keeps = icmp eq i32 %which, 0
  %chosen = select i1 %keeps, <16 x i8> %bytes, <16 x i8> zeroinitializer
  %halves = bitcast <16 x i8> %chosen to <8 x half>
  %doubled = fadd <8 x half> %halves, %halves
  store <8 x half> %doubled, ptr addrspace(1) %to
  ret void
}
