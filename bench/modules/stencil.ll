; ModuleID = 'src/stencil.cu'
source_filename = "src/stencil.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@weight = dso_local addrspace(4) externally_initialized constant [5 x float] zeroinitializer, align 4
@_ZZ6wave3dE4tile = internal unnamed_addr addrspace(3) global [24 x [24 x float]] undef, align 4
@llvm.compiler.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(4) @weight to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nounwind
define weak dso_local void @__cxa_pure_virtual() local_unnamed_addr #0 {
  tail call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @jacobi(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #2 {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = add i32 %9, 1
  %11 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %12 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %13 = mul nuw nsw i32 %11, %12
  %14 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %15 = add nuw nsw i32 %13, %14
  %16 = add nuw nsw i32 %15, 1
  %17 = add nsw i32 %2, -1
  %18 = icmp slt i32 %10, %17
  %19 = add nsw i32 %3, -1
  %20 = icmp slt i32 %16, %19
  %21 = select i1 %18, i1 %20, i1 false
  br i1 %21, label %22, label %49

22:                                               ; preds = %4
  %23 = mul nsw i32 %2, %16
  %24 = add nsw i32 %23, %10
  %25 = add i32 %23, %9
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds double, ptr %0, i64 %26
  %28 = load double, ptr %27, align 8, !tbaa !7
  %29 = sext i32 %24 to i64
  %30 = getelementptr double, ptr %0, i64 %29
  %31 = getelementptr i8, ptr %30, i64 8
  %32 = load double, ptr %31, align 8, !tbaa !7
  %33 = fadd contract double %28, %32
  %34 = mul nsw i32 %2, %15
  %35 = add nsw i32 %34, %10
  %36 = sext i32 %35 to i64
  %37 = getelementptr inbounds double, ptr %0, i64 %36
  %38 = load double, ptr %37, align 8, !tbaa !7
  %39 = fadd contract double %33, %38
  %40 = add nuw nsw i32 %15, 2
  %41 = mul nsw i32 %2, %40
  %42 = add nsw i32 %41, %10
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds double, ptr %0, i64 %43
  %45 = load double, ptr %44, align 8, !tbaa !7
  %46 = fadd contract double %39, %45
  %47 = fmul contract double %46, 2.500000e-01
  %48 = getelementptr inbounds double, ptr %1, i64 %29
  store double %47, ptr %48, align 8, !tbaa !7
  br label %49

49:                                               ; preds = %22, %4
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @wave3d(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef writeonly captures(none) %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #3 {
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = shl i32 %6, 4
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %10 = shl nuw nsw i32 %9, 4
  %11 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %12 = add nuw nsw i32 %11, 4
  %13 = add nuw nsw i32 %12, %10
  %14 = sext i32 %2 to i64
  %15 = sext i32 %3 to i64
  %16 = mul nsw i64 %15, %14
  %17 = mul nsw i32 %2, %13
  %18 = add nuw nsw i32 %8, 4
  %19 = add i32 %18, %7
  %20 = add nsw i32 %19, %17
  %21 = sext i32 %20 to i64
  %22 = icmp sgt i32 %4, 8
  br i1 %22, label %23, label %131

23:                                               ; preds = %5
  %24 = getelementptr float, ptr %0, i64 %21
  %25 = mul i64 %16, 28
  %26 = getelementptr i8, ptr %24, i64 %25
  %27 = load float, ptr %26, align 4, !tbaa !9
  %28 = mul i64 %16, 24
  %29 = getelementptr i8, ptr %24, i64 %28
  %30 = load float, ptr %29, align 4, !tbaa !9
  %31 = mul i64 %16, 20
  %32 = getelementptr i8, ptr %24, i64 %31
  %33 = load float, ptr %32, align 4, !tbaa !9
  %34 = shl i64 %16, 4
  %35 = getelementptr i8, ptr %24, i64 %34
  %36 = load float, ptr %35, align 4, !tbaa !9
  %37 = mul i64 %16, 12
  %38 = getelementptr i8, ptr %24, i64 %37
  %39 = load float, ptr %38, align 4, !tbaa !9
  %40 = shl i64 %16, 3
  %41 = getelementptr i8, ptr %24, i64 %40
  %42 = load float, ptr %41, align 4, !tbaa !9
  %43 = getelementptr float, ptr %24, i64 %16
  %44 = load float, ptr %43, align 4, !tbaa !9
  %45 = load float, ptr %24, align 4, !tbaa !9
  %46 = shl i64 %16, 4
  %47 = icmp samesign ult i32 %11, 4
  %48 = shl nsw i32 %2, 2
  %49 = sext i32 %48 to i64
  %50 = zext nneg i32 %11 to i64
  %51 = getelementptr inbounds nuw [24 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ6wave3dE4tile to ptr), i64 %50
  %52 = zext nneg i32 %18 to i64
  %53 = getelementptr inbounds nuw float, ptr %51, i64 %52
  %54 = shl nsw i32 %2, 4
  %55 = sext i32 %54 to i64
  %56 = getelementptr inbounds nuw i8, ptr %51, i64 1920
  %57 = getelementptr inbounds nuw float, ptr %56, i64 %52
  %58 = icmp samesign ult i32 %8, 4
  %59 = zext nneg i32 %12 to i64
  %60 = getelementptr inbounds nuw [24 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ6wave3dE4tile to ptr), i64 %59
  %61 = zext nneg i32 %8 to i64
  %62 = getelementptr inbounds nuw float, ptr %60, i64 %61
  %63 = getelementptr inbounds nuw i8, ptr %62, i64 80
  %64 = getelementptr inbounds nuw float, ptr %60, i64 %52
  %65 = load float, ptr addrspacecast (ptr addrspace(4) @weight to ptr), align 4
  %66 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6wave3dE4tile to ptr), i64 %52
  %67 = load float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @weight to ptr), i64 4), align 4
  %68 = zext nneg i32 %11 to i64
  %69 = getelementptr inbounds nuw [24 x float], ptr %66, i64 %68
  %70 = getelementptr inbounds nuw i8, ptr %69, i64 288
  %71 = zext nneg i32 %11 to i64
  %72 = getelementptr inbounds nuw [24 x float], ptr %66, i64 %71
  %73 = getelementptr inbounds nuw i8, ptr %72, i64 480
  %74 = zext nneg i32 %8 to i64
  %75 = getelementptr inbounds nuw float, ptr %60, i64 %74
  %76 = getelementptr inbounds nuw i8, ptr %75, i64 12
  %77 = zext nneg i32 %8 to i64
  %78 = getelementptr inbounds nuw float, ptr %60, i64 %77
  %79 = getelementptr inbounds nuw i8, ptr %78, i64 20
  %80 = load float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @weight to ptr), i64 8), align 4
  %81 = zext nneg i32 %11 to i64
  %82 = getelementptr inbounds nuw [24 x float], ptr %66, i64 %81
  %83 = getelementptr inbounds nuw i8, ptr %82, i64 192
  %84 = zext nneg i32 %11 to i64
  %85 = getelementptr inbounds nuw [24 x float], ptr %66, i64 %84
  %86 = getelementptr inbounds nuw i8, ptr %85, i64 576
  %87 = zext nneg i32 %8 to i64
  %88 = getelementptr inbounds nuw float, ptr %60, i64 %87
  %89 = getelementptr inbounds nuw i8, ptr %88, i64 8
  %90 = zext nneg i32 %8 to i64
  %91 = getelementptr inbounds nuw float, ptr %60, i64 %90
  %92 = getelementptr inbounds nuw i8, ptr %91, i64 24
  %93 = load float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @weight to ptr), i64 12), align 4
  %94 = zext nneg i32 %11 to i64
  %95 = getelementptr inbounds nuw [24 x float], ptr %66, i64 %94
  %96 = getelementptr inbounds nuw i8, ptr %95, i64 96
  %97 = zext nneg i32 %11 to i64
  %98 = getelementptr inbounds nuw [24 x float], ptr %66, i64 %97
  %99 = getelementptr inbounds nuw i8, ptr %98, i64 672
  %100 = zext nneg i32 %8 to i64
  %101 = getelementptr inbounds nuw float, ptr %60, i64 %100
  %102 = getelementptr inbounds nuw i8, ptr %101, i64 4
  %103 = zext nneg i32 %8 to i64
  %104 = getelementptr inbounds nuw float, ptr %60, i64 %103
  %105 = getelementptr inbounds nuw i8, ptr %104, i64 28
  %106 = load float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(4) @weight to ptr), i64 16), align 4
  %107 = getelementptr inbounds nuw [24 x float], ptr %66, i64 %50
  %108 = zext nneg i32 %11 to i64
  %109 = getelementptr inbounds nuw [24 x float], ptr %66, i64 %108
  %110 = getelementptr inbounds nuw i8, ptr %109, i64 768
  %111 = zext nneg i32 %8 to i64
  %112 = getelementptr inbounds nuw float, ptr %60, i64 %111
  %113 = getelementptr inbounds nuw i8, ptr %112, i64 32
  %114 = add nsw i32 %4, -5
  br label %115

