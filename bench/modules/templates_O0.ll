; ModuleID = 'src/templates.cu'
source_filename = "src/templates.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.__cuda_builtin_threadIdx_t = type { i8 }
%struct.__cuda_builtin_blockDim_t = type { i8 }
%struct.__cuda_builtin_blockIdx_t = type { i8 }
%struct.Sum = type { i8 }
%struct.Tile = type { %struct.Array }
%struct.Array = type { [7 x float] }
%struct.Greatest = type { i8 }
%struct.Tile.0 = type { %struct.Array.1 }
%struct.Array.1 = type { [4 x i16] }

$_Z6reduceIfLi7E3SumEvPKT_PS1_iT1_ = comdat any

$_ZN4TileIfLi7EEC1EPKfi = comdat any

$_ZN4TileIfLi7EE4scanI3SumEEfT_ = comdat any

$_ZNK3SumclIfEET_S1_S1_ = comdat any

$_Z16__shfl_down_syncIfET_jS0_i = comdat any

$_Z4scanIfLi7E8GreatestEvPKT_PS1_iT1_ = comdat any

$_ZN4TileIfLi7EE4scanI8GreatestEEfT_ = comdat any

$_ZNK8GreatestclIfEET_S1_S1_ = comdat any

$_ZN4TileIfLi7EE5storeEPfi = comdat any

$_Z10merge_sortIfLi7EEvPT_i = comdat any

$_ZN4TileIfLi7EE4sortEv = comdat any

$_ZN5ArrayIfLi7EEixEi = comdat any

$_ZNK8GreatestclIiEET_S1_S1_ = comdat any

$_Z6reduceIsLi4E3SumEvPKT_PS1_iT1_ = comdat any

$_ZN4TileIsLi4EEC1EPKsi = comdat any

$_ZN4TileIsLi4EE4scanI3SumEEsT_ = comdat any

$_ZNK3SumclIsEET_S1_S1_ = comdat any

$_Z16__shfl_down_syncIsET_jS0_i = comdat any

$_Z4scanIsLi4E8GreatestEvPKT_PS1_iT1_ = comdat any

$_ZN4TileIsLi4EE4scanI8GreatestEEsT_ = comdat any

$_ZNK8GreatestclIsEET_S1_S1_ = comdat any

$_ZN4TileIsLi4EE5storeEPsi = comdat any

$_Z10merge_sortIsLi4EEvPT_i = comdat any

$_ZN4TileIsLi4EE4sortEv = comdat any

$_ZN5ArrayIsLi4EEixEi = comdat any

$_ZN4TileIfLi7EEC2EPKfi = comdat any

$_ZN4TileIfLi7EE5startEv = comdat any

$_ZN4TileIsLi4EEC2EPKsi = comdat any

$_ZN4TileIsLi4EE5startEv = comdat any

$_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps = comdat any

$_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals = comdat any

$_ZZ10merge_sortIfLi7EEvPT_iE6shared = comdat any

$_ZZ6reduceIsLi4E3SumEvPKT_PS1_iT1_E5warps = comdat any

$_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals = comdat any

$_ZZ10merge_sortIsLi4EEvPT_iE6shared = comdat any

@_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps = linkonce_odr dso_local addrspace(3) global [32 x float] undef, comdat, align 4
@threadIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_threadIdx_t, align 1
@blockDim = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockDim_t, align 1
@blockIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockIdx_t, align 1
@_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals = linkonce_odr dso_local addrspace(3) global [128 x float] undef, comdat, align 4
@_ZZ10merge_sortIfLi7EEvPT_iE6shared = linkonce_odr dso_local addrspace(3) global [897 x float] undef, comdat, align 4
@_ZZ6reduceIsLi4E3SumEvPKT_PS1_iT1_E5warps = linkonce_odr dso_local addrspace(3) global [32 x i16] undef, comdat, align 2
@_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals = linkonce_odr dso_local addrspace(3) global [128 x i16] undef, comdat, align 2
@_ZZ10merge_sortIsLi4EEvPT_iE6shared = linkonce_odr dso_local addrspace(3) global [513 x i16] undef, comdat, align 2

; Function Attrs: convergent mustprogress noinline nounwind
define weak dso_local void @__cxa_pure_virtual() #0 {
  call void @llvm.trap()
  ret void
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #1

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z6reduceIfLi7E3SumEvPKT_PS1_iT1_(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef byval(%struct.Sum) align 1 %3) #2 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca float, align 4
  %9 = alloca %struct.Tile, align 4
  %10 = alloca %struct.Sum, align 1
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  %13 = load ptr, ptr %5, align 8
  %14 = load i32, ptr %7, align 4
  call void @_ZN4TileIfLi7EEC1EPKfi(ptr noundef nonnull align 4 dereferenceable(28) %9, ptr noundef %13, i32 noundef %14) #8
  %15 = call contract noundef float @_ZN4TileIfLi7EE4scanI3SumEEfT_(ptr noundef nonnull align 4 dereferenceable(28) %9, ptr noundef byval(%struct.Sum) align 1 %10) #8
  store float %15, ptr %8, align 4
  store i32 16, ptr %11, align 4
  br label %16

16:                                               ; preds = %25, %4
  %17 = load i32, ptr %11, align 4
  %18 = icmp ne i32 %17, 0
  br i1 %18, label %19, label %28

19:                                               ; preds = %16
  %20 = load float, ptr %8, align 4
  %21 = load float, ptr %8, align 4
  %22 = load i32, ptr %11, align 4
  %23 = call contract noundef float @_Z16__shfl_down_syncIfET_jS0_i(i32 noundef -1, float noundef %21, i32 noundef %22) #8
  %24 = call contract noundef float @_ZNK3SumclIfEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %3, float noundef %20, float noundef %23) #8
  store float %24, ptr %8, align 4
  br label %25

25:                                               ; preds = %19
  %26 = load i32, ptr %11, align 4
  %27 = sdiv i32 %26, 2
  store i32 %27, ptr %11, align 4
  br label %16, !llvm.loop !3

28:                                               ; preds = %16
  %29 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %30 = urem i32 %29, 32
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %32, label %38

32:                                               ; preds = %28
  %33 = load float, ptr %8, align 4
  %34 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %35 = udiv i32 %34, 32
  %36 = zext i32 %35 to i64
  %37 = getelementptr inbounds nuw [32 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 0, i64 %36
  store float %33, ptr %37, align 4
  br label %38

38:                                               ; preds = %32, %28
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %39 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %40 = icmp ne i32 %39, 0
  br i1 %40, label %41, label %42

41:                                               ; preds = %38
  br label %64

42:                                               ; preds = %38
  store i32 1, ptr %12, align 4
  br label %43

43:                                               ; preds = %55, %42
  %44 = load i32, ptr %12, align 4
  %45 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %46 = udiv i32 %45, 32
  %47 = icmp ult i32 %44, %46
  br i1 %47, label %48, label %58

48:                                               ; preds = %43
  %49 = load float, ptr %8, align 4
  %50 = load i32, ptr %12, align 4
  %51 = zext i32 %50 to i64
  %52 = getelementptr inbounds nuw [32 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIfLi7E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 0, i64 %51
  %53 = load float, ptr %52, align 4
  %54 = call contract noundef float @_ZNK3SumclIfEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %3, float noundef %49, float noundef %53) #8
  store float %54, ptr %8, align 4
  br label %55

55:                                               ; preds = %48
  %56 = load i32, ptr %12, align 4
  %57 = add i32 %56, 1
  store i32 %57, ptr %12, align 4
  br label %43, !llvm.loop !5

58:                                               ; preds = %43
  %59 = load float, ptr %8, align 4
  %60 = load ptr, ptr %6, align 8
  %61 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %62 = zext i32 %61 to i64
  %63 = getelementptr inbounds nuw float, ptr %60, i64 %62
  store float %59, ptr %63, align 4
  br label %64

64:                                               ; preds = %58, %41
  ret void
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local void @_ZN4TileIfLi7EEC1EPKfi(ptr noundef nonnull align 4 dereferenceable(28) %0, ptr noundef %1, i32 noundef %2) unnamed_addr #0 comdat align 2 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i32, ptr %6, align 4
  call void @_ZN4TileIfLi7EEC2EPKfi(ptr noundef nonnull align 4 dereferenceable(28) %7, ptr noundef %8, i32 noundef %9) #8
  ret void
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef float @_ZN4TileIfLi7EE4scanI3SumEEfT_(ptr noundef nonnull align 4 dereferenceable(28) %0, ptr noundef byval(%struct.Sum) align 1 %1) #0 comdat align 2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  %5 = load ptr, ptr %3, align 8
  store i32 1, ptr %4, align 4
  br label %6

6:                                                ; preds = %23, %2
  %7 = load i32, ptr %4, align 4
  %8 = icmp slt i32 %7, 7
  br i1 %8, label %9, label %26

9:                                                ; preds = %6
  %10 = getelementptr inbounds nuw %struct.Tile, ptr %5, i32 0, i32 0
  %11 = load i32, ptr %4, align 4
  %12 = sub nsw i32 %11, 1
  %13 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %10, i32 noundef %12) #8
  %14 = load float, ptr %13, align 4
  %15 = getelementptr inbounds nuw %struct.Tile, ptr %5, i32 0, i32 0
  %16 = load i32, ptr %4, align 4
  %17 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %15, i32 noundef %16) #8
  %18 = load float, ptr %17, align 4
  %19 = call contract noundef float @_ZNK3SumclIfEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %1, float noundef %14, float noundef %18) #8
  %20 = getelementptr inbounds nuw %struct.Tile, ptr %5, i32 0, i32 0
  %21 = load i32, ptr %4, align 4
  %22 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %20, i32 noundef %21) #8
  store float %19, ptr %22, align 4
  br label %23

