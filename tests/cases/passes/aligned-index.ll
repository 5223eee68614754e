; A constant leaves an index that may wrap only if it lies below the lowest bit of the rest, where it can't cause that.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; LAUNCH: tile<<<1, 1>>>
; INOUT: i32 0*10 -> i32 0*6 1 2 0 3
; VALUE: i32 1
; VALUE: i32 1
; VALUE: i32 1

target triple = "nvptx64-nvidia-cuda"

; CHECK: st.volatile.global.b32 [[[BASE:%rd[0-9]+]]], 1;
; CHECK: st.volatile.global.b32 [[[BASE]]+4], 2;
; CHECK: st.volatile.global.b32 [{{%rd[0-9]+}}], 3;
define ptx_kernel void @tile(ptr %out, i32 %x, i32 %y, i32 %width) {
  %column = shl i32 %x, 2
  %even = shl i32 %y, 1
  %row = mul i32 %even, %width
  %first = add i32 %column, %row
  %at0 = getelementptr i32, ptr %out, i32 %first
  store volatile i32 1, ptr %at0
  %column1 = or i32 %column, 1
  %second = add i32 %column1, %row
  %at1 = getelementptr i32, ptr %out, i32 %second
  store volatile i32 2, ptr %at1
  %column3 = or i32 %column, 3
  %fourth = add i32 %column3, %row
  %at3 = getelementptr i32, ptr %out, i32 %fourth
  store volatile i32 3, ptr %at3
  ret void
}
