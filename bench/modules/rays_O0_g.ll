; ModuleID = 'src/rays.cu'
source_filename = "src/rays.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Hit = type { float, %struct.Vec, i8, i8 }
%struct.Vec = type { float, float, float }
%struct.__cuda_builtin_threadIdx_t = type { i8 }
%struct.__cuda_builtin_blockIdx_t = type { i8 }
%struct.__cuda_builtin_blockDim_t = type { i8 }
%struct.Ray = type { %struct.Vec, %struct.Vec }
%printf_args = type { i32, ptr, double, ptr }
%struct.Camera = type { %struct.Ray, [2 x %struct.Vec], [8 x i16] }
%struct.Sphere = type { %struct.Shape, %struct.Vec, float }
%struct.Shape = type { ptr }

$_Z5along3VecS_f = comdat any

$_Z3dot3VecS_ = comdat any

$_Znwm = comdat any

$_ZN5FloorC1Ev = comdat any

$_ZN6SphereC1E3Vecf = comdat any

$_ZN5FloorC2Ev = comdat any

$_ZN5ShapeC2Ev = comdat any

$_ZNK5Floor3hitE3Ray = comdat any

$_ZN5FloorD1Ev = comdat any

$_ZN5FloorD0Ev = comdat any

$_ZN5ShapeD1Ev = comdat any

$_ZN5ShapeD0Ev = comdat any

$_ZN5FloorD2Ev = comdat any

$_ZN5ShapeD2Ev = comdat any

$_ZdlPvm = comdat any

$_ZN6SphereC2E3Vecf = comdat any

$_ZNK6Sphere3hitE3Ray = comdat any

$_ZN6SphereD1Ev = comdat any

$_ZN6SphereD0Ev = comdat any

$_ZN6SphereD2Ev = comdat any

$_ZTV5Floor = comdat any

$_ZTV5Shape = comdat any

$_ZTV6Sphere = comdat any

@__const._Z5tracePP5Shapei3Rayi.best = private unnamed_addr constant %struct.Hit { float 0x46293E5940000000, %struct.Vec zeroinitializer, i8 0, i8 0 }, align 4
@.str = private unnamed_addr constant [32 x i8] c"%d shapes at %p, radius %f, %s\0A\00", align 1, !dbg !0
@.str1 = private unnamed_addr constant [6 x i8] c"large\00", align 1, !dbg !8
@.str2 = private unnamed_addr constant [6 x i8] c"small\00", align 1, !dbg !13
@threadIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_threadIdx_t, align 1
@blockIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockIdx_t, align 1
@blockDim = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockDim_t, align 1
@_ZTV5Floor = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr null, ptr @_ZNK5Floor3hitE3Ray, ptr @_ZN5FloorD1Ev, ptr @_ZN5FloorD0Ev] }, comdat, align 8, !dbg !15
@_ZTV5Shape = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr null, ptr @__cxa_pure_virtual, ptr @_ZN5ShapeD1Ev, ptr @_ZN5ShapeD0Ev] }, comdat, align 8, !dbg !111
@_ZTV6Sphere = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr null, ptr @_ZNK6Sphere3hitE3Ray, ptr @_ZN6SphereD1Ev, ptr @_ZN6SphereD0Ev] }, comdat, align 8, !dbg !148

; Function Attrs: convergent mustprogress noinline nounwind optnone
define weak dso_local void @__cxa_pure_virtual() unnamed_addr #0 !dbg !179 {
  call void @llvm.trap(), !dbg !183
  ret void, !dbg !184
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #1

; Function Attrs: convergent mustprogress noinline nounwind optnone
define dso_local noundef float @_Z5tracePP5Shapei3Rayi(ptr noundef %0, i32 noundef %1, ptr noundef byval(%struct.Ray) align 4 %2, i32 noundef %3) #0 !dbg !185 {
  %5 = alloca float, align 4
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca %struct.Hit, align 4
  %10 = alloca i32, align 4
  %11 = alloca %struct.Hit, align 4
  %12 = alloca %struct.Ray, align 4
  %13 = alloca %struct.Vec, align 4
  %14 = alloca %struct.Vec, align 4
  %15 = alloca %struct.Vec, align 4
  %16 = alloca %struct.Ray, align 4
  %17 = alloca %struct.Vec, align 4
  %18 = alloca %struct.Vec, align 4
  %19 = alloca %struct.Vec, align 4
  %20 = alloca %struct.Vec, align 4
  %21 = alloca %struct.Ray, align 4
  store ptr %0, ptr %6, align 8
    #dbg_declare(ptr %6, !191, !DIExpression(), !192)
  store i32 %1, ptr %7, align 4
    #dbg_declare(ptr %7, !193, !DIExpression(), !194)
    #dbg_declare(ptr %2, !195, !DIExpression(), !196)
  store i32 %3, ptr %8, align 4
    #dbg_declare(ptr %8, !197, !DIExpression(), !198)
    #dbg_declare(ptr %9, !199, !DIExpression(), !200)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %9, ptr align 4 @__const._Z5tracePP5Shapei3Rayi.best, i64 20, i1 false), !dbg !200
    #dbg_declare(ptr %10, !201, !DIExpression(), !203)
  store i32 0, ptr %10, align 4, !dbg !203
  br label %22, !dbg !204

22:                                               ; preds = %55, %4
  %23 = load i32, ptr %10, align 4, !dbg !205
  %24 = load i32, ptr %7, align 4, !dbg !207
  %25 = icmp slt i32 %23, %24, !dbg !208
  br i1 %25, label %26, label %58, !dbg !209

26:                                               ; preds = %22
    #dbg_declare(ptr %11, !210, !DIExpression(), !212)
  %27 = load ptr, ptr %6, align 8, !dbg !213
  %28 = load i32, ptr %10, align 4, !dbg !214
  %29 = sext i32 %28 to i64, !dbg !213
  %30 = getelementptr inbounds ptr, ptr %27, i64 %29, !dbg !213
  %31 = load ptr, ptr %30, align 8, !dbg !213
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %12, ptr align 4 %2, i64 24, i1 false), !dbg !215
  %32 = load ptr, ptr %31, align 8, !dbg !216
  %33 = getelementptr inbounds ptr, ptr %32, i64 0, !dbg !216
  %34 = load ptr, ptr %33, align 8, !dbg !216
  %35 = call %struct.Hit %34(ptr noundef nonnull align 8 dereferenceable(8) %31, ptr noundef byval(%struct.Ray) align 4 %12) #11, !dbg !216
  %36 = getelementptr inbounds nuw %struct.Hit, ptr %11, i32 0, i32 0, !dbg !216
  %37 = extractvalue %struct.Hit %35, 0, !dbg !216
  store float %37, ptr %36, align 4, !dbg !216
  %38 = getelementptr inbounds nuw %struct.Hit, ptr %11, i32 0, i32 1, !dbg !216
  %39 = extractvalue %struct.Hit %35, 1, !dbg !216
  store %struct.Vec %39, ptr %38, align 4, !dbg !216
  %40 = getelementptr inbounds nuw %struct.Hit, ptr %11, i32 0, i32 2, !dbg !216
  %41 = extractvalue %struct.Hit %35, 2, !dbg !216
  store i8 %41, ptr %40, align 4, !dbg !216
  %42 = getelementptr inbounds nuw %struct.Hit, ptr %11, i32 0, i32 3, !dbg !216
  %43 = extractvalue %struct.Hit %35, 3, !dbg !216
  store i8 %43, ptr %42, align 1, !dbg !216
  %44 = getelementptr inbounds nuw %struct.Hit, ptr %11, i32 0, i32 3, !dbg !217
  %45 = load i8, ptr %44, align 1, !dbg !217
  %46 = trunc i8 %45 to i1, !dbg !217
  br i1 %46, label %47, label %54, !dbg !218

47:                                               ; preds = %26
  %48 = getelementptr inbounds nuw %struct.Hit, ptr %11, i32 0, i32 0, !dbg !219
  %49 = load float, ptr %48, align 4, !dbg !219
  %50 = getelementptr inbounds nuw %struct.Hit, ptr %9, i32 0, i32 0, !dbg !220
  %51 = load float, ptr %50, align 4, !dbg !220
  %52 = fcmp contract olt float %49, %51, !dbg !221
  br i1 %52, label %53, label %54, !dbg !222

53:                                               ; preds = %47
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %9, ptr align 4 %11, i64 20, i1 false), !dbg !223
  br label %54, !dbg !224

54:                                               ; preds = %53, %47, %26
  br label %55, !dbg !220

55:                                               ; preds = %54
  %56 = load i32, ptr %10, align 4, !dbg !225
  %57 = add nsw i32 %56, 1, !dbg !225
  store i32 %57, ptr %10, align 4, !dbg !225
  br label %22, !dbg !226, !llvm.loop !227

58:                                               ; preds = %22
  %59 = getelementptr inbounds nuw %struct.Hit, ptr %9, i32 0, i32 3, !dbg !230
  %60 = load i8, ptr %59, align 1, !dbg !230
  %61 = trunc i8 %60 to i1, !dbg !230
  br i1 %61, label %62, label %65, !dbg !232

62:                                               ; preds = %58
  %63 = load i32, ptr %8, align 4, !dbg !233
  %64 = icmp ne i32 %63, 0, !dbg !233
  br i1 %64, label %69, label %65, !dbg !232

65:                                               ; preds = %62, %58
  %66 = getelementptr inbounds nuw %struct.Ray, ptr %2, i32 0, i32 1, !dbg !234
  %67 = getelementptr inbounds nuw %struct.Vec, ptr %66, i32 0, i32 1, !dbg !235
  %68 = load float, ptr %67, align 4, !dbg !235
  store float %68, ptr %5, align 4, !dbg !236
  br label %112, !dbg !236

69:                                               ; preds = %62
    #dbg_declare(ptr %13, !237, !DIExpression(), !238)
  %70 = getelementptr inbounds nuw %struct.Ray, ptr %2, i32 0, i32 0, !dbg !239
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %14, ptr align 4 %70, i64 12, i1 false), !dbg !240
  %71 = getelementptr inbounds nuw %struct.Ray, ptr %2, i32 0, i32 1, !dbg !241
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %15, ptr align 4 %71, i64 12, i1 false), !dbg !242
  %72 = getelementptr inbounds nuw %struct.Hit, ptr %9, i32 0, i32 0, !dbg !243
  %73 = load float, ptr %72, align 4, !dbg !243
  %74 = call %struct.Vec @_Z5along3VecS_f(ptr noundef byval(%struct.Vec) align 4 %14, ptr noundef byval(%struct.Vec) align 4 %15, float noundef %73) #11, !dbg !244
  %75 = getelementptr inbounds nuw %struct.Vec, ptr %13, i32 0, i32 0, !dbg !244
  %76 = extractvalue %struct.Vec %74, 0, !dbg !244
  store float %76, ptr %75, align 4, !dbg !244
  %77 = getelementptr inbounds nuw %struct.Vec, ptr %13, i32 0, i32 1, !dbg !244
  %78 = extractvalue %struct.Vec %74, 1, !dbg !244
  store float %78, ptr %77, align 4, !dbg !244
  %79 = getelementptr inbounds nuw %struct.Vec, ptr %13, i32 0, i32 2, !dbg !244
  %80 = extractvalue %struct.Vec %74, 2, !dbg !244
  store float %80, ptr %79, align 4, !dbg !244
  %81 = load ptr, ptr %6, align 8, !dbg !245
  %82 = load i32, ptr %7, align 4, !dbg !246
  %83 = getelementptr inbounds nuw %struct.Ray, ptr %16, i32 0, i32 0, !dbg !247
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %83, ptr align 4 %13, i64 12, i1 false), !dbg !248
  %84 = getelementptr inbounds nuw %struct.Ray, ptr %16, i32 0, i32 1, !dbg !247
  %85 = getelementptr inbounds nuw %struct.Ray, ptr %2, i32 0, i32 1, !dbg !249
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %17, ptr align 4 %85, i64 12, i1 false), !dbg !250
  %86 = getelementptr inbounds nuw %struct.Hit, ptr %9, i32 0, i32 1, !dbg !251
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %18, ptr align 4 %86, i64 12, i1 false), !dbg !252
  %87 = getelementptr inbounds nuw %struct.Ray, ptr %2, i32 0, i32 1, !dbg !253
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %19, ptr align 4 %87, i64 12, i1 false), !dbg !254
  %88 = getelementptr inbounds nuw %struct.Hit, ptr %9, i32 0, i32 1, !dbg !255
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %20, ptr align 4 %88, i64 12, i1 false), !dbg !256
  %89 = call contract noundef float @_Z3dot3VecS_(ptr noundef byval(%struct.Vec) align 4 %19, ptr noundef byval(%struct.Vec) align 4 %20) #11, !dbg !257
  %90 = fmul contract float -2.000000e+00, %89, !dbg !258
  %91 = call %struct.Vec @_Z5along3VecS_f(ptr noundef byval(%struct.Vec) align 4 %17, ptr noundef byval(%struct.Vec) align 4 %18, float noundef %90) #11, !dbg !259
  %92 = getelementptr inbounds nuw %struct.Vec, ptr %84, i32 0, i32 0, !dbg !259
  %93 = extractvalue %struct.Vec %91, 0, !dbg !259
  store float %93, ptr %92, align 4, !dbg !259
  %94 = getelementptr inbounds nuw %struct.Vec, ptr %84, i32 0, i32 1, !dbg !259
  %95 = extractvalue %struct.Vec %91, 1, !dbg !259
  store float %95, ptr %94, align 4, !dbg !259
  %96 = getelementptr inbounds nuw %struct.Vec, ptr %84, i32 0, i32 2, !dbg !259
  %97 = extractvalue %struct.Vec %91, 2, !dbg !259
  store float %97, ptr %96, align 4, !dbg !259
  %98 = load i32, ptr %8, align 4, !dbg !260
  %99 = sub nsw i32 %98, 1, !dbg !261
  %100 = call contract noundef float @_Z5tracePP5Shapei3Rayi(ptr noundef %81, i32 noundef %82, ptr noundef byval(%struct.Ray) align 4 %16, i32 noundef %99) #11, !dbg !262
  %101 = fmul contract float 0x3FE3333340000000, %100, !dbg !263
  %102 = load ptr, ptr %6, align 8, !dbg !264
  %103 = load i32, ptr %7, align 4, !dbg !265
  %104 = getelementptr inbounds nuw %struct.Ray, ptr %21, i32 0, i32 0, !dbg !266
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %104, ptr align 4 %13, i64 12, i1 false), !dbg !267
  %105 = getelementptr inbounds nuw %struct.Ray, ptr %21, i32 0, i32 1, !dbg !266
  %106 = getelementptr inbounds nuw %struct.Hit, ptr %9, i32 0, i32 1, !dbg !268
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %105, ptr align 4 %106, i64 12, i1 false), !dbg !269
  %107 = load i32, ptr %8, align 4, !dbg !270
  %108 = sdiv i32 %107, 2, !dbg !271
  %109 = call contract noundef float @_Z5tracePP5Shapei3Rayi(ptr noundef %102, i32 noundef %103, ptr noundef byval(%struct.Ray) align 4 %21, i32 noundef %108) #11, !dbg !272
  %110 = fmul contract float 0x3FD3333340000000, %109, !dbg !273
  %111 = fadd contract float %101, %110, !dbg !274
  store float %111, ptr %5, align 4, !dbg !275
  br label %112, !dbg !275

