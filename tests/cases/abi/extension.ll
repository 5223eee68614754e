; A small integer fills its 32-bit place as its attribute says. The callee here reads all 32 bits.
; LAUNCH: extend<<<1, 1>>>
; VALUE:  i8 -3
; OUTPUT: i32 -3 253 -1 1 -2 -3

define i32 @whole(i32 %x) noinline {
  ret i32 %x
}

define signext i8 @narrow(i8 %x) noinline {
  ret i8 %x
}

define ptx_kernel void @extend(i8 %x, ptr %out) {
  %bit = trunc i8 %x to i1
  %signed = call i32 @whole(i8 signext %x)
  %unsigned = call i32 @whole(i8 zeroext %x)
  %signed_bit = call i32 @whole(i1 signext %bit)
  %unsigned_bit = call i32 @whole(i1 zeroext %bit)
  %constant = call i32 @whole(i24 signext -2)
  %result = call i32 @narrow(i8 %x)
  %v0 = insertvalue [6 x i32] poison, i32 %signed, 0
  %v1 = insertvalue [6 x i32] %v0, i32 %unsigned, 1
  %v2 = insertvalue [6 x i32] %v1, i32 %signed_bit, 2
  %v3 = insertvalue [6 x i32] %v2, i32 %unsigned_bit, 3
  %v4 = insertvalue [6 x i32] %v3, i32 %constant, 4
  %v5 = insertvalue [6 x i32] %v4, i32 %result, 5
  store [6 x i32] %v5, ptr %out
  ret void
}
