; ModuleID = 'src/bitonic.cl'
source_filename = "src/bitonic.cl"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-nvcl"

@transpose.tile = internal unnamed_addr addrspace(3) global [32 x [33 x float]] undef, align 4

; Function Attrs: convergent noinline norecurse nounwind
define dso_local ptx_kernel void @bitonic(ptr addrspace(1) noundef align 4 captures(none) %0, ptr addrspace(3) noundef align 4 captures(none) %1) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 !reqd_work_group_size !11 {
  tail call void @__clang_ocl_kern_imp_bitonic(ptr addrspace(1) noundef align 4 %0, ptr addrspace(3) noundef align 4 %1) #4
  ret void
}

; Function Attrs: convergent noinline norecurse nounwind
define dso_local void @__clang_ocl_kern_imp_bitonic(ptr addrspace(1) noundef align 4 captures(none) %0, ptr addrspace(3) noundef align 4 captures(none) %1) local_unnamed_addr #1 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 !reqd_work_group_size !11 {
  %3 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %4 = zext nneg i32 %3 to i64
  %5 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = shl i32 %5, 9
  %7 = add i32 %6, %3
  %8 = zext i32 %7 to i64
  %9 = getelementptr inbounds nuw i32, ptr addrspace(1) %0, i64 %8
  %10 = load i32, ptr addrspace(1) %9, align 4, !tbaa !3
  %11 = getelementptr inbounds nuw i32, ptr addrspace(3) %1, i64 %4
  store i32 %10, ptr addrspace(3) %11, align 4, !tbaa !3
  %12 = add i32 %7, 256
  %13 = zext i32 %12 to i64
  %14 = getelementptr inbounds nuw i32, ptr addrspace(1) %0, i64 %13
  %15 = load i32, ptr addrspace(1) %14, align 4, !tbaa !3
  %16 = getelementptr inbounds nuw i8, ptr addrspace(3) %11, i64 1024
  store i32 %15, ptr addrspace(3) %16, align 4, !tbaa !3
  %17 = shl nuw nsw i32 %3, 1
  %18 = and i32 %3, 1
  %19 = icmp ne i32 %18, 0
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %20 = zext nneg i32 %17 to i64
  %21 = getelementptr inbounds nuw i32, ptr addrspace(3) %1, i64 %20
  %22 = load i32, ptr addrspace(3) %21, align 4, !tbaa !3
  %23 = zext nneg i32 %17 to i64
  %24 = getelementptr inbounds nuw i32, ptr addrspace(3) %1, i64 %23
  %25 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i64 4
  %26 = load i32, ptr addrspace(3) %25, align 4, !tbaa !3
  %27 = icmp ugt i32 %22, %26
  %28 = xor i1 %19, %27
  br i1 %28, label %354, label %355

29:                                               ; preds = %355
  store i32 %366, ptr addrspace(3) %361, align 4, !tbaa !3
  store i32 %362, ptr addrspace(3) %365, align 4, !tbaa !3
  br label %30

30:                                               ; preds = %29, %355
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %31 = load i32, ptr addrspace(3) %21, align 4, !tbaa !3
  %32 = load i32, ptr addrspace(3) %25, align 4, !tbaa !3
  %33 = icmp ugt i32 %31, %32
  %34 = xor i1 %357, %33
  br i1 %34, label %35, label %36

35:                                               ; preds = %30
  store i32 %32, ptr addrspace(3) %21, align 4, !tbaa !3
  store i32 %31, ptr addrspace(3) %25, align 4, !tbaa !3
  br label %36

36:                                               ; preds = %35, %30
  %37 = and i32 %3, 4
  %38 = icmp ne i32 %37, 0
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %39 = and i32 %3, 3
  %40 = sub nsw i32 %17, %39
  %41 = zext i32 %40 to i64
  %42 = getelementptr inbounds nuw i32, ptr addrspace(3) %1, i64 %41
  %43 = load i32, ptr addrspace(3) %42, align 4, !tbaa !3
  %44 = sext i32 %40 to i64
  %45 = getelementptr i32, ptr addrspace(3) %1, i64 %44
  %46 = getelementptr i8, ptr addrspace(3) %45, i64 16
  %47 = load i32, ptr addrspace(3) %46, align 4, !tbaa !3
  %48 = icmp ugt i32 %43, %47
  %49 = xor i1 %38, %48
  br i1 %49, label %50, label %51

50:                                               ; preds = %36
  store i32 %47, ptr addrspace(3) %42, align 4, !tbaa !3
  store i32 %43, ptr addrspace(3) %46, align 4, !tbaa !3
  br label %51

51:                                               ; preds = %50, %36
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %52 = load i32, ptr addrspace(3) %361, align 4, !tbaa !3
  %53 = load i32, ptr addrspace(3) %365, align 4, !tbaa !3
  %54 = icmp ugt i32 %52, %53
  %55 = xor i1 %38, %54
  br i1 %55, label %56, label %57

