; ModuleID = 'src/rays.cu'
source_filename = "src/rays.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Ray = type { %struct.Vec, %struct.Vec }
%struct.Vec = type { float, float, float }
%struct.Hit = type { float, %struct.Vec, i8, i8 }
%printf_args = type { i32, ptr, double, ptr }
%struct.Camera = type { %struct.Ray, [2 x %struct.Vec], [8 x i16] }

$_ZNK5Floor3hitE3Ray = comdat any

$_ZN5FloorD1Ev = comdat any

$_ZN5FloorD0Ev = comdat any

$_ZNK6Sphere3hitE3Ray = comdat any

$_ZN6SphereD1Ev = comdat any

$_ZN6SphereD0Ev = comdat any

$_ZTV5Floor = comdat any

$_ZTV6Sphere = comdat any

@.str = private unnamed_addr constant [32 x i8] c"%d shapes at %p, radius %f, %s\0A\00", align 1
@.str1 = private unnamed_addr constant [6 x i8] c"large\00", align 1
@.str2 = private unnamed_addr constant [6 x i8] c"small\00", align 1
@_ZTV5Floor = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr null, ptr @_ZNK5Floor3hitE3Ray, ptr @_ZN5FloorD1Ev, ptr @_ZN5FloorD0Ev] }, comdat, align 8
@_ZTV6Sphere = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr null, ptr @_ZNK6Sphere3hitE3Ray, ptr @_ZN6SphereD1Ev, ptr @_ZN6SphereD0Ev] }, comdat, align 8

; Function Attrs: mustprogress nounwind
define weak dso_local void @__cxa_pure_virtual() unnamed_addr #0 {
  tail call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #1

; Function Attrs: convergent mustprogress nounwind
define dso_local noundef float @_Z5tracePP5Shapei3Rayi(ptr noundef %0, i32 noundef %1, ptr noundef readonly byval(%struct.Ray) align 4 captures(none) %2, i32 noundef %3) local_unnamed_addr #2 {
  %5 = alloca %struct.Ray, align 4
  %6 = alloca %struct.Ray, align 4
  %7 = icmp sgt i32 %1, 0
  br i1 %7, label %16, label %8

8:                                                ; preds = %39, %4
  %9 = phi float [ 0x46293E5940000000, %4 ], [ %40, %39 ]
  %10 = phi float [ 0.000000e+00, %4 ], [ %41, %39 ]
  %11 = phi float [ 0.000000e+00, %4 ], [ %42, %39 ]
  %12 = phi float [ 0.000000e+00, %4 ], [ %43, %39 ]
  %13 = phi i1 [ false, %4 ], [ %44, %39 ]
  %14 = icmp ne i32 %3, 0
  %15 = and i1 %14, %13
  br i1 %15, label %52, label %47

16:                                               ; preds = %4, %39
  %17 = phi i1 [ %44, %39 ], [ false, %4 ]
  %18 = phi float [ %43, %39 ], [ 0.000000e+00, %4 ]
  %19 = phi float [ %42, %39 ], [ 0.000000e+00, %4 ]
  %20 = phi float [ %41, %39 ], [ 0.000000e+00, %4 ]
  %21 = phi float [ %40, %39 ], [ 0x46293E5940000000, %4 ]
  %22 = phi i32 [ %45, %39 ], [ 0, %4 ]
  %23 = zext nneg i32 %22 to i64
  %24 = getelementptr inbounds nuw ptr, ptr %0, i64 %23
  %25 = load ptr, ptr %24, align 8, !tbaa !7
  %26 = load ptr, ptr %25, align 8, !tbaa !10
  %27 = load ptr, ptr %26, align 8
  %28 = tail call %struct.Hit %27(ptr noundef nonnull align 8 dereferenceable(8) %25, ptr noundef nonnull byval(%struct.Ray) align 4 %2) #10
  %29 = extractvalue %struct.Hit %28, 0
  %30 = extractvalue %struct.Hit %28, 3
  %31 = trunc i8 %30 to i1
  %32 = fcmp contract olt float %29, %21
  %33 = select i1 %31, i1 %32, i1 false
  br i1 %33, label %34, label %39