115:                                              ; preds = %23, %144
  %116 = phi float [ %30, %23 ], [ %123, %144 ]
  %117 = phi float [ %33, %23 ], [ %116, %144 ]
  %118 = phi float [ %36, %23 ], [ %117, %144 ]
  %119 = phi float [ %39, %23 ], [ %118, %144 ]
  %120 = phi float [ %42, %23 ], [ %119, %144 ]
  %121 = phi float [ %44, %23 ], [ %120, %144 ]
  %122 = phi float [ %45, %23 ], [ %121, %144 ]
  %123 = phi float [ %27, %23 ], [ %130, %144 ]
  %124 = phi i32 [ 4, %23 ], [ %191, %144 ]
  %125 = zext nneg i32 %124 to i64
  %126 = mul i64 %16, %125
  %127 = add i64 %126, %21
  %128 = getelementptr float, ptr %0, i64 %127
  %129 = getelementptr i8, ptr %128, i64 %46
  %130 = load float, ptr %129, align 4, !tbaa !9
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %47, label %132, label %138

131:                                              ; preds = %144, %5
  ret void

132:                                              ; preds = %115
  %133 = sub i64 %127, %49
  %134 = getelementptr inbounds nuw float, ptr %0, i64 %133
  %135 = load float, ptr %134, align 4, !tbaa !9
  store float %135, ptr %53, align 4, !tbaa !9
  %136 = getelementptr float, ptr %128, i64 %55
  %137 = load float, ptr %136, align 4, !tbaa !9
  store float %137, ptr %57, align 4, !tbaa !9
  br label %138