23:                                               ; preds = %9
  %24 = load i32, ptr %4, align 4
  %25 = add nsw i32 %24, 1
  store i32 %25, ptr %4, align 4
  br label %6, !llvm.loop !6

26:                                               ; preds = %6
  %27 = getelementptr inbounds nuw %struct.Tile, ptr %5, i32 0, i32 0
  %28 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %27, i32 noundef 6) #8
  %29 = load float, ptr %28, align 4
  ret float %29
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef float @_ZNK3SumclIfEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %0, float noundef %1, float noundef %2) #0 comdat align 2 {
  %4 = alloca ptr, align 8
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  store ptr %0, ptr %4, align 8
  store float %1, ptr %5, align 4
  store float %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load float, ptr %5, align 4
  %9 = load float, ptr %6, align 4
  %10 = fadd contract float %8, %9
  ret float %10
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef float @_Z16__shfl_down_syncIfET_jS0_i(i32 noundef %0, float noundef %1, i32 noundef %2) #0 comdat {
  %4 = alloca i32, align 4
  %5 = alloca float, align 4
  %6 = alloca i32, align 4
  %7 = alloca [1 x i32], align 4
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  store i32 %0, ptr %4, align 4
  store float %1, ptr %5, align 4
  store i32 %2, ptr %6, align 4
  call void @llvm.memset.p0.i64(ptr align 4 %7, i8 0, i64 4, i1 false)
  %12 = getelementptr inbounds [1 x i32], ptr %7, i64 0, i64 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %12, ptr align 4 %5, i64 4, i1 false)
  store ptr %7, ptr %8, align 8
  %13 = load ptr, ptr %8, align 8, !nonnull !7, !align !8
  %14 = getelementptr inbounds [1 x i32], ptr %13, i64 0, i64 0
  store ptr %14, ptr %9, align 8
  %15 = load ptr, ptr %8, align 8, !nonnull !7, !align !8
  %16 = getelementptr inbounds [1 x i32], ptr %15, i64 0, i64 0
  %17 = getelementptr inbounds i32, ptr %16, i64 1
  store ptr %17, ptr %10, align 8
  br label %18

18:                                               ; preds = %30, %3
  %19 = load ptr, ptr %9, align 8
  %20 = load ptr, ptr %10, align 8
  %21 = icmp ne ptr %19, %20
  br i1 %21, label %22, label %33

22:                                               ; preds = %18
  %23 = load ptr, ptr %9, align 8
  store ptr %23, ptr %11, align 8
  %24 = load i32, ptr %4, align 4
  %25 = load ptr, ptr %11, align 8, !nonnull !7, !align !8
  %26 = load i32, ptr %25, align 4
  %27 = load i32, ptr %6, align 4
  %28 = call i32 @llvm.nvvm.shfl.sync.down.i32(i32 %24, i32 %26, i32 %27, i32 31)
  %29 = load ptr, ptr %11, align 8, !nonnull !7, !align !8
  store i32 %28, ptr %29, align 4
  br label %30

30:                                               ; preds = %22
  %31 = load ptr, ptr %9, align 8
  %32 = getelementptr inbounds nuw i32, ptr %31, i32 1
  store ptr %32, ptr %9, align 8
  br label %18

33:                                               ; preds = %18
  %34 = getelementptr inbounds [1 x i32], ptr %7, i64 0, i64 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 4 %34, i64 4, i1 false)
  %35 = load float, ptr %5, align 4
  ret float %35
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #3

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z4scanIfLi7E8GreatestEvPKT_PS1_iT1_(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef byval(%struct.Greatest) align 1 %3) #2 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca %struct.Tile, align 4
  %9 = alloca float, align 4
  %10 = alloca %struct.Greatest, align 1
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  %16 = load ptr, ptr %5, align 8
  %17 = load i32, ptr %7, align 4
  call void @_ZN4TileIfLi7EEC1EPKfi(ptr noundef nonnull align 4 dereferenceable(28) %8, ptr noundef %16, i32 noundef %17) #8
  %18 = call contract noundef float @_ZN4TileIfLi7EE4scanI8GreatestEEfT_(ptr noundef nonnull align 4 dereferenceable(28) %8, ptr noundef byval(%struct.Greatest) align 1 %10) #8
  %19 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %20 = zext i32 %19 to i64
  %21 = getelementptr inbounds nuw [128 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 0, i64 %20
  store float %18, ptr %21, align 4
  store float %18, ptr %9, align 4
  store i32 1, ptr %11, align 4
  br label %22

22:                                               ; preds = %43, %4
  %23 = load i32, ptr %11, align 4
  %24 = icmp ult i32 %23, 128
  br i1 %24, label %25, label %46

25:                                               ; preds = %22
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %26 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %27 = load i32, ptr %11, align 4
  %28 = icmp uge i32 %26, %27
  br i1 %28, label %29, label %38

29:                                               ; preds = %25
  %30 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %31 = load i32, ptr %11, align 4
  %32 = sub i32 %30, %31
  %33 = zext i32 %32 to i64
  %34 = getelementptr inbounds nuw [128 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 0, i64 %33
  %35 = load float, ptr %34, align 4
  %36 = load float, ptr %9, align 4
  %37 = call contract noundef float @_ZNK8GreatestclIfEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %3, float noundef %35, float noundef %36) #8
  store float %37, ptr %9, align 4
  br label %38

38:                                               ; preds = %29, %25
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %39 = load float, ptr %9, align 4
  %40 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %41 = zext i32 %40 to i64
  %42 = getelementptr inbounds nuw [128 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 0, i64 %41
  store float %39, ptr %42, align 4
  br label %43

43:                                               ; preds = %38
  %44 = load i32, ptr %11, align 4
  %45 = mul i32 %44, 2
  store i32 %45, ptr %11, align 4
  br label %22, !llvm.loop !9

46:                                               ; preds = %22
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %47 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %48 = icmp ne i32 %47, 0
  br i1 %48, label %49, label %76

49:                                               ; preds = %46
  %50 = getelementptr inbounds nuw %struct.Tile, ptr %8, i32 0, i32 0
  %51 = getelementptr inbounds nuw %struct.Array, ptr %50, i32 0, i32 0
  store ptr %51, ptr %12, align 8
  %52 = load ptr, ptr %12, align 8, !nonnull !7, !align !8
  %53 = getelementptr inbounds [7 x float], ptr %52, i64 0, i64 0
  store ptr %53, ptr %13, align 8
  %54 = load ptr, ptr %12, align 8, !nonnull !7, !align !8
  %55 = getelementptr inbounds [7 x float], ptr %54, i64 0, i64 0
  %56 = getelementptr inbounds float, ptr %55, i64 7
  store ptr %56, ptr %14, align 8
  br label %57

57:                                               ; preds = %72, %49
  %58 = load ptr, ptr %13, align 8
  %59 = load ptr, ptr %14, align 8
  %60 = icmp ne ptr %58, %59
  br i1 %60, label %61, label %75

61:                                               ; preds = %57
  %62 = load ptr, ptr %13, align 8
  store ptr %62, ptr %15, align 8
  %63 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %64 = sub i32 %63, 1
  %65 = zext i32 %64 to i64
  %66 = getelementptr inbounds nuw [128 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIfLi7E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 0, i64 %65
  %67 = load float, ptr %66, align 4
  %68 = load ptr, ptr %15, align 8, !nonnull !7, !align !8
  %69 = load float, ptr %68, align 4
  %70 = call contract noundef float @_ZNK8GreatestclIfEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %3, float noundef %67, float noundef %69) #8
  %71 = load ptr, ptr %15, align 8, !nonnull !7, !align !8
  store float %70, ptr %71, align 4
  br label %72

72:                                               ; preds = %61
  %73 = load ptr, ptr %13, align 8
  %74 = getelementptr inbounds nuw float, ptr %73, i32 1
  store ptr %74, ptr %13, align 8
  br label %57

75:                                               ; preds = %57
  br label %76

76:                                               ; preds = %75, %46
  %77 = load ptr, ptr %6, align 8
  %78 = load i32, ptr %7, align 4
  call void @_ZN4TileIfLi7EE5storeEPfi(ptr noundef nonnull align 4 dereferenceable(28) %8, ptr noundef %77, i32 noundef %78) #8
  ret void
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef float @_ZN4TileIfLi7EE4scanI8GreatestEEfT_(ptr noundef nonnull align 4 dereferenceable(28) %0, ptr noundef byval(%struct.Greatest) align 1 %1) #0 comdat align 2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  %5 = load ptr, ptr %3, align 8
  store i32 1, ptr %4, align 4
  br label %6

6:                                                ; preds = %23, %2
  %7 = load i32, ptr %4, align 4
  %8 = icmp slt i32 %7, 7
  br i1 %8, label %9, label %26

9:                                                ; preds = %6
  %10 = getelementptr inbounds nuw %struct.Tile, ptr %5, i32 0, i32 0
  %11 = load i32, ptr %4, align 4
  %12 = sub nsw i32 %11, 1
  %13 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %10, i32 noundef %12) #8
  %14 = load float, ptr %13, align 4
  %15 = getelementptr inbounds nuw %struct.Tile, ptr %5, i32 0, i32 0
  %16 = load i32, ptr %4, align 4
  %17 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %15, i32 noundef %16) #8
  %18 = load float, ptr %17, align 4
  %19 = call contract noundef float @_ZNK8GreatestclIfEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %1, float noundef %14, float noundef %18) #8
  %20 = getelementptr inbounds nuw %struct.Tile, ptr %5, i32 0, i32 0
  %21 = load i32, ptr %4, align 4
  %22 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %20, i32 noundef %21) #8
  store float %19, ptr %22, align 4
  br label %23

