; ModuleID = 'src/spmv.cu'
source_filename = "src/spmv.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Csr = type { ptr, ptr, ptr, i32 }

; Function Attrs: mustprogress nounwind
define weak dso_local void @__cxa_pure_virtual() local_unnamed_addr #0 {
  tail call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define dso_local ptx_kernel void @spmv_scalar(ptr noundef readonly byval(%struct.Csr) align 8 captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2) local_unnamed_addr #2 {
  %4 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %6 = mul i32 %4, %5
  %7 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = add i32 %6, %7
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %10 = load i32, ptr %9, align 8, !tbaa !7
  %11 = icmp slt i32 %8, %10
  br i1 %11, label %12, label %107

12:                                               ; preds = %3
  %13 = load ptr, ptr %0, align 8, !tbaa !12
  %14 = sext i32 %8 to i64
  %15 = getelementptr inbounds i32, ptr %13, i64 %14
  %16 = load i32, ptr %15, align 4, !tbaa !3
  %17 = getelementptr i8, ptr %15, i64 4
  %18 = load i32, ptr %17, align 4, !tbaa !3
  %19 = icmp slt i32 %16, %18
  br i1 %19, label %20, label %52

20:                                               ; preds = %12
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %22 = load ptr, ptr %21, align 8, !tbaa !13
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %24 = load ptr, ptr %23, align 8, !tbaa !14
  %25 = sub i32 %18, %16
  %26 = and i32 %25, 3
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %46, label %28

28:                                               ; preds = %20, %28
  %29 = phi i32 [ %43, %28 ], [ %16, %20 ]
  %30 = phi double [ %42, %28 ], [ 0.000000e+00, %20 ]
  %31 = phi i32 [ %44, %28 ], [ 0, %20 ]
  %32 = sext i32 %29 to i64
  %33 = getelementptr inbounds double, ptr %22, i64 %32
  %34 = load double, ptr %33, align 8, !tbaa !15
  %35 = getelementptr inbounds i32, ptr %24, i64 %32
  %36 = load i32, ptr %35, align 4, !tbaa !3
  %37 = sext i32 %36 to i64
  %38 = getelementptr inbounds double, ptr %1, i64 %37
  %39 = addrspacecast ptr %38 to ptr addrspace(1)
  %40 = load double, ptr addrspace(1) %39, align 8, !invariant.load !17
  %41 = fmul contract double %34, %40
  %42 = fadd contract double %30, %41
  %43 = add nsw i32 %29, 1
  %44 = add i32 %31, 1
  %45 = icmp eq i32 %44, %26
  br i1 %45, label %46, label %28, !llvm.loop !18

46:                                               ; preds = %28, %20
  %47 = phi double [ poison, %20 ], [ %42, %28 ]
  %48 = phi i32 [ %16, %20 ], [ %43, %28 ]
  %49 = phi double [ 0.000000e+00, %20 ], [ %42, %28 ]
  %50 = sub i32 %16, %18
  %51 = icmp ugt i32 %50, -4
  br i1 %51, label %52, label %55

52:                                               ; preds = %46, %55, %12
  %53 = phi double [ 0.000000e+00, %12 ], [ %47, %46 ], [ %104, %55 ]
  %54 = getelementptr inbounds double, ptr %2, i64 %14
  store double %53, ptr %54, align 8, !tbaa !15
  br label %107

