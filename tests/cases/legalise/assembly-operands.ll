; An operand of inline assembly that no register holds goes as the integer of its width.
; LAUNCH: pass<<<1, 1>>>
; INOUT:  f32 1 2 -> 2 1
; INOUT:  i8 3 4 -> 4 4

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @pass(ptr %floats, ptr %bytes) {
  %pair = load <2 x float>, ptr %floats
  %small = load <2 x i8>, ptr %bytes
  %both = call { <2 x float>, <2 x i8> } asm "{ .reg .b32 a, b; mov.b64 {a, b}, $2; mov.b64 $0, {b, a}; add.u16 $1, $3, 1; }", "=l,=h,l,h"(<2 x float> %pair, <2 x i8> %small)
  %swapped = extractvalue { <2 x float>, <2 x i8> } %both, 0
  %more = extractvalue { <2 x float>, <2 x i8> } %both, 1
  store <2 x float> %swapped, ptr %floats
  store <2 x i8> %more, ptr %bytes
  ret void
}