34:                                               ; preds = %16
  %35 = extractvalue %struct.Hit %28, 1
  %36 = extractvalue %struct.Vec %35, 2
  %37 = extractvalue %struct.Vec %35, 1
  %38 = extractvalue %struct.Vec %35, 0
  br label %39

39:                                               ; preds = %34, %16
  %40 = phi float [ %29, %34 ], [ %21, %16 ]
  %41 = phi float [ %38, %34 ], [ %20, %16 ]
  %42 = phi float [ %37, %34 ], [ %19, %16 ]
  %43 = phi float [ %36, %34 ], [ %18, %16 ]
  %44 = phi i1 [ true, %34 ], [ %17, %16 ]
  %45 = add nuw nsw i32 %22, 1
  %46 = icmp eq i32 %45, %1
  br i1 %46, label %8, label %16, !llvm.loop !12

47:                                               ; preds = %8
  %48 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %49 = load float, ptr %48, align 4, !tbaa !14
  br label %50

50:                                               ; preds = %52, %47
  %51 = phi float [ %49, %47 ], [ %98, %52 ]
  ret float %51

52:                                               ; preds = %8
  %53 = load float, ptr %2, align 4, !tbaa !18
  %54 = getelementptr inbounds nuw i8, ptr %2, i64 4
  %55 = load float, ptr %54, align 4, !tbaa !18
  %56 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %57 = load float, ptr %56, align 4, !tbaa !18
  %58 = getelementptr inbounds nuw i8, ptr %2, i64 12
  %59 = load float, ptr %58, align 4, !tbaa !18
  %60 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %61 = load float, ptr %60, align 4, !tbaa !18
  %62 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %63 = load float, ptr %62, align 4, !tbaa !18
  %64 = fmul contract float %9, %59
  %65 = fadd contract float %53, %64
  %66 = fmul contract float %9, %61
  %67 = fadd contract float %55, %66
  %68 = fmul contract float %9, %63
  %69 = fadd contract float %57, %68
  store float %65, ptr %5, align 4, !tbaa !18
  %70 = getelementptr inbounds nuw i8, ptr %5, i64 4
  store float %67, ptr %70, align 4, !tbaa !18
  %71 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store float %69, ptr %71, align 4, !tbaa !18
  %72 = getelementptr inbounds nuw i8, ptr %5, i64 12
  %73 = fmul contract float %10, %59
  %74 = fmul contract float %11, %61
  %75 = fadd contract float %73, %74
  %76 = fmul contract float %12, %63
  %77 = fadd contract float %75, %76
  %78 = fmul contract float %77, -2.000000e+00
  %79 = fmul contract float %10, %78
  %80 = fadd contract float %59, %79
  %81 = fmul contract float %11, %78
  %82 = fadd contract float %61, %81
  %83 = fmul contract float %12, %78
  %84 = fadd contract float %63, %83
  store float %80, ptr %72, align 4
  %85 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store float %82, ptr %85, align 4
  %86 = getelementptr inbounds nuw i8, ptr %5, i64 20
  store float %84, ptr %86, align 4
  %87 = add nsw i32 %3, -1
  %88 = tail call contract noundef float @_Z5tracePP5Shapei3Rayi(ptr noundef %0, i32 noundef %1, ptr noundef nonnull byval(%struct.Ray) align 4 %5, i32 noundef %87) #10
  %89 = fmul contract float %88, 0x3FE3333340000000
  store float %65, ptr %6, align 4, !tbaa !18
  %90 = getelementptr inbounds nuw i8, ptr %6, i64 4
  store float %67, ptr %90, align 4, !tbaa !18
  %91 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store float %69, ptr %91, align 4, !tbaa !18
  %92 = getelementptr inbounds nuw i8, ptr %6, i64 12
  store float %10, ptr %92, align 4, !tbaa !18
  %93 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store float %11, ptr %93, align 4, !tbaa !18
  %94 = getelementptr inbounds nuw i8, ptr %6, i64 20
  store float %12, ptr %94, align 4, !tbaa !18
  %95 = sdiv i32 %3, 2
  %96 = tail call contract noundef float @_Z5tracePP5Shapei3Rayi(ptr noundef %0, i32 noundef %1, ptr noundef nonnull byval(%struct.Ray) align 4 %6, i32 noundef %95) #10
  %97 = fmul contract float %96, 0x3FD3333340000000
  %98 = fadd contract float %89, %97
  br label %50
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @build(ptr noundef %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = alloca %printf_args, align 8
  %4 = icmp sgt i32 %1, 0
  br i1 %4, label %6, label %5

5:                                                ; preds = %2
  tail call void @llvm.trap()
  unreachable

6:                                                ; preds = %2
  %7 = tail call noalias noundef nonnull dereferenceable(8) ptr @malloc(i64 noundef 8) #11
  store ptr getelementptr inbounds nuw inrange(-16, 24) (i8, ptr @_ZTV5Floor, i64 16), ptr %7, align 8, !tbaa !10
  store ptr %7, ptr %0, align 8, !tbaa !7
  %8 = icmp eq i32 %1, 1
  br i1 %8, label %9, label %16

9:                                                ; preds = %16, %6
  %10 = icmp samesign ugt i32 %1, 8
  %11 = select i1 %10, ptr @.str1, ptr @.str2
  store i32 %1, ptr %3, align 8
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %0, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store double 5.000000e-01, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store ptr %11, ptr %14, align 8
  %15 = call i32 @vprintf(ptr nonnull @.str, ptr nonnull %3) #12
  ret void

16:                                               ; preds = %6, %16
  %17 = phi i32 [ %28, %16 ], [ 1, %6 ]
  %18 = tail call noalias noundef nonnull dereferenceable(24) ptr @malloc(i64 noundef 24) #11
  %19 = uitofp nneg i32 %17 to float
  %20 = urem i32 %17, 3
  %21 = uitofp nneg i32 %20 to float
  store ptr getelementptr inbounds nuw inrange(-16, 24) (i8, ptr @_ZTV6Sphere, i64 16), ptr %18, align 8, !tbaa !10
  %22 = getelementptr inbounds nuw i8, ptr %18, i64 8
  store float %19, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %18, i64 12
  store float 1.000000e+00, ptr %23, align 4
  %24 = getelementptr inbounds nuw i8, ptr %18, i64 16
  store float %21, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %18, i64 20
  store float 5.000000e-01, ptr %25, align 4, !tbaa !19
  %26 = zext nneg i32 %17 to i64
  %27 = getelementptr inbounds nuw ptr, ptr %0, i64 %26
  store ptr %18, ptr %27, align 8, !tbaa !7
  %28 = add nuw nsw i32 %17, 1
  %29 = icmp eq i32 %28, %1
  br i1 %29, label %9, label %16, !llvm.loop !22
}

