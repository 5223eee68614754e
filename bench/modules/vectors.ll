; ModuleID = 'src/vectors.cl'
source_filename = "src/vectors.cl"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-nvcl"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @blend(ptr addrspace(1) noundef readonly align 16 captures(none) %0, ptr addrspace(1) noundef readonly align 16 captures(none) %1, ptr addrspace(1) noundef writeonly align 16 captures(none) %2, i8 noundef zeroext %3) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  tail call void @__clang_ocl_kern_imp_blend(ptr addrspace(1) noundef align 16 %0, ptr addrspace(1) noundef align 16 %1, ptr addrspace(1) noundef align 16 %2, i8 noundef zeroext %3) #4
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local void @__clang_ocl_kern_imp_blend(ptr addrspace(1) noundef readonly align 16 captures(none) %0, ptr addrspace(1) noundef readonly align 16 captures(none) %1, ptr addrspace(1) noundef writeonly align 16 captures(none) %2, i8 noundef zeroext %3) local_unnamed_addr #1 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %5 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = zext nneg i32 %5 to i64
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = zext nneg i32 %7 to i64
  %9 = mul nuw nsw i64 %6, %8
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = zext nneg i32 %10 to i64
  %12 = add nuw nsw i64 %9, %11
  %13 = getelementptr inbounds nuw <16 x i8>, ptr addrspace(1) %0, i64 %12
  %14 = load <16 x i8>, ptr addrspace(1) %13, align 16, !tbaa !12
  %15 = zext <16 x i8> %14 to <16 x i16>
  %16 = zext i8 %3 to i16
  %17 = insertelement <16 x i16> poison, i16 %16, i64 0
  %18 = shufflevector <16 x i16> %17, <16 x i16> poison, <16 x i32> zeroinitializer
  %19 = mul nuw <16 x i16> %18, %15
  %20 = getelementptr inbounds nuw <16 x i8>, ptr addrspace(1) %1, i64 %12
  %21 = load <16 x i8>, ptr addrspace(1) %20, align 16, !tbaa !12
  %22 = zext <16 x i8> %21 to <16 x i16>
  %23 = xor i8 %3, -1
  %24 = zext i8 %23 to i16
  %25 = insertelement <16 x i16> poison, i16 %24, i64 0
  %26 = shufflevector <16 x i16> %25, <16 x i16> poison, <16 x i32> zeroinitializer
  %27 = mul nuw <16 x i16> %26, %22
  %28 = add <16 x i16> %27, %19
  %29 = udiv <16 x i16> %28, splat (i16 255)
  %30 = trunc <16 x i16> %29 to <16 x i8>
  %31 = lshr <16 x i8> %14, splat (i8 4)
  %32 = tail call <16 x i8> @llvm.uadd.sat.v16i8(<16 x i8> %30, <16 x i8> %31)
  %33 = getelementptr inbounds nuw <16 x i8>, ptr addrspace(1) %2, i64 %12
  store <16 x i8> %32, ptr addrspace(1) %33, align 16, !tbaa !12
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @transform(ptr addrspace(1) noundef align 16 captures(none) %0, <16 x float> noundef %1, ptr addrspace(1) noundef writeonly align 8 captures(none) %2) local_unnamed_addr #0 !kernel_arg_addr_space !13 !kernel_arg_access_qual !14 !kernel_arg_type !15 !kernel_arg_base_type !16 !kernel_arg_type_qual !17 {
  tail call void @__clang_ocl_kern_imp_transform(ptr addrspace(1) noundef align 16 %0, <16 x float> noundef %1, ptr addrspace(1) noundef align 8 %2) #4
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local void @__clang_ocl_kern_imp_transform(ptr addrspace(1) noundef align 16 captures(none) %0, <16 x float> noundef %1, ptr addrspace(1) noundef writeonly align 8 captures(none) %2) local_unnamed_addr #1 !kernel_arg_addr_space !13 !kernel_arg_access_qual !14 !kernel_arg_type !15 !kernel_arg_base_type !16 !kernel_arg_type_qual !17 {
  %4 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = zext nneg i32 %4 to i64
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = zext nneg i32 %6 to i64
  %8 = mul nuw nsw i64 %5, %7
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = zext nneg i32 %9 to i64
  %11 = add nuw nsw i64 %8, %10
  %12 = getelementptr inbounds nuw <3 x float>, ptr addrspace(1) %0, i64 %11
  %13 = load <3 x float>, ptr addrspace(1) %12, align 16
  %14 = shufflevector <16 x float> %1, <16 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %15 = shufflevector <3 x float> %13, <3 x float> poison, <4 x i32> zeroinitializer
  %16 = shufflevector <16 x float> %1, <16 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %17 = shufflevector <3 x float> %13, <3 x float> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %18 = fmul <4 x float> %16, %17
  %19 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %14, <4 x float> %15, <4 x float> %18)
  %20 = shufflevector <16 x float> %1, <16 x float> poison, <4 x i32> <i32 8, i32 9, i32 10, i32 11>
  %21 = shufflevector <3 x float> %13, <3 x float> poison, <4 x i32> <i32 2, i32 2, i32 2, i32 2>
  %22 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %20, <4 x float> %21, <4 x float> %19)
  %23 = shufflevector <16 x float> %1, <16 x float> poison, <4 x i32> <i32 12, i32 13, i32 14, i32 15>
  %24 = fadd <4 x float> %23, %22
  %25 = shufflevector <4 x float> %24, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %26 = fcmp olt <3 x float> %25, zeroinitializer
  %27 = fneg <4 x float> %24
  %28 = shufflevector <4 x float> %27, <4 x float> poison, <3 x i32> <i32 2, i32 1, i32 0>
  %29 = shufflevector <4 x float> %24, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %30 = fdiv <3 x float> %25, %29, !fpmath !18
  %31 = select <3 x i1> %26, <3 x float> %28, <3 x float> %30
  %32 = shufflevector <3 x float> %31, <3 x float> <float undef, float poison, float poison>, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x float> %32, ptr addrspace(1) %12, align 16, !tbaa !12
  %33 = fptrunc <4 x float> %24 to <4 x half>
  %34 = getelementptr inbounds nuw <4 x half>, ptr addrspace(1) %2, i64 %11
  store <4 x half> %33, ptr addrspace(1) %34, align 8, !tbaa !12
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @pick(ptr addrspace(1) noundef align 64 captures(none) %0, ptr addrspace(1) noundef readonly align 4 captures(none) %1, ptr addrspace(1) noundef writeonly align 16 captures(none) %2) local_unnamed_addr #0 !kernel_arg_addr_space !19 !kernel_arg_access_qual !14 !kernel_arg_type !20 !kernel_arg_base_type !21 !kernel_arg_type_qual !17 {
  tail call void @__clang_ocl_kern_imp_pick(ptr addrspace(1) noundef align 64 %0, ptr addrspace(1) noundef align 4 %1, ptr addrspace(1) noundef align 16 %2) #4
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local void @__clang_ocl_kern_imp_pick(ptr addrspace(1) noundef align 64 captures(none) %0, ptr addrspace(1) noundef readonly align 4 captures(none) %1, ptr addrspace(1) noundef writeonly align 16 captures(none) %2) local_unnamed_addr #1 !kernel_arg_addr_space !19 !kernel_arg_access_qual !14 !kernel_arg_type !20 !kernel_arg_base_type !21 !kernel_arg_type_qual !17 {
  %4 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = zext nneg i32 %4 to i64
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = zext nneg i32 %6 to i64
  %8 = mul nuw nsw i64 %5, %7
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = zext nneg i32 %9 to i64
  %11 = add nuw nsw i64 %8, %10
  %12 = getelementptr inbounds nuw <8 x i64>, ptr addrspace(1) %0, i64 %11
  %13 = load <8 x i64>, ptr addrspace(1) %12, align 64, !tbaa !12
  %14 = getelementptr inbounds nuw i32, ptr addrspace(1) %1, i64 %11
  %15 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 4
  %16 = load i32, ptr addrspace(1) %15, align 4, !tbaa !3
  %17 = and i32 %16, 7
  %18 = extractelement <8 x i64> %13, i32 %17
  %19 = mul nsw i64 %18, 3
  %20 = load i32, ptr addrspace(1) %14, align 4, !tbaa !3
  %21 = freeze i32 %20
  %22 = and i32 %21, 7
  %23 = insertelement <8 x i64> %13, i64 %19, i32 %22
  %24 = zext nneg i32 %22 to i64
  %25 = getelementptr inbounds nuw i64, ptr addrspace(1) %12, i64 %24
  store i64 %19, ptr addrspace(1) %25, align 8, !tbaa !12
  %26 = shufflevector <8 x i64> %23, <8 x i64> poison, <2 x i32> <i32 0, i32 2>
  %27 = shufflevector <8 x i64> %23, <8 x i64> poison, <2 x i32> <i32 5, i32 7>
  %28 = add <2 x i64> %26, %27
  %29 = sitofp <2 x i64> %28 to <2 x double>
  %30 = getelementptr inbounds nuw <2 x double>, ptr addrspace(1) %2, i64 %11
  store <2 x double> %29, ptr addrspace(1) %30, align 16, !tbaa !12
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <16 x i8> @llvm.uadd.sat.v16i8(<16 x i8>, <16 x i8>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #2

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+ptx88,+sm_80" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+ptx88,+sm_80" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nounwind }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{i32 1, i32 1, i32 1, i32 0}
!8 = !{!"none", !"none", !"none", !"none"}
!9 = !{!"uchar16*", !"uchar16*", !"uchar16*", !"uchar"}
!10 = !{!"uchar __attribute__((ext_vector_type(16)))*", !"uchar __attribute__((ext_vector_type(16)))*", !"uchar __attribute__((ext_vector_type(16)))*", !"uchar"}
!11 = !{!"const", !"const", !"", !""}
!12 = !{!5, !5, i64 0}
!13 = !{i32 1, i32 0, i32 1}
!14 = !{!"none", !"none", !"none"}
!15 = !{!"float3*", !"float16", !"half4*"}
!16 = !{!"float __attribute__((ext_vector_type(3)))*", !"float __attribute__((ext_vector_type(16)))", !"half __attribute__((ext_vector_type(4)))*"}
!17 = !{!"", !"", !""}
!18 = !{float 2.500000e+00}
!19 = !{i32 1, i32 1, i32 1}
!20 = !{!"long8*", !"int*", !"double2*"}
!21 = !{!"long __attribute__((ext_vector_type(8)))*", !"int*", !"double __attribute__((ext_vector_type(2)))*"}