56:                                               ; preds = %51
  store i32 %53, ptr addrspace(3) %361, align 4, !tbaa !3
  store i32 %52, ptr addrspace(3) %365, align 4, !tbaa !3
  br label %57

57:                                               ; preds = %56, %51
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %58 = load i32, ptr addrspace(3) %21, align 4, !tbaa !3
  %59 = load i32, ptr addrspace(3) %25, align 4, !tbaa !3
  %60 = icmp ugt i32 %58, %59
  %61 = xor i1 %38, %60
  br i1 %61, label %62, label %63

62:                                               ; preds = %57
  store i32 %59, ptr addrspace(3) %21, align 4, !tbaa !3
  store i32 %58, ptr addrspace(3) %25, align 4, !tbaa !3
  br label %63

63:                                               ; preds = %62, %57
  %64 = and i32 %3, 8
  %65 = icmp ne i32 %64, 0
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %66 = and i32 %3, 7
  %67 = sub nsw i32 %17, %66
  %68 = zext i32 %67 to i64
  %69 = getelementptr inbounds nuw i32, ptr addrspace(3) %1, i64 %68
  %70 = load i32, ptr addrspace(3) %69, align 4, !tbaa !3
  %71 = sext i32 %67 to i64
  %72 = getelementptr i32, ptr addrspace(3) %1, i64 %71
  %73 = getelementptr i8, ptr addrspace(3) %72, i64 32
  %74 = load i32, ptr addrspace(3) %73, align 4, !tbaa !3
  %75 = icmp ugt i32 %70, %74
  %76 = xor i1 %65, %75
  br i1 %76, label %77, label %78

77:                                               ; preds = %63
  store i32 %74, ptr addrspace(3) %69, align 4, !tbaa !3
  store i32 %70, ptr addrspace(3) %73, align 4, !tbaa !3
  br label %78

78:                                               ; preds = %77, %63
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %79 = load i32, ptr addrspace(3) %42, align 4, !tbaa !3
  %80 = load i32, ptr addrspace(3) %46, align 4, !tbaa !3
  %81 = icmp ugt i32 %79, %80
  %82 = xor i1 %65, %81
  br i1 %82, label %83, label %84

83:                                               ; preds = %78
  store i32 %80, ptr addrspace(3) %42, align 4, !tbaa !3
  store i32 %79, ptr addrspace(3) %46, align 4, !tbaa !3
  br label %84

84:                                               ; preds = %83, %78
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %85 = load i32, ptr addrspace(3) %361, align 4, !tbaa !3
  %86 = load i32, ptr addrspace(3) %365, align 4, !tbaa !3
  %87 = icmp ugt i32 %85, %86
  %88 = xor i1 %65, %87
  br i1 %88, label %89, label %90

89:                                               ; preds = %84
  store i32 %86, ptr addrspace(3) %361, align 4, !tbaa !3
  store i32 %85, ptr addrspace(3) %365, align 4, !tbaa !3
  br label %90

90:                                               ; preds = %89, %84
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %91 = load i32, ptr addrspace(3) %21, align 4, !tbaa !3
  %92 = load i32, ptr addrspace(3) %25, align 4, !tbaa !3
  %93 = icmp ugt i32 %91, %92
  %94 = xor i1 %65, %93
  br i1 %94, label %95, label %96

95:                                               ; preds = %90
  store i32 %92, ptr addrspace(3) %21, align 4, !tbaa !3
  store i32 %91, ptr addrspace(3) %25, align 4, !tbaa !3
  br label %96

96:                                               ; preds = %95, %90
  %97 = and i32 %3, 16
  %98 = icmp ne i32 %97, 0
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %99 = and i32 %3, 15
  %100 = sub nsw i32 %17, %99
  %101 = zext i32 %100 to i64
  %102 = getelementptr inbounds nuw i32, ptr addrspace(3) %1, i64 %101
  %103 = load i32, ptr addrspace(3) %102, align 4, !tbaa !3
  %104 = sext i32 %100 to i64
  %105 = getelementptr i32, ptr addrspace(3) %1, i64 %104
  %106 = getelementptr i8, ptr addrspace(3) %105, i64 64
  %107 = load i32, ptr addrspace(3) %106, align 4, !tbaa !3
  %108 = icmp ugt i32 %103, %107
  %109 = xor i1 %98, %108
  br i1 %109, label %110, label %111

110:                                              ; preds = %96
  store i32 %107, ptr addrspace(3) %102, align 4, !tbaa !3
  store i32 %103, ptr addrspace(3) %106, align 4, !tbaa !3
  br label %111

