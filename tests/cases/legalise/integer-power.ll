; llvm.powi multiplies by squaring, for a known exponent as for one that is not.
; LAUNCH: power<<<1, 5>>>
; VALUE:  f64 -2
; INPUT:  i32 0 1 6 -3 -2147483648
; OUTPUT: f64 1 -2 64 -0.125 0
; OUTPUT: f64 -0.03125

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @power(double %base, ptr %exponents, ptr %powers, ptr %out) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr i32, ptr %exponents, i32 %thread
  %to = getelementptr double, ptr %powers, i32 %thread
  %exponent = load i32, ptr %from
  %power = call double @llvm.powi.f64.i32(double %base, i32 %exponent)
  store double %power, ptr %to
  %known = call double @llvm.powi.f64.i32(double %base, i32 -5)
  store double %known, ptr %out
  ret void
}