23:                                               ; preds = %9
  %24 = load i32, ptr %4, align 4
  %25 = add nsw i32 %24, 1
  store i32 %25, ptr %4, align 4
  br label %6, !llvm.loop !10

26:                                               ; preds = %6
  %27 = getelementptr inbounds nuw %struct.Tile, ptr %5, i32 0, i32 0
  %28 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %27, i32 noundef 6) #8
  %29 = load float, ptr %28, align 4
  ret float %29
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef float @_ZNK8GreatestclIfEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %0, float noundef %1, float noundef %2) #0 comdat align 2 {
  %4 = alloca ptr, align 8
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  store ptr %0, ptr %4, align 8
  store float %1, ptr %5, align 4
  store float %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load float, ptr %5, align 4
  %9 = load float, ptr %6, align 4
  %10 = fcmp contract olt float %8, %9
  br i1 %10, label %11, label %13

11:                                               ; preds = %3
  %12 = load float, ptr %6, align 4
  br label %15

13:                                               ; preds = %3
  %14 = load float, ptr %5, align 4
  br label %15

15:                                               ; preds = %13, %11
  %16 = phi contract float [ %12, %11 ], [ %14, %13 ]
  ret float %16
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local void @_ZN4TileIfLi7EE5storeEPfi(ptr noundef nonnull align 4 dereferenceable(28) %0, ptr noundef %1, i32 noundef %2) #0 comdat align 2 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %8 = load ptr, ptr %4, align 8
  store i32 0, ptr %7, align 4
  br label %9

9:                                                ; preds = %30, %3
  %10 = load i32, ptr %7, align 4
  %11 = icmp slt i32 %10, 7
  br i1 %11, label %12, label %33

12:                                               ; preds = %9
  %13 = call noundef i32 @_ZN4TileIfLi7EE5startEv() #8
  %14 = load i32, ptr %7, align 4
  %15 = add nsw i32 %13, %14
  %16 = load i32, ptr %6, align 4
  %17 = icmp slt i32 %15, %16
  br i1 %17, label %18, label %29

18:                                               ; preds = %12
  %19 = getelementptr inbounds nuw %struct.Tile, ptr %8, i32 0, i32 0
  %20 = load i32, ptr %7, align 4
  %21 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %19, i32 noundef %20) #8
  %22 = load float, ptr %21, align 4
  %23 = load ptr, ptr %5, align 8
  %24 = call noundef i32 @_ZN4TileIfLi7EE5startEv() #8
  %25 = load i32, ptr %7, align 4
  %26 = add nsw i32 %24, %25
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds float, ptr %23, i64 %27
  store float %22, ptr %28, align 4
  br label %29

29:                                               ; preds = %18, %12
  br label %30

30:                                               ; preds = %29
  %31 = load i32, ptr %7, align 4
  %32 = add nsw i32 %31, 1
  store i32 %32, ptr %7, align 4
  br label %9, !llvm.loop !11

33:                                               ; preds = %9
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z10merge_sortIfLi7EEvPT_i(ptr noundef %0, i32 noundef %1) #2 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca %struct.Tile, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca %struct.Greatest, align 1
  %13 = alloca i32, align 4
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %20 = load ptr, ptr %3, align 8
  %21 = load i32, ptr %4, align 4
  call void @_ZN4TileIfLi7EEC1EPKfi(ptr noundef nonnull align 4 dereferenceable(28) %5, ptr noundef %20, i32 noundef %21) #8
  call void @_ZN4TileIfLi7EE4sortEv(ptr noundef nonnull align 4 dereferenceable(28) %5) #8
  store i32 2, ptr %6, align 4
  br label %22

22:                                               ; preds = %155, %2
  %23 = load i32, ptr %6, align 4
  %24 = icmp sle i32 %23, 128
  br i1 %24, label %25, label %158

25:                                               ; preds = %22
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 0, ptr %7, align 4
  br label %26

26:                                               ; preds = %40, %25
  %27 = load i32, ptr %7, align 4
  %28 = icmp slt i32 %27, 7
  br i1 %28, label %29, label %43

29:                                               ; preds = %26
  %30 = getelementptr inbounds nuw %struct.Tile, ptr %5, i32 0, i32 0
  %31 = load i32, ptr %7, align 4
  %32 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %30, i32 noundef %31) #8
  %33 = load float, ptr %32, align 4
  %34 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %35 = mul i32 %34, 7
  %36 = load i32, ptr %7, align 4
  %37 = add i32 %35, %36
  %38 = zext i32 %37 to i64
  %39 = getelementptr inbounds nuw [897 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi7EEvPT_iE6shared to ptr), i64 0, i64 %38
  store float %33, ptr %39, align 4
  br label %40

40:                                               ; preds = %29
  %41 = load i32, ptr %7, align 4
  %42 = add nsw i32 %41, 1
  store i32 %42, ptr %7, align 4
  br label %26, !llvm.loop !12

43:                                               ; preds = %26
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %44 = load i32, ptr %6, align 4
  %45 = sdiv i32 %44, 2
  %46 = mul nsw i32 %45, 7
  store i32 %46, ptr %8, align 4
  %47 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %48 = load i32, ptr %6, align 4
  %49 = urem i32 %47, %48
  %50 = mul i32 %49, 7
  store i32 %50, ptr %9, align 4
  %51 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %52 = mul i32 %51, 7
  %53 = load i32, ptr %9, align 4
  %54 = sub i32 %52, %53
  store i32 %54, ptr %10, align 4
  %55 = load i32, ptr %9, align 4
  %56 = load i32, ptr %8, align 4
  %57 = sub nsw i32 %55, %56
  %58 = call noundef i32 @_ZNK8GreatestclIiEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %12, i32 noundef 0, i32 noundef %57) #8
  store i32 %58, ptr %11, align 4
  %59 = load i32, ptr %9, align 4
  %60 = load i32, ptr %8, align 4
  %61 = icmp slt i32 %59, %60
  br i1 %61, label %62, label %64

62:                                               ; preds = %43
  %63 = load i32, ptr %9, align 4
  br label %66

64:                                               ; preds = %43
  %65 = load i32, ptr %8, align 4
  br label %66

66:                                               ; preds = %64, %62
  %67 = phi i32 [ %63, %62 ], [ %65, %64 ]
  store i32 %67, ptr %13, align 4
  %68 = load i32, ptr %10, align 4
  %69 = sext i32 %68 to i64
  %70 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIfLi7EEvPT_iE6shared to ptr), i64 %69
  store ptr %70, ptr %14, align 8
  %71 = load ptr, ptr %14, align 8
  %72 = load i32, ptr %8, align 4
  %73 = sext i32 %72 to i64
  %74 = getelementptr inbounds float, ptr %71, i64 %73
  store ptr %74, ptr %15, align 8
  br label %75

75:                                               ; preds = %103, %66
  %76 = load i32, ptr %11, align 4
  %77 = load i32, ptr %13, align 4
  %78 = icmp slt i32 %76, %77
  br i1 %78, label %79, label %104

79:                                               ; preds = %75
  %80 = load i32, ptr %11, align 4
  %81 = load i32, ptr %13, align 4
  %82 = add nsw i32 %80, %81
  %83 = sdiv i32 %82, 2
  store i32 %83, ptr %16, align 4
  %84 = load ptr, ptr %15, align 8
  %85 = load i32, ptr %9, align 4
  %86 = sub nsw i32 %85, 1
  %87 = load i32, ptr %16, align 4
  %88 = sub nsw i32 %86, %87
  %89 = sext i32 %88 to i64
  %90 = getelementptr inbounds float, ptr %84, i64 %89
  %91 = load float, ptr %90, align 4
  %92 = load ptr, ptr %14, align 8
  %93 = load i32, ptr %16, align 4
  %94 = sext i32 %93 to i64
  %95 = getelementptr inbounds float, ptr %92, i64 %94
  %96 = load float, ptr %95, align 4
  %97 = fcmp contract olt float %91, %96
  br i1 %97, label %98, label %100

98:                                               ; preds = %79
  %99 = load i32, ptr %16, align 4
  store i32 %99, ptr %13, align 4
  br label %103

100:                                              ; preds = %79
  %101 = load i32, ptr %16, align 4
  %102 = add nsw i32 %101, 1
  store i32 %102, ptr %11, align 4
  br label %103