111:                                              ; preds = %110, %96
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %112 = load i32, ptr addrspace(3) %69, align 4, !tbaa !3
  %113 = load i32, ptr addrspace(3) %73, align 4, !tbaa !3
  %114 = icmp ugt i32 %112, %113
  %115 = xor i1 %98, %114
  br i1 %115, label %116, label %117

116:                                              ; preds = %111
  store i32 %113, ptr addrspace(3) %69, align 4, !tbaa !3
  store i32 %112, ptr addrspace(3) %73, align 4, !tbaa !3
  br label %117

117:                                              ; preds = %116, %111
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %118 = load i32, ptr addrspace(3) %42, align 4, !tbaa !3
  %119 = load i32, ptr addrspace(3) %46, align 4, !tbaa !3
  %120 = icmp ugt i32 %118, %119
  %121 = xor i1 %98, %120
  br i1 %121, label %122, label %123

122:                                              ; preds = %117
  store i32 %119, ptr addrspace(3) %42, align 4, !tbaa !3
  store i32 %118, ptr addrspace(3) %46, align 4, !tbaa !3
  br label %123

123:                                              ; preds = %122, %117
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %124 = load i32, ptr addrspace(3) %361, align 4, !tbaa !3
  %125 = load i32, ptr addrspace(3) %365, align 4, !tbaa !3
  %126 = icmp ugt i32 %124, %125
  %127 = xor i1 %98, %126
  br i1 %127, label %128, label %129

128:                                              ; preds = %123
  store i32 %125, ptr addrspace(3) %361, align 4, !tbaa !3
  store i32 %124, ptr addrspace(3) %365, align 4, !tbaa !3
  br label %129

129:                                              ; preds = %128, %123
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %130 = load i32, ptr addrspace(3) %21, align 4, !tbaa !3
  %131 = load i32, ptr addrspace(3) %25, align 4, !tbaa !3
  %132 = icmp ugt i32 %130, %131
  %133 = xor i1 %98, %132
  br i1 %133, label %134, label %135

134:                                              ; preds = %129
  store i32 %131, ptr addrspace(3) %21, align 4, !tbaa !3
  store i32 %130, ptr addrspace(3) %25, align 4, !tbaa !3
  br label %135

135:                                              ; preds = %134, %129
  %136 = and i32 %3, 32
  %137 = icmp ne i32 %136, 0
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %138 = and i32 %3, 31
  %139 = sub nsw i32 %17, %138
  %140 = zext i32 %139 to i64
  %141 = getelementptr inbounds nuw i32, ptr addrspace(3) %1, i64 %140
  %142 = load i32, ptr addrspace(3) %141, align 4, !tbaa !3
  %143 = sext i32 %139 to i64
  %144 = getelementptr i32, ptr addrspace(3) %1, i64 %143
  %145 = getelementptr i8, ptr addrspace(3) %144, i64 128
  %146 = load i32, ptr addrspace(3) %145, align 4, !tbaa !3
  %147 = icmp ugt i32 %142, %146
  %148 = xor i1 %137, %147
  br i1 %148, label %149, label %150

149:                                              ; preds = %135
  store i32 %146, ptr addrspace(3) %141, align 4, !tbaa !3
  store i32 %142, ptr addrspace(3) %145, align 4, !tbaa !3
  br label %150

150:                                              ; preds = %149, %135
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %151 = load i32, ptr addrspace(3) %102, align 4, !tbaa !3
  %152 = load i32, ptr addrspace(3) %106, align 4, !tbaa !3
  %153 = icmp ugt i32 %151, %152
  %154 = xor i1 %137, %153
  br i1 %154, label %155, label %156

155:                                              ; preds = %150
  store i32 %152, ptr addrspace(3) %102, align 4, !tbaa !3
  store i32 %151, ptr addrspace(3) %106, align 4, !tbaa !3
  br label %156

156:                                              ; preds = %155, %150
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %157 = load i32, ptr addrspace(3) %69, align 4, !tbaa !3
  %158 = load i32, ptr addrspace(3) %73, align 4, !tbaa !3
  %159 = icmp ugt i32 %157, %158
  %160 = xor i1 %137, %159
  br i1 %160, label %161, label %162

161:                                              ; preds = %156
  store i32 %158, ptr addrspace(3) %69, align 4, !tbaa !3
  store i32 %157, ptr addrspace(3) %73, align 4, !tbaa !3
  br label %162

162:                                              ; preds = %161, %156
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %163 = load i32, ptr addrspace(3) %42, align 4, !tbaa !3
  %164 = load i32, ptr addrspace(3) %46, align 4, !tbaa !3
  %165 = icmp ugt i32 %163, %164
  %166 = xor i1 %137, %165
  br i1 %166, label %167, label %168

