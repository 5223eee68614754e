; Every constraint, tied operands, and several outputs.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80
; LAUNCH: mix<<<1, 1>>>
; VALUE:  i32 5
; OUTPUT: i32 12 5 7 9 f32 2.5 i32 1 f64 5 i64 45

define ptx_kernel void @mix(i32 %x, ptr %out) {
  ; The tied input keeps its own value.
  %tied = call i32 asm "add.u32 $0, $0, $2;", "=r,0,n"(i32 %x, i32 7)
  ; A constant in a register constraint is in a register, which the text may rely on.
  %two = call { i16, i32 } asm "mov.b32 {$0, _}, $2; mov.b32 $1, ${3:r};", "=h,=r,r,r"(i32 7, i32 9)
  %single = call float asm "mul.rn.f32 $0, $1, $2;", "=f,f,f"(float 5.0, float 0.5)
  %is_five = call i1 asm "setp.eq.u32 $0, $1, 5;", "=b,r"(i32 %x)
  %double = call double asm "cvt.rn.f64.u32 $0, $1;", "=d,r"(i32 %x)
  %long = call i64 asm "mad.wide.u32 $0, $1, 8, $0;", "=&l,r,0,~{memory}"(i32 %x, i64 5)
  %seven = extractvalue { i16, i32 } %two, 0
  %nine = extractvalue { i16, i32 } %two, 1
  %wide_seven = zext i16 %seven to i32
  %one = zext i1 %is_five to i32
  %v0 = insertvalue { [4 x i32], float, i32, double, i64 } poison, i32 %tied, 0, 0
  %v1 = insertvalue { [4 x i32], float, i32, double, i64 } %v0, i32 %x, 0, 1
  %v2 = insertvalue { [4 x i32], float, i32, double, i64 } %v1, i32 %wide_seven, 0, 2
  %v3 = insertvalue { [4 x i32], float, i32, double, i64 } %v2, i32 %nine, 0, 3
  %v4 = insertvalue { [4 x i32], float, i32, double, i64 } %v3, float %single, 1
  %v5 = insertvalue { [4 x i32], float, i32, double, i64 } %v4, i32 %one, 2
  %v6 = insertvalue { [4 x i32], float, i32, double, i64 } %v5, double %double, 3
  %v7 = insertvalue { [4 x i32], float, i32, double, i64 } %v6, i64 %long, 4
  ; CHECK: st.global
  store { [4 x i32], float, i32, double, i64 } %v7, ptr %out
  ret void
}
