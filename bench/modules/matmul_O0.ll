; ModuleID = 'src/matmul.cu'
source_filename = "src/matmul.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.__cuda_builtin_threadIdx_t = type { i8 }
%struct.__cuda_builtin_blockIdx_t = type { i8 }
%struct.__cuda_builtin_blockDim_t = type { i8 }
%struct.float4 = type { float, float, float, float }

$_Z12matmul_tiledIfLi32EEvPKT_S2_PS0_iii = comdat any

$_Z12matmul_tiledIdLi16EEvPKT_S2_PS0_iii = comdat any

$_ZZ12matmul_tiledIfLi32EEvPKT_S2_PS0_iiiE2as = comdat any

$_ZZ12matmul_tiledIfLi32EEvPKT_S2_PS0_iiiE2bs = comdat any

$_ZZ12matmul_tiledIdLi16EEvPKT_S2_PS0_iiiE2as = comdat any

$_ZZ12matmul_tiledIdLi16EEvPKT_S2_PS0_iiiE2bs = comdat any

@_ZZ12matmul_tiledIfLi32EEvPKT_S2_PS0_iiiE2as = linkonce_odr dso_local addrspace(3) global [32 x [32 x float]] undef, comdat, align 4
@_ZZ12matmul_tiledIfLi32EEvPKT_S2_PS0_iiiE2bs = linkonce_odr dso_local addrspace(3) global [32 x [33 x float]] undef, comdat, align 4
@threadIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_threadIdx_t, align 1
@blockIdx = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockIdx_t, align 1
@_ZZ12matmul_tiledIdLi16EEvPKT_S2_PS0_iiiE2as = linkonce_odr dso_local addrspace(3) global [16 x [16 x double]] undef, comdat, align 8
@_ZZ12matmul_tiledIdLi16EEvPKT_S2_PS0_iiiE2bs = linkonce_odr dso_local addrspace(3) global [16 x [17 x double]] undef, comdat, align 8
@blockDim = extern_weak dso_local addrspace(1) global %struct.__cuda_builtin_blockDim_t, align 1
@_ZZ14matmul_blockedE2as = internal addrspace(3) global [8 x [128 x float]] undef, align 16
@_ZZ14matmul_blockedE2bs = internal addrspace(3) global [8 x [128 x float]] undef, align 16

