; Each result is just above a tie of its type, which rounding to a float first would lose.
; LAUNCH: round<<<1, 1>>> -mcpu=sm_50
; INPUT:  f64 0x3ff0100000000001 i64 0x0101000000000001 bf16 0x3f88 0x0001
; OUTPUT: bf16 0x3f81 0x5b81 0x3f91
; LAUNCH: round<<<1, 1>>> -mcpu=sm_80
; INPUT:  f64 0x3ff0100000000001 i64 0x0101000000000001 bf16 0x3f88 0x0001
; OUTPUT: bf16 0x3f81 0x5b81 0x3f91

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @round(ptr %in, ptr %out) {
  %all = load { double, i64, bfloat, bfloat }, ptr %in
  %double = extractvalue { double, i64, bfloat, bfloat } %all, 0
  %integer = extractvalue { double, i64, bfloat, bfloat } %all, 1
  %factor = extractvalue { double, i64, bfloat, bfloat } %all, 2
  %tiny = extractvalue { double, i64, bfloat, bfloat } %all, 3
  %narrowed = fptrunc double %double to bfloat
  %converted = sitofp i64 %integer to bfloat
  %fused = call bfloat @llvm.fma.bf16(bfloat %factor, bfloat %factor, bfloat %tiny)
  %one = insertelement <3 x bfloat> poison, bfloat %narrowed, i32 0
  %two = insertelement <3 x bfloat> %one, bfloat %converted, i32 1
  %three = insertelement <3 x bfloat> %two, bfloat %fused, i32 2
  store <3 x bfloat> %three, ptr %out
  ret void
}