103:                                              ; preds = %100, %98
  br label %75, !llvm.loop !13

104:                                              ; preds = %75
  store i32 0, ptr %17, align 4
  %105 = load i32, ptr %11, align 4
  store i32 %105, ptr %18, align 4
  %106 = load i32, ptr %9, align 4
  %107 = load i32, ptr %11, align 4
  %108 = sub nsw i32 %106, %107
  store i32 %108, ptr %19, align 4
  br label %109

109:                                              ; preds = %151, %104
  %110 = load i32, ptr %17, align 4
  %111 = icmp slt i32 %110, 7
  br i1 %111, label %112, label %154

112:                                              ; preds = %109
  %113 = load i32, ptr %19, align 4
  %114 = load i32, ptr %8, align 4
  %115 = icmp slt i32 %113, %114
  br i1 %115, label %116, label %139

116:                                              ; preds = %112
  %117 = load i32, ptr %18, align 4
  %118 = load i32, ptr %8, align 4
  %119 = icmp sge i32 %117, %118
  br i1 %119, label %132, label %120

120:                                              ; preds = %116
  %121 = load ptr, ptr %15, align 8
  %122 = load i32, ptr %19, align 4
  %123 = sext i32 %122 to i64
  %124 = getelementptr inbounds float, ptr %121, i64 %123
  %125 = load float, ptr %124, align 4
  %126 = load ptr, ptr %14, align 8
  %127 = load i32, ptr %18, align 4
  %128 = sext i32 %127 to i64
  %129 = getelementptr inbounds float, ptr %126, i64 %128
  %130 = load float, ptr %129, align 4
  %131 = fcmp contract olt float %125, %130
  br i1 %131, label %132, label %139

132:                                              ; preds = %120, %116
  %133 = load ptr, ptr %15, align 8
  %134 = load i32, ptr %19, align 4
  %135 = add nsw i32 %134, 1
  store i32 %135, ptr %19, align 4
  %136 = sext i32 %134 to i64
  %137 = getelementptr inbounds float, ptr %133, i64 %136
  %138 = load float, ptr %137, align 4
  br label %146

139:                                              ; preds = %120, %112
  %140 = load ptr, ptr %14, align 8
  %141 = load i32, ptr %18, align 4
  %142 = add nsw i32 %141, 1
  store i32 %142, ptr %18, align 4
  %143 = sext i32 %141 to i64
  %144 = getelementptr inbounds float, ptr %140, i64 %143
  %145 = load float, ptr %144, align 4
  br label %146

146:                                              ; preds = %139, %132
  %147 = phi contract float [ %138, %132 ], [ %145, %139 ]
  %148 = getelementptr inbounds nuw %struct.Tile, ptr %5, i32 0, i32 0
  %149 = load i32, ptr %17, align 4
  %150 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %148, i32 noundef %149) #8
  store float %147, ptr %150, align 4
  br label %151

151:                                              ; preds = %146
  %152 = load i32, ptr %17, align 4
  %153 = add nsw i32 %152, 1
  store i32 %153, ptr %17, align 4
  br label %109, !llvm.loop !14

154:                                              ; preds = %109
  br label %155

155:                                              ; preds = %154
  %156 = load i32, ptr %6, align 4
  %157 = mul nsw i32 %156, 2
  store i32 %157, ptr %6, align 4
  br label %22, !llvm.loop !15

158:                                              ; preds = %22
  %159 = load ptr, ptr %3, align 8
  %160 = load i32, ptr %4, align 4
  call void @_ZN4TileIfLi7EE5storeEPfi(ptr noundef nonnull align 4 dereferenceable(28) %5, ptr noundef %159, i32 noundef %160) #8
  ret void
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local void @_ZN4TileIfLi7EE4sortEv(ptr noundef nonnull align 4 dereferenceable(28) %0) #0 comdat align 2 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca float, align 4
  store ptr %0, ptr %2, align 8
  %6 = load ptr, ptr %2, align 8
  store i32 0, ptr %3, align 4
  br label %7

7:                                                ; preds = %47, %1
  %8 = load i32, ptr %3, align 4
  %9 = icmp slt i32 %8, 7
  br i1 %9, label %10, label %50

10:                                               ; preds = %7
  %11 = load i32, ptr %3, align 4
  %12 = and i32 %11, 1
  store i32 %12, ptr %4, align 4
  br label %13

13:                                               ; preds = %43, %10
  %14 = load i32, ptr %4, align 4
  %15 = add nsw i32 %14, 1
  %16 = icmp slt i32 %15, 7
  br i1 %16, label %17, label %46

17:                                               ; preds = %13
  %18 = getelementptr inbounds nuw %struct.Tile, ptr %6, i32 0, i32 0
  %19 = load i32, ptr %4, align 4
  %20 = add nsw i32 %19, 1
  %21 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %18, i32 noundef %20) #8
  %22 = load float, ptr %21, align 4
  store float %22, ptr %5, align 4
  %23 = load float, ptr %5, align 4
  %24 = getelementptr inbounds nuw %struct.Tile, ptr %6, i32 0, i32 0
  %25 = load i32, ptr %4, align 4
  %26 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %24, i32 noundef %25) #8
  %27 = load float, ptr %26, align 4
  %28 = fcmp contract olt float %23, %27
  br i1 %28, label %29, label %42

29:                                               ; preds = %17
  %30 = getelementptr inbounds nuw %struct.Tile, ptr %6, i32 0, i32 0
  %31 = load i32, ptr %4, align 4
  %32 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %30, i32 noundef %31) #8
  %33 = load float, ptr %32, align 4
  %34 = getelementptr inbounds nuw %struct.Tile, ptr %6, i32 0, i32 0
  %35 = load i32, ptr %4, align 4
  %36 = add nsw i32 %35, 1
  %37 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %34, i32 noundef %36) #8
  store float %33, ptr %37, align 4
  %38 = load float, ptr %5, align 4
  %39 = getelementptr inbounds nuw %struct.Tile, ptr %6, i32 0, i32 0
  %40 = load i32, ptr %4, align 4
  %41 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %39, i32 noundef %40) #8
  store float %38, ptr %41, align 4
  br label %42

42:                                               ; preds = %29, %17
  br label %43

43:                                               ; preds = %42
  %44 = load i32, ptr %4, align 4
  %45 = add nsw i32 %44, 2
  store i32 %45, ptr %4, align 4
  br label %13, !llvm.loop !16

46:                                               ; preds = %13
  br label %47

47:                                               ; preds = %46
  %48 = load i32, ptr %3, align 4
  %49 = add nsw i32 %48, 1
  store i32 %49, ptr %3, align 4
  br label %7, !llvm.loop !18

50:                                               ; preds = %7
  ret void
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %0, i32 noundef %1) #0 comdat align 2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct.Array, ptr %5, i32 0, i32 0
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = getelementptr inbounds [7 x float], ptr %6, i64 0, i64 %8
  ret ptr %9
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef i32 @_ZNK8GreatestclIiEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %0, i32 noundef %1, i32 noundef %2) #0 comdat align 2 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store i32 %1, ptr %5, align 4
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load i32, ptr %5, align 4
  %9 = load i32, ptr %6, align 4
  %10 = icmp slt i32 %8, %9
  br i1 %10, label %11, label %13

11:                                               ; preds = %3
  %12 = load i32, ptr %6, align 4
  br label %15

13:                                               ; preds = %3
  %14 = load i32, ptr %5, align 4
  br label %15

15:                                               ; preds = %13, %11
  %16 = phi i32 [ %12, %11 ], [ %14, %13 ]
  ret i32 %16
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z6reduceIsLi4E3SumEvPKT_PS1_iT1_(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef byval(%struct.Sum) align 1 %3) #2 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i16, align 2
  %9 = alloca %struct.Tile.0, align 2
  %10 = alloca %struct.Sum, align 1
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  %13 = load ptr, ptr %5, align 8
  %14 = load i32, ptr %7, align 4
  call void @_ZN4TileIsLi4EEC1EPKsi(ptr noundef nonnull align 2 dereferenceable(8) %9, ptr noundef %13, i32 noundef %14) #8
  %15 = call noundef signext i16 @_ZN4TileIsLi4EE4scanI3SumEEsT_(ptr noundef nonnull align 2 dereferenceable(8) %9, ptr noundef byval(%struct.Sum) align 1 %10) #8
  store i16 %15, ptr %8, align 2
  store i32 16, ptr %11, align 4
  br label %16

16:                                               ; preds = %25, %4
  %17 = load i32, ptr %11, align 4
  %18 = icmp ne i32 %17, 0
  br i1 %18, label %19, label %28

19:                                               ; preds = %16
  %20 = load i16, ptr %8, align 2
  %21 = load i16, ptr %8, align 2
  %22 = load i32, ptr %11, align 4
  %23 = call noundef signext i16 @_Z16__shfl_down_syncIsET_jS0_i(i32 noundef -1, i16 noundef signext %21, i32 noundef %22) #8
  %24 = call noundef signext i16 @_ZNK3SumclIsEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %3, i16 noundef signext %20, i16 noundef signext %23) #8
  store i16 %24, ptr %8, align 2
  br label %25

25:                                               ; preds = %19
  %26 = load i32, ptr %11, align 4
  %27 = sdiv i32 %26, 2
  store i32 %27, ptr %11, align 4
  br label %16, !llvm.loop !19

