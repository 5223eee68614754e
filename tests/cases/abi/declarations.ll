; The size and alignment of every kind of parameter and result, which other modules and the host rely on.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -c -arch=sm_80

%pair = type { i8, i16 }

; CHECK-LABEL: .visible .func (.param .b32 func_retval0) scalars(
; CHECK-NEXT: .param .b32 scalars_param_0,
; CHECK-NEXT: .param .b32 scalars_param_1,
; CHECK-NEXT: .param .b64 scalars_param_2,
; CHECK-NEXT: .param .align 16 .b8 scalars_param_3[16],
; CHECK-NEXT: .param .align 32 .b8 scalars_param_4[32],
; CHECK-NEXT: .param .align 2 .b8 scalars_param_5[2],
; CHECK-NEXT: .param .b32 scalars_param_6,
; CHECK-NEXT: .param .b64 scalars_param_7
; CHECK-NOT: ld.param
define i8 @scalars(i1 %a, i24 %b, i40 %c, i65 %d, i200 %e, half %f, float %g, ptr addrspace(3) %h) {
  ret i8 0
}

; CHECK-LABEL: .func (.param .align 8 .b8 func_retval0[4]) groups(
; CHECK-NEXT: .param .align 4 .b8 groups_param_0[4],
; CHECK-NEXT: .param .align 128 .b8 groups_param_1[256],
; CHECK-NEXT: .param .align 1 .b8 groups_param_2[5],
; CHECK-NEXT: .param .align 2 .b8 groups_param_3[4],
; CHECK-NEXT: .param .align 16 .b8 groups_param_4[4],
; CHECK-NEXT: .param .align 128 .b8 groups_param_5[4],
; CHECK-NEXT: .param .align 1 .b8 groups_param_6[1]
define alignstack(8) %pair @groups(<3 x i8> %a, <64 x i32> %b, <{ i8, i32 }> %c, ptr byval(%pair) align 1 %d,
                                   ptr byval(%pair) align 16 %e, ptr byval(%pair) align 256 %f, {} %g) {
  ret %pair zeroinitializer
}

; CHECK-LABEL: .visible .entry kernel(
; CHECK-NEXT: .param .u8 kernel_param_0,
; CHECK-NEXT: .param .u32 kernel_param_1,
; CHECK-NEXT: .param .f64 kernel_param_2,
; CHECK-NEXT: .param .u64 .ptr .align 1 kernel_param_3,
; CHECK-NEXT: .param .u64 .ptr .global .align 16 kernel_param_4,
; CHECK-NEXT: .param .align 8 .b8 kernel_param_5[4],
; CHECK-NEXT: .param .align 2 .b8 kernel_param_6[2]
define ptx_kernel void @kernel(i1 %a, i24 %b, double %c, ptr %d, ptr addrspace(1) align 16 %e,
                               ptr byval(%pair) alignstack(8) %f, bfloat %g) {
  ret void
}
