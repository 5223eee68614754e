; ModuleID = 'src/stencil.cu'
source_filename = "src/stencil.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@weight = dso_local addrspace(4) externally_initialized constant [5 x float] zeroinitializer, align 4
@_ZZ6wave3dE4tile = internal unnamed_addr addrspace(3) global [24 x [24 x float]] undef, align 4
@llvm.compiler.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(4) @weight to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nounwind
define weak dso_local void @__cxa_pure_virtual() local_unnamed_addr #0 !dbg !11 {
  tail call void @llvm.trap(), !dbg !15
  unreachable, !dbg !16
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @jacobi(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #2 !dbg !17 {
  %5 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !18
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !22
  %7 = mul i32 %5, %6, !dbg !25
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !26
  %9 = add i32 %7, %8, !dbg !29
  %10 = add i32 %9, 1, !dbg !30
  %11 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y(), !dbg !31
  %12 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.y(), !dbg !34
  %13 = mul nuw nsw i32 %11, %12, !dbg !37
  %14 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y(), !dbg !38
  %15 = add nuw nsw i32 %13, %14, !dbg !41
  %16 = add nuw nsw i32 %15, 1, !dbg !42
  %17 = add nsw i32 %2, -1, !dbg !43
  %18 = icmp slt i32 %10, %17, !dbg !44
  %19 = add nsw i32 %3, -1
  %20 = icmp slt i32 %16, %19
  %21 = select i1 %18, i1 %20, i1 false, !dbg !45
  br i1 %21, label %22, label %49, !dbg !45

22:                                               ; preds = %4
  %23 = mul nsw i32 %2, %16, !dbg !46
  %24 = add nsw i32 %23, %10, !dbg !47
  %25 = add i32 %23, %9, !dbg !48
  %26 = sext i32 %25 to i64, !dbg !49
  %27 = getelementptr inbounds double, ptr %0, i64 %26, !dbg !49
  %28 = load double, ptr %27, align 8, !dbg !49, !tbaa !50
  %29 = sext i32 %24 to i64, !dbg !52
  %30 = getelementptr double, ptr %0, i64 %29, !dbg !52
  %31 = getelementptr i8, ptr %30, i64 8, !dbg !52
  %32 = load double, ptr %31, align 8, !dbg !52, !tbaa !50
  %33 = fadd contract double %28, %32, !dbg !53
  %34 = mul nsw i32 %2, %15, !dbg !54
  %35 = add nsw i32 %34, %10, !dbg !55
  %36 = sext i32 %35 to i64, !dbg !56
  %37 = getelementptr inbounds double, ptr %0, i64 %36, !dbg !56
  %38 = load double, ptr %37, align 8, !dbg !56, !tbaa !50
  %39 = fadd contract double %33, %38, !dbg !57
  %40 = add nuw nsw i32 %15, 2, !dbg !58
  %41 = mul nsw i32 %2, %40, !dbg !59
  %42 = add nsw i32 %41, %10, !dbg !60
  %43 = sext i32 %42 to i64, !dbg !61
  %44 = getelementptr inbounds double, ptr %0, i64 %43, !dbg !61
  %45 = load double, ptr %44, align 8, !dbg !61, !tbaa !50
  %46 = fadd contract double %39, %45, !dbg !62
  %47 = fmul contract double %46, 2.500000e-01, !dbg !63
  %48 = getelementptr inbounds double, ptr %1, i64 %29, !dbg !64
  store double %47, ptr %48, align 8, !dbg !65, !tbaa !50
  br label %49, !dbg !64

49:                                               ; preds = %22, %4
  ret void, !dbg !66
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @wave3d(ptr noalias noundef readonly captures(none) %0, ptr noalias noundef writeonly captures(none) %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #3 !dbg !67 {
  %6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !68
  %7 = shl i32 %6, 4, !dbg !70
  %8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !71
  %9 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y(), !dbg !73
  %10 = shl nuw nsw i32 %9, 4, !dbg !75
  %11 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y(), !dbg !76
  %12 = add nuw nsw i32 %11, 4, !dbg !78
  %13 = add nuw nsw i32 %12, %10, !dbg !79
  %14 = sext i32 %2 to i64, !dbg !80
  %15 = sext i32 %3 to i64, !dbg !81
  %16 = mul nsw i64 %15, %14, !dbg !82
  %17 = mul nsw i32 %2, %13, !dbg !83
  %18 = add nuw nsw i32 %8, 4, !dbg !84
  %19 = add i32 %18, %7, !dbg !85
  %20 = add nsw i32 %19, %17, !dbg !86
  %21 = sext i32 %20 to i64, !dbg !87
  %22 = icmp sgt i32 %4, 8, !dbg !88
  br i1 %22, label %23, label %131, !dbg !89

23:                                               ; preds = %5
  %24 = getelementptr float, ptr %0, i64 %21, !dbg !90
  %25 = mul i64 %16, 28, !dbg !91
  %26 = getelementptr i8, ptr %24, i64 %25, !dbg !91
  %27 = load float, ptr %26, align 4, !dbg !91, !tbaa !92
  %28 = mul i64 %16, 24, !dbg !91
  %29 = getelementptr i8, ptr %24, i64 %28, !dbg !91
  %30 = load float, ptr %29, align 4, !dbg !91, !tbaa !92
  %31 = mul i64 %16, 20, !dbg !91
  %32 = getelementptr i8, ptr %24, i64 %31, !dbg !91
  %33 = load float, ptr %32, align 4, !dbg !91, !tbaa !92
  %34 = shl i64 %16, 4, !dbg !91
  %35 = getelementptr i8, ptr %24, i64 %34, !dbg !91
  %36 = load float, ptr %35, align 4, !dbg !91, !tbaa !92
  %37 = mul i64 %16, 12, !dbg !91
  %38 = getelementptr i8, ptr %24, i64 %37, !dbg !91
  %39 = load float, ptr %38, align 4, !dbg !91, !tbaa !92
  %40 = shl i64 %16, 3, !dbg !91
  %41 = getelementptr i8, ptr %24, i64 %40, !dbg !91
  %42 = load float, ptr %41, align 4, !dbg !91, !tbaa !92
  %43 = getelementptr float, ptr %24, i64 %16, !dbg !91
  %44 = load float, ptr %43, align 4, !dbg !91, !tbaa !92
  %45 = load float, ptr %24, align 4, !dbg !91, !tbaa !92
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
  br label %115, !dbg !89

115:                                              ; preds = %23, %144
  %116 = phi float [ %30, %23 ], [ %123, %144 ], !dbg !94
  %117 = phi float [ %33, %23 ], [ %116, %144 ], !dbg !94
  %118 = phi float [ %36, %23 ], [ %117, %144 ], !dbg !94
  %119 = phi float [ %39, %23 ], [ %118, %144 ], !dbg !94
  %120 = phi float [ %42, %23 ], [ %119, %144 ], !dbg !94
  %121 = phi float [ %44, %23 ], [ %120, %144 ], !dbg !94
  %122 = phi float [ %45, %23 ], [ %121, %144 ], !dbg !94
  %123 = phi float [ %27, %23 ], [ %130, %144 ], !dbg !94
  %124 = phi i32 [ 4, %23 ], [ %191, %144 ]
  %125 = zext nneg i32 %124 to i64, !dbg !95
  %126 = mul i64 %16, %125, !dbg !96
  %127 = add i64 %126, %21, !dbg !97
  %128 = getelementptr float, ptr %0, i64 %127, !dbg !98
  %129 = getelementptr i8, ptr %128, i64 %46, !dbg !98
  %130 = load float, ptr %129, align 4, !dbg !98, !tbaa !92
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !99
  br i1 %47, label %132, label %138, !dbg !100

131:                                              ; preds = %144, %5
  ret void, !dbg !101

132:                                              ; preds = %115
  %133 = sub i64 %127, %49, !dbg !102
  %134 = getelementptr inbounds nuw float, ptr %0, i64 %133, !dbg !103
  %135 = load float, ptr %134, align 4, !dbg !103, !tbaa !92
  store float %135, ptr %53, align 4, !dbg !104, !tbaa !92
  %136 = getelementptr float, ptr %128, i64 %55, !dbg !105
  %137 = load float, ptr %136, align 4, !dbg !105, !tbaa !92
  store float %137, ptr %57, align 4, !dbg !106, !tbaa !92
  br label %138, !dbg !107

138:                                              ; preds = %132, %115
  br i1 %58, label %139, label %144, !dbg !108

139:                                              ; preds = %138
  %140 = getelementptr i8, ptr %128, i64 64
  %141 = getelementptr i8, ptr %128, i64 -16
  %142 = load float, ptr %141, align 4, !dbg !109, !tbaa !92
  store float %142, ptr %62, align 4, !dbg !110, !tbaa !92
  %143 = load float, ptr %140, align 4, !dbg !111, !tbaa !92
  store float %143, ptr %63, align 4, !dbg !112, !tbaa !92
  br label %144, !dbg !113

144:                                              ; preds = %139, %138
  store float %118, ptr %64, align 4, !dbg !114, !tbaa !92
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0), !dbg !115
  %145 = fmul contract float %118, %65, !dbg !116
  %146 = fadd contract float %119, %117, !dbg !117
  %147 = load float, ptr %70, align 4, !dbg !118, !tbaa !92
  %148 = fadd contract float %146, %147, !dbg !119
  %149 = load float, ptr %73, align 4, !dbg !120, !tbaa !92
  %150 = fadd contract float %148, %149, !dbg !121
  %151 = load float, ptr %76, align 4, !dbg !122, !tbaa !92
  %152 = fadd contract float %150, %151, !dbg !123
  %153 = load float, ptr %79, align 4, !dbg !124, !tbaa !92
  %154 = fadd contract float %152, %153, !dbg !125
  %155 = fmul contract float %67, %154, !dbg !126
  %156 = fadd contract float %145, %155, !dbg !127
  %157 = fadd contract float %120, %116, !dbg !117
  %158 = load float, ptr %83, align 4, !dbg !118, !tbaa !92
  %159 = fadd contract float %157, %158, !dbg !119
  %160 = load float, ptr %86, align 4, !dbg !120, !tbaa !92
  %161 = fadd contract float %159, %160, !dbg !121
  %162 = load float, ptr %89, align 4, !dbg !122, !tbaa !92
  %163 = fadd contract float %161, %162, !dbg !123
  %164 = load float, ptr %92, align 4, !dbg !124, !tbaa !92
  %165 = fadd contract float %163, %164, !dbg !125
  %166 = fmul contract float %80, %165, !dbg !126
  %167 = fadd contract float %156, %166, !dbg !127
  %168 = fadd contract float %121, %123, !dbg !117
  %169 = load float, ptr %96, align 4, !dbg !118, !tbaa !92
  %170 = fadd contract float %168, %169, !dbg !119
  %171 = load float, ptr %99, align 4, !dbg !120, !tbaa !92
  %172 = fadd contract float %170, %171, !dbg !121
  %173 = load float, ptr %102, align 4, !dbg !122, !tbaa !92
  %174 = fadd contract float %172, %173, !dbg !123
  %175 = load float, ptr %105, align 4, !dbg !124, !tbaa !92
  %176 = fadd contract float %174, %175, !dbg !125
  %177 = fmul contract float %93, %176, !dbg !126
  %178 = fadd contract float %167, %177, !dbg !127
  %179 = fadd contract float %122, %130, !dbg !117
  %180 = load float, ptr %107, align 4, !dbg !118, !tbaa !92
  %181 = fadd contract float %179, %180, !dbg !119
  %182 = load float, ptr %110, align 4, !dbg !120, !tbaa !92
  %183 = fadd contract float %181, %182, !dbg !121
  %184 = load float, ptr %62, align 4, !dbg !122, !tbaa !92
  %185 = fadd contract float %183, %184, !dbg !123
  %186 = load float, ptr %113, align 4, !dbg !124, !tbaa !92
  %187 = fadd contract float %185, %186, !dbg !125
  %188 = fmul contract float %106, %187, !dbg !126
  %189 = fadd contract float %178, %188, !dbg !127
  %190 = getelementptr inbounds nuw float, ptr %1, i64 %127, !dbg !128
  store float %189, ptr %190, align 4, !dbg !129, !tbaa !92
  %191 = add nuw nsw i32 %124, 1, !dbg !130
  %192 = icmp eq i32 %124, %114, !dbg !88
  br i1 %192, label %131, label %115, !dbg !89, !llvm.loop !131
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

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}
!llvm.errno.tbaa = !{!7}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: DebugDirectivesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "src/stencil.cu", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 2}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!6 = !{i32 7, !"frame-pointer", i32 2}
!7 = !{!8, !8, i64 0}
!8 = !{!"int", !9, i64 0}
!9 = !{!"omnipotent char", !10, i64 0}
!10 = !{!"Simple C++ TBAA"}
!11 = distinct !DISubprogram(name: "__cxa_pure_virtual", scope: !12, file: !12, line: 20, type: !13, scopeLine: 20, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!12 = !DIFile(filename: "./src/cuda.h", directory: ".")
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 20, column: 73, scope: !11)
!16 = !DILocation(line: 20, column: 91, scope: !11)
!17 = distinct !DISubprogram(name: "jacobi", scope: !1, file: !1, line: 2, type: !13, scopeLine: 2, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DILocation(line: 66, column: 27, scope: !19, inlinedAt: !21)
!19 = distinct !DISubprogram(name: "__fetch_builtin_x", scope: !20, file: !20, line: 66, type: !13, scopeLine: 66, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!20 = !DIFile(filename: "clang/include/__clang_cuda_builtin_vars.h", directory: "")
!21 = distinct !DILocation(line: 3, column: 11, scope: !17)
!22 = !DILocation(line: 79, column: 27, scope: !23, inlinedAt: !24)
!23 = distinct !DISubprogram(name: "__fetch_builtin_x", scope: !20, file: !20, line: 79, type: !13, scopeLine: 79, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!24 = distinct !DILocation(line: 3, column: 24, scope: !17)
!25 = !DILocation(line: 3, column: 22, scope: !17)
!26 = !DILocation(line: 53, column: 27, scope: !27, inlinedAt: !28)
!27 = distinct !DISubprogram(name: "__fetch_builtin_x", scope: !20, file: !20, line: 53, type: !13, scopeLine: 53, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!28 = distinct !DILocation(line: 3, column: 37, scope: !17)
!29 = !DILocation(line: 3, column: 35, scope: !17)
!30 = !DILocation(line: 3, column: 49, scope: !17)
!31 = !DILocation(line: 67, column: 27, scope: !32, inlinedAt: !33)
!32 = distinct !DISubprogram(name: "__fetch_builtin_y", scope: !20, file: !20, line: 67, type: !13, scopeLine: 67, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!33 = distinct !DILocation(line: 3, column: 58, scope: !17)
!34 = !DILocation(line: 80, column: 27, scope: !35, inlinedAt: !36)
!35 = distinct !DISubprogram(name: "__fetch_builtin_y", scope: !20, file: !20, line: 80, type: !13, scopeLine: 80, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!36 = distinct !DILocation(line: 3, column: 71, scope: !17)
!37 = !DILocation(line: 3, column: 69, scope: !17)
!38 = !DILocation(line: 54, column: 27, scope: !39, inlinedAt: !40)
!39 = distinct !DISubprogram(name: "__fetch_builtin_y", scope: !20, file: !20, line: 54, type: !13, scopeLine: 54, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!40 = distinct !DILocation(line: 3, column: 84, scope: !17)
!41 = !DILocation(line: 3, column: 82, scope: !17)
!42 = !DILocation(line: 3, column: 96, scope: !17)
!43 = !DILocation(line: 4, column: 13, scope: !17)
!44 = !DILocation(line: 4, column: 9, scope: !17)
!45 = !DILocation(line: 4, column: 17, scope: !17)
!46 = !DILocation(line: 4, column: 61, scope: !17)
!47 = !DILocation(line: 4, column: 65, scope: !17)
!48 = !DILocation(line: 4, column: 69, scope: !17)
!49 = !DILocation(line: 4, column: 56, scope: !17)
!50 = !{!51, !51, i64 0}
!51 = !{!"double", !9, i64 0}
!52 = !DILocation(line: 4, column: 76, scope: !17)
!53 = !DILocation(line: 4, column: 74, scope: !17)
!54 = !DILocation(line: 4, column: 107, scope: !17)
!55 = !DILocation(line: 4, column: 111, scope: !17)
!56 = !DILocation(line: 4, column: 96, scope: !17)
!57 = !DILocation(line: 4, column: 94, scope: !17)
!58 = !DILocation(line: 4, column: 124, scope: !17)
!59 = !DILocation(line: 4, column: 129, scope: !17)
!60 = !DILocation(line: 4, column: 133, scope: !17)
!61 = !DILocation(line: 4, column: 118, scope: !17)
!62 = !DILocation(line: 4, column: 116, scope: !17)
!63 = !DILocation(line: 4, column: 53, scope: !17)
!64 = !DILocation(line: 4, column: 31, scope: !17)
!65 = !DILocation(line: 4, column: 46, scope: !17)
!66 = !DILocation(line: 5, column: 1, scope: !17)
!67 = distinct !DISubprogram(name: "wave3d", scope: !1, file: !1, line: 6, type: !13, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!68 = !DILocation(line: 66, column: 27, scope: !19, inlinedAt: !69)
!69 = distinct !DILocation(line: 8, column: 11, scope: !67)
!70 = !DILocation(line: 8, column: 22, scope: !67)
!71 = !DILocation(line: 53, column: 27, scope: !27, inlinedAt: !72)
!72 = distinct !DILocation(line: 8, column: 29, scope: !67)
!73 = !DILocation(line: 67, column: 27, scope: !32, inlinedAt: !74)
!74 = distinct !DILocation(line: 8, column: 50, scope: !67)
!75 = !DILocation(line: 8, column: 61, scope: !67)
!76 = !DILocation(line: 54, column: 27, scope: !39, inlinedAt: !77)
!77 = distinct !DILocation(line: 8, column: 68, scope: !67)
!78 = !DILocation(line: 8, column: 66, scope: !67)
!79 = !DILocation(line: 8, column: 80, scope: !67)
!80 = !DILocation(line: 9, column: 26, scope: !67)
!81 = !DILocation(line: 9, column: 31, scope: !67)
!82 = !DILocation(line: 9, column: 29, scope: !67)
!83 = !DILocation(line: 9, column: 42, scope: !67)
!84 = !DILocation(line: 8, column: 27, scope: !67)
!85 = !DILocation(line: 8, column: 41, scope: !67)
!86 = !DILocation(line: 9, column: 47, scope: !67)
!87 = !DILocation(line: 9, column: 40, scope: !67)
!88 = !DILocation(line: 12, column: 21, scope: !67)
!89 = !DILocation(line: 12, column: 3, scope: !67)
!90 = !DILocation(line: 11, column: 8, scope: !67)
!91 = !DILocation(line: 11, column: 43, scope: !67)
!92 = !{!93, !93, i64 0}
!93 = !{!"float", !9, i64 0}
!94 = !DILocation(line: 0, scope: !67)
!95 = !DILocation(line: 14, column: 21, scope: !67)
!96 = !DILocation(line: 14, column: 23, scope: !67)
!97 = !DILocation(line: 14, column: 19, scope: !67)
!98 = !DILocation(line: 15, column: 17, scope: !67)
!99 = !DILocation(line: 16, column: 5, scope: !67)
!100 = !DILocation(line: 17, column: 21, scope: !67)
!101 = !DILocation(line: 26, column: 1, scope: !67)
!102 = !DILocation(line: 17, column: 50, scope: !67)
!103 = !DILocation(line: 17, column: 45, scope: !67)
!104 = !DILocation(line: 17, column: 43, scope: !67)
!105 = !DILocation(line: 17, column: 81, scope: !67)
!106 = !DILocation(line: 17, column: 79, scope: !67)
!107 = !DILocation(line: 17, column: 26, scope: !67)
!108 = !DILocation(line: 18, column: 21, scope: !67)
!109 = !DILocation(line: 18, column: 45, scope: !67)
!110 = !DILocation(line: 18, column: 43, scope: !67)
!111 = !DILocation(line: 18, column: 76, scope: !67)
!112 = !DILocation(line: 18, column: 74, scope: !67)
!113 = !DILocation(line: 18, column: 26, scope: !67)
!114 = !DILocation(line: 19, column: 18, scope: !67)
!115 = !DILocation(line: 20, column: 5, scope: !67)
!116 = !DILocation(line: 21, column: 25, scope: !67)
!117 = !DILocation(line: 23, column: 39, scope: !67)
!118 = !DILocation(line: 23, column: 57, scope: !67)
!119 = !DILocation(line: 23, column: 55, scope: !67)
!120 = !DILocation(line: 23, column: 76, scope: !67)
!121 = !DILocation(line: 23, column: 74, scope: !67)
!122 = !DILocation(line: 23, column: 95, scope: !67)
!123 = !DILocation(line: 23, column: 93, scope: !67)
!124 = !DILocation(line: 23, column: 114, scope: !67)
!125 = !DILocation(line: 23, column: 112, scope: !67)
!126 = !DILocation(line: 23, column: 22, scope: !67)
!127 = !DILocation(line: 23, column: 9, scope: !67)
!128 = !DILocation(line: 24, column: 5, scope: !67)
!129 = !DILocation(line: 24, column: 12, scope: !67)
!130 = !DILocation(line: 12, column: 32, scope: !67)
!131 = distinct !{!131, !89, !132, !133}
!132 = !DILocation(line: 25, column: 3, scope: !67)
!133 = !{!"llvm.loop.mustprogress"}