28:                                               ; preds = %16
  %29 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %30 = urem i32 %29, 32
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %32, label %38

32:                                               ; preds = %28
  %33 = load i16, ptr %8, align 2
  %34 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %35 = udiv i32 %34, 32
  %36 = zext i32 %35 to i64
  %37 = getelementptr inbounds nuw [32 x i16], ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIsLi4E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 0, i64 %36
  store i16 %33, ptr %37, align 2
  br label %38

38:                                               ; preds = %32, %28
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %39 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %40 = icmp ne i32 %39, 0
  br i1 %40, label %41, label %42

41:                                               ; preds = %38
  br label %64

42:                                               ; preds = %38
  store i32 1, ptr %12, align 4
  br label %43

43:                                               ; preds = %55, %42
  %44 = load i32, ptr %12, align 4
  %45 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %46 = udiv i32 %45, 32
  %47 = icmp ult i32 %44, %46
  br i1 %47, label %48, label %58

48:                                               ; preds = %43
  %49 = load i16, ptr %8, align 2
  %50 = load i32, ptr %12, align 4
  %51 = zext i32 %50 to i64
  %52 = getelementptr inbounds nuw [32 x i16], ptr addrspacecast (ptr addrspace(3) @_ZZ6reduceIsLi4E3SumEvPKT_PS1_iT1_E5warps to ptr), i64 0, i64 %51
  %53 = load i16, ptr %52, align 2
  %54 = call noundef signext i16 @_ZNK3SumclIsEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %3, i16 noundef signext %49, i16 noundef signext %53) #8
  store i16 %54, ptr %8, align 2
  br label %55

55:                                               ; preds = %48
  %56 = load i32, ptr %12, align 4
  %57 = add i32 %56, 1
  store i32 %57, ptr %12, align 4
  br label %43, !llvm.loop !20

58:                                               ; preds = %43
  %59 = load i16, ptr %8, align 2
  %60 = load ptr, ptr %6, align 8
  %61 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %62 = zext i32 %61 to i64
  %63 = getelementptr inbounds nuw i16, ptr %60, i64 %62
  store i16 %59, ptr %63, align 2
  br label %64

64:                                               ; preds = %58, %41
  ret void
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local void @_ZN4TileIsLi4EEC1EPKsi(ptr noundef nonnull align 2 dereferenceable(8) %0, ptr noundef %1, i32 noundef %2) unnamed_addr #0 comdat align 2 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i32, ptr %6, align 4
  call void @_ZN4TileIsLi4EEC2EPKsi(ptr noundef nonnull align 2 dereferenceable(8) %7, ptr noundef %8, i32 noundef %9) #8
  ret void
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef signext i16 @_ZN4TileIsLi4EE4scanI3SumEEsT_(ptr noundef nonnull align 2 dereferenceable(8) %0, ptr noundef byval(%struct.Sum) align 1 %1) #0 comdat align 2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  %5 = load ptr, ptr %3, align 8
  store i32 1, ptr %4, align 4
  br label %6

6:                                                ; preds = %23, %2
  %7 = load i32, ptr %4, align 4
  %8 = icmp slt i32 %7, 4
  br i1 %8, label %9, label %26

9:                                                ; preds = %6
  %10 = getelementptr inbounds nuw %struct.Tile.0, ptr %5, i32 0, i32 0
  %11 = load i32, ptr %4, align 4
  %12 = sub nsw i32 %11, 1
  %13 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %10, i32 noundef %12) #8
  %14 = load i16, ptr %13, align 2
  %15 = getelementptr inbounds nuw %struct.Tile.0, ptr %5, i32 0, i32 0
  %16 = load i32, ptr %4, align 4
  %17 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %15, i32 noundef %16) #8
  %18 = load i16, ptr %17, align 2
  %19 = call noundef signext i16 @_ZNK3SumclIsEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %1, i16 noundef signext %14, i16 noundef signext %18) #8
  %20 = getelementptr inbounds nuw %struct.Tile.0, ptr %5, i32 0, i32 0
  %21 = load i32, ptr %4, align 4
  %22 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %20, i32 noundef %21) #8
  store i16 %19, ptr %22, align 2
  br label %23

23:                                               ; preds = %9
  %24 = load i32, ptr %4, align 4
  %25 = add nsw i32 %24, 1
  store i32 %25, ptr %4, align 4
  br label %6, !llvm.loop !21

26:                                               ; preds = %6
  %27 = getelementptr inbounds nuw %struct.Tile.0, ptr %5, i32 0, i32 0
  %28 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %27, i32 noundef 3) #8
  %29 = load i16, ptr %28, align 2
  ret i16 %29
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef signext i16 @_ZNK3SumclIsEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %0, i16 noundef signext %1, i16 noundef signext %2) #0 comdat align 2 {
  %4 = alloca ptr, align 8
  %5 = alloca i16, align 2
  %6 = alloca i16, align 2
  store ptr %0, ptr %4, align 8
  store i16 %1, ptr %5, align 2
  store i16 %2, ptr %6, align 2
  %7 = load ptr, ptr %4, align 8
  %8 = load i16, ptr %5, align 2
  %9 = sext i16 %8 to i32
  %10 = load i16, ptr %6, align 2
  %11 = sext i16 %10 to i32
  %12 = add nsw i32 %9, %11
  %13 = trunc i32 %12 to i16
  ret i16 %13
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef signext i16 @_Z16__shfl_down_syncIsET_jS0_i(i32 noundef %0, i16 noundef signext %1, i32 noundef %2) #0 comdat {
  %4 = alloca i32, align 4
  %5 = alloca i16, align 2
  %6 = alloca i32, align 4
  %7 = alloca [1 x i32], align 4
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  store i32 %0, ptr %4, align 4
  store i16 %1, ptr %5, align 2
  store i32 %2, ptr %6, align 4
  call void @llvm.memset.p0.i64(ptr align 4 %7, i8 0, i64 4, i1 false)
  %12 = getelementptr inbounds [1 x i32], ptr %7, i64 0, i64 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %12, ptr align 2 %5, i64 2, i1 false)
  store ptr %7, ptr %8, align 8
  %13 = load ptr, ptr %8, align 8, !nonnull !7, !align !8
  %14 = getelementptr inbounds [1 x i32], ptr %13, i64 0, i64 0
  store ptr %14, ptr %9, align 8
  %15 = load ptr, ptr %8, align 8, !nonnull !7, !align !8
  %16 = getelementptr inbounds [1 x i32], ptr %15, i64 0, i64 0
  %17 = getelementptr inbounds i32, ptr %16, i64 1
  store ptr %17, ptr %10, align 8
  br label %18

18:                                               ; preds = %30, %3
  %19 = load ptr, ptr %9, align 8
  %20 = load ptr, ptr %10, align 8
  %21 = icmp ne ptr %19, %20
  br i1 %21, label %22, label %33

22:                                               ; preds = %18
  %23 = load ptr, ptr %9, align 8
  store ptr %23, ptr %11, align 8
  %24 = load i32, ptr %4, align 4
  %25 = load ptr, ptr %11, align 8, !nonnull !7, !align !8
  %26 = load i32, ptr %25, align 4
  %27 = load i32, ptr %6, align 4
  %28 = call i32 @llvm.nvvm.shfl.sync.down.i32(i32 %24, i32 %26, i32 %27, i32 31)
  %29 = load ptr, ptr %11, align 8, !nonnull !7, !align !8
  store i32 %28, ptr %29, align 4
  br label %30

30:                                               ; preds = %22
  %31 = load ptr, ptr %9, align 8
  %32 = getelementptr inbounds nuw i32, ptr %31, i32 1
  store ptr %32, ptr %9, align 8
  br label %18

33:                                               ; preds = %18
  %34 = getelementptr inbounds [1 x i32], ptr %7, i64 0, i64 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 2 %5, ptr align 4 %34, i64 2, i1 false)
  %35 = load i16, ptr %5, align 2
  ret i16 %35
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z4scanIsLi4E8GreatestEvPKT_PS1_iT1_(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef byval(%struct.Greatest) align 1 %3) #2 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca %struct.Tile.0, align 2
  %9 = alloca i16, align 2
  %10 = alloca %struct.Greatest, align 1
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  %16 = load ptr, ptr %5, align 8
  %17 = load i32, ptr %7, align 4
  call void @_ZN4TileIsLi4EEC1EPKsi(ptr noundef nonnull align 2 dereferenceable(8) %8, ptr noundef %16, i32 noundef %17) #8
  %18 = call noundef signext i16 @_ZN4TileIsLi4EE4scanI8GreatestEEsT_(ptr noundef nonnull align 2 dereferenceable(8) %8, ptr noundef byval(%struct.Greatest) align 1 %10) #8
  %19 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %20 = zext i32 %19 to i64
  %21 = getelementptr inbounds nuw [128 x i16], ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 0, i64 %20
  store i16 %18, ptr %21, align 2
  store i16 %18, ptr %9, align 2
  store i32 1, ptr %11, align 4
  br label %22

22:                                               ; preds = %43, %4
  %23 = load i32, ptr %11, align 4
  %24 = icmp ult i32 %23, 128
  br i1 %24, label %25, label %46

