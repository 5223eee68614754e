; Each fast-math flag allows only what it says, and contraction needs it on both instructions.
; LAUNCH: flagged<<<1, 1>>>
; VALUE:  f32 -0
; VALUE:  f32 inf
; VALUE:  f32 5
; VALUE:  f32 0x3f800800
; OUTPUT: f32 0 0 -0 nan 0x3fd55555 0x3a000000 0x3a000000 nan

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @flagged(float %minus_zero, float %infinity, float %five, float %near_one, ptr %results) {
  ; Without `nsz`.
  %sum = fadd nnan ninf arcp contract afn float %minus_zero, 0.0
  %positive_zero = fneg float %minus_zero
  %difference = fsub nnan ninf arcp contract afn float 0.0, %positive_zero
  %signed = fmul nnan ninf float %minus_zero, 0.0
  ; Without `nnan`.
  %invalid = fmul nsz float %infinity, 0.0
  %cancelled = fsub nsz float %infinity, %infinity
  ; Without `arcp` and `afn`.
  %third = fdiv nnan ninf nsz contract float %five, 3.0
  ; The square's last bit is a tie, which a fused operation would keep.
  %loose_square = fmul contract float %near_one, %near_one
  %strict_rest = fadd float %loose_square, -1.0
  %strict_square = fmul float %near_one, %near_one
  %loose_rest = fadd contract float %strict_square, -1.0

  %with_1 = insertelement <8 x float> poison, float %sum, i32 0
  %with_2 = insertelement <8 x float> %with_1, float %difference, i32 1
  %with_3 = insertelement <8 x float> %with_2, float %signed, i32 2
  %with_4 = insertelement <8 x float> %with_3, float %invalid, i32 3
  %with_5 = insertelement <8 x float> %with_4, float %third, i32 4
  %with_6 = insertelement <8 x float> %with_5, float %strict_rest, i32 5
  %with_7 = insertelement <8 x float> %with_6, float %loose_rest, i32 6
  %all = insertelement <8 x float> %with_7, float %cancelled, i32 7
  store <8 x float> %all, ptr %results, align 4
  ret void
}