167:                                              ; preds = %162
  store i32 %164, ptr addrspace(3) %42, align 4, !tbaa !3
  store i32 %163, ptr addrspace(3) %46, align 4, !tbaa !3
  br label %168

168:                                              ; preds = %167, %162
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %169 = load i32, ptr addrspace(3) %361, align 4, !tbaa !3
  %170 = load i32, ptr addrspace(3) %365, align 4, !tbaa !3
  %171 = icmp ugt i32 %169, %170
  %172 = xor i1 %137, %171
  br i1 %172, label %173, label %174

173:                                              ; preds = %168
  store i32 %170, ptr addrspace(3) %361, align 4, !tbaa !3
  store i32 %169, ptr addrspace(3) %365, align 4, !tbaa !3
  br label %174

174:                                              ; preds = %173, %168
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %175 = load i32, ptr addrspace(3) %21, align 4, !tbaa !3
  %176 = load i32, ptr addrspace(3) %25, align 4, !tbaa !3
  %177 = icmp ugt i32 %175, %176
  %178 = xor i1 %137, %177
  br i1 %178, label %179, label %180

179:                                              ; preds = %174
  store i32 %176, ptr addrspace(3) %21, align 4, !tbaa !3
  store i32 %175, ptr addrspace(3) %25, align 4, !tbaa !3
  br label %180

180:                                              ; preds = %179, %174
  %181 = and i32 %3, 64
  %182 = icmp ne i32 %181, 0
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %183 = and i32 %3, 63
  %184 = sub nsw i32 %17, %183
  %185 = zext i32 %184 to i64
  %186 = getelementptr inbounds nuw i32, ptr addrspace(3) %1, i64 %185
  %187 = load i32, ptr addrspace(3) %186, align 4, !tbaa !3
  %188 = sext i32 %184 to i64
  %189 = getelementptr i32, ptr addrspace(3) %1, i64 %188
  %190 = getelementptr i8, ptr addrspace(3) %189, i64 256
  %191 = load i32, ptr addrspace(3) %190, align 4, !tbaa !3
  %192 = icmp ugt i32 %187, %191
  %193 = xor i1 %182, %192
  br i1 %193, label %194, label %195

194:                                              ; preds = %180
  store i32 %191, ptr addrspace(3) %186, align 4, !tbaa !3
  store i32 %187, ptr addrspace(3) %190, align 4, !tbaa !3
  br label %195

195:                                              ; preds = %194, %180
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %196 = load i32, ptr addrspace(3) %141, align 4, !tbaa !3
  %197 = load i32, ptr addrspace(3) %145, align 4, !tbaa !3
  %198 = icmp ugt i32 %196, %197
  %199 = xor i1 %182, %198
  br i1 %199, label %200, label %201

200:                                              ; preds = %195
  store i32 %197, ptr addrspace(3) %141, align 4, !tbaa !3
  store i32 %196, ptr addrspace(3) %145, align 4, !tbaa !3
  br label %201

201:                                              ; preds = %200, %195
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %202 = load i32, ptr addrspace(3) %102, align 4, !tbaa !3
  %203 = load i32, ptr addrspace(3) %106, align 4, !tbaa !3
  %204 = icmp ugt i32 %202, %203
  %205 = xor i1 %182, %204
  br i1 %205, label %206, label %207

206:                                              ; preds = %201
  store i32 %203, ptr addrspace(3) %102, align 4, !tbaa !3
  store i32 %202, ptr addrspace(3) %106, align 4, !tbaa !3
  br label %207

207:                                              ; preds = %206, %201
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %208 = load i32, ptr addrspace(3) %69, align 4, !tbaa !3
  %209 = load i32, ptr addrspace(3) %73, align 4, !tbaa !3
  %210 = icmp ugt i32 %208, %209
  %211 = xor i1 %182, %210
  br i1 %211, label %212, label %213

212:                                              ; preds = %207
  store i32 %209, ptr addrspace(3) %69, align 4, !tbaa !3
  store i32 %208, ptr addrspace(3) %73, align 4, !tbaa !3
  br label %213

213:                                              ; preds = %212, %207
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %214 = load i32, ptr addrspace(3) %42, align 4, !tbaa !3
  %215 = load i32, ptr addrspace(3) %46, align 4, !tbaa !3
  %216 = icmp ugt i32 %214, %215
  %217 = xor i1 %182, %216
  br i1 %217, label %218, label %219

218:                                              ; preds = %213
  store i32 %215, ptr addrspace(3) %42, align 4, !tbaa !3
  store i32 %214, ptr addrspace(3) %46, align 4, !tbaa !3
  br label %219

219:                                              ; preds = %218, %213
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %220 = load i32, ptr addrspace(3) %361, align 4, !tbaa !3
  %221 = load i32, ptr addrspace(3) %365, align 4, !tbaa !3
  %222 = icmp ugt i32 %220, %221
  %223 = xor i1 %182, %222
  br i1 %223, label %224, label %225