25:                                               ; preds = %22
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %26 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %27 = load i32, ptr %11, align 4
  %28 = icmp uge i32 %26, %27
  br i1 %28, label %29, label %38

29:                                               ; preds = %25
  %30 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %31 = load i32, ptr %11, align 4
  %32 = sub i32 %30, %31
  %33 = zext i32 %32 to i64
  %34 = getelementptr inbounds nuw [128 x i16], ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 0, i64 %33
  %35 = load i16, ptr %34, align 2
  %36 = load i16, ptr %9, align 2
  %37 = call noundef signext i16 @_ZNK8GreatestclIsEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %3, i16 noundef signext %35, i16 noundef signext %36) #8
  store i16 %37, ptr %9, align 2
  br label %38

38:                                               ; preds = %29, %25
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %39 = load i16, ptr %9, align 2
  %40 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %41 = zext i32 %40 to i64
  %42 = getelementptr inbounds nuw [128 x i16], ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 0, i64 %41
  store i16 %39, ptr %42, align 2
  br label %43

43:                                               ; preds = %38
  %44 = load i32, ptr %11, align 4
  %45 = mul i32 %44, 2
  store i32 %45, ptr %11, align 4
  br label %22, !llvm.loop !22

46:                                               ; preds = %22
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %47 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %48 = icmp ne i32 %47, 0
  br i1 %48, label %49, label %76

49:                                               ; preds = %46
  %50 = getelementptr inbounds nuw %struct.Tile.0, ptr %8, i32 0, i32 0
  %51 = getelementptr inbounds nuw %struct.Array.1, ptr %50, i32 0, i32 0
  store ptr %51, ptr %12, align 8
  %52 = load ptr, ptr %12, align 8, !nonnull !7, !align !23
  %53 = getelementptr inbounds [4 x i16], ptr %52, i64 0, i64 0
  store ptr %53, ptr %13, align 8
  %54 = load ptr, ptr %12, align 8, !nonnull !7, !align !23
  %55 = getelementptr inbounds [4 x i16], ptr %54, i64 0, i64 0
  %56 = getelementptr inbounds i16, ptr %55, i64 4
  store ptr %56, ptr %14, align 8
  br label %57

57:                                               ; preds = %72, %49
  %58 = load ptr, ptr %13, align 8
  %59 = load ptr, ptr %14, align 8
  %60 = icmp ne ptr %58, %59
  br i1 %60, label %61, label %75

61:                                               ; preds = %57
  %62 = load ptr, ptr %13, align 8
  store ptr %62, ptr %15, align 8
  %63 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %64 = sub i32 %63, 1
  %65 = zext i32 %64 to i64
  %66 = getelementptr inbounds nuw [128 x i16], ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIsLi4E8GreatestEvPKT_PS1_iT1_E6totals to ptr), i64 0, i64 %65
  %67 = load i16, ptr %66, align 2
  %68 = load ptr, ptr %15, align 8, !nonnull !7, !align !23
  %69 = load i16, ptr %68, align 2
  %70 = call noundef signext i16 @_ZNK8GreatestclIsEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %3, i16 noundef signext %67, i16 noundef signext %69) #8
  %71 = load ptr, ptr %15, align 8, !nonnull !7, !align !23
  store i16 %70, ptr %71, align 2
  br label %72

72:                                               ; preds = %61
  %73 = load ptr, ptr %13, align 8
  %74 = getelementptr inbounds nuw i16, ptr %73, i32 1
  store ptr %74, ptr %13, align 8
  br label %57

75:                                               ; preds = %57
  br label %76

76:                                               ; preds = %75, %46
  %77 = load ptr, ptr %6, align 8
  %78 = load i32, ptr %7, align 4
  call void @_ZN4TileIsLi4EE5storeEPsi(ptr noundef nonnull align 2 dereferenceable(8) %8, ptr noundef %77, i32 noundef %78) #8
  ret void
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef signext i16 @_ZN4TileIsLi4EE4scanI8GreatestEEsT_(ptr noundef nonnull align 2 dereferenceable(8) %0, ptr noundef byval(%struct.Greatest) align 1 %1) #0 comdat align 2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  %5 = load ptr, ptr %3, align 8
  store i32 1, ptr %4, align 4
  br label %6

6:                                                ; preds = %23, %2
  %7 = load i32, ptr %4, align 4
  %8 = icmp slt i32 %7, 4
  br i1 %8, label %9, label %26

9:                                                ; preds = %6
  %10 = getelementptr inbounds nuw %struct.Tile.0, ptr %5, i32 0, i32 0
  %11 = load i32, ptr %4, align 4
  %12 = sub nsw i32 %11, 1
  %13 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %10, i32 noundef %12) #8
  %14 = load i16, ptr %13, align 2
  %15 = getelementptr inbounds nuw %struct.Tile.0, ptr %5, i32 0, i32 0
  %16 = load i32, ptr %4, align 4
  %17 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %15, i32 noundef %16) #8
  %18 = load i16, ptr %17, align 2
  %19 = call noundef signext i16 @_ZNK8GreatestclIsEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %1, i16 noundef signext %14, i16 noundef signext %18) #8
  %20 = getelementptr inbounds nuw %struct.Tile.0, ptr %5, i32 0, i32 0
  %21 = load i32, ptr %4, align 4
  %22 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %20, i32 noundef %21) #8
  store i16 %19, ptr %22, align 2
  br label %23

23:                                               ; preds = %9
  %24 = load i32, ptr %4, align 4
  %25 = add nsw i32 %24, 1
  store i32 %25, ptr %4, align 4
  br label %6, !llvm.loop !24

26:                                               ; preds = %6
  %27 = getelementptr inbounds nuw %struct.Tile.0, ptr %5, i32 0, i32 0
  %28 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %27, i32 noundef 3) #8
  %29 = load i16, ptr %28, align 2
  ret i16 %29
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef signext i16 @_ZNK8GreatestclIsEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %0, i16 noundef signext %1, i16 noundef signext %2) #0 comdat align 2 {
  %4 = alloca ptr, align 8
  %5 = alloca i16, align 2
  %6 = alloca i16, align 2
  store ptr %0, ptr %4, align 8
  store i16 %1, ptr %5, align 2
  store i16 %2, ptr %6, align 2
  %7 = load ptr, ptr %4, align 8
  %8 = load i16, ptr %5, align 2
  %9 = sext i16 %8 to i32
  %10 = load i16, ptr %6, align 2
  %11 = sext i16 %10 to i32
  %12 = icmp slt i32 %9, %11
  br i1 %12, label %13, label %15

13:                                               ; preds = %3
  %14 = load i16, ptr %6, align 2
  br label %17

15:                                               ; preds = %3
  %16 = load i16, ptr %5, align 2
  br label %17

17:                                               ; preds = %15, %13
  %18 = phi i16 [ %14, %13 ], [ %16, %15 ]
  ret i16 %18
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local void @_ZN4TileIsLi4EE5storeEPsi(ptr noundef nonnull align 2 dereferenceable(8) %0, ptr noundef %1, i32 noundef %2) #0 comdat align 2 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %8 = load ptr, ptr %4, align 8
  store i32 0, ptr %7, align 4
  br label %9

9:                                                ; preds = %30, %3
  %10 = load i32, ptr %7, align 4
  %11 = icmp slt i32 %10, 4
  br i1 %11, label %12, label %33

12:                                               ; preds = %9
  %13 = call noundef i32 @_ZN4TileIsLi4EE5startEv() #8
  %14 = load i32, ptr %7, align 4
  %15 = add nsw i32 %13, %14
  %16 = load i32, ptr %6, align 4
  %17 = icmp slt i32 %15, %16
  br i1 %17, label %18, label %29

18:                                               ; preds = %12
  %19 = getelementptr inbounds nuw %struct.Tile.0, ptr %8, i32 0, i32 0
  %20 = load i32, ptr %7, align 4
  %21 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %19, i32 noundef %20) #8
  %22 = load i16, ptr %21, align 2
  %23 = load ptr, ptr %5, align 8
  %24 = call noundef i32 @_ZN4TileIsLi4EE5startEv() #8
  %25 = load i32, ptr %7, align 4
  %26 = add nsw i32 %24, %25
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds i16, ptr %23, i64 %27
  store i16 %22, ptr %28, align 2
  br label %29

29:                                               ; preds = %18, %12
  br label %30

30:                                               ; preds = %29
  %31 = load i32, ptr %7, align 4
  %32 = add nsw i32 %31, 1
  store i32 %32, ptr %7, align 4
  br label %9, !llvm.loop !25

33:                                               ; preds = %9
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z10merge_sortIsLi4EEvPT_i(ptr noundef %0, i32 noundef %1) #2 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca %struct.Tile.0, align 2
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca %struct.Greatest, align 1
  %13 = alloca i32, align 4
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %20 = load ptr, ptr %3, align 8
  %21 = load i32, ptr %4, align 4
  call void @_ZN4TileIsLi4EEC1EPKsi(ptr noundef nonnull align 2 dereferenceable(8) %5, ptr noundef %20, i32 noundef %21) #8
  call void @_ZN4TileIsLi4EE4sortEv(ptr noundef nonnull align 2 dereferenceable(8) %5) #8
  store i32 2, ptr %6, align 4
  br label %22

