; Nested aggregates with odd members pass into a function, through another untouched, and back out.
; LAUNCH: round_trip<<<1, 1>>>
; VALUE:  i32 70000
; OUTPUT: i32 1 70001 4464 112 0

%inner = type <{ i8, i16 }>
%outer = type { i1, i24, [2 x %inner], {}, <3 x i4> }

define %outer @bump(%outer %value) noinline {
  %old = extractvalue %outer %value, 1
  %new = add i24 %old, 1
  %result = insertvalue %outer %value, i24 %new, 1
  ret %outer %result
}

define %outer @forward(%outer %value) noinline {
  %result = call %outer @bump(%outer %value)
  ret %outer %result
}

define ptx_kernel void @round_trip(i32 %x, ptr %out) {
  %x24 = trunc i32 %x to i24
  %x16 = trunc i32 %x to i16
  %x8 = trunc i32 %x to i8
  %a = insertvalue %outer zeroinitializer, i1 true, 0
  %b = insertvalue %outer %a, i24 %x24, 1
  %c = insertvalue %outer %b, i16 %x16, 2, 1, 1
  %d = insertvalue %outer %c, i8 %x8, 2, 0, 0
  %result = call %outer @forward(%outer %d)
  %r0 = extractvalue %outer %result, 0
  %r1 = extractvalue %outer %result, 1
  %r2 = extractvalue %outer %result, 2, 1, 1
  %r3 = extractvalue %outer %result, 2, 0, 0
  %lanes = extractvalue %outer %result, 4
  %r4 = bitcast <3 x i4> %lanes to i12
  %w0 = zext i1 %r0 to i32
  %w1 = zext i24 %r1 to i32
  %w2 = zext i16 %r2 to i32
  %w3 = zext i8 %r3 to i32
  %w4 = zext i12 %r4 to i32
  %v0 = insertvalue [5 x i32] poison, i32 %w0, 0
  %v1 = insertvalue [5 x i32] %v0, i32 %w1, 1
  %v2 = insertvalue [5 x i32] %v1, i32 %w2, 2
  %v3 = insertvalue [5 x i32] %v2, i32 %w3, 3
  %v4 = insertvalue [5 x i32] %v3, i32 %w4, 4
  store [5 x i32] %v4, ptr %out
  ret void
}
