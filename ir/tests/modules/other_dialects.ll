; Spellings from before LLVM 7 and after LLVM 22, and attributes that no release has.

%pair = type { i32, float }

@numbers = global [4 x float] [float f0x3FB8AA3B, float -inf, float 1.44269502e+00, float +snan(0x1)]
@halves = global <2 x bfloat> <bfloat 0.1, bfloat +qnan>
@field = global float* getelementptr inbounds (%pair* @object, i32 0, i32 1)
@object = global %pair zeroinitializer

declare i32 @printf(i8*, ...)
declare void @llvm.memcpy.p0i8.p0i8.i32(i8*, i8*, i32, i32, i1)
declare float @llvm.experimental.vector.reduce.fadd.f32.v2f32(float, <2 x float>)

define future_cc novel(1) float @old(%pair* byval shiny %p, i8* %q, <2 x float> %v) tomorrow(a: 1) denormal_fpenv(float: preservesign) {
  %a = getelementptr inbounds %pair* %p, i64 0, i32 1
  %b = load float* %a, align 4, !unheard_of !0
  call void @llvm.memcpy.p0i8.p0i8.i32(i8* %q, i8* novel %q, i32 8, i32 4, i1 false) tomorrow
  call i32 (i8*, ...)* @printf(i8* %q, float %b)
  %c = call fast float @llvm.experimental.vector.reduce.fadd.f32.v2f32(float undef, <2 x float> %v)
  ret float %c
}

!nvvm.annotations = !{!0}
!0 = metadata !{float (%pair*, i8*, <2 x float>)* @old, metadata !"maxntidx", i32 64}