22:                                               ; preds = %159, %2
  %23 = load i32, ptr %6, align 4
  %24 = icmp sle i32 %23, 128
  br i1 %24, label %25, label %162

25:                                               ; preds = %22
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 0, ptr %7, align 4
  br label %26

26:                                               ; preds = %40, %25
  %27 = load i32, ptr %7, align 4
  %28 = icmp slt i32 %27, 4
  br i1 %28, label %29, label %43

29:                                               ; preds = %26
  %30 = getelementptr inbounds nuw %struct.Tile.0, ptr %5, i32 0, i32 0
  %31 = load i32, ptr %7, align 4
  %32 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %30, i32 noundef %31) #8
  %33 = load i16, ptr %32, align 2
  %34 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %35 = mul i32 %34, 4
  %36 = load i32, ptr %7, align 4
  %37 = add i32 %35, %36
  %38 = zext i32 %37 to i64
  %39 = getelementptr inbounds nuw [513 x i16], ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIsLi4EEvPT_iE6shared to ptr), i64 0, i64 %38
  store i16 %33, ptr %39, align 2
  br label %40

40:                                               ; preds = %29
  %41 = load i32, ptr %7, align 4
  %42 = add nsw i32 %41, 1
  store i32 %42, ptr %7, align 4
  br label %26, !llvm.loop !26

43:                                               ; preds = %26
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %44 = load i32, ptr %6, align 4
  %45 = sdiv i32 %44, 2
  %46 = mul nsw i32 %45, 4
  store i32 %46, ptr %8, align 4
  %47 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %48 = load i32, ptr %6, align 4
  %49 = urem i32 %47, %48
  %50 = mul i32 %49, 4
  store i32 %50, ptr %9, align 4
  %51 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %52 = mul i32 %51, 4
  %53 = load i32, ptr %9, align 4
  %54 = sub i32 %52, %53
  store i32 %54, ptr %10, align 4
  %55 = load i32, ptr %9, align 4
  %56 = load i32, ptr %8, align 4
  %57 = sub nsw i32 %55, %56
  %58 = call noundef i32 @_ZNK8GreatestclIiEET_S1_S1_(ptr noundef nonnull align 1 dereferenceable(1) %12, i32 noundef 0, i32 noundef %57) #8
  store i32 %58, ptr %11, align 4
  %59 = load i32, ptr %9, align 4
  %60 = load i32, ptr %8, align 4
  %61 = icmp slt i32 %59, %60
  br i1 %61, label %62, label %64

62:                                               ; preds = %43
  %63 = load i32, ptr %9, align 4
  br label %66

64:                                               ; preds = %43
  %65 = load i32, ptr %8, align 4
  br label %66

66:                                               ; preds = %64, %62
  %67 = phi i32 [ %63, %62 ], [ %65, %64 ]
  store i32 %67, ptr %13, align 4
  %68 = load i32, ptr %10, align 4
  %69 = sext i32 %68 to i64
  %70 = getelementptr inbounds i16, ptr addrspacecast (ptr addrspace(3) @_ZZ10merge_sortIsLi4EEvPT_iE6shared to ptr), i64 %69
  store ptr %70, ptr %14, align 8
  %71 = load ptr, ptr %14, align 8
  %72 = load i32, ptr %8, align 4
  %73 = sext i32 %72 to i64
  %74 = getelementptr inbounds i16, ptr %71, i64 %73
  store ptr %74, ptr %15, align 8
  br label %75

75:                                               ; preds = %105, %66
  %76 = load i32, ptr %11, align 4
  %77 = load i32, ptr %13, align 4
  %78 = icmp slt i32 %76, %77
  br i1 %78, label %79, label %106

79:                                               ; preds = %75
  %80 = load i32, ptr %11, align 4
  %81 = load i32, ptr %13, align 4
  %82 = add nsw i32 %80, %81
  %83 = sdiv i32 %82, 2
  store i32 %83, ptr %16, align 4
  %84 = load ptr, ptr %15, align 8
  %85 = load i32, ptr %9, align 4
  %86 = sub nsw i32 %85, 1
  %87 = load i32, ptr %16, align 4
  %88 = sub nsw i32 %86, %87
  %89 = sext i32 %88 to i64
  %90 = getelementptr inbounds i16, ptr %84, i64 %89
  %91 = load i16, ptr %90, align 2
  %92 = sext i16 %91 to i32
  %93 = load ptr, ptr %14, align 8
  %94 = load i32, ptr %16, align 4
  %95 = sext i32 %94 to i64
  %96 = getelementptr inbounds i16, ptr %93, i64 %95
  %97 = load i16, ptr %96, align 2
  %98 = sext i16 %97 to i32
  %99 = icmp slt i32 %92, %98
  br i1 %99, label %100, label %102

100:                                              ; preds = %79
  %101 = load i32, ptr %16, align 4
  store i32 %101, ptr %13, align 4
  br label %105

102:                                              ; preds = %79
  %103 = load i32, ptr %16, align 4
  %104 = add nsw i32 %103, 1
  store i32 %104, ptr %11, align 4
  br label %105

105:                                              ; preds = %102, %100
  br label %75, !llvm.loop !27

106:                                              ; preds = %75
  store i32 0, ptr %17, align 4
  %107 = load i32, ptr %11, align 4
  store i32 %107, ptr %18, align 4
  %108 = load i32, ptr %9, align 4
  %109 = load i32, ptr %11, align 4
  %110 = sub nsw i32 %108, %109
  store i32 %110, ptr %19, align 4
  br label %111

111:                                              ; preds = %155, %106
  %112 = load i32, ptr %17, align 4
  %113 = icmp slt i32 %112, 4
  br i1 %113, label %114, label %158

114:                                              ; preds = %111
  %115 = load i32, ptr %19, align 4
  %116 = load i32, ptr %8, align 4
  %117 = icmp slt i32 %115, %116
  br i1 %117, label %118, label %143

118:                                              ; preds = %114
  %119 = load i32, ptr %18, align 4
  %120 = load i32, ptr %8, align 4
  %121 = icmp sge i32 %119, %120
  br i1 %121, label %136, label %122

122:                                              ; preds = %118
  %123 = load ptr, ptr %15, align 8
  %124 = load i32, ptr %19, align 4
  %125 = sext i32 %124 to i64
  %126 = getelementptr inbounds i16, ptr %123, i64 %125
  %127 = load i16, ptr %126, align 2
  %128 = sext i16 %127 to i32
  %129 = load ptr, ptr %14, align 8
  %130 = load i32, ptr %18, align 4
  %131 = sext i32 %130 to i64
  %132 = getelementptr inbounds i16, ptr %129, i64 %131
  %133 = load i16, ptr %132, align 2
  %134 = sext i16 %133 to i32
  %135 = icmp slt i32 %128, %134
  br i1 %135, label %136, label %143

136:                                              ; preds = %122, %118
  %137 = load ptr, ptr %15, align 8
  %138 = load i32, ptr %19, align 4
  %139 = add nsw i32 %138, 1
  store i32 %139, ptr %19, align 4
  %140 = sext i32 %138 to i64
  %141 = getelementptr inbounds i16, ptr %137, i64 %140
  %142 = load i16, ptr %141, align 2
  br label %150

143:                                              ; preds = %122, %114
  %144 = load ptr, ptr %14, align 8
  %145 = load i32, ptr %18, align 4
  %146 = add nsw i32 %145, 1
  store i32 %146, ptr %18, align 4
  %147 = sext i32 %145 to i64
  %148 = getelementptr inbounds i16, ptr %144, i64 %147
  %149 = load i16, ptr %148, align 2
  br label %150

150:                                              ; preds = %143, %136
  %151 = phi i16 [ %142, %136 ], [ %149, %143 ]
  %152 = getelementptr inbounds nuw %struct.Tile.0, ptr %5, i32 0, i32 0
  %153 = load i32, ptr %17, align 4
  %154 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %152, i32 noundef %153) #8
  store i16 %151, ptr %154, align 2
  br label %155

155:                                              ; preds = %150
  %156 = load i32, ptr %17, align 4
  %157 = add nsw i32 %156, 1
  store i32 %157, ptr %17, align 4
  br label %111, !llvm.loop !28

158:                                              ; preds = %111
  br label %159

159:                                              ; preds = %158
  %160 = load i32, ptr %6, align 4
  %161 = mul nsw i32 %160, 2
  store i32 %161, ptr %6, align 4
  br label %22, !llvm.loop !29

162:                                              ; preds = %22
  %163 = load ptr, ptr %3, align 8
  %164 = load i32, ptr %4, align 4
  call void @_ZN4TileIsLi4EE5storeEPsi(ptr noundef nonnull align 2 dereferenceable(8) %5, ptr noundef %163, i32 noundef %164) #8
  ret void
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local void @_ZN4TileIsLi4EE4sortEv(ptr noundef nonnull align 2 dereferenceable(8) %0) #0 comdat align 2 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i16, align 2
  store ptr %0, ptr %2, align 8
  %6 = load ptr, ptr %2, align 8
  store i32 0, ptr %3, align 4
  br label %7

7:                                                ; preds = %49, %1
  %8 = load i32, ptr %3, align 4
  %9 = icmp slt i32 %8, 4
  br i1 %9, label %10, label %52