declare i32 @vprintf(ptr, ptr) local_unnamed_addr

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @render(ptr noundef %0, i32 noundef %1, ptr noundef byval(%struct.Camera) align 4 captures(none) %2, ptr noundef writeonly captures(none) %3) local_unnamed_addr #3 {
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 12
  %6 = load float, ptr %5, align 4, !tbaa !18
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %8 = load float, ptr %7, align 4, !tbaa !18
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %10 = load float, ptr %9, align 4, !tbaa !18
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %12 = load float, ptr %11, align 4, !tbaa !18
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 28
  %14 = load float, ptr %13, align 4, !tbaa !18
  %15 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %16 = load float, ptr %15, align 4, !tbaa !18
  %17 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %18 = uitofp nneg i32 %17 to float
  %19 = fmul contract float %12, %18
  %20 = fadd contract float %6, %19
  %21 = fmul contract float %14, %18
  %22 = fadd contract float %8, %21
  %23 = fmul contract float %16, %18
  %24 = fadd contract float %10, %23
  %25 = getelementptr inbounds nuw i8, ptr %2, i64 36
  %26 = load float, ptr %25, align 4, !tbaa !18
  %27 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %28 = load float, ptr %27, align 4, !tbaa !18
  %29 = getelementptr inbounds nuw i8, ptr %2, i64 44
  %30 = load float, ptr %29, align 4, !tbaa !18
  %31 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %32 = uitofp nneg i32 %31 to float
  %33 = fmul contract float %26, %32
  %34 = fadd contract float %20, %33
  %35 = fmul contract float %28, %32
  %36 = fadd contract float %22, %35
  %37 = fmul contract float %30, %32
  %38 = fadd contract float %24, %37
  store float %34, ptr %5, align 4, !tbaa !18
  store float %36, ptr %7, align 4, !tbaa !18
  store float %38, ptr %9, align 4, !tbaa !18
  %39 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %40 = and i32 %31, 7
  %41 = zext nneg i32 %40 to i64
  %42 = getelementptr inbounds nuw i16, ptr %39, i64 %41
  %43 = load i16, ptr %42, align 2, !tbaa !23
  %44 = sext i16 %43 to i32
  %45 = tail call contract noundef float @_Z5tracePP5Shapei3Rayi(ptr noundef %0, i32 noundef %1, ptr noundef nonnull byval(%struct.Ray) align 4 %2, i32 noundef %44) #10
  %46 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %47 = mul i32 %31, %46
  %48 = add i32 %47, %17
  %49 = zext i32 %48 to i64
  %50 = getelementptr inbounds nuw float, ptr %3, i64 %49
  store float %45, ptr %50, align 4, !tbaa !18
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @destroy(ptr noundef readonly captures(none) %0) local_unnamed_addr #3 {
  %2 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %3 = zext nneg i32 %2 to i64
  %4 = getelementptr inbounds nuw ptr, ptr %0, i64 %3
  %5 = load ptr, ptr %4, align 8, !tbaa !7
  %6 = icmp eq ptr %5, null
  br i1 %6, label %11, label %7