224:                                              ; preds = %219
  store i32 %221, ptr addrspace(3) %361, align 4, !tbaa !3
  store i32 %220, ptr addrspace(3) %365, align 4, !tbaa !3
  br label %225

225:                                              ; preds = %224, %219
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %226 = load i32, ptr addrspace(3) %21, align 4, !tbaa !3
  %227 = load i32, ptr addrspace(3) %25, align 4, !tbaa !3
  %228 = icmp ugt i32 %226, %227
  %229 = xor i1 %182, %228
  br i1 %229, label %230, label %231

230:                                              ; preds = %225
  store i32 %227, ptr addrspace(3) %21, align 4, !tbaa !3
  store i32 %226, ptr addrspace(3) %25, align 4, !tbaa !3
  br label %231

231:                                              ; preds = %230, %225
  %232 = and i32 %3, 128
  %233 = icmp ne i32 %232, 0
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %234 = and i32 %3, 127
  %235 = sub nsw i32 %17, %234
  %236 = zext i32 %235 to i64
  %237 = getelementptr inbounds nuw i32, ptr addrspace(3) %1, i64 %236
  %238 = load i32, ptr addrspace(3) %237, align 4, !tbaa !3
  %239 = sext i32 %235 to i64
  %240 = getelementptr i32, ptr addrspace(3) %1, i64 %239
  %241 = getelementptr i8, ptr addrspace(3) %240, i64 512
  %242 = load i32, ptr addrspace(3) %241, align 4, !tbaa !3
  %243 = icmp ugt i32 %238, %242
  %244 = xor i1 %233, %243
  br i1 %244, label %245, label %246

245:                                              ; preds = %231
  store i32 %242, ptr addrspace(3) %237, align 4, !tbaa !3
  store i32 %238, ptr addrspace(3) %241, align 4, !tbaa !3
  br label %246

246:                                              ; preds = %245, %231
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %247 = load i32, ptr addrspace(3) %186, align 4, !tbaa !3
  %248 = load i32, ptr addrspace(3) %190, align 4, !tbaa !3
  %249 = icmp ugt i32 %247, %248
  %250 = xor i1 %233, %249
  br i1 %250, label %251, label %252

251:                                              ; preds = %246
  store i32 %248, ptr addrspace(3) %186, align 4, !tbaa !3
  store i32 %247, ptr addrspace(3) %190, align 4, !tbaa !3
  br label %252

252:                                              ; preds = %251, %246
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %253 = load i32, ptr addrspace(3) %141, align 4, !tbaa !3
  %254 = load i32, ptr addrspace(3) %145, align 4, !tbaa !3
  %255 = icmp ugt i32 %253, %254
  %256 = xor i1 %233, %255
  br i1 %256, label %257, label %258

257:                                              ; preds = %252
  store i32 %254, ptr addrspace(3) %141, align 4, !tbaa !3
  store i32 %253, ptr addrspace(3) %145, align 4, !tbaa !3
  br label %258

258:                                              ; preds = %257, %252
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %259 = load i32, ptr addrspace(3) %102, align 4, !tbaa !3
  %260 = load i32, ptr addrspace(3) %106, align 4, !tbaa !3
  %261 = icmp ugt i32 %259, %260
  %262 = xor i1 %233, %261
  br i1 %262, label %263, label %264

263:                                              ; preds = %258
  store i32 %260, ptr addrspace(3) %102, align 4, !tbaa !3
  store i32 %259, ptr addrspace(3) %106, align 4, !tbaa !3
  br label %264

264:                                              ; preds = %263, %258
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %265 = load i32, ptr addrspace(3) %69, align 4, !tbaa !3
  %266 = load i32, ptr addrspace(3) %73, align 4, !tbaa !3
  %267 = icmp ugt i32 %265, %266
  %268 = xor i1 %233, %267
  br i1 %268, label %269, label %270

269:                                              ; preds = %264
  store i32 %266, ptr addrspace(3) %69, align 4, !tbaa !3
  store i32 %265, ptr addrspace(3) %73, align 4, !tbaa !3
  br label %270

270:                                              ; preds = %269, %264
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %271 = load i32, ptr addrspace(3) %42, align 4, !tbaa !3
  %272 = load i32, ptr addrspace(3) %46, align 4, !tbaa !3
  %273 = icmp ugt i32 %271, %272
  %274 = xor i1 %233, %273
  br i1 %274, label %275, label %276

275:                                              ; preds = %270
  store i32 %272, ptr addrspace(3) %42, align 4, !tbaa !3
  store i32 %271, ptr addrspace(3) %46, align 4, !tbaa !3
  br label %276

