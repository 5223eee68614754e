; Constants fold exactly, in every type. What would be poison, or depends on the GPU's modes, stays.
;
; RUN: ptxc --print-after=simplify %s -o /dev/null 2>&1 | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(1) constant [3 x i16] [i16 1, i16 2, i16 3]
@pointers = addrspace(1) constant [2 x ptr] [ptr null, ptr @integers]
@settable = addrspace(4) externally_initialized constant i32 5
@replaceable = weak addrspace(1) constant i32 5

; CHECK-LABEL: @integers(
; CHECK:      store volatile i8 -128,
; CHECK-NEXT: store volatile i8 127,
; CHECK-NEXT: store volatile i24 3430930,
; CHECK-NEXT: store volatile i128 -18446744073709551616,
; CHECK-NEXT: store volatile i32 -3,
; CHECK-NEXT: udiv i32 1, 0
define void @integers(ptr %out) {
  %wrapped = add i8 127, 1
  store volatile i8 %wrapped, ptr %out
  %saturated = call i8 @llvm.sadd.sat.i8(i8 127, i8 1)
  store volatile i8 %saturated, ptr %out
  %rotated = call i24 @llvm.fshl.i24(i24 u0x12345A, i24 u0x12345A, i24 32)
  store volatile i24 %rotated, ptr %out
  %wide = shl i128 -1, 64
  store volatile i128 %wide, ptr %out
  %quotient = sdiv i32 -7, 2
  store volatile i32 %quotient, ptr %out
  %undefined = udiv i32 1, 0
  store volatile i32 %undefined, ptr %out
  ret void
}

; CHECK-LABEL: @floats(
; CHECK:      store volatile i16 26624,
; CHECK-NEXT: store volatile i32 -2147483648,
; CHECK-NEXT: store volatile i32 1266679810,
; CHECK-NEXT: store volatile i1 true,
; CHECK-NEXT: store volatile i8 127,
define void @floats(ptr %out) {
  %tie = fadd half 2048.0, 1.0
  %tie.bits = bitcast half %tie to i16
  store volatile i16 %tie.bits, ptr %out
  %zero = call float @llvm.minimum.f32(float 0.0, float -0.0)
  %zero.bits = bitcast float %zero to i32
  store volatile i32 %zero.bits, ptr %out
  %rounded = sitofp i32 16777219 to float
  %rounded.bits = bitcast float %rounded to i32
  store volatile i32 %rounded.bits, ptr %out
  %nan = fdiv double 0.0, 0.0
  %unordered = fcmp une double %nan, %nan
  store volatile i1 %unordered, ptr %out
  %clamped = call i8 @llvm.fptosi.sat.i8.f32(float 1000.0)
  store volatile i8 %clamped, ptr %out
  ret void
}

; CHECK-LABEL: @flushed(
; CHECK: fmul float
define float @flushed() "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %subnormal = fmul float 0x3810000000000000, 0.5
  ret float %subnormal
}

; CHECK-LABEL: @lanes(
; CHECK: ret i32 2883595
define i32 @lanes() {
  %sum = add <2 x i16> <i16 1, i16 4>, <i16 10, i16 40>
  %bits = bitcast <2 x i16> %sum to i32
  ret i32 %bits
}

; CHECK-LABEL: @loads(
; CHECK:      store volatile i32 196610,
; CHECK-NEXT: store volatile ptr @integers,
; CHECK-NEXT: load i32, ptr addrspace(4) @settable
; CHECK:      load i32, ptr addrspace(1) @replaceable
define void @loads(ptr %out) {
  %pair = load i32, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @table, i64 2), align 2
  store volatile i32 %pair, ptr %out
  %function = load ptr, ptr addrspace(1) getelementptr (ptr, ptr addrspace(1) @pointers, i64 1)
  store volatile ptr %function, ptr %out
  %set = load i32, ptr addrspace(4) @settable
  store volatile i32 %set, ptr %out
  %replaced = load i32, ptr addrspace(1) @replaceable
  store volatile i32 %replaced, ptr %out
  ret void
}