112:                                              ; preds = %69, %65
  %113 = load float, ptr %5, align 4, !dbg !276
  ret float %113, !dbg !276
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local %struct.Vec @_Z5along3VecS_f(ptr noundef byval(%struct.Vec) align 4 %0, ptr noundef byval(%struct.Vec) align 4 %1, float noundef %2) #0 comdat !dbg !277 {
  %4 = alloca %struct.Vec, align 4
  %5 = alloca float, align 4
    #dbg_declare(ptr %0, !280, !DIExpression(), !281)
    #dbg_declare(ptr %1, !282, !DIExpression(), !283)
  store float %2, ptr %5, align 4
    #dbg_declare(ptr %5, !284, !DIExpression(), !285)
  %6 = getelementptr inbounds nuw %struct.Vec, ptr %4, i32 0, i32 0, !dbg !286
  %7 = getelementptr inbounds nuw %struct.Vec, ptr %0, i32 0, i32 0, !dbg !287
  %8 = load float, ptr %7, align 4, !dbg !287
  %9 = getelementptr inbounds nuw %struct.Vec, ptr %1, i32 0, i32 0, !dbg !288
  %10 = load float, ptr %9, align 4, !dbg !288
  %11 = load float, ptr %5, align 4, !dbg !289
  %12 = fmul contract float %10, %11, !dbg !290
  %13 = fadd contract float %8, %12, !dbg !291
  store float %13, ptr %6, align 4, !dbg !286
  %14 = getelementptr inbounds nuw %struct.Vec, ptr %4, i32 0, i32 1, !dbg !286
  %15 = getelementptr inbounds nuw %struct.Vec, ptr %0, i32 0, i32 1, !dbg !292
  %16 = load float, ptr %15, align 4, !dbg !292
  %17 = getelementptr inbounds nuw %struct.Vec, ptr %1, i32 0, i32 1, !dbg !293
  %18 = load float, ptr %17, align 4, !dbg !293
  %19 = load float, ptr %5, align 4, !dbg !294
  %20 = fmul contract float %18, %19, !dbg !295
  %21 = fadd contract float %16, %20, !dbg !296
  store float %21, ptr %14, align 4, !dbg !286
  %22 = getelementptr inbounds nuw %struct.Vec, ptr %4, i32 0, i32 2, !dbg !286
  %23 = getelementptr inbounds nuw %struct.Vec, ptr %0, i32 0, i32 2, !dbg !297
  %24 = load float, ptr %23, align 4, !dbg !297
  %25 = getelementptr inbounds nuw %struct.Vec, ptr %1, i32 0, i32 2, !dbg !298
  %26 = load float, ptr %25, align 4, !dbg !298
  %27 = load float, ptr %5, align 4, !dbg !299
  %28 = fmul contract float %26, %27, !dbg !300
  %29 = fadd contract float %24, %28, !dbg !301
  store float %29, ptr %22, align 4, !dbg !286
  %30 = load %struct.Vec, ptr %4, align 4, !dbg !302
  ret %struct.Vec %30, !dbg !302
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local noundef float @_Z3dot3VecS_(ptr noundef byval(%struct.Vec) align 4 %0, ptr noundef byval(%struct.Vec) align 4 %1) #0 comdat !dbg !303 {
    #dbg_declare(ptr %0, !306, !DIExpression(), !307)
    #dbg_declare(ptr %1, !308, !DIExpression(), !309)
  %3 = getelementptr inbounds nuw %struct.Vec, ptr %0, i32 0, i32 0, !dbg !310
  %4 = load float, ptr %3, align 4, !dbg !310
  %5 = getelementptr inbounds nuw %struct.Vec, ptr %1, i32 0, i32 0, !dbg !311
  %6 = load float, ptr %5, align 4, !dbg !311
  %7 = fmul contract float %4, %6, !dbg !312
  %8 = getelementptr inbounds nuw %struct.Vec, ptr %0, i32 0, i32 1, !dbg !313
  %9 = load float, ptr %8, align 4, !dbg !313
  %10 = getelementptr inbounds nuw %struct.Vec, ptr %1, i32 0, i32 1, !dbg !314
  %11 = load float, ptr %10, align 4, !dbg !314
  %12 = fmul contract float %9, %11, !dbg !315
  %13 = fadd contract float %7, %12, !dbg !316
  %14 = getelementptr inbounds nuw %struct.Vec, ptr %0, i32 0, i32 2, !dbg !317
  %15 = load float, ptr %14, align 4, !dbg !317
  %16 = getelementptr inbounds nuw %struct.Vec, ptr %1, i32 0, i32 2, !dbg !318
  %17 = load float, ptr %16, align 4, !dbg !318
  %18 = fmul contract float %15, %17, !dbg !319
  %19 = fadd contract float %13, %18, !dbg !320
  ret float %19, !dbg !321
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @build(ptr noundef %0, i32 noundef %1) #3 !dbg !322 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca %struct.Vec, align 4
  %7 = alloca %printf_args, align 8
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !325, !DIExpression(), !326)
  store i32 %1, ptr %4, align 4
    #dbg_declare(ptr %4, !327, !DIExpression(), !328)
  %8 = load i32, ptr %4, align 4, !dbg !329
  %9 = icmp sgt i32 %8, 0, !dbg !330
  br i1 %9, label %10, label %11, !dbg !331

10:                                               ; preds = %2
  br label %12, !dbg !331

11:                                               ; preds = %2
  call void @llvm.trap(), !dbg !331
  br label %12, !dbg !331

12:                                               ; preds = %11, %10
  %13 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 8) #12, !dbg !332, !heapallocsite !166
  call void @_ZN5FloorC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %13) #11, !dbg !333
  %14 = load ptr, ptr %3, align 8, !dbg !334
  %15 = getelementptr inbounds ptr, ptr %14, i64 0, !dbg !334
  store ptr %13, ptr %15, align 8, !dbg !335
    #dbg_declare(ptr %5, !336, !DIExpression(), !338)
  store i32 1, ptr %5, align 4, !dbg !338
  br label %16, !dbg !339

16:                                               ; preds = %34, %12
  %17 = load i32, ptr %5, align 4, !dbg !340
  %18 = load i32, ptr %4, align 4, !dbg !342
  %19 = icmp slt i32 %17, %18, !dbg !343
  br i1 %19, label %20, label %37, !dbg !344

20:                                               ; preds = %16
  %21 = call noalias noundef nonnull ptr @_Znwm(i64 noundef 24) #12, !dbg !345, !heapallocsite !151
  %22 = getelementptr inbounds nuw %struct.Vec, ptr %6, i32 0, i32 0, !dbg !346
  %23 = load i32, ptr %5, align 4, !dbg !347
  %24 = sitofp i32 %23 to float, !dbg !347
  store float %24, ptr %22, align 4, !dbg !346
  %25 = getelementptr inbounds nuw %struct.Vec, ptr %6, i32 0, i32 1, !dbg !346
  store float 1.000000e+00, ptr %25, align 4, !dbg !346
  %26 = getelementptr inbounds nuw %struct.Vec, ptr %6, i32 0, i32 2, !dbg !346
  %27 = load i32, ptr %5, align 4, !dbg !348
  %28 = srem i32 %27, 3, !dbg !349
  %29 = sitofp i32 %28 to float, !dbg !348
  store float %29, ptr %26, align 4, !dbg !346
  call void @_ZN6SphereC1E3Vecf(ptr noundef nonnull align 8 dereferenceable(24) %21, ptr noundef byval(%struct.Vec) align 4 %6, float noundef 5.000000e-01) #11, !dbg !350
  %30 = load ptr, ptr %3, align 8, !dbg !351
  %31 = load i32, ptr %5, align 4, !dbg !352
  %32 = sext i32 %31 to i64, !dbg !351
  %33 = getelementptr inbounds ptr, ptr %30, i64 %32, !dbg !351
  store ptr %21, ptr %33, align 8, !dbg !353
  br label %34, !dbg !351

34:                                               ; preds = %20
  %35 = load i32, ptr %5, align 4, !dbg !354
  %36 = add nsw i32 %35, 1, !dbg !354
  store i32 %36, ptr %5, align 4, !dbg !354
  br label %16, !dbg !355, !llvm.loop !356

37:                                               ; preds = %16
  %38 = load i32, ptr %4, align 4, !dbg !358
  %39 = load ptr, ptr %3, align 8, !dbg !359
  %40 = load i32, ptr %4, align 4, !dbg !360
  %41 = icmp sgt i32 %40, 8, !dbg !361
  br i1 %41, label %42, label %43, !dbg !360

42:                                               ; preds = %37
  br label %44, !dbg !360

43:                                               ; preds = %37
  br label %44, !dbg !360

44:                                               ; preds = %43, %42
  %45 = phi ptr [ @.str1, %42 ], [ @.str2, %43 ], !dbg !360
  %46 = getelementptr inbounds [6 x i8], ptr %45, i64 0, i64 0, !dbg !360
  %47 = getelementptr inbounds nuw %printf_args, ptr %7, i32 0, i32 0, !dbg !362
  store i32 %38, ptr %47, align 4, !dbg !362
  %48 = getelementptr inbounds nuw %printf_args, ptr %7, i32 0, i32 1, !dbg !362
  store ptr %39, ptr %48, align 8, !dbg !362
  %49 = getelementptr inbounds nuw %printf_args, ptr %7, i32 0, i32 2, !dbg !362
  store double 5.000000e-01, ptr %49, align 8, !dbg !362
  %50 = getelementptr inbounds nuw %printf_args, ptr %7, i32 0, i32 3, !dbg !362
  store ptr %46, ptr %50, align 8, !dbg !362
  %51 = call i32 @vprintf(ptr @.str, ptr %7), !dbg !362
  ret void, !dbg !363
}