55:                                               ; preds = %46, %55
  %56 = phi i32 [ %105, %55 ], [ %48, %46 ]
  %57 = phi double [ %104, %55 ], [ %49, %46 ]
  %58 = sext i32 %56 to i64
  %59 = getelementptr inbounds double, ptr %22, i64 %58
  %60 = load double, ptr %59, align 8, !tbaa !15
  %61 = getelementptr inbounds i32, ptr %24, i64 %58
  %62 = load i32, ptr %61, align 4, !tbaa !3
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds double, ptr %1, i64 %63
  %65 = addrspacecast ptr %64 to ptr addrspace(1)
  %66 = load double, ptr addrspace(1) %65, align 8, !invariant.load !17
  %67 = fmul contract double %60, %66
  %68 = fadd contract double %57, %67
  %69 = add nsw i32 %56, 1
  %70 = sext i32 %69 to i64
  %71 = getelementptr inbounds double, ptr %22, i64 %70
  %72 = load double, ptr %71, align 8, !tbaa !15
  %73 = getelementptr inbounds i32, ptr %24, i64 %70
  %74 = load i32, ptr %73, align 4, !tbaa !3
  %75 = sext i32 %74 to i64
  %76 = getelementptr inbounds double, ptr %1, i64 %75
  %77 = addrspacecast ptr %76 to ptr addrspace(1)
  %78 = load double, ptr addrspace(1) %77, align 8, !invariant.load !17
  %79 = fmul contract double %72, %78
  %80 = fadd contract double %68, %79
  %81 = add nsw i32 %56, 2
  %82 = sext i32 %81 to i64
  %83 = getelementptr inbounds double, ptr %22, i64 %82
  %84 = load double, ptr %83, align 8, !tbaa !15
  %85 = getelementptr inbounds i32, ptr %24, i64 %82
  %86 = load i32, ptr %85, align 4, !tbaa !3
  %87 = sext i32 %86 to i64
  %88 = getelementptr inbounds double, ptr %1, i64 %87
  %89 = addrspacecast ptr %88 to ptr addrspace(1)
  %90 = load double, ptr addrspace(1) %89, align 8, !invariant.load !17
  %91 = fmul contract double %84, %90
  %92 = fadd contract double %80, %91
  %93 = add nsw i32 %56, 3
  %94 = sext i32 %93 to i64
  %95 = getelementptr inbounds double, ptr %22, i64 %94
  %96 = load double, ptr %95, align 8, !tbaa !15
  %97 = getelementptr inbounds i32, ptr %24, i64 %94
  %98 = load i32, ptr %97, align 4, !tbaa !3
  %99 = sext i32 %98 to i64
  %100 = getelementptr inbounds double, ptr %1, i64 %99
  %101 = addrspacecast ptr %100 to ptr addrspace(1)
  %102 = load double, ptr addrspace(1) %101, align 8, !invariant.load !17
  %103 = fmul contract double %96, %102
  %104 = fadd contract double %92, %103
  %105 = add nsw i32 %56, 4
  %106 = icmp eq i32 %105, %18
  br i1 %106, label %52, label %55, !llvm.loop !20

107:                                              ; preds = %3, %52
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind memory(read, argmem: readwrite, inaccessiblemem: readwrite, target_mem0: none, target_mem1: none)
define dso_local ptx_kernel void @spmv_warp(ptr noundef readonly byval(%struct.Csr) align 8 captures(none) %0, ptr noalias noundef readonly captures(none) %1, ptr noalias noundef writeonly captures(none) %2) local_unnamed_addr #3 {
  %4 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %6 = mul i32 %4, %5
  %7 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = add i32 %6, %7
  %9 = lshr i32 %8, 5
  %10 = and i32 %7, 31
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = load i32, ptr %11, align 8, !tbaa !7
  %13 = icmp slt i32 %9, %12
  br i1 %13, label %14, label %108

14:                                               ; preds = %3
  %15 = load ptr, ptr %0, align 8, !tbaa !12
  %16 = zext nneg i32 %9 to i64
  %17 = getelementptr inbounds nuw i32, ptr %15, i64 %16
  %18 = load i32, ptr %17, align 4, !tbaa !3
  %19 = add nsw i32 %18, %10
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 4
  %21 = load i32, ptr %20, align 4, !tbaa !3
  %22 = icmp slt i32 %19, %21
  br i1 %22, label %23, label %28

23:                                               ; preds = %14
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %25 = load ptr, ptr %24, align 8, !tbaa !13
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %27 = load ptr, ptr %26, align 8, !tbaa !14
  br label %85