138:                                              ; preds = %132, %115
  br i1 %58, label %139, label %144

139:                                              ; preds = %138
  %140 = getelementptr i8, ptr %128, i64 64
  %141 = getelementptr i8, ptr %128, i64 -16
  %142 = load float, ptr %141, align 4, !tbaa !9
  store float %142, ptr %62, align 4, !tbaa !9
  %143 = load float, ptr %140, align 4, !tbaa !9
  store float %143, ptr %63, align 4, !tbaa !9
  br label %144

144:                                              ; preds = %139, %138
  store float %118, ptr %64, align 4, !tbaa !9
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %145 = fmul contract float %118, %65
  %146 = fadd contract float %119, %117
  %147 = load float, ptr %70, align 4, !tbaa !9
  %148 = fadd contract float %146, %147
  %149 = load float, ptr %73, align 4, !tbaa !9
  %150 = fadd contract float %148, %149
  %151 = load float, ptr %76, align 4, !tbaa !9
  %152 = fadd contract float %150, %151
  %153 = load float, ptr %79, align 4, !tbaa !9
  %154 = fadd contract float %152, %153
  %155 = fmul contract float %67, %154
  %156 = fadd contract float %145, %155
  %157 = fadd contract float %120, %116
  %158 = load float, ptr %83, align 4, !tbaa !9
  %159 = fadd contract float %157, %158
  %160 = load float, ptr %86, align 4, !tbaa !9
  %161 = fadd contract float %159, %160
  %162 = load float, ptr %89, align 4, !tbaa !9
  %163 = fadd contract float %161, %162
  %164 = load float, ptr %92, align 4, !tbaa !9
  %165 = fadd contract float %163, %164
  %166 = fmul contract float %80, %165
  %167 = fadd contract float %156, %166
  %168 = fadd contract float %121, %123
  %169 = load float, ptr %96, align 4, !tbaa !9
  %170 = fadd contract float %168, %169
  %171 = load float, ptr %99, align 4, !tbaa !9
  %172 = fadd contract float %170, %171
  %173 = load float, ptr %102, align 4, !tbaa !9
  %174 = fadd contract float %172, %173
  %175 = load float, ptr %105, align 4, !tbaa !9
  %176 = fadd contract float %174, %175
  %177 = fmul contract float %93, %176
  %178 = fadd contract float %167, %177
  %179 = fadd contract float %122, %130
  %180 = load float, ptr %107, align 4, !tbaa !9
  %181 = fadd contract float %179, %180
  %182 = load float, ptr %110, align 4, !tbaa !9
  %183 = fadd contract float %181, %182
  %184 = load float, ptr %62, align 4, !tbaa !9
  %185 = fadd contract float %183, %184
  %186 = load float, ptr %113, align 4, !tbaa !9
  %187 = fadd contract float %185, %186
  %188 = fmul contract float %106, %187
  %189 = fadd contract float %178, %188
  %190 = getelementptr inbounds nuw float, ptr %1, i64 %127
  store float %189, ptr %190, align 4, !tbaa !9
  %191 = add nuw nsw i32 %124, 1
  %192 = icmp eq i32 %124, %114
  br i1 %192, label %131, label %115, !llvm.loop !11
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #5

attributes #0 = { mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" "uniform-work-group-size"="true" }
attributes #3 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" "uniform-work-group-size"="true" }
attributes #4 = { convergent nocallback nounwind }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!"double", !5, i64 0}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !5, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