; Function Attrs: convergent mustprogress nobuiltin noinline nounwind optnone allocsize(0)
define linkonce_odr dso_local noundef nonnull ptr @_Znwm(i64 noundef %0) #4 comdat !dbg !364 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
    #dbg_declare(ptr %2, !369, !DIExpression(), !370)
  %3 = load i64, ptr %2, align 8, !dbg !371
  %4 = call ptr @malloc(i64 noundef %3) #13, !dbg !372
  ret ptr %4, !dbg !373
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN5FloorC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #0 comdat align 2 !dbg !374 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !379, !DIExpression(), !381)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5FloorC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %3) #11, !dbg !382
  ret void, !dbg !382
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN6SphereC1E3Vecf(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef byval(%struct.Vec) align 4 %1, float noundef %2) unnamed_addr #0 comdat align 2 !dbg !383 {
  %4 = alloca ptr, align 8
  %5 = alloca float, align 4
  store ptr %0, ptr %4, align 8
    #dbg_declare(ptr %4, !384, !DIExpression(), !386)
    #dbg_declare(ptr %1, !387, !DIExpression(), !388)
  store float %2, ptr %5, align 4
    #dbg_declare(ptr %5, !389, !DIExpression(), !390)
  %6 = load ptr, ptr %4, align 8
  %7 = load float, ptr %5, align 4, !dbg !391
  call void @_ZN6SphereC2E3Vecf(ptr noundef nonnull align 8 dereferenceable(24) %6, ptr noundef byval(%struct.Vec) align 4 %1, float noundef %7) #11, !dbg !391
  ret void, !dbg !392
}

declare i32 @vprintf(ptr, ptr)

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @render(ptr noundef %0, i32 noundef %1, ptr noundef byval(%struct.Camera) align 4 %2, ptr noundef %3) #3 !dbg !393 {
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca %struct.Vec, align 4
  %9 = alloca %struct.Vec, align 4
  %10 = alloca %struct.Vec, align 4
  %11 = alloca %struct.Vec, align 4
  %12 = alloca %struct.Vec, align 4
  %13 = alloca %struct.Ray, align 4
  store ptr %0, ptr %5, align 8
    #dbg_declare(ptr %5, !409, !DIExpression(), !410)
  store i32 %1, ptr %6, align 4
    #dbg_declare(ptr %6, !411, !DIExpression(), !412)
    #dbg_declare(ptr %2, !413, !DIExpression(), !414)
  store ptr %3, ptr %7, align 8
    #dbg_declare(ptr %7, !415, !DIExpression(), !416)
  %14 = getelementptr inbounds nuw %struct.Camera, ptr %2, i32 0, i32 0, !dbg !417
  %15 = getelementptr inbounds nuw %struct.Ray, ptr %14, i32 0, i32 1, !dbg !418
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %10, ptr align 4 %15, i64 12, i1 false), !dbg !419
  %16 = getelementptr inbounds nuw %struct.Camera, ptr %2, i32 0, i32 1, !dbg !420
  %17 = getelementptr inbounds [2 x %struct.Vec], ptr %16, i64 0, i64 0, !dbg !421
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %11, ptr align 4 %17, i64 12, i1 false), !dbg !421
  %18 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !422
  %19 = uitofp i32 %18 to float, !dbg !425
  %20 = call %struct.Vec @_Z5along3VecS_f(ptr noundef byval(%struct.Vec) align 4 %10, ptr noundef byval(%struct.Vec) align 4 %11, float noundef %19) #11, !dbg !426
  %21 = getelementptr inbounds nuw %struct.Vec, ptr %9, i32 0, i32 0, !dbg !426
  %22 = extractvalue %struct.Vec %20, 0, !dbg !426
  store float %22, ptr %21, align 4, !dbg !426
  %23 = getelementptr inbounds nuw %struct.Vec, ptr %9, i32 0, i32 1, !dbg !426
  %24 = extractvalue %struct.Vec %20, 1, !dbg !426
  store float %24, ptr %23, align 4, !dbg !426
  %25 = getelementptr inbounds nuw %struct.Vec, ptr %9, i32 0, i32 2, !dbg !426
  %26 = extractvalue %struct.Vec %20, 2, !dbg !426
  store float %26, ptr %25, align 4, !dbg !426
  %27 = getelementptr inbounds nuw %struct.Camera, ptr %2, i32 0, i32 1, !dbg !427
  %28 = getelementptr inbounds [2 x %struct.Vec], ptr %27, i64 0, i64 1, !dbg !428
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %12, ptr align 4 %28, i64 12, i1 false), !dbg !428
  %29 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !429
  %30 = uitofp i32 %29 to float, !dbg !432
  %31 = call %struct.Vec @_Z5along3VecS_f(ptr noundef byval(%struct.Vec) align 4 %9, ptr noundef byval(%struct.Vec) align 4 %12, float noundef %30) #11, !dbg !433
  %32 = getelementptr inbounds nuw %struct.Vec, ptr %8, i32 0, i32 0, !dbg !433
  %33 = extractvalue %struct.Vec %31, 0, !dbg !433
  store float %33, ptr %32, align 4, !dbg !433
  %34 = getelementptr inbounds nuw %struct.Vec, ptr %8, i32 0, i32 1, !dbg !433
  %35 = extractvalue %struct.Vec %31, 1, !dbg !433
  store float %35, ptr %34, align 4, !dbg !433
  %36 = getelementptr inbounds nuw %struct.Vec, ptr %8, i32 0, i32 2, !dbg !433
  %37 = extractvalue %struct.Vec %31, 2, !dbg !433
  store float %37, ptr %36, align 4, !dbg !433
  %38 = getelementptr inbounds nuw %struct.Camera, ptr %2, i32 0, i32 0, !dbg !434
  %39 = getelementptr inbounds nuw %struct.Ray, ptr %38, i32 0, i32 1, !dbg !435
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %39, ptr align 4 %8, i64 12, i1 false), !dbg !436
  %40 = load ptr, ptr %5, align 8, !dbg !437
  %41 = load i32, ptr %6, align 4, !dbg !438
  %42 = getelementptr inbounds nuw %struct.Camera, ptr %2, i32 0, i32 0, !dbg !439
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %13, ptr align 4 %42, i64 24, i1 false), !dbg !440
  %43 = getelementptr inbounds nuw %struct.Camera, ptr %2, i32 0, i32 2, !dbg !441
  %44 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !442
  %45 = urem i32 %44, 8, !dbg !444
  %46 = zext i32 %45 to i64, !dbg !445
  %47 = getelementptr inbounds nuw [8 x i16], ptr %43, i64 0, i64 %46, !dbg !445
  %48 = load i16, ptr %47, align 2, !dbg !445
  %49 = sext i16 %48 to i32, !dbg !445
  %50 = call contract noundef float @_Z5tracePP5Shapei3Rayi(ptr noundef %40, i32 noundef %41, ptr noundef byval(%struct.Ray) align 4 %13, i32 noundef %49) #11, !dbg !446
  %51 = load ptr, ptr %7, align 8, !dbg !447
  %52 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !448
  %53 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !450
  %54 = mul i32 %52, %53, !dbg !453
  %55 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !454
  %56 = add i32 %54, %55, !dbg !456
  %57 = zext i32 %56 to i64, !dbg !447
  %58 = getelementptr inbounds nuw float, ptr %51, i64 %57, !dbg !447
  store float %50, ptr %58, align 4, !dbg !457
  ret void, !dbg !458
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @destroy(ptr noundef %0) #3 !dbg !459 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !462, !DIExpression(), !463)
  %3 = load ptr, ptr %2, align 8, !dbg !464
  %4 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !465
  %5 = zext i32 %4 to i64, !dbg !464
  %6 = getelementptr inbounds nuw ptr, ptr %3, i64 %5, !dbg !464
  %7 = load ptr, ptr %6, align 8, !dbg !464
  %8 = icmp eq ptr %7, null, !dbg !467
  br i1 %8, label %13, label %9, !dbg !467

9:                                                ; preds = %1
  %10 = load ptr, ptr %7, align 8, !dbg !467
  %11 = getelementptr inbounds ptr, ptr %10, i64 2, !dbg !467
  %12 = load ptr, ptr %11, align 8, !dbg !467
  call void %12(ptr noundef nonnull align 8 dereferenceable(8) %7) #11, !dbg !467
  br label %13, !dbg !467

13:                                               ; preds = %9, %1
  ret void, !dbg !468
}

; Function Attrs: convergent nounwind allocsize(0)
declare dso_local ptr @malloc(i64 noundef) #5

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN5FloorC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #0 comdat align 2 !dbg !469 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !470, !DIExpression(), !471)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5ShapeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %3) #11, !dbg !472
  store ptr getelementptr inbounds inrange(-16, 24) ({ [5 x ptr] }, ptr @_ZTV5Floor, i32 0, i32 0, i32 2), ptr %3, align 8, !dbg !472
  ret void, !dbg !472
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN5ShapeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #0 comdat align 2 !dbg !473 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !475, !DIExpression(), !476)
  %3 = load ptr, ptr %2, align 8
  store ptr getelementptr inbounds inrange(-16, 24) ({ [5 x ptr] }, ptr @_ZTV5Shape, i32 0, i32 0, i32 2), ptr %3, align 8, !dbg !477
  ret void, !dbg !477
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local %struct.Hit @_ZNK5Floor3hitE3Ray(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef byval(%struct.Ray) align 4 %1) unnamed_addr #0 comdat align 2 !dbg !478 {
  %3 = alloca %struct.Hit, align 4
  %4 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
    #dbg_declare(ptr %4, !479, !DIExpression(), !481)
    #dbg_declare(ptr %1, !482, !DIExpression(), !483)
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw %struct.Hit, ptr %3, i32 0, i32 0, !dbg !484
  %7 = getelementptr inbounds nuw %struct.Ray, ptr %1, i32 0, i32 0, !dbg !485
  %8 = getelementptr inbounds nuw %struct.Vec, ptr %7, i32 0, i32 1, !dbg !486
  %9 = load float, ptr %8, align 4, !dbg !486
  %10 = fneg contract float %9, !dbg !487
  %11 = getelementptr inbounds nuw %struct.Ray, ptr %1, i32 0, i32 1, !dbg !488
  %12 = getelementptr inbounds nuw %struct.Vec, ptr %11, i32 0, i32 1, !dbg !489
  %13 = load float, ptr %12, align 4, !dbg !489
  %14 = fdiv contract float %10, %13, !dbg !490
  store float %14, ptr %6, align 4, !dbg !484
  %15 = getelementptr inbounds nuw %struct.Hit, ptr %3, i32 0, i32 1, !dbg !484
  %16 = getelementptr inbounds nuw %struct.Vec, ptr %15, i32 0, i32 0, !dbg !491
  store float 0.000000e+00, ptr %16, align 4, !dbg !491
  %17 = getelementptr inbounds nuw %struct.Vec, ptr %15, i32 0, i32 1, !dbg !491
  store float 1.000000e+00, ptr %17, align 4, !dbg !491
  %18 = getelementptr inbounds nuw %struct.Vec, ptr %15, i32 0, i32 2, !dbg !491
  store float 0.000000e+00, ptr %18, align 4, !dbg !491
  %19 = getelementptr inbounds nuw %struct.Hit, ptr %3, i32 0, i32 2, !dbg !484
  store i8 102, ptr %19, align 4, !dbg !484
  %20 = getelementptr inbounds nuw %struct.Hit, ptr %3, i32 0, i32 3, !dbg !484
  %21 = getelementptr inbounds nuw %struct.Ray, ptr %1, i32 0, i32 1, !dbg !492
  %22 = getelementptr inbounds nuw %struct.Vec, ptr %21, i32 0, i32 1, !dbg !493
  %23 = load float, ptr %22, align 4, !dbg !493
  %24 = fcmp contract olt float %23, 0.000000e+00, !dbg !494
  %25 = zext i1 %24 to i8, !dbg !484
  store i8 %25, ptr %20, align 1, !dbg !484
  %26 = load %struct.Hit, ptr %3, align 4, !dbg !495
  ret %struct.Hit %26, !dbg !495
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN5FloorD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #0 comdat align 2 !dbg !496 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !498, !DIExpression(), !499)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5FloorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %3) #11, !dbg !500
  ret void, !dbg !500
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN5FloorD0Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #0 comdat align 2 !dbg !501 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !502, !DIExpression(), !503)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5FloorD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %3) #11, !dbg !504
  call void @_ZdlPvm(ptr noundef %3, i64 noundef 8) #14, !dbg !504
  ret void, !dbg !504
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN5ShapeD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #0 comdat align 2 !dbg !505 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !506, !DIExpression(), !507)
  %3 = load ptr, ptr %2, align 8
  call void @llvm.trap() #15, !dbg !508
  unreachable, !dbg !508
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN5ShapeD0Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #0 comdat align 2 !dbg !509 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !510, !DIExpression(), !511)
  %3 = load ptr, ptr %2, align 8
  call void @llvm.trap() #15, !dbg !512
  unreachable, !dbg !512
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN5FloorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #0 comdat align 2 !dbg !513 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !514, !DIExpression(), !515)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5ShapeD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %3) #11, !dbg !516
  ret void, !dbg !518
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN5ShapeD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #0 comdat align 2 !dbg !519 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !520, !DIExpression(), !521)
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !522
}