28:                                               ; preds = %85, %14
  %29 = phi double [ 0.000000e+00, %14 ], [ %97, %85 ]
  %30 = bitcast double %29 to i64
  %31 = trunc i64 %30 to i32
  %32 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %31, i32 16, i32 31)
  %33 = zext i32 %32 to i64
  %34 = lshr i64 %30, 32
  %35 = trunc nuw i64 %34 to i32
  %36 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %35, i32 16, i32 31)
  %37 = zext i32 %36 to i64
  %38 = shl nuw i64 %37, 32
  %39 = or disjoint i64 %38, %33
  %40 = bitcast i64 %39 to double
  %41 = fadd contract double %29, %40
  %42 = bitcast double %41 to i64
  %43 = trunc i64 %42 to i32
  %44 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %43, i32 8, i32 31)
  %45 = zext i32 %44 to i64
  %46 = lshr i64 %42, 32
  %47 = trunc nuw i64 %46 to i32
  %48 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %47, i32 8, i32 31)
  %49 = zext i32 %48 to i64
  %50 = shl nuw i64 %49, 32
  %51 = or disjoint i64 %50, %45
  %52 = bitcast i64 %51 to double
  %53 = fadd contract double %41, %52
  %54 = bitcast double %53 to i64
  %55 = trunc i64 %54 to i32
  %56 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %55, i32 4, i32 31)
  %57 = zext i32 %56 to i64
  %58 = lshr i64 %54, 32
  %59 = trunc nuw i64 %58 to i32
  %60 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %59, i32 4, i32 31)
  %61 = zext i32 %60 to i64
  %62 = shl nuw i64 %61, 32
  %63 = or disjoint i64 %62, %57
  %64 = bitcast i64 %63 to double
  %65 = fadd contract double %53, %64
  %66 = bitcast double %65 to i64
  %67 = trunc i64 %66 to i32
  %68 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %67, i32 2, i32 31)
  %69 = zext i32 %68 to i64
  %70 = lshr i64 %66, 32
  %71 = trunc nuw i64 %70 to i32
  %72 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %71, i32 2, i32 31)
  %73 = zext i32 %72 to i64
  %74 = shl nuw i64 %73, 32
  %75 = or disjoint i64 %74, %69
  %76 = bitcast i64 %75 to double
  %77 = fadd contract double %65, %76
  %78 = bitcast double %77 to i64
  %79 = trunc i64 %78 to i32
  %80 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %79, i32 1, i32 31)
  %81 = lshr i64 %78, 32
  %82 = trunc nuw i64 %81 to i32
  %83 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %82, i32 1, i32 31)
  %84 = icmp eq i32 %10, 0
  br i1 %84, label %100, label %108

85:                                               ; preds = %23, %85
  %86 = phi i32 [ %19, %23 ], [ %98, %85 ]
  %87 = phi double [ 0.000000e+00, %23 ], [ %97, %85 ]
  %88 = sext i32 %86 to i64
  %89 = getelementptr inbounds double, ptr %25, i64 %88
  %90 = load double, ptr %89, align 8, !tbaa !15
  %91 = getelementptr inbounds i32, ptr %27, i64 %88
  %92 = load i32, ptr %91, align 4, !tbaa !3
  %93 = sext i32 %92 to i64
  %94 = getelementptr inbounds double, ptr %1, i64 %93
  %95 = load double, ptr %94, align 8, !tbaa !15
  %96 = fmul contract double %90, %95
  %97 = fadd contract double %87, %96
  %98 = add nsw i32 %86, 32
  %99 = icmp slt i32 %98, %21
  br i1 %99, label %85, label %28, !llvm.loop !22

100:                                              ; preds = %28
  %101 = zext i32 %83 to i64
  %102 = shl nuw i64 %101, 32
  %103 = zext i32 %80 to i64
  %104 = or disjoint i64 %102, %103
  %105 = bitcast i64 %104 to double
  %106 = fadd contract double %77, %105
  %107 = getelementptr inbounds nuw double, ptr %2, i64 %16
  store double %106, ptr %107, align 8, !tbaa !15
  br label %108

