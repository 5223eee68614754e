; After the legaliser, what its expansions compute twice is merged, and what they leave constant is folded.
;
; RUN: ptxc --print-after=clean-up %s -o /dev/null 2>&1 | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: @wide_mask(
; CHECK-NOT: {{ or | and }}
; CHECK:     ret void
define void @wide_mask(ptr addrspace(1) %out, i64 %x) {
  %wide = zext i64 %x to i128
  %high = shl i128 %wide, 64
  %both = or i128 %high, %wide
  store i128 %both, ptr addrspace(1) %out
  ret void
}