; Function Attrs: convergent mustprogress nobuiltin noinline nounwind optnone
define linkonce_odr dso_local void @_ZdlPvm(ptr noundef %0, i64 noundef %1) #6 comdat !dbg !523 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !526, !DIExpression(), !527)
  store i64 %1, ptr %4, align 8
    #dbg_declare(ptr %4, !528, !DIExpression(), !529)
  %5 = load ptr, ptr %3, align 8, !dbg !530
  call void @free(ptr noundef %5) #11, !dbg !531
  ret void, !dbg !532
}

; Function Attrs: convergent nounwind
declare dso_local void @free(ptr noundef) #7

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN6SphereC2E3Vecf(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef byval(%struct.Vec) align 4 %1, float noundef %2) unnamed_addr #0 comdat align 2 !dbg !533 {
  %4 = alloca ptr, align 8
  %5 = alloca float, align 4
  store ptr %0, ptr %4, align 8
    #dbg_declare(ptr %4, !534, !DIExpression(), !535)
    #dbg_declare(ptr %1, !536, !DIExpression(), !537)
  store float %2, ptr %5, align 4
    #dbg_declare(ptr %5, !538, !DIExpression(), !539)
  %6 = load ptr, ptr %4, align 8
  call void @_ZN5ShapeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %6) #11, !dbg !540
  store ptr getelementptr inbounds inrange(-16, 24) ({ [5 x ptr] }, ptr @_ZTV6Sphere, i32 0, i32 0, i32 2), ptr %6, align 8, !dbg !541
  %7 = getelementptr inbounds nuw %struct.Sphere, ptr %6, i32 0, i32 1, !dbg !542
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 4 %1, i64 12, i1 false), !dbg !542
  %8 = getelementptr inbounds nuw %struct.Sphere, ptr %6, i32 0, i32 2, !dbg !543
  %9 = load float, ptr %5, align 4, !dbg !544
  store float %9, ptr %8, align 4, !dbg !543
  ret void, !dbg !545
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local %struct.Hit @_ZNK6Sphere3hitE3Ray(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef byval(%struct.Ray) align 4 %1) unnamed_addr #0 comdat align 2 !dbg !546 {
  %3 = alloca %struct.Hit, align 4
  %4 = alloca ptr, align 8
  %5 = alloca %struct.Vec, align 4
  %6 = alloca %struct.Vec, align 4
  %7 = alloca %struct.Vec, align 4
  %8 = alloca float, align 4
  %9 = alloca %struct.Vec, align 4
  %10 = alloca %struct.Vec, align 4
  %11 = alloca float, align 4
  %12 = alloca %struct.Vec, align 4
  %13 = alloca %struct.Vec, align 4
  %14 = alloca float, align 4
  %15 = alloca %struct.Vec, align 4
  %16 = alloca %struct.Vec, align 4
  store ptr %0, ptr %4, align 8
    #dbg_declare(ptr %4, !547, !DIExpression(), !549)
    #dbg_declare(ptr %1, !550, !DIExpression(), !551)
  %17 = load ptr, ptr %4, align 8
    #dbg_declare(ptr %5, !552, !DIExpression(), !553)
  %18 = getelementptr inbounds nuw %struct.Ray, ptr %1, i32 0, i32 0, !dbg !554
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %6, ptr align 4 %18, i64 12, i1 false), !dbg !555
  %19 = getelementptr inbounds nuw %struct.Sphere, ptr %17, i32 0, i32 1, !dbg !556
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %7, ptr align 8 %19, i64 12, i1 false), !dbg !556
  %20 = call %struct.Vec @_Z5along3VecS_f(ptr noundef byval(%struct.Vec) align 4 %6, ptr noundef byval(%struct.Vec) align 4 %7, float noundef -1.000000e+00) #11, !dbg !557
  %21 = getelementptr inbounds nuw %struct.Vec, ptr %5, i32 0, i32 0, !dbg !557
  %22 = extractvalue %struct.Vec %20, 0, !dbg !557
  store float %22, ptr %21, align 4, !dbg !557
  %23 = getelementptr inbounds nuw %struct.Vec, ptr %5, i32 0, i32 1, !dbg !557
  %24 = extractvalue %struct.Vec %20, 1, !dbg !557
  store float %24, ptr %23, align 4, !dbg !557
  %25 = getelementptr inbounds nuw %struct.Vec, ptr %5, i32 0, i32 2, !dbg !557
  %26 = extractvalue %struct.Vec %20, 2, !dbg !557
  store float %26, ptr %25, align 4, !dbg !557
    #dbg_declare(ptr %8, !558, !DIExpression(), !559)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %9, ptr align 4 %5, i64 12, i1 false), !dbg !560
  %27 = getelementptr inbounds nuw %struct.Ray, ptr %1, i32 0, i32 1, !dbg !561
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %10, ptr align 4 %27, i64 12, i1 false), !dbg !562
  %28 = call contract noundef float @_Z3dot3VecS_(ptr noundef byval(%struct.Vec) align 4 %9, ptr noundef byval(%struct.Vec) align 4 %10) #11, !dbg !563
  store float %28, ptr %8, align 4, !dbg !559
    #dbg_declare(ptr %11, !564, !DIExpression(), !565)
  %29 = load float, ptr %8, align 4, !dbg !566
  %30 = load float, ptr %8, align 4, !dbg !567
  %31 = fmul contract float %29, %30, !dbg !568
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %12, ptr align 4 %5, i64 12, i1 false), !dbg !569
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %13, ptr align 4 %5, i64 12, i1 false), !dbg !570
  %32 = call contract noundef float @_Z3dot3VecS_(ptr noundef byval(%struct.Vec) align 4 %12, ptr noundef byval(%struct.Vec) align 4 %13) #11, !dbg !571
  %33 = fsub contract float %31, %32, !dbg !572
  %34 = getelementptr inbounds nuw %struct.Sphere, ptr %17, i32 0, i32 2, !dbg !573
  %35 = load float, ptr %34, align 4, !dbg !573
  %36 = getelementptr inbounds nuw %struct.Sphere, ptr %17, i32 0, i32 2, !dbg !574
  %37 = load float, ptr %36, align 4, !dbg !574
  %38 = fmul contract float %35, %37, !dbg !575
  %39 = fadd contract float %33, %38, !dbg !576
  store float %39, ptr %11, align 4, !dbg !565
  %40 = load float, ptr %11, align 4, !dbg !577
  %41 = fcmp contract olt float %40, 0.000000e+00, !dbg !579
  br i1 %41, label %42, label %50, !dbg !579

42:                                               ; preds = %2
  call void @llvm.memset.p0.i64(ptr align 4 %3, i8 0, i64 20, i1 false), !dbg !580
  %43 = getelementptr inbounds nuw %struct.Hit, ptr %3, i32 0, i32 0, !dbg !581
  %44 = getelementptr inbounds nuw %struct.Hit, ptr %3, i32 0, i32 1, !dbg !581
  %45 = getelementptr inbounds nuw %struct.Vec, ptr %44, i32 0, i32 0, !dbg !582
  %46 = getelementptr inbounds nuw %struct.Vec, ptr %44, i32 0, i32 1, !dbg !582
  %47 = getelementptr inbounds nuw %struct.Vec, ptr %44, i32 0, i32 2, !dbg !582
  %48 = getelementptr inbounds nuw %struct.Hit, ptr %3, i32 0, i32 2, !dbg !581
  %49 = getelementptr inbounds nuw %struct.Hit, ptr %3, i32 0, i32 3, !dbg !581
  br label %73, !dbg !580

50:                                               ; preds = %2
    #dbg_declare(ptr %14, !583, !DIExpression(), !584)
  %51 = load float, ptr %8, align 4, !dbg !585
  %52 = fneg contract float %51, !dbg !586
  %53 = load float, ptr %11, align 4, !dbg !587
  %54 = call contract float @llvm.sqrt.f32(float %53), !dbg !588
  %55 = fsub contract float %52, %54, !dbg !589
  store float %55, ptr %14, align 4, !dbg !584
  %56 = getelementptr inbounds nuw %struct.Hit, ptr %3, i32 0, i32 0, !dbg !590
  %57 = load float, ptr %14, align 4, !dbg !591
  store float %57, ptr %56, align 4, !dbg !590
  %58 = getelementptr inbounds nuw %struct.Hit, ptr %3, i32 0, i32 1, !dbg !590
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %15, ptr align 4 %5, i64 12, i1 false), !dbg !592
  %59 = getelementptr inbounds nuw %struct.Ray, ptr %1, i32 0, i32 1, !dbg !593
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %16, ptr align 4 %59, i64 12, i1 false), !dbg !594
  %60 = load float, ptr %14, align 4, !dbg !595
  %61 = call %struct.Vec @_Z5along3VecS_f(ptr noundef byval(%struct.Vec) align 4 %15, ptr noundef byval(%struct.Vec) align 4 %16, float noundef %60) #11, !dbg !596
  %62 = getelementptr inbounds nuw %struct.Vec, ptr %58, i32 0, i32 0, !dbg !596
  %63 = extractvalue %struct.Vec %61, 0, !dbg !596
  store float %63, ptr %62, align 4, !dbg !596
  %64 = getelementptr inbounds nuw %struct.Vec, ptr %58, i32 0, i32 1, !dbg !596
  %65 = extractvalue %struct.Vec %61, 1, !dbg !596
  store float %65, ptr %64, align 4, !dbg !596
  %66 = getelementptr inbounds nuw %struct.Vec, ptr %58, i32 0, i32 2, !dbg !596
  %67 = extractvalue %struct.Vec %61, 2, !dbg !596
  store float %67, ptr %66, align 4, !dbg !596
  %68 = getelementptr inbounds nuw %struct.Hit, ptr %3, i32 0, i32 2, !dbg !590
  store i8 115, ptr %68, align 4, !dbg !590
  %69 = getelementptr inbounds nuw %struct.Hit, ptr %3, i32 0, i32 3, !dbg !590
  %70 = load float, ptr %14, align 4, !dbg !597
  %71 = fcmp contract ogt float %70, 0.000000e+00, !dbg !598
  %72 = zext i1 %71 to i8, !dbg !590
  store i8 %72, ptr %69, align 1, !dbg !590
  br label %73, !dbg !599

73:                                               ; preds = %50, %42
  %74 = load %struct.Hit, ptr %3, align 4, !dbg !600
  ret %struct.Hit %74, !dbg !600
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN6SphereD1Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #0 comdat align 2 !dbg !601 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !605, !DIExpression(), !606)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN6SphereD2Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #11, !dbg !607
  ret void, !dbg !607
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN6SphereD0Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #0 comdat align 2 !dbg !608 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !609, !DIExpression(), !610)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN6SphereD1Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #11, !dbg !611
  call void @_ZdlPvm(ptr noundef %3, i64 noundef 24) #14, !dbg !611
  ret void, !dbg !611
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #8

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #9

; Function Attrs: convergent mustprogress noinline nounwind optnone
define linkonce_odr dso_local void @_ZN6SphereD2Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #0 comdat align 2 !dbg !612 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !613, !DIExpression(), !614)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5ShapeD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %3) #11, !dbg !615
  ret void, !dbg !617
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #10

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #10

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #10

attributes #0 = { convergent mustprogress noinline nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { convergent mustprogress noinline norecurse nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" "uniform-work-group-size"="true" }
attributes #4 = { convergent mustprogress nobuiltin noinline nounwind optnone allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #5 = { convergent nounwind allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #6 = { convergent mustprogress nobuiltin noinline nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #7 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #8 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #9 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { convergent nounwind }
attributes #12 = { builtin convergent nounwind allocsize(0) }
attributes #13 = { convergent nounwind allocsize(0) }
attributes #14 = { builtin convergent nounwind }
attributes #15 = { noreturn nounwind }