108:                                              ; preds = %28, %100, %3
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite)
define dso_local ptx_kernel void @spmv_ell(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef captures(none) %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #4 {
  %7 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul i32 %7, %8
  %10 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add i32 %9, %10
  %12 = icmp slt i32 %11, %4
  %13 = icmp sgt i32 %5, 0
  %14 = and i1 %12, %13
  br i1 %14, label %15, label %122

15:                                               ; preds = %6
  %16 = sext i32 %11 to i64
  %17 = getelementptr inbounds float, ptr %3, i64 %16
  %18 = and i32 %5, 3
  %19 = icmp ult i32 %5, 4
  br i1 %19, label %97, label %20

20:                                               ; preds = %15
  %21 = and i32 %5, 2147483644
  br label %22

22:                                               ; preds = %91, %20
  %23 = phi i32 [ 0, %20 ], [ %92, %91 ]
  %24 = phi i32 [ 0, %20 ], [ %93, %91 ]
  %25 = mul nsw i32 %23, %4
  %26 = add nsw i32 %25, %11
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds i16, ptr %0, i64 %27
  %29 = load i16, ptr %28, align 2, !tbaa !23
  %30 = icmp sgt i16 %29, -1
  br i1 %30, label %31, label %40

31:                                               ; preds = %22
  %32 = zext nneg i16 %29 to i64
  %33 = getelementptr inbounds float, ptr %1, i64 %27
  %34 = load float, ptr %33, align 4, !tbaa !25
  %35 = getelementptr inbounds nuw float, ptr %2, i64 %32
  %36 = load float, ptr %35, align 4, !tbaa !25
  %37 = fmul contract float %34, %36
  %38 = load float, ptr %17, align 4, !tbaa !25
  %39 = fadd contract float %38, %37
  store float %39, ptr %17, align 4, !tbaa !25
  br label %40

40:                                               ; preds = %31, %22
  %41 = or disjoint i32 %23, 1
  %42 = mul nsw i32 %41, %4
  %43 = add nsw i32 %42, %11
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds i16, ptr %0, i64 %44
  %46 = load i16, ptr %45, align 2, !tbaa !23
  %47 = icmp sgt i16 %46, -1
  br i1 %47, label %48, label %57

48:                                               ; preds = %40
  %49 = zext nneg i16 %46 to i64
  %50 = getelementptr inbounds float, ptr %1, i64 %44
  %51 = load float, ptr %50, align 4, !tbaa !25
  %52 = getelementptr inbounds nuw float, ptr %2, i64 %49
  %53 = load float, ptr %52, align 4, !tbaa !25
  %54 = fmul contract float %51, %53
  %55 = load float, ptr %17, align 4, !tbaa !25
  %56 = fadd contract float %55, %54
  store float %56, ptr %17, align 4, !tbaa !25
  br label %57

57:                                               ; preds = %48, %40
  %58 = or disjoint i32 %23, 2
  %59 = mul nsw i32 %58, %4
  %60 = add nsw i32 %59, %11
  %61 = sext i32 %60 to i64
  %62 = getelementptr inbounds i16, ptr %0, i64 %61
  %63 = load i16, ptr %62, align 2, !tbaa !23
  %64 = icmp sgt i16 %63, -1
  br i1 %64, label %65, label %74

65:                                               ; preds = %57
  %66 = zext nneg i16 %63 to i64
  %67 = getelementptr inbounds float, ptr %1, i64 %61
  %68 = load float, ptr %67, align 4, !tbaa !25
  %69 = getelementptr inbounds nuw float, ptr %2, i64 %66
  %70 = load float, ptr %69, align 4, !tbaa !25
  %71 = fmul contract float %68, %70
  %72 = load float, ptr %17, align 4, !tbaa !25
  %73 = fadd contract float %72, %71
  store float %73, ptr %17, align 4, !tbaa !25
  br label %74

74:                                               ; preds = %65, %57
  %75 = or disjoint i32 %23, 3
  %76 = mul nsw i32 %75, %4
  %77 = add nsw i32 %76, %11
  %78 = sext i32 %77 to i64
  %79 = getelementptr inbounds i16, ptr %0, i64 %78
  %80 = load i16, ptr %79, align 2, !tbaa !23
  %81 = icmp sgt i16 %80, -1
  br i1 %81, label %82, label %91

82:                                               ; preds = %74
  %83 = zext nneg i16 %80 to i64
  %84 = getelementptr inbounds float, ptr %1, i64 %78
  %85 = load float, ptr %84, align 4, !tbaa !25
  %86 = getelementptr inbounds nuw float, ptr %2, i64 %83
  %87 = load float, ptr %86, align 4, !tbaa !25
  %88 = fmul contract float %85, %87
  %89 = load float, ptr %17, align 4, !tbaa !25
  %90 = fadd contract float %89, %88
  store float %90, ptr %17, align 4, !tbaa !25
  br label %91

91:                                               ; preds = %82, %74
  %92 = add nuw nsw i32 %23, 4
  %93 = add i32 %24, 4
  %94 = icmp eq i32 %93, %21
  br i1 %94, label %95, label %22, !llvm.loop !27

95:                                               ; preds = %91
  %96 = icmp eq i32 %18, 0
  br i1 %96, label %122, label %97

97:                                               ; preds = %95, %15
  %98 = phi i32 [ 0, %15 ], [ %92, %95 ]
  %99 = icmp ne i32 %18, 0
  tail call void @llvm.assume(i1 %99)
  br label %100

100:                                              ; preds = %118, %97
  %101 = phi i32 [ %98, %97 ], [ %119, %118 ]
  %102 = phi i32 [ 0, %97 ], [ %120, %118 ]
  %103 = mul nsw i32 %101, %4
  %104 = add nsw i32 %103, %11
  %105 = sext i32 %104 to i64
  %106 = getelementptr inbounds i16, ptr %0, i64 %105
  %107 = load i16, ptr %106, align 2, !tbaa !23
  %108 = icmp sgt i16 %107, -1
  br i1 %108, label %109, label %118

109:                                              ; preds = %100
  %110 = zext nneg i16 %107 to i64
  %111 = getelementptr inbounds float, ptr %1, i64 %105
  %112 = load float, ptr %111, align 4, !tbaa !25
  %113 = getelementptr inbounds nuw float, ptr %2, i64 %110
  %114 = load float, ptr %113, align 4, !tbaa !25
  %115 = fmul contract float %112, %114
  %116 = load float, ptr %17, align 4, !tbaa !25
  %117 = fadd contract float %116, %115
  store float %117, ptr %17, align 4, !tbaa !25
  br label %118

118:                                              ; preds = %109, %100
  %119 = add nuw nsw i32 %101, 1
  %120 = add i32 %102, 1
  %121 = icmp eq i32 %120, %18
  br i1 %121, label %122, label %100, !llvm.loop !28

122:                                              ; preds = %95, %118, %6
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #5

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.shfl.sync.down.i32(i32, i32, i32, i32) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #7

attributes #0 = { mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" "uniform-work-group-size"="true" }
attributes #3 = { convergent mustprogress noinline norecurse nounwind memory(read, argmem: readwrite, inaccessiblemem: readwrite, target_mem0: none, target_mem1: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" "uniform-work-group-size"="true" }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" "uniform-work-group-size"="true" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!8, !4, i64 24}
!8 = !{!"_ZTS3Csr", !9, i64 0, !9, i64 8, !11, i64 16, !4, i64 24}
!9 = !{!"p1 int", !10, i64 0}
!10 = !{!"any pointer", !5, i64 0}
!11 = !{!"p1 double", !10, i64 0}
!12 = !{!8, !9, i64 0}
!13 = !{!8, !11, i64 16}
!14 = !{!8, !9, i64 8}
!15 = !{!16, !16, i64 0}
!16 = !{!"double", !5, i64 0}
!17 = !{}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.unroll.disable"}
!20 = distinct !{!20, !21}
!21 = !{!"llvm.loop.mustprogress"}
!22 = distinct !{!22, !21}
!23 = !{!24, !24, i64 0}
!24 = !{!"short", !5, i64 0}
!25 = !{!26, !26, i64 0}
!26 = !{!"float", !5, i64 0}
!27 = distinct !{!27, !21}
!28 = distinct !{!28, !19}