10:                                               ; preds = %7
  %11 = load i32, ptr %3, align 4
  %12 = and i32 %11, 1
  store i32 %12, ptr %4, align 4
  br label %13

13:                                               ; preds = %45, %10
  %14 = load i32, ptr %4, align 4
  %15 = add nsw i32 %14, 1
  %16 = icmp slt i32 %15, 4
  br i1 %16, label %17, label %48

17:                                               ; preds = %13
  %18 = getelementptr inbounds nuw %struct.Tile.0, ptr %6, i32 0, i32 0
  %19 = load i32, ptr %4, align 4
  %20 = add nsw i32 %19, 1
  %21 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %18, i32 noundef %20) #8
  %22 = load i16, ptr %21, align 2
  store i16 %22, ptr %5, align 2
  %23 = load i16, ptr %5, align 2
  %24 = sext i16 %23 to i32
  %25 = getelementptr inbounds nuw %struct.Tile.0, ptr %6, i32 0, i32 0
  %26 = load i32, ptr %4, align 4
  %27 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %25, i32 noundef %26) #8
  %28 = load i16, ptr %27, align 2
  %29 = sext i16 %28 to i32
  %30 = icmp slt i32 %24, %29
  br i1 %30, label %31, label %44

31:                                               ; preds = %17
  %32 = getelementptr inbounds nuw %struct.Tile.0, ptr %6, i32 0, i32 0
  %33 = load i32, ptr %4, align 4
  %34 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %32, i32 noundef %33) #8
  %35 = load i16, ptr %34, align 2
  %36 = getelementptr inbounds nuw %struct.Tile.0, ptr %6, i32 0, i32 0
  %37 = load i32, ptr %4, align 4
  %38 = add nsw i32 %37, 1
  %39 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %36, i32 noundef %38) #8
  store i16 %35, ptr %39, align 2
  %40 = load i16, ptr %5, align 2
  %41 = getelementptr inbounds nuw %struct.Tile.0, ptr %6, i32 0, i32 0
  %42 = load i32, ptr %4, align 4
  %43 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %41, i32 noundef %42) #8
  store i16 %40, ptr %43, align 2
  br label %44

44:                                               ; preds = %31, %17
  br label %45

45:                                               ; preds = %44
  %46 = load i32, ptr %4, align 4
  %47 = add nsw i32 %46, 2
  store i32 %47, ptr %4, align 4
  br label %13, !llvm.loop !30

48:                                               ; preds = %13
  br label %49

49:                                               ; preds = %48
  %50 = load i32, ptr %3, align 4
  %51 = add nsw i32 %50, 1
  store i32 %51, ptr %3, align 4
  br label %7, !llvm.loop !31

52:                                               ; preds = %7
  ret void
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %0, i32 noundef %1) #0 comdat align 2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %struct.Array.1, ptr %5, i32 0, i32 0
  %7 = load i32, ptr %4, align 4
  %8 = sext i32 %7 to i64
  %9 = getelementptr inbounds [4 x i16], ptr %6, i64 0, i64 %8
  ret ptr %9
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local void @_ZN4TileIfLi7EEC2EPKfi(ptr noundef nonnull align 4 dereferenceable(28) %0, ptr noundef %1, i32 noundef %2) unnamed_addr #0 comdat align 2 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %8 = load ptr, ptr %4, align 8
  %9 = getelementptr inbounds nuw %struct.Tile, ptr %8, i32 0, i32 0
  store i32 0, ptr %7, align 4
  br label %10

10:                                               ; preds = %33, %3
  %11 = load i32, ptr %7, align 4
  %12 = icmp slt i32 %11, 7
  br i1 %12, label %13, label %36

13:                                               ; preds = %10
  %14 = call noundef i32 @_ZN4TileIfLi7EE5startEv() #8
  %15 = load i32, ptr %7, align 4
  %16 = add nsw i32 %14, %15
  %17 = load i32, ptr %6, align 4
  %18 = icmp slt i32 %16, %17
  br i1 %18, label %19, label %27

19:                                               ; preds = %13
  %20 = load ptr, ptr %5, align 8
  %21 = call noundef i32 @_ZN4TileIfLi7EE5startEv() #8
  %22 = load i32, ptr %7, align 4
  %23 = add nsw i32 %21, %22
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds float, ptr %20, i64 %24
  %26 = load float, ptr %25, align 4
  br label %28

27:                                               ; preds = %13
  br label %28

28:                                               ; preds = %27, %19
  %29 = phi contract float [ %26, %19 ], [ 0.000000e+00, %27 ]
  %30 = getelementptr inbounds nuw %struct.Tile, ptr %8, i32 0, i32 0
  %31 = load i32, ptr %7, align 4
  %32 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN5ArrayIfLi7EEixEi(ptr noundef nonnull align 4 dereferenceable(28) %30, i32 noundef %31) #8
  store float %29, ptr %32, align 4
  br label %33

33:                                               ; preds = %28
  %34 = load i32, ptr %7, align 4
  %35 = add nsw i32 %34, 1
  store i32 %35, ptr %7, align 4
  br label %10, !llvm.loop !32

36:                                               ; preds = %10
  ret void
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef i32 @_ZN4TileIfLi7EE5startEv() #0 comdat align 2 {
  %1 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %2 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %3 = mul i32 %1, %2
  %4 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = add i32 %3, %4
  %6 = mul i32 %5, 7
  ret i32 %6
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.shfl.sync.down.i32(i32, i32, i32, i32) #7

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local void @_ZN4TileIsLi4EEC2EPKsi(ptr noundef nonnull align 2 dereferenceable(8) %0, ptr noundef %1, i32 noundef %2) unnamed_addr #0 comdat align 2 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %8 = load ptr, ptr %4, align 8
  %9 = getelementptr inbounds nuw %struct.Tile.0, ptr %8, i32 0, i32 0
  store i32 0, ptr %7, align 4
  br label %10

10:                                               ; preds = %33, %3
  %11 = load i32, ptr %7, align 4
  %12 = icmp slt i32 %11, 4
  br i1 %12, label %13, label %36

13:                                               ; preds = %10
  %14 = call noundef i32 @_ZN4TileIsLi4EE5startEv() #8
  %15 = load i32, ptr %7, align 4
  %16 = add nsw i32 %14, %15
  %17 = load i32, ptr %6, align 4
  %18 = icmp slt i32 %16, %17
  br i1 %18, label %19, label %27

19:                                               ; preds = %13
  %20 = load ptr, ptr %5, align 8
  %21 = call noundef i32 @_ZN4TileIsLi4EE5startEv() #8
  %22 = load i32, ptr %7, align 4
  %23 = add nsw i32 %21, %22
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds i16, ptr %20, i64 %24
  %26 = load i16, ptr %25, align 2
  br label %28

27:                                               ; preds = %13
  br label %28

28:                                               ; preds = %27, %19
  %29 = phi i16 [ %26, %19 ], [ 0, %27 ]
  %30 = getelementptr inbounds nuw %struct.Tile.0, ptr %8, i32 0, i32 0
  %31 = load i32, ptr %7, align 4
  %32 = call noundef nonnull align 2 dereferenceable(2) ptr @_ZN5ArrayIsLi4EEixEi(ptr noundef nonnull align 2 dereferenceable(8) %30, i32 noundef %31) #8
  store i16 %29, ptr %32, align 2
  br label %33

33:                                               ; preds = %28
  %34 = load i32, ptr %7, align 4
  %35 = add nsw i32 %34, 1
  store i32 %35, ptr %7, align 4
  br label %10, !llvm.loop !33

36:                                               ; preds = %10
  ret void
}

; Function Attrs: convergent mustprogress noinline nounwind
define linkonce_odr dso_local noundef i32 @_ZN4TileIsLi4EE5startEv() #0 comdat align 2 {
  %1 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %2 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %3 = mul i32 %1, %2
  %4 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = add i32 %3, %4
  %6 = mul i32 %5, 4
  ret i32 %6
}

attributes #0 = { convergent mustprogress noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #2 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" "uniform-work-group-size"="true" }
attributes #3 = { convergent nocallback nounwind }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #8 = { convergent nounwind }

!llvm.module.flags = !{!0, !1, !2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = distinct !{!5, !4}
!6 = distinct !{!6, !4}
!7 = !{}
!8 = !{i64 4}
!9 = distinct !{!9, !4}
!10 = distinct !{!10, !4}
!11 = distinct !{!11, !4}
!12 = distinct !{!12, !4}
!13 = distinct !{!13, !4}
!14 = distinct !{!14, !4}
!15 = distinct !{!15, !4}
!16 = distinct !{!16, !4, !17}
!17 = !{!"llvm.loop.unroll.enable"}
!18 = distinct !{!18, !4, !17}
!19 = distinct !{!19, !4}
!20 = distinct !{!20, !4}
!21 = distinct !{!21, !4}
!22 = distinct !{!22, !4}
!23 = !{i64 2}
!24 = distinct !{!24, !4}
!25 = distinct !{!25, !4}
!26 = distinct !{!26, !4}
!27 = distinct !{!27, !4}
!28 = distinct !{!28, !4}
!29 = distinct !{!29, !4}
!30 = distinct !{!30, !4, !17}
!31 = distinct !{!31, !4, !17}
!32 = distinct !{!32, !4}
!33 = distinct !{!33, !4}