!llvm.dbg.cu = !{!17}
!llvm.module.flags = !{!174, !175, !176, !177, !178}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 36, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "src/rays.cu", directory: ".")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 256, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!5 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!6 = !{!7}
!7 = !DISubrange(count: 32)
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(scope: null, file: !2, line: 36, type: !10, isLocal: true, isDefinition: true)
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 48, elements: !11)
!11 = !{!12}
!12 = !DISubrange(count: 6)
!13 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!14 = distinct !DIGlobalVariable(scope: null, file: !2, line: 36, type: !10, isLocal: true, isDefinition: true)
!15 = !DIGlobalVariableExpression(var: !16, expr: !DIExpression())
!16 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV5Floor", scope: !17, file: !2, type: !113, isLocal: false, isDefinition: true, declaration: !165, align: 64)
!17 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !18, globals: !110, splitDebugInlining: false, nameTableKind: None)
!18 = !{!19, !20, !54, !82}
!19 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!20 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__cuda_builtin_threadIdx_t", file: !21, line: 52, size: 8, flags: DIFlagTypePassByReference, elements: !22, identifier: "_ZTS26__cuda_builtin_threadIdx_t")
!21 = !DIFile(filename: "clang/include/__clang_cuda_builtin_vars.h", directory: "")
!22 = !{!23, !27, !28, !29, !35, !39, !43, !47, !50}
!23 = !DISubprogram(name: "__fetch_builtin_x", linkageName: "_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv", scope: !20, file: !21, line: 53, type: !24, scopeLine: 53, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!24 = !DISubroutineType(types: !25)
!25 = !{!26}
!26 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!27 = !DISubprogram(name: "__fetch_builtin_y", linkageName: "_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_yEv", scope: !20, file: !21, line: 54, type: !24, scopeLine: 54, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!28 = !DISubprogram(name: "__fetch_builtin_z", linkageName: "_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_zEv", scope: !20, file: !21, line: 55, type: !24, scopeLine: 55, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!29 = !DISubprogram(name: "operator dim3", linkageName: "_ZNK26__cuda_builtin_threadIdx_tcv4dim3Ev", scope: !20, file: !21, line: 58, type: !30, scopeLine: 58, flags: DIFlagPrototyped, spFlags: 0)
!30 = !DISubroutineType(types: !31)
!31 = !{!32, !33}
!32 = !DICompositeType(tag: DW_TAG_structure_type, name: "dim3", file: !21, line: 15, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS4dim3")
!33 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!34 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !20)
!35 = !DISubprogram(name: "operator uint3", linkageName: "_ZNK26__cuda_builtin_threadIdx_tcv5uint3Ev", scope: !20, file: !21, line: 59, type: !36, scopeLine: 59, flags: DIFlagPrototyped, spFlags: 0)
!36 = !DISubroutineType(types: !37)
!37 = !{!38, !33}
!38 = !DICompositeType(tag: DW_TAG_structure_type, name: "uint3", file: !21, line: 14, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS5uint3")
!39 = !DISubprogram(name: "__cuda_builtin_threadIdx_t", linkageName: "_ZN26__cuda_builtin_threadIdx_tC4Ev", scope: !20, file: !21, line: 62, type: !40, scopeLine: 62, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!40 = !DISubroutineType(types: !41)
!41 = !{null, !42}
!42 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!43 = !DISubprogram(name: "__cuda_builtin_threadIdx_t", linkageName: "_ZN26__cuda_builtin_threadIdx_tC4ERKS_", scope: !20, file: !21, line: 62, type: !44, scopeLine: 62, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!44 = !DISubroutineType(types: !45)
!45 = !{null, !42, !46}
!46 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !34, size: 64)
!47 = !DISubprogram(name: "operator=", linkageName: "_ZNK26__cuda_builtin_threadIdx_taSERKS_", scope: !20, file: !21, line: 62, type: !48, scopeLine: 62, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!48 = !DISubroutineType(types: !49)
!49 = !{null, !33, !46}
!50 = !DISubprogram(name: "operator&", linkageName: "_ZNK26__cuda_builtin_threadIdx_tadEv", scope: !20, file: !21, line: 62, type: !51, scopeLine: 62, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!51 = !DISubroutineType(types: !52)
!52 = !{!53, !33}
!53 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!54 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__cuda_builtin_blockIdx_t", file: !21, line: 65, size: 8, flags: DIFlagTypePassByReference, elements: !55, identifier: "_ZTS25__cuda_builtin_blockIdx_t")
!55 = !{!56, !57, !58, !59, !64, !67, !71, !75, !78}
!56 = !DISubprogram(name: "__fetch_builtin_x", linkageName: "_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv", scope: !54, file: !21, line: 66, type: !24, scopeLine: 66, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!57 = !DISubprogram(name: "__fetch_builtin_y", linkageName: "_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_yEv", scope: !54, file: !21, line: 67, type: !24, scopeLine: 67, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!58 = !DISubprogram(name: "__fetch_builtin_z", linkageName: "_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_zEv", scope: !54, file: !21, line: 68, type: !24, scopeLine: 68, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!59 = !DISubprogram(name: "operator dim3", linkageName: "_ZNK25__cuda_builtin_blockIdx_tcv4dim3Ev", scope: !54, file: !21, line: 71, type: !60, scopeLine: 71, flags: DIFlagPrototyped, spFlags: 0)
!60 = !DISubroutineType(types: !61)
!61 = !{!32, !62}
!62 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !63, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!63 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !54)
!64 = !DISubprogram(name: "operator uint3", linkageName: "_ZNK25__cuda_builtin_blockIdx_tcv5uint3Ev", scope: !54, file: !21, line: 72, type: !65, scopeLine: 72, flags: DIFlagPrototyped, spFlags: 0)
!65 = !DISubroutineType(types: !66)
!66 = !{!38, !62}
!67 = !DISubprogram(name: "__cuda_builtin_blockIdx_t", linkageName: "_ZN25__cuda_builtin_blockIdx_tC4Ev", scope: !54, file: !21, line: 75, type: !68, scopeLine: 75, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!68 = !DISubroutineType(types: !69)
!69 = !{null, !70}
!70 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !54, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!71 = !DISubprogram(name: "__cuda_builtin_blockIdx_t", linkageName: "_ZN25__cuda_builtin_blockIdx_tC4ERKS_", scope: !54, file: !21, line: 75, type: !72, scopeLine: 75, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!72 = !DISubroutineType(types: !73)
!73 = !{null, !70, !74}
!74 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !63, size: 64)
!75 = !DISubprogram(name: "operator=", linkageName: "_ZNK25__cuda_builtin_blockIdx_taSERKS_", scope: !54, file: !21, line: 75, type: !76, scopeLine: 75, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!76 = !DISubroutineType(types: !77)
!77 = !{null, !62, !74}
!78 = !DISubprogram(name: "operator&", linkageName: "_ZNK25__cuda_builtin_blockIdx_tadEv", scope: !54, file: !21, line: 75, type: !79, scopeLine: 75, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!79 = !DISubroutineType(types: !80)
!80 = !{!81, !62}
!81 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !54, size: 64)
!82 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__cuda_builtin_blockDim_t", file: !21, line: 78, size: 8, flags: DIFlagTypePassByReference, elements: !83, identifier: "_ZTS25__cuda_builtin_blockDim_t")
!83 = !{!84, !85, !86, !87, !92, !95, !99, !103, !106}
!84 = !DISubprogram(name: "__fetch_builtin_x", linkageName: "_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv", scope: !82, file: !21, line: 79, type: !24, scopeLine: 79, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!85 = !DISubprogram(name: "__fetch_builtin_y", linkageName: "_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_yEv", scope: !82, file: !21, line: 80, type: !24, scopeLine: 80, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!86 = !DISubprogram(name: "__fetch_builtin_z", linkageName: "_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_zEv", scope: !82, file: !21, line: 81, type: !24, scopeLine: 81, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!87 = !DISubprogram(name: "operator dim3", linkageName: "_ZNK25__cuda_builtin_blockDim_tcv4dim3Ev", scope: !82, file: !21, line: 84, type: !88, scopeLine: 84, flags: DIFlagPrototyped, spFlags: 0)
!88 = !DISubroutineType(types: !89)
!89 = !{!32, !90}
!90 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !91, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!91 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !82)
!92 = !DISubprogram(name: "operator uint3", linkageName: "_ZNK25__cuda_builtin_blockDim_tcv5uint3Ev", scope: !82, file: !21, line: 85, type: !93, scopeLine: 85, flags: DIFlagPrototyped, spFlags: 0)
!93 = !DISubroutineType(types: !94)
!94 = !{!38, !90}
!95 = !DISubprogram(name: "__cuda_builtin_blockDim_t", linkageName: "_ZN25__cuda_builtin_blockDim_tC4Ev", scope: !82, file: !21, line: 88, type: !96, scopeLine: 88, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!96 = !DISubroutineType(types: !97)
!97 = !{null, !98}
!98 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !82, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!99 = !DISubprogram(name: "__cuda_builtin_blockDim_t", linkageName: "_ZN25__cuda_builtin_blockDim_tC4ERKS_", scope: !82, file: !21, line: 88, type: !100, scopeLine: 88, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!100 = !DISubroutineType(types: !101)
!101 = !{null, !98, !102}
!102 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !91, size: 64)
!103 = !DISubprogram(name: "operator=", linkageName: "_ZNK25__cuda_builtin_blockDim_taSERKS_", scope: !82, file: !21, line: 88, type: !104, scopeLine: 88, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!104 = !DISubroutineType(types: !105)
!105 = !{null, !90, !102}
!106 = !DISubprogram(name: "operator&", linkageName: "_ZNK25__cuda_builtin_blockDim_tadEv", scope: !82, file: !21, line: 88, type: !107, scopeLine: 88, flags: DIFlagPrivate | DIFlagPrototyped, spFlags: DISPFlagDeleted)
!107 = !DISubroutineType(types: !108)
!108 = !{!109, !90}
!109 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !82, size: 64)
!110 = !{!0, !8, !13, !15, !111, !148}
!111 = !DIGlobalVariableExpression(var: !112, expr: !DIExpression())
!112 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV5Shape", scope: !17, file: !2, type: !113, isLocal: false, isDefinition: true, declaration: !114, align: 64)
!113 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!114 = !DIDerivedType(tag: DW_TAG_member, name: "_vtable$", scope: !115, file: !2, baseType: !113, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!115 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", file: !2, line: 6, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !116, vtableHolder: !115, identifier: "_ZTS5Shape")
!116 = !{!117, !123, !144}
!117 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Shape", scope: !2, file: !2, baseType: !118, size: 64, flags: DIFlagArtificial)
!118 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !119, size: 64)
!119 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !120, size: 64)
!120 = !DISubroutineType(types: !121)
!121 = !{!122}
!122 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!123 = !DISubprogram(name: "hit", linkageName: "_ZNK5Shape3hitE3Ray", scope: !115, file: !2, line: 7, type: !124, scopeLine: 7, containingType: !115, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagPureVirtual)
!124 = !DISubroutineType(types: !125)
!125 = !{!126, !138, !140}
!126 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Hit", file: !2, line: 3, size: 160, flags: DIFlagTypePassByValue, elements: !127, identifier: "_ZTS3Hit")
!127 = !{!128, !129, !135, !136}
!128 = !DIDerivedType(tag: DW_TAG_member, name: "t", scope: !126, file: !2, line: 3, baseType: !19, size: 32)
!129 = !DIDerivedType(tag: DW_TAG_member, name: "normal", scope: !126, file: !2, line: 3, baseType: !130, size: 96, offset: 32)
!130 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Vec", file: !2, line: 1, size: 96, flags: DIFlagTypePassByValue, elements: !131, identifier: "_ZTS3Vec")
!131 = !{!132, !133, !134}
!132 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !130, file: !2, line: 1, baseType: !19, size: 32)
!133 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !130, file: !2, line: 1, baseType: !19, size: 32, offset: 32)
!134 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !130, file: !2, line: 1, baseType: !19, size: 32, offset: 64)
!135 = !DIDerivedType(tag: DW_TAG_member, name: "kind", scope: !126, file: !2, line: 3, baseType: !5, size: 8, offset: 128)
!136 = !DIDerivedType(tag: DW_TAG_member, name: "found", scope: !126, file: !2, line: 3, baseType: !137, size: 8, offset: 136)
!137 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!138 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !139, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!139 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !115)
!140 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Ray", file: !2, line: 2, size: 192, flags: DIFlagTypePassByValue, elements: !141, identifier: "_ZTS3Ray")
!141 = !{!142, !143}
!142 = !DIDerivedType(tag: DW_TAG_member, name: "from", scope: !140, file: !2, line: 2, baseType: !130, size: 96)
!143 = !DIDerivedType(tag: DW_TAG_member, name: "dir", scope: !140, file: !2, line: 2, baseType: !130, size: 96, offset: 96)
!144 = !DISubprogram(name: "~Shape", linkageName: "_ZN5ShapeD4Ev", scope: !115, file: !2, line: 8, type: !145, scopeLine: 8, containingType: !115, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual)
!145 = !DISubroutineType(types: !146)
!146 = !{null, !147}
!147 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !115, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!148 = !DIGlobalVariableExpression(var: !149, expr: !DIExpression())
!149 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV6Sphere", scope: !17, file: !2, type: !113, isLocal: false, isDefinition: true, declaration: !150, align: 64)
!150 = !DIDerivedType(tag: DW_TAG_member, name: "_vtable$", scope: !151, file: !2, baseType: !113, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!151 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Sphere", file: !2, line: 10, size: 192, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !152, vtableHolder: !115, identifier: "_ZTS6Sphere")
!152 = !{!153, !154, !155, !156, !160}
!153 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !151, baseType: !115, extraData: i32 0)
!154 = !DIDerivedType(tag: DW_TAG_member, name: "centre", scope: !151, file: !2, line: 11, baseType: !130, size: 96, offset: 64)
!155 = !DIDerivedType(tag: DW_TAG_member, name: "radius", scope: !151, file: !2, line: 11, baseType: !19, size: 32, offset: 160)
!156 = !DISubprogram(name: "Sphere", linkageName: "_ZN6SphereC4E3Vecf", scope: !151, file: !2, line: 12, type: !157, scopeLine: 12, flags: DIFlagPrototyped, spFlags: 0)
!157 = !DISubroutineType(types: !158)
!158 = !{null, !159, !130, !19}
!159 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !151, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!160 = !DISubprogram(name: "hit", linkageName: "_ZNK6Sphere3hitE3Ray", scope: !151, file: !2, line: 13, type: !161, scopeLine: 13, containingType: !151, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual)
!161 = !DISubroutineType(types: !162)
!162 = !{!126, !163, !140}
!163 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !164, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!164 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !151)
!165 = !DIDerivedType(tag: DW_TAG_member, name: "_vtable$", scope: !166, file: !2, baseType: !113, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!166 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Floor", file: !2, line: 21, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !167, vtableHolder: !115, identifier: "_ZTS5Floor")
!167 = !{!168, !169}
!168 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !166, baseType: !115, extraData: i32 0)
!169 = !DISubprogram(name: "hit", linkageName: "_ZNK5Floor3hitE3Ray", scope: !166, file: !2, line: 22, type: !170, scopeLine: 22, containingType: !166, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual)
!170 = !DISubroutineType(types: !171)
!171 = !{!126, !172, !140}
!172 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !173, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!173 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !166)
!174 = !{i32 7, !"Dwarf Version", i32 2}
!175 = !{i32 2, !"Debug Info Version", i32 3}
!176 = !{i32 1, !"wchar_size", i32 4}
!177 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!178 = !{i32 7, !"frame-pointer", i32 2}
!179 = distinct !DISubprogram(name: "__cxa_pure_virtual", scope: !180, file: !180, line: 20, type: !181, scopeLine: 20, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17)
!180 = !DIFile(filename: "./src/cuda.h", directory: ".")
!181 = !DISubroutineType(types: !182)
!182 = !{null}
!183 = !DILocation(line: 20, column: 73, scope: !179)
!184 = !DILocation(line: 20, column: 91, scope: !179)
!185 = distinct !DISubprogram(name: "trace", linkageName: "_Z5tracePP5Shapei3Rayi", scope: !2, file: !2, line: 24, type: !186, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, retainedNodes: !190)
!186 = !DISubroutineType(types: !187)
!187 = !{!19, !188, !122, !140, !122}
!188 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !189, size: 64)
!189 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !115, size: 64)
!190 = !{}
!191 = !DILocalVariable(name: "scene", arg: 1, scope: !185, file: !2, line: 24, type: !188)
!192 = !DILocation(line: 24, column: 32, scope: !185)
!193 = !DILocalVariable(name: "n", arg: 2, scope: !185, file: !2, line: 24, type: !122)
!194 = !DILocation(line: 24, column: 43, scope: !185)
!195 = !DILocalVariable(name: "r", arg: 3, scope: !185, file: !2, line: 24, type: !140)
!196 = !DILocation(line: 24, column: 50, scope: !185)
!197 = !DILocalVariable(name: "depth", arg: 4, scope: !185, file: !2, line: 24, type: !122)
!198 = !DILocation(line: 24, column: 57, scope: !185)
!199 = !DILocalVariable(name: "best", scope: !185, file: !2, line: 25, type: !126)
!200 = !DILocation(line: 25, column: 7, scope: !185)
!201 = !DILocalVariable(name: "i", scope: !202, file: !2, line: 26, type: !122)
!202 = distinct !DILexicalBlock(scope: !185, file: !2, line: 26, column: 3)
!203 = !DILocation(line: 26, column: 12, scope: !202)
!204 = !DILocation(line: 26, column: 8, scope: !202)
!205 = !DILocation(line: 26, column: 19, scope: !206)
!206 = distinct !DILexicalBlock(scope: !202, file: !2, line: 26, column: 3)
!207 = !DILocation(line: 26, column: 23, scope: !206)
!208 = !DILocation(line: 26, column: 21, scope: !206)
!209 = !DILocation(line: 26, column: 3, scope: !202)
!210 = !DILocalVariable(name: "h", scope: !211, file: !2, line: 27, type: !126)
!211 = distinct !DILexicalBlock(scope: !206, file: !2, line: 27, column: 35)
!212 = !DILocation(line: 27, column: 13, scope: !211)
!213 = !DILocation(line: 27, column: 17, scope: !211)
!214 = !DILocation(line: 27, column: 23, scope: !211)
!215 = !DILocation(line: 27, column: 31, scope: !211)
!216 = !DILocation(line: 27, column: 27, scope: !211)
!217 = !DILocation(line: 27, column: 37, scope: !211)
!218 = !DILocation(line: 27, column: 43, scope: !211)
!219 = !DILocation(line: 27, column: 48, scope: !211)
!220 = !DILocation(line: 27, column: 57, scope: !211)
!221 = !DILocation(line: 27, column: 50, scope: !211)
!222 = !DILocation(line: 27, column: 9, scope: !211)
!223 = !DILocation(line: 27, column: 65, scope: !211)
!224 = !DILocation(line: 27, column: 60, scope: !211)
!225 = !DILocation(line: 26, column: 27, scope: !206)
!226 = !DILocation(line: 26, column: 3, scope: !206)
!227 = distinct !{!227, !209, !228, !229}
!228 = !DILocation(line: 27, column: 67, scope: !202)
!229 = !{!"llvm.loop.mustprogress"}
!230 = !DILocation(line: 28, column: 13, scope: !231)
!231 = distinct !DILexicalBlock(scope: !185, file: !2, line: 28, column: 7)
!232 = !DILocation(line: 28, column: 19, scope: !231)
!233 = !DILocation(line: 28, column: 23, scope: !231)
!234 = !DILocation(line: 28, column: 39, scope: !231)
!235 = !DILocation(line: 28, column: 43, scope: !231)
!236 = !DILocation(line: 28, column: 30, scope: !231)
!237 = !DILocalVariable(name: "p", scope: !185, file: !2, line: 29, type: !130)
!238 = !DILocation(line: 29, column: 7, scope: !185)
!239 = !DILocation(line: 29, column: 19, scope: !185)
!240 = !DILocation(line: 29, column: 17, scope: !185)
!241 = !DILocation(line: 29, column: 27, scope: !185)
!242 = !DILocation(line: 29, column: 25, scope: !185)
!243 = !DILocation(line: 29, column: 37, scope: !185)
!244 = !DILocation(line: 29, column: 11, scope: !185)
!245 = !DILocation(line: 30, column: 23, scope: !185)
!246 = !DILocation(line: 30, column: 30, scope: !185)
!247 = !DILocation(line: 30, column: 33, scope: !185)
!248 = !DILocation(line: 30, column: 34, scope: !185)
!249 = !DILocation(line: 30, column: 45, scope: !185)
!250 = !DILocation(line: 30, column: 43, scope: !185)
!251 = !DILocation(line: 30, column: 55, scope: !185)
!252 = !DILocation(line: 30, column: 50, scope: !185)
!253 = !DILocation(line: 30, column: 74, scope: !185)
!254 = !DILocation(line: 30, column: 72, scope: !185)
!255 = !DILocation(line: 30, column: 84, scope: !185)
!256 = !DILocation(line: 30, column: 79, scope: !185)
!257 = !DILocation(line: 30, column: 68, scope: !185)
!258 = !DILocation(line: 30, column: 66, scope: !185)
!259 = !DILocation(line: 30, column: 37, scope: !185)
!260 = !DILocation(line: 30, column: 95, scope: !185)
!261 = !DILocation(line: 30, column: 101, scope: !185)
!262 = !DILocation(line: 30, column: 17, scope: !185)
!263 = !DILocation(line: 30, column: 15, scope: !185)
!264 = !DILocation(line: 30, column: 121, scope: !185)
!265 = !DILocation(line: 30, column: 128, scope: !185)
!266 = !DILocation(line: 30, column: 131, scope: !185)
!267 = !DILocation(line: 30, column: 132, scope: !185)
!268 = !DILocation(line: 30, column: 140, scope: !185)
!269 = !DILocation(line: 30, column: 135, scope: !185)
!270 = !DILocation(line: 30, column: 149, scope: !185)
!271 = !DILocation(line: 30, column: 155, scope: !185)
!272 = !DILocation(line: 30, column: 115, scope: !185)
!273 = !DILocation(line: 30, column: 113, scope: !185)
!274 = !DILocation(line: 30, column: 106, scope: !185)
!275 = !DILocation(line: 30, column: 3, scope: !185)
!276 = !DILocation(line: 31, column: 1, scope: !185)
!277 = distinct !DISubprogram(name: "along", linkageName: "_Z5along3VecS_f", scope: !2, file: !2, line: 5, type: !278, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, retainedNodes: !190)
!278 = !DISubroutineType(types: !279)
!279 = !{!130, !130, !130, !19}
!280 = !DILocalVariable(name: "a", arg: 1, scope: !277, file: !2, line: 5, type: !130)
!281 = !DILocation(line: 5, column: 33, scope: !277)
!282 = !DILocalVariable(name: "b", arg: 2, scope: !277, file: !2, line: 5, type: !130)
!283 = !DILocation(line: 5, column: 40, scope: !277)
!284 = !DILocalVariable(name: "t", arg: 3, scope: !277, file: !2, line: 5, type: !19)
!285 = !DILocation(line: 5, column: 49, scope: !277)
!286 = !DILocation(line: 5, column: 61, scope: !277)
!287 = !DILocation(line: 5, column: 64, scope: !277)
!288 = !DILocation(line: 5, column: 70, scope: !277)
!289 = !DILocation(line: 5, column: 74, scope: !277)
!290 = !DILocation(line: 5, column: 72, scope: !277)
!291 = !DILocation(line: 5, column: 66, scope: !277)
!292 = !DILocation(line: 5, column: 79, scope: !277)
!293 = !DILocation(line: 5, column: 85, scope: !277)
!294 = !DILocation(line: 5, column: 89, scope: !277)
!295 = !DILocation(line: 5, column: 87, scope: !277)
!296 = !DILocation(line: 5, column: 81, scope: !277)
!297 = !DILocation(line: 5, column: 94, scope: !277)
!298 = !DILocation(line: 5, column: 100, scope: !277)
!299 = !DILocation(line: 5, column: 104, scope: !277)
!300 = !DILocation(line: 5, column: 102, scope: !277)
!301 = !DILocation(line: 5, column: 96, scope: !277)
!302 = !DILocation(line: 5, column: 54, scope: !277)
!303 = distinct !DISubprogram(name: "dot", linkageName: "_Z3dot3VecS_", scope: !2, file: !2, line: 4, type: !304, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, retainedNodes: !190)
!304 = !DISubroutineType(types: !305)
!305 = !{!19, !130, !130}
!306 = !DILocalVariable(name: "a", arg: 1, scope: !303, file: !2, line: 4, type: !130)
!307 = !DILocation(line: 4, column: 33, scope: !303)
!308 = !DILocalVariable(name: "b", arg: 2, scope: !303, file: !2, line: 4, type: !130)
!309 = !DILocation(line: 4, column: 40, scope: !303)
!310 = !DILocation(line: 4, column: 54, scope: !303)
!311 = !DILocation(line: 4, column: 60, scope: !303)
!312 = !DILocation(line: 4, column: 56, scope: !303)
!313 = !DILocation(line: 4, column: 66, scope: !303)
!314 = !DILocation(line: 4, column: 72, scope: !303)
!315 = !DILocation(line: 4, column: 68, scope: !303)
!316 = !DILocation(line: 4, column: 62, scope: !303)
!317 = !DILocation(line: 4, column: 78, scope: !303)
!318 = !DILocation(line: 4, column: 84, scope: !303)
!319 = !DILocation(line: 4, column: 80, scope: !303)
!320 = !DILocation(line: 4, column: 74, scope: !303)
!321 = !DILocation(line: 4, column: 45, scope: !303)
!322 = distinct !DISubprogram(name: "build", scope: !2, file: !2, line: 32, type: !323, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, retainedNodes: !190)
!323 = !DISubroutineType(types: !324)
!324 = !{null, !188, !122}
!325 = !DILocalVariable(name: "scene", arg: 1, scope: !322, file: !2, line: 32, type: !188)
!326 = !DILocation(line: 32, column: 42, scope: !322)
!327 = !DILocalVariable(name: "n", arg: 2, scope: !322, file: !2, line: 32, type: !122)
!328 = !DILocation(line: 32, column: 53, scope: !322)
!329 = !DILocation(line: 33, column: 10, scope: !322)
!330 = !DILocation(line: 33, column: 12, scope: !322)
!331 = !DILocation(line: 33, column: 3, scope: !322)
!332 = !DILocation(line: 34, column: 14, scope: !322)
!333 = !DILocation(line: 34, column: 18, scope: !322)
!334 = !DILocation(line: 34, column: 3, scope: !322)
!335 = !DILocation(line: 34, column: 12, scope: !322)
!336 = !DILocalVariable(name: "i", scope: !337, file: !2, line: 35, type: !122)
!337 = distinct !DILexicalBlock(scope: !322, file: !2, line: 35, column: 3)
!338 = !DILocation(line: 35, column: 12, scope: !337)
!339 = !DILocation(line: 35, column: 8, scope: !337)
!340 = !DILocation(line: 35, column: 19, scope: !341)
!341 = distinct !DILexicalBlock(scope: !337, file: !2, line: 35, column: 3)
!342 = !DILocation(line: 35, column: 23, scope: !341)
!343 = !DILocation(line: 35, column: 21, scope: !341)
!344 = !DILocation(line: 35, column: 3, scope: !337)
!345 = !DILocation(line: 35, column: 42, scope: !341)
!346 = !DILocation(line: 35, column: 53, scope: !341)
!347 = !DILocation(line: 35, column: 60, scope: !341)
!348 = !DILocation(line: 35, column: 73, scope: !341)
!349 = !DILocation(line: 35, column: 75, scope: !341)
!350 = !DILocation(line: 35, column: 46, scope: !341)
!351 = !DILocation(line: 35, column: 31, scope: !341)
!352 = !DILocation(line: 35, column: 37, scope: !341)
!353 = !DILocation(line: 35, column: 40, scope: !341)
!354 = !DILocation(line: 35, column: 27, scope: !341)
!355 = !DILocation(line: 35, column: 3, scope: !341)
!356 = distinct !{!356, !344, !357, !229}
!357 = !DILocation(line: 35, column: 86, scope: !337)
!358 = !DILocation(line: 36, column: 46, scope: !322)
!359 = !DILocation(line: 36, column: 49, scope: !322)
!360 = !DILocation(line: 36, column: 62, scope: !322)
!361 = !DILocation(line: 36, column: 64, scope: !322)
!362 = !DILocation(line: 36, column: 3, scope: !322)
!363 = !DILocation(line: 37, column: 1, scope: !322)
!364 = distinct !DISubprogram(name: "operator new", linkageName: "_Znwm", scope: !180, file: !180, line: 21, type: !365, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, retainedNodes: !190)
!365 = !DISubroutineType(types: !366)
!366 = !{!113, !367}
!367 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !180, line: 12, baseType: !368)
!368 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!369 = !DILocalVariable(name: "bytes", arg: 1, scope: !364, file: !180, line: 21, type: !367)
!370 = !DILocation(line: 21, column: 45, scope: !364)
!371 = !DILocation(line: 21, column: 68, scope: !364)
!372 = !DILocation(line: 21, column: 61, scope: !364)
!373 = !DILocation(line: 21, column: 54, scope: !364)
!374 = distinct !DISubprogram(name: "Floor", linkageName: "_ZN5FloorC1Ev", scope: !166, file: !2, line: 21, type: !375, scopeLine: 21, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !378, retainedNodes: !190)
!375 = !DISubroutineType(types: !376)
!376 = !{null, !377}
!377 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !166, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!378 = !DISubprogram(name: "Floor", linkageName: "_ZN5FloorC4Ev", scope: !166, type: !375, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: 0)
!379 = !DILocalVariable(name: "this", arg: 1, scope: !374, type: !380, flags: DIFlagArtificial | DIFlagObjectPointer)
!380 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !166, size: 64)
!381 = !DILocation(line: 0, scope: !374)
!382 = !DILocation(line: 21, column: 8, scope: !374)
!383 = distinct !DISubprogram(name: "Sphere", linkageName: "_ZN6SphereC1E3Vecf", scope: !151, file: !2, line: 12, type: !157, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !156, retainedNodes: !190)
!384 = !DILocalVariable(name: "this", arg: 1, scope: !383, type: !385, flags: DIFlagArtificial | DIFlagObjectPointer)
!385 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !151, size: 64)
!386 = !DILocation(line: 0, scope: !383)
!387 = !DILocalVariable(name: "c", arg: 2, scope: !383, file: !2, line: 12, type: !130)
!388 = !DILocation(line: 12, column: 25, scope: !383)
!389 = !DILocalVariable(name: "r", arg: 3, scope: !383, file: !2, line: 12, type: !19)
!390 = !DILocation(line: 12, column: 34, scope: !383)
!391 = !DILocation(line: 12, column: 60, scope: !383)
!392 = !DILocation(line: 12, column: 61, scope: !383)
!393 = distinct !DISubprogram(name: "render", scope: !2, file: !2, line: 39, type: !394, scopeLine: 39, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, retainedNodes: !190)
!394 = !DISubroutineType(types: !395)
!395 = !{null, !188, !122, !396, !408}
!396 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Camera", file: !2, line: 38, size: 512, flags: DIFlagTypePassByValue, elements: !397, identifier: "_ZTS6Camera")
!397 = !{!398, !399, !403}
!398 = !DIDerivedType(tag: DW_TAG_member, name: "corner", scope: !396, file: !2, line: 38, baseType: !140, size: 192)
!399 = !DIDerivedType(tag: DW_TAG_member, name: "across", scope: !396, file: !2, line: 38, baseType: !400, size: 192, offset: 192)
!400 = !DICompositeType(tag: DW_TAG_array_type, baseType: !130, size: 192, elements: !401)
!401 = !{!402}
!402 = !DISubrange(count: 2)
!403 = !DIDerivedType(tag: DW_TAG_member, name: "depth", scope: !396, file: !2, line: 38, baseType: !404, size: 128, offset: 384)
!404 = !DICompositeType(tag: DW_TAG_array_type, baseType: !405, size: 128, elements: !406)
!405 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!406 = !{!407}
!407 = !DISubrange(count: 8)
!408 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!409 = !DILocalVariable(name: "scene", arg: 1, scope: !393, file: !2, line: 39, type: !188)
!410 = !DILocation(line: 39, column: 43, scope: !393)
!411 = !DILocalVariable(name: "n", arg: 2, scope: !393, file: !2, line: 39, type: !122)
!412 = !DILocation(line: 39, column: 54, scope: !393)
!413 = !DILocalVariable(name: "camera", arg: 3, scope: !393, file: !2, line: 39, type: !396)
!414 = !DILocation(line: 39, column: 64, scope: !393)
!415 = !DILocalVariable(name: "image", arg: 4, scope: !393, file: !2, line: 39, type: !408)
!416 = !DILocation(line: 39, column: 79, scope: !393)
!417 = !DILocation(line: 40, column: 42, scope: !393)
!418 = !DILocation(line: 40, column: 49, scope: !393)
!419 = !DILocation(line: 40, column: 35, scope: !393)
!420 = !DILocation(line: 40, column: 61, scope: !393)
!421 = !DILocation(line: 40, column: 54, scope: !393)
!422 = !DILocation(line: 53, column: 27, scope: !423, inlinedAt: !424)
!423 = distinct !DISubprogram(name: "__fetch_builtin_x", linkageName: "_ZN26__cuda_builtin_threadIdx_t17__fetch_builtin_xEv", scope: !20, file: !21, line: 53, type: !24, scopeLine: 53, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !23)
!424 = distinct !DILocation(line: 40, column: 72, scope: !393)
!425 = !DILocation(line: 40, column: 72, scope: !393)
!426 = !DILocation(line: 40, column: 29, scope: !393)
!427 = !DILocation(line: 40, column: 93, scope: !393)
!428 = !DILocation(line: 40, column: 86, scope: !393)
!429 = !DILocation(line: 66, column: 27, scope: !430, inlinedAt: !431)
!430 = distinct !DISubprogram(name: "__fetch_builtin_x", linkageName: "_ZN25__cuda_builtin_blockIdx_t17__fetch_builtin_xEv", scope: !54, file: !21, line: 66, type: !24, scopeLine: 66, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !56)
!431 = distinct !DILocation(line: 40, column: 104, scope: !393)
!432 = !DILocation(line: 40, column: 104, scope: !393)
!433 = !DILocation(line: 40, column: 23, scope: !393)
!434 = !DILocation(line: 40, column: 10, scope: !393)
!435 = !DILocation(line: 40, column: 17, scope: !393)
!436 = !DILocation(line: 40, column: 21, scope: !393)
!437 = !DILocation(line: 41, column: 56, scope: !393)
!438 = !DILocation(line: 41, column: 63, scope: !393)
!439 = !DILocation(line: 41, column: 73, scope: !393)
!440 = !DILocation(line: 41, column: 66, scope: !393)
!441 = !DILocation(line: 41, column: 88, scope: !393)
!442 = !DILocation(line: 66, column: 27, scope: !430, inlinedAt: !443)
!443 = distinct !DILocation(line: 41, column: 94, scope: !393)
!444 = !DILocation(line: 41, column: 105, scope: !393)
!445 = !DILocation(line: 41, column: 81, scope: !393)
!446 = !DILocation(line: 41, column: 50, scope: !393)
!447 = !DILocation(line: 41, column: 3, scope: !393)
!448 = !DILocation(line: 66, column: 27, scope: !430, inlinedAt: !449)
!449 = distinct !DILocation(line: 41, column: 9, scope: !393)
!450 = !DILocation(line: 79, column: 27, scope: !451, inlinedAt: !452)
!451 = distinct !DISubprogram(name: "__fetch_builtin_x", linkageName: "_ZN25__cuda_builtin_blockDim_t17__fetch_builtin_xEv", scope: !82, file: !21, line: 79, type: !24, scopeLine: 79, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !84)
!452 = distinct !DILocation(line: 41, column: 22, scope: !393)
!453 = !DILocation(line: 41, column: 20, scope: !393)
!454 = !DILocation(line: 53, column: 27, scope: !423, inlinedAt: !455)
!455 = distinct !DILocation(line: 41, column: 35, scope: !393)
!456 = !DILocation(line: 41, column: 33, scope: !393)
!457 = !DILocation(line: 41, column: 48, scope: !393)
!458 = !DILocation(line: 42, column: 1, scope: !393)
!459 = distinct !DISubprogram(name: "destroy", scope: !2, file: !2, line: 43, type: !460, scopeLine: 43, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, retainedNodes: !190)
!460 = !DISubroutineType(types: !461)
!461 = !{null, !188}
!462 = !DILocalVariable(name: "scene", arg: 1, scope: !459, file: !2, line: 43, type: !188)
!463 = !DILocation(line: 43, column: 44, scope: !459)
!464 = !DILocation(line: 43, column: 60, scope: !459)
!465 = !DILocation(line: 53, column: 27, scope: !423, inlinedAt: !466)
!466 = distinct !DILocation(line: 43, column: 66, scope: !459)
!467 = !DILocation(line: 43, column: 53, scope: !459)
!468 = !DILocation(line: 43, column: 80, scope: !459)
!469 = distinct !DISubprogram(name: "Floor", linkageName: "_ZN5FloorC2Ev", scope: !166, file: !2, line: 21, type: !375, scopeLine: 21, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !378, retainedNodes: !190)
!470 = !DILocalVariable(name: "this", arg: 1, scope: !469, type: !380, flags: DIFlagArtificial | DIFlagObjectPointer)
!471 = !DILocation(line: 0, scope: !469)
!472 = !DILocation(line: 21, column: 8, scope: !469)
!473 = distinct !DISubprogram(name: "Shape", linkageName: "_ZN5ShapeC2Ev", scope: !115, file: !2, line: 6, type: !145, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !474, retainedNodes: !190)
!474 = !DISubprogram(name: "Shape", linkageName: "_ZN5ShapeC4Ev", scope: !115, type: !145, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: 0)
!475 = !DILocalVariable(name: "this", arg: 1, scope: !473, type: !189, flags: DIFlagArtificial | DIFlagObjectPointer)
!476 = !DILocation(line: 0, scope: !473)
!477 = !DILocation(line: 6, column: 8, scope: !473)
!478 = distinct !DISubprogram(name: "hit", linkageName: "_ZNK5Floor3hitE3Ray", scope: !166, file: !2, line: 22, type: !170, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !169, retainedNodes: !190)
!479 = !DILocalVariable(name: "this", arg: 1, scope: !478, type: !480, flags: DIFlagArtificial | DIFlagObjectPointer)
!480 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !173, size: 64)
!481 = !DILocation(line: 0, scope: !478)
!482 = !DILocalVariable(name: "r", arg: 2, scope: !478, file: !2, line: 22, type: !140)
!483 = !DILocation(line: 22, column: 26, scope: !478)
!484 = !DILocation(line: 22, column: 53, scope: !478)
!485 = !DILocation(line: 22, column: 57, scope: !478)
!486 = !DILocation(line: 22, column: 62, scope: !478)
!487 = !DILocation(line: 22, column: 54, scope: !478)
!488 = !DILocation(line: 22, column: 68, scope: !478)
!489 = !DILocation(line: 22, column: 72, scope: !478)
!490 = !DILocation(line: 22, column: 64, scope: !478)
!491 = !DILocation(line: 22, column: 75, scope: !478)
!492 = !DILocation(line: 22, column: 93, scope: !478)
!493 = !DILocation(line: 22, column: 97, scope: !478)
!494 = !DILocation(line: 22, column: 99, scope: !478)
!495 = !DILocation(line: 22, column: 46, scope: !478)
!496 = distinct !DISubprogram(name: "~Floor", linkageName: "_ZN5FloorD1Ev", scope: !166, file: !2, line: 21, type: !375, scopeLine: 21, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !497, retainedNodes: !190)
!497 = !DISubprogram(name: "~Floor", linkageName: "_ZN5FloorD4Ev", scope: !166, type: !375, containingType: !166, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual)
!498 = !DILocalVariable(name: "this", arg: 1, scope: !496, type: !380, flags: DIFlagArtificial | DIFlagObjectPointer)
!499 = !DILocation(line: 0, scope: !496)
!500 = !DILocation(line: 21, column: 8, scope: !496)
!501 = distinct !DISubprogram(name: "~Floor", linkageName: "_ZN5FloorD0Ev", scope: !166, file: !2, line: 21, type: !375, scopeLine: 21, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !497, retainedNodes: !190)
!502 = !DILocalVariable(name: "this", arg: 1, scope: !501, type: !380, flags: DIFlagArtificial | DIFlagObjectPointer)
!503 = !DILocation(line: 0, scope: !501)
!504 = !DILocation(line: 21, column: 8, scope: !501)
!505 = distinct !DISubprogram(name: "~Shape", linkageName: "_ZN5ShapeD1Ev", scope: !115, file: !2, line: 8, type: !145, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !144, retainedNodes: !190)
!506 = !DILocalVariable(name: "this", arg: 1, scope: !505, type: !189, flags: DIFlagArtificial | DIFlagObjectPointer)
!507 = !DILocation(line: 0, scope: !505)
!508 = !DILocation(line: 8, column: 31, scope: !505)
!509 = distinct !DISubprogram(name: "~Shape", linkageName: "_ZN5ShapeD0Ev", scope: !115, file: !2, line: 8, type: !145, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !144, retainedNodes: !190)
!510 = !DILocalVariable(name: "this", arg: 1, scope: !509, type: !189, flags: DIFlagArtificial | DIFlagObjectPointer)
!511 = !DILocation(line: 0, scope: !509)
!512 = !DILocation(line: 8, column: 31, scope: !509)
!513 = distinct !DISubprogram(name: "~Floor", linkageName: "_ZN5FloorD2Ev", scope: !166, file: !2, line: 21, type: !375, scopeLine: 21, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !497, retainedNodes: !190)
!514 = !DILocalVariable(name: "this", arg: 1, scope: !513, type: !380, flags: DIFlagArtificial | DIFlagObjectPointer)
!515 = !DILocation(line: 0, scope: !513)
!516 = !DILocation(line: 21, column: 8, scope: !517)
!517 = distinct !DILexicalBlock(scope: !513, file: !2, line: 21, column: 8)
!518 = !DILocation(line: 21, column: 8, scope: !513)
!519 = distinct !DISubprogram(name: "~Shape", linkageName: "_ZN5ShapeD2Ev", scope: !115, file: !2, line: 8, type: !145, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !144, retainedNodes: !190)
!520 = !DILocalVariable(name: "this", arg: 1, scope: !519, type: !189, flags: DIFlagArtificial | DIFlagObjectPointer)
!521 = !DILocation(line: 0, scope: !519)
!522 = !DILocation(line: 8, column: 32, scope: !519)
!523 = distinct !DISubprogram(name: "operator delete", linkageName: "_ZdlPvm", scope: !180, file: !180, line: 23, type: !524, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, retainedNodes: !190)
!524 = !DISubroutineType(types: !525)
!525 = !{null, !113, !367}
!526 = !DILocalVariable(name: "object", arg: 1, scope: !523, file: !180, line: 23, type: !113)
!527 = !DILocation(line: 23, column: 46, scope: !523)
!528 = !DILocalVariable(arg: 2, scope: !523, file: !180, line: 23, type: !367)
!529 = !DILocation(line: 23, column: 60, scope: !523)
!530 = !DILocation(line: 23, column: 78, scope: !523)
!531 = !DILocation(line: 23, column: 73, scope: !523)
!532 = !DILocation(line: 23, column: 87, scope: !523)
!533 = distinct !DISubprogram(name: "Sphere", linkageName: "_ZN6SphereC2E3Vecf", scope: !151, file: !2, line: 12, type: !157, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !156, retainedNodes: !190)
!534 = !DILocalVariable(name: "this", arg: 1, scope: !533, type: !385, flags: DIFlagArtificial | DIFlagObjectPointer)
!535 = !DILocation(line: 0, scope: !533)
!536 = !DILocalVariable(name: "c", arg: 2, scope: !533, file: !2, line: 12, type: !130)
!537 = !DILocation(line: 12, column: 25, scope: !533)
!538 = !DILocalVariable(name: "r", arg: 3, scope: !533, file: !2, line: 12, type: !19)
!539 = !DILocation(line: 12, column: 34, scope: !533)
!540 = !DILocation(line: 12, column: 14, scope: !533)
!541 = !DILocation(line: 12, column: 60, scope: !533)
!542 = !DILocation(line: 12, column: 39, scope: !533)
!543 = !DILocation(line: 12, column: 50, scope: !533)
!544 = !DILocation(line: 12, column: 57, scope: !533)
!545 = !DILocation(line: 12, column: 61, scope: !533)
!546 = distinct !DISubprogram(name: "hit", linkageName: "_ZNK6Sphere3hitE3Ray", scope: !151, file: !2, line: 13, type: !161, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !160, retainedNodes: !190)
!547 = !DILocalVariable(name: "this", arg: 1, scope: !546, type: !548, flags: DIFlagArtificial | DIFlagObjectPointer)
!548 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !164, size: 64)
!549 = !DILocation(line: 0, scope: !546)
!550 = !DILocalVariable(name: "r", arg: 2, scope: !546, file: !2, line: 13, type: !140)
!551 = !DILocation(line: 13, column: 26, scope: !546)
!552 = !DILocalVariable(name: "o", scope: !546, file: !2, line: 14, type: !130)
!553 = !DILocation(line: 14, column: 9, scope: !546)
!554 = !DILocation(line: 14, column: 21, scope: !546)
!555 = !DILocation(line: 14, column: 19, scope: !546)
!556 = !DILocation(line: 14, column: 27, scope: !546)
!557 = !DILocation(line: 14, column: 13, scope: !546)
!558 = !DILocalVariable(name: "b", scope: !546, file: !2, line: 15, type: !19)
!559 = !DILocation(line: 15, column: 11, scope: !546)
!560 = !DILocation(line: 15, column: 19, scope: !546)
!561 = !DILocation(line: 15, column: 24, scope: !546)
!562 = !DILocation(line: 15, column: 22, scope: !546)
!563 = !DILocation(line: 15, column: 15, scope: !546)
!564 = !DILocalVariable(name: "d", scope: !546, file: !2, line: 15, type: !19)
!565 = !DILocation(line: 15, column: 30, scope: !546)
!566 = !DILocation(line: 15, column: 34, scope: !546)
!567 = !DILocation(line: 15, column: 38, scope: !546)
!568 = !DILocation(line: 15, column: 36, scope: !546)
!569 = !DILocation(line: 15, column: 46, scope: !546)
!570 = !DILocation(line: 15, column: 49, scope: !546)
!571 = !DILocation(line: 15, column: 42, scope: !546)
!572 = !DILocation(line: 15, column: 40, scope: !546)
!573 = !DILocation(line: 15, column: 54, scope: !546)
!574 = !DILocation(line: 15, column: 63, scope: !546)
!575 = !DILocation(line: 15, column: 61, scope: !546)
!576 = !DILocation(line: 15, column: 52, scope: !546)
!577 = !DILocation(line: 16, column: 9, scope: !578)
!578 = distinct !DILexicalBlock(scope: !546, file: !2, line: 16, column: 9)
!579 = !DILocation(line: 16, column: 11, scope: !578)
!580 = !DILocation(line: 16, column: 16, scope: !578)
!581 = !DILocation(line: 16, column: 23, scope: !578)
!582 = !DILocation(line: 16, column: 24, scope: !578)
!583 = !DILocalVariable(name: "t", scope: !546, file: !2, line: 17, type: !19)
!584 = !DILocation(line: 17, column: 11, scope: !546)
!585 = !DILocation(line: 17, column: 16, scope: !546)
!586 = !DILocation(line: 17, column: 15, scope: !546)
!587 = !DILocation(line: 17, column: 36, scope: !546)
!588 = !DILocation(line: 17, column: 20, scope: !546)
!589 = !DILocation(line: 17, column: 18, scope: !546)
!590 = !DILocation(line: 18, column: 12, scope: !546)
!591 = !DILocation(line: 18, column: 13, scope: !546)
!592 = !DILocation(line: 18, column: 22, scope: !546)
!593 = !DILocation(line: 18, column: 27, scope: !546)
!594 = !DILocation(line: 18, column: 25, scope: !546)
!595 = !DILocation(line: 18, column: 32, scope: !546)
!596 = !DILocation(line: 18, column: 16, scope: !546)
!597 = !DILocation(line: 18, column: 41, scope: !546)
!598 = !DILocation(line: 18, column: 43, scope: !546)
!599 = !DILocation(line: 18, column: 5, scope: !546)
!600 = !DILocation(line: 19, column: 3, scope: !546)
!601 = distinct !DISubprogram(name: "~Sphere", linkageName: "_ZN6SphereD1Ev", scope: !151, file: !2, line: 10, type: !602, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !604, retainedNodes: !190)
!602 = !DISubroutineType(types: !603)
!603 = !{null, !159}
!604 = !DISubprogram(name: "~Sphere", linkageName: "_ZN6SphereD4Ev", scope: !151, type: !602, containingType: !151, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual)
!605 = !DILocalVariable(name: "this", arg: 1, scope: !601, type: !385, flags: DIFlagArtificial | DIFlagObjectPointer)
!606 = !DILocation(line: 0, scope: !601)
!607 = !DILocation(line: 10, column: 8, scope: !601)
!608 = distinct !DISubprogram(name: "~Sphere", linkageName: "_ZN6SphereD0Ev", scope: !151, file: !2, line: 10, type: !602, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !604, retainedNodes: !190)
!609 = !DILocalVariable(name: "this", arg: 1, scope: !608, type: !385, flags: DIFlagArtificial | DIFlagObjectPointer)
!610 = !DILocation(line: 0, scope: !608)
!611 = !DILocation(line: 10, column: 8, scope: !608)
!612 = distinct !DISubprogram(name: "~Sphere", linkageName: "_ZN6SphereD2Ev", scope: !151, file: !2, line: 10, type: !602, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !17, declaration: !604, retainedNodes: !190)
!613 = !DILocalVariable(name: "this", arg: 1, scope: !612, type: !385, flags: DIFlagArtificial | DIFlagObjectPointer)
!614 = !DILocation(line: 0, scope: !612)
!615 = !DILocation(line: 10, column: 8, scope: !616)
!616 = distinct !DILexicalBlock(scope: !612, file: !2, line: 10, column: 8)
!617 = !DILocation(line: 10, column: 8, scope: !612)