7:                                                ; preds = %1
  %8 = load ptr, ptr %5, align 8, !tbaa !10
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %10 = load ptr, ptr %9, align 8
  tail call void %10(ptr noundef nonnull align 8 dereferenceable(8) %5) #10
  br label %11

11:                                               ; preds = %7, %1
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare dso_local noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nounwind
define linkonce_odr dso_local %struct.Hit @_ZNK5Floor3hitE3Ray(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef byval(%struct.Ray) align 4 %1) unnamed_addr #0 comdat align 2 {
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %4 = load float, ptr %3, align 4, !tbaa !25
  %5 = fneg contract float %4
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %7 = load float, ptr %6, align 4, !tbaa !14
  %8 = fdiv contract float %5, %7
  %9 = fcmp contract olt float %7, 0.000000e+00
  %10 = zext i1 %9 to i8
  %11 = insertvalue %struct.Hit poison, float %8, 0
  %12 = insertvalue %struct.Hit %11, float 0.000000e+00, 1, 0
  %13 = insertvalue %struct.Hit %12, float 1.000000e+00, 1, 1
  %14 = insertvalue %struct.Hit %13, float 0.000000e+00, 1, 2
  %15 = insertvalue %struct.Hit %14, i8 102, 2
  %16 = insertvalue %struct.Hit %15, i8 %10, 3
  ret %struct.Hit %16
}

; Function Attrs: inlinehint mustprogress nounwind
define linkonce_odr dso_local void @_ZN5FloorD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #5 comdat align 2 {
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr dso_local void @_ZN5FloorD0Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #6 comdat align 2 {
  tail call void @free(ptr noundef nonnull %0) #10
  ret void
}

; Function Attrs: convergent mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare dso_local void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #7