276:                                              ; preds = %275, %270
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %277 = load i32, ptr addrspace(3) %361, align 4, !tbaa !3
  %278 = load i32, ptr addrspace(3) %365, align 4, !tbaa !3
  %279 = icmp ugt i32 %277, %278
  %280 = xor i1 %233, %279
  br i1 %280, label %281, label %282

281:                                              ; preds = %276
  store i32 %278, ptr addrspace(3) %361, align 4, !tbaa !3
  store i32 %277, ptr addrspace(3) %365, align 4, !tbaa !3
  br label %282

282:                                              ; preds = %281, %276
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %283 = load i32, ptr addrspace(3) %21, align 4, !tbaa !3
  %284 = load i32, ptr addrspace(3) %25, align 4, !tbaa !3
  %285 = icmp ugt i32 %283, %284
  %286 = xor i1 %233, %285
  br i1 %286, label %287, label %288

287:                                              ; preds = %282
  store i32 %284, ptr addrspace(3) %21, align 4, !tbaa !3
  store i32 %283, ptr addrspace(3) %25, align 4, !tbaa !3
  br label %288

288:                                              ; preds = %287, %282
  %289 = and i32 %3, 256
  %290 = icmp ne i32 %289, 0
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %291 = and i32 %3, 255
  %292 = sub nsw i32 %17, %291
  %293 = zext i32 %292 to i64
  %294 = getelementptr inbounds nuw i32, ptr addrspace(3) %1, i64 %293
  %295 = load i32, ptr addrspace(3) %294, align 4, !tbaa !3
  %296 = sext i32 %292 to i64
  %297 = getelementptr i32, ptr addrspace(3) %1, i64 %296
  %298 = getelementptr i8, ptr addrspace(3) %297, i64 1024
  %299 = load i32, ptr addrspace(3) %298, align 4, !tbaa !3
  %300 = icmp ugt i32 %295, %299
  %301 = xor i1 %290, %300
  br i1 %301, label %302, label %303

302:                                              ; preds = %288
  store i32 %299, ptr addrspace(3) %294, align 4, !tbaa !3
  store i32 %295, ptr addrspace(3) %298, align 4, !tbaa !3
  br label %303

303:                                              ; preds = %302, %288
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %304 = load i32, ptr addrspace(3) %237, align 4, !tbaa !3
  %305 = load i32, ptr addrspace(3) %241, align 4, !tbaa !3
  %306 = icmp ugt i32 %304, %305
  %307 = xor i1 %290, %306
  br i1 %307, label %308, label %309

308:                                              ; preds = %303
  store i32 %305, ptr addrspace(3) %237, align 4, !tbaa !3
  store i32 %304, ptr addrspace(3) %241, align 4, !tbaa !3
  br label %309

309:                                              ; preds = %308, %303
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %310 = load i32, ptr addrspace(3) %186, align 4, !tbaa !3
  %311 = load i32, ptr addrspace(3) %190, align 4, !tbaa !3
  %312 = icmp ugt i32 %310, %311
  %313 = xor i1 %290, %312
  br i1 %313, label %314, label %315

314:                                              ; preds = %309
  store i32 %311, ptr addrspace(3) %186, align 4, !tbaa !3
  store i32 %310, ptr addrspace(3) %190, align 4, !tbaa !3
  br label %315

315:                                              ; preds = %314, %309
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %316 = load i32, ptr addrspace(3) %141, align 4, !tbaa !3
  %317 = load i32, ptr addrspace(3) %145, align 4, !tbaa !3
  %318 = icmp ugt i32 %316, %317
  %319 = xor i1 %290, %318
  br i1 %319, label %320, label %321

320:                                              ; preds = %315
  store i32 %317, ptr addrspace(3) %141, align 4, !tbaa !3
  store i32 %316, ptr addrspace(3) %145, align 4, !tbaa !3
  br label %321

321:                                              ; preds = %320, %315
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %322 = load i32, ptr addrspace(3) %102, align 4, !tbaa !3
  %323 = load i32, ptr addrspace(3) %106, align 4, !tbaa !3
  %324 = icmp ugt i32 %322, %323
  %325 = xor i1 %290, %324
  br i1 %325, label %326, label %327

326:                                              ; preds = %321
  store i32 %323, ptr addrspace(3) %102, align 4, !tbaa !3
  store i32 %322, ptr addrspace(3) %106, align 4, !tbaa !3
  br label %327

327:                                              ; preds = %326, %321
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %328 = load i32, ptr addrspace(3) %69, align 4, !tbaa !3
  %329 = load i32, ptr addrspace(3) %73, align 4, !tbaa !3
  %330 = icmp ugt i32 %328, %329
  %331 = xor i1 %290, %330
  br i1 %331, label %332, label %333

332:                                              ; preds = %327
  store i32 %329, ptr addrspace(3) %69, align 4, !tbaa !3
  store i32 %328, ptr addrspace(3) %73, align 4, !tbaa !3
  br label %333