; Function Attrs: convergent mustprogress noinline nounwind
define weak dso_local void @__cxa_pure_virtual() #0 {
  call void @llvm.trap()
  ret void
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #1

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z12matmul_tiledIfLi32EEvPKT_S2_PS0_iii(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #2 comdat {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca float, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i32 %3, ptr %10, align 4
  store i32 %4, ptr %11, align 4
  store i32 %5, ptr %12, align 4
  %20 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  store i32 %20, ptr %13, align 4
  %21 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  store i32 %21, ptr %14, align 4
  %22 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %23 = mul i32 %22, 32
  %24 = load i32, ptr %14, align 4
  %25 = add i32 %23, %24
  store i32 %25, ptr %15, align 4
  %26 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %27 = mul i32 %26, 32
  %28 = load i32, ptr %13, align 4
  %29 = add i32 %27, %28
  store i32 %29, ptr %16, align 4
  store float 0.000000e+00, ptr %17, align 4
  store i32 0, ptr %18, align 4
  br label %30

30:                                               ; preds = %120, %6
  %31 = load i32, ptr %18, align 4
  %32 = load i32, ptr %12, align 4
  %33 = icmp slt i32 %31, %32
  br i1 %33, label %34, label %123

34:                                               ; preds = %30
  %35 = load i32, ptr %15, align 4
  %36 = load i32, ptr %10, align 4
  %37 = icmp slt i32 %35, %36
  br i1 %37, label %38, label %56

38:                                               ; preds = %34
  %39 = load i32, ptr %18, align 4
  %40 = load i32, ptr %13, align 4
  %41 = add nsw i32 %39, %40
  %42 = load i32, ptr %12, align 4
  %43 = icmp slt i32 %41, %42
  br i1 %43, label %44, label %56

44:                                               ; preds = %38
  %45 = load ptr, ptr %7, align 8
  %46 = load i32, ptr %15, align 4
  %47 = load i32, ptr %12, align 4
  %48 = mul nsw i32 %46, %47
  %49 = load i32, ptr %18, align 4
  %50 = add nsw i32 %48, %49
  %51 = load i32, ptr %13, align 4
  %52 = add nsw i32 %50, %51
  %53 = sext i32 %52 to i64
  %54 = getelementptr inbounds float, ptr %45, i64 %53
  %55 = load float, ptr %54, align 4
  br label %57

56:                                               ; preds = %38, %34
  br label %57

57:                                               ; preds = %56, %44
  %58 = phi contract float [ %55, %44 ], [ 0.000000e+00, %56 ]
  %59 = load i32, ptr %14, align 4
  %60 = sext i32 %59 to i64
  %61 = getelementptr inbounds [32 x [32 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ12matmul_tiledIfLi32EEvPKT_S2_PS0_iiiE2as to ptr), i64 0, i64 %60
  %62 = load i32, ptr %13, align 4
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds [32 x float], ptr %61, i64 0, i64 %63
  store float %58, ptr %64, align 4
  %65 = load i32, ptr %16, align 4
  %66 = load i32, ptr %11, align 4
  %67 = icmp slt i32 %65, %66
  br i1 %67, label %68, label %86

68:                                               ; preds = %57
  %69 = load i32, ptr %18, align 4
  %70 = load i32, ptr %14, align 4
  %71 = add nsw i32 %69, %70
  %72 = load i32, ptr %12, align 4
  %73 = icmp slt i32 %71, %72
  br i1 %73, label %74, label %86

74:                                               ; preds = %68
  %75 = load ptr, ptr %8, align 8
  %76 = load i32, ptr %18, align 4
  %77 = load i32, ptr %14, align 4
  %78 = add nsw i32 %76, %77
  %79 = load i32, ptr %11, align 4
  %80 = mul nsw i32 %78, %79
  %81 = load i32, ptr %16, align 4
  %82 = add nsw i32 %80, %81
  %83 = sext i32 %82 to i64
  %84 = getelementptr inbounds float, ptr %75, i64 %83
  %85 = load float, ptr %84, align 4
  br label %87

86:                                               ; preds = %68, %57
  br label %87

87:                                               ; preds = %86, %74
  %88 = phi contract float [ %85, %74 ], [ 0.000000e+00, %86 ]
  %89 = load i32, ptr %14, align 4
  %90 = sext i32 %89 to i64
  %91 = getelementptr inbounds [32 x [33 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ12matmul_tiledIfLi32EEvPKT_S2_PS0_iiiE2bs to ptr), i64 0, i64 %90
  %92 = load i32, ptr %13, align 4
  %93 = sext i32 %92 to i64
  %94 = getelementptr inbounds [33 x float], ptr %91, i64 0, i64 %93
  store float %88, ptr %94, align 4
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 0, ptr %19, align 4
  br label %95

95:                                               ; preds = %116, %87
  %96 = load i32, ptr %19, align 4
  %97 = icmp slt i32 %96, 32
  br i1 %97, label %98, label %119

98:                                               ; preds = %95
  %99 = load i32, ptr %14, align 4
  %100 = sext i32 %99 to i64
  %101 = getelementptr inbounds [32 x [32 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ12matmul_tiledIfLi32EEvPKT_S2_PS0_iiiE2as to ptr), i64 0, i64 %100
  %102 = load i32, ptr %19, align 4
  %103 = sext i32 %102 to i64
  %104 = getelementptr inbounds [32 x float], ptr %101, i64 0, i64 %103
  %105 = load float, ptr %104, align 4
  %106 = load i32, ptr %19, align 4
  %107 = sext i32 %106 to i64
  %108 = getelementptr inbounds [32 x [33 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ12matmul_tiledIfLi32EEvPKT_S2_PS0_iiiE2bs to ptr), i64 0, i64 %107
  %109 = load i32, ptr %13, align 4
  %110 = sext i32 %109 to i64
  %111 = getelementptr inbounds [33 x float], ptr %108, i64 0, i64 %110
  %112 = load float, ptr %111, align 4
  %113 = fmul contract float %105, %112
  %114 = load float, ptr %17, align 4
  %115 = fadd contract float %114, %113
  store float %115, ptr %17, align 4
  br label %116

116:                                              ; preds = %98
  %117 = load i32, ptr %19, align 4
  %118 = add nsw i32 %117, 1
  store i32 %118, ptr %19, align 4
  br label %95, !llvm.loop !3

119:                                              ; preds = %95
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %120

120:                                              ; preds = %119
  %121 = load i32, ptr %18, align 4
  %122 = add nsw i32 %121, 32
  store i32 %122, ptr %18, align 4
  br label %30, !llvm.loop !5

123:                                              ; preds = %30
  %124 = load i32, ptr %15, align 4
  %125 = load i32, ptr %10, align 4
  %126 = icmp slt i32 %124, %125
  br i1 %126, label %127, label %141

127:                                              ; preds = %123
  %128 = load i32, ptr %16, align 4
  %129 = load i32, ptr %11, align 4
  %130 = icmp slt i32 %128, %129
  br i1 %130, label %131, label %141

131:                                              ; preds = %127
  %132 = load float, ptr %17, align 4
  %133 = load ptr, ptr %9, align 8
  %134 = load i32, ptr %15, align 4
  %135 = load i32, ptr %11, align 4
  %136 = mul nsw i32 %134, %135
  %137 = load i32, ptr %16, align 4
  %138 = add nsw i32 %136, %137
  %139 = sext i32 %138 to i64
  %140 = getelementptr inbounds float, ptr %133, i64 %139
  store float %132, ptr %140, align 4
  br label %141

141:                                              ; preds = %131, %127, %123
  ret void
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #3

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z12matmul_tiledIdLi16EEvPKT_S2_PS0_iii(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #2 comdat {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca double, align 8
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i32 %3, ptr %10, align 4
  store i32 %4, ptr %11, align 4
  store i32 %5, ptr %12, align 4
  %20 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  store i32 %20, ptr %13, align 4
  %21 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  store i32 %21, ptr %14, align 4
  %22 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %23 = mul i32 %22, 16
  %24 = load i32, ptr %14, align 4
  %25 = add i32 %23, %24
  store i32 %25, ptr %15, align 4
  %26 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %27 = mul i32 %26, 16
  %28 = load i32, ptr %13, align 4
  %29 = add i32 %27, %28
  store i32 %29, ptr %16, align 4
  store double 0.000000e+00, ptr %17, align 8
  store i32 0, ptr %18, align 4
  br label %30

30:                                               ; preds = %120, %6
  %31 = load i32, ptr %18, align 4
  %32 = load i32, ptr %12, align 4
  %33 = icmp slt i32 %31, %32
  br i1 %33, label %34, label %123

34:                                               ; preds = %30
  %35 = load i32, ptr %15, align 4
  %36 = load i32, ptr %10, align 4
  %37 = icmp slt i32 %35, %36
  br i1 %37, label %38, label %56

38:                                               ; preds = %34
  %39 = load i32, ptr %18, align 4
  %40 = load i32, ptr %13, align 4
  %41 = add nsw i32 %39, %40
  %42 = load i32, ptr %12, align 4
  %43 = icmp slt i32 %41, %42
  br i1 %43, label %44, label %56

44:                                               ; preds = %38
  %45 = load ptr, ptr %7, align 8
  %46 = load i32, ptr %15, align 4
  %47 = load i32, ptr %12, align 4
  %48 = mul nsw i32 %46, %47
  %49 = load i32, ptr %18, align 4
  %50 = add nsw i32 %48, %49
  %51 = load i32, ptr %13, align 4
  %52 = add nsw i32 %50, %51
  %53 = sext i32 %52 to i64
  %54 = getelementptr inbounds double, ptr %45, i64 %53
  %55 = load double, ptr %54, align 8
  br label %57

56:                                               ; preds = %38, %34
  br label %57

57:                                               ; preds = %56, %44
  %58 = phi contract double [ %55, %44 ], [ 0.000000e+00, %56 ]
  %59 = load i32, ptr %14, align 4
  %60 = sext i32 %59 to i64
  %61 = getelementptr inbounds [16 x [16 x double]], ptr addrspacecast (ptr addrspace(3) @_ZZ12matmul_tiledIdLi16EEvPKT_S2_PS0_iiiE2as to ptr), i64 0, i64 %60
  %62 = load i32, ptr %13, align 4
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds [16 x double], ptr %61, i64 0, i64 %63
  store double %58, ptr %64, align 8
  %65 = load i32, ptr %16, align 4
  %66 = load i32, ptr %11, align 4
  %67 = icmp slt i32 %65, %66
  br i1 %67, label %68, label %86

68:                                               ; preds = %57
  %69 = load i32, ptr %18, align 4
  %70 = load i32, ptr %14, align 4
  %71 = add nsw i32 %69, %70
  %72 = load i32, ptr %12, align 4
  %73 = icmp slt i32 %71, %72
  br i1 %73, label %74, label %86

74:                                               ; preds = %68
  %75 = load ptr, ptr %8, align 8
  %76 = load i32, ptr %18, align 4
  %77 = load i32, ptr %14, align 4
  %78 = add nsw i32 %76, %77
  %79 = load i32, ptr %11, align 4
  %80 = mul nsw i32 %78, %79
  %81 = load i32, ptr %16, align 4
  %82 = add nsw i32 %80, %81
  %83 = sext i32 %82 to i64
  %84 = getelementptr inbounds double, ptr %75, i64 %83
  %85 = load double, ptr %84, align 8
  br label %87

86:                                               ; preds = %68, %57
  br label %87

87:                                               ; preds = %86, %74
  %88 = phi contract double [ %85, %74 ], [ 0.000000e+00, %86 ]
  %89 = load i32, ptr %14, align 4
  %90 = sext i32 %89 to i64
  %91 = getelementptr inbounds [16 x [17 x double]], ptr addrspacecast (ptr addrspace(3) @_ZZ12matmul_tiledIdLi16EEvPKT_S2_PS0_iiiE2bs to ptr), i64 0, i64 %90
  %92 = load i32, ptr %13, align 4
  %93 = sext i32 %92 to i64
  %94 = getelementptr inbounds [17 x double], ptr %91, i64 0, i64 %93
  store double %88, ptr %94, align 8
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 0, ptr %19, align 4
  br label %95

95:                                               ; preds = %116, %87
  %96 = load i32, ptr %19, align 4
  %97 = icmp slt i32 %96, 16
  br i1 %97, label %98, label %119

98:                                               ; preds = %95
  %99 = load i32, ptr %14, align 4
  %100 = sext i32 %99 to i64
  %101 = getelementptr inbounds [16 x [16 x double]], ptr addrspacecast (ptr addrspace(3) @_ZZ12matmul_tiledIdLi16EEvPKT_S2_PS0_iiiE2as to ptr), i64 0, i64 %100
  %102 = load i32, ptr %19, align 4
  %103 = sext i32 %102 to i64
  %104 = getelementptr inbounds [16 x double], ptr %101, i64 0, i64 %103
  %105 = load double, ptr %104, align 8
  %106 = load i32, ptr %19, align 4
  %107 = sext i32 %106 to i64
  %108 = getelementptr inbounds [16 x [17 x double]], ptr addrspacecast (ptr addrspace(3) @_ZZ12matmul_tiledIdLi16EEvPKT_S2_PS0_iiiE2bs to ptr), i64 0, i64 %107
  %109 = load i32, ptr %13, align 4
  %110 = sext i32 %109 to i64
  %111 = getelementptr inbounds [17 x double], ptr %108, i64 0, i64 %110
  %112 = load double, ptr %111, align 8
  %113 = fmul contract double %105, %112
  %114 = load double, ptr %17, align 8
  %115 = fadd contract double %114, %113
  store double %115, ptr %17, align 8
  br label %116

116:                                              ; preds = %98
  %117 = load i32, ptr %19, align 4
  %118 = add nsw i32 %117, 1
  store i32 %118, ptr %19, align 4
  br label %95, !llvm.loop !6

119:                                              ; preds = %95
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %120

120:                                              ; preds = %119
  %121 = load i32, ptr %18, align 4
  %122 = add nsw i32 %121, 16
  store i32 %122, ptr %18, align 4
  br label %30, !llvm.loop !7

123:                                              ; preds = %30
  %124 = load i32, ptr %15, align 4
  %125 = load i32, ptr %10, align 4
  %126 = icmp slt i32 %124, %125
  br i1 %126, label %127, label %141

127:                                              ; preds = %123
  %128 = load i32, ptr %16, align 4
  %129 = load i32, ptr %11, align 4
  %130 = icmp slt i32 %128, %129
  br i1 %130, label %131, label %141

131:                                              ; preds = %127
  %132 = load double, ptr %17, align 8
  %133 = load ptr, ptr %9, align 8
  %134 = load i32, ptr %15, align 4
  %135 = load i32, ptr %11, align 4
  %136 = mul nsw i32 %134, %135
  %137 = load i32, ptr %16, align 4
  %138 = add nsw i32 %136, %137
  %139 = sext i32 %138 to i64
  %140 = getelementptr inbounds double, ptr %133, i64 %139
  store double %132, ptr %140, align 8
  br label %141

141:                                              ; preds = %131, %127, %123
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @matmul_naive(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #2 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca float, align 4
  %16 = alloca i32, align 4
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i32 %3, ptr %10, align 4
  store i32 %4, ptr %11, align 4
  store i32 %5, ptr %12, align 4
  %17 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %18 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %19 = mul i32 %17, %18
  %20 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %21 = add i32 %19, %20
  store i32 %21, ptr %13, align 4
  %22 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %23 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %24 = mul i32 %22, %23
  %25 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %26 = add i32 %24, %25
  store i32 %26, ptr %14, align 4
  %27 = load i32, ptr %13, align 4
  %28 = load i32, ptr %10, align 4
  %29 = icmp sge i32 %27, %28
  br i1 %29, label %34, label %30

30:                                               ; preds = %6
  %31 = load i32, ptr %14, align 4
  %32 = load i32, ptr %11, align 4
  %33 = icmp sge i32 %31, %32
  br i1 %33, label %34, label %35

34:                                               ; preds = %30, %6
  br label %75

35:                                               ; preds = %30
  store float 0.000000e+00, ptr %15, align 4
  store i32 0, ptr %16, align 4
  br label %36

36:                                               ; preds = %62, %35
  %37 = load i32, ptr %16, align 4
  %38 = load i32, ptr %12, align 4
  %39 = icmp slt i32 %37, %38
  br i1 %39, label %40, label %65

40:                                               ; preds = %36
  %41 = load ptr, ptr %7, align 8
  %42 = load i32, ptr %13, align 4
  %43 = load i32, ptr %12, align 4
  %44 = mul nsw i32 %42, %43
  %45 = load i32, ptr %16, align 4
  %46 = add nsw i32 %44, %45
  %47 = sext i32 %46 to i64
  %48 = getelementptr inbounds float, ptr %41, i64 %47
  %49 = load float, ptr %48, align 4
  %50 = load ptr, ptr %8, align 8
  %51 = load i32, ptr %16, align 4
  %52 = load i32, ptr %11, align 4
  %53 = mul nsw i32 %51, %52
  %54 = load i32, ptr %14, align 4
  %55 = add nsw i32 %53, %54
  %56 = sext i32 %55 to i64
  %57 = getelementptr inbounds float, ptr %50, i64 %56
  %58 = load float, ptr %57, align 4
  %59 = fmul contract float %49, %58
  %60 = load float, ptr %15, align 4
  %61 = fadd contract float %60, %59
  store float %61, ptr %15, align 4
  br label %62

62:                                               ; preds = %40
  %63 = load i32, ptr %16, align 4
  %64 = add nsw i32 %63, 1
  store i32 %64, ptr %16, align 4
  br label %36, !llvm.loop !8

65:                                               ; preds = %36
  %66 = load float, ptr %15, align 4
  %67 = load ptr, ptr %9, align 8
  %68 = load i32, ptr %13, align 4
  %69 = load i32, ptr %11, align 4
  %70 = mul nsw i32 %68, %69
  %71 = load i32, ptr %14, align 4
  %72 = add nsw i32 %70, %71
  %73 = sext i32 %72 to i64
  %74 = getelementptr inbounds float, ptr %67, i64 %73
  store float %66, ptr %74, align 4
  br label %75

75:                                               ; preds = %65, %34
  ret void
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @matmul_blocked(ptr noalias noundef %0, ptr noalias noundef %1, ptr noalias noundef %2, i32 noundef %3, i32 noundef %4, float noundef %5, float noundef %6) #4 {
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca float, align 4
  %14 = alloca float, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca [8 x [8 x float]], align 4
  %19 = alloca i32, align 4
  %20 = alloca %struct.float4, align 16
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 8
  store ptr %0, ptr %8, align 8
  store ptr %1, ptr %9, align 8
  store ptr %2, ptr %10, align 8
  store i32 %3, ptr %11, align 4
  store i32 %4, ptr %12, align 4
  store float %5, ptr %13, align 4
  store float %6, ptr %14, align 4
  %25 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  store i32 %25, ptr %15, align 4
  %26 = load i32, ptr %15, align 4
  %27 = sdiv i32 %26, 16
  %28 = mul nsw i32 %27, 8
  store i32 %28, ptr %16, align 4
  %29 = load i32, ptr %15, align 4
  %30 = srem i32 %29, 16
  %31 = mul nsw i32 %30, 8
  store i32 %31, ptr %17, align 4
  call void @llvm.memset.p0.i64(ptr align 4 %18, i8 0, i64 256, i1 false)
  %32 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %33 = mul i32 %32, 128
  %34 = load i32, ptr %12, align 4
  %35 = mul i32 %33, %34
  %36 = load ptr, ptr %8, align 8
  %37 = zext i32 %35 to i64
  %38 = getelementptr inbounds nuw float, ptr %36, i64 %37
  store ptr %38, ptr %8, align 8
  %39 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %40 = mul i32 %39, 128
  %41 = load ptr, ptr %9, align 8
  %42 = zext i32 %40 to i64
  %43 = getelementptr inbounds nuw float, ptr %41, i64 %42
  store ptr %43, ptr %9, align 8
  %44 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %45 = mul i32 %44, 128
  %46 = load i32, ptr %11, align 4
  %47 = mul i32 %45, %46
  %48 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %49 = mul i32 %48, 128
  %50 = add i32 %47, %49
  %51 = load ptr, ptr %10, align 8
  %52 = zext i32 %50 to i64
  %53 = getelementptr inbounds nuw float, ptr %51, i64 %52
  store ptr %53, ptr %10, align 8
  store i32 0, ptr %19, align 4
  br label %54

54:                                               ; preds = %188, %7
  %55 = load i32, ptr %19, align 4
  %56 = load i32, ptr %12, align 4
  %57 = icmp slt i32 %55, %56
  br i1 %57, label %58, label %191

58:                                               ; preds = %54
  %59 = load ptr, ptr %8, align 8
  %60 = load i32, ptr %15, align 4
  %61 = sdiv i32 %60, 2
  %62 = load i32, ptr %12, align 4
  %63 = mul nsw i32 %61, %62
  %64 = load i32, ptr %19, align 4
  %65 = add nsw i32 %63, %64
  %66 = load i32, ptr %15, align 4
  %67 = srem i32 %66, 2
  %68 = mul nsw i32 %67, 4
  %69 = add nsw i32 %65, %68
  %70 = sext i32 %69 to i64
  %71 = getelementptr inbounds float, ptr %59, i64 %70
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %20, ptr align 16 %71, i64 16, i1 false)
  %72 = getelementptr inbounds nuw %struct.float4, ptr %20, i32 0, i32 0
  %73 = load float, ptr %72, align 16
  %74 = load i32, ptr %15, align 4
  %75 = srem i32 %74, 2
  %76 = mul nsw i32 %75, 4
  %77 = sext i32 %76 to i64
  %78 = getelementptr inbounds [8 x [128 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ14matmul_blockedE2as to ptr), i64 0, i64 %77
  %79 = load i32, ptr %15, align 4
  %80 = sdiv i32 %79, 2
  %81 = sext i32 %80 to i64
  %82 = getelementptr inbounds [128 x float], ptr %78, i64 0, i64 %81
  store float %73, ptr %82, align 4
  %83 = getelementptr inbounds nuw %struct.float4, ptr %20, i32 0, i32 1
  %84 = load float, ptr %83, align 4
  %85 = load i32, ptr %15, align 4
  %86 = srem i32 %85, 2
  %87 = mul nsw i32 %86, 4
  %88 = add nsw i32 %87, 1
  %89 = sext i32 %88 to i64
  %90 = getelementptr inbounds [8 x [128 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ14matmul_blockedE2as to ptr), i64 0, i64 %89
  %91 = load i32, ptr %15, align 4
  %92 = sdiv i32 %91, 2
  %93 = sext i32 %92 to i64
  %94 = getelementptr inbounds [128 x float], ptr %90, i64 0, i64 %93
  store float %84, ptr %94, align 4
  %95 = getelementptr inbounds nuw %struct.float4, ptr %20, i32 0, i32 2
  %96 = load float, ptr %95, align 8
  %97 = load i32, ptr %15, align 4
  %98 = srem i32 %97, 2
  %99 = mul nsw i32 %98, 4
  %100 = add nsw i32 %99, 2
  %101 = sext i32 %100 to i64
  %102 = getelementptr inbounds [8 x [128 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ14matmul_blockedE2as to ptr), i64 0, i64 %101
  %103 = load i32, ptr %15, align 4
  %104 = sdiv i32 %103, 2
  %105 = sext i32 %104 to i64
  %106 = getelementptr inbounds [128 x float], ptr %102, i64 0, i64 %105
  store float %96, ptr %106, align 4
  %107 = getelementptr inbounds nuw %struct.float4, ptr %20, i32 0, i32 3
  %108 = load float, ptr %107, align 4
  %109 = load i32, ptr %15, align 4
  %110 = srem i32 %109, 2
  %111 = mul nsw i32 %110, 4
  %112 = add nsw i32 %111, 3
  %113 = sext i32 %112 to i64
  %114 = getelementptr inbounds [8 x [128 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ14matmul_blockedE2as to ptr), i64 0, i64 %113
  %115 = load i32, ptr %15, align 4
  %116 = sdiv i32 %115, 2
  %117 = sext i32 %116 to i64
  %118 = getelementptr inbounds [128 x float], ptr %114, i64 0, i64 %117
  store float %108, ptr %118, align 4
  %119 = load ptr, ptr %9, align 8
  %120 = load i32, ptr %19, align 4
  %121 = load i32, ptr %15, align 4
  %122 = sdiv i32 %121, 32
  %123 = add nsw i32 %120, %122
  %124 = load i32, ptr %11, align 4
  %125 = mul nsw i32 %123, %124
  %126 = load i32, ptr %15, align 4
  %127 = srem i32 %126, 32
  %128 = mul nsw i32 %127, 4
  %129 = add nsw i32 %125, %128
  %130 = sext i32 %129 to i64
  %131 = getelementptr inbounds float, ptr %119, i64 %130
  %132 = load i32, ptr %15, align 4
  %133 = sdiv i32 %132, 32
  %134 = sext i32 %133 to i64
  %135 = getelementptr inbounds [8 x [128 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ14matmul_blockedE2bs to ptr), i64 0, i64 %134
  %136 = load i32, ptr %15, align 4
  %137 = srem i32 %136, 32
  %138 = mul nsw i32 %137, 4
  %139 = sext i32 %138 to i64
  %140 = getelementptr inbounds [128 x float], ptr %135, i64 0, i64 %139
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %140, ptr align 16 %131, i64 16, i1 false)
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 0, ptr %21, align 4
  br label %141

141:                                              ; preds = %184, %58
  %142 = load i32, ptr %21, align 4
  %143 = icmp slt i32 %142, 8
  br i1 %143, label %144, label %187

144:                                              ; preds = %141
  store i32 0, ptr %22, align 4
  br label %145

145:                                              ; preds = %180, %144
  %146 = load i32, ptr %22, align 4
  %147 = icmp slt i32 %146, 64
  br i1 %147, label %148, label %183

148:                                              ; preds = %145
  %149 = load i32, ptr %21, align 4
  %150 = sext i32 %149 to i64
  %151 = getelementptr inbounds [8 x [128 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ14matmul_blockedE2as to ptr), i64 0, i64 %150
  %152 = load i32, ptr %16, align 4
  %153 = load i32, ptr %22, align 4
  %154 = sdiv i32 %153, 8
  %155 = add nsw i32 %152, %154
  %156 = sext i32 %155 to i64
  %157 = getelementptr inbounds [128 x float], ptr %151, i64 0, i64 %156
  %158 = load float, ptr %157, align 4
  %159 = load i32, ptr %21, align 4
  %160 = sext i32 %159 to i64
  %161 = getelementptr inbounds [8 x [128 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ14matmul_blockedE2bs to ptr), i64 0, i64 %160
  %162 = load i32, ptr %17, align 4
  %163 = load i32, ptr %22, align 4
  %164 = srem i32 %163, 8
  %165 = add nsw i32 %162, %164
  %166 = sext i32 %165 to i64
  %167 = getelementptr inbounds [128 x float], ptr %161, i64 0, i64 %166
  %168 = load float, ptr %167, align 4
  %169 = fmul contract float %158, %168
  %170 = load i32, ptr %22, align 4
  %171 = sdiv i32 %170, 8
  %172 = sext i32 %171 to i64
  %173 = getelementptr inbounds [8 x [8 x float]], ptr %18, i64 0, i64 %172
  %174 = load i32, ptr %22, align 4
  %175 = srem i32 %174, 8
  %176 = sext i32 %175 to i64
  %177 = getelementptr inbounds [8 x float], ptr %173, i64 0, i64 %176
  %178 = load float, ptr %177, align 4
  %179 = fadd contract float %178, %169
  store float %179, ptr %177, align 4
  br label %180

180:                                              ; preds = %148
  %181 = load i32, ptr %22, align 4
  %182 = add nsw i32 %181, 1
  store i32 %182, ptr %22, align 4
  br label %145, !llvm.loop !9

183:                                              ; preds = %145
  br label %184

184:                                              ; preds = %183
  %185 = load i32, ptr %21, align 4
  %186 = add nsw i32 %185, 1
  store i32 %186, ptr %21, align 4
  br label %141, !llvm.loop !11

187:                                              ; preds = %141
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %188

188:                                              ; preds = %187
  %189 = load i32, ptr %19, align 4
  %190 = add nsw i32 %189, 8
  store i32 %190, ptr %19, align 4
  br label %54, !llvm.loop !12

191:                                              ; preds = %54
  store i32 0, ptr %23, align 4
  br label %192

192:                                              ; preds = %227, %191
  %193 = load i32, ptr %23, align 4
  %194 = icmp slt i32 %193, 64
  br i1 %194, label %195, label %230

195:                                              ; preds = %192
  %196 = load ptr, ptr %10, align 8
  %197 = load i32, ptr %16, align 4
  %198 = load i32, ptr %23, align 4
  %199 = sdiv i32 %198, 8
  %200 = add nsw i32 %197, %199
  %201 = load i32, ptr %11, align 4
  %202 = mul nsw i32 %200, %201
  %203 = load i32, ptr %17, align 4
  %204 = add nsw i32 %202, %203
  %205 = load i32, ptr %23, align 4
  %206 = srem i32 %205, 8
  %207 = add nsw i32 %204, %206
  %208 = sext i32 %207 to i64
  %209 = getelementptr inbounds float, ptr %196, i64 %208
  store ptr %209, ptr %24, align 8
  %210 = load float, ptr %13, align 4
  %211 = load i32, ptr %23, align 4
  %212 = sdiv i32 %211, 8
  %213 = sext i32 %212 to i64
  %214 = getelementptr inbounds [8 x [8 x float]], ptr %18, i64 0, i64 %213
  %215 = load i32, ptr %23, align 4
  %216 = srem i32 %215, 8
  %217 = sext i32 %216 to i64
  %218 = getelementptr inbounds [8 x float], ptr %214, i64 0, i64 %217
  %219 = load float, ptr %218, align 4
  %220 = fmul contract float %210, %219
  %221 = load float, ptr %14, align 4
  %222 = load ptr, ptr %24, align 8, !nonnull !13, !align !14
  %223 = load float, ptr %222, align 4
  %224 = fmul contract float %221, %223
  %225 = fadd contract float %220, %224
  %226 = load ptr, ptr %24, align 8, !nonnull !13, !align !14
  store float %225, ptr %226, align 4
  br label %227

227:                                              ; preds = %195
  %228 = load i32, ptr %23, align 4
  %229 = add nsw i32 %228, 1
  store i32 %229, ptr %23, align 4
  br label %192, !llvm.loop !15

230:                                              ; preds = %192
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #7

attributes #0 = { convergent mustprogress noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" }
attributes #1 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #2 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" "uniform-work-group-size"="true" }
attributes #3 = { convergent nocallback nounwind }
attributes #4 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "nvvm.maxntid"="256" "nvvm.minctasm"="2" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+sm_80" "uniform-work-group-size"="true" }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = distinct !{!5, !4}
!6 = distinct !{!6, !4}
!7 = distinct !{!7, !4}
!8 = distinct !{!8, !4}
!9 = distinct !{!9, !4, !10}
!10 = !{!"llvm.loop.unroll.enable"}
!11 = distinct !{!11, !4, !10}
!12 = distinct !{!12, !4}
!13 = !{}
!14 = !{i64 4}
!15 = distinct !{!15, !4, !10}
