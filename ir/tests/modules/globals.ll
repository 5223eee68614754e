; Initialisers, aliases, attributes and the metadata that is kept.
target datalayout = "e-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
module asm ".pragma \22a\22;"

%opaque = type opaque

@long_doubles = global { x86_fp80, ppc_fp128 } { x86_fp80 0xK3FFF8000000000001234, ppc_fp128 0xM3FF00000000000000000000000000002 }
@text = private unnamed_addr addrspace(4) constant [4 x i8] c"a\5C\0A\00", align 2
@packed = internal global <{ i8, ptr addrspace(4), i24 }> <{ i8 1, ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @text, i64 2), i24 -2 }>
@bits = weak_odr global { <5 x i3>, <2 x float> } { <5 x i3> <i3 1, i3 2, i3 3, i3 -4, i3 -1>, <2 x float> splat (float 1.0) }
@cycle = global [2 x ptr] [ptr @cycle, ptr addrspacecast (ptr addrspace(4) @text to ptr)]
@number = global { i64, i32 } { i64 add (i64 ptrtoint (ptr @kernel to i64), i64 -8), i32 ptrtoint (ptr @cycle to i32) }
@shared = addrspace(3) externally_initialized global [2 x i32] undef
@"odd name" = common global i128 0, section "s", align 32
@unknown = external global %opaque
@0 = internal global double -0.0
@second = alias ptr, getelementptr (ptr, ptr @cycle, i64 1)
@launch = internal alias void (ptr, { i8, i8 }), ptr @kernel

define void @kernel(ptr noalias readonly byval(i32) %a, { i8, i8 } %b) #0 {
  ret void
}

declare extern_weak void @pure() noreturn memory(argmem: read)
declare <vscale x 1 x i8> @never_called(<vscale x 1 x i8>)

attributes #0 = { convergent noinline nounwind memory(none) "nvptx-f32ftz"="true" "target-cpu"="sm_90" }

!llvm.module.flags = !{!0}
!nvvm.annotations = !{!1, !2}
!0 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
!1 = !{ptr @kernel, !"kernel", i32 1, !"align", i32 131088, !"grid_constant", !3}
!2 = !{ptr addrspace(3) @shared, !"managed", i32 1}
!3 = !{i32 1}