; Function Attrs: mustprogress nounwind
define linkonce_odr dso_local %struct.Hit @_ZNK6Sphere3hitE3Ray(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef byval(%struct.Ray) align 4 %1) unnamed_addr #0 comdat align 2 {
  %3 = load float, ptr %1, align 4, !tbaa !18
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %5 = load float, ptr %4, align 4, !tbaa !18
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load float, ptr %6, align 4, !tbaa !18
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load float, ptr %8, align 8, !tbaa !18
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %11 = load float, ptr %10, align 4, !tbaa !18
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %13 = load float, ptr %12, align 8, !tbaa !18
  %14 = fsub contract float %3, %9
  %15 = fsub contract float %5, %11
  %16 = fsub contract float %7, %13
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 12
  %18 = load float, ptr %17, align 4, !tbaa !18
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %20 = load float, ptr %19, align 4, !tbaa !18
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %22 = load float, ptr %21, align 4, !tbaa !18
  %23 = fmul contract float %14, %18
  %24 = fmul contract float %15, %20
  %25 = fadd contract float %23, %24
  %26 = fmul contract float %16, %22
  %27 = fadd contract float %25, %26
  %28 = fmul contract float %27, %27
  %29 = fmul contract float %14, %14
  %30 = fmul contract float %15, %15
  %31 = fadd contract float %29, %30
  %32 = fmul contract float %16, %16
  %33 = fadd contract float %31, %32
  %34 = fsub contract float %28, %33
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %36 = load float, ptr %35, align 4, !tbaa !19
  %37 = fmul contract float %36, %36
  %38 = fadd contract float %37, %34
  %39 = fcmp contract olt float %38, 0.000000e+00
  br i1 %39, label %52, label %40

40:                                               ; preds = %2
  %41 = fneg contract float %27
  %42 = tail call contract float @llvm.sqrt.f32(float %38)
  %43 = fsub contract float %41, %42
  %44 = fmul contract float %18, %43
  %45 = fadd contract float %14, %44
  %46 = fmul contract float %20, %43
  %47 = fadd contract float %15, %46
  %48 = fmul contract float %22, %43
  %49 = fadd contract float %16, %48
  %50 = fcmp contract ogt float %43, 0.000000e+00
  %51 = zext i1 %50 to i8
  br label %52

52:                                               ; preds = %2, %40
  %53 = phi i8 [ %51, %40 ], [ 0, %2 ]
  %54 = phi i8 [ 115, %40 ], [ 0, %2 ]
  %55 = phi float [ %49, %40 ], [ 0.000000e+00, %2 ]
  %56 = phi float [ %47, %40 ], [ 0.000000e+00, %2 ]
  %57 = phi float [ %45, %40 ], [ 0.000000e+00, %2 ]
  %58 = phi float [ %43, %40 ], [ 0.000000e+00, %2 ]
  %59 = insertvalue %struct.Hit poison, float %58, 0
  %60 = insertvalue %struct.Hit %59, float %57, 1, 0
  %61 = insertvalue %struct.Hit %60, float %56, 1, 1
  %62 = insertvalue %struct.Hit %61, float %55, 1, 2
  %63 = insertvalue %struct.Hit %62, i8 %54, 2
  %64 = insertvalue %struct.Hit %63, i8 %53, 3
  ret %struct.Hit %64
}

; Function Attrs: inlinehint mustprogress nounwind
define linkonce_odr dso_local void @_ZN6SphereD1Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #5 comdat align 2 {
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr dso_local void @_ZN6SphereD0Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #6 comdat align 2 {
  tail call void @free(ptr noundef nonnull %0) #10
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #8

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #9

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #9

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #9

attributes #0 = { mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #2 = { convergent mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #3 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" "uniform-work-group-size"="true" }
attributes #4 = { convergent mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #5 = { inlinehint mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #6 = { convergent inlinehint mustprogress nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #7 = { convergent mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #8 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { convergent nounwind }
attributes #11 = { convergent nounwind allocsize(0) }
attributes #12 = { nounwind }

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
!8 = !{!"p1 _ZTS5Shape", !9, i64 0}
!9 = !{!"any pointer", !5, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"vtable pointer", !6, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!15, !17, i64 16}
!15 = !{!"_ZTS3Ray", !16, i64 0, !16, i64 12}
!16 = !{!"_ZTS3Vec", !17, i64 0, !17, i64 4, !17, i64 8}
!17 = !{!"float", !5, i64 0}
!18 = !{!17, !17, i64 0}
!19 = !{!20, !17, i64 20}
!20 = !{!"_ZTS6Sphere", !21, i64 0, !16, i64 8, !17, i64 20}
!21 = !{!"_ZTS5Shape"}
!22 = distinct !{!22, !13}
!23 = !{!24, !24, i64 0}
!24 = !{!"short", !5, i64 0}
!25 = !{!15, !17, i64 4}