333:                                              ; preds = %332, %327
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %334 = load i32, ptr addrspace(3) %42, align 4, !tbaa !3
  %335 = load i32, ptr addrspace(3) %46, align 4, !tbaa !3
  %336 = icmp ugt i32 %334, %335
  %337 = xor i1 %290, %336
  br i1 %337, label %338, label %339

338:                                              ; preds = %333
  store i32 %335, ptr addrspace(3) %42, align 4, !tbaa !3
  store i32 %334, ptr addrspace(3) %46, align 4, !tbaa !3
  br label %339

339:                                              ; preds = %338, %333
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %340 = load i32, ptr addrspace(3) %361, align 4, !tbaa !3
  %341 = load i32, ptr addrspace(3) %365, align 4, !tbaa !3
  %342 = icmp ugt i32 %340, %341
  %343 = xor i1 %290, %342
  br i1 %343, label %344, label %345

344:                                              ; preds = %339
  store i32 %341, ptr addrspace(3) %361, align 4, !tbaa !3
  store i32 %340, ptr addrspace(3) %365, align 4, !tbaa !3
  br label %345

345:                                              ; preds = %344, %339
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %346 = load i32, ptr addrspace(3) %21, align 4, !tbaa !3
  %347 = load i32, ptr addrspace(3) %25, align 4, !tbaa !3
  %348 = icmp ugt i32 %346, %347
  %349 = xor i1 %290, %348
  br i1 %349, label %350, label %351

350:                                              ; preds = %345
  store i32 %347, ptr addrspace(3) %21, align 4, !tbaa !3
  store i32 %346, ptr addrspace(3) %25, align 4, !tbaa !3
  br label %351

351:                                              ; preds = %350, %345
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %352 = load i32, ptr addrspace(3) %11, align 4, !tbaa !3
  store i32 %352, ptr addrspace(1) %9, align 4, !tbaa !3
  %353 = load i32, ptr addrspace(3) %16, align 4, !tbaa !3
  store i32 %353, ptr addrspace(1) %14, align 4, !tbaa !3
  ret void

354:                                              ; preds = %2
  store i32 %26, ptr addrspace(3) %21, align 4, !tbaa !3
  store i32 %22, ptr addrspace(3) %25, align 4, !tbaa !3
  br label %355

355:                                              ; preds = %354, %2
  %356 = and i32 %3, 2
  %357 = icmp ne i32 %356, 0
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %358 = and i32 %3, 1
  %359 = sub nsw i32 %17, %358
  %360 = zext i32 %359 to i64
  %361 = getelementptr inbounds nuw i32, ptr addrspace(3) %1, i64 %360
  %362 = load i32, ptr addrspace(3) %361, align 4, !tbaa !3
  %363 = sext i32 %359 to i64
  %364 = getelementptr i32, ptr addrspace(3) %1, i64 %363
  %365 = getelementptr i8, ptr addrspace(3) %364, i64 8
  %366 = load i32, ptr addrspace(3) %365, align 4, !tbaa !3
  %367 = icmp ugt i32 %362, %366
  %368 = xor i1 %357, %367
  br i1 %368, label %29, label %30
}

; Function Attrs: convergent noinline norecurse nounwind
define dso_local ptx_kernel void @transpose(ptr addrspace(1) noalias noundef readonly align 4 captures(none) %0, ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %1, i32 noundef %2) local_unnamed_addr #0 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
  tail call void @__clang_ocl_kern_imp_transpose(ptr addrspace(1) noundef align 4 %0, ptr addrspace(1) noundef align 4 %1, i32 noundef %2) #4
  ret void
}

