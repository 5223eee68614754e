; ModuleID = 'src/templates.cu'
source_filename = "src/templates.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Sum = type { i8 }
%struct.Greatest = type { i8 }
%struct.Tile.2 = type { %struct.Array.3 }
%struct.Array.3 = type { [16 x i8] }
%struct.Tile.6 = type { %struct.Array.7 }
%struct.Array.7 = type { [19 x i32] }
%struct.Tile.10 = type { %struct.Array.11 }
%struct.Array.11 = type { [15 x float] }
%struct.Tile.14 = type { %struct.Array.15 }
%struct.Array.15 = type { [13 x i64] }
%struct.Tile.18 = type { %struct.Array.19 }
%struct.Array.19 = type { [17 x double] }

$_Z6reduceIfLi7E3SumEvPKT_PS1_iT1_ = comdat any

$_Z4scanIfLi7E8GreatestEvPKT_PS1_iT1_ = comdat any

$_Z10merge_sortIfLi7EEvPT_i = comdat any

$_Z6reduceIsLi4E3SumEvPKT_PS1_iT1_ = comdat any

$_Z4scanIsLi4E8GreatestEvPKT_PS1_iT1_ = comdat any

$_Z10merge_sortIsLi4EEvPT_i = comdat any

$_Z6reduceIhLi16E3SumEvPKT_PS1_iT1_ = comdat any

$_Z4scanIhLi16E8GreatestEvPKT_PS1_iT1_ = comdat any

$_Z10merge_sortIhLi16EEvPT_i = comdat any

$_Z6reduceIiLi11E3SumEvPKT_PS1_iT1_ = comdat any

$_Z4scanIiLi11E8GreatestEvPKT_PS1_iT1_ = comdat any

$_Z10merge_sortIiLi11EEvPT_i = comdat any

$_Z6reduceIiLi19E3SumEvPKT_PS1_iT1_ = comdat any

$_Z4scanIiLi19E8GreatestEvPKT_PS1_iT1_ = comdat any

$_Z10merge_sortIiLi19EEvPT_i = comdat any

$_Z6reduceIjLi8E3SumEvPKT_PS1_iT1_ = comdat any

$_Z4scanIjLi8E8GreatestEvPKT_PS1_iT1_ = comdat any

$_Z10merge_sortIjLi8EEvPT_i = comdat any

$_Z6reduceIfLi15E3SumEvPKT_PS1_iT1_ = comdat any

$_Z4scanIfLi15E8GreatestEvPKT_PS1_iT1_ = comdat any

$_Z10merge_sortIfLi15EEvPT_i = comdat any

$_Z6reduceIlLi9E3SumEvPKT_PS1_iT1_ = comdat any

$_Z4scanIlLi9E8GreatestEvPKT_PS1_iT1_ = comdat any

$_Z10merge_sortIlLi9EEvPT_i = comdat any

$_Z6reduceImLi13E3SumEvPKT_PS1_iT1_ = comdat any

$_Z4scanImLi13E8GreatestEvPKT_PS1_iT1_ = comdat any

$_Z10merge_sortImLi13EEvPT_i = comdat any

$_Z6reduceIdLi5E3SumEvPKT_PS1_iT1_ = comdat any

$_Z4scanIdLi5E8GreatestEvPKT_PS1_iT1_ = comdat any

$_Z10merge_sortIdLi5EEvPT_i = comdat any

$_Z6reduceIdLi17E3SumEvPKT_PS1_iT1_ = comdat any

$_Z4scanIdLi17E8GreatestEvPKT_PS1_iT1_ = comdat any

$_Z10merge_sortIdLi17EEvPT_i = comdat any

$_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps = comdat any

$_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals = comdat any

$_ZZ10merge_sortIfLi7EEvPT_iE6shared = comdat any

$_ZZ6reduceIsLi4E3SumEvPKT_PS1_iT1_E5warps = comdat any

$_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals = comdat any

$_ZZ10merge_sortIsLi4EEvPT_iE6shared = comdat any

$_ZZ6reduceIhLi16E3SumEvPKT_PS1_iT1_E5warps = comdat any

$_ZZ4scanIhLi16E8GreatestEvPKT_PS1_iT1_E6totals = comdat any

$_ZZ10merge_sortIhLi16EEvPT_iE6shared = comdat any

$_ZZ6reduceIiLi11E3SumEvPKT_PS1_iT1_E5warps = comdat any

$_ZZ4scanIiLi11E8GreatestEvPKT_PS1_iT1_E6totals = comdat any

$_ZZ10merge_sortIiLi11EEvPT_iE6shared = comdat any

$_ZZ6reduceIiLi19E3SumEvPKT_PS1_iT1_E5warps = comdat any

$_ZZ4scanIiLi19E8GreatestEvPKT_PS1_iT1_E6totals = comdat any

$_ZZ10merge_sortIiLi19EEvPT_iE6shared = comdat any

$_ZZ6reduceIjLi8E3SumEvPKT_PS1_iT1_E5warps = comdat any

$_ZZ4scanIjLi8E8GreatestEvPKT_PS1_iT1_E6totals = comdat any

$_ZZ10merge_sortIjLi8EEvPT_iE6shared = comdat any

$_ZZ6reduceIfLi15E3SumEvPKT_PS1_iT1_E5warps = comdat any

$_ZZ4scanIfLi15E8GreatestEvPKT_PS1_iT1_E6totals = comdat any

$_ZZ10merge_sortIfLi15EEvPT_iE6shared = comdat any

$_ZZ6reduceIlLi9E3SumEvPKT_PS1_iT1_E5warps = comdat any

$_ZZ4scanIlLi9E8GreatestEvPKT_PS1_iT1_E6totals = comdat any

$_ZZ10merge_sortIlLi9EEvPT_iE6shared = comdat any

$_ZZ6reduceImLi13E3SumEvPKT_PS1_iT1_E5warps = comdat any

$_ZZ4scanImLi13E8GreatestEvPKT_PS1_iT1_E6totals = comdat any

$_ZZ10merge_sortImLi13EEvPT_iE6shared = comdat any

$_ZZ6reduceIdLi5E3SumEvPKT_PS1_iT1_E5warps = comdat any

$_ZZ4scanIdLi5E8GreatestEvPKT_PS1_iT1_E6totals = comdat any

$_ZZ10merge_sortIdLi5EEvPT_iE6shared = comdat any

$_ZZ6reduceIdLi17E3SumEvPKT_PS1_iT1_E5warps = comdat any

$_ZZ4scanIdLi17E8GreatestEvPKT_PS1_iT1_E6totals = comdat any

$_ZZ10merge_sortIdLi17EEvPT_iE6shared = comdat any

@_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [32 x float] undef, comdat, align 4
@_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [128 x float] undef, comdat, align 4
@_ZZ10merge_sortIfLi7EEvPT_iE6shared = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [897 x float] undef, comdat, align 4
@_ZZ6reduceIsLi4E3SumEvPKT_PS1_iT1_E5warps = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [32 x i16] undef, comdat, align 2
@_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [128 x i16] undef, comdat, align 2
@_ZZ10merge_sortIsLi4EEvPT_iE6shared = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [513 x i16] undef, comdat, align 2
@_ZZ6reduceIhLi16E3SumEvPKT_PS1_iT1_E5warps = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [32 x i8] undef, comdat, align 1
@_ZZ4scanIhLi16E8GreatestEvPKT_PS1_iT1_E6totals = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [128 x i8] undef, comdat, align 1
@_ZZ10merge_sortIhLi16EEvPT_iE6shared = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [2049 x i8] undef, comdat, align 1
@_ZZ6reduceIiLi11E3SumEvPKT_PS1_iT1_E5warps = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [32 x i32] undef, comdat, align 4
@_ZZ4scanIiLi11E8GreatestEvPKT_PS1_iT1_E6totals = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [128 x i32] undef, comdat, align 4
@_ZZ10merge_sortIiLi11EEvPT_iE6shared = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [1409 x i32] undef, comdat, align 4
@_ZZ6reduceIiLi19E3SumEvPKT_PS1_iT1_E5warps = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [32 x i32] undef, comdat, align 4
@_ZZ4scanIiLi19E8GreatestEvPKT_PS1_iT1_E6totals = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [128 x i32] undef, comdat, align 4
@_ZZ10merge_sortIiLi19EEvPT_iE6shared = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [2433 x i32] undef, comdat, align 4
@_ZZ6reduceIjLi8E3SumEvPKT_PS1_iT1_E5warps = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [32 x i32] undef, comdat, align 4
@_ZZ4scanIjLi8E8GreatestEvPKT_PS1_iT1_E6totals = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [128 x i32] undef, comdat, align 4
@_ZZ10merge_sortIjLi8EEvPT_iE6shared = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [1025 x i32] undef, comdat, align 4
@_ZZ6reduceIfLi15E3SumEvPKT_PS1_iT1_E5warps = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [32 x float] undef, comdat, align 4
@_ZZ4scanIfLi15E8GreatestEvPKT_PS1_iT1_E6totals = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [128 x float] undef, comdat, align 4
@_ZZ10merge_sortIfLi15EEvPT_iE6shared = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [1921 x float] undef, comdat, align 4
@_ZZ6reduceIlLi9E3SumEvPKT_PS1_iT1_E5warps = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [32 x i64] undef, comdat, align 8
@_ZZ4scanIlLi9E8GreatestEvPKT_PS1_iT1_E6totals = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [128 x i64] undef, comdat, align 8
@_ZZ10merge_sortIlLi9EEvPT_iE6shared = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [1153 x i64] undef, comdat, align 8
@_ZZ6reduceImLi13E3SumEvPKT_PS1_iT1_E5warps = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [32 x i64] undef, comdat, align 8
@_ZZ4scanImLi13E8GreatestEvPKT_PS1_iT1_E6totals = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [128 x i64] undef, comdat, align 8
@_ZZ10merge_sortImLi13EEvPT_iE6shared = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [1665 x i64] undef, comdat, align 8
@_ZZ6reduceIdLi5E3SumEvPKT_PS1_iT1_E5warps = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [32 x double] undef, comdat, align 8
@_ZZ4scanIdLi5E8GreatestEvPKT_PS1_iT1_E6totals = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [128 x double] undef, comdat, align 8
@_ZZ10merge_sortIdLi5EEvPT_iE6shared = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [641 x double] undef, comdat, align 8
@_ZZ6reduceIdLi17E3SumEvPKT_PS1_iT1_E5warps = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [32 x double] undef, comdat, align 8
@_ZZ4scanIdLi17E8GreatestEvPKT_PS1_iT1_E6totals = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [128 x double] undef, comdat, align 8
@_ZZ10merge_sortIdLi17EEvPT_iE6shared = linkonce_odr dso_local local_unnamed_addr addrspace(3) global [2177 x double] undef, comdat, align 8

; Function Attrs: mustprogress nounwind
define weak dso_local void @__cxa_pure_virtual() local_unnamed_addr #0 {
  tail call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #1

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z6reduceIfLi7E3SumEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Sum) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 7
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds float, ptr %0, i64 %13
  %15 = load float, ptr %14, align 4, !tbaa !7
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi contract float [ %15, %12 ], [ 0.000000e+00, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds float, ptr %0, i64 %21
  %23 = load float, ptr %22, align 4, !tbaa !7
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi contract float [ %23, %20 ], [ 0.000000e+00, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds float, ptr %0, i64 %29
  %31 = load float, ptr %30, align 4, !tbaa !7
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi contract float [ %31, %28 ], [ 0.000000e+00, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds float, ptr %0, i64 %37
  %39 = load float, ptr %38, align 4, !tbaa !7
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi contract float [ %39, %36 ], [ 0.000000e+00, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds float, ptr %0, i64 %45
  %47 = load float, ptr %46, align 4, !tbaa !7
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi contract float [ %47, %44 ], [ 0.000000e+00, %40 ]
  %50 = add nsw i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds float, ptr %0, i64 %53
  %55 = load float, ptr %54, align 4, !tbaa !7
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi contract float [ %55, %52 ], [ 0.000000e+00, %48 ]
  %58 = add nsw i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds float, ptr %0, i64 %61
  %63 = load float, ptr %62, align 4, !tbaa !7
  br label %64

64:                                               ; preds = %56, %60
  %65 = phi contract float [ %63, %60 ], [ 0.000000e+00, %56 ]
  %66 = fadd contract float %17, %25
  %67 = fadd contract float %66, %33
  %68 = fadd contract float %67, %41
  %69 = fadd contract float %68, %49
  %70 = fadd contract float %69, %57
  %71 = fadd contract float %70, %65
  %72 = bitcast float %71 to i32
  %73 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %72, i32 16, i32 31)
  %74 = bitcast i32 %73 to float
  %75 = fadd contract float %71, %74
  %76 = bitcast float %75 to i32
  %77 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %76, i32 8, i32 31)
  %78 = bitcast i32 %77 to float
  %79 = fadd contract float %75, %78
  %80 = bitcast float %79 to i32
  %81 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %80, i32 4, i32 31)
  %82 = bitcast i32 %81 to float
  %83 = fadd contract float %79, %82
  %84 = bitcast float %83 to i32
  %85 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %84, i32 2, i32 31)
  %86 = bitcast i32 %85 to float
  %87 = fadd contract float %83, %86
  %88 = bitcast float %87 to i32
  %89 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %88, i32 1, i32 31)
  %90 = bitcast i32 %89 to float
  %91 = fadd contract float %87, %90
  %92 = and i32 %8, 31
  %93 = icmp eq i32 %92, 0
  br i1 %93, label %94, label %98

94:                                               ; preds = %64
  %95 = lshr exact i32 %8, 5
  %96 = zext nneg i32 %95 to i64
  %97 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %96
  store float %91, ptr %97, align 4, !tbaa !7
  br label %98

98:                                               ; preds = %94, %64
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %99 = icmp eq i32 %8, 0
  br i1 %99, label %100, label %177

100:                                              ; preds = %98
  %101 = icmp samesign ugt i32 %6, 63
  br i1 %101, label %102, label %127

102:                                              ; preds = %100
  %103 = lshr i32 %6, 5
  %104 = add nsw i32 %103, -1
  %105 = add nsw i32 %103, -2
  %106 = and i32 %104, 7
  %107 = icmp ult i32 %105, 7
  br i1 %107, label %112, label %108

108:                                              ; preds = %102
  %109 = and i32 %104, -8
  br label %131

110:                                              ; preds = %131
  %111 = icmp eq i32 %106, 0
  br i1 %111, label %127, label %112

112:                                              ; preds = %110, %102
  %113 = phi i32 [ 1, %102 ], [ %174, %110 ]
  %114 = phi float [ %91, %102 ], [ %173, %110 ]
  %115 = icmp ne i32 %106, 0
  tail call void @llvm.assume(i1 %115)
  br label %116

116:                                              ; preds = %116, %112
  %117 = phi i32 [ %124, %116 ], [ %113, %112 ]
  %118 = phi float [ %123, %116 ], [ %114, %112 ]
  %119 = phi i32 [ %125, %116 ], [ 0, %112 ]
  %120 = zext nneg i32 %117 to i64
  %121 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %120
  %122 = load float, ptr %121, align 4, !tbaa !7
  %123 = fadd contract float %118, %122
  %124 = add nuw nsw i32 %117, 1
  %125 = add i32 %119, 1
  %126 = icmp eq i32 %125, %106
  br i1 %126, label %127, label %116, !llvm.loop !9

127:                                              ; preds = %110, %116, %100
  %128 = phi float [ %91, %100 ], [ %173, %110 ], [ %123, %116 ]
  %129 = zext nneg i32 %5 to i64
  %130 = getelementptr inbounds nuw float, ptr %1, i64 %129
  store float %128, ptr %130, align 4, !tbaa !7
  br label %177

131:                                              ; preds = %131, %108
  %132 = phi i32 [ 1, %108 ], [ %174, %131 ]
  %133 = phi float [ %91, %108 ], [ %173, %131 ]
  %134 = phi i32 [ 0, %108 ], [ %175, %131 ]
  %135 = zext nneg i32 %132 to i64
  %136 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %135
  %137 = load float, ptr %136, align 4, !tbaa !7
  %138 = fadd contract float %133, %137
  %139 = zext nneg i32 %132 to i64
  %140 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %139
  %141 = getelementptr inbounds nuw i8, ptr %140, i64 4
  %142 = load float, ptr %141, align 4, !tbaa !7
  %143 = fadd contract float %138, %142
  %144 = zext nneg i32 %132 to i64
  %145 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %144
  %146 = getelementptr inbounds nuw i8, ptr %145, i64 8
  %147 = load float, ptr %146, align 4, !tbaa !7
  %148 = fadd contract float %143, %147
  %149 = zext nneg i32 %132 to i64
  %150 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %149
  %151 = getelementptr inbounds nuw i8, ptr %150, i64 12
  %152 = load float, ptr %151, align 4, !tbaa !7
  %153 = fadd contract float %148, %152
  %154 = zext nneg i32 %132 to i64
  %155 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %154
  %156 = getelementptr inbounds nuw i8, ptr %155, i64 16
  %157 = load float, ptr %156, align 4, !tbaa !7
  %158 = fadd contract float %153, %157
  %159 = zext nneg i32 %132 to i64
  %160 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %159
  %161 = getelementptr inbounds nuw i8, ptr %160, i64 20
  %162 = load float, ptr %161, align 4, !tbaa !7
  %163 = fadd contract float %158, %162
  %164 = zext nneg i32 %132 to i64
  %165 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %164
  %166 = getelementptr inbounds nuw i8, ptr %165, i64 24
  %167 = load float, ptr %166, align 4, !tbaa !7
  %168 = fadd contract float %163, %167
  %169 = zext nneg i32 %132 to i64
  %170 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %169
  %171 = getelementptr inbounds nuw i8, ptr %170, i64 28
  %172 = load float, ptr %171, align 4, !tbaa !7
  %173 = fadd contract float %168, %172
  %174 = add nuw nsw i32 %132, 8
  %175 = add i32 %134, 8
  %176 = icmp eq i32 %175, %109
  br i1 %176, label %110, label %131, !llvm.loop !11

177:                                              ; preds = %98, %127
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #4

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z4scanIfLi7E8GreatestEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Greatest) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 7
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds float, ptr %0, i64 %13
  %15 = load float, ptr %14, align 4, !tbaa !7
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi contract float [ %15, %12 ], [ 0.000000e+00, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds float, ptr %0, i64 %21
  %23 = load float, ptr %22, align 4, !tbaa !7
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi contract float [ %23, %20 ], [ 0.000000e+00, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds float, ptr %0, i64 %29
  %31 = load float, ptr %30, align 4, !tbaa !7
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi contract float [ %31, %28 ], [ 0.000000e+00, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds float, ptr %0, i64 %37
  %39 = load float, ptr %38, align 4, !tbaa !7
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi contract float [ %39, %36 ], [ 0.000000e+00, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds float, ptr %0, i64 %45
  %47 = load float, ptr %46, align 4, !tbaa !7
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi contract float [ %47, %44 ], [ 0.000000e+00, %40 ]
  %50 = add nsw i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds float, ptr %0, i64 %53
  %55 = load float, ptr %54, align 4, !tbaa !7
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi contract float [ %55, %52 ], [ 0.000000e+00, %48 ]
  %58 = add nsw i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds float, ptr %0, i64 %61
  %63 = load float, ptr %62, align 4, !tbaa !7
  br label %64

64:                                               ; preds = %56, %60
  %65 = phi contract float [ %63, %60 ], [ 0.000000e+00, %56 ]
  %66 = fcmp contract olt float %17, %25
  %67 = select contract i1 %66, float %25, float %17
  %68 = fcmp contract olt float %67, %33
  %69 = select contract i1 %68, float %33, float %67
  %70 = fcmp contract olt float %69, %41
  %71 = select contract i1 %70, float %41, float %69
  %72 = fcmp contract olt float %71, %49
  %73 = select contract i1 %72, float %49, float %71
  %74 = fcmp contract olt float %73, %57
  %75 = select contract i1 %74, float %57, float %73
  %76 = fcmp contract olt float %75, %65
  %77 = select contract i1 %76, float %65, float %75
  %78 = zext nneg i32 %8 to i64
  %79 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %78
  store float %77, ptr %79, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %80 = icmp eq i32 %8, 0
  br i1 %80, label %107, label %100

81:                                               ; preds = %167
  %82 = zext nneg i32 %8 to i64
  %83 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %82
  %84 = getelementptr i8, ptr %83, i64 -4
  %85 = load float, ptr %84, align 4, !tbaa !7
  %86 = fcmp contract olt float %85, %17
  %87 = select contract i1 %86, float %17, float %85
  %88 = fcmp contract olt float %85, %67
  %89 = select contract i1 %88, float %67, float %85
  %90 = fcmp contract olt float %85, %69
  %91 = select contract i1 %90, float %69, float %85
  %92 = fcmp contract olt float %85, %71
  %93 = select contract i1 %92, float %71, float %85
  %94 = fcmp contract olt float %85, %73
  %95 = select contract i1 %94, float %73, float %85
  %96 = fcmp contract olt float %85, %75
  %97 = select contract i1 %96, float %75, float %85
  %98 = fcmp contract olt float %85, %77
  %99 = select contract i1 %98, float %77, float %85
  br label %170

100:                                              ; preds = %64
  %101 = zext nneg i32 %8 to i64
  %102 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %101
  %103 = getelementptr i8, ptr %102, i64 -4
  %104 = load float, ptr %103, align 4, !tbaa !7
  %105 = fcmp contract olt float %104, %77
  %106 = select contract i1 %105, float %77, float %104
  br label %107

107:                                              ; preds = %100, %64
  %108 = phi float [ %106, %100 ], [ %77, %64 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %108, ptr %79, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %109 = icmp samesign ult i32 %8, 2
  br i1 %109, label %117, label %110

110:                                              ; preds = %107
  %111 = zext nneg i32 %8 to i64
  %112 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %111
  %113 = getelementptr i8, ptr %112, i64 -8
  %114 = load float, ptr %113, align 4, !tbaa !7
  %115 = fcmp contract olt float %114, %108
  %116 = select contract i1 %115, float %108, float %114
  br label %117

117:                                              ; preds = %110, %107
  %118 = phi float [ %116, %110 ], [ %108, %107 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %118, ptr %79, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %119 = icmp samesign ult i32 %8, 4
  br i1 %119, label %127, label %120

120:                                              ; preds = %117
  %121 = zext nneg i32 %8 to i64
  %122 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %121
  %123 = getelementptr i8, ptr %122, i64 -16
  %124 = load float, ptr %123, align 4, !tbaa !7
  %125 = fcmp contract olt float %124, %118
  %126 = select contract i1 %125, float %118, float %124
  br label %127

127:                                              ; preds = %120, %117
  %128 = phi float [ %126, %120 ], [ %118, %117 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %128, ptr %79, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %129 = icmp samesign ult i32 %8, 8
  br i1 %129, label %137, label %130

130:                                              ; preds = %127
  %131 = zext nneg i32 %8 to i64
  %132 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %131
  %133 = getelementptr i8, ptr %132, i64 -32
  %134 = load float, ptr %133, align 4, !tbaa !7
  %135 = fcmp contract olt float %134, %128
  %136 = select contract i1 %135, float %128, float %134
  br label %137

137:                                              ; preds = %130, %127
  %138 = phi float [ %136, %130 ], [ %128, %127 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %138, ptr %79, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %139 = icmp samesign ult i32 %8, 16
  br i1 %139, label %147, label %140

140:                                              ; preds = %137
  %141 = zext nneg i32 %8 to i64
  %142 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %141
  %143 = getelementptr i8, ptr %142, i64 -64
  %144 = load float, ptr %143, align 4, !tbaa !7
  %145 = fcmp contract olt float %144, %138
  %146 = select contract i1 %145, float %138, float %144
  br label %147

147:                                              ; preds = %140, %137
  %148 = phi float [ %146, %140 ], [ %138, %137 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %148, ptr %79, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %149 = icmp samesign ult i32 %8, 32
  br i1 %149, label %157, label %150

150:                                              ; preds = %147
  %151 = zext nneg i32 %8 to i64
  %152 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %151
  %153 = getelementptr i8, ptr %152, i64 -128
  %154 = load float, ptr %153, align 4, !tbaa !7
  %155 = fcmp contract olt float %154, %148
  %156 = select contract i1 %155, float %148, float %154
  br label %157

157:                                              ; preds = %150, %147
  %158 = phi float [ %156, %150 ], [ %148, %147 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %158, ptr %79, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %159 = icmp samesign ult i32 %8, 64
  br i1 %159, label %167, label %160

160:                                              ; preds = %157
  %161 = zext nneg i32 %8 to i64
  %162 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %161
  %163 = getelementptr i8, ptr %162, i64 -256
  %164 = load float, ptr %163, align 4, !tbaa !7
  %165 = fcmp contract olt float %164, %158
  %166 = select contract i1 %165, float %158, float %164
  br label %167

167:                                              ; preds = %160, %157
  %168 = phi float [ %166, %160 ], [ %158, %157 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %168, ptr %79, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %169 = icmp eq i32 %8, 0
  br i1 %169, label %170, label %81

170:                                              ; preds = %81, %167
  %171 = phi float [ %77, %167 ], [ %99, %81 ]
  %172 = phi float [ %75, %167 ], [ %97, %81 ]
  %173 = phi float [ %73, %167 ], [ %95, %81 ]
  %174 = phi float [ %71, %167 ], [ %93, %81 ]
  %175 = phi float [ %69, %167 ], [ %91, %81 ]
  %176 = phi float [ %67, %167 ], [ %89, %81 ]
  %177 = phi float [ %17, %167 ], [ %87, %81 ]
  br i1 %11, label %178, label %181

178:                                              ; preds = %170
  %179 = sext i32 %10 to i64
  %180 = getelementptr inbounds float, ptr %1, i64 %179
  store float %177, ptr %180, align 4, !tbaa !7
  br label %181

181:                                              ; preds = %178, %170
  br i1 %19, label %182, label %185

182:                                              ; preds = %181
  %183 = sext i32 %18 to i64
  %184 = getelementptr inbounds float, ptr %1, i64 %183
  store float %176, ptr %184, align 4, !tbaa !7
  br label %185

185:                                              ; preds = %182, %181
  br i1 %27, label %186, label %189

186:                                              ; preds = %185
  %187 = sext i32 %26 to i64
  %188 = getelementptr inbounds float, ptr %1, i64 %187
  store float %175, ptr %188, align 4, !tbaa !7
  br label %189

189:                                              ; preds = %186, %185
  br i1 %35, label %190, label %193

190:                                              ; preds = %189
  %191 = sext i32 %34 to i64
  %192 = getelementptr inbounds float, ptr %1, i64 %191
  store float %174, ptr %192, align 4, !tbaa !7
  br label %193

193:                                              ; preds = %190, %189
  br i1 %43, label %194, label %197

194:                                              ; preds = %193
  %195 = sext i32 %42 to i64
  %196 = getelementptr inbounds float, ptr %1, i64 %195
  store float %173, ptr %196, align 4, !tbaa !7
  br label %197

197:                                              ; preds = %194, %193
  br i1 %51, label %198, label %201

198:                                              ; preds = %197
  %199 = sext i32 %50 to i64
  %200 = getelementptr inbounds float, ptr %1, i64 %199
  store float %172, ptr %200, align 4, !tbaa !7
  br label %201

201:                                              ; preds = %198, %197
  br i1 %59, label %202, label %205

202:                                              ; preds = %201
  %203 = sext i32 %58 to i64
  %204 = getelementptr inbounds float, ptr %1, i64 %203
  store float %171, ptr %204, align 4, !tbaa !7
  br label %205

205:                                              ; preds = %201, %202
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z10merge_sortIfLi7EEvPT_i(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #2 comdat {
  %3 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %4 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %5 = mul i32 %3, %4
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = add i32 %5, %6
  %8 = mul i32 %7, 7
  %9 = icmp slt i32 %8, %1
  br i1 %9, label %10, label %14

10:                                               ; preds = %2
  %11 = sext i32 %8 to i64
  %12 = getelementptr inbounds float, ptr %0, i64 %11
  %13 = load float, ptr %12, align 4, !tbaa !7
  br label %14

14:                                               ; preds = %10, %2
  %15 = phi contract float [ %13, %10 ], [ 0.000000e+00, %2 ]
  %16 = add nsw i32 %8, 1
  %17 = icmp slt i32 %16, %1
  br i1 %17, label %18, label %22

18:                                               ; preds = %14
  %19 = sext i32 %16 to i64
  %20 = getelementptr inbounds float, ptr %0, i64 %19
  %21 = load float, ptr %20, align 4, !tbaa !7
  br label %22

22:                                               ; preds = %18, %14
  %23 = phi contract float [ %21, %18 ], [ 0.000000e+00, %14 ]
  %24 = add nsw i32 %8, 2
  %25 = icmp slt i32 %24, %1
  br i1 %25, label %26, label %30

26:                                               ; preds = %22
  %27 = sext i32 %24 to i64
  %28 = getelementptr inbounds float, ptr %0, i64 %27
  %29 = load float, ptr %28, align 4, !tbaa !7
  br label %30

30:                                               ; preds = %26, %22
  %31 = phi contract float [ %29, %26 ], [ 0.000000e+00, %22 ]
  %32 = add nsw i32 %8, 3
  %33 = icmp slt i32 %32, %1
  br i1 %33, label %34, label %38

34:                                               ; preds = %30
  %35 = sext i32 %32 to i64
  %36 = getelementptr inbounds float, ptr %0, i64 %35
  %37 = load float, ptr %36, align 4, !tbaa !7
  br label %38

38:                                               ; preds = %34, %30
  %39 = phi contract float [ %37, %34 ], [ 0.000000e+00, %30 ]
  %40 = add nsw i32 %8, 4
  %41 = icmp slt i32 %40, %1
  br i1 %41, label %42, label %46

42:                                               ; preds = %38
  %43 = sext i32 %40 to i64
  %44 = getelementptr inbounds float, ptr %0, i64 %43
  %45 = load float, ptr %44, align 4, !tbaa !7
  br label %46

46:                                               ; preds = %42, %38
  %47 = phi contract float [ %45, %42 ], [ 0.000000e+00, %38 ]
  %48 = add nsw i32 %8, 5
  %49 = icmp slt i32 %48, %1
  br i1 %49, label %50, label %54

50:                                               ; preds = %46
  %51 = sext i32 %48 to i64
  %52 = getelementptr inbounds float, ptr %0, i64 %51
  %53 = load float, ptr %52, align 4, !tbaa !7
  br label %54

54:                                               ; preds = %50, %46
  %55 = phi contract float [ %53, %50 ], [ 0.000000e+00, %46 ]
  %56 = add nsw i32 %8, 6
  %57 = icmp slt i32 %56, %1
  br i1 %57, label %58, label %62

58:                                               ; preds = %54
  %59 = sext i32 %56 to i64
  %60 = getelementptr inbounds float, ptr %0, i64 %59
  %61 = load float, ptr %60, align 4, !tbaa !7
  br label %62

62:                                               ; preds = %54, %58
  %63 = phi contract float [ %61, %58 ], [ 0.000000e+00, %54 ]
  %64 = fcmp contract olt float %23, %15
  %65 = select i1 %64, float %15, float %23
  %66 = select i1 %64, float %23, float %15
  %67 = fcmp contract olt float %39, %31
  %68 = select i1 %67, float %31, float %39
  %69 = select i1 %67, float %39, float %31
  %70 = fcmp contract olt float %55, %47
  %71 = select i1 %70, float %47, float %55
  %72 = select i1 %70, float %55, float %47
  %73 = fcmp contract olt float %69, %65
  %74 = select i1 %73, float %65, float %69
  %75 = select i1 %73, float %69, float %65
  %76 = fcmp contract olt float %72, %68
  %77 = select i1 %76, float %68, float %72
  %78 = select i1 %76, float %72, float %68
  %79 = fcmp contract olt float %63, %71
  %80 = select i1 %79, float %71, float %63
  %81 = select i1 %79, float %63, float %71
  %82 = fcmp contract olt float %75, %66
  %83 = select i1 %82, float %66, float %75
  %84 = select i1 %82, float %75, float %66
  %85 = fcmp contract olt float %78, %74
  %86 = select i1 %85, float %74, float %78
  %87 = select i1 %85, float %78, float %74
  %88 = fcmp contract olt float %81, %77
  %89 = select i1 %88, float %77, float %81
  %90 = select i1 %88, float %81, float %77
  %91 = fcmp contract olt float %87, %83
  %92 = select i1 %91, float %83, float %87
  %93 = select i1 %91, float %87, float %83
  %94 = fcmp contract olt float %90, %86
  %95 = select i1 %94, float %86, float %90
  %96 = select i1 %94, float %90, float %86
  %97 = fcmp contract olt float %80, %89
  %98 = select i1 %97, float %89, float %80
  %99 = select i1 %97, float %80, float %89
  %100 = fcmp contract olt float %93, %84
  %101 = select i1 %100, float %84, float %93
  %102 = select i1 %100, float %93, float %84
  %103 = fcmp contract olt float %96, %92
  %104 = select i1 %103, float %92, float %96
  %105 = select i1 %103, float %96, float %92
  %106 = fcmp contract olt float %99, %95
  %107 = select i1 %106, float %95, float %99
  %108 = select i1 %106, float %99, float %95
  %109 = fcmp contract olt float %105, %101
  %110 = select i1 %109, float %101, float %105
  %111 = select i1 %109, float %105, float %101
  %112 = fcmp contract olt float %108, %104
  %113 = select i1 %112, float %104, float %108
  %114 = select i1 %112, float %108, float %104
  %115 = fcmp contract olt float %98, %107
  %116 = select i1 %115, float %107, float %98
  %117 = select i1 %115, float %98, float %107
  %118 = fcmp contract olt float %111, %102
  %119 = select i1 %118, float %102, float %111
  %120 = select i1 %118, float %111, float %102
  %121 = fcmp contract olt float %114, %110
  %122 = select i1 %121, float %110, float %114
  %123 = select i1 %121, float %114, float %110
  %124 = fcmp contract olt float %117, %113
  %125 = select i1 %124, float %113, float %117
  %126 = select i1 %124, float %117, float %113
  %127 = mul nuw nsw i32 %6, 7
  %128 = zext nneg i32 %127 to i64
  %129 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi7EEvPT_iE6shared to ptr), i64 %128
  %130 = zext nneg i32 %127 to i64
  %131 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi7EEvPT_iE6shared to ptr), i64 %130
  %132 = getelementptr inbounds nuw i8, ptr %131, i64 4
  %133 = zext nneg i32 %127 to i64
  %134 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi7EEvPT_iE6shared to ptr), i64 %133
  %135 = getelementptr inbounds nuw i8, ptr %134, i64 8
  %136 = zext nneg i32 %127 to i64
  %137 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi7EEvPT_iE6shared to ptr), i64 %136
  %138 = getelementptr inbounds nuw i8, ptr %137, i64 12
  %139 = zext nneg i32 %127 to i64
  %140 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi7EEvPT_iE6shared to ptr), i64 %139
  %141 = getelementptr inbounds nuw i8, ptr %140, i64 16
  %142 = zext nneg i32 %127 to i64
  %143 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi7EEvPT_iE6shared to ptr), i64 %142
  %144 = getelementptr inbounds nuw i8, ptr %143, i64 20
  %145 = zext nneg i32 %127 to i64
  %146 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi7EEvPT_iE6shared to ptr), i64 %145
  %147 = getelementptr inbounds nuw i8, ptr %146, i64 24
  br label %177

148:                                              ; preds = %390
  br i1 %9, label %149, label %152

149:                                              ; preds = %148
  %150 = sext i32 %8 to i64
  %151 = getelementptr inbounds float, ptr %0, i64 %150
  store float %246, ptr %151, align 4, !tbaa !7
  br label %152

152:                                              ; preds = %149, %148
  br i1 %17, label %153, label %156

153:                                              ; preds = %152
  %154 = sext i32 %16 to i64
  %155 = getelementptr inbounds float, ptr %0, i64 %154
  store float %271, ptr %155, align 4, !tbaa !7
  br label %156

156:                                              ; preds = %153, %152
  br i1 %25, label %157, label %160

157:                                              ; preds = %156
  %158 = sext i32 %24 to i64
  %159 = getelementptr inbounds float, ptr %0, i64 %158
  store float %296, ptr %159, align 4, !tbaa !7
  br label %160

160:                                              ; preds = %157, %156
  br i1 %33, label %161, label %164

161:                                              ; preds = %160
  %162 = sext i32 %32 to i64
  %163 = getelementptr inbounds float, ptr %0, i64 %162
  store float %321, ptr %163, align 4, !tbaa !7
  br label %164

164:                                              ; preds = %161, %160
  br i1 %41, label %165, label %168

165:                                              ; preds = %164
  %166 = sext i32 %40 to i64
  %167 = getelementptr inbounds float, ptr %0, i64 %166
  store float %346, ptr %167, align 4, !tbaa !7
  br label %168

168:                                              ; preds = %165, %164
  br i1 %49, label %169, label %172

169:                                              ; preds = %168
  %170 = sext i32 %48 to i64
  %171 = getelementptr inbounds float, ptr %0, i64 %170
  store float %371, ptr %171, align 4, !tbaa !7
  br label %172

172:                                              ; preds = %169, %168
  br i1 %57, label %173, label %176

173:                                              ; preds = %172
  %174 = sext i32 %56 to i64
  %175 = getelementptr inbounds float, ptr %0, i64 %174
  store float %392, ptr %175, align 4, !tbaa !7
  br label %176

176:                                              ; preds = %172, %173
  ret void

177:                                              ; preds = %62, %390
  %178 = phi float [ %116, %62 ], [ %392, %390 ]
  %179 = phi float [ %125, %62 ], [ %371, %390 ]
  %180 = phi float [ %126, %62 ], [ %346, %390 ]
  %181 = phi float [ %122, %62 ], [ %321, %390 ]
  %182 = phi float [ %123, %62 ], [ %296, %390 ]
  %183 = phi float [ %119, %62 ], [ %271, %390 ]
  %184 = phi float [ %120, %62 ], [ %246, %390 ]
  %185 = phi i32 [ 2, %62 ], [ %393, %390 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %184, ptr %129, align 4, !tbaa !7
  store float %183, ptr %132, align 4, !tbaa !7
  store float %182, ptr %135, align 4, !tbaa !7
  store float %181, ptr %138, align 4, !tbaa !7
  store float %180, ptr %141, align 4, !tbaa !7
  store float %179, ptr %144, align 4, !tbaa !7
  store float %178, ptr %147, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %186 = lshr exact i32 %185, 1
  %187 = mul nuw nsw i32 %186, 7
  %188 = add nuw nsw i32 %185, 1023
  %189 = and i32 %188, %6
  %190 = mul nuw nsw i32 %189, 7
  %191 = sub nsw i32 %6, %189
  %192 = mul nsw i32 %191, 7
  %193 = sub nsw i32 %190, %187
  %194 = tail call noundef i32 @llvm.smax.i32(i32 %193, i32 0)
  %195 = tail call i32 @llvm.umin.i32(i32 %190, i32 %187)
  %196 = sext i32 %192 to i64
  %197 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi7EEvPT_iE6shared to ptr), i64 %196
  %198 = zext nneg i32 %187 to i64
  %199 = getelementptr inbounds nuw float, ptr %197, i64 %198
  %200 = icmp samesign ult i32 %194, %195
  br i1 %200, label %201, label %219

201:                                              ; preds = %177, %201
  %202 = phi i32 [ %217, %201 ], [ %195, %177 ]
  %203 = phi i32 [ %216, %201 ], [ %194, %177 ]
  %204 = add nsw i32 %202, %203
  %205 = sdiv i32 %204, 2
  %206 = xor i32 %205, -1
  %207 = add nsw i32 %190, %206
  %208 = sext i32 %207 to i64
  %209 = getelementptr inbounds float, ptr %199, i64 %208
  %210 = load float, ptr %209, align 4, !tbaa !7
  %211 = sext i32 %205 to i64
  %212 = getelementptr inbounds float, ptr %197, i64 %211
  %213 = load float, ptr %212, align 4, !tbaa !7
  %214 = fcmp contract olt float %210, %213
  %215 = add nsw i32 %205, 1
  %216 = select i1 %214, i32 %203, i32 %215
  %217 = select i1 %214, i32 %205, i32 %202
  %218 = icmp slt i32 %216, %217
  br i1 %218, label %201, label %219, !llvm.loop !13

219:                                              ; preds = %201, %177
  %220 = phi i32 [ %194, %177 ], [ %216, %201 ]
  %221 = sub nsw i32 %190, %220
  %222 = icmp slt i32 %221, %187
  br i1 %222, label %225, label %223

223:                                              ; preds = %219
  %224 = sext i32 %220 to i64
  br label %238

225:                                              ; preds = %219
  %226 = icmp slt i32 %220, %187
  %227 = sext i32 %221 to i64
  br i1 %226, label %228, label %235

228:                                              ; preds = %225
  %229 = getelementptr inbounds float, ptr %199, i64 %227
  %230 = load float, ptr %229, align 4, !tbaa !7
  %231 = sext i32 %220 to i64
  %232 = getelementptr inbounds float, ptr %197, i64 %231
  %233 = load float, ptr %232, align 4, !tbaa !7
  %234 = fcmp contract olt float %230, %233
  br i1 %234, label %235, label %238

235:                                              ; preds = %225, %228
  %236 = add nsw i32 %221, 1
  %237 = getelementptr inbounds float, ptr %199, i64 %227
  br label %242

238:                                              ; preds = %223, %228
  %239 = phi i64 [ %224, %223 ], [ %231, %228 ]
  %240 = add nsw i32 %220, 1
  %241 = getelementptr inbounds float, ptr %197, i64 %239
  br label %242

242:                                              ; preds = %238, %235
  %243 = phi i32 [ %220, %235 ], [ %240, %238 ]
  %244 = phi i32 [ %236, %235 ], [ %221, %238 ]
  %245 = phi ptr [ %237, %235 ], [ %241, %238 ]
  %246 = load float, ptr %245, align 4, !tbaa !7
  %247 = icmp slt i32 %244, %187
  br i1 %247, label %250, label %248

248:                                              ; preds = %242
  %249 = sext i32 %243 to i64
  br label %260

250:                                              ; preds = %242
  %251 = icmp slt i32 %243, %187
  %252 = sext i32 %244 to i64
  br i1 %251, label %253, label %264

253:                                              ; preds = %250
  %254 = getelementptr inbounds float, ptr %199, i64 %252
  %255 = load float, ptr %254, align 4, !tbaa !7
  %256 = sext i32 %243 to i64
  %257 = getelementptr inbounds float, ptr %197, i64 %256
  %258 = load float, ptr %257, align 4, !tbaa !7
  %259 = fcmp contract olt float %255, %258
  br i1 %259, label %264, label %260

260:                                              ; preds = %248, %253
  %261 = phi i64 [ %249, %248 ], [ %256, %253 ]
  %262 = add nsw i32 %243, 1
  %263 = getelementptr inbounds float, ptr %197, i64 %261
  br label %267

264:                                              ; preds = %250, %253
  %265 = add nsw i32 %244, 1
  %266 = getelementptr inbounds float, ptr %199, i64 %252
  br label %267

267:                                              ; preds = %264, %260
  %268 = phi i32 [ %243, %264 ], [ %262, %260 ]
  %269 = phi i32 [ %265, %264 ], [ %244, %260 ]
  %270 = phi ptr [ %266, %264 ], [ %263, %260 ]
  %271 = load float, ptr %270, align 4, !tbaa !7
  %272 = icmp slt i32 %269, %187
  br i1 %272, label %275, label %273

273:                                              ; preds = %267
  %274 = sext i32 %268 to i64
  br label %285

275:                                              ; preds = %267
  %276 = icmp slt i32 %268, %187
  %277 = sext i32 %269 to i64
  br i1 %276, label %278, label %289

278:                                              ; preds = %275
  %279 = getelementptr inbounds float, ptr %199, i64 %277
  %280 = load float, ptr %279, align 4, !tbaa !7
  %281 = sext i32 %268 to i64
  %282 = getelementptr inbounds float, ptr %197, i64 %281
  %283 = load float, ptr %282, align 4, !tbaa !7
  %284 = fcmp contract olt float %280, %283
  br i1 %284, label %289, label %285

285:                                              ; preds = %273, %278
  %286 = phi i64 [ %274, %273 ], [ %281, %278 ]
  %287 = add nsw i32 %268, 1
  %288 = getelementptr inbounds float, ptr %197, i64 %286
  br label %292

289:                                              ; preds = %275, %278
  %290 = add nsw i32 %269, 1
  %291 = getelementptr inbounds float, ptr %199, i64 %277
  br label %292

292:                                              ; preds = %289, %285
  %293 = phi i32 [ %268, %289 ], [ %287, %285 ]
  %294 = phi i32 [ %290, %289 ], [ %269, %285 ]
  %295 = phi ptr [ %291, %289 ], [ %288, %285 ]
  %296 = load float, ptr %295, align 4, !tbaa !7
  %297 = icmp slt i32 %294, %187
  br i1 %297, label %300, label %298

298:                                              ; preds = %292
  %299 = sext i32 %293 to i64
  br label %310

300:                                              ; preds = %292
  %301 = icmp slt i32 %293, %187
  %302 = sext i32 %294 to i64
  br i1 %301, label %303, label %314

303:                                              ; preds = %300
  %304 = getelementptr inbounds float, ptr %199, i64 %302
  %305 = load float, ptr %304, align 4, !tbaa !7
  %306 = sext i32 %293 to i64
  %307 = getelementptr inbounds float, ptr %197, i64 %306
  %308 = load float, ptr %307, align 4, !tbaa !7
  %309 = fcmp contract olt float %305, %308
  br i1 %309, label %314, label %310

310:                                              ; preds = %298, %303
  %311 = phi i64 [ %299, %298 ], [ %306, %303 ]
  %312 = add nsw i32 %293, 1
  %313 = getelementptr inbounds float, ptr %197, i64 %311
  br label %317

314:                                              ; preds = %300, %303
  %315 = add nsw i32 %294, 1
  %316 = getelementptr inbounds float, ptr %199, i64 %302
  br label %317

317:                                              ; preds = %314, %310
  %318 = phi i32 [ %293, %314 ], [ %312, %310 ]
  %319 = phi i32 [ %315, %314 ], [ %294, %310 ]
  %320 = phi ptr [ %316, %314 ], [ %313, %310 ]
  %321 = load float, ptr %320, align 4, !tbaa !7
  %322 = icmp slt i32 %319, %187
  br i1 %322, label %325, label %323

323:                                              ; preds = %317
  %324 = sext i32 %318 to i64
  br label %335

325:                                              ; preds = %317
  %326 = icmp slt i32 %318, %187
  %327 = sext i32 %319 to i64
  br i1 %326, label %328, label %339

328:                                              ; preds = %325
  %329 = getelementptr inbounds float, ptr %199, i64 %327
  %330 = load float, ptr %329, align 4, !tbaa !7
  %331 = sext i32 %318 to i64
  %332 = getelementptr inbounds float, ptr %197, i64 %331
  %333 = load float, ptr %332, align 4, !tbaa !7
  %334 = fcmp contract olt float %330, %333
  br i1 %334, label %339, label %335

335:                                              ; preds = %323, %328
  %336 = phi i64 [ %324, %323 ], [ %331, %328 ]
  %337 = add nsw i32 %318, 1
  %338 = getelementptr inbounds float, ptr %197, i64 %336
  br label %342

339:                                              ; preds = %325, %328
  %340 = add nsw i32 %319, 1
  %341 = getelementptr inbounds float, ptr %199, i64 %327
  br label %342

342:                                              ; preds = %339, %335
  %343 = phi i32 [ %318, %339 ], [ %337, %335 ]
  %344 = phi i32 [ %340, %339 ], [ %319, %335 ]
  %345 = phi ptr [ %341, %339 ], [ %338, %335 ]
  %346 = load float, ptr %345, align 4, !tbaa !7
  %347 = icmp slt i32 %344, %187
  br i1 %347, label %350, label %348

348:                                              ; preds = %342
  %349 = sext i32 %343 to i64
  br label %360

350:                                              ; preds = %342
  %351 = icmp slt i32 %343, %187
  %352 = sext i32 %344 to i64
  br i1 %351, label %353, label %364

353:                                              ; preds = %350
  %354 = getelementptr inbounds float, ptr %199, i64 %352
  %355 = load float, ptr %354, align 4, !tbaa !7
  %356 = sext i32 %343 to i64
  %357 = getelementptr inbounds float, ptr %197, i64 %356
  %358 = load float, ptr %357, align 4, !tbaa !7
  %359 = fcmp contract olt float %355, %358
  br i1 %359, label %364, label %360

360:                                              ; preds = %348, %353
  %361 = phi i64 [ %349, %348 ], [ %356, %353 ]
  %362 = add nsw i32 %343, 1
  %363 = getelementptr inbounds float, ptr %197, i64 %361
  br label %367

364:                                              ; preds = %350, %353
  %365 = add nsw i32 %344, 1
  %366 = getelementptr inbounds float, ptr %199, i64 %352
  br label %367

367:                                              ; preds = %364, %360
  %368 = phi i32 [ %343, %364 ], [ %362, %360 ]
  %369 = phi i32 [ %365, %364 ], [ %344, %360 ]
  %370 = phi ptr [ %366, %364 ], [ %363, %360 ]
  %371 = load float, ptr %370, align 4, !tbaa !7
  %372 = icmp slt i32 %369, %187
  br i1 %372, label %375, label %373

373:                                              ; preds = %367
  %374 = sext i32 %368 to i64
  br label %385

375:                                              ; preds = %367
  %376 = icmp slt i32 %368, %187
  %377 = sext i32 %369 to i64
  br i1 %376, label %378, label %388

378:                                              ; preds = %375
  %379 = getelementptr inbounds float, ptr %199, i64 %377
  %380 = load float, ptr %379, align 4, !tbaa !7
  %381 = sext i32 %368 to i64
  %382 = getelementptr inbounds float, ptr %197, i64 %381
  %383 = load float, ptr %382, align 4, !tbaa !7
  %384 = fcmp contract olt float %380, %383
  br i1 %384, label %388, label %385

385:                                              ; preds = %373, %378
  %386 = phi i64 [ %374, %373 ], [ %381, %378 ]
  %387 = getelementptr inbounds float, ptr %197, i64 %386
  br label %390

388:                                              ; preds = %375, %378
  %389 = getelementptr inbounds float, ptr %199, i64 %377
  br label %390

390:                                              ; preds = %388, %385
  %391 = phi ptr [ %389, %388 ], [ %387, %385 ]
  %392 = load float, ptr %391, align 4, !tbaa !7
  %393 = shl nuw nsw i32 %185, 1
  %394 = icmp samesign ult i32 %185, 65
  br i1 %394, label %177, label %148, !llvm.loop !14
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z6reduceIsLi4E3SumEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Sum) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = shl i32 %9, 2
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i16, ptr %0, i64 %13
  %15 = load i16, ptr %14, align 2, !tbaa !15
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i16 [ %15, %12 ], [ 0, %4 ]
  %18 = or disjoint i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i16, ptr %0, i64 %21
  %23 = load i16, ptr %22, align 2, !tbaa !15
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi i16 [ %23, %20 ], [ 0, %16 ]
  %26 = or disjoint i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i16, ptr %0, i64 %29
  %31 = load i16, ptr %30, align 2, !tbaa !15
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi i16 [ %31, %28 ], [ 0, %24 ]
  %34 = or disjoint i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds i16, ptr %0, i64 %37
  %39 = load i16, ptr %38, align 2, !tbaa !15
  br label %40

40:                                               ; preds = %32, %36
  %41 = phi i16 [ %39, %36 ], [ 0, %32 ]
  %42 = add i16 %25, %17
  %43 = add i16 %42, %33
  %44 = add i16 %43, %41
  %45 = zext i16 %44 to i32
  %46 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %45, i32 16, i32 31)
  %47 = trunc i32 %46 to i16
  %48 = add i16 %44, %47
  %49 = zext i16 %48 to i32
  %50 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %49, i32 8, i32 31)
  %51 = trunc i32 %50 to i16
  %52 = add i16 %48, %51
  %53 = zext i16 %52 to i32
  %54 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %53, i32 4, i32 31)
  %55 = trunc i32 %54 to i16
  %56 = add i16 %52, %55
  %57 = zext i16 %56 to i32
  %58 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %57, i32 2, i32 31)
  %59 = trunc i32 %58 to i16
  %60 = add i16 %56, %59
  %61 = zext i16 %60 to i32
  %62 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %61, i32 1, i32 31)
  %63 = trunc i32 %62 to i16
  %64 = add i16 %60, %63
  %65 = and i32 %8, 31
  %66 = icmp eq i32 %65, 0
  br i1 %66, label %67, label %71

67:                                               ; preds = %40
  %68 = lshr exact i32 %8, 5
  %69 = zext nneg i32 %68 to i64
  %70 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIsLi4E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %69
  store i16 %64, ptr %70, align 2, !tbaa !15
  br label %71

71:                                               ; preds = %67, %40
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %72 = icmp eq i32 %8, 0
  br i1 %72, label %73, label %112

73:                                               ; preds = %71
  %74 = lshr i32 %6, 5
  %75 = icmp samesign ugt i32 %6, 63
  br i1 %75, label %76, label %99

76:                                               ; preds = %73
  %77 = add nsw i32 %74, -1
  %78 = icmp ult i32 %77, 2
  br i1 %78, label %96, label %79

79:                                               ; preds = %76
  %80 = and i32 %77, -2
  %81 = or i32 %77, 1
  %82 = insertelement <2 x i16> <i16 poison, i16 0>, i16 %64, i64 0
  br label %83

83:                                               ; preds = %83, %79
  %84 = phi i32 [ 0, %79 ], [ %91, %83 ]
  %85 = phi <2 x i16> [ %82, %79 ], [ %90, %83 ]
  %86 = sext i32 %84 to i64
  %87 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIsLi4E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %86
  %88 = getelementptr inbounds nuw i8, ptr %87, i64 2
  %89 = load <2 x i16>, ptr %88, align 2, !tbaa !15
  %90 = add <2 x i16> %89, %85
  %91 = add nuw i32 %84, 2
  %92 = icmp eq i32 %91, %80
  br i1 %92, label %93, label %83, !llvm.loop !17

93:                                               ; preds = %83
  %94 = tail call i16 @llvm.vector.reduce.add.v2i16(<2 x i16> %90)
  %95 = icmp eq i32 %77, %80
  br i1 %95, label %99, label %96

96:                                               ; preds = %76, %93
  %97 = phi i32 [ 1, %76 ], [ %81, %93 ]
  %98 = phi i16 [ %64, %76 ], [ %94, %93 ]
  br label %103

99:                                               ; preds = %103, %93, %73
  %100 = phi i16 [ %64, %73 ], [ %94, %93 ], [ %109, %103 ]
  %101 = zext nneg i32 %5 to i64
  %102 = getelementptr inbounds nuw i16, ptr %1, i64 %101
  store i16 %100, ptr %102, align 2, !tbaa !15
  br label %112

103:                                              ; preds = %96, %103
  %104 = phi i32 [ %110, %103 ], [ %97, %96 ]
  %105 = phi i16 [ %109, %103 ], [ %98, %96 ]
  %106 = zext nneg i32 %104 to i64
  %107 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIsLi4E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %106
  %108 = load i16, ptr %107, align 2, !tbaa !15
  %109 = add i16 %108, %105
  %110 = add nuw nsw i32 %104, 1
  %111 = icmp eq i32 %110, %74
  br i1 %111, label %99, label %103, !llvm.loop !20

112:                                              ; preds = %71, %99
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z4scanIsLi4E8GreatestEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Greatest) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = shl i32 %9, 2
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i16, ptr %0, i64 %13
  %15 = load i16, ptr %14, align 2, !tbaa !15
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i16 [ %15, %12 ], [ 0, %4 ]
  %18 = or disjoint i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i16, ptr %0, i64 %21
  %23 = load i16, ptr %22, align 2, !tbaa !15
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi i16 [ %23, %20 ], [ 0, %16 ]
  %26 = or disjoint i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i16, ptr %0, i64 %29
  %31 = load i16, ptr %30, align 2, !tbaa !15
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi i16 [ %31, %28 ], [ 0, %24 ]
  %34 = or disjoint i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds i16, ptr %0, i64 %37
  %39 = load i16, ptr %38, align 2, !tbaa !15
  br label %40

40:                                               ; preds = %32, %36
  %41 = phi i16 [ %39, %36 ], [ 0, %32 ]
  %42 = tail call noundef i16 @llvm.smax.i16(i16 %17, i16 %25)
  %43 = tail call noundef i16 @llvm.smax.i16(i16 %42, i16 %33)
  %44 = tail call noundef i16 @llvm.smax.i16(i16 %43, i16 %41)
  %45 = zext nneg i32 %8 to i64
  %46 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %45
  store i16 %44, ptr %46, align 2, !tbaa !15
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %47 = icmp eq i32 %8, 0
  br i1 %47, label %63, label %57

48:                                               ; preds = %117
  %49 = zext nneg i32 %8 to i64
  %50 = getelementptr i16, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %49
  %51 = getelementptr i8, ptr %50, i64 -2
  %52 = load i16, ptr %51, align 2, !tbaa !15
  %53 = tail call noundef i16 @llvm.smax.i16(i16 %52, i16 %17)
  %54 = tail call noundef i16 @llvm.smax.i16(i16 %52, i16 %42)
  %55 = tail call noundef i16 @llvm.smax.i16(i16 %52, i16 %43)
  %56 = tail call noundef i16 @llvm.smax.i16(i16 %52, i16 %44)
  br label %120

57:                                               ; preds = %40
  %58 = zext nneg i32 %8 to i64
  %59 = getelementptr i16, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %58
  %60 = getelementptr i8, ptr %59, i64 -2
  %61 = load i16, ptr %60, align 2, !tbaa !15
  %62 = tail call noundef i16 @llvm.smax.i16(i16 %61, i16 %44)
  br label %63

63:                                               ; preds = %57, %40
  %64 = phi i16 [ %62, %57 ], [ %44, %40 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i16 %64, ptr %46, align 2, !tbaa !15
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %65 = icmp samesign ult i32 %8, 2
  br i1 %65, label %72, label %66

66:                                               ; preds = %63
  %67 = zext nneg i32 %8 to i64
  %68 = getelementptr i16, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %67
  %69 = getelementptr i8, ptr %68, i64 -4
  %70 = load i16, ptr %69, align 2, !tbaa !15
  %71 = tail call noundef i16 @llvm.smax.i16(i16 %70, i16 %64)
  br label %72

72:                                               ; preds = %66, %63
  %73 = phi i16 [ %71, %66 ], [ %64, %63 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i16 %73, ptr %46, align 2, !tbaa !15
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %74 = icmp samesign ult i32 %8, 4
  br i1 %74, label %81, label %75

75:                                               ; preds = %72
  %76 = zext nneg i32 %8 to i64
  %77 = getelementptr i16, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %76
  %78 = getelementptr i8, ptr %77, i64 -8
  %79 = load i16, ptr %78, align 2, !tbaa !15
  %80 = tail call noundef i16 @llvm.smax.i16(i16 %79, i16 %73)
  br label %81

81:                                               ; preds = %75, %72
  %82 = phi i16 [ %80, %75 ], [ %73, %72 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i16 %82, ptr %46, align 2, !tbaa !15
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %83 = icmp samesign ult i32 %8, 8
  br i1 %83, label %90, label %84

84:                                               ; preds = %81
  %85 = zext nneg i32 %8 to i64
  %86 = getelementptr i16, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %85
  %87 = getelementptr i8, ptr %86, i64 -16
  %88 = load i16, ptr %87, align 2, !tbaa !15
  %89 = tail call noundef i16 @llvm.smax.i16(i16 %88, i16 %82)
  br label %90

90:                                               ; preds = %84, %81
  %91 = phi i16 [ %89, %84 ], [ %82, %81 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i16 %91, ptr %46, align 2, !tbaa !15
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %92 = icmp samesign ult i32 %8, 16
  br i1 %92, label %99, label %93

93:                                               ; preds = %90
  %94 = zext nneg i32 %8 to i64
  %95 = getelementptr i16, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %94
  %96 = getelementptr i8, ptr %95, i64 -32
  %97 = load i16, ptr %96, align 2, !tbaa !15
  %98 = tail call noundef i16 @llvm.smax.i16(i16 %97, i16 %91)
  br label %99

99:                                               ; preds = %93, %90
  %100 = phi i16 [ %98, %93 ], [ %91, %90 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i16 %100, ptr %46, align 2, !tbaa !15
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %101 = icmp samesign ult i32 %8, 32
  br i1 %101, label %108, label %102

102:                                              ; preds = %99
  %103 = zext nneg i32 %8 to i64
  %104 = getelementptr i16, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %103
  %105 = getelementptr i8, ptr %104, i64 -64
  %106 = load i16, ptr %105, align 2, !tbaa !15
  %107 = tail call noundef i16 @llvm.smax.i16(i16 %106, i16 %100)
  br label %108

108:                                              ; preds = %102, %99
  %109 = phi i16 [ %107, %102 ], [ %100, %99 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i16 %109, ptr %46, align 2, !tbaa !15
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %110 = icmp samesign ult i32 %8, 64
  br i1 %110, label %117, label %111

111:                                              ; preds = %108
  %112 = zext nneg i32 %8 to i64
  %113 = getelementptr i16, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %112
  %114 = getelementptr i8, ptr %113, i64 -128
  %115 = load i16, ptr %114, align 2, !tbaa !15
  %116 = tail call noundef i16 @llvm.smax.i16(i16 %115, i16 %109)
  br label %117

117:                                              ; preds = %111, %108
  %118 = phi i16 [ %116, %111 ], [ %109, %108 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i16 %118, ptr %46, align 2, !tbaa !15
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %119 = icmp eq i32 %8, 0
  br i1 %119, label %120, label %48

120:                                              ; preds = %48, %117
  %121 = phi i16 [ %44, %117 ], [ %56, %48 ]
  %122 = phi i16 [ %43, %117 ], [ %55, %48 ]
  %123 = phi i16 [ %42, %117 ], [ %54, %48 ]
  %124 = phi i16 [ %17, %117 ], [ %53, %48 ]
  br i1 %11, label %125, label %128

125:                                              ; preds = %120
  %126 = sext i32 %10 to i64
  %127 = getelementptr inbounds i16, ptr %1, i64 %126
  store i16 %124, ptr %127, align 2, !tbaa !15
  br label %128

128:                                              ; preds = %125, %120
  br i1 %19, label %129, label %132

129:                                              ; preds = %128
  %130 = sext i32 %18 to i64
  %131 = getelementptr inbounds i16, ptr %1, i64 %130
  store i16 %123, ptr %131, align 2, !tbaa !15
  br label %132

132:                                              ; preds = %129, %128
  br i1 %27, label %133, label %136

133:                                              ; preds = %132
  %134 = sext i32 %26 to i64
  %135 = getelementptr inbounds i16, ptr %1, i64 %134
  store i16 %122, ptr %135, align 2, !tbaa !15
  br label %136

136:                                              ; preds = %133, %132
  br i1 %35, label %137, label %140

137:                                              ; preds = %136
  %138 = sext i32 %34 to i64
  %139 = getelementptr inbounds i16, ptr %1, i64 %138
  store i16 %121, ptr %139, align 2, !tbaa !15
  br label %140

140:                                              ; preds = %136, %137
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z10merge_sortIsLi4EEvPT_i(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #2 comdat {
  %3 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %4 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %5 = mul i32 %3, %4
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = add i32 %5, %6
  %8 = shl i32 %7, 2
  %9 = icmp slt i32 %8, %1
  br i1 %9, label %10, label %14

10:                                               ; preds = %2
  %11 = sext i32 %8 to i64
  %12 = getelementptr inbounds i16, ptr %0, i64 %11
  %13 = load i16, ptr %12, align 2, !tbaa !15
  br label %14

14:                                               ; preds = %10, %2
  %15 = phi i16 [ %13, %10 ], [ 0, %2 ]
  %16 = or disjoint i32 %8, 1
  %17 = icmp slt i32 %16, %1
  br i1 %17, label %18, label %22

18:                                               ; preds = %14
  %19 = sext i32 %16 to i64
  %20 = getelementptr inbounds i16, ptr %0, i64 %19
  %21 = load i16, ptr %20, align 2, !tbaa !15
  br label %22

22:                                               ; preds = %18, %14
  %23 = phi i16 [ %21, %18 ], [ 0, %14 ]
  %24 = or disjoint i32 %8, 2
  %25 = icmp slt i32 %24, %1
  br i1 %25, label %26, label %30

26:                                               ; preds = %22
  %27 = sext i32 %24 to i64
  %28 = getelementptr inbounds i16, ptr %0, i64 %27
  %29 = load i16, ptr %28, align 2, !tbaa !15
  br label %30

30:                                               ; preds = %26, %22
  %31 = phi i16 [ %29, %26 ], [ 0, %22 ]
  %32 = or disjoint i32 %8, 3
  %33 = icmp slt i32 %32, %1
  br i1 %33, label %34, label %38

34:                                               ; preds = %30
  %35 = sext i32 %32 to i64
  %36 = getelementptr inbounds i16, ptr %0, i64 %35
  %37 = load i16, ptr %36, align 2, !tbaa !15
  br label %38

38:                                               ; preds = %30, %34
  %39 = phi i16 [ %37, %34 ], [ 0, %30 ]
  %40 = tail call i16 @llvm.smax.i16(i16 %23, i16 %15)
  %41 = tail call i16 @llvm.smin.i16(i16 %23, i16 %15)
  %42 = tail call i16 @llvm.smax.i16(i16 %39, i16 %31)
  %43 = tail call i16 @llvm.smin.i16(i16 %39, i16 %31)
  %44 = tail call i16 @llvm.smax.i16(i16 %43, i16 %40)
  %45 = tail call i16 @llvm.smin.i16(i16 %43, i16 %40)
  %46 = icmp slt i16 %43, %41
  %47 = select i1 %46, i16 %41, i16 %45
  %48 = select i1 %46, i16 %45, i16 %41
  %49 = icmp sgt i16 %40, %42
  %50 = select i1 %49, i16 %44, i16 %42
  %51 = select i1 %49, i16 %42, i16 %44
  %52 = tail call i16 @llvm.smax.i16(i16 %51, i16 %47)
  %53 = tail call i16 @llvm.smin.i16(i16 %51, i16 %47)
  %54 = shl nuw nsw i32 %6, 2
  %55 = zext nneg i32 %54 to i64
  %56 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIsLi4EEvPT_iE6shared to ptr), i64 %55
  %57 = zext nneg i32 %54 to i64
  %58 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIsLi4EEvPT_iE6shared to ptr), i64 %57
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 2
  %60 = zext nneg i32 %54 to i64
  %61 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIsLi4EEvPT_iE6shared to ptr), i64 %60
  %62 = getelementptr inbounds nuw i8, ptr %61, i64 4
  %63 = zext nneg i32 %54 to i64
  %64 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIsLi4EEvPT_iE6shared to ptr), i64 %63
  %65 = getelementptr inbounds nuw i8, ptr %64, i64 6
  br label %83

66:                                               ; preds = %217
  br i1 %9, label %67, label %70

67:                                               ; preds = %66
  %68 = sext i32 %8 to i64
  %69 = getelementptr inbounds i16, ptr %0, i64 %68
  store i16 %148, ptr %69, align 2, !tbaa !15
  br label %70

70:                                               ; preds = %67, %66
  br i1 %17, label %71, label %74

71:                                               ; preds = %70
  %72 = sext i32 %16 to i64
  %73 = getelementptr inbounds i16, ptr %0, i64 %72
  store i16 %173, ptr %73, align 2, !tbaa !15
  br label %74

74:                                               ; preds = %71, %70
  br i1 %25, label %75, label %78

75:                                               ; preds = %74
  %76 = sext i32 %24 to i64
  %77 = getelementptr inbounds i16, ptr %0, i64 %76
  store i16 %198, ptr %77, align 2, !tbaa !15
  br label %78

78:                                               ; preds = %75, %74
  br i1 %33, label %79, label %82

79:                                               ; preds = %78
  %80 = sext i32 %32 to i64
  %81 = getelementptr inbounds i16, ptr %0, i64 %80
  store i16 %219, ptr %81, align 2, !tbaa !15
  br label %82

82:                                               ; preds = %78, %79
  ret void

83:                                               ; preds = %38, %217
  %84 = phi i16 [ %50, %38 ], [ %219, %217 ]
  %85 = phi i16 [ %52, %38 ], [ %198, %217 ]
  %86 = phi i16 [ %53, %38 ], [ %173, %217 ]
  %87 = phi i16 [ %48, %38 ], [ %148, %217 ]
  %88 = phi i32 [ 2, %38 ], [ %89, %217 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i16 %87, ptr %56, align 2, !tbaa !15
  store i16 %86, ptr %59, align 2, !tbaa !15
  store i16 %85, ptr %62, align 2, !tbaa !15
  store i16 %84, ptr %65, align 2, !tbaa !15
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %89 = shl nuw nsw i32 %88, 1
  %90 = add nuw nsw i32 %88, 1023
  %91 = and i32 %90, %6
  %92 = shl nuw nsw i32 %91, 2
  %93 = sub nsw i32 %6, %91
  %94 = shl nsw i32 %93, 2
  %95 = sub nsw i32 %92, %89
  %96 = tail call noundef i32 @llvm.smax.i32(i32 %95, i32 0)
  %97 = tail call i32 @llvm.smin.i32(i32 %92, i32 %89)
  %98 = sext i32 %94 to i64
  %99 = getelementptr inbounds i16, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIsLi4EEvPT_iE6shared to ptr), i64 %98
  %100 = zext nneg i32 %89 to i64
  %101 = getelementptr inbounds nuw i16, ptr %99, i64 %100
  %102 = icmp samesign ult i32 %96, %97
  br i1 %102, label %103, label %121

103:                                              ; preds = %83, %103
  %104 = phi i32 [ %119, %103 ], [ %97, %83 ]
  %105 = phi i32 [ %118, %103 ], [ %96, %83 ]
  %106 = add nsw i32 %104, %105
  %107 = sdiv i32 %106, 2
  %108 = xor i32 %107, -1
  %109 = add nsw i32 %92, %108
  %110 = sext i32 %109 to i64
  %111 = getelementptr inbounds i16, ptr %101, i64 %110
  %112 = load i16, ptr %111, align 2, !tbaa !15
  %113 = sext i32 %107 to i64
  %114 = getelementptr inbounds i16, ptr %99, i64 %113
  %115 = load i16, ptr %114, align 2, !tbaa !15
  %116 = icmp slt i16 %112, %115
  %117 = add nsw i32 %107, 1
  %118 = select i1 %116, i32 %105, i32 %117
  %119 = select i1 %116, i32 %107, i32 %104
  %120 = icmp slt i32 %118, %119
  br i1 %120, label %103, label %121, !llvm.loop !21

121:                                              ; preds = %103, %83
  %122 = phi i32 [ %96, %83 ], [ %118, %103 ]
  %123 = sub nsw i32 %92, %122
  %124 = icmp slt i32 %123, %89
  br i1 %124, label %127, label %125

125:                                              ; preds = %121
  %126 = sext i32 %122 to i64
  br label %140

127:                                              ; preds = %121
  %128 = icmp slt i32 %122, %89
  %129 = sext i32 %123 to i64
  br i1 %128, label %130, label %137

130:                                              ; preds = %127
  %131 = getelementptr inbounds i16, ptr %101, i64 %129
  %132 = load i16, ptr %131, align 2, !tbaa !15
  %133 = sext i32 %122 to i64
  %134 = getelementptr inbounds i16, ptr %99, i64 %133
  %135 = load i16, ptr %134, align 2, !tbaa !15
  %136 = icmp slt i16 %132, %135
  br i1 %136, label %137, label %140

137:                                              ; preds = %127, %130
  %138 = add nsw i32 %123, 1
  %139 = getelementptr inbounds i16, ptr %101, i64 %129
  br label %144

140:                                              ; preds = %125, %130
  %141 = phi i64 [ %126, %125 ], [ %133, %130 ]
  %142 = add nsw i32 %122, 1
  %143 = getelementptr inbounds i16, ptr %99, i64 %141
  br label %144

144:                                              ; preds = %140, %137
  %145 = phi i32 [ %122, %137 ], [ %142, %140 ]
  %146 = phi i32 [ %138, %137 ], [ %123, %140 ]
  %147 = phi ptr [ %139, %137 ], [ %143, %140 ]
  %148 = load i16, ptr %147, align 2, !tbaa !15
  %149 = icmp slt i32 %146, %89
  br i1 %149, label %152, label %150

150:                                              ; preds = %144
  %151 = sext i32 %145 to i64
  br label %162

152:                                              ; preds = %144
  %153 = icmp slt i32 %145, %89
  %154 = sext i32 %146 to i64
  br i1 %153, label %155, label %166

155:                                              ; preds = %152
  %156 = getelementptr inbounds i16, ptr %101, i64 %154
  %157 = load i16, ptr %156, align 2, !tbaa !15
  %158 = sext i32 %145 to i64
  %159 = getelementptr inbounds i16, ptr %99, i64 %158
  %160 = load i16, ptr %159, align 2, !tbaa !15
  %161 = icmp slt i16 %157, %160
  br i1 %161, label %166, label %162

162:                                              ; preds = %150, %155
  %163 = phi i64 [ %151, %150 ], [ %158, %155 ]
  %164 = add nsw i32 %145, 1
  %165 = getelementptr inbounds i16, ptr %99, i64 %163
  br label %169

166:                                              ; preds = %152, %155
  %167 = add nsw i32 %146, 1
  %168 = getelementptr inbounds i16, ptr %101, i64 %154
  br label %169

169:                                              ; preds = %166, %162
  %170 = phi i32 [ %145, %166 ], [ %164, %162 ]
  %171 = phi i32 [ %167, %166 ], [ %146, %162 ]
  %172 = phi ptr [ %168, %166 ], [ %165, %162 ]
  %173 = load i16, ptr %172, align 2, !tbaa !15
  %174 = icmp slt i32 %171, %89
  br i1 %174, label %177, label %175

175:                                              ; preds = %169
  %176 = sext i32 %170 to i64
  br label %187

177:                                              ; preds = %169
  %178 = icmp slt i32 %170, %89
  %179 = sext i32 %171 to i64
  br i1 %178, label %180, label %191

180:                                              ; preds = %177
  %181 = getelementptr inbounds i16, ptr %101, i64 %179
  %182 = load i16, ptr %181, align 2, !tbaa !15
  %183 = sext i32 %170 to i64
  %184 = getelementptr inbounds i16, ptr %99, i64 %183
  %185 = load i16, ptr %184, align 2, !tbaa !15
  %186 = icmp slt i16 %182, %185
  br i1 %186, label %191, label %187

187:                                              ; preds = %175, %180
  %188 = phi i64 [ %176, %175 ], [ %183, %180 ]
  %189 = add nsw i32 %170, 1
  %190 = getelementptr inbounds i16, ptr %99, i64 %188
  br label %194

191:                                              ; preds = %177, %180
  %192 = add nsw i32 %171, 1
  %193 = getelementptr inbounds i16, ptr %101, i64 %179
  br label %194

194:                                              ; preds = %191, %187
  %195 = phi i32 [ %170, %191 ], [ %189, %187 ]
  %196 = phi i32 [ %192, %191 ], [ %171, %187 ]
  %197 = phi ptr [ %193, %191 ], [ %190, %187 ]
  %198 = load i16, ptr %197, align 2, !tbaa !15
  %199 = icmp slt i32 %196, %89
  br i1 %199, label %202, label %200

200:                                              ; preds = %194
  %201 = sext i32 %195 to i64
  br label %212

202:                                              ; preds = %194
  %203 = icmp slt i32 %195, %89
  %204 = sext i32 %196 to i64
  br i1 %203, label %205, label %215

205:                                              ; preds = %202
  %206 = getelementptr inbounds i16, ptr %101, i64 %204
  %207 = load i16, ptr %206, align 2, !tbaa !15
  %208 = sext i32 %195 to i64
  %209 = getelementptr inbounds i16, ptr %99, i64 %208
  %210 = load i16, ptr %209, align 2, !tbaa !15
  %211 = icmp slt i16 %207, %210
  br i1 %211, label %215, label %212

212:                                              ; preds = %200, %205
  %213 = phi i64 [ %201, %200 ], [ %208, %205 ]
  %214 = getelementptr inbounds i16, ptr %99, i64 %213
  br label %217

215:                                              ; preds = %202, %205
  %216 = getelementptr inbounds i16, ptr %101, i64 %204
  br label %217

217:                                              ; preds = %215, %212
  %218 = phi ptr [ %216, %215 ], [ %214, %212 ]
  %219 = load i16, ptr %218, align 2, !tbaa !15
  %220 = icmp samesign ult i32 %88, 65
  br i1 %220, label %83, label %66, !llvm.loop !22
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z6reduceIhLi16E3SumEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Sum) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = shl i32 %9, 4
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i8, ptr %0, i64 %13
  %15 = load i8, ptr %14, align 1, !tbaa !23
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i8 [ %15, %12 ], [ 0, %4 ]
  %18 = or disjoint i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i8, ptr %0, i64 %21
  %23 = load i8, ptr %22, align 1, !tbaa !23
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi i8 [ %23, %20 ], [ 0, %16 ]
  %26 = or disjoint i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i8, ptr %0, i64 %29
  %31 = load i8, ptr %30, align 1, !tbaa !23
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi i8 [ %31, %28 ], [ 0, %24 ]
  %34 = or disjoint i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds i8, ptr %0, i64 %37
  %39 = load i8, ptr %38, align 1, !tbaa !23
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi i8 [ %39, %36 ], [ 0, %32 ]
  %42 = or disjoint i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds i8, ptr %0, i64 %45
  %47 = load i8, ptr %46, align 1, !tbaa !23
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi i8 [ %47, %44 ], [ 0, %40 ]
  %50 = or disjoint i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds i8, ptr %0, i64 %53
  %55 = load i8, ptr %54, align 1, !tbaa !23
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi i8 [ %55, %52 ], [ 0, %48 ]
  %58 = or disjoint i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds i8, ptr %0, i64 %61
  %63 = load i8, ptr %62, align 1, !tbaa !23
  br label %64

64:                                               ; preds = %60, %56
  %65 = phi i8 [ %63, %60 ], [ 0, %56 ]
  %66 = or disjoint i32 %10, 7
  %67 = icmp slt i32 %66, %2
  br i1 %67, label %68, label %72

68:                                               ; preds = %64
  %69 = sext i32 %66 to i64
  %70 = getelementptr inbounds i8, ptr %0, i64 %69
  %71 = load i8, ptr %70, align 1, !tbaa !23
  br label %72

72:                                               ; preds = %68, %64
  %73 = phi i8 [ %71, %68 ], [ 0, %64 ]
  %74 = or disjoint i32 %10, 8
  %75 = icmp slt i32 %74, %2
  br i1 %75, label %76, label %80

76:                                               ; preds = %72
  %77 = sext i32 %74 to i64
  %78 = getelementptr inbounds i8, ptr %0, i64 %77
  %79 = load i8, ptr %78, align 1, !tbaa !23
  br label %80

80:                                               ; preds = %76, %72
  %81 = phi i8 [ %79, %76 ], [ 0, %72 ]
  %82 = or disjoint i32 %10, 9
  %83 = icmp slt i32 %82, %2
  br i1 %83, label %84, label %88

84:                                               ; preds = %80
  %85 = sext i32 %82 to i64
  %86 = getelementptr inbounds i8, ptr %0, i64 %85
  %87 = load i8, ptr %86, align 1, !tbaa !23
  br label %88

88:                                               ; preds = %84, %80
  %89 = phi i8 [ %87, %84 ], [ 0, %80 ]
  %90 = or disjoint i32 %10, 10
  %91 = icmp slt i32 %90, %2
  br i1 %91, label %92, label %96

92:                                               ; preds = %88
  %93 = sext i32 %90 to i64
  %94 = getelementptr inbounds i8, ptr %0, i64 %93
  %95 = load i8, ptr %94, align 1, !tbaa !23
  br label %96

96:                                               ; preds = %92, %88
  %97 = phi i8 [ %95, %92 ], [ 0, %88 ]
  %98 = or disjoint i32 %10, 11
  %99 = icmp slt i32 %98, %2
  br i1 %99, label %100, label %104

100:                                              ; preds = %96
  %101 = sext i32 %98 to i64
  %102 = getelementptr inbounds i8, ptr %0, i64 %101
  %103 = load i8, ptr %102, align 1, !tbaa !23
  br label %104

104:                                              ; preds = %100, %96
  %105 = phi i8 [ %103, %100 ], [ 0, %96 ]
  %106 = or disjoint i32 %10, 12
  %107 = icmp slt i32 %106, %2
  br i1 %107, label %108, label %112

108:                                              ; preds = %104
  %109 = sext i32 %106 to i64
  %110 = getelementptr inbounds i8, ptr %0, i64 %109
  %111 = load i8, ptr %110, align 1, !tbaa !23
  br label %112

112:                                              ; preds = %108, %104
  %113 = phi i8 [ %111, %108 ], [ 0, %104 ]
  %114 = or disjoint i32 %10, 13
  %115 = icmp slt i32 %114, %2
  br i1 %115, label %116, label %120

116:                                              ; preds = %112
  %117 = sext i32 %114 to i64
  %118 = getelementptr inbounds i8, ptr %0, i64 %117
  %119 = load i8, ptr %118, align 1, !tbaa !23
  br label %120

120:                                              ; preds = %116, %112
  %121 = phi i8 [ %119, %116 ], [ 0, %112 ]
  %122 = or disjoint i32 %10, 14
  %123 = icmp slt i32 %122, %2
  br i1 %123, label %124, label %128

124:                                              ; preds = %120
  %125 = sext i32 %122 to i64
  %126 = getelementptr inbounds i8, ptr %0, i64 %125
  %127 = load i8, ptr %126, align 1, !tbaa !23
  br label %128

128:                                              ; preds = %124, %120
  %129 = phi i8 [ %127, %124 ], [ 0, %120 ]
  %130 = or disjoint i32 %10, 15
  %131 = icmp slt i32 %130, %2
  br i1 %131, label %132, label %136

132:                                              ; preds = %128
  %133 = sext i32 %130 to i64
  %134 = getelementptr inbounds i8, ptr %0, i64 %133
  %135 = load i8, ptr %134, align 1, !tbaa !23
  br label %136

136:                                              ; preds = %128, %132
  %137 = phi i8 [ %135, %132 ], [ 0, %128 ]
  %138 = add i8 %25, %17
  %139 = add i8 %138, %33
  %140 = add i8 %139, %41
  %141 = add i8 %140, %49
  %142 = add i8 %141, %57
  %143 = add i8 %142, %65
  %144 = add i8 %143, %73
  %145 = add i8 %144, %81
  %146 = add i8 %145, %89
  %147 = add i8 %146, %97
  %148 = add i8 %147, %105
  %149 = add i8 %148, %113
  %150 = add i8 %149, %121
  %151 = add i8 %150, %129
  %152 = add i8 %151, %137
  %153 = zext i8 %152 to i32
  %154 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %153, i32 16, i32 31)
  %155 = trunc i32 %154 to i8
  %156 = add i8 %152, %155
  %157 = zext i8 %156 to i32
  %158 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %157, i32 8, i32 31)
  %159 = trunc i32 %158 to i8
  %160 = add i8 %156, %159
  %161 = zext i8 %160 to i32
  %162 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %161, i32 4, i32 31)
  %163 = trunc i32 %162 to i8
  %164 = add i8 %160, %163
  %165 = zext i8 %164 to i32
  %166 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %165, i32 2, i32 31)
  %167 = trunc i32 %166 to i8
  %168 = add i8 %164, %167
  %169 = zext i8 %168 to i32
  %170 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %169, i32 1, i32 31)
  %171 = trunc i32 %170 to i8
  %172 = add i8 %168, %171
  %173 = and i32 %8, 31
  %174 = icmp eq i32 %173, 0
  br i1 %174, label %175, label %179

175:                                              ; preds = %136
  %176 = lshr exact i32 %8, 5
  %177 = zext nneg i32 %176 to i64
  %178 = getelementptr inbounds nuw i8, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIhLi16E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %177
  store i8 %172, ptr %178, align 1, !tbaa !23
  br label %179

179:                                              ; preds = %175, %136
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %180 = icmp eq i32 %8, 0
  br i1 %180, label %181, label %220

181:                                              ; preds = %179
  %182 = lshr i32 %6, 5
  %183 = icmp samesign ugt i32 %6, 63
  br i1 %183, label %184, label %207

184:                                              ; preds = %181
  %185 = add nsw i32 %182, -1
  %186 = icmp ult i32 %185, 4
  br i1 %186, label %204, label %187

187:                                              ; preds = %184
  %188 = and i32 %185, -4
  %189 = or disjoint i32 %188, 1
  %190 = insertelement <4 x i8> <i8 poison, i8 0, i8 0, i8 0>, i8 %172, i64 0
  br label %191

191:                                              ; preds = %191, %187
  %192 = phi i32 [ 0, %187 ], [ %199, %191 ]
  %193 = phi <4 x i8> [ %190, %187 ], [ %198, %191 ]
  %194 = sext i32 %192 to i64
  %195 = getelementptr inbounds nuw i8, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIhLi16E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %194
  %196 = getelementptr inbounds nuw i8, ptr %195, i64 1
  %197 = load <4 x i8>, ptr %196, align 1, !tbaa !23
  %198 = add <4 x i8> %197, %193
  %199 = add nuw i32 %192, 4
  %200 = icmp eq i32 %199, %188
  br i1 %200, label %201, label %191, !llvm.loop !24

201:                                              ; preds = %191
  %202 = tail call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %198)
  %203 = icmp eq i32 %185, %188
  br i1 %203, label %207, label %204

204:                                              ; preds = %184, %201
  %205 = phi i32 [ 1, %184 ], [ %189, %201 ]
  %206 = phi i8 [ %172, %184 ], [ %202, %201 ]
  br label %211

207:                                              ; preds = %211, %201, %181
  %208 = phi i8 [ %172, %181 ], [ %202, %201 ], [ %217, %211 ]
  %209 = zext nneg i32 %5 to i64
  %210 = getelementptr inbounds nuw i8, ptr %1, i64 %209
  store i8 %208, ptr %210, align 1, !tbaa !23
  br label %220

211:                                              ; preds = %204, %211
  %212 = phi i32 [ %218, %211 ], [ %205, %204 ]
  %213 = phi i8 [ %217, %211 ], [ %206, %204 ]
  %214 = zext nneg i32 %212 to i64
  %215 = getelementptr inbounds nuw i8, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIhLi16E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %214
  %216 = load i8, ptr %215, align 1, !tbaa !23
  %217 = add i8 %216, %213
  %218 = add nuw nsw i32 %212, 1
  %219 = icmp eq i32 %218, %182
  br i1 %219, label %207, label %211, !llvm.loop !25

220:                                              ; preds = %179, %207
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z4scanIhLi16E8GreatestEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Greatest) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = shl i32 %9, 4
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i8, ptr %0, i64 %13
  %15 = load i8, ptr %14, align 1, !tbaa !23
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i8 [ %15, %12 ], [ 0, %4 ]
  %18 = or disjoint i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %25

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i8, ptr %0, i64 %21
  %23 = load i8, ptr %22, align 1, !tbaa !23
  %24 = tail call i8 @llvm.umax.i8(i8 %17, i8 %23)
  br label %25

25:                                               ; preds = %20, %16
  %26 = phi i8 [ %24, %20 ], [ %17, %16 ]
  %27 = or disjoint i32 %10, 2
  %28 = icmp slt i32 %27, %2
  br i1 %28, label %29, label %34

29:                                               ; preds = %25
  %30 = sext i32 %27 to i64
  %31 = getelementptr inbounds i8, ptr %0, i64 %30
  %32 = load i8, ptr %31, align 1, !tbaa !23
  %33 = tail call i8 @llvm.umax.i8(i8 %26, i8 %32)
  br label %34

34:                                               ; preds = %29, %25
  %35 = phi i8 [ %33, %29 ], [ %26, %25 ]
  %36 = or disjoint i32 %10, 3
  %37 = icmp slt i32 %36, %2
  br i1 %37, label %38, label %43

38:                                               ; preds = %34
  %39 = sext i32 %36 to i64
  %40 = getelementptr inbounds i8, ptr %0, i64 %39
  %41 = load i8, ptr %40, align 1, !tbaa !23
  %42 = tail call i8 @llvm.umax.i8(i8 %35, i8 %41)
  br label %43

43:                                               ; preds = %38, %34
  %44 = phi i8 [ %42, %38 ], [ %35, %34 ]
  %45 = or disjoint i32 %10, 4
  %46 = icmp slt i32 %45, %2
  br i1 %46, label %47, label %52

47:                                               ; preds = %43
  %48 = sext i32 %45 to i64
  %49 = getelementptr inbounds i8, ptr %0, i64 %48
  %50 = load i8, ptr %49, align 1, !tbaa !23
  %51 = tail call i8 @llvm.umax.i8(i8 %44, i8 %50)
  br label %52

52:                                               ; preds = %47, %43
  %53 = phi i8 [ %51, %47 ], [ %44, %43 ]
  %54 = or disjoint i32 %10, 5
  %55 = icmp slt i32 %54, %2
  br i1 %55, label %56, label %61

56:                                               ; preds = %52
  %57 = sext i32 %54 to i64
  %58 = getelementptr inbounds i8, ptr %0, i64 %57
  %59 = load i8, ptr %58, align 1, !tbaa !23
  %60 = tail call i8 @llvm.umax.i8(i8 %53, i8 %59)
  br label %61

61:                                               ; preds = %56, %52
  %62 = phi i8 [ %60, %56 ], [ %53, %52 ]
  %63 = or disjoint i32 %10, 6
  %64 = icmp slt i32 %63, %2
  br i1 %64, label %65, label %70

65:                                               ; preds = %61
  %66 = sext i32 %63 to i64
  %67 = getelementptr inbounds i8, ptr %0, i64 %66
  %68 = load i8, ptr %67, align 1, !tbaa !23
  %69 = tail call i8 @llvm.umax.i8(i8 %62, i8 %68)
  br label %70

70:                                               ; preds = %65, %61
  %71 = phi i8 [ %69, %65 ], [ %62, %61 ]
  %72 = or disjoint i32 %10, 7
  %73 = icmp slt i32 %72, %2
  br i1 %73, label %74, label %79

74:                                               ; preds = %70
  %75 = sext i32 %72 to i64
  %76 = getelementptr inbounds i8, ptr %0, i64 %75
  %77 = load i8, ptr %76, align 1, !tbaa !23
  %78 = tail call i8 @llvm.umax.i8(i8 %71, i8 %77)
  br label %79

79:                                               ; preds = %74, %70
  %80 = phi i8 [ %78, %74 ], [ %71, %70 ]
  %81 = or disjoint i32 %10, 8
  %82 = icmp slt i32 %81, %2
  br i1 %82, label %83, label %88

83:                                               ; preds = %79
  %84 = sext i32 %81 to i64
  %85 = getelementptr inbounds i8, ptr %0, i64 %84
  %86 = load i8, ptr %85, align 1, !tbaa !23
  %87 = tail call i8 @llvm.umax.i8(i8 %80, i8 %86)
  br label %88

88:                                               ; preds = %83, %79
  %89 = phi i8 [ %87, %83 ], [ %80, %79 ]
  %90 = or disjoint i32 %10, 9
  %91 = icmp slt i32 %90, %2
  br i1 %91, label %92, label %97

92:                                               ; preds = %88
  %93 = sext i32 %90 to i64
  %94 = getelementptr inbounds i8, ptr %0, i64 %93
  %95 = load i8, ptr %94, align 1, !tbaa !23
  %96 = tail call i8 @llvm.umax.i8(i8 %89, i8 %95)
  br label %97

97:                                               ; preds = %92, %88
  %98 = phi i8 [ %96, %92 ], [ %89, %88 ]
  %99 = or disjoint i32 %10, 10
  %100 = icmp slt i32 %99, %2
  br i1 %100, label %101, label %106

101:                                              ; preds = %97
  %102 = sext i32 %99 to i64
  %103 = getelementptr inbounds i8, ptr %0, i64 %102
  %104 = load i8, ptr %103, align 1, !tbaa !23
  %105 = tail call i8 @llvm.umax.i8(i8 %98, i8 %104)
  br label %106

106:                                              ; preds = %101, %97
  %107 = phi i8 [ %105, %101 ], [ %98, %97 ]
  %108 = or disjoint i32 %10, 11
  %109 = icmp slt i32 %108, %2
  br i1 %109, label %110, label %115

110:                                              ; preds = %106
  %111 = sext i32 %108 to i64
  %112 = getelementptr inbounds i8, ptr %0, i64 %111
  %113 = load i8, ptr %112, align 1, !tbaa !23
  %114 = tail call i8 @llvm.umax.i8(i8 %107, i8 %113)
  br label %115

115:                                              ; preds = %110, %106
  %116 = phi i8 [ %114, %110 ], [ %107, %106 ]
  %117 = or disjoint i32 %10, 12
  %118 = icmp slt i32 %117, %2
  br i1 %118, label %119, label %124

119:                                              ; preds = %115
  %120 = sext i32 %117 to i64
  %121 = getelementptr inbounds i8, ptr %0, i64 %120
  %122 = load i8, ptr %121, align 1, !tbaa !23
  %123 = tail call i8 @llvm.umax.i8(i8 %116, i8 %122)
  br label %124

124:                                              ; preds = %119, %115
  %125 = phi i8 [ %123, %119 ], [ %116, %115 ]
  %126 = or disjoint i32 %10, 13
  %127 = icmp slt i32 %126, %2
  br i1 %127, label %128, label %133

128:                                              ; preds = %124
  %129 = sext i32 %126 to i64
  %130 = getelementptr inbounds i8, ptr %0, i64 %129
  %131 = load i8, ptr %130, align 1, !tbaa !23
  %132 = tail call i8 @llvm.umax.i8(i8 %125, i8 %131)
  br label %133

133:                                              ; preds = %128, %124
  %134 = phi i8 [ %132, %128 ], [ %125, %124 ]
  %135 = or disjoint i32 %10, 14
  %136 = icmp slt i32 %135, %2
  br i1 %136, label %137, label %142

137:                                              ; preds = %133
  %138 = sext i32 %135 to i64
  %139 = getelementptr inbounds i8, ptr %0, i64 %138
  %140 = load i8, ptr %139, align 1, !tbaa !23
  %141 = tail call i8 @llvm.umax.i8(i8 %134, i8 %140)
  br label %142

142:                                              ; preds = %137, %133
  %143 = phi i8 [ %141, %137 ], [ %134, %133 ]
  %144 = or disjoint i32 %10, 15
  %145 = icmp slt i32 %144, %2
  br i1 %145, label %146, label %151

146:                                              ; preds = %142
  %147 = sext i32 %144 to i64
  %148 = getelementptr inbounds i8, ptr %0, i64 %147
  %149 = load i8, ptr %148, align 1, !tbaa !23
  %150 = tail call i8 @llvm.umax.i8(i8 %143, i8 %149)
  br label %151

151:                                              ; preds = %142, %146
  %152 = phi i8 [ %150, %146 ], [ %143, %142 ]
  %153 = zext nneg i32 %8 to i64
  %154 = getelementptr inbounds nuw i8, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIhLi16E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %153
  store i8 %152, ptr %154, align 1, !tbaa !23
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %155 = icmp eq i32 %8, 0
  br i1 %155, label %183, label %177

156:                                              ; preds = %237
  %157 = zext nneg i32 %8 to i64
  %158 = getelementptr i8, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIhLi16E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %157
  %159 = getelementptr i8, ptr %158, i64 -1
  %160 = load i8, ptr %159, align 1, !tbaa !23
  %161 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %17)
  %162 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %26)
  %163 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %35)
  %164 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %44)
  %165 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %53)
  %166 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %62)
  %167 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %71)
  %168 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %80)
  %169 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %89)
  %170 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %98)
  %171 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %107)
  %172 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %116)
  %173 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %125)
  %174 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %134)
  %175 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %143)
  %176 = tail call noundef i8 @llvm.umax.i8(i8 %160, i8 %152)
  br label %240

177:                                              ; preds = %151
  %178 = zext nneg i32 %8 to i64
  %179 = getelementptr i8, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIhLi16E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %178
  %180 = getelementptr i8, ptr %179, i64 -1
  %181 = load i8, ptr %180, align 1, !tbaa !23
  %182 = tail call noundef i8 @llvm.umax.i8(i8 %181, i8 %152)
  br label %183

183:                                              ; preds = %177, %151
  %184 = phi i8 [ %182, %177 ], [ %152, %151 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i8 %184, ptr %154, align 1, !tbaa !23
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %185 = icmp samesign ult i32 %8, 2
  br i1 %185, label %192, label %186

186:                                              ; preds = %183
  %187 = zext nneg i32 %8 to i64
  %188 = getelementptr i8, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIhLi16E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %187
  %189 = getelementptr i8, ptr %188, i64 -2
  %190 = load i8, ptr %189, align 1, !tbaa !23
  %191 = tail call noundef i8 @llvm.umax.i8(i8 %190, i8 %184)
  br label %192

192:                                              ; preds = %186, %183
  %193 = phi i8 [ %191, %186 ], [ %184, %183 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i8 %193, ptr %154, align 1, !tbaa !23
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %194 = icmp samesign ult i32 %8, 4
  br i1 %194, label %201, label %195

195:                                              ; preds = %192
  %196 = zext nneg i32 %8 to i64
  %197 = getelementptr i8, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIhLi16E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %196
  %198 = getelementptr i8, ptr %197, i64 -4
  %199 = load i8, ptr %198, align 1, !tbaa !23
  %200 = tail call noundef i8 @llvm.umax.i8(i8 %199, i8 %193)
  br label %201

201:                                              ; preds = %195, %192
  %202 = phi i8 [ %200, %195 ], [ %193, %192 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i8 %202, ptr %154, align 1, !tbaa !23
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %203 = icmp samesign ult i32 %8, 8
  br i1 %203, label %210, label %204

204:                                              ; preds = %201
  %205 = zext nneg i32 %8 to i64
  %206 = getelementptr i8, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIhLi16E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %205
  %207 = getelementptr i8, ptr %206, i64 -8
  %208 = load i8, ptr %207, align 1, !tbaa !23
  %209 = tail call noundef i8 @llvm.umax.i8(i8 %208, i8 %202)
  br label %210

210:                                              ; preds = %204, %201
  %211 = phi i8 [ %209, %204 ], [ %202, %201 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i8 %211, ptr %154, align 1, !tbaa !23
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %212 = icmp samesign ult i32 %8, 16
  br i1 %212, label %219, label %213

213:                                              ; preds = %210
  %214 = zext nneg i32 %8 to i64
  %215 = getelementptr i8, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIhLi16E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %214
  %216 = getelementptr i8, ptr %215, i64 -16
  %217 = load i8, ptr %216, align 1, !tbaa !23
  %218 = tail call noundef i8 @llvm.umax.i8(i8 %217, i8 %211)
  br label %219

219:                                              ; preds = %213, %210
  %220 = phi i8 [ %218, %213 ], [ %211, %210 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i8 %220, ptr %154, align 1, !tbaa !23
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %221 = icmp samesign ult i32 %8, 32
  br i1 %221, label %228, label %222

222:                                              ; preds = %219
  %223 = zext nneg i32 %8 to i64
  %224 = getelementptr i8, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIhLi16E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %223
  %225 = getelementptr i8, ptr %224, i64 -32
  %226 = load i8, ptr %225, align 1, !tbaa !23
  %227 = tail call noundef i8 @llvm.umax.i8(i8 %226, i8 %220)
  br label %228

228:                                              ; preds = %222, %219
  %229 = phi i8 [ %227, %222 ], [ %220, %219 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i8 %229, ptr %154, align 1, !tbaa !23
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %230 = icmp samesign ult i32 %8, 64
  br i1 %230, label %237, label %231

231:                                              ; preds = %228
  %232 = zext nneg i32 %8 to i64
  %233 = getelementptr i8, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIhLi16E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %232
  %234 = getelementptr i8, ptr %233, i64 -64
  %235 = load i8, ptr %234, align 1, !tbaa !23
  %236 = tail call noundef i8 @llvm.umax.i8(i8 %235, i8 %229)
  br label %237

237:                                              ; preds = %231, %228
  %238 = phi i8 [ %236, %231 ], [ %229, %228 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i8 %238, ptr %154, align 1, !tbaa !23
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %239 = icmp eq i32 %8, 0
  br i1 %239, label %240, label %156

240:                                              ; preds = %156, %237
  %241 = phi i8 [ %152, %237 ], [ %176, %156 ]
  %242 = phi i8 [ %143, %237 ], [ %175, %156 ]
  %243 = phi i8 [ %134, %237 ], [ %174, %156 ]
  %244 = phi i8 [ %125, %237 ], [ %173, %156 ]
  %245 = phi i8 [ %116, %237 ], [ %172, %156 ]
  %246 = phi i8 [ %107, %237 ], [ %171, %156 ]
  %247 = phi i8 [ %98, %237 ], [ %170, %156 ]
  %248 = phi i8 [ %89, %237 ], [ %169, %156 ]
  %249 = phi i8 [ %80, %237 ], [ %168, %156 ]
  %250 = phi i8 [ %71, %237 ], [ %167, %156 ]
  %251 = phi i8 [ %62, %237 ], [ %166, %156 ]
  %252 = phi i8 [ %53, %237 ], [ %165, %156 ]
  %253 = phi i8 [ %44, %237 ], [ %164, %156 ]
  %254 = phi i8 [ %35, %237 ], [ %163, %156 ]
  %255 = phi i8 [ %26, %237 ], [ %162, %156 ]
  %256 = phi i8 [ %17, %237 ], [ %161, %156 ]
  br i1 %11, label %257, label %260

257:                                              ; preds = %240
  %258 = sext i32 %10 to i64
  %259 = getelementptr inbounds i8, ptr %1, i64 %258
  store i8 %256, ptr %259, align 1, !tbaa !23
  br label %260

260:                                              ; preds = %257, %240
  br i1 %19, label %261, label %264

261:                                              ; preds = %260
  %262 = sext i32 %18 to i64
  %263 = getelementptr inbounds i8, ptr %1, i64 %262
  store i8 %255, ptr %263, align 1, !tbaa !23
  br label %264

264:                                              ; preds = %261, %260
  br i1 %28, label %265, label %268

265:                                              ; preds = %264
  %266 = sext i32 %27 to i64
  %267 = getelementptr inbounds i8, ptr %1, i64 %266
  store i8 %254, ptr %267, align 1, !tbaa !23
  br label %268

268:                                              ; preds = %265, %264
  br i1 %37, label %269, label %272

269:                                              ; preds = %268
  %270 = sext i32 %36 to i64
  %271 = getelementptr inbounds i8, ptr %1, i64 %270
  store i8 %253, ptr %271, align 1, !tbaa !23
  br label %272

272:                                              ; preds = %269, %268
  br i1 %46, label %273, label %276

273:                                              ; preds = %272
  %274 = sext i32 %45 to i64
  %275 = getelementptr inbounds i8, ptr %1, i64 %274
  store i8 %252, ptr %275, align 1, !tbaa !23
  br label %276

276:                                              ; preds = %273, %272
  br i1 %55, label %277, label %280

277:                                              ; preds = %276
  %278 = sext i32 %54 to i64
  %279 = getelementptr inbounds i8, ptr %1, i64 %278
  store i8 %251, ptr %279, align 1, !tbaa !23
  br label %280

280:                                              ; preds = %277, %276
  br i1 %64, label %281, label %284

281:                                              ; preds = %280
  %282 = sext i32 %63 to i64
  %283 = getelementptr inbounds i8, ptr %1, i64 %282
  store i8 %250, ptr %283, align 1, !tbaa !23
  br label %284

284:                                              ; preds = %281, %280
  br i1 %73, label %285, label %288

285:                                              ; preds = %284
  %286 = sext i32 %72 to i64
  %287 = getelementptr inbounds i8, ptr %1, i64 %286
  store i8 %249, ptr %287, align 1, !tbaa !23
  br label %288

288:                                              ; preds = %285, %284
  br i1 %82, label %289, label %292

289:                                              ; preds = %288
  %290 = sext i32 %81 to i64
  %291 = getelementptr inbounds i8, ptr %1, i64 %290
  store i8 %248, ptr %291, align 1, !tbaa !23
  br label %292

292:                                              ; preds = %289, %288
  br i1 %91, label %293, label %296

293:                                              ; preds = %292
  %294 = sext i32 %90 to i64
  %295 = getelementptr inbounds i8, ptr %1, i64 %294
  store i8 %247, ptr %295, align 1, !tbaa !23
  br label %296

296:                                              ; preds = %293, %292
  br i1 %100, label %297, label %300

297:                                              ; preds = %296
  %298 = sext i32 %99 to i64
  %299 = getelementptr inbounds i8, ptr %1, i64 %298
  store i8 %246, ptr %299, align 1, !tbaa !23
  br label %300

300:                                              ; preds = %297, %296
  br i1 %109, label %301, label %304

301:                                              ; preds = %300
  %302 = sext i32 %108 to i64
  %303 = getelementptr inbounds i8, ptr %1, i64 %302
  store i8 %245, ptr %303, align 1, !tbaa !23
  br label %304

304:                                              ; preds = %301, %300
  br i1 %118, label %305, label %308

305:                                              ; preds = %304
  %306 = sext i32 %117 to i64
  %307 = getelementptr inbounds i8, ptr %1, i64 %306
  store i8 %244, ptr %307, align 1, !tbaa !23
  br label %308

308:                                              ; preds = %305, %304
  br i1 %127, label %309, label %312

309:                                              ; preds = %308
  %310 = sext i32 %126 to i64
  %311 = getelementptr inbounds i8, ptr %1, i64 %310
  store i8 %243, ptr %311, align 1, !tbaa !23
  br label %312

312:                                              ; preds = %309, %308
  br i1 %136, label %313, label %316

313:                                              ; preds = %312
  %314 = sext i32 %135 to i64
  %315 = getelementptr inbounds i8, ptr %1, i64 %314
  store i8 %242, ptr %315, align 1, !tbaa !23
  br label %316

316:                                              ; preds = %313, %312
  br i1 %145, label %317, label %320

317:                                              ; preds = %316
  %318 = sext i32 %144 to i64
  %319 = getelementptr inbounds i8, ptr %1, i64 %318
  store i8 %241, ptr %319, align 1, !tbaa !23
  br label %320

320:                                              ; preds = %316, %317
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z10merge_sortIhLi16EEvPT_i(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #2 comdat {
  %3 = alloca %struct.Tile.2, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #10
  %4 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %6 = mul i32 %4, %5
  %7 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = add i32 %6, %7
  %9 = shl i32 %8, 4
  %10 = icmp slt i32 %9, %1
  br i1 %10, label %11, label %15

11:                                               ; preds = %2
  %12 = sext i32 %9 to i64
  %13 = getelementptr inbounds i8, ptr %0, i64 %12
  %14 = load i8, ptr %13, align 1, !tbaa !23
  br label %15

15:                                               ; preds = %11, %2
  %16 = phi i8 [ %14, %11 ], [ 0, %2 ]
  store i8 %16, ptr %3, align 4, !tbaa !23
  %17 = or disjoint i32 %9, 1
  %18 = icmp slt i32 %17, %1
  br i1 %18, label %19, label %23

19:                                               ; preds = %15
  %20 = sext i32 %17 to i64
  %21 = getelementptr inbounds i8, ptr %0, i64 %20
  %22 = load i8, ptr %21, align 1, !tbaa !23
  br label %23

23:                                               ; preds = %19, %15
  %24 = phi i8 [ %22, %19 ], [ 0, %15 ]
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 1
  store i8 %24, ptr %25, align 1, !tbaa !23
  %26 = or disjoint i32 %9, 2
  %27 = icmp slt i32 %26, %1
  br i1 %27, label %28, label %32

28:                                               ; preds = %23
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i8, ptr %0, i64 %29
  %31 = load i8, ptr %30, align 1, !tbaa !23
  br label %32

32:                                               ; preds = %28, %23
  %33 = phi i8 [ %31, %28 ], [ 0, %23 ]
  %34 = getelementptr inbounds nuw i8, ptr %3, i64 2
  store i8 %33, ptr %34, align 2, !tbaa !23
  %35 = or disjoint i32 %9, 3
  %36 = icmp slt i32 %35, %1
  br i1 %36, label %37, label %41

37:                                               ; preds = %32
  %38 = sext i32 %35 to i64
  %39 = getelementptr inbounds i8, ptr %0, i64 %38
  %40 = load i8, ptr %39, align 1, !tbaa !23
  br label %41

41:                                               ; preds = %37, %32
  %42 = phi i8 [ %40, %37 ], [ 0, %32 ]
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 3
  store i8 %42, ptr %43, align 1, !tbaa !23
  %44 = or disjoint i32 %9, 4
  %45 = icmp slt i32 %44, %1
  br i1 %45, label %46, label %50

46:                                               ; preds = %41
  %47 = sext i32 %44 to i64
  %48 = getelementptr inbounds i8, ptr %0, i64 %47
  %49 = load i8, ptr %48, align 1, !tbaa !23
  br label %50

50:                                               ; preds = %46, %41
  %51 = phi i8 [ %49, %46 ], [ 0, %41 ]
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 4
  store i8 %51, ptr %52, align 4, !tbaa !23
  %53 = or disjoint i32 %9, 5
  %54 = icmp slt i32 %53, %1
  br i1 %54, label %55, label %59

55:                                               ; preds = %50
  %56 = sext i32 %53 to i64
  %57 = getelementptr inbounds i8, ptr %0, i64 %56
  %58 = load i8, ptr %57, align 1, !tbaa !23
  br label %59

59:                                               ; preds = %55, %50
  %60 = phi i8 [ %58, %55 ], [ 0, %50 ]
  %61 = getelementptr inbounds nuw i8, ptr %3, i64 5
  store i8 %60, ptr %61, align 1, !tbaa !23
  %62 = or disjoint i32 %9, 6
  %63 = icmp slt i32 %62, %1
  br i1 %63, label %64, label %68

64:                                               ; preds = %59
  %65 = sext i32 %62 to i64
  %66 = getelementptr inbounds i8, ptr %0, i64 %65
  %67 = load i8, ptr %66, align 1, !tbaa !23
  br label %68

68:                                               ; preds = %64, %59
  %69 = phi i8 [ %67, %64 ], [ 0, %59 ]
  %70 = getelementptr inbounds nuw i8, ptr %3, i64 6
  store i8 %69, ptr %70, align 2, !tbaa !23
  %71 = or disjoint i32 %9, 7
  %72 = icmp slt i32 %71, %1
  br i1 %72, label %73, label %77

73:                                               ; preds = %68
  %74 = sext i32 %71 to i64
  %75 = getelementptr inbounds i8, ptr %0, i64 %74
  %76 = load i8, ptr %75, align 1, !tbaa !23
  br label %77

77:                                               ; preds = %73, %68
  %78 = phi i8 [ %76, %73 ], [ 0, %68 ]
  %79 = getelementptr inbounds nuw i8, ptr %3, i64 7
  store i8 %78, ptr %79, align 1, !tbaa !23
  %80 = or disjoint i32 %9, 8
  %81 = icmp slt i32 %80, %1
  br i1 %81, label %82, label %86

82:                                               ; preds = %77
  %83 = sext i32 %80 to i64
  %84 = getelementptr inbounds i8, ptr %0, i64 %83
  %85 = load i8, ptr %84, align 1, !tbaa !23
  br label %86

86:                                               ; preds = %82, %77
  %87 = phi i8 [ %85, %82 ], [ 0, %77 ]
  %88 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i8 %87, ptr %88, align 4, !tbaa !23
  %89 = or disjoint i32 %9, 9
  %90 = icmp slt i32 %89, %1
  br i1 %90, label %91, label %95

91:                                               ; preds = %86
  %92 = sext i32 %89 to i64
  %93 = getelementptr inbounds i8, ptr %0, i64 %92
  %94 = load i8, ptr %93, align 1, !tbaa !23
  br label %95

95:                                               ; preds = %91, %86
  %96 = phi i8 [ %94, %91 ], [ 0, %86 ]
  %97 = getelementptr inbounds nuw i8, ptr %3, i64 9
  store i8 %96, ptr %97, align 1, !tbaa !23
  %98 = or disjoint i32 %9, 10
  %99 = icmp slt i32 %98, %1
  br i1 %99, label %100, label %104

100:                                              ; preds = %95
  %101 = sext i32 %98 to i64
  %102 = getelementptr inbounds i8, ptr %0, i64 %101
  %103 = load i8, ptr %102, align 1, !tbaa !23
  br label %104

104:                                              ; preds = %100, %95
  %105 = phi i8 [ %103, %100 ], [ 0, %95 ]
  %106 = getelementptr inbounds nuw i8, ptr %3, i64 10
  store i8 %105, ptr %106, align 2, !tbaa !23
  %107 = or disjoint i32 %9, 11
  %108 = icmp slt i32 %107, %1
  br i1 %108, label %109, label %113

109:                                              ; preds = %104
  %110 = sext i32 %107 to i64
  %111 = getelementptr inbounds i8, ptr %0, i64 %110
  %112 = load i8, ptr %111, align 1, !tbaa !23
  br label %113

113:                                              ; preds = %109, %104
  %114 = phi i8 [ %112, %109 ], [ 0, %104 ]
  %115 = getelementptr inbounds nuw i8, ptr %3, i64 11
  store i8 %114, ptr %115, align 1, !tbaa !23
  %116 = or disjoint i32 %9, 12
  %117 = icmp slt i32 %116, %1
  br i1 %117, label %118, label %122

118:                                              ; preds = %113
  %119 = sext i32 %116 to i64
  %120 = getelementptr inbounds i8, ptr %0, i64 %119
  %121 = load i8, ptr %120, align 1, !tbaa !23
  br label %122

122:                                              ; preds = %118, %113
  %123 = phi i8 [ %121, %118 ], [ 0, %113 ]
  %124 = getelementptr inbounds nuw i8, ptr %3, i64 12
  store i8 %123, ptr %124, align 4, !tbaa !23
  %125 = or disjoint i32 %9, 13
  %126 = icmp slt i32 %125, %1
  br i1 %126, label %127, label %131

127:                                              ; preds = %122
  %128 = sext i32 %125 to i64
  %129 = getelementptr inbounds i8, ptr %0, i64 %128
  %130 = load i8, ptr %129, align 1, !tbaa !23
  br label %131

131:                                              ; preds = %127, %122
  %132 = phi i8 [ %130, %127 ], [ 0, %122 ]
  %133 = getelementptr inbounds nuw i8, ptr %3, i64 13
  store i8 %132, ptr %133, align 1, !tbaa !23
  %134 = or disjoint i32 %9, 14
  %135 = icmp slt i32 %134, %1
  br i1 %135, label %136, label %140

136:                                              ; preds = %131
  %137 = sext i32 %134 to i64
  %138 = getelementptr inbounds i8, ptr %0, i64 %137
  %139 = load i8, ptr %138, align 1, !tbaa !23
  br label %140

140:                                              ; preds = %136, %131
  %141 = phi i8 [ %139, %136 ], [ 0, %131 ]
  %142 = getelementptr inbounds nuw i8, ptr %3, i64 14
  store i8 %141, ptr %142, align 2, !tbaa !23
  %143 = or disjoint i32 %9, 15
  %144 = icmp slt i32 %143, %1
  br i1 %144, label %145, label %149

145:                                              ; preds = %140
  %146 = sext i32 %143 to i64
  %147 = getelementptr inbounds i8, ptr %0, i64 %146
  %148 = load i8, ptr %147, align 1, !tbaa !23
  br label %149

149:                                              ; preds = %140, %145
  %150 = phi i8 [ %148, %145 ], [ 0, %140 ]
  %151 = getelementptr inbounds nuw i8, ptr %3, i64 15
  store i8 %150, ptr %151, align 1, !tbaa !23
  %152 = icmp ult i8 %24, %16
  br i1 %152, label %695, label %696

153:                                              ; preds = %731
  store i8 %698, ptr %34, align 2, !tbaa !23
  store i8 %703, ptr %25, align 1, !tbaa !23
  br label %154

154:                                              ; preds = %731, %153
  %155 = phi i8 [ %698, %153 ], [ %703, %731 ]
  %156 = phi i8 [ %703, %153 ], [ %698, %731 ]
  %157 = icmp ult i8 %708, %702
  br i1 %157, label %158, label %159

158:                                              ; preds = %154
  store i8 %702, ptr %52, align 4, !tbaa !23
  store i8 %708, ptr %43, align 1, !tbaa !23
  br label %159

159:                                              ; preds = %158, %154
  %160 = phi i8 [ %702, %158 ], [ %708, %154 ]
  %161 = phi i8 [ %708, %158 ], [ %702, %154 ]
  %162 = icmp ult i8 %713, %707
  br i1 %162, label %163, label %164

163:                                              ; preds = %159
  store i8 %707, ptr %70, align 2, !tbaa !23
  store i8 %713, ptr %61, align 1, !tbaa !23
  br label %164

164:                                              ; preds = %163, %159
  %165 = phi i8 [ %707, %163 ], [ %713, %159 ]
  %166 = phi i8 [ %713, %163 ], [ %707, %159 ]
  %167 = icmp ult i8 %718, %712
  br i1 %167, label %168, label %169

168:                                              ; preds = %164
  store i8 %712, ptr %88, align 4, !tbaa !23
  store i8 %718, ptr %79, align 1, !tbaa !23
  br label %169

169:                                              ; preds = %168, %164
  %170 = phi i8 [ %712, %168 ], [ %718, %164 ]
  %171 = phi i8 [ %718, %168 ], [ %712, %164 ]
  %172 = icmp ult i8 %723, %717
  br i1 %172, label %173, label %174

173:                                              ; preds = %169
  store i8 %717, ptr %106, align 2, !tbaa !23
  store i8 %723, ptr %97, align 1, !tbaa !23
  br label %174

174:                                              ; preds = %173, %169
  %175 = phi i8 [ %717, %173 ], [ %723, %169 ]
  %176 = phi i8 [ %723, %173 ], [ %717, %169 ]
  %177 = icmp ult i8 %728, %722
  br i1 %177, label %178, label %179

178:                                              ; preds = %174
  store i8 %722, ptr %124, align 4, !tbaa !23
  store i8 %728, ptr %115, align 1, !tbaa !23
  br label %179

179:                                              ; preds = %178, %174
  %180 = phi i8 [ %722, %178 ], [ %728, %174 ]
  %181 = phi i8 [ %728, %178 ], [ %722, %174 ]
  %182 = icmp ult i8 %733, %727
  br i1 %182, label %183, label %184

183:                                              ; preds = %179
  store i8 %727, ptr %142, align 2, !tbaa !23
  store i8 %733, ptr %133, align 1, !tbaa !23
  br label %184

184:                                              ; preds = %183, %179
  %185 = phi i8 [ %727, %183 ], [ %733, %179 ]
  %186 = phi i8 [ %733, %183 ], [ %727, %179 ]
  %187 = icmp ult i8 %156, %697
  br i1 %187, label %188, label %189

188:                                              ; preds = %184
  store i8 %697, ptr %25, align 1, !tbaa !23
  store i8 %156, ptr %3, align 4, !tbaa !23
  br label %189

189:                                              ; preds = %188, %184
  %190 = phi i8 [ %156, %188 ], [ %697, %184 ]
  %191 = phi i8 [ %697, %188 ], [ %156, %184 ]
  %192 = icmp ult i8 %161, %155
  br i1 %192, label %193, label %194

193:                                              ; preds = %189
  store i8 %155, ptr %43, align 1, !tbaa !23
  store i8 %161, ptr %34, align 2, !tbaa !23
  br label %194

194:                                              ; preds = %193, %189
  %195 = phi i8 [ %155, %193 ], [ %161, %189 ]
  %196 = phi i8 [ %161, %193 ], [ %155, %189 ]
  %197 = icmp ult i8 %166, %160
  br i1 %197, label %198, label %199

198:                                              ; preds = %194
  store i8 %160, ptr %61, align 1, !tbaa !23
  store i8 %166, ptr %52, align 4, !tbaa !23
  br label %199

199:                                              ; preds = %198, %194
  %200 = phi i8 [ %160, %198 ], [ %166, %194 ]
  %201 = phi i8 [ %166, %198 ], [ %160, %194 ]
  %202 = icmp ult i8 %171, %165
  br i1 %202, label %203, label %204

203:                                              ; preds = %199
  store i8 %165, ptr %79, align 1, !tbaa !23
  store i8 %171, ptr %70, align 2, !tbaa !23
  br label %204

204:                                              ; preds = %203, %199
  %205 = phi i8 [ %165, %203 ], [ %171, %199 ]
  %206 = phi i8 [ %171, %203 ], [ %165, %199 ]
  %207 = icmp ult i8 %176, %170
  br i1 %207, label %208, label %209

208:                                              ; preds = %204
  store i8 %170, ptr %97, align 1, !tbaa !23
  store i8 %176, ptr %88, align 4, !tbaa !23
  br label %209

209:                                              ; preds = %208, %204
  %210 = phi i8 [ %170, %208 ], [ %176, %204 ]
  %211 = phi i8 [ %176, %208 ], [ %170, %204 ]
  %212 = icmp ult i8 %181, %175
  br i1 %212, label %213, label %214

213:                                              ; preds = %209
  store i8 %175, ptr %115, align 1, !tbaa !23
  store i8 %181, ptr %106, align 2, !tbaa !23
  br label %214

214:                                              ; preds = %213, %209
  %215 = phi i8 [ %175, %213 ], [ %181, %209 ]
  %216 = phi i8 [ %181, %213 ], [ %175, %209 ]
  %217 = icmp ult i8 %186, %180
  br i1 %217, label %218, label %219

218:                                              ; preds = %214
  store i8 %180, ptr %133, align 1, !tbaa !23
  store i8 %186, ptr %124, align 4, !tbaa !23
  br label %219

219:                                              ; preds = %218, %214
  %220 = phi i8 [ %180, %218 ], [ %186, %214 ]
  %221 = phi i8 [ %186, %218 ], [ %180, %214 ]
  %222 = icmp ult i8 %732, %185
  br i1 %222, label %223, label %224

223:                                              ; preds = %219
  store i8 %185, ptr %151, align 1, !tbaa !23
  store i8 %732, ptr %142, align 2, !tbaa !23
  br label %224

224:                                              ; preds = %223, %219
  %225 = phi i8 [ %185, %223 ], [ %732, %219 ]
  %226 = phi i8 [ %732, %223 ], [ %185, %219 ]
  %227 = icmp ult i8 %196, %191
  br i1 %227, label %228, label %229

228:                                              ; preds = %224
  store i8 %191, ptr %34, align 2, !tbaa !23
  store i8 %196, ptr %25, align 1, !tbaa !23
  br label %229

229:                                              ; preds = %228, %224
  %230 = phi i8 [ %191, %228 ], [ %196, %224 ]
  %231 = phi i8 [ %196, %228 ], [ %191, %224 ]
  %232 = icmp ult i8 %201, %195
  br i1 %232, label %233, label %234

233:                                              ; preds = %229
  store i8 %195, ptr %52, align 4, !tbaa !23
  store i8 %201, ptr %43, align 1, !tbaa !23
  br label %234

234:                                              ; preds = %233, %229
  %235 = phi i8 [ %195, %233 ], [ %201, %229 ]
  %236 = phi i8 [ %201, %233 ], [ %195, %229 ]
  %237 = icmp ult i8 %206, %200
  br i1 %237, label %238, label %239

238:                                              ; preds = %234
  store i8 %200, ptr %70, align 2, !tbaa !23
  store i8 %206, ptr %61, align 1, !tbaa !23
  br label %239

239:                                              ; preds = %238, %234
  %240 = phi i8 [ %200, %238 ], [ %206, %234 ]
  %241 = phi i8 [ %206, %238 ], [ %200, %234 ]
  %242 = icmp ult i8 %211, %205
  br i1 %242, label %243, label %244

243:                                              ; preds = %239
  store i8 %205, ptr %88, align 4, !tbaa !23
  store i8 %211, ptr %79, align 1, !tbaa !23
  br label %244

244:                                              ; preds = %243, %239
  %245 = phi i8 [ %205, %243 ], [ %211, %239 ]
  %246 = phi i8 [ %211, %243 ], [ %205, %239 ]
  %247 = icmp ult i8 %216, %210
  br i1 %247, label %248, label %249

248:                                              ; preds = %244
  store i8 %210, ptr %106, align 2, !tbaa !23
  store i8 %216, ptr %97, align 1, !tbaa !23
  br label %249

249:                                              ; preds = %248, %244
  %250 = phi i8 [ %210, %248 ], [ %216, %244 ]
  %251 = phi i8 [ %216, %248 ], [ %210, %244 ]
  %252 = icmp ult i8 %221, %215
  br i1 %252, label %253, label %254

253:                                              ; preds = %249
  store i8 %215, ptr %124, align 4, !tbaa !23
  store i8 %221, ptr %115, align 1, !tbaa !23
  br label %254

254:                                              ; preds = %253, %249
  %255 = phi i8 [ %215, %253 ], [ %221, %249 ]
  %256 = phi i8 [ %221, %253 ], [ %215, %249 ]
  %257 = icmp ult i8 %226, %220
  br i1 %257, label %258, label %259

258:                                              ; preds = %254
  store i8 %220, ptr %142, align 2, !tbaa !23
  store i8 %226, ptr %133, align 1, !tbaa !23
  br label %259

259:                                              ; preds = %258, %254
  %260 = phi i8 [ %220, %258 ], [ %226, %254 ]
  %261 = phi i8 [ %226, %258 ], [ %220, %254 ]
  %262 = icmp ult i8 %231, %190
  br i1 %262, label %263, label %264

263:                                              ; preds = %259
  store i8 %190, ptr %25, align 1, !tbaa !23
  store i8 %231, ptr %3, align 4, !tbaa !23
  br label %264

264:                                              ; preds = %263, %259
  %265 = phi i8 [ %231, %263 ], [ %190, %259 ]
  %266 = phi i8 [ %190, %263 ], [ %231, %259 ]
  %267 = icmp ult i8 %236, %230
  br i1 %267, label %268, label %269

268:                                              ; preds = %264
  store i8 %230, ptr %43, align 1, !tbaa !23
  store i8 %236, ptr %34, align 2, !tbaa !23
  br label %269

269:                                              ; preds = %268, %264
  %270 = phi i8 [ %230, %268 ], [ %236, %264 ]
  %271 = phi i8 [ %236, %268 ], [ %230, %264 ]
  %272 = icmp ult i8 %241, %235
  br i1 %272, label %273, label %274

273:                                              ; preds = %269
  store i8 %235, ptr %61, align 1, !tbaa !23
  store i8 %241, ptr %52, align 4, !tbaa !23
  br label %274

274:                                              ; preds = %273, %269
  %275 = phi i8 [ %235, %273 ], [ %241, %269 ]
  %276 = phi i8 [ %241, %273 ], [ %235, %269 ]
  %277 = icmp ult i8 %246, %240
  br i1 %277, label %278, label %279

278:                                              ; preds = %274
  store i8 %240, ptr %79, align 1, !tbaa !23
  store i8 %246, ptr %70, align 2, !tbaa !23
  br label %279

279:                                              ; preds = %278, %274
  %280 = phi i8 [ %240, %278 ], [ %246, %274 ]
  %281 = phi i8 [ %246, %278 ], [ %240, %274 ]
  %282 = icmp ult i8 %251, %245
  br i1 %282, label %283, label %284

283:                                              ; preds = %279
  store i8 %245, ptr %97, align 1, !tbaa !23
  store i8 %251, ptr %88, align 4, !tbaa !23
  br label %284

284:                                              ; preds = %283, %279
  %285 = phi i8 [ %245, %283 ], [ %251, %279 ]
  %286 = phi i8 [ %251, %283 ], [ %245, %279 ]
  %287 = icmp ult i8 %256, %250
  br i1 %287, label %288, label %289

288:                                              ; preds = %284
  store i8 %250, ptr %115, align 1, !tbaa !23
  store i8 %256, ptr %106, align 2, !tbaa !23
  br label %289

289:                                              ; preds = %288, %284
  %290 = phi i8 [ %250, %288 ], [ %256, %284 ]
  %291 = phi i8 [ %256, %288 ], [ %250, %284 ]
  %292 = icmp ult i8 %261, %255
  br i1 %292, label %293, label %294

293:                                              ; preds = %289
  store i8 %255, ptr %133, align 1, !tbaa !23
  store i8 %261, ptr %124, align 4, !tbaa !23
  br label %294

294:                                              ; preds = %293, %289
  %295 = phi i8 [ %255, %293 ], [ %261, %289 ]
  %296 = phi i8 [ %261, %293 ], [ %255, %289 ]
  %297 = icmp ult i8 %225, %260
  br i1 %297, label %298, label %299

298:                                              ; preds = %294
  store i8 %260, ptr %151, align 1, !tbaa !23
  store i8 %225, ptr %142, align 2, !tbaa !23
  br label %299

299:                                              ; preds = %298, %294
  %300 = phi i8 [ %260, %298 ], [ %225, %294 ]
  %301 = phi i8 [ %225, %298 ], [ %260, %294 ]
  %302 = icmp ult i8 %271, %266
  br i1 %302, label %303, label %304

303:                                              ; preds = %299
  store i8 %266, ptr %34, align 2, !tbaa !23
  store i8 %271, ptr %25, align 1, !tbaa !23
  br label %304

304:                                              ; preds = %303, %299
  %305 = phi i8 [ %266, %303 ], [ %271, %299 ]
  %306 = phi i8 [ %271, %303 ], [ %266, %299 ]
  %307 = icmp ult i8 %276, %270
  br i1 %307, label %308, label %309

308:                                              ; preds = %304
  store i8 %270, ptr %52, align 4, !tbaa !23
  store i8 %276, ptr %43, align 1, !tbaa !23
  br label %309

309:                                              ; preds = %308, %304
  %310 = phi i8 [ %270, %308 ], [ %276, %304 ]
  %311 = phi i8 [ %276, %308 ], [ %270, %304 ]
  %312 = icmp ult i8 %281, %275
  br i1 %312, label %313, label %314

313:                                              ; preds = %309
  store i8 %275, ptr %70, align 2, !tbaa !23
  store i8 %281, ptr %61, align 1, !tbaa !23
  br label %314

314:                                              ; preds = %313, %309
  %315 = phi i8 [ %275, %313 ], [ %281, %309 ]
  %316 = phi i8 [ %281, %313 ], [ %275, %309 ]
  %317 = icmp ult i8 %286, %280
  br i1 %317, label %318, label %319

318:                                              ; preds = %314
  store i8 %280, ptr %88, align 4, !tbaa !23
  store i8 %286, ptr %79, align 1, !tbaa !23
  br label %319

319:                                              ; preds = %318, %314
  %320 = phi i8 [ %280, %318 ], [ %286, %314 ]
  %321 = phi i8 [ %286, %318 ], [ %280, %314 ]
  %322 = icmp ult i8 %291, %285
  br i1 %322, label %323, label %324

323:                                              ; preds = %319
  store i8 %285, ptr %106, align 2, !tbaa !23
  store i8 %291, ptr %97, align 1, !tbaa !23
  br label %324

324:                                              ; preds = %323, %319
  %325 = phi i8 [ %285, %323 ], [ %291, %319 ]
  %326 = phi i8 [ %291, %323 ], [ %285, %319 ]
  %327 = icmp ult i8 %296, %290
  br i1 %327, label %328, label %329

328:                                              ; preds = %324
  store i8 %290, ptr %124, align 4, !tbaa !23
  store i8 %296, ptr %115, align 1, !tbaa !23
  br label %329

329:                                              ; preds = %328, %324
  %330 = phi i8 [ %290, %328 ], [ %296, %324 ]
  %331 = phi i8 [ %296, %328 ], [ %290, %324 ]
  %332 = icmp ult i8 %301, %295
  br i1 %332, label %333, label %334

333:                                              ; preds = %329
  store i8 %295, ptr %142, align 2, !tbaa !23
  store i8 %301, ptr %133, align 1, !tbaa !23
  br label %334

334:                                              ; preds = %333, %329
  %335 = phi i8 [ %295, %333 ], [ %301, %329 ]
  %336 = phi i8 [ %301, %333 ], [ %295, %329 ]
  %337 = icmp ult i8 %306, %265
  br i1 %337, label %338, label %339

338:                                              ; preds = %334
  store i8 %265, ptr %25, align 1, !tbaa !23
  store i8 %306, ptr %3, align 4, !tbaa !23
  br label %339

339:                                              ; preds = %338, %334
  %340 = phi i8 [ %306, %338 ], [ %265, %334 ]
  %341 = phi i8 [ %265, %338 ], [ %306, %334 ]
  %342 = icmp ult i8 %311, %305
  br i1 %342, label %343, label %344

343:                                              ; preds = %339
  store i8 %305, ptr %43, align 1, !tbaa !23
  store i8 %311, ptr %34, align 2, !tbaa !23
  br label %344

344:                                              ; preds = %343, %339
  %345 = phi i8 [ %305, %343 ], [ %311, %339 ]
  %346 = phi i8 [ %311, %343 ], [ %305, %339 ]
  %347 = icmp ult i8 %316, %310
  br i1 %347, label %348, label %349

348:                                              ; preds = %344
  store i8 %310, ptr %61, align 1, !tbaa !23
  store i8 %316, ptr %52, align 4, !tbaa !23
  br label %349

349:                                              ; preds = %348, %344
  %350 = phi i8 [ %310, %348 ], [ %316, %344 ]
  %351 = phi i8 [ %316, %348 ], [ %310, %344 ]
  %352 = icmp ult i8 %321, %315
  br i1 %352, label %353, label %354

353:                                              ; preds = %349
  store i8 %315, ptr %79, align 1, !tbaa !23
  store i8 %321, ptr %70, align 2, !tbaa !23
  br label %354

354:                                              ; preds = %353, %349
  %355 = phi i8 [ %315, %353 ], [ %321, %349 ]
  %356 = phi i8 [ %321, %353 ], [ %315, %349 ]
  %357 = icmp ult i8 %326, %320
  br i1 %357, label %358, label %359

358:                                              ; preds = %354
  store i8 %320, ptr %97, align 1, !tbaa !23
  store i8 %326, ptr %88, align 4, !tbaa !23
  br label %359

359:                                              ; preds = %358, %354
  %360 = phi i8 [ %320, %358 ], [ %326, %354 ]
  %361 = phi i8 [ %326, %358 ], [ %320, %354 ]
  %362 = icmp ult i8 %331, %325
  br i1 %362, label %363, label %364

363:                                              ; preds = %359
  store i8 %325, ptr %115, align 1, !tbaa !23
  store i8 %331, ptr %106, align 2, !tbaa !23
  br label %364

364:                                              ; preds = %363, %359
  %365 = phi i8 [ %325, %363 ], [ %331, %359 ]
  %366 = phi i8 [ %331, %363 ], [ %325, %359 ]
  %367 = icmp ult i8 %336, %330
  br i1 %367, label %368, label %369

368:                                              ; preds = %364
  store i8 %330, ptr %133, align 1, !tbaa !23
  store i8 %336, ptr %124, align 4, !tbaa !23
  br label %369

369:                                              ; preds = %368, %364
  %370 = phi i8 [ %330, %368 ], [ %336, %364 ]
  %371 = phi i8 [ %336, %368 ], [ %330, %364 ]
  %372 = icmp ult i8 %300, %335
  br i1 %372, label %373, label %374

373:                                              ; preds = %369
  store i8 %335, ptr %151, align 1, !tbaa !23
  store i8 %300, ptr %142, align 2, !tbaa !23
  br label %374

374:                                              ; preds = %373, %369
  %375 = phi i8 [ %335, %373 ], [ %300, %369 ]
  %376 = phi i8 [ %300, %373 ], [ %335, %369 ]
  %377 = icmp ult i8 %346, %341
  br i1 %377, label %378, label %379

378:                                              ; preds = %374
  store i8 %341, ptr %34, align 2, !tbaa !23
  store i8 %346, ptr %25, align 1, !tbaa !23
  br label %379

379:                                              ; preds = %378, %374
  %380 = phi i8 [ %341, %378 ], [ %346, %374 ]
  %381 = phi i8 [ %346, %378 ], [ %341, %374 ]
  %382 = icmp ult i8 %351, %345
  br i1 %382, label %383, label %384

383:                                              ; preds = %379
  store i8 %345, ptr %52, align 4, !tbaa !23
  store i8 %351, ptr %43, align 1, !tbaa !23
  br label %384

384:                                              ; preds = %383, %379
  %385 = phi i8 [ %345, %383 ], [ %351, %379 ]
  %386 = phi i8 [ %351, %383 ], [ %345, %379 ]
  %387 = icmp ult i8 %356, %350
  br i1 %387, label %388, label %389

388:                                              ; preds = %384
  store i8 %350, ptr %70, align 2, !tbaa !23
  store i8 %356, ptr %61, align 1, !tbaa !23
  br label %389

389:                                              ; preds = %388, %384
  %390 = phi i8 [ %350, %388 ], [ %356, %384 ]
  %391 = phi i8 [ %356, %388 ], [ %350, %384 ]
  %392 = icmp ult i8 %361, %355
  br i1 %392, label %393, label %394

393:                                              ; preds = %389
  store i8 %355, ptr %88, align 4, !tbaa !23
  store i8 %361, ptr %79, align 1, !tbaa !23
  br label %394

394:                                              ; preds = %393, %389
  %395 = phi i8 [ %355, %393 ], [ %361, %389 ]
  %396 = phi i8 [ %361, %393 ], [ %355, %389 ]
  %397 = icmp ult i8 %366, %360
  br i1 %397, label %398, label %399

398:                                              ; preds = %394
  store i8 %360, ptr %106, align 2, !tbaa !23
  store i8 %366, ptr %97, align 1, !tbaa !23
  br label %399

399:                                              ; preds = %398, %394
  %400 = phi i8 [ %360, %398 ], [ %366, %394 ]
  %401 = phi i8 [ %366, %398 ], [ %360, %394 ]
  %402 = icmp ult i8 %371, %365
  br i1 %402, label %403, label %404

403:                                              ; preds = %399
  store i8 %365, ptr %124, align 4, !tbaa !23
  store i8 %371, ptr %115, align 1, !tbaa !23
  br label %404

404:                                              ; preds = %403, %399
  %405 = phi i8 [ %365, %403 ], [ %371, %399 ]
  %406 = phi i8 [ %371, %403 ], [ %365, %399 ]
  %407 = icmp ult i8 %376, %370
  br i1 %407, label %408, label %409

408:                                              ; preds = %404
  store i8 %370, ptr %142, align 2, !tbaa !23
  store i8 %376, ptr %133, align 1, !tbaa !23
  br label %409

409:                                              ; preds = %408, %404
  %410 = phi i8 [ %370, %408 ], [ %376, %404 ]
  %411 = phi i8 [ %376, %408 ], [ %370, %404 ]
  %412 = icmp ult i8 %381, %340
  br i1 %412, label %413, label %414

413:                                              ; preds = %409
  store i8 %340, ptr %25, align 1, !tbaa !23
  store i8 %381, ptr %3, align 4, !tbaa !23
  br label %414

414:                                              ; preds = %413, %409
  %415 = phi i8 [ %381, %413 ], [ %340, %409 ]
  %416 = phi i8 [ %340, %413 ], [ %381, %409 ]
  %417 = icmp ult i8 %386, %380
  br i1 %417, label %418, label %419

418:                                              ; preds = %414
  store i8 %380, ptr %43, align 1, !tbaa !23
  store i8 %386, ptr %34, align 2, !tbaa !23
  br label %419

419:                                              ; preds = %418, %414
  %420 = phi i8 [ %380, %418 ], [ %386, %414 ]
  %421 = phi i8 [ %386, %418 ], [ %380, %414 ]
  %422 = icmp ult i8 %391, %385
  br i1 %422, label %423, label %424

423:                                              ; preds = %419
  store i8 %385, ptr %61, align 1, !tbaa !23
  store i8 %391, ptr %52, align 4, !tbaa !23
  br label %424

424:                                              ; preds = %423, %419
  %425 = phi i8 [ %385, %423 ], [ %391, %419 ]
  %426 = phi i8 [ %391, %423 ], [ %385, %419 ]
  %427 = icmp ult i8 %396, %390
  br i1 %427, label %428, label %429

428:                                              ; preds = %424
  store i8 %390, ptr %79, align 1, !tbaa !23
  store i8 %396, ptr %70, align 2, !tbaa !23
  br label %429

429:                                              ; preds = %428, %424
  %430 = phi i8 [ %390, %428 ], [ %396, %424 ]
  %431 = phi i8 [ %396, %428 ], [ %390, %424 ]
  %432 = icmp ult i8 %401, %395
  br i1 %432, label %433, label %434

433:                                              ; preds = %429
  store i8 %395, ptr %97, align 1, !tbaa !23
  store i8 %401, ptr %88, align 4, !tbaa !23
  br label %434

434:                                              ; preds = %433, %429
  %435 = phi i8 [ %395, %433 ], [ %401, %429 ]
  %436 = phi i8 [ %401, %433 ], [ %395, %429 ]
  %437 = icmp ult i8 %406, %400
  br i1 %437, label %438, label %439

438:                                              ; preds = %434
  store i8 %400, ptr %115, align 1, !tbaa !23
  store i8 %406, ptr %106, align 2, !tbaa !23
  br label %439

439:                                              ; preds = %438, %434
  %440 = phi i8 [ %400, %438 ], [ %406, %434 ]
  %441 = phi i8 [ %406, %438 ], [ %400, %434 ]
  %442 = icmp ult i8 %411, %405
  br i1 %442, label %443, label %444

443:                                              ; preds = %439
  store i8 %405, ptr %133, align 1, !tbaa !23
  store i8 %411, ptr %124, align 4, !tbaa !23
  br label %444

444:                                              ; preds = %443, %439
  %445 = phi i8 [ %405, %443 ], [ %411, %439 ]
  %446 = phi i8 [ %411, %443 ], [ %405, %439 ]
  %447 = icmp ult i8 %375, %410
  br i1 %447, label %448, label %449

448:                                              ; preds = %444
  store i8 %410, ptr %151, align 1, !tbaa !23
  store i8 %375, ptr %142, align 2, !tbaa !23
  br label %449

449:                                              ; preds = %448, %444
  %450 = phi i8 [ %410, %448 ], [ %375, %444 ]
  %451 = phi i8 [ %375, %448 ], [ %410, %444 ]
  %452 = icmp ult i8 %421, %416
  br i1 %452, label %453, label %454

453:                                              ; preds = %449
  store i8 %416, ptr %34, align 2, !tbaa !23
  store i8 %421, ptr %25, align 1, !tbaa !23
  br label %454

454:                                              ; preds = %453, %449
  %455 = phi i8 [ %416, %453 ], [ %421, %449 ]
  %456 = phi i8 [ %421, %453 ], [ %416, %449 ]
  %457 = icmp ult i8 %426, %420
  br i1 %457, label %458, label %459

458:                                              ; preds = %454
  store i8 %420, ptr %52, align 4, !tbaa !23
  store i8 %426, ptr %43, align 1, !tbaa !23
  br label %459

459:                                              ; preds = %458, %454
  %460 = phi i8 [ %420, %458 ], [ %426, %454 ]
  %461 = phi i8 [ %426, %458 ], [ %420, %454 ]
  %462 = icmp ult i8 %431, %425
  br i1 %462, label %463, label %464

463:                                              ; preds = %459
  store i8 %425, ptr %70, align 2, !tbaa !23
  store i8 %431, ptr %61, align 1, !tbaa !23
  br label %464

464:                                              ; preds = %463, %459
  %465 = phi i8 [ %425, %463 ], [ %431, %459 ]
  %466 = phi i8 [ %431, %463 ], [ %425, %459 ]
  %467 = icmp ult i8 %436, %430
  br i1 %467, label %468, label %469

468:                                              ; preds = %464
  store i8 %430, ptr %88, align 4, !tbaa !23
  store i8 %436, ptr %79, align 1, !tbaa !23
  br label %469

469:                                              ; preds = %468, %464
  %470 = phi i8 [ %430, %468 ], [ %436, %464 ]
  %471 = phi i8 [ %436, %468 ], [ %430, %464 ]
  %472 = icmp ult i8 %441, %435
  br i1 %472, label %473, label %474

473:                                              ; preds = %469
  store i8 %435, ptr %106, align 2, !tbaa !23
  store i8 %441, ptr %97, align 1, !tbaa !23
  br label %474

474:                                              ; preds = %473, %469
  %475 = phi i8 [ %435, %473 ], [ %441, %469 ]
  %476 = phi i8 [ %441, %473 ], [ %435, %469 ]
  %477 = icmp ult i8 %446, %440
  br i1 %477, label %478, label %479

478:                                              ; preds = %474
  store i8 %440, ptr %124, align 4, !tbaa !23
  store i8 %446, ptr %115, align 1, !tbaa !23
  br label %479

479:                                              ; preds = %478, %474
  %480 = phi i8 [ %440, %478 ], [ %446, %474 ]
  %481 = phi i8 [ %446, %478 ], [ %440, %474 ]
  %482 = icmp ult i8 %451, %445
  br i1 %482, label %483, label %484

483:                                              ; preds = %479
  store i8 %445, ptr %142, align 2, !tbaa !23
  store i8 %451, ptr %133, align 1, !tbaa !23
  br label %484

484:                                              ; preds = %483, %479
  %485 = phi i8 [ %445, %483 ], [ %451, %479 ]
  %486 = phi i8 [ %451, %483 ], [ %445, %479 ]
  %487 = icmp ult i8 %456, %415
  br i1 %487, label %488, label %489

488:                                              ; preds = %484
  store i8 %415, ptr %25, align 1, !tbaa !23
  store i8 %456, ptr %3, align 4, !tbaa !23
  br label %489

489:                                              ; preds = %488, %484
  %490 = phi i8 [ %456, %488 ], [ %415, %484 ]
  %491 = phi i8 [ %415, %488 ], [ %456, %484 ]
  %492 = icmp ult i8 %461, %455
  br i1 %492, label %493, label %494

493:                                              ; preds = %489
  store i8 %455, ptr %43, align 1, !tbaa !23
  store i8 %461, ptr %34, align 2, !tbaa !23
  br label %494

494:                                              ; preds = %493, %489
  %495 = phi i8 [ %455, %493 ], [ %461, %489 ]
  %496 = phi i8 [ %461, %493 ], [ %455, %489 ]
  %497 = icmp ult i8 %466, %460
  br i1 %497, label %498, label %499

498:                                              ; preds = %494
  store i8 %460, ptr %61, align 1, !tbaa !23
  store i8 %466, ptr %52, align 4, !tbaa !23
  br label %499

499:                                              ; preds = %498, %494
  %500 = phi i8 [ %460, %498 ], [ %466, %494 ]
  %501 = phi i8 [ %466, %498 ], [ %460, %494 ]
  %502 = icmp ult i8 %471, %465
  br i1 %502, label %503, label %504

503:                                              ; preds = %499
  store i8 %465, ptr %79, align 1, !tbaa !23
  store i8 %471, ptr %70, align 2, !tbaa !23
  br label %504

504:                                              ; preds = %503, %499
  %505 = phi i8 [ %465, %503 ], [ %471, %499 ]
  %506 = phi i8 [ %471, %503 ], [ %465, %499 ]
  %507 = icmp ult i8 %476, %470
  br i1 %507, label %508, label %509

508:                                              ; preds = %504
  store i8 %470, ptr %97, align 1, !tbaa !23
  store i8 %476, ptr %88, align 4, !tbaa !23
  br label %509

509:                                              ; preds = %508, %504
  %510 = phi i8 [ %470, %508 ], [ %476, %504 ]
  %511 = phi i8 [ %476, %508 ], [ %470, %504 ]
  %512 = icmp ult i8 %481, %475
  br i1 %512, label %513, label %514

513:                                              ; preds = %509
  store i8 %475, ptr %115, align 1, !tbaa !23
  store i8 %481, ptr %106, align 2, !tbaa !23
  br label %514

514:                                              ; preds = %513, %509
  %515 = phi i8 [ %475, %513 ], [ %481, %509 ]
  %516 = phi i8 [ %481, %513 ], [ %475, %509 ]
  %517 = icmp ult i8 %486, %480
  br i1 %517, label %518, label %519

518:                                              ; preds = %514
  store i8 %480, ptr %133, align 1, !tbaa !23
  store i8 %486, ptr %124, align 4, !tbaa !23
  br label %519

519:                                              ; preds = %518, %514
  %520 = phi i8 [ %480, %518 ], [ %486, %514 ]
  %521 = phi i8 [ %486, %518 ], [ %480, %514 ]
  %522 = icmp ult i8 %450, %485
  br i1 %522, label %523, label %524

523:                                              ; preds = %519
  store i8 %485, ptr %151, align 1, !tbaa !23
  store i8 %450, ptr %142, align 2, !tbaa !23
  br label %524

524:                                              ; preds = %523, %519
  %525 = phi i8 [ %485, %523 ], [ %450, %519 ]
  %526 = phi i8 [ %450, %523 ], [ %485, %519 ]
  %527 = icmp ult i8 %496, %491
  br i1 %527, label %528, label %529

528:                                              ; preds = %524
  store i8 %491, ptr %34, align 2, !tbaa !23
  store i8 %496, ptr %25, align 1, !tbaa !23
  br label %529

529:                                              ; preds = %528, %524
  %530 = phi i8 [ %491, %528 ], [ %496, %524 ]
  %531 = phi i8 [ %496, %528 ], [ %491, %524 ]
  %532 = icmp ult i8 %501, %495
  br i1 %532, label %533, label %534

533:                                              ; preds = %529
  store i8 %495, ptr %52, align 4, !tbaa !23
  store i8 %501, ptr %43, align 1, !tbaa !23
  br label %534

534:                                              ; preds = %533, %529
  %535 = icmp ult i8 %506, %500
  br i1 %535, label %536, label %537

536:                                              ; preds = %534
  store i8 %500, ptr %70, align 2, !tbaa !23
  store i8 %506, ptr %61, align 1, !tbaa !23
  br label %537

537:                                              ; preds = %536, %534
  %538 = icmp ult i8 %511, %505
  br i1 %538, label %539, label %540

539:                                              ; preds = %537
  store i8 %505, ptr %88, align 4, !tbaa !23
  store i8 %511, ptr %79, align 1, !tbaa !23
  br label %540

540:                                              ; preds = %539, %537
  %541 = icmp ult i8 %516, %510
  br i1 %541, label %542, label %543

542:                                              ; preds = %540
  store i8 %510, ptr %106, align 2, !tbaa !23
  store i8 %516, ptr %97, align 1, !tbaa !23
  br label %543

543:                                              ; preds = %542, %540
  %544 = phi i8 [ %510, %542 ], [ %516, %540 ]
  %545 = phi i8 [ %516, %542 ], [ %510, %540 ]
  %546 = icmp ult i8 %521, %515
  br i1 %546, label %547, label %548

547:                                              ; preds = %543
  store i8 %515, ptr %124, align 4, !tbaa !23
  store i8 %521, ptr %115, align 1, !tbaa !23
  br label %548

548:                                              ; preds = %547, %543
  %549 = phi i8 [ %521, %547 ], [ %515, %543 ]
  %550 = phi i8 [ %515, %547 ], [ %521, %543 ]
  %551 = icmp ult i8 %526, %520
  br i1 %551, label %552, label %553

552:                                              ; preds = %548
  store i8 %520, ptr %142, align 2, !tbaa !23
  store i8 %526, ptr %133, align 1, !tbaa !23
  br label %553

553:                                              ; preds = %552, %548
  %554 = phi i8 [ %520, %552 ], [ %526, %548 ]
  %555 = phi i8 [ %526, %552 ], [ %520, %548 ]
  %556 = icmp ult i8 %531, %490
  br i1 %556, label %557, label %558

557:                                              ; preds = %553
  store i8 %490, ptr %25, align 1, !tbaa !23
  store i8 %531, ptr %3, align 4, !tbaa !23
  br label %558

558:                                              ; preds = %557, %553
  %559 = phi i8 [ %531, %557 ], [ %490, %553 ]
  %560 = phi i8 [ %490, %557 ], [ %531, %553 ]
  %561 = load i8, ptr %43, align 1, !tbaa !23
  %562 = icmp ult i8 %561, %530
  br i1 %562, label %563, label %564

563:                                              ; preds = %558
  store i8 %530, ptr %43, align 1, !tbaa !23
  store i8 %561, ptr %34, align 2, !tbaa !23
  br label %564

564:                                              ; preds = %563, %558
  %565 = phi i8 [ %530, %563 ], [ %561, %558 ]
  %566 = phi i8 [ %561, %563 ], [ %530, %558 ]
  %567 = load i8, ptr %61, align 1, !tbaa !23
  %568 = load i8, ptr %52, align 4, !tbaa !23
  %569 = icmp ult i8 %567, %568
  br i1 %569, label %570, label %571

570:                                              ; preds = %564
  store i8 %568, ptr %61, align 1, !tbaa !23
  store i8 %567, ptr %52, align 4, !tbaa !23
  br label %571

571:                                              ; preds = %570, %564
  %572 = phi i8 [ %568, %570 ], [ %567, %564 ]
  %573 = phi i8 [ %567, %570 ], [ %568, %564 ]
  %574 = load i8, ptr %79, align 1, !tbaa !23
  %575 = load i8, ptr %70, align 2, !tbaa !23
  %576 = icmp ult i8 %574, %575
  br i1 %576, label %577, label %578

577:                                              ; preds = %571
  store i8 %575, ptr %79, align 1, !tbaa !23
  store i8 %574, ptr %70, align 2, !tbaa !23
  br label %578

578:                                              ; preds = %577, %571
  %579 = phi i8 [ %575, %577 ], [ %574, %571 ]
  %580 = phi i8 [ %574, %577 ], [ %575, %571 ]
  %581 = load i8, ptr %88, align 4, !tbaa !23
  %582 = icmp ult i8 %545, %581
  br i1 %582, label %583, label %584

583:                                              ; preds = %578
  store i8 %581, ptr %97, align 1, !tbaa !23
  store i8 %545, ptr %88, align 4, !tbaa !23
  br label %584

584:                                              ; preds = %583, %578
  %585 = phi i8 [ %545, %583 ], [ %581, %578 ]
  %586 = icmp ult i8 %549, %544
  br i1 %586, label %587, label %588

587:                                              ; preds = %584
  store i8 %544, ptr %115, align 1, !tbaa !23
  store i8 %549, ptr %106, align 2, !tbaa !23
  br label %588

588:                                              ; preds = %587, %584
  %589 = icmp ult i8 %555, %550
  br i1 %589, label %590, label %591

590:                                              ; preds = %588
  store i8 %550, ptr %133, align 1, !tbaa !23
  store i8 %555, ptr %124, align 4, !tbaa !23
  br label %591

591:                                              ; preds = %590, %588
  %592 = phi i8 [ %550, %590 ], [ %555, %588 ]
  %593 = icmp ult i8 %525, %554
  br i1 %593, label %594, label %595

594:                                              ; preds = %591
  store i8 %554, ptr %151, align 1, !tbaa !23
  store i8 %525, ptr %142, align 2, !tbaa !23
  br label %595

595:                                              ; preds = %594, %591
  %596 = icmp ult i8 %566, %560
  br i1 %596, label %597, label %598

597:                                              ; preds = %595
  store i8 %560, ptr %34, align 2, !tbaa !23
  store i8 %566, ptr %25, align 1, !tbaa !23
  br label %598

598:                                              ; preds = %597, %595
  %599 = phi i8 [ %560, %597 ], [ %566, %595 ]
  %600 = icmp ult i8 %573, %565
  br i1 %600, label %601, label %602

601:                                              ; preds = %598
  store i8 %565, ptr %52, align 4, !tbaa !23
  store i8 %573, ptr %43, align 1, !tbaa !23
  br label %602

602:                                              ; preds = %601, %598
  %603 = phi i8 [ %565, %601 ], [ %573, %598 ]
  %604 = phi i8 [ %573, %601 ], [ %565, %598 ]
  %605 = icmp ult i8 %580, %572
  br i1 %605, label %606, label %607

606:                                              ; preds = %602
  store i8 %572, ptr %70, align 2, !tbaa !23
  store i8 %580, ptr %61, align 1, !tbaa !23
  br label %607

607:                                              ; preds = %606, %602
  %608 = phi i8 [ %572, %606 ], [ %580, %602 ]
  %609 = phi i8 [ %580, %606 ], [ %572, %602 ]
  %610 = icmp ult i8 %585, %579
  br i1 %610, label %611, label %612

611:                                              ; preds = %607
  store i8 %579, ptr %88, align 4, !tbaa !23
  store i8 %585, ptr %79, align 1, !tbaa !23
  br label %612

612:                                              ; preds = %611, %607
  %613 = phi i8 [ %579, %611 ], [ %585, %607 ]
  %614 = phi i8 [ %585, %611 ], [ %579, %607 ]
  %615 = load i8, ptr %106, align 2, !tbaa !23
  %616 = load i8, ptr %97, align 1, !tbaa !23
  %617 = icmp ult i8 %615, %616
  br i1 %617, label %618, label %619

618:                                              ; preds = %612
  store i8 %616, ptr %106, align 2, !tbaa !23
  store i8 %615, ptr %97, align 1, !tbaa !23
  br label %619

619:                                              ; preds = %618, %612
  %620 = phi i8 [ %616, %618 ], [ %615, %612 ]
  %621 = phi i8 [ %615, %618 ], [ %616, %612 ]
  %622 = load i8, ptr %124, align 4, !tbaa !23
  %623 = load i8, ptr %115, align 1, !tbaa !23
  %624 = icmp ult i8 %622, %623
  br i1 %624, label %625, label %626

625:                                              ; preds = %619
  store i8 %623, ptr %124, align 4, !tbaa !23
  store i8 %622, ptr %115, align 1, !tbaa !23
  br label %626

626:                                              ; preds = %625, %619
  %627 = phi i8 [ %623, %625 ], [ %622, %619 ]
  %628 = phi i8 [ %622, %625 ], [ %623, %619 ]
  %629 = load i8, ptr %142, align 2, !tbaa !23
  %630 = icmp ult i8 %629, %592
  br i1 %630, label %631, label %632

631:                                              ; preds = %626
  store i8 %592, ptr %142, align 2, !tbaa !23
  store i8 %629, ptr %133, align 1, !tbaa !23
  br label %632

632:                                              ; preds = %631, %626
  %633 = phi i8 [ %592, %631 ], [ %629, %626 ]
  %634 = load i8, ptr %25, align 1, !tbaa !23
  %635 = icmp ult i8 %634, %559
  br i1 %635, label %636, label %637

636:                                              ; preds = %632
  store i8 %559, ptr %25, align 1, !tbaa !23
  store i8 %634, ptr %3, align 4, !tbaa !23
  br label %637

637:                                              ; preds = %636, %632
  %638 = phi i8 [ %559, %636 ], [ %634, %632 ]
  %639 = icmp ult i8 %604, %599
  br i1 %639, label %640, label %641

640:                                              ; preds = %637
  store i8 %599, ptr %43, align 1, !tbaa !23
  store i8 %604, ptr %34, align 2, !tbaa !23
  br label %641

641:                                              ; preds = %640, %637
  %642 = phi i8 [ %599, %640 ], [ %604, %637 ]
  %643 = icmp ult i8 %609, %603
  br i1 %643, label %644, label %645

644:                                              ; preds = %641
  store i8 %603, ptr %61, align 1, !tbaa !23
  store i8 %609, ptr %52, align 4, !tbaa !23
  br label %645

645:                                              ; preds = %644, %641
  %646 = phi i8 [ %603, %644 ], [ %609, %641 ]
  %647 = phi i8 [ %609, %644 ], [ %603, %641 ]
  %648 = icmp ult i8 %614, %608
  br i1 %648, label %649, label %650

649:                                              ; preds = %645
  store i8 %608, ptr %79, align 1, !tbaa !23
  store i8 %614, ptr %70, align 2, !tbaa !23
  br label %650

650:                                              ; preds = %649, %645
  %651 = phi i8 [ %608, %649 ], [ %614, %645 ]
  %652 = phi i8 [ %614, %649 ], [ %608, %645 ]
  %653 = icmp ult i8 %621, %613
  br i1 %653, label %654, label %655

654:                                              ; preds = %650
  store i8 %613, ptr %97, align 1, !tbaa !23
  store i8 %621, ptr %88, align 4, !tbaa !23
  br label %655

655:                                              ; preds = %654, %650
  %656 = phi i8 [ %613, %654 ], [ %621, %650 ]
  %657 = phi i8 [ %621, %654 ], [ %613, %650 ]
  %658 = icmp ult i8 %628, %620
  br i1 %658, label %659, label %660

659:                                              ; preds = %655
  store i8 %620, ptr %115, align 1, !tbaa !23
  store i8 %628, ptr %106, align 2, !tbaa !23
  br label %660

660:                                              ; preds = %659, %655
  %661 = phi i8 [ %620, %659 ], [ %628, %655 ]
  %662 = phi i8 [ %628, %659 ], [ %620, %655 ]
  %663 = load i8, ptr %133, align 1, !tbaa !23
  %664 = icmp ult i8 %663, %627
  br i1 %664, label %665, label %666

665:                                              ; preds = %660
  store i8 %627, ptr %133, align 1, !tbaa !23
  store i8 %663, ptr %124, align 4, !tbaa !23
  br label %666

666:                                              ; preds = %665, %660
  %667 = phi i8 [ %627, %665 ], [ %663, %660 ]
  %668 = phi i8 [ %663, %665 ], [ %627, %660 ]
  %669 = load i8, ptr %151, align 1, !tbaa !23
  %670 = icmp ult i8 %669, %633
  br i1 %670, label %671, label %672

671:                                              ; preds = %666
  store i8 %633, ptr %151, align 1, !tbaa !23
  store i8 %669, ptr %142, align 2, !tbaa !23
  br label %672

672:                                              ; preds = %671, %666
  %673 = phi i8 [ %669, %671 ], [ %633, %666 ]
  %674 = load i8, ptr %34, align 2, !tbaa !23
  %675 = icmp ult i8 %674, %638
  br i1 %675, label %676, label %677

676:                                              ; preds = %672
  store i8 %638, ptr %34, align 2, !tbaa !23
  store i8 %674, ptr %25, align 1, !tbaa !23
  br label %677

677:                                              ; preds = %676, %672
  %678 = icmp ult i8 %647, %642
  br i1 %678, label %679, label %680

679:                                              ; preds = %677
  store i8 %642, ptr %52, align 4, !tbaa !23
  store i8 %647, ptr %43, align 1, !tbaa !23
  br label %680

680:                                              ; preds = %679, %677
  %681 = icmp ult i8 %652, %646
  br i1 %681, label %682, label %683

682:                                              ; preds = %680
  store i8 %646, ptr %70, align 2, !tbaa !23
  store i8 %652, ptr %61, align 1, !tbaa !23
  br label %683

683:                                              ; preds = %682, %680
  %684 = icmp ult i8 %657, %651
  br i1 %684, label %685, label %686

685:                                              ; preds = %683
  store i8 %651, ptr %88, align 4, !tbaa !23
  store i8 %657, ptr %79, align 1, !tbaa !23
  br label %686

686:                                              ; preds = %685, %683
  %687 = icmp ult i8 %662, %656
  br i1 %687, label %688, label %689

688:                                              ; preds = %686
  store i8 %656, ptr %106, align 2, !tbaa !23
  store i8 %662, ptr %97, align 1, !tbaa !23
  br label %689

689:                                              ; preds = %688, %686
  %690 = icmp ult i8 %668, %661
  br i1 %690, label %691, label %692

691:                                              ; preds = %689
  store i8 %661, ptr %124, align 4, !tbaa !23
  store i8 %668, ptr %115, align 1, !tbaa !23
  br label %692

692:                                              ; preds = %691, %689
  %693 = icmp ult i8 %673, %667
  br i1 %693, label %694, label %735

694:                                              ; preds = %692
  store i8 %667, ptr %142, align 2, !tbaa !23
  store i8 %673, ptr %133, align 1, !tbaa !23
  br label %735

695:                                              ; preds = %149
  store i8 %16, ptr %25, align 1, !tbaa !23
  store i8 %24, ptr %3, align 4, !tbaa !23
  br label %696

696:                                              ; preds = %695, %149
  %697 = phi i8 [ %24, %695 ], [ %16, %149 ]
  %698 = phi i8 [ %16, %695 ], [ %24, %149 ]
  %699 = icmp ult i8 %42, %33
  br i1 %699, label %700, label %701

700:                                              ; preds = %696
  store i8 %33, ptr %43, align 1, !tbaa !23
  store i8 %42, ptr %34, align 2, !tbaa !23
  br label %701

701:                                              ; preds = %700, %696
  %702 = phi i8 [ %33, %700 ], [ %42, %696 ]
  %703 = phi i8 [ %42, %700 ], [ %33, %696 ]
  %704 = icmp ult i8 %60, %51
  br i1 %704, label %705, label %706

705:                                              ; preds = %701
  store i8 %51, ptr %61, align 1, !tbaa !23
  store i8 %60, ptr %52, align 4, !tbaa !23
  br label %706

706:                                              ; preds = %705, %701
  %707 = phi i8 [ %51, %705 ], [ %60, %701 ]
  %708 = phi i8 [ %60, %705 ], [ %51, %701 ]
  %709 = icmp ult i8 %78, %69
  br i1 %709, label %710, label %711

710:                                              ; preds = %706
  store i8 %69, ptr %79, align 1, !tbaa !23
  store i8 %78, ptr %70, align 2, !tbaa !23
  br label %711

711:                                              ; preds = %710, %706
  %712 = phi i8 [ %69, %710 ], [ %78, %706 ]
  %713 = phi i8 [ %78, %710 ], [ %69, %706 ]
  %714 = icmp ult i8 %96, %87
  br i1 %714, label %715, label %716

715:                                              ; preds = %711
  store i8 %87, ptr %97, align 1, !tbaa !23
  store i8 %96, ptr %88, align 4, !tbaa !23
  br label %716

716:                                              ; preds = %715, %711
  %717 = phi i8 [ %87, %715 ], [ %96, %711 ]
  %718 = phi i8 [ %96, %715 ], [ %87, %711 ]
  %719 = icmp ult i8 %114, %105
  br i1 %719, label %720, label %721

720:                                              ; preds = %716
  store i8 %105, ptr %115, align 1, !tbaa !23
  store i8 %114, ptr %106, align 2, !tbaa !23
  br label %721

721:                                              ; preds = %720, %716
  %722 = phi i8 [ %105, %720 ], [ %114, %716 ]
  %723 = phi i8 [ %114, %720 ], [ %105, %716 ]
  %724 = icmp ult i8 %132, %123
  br i1 %724, label %725, label %726

725:                                              ; preds = %721
  store i8 %123, ptr %133, align 1, !tbaa !23
  store i8 %132, ptr %124, align 4, !tbaa !23
  br label %726

726:                                              ; preds = %725, %721
  %727 = phi i8 [ %123, %725 ], [ %132, %721 ]
  %728 = phi i8 [ %132, %725 ], [ %123, %721 ]
  %729 = icmp ult i8 %150, %141
  br i1 %729, label %730, label %731

730:                                              ; preds = %726
  store i8 %141, ptr %151, align 1, !tbaa !23
  store i8 %150, ptr %142, align 2, !tbaa !23
  br label %731

731:                                              ; preds = %730, %726
  %732 = phi i8 [ %141, %730 ], [ %150, %726 ]
  %733 = phi i8 [ %150, %730 ], [ %141, %726 ]
  %734 = icmp ult i8 %703, %698
  br i1 %734, label %153, label %154

735:                                              ; preds = %692, %694
  %736 = shl nuw nsw i32 %7, 4
  %737 = zext nneg i32 %736 to i64
  %738 = getelementptr inbounds nuw i8, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIhLi16EEvPT_iE6shared to ptr), i64 %737
  %739 = zext nneg i32 %736 to i64
  %740 = getelementptr inbounds nuw i8, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIhLi16EEvPT_iE6shared to ptr), i64 %739
  %741 = getelementptr inbounds nuw i8, ptr %740, i64 4
  %742 = zext nneg i32 %736 to i64
  %743 = getelementptr inbounds nuw i8, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIhLi16EEvPT_iE6shared to ptr), i64 %742
  %744 = getelementptr inbounds nuw i8, ptr %743, i64 8
  %745 = zext nneg i32 %736 to i64
  %746 = getelementptr inbounds nuw i8, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIhLi16EEvPT_iE6shared to ptr), i64 %745
  %747 = getelementptr inbounds nuw i8, ptr %746, i64 12
  br label %829

748:                                              ; preds = %870
  br i1 %10, label %749, label %753

749:                                              ; preds = %748
  %750 = sext i32 %9 to i64
  %751 = getelementptr inbounds i8, ptr %0, i64 %750
  %752 = load i8, ptr %3, align 4, !tbaa !23
  store i8 %752, ptr %751, align 1, !tbaa !23
  br label %753

753:                                              ; preds = %749, %748
  br i1 %18, label %754, label %758

754:                                              ; preds = %753
  %755 = sext i32 %17 to i64
  %756 = getelementptr inbounds i8, ptr %0, i64 %755
  %757 = load i8, ptr %25, align 1, !tbaa !23
  store i8 %757, ptr %756, align 1, !tbaa !23
  br label %758

758:                                              ; preds = %754, %753
  br i1 %27, label %759, label %763

759:                                              ; preds = %758
  %760 = sext i32 %26 to i64
  %761 = getelementptr inbounds i8, ptr %0, i64 %760
  %762 = load i8, ptr %34, align 2, !tbaa !23
  store i8 %762, ptr %761, align 1, !tbaa !23
  br label %763

763:                                              ; preds = %759, %758
  br i1 %36, label %764, label %768

764:                                              ; preds = %763
  %765 = sext i32 %35 to i64
  %766 = getelementptr inbounds i8, ptr %0, i64 %765
  %767 = load i8, ptr %43, align 1, !tbaa !23
  store i8 %767, ptr %766, align 1, !tbaa !23
  br label %768

768:                                              ; preds = %764, %763
  br i1 %45, label %769, label %773

769:                                              ; preds = %768
  %770 = sext i32 %44 to i64
  %771 = getelementptr inbounds i8, ptr %0, i64 %770
  %772 = load i8, ptr %52, align 4, !tbaa !23
  store i8 %772, ptr %771, align 1, !tbaa !23
  br label %773

773:                                              ; preds = %769, %768
  br i1 %54, label %774, label %778

774:                                              ; preds = %773
  %775 = sext i32 %53 to i64
  %776 = getelementptr inbounds i8, ptr %0, i64 %775
  %777 = load i8, ptr %61, align 1, !tbaa !23
  store i8 %777, ptr %776, align 1, !tbaa !23
  br label %778

778:                                              ; preds = %774, %773
  br i1 %63, label %779, label %783

779:                                              ; preds = %778
  %780 = sext i32 %62 to i64
  %781 = getelementptr inbounds i8, ptr %0, i64 %780
  %782 = load i8, ptr %70, align 2, !tbaa !23
  store i8 %782, ptr %781, align 1, !tbaa !23
  br label %783

783:                                              ; preds = %779, %778
  br i1 %72, label %784, label %788

784:                                              ; preds = %783
  %785 = sext i32 %71 to i64
  %786 = getelementptr inbounds i8, ptr %0, i64 %785
  %787 = load i8, ptr %79, align 1, !tbaa !23
  store i8 %787, ptr %786, align 1, !tbaa !23
  br label %788

788:                                              ; preds = %784, %783
  br i1 %81, label %789, label %793

789:                                              ; preds = %788
  %790 = sext i32 %80 to i64
  %791 = getelementptr inbounds i8, ptr %0, i64 %790
  %792 = load i8, ptr %88, align 4, !tbaa !23
  store i8 %792, ptr %791, align 1, !tbaa !23
  br label %793

793:                                              ; preds = %789, %788
  br i1 %90, label %794, label %798

794:                                              ; preds = %793
  %795 = sext i32 %89 to i64
  %796 = getelementptr inbounds i8, ptr %0, i64 %795
  %797 = load i8, ptr %97, align 1, !tbaa !23
  store i8 %797, ptr %796, align 1, !tbaa !23
  br label %798

798:                                              ; preds = %794, %793
  br i1 %99, label %799, label %803

799:                                              ; preds = %798
  %800 = sext i32 %98 to i64
  %801 = getelementptr inbounds i8, ptr %0, i64 %800
  %802 = load i8, ptr %106, align 2, !tbaa !23
  store i8 %802, ptr %801, align 1, !tbaa !23
  br label %803

803:                                              ; preds = %799, %798
  br i1 %108, label %804, label %808

804:                                              ; preds = %803
  %805 = sext i32 %107 to i64
  %806 = getelementptr inbounds i8, ptr %0, i64 %805
  %807 = load i8, ptr %115, align 1, !tbaa !23
  store i8 %807, ptr %806, align 1, !tbaa !23
  br label %808

808:                                              ; preds = %804, %803
  br i1 %117, label %809, label %813

809:                                              ; preds = %808
  %810 = sext i32 %116 to i64
  %811 = getelementptr inbounds i8, ptr %0, i64 %810
  %812 = load i8, ptr %124, align 4, !tbaa !23
  store i8 %812, ptr %811, align 1, !tbaa !23
  br label %813

813:                                              ; preds = %809, %808
  br i1 %126, label %814, label %818

814:                                              ; preds = %813
  %815 = sext i32 %125 to i64
  %816 = getelementptr inbounds i8, ptr %0, i64 %815
  %817 = load i8, ptr %133, align 1, !tbaa !23
  store i8 %817, ptr %816, align 1, !tbaa !23
  br label %818

818:                                              ; preds = %814, %813
  br i1 %135, label %819, label %823

819:                                              ; preds = %818
  %820 = sext i32 %134 to i64
  %821 = getelementptr inbounds i8, ptr %0, i64 %820
  %822 = load i8, ptr %142, align 2, !tbaa !23
  store i8 %822, ptr %821, align 1, !tbaa !23
  br label %823

823:                                              ; preds = %819, %818
  br i1 %144, label %824, label %828

824:                                              ; preds = %823
  %825 = sext i32 %143 to i64
  %826 = getelementptr inbounds i8, ptr %0, i64 %825
  %827 = load i8, ptr %151, align 1, !tbaa !23
  store i8 %827, ptr %826, align 1, !tbaa !23
  br label %828

828:                                              ; preds = %823, %824
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #10
  ret void

829:                                              ; preds = %735, %870
  %830 = phi i32 [ 2, %735 ], [ %871, %870 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %831 = load <4 x i8>, ptr %3, align 4, !tbaa !23
  store <4 x i8> %831, ptr %738, align 1, !tbaa !23
  %832 = load <4 x i8>, ptr %52, align 4, !tbaa !23
  store <4 x i8> %832, ptr %741, align 1, !tbaa !23
  %833 = load <4 x i8>, ptr %88, align 4, !tbaa !23
  store <4 x i8> %833, ptr %744, align 1, !tbaa !23
  %834 = load <4 x i8>, ptr %124, align 4, !tbaa !23
  store <4 x i8> %834, ptr %747, align 1, !tbaa !23
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %835 = shl nuw nsw i32 %830, 3
  %836 = add nuw nsw i32 %830, 1023
  %837 = and i32 %836, %7
  %838 = shl nuw nsw i32 %837, 4
  %839 = sub nsw i32 %7, %837
  %840 = shl nsw i32 %839, 4
  %841 = sub nsw i32 %838, %835
  %842 = tail call noundef i32 @llvm.smax.i32(i32 %841, i32 0)
  %843 = tail call i32 @llvm.smin.i32(i32 %838, i32 %835)
  %844 = sext i32 %840 to i64
  %845 = getelementptr inbounds i8, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIhLi16EEvPT_iE6shared to ptr), i64 %844
  %846 = zext nneg i32 %835 to i64
  %847 = getelementptr inbounds nuw i8, ptr %845, i64 %846
  %848 = icmp samesign ult i32 %842, %843
  br i1 %848, label %849, label %867

849:                                              ; preds = %829, %849
  %850 = phi i32 [ %865, %849 ], [ %843, %829 ]
  %851 = phi i32 [ %864, %849 ], [ %842, %829 ]
  %852 = add nsw i32 %850, %851
  %853 = sdiv i32 %852, 2
  %854 = xor i32 %853, -1
  %855 = add nsw i32 %838, %854
  %856 = sext i32 %855 to i64
  %857 = getelementptr inbounds i8, ptr %847, i64 %856
  %858 = load i8, ptr %857, align 1, !tbaa !23
  %859 = sext i32 %853 to i64
  %860 = getelementptr inbounds i8, ptr %845, i64 %859
  %861 = load i8, ptr %860, align 1, !tbaa !23
  %862 = icmp ult i8 %858, %861
  %863 = add nsw i32 %853, 1
  %864 = select i1 %862, i32 %851, i32 %863
  %865 = select i1 %862, i32 %853, i32 %850
  %866 = icmp slt i32 %864, %865
  br i1 %866, label %849, label %867, !llvm.loop !26

867:                                              ; preds = %849, %829
  %868 = phi i32 [ %842, %829 ], [ %864, %849 ]
  %869 = sub nsw i32 %838, %868
  br label %873

870:                                              ; preds = %924
  %871 = shl nuw nsw i32 %830, 1
  %872 = icmp samesign ult i32 %830, 65
  br i1 %872, label %829, label %748, !llvm.loop !27

873:                                              ; preds = %924, %867
  %874 = phi i32 [ %869, %867 ], [ %926, %924 ]
  %875 = phi i32 [ %868, %867 ], [ %925, %924 ]
  %876 = phi i32 [ 0, %867 ], [ %932, %924 ]
  %877 = icmp slt i32 %874, %835
  br i1 %877, label %880, label %878

878:                                              ; preds = %873
  %879 = sext i32 %875 to i64
  br label %893

880:                                              ; preds = %873
  %881 = icmp slt i32 %875, %835
  %882 = sext i32 %874 to i64
  br i1 %881, label %883, label %890

883:                                              ; preds = %880
  %884 = getelementptr inbounds i8, ptr %847, i64 %882
  %885 = load i8, ptr %884, align 1, !tbaa !23
  %886 = sext i32 %875 to i64
  %887 = getelementptr inbounds i8, ptr %845, i64 %886
  %888 = load i8, ptr %887, align 1, !tbaa !23
  %889 = icmp ult i8 %885, %888
  br i1 %889, label %890, label %893

890:                                              ; preds = %880, %883
  %891 = add nsw i32 %874, 1
  %892 = getelementptr inbounds i8, ptr %847, i64 %882
  br label %897

893:                                              ; preds = %878, %883
  %894 = phi i64 [ %879, %878 ], [ %886, %883 ]
  %895 = add nsw i32 %875, 1
  %896 = getelementptr inbounds i8, ptr %845, i64 %894
  br label %897

897:                                              ; preds = %893, %890
  %898 = phi i32 [ %875, %890 ], [ %895, %893 ]
  %899 = phi i32 [ %891, %890 ], [ %874, %893 ]
  %900 = phi ptr [ %892, %890 ], [ %896, %893 ]
  %901 = load i8, ptr %900, align 1, !tbaa !23
  %902 = zext nneg i32 %876 to i64
  %903 = getelementptr inbounds nuw i8, ptr %3, i64 %902
  store i8 %901, ptr %903, align 2, !tbaa !23
  %904 = icmp slt i32 %899, %835
  br i1 %904, label %907, label %905

905:                                              ; preds = %897
  %906 = sext i32 %898 to i64
  br label %917

907:                                              ; preds = %897
  %908 = icmp slt i32 %898, %835
  %909 = sext i32 %899 to i64
  br i1 %908, label %910, label %921

910:                                              ; preds = %907
  %911 = getelementptr inbounds i8, ptr %847, i64 %909
  %912 = load i8, ptr %911, align 1, !tbaa !23
  %913 = sext i32 %898 to i64
  %914 = getelementptr inbounds i8, ptr %845, i64 %913
  %915 = load i8, ptr %914, align 1, !tbaa !23
  %916 = icmp ult i8 %912, %915
  br i1 %916, label %921, label %917

917:                                              ; preds = %910, %905
  %918 = phi i64 [ %906, %905 ], [ %913, %910 ]
  %919 = add nsw i32 %898, 1
  %920 = getelementptr inbounds i8, ptr %845, i64 %918
  br label %924

921:                                              ; preds = %910, %907
  %922 = add nsw i32 %899, 1
  %923 = getelementptr inbounds i8, ptr %847, i64 %909
  br label %924

924:                                              ; preds = %921, %917
  %925 = phi i32 [ %898, %921 ], [ %919, %917 ]
  %926 = phi i32 [ %922, %921 ], [ %899, %917 ]
  %927 = phi ptr [ %923, %921 ], [ %920, %917 ]
  %928 = load i8, ptr %927, align 1, !tbaa !23
  %929 = zext nneg i32 %876 to i64
  %930 = getelementptr inbounds nuw i8, ptr %3, i64 %929
  %931 = getelementptr inbounds nuw i8, ptr %930, i64 1
  store i8 %928, ptr %931, align 1, !tbaa !23
  %932 = add nuw nsw i32 %876, 2
  %933 = icmp eq i32 %932, 16
  br i1 %933, label %870, label %873, !llvm.loop !28
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z6reduceIiLi11E3SumEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Sum) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 11
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i32, ptr %0, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !3
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i32 [ %15, %12 ], [ 0, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i32, ptr %0, i64 %21
  %23 = load i32, ptr %22, align 4, !tbaa !3
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi i32 [ %23, %20 ], [ 0, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i32, ptr %0, i64 %29
  %31 = load i32, ptr %30, align 4, !tbaa !3
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi i32 [ %31, %28 ], [ 0, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds i32, ptr %0, i64 %37
  %39 = load i32, ptr %38, align 4, !tbaa !3
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi i32 [ %39, %36 ], [ 0, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds i32, ptr %0, i64 %45
  %47 = load i32, ptr %46, align 4, !tbaa !3
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi i32 [ %47, %44 ], [ 0, %40 ]
  %50 = add nsw i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds i32, ptr %0, i64 %53
  %55 = load i32, ptr %54, align 4, !tbaa !3
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi i32 [ %55, %52 ], [ 0, %48 ]
  %58 = add nsw i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds i32, ptr %0, i64 %61
  %63 = load i32, ptr %62, align 4, !tbaa !3
  br label %64

64:                                               ; preds = %60, %56
  %65 = phi i32 [ %63, %60 ], [ 0, %56 ]
  %66 = add nsw i32 %10, 7
  %67 = icmp slt i32 %66, %2
  br i1 %67, label %68, label %72

68:                                               ; preds = %64
  %69 = sext i32 %66 to i64
  %70 = getelementptr inbounds i32, ptr %0, i64 %69
  %71 = load i32, ptr %70, align 4, !tbaa !3
  br label %72

72:                                               ; preds = %68, %64
  %73 = phi i32 [ %71, %68 ], [ 0, %64 ]
  %74 = add nsw i32 %10, 8
  %75 = icmp slt i32 %74, %2
  br i1 %75, label %76, label %80

76:                                               ; preds = %72
  %77 = sext i32 %74 to i64
  %78 = getelementptr inbounds i32, ptr %0, i64 %77
  %79 = load i32, ptr %78, align 4, !tbaa !3
  br label %80

80:                                               ; preds = %76, %72
  %81 = phi i32 [ %79, %76 ], [ 0, %72 ]
  %82 = add nsw i32 %10, 9
  %83 = icmp slt i32 %82, %2
  br i1 %83, label %84, label %88

84:                                               ; preds = %80
  %85 = sext i32 %82 to i64
  %86 = getelementptr inbounds i32, ptr %0, i64 %85
  %87 = load i32, ptr %86, align 4, !tbaa !3
  br label %88

88:                                               ; preds = %84, %80
  %89 = phi i32 [ %87, %84 ], [ 0, %80 ]
  %90 = add nsw i32 %10, 10
  %91 = icmp slt i32 %90, %2
  br i1 %91, label %92, label %96

92:                                               ; preds = %88
  %93 = sext i32 %90 to i64
  %94 = getelementptr inbounds i32, ptr %0, i64 %93
  %95 = load i32, ptr %94, align 4, !tbaa !3
  br label %96

96:                                               ; preds = %88, %92
  %97 = phi i32 [ %95, %92 ], [ 0, %88 ]
  %98 = add nsw i32 %25, %17
  %99 = add nsw i32 %98, %33
  %100 = add nsw i32 %99, %41
  %101 = add nsw i32 %100, %49
  %102 = add nsw i32 %101, %57
  %103 = add nsw i32 %102, %65
  %104 = add nsw i32 %103, %73
  %105 = add nsw i32 %104, %81
  %106 = add nsw i32 %105, %89
  %107 = add nsw i32 %106, %97
  %108 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %107, i32 16, i32 31)
  %109 = add nsw i32 %108, %107
  %110 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %109, i32 8, i32 31)
  %111 = add nsw i32 %110, %109
  %112 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %111, i32 4, i32 31)
  %113 = add nsw i32 %112, %111
  %114 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %113, i32 2, i32 31)
  %115 = add nsw i32 %114, %113
  %116 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %115, i32 1, i32 31)
  %117 = add nsw i32 %116, %115
  %118 = and i32 %8, 31
  %119 = icmp eq i32 %118, 0
  br i1 %119, label %120, label %124

120:                                              ; preds = %96
  %121 = lshr exact i32 %8, 5
  %122 = zext nneg i32 %121 to i64
  %123 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi11E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %122
  store i32 %117, ptr %123, align 4, !tbaa !3
  br label %124

124:                                              ; preds = %120, %96
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %125 = icmp eq i32 %8, 0
  br i1 %125, label %126, label %203

126:                                              ; preds = %124
  %127 = icmp samesign ugt i32 %6, 63
  br i1 %127, label %128, label %153

128:                                              ; preds = %126
  %129 = lshr i32 %6, 5
  %130 = add nsw i32 %129, -1
  %131 = add nsw i32 %129, -2
  %132 = and i32 %130, 7
  %133 = icmp ult i32 %131, 7
  br i1 %133, label %138, label %134

134:                                              ; preds = %128
  %135 = and i32 %130, -8
  br label %157

136:                                              ; preds = %157
  %137 = icmp eq i32 %132, 0
  br i1 %137, label %153, label %138

138:                                              ; preds = %136, %128
  %139 = phi i32 [ 1, %128 ], [ %200, %136 ]
  %140 = phi i32 [ %117, %128 ], [ %199, %136 ]
  %141 = icmp ne i32 %132, 0
  tail call void @llvm.assume(i1 %141)
  br label %142

142:                                              ; preds = %142, %138
  %143 = phi i32 [ %150, %142 ], [ %139, %138 ]
  %144 = phi i32 [ %149, %142 ], [ %140, %138 ]
  %145 = phi i32 [ %151, %142 ], [ 0, %138 ]
  %146 = zext nneg i32 %143 to i64
  %147 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi11E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %146
  %148 = load i32, ptr %147, align 4, !tbaa !3
  %149 = add nsw i32 %148, %144
  %150 = add nuw nsw i32 %143, 1
  %151 = add i32 %145, 1
  %152 = icmp eq i32 %151, %132
  br i1 %152, label %153, label %142, !llvm.loop !29

153:                                              ; preds = %136, %142, %126
  %154 = phi i32 [ %117, %126 ], [ %199, %136 ], [ %149, %142 ]
  %155 = zext nneg i32 %5 to i64
  %156 = getelementptr inbounds nuw i32, ptr %1, i64 %155
  store i32 %154, ptr %156, align 4, !tbaa !3
  br label %203

157:                                              ; preds = %157, %134
  %158 = phi i32 [ 1, %134 ], [ %200, %157 ]
  %159 = phi i32 [ %117, %134 ], [ %199, %157 ]
  %160 = phi i32 [ 0, %134 ], [ %201, %157 ]
  %161 = zext nneg i32 %158 to i64
  %162 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi11E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %161
  %163 = load i32, ptr %162, align 4, !tbaa !3
  %164 = add nsw i32 %163, %159
  %165 = zext nneg i32 %158 to i64
  %166 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi11E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %165
  %167 = getelementptr inbounds nuw i8, ptr %166, i64 4
  %168 = load i32, ptr %167, align 4, !tbaa !3
  %169 = add nsw i32 %168, %164
  %170 = zext nneg i32 %158 to i64
  %171 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi11E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %170
  %172 = getelementptr inbounds nuw i8, ptr %171, i64 8
  %173 = load i32, ptr %172, align 4, !tbaa !3
  %174 = add nsw i32 %173, %169
  %175 = zext nneg i32 %158 to i64
  %176 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi11E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %175
  %177 = getelementptr inbounds nuw i8, ptr %176, i64 12
  %178 = load i32, ptr %177, align 4, !tbaa !3
  %179 = add nsw i32 %178, %174
  %180 = zext nneg i32 %158 to i64
  %181 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi11E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %180
  %182 = getelementptr inbounds nuw i8, ptr %181, i64 16
  %183 = load i32, ptr %182, align 4, !tbaa !3
  %184 = add nsw i32 %183, %179
  %185 = zext nneg i32 %158 to i64
  %186 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi11E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %185
  %187 = getelementptr inbounds nuw i8, ptr %186, i64 20
  %188 = load i32, ptr %187, align 4, !tbaa !3
  %189 = add nsw i32 %188, %184
  %190 = zext nneg i32 %158 to i64
  %191 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi11E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %190
  %192 = getelementptr inbounds nuw i8, ptr %191, i64 24
  %193 = load i32, ptr %192, align 4, !tbaa !3
  %194 = add nsw i32 %193, %189
  %195 = zext nneg i32 %158 to i64
  %196 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi11E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %195
  %197 = getelementptr inbounds nuw i8, ptr %196, i64 28
  %198 = load i32, ptr %197, align 4, !tbaa !3
  %199 = add nsw i32 %198, %194
  %200 = add nuw nsw i32 %158, 8
  %201 = add i32 %160, 8
  %202 = icmp eq i32 %201, %135
  br i1 %202, label %136, label %157, !llvm.loop !30

203:                                              ; preds = %124, %153
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z4scanIiLi11E8GreatestEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Greatest) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 11
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i32, ptr %0, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !3
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i32 [ %15, %12 ], [ 0, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i32, ptr %0, i64 %21
  %23 = load i32, ptr %22, align 4, !tbaa !3
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi i32 [ %23, %20 ], [ 0, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i32, ptr %0, i64 %29
  %31 = load i32, ptr %30, align 4, !tbaa !3
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi i32 [ %31, %28 ], [ 0, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds i32, ptr %0, i64 %37
  %39 = load i32, ptr %38, align 4, !tbaa !3
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi i32 [ %39, %36 ], [ 0, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds i32, ptr %0, i64 %45
  %47 = load i32, ptr %46, align 4, !tbaa !3
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi i32 [ %47, %44 ], [ 0, %40 ]
  %50 = add nsw i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds i32, ptr %0, i64 %53
  %55 = load i32, ptr %54, align 4, !tbaa !3
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi i32 [ %55, %52 ], [ 0, %48 ]
  %58 = add nsw i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds i32, ptr %0, i64 %61
  %63 = load i32, ptr %62, align 4, !tbaa !3
  br label %64

64:                                               ; preds = %60, %56
  %65 = phi i32 [ %63, %60 ], [ 0, %56 ]
  %66 = add nsw i32 %10, 7
  %67 = icmp slt i32 %66, %2
  br i1 %67, label %68, label %72

68:                                               ; preds = %64
  %69 = sext i32 %66 to i64
  %70 = getelementptr inbounds i32, ptr %0, i64 %69
  %71 = load i32, ptr %70, align 4, !tbaa !3
  br label %72

72:                                               ; preds = %68, %64
  %73 = phi i32 [ %71, %68 ], [ 0, %64 ]
  %74 = add nsw i32 %10, 8
  %75 = icmp slt i32 %74, %2
  br i1 %75, label %76, label %80

76:                                               ; preds = %72
  %77 = sext i32 %74 to i64
  %78 = getelementptr inbounds i32, ptr %0, i64 %77
  %79 = load i32, ptr %78, align 4, !tbaa !3
  br label %80

80:                                               ; preds = %76, %72
  %81 = phi i32 [ %79, %76 ], [ 0, %72 ]
  %82 = add nsw i32 %10, 9
  %83 = icmp slt i32 %82, %2
  br i1 %83, label %84, label %88

84:                                               ; preds = %80
  %85 = sext i32 %82 to i64
  %86 = getelementptr inbounds i32, ptr %0, i64 %85
  %87 = load i32, ptr %86, align 4, !tbaa !3
  br label %88

88:                                               ; preds = %84, %80
  %89 = phi i32 [ %87, %84 ], [ 0, %80 ]
  %90 = add nsw i32 %10, 10
  %91 = icmp slt i32 %90, %2
  br i1 %91, label %92, label %96

92:                                               ; preds = %88
  %93 = sext i32 %90 to i64
  %94 = getelementptr inbounds i32, ptr %0, i64 %93
  %95 = load i32, ptr %94, align 4, !tbaa !3
  br label %96

96:                                               ; preds = %88, %92
  %97 = phi i32 [ %95, %92 ], [ 0, %88 ]
  %98 = tail call noundef i32 @llvm.smax.i32(i32 %17, i32 %25)
  %99 = tail call noundef i32 @llvm.smax.i32(i32 %98, i32 %33)
  %100 = tail call noundef i32 @llvm.smax.i32(i32 %99, i32 %41)
  %101 = tail call noundef i32 @llvm.smax.i32(i32 %100, i32 %49)
  %102 = tail call noundef i32 @llvm.smax.i32(i32 %101, i32 %57)
  %103 = tail call noundef i32 @llvm.smax.i32(i32 %102, i32 %65)
  %104 = tail call noundef i32 @llvm.smax.i32(i32 %103, i32 %73)
  %105 = tail call noundef i32 @llvm.smax.i32(i32 %104, i32 %81)
  %106 = tail call noundef i32 @llvm.smax.i32(i32 %105, i32 %89)
  %107 = tail call noundef i32 @llvm.smax.i32(i32 %106, i32 %97)
  %108 = zext nneg i32 %8 to i64
  %109 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi11E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %108
  store i32 %107, ptr %109, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %110 = icmp eq i32 %8, 0
  br i1 %110, label %133, label %127

111:                                              ; preds = %187
  %112 = zext nneg i32 %8 to i64
  %113 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi11E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %112
  %114 = getelementptr i8, ptr %113, i64 -4
  %115 = load i32, ptr %114, align 4, !tbaa !3
  %116 = tail call noundef i32 @llvm.smax.i32(i32 %115, i32 %17)
  %117 = tail call noundef i32 @llvm.smax.i32(i32 %115, i32 %98)
  %118 = tail call noundef i32 @llvm.smax.i32(i32 %115, i32 %99)
  %119 = tail call noundef i32 @llvm.smax.i32(i32 %115, i32 %100)
  %120 = tail call noundef i32 @llvm.smax.i32(i32 %115, i32 %101)
  %121 = tail call noundef i32 @llvm.smax.i32(i32 %115, i32 %102)
  %122 = tail call noundef i32 @llvm.smax.i32(i32 %115, i32 %103)
  %123 = tail call noundef i32 @llvm.smax.i32(i32 %115, i32 %104)
  %124 = tail call noundef i32 @llvm.smax.i32(i32 %115, i32 %105)
  %125 = tail call noundef i32 @llvm.smax.i32(i32 %115, i32 %106)
  %126 = tail call noundef i32 @llvm.smax.i32(i32 %115, i32 %107)
  br label %190

127:                                              ; preds = %96
  %128 = zext nneg i32 %8 to i64
  %129 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi11E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %128
  %130 = getelementptr i8, ptr %129, i64 -4
  %131 = load i32, ptr %130, align 4, !tbaa !3
  %132 = tail call noundef i32 @llvm.smax.i32(i32 %131, i32 %107)
  br label %133

133:                                              ; preds = %127, %96
  %134 = phi i32 [ %132, %127 ], [ %107, %96 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %134, ptr %109, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %135 = icmp samesign ult i32 %8, 2
  br i1 %135, label %142, label %136

136:                                              ; preds = %133
  %137 = zext nneg i32 %8 to i64
  %138 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi11E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %137
  %139 = getelementptr i8, ptr %138, i64 -8
  %140 = load i32, ptr %139, align 4, !tbaa !3
  %141 = tail call noundef i32 @llvm.smax.i32(i32 %140, i32 %134)
  br label %142

142:                                              ; preds = %136, %133
  %143 = phi i32 [ %141, %136 ], [ %134, %133 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %143, ptr %109, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %144 = icmp samesign ult i32 %8, 4
  br i1 %144, label %151, label %145

145:                                              ; preds = %142
  %146 = zext nneg i32 %8 to i64
  %147 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi11E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %146
  %148 = getelementptr i8, ptr %147, i64 -16
  %149 = load i32, ptr %148, align 4, !tbaa !3
  %150 = tail call noundef i32 @llvm.smax.i32(i32 %149, i32 %143)
  br label %151

151:                                              ; preds = %145, %142
  %152 = phi i32 [ %150, %145 ], [ %143, %142 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %152, ptr %109, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %153 = icmp samesign ult i32 %8, 8
  br i1 %153, label %160, label %154

154:                                              ; preds = %151
  %155 = zext nneg i32 %8 to i64
  %156 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi11E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %155
  %157 = getelementptr i8, ptr %156, i64 -32
  %158 = load i32, ptr %157, align 4, !tbaa !3
  %159 = tail call noundef i32 @llvm.smax.i32(i32 %158, i32 %152)
  br label %160

160:                                              ; preds = %154, %151
  %161 = phi i32 [ %159, %154 ], [ %152, %151 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %161, ptr %109, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %162 = icmp samesign ult i32 %8, 16
  br i1 %162, label %169, label %163

163:                                              ; preds = %160
  %164 = zext nneg i32 %8 to i64
  %165 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi11E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %164
  %166 = getelementptr i8, ptr %165, i64 -64
  %167 = load i32, ptr %166, align 4, !tbaa !3
  %168 = tail call noundef i32 @llvm.smax.i32(i32 %167, i32 %161)
  br label %169

169:                                              ; preds = %163, %160
  %170 = phi i32 [ %168, %163 ], [ %161, %160 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %170, ptr %109, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %171 = icmp samesign ult i32 %8, 32
  br i1 %171, label %178, label %172

172:                                              ; preds = %169
  %173 = zext nneg i32 %8 to i64
  %174 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi11E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %173
  %175 = getelementptr i8, ptr %174, i64 -128
  %176 = load i32, ptr %175, align 4, !tbaa !3
  %177 = tail call noundef i32 @llvm.smax.i32(i32 %176, i32 %170)
  br label %178

178:                                              ; preds = %172, %169
  %179 = phi i32 [ %177, %172 ], [ %170, %169 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %179, ptr %109, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %180 = icmp samesign ult i32 %8, 64
  br i1 %180, label %187, label %181

181:                                              ; preds = %178
  %182 = zext nneg i32 %8 to i64
  %183 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi11E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %182
  %184 = getelementptr i8, ptr %183, i64 -256
  %185 = load i32, ptr %184, align 4, !tbaa !3
  %186 = tail call noundef i32 @llvm.smax.i32(i32 %185, i32 %179)
  br label %187

187:                                              ; preds = %181, %178
  %188 = phi i32 [ %186, %181 ], [ %179, %178 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %188, ptr %109, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %189 = icmp eq i32 %8, 0
  br i1 %189, label %190, label %111

190:                                              ; preds = %111, %187
  %191 = phi i32 [ %107, %187 ], [ %126, %111 ]
  %192 = phi i32 [ %106, %187 ], [ %125, %111 ]
  %193 = phi i32 [ %105, %187 ], [ %124, %111 ]
  %194 = phi i32 [ %104, %187 ], [ %123, %111 ]
  %195 = phi i32 [ %103, %187 ], [ %122, %111 ]
  %196 = phi i32 [ %102, %187 ], [ %121, %111 ]
  %197 = phi i32 [ %101, %187 ], [ %120, %111 ]
  %198 = phi i32 [ %100, %187 ], [ %119, %111 ]
  %199 = phi i32 [ %99, %187 ], [ %118, %111 ]
  %200 = phi i32 [ %98, %187 ], [ %117, %111 ]
  %201 = phi i32 [ %17, %187 ], [ %116, %111 ]
  br i1 %11, label %202, label %205

202:                                              ; preds = %190
  %203 = sext i32 %10 to i64
  %204 = getelementptr inbounds i32, ptr %1, i64 %203
  store i32 %201, ptr %204, align 4, !tbaa !3
  br label %205

205:                                              ; preds = %202, %190
  br i1 %19, label %206, label %209

206:                                              ; preds = %205
  %207 = sext i32 %18 to i64
  %208 = getelementptr inbounds i32, ptr %1, i64 %207
  store i32 %200, ptr %208, align 4, !tbaa !3
  br label %209

209:                                              ; preds = %206, %205
  br i1 %27, label %210, label %213

210:                                              ; preds = %209
  %211 = sext i32 %26 to i64
  %212 = getelementptr inbounds i32, ptr %1, i64 %211
  store i32 %199, ptr %212, align 4, !tbaa !3
  br label %213

213:                                              ; preds = %210, %209
  br i1 %35, label %214, label %217

214:                                              ; preds = %213
  %215 = sext i32 %34 to i64
  %216 = getelementptr inbounds i32, ptr %1, i64 %215
  store i32 %198, ptr %216, align 4, !tbaa !3
  br label %217

217:                                              ; preds = %214, %213
  br i1 %43, label %218, label %221

218:                                              ; preds = %217
  %219 = sext i32 %42 to i64
  %220 = getelementptr inbounds i32, ptr %1, i64 %219
  store i32 %197, ptr %220, align 4, !tbaa !3
  br label %221

221:                                              ; preds = %218, %217
  br i1 %51, label %222, label %225

222:                                              ; preds = %221
  %223 = sext i32 %50 to i64
  %224 = getelementptr inbounds i32, ptr %1, i64 %223
  store i32 %196, ptr %224, align 4, !tbaa !3
  br label %225

225:                                              ; preds = %222, %221
  br i1 %59, label %226, label %229

226:                                              ; preds = %225
  %227 = sext i32 %58 to i64
  %228 = getelementptr inbounds i32, ptr %1, i64 %227
  store i32 %195, ptr %228, align 4, !tbaa !3
  br label %229

229:                                              ; preds = %226, %225
  br i1 %67, label %230, label %233

230:                                              ; preds = %229
  %231 = sext i32 %66 to i64
  %232 = getelementptr inbounds i32, ptr %1, i64 %231
  store i32 %194, ptr %232, align 4, !tbaa !3
  br label %233

233:                                              ; preds = %230, %229
  br i1 %75, label %234, label %237

234:                                              ; preds = %233
  %235 = sext i32 %74 to i64
  %236 = getelementptr inbounds i32, ptr %1, i64 %235
  store i32 %193, ptr %236, align 4, !tbaa !3
  br label %237

237:                                              ; preds = %234, %233
  br i1 %83, label %238, label %241

238:                                              ; preds = %237
  %239 = sext i32 %82 to i64
  %240 = getelementptr inbounds i32, ptr %1, i64 %239
  store i32 %192, ptr %240, align 4, !tbaa !3
  br label %241

241:                                              ; preds = %238, %237
  br i1 %91, label %242, label %245

242:                                              ; preds = %241
  %243 = sext i32 %90 to i64
  %244 = getelementptr inbounds i32, ptr %1, i64 %243
  store i32 %191, ptr %244, align 4, !tbaa !3
  br label %245

245:                                              ; preds = %241, %242
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z10merge_sortIiLi11EEvPT_i(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #2 comdat {
  %3 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %4 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %5 = mul i32 %3, %4
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = add i32 %5, %6
  %8 = mul i32 %7, 11
  %9 = icmp slt i32 %8, %1
  br i1 %9, label %10, label %14

10:                                               ; preds = %2
  %11 = sext i32 %8 to i64
  %12 = getelementptr inbounds i32, ptr %0, i64 %11
  %13 = load i32, ptr %12, align 4, !tbaa !3
  br label %14

14:                                               ; preds = %10, %2
  %15 = phi i32 [ %13, %10 ], [ 0, %2 ]
  %16 = add nsw i32 %8, 1
  %17 = icmp slt i32 %16, %1
  br i1 %17, label %18, label %22

18:                                               ; preds = %14
  %19 = sext i32 %16 to i64
  %20 = getelementptr inbounds i32, ptr %0, i64 %19
  %21 = load i32, ptr %20, align 4, !tbaa !3
  br label %22

22:                                               ; preds = %18, %14
  %23 = phi i32 [ %21, %18 ], [ 0, %14 ]
  %24 = add nsw i32 %8, 2
  %25 = icmp slt i32 %24, %1
  br i1 %25, label %26, label %30

26:                                               ; preds = %22
  %27 = sext i32 %24 to i64
  %28 = getelementptr inbounds i32, ptr %0, i64 %27
  %29 = load i32, ptr %28, align 4, !tbaa !3
  br label %30

30:                                               ; preds = %26, %22
  %31 = phi i32 [ %29, %26 ], [ 0, %22 ]
  %32 = add nsw i32 %8, 3
  %33 = icmp slt i32 %32, %1
  br i1 %33, label %34, label %38

34:                                               ; preds = %30
  %35 = sext i32 %32 to i64
  %36 = getelementptr inbounds i32, ptr %0, i64 %35
  %37 = load i32, ptr %36, align 4, !tbaa !3
  br label %38

38:                                               ; preds = %34, %30
  %39 = phi i32 [ %37, %34 ], [ 0, %30 ]
  %40 = add nsw i32 %8, 4
  %41 = icmp slt i32 %40, %1
  br i1 %41, label %42, label %46

42:                                               ; preds = %38
  %43 = sext i32 %40 to i64
  %44 = getelementptr inbounds i32, ptr %0, i64 %43
  %45 = load i32, ptr %44, align 4, !tbaa !3
  br label %46

46:                                               ; preds = %42, %38
  %47 = phi i32 [ %45, %42 ], [ 0, %38 ]
  %48 = add nsw i32 %8, 5
  %49 = icmp slt i32 %48, %1
  br i1 %49, label %50, label %54

50:                                               ; preds = %46
  %51 = sext i32 %48 to i64
  %52 = getelementptr inbounds i32, ptr %0, i64 %51
  %53 = load i32, ptr %52, align 4, !tbaa !3
  br label %54

54:                                               ; preds = %50, %46
  %55 = phi i32 [ %53, %50 ], [ 0, %46 ]
  %56 = add nsw i32 %8, 6
  %57 = icmp slt i32 %56, %1
  br i1 %57, label %58, label %62

58:                                               ; preds = %54
  %59 = sext i32 %56 to i64
  %60 = getelementptr inbounds i32, ptr %0, i64 %59
  %61 = load i32, ptr %60, align 4, !tbaa !3
  br label %62

62:                                               ; preds = %58, %54
  %63 = phi i32 [ %61, %58 ], [ 0, %54 ]
  %64 = add nsw i32 %8, 7
  %65 = icmp slt i32 %64, %1
  br i1 %65, label %66, label %70

66:                                               ; preds = %62
  %67 = sext i32 %64 to i64
  %68 = getelementptr inbounds i32, ptr %0, i64 %67
  %69 = load i32, ptr %68, align 4, !tbaa !3
  br label %70

70:                                               ; preds = %66, %62
  %71 = phi i32 [ %69, %66 ], [ 0, %62 ]
  %72 = add nsw i32 %8, 8
  %73 = icmp slt i32 %72, %1
  br i1 %73, label %74, label %78

74:                                               ; preds = %70
  %75 = sext i32 %72 to i64
  %76 = getelementptr inbounds i32, ptr %0, i64 %75
  %77 = load i32, ptr %76, align 4, !tbaa !3
  br label %78

78:                                               ; preds = %74, %70
  %79 = phi i32 [ %77, %74 ], [ 0, %70 ]
  %80 = add nsw i32 %8, 9
  %81 = icmp slt i32 %80, %1
  br i1 %81, label %82, label %86

82:                                               ; preds = %78
  %83 = sext i32 %80 to i64
  %84 = getelementptr inbounds i32, ptr %0, i64 %83
  %85 = load i32, ptr %84, align 4, !tbaa !3
  br label %86

86:                                               ; preds = %82, %78
  %87 = phi i32 [ %85, %82 ], [ 0, %78 ]
  %88 = add nsw i32 %8, 10
  %89 = icmp slt i32 %88, %1
  br i1 %89, label %90, label %94

90:                                               ; preds = %86
  %91 = sext i32 %88 to i64
  %92 = getelementptr inbounds i32, ptr %0, i64 %91
  %93 = load i32, ptr %92, align 4, !tbaa !3
  br label %94

94:                                               ; preds = %86, %90
  %95 = phi i32 [ %93, %90 ], [ 0, %86 ]
  %96 = tail call i32 @llvm.smax.i32(i32 %23, i32 %15)
  %97 = tail call i32 @llvm.smin.i32(i32 %23, i32 %15)
  %98 = tail call i32 @llvm.smax.i32(i32 %39, i32 %31)
  %99 = tail call i32 @llvm.smin.i32(i32 %39, i32 %31)
  %100 = tail call i32 @llvm.smax.i32(i32 %55, i32 %47)
  %101 = tail call i32 @llvm.smin.i32(i32 %55, i32 %47)
  %102 = tail call i32 @llvm.smax.i32(i32 %71, i32 %63)
  %103 = tail call i32 @llvm.smin.i32(i32 %71, i32 %63)
  %104 = tail call i32 @llvm.smax.i32(i32 %87, i32 %79)
  %105 = tail call i32 @llvm.smin.i32(i32 %87, i32 %79)
  %106 = tail call i32 @llvm.smax.i32(i32 %99, i32 %96)
  %107 = tail call i32 @llvm.smin.i32(i32 %99, i32 %96)
  %108 = tail call i32 @llvm.smax.i32(i32 %101, i32 %98)
  %109 = tail call i32 @llvm.smin.i32(i32 %101, i32 %98)
  %110 = tail call i32 @llvm.smax.i32(i32 %103, i32 %100)
  %111 = tail call i32 @llvm.smin.i32(i32 %103, i32 %100)
  %112 = tail call i32 @llvm.smax.i32(i32 %105, i32 %102)
  %113 = tail call i32 @llvm.smin.i32(i32 %105, i32 %102)
  %114 = tail call i32 @llvm.smax.i32(i32 %95, i32 %104)
  %115 = tail call i32 @llvm.smin.i32(i32 %95, i32 %104)
  %116 = icmp slt i32 %99, %97
  %117 = select i1 %116, i32 %97, i32 %107
  %118 = select i1 %116, i32 %107, i32 %97
  %119 = tail call i32 @llvm.smax.i32(i32 %109, i32 %106)
  %120 = tail call i32 @llvm.smin.i32(i32 %109, i32 %106)
  %121 = tail call i32 @llvm.smax.i32(i32 %111, i32 %108)
  %122 = tail call i32 @llvm.smin.i32(i32 %111, i32 %108)
  %123 = tail call i32 @llvm.smax.i32(i32 %113, i32 %110)
  %124 = tail call i32 @llvm.smin.i32(i32 %113, i32 %110)
  %125 = tail call i32 @llvm.smax.i32(i32 %115, i32 %112)
  %126 = tail call i32 @llvm.smin.i32(i32 %115, i32 %112)
  %127 = tail call i32 @llvm.smax.i32(i32 %120, i32 %117)
  %128 = tail call i32 @llvm.smin.i32(i32 %120, i32 %117)
  %129 = tail call i32 @llvm.smax.i32(i32 %122, i32 %119)
  %130 = tail call i32 @llvm.smin.i32(i32 %122, i32 %119)
  %131 = tail call i32 @llvm.smax.i32(i32 %124, i32 %121)
  %132 = tail call i32 @llvm.smin.i32(i32 %124, i32 %121)
  %133 = tail call i32 @llvm.smax.i32(i32 %126, i32 %123)
  %134 = tail call i32 @llvm.smin.i32(i32 %126, i32 %123)
  %135 = icmp sgt i32 %112, %114
  %136 = select i1 %135, i32 %125, i32 %114
  %137 = select i1 %135, i32 %114, i32 %125
  %138 = tail call i32 @llvm.smax.i32(i32 %128, i32 %118)
  %139 = tail call i32 @llvm.smin.i32(i32 %128, i32 %118)
  %140 = tail call i32 @llvm.smax.i32(i32 %130, i32 %127)
  %141 = tail call i32 @llvm.smin.i32(i32 %130, i32 %127)
  %142 = tail call i32 @llvm.smax.i32(i32 %132, i32 %129)
  %143 = tail call i32 @llvm.smin.i32(i32 %132, i32 %129)
  %144 = tail call i32 @llvm.smax.i32(i32 %134, i32 %131)
  %145 = tail call i32 @llvm.smin.i32(i32 %134, i32 %131)
  %146 = tail call i32 @llvm.smax.i32(i32 %137, i32 %133)
  %147 = tail call i32 @llvm.smin.i32(i32 %137, i32 %133)
  %148 = tail call i32 @llvm.smax.i32(i32 %141, i32 %138)
  %149 = tail call i32 @llvm.smin.i32(i32 %141, i32 %138)
  %150 = tail call i32 @llvm.smax.i32(i32 %143, i32 %140)
  %151 = tail call i32 @llvm.smin.i32(i32 %143, i32 %140)
  %152 = tail call i32 @llvm.smax.i32(i32 %145, i32 %142)
  %153 = tail call i32 @llvm.smin.i32(i32 %145, i32 %142)
  %154 = tail call i32 @llvm.smax.i32(i32 %147, i32 %144)
  %155 = tail call i32 @llvm.smin.i32(i32 %147, i32 %144)
  %156 = tail call i32 @llvm.smax.i32(i32 %136, i32 %146)
  %157 = tail call i32 @llvm.smin.i32(i32 %136, i32 %146)
  %158 = icmp slt i32 %141, %139
  %159 = select i1 %158, i32 %139, i32 %149
  %160 = select i1 %158, i32 %149, i32 %139
  %161 = tail call i32 @llvm.smax.i32(i32 %151, i32 %148)
  %162 = tail call i32 @llvm.smin.i32(i32 %151, i32 %148)
  %163 = tail call i32 @llvm.smax.i32(i32 %153, i32 %150)
  %164 = tail call i32 @llvm.smin.i32(i32 %153, i32 %150)
  %165 = tail call i32 @llvm.smax.i32(i32 %155, i32 %152)
  %166 = tail call i32 @llvm.smin.i32(i32 %155, i32 %152)
  %167 = tail call i32 @llvm.smax.i32(i32 %157, i32 %154)
  %168 = tail call i32 @llvm.smin.i32(i32 %157, i32 %154)
  %169 = tail call i32 @llvm.smax.i32(i32 %162, i32 %159)
  %170 = tail call i32 @llvm.smin.i32(i32 %162, i32 %159)
  %171 = tail call i32 @llvm.smax.i32(i32 %164, i32 %161)
  %172 = tail call i32 @llvm.smin.i32(i32 %164, i32 %161)
  %173 = tail call i32 @llvm.smax.i32(i32 %166, i32 %163)
  %174 = tail call i32 @llvm.smin.i32(i32 %166, i32 %163)
  %175 = tail call i32 @llvm.smax.i32(i32 %168, i32 %165)
  %176 = tail call i32 @llvm.smin.i32(i32 %168, i32 %165)
  %177 = icmp sgt i32 %154, %156
  %178 = select i1 %177, i32 %167, i32 %156
  %179 = select i1 %177, i32 %156, i32 %167
  %180 = tail call i32 @llvm.smax.i32(i32 %170, i32 %160)
  %181 = tail call i32 @llvm.smin.i32(i32 %170, i32 %160)
  %182 = tail call i32 @llvm.smax.i32(i32 %172, i32 %169)
  %183 = tail call i32 @llvm.smin.i32(i32 %172, i32 %169)
  %184 = tail call i32 @llvm.smax.i32(i32 %174, i32 %171)
  %185 = tail call i32 @llvm.smin.i32(i32 %174, i32 %171)
  %186 = tail call i32 @llvm.smax.i32(i32 %176, i32 %173)
  %187 = tail call i32 @llvm.smin.i32(i32 %176, i32 %173)
  %188 = tail call i32 @llvm.smax.i32(i32 %179, i32 %175)
  %189 = tail call i32 @llvm.smin.i32(i32 %179, i32 %175)
  %190 = tail call i32 @llvm.smax.i32(i32 %183, i32 %180)
  %191 = tail call i32 @llvm.smin.i32(i32 %183, i32 %180)
  %192 = tail call i32 @llvm.smax.i32(i32 %185, i32 %182)
  %193 = tail call i32 @llvm.smin.i32(i32 %185, i32 %182)
  %194 = tail call i32 @llvm.smax.i32(i32 %187, i32 %184)
  %195 = tail call i32 @llvm.smin.i32(i32 %187, i32 %184)
  %196 = tail call i32 @llvm.smax.i32(i32 %189, i32 %186)
  %197 = tail call i32 @llvm.smin.i32(i32 %189, i32 %186)
  %198 = tail call i32 @llvm.smax.i32(i32 %178, i32 %188)
  %199 = tail call i32 @llvm.smin.i32(i32 %178, i32 %188)
  %200 = icmp slt i32 %183, %181
  %201 = select i1 %200, i32 %181, i32 %191
  %202 = select i1 %200, i32 %191, i32 %181
  %203 = tail call i32 @llvm.smax.i32(i32 %193, i32 %190)
  %204 = tail call i32 @llvm.smin.i32(i32 %193, i32 %190)
  %205 = tail call i32 @llvm.smax.i32(i32 %195, i32 %192)
  %206 = tail call i32 @llvm.smin.i32(i32 %195, i32 %192)
  %207 = tail call i32 @llvm.smax.i32(i32 %197, i32 %194)
  %208 = tail call i32 @llvm.smin.i32(i32 %197, i32 %194)
  %209 = tail call i32 @llvm.smax.i32(i32 %199, i32 %196)
  %210 = tail call i32 @llvm.smin.i32(i32 %199, i32 %196)
  %211 = mul nuw nsw i32 %6, 11
  %212 = zext nneg i32 %211 to i64
  %213 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi11EEvPT_iE6shared to ptr), i64 %212
  %214 = zext nneg i32 %211 to i64
  %215 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi11EEvPT_iE6shared to ptr), i64 %214
  %216 = getelementptr inbounds nuw i8, ptr %215, i64 4
  %217 = zext nneg i32 %211 to i64
  %218 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi11EEvPT_iE6shared to ptr), i64 %217
  %219 = getelementptr inbounds nuw i8, ptr %218, i64 8
  %220 = zext nneg i32 %211 to i64
  %221 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi11EEvPT_iE6shared to ptr), i64 %220
  %222 = getelementptr inbounds nuw i8, ptr %221, i64 12
  %223 = zext nneg i32 %211 to i64
  %224 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi11EEvPT_iE6shared to ptr), i64 %223
  %225 = getelementptr inbounds nuw i8, ptr %224, i64 16
  %226 = zext nneg i32 %211 to i64
  %227 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi11EEvPT_iE6shared to ptr), i64 %226
  %228 = getelementptr inbounds nuw i8, ptr %227, i64 20
  %229 = zext nneg i32 %211 to i64
  %230 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi11EEvPT_iE6shared to ptr), i64 %229
  %231 = getelementptr inbounds nuw i8, ptr %230, i64 24
  %232 = zext nneg i32 %211 to i64
  %233 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi11EEvPT_iE6shared to ptr), i64 %232
  %234 = getelementptr inbounds nuw i8, ptr %233, i64 28
  %235 = zext nneg i32 %211 to i64
  %236 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi11EEvPT_iE6shared to ptr), i64 %235
  %237 = getelementptr inbounds nuw i8, ptr %236, i64 32
  %238 = zext nneg i32 %211 to i64
  %239 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi11EEvPT_iE6shared to ptr), i64 %238
  %240 = getelementptr inbounds nuw i8, ptr %239, i64 36
  %241 = zext nneg i32 %211 to i64
  %242 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi11EEvPT_iE6shared to ptr), i64 %241
  %243 = getelementptr inbounds nuw i8, ptr %242, i64 40
  br label %289

244:                                              ; preds = %606
  br i1 %9, label %245, label %248

245:                                              ; preds = %244
  %246 = sext i32 %8 to i64
  %247 = getelementptr inbounds i32, ptr %0, i64 %246
  store i32 %362, ptr %247, align 4, !tbaa !3
  br label %248

248:                                              ; preds = %245, %244
  br i1 %17, label %249, label %252

249:                                              ; preds = %248
  %250 = sext i32 %16 to i64
  %251 = getelementptr inbounds i32, ptr %0, i64 %250
  store i32 %387, ptr %251, align 4, !tbaa !3
  br label %252

252:                                              ; preds = %249, %248
  br i1 %25, label %253, label %256

253:                                              ; preds = %252
  %254 = sext i32 %24 to i64
  %255 = getelementptr inbounds i32, ptr %0, i64 %254
  store i32 %412, ptr %255, align 4, !tbaa !3
  br label %256

256:                                              ; preds = %253, %252
  br i1 %33, label %257, label %260

257:                                              ; preds = %256
  %258 = sext i32 %32 to i64
  %259 = getelementptr inbounds i32, ptr %0, i64 %258
  store i32 %437, ptr %259, align 4, !tbaa !3
  br label %260

260:                                              ; preds = %257, %256
  br i1 %41, label %261, label %264

261:                                              ; preds = %260
  %262 = sext i32 %40 to i64
  %263 = getelementptr inbounds i32, ptr %0, i64 %262
  store i32 %462, ptr %263, align 4, !tbaa !3
  br label %264

264:                                              ; preds = %261, %260
  br i1 %49, label %265, label %268

265:                                              ; preds = %264
  %266 = sext i32 %48 to i64
  %267 = getelementptr inbounds i32, ptr %0, i64 %266
  store i32 %487, ptr %267, align 4, !tbaa !3
  br label %268

268:                                              ; preds = %265, %264
  br i1 %57, label %269, label %272

269:                                              ; preds = %268
  %270 = sext i32 %56 to i64
  %271 = getelementptr inbounds i32, ptr %0, i64 %270
  store i32 %512, ptr %271, align 4, !tbaa !3
  br label %272

272:                                              ; preds = %269, %268
  br i1 %65, label %273, label %276

273:                                              ; preds = %272
  %274 = sext i32 %64 to i64
  %275 = getelementptr inbounds i32, ptr %0, i64 %274
  store i32 %537, ptr %275, align 4, !tbaa !3
  br label %276

276:                                              ; preds = %273, %272
  br i1 %73, label %277, label %280

277:                                              ; preds = %276
  %278 = sext i32 %72 to i64
  %279 = getelementptr inbounds i32, ptr %0, i64 %278
  store i32 %562, ptr %279, align 4, !tbaa !3
  br label %280

280:                                              ; preds = %277, %276
  br i1 %81, label %281, label %284

281:                                              ; preds = %280
  %282 = sext i32 %80 to i64
  %283 = getelementptr inbounds i32, ptr %0, i64 %282
  store i32 %587, ptr %283, align 4, !tbaa !3
  br label %284

284:                                              ; preds = %281, %280
  br i1 %89, label %285, label %288

285:                                              ; preds = %284
  %286 = sext i32 %88 to i64
  %287 = getelementptr inbounds i32, ptr %0, i64 %286
  store i32 %608, ptr %287, align 4, !tbaa !3
  br label %288

288:                                              ; preds = %284, %285
  ret void

289:                                              ; preds = %94, %606
  %290 = phi i32 [ %198, %94 ], [ %608, %606 ]
  %291 = phi i32 [ %209, %94 ], [ %587, %606 ]
  %292 = phi i32 [ %210, %94 ], [ %562, %606 ]
  %293 = phi i32 [ %207, %94 ], [ %537, %606 ]
  %294 = phi i32 [ %208, %94 ], [ %512, %606 ]
  %295 = phi i32 [ %205, %94 ], [ %487, %606 ]
  %296 = phi i32 [ %206, %94 ], [ %462, %606 ]
  %297 = phi i32 [ %203, %94 ], [ %437, %606 ]
  %298 = phi i32 [ %204, %94 ], [ %412, %606 ]
  %299 = phi i32 [ %201, %94 ], [ %387, %606 ]
  %300 = phi i32 [ %202, %94 ], [ %362, %606 ]
  %301 = phi i32 [ 2, %94 ], [ %609, %606 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %300, ptr %213, align 4, !tbaa !3
  store i32 %299, ptr %216, align 4, !tbaa !3
  store i32 %298, ptr %219, align 4, !tbaa !3
  store i32 %297, ptr %222, align 4, !tbaa !3
  store i32 %296, ptr %225, align 4, !tbaa !3
  store i32 %295, ptr %228, align 4, !tbaa !3
  store i32 %294, ptr %231, align 4, !tbaa !3
  store i32 %293, ptr %234, align 4, !tbaa !3
  store i32 %292, ptr %237, align 4, !tbaa !3
  store i32 %291, ptr %240, align 4, !tbaa !3
  store i32 %290, ptr %243, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %302 = lshr exact i32 %301, 1
  %303 = mul nuw nsw i32 %302, 11
  %304 = add nuw nsw i32 %301, 1023
  %305 = and i32 %304, %6
  %306 = mul nuw nsw i32 %305, 11
  %307 = sub nsw i32 %6, %305
  %308 = mul nsw i32 %307, 11
  %309 = sub nsw i32 %306, %303
  %310 = tail call noundef i32 @llvm.smax.i32(i32 %309, i32 0)
  %311 = tail call i32 @llvm.umin.i32(i32 %306, i32 %303)
  %312 = sext i32 %308 to i64
  %313 = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi11EEvPT_iE6shared to ptr), i64 %312
  %314 = zext nneg i32 %303 to i64
  %315 = getelementptr inbounds nuw i32, ptr %313, i64 %314
  %316 = icmp samesign ult i32 %310, %311
  br i1 %316, label %317, label %335

317:                                              ; preds = %289, %317
  %318 = phi i32 [ %333, %317 ], [ %311, %289 ]
  %319 = phi i32 [ %332, %317 ], [ %310, %289 ]
  %320 = add nsw i32 %318, %319
  %321 = sdiv i32 %320, 2
  %322 = xor i32 %321, -1
  %323 = add nsw i32 %306, %322
  %324 = sext i32 %323 to i64
  %325 = getelementptr inbounds i32, ptr %315, i64 %324
  %326 = load i32, ptr %325, align 4, !tbaa !3
  %327 = sext i32 %321 to i64
  %328 = getelementptr inbounds i32, ptr %313, i64 %327
  %329 = load i32, ptr %328, align 4, !tbaa !3
  %330 = icmp slt i32 %326, %329
  %331 = add nsw i32 %321, 1
  %332 = select i1 %330, i32 %319, i32 %331
  %333 = select i1 %330, i32 %321, i32 %318
  %334 = icmp slt i32 %332, %333
  br i1 %334, label %317, label %335, !llvm.loop !31

335:                                              ; preds = %317, %289
  %336 = phi i32 [ %310, %289 ], [ %332, %317 ]
  %337 = sub nsw i32 %306, %336
  %338 = icmp slt i32 %337, %303
  br i1 %338, label %341, label %339

339:                                              ; preds = %335
  %340 = sext i32 %336 to i64
  br label %354

341:                                              ; preds = %335
  %342 = icmp slt i32 %336, %303
  %343 = sext i32 %337 to i64
  br i1 %342, label %344, label %351

344:                                              ; preds = %341
  %345 = getelementptr inbounds i32, ptr %315, i64 %343
  %346 = load i32, ptr %345, align 4, !tbaa !3
  %347 = sext i32 %336 to i64
  %348 = getelementptr inbounds i32, ptr %313, i64 %347
  %349 = load i32, ptr %348, align 4, !tbaa !3
  %350 = icmp slt i32 %346, %349
  br i1 %350, label %351, label %354

351:                                              ; preds = %341, %344
  %352 = add nsw i32 %337, 1
  %353 = getelementptr inbounds i32, ptr %315, i64 %343
  br label %358

354:                                              ; preds = %339, %344
  %355 = phi i64 [ %340, %339 ], [ %347, %344 ]
  %356 = add nsw i32 %336, 1
  %357 = getelementptr inbounds i32, ptr %313, i64 %355
  br label %358

358:                                              ; preds = %354, %351
  %359 = phi i32 [ %336, %351 ], [ %356, %354 ]
  %360 = phi i32 [ %352, %351 ], [ %337, %354 ]
  %361 = phi ptr [ %353, %351 ], [ %357, %354 ]
  %362 = load i32, ptr %361, align 4, !tbaa !3
  %363 = icmp slt i32 %360, %303
  br i1 %363, label %366, label %364

364:                                              ; preds = %358
  %365 = sext i32 %359 to i64
  br label %376

366:                                              ; preds = %358
  %367 = icmp slt i32 %359, %303
  %368 = sext i32 %360 to i64
  br i1 %367, label %369, label %380

369:                                              ; preds = %366
  %370 = getelementptr inbounds i32, ptr %315, i64 %368
  %371 = load i32, ptr %370, align 4, !tbaa !3
  %372 = sext i32 %359 to i64
  %373 = getelementptr inbounds i32, ptr %313, i64 %372
  %374 = load i32, ptr %373, align 4, !tbaa !3
  %375 = icmp slt i32 %371, %374
  br i1 %375, label %380, label %376

376:                                              ; preds = %364, %369
  %377 = phi i64 [ %365, %364 ], [ %372, %369 ]
  %378 = add nsw i32 %359, 1
  %379 = getelementptr inbounds i32, ptr %313, i64 %377
  br label %383

380:                                              ; preds = %366, %369
  %381 = add nsw i32 %360, 1
  %382 = getelementptr inbounds i32, ptr %315, i64 %368
  br label %383

383:                                              ; preds = %380, %376
  %384 = phi i32 [ %359, %380 ], [ %378, %376 ]
  %385 = phi i32 [ %381, %380 ], [ %360, %376 ]
  %386 = phi ptr [ %382, %380 ], [ %379, %376 ]
  %387 = load i32, ptr %386, align 4, !tbaa !3
  %388 = icmp slt i32 %385, %303
  br i1 %388, label %391, label %389

389:                                              ; preds = %383
  %390 = sext i32 %384 to i64
  br label %401

391:                                              ; preds = %383
  %392 = icmp slt i32 %384, %303
  %393 = sext i32 %385 to i64
  br i1 %392, label %394, label %405

394:                                              ; preds = %391
  %395 = getelementptr inbounds i32, ptr %315, i64 %393
  %396 = load i32, ptr %395, align 4, !tbaa !3
  %397 = sext i32 %384 to i64
  %398 = getelementptr inbounds i32, ptr %313, i64 %397
  %399 = load i32, ptr %398, align 4, !tbaa !3
  %400 = icmp slt i32 %396, %399
  br i1 %400, label %405, label %401

401:                                              ; preds = %389, %394
  %402 = phi i64 [ %390, %389 ], [ %397, %394 ]
  %403 = add nsw i32 %384, 1
  %404 = getelementptr inbounds i32, ptr %313, i64 %402
  br label %408

405:                                              ; preds = %391, %394
  %406 = add nsw i32 %385, 1
  %407 = getelementptr inbounds i32, ptr %315, i64 %393
  br label %408

408:                                              ; preds = %405, %401
  %409 = phi i32 [ %384, %405 ], [ %403, %401 ]
  %410 = phi i32 [ %406, %405 ], [ %385, %401 ]
  %411 = phi ptr [ %407, %405 ], [ %404, %401 ]
  %412 = load i32, ptr %411, align 4, !tbaa !3
  %413 = icmp slt i32 %410, %303
  br i1 %413, label %416, label %414

414:                                              ; preds = %408
  %415 = sext i32 %409 to i64
  br label %426

416:                                              ; preds = %408
  %417 = icmp slt i32 %409, %303
  %418 = sext i32 %410 to i64
  br i1 %417, label %419, label %430

419:                                              ; preds = %416
  %420 = getelementptr inbounds i32, ptr %315, i64 %418
  %421 = load i32, ptr %420, align 4, !tbaa !3
  %422 = sext i32 %409 to i64
  %423 = getelementptr inbounds i32, ptr %313, i64 %422
  %424 = load i32, ptr %423, align 4, !tbaa !3
  %425 = icmp slt i32 %421, %424
  br i1 %425, label %430, label %426

426:                                              ; preds = %414, %419
  %427 = phi i64 [ %415, %414 ], [ %422, %419 ]
  %428 = add nsw i32 %409, 1
  %429 = getelementptr inbounds i32, ptr %313, i64 %427
  br label %433

430:                                              ; preds = %416, %419
  %431 = add nsw i32 %410, 1
  %432 = getelementptr inbounds i32, ptr %315, i64 %418
  br label %433

433:                                              ; preds = %430, %426
  %434 = phi i32 [ %409, %430 ], [ %428, %426 ]
  %435 = phi i32 [ %431, %430 ], [ %410, %426 ]
  %436 = phi ptr [ %432, %430 ], [ %429, %426 ]
  %437 = load i32, ptr %436, align 4, !tbaa !3
  %438 = icmp slt i32 %435, %303
  br i1 %438, label %441, label %439

439:                                              ; preds = %433
  %440 = sext i32 %434 to i64
  br label %451

441:                                              ; preds = %433
  %442 = icmp slt i32 %434, %303
  %443 = sext i32 %435 to i64
  br i1 %442, label %444, label %455

444:                                              ; preds = %441
  %445 = getelementptr inbounds i32, ptr %315, i64 %443
  %446 = load i32, ptr %445, align 4, !tbaa !3
  %447 = sext i32 %434 to i64
  %448 = getelementptr inbounds i32, ptr %313, i64 %447
  %449 = load i32, ptr %448, align 4, !tbaa !3
  %450 = icmp slt i32 %446, %449
  br i1 %450, label %455, label %451

451:                                              ; preds = %439, %444
  %452 = phi i64 [ %440, %439 ], [ %447, %444 ]
  %453 = add nsw i32 %434, 1
  %454 = getelementptr inbounds i32, ptr %313, i64 %452
  br label %458

455:                                              ; preds = %441, %444
  %456 = add nsw i32 %435, 1
  %457 = getelementptr inbounds i32, ptr %315, i64 %443
  br label %458

458:                                              ; preds = %455, %451
  %459 = phi i32 [ %434, %455 ], [ %453, %451 ]
  %460 = phi i32 [ %456, %455 ], [ %435, %451 ]
  %461 = phi ptr [ %457, %455 ], [ %454, %451 ]
  %462 = load i32, ptr %461, align 4, !tbaa !3
  %463 = icmp slt i32 %460, %303
  br i1 %463, label %466, label %464

464:                                              ; preds = %458
  %465 = sext i32 %459 to i64
  br label %476

466:                                              ; preds = %458
  %467 = icmp slt i32 %459, %303
  %468 = sext i32 %460 to i64
  br i1 %467, label %469, label %480

469:                                              ; preds = %466
  %470 = getelementptr inbounds i32, ptr %315, i64 %468
  %471 = load i32, ptr %470, align 4, !tbaa !3
  %472 = sext i32 %459 to i64
  %473 = getelementptr inbounds i32, ptr %313, i64 %472
  %474 = load i32, ptr %473, align 4, !tbaa !3
  %475 = icmp slt i32 %471, %474
  br i1 %475, label %480, label %476

476:                                              ; preds = %464, %469
  %477 = phi i64 [ %465, %464 ], [ %472, %469 ]
  %478 = add nsw i32 %459, 1
  %479 = getelementptr inbounds i32, ptr %313, i64 %477
  br label %483

480:                                              ; preds = %466, %469
  %481 = add nsw i32 %460, 1
  %482 = getelementptr inbounds i32, ptr %315, i64 %468
  br label %483

483:                                              ; preds = %480, %476
  %484 = phi i32 [ %459, %480 ], [ %478, %476 ]
  %485 = phi i32 [ %481, %480 ], [ %460, %476 ]
  %486 = phi ptr [ %482, %480 ], [ %479, %476 ]
  %487 = load i32, ptr %486, align 4, !tbaa !3
  %488 = icmp slt i32 %485, %303
  br i1 %488, label %491, label %489

489:                                              ; preds = %483
  %490 = sext i32 %484 to i64
  br label %501

491:                                              ; preds = %483
  %492 = icmp slt i32 %484, %303
  %493 = sext i32 %485 to i64
  br i1 %492, label %494, label %505

494:                                              ; preds = %491
  %495 = getelementptr inbounds i32, ptr %315, i64 %493
  %496 = load i32, ptr %495, align 4, !tbaa !3
  %497 = sext i32 %484 to i64
  %498 = getelementptr inbounds i32, ptr %313, i64 %497
  %499 = load i32, ptr %498, align 4, !tbaa !3
  %500 = icmp slt i32 %496, %499
  br i1 %500, label %505, label %501

501:                                              ; preds = %489, %494
  %502 = phi i64 [ %490, %489 ], [ %497, %494 ]
  %503 = add nsw i32 %484, 1
  %504 = getelementptr inbounds i32, ptr %313, i64 %502
  br label %508

505:                                              ; preds = %491, %494
  %506 = add nsw i32 %485, 1
  %507 = getelementptr inbounds i32, ptr %315, i64 %493
  br label %508

508:                                              ; preds = %505, %501
  %509 = phi i32 [ %484, %505 ], [ %503, %501 ]
  %510 = phi i32 [ %506, %505 ], [ %485, %501 ]
  %511 = phi ptr [ %507, %505 ], [ %504, %501 ]
  %512 = load i32, ptr %511, align 4, !tbaa !3
  %513 = icmp slt i32 %510, %303
  br i1 %513, label %516, label %514

514:                                              ; preds = %508
  %515 = sext i32 %509 to i64
  br label %526

516:                                              ; preds = %508
  %517 = icmp slt i32 %509, %303
  %518 = sext i32 %510 to i64
  br i1 %517, label %519, label %530

519:                                              ; preds = %516
  %520 = getelementptr inbounds i32, ptr %315, i64 %518
  %521 = load i32, ptr %520, align 4, !tbaa !3
  %522 = sext i32 %509 to i64
  %523 = getelementptr inbounds i32, ptr %313, i64 %522
  %524 = load i32, ptr %523, align 4, !tbaa !3
  %525 = icmp slt i32 %521, %524
  br i1 %525, label %530, label %526

526:                                              ; preds = %514, %519
  %527 = phi i64 [ %515, %514 ], [ %522, %519 ]
  %528 = add nsw i32 %509, 1
  %529 = getelementptr inbounds i32, ptr %313, i64 %527
  br label %533

530:                                              ; preds = %516, %519
  %531 = add nsw i32 %510, 1
  %532 = getelementptr inbounds i32, ptr %315, i64 %518
  br label %533

533:                                              ; preds = %530, %526
  %534 = phi i32 [ %509, %530 ], [ %528, %526 ]
  %535 = phi i32 [ %531, %530 ], [ %510, %526 ]
  %536 = phi ptr [ %532, %530 ], [ %529, %526 ]
  %537 = load i32, ptr %536, align 4, !tbaa !3
  %538 = icmp slt i32 %535, %303
  br i1 %538, label %541, label %539

539:                                              ; preds = %533
  %540 = sext i32 %534 to i64
  br label %551

541:                                              ; preds = %533
  %542 = icmp slt i32 %534, %303
  %543 = sext i32 %535 to i64
  br i1 %542, label %544, label %555

544:                                              ; preds = %541
  %545 = getelementptr inbounds i32, ptr %315, i64 %543
  %546 = load i32, ptr %545, align 4, !tbaa !3
  %547 = sext i32 %534 to i64
  %548 = getelementptr inbounds i32, ptr %313, i64 %547
  %549 = load i32, ptr %548, align 4, !tbaa !3
  %550 = icmp slt i32 %546, %549
  br i1 %550, label %555, label %551

551:                                              ; preds = %539, %544
  %552 = phi i64 [ %540, %539 ], [ %547, %544 ]
  %553 = add nsw i32 %534, 1
  %554 = getelementptr inbounds i32, ptr %313, i64 %552
  br label %558

555:                                              ; preds = %541, %544
  %556 = add nsw i32 %535, 1
  %557 = getelementptr inbounds i32, ptr %315, i64 %543
  br label %558

558:                                              ; preds = %555, %551
  %559 = phi i32 [ %534, %555 ], [ %553, %551 ]
  %560 = phi i32 [ %556, %555 ], [ %535, %551 ]
  %561 = phi ptr [ %557, %555 ], [ %554, %551 ]
  %562 = load i32, ptr %561, align 4, !tbaa !3
  %563 = icmp slt i32 %560, %303
  br i1 %563, label %566, label %564

564:                                              ; preds = %558
  %565 = sext i32 %559 to i64
  br label %576

566:                                              ; preds = %558
  %567 = icmp slt i32 %559, %303
  %568 = sext i32 %560 to i64
  br i1 %567, label %569, label %580

569:                                              ; preds = %566
  %570 = getelementptr inbounds i32, ptr %315, i64 %568
  %571 = load i32, ptr %570, align 4, !tbaa !3
  %572 = sext i32 %559 to i64
  %573 = getelementptr inbounds i32, ptr %313, i64 %572
  %574 = load i32, ptr %573, align 4, !tbaa !3
  %575 = icmp slt i32 %571, %574
  br i1 %575, label %580, label %576

576:                                              ; preds = %564, %569
  %577 = phi i64 [ %565, %564 ], [ %572, %569 ]
  %578 = add nsw i32 %559, 1
  %579 = getelementptr inbounds i32, ptr %313, i64 %577
  br label %583

580:                                              ; preds = %566, %569
  %581 = add nsw i32 %560, 1
  %582 = getelementptr inbounds i32, ptr %315, i64 %568
  br label %583

583:                                              ; preds = %580, %576
  %584 = phi i32 [ %559, %580 ], [ %578, %576 ]
  %585 = phi i32 [ %581, %580 ], [ %560, %576 ]
  %586 = phi ptr [ %582, %580 ], [ %579, %576 ]
  %587 = load i32, ptr %586, align 4, !tbaa !3
  %588 = icmp slt i32 %585, %303
  br i1 %588, label %591, label %589

589:                                              ; preds = %583
  %590 = sext i32 %584 to i64
  br label %601

591:                                              ; preds = %583
  %592 = icmp slt i32 %584, %303
  %593 = sext i32 %585 to i64
  br i1 %592, label %594, label %604

594:                                              ; preds = %591
  %595 = getelementptr inbounds i32, ptr %315, i64 %593
  %596 = load i32, ptr %595, align 4, !tbaa !3
  %597 = sext i32 %584 to i64
  %598 = getelementptr inbounds i32, ptr %313, i64 %597
  %599 = load i32, ptr %598, align 4, !tbaa !3
  %600 = icmp slt i32 %596, %599
  br i1 %600, label %604, label %601

601:                                              ; preds = %589, %594
  %602 = phi i64 [ %590, %589 ], [ %597, %594 ]
  %603 = getelementptr inbounds i32, ptr %313, i64 %602
  br label %606

604:                                              ; preds = %591, %594
  %605 = getelementptr inbounds i32, ptr %315, i64 %593
  br label %606

606:                                              ; preds = %604, %601
  %607 = phi ptr [ %605, %604 ], [ %603, %601 ]
  %608 = load i32, ptr %607, align 4, !tbaa !3
  %609 = shl nuw nsw i32 %301, 1
  %610 = icmp samesign ult i32 %301, 65
  br i1 %610, label %289, label %244, !llvm.loop !32
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z6reduceIiLi19E3SumEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Sum) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 19
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i32, ptr %0, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !3
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i32 [ %15, %12 ], [ 0, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i32, ptr %0, i64 %21
  %23 = load i32, ptr %22, align 4, !tbaa !3
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi i32 [ %23, %20 ], [ 0, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i32, ptr %0, i64 %29
  %31 = load i32, ptr %30, align 4, !tbaa !3
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi i32 [ %31, %28 ], [ 0, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds i32, ptr %0, i64 %37
  %39 = load i32, ptr %38, align 4, !tbaa !3
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi i32 [ %39, %36 ], [ 0, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds i32, ptr %0, i64 %45
  %47 = load i32, ptr %46, align 4, !tbaa !3
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi i32 [ %47, %44 ], [ 0, %40 ]
  %50 = add nsw i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds i32, ptr %0, i64 %53
  %55 = load i32, ptr %54, align 4, !tbaa !3
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi i32 [ %55, %52 ], [ 0, %48 ]
  %58 = add nsw i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds i32, ptr %0, i64 %61
  %63 = load i32, ptr %62, align 4, !tbaa !3
  br label %64

64:                                               ; preds = %60, %56
  %65 = phi i32 [ %63, %60 ], [ 0, %56 ]
  %66 = add nsw i32 %10, 7
  %67 = icmp slt i32 %66, %2
  br i1 %67, label %68, label %72

68:                                               ; preds = %64
  %69 = sext i32 %66 to i64
  %70 = getelementptr inbounds i32, ptr %0, i64 %69
  %71 = load i32, ptr %70, align 4, !tbaa !3
  br label %72

72:                                               ; preds = %68, %64
  %73 = phi i32 [ %71, %68 ], [ 0, %64 ]
  %74 = add nsw i32 %10, 8
  %75 = icmp slt i32 %74, %2
  br i1 %75, label %76, label %80

76:                                               ; preds = %72
  %77 = sext i32 %74 to i64
  %78 = getelementptr inbounds i32, ptr %0, i64 %77
  %79 = load i32, ptr %78, align 4, !tbaa !3
  br label %80

80:                                               ; preds = %76, %72
  %81 = phi i32 [ %79, %76 ], [ 0, %72 ]
  %82 = add nsw i32 %10, 9
  %83 = icmp slt i32 %82, %2
  br i1 %83, label %84, label %88

84:                                               ; preds = %80
  %85 = sext i32 %82 to i64
  %86 = getelementptr inbounds i32, ptr %0, i64 %85
  %87 = load i32, ptr %86, align 4, !tbaa !3
  br label %88

88:                                               ; preds = %84, %80
  %89 = phi i32 [ %87, %84 ], [ 0, %80 ]
  %90 = add nsw i32 %10, 10
  %91 = icmp slt i32 %90, %2
  br i1 %91, label %92, label %96

92:                                               ; preds = %88
  %93 = sext i32 %90 to i64
  %94 = getelementptr inbounds i32, ptr %0, i64 %93
  %95 = load i32, ptr %94, align 4, !tbaa !3
  br label %96

96:                                               ; preds = %92, %88
  %97 = phi i32 [ %95, %92 ], [ 0, %88 ]
  %98 = add nsw i32 %10, 11
  %99 = icmp slt i32 %98, %2
  br i1 %99, label %100, label %104

100:                                              ; preds = %96
  %101 = sext i32 %98 to i64
  %102 = getelementptr inbounds i32, ptr %0, i64 %101
  %103 = load i32, ptr %102, align 4, !tbaa !3
  br label %104

104:                                              ; preds = %100, %96
  %105 = phi i32 [ %103, %100 ], [ 0, %96 ]
  %106 = add nsw i32 %10, 12
  %107 = icmp slt i32 %106, %2
  br i1 %107, label %108, label %112

108:                                              ; preds = %104
  %109 = sext i32 %106 to i64
  %110 = getelementptr inbounds i32, ptr %0, i64 %109
  %111 = load i32, ptr %110, align 4, !tbaa !3
  br label %112

112:                                              ; preds = %108, %104
  %113 = phi i32 [ %111, %108 ], [ 0, %104 ]
  %114 = add nsw i32 %10, 13
  %115 = icmp slt i32 %114, %2
  br i1 %115, label %116, label %120

116:                                              ; preds = %112
  %117 = sext i32 %114 to i64
  %118 = getelementptr inbounds i32, ptr %0, i64 %117
  %119 = load i32, ptr %118, align 4, !tbaa !3
  br label %120

120:                                              ; preds = %116, %112
  %121 = phi i32 [ %119, %116 ], [ 0, %112 ]
  %122 = add nsw i32 %10, 14
  %123 = icmp slt i32 %122, %2
  br i1 %123, label %124, label %128

124:                                              ; preds = %120
  %125 = sext i32 %122 to i64
  %126 = getelementptr inbounds i32, ptr %0, i64 %125
  %127 = load i32, ptr %126, align 4, !tbaa !3
  br label %128

128:                                              ; preds = %124, %120
  %129 = phi i32 [ %127, %124 ], [ 0, %120 ]
  %130 = add nsw i32 %10, 15
  %131 = icmp slt i32 %130, %2
  br i1 %131, label %132, label %136

132:                                              ; preds = %128
  %133 = sext i32 %130 to i64
  %134 = getelementptr inbounds i32, ptr %0, i64 %133
  %135 = load i32, ptr %134, align 4, !tbaa !3
  br label %136

136:                                              ; preds = %132, %128
  %137 = phi i32 [ %135, %132 ], [ 0, %128 ]
  %138 = add nsw i32 %10, 16
  %139 = icmp slt i32 %138, %2
  br i1 %139, label %140, label %144

140:                                              ; preds = %136
  %141 = sext i32 %138 to i64
  %142 = getelementptr inbounds i32, ptr %0, i64 %141
  %143 = load i32, ptr %142, align 4, !tbaa !3
  br label %144

144:                                              ; preds = %140, %136
  %145 = phi i32 [ %143, %140 ], [ 0, %136 ]
  %146 = add nsw i32 %10, 17
  %147 = icmp slt i32 %146, %2
  br i1 %147, label %148, label %152

148:                                              ; preds = %144
  %149 = sext i32 %146 to i64
  %150 = getelementptr inbounds i32, ptr %0, i64 %149
  %151 = load i32, ptr %150, align 4, !tbaa !3
  br label %152

152:                                              ; preds = %148, %144
  %153 = phi i32 [ %151, %148 ], [ 0, %144 ]
  %154 = add nsw i32 %10, 18
  %155 = icmp slt i32 %154, %2
  br i1 %155, label %156, label %160

156:                                              ; preds = %152
  %157 = sext i32 %154 to i64
  %158 = getelementptr inbounds i32, ptr %0, i64 %157
  %159 = load i32, ptr %158, align 4, !tbaa !3
  br label %160

160:                                              ; preds = %152, %156
  %161 = phi i32 [ %159, %156 ], [ 0, %152 ]
  %162 = add nsw i32 %25, %17
  %163 = add nsw i32 %162, %33
  %164 = add nsw i32 %163, %41
  %165 = add nsw i32 %164, %49
  %166 = add nsw i32 %165, %57
  %167 = add nsw i32 %166, %65
  %168 = add nsw i32 %167, %73
  %169 = add nsw i32 %168, %81
  %170 = add nsw i32 %169, %89
  %171 = add nsw i32 %170, %97
  %172 = add nsw i32 %171, %105
  %173 = add nsw i32 %172, %113
  %174 = add nsw i32 %173, %121
  %175 = add nsw i32 %174, %129
  %176 = add nsw i32 %175, %137
  %177 = add nsw i32 %176, %145
  %178 = add nsw i32 %177, %153
  %179 = add nsw i32 %178, %161
  %180 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %179, i32 16, i32 31)
  %181 = add nsw i32 %180, %179
  %182 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %181, i32 8, i32 31)
  %183 = add nsw i32 %182, %181
  %184 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %183, i32 4, i32 31)
  %185 = add nsw i32 %184, %183
  %186 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %185, i32 2, i32 31)
  %187 = add nsw i32 %186, %185
  %188 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %187, i32 1, i32 31)
  %189 = add nsw i32 %188, %187
  %190 = and i32 %8, 31
  %191 = icmp eq i32 %190, 0
  br i1 %191, label %192, label %196

192:                                              ; preds = %160
  %193 = lshr exact i32 %8, 5
  %194 = zext nneg i32 %193 to i64
  %195 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi19E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %194
  store i32 %189, ptr %195, align 4, !tbaa !3
  br label %196

196:                                              ; preds = %192, %160
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %197 = icmp eq i32 %8, 0
  br i1 %197, label %198, label %275

198:                                              ; preds = %196
  %199 = icmp samesign ugt i32 %6, 63
  br i1 %199, label %200, label %225

200:                                              ; preds = %198
  %201 = lshr i32 %6, 5
  %202 = add nsw i32 %201, -1
  %203 = add nsw i32 %201, -2
  %204 = and i32 %202, 7
  %205 = icmp ult i32 %203, 7
  br i1 %205, label %210, label %206

206:                                              ; preds = %200
  %207 = and i32 %202, -8
  br label %229

208:                                              ; preds = %229
  %209 = icmp eq i32 %204, 0
  br i1 %209, label %225, label %210

210:                                              ; preds = %208, %200
  %211 = phi i32 [ 1, %200 ], [ %272, %208 ]
  %212 = phi i32 [ %189, %200 ], [ %271, %208 ]
  %213 = icmp ne i32 %204, 0
  tail call void @llvm.assume(i1 %213)
  br label %214

214:                                              ; preds = %214, %210
  %215 = phi i32 [ %222, %214 ], [ %211, %210 ]
  %216 = phi i32 [ %221, %214 ], [ %212, %210 ]
  %217 = phi i32 [ %223, %214 ], [ 0, %210 ]
  %218 = zext nneg i32 %215 to i64
  %219 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi19E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %218
  %220 = load i32, ptr %219, align 4, !tbaa !3
  %221 = add nsw i32 %220, %216
  %222 = add nuw nsw i32 %215, 1
  %223 = add i32 %217, 1
  %224 = icmp eq i32 %223, %204
  br i1 %224, label %225, label %214, !llvm.loop !33

225:                                              ; preds = %208, %214, %198
  %226 = phi i32 [ %189, %198 ], [ %271, %208 ], [ %221, %214 ]
  %227 = zext nneg i32 %5 to i64
  %228 = getelementptr inbounds nuw i32, ptr %1, i64 %227
  store i32 %226, ptr %228, align 4, !tbaa !3
  br label %275

229:                                              ; preds = %229, %206
  %230 = phi i32 [ 1, %206 ], [ %272, %229 ]
  %231 = phi i32 [ %189, %206 ], [ %271, %229 ]
  %232 = phi i32 [ 0, %206 ], [ %273, %229 ]
  %233 = zext nneg i32 %230 to i64
  %234 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi19E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %233
  %235 = load i32, ptr %234, align 4, !tbaa !3
  %236 = add nsw i32 %235, %231
  %237 = zext nneg i32 %230 to i64
  %238 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi19E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %237
  %239 = getelementptr inbounds nuw i8, ptr %238, i64 4
  %240 = load i32, ptr %239, align 4, !tbaa !3
  %241 = add nsw i32 %240, %236
  %242 = zext nneg i32 %230 to i64
  %243 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi19E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %242
  %244 = getelementptr inbounds nuw i8, ptr %243, i64 8
  %245 = load i32, ptr %244, align 4, !tbaa !3
  %246 = add nsw i32 %245, %241
  %247 = zext nneg i32 %230 to i64
  %248 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi19E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %247
  %249 = getelementptr inbounds nuw i8, ptr %248, i64 12
  %250 = load i32, ptr %249, align 4, !tbaa !3
  %251 = add nsw i32 %250, %246
  %252 = zext nneg i32 %230 to i64
  %253 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi19E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %252
  %254 = getelementptr inbounds nuw i8, ptr %253, i64 16
  %255 = load i32, ptr %254, align 4, !tbaa !3
  %256 = add nsw i32 %255, %251
  %257 = zext nneg i32 %230 to i64
  %258 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi19E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %257
  %259 = getelementptr inbounds nuw i8, ptr %258, i64 20
  %260 = load i32, ptr %259, align 4, !tbaa !3
  %261 = add nsw i32 %260, %256
  %262 = zext nneg i32 %230 to i64
  %263 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi19E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %262
  %264 = getelementptr inbounds nuw i8, ptr %263, i64 24
  %265 = load i32, ptr %264, align 4, !tbaa !3
  %266 = add nsw i32 %265, %261
  %267 = zext nneg i32 %230 to i64
  %268 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIiLi19E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %267
  %269 = getelementptr inbounds nuw i8, ptr %268, i64 28
  %270 = load i32, ptr %269, align 4, !tbaa !3
  %271 = add nsw i32 %270, %266
  %272 = add nuw nsw i32 %230, 8
  %273 = add i32 %232, 8
  %274 = icmp eq i32 %273, %207
  br i1 %274, label %208, label %229, !llvm.loop !34

275:                                              ; preds = %196, %225
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z4scanIiLi19E8GreatestEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Greatest) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 19
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i32, ptr %0, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !3
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i32 [ %15, %12 ], [ 0, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i32, ptr %0, i64 %21
  %23 = load i32, ptr %22, align 4, !tbaa !3
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi i32 [ %23, %20 ], [ 0, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i32, ptr %0, i64 %29
  %31 = load i32, ptr %30, align 4, !tbaa !3
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi i32 [ %31, %28 ], [ 0, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds i32, ptr %0, i64 %37
  %39 = load i32, ptr %38, align 4, !tbaa !3
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi i32 [ %39, %36 ], [ 0, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds i32, ptr %0, i64 %45
  %47 = load i32, ptr %46, align 4, !tbaa !3
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi i32 [ %47, %44 ], [ 0, %40 ]
  %50 = add nsw i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds i32, ptr %0, i64 %53
  %55 = load i32, ptr %54, align 4, !tbaa !3
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi i32 [ %55, %52 ], [ 0, %48 ]
  %58 = add nsw i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds i32, ptr %0, i64 %61
  %63 = load i32, ptr %62, align 4, !tbaa !3
  br label %64

64:                                               ; preds = %60, %56
  %65 = phi i32 [ %63, %60 ], [ 0, %56 ]
  %66 = add nsw i32 %10, 7
  %67 = icmp slt i32 %66, %2
  br i1 %67, label %68, label %72

68:                                               ; preds = %64
  %69 = sext i32 %66 to i64
  %70 = getelementptr inbounds i32, ptr %0, i64 %69
  %71 = load i32, ptr %70, align 4, !tbaa !3
  br label %72

72:                                               ; preds = %68, %64
  %73 = phi i32 [ %71, %68 ], [ 0, %64 ]
  %74 = add nsw i32 %10, 8
  %75 = icmp slt i32 %74, %2
  br i1 %75, label %76, label %80

76:                                               ; preds = %72
  %77 = sext i32 %74 to i64
  %78 = getelementptr inbounds i32, ptr %0, i64 %77
  %79 = load i32, ptr %78, align 4, !tbaa !3
  br label %80

80:                                               ; preds = %76, %72
  %81 = phi i32 [ %79, %76 ], [ 0, %72 ]
  %82 = add nsw i32 %10, 9
  %83 = icmp slt i32 %82, %2
  br i1 %83, label %84, label %88

84:                                               ; preds = %80
  %85 = sext i32 %82 to i64
  %86 = getelementptr inbounds i32, ptr %0, i64 %85
  %87 = load i32, ptr %86, align 4, !tbaa !3
  br label %88

88:                                               ; preds = %84, %80
  %89 = phi i32 [ %87, %84 ], [ 0, %80 ]
  %90 = add nsw i32 %10, 10
  %91 = icmp slt i32 %90, %2
  br i1 %91, label %92, label %96

92:                                               ; preds = %88
  %93 = sext i32 %90 to i64
  %94 = getelementptr inbounds i32, ptr %0, i64 %93
  %95 = load i32, ptr %94, align 4, !tbaa !3
  br label %96

96:                                               ; preds = %92, %88
  %97 = phi i32 [ %95, %92 ], [ 0, %88 ]
  %98 = add nsw i32 %10, 11
  %99 = icmp slt i32 %98, %2
  br i1 %99, label %100, label %104

100:                                              ; preds = %96
  %101 = sext i32 %98 to i64
  %102 = getelementptr inbounds i32, ptr %0, i64 %101
  %103 = load i32, ptr %102, align 4, !tbaa !3
  br label %104

104:                                              ; preds = %100, %96
  %105 = phi i32 [ %103, %100 ], [ 0, %96 ]
  %106 = add nsw i32 %10, 12
  %107 = icmp slt i32 %106, %2
  br i1 %107, label %108, label %112

108:                                              ; preds = %104
  %109 = sext i32 %106 to i64
  %110 = getelementptr inbounds i32, ptr %0, i64 %109
  %111 = load i32, ptr %110, align 4, !tbaa !3
  br label %112

112:                                              ; preds = %108, %104
  %113 = phi i32 [ %111, %108 ], [ 0, %104 ]
  %114 = add nsw i32 %10, 13
  %115 = icmp slt i32 %114, %2
  br i1 %115, label %116, label %120

116:                                              ; preds = %112
  %117 = sext i32 %114 to i64
  %118 = getelementptr inbounds i32, ptr %0, i64 %117
  %119 = load i32, ptr %118, align 4, !tbaa !3
  br label %120

120:                                              ; preds = %116, %112
  %121 = phi i32 [ %119, %116 ], [ 0, %112 ]
  %122 = add nsw i32 %10, 14
  %123 = icmp slt i32 %122, %2
  br i1 %123, label %124, label %128

124:                                              ; preds = %120
  %125 = sext i32 %122 to i64
  %126 = getelementptr inbounds i32, ptr %0, i64 %125
  %127 = load i32, ptr %126, align 4, !tbaa !3
  br label %128

128:                                              ; preds = %124, %120
  %129 = phi i32 [ %127, %124 ], [ 0, %120 ]
  %130 = add nsw i32 %10, 15
  %131 = icmp slt i32 %130, %2
  br i1 %131, label %132, label %136

132:                                              ; preds = %128
  %133 = sext i32 %130 to i64
  %134 = getelementptr inbounds i32, ptr %0, i64 %133
  %135 = load i32, ptr %134, align 4, !tbaa !3
  br label %136

136:                                              ; preds = %132, %128
  %137 = phi i32 [ %135, %132 ], [ 0, %128 ]
  %138 = add nsw i32 %10, 16
  %139 = icmp slt i32 %138, %2
  br i1 %139, label %140, label %144

140:                                              ; preds = %136
  %141 = sext i32 %138 to i64
  %142 = getelementptr inbounds i32, ptr %0, i64 %141
  %143 = load i32, ptr %142, align 4, !tbaa !3
  br label %144

144:                                              ; preds = %140, %136
  %145 = phi i32 [ %143, %140 ], [ 0, %136 ]
  %146 = add nsw i32 %10, 17
  %147 = icmp slt i32 %146, %2
  br i1 %147, label %148, label %152

148:                                              ; preds = %144
  %149 = sext i32 %146 to i64
  %150 = getelementptr inbounds i32, ptr %0, i64 %149
  %151 = load i32, ptr %150, align 4, !tbaa !3
  br label %152

152:                                              ; preds = %148, %144
  %153 = phi i32 [ %151, %148 ], [ 0, %144 ]
  %154 = add nsw i32 %10, 18
  %155 = icmp slt i32 %154, %2
  br i1 %155, label %156, label %160

156:                                              ; preds = %152
  %157 = sext i32 %154 to i64
  %158 = getelementptr inbounds i32, ptr %0, i64 %157
  %159 = load i32, ptr %158, align 4, !tbaa !3
  br label %160

160:                                              ; preds = %152, %156
  %161 = phi i32 [ %159, %156 ], [ 0, %152 ]
  %162 = tail call noundef i32 @llvm.smax.i32(i32 %17, i32 %25)
  %163 = tail call noundef i32 @llvm.smax.i32(i32 %162, i32 %33)
  %164 = tail call noundef i32 @llvm.smax.i32(i32 %163, i32 %41)
  %165 = tail call noundef i32 @llvm.smax.i32(i32 %164, i32 %49)
  %166 = tail call noundef i32 @llvm.smax.i32(i32 %165, i32 %57)
  %167 = tail call noundef i32 @llvm.smax.i32(i32 %166, i32 %65)
  %168 = tail call noundef i32 @llvm.smax.i32(i32 %167, i32 %73)
  %169 = tail call noundef i32 @llvm.smax.i32(i32 %168, i32 %81)
  %170 = tail call noundef i32 @llvm.smax.i32(i32 %169, i32 %89)
  %171 = tail call noundef i32 @llvm.smax.i32(i32 %170, i32 %97)
  %172 = tail call noundef i32 @llvm.smax.i32(i32 %171, i32 %105)
  %173 = tail call noundef i32 @llvm.smax.i32(i32 %172, i32 %113)
  %174 = tail call noundef i32 @llvm.smax.i32(i32 %173, i32 %121)
  %175 = tail call noundef i32 @llvm.smax.i32(i32 %174, i32 %129)
  %176 = tail call noundef i32 @llvm.smax.i32(i32 %175, i32 %137)
  %177 = tail call noundef i32 @llvm.smax.i32(i32 %176, i32 %145)
  %178 = tail call noundef i32 @llvm.smax.i32(i32 %177, i32 %153)
  %179 = tail call noundef i32 @llvm.smax.i32(i32 %178, i32 %161)
  %180 = zext nneg i32 %8 to i64
  %181 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi19E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %180
  store i32 %179, ptr %181, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %182 = icmp eq i32 %8, 0
  br i1 %182, label %213, label %207

183:                                              ; preds = %267
  %184 = zext nneg i32 %8 to i64
  %185 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi19E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %184
  %186 = getelementptr i8, ptr %185, i64 -4
  %187 = load i32, ptr %186, align 4, !tbaa !3
  %188 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %17)
  %189 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %162)
  %190 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %163)
  %191 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %164)
  %192 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %165)
  %193 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %166)
  %194 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %167)
  %195 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %168)
  %196 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %169)
  %197 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %170)
  %198 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %171)
  %199 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %172)
  %200 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %173)
  %201 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %174)
  %202 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %175)
  %203 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %176)
  %204 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %177)
  %205 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %178)
  %206 = tail call noundef i32 @llvm.smax.i32(i32 %187, i32 %179)
  br label %270

207:                                              ; preds = %160
  %208 = zext nneg i32 %8 to i64
  %209 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi19E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %208
  %210 = getelementptr i8, ptr %209, i64 -4
  %211 = load i32, ptr %210, align 4, !tbaa !3
  %212 = tail call noundef i32 @llvm.smax.i32(i32 %211, i32 %179)
  br label %213

213:                                              ; preds = %207, %160
  %214 = phi i32 [ %212, %207 ], [ %179, %160 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %214, ptr %181, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %215 = icmp samesign ult i32 %8, 2
  br i1 %215, label %222, label %216

216:                                              ; preds = %213
  %217 = zext nneg i32 %8 to i64
  %218 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi19E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %217
  %219 = getelementptr i8, ptr %218, i64 -8
  %220 = load i32, ptr %219, align 4, !tbaa !3
  %221 = tail call noundef i32 @llvm.smax.i32(i32 %220, i32 %214)
  br label %222

222:                                              ; preds = %216, %213
  %223 = phi i32 [ %221, %216 ], [ %214, %213 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %223, ptr %181, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %224 = icmp samesign ult i32 %8, 4
  br i1 %224, label %231, label %225

225:                                              ; preds = %222
  %226 = zext nneg i32 %8 to i64
  %227 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi19E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %226
  %228 = getelementptr i8, ptr %227, i64 -16
  %229 = load i32, ptr %228, align 4, !tbaa !3
  %230 = tail call noundef i32 @llvm.smax.i32(i32 %229, i32 %223)
  br label %231

231:                                              ; preds = %225, %222
  %232 = phi i32 [ %230, %225 ], [ %223, %222 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %232, ptr %181, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %233 = icmp samesign ult i32 %8, 8
  br i1 %233, label %240, label %234

234:                                              ; preds = %231
  %235 = zext nneg i32 %8 to i64
  %236 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi19E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %235
  %237 = getelementptr i8, ptr %236, i64 -32
  %238 = load i32, ptr %237, align 4, !tbaa !3
  %239 = tail call noundef i32 @llvm.smax.i32(i32 %238, i32 %232)
  br label %240

240:                                              ; preds = %234, %231
  %241 = phi i32 [ %239, %234 ], [ %232, %231 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %241, ptr %181, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %242 = icmp samesign ult i32 %8, 16
  br i1 %242, label %249, label %243

243:                                              ; preds = %240
  %244 = zext nneg i32 %8 to i64
  %245 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi19E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %244
  %246 = getelementptr i8, ptr %245, i64 -64
  %247 = load i32, ptr %246, align 4, !tbaa !3
  %248 = tail call noundef i32 @llvm.smax.i32(i32 %247, i32 %241)
  br label %249

249:                                              ; preds = %243, %240
  %250 = phi i32 [ %248, %243 ], [ %241, %240 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %250, ptr %181, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %251 = icmp samesign ult i32 %8, 32
  br i1 %251, label %258, label %252

252:                                              ; preds = %249
  %253 = zext nneg i32 %8 to i64
  %254 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi19E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %253
  %255 = getelementptr i8, ptr %254, i64 -128
  %256 = load i32, ptr %255, align 4, !tbaa !3
  %257 = tail call noundef i32 @llvm.smax.i32(i32 %256, i32 %250)
  br label %258

258:                                              ; preds = %252, %249
  %259 = phi i32 [ %257, %252 ], [ %250, %249 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %259, ptr %181, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %260 = icmp samesign ult i32 %8, 64
  br i1 %260, label %267, label %261

261:                                              ; preds = %258
  %262 = zext nneg i32 %8 to i64
  %263 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIiLi19E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %262
  %264 = getelementptr i8, ptr %263, i64 -256
  %265 = load i32, ptr %264, align 4, !tbaa !3
  %266 = tail call noundef i32 @llvm.smax.i32(i32 %265, i32 %259)
  br label %267

267:                                              ; preds = %261, %258
  %268 = phi i32 [ %266, %261 ], [ %259, %258 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %268, ptr %181, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %269 = icmp eq i32 %8, 0
  br i1 %269, label %270, label %183

270:                                              ; preds = %183, %267
  %271 = phi i32 [ %179, %267 ], [ %206, %183 ]
  %272 = phi i32 [ %178, %267 ], [ %205, %183 ]
  %273 = phi i32 [ %177, %267 ], [ %204, %183 ]
  %274 = phi i32 [ %176, %267 ], [ %203, %183 ]
  %275 = phi i32 [ %175, %267 ], [ %202, %183 ]
  %276 = phi i32 [ %174, %267 ], [ %201, %183 ]
  %277 = phi i32 [ %173, %267 ], [ %200, %183 ]
  %278 = phi i32 [ %172, %267 ], [ %199, %183 ]
  %279 = phi i32 [ %171, %267 ], [ %198, %183 ]
  %280 = phi i32 [ %170, %267 ], [ %197, %183 ]
  %281 = phi i32 [ %169, %267 ], [ %196, %183 ]
  %282 = phi i32 [ %168, %267 ], [ %195, %183 ]
  %283 = phi i32 [ %167, %267 ], [ %194, %183 ]
  %284 = phi i32 [ %166, %267 ], [ %193, %183 ]
  %285 = phi i32 [ %165, %267 ], [ %192, %183 ]
  %286 = phi i32 [ %164, %267 ], [ %191, %183 ]
  %287 = phi i32 [ %163, %267 ], [ %190, %183 ]
  %288 = phi i32 [ %162, %267 ], [ %189, %183 ]
  %289 = phi i32 [ %17, %267 ], [ %188, %183 ]
  br i1 %11, label %290, label %293

290:                                              ; preds = %270
  %291 = sext i32 %10 to i64
  %292 = getelementptr inbounds i32, ptr %1, i64 %291
  store i32 %289, ptr %292, align 4, !tbaa !3
  br label %293

293:                                              ; preds = %290, %270
  br i1 %19, label %294, label %297

294:                                              ; preds = %293
  %295 = sext i32 %18 to i64
  %296 = getelementptr inbounds i32, ptr %1, i64 %295
  store i32 %288, ptr %296, align 4, !tbaa !3
  br label %297

297:                                              ; preds = %294, %293
  br i1 %27, label %298, label %301

298:                                              ; preds = %297
  %299 = sext i32 %26 to i64
  %300 = getelementptr inbounds i32, ptr %1, i64 %299
  store i32 %287, ptr %300, align 4, !tbaa !3
  br label %301

301:                                              ; preds = %298, %297
  br i1 %35, label %302, label %305

302:                                              ; preds = %301
  %303 = sext i32 %34 to i64
  %304 = getelementptr inbounds i32, ptr %1, i64 %303
  store i32 %286, ptr %304, align 4, !tbaa !3
  br label %305

305:                                              ; preds = %302, %301
  br i1 %43, label %306, label %309

306:                                              ; preds = %305
  %307 = sext i32 %42 to i64
  %308 = getelementptr inbounds i32, ptr %1, i64 %307
  store i32 %285, ptr %308, align 4, !tbaa !3
  br label %309

309:                                              ; preds = %306, %305
  br i1 %51, label %310, label %313

310:                                              ; preds = %309
  %311 = sext i32 %50 to i64
  %312 = getelementptr inbounds i32, ptr %1, i64 %311
  store i32 %284, ptr %312, align 4, !tbaa !3
  br label %313

313:                                              ; preds = %310, %309
  br i1 %59, label %314, label %317

314:                                              ; preds = %313
  %315 = sext i32 %58 to i64
  %316 = getelementptr inbounds i32, ptr %1, i64 %315
  store i32 %283, ptr %316, align 4, !tbaa !3
  br label %317

317:                                              ; preds = %314, %313
  br i1 %67, label %318, label %321

318:                                              ; preds = %317
  %319 = sext i32 %66 to i64
  %320 = getelementptr inbounds i32, ptr %1, i64 %319
  store i32 %282, ptr %320, align 4, !tbaa !3
  br label %321

321:                                              ; preds = %318, %317
  br i1 %75, label %322, label %325

322:                                              ; preds = %321
  %323 = sext i32 %74 to i64
  %324 = getelementptr inbounds i32, ptr %1, i64 %323
  store i32 %281, ptr %324, align 4, !tbaa !3
  br label %325

325:                                              ; preds = %322, %321
  br i1 %83, label %326, label %329

326:                                              ; preds = %325
  %327 = sext i32 %82 to i64
  %328 = getelementptr inbounds i32, ptr %1, i64 %327
  store i32 %280, ptr %328, align 4, !tbaa !3
  br label %329

329:                                              ; preds = %326, %325
  br i1 %91, label %330, label %333

330:                                              ; preds = %329
  %331 = sext i32 %90 to i64
  %332 = getelementptr inbounds i32, ptr %1, i64 %331
  store i32 %279, ptr %332, align 4, !tbaa !3
  br label %333

333:                                              ; preds = %330, %329
  br i1 %99, label %334, label %337

334:                                              ; preds = %333
  %335 = sext i32 %98 to i64
  %336 = getelementptr inbounds i32, ptr %1, i64 %335
  store i32 %278, ptr %336, align 4, !tbaa !3
  br label %337

337:                                              ; preds = %334, %333
  br i1 %107, label %338, label %341

338:                                              ; preds = %337
  %339 = sext i32 %106 to i64
  %340 = getelementptr inbounds i32, ptr %1, i64 %339
  store i32 %277, ptr %340, align 4, !tbaa !3
  br label %341

341:                                              ; preds = %338, %337
  br i1 %115, label %342, label %345

342:                                              ; preds = %341
  %343 = sext i32 %114 to i64
  %344 = getelementptr inbounds i32, ptr %1, i64 %343
  store i32 %276, ptr %344, align 4, !tbaa !3
  br label %345

345:                                              ; preds = %342, %341
  br i1 %123, label %346, label %349

346:                                              ; preds = %345
  %347 = sext i32 %122 to i64
  %348 = getelementptr inbounds i32, ptr %1, i64 %347
  store i32 %275, ptr %348, align 4, !tbaa !3
  br label %349

349:                                              ; preds = %346, %345
  br i1 %131, label %350, label %353

350:                                              ; preds = %349
  %351 = sext i32 %130 to i64
  %352 = getelementptr inbounds i32, ptr %1, i64 %351
  store i32 %274, ptr %352, align 4, !tbaa !3
  br label %353

353:                                              ; preds = %350, %349
  br i1 %139, label %354, label %357

354:                                              ; preds = %353
  %355 = sext i32 %138 to i64
  %356 = getelementptr inbounds i32, ptr %1, i64 %355
  store i32 %273, ptr %356, align 4, !tbaa !3
  br label %357

357:                                              ; preds = %354, %353
  br i1 %147, label %358, label %361

358:                                              ; preds = %357
  %359 = sext i32 %146 to i64
  %360 = getelementptr inbounds i32, ptr %1, i64 %359
  store i32 %272, ptr %360, align 4, !tbaa !3
  br label %361

361:                                              ; preds = %358, %357
  br i1 %155, label %362, label %365

362:                                              ; preds = %361
  %363 = sext i32 %154 to i64
  %364 = getelementptr inbounds i32, ptr %1, i64 %363
  store i32 %271, ptr %364, align 4, !tbaa !3
  br label %365

365:                                              ; preds = %361, %362
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z10merge_sortIiLi19EEvPT_i(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #2 comdat {
  %3 = alloca %struct.Tile.6, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #10
  %4 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %6 = mul i32 %4, %5
  %7 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = add i32 %6, %7
  %9 = mul i32 %8, 19
  %10 = icmp slt i32 %9, %1
  br i1 %10, label %11, label %15

11:                                               ; preds = %2
  %12 = sext i32 %9 to i64
  %13 = getelementptr inbounds i32, ptr %0, i64 %12
  %14 = load i32, ptr %13, align 4, !tbaa !3
  br label %15

15:                                               ; preds = %11, %2
  %16 = phi i32 [ %14, %11 ], [ 0, %2 ]
  store i32 %16, ptr %3, align 4, !tbaa !3
  %17 = add nsw i32 %9, 1
  %18 = icmp slt i32 %17, %1
  br i1 %18, label %19, label %23

19:                                               ; preds = %15
  %20 = sext i32 %17 to i64
  %21 = getelementptr inbounds i32, ptr %0, i64 %20
  %22 = load i32, ptr %21, align 4, !tbaa !3
  br label %23

23:                                               ; preds = %19, %15
  %24 = phi i32 [ %22, %19 ], [ 0, %15 ]
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 4
  store i32 %24, ptr %25, align 4, !tbaa !3
  %26 = add nsw i32 %9, 2
  %27 = icmp slt i32 %26, %1
  br i1 %27, label %28, label %32

28:                                               ; preds = %23
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i32, ptr %0, i64 %29
  %31 = load i32, ptr %30, align 4, !tbaa !3
  br label %32

32:                                               ; preds = %28, %23
  %33 = phi i32 [ %31, %28 ], [ 0, %23 ]
  %34 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i32 %33, ptr %34, align 4, !tbaa !3
  %35 = add nsw i32 %9, 3
  %36 = icmp slt i32 %35, %1
  br i1 %36, label %37, label %41

37:                                               ; preds = %32
  %38 = sext i32 %35 to i64
  %39 = getelementptr inbounds i32, ptr %0, i64 %38
  %40 = load i32, ptr %39, align 4, !tbaa !3
  br label %41

41:                                               ; preds = %37, %32
  %42 = phi i32 [ %40, %37 ], [ 0, %32 ]
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 12
  store i32 %42, ptr %43, align 4, !tbaa !3
  %44 = add nsw i32 %9, 4
  %45 = icmp slt i32 %44, %1
  br i1 %45, label %46, label %50

46:                                               ; preds = %41
  %47 = sext i32 %44 to i64
  %48 = getelementptr inbounds i32, ptr %0, i64 %47
  %49 = load i32, ptr %48, align 4, !tbaa !3
  br label %50

50:                                               ; preds = %46, %41
  %51 = phi i32 [ %49, %46 ], [ 0, %41 ]
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i32 %51, ptr %52, align 4, !tbaa !3
  %53 = add nsw i32 %9, 5
  %54 = icmp slt i32 %53, %1
  br i1 %54, label %55, label %59

55:                                               ; preds = %50
  %56 = sext i32 %53 to i64
  %57 = getelementptr inbounds i32, ptr %0, i64 %56
  %58 = load i32, ptr %57, align 4, !tbaa !3
  br label %59

59:                                               ; preds = %55, %50
  %60 = phi i32 [ %58, %55 ], [ 0, %50 ]
  %61 = getelementptr inbounds nuw i8, ptr %3, i64 20
  store i32 %60, ptr %61, align 4, !tbaa !3
  %62 = add nsw i32 %9, 6
  %63 = icmp slt i32 %62, %1
  br i1 %63, label %64, label %68

64:                                               ; preds = %59
  %65 = sext i32 %62 to i64
  %66 = getelementptr inbounds i32, ptr %0, i64 %65
  %67 = load i32, ptr %66, align 4, !tbaa !3
  br label %68

68:                                               ; preds = %64, %59
  %69 = phi i32 [ %67, %64 ], [ 0, %59 ]
  %70 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i32 %69, ptr %70, align 4, !tbaa !3
  %71 = add nsw i32 %9, 7
  %72 = icmp slt i32 %71, %1
  br i1 %72, label %73, label %77

73:                                               ; preds = %68
  %74 = sext i32 %71 to i64
  %75 = getelementptr inbounds i32, ptr %0, i64 %74
  %76 = load i32, ptr %75, align 4, !tbaa !3
  br label %77

77:                                               ; preds = %73, %68
  %78 = phi i32 [ %76, %73 ], [ 0, %68 ]
  %79 = getelementptr inbounds nuw i8, ptr %3, i64 28
  store i32 %78, ptr %79, align 4, !tbaa !3
  %80 = add nsw i32 %9, 8
  %81 = icmp slt i32 %80, %1
  br i1 %81, label %82, label %86

82:                                               ; preds = %77
  %83 = sext i32 %80 to i64
  %84 = getelementptr inbounds i32, ptr %0, i64 %83
  %85 = load i32, ptr %84, align 4, !tbaa !3
  br label %86

86:                                               ; preds = %82, %77
  %87 = phi i32 [ %85, %82 ], [ 0, %77 ]
  %88 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i32 %87, ptr %88, align 4, !tbaa !3
  %89 = add nsw i32 %9, 9
  %90 = icmp slt i32 %89, %1
  br i1 %90, label %91, label %95

91:                                               ; preds = %86
  %92 = sext i32 %89 to i64
  %93 = getelementptr inbounds i32, ptr %0, i64 %92
  %94 = load i32, ptr %93, align 4, !tbaa !3
  br label %95

95:                                               ; preds = %91, %86
  %96 = phi i32 [ %94, %91 ], [ 0, %86 ]
  %97 = getelementptr inbounds nuw i8, ptr %3, i64 36
  store i32 %96, ptr %97, align 4, !tbaa !3
  %98 = add nsw i32 %9, 10
  %99 = icmp slt i32 %98, %1
  br i1 %99, label %100, label %104

100:                                              ; preds = %95
  %101 = sext i32 %98 to i64
  %102 = getelementptr inbounds i32, ptr %0, i64 %101
  %103 = load i32, ptr %102, align 4, !tbaa !3
  br label %104

104:                                              ; preds = %100, %95
  %105 = phi i32 [ %103, %100 ], [ 0, %95 ]
  %106 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i32 %105, ptr %106, align 4, !tbaa !3
  %107 = add nsw i32 %9, 11
  %108 = icmp slt i32 %107, %1
  br i1 %108, label %109, label %113

109:                                              ; preds = %104
  %110 = sext i32 %107 to i64
  %111 = getelementptr inbounds i32, ptr %0, i64 %110
  %112 = load i32, ptr %111, align 4, !tbaa !3
  br label %113

113:                                              ; preds = %109, %104
  %114 = phi i32 [ %112, %109 ], [ 0, %104 ]
  %115 = getelementptr inbounds nuw i8, ptr %3, i64 44
  store i32 %114, ptr %115, align 4, !tbaa !3
  %116 = add nsw i32 %9, 12
  %117 = icmp slt i32 %116, %1
  br i1 %117, label %118, label %122

118:                                              ; preds = %113
  %119 = sext i32 %116 to i64
  %120 = getelementptr inbounds i32, ptr %0, i64 %119
  %121 = load i32, ptr %120, align 4, !tbaa !3
  br label %122

122:                                              ; preds = %118, %113
  %123 = phi i32 [ %121, %118 ], [ 0, %113 ]
  %124 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store i32 %123, ptr %124, align 4, !tbaa !3
  %125 = add nsw i32 %9, 13
  %126 = icmp slt i32 %125, %1
  br i1 %126, label %127, label %131

127:                                              ; preds = %122
  %128 = sext i32 %125 to i64
  %129 = getelementptr inbounds i32, ptr %0, i64 %128
  %130 = load i32, ptr %129, align 4, !tbaa !3
  br label %131

131:                                              ; preds = %127, %122
  %132 = phi i32 [ %130, %127 ], [ 0, %122 ]
  %133 = getelementptr inbounds nuw i8, ptr %3, i64 52
  store i32 %132, ptr %133, align 4, !tbaa !3
  %134 = add nsw i32 %9, 14
  %135 = icmp slt i32 %134, %1
  br i1 %135, label %136, label %140

136:                                              ; preds = %131
  %137 = sext i32 %134 to i64
  %138 = getelementptr inbounds i32, ptr %0, i64 %137
  %139 = load i32, ptr %138, align 4, !tbaa !3
  br label %140

140:                                              ; preds = %136, %131
  %141 = phi i32 [ %139, %136 ], [ 0, %131 ]
  %142 = getelementptr inbounds nuw i8, ptr %3, i64 56
  store i32 %141, ptr %142, align 4, !tbaa !3
  %143 = add nsw i32 %9, 15
  %144 = icmp slt i32 %143, %1
  br i1 %144, label %145, label %149

145:                                              ; preds = %140
  %146 = sext i32 %143 to i64
  %147 = getelementptr inbounds i32, ptr %0, i64 %146
  %148 = load i32, ptr %147, align 4, !tbaa !3
  br label %149

149:                                              ; preds = %145, %140
  %150 = phi i32 [ %148, %145 ], [ 0, %140 ]
  %151 = getelementptr inbounds nuw i8, ptr %3, i64 60
  store i32 %150, ptr %151, align 4, !tbaa !3
  %152 = add nsw i32 %9, 16
  %153 = icmp slt i32 %152, %1
  br i1 %153, label %154, label %158

154:                                              ; preds = %149
  %155 = sext i32 %152 to i64
  %156 = getelementptr inbounds i32, ptr %0, i64 %155
  %157 = load i32, ptr %156, align 4, !tbaa !3
  br label %158

158:                                              ; preds = %154, %149
  %159 = phi i32 [ %157, %154 ], [ 0, %149 ]
  %160 = getelementptr inbounds nuw i8, ptr %3, i64 64
  store i32 %159, ptr %160, align 4, !tbaa !3
  %161 = add nsw i32 %9, 17
  %162 = icmp slt i32 %161, %1
  br i1 %162, label %163, label %167

163:                                              ; preds = %158
  %164 = sext i32 %161 to i64
  %165 = getelementptr inbounds i32, ptr %0, i64 %164
  %166 = load i32, ptr %165, align 4, !tbaa !3
  br label %167

167:                                              ; preds = %163, %158
  %168 = phi i32 [ %166, %163 ], [ 0, %158 ]
  %169 = getelementptr inbounds nuw i8, ptr %3, i64 68
  store i32 %168, ptr %169, align 4, !tbaa !3
  %170 = add nsw i32 %9, 18
  %171 = icmp slt i32 %170, %1
  br i1 %171, label %172, label %176

172:                                              ; preds = %167
  %173 = sext i32 %170 to i64
  %174 = getelementptr inbounds i32, ptr %0, i64 %173
  %175 = load i32, ptr %174, align 4, !tbaa !3
  br label %176

176:                                              ; preds = %167, %172
  %177 = phi i32 [ %175, %172 ], [ 0, %167 ]
  %178 = getelementptr inbounds nuw i8, ptr %3, i64 72
  store i32 %177, ptr %178, align 4, !tbaa !3
  %179 = icmp slt i32 %24, %16
  br i1 %179, label %969, label %970

180:                                              ; preds = %1010
  store i32 %972, ptr %34, align 4, !tbaa !3
  store i32 %977, ptr %25, align 4, !tbaa !3
  br label %181

181:                                              ; preds = %1010, %180
  %182 = phi i32 [ %972, %180 ], [ %977, %1010 ]
  %183 = phi i32 [ %977, %180 ], [ %972, %1010 ]
  %184 = icmp slt i32 %982, %976
  br i1 %184, label %185, label %186

185:                                              ; preds = %181
  store i32 %976, ptr %52, align 4, !tbaa !3
  store i32 %982, ptr %43, align 4, !tbaa !3
  br label %186

186:                                              ; preds = %185, %181
  %187 = phi i32 [ %976, %185 ], [ %982, %181 ]
  %188 = phi i32 [ %982, %185 ], [ %976, %181 ]
  %189 = icmp slt i32 %987, %981
  br i1 %189, label %190, label %191

190:                                              ; preds = %186
  store i32 %981, ptr %70, align 4, !tbaa !3
  store i32 %987, ptr %61, align 4, !tbaa !3
  br label %191

191:                                              ; preds = %190, %186
  %192 = phi i32 [ %981, %190 ], [ %987, %186 ]
  %193 = phi i32 [ %987, %190 ], [ %981, %186 ]
  %194 = icmp slt i32 %992, %986
  br i1 %194, label %195, label %196

195:                                              ; preds = %191
  store i32 %986, ptr %88, align 4, !tbaa !3
  store i32 %992, ptr %79, align 4, !tbaa !3
  br label %196

196:                                              ; preds = %195, %191
  %197 = phi i32 [ %986, %195 ], [ %992, %191 ]
  %198 = phi i32 [ %992, %195 ], [ %986, %191 ]
  %199 = icmp slt i32 %997, %991
  br i1 %199, label %200, label %201

200:                                              ; preds = %196
  store i32 %991, ptr %106, align 4, !tbaa !3
  store i32 %997, ptr %97, align 4, !tbaa !3
  br label %201

201:                                              ; preds = %200, %196
  %202 = phi i32 [ %991, %200 ], [ %997, %196 ]
  %203 = phi i32 [ %997, %200 ], [ %991, %196 ]
  %204 = icmp slt i32 %1002, %996
  br i1 %204, label %205, label %206

205:                                              ; preds = %201
  store i32 %996, ptr %124, align 4, !tbaa !3
  store i32 %1002, ptr %115, align 4, !tbaa !3
  br label %206

206:                                              ; preds = %205, %201
  %207 = phi i32 [ %996, %205 ], [ %1002, %201 ]
  %208 = phi i32 [ %1002, %205 ], [ %996, %201 ]
  %209 = icmp slt i32 %1007, %1001
  br i1 %209, label %210, label %211

210:                                              ; preds = %206
  store i32 %1001, ptr %142, align 4, !tbaa !3
  store i32 %1007, ptr %133, align 4, !tbaa !3
  br label %211

211:                                              ; preds = %210, %206
  %212 = phi i32 [ %1001, %210 ], [ %1007, %206 ]
  %213 = phi i32 [ %1007, %210 ], [ %1001, %206 ]
  %214 = icmp slt i32 %1012, %1006
  br i1 %214, label %215, label %216

215:                                              ; preds = %211
  store i32 %1006, ptr %160, align 4, !tbaa !3
  store i32 %1012, ptr %151, align 4, !tbaa !3
  br label %216

216:                                              ; preds = %215, %211
  %217 = phi i32 [ %1006, %215 ], [ %1012, %211 ]
  %218 = phi i32 [ %1012, %215 ], [ %1006, %211 ]
  %219 = icmp slt i32 %177, %1011
  br i1 %219, label %220, label %221

220:                                              ; preds = %216
  store i32 %1011, ptr %178, align 4, !tbaa !3
  store i32 %177, ptr %169, align 4, !tbaa !3
  br label %221

221:                                              ; preds = %220, %216
  %222 = phi i32 [ %1011, %220 ], [ %177, %216 ]
  %223 = phi i32 [ %177, %220 ], [ %1011, %216 ]
  %224 = icmp slt i32 %183, %971
  br i1 %224, label %225, label %226

225:                                              ; preds = %221
  store i32 %971, ptr %25, align 4, !tbaa !3
  store i32 %183, ptr %3, align 4, !tbaa !3
  br label %226

226:                                              ; preds = %225, %221
  %227 = phi i32 [ %183, %225 ], [ %971, %221 ]
  %228 = phi i32 [ %971, %225 ], [ %183, %221 ]
  %229 = icmp slt i32 %188, %182
  br i1 %229, label %230, label %231

230:                                              ; preds = %226
  store i32 %182, ptr %43, align 4, !tbaa !3
  store i32 %188, ptr %34, align 4, !tbaa !3
  br label %231

231:                                              ; preds = %230, %226
  %232 = phi i32 [ %182, %230 ], [ %188, %226 ]
  %233 = phi i32 [ %188, %230 ], [ %182, %226 ]
  %234 = icmp slt i32 %193, %187
  br i1 %234, label %235, label %236

235:                                              ; preds = %231
  store i32 %187, ptr %61, align 4, !tbaa !3
  store i32 %193, ptr %52, align 4, !tbaa !3
  br label %236

236:                                              ; preds = %235, %231
  %237 = phi i32 [ %187, %235 ], [ %193, %231 ]
  %238 = phi i32 [ %193, %235 ], [ %187, %231 ]
  %239 = icmp slt i32 %198, %192
  br i1 %239, label %240, label %241

240:                                              ; preds = %236
  store i32 %192, ptr %79, align 4, !tbaa !3
  store i32 %198, ptr %70, align 4, !tbaa !3
  br label %241

241:                                              ; preds = %240, %236
  %242 = phi i32 [ %192, %240 ], [ %198, %236 ]
  %243 = phi i32 [ %198, %240 ], [ %192, %236 ]
  %244 = icmp slt i32 %203, %197
  br i1 %244, label %245, label %246

245:                                              ; preds = %241
  store i32 %197, ptr %97, align 4, !tbaa !3
  store i32 %203, ptr %88, align 4, !tbaa !3
  br label %246

246:                                              ; preds = %245, %241
  %247 = phi i32 [ %197, %245 ], [ %203, %241 ]
  %248 = phi i32 [ %203, %245 ], [ %197, %241 ]
  %249 = icmp slt i32 %208, %202
  br i1 %249, label %250, label %251

250:                                              ; preds = %246
  store i32 %202, ptr %115, align 4, !tbaa !3
  store i32 %208, ptr %106, align 4, !tbaa !3
  br label %251

251:                                              ; preds = %250, %246
  %252 = phi i32 [ %202, %250 ], [ %208, %246 ]
  %253 = phi i32 [ %208, %250 ], [ %202, %246 ]
  %254 = icmp slt i32 %213, %207
  br i1 %254, label %255, label %256

255:                                              ; preds = %251
  store i32 %207, ptr %133, align 4, !tbaa !3
  store i32 %213, ptr %124, align 4, !tbaa !3
  br label %256

256:                                              ; preds = %255, %251
  %257 = phi i32 [ %207, %255 ], [ %213, %251 ]
  %258 = phi i32 [ %213, %255 ], [ %207, %251 ]
  %259 = icmp slt i32 %218, %212
  br i1 %259, label %260, label %261

260:                                              ; preds = %256
  store i32 %212, ptr %151, align 4, !tbaa !3
  store i32 %218, ptr %142, align 4, !tbaa !3
  br label %261

261:                                              ; preds = %260, %256
  %262 = phi i32 [ %212, %260 ], [ %218, %256 ]
  %263 = phi i32 [ %218, %260 ], [ %212, %256 ]
  %264 = icmp slt i32 %223, %217
  br i1 %264, label %265, label %266

265:                                              ; preds = %261
  store i32 %217, ptr %169, align 4, !tbaa !3
  store i32 %223, ptr %160, align 4, !tbaa !3
  br label %266

266:                                              ; preds = %265, %261
  %267 = phi i32 [ %217, %265 ], [ %223, %261 ]
  %268 = phi i32 [ %223, %265 ], [ %217, %261 ]
  %269 = icmp slt i32 %233, %228
  br i1 %269, label %270, label %271

270:                                              ; preds = %266
  store i32 %228, ptr %34, align 4, !tbaa !3
  store i32 %233, ptr %25, align 4, !tbaa !3
  br label %271

271:                                              ; preds = %270, %266
  %272 = phi i32 [ %228, %270 ], [ %233, %266 ]
  %273 = phi i32 [ %233, %270 ], [ %228, %266 ]
  %274 = icmp slt i32 %238, %232
  br i1 %274, label %275, label %276

275:                                              ; preds = %271
  store i32 %232, ptr %52, align 4, !tbaa !3
  store i32 %238, ptr %43, align 4, !tbaa !3
  br label %276

276:                                              ; preds = %275, %271
  %277 = phi i32 [ %232, %275 ], [ %238, %271 ]
  %278 = phi i32 [ %238, %275 ], [ %232, %271 ]
  %279 = icmp slt i32 %243, %237
  br i1 %279, label %280, label %281

280:                                              ; preds = %276
  store i32 %237, ptr %70, align 4, !tbaa !3
  store i32 %243, ptr %61, align 4, !tbaa !3
  br label %281

281:                                              ; preds = %280, %276
  %282 = phi i32 [ %237, %280 ], [ %243, %276 ]
  %283 = phi i32 [ %243, %280 ], [ %237, %276 ]
  %284 = icmp slt i32 %248, %242
  br i1 %284, label %285, label %286

285:                                              ; preds = %281
  store i32 %242, ptr %88, align 4, !tbaa !3
  store i32 %248, ptr %79, align 4, !tbaa !3
  br label %286

286:                                              ; preds = %285, %281
  %287 = phi i32 [ %242, %285 ], [ %248, %281 ]
  %288 = phi i32 [ %248, %285 ], [ %242, %281 ]
  %289 = icmp slt i32 %253, %247
  br i1 %289, label %290, label %291

290:                                              ; preds = %286
  store i32 %247, ptr %106, align 4, !tbaa !3
  store i32 %253, ptr %97, align 4, !tbaa !3
  br label %291

291:                                              ; preds = %290, %286
  %292 = phi i32 [ %247, %290 ], [ %253, %286 ]
  %293 = phi i32 [ %253, %290 ], [ %247, %286 ]
  %294 = icmp slt i32 %258, %252
  br i1 %294, label %295, label %296

295:                                              ; preds = %291
  store i32 %252, ptr %124, align 4, !tbaa !3
  store i32 %258, ptr %115, align 4, !tbaa !3
  br label %296

296:                                              ; preds = %295, %291
  %297 = phi i32 [ %252, %295 ], [ %258, %291 ]
  %298 = phi i32 [ %258, %295 ], [ %252, %291 ]
  %299 = icmp slt i32 %263, %257
  br i1 %299, label %300, label %301

300:                                              ; preds = %296
  store i32 %257, ptr %142, align 4, !tbaa !3
  store i32 %263, ptr %133, align 4, !tbaa !3
  br label %301

301:                                              ; preds = %300, %296
  %302 = phi i32 [ %257, %300 ], [ %263, %296 ]
  %303 = phi i32 [ %263, %300 ], [ %257, %296 ]
  %304 = icmp slt i32 %268, %262
  br i1 %304, label %305, label %306

305:                                              ; preds = %301
  store i32 %262, ptr %160, align 4, !tbaa !3
  store i32 %268, ptr %151, align 4, !tbaa !3
  br label %306

306:                                              ; preds = %305, %301
  %307 = phi i32 [ %262, %305 ], [ %268, %301 ]
  %308 = phi i32 [ %268, %305 ], [ %262, %301 ]
  %309 = icmp slt i32 %222, %267
  br i1 %309, label %310, label %311

310:                                              ; preds = %306
  store i32 %267, ptr %178, align 4, !tbaa !3
  store i32 %222, ptr %169, align 4, !tbaa !3
  br label %311

311:                                              ; preds = %310, %306
  %312 = phi i32 [ %267, %310 ], [ %222, %306 ]
  %313 = phi i32 [ %222, %310 ], [ %267, %306 ]
  %314 = icmp slt i32 %273, %227
  br i1 %314, label %315, label %316

315:                                              ; preds = %311
  store i32 %227, ptr %25, align 4, !tbaa !3
  store i32 %273, ptr %3, align 4, !tbaa !3
  br label %316

316:                                              ; preds = %315, %311
  %317 = phi i32 [ %273, %315 ], [ %227, %311 ]
  %318 = phi i32 [ %227, %315 ], [ %273, %311 ]
  %319 = icmp slt i32 %278, %272
  br i1 %319, label %320, label %321

320:                                              ; preds = %316
  store i32 %272, ptr %43, align 4, !tbaa !3
  store i32 %278, ptr %34, align 4, !tbaa !3
  br label %321

321:                                              ; preds = %320, %316
  %322 = phi i32 [ %272, %320 ], [ %278, %316 ]
  %323 = phi i32 [ %278, %320 ], [ %272, %316 ]
  %324 = icmp slt i32 %283, %277
  br i1 %324, label %325, label %326

325:                                              ; preds = %321
  store i32 %277, ptr %61, align 4, !tbaa !3
  store i32 %283, ptr %52, align 4, !tbaa !3
  br label %326

326:                                              ; preds = %325, %321
  %327 = phi i32 [ %277, %325 ], [ %283, %321 ]
  %328 = phi i32 [ %283, %325 ], [ %277, %321 ]
  %329 = icmp slt i32 %288, %282
  br i1 %329, label %330, label %331

330:                                              ; preds = %326
  store i32 %282, ptr %79, align 4, !tbaa !3
  store i32 %288, ptr %70, align 4, !tbaa !3
  br label %331

331:                                              ; preds = %330, %326
  %332 = phi i32 [ %282, %330 ], [ %288, %326 ]
  %333 = phi i32 [ %288, %330 ], [ %282, %326 ]
  %334 = icmp slt i32 %293, %287
  br i1 %334, label %335, label %336

335:                                              ; preds = %331
  store i32 %287, ptr %97, align 4, !tbaa !3
  store i32 %293, ptr %88, align 4, !tbaa !3
  br label %336

336:                                              ; preds = %335, %331
  %337 = phi i32 [ %287, %335 ], [ %293, %331 ]
  %338 = phi i32 [ %293, %335 ], [ %287, %331 ]
  %339 = icmp slt i32 %298, %292
  br i1 %339, label %340, label %341

340:                                              ; preds = %336
  store i32 %292, ptr %115, align 4, !tbaa !3
  store i32 %298, ptr %106, align 4, !tbaa !3
  br label %341

341:                                              ; preds = %340, %336
  %342 = phi i32 [ %292, %340 ], [ %298, %336 ]
  %343 = phi i32 [ %298, %340 ], [ %292, %336 ]
  %344 = icmp slt i32 %303, %297
  br i1 %344, label %345, label %346

345:                                              ; preds = %341
  store i32 %297, ptr %133, align 4, !tbaa !3
  store i32 %303, ptr %124, align 4, !tbaa !3
  br label %346

346:                                              ; preds = %345, %341
  %347 = phi i32 [ %297, %345 ], [ %303, %341 ]
  %348 = phi i32 [ %303, %345 ], [ %297, %341 ]
  %349 = icmp slt i32 %308, %302
  br i1 %349, label %350, label %351

350:                                              ; preds = %346
  store i32 %302, ptr %151, align 4, !tbaa !3
  store i32 %308, ptr %142, align 4, !tbaa !3
  br label %351

351:                                              ; preds = %350, %346
  %352 = phi i32 [ %302, %350 ], [ %308, %346 ]
  %353 = phi i32 [ %308, %350 ], [ %302, %346 ]
  %354 = icmp slt i32 %313, %307
  br i1 %354, label %355, label %356

355:                                              ; preds = %351
  store i32 %307, ptr %169, align 4, !tbaa !3
  store i32 %313, ptr %160, align 4, !tbaa !3
  br label %356

356:                                              ; preds = %355, %351
  %357 = phi i32 [ %307, %355 ], [ %313, %351 ]
  %358 = phi i32 [ %313, %355 ], [ %307, %351 ]
  %359 = icmp slt i32 %323, %318
  br i1 %359, label %360, label %361

360:                                              ; preds = %356
  store i32 %318, ptr %34, align 4, !tbaa !3
  store i32 %323, ptr %25, align 4, !tbaa !3
  br label %361

361:                                              ; preds = %360, %356
  %362 = phi i32 [ %318, %360 ], [ %323, %356 ]
  %363 = phi i32 [ %323, %360 ], [ %318, %356 ]
  %364 = icmp slt i32 %328, %322
  br i1 %364, label %365, label %366

365:                                              ; preds = %361
  store i32 %322, ptr %52, align 4, !tbaa !3
  store i32 %328, ptr %43, align 4, !tbaa !3
  br label %366

366:                                              ; preds = %365, %361
  %367 = phi i32 [ %322, %365 ], [ %328, %361 ]
  %368 = phi i32 [ %328, %365 ], [ %322, %361 ]
  %369 = icmp slt i32 %333, %327
  br i1 %369, label %370, label %371

370:                                              ; preds = %366
  store i32 %327, ptr %70, align 4, !tbaa !3
  store i32 %333, ptr %61, align 4, !tbaa !3
  br label %371

371:                                              ; preds = %370, %366
  %372 = phi i32 [ %327, %370 ], [ %333, %366 ]
  %373 = phi i32 [ %333, %370 ], [ %327, %366 ]
  %374 = icmp slt i32 %338, %332
  br i1 %374, label %375, label %376

375:                                              ; preds = %371
  store i32 %332, ptr %88, align 4, !tbaa !3
  store i32 %338, ptr %79, align 4, !tbaa !3
  br label %376

376:                                              ; preds = %375, %371
  %377 = phi i32 [ %332, %375 ], [ %338, %371 ]
  %378 = phi i32 [ %338, %375 ], [ %332, %371 ]
  %379 = icmp slt i32 %343, %337
  br i1 %379, label %380, label %381

380:                                              ; preds = %376
  store i32 %337, ptr %106, align 4, !tbaa !3
  store i32 %343, ptr %97, align 4, !tbaa !3
  br label %381

381:                                              ; preds = %380, %376
  %382 = phi i32 [ %337, %380 ], [ %343, %376 ]
  %383 = phi i32 [ %343, %380 ], [ %337, %376 ]
  %384 = icmp slt i32 %348, %342
  br i1 %384, label %385, label %386

385:                                              ; preds = %381
  store i32 %342, ptr %124, align 4, !tbaa !3
  store i32 %348, ptr %115, align 4, !tbaa !3
  br label %386

386:                                              ; preds = %385, %381
  %387 = phi i32 [ %342, %385 ], [ %348, %381 ]
  %388 = phi i32 [ %348, %385 ], [ %342, %381 ]
  %389 = icmp slt i32 %353, %347
  br i1 %389, label %390, label %391

390:                                              ; preds = %386
  store i32 %347, ptr %142, align 4, !tbaa !3
  store i32 %353, ptr %133, align 4, !tbaa !3
  br label %391

391:                                              ; preds = %390, %386
  %392 = phi i32 [ %347, %390 ], [ %353, %386 ]
  %393 = phi i32 [ %353, %390 ], [ %347, %386 ]
  %394 = icmp slt i32 %358, %352
  br i1 %394, label %395, label %396

395:                                              ; preds = %391
  store i32 %352, ptr %160, align 4, !tbaa !3
  store i32 %358, ptr %151, align 4, !tbaa !3
  br label %396

396:                                              ; preds = %395, %391
  %397 = phi i32 [ %352, %395 ], [ %358, %391 ]
  %398 = phi i32 [ %358, %395 ], [ %352, %391 ]
  %399 = icmp slt i32 %312, %357
  br i1 %399, label %400, label %401

400:                                              ; preds = %396
  store i32 %357, ptr %178, align 4, !tbaa !3
  store i32 %312, ptr %169, align 4, !tbaa !3
  br label %401

401:                                              ; preds = %400, %396
  %402 = phi i32 [ %357, %400 ], [ %312, %396 ]
  %403 = phi i32 [ %312, %400 ], [ %357, %396 ]
  %404 = icmp slt i32 %363, %317
  br i1 %404, label %405, label %406

405:                                              ; preds = %401
  store i32 %317, ptr %25, align 4, !tbaa !3
  store i32 %363, ptr %3, align 4, !tbaa !3
  br label %406

406:                                              ; preds = %405, %401
  %407 = phi i32 [ %363, %405 ], [ %317, %401 ]
  %408 = phi i32 [ %317, %405 ], [ %363, %401 ]
  %409 = icmp slt i32 %368, %362
  br i1 %409, label %410, label %411

410:                                              ; preds = %406
  store i32 %362, ptr %43, align 4, !tbaa !3
  store i32 %368, ptr %34, align 4, !tbaa !3
  br label %411

411:                                              ; preds = %410, %406
  %412 = phi i32 [ %362, %410 ], [ %368, %406 ]
  %413 = phi i32 [ %368, %410 ], [ %362, %406 ]
  %414 = icmp slt i32 %373, %367
  br i1 %414, label %415, label %416

415:                                              ; preds = %411
  store i32 %367, ptr %61, align 4, !tbaa !3
  store i32 %373, ptr %52, align 4, !tbaa !3
  br label %416

416:                                              ; preds = %415, %411
  %417 = phi i32 [ %367, %415 ], [ %373, %411 ]
  %418 = phi i32 [ %373, %415 ], [ %367, %411 ]
  %419 = icmp slt i32 %378, %372
  br i1 %419, label %420, label %421

420:                                              ; preds = %416
  store i32 %372, ptr %79, align 4, !tbaa !3
  store i32 %378, ptr %70, align 4, !tbaa !3
  br label %421

421:                                              ; preds = %420, %416
  %422 = phi i32 [ %372, %420 ], [ %378, %416 ]
  %423 = phi i32 [ %378, %420 ], [ %372, %416 ]
  %424 = icmp slt i32 %383, %377
  br i1 %424, label %425, label %426

425:                                              ; preds = %421
  store i32 %377, ptr %97, align 4, !tbaa !3
  store i32 %383, ptr %88, align 4, !tbaa !3
  br label %426

426:                                              ; preds = %425, %421
  %427 = phi i32 [ %377, %425 ], [ %383, %421 ]
  %428 = phi i32 [ %383, %425 ], [ %377, %421 ]
  %429 = icmp slt i32 %388, %382
  br i1 %429, label %430, label %431

430:                                              ; preds = %426
  store i32 %382, ptr %115, align 4, !tbaa !3
  store i32 %388, ptr %106, align 4, !tbaa !3
  br label %431

431:                                              ; preds = %430, %426
  %432 = phi i32 [ %382, %430 ], [ %388, %426 ]
  %433 = phi i32 [ %388, %430 ], [ %382, %426 ]
  %434 = icmp slt i32 %393, %387
  br i1 %434, label %435, label %436

435:                                              ; preds = %431
  store i32 %387, ptr %133, align 4, !tbaa !3
  store i32 %393, ptr %124, align 4, !tbaa !3
  br label %436

436:                                              ; preds = %435, %431
  %437 = phi i32 [ %387, %435 ], [ %393, %431 ]
  %438 = phi i32 [ %393, %435 ], [ %387, %431 ]
  %439 = icmp slt i32 %398, %392
  br i1 %439, label %440, label %441

440:                                              ; preds = %436
  store i32 %392, ptr %151, align 4, !tbaa !3
  store i32 %398, ptr %142, align 4, !tbaa !3
  br label %441

441:                                              ; preds = %440, %436
  %442 = phi i32 [ %392, %440 ], [ %398, %436 ]
  %443 = phi i32 [ %398, %440 ], [ %392, %436 ]
  %444 = icmp slt i32 %403, %397
  br i1 %444, label %445, label %446

445:                                              ; preds = %441
  store i32 %397, ptr %169, align 4, !tbaa !3
  store i32 %403, ptr %160, align 4, !tbaa !3
  br label %446

446:                                              ; preds = %445, %441
  %447 = phi i32 [ %397, %445 ], [ %403, %441 ]
  %448 = phi i32 [ %403, %445 ], [ %397, %441 ]
  %449 = icmp slt i32 %413, %408
  br i1 %449, label %450, label %451

450:                                              ; preds = %446
  store i32 %408, ptr %34, align 4, !tbaa !3
  store i32 %413, ptr %25, align 4, !tbaa !3
  br label %451

451:                                              ; preds = %450, %446
  %452 = phi i32 [ %408, %450 ], [ %413, %446 ]
  %453 = phi i32 [ %413, %450 ], [ %408, %446 ]
  %454 = icmp slt i32 %418, %412
  br i1 %454, label %455, label %456

455:                                              ; preds = %451
  store i32 %412, ptr %52, align 4, !tbaa !3
  store i32 %418, ptr %43, align 4, !tbaa !3
  br label %456

456:                                              ; preds = %455, %451
  %457 = phi i32 [ %412, %455 ], [ %418, %451 ]
  %458 = phi i32 [ %418, %455 ], [ %412, %451 ]
  %459 = icmp slt i32 %423, %417
  br i1 %459, label %460, label %461

460:                                              ; preds = %456
  store i32 %417, ptr %70, align 4, !tbaa !3
  store i32 %423, ptr %61, align 4, !tbaa !3
  br label %461

461:                                              ; preds = %460, %456
  %462 = phi i32 [ %417, %460 ], [ %423, %456 ]
  %463 = phi i32 [ %423, %460 ], [ %417, %456 ]
  %464 = icmp slt i32 %428, %422
  br i1 %464, label %465, label %466

465:                                              ; preds = %461
  store i32 %422, ptr %88, align 4, !tbaa !3
  store i32 %428, ptr %79, align 4, !tbaa !3
  br label %466

466:                                              ; preds = %465, %461
  %467 = phi i32 [ %422, %465 ], [ %428, %461 ]
  %468 = phi i32 [ %428, %465 ], [ %422, %461 ]
  %469 = icmp slt i32 %433, %427
  br i1 %469, label %470, label %471

470:                                              ; preds = %466
  store i32 %427, ptr %106, align 4, !tbaa !3
  store i32 %433, ptr %97, align 4, !tbaa !3
  br label %471

471:                                              ; preds = %470, %466
  %472 = phi i32 [ %427, %470 ], [ %433, %466 ]
  %473 = phi i32 [ %433, %470 ], [ %427, %466 ]
  %474 = icmp slt i32 %438, %432
  br i1 %474, label %475, label %476

475:                                              ; preds = %471
  store i32 %432, ptr %124, align 4, !tbaa !3
  store i32 %438, ptr %115, align 4, !tbaa !3
  br label %476

476:                                              ; preds = %475, %471
  %477 = phi i32 [ %432, %475 ], [ %438, %471 ]
  %478 = phi i32 [ %438, %475 ], [ %432, %471 ]
  %479 = icmp slt i32 %443, %437
  br i1 %479, label %480, label %481

480:                                              ; preds = %476
  store i32 %437, ptr %142, align 4, !tbaa !3
  store i32 %443, ptr %133, align 4, !tbaa !3
  br label %481

481:                                              ; preds = %480, %476
  %482 = phi i32 [ %437, %480 ], [ %443, %476 ]
  %483 = phi i32 [ %443, %480 ], [ %437, %476 ]
  %484 = icmp slt i32 %448, %442
  br i1 %484, label %485, label %486

485:                                              ; preds = %481
  store i32 %442, ptr %160, align 4, !tbaa !3
  store i32 %448, ptr %151, align 4, !tbaa !3
  br label %486

486:                                              ; preds = %485, %481
  %487 = phi i32 [ %442, %485 ], [ %448, %481 ]
  %488 = phi i32 [ %448, %485 ], [ %442, %481 ]
  %489 = icmp slt i32 %402, %447
  br i1 %489, label %490, label %491

490:                                              ; preds = %486
  store i32 %447, ptr %178, align 4, !tbaa !3
  store i32 %402, ptr %169, align 4, !tbaa !3
  br label %491

491:                                              ; preds = %490, %486
  %492 = phi i32 [ %447, %490 ], [ %402, %486 ]
  %493 = phi i32 [ %402, %490 ], [ %447, %486 ]
  %494 = icmp slt i32 %453, %407
  br i1 %494, label %495, label %496

495:                                              ; preds = %491
  store i32 %407, ptr %25, align 4, !tbaa !3
  store i32 %453, ptr %3, align 4, !tbaa !3
  br label %496

496:                                              ; preds = %495, %491
  %497 = phi i32 [ %453, %495 ], [ %407, %491 ]
  %498 = phi i32 [ %407, %495 ], [ %453, %491 ]
  %499 = icmp slt i32 %458, %452
  br i1 %499, label %500, label %501

500:                                              ; preds = %496
  store i32 %452, ptr %43, align 4, !tbaa !3
  store i32 %458, ptr %34, align 4, !tbaa !3
  br label %501

501:                                              ; preds = %500, %496
  %502 = phi i32 [ %452, %500 ], [ %458, %496 ]
  %503 = phi i32 [ %458, %500 ], [ %452, %496 ]
  %504 = icmp slt i32 %463, %457
  br i1 %504, label %505, label %506

505:                                              ; preds = %501
  store i32 %457, ptr %61, align 4, !tbaa !3
  store i32 %463, ptr %52, align 4, !tbaa !3
  br label %506

506:                                              ; preds = %505, %501
  %507 = phi i32 [ %457, %505 ], [ %463, %501 ]
  %508 = phi i32 [ %463, %505 ], [ %457, %501 ]
  %509 = icmp slt i32 %468, %462
  br i1 %509, label %510, label %511

510:                                              ; preds = %506
  store i32 %462, ptr %79, align 4, !tbaa !3
  store i32 %468, ptr %70, align 4, !tbaa !3
  br label %511

511:                                              ; preds = %510, %506
  %512 = phi i32 [ %462, %510 ], [ %468, %506 ]
  %513 = phi i32 [ %468, %510 ], [ %462, %506 ]
  %514 = icmp slt i32 %473, %467
  br i1 %514, label %515, label %516

515:                                              ; preds = %511
  store i32 %467, ptr %97, align 4, !tbaa !3
  store i32 %473, ptr %88, align 4, !tbaa !3
  br label %516

516:                                              ; preds = %515, %511
  %517 = phi i32 [ %467, %515 ], [ %473, %511 ]
  %518 = phi i32 [ %473, %515 ], [ %467, %511 ]
  %519 = icmp slt i32 %478, %472
  br i1 %519, label %520, label %521

520:                                              ; preds = %516
  store i32 %472, ptr %115, align 4, !tbaa !3
  store i32 %478, ptr %106, align 4, !tbaa !3
  br label %521

521:                                              ; preds = %520, %516
  %522 = phi i32 [ %472, %520 ], [ %478, %516 ]
  %523 = phi i32 [ %478, %520 ], [ %472, %516 ]
  %524 = icmp slt i32 %483, %477
  br i1 %524, label %525, label %526

525:                                              ; preds = %521
  store i32 %477, ptr %133, align 4, !tbaa !3
  store i32 %483, ptr %124, align 4, !tbaa !3
  br label %526

526:                                              ; preds = %525, %521
  %527 = phi i32 [ %477, %525 ], [ %483, %521 ]
  %528 = phi i32 [ %483, %525 ], [ %477, %521 ]
  %529 = icmp slt i32 %488, %482
  br i1 %529, label %530, label %531

530:                                              ; preds = %526
  store i32 %482, ptr %151, align 4, !tbaa !3
  store i32 %488, ptr %142, align 4, !tbaa !3
  br label %531

531:                                              ; preds = %530, %526
  %532 = phi i32 [ %482, %530 ], [ %488, %526 ]
  %533 = phi i32 [ %488, %530 ], [ %482, %526 ]
  %534 = icmp slt i32 %493, %487
  br i1 %534, label %535, label %536

535:                                              ; preds = %531
  store i32 %487, ptr %169, align 4, !tbaa !3
  store i32 %493, ptr %160, align 4, !tbaa !3
  br label %536

536:                                              ; preds = %535, %531
  %537 = phi i32 [ %487, %535 ], [ %493, %531 ]
  %538 = phi i32 [ %493, %535 ], [ %487, %531 ]
  %539 = icmp slt i32 %503, %498
  br i1 %539, label %540, label %541

540:                                              ; preds = %536
  store i32 %498, ptr %34, align 4, !tbaa !3
  store i32 %503, ptr %25, align 4, !tbaa !3
  br label %541

541:                                              ; preds = %540, %536
  %542 = phi i32 [ %498, %540 ], [ %503, %536 ]
  %543 = phi i32 [ %503, %540 ], [ %498, %536 ]
  %544 = icmp slt i32 %508, %502
  br i1 %544, label %545, label %546

545:                                              ; preds = %541
  store i32 %502, ptr %52, align 4, !tbaa !3
  store i32 %508, ptr %43, align 4, !tbaa !3
  br label %546

546:                                              ; preds = %545, %541
  %547 = phi i32 [ %502, %545 ], [ %508, %541 ]
  %548 = phi i32 [ %508, %545 ], [ %502, %541 ]
  %549 = icmp slt i32 %513, %507
  br i1 %549, label %550, label %551

550:                                              ; preds = %546
  store i32 %507, ptr %70, align 4, !tbaa !3
  store i32 %513, ptr %61, align 4, !tbaa !3
  br label %551

551:                                              ; preds = %550, %546
  %552 = phi i32 [ %507, %550 ], [ %513, %546 ]
  %553 = phi i32 [ %513, %550 ], [ %507, %546 ]
  %554 = icmp slt i32 %518, %512
  br i1 %554, label %555, label %556

555:                                              ; preds = %551
  store i32 %512, ptr %88, align 4, !tbaa !3
  store i32 %518, ptr %79, align 4, !tbaa !3
  br label %556

556:                                              ; preds = %555, %551
  %557 = phi i32 [ %512, %555 ], [ %518, %551 ]
  %558 = phi i32 [ %518, %555 ], [ %512, %551 ]
  %559 = icmp slt i32 %523, %517
  br i1 %559, label %560, label %561

560:                                              ; preds = %556
  store i32 %517, ptr %106, align 4, !tbaa !3
  store i32 %523, ptr %97, align 4, !tbaa !3
  br label %561

561:                                              ; preds = %560, %556
  %562 = phi i32 [ %517, %560 ], [ %523, %556 ]
  %563 = phi i32 [ %523, %560 ], [ %517, %556 ]
  %564 = icmp slt i32 %528, %522
  br i1 %564, label %565, label %566

565:                                              ; preds = %561
  store i32 %522, ptr %124, align 4, !tbaa !3
  store i32 %528, ptr %115, align 4, !tbaa !3
  br label %566

566:                                              ; preds = %565, %561
  %567 = phi i32 [ %522, %565 ], [ %528, %561 ]
  %568 = phi i32 [ %528, %565 ], [ %522, %561 ]
  %569 = icmp slt i32 %533, %527
  br i1 %569, label %570, label %571

570:                                              ; preds = %566
  store i32 %527, ptr %142, align 4, !tbaa !3
  store i32 %533, ptr %133, align 4, !tbaa !3
  br label %571

571:                                              ; preds = %570, %566
  %572 = phi i32 [ %527, %570 ], [ %533, %566 ]
  %573 = phi i32 [ %533, %570 ], [ %527, %566 ]
  %574 = icmp slt i32 %538, %532
  br i1 %574, label %575, label %576

575:                                              ; preds = %571
  store i32 %532, ptr %160, align 4, !tbaa !3
  store i32 %538, ptr %151, align 4, !tbaa !3
  br label %576

576:                                              ; preds = %575, %571
  %577 = phi i32 [ %532, %575 ], [ %538, %571 ]
  %578 = phi i32 [ %538, %575 ], [ %532, %571 ]
  %579 = icmp slt i32 %492, %537
  br i1 %579, label %580, label %581

580:                                              ; preds = %576
  store i32 %537, ptr %178, align 4, !tbaa !3
  store i32 %492, ptr %169, align 4, !tbaa !3
  br label %581

581:                                              ; preds = %580, %576
  %582 = phi i32 [ %537, %580 ], [ %492, %576 ]
  %583 = phi i32 [ %492, %580 ], [ %537, %576 ]
  %584 = icmp slt i32 %543, %497
  br i1 %584, label %585, label %586

585:                                              ; preds = %581
  store i32 %497, ptr %25, align 4, !tbaa !3
  store i32 %543, ptr %3, align 4, !tbaa !3
  br label %586

586:                                              ; preds = %585, %581
  %587 = phi i32 [ %497, %585 ], [ %543, %581 ]
  %588 = icmp slt i32 %548, %542
  br i1 %588, label %589, label %590

589:                                              ; preds = %586
  store i32 %542, ptr %43, align 4, !tbaa !3
  store i32 %548, ptr %34, align 4, !tbaa !3
  br label %590

590:                                              ; preds = %589, %586
  %591 = phi i32 [ %542, %589 ], [ %548, %586 ]
  %592 = phi i32 [ %548, %589 ], [ %542, %586 ]
  %593 = icmp slt i32 %553, %547
  br i1 %593, label %594, label %595

594:                                              ; preds = %590
  store i32 %547, ptr %61, align 4, !tbaa !3
  store i32 %553, ptr %52, align 4, !tbaa !3
  br label %595

595:                                              ; preds = %594, %590
  %596 = phi i32 [ %547, %594 ], [ %553, %590 ]
  %597 = phi i32 [ %553, %594 ], [ %547, %590 ]
  %598 = icmp slt i32 %558, %552
  br i1 %598, label %599, label %600

599:                                              ; preds = %595
  store i32 %552, ptr %79, align 4, !tbaa !3
  store i32 %558, ptr %70, align 4, !tbaa !3
  br label %600

600:                                              ; preds = %599, %595
  %601 = phi i32 [ %552, %599 ], [ %558, %595 ]
  %602 = phi i32 [ %558, %599 ], [ %552, %595 ]
  %603 = icmp slt i32 %563, %557
  br i1 %603, label %604, label %605

604:                                              ; preds = %600
  store i32 %557, ptr %97, align 4, !tbaa !3
  store i32 %563, ptr %88, align 4, !tbaa !3
  br label %605

605:                                              ; preds = %604, %600
  %606 = phi i32 [ %557, %604 ], [ %563, %600 ]
  %607 = phi i32 [ %563, %604 ], [ %557, %600 ]
  %608 = icmp slt i32 %568, %562
  br i1 %608, label %609, label %610

609:                                              ; preds = %605
  store i32 %562, ptr %115, align 4, !tbaa !3
  store i32 %568, ptr %106, align 4, !tbaa !3
  br label %610

610:                                              ; preds = %609, %605
  %611 = phi i32 [ %562, %609 ], [ %568, %605 ]
  %612 = phi i32 [ %568, %609 ], [ %562, %605 ]
  %613 = icmp slt i32 %573, %567
  br i1 %613, label %614, label %615

614:                                              ; preds = %610
  store i32 %567, ptr %133, align 4, !tbaa !3
  store i32 %573, ptr %124, align 4, !tbaa !3
  br label %615

615:                                              ; preds = %614, %610
  %616 = phi i32 [ %567, %614 ], [ %573, %610 ]
  %617 = phi i32 [ %573, %614 ], [ %567, %610 ]
  %618 = icmp slt i32 %578, %572
  br i1 %618, label %619, label %620

619:                                              ; preds = %615
  store i32 %572, ptr %151, align 4, !tbaa !3
  store i32 %578, ptr %142, align 4, !tbaa !3
  br label %620

620:                                              ; preds = %619, %615
  %621 = phi i32 [ %572, %619 ], [ %578, %615 ]
  %622 = phi i32 [ %578, %619 ], [ %572, %615 ]
  %623 = icmp slt i32 %583, %577
  br i1 %623, label %624, label %625

624:                                              ; preds = %620
  store i32 %577, ptr %169, align 4, !tbaa !3
  store i32 %583, ptr %160, align 4, !tbaa !3
  br label %625

625:                                              ; preds = %624, %620
  %626 = phi i32 [ %577, %624 ], [ %583, %620 ]
  %627 = phi i32 [ %583, %624 ], [ %577, %620 ]
  %628 = icmp slt i32 %592, %587
  br i1 %628, label %629, label %630

629:                                              ; preds = %625
  store i32 %587, ptr %34, align 4, !tbaa !3
  store i32 %592, ptr %25, align 4, !tbaa !3
  br label %630

630:                                              ; preds = %629, %625
  %631 = icmp slt i32 %597, %591
  br i1 %631, label %632, label %633

632:                                              ; preds = %630
  store i32 %591, ptr %52, align 4, !tbaa !3
  store i32 %597, ptr %43, align 4, !tbaa !3
  br label %633

633:                                              ; preds = %632, %630
  %634 = icmp slt i32 %602, %596
  br i1 %634, label %635, label %636

635:                                              ; preds = %633
  store i32 %596, ptr %70, align 4, !tbaa !3
  store i32 %602, ptr %61, align 4, !tbaa !3
  br label %636

636:                                              ; preds = %635, %633
  %637 = icmp slt i32 %607, %601
  br i1 %637, label %638, label %639

638:                                              ; preds = %636
  store i32 %601, ptr %88, align 4, !tbaa !3
  store i32 %607, ptr %79, align 4, !tbaa !3
  br label %639

639:                                              ; preds = %638, %636
  %640 = icmp slt i32 %612, %606
  br i1 %640, label %641, label %642

641:                                              ; preds = %639
  store i32 %606, ptr %106, align 4, !tbaa !3
  store i32 %612, ptr %97, align 4, !tbaa !3
  br label %642

642:                                              ; preds = %641, %639
  %643 = icmp slt i32 %617, %611
  br i1 %643, label %644, label %645

644:                                              ; preds = %642
  store i32 %611, ptr %124, align 4, !tbaa !3
  store i32 %617, ptr %115, align 4, !tbaa !3
  br label %645

645:                                              ; preds = %644, %642
  %646 = icmp slt i32 %622, %616
  br i1 %646, label %647, label %648

647:                                              ; preds = %645
  store i32 %616, ptr %142, align 4, !tbaa !3
  store i32 %622, ptr %133, align 4, !tbaa !3
  br label %648

648:                                              ; preds = %647, %645
  %649 = icmp slt i32 %627, %621
  br i1 %649, label %650, label %651

650:                                              ; preds = %648
  store i32 %621, ptr %160, align 4, !tbaa !3
  store i32 %627, ptr %151, align 4, !tbaa !3
  br label %651

651:                                              ; preds = %650, %648
  %652 = icmp slt i32 %582, %626
  br i1 %652, label %653, label %654

653:                                              ; preds = %651
  store i32 %626, ptr %178, align 4, !tbaa !3
  store i32 %582, ptr %169, align 4, !tbaa !3
  br label %654

654:                                              ; preds = %653, %651
  %655 = load i32, ptr %25, align 4, !tbaa !3
  %656 = load i32, ptr %3, align 4, !tbaa !3
  %657 = icmp slt i32 %655, %656
  br i1 %657, label %658, label %659

658:                                              ; preds = %654
  store i32 %656, ptr %25, align 4, !tbaa !3
  store i32 %655, ptr %3, align 4, !tbaa !3
  br label %659

659:                                              ; preds = %658, %654
  %660 = phi i32 [ %655, %658 ], [ %656, %654 ]
  %661 = phi i32 [ %656, %658 ], [ %655, %654 ]
  %662 = load i32, ptr %43, align 4, !tbaa !3
  %663 = load i32, ptr %34, align 4, !tbaa !3
  %664 = icmp slt i32 %662, %663
  br i1 %664, label %665, label %666

665:                                              ; preds = %659
  store i32 %663, ptr %43, align 4, !tbaa !3
  store i32 %662, ptr %34, align 4, !tbaa !3
  br label %666

666:                                              ; preds = %665, %659
  %667 = phi i32 [ %663, %665 ], [ %662, %659 ]
  %668 = phi i32 [ %662, %665 ], [ %663, %659 ]
  %669 = load i32, ptr %61, align 4, !tbaa !3
  %670 = load i32, ptr %52, align 4, !tbaa !3
  %671 = icmp slt i32 %669, %670
  br i1 %671, label %672, label %673

672:                                              ; preds = %666
  store i32 %670, ptr %61, align 4, !tbaa !3
  store i32 %669, ptr %52, align 4, !tbaa !3
  br label %673

673:                                              ; preds = %672, %666
  %674 = phi i32 [ %670, %672 ], [ %669, %666 ]
  %675 = phi i32 [ %669, %672 ], [ %670, %666 ]
  %676 = load i32, ptr %79, align 4, !tbaa !3
  %677 = load i32, ptr %70, align 4, !tbaa !3
  %678 = icmp slt i32 %676, %677
  br i1 %678, label %679, label %680

679:                                              ; preds = %673
  store i32 %677, ptr %79, align 4, !tbaa !3
  store i32 %676, ptr %70, align 4, !tbaa !3
  br label %680

680:                                              ; preds = %679, %673
  %681 = phi i32 [ %677, %679 ], [ %676, %673 ]
  %682 = phi i32 [ %676, %679 ], [ %677, %673 ]
  %683 = load i32, ptr %97, align 4, !tbaa !3
  %684 = load i32, ptr %88, align 4, !tbaa !3
  %685 = icmp slt i32 %683, %684
  br i1 %685, label %686, label %687

686:                                              ; preds = %680
  store i32 %684, ptr %97, align 4, !tbaa !3
  store i32 %683, ptr %88, align 4, !tbaa !3
  br label %687

687:                                              ; preds = %686, %680
  %688 = phi i32 [ %684, %686 ], [ %683, %680 ]
  %689 = phi i32 [ %683, %686 ], [ %684, %680 ]
  %690 = load i32, ptr %115, align 4, !tbaa !3
  %691 = load i32, ptr %106, align 4, !tbaa !3
  %692 = icmp slt i32 %690, %691
  br i1 %692, label %693, label %694

693:                                              ; preds = %687
  store i32 %691, ptr %115, align 4, !tbaa !3
  store i32 %690, ptr %106, align 4, !tbaa !3
  br label %694

694:                                              ; preds = %693, %687
  %695 = phi i32 [ %691, %693 ], [ %690, %687 ]
  %696 = phi i32 [ %690, %693 ], [ %691, %687 ]
  %697 = load i32, ptr %133, align 4, !tbaa !3
  %698 = load i32, ptr %124, align 4, !tbaa !3
  %699 = icmp slt i32 %697, %698
  br i1 %699, label %700, label %701

700:                                              ; preds = %694
  store i32 %698, ptr %133, align 4, !tbaa !3
  store i32 %697, ptr %124, align 4, !tbaa !3
  br label %701

701:                                              ; preds = %700, %694
  %702 = phi i32 [ %698, %700 ], [ %697, %694 ]
  %703 = phi i32 [ %697, %700 ], [ %698, %694 ]
  %704 = load i32, ptr %151, align 4, !tbaa !3
  %705 = load i32, ptr %142, align 4, !tbaa !3
  %706 = icmp slt i32 %704, %705
  br i1 %706, label %707, label %708

707:                                              ; preds = %701
  store i32 %705, ptr %151, align 4, !tbaa !3
  store i32 %704, ptr %142, align 4, !tbaa !3
  br label %708

708:                                              ; preds = %707, %701
  %709 = phi i32 [ %705, %707 ], [ %704, %701 ]
  %710 = phi i32 [ %704, %707 ], [ %705, %701 ]
  %711 = load i32, ptr %169, align 4, !tbaa !3
  %712 = load i32, ptr %160, align 4, !tbaa !3
  %713 = icmp slt i32 %711, %712
  br i1 %713, label %714, label %715

714:                                              ; preds = %708
  store i32 %712, ptr %169, align 4, !tbaa !3
  store i32 %711, ptr %160, align 4, !tbaa !3
  br label %715

715:                                              ; preds = %714, %708
  %716 = phi i32 [ %712, %714 ], [ %711, %708 ]
  %717 = phi i32 [ %711, %714 ], [ %712, %708 ]
  %718 = icmp slt i32 %668, %661
  br i1 %718, label %719, label %720

719:                                              ; preds = %715
  store i32 %661, ptr %34, align 4, !tbaa !3
  store i32 %668, ptr %25, align 4, !tbaa !3
  br label %720

720:                                              ; preds = %719, %715
  %721 = phi i32 [ %661, %719 ], [ %668, %715 ]
  %722 = phi i32 [ %668, %719 ], [ %661, %715 ]
  %723 = icmp slt i32 %675, %667
  br i1 %723, label %724, label %725

724:                                              ; preds = %720
  store i32 %667, ptr %52, align 4, !tbaa !3
  store i32 %675, ptr %43, align 4, !tbaa !3
  br label %725

725:                                              ; preds = %724, %720
  %726 = phi i32 [ %667, %724 ], [ %675, %720 ]
  %727 = phi i32 [ %675, %724 ], [ %667, %720 ]
  %728 = icmp slt i32 %682, %674
  br i1 %728, label %729, label %730

729:                                              ; preds = %725
  store i32 %674, ptr %70, align 4, !tbaa !3
  store i32 %682, ptr %61, align 4, !tbaa !3
  br label %730

730:                                              ; preds = %729, %725
  %731 = phi i32 [ %674, %729 ], [ %682, %725 ]
  %732 = phi i32 [ %682, %729 ], [ %674, %725 ]
  %733 = icmp slt i32 %689, %681
  br i1 %733, label %734, label %735

734:                                              ; preds = %730
  store i32 %681, ptr %88, align 4, !tbaa !3
  store i32 %689, ptr %79, align 4, !tbaa !3
  br label %735

735:                                              ; preds = %734, %730
  %736 = phi i32 [ %681, %734 ], [ %689, %730 ]
  %737 = phi i32 [ %689, %734 ], [ %681, %730 ]
  %738 = icmp slt i32 %696, %688
  br i1 %738, label %739, label %740

739:                                              ; preds = %735
  store i32 %688, ptr %106, align 4, !tbaa !3
  store i32 %696, ptr %97, align 4, !tbaa !3
  br label %740

740:                                              ; preds = %739, %735
  %741 = phi i32 [ %688, %739 ], [ %696, %735 ]
  %742 = phi i32 [ %696, %739 ], [ %688, %735 ]
  %743 = icmp slt i32 %703, %695
  br i1 %743, label %744, label %745

744:                                              ; preds = %740
  store i32 %695, ptr %124, align 4, !tbaa !3
  store i32 %703, ptr %115, align 4, !tbaa !3
  br label %745

745:                                              ; preds = %744, %740
  %746 = phi i32 [ %695, %744 ], [ %703, %740 ]
  %747 = phi i32 [ %703, %744 ], [ %695, %740 ]
  %748 = icmp slt i32 %710, %702
  br i1 %748, label %749, label %750

749:                                              ; preds = %745
  store i32 %702, ptr %142, align 4, !tbaa !3
  store i32 %710, ptr %133, align 4, !tbaa !3
  br label %750

750:                                              ; preds = %749, %745
  %751 = phi i32 [ %702, %749 ], [ %710, %745 ]
  %752 = phi i32 [ %710, %749 ], [ %702, %745 ]
  %753 = icmp slt i32 %717, %709
  br i1 %753, label %754, label %755

754:                                              ; preds = %750
  store i32 %709, ptr %160, align 4, !tbaa !3
  store i32 %717, ptr %151, align 4, !tbaa !3
  br label %755

755:                                              ; preds = %754, %750
  %756 = phi i32 [ %709, %754 ], [ %717, %750 ]
  %757 = phi i32 [ %717, %754 ], [ %709, %750 ]
  %758 = load i32, ptr %178, align 4, !tbaa !3
  %759 = icmp slt i32 %758, %716
  br i1 %759, label %760, label %761

760:                                              ; preds = %755
  store i32 %716, ptr %178, align 4, !tbaa !3
  store i32 %758, ptr %169, align 4, !tbaa !3
  br label %761

761:                                              ; preds = %760, %755
  %762 = phi i32 [ %716, %760 ], [ %758, %755 ]
  %763 = phi i32 [ %758, %760 ], [ %716, %755 ]
  %764 = icmp slt i32 %722, %660
  br i1 %764, label %765, label %766

765:                                              ; preds = %761
  store i32 %660, ptr %25, align 4, !tbaa !3
  store i32 %722, ptr %3, align 4, !tbaa !3
  br label %766

766:                                              ; preds = %765, %761
  %767 = phi i32 [ %722, %765 ], [ %660, %761 ]
  %768 = phi i32 [ %660, %765 ], [ %722, %761 ]
  %769 = icmp slt i32 %727, %721
  br i1 %769, label %770, label %771

770:                                              ; preds = %766
  store i32 %721, ptr %43, align 4, !tbaa !3
  store i32 %727, ptr %34, align 4, !tbaa !3
  br label %771

771:                                              ; preds = %770, %766
  %772 = phi i32 [ %721, %770 ], [ %727, %766 ]
  %773 = phi i32 [ %727, %770 ], [ %721, %766 ]
  %774 = icmp slt i32 %732, %726
  br i1 %774, label %775, label %776

775:                                              ; preds = %771
  store i32 %726, ptr %61, align 4, !tbaa !3
  store i32 %732, ptr %52, align 4, !tbaa !3
  br label %776

776:                                              ; preds = %775, %771
  %777 = phi i32 [ %726, %775 ], [ %732, %771 ]
  %778 = phi i32 [ %732, %775 ], [ %726, %771 ]
  %779 = icmp slt i32 %737, %731
  br i1 %779, label %780, label %781

780:                                              ; preds = %776
  store i32 %731, ptr %79, align 4, !tbaa !3
  store i32 %737, ptr %70, align 4, !tbaa !3
  br label %781

781:                                              ; preds = %780, %776
  %782 = phi i32 [ %731, %780 ], [ %737, %776 ]
  %783 = phi i32 [ %737, %780 ], [ %731, %776 ]
  %784 = icmp slt i32 %742, %736
  br i1 %784, label %785, label %786

785:                                              ; preds = %781
  store i32 %736, ptr %97, align 4, !tbaa !3
  store i32 %742, ptr %88, align 4, !tbaa !3
  br label %786

786:                                              ; preds = %785, %781
  %787 = phi i32 [ %736, %785 ], [ %742, %781 ]
  %788 = phi i32 [ %742, %785 ], [ %736, %781 ]
  %789 = icmp slt i32 %747, %741
  br i1 %789, label %790, label %791

790:                                              ; preds = %786
  store i32 %741, ptr %115, align 4, !tbaa !3
  store i32 %747, ptr %106, align 4, !tbaa !3
  br label %791

791:                                              ; preds = %790, %786
  %792 = phi i32 [ %741, %790 ], [ %747, %786 ]
  %793 = phi i32 [ %747, %790 ], [ %741, %786 ]
  %794 = icmp slt i32 %752, %746
  br i1 %794, label %795, label %796

795:                                              ; preds = %791
  store i32 %746, ptr %133, align 4, !tbaa !3
  store i32 %752, ptr %124, align 4, !tbaa !3
  br label %796

796:                                              ; preds = %795, %791
  %797 = phi i32 [ %746, %795 ], [ %752, %791 ]
  %798 = phi i32 [ %752, %795 ], [ %746, %791 ]
  %799 = icmp slt i32 %757, %751
  br i1 %799, label %800, label %801

800:                                              ; preds = %796
  store i32 %751, ptr %151, align 4, !tbaa !3
  store i32 %757, ptr %142, align 4, !tbaa !3
  br label %801

801:                                              ; preds = %800, %796
  %802 = phi i32 [ %751, %800 ], [ %757, %796 ]
  %803 = phi i32 [ %757, %800 ], [ %751, %796 ]
  %804 = icmp slt i32 %763, %756
  br i1 %804, label %805, label %806

805:                                              ; preds = %801
  store i32 %756, ptr %169, align 4, !tbaa !3
  store i32 %763, ptr %160, align 4, !tbaa !3
  br label %806

806:                                              ; preds = %805, %801
  %807 = phi i32 [ %756, %805 ], [ %763, %801 ]
  %808 = phi i32 [ %763, %805 ], [ %756, %801 ]
  %809 = icmp slt i32 %773, %768
  br i1 %809, label %810, label %811

810:                                              ; preds = %806
  store i32 %768, ptr %34, align 4, !tbaa !3
  store i32 %773, ptr %25, align 4, !tbaa !3
  br label %811

811:                                              ; preds = %810, %806
  %812 = phi i32 [ %768, %810 ], [ %773, %806 ]
  %813 = phi i32 [ %773, %810 ], [ %768, %806 ]
  %814 = icmp slt i32 %778, %772
  br i1 %814, label %815, label %816

815:                                              ; preds = %811
  store i32 %772, ptr %52, align 4, !tbaa !3
  store i32 %778, ptr %43, align 4, !tbaa !3
  br label %816

816:                                              ; preds = %815, %811
  %817 = phi i32 [ %772, %815 ], [ %778, %811 ]
  %818 = phi i32 [ %778, %815 ], [ %772, %811 ]
  %819 = icmp slt i32 %783, %777
  br i1 %819, label %820, label %821

820:                                              ; preds = %816
  store i32 %777, ptr %70, align 4, !tbaa !3
  store i32 %783, ptr %61, align 4, !tbaa !3
  br label %821

821:                                              ; preds = %820, %816
  %822 = phi i32 [ %777, %820 ], [ %783, %816 ]
  %823 = phi i32 [ %783, %820 ], [ %777, %816 ]
  %824 = icmp slt i32 %788, %782
  br i1 %824, label %825, label %826

825:                                              ; preds = %821
  store i32 %782, ptr %88, align 4, !tbaa !3
  store i32 %788, ptr %79, align 4, !tbaa !3
  br label %826

826:                                              ; preds = %825, %821
  %827 = phi i32 [ %782, %825 ], [ %788, %821 ]
  %828 = phi i32 [ %788, %825 ], [ %782, %821 ]
  %829 = icmp slt i32 %793, %787
  br i1 %829, label %830, label %831

830:                                              ; preds = %826
  store i32 %787, ptr %106, align 4, !tbaa !3
  store i32 %793, ptr %97, align 4, !tbaa !3
  br label %831

831:                                              ; preds = %830, %826
  %832 = phi i32 [ %787, %830 ], [ %793, %826 ]
  %833 = phi i32 [ %793, %830 ], [ %787, %826 ]
  %834 = icmp slt i32 %798, %792
  br i1 %834, label %835, label %836

835:                                              ; preds = %831
  store i32 %792, ptr %124, align 4, !tbaa !3
  store i32 %798, ptr %115, align 4, !tbaa !3
  br label %836

836:                                              ; preds = %835, %831
  %837 = phi i32 [ %792, %835 ], [ %798, %831 ]
  %838 = phi i32 [ %798, %835 ], [ %792, %831 ]
  %839 = icmp slt i32 %803, %797
  br i1 %839, label %840, label %841

840:                                              ; preds = %836
  store i32 %797, ptr %142, align 4, !tbaa !3
  store i32 %803, ptr %133, align 4, !tbaa !3
  br label %841

841:                                              ; preds = %840, %836
  %842 = phi i32 [ %797, %840 ], [ %803, %836 ]
  %843 = phi i32 [ %803, %840 ], [ %797, %836 ]
  %844 = icmp slt i32 %808, %802
  br i1 %844, label %845, label %846

845:                                              ; preds = %841
  store i32 %802, ptr %160, align 4, !tbaa !3
  store i32 %808, ptr %151, align 4, !tbaa !3
  br label %846

846:                                              ; preds = %845, %841
  %847 = phi i32 [ %802, %845 ], [ %808, %841 ]
  %848 = phi i32 [ %808, %845 ], [ %802, %841 ]
  %849 = icmp slt i32 %762, %807
  br i1 %849, label %850, label %851

850:                                              ; preds = %846
  store i32 %807, ptr %178, align 4, !tbaa !3
  store i32 %762, ptr %169, align 4, !tbaa !3
  br label %851

851:                                              ; preds = %850, %846
  %852 = phi i32 [ %807, %850 ], [ %762, %846 ]
  %853 = phi i32 [ %762, %850 ], [ %807, %846 ]
  %854 = icmp slt i32 %813, %767
  br i1 %854, label %855, label %856

855:                                              ; preds = %851
  store i32 %767, ptr %25, align 4, !tbaa !3
  store i32 %813, ptr %3, align 4, !tbaa !3
  br label %856

856:                                              ; preds = %855, %851
  %857 = phi i32 [ %813, %855 ], [ %767, %851 ]
  %858 = phi i32 [ %767, %855 ], [ %813, %851 ]
  %859 = icmp slt i32 %818, %812
  br i1 %859, label %860, label %861

860:                                              ; preds = %856
  store i32 %812, ptr %43, align 4, !tbaa !3
  store i32 %818, ptr %34, align 4, !tbaa !3
  br label %861

861:                                              ; preds = %860, %856
  %862 = phi i32 [ %812, %860 ], [ %818, %856 ]
  %863 = phi i32 [ %818, %860 ], [ %812, %856 ]
  %864 = icmp slt i32 %823, %817
  br i1 %864, label %865, label %866

865:                                              ; preds = %861
  store i32 %817, ptr %61, align 4, !tbaa !3
  store i32 %823, ptr %52, align 4, !tbaa !3
  br label %866

866:                                              ; preds = %865, %861
  %867 = phi i32 [ %817, %865 ], [ %823, %861 ]
  %868 = phi i32 [ %823, %865 ], [ %817, %861 ]
  %869 = icmp slt i32 %828, %822
  br i1 %869, label %870, label %871

870:                                              ; preds = %866
  store i32 %822, ptr %79, align 4, !tbaa !3
  store i32 %828, ptr %70, align 4, !tbaa !3
  br label %871

871:                                              ; preds = %870, %866
  %872 = phi i32 [ %822, %870 ], [ %828, %866 ]
  %873 = phi i32 [ %828, %870 ], [ %822, %866 ]
  %874 = icmp slt i32 %833, %827
  br i1 %874, label %875, label %876

875:                                              ; preds = %871
  store i32 %827, ptr %97, align 4, !tbaa !3
  store i32 %833, ptr %88, align 4, !tbaa !3
  br label %876

876:                                              ; preds = %875, %871
  %877 = phi i32 [ %827, %875 ], [ %833, %871 ]
  %878 = phi i32 [ %833, %875 ], [ %827, %871 ]
  %879 = icmp slt i32 %838, %832
  br i1 %879, label %880, label %881

880:                                              ; preds = %876
  store i32 %832, ptr %115, align 4, !tbaa !3
  store i32 %838, ptr %106, align 4, !tbaa !3
  br label %881

881:                                              ; preds = %880, %876
  %882 = phi i32 [ %832, %880 ], [ %838, %876 ]
  %883 = phi i32 [ %838, %880 ], [ %832, %876 ]
  %884 = icmp slt i32 %843, %837
  br i1 %884, label %885, label %886

885:                                              ; preds = %881
  store i32 %837, ptr %133, align 4, !tbaa !3
  store i32 %843, ptr %124, align 4, !tbaa !3
  br label %886

886:                                              ; preds = %885, %881
  %887 = phi i32 [ %837, %885 ], [ %843, %881 ]
  %888 = phi i32 [ %843, %885 ], [ %837, %881 ]
  %889 = icmp slt i32 %848, %842
  br i1 %889, label %890, label %891

890:                                              ; preds = %886
  store i32 %842, ptr %151, align 4, !tbaa !3
  store i32 %848, ptr %142, align 4, !tbaa !3
  br label %891

891:                                              ; preds = %890, %886
  %892 = phi i32 [ %842, %890 ], [ %848, %886 ]
  %893 = phi i32 [ %848, %890 ], [ %842, %886 ]
  %894 = icmp slt i32 %853, %847
  br i1 %894, label %895, label %896

895:                                              ; preds = %891
  store i32 %847, ptr %169, align 4, !tbaa !3
  store i32 %853, ptr %160, align 4, !tbaa !3
  br label %896

896:                                              ; preds = %895, %891
  %897 = phi i32 [ %847, %895 ], [ %853, %891 ]
  %898 = phi i32 [ %853, %895 ], [ %847, %891 ]
  %899 = icmp slt i32 %863, %858
  br i1 %899, label %900, label %901

900:                                              ; preds = %896
  store i32 %858, ptr %34, align 4, !tbaa !3
  store i32 %863, ptr %25, align 4, !tbaa !3
  br label %901

901:                                              ; preds = %900, %896
  %902 = phi i32 [ %858, %900 ], [ %863, %896 ]
  %903 = phi i32 [ %863, %900 ], [ %858, %896 ]
  %904 = icmp slt i32 %868, %862
  br i1 %904, label %905, label %906

905:                                              ; preds = %901
  store i32 %862, ptr %52, align 4, !tbaa !3
  store i32 %868, ptr %43, align 4, !tbaa !3
  br label %906

906:                                              ; preds = %905, %901
  %907 = phi i32 [ %862, %905 ], [ %868, %901 ]
  %908 = phi i32 [ %868, %905 ], [ %862, %901 ]
  %909 = icmp slt i32 %873, %867
  br i1 %909, label %910, label %911

910:                                              ; preds = %906
  store i32 %867, ptr %70, align 4, !tbaa !3
  store i32 %873, ptr %61, align 4, !tbaa !3
  br label %911

911:                                              ; preds = %910, %906
  %912 = phi i32 [ %867, %910 ], [ %873, %906 ]
  %913 = phi i32 [ %873, %910 ], [ %867, %906 ]
  %914 = icmp slt i32 %878, %872
  br i1 %914, label %915, label %916

915:                                              ; preds = %911
  store i32 %872, ptr %88, align 4, !tbaa !3
  store i32 %878, ptr %79, align 4, !tbaa !3
  br label %916

916:                                              ; preds = %915, %911
  %917 = phi i32 [ %872, %915 ], [ %878, %911 ]
  %918 = phi i32 [ %878, %915 ], [ %872, %911 ]
  %919 = icmp slt i32 %883, %877
  br i1 %919, label %920, label %921

920:                                              ; preds = %916
  store i32 %877, ptr %106, align 4, !tbaa !3
  store i32 %883, ptr %97, align 4, !tbaa !3
  br label %921

921:                                              ; preds = %920, %916
  %922 = phi i32 [ %877, %920 ], [ %883, %916 ]
  %923 = phi i32 [ %883, %920 ], [ %877, %916 ]
  %924 = icmp slt i32 %888, %882
  br i1 %924, label %925, label %926

925:                                              ; preds = %921
  store i32 %882, ptr %124, align 4, !tbaa !3
  store i32 %888, ptr %115, align 4, !tbaa !3
  br label %926

926:                                              ; preds = %925, %921
  %927 = phi i32 [ %882, %925 ], [ %888, %921 ]
  %928 = phi i32 [ %888, %925 ], [ %882, %921 ]
  %929 = icmp slt i32 %893, %887
  br i1 %929, label %930, label %931

930:                                              ; preds = %926
  store i32 %887, ptr %142, align 4, !tbaa !3
  store i32 %893, ptr %133, align 4, !tbaa !3
  br label %931

931:                                              ; preds = %930, %926
  %932 = phi i32 [ %887, %930 ], [ %893, %926 ]
  %933 = phi i32 [ %893, %930 ], [ %887, %926 ]
  %934 = icmp slt i32 %898, %892
  br i1 %934, label %935, label %936

935:                                              ; preds = %931
  store i32 %892, ptr %160, align 4, !tbaa !3
  store i32 %898, ptr %151, align 4, !tbaa !3
  br label %936

936:                                              ; preds = %935, %931
  %937 = phi i32 [ %892, %935 ], [ %898, %931 ]
  %938 = phi i32 [ %898, %935 ], [ %892, %931 ]
  %939 = icmp slt i32 %852, %897
  br i1 %939, label %940, label %941

940:                                              ; preds = %936
  store i32 %897, ptr %178, align 4, !tbaa !3
  store i32 %852, ptr %169, align 4, !tbaa !3
  br label %941

941:                                              ; preds = %940, %936
  %942 = phi i32 [ %852, %940 ], [ %897, %936 ]
  %943 = icmp slt i32 %903, %857
  br i1 %943, label %944, label %945

944:                                              ; preds = %941
  store i32 %857, ptr %25, align 4, !tbaa !3
  store i32 %903, ptr %3, align 4, !tbaa !3
  br label %945

945:                                              ; preds = %944, %941
  %946 = icmp slt i32 %908, %902
  br i1 %946, label %947, label %948

947:                                              ; preds = %945
  store i32 %902, ptr %43, align 4, !tbaa !3
  store i32 %908, ptr %34, align 4, !tbaa !3
  br label %948

948:                                              ; preds = %947, %945
  %949 = icmp slt i32 %913, %907
  br i1 %949, label %950, label %951

950:                                              ; preds = %948
  store i32 %907, ptr %61, align 4, !tbaa !3
  store i32 %913, ptr %52, align 4, !tbaa !3
  br label %951

951:                                              ; preds = %950, %948
  %952 = icmp slt i32 %918, %912
  br i1 %952, label %953, label %954

953:                                              ; preds = %951
  store i32 %912, ptr %79, align 4, !tbaa !3
  store i32 %918, ptr %70, align 4, !tbaa !3
  br label %954

954:                                              ; preds = %953, %951
  %955 = icmp slt i32 %923, %917
  br i1 %955, label %956, label %957

956:                                              ; preds = %954
  store i32 %917, ptr %97, align 4, !tbaa !3
  store i32 %923, ptr %88, align 4, !tbaa !3
  br label %957

957:                                              ; preds = %956, %954
  %958 = icmp slt i32 %928, %922
  br i1 %958, label %959, label %960

959:                                              ; preds = %957
  store i32 %922, ptr %115, align 4, !tbaa !3
  store i32 %928, ptr %106, align 4, !tbaa !3
  br label %960

960:                                              ; preds = %959, %957
  %961 = icmp slt i32 %933, %927
  br i1 %961, label %962, label %963

962:                                              ; preds = %960
  store i32 %927, ptr %133, align 4, !tbaa !3
  store i32 %933, ptr %124, align 4, !tbaa !3
  br label %963

963:                                              ; preds = %962, %960
  %964 = icmp slt i32 %938, %932
  br i1 %964, label %965, label %966

965:                                              ; preds = %963
  store i32 %932, ptr %151, align 4, !tbaa !3
  store i32 %938, ptr %142, align 4, !tbaa !3
  br label %966

966:                                              ; preds = %965, %963
  %967 = icmp slt i32 %942, %937
  br i1 %967, label %968, label %1014

968:                                              ; preds = %966
  store i32 %937, ptr %169, align 4, !tbaa !3
  store i32 %942, ptr %160, align 4, !tbaa !3
  br label %1014

969:                                              ; preds = %176
  store i32 %16, ptr %25, align 4, !tbaa !3
  store i32 %24, ptr %3, align 4, !tbaa !3
  br label %970

970:                                              ; preds = %969, %176
  %971 = phi i32 [ %24, %969 ], [ %16, %176 ]
  %972 = phi i32 [ %16, %969 ], [ %24, %176 ]
  %973 = icmp slt i32 %42, %33
  br i1 %973, label %974, label %975

974:                                              ; preds = %970
  store i32 %33, ptr %43, align 4, !tbaa !3
  store i32 %42, ptr %34, align 4, !tbaa !3
  br label %975

975:                                              ; preds = %974, %970
  %976 = phi i32 [ %33, %974 ], [ %42, %970 ]
  %977 = phi i32 [ %42, %974 ], [ %33, %970 ]
  %978 = icmp slt i32 %60, %51
  br i1 %978, label %979, label %980

979:                                              ; preds = %975
  store i32 %51, ptr %61, align 4, !tbaa !3
  store i32 %60, ptr %52, align 4, !tbaa !3
  br label %980

980:                                              ; preds = %979, %975
  %981 = phi i32 [ %51, %979 ], [ %60, %975 ]
  %982 = phi i32 [ %60, %979 ], [ %51, %975 ]
  %983 = icmp slt i32 %78, %69
  br i1 %983, label %984, label %985

984:                                              ; preds = %980
  store i32 %69, ptr %79, align 4, !tbaa !3
  store i32 %78, ptr %70, align 4, !tbaa !3
  br label %985

985:                                              ; preds = %984, %980
  %986 = phi i32 [ %69, %984 ], [ %78, %980 ]
  %987 = phi i32 [ %78, %984 ], [ %69, %980 ]
  %988 = icmp slt i32 %96, %87
  br i1 %988, label %989, label %990

989:                                              ; preds = %985
  store i32 %87, ptr %97, align 4, !tbaa !3
  store i32 %96, ptr %88, align 4, !tbaa !3
  br label %990

990:                                              ; preds = %989, %985
  %991 = phi i32 [ %87, %989 ], [ %96, %985 ]
  %992 = phi i32 [ %96, %989 ], [ %87, %985 ]
  %993 = icmp slt i32 %114, %105
  br i1 %993, label %994, label %995

994:                                              ; preds = %990
  store i32 %105, ptr %115, align 4, !tbaa !3
  store i32 %114, ptr %106, align 4, !tbaa !3
  br label %995

995:                                              ; preds = %994, %990
  %996 = phi i32 [ %105, %994 ], [ %114, %990 ]
  %997 = phi i32 [ %114, %994 ], [ %105, %990 ]
  %998 = icmp slt i32 %132, %123
  br i1 %998, label %999, label %1000

999:                                              ; preds = %995
  store i32 %123, ptr %133, align 4, !tbaa !3
  store i32 %132, ptr %124, align 4, !tbaa !3
  br label %1000

1000:                                             ; preds = %999, %995
  %1001 = phi i32 [ %123, %999 ], [ %132, %995 ]
  %1002 = phi i32 [ %132, %999 ], [ %123, %995 ]
  %1003 = icmp slt i32 %150, %141
  br i1 %1003, label %1004, label %1005

1004:                                             ; preds = %1000
  store i32 %141, ptr %151, align 4, !tbaa !3
  store i32 %150, ptr %142, align 4, !tbaa !3
  br label %1005

1005:                                             ; preds = %1004, %1000
  %1006 = phi i32 [ %141, %1004 ], [ %150, %1000 ]
  %1007 = phi i32 [ %150, %1004 ], [ %141, %1000 ]
  %1008 = icmp slt i32 %168, %159
  br i1 %1008, label %1009, label %1010

1009:                                             ; preds = %1005
  store i32 %159, ptr %169, align 4, !tbaa !3
  store i32 %168, ptr %160, align 4, !tbaa !3
  br label %1010

1010:                                             ; preds = %1009, %1005
  %1011 = phi i32 [ %159, %1009 ], [ %168, %1005 ]
  %1012 = phi i32 [ %168, %1009 ], [ %159, %1005 ]
  %1013 = icmp slt i32 %977, %972
  br i1 %1013, label %180, label %181

1014:                                             ; preds = %966, %968
  %1015 = mul nuw nsw i32 %7, 19
  %1016 = zext nneg i32 %1015 to i64
  %1017 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1016
  %1018 = zext nneg i32 %1015 to i64
  %1019 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1018
  %1020 = getelementptr inbounds nuw i8, ptr %1019, i64 4
  %1021 = zext nneg i32 %1015 to i64
  %1022 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1021
  %1023 = getelementptr inbounds nuw i8, ptr %1022, i64 8
  %1024 = zext nneg i32 %1015 to i64
  %1025 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1024
  %1026 = getelementptr inbounds nuw i8, ptr %1025, i64 12
  %1027 = zext nneg i32 %1015 to i64
  %1028 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1027
  %1029 = getelementptr inbounds nuw i8, ptr %1028, i64 16
  %1030 = zext nneg i32 %1015 to i64
  %1031 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1030
  %1032 = getelementptr inbounds nuw i8, ptr %1031, i64 20
  %1033 = zext nneg i32 %1015 to i64
  %1034 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1033
  %1035 = getelementptr inbounds nuw i8, ptr %1034, i64 24
  %1036 = zext nneg i32 %1015 to i64
  %1037 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1036
  %1038 = getelementptr inbounds nuw i8, ptr %1037, i64 28
  %1039 = zext nneg i32 %1015 to i64
  %1040 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1039
  %1041 = getelementptr inbounds nuw i8, ptr %1040, i64 32
  %1042 = zext nneg i32 %1015 to i64
  %1043 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1042
  %1044 = getelementptr inbounds nuw i8, ptr %1043, i64 36
  %1045 = zext nneg i32 %1015 to i64
  %1046 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1045
  %1047 = getelementptr inbounds nuw i8, ptr %1046, i64 40
  %1048 = zext nneg i32 %1015 to i64
  %1049 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1048
  %1050 = getelementptr inbounds nuw i8, ptr %1049, i64 44
  %1051 = zext nneg i32 %1015 to i64
  %1052 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1051
  %1053 = getelementptr inbounds nuw i8, ptr %1052, i64 48
  %1054 = zext nneg i32 %1015 to i64
  %1055 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1054
  %1056 = getelementptr inbounds nuw i8, ptr %1055, i64 52
  %1057 = zext nneg i32 %1015 to i64
  %1058 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1057
  %1059 = getelementptr inbounds nuw i8, ptr %1058, i64 56
  %1060 = zext nneg i32 %1015 to i64
  %1061 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1060
  %1062 = getelementptr inbounds nuw i8, ptr %1061, i64 60
  %1063 = zext nneg i32 %1015 to i64
  %1064 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1063
  %1065 = getelementptr inbounds nuw i8, ptr %1064, i64 64
  %1066 = zext nneg i32 %1015 to i64
  %1067 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1066
  %1068 = getelementptr inbounds nuw i8, ptr %1067, i64 68
  %1069 = zext nneg i32 %1015 to i64
  %1070 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1069
  %1071 = getelementptr inbounds nuw i8, ptr %1070, i64 72
  br label %1168

1072:                                             ; preds = %1225
  br i1 %10, label %1073, label %1077

1073:                                             ; preds = %1072
  %1074 = sext i32 %9 to i64
  %1075 = getelementptr inbounds i32, ptr %0, i64 %1074
  %1076 = load i32, ptr %3, align 4, !tbaa !3
  store i32 %1076, ptr %1075, align 4, !tbaa !3
  br label %1077

1077:                                             ; preds = %1073, %1072
  br i1 %18, label %1078, label %1082

1078:                                             ; preds = %1077
  %1079 = sext i32 %17 to i64
  %1080 = getelementptr inbounds i32, ptr %0, i64 %1079
  %1081 = load i32, ptr %25, align 4, !tbaa !3
  store i32 %1081, ptr %1080, align 4, !tbaa !3
  br label %1082

1082:                                             ; preds = %1078, %1077
  br i1 %27, label %1083, label %1087

1083:                                             ; preds = %1082
  %1084 = sext i32 %26 to i64
  %1085 = getelementptr inbounds i32, ptr %0, i64 %1084
  %1086 = load i32, ptr %34, align 4, !tbaa !3
  store i32 %1086, ptr %1085, align 4, !tbaa !3
  br label %1087

1087:                                             ; preds = %1083, %1082
  br i1 %36, label %1088, label %1092

1088:                                             ; preds = %1087
  %1089 = sext i32 %35 to i64
  %1090 = getelementptr inbounds i32, ptr %0, i64 %1089
  %1091 = load i32, ptr %43, align 4, !tbaa !3
  store i32 %1091, ptr %1090, align 4, !tbaa !3
  br label %1092

1092:                                             ; preds = %1088, %1087
  br i1 %45, label %1093, label %1097

1093:                                             ; preds = %1092
  %1094 = sext i32 %44 to i64
  %1095 = getelementptr inbounds i32, ptr %0, i64 %1094
  %1096 = load i32, ptr %52, align 4, !tbaa !3
  store i32 %1096, ptr %1095, align 4, !tbaa !3
  br label %1097

1097:                                             ; preds = %1093, %1092
  br i1 %54, label %1098, label %1102

1098:                                             ; preds = %1097
  %1099 = sext i32 %53 to i64
  %1100 = getelementptr inbounds i32, ptr %0, i64 %1099
  %1101 = load i32, ptr %61, align 4, !tbaa !3
  store i32 %1101, ptr %1100, align 4, !tbaa !3
  br label %1102

1102:                                             ; preds = %1098, %1097
  br i1 %63, label %1103, label %1107

1103:                                             ; preds = %1102
  %1104 = sext i32 %62 to i64
  %1105 = getelementptr inbounds i32, ptr %0, i64 %1104
  %1106 = load i32, ptr %70, align 4, !tbaa !3
  store i32 %1106, ptr %1105, align 4, !tbaa !3
  br label %1107

1107:                                             ; preds = %1103, %1102
  br i1 %72, label %1108, label %1112

1108:                                             ; preds = %1107
  %1109 = sext i32 %71 to i64
  %1110 = getelementptr inbounds i32, ptr %0, i64 %1109
  %1111 = load i32, ptr %79, align 4, !tbaa !3
  store i32 %1111, ptr %1110, align 4, !tbaa !3
  br label %1112

1112:                                             ; preds = %1108, %1107
  br i1 %81, label %1113, label %1117

1113:                                             ; preds = %1112
  %1114 = sext i32 %80 to i64
  %1115 = getelementptr inbounds i32, ptr %0, i64 %1114
  %1116 = load i32, ptr %88, align 4, !tbaa !3
  store i32 %1116, ptr %1115, align 4, !tbaa !3
  br label %1117

1117:                                             ; preds = %1113, %1112
  br i1 %90, label %1118, label %1122

1118:                                             ; preds = %1117
  %1119 = sext i32 %89 to i64
  %1120 = getelementptr inbounds i32, ptr %0, i64 %1119
  %1121 = load i32, ptr %97, align 4, !tbaa !3
  store i32 %1121, ptr %1120, align 4, !tbaa !3
  br label %1122

1122:                                             ; preds = %1118, %1117
  br i1 %99, label %1123, label %1127

1123:                                             ; preds = %1122
  %1124 = sext i32 %98 to i64
  %1125 = getelementptr inbounds i32, ptr %0, i64 %1124
  %1126 = load i32, ptr %106, align 4, !tbaa !3
  store i32 %1126, ptr %1125, align 4, !tbaa !3
  br label %1127

1127:                                             ; preds = %1123, %1122
  br i1 %108, label %1128, label %1132

1128:                                             ; preds = %1127
  %1129 = sext i32 %107 to i64
  %1130 = getelementptr inbounds i32, ptr %0, i64 %1129
  %1131 = load i32, ptr %115, align 4, !tbaa !3
  store i32 %1131, ptr %1130, align 4, !tbaa !3
  br label %1132

1132:                                             ; preds = %1128, %1127
  br i1 %117, label %1133, label %1137

1133:                                             ; preds = %1132
  %1134 = sext i32 %116 to i64
  %1135 = getelementptr inbounds i32, ptr %0, i64 %1134
  %1136 = load i32, ptr %124, align 4, !tbaa !3
  store i32 %1136, ptr %1135, align 4, !tbaa !3
  br label %1137

1137:                                             ; preds = %1133, %1132
  br i1 %126, label %1138, label %1142

1138:                                             ; preds = %1137
  %1139 = sext i32 %125 to i64
  %1140 = getelementptr inbounds i32, ptr %0, i64 %1139
  %1141 = load i32, ptr %133, align 4, !tbaa !3
  store i32 %1141, ptr %1140, align 4, !tbaa !3
  br label %1142

1142:                                             ; preds = %1138, %1137
  br i1 %135, label %1143, label %1147

1143:                                             ; preds = %1142
  %1144 = sext i32 %134 to i64
  %1145 = getelementptr inbounds i32, ptr %0, i64 %1144
  %1146 = load i32, ptr %142, align 4, !tbaa !3
  store i32 %1146, ptr %1145, align 4, !tbaa !3
  br label %1147

1147:                                             ; preds = %1143, %1142
  br i1 %144, label %1148, label %1152

1148:                                             ; preds = %1147
  %1149 = sext i32 %143 to i64
  %1150 = getelementptr inbounds i32, ptr %0, i64 %1149
  %1151 = load i32, ptr %151, align 4, !tbaa !3
  store i32 %1151, ptr %1150, align 4, !tbaa !3
  br label %1152

1152:                                             ; preds = %1148, %1147
  br i1 %153, label %1153, label %1157

1153:                                             ; preds = %1152
  %1154 = sext i32 %152 to i64
  %1155 = getelementptr inbounds i32, ptr %0, i64 %1154
  %1156 = load i32, ptr %160, align 4, !tbaa !3
  store i32 %1156, ptr %1155, align 4, !tbaa !3
  br label %1157

1157:                                             ; preds = %1153, %1152
  br i1 %162, label %1158, label %1162

1158:                                             ; preds = %1157
  %1159 = sext i32 %161 to i64
  %1160 = getelementptr inbounds i32, ptr %0, i64 %1159
  %1161 = load i32, ptr %169, align 4, !tbaa !3
  store i32 %1161, ptr %1160, align 4, !tbaa !3
  br label %1162

1162:                                             ; preds = %1158, %1157
  br i1 %171, label %1163, label %1167

1163:                                             ; preds = %1162
  %1164 = sext i32 %170 to i64
  %1165 = getelementptr inbounds i32, ptr %0, i64 %1164
  %1166 = load i32, ptr %178, align 4, !tbaa !3
  store i32 %1166, ptr %1165, align 4, !tbaa !3
  br label %1167

1167:                                             ; preds = %1162, %1163
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #10
  ret void

1168:                                             ; preds = %1014, %1225
  %1169 = phi i32 [ 2, %1014 ], [ %1226, %1225 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %1170 = load i32, ptr %3, align 4, !tbaa !3
  store i32 %1170, ptr %1017, align 4, !tbaa !3
  %1171 = load i32, ptr %25, align 4, !tbaa !3
  store i32 %1171, ptr %1020, align 4, !tbaa !3
  %1172 = load i32, ptr %34, align 4, !tbaa !3
  store i32 %1172, ptr %1023, align 4, !tbaa !3
  %1173 = load i32, ptr %43, align 4, !tbaa !3
  store i32 %1173, ptr %1026, align 4, !tbaa !3
  %1174 = load i32, ptr %52, align 4, !tbaa !3
  store i32 %1174, ptr %1029, align 4, !tbaa !3
  %1175 = load i32, ptr %61, align 4, !tbaa !3
  store i32 %1175, ptr %1032, align 4, !tbaa !3
  %1176 = load i32, ptr %70, align 4, !tbaa !3
  store i32 %1176, ptr %1035, align 4, !tbaa !3
  %1177 = load i32, ptr %79, align 4, !tbaa !3
  store i32 %1177, ptr %1038, align 4, !tbaa !3
  %1178 = load i32, ptr %88, align 4, !tbaa !3
  store i32 %1178, ptr %1041, align 4, !tbaa !3
  %1179 = load i32, ptr %97, align 4, !tbaa !3
  store i32 %1179, ptr %1044, align 4, !tbaa !3
  %1180 = load i32, ptr %106, align 4, !tbaa !3
  store i32 %1180, ptr %1047, align 4, !tbaa !3
  %1181 = load i32, ptr %115, align 4, !tbaa !3
  store i32 %1181, ptr %1050, align 4, !tbaa !3
  %1182 = load i32, ptr %124, align 4, !tbaa !3
  store i32 %1182, ptr %1053, align 4, !tbaa !3
  %1183 = load i32, ptr %133, align 4, !tbaa !3
  store i32 %1183, ptr %1056, align 4, !tbaa !3
  %1184 = load i32, ptr %142, align 4, !tbaa !3
  store i32 %1184, ptr %1059, align 4, !tbaa !3
  %1185 = load i32, ptr %151, align 4, !tbaa !3
  store i32 %1185, ptr %1062, align 4, !tbaa !3
  %1186 = load i32, ptr %160, align 4, !tbaa !3
  store i32 %1186, ptr %1065, align 4, !tbaa !3
  %1187 = load i32, ptr %169, align 4, !tbaa !3
  store i32 %1187, ptr %1068, align 4, !tbaa !3
  %1188 = load i32, ptr %178, align 4, !tbaa !3
  store i32 %1188, ptr %1071, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %1189 = lshr exact i32 %1169, 1
  %1190 = mul nuw nsw i32 %1189, 19
  %1191 = add nuw nsw i32 %1169, 1023
  %1192 = and i32 %1191, %7
  %1193 = mul nuw nsw i32 %1192, 19
  %1194 = sub nsw i32 %7, %1192
  %1195 = mul nsw i32 %1194, 19
  %1196 = sub nsw i32 %1193, %1190
  %1197 = tail call noundef i32 @llvm.smax.i32(i32 %1196, i32 0)
  %1198 = tail call i32 @llvm.umin.i32(i32 %1193, i32 %1190)
  %1199 = sext i32 %1195 to i64
  %1200 = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIiLi19EEvPT_iE6shared to ptr), i64 %1199
  %1201 = zext nneg i32 %1190 to i64
  %1202 = getelementptr inbounds nuw i32, ptr %1200, i64 %1201
  %1203 = icmp samesign ult i32 %1197, %1198
  br i1 %1203, label %1204, label %1222

1204:                                             ; preds = %1168, %1204
  %1205 = phi i32 [ %1220, %1204 ], [ %1198, %1168 ]
  %1206 = phi i32 [ %1219, %1204 ], [ %1197, %1168 ]
  %1207 = add nsw i32 %1205, %1206
  %1208 = sdiv i32 %1207, 2
  %1209 = xor i32 %1208, -1
  %1210 = add nsw i32 %1193, %1209
  %1211 = sext i32 %1210 to i64
  %1212 = getelementptr inbounds i32, ptr %1202, i64 %1211
  %1213 = load i32, ptr %1212, align 4, !tbaa !3
  %1214 = sext i32 %1208 to i64
  %1215 = getelementptr inbounds i32, ptr %1200, i64 %1214
  %1216 = load i32, ptr %1215, align 4, !tbaa !3
  %1217 = icmp slt i32 %1213, %1216
  %1218 = add nsw i32 %1208, 1
  %1219 = select i1 %1217, i32 %1206, i32 %1218
  %1220 = select i1 %1217, i32 %1208, i32 %1205
  %1221 = icmp slt i32 %1219, %1220
  br i1 %1221, label %1204, label %1222, !llvm.loop !35

1222:                                             ; preds = %1204, %1168
  %1223 = phi i32 [ %1197, %1168 ], [ %1219, %1204 ]
  %1224 = sub nsw i32 %1193, %1223
  br label %1228

1225:                                             ; preds = %1252
  %1226 = shl nuw nsw i32 %1169, 1
  %1227 = icmp samesign ult i32 %1169, 65
  br i1 %1227, label %1168, label %1072, !llvm.loop !36

1228:                                             ; preds = %1281, %1222
  %1229 = phi i32 [ %1224, %1222 ], [ %1283, %1281 ]
  %1230 = phi i32 [ %1223, %1222 ], [ %1282, %1281 ]
  %1231 = phi i32 [ 0, %1222 ], [ %1289, %1281 ]
  %1232 = icmp slt i32 %1229, %1190
  br i1 %1232, label %1235, label %1233

1233:                                             ; preds = %1228
  %1234 = sext i32 %1230 to i64
  br label %1248

1235:                                             ; preds = %1228
  %1236 = icmp slt i32 %1230, %1190
  %1237 = sext i32 %1229 to i64
  br i1 %1236, label %1238, label %1245

1238:                                             ; preds = %1235
  %1239 = getelementptr inbounds i32, ptr %1202, i64 %1237
  %1240 = load i32, ptr %1239, align 4, !tbaa !3
  %1241 = sext i32 %1230 to i64
  %1242 = getelementptr inbounds i32, ptr %1200, i64 %1241
  %1243 = load i32, ptr %1242, align 4, !tbaa !3
  %1244 = icmp slt i32 %1240, %1243
  br i1 %1244, label %1245, label %1248

1245:                                             ; preds = %1235, %1238
  %1246 = add nsw i32 %1229, 1
  %1247 = getelementptr inbounds i32, ptr %1202, i64 %1237
  br label %1252

1248:                                             ; preds = %1233, %1238
  %1249 = phi i64 [ %1234, %1233 ], [ %1241, %1238 ]
  %1250 = add nsw i32 %1230, 1
  %1251 = getelementptr inbounds i32, ptr %1200, i64 %1249
  br label %1252

1252:                                             ; preds = %1248, %1245
  %1253 = phi i32 [ %1230, %1245 ], [ %1250, %1248 ]
  %1254 = phi i32 [ %1246, %1245 ], [ %1229, %1248 ]
  %1255 = phi ptr [ %1247, %1245 ], [ %1251, %1248 ]
  %1256 = load i32, ptr %1255, align 4, !tbaa !3
  %1257 = zext nneg i32 %1231 to i64
  %1258 = getelementptr inbounds nuw i32, ptr %3, i64 %1257
  store i32 %1256, ptr %1258, align 4, !tbaa !3
  %1259 = icmp eq i32 %1231, 18
  br i1 %1259, label %1225, label %1260, !llvm.loop !37

1260:                                             ; preds = %1252
  %1261 = icmp slt i32 %1254, %1190
  br i1 %1261, label %1264, label %1262

1262:                                             ; preds = %1260
  %1263 = sext i32 %1253 to i64
  br label %1274

1264:                                             ; preds = %1260
  %1265 = icmp slt i32 %1253, %1190
  %1266 = sext i32 %1254 to i64
  br i1 %1265, label %1267, label %1278

1267:                                             ; preds = %1264
  %1268 = getelementptr inbounds i32, ptr %1202, i64 %1266
  %1269 = load i32, ptr %1268, align 4, !tbaa !3
  %1270 = sext i32 %1253 to i64
  %1271 = getelementptr inbounds i32, ptr %1200, i64 %1270
  %1272 = load i32, ptr %1271, align 4, !tbaa !3
  %1273 = icmp slt i32 %1269, %1272
  br i1 %1273, label %1278, label %1274

1274:                                             ; preds = %1267, %1262
  %1275 = phi i64 [ %1263, %1262 ], [ %1270, %1267 ]
  %1276 = add nsw i32 %1253, 1
  %1277 = getelementptr inbounds i32, ptr %1200, i64 %1275
  br label %1281

1278:                                             ; preds = %1267, %1264
  %1279 = add nsw i32 %1254, 1
  %1280 = getelementptr inbounds i32, ptr %1202, i64 %1266
  br label %1281

1281:                                             ; preds = %1278, %1274
  %1282 = phi i32 [ %1253, %1278 ], [ %1276, %1274 ]
  %1283 = phi i32 [ %1279, %1278 ], [ %1254, %1274 ]
  %1284 = phi ptr [ %1280, %1278 ], [ %1277, %1274 ]
  %1285 = load i32, ptr %1284, align 4, !tbaa !3
  %1286 = zext nneg i32 %1231 to i64
  %1287 = getelementptr inbounds nuw i32, ptr %3, i64 %1286
  %1288 = getelementptr inbounds nuw i8, ptr %1287, i64 4
  store i32 %1285, ptr %1288, align 4, !tbaa !3
  %1289 = add nuw nsw i32 %1231, 2
  br label %1228
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z6reduceIjLi8E3SumEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Sum) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = shl i32 %9, 3
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i32, ptr %0, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !3
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i32 [ %15, %12 ], [ 0, %4 ]
  %18 = or disjoint i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i32, ptr %0, i64 %21
  %23 = load i32, ptr %22, align 4, !tbaa !3
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi i32 [ %23, %20 ], [ 0, %16 ]
  %26 = or disjoint i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i32, ptr %0, i64 %29
  %31 = load i32, ptr %30, align 4, !tbaa !3
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi i32 [ %31, %28 ], [ 0, %24 ]
  %34 = or disjoint i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds i32, ptr %0, i64 %37
  %39 = load i32, ptr %38, align 4, !tbaa !3
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi i32 [ %39, %36 ], [ 0, %32 ]
  %42 = or disjoint i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds i32, ptr %0, i64 %45
  %47 = load i32, ptr %46, align 4, !tbaa !3
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi i32 [ %47, %44 ], [ 0, %40 ]
  %50 = or disjoint i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds i32, ptr %0, i64 %53
  %55 = load i32, ptr %54, align 4, !tbaa !3
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi i32 [ %55, %52 ], [ 0, %48 ]
  %58 = or disjoint i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds i32, ptr %0, i64 %61
  %63 = load i32, ptr %62, align 4, !tbaa !3
  br label %64

64:                                               ; preds = %60, %56
  %65 = phi i32 [ %63, %60 ], [ 0, %56 ]
  %66 = or disjoint i32 %10, 7
  %67 = icmp slt i32 %66, %2
  br i1 %67, label %68, label %72

68:                                               ; preds = %64
  %69 = sext i32 %66 to i64
  %70 = getelementptr inbounds i32, ptr %0, i64 %69
  %71 = load i32, ptr %70, align 4, !tbaa !3
  br label %72

72:                                               ; preds = %64, %68
  %73 = phi i32 [ %71, %68 ], [ 0, %64 ]
  %74 = add i32 %25, %17
  %75 = add i32 %74, %33
  %76 = add i32 %75, %41
  %77 = add i32 %76, %49
  %78 = add i32 %77, %57
  %79 = add i32 %78, %65
  %80 = add i32 %79, %73
  %81 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %80, i32 16, i32 31)
  %82 = add i32 %81, %80
  %83 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %82, i32 8, i32 31)
  %84 = add i32 %83, %82
  %85 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %84, i32 4, i32 31)
  %86 = add i32 %85, %84
  %87 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %86, i32 2, i32 31)
  %88 = add i32 %87, %86
  %89 = tail call noundef i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %88, i32 1, i32 31)
  %90 = add i32 %89, %88
  %91 = and i32 %8, 31
  %92 = icmp eq i32 %91, 0
  br i1 %92, label %93, label %97

93:                                               ; preds = %72
  %94 = lshr exact i32 %8, 5
  %95 = zext nneg i32 %94 to i64
  %96 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIjLi8E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %95
  store i32 %90, ptr %96, align 4, !tbaa !3
  br label %97

97:                                               ; preds = %93, %72
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %98 = icmp eq i32 %8, 0
  br i1 %98, label %99, label %176

99:                                               ; preds = %97
  %100 = icmp samesign ugt i32 %6, 63
  br i1 %100, label %101, label %126

101:                                              ; preds = %99
  %102 = lshr i32 %6, 5
  %103 = add nsw i32 %102, -1
  %104 = add nsw i32 %102, -2
  %105 = and i32 %103, 7
  %106 = icmp ult i32 %104, 7
  br i1 %106, label %111, label %107

107:                                              ; preds = %101
  %108 = and i32 %103, -8
  br label %130

109:                                              ; preds = %130
  %110 = icmp eq i32 %105, 0
  br i1 %110, label %126, label %111

111:                                              ; preds = %109, %101
  %112 = phi i32 [ 1, %101 ], [ %173, %109 ]
  %113 = phi i32 [ %90, %101 ], [ %172, %109 ]
  %114 = icmp ne i32 %105, 0
  tail call void @llvm.assume(i1 %114)
  br label %115

115:                                              ; preds = %115, %111
  %116 = phi i32 [ %123, %115 ], [ %112, %111 ]
  %117 = phi i32 [ %122, %115 ], [ %113, %111 ]
  %118 = phi i32 [ %124, %115 ], [ 0, %111 ]
  %119 = zext nneg i32 %116 to i64
  %120 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIjLi8E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %119
  %121 = load i32, ptr %120, align 4, !tbaa !3
  %122 = add i32 %121, %117
  %123 = add nuw nsw i32 %116, 1
  %124 = add i32 %118, 1
  %125 = icmp eq i32 %124, %105
  br i1 %125, label %126, label %115, !llvm.loop !38

126:                                              ; preds = %109, %115, %99
  %127 = phi i32 [ %90, %99 ], [ %172, %109 ], [ %122, %115 ]
  %128 = zext nneg i32 %5 to i64
  %129 = getelementptr inbounds nuw i32, ptr %1, i64 %128
  store i32 %127, ptr %129, align 4, !tbaa !3
  br label %176

130:                                              ; preds = %130, %107
  %131 = phi i32 [ 1, %107 ], [ %173, %130 ]
  %132 = phi i32 [ %90, %107 ], [ %172, %130 ]
  %133 = phi i32 [ 0, %107 ], [ %174, %130 ]
  %134 = zext nneg i32 %131 to i64
  %135 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIjLi8E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %134
  %136 = load i32, ptr %135, align 4, !tbaa !3
  %137 = add i32 %136, %132
  %138 = zext nneg i32 %131 to i64
  %139 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIjLi8E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %138
  %140 = getelementptr inbounds nuw i8, ptr %139, i64 4
  %141 = load i32, ptr %140, align 4, !tbaa !3
  %142 = add i32 %141, %137
  %143 = zext nneg i32 %131 to i64
  %144 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIjLi8E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %143
  %145 = getelementptr inbounds nuw i8, ptr %144, i64 8
  %146 = load i32, ptr %145, align 4, !tbaa !3
  %147 = add i32 %146, %142
  %148 = zext nneg i32 %131 to i64
  %149 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIjLi8E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %148
  %150 = getelementptr inbounds nuw i8, ptr %149, i64 12
  %151 = load i32, ptr %150, align 4, !tbaa !3
  %152 = add i32 %151, %147
  %153 = zext nneg i32 %131 to i64
  %154 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIjLi8E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %153
  %155 = getelementptr inbounds nuw i8, ptr %154, i64 16
  %156 = load i32, ptr %155, align 4, !tbaa !3
  %157 = add i32 %156, %152
  %158 = zext nneg i32 %131 to i64
  %159 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIjLi8E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %158
  %160 = getelementptr inbounds nuw i8, ptr %159, i64 20
  %161 = load i32, ptr %160, align 4, !tbaa !3
  %162 = add i32 %161, %157
  %163 = zext nneg i32 %131 to i64
  %164 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIjLi8E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %163
  %165 = getelementptr inbounds nuw i8, ptr %164, i64 24
  %166 = load i32, ptr %165, align 4, !tbaa !3
  %167 = add i32 %166, %162
  %168 = zext nneg i32 %131 to i64
  %169 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIjLi8E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %168
  %170 = getelementptr inbounds nuw i8, ptr %169, i64 28
  %171 = load i32, ptr %170, align 4, !tbaa !3
  %172 = add i32 %171, %167
  %173 = add nuw nsw i32 %131, 8
  %174 = add i32 %133, 8
  %175 = icmp eq i32 %174, %108
  br i1 %175, label %109, label %130, !llvm.loop !39

176:                                              ; preds = %97, %126
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z4scanIjLi8E8GreatestEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Greatest) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = shl i32 %9, 3
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i32, ptr %0, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !3
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i32 [ %15, %12 ], [ 0, %4 ]
  %18 = or disjoint i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %25

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i32, ptr %0, i64 %21
  %23 = load i32, ptr %22, align 4, !tbaa !3
  %24 = tail call i32 @llvm.umax.i32(i32 %17, i32 %23)
  br label %25

25:                                               ; preds = %20, %16
  %26 = phi i32 [ %24, %20 ], [ %17, %16 ]
  %27 = or disjoint i32 %10, 2
  %28 = icmp slt i32 %27, %2
  br i1 %28, label %29, label %34

29:                                               ; preds = %25
  %30 = sext i32 %27 to i64
  %31 = getelementptr inbounds i32, ptr %0, i64 %30
  %32 = load i32, ptr %31, align 4, !tbaa !3
  %33 = tail call i32 @llvm.umax.i32(i32 %26, i32 %32)
  br label %34

34:                                               ; preds = %29, %25
  %35 = phi i32 [ %33, %29 ], [ %26, %25 ]
  %36 = or disjoint i32 %10, 3
  %37 = icmp slt i32 %36, %2
  br i1 %37, label %38, label %43

38:                                               ; preds = %34
  %39 = sext i32 %36 to i64
  %40 = getelementptr inbounds i32, ptr %0, i64 %39
  %41 = load i32, ptr %40, align 4, !tbaa !3
  %42 = tail call i32 @llvm.umax.i32(i32 %35, i32 %41)
  br label %43

43:                                               ; preds = %38, %34
  %44 = phi i32 [ %42, %38 ], [ %35, %34 ]
  %45 = or disjoint i32 %10, 4
  %46 = icmp slt i32 %45, %2
  br i1 %46, label %47, label %52

47:                                               ; preds = %43
  %48 = sext i32 %45 to i64
  %49 = getelementptr inbounds i32, ptr %0, i64 %48
  %50 = load i32, ptr %49, align 4, !tbaa !3
  %51 = tail call i32 @llvm.umax.i32(i32 %44, i32 %50)
  br label %52

52:                                               ; preds = %47, %43
  %53 = phi i32 [ %51, %47 ], [ %44, %43 ]
  %54 = or disjoint i32 %10, 5
  %55 = icmp slt i32 %54, %2
  br i1 %55, label %56, label %61

56:                                               ; preds = %52
  %57 = sext i32 %54 to i64
  %58 = getelementptr inbounds i32, ptr %0, i64 %57
  %59 = load i32, ptr %58, align 4, !tbaa !3
  %60 = tail call i32 @llvm.umax.i32(i32 %53, i32 %59)
  br label %61

61:                                               ; preds = %56, %52
  %62 = phi i32 [ %60, %56 ], [ %53, %52 ]
  %63 = or disjoint i32 %10, 6
  %64 = icmp slt i32 %63, %2
  br i1 %64, label %65, label %70

65:                                               ; preds = %61
  %66 = sext i32 %63 to i64
  %67 = getelementptr inbounds i32, ptr %0, i64 %66
  %68 = load i32, ptr %67, align 4, !tbaa !3
  %69 = tail call i32 @llvm.umax.i32(i32 %62, i32 %68)
  br label %70

70:                                               ; preds = %65, %61
  %71 = phi i32 [ %69, %65 ], [ %62, %61 ]
  %72 = or disjoint i32 %10, 7
  %73 = icmp slt i32 %72, %2
  br i1 %73, label %74, label %79

74:                                               ; preds = %70
  %75 = sext i32 %72 to i64
  %76 = getelementptr inbounds i32, ptr %0, i64 %75
  %77 = load i32, ptr %76, align 4, !tbaa !3
  %78 = tail call i32 @llvm.umax.i32(i32 %71, i32 %77)
  br label %79

79:                                               ; preds = %70, %74
  %80 = phi i32 [ %78, %74 ], [ %71, %70 ]
  %81 = zext nneg i32 %8 to i64
  %82 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIjLi8E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %81
  store i32 %80, ptr %82, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %83 = icmp eq i32 %8, 0
  br i1 %83, label %103, label %97

84:                                               ; preds = %157
  %85 = zext nneg i32 %8 to i64
  %86 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIjLi8E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %85
  %87 = getelementptr i8, ptr %86, i64 -4
  %88 = load i32, ptr %87, align 4, !tbaa !3
  %89 = tail call noundef i32 @llvm.umax.i32(i32 %88, i32 %17)
  %90 = tail call noundef i32 @llvm.umax.i32(i32 %88, i32 %26)
  %91 = tail call noundef i32 @llvm.umax.i32(i32 %88, i32 %35)
  %92 = tail call noundef i32 @llvm.umax.i32(i32 %88, i32 %44)
  %93 = tail call noundef i32 @llvm.umax.i32(i32 %88, i32 %53)
  %94 = tail call noundef i32 @llvm.umax.i32(i32 %88, i32 %62)
  %95 = tail call noundef i32 @llvm.umax.i32(i32 %88, i32 %71)
  %96 = tail call noundef i32 @llvm.umax.i32(i32 %88, i32 %80)
  br label %160

97:                                               ; preds = %79
  %98 = zext nneg i32 %8 to i64
  %99 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIjLi8E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %98
  %100 = getelementptr i8, ptr %99, i64 -4
  %101 = load i32, ptr %100, align 4, !tbaa !3
  %102 = tail call noundef i32 @llvm.umax.i32(i32 %101, i32 %80)
  br label %103

103:                                              ; preds = %97, %79
  %104 = phi i32 [ %102, %97 ], [ %80, %79 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %104, ptr %82, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %105 = icmp samesign ult i32 %8, 2
  br i1 %105, label %112, label %106

106:                                              ; preds = %103
  %107 = zext nneg i32 %8 to i64
  %108 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIjLi8E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %107
  %109 = getelementptr i8, ptr %108, i64 -8
  %110 = load i32, ptr %109, align 4, !tbaa !3
  %111 = tail call noundef i32 @llvm.umax.i32(i32 %110, i32 %104)
  br label %112

112:                                              ; preds = %106, %103
  %113 = phi i32 [ %111, %106 ], [ %104, %103 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %113, ptr %82, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %114 = icmp samesign ult i32 %8, 4
  br i1 %114, label %121, label %115

115:                                              ; preds = %112
  %116 = zext nneg i32 %8 to i64
  %117 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIjLi8E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %116
  %118 = getelementptr i8, ptr %117, i64 -16
  %119 = load i32, ptr %118, align 4, !tbaa !3
  %120 = tail call noundef i32 @llvm.umax.i32(i32 %119, i32 %113)
  br label %121

121:                                              ; preds = %115, %112
  %122 = phi i32 [ %120, %115 ], [ %113, %112 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %122, ptr %82, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %123 = icmp samesign ult i32 %8, 8
  br i1 %123, label %130, label %124

124:                                              ; preds = %121
  %125 = zext nneg i32 %8 to i64
  %126 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIjLi8E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %125
  %127 = getelementptr i8, ptr %126, i64 -32
  %128 = load i32, ptr %127, align 4, !tbaa !3
  %129 = tail call noundef i32 @llvm.umax.i32(i32 %128, i32 %122)
  br label %130

130:                                              ; preds = %124, %121
  %131 = phi i32 [ %129, %124 ], [ %122, %121 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %131, ptr %82, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %132 = icmp samesign ult i32 %8, 16
  br i1 %132, label %139, label %133

133:                                              ; preds = %130
  %134 = zext nneg i32 %8 to i64
  %135 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIjLi8E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %134
  %136 = getelementptr i8, ptr %135, i64 -64
  %137 = load i32, ptr %136, align 4, !tbaa !3
  %138 = tail call noundef i32 @llvm.umax.i32(i32 %137, i32 %131)
  br label %139

139:                                              ; preds = %133, %130
  %140 = phi i32 [ %138, %133 ], [ %131, %130 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %140, ptr %82, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %141 = icmp samesign ult i32 %8, 32
  br i1 %141, label %148, label %142

142:                                              ; preds = %139
  %143 = zext nneg i32 %8 to i64
  %144 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIjLi8E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %143
  %145 = getelementptr i8, ptr %144, i64 -128
  %146 = load i32, ptr %145, align 4, !tbaa !3
  %147 = tail call noundef i32 @llvm.umax.i32(i32 %146, i32 %140)
  br label %148

148:                                              ; preds = %142, %139
  %149 = phi i32 [ %147, %142 ], [ %140, %139 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %149, ptr %82, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %150 = icmp samesign ult i32 %8, 64
  br i1 %150, label %157, label %151

151:                                              ; preds = %148
  %152 = zext nneg i32 %8 to i64
  %153 = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIjLi8E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %152
  %154 = getelementptr i8, ptr %153, i64 -256
  %155 = load i32, ptr %154, align 4, !tbaa !3
  %156 = tail call noundef i32 @llvm.umax.i32(i32 %155, i32 %149)
  br label %157

157:                                              ; preds = %151, %148
  %158 = phi i32 [ %156, %151 ], [ %149, %148 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %158, ptr %82, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %159 = icmp eq i32 %8, 0
  br i1 %159, label %160, label %84

160:                                              ; preds = %84, %157
  %161 = phi i32 [ %80, %157 ], [ %96, %84 ]
  %162 = phi i32 [ %71, %157 ], [ %95, %84 ]
  %163 = phi i32 [ %62, %157 ], [ %94, %84 ]
  %164 = phi i32 [ %53, %157 ], [ %93, %84 ]
  %165 = phi i32 [ %44, %157 ], [ %92, %84 ]
  %166 = phi i32 [ %35, %157 ], [ %91, %84 ]
  %167 = phi i32 [ %26, %157 ], [ %90, %84 ]
  %168 = phi i32 [ %17, %157 ], [ %89, %84 ]
  br i1 %11, label %169, label %172

169:                                              ; preds = %160
  %170 = sext i32 %10 to i64
  %171 = getelementptr inbounds i32, ptr %1, i64 %170
  store i32 %168, ptr %171, align 4, !tbaa !3
  br label %172

172:                                              ; preds = %169, %160
  br i1 %19, label %173, label %176

173:                                              ; preds = %172
  %174 = sext i32 %18 to i64
  %175 = getelementptr inbounds i32, ptr %1, i64 %174
  store i32 %167, ptr %175, align 4, !tbaa !3
  br label %176

176:                                              ; preds = %173, %172
  br i1 %28, label %177, label %180

177:                                              ; preds = %176
  %178 = sext i32 %27 to i64
  %179 = getelementptr inbounds i32, ptr %1, i64 %178
  store i32 %166, ptr %179, align 4, !tbaa !3
  br label %180

180:                                              ; preds = %177, %176
  br i1 %37, label %181, label %184

181:                                              ; preds = %180
  %182 = sext i32 %36 to i64
  %183 = getelementptr inbounds i32, ptr %1, i64 %182
  store i32 %165, ptr %183, align 4, !tbaa !3
  br label %184

184:                                              ; preds = %181, %180
  br i1 %46, label %185, label %188

185:                                              ; preds = %184
  %186 = sext i32 %45 to i64
  %187 = getelementptr inbounds i32, ptr %1, i64 %186
  store i32 %164, ptr %187, align 4, !tbaa !3
  br label %188

188:                                              ; preds = %185, %184
  br i1 %55, label %189, label %192

189:                                              ; preds = %188
  %190 = sext i32 %54 to i64
  %191 = getelementptr inbounds i32, ptr %1, i64 %190
  store i32 %163, ptr %191, align 4, !tbaa !3
  br label %192

192:                                              ; preds = %189, %188
  br i1 %64, label %193, label %196

193:                                              ; preds = %192
  %194 = sext i32 %63 to i64
  %195 = getelementptr inbounds i32, ptr %1, i64 %194
  store i32 %162, ptr %195, align 4, !tbaa !3
  br label %196

196:                                              ; preds = %193, %192
  br i1 %73, label %197, label %200

197:                                              ; preds = %196
  %198 = sext i32 %72 to i64
  %199 = getelementptr inbounds i32, ptr %1, i64 %198
  store i32 %161, ptr %199, align 4, !tbaa !3
  br label %200

200:                                              ; preds = %196, %197
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z10merge_sortIjLi8EEvPT_i(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #2 comdat {
  %3 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %4 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %5 = mul i32 %3, %4
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = add i32 %5, %6
  %8 = shl i32 %7, 3
  %9 = icmp slt i32 %8, %1
  br i1 %9, label %10, label %14

10:                                               ; preds = %2
  %11 = sext i32 %8 to i64
  %12 = getelementptr inbounds i32, ptr %0, i64 %11
  %13 = load i32, ptr %12, align 4, !tbaa !3
  br label %14

14:                                               ; preds = %10, %2
  %15 = phi i32 [ %13, %10 ], [ 0, %2 ]
  %16 = or disjoint i32 %8, 1
  %17 = icmp slt i32 %16, %1
  br i1 %17, label %18, label %22

18:                                               ; preds = %14
  %19 = sext i32 %16 to i64
  %20 = getelementptr inbounds i32, ptr %0, i64 %19
  %21 = load i32, ptr %20, align 4, !tbaa !3
  br label %22

22:                                               ; preds = %18, %14
  %23 = phi i32 [ %21, %18 ], [ 0, %14 ]
  %24 = or disjoint i32 %8, 2
  %25 = icmp slt i32 %24, %1
  br i1 %25, label %26, label %30

26:                                               ; preds = %22
  %27 = sext i32 %24 to i64
  %28 = getelementptr inbounds i32, ptr %0, i64 %27
  %29 = load i32, ptr %28, align 4, !tbaa !3
  br label %30

30:                                               ; preds = %26, %22
  %31 = phi i32 [ %29, %26 ], [ 0, %22 ]
  %32 = or disjoint i32 %8, 3
  %33 = icmp slt i32 %32, %1
  br i1 %33, label %34, label %38

34:                                               ; preds = %30
  %35 = sext i32 %32 to i64
  %36 = getelementptr inbounds i32, ptr %0, i64 %35
  %37 = load i32, ptr %36, align 4, !tbaa !3
  br label %38

38:                                               ; preds = %34, %30
  %39 = phi i32 [ %37, %34 ], [ 0, %30 ]
  %40 = or disjoint i32 %8, 4
  %41 = icmp slt i32 %40, %1
  br i1 %41, label %42, label %46

42:                                               ; preds = %38
  %43 = sext i32 %40 to i64
  %44 = getelementptr inbounds i32, ptr %0, i64 %43
  %45 = load i32, ptr %44, align 4, !tbaa !3
  br label %46

46:                                               ; preds = %42, %38
  %47 = phi i32 [ %45, %42 ], [ 0, %38 ]
  %48 = or disjoint i32 %8, 5
  %49 = icmp slt i32 %48, %1
  br i1 %49, label %50, label %54

50:                                               ; preds = %46
  %51 = sext i32 %48 to i64
  %52 = getelementptr inbounds i32, ptr %0, i64 %51
  %53 = load i32, ptr %52, align 4, !tbaa !3
  br label %54

54:                                               ; preds = %50, %46
  %55 = phi i32 [ %53, %50 ], [ 0, %46 ]
  %56 = or disjoint i32 %8, 6
  %57 = icmp slt i32 %56, %1
  br i1 %57, label %58, label %62

58:                                               ; preds = %54
  %59 = sext i32 %56 to i64
  %60 = getelementptr inbounds i32, ptr %0, i64 %59
  %61 = load i32, ptr %60, align 4, !tbaa !3
  br label %62

62:                                               ; preds = %58, %54
  %63 = phi i32 [ %61, %58 ], [ 0, %54 ]
  %64 = or disjoint i32 %8, 7
  %65 = icmp slt i32 %64, %1
  br i1 %65, label %66, label %70

66:                                               ; preds = %62
  %67 = sext i32 %64 to i64
  %68 = getelementptr inbounds i32, ptr %0, i64 %67
  %69 = load i32, ptr %68, align 4, !tbaa !3
  br label %70

70:                                               ; preds = %62, %66
  %71 = phi i32 [ %69, %66 ], [ 0, %62 ]
  %72 = tail call i32 @llvm.umax.i32(i32 %23, i32 %15)
  %73 = tail call i32 @llvm.umin.i32(i32 %23, i32 %15)
  %74 = tail call i32 @llvm.umax.i32(i32 %39, i32 %31)
  %75 = tail call i32 @llvm.umin.i32(i32 %39, i32 %31)
  %76 = tail call i32 @llvm.umax.i32(i32 %55, i32 %47)
  %77 = tail call i32 @llvm.umin.i32(i32 %55, i32 %47)
  %78 = tail call i32 @llvm.umax.i32(i32 %71, i32 %63)
  %79 = tail call i32 @llvm.umin.i32(i32 %71, i32 %63)
  %80 = tail call i32 @llvm.umax.i32(i32 %75, i32 %72)
  %81 = tail call i32 @llvm.umin.i32(i32 %75, i32 %72)
  %82 = tail call i32 @llvm.umax.i32(i32 %77, i32 %74)
  %83 = tail call i32 @llvm.umin.i32(i32 %77, i32 %74)
  %84 = tail call i32 @llvm.umax.i32(i32 %79, i32 %76)
  %85 = tail call i32 @llvm.umin.i32(i32 %79, i32 %76)
  %86 = icmp ult i32 %75, %73
  %87 = select i1 %86, i32 %73, i32 %81
  %88 = select i1 %86, i32 %81, i32 %73
  %89 = tail call i32 @llvm.umax.i32(i32 %83, i32 %80)
  %90 = tail call i32 @llvm.umin.i32(i32 %83, i32 %80)
  %91 = tail call i32 @llvm.umax.i32(i32 %85, i32 %82)
  %92 = tail call i32 @llvm.umin.i32(i32 %85, i32 %82)
  %93 = icmp ugt i32 %76, %78
  %94 = select i1 %93, i32 %84, i32 %78
  %95 = select i1 %93, i32 %78, i32 %84
  %96 = tail call i32 @llvm.umax.i32(i32 %90, i32 %87)
  %97 = tail call i32 @llvm.umin.i32(i32 %90, i32 %87)
  %98 = tail call i32 @llvm.umax.i32(i32 %92, i32 %89)
  %99 = tail call i32 @llvm.umin.i32(i32 %92, i32 %89)
  %100 = tail call i32 @llvm.umax.i32(i32 %95, i32 %91)
  %101 = tail call i32 @llvm.umin.i32(i32 %95, i32 %91)
  %102 = tail call i32 @llvm.umax.i32(i32 %97, i32 %88)
  %103 = tail call i32 @llvm.umin.i32(i32 %97, i32 %88)
  %104 = tail call i32 @llvm.umax.i32(i32 %99, i32 %96)
  %105 = tail call i32 @llvm.umin.i32(i32 %99, i32 %96)
  %106 = tail call i32 @llvm.umax.i32(i32 %101, i32 %98)
  %107 = tail call i32 @llvm.umin.i32(i32 %101, i32 %98)
  %108 = tail call i32 @llvm.umax.i32(i32 %94, i32 %100)
  %109 = tail call i32 @llvm.umin.i32(i32 %94, i32 %100)
  %110 = tail call i32 @llvm.umax.i32(i32 %105, i32 %102)
  %111 = tail call i32 @llvm.umin.i32(i32 %105, i32 %102)
  %112 = tail call i32 @llvm.umax.i32(i32 %107, i32 %104)
  %113 = tail call i32 @llvm.umin.i32(i32 %107, i32 %104)
  %114 = tail call i32 @llvm.umax.i32(i32 %109, i32 %106)
  %115 = tail call i32 @llvm.umin.i32(i32 %109, i32 %106)
  %116 = icmp ult i32 %105, %103
  %117 = select i1 %116, i32 %103, i32 %111
  %118 = select i1 %116, i32 %111, i32 %103
  %119 = tail call i32 @llvm.umax.i32(i32 %113, i32 %110)
  %120 = tail call i32 @llvm.umin.i32(i32 %113, i32 %110)
  %121 = tail call i32 @llvm.umax.i32(i32 %115, i32 %112)
  %122 = tail call i32 @llvm.umin.i32(i32 %115, i32 %112)
  %123 = icmp ugt i32 %106, %108
  %124 = select i1 %123, i32 %114, i32 %108
  %125 = select i1 %123, i32 %108, i32 %114
  %126 = tail call i32 @llvm.umax.i32(i32 %120, i32 %117)
  %127 = tail call i32 @llvm.umin.i32(i32 %120, i32 %117)
  %128 = tail call i32 @llvm.umax.i32(i32 %122, i32 %119)
  %129 = tail call i32 @llvm.umin.i32(i32 %122, i32 %119)
  %130 = tail call i32 @llvm.umax.i32(i32 %125, i32 %121)
  %131 = tail call i32 @llvm.umin.i32(i32 %125, i32 %121)
  %132 = shl nuw nsw i32 %6, 3
  %133 = zext nneg i32 %132 to i64
  %134 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIjLi8EEvPT_iE6shared to ptr), i64 %133
  %135 = zext nneg i32 %132 to i64
  %136 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIjLi8EEvPT_iE6shared to ptr), i64 %135
  %137 = getelementptr inbounds nuw i8, ptr %136, i64 4
  %138 = zext nneg i32 %132 to i64
  %139 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIjLi8EEvPT_iE6shared to ptr), i64 %138
  %140 = getelementptr inbounds nuw i8, ptr %139, i64 8
  %141 = zext nneg i32 %132 to i64
  %142 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIjLi8EEvPT_iE6shared to ptr), i64 %141
  %143 = getelementptr inbounds nuw i8, ptr %142, i64 12
  %144 = zext nneg i32 %132 to i64
  %145 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIjLi8EEvPT_iE6shared to ptr), i64 %144
  %146 = getelementptr inbounds nuw i8, ptr %145, i64 16
  %147 = zext nneg i32 %132 to i64
  %148 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIjLi8EEvPT_iE6shared to ptr), i64 %147
  %149 = getelementptr inbounds nuw i8, ptr %148, i64 20
  %150 = zext nneg i32 %132 to i64
  %151 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIjLi8EEvPT_iE6shared to ptr), i64 %150
  %152 = getelementptr inbounds nuw i8, ptr %151, i64 24
  %153 = zext nneg i32 %132 to i64
  %154 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIjLi8EEvPT_iE6shared to ptr), i64 %153
  %155 = getelementptr inbounds nuw i8, ptr %154, i64 28
  br label %189

156:                                              ; preds = %427
  br i1 %9, label %157, label %160

157:                                              ; preds = %156
  %158 = sext i32 %8 to i64
  %159 = getelementptr inbounds i32, ptr %0, i64 %158
  store i32 %258, ptr %159, align 4, !tbaa !3
  br label %160

160:                                              ; preds = %157, %156
  br i1 %17, label %161, label %164

161:                                              ; preds = %160
  %162 = sext i32 %16 to i64
  %163 = getelementptr inbounds i32, ptr %0, i64 %162
  store i32 %283, ptr %163, align 4, !tbaa !3
  br label %164

164:                                              ; preds = %161, %160
  br i1 %25, label %165, label %168

165:                                              ; preds = %164
  %166 = sext i32 %24 to i64
  %167 = getelementptr inbounds i32, ptr %0, i64 %166
  store i32 %308, ptr %167, align 4, !tbaa !3
  br label %168

168:                                              ; preds = %165, %164
  br i1 %33, label %169, label %172

169:                                              ; preds = %168
  %170 = sext i32 %32 to i64
  %171 = getelementptr inbounds i32, ptr %0, i64 %170
  store i32 %333, ptr %171, align 4, !tbaa !3
  br label %172

172:                                              ; preds = %169, %168
  br i1 %41, label %173, label %176

173:                                              ; preds = %172
  %174 = sext i32 %40 to i64
  %175 = getelementptr inbounds i32, ptr %0, i64 %174
  store i32 %358, ptr %175, align 4, !tbaa !3
  br label %176

176:                                              ; preds = %173, %172
  br i1 %49, label %177, label %180

177:                                              ; preds = %176
  %178 = sext i32 %48 to i64
  %179 = getelementptr inbounds i32, ptr %0, i64 %178
  store i32 %383, ptr %179, align 4, !tbaa !3
  br label %180

180:                                              ; preds = %177, %176
  br i1 %57, label %181, label %184

181:                                              ; preds = %180
  %182 = sext i32 %56 to i64
  %183 = getelementptr inbounds i32, ptr %0, i64 %182
  store i32 %408, ptr %183, align 4, !tbaa !3
  br label %184

184:                                              ; preds = %181, %180
  br i1 %65, label %185, label %188

185:                                              ; preds = %184
  %186 = sext i32 %64 to i64
  %187 = getelementptr inbounds i32, ptr %0, i64 %186
  store i32 %429, ptr %187, align 4, !tbaa !3
  br label %188

188:                                              ; preds = %184, %185
  ret void

189:                                              ; preds = %70, %427
  %190 = phi i32 [ %124, %70 ], [ %429, %427 ]
  %191 = phi i32 [ %130, %70 ], [ %408, %427 ]
  %192 = phi i32 [ %131, %70 ], [ %383, %427 ]
  %193 = phi i32 [ %128, %70 ], [ %358, %427 ]
  %194 = phi i32 [ %129, %70 ], [ %333, %427 ]
  %195 = phi i32 [ %126, %70 ], [ %308, %427 ]
  %196 = phi i32 [ %127, %70 ], [ %283, %427 ]
  %197 = phi i32 [ %118, %70 ], [ %258, %427 ]
  %198 = phi i32 [ 2, %70 ], [ %430, %427 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 %197, ptr %134, align 4, !tbaa !3
  store i32 %196, ptr %137, align 4, !tbaa !3
  store i32 %195, ptr %140, align 4, !tbaa !3
  store i32 %194, ptr %143, align 4, !tbaa !3
  store i32 %193, ptr %146, align 4, !tbaa !3
  store i32 %192, ptr %149, align 4, !tbaa !3
  store i32 %191, ptr %152, align 4, !tbaa !3
  store i32 %190, ptr %155, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %199 = shl nuw nsw i32 %198, 2
  %200 = add nuw nsw i32 %198, 1023
  %201 = and i32 %200, %6
  %202 = shl nuw nsw i32 %201, 3
  %203 = sub nsw i32 %6, %201
  %204 = shl nsw i32 %203, 3
  %205 = sub nsw i32 %202, %199
  %206 = tail call noundef i32 @llvm.smax.i32(i32 %205, i32 0)
  %207 = tail call i32 @llvm.smin.i32(i32 %202, i32 %199)
  %208 = sext i32 %204 to i64
  %209 = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIjLi8EEvPT_iE6shared to ptr), i64 %208
  %210 = zext nneg i32 %199 to i64
  %211 = getelementptr inbounds nuw i32, ptr %209, i64 %210
  %212 = icmp samesign ult i32 %206, %207
  br i1 %212, label %213, label %231

213:                                              ; preds = %189, %213
  %214 = phi i32 [ %229, %213 ], [ %207, %189 ]
  %215 = phi i32 [ %228, %213 ], [ %206, %189 ]
  %216 = add nsw i32 %214, %215
  %217 = sdiv i32 %216, 2
  %218 = xor i32 %217, -1
  %219 = add nsw i32 %202, %218
  %220 = sext i32 %219 to i64
  %221 = getelementptr inbounds i32, ptr %211, i64 %220
  %222 = load i32, ptr %221, align 4, !tbaa !3
  %223 = sext i32 %217 to i64
  %224 = getelementptr inbounds i32, ptr %209, i64 %223
  %225 = load i32, ptr %224, align 4, !tbaa !3
  %226 = icmp ult i32 %222, %225
  %227 = add nsw i32 %217, 1
  %228 = select i1 %226, i32 %215, i32 %227
  %229 = select i1 %226, i32 %217, i32 %214
  %230 = icmp slt i32 %228, %229
  br i1 %230, label %213, label %231, !llvm.loop !40

231:                                              ; preds = %213, %189
  %232 = phi i32 [ %206, %189 ], [ %228, %213 ]
  %233 = sub nsw i32 %202, %232
  %234 = icmp slt i32 %233, %199
  br i1 %234, label %237, label %235

235:                                              ; preds = %231
  %236 = sext i32 %232 to i64
  br label %250

237:                                              ; preds = %231
  %238 = icmp slt i32 %232, %199
  %239 = sext i32 %233 to i64
  br i1 %238, label %240, label %247

240:                                              ; preds = %237
  %241 = getelementptr inbounds i32, ptr %211, i64 %239
  %242 = load i32, ptr %241, align 4, !tbaa !3
  %243 = sext i32 %232 to i64
  %244 = getelementptr inbounds i32, ptr %209, i64 %243
  %245 = load i32, ptr %244, align 4, !tbaa !3
  %246 = icmp ult i32 %242, %245
  br i1 %246, label %247, label %250

247:                                              ; preds = %237, %240
  %248 = add nsw i32 %233, 1
  %249 = getelementptr inbounds i32, ptr %211, i64 %239
  br label %254

250:                                              ; preds = %235, %240
  %251 = phi i64 [ %236, %235 ], [ %243, %240 ]
  %252 = add nsw i32 %232, 1
  %253 = getelementptr inbounds i32, ptr %209, i64 %251
  br label %254

254:                                              ; preds = %250, %247
  %255 = phi i32 [ %232, %247 ], [ %252, %250 ]
  %256 = phi i32 [ %248, %247 ], [ %233, %250 ]
  %257 = phi ptr [ %249, %247 ], [ %253, %250 ]
  %258 = load i32, ptr %257, align 4, !tbaa !3
  %259 = icmp slt i32 %256, %199
  br i1 %259, label %262, label %260

260:                                              ; preds = %254
  %261 = sext i32 %255 to i64
  br label %272

262:                                              ; preds = %254
  %263 = icmp slt i32 %255, %199
  %264 = sext i32 %256 to i64
  br i1 %263, label %265, label %276

265:                                              ; preds = %262
  %266 = getelementptr inbounds i32, ptr %211, i64 %264
  %267 = load i32, ptr %266, align 4, !tbaa !3
  %268 = sext i32 %255 to i64
  %269 = getelementptr inbounds i32, ptr %209, i64 %268
  %270 = load i32, ptr %269, align 4, !tbaa !3
  %271 = icmp ult i32 %267, %270
  br i1 %271, label %276, label %272

272:                                              ; preds = %260, %265
  %273 = phi i64 [ %261, %260 ], [ %268, %265 ]
  %274 = add nsw i32 %255, 1
  %275 = getelementptr inbounds i32, ptr %209, i64 %273
  br label %279

276:                                              ; preds = %262, %265
  %277 = add nsw i32 %256, 1
  %278 = getelementptr inbounds i32, ptr %211, i64 %264
  br label %279

279:                                              ; preds = %276, %272
  %280 = phi i32 [ %255, %276 ], [ %274, %272 ]
  %281 = phi i32 [ %277, %276 ], [ %256, %272 ]
  %282 = phi ptr [ %278, %276 ], [ %275, %272 ]
  %283 = load i32, ptr %282, align 4, !tbaa !3
  %284 = icmp slt i32 %281, %199
  br i1 %284, label %287, label %285

285:                                              ; preds = %279
  %286 = sext i32 %280 to i64
  br label %297

287:                                              ; preds = %279
  %288 = icmp slt i32 %280, %199
  %289 = sext i32 %281 to i64
  br i1 %288, label %290, label %301

290:                                              ; preds = %287
  %291 = getelementptr inbounds i32, ptr %211, i64 %289
  %292 = load i32, ptr %291, align 4, !tbaa !3
  %293 = sext i32 %280 to i64
  %294 = getelementptr inbounds i32, ptr %209, i64 %293
  %295 = load i32, ptr %294, align 4, !tbaa !3
  %296 = icmp ult i32 %292, %295
  br i1 %296, label %301, label %297

297:                                              ; preds = %285, %290
  %298 = phi i64 [ %286, %285 ], [ %293, %290 ]
  %299 = add nsw i32 %280, 1
  %300 = getelementptr inbounds i32, ptr %209, i64 %298
  br label %304

301:                                              ; preds = %287, %290
  %302 = add nsw i32 %281, 1
  %303 = getelementptr inbounds i32, ptr %211, i64 %289
  br label %304

304:                                              ; preds = %301, %297
  %305 = phi i32 [ %280, %301 ], [ %299, %297 ]
  %306 = phi i32 [ %302, %301 ], [ %281, %297 ]
  %307 = phi ptr [ %303, %301 ], [ %300, %297 ]
  %308 = load i32, ptr %307, align 4, !tbaa !3
  %309 = icmp slt i32 %306, %199
  br i1 %309, label %312, label %310

310:                                              ; preds = %304
  %311 = sext i32 %305 to i64
  br label %322

312:                                              ; preds = %304
  %313 = icmp slt i32 %305, %199
  %314 = sext i32 %306 to i64
  br i1 %313, label %315, label %326

315:                                              ; preds = %312
  %316 = getelementptr inbounds i32, ptr %211, i64 %314
  %317 = load i32, ptr %316, align 4, !tbaa !3
  %318 = sext i32 %305 to i64
  %319 = getelementptr inbounds i32, ptr %209, i64 %318
  %320 = load i32, ptr %319, align 4, !tbaa !3
  %321 = icmp ult i32 %317, %320
  br i1 %321, label %326, label %322

322:                                              ; preds = %310, %315
  %323 = phi i64 [ %311, %310 ], [ %318, %315 ]
  %324 = add nsw i32 %305, 1
  %325 = getelementptr inbounds i32, ptr %209, i64 %323
  br label %329

326:                                              ; preds = %312, %315
  %327 = add nsw i32 %306, 1
  %328 = getelementptr inbounds i32, ptr %211, i64 %314
  br label %329

329:                                              ; preds = %326, %322
  %330 = phi i32 [ %305, %326 ], [ %324, %322 ]
  %331 = phi i32 [ %327, %326 ], [ %306, %322 ]
  %332 = phi ptr [ %328, %326 ], [ %325, %322 ]
  %333 = load i32, ptr %332, align 4, !tbaa !3
  %334 = icmp slt i32 %331, %199
  br i1 %334, label %337, label %335

335:                                              ; preds = %329
  %336 = sext i32 %330 to i64
  br label %347

337:                                              ; preds = %329
  %338 = icmp slt i32 %330, %199
  %339 = sext i32 %331 to i64
  br i1 %338, label %340, label %351

340:                                              ; preds = %337
  %341 = getelementptr inbounds i32, ptr %211, i64 %339
  %342 = load i32, ptr %341, align 4, !tbaa !3
  %343 = sext i32 %330 to i64
  %344 = getelementptr inbounds i32, ptr %209, i64 %343
  %345 = load i32, ptr %344, align 4, !tbaa !3
  %346 = icmp ult i32 %342, %345
  br i1 %346, label %351, label %347

347:                                              ; preds = %335, %340
  %348 = phi i64 [ %336, %335 ], [ %343, %340 ]
  %349 = add nsw i32 %330, 1
  %350 = getelementptr inbounds i32, ptr %209, i64 %348
  br label %354

351:                                              ; preds = %337, %340
  %352 = add nsw i32 %331, 1
  %353 = getelementptr inbounds i32, ptr %211, i64 %339
  br label %354

354:                                              ; preds = %351, %347
  %355 = phi i32 [ %330, %351 ], [ %349, %347 ]
  %356 = phi i32 [ %352, %351 ], [ %331, %347 ]
  %357 = phi ptr [ %353, %351 ], [ %350, %347 ]
  %358 = load i32, ptr %357, align 4, !tbaa !3
  %359 = icmp slt i32 %356, %199
  br i1 %359, label %362, label %360

360:                                              ; preds = %354
  %361 = sext i32 %355 to i64
  br label %372

362:                                              ; preds = %354
  %363 = icmp slt i32 %355, %199
  %364 = sext i32 %356 to i64
  br i1 %363, label %365, label %376

365:                                              ; preds = %362
  %366 = getelementptr inbounds i32, ptr %211, i64 %364
  %367 = load i32, ptr %366, align 4, !tbaa !3
  %368 = sext i32 %355 to i64
  %369 = getelementptr inbounds i32, ptr %209, i64 %368
  %370 = load i32, ptr %369, align 4, !tbaa !3
  %371 = icmp ult i32 %367, %370
  br i1 %371, label %376, label %372

372:                                              ; preds = %360, %365
  %373 = phi i64 [ %361, %360 ], [ %368, %365 ]
  %374 = add nsw i32 %355, 1
  %375 = getelementptr inbounds i32, ptr %209, i64 %373
  br label %379

376:                                              ; preds = %362, %365
  %377 = add nsw i32 %356, 1
  %378 = getelementptr inbounds i32, ptr %211, i64 %364
  br label %379

379:                                              ; preds = %376, %372
  %380 = phi i32 [ %355, %376 ], [ %374, %372 ]
  %381 = phi i32 [ %377, %376 ], [ %356, %372 ]
  %382 = phi ptr [ %378, %376 ], [ %375, %372 ]
  %383 = load i32, ptr %382, align 4, !tbaa !3
  %384 = icmp slt i32 %381, %199
  br i1 %384, label %387, label %385

385:                                              ; preds = %379
  %386 = sext i32 %380 to i64
  br label %397

387:                                              ; preds = %379
  %388 = icmp slt i32 %380, %199
  %389 = sext i32 %381 to i64
  br i1 %388, label %390, label %401

390:                                              ; preds = %387
  %391 = getelementptr inbounds i32, ptr %211, i64 %389
  %392 = load i32, ptr %391, align 4, !tbaa !3
  %393 = sext i32 %380 to i64
  %394 = getelementptr inbounds i32, ptr %209, i64 %393
  %395 = load i32, ptr %394, align 4, !tbaa !3
  %396 = icmp ult i32 %392, %395
  br i1 %396, label %401, label %397

397:                                              ; preds = %385, %390
  %398 = phi i64 [ %386, %385 ], [ %393, %390 ]
  %399 = add nsw i32 %380, 1
  %400 = getelementptr inbounds i32, ptr %209, i64 %398
  br label %404

401:                                              ; preds = %387, %390
  %402 = add nsw i32 %381, 1
  %403 = getelementptr inbounds i32, ptr %211, i64 %389
  br label %404

404:                                              ; preds = %401, %397
  %405 = phi i32 [ %380, %401 ], [ %399, %397 ]
  %406 = phi i32 [ %402, %401 ], [ %381, %397 ]
  %407 = phi ptr [ %403, %401 ], [ %400, %397 ]
  %408 = load i32, ptr %407, align 4, !tbaa !3
  %409 = icmp slt i32 %406, %199
  br i1 %409, label %412, label %410

410:                                              ; preds = %404
  %411 = sext i32 %405 to i64
  br label %422

412:                                              ; preds = %404
  %413 = icmp slt i32 %405, %199
  %414 = sext i32 %406 to i64
  br i1 %413, label %415, label %425

415:                                              ; preds = %412
  %416 = getelementptr inbounds i32, ptr %211, i64 %414
  %417 = load i32, ptr %416, align 4, !tbaa !3
  %418 = sext i32 %405 to i64
  %419 = getelementptr inbounds i32, ptr %209, i64 %418
  %420 = load i32, ptr %419, align 4, !tbaa !3
  %421 = icmp ult i32 %417, %420
  br i1 %421, label %425, label %422

422:                                              ; preds = %410, %415
  %423 = phi i64 [ %411, %410 ], [ %418, %415 ]
  %424 = getelementptr inbounds i32, ptr %209, i64 %423
  br label %427

425:                                              ; preds = %412, %415
  %426 = getelementptr inbounds i32, ptr %211, i64 %414
  br label %427

427:                                              ; preds = %425, %422
  %428 = phi ptr [ %426, %425 ], [ %424, %422 ]
  %429 = load i32, ptr %428, align 4, !tbaa !3
  %430 = shl nuw nsw i32 %198, 1
  %431 = icmp samesign ult i32 %198, 65
  br i1 %431, label %189, label %156, !llvm.loop !41
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z6reduceIfLi15E3SumEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Sum) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 15
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds float, ptr %0, i64 %13
  %15 = load float, ptr %14, align 4, !tbaa !7
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi contract float [ %15, %12 ], [ 0.000000e+00, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds float, ptr %0, i64 %21
  %23 = load float, ptr %22, align 4, !tbaa !7
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi contract float [ %23, %20 ], [ 0.000000e+00, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds float, ptr %0, i64 %29
  %31 = load float, ptr %30, align 4, !tbaa !7
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi contract float [ %31, %28 ], [ 0.000000e+00, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds float, ptr %0, i64 %37
  %39 = load float, ptr %38, align 4, !tbaa !7
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi contract float [ %39, %36 ], [ 0.000000e+00, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds float, ptr %0, i64 %45
  %47 = load float, ptr %46, align 4, !tbaa !7
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi contract float [ %47, %44 ], [ 0.000000e+00, %40 ]
  %50 = add nsw i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds float, ptr %0, i64 %53
  %55 = load float, ptr %54, align 4, !tbaa !7
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi contract float [ %55, %52 ], [ 0.000000e+00, %48 ]
  %58 = add nsw i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds float, ptr %0, i64 %61
  %63 = load float, ptr %62, align 4, !tbaa !7
  br label %64

64:                                               ; preds = %60, %56
  %65 = phi contract float [ %63, %60 ], [ 0.000000e+00, %56 ]
  %66 = add nsw i32 %10, 7
  %67 = icmp slt i32 %66, %2
  br i1 %67, label %68, label %72

68:                                               ; preds = %64
  %69 = sext i32 %66 to i64
  %70 = getelementptr inbounds float, ptr %0, i64 %69
  %71 = load float, ptr %70, align 4, !tbaa !7
  br label %72

72:                                               ; preds = %68, %64
  %73 = phi contract float [ %71, %68 ], [ 0.000000e+00, %64 ]
  %74 = add nsw i32 %10, 8
  %75 = icmp slt i32 %74, %2
  br i1 %75, label %76, label %80

76:                                               ; preds = %72
  %77 = sext i32 %74 to i64
  %78 = getelementptr inbounds float, ptr %0, i64 %77
  %79 = load float, ptr %78, align 4, !tbaa !7
  br label %80

80:                                               ; preds = %76, %72
  %81 = phi contract float [ %79, %76 ], [ 0.000000e+00, %72 ]
  %82 = add nsw i32 %10, 9
  %83 = icmp slt i32 %82, %2
  br i1 %83, label %84, label %88

84:                                               ; preds = %80
  %85 = sext i32 %82 to i64
  %86 = getelementptr inbounds float, ptr %0, i64 %85
  %87 = load float, ptr %86, align 4, !tbaa !7
  br label %88

88:                                               ; preds = %84, %80
  %89 = phi contract float [ %87, %84 ], [ 0.000000e+00, %80 ]
  %90 = add nsw i32 %10, 10
  %91 = icmp slt i32 %90, %2
  br i1 %91, label %92, label %96

92:                                               ; preds = %88
  %93 = sext i32 %90 to i64
  %94 = getelementptr inbounds float, ptr %0, i64 %93
  %95 = load float, ptr %94, align 4, !tbaa !7
  br label %96

96:                                               ; preds = %92, %88
  %97 = phi contract float [ %95, %92 ], [ 0.000000e+00, %88 ]
  %98 = add nsw i32 %10, 11
  %99 = icmp slt i32 %98, %2
  br i1 %99, label %100, label %104

100:                                              ; preds = %96
  %101 = sext i32 %98 to i64
  %102 = getelementptr inbounds float, ptr %0, i64 %101
  %103 = load float, ptr %102, align 4, !tbaa !7
  br label %104

104:                                              ; preds = %100, %96
  %105 = phi contract float [ %103, %100 ], [ 0.000000e+00, %96 ]
  %106 = add nsw i32 %10, 12
  %107 = icmp slt i32 %106, %2
  br i1 %107, label %108, label %112

108:                                              ; preds = %104
  %109 = sext i32 %106 to i64
  %110 = getelementptr inbounds float, ptr %0, i64 %109
  %111 = load float, ptr %110, align 4, !tbaa !7
  br label %112

112:                                              ; preds = %108, %104
  %113 = phi contract float [ %111, %108 ], [ 0.000000e+00, %104 ]
  %114 = add nsw i32 %10, 13
  %115 = icmp slt i32 %114, %2
  br i1 %115, label %116, label %120

116:                                              ; preds = %112
  %117 = sext i32 %114 to i64
  %118 = getelementptr inbounds float, ptr %0, i64 %117
  %119 = load float, ptr %118, align 4, !tbaa !7
  br label %120

120:                                              ; preds = %116, %112
  %121 = phi contract float [ %119, %116 ], [ 0.000000e+00, %112 ]
  %122 = add nsw i32 %10, 14
  %123 = icmp slt i32 %122, %2
  br i1 %123, label %124, label %128

124:                                              ; preds = %120
  %125 = sext i32 %122 to i64
  %126 = getelementptr inbounds float, ptr %0, i64 %125
  %127 = load float, ptr %126, align 4, !tbaa !7
  br label %128

128:                                              ; preds = %120, %124
  %129 = phi contract float [ %127, %124 ], [ 0.000000e+00, %120 ]
  %130 = fadd contract float %17, %25
  %131 = fadd contract float %130, %33
  %132 = fadd contract float %131, %41
  %133 = fadd contract float %132, %49
  %134 = fadd contract float %133, %57
  %135 = fadd contract float %134, %65
  %136 = fadd contract float %135, %73
  %137 = fadd contract float %136, %81
  %138 = fadd contract float %137, %89
  %139 = fadd contract float %138, %97
  %140 = fadd contract float %139, %105
  %141 = fadd contract float %140, %113
  %142 = fadd contract float %141, %121
  %143 = fadd contract float %142, %129
  %144 = bitcast float %143 to i32
  %145 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %144, i32 16, i32 31)
  %146 = bitcast i32 %145 to float
  %147 = fadd contract float %143, %146
  %148 = bitcast float %147 to i32
  %149 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %148, i32 8, i32 31)
  %150 = bitcast i32 %149 to float
  %151 = fadd contract float %147, %150
  %152 = bitcast float %151 to i32
  %153 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %152, i32 4, i32 31)
  %154 = bitcast i32 %153 to float
  %155 = fadd contract float %151, %154
  %156 = bitcast float %155 to i32
  %157 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %156, i32 2, i32 31)
  %158 = bitcast i32 %157 to float
  %159 = fadd contract float %155, %158
  %160 = bitcast float %159 to i32
  %161 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %160, i32 1, i32 31)
  %162 = bitcast i32 %161 to float
  %163 = fadd contract float %159, %162
  %164 = and i32 %8, 31
  %165 = icmp eq i32 %164, 0
  br i1 %165, label %166, label %170

166:                                              ; preds = %128
  %167 = lshr exact i32 %8, 5
  %168 = zext nneg i32 %167 to i64
  %169 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi15E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %168
  store float %163, ptr %169, align 4, !tbaa !7
  br label %170

170:                                              ; preds = %166, %128
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %171 = icmp eq i32 %8, 0
  br i1 %171, label %172, label %249

172:                                              ; preds = %170
  %173 = icmp samesign ugt i32 %6, 63
  br i1 %173, label %174, label %199

174:                                              ; preds = %172
  %175 = lshr i32 %6, 5
  %176 = add nsw i32 %175, -1
  %177 = add nsw i32 %175, -2
  %178 = and i32 %176, 7
  %179 = icmp ult i32 %177, 7
  br i1 %179, label %184, label %180

180:                                              ; preds = %174
  %181 = and i32 %176, -8
  br label %203

182:                                              ; preds = %203
  %183 = icmp eq i32 %178, 0
  br i1 %183, label %199, label %184

184:                                              ; preds = %182, %174
  %185 = phi i32 [ 1, %174 ], [ %246, %182 ]
  %186 = phi float [ %163, %174 ], [ %245, %182 ]
  %187 = icmp ne i32 %178, 0
  tail call void @llvm.assume(i1 %187)
  br label %188

188:                                              ; preds = %188, %184
  %189 = phi i32 [ %196, %188 ], [ %185, %184 ]
  %190 = phi float [ %195, %188 ], [ %186, %184 ]
  %191 = phi i32 [ %197, %188 ], [ 0, %184 ]
  %192 = zext nneg i32 %189 to i64
  %193 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi15E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %192
  %194 = load float, ptr %193, align 4, !tbaa !7
  %195 = fadd contract float %190, %194
  %196 = add nuw nsw i32 %189, 1
  %197 = add i32 %191, 1
  %198 = icmp eq i32 %197, %178
  br i1 %198, label %199, label %188, !llvm.loop !42

199:                                              ; preds = %182, %188, %172
  %200 = phi float [ %163, %172 ], [ %245, %182 ], [ %195, %188 ]
  %201 = zext nneg i32 %5 to i64
  %202 = getelementptr inbounds nuw float, ptr %1, i64 %201
  store float %200, ptr %202, align 4, !tbaa !7
  br label %249

203:                                              ; preds = %203, %180
  %204 = phi i32 [ 1, %180 ], [ %246, %203 ]
  %205 = phi float [ %163, %180 ], [ %245, %203 ]
  %206 = phi i32 [ 0, %180 ], [ %247, %203 ]
  %207 = zext nneg i32 %204 to i64
  %208 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi15E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %207
  %209 = load float, ptr %208, align 4, !tbaa !7
  %210 = fadd contract float %205, %209
  %211 = zext nneg i32 %204 to i64
  %212 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi15E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %211
  %213 = getelementptr inbounds nuw i8, ptr %212, i64 4
  %214 = load float, ptr %213, align 4, !tbaa !7
  %215 = fadd contract float %210, %214
  %216 = zext nneg i32 %204 to i64
  %217 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi15E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %216
  %218 = getelementptr inbounds nuw i8, ptr %217, i64 8
  %219 = load float, ptr %218, align 4, !tbaa !7
  %220 = fadd contract float %215, %219
  %221 = zext nneg i32 %204 to i64
  %222 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi15E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %221
  %223 = getelementptr inbounds nuw i8, ptr %222, i64 12
  %224 = load float, ptr %223, align 4, !tbaa !7
  %225 = fadd contract float %220, %224
  %226 = zext nneg i32 %204 to i64
  %227 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi15E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %226
  %228 = getelementptr inbounds nuw i8, ptr %227, i64 16
  %229 = load float, ptr %228, align 4, !tbaa !7
  %230 = fadd contract float %225, %229
  %231 = zext nneg i32 %204 to i64
  %232 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi15E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %231
  %233 = getelementptr inbounds nuw i8, ptr %232, i64 20
  %234 = load float, ptr %233, align 4, !tbaa !7
  %235 = fadd contract float %230, %234
  %236 = zext nneg i32 %204 to i64
  %237 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi15E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %236
  %238 = getelementptr inbounds nuw i8, ptr %237, i64 24
  %239 = load float, ptr %238, align 4, !tbaa !7
  %240 = fadd contract float %235, %239
  %241 = zext nneg i32 %204 to i64
  %242 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi15E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %241
  %243 = getelementptr inbounds nuw i8, ptr %242, i64 28
  %244 = load float, ptr %243, align 4, !tbaa !7
  %245 = fadd contract float %240, %244
  %246 = add nuw nsw i32 %204, 8
  %247 = add i32 %206, 8
  %248 = icmp eq i32 %247, %181
  br i1 %248, label %182, label %203, !llvm.loop !43

249:                                              ; preds = %170, %199
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z4scanIfLi15E8GreatestEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Greatest) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 15
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds float, ptr %0, i64 %13
  %15 = load float, ptr %14, align 4, !tbaa !7
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi contract float [ %15, %12 ], [ 0.000000e+00, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds float, ptr %0, i64 %21
  %23 = load float, ptr %22, align 4, !tbaa !7
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi contract float [ %23, %20 ], [ 0.000000e+00, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds float, ptr %0, i64 %29
  %31 = load float, ptr %30, align 4, !tbaa !7
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi contract float [ %31, %28 ], [ 0.000000e+00, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds float, ptr %0, i64 %37
  %39 = load float, ptr %38, align 4, !tbaa !7
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi contract float [ %39, %36 ], [ 0.000000e+00, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds float, ptr %0, i64 %45
  %47 = load float, ptr %46, align 4, !tbaa !7
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi contract float [ %47, %44 ], [ 0.000000e+00, %40 ]
  %50 = add nsw i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds float, ptr %0, i64 %53
  %55 = load float, ptr %54, align 4, !tbaa !7
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi contract float [ %55, %52 ], [ 0.000000e+00, %48 ]
  %58 = add nsw i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds float, ptr %0, i64 %61
  %63 = load float, ptr %62, align 4, !tbaa !7
  br label %64

64:                                               ; preds = %60, %56
  %65 = phi contract float [ %63, %60 ], [ 0.000000e+00, %56 ]
  %66 = add nsw i32 %10, 7
  %67 = icmp slt i32 %66, %2
  br i1 %67, label %68, label %72

68:                                               ; preds = %64
  %69 = sext i32 %66 to i64
  %70 = getelementptr inbounds float, ptr %0, i64 %69
  %71 = load float, ptr %70, align 4, !tbaa !7
  br label %72

72:                                               ; preds = %68, %64
  %73 = phi contract float [ %71, %68 ], [ 0.000000e+00, %64 ]
  %74 = add nsw i32 %10, 8
  %75 = icmp slt i32 %74, %2
  br i1 %75, label %76, label %80

76:                                               ; preds = %72
  %77 = sext i32 %74 to i64
  %78 = getelementptr inbounds float, ptr %0, i64 %77
  %79 = load float, ptr %78, align 4, !tbaa !7
  br label %80

80:                                               ; preds = %76, %72
  %81 = phi contract float [ %79, %76 ], [ 0.000000e+00, %72 ]
  %82 = add nsw i32 %10, 9
  %83 = icmp slt i32 %82, %2
  br i1 %83, label %84, label %88

84:                                               ; preds = %80
  %85 = sext i32 %82 to i64
  %86 = getelementptr inbounds float, ptr %0, i64 %85
  %87 = load float, ptr %86, align 4, !tbaa !7
  br label %88

88:                                               ; preds = %84, %80
  %89 = phi contract float [ %87, %84 ], [ 0.000000e+00, %80 ]
  %90 = add nsw i32 %10, 10
  %91 = icmp slt i32 %90, %2
  br i1 %91, label %92, label %96

92:                                               ; preds = %88
  %93 = sext i32 %90 to i64
  %94 = getelementptr inbounds float, ptr %0, i64 %93
  %95 = load float, ptr %94, align 4, !tbaa !7
  br label %96

96:                                               ; preds = %92, %88
  %97 = phi contract float [ %95, %92 ], [ 0.000000e+00, %88 ]
  %98 = add nsw i32 %10, 11
  %99 = icmp slt i32 %98, %2
  br i1 %99, label %100, label %104

100:                                              ; preds = %96
  %101 = sext i32 %98 to i64
  %102 = getelementptr inbounds float, ptr %0, i64 %101
  %103 = load float, ptr %102, align 4, !tbaa !7
  br label %104

104:                                              ; preds = %100, %96
  %105 = phi contract float [ %103, %100 ], [ 0.000000e+00, %96 ]
  %106 = add nsw i32 %10, 12
  %107 = icmp slt i32 %106, %2
  br i1 %107, label %108, label %112

108:                                              ; preds = %104
  %109 = sext i32 %106 to i64
  %110 = getelementptr inbounds float, ptr %0, i64 %109
  %111 = load float, ptr %110, align 4, !tbaa !7
  br label %112

112:                                              ; preds = %108, %104
  %113 = phi contract float [ %111, %108 ], [ 0.000000e+00, %104 ]
  %114 = add nsw i32 %10, 13
  %115 = icmp slt i32 %114, %2
  br i1 %115, label %116, label %120

116:                                              ; preds = %112
  %117 = sext i32 %114 to i64
  %118 = getelementptr inbounds float, ptr %0, i64 %117
  %119 = load float, ptr %118, align 4, !tbaa !7
  br label %120

120:                                              ; preds = %116, %112
  %121 = phi contract float [ %119, %116 ], [ 0.000000e+00, %112 ]
  %122 = add nsw i32 %10, 14
  %123 = icmp slt i32 %122, %2
  br i1 %123, label %124, label %128

124:                                              ; preds = %120
  %125 = sext i32 %122 to i64
  %126 = getelementptr inbounds float, ptr %0, i64 %125
  %127 = load float, ptr %126, align 4, !tbaa !7
  br label %128

128:                                              ; preds = %120, %124
  %129 = phi contract float [ %127, %124 ], [ 0.000000e+00, %120 ]
  %130 = fcmp contract olt float %17, %25
  %131 = select contract i1 %130, float %25, float %17
  %132 = fcmp contract olt float %131, %33
  %133 = select contract i1 %132, float %33, float %131
  %134 = fcmp contract olt float %133, %41
  %135 = select contract i1 %134, float %41, float %133
  %136 = fcmp contract olt float %135, %49
  %137 = select contract i1 %136, float %49, float %135
  %138 = fcmp contract olt float %137, %57
  %139 = select contract i1 %138, float %57, float %137
  %140 = fcmp contract olt float %139, %65
  %141 = select contract i1 %140, float %65, float %139
  %142 = fcmp contract olt float %141, %73
  %143 = select contract i1 %142, float %73, float %141
  %144 = fcmp contract olt float %143, %81
  %145 = select contract i1 %144, float %81, float %143
  %146 = fcmp contract olt float %145, %89
  %147 = select contract i1 %146, float %89, float %145
  %148 = fcmp contract olt float %147, %97
  %149 = select contract i1 %148, float %97, float %147
  %150 = fcmp contract olt float %149, %105
  %151 = select contract i1 %150, float %105, float %149
  %152 = fcmp contract olt float %151, %113
  %153 = select contract i1 %152, float %113, float %151
  %154 = fcmp contract olt float %153, %121
  %155 = select contract i1 %154, float %121, float %153
  %156 = fcmp contract olt float %155, %129
  %157 = select contract i1 %156, float %129, float %155
  %158 = zext nneg i32 %8 to i64
  %159 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi15E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %158
  store float %157, ptr %159, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %160 = icmp eq i32 %8, 0
  br i1 %160, label %203, label %196

161:                                              ; preds = %263
  %162 = zext nneg i32 %8 to i64
  %163 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi15E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %162
  %164 = getelementptr i8, ptr %163, i64 -4
  %165 = load float, ptr %164, align 4, !tbaa !7
  %166 = fcmp contract olt float %165, %17
  %167 = select contract i1 %166, float %17, float %165
  %168 = fcmp contract olt float %165, %131
  %169 = select contract i1 %168, float %131, float %165
  %170 = fcmp contract olt float %165, %133
  %171 = select contract i1 %170, float %133, float %165
  %172 = fcmp contract olt float %165, %135
  %173 = select contract i1 %172, float %135, float %165
  %174 = fcmp contract olt float %165, %137
  %175 = select contract i1 %174, float %137, float %165
  %176 = fcmp contract olt float %165, %139
  %177 = select contract i1 %176, float %139, float %165
  %178 = fcmp contract olt float %165, %141
  %179 = select contract i1 %178, float %141, float %165
  %180 = fcmp contract olt float %165, %143
  %181 = select contract i1 %180, float %143, float %165
  %182 = fcmp contract olt float %165, %145
  %183 = select contract i1 %182, float %145, float %165
  %184 = fcmp contract olt float %165, %147
  %185 = select contract i1 %184, float %147, float %165
  %186 = fcmp contract olt float %165, %149
  %187 = select contract i1 %186, float %149, float %165
  %188 = fcmp contract olt float %165, %151
  %189 = select contract i1 %188, float %151, float %165
  %190 = fcmp contract olt float %165, %153
  %191 = select contract i1 %190, float %153, float %165
  %192 = fcmp contract olt float %165, %155
  %193 = select contract i1 %192, float %155, float %165
  %194 = fcmp contract olt float %165, %157
  %195 = select contract i1 %194, float %157, float %165
  br label %266

196:                                              ; preds = %128
  %197 = zext nneg i32 %8 to i64
  %198 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi15E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %197
  %199 = getelementptr i8, ptr %198, i64 -4
  %200 = load float, ptr %199, align 4, !tbaa !7
  %201 = fcmp contract olt float %200, %157
  %202 = select contract i1 %201, float %157, float %200
  br label %203

203:                                              ; preds = %196, %128
  %204 = phi float [ %202, %196 ], [ %157, %128 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %204, ptr %159, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %205 = icmp samesign ult i32 %8, 2
  br i1 %205, label %213, label %206

206:                                              ; preds = %203
  %207 = zext nneg i32 %8 to i64
  %208 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi15E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %207
  %209 = getelementptr i8, ptr %208, i64 -8
  %210 = load float, ptr %209, align 4, !tbaa !7
  %211 = fcmp contract olt float %210, %204
  %212 = select contract i1 %211, float %204, float %210
  br label %213

213:                                              ; preds = %206, %203
  %214 = phi float [ %212, %206 ], [ %204, %203 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %214, ptr %159, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %215 = icmp samesign ult i32 %8, 4
  br i1 %215, label %223, label %216

216:                                              ; preds = %213
  %217 = zext nneg i32 %8 to i64
  %218 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi15E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %217
  %219 = getelementptr i8, ptr %218, i64 -16
  %220 = load float, ptr %219, align 4, !tbaa !7
  %221 = fcmp contract olt float %220, %214
  %222 = select contract i1 %221, float %214, float %220
  br label %223

223:                                              ; preds = %216, %213
  %224 = phi float [ %222, %216 ], [ %214, %213 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %224, ptr %159, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %225 = icmp samesign ult i32 %8, 8
  br i1 %225, label %233, label %226

226:                                              ; preds = %223
  %227 = zext nneg i32 %8 to i64
  %228 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi15E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %227
  %229 = getelementptr i8, ptr %228, i64 -32
  %230 = load float, ptr %229, align 4, !tbaa !7
  %231 = fcmp contract olt float %230, %224
  %232 = select contract i1 %231, float %224, float %230
  br label %233

233:                                              ; preds = %226, %223
  %234 = phi float [ %232, %226 ], [ %224, %223 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %234, ptr %159, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %235 = icmp samesign ult i32 %8, 16
  br i1 %235, label %243, label %236

236:                                              ; preds = %233
  %237 = zext nneg i32 %8 to i64
  %238 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi15E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %237
  %239 = getelementptr i8, ptr %238, i64 -64
  %240 = load float, ptr %239, align 4, !tbaa !7
  %241 = fcmp contract olt float %240, %234
  %242 = select contract i1 %241, float %234, float %240
  br label %243

243:                                              ; preds = %236, %233
  %244 = phi float [ %242, %236 ], [ %234, %233 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %244, ptr %159, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %245 = icmp samesign ult i32 %8, 32
  br i1 %245, label %253, label %246

246:                                              ; preds = %243
  %247 = zext nneg i32 %8 to i64
  %248 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi15E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %247
  %249 = getelementptr i8, ptr %248, i64 -128
  %250 = load float, ptr %249, align 4, !tbaa !7
  %251 = fcmp contract olt float %250, %244
  %252 = select contract i1 %251, float %244, float %250
  br label %253

253:                                              ; preds = %246, %243
  %254 = phi float [ %252, %246 ], [ %244, %243 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %254, ptr %159, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %255 = icmp samesign ult i32 %8, 64
  br i1 %255, label %263, label %256

256:                                              ; preds = %253
  %257 = zext nneg i32 %8 to i64
  %258 = getelementptr float, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi15E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %257
  %259 = getelementptr i8, ptr %258, i64 -256
  %260 = load float, ptr %259, align 4, !tbaa !7
  %261 = fcmp contract olt float %260, %254
  %262 = select contract i1 %261, float %254, float %260
  br label %263

263:                                              ; preds = %256, %253
  %264 = phi float [ %262, %256 ], [ %254, %253 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store float %264, ptr %159, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %265 = icmp eq i32 %8, 0
  br i1 %265, label %266, label %161

266:                                              ; preds = %161, %263
  %267 = phi float [ %157, %263 ], [ %195, %161 ]
  %268 = phi float [ %155, %263 ], [ %193, %161 ]
  %269 = phi float [ %153, %263 ], [ %191, %161 ]
  %270 = phi float [ %151, %263 ], [ %189, %161 ]
  %271 = phi float [ %149, %263 ], [ %187, %161 ]
  %272 = phi float [ %147, %263 ], [ %185, %161 ]
  %273 = phi float [ %145, %263 ], [ %183, %161 ]
  %274 = phi float [ %143, %263 ], [ %181, %161 ]
  %275 = phi float [ %141, %263 ], [ %179, %161 ]
  %276 = phi float [ %139, %263 ], [ %177, %161 ]
  %277 = phi float [ %137, %263 ], [ %175, %161 ]
  %278 = phi float [ %135, %263 ], [ %173, %161 ]
  %279 = phi float [ %133, %263 ], [ %171, %161 ]
  %280 = phi float [ %131, %263 ], [ %169, %161 ]
  %281 = phi float [ %17, %263 ], [ %167, %161 ]
  br i1 %11, label %282, label %285

282:                                              ; preds = %266
  %283 = sext i32 %10 to i64
  %284 = getelementptr inbounds float, ptr %1, i64 %283
  store float %281, ptr %284, align 4, !tbaa !7
  br label %285

285:                                              ; preds = %282, %266
  br i1 %19, label %286, label %289

286:                                              ; preds = %285
  %287 = sext i32 %18 to i64
  %288 = getelementptr inbounds float, ptr %1, i64 %287
  store float %280, ptr %288, align 4, !tbaa !7
  br label %289

289:                                              ; preds = %286, %285
  br i1 %27, label %290, label %293

290:                                              ; preds = %289
  %291 = sext i32 %26 to i64
  %292 = getelementptr inbounds float, ptr %1, i64 %291
  store float %279, ptr %292, align 4, !tbaa !7
  br label %293

293:                                              ; preds = %290, %289
  br i1 %35, label %294, label %297

294:                                              ; preds = %293
  %295 = sext i32 %34 to i64
  %296 = getelementptr inbounds float, ptr %1, i64 %295
  store float %278, ptr %296, align 4, !tbaa !7
  br label %297

297:                                              ; preds = %294, %293
  br i1 %43, label %298, label %301

298:                                              ; preds = %297
  %299 = sext i32 %42 to i64
  %300 = getelementptr inbounds float, ptr %1, i64 %299
  store float %277, ptr %300, align 4, !tbaa !7
  br label %301

301:                                              ; preds = %298, %297
  br i1 %51, label %302, label %305

302:                                              ; preds = %301
  %303 = sext i32 %50 to i64
  %304 = getelementptr inbounds float, ptr %1, i64 %303
  store float %276, ptr %304, align 4, !tbaa !7
  br label %305

305:                                              ; preds = %302, %301
  br i1 %59, label %306, label %309

306:                                              ; preds = %305
  %307 = sext i32 %58 to i64
  %308 = getelementptr inbounds float, ptr %1, i64 %307
  store float %275, ptr %308, align 4, !tbaa !7
  br label %309

309:                                              ; preds = %306, %305
  br i1 %67, label %310, label %313

310:                                              ; preds = %309
  %311 = sext i32 %66 to i64
  %312 = getelementptr inbounds float, ptr %1, i64 %311
  store float %274, ptr %312, align 4, !tbaa !7
  br label %313

313:                                              ; preds = %310, %309
  br i1 %75, label %314, label %317

314:                                              ; preds = %313
  %315 = sext i32 %74 to i64
  %316 = getelementptr inbounds float, ptr %1, i64 %315
  store float %273, ptr %316, align 4, !tbaa !7
  br label %317

317:                                              ; preds = %314, %313
  br i1 %83, label %318, label %321

318:                                              ; preds = %317
  %319 = sext i32 %82 to i64
  %320 = getelementptr inbounds float, ptr %1, i64 %319
  store float %272, ptr %320, align 4, !tbaa !7
  br label %321

321:                                              ; preds = %318, %317
  br i1 %91, label %322, label %325

322:                                              ; preds = %321
  %323 = sext i32 %90 to i64
  %324 = getelementptr inbounds float, ptr %1, i64 %323
  store float %271, ptr %324, align 4, !tbaa !7
  br label %325

325:                                              ; preds = %322, %321
  br i1 %99, label %326, label %329

326:                                              ; preds = %325
  %327 = sext i32 %98 to i64
  %328 = getelementptr inbounds float, ptr %1, i64 %327
  store float %270, ptr %328, align 4, !tbaa !7
  br label %329

329:                                              ; preds = %326, %325
  br i1 %107, label %330, label %333

330:                                              ; preds = %329
  %331 = sext i32 %106 to i64
  %332 = getelementptr inbounds float, ptr %1, i64 %331
  store float %269, ptr %332, align 4, !tbaa !7
  br label %333

333:                                              ; preds = %330, %329
  br i1 %115, label %334, label %337

334:                                              ; preds = %333
  %335 = sext i32 %114 to i64
  %336 = getelementptr inbounds float, ptr %1, i64 %335
  store float %268, ptr %336, align 4, !tbaa !7
  br label %337

337:                                              ; preds = %334, %333
  br i1 %123, label %338, label %341

338:                                              ; preds = %337
  %339 = sext i32 %122 to i64
  %340 = getelementptr inbounds float, ptr %1, i64 %339
  store float %267, ptr %340, align 4, !tbaa !7
  br label %341

341:                                              ; preds = %337, %338
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z10merge_sortIfLi15EEvPT_i(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #2 comdat {
  %3 = alloca %struct.Tile.10, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #10
  %4 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %6 = mul i32 %4, %5
  %7 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = add i32 %6, %7
  %9 = mul i32 %8, 15
  %10 = icmp slt i32 %9, %1
  br i1 %10, label %11, label %15

11:                                               ; preds = %2
  %12 = sext i32 %9 to i64
  %13 = getelementptr inbounds float, ptr %0, i64 %12
  %14 = load float, ptr %13, align 4, !tbaa !7
  br label %15

15:                                               ; preds = %11, %2
  %16 = phi contract float [ %14, %11 ], [ 0.000000e+00, %2 ]
  store float %16, ptr %3, align 4, !tbaa !7
  %17 = add nsw i32 %9, 1
  %18 = icmp slt i32 %17, %1
  br i1 %18, label %19, label %23

19:                                               ; preds = %15
  %20 = sext i32 %17 to i64
  %21 = getelementptr inbounds float, ptr %0, i64 %20
  %22 = load float, ptr %21, align 4, !tbaa !7
  br label %23

23:                                               ; preds = %19, %15
  %24 = phi contract float [ %22, %19 ], [ 0.000000e+00, %15 ]
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 4
  store float %24, ptr %25, align 4, !tbaa !7
  %26 = add nsw i32 %9, 2
  %27 = icmp slt i32 %26, %1
  br i1 %27, label %28, label %32

28:                                               ; preds = %23
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds float, ptr %0, i64 %29
  %31 = load float, ptr %30, align 4, !tbaa !7
  br label %32

32:                                               ; preds = %28, %23
  %33 = phi contract float [ %31, %28 ], [ 0.000000e+00, %23 ]
  %34 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store float %33, ptr %34, align 4, !tbaa !7
  %35 = add nsw i32 %9, 3
  %36 = icmp slt i32 %35, %1
  br i1 %36, label %37, label %41

37:                                               ; preds = %32
  %38 = sext i32 %35 to i64
  %39 = getelementptr inbounds float, ptr %0, i64 %38
  %40 = load float, ptr %39, align 4, !tbaa !7
  br label %41

41:                                               ; preds = %37, %32
  %42 = phi contract float [ %40, %37 ], [ 0.000000e+00, %32 ]
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 12
  store float %42, ptr %43, align 4, !tbaa !7
  %44 = add nsw i32 %9, 4
  %45 = icmp slt i32 %44, %1
  br i1 %45, label %46, label %50

46:                                               ; preds = %41
  %47 = sext i32 %44 to i64
  %48 = getelementptr inbounds float, ptr %0, i64 %47
  %49 = load float, ptr %48, align 4, !tbaa !7
  br label %50

50:                                               ; preds = %46, %41
  %51 = phi contract float [ %49, %46 ], [ 0.000000e+00, %41 ]
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store float %51, ptr %52, align 4, !tbaa !7
  %53 = add nsw i32 %9, 5
  %54 = icmp slt i32 %53, %1
  br i1 %54, label %55, label %59

55:                                               ; preds = %50
  %56 = sext i32 %53 to i64
  %57 = getelementptr inbounds float, ptr %0, i64 %56
  %58 = load float, ptr %57, align 4, !tbaa !7
  br label %59

59:                                               ; preds = %55, %50
  %60 = phi contract float [ %58, %55 ], [ 0.000000e+00, %50 ]
  %61 = getelementptr inbounds nuw i8, ptr %3, i64 20
  store float %60, ptr %61, align 4, !tbaa !7
  %62 = add nsw i32 %9, 6
  %63 = icmp slt i32 %62, %1
  br i1 %63, label %64, label %68

64:                                               ; preds = %59
  %65 = sext i32 %62 to i64
  %66 = getelementptr inbounds float, ptr %0, i64 %65
  %67 = load float, ptr %66, align 4, !tbaa !7
  br label %68

68:                                               ; preds = %64, %59
  %69 = phi contract float [ %67, %64 ], [ 0.000000e+00, %59 ]
  %70 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store float %69, ptr %70, align 4, !tbaa !7
  %71 = add nsw i32 %9, 7
  %72 = icmp slt i32 %71, %1
  br i1 %72, label %73, label %77

73:                                               ; preds = %68
  %74 = sext i32 %71 to i64
  %75 = getelementptr inbounds float, ptr %0, i64 %74
  %76 = load float, ptr %75, align 4, !tbaa !7
  br label %77

77:                                               ; preds = %73, %68
  %78 = phi contract float [ %76, %73 ], [ 0.000000e+00, %68 ]
  %79 = getelementptr inbounds nuw i8, ptr %3, i64 28
  store float %78, ptr %79, align 4, !tbaa !7
  %80 = add nsw i32 %9, 8
  %81 = icmp slt i32 %80, %1
  br i1 %81, label %82, label %86

82:                                               ; preds = %77
  %83 = sext i32 %80 to i64
  %84 = getelementptr inbounds float, ptr %0, i64 %83
  %85 = load float, ptr %84, align 4, !tbaa !7
  br label %86

86:                                               ; preds = %82, %77
  %87 = phi contract float [ %85, %82 ], [ 0.000000e+00, %77 ]
  %88 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store float %87, ptr %88, align 4, !tbaa !7
  %89 = add nsw i32 %9, 9
  %90 = icmp slt i32 %89, %1
  br i1 %90, label %91, label %95

91:                                               ; preds = %86
  %92 = sext i32 %89 to i64
  %93 = getelementptr inbounds float, ptr %0, i64 %92
  %94 = load float, ptr %93, align 4, !tbaa !7
  br label %95

95:                                               ; preds = %91, %86
  %96 = phi contract float [ %94, %91 ], [ 0.000000e+00, %86 ]
  %97 = getelementptr inbounds nuw i8, ptr %3, i64 36
  store float %96, ptr %97, align 4, !tbaa !7
  %98 = add nsw i32 %9, 10
  %99 = icmp slt i32 %98, %1
  br i1 %99, label %100, label %104

100:                                              ; preds = %95
  %101 = sext i32 %98 to i64
  %102 = getelementptr inbounds float, ptr %0, i64 %101
  %103 = load float, ptr %102, align 4, !tbaa !7
  br label %104

104:                                              ; preds = %100, %95
  %105 = phi contract float [ %103, %100 ], [ 0.000000e+00, %95 ]
  %106 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store float %105, ptr %106, align 4, !tbaa !7
  %107 = add nsw i32 %9, 11
  %108 = icmp slt i32 %107, %1
  br i1 %108, label %109, label %113

109:                                              ; preds = %104
  %110 = sext i32 %107 to i64
  %111 = getelementptr inbounds float, ptr %0, i64 %110
  %112 = load float, ptr %111, align 4, !tbaa !7
  br label %113

113:                                              ; preds = %109, %104
  %114 = phi contract float [ %112, %109 ], [ 0.000000e+00, %104 ]
  %115 = getelementptr inbounds nuw i8, ptr %3, i64 44
  store float %114, ptr %115, align 4, !tbaa !7
  %116 = add nsw i32 %9, 12
  %117 = icmp slt i32 %116, %1
  br i1 %117, label %118, label %122

118:                                              ; preds = %113
  %119 = sext i32 %116 to i64
  %120 = getelementptr inbounds float, ptr %0, i64 %119
  %121 = load float, ptr %120, align 4, !tbaa !7
  br label %122

122:                                              ; preds = %118, %113
  %123 = phi contract float [ %121, %118 ], [ 0.000000e+00, %113 ]
  %124 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store float %123, ptr %124, align 4, !tbaa !7
  %125 = add nsw i32 %9, 13
  %126 = icmp slt i32 %125, %1
  br i1 %126, label %127, label %131

127:                                              ; preds = %122
  %128 = sext i32 %125 to i64
  %129 = getelementptr inbounds float, ptr %0, i64 %128
  %130 = load float, ptr %129, align 4, !tbaa !7
  br label %131

131:                                              ; preds = %127, %122
  %132 = phi contract float [ %130, %127 ], [ 0.000000e+00, %122 ]
  %133 = getelementptr inbounds nuw i8, ptr %3, i64 52
  store float %132, ptr %133, align 4, !tbaa !7
  %134 = add nsw i32 %9, 14
  %135 = icmp slt i32 %134, %1
  br i1 %135, label %136, label %140

136:                                              ; preds = %131
  %137 = sext i32 %134 to i64
  %138 = getelementptr inbounds float, ptr %0, i64 %137
  %139 = load float, ptr %138, align 4, !tbaa !7
  br label %140

140:                                              ; preds = %131, %136
  %141 = phi contract float [ %139, %136 ], [ 0.000000e+00, %131 ]
  %142 = getelementptr inbounds nuw i8, ptr %3, i64 56
  store float %141, ptr %142, align 4, !tbaa !7
  %143 = fcmp contract olt float %24, %16
  br i1 %143, label %617, label %618

144:                                              ; preds = %648
  store float %620, ptr %34, align 4, !tbaa !7
  store float %625, ptr %25, align 4, !tbaa !7
  br label %145

145:                                              ; preds = %648, %144
  %146 = phi float [ %620, %144 ], [ %625, %648 ]
  %147 = phi float [ %625, %144 ], [ %620, %648 ]
  %148 = fcmp contract olt float %630, %624
  br i1 %148, label %149, label %150

149:                                              ; preds = %145
  store float %624, ptr %52, align 4, !tbaa !7
  store float %630, ptr %43, align 4, !tbaa !7
  br label %150

150:                                              ; preds = %149, %145
  %151 = phi float [ %624, %149 ], [ %630, %145 ]
  %152 = phi float [ %630, %149 ], [ %624, %145 ]
  %153 = fcmp contract olt float %635, %629
  br i1 %153, label %154, label %155

154:                                              ; preds = %150
  store float %629, ptr %70, align 4, !tbaa !7
  store float %635, ptr %61, align 4, !tbaa !7
  br label %155

155:                                              ; preds = %154, %150
  %156 = phi float [ %629, %154 ], [ %635, %150 ]
  %157 = phi float [ %635, %154 ], [ %629, %150 ]
  %158 = fcmp contract olt float %640, %634
  br i1 %158, label %159, label %160

159:                                              ; preds = %155
  store float %634, ptr %88, align 4, !tbaa !7
  store float %640, ptr %79, align 4, !tbaa !7
  br label %160

160:                                              ; preds = %159, %155
  %161 = phi float [ %634, %159 ], [ %640, %155 ]
  %162 = phi float [ %640, %159 ], [ %634, %155 ]
  %163 = fcmp contract olt float %645, %639
  br i1 %163, label %164, label %165

164:                                              ; preds = %160
  store float %639, ptr %106, align 4, !tbaa !7
  store float %645, ptr %97, align 4, !tbaa !7
  br label %165

165:                                              ; preds = %164, %160
  %166 = phi float [ %639, %164 ], [ %645, %160 ]
  %167 = phi float [ %645, %164 ], [ %639, %160 ]
  %168 = fcmp contract olt float %650, %644
  br i1 %168, label %169, label %170

169:                                              ; preds = %165
  store float %644, ptr %124, align 4, !tbaa !7
  store float %650, ptr %115, align 4, !tbaa !7
  br label %170

170:                                              ; preds = %169, %165
  %171 = phi float [ %644, %169 ], [ %650, %165 ]
  %172 = phi float [ %650, %169 ], [ %644, %165 ]
  %173 = fcmp contract olt float %141, %649
  br i1 %173, label %174, label %175

174:                                              ; preds = %170
  store float %649, ptr %142, align 4, !tbaa !7
  store float %141, ptr %133, align 4, !tbaa !7
  br label %175

175:                                              ; preds = %174, %170
  %176 = phi float [ %649, %174 ], [ %141, %170 ]
  %177 = phi float [ %141, %174 ], [ %649, %170 ]
  %178 = fcmp contract olt float %147, %619
  br i1 %178, label %179, label %180

179:                                              ; preds = %175
  store float %619, ptr %25, align 4, !tbaa !7
  store float %147, ptr %3, align 4, !tbaa !7
  br label %180

180:                                              ; preds = %179, %175
  %181 = phi float [ %147, %179 ], [ %619, %175 ]
  %182 = phi float [ %619, %179 ], [ %147, %175 ]
  %183 = fcmp contract olt float %152, %146
  br i1 %183, label %184, label %185

184:                                              ; preds = %180
  store float %146, ptr %43, align 4, !tbaa !7
  store float %152, ptr %34, align 4, !tbaa !7
  br label %185

185:                                              ; preds = %184, %180
  %186 = phi float [ %146, %184 ], [ %152, %180 ]
  %187 = phi float [ %152, %184 ], [ %146, %180 ]
  %188 = fcmp contract olt float %157, %151
  br i1 %188, label %189, label %190

189:                                              ; preds = %185
  store float %151, ptr %61, align 4, !tbaa !7
  store float %157, ptr %52, align 4, !tbaa !7
  br label %190

190:                                              ; preds = %189, %185
  %191 = phi float [ %151, %189 ], [ %157, %185 ]
  %192 = phi float [ %157, %189 ], [ %151, %185 ]
  %193 = fcmp contract olt float %162, %156
  br i1 %193, label %194, label %195

194:                                              ; preds = %190
  store float %156, ptr %79, align 4, !tbaa !7
  store float %162, ptr %70, align 4, !tbaa !7
  br label %195

195:                                              ; preds = %194, %190
  %196 = phi float [ %156, %194 ], [ %162, %190 ]
  %197 = phi float [ %162, %194 ], [ %156, %190 ]
  %198 = fcmp contract olt float %167, %161
  br i1 %198, label %199, label %200

199:                                              ; preds = %195
  store float %161, ptr %97, align 4, !tbaa !7
  store float %167, ptr %88, align 4, !tbaa !7
  br label %200

200:                                              ; preds = %199, %195
  %201 = phi float [ %161, %199 ], [ %167, %195 ]
  %202 = phi float [ %167, %199 ], [ %161, %195 ]
  %203 = fcmp contract olt float %172, %166
  br i1 %203, label %204, label %205

204:                                              ; preds = %200
  store float %166, ptr %115, align 4, !tbaa !7
  store float %172, ptr %106, align 4, !tbaa !7
  br label %205

205:                                              ; preds = %204, %200
  %206 = phi float [ %166, %204 ], [ %172, %200 ]
  %207 = phi float [ %172, %204 ], [ %166, %200 ]
  %208 = fcmp contract olt float %177, %171
  br i1 %208, label %209, label %210

209:                                              ; preds = %205
  store float %171, ptr %133, align 4, !tbaa !7
  store float %177, ptr %124, align 4, !tbaa !7
  br label %210

210:                                              ; preds = %209, %205
  %211 = phi float [ %171, %209 ], [ %177, %205 ]
  %212 = phi float [ %177, %209 ], [ %171, %205 ]
  %213 = fcmp contract olt float %187, %182
  br i1 %213, label %214, label %215

214:                                              ; preds = %210
  store float %182, ptr %34, align 4, !tbaa !7
  store float %187, ptr %25, align 4, !tbaa !7
  br label %215

215:                                              ; preds = %214, %210
  %216 = phi float [ %182, %214 ], [ %187, %210 ]
  %217 = phi float [ %187, %214 ], [ %182, %210 ]
  %218 = fcmp contract olt float %192, %186
  br i1 %218, label %219, label %220

219:                                              ; preds = %215
  store float %186, ptr %52, align 4, !tbaa !7
  store float %192, ptr %43, align 4, !tbaa !7
  br label %220

220:                                              ; preds = %219, %215
  %221 = phi float [ %186, %219 ], [ %192, %215 ]
  %222 = phi float [ %192, %219 ], [ %186, %215 ]
  %223 = fcmp contract olt float %197, %191
  br i1 %223, label %224, label %225

224:                                              ; preds = %220
  store float %191, ptr %70, align 4, !tbaa !7
  store float %197, ptr %61, align 4, !tbaa !7
  br label %225

225:                                              ; preds = %224, %220
  %226 = phi float [ %191, %224 ], [ %197, %220 ]
  %227 = phi float [ %197, %224 ], [ %191, %220 ]
  %228 = fcmp contract olt float %202, %196
  br i1 %228, label %229, label %230

229:                                              ; preds = %225
  store float %196, ptr %88, align 4, !tbaa !7
  store float %202, ptr %79, align 4, !tbaa !7
  br label %230

230:                                              ; preds = %229, %225
  %231 = phi float [ %196, %229 ], [ %202, %225 ]
  %232 = phi float [ %202, %229 ], [ %196, %225 ]
  %233 = fcmp contract olt float %207, %201
  br i1 %233, label %234, label %235

234:                                              ; preds = %230
  store float %201, ptr %106, align 4, !tbaa !7
  store float %207, ptr %97, align 4, !tbaa !7
  br label %235

235:                                              ; preds = %234, %230
  %236 = phi float [ %201, %234 ], [ %207, %230 ]
  %237 = phi float [ %207, %234 ], [ %201, %230 ]
  %238 = fcmp contract olt float %212, %206
  br i1 %238, label %239, label %240

239:                                              ; preds = %235
  store float %206, ptr %124, align 4, !tbaa !7
  store float %212, ptr %115, align 4, !tbaa !7
  br label %240

240:                                              ; preds = %239, %235
  %241 = phi float [ %206, %239 ], [ %212, %235 ]
  %242 = phi float [ %212, %239 ], [ %206, %235 ]
  %243 = fcmp contract olt float %176, %211
  br i1 %243, label %244, label %245

244:                                              ; preds = %240
  store float %211, ptr %142, align 4, !tbaa !7
  store float %176, ptr %133, align 4, !tbaa !7
  br label %245

245:                                              ; preds = %244, %240
  %246 = phi float [ %211, %244 ], [ %176, %240 ]
  %247 = phi float [ %176, %244 ], [ %211, %240 ]
  %248 = fcmp contract olt float %217, %181
  br i1 %248, label %249, label %250

249:                                              ; preds = %245
  store float %181, ptr %25, align 4, !tbaa !7
  store float %217, ptr %3, align 4, !tbaa !7
  br label %250

250:                                              ; preds = %249, %245
  %251 = phi float [ %217, %249 ], [ %181, %245 ]
  %252 = phi float [ %181, %249 ], [ %217, %245 ]
  %253 = fcmp contract olt float %222, %216
  br i1 %253, label %254, label %255

254:                                              ; preds = %250
  store float %216, ptr %43, align 4, !tbaa !7
  store float %222, ptr %34, align 4, !tbaa !7
  br label %255

255:                                              ; preds = %254, %250
  %256 = phi float [ %216, %254 ], [ %222, %250 ]
  %257 = phi float [ %222, %254 ], [ %216, %250 ]
  %258 = fcmp contract olt float %227, %221
  br i1 %258, label %259, label %260

259:                                              ; preds = %255
  store float %221, ptr %61, align 4, !tbaa !7
  store float %227, ptr %52, align 4, !tbaa !7
  br label %260

260:                                              ; preds = %259, %255
  %261 = phi float [ %221, %259 ], [ %227, %255 ]
  %262 = phi float [ %227, %259 ], [ %221, %255 ]
  %263 = fcmp contract olt float %232, %226
  br i1 %263, label %264, label %265

264:                                              ; preds = %260
  store float %226, ptr %79, align 4, !tbaa !7
  store float %232, ptr %70, align 4, !tbaa !7
  br label %265

265:                                              ; preds = %264, %260
  %266 = phi float [ %226, %264 ], [ %232, %260 ]
  %267 = phi float [ %232, %264 ], [ %226, %260 ]
  %268 = fcmp contract olt float %237, %231
  br i1 %268, label %269, label %270

269:                                              ; preds = %265
  store float %231, ptr %97, align 4, !tbaa !7
  store float %237, ptr %88, align 4, !tbaa !7
  br label %270

270:                                              ; preds = %269, %265
  %271 = phi float [ %231, %269 ], [ %237, %265 ]
  %272 = phi float [ %237, %269 ], [ %231, %265 ]
  %273 = fcmp contract olt float %242, %236
  br i1 %273, label %274, label %275

274:                                              ; preds = %270
  store float %236, ptr %115, align 4, !tbaa !7
  store float %242, ptr %106, align 4, !tbaa !7
  br label %275

275:                                              ; preds = %274, %270
  %276 = phi float [ %236, %274 ], [ %242, %270 ]
  %277 = phi float [ %242, %274 ], [ %236, %270 ]
  %278 = fcmp contract olt float %247, %241
  br i1 %278, label %279, label %280

279:                                              ; preds = %275
  store float %241, ptr %133, align 4, !tbaa !7
  store float %247, ptr %124, align 4, !tbaa !7
  br label %280

280:                                              ; preds = %279, %275
  %281 = phi float [ %241, %279 ], [ %247, %275 ]
  %282 = phi float [ %247, %279 ], [ %241, %275 ]
  %283 = fcmp contract olt float %257, %252
  br i1 %283, label %284, label %285

284:                                              ; preds = %280
  store float %252, ptr %34, align 4, !tbaa !7
  store float %257, ptr %25, align 4, !tbaa !7
  br label %285

285:                                              ; preds = %284, %280
  %286 = phi float [ %252, %284 ], [ %257, %280 ]
  %287 = phi float [ %257, %284 ], [ %252, %280 ]
  %288 = fcmp contract olt float %262, %256
  br i1 %288, label %289, label %290

289:                                              ; preds = %285
  store float %256, ptr %52, align 4, !tbaa !7
  store float %262, ptr %43, align 4, !tbaa !7
  br label %290

290:                                              ; preds = %289, %285
  %291 = phi float [ %256, %289 ], [ %262, %285 ]
  %292 = phi float [ %262, %289 ], [ %256, %285 ]
  %293 = fcmp contract olt float %267, %261
  br i1 %293, label %294, label %295

294:                                              ; preds = %290
  store float %261, ptr %70, align 4, !tbaa !7
  store float %267, ptr %61, align 4, !tbaa !7
  br label %295

295:                                              ; preds = %294, %290
  %296 = phi float [ %261, %294 ], [ %267, %290 ]
  %297 = phi float [ %267, %294 ], [ %261, %290 ]
  %298 = fcmp contract olt float %272, %266
  br i1 %298, label %299, label %300

299:                                              ; preds = %295
  store float %266, ptr %88, align 4, !tbaa !7
  store float %272, ptr %79, align 4, !tbaa !7
  br label %300

300:                                              ; preds = %299, %295
  %301 = phi float [ %266, %299 ], [ %272, %295 ]
  %302 = phi float [ %272, %299 ], [ %266, %295 ]
  %303 = fcmp contract olt float %277, %271
  br i1 %303, label %304, label %305

304:                                              ; preds = %300
  store float %271, ptr %106, align 4, !tbaa !7
  store float %277, ptr %97, align 4, !tbaa !7
  br label %305

305:                                              ; preds = %304, %300
  %306 = phi float [ %271, %304 ], [ %277, %300 ]
  %307 = phi float [ %277, %304 ], [ %271, %300 ]
  %308 = fcmp contract olt float %282, %276
  br i1 %308, label %309, label %310

309:                                              ; preds = %305
  store float %276, ptr %124, align 4, !tbaa !7
  store float %282, ptr %115, align 4, !tbaa !7
  br label %310

310:                                              ; preds = %309, %305
  %311 = phi float [ %276, %309 ], [ %282, %305 ]
  %312 = phi float [ %282, %309 ], [ %276, %305 ]
  %313 = fcmp contract olt float %246, %281
  br i1 %313, label %314, label %315

314:                                              ; preds = %310
  store float %281, ptr %142, align 4, !tbaa !7
  store float %246, ptr %133, align 4, !tbaa !7
  br label %315

315:                                              ; preds = %314, %310
  %316 = phi float [ %281, %314 ], [ %246, %310 ]
  %317 = phi float [ %246, %314 ], [ %281, %310 ]
  %318 = fcmp contract olt float %287, %251
  br i1 %318, label %319, label %320

319:                                              ; preds = %315
  store float %251, ptr %25, align 4, !tbaa !7
  store float %287, ptr %3, align 4, !tbaa !7
  br label %320

320:                                              ; preds = %319, %315
  %321 = phi float [ %287, %319 ], [ %251, %315 ]
  %322 = phi float [ %251, %319 ], [ %287, %315 ]
  %323 = fcmp contract olt float %292, %286
  br i1 %323, label %324, label %325

324:                                              ; preds = %320
  store float %286, ptr %43, align 4, !tbaa !7
  store float %292, ptr %34, align 4, !tbaa !7
  br label %325

325:                                              ; preds = %324, %320
  %326 = phi float [ %286, %324 ], [ %292, %320 ]
  %327 = phi float [ %292, %324 ], [ %286, %320 ]
  %328 = fcmp contract olt float %297, %291
  br i1 %328, label %329, label %330

329:                                              ; preds = %325
  store float %291, ptr %61, align 4, !tbaa !7
  store float %297, ptr %52, align 4, !tbaa !7
  br label %330

330:                                              ; preds = %329, %325
  %331 = phi float [ %291, %329 ], [ %297, %325 ]
  %332 = phi float [ %297, %329 ], [ %291, %325 ]
  %333 = fcmp contract olt float %302, %296
  br i1 %333, label %334, label %335

334:                                              ; preds = %330
  store float %296, ptr %79, align 4, !tbaa !7
  store float %302, ptr %70, align 4, !tbaa !7
  br label %335

335:                                              ; preds = %334, %330
  %336 = phi float [ %296, %334 ], [ %302, %330 ]
  %337 = phi float [ %302, %334 ], [ %296, %330 ]
  %338 = fcmp contract olt float %307, %301
  br i1 %338, label %339, label %340

339:                                              ; preds = %335
  store float %301, ptr %97, align 4, !tbaa !7
  store float %307, ptr %88, align 4, !tbaa !7
  br label %340

340:                                              ; preds = %339, %335
  %341 = phi float [ %301, %339 ], [ %307, %335 ]
  %342 = phi float [ %307, %339 ], [ %301, %335 ]
  %343 = fcmp contract olt float %312, %306
  br i1 %343, label %344, label %345

344:                                              ; preds = %340
  store float %306, ptr %115, align 4, !tbaa !7
  store float %312, ptr %106, align 4, !tbaa !7
  br label %345

345:                                              ; preds = %344, %340
  %346 = phi float [ %306, %344 ], [ %312, %340 ]
  %347 = phi float [ %312, %344 ], [ %306, %340 ]
  %348 = fcmp contract olt float %317, %311
  br i1 %348, label %349, label %350

349:                                              ; preds = %345
  store float %311, ptr %133, align 4, !tbaa !7
  store float %317, ptr %124, align 4, !tbaa !7
  br label %350

350:                                              ; preds = %349, %345
  %351 = phi float [ %311, %349 ], [ %317, %345 ]
  %352 = phi float [ %317, %349 ], [ %311, %345 ]
  %353 = fcmp contract olt float %327, %322
  br i1 %353, label %354, label %355

354:                                              ; preds = %350
  store float %322, ptr %34, align 4, !tbaa !7
  store float %327, ptr %25, align 4, !tbaa !7
  br label %355

355:                                              ; preds = %354, %350
  %356 = phi float [ %322, %354 ], [ %327, %350 ]
  %357 = phi float [ %327, %354 ], [ %322, %350 ]
  %358 = fcmp contract olt float %332, %326
  br i1 %358, label %359, label %360

359:                                              ; preds = %355
  store float %326, ptr %52, align 4, !tbaa !7
  store float %332, ptr %43, align 4, !tbaa !7
  br label %360

360:                                              ; preds = %359, %355
  %361 = phi float [ %326, %359 ], [ %332, %355 ]
  %362 = phi float [ %332, %359 ], [ %326, %355 ]
  %363 = fcmp contract olt float %337, %331
  br i1 %363, label %364, label %365

364:                                              ; preds = %360
  store float %331, ptr %70, align 4, !tbaa !7
  store float %337, ptr %61, align 4, !tbaa !7
  br label %365

365:                                              ; preds = %364, %360
  %366 = phi float [ %331, %364 ], [ %337, %360 ]
  %367 = phi float [ %337, %364 ], [ %331, %360 ]
  %368 = fcmp contract olt float %342, %336
  br i1 %368, label %369, label %370

369:                                              ; preds = %365
  store float %336, ptr %88, align 4, !tbaa !7
  store float %342, ptr %79, align 4, !tbaa !7
  br label %370

370:                                              ; preds = %369, %365
  %371 = phi float [ %336, %369 ], [ %342, %365 ]
  %372 = phi float [ %342, %369 ], [ %336, %365 ]
  %373 = fcmp contract olt float %347, %341
  br i1 %373, label %374, label %375

374:                                              ; preds = %370
  store float %341, ptr %106, align 4, !tbaa !7
  store float %347, ptr %97, align 4, !tbaa !7
  br label %375

375:                                              ; preds = %374, %370
  %376 = phi float [ %341, %374 ], [ %347, %370 ]
  %377 = phi float [ %347, %374 ], [ %341, %370 ]
  %378 = fcmp contract olt float %352, %346
  br i1 %378, label %379, label %380

379:                                              ; preds = %375
  store float %346, ptr %124, align 4, !tbaa !7
  store float %352, ptr %115, align 4, !tbaa !7
  br label %380

380:                                              ; preds = %379, %375
  %381 = phi float [ %346, %379 ], [ %352, %375 ]
  %382 = phi float [ %352, %379 ], [ %346, %375 ]
  %383 = fcmp contract olt float %316, %351
  br i1 %383, label %384, label %385

384:                                              ; preds = %380
  store float %351, ptr %142, align 4, !tbaa !7
  store float %316, ptr %133, align 4, !tbaa !7
  br label %385

385:                                              ; preds = %384, %380
  %386 = phi float [ %351, %384 ], [ %316, %380 ]
  %387 = phi float [ %316, %384 ], [ %351, %380 ]
  %388 = fcmp contract olt float %357, %321
  br i1 %388, label %389, label %390

389:                                              ; preds = %385
  store float %321, ptr %25, align 4, !tbaa !7
  store float %357, ptr %3, align 4, !tbaa !7
  br label %390

390:                                              ; preds = %389, %385
  %391 = phi float [ %357, %389 ], [ %321, %385 ]
  %392 = phi float [ %321, %389 ], [ %357, %385 ]
  %393 = fcmp contract olt float %362, %356
  br i1 %393, label %394, label %395

394:                                              ; preds = %390
  store float %356, ptr %43, align 4, !tbaa !7
  store float %362, ptr %34, align 4, !tbaa !7
  br label %395

395:                                              ; preds = %394, %390
  %396 = phi float [ %356, %394 ], [ %362, %390 ]
  %397 = phi float [ %362, %394 ], [ %356, %390 ]
  %398 = fcmp contract olt float %367, %361
  br i1 %398, label %399, label %400

399:                                              ; preds = %395
  store float %361, ptr %61, align 4, !tbaa !7
  store float %367, ptr %52, align 4, !tbaa !7
  br label %400

400:                                              ; preds = %399, %395
  %401 = phi float [ %361, %399 ], [ %367, %395 ]
  %402 = phi float [ %367, %399 ], [ %361, %395 ]
  %403 = fcmp contract olt float %372, %366
  br i1 %403, label %404, label %405

404:                                              ; preds = %400
  store float %366, ptr %79, align 4, !tbaa !7
  store float %372, ptr %70, align 4, !tbaa !7
  br label %405

405:                                              ; preds = %404, %400
  %406 = phi float [ %366, %404 ], [ %372, %400 ]
  %407 = phi float [ %372, %404 ], [ %366, %400 ]
  %408 = fcmp contract olt float %377, %371
  br i1 %408, label %409, label %410

409:                                              ; preds = %405
  store float %371, ptr %97, align 4, !tbaa !7
  store float %377, ptr %88, align 4, !tbaa !7
  br label %410

410:                                              ; preds = %409, %405
  %411 = phi float [ %371, %409 ], [ %377, %405 ]
  %412 = phi float [ %377, %409 ], [ %371, %405 ]
  %413 = fcmp contract olt float %382, %376
  br i1 %413, label %414, label %415

414:                                              ; preds = %410
  store float %376, ptr %115, align 4, !tbaa !7
  store float %382, ptr %106, align 4, !tbaa !7
  br label %415

415:                                              ; preds = %414, %410
  %416 = phi float [ %376, %414 ], [ %382, %410 ]
  %417 = phi float [ %382, %414 ], [ %376, %410 ]
  %418 = fcmp contract olt float %387, %381
  br i1 %418, label %419, label %420

419:                                              ; preds = %415
  store float %381, ptr %133, align 4, !tbaa !7
  store float %387, ptr %124, align 4, !tbaa !7
  br label %420

420:                                              ; preds = %419, %415
  %421 = phi float [ %381, %419 ], [ %387, %415 ]
  %422 = phi float [ %387, %419 ], [ %381, %415 ]
  %423 = fcmp contract olt float %397, %392
  br i1 %423, label %424, label %425

424:                                              ; preds = %420
  store float %392, ptr %34, align 4, !tbaa !7
  store float %397, ptr %25, align 4, !tbaa !7
  br label %425

425:                                              ; preds = %424, %420
  %426 = phi float [ %392, %424 ], [ %397, %420 ]
  %427 = phi float [ %397, %424 ], [ %392, %420 ]
  %428 = fcmp contract olt float %402, %396
  br i1 %428, label %429, label %430

429:                                              ; preds = %425
  store float %396, ptr %52, align 4, !tbaa !7
  store float %402, ptr %43, align 4, !tbaa !7
  br label %430

430:                                              ; preds = %429, %425
  %431 = phi float [ %396, %429 ], [ %402, %425 ]
  %432 = phi float [ %402, %429 ], [ %396, %425 ]
  %433 = fcmp contract olt float %407, %401
  br i1 %433, label %434, label %435

434:                                              ; preds = %430
  store float %401, ptr %70, align 4, !tbaa !7
  store float %407, ptr %61, align 4, !tbaa !7
  br label %435

435:                                              ; preds = %434, %430
  %436 = phi float [ %401, %434 ], [ %407, %430 ]
  %437 = phi float [ %407, %434 ], [ %401, %430 ]
  %438 = fcmp contract olt float %412, %406
  br i1 %438, label %439, label %440

439:                                              ; preds = %435
  store float %406, ptr %88, align 4, !tbaa !7
  store float %412, ptr %79, align 4, !tbaa !7
  br label %440

440:                                              ; preds = %439, %435
  %441 = phi float [ %406, %439 ], [ %412, %435 ]
  %442 = phi float [ %412, %439 ], [ %406, %435 ]
  %443 = fcmp contract olt float %417, %411
  br i1 %443, label %444, label %445

444:                                              ; preds = %440
  store float %411, ptr %106, align 4, !tbaa !7
  store float %417, ptr %97, align 4, !tbaa !7
  br label %445

445:                                              ; preds = %444, %440
  %446 = phi float [ %411, %444 ], [ %417, %440 ]
  %447 = phi float [ %417, %444 ], [ %411, %440 ]
  %448 = fcmp contract olt float %422, %416
  br i1 %448, label %449, label %450

449:                                              ; preds = %445
  store float %416, ptr %124, align 4, !tbaa !7
  store float %422, ptr %115, align 4, !tbaa !7
  br label %450

450:                                              ; preds = %449, %445
  %451 = phi float [ %416, %449 ], [ %422, %445 ]
  %452 = phi float [ %422, %449 ], [ %416, %445 ]
  %453 = fcmp contract olt float %386, %421
  br i1 %453, label %454, label %455

454:                                              ; preds = %450
  store float %421, ptr %142, align 4, !tbaa !7
  store float %386, ptr %133, align 4, !tbaa !7
  br label %455

455:                                              ; preds = %454, %450
  %456 = phi float [ %421, %454 ], [ %386, %450 ]
  %457 = phi float [ %386, %454 ], [ %421, %450 ]
  %458 = fcmp contract olt float %427, %391
  br i1 %458, label %459, label %460

459:                                              ; preds = %455
  store float %391, ptr %25, align 4, !tbaa !7
  store float %427, ptr %3, align 4, !tbaa !7
  br label %460

460:                                              ; preds = %459, %455
  %461 = phi float [ %427, %459 ], [ %391, %455 ]
  %462 = phi float [ %391, %459 ], [ %427, %455 ]
  %463 = fcmp contract olt float %432, %426
  br i1 %463, label %464, label %465

464:                                              ; preds = %460
  store float %426, ptr %43, align 4, !tbaa !7
  store float %432, ptr %34, align 4, !tbaa !7
  br label %465

465:                                              ; preds = %464, %460
  %466 = phi float [ %426, %464 ], [ %432, %460 ]
  %467 = phi float [ %432, %464 ], [ %426, %460 ]
  %468 = fcmp contract olt float %437, %431
  br i1 %468, label %469, label %470

469:                                              ; preds = %465
  store float %431, ptr %61, align 4, !tbaa !7
  store float %437, ptr %52, align 4, !tbaa !7
  br label %470

470:                                              ; preds = %469, %465
  %471 = phi float [ %431, %469 ], [ %437, %465 ]
  %472 = phi float [ %437, %469 ], [ %431, %465 ]
  %473 = fcmp contract olt float %442, %436
  br i1 %473, label %474, label %475

474:                                              ; preds = %470
  store float %436, ptr %79, align 4, !tbaa !7
  store float %442, ptr %70, align 4, !tbaa !7
  br label %475

475:                                              ; preds = %474, %470
  %476 = phi float [ %436, %474 ], [ %442, %470 ]
  %477 = phi float [ %442, %474 ], [ %436, %470 ]
  %478 = fcmp contract olt float %447, %441
  br i1 %478, label %479, label %480

479:                                              ; preds = %475
  store float %441, ptr %97, align 4, !tbaa !7
  store float %447, ptr %88, align 4, !tbaa !7
  br label %480

480:                                              ; preds = %479, %475
  %481 = phi float [ %441, %479 ], [ %447, %475 ]
  %482 = phi float [ %447, %479 ], [ %441, %475 ]
  %483 = fcmp contract olt float %452, %446
  br i1 %483, label %484, label %485

484:                                              ; preds = %480
  store float %446, ptr %115, align 4, !tbaa !7
  store float %452, ptr %106, align 4, !tbaa !7
  br label %485

485:                                              ; preds = %484, %480
  %486 = phi float [ %446, %484 ], [ %452, %480 ]
  %487 = phi float [ %452, %484 ], [ %446, %480 ]
  %488 = fcmp contract olt float %457, %451
  br i1 %488, label %489, label %490

489:                                              ; preds = %485
  store float %451, ptr %133, align 4, !tbaa !7
  store float %457, ptr %124, align 4, !tbaa !7
  br label %490

490:                                              ; preds = %489, %485
  %491 = phi float [ %451, %489 ], [ %457, %485 ]
  %492 = phi float [ %457, %489 ], [ %451, %485 ]
  %493 = fcmp contract olt float %467, %462
  br i1 %493, label %494, label %495

494:                                              ; preds = %490
  store float %462, ptr %34, align 4, !tbaa !7
  store float %467, ptr %25, align 4, !tbaa !7
  br label %495

495:                                              ; preds = %494, %490
  %496 = phi float [ %462, %494 ], [ %467, %490 ]
  %497 = phi float [ %467, %494 ], [ %462, %490 ]
  %498 = fcmp contract olt float %472, %466
  br i1 %498, label %499, label %500

499:                                              ; preds = %495
  store float %466, ptr %52, align 4, !tbaa !7
  store float %472, ptr %43, align 4, !tbaa !7
  br label %500

500:                                              ; preds = %499, %495
  %501 = phi float [ %466, %499 ], [ %472, %495 ]
  %502 = phi float [ %472, %499 ], [ %466, %495 ]
  %503 = fcmp contract olt float %477, %471
  br i1 %503, label %504, label %505

504:                                              ; preds = %500
  store float %471, ptr %70, align 4, !tbaa !7
  store float %477, ptr %61, align 4, !tbaa !7
  br label %505

505:                                              ; preds = %504, %500
  %506 = phi float [ %471, %504 ], [ %477, %500 ]
  %507 = phi float [ %477, %504 ], [ %471, %500 ]
  %508 = fcmp contract olt float %482, %476
  br i1 %508, label %509, label %510

509:                                              ; preds = %505
  store float %476, ptr %88, align 4, !tbaa !7
  store float %482, ptr %79, align 4, !tbaa !7
  br label %510

510:                                              ; preds = %509, %505
  %511 = phi float [ %476, %509 ], [ %482, %505 ]
  %512 = phi float [ %482, %509 ], [ %476, %505 ]
  %513 = fcmp contract olt float %487, %481
  br i1 %513, label %514, label %515

514:                                              ; preds = %510
  store float %481, ptr %106, align 4, !tbaa !7
  store float %487, ptr %97, align 4, !tbaa !7
  br label %515

515:                                              ; preds = %514, %510
  %516 = phi float [ %481, %514 ], [ %487, %510 ]
  %517 = phi float [ %487, %514 ], [ %481, %510 ]
  %518 = fcmp contract olt float %492, %486
  br i1 %518, label %519, label %520

519:                                              ; preds = %515
  store float %486, ptr %124, align 4, !tbaa !7
  store float %492, ptr %115, align 4, !tbaa !7
  br label %520

520:                                              ; preds = %519, %515
  %521 = phi float [ %486, %519 ], [ %492, %515 ]
  %522 = phi float [ %492, %519 ], [ %486, %515 ]
  %523 = fcmp contract olt float %456, %491
  br i1 %523, label %524, label %525

524:                                              ; preds = %520
  store float %491, ptr %142, align 4, !tbaa !7
  store float %456, ptr %133, align 4, !tbaa !7
  br label %525

525:                                              ; preds = %524, %520
  %526 = phi float [ %491, %524 ], [ %456, %520 ]
  %527 = phi float [ %456, %524 ], [ %491, %520 ]
  %528 = fcmp contract olt float %497, %461
  br i1 %528, label %529, label %530

529:                                              ; preds = %525
  store float %461, ptr %25, align 4, !tbaa !7
  store float %497, ptr %3, align 4, !tbaa !7
  br label %530

530:                                              ; preds = %529, %525
  %531 = phi float [ %497, %529 ], [ %461, %525 ]
  %532 = phi float [ %461, %529 ], [ %497, %525 ]
  %533 = fcmp contract olt float %502, %496
  br i1 %533, label %534, label %535

534:                                              ; preds = %530
  store float %496, ptr %43, align 4, !tbaa !7
  store float %502, ptr %34, align 4, !tbaa !7
  br label %535

535:                                              ; preds = %534, %530
  %536 = phi float [ %502, %534 ], [ %496, %530 ]
  %537 = fcmp contract olt float %507, %501
  br i1 %537, label %538, label %539

538:                                              ; preds = %535
  store float %501, ptr %61, align 4, !tbaa !7
  store float %507, ptr %52, align 4, !tbaa !7
  br label %539

539:                                              ; preds = %538, %535
  %540 = fcmp contract olt float %512, %506
  br i1 %540, label %541, label %542

541:                                              ; preds = %539
  store float %506, ptr %79, align 4, !tbaa !7
  store float %512, ptr %70, align 4, !tbaa !7
  br label %542

542:                                              ; preds = %541, %539
  %543 = fcmp contract olt float %517, %511
  br i1 %543, label %544, label %545

544:                                              ; preds = %542
  store float %511, ptr %97, align 4, !tbaa !7
  store float %517, ptr %88, align 4, !tbaa !7
  br label %545

545:                                              ; preds = %544, %542
  %546 = phi float [ %511, %544 ], [ %517, %542 ]
  %547 = phi float [ %517, %544 ], [ %511, %542 ]
  %548 = fcmp contract olt float %522, %516
  br i1 %548, label %549, label %550

549:                                              ; preds = %545
  store float %516, ptr %115, align 4, !tbaa !7
  store float %522, ptr %106, align 4, !tbaa !7
  br label %550

550:                                              ; preds = %549, %545
  %551 = phi float [ %516, %549 ], [ %522, %545 ]
  %552 = phi float [ %522, %549 ], [ %516, %545 ]
  %553 = fcmp contract olt float %527, %521
  br i1 %553, label %554, label %555

554:                                              ; preds = %550
  store float %521, ptr %133, align 4, !tbaa !7
  store float %527, ptr %124, align 4, !tbaa !7
  br label %555

555:                                              ; preds = %554, %550
  %556 = phi float [ %521, %554 ], [ %527, %550 ]
  %557 = phi float [ %527, %554 ], [ %521, %550 ]
  %558 = fcmp contract olt float %536, %532
  br i1 %558, label %559, label %560

559:                                              ; preds = %555
  store float %532, ptr %34, align 4, !tbaa !7
  store float %536, ptr %25, align 4, !tbaa !7
  br label %560

560:                                              ; preds = %559, %555
  %561 = phi float [ %532, %559 ], [ %536, %555 ]
  %562 = phi float [ %536, %559 ], [ %532, %555 ]
  %563 = load float, ptr %52, align 4, !tbaa !7
  %564 = load float, ptr %43, align 4, !tbaa !7
  %565 = fcmp contract olt float %563, %564
  br i1 %565, label %566, label %567

566:                                              ; preds = %560
  store float %564, ptr %52, align 4, !tbaa !7
  store float %563, ptr %43, align 4, !tbaa !7
  br label %567

567:                                              ; preds = %566, %560
  %568 = phi float [ %564, %566 ], [ %563, %560 ]
  %569 = phi float [ %563, %566 ], [ %564, %560 ]
  %570 = load float, ptr %70, align 4, !tbaa !7
  %571 = load float, ptr %61, align 4, !tbaa !7
  %572 = fcmp contract olt float %570, %571
  br i1 %572, label %573, label %574

573:                                              ; preds = %567
  store float %571, ptr %70, align 4, !tbaa !7
  store float %570, ptr %61, align 4, !tbaa !7
  br label %574

574:                                              ; preds = %573, %567
  %575 = phi float [ %571, %573 ], [ %570, %567 ]
  %576 = phi float [ %570, %573 ], [ %571, %567 ]
  %577 = load float, ptr %79, align 4, !tbaa !7
  %578 = fcmp contract olt float %547, %577
  br i1 %578, label %579, label %580

579:                                              ; preds = %574
  store float %577, ptr %88, align 4, !tbaa !7
  store float %547, ptr %79, align 4, !tbaa !7
  br label %580

580:                                              ; preds = %579, %574
  %581 = phi float [ %547, %579 ], [ %577, %574 ]
  %582 = fcmp contract olt float %552, %546
  br i1 %582, label %583, label %584

583:                                              ; preds = %580
  store float %546, ptr %106, align 4, !tbaa !7
  store float %552, ptr %97, align 4, !tbaa !7
  br label %584

584:                                              ; preds = %583, %580
  %585 = fcmp contract olt float %557, %551
  br i1 %585, label %586, label %587

586:                                              ; preds = %584
  store float %551, ptr %124, align 4, !tbaa !7
  store float %557, ptr %115, align 4, !tbaa !7
  br label %587

587:                                              ; preds = %586, %584
  %588 = fcmp contract olt float %526, %556
  br i1 %588, label %589, label %590

589:                                              ; preds = %587
  store float %556, ptr %142, align 4, !tbaa !7
  store float %526, ptr %133, align 4, !tbaa !7
  br label %590

590:                                              ; preds = %589, %587
  %591 = fcmp contract olt float %562, %531
  br i1 %591, label %592, label %593

592:                                              ; preds = %590
  store float %531, ptr %25, align 4, !tbaa !7
  store float %562, ptr %3, align 4, !tbaa !7
  br label %593

593:                                              ; preds = %592, %590
  %594 = fcmp contract olt float %569, %561
  br i1 %594, label %595, label %596

595:                                              ; preds = %593
  store float %561, ptr %43, align 4, !tbaa !7
  store float %569, ptr %34, align 4, !tbaa !7
  br label %596

596:                                              ; preds = %595, %593
  %597 = fcmp contract olt float %576, %568
  br i1 %597, label %598, label %599

598:                                              ; preds = %596
  store float %568, ptr %61, align 4, !tbaa !7
  store float %576, ptr %52, align 4, !tbaa !7
  br label %599

599:                                              ; preds = %598, %596
  %600 = fcmp contract olt float %581, %575
  br i1 %600, label %601, label %602

601:                                              ; preds = %599
  store float %575, ptr %79, align 4, !tbaa !7
  store float %581, ptr %70, align 4, !tbaa !7
  br label %602

602:                                              ; preds = %601, %599
  %603 = load float, ptr %97, align 4, !tbaa !7
  %604 = load float, ptr %88, align 4, !tbaa !7
  %605 = fcmp contract olt float %603, %604
  br i1 %605, label %606, label %607

606:                                              ; preds = %602
  store float %604, ptr %97, align 4, !tbaa !7
  store float %603, ptr %88, align 4, !tbaa !7
  br label %607

607:                                              ; preds = %606, %602
  %608 = load float, ptr %115, align 4, !tbaa !7
  %609 = load float, ptr %106, align 4, !tbaa !7
  %610 = fcmp contract olt float %608, %609
  br i1 %610, label %611, label %612

611:                                              ; preds = %607
  store float %609, ptr %115, align 4, !tbaa !7
  store float %608, ptr %106, align 4, !tbaa !7
  br label %612

612:                                              ; preds = %611, %607
  %613 = load float, ptr %133, align 4, !tbaa !7
  %614 = load float, ptr %124, align 4, !tbaa !7
  %615 = fcmp contract olt float %613, %614
  br i1 %615, label %616, label %652

616:                                              ; preds = %612
  store float %614, ptr %133, align 4, !tbaa !7
  store float %613, ptr %124, align 4, !tbaa !7
  br label %652

617:                                              ; preds = %140
  store float %16, ptr %25, align 4, !tbaa !7
  store float %24, ptr %3, align 4, !tbaa !7
  br label %618

618:                                              ; preds = %617, %140
  %619 = phi float [ %24, %617 ], [ %16, %140 ]
  %620 = phi float [ %16, %617 ], [ %24, %140 ]
  %621 = fcmp contract olt float %42, %33
  br i1 %621, label %622, label %623

622:                                              ; preds = %618
  store float %33, ptr %43, align 4, !tbaa !7
  store float %42, ptr %34, align 4, !tbaa !7
  br label %623

623:                                              ; preds = %622, %618
  %624 = phi float [ %33, %622 ], [ %42, %618 ]
  %625 = phi float [ %42, %622 ], [ %33, %618 ]
  %626 = fcmp contract olt float %60, %51
  br i1 %626, label %627, label %628

627:                                              ; preds = %623
  store float %51, ptr %61, align 4, !tbaa !7
  store float %60, ptr %52, align 4, !tbaa !7
  br label %628

628:                                              ; preds = %627, %623
  %629 = phi float [ %51, %627 ], [ %60, %623 ]
  %630 = phi float [ %60, %627 ], [ %51, %623 ]
  %631 = fcmp contract olt float %78, %69
  br i1 %631, label %632, label %633

632:                                              ; preds = %628
  store float %69, ptr %79, align 4, !tbaa !7
  store float %78, ptr %70, align 4, !tbaa !7
  br label %633

633:                                              ; preds = %632, %628
  %634 = phi float [ %69, %632 ], [ %78, %628 ]
  %635 = phi float [ %78, %632 ], [ %69, %628 ]
  %636 = fcmp contract olt float %96, %87
  br i1 %636, label %637, label %638

637:                                              ; preds = %633
  store float %87, ptr %97, align 4, !tbaa !7
  store float %96, ptr %88, align 4, !tbaa !7
  br label %638

638:                                              ; preds = %637, %633
  %639 = phi float [ %87, %637 ], [ %96, %633 ]
  %640 = phi float [ %96, %637 ], [ %87, %633 ]
  %641 = fcmp contract olt float %114, %105
  br i1 %641, label %642, label %643

642:                                              ; preds = %638
  store float %105, ptr %115, align 4, !tbaa !7
  store float %114, ptr %106, align 4, !tbaa !7
  br label %643

643:                                              ; preds = %642, %638
  %644 = phi float [ %105, %642 ], [ %114, %638 ]
  %645 = phi float [ %114, %642 ], [ %105, %638 ]
  %646 = fcmp contract olt float %132, %123
  br i1 %646, label %647, label %648

647:                                              ; preds = %643
  store float %123, ptr %133, align 4, !tbaa !7
  store float %132, ptr %124, align 4, !tbaa !7
  br label %648

648:                                              ; preds = %647, %643
  %649 = phi float [ %123, %647 ], [ %132, %643 ]
  %650 = phi float [ %132, %647 ], [ %123, %643 ]
  %651 = fcmp contract olt float %625, %620
  br i1 %651, label %144, label %145

652:                                              ; preds = %612, %616
  %653 = mul nuw nsw i32 %7, 15
  %654 = zext nneg i32 %653 to i64
  %655 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %654
  %656 = zext nneg i32 %653 to i64
  %657 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %656
  %658 = getelementptr inbounds nuw i8, ptr %657, i64 4
  %659 = zext nneg i32 %653 to i64
  %660 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %659
  %661 = getelementptr inbounds nuw i8, ptr %660, i64 8
  %662 = zext nneg i32 %653 to i64
  %663 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %662
  %664 = getelementptr inbounds nuw i8, ptr %663, i64 12
  %665 = zext nneg i32 %653 to i64
  %666 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %665
  %667 = getelementptr inbounds nuw i8, ptr %666, i64 16
  %668 = zext nneg i32 %653 to i64
  %669 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %668
  %670 = getelementptr inbounds nuw i8, ptr %669, i64 20
  %671 = zext nneg i32 %653 to i64
  %672 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %671
  %673 = getelementptr inbounds nuw i8, ptr %672, i64 24
  %674 = zext nneg i32 %653 to i64
  %675 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %674
  %676 = getelementptr inbounds nuw i8, ptr %675, i64 28
  %677 = zext nneg i32 %653 to i64
  %678 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %677
  %679 = getelementptr inbounds nuw i8, ptr %678, i64 32
  %680 = zext nneg i32 %653 to i64
  %681 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %680
  %682 = getelementptr inbounds nuw i8, ptr %681, i64 36
  %683 = zext nneg i32 %653 to i64
  %684 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %683
  %685 = getelementptr inbounds nuw i8, ptr %684, i64 40
  %686 = zext nneg i32 %653 to i64
  %687 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %686
  %688 = getelementptr inbounds nuw i8, ptr %687, i64 44
  %689 = zext nneg i32 %653 to i64
  %690 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %689
  %691 = getelementptr inbounds nuw i8, ptr %690, i64 48
  %692 = zext nneg i32 %653 to i64
  %693 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %692
  %694 = getelementptr inbounds nuw i8, ptr %693, i64 52
  %695 = zext nneg i32 %653 to i64
  %696 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %695
  %697 = getelementptr inbounds nuw i8, ptr %696, i64 56
  br label %774

698:                                              ; preds = %827
  br i1 %10, label %699, label %703

699:                                              ; preds = %698
  %700 = sext i32 %9 to i64
  %701 = getelementptr inbounds float, ptr %0, i64 %700
  %702 = load float, ptr %3, align 4, !tbaa !7
  store float %702, ptr %701, align 4, !tbaa !7
  br label %703

703:                                              ; preds = %699, %698
  br i1 %18, label %704, label %708

704:                                              ; preds = %703
  %705 = sext i32 %17 to i64
  %706 = getelementptr inbounds float, ptr %0, i64 %705
  %707 = load float, ptr %25, align 4, !tbaa !7
  store float %707, ptr %706, align 4, !tbaa !7
  br label %708

708:                                              ; preds = %704, %703
  br i1 %27, label %709, label %713

709:                                              ; preds = %708
  %710 = sext i32 %26 to i64
  %711 = getelementptr inbounds float, ptr %0, i64 %710
  %712 = load float, ptr %34, align 4, !tbaa !7
  store float %712, ptr %711, align 4, !tbaa !7
  br label %713

713:                                              ; preds = %709, %708
  br i1 %36, label %714, label %718

714:                                              ; preds = %713
  %715 = sext i32 %35 to i64
  %716 = getelementptr inbounds float, ptr %0, i64 %715
  %717 = load float, ptr %43, align 4, !tbaa !7
  store float %717, ptr %716, align 4, !tbaa !7
  br label %718

718:                                              ; preds = %714, %713
  br i1 %45, label %719, label %723

719:                                              ; preds = %718
  %720 = sext i32 %44 to i64
  %721 = getelementptr inbounds float, ptr %0, i64 %720
  %722 = load float, ptr %52, align 4, !tbaa !7
  store float %722, ptr %721, align 4, !tbaa !7
  br label %723

723:                                              ; preds = %719, %718
  br i1 %54, label %724, label %728

724:                                              ; preds = %723
  %725 = sext i32 %53 to i64
  %726 = getelementptr inbounds float, ptr %0, i64 %725
  %727 = load float, ptr %61, align 4, !tbaa !7
  store float %727, ptr %726, align 4, !tbaa !7
  br label %728

728:                                              ; preds = %724, %723
  br i1 %63, label %729, label %733

729:                                              ; preds = %728
  %730 = sext i32 %62 to i64
  %731 = getelementptr inbounds float, ptr %0, i64 %730
  %732 = load float, ptr %70, align 4, !tbaa !7
  store float %732, ptr %731, align 4, !tbaa !7
  br label %733

733:                                              ; preds = %729, %728
  br i1 %72, label %734, label %738

734:                                              ; preds = %733
  %735 = sext i32 %71 to i64
  %736 = getelementptr inbounds float, ptr %0, i64 %735
  %737 = load float, ptr %79, align 4, !tbaa !7
  store float %737, ptr %736, align 4, !tbaa !7
  br label %738

738:                                              ; preds = %734, %733
  br i1 %81, label %739, label %743

739:                                              ; preds = %738
  %740 = sext i32 %80 to i64
  %741 = getelementptr inbounds float, ptr %0, i64 %740
  %742 = load float, ptr %88, align 4, !tbaa !7
  store float %742, ptr %741, align 4, !tbaa !7
  br label %743

743:                                              ; preds = %739, %738
  br i1 %90, label %744, label %748

744:                                              ; preds = %743
  %745 = sext i32 %89 to i64
  %746 = getelementptr inbounds float, ptr %0, i64 %745
  %747 = load float, ptr %97, align 4, !tbaa !7
  store float %747, ptr %746, align 4, !tbaa !7
  br label %748

748:                                              ; preds = %744, %743
  br i1 %99, label %749, label %753

749:                                              ; preds = %748
  %750 = sext i32 %98 to i64
  %751 = getelementptr inbounds float, ptr %0, i64 %750
  %752 = load float, ptr %106, align 4, !tbaa !7
  store float %752, ptr %751, align 4, !tbaa !7
  br label %753

753:                                              ; preds = %749, %748
  br i1 %108, label %754, label %758

754:                                              ; preds = %753
  %755 = sext i32 %107 to i64
  %756 = getelementptr inbounds float, ptr %0, i64 %755
  %757 = load float, ptr %115, align 4, !tbaa !7
  store float %757, ptr %756, align 4, !tbaa !7
  br label %758

758:                                              ; preds = %754, %753
  br i1 %117, label %759, label %763

759:                                              ; preds = %758
  %760 = sext i32 %116 to i64
  %761 = getelementptr inbounds float, ptr %0, i64 %760
  %762 = load float, ptr %124, align 4, !tbaa !7
  store float %762, ptr %761, align 4, !tbaa !7
  br label %763

763:                                              ; preds = %759, %758
  br i1 %126, label %764, label %768

764:                                              ; preds = %763
  %765 = sext i32 %125 to i64
  %766 = getelementptr inbounds float, ptr %0, i64 %765
  %767 = load float, ptr %133, align 4, !tbaa !7
  store float %767, ptr %766, align 4, !tbaa !7
  br label %768

768:                                              ; preds = %764, %763
  br i1 %135, label %769, label %773

769:                                              ; preds = %768
  %770 = sext i32 %134 to i64
  %771 = getelementptr inbounds float, ptr %0, i64 %770
  %772 = load float, ptr %142, align 4, !tbaa !7
  store float %772, ptr %771, align 4, !tbaa !7
  br label %773

773:                                              ; preds = %768, %769
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #10
  ret void

774:                                              ; preds = %652, %827
  %775 = phi i32 [ 2, %652 ], [ %828, %827 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %776 = load float, ptr %3, align 4, !tbaa !7
  store float %776, ptr %655, align 4, !tbaa !7
  %777 = load float, ptr %25, align 4, !tbaa !7
  store float %777, ptr %658, align 4, !tbaa !7
  %778 = load float, ptr %34, align 4, !tbaa !7
  store float %778, ptr %661, align 4, !tbaa !7
  %779 = load float, ptr %43, align 4, !tbaa !7
  store float %779, ptr %664, align 4, !tbaa !7
  %780 = load float, ptr %52, align 4, !tbaa !7
  store float %780, ptr %667, align 4, !tbaa !7
  %781 = load float, ptr %61, align 4, !tbaa !7
  store float %781, ptr %670, align 4, !tbaa !7
  %782 = load float, ptr %70, align 4, !tbaa !7
  store float %782, ptr %673, align 4, !tbaa !7
  %783 = load float, ptr %79, align 4, !tbaa !7
  store float %783, ptr %676, align 4, !tbaa !7
  %784 = load float, ptr %88, align 4, !tbaa !7
  store float %784, ptr %679, align 4, !tbaa !7
  %785 = load float, ptr %97, align 4, !tbaa !7
  store float %785, ptr %682, align 4, !tbaa !7
  %786 = load float, ptr %106, align 4, !tbaa !7
  store float %786, ptr %685, align 4, !tbaa !7
  %787 = load float, ptr %115, align 4, !tbaa !7
  store float %787, ptr %688, align 4, !tbaa !7
  %788 = load float, ptr %124, align 4, !tbaa !7
  store float %788, ptr %691, align 4, !tbaa !7
  %789 = load float, ptr %133, align 4, !tbaa !7
  store float %789, ptr %694, align 4, !tbaa !7
  %790 = load float, ptr %142, align 4, !tbaa !7
  store float %790, ptr %697, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %791 = lshr exact i32 %775, 1
  %792 = mul nuw nsw i32 %791, 15
  %793 = add nuw nsw i32 %775, 1023
  %794 = and i32 %793, %7
  %795 = mul nuw nsw i32 %794, 15
  %796 = sub nsw i32 %7, %794
  %797 = mul nsw i32 %796, 15
  %798 = sub nsw i32 %795, %792
  %799 = tail call noundef i32 @llvm.smax.i32(i32 %798, i32 0)
  %800 = tail call i32 @llvm.umin.i32(i32 %795, i32 %792)
  %801 = sext i32 %797 to i64
  %802 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi15EEvPT_iE6shared to ptr), i64 %801
  %803 = zext nneg i32 %792 to i64
  %804 = getelementptr inbounds nuw float, ptr %802, i64 %803
  %805 = icmp samesign ult i32 %799, %800
  br i1 %805, label %806, label %824

806:                                              ; preds = %774, %806
  %807 = phi i32 [ %822, %806 ], [ %800, %774 ]
  %808 = phi i32 [ %821, %806 ], [ %799, %774 ]
  %809 = add nsw i32 %807, %808
  %810 = sdiv i32 %809, 2
  %811 = xor i32 %810, -1
  %812 = add nsw i32 %795, %811
  %813 = sext i32 %812 to i64
  %814 = getelementptr inbounds float, ptr %804, i64 %813
  %815 = load float, ptr %814, align 4, !tbaa !7
  %816 = sext i32 %810 to i64
  %817 = getelementptr inbounds float, ptr %802, i64 %816
  %818 = load float, ptr %817, align 4, !tbaa !7
  %819 = fcmp contract olt float %815, %818
  %820 = add nsw i32 %810, 1
  %821 = select i1 %819, i32 %808, i32 %820
  %822 = select i1 %819, i32 %810, i32 %807
  %823 = icmp slt i32 %821, %822
  br i1 %823, label %806, label %824, !llvm.loop !44

824:                                              ; preds = %806, %774
  %825 = phi i32 [ %799, %774 ], [ %821, %806 ]
  %826 = sub nsw i32 %795, %825
  br label %830

827:                                              ; preds = %854
  %828 = shl nuw nsw i32 %775, 1
  %829 = icmp samesign ult i32 %775, 65
  br i1 %829, label %774, label %698, !llvm.loop !45

830:                                              ; preds = %883, %824
  %831 = phi i32 [ %826, %824 ], [ %885, %883 ]
  %832 = phi i32 [ %825, %824 ], [ %884, %883 ]
  %833 = phi i32 [ 0, %824 ], [ %891, %883 ]
  %834 = icmp slt i32 %831, %792
  br i1 %834, label %837, label %835

835:                                              ; preds = %830
  %836 = sext i32 %832 to i64
  br label %850

837:                                              ; preds = %830
  %838 = icmp slt i32 %832, %792
  %839 = sext i32 %831 to i64
  br i1 %838, label %840, label %847

840:                                              ; preds = %837
  %841 = getelementptr inbounds float, ptr %804, i64 %839
  %842 = load float, ptr %841, align 4, !tbaa !7
  %843 = sext i32 %832 to i64
  %844 = getelementptr inbounds float, ptr %802, i64 %843
  %845 = load float, ptr %844, align 4, !tbaa !7
  %846 = fcmp contract olt float %842, %845
  br i1 %846, label %847, label %850

847:                                              ; preds = %837, %840
  %848 = add nsw i32 %831, 1
  %849 = getelementptr inbounds float, ptr %804, i64 %839
  br label %854

850:                                              ; preds = %835, %840
  %851 = phi i64 [ %836, %835 ], [ %843, %840 ]
  %852 = add nsw i32 %832, 1
  %853 = getelementptr inbounds float, ptr %802, i64 %851
  br label %854

854:                                              ; preds = %850, %847
  %855 = phi i32 [ %832, %847 ], [ %852, %850 ]
  %856 = phi i32 [ %848, %847 ], [ %831, %850 ]
  %857 = phi ptr [ %849, %847 ], [ %853, %850 ]
  %858 = load float, ptr %857, align 4, !tbaa !7
  %859 = zext nneg i32 %833 to i64
  %860 = getelementptr inbounds nuw float, ptr %3, i64 %859
  store float %858, ptr %860, align 4, !tbaa !7
  %861 = icmp eq i32 %833, 14
  br i1 %861, label %827, label %862, !llvm.loop !46

862:                                              ; preds = %854
  %863 = icmp slt i32 %856, %792
  br i1 %863, label %866, label %864

864:                                              ; preds = %862
  %865 = sext i32 %855 to i64
  br label %876

866:                                              ; preds = %862
  %867 = icmp slt i32 %855, %792
  %868 = sext i32 %856 to i64
  br i1 %867, label %869, label %880

869:                                              ; preds = %866
  %870 = getelementptr inbounds float, ptr %804, i64 %868
  %871 = load float, ptr %870, align 4, !tbaa !7
  %872 = sext i32 %855 to i64
  %873 = getelementptr inbounds float, ptr %802, i64 %872
  %874 = load float, ptr %873, align 4, !tbaa !7
  %875 = fcmp contract olt float %871, %874
  br i1 %875, label %880, label %876

876:                                              ; preds = %869, %864
  %877 = phi i64 [ %865, %864 ], [ %872, %869 ]
  %878 = add nsw i32 %855, 1
  %879 = getelementptr inbounds float, ptr %802, i64 %877
  br label %883

880:                                              ; preds = %869, %866
  %881 = add nsw i32 %856, 1
  %882 = getelementptr inbounds float, ptr %804, i64 %868
  br label %883

883:                                              ; preds = %880, %876
  %884 = phi i32 [ %855, %880 ], [ %878, %876 ]
  %885 = phi i32 [ %881, %880 ], [ %856, %876 ]
  %886 = phi ptr [ %882, %880 ], [ %879, %876 ]
  %887 = load float, ptr %886, align 4, !tbaa !7
  %888 = zext nneg i32 %833 to i64
  %889 = getelementptr inbounds nuw float, ptr %3, i64 %888
  %890 = getelementptr inbounds nuw i8, ptr %889, i64 4
  store float %887, ptr %890, align 4, !tbaa !7
  %891 = add nuw nsw i32 %833, 2
  br label %830
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z6reduceIlLi9E3SumEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Sum) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 9
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i64, ptr %0, i64 %13
  %15 = load i64, ptr %14, align 8, !tbaa !47
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i64 [ %15, %12 ], [ 0, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i64, ptr %0, i64 %21
  %23 = load i64, ptr %22, align 8, !tbaa !47
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi i64 [ %23, %20 ], [ 0, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i64, ptr %0, i64 %29
  %31 = load i64, ptr %30, align 8, !tbaa !47
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi i64 [ %31, %28 ], [ 0, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds i64, ptr %0, i64 %37
  %39 = load i64, ptr %38, align 8, !tbaa !47
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi i64 [ %39, %36 ], [ 0, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds i64, ptr %0, i64 %45
  %47 = load i64, ptr %46, align 8, !tbaa !47
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi i64 [ %47, %44 ], [ 0, %40 ]
  %50 = add nsw i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds i64, ptr %0, i64 %53
  %55 = load i64, ptr %54, align 8, !tbaa !47
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi i64 [ %55, %52 ], [ 0, %48 ]
  %58 = add nsw i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds i64, ptr %0, i64 %61
  %63 = load i64, ptr %62, align 8, !tbaa !47
  br label %64

64:                                               ; preds = %60, %56
  %65 = phi i64 [ %63, %60 ], [ 0, %56 ]
  %66 = add nsw i32 %10, 7
  %67 = icmp slt i32 %66, %2
  br i1 %67, label %68, label %72

68:                                               ; preds = %64
  %69 = sext i32 %66 to i64
  %70 = getelementptr inbounds i64, ptr %0, i64 %69
  %71 = load i64, ptr %70, align 8, !tbaa !47
  br label %72

72:                                               ; preds = %68, %64
  %73 = phi i64 [ %71, %68 ], [ 0, %64 ]
  %74 = add nsw i32 %10, 8
  %75 = icmp slt i32 %74, %2
  br i1 %75, label %76, label %80

76:                                               ; preds = %72
  %77 = sext i32 %74 to i64
  %78 = getelementptr inbounds i64, ptr %0, i64 %77
  %79 = load i64, ptr %78, align 8, !tbaa !47
  br label %80

80:                                               ; preds = %72, %76
  %81 = phi i64 [ %79, %76 ], [ 0, %72 ]
  %82 = add nsw i64 %25, %17
  %83 = add nsw i64 %82, %33
  %84 = add nsw i64 %83, %41
  %85 = add nsw i64 %84, %49
  %86 = add nsw i64 %85, %57
  %87 = add nsw i64 %86, %65
  %88 = add nsw i64 %87, %73
  %89 = add nsw i64 %88, %81
  %90 = trunc i64 %89 to i32
  %91 = lshr i64 %89, 32
  %92 = trunc nuw i64 %91 to i32
  %93 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %90, i32 16, i32 31)
  %94 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %92, i32 16, i32 31)
  %95 = zext i32 %94 to i64
  %96 = shl nuw i64 %95, 32
  %97 = zext i32 %93 to i64
  %98 = add i64 %89, %97
  %99 = add i64 %98, %96
  %100 = trunc i64 %98 to i32
  %101 = lshr i64 %99, 32
  %102 = trunc nuw i64 %101 to i32
  %103 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %100, i32 8, i32 31)
  %104 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %102, i32 8, i32 31)
  %105 = zext i32 %104 to i64
  %106 = shl nuw i64 %105, 32
  %107 = zext i32 %103 to i64
  %108 = add i64 %99, %107
  %109 = add i64 %108, %106
  %110 = trunc i64 %108 to i32
  %111 = lshr i64 %109, 32
  %112 = trunc nuw i64 %111 to i32
  %113 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %110, i32 4, i32 31)
  %114 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %112, i32 4, i32 31)
  %115 = zext i32 %114 to i64
  %116 = shl nuw i64 %115, 32
  %117 = zext i32 %113 to i64
  %118 = add i64 %109, %117
  %119 = add i64 %118, %116
  %120 = trunc i64 %118 to i32
  %121 = lshr i64 %119, 32
  %122 = trunc nuw i64 %121 to i32
  %123 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %120, i32 2, i32 31)
  %124 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %122, i32 2, i32 31)
  %125 = zext i32 %124 to i64
  %126 = shl nuw i64 %125, 32
  %127 = zext i32 %123 to i64
  %128 = add i64 %119, %127
  %129 = add i64 %128, %126
  %130 = trunc i64 %128 to i32
  %131 = lshr i64 %129, 32
  %132 = trunc nuw i64 %131 to i32
  %133 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %130, i32 1, i32 31)
  %134 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %132, i32 1, i32 31)
  %135 = zext i32 %134 to i64
  %136 = shl nuw i64 %135, 32
  %137 = zext i32 %133 to i64
  %138 = add i64 %129, %137
  %139 = add i64 %138, %136
  %140 = and i32 %8, 31
  %141 = icmp eq i32 %140, 0
  br i1 %141, label %142, label %146

142:                                              ; preds = %80
  %143 = lshr exact i32 %8, 5
  %144 = zext nneg i32 %143 to i64
  %145 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIlLi9E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %144
  store i64 %139, ptr %145, align 8, !tbaa !47
  br label %146

146:                                              ; preds = %142, %80
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %147 = icmp eq i32 %8, 0
  br i1 %147, label %148, label %225

148:                                              ; preds = %146
  %149 = icmp samesign ugt i32 %6, 63
  br i1 %149, label %150, label %175

150:                                              ; preds = %148
  %151 = lshr i32 %6, 5
  %152 = add nsw i32 %151, -1
  %153 = add nsw i32 %151, -2
  %154 = and i32 %152, 7
  %155 = icmp ult i32 %153, 7
  br i1 %155, label %160, label %156

156:                                              ; preds = %150
  %157 = and i32 %152, -8
  br label %179

158:                                              ; preds = %179
  %159 = icmp eq i32 %154, 0
  br i1 %159, label %175, label %160

160:                                              ; preds = %158, %150
  %161 = phi i32 [ 1, %150 ], [ %222, %158 ]
  %162 = phi i64 [ %139, %150 ], [ %221, %158 ]
  %163 = icmp ne i32 %154, 0
  tail call void @llvm.assume(i1 %163)
  br label %164

164:                                              ; preds = %164, %160
  %165 = phi i32 [ %172, %164 ], [ %161, %160 ]
  %166 = phi i64 [ %171, %164 ], [ %162, %160 ]
  %167 = phi i32 [ %173, %164 ], [ 0, %160 ]
  %168 = zext nneg i32 %165 to i64
  %169 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIlLi9E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %168
  %170 = load i64, ptr %169, align 8, !tbaa !47
  %171 = add nsw i64 %170, %166
  %172 = add nuw nsw i32 %165, 1
  %173 = add i32 %167, 1
  %174 = icmp eq i32 %173, %154
  br i1 %174, label %175, label %164, !llvm.loop !49

175:                                              ; preds = %158, %164, %148
  %176 = phi i64 [ %139, %148 ], [ %221, %158 ], [ %171, %164 ]
  %177 = zext nneg i32 %5 to i64
  %178 = getelementptr inbounds nuw i64, ptr %1, i64 %177
  store i64 %176, ptr %178, align 8, !tbaa !47
  br label %225

179:                                              ; preds = %179, %156
  %180 = phi i32 [ 1, %156 ], [ %222, %179 ]
  %181 = phi i64 [ %139, %156 ], [ %221, %179 ]
  %182 = phi i32 [ 0, %156 ], [ %223, %179 ]
  %183 = zext nneg i32 %180 to i64
  %184 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIlLi9E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %183
  %185 = load i64, ptr %184, align 8, !tbaa !47
  %186 = add nsw i64 %185, %181
  %187 = zext nneg i32 %180 to i64
  %188 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIlLi9E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %187
  %189 = getelementptr inbounds nuw i8, ptr %188, i64 8
  %190 = load i64, ptr %189, align 8, !tbaa !47
  %191 = add nsw i64 %190, %186
  %192 = zext nneg i32 %180 to i64
  %193 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIlLi9E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %192
  %194 = getelementptr inbounds nuw i8, ptr %193, i64 16
  %195 = load i64, ptr %194, align 8, !tbaa !47
  %196 = add nsw i64 %195, %191
  %197 = zext nneg i32 %180 to i64
  %198 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIlLi9E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %197
  %199 = getelementptr inbounds nuw i8, ptr %198, i64 24
  %200 = load i64, ptr %199, align 8, !tbaa !47
  %201 = add nsw i64 %200, %196
  %202 = zext nneg i32 %180 to i64
  %203 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIlLi9E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %202
  %204 = getelementptr inbounds nuw i8, ptr %203, i64 32
  %205 = load i64, ptr %204, align 8, !tbaa !47
  %206 = add nsw i64 %205, %201
  %207 = zext nneg i32 %180 to i64
  %208 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIlLi9E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %207
  %209 = getelementptr inbounds nuw i8, ptr %208, i64 40
  %210 = load i64, ptr %209, align 8, !tbaa !47
  %211 = add nsw i64 %210, %206
  %212 = zext nneg i32 %180 to i64
  %213 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIlLi9E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %212
  %214 = getelementptr inbounds nuw i8, ptr %213, i64 48
  %215 = load i64, ptr %214, align 8, !tbaa !47
  %216 = add nsw i64 %215, %211
  %217 = zext nneg i32 %180 to i64
  %218 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIlLi9E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %217
  %219 = getelementptr inbounds nuw i8, ptr %218, i64 56
  %220 = load i64, ptr %219, align 8, !tbaa !47
  %221 = add nsw i64 %220, %216
  %222 = add nuw nsw i32 %180, 8
  %223 = add i32 %182, 8
  %224 = icmp eq i32 %223, %157
  br i1 %224, label %158, label %179, !llvm.loop !50

225:                                              ; preds = %146, %175
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z4scanIlLi9E8GreatestEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Greatest) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 9
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i64, ptr %0, i64 %13
  %15 = load i64, ptr %14, align 8, !tbaa !47
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i64 [ %15, %12 ], [ 0, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i64, ptr %0, i64 %21
  %23 = load i64, ptr %22, align 8, !tbaa !47
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi i64 [ %23, %20 ], [ 0, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i64, ptr %0, i64 %29
  %31 = load i64, ptr %30, align 8, !tbaa !47
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi i64 [ %31, %28 ], [ 0, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds i64, ptr %0, i64 %37
  %39 = load i64, ptr %38, align 8, !tbaa !47
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi i64 [ %39, %36 ], [ 0, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds i64, ptr %0, i64 %45
  %47 = load i64, ptr %46, align 8, !tbaa !47
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi i64 [ %47, %44 ], [ 0, %40 ]
  %50 = add nsw i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds i64, ptr %0, i64 %53
  %55 = load i64, ptr %54, align 8, !tbaa !47
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi i64 [ %55, %52 ], [ 0, %48 ]
  %58 = add nsw i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds i64, ptr %0, i64 %61
  %63 = load i64, ptr %62, align 8, !tbaa !47
  br label %64

64:                                               ; preds = %60, %56
  %65 = phi i64 [ %63, %60 ], [ 0, %56 ]
  %66 = add nsw i32 %10, 7
  %67 = icmp slt i32 %66, %2
  br i1 %67, label %68, label %72

68:                                               ; preds = %64
  %69 = sext i32 %66 to i64
  %70 = getelementptr inbounds i64, ptr %0, i64 %69
  %71 = load i64, ptr %70, align 8, !tbaa !47
  br label %72

72:                                               ; preds = %68, %64
  %73 = phi i64 [ %71, %68 ], [ 0, %64 ]
  %74 = add nsw i32 %10, 8
  %75 = icmp slt i32 %74, %2
  br i1 %75, label %76, label %80

76:                                               ; preds = %72
  %77 = sext i32 %74 to i64
  %78 = getelementptr inbounds i64, ptr %0, i64 %77
  %79 = load i64, ptr %78, align 8, !tbaa !47
  br label %80

80:                                               ; preds = %72, %76
  %81 = phi i64 [ %79, %76 ], [ 0, %72 ]
  %82 = tail call noundef i64 @llvm.smax.i64(i64 %17, i64 %25)
  %83 = tail call noundef i64 @llvm.smax.i64(i64 %82, i64 %33)
  %84 = tail call noundef i64 @llvm.smax.i64(i64 %83, i64 %41)
  %85 = tail call noundef i64 @llvm.smax.i64(i64 %84, i64 %49)
  %86 = tail call noundef i64 @llvm.smax.i64(i64 %85, i64 %57)
  %87 = tail call noundef i64 @llvm.smax.i64(i64 %86, i64 %65)
  %88 = tail call noundef i64 @llvm.smax.i64(i64 %87, i64 %73)
  %89 = tail call noundef i64 @llvm.smax.i64(i64 %88, i64 %81)
  %90 = zext nneg i32 %8 to i64
  %91 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIlLi9E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %90
  store i64 %89, ptr %91, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %92 = icmp eq i32 %8, 0
  br i1 %92, label %113, label %107

93:                                               ; preds = %167
  %94 = zext nneg i32 %8 to i64
  %95 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIlLi9E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %94
  %96 = getelementptr i8, ptr %95, i64 -8
  %97 = load i64, ptr %96, align 8, !tbaa !47
  %98 = tail call noundef i64 @llvm.smax.i64(i64 %97, i64 %17)
  %99 = tail call noundef i64 @llvm.smax.i64(i64 %97, i64 %82)
  %100 = tail call noundef i64 @llvm.smax.i64(i64 %97, i64 %83)
  %101 = tail call noundef i64 @llvm.smax.i64(i64 %97, i64 %84)
  %102 = tail call noundef i64 @llvm.smax.i64(i64 %97, i64 %85)
  %103 = tail call noundef i64 @llvm.smax.i64(i64 %97, i64 %86)
  %104 = tail call noundef i64 @llvm.smax.i64(i64 %97, i64 %87)
  %105 = tail call noundef i64 @llvm.smax.i64(i64 %97, i64 %88)
  %106 = tail call noundef i64 @llvm.smax.i64(i64 %97, i64 %89)
  br label %170

107:                                              ; preds = %80
  %108 = zext nneg i32 %8 to i64
  %109 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIlLi9E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %108
  %110 = getelementptr i8, ptr %109, i64 -8
  %111 = load i64, ptr %110, align 8, !tbaa !47
  %112 = tail call noundef i64 @llvm.smax.i64(i64 %111, i64 %89)
  br label %113

113:                                              ; preds = %107, %80
  %114 = phi i64 [ %112, %107 ], [ %89, %80 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %114, ptr %91, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %115 = icmp samesign ult i32 %8, 2
  br i1 %115, label %122, label %116

116:                                              ; preds = %113
  %117 = zext nneg i32 %8 to i64
  %118 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIlLi9E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %117
  %119 = getelementptr i8, ptr %118, i64 -16
  %120 = load i64, ptr %119, align 8, !tbaa !47
  %121 = tail call noundef i64 @llvm.smax.i64(i64 %120, i64 %114)
  br label %122

122:                                              ; preds = %116, %113
  %123 = phi i64 [ %121, %116 ], [ %114, %113 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %123, ptr %91, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %124 = icmp samesign ult i32 %8, 4
  br i1 %124, label %131, label %125

125:                                              ; preds = %122
  %126 = zext nneg i32 %8 to i64
  %127 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIlLi9E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %126
  %128 = getelementptr i8, ptr %127, i64 -32
  %129 = load i64, ptr %128, align 8, !tbaa !47
  %130 = tail call noundef i64 @llvm.smax.i64(i64 %129, i64 %123)
  br label %131

131:                                              ; preds = %125, %122
  %132 = phi i64 [ %130, %125 ], [ %123, %122 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %132, ptr %91, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %133 = icmp samesign ult i32 %8, 8
  br i1 %133, label %140, label %134

134:                                              ; preds = %131
  %135 = zext nneg i32 %8 to i64
  %136 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIlLi9E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %135
  %137 = getelementptr i8, ptr %136, i64 -64
  %138 = load i64, ptr %137, align 8, !tbaa !47
  %139 = tail call noundef i64 @llvm.smax.i64(i64 %138, i64 %132)
  br label %140

140:                                              ; preds = %134, %131
  %141 = phi i64 [ %139, %134 ], [ %132, %131 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %141, ptr %91, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %142 = icmp samesign ult i32 %8, 16
  br i1 %142, label %149, label %143

143:                                              ; preds = %140
  %144 = zext nneg i32 %8 to i64
  %145 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIlLi9E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %144
  %146 = getelementptr i8, ptr %145, i64 -128
  %147 = load i64, ptr %146, align 8, !tbaa !47
  %148 = tail call noundef i64 @llvm.smax.i64(i64 %147, i64 %141)
  br label %149

149:                                              ; preds = %143, %140
  %150 = phi i64 [ %148, %143 ], [ %141, %140 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %150, ptr %91, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %151 = icmp samesign ult i32 %8, 32
  br i1 %151, label %158, label %152

152:                                              ; preds = %149
  %153 = zext nneg i32 %8 to i64
  %154 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIlLi9E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %153
  %155 = getelementptr i8, ptr %154, i64 -256
  %156 = load i64, ptr %155, align 8, !tbaa !47
  %157 = tail call noundef i64 @llvm.smax.i64(i64 %156, i64 %150)
  br label %158

158:                                              ; preds = %152, %149
  %159 = phi i64 [ %157, %152 ], [ %150, %149 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %159, ptr %91, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %160 = icmp samesign ult i32 %8, 64
  br i1 %160, label %167, label %161

161:                                              ; preds = %158
  %162 = zext nneg i32 %8 to i64
  %163 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIlLi9E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %162
  %164 = getelementptr i8, ptr %163, i64 -512
  %165 = load i64, ptr %164, align 8, !tbaa !47
  %166 = tail call noundef i64 @llvm.smax.i64(i64 %165, i64 %159)
  br label %167

167:                                              ; preds = %161, %158
  %168 = phi i64 [ %166, %161 ], [ %159, %158 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %168, ptr %91, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %169 = icmp eq i32 %8, 0
  br i1 %169, label %170, label %93

170:                                              ; preds = %93, %167
  %171 = phi i64 [ %89, %167 ], [ %106, %93 ]
  %172 = phi i64 [ %88, %167 ], [ %105, %93 ]
  %173 = phi i64 [ %87, %167 ], [ %104, %93 ]
  %174 = phi i64 [ %86, %167 ], [ %103, %93 ]
  %175 = phi i64 [ %85, %167 ], [ %102, %93 ]
  %176 = phi i64 [ %84, %167 ], [ %101, %93 ]
  %177 = phi i64 [ %83, %167 ], [ %100, %93 ]
  %178 = phi i64 [ %82, %167 ], [ %99, %93 ]
  %179 = phi i64 [ %17, %167 ], [ %98, %93 ]
  br i1 %11, label %180, label %183

180:                                              ; preds = %170
  %181 = sext i32 %10 to i64
  %182 = getelementptr inbounds i64, ptr %1, i64 %181
  store i64 %179, ptr %182, align 8, !tbaa !47
  br label %183

183:                                              ; preds = %180, %170
  br i1 %19, label %184, label %187

184:                                              ; preds = %183
  %185 = sext i32 %18 to i64
  %186 = getelementptr inbounds i64, ptr %1, i64 %185
  store i64 %178, ptr %186, align 8, !tbaa !47
  br label %187

187:                                              ; preds = %184, %183
  br i1 %27, label %188, label %191

188:                                              ; preds = %187
  %189 = sext i32 %26 to i64
  %190 = getelementptr inbounds i64, ptr %1, i64 %189
  store i64 %177, ptr %190, align 8, !tbaa !47
  br label %191

191:                                              ; preds = %188, %187
  br i1 %35, label %192, label %195

192:                                              ; preds = %191
  %193 = sext i32 %34 to i64
  %194 = getelementptr inbounds i64, ptr %1, i64 %193
  store i64 %176, ptr %194, align 8, !tbaa !47
  br label %195

195:                                              ; preds = %192, %191
  br i1 %43, label %196, label %199

196:                                              ; preds = %195
  %197 = sext i32 %42 to i64
  %198 = getelementptr inbounds i64, ptr %1, i64 %197
  store i64 %175, ptr %198, align 8, !tbaa !47
  br label %199

199:                                              ; preds = %196, %195
  br i1 %51, label %200, label %203

200:                                              ; preds = %199
  %201 = sext i32 %50 to i64
  %202 = getelementptr inbounds i64, ptr %1, i64 %201
  store i64 %174, ptr %202, align 8, !tbaa !47
  br label %203

203:                                              ; preds = %200, %199
  br i1 %59, label %204, label %207

204:                                              ; preds = %203
  %205 = sext i32 %58 to i64
  %206 = getelementptr inbounds i64, ptr %1, i64 %205
  store i64 %173, ptr %206, align 8, !tbaa !47
  br label %207

207:                                              ; preds = %204, %203
  br i1 %67, label %208, label %211

208:                                              ; preds = %207
  %209 = sext i32 %66 to i64
  %210 = getelementptr inbounds i64, ptr %1, i64 %209
  store i64 %172, ptr %210, align 8, !tbaa !47
  br label %211

211:                                              ; preds = %208, %207
  br i1 %75, label %212, label %215

212:                                              ; preds = %211
  %213 = sext i32 %74 to i64
  %214 = getelementptr inbounds i64, ptr %1, i64 %213
  store i64 %171, ptr %214, align 8, !tbaa !47
  br label %215

215:                                              ; preds = %211, %212
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z10merge_sortIlLi9EEvPT_i(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #2 comdat {
  %3 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %4 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %5 = mul i32 %3, %4
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = add i32 %5, %6
  %8 = mul i32 %7, 9
  %9 = icmp slt i32 %8, %1
  br i1 %9, label %10, label %14

10:                                               ; preds = %2
  %11 = sext i32 %8 to i64
  %12 = getelementptr inbounds i64, ptr %0, i64 %11
  %13 = load i64, ptr %12, align 8, !tbaa !47
  br label %14

14:                                               ; preds = %10, %2
  %15 = phi i64 [ %13, %10 ], [ 0, %2 ]
  %16 = add nsw i32 %8, 1
  %17 = icmp slt i32 %16, %1
  br i1 %17, label %18, label %22

18:                                               ; preds = %14
  %19 = sext i32 %16 to i64
  %20 = getelementptr inbounds i64, ptr %0, i64 %19
  %21 = load i64, ptr %20, align 8, !tbaa !47
  br label %22

22:                                               ; preds = %18, %14
  %23 = phi i64 [ %21, %18 ], [ 0, %14 ]
  %24 = add nsw i32 %8, 2
  %25 = icmp slt i32 %24, %1
  br i1 %25, label %26, label %30

26:                                               ; preds = %22
  %27 = sext i32 %24 to i64
  %28 = getelementptr inbounds i64, ptr %0, i64 %27
  %29 = load i64, ptr %28, align 8, !tbaa !47
  br label %30

30:                                               ; preds = %26, %22
  %31 = phi i64 [ %29, %26 ], [ 0, %22 ]
  %32 = add nsw i32 %8, 3
  %33 = icmp slt i32 %32, %1
  br i1 %33, label %34, label %38

34:                                               ; preds = %30
  %35 = sext i32 %32 to i64
  %36 = getelementptr inbounds i64, ptr %0, i64 %35
  %37 = load i64, ptr %36, align 8, !tbaa !47
  br label %38

38:                                               ; preds = %34, %30
  %39 = phi i64 [ %37, %34 ], [ 0, %30 ]
  %40 = add nsw i32 %8, 4
  %41 = icmp slt i32 %40, %1
  br i1 %41, label %42, label %46

42:                                               ; preds = %38
  %43 = sext i32 %40 to i64
  %44 = getelementptr inbounds i64, ptr %0, i64 %43
  %45 = load i64, ptr %44, align 8, !tbaa !47
  br label %46

46:                                               ; preds = %42, %38
  %47 = phi i64 [ %45, %42 ], [ 0, %38 ]
  %48 = add nsw i32 %8, 5
  %49 = icmp slt i32 %48, %1
  br i1 %49, label %50, label %54

50:                                               ; preds = %46
  %51 = sext i32 %48 to i64
  %52 = getelementptr inbounds i64, ptr %0, i64 %51
  %53 = load i64, ptr %52, align 8, !tbaa !47
  br label %54

54:                                               ; preds = %50, %46
  %55 = phi i64 [ %53, %50 ], [ 0, %46 ]
  %56 = add nsw i32 %8, 6
  %57 = icmp slt i32 %56, %1
  br i1 %57, label %58, label %62

58:                                               ; preds = %54
  %59 = sext i32 %56 to i64
  %60 = getelementptr inbounds i64, ptr %0, i64 %59
  %61 = load i64, ptr %60, align 8, !tbaa !47
  br label %62

62:                                               ; preds = %58, %54
  %63 = phi i64 [ %61, %58 ], [ 0, %54 ]
  %64 = add nsw i32 %8, 7
  %65 = icmp slt i32 %64, %1
  br i1 %65, label %66, label %70

66:                                               ; preds = %62
  %67 = sext i32 %64 to i64
  %68 = getelementptr inbounds i64, ptr %0, i64 %67
  %69 = load i64, ptr %68, align 8, !tbaa !47
  br label %70

70:                                               ; preds = %66, %62
  %71 = phi i64 [ %69, %66 ], [ 0, %62 ]
  %72 = add nsw i32 %8, 8
  %73 = icmp slt i32 %72, %1
  br i1 %73, label %74, label %78

74:                                               ; preds = %70
  %75 = sext i32 %72 to i64
  %76 = getelementptr inbounds i64, ptr %0, i64 %75
  %77 = load i64, ptr %76, align 8, !tbaa !47
  br label %78

78:                                               ; preds = %70, %74
  %79 = phi i64 [ %77, %74 ], [ 0, %70 ]
  %80 = tail call i64 @llvm.smax.i64(i64 %23, i64 %15)
  %81 = tail call i64 @llvm.smin.i64(i64 %23, i64 %15)
  %82 = tail call i64 @llvm.smax.i64(i64 %39, i64 %31)
  %83 = tail call i64 @llvm.smin.i64(i64 %39, i64 %31)
  %84 = tail call i64 @llvm.smax.i64(i64 %55, i64 %47)
  %85 = tail call i64 @llvm.smin.i64(i64 %55, i64 %47)
  %86 = tail call i64 @llvm.smax.i64(i64 %71, i64 %63)
  %87 = tail call i64 @llvm.smin.i64(i64 %71, i64 %63)
  %88 = tail call i64 @llvm.smax.i64(i64 %83, i64 %80)
  %89 = tail call i64 @llvm.smin.i64(i64 %83, i64 %80)
  %90 = tail call i64 @llvm.smax.i64(i64 %85, i64 %82)
  %91 = tail call i64 @llvm.smin.i64(i64 %85, i64 %82)
  %92 = tail call i64 @llvm.smax.i64(i64 %87, i64 %84)
  %93 = tail call i64 @llvm.smin.i64(i64 %87, i64 %84)
  %94 = tail call i64 @llvm.smax.i64(i64 %79, i64 %86)
  %95 = tail call i64 @llvm.smin.i64(i64 %79, i64 %86)
  %96 = icmp slt i64 %83, %81
  %97 = select i1 %96, i64 %81, i64 %89
  %98 = select i1 %96, i64 %89, i64 %81
  %99 = tail call i64 @llvm.smax.i64(i64 %91, i64 %88)
  %100 = tail call i64 @llvm.smin.i64(i64 %91, i64 %88)
  %101 = tail call i64 @llvm.smax.i64(i64 %93, i64 %90)
  %102 = tail call i64 @llvm.smin.i64(i64 %93, i64 %90)
  %103 = tail call i64 @llvm.smax.i64(i64 %95, i64 %92)
  %104 = tail call i64 @llvm.smin.i64(i64 %95, i64 %92)
  %105 = tail call i64 @llvm.smax.i64(i64 %100, i64 %97)
  %106 = tail call i64 @llvm.smin.i64(i64 %100, i64 %97)
  %107 = tail call i64 @llvm.smax.i64(i64 %102, i64 %99)
  %108 = tail call i64 @llvm.smin.i64(i64 %102, i64 %99)
  %109 = tail call i64 @llvm.smax.i64(i64 %104, i64 %101)
  %110 = tail call i64 @llvm.smin.i64(i64 %104, i64 %101)
  %111 = icmp sgt i64 %92, %94
  %112 = select i1 %111, i64 %103, i64 %94
  %113 = select i1 %111, i64 %94, i64 %103
  %114 = tail call i64 @llvm.smax.i64(i64 %106, i64 %98)
  %115 = tail call i64 @llvm.smin.i64(i64 %106, i64 %98)
  %116 = tail call i64 @llvm.smax.i64(i64 %108, i64 %105)
  %117 = tail call i64 @llvm.smin.i64(i64 %108, i64 %105)
  %118 = tail call i64 @llvm.smax.i64(i64 %110, i64 %107)
  %119 = tail call i64 @llvm.smin.i64(i64 %110, i64 %107)
  %120 = tail call i64 @llvm.smax.i64(i64 %113, i64 %109)
  %121 = tail call i64 @llvm.smin.i64(i64 %113, i64 %109)
  %122 = tail call i64 @llvm.smax.i64(i64 %117, i64 %114)
  %123 = tail call i64 @llvm.smin.i64(i64 %117, i64 %114)
  %124 = tail call i64 @llvm.smax.i64(i64 %119, i64 %116)
  %125 = tail call i64 @llvm.smin.i64(i64 %119, i64 %116)
  %126 = tail call i64 @llvm.smax.i64(i64 %121, i64 %118)
  %127 = tail call i64 @llvm.smin.i64(i64 %121, i64 %118)
  %128 = tail call i64 @llvm.smax.i64(i64 %112, i64 %120)
  %129 = tail call i64 @llvm.smin.i64(i64 %112, i64 %120)
  %130 = icmp slt i64 %117, %115
  %131 = select i1 %130, i64 %115, i64 %123
  %132 = select i1 %130, i64 %123, i64 %115
  %133 = tail call i64 @llvm.smax.i64(i64 %125, i64 %122)
  %134 = tail call i64 @llvm.smin.i64(i64 %125, i64 %122)
  %135 = tail call i64 @llvm.smax.i64(i64 %127, i64 %124)
  %136 = tail call i64 @llvm.smin.i64(i64 %127, i64 %124)
  %137 = tail call i64 @llvm.smax.i64(i64 %129, i64 %126)
  %138 = tail call i64 @llvm.smin.i64(i64 %129, i64 %126)
  %139 = tail call i64 @llvm.smax.i64(i64 %134, i64 %131)
  %140 = tail call i64 @llvm.smin.i64(i64 %134, i64 %131)
  %141 = tail call i64 @llvm.smax.i64(i64 %136, i64 %133)
  %142 = tail call i64 @llvm.smin.i64(i64 %136, i64 %133)
  %143 = tail call i64 @llvm.smax.i64(i64 %138, i64 %135)
  %144 = tail call i64 @llvm.smin.i64(i64 %138, i64 %135)
  %145 = icmp sgt i64 %126, %128
  %146 = select i1 %145, i64 %137, i64 %128
  %147 = select i1 %145, i64 %128, i64 %137
  %148 = tail call i64 @llvm.smax.i64(i64 %140, i64 %132)
  %149 = tail call i64 @llvm.smin.i64(i64 %140, i64 %132)
  %150 = tail call i64 @llvm.smax.i64(i64 %142, i64 %139)
  %151 = tail call i64 @llvm.smin.i64(i64 %142, i64 %139)
  %152 = tail call i64 @llvm.smax.i64(i64 %144, i64 %141)
  %153 = tail call i64 @llvm.smin.i64(i64 %144, i64 %141)
  %154 = tail call i64 @llvm.smax.i64(i64 %147, i64 %143)
  %155 = tail call i64 @llvm.smin.i64(i64 %147, i64 %143)
  %156 = mul nuw nsw i32 %6, 9
  %157 = zext nneg i32 %156 to i64
  %158 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIlLi9EEvPT_iE6shared to ptr), i64 %157
  %159 = zext nneg i32 %156 to i64
  %160 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIlLi9EEvPT_iE6shared to ptr), i64 %159
  %161 = getelementptr inbounds nuw i8, ptr %160, i64 8
  %162 = zext nneg i32 %156 to i64
  %163 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIlLi9EEvPT_iE6shared to ptr), i64 %162
  %164 = getelementptr inbounds nuw i8, ptr %163, i64 16
  %165 = zext nneg i32 %156 to i64
  %166 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIlLi9EEvPT_iE6shared to ptr), i64 %165
  %167 = getelementptr inbounds nuw i8, ptr %166, i64 24
  %168 = zext nneg i32 %156 to i64
  %169 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIlLi9EEvPT_iE6shared to ptr), i64 %168
  %170 = getelementptr inbounds nuw i8, ptr %169, i64 32
  %171 = zext nneg i32 %156 to i64
  %172 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIlLi9EEvPT_iE6shared to ptr), i64 %171
  %173 = getelementptr inbounds nuw i8, ptr %172, i64 40
  %174 = zext nneg i32 %156 to i64
  %175 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIlLi9EEvPT_iE6shared to ptr), i64 %174
  %176 = getelementptr inbounds nuw i8, ptr %175, i64 48
  %177 = zext nneg i32 %156 to i64
  %178 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIlLi9EEvPT_iE6shared to ptr), i64 %177
  %179 = getelementptr inbounds nuw i8, ptr %178, i64 56
  %180 = zext nneg i32 %156 to i64
  %181 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIlLi9EEvPT_iE6shared to ptr), i64 %180
  %182 = getelementptr inbounds nuw i8, ptr %181, i64 64
  br label %220

183:                                              ; preds = %485
  br i1 %9, label %184, label %187

184:                                              ; preds = %183
  %185 = sext i32 %8 to i64
  %186 = getelementptr inbounds i64, ptr %0, i64 %185
  store i64 %291, ptr %186, align 8, !tbaa !47
  br label %187

187:                                              ; preds = %184, %183
  br i1 %17, label %188, label %191

188:                                              ; preds = %187
  %189 = sext i32 %16 to i64
  %190 = getelementptr inbounds i64, ptr %0, i64 %189
  store i64 %316, ptr %190, align 8, !tbaa !47
  br label %191

191:                                              ; preds = %188, %187
  br i1 %25, label %192, label %195

192:                                              ; preds = %191
  %193 = sext i32 %24 to i64
  %194 = getelementptr inbounds i64, ptr %0, i64 %193
  store i64 %341, ptr %194, align 8, !tbaa !47
  br label %195

195:                                              ; preds = %192, %191
  br i1 %33, label %196, label %199

196:                                              ; preds = %195
  %197 = sext i32 %32 to i64
  %198 = getelementptr inbounds i64, ptr %0, i64 %197
  store i64 %366, ptr %198, align 8, !tbaa !47
  br label %199

199:                                              ; preds = %196, %195
  br i1 %41, label %200, label %203

200:                                              ; preds = %199
  %201 = sext i32 %40 to i64
  %202 = getelementptr inbounds i64, ptr %0, i64 %201
  store i64 %391, ptr %202, align 8, !tbaa !47
  br label %203

203:                                              ; preds = %200, %199
  br i1 %49, label %204, label %207

204:                                              ; preds = %203
  %205 = sext i32 %48 to i64
  %206 = getelementptr inbounds i64, ptr %0, i64 %205
  store i64 %416, ptr %206, align 8, !tbaa !47
  br label %207

207:                                              ; preds = %204, %203
  br i1 %57, label %208, label %211

208:                                              ; preds = %207
  %209 = sext i32 %56 to i64
  %210 = getelementptr inbounds i64, ptr %0, i64 %209
  store i64 %441, ptr %210, align 8, !tbaa !47
  br label %211

211:                                              ; preds = %208, %207
  br i1 %65, label %212, label %215

212:                                              ; preds = %211
  %213 = sext i32 %64 to i64
  %214 = getelementptr inbounds i64, ptr %0, i64 %213
  store i64 %466, ptr %214, align 8, !tbaa !47
  br label %215

215:                                              ; preds = %212, %211
  br i1 %73, label %216, label %219

216:                                              ; preds = %215
  %217 = sext i32 %72 to i64
  %218 = getelementptr inbounds i64, ptr %0, i64 %217
  store i64 %487, ptr %218, align 8, !tbaa !47
  br label %219

219:                                              ; preds = %215, %216
  ret void

220:                                              ; preds = %78, %485
  %221 = phi i64 [ %146, %78 ], [ %487, %485 ]
  %222 = phi i64 [ %154, %78 ], [ %466, %485 ]
  %223 = phi i64 [ %155, %78 ], [ %441, %485 ]
  %224 = phi i64 [ %152, %78 ], [ %416, %485 ]
  %225 = phi i64 [ %153, %78 ], [ %391, %485 ]
  %226 = phi i64 [ %150, %78 ], [ %366, %485 ]
  %227 = phi i64 [ %151, %78 ], [ %341, %485 ]
  %228 = phi i64 [ %148, %78 ], [ %316, %485 ]
  %229 = phi i64 [ %149, %78 ], [ %291, %485 ]
  %230 = phi i32 [ 2, %78 ], [ %488, %485 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %229, ptr %158, align 8, !tbaa !47
  store i64 %228, ptr %161, align 8, !tbaa !47
  store i64 %227, ptr %164, align 8, !tbaa !47
  store i64 %226, ptr %167, align 8, !tbaa !47
  store i64 %225, ptr %170, align 8, !tbaa !47
  store i64 %224, ptr %173, align 8, !tbaa !47
  store i64 %223, ptr %176, align 8, !tbaa !47
  store i64 %222, ptr %179, align 8, !tbaa !47
  store i64 %221, ptr %182, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %231 = lshr exact i32 %230, 1
  %232 = mul nuw nsw i32 %231, 9
  %233 = add nuw nsw i32 %230, 1023
  %234 = and i32 %233, %6
  %235 = mul nuw nsw i32 %234, 9
  %236 = sub nsw i32 %6, %234
  %237 = mul nsw i32 %236, 9
  %238 = sub nsw i32 %235, %232
  %239 = tail call noundef i32 @llvm.smax.i32(i32 %238, i32 0)
  %240 = tail call i32 @llvm.umin.i32(i32 %235, i32 %232)
  %241 = sext i32 %237 to i64
  %242 = getelementptr inbounds i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIlLi9EEvPT_iE6shared to ptr), i64 %241
  %243 = zext nneg i32 %232 to i64
  %244 = getelementptr inbounds nuw i64, ptr %242, i64 %243
  %245 = icmp samesign ult i32 %239, %240
  br i1 %245, label %246, label %264

246:                                              ; preds = %220, %246
  %247 = phi i32 [ %262, %246 ], [ %240, %220 ]
  %248 = phi i32 [ %261, %246 ], [ %239, %220 ]
  %249 = add nsw i32 %247, %248
  %250 = sdiv i32 %249, 2
  %251 = xor i32 %250, -1
  %252 = add nsw i32 %235, %251
  %253 = sext i32 %252 to i64
  %254 = getelementptr inbounds i64, ptr %244, i64 %253
  %255 = load i64, ptr %254, align 8, !tbaa !47
  %256 = sext i32 %250 to i64
  %257 = getelementptr inbounds i64, ptr %242, i64 %256
  %258 = load i64, ptr %257, align 8, !tbaa !47
  %259 = icmp slt i64 %255, %258
  %260 = add nsw i32 %250, 1
  %261 = select i1 %259, i32 %248, i32 %260
  %262 = select i1 %259, i32 %250, i32 %247
  %263 = icmp slt i32 %261, %262
  br i1 %263, label %246, label %264, !llvm.loop !51

264:                                              ; preds = %246, %220
  %265 = phi i32 [ %239, %220 ], [ %261, %246 ]
  %266 = sub nsw i32 %235, %265
  %267 = icmp slt i32 %266, %232
  br i1 %267, label %270, label %268

268:                                              ; preds = %264
  %269 = sext i32 %265 to i64
  br label %283

270:                                              ; preds = %264
  %271 = icmp slt i32 %265, %232
  %272 = sext i32 %266 to i64
  br i1 %271, label %273, label %280

273:                                              ; preds = %270
  %274 = getelementptr inbounds i64, ptr %244, i64 %272
  %275 = load i64, ptr %274, align 8, !tbaa !47
  %276 = sext i32 %265 to i64
  %277 = getelementptr inbounds i64, ptr %242, i64 %276
  %278 = load i64, ptr %277, align 8, !tbaa !47
  %279 = icmp slt i64 %275, %278
  br i1 %279, label %280, label %283

280:                                              ; preds = %270, %273
  %281 = add nsw i32 %266, 1
  %282 = getelementptr inbounds i64, ptr %244, i64 %272
  br label %287

283:                                              ; preds = %268, %273
  %284 = phi i64 [ %269, %268 ], [ %276, %273 ]
  %285 = add nsw i32 %265, 1
  %286 = getelementptr inbounds i64, ptr %242, i64 %284
  br label %287

287:                                              ; preds = %283, %280
  %288 = phi i32 [ %265, %280 ], [ %285, %283 ]
  %289 = phi i32 [ %281, %280 ], [ %266, %283 ]
  %290 = phi ptr [ %282, %280 ], [ %286, %283 ]
  %291 = load i64, ptr %290, align 8, !tbaa !47
  %292 = icmp slt i32 %289, %232
  br i1 %292, label %295, label %293

293:                                              ; preds = %287
  %294 = sext i32 %288 to i64
  br label %305

295:                                              ; preds = %287
  %296 = icmp slt i32 %288, %232
  %297 = sext i32 %289 to i64
  br i1 %296, label %298, label %309

298:                                              ; preds = %295
  %299 = getelementptr inbounds i64, ptr %244, i64 %297
  %300 = load i64, ptr %299, align 8, !tbaa !47
  %301 = sext i32 %288 to i64
  %302 = getelementptr inbounds i64, ptr %242, i64 %301
  %303 = load i64, ptr %302, align 8, !tbaa !47
  %304 = icmp slt i64 %300, %303
  br i1 %304, label %309, label %305

305:                                              ; preds = %293, %298
  %306 = phi i64 [ %294, %293 ], [ %301, %298 ]
  %307 = add nsw i32 %288, 1
  %308 = getelementptr inbounds i64, ptr %242, i64 %306
  br label %312

309:                                              ; preds = %295, %298
  %310 = add nsw i32 %289, 1
  %311 = getelementptr inbounds i64, ptr %244, i64 %297
  br label %312

312:                                              ; preds = %309, %305
  %313 = phi i32 [ %288, %309 ], [ %307, %305 ]
  %314 = phi i32 [ %310, %309 ], [ %289, %305 ]
  %315 = phi ptr [ %311, %309 ], [ %308, %305 ]
  %316 = load i64, ptr %315, align 8, !tbaa !47
  %317 = icmp slt i32 %314, %232
  br i1 %317, label %320, label %318

318:                                              ; preds = %312
  %319 = sext i32 %313 to i64
  br label %330

320:                                              ; preds = %312
  %321 = icmp slt i32 %313, %232
  %322 = sext i32 %314 to i64
  br i1 %321, label %323, label %334

323:                                              ; preds = %320
  %324 = getelementptr inbounds i64, ptr %244, i64 %322
  %325 = load i64, ptr %324, align 8, !tbaa !47
  %326 = sext i32 %313 to i64
  %327 = getelementptr inbounds i64, ptr %242, i64 %326
  %328 = load i64, ptr %327, align 8, !tbaa !47
  %329 = icmp slt i64 %325, %328
  br i1 %329, label %334, label %330

330:                                              ; preds = %318, %323
  %331 = phi i64 [ %319, %318 ], [ %326, %323 ]
  %332 = add nsw i32 %313, 1
  %333 = getelementptr inbounds i64, ptr %242, i64 %331
  br label %337

334:                                              ; preds = %320, %323
  %335 = add nsw i32 %314, 1
  %336 = getelementptr inbounds i64, ptr %244, i64 %322
  br label %337

337:                                              ; preds = %334, %330
  %338 = phi i32 [ %313, %334 ], [ %332, %330 ]
  %339 = phi i32 [ %335, %334 ], [ %314, %330 ]
  %340 = phi ptr [ %336, %334 ], [ %333, %330 ]
  %341 = load i64, ptr %340, align 8, !tbaa !47
  %342 = icmp slt i32 %339, %232
  br i1 %342, label %345, label %343

343:                                              ; preds = %337
  %344 = sext i32 %338 to i64
  br label %355

345:                                              ; preds = %337
  %346 = icmp slt i32 %338, %232
  %347 = sext i32 %339 to i64
  br i1 %346, label %348, label %359

348:                                              ; preds = %345
  %349 = getelementptr inbounds i64, ptr %244, i64 %347
  %350 = load i64, ptr %349, align 8, !tbaa !47
  %351 = sext i32 %338 to i64
  %352 = getelementptr inbounds i64, ptr %242, i64 %351
  %353 = load i64, ptr %352, align 8, !tbaa !47
  %354 = icmp slt i64 %350, %353
  br i1 %354, label %359, label %355

355:                                              ; preds = %343, %348
  %356 = phi i64 [ %344, %343 ], [ %351, %348 ]
  %357 = add nsw i32 %338, 1
  %358 = getelementptr inbounds i64, ptr %242, i64 %356
  br label %362

359:                                              ; preds = %345, %348
  %360 = add nsw i32 %339, 1
  %361 = getelementptr inbounds i64, ptr %244, i64 %347
  br label %362

362:                                              ; preds = %359, %355
  %363 = phi i32 [ %338, %359 ], [ %357, %355 ]
  %364 = phi i32 [ %360, %359 ], [ %339, %355 ]
  %365 = phi ptr [ %361, %359 ], [ %358, %355 ]
  %366 = load i64, ptr %365, align 8, !tbaa !47
  %367 = icmp slt i32 %364, %232
  br i1 %367, label %370, label %368

368:                                              ; preds = %362
  %369 = sext i32 %363 to i64
  br label %380

370:                                              ; preds = %362
  %371 = icmp slt i32 %363, %232
  %372 = sext i32 %364 to i64
  br i1 %371, label %373, label %384

373:                                              ; preds = %370
  %374 = getelementptr inbounds i64, ptr %244, i64 %372
  %375 = load i64, ptr %374, align 8, !tbaa !47
  %376 = sext i32 %363 to i64
  %377 = getelementptr inbounds i64, ptr %242, i64 %376
  %378 = load i64, ptr %377, align 8, !tbaa !47
  %379 = icmp slt i64 %375, %378
  br i1 %379, label %384, label %380

380:                                              ; preds = %368, %373
  %381 = phi i64 [ %369, %368 ], [ %376, %373 ]
  %382 = add nsw i32 %363, 1
  %383 = getelementptr inbounds i64, ptr %242, i64 %381
  br label %387

384:                                              ; preds = %370, %373
  %385 = add nsw i32 %364, 1
  %386 = getelementptr inbounds i64, ptr %244, i64 %372
  br label %387

387:                                              ; preds = %384, %380
  %388 = phi i32 [ %363, %384 ], [ %382, %380 ]
  %389 = phi i32 [ %385, %384 ], [ %364, %380 ]
  %390 = phi ptr [ %386, %384 ], [ %383, %380 ]
  %391 = load i64, ptr %390, align 8, !tbaa !47
  %392 = icmp slt i32 %389, %232
  br i1 %392, label %395, label %393

393:                                              ; preds = %387
  %394 = sext i32 %388 to i64
  br label %405

395:                                              ; preds = %387
  %396 = icmp slt i32 %388, %232
  %397 = sext i32 %389 to i64
  br i1 %396, label %398, label %409

398:                                              ; preds = %395
  %399 = getelementptr inbounds i64, ptr %244, i64 %397
  %400 = load i64, ptr %399, align 8, !tbaa !47
  %401 = sext i32 %388 to i64
  %402 = getelementptr inbounds i64, ptr %242, i64 %401
  %403 = load i64, ptr %402, align 8, !tbaa !47
  %404 = icmp slt i64 %400, %403
  br i1 %404, label %409, label %405

405:                                              ; preds = %393, %398
  %406 = phi i64 [ %394, %393 ], [ %401, %398 ]
  %407 = add nsw i32 %388, 1
  %408 = getelementptr inbounds i64, ptr %242, i64 %406
  br label %412

409:                                              ; preds = %395, %398
  %410 = add nsw i32 %389, 1
  %411 = getelementptr inbounds i64, ptr %244, i64 %397
  br label %412

412:                                              ; preds = %409, %405
  %413 = phi i32 [ %388, %409 ], [ %407, %405 ]
  %414 = phi i32 [ %410, %409 ], [ %389, %405 ]
  %415 = phi ptr [ %411, %409 ], [ %408, %405 ]
  %416 = load i64, ptr %415, align 8, !tbaa !47
  %417 = icmp slt i32 %414, %232
  br i1 %417, label %420, label %418

418:                                              ; preds = %412
  %419 = sext i32 %413 to i64
  br label %430

420:                                              ; preds = %412
  %421 = icmp slt i32 %413, %232
  %422 = sext i32 %414 to i64
  br i1 %421, label %423, label %434

423:                                              ; preds = %420
  %424 = getelementptr inbounds i64, ptr %244, i64 %422
  %425 = load i64, ptr %424, align 8, !tbaa !47
  %426 = sext i32 %413 to i64
  %427 = getelementptr inbounds i64, ptr %242, i64 %426
  %428 = load i64, ptr %427, align 8, !tbaa !47
  %429 = icmp slt i64 %425, %428
  br i1 %429, label %434, label %430

430:                                              ; preds = %418, %423
  %431 = phi i64 [ %419, %418 ], [ %426, %423 ]
  %432 = add nsw i32 %413, 1
  %433 = getelementptr inbounds i64, ptr %242, i64 %431
  br label %437

434:                                              ; preds = %420, %423
  %435 = add nsw i32 %414, 1
  %436 = getelementptr inbounds i64, ptr %244, i64 %422
  br label %437

437:                                              ; preds = %434, %430
  %438 = phi i32 [ %413, %434 ], [ %432, %430 ]
  %439 = phi i32 [ %435, %434 ], [ %414, %430 ]
  %440 = phi ptr [ %436, %434 ], [ %433, %430 ]
  %441 = load i64, ptr %440, align 8, !tbaa !47
  %442 = icmp slt i32 %439, %232
  br i1 %442, label %445, label %443

443:                                              ; preds = %437
  %444 = sext i32 %438 to i64
  br label %455

445:                                              ; preds = %437
  %446 = icmp slt i32 %438, %232
  %447 = sext i32 %439 to i64
  br i1 %446, label %448, label %459

448:                                              ; preds = %445
  %449 = getelementptr inbounds i64, ptr %244, i64 %447
  %450 = load i64, ptr %449, align 8, !tbaa !47
  %451 = sext i32 %438 to i64
  %452 = getelementptr inbounds i64, ptr %242, i64 %451
  %453 = load i64, ptr %452, align 8, !tbaa !47
  %454 = icmp slt i64 %450, %453
  br i1 %454, label %459, label %455

455:                                              ; preds = %443, %448
  %456 = phi i64 [ %444, %443 ], [ %451, %448 ]
  %457 = add nsw i32 %438, 1
  %458 = getelementptr inbounds i64, ptr %242, i64 %456
  br label %462

459:                                              ; preds = %445, %448
  %460 = add nsw i32 %439, 1
  %461 = getelementptr inbounds i64, ptr %244, i64 %447
  br label %462

462:                                              ; preds = %459, %455
  %463 = phi i32 [ %438, %459 ], [ %457, %455 ]
  %464 = phi i32 [ %460, %459 ], [ %439, %455 ]
  %465 = phi ptr [ %461, %459 ], [ %458, %455 ]
  %466 = load i64, ptr %465, align 8, !tbaa !47
  %467 = icmp slt i32 %464, %232
  br i1 %467, label %470, label %468

468:                                              ; preds = %462
  %469 = sext i32 %463 to i64
  br label %480

470:                                              ; preds = %462
  %471 = icmp slt i32 %463, %232
  %472 = sext i32 %464 to i64
  br i1 %471, label %473, label %483

473:                                              ; preds = %470
  %474 = getelementptr inbounds i64, ptr %244, i64 %472
  %475 = load i64, ptr %474, align 8, !tbaa !47
  %476 = sext i32 %463 to i64
  %477 = getelementptr inbounds i64, ptr %242, i64 %476
  %478 = load i64, ptr %477, align 8, !tbaa !47
  %479 = icmp slt i64 %475, %478
  br i1 %479, label %483, label %480

480:                                              ; preds = %468, %473
  %481 = phi i64 [ %469, %468 ], [ %476, %473 ]
  %482 = getelementptr inbounds i64, ptr %242, i64 %481
  br label %485

483:                                              ; preds = %470, %473
  %484 = getelementptr inbounds i64, ptr %244, i64 %472
  br label %485

485:                                              ; preds = %483, %480
  %486 = phi ptr [ %484, %483 ], [ %482, %480 ]
  %487 = load i64, ptr %486, align 8, !tbaa !47
  %488 = shl nuw nsw i32 %230, 1
  %489 = icmp samesign ult i32 %230, 65
  br i1 %489, label %220, label %183, !llvm.loop !52
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z6reduceImLi13E3SumEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Sum) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 13
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i64, ptr %0, i64 %13
  %15 = load i64, ptr %14, align 8, !tbaa !47
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i64 [ %15, %12 ], [ 0, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i64, ptr %0, i64 %21
  %23 = load i64, ptr %22, align 8, !tbaa !47
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi i64 [ %23, %20 ], [ 0, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i64, ptr %0, i64 %29
  %31 = load i64, ptr %30, align 8, !tbaa !47
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi i64 [ %31, %28 ], [ 0, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds i64, ptr %0, i64 %37
  %39 = load i64, ptr %38, align 8, !tbaa !47
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi i64 [ %39, %36 ], [ 0, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds i64, ptr %0, i64 %45
  %47 = load i64, ptr %46, align 8, !tbaa !47
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi i64 [ %47, %44 ], [ 0, %40 ]
  %50 = add nsw i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds i64, ptr %0, i64 %53
  %55 = load i64, ptr %54, align 8, !tbaa !47
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi i64 [ %55, %52 ], [ 0, %48 ]
  %58 = add nsw i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds i64, ptr %0, i64 %61
  %63 = load i64, ptr %62, align 8, !tbaa !47
  br label %64

64:                                               ; preds = %60, %56
  %65 = phi i64 [ %63, %60 ], [ 0, %56 ]
  %66 = add nsw i32 %10, 7
  %67 = icmp slt i32 %66, %2
  br i1 %67, label %68, label %72

68:                                               ; preds = %64
  %69 = sext i32 %66 to i64
  %70 = getelementptr inbounds i64, ptr %0, i64 %69
  %71 = load i64, ptr %70, align 8, !tbaa !47
  br label %72

72:                                               ; preds = %68, %64
  %73 = phi i64 [ %71, %68 ], [ 0, %64 ]
  %74 = add nsw i32 %10, 8
  %75 = icmp slt i32 %74, %2
  br i1 %75, label %76, label %80

76:                                               ; preds = %72
  %77 = sext i32 %74 to i64
  %78 = getelementptr inbounds i64, ptr %0, i64 %77
  %79 = load i64, ptr %78, align 8, !tbaa !47
  br label %80

80:                                               ; preds = %76, %72
  %81 = phi i64 [ %79, %76 ], [ 0, %72 ]
  %82 = add nsw i32 %10, 9
  %83 = icmp slt i32 %82, %2
  br i1 %83, label %84, label %88

84:                                               ; preds = %80
  %85 = sext i32 %82 to i64
  %86 = getelementptr inbounds i64, ptr %0, i64 %85
  %87 = load i64, ptr %86, align 8, !tbaa !47
  br label %88

88:                                               ; preds = %84, %80
  %89 = phi i64 [ %87, %84 ], [ 0, %80 ]
  %90 = add nsw i32 %10, 10
  %91 = icmp slt i32 %90, %2
  br i1 %91, label %92, label %96

92:                                               ; preds = %88
  %93 = sext i32 %90 to i64
  %94 = getelementptr inbounds i64, ptr %0, i64 %93
  %95 = load i64, ptr %94, align 8, !tbaa !47
  br label %96

96:                                               ; preds = %92, %88
  %97 = phi i64 [ %95, %92 ], [ 0, %88 ]
  %98 = add nsw i32 %10, 11
  %99 = icmp slt i32 %98, %2
  br i1 %99, label %100, label %104

100:                                              ; preds = %96
  %101 = sext i32 %98 to i64
  %102 = getelementptr inbounds i64, ptr %0, i64 %101
  %103 = load i64, ptr %102, align 8, !tbaa !47
  br label %104

104:                                              ; preds = %100, %96
  %105 = phi i64 [ %103, %100 ], [ 0, %96 ]
  %106 = add nsw i32 %10, 12
  %107 = icmp slt i32 %106, %2
  br i1 %107, label %108, label %112

108:                                              ; preds = %104
  %109 = sext i32 %106 to i64
  %110 = getelementptr inbounds i64, ptr %0, i64 %109
  %111 = load i64, ptr %110, align 8, !tbaa !47
  br label %112

112:                                              ; preds = %104, %108
  %113 = phi i64 [ %111, %108 ], [ 0, %104 ]
  %114 = add i64 %25, %17
  %115 = add i64 %114, %33
  %116 = add i64 %115, %41
  %117 = add i64 %116, %49
  %118 = add i64 %117, %57
  %119 = add i64 %118, %65
  %120 = add i64 %119, %73
  %121 = add i64 %120, %81
  %122 = add i64 %121, %89
  %123 = add i64 %122, %97
  %124 = add i64 %123, %105
  %125 = add i64 %124, %113
  %126 = trunc i64 %125 to i32
  %127 = lshr i64 %125, 32
  %128 = trunc nuw i64 %127 to i32
  %129 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %126, i32 16, i32 31)
  %130 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %128, i32 16, i32 31)
  %131 = zext i32 %130 to i64
  %132 = shl nuw i64 %131, 32
  %133 = zext i32 %129 to i64
  %134 = add i64 %125, %133
  %135 = add i64 %134, %132
  %136 = trunc i64 %134 to i32
  %137 = lshr i64 %135, 32
  %138 = trunc nuw i64 %137 to i32
  %139 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %136, i32 8, i32 31)
  %140 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %138, i32 8, i32 31)
  %141 = zext i32 %140 to i64
  %142 = shl nuw i64 %141, 32
  %143 = zext i32 %139 to i64
  %144 = add i64 %135, %143
  %145 = add i64 %144, %142
  %146 = trunc i64 %144 to i32
  %147 = lshr i64 %145, 32
  %148 = trunc nuw i64 %147 to i32
  %149 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %146, i32 4, i32 31)
  %150 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %148, i32 4, i32 31)
  %151 = zext i32 %150 to i64
  %152 = shl nuw i64 %151, 32
  %153 = zext i32 %149 to i64
  %154 = add i64 %145, %153
  %155 = add i64 %154, %152
  %156 = trunc i64 %154 to i32
  %157 = lshr i64 %155, 32
  %158 = trunc nuw i64 %157 to i32
  %159 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %156, i32 2, i32 31)
  %160 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %158, i32 2, i32 31)
  %161 = zext i32 %160 to i64
  %162 = shl nuw i64 %161, 32
  %163 = zext i32 %159 to i64
  %164 = add i64 %155, %163
  %165 = add i64 %164, %162
  %166 = trunc i64 %164 to i32
  %167 = lshr i64 %165, 32
  %168 = trunc nuw i64 %167 to i32
  %169 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %166, i32 1, i32 31)
  %170 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %168, i32 1, i32 31)
  %171 = zext i32 %170 to i64
  %172 = shl nuw i64 %171, 32
  %173 = zext i32 %169 to i64
  %174 = add i64 %165, %173
  %175 = add i64 %174, %172
  %176 = and i32 %8, 31
  %177 = icmp eq i32 %176, 0
  br i1 %177, label %178, label %182

178:                                              ; preds = %112
  %179 = lshr exact i32 %8, 5
  %180 = zext nneg i32 %179 to i64
  %181 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceImLi13E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %180
  store i64 %175, ptr %181, align 8, !tbaa !47
  br label %182

182:                                              ; preds = %178, %112
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %183 = icmp eq i32 %8, 0
  br i1 %183, label %184, label %261

184:                                              ; preds = %182
  %185 = icmp samesign ugt i32 %6, 63
  br i1 %185, label %186, label %211

186:                                              ; preds = %184
  %187 = lshr i32 %6, 5
  %188 = add nsw i32 %187, -1
  %189 = add nsw i32 %187, -2
  %190 = and i32 %188, 7
  %191 = icmp ult i32 %189, 7
  br i1 %191, label %196, label %192

192:                                              ; preds = %186
  %193 = and i32 %188, -8
  br label %215

194:                                              ; preds = %215
  %195 = icmp eq i32 %190, 0
  br i1 %195, label %211, label %196

196:                                              ; preds = %194, %186
  %197 = phi i32 [ 1, %186 ], [ %258, %194 ]
  %198 = phi i64 [ %175, %186 ], [ %257, %194 ]
  %199 = icmp ne i32 %190, 0
  tail call void @llvm.assume(i1 %199)
  br label %200

200:                                              ; preds = %200, %196
  %201 = phi i32 [ %208, %200 ], [ %197, %196 ]
  %202 = phi i64 [ %207, %200 ], [ %198, %196 ]
  %203 = phi i32 [ %209, %200 ], [ 0, %196 ]
  %204 = zext nneg i32 %201 to i64
  %205 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceImLi13E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %204
  %206 = load i64, ptr %205, align 8, !tbaa !47
  %207 = add i64 %206, %202
  %208 = add nuw nsw i32 %201, 1
  %209 = add i32 %203, 1
  %210 = icmp eq i32 %209, %190
  br i1 %210, label %211, label %200, !llvm.loop !53

211:                                              ; preds = %194, %200, %184
  %212 = phi i64 [ %175, %184 ], [ %257, %194 ], [ %207, %200 ]
  %213 = zext nneg i32 %5 to i64
  %214 = getelementptr inbounds nuw i64, ptr %1, i64 %213
  store i64 %212, ptr %214, align 8, !tbaa !47
  br label %261

215:                                              ; preds = %215, %192
  %216 = phi i32 [ 1, %192 ], [ %258, %215 ]
  %217 = phi i64 [ %175, %192 ], [ %257, %215 ]
  %218 = phi i32 [ 0, %192 ], [ %259, %215 ]
  %219 = zext nneg i32 %216 to i64
  %220 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceImLi13E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %219
  %221 = load i64, ptr %220, align 8, !tbaa !47
  %222 = add i64 %221, %217
  %223 = zext nneg i32 %216 to i64
  %224 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceImLi13E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %223
  %225 = getelementptr inbounds nuw i8, ptr %224, i64 8
  %226 = load i64, ptr %225, align 8, !tbaa !47
  %227 = add i64 %226, %222
  %228 = zext nneg i32 %216 to i64
  %229 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceImLi13E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %228
  %230 = getelementptr inbounds nuw i8, ptr %229, i64 16
  %231 = load i64, ptr %230, align 8, !tbaa !47
  %232 = add i64 %231, %227
  %233 = zext nneg i32 %216 to i64
  %234 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceImLi13E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %233
  %235 = getelementptr inbounds nuw i8, ptr %234, i64 24
  %236 = load i64, ptr %235, align 8, !tbaa !47
  %237 = add i64 %236, %232
  %238 = zext nneg i32 %216 to i64
  %239 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceImLi13E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %238
  %240 = getelementptr inbounds nuw i8, ptr %239, i64 32
  %241 = load i64, ptr %240, align 8, !tbaa !47
  %242 = add i64 %241, %237
  %243 = zext nneg i32 %216 to i64
  %244 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceImLi13E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %243
  %245 = getelementptr inbounds nuw i8, ptr %244, i64 40
  %246 = load i64, ptr %245, align 8, !tbaa !47
  %247 = add i64 %246, %242
  %248 = zext nneg i32 %216 to i64
  %249 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceImLi13E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %248
  %250 = getelementptr inbounds nuw i8, ptr %249, i64 48
  %251 = load i64, ptr %250, align 8, !tbaa !47
  %252 = add i64 %251, %247
  %253 = zext nneg i32 %216 to i64
  %254 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceImLi13E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %253
  %255 = getelementptr inbounds nuw i8, ptr %254, i64 56
  %256 = load i64, ptr %255, align 8, !tbaa !47
  %257 = add i64 %256, %252
  %258 = add nuw nsw i32 %216, 8
  %259 = add i32 %218, 8
  %260 = icmp eq i32 %259, %193
  br i1 %260, label %194, label %215, !llvm.loop !54

261:                                              ; preds = %182, %211
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z4scanImLi13E8GreatestEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Greatest) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 13
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i64, ptr %0, i64 %13
  %15 = load i64, ptr %14, align 8, !tbaa !47
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi i64 [ %15, %12 ], [ 0, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %25

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds i64, ptr %0, i64 %21
  %23 = load i64, ptr %22, align 8, !tbaa !47
  %24 = tail call i64 @llvm.umax.i64(i64 %17, i64 %23)
  br label %25

25:                                               ; preds = %20, %16
  %26 = phi i64 [ %24, %20 ], [ %17, %16 ]
  %27 = add nsw i32 %10, 2
  %28 = icmp slt i32 %27, %2
  br i1 %28, label %29, label %34

29:                                               ; preds = %25
  %30 = sext i32 %27 to i64
  %31 = getelementptr inbounds i64, ptr %0, i64 %30
  %32 = load i64, ptr %31, align 8, !tbaa !47
  %33 = tail call i64 @llvm.umax.i64(i64 %26, i64 %32)
  br label %34

34:                                               ; preds = %29, %25
  %35 = phi i64 [ %33, %29 ], [ %26, %25 ]
  %36 = add nsw i32 %10, 3
  %37 = icmp slt i32 %36, %2
  br i1 %37, label %38, label %43

38:                                               ; preds = %34
  %39 = sext i32 %36 to i64
  %40 = getelementptr inbounds i64, ptr %0, i64 %39
  %41 = load i64, ptr %40, align 8, !tbaa !47
  %42 = tail call i64 @llvm.umax.i64(i64 %35, i64 %41)
  br label %43

43:                                               ; preds = %38, %34
  %44 = phi i64 [ %42, %38 ], [ %35, %34 ]
  %45 = add nsw i32 %10, 4
  %46 = icmp slt i32 %45, %2
  br i1 %46, label %47, label %52

47:                                               ; preds = %43
  %48 = sext i32 %45 to i64
  %49 = getelementptr inbounds i64, ptr %0, i64 %48
  %50 = load i64, ptr %49, align 8, !tbaa !47
  %51 = tail call i64 @llvm.umax.i64(i64 %44, i64 %50)
  br label %52

52:                                               ; preds = %47, %43
  %53 = phi i64 [ %51, %47 ], [ %44, %43 ]
  %54 = add nsw i32 %10, 5
  %55 = icmp slt i32 %54, %2
  br i1 %55, label %56, label %61

56:                                               ; preds = %52
  %57 = sext i32 %54 to i64
  %58 = getelementptr inbounds i64, ptr %0, i64 %57
  %59 = load i64, ptr %58, align 8, !tbaa !47
  %60 = tail call i64 @llvm.umax.i64(i64 %53, i64 %59)
  br label %61

61:                                               ; preds = %56, %52
  %62 = phi i64 [ %60, %56 ], [ %53, %52 ]
  %63 = add nsw i32 %10, 6
  %64 = icmp slt i32 %63, %2
  br i1 %64, label %65, label %70

65:                                               ; preds = %61
  %66 = sext i32 %63 to i64
  %67 = getelementptr inbounds i64, ptr %0, i64 %66
  %68 = load i64, ptr %67, align 8, !tbaa !47
  %69 = tail call i64 @llvm.umax.i64(i64 %62, i64 %68)
  br label %70

70:                                               ; preds = %65, %61
  %71 = phi i64 [ %69, %65 ], [ %62, %61 ]
  %72 = add nsw i32 %10, 7
  %73 = icmp slt i32 %72, %2
  br i1 %73, label %74, label %79

74:                                               ; preds = %70
  %75 = sext i32 %72 to i64
  %76 = getelementptr inbounds i64, ptr %0, i64 %75
  %77 = load i64, ptr %76, align 8, !tbaa !47
  %78 = tail call i64 @llvm.umax.i64(i64 %71, i64 %77)
  br label %79

79:                                               ; preds = %74, %70
  %80 = phi i64 [ %78, %74 ], [ %71, %70 ]
  %81 = add nsw i32 %10, 8
  %82 = icmp slt i32 %81, %2
  br i1 %82, label %83, label %88

83:                                               ; preds = %79
  %84 = sext i32 %81 to i64
  %85 = getelementptr inbounds i64, ptr %0, i64 %84
  %86 = load i64, ptr %85, align 8, !tbaa !47
  %87 = tail call i64 @llvm.umax.i64(i64 %80, i64 %86)
  br label %88

88:                                               ; preds = %83, %79
  %89 = phi i64 [ %87, %83 ], [ %80, %79 ]
  %90 = add nsw i32 %10, 9
  %91 = icmp slt i32 %90, %2
  br i1 %91, label %92, label %97

92:                                               ; preds = %88
  %93 = sext i32 %90 to i64
  %94 = getelementptr inbounds i64, ptr %0, i64 %93
  %95 = load i64, ptr %94, align 8, !tbaa !47
  %96 = tail call i64 @llvm.umax.i64(i64 %89, i64 %95)
  br label %97

97:                                               ; preds = %92, %88
  %98 = phi i64 [ %96, %92 ], [ %89, %88 ]
  %99 = add nsw i32 %10, 10
  %100 = icmp slt i32 %99, %2
  br i1 %100, label %101, label %106

101:                                              ; preds = %97
  %102 = sext i32 %99 to i64
  %103 = getelementptr inbounds i64, ptr %0, i64 %102
  %104 = load i64, ptr %103, align 8, !tbaa !47
  %105 = tail call i64 @llvm.umax.i64(i64 %98, i64 %104)
  br label %106

106:                                              ; preds = %101, %97
  %107 = phi i64 [ %105, %101 ], [ %98, %97 ]
  %108 = add nsw i32 %10, 11
  %109 = icmp slt i32 %108, %2
  br i1 %109, label %110, label %115

110:                                              ; preds = %106
  %111 = sext i32 %108 to i64
  %112 = getelementptr inbounds i64, ptr %0, i64 %111
  %113 = load i64, ptr %112, align 8, !tbaa !47
  %114 = tail call i64 @llvm.umax.i64(i64 %107, i64 %113)
  br label %115

115:                                              ; preds = %110, %106
  %116 = phi i64 [ %114, %110 ], [ %107, %106 ]
  %117 = add nsw i32 %10, 12
  %118 = icmp slt i32 %117, %2
  br i1 %118, label %119, label %124

119:                                              ; preds = %115
  %120 = sext i32 %117 to i64
  %121 = getelementptr inbounds i64, ptr %0, i64 %120
  %122 = load i64, ptr %121, align 8, !tbaa !47
  %123 = tail call i64 @llvm.umax.i64(i64 %116, i64 %122)
  br label %124

124:                                              ; preds = %115, %119
  %125 = phi i64 [ %123, %119 ], [ %116, %115 ]
  %126 = zext nneg i32 %8 to i64
  %127 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanImLi13E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %126
  store i64 %125, ptr %127, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %128 = icmp eq i32 %8, 0
  br i1 %128, label %153, label %147

129:                                              ; preds = %207
  %130 = zext nneg i32 %8 to i64
  %131 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanImLi13E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %130
  %132 = getelementptr i8, ptr %131, i64 -8
  %133 = load i64, ptr %132, align 8, !tbaa !47
  %134 = tail call noundef i64 @llvm.umax.i64(i64 %133, i64 %17)
  %135 = tail call noundef i64 @llvm.umax.i64(i64 %133, i64 %26)
  %136 = tail call noundef i64 @llvm.umax.i64(i64 %133, i64 %35)
  %137 = tail call noundef i64 @llvm.umax.i64(i64 %133, i64 %44)
  %138 = tail call noundef i64 @llvm.umax.i64(i64 %133, i64 %53)
  %139 = tail call noundef i64 @llvm.umax.i64(i64 %133, i64 %62)
  %140 = tail call noundef i64 @llvm.umax.i64(i64 %133, i64 %71)
  %141 = tail call noundef i64 @llvm.umax.i64(i64 %133, i64 %80)
  %142 = tail call noundef i64 @llvm.umax.i64(i64 %133, i64 %89)
  %143 = tail call noundef i64 @llvm.umax.i64(i64 %133, i64 %98)
  %144 = tail call noundef i64 @llvm.umax.i64(i64 %133, i64 %107)
  %145 = tail call noundef i64 @llvm.umax.i64(i64 %133, i64 %116)
  %146 = tail call noundef i64 @llvm.umax.i64(i64 %133, i64 %125)
  br label %210

147:                                              ; preds = %124
  %148 = zext nneg i32 %8 to i64
  %149 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanImLi13E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %148
  %150 = getelementptr i8, ptr %149, i64 -8
  %151 = load i64, ptr %150, align 8, !tbaa !47
  %152 = tail call noundef i64 @llvm.umax.i64(i64 %151, i64 %125)
  br label %153

153:                                              ; preds = %147, %124
  %154 = phi i64 [ %152, %147 ], [ %125, %124 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %154, ptr %127, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %155 = icmp samesign ult i32 %8, 2
  br i1 %155, label %162, label %156

156:                                              ; preds = %153
  %157 = zext nneg i32 %8 to i64
  %158 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanImLi13E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %157
  %159 = getelementptr i8, ptr %158, i64 -16
  %160 = load i64, ptr %159, align 8, !tbaa !47
  %161 = tail call noundef i64 @llvm.umax.i64(i64 %160, i64 %154)
  br label %162

162:                                              ; preds = %156, %153
  %163 = phi i64 [ %161, %156 ], [ %154, %153 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %163, ptr %127, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %164 = icmp samesign ult i32 %8, 4
  br i1 %164, label %171, label %165

165:                                              ; preds = %162
  %166 = zext nneg i32 %8 to i64
  %167 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanImLi13E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %166
  %168 = getelementptr i8, ptr %167, i64 -32
  %169 = load i64, ptr %168, align 8, !tbaa !47
  %170 = tail call noundef i64 @llvm.umax.i64(i64 %169, i64 %163)
  br label %171

171:                                              ; preds = %165, %162
  %172 = phi i64 [ %170, %165 ], [ %163, %162 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %172, ptr %127, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %173 = icmp samesign ult i32 %8, 8
  br i1 %173, label %180, label %174

174:                                              ; preds = %171
  %175 = zext nneg i32 %8 to i64
  %176 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanImLi13E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %175
  %177 = getelementptr i8, ptr %176, i64 -64
  %178 = load i64, ptr %177, align 8, !tbaa !47
  %179 = tail call noundef i64 @llvm.umax.i64(i64 %178, i64 %172)
  br label %180

180:                                              ; preds = %174, %171
  %181 = phi i64 [ %179, %174 ], [ %172, %171 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %181, ptr %127, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %182 = icmp samesign ult i32 %8, 16
  br i1 %182, label %189, label %183

183:                                              ; preds = %180
  %184 = zext nneg i32 %8 to i64
  %185 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanImLi13E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %184
  %186 = getelementptr i8, ptr %185, i64 -128
  %187 = load i64, ptr %186, align 8, !tbaa !47
  %188 = tail call noundef i64 @llvm.umax.i64(i64 %187, i64 %181)
  br label %189

189:                                              ; preds = %183, %180
  %190 = phi i64 [ %188, %183 ], [ %181, %180 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %190, ptr %127, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %191 = icmp samesign ult i32 %8, 32
  br i1 %191, label %198, label %192

192:                                              ; preds = %189
  %193 = zext nneg i32 %8 to i64
  %194 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanImLi13E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %193
  %195 = getelementptr i8, ptr %194, i64 -256
  %196 = load i64, ptr %195, align 8, !tbaa !47
  %197 = tail call noundef i64 @llvm.umax.i64(i64 %196, i64 %190)
  br label %198

198:                                              ; preds = %192, %189
  %199 = phi i64 [ %197, %192 ], [ %190, %189 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %199, ptr %127, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %200 = icmp samesign ult i32 %8, 64
  br i1 %200, label %207, label %201

201:                                              ; preds = %198
  %202 = zext nneg i32 %8 to i64
  %203 = getelementptr i64, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanImLi13E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %202
  %204 = getelementptr i8, ptr %203, i64 -512
  %205 = load i64, ptr %204, align 8, !tbaa !47
  %206 = tail call noundef i64 @llvm.umax.i64(i64 %205, i64 %199)
  br label %207

207:                                              ; preds = %201, %198
  %208 = phi i64 [ %206, %201 ], [ %199, %198 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i64 %208, ptr %127, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %209 = icmp eq i32 %8, 0
  br i1 %209, label %210, label %129

210:                                              ; preds = %129, %207
  %211 = phi i64 [ %125, %207 ], [ %146, %129 ]
  %212 = phi i64 [ %116, %207 ], [ %145, %129 ]
  %213 = phi i64 [ %107, %207 ], [ %144, %129 ]
  %214 = phi i64 [ %98, %207 ], [ %143, %129 ]
  %215 = phi i64 [ %89, %207 ], [ %142, %129 ]
  %216 = phi i64 [ %80, %207 ], [ %141, %129 ]
  %217 = phi i64 [ %71, %207 ], [ %140, %129 ]
  %218 = phi i64 [ %62, %207 ], [ %139, %129 ]
  %219 = phi i64 [ %53, %207 ], [ %138, %129 ]
  %220 = phi i64 [ %44, %207 ], [ %137, %129 ]
  %221 = phi i64 [ %35, %207 ], [ %136, %129 ]
  %222 = phi i64 [ %26, %207 ], [ %135, %129 ]
  %223 = phi i64 [ %17, %207 ], [ %134, %129 ]
  br i1 %11, label %224, label %227

224:                                              ; preds = %210
  %225 = sext i32 %10 to i64
  %226 = getelementptr inbounds i64, ptr %1, i64 %225
  store i64 %223, ptr %226, align 8, !tbaa !47
  br label %227

227:                                              ; preds = %224, %210
  br i1 %19, label %228, label %231

228:                                              ; preds = %227
  %229 = sext i32 %18 to i64
  %230 = getelementptr inbounds i64, ptr %1, i64 %229
  store i64 %222, ptr %230, align 8, !tbaa !47
  br label %231

231:                                              ; preds = %228, %227
  br i1 %28, label %232, label %235

232:                                              ; preds = %231
  %233 = sext i32 %27 to i64
  %234 = getelementptr inbounds i64, ptr %1, i64 %233
  store i64 %221, ptr %234, align 8, !tbaa !47
  br label %235

235:                                              ; preds = %232, %231
  br i1 %37, label %236, label %239

236:                                              ; preds = %235
  %237 = sext i32 %36 to i64
  %238 = getelementptr inbounds i64, ptr %1, i64 %237
  store i64 %220, ptr %238, align 8, !tbaa !47
  br label %239

239:                                              ; preds = %236, %235
  br i1 %46, label %240, label %243

240:                                              ; preds = %239
  %241 = sext i32 %45 to i64
  %242 = getelementptr inbounds i64, ptr %1, i64 %241
  store i64 %219, ptr %242, align 8, !tbaa !47
  br label %243

243:                                              ; preds = %240, %239
  br i1 %55, label %244, label %247

244:                                              ; preds = %243
  %245 = sext i32 %54 to i64
  %246 = getelementptr inbounds i64, ptr %1, i64 %245
  store i64 %218, ptr %246, align 8, !tbaa !47
  br label %247

247:                                              ; preds = %244, %243
  br i1 %64, label %248, label %251

248:                                              ; preds = %247
  %249 = sext i32 %63 to i64
  %250 = getelementptr inbounds i64, ptr %1, i64 %249
  store i64 %217, ptr %250, align 8, !tbaa !47
  br label %251

251:                                              ; preds = %248, %247
  br i1 %73, label %252, label %255

252:                                              ; preds = %251
  %253 = sext i32 %72 to i64
  %254 = getelementptr inbounds i64, ptr %1, i64 %253
  store i64 %216, ptr %254, align 8, !tbaa !47
  br label %255

255:                                              ; preds = %252, %251
  br i1 %82, label %256, label %259

256:                                              ; preds = %255
  %257 = sext i32 %81 to i64
  %258 = getelementptr inbounds i64, ptr %1, i64 %257
  store i64 %215, ptr %258, align 8, !tbaa !47
  br label %259

259:                                              ; preds = %256, %255
  br i1 %91, label %260, label %263

260:                                              ; preds = %259
  %261 = sext i32 %90 to i64
  %262 = getelementptr inbounds i64, ptr %1, i64 %261
  store i64 %214, ptr %262, align 8, !tbaa !47
  br label %263

263:                                              ; preds = %260, %259
  br i1 %100, label %264, label %267

264:                                              ; preds = %263
  %265 = sext i32 %99 to i64
  %266 = getelementptr inbounds i64, ptr %1, i64 %265
  store i64 %213, ptr %266, align 8, !tbaa !47
  br label %267

267:                                              ; preds = %264, %263
  br i1 %109, label %268, label %271

268:                                              ; preds = %267
  %269 = sext i32 %108 to i64
  %270 = getelementptr inbounds i64, ptr %1, i64 %269
  store i64 %212, ptr %270, align 8, !tbaa !47
  br label %271

271:                                              ; preds = %268, %267
  br i1 %118, label %272, label %275

272:                                              ; preds = %271
  %273 = sext i32 %117 to i64
  %274 = getelementptr inbounds i64, ptr %1, i64 %273
  store i64 %211, ptr %274, align 8, !tbaa !47
  br label %275

275:                                              ; preds = %271, %272
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z10merge_sortImLi13EEvPT_i(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #2 comdat {
  %3 = alloca %struct.Tile.14, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #10
  %4 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %6 = mul i32 %4, %5
  %7 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = add i32 %6, %7
  %9 = mul i32 %8, 13
  %10 = icmp slt i32 %9, %1
  br i1 %10, label %11, label %15

11:                                               ; preds = %2
  %12 = sext i32 %9 to i64
  %13 = getelementptr inbounds i64, ptr %0, i64 %12
  %14 = load i64, ptr %13, align 8, !tbaa !47
  br label %15

15:                                               ; preds = %11, %2
  %16 = phi i64 [ %14, %11 ], [ 0, %2 ]
  store i64 %16, ptr %3, align 8, !tbaa !47
  %17 = add nsw i32 %9, 1
  %18 = icmp slt i32 %17, %1
  br i1 %18, label %19, label %23

19:                                               ; preds = %15
  %20 = sext i32 %17 to i64
  %21 = getelementptr inbounds i64, ptr %0, i64 %20
  %22 = load i64, ptr %21, align 8, !tbaa !47
  br label %23

23:                                               ; preds = %19, %15
  %24 = phi i64 [ %22, %19 ], [ 0, %15 ]
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %24, ptr %25, align 8, !tbaa !47
  %26 = add nsw i32 %9, 2
  %27 = icmp slt i32 %26, %1
  br i1 %27, label %28, label %32

28:                                               ; preds = %23
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds i64, ptr %0, i64 %29
  %31 = load i64, ptr %30, align 8, !tbaa !47
  br label %32

32:                                               ; preds = %28, %23
  %33 = phi i64 [ %31, %28 ], [ 0, %23 ]
  %34 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i64 %33, ptr %34, align 8, !tbaa !47
  %35 = add nsw i32 %9, 3
  %36 = icmp slt i32 %35, %1
  br i1 %36, label %37, label %41

37:                                               ; preds = %32
  %38 = sext i32 %35 to i64
  %39 = getelementptr inbounds i64, ptr %0, i64 %38
  %40 = load i64, ptr %39, align 8, !tbaa !47
  br label %41

41:                                               ; preds = %37, %32
  %42 = phi i64 [ %40, %37 ], [ 0, %32 ]
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i64 %42, ptr %43, align 8, !tbaa !47
  %44 = add nsw i32 %9, 4
  %45 = icmp slt i32 %44, %1
  br i1 %45, label %46, label %50

46:                                               ; preds = %41
  %47 = sext i32 %44 to i64
  %48 = getelementptr inbounds i64, ptr %0, i64 %47
  %49 = load i64, ptr %48, align 8, !tbaa !47
  br label %50

50:                                               ; preds = %46, %41
  %51 = phi i64 [ %49, %46 ], [ 0, %41 ]
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i64 %51, ptr %52, align 8, !tbaa !47
  %53 = add nsw i32 %9, 5
  %54 = icmp slt i32 %53, %1
  br i1 %54, label %55, label %59

55:                                               ; preds = %50
  %56 = sext i32 %53 to i64
  %57 = getelementptr inbounds i64, ptr %0, i64 %56
  %58 = load i64, ptr %57, align 8, !tbaa !47
  br label %59

59:                                               ; preds = %55, %50
  %60 = phi i64 [ %58, %55 ], [ 0, %50 ]
  %61 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 %60, ptr %61, align 8, !tbaa !47
  %62 = add nsw i32 %9, 6
  %63 = icmp slt i32 %62, %1
  br i1 %63, label %64, label %68

64:                                               ; preds = %59
  %65 = sext i32 %62 to i64
  %66 = getelementptr inbounds i64, ptr %0, i64 %65
  %67 = load i64, ptr %66, align 8, !tbaa !47
  br label %68

68:                                               ; preds = %64, %59
  %69 = phi i64 [ %67, %64 ], [ 0, %59 ]
  %70 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store i64 %69, ptr %70, align 8, !tbaa !47
  %71 = add nsw i32 %9, 7
  %72 = icmp slt i32 %71, %1
  br i1 %72, label %73, label %77

73:                                               ; preds = %68
  %74 = sext i32 %71 to i64
  %75 = getelementptr inbounds i64, ptr %0, i64 %74
  %76 = load i64, ptr %75, align 8, !tbaa !47
  br label %77

77:                                               ; preds = %73, %68
  %78 = phi i64 [ %76, %73 ], [ 0, %68 ]
  %79 = getelementptr inbounds nuw i8, ptr %3, i64 56
  store i64 %78, ptr %79, align 8, !tbaa !47
  %80 = add nsw i32 %9, 8
  %81 = icmp slt i32 %80, %1
  br i1 %81, label %82, label %86

82:                                               ; preds = %77
  %83 = sext i32 %80 to i64
  %84 = getelementptr inbounds i64, ptr %0, i64 %83
  %85 = load i64, ptr %84, align 8, !tbaa !47
  br label %86

86:                                               ; preds = %82, %77
  %87 = phi i64 [ %85, %82 ], [ 0, %77 ]
  %88 = getelementptr inbounds nuw i8, ptr %3, i64 64
  store i64 %87, ptr %88, align 8, !tbaa !47
  %89 = add nsw i32 %9, 9
  %90 = icmp slt i32 %89, %1
  br i1 %90, label %91, label %95

91:                                               ; preds = %86
  %92 = sext i32 %89 to i64
  %93 = getelementptr inbounds i64, ptr %0, i64 %92
  %94 = load i64, ptr %93, align 8, !tbaa !47
  br label %95

95:                                               ; preds = %91, %86
  %96 = phi i64 [ %94, %91 ], [ 0, %86 ]
  %97 = getelementptr inbounds nuw i8, ptr %3, i64 72
  store i64 %96, ptr %97, align 8, !tbaa !47
  %98 = add nsw i32 %9, 10
  %99 = icmp slt i32 %98, %1
  br i1 %99, label %100, label %104

100:                                              ; preds = %95
  %101 = sext i32 %98 to i64
  %102 = getelementptr inbounds i64, ptr %0, i64 %101
  %103 = load i64, ptr %102, align 8, !tbaa !47
  br label %104

104:                                              ; preds = %100, %95
  %105 = phi i64 [ %103, %100 ], [ 0, %95 ]
  %106 = getelementptr inbounds nuw i8, ptr %3, i64 80
  store i64 %105, ptr %106, align 8, !tbaa !47
  %107 = add nsw i32 %9, 11
  %108 = icmp slt i32 %107, %1
  br i1 %108, label %109, label %113

109:                                              ; preds = %104
  %110 = sext i32 %107 to i64
  %111 = getelementptr inbounds i64, ptr %0, i64 %110
  %112 = load i64, ptr %111, align 8, !tbaa !47
  br label %113

113:                                              ; preds = %109, %104
  %114 = phi i64 [ %112, %109 ], [ 0, %104 ]
  %115 = getelementptr inbounds nuw i8, ptr %3, i64 88
  store i64 %114, ptr %115, align 8, !tbaa !47
  %116 = add nsw i32 %9, 12
  %117 = icmp slt i32 %116, %1
  br i1 %117, label %118, label %122

118:                                              ; preds = %113
  %119 = sext i32 %116 to i64
  %120 = getelementptr inbounds i64, ptr %0, i64 %119
  %121 = load i64, ptr %120, align 8, !tbaa !47
  br label %122

122:                                              ; preds = %113, %118
  %123 = phi i64 [ %121, %118 ], [ 0, %113 ]
  %124 = getelementptr inbounds nuw i8, ptr %3, i64 96
  store i64 %123, ptr %124, align 8, !tbaa !47
  %125 = icmp ult i64 %24, %16
  br i1 %125, label %471, label %472

126:                                              ; preds = %497
  store i64 %474, ptr %34, align 8, !tbaa !47
  store i64 %479, ptr %25, align 8, !tbaa !47
  br label %127

127:                                              ; preds = %497, %126
  %128 = phi i64 [ %474, %126 ], [ %479, %497 ]
  %129 = phi i64 [ %479, %126 ], [ %474, %497 ]
  %130 = icmp ult i64 %484, %478
  br i1 %130, label %131, label %132

131:                                              ; preds = %127
  store i64 %478, ptr %52, align 8, !tbaa !47
  store i64 %484, ptr %43, align 8, !tbaa !47
  br label %132

132:                                              ; preds = %131, %127
  %133 = phi i64 [ %478, %131 ], [ %484, %127 ]
  %134 = phi i64 [ %484, %131 ], [ %478, %127 ]
  %135 = icmp ult i64 %489, %483
  br i1 %135, label %136, label %137

136:                                              ; preds = %132
  store i64 %483, ptr %70, align 8, !tbaa !47
  store i64 %489, ptr %61, align 8, !tbaa !47
  br label %137

137:                                              ; preds = %136, %132
  %138 = phi i64 [ %483, %136 ], [ %489, %132 ]
  %139 = phi i64 [ %489, %136 ], [ %483, %132 ]
  %140 = icmp ult i64 %494, %488
  br i1 %140, label %141, label %142

141:                                              ; preds = %137
  store i64 %488, ptr %88, align 8, !tbaa !47
  store i64 %494, ptr %79, align 8, !tbaa !47
  br label %142

142:                                              ; preds = %141, %137
  %143 = phi i64 [ %488, %141 ], [ %494, %137 ]
  %144 = phi i64 [ %494, %141 ], [ %488, %137 ]
  %145 = icmp ult i64 %499, %493
  br i1 %145, label %146, label %147

146:                                              ; preds = %142
  store i64 %493, ptr %106, align 8, !tbaa !47
  store i64 %499, ptr %97, align 8, !tbaa !47
  br label %147

147:                                              ; preds = %146, %142
  %148 = phi i64 [ %493, %146 ], [ %499, %142 ]
  %149 = phi i64 [ %499, %146 ], [ %493, %142 ]
  %150 = icmp ult i64 %123, %498
  br i1 %150, label %151, label %152

151:                                              ; preds = %147
  store i64 %498, ptr %124, align 8, !tbaa !47
  store i64 %123, ptr %115, align 8, !tbaa !47
  br label %152

152:                                              ; preds = %151, %147
  %153 = phi i64 [ %498, %151 ], [ %123, %147 ]
  %154 = phi i64 [ %123, %151 ], [ %498, %147 ]
  %155 = icmp ult i64 %129, %473
  br i1 %155, label %156, label %157

156:                                              ; preds = %152
  store i64 %473, ptr %25, align 8, !tbaa !47
  store i64 %129, ptr %3, align 8, !tbaa !47
  br label %157

157:                                              ; preds = %156, %152
  %158 = phi i64 [ %129, %156 ], [ %473, %152 ]
  %159 = phi i64 [ %473, %156 ], [ %129, %152 ]
  %160 = icmp ult i64 %134, %128
  br i1 %160, label %161, label %162

161:                                              ; preds = %157
  store i64 %128, ptr %43, align 8, !tbaa !47
  store i64 %134, ptr %34, align 8, !tbaa !47
  br label %162

162:                                              ; preds = %161, %157
  %163 = phi i64 [ %128, %161 ], [ %134, %157 ]
  %164 = phi i64 [ %134, %161 ], [ %128, %157 ]
  %165 = icmp ult i64 %139, %133
  br i1 %165, label %166, label %167

166:                                              ; preds = %162
  store i64 %133, ptr %61, align 8, !tbaa !47
  store i64 %139, ptr %52, align 8, !tbaa !47
  br label %167

167:                                              ; preds = %166, %162
  %168 = phi i64 [ %133, %166 ], [ %139, %162 ]
  %169 = phi i64 [ %139, %166 ], [ %133, %162 ]
  %170 = icmp ult i64 %144, %138
  br i1 %170, label %171, label %172

171:                                              ; preds = %167
  store i64 %138, ptr %79, align 8, !tbaa !47
  store i64 %144, ptr %70, align 8, !tbaa !47
  br label %172

172:                                              ; preds = %171, %167
  %173 = phi i64 [ %138, %171 ], [ %144, %167 ]
  %174 = phi i64 [ %144, %171 ], [ %138, %167 ]
  %175 = icmp ult i64 %149, %143
  br i1 %175, label %176, label %177

176:                                              ; preds = %172
  store i64 %143, ptr %97, align 8, !tbaa !47
  store i64 %149, ptr %88, align 8, !tbaa !47
  br label %177

177:                                              ; preds = %176, %172
  %178 = phi i64 [ %143, %176 ], [ %149, %172 ]
  %179 = phi i64 [ %149, %176 ], [ %143, %172 ]
  %180 = icmp ult i64 %154, %148
  br i1 %180, label %181, label %182

181:                                              ; preds = %177
  store i64 %148, ptr %115, align 8, !tbaa !47
  store i64 %154, ptr %106, align 8, !tbaa !47
  br label %182

182:                                              ; preds = %181, %177
  %183 = phi i64 [ %148, %181 ], [ %154, %177 ]
  %184 = phi i64 [ %154, %181 ], [ %148, %177 ]
  %185 = icmp ult i64 %164, %159
  br i1 %185, label %186, label %187

186:                                              ; preds = %182
  store i64 %159, ptr %34, align 8, !tbaa !47
  store i64 %164, ptr %25, align 8, !tbaa !47
  br label %187

187:                                              ; preds = %186, %182
  %188 = phi i64 [ %159, %186 ], [ %164, %182 ]
  %189 = phi i64 [ %164, %186 ], [ %159, %182 ]
  %190 = icmp ult i64 %169, %163
  br i1 %190, label %191, label %192

191:                                              ; preds = %187
  store i64 %163, ptr %52, align 8, !tbaa !47
  store i64 %169, ptr %43, align 8, !tbaa !47
  br label %192

192:                                              ; preds = %191, %187
  %193 = phi i64 [ %163, %191 ], [ %169, %187 ]
  %194 = phi i64 [ %169, %191 ], [ %163, %187 ]
  %195 = icmp ult i64 %174, %168
  br i1 %195, label %196, label %197

196:                                              ; preds = %192
  store i64 %168, ptr %70, align 8, !tbaa !47
  store i64 %174, ptr %61, align 8, !tbaa !47
  br label %197

197:                                              ; preds = %196, %192
  %198 = phi i64 [ %168, %196 ], [ %174, %192 ]
  %199 = phi i64 [ %174, %196 ], [ %168, %192 ]
  %200 = icmp ult i64 %179, %173
  br i1 %200, label %201, label %202

201:                                              ; preds = %197
  store i64 %173, ptr %88, align 8, !tbaa !47
  store i64 %179, ptr %79, align 8, !tbaa !47
  br label %202

202:                                              ; preds = %201, %197
  %203 = phi i64 [ %173, %201 ], [ %179, %197 ]
  %204 = phi i64 [ %179, %201 ], [ %173, %197 ]
  %205 = icmp ult i64 %184, %178
  br i1 %205, label %206, label %207

206:                                              ; preds = %202
  store i64 %178, ptr %106, align 8, !tbaa !47
  store i64 %184, ptr %97, align 8, !tbaa !47
  br label %207

207:                                              ; preds = %206, %202
  %208 = phi i64 [ %178, %206 ], [ %184, %202 ]
  %209 = phi i64 [ %184, %206 ], [ %178, %202 ]
  %210 = icmp ult i64 %153, %183
  br i1 %210, label %211, label %212

211:                                              ; preds = %207
  store i64 %183, ptr %124, align 8, !tbaa !47
  store i64 %153, ptr %115, align 8, !tbaa !47
  br label %212

212:                                              ; preds = %211, %207
  %213 = phi i64 [ %183, %211 ], [ %153, %207 ]
  %214 = phi i64 [ %153, %211 ], [ %183, %207 ]
  %215 = icmp ult i64 %189, %158
  br i1 %215, label %216, label %217

216:                                              ; preds = %212
  store i64 %158, ptr %25, align 8, !tbaa !47
  store i64 %189, ptr %3, align 8, !tbaa !47
  br label %217

217:                                              ; preds = %216, %212
  %218 = phi i64 [ %189, %216 ], [ %158, %212 ]
  %219 = phi i64 [ %158, %216 ], [ %189, %212 ]
  %220 = icmp ult i64 %194, %188
  br i1 %220, label %221, label %222

221:                                              ; preds = %217
  store i64 %188, ptr %43, align 8, !tbaa !47
  store i64 %194, ptr %34, align 8, !tbaa !47
  br label %222

222:                                              ; preds = %221, %217
  %223 = phi i64 [ %188, %221 ], [ %194, %217 ]
  %224 = phi i64 [ %194, %221 ], [ %188, %217 ]
  %225 = icmp ult i64 %199, %193
  br i1 %225, label %226, label %227

226:                                              ; preds = %222
  store i64 %193, ptr %61, align 8, !tbaa !47
  store i64 %199, ptr %52, align 8, !tbaa !47
  br label %227

227:                                              ; preds = %226, %222
  %228 = phi i64 [ %193, %226 ], [ %199, %222 ]
  %229 = phi i64 [ %199, %226 ], [ %193, %222 ]
  %230 = icmp ult i64 %204, %198
  br i1 %230, label %231, label %232

231:                                              ; preds = %227
  store i64 %198, ptr %79, align 8, !tbaa !47
  store i64 %204, ptr %70, align 8, !tbaa !47
  br label %232

232:                                              ; preds = %231, %227
  %233 = phi i64 [ %198, %231 ], [ %204, %227 ]
  %234 = phi i64 [ %204, %231 ], [ %198, %227 ]
  %235 = icmp ult i64 %209, %203
  br i1 %235, label %236, label %237

236:                                              ; preds = %232
  store i64 %203, ptr %97, align 8, !tbaa !47
  store i64 %209, ptr %88, align 8, !tbaa !47
  br label %237

237:                                              ; preds = %236, %232
  %238 = phi i64 [ %203, %236 ], [ %209, %232 ]
  %239 = phi i64 [ %209, %236 ], [ %203, %232 ]
  %240 = icmp ult i64 %214, %208
  br i1 %240, label %241, label %242

241:                                              ; preds = %237
  store i64 %208, ptr %115, align 8, !tbaa !47
  store i64 %214, ptr %106, align 8, !tbaa !47
  br label %242

242:                                              ; preds = %241, %237
  %243 = phi i64 [ %208, %241 ], [ %214, %237 ]
  %244 = phi i64 [ %214, %241 ], [ %208, %237 ]
  %245 = icmp ult i64 %224, %219
  br i1 %245, label %246, label %247

246:                                              ; preds = %242
  store i64 %219, ptr %34, align 8, !tbaa !47
  store i64 %224, ptr %25, align 8, !tbaa !47
  br label %247

247:                                              ; preds = %246, %242
  %248 = phi i64 [ %219, %246 ], [ %224, %242 ]
  %249 = phi i64 [ %224, %246 ], [ %219, %242 ]
  %250 = icmp ult i64 %229, %223
  br i1 %250, label %251, label %252

251:                                              ; preds = %247
  store i64 %223, ptr %52, align 8, !tbaa !47
  store i64 %229, ptr %43, align 8, !tbaa !47
  br label %252

252:                                              ; preds = %251, %247
  %253 = phi i64 [ %223, %251 ], [ %229, %247 ]
  %254 = phi i64 [ %229, %251 ], [ %223, %247 ]
  %255 = icmp ult i64 %234, %228
  br i1 %255, label %256, label %257

256:                                              ; preds = %252
  store i64 %228, ptr %70, align 8, !tbaa !47
  store i64 %234, ptr %61, align 8, !tbaa !47
  br label %257

257:                                              ; preds = %256, %252
  %258 = phi i64 [ %228, %256 ], [ %234, %252 ]
  %259 = phi i64 [ %234, %256 ], [ %228, %252 ]
  %260 = icmp ult i64 %239, %233
  br i1 %260, label %261, label %262

261:                                              ; preds = %257
  store i64 %233, ptr %88, align 8, !tbaa !47
  store i64 %239, ptr %79, align 8, !tbaa !47
  br label %262

262:                                              ; preds = %261, %257
  %263 = phi i64 [ %233, %261 ], [ %239, %257 ]
  %264 = phi i64 [ %239, %261 ], [ %233, %257 ]
  %265 = icmp ult i64 %244, %238
  br i1 %265, label %266, label %267

266:                                              ; preds = %262
  store i64 %238, ptr %106, align 8, !tbaa !47
  store i64 %244, ptr %97, align 8, !tbaa !47
  br label %267

267:                                              ; preds = %266, %262
  %268 = phi i64 [ %238, %266 ], [ %244, %262 ]
  %269 = phi i64 [ %244, %266 ], [ %238, %262 ]
  %270 = icmp ult i64 %213, %243
  br i1 %270, label %271, label %272

271:                                              ; preds = %267
  store i64 %243, ptr %124, align 8, !tbaa !47
  store i64 %213, ptr %115, align 8, !tbaa !47
  br label %272

272:                                              ; preds = %271, %267
  %273 = phi i64 [ %243, %271 ], [ %213, %267 ]
  %274 = phi i64 [ %213, %271 ], [ %243, %267 ]
  %275 = icmp ult i64 %249, %218
  br i1 %275, label %276, label %277

276:                                              ; preds = %272
  store i64 %218, ptr %25, align 8, !tbaa !47
  store i64 %249, ptr %3, align 8, !tbaa !47
  br label %277

277:                                              ; preds = %276, %272
  %278 = phi i64 [ %249, %276 ], [ %218, %272 ]
  %279 = phi i64 [ %218, %276 ], [ %249, %272 ]
  %280 = icmp ult i64 %254, %248
  br i1 %280, label %281, label %282

281:                                              ; preds = %277
  store i64 %248, ptr %43, align 8, !tbaa !47
  store i64 %254, ptr %34, align 8, !tbaa !47
  br label %282

282:                                              ; preds = %281, %277
  %283 = phi i64 [ %248, %281 ], [ %254, %277 ]
  %284 = phi i64 [ %254, %281 ], [ %248, %277 ]
  %285 = icmp ult i64 %259, %253
  br i1 %285, label %286, label %287

286:                                              ; preds = %282
  store i64 %253, ptr %61, align 8, !tbaa !47
  store i64 %259, ptr %52, align 8, !tbaa !47
  br label %287

287:                                              ; preds = %286, %282
  %288 = phi i64 [ %253, %286 ], [ %259, %282 ]
  %289 = phi i64 [ %259, %286 ], [ %253, %282 ]
  %290 = icmp ult i64 %264, %258
  br i1 %290, label %291, label %292

291:                                              ; preds = %287
  store i64 %258, ptr %79, align 8, !tbaa !47
  store i64 %264, ptr %70, align 8, !tbaa !47
  br label %292

292:                                              ; preds = %291, %287
  %293 = phi i64 [ %258, %291 ], [ %264, %287 ]
  %294 = phi i64 [ %264, %291 ], [ %258, %287 ]
  %295 = icmp ult i64 %269, %263
  br i1 %295, label %296, label %297

296:                                              ; preds = %292
  store i64 %263, ptr %97, align 8, !tbaa !47
  store i64 %269, ptr %88, align 8, !tbaa !47
  br label %297

297:                                              ; preds = %296, %292
  %298 = phi i64 [ %263, %296 ], [ %269, %292 ]
  %299 = phi i64 [ %269, %296 ], [ %263, %292 ]
  %300 = icmp ult i64 %274, %268
  br i1 %300, label %301, label %302

301:                                              ; preds = %297
  store i64 %268, ptr %115, align 8, !tbaa !47
  store i64 %274, ptr %106, align 8, !tbaa !47
  br label %302

302:                                              ; preds = %301, %297
  %303 = phi i64 [ %268, %301 ], [ %274, %297 ]
  %304 = phi i64 [ %274, %301 ], [ %268, %297 ]
  %305 = icmp ult i64 %284, %279
  br i1 %305, label %306, label %307

306:                                              ; preds = %302
  store i64 %279, ptr %34, align 8, !tbaa !47
  store i64 %284, ptr %25, align 8, !tbaa !47
  br label %307

307:                                              ; preds = %306, %302
  %308 = phi i64 [ %279, %306 ], [ %284, %302 ]
  %309 = phi i64 [ %284, %306 ], [ %279, %302 ]
  %310 = icmp ult i64 %289, %283
  br i1 %310, label %311, label %312

311:                                              ; preds = %307
  store i64 %283, ptr %52, align 8, !tbaa !47
  store i64 %289, ptr %43, align 8, !tbaa !47
  br label %312

312:                                              ; preds = %311, %307
  %313 = phi i64 [ %283, %311 ], [ %289, %307 ]
  %314 = phi i64 [ %289, %311 ], [ %283, %307 ]
  %315 = icmp ult i64 %294, %288
  br i1 %315, label %316, label %317

316:                                              ; preds = %312
  store i64 %288, ptr %70, align 8, !tbaa !47
  store i64 %294, ptr %61, align 8, !tbaa !47
  br label %317

317:                                              ; preds = %316, %312
  %318 = phi i64 [ %288, %316 ], [ %294, %312 ]
  %319 = phi i64 [ %294, %316 ], [ %288, %312 ]
  %320 = icmp ult i64 %299, %293
  br i1 %320, label %321, label %322

321:                                              ; preds = %317
  store i64 %293, ptr %88, align 8, !tbaa !47
  store i64 %299, ptr %79, align 8, !tbaa !47
  br label %322

322:                                              ; preds = %321, %317
  %323 = phi i64 [ %293, %321 ], [ %299, %317 ]
  %324 = phi i64 [ %299, %321 ], [ %293, %317 ]
  %325 = icmp ult i64 %304, %298
  br i1 %325, label %326, label %327

326:                                              ; preds = %322
  store i64 %298, ptr %106, align 8, !tbaa !47
  store i64 %304, ptr %97, align 8, !tbaa !47
  br label %327

327:                                              ; preds = %326, %322
  %328 = phi i64 [ %298, %326 ], [ %304, %322 ]
  %329 = phi i64 [ %304, %326 ], [ %298, %322 ]
  %330 = icmp ult i64 %273, %303
  br i1 %330, label %331, label %332

331:                                              ; preds = %327
  store i64 %303, ptr %124, align 8, !tbaa !47
  store i64 %273, ptr %115, align 8, !tbaa !47
  br label %332

332:                                              ; preds = %331, %327
  %333 = phi i64 [ %303, %331 ], [ %273, %327 ]
  %334 = phi i64 [ %273, %331 ], [ %303, %327 ]
  %335 = icmp ult i64 %309, %278
  br i1 %335, label %336, label %337

336:                                              ; preds = %332
  store i64 %278, ptr %25, align 8, !tbaa !47
  store i64 %309, ptr %3, align 8, !tbaa !47
  br label %337

337:                                              ; preds = %336, %332
  %338 = phi i64 [ %309, %336 ], [ %278, %332 ]
  %339 = phi i64 [ %278, %336 ], [ %309, %332 ]
  %340 = icmp ult i64 %314, %308
  br i1 %340, label %341, label %342

341:                                              ; preds = %337
  store i64 %308, ptr %43, align 8, !tbaa !47
  store i64 %314, ptr %34, align 8, !tbaa !47
  br label %342

342:                                              ; preds = %341, %337
  %343 = phi i64 [ %308, %341 ], [ %314, %337 ]
  %344 = phi i64 [ %314, %341 ], [ %308, %337 ]
  %345 = icmp ult i64 %319, %313
  br i1 %345, label %346, label %347

346:                                              ; preds = %342
  store i64 %313, ptr %61, align 8, !tbaa !47
  store i64 %319, ptr %52, align 8, !tbaa !47
  br label %347

347:                                              ; preds = %346, %342
  %348 = phi i64 [ %313, %346 ], [ %319, %342 ]
  %349 = phi i64 [ %319, %346 ], [ %313, %342 ]
  %350 = icmp ult i64 %324, %318
  br i1 %350, label %351, label %352

351:                                              ; preds = %347
  store i64 %318, ptr %79, align 8, !tbaa !47
  store i64 %324, ptr %70, align 8, !tbaa !47
  br label %352

352:                                              ; preds = %351, %347
  %353 = phi i64 [ %318, %351 ], [ %324, %347 ]
  %354 = phi i64 [ %324, %351 ], [ %318, %347 ]
  %355 = icmp ult i64 %329, %323
  br i1 %355, label %356, label %357

356:                                              ; preds = %352
  store i64 %323, ptr %97, align 8, !tbaa !47
  store i64 %329, ptr %88, align 8, !tbaa !47
  br label %357

357:                                              ; preds = %356, %352
  %358 = phi i64 [ %323, %356 ], [ %329, %352 ]
  %359 = phi i64 [ %329, %356 ], [ %323, %352 ]
  %360 = icmp ult i64 %334, %328
  br i1 %360, label %361, label %362

361:                                              ; preds = %357
  store i64 %328, ptr %115, align 8, !tbaa !47
  store i64 %334, ptr %106, align 8, !tbaa !47
  br label %362

362:                                              ; preds = %361, %357
  %363 = phi i64 [ %328, %361 ], [ %334, %357 ]
  %364 = phi i64 [ %334, %361 ], [ %328, %357 ]
  %365 = icmp ult i64 %344, %339
  br i1 %365, label %366, label %367

366:                                              ; preds = %362
  store i64 %339, ptr %34, align 8, !tbaa !47
  store i64 %344, ptr %25, align 8, !tbaa !47
  br label %367

367:                                              ; preds = %366, %362
  %368 = phi i64 [ %339, %366 ], [ %344, %362 ]
  %369 = phi i64 [ %344, %366 ], [ %339, %362 ]
  %370 = icmp ult i64 %349, %343
  br i1 %370, label %371, label %372

371:                                              ; preds = %367
  store i64 %343, ptr %52, align 8, !tbaa !47
  store i64 %349, ptr %43, align 8, !tbaa !47
  br label %372

372:                                              ; preds = %371, %367
  %373 = phi i64 [ %343, %371 ], [ %349, %367 ]
  %374 = phi i64 [ %349, %371 ], [ %343, %367 ]
  %375 = icmp ult i64 %354, %348
  br i1 %375, label %376, label %377

376:                                              ; preds = %372
  store i64 %348, ptr %70, align 8, !tbaa !47
  store i64 %354, ptr %61, align 8, !tbaa !47
  br label %377

377:                                              ; preds = %376, %372
  %378 = phi i64 [ %348, %376 ], [ %354, %372 ]
  %379 = phi i64 [ %354, %376 ], [ %348, %372 ]
  %380 = icmp ult i64 %359, %353
  br i1 %380, label %381, label %382

381:                                              ; preds = %377
  store i64 %353, ptr %88, align 8, !tbaa !47
  store i64 %359, ptr %79, align 8, !tbaa !47
  br label %382

382:                                              ; preds = %381, %377
  %383 = phi i64 [ %353, %381 ], [ %359, %377 ]
  %384 = phi i64 [ %359, %381 ], [ %353, %377 ]
  %385 = icmp ult i64 %364, %358
  br i1 %385, label %386, label %387

386:                                              ; preds = %382
  store i64 %358, ptr %106, align 8, !tbaa !47
  store i64 %364, ptr %97, align 8, !tbaa !47
  br label %387

387:                                              ; preds = %386, %382
  %388 = phi i64 [ %358, %386 ], [ %364, %382 ]
  %389 = phi i64 [ %364, %386 ], [ %358, %382 ]
  %390 = icmp ult i64 %333, %363
  br i1 %390, label %391, label %392

391:                                              ; preds = %387
  store i64 %363, ptr %124, align 8, !tbaa !47
  store i64 %333, ptr %115, align 8, !tbaa !47
  br label %392

392:                                              ; preds = %391, %387
  %393 = phi i64 [ %363, %391 ], [ %333, %387 ]
  %394 = phi i64 [ %333, %391 ], [ %363, %387 ]
  %395 = icmp ult i64 %369, %338
  br i1 %395, label %396, label %397

396:                                              ; preds = %392
  store i64 %338, ptr %25, align 8, !tbaa !47
  store i64 %369, ptr %3, align 8, !tbaa !47
  br label %397

397:                                              ; preds = %396, %392
  %398 = phi i64 [ %369, %396 ], [ %338, %392 ]
  %399 = phi i64 [ %338, %396 ], [ %369, %392 ]
  %400 = icmp ult i64 %374, %368
  br i1 %400, label %401, label %402

401:                                              ; preds = %397
  store i64 %368, ptr %43, align 8, !tbaa !47
  store i64 %374, ptr %34, align 8, !tbaa !47
  br label %402

402:                                              ; preds = %401, %397
  %403 = phi i64 [ %368, %401 ], [ %374, %397 ]
  %404 = phi i64 [ %374, %401 ], [ %368, %397 ]
  %405 = icmp ult i64 %379, %373
  br i1 %405, label %406, label %407

406:                                              ; preds = %402
  store i64 %373, ptr %61, align 8, !tbaa !47
  store i64 %379, ptr %52, align 8, !tbaa !47
  br label %407

407:                                              ; preds = %406, %402
  %408 = phi i64 [ %373, %406 ], [ %379, %402 ]
  %409 = phi i64 [ %379, %406 ], [ %373, %402 ]
  %410 = icmp ult i64 %384, %378
  br i1 %410, label %411, label %412

411:                                              ; preds = %407
  store i64 %378, ptr %79, align 8, !tbaa !47
  store i64 %384, ptr %70, align 8, !tbaa !47
  br label %412

412:                                              ; preds = %411, %407
  %413 = phi i64 [ %378, %411 ], [ %384, %407 ]
  %414 = phi i64 [ %384, %411 ], [ %378, %407 ]
  %415 = icmp ult i64 %389, %383
  br i1 %415, label %416, label %417

416:                                              ; preds = %412
  store i64 %383, ptr %97, align 8, !tbaa !47
  store i64 %389, ptr %88, align 8, !tbaa !47
  br label %417

417:                                              ; preds = %416, %412
  %418 = phi i64 [ %383, %416 ], [ %389, %412 ]
  %419 = phi i64 [ %389, %416 ], [ %383, %412 ]
  %420 = icmp ult i64 %394, %388
  br i1 %420, label %421, label %422

421:                                              ; preds = %417
  store i64 %388, ptr %115, align 8, !tbaa !47
  store i64 %394, ptr %106, align 8, !tbaa !47
  br label %422

422:                                              ; preds = %421, %417
  %423 = phi i64 [ %388, %421 ], [ %394, %417 ]
  %424 = phi i64 [ %394, %421 ], [ %388, %417 ]
  %425 = icmp ult i64 %404, %399
  br i1 %425, label %426, label %427

426:                                              ; preds = %422
  store i64 %399, ptr %34, align 8, !tbaa !47
  store i64 %404, ptr %25, align 8, !tbaa !47
  br label %427

427:                                              ; preds = %426, %422
  %428 = phi i64 [ %399, %426 ], [ %404, %422 ]
  %429 = phi i64 [ %404, %426 ], [ %399, %422 ]
  %430 = icmp ult i64 %409, %403
  br i1 %430, label %431, label %432

431:                                              ; preds = %427
  store i64 %403, ptr %52, align 8, !tbaa !47
  store i64 %409, ptr %43, align 8, !tbaa !47
  br label %432

432:                                              ; preds = %431, %427
  %433 = phi i64 [ %403, %431 ], [ %409, %427 ]
  %434 = phi i64 [ %409, %431 ], [ %403, %427 ]
  %435 = icmp ult i64 %414, %408
  br i1 %435, label %436, label %437

436:                                              ; preds = %432
  store i64 %408, ptr %70, align 8, !tbaa !47
  store i64 %414, ptr %61, align 8, !tbaa !47
  br label %437

437:                                              ; preds = %436, %432
  %438 = phi i64 [ %408, %436 ], [ %414, %432 ]
  %439 = phi i64 [ %414, %436 ], [ %408, %432 ]
  %440 = icmp ult i64 %419, %413
  br i1 %440, label %441, label %442

441:                                              ; preds = %437
  store i64 %413, ptr %88, align 8, !tbaa !47
  store i64 %419, ptr %79, align 8, !tbaa !47
  br label %442

442:                                              ; preds = %441, %437
  %443 = phi i64 [ %413, %441 ], [ %419, %437 ]
  %444 = phi i64 [ %419, %441 ], [ %413, %437 ]
  %445 = icmp ult i64 %424, %418
  br i1 %445, label %446, label %447

446:                                              ; preds = %442
  store i64 %418, ptr %106, align 8, !tbaa !47
  store i64 %424, ptr %97, align 8, !tbaa !47
  br label %447

447:                                              ; preds = %446, %442
  %448 = phi i64 [ %418, %446 ], [ %424, %442 ]
  %449 = phi i64 [ %424, %446 ], [ %418, %442 ]
  %450 = icmp ult i64 %393, %423
  br i1 %450, label %451, label %452

451:                                              ; preds = %447
  store i64 %423, ptr %124, align 8, !tbaa !47
  store i64 %393, ptr %115, align 8, !tbaa !47
  br label %452

452:                                              ; preds = %451, %447
  %453 = phi i64 [ %393, %451 ], [ %423, %447 ]
  %454 = icmp ult i64 %429, %398
  br i1 %454, label %455, label %456

455:                                              ; preds = %452
  store i64 %398, ptr %25, align 8, !tbaa !47
  store i64 %429, ptr %3, align 8, !tbaa !47
  br label %456

456:                                              ; preds = %455, %452
  %457 = icmp ult i64 %434, %428
  br i1 %457, label %458, label %459

458:                                              ; preds = %456
  store i64 %428, ptr %43, align 8, !tbaa !47
  store i64 %434, ptr %34, align 8, !tbaa !47
  br label %459

459:                                              ; preds = %458, %456
  %460 = icmp ult i64 %439, %433
  br i1 %460, label %461, label %462

461:                                              ; preds = %459
  store i64 %433, ptr %61, align 8, !tbaa !47
  store i64 %439, ptr %52, align 8, !tbaa !47
  br label %462

462:                                              ; preds = %461, %459
  %463 = icmp ult i64 %444, %438
  br i1 %463, label %464, label %465

464:                                              ; preds = %462
  store i64 %438, ptr %79, align 8, !tbaa !47
  store i64 %444, ptr %70, align 8, !tbaa !47
  br label %465

465:                                              ; preds = %464, %462
  %466 = icmp ult i64 %449, %443
  br i1 %466, label %467, label %468

467:                                              ; preds = %465
  store i64 %443, ptr %97, align 8, !tbaa !47
  store i64 %449, ptr %88, align 8, !tbaa !47
  br label %468

468:                                              ; preds = %467, %465
  %469 = icmp ult i64 %453, %448
  br i1 %469, label %470, label %501

470:                                              ; preds = %468
  store i64 %448, ptr %115, align 8, !tbaa !47
  store i64 %453, ptr %106, align 8, !tbaa !47
  br label %501

471:                                              ; preds = %122
  store i64 %16, ptr %25, align 8, !tbaa !47
  store i64 %24, ptr %3, align 8, !tbaa !47
  br label %472

472:                                              ; preds = %471, %122
  %473 = phi i64 [ %24, %471 ], [ %16, %122 ]
  %474 = phi i64 [ %16, %471 ], [ %24, %122 ]
  %475 = icmp ult i64 %42, %33
  br i1 %475, label %476, label %477

476:                                              ; preds = %472
  store i64 %33, ptr %43, align 8, !tbaa !47
  store i64 %42, ptr %34, align 8, !tbaa !47
  br label %477

477:                                              ; preds = %476, %472
  %478 = phi i64 [ %33, %476 ], [ %42, %472 ]
  %479 = phi i64 [ %42, %476 ], [ %33, %472 ]
  %480 = icmp ult i64 %60, %51
  br i1 %480, label %481, label %482

481:                                              ; preds = %477
  store i64 %51, ptr %61, align 8, !tbaa !47
  store i64 %60, ptr %52, align 8, !tbaa !47
  br label %482

482:                                              ; preds = %481, %477
  %483 = phi i64 [ %51, %481 ], [ %60, %477 ]
  %484 = phi i64 [ %60, %481 ], [ %51, %477 ]
  %485 = icmp ult i64 %78, %69
  br i1 %485, label %486, label %487

486:                                              ; preds = %482
  store i64 %69, ptr %79, align 8, !tbaa !47
  store i64 %78, ptr %70, align 8, !tbaa !47
  br label %487

487:                                              ; preds = %486, %482
  %488 = phi i64 [ %69, %486 ], [ %78, %482 ]
  %489 = phi i64 [ %78, %486 ], [ %69, %482 ]
  %490 = icmp ult i64 %96, %87
  br i1 %490, label %491, label %492

491:                                              ; preds = %487
  store i64 %87, ptr %97, align 8, !tbaa !47
  store i64 %96, ptr %88, align 8, !tbaa !47
  br label %492

492:                                              ; preds = %491, %487
  %493 = phi i64 [ %87, %491 ], [ %96, %487 ]
  %494 = phi i64 [ %96, %491 ], [ %87, %487 ]
  %495 = icmp ult i64 %114, %105
  br i1 %495, label %496, label %497

496:                                              ; preds = %492
  store i64 %105, ptr %115, align 8, !tbaa !47
  store i64 %114, ptr %106, align 8, !tbaa !47
  br label %497

497:                                              ; preds = %496, %492
  %498 = phi i64 [ %105, %496 ], [ %114, %492 ]
  %499 = phi i64 [ %114, %496 ], [ %105, %492 ]
  %500 = icmp ult i64 %479, %474
  br i1 %500, label %126, label %127

501:                                              ; preds = %468, %470
  %502 = mul nuw nsw i32 %7, 13
  %503 = zext nneg i32 %502 to i64
  %504 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %503
  %505 = zext nneg i32 %502 to i64
  %506 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %505
  %507 = getelementptr inbounds nuw i8, ptr %506, i64 8
  %508 = zext nneg i32 %502 to i64
  %509 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %508
  %510 = getelementptr inbounds nuw i8, ptr %509, i64 16
  %511 = zext nneg i32 %502 to i64
  %512 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %511
  %513 = getelementptr inbounds nuw i8, ptr %512, i64 24
  %514 = zext nneg i32 %502 to i64
  %515 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %514
  %516 = getelementptr inbounds nuw i8, ptr %515, i64 32
  %517 = zext nneg i32 %502 to i64
  %518 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %517
  %519 = getelementptr inbounds nuw i8, ptr %518, i64 40
  %520 = zext nneg i32 %502 to i64
  %521 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %520
  %522 = getelementptr inbounds nuw i8, ptr %521, i64 48
  %523 = zext nneg i32 %502 to i64
  %524 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %523
  %525 = getelementptr inbounds nuw i8, ptr %524, i64 56
  %526 = zext nneg i32 %502 to i64
  %527 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %526
  %528 = getelementptr inbounds nuw i8, ptr %527, i64 64
  %529 = zext nneg i32 %502 to i64
  %530 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %529
  %531 = getelementptr inbounds nuw i8, ptr %530, i64 72
  %532 = zext nneg i32 %502 to i64
  %533 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %532
  %534 = getelementptr inbounds nuw i8, ptr %533, i64 80
  %535 = zext nneg i32 %502 to i64
  %536 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %535
  %537 = getelementptr inbounds nuw i8, ptr %536, i64 88
  %538 = zext nneg i32 %502 to i64
  %539 = getelementptr inbounds nuw i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %538
  %540 = getelementptr inbounds nuw i8, ptr %539, i64 96
  br label %607

541:                                              ; preds = %658
  br i1 %10, label %542, label %546

542:                                              ; preds = %541
  %543 = sext i32 %9 to i64
  %544 = getelementptr inbounds i64, ptr %0, i64 %543
  %545 = load i64, ptr %3, align 8, !tbaa !47
  store i64 %545, ptr %544, align 8, !tbaa !47
  br label %546

546:                                              ; preds = %542, %541
  br i1 %18, label %547, label %551

547:                                              ; preds = %546
  %548 = sext i32 %17 to i64
  %549 = getelementptr inbounds i64, ptr %0, i64 %548
  %550 = load i64, ptr %25, align 8, !tbaa !47
  store i64 %550, ptr %549, align 8, !tbaa !47
  br label %551

551:                                              ; preds = %547, %546
  br i1 %27, label %552, label %556

552:                                              ; preds = %551
  %553 = sext i32 %26 to i64
  %554 = getelementptr inbounds i64, ptr %0, i64 %553
  %555 = load i64, ptr %34, align 8, !tbaa !47
  store i64 %555, ptr %554, align 8, !tbaa !47
  br label %556

556:                                              ; preds = %552, %551
  br i1 %36, label %557, label %561

557:                                              ; preds = %556
  %558 = sext i32 %35 to i64
  %559 = getelementptr inbounds i64, ptr %0, i64 %558
  %560 = load i64, ptr %43, align 8, !tbaa !47
  store i64 %560, ptr %559, align 8, !tbaa !47
  br label %561

561:                                              ; preds = %557, %556
  br i1 %45, label %562, label %566

562:                                              ; preds = %561
  %563 = sext i32 %44 to i64
  %564 = getelementptr inbounds i64, ptr %0, i64 %563
  %565 = load i64, ptr %52, align 8, !tbaa !47
  store i64 %565, ptr %564, align 8, !tbaa !47
  br label %566

566:                                              ; preds = %562, %561
  br i1 %54, label %567, label %571

567:                                              ; preds = %566
  %568 = sext i32 %53 to i64
  %569 = getelementptr inbounds i64, ptr %0, i64 %568
  %570 = load i64, ptr %61, align 8, !tbaa !47
  store i64 %570, ptr %569, align 8, !tbaa !47
  br label %571

571:                                              ; preds = %567, %566
  br i1 %63, label %572, label %576

572:                                              ; preds = %571
  %573 = sext i32 %62 to i64
  %574 = getelementptr inbounds i64, ptr %0, i64 %573
  %575 = load i64, ptr %70, align 8, !tbaa !47
  store i64 %575, ptr %574, align 8, !tbaa !47
  br label %576

576:                                              ; preds = %572, %571
  br i1 %72, label %577, label %581

577:                                              ; preds = %576
  %578 = sext i32 %71 to i64
  %579 = getelementptr inbounds i64, ptr %0, i64 %578
  %580 = load i64, ptr %79, align 8, !tbaa !47
  store i64 %580, ptr %579, align 8, !tbaa !47
  br label %581

581:                                              ; preds = %577, %576
  br i1 %81, label %582, label %586

582:                                              ; preds = %581
  %583 = sext i32 %80 to i64
  %584 = getelementptr inbounds i64, ptr %0, i64 %583
  %585 = load i64, ptr %88, align 8, !tbaa !47
  store i64 %585, ptr %584, align 8, !tbaa !47
  br label %586

586:                                              ; preds = %582, %581
  br i1 %90, label %587, label %591

587:                                              ; preds = %586
  %588 = sext i32 %89 to i64
  %589 = getelementptr inbounds i64, ptr %0, i64 %588
  %590 = load i64, ptr %97, align 8, !tbaa !47
  store i64 %590, ptr %589, align 8, !tbaa !47
  br label %591

591:                                              ; preds = %587, %586
  br i1 %99, label %592, label %596

592:                                              ; preds = %591
  %593 = sext i32 %98 to i64
  %594 = getelementptr inbounds i64, ptr %0, i64 %593
  %595 = load i64, ptr %106, align 8, !tbaa !47
  store i64 %595, ptr %594, align 8, !tbaa !47
  br label %596

596:                                              ; preds = %592, %591
  br i1 %108, label %597, label %601

597:                                              ; preds = %596
  %598 = sext i32 %107 to i64
  %599 = getelementptr inbounds i64, ptr %0, i64 %598
  %600 = load i64, ptr %115, align 8, !tbaa !47
  store i64 %600, ptr %599, align 8, !tbaa !47
  br label %601

601:                                              ; preds = %597, %596
  br i1 %117, label %602, label %606

602:                                              ; preds = %601
  %603 = sext i32 %116 to i64
  %604 = getelementptr inbounds i64, ptr %0, i64 %603
  %605 = load i64, ptr %124, align 8, !tbaa !47
  store i64 %605, ptr %604, align 8, !tbaa !47
  br label %606

606:                                              ; preds = %601, %602
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #10
  ret void

607:                                              ; preds = %501, %658
  %608 = phi i32 [ 2, %501 ], [ %659, %658 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %609 = load i64, ptr %3, align 8, !tbaa !47
  store i64 %609, ptr %504, align 8, !tbaa !47
  %610 = load i64, ptr %25, align 8, !tbaa !47
  store i64 %610, ptr %507, align 8, !tbaa !47
  %611 = load i64, ptr %34, align 8, !tbaa !47
  store i64 %611, ptr %510, align 8, !tbaa !47
  %612 = load i64, ptr %43, align 8, !tbaa !47
  store i64 %612, ptr %513, align 8, !tbaa !47
  %613 = load i64, ptr %52, align 8, !tbaa !47
  store i64 %613, ptr %516, align 8, !tbaa !47
  %614 = load i64, ptr %61, align 8, !tbaa !47
  store i64 %614, ptr %519, align 8, !tbaa !47
  %615 = load i64, ptr %70, align 8, !tbaa !47
  store i64 %615, ptr %522, align 8, !tbaa !47
  %616 = load i64, ptr %79, align 8, !tbaa !47
  store i64 %616, ptr %525, align 8, !tbaa !47
  %617 = load i64, ptr %88, align 8, !tbaa !47
  store i64 %617, ptr %528, align 8, !tbaa !47
  %618 = load i64, ptr %97, align 8, !tbaa !47
  store i64 %618, ptr %531, align 8, !tbaa !47
  %619 = load i64, ptr %106, align 8, !tbaa !47
  store i64 %619, ptr %534, align 8, !tbaa !47
  %620 = load i64, ptr %115, align 8, !tbaa !47
  store i64 %620, ptr %537, align 8, !tbaa !47
  %621 = load i64, ptr %124, align 8, !tbaa !47
  store i64 %621, ptr %540, align 8, !tbaa !47
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %622 = lshr exact i32 %608, 1
  %623 = mul nuw nsw i32 %622, 13
  %624 = add nuw nsw i32 %608, 1023
  %625 = and i32 %624, %7
  %626 = mul nuw nsw i32 %625, 13
  %627 = sub nsw i32 %7, %625
  %628 = mul nsw i32 %627, 13
  %629 = sub nsw i32 %626, %623
  %630 = tail call noundef i32 @llvm.smax.i32(i32 %629, i32 0)
  %631 = tail call i32 @llvm.umin.i32(i32 %626, i32 %623)
  %632 = sext i32 %628 to i64
  %633 = getelementptr inbounds i64, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortImLi13EEvPT_iE6shared to ptr), i64 %632
  %634 = zext nneg i32 %623 to i64
  %635 = getelementptr inbounds nuw i64, ptr %633, i64 %634
  %636 = icmp samesign ult i32 %630, %631
  br i1 %636, label %637, label %655

637:                                              ; preds = %607, %637
  %638 = phi i32 [ %653, %637 ], [ %631, %607 ]
  %639 = phi i32 [ %652, %637 ], [ %630, %607 ]
  %640 = add nsw i32 %638, %639
  %641 = sdiv i32 %640, 2
  %642 = xor i32 %641, -1
  %643 = add nsw i32 %626, %642
  %644 = sext i32 %643 to i64
  %645 = getelementptr inbounds i64, ptr %635, i64 %644
  %646 = load i64, ptr %645, align 8, !tbaa !47
  %647 = sext i32 %641 to i64
  %648 = getelementptr inbounds i64, ptr %633, i64 %647
  %649 = load i64, ptr %648, align 8, !tbaa !47
  %650 = icmp ult i64 %646, %649
  %651 = add nsw i32 %641, 1
  %652 = select i1 %650, i32 %639, i32 %651
  %653 = select i1 %650, i32 %641, i32 %638
  %654 = icmp slt i32 %652, %653
  br i1 %654, label %637, label %655, !llvm.loop !55

655:                                              ; preds = %637, %607
  %656 = phi i32 [ %630, %607 ], [ %652, %637 ]
  %657 = sub nsw i32 %626, %656
  br label %661

658:                                              ; preds = %685
  %659 = shl nuw nsw i32 %608, 1
  %660 = icmp samesign ult i32 %608, 65
  br i1 %660, label %607, label %541, !llvm.loop !56

661:                                              ; preds = %714, %655
  %662 = phi i32 [ %657, %655 ], [ %716, %714 ]
  %663 = phi i32 [ %656, %655 ], [ %715, %714 ]
  %664 = phi i32 [ 0, %655 ], [ %722, %714 ]
  %665 = icmp slt i32 %662, %623
  br i1 %665, label %668, label %666

666:                                              ; preds = %661
  %667 = sext i32 %663 to i64
  br label %681

668:                                              ; preds = %661
  %669 = icmp slt i32 %663, %623
  %670 = sext i32 %662 to i64
  br i1 %669, label %671, label %678

671:                                              ; preds = %668
  %672 = getelementptr inbounds i64, ptr %635, i64 %670
  %673 = load i64, ptr %672, align 8, !tbaa !47
  %674 = sext i32 %663 to i64
  %675 = getelementptr inbounds i64, ptr %633, i64 %674
  %676 = load i64, ptr %675, align 8, !tbaa !47
  %677 = icmp ult i64 %673, %676
  br i1 %677, label %678, label %681

678:                                              ; preds = %668, %671
  %679 = add nsw i32 %662, 1
  %680 = getelementptr inbounds i64, ptr %635, i64 %670
  br label %685

681:                                              ; preds = %666, %671
  %682 = phi i64 [ %667, %666 ], [ %674, %671 ]
  %683 = add nsw i32 %663, 1
  %684 = getelementptr inbounds i64, ptr %633, i64 %682
  br label %685

685:                                              ; preds = %681, %678
  %686 = phi i32 [ %663, %678 ], [ %683, %681 ]
  %687 = phi i32 [ %679, %678 ], [ %662, %681 ]
  %688 = phi ptr [ %680, %678 ], [ %684, %681 ]
  %689 = load i64, ptr %688, align 8, !tbaa !47
  %690 = zext nneg i32 %664 to i64
  %691 = getelementptr inbounds nuw i64, ptr %3, i64 %690
  store i64 %689, ptr %691, align 8, !tbaa !47
  %692 = icmp eq i32 %664, 12
  br i1 %692, label %658, label %693, !llvm.loop !57

693:                                              ; preds = %685
  %694 = icmp slt i32 %687, %623
  br i1 %694, label %697, label %695

695:                                              ; preds = %693
  %696 = sext i32 %686 to i64
  br label %707

697:                                              ; preds = %693
  %698 = icmp slt i32 %686, %623
  %699 = sext i32 %687 to i64
  br i1 %698, label %700, label %711

700:                                              ; preds = %697
  %701 = getelementptr inbounds i64, ptr %635, i64 %699
  %702 = load i64, ptr %701, align 8, !tbaa !47
  %703 = sext i32 %686 to i64
  %704 = getelementptr inbounds i64, ptr %633, i64 %703
  %705 = load i64, ptr %704, align 8, !tbaa !47
  %706 = icmp ult i64 %702, %705
  br i1 %706, label %711, label %707

707:                                              ; preds = %700, %695
  %708 = phi i64 [ %696, %695 ], [ %703, %700 ]
  %709 = add nsw i32 %686, 1
  %710 = getelementptr inbounds i64, ptr %633, i64 %708
  br label %714

711:                                              ; preds = %700, %697
  %712 = add nsw i32 %687, 1
  %713 = getelementptr inbounds i64, ptr %635, i64 %699
  br label %714

714:                                              ; preds = %711, %707
  %715 = phi i32 [ %686, %711 ], [ %709, %707 ]
  %716 = phi i32 [ %712, %711 ], [ %687, %707 ]
  %717 = phi ptr [ %713, %711 ], [ %710, %707 ]
  %718 = load i64, ptr %717, align 8, !tbaa !47
  %719 = zext nneg i32 %664 to i64
  %720 = getelementptr inbounds nuw i64, ptr %3, i64 %719
  %721 = getelementptr inbounds nuw i8, ptr %720, i64 8
  store i64 %718, ptr %721, align 8, !tbaa !47
  %722 = add nuw nsw i32 %664, 2
  br label %661
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z6reduceIdLi5E3SumEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Sum) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 5
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds double, ptr %0, i64 %13
  %15 = load double, ptr %14, align 8, !tbaa !58
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi contract double [ %15, %12 ], [ 0.000000e+00, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds double, ptr %0, i64 %21
  %23 = load double, ptr %22, align 8, !tbaa !58
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi contract double [ %23, %20 ], [ 0.000000e+00, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds double, ptr %0, i64 %29
  %31 = load double, ptr %30, align 8, !tbaa !58
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi contract double [ %31, %28 ], [ 0.000000e+00, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds double, ptr %0, i64 %37
  %39 = load double, ptr %38, align 8, !tbaa !58
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi contract double [ %39, %36 ], [ 0.000000e+00, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds double, ptr %0, i64 %45
  %47 = load double, ptr %46, align 8, !tbaa !58
  br label %48

48:                                               ; preds = %40, %44
  %49 = phi contract double [ %47, %44 ], [ 0.000000e+00, %40 ]
  %50 = fadd contract double %17, %25
  %51 = fadd contract double %50, %33
  %52 = fadd contract double %51, %41
  %53 = fadd contract double %52, %49
  %54 = bitcast double %53 to i64
  %55 = trunc i64 %54 to i32
  %56 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %55, i32 16, i32 31)
  %57 = zext i32 %56 to i64
  %58 = lshr i64 %54, 32
  %59 = trunc nuw i64 %58 to i32
  %60 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %59, i32 16, i32 31)
  %61 = zext i32 %60 to i64
  %62 = shl nuw i64 %61, 32
  %63 = or disjoint i64 %62, %57
  %64 = bitcast i64 %63 to double
  %65 = fadd contract double %53, %64
  %66 = bitcast double %65 to i64
  %67 = trunc i64 %66 to i32
  %68 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %67, i32 8, i32 31)
  %69 = zext i32 %68 to i64
  %70 = lshr i64 %66, 32
  %71 = trunc nuw i64 %70 to i32
  %72 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %71, i32 8, i32 31)
  %73 = zext i32 %72 to i64
  %74 = shl nuw i64 %73, 32
  %75 = or disjoint i64 %74, %69
  %76 = bitcast i64 %75 to double
  %77 = fadd contract double %65, %76
  %78 = bitcast double %77 to i64
  %79 = trunc i64 %78 to i32
  %80 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %79, i32 4, i32 31)
  %81 = zext i32 %80 to i64
  %82 = lshr i64 %78, 32
  %83 = trunc nuw i64 %82 to i32
  %84 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %83, i32 4, i32 31)
  %85 = zext i32 %84 to i64
  %86 = shl nuw i64 %85, 32
  %87 = or disjoint i64 %86, %81
  %88 = bitcast i64 %87 to double
  %89 = fadd contract double %77, %88
  %90 = bitcast double %89 to i64
  %91 = trunc i64 %90 to i32
  %92 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %91, i32 2, i32 31)
  %93 = zext i32 %92 to i64
  %94 = lshr i64 %90, 32
  %95 = trunc nuw i64 %94 to i32
  %96 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %95, i32 2, i32 31)
  %97 = zext i32 %96 to i64
  %98 = shl nuw i64 %97, 32
  %99 = or disjoint i64 %98, %93
  %100 = bitcast i64 %99 to double
  %101 = fadd contract double %89, %100
  %102 = bitcast double %101 to i64
  %103 = trunc i64 %102 to i32
  %104 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %103, i32 1, i32 31)
  %105 = zext i32 %104 to i64
  %106 = lshr i64 %102, 32
  %107 = trunc nuw i64 %106 to i32
  %108 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %107, i32 1, i32 31)
  %109 = zext i32 %108 to i64
  %110 = shl nuw i64 %109, 32
  %111 = or disjoint i64 %110, %105
  %112 = bitcast i64 %111 to double
  %113 = fadd contract double %101, %112
  %114 = and i32 %8, 31
  %115 = icmp eq i32 %114, 0
  br i1 %115, label %116, label %120

116:                                              ; preds = %48
  %117 = lshr exact i32 %8, 5
  %118 = zext nneg i32 %117 to i64
  %119 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi5E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %118
  store double %113, ptr %119, align 8, !tbaa !58
  br label %120

120:                                              ; preds = %116, %48
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %121 = icmp eq i32 %8, 0
  br i1 %121, label %122, label %199

122:                                              ; preds = %120
  %123 = icmp samesign ugt i32 %6, 63
  br i1 %123, label %124, label %149

124:                                              ; preds = %122
  %125 = lshr i32 %6, 5
  %126 = add nsw i32 %125, -1
  %127 = add nsw i32 %125, -2
  %128 = and i32 %126, 7
  %129 = icmp ult i32 %127, 7
  br i1 %129, label %134, label %130

130:                                              ; preds = %124
  %131 = and i32 %126, -8
  br label %153

132:                                              ; preds = %153
  %133 = icmp eq i32 %128, 0
  br i1 %133, label %149, label %134

134:                                              ; preds = %132, %124
  %135 = phi i32 [ 1, %124 ], [ %196, %132 ]
  %136 = phi double [ %113, %124 ], [ %195, %132 ]
  %137 = icmp ne i32 %128, 0
  tail call void @llvm.assume(i1 %137)
  br label %138

138:                                              ; preds = %138, %134
  %139 = phi i32 [ %146, %138 ], [ %135, %134 ]
  %140 = phi double [ %145, %138 ], [ %136, %134 ]
  %141 = phi i32 [ %147, %138 ], [ 0, %134 ]
  %142 = zext nneg i32 %139 to i64
  %143 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi5E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %142
  %144 = load double, ptr %143, align 8, !tbaa !58
  %145 = fadd contract double %140, %144
  %146 = add nuw nsw i32 %139, 1
  %147 = add i32 %141, 1
  %148 = icmp eq i32 %147, %128
  br i1 %148, label %149, label %138, !llvm.loop !60

149:                                              ; preds = %132, %138, %122
  %150 = phi double [ %113, %122 ], [ %195, %132 ], [ %145, %138 ]
  %151 = zext nneg i32 %5 to i64
  %152 = getelementptr inbounds nuw double, ptr %1, i64 %151
  store double %150, ptr %152, align 8, !tbaa !58
  br label %199

153:                                              ; preds = %153, %130
  %154 = phi i32 [ 1, %130 ], [ %196, %153 ]
  %155 = phi double [ %113, %130 ], [ %195, %153 ]
  %156 = phi i32 [ 0, %130 ], [ %197, %153 ]
  %157 = zext nneg i32 %154 to i64
  %158 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi5E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %157
  %159 = load double, ptr %158, align 8, !tbaa !58
  %160 = fadd contract double %155, %159
  %161 = zext nneg i32 %154 to i64
  %162 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi5E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %161
  %163 = getelementptr inbounds nuw i8, ptr %162, i64 8
  %164 = load double, ptr %163, align 8, !tbaa !58
  %165 = fadd contract double %160, %164
  %166 = zext nneg i32 %154 to i64
  %167 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi5E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %166
  %168 = getelementptr inbounds nuw i8, ptr %167, i64 16
  %169 = load double, ptr %168, align 8, !tbaa !58
  %170 = fadd contract double %165, %169
  %171 = zext nneg i32 %154 to i64
  %172 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi5E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %171
  %173 = getelementptr inbounds nuw i8, ptr %172, i64 24
  %174 = load double, ptr %173, align 8, !tbaa !58
  %175 = fadd contract double %170, %174
  %176 = zext nneg i32 %154 to i64
  %177 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi5E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %176
  %178 = getelementptr inbounds nuw i8, ptr %177, i64 32
  %179 = load double, ptr %178, align 8, !tbaa !58
  %180 = fadd contract double %175, %179
  %181 = zext nneg i32 %154 to i64
  %182 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi5E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %181
  %183 = getelementptr inbounds nuw i8, ptr %182, i64 40
  %184 = load double, ptr %183, align 8, !tbaa !58
  %185 = fadd contract double %180, %184
  %186 = zext nneg i32 %154 to i64
  %187 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi5E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %186
  %188 = getelementptr inbounds nuw i8, ptr %187, i64 48
  %189 = load double, ptr %188, align 8, !tbaa !58
  %190 = fadd contract double %185, %189
  %191 = zext nneg i32 %154 to i64
  %192 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi5E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %191
  %193 = getelementptr inbounds nuw i8, ptr %192, i64 56
  %194 = load double, ptr %193, align 8, !tbaa !58
  %195 = fadd contract double %190, %194
  %196 = add nuw nsw i32 %154, 8
  %197 = add i32 %156, 8
  %198 = icmp eq i32 %197, %131
  br i1 %198, label %132, label %153, !llvm.loop !61

199:                                              ; preds = %120, %149
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z4scanIdLi5E8GreatestEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Greatest) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 5
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds double, ptr %0, i64 %13
  %15 = load double, ptr %14, align 8, !tbaa !58
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi contract double [ %15, %12 ], [ 0.000000e+00, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds double, ptr %0, i64 %21
  %23 = load double, ptr %22, align 8, !tbaa !58
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi contract double [ %23, %20 ], [ 0.000000e+00, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds double, ptr %0, i64 %29
  %31 = load double, ptr %30, align 8, !tbaa !58
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi contract double [ %31, %28 ], [ 0.000000e+00, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds double, ptr %0, i64 %37
  %39 = load double, ptr %38, align 8, !tbaa !58
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi contract double [ %39, %36 ], [ 0.000000e+00, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds double, ptr %0, i64 %45
  %47 = load double, ptr %46, align 8, !tbaa !58
  br label %48

48:                                               ; preds = %40, %44
  %49 = phi contract double [ %47, %44 ], [ 0.000000e+00, %40 ]
  %50 = fcmp contract olt double %17, %25
  %51 = select contract i1 %50, double %25, double %17
  %52 = fcmp contract olt double %51, %33
  %53 = select contract i1 %52, double %33, double %51
  %54 = fcmp contract olt double %53, %41
  %55 = select contract i1 %54, double %41, double %53
  %56 = fcmp contract olt double %55, %49
  %57 = select contract i1 %56, double %49, double %55
  %58 = zext nneg i32 %8 to i64
  %59 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi5E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %58
  store double %57, ptr %59, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %60 = icmp eq i32 %8, 0
  br i1 %60, label %83, label %76

61:                                               ; preds = %143
  %62 = zext nneg i32 %8 to i64
  %63 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi5E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %62
  %64 = getelementptr i8, ptr %63, i64 -8
  %65 = load double, ptr %64, align 8, !tbaa !58
  %66 = fcmp contract olt double %65, %17
  %67 = select contract i1 %66, double %17, double %65
  %68 = fcmp contract olt double %65, %51
  %69 = select contract i1 %68, double %51, double %65
  %70 = fcmp contract olt double %65, %53
  %71 = select contract i1 %70, double %53, double %65
  %72 = fcmp contract olt double %65, %55
  %73 = select contract i1 %72, double %55, double %65
  %74 = fcmp contract olt double %65, %57
  %75 = select contract i1 %74, double %57, double %65
  br label %146

76:                                               ; preds = %48
  %77 = zext nneg i32 %8 to i64
  %78 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi5E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %77
  %79 = getelementptr i8, ptr %78, i64 -8
  %80 = load double, ptr %79, align 8, !tbaa !58
  %81 = fcmp contract olt double %80, %57
  %82 = select contract i1 %81, double %57, double %80
  br label %83

83:                                               ; preds = %76, %48
  %84 = phi double [ %82, %76 ], [ %57, %48 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %84, ptr %59, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %85 = icmp samesign ult i32 %8, 2
  br i1 %85, label %93, label %86

86:                                               ; preds = %83
  %87 = zext nneg i32 %8 to i64
  %88 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi5E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %87
  %89 = getelementptr i8, ptr %88, i64 -16
  %90 = load double, ptr %89, align 8, !tbaa !58
  %91 = fcmp contract olt double %90, %84
  %92 = select contract i1 %91, double %84, double %90
  br label %93

93:                                               ; preds = %86, %83
  %94 = phi double [ %92, %86 ], [ %84, %83 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %94, ptr %59, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %95 = icmp samesign ult i32 %8, 4
  br i1 %95, label %103, label %96

96:                                               ; preds = %93
  %97 = zext nneg i32 %8 to i64
  %98 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi5E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %97
  %99 = getelementptr i8, ptr %98, i64 -32
  %100 = load double, ptr %99, align 8, !tbaa !58
  %101 = fcmp contract olt double %100, %94
  %102 = select contract i1 %101, double %94, double %100
  br label %103

103:                                              ; preds = %96, %93
  %104 = phi double [ %102, %96 ], [ %94, %93 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %104, ptr %59, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %105 = icmp samesign ult i32 %8, 8
  br i1 %105, label %113, label %106

106:                                              ; preds = %103
  %107 = zext nneg i32 %8 to i64
  %108 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi5E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %107
  %109 = getelementptr i8, ptr %108, i64 -64
  %110 = load double, ptr %109, align 8, !tbaa !58
  %111 = fcmp contract olt double %110, %104
  %112 = select contract i1 %111, double %104, double %110
  br label %113

113:                                              ; preds = %106, %103
  %114 = phi double [ %112, %106 ], [ %104, %103 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %114, ptr %59, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %115 = icmp samesign ult i32 %8, 16
  br i1 %115, label %123, label %116

116:                                              ; preds = %113
  %117 = zext nneg i32 %8 to i64
  %118 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi5E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %117
  %119 = getelementptr i8, ptr %118, i64 -128
  %120 = load double, ptr %119, align 8, !tbaa !58
  %121 = fcmp contract olt double %120, %114
  %122 = select contract i1 %121, double %114, double %120
  br label %123

123:                                              ; preds = %116, %113
  %124 = phi double [ %122, %116 ], [ %114, %113 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %124, ptr %59, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %125 = icmp samesign ult i32 %8, 32
  br i1 %125, label %133, label %126

126:                                              ; preds = %123
  %127 = zext nneg i32 %8 to i64
  %128 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi5E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %127
  %129 = getelementptr i8, ptr %128, i64 -256
  %130 = load double, ptr %129, align 8, !tbaa !58
  %131 = fcmp contract olt double %130, %124
  %132 = select contract i1 %131, double %124, double %130
  br label %133

133:                                              ; preds = %126, %123
  %134 = phi double [ %132, %126 ], [ %124, %123 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %134, ptr %59, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %135 = icmp samesign ult i32 %8, 64
  br i1 %135, label %143, label %136

136:                                              ; preds = %133
  %137 = zext nneg i32 %8 to i64
  %138 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi5E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %137
  %139 = getelementptr i8, ptr %138, i64 -512
  %140 = load double, ptr %139, align 8, !tbaa !58
  %141 = fcmp contract olt double %140, %134
  %142 = select contract i1 %141, double %134, double %140
  br label %143

143:                                              ; preds = %136, %133
  %144 = phi double [ %142, %136 ], [ %134, %133 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %144, ptr %59, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %145 = icmp eq i32 %8, 0
  br i1 %145, label %146, label %61

146:                                              ; preds = %61, %143
  %147 = phi double [ %57, %143 ], [ %75, %61 ]
  %148 = phi double [ %55, %143 ], [ %73, %61 ]
  %149 = phi double [ %53, %143 ], [ %71, %61 ]
  %150 = phi double [ %51, %143 ], [ %69, %61 ]
  %151 = phi double [ %17, %143 ], [ %67, %61 ]
  br i1 %11, label %152, label %155

152:                                              ; preds = %146
  %153 = sext i32 %10 to i64
  %154 = getelementptr inbounds double, ptr %1, i64 %153
  store double %151, ptr %154, align 8, !tbaa !58
  br label %155

155:                                              ; preds = %152, %146
  br i1 %19, label %156, label %159

156:                                              ; preds = %155
  %157 = sext i32 %18 to i64
  %158 = getelementptr inbounds double, ptr %1, i64 %157
  store double %150, ptr %158, align 8, !tbaa !58
  br label %159

159:                                              ; preds = %156, %155
  br i1 %27, label %160, label %163

160:                                              ; preds = %159
  %161 = sext i32 %26 to i64
  %162 = getelementptr inbounds double, ptr %1, i64 %161
  store double %149, ptr %162, align 8, !tbaa !58
  br label %163

163:                                              ; preds = %160, %159
  br i1 %35, label %164, label %167

164:                                              ; preds = %163
  %165 = sext i32 %34 to i64
  %166 = getelementptr inbounds double, ptr %1, i64 %165
  store double %148, ptr %166, align 8, !tbaa !58
  br label %167

167:                                              ; preds = %164, %163
  br i1 %43, label %168, label %171

168:                                              ; preds = %167
  %169 = sext i32 %42 to i64
  %170 = getelementptr inbounds double, ptr %1, i64 %169
  store double %147, ptr %170, align 8, !tbaa !58
  br label %171

171:                                              ; preds = %167, %168
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z10merge_sortIdLi5EEvPT_i(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #2 comdat {
  %3 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %4 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %5 = mul i32 %3, %4
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = add i32 %5, %6
  %8 = mul i32 %7, 5
  %9 = icmp slt i32 %8, %1
  br i1 %9, label %10, label %14

10:                                               ; preds = %2
  %11 = sext i32 %8 to i64
  %12 = getelementptr inbounds double, ptr %0, i64 %11
  %13 = load double, ptr %12, align 8, !tbaa !58
  br label %14

14:                                               ; preds = %10, %2
  %15 = phi contract double [ %13, %10 ], [ 0.000000e+00, %2 ]
  %16 = add nsw i32 %8, 1
  %17 = icmp slt i32 %16, %1
  br i1 %17, label %18, label %22

18:                                               ; preds = %14
  %19 = sext i32 %16 to i64
  %20 = getelementptr inbounds double, ptr %0, i64 %19
  %21 = load double, ptr %20, align 8, !tbaa !58
  br label %22

22:                                               ; preds = %18, %14
  %23 = phi contract double [ %21, %18 ], [ 0.000000e+00, %14 ]
  %24 = add nsw i32 %8, 2
  %25 = icmp slt i32 %24, %1
  br i1 %25, label %26, label %30

26:                                               ; preds = %22
  %27 = sext i32 %24 to i64
  %28 = getelementptr inbounds double, ptr %0, i64 %27
  %29 = load double, ptr %28, align 8, !tbaa !58
  br label %30

30:                                               ; preds = %26, %22
  %31 = phi contract double [ %29, %26 ], [ 0.000000e+00, %22 ]
  %32 = add nsw i32 %8, 3
  %33 = icmp slt i32 %32, %1
  br i1 %33, label %34, label %38

34:                                               ; preds = %30
  %35 = sext i32 %32 to i64
  %36 = getelementptr inbounds double, ptr %0, i64 %35
  %37 = load double, ptr %36, align 8, !tbaa !58
  br label %38

38:                                               ; preds = %34, %30
  %39 = phi contract double [ %37, %34 ], [ 0.000000e+00, %30 ]
  %40 = add nsw i32 %8, 4
  %41 = icmp slt i32 %40, %1
  br i1 %41, label %42, label %46

42:                                               ; preds = %38
  %43 = sext i32 %40 to i64
  %44 = getelementptr inbounds double, ptr %0, i64 %43
  %45 = load double, ptr %44, align 8, !tbaa !58
  br label %46

46:                                               ; preds = %38, %42
  %47 = phi contract double [ %45, %42 ], [ 0.000000e+00, %38 ]
  %48 = fcmp contract olt double %23, %15
  %49 = select i1 %48, double %15, double %23
  %50 = select i1 %48, double %23, double %15
  %51 = fcmp contract olt double %39, %31
  %52 = select i1 %51, double %31, double %39
  %53 = select i1 %51, double %39, double %31
  %54 = fcmp contract olt double %53, %49
  %55 = select i1 %54, double %49, double %53
  %56 = select i1 %54, double %53, double %49
  %57 = fcmp contract olt double %47, %52
  %58 = select i1 %57, double %52, double %47
  %59 = select i1 %57, double %47, double %52
  %60 = fcmp contract olt double %56, %50
  %61 = select i1 %60, double %50, double %56
  %62 = select i1 %60, double %56, double %50
  %63 = fcmp contract olt double %59, %55
  %64 = select i1 %63, double %55, double %59
  %65 = select i1 %63, double %59, double %55
  %66 = fcmp contract olt double %65, %61
  %67 = select i1 %66, double %61, double %65
  %68 = select i1 %66, double %65, double %61
  %69 = fcmp contract olt double %58, %64
  %70 = select i1 %69, double %64, double %58
  %71 = select i1 %69, double %58, double %64
  %72 = fcmp contract olt double %68, %62
  %73 = select i1 %72, double %62, double %68
  %74 = select i1 %72, double %68, double %62
  %75 = fcmp contract olt double %71, %67
  %76 = select i1 %75, double %67, double %71
  %77 = select i1 %75, double %71, double %67
  %78 = mul nuw nsw i32 %6, 5
  %79 = zext nneg i32 %78 to i64
  %80 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi5EEvPT_iE6shared to ptr), i64 %79
  %81 = zext nneg i32 %78 to i64
  %82 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi5EEvPT_iE6shared to ptr), i64 %81
  %83 = getelementptr inbounds nuw i8, ptr %82, i64 8
  %84 = zext nneg i32 %78 to i64
  %85 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi5EEvPT_iE6shared to ptr), i64 %84
  %86 = getelementptr inbounds nuw i8, ptr %85, i64 16
  %87 = zext nneg i32 %78 to i64
  %88 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi5EEvPT_iE6shared to ptr), i64 %87
  %89 = getelementptr inbounds nuw i8, ptr %88, i64 24
  %90 = zext nneg i32 %78 to i64
  %91 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi5EEvPT_iE6shared to ptr), i64 %90
  %92 = getelementptr inbounds nuw i8, ptr %91, i64 32
  br label %114

93:                                               ; preds = %275
  br i1 %9, label %94, label %97

94:                                               ; preds = %93
  %95 = sext i32 %8 to i64
  %96 = getelementptr inbounds double, ptr %0, i64 %95
  store double %181, ptr %96, align 8, !tbaa !58
  br label %97

97:                                               ; preds = %94, %93
  br i1 %17, label %98, label %101

98:                                               ; preds = %97
  %99 = sext i32 %16 to i64
  %100 = getelementptr inbounds double, ptr %0, i64 %99
  store double %206, ptr %100, align 8, !tbaa !58
  br label %101

101:                                              ; preds = %98, %97
  br i1 %25, label %102, label %105

102:                                              ; preds = %101
  %103 = sext i32 %24 to i64
  %104 = getelementptr inbounds double, ptr %0, i64 %103
  store double %231, ptr %104, align 8, !tbaa !58
  br label %105

105:                                              ; preds = %102, %101
  br i1 %33, label %106, label %109

106:                                              ; preds = %105
  %107 = sext i32 %32 to i64
  %108 = getelementptr inbounds double, ptr %0, i64 %107
  store double %256, ptr %108, align 8, !tbaa !58
  br label %109

109:                                              ; preds = %106, %105
  br i1 %41, label %110, label %113

110:                                              ; preds = %109
  %111 = sext i32 %40 to i64
  %112 = getelementptr inbounds double, ptr %0, i64 %111
  store double %277, ptr %112, align 8, !tbaa !58
  br label %113

113:                                              ; preds = %109, %110
  ret void

114:                                              ; preds = %46, %275
  %115 = phi double [ %70, %46 ], [ %277, %275 ]
  %116 = phi double [ %76, %46 ], [ %256, %275 ]
  %117 = phi double [ %77, %46 ], [ %231, %275 ]
  %118 = phi double [ %73, %46 ], [ %206, %275 ]
  %119 = phi double [ %74, %46 ], [ %181, %275 ]
  %120 = phi i32 [ 2, %46 ], [ %278, %275 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %119, ptr %80, align 8, !tbaa !58
  store double %118, ptr %83, align 8, !tbaa !58
  store double %117, ptr %86, align 8, !tbaa !58
  store double %116, ptr %89, align 8, !tbaa !58
  store double %115, ptr %92, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %121 = lshr exact i32 %120, 1
  %122 = mul nuw nsw i32 %121, 5
  %123 = add nuw nsw i32 %120, 1023
  %124 = and i32 %123, %6
  %125 = mul nuw nsw i32 %124, 5
  %126 = sub nsw i32 %6, %124
  %127 = mul nsw i32 %126, 5
  %128 = sub nsw i32 %125, %122
  %129 = tail call noundef i32 @llvm.smax.i32(i32 %128, i32 0)
  %130 = tail call i32 @llvm.umin.i32(i32 %125, i32 %122)
  %131 = sext i32 %127 to i64
  %132 = getelementptr inbounds double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi5EEvPT_iE6shared to ptr), i64 %131
  %133 = zext nneg i32 %122 to i64
  %134 = getelementptr inbounds nuw double, ptr %132, i64 %133
  %135 = icmp samesign ult i32 %129, %130
  br i1 %135, label %136, label %154

136:                                              ; preds = %114, %136
  %137 = phi i32 [ %152, %136 ], [ %130, %114 ]
  %138 = phi i32 [ %151, %136 ], [ %129, %114 ]
  %139 = add nsw i32 %137, %138
  %140 = sdiv i32 %139, 2
  %141 = xor i32 %140, -1
  %142 = add nsw i32 %125, %141
  %143 = sext i32 %142 to i64
  %144 = getelementptr inbounds double, ptr %134, i64 %143
  %145 = load double, ptr %144, align 8, !tbaa !58
  %146 = sext i32 %140 to i64
  %147 = getelementptr inbounds double, ptr %132, i64 %146
  %148 = load double, ptr %147, align 8, !tbaa !58
  %149 = fcmp contract olt double %145, %148
  %150 = add nsw i32 %140, 1
  %151 = select i1 %149, i32 %138, i32 %150
  %152 = select i1 %149, i32 %140, i32 %137
  %153 = icmp slt i32 %151, %152
  br i1 %153, label %136, label %154, !llvm.loop !62

154:                                              ; preds = %136, %114
  %155 = phi i32 [ %129, %114 ], [ %151, %136 ]
  %156 = sub nsw i32 %125, %155
  %157 = icmp slt i32 %156, %122
  br i1 %157, label %160, label %158

158:                                              ; preds = %154
  %159 = sext i32 %155 to i64
  br label %173

160:                                              ; preds = %154
  %161 = icmp slt i32 %155, %122
  %162 = sext i32 %156 to i64
  br i1 %161, label %163, label %170

163:                                              ; preds = %160
  %164 = getelementptr inbounds double, ptr %134, i64 %162
  %165 = load double, ptr %164, align 8, !tbaa !58
  %166 = sext i32 %155 to i64
  %167 = getelementptr inbounds double, ptr %132, i64 %166
  %168 = load double, ptr %167, align 8, !tbaa !58
  %169 = fcmp contract olt double %165, %168
  br i1 %169, label %170, label %173

170:                                              ; preds = %160, %163
  %171 = add nsw i32 %156, 1
  %172 = getelementptr inbounds double, ptr %134, i64 %162
  br label %177

173:                                              ; preds = %158, %163
  %174 = phi i64 [ %159, %158 ], [ %166, %163 ]
  %175 = add nsw i32 %155, 1
  %176 = getelementptr inbounds double, ptr %132, i64 %174
  br label %177

177:                                              ; preds = %173, %170
  %178 = phi i32 [ %155, %170 ], [ %175, %173 ]
  %179 = phi i32 [ %171, %170 ], [ %156, %173 ]
  %180 = phi ptr [ %172, %170 ], [ %176, %173 ]
  %181 = load double, ptr %180, align 8, !tbaa !58
  %182 = icmp slt i32 %179, %122
  br i1 %182, label %185, label %183

183:                                              ; preds = %177
  %184 = sext i32 %178 to i64
  br label %195

185:                                              ; preds = %177
  %186 = icmp slt i32 %178, %122
  %187 = sext i32 %179 to i64
  br i1 %186, label %188, label %199

188:                                              ; preds = %185
  %189 = getelementptr inbounds double, ptr %134, i64 %187
  %190 = load double, ptr %189, align 8, !tbaa !58
  %191 = sext i32 %178 to i64
  %192 = getelementptr inbounds double, ptr %132, i64 %191
  %193 = load double, ptr %192, align 8, !tbaa !58
  %194 = fcmp contract olt double %190, %193
  br i1 %194, label %199, label %195

195:                                              ; preds = %183, %188
  %196 = phi i64 [ %184, %183 ], [ %191, %188 ]
  %197 = add nsw i32 %178, 1
  %198 = getelementptr inbounds double, ptr %132, i64 %196
  br label %202

199:                                              ; preds = %185, %188
  %200 = add nsw i32 %179, 1
  %201 = getelementptr inbounds double, ptr %134, i64 %187
  br label %202

202:                                              ; preds = %199, %195
  %203 = phi i32 [ %178, %199 ], [ %197, %195 ]
  %204 = phi i32 [ %200, %199 ], [ %179, %195 ]
  %205 = phi ptr [ %201, %199 ], [ %198, %195 ]
  %206 = load double, ptr %205, align 8, !tbaa !58
  %207 = icmp slt i32 %204, %122
  br i1 %207, label %210, label %208

208:                                              ; preds = %202
  %209 = sext i32 %203 to i64
  br label %220

210:                                              ; preds = %202
  %211 = icmp slt i32 %203, %122
  %212 = sext i32 %204 to i64
  br i1 %211, label %213, label %224

213:                                              ; preds = %210
  %214 = getelementptr inbounds double, ptr %134, i64 %212
  %215 = load double, ptr %214, align 8, !tbaa !58
  %216 = sext i32 %203 to i64
  %217 = getelementptr inbounds double, ptr %132, i64 %216
  %218 = load double, ptr %217, align 8, !tbaa !58
  %219 = fcmp contract olt double %215, %218
  br i1 %219, label %224, label %220

220:                                              ; preds = %208, %213
  %221 = phi i64 [ %209, %208 ], [ %216, %213 ]
  %222 = add nsw i32 %203, 1
  %223 = getelementptr inbounds double, ptr %132, i64 %221
  br label %227

224:                                              ; preds = %210, %213
  %225 = add nsw i32 %204, 1
  %226 = getelementptr inbounds double, ptr %134, i64 %212
  br label %227

227:                                              ; preds = %224, %220
  %228 = phi i32 [ %203, %224 ], [ %222, %220 ]
  %229 = phi i32 [ %225, %224 ], [ %204, %220 ]
  %230 = phi ptr [ %226, %224 ], [ %223, %220 ]
  %231 = load double, ptr %230, align 8, !tbaa !58
  %232 = icmp slt i32 %229, %122
  br i1 %232, label %235, label %233

233:                                              ; preds = %227
  %234 = sext i32 %228 to i64
  br label %245

235:                                              ; preds = %227
  %236 = icmp slt i32 %228, %122
  %237 = sext i32 %229 to i64
  br i1 %236, label %238, label %249

238:                                              ; preds = %235
  %239 = getelementptr inbounds double, ptr %134, i64 %237
  %240 = load double, ptr %239, align 8, !tbaa !58
  %241 = sext i32 %228 to i64
  %242 = getelementptr inbounds double, ptr %132, i64 %241
  %243 = load double, ptr %242, align 8, !tbaa !58
  %244 = fcmp contract olt double %240, %243
  br i1 %244, label %249, label %245

245:                                              ; preds = %233, %238
  %246 = phi i64 [ %234, %233 ], [ %241, %238 ]
  %247 = add nsw i32 %228, 1
  %248 = getelementptr inbounds double, ptr %132, i64 %246
  br label %252

249:                                              ; preds = %235, %238
  %250 = add nsw i32 %229, 1
  %251 = getelementptr inbounds double, ptr %134, i64 %237
  br label %252

252:                                              ; preds = %249, %245
  %253 = phi i32 [ %228, %249 ], [ %247, %245 ]
  %254 = phi i32 [ %250, %249 ], [ %229, %245 ]
  %255 = phi ptr [ %251, %249 ], [ %248, %245 ]
  %256 = load double, ptr %255, align 8, !tbaa !58
  %257 = icmp slt i32 %254, %122
  br i1 %257, label %260, label %258

258:                                              ; preds = %252
  %259 = sext i32 %253 to i64
  br label %270

260:                                              ; preds = %252
  %261 = icmp slt i32 %253, %122
  %262 = sext i32 %254 to i64
  br i1 %261, label %263, label %273

263:                                              ; preds = %260
  %264 = getelementptr inbounds double, ptr %134, i64 %262
  %265 = load double, ptr %264, align 8, !tbaa !58
  %266 = sext i32 %253 to i64
  %267 = getelementptr inbounds double, ptr %132, i64 %266
  %268 = load double, ptr %267, align 8, !tbaa !58
  %269 = fcmp contract olt double %265, %268
  br i1 %269, label %273, label %270

270:                                              ; preds = %258, %263
  %271 = phi i64 [ %259, %258 ], [ %266, %263 ]
  %272 = getelementptr inbounds double, ptr %132, i64 %271
  br label %275

273:                                              ; preds = %260, %263
  %274 = getelementptr inbounds double, ptr %134, i64 %262
  br label %275

275:                                              ; preds = %273, %270
  %276 = phi ptr [ %274, %273 ], [ %272, %270 ]
  %277 = load double, ptr %276, align 8, !tbaa !58
  %278 = shl nuw nsw i32 %120, 1
  %279 = icmp samesign ult i32 %120, 65
  br i1 %279, label %114, label %93, !llvm.loop !63
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z6reduceIdLi17E3SumEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Sum) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 17
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds double, ptr %0, i64 %13
  %15 = load double, ptr %14, align 8, !tbaa !58
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi contract double [ %15, %12 ], [ 0.000000e+00, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds double, ptr %0, i64 %21
  %23 = load double, ptr %22, align 8, !tbaa !58
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi contract double [ %23, %20 ], [ 0.000000e+00, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds double, ptr %0, i64 %29
  %31 = load double, ptr %30, align 8, !tbaa !58
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi contract double [ %31, %28 ], [ 0.000000e+00, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds double, ptr %0, i64 %37
  %39 = load double, ptr %38, align 8, !tbaa !58
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi contract double [ %39, %36 ], [ 0.000000e+00, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds double, ptr %0, i64 %45
  %47 = load double, ptr %46, align 8, !tbaa !58
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi contract double [ %47, %44 ], [ 0.000000e+00, %40 ]
  %50 = add nsw i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds double, ptr %0, i64 %53
  %55 = load double, ptr %54, align 8, !tbaa !58
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi contract double [ %55, %52 ], [ 0.000000e+00, %48 ]
  %58 = add nsw i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds double, ptr %0, i64 %61
  %63 = load double, ptr %62, align 8, !tbaa !58
  br label %64

64:                                               ; preds = %60, %56
  %65 = phi contract double [ %63, %60 ], [ 0.000000e+00, %56 ]
  %66 = add nsw i32 %10, 7
  %67 = icmp slt i32 %66, %2
  br i1 %67, label %68, label %72

68:                                               ; preds = %64
  %69 = sext i32 %66 to i64
  %70 = getelementptr inbounds double, ptr %0, i64 %69
  %71 = load double, ptr %70, align 8, !tbaa !58
  br label %72

72:                                               ; preds = %68, %64
  %73 = phi contract double [ %71, %68 ], [ 0.000000e+00, %64 ]
  %74 = add nsw i32 %10, 8
  %75 = icmp slt i32 %74, %2
  br i1 %75, label %76, label %80

76:                                               ; preds = %72
  %77 = sext i32 %74 to i64
  %78 = getelementptr inbounds double, ptr %0, i64 %77
  %79 = load double, ptr %78, align 8, !tbaa !58
  br label %80

80:                                               ; preds = %76, %72
  %81 = phi contract double [ %79, %76 ], [ 0.000000e+00, %72 ]
  %82 = add nsw i32 %10, 9
  %83 = icmp slt i32 %82, %2
  br i1 %83, label %84, label %88

84:                                               ; preds = %80
  %85 = sext i32 %82 to i64
  %86 = getelementptr inbounds double, ptr %0, i64 %85
  %87 = load double, ptr %86, align 8, !tbaa !58
  br label %88

88:                                               ; preds = %84, %80
  %89 = phi contract double [ %87, %84 ], [ 0.000000e+00, %80 ]
  %90 = add nsw i32 %10, 10
  %91 = icmp slt i32 %90, %2
  br i1 %91, label %92, label %96

92:                                               ; preds = %88
  %93 = sext i32 %90 to i64
  %94 = getelementptr inbounds double, ptr %0, i64 %93
  %95 = load double, ptr %94, align 8, !tbaa !58
  br label %96

96:                                               ; preds = %92, %88
  %97 = phi contract double [ %95, %92 ], [ 0.000000e+00, %88 ]
  %98 = add nsw i32 %10, 11
  %99 = icmp slt i32 %98, %2
  br i1 %99, label %100, label %104

100:                                              ; preds = %96
  %101 = sext i32 %98 to i64
  %102 = getelementptr inbounds double, ptr %0, i64 %101
  %103 = load double, ptr %102, align 8, !tbaa !58
  br label %104

104:                                              ; preds = %100, %96
  %105 = phi contract double [ %103, %100 ], [ 0.000000e+00, %96 ]
  %106 = add nsw i32 %10, 12
  %107 = icmp slt i32 %106, %2
  br i1 %107, label %108, label %112

108:                                              ; preds = %104
  %109 = sext i32 %106 to i64
  %110 = getelementptr inbounds double, ptr %0, i64 %109
  %111 = load double, ptr %110, align 8, !tbaa !58
  br label %112

112:                                              ; preds = %108, %104
  %113 = phi contract double [ %111, %108 ], [ 0.000000e+00, %104 ]
  %114 = add nsw i32 %10, 13
  %115 = icmp slt i32 %114, %2
  br i1 %115, label %116, label %120

116:                                              ; preds = %112
  %117 = sext i32 %114 to i64
  %118 = getelementptr inbounds double, ptr %0, i64 %117
  %119 = load double, ptr %118, align 8, !tbaa !58
  br label %120

120:                                              ; preds = %116, %112
  %121 = phi contract double [ %119, %116 ], [ 0.000000e+00, %112 ]
  %122 = add nsw i32 %10, 14
  %123 = icmp slt i32 %122, %2
  br i1 %123, label %124, label %128

124:                                              ; preds = %120
  %125 = sext i32 %122 to i64
  %126 = getelementptr inbounds double, ptr %0, i64 %125
  %127 = load double, ptr %126, align 8, !tbaa !58
  br label %128

128:                                              ; preds = %124, %120
  %129 = phi contract double [ %127, %124 ], [ 0.000000e+00, %120 ]
  %130 = add nsw i32 %10, 15
  %131 = icmp slt i32 %130, %2
  br i1 %131, label %132, label %136

132:                                              ; preds = %128
  %133 = sext i32 %130 to i64
  %134 = getelementptr inbounds double, ptr %0, i64 %133
  %135 = load double, ptr %134, align 8, !tbaa !58
  br label %136

136:                                              ; preds = %132, %128
  %137 = phi contract double [ %135, %132 ], [ 0.000000e+00, %128 ]
  %138 = add nsw i32 %10, 16
  %139 = icmp slt i32 %138, %2
  br i1 %139, label %140, label %144

140:                                              ; preds = %136
  %141 = sext i32 %138 to i64
  %142 = getelementptr inbounds double, ptr %0, i64 %141
  %143 = load double, ptr %142, align 8, !tbaa !58
  br label %144

144:                                              ; preds = %136, %140
  %145 = phi contract double [ %143, %140 ], [ 0.000000e+00, %136 ]
  %146 = fadd contract double %17, %25
  %147 = fadd contract double %146, %33
  %148 = fadd contract double %147, %41
  %149 = fadd contract double %148, %49
  %150 = fadd contract double %149, %57
  %151 = fadd contract double %150, %65
  %152 = fadd contract double %151, %73
  %153 = fadd contract double %152, %81
  %154 = fadd contract double %153, %89
  %155 = fadd contract double %154, %97
  %156 = fadd contract double %155, %105
  %157 = fadd contract double %156, %113
  %158 = fadd contract double %157, %121
  %159 = fadd contract double %158, %129
  %160 = fadd contract double %159, %137
  %161 = fadd contract double %160, %145
  %162 = bitcast double %161 to i64
  %163 = trunc i64 %162 to i32
  %164 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %163, i32 16, i32 31)
  %165 = zext i32 %164 to i64
  %166 = lshr i64 %162, 32
  %167 = trunc nuw i64 %166 to i32
  %168 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %167, i32 16, i32 31)
  %169 = zext i32 %168 to i64
  %170 = shl nuw i64 %169, 32
  %171 = or disjoint i64 %170, %165
  %172 = bitcast i64 %171 to double
  %173 = fadd contract double %161, %172
  %174 = bitcast double %173 to i64
  %175 = trunc i64 %174 to i32
  %176 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %175, i32 8, i32 31)
  %177 = zext i32 %176 to i64
  %178 = lshr i64 %174, 32
  %179 = trunc nuw i64 %178 to i32
  %180 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %179, i32 8, i32 31)
  %181 = zext i32 %180 to i64
  %182 = shl nuw i64 %181, 32
  %183 = or disjoint i64 %182, %177
  %184 = bitcast i64 %183 to double
  %185 = fadd contract double %173, %184
  %186 = bitcast double %185 to i64
  %187 = trunc i64 %186 to i32
  %188 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %187, i32 4, i32 31)
  %189 = zext i32 %188 to i64
  %190 = lshr i64 %186, 32
  %191 = trunc nuw i64 %190 to i32
  %192 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %191, i32 4, i32 31)
  %193 = zext i32 %192 to i64
  %194 = shl nuw i64 %193, 32
  %195 = or disjoint i64 %194, %189
  %196 = bitcast i64 %195 to double
  %197 = fadd contract double %185, %196
  %198 = bitcast double %197 to i64
  %199 = trunc i64 %198 to i32
  %200 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %199, i32 2, i32 31)
  %201 = zext i32 %200 to i64
  %202 = lshr i64 %198, 32
  %203 = trunc nuw i64 %202 to i32
  %204 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %203, i32 2, i32 31)
  %205 = zext i32 %204 to i64
  %206 = shl nuw i64 %205, 32
  %207 = or disjoint i64 %206, %201
  %208 = bitcast i64 %207 to double
  %209 = fadd contract double %197, %208
  %210 = bitcast double %209 to i64
  %211 = trunc i64 %210 to i32
  %212 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %211, i32 1, i32 31)
  %213 = zext i32 %212 to i64
  %214 = lshr i64 %210, 32
  %215 = trunc nuw i64 %214 to i32
  %216 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %215, i32 1, i32 31)
  %217 = zext i32 %216 to i64
  %218 = shl nuw i64 %217, 32
  %219 = or disjoint i64 %218, %213
  %220 = bitcast i64 %219 to double
  %221 = fadd contract double %209, %220
  %222 = and i32 %8, 31
  %223 = icmp eq i32 %222, 0
  br i1 %223, label %224, label %228

224:                                              ; preds = %144
  %225 = lshr exact i32 %8, 5
  %226 = zext nneg i32 %225 to i64
  %227 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi17E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %226
  store double %221, ptr %227, align 8, !tbaa !58
  br label %228

228:                                              ; preds = %224, %144
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %229 = icmp eq i32 %8, 0
  br i1 %229, label %230, label %307

230:                                              ; preds = %228
  %231 = icmp samesign ugt i32 %6, 63
  br i1 %231, label %232, label %257

232:                                              ; preds = %230
  %233 = lshr i32 %6, 5
  %234 = add nsw i32 %233, -1
  %235 = add nsw i32 %233, -2
  %236 = and i32 %234, 7
  %237 = icmp ult i32 %235, 7
  br i1 %237, label %242, label %238

238:                                              ; preds = %232
  %239 = and i32 %234, -8
  br label %261

240:                                              ; preds = %261
  %241 = icmp eq i32 %236, 0
  br i1 %241, label %257, label %242

242:                                              ; preds = %240, %232
  %243 = phi i32 [ 1, %232 ], [ %304, %240 ]
  %244 = phi double [ %221, %232 ], [ %303, %240 ]
  %245 = icmp ne i32 %236, 0
  tail call void @llvm.assume(i1 %245)
  br label %246

246:                                              ; preds = %246, %242
  %247 = phi i32 [ %254, %246 ], [ %243, %242 ]
  %248 = phi double [ %253, %246 ], [ %244, %242 ]
  %249 = phi i32 [ %255, %246 ], [ 0, %242 ]
  %250 = zext nneg i32 %247 to i64
  %251 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi17E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %250
  %252 = load double, ptr %251, align 8, !tbaa !58
  %253 = fadd contract double %248, %252
  %254 = add nuw nsw i32 %247, 1
  %255 = add i32 %249, 1
  %256 = icmp eq i32 %255, %236
  br i1 %256, label %257, label %246, !llvm.loop !64

257:                                              ; preds = %240, %246, %230
  %258 = phi double [ %221, %230 ], [ %303, %240 ], [ %253, %246 ]
  %259 = zext nneg i32 %5 to i64
  %260 = getelementptr inbounds nuw double, ptr %1, i64 %259
  store double %258, ptr %260, align 8, !tbaa !58
  br label %307

261:                                              ; preds = %261, %238
  %262 = phi i32 [ 1, %238 ], [ %304, %261 ]
  %263 = phi double [ %221, %238 ], [ %303, %261 ]
  %264 = phi i32 [ 0, %238 ], [ %305, %261 ]
  %265 = zext nneg i32 %262 to i64
  %266 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi17E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %265
  %267 = load double, ptr %266, align 8, !tbaa !58
  %268 = fadd contract double %263, %267
  %269 = zext nneg i32 %262 to i64
  %270 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi17E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %269
  %271 = getelementptr inbounds nuw i8, ptr %270, i64 8
  %272 = load double, ptr %271, align 8, !tbaa !58
  %273 = fadd contract double %268, %272
  %274 = zext nneg i32 %262 to i64
  %275 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi17E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %274
  %276 = getelementptr inbounds nuw i8, ptr %275, i64 16
  %277 = load double, ptr %276, align 8, !tbaa !58
  %278 = fadd contract double %273, %277
  %279 = zext nneg i32 %262 to i64
  %280 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi17E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %279
  %281 = getelementptr inbounds nuw i8, ptr %280, i64 24
  %282 = load double, ptr %281, align 8, !tbaa !58
  %283 = fadd contract double %278, %282
  %284 = zext nneg i32 %262 to i64
  %285 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi17E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %284
  %286 = getelementptr inbounds nuw i8, ptr %285, i64 32
  %287 = load double, ptr %286, align 8, !tbaa !58
  %288 = fadd contract double %283, %287
  %289 = zext nneg i32 %262 to i64
  %290 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi17E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %289
  %291 = getelementptr inbounds nuw i8, ptr %290, i64 40
  %292 = load double, ptr %291, align 8, !tbaa !58
  %293 = fadd contract double %288, %292
  %294 = zext nneg i32 %262 to i64
  %295 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi17E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %294
  %296 = getelementptr inbounds nuw i8, ptr %295, i64 48
  %297 = load double, ptr %296, align 8, !tbaa !58
  %298 = fadd contract double %293, %297
  %299 = zext nneg i32 %262 to i64
  %300 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIdLi17E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 %299
  %301 = getelementptr inbounds nuw i8, ptr %300, i64 56
  %302 = load double, ptr %301, align 8, !tbaa !58
  %303 = fadd contract double %298, %302
  %304 = add nuw nsw i32 %262, 8
  %305 = add i32 %264, 8
  %306 = icmp eq i32 %305, %239
  br i1 %306, label %240, label %261, !llvm.loop !65

307:                                              ; preds = %228, %257
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z4scanIdLi17E8GreatestEvPKT_PS1_iT1_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, ptr noundef readnone byval(%struct.Greatest) align 1 captures(none) %3) local_unnamed_addr #2 comdat {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = mul i32 %9, 17
  %11 = icmp slt i32 %10, %2
  br i1 %11, label %12, label %16

12:                                               ; preds = %4
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds double, ptr %0, i64 %13
  %15 = load double, ptr %14, align 8, !tbaa !58
  br label %16

16:                                               ; preds = %12, %4
  %17 = phi contract double [ %15, %12 ], [ 0.000000e+00, %4 ]
  %18 = add nsw i32 %10, 1
  %19 = icmp slt i32 %18, %2
  br i1 %19, label %20, label %24

20:                                               ; preds = %16
  %21 = sext i32 %18 to i64
  %22 = getelementptr inbounds double, ptr %0, i64 %21
  %23 = load double, ptr %22, align 8, !tbaa !58
  br label %24

24:                                               ; preds = %20, %16
  %25 = phi contract double [ %23, %20 ], [ 0.000000e+00, %16 ]
  %26 = add nsw i32 %10, 2
  %27 = icmp slt i32 %26, %2
  br i1 %27, label %28, label %32

28:                                               ; preds = %24
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds double, ptr %0, i64 %29
  %31 = load double, ptr %30, align 8, !tbaa !58
  br label %32

32:                                               ; preds = %28, %24
  %33 = phi contract double [ %31, %28 ], [ 0.000000e+00, %24 ]
  %34 = add nsw i32 %10, 3
  %35 = icmp slt i32 %34, %2
  br i1 %35, label %36, label %40

36:                                               ; preds = %32
  %37 = sext i32 %34 to i64
  %38 = getelementptr inbounds double, ptr %0, i64 %37
  %39 = load double, ptr %38, align 8, !tbaa !58
  br label %40

40:                                               ; preds = %36, %32
  %41 = phi contract double [ %39, %36 ], [ 0.000000e+00, %32 ]
  %42 = add nsw i32 %10, 4
  %43 = icmp slt i32 %42, %2
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  %45 = sext i32 %42 to i64
  %46 = getelementptr inbounds double, ptr %0, i64 %45
  %47 = load double, ptr %46, align 8, !tbaa !58
  br label %48

48:                                               ; preds = %44, %40
  %49 = phi contract double [ %47, %44 ], [ 0.000000e+00, %40 ]
  %50 = add nsw i32 %10, 5
  %51 = icmp slt i32 %50, %2
  br i1 %51, label %52, label %56

52:                                               ; preds = %48
  %53 = sext i32 %50 to i64
  %54 = getelementptr inbounds double, ptr %0, i64 %53
  %55 = load double, ptr %54, align 8, !tbaa !58
  br label %56

56:                                               ; preds = %52, %48
  %57 = phi contract double [ %55, %52 ], [ 0.000000e+00, %48 ]
  %58 = add nsw i32 %10, 6
  %59 = icmp slt i32 %58, %2
  br i1 %59, label %60, label %64

60:                                               ; preds = %56
  %61 = sext i32 %58 to i64
  %62 = getelementptr inbounds double, ptr %0, i64 %61
  %63 = load double, ptr %62, align 8, !tbaa !58
  br label %64

64:                                               ; preds = %60, %56
  %65 = phi contract double [ %63, %60 ], [ 0.000000e+00, %56 ]
  %66 = add nsw i32 %10, 7
  %67 = icmp slt i32 %66, %2
  br i1 %67, label %68, label %72

68:                                               ; preds = %64
  %69 = sext i32 %66 to i64
  %70 = getelementptr inbounds double, ptr %0, i64 %69
  %71 = load double, ptr %70, align 8, !tbaa !58
  br label %72

72:                                               ; preds = %68, %64
  %73 = phi contract double [ %71, %68 ], [ 0.000000e+00, %64 ]
  %74 = add nsw i32 %10, 8
  %75 = icmp slt i32 %74, %2
  br i1 %75, label %76, label %80

76:                                               ; preds = %72
  %77 = sext i32 %74 to i64
  %78 = getelementptr inbounds double, ptr %0, i64 %77
  %79 = load double, ptr %78, align 8, !tbaa !58
  br label %80

80:                                               ; preds = %76, %72
  %81 = phi contract double [ %79, %76 ], [ 0.000000e+00, %72 ]
  %82 = add nsw i32 %10, 9
  %83 = icmp slt i32 %82, %2
  br i1 %83, label %84, label %88

84:                                               ; preds = %80
  %85 = sext i32 %82 to i64
  %86 = getelementptr inbounds double, ptr %0, i64 %85
  %87 = load double, ptr %86, align 8, !tbaa !58
  br label %88

88:                                               ; preds = %84, %80
  %89 = phi contract double [ %87, %84 ], [ 0.000000e+00, %80 ]
  %90 = add nsw i32 %10, 10
  %91 = icmp slt i32 %90, %2
  br i1 %91, label %92, label %96

92:                                               ; preds = %88
  %93 = sext i32 %90 to i64
  %94 = getelementptr inbounds double, ptr %0, i64 %93
  %95 = load double, ptr %94, align 8, !tbaa !58
  br label %96

96:                                               ; preds = %92, %88
  %97 = phi contract double [ %95, %92 ], [ 0.000000e+00, %88 ]
  %98 = add nsw i32 %10, 11
  %99 = icmp slt i32 %98, %2
  br i1 %99, label %100, label %104

100:                                              ; preds = %96
  %101 = sext i32 %98 to i64
  %102 = getelementptr inbounds double, ptr %0, i64 %101
  %103 = load double, ptr %102, align 8, !tbaa !58
  br label %104

104:                                              ; preds = %100, %96
  %105 = phi contract double [ %103, %100 ], [ 0.000000e+00, %96 ]
  %106 = add nsw i32 %10, 12
  %107 = icmp slt i32 %106, %2
  br i1 %107, label %108, label %112

108:                                              ; preds = %104
  %109 = sext i32 %106 to i64
  %110 = getelementptr inbounds double, ptr %0, i64 %109
  %111 = load double, ptr %110, align 8, !tbaa !58
  br label %112

112:                                              ; preds = %108, %104
  %113 = phi contract double [ %111, %108 ], [ 0.000000e+00, %104 ]
  %114 = add nsw i32 %10, 13
  %115 = icmp slt i32 %114, %2
  br i1 %115, label %116, label %120

116:                                              ; preds = %112
  %117 = sext i32 %114 to i64
  %118 = getelementptr inbounds double, ptr %0, i64 %117
  %119 = load double, ptr %118, align 8, !tbaa !58
  br label %120

120:                                              ; preds = %116, %112
  %121 = phi contract double [ %119, %116 ], [ 0.000000e+00, %112 ]
  %122 = add nsw i32 %10, 14
  %123 = icmp slt i32 %122, %2
  br i1 %123, label %124, label %128

124:                                              ; preds = %120
  %125 = sext i32 %122 to i64
  %126 = getelementptr inbounds double, ptr %0, i64 %125
  %127 = load double, ptr %126, align 8, !tbaa !58
  br label %128

128:                                              ; preds = %124, %120
  %129 = phi contract double [ %127, %124 ], [ 0.000000e+00, %120 ]
  %130 = add nsw i32 %10, 15
  %131 = icmp slt i32 %130, %2
  br i1 %131, label %132, label %136

132:                                              ; preds = %128
  %133 = sext i32 %130 to i64
  %134 = getelementptr inbounds double, ptr %0, i64 %133
  %135 = load double, ptr %134, align 8, !tbaa !58
  br label %136

136:                                              ; preds = %132, %128
  %137 = phi contract double [ %135, %132 ], [ 0.000000e+00, %128 ]
  %138 = add nsw i32 %10, 16
  %139 = icmp slt i32 %138, %2
  br i1 %139, label %140, label %144

140:                                              ; preds = %136
  %141 = sext i32 %138 to i64
  %142 = getelementptr inbounds double, ptr %0, i64 %141
  %143 = load double, ptr %142, align 8, !tbaa !58
  br label %144

144:                                              ; preds = %136, %140
  %145 = phi contract double [ %143, %140 ], [ 0.000000e+00, %136 ]
  %146 = fcmp contract olt double %17, %25
  %147 = select contract i1 %146, double %25, double %17
  %148 = fcmp contract olt double %147, %33
  %149 = select contract i1 %148, double %33, double %147
  %150 = fcmp contract olt double %149, %41
  %151 = select contract i1 %150, double %41, double %149
  %152 = fcmp contract olt double %151, %49
  %153 = select contract i1 %152, double %49, double %151
  %154 = fcmp contract olt double %153, %57
  %155 = select contract i1 %154, double %57, double %153
  %156 = fcmp contract olt double %155, %65
  %157 = select contract i1 %156, double %65, double %155
  %158 = fcmp contract olt double %157, %73
  %159 = select contract i1 %158, double %73, double %157
  %160 = fcmp contract olt double %159, %81
  %161 = select contract i1 %160, double %81, double %159
  %162 = fcmp contract olt double %161, %89
  %163 = select contract i1 %162, double %89, double %161
  %164 = fcmp contract olt double %163, %97
  %165 = select contract i1 %164, double %97, double %163
  %166 = fcmp contract olt double %165, %105
  %167 = select contract i1 %166, double %105, double %165
  %168 = fcmp contract olt double %167, %113
  %169 = select contract i1 %168, double %113, double %167
  %170 = fcmp contract olt double %169, %121
  %171 = select contract i1 %170, double %121, double %169
  %172 = fcmp contract olt double %171, %129
  %173 = select contract i1 %172, double %129, double %171
  %174 = fcmp contract olt double %173, %137
  %175 = select contract i1 %174, double %137, double %173
  %176 = fcmp contract olt double %175, %145
  %177 = select contract i1 %176, double %145, double %175
  %178 = zext nneg i32 %8 to i64
  %179 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi17E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %178
  store double %177, ptr %179, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %180 = icmp eq i32 %8, 0
  br i1 %180, label %227, label %220

181:                                              ; preds = %287
  %182 = zext nneg i32 %8 to i64
  %183 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi17E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %182
  %184 = getelementptr i8, ptr %183, i64 -8
  %185 = load double, ptr %184, align 8, !tbaa !58
  %186 = fcmp contract olt double %185, %17
  %187 = select contract i1 %186, double %17, double %185
  %188 = fcmp contract olt double %185, %147
  %189 = select contract i1 %188, double %147, double %185
  %190 = fcmp contract olt double %185, %149
  %191 = select contract i1 %190, double %149, double %185
  %192 = fcmp contract olt double %185, %151
  %193 = select contract i1 %192, double %151, double %185
  %194 = fcmp contract olt double %185, %153
  %195 = select contract i1 %194, double %153, double %185
  %196 = fcmp contract olt double %185, %155
  %197 = select contract i1 %196, double %155, double %185
  %198 = fcmp contract olt double %185, %157
  %199 = select contract i1 %198, double %157, double %185
  %200 = fcmp contract olt double %185, %159
  %201 = select contract i1 %200, double %159, double %185
  %202 = fcmp contract olt double %185, %161
  %203 = select contract i1 %202, double %161, double %185
  %204 = fcmp contract olt double %185, %163
  %205 = select contract i1 %204, double %163, double %185
  %206 = fcmp contract olt double %185, %165
  %207 = select contract i1 %206, double %165, double %185
  %208 = fcmp contract olt double %185, %167
  %209 = select contract i1 %208, double %167, double %185
  %210 = fcmp contract olt double %185, %169
  %211 = select contract i1 %210, double %169, double %185
  %212 = fcmp contract olt double %185, %171
  %213 = select contract i1 %212, double %171, double %185
  %214 = fcmp contract olt double %185, %173
  %215 = select contract i1 %214, double %173, double %185
  %216 = fcmp contract olt double %185, %175
  %217 = select contract i1 %216, double %175, double %185
  %218 = fcmp contract olt double %185, %177
  %219 = select contract i1 %218, double %177, double %185
  br label %290

220:                                              ; preds = %144
  %221 = zext nneg i32 %8 to i64
  %222 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi17E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %221
  %223 = getelementptr i8, ptr %222, i64 -8
  %224 = load double, ptr %223, align 8, !tbaa !58
  %225 = fcmp contract olt double %224, %177
  %226 = select contract i1 %225, double %177, double %224
  br label %227

227:                                              ; preds = %220, %144
  %228 = phi double [ %226, %220 ], [ %177, %144 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %228, ptr %179, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %229 = icmp samesign ult i32 %8, 2
  br i1 %229, label %237, label %230

230:                                              ; preds = %227
  %231 = zext nneg i32 %8 to i64
  %232 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi17E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %231
  %233 = getelementptr i8, ptr %232, i64 -16
  %234 = load double, ptr %233, align 8, !tbaa !58
  %235 = fcmp contract olt double %234, %228
  %236 = select contract i1 %235, double %228, double %234
  br label %237

237:                                              ; preds = %230, %227
  %238 = phi double [ %236, %230 ], [ %228, %227 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %238, ptr %179, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %239 = icmp samesign ult i32 %8, 4
  br i1 %239, label %247, label %240

240:                                              ; preds = %237
  %241 = zext nneg i32 %8 to i64
  %242 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi17E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %241
  %243 = getelementptr i8, ptr %242, i64 -32
  %244 = load double, ptr %243, align 8, !tbaa !58
  %245 = fcmp contract olt double %244, %238
  %246 = select contract i1 %245, double %238, double %244
  br label %247

247:                                              ; preds = %240, %237
  %248 = phi double [ %246, %240 ], [ %238, %237 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %248, ptr %179, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %249 = icmp samesign ult i32 %8, 8
  br i1 %249, label %257, label %250

250:                                              ; preds = %247
  %251 = zext nneg i32 %8 to i64
  %252 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi17E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %251
  %253 = getelementptr i8, ptr %252, i64 -64
  %254 = load double, ptr %253, align 8, !tbaa !58
  %255 = fcmp contract olt double %254, %248
  %256 = select contract i1 %255, double %248, double %254
  br label %257

257:                                              ; preds = %250, %247
  %258 = phi double [ %256, %250 ], [ %248, %247 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %258, ptr %179, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %259 = icmp samesign ult i32 %8, 16
  br i1 %259, label %267, label %260

260:                                              ; preds = %257
  %261 = zext nneg i32 %8 to i64
  %262 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi17E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %261
  %263 = getelementptr i8, ptr %262, i64 -128
  %264 = load double, ptr %263, align 8, !tbaa !58
  %265 = fcmp contract olt double %264, %258
  %266 = select contract i1 %265, double %258, double %264
  br label %267

267:                                              ; preds = %260, %257
  %268 = phi double [ %266, %260 ], [ %258, %257 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %268, ptr %179, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %269 = icmp samesign ult i32 %8, 32
  br i1 %269, label %277, label %270

270:                                              ; preds = %267
  %271 = zext nneg i32 %8 to i64
  %272 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi17E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %271
  %273 = getelementptr i8, ptr %272, i64 -256
  %274 = load double, ptr %273, align 8, !tbaa !58
  %275 = fcmp contract olt double %274, %268
  %276 = select contract i1 %275, double %268, double %274
  br label %277

277:                                              ; preds = %270, %267
  %278 = phi double [ %276, %270 ], [ %268, %267 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %278, ptr %179, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %279 = icmp samesign ult i32 %8, 64
  br i1 %279, label %287, label %280

280:                                              ; preds = %277
  %281 = zext nneg i32 %8 to i64
  %282 = getelementptr double, ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIdLi17E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 %281
  %283 = getelementptr i8, ptr %282, i64 -512
  %284 = load double, ptr %283, align 8, !tbaa !58
  %285 = fcmp contract olt double %284, %278
  %286 = select contract i1 %285, double %278, double %284
  br label %287

287:                                              ; preds = %280, %277
  %288 = phi double [ %286, %280 ], [ %278, %277 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store double %288, ptr %179, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %289 = icmp eq i32 %8, 0
  br i1 %289, label %290, label %181

290:                                              ; preds = %181, %287
  %291 = phi double [ %177, %287 ], [ %219, %181 ]
  %292 = phi double [ %175, %287 ], [ %217, %181 ]
  %293 = phi double [ %173, %287 ], [ %215, %181 ]
  %294 = phi double [ %171, %287 ], [ %213, %181 ]
  %295 = phi double [ %169, %287 ], [ %211, %181 ]
  %296 = phi double [ %167, %287 ], [ %209, %181 ]
  %297 = phi double [ %165, %287 ], [ %207, %181 ]
  %298 = phi double [ %163, %287 ], [ %205, %181 ]
  %299 = phi double [ %161, %287 ], [ %203, %181 ]
  %300 = phi double [ %159, %287 ], [ %201, %181 ]
  %301 = phi double [ %157, %287 ], [ %199, %181 ]
  %302 = phi double [ %155, %287 ], [ %197, %181 ]
  %303 = phi double [ %153, %287 ], [ %195, %181 ]
  %304 = phi double [ %151, %287 ], [ %193, %181 ]
  %305 = phi double [ %149, %287 ], [ %191, %181 ]
  %306 = phi double [ %147, %287 ], [ %189, %181 ]
  %307 = phi double [ %17, %287 ], [ %187, %181 ]
  br i1 %11, label %308, label %311

308:                                              ; preds = %290
  %309 = sext i32 %10 to i64
  %310 = getelementptr inbounds double, ptr %1, i64 %309
  store double %307, ptr %310, align 8, !tbaa !58
  br label %311

311:                                              ; preds = %308, %290
  br i1 %19, label %312, label %315

312:                                              ; preds = %311
  %313 = sext i32 %18 to i64
  %314 = getelementptr inbounds double, ptr %1, i64 %313
  store double %306, ptr %314, align 8, !tbaa !58
  br label %315

315:                                              ; preds = %312, %311
  br i1 %27, label %316, label %319

316:                                              ; preds = %315
  %317 = sext i32 %26 to i64
  %318 = getelementptr inbounds double, ptr %1, i64 %317
  store double %305, ptr %318, align 8, !tbaa !58
  br label %319

319:                                              ; preds = %316, %315
  br i1 %35, label %320, label %323

320:                                              ; preds = %319
  %321 = sext i32 %34 to i64
  %322 = getelementptr inbounds double, ptr %1, i64 %321
  store double %304, ptr %322, align 8, !tbaa !58
  br label %323

323:                                              ; preds = %320, %319
  br i1 %43, label %324, label %327

324:                                              ; preds = %323
  %325 = sext i32 %42 to i64
  %326 = getelementptr inbounds double, ptr %1, i64 %325
  store double %303, ptr %326, align 8, !tbaa !58
  br label %327

327:                                              ; preds = %324, %323
  br i1 %51, label %328, label %331

328:                                              ; preds = %327
  %329 = sext i32 %50 to i64
  %330 = getelementptr inbounds double, ptr %1, i64 %329
  store double %302, ptr %330, align 8, !tbaa !58
  br label %331

331:                                              ; preds = %328, %327
  br i1 %59, label %332, label %335

332:                                              ; preds = %331
  %333 = sext i32 %58 to i64
  %334 = getelementptr inbounds double, ptr %1, i64 %333
  store double %301, ptr %334, align 8, !tbaa !58
  br label %335

335:                                              ; preds = %332, %331
  br i1 %67, label %336, label %339

336:                                              ; preds = %335
  %337 = sext i32 %66 to i64
  %338 = getelementptr inbounds double, ptr %1, i64 %337
  store double %300, ptr %338, align 8, !tbaa !58
  br label %339

339:                                              ; preds = %336, %335
  br i1 %75, label %340, label %343

340:                                              ; preds = %339
  %341 = sext i32 %74 to i64
  %342 = getelementptr inbounds double, ptr %1, i64 %341
  store double %299, ptr %342, align 8, !tbaa !58
  br label %343

343:                                              ; preds = %340, %339
  br i1 %83, label %344, label %347

344:                                              ; preds = %343
  %345 = sext i32 %82 to i64
  %346 = getelementptr inbounds double, ptr %1, i64 %345
  store double %298, ptr %346, align 8, !tbaa !58
  br label %347

347:                                              ; preds = %344, %343
  br i1 %91, label %348, label %351

348:                                              ; preds = %347
  %349 = sext i32 %90 to i64
  %350 = getelementptr inbounds double, ptr %1, i64 %349
  store double %297, ptr %350, align 8, !tbaa !58
  br label %351

351:                                              ; preds = %348, %347
  br i1 %99, label %352, label %355

352:                                              ; preds = %351
  %353 = sext i32 %98 to i64
  %354 = getelementptr inbounds double, ptr %1, i64 %353
  store double %296, ptr %354, align 8, !tbaa !58
  br label %355

355:                                              ; preds = %352, %351
  br i1 %107, label %356, label %359

356:                                              ; preds = %355
  %357 = sext i32 %106 to i64
  %358 = getelementptr inbounds double, ptr %1, i64 %357
  store double %295, ptr %358, align 8, !tbaa !58
  br label %359

359:                                              ; preds = %356, %355
  br i1 %115, label %360, label %363

360:                                              ; preds = %359
  %361 = sext i32 %114 to i64
  %362 = getelementptr inbounds double, ptr %1, i64 %361
  store double %294, ptr %362, align 8, !tbaa !58
  br label %363

363:                                              ; preds = %360, %359
  br i1 %123, label %364, label %367

364:                                              ; preds = %363
  %365 = sext i32 %122 to i64
  %366 = getelementptr inbounds double, ptr %1, i64 %365
  store double %293, ptr %366, align 8, !tbaa !58
  br label %367

367:                                              ; preds = %364, %363
  br i1 %131, label %368, label %371

368:                                              ; preds = %367
  %369 = sext i32 %130 to i64
  %370 = getelementptr inbounds double, ptr %1, i64 %369
  store double %292, ptr %370, align 8, !tbaa !58
  br label %371

371:                                              ; preds = %368, %367
  br i1 %139, label %372, label %375

372:                                              ; preds = %371
  %373 = sext i32 %138 to i64
  %374 = getelementptr inbounds double, ptr %1, i64 %373
  store double %291, ptr %374, align 8, !tbaa !58
  br label %375

375:                                              ; preds = %371, %372
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z10merge_sortIdLi17EEvPT_i(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #2 comdat {
  %3 = alloca %struct.Tile.18, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #10
  %4 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %6 = mul i32 %4, %5
  %7 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = add i32 %6, %7
  %9 = mul i32 %8, 17
  %10 = icmp slt i32 %9, %1
  br i1 %10, label %11, label %15

11:                                               ; preds = %2
  %12 = sext i32 %9 to i64
  %13 = getelementptr inbounds double, ptr %0, i64 %12
  %14 = load double, ptr %13, align 8, !tbaa !58
  br label %15

15:                                               ; preds = %11, %2
  %16 = phi contract double [ %14, %11 ], [ 0.000000e+00, %2 ]
  store double %16, ptr %3, align 8, !tbaa !58
  %17 = add nsw i32 %9, 1
  %18 = icmp slt i32 %17, %1
  br i1 %18, label %19, label %23

19:                                               ; preds = %15
  %20 = sext i32 %17 to i64
  %21 = getelementptr inbounds double, ptr %0, i64 %20
  %22 = load double, ptr %21, align 8, !tbaa !58
  br label %23

23:                                               ; preds = %19, %15
  %24 = phi contract double [ %22, %19 ], [ 0.000000e+00, %15 ]
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store double %24, ptr %25, align 8, !tbaa !58
  %26 = add nsw i32 %9, 2
  %27 = icmp slt i32 %26, %1
  br i1 %27, label %28, label %32

28:                                               ; preds = %23
  %29 = sext i32 %26 to i64
  %30 = getelementptr inbounds double, ptr %0, i64 %29
  %31 = load double, ptr %30, align 8, !tbaa !58
  br label %32

32:                                               ; preds = %28, %23
  %33 = phi contract double [ %31, %28 ], [ 0.000000e+00, %23 ]
  %34 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store double %33, ptr %34, align 8, !tbaa !58
  %35 = add nsw i32 %9, 3
  %36 = icmp slt i32 %35, %1
  br i1 %36, label %37, label %41

37:                                               ; preds = %32
  %38 = sext i32 %35 to i64
  %39 = getelementptr inbounds double, ptr %0, i64 %38
  %40 = load double, ptr %39, align 8, !tbaa !58
  br label %41

41:                                               ; preds = %37, %32
  %42 = phi contract double [ %40, %37 ], [ 0.000000e+00, %32 ]
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store double %42, ptr %43, align 8, !tbaa !58
  %44 = add nsw i32 %9, 4
  %45 = icmp slt i32 %44, %1
  br i1 %45, label %46, label %50

46:                                               ; preds = %41
  %47 = sext i32 %44 to i64
  %48 = getelementptr inbounds double, ptr %0, i64 %47
  %49 = load double, ptr %48, align 8, !tbaa !58
  br label %50

50:                                               ; preds = %46, %41
  %51 = phi contract double [ %49, %46 ], [ 0.000000e+00, %41 ]
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store double %51, ptr %52, align 8, !tbaa !58
  %53 = add nsw i32 %9, 5
  %54 = icmp slt i32 %53, %1
  br i1 %54, label %55, label %59

55:                                               ; preds = %50
  %56 = sext i32 %53 to i64
  %57 = getelementptr inbounds double, ptr %0, i64 %56
  %58 = load double, ptr %57, align 8, !tbaa !58
  br label %59

59:                                               ; preds = %55, %50
  %60 = phi contract double [ %58, %55 ], [ 0.000000e+00, %50 ]
  %61 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store double %60, ptr %61, align 8, !tbaa !58
  %62 = add nsw i32 %9, 6
  %63 = icmp slt i32 %62, %1
  br i1 %63, label %64, label %68

64:                                               ; preds = %59
  %65 = sext i32 %62 to i64
  %66 = getelementptr inbounds double, ptr %0, i64 %65
  %67 = load double, ptr %66, align 8, !tbaa !58
  br label %68

68:                                               ; preds = %64, %59
  %69 = phi contract double [ %67, %64 ], [ 0.000000e+00, %59 ]
  %70 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store double %69, ptr %70, align 8, !tbaa !58
  %71 = add nsw i32 %9, 7
  %72 = icmp slt i32 %71, %1
  br i1 %72, label %73, label %77

73:                                               ; preds = %68
  %74 = sext i32 %71 to i64
  %75 = getelementptr inbounds double, ptr %0, i64 %74
  %76 = load double, ptr %75, align 8, !tbaa !58
  br label %77

77:                                               ; preds = %73, %68
  %78 = phi contract double [ %76, %73 ], [ 0.000000e+00, %68 ]
  %79 = getelementptr inbounds nuw i8, ptr %3, i64 56
  store double %78, ptr %79, align 8, !tbaa !58
  %80 = add nsw i32 %9, 8
  %81 = icmp slt i32 %80, %1
  br i1 %81, label %82, label %86

82:                                               ; preds = %77
  %83 = sext i32 %80 to i64
  %84 = getelementptr inbounds double, ptr %0, i64 %83
  %85 = load double, ptr %84, align 8, !tbaa !58
  br label %86

86:                                               ; preds = %82, %77
  %87 = phi contract double [ %85, %82 ], [ 0.000000e+00, %77 ]
  %88 = getelementptr inbounds nuw i8, ptr %3, i64 64
  store double %87, ptr %88, align 8, !tbaa !58
  %89 = add nsw i32 %9, 9
  %90 = icmp slt i32 %89, %1
  br i1 %90, label %91, label %95

91:                                               ; preds = %86
  %92 = sext i32 %89 to i64
  %93 = getelementptr inbounds double, ptr %0, i64 %92
  %94 = load double, ptr %93, align 8, !tbaa !58
  br label %95

95:                                               ; preds = %91, %86
  %96 = phi contract double [ %94, %91 ], [ 0.000000e+00, %86 ]
  %97 = getelementptr inbounds nuw i8, ptr %3, i64 72
  store double %96, ptr %97, align 8, !tbaa !58
  %98 = add nsw i32 %9, 10
  %99 = icmp slt i32 %98, %1
  br i1 %99, label %100, label %104

100:                                              ; preds = %95
  %101 = sext i32 %98 to i64
  %102 = getelementptr inbounds double, ptr %0, i64 %101
  %103 = load double, ptr %102, align 8, !tbaa !58
  br label %104

104:                                              ; preds = %100, %95
  %105 = phi contract double [ %103, %100 ], [ 0.000000e+00, %95 ]
  %106 = getelementptr inbounds nuw i8, ptr %3, i64 80
  store double %105, ptr %106, align 8, !tbaa !58
  %107 = add nsw i32 %9, 11
  %108 = icmp slt i32 %107, %1
  br i1 %108, label %109, label %113

109:                                              ; preds = %104
  %110 = sext i32 %107 to i64
  %111 = getelementptr inbounds double, ptr %0, i64 %110
  %112 = load double, ptr %111, align 8, !tbaa !58
  br label %113

113:                                              ; preds = %109, %104
  %114 = phi contract double [ %112, %109 ], [ 0.000000e+00, %104 ]
  %115 = getelementptr inbounds nuw i8, ptr %3, i64 88
  store double %114, ptr %115, align 8, !tbaa !58
  %116 = add nsw i32 %9, 12
  %117 = icmp slt i32 %116, %1
  br i1 %117, label %118, label %122

118:                                              ; preds = %113
  %119 = sext i32 %116 to i64
  %120 = getelementptr inbounds double, ptr %0, i64 %119
  %121 = load double, ptr %120, align 8, !tbaa !58
  br label %122

122:                                              ; preds = %118, %113
  %123 = phi contract double [ %121, %118 ], [ 0.000000e+00, %113 ]
  %124 = getelementptr inbounds nuw i8, ptr %3, i64 96
  store double %123, ptr %124, align 8, !tbaa !58
  %125 = add nsw i32 %9, 13
  %126 = icmp slt i32 %125, %1
  br i1 %126, label %127, label %131

127:                                              ; preds = %122
  %128 = sext i32 %125 to i64
  %129 = getelementptr inbounds double, ptr %0, i64 %128
  %130 = load double, ptr %129, align 8, !tbaa !58
  br label %131

131:                                              ; preds = %127, %122
  %132 = phi contract double [ %130, %127 ], [ 0.000000e+00, %122 ]
  %133 = getelementptr inbounds nuw i8, ptr %3, i64 104
  store double %132, ptr %133, align 8, !tbaa !58
  %134 = add nsw i32 %9, 14
  %135 = icmp slt i32 %134, %1
  br i1 %135, label %136, label %140

136:                                              ; preds = %131
  %137 = sext i32 %134 to i64
  %138 = getelementptr inbounds double, ptr %0, i64 %137
  %139 = load double, ptr %138, align 8, !tbaa !58
  br label %140

140:                                              ; preds = %136, %131
  %141 = phi contract double [ %139, %136 ], [ 0.000000e+00, %131 ]
  %142 = getelementptr inbounds nuw i8, ptr %3, i64 112
  store double %141, ptr %142, align 8, !tbaa !58
  %143 = add nsw i32 %9, 15
  %144 = icmp slt i32 %143, %1
  br i1 %144, label %145, label %149

145:                                              ; preds = %140
  %146 = sext i32 %143 to i64
  %147 = getelementptr inbounds double, ptr %0, i64 %146
  %148 = load double, ptr %147, align 8, !tbaa !58
  br label %149

149:                                              ; preds = %145, %140
  %150 = phi contract double [ %148, %145 ], [ 0.000000e+00, %140 ]
  %151 = getelementptr inbounds nuw i8, ptr %3, i64 120
  store double %150, ptr %151, align 8, !tbaa !58
  %152 = add nsw i32 %9, 16
  %153 = icmp slt i32 %152, %1
  br i1 %153, label %154, label %158

154:                                              ; preds = %149
  %155 = sext i32 %152 to i64
  %156 = getelementptr inbounds double, ptr %0, i64 %155
  %157 = load double, ptr %156, align 8, !tbaa !58
  br label %158

158:                                              ; preds = %149, %154
  %159 = phi contract double [ %157, %154 ], [ 0.000000e+00, %149 ]
  %160 = getelementptr inbounds nuw i8, ptr %3, i64 128
  store double %159, ptr %160, align 8, !tbaa !58
  %161 = fcmp contract olt double %24, %16
  br i1 %161, label %783, label %784

162:                                              ; preds = %819
  store double %786, ptr %34, align 8, !tbaa !58
  store double %791, ptr %25, align 8, !tbaa !58
  br label %163

163:                                              ; preds = %819, %162
  %164 = phi double [ %786, %162 ], [ %791, %819 ]
  %165 = phi double [ %791, %162 ], [ %786, %819 ]
  %166 = fcmp contract olt double %796, %790
  br i1 %166, label %167, label %168

167:                                              ; preds = %163
  store double %790, ptr %52, align 8, !tbaa !58
  store double %796, ptr %43, align 8, !tbaa !58
  br label %168

168:                                              ; preds = %167, %163
  %169 = phi double [ %790, %167 ], [ %796, %163 ]
  %170 = phi double [ %796, %167 ], [ %790, %163 ]
  %171 = fcmp contract olt double %801, %795
  br i1 %171, label %172, label %173

172:                                              ; preds = %168
  store double %795, ptr %70, align 8, !tbaa !58
  store double %801, ptr %61, align 8, !tbaa !58
  br label %173

173:                                              ; preds = %172, %168
  %174 = phi double [ %795, %172 ], [ %801, %168 ]
  %175 = phi double [ %801, %172 ], [ %795, %168 ]
  %176 = fcmp contract olt double %806, %800
  br i1 %176, label %177, label %178

177:                                              ; preds = %173
  store double %800, ptr %88, align 8, !tbaa !58
  store double %806, ptr %79, align 8, !tbaa !58
  br label %178

178:                                              ; preds = %177, %173
  %179 = phi double [ %800, %177 ], [ %806, %173 ]
  %180 = phi double [ %806, %177 ], [ %800, %173 ]
  %181 = fcmp contract olt double %811, %805
  br i1 %181, label %182, label %183

182:                                              ; preds = %178
  store double %805, ptr %106, align 8, !tbaa !58
  store double %811, ptr %97, align 8, !tbaa !58
  br label %183

183:                                              ; preds = %182, %178
  %184 = phi double [ %805, %182 ], [ %811, %178 ]
  %185 = phi double [ %811, %182 ], [ %805, %178 ]
  %186 = fcmp contract olt double %816, %810
  br i1 %186, label %187, label %188

187:                                              ; preds = %183
  store double %810, ptr %124, align 8, !tbaa !58
  store double %816, ptr %115, align 8, !tbaa !58
  br label %188

188:                                              ; preds = %187, %183
  %189 = phi double [ %810, %187 ], [ %816, %183 ]
  %190 = phi double [ %816, %187 ], [ %810, %183 ]
  %191 = fcmp contract olt double %821, %815
  br i1 %191, label %192, label %193

192:                                              ; preds = %188
  store double %815, ptr %142, align 8, !tbaa !58
  store double %821, ptr %133, align 8, !tbaa !58
  br label %193

193:                                              ; preds = %192, %188
  %194 = phi double [ %815, %192 ], [ %821, %188 ]
  %195 = phi double [ %821, %192 ], [ %815, %188 ]
  %196 = fcmp contract olt double %159, %820
  br i1 %196, label %197, label %198

197:                                              ; preds = %193
  store double %820, ptr %160, align 8, !tbaa !58
  store double %159, ptr %151, align 8, !tbaa !58
  br label %198

198:                                              ; preds = %197, %193
  %199 = phi double [ %820, %197 ], [ %159, %193 ]
  %200 = phi double [ %159, %197 ], [ %820, %193 ]
  %201 = fcmp contract olt double %165, %785
  br i1 %201, label %202, label %203

202:                                              ; preds = %198
  store double %785, ptr %25, align 8, !tbaa !58
  store double %165, ptr %3, align 8, !tbaa !58
  br label %203

203:                                              ; preds = %202, %198
  %204 = phi double [ %165, %202 ], [ %785, %198 ]
  %205 = phi double [ %785, %202 ], [ %165, %198 ]
  %206 = fcmp contract olt double %170, %164
  br i1 %206, label %207, label %208

207:                                              ; preds = %203
  store double %164, ptr %43, align 8, !tbaa !58
  store double %170, ptr %34, align 8, !tbaa !58
  br label %208

208:                                              ; preds = %207, %203
  %209 = phi double [ %164, %207 ], [ %170, %203 ]
  %210 = phi double [ %170, %207 ], [ %164, %203 ]
  %211 = fcmp contract olt double %175, %169
  br i1 %211, label %212, label %213

212:                                              ; preds = %208
  store double %169, ptr %61, align 8, !tbaa !58
  store double %175, ptr %52, align 8, !tbaa !58
  br label %213

213:                                              ; preds = %212, %208
  %214 = phi double [ %169, %212 ], [ %175, %208 ]
  %215 = phi double [ %175, %212 ], [ %169, %208 ]
  %216 = fcmp contract olt double %180, %174
  br i1 %216, label %217, label %218

217:                                              ; preds = %213
  store double %174, ptr %79, align 8, !tbaa !58
  store double %180, ptr %70, align 8, !tbaa !58
  br label %218

218:                                              ; preds = %217, %213
  %219 = phi double [ %174, %217 ], [ %180, %213 ]
  %220 = phi double [ %180, %217 ], [ %174, %213 ]
  %221 = fcmp contract olt double %185, %179
  br i1 %221, label %222, label %223

222:                                              ; preds = %218
  store double %179, ptr %97, align 8, !tbaa !58
  store double %185, ptr %88, align 8, !tbaa !58
  br label %223

223:                                              ; preds = %222, %218
  %224 = phi double [ %179, %222 ], [ %185, %218 ]
  %225 = phi double [ %185, %222 ], [ %179, %218 ]
  %226 = fcmp contract olt double %190, %184
  br i1 %226, label %227, label %228

227:                                              ; preds = %223
  store double %184, ptr %115, align 8, !tbaa !58
  store double %190, ptr %106, align 8, !tbaa !58
  br label %228

228:                                              ; preds = %227, %223
  %229 = phi double [ %184, %227 ], [ %190, %223 ]
  %230 = phi double [ %190, %227 ], [ %184, %223 ]
  %231 = fcmp contract olt double %195, %189
  br i1 %231, label %232, label %233

232:                                              ; preds = %228
  store double %189, ptr %133, align 8, !tbaa !58
  store double %195, ptr %124, align 8, !tbaa !58
  br label %233

233:                                              ; preds = %232, %228
  %234 = phi double [ %189, %232 ], [ %195, %228 ]
  %235 = phi double [ %195, %232 ], [ %189, %228 ]
  %236 = fcmp contract olt double %200, %194
  br i1 %236, label %237, label %238

237:                                              ; preds = %233
  store double %194, ptr %151, align 8, !tbaa !58
  store double %200, ptr %142, align 8, !tbaa !58
  br label %238

238:                                              ; preds = %237, %233
  %239 = phi double [ %194, %237 ], [ %200, %233 ]
  %240 = phi double [ %200, %237 ], [ %194, %233 ]
  %241 = fcmp contract olt double %210, %205
  br i1 %241, label %242, label %243

242:                                              ; preds = %238
  store double %205, ptr %34, align 8, !tbaa !58
  store double %210, ptr %25, align 8, !tbaa !58
  br label %243

243:                                              ; preds = %242, %238
  %244 = phi double [ %205, %242 ], [ %210, %238 ]
  %245 = phi double [ %210, %242 ], [ %205, %238 ]
  %246 = fcmp contract olt double %215, %209
  br i1 %246, label %247, label %248

247:                                              ; preds = %243
  store double %209, ptr %52, align 8, !tbaa !58
  store double %215, ptr %43, align 8, !tbaa !58
  br label %248

248:                                              ; preds = %247, %243
  %249 = phi double [ %209, %247 ], [ %215, %243 ]
  %250 = phi double [ %215, %247 ], [ %209, %243 ]
  %251 = fcmp contract olt double %220, %214
  br i1 %251, label %252, label %253

252:                                              ; preds = %248
  store double %214, ptr %70, align 8, !tbaa !58
  store double %220, ptr %61, align 8, !tbaa !58
  br label %253

253:                                              ; preds = %252, %248
  %254 = phi double [ %214, %252 ], [ %220, %248 ]
  %255 = phi double [ %220, %252 ], [ %214, %248 ]
  %256 = fcmp contract olt double %225, %219
  br i1 %256, label %257, label %258

257:                                              ; preds = %253
  store double %219, ptr %88, align 8, !tbaa !58
  store double %225, ptr %79, align 8, !tbaa !58
  br label %258

258:                                              ; preds = %257, %253
  %259 = phi double [ %219, %257 ], [ %225, %253 ]
  %260 = phi double [ %225, %257 ], [ %219, %253 ]
  %261 = fcmp contract olt double %230, %224
  br i1 %261, label %262, label %263

262:                                              ; preds = %258
  store double %224, ptr %106, align 8, !tbaa !58
  store double %230, ptr %97, align 8, !tbaa !58
  br label %263

263:                                              ; preds = %262, %258
  %264 = phi double [ %224, %262 ], [ %230, %258 ]
  %265 = phi double [ %230, %262 ], [ %224, %258 ]
  %266 = fcmp contract olt double %235, %229
  br i1 %266, label %267, label %268

267:                                              ; preds = %263
  store double %229, ptr %124, align 8, !tbaa !58
  store double %235, ptr %115, align 8, !tbaa !58
  br label %268

268:                                              ; preds = %267, %263
  %269 = phi double [ %229, %267 ], [ %235, %263 ]
  %270 = phi double [ %235, %267 ], [ %229, %263 ]
  %271 = fcmp contract olt double %240, %234
  br i1 %271, label %272, label %273

272:                                              ; preds = %268
  store double %234, ptr %142, align 8, !tbaa !58
  store double %240, ptr %133, align 8, !tbaa !58
  br label %273

273:                                              ; preds = %272, %268
  %274 = phi double [ %234, %272 ], [ %240, %268 ]
  %275 = phi double [ %240, %272 ], [ %234, %268 ]
  %276 = fcmp contract olt double %199, %239
  br i1 %276, label %277, label %278

277:                                              ; preds = %273
  store double %239, ptr %160, align 8, !tbaa !58
  store double %199, ptr %151, align 8, !tbaa !58
  br label %278

278:                                              ; preds = %277, %273
  %279 = phi double [ %239, %277 ], [ %199, %273 ]
  %280 = phi double [ %199, %277 ], [ %239, %273 ]
  %281 = fcmp contract olt double %245, %204
  br i1 %281, label %282, label %283

282:                                              ; preds = %278
  store double %204, ptr %25, align 8, !tbaa !58
  store double %245, ptr %3, align 8, !tbaa !58
  br label %283

283:                                              ; preds = %282, %278
  %284 = phi double [ %245, %282 ], [ %204, %278 ]
  %285 = phi double [ %204, %282 ], [ %245, %278 ]
  %286 = fcmp contract olt double %250, %244
  br i1 %286, label %287, label %288

287:                                              ; preds = %283
  store double %244, ptr %43, align 8, !tbaa !58
  store double %250, ptr %34, align 8, !tbaa !58
  br label %288

288:                                              ; preds = %287, %283
  %289 = phi double [ %244, %287 ], [ %250, %283 ]
  %290 = phi double [ %250, %287 ], [ %244, %283 ]
  %291 = fcmp contract olt double %255, %249
  br i1 %291, label %292, label %293

292:                                              ; preds = %288
  store double %249, ptr %61, align 8, !tbaa !58
  store double %255, ptr %52, align 8, !tbaa !58
  br label %293

293:                                              ; preds = %292, %288
  %294 = phi double [ %249, %292 ], [ %255, %288 ]
  %295 = phi double [ %255, %292 ], [ %249, %288 ]
  %296 = fcmp contract olt double %260, %254
  br i1 %296, label %297, label %298

297:                                              ; preds = %293
  store double %254, ptr %79, align 8, !tbaa !58
  store double %260, ptr %70, align 8, !tbaa !58
  br label %298

298:                                              ; preds = %297, %293
  %299 = phi double [ %254, %297 ], [ %260, %293 ]
  %300 = phi double [ %260, %297 ], [ %254, %293 ]
  %301 = fcmp contract olt double %265, %259
  br i1 %301, label %302, label %303

302:                                              ; preds = %298
  store double %259, ptr %97, align 8, !tbaa !58
  store double %265, ptr %88, align 8, !tbaa !58
  br label %303

303:                                              ; preds = %302, %298
  %304 = phi double [ %259, %302 ], [ %265, %298 ]
  %305 = phi double [ %265, %302 ], [ %259, %298 ]
  %306 = fcmp contract olt double %270, %264
  br i1 %306, label %307, label %308

307:                                              ; preds = %303
  store double %264, ptr %115, align 8, !tbaa !58
  store double %270, ptr %106, align 8, !tbaa !58
  br label %308

308:                                              ; preds = %307, %303
  %309 = phi double [ %264, %307 ], [ %270, %303 ]
  %310 = phi double [ %270, %307 ], [ %264, %303 ]
  %311 = fcmp contract olt double %275, %269
  br i1 %311, label %312, label %313

312:                                              ; preds = %308
  store double %269, ptr %133, align 8, !tbaa !58
  store double %275, ptr %124, align 8, !tbaa !58
  br label %313

313:                                              ; preds = %312, %308
  %314 = phi double [ %269, %312 ], [ %275, %308 ]
  %315 = phi double [ %275, %312 ], [ %269, %308 ]
  %316 = fcmp contract olt double %280, %274
  br i1 %316, label %317, label %318

317:                                              ; preds = %313
  store double %274, ptr %151, align 8, !tbaa !58
  store double %280, ptr %142, align 8, !tbaa !58
  br label %318

318:                                              ; preds = %317, %313
  %319 = phi double [ %274, %317 ], [ %280, %313 ]
  %320 = phi double [ %280, %317 ], [ %274, %313 ]
  %321 = fcmp contract olt double %290, %285
  br i1 %321, label %322, label %323

322:                                              ; preds = %318
  store double %285, ptr %34, align 8, !tbaa !58
  store double %290, ptr %25, align 8, !tbaa !58
  br label %323

323:                                              ; preds = %322, %318
  %324 = phi double [ %285, %322 ], [ %290, %318 ]
  %325 = phi double [ %290, %322 ], [ %285, %318 ]
  %326 = fcmp contract olt double %295, %289
  br i1 %326, label %327, label %328

327:                                              ; preds = %323
  store double %289, ptr %52, align 8, !tbaa !58
  store double %295, ptr %43, align 8, !tbaa !58
  br label %328

328:                                              ; preds = %327, %323
  %329 = phi double [ %289, %327 ], [ %295, %323 ]
  %330 = phi double [ %295, %327 ], [ %289, %323 ]
  %331 = fcmp contract olt double %300, %294
  br i1 %331, label %332, label %333

332:                                              ; preds = %328
  store double %294, ptr %70, align 8, !tbaa !58
  store double %300, ptr %61, align 8, !tbaa !58
  br label %333

333:                                              ; preds = %332, %328
  %334 = phi double [ %294, %332 ], [ %300, %328 ]
  %335 = phi double [ %300, %332 ], [ %294, %328 ]
  %336 = fcmp contract olt double %305, %299
  br i1 %336, label %337, label %338

337:                                              ; preds = %333
  store double %299, ptr %88, align 8, !tbaa !58
  store double %305, ptr %79, align 8, !tbaa !58
  br label %338

338:                                              ; preds = %337, %333
  %339 = phi double [ %299, %337 ], [ %305, %333 ]
  %340 = phi double [ %305, %337 ], [ %299, %333 ]
  %341 = fcmp contract olt double %310, %304
  br i1 %341, label %342, label %343

342:                                              ; preds = %338
  store double %304, ptr %106, align 8, !tbaa !58
  store double %310, ptr %97, align 8, !tbaa !58
  br label %343

343:                                              ; preds = %342, %338
  %344 = phi double [ %304, %342 ], [ %310, %338 ]
  %345 = phi double [ %310, %342 ], [ %304, %338 ]
  %346 = fcmp contract olt double %315, %309
  br i1 %346, label %347, label %348

347:                                              ; preds = %343
  store double %309, ptr %124, align 8, !tbaa !58
  store double %315, ptr %115, align 8, !tbaa !58
  br label %348

348:                                              ; preds = %347, %343
  %349 = phi double [ %309, %347 ], [ %315, %343 ]
  %350 = phi double [ %315, %347 ], [ %309, %343 ]
  %351 = fcmp contract olt double %320, %314
  br i1 %351, label %352, label %353

352:                                              ; preds = %348
  store double %314, ptr %142, align 8, !tbaa !58
  store double %320, ptr %133, align 8, !tbaa !58
  br label %353

353:                                              ; preds = %352, %348
  %354 = phi double [ %314, %352 ], [ %320, %348 ]
  %355 = phi double [ %320, %352 ], [ %314, %348 ]
  %356 = fcmp contract olt double %279, %319
  br i1 %356, label %357, label %358

357:                                              ; preds = %353
  store double %319, ptr %160, align 8, !tbaa !58
  store double %279, ptr %151, align 8, !tbaa !58
  br label %358

358:                                              ; preds = %357, %353
  %359 = phi double [ %319, %357 ], [ %279, %353 ]
  %360 = phi double [ %279, %357 ], [ %319, %353 ]
  %361 = fcmp contract olt double %325, %284
  br i1 %361, label %362, label %363

362:                                              ; preds = %358
  store double %284, ptr %25, align 8, !tbaa !58
  store double %325, ptr %3, align 8, !tbaa !58
  br label %363

363:                                              ; preds = %362, %358
  %364 = phi double [ %325, %362 ], [ %284, %358 ]
  %365 = phi double [ %284, %362 ], [ %325, %358 ]
  %366 = fcmp contract olt double %330, %324
  br i1 %366, label %367, label %368

367:                                              ; preds = %363
  store double %324, ptr %43, align 8, !tbaa !58
  store double %330, ptr %34, align 8, !tbaa !58
  br label %368

368:                                              ; preds = %367, %363
  %369 = phi double [ %324, %367 ], [ %330, %363 ]
  %370 = phi double [ %330, %367 ], [ %324, %363 ]
  %371 = fcmp contract olt double %335, %329
  br i1 %371, label %372, label %373

372:                                              ; preds = %368
  store double %329, ptr %61, align 8, !tbaa !58
  store double %335, ptr %52, align 8, !tbaa !58
  br label %373

373:                                              ; preds = %372, %368
  %374 = phi double [ %329, %372 ], [ %335, %368 ]
  %375 = phi double [ %335, %372 ], [ %329, %368 ]
  %376 = fcmp contract olt double %340, %334
  br i1 %376, label %377, label %378

377:                                              ; preds = %373
  store double %334, ptr %79, align 8, !tbaa !58
  store double %340, ptr %70, align 8, !tbaa !58
  br label %378

378:                                              ; preds = %377, %373
  %379 = phi double [ %334, %377 ], [ %340, %373 ]
  %380 = phi double [ %340, %377 ], [ %334, %373 ]
  %381 = fcmp contract olt double %345, %339
  br i1 %381, label %382, label %383

382:                                              ; preds = %378
  store double %339, ptr %97, align 8, !tbaa !58
  store double %345, ptr %88, align 8, !tbaa !58
  br label %383

383:                                              ; preds = %382, %378
  %384 = phi double [ %339, %382 ], [ %345, %378 ]
  %385 = phi double [ %345, %382 ], [ %339, %378 ]
  %386 = fcmp contract olt double %350, %344
  br i1 %386, label %387, label %388

387:                                              ; preds = %383
  store double %344, ptr %115, align 8, !tbaa !58
  store double %350, ptr %106, align 8, !tbaa !58
  br label %388

388:                                              ; preds = %387, %383
  %389 = phi double [ %344, %387 ], [ %350, %383 ]
  %390 = phi double [ %350, %387 ], [ %344, %383 ]
  %391 = fcmp contract olt double %355, %349
  br i1 %391, label %392, label %393

392:                                              ; preds = %388
  store double %349, ptr %133, align 8, !tbaa !58
  store double %355, ptr %124, align 8, !tbaa !58
  br label %393

393:                                              ; preds = %392, %388
  %394 = phi double [ %349, %392 ], [ %355, %388 ]
  %395 = phi double [ %355, %392 ], [ %349, %388 ]
  %396 = fcmp contract olt double %360, %354
  br i1 %396, label %397, label %398

397:                                              ; preds = %393
  store double %354, ptr %151, align 8, !tbaa !58
  store double %360, ptr %142, align 8, !tbaa !58
  br label %398

398:                                              ; preds = %397, %393
  %399 = phi double [ %354, %397 ], [ %360, %393 ]
  %400 = phi double [ %360, %397 ], [ %354, %393 ]
  %401 = fcmp contract olt double %370, %365
  br i1 %401, label %402, label %403

402:                                              ; preds = %398
  store double %365, ptr %34, align 8, !tbaa !58
  store double %370, ptr %25, align 8, !tbaa !58
  br label %403

403:                                              ; preds = %402, %398
  %404 = phi double [ %365, %402 ], [ %370, %398 ]
  %405 = phi double [ %370, %402 ], [ %365, %398 ]
  %406 = fcmp contract olt double %375, %369
  br i1 %406, label %407, label %408

407:                                              ; preds = %403
  store double %369, ptr %52, align 8, !tbaa !58
  store double %375, ptr %43, align 8, !tbaa !58
  br label %408

408:                                              ; preds = %407, %403
  %409 = phi double [ %369, %407 ], [ %375, %403 ]
  %410 = phi double [ %375, %407 ], [ %369, %403 ]
  %411 = fcmp contract olt double %380, %374
  br i1 %411, label %412, label %413

412:                                              ; preds = %408
  store double %374, ptr %70, align 8, !tbaa !58
  store double %380, ptr %61, align 8, !tbaa !58
  br label %413

413:                                              ; preds = %412, %408
  %414 = phi double [ %374, %412 ], [ %380, %408 ]
  %415 = phi double [ %380, %412 ], [ %374, %408 ]
  %416 = fcmp contract olt double %385, %379
  br i1 %416, label %417, label %418

417:                                              ; preds = %413
  store double %379, ptr %88, align 8, !tbaa !58
  store double %385, ptr %79, align 8, !tbaa !58
  br label %418

418:                                              ; preds = %417, %413
  %419 = phi double [ %379, %417 ], [ %385, %413 ]
  %420 = phi double [ %385, %417 ], [ %379, %413 ]
  %421 = fcmp contract olt double %390, %384
  br i1 %421, label %422, label %423

422:                                              ; preds = %418
  store double %384, ptr %106, align 8, !tbaa !58
  store double %390, ptr %97, align 8, !tbaa !58
  br label %423

423:                                              ; preds = %422, %418
  %424 = phi double [ %384, %422 ], [ %390, %418 ]
  %425 = phi double [ %390, %422 ], [ %384, %418 ]
  %426 = fcmp contract olt double %395, %389
  br i1 %426, label %427, label %428

427:                                              ; preds = %423
  store double %389, ptr %124, align 8, !tbaa !58
  store double %395, ptr %115, align 8, !tbaa !58
  br label %428

428:                                              ; preds = %427, %423
  %429 = phi double [ %389, %427 ], [ %395, %423 ]
  %430 = phi double [ %395, %427 ], [ %389, %423 ]
  %431 = fcmp contract olt double %400, %394
  br i1 %431, label %432, label %433

432:                                              ; preds = %428
  store double %394, ptr %142, align 8, !tbaa !58
  store double %400, ptr %133, align 8, !tbaa !58
  br label %433

433:                                              ; preds = %432, %428
  %434 = phi double [ %394, %432 ], [ %400, %428 ]
  %435 = phi double [ %400, %432 ], [ %394, %428 ]
  %436 = fcmp contract olt double %359, %399
  br i1 %436, label %437, label %438

437:                                              ; preds = %433
  store double %399, ptr %160, align 8, !tbaa !58
  store double %359, ptr %151, align 8, !tbaa !58
  br label %438

438:                                              ; preds = %437, %433
  %439 = phi double [ %399, %437 ], [ %359, %433 ]
  %440 = phi double [ %359, %437 ], [ %399, %433 ]
  %441 = fcmp contract olt double %405, %364
  br i1 %441, label %442, label %443

442:                                              ; preds = %438
  store double %364, ptr %25, align 8, !tbaa !58
  store double %405, ptr %3, align 8, !tbaa !58
  br label %443

443:                                              ; preds = %442, %438
  %444 = phi double [ %405, %442 ], [ %364, %438 ]
  %445 = phi double [ %364, %442 ], [ %405, %438 ]
  %446 = fcmp contract olt double %410, %404
  br i1 %446, label %447, label %448

447:                                              ; preds = %443
  store double %404, ptr %43, align 8, !tbaa !58
  store double %410, ptr %34, align 8, !tbaa !58
  br label %448

448:                                              ; preds = %447, %443
  %449 = phi double [ %404, %447 ], [ %410, %443 ]
  %450 = phi double [ %410, %447 ], [ %404, %443 ]
  %451 = fcmp contract olt double %415, %409
  br i1 %451, label %452, label %453

452:                                              ; preds = %448
  store double %409, ptr %61, align 8, !tbaa !58
  store double %415, ptr %52, align 8, !tbaa !58
  br label %453

453:                                              ; preds = %452, %448
  %454 = phi double [ %409, %452 ], [ %415, %448 ]
  %455 = phi double [ %415, %452 ], [ %409, %448 ]
  %456 = fcmp contract olt double %420, %414
  br i1 %456, label %457, label %458

457:                                              ; preds = %453
  store double %414, ptr %79, align 8, !tbaa !58
  store double %420, ptr %70, align 8, !tbaa !58
  br label %458

458:                                              ; preds = %457, %453
  %459 = phi double [ %414, %457 ], [ %420, %453 ]
  %460 = phi double [ %420, %457 ], [ %414, %453 ]
  %461 = fcmp contract olt double %425, %419
  br i1 %461, label %462, label %463

462:                                              ; preds = %458
  store double %419, ptr %97, align 8, !tbaa !58
  store double %425, ptr %88, align 8, !tbaa !58
  br label %463

463:                                              ; preds = %462, %458
  %464 = phi double [ %419, %462 ], [ %425, %458 ]
  %465 = phi double [ %425, %462 ], [ %419, %458 ]
  %466 = fcmp contract olt double %430, %424
  br i1 %466, label %467, label %468

467:                                              ; preds = %463
  store double %424, ptr %115, align 8, !tbaa !58
  store double %430, ptr %106, align 8, !tbaa !58
  br label %468

468:                                              ; preds = %467, %463
  %469 = phi double [ %424, %467 ], [ %430, %463 ]
  %470 = phi double [ %430, %467 ], [ %424, %463 ]
  %471 = fcmp contract olt double %435, %429
  br i1 %471, label %472, label %473

472:                                              ; preds = %468
  store double %429, ptr %133, align 8, !tbaa !58
  store double %435, ptr %124, align 8, !tbaa !58
  br label %473

473:                                              ; preds = %472, %468
  %474 = phi double [ %429, %472 ], [ %435, %468 ]
  %475 = phi double [ %435, %472 ], [ %429, %468 ]
  %476 = fcmp contract olt double %440, %434
  br i1 %476, label %477, label %478

477:                                              ; preds = %473
  store double %434, ptr %151, align 8, !tbaa !58
  store double %440, ptr %142, align 8, !tbaa !58
  br label %478

478:                                              ; preds = %477, %473
  %479 = phi double [ %434, %477 ], [ %440, %473 ]
  %480 = phi double [ %440, %477 ], [ %434, %473 ]
  %481 = fcmp contract olt double %450, %445
  br i1 %481, label %482, label %483

482:                                              ; preds = %478
  store double %445, ptr %34, align 8, !tbaa !58
  store double %450, ptr %25, align 8, !tbaa !58
  br label %483

483:                                              ; preds = %482, %478
  %484 = phi double [ %445, %482 ], [ %450, %478 ]
  %485 = phi double [ %450, %482 ], [ %445, %478 ]
  %486 = fcmp contract olt double %455, %449
  br i1 %486, label %487, label %488

487:                                              ; preds = %483
  store double %449, ptr %52, align 8, !tbaa !58
  store double %455, ptr %43, align 8, !tbaa !58
  br label %488

488:                                              ; preds = %487, %483
  %489 = phi double [ %449, %487 ], [ %455, %483 ]
  %490 = phi double [ %455, %487 ], [ %449, %483 ]
  %491 = fcmp contract olt double %460, %454
  br i1 %491, label %492, label %493

492:                                              ; preds = %488
  store double %454, ptr %70, align 8, !tbaa !58
  store double %460, ptr %61, align 8, !tbaa !58
  br label %493

493:                                              ; preds = %492, %488
  %494 = phi double [ %454, %492 ], [ %460, %488 ]
  %495 = phi double [ %460, %492 ], [ %454, %488 ]
  %496 = fcmp contract olt double %465, %459
  br i1 %496, label %497, label %498

497:                                              ; preds = %493
  store double %459, ptr %88, align 8, !tbaa !58
  store double %465, ptr %79, align 8, !tbaa !58
  br label %498

498:                                              ; preds = %497, %493
  %499 = phi double [ %459, %497 ], [ %465, %493 ]
  %500 = phi double [ %465, %497 ], [ %459, %493 ]
  %501 = fcmp contract olt double %470, %464
  br i1 %501, label %502, label %503

502:                                              ; preds = %498
  store double %464, ptr %106, align 8, !tbaa !58
  store double %470, ptr %97, align 8, !tbaa !58
  br label %503

503:                                              ; preds = %502, %498
  %504 = phi double [ %464, %502 ], [ %470, %498 ]
  %505 = phi double [ %470, %502 ], [ %464, %498 ]
  %506 = fcmp contract olt double %475, %469
  br i1 %506, label %507, label %508

507:                                              ; preds = %503
  store double %469, ptr %124, align 8, !tbaa !58
  store double %475, ptr %115, align 8, !tbaa !58
  br label %508

508:                                              ; preds = %507, %503
  %509 = phi double [ %469, %507 ], [ %475, %503 ]
  %510 = phi double [ %475, %507 ], [ %469, %503 ]
  %511 = fcmp contract olt double %480, %474
  br i1 %511, label %512, label %513

512:                                              ; preds = %508
  store double %474, ptr %142, align 8, !tbaa !58
  store double %480, ptr %133, align 8, !tbaa !58
  br label %513

513:                                              ; preds = %512, %508
  %514 = phi double [ %474, %512 ], [ %480, %508 ]
  %515 = phi double [ %480, %512 ], [ %474, %508 ]
  %516 = fcmp contract olt double %439, %479
  br i1 %516, label %517, label %518

517:                                              ; preds = %513
  store double %479, ptr %160, align 8, !tbaa !58
  store double %439, ptr %151, align 8, !tbaa !58
  br label %518

518:                                              ; preds = %517, %513
  %519 = phi double [ %479, %517 ], [ %439, %513 ]
  %520 = phi double [ %439, %517 ], [ %479, %513 ]
  %521 = fcmp contract olt double %485, %444
  br i1 %521, label %522, label %523

522:                                              ; preds = %518
  store double %444, ptr %25, align 8, !tbaa !58
  store double %485, ptr %3, align 8, !tbaa !58
  br label %523

523:                                              ; preds = %522, %518
  %524 = phi double [ %485, %522 ], [ %444, %518 ]
  %525 = phi double [ %444, %522 ], [ %485, %518 ]
  %526 = fcmp contract olt double %490, %484
  br i1 %526, label %527, label %528

527:                                              ; preds = %523
  store double %484, ptr %43, align 8, !tbaa !58
  store double %490, ptr %34, align 8, !tbaa !58
  br label %528

528:                                              ; preds = %527, %523
  %529 = phi double [ %490, %527 ], [ %484, %523 ]
  %530 = fcmp contract olt double %495, %489
  br i1 %530, label %531, label %532

531:                                              ; preds = %528
  store double %489, ptr %61, align 8, !tbaa !58
  store double %495, ptr %52, align 8, !tbaa !58
  br label %532

532:                                              ; preds = %531, %528
  %533 = fcmp contract olt double %500, %494
  br i1 %533, label %534, label %535

534:                                              ; preds = %532
  store double %494, ptr %79, align 8, !tbaa !58
  store double %500, ptr %70, align 8, !tbaa !58
  br label %535

535:                                              ; preds = %534, %532
  %536 = phi double [ %494, %534 ], [ %500, %532 ]
  %537 = phi double [ %500, %534 ], [ %494, %532 ]
  %538 = fcmp contract olt double %505, %499
  br i1 %538, label %539, label %540

539:                                              ; preds = %535
  store double %499, ptr %97, align 8, !tbaa !58
  store double %505, ptr %88, align 8, !tbaa !58
  br label %540

540:                                              ; preds = %539, %535
  %541 = phi double [ %499, %539 ], [ %505, %535 ]
  %542 = phi double [ %505, %539 ], [ %499, %535 ]
  %543 = fcmp contract olt double %510, %504
  br i1 %543, label %544, label %545

544:                                              ; preds = %540
  store double %504, ptr %115, align 8, !tbaa !58
  store double %510, ptr %106, align 8, !tbaa !58
  br label %545

545:                                              ; preds = %544, %540
  %546 = phi double [ %504, %544 ], [ %510, %540 ]
  %547 = phi double [ %510, %544 ], [ %504, %540 ]
  %548 = fcmp contract olt double %515, %509
  br i1 %548, label %549, label %550

549:                                              ; preds = %545
  store double %509, ptr %133, align 8, !tbaa !58
  store double %515, ptr %124, align 8, !tbaa !58
  br label %550

550:                                              ; preds = %549, %545
  %551 = phi double [ %509, %549 ], [ %515, %545 ]
  %552 = phi double [ %515, %549 ], [ %509, %545 ]
  %553 = fcmp contract olt double %520, %514
  br i1 %553, label %554, label %555

554:                                              ; preds = %550
  store double %514, ptr %151, align 8, !tbaa !58
  store double %520, ptr %142, align 8, !tbaa !58
  br label %555

555:                                              ; preds = %554, %550
  %556 = phi double [ %514, %554 ], [ %520, %550 ]
  %557 = phi double [ %520, %554 ], [ %514, %550 ]
  %558 = fcmp contract olt double %529, %525
  br i1 %558, label %559, label %560

559:                                              ; preds = %555
  store double %525, ptr %34, align 8, !tbaa !58
  store double %529, ptr %25, align 8, !tbaa !58
  br label %560

560:                                              ; preds = %559, %555
  %561 = phi double [ %525, %559 ], [ %529, %555 ]
  %562 = phi double [ %529, %559 ], [ %525, %555 ]
  %563 = load double, ptr %52, align 8, !tbaa !58
  %564 = load double, ptr %43, align 8, !tbaa !58
  %565 = fcmp contract olt double %563, %564
  br i1 %565, label %566, label %567

566:                                              ; preds = %560
  store double %564, ptr %52, align 8, !tbaa !58
  store double %563, ptr %43, align 8, !tbaa !58
  br label %567

567:                                              ; preds = %566, %560
  %568 = phi double [ %564, %566 ], [ %563, %560 ]
  %569 = phi double [ %563, %566 ], [ %564, %560 ]
  %570 = load double, ptr %61, align 8, !tbaa !58
  %571 = fcmp contract olt double %537, %570
  br i1 %571, label %572, label %573

572:                                              ; preds = %567
  store double %570, ptr %70, align 8, !tbaa !58
  store double %537, ptr %61, align 8, !tbaa !58
  br label %573

573:                                              ; preds = %572, %567
  %574 = phi double [ %537, %572 ], [ %570, %567 ]
  %575 = fcmp contract olt double %542, %536
  br i1 %575, label %576, label %577

576:                                              ; preds = %573
  store double %536, ptr %88, align 8, !tbaa !58
  store double %542, ptr %79, align 8, !tbaa !58
  br label %577

577:                                              ; preds = %576, %573
  %578 = fcmp contract olt double %547, %541
  br i1 %578, label %579, label %580

579:                                              ; preds = %577
  store double %541, ptr %106, align 8, !tbaa !58
  store double %547, ptr %97, align 8, !tbaa !58
  br label %580

580:                                              ; preds = %579, %577
  %581 = fcmp contract olt double %552, %546
  br i1 %581, label %582, label %583

582:                                              ; preds = %580
  store double %546, ptr %124, align 8, !tbaa !58
  store double %552, ptr %115, align 8, !tbaa !58
  br label %583

583:                                              ; preds = %582, %580
  %584 = fcmp contract olt double %557, %551
  br i1 %584, label %585, label %586

585:                                              ; preds = %583
  store double %551, ptr %142, align 8, !tbaa !58
  store double %557, ptr %133, align 8, !tbaa !58
  br label %586

586:                                              ; preds = %585, %583
  %587 = fcmp contract olt double %519, %556
  br i1 %587, label %588, label %589

588:                                              ; preds = %586
  store double %556, ptr %160, align 8, !tbaa !58
  store double %519, ptr %151, align 8, !tbaa !58
  br label %589

589:                                              ; preds = %588, %586
  %590 = fcmp contract olt double %562, %524
  br i1 %590, label %591, label %592

591:                                              ; preds = %589
  store double %524, ptr %25, align 8, !tbaa !58
  store double %562, ptr %3, align 8, !tbaa !58
  br label %592

592:                                              ; preds = %591, %589
  %593 = phi double [ %562, %591 ], [ %524, %589 ]
  %594 = phi double [ %524, %591 ], [ %562, %589 ]
  %595 = fcmp contract olt double %569, %561
  br i1 %595, label %596, label %597

596:                                              ; preds = %592
  store double %561, ptr %43, align 8, !tbaa !58
  store double %569, ptr %34, align 8, !tbaa !58
  br label %597

597:                                              ; preds = %596, %592
  %598 = phi double [ %561, %596 ], [ %569, %592 ]
  %599 = phi double [ %569, %596 ], [ %561, %592 ]
  %600 = fcmp contract olt double %574, %568
  br i1 %600, label %601, label %602

601:                                              ; preds = %597
  store double %568, ptr %61, align 8, !tbaa !58
  store double %574, ptr %52, align 8, !tbaa !58
  br label %602

602:                                              ; preds = %601, %597
  %603 = phi double [ %568, %601 ], [ %574, %597 ]
  %604 = phi double [ %574, %601 ], [ %568, %597 ]
  %605 = load double, ptr %79, align 8, !tbaa !58
  %606 = load double, ptr %70, align 8, !tbaa !58
  %607 = fcmp contract olt double %605, %606
  br i1 %607, label %608, label %609

608:                                              ; preds = %602
  store double %606, ptr %79, align 8, !tbaa !58
  store double %605, ptr %70, align 8, !tbaa !58
  br label %609

609:                                              ; preds = %608, %602
  %610 = phi double [ %606, %608 ], [ %605, %602 ]
  %611 = phi double [ %605, %608 ], [ %606, %602 ]
  %612 = load double, ptr %97, align 8, !tbaa !58
  %613 = load double, ptr %88, align 8, !tbaa !58
  %614 = fcmp contract olt double %612, %613
  br i1 %614, label %615, label %616

615:                                              ; preds = %609
  store double %613, ptr %97, align 8, !tbaa !58
  store double %612, ptr %88, align 8, !tbaa !58
  br label %616

616:                                              ; preds = %615, %609
  %617 = phi double [ %613, %615 ], [ %612, %609 ]
  %618 = phi double [ %612, %615 ], [ %613, %609 ]
  %619 = load double, ptr %115, align 8, !tbaa !58
  %620 = load double, ptr %106, align 8, !tbaa !58
  %621 = fcmp contract olt double %619, %620
  br i1 %621, label %622, label %623

622:                                              ; preds = %616
  store double %620, ptr %115, align 8, !tbaa !58
  store double %619, ptr %106, align 8, !tbaa !58
  br label %623

623:                                              ; preds = %622, %616
  %624 = phi double [ %620, %622 ], [ %619, %616 ]
  %625 = phi double [ %619, %622 ], [ %620, %616 ]
  %626 = load double, ptr %133, align 8, !tbaa !58
  %627 = load double, ptr %124, align 8, !tbaa !58
  %628 = fcmp contract olt double %626, %627
  br i1 %628, label %629, label %630

629:                                              ; preds = %623
  store double %627, ptr %133, align 8, !tbaa !58
  store double %626, ptr %124, align 8, !tbaa !58
  br label %630

630:                                              ; preds = %629, %623
  %631 = phi double [ %627, %629 ], [ %626, %623 ]
  %632 = phi double [ %626, %629 ], [ %627, %623 ]
  %633 = load double, ptr %151, align 8, !tbaa !58
  %634 = load double, ptr %142, align 8, !tbaa !58
  %635 = fcmp contract olt double %633, %634
  br i1 %635, label %636, label %637

636:                                              ; preds = %630
  store double %634, ptr %151, align 8, !tbaa !58
  store double %633, ptr %142, align 8, !tbaa !58
  br label %637

637:                                              ; preds = %636, %630
  %638 = phi double [ %634, %636 ], [ %633, %630 ]
  %639 = phi double [ %633, %636 ], [ %634, %630 ]
  %640 = fcmp contract olt double %599, %594
  br i1 %640, label %641, label %642

641:                                              ; preds = %637
  store double %594, ptr %34, align 8, !tbaa !58
  store double %599, ptr %25, align 8, !tbaa !58
  br label %642

642:                                              ; preds = %641, %637
  %643 = phi double [ %594, %641 ], [ %599, %637 ]
  %644 = fcmp contract olt double %604, %598
  br i1 %644, label %645, label %646

645:                                              ; preds = %642
  store double %598, ptr %52, align 8, !tbaa !58
  store double %604, ptr %43, align 8, !tbaa !58
  br label %646

646:                                              ; preds = %645, %642
  %647 = phi double [ %598, %645 ], [ %604, %642 ]
  %648 = phi double [ %604, %645 ], [ %598, %642 ]
  %649 = fcmp contract olt double %611, %603
  br i1 %649, label %650, label %651

650:                                              ; preds = %646
  store double %603, ptr %70, align 8, !tbaa !58
  store double %611, ptr %61, align 8, !tbaa !58
  br label %651

651:                                              ; preds = %650, %646
  %652 = phi double [ %603, %650 ], [ %611, %646 ]
  %653 = phi double [ %611, %650 ], [ %603, %646 ]
  %654 = fcmp contract olt double %618, %610
  br i1 %654, label %655, label %656

655:                                              ; preds = %651
  store double %610, ptr %88, align 8, !tbaa !58
  store double %618, ptr %79, align 8, !tbaa !58
  br label %656

656:                                              ; preds = %655, %651
  %657 = phi double [ %610, %655 ], [ %618, %651 ]
  %658 = phi double [ %618, %655 ], [ %610, %651 ]
  %659 = fcmp contract olt double %625, %617
  br i1 %659, label %660, label %661

660:                                              ; preds = %656
  store double %617, ptr %106, align 8, !tbaa !58
  store double %625, ptr %97, align 8, !tbaa !58
  br label %661

661:                                              ; preds = %660, %656
  %662 = phi double [ %617, %660 ], [ %625, %656 ]
  %663 = phi double [ %625, %660 ], [ %617, %656 ]
  %664 = fcmp contract olt double %632, %624
  br i1 %664, label %665, label %666

665:                                              ; preds = %661
  store double %624, ptr %124, align 8, !tbaa !58
  store double %632, ptr %115, align 8, !tbaa !58
  br label %666

666:                                              ; preds = %665, %661
  %667 = phi double [ %624, %665 ], [ %632, %661 ]
  %668 = phi double [ %632, %665 ], [ %624, %661 ]
  %669 = fcmp contract olt double %639, %631
  br i1 %669, label %670, label %671

670:                                              ; preds = %666
  store double %631, ptr %142, align 8, !tbaa !58
  store double %639, ptr %133, align 8, !tbaa !58
  br label %671

671:                                              ; preds = %670, %666
  %672 = phi double [ %631, %670 ], [ %639, %666 ]
  %673 = phi double [ %639, %670 ], [ %631, %666 ]
  %674 = load double, ptr %160, align 8, !tbaa !58
  %675 = fcmp contract olt double %674, %638
  br i1 %675, label %676, label %677

676:                                              ; preds = %671
  store double %638, ptr %160, align 8, !tbaa !58
  store double %674, ptr %151, align 8, !tbaa !58
  br label %677

677:                                              ; preds = %676, %671
  %678 = phi double [ %638, %676 ], [ %674, %671 ]
  %679 = phi double [ %674, %676 ], [ %638, %671 ]
  %680 = load double, ptr %25, align 8, !tbaa !58
  %681 = fcmp contract olt double %680, %593
  br i1 %681, label %682, label %683

682:                                              ; preds = %677
  store double %593, ptr %25, align 8, !tbaa !58
  store double %680, ptr %3, align 8, !tbaa !58
  br label %683

683:                                              ; preds = %682, %677
  %684 = phi double [ %593, %682 ], [ %680, %677 ]
  %685 = fcmp contract olt double %648, %643
  br i1 %685, label %686, label %687

686:                                              ; preds = %683
  store double %643, ptr %43, align 8, !tbaa !58
  store double %648, ptr %34, align 8, !tbaa !58
  br label %687

687:                                              ; preds = %686, %683
  %688 = phi double [ %643, %686 ], [ %648, %683 ]
  %689 = fcmp contract olt double %653, %647
  br i1 %689, label %690, label %691

690:                                              ; preds = %687
  store double %647, ptr %61, align 8, !tbaa !58
  store double %653, ptr %52, align 8, !tbaa !58
  br label %691

691:                                              ; preds = %690, %687
  %692 = phi double [ %647, %690 ], [ %653, %687 ]
  %693 = phi double [ %653, %690 ], [ %647, %687 ]
  %694 = fcmp contract olt double %658, %652
  br i1 %694, label %695, label %696

695:                                              ; preds = %691
  store double %652, ptr %79, align 8, !tbaa !58
  store double %658, ptr %70, align 8, !tbaa !58
  br label %696

696:                                              ; preds = %695, %691
  %697 = phi double [ %652, %695 ], [ %658, %691 ]
  %698 = phi double [ %658, %695 ], [ %652, %691 ]
  %699 = fcmp contract olt double %663, %657
  br i1 %699, label %700, label %701

700:                                              ; preds = %696
  store double %657, ptr %97, align 8, !tbaa !58
  store double %663, ptr %88, align 8, !tbaa !58
  br label %701

701:                                              ; preds = %700, %696
  %702 = phi double [ %657, %700 ], [ %663, %696 ]
  %703 = phi double [ %663, %700 ], [ %657, %696 ]
  %704 = fcmp contract olt double %668, %662
  br i1 %704, label %705, label %706

705:                                              ; preds = %701
  store double %662, ptr %115, align 8, !tbaa !58
  store double %668, ptr %106, align 8, !tbaa !58
  br label %706

706:                                              ; preds = %705, %701
  %707 = phi double [ %662, %705 ], [ %668, %701 ]
  %708 = phi double [ %668, %705 ], [ %662, %701 ]
  %709 = fcmp contract olt double %673, %667
  br i1 %709, label %710, label %711

710:                                              ; preds = %706
  store double %667, ptr %133, align 8, !tbaa !58
  store double %673, ptr %124, align 8, !tbaa !58
  br label %711

711:                                              ; preds = %710, %706
  %712 = phi double [ %667, %710 ], [ %673, %706 ]
  %713 = phi double [ %673, %710 ], [ %667, %706 ]
  %714 = fcmp contract olt double %679, %672
  br i1 %714, label %715, label %716

715:                                              ; preds = %711
  store double %672, ptr %151, align 8, !tbaa !58
  store double %679, ptr %142, align 8, !tbaa !58
  br label %716

716:                                              ; preds = %715, %711
  %717 = phi double [ %672, %715 ], [ %679, %711 ]
  %718 = phi double [ %679, %715 ], [ %672, %711 ]
  %719 = load double, ptr %34, align 8, !tbaa !58
  %720 = fcmp contract olt double %719, %684
  br i1 %720, label %721, label %722

721:                                              ; preds = %716
  store double %684, ptr %34, align 8, !tbaa !58
  store double %719, ptr %25, align 8, !tbaa !58
  br label %722

722:                                              ; preds = %721, %716
  %723 = phi double [ %684, %721 ], [ %719, %716 ]
  %724 = phi double [ %719, %721 ], [ %684, %716 ]
  %725 = fcmp contract olt double %693, %688
  br i1 %725, label %726, label %727

726:                                              ; preds = %722
  store double %688, ptr %52, align 8, !tbaa !58
  store double %693, ptr %43, align 8, !tbaa !58
  br label %727

727:                                              ; preds = %726, %722
  %728 = phi double [ %688, %726 ], [ %693, %722 ]
  %729 = phi double [ %693, %726 ], [ %688, %722 ]
  %730 = fcmp contract olt double %698, %692
  br i1 %730, label %731, label %732

731:                                              ; preds = %727
  store double %692, ptr %70, align 8, !tbaa !58
  store double %698, ptr %61, align 8, !tbaa !58
  br label %732

732:                                              ; preds = %731, %727
  %733 = phi double [ %692, %731 ], [ %698, %727 ]
  %734 = phi double [ %698, %731 ], [ %692, %727 ]
  %735 = fcmp contract olt double %703, %697
  br i1 %735, label %736, label %737

736:                                              ; preds = %732
  store double %697, ptr %88, align 8, !tbaa !58
  store double %703, ptr %79, align 8, !tbaa !58
  br label %737

737:                                              ; preds = %736, %732
  %738 = phi double [ %697, %736 ], [ %703, %732 ]
  %739 = phi double [ %703, %736 ], [ %697, %732 ]
  %740 = fcmp contract olt double %708, %702
  br i1 %740, label %741, label %742

741:                                              ; preds = %737
  store double %702, ptr %106, align 8, !tbaa !58
  store double %708, ptr %97, align 8, !tbaa !58
  br label %742

742:                                              ; preds = %741, %737
  %743 = phi double [ %702, %741 ], [ %708, %737 ]
  %744 = phi double [ %708, %741 ], [ %702, %737 ]
  %745 = fcmp contract olt double %713, %707
  br i1 %745, label %746, label %747

746:                                              ; preds = %742
  store double %707, ptr %124, align 8, !tbaa !58
  store double %713, ptr %115, align 8, !tbaa !58
  br label %747

747:                                              ; preds = %746, %742
  %748 = phi double [ %707, %746 ], [ %713, %742 ]
  %749 = phi double [ %713, %746 ], [ %707, %742 ]
  %750 = fcmp contract olt double %718, %712
  br i1 %750, label %751, label %752

751:                                              ; preds = %747
  store double %712, ptr %142, align 8, !tbaa !58
  store double %718, ptr %133, align 8, !tbaa !58
  br label %752

752:                                              ; preds = %751, %747
  %753 = phi double [ %712, %751 ], [ %718, %747 ]
  %754 = phi double [ %718, %751 ], [ %712, %747 ]
  %755 = fcmp contract olt double %678, %717
  br i1 %755, label %756, label %757

756:                                              ; preds = %752
  store double %717, ptr %160, align 8, !tbaa !58
  store double %678, ptr %151, align 8, !tbaa !58
  br label %757

757:                                              ; preds = %756, %752
  %758 = phi double [ %678, %756 ], [ %717, %752 ]
  %759 = load double, ptr %3, align 8, !tbaa !58
  %760 = fcmp contract olt double %724, %759
  br i1 %760, label %761, label %762

761:                                              ; preds = %757
  store double %759, ptr %25, align 8, !tbaa !58
  store double %724, ptr %3, align 8, !tbaa !58
  br label %762

762:                                              ; preds = %761, %757
  %763 = fcmp contract olt double %729, %723
  br i1 %763, label %764, label %765

764:                                              ; preds = %762
  store double %723, ptr %43, align 8, !tbaa !58
  store double %729, ptr %34, align 8, !tbaa !58
  br label %765

765:                                              ; preds = %764, %762
  %766 = fcmp contract olt double %734, %728
  br i1 %766, label %767, label %768

767:                                              ; preds = %765
  store double %728, ptr %61, align 8, !tbaa !58
  store double %734, ptr %52, align 8, !tbaa !58
  br label %768

768:                                              ; preds = %767, %765
  %769 = fcmp contract olt double %739, %733
  br i1 %769, label %770, label %771

770:                                              ; preds = %768
  store double %733, ptr %79, align 8, !tbaa !58
  store double %739, ptr %70, align 8, !tbaa !58
  br label %771

771:                                              ; preds = %770, %768
  %772 = fcmp contract olt double %744, %738
  br i1 %772, label %773, label %774

773:                                              ; preds = %771
  store double %738, ptr %97, align 8, !tbaa !58
  store double %744, ptr %88, align 8, !tbaa !58
  br label %774

774:                                              ; preds = %773, %771
  %775 = fcmp contract olt double %749, %743
  br i1 %775, label %776, label %777

776:                                              ; preds = %774
  store double %743, ptr %115, align 8, !tbaa !58
  store double %749, ptr %106, align 8, !tbaa !58
  br label %777

777:                                              ; preds = %776, %774
  %778 = fcmp contract olt double %754, %748
  br i1 %778, label %779, label %780

779:                                              ; preds = %777
  store double %748, ptr %133, align 8, !tbaa !58
  store double %754, ptr %124, align 8, !tbaa !58
  br label %780

780:                                              ; preds = %779, %777
  %781 = fcmp contract olt double %758, %753
  br i1 %781, label %782, label %823

782:                                              ; preds = %780
  store double %753, ptr %151, align 8, !tbaa !58
  store double %758, ptr %142, align 8, !tbaa !58
  br label %823

783:                                              ; preds = %158
  store double %16, ptr %25, align 8, !tbaa !58
  store double %24, ptr %3, align 8, !tbaa !58
  br label %784

784:                                              ; preds = %783, %158
  %785 = phi double [ %24, %783 ], [ %16, %158 ]
  %786 = phi double [ %16, %783 ], [ %24, %158 ]
  %787 = fcmp contract olt double %42, %33
  br i1 %787, label %788, label %789

788:                                              ; preds = %784
  store double %33, ptr %43, align 8, !tbaa !58
  store double %42, ptr %34, align 8, !tbaa !58
  br label %789

789:                                              ; preds = %788, %784
  %790 = phi double [ %33, %788 ], [ %42, %784 ]
  %791 = phi double [ %42, %788 ], [ %33, %784 ]
  %792 = fcmp contract olt double %60, %51
  br i1 %792, label %793, label %794

793:                                              ; preds = %789
  store double %51, ptr %61, align 8, !tbaa !58
  store double %60, ptr %52, align 8, !tbaa !58
  br label %794

794:                                              ; preds = %793, %789
  %795 = phi double [ %51, %793 ], [ %60, %789 ]
  %796 = phi double [ %60, %793 ], [ %51, %789 ]
  %797 = fcmp contract olt double %78, %69
  br i1 %797, label %798, label %799

798:                                              ; preds = %794
  store double %69, ptr %79, align 8, !tbaa !58
  store double %78, ptr %70, align 8, !tbaa !58
  br label %799

799:                                              ; preds = %798, %794
  %800 = phi double [ %69, %798 ], [ %78, %794 ]
  %801 = phi double [ %78, %798 ], [ %69, %794 ]
  %802 = fcmp contract olt double %96, %87
  br i1 %802, label %803, label %804

803:                                              ; preds = %799
  store double %87, ptr %97, align 8, !tbaa !58
  store double %96, ptr %88, align 8, !tbaa !58
  br label %804

804:                                              ; preds = %803, %799
  %805 = phi double [ %87, %803 ], [ %96, %799 ]
  %806 = phi double [ %96, %803 ], [ %87, %799 ]
  %807 = fcmp contract olt double %114, %105
  br i1 %807, label %808, label %809

808:                                              ; preds = %804
  store double %105, ptr %115, align 8, !tbaa !58
  store double %114, ptr %106, align 8, !tbaa !58
  br label %809

809:                                              ; preds = %808, %804
  %810 = phi double [ %105, %808 ], [ %114, %804 ]
  %811 = phi double [ %114, %808 ], [ %105, %804 ]
  %812 = fcmp contract olt double %132, %123
  br i1 %812, label %813, label %814

813:                                              ; preds = %809
  store double %123, ptr %133, align 8, !tbaa !58
  store double %132, ptr %124, align 8, !tbaa !58
  br label %814

814:                                              ; preds = %813, %809
  %815 = phi double [ %123, %813 ], [ %132, %809 ]
  %816 = phi double [ %132, %813 ], [ %123, %809 ]
  %817 = fcmp contract olt double %150, %141
  br i1 %817, label %818, label %819

818:                                              ; preds = %814
  store double %141, ptr %151, align 8, !tbaa !58
  store double %150, ptr %142, align 8, !tbaa !58
  br label %819

819:                                              ; preds = %818, %814
  %820 = phi double [ %141, %818 ], [ %150, %814 ]
  %821 = phi double [ %150, %818 ], [ %141, %814 ]
  %822 = fcmp contract olt double %791, %786
  br i1 %822, label %162, label %163

823:                                              ; preds = %780, %782
  %824 = mul nuw nsw i32 %7, 17
  %825 = zext nneg i32 %824 to i64
  %826 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %825
  %827 = zext nneg i32 %824 to i64
  %828 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %827
  %829 = getelementptr inbounds nuw i8, ptr %828, i64 8
  %830 = zext nneg i32 %824 to i64
  %831 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %830
  %832 = getelementptr inbounds nuw i8, ptr %831, i64 16
  %833 = zext nneg i32 %824 to i64
  %834 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %833
  %835 = getelementptr inbounds nuw i8, ptr %834, i64 24
  %836 = zext nneg i32 %824 to i64
  %837 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %836
  %838 = getelementptr inbounds nuw i8, ptr %837, i64 32
  %839 = zext nneg i32 %824 to i64
  %840 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %839
  %841 = getelementptr inbounds nuw i8, ptr %840, i64 40
  %842 = zext nneg i32 %824 to i64
  %843 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %842
  %844 = getelementptr inbounds nuw i8, ptr %843, i64 48
  %845 = zext nneg i32 %824 to i64
  %846 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %845
  %847 = getelementptr inbounds nuw i8, ptr %846, i64 56
  %848 = zext nneg i32 %824 to i64
  %849 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %848
  %850 = getelementptr inbounds nuw i8, ptr %849, i64 64
  %851 = zext nneg i32 %824 to i64
  %852 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %851
  %853 = getelementptr inbounds nuw i8, ptr %852, i64 72
  %854 = zext nneg i32 %824 to i64
  %855 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %854
  %856 = getelementptr inbounds nuw i8, ptr %855, i64 80
  %857 = zext nneg i32 %824 to i64
  %858 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %857
  %859 = getelementptr inbounds nuw i8, ptr %858, i64 88
  %860 = zext nneg i32 %824 to i64
  %861 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %860
  %862 = getelementptr inbounds nuw i8, ptr %861, i64 96
  %863 = zext nneg i32 %824 to i64
  %864 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %863
  %865 = getelementptr inbounds nuw i8, ptr %864, i64 104
  %866 = zext nneg i32 %824 to i64
  %867 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %866
  %868 = getelementptr inbounds nuw i8, ptr %867, i64 112
  %869 = zext nneg i32 %824 to i64
  %870 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %869
  %871 = getelementptr inbounds nuw i8, ptr %870, i64 120
  %872 = zext nneg i32 %824 to i64
  %873 = getelementptr inbounds nuw double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %872
  %874 = getelementptr inbounds nuw i8, ptr %873, i64 128
  br label %961

875:                                              ; preds = %1016
  br i1 %10, label %876, label %880

876:                                              ; preds = %875
  %877 = sext i32 %9 to i64
  %878 = getelementptr inbounds double, ptr %0, i64 %877
  %879 = load double, ptr %3, align 8, !tbaa !58
  store double %879, ptr %878, align 8, !tbaa !58
  br label %880

880:                                              ; preds = %876, %875
  br i1 %18, label %881, label %885

881:                                              ; preds = %880
  %882 = sext i32 %17 to i64
  %883 = getelementptr inbounds double, ptr %0, i64 %882
  %884 = load double, ptr %25, align 8, !tbaa !58
  store double %884, ptr %883, align 8, !tbaa !58
  br label %885

885:                                              ; preds = %881, %880
  br i1 %27, label %886, label %890

886:                                              ; preds = %885
  %887 = sext i32 %26 to i64
  %888 = getelementptr inbounds double, ptr %0, i64 %887
  %889 = load double, ptr %34, align 8, !tbaa !58
  store double %889, ptr %888, align 8, !tbaa !58
  br label %890

890:                                              ; preds = %886, %885
  br i1 %36, label %891, label %895

891:                                              ; preds = %890
  %892 = sext i32 %35 to i64
  %893 = getelementptr inbounds double, ptr %0, i64 %892
  %894 = load double, ptr %43, align 8, !tbaa !58
  store double %894, ptr %893, align 8, !tbaa !58
  br label %895

895:                                              ; preds = %891, %890
  br i1 %45, label %896, label %900

896:                                              ; preds = %895
  %897 = sext i32 %44 to i64
  %898 = getelementptr inbounds double, ptr %0, i64 %897
  %899 = load double, ptr %52, align 8, !tbaa !58
  store double %899, ptr %898, align 8, !tbaa !58
  br label %900

900:                                              ; preds = %896, %895
  br i1 %54, label %901, label %905

901:                                              ; preds = %900
  %902 = sext i32 %53 to i64
  %903 = getelementptr inbounds double, ptr %0, i64 %902
  %904 = load double, ptr %61, align 8, !tbaa !58
  store double %904, ptr %903, align 8, !tbaa !58
  br label %905

905:                                              ; preds = %901, %900
  br i1 %63, label %906, label %910

906:                                              ; preds = %905
  %907 = sext i32 %62 to i64
  %908 = getelementptr inbounds double, ptr %0, i64 %907
  %909 = load double, ptr %70, align 8, !tbaa !58
  store double %909, ptr %908, align 8, !tbaa !58
  br label %910

910:                                              ; preds = %906, %905
  br i1 %72, label %911, label %915

911:                                              ; preds = %910
  %912 = sext i32 %71 to i64
  %913 = getelementptr inbounds double, ptr %0, i64 %912
  %914 = load double, ptr %79, align 8, !tbaa !58
  store double %914, ptr %913, align 8, !tbaa !58
  br label %915

915:                                              ; preds = %911, %910
  br i1 %81, label %916, label %920

916:                                              ; preds = %915
  %917 = sext i32 %80 to i64
  %918 = getelementptr inbounds double, ptr %0, i64 %917
  %919 = load double, ptr %88, align 8, !tbaa !58
  store double %919, ptr %918, align 8, !tbaa !58
  br label %920

920:                                              ; preds = %916, %915
  br i1 %90, label %921, label %925

921:                                              ; preds = %920
  %922 = sext i32 %89 to i64
  %923 = getelementptr inbounds double, ptr %0, i64 %922
  %924 = load double, ptr %97, align 8, !tbaa !58
  store double %924, ptr %923, align 8, !tbaa !58
  br label %925

925:                                              ; preds = %921, %920
  br i1 %99, label %926, label %930

926:                                              ; preds = %925
  %927 = sext i32 %98 to i64
  %928 = getelementptr inbounds double, ptr %0, i64 %927
  %929 = load double, ptr %106, align 8, !tbaa !58
  store double %929, ptr %928, align 8, !tbaa !58
  br label %930

930:                                              ; preds = %926, %925
  br i1 %108, label %931, label %935

931:                                              ; preds = %930
  %932 = sext i32 %107 to i64
  %933 = getelementptr inbounds double, ptr %0, i64 %932
  %934 = load double, ptr %115, align 8, !tbaa !58
  store double %934, ptr %933, align 8, !tbaa !58
  br label %935

935:                                              ; preds = %931, %930
  br i1 %117, label %936, label %940

936:                                              ; preds = %935
  %937 = sext i32 %116 to i64
  %938 = getelementptr inbounds double, ptr %0, i64 %937
  %939 = load double, ptr %124, align 8, !tbaa !58
  store double %939, ptr %938, align 8, !tbaa !58
  br label %940

940:                                              ; preds = %936, %935
  br i1 %126, label %941, label %945

941:                                              ; preds = %940
  %942 = sext i32 %125 to i64
  %943 = getelementptr inbounds double, ptr %0, i64 %942
  %944 = load double, ptr %133, align 8, !tbaa !58
  store double %944, ptr %943, align 8, !tbaa !58
  br label %945

945:                                              ; preds = %941, %940
  br i1 %135, label %946, label %950

946:                                              ; preds = %945
  %947 = sext i32 %134 to i64
  %948 = getelementptr inbounds double, ptr %0, i64 %947
  %949 = load double, ptr %142, align 8, !tbaa !58
  store double %949, ptr %948, align 8, !tbaa !58
  br label %950

950:                                              ; preds = %946, %945
  br i1 %144, label %951, label %955

951:                                              ; preds = %950
  %952 = sext i32 %143 to i64
  %953 = getelementptr inbounds double, ptr %0, i64 %952
  %954 = load double, ptr %151, align 8, !tbaa !58
  store double %954, ptr %953, align 8, !tbaa !58
  br label %955

955:                                              ; preds = %951, %950
  br i1 %153, label %956, label %960

956:                                              ; preds = %955
  %957 = sext i32 %152 to i64
  %958 = getelementptr inbounds double, ptr %0, i64 %957
  %959 = load double, ptr %160, align 8, !tbaa !58
  store double %959, ptr %958, align 8, !tbaa !58
  br label %960

960:                                              ; preds = %955, %956
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #10
  ret void

961:                                              ; preds = %823, %1016
  %962 = phi i32 [ 2, %823 ], [ %1017, %1016 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %963 = load double, ptr %3, align 8, !tbaa !58
  store double %963, ptr %826, align 8, !tbaa !58
  %964 = load double, ptr %25, align 8, !tbaa !58
  store double %964, ptr %829, align 8, !tbaa !58
  %965 = load double, ptr %34, align 8, !tbaa !58
  store double %965, ptr %832, align 8, !tbaa !58
  %966 = load double, ptr %43, align 8, !tbaa !58
  store double %966, ptr %835, align 8, !tbaa !58
  %967 = load double, ptr %52, align 8, !tbaa !58
  store double %967, ptr %838, align 8, !tbaa !58
  %968 = load double, ptr %61, align 8, !tbaa !58
  store double %968, ptr %841, align 8, !tbaa !58
  %969 = load double, ptr %70, align 8, !tbaa !58
  store double %969, ptr %844, align 8, !tbaa !58
  %970 = load double, ptr %79, align 8, !tbaa !58
  store double %970, ptr %847, align 8, !tbaa !58
  %971 = load double, ptr %88, align 8, !tbaa !58
  store double %971, ptr %850, align 8, !tbaa !58
  %972 = load double, ptr %97, align 8, !tbaa !58
  store double %972, ptr %853, align 8, !tbaa !58
  %973 = load double, ptr %106, align 8, !tbaa !58
  store double %973, ptr %856, align 8, !tbaa !58
  %974 = load double, ptr %115, align 8, !tbaa !58
  store double %974, ptr %859, align 8, !tbaa !58
  %975 = load double, ptr %124, align 8, !tbaa !58
  store double %975, ptr %862, align 8, !tbaa !58
  %976 = load double, ptr %133, align 8, !tbaa !58
  store double %976, ptr %865, align 8, !tbaa !58
  %977 = load double, ptr %142, align 8, !tbaa !58
  store double %977, ptr %868, align 8, !tbaa !58
  %978 = load double, ptr %151, align 8, !tbaa !58
  store double %978, ptr %871, align 8, !tbaa !58
  %979 = load double, ptr %160, align 8, !tbaa !58
  store double %979, ptr %874, align 8, !tbaa !58
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %980 = lshr exact i32 %962, 1
  %981 = mul nuw nsw i32 %980, 17
  %982 = add nuw nsw i32 %962, 1023
  %983 = and i32 %982, %7
  %984 = mul nuw nsw i32 %983, 17
  %985 = sub nsw i32 %7, %983
  %986 = mul nsw i32 %985, 17
  %987 = sub nsw i32 %984, %981
  %988 = tail call noundef i32 @llvm.smax.i32(i32 %987, i32 0)
  %989 = tail call i32 @llvm.umin.i32(i32 %984, i32 %981)
  %990 = sext i32 %986 to i64
  %991 = getelementptr inbounds double, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIdLi17EEvPT_iE6shared to ptr), i64 %990
  %992 = zext nneg i32 %981 to i64
  %993 = getelementptr inbounds nuw double, ptr %991, i64 %992
  %994 = icmp samesign ult i32 %988, %989
  br i1 %994, label %995, label %1013

995:                                              ; preds = %961, %995
  %996 = phi i32 [ %1011, %995 ], [ %989, %961 ]
  %997 = phi i32 [ %1010, %995 ], [ %988, %961 ]
  %998 = add nsw i32 %996, %997
  %999 = sdiv i32 %998, 2
  %1000 = xor i32 %999, -1
  %1001 = add nsw i32 %984, %1000
  %1002 = sext i32 %1001 to i64
  %1003 = getelementptr inbounds double, ptr %993, i64 %1002
  %1004 = load double, ptr %1003, align 8, !tbaa !58
  %1005 = sext i32 %999 to i64
  %1006 = getelementptr inbounds double, ptr %991, i64 %1005
  %1007 = load double, ptr %1006, align 8, !tbaa !58
  %1008 = fcmp contract olt double %1004, %1007
  %1009 = add nsw i32 %999, 1
  %1010 = select i1 %1008, i32 %997, i32 %1009
  %1011 = select i1 %1008, i32 %999, i32 %996
  %1012 = icmp slt i32 %1010, %1011
  br i1 %1012, label %995, label %1013, !llvm.loop !66

1013:                                             ; preds = %995, %961
  %1014 = phi i32 [ %988, %961 ], [ %1010, %995 ]
  %1015 = sub nsw i32 %984, %1014
  br label %1019

1016:                                             ; preds = %1043
  %1017 = shl nuw nsw i32 %962, 1
  %1018 = icmp samesign ult i32 %962, 65
  br i1 %1018, label %961, label %875, !llvm.loop !67

1019:                                             ; preds = %1072, %1013
  %1020 = phi i32 [ %1015, %1013 ], [ %1074, %1072 ]
  %1021 = phi i32 [ %1014, %1013 ], [ %1073, %1072 ]
  %1022 = phi i32 [ 0, %1013 ], [ %1080, %1072 ]
  %1023 = icmp slt i32 %1020, %981
  br i1 %1023, label %1026, label %1024

1024:                                             ; preds = %1019
  %1025 = sext i32 %1021 to i64
  br label %1039

1026:                                             ; preds = %1019
  %1027 = icmp slt i32 %1021, %981
  %1028 = sext i32 %1020 to i64
  br i1 %1027, label %1029, label %1036

1029:                                             ; preds = %1026
  %1030 = getelementptr inbounds double, ptr %993, i64 %1028
  %1031 = load double, ptr %1030, align 8, !tbaa !58
  %1032 = sext i32 %1021 to i64
  %1033 = getelementptr inbounds double, ptr %991, i64 %1032
  %1034 = load double, ptr %1033, align 8, !tbaa !58
  %1035 = fcmp contract olt double %1031, %1034
  br i1 %1035, label %1036, label %1039

1036:                                             ; preds = %1026, %1029
  %1037 = add nsw i32 %1020, 1
  %1038 = getelementptr inbounds double, ptr %993, i64 %1028
  br label %1043

1039:                                             ; preds = %1024, %1029
  %1040 = phi i64 [ %1025, %1024 ], [ %1032, %1029 ]
  %1041 = add nsw i32 %1021, 1
  %1042 = getelementptr inbounds double, ptr %991, i64 %1040
  br label %1043

1043:                                             ; preds = %1039, %1036
  %1044 = phi i32 [ %1021, %1036 ], [ %1041, %1039 ]
  %1045 = phi i32 [ %1037, %1036 ], [ %1020, %1039 ]
  %1046 = phi ptr [ %1038, %1036 ], [ %1042, %1039 ]
  %1047 = load double, ptr %1046, align 8, !tbaa !58
  %1048 = zext nneg i32 %1022 to i64
  %1049 = getelementptr inbounds nuw double, ptr %3, i64 %1048
  store double %1047, ptr %1049, align 8, !tbaa !58
  %1050 = icmp eq i32 %1022, 16
  br i1 %1050, label %1016, label %1051, !llvm.loop !68

1051:                                             ; preds = %1043
  %1052 = icmp slt i32 %1045, %981
  br i1 %1052, label %1055, label %1053

1053:                                             ; preds = %1051
  %1054 = sext i32 %1044 to i64
  br label %1065

1055:                                             ; preds = %1051
  %1056 = icmp slt i32 %1044, %981
  %1057 = sext i32 %1045 to i64
  br i1 %1056, label %1058, label %1069

1058:                                             ; preds = %1055
  %1059 = getelementptr inbounds double, ptr %993, i64 %1057
  %1060 = load double, ptr %1059, align 8, !tbaa !58
  %1061 = sext i32 %1044 to i64
  %1062 = getelementptr inbounds double, ptr %991, i64 %1061
  %1063 = load double, ptr %1062, align 8, !tbaa !58
  %1064 = fcmp contract olt double %1060, %1063
  br i1 %1064, label %1069, label %1065

1065:                                             ; preds = %1058, %1053
  %1066 = phi i64 [ %1054, %1053 ], [ %1061, %1058 ]
  %1067 = add nsw i32 %1044, 1
  %1068 = getelementptr inbounds double, ptr %991, i64 %1066
  br label %1072

1069:                                             ; preds = %1058, %1055
  %1070 = add nsw i32 %1045, 1
  %1071 = getelementptr inbounds double, ptr %993, i64 %1057
  br label %1072

1072:                                             ; preds = %1069, %1065
  %1073 = phi i32 [ %1044, %1069 ], [ %1067, %1065 ]
  %1074 = phi i32 [ %1070, %1069 ], [ %1045, %1065 ]
  %1075 = phi ptr [ %1071, %1069 ], [ %1068, %1065 ]
  %1076 = load double, ptr %1075, align 8, !tbaa !58
  %1077 = zext nneg i32 %1022 to i64
  %1078 = getelementptr inbounds nuw double, ptr %3, i64 %1077
  %1079 = getelementptr inbounds nuw i8, ptr %1078, i64 8
  store double %1076, ptr %1079, align 8, !tbaa !58
  %1080 = add nuw nsw i32 %1022, 2
  br label %1019
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #5

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.shfl.sync.down.i32(i32, i32, i32, i32) #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.smax.i16(i16, i16) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umax.i8(i8, i8) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.smin.i16(i16, i16) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #8

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.vector.reduce.add.v2i16(<2 x i16>) #9

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.vector.reduce.add.v4i8(<4 x i8>) #9

attributes #0 = { mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #2 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" "uniform-work-group-size"="true" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { convergent nocallback nounwind }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #9 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"float", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.unroll.disable"}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = distinct !{!13, !12}
!14 = distinct !{!14, !12}
!15 = !{!16, !16, i64 0}
!16 = !{!"short", !5, i64 0}
!17 = distinct !{!17, !12, !18, !19}
!18 = !{!"llvm.loop.isvectorized", i32 1}
!19 = !{!"llvm.loop.unroll.runtime.disable"}
!20 = distinct !{!20, !12, !19, !18}
!21 = distinct !{!21, !12}
!22 = distinct !{!22, !12}
!23 = !{!5, !5, i64 0}
!24 = distinct !{!24, !12, !18, !19}
!25 = distinct !{!25, !12, !19, !18}
!26 = distinct !{!26, !12}
!27 = distinct !{!27, !12}
!28 = distinct !{!28, !12}
!29 = distinct !{!29, !10}
!30 = distinct !{!30, !12}
!31 = distinct !{!31, !12}
!32 = distinct !{!32, !12}
!33 = distinct !{!33, !10}
!34 = distinct !{!34, !12}
!35 = distinct !{!35, !12}
!36 = distinct !{!36, !12}
!37 = distinct !{!37, !12}
!38 = distinct !{!38, !10}
!39 = distinct !{!39, !12}
!40 = distinct !{!40, !12}
!41 = distinct !{!41, !12}
!42 = distinct !{!42, !10}
!43 = distinct !{!43, !12}
!44 = distinct !{!44, !12}
!45 = distinct !{!45, !12}
!46 = distinct !{!46, !12}
!47 = !{!48, !48, i64 0}
!48 = !{!"long", !5, i64 0}
!49 = distinct !{!49, !10}
!50 = distinct !{!50, !12}
!51 = distinct !{!51, !12}
!52 = distinct !{!52, !12}
!53 = distinct !{!53, !10}
!54 = distinct !{!54, !12}
!55 = distinct !{!55, !12}
!56 = distinct !{!56, !12}
!57 = distinct !{!57, !12}
!58 = !{!59, !59, i64 0}
!59 = !{!"double", !5, i64 0}
!60 = distinct !{!60, !10}
!61 = distinct !{!61, !12}
!62 = distinct !{!62, !12}
!63 = distinct !{!63, !12}
!64 = distinct !{!64, !10}
!65 = distinct !{!65, !12}
!66 = distinct !{!66, !12}
!67 = distinct !{!67, !12}
!68 = distinct !{!68, !12}
