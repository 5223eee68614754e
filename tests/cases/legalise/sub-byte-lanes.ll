; Lanes of under a byte are packed bit by bit, in memory and in a bitcast.
; LAUNCH: nibbles<<<1, 1>>>
; INOUT:  i8 0x21 0xf3 0x05 0x77 -> 0x43 0x15 0x07 0x77
; OUTPUT: i8 0x18

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @nibbles(ptr %cell, ptr %out) {
  %lanes = load <5 x i4>, ptr %cell, align 1
  %more = add <5 x i4> %lanes, splat (i4 2)
  store <5 x i4> %more, ptr %cell, align 1
  %large = icmp ugt <5 x i4> %lanes, splat (i4 3)
  %bits = bitcast <5 x i1> %large to i5
  %byte = zext i5 %bits to i8
  store i8 %byte, ptr %out
  ret void
}