; Function Attrs: convergent noinline norecurse nounwind
define dso_local void @__clang_ocl_kern_imp_transpose(ptr addrspace(1) noalias noundef readonly align 4 captures(none) %0, ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %1, i32 noundef %2) local_unnamed_addr #1 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 {
  %4 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = zext nneg i32 %4 to i64
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = shl i32 %7, 5
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %10 = shl nuw nsw i32 %9, 5
  %11 = add nuw nsw i32 %10, %6
  %12 = add i32 %8, %4
  %13 = getelementptr inbounds nuw float, ptr addrspace(3) @transpose.tile, i64 %5
  %14 = mul nsw i32 %11, %2
  %15 = add i32 %12, %14
  %16 = sext i32 %15 to i64
  %17 = getelementptr inbounds float, ptr addrspace(1) %0, i64 %16
  %18 = load float, ptr addrspace(1) %17, align 4, !tbaa !16
  %19 = zext nneg i32 %6 to i64
  %20 = getelementptr inbounds nuw [33 x float], ptr addrspace(3) %13, i64 %19
  store float %18, ptr addrspace(3) %20, align 4, !tbaa !16
  %21 = add nuw nsw i32 %11, 8
  %22 = mul nsw i32 %21, %2
  %23 = add i32 %12, %22
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds float, ptr addrspace(1) %0, i64 %24
  %26 = load float, ptr addrspace(1) %25, align 4, !tbaa !16
  %27 = add nuw nsw i32 %6, 8
  %28 = zext nneg i32 %27 to i64
  %29 = getelementptr inbounds nuw [33 x float], ptr addrspace(3) %13, i64 %28
  store float %26, ptr addrspace(3) %29, align 4, !tbaa !16
  %30 = add nuw nsw i32 %11, 16
  %31 = mul nsw i32 %30, %2
  %32 = add i32 %12, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds float, ptr addrspace(1) %0, i64 %33
  %35 = load float, ptr addrspace(1) %34, align 4, !tbaa !16
  %36 = add nuw nsw i32 %6, 16
  %37 = zext nneg i32 %36 to i64
  %38 = getelementptr inbounds nuw [33 x float], ptr addrspace(3) %13, i64 %37
  store float %35, ptr addrspace(3) %38, align 4, !tbaa !16
  %39 = add nuw nsw i32 %11, 24
  %40 = mul nsw i32 %39, %2
  %41 = add i32 %12, %40
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds float, ptr addrspace(1) %0, i64 %42
  %44 = load float, ptr addrspace(1) %43, align 4, !tbaa !16
  %45 = add nuw nsw i32 %6, 24
  %46 = zext nneg i32 %45 to i64
  %47 = getelementptr inbounds nuw [33 x float], ptr addrspace(3) %13, i64 %46
  store float %44, ptr addrspace(3) %47, align 4, !tbaa !16
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %48 = getelementptr inbounds nuw [33 x float], ptr addrspace(3) @transpose.tile, i64 %5
  %49 = add nsw i32 %8, %6
  %50 = add nuw nsw i32 %10, %4
  %51 = getelementptr inbounds nuw float, ptr addrspace(3) %48, i64 %19
  %52 = load float, ptr addrspace(3) %51, align 4, !tbaa !16
  %53 = mul nsw i32 %49, %2
  %54 = add i32 %50, %53
  %55 = sext i32 %54 to i64
  %56 = getelementptr inbounds float, ptr addrspace(1) %1, i64 %55
  store float %52, ptr addrspace(1) %56, align 4, !tbaa !16
  %57 = getelementptr inbounds nuw float, ptr addrspace(3) %48, i64 %28
  %58 = load float, ptr addrspace(3) %57, align 4, !tbaa !16
  %59 = add nsw i32 %49, 8
  %60 = mul nsw i32 %59, %2
  %61 = add i32 %50, %60
  %62 = sext i32 %61 to i64
  %63 = getelementptr inbounds float, ptr addrspace(1) %1, i64 %62
  store float %58, ptr addrspace(1) %63, align 4, !tbaa !16
  %64 = getelementptr inbounds nuw float, ptr addrspace(3) %48, i64 %37
  %65 = load float, ptr addrspace(3) %64, align 4, !tbaa !16
  %66 = add nsw i32 %49, 16
  %67 = mul nsw i32 %66, %2
  %68 = add i32 %50, %67
  %69 = sext i32 %68 to i64
  %70 = getelementptr inbounds float, ptr addrspace(1) %1, i64 %69
  store float %65, ptr addrspace(1) %70, align 4, !tbaa !16
  %71 = getelementptr inbounds nuw float, ptr addrspace(3) %48, i64 %46
  %72 = load float, ptr addrspace(3) %71, align 4, !tbaa !16
  %73 = add nsw i32 %49, 24
  %74 = mul nsw i32 %73, %2
  %75 = add i32 %50, %74
  %76 = sext i32 %75 to i64
  %77 = getelementptr inbounds float, ptr addrspace(1) %1, i64 %76
  store float %72, ptr addrspace(1) %77, align 4, !tbaa !16
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #2

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #3

attributes #0 = { convergent noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+ptx88,+sm_80" "uniform-work-group-size"="true" }
attributes #1 = { convergent noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_80" "target-features"="+ptx80,+ptx88,+sm_80" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nocallback nounwind }
attributes #4 = { convergent nounwind }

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
!7 = !{i32 1, i32 3}
!8 = !{!"none", !"none"}
!9 = !{!"uint*", !"uint*"}
!10 = !{!"", !""}
!11 = !{i32 256, i32 1, i32 1}
!12 = !{i32 1, i32 1, i32 0}
!13 = !{!"none", !"none", !"none"}
!14 = !{!"float*", !"float*", !"int"}
!15 = !{!"restrict const", !"restrict", !""}
!16 = !{!17, !17, i64 0}
!17 = !{!"float", !5, i64 0}
