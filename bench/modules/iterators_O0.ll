; ModuleID = '<stdin>'
source_filename = "iterators.53ec9449411a796f-cgu.0"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%Filter = type { i8, [7 x i8] }

@alloc_18d73aa062d524e9620b9e3b55bd9eb1 = private unnamed_addr constant [218 x i8] c"unsafe precondition(s) violated: slice::get_unchecked_mut requires that the range is within the slice\0A\0AThis indicates a bug in the program. This Undefined Behavior check is optional, and cannot be relied on for safety.", align 1
@alloc_59149eeb649f39d9180425e3764054a3 = private unnamed_addr constant [79 x i8] c"/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/iter/range.rs\00", align 1
@alloc_8a7813f1a038cd71090e4a0dcbf8eae3 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_59149eeb649f39d9180425e3764054a3, [16 x i8] c"N\00\00\00\00\00\00\00\B2\01\00\00\01\00\00\00" }>, align 8
@alloc_a6a0cc8156fe455996de64a9d05b1dfe = private unnamed_addr constant [184 x i8] c"unsafe precondition(s) violated: u32::unchecked_add cannot overflow\0A\0AThis indicates a bug in the program. This Undefined Behavior check is optional, and cannot be relied on for safety.", align 1
@anon.965a048410b6c7ad313501a567af7c53.0 = private unnamed_addr constant <{ [8 x i8], [8 x i8] }> <{ [8 x i8] zeroinitializer, [8 x i8] undef }>, align 8
@alloc_3e1ebac14318b612ab4efabc52799932 = private unnamed_addr constant [186 x i8] c"unsafe precondition(s) violated: usize::unchecked_add cannot overflow\0A\0AThis indicates a bug in the program. This Undefined Behavior check is optional, and cannot be relied on for safety.", align 1
@alloc_de4e626d456b04760e72bc785ed7e52a = private unnamed_addr constant [201 x i8] c"unsafe precondition(s) violated: ptr::offset_from_unsigned requires `self >= origin`\0A\0AThis indicates a bug in the program. This Undefined Behavior check is optional, and cannot be relied on for safety.", align 1
@alloc_dc12fe9c9217456b9ad1e9c032f89ff3 = private unnamed_addr constant [78 x i8] c"/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/array/mod.rs\00", align 1
@alloc_1ab8d7cde8216e0bfb1187b5ea04539e = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_dc12fe9c9217456b9ad1e9c032f89ff3, [16 x i8] c"M\00\00\00\00\00\00\00\D0\03\00\00\1C\00\00\00" }>, align 8
@alloc_5b8566c47a19d34bfd6336deaf6375f9 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_dc12fe9c9217456b9ad1e9c032f89ff3, [16 x i8] c"M\00\00\00\00\00\00\00\D1\03\00\001\00\00\00" }>, align 8
@alloc_d0b5540d38aa67683bd942cb6db4a43b = private unnamed_addr constant [28 x i8] c"window size must be non-zero", align 1
@alloc_3a1fcbd4fcd89cc532cda7ec79f4e4d9 = private unnamed_addr constant [80 x i8] c"/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/slice/index.rs\00", align 1
@alloc_0d66999e2f47b6dd52528aac14576a45 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_3a1fcbd4fcd89cc532cda7ec79f4e4d9, [16 x i8] c"O\00\00\00\00\00\00\00\0C\02\00\00 \00\00\00" }>, align 8
@alloc_5a8fdd84b3281310cbf6b74bb6bf0065 = private unnamed_addr constant [218 x i8] c"unsafe precondition(s) violated: slice::get_unchecked_mut requires that the index is within the slice\0A\0AThis indicates a bug in the program. This Undefined Behavior check is optional, and cannot be relied on for safety.", align 1
@alloc_89f09d6050d6562dd144da9ee85d1439 = private unnamed_addr constant [80 x i8] c"/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/array/drain.rs\00", align 1
@alloc_14cd16bb6730e2f27d87c2d8c3edb436 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_89f09d6050d6562dd144da9ee85d1439, [16 x i8] c"O\00\00\00\00\00\00\00c\00\00\00\1E\00\00\00" }>, align 8
@alloc_ec595fc0e82ef92fc59bd74f68296eae = private unnamed_addr constant [73 x i8] c"assertion failed: 0 < pointee_size && pointee_size <= isize::MAX as usize", align 1
@alloc_88bfb5085a97a9f03cee2b9c3c42dd08 = private unnamed_addr constant [81 x i8] c"/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ptr/non_null.rs\00", align 1
@alloc_7cb1dd7620319c06f8fe4029f6b4a0d1 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_88bfb5085a97a9f03cee2b9c3c42dd08, [16 x i8] c"P\00\00\00\00\00\00\00\B9\03\00\00 \00\00\00" }>, align 8
@alloc_e9481a72334486f24b2c0d82b25567e1 = private unnamed_addr constant [79 x i8] c"/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/slice/iter.rs\00", align 1
@alloc_12fdce0839ba33fd8bd1bb0711a36af6 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_e9481a72334486f24b2c0d82b25567e1, [16 x i8] c"N\00\00\00\00\00\00\00\8E\00\00\00\01\00\00\00" }>, align 8
@alloc_642b5c5590dde15842c6cb94339cd1cb = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_e9481a72334486f24b2c0d82b25567e1, [16 x i8] c"N\00\00\00\00\00\00\00k\05\00\00\1B\00\00\00" }>, align 8
@alloc_4edde7cd88c9e168592803335da82156 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_e9481a72334486f24b2c0d82b25567e1, [16 x i8] c"N\00\00\00\00\00\00\00o\05\00\00\1D\00\00\00" }>, align 8
@alloc_04e418dabd9849a96f93a7572e84bfe4 = private unnamed_addr constant [17 x i8] c"src/iterators.rs\00", align 1
@alloc_a725e77f1bce3a69c6aa1ca8f1022a66 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\00\22\00\00\00M\00\00\00" }>, align 8
@alloc_e58d2e168b900ba7977b853c19ab66c0 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\004\00\00\008\00\00\00" }>, align 8
@alloc_46c377577c078fdaf9490ebbdc0de746 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\004\00\00\00P\00\00\00" }>, align 8
@alloc_0c0c6017cedf853d8c77193cb7661313 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\00\12\00\00\00\12\00\00\00" }>, align 8
@alloc_75dafa32e987d9cb81415e19a1070116 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\00\12\00\00\00\09\00\00\00" }>, align 8
@alloc_766d04c0211095a61de1fc66672cdd6c = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\00\13\00\00\00\09\00\00\00" }>, align 8
@alloc_f9dbd51c24fccad5a8b03e4ef3d6dccb = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\000\00\00\00\16\00\00\00" }>, align 8
@alloc_102dca3edb419b4507be701993ca1dab = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\001\00\00\00\15\00\00\00" }>, align 8
@alloc_c674b86b99a7482858496e0833b9f866 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\00!\00\00\00\22\00\00\00" }>, align 8
@alloc_0b2bc0ded2ae4bbe8c32b215c4428c84 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\00\22\00\00\00\09\00\00\00" }>, align 8
@alloc_94cb62d87e45bb347b0a13a2a82d642f = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\00\1C\00\00\00\05\00\00\00" }>, align 8

; Function Attrs: nounwind nonlazybind uwtable
define internal float @"_ZN102_$LT$core..iter..adapters..map..Map$LT$I$C$F$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h14e1262552f10843E"(ptr align 8 %self, float %init) unnamed_addr #0 {
start:
  %_4 = alloca [48 x i8], align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %_4, ptr align 8 %self, i64 48, i1 false)
  %_0 = call float @"_ZN102_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h7cbffd0f765077a8E"(ptr align 8 %_4, float %init) #10
  ret float %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal float @"_ZN102_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h7cbffd0f765077a8E"(ptr align 8 %self, float %init) unnamed_addr #1 {
start:
  %_0 = call float @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E"(ptr align 8 %self, float %init) #10
  ret float %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @"_ZN106_$LT$core..ops..range..Range$LT$usize$GT$$u20$as$u20$core..slice..index..SliceIndex$LT$$u5b$T$u5d$$GT$$GT$17get_unchecked_mut18precondition_check17h4d96d8c5a11903c9E"(i64 %start1, i64 %end, i64 %len, ptr align 8 %0) unnamed_addr #1 {
start:
  %_4 = icmp uge i64 %end, %start1
  br i1 %_4, label %bb1, label %bb3

bb3:                                              ; preds = %bb1, %start
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_nounwind_fmt(ptr @alloc_18d73aa062d524e9620b9e3b55bd9eb1, ptr inttoptr (i64 437 to ptr), i1 zeroext false, ptr align 8 %0) #11
  unreachable

bb1:                                              ; preds = %start
  %_5 = icmp ule i64 %end, %len
  br i1 %_5, label %bb2, label %bb3

bb2:                                              ; preds = %bb1
  ret void
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { ptr, ptr } @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$13get_unchecked17h9a909f9b1fadbaf1E"(ptr align 8 %self, i64 %idx) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %0 = alloca [16 x i8], align 8
  %1 = getelementptr inbounds i8, ptr %self, i64 32
  %_4 = load i64, ptr %1, align 8
  %idx1 = add i64 %_4, %idx
  %_5 = call align 4 ptr @"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17hf3b024debd66e897E"(ptr align 8 %self, i64 %idx1) #10
  %_8 = getelementptr inbounds i8, ptr %self, i64 16
  %_7 = call align 4 ptr @"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17hf3b024debd66e897E"(ptr align 8 %_8, i64 %idx1) #10
  br label %bb2

bb2:                                              ; preds = %start
  %2 = insertvalue { ptr, ptr } poison, ptr %_5, 0
  %3 = insertvalue { ptr, ptr } %2, ptr %_7, 1
  ret { ptr, ptr } %3

bb3:                                              ; No predecessors!
  %4 = load ptr, ptr %0, align 8
  %5 = getelementptr inbounds i8, ptr %0, i64 8
  %6 = load i32, ptr %5, align 8
  %7 = insertvalue { ptr, i32 } poison, ptr %4, 0
  %8 = insertvalue { ptr, i32 } %7, i32 %6, 1
  resume { ptr, i32 } %8
}

; Function Attrs: nounwind nonlazybind uwtable
define internal void @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17hb1859fd0933cea2fE"(ptr sret([48 x i8]) align 8 %_0, ptr %0, ptr %1, ptr %2, ptr %3) unnamed_addr #0 personality ptr @rust_eh_personality {
start:
  %4 = alloca [16 x i8], align 8
  %b = alloca [16 x i8], align 8
  %a = alloca [16 x i8], align 8
  store ptr %0, ptr %a, align 8
  %5 = getelementptr inbounds i8, ptr %a, i64 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %b, align 8
  %6 = getelementptr inbounds i8, ptr %b, i64 8
  store ptr %3, ptr %6, align 8
  %v1 = call i64 @_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h983f143045c61227E(ptr align 8 %a) #12
  br label %bb1

bb1:                                              ; preds = %start
  %v2 = call i64 @_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h983f143045c61227E(ptr align 8 %b) #12
  br label %bb2

bb2:                                              ; preds = %bb1
  %len = call i64 @_ZN4core3cmp3Ord3min17h5a9f9e7ddc79780eE(i64 %v1, i64 %v2) #10
  br label %bb6

bb6:                                              ; preds = %bb2
  %_8.0 = load ptr, ptr %a, align 8
  %7 = getelementptr inbounds i8, ptr %a, i64 8
  %_8.1 = load ptr, ptr %7, align 8
  %_9.0 = load ptr, ptr %b, align 8
  %8 = getelementptr inbounds i8, ptr %b, i64 8
  %_9.1 = load ptr, ptr %8, align 8
  store ptr %_8.0, ptr %_0, align 8
  %9 = getelementptr inbounds i8, ptr %_0, i64 8
  store ptr %_8.1, ptr %9, align 8
  %10 = getelementptr inbounds i8, ptr %_0, i64 16
  store ptr %_9.0, ptr %10, align 8
  %11 = getelementptr inbounds i8, ptr %10, i64 8
  store ptr %_9.1, ptr %11, align 8
  %12 = getelementptr inbounds i8, ptr %_0, i64 32
  store i64 0, ptr %12, align 8
  %13 = getelementptr inbounds i8, ptr %_0, i64 40
  store i64 %len, ptr %13, align 8
  ret void

bb3:                                              ; No predecessors!
  %14 = load ptr, ptr %4, align 8
  %15 = getelementptr inbounds i8, ptr %4, i64 8
  %16 = load i32, ptr %15, align 8
  %17 = insertvalue { ptr, i32 } poison, ptr %14, 0
  %18 = insertvalue { ptr, i32 } %17, i32 %16, 1
  resume { ptr, i32 } %18
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal float @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E"(ptr align 8 %self, float %init) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %0 = alloca [16 x i8], align 8
  %_19 = alloca [1 x i8], align 1
  %_18 = alloca [1 x i8], align 1
  %_14 = alloca [24 x i8], align 8
  %_9 = alloca [16 x i8], align 8
  %iter = alloca [16 x i8], align 8
  %_6 = alloca [24 x i8], align 8
  %accum = alloca [4 x i8], align 4
  %f = alloca [0 x i8], align 1
  store i8 1, ptr %_19, align 1
  store float %init, ptr %accum, align 4
  call void @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$9size_hint17h5e83a71112cf6a8aE"(ptr sret([24 x i8]) align 8 %_6, ptr align 8 %self) #10
  br label %bb1

bb1:                                              ; preds = %start
  %len = load i64, ptr %_6, align 8
  store i64 0, ptr %iter, align 8
  %1 = getelementptr inbounds i8, ptr %iter, i64 8
  store i64 %len, ptr %1, align 8
  br label %bb2

bb2:                                              ; preds = %bb4, %bb1
  %_25 = load i64, ptr %iter, align 8
  %2 = getelementptr inbounds i8, ptr %iter, i64 8
  %_26 = load i64, ptr %2, align 8
  %_20 = icmp ult i64 %_25, %_26
  br i1 %_20, label %bb14, label %bb15

bb15:                                             ; preds = %bb2
  %_0 = load float, ptr %accum, align 4
  br label %bb5

bb14:                                             ; preds = %bb2
  %old = load i64, ptr %iter, align 8
  br label %bb16

bb5:                                              ; preds = %bb15
  ret float %_0

bb16:                                             ; preds = %bb14
  call void @"_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add18precondition_check17h1146f845ca0c67afE"(i64 %old, i64 1, ptr align 8 @alloc_8a7813f1a038cd71090e4a0dcbf8eae3) #10
  br label %bb17

bb17:                                             ; preds = %bb16
  %_24 = add nuw i64 %old, 1
  store i64 %_24, ptr %iter, align 8
  %3 = getelementptr inbounds i8, ptr %_9, i64 8
  store i64 %old, ptr %3, align 8
  store i64 1, ptr %_9, align 8
  %4 = getelementptr inbounds i8, ptr %_9, i64 8
  %i = load i64, ptr %4, align 8
  store i8 0, ptr %_19, align 1
  store i8 1, ptr %_18, align 1
  %_15 = load float, ptr %accum, align 4
  %5 = call { ptr, ptr } @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$13get_unchecked17h9a909f9b1fadbaf1E"(ptr align 8 %self, i64 %i) #10
  %_16.0 = extractvalue { ptr, ptr } %5, 0
  %_16.1 = extractvalue { ptr, ptr } %5, 1
  br label %bb3

bb3:                                              ; preds = %bb17
  store i8 0, ptr %_18, align 1
  store float %_15, ptr %_14, align 8
  %6 = getelementptr inbounds i8, ptr %_14, i64 8
  store ptr %_16.0, ptr %6, align 8
  %7 = getelementptr inbounds i8, ptr %6, i64 8
  store ptr %_16.1, ptr %7, align 8
  %8 = load float, ptr %_14, align 8
  %9 = getelementptr inbounds i8, ptr %_14, i64 8
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %9, i64 8
  %12 = load ptr, ptr %11, align 8
  %_12 = call float @"_ZN4core4iter8adapters3map8map_fold28_$u7b$$u7b$closure$u7d$$u7d$17hf2887ad562e4fb1eE"(ptr align 1 %f, float %8, ptr align 4 %10, ptr align 4 %12) #10
  br label %bb4

bb4:                                              ; preds = %bb3
  store float %_12, ptr %accum, align 4
  br label %bb2

bb11:                                             ; No predecessors!
  %13 = load i8, ptr %_18, align 1
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %bb10, label %bb13

bb13:                                             ; preds = %bb10, %bb11
  %15 = load i8, ptr %_19, align 1
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %bb12, label %bb7

bb10:                                             ; preds = %bb11
  br label %bb13

bb7:                                              ; preds = %bb12, %bb13
  br label %bb8

bb12:                                             ; preds = %bb13
  br label %bb7

bb8:                                              ; preds = %bb7
  %17 = load ptr, ptr %0, align 8
  %18 = getelementptr inbounds i8, ptr %0, i64 8
  %19 = load i32, ptr %18, align 8
  %20 = insertvalue { ptr, i32 } poison, ptr %17, 0
  %21 = insertvalue { ptr, i32 } %20, i32 %19, 1
  resume { ptr, i32 } %21
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$9size_hint17h5e83a71112cf6a8aE"(ptr sret([24 x i8]) align 8 %_0, ptr align 8 %self) unnamed_addr #1 {
start:
  %0 = getelementptr inbounds i8, ptr %self, i64 40
  %_3 = load i64, ptr %0, align 8
  %1 = getelementptr inbounds i8, ptr %self, i64 32
  %_4 = load i64, ptr %1, align 8
  %_2 = sub i64 %_3, %_4
  store i64 %_2, ptr %_0, align 8
  %2 = getelementptr inbounds i8, ptr %_0, i64 8
  store i64 1, ptr %2, align 8
  %3 = getelementptr inbounds i8, ptr %2, i64 8
  store i64 %_2, ptr %3, align 8
  ret void
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i8 @"_ZN113_$LT$core..ops..try_trait..Wrapped$LT$T$C$A$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$A$C$$RP$$GT$$GT$8call_mut17h4ef0257286da174eE"(ptr align 8 %self, i8 %0) unnamed_addr #0 {
start:
  %_2 = alloca [1 x i8], align 1
  store i8 %0, ptr %_2, align 1
  %args = load i8, ptr %_2, align 1
  %1 = load i8, ptr %_2, align 1
  %_4 = call i8 @"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h92e1a42009f1933bE"(ptr align 8 %self, i8 %1) #10
  ret i8 %_4
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i8 @"_ZN113_$LT$core..ops..try_trait..Wrapped$LT$T$C$A$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$A$C$$RP$$GT$$GT$8call_mut17h778a8265abebfc22E"(ptr align 8 %self, i64 %0) unnamed_addr #0 {
start:
  %_2 = alloca [8 x i8], align 8
  store i64 %0, ptr %_2, align 8
  %args = load i64, ptr %_2, align 8
  %1 = load i64, ptr %_2, align 8
  %_4 = call i8 @"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h8ed61d6aa5c63a75E"(ptr align 8 %self, i64 %1) #10
  ret i8 %_4
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i8 @"_ZN113_$LT$core..ops..try_trait..Wrapped$LT$T$C$A$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$A$C$$RP$$GT$$GT$8call_mut17h9cbae5f7e8d3d2e4E"(ptr align 8 %self, i8 %0) unnamed_addr #0 {
start:
  %_2 = alloca [1 x i8], align 1
  store i8 %0, ptr %_2, align 1
  %args = load i8, ptr %_2, align 1
  %1 = load i8, ptr %_2, align 1
  %_4 = call i8 @"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h70049ddb20e35f86E"(ptr align 8 %self, i8 %1) #10
  ret i8 %_4
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i8 @"_ZN113_$LT$core..ops..try_trait..Wrapped$LT$T$C$A$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$A$C$$RP$$GT$$GT$8call_mut17haf159e6d9daa4853E"(ptr align 1 %self, i8 %0) unnamed_addr #0 {
start:
  %_2 = alloca [1 x i8], align 1
  store i8 %0, ptr %_2, align 1
  %args = load i8, ptr %_2, align 1
  %1 = load i8, ptr %_2, align 1
  %_4 = call i8 @"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17hcd9219f58514276fE"(ptr align 1 %self, i8 %1) #10
  ret i8 %_4
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i32 @"_ZN115_$LT$core..iter..adapters..filter_map..FilterMap$LT$I$C$F$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h095ebf7bfa7c7d86E"(ptr align 8 %self, i32 %init) unnamed_addr #1 {
start:
  %0 = getelementptr inbounds i8, ptr %self, i64 8
  %_4.0 = load i32, ptr %0, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 4
  %_4.1 = load i32, ptr %1, align 4
  %f = load ptr, ptr %self, align 8
  %_0 = call i32 @_ZN4core4iter6traits8iterator8Iterator4fold17h08888612d435c6c0E(i32 %_4.0, i32 %_4.1, i32 %init, ptr align 16 %f) #10
  ret i32 %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @"_ZN115_$LT$core..iter..adapters..filter_map..FilterMap$LT$I$C$F$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17hebadf3c1ffa84b31E"(ptr align 8 %self) unnamed_addr #1 {
start:
  %_2 = getelementptr inbounds i8, ptr %self, i64 8
  %0 = call { i32, i32 } @_ZN4core4iter6traits8iterator8Iterator8find_map17h71b8e76cf76067dfE(ptr align 4 %_2, ptr align 8 %self) #10
  %_0.0 = extractvalue { i32, i32 } %0, 0
  %_0.1 = extractvalue { i32, i32 } %0, 1
  %1 = insertvalue { i32, i32 } poison, i32 %_0.0, 0
  %2 = insertvalue { i32, i32 } %1, i32 %_0.1, 1
  ret { i32, i32 } %2
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i8 @"_ZN125_$LT$$RF$mut$u20$core..array..drain..Drain$LT$T$C$_$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$usize$C$$RP$$GT$$GT$8call_mut17h30698cf37dd47eb8E"(ptr align 8 %self, i64 %0) unnamed_addr #0 {
start:
  %_0 = alloca [1 x i8], align 1
  %_2 = alloca [8 x i8], align 8
  store i64 %0, ptr %_2, align 8
  br label %bb4

bb4:                                              ; preds = %start
  %_12 = load ptr, ptr %self, align 8
  %p = load ptr, ptr %_12, align 8
  %_13 = load ptr, ptr %self, align 8
  %self1 = load ptr, ptr %_13, align 8
  %_17 = getelementptr inbounds nuw i8, ptr %self1, i64 1
  %_14 = load ptr, ptr %self, align 8
  store ptr %_17, ptr %_14, align 8
  %_15 = load ptr, ptr %self, align 8
  %1 = getelementptr inbounds i8, ptr %_15, i64 8
  %_16 = load ptr, ptr %1, align 8
  %_9 = load i8, ptr %p, align 1
  %2 = call i8 @"_ZN113_$LT$core..ops..try_trait..Wrapped$LT$T$C$A$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$A$C$$RP$$GT$$GT$8call_mut17h9cbae5f7e8d3d2e4E"(ptr align 8 %_16, i8 %_9) #12
  store i8 %2, ptr %_0, align 1
  br label %bb6

bb6:                                              ; preds = %bb4
  %3 = load i8, ptr %_0, align 1
  ret i8 %3

bb1:                                              ; No predecessors!
  unreachable

bb2:                                              ; No predecessors!
  unreachable

bb3:                                              ; No predecessors!
  unreachable
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i8 @"_ZN125_$LT$$RF$mut$u20$core..array..drain..Drain$LT$T$C$_$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$usize$C$$RP$$GT$$GT$8call_mut17h5a0980be9188f9caE"(ptr align 8 %self, i64 %0) unnamed_addr #0 {
start:
  %_0 = alloca [1 x i8], align 1
  %_2 = alloca [8 x i8], align 8
  store i64 %0, ptr %_2, align 8
  br label %bb4

bb4:                                              ; preds = %start
  %_12 = load ptr, ptr %self, align 8
  %p = load ptr, ptr %_12, align 8
  %_13 = load ptr, ptr %self, align 8
  %self1 = load ptr, ptr %_13, align 8
  %_17 = getelementptr inbounds nuw i8, ptr %self1, i64 1
  %_14 = load ptr, ptr %self, align 8
  store ptr %_17, ptr %_14, align 8
  %_15 = load ptr, ptr %self, align 8
  %1 = getelementptr inbounds i8, ptr %_15, i64 8
  %_16 = load ptr, ptr %1, align 8
  %_9 = load i8, ptr %p, align 1
  %2 = call i8 @"_ZN113_$LT$core..ops..try_trait..Wrapped$LT$T$C$A$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$A$C$$RP$$GT$$GT$8call_mut17h4ef0257286da174eE"(ptr align 8 %_16, i8 %_9) #12
  store i8 %2, ptr %_0, align 1
  br label %bb6

bb6:                                              ; preds = %bb4
  %3 = load i8, ptr %_0, align 1
  ret i8 %3

bb1:                                              ; No predecessors!
  unreachable

bb2:                                              ; No predecessors!
  unreachable

bb3:                                              ; No predecessors!
  unreachable
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i8 @"_ZN125_$LT$$RF$mut$u20$core..array..drain..Drain$LT$T$C$_$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$usize$C$$RP$$GT$$GT$8call_mut17head2a529575b952cE"(ptr align 8 %self, i64 %0) unnamed_addr #0 {
start:
  %_0 = alloca [1 x i8], align 1
  %_2 = alloca [8 x i8], align 8
  store i64 %0, ptr %_2, align 8
  br label %bb4

bb4:                                              ; preds = %start
  %_12 = load ptr, ptr %self, align 8
  %p = load ptr, ptr %_12, align 8
  %_13 = load ptr, ptr %self, align 8
  %self1 = load ptr, ptr %_13, align 8
  %_17 = getelementptr inbounds nuw i8, ptr %self1, i64 1
  %_14 = load ptr, ptr %self, align 8
  store ptr %_17, ptr %_14, align 8
  %_15 = load ptr, ptr %self, align 8
  %1 = getelementptr inbounds i8, ptr %_15, i64 8
  %_16 = load ptr, ptr %1, align 8
  %_9 = load i8, ptr %p, align 1
  %2 = call i8 @"_ZN113_$LT$core..ops..try_trait..Wrapped$LT$T$C$A$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$A$C$$RP$$GT$$GT$8call_mut17haf159e6d9daa4853E"(ptr align 1 %_16, i8 %_9) #12
  store i8 %2, ptr %_0, align 1
  br label %bb6

bb6:                                              ; preds = %bb4
  %3 = load i8, ptr %_0, align 1
  ret i8 %3

bb1:                                              ; No predecessors!
  unreachable

bb2:                                              ; No predecessors!
  unreachable

bb3:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @"_ZN145_$LT$core..option..Option$LT$T$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..option..Option$LT$core..convert..Infallible$GT$$GT$$GT$13from_residual17h5e52fba1643c27c3E"() unnamed_addr #1 {
start:
  ret { i32, i32 } { i32 0, i32 undef }
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i24 @"_ZN158_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..ops..try_trait..NeverShortCircuitResidual$GT$$GT$13from_residual17hf95c28e02da452ceE"() unnamed_addr #1 {
start:
  %_0 = alloca [4 x i8], align 1
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @"_ZN185_$LT$core..ops..control_flow..ControlFlow$LT$B$C$C$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..ops..control_flow..ControlFlow$LT$B$C$core..convert..Infallible$GT$$GT$$GT$13from_residual17h53593140d2c16d90E"(i32 %residual) unnamed_addr #1 {
start:
  %0 = insertvalue { i32, i32 } { i32 1, i32 poison }, i32 %residual, 1
  ret { i32, i32 } %0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i32 @"_ZN47_$LT$u32$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17hda52f4e00cc14eafE"(i32 %start1, i64 %n) unnamed_addr #1 {
start:
  %rhs = trunc i64 %n to i32
  br label %bb1

bb1:                                              ; preds = %start
  call void @"_ZN4core3num21_$LT$impl$u20$u32$GT$13unchecked_add18precondition_check17h7458d188ddd29c17E"(i32 %start1, i32 %rhs, ptr align 8 @alloc_8a7813f1a038cd71090e4a0dcbf8eae3) #10
  br label %bb2

bb2:                                              ; preds = %bb1
  %_0 = add nuw i32 %start1, %rhs
  ret i32 %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal float @"_ZN49_$LT$$RF$f32$u20$as$u20$core..ops..arith..Mul$GT$3mul17h400020870d4d577eE"(ptr align 4 %self, ptr align 4 %other, ptr align 8 %0) unnamed_addr #1 {
start:
  %_3 = load float, ptr %self, align 4
  %_4 = load float, ptr %other, align 4
  %_0 = fmul float %_3, %_4
  ret float %_0
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i64 @_ZN4core10intrinsics12rotate_right17h4517d1d6eb99f26aE(i64 %x, i32 %shift) unnamed_addr #0 personality ptr @rust_eh_personality {
start:
  %0 = alloca [8 x i8], align 8
  %_3 = urem i32 %shift, 64
  %1 = zext i32 %_3 to i64
  %2 = call i64 @llvm.fshr.i64(i64 %x, i64 %x, i64 %1)
  store i64 %2, ptr %0, align 8
  %_0 = load i64, ptr %0, align 8
  ret i64 %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i8 @_ZN4core3cmp3Ord3max17he68f0e6eb448f5ffE(i8 %0, i8 %1) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %2 = alloca [16 x i8], align 8
  %_6 = alloca [1 x i8], align 1
  %_0 = alloca [1 x i8], align 1
  %other = alloca [1 x i8], align 1
  %self = alloca [1 x i8], align 1
  store i8 %0, ptr %self, align 1
  store i8 %1, ptr %other, align 1
  store i8 1, ptr %_6, align 1
  %_3.i = load i8, ptr %other, align 1
  %_4.i = load i8, ptr %self, align 1
  %_0.i = icmp ult i8 %_3.i, %_4.i
  br label %bb1

bb1:                                              ; preds = %start
  br i1 %_0.i, label %bb2, label %bb3

bb3:                                              ; preds = %bb1
  %3 = load i8, ptr %other, align 1
  store i8 %3, ptr %_0, align 1
  br label %bb4

bb2:                                              ; preds = %bb1
  store i8 0, ptr %_6, align 1
  %4 = load i8, ptr %self, align 1
  store i8 %4, ptr %_0, align 1
  br label %bb4

bb4:                                              ; preds = %bb2, %bb3
  %5 = load i8, ptr %_0, align 1
  ret i8 %5

bb5:                                              ; No predecessors!
  br label %bb8

bb8:                                              ; preds = %bb5
  %6 = load i8, ptr %_6, align 1
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %bb7, label %bb6

bb6:                                              ; preds = %bb7, %bb8
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds i8, ptr %2, i64 8
  %10 = load i32, ptr %9, align 8
  %11 = insertvalue { ptr, i32 } poison, ptr %8, 0
  %12 = insertvalue { ptr, i32 } %11, i32 %10, 1
  resume { ptr, i32 } %12

bb7:                                              ; preds = %bb8
  br label %bb6
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i8 @_ZN4core3cmp3Ord3min17h422d7d7ca059d336E(i8 %0, i8 %1) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %2 = alloca [16 x i8], align 8
  %_6 = alloca [1 x i8], align 1
  %_0 = alloca [1 x i8], align 1
  %other = alloca [1 x i8], align 1
  %self = alloca [1 x i8], align 1
  store i8 %0, ptr %self, align 1
  store i8 %1, ptr %other, align 1
  store i8 1, ptr %_6, align 1
  %_3.i = load i8, ptr %other, align 1
  %_4.i = load i8, ptr %self, align 1
  %_0.i = icmp ult i8 %_3.i, %_4.i
  br label %bb1

bb1:                                              ; preds = %start
  br i1 %_0.i, label %bb2, label %bb3

bb3:                                              ; preds = %bb1
  store i8 0, ptr %_6, align 1
  %3 = load i8, ptr %self, align 1
  store i8 %3, ptr %_0, align 1
  br label %bb4

bb2:                                              ; preds = %bb1
  %4 = load i8, ptr %other, align 1
  store i8 %4, ptr %_0, align 1
  br label %bb4

bb4:                                              ; preds = %bb2, %bb3
  %5 = load i8, ptr %_0, align 1
  ret i8 %5

bb5:                                              ; No predecessors!
  br label %bb8

bb8:                                              ; preds = %bb5
  %6 = load i8, ptr %_6, align 1
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %bb7, label %bb6

bb6:                                              ; preds = %bb7, %bb8
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds i8, ptr %2, i64 8
  %10 = load i32, ptr %9, align 8
  %11 = insertvalue { ptr, i32 } poison, ptr %8, 0
  %12 = insertvalue { ptr, i32 } %11, i32 %10, 1
  resume { ptr, i32 } %12

bb7:                                              ; preds = %bb8
  br label %bb6
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i64 @_ZN4core3cmp3Ord3min17h5a9f9e7ddc79780eE(i64 %0, i64 %1) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %2 = alloca [16 x i8], align 8
  %_6 = alloca [1 x i8], align 1
  %_0 = alloca [8 x i8], align 8
  %other = alloca [8 x i8], align 8
  %self = alloca [8 x i8], align 8
  store i64 %0, ptr %self, align 8
  store i64 %1, ptr %other, align 8
  store i8 1, ptr %_6, align 1
  %_3.i = load i64, ptr %other, align 8
  %_4.i = load i64, ptr %self, align 8
  %_0.i = icmp ult i64 %_3.i, %_4.i
  br label %bb1

bb1:                                              ; preds = %start
  br i1 %_0.i, label %bb2, label %bb3

bb3:                                              ; preds = %bb1
  store i8 0, ptr %_6, align 1
  %3 = load i64, ptr %self, align 8
  store i64 %3, ptr %_0, align 8
  br label %bb4

bb2:                                              ; preds = %bb1
  %4 = load i64, ptr %other, align 8
  store i64 %4, ptr %_0, align 8
  br label %bb4

bb4:                                              ; preds = %bb2, %bb3
  %5 = load i64, ptr %_0, align 8
  ret i64 %5

bb5:                                              ; No predecessors!
  br label %bb8

bb8:                                              ; preds = %bb5
  %6 = load i8, ptr %_6, align 1
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %bb7, label %bb6

bb6:                                              ; preds = %bb7, %bb8
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds i8, ptr %2, i64 8
  %10 = load i32, ptr %9, align 8
  %11 = insertvalue { ptr, i32 } poison, ptr %8, 0
  %12 = insertvalue { ptr, i32 } %11, i32 %10, 1
  resume { ptr, i32 } %12

bb7:                                              ; preds = %bb8
  br label %bb6
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i8 @"_ZN4core3cmp5impls48_$LT$impl$u20$core..cmp..Ord$u20$for$u20$u32$GT$3cmp17h6f58b05df6a10ec8E"(ptr align 4 %self, ptr align 4 %other) unnamed_addr #1 {
start:
  %_3 = load i32, ptr %self, align 4
  %_4 = load i32, ptr %other, align 4
  %_0 = call i8 @llvm.ucmp.i8.i32(i32 %_3, i32 %_4)
  ret i8 %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i32 @_ZN4core3cmp6max_by17hf99f07c329ee025dE(i32 %0, i32 %1, ptr align 1 %compare) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %2 = alloca [16 x i8], align 8
  %_9 = alloca [1 x i8], align 1
  %_0 = alloca [4 x i8], align 4
  %v2 = alloca [4 x i8], align 4
  %v1 = alloca [4 x i8], align 4
  store i32 %0, ptr %v1, align 4
  store i32 %1, ptr %v2, align 4
  store i8 1, ptr %_9, align 1
  %self = call i8 @"_ZN4core3ops8function5impls80_$LT$impl$u20$core..ops..function..FnOnce$LT$A$GT$$u20$for$u20$$RF$mut$u20$F$GT$9call_once17hccbc80d2b61de609E"(ptr align 1 %compare, ptr align 4 %v1, ptr align 4 %v2) #12
  br label %bb1

bb1:                                              ; preds = %start
  %_4 = icmp sgt i8 %self, 0
  br i1 %_4, label %bb2, label %bb3

bb3:                                              ; preds = %bb1
  %3 = load i32, ptr %v2, align 4
  store i32 %3, ptr %_0, align 4
  br label %bb4

bb2:                                              ; preds = %bb1
  store i8 0, ptr %_9, align 1
  %4 = load i32, ptr %v1, align 4
  store i32 %4, ptr %_0, align 4
  br label %bb4

bb4:                                              ; preds = %bb2, %bb3
  %5 = load i32, ptr %_0, align 4
  ret i32 %5

bb5:                                              ; No predecessors!
  br label %bb8

bb8:                                              ; preds = %bb5
  %6 = load i8, ptr %_9, align 1
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %bb7, label %bb6

bb6:                                              ; preds = %bb7, %bb8
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds i8, ptr %2, i64 8
  %10 = load i32, ptr %9, align 8
  %11 = insertvalue { ptr, i32 } poison, ptr %8, 0
  %12 = insertvalue { ptr, i32 } %11, i32 %10, 1
  resume { ptr, i32 } %12

bb7:                                              ; preds = %bb8
  br label %bb6
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @"_ZN4core3num21_$LT$impl$u20$u32$GT$13unchecked_add18precondition_check17h7458d188ddd29c17E"(i32 %lhs, i32 %rhs, ptr align 8 %0) unnamed_addr #1 {
start:
  %_4.0 = add i32 %lhs, %rhs
  %_4.1 = icmp ult i32 %_4.0, %lhs
  br i1 %_4.1, label %bb1, label %bb2

bb2:                                              ; preds = %start
  ret void

bb1:                                              ; preds = %start
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_nounwind_fmt(ptr @alloc_a6a0cc8156fe455996de64a9d05b1dfe, ptr inttoptr (i64 369 to ptr), i1 zeroext false, ptr align 8 %0) #11
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i64, i64 } @"_ZN4core3num21_$LT$impl$u20$u64$GT$11checked_add17h0b5fa4ce215ff980E"(i64 %self, i64 %rhs) unnamed_addr #1 {
start:
  %_0 = alloca [16 x i8], align 8
  %_4.0 = add i64 %self, %rhs
  %_4.1 = icmp ult i64 %_4.0, %self
  br i1 %_4.1, label %bb2, label %bb4

bb4:                                              ; preds = %start
  %_5 = add nuw i64 %self, %rhs
  %0 = getelementptr inbounds i8, ptr %_0, i64 8
  store i64 %_5, ptr %0, align 8
  store i64 1, ptr %_0, align 8
  br label %bb1

bb2:                                              ; preds = %start
  %1 = load i64, ptr @anon.965a048410b6c7ad313501a567af7c53.0, align 8
  %2 = load i64, ptr getelementptr inbounds (i8, ptr @anon.965a048410b6c7ad313501a567af7c53.0, i64 8), align 8
  store i64 %1, ptr %_0, align 8
  %3 = getelementptr inbounds i8, ptr %_0, i64 8
  store i64 %2, ptr %3, align 8
  br label %bb1

bb1:                                              ; preds = %bb2, %bb4
  %4 = load i64, ptr %_0, align 8
  %5 = getelementptr inbounds i8, ptr %_0, i64 8
  %6 = load i64, ptr %5, align 8
  %7 = insertvalue { i64, i64 } poison, i64 %4, 0
  %8 = insertvalue { i64, i64 } %7, i64 %6, 1
  ret { i64, i64 } %8
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i64, i64 } @"_ZN4core3num21_$LT$impl$u20$u64$GT$11checked_mul17h6e5c2adb808f9f18E"(i64 %self, i64 %rhs) unnamed_addr #1 {
start:
  %_0 = alloca [16 x i8], align 8
  %0 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %self, i64 %rhs)
  %_5.0 = extractvalue { i64, i1 } %0, 0
  %_5.1 = extractvalue { i64, i1 } %0, 1
  br i1 %_5.1, label %bb2, label %bb4

bb4:                                              ; preds = %start
  %1 = getelementptr inbounds i8, ptr %_0, i64 8
  store i64 %_5.0, ptr %1, align 8
  store i64 1, ptr %_0, align 8
  br label %bb1

bb2:                                              ; preds = %start
  %2 = load i64, ptr @anon.965a048410b6c7ad313501a567af7c53.0, align 8
  %3 = load i64, ptr getelementptr inbounds (i8, ptr @anon.965a048410b6c7ad313501a567af7c53.0, i64 8), align 8
  store i64 %2, ptr %_0, align 8
  %4 = getelementptr inbounds i8, ptr %_0, i64 8
  store i64 %3, ptr %4, align 8
  br label %bb1

bb1:                                              ; preds = %bb2, %bb4
  %5 = load i64, ptr %_0, align 8
  %6 = getelementptr inbounds i8, ptr %_0, i64 8
  %7 = load i64, ptr %6, align 8
  %8 = insertvalue { i64, i64 } poison, i64 %5, 0
  %9 = insertvalue { i64, i64 } %8, i64 %7, 1
  ret { i64, i64 } %9
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @"_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add18precondition_check17h1146f845ca0c67afE"(i64 %lhs, i64 %rhs, ptr align 8 %0) unnamed_addr #1 {
start:
  %_7.0 = add i64 %lhs, %rhs
  %_7.1 = icmp ult i64 %_7.0, %lhs
  br i1 %_7.1, label %bb1, label %bb2

bb2:                                              ; preds = %start
  ret void

bb1:                                              ; preds = %start
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_nounwind_fmt(ptr @alloc_3e1ebac14318b612ab4efabc52799932, ptr inttoptr (i64 373 to ptr), i1 zeroext false, ptr align 8 %0) #11
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i8 @_ZN4core3ops8function5FnMut8call_mut17h29ed16e9cc083a9cE(ptr align 1 %_1, ptr align 4 %0, ptr align 4 %1) unnamed_addr #1 {
start:
  %_2 = alloca [16 x i8], align 8
  store ptr %0, ptr %_2, align 8
  %2 = getelementptr inbounds i8, ptr %_2, i64 8
  store ptr %1, ptr %2, align 8
  %3 = load ptr, ptr %_2, align 8
  %4 = getelementptr inbounds i8, ptr %_2, i64 8
  %5 = load ptr, ptr %4, align 8
  %_0 = call i8 @"_ZN4core3cmp5impls48_$LT$impl$u20$core..cmp..Ord$u20$for$u20$u32$GT$3cmp17h6f58b05df6a10ec8E"(ptr align 4 %3, ptr align 4 %5) #10
  ret i8 %_0
}

; Function Attrs: nounwind nonlazybind uwtable
define internal { i32, i32 } @"_ZN4core3ops8function5impls79_$LT$impl$u20$core..ops..function..FnMut$LT$A$GT$$u20$for$u20$$RF$mut$u20$F$GT$8call_mut17ha506746c4778db83E"(ptr align 8 %self, i32 %0) unnamed_addr #0 {
start:
  %args = alloca [4 x i8], align 4
  store i32 %0, ptr %args, align 4
  %_3 = load ptr, ptr %self, align 8
  %1 = load i32, ptr %args, align 4
  %2 = call { i32, i32 } @"_ZN9iterators14kernel_longest28_$u7b$$u7b$closure$u7d$$u7d$17he43b3ab3a53a98cfE"(ptr align 8 %_3, i32 %1) #10
  %_0.0 = extractvalue { i32, i32 } %2, 0
  %_0.1 = extractvalue { i32, i32 } %2, 1
  %3 = insertvalue { i32, i32 } poison, i32 %_0.0, 0
  %4 = insertvalue { i32, i32 } %3, i32 %_0.1, 1
  ret { i32, i32 } %4
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i8 @"_ZN4core3ops8function5impls80_$LT$impl$u20$core..ops..function..FnOnce$LT$A$GT$$u20$for$u20$$RF$mut$u20$F$GT$9call_once17hccbc80d2b61de609E"(ptr align 1 %self, ptr align 4 %0, ptr align 4 %1) unnamed_addr #0 {
start:
  %args = alloca [16 x i8], align 8
  store ptr %0, ptr %args, align 8
  %2 = getelementptr inbounds i8, ptr %args, i64 8
  store ptr %1, ptr %2, align 8
  %3 = load ptr, ptr %args, align 8
  %4 = getelementptr inbounds i8, ptr %args, i64 8
  %5 = load ptr, ptr %4, align 8
  %_0 = call i8 @_ZN4core3ops8function5FnMut8call_mut17h29ed16e9cc083a9cE(ptr align 1 %self, ptr align 4 %3, ptr align 4 %5) #10
  ret i8 %_0
}

; Function Attrs: nounwind nonlazybind uwtable
define internal void @"_ZN4core3ptr198drop_in_place$LT$core..array..drain..Drain$LT$u8$C$3_usize$C$core..ops..try_trait..Wrapped$LT$u8$C$u8$C$iterators..kernel_filter..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$$GT$17h587ad5204a79a099E"(ptr align 8 %_1) unnamed_addr #0 {
start:
  call void @"_ZN84_$LT$core..array..drain..Drain$LT$T$C$_$C$F$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17hef3172e371c1d48bE"(ptr align 8 %_1) #12
  ret void
}

; Function Attrs: nounwind nonlazybind uwtable
define internal void @"_ZN4core3ptr198drop_in_place$LT$core..array..drain..Drain$LT$u8$C$3_usize$C$core..ops..try_trait..Wrapped$LT$u8$C$u8$C$iterators..kernel_filter..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$$GT$17h9881319e028d2582E"(ptr align 8 %_1) unnamed_addr #0 {
start:
  call void @"_ZN84_$LT$core..array..drain..Drain$LT$T$C$_$C$F$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17hdc0499c76dbb5cf1E"(ptr align 8 %_1) #12
  ret void
}

; Function Attrs: nounwind nonlazybind uwtable
define internal void @"_ZN4core3ptr198drop_in_place$LT$core..array..drain..Drain$LT$u8$C$3_usize$C$core..ops..try_trait..Wrapped$LT$u8$C$u8$C$iterators..kernel_filter..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$$GT$17haeb87b60ddb23a9bE"(ptr align 8 %_1) unnamed_addr #0 {
start:
  call void @"_ZN84_$LT$core..array..drain..Drain$LT$T$C$_$C$F$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h0aa25056a8fd7d6cE"(ptr align 8 %_1) #12
  ret void
}

; Function Attrs: nounwind nonlazybind uwtable
define internal void @"_ZN4core3ptr49drop_in_place$LT$core..array..Guard$LT$u8$GT$$GT$17h761d717b7e5a80f7E"(ptr align 8 %_1) unnamed_addr #0 {
start:
  call void @"_ZN69_$LT$core..array..Guard$LT$T$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h980c698703466bccE"(ptr align 8 %_1) #10
  ret void
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @"_ZN4core3ptr9const_ptr33_$LT$impl$u20$$BP$const$u20$T$GT$20offset_from_unsigned18precondition_check17ha31b3f331dc08acdE"(ptr %this, ptr %origin, ptr align 8 %0) unnamed_addr #1 {
start:
  %_3 = icmp uge ptr %this, %origin
  br i1 %_3, label %bb1, label %bb2

bb2:                                              ; preds = %start
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_nounwind_fmt(ptr @alloc_de4e626d456b04760e72bc785ed7e52a, ptr inttoptr (i64 403 to ptr), i1 zeroext false, ptr align 8 %0) #11
  unreachable

bb1:                                              ; preds = %start
  ret void
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @"_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h0b3b1b914811653fE"(ptr align 4 %self) unnamed_addr #1 {
start:
  %0 = call { i32, i32 } @"_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17h0eca5dc2c6285941E"(ptr align 4 %self) #10
  %_0.0 = extractvalue { i32, i32 } %0, 0
  %_0.1 = extractvalue { i32, i32 } %0, 1
  %1 = insertvalue { i32, i32 } poison, i32 %_0.0, 0
  %2 = insertvalue { i32, i32 } %1, i32 %_0.1, 1
  ret { i32, i32 } %2
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @_ZN4core4iter6traits8iterator8Iterator10filter_map17h80d456c463b56ba4E(ptr sret([16 x i8]) align 8 %_0, i32 %self.0, i32 %self.1, ptr align 16 %f) unnamed_addr #1 {
start:
  %0 = getelementptr inbounds i8, ptr %_0, i64 8
  store i32 %self.0, ptr %0, align 8
  %1 = getelementptr inbounds i8, ptr %0, i64 4
  store i32 %self.1, ptr %1, align 4
  store ptr %f, ptr %_0, align 8
  ret void
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @_ZN4core4iter6traits8iterator8Iterator3map17h451027be3f2ca726E(ptr sret([48 x i8]) align 8 %_0, ptr align 8 %self) unnamed_addr #1 {
start:
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %_0, ptr align 8 %self, i64 48, i1 false)
  ret void
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @_ZN4core4iter6traits8iterator8Iterator3max17hf4aacddda5fe2a55E(ptr align 8 %self) unnamed_addr #1 {
start:
  %0 = call { i32, i32 } @_ZN4core4iter6traits8iterator8Iterator6max_by17hc148f7b9867586b4E(ptr align 8 %self) #10
  %_0.0 = extractvalue { i32, i32 } %0, 0
  %_0.1 = extractvalue { i32, i32 } %0, 1
  %1 = insertvalue { i32, i32 } poison, i32 %_0.0, 0
  %2 = insertvalue { i32, i32 } %1, i32 %_0.1, 1
  ret { i32, i32 } %2
}

; Function Attrs: nounwind nonlazybind uwtable
define internal float @_ZN4core4iter6traits8iterator8Iterator3sum17hd55dbf4e746005a2E(ptr align 8 %self) unnamed_addr #0 {
start:
  %_0 = call float @"_ZN54_$LT$f32$u20$as$u20$core..iter..traits..accum..Sum$GT$3sum17h12378a8028220a01E"(ptr align 8 %self) #12
  ret float %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @_ZN4core4iter6traits8iterator8Iterator3zip17hf59da6ea4e0214afE(ptr sret([48 x i8]) align 8 %_0, ptr %self.0, ptr %self.1, ptr align 4 %other) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %0 = alloca [16 x i8], align 8
  %_5 = alloca [1 x i8], align 1
  store i8 1, ptr %_5, align 1
  %1 = call { ptr, ptr } @"_ZN4core5array98_$LT$impl$u20$core..iter..traits..collect..IntoIterator$u20$for$u20$$RF$$u5b$T$u3b$$u20$N$u5d$$GT$9into_iter17ha838e42bbe1d3745E"(ptr align 4 %other) #12
  %b.0 = extractvalue { ptr, ptr } %1, 0
  %b.1 = extractvalue { ptr, ptr } %1, 1
  br label %bb1

bb1:                                              ; preds = %start
  store i8 0, ptr %_5, align 1
  call void @"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$3new17hb1859fd0933cea2fE"(ptr sret([48 x i8]) align 8 %_0, ptr %self.0, ptr %self.1, ptr %b.0, ptr %b.1) #12
  br label %bb5

bb5:                                              ; preds = %bb1
  ret void

bb4:                                              ; No predecessors!
  %2 = load i8, ptr %_5, align 1
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %bb3, label %bb2

bb2:                                              ; preds = %bb3, %bb4
  %4 = load ptr, ptr %0, align 8
  %5 = getelementptr inbounds i8, ptr %0, i64 8
  %6 = load i32, ptr %5, align 8
  %7 = insertvalue { ptr, i32 } poison, ptr %4, 0
  %8 = insertvalue { ptr, i32 } %7, i32 %6, 1
  resume { ptr, i32 } %8

bb3:                                              ; preds = %bb4
  br label %bb2
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i32 @_ZN4core4iter6traits8iterator8Iterator4fold17h08888612d435c6c0E(i32 %0, i32 %1, i32 %init, ptr align 16 %2) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %3 = alloca [16 x i8], align 8
  %_13 = alloca [1 x i8], align 1
  %_5 = alloca [8 x i8], align 4
  %accum = alloca [4 x i8], align 4
  %f = alloca [8 x i8], align 8
  %self = alloca [8 x i8], align 4
  store i32 %0, ptr %self, align 4
  %4 = getelementptr inbounds i8, ptr %self, i64 4
  store i32 %1, ptr %4, align 4
  store ptr %2, ptr %f, align 8
  store i8 1, ptr %_13, align 1
  store i32 %init, ptr %accum, align 4
  br label %bb1

bb1:                                              ; preds = %bb4, %start
  %5 = call { i32, i32 } @"_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h0b3b1b914811653fE"(ptr align 4 %self) #10
  %6 = extractvalue { i32, i32 } %5, 0
  %7 = extractvalue { i32, i32 } %5, 1
  store i32 %6, ptr %_5, align 4
  %8 = getelementptr inbounds i8, ptr %_5, i64 4
  store i32 %7, ptr %8, align 4
  br label %bb2

bb2:                                              ; preds = %bb1
  %9 = load i32, ptr %_5, align 4
  %10 = getelementptr inbounds i8, ptr %_5, i64 4
  %11 = load i32, ptr %10, align 4
  %_7 = zext i32 %9 to i64
  %12 = trunc nuw i64 %_7 to i1
  br i1 %12, label %bb3, label %bb5

bb3:                                              ; preds = %bb2
  %13 = getelementptr inbounds i8, ptr %_5, i64 4
  %x = load i32, ptr %13, align 4
  store i8 0, ptr %_13, align 1
  %_12 = load i32, ptr %accum, align 4
  %_9 = call i32 @"_ZN4core4iter8adapters10filter_map15filter_map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h33af8443d76ed59aE"(ptr align 8 %f, i32 %_12, i32 %x) #10
  br label %bb4

bb5:                                              ; preds = %bb2
  %_0 = load i32, ptr %accum, align 4
  br label %bb6

bb4:                                              ; preds = %bb3
  store i8 1, ptr %_13, align 1
  store i32 %_9, ptr %accum, align 4
  br label %bb1

bb6:                                              ; preds = %bb5
  ret i32 %_0

bb13:                                             ; No predecessors!
  unreachable

bb12:                                             ; No predecessors!
  %14 = load i8, ptr %_13, align 1
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %bb11, label %bb8

bb8:                                              ; preds = %bb11, %bb12
  br label %bb9

bb11:                                             ; preds = %bb12
  br label %bb8

bb9:                                              ; preds = %bb8
  %16 = load ptr, ptr %3, align 8
  %17 = getelementptr inbounds i8, ptr %3, i64 8
  %18 = load i32, ptr %17, align 8
  %19 = insertvalue { ptr, i32 } poison, ptr %16, 0
  %20 = insertvalue { ptr, i32 } %19, i32 %18, 1
  resume { ptr, i32 } %20
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @_ZN4core4iter6traits8iterator8Iterator6max_by17hc148f7b9867586b4E(ptr align 8 %self) unnamed_addr #1 {
start:
  %0 = call { i32, i32 } @_ZN4core4iter6traits8iterator8Iterator6reduce17h211d09a373757ce8E(ptr align 8 %self) #10
  %_0.0 = extractvalue { i32, i32 } %0, 0
  %_0.1 = extractvalue { i32, i32 } %0, 1
  %1 = insertvalue { i32, i32 } poison, i32 %_0.0, 0
  %2 = insertvalue { i32, i32 } %1, i32 %_0.1, 1
  ret { i32, i32 } %2
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i32 @"_ZN4core4iter6traits8iterator8Iterator6max_by4fold28_$u7b$$u7b$closure$u7d$$u7d$17h80b68bfdff7da206E"(ptr align 1 %_1, i32 %x, i32 %y) unnamed_addr #1 {
start:
  %_0 = call i32 @_ZN4core3cmp6max_by17hf99f07c329ee025dE(i32 %x, i32 %y, ptr align 1 %_1) #10
  ret i32 %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @_ZN4core4iter6traits8iterator8Iterator6reduce17h211d09a373757ce8E(ptr align 8 %self) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %0 = alloca [16 x i8], align 8
  %_12 = alloca [1 x i8], align 1
  %_11 = alloca [1 x i8], align 1
  %_9 = alloca [16 x i8], align 8
  %self1 = alloca [8 x i8], align 4
  %_3 = alloca [8 x i8], align 4
  %_0 = alloca [8 x i8], align 4
  store i8 1, ptr %_12, align 1
  store i8 1, ptr %_11, align 1
  %1 = call { i32, i32 } @"_ZN115_$LT$core..iter..adapters..filter_map..FilterMap$LT$I$C$F$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17hebadf3c1ffa84b31E"(ptr align 8 %self) #10
  %2 = extractvalue { i32, i32 } %1, 0
  %3 = extractvalue { i32, i32 } %1, 1
  store i32 %2, ptr %self1, align 4
  %4 = getelementptr inbounds i8, ptr %self1, i64 4
  store i32 %3, ptr %4, align 4
  br label %bb1

bb1:                                              ; preds = %start
  %5 = load i32, ptr %self1, align 4
  %6 = getelementptr inbounds i8, ptr %self1, i64 4
  %7 = load i32, ptr %6, align 4
  %_13 = zext i32 %5 to i64
  %8 = trunc nuw i64 %_13 to i1
  br i1 %8, label %bb12, label %bb11

bb12:                                             ; preds = %bb1
  %9 = getelementptr inbounds i8, ptr %self1, i64 4
  %v = load i32, ptr %9, align 4
  %10 = getelementptr inbounds i8, ptr %_3, i64 4
  store i32 %v, ptr %10, align 4
  store i32 0, ptr %_3, align 4
  %11 = getelementptr inbounds i8, ptr %_3, i64 4
  %first = load i32, ptr %11, align 4
  store i8 0, ptr %_12, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %_9, ptr align 8 %self, i64 16, i1 false)
  store i8 0, ptr %_11, align 1
  %_8 = call i32 @"_ZN115_$LT$core..iter..adapters..filter_map..FilterMap$LT$I$C$F$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h095ebf7bfa7c7d86E"(ptr align 8 %_9, i32 %first) #10
  br label %bb3

bb11:                                             ; preds = %bb1
  store i32 0, ptr %_0, align 4
  br label %bb4

bb4:                                              ; preds = %bb11
  br label %bb5

bb5:                                              ; preds = %bb3, %bb4
  %12 = load i32, ptr %_0, align 4
  %13 = getelementptr inbounds i8, ptr %_0, i64 4
  %14 = load i32, ptr %13, align 4
  %15 = insertvalue { i32, i32 } poison, i32 %12, 0
  %16 = insertvalue { i32, i32 } %15, i32 %14, 1
  ret { i32, i32 } %16

bb3:                                              ; preds = %bb12
  %17 = getelementptr inbounds i8, ptr %_0, i64 4
  store i32 %_8, ptr %17, align 4
  store i32 1, ptr %_0, align 4
  br label %bb5

bb2:                                              ; No predecessors!
  unreachable

bb8:                                              ; No predecessors!
  %18 = load i8, ptr %_11, align 1
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %bb7, label %bb10

bb10:                                             ; preds = %bb7, %bb8
  %20 = load i8, ptr %_12, align 1
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %bb9, label %bb6

bb7:                                              ; preds = %bb8
  br label %bb10

bb6:                                              ; preds = %bb9, %bb10
  %22 = load ptr, ptr %0, align 8
  %23 = getelementptr inbounds i8, ptr %0, i64 8
  %24 = load i32, ptr %23, align 8
  %25 = insertvalue { ptr, i32 } poison, ptr %22, 0
  %26 = insertvalue { ptr, i32 } %25, i32 %24, 1
  resume { ptr, i32 } %26

bb9:                                              ; preds = %bb10
  br label %bb6
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @_ZN4core4iter6traits8iterator8Iterator8find_map17h71b8e76cf76067dfE(ptr align 4 %self, ptr align 8 %f) unnamed_addr #1 {
start:
  %self1 = alloca [8 x i8], align 4
  %_0 = alloca [8 x i8], align 4
  %0 = call { i32, i32 } @_ZN4core4iter6traits8iterator8Iterator8try_fold17hf8b6ca4d60cd0dddE(ptr align 4 %self, ptr align 8 %f) #10
  %1 = extractvalue { i32, i32 } %0, 0
  %2 = extractvalue { i32, i32 } %0, 1
  store i32 %1, ptr %self1, align 4
  %3 = getelementptr inbounds i8, ptr %self1, i64 4
  store i32 %2, ptr %3, align 4
  %4 = load i32, ptr %self1, align 4
  %5 = getelementptr inbounds i8, ptr %self1, i64 4
  %6 = load i32, ptr %5, align 4
  %_5 = zext i32 %4 to i64
  %7 = trunc nuw i64 %_5 to i1
  br i1 %7, label %bb3, label %bb4

bb3:                                              ; preds = %start
  %8 = getelementptr inbounds i8, ptr %self1, i64 4
  %x = load i32, ptr %8, align 4
  %9 = getelementptr inbounds i8, ptr %_0, i64 4
  store i32 %x, ptr %9, align 4
  store i32 1, ptr %_0, align 4
  br label %bb7

bb4:                                              ; preds = %start
  store i32 0, ptr %_0, align 4
  br label %bb7

bb7:                                              ; preds = %bb4, %bb3
  %10 = load i32, ptr %self1, align 4
  %11 = getelementptr inbounds i8, ptr %self1, i64 4
  %12 = load i32, ptr %11, align 4
  %_7 = zext i32 %10 to i64
  %13 = trunc nuw i64 %_7 to i1
  br i1 %13, label %bb5, label %bb6

bb5:                                              ; preds = %bb6, %bb7
  %14 = load i32, ptr %_0, align 4
  %15 = getelementptr inbounds i8, ptr %_0, i64 4
  %16 = load i32, ptr %15, align 4
  %17 = insertvalue { i32, i32 } poison, i32 %14, 0
  %18 = insertvalue { i32, i32 } %17, i32 %16, 1
  ret { i32, i32 } %18

bb6:                                              ; preds = %bb7
  br label %bb5

bb2:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @"_ZN4core4iter6traits8iterator8Iterator8find_map5check28_$u7b$$u7b$closure$u7d$$u7d$17h38c2b5e3ee5809d7E"(ptr align 8 %_1, i32 %x) unnamed_addr #1 {
start:
  %_4 = alloca [8 x i8], align 4
  %_0 = alloca [8 x i8], align 4
  %0 = call { i32, i32 } @"_ZN4core3ops8function5impls79_$LT$impl$u20$core..ops..function..FnMut$LT$A$GT$$u20$for$u20$$RF$mut$u20$F$GT$8call_mut17ha506746c4778db83E"(ptr align 8 %_1, i32 %x) #12
  %1 = extractvalue { i32, i32 } %0, 0
  %2 = extractvalue { i32, i32 } %0, 1
  store i32 %1, ptr %_4, align 4
  %3 = getelementptr inbounds i8, ptr %_4, i64 4
  store i32 %2, ptr %3, align 4
  %4 = load i32, ptr %_4, align 4
  %5 = getelementptr inbounds i8, ptr %_4, i64 4
  %6 = load i32, ptr %5, align 4
  %_7 = zext i32 %4 to i64
  %7 = trunc nuw i64 %_7 to i1
  br i1 %7, label %bb4, label %bb3

bb4:                                              ; preds = %start
  %8 = getelementptr inbounds i8, ptr %_4, i64 4
  %x1 = load i32, ptr %8, align 4
  %9 = getelementptr inbounds i8, ptr %_0, i64 4
  store i32 %x1, ptr %9, align 4
  store i32 1, ptr %_0, align 4
  br label %bb5

bb3:                                              ; preds = %start
  store i32 0, ptr %_0, align 4
  br label %bb5

bb5:                                              ; preds = %bb3, %bb4
  %10 = load i32, ptr %_0, align 4
  %11 = getelementptr inbounds i8, ptr %_0, i64 4
  %12 = load i32, ptr %11, align 4
  %13 = insertvalue { i32, i32 } poison, i32 %10, 0
  %14 = insertvalue { i32, i32 } %13, i32 %12, 1
  ret { i32, i32 } %14

bb2:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @_ZN4core4iter6traits8iterator8Iterator8try_fold17hf8b6ca4d60cd0dddE(ptr align 4 %self, ptr align 8 %0) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %1 = alloca [16 x i8], align 8
  %_17 = alloca [1 x i8], align 1
  %_8 = alloca [8 x i8], align 4
  %_5 = alloca [8 x i8], align 4
  %_0 = alloca [8 x i8], align 4
  %f = alloca [8 x i8], align 8
  store ptr %0, ptr %f, align 8
  store i8 1, ptr %_17, align 1
  br label %bb1

bb1:                                              ; preds = %bb7, %start
  %2 = call { i32, i32 } @"_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h0b3b1b914811653fE"(ptr align 4 %self) #10
  %3 = extractvalue { i32, i32 } %2, 0
  %4 = extractvalue { i32, i32 } %2, 1
  store i32 %3, ptr %_5, align 4
  %5 = getelementptr inbounds i8, ptr %_5, i64 4
  store i32 %4, ptr %5, align 4
  br label %bb2

bb2:                                              ; preds = %bb1
  %6 = load i32, ptr %_5, align 4
  %7 = getelementptr inbounds i8, ptr %_5, i64 4
  %8 = load i32, ptr %7, align 4
  %_6 = zext i32 %6 to i64
  %9 = trunc nuw i64 %_6 to i1
  br i1 %9, label %bb3, label %bb10

bb3:                                              ; preds = %bb2
  %10 = getelementptr inbounds i8, ptr %_5, i64 4
  %x = load i32, ptr %10, align 4
  store i8 0, ptr %_17, align 1
  %11 = call { i32, i32 } @"_ZN4core4iter6traits8iterator8Iterator8find_map5check28_$u7b$$u7b$closure$u7d$$u7d$17h38c2b5e3ee5809d7E"(ptr align 8 %f, i32 %x) #10
  %_9.0 = extractvalue { i32, i32 } %11, 0
  %_9.1 = extractvalue { i32, i32 } %11, 1
  br label %bb4

bb10:                                             ; preds = %bb2
  store i8 0, ptr %_17, align 1
  %12 = call { i32, i32 } @"_ZN95_$LT$core..ops..control_flow..ControlFlow$LT$B$C$C$GT$$u20$as$u20$core..ops..try_trait..Try$GT$11from_output17h73b41a24a14fdac5E"() #10
  %13 = extractvalue { i32, i32 } %12, 0
  %14 = extractvalue { i32, i32 } %12, 1
  store i32 %13, ptr %_0, align 4
  %15 = getelementptr inbounds i8, ptr %_0, i64 4
  store i32 %14, ptr %15, align 4
  br label %bb11

bb4:                                              ; preds = %bb3
  %16 = call { i32, i32 } @"_ZN95_$LT$core..ops..control_flow..ControlFlow$LT$B$C$C$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h5eb07ad75b784f3bE"(i32 %_9.0, i32 %_9.1) #10
  %17 = extractvalue { i32, i32 } %16, 0
  %18 = extractvalue { i32, i32 } %16, 1
  store i32 %17, ptr %_8, align 4
  %19 = getelementptr inbounds i8, ptr %_8, i64 4
  store i32 %18, ptr %19, align 4
  br label %bb5

bb5:                                              ; preds = %bb4
  %20 = load i32, ptr %_8, align 4
  %21 = getelementptr inbounds i8, ptr %_8, i64 4
  %22 = load i32, ptr %21, align 4
  %_13 = zext i32 %20 to i64
  %23 = trunc nuw i64 %_13 to i1
  br i1 %23, label %bb8, label %bb7

bb8:                                              ; preds = %bb5
  %24 = getelementptr inbounds i8, ptr %_8, i64 4
  %residual = load i32, ptr %24, align 4
  %25 = call { i32, i32 } @"_ZN185_$LT$core..ops..control_flow..ControlFlow$LT$B$C$C$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..ops..control_flow..ControlFlow$LT$B$C$core..convert..Infallible$GT$$GT$$GT$13from_residual17h53593140d2c16d90E"(i32 %residual) #10
  %26 = extractvalue { i32, i32 } %25, 0
  %27 = extractvalue { i32, i32 } %25, 1
  store i32 %26, ptr %_0, align 4
  %28 = getelementptr inbounds i8, ptr %_0, i64 4
  store i32 %27, ptr %28, align 4
  br label %bb9

bb7:                                              ; preds = %bb5
  store i8 1, ptr %_17, align 1
  br label %bb1

bb9:                                              ; preds = %bb8
  br label %bb12

bb12:                                             ; preds = %bb11, %bb9
  %29 = load i32, ptr %_0, align 4
  %30 = getelementptr inbounds i8, ptr %_0, i64 4
  %31 = load i32, ptr %30, align 4
  %32 = insertvalue { i32, i32 } poison, i32 %29, 0
  %33 = insertvalue { i32, i32 } %32, i32 %31, 1
  ret { i32, i32 } %33

bb11:                                             ; preds = %bb10
  br label %bb12

bb6:                                              ; No predecessors!
  unreachable

bb16:                                             ; No predecessors!
  %34 = load i8, ptr %_17, align 1
  %35 = trunc nuw i8 %34 to i1
  br i1 %35, label %bb15, label %bb13

bb13:                                             ; preds = %bb15, %bb16
  %36 = load ptr, ptr %1, align 8
  %37 = getelementptr inbounds i8, ptr %1, i64 8
  %38 = load i32, ptr %37, align 8
  %39 = insertvalue { ptr, i32 } poison, ptr %36, 0
  %40 = insertvalue { ptr, i32 } %39, i32 %38, 1
  resume { ptr, i32 } %40

bb15:                                             ; preds = %bb16
  br label %bb13
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i32 @"_ZN4core4iter8adapters10filter_map15filter_map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h33af8443d76ed59aE"(ptr align 8 %_1, i32 %acc, i32 %item) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %0 = alloca [16 x i8], align 8
  %_12 = alloca [1 x i8], align 1
  %_4 = alloca [8 x i8], align 4
  %_0 = alloca [4 x i8], align 4
  store i8 1, ptr %_12, align 1
  %1 = call { i32, i32 } @"_ZN9iterators14kernel_longest28_$u7b$$u7b$closure$u7d$$u7d$17he43b3ab3a53a98cfE"(ptr align 8 %_1, i32 %item) #10
  %2 = extractvalue { i32, i32 } %1, 0
  %3 = extractvalue { i32, i32 } %1, 1
  store i32 %2, ptr %_4, align 4
  %4 = getelementptr inbounds i8, ptr %_4, i64 4
  store i32 %3, ptr %4, align 4
  br label %bb1

bb1:                                              ; preds = %start
  %5 = load i32, ptr %_4, align 4
  %6 = getelementptr inbounds i8, ptr %_4, i64 4
  %7 = load i32, ptr %6, align 4
  %_7 = zext i32 %5 to i64
  %8 = trunc nuw i64 %_7 to i1
  br i1 %8, label %bb4, label %bb3

bb4:                                              ; preds = %bb1
  %9 = getelementptr inbounds i8, ptr %_4, i64 4
  %x = load i32, ptr %9, align 4
  %_9 = getelementptr inbounds i8, ptr %_1, i64 8
  store i8 0, ptr %_12, align 1
  %10 = call i32 @"_ZN4core4iter6traits8iterator8Iterator6max_by4fold28_$u7b$$u7b$closure$u7d$$u7d$17h80b68bfdff7da206E"(ptr align 1 %_9, i32 %acc, i32 %x) #10
  store i32 %10, ptr %_0, align 4
  br label %bb5

bb3:                                              ; preds = %bb1
  store i32 %acc, ptr %_0, align 4
  br label %bb6

bb6:                                              ; preds = %bb5, %bb3
  %11 = load i32, ptr %_0, align 4
  ret i32 %11

bb5:                                              ; preds = %bb4
  br label %bb6

bb2:                                              ; No predecessors!
  unreachable

bb9:                                              ; No predecessors!
  %12 = load i8, ptr %_12, align 1
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %bb8, label %bb7

bb7:                                              ; preds = %bb8, %bb9
  %14 = load ptr, ptr %0, align 8
  %15 = getelementptr inbounds i8, ptr %0, i64 8
  %16 = load i32, ptr %15, align 8
  %17 = insertvalue { ptr, i32 } poison, ptr %14, 0
  %18 = insertvalue { ptr, i32 } %17, i32 %16, 1
  resume { ptr, i32 } %18

bb8:                                              ; preds = %bb9
  br label %bb7
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal float @"_ZN4core4iter8adapters3map8map_fold28_$u7b$$u7b$closure$u7d$$u7d$17hf2887ad562e4fb1eE"(ptr align 1 %_1, float %acc, ptr align 4 %elt.0, ptr align 4 %elt.1) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %0 = alloca [16 x i8], align 8
  %_10 = alloca [1 x i8], align 1
  store i8 1, ptr %_10, align 1
  %_7 = call float @"_ZN9iterators10kernel_fir28_$u7b$$u7b$closure$u7d$$u7d$17h8fbfe10936545916E"(ptr align 1 %_1, ptr align 4 %elt.0, ptr align 4 %elt.1) #10
  br label %bb1

bb1:                                              ; preds = %start
  store i8 0, ptr %_10, align 1
  %_0 = call float @"_ZN54_$LT$f32$u20$as$u20$core..iter..traits..accum..Sum$GT$3sum28_$u7b$$u7b$closure$u7d$$u7d$17hc2126c9db873d566E"(ptr align 1 %_1, float %acc, float %_7) #10
  br label %bb2

bb2:                                              ; preds = %bb1
  ret float %_0

bb5:                                              ; No predecessors!
  %1 = load i8, ptr %_10, align 1
  %2 = trunc nuw i8 %1 to i1
  br i1 %2, label %bb4, label %bb3

bb3:                                              ; preds = %bb4, %bb5
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr inbounds i8, ptr %0, i64 8
  %5 = load i32, ptr %4, align 8
  %6 = insertvalue { ptr, i32 } poison, ptr %3, 0
  %7 = insertvalue { ptr, i32 } %6, i32 %5, 1
  resume { ptr, i32 } %7

bb4:                                              ; preds = %bb5
  br label %bb3
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i64 @_ZN4core4iter8adapters3zip27TrustedRandomAccessNoCoerce4size17h983f143045c61227E(ptr align 8 %self) unnamed_addr #0 {
start:
  %_2 = alloca [24 x i8], align 8
  call void @"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h533d738c674578ebE"(ptr sret([24 x i8]) align 8 %_2, ptr align 8 %self) #10
  %_0 = load i64, ptr %_2, align 8
  ret i64 %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i24 @_ZN4core5array11try_from_fn17h21834357ada23c57E(ptr align 8 %cb) unnamed_addr #1 {
start:
  %0 = alloca [4 x i8], align 4
  %1 = alloca [4 x i8], align 4
  %2 = alloca [4 x i8], align 4
  %array1 = alloca [3 x i8], align 1
  %_8 = alloca [3 x i8], align 1
  %_3 = alloca [0 x i8], align 1
  %array = alloca [3 x i8], align 1
  %_0 = alloca [4 x i8], align 1
  call void @llvm.memset.p0.i64(ptr align 1 %array, i8 undef, i64 3, i1 false)
  call void @_ZN4core5array18try_from_fn_erased17he1328e2800906f52E(ptr align 1 %array, i64 3, ptr align 8 %cb) #10
  br label %bb3

bb3:                                              ; preds = %start
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %array1, ptr align 1 %array, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_8, ptr align 1 %array1, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 1 %_8, i64 3, i1 false)
  %3 = load i24, ptr %2, align 4
  %4 = call i24 @"_ZN94_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..Try$GT$11from_output17h29038b36960ee8f7E"(i24 %3) #10
  store i24 %4, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %1, i64 3, i1 false)
  br label %bb6

bb6:                                              ; preds = %bb4, %bb3
  %5 = load i24, ptr %_0, align 1
  ret i24 %5

bb4:                                              ; No predecessors!
  %6 = call i24 @"_ZN158_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..ops..try_trait..NeverShortCircuitResidual$GT$$GT$13from_residual17hf95c28e02da452ceE"() #10
  store i24 %6, ptr %0, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %0, i64 3, i1 false)
  br label %bb6

bb2:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i24 @_ZN4core5array11try_from_fn17h459605f1afc142ddE(ptr align 1 %cb.0, ptr align 1 %cb.1) unnamed_addr #1 {
start:
  %0 = alloca [4 x i8], align 4
  %1 = alloca [4 x i8], align 4
  %2 = alloca [4 x i8], align 4
  %array1 = alloca [3 x i8], align 1
  %_8 = alloca [3 x i8], align 1
  %_3 = alloca [0 x i8], align 1
  %array = alloca [3 x i8], align 1
  %_0 = alloca [4 x i8], align 1
  call void @llvm.memset.p0.i64(ptr align 1 %array, i8 undef, i64 3, i1 false)
  call void @_ZN4core5array18try_from_fn_erased17hd89fc07ff067bab6E(ptr align 1 %array, i64 3, ptr align 1 %cb.0, ptr align 1 %cb.1) #10
  br label %bb3

bb3:                                              ; preds = %start
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %array1, ptr align 1 %array, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_8, ptr align 1 %array1, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 1 %_8, i64 3, i1 false)
  %3 = load i24, ptr %2, align 4
  %4 = call i24 @"_ZN94_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..Try$GT$11from_output17h29038b36960ee8f7E"(i24 %3) #10
  store i24 %4, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %1, i64 3, i1 false)
  br label %bb6

bb6:                                              ; preds = %bb4, %bb3
  %5 = load i24, ptr %_0, align 1
  ret i24 %5

bb4:                                              ; No predecessors!
  %6 = call i24 @"_ZN158_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..ops..try_trait..NeverShortCircuitResidual$GT$$GT$13from_residual17hf95c28e02da452ceE"() #10
  store i24 %6, ptr %0, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %0, i64 3, i1 false)
  br label %bb6

bb2:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i24 @_ZN4core5array11try_from_fn17h63e924f0726eb9d0E(ptr align 8 %cb) unnamed_addr #1 {
start:
  %0 = alloca [4 x i8], align 4
  %1 = alloca [4 x i8], align 4
  %2 = alloca [4 x i8], align 4
  %array1 = alloca [3 x i8], align 1
  %_8 = alloca [3 x i8], align 1
  %_3 = alloca [0 x i8], align 1
  %array = alloca [3 x i8], align 1
  %_0 = alloca [4 x i8], align 1
  call void @llvm.memset.p0.i64(ptr align 1 %array, i8 undef, i64 3, i1 false)
  call void @_ZN4core5array18try_from_fn_erased17ha1e5871e7700299dE(ptr align 1 %array, i64 3, ptr align 8 %cb) #10
  br label %bb3

bb3:                                              ; preds = %start
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %array1, ptr align 1 %array, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_8, ptr align 1 %array1, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 1 %_8, i64 3, i1 false)
  %3 = load i24, ptr %2, align 4
  %4 = call i24 @"_ZN94_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..Try$GT$11from_output17h29038b36960ee8f7E"(i24 %3) #10
  store i24 %4, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %1, i64 3, i1 false)
  br label %bb6

bb6:                                              ; preds = %bb4, %bb3
  %5 = load i24, ptr %_0, align 1
  ret i24 %5

bb4:                                              ; No predecessors!
  %6 = call i24 @"_ZN158_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..ops..try_trait..NeverShortCircuitResidual$GT$$GT$13from_residual17hf95c28e02da452ceE"() #10
  store i24 %6, ptr %0, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %0, i64 3, i1 false)
  br label %bb6

bb2:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i24 @_ZN4core5array11try_from_fn17h6f5d7419e5fc0b97E(ptr align 8 %cb) unnamed_addr #1 {
start:
  %0 = alloca [4 x i8], align 4
  %1 = alloca [4 x i8], align 4
  %2 = alloca [4 x i8], align 4
  %array1 = alloca [3 x i8], align 1
  %_8 = alloca [3 x i8], align 1
  %_3 = alloca [0 x i8], align 1
  %array = alloca [3 x i8], align 1
  %_0 = alloca [4 x i8], align 1
  call void @llvm.memset.p0.i64(ptr align 1 %array, i8 undef, i64 3, i1 false)
  call void @_ZN4core5array18try_from_fn_erased17h81fea40cc76385b2E(ptr align 1 %array, i64 3, ptr align 8 %cb) #10
  br label %bb3

bb3:                                              ; preds = %start
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %array1, ptr align 1 %array, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_8, ptr align 1 %array1, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 1 %_8, i64 3, i1 false)
  %3 = load i24, ptr %2, align 4
  %4 = call i24 @"_ZN94_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..Try$GT$11from_output17h29038b36960ee8f7E"(i24 %3) #10
  store i24 %4, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %1, i64 3, i1 false)
  br label %bb6

bb6:                                              ; preds = %bb4, %bb3
  %5 = load i24, ptr %_0, align 1
  ret i24 %5

bb4:                                              ; No predecessors!
  %6 = call i24 @"_ZN158_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..ops..try_trait..NeverShortCircuitResidual$GT$$GT$13from_residual17hf95c28e02da452ceE"() #10
  store i24 %6, ptr %0, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %0, i64 3, i1 false)
  br label %bb6

bb2:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @_ZN4core5array18try_from_fn_erased17h81fea40cc76385b2E(ptr align 1 %buffer.0, i64 %buffer.1, ptr align 8 %0) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %1 = alloca [16 x i8], align 8
  %residual = alloca [0 x i8], align 1
  %self = alloca [1 x i8], align 1
  %_7 = alloca [1 x i8], align 1
  %guard = alloca [24 x i8], align 8
  %generator = alloca [8 x i8], align 8
  store ptr %0, ptr %generator, align 8
  store ptr %buffer.0, ptr %guard, align 8
  %2 = getelementptr inbounds i8, ptr %guard, i64 8
  store i64 %buffer.1, ptr %2, align 8
  %3 = getelementptr inbounds i8, ptr %guard, i64 16
  store i64 0, ptr %3, align 8
  br label %bb1

bb1:                                              ; preds = %bb19, %start
  %4 = getelementptr inbounds i8, ptr %guard, i64 16
  %_5 = load i64, ptr %4, align 8
  %_16.0 = load ptr, ptr %guard, align 8
  %5 = getelementptr inbounds i8, ptr %guard, i64 8
  %_16.1 = load i64, ptr %5, align 8
  %_4 = icmp ult i64 %_5, %_16.1
  br i1 %_4, label %bb2, label %bb6

bb6:                                              ; preds = %bb1
  %t.0 = load ptr, ptr %guard, align 8
  %6 = getelementptr inbounds i8, ptr %guard, i64 8
  %t.1 = load i64, ptr %6, align 8
  %7 = getelementptr inbounds i8, ptr %guard, i64 16
  %t = load i64, ptr %7, align 8
  br label %bb8

bb2:                                              ; preds = %bb1
  %8 = getelementptr inbounds i8, ptr %guard, i64 16
  %_12 = load i64, ptr %8, align 8
  %_9 = call i8 @"_ZN125_$LT$$RF$mut$u20$core..array..drain..Drain$LT$T$C$_$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$usize$C$$RP$$GT$$GT$8call_mut17head2a529575b952cE"(ptr align 8 %generator, i64 %_12) #12
  br label %bb3

bb8:                                              ; preds = %bb7, %bb6
  ret void

bb3:                                              ; preds = %bb2
  %9 = call i8 @"_ZN94_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h629e009b2a80b4d7E"(i8 %_9) #10
  store i8 %9, ptr %self, align 1
  br label %bb4

bb4:                                              ; preds = %bb3
  %10 = load i8, ptr %self, align 1
  br label %bb13

bb13:                                             ; preds = %bb4
  %c = load i8, ptr %self, align 1
  store i8 %c, ptr %_7, align 1
  %item = load i8, ptr %_7, align 1
  %self.0 = load ptr, ptr %guard, align 8
  %11 = getelementptr inbounds i8, ptr %guard, i64 8
  %self.1 = load i64, ptr %11, align 8
  %12 = getelementptr inbounds i8, ptr %guard, i64 16
  %index = load i64, ptr %12, align 8
  br label %bb14

bb14:                                             ; preds = %bb13
  call void @"_ZN75_$LT$usize$u20$as$u20$core..slice..index..SliceIndex$LT$$u5b$T$u5d$$GT$$GT$17get_unchecked_mut18precondition_check17h4dbcbe79c201af85E"(i64 %index, i64 %self.1, ptr align 8 @alloc_1ab8d7cde8216e0bfb1187b5ea04539e) #10
  br label %bb16

bb16:                                             ; preds = %bb14
  %self1 = getelementptr inbounds nuw i8, ptr %self.0, i64 %index
  store i8 %item, ptr %self1, align 1
  %13 = getelementptr inbounds i8, ptr %guard, i64 16
  %self2 = load i64, ptr %13, align 8
  br label %bb18

bb18:                                             ; preds = %bb16
  call void @"_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add18precondition_check17h1146f845ca0c67afE"(i64 %self2, i64 1, ptr align 8 @alloc_5b8566c47a19d34bfd6336deaf6375f9) #10
  br label %bb19

bb19:                                             ; preds = %bb18
  %_22 = add nuw i64 %self2, 1
  %14 = getelementptr inbounds i8, ptr %guard, i64 16
  store i64 %_22, ptr %14, align 8
  br label %bb1

bb12:                                             ; No predecessors!
  call void @llvm.trap()
  call void @llvm.trap()
  call void @llvm.trap()
  call void @"_ZN4core3ptr49drop_in_place$LT$core..array..Guard$LT$u8$GT$$GT$17h761d717b7e5a80f7E"(ptr align 8 %guard) #12
  br label %bb7

bb7:                                              ; preds = %bb12
  br label %bb8

bb5:                                              ; No predecessors!
  unreachable

bb11:                                             ; No predecessors!
  call void @"_ZN4core3ptr49drop_in_place$LT$core..array..Guard$LT$u8$GT$$GT$17h761d717b7e5a80f7E"(ptr align 8 %guard) #13
  br label %bb9

bb9:                                              ; preds = %bb11
  %15 = load ptr, ptr %1, align 8
  %16 = getelementptr inbounds i8, ptr %1, i64 8
  %17 = load i32, ptr %16, align 8
  %18 = insertvalue { ptr, i32 } poison, ptr %15, 0
  %19 = insertvalue { ptr, i32 } %18, i32 %17, 1
  resume { ptr, i32 } %19
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @_ZN4core5array18try_from_fn_erased17ha1e5871e7700299dE(ptr align 1 %buffer.0, i64 %buffer.1, ptr align 8 %0) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %1 = alloca [16 x i8], align 8
  %residual = alloca [0 x i8], align 1
  %self = alloca [1 x i8], align 1
  %_7 = alloca [1 x i8], align 1
  %guard = alloca [24 x i8], align 8
  %generator = alloca [8 x i8], align 8
  store ptr %0, ptr %generator, align 8
  store ptr %buffer.0, ptr %guard, align 8
  %2 = getelementptr inbounds i8, ptr %guard, i64 8
  store i64 %buffer.1, ptr %2, align 8
  %3 = getelementptr inbounds i8, ptr %guard, i64 16
  store i64 0, ptr %3, align 8
  br label %bb1

bb1:                                              ; preds = %bb19, %start
  %4 = getelementptr inbounds i8, ptr %guard, i64 16
  %_5 = load i64, ptr %4, align 8
  %_16.0 = load ptr, ptr %guard, align 8
  %5 = getelementptr inbounds i8, ptr %guard, i64 8
  %_16.1 = load i64, ptr %5, align 8
  %_4 = icmp ult i64 %_5, %_16.1
  br i1 %_4, label %bb2, label %bb6

bb6:                                              ; preds = %bb1
  %t.0 = load ptr, ptr %guard, align 8
  %6 = getelementptr inbounds i8, ptr %guard, i64 8
  %t.1 = load i64, ptr %6, align 8
  %7 = getelementptr inbounds i8, ptr %guard, i64 16
  %t = load i64, ptr %7, align 8
  br label %bb8

bb2:                                              ; preds = %bb1
  %8 = getelementptr inbounds i8, ptr %guard, i64 16
  %_12 = load i64, ptr %8, align 8
  %_9 = call i8 @"_ZN125_$LT$$RF$mut$u20$core..array..drain..Drain$LT$T$C$_$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$usize$C$$RP$$GT$$GT$8call_mut17h30698cf37dd47eb8E"(ptr align 8 %generator, i64 %_12) #12
  br label %bb3

bb8:                                              ; preds = %bb7, %bb6
  ret void

bb3:                                              ; preds = %bb2
  %9 = call i8 @"_ZN94_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h629e009b2a80b4d7E"(i8 %_9) #10
  store i8 %9, ptr %self, align 1
  br label %bb4

bb4:                                              ; preds = %bb3
  %10 = load i8, ptr %self, align 1
  br label %bb13

bb13:                                             ; preds = %bb4
  %c = load i8, ptr %self, align 1
  store i8 %c, ptr %_7, align 1
  %item = load i8, ptr %_7, align 1
  %self.0 = load ptr, ptr %guard, align 8
  %11 = getelementptr inbounds i8, ptr %guard, i64 8
  %self.1 = load i64, ptr %11, align 8
  %12 = getelementptr inbounds i8, ptr %guard, i64 16
  %index = load i64, ptr %12, align 8
  br label %bb14

bb14:                                             ; preds = %bb13
  call void @"_ZN75_$LT$usize$u20$as$u20$core..slice..index..SliceIndex$LT$$u5b$T$u5d$$GT$$GT$17get_unchecked_mut18precondition_check17h4dbcbe79c201af85E"(i64 %index, i64 %self.1, ptr align 8 @alloc_1ab8d7cde8216e0bfb1187b5ea04539e) #10
  br label %bb16

bb16:                                             ; preds = %bb14
  %self1 = getelementptr inbounds nuw i8, ptr %self.0, i64 %index
  store i8 %item, ptr %self1, align 1
  %13 = getelementptr inbounds i8, ptr %guard, i64 16
  %self2 = load i64, ptr %13, align 8
  br label %bb18

bb18:                                             ; preds = %bb16
  call void @"_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add18precondition_check17h1146f845ca0c67afE"(i64 %self2, i64 1, ptr align 8 @alloc_5b8566c47a19d34bfd6336deaf6375f9) #10
  br label %bb19

bb19:                                             ; preds = %bb18
  %_22 = add nuw i64 %self2, 1
  %14 = getelementptr inbounds i8, ptr %guard, i64 16
  store i64 %_22, ptr %14, align 8
  br label %bb1

bb12:                                             ; No predecessors!
  call void @llvm.trap()
  call void @llvm.trap()
  call void @llvm.trap()
  call void @"_ZN4core3ptr49drop_in_place$LT$core..array..Guard$LT$u8$GT$$GT$17h761d717b7e5a80f7E"(ptr align 8 %guard) #12
  br label %bb7

bb7:                                              ; preds = %bb12
  br label %bb8

bb5:                                              ; No predecessors!
  unreachable

bb11:                                             ; No predecessors!
  call void @"_ZN4core3ptr49drop_in_place$LT$core..array..Guard$LT$u8$GT$$GT$17h761d717b7e5a80f7E"(ptr align 8 %guard) #13
  br label %bb9

bb9:                                              ; preds = %bb11
  %15 = load ptr, ptr %1, align 8
  %16 = getelementptr inbounds i8, ptr %1, i64 8
  %17 = load i32, ptr %16, align 8
  %18 = insertvalue { ptr, i32 } poison, ptr %15, 0
  %19 = insertvalue { ptr, i32 } %18, i32 %17, 1
  resume { ptr, i32 } %19
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @_ZN4core5array18try_from_fn_erased17hd89fc07ff067bab6E(ptr align 1 %buffer.0, i64 %buffer.1, ptr align 1 %0, ptr align 1 %1) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %2 = alloca [16 x i8], align 8
  %residual = alloca [0 x i8], align 1
  %self = alloca [1 x i8], align 1
  %_7 = alloca [1 x i8], align 1
  %guard = alloca [24 x i8], align 8
  %generator = alloca [16 x i8], align 8
  store ptr %0, ptr %generator, align 8
  %3 = getelementptr inbounds i8, ptr %generator, i64 8
  store ptr %1, ptr %3, align 8
  store ptr %buffer.0, ptr %guard, align 8
  %4 = getelementptr inbounds i8, ptr %guard, i64 8
  store i64 %buffer.1, ptr %4, align 8
  %5 = getelementptr inbounds i8, ptr %guard, i64 16
  store i64 0, ptr %5, align 8
  br label %bb1

bb1:                                              ; preds = %bb19, %start
  %6 = getelementptr inbounds i8, ptr %guard, i64 16
  %_5 = load i64, ptr %6, align 8
  %_16.0 = load ptr, ptr %guard, align 8
  %7 = getelementptr inbounds i8, ptr %guard, i64 8
  %_16.1 = load i64, ptr %7, align 8
  %_4 = icmp ult i64 %_5, %_16.1
  br i1 %_4, label %bb2, label %bb6

bb6:                                              ; preds = %bb1
  %t.0 = load ptr, ptr %guard, align 8
  %8 = getelementptr inbounds i8, ptr %guard, i64 8
  %t.1 = load i64, ptr %8, align 8
  %9 = getelementptr inbounds i8, ptr %guard, i64 16
  %t = load i64, ptr %9, align 8
  br label %bb8

bb2:                                              ; preds = %bb1
  %10 = getelementptr inbounds i8, ptr %guard, i64 16
  %_12 = load i64, ptr %10, align 8
  %_9 = call i8 @"_ZN113_$LT$core..ops..try_trait..Wrapped$LT$T$C$A$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$A$C$$RP$$GT$$GT$8call_mut17h778a8265abebfc22E"(ptr align 8 %generator, i64 %_12) #12
  br label %bb3

bb8:                                              ; preds = %bb7, %bb6
  ret void

bb3:                                              ; preds = %bb2
  %11 = call i8 @"_ZN94_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h629e009b2a80b4d7E"(i8 %_9) #10
  store i8 %11, ptr %self, align 1
  br label %bb4

bb4:                                              ; preds = %bb3
  %12 = load i8, ptr %self, align 1
  br label %bb13

bb13:                                             ; preds = %bb4
  %c = load i8, ptr %self, align 1
  store i8 %c, ptr %_7, align 1
  %item = load i8, ptr %_7, align 1
  %self.0 = load ptr, ptr %guard, align 8
  %13 = getelementptr inbounds i8, ptr %guard, i64 8
  %self.1 = load i64, ptr %13, align 8
  %14 = getelementptr inbounds i8, ptr %guard, i64 16
  %index = load i64, ptr %14, align 8
  br label %bb14

bb14:                                             ; preds = %bb13
  call void @"_ZN75_$LT$usize$u20$as$u20$core..slice..index..SliceIndex$LT$$u5b$T$u5d$$GT$$GT$17get_unchecked_mut18precondition_check17h4dbcbe79c201af85E"(i64 %index, i64 %self.1, ptr align 8 @alloc_1ab8d7cde8216e0bfb1187b5ea04539e) #10
  br label %bb16

bb16:                                             ; preds = %bb14
  %self1 = getelementptr inbounds nuw i8, ptr %self.0, i64 %index
  store i8 %item, ptr %self1, align 1
  %15 = getelementptr inbounds i8, ptr %guard, i64 16
  %self2 = load i64, ptr %15, align 8
  br label %bb18

bb18:                                             ; preds = %bb16
  call void @"_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add18precondition_check17h1146f845ca0c67afE"(i64 %self2, i64 1, ptr align 8 @alloc_5b8566c47a19d34bfd6336deaf6375f9) #10
  br label %bb19

bb19:                                             ; preds = %bb18
  %_22 = add nuw i64 %self2, 1
  %16 = getelementptr inbounds i8, ptr %guard, i64 16
  store i64 %_22, ptr %16, align 8
  br label %bb1

bb12:                                             ; No predecessors!
  call void @llvm.trap()
  call void @llvm.trap()
  call void @llvm.trap()
  call void @"_ZN4core3ptr49drop_in_place$LT$core..array..Guard$LT$u8$GT$$GT$17h761d717b7e5a80f7E"(ptr align 8 %guard) #12
  br label %bb7

bb7:                                              ; preds = %bb12
  br label %bb8

bb5:                                              ; No predecessors!
  unreachable

bb11:                                             ; No predecessors!
  call void @"_ZN4core3ptr49drop_in_place$LT$core..array..Guard$LT$u8$GT$$GT$17h761d717b7e5a80f7E"(ptr align 8 %guard) #13
  br label %bb9

bb9:                                              ; preds = %bb11
  %17 = load ptr, ptr %2, align 8
  %18 = getelementptr inbounds i8, ptr %2, i64 8
  %19 = load i32, ptr %18, align 8
  %20 = insertvalue { ptr, i32 } poison, ptr %17, 0
  %21 = insertvalue { ptr, i32 } %20, i32 %19, 1
  resume { ptr, i32 } %21
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @_ZN4core5array18try_from_fn_erased17he1328e2800906f52E(ptr align 1 %buffer.0, i64 %buffer.1, ptr align 8 %0) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %1 = alloca [16 x i8], align 8
  %residual = alloca [0 x i8], align 1
  %self = alloca [1 x i8], align 1
  %_7 = alloca [1 x i8], align 1
  %guard = alloca [24 x i8], align 8
  %generator = alloca [8 x i8], align 8
  store ptr %0, ptr %generator, align 8
  store ptr %buffer.0, ptr %guard, align 8
  %2 = getelementptr inbounds i8, ptr %guard, i64 8
  store i64 %buffer.1, ptr %2, align 8
  %3 = getelementptr inbounds i8, ptr %guard, i64 16
  store i64 0, ptr %3, align 8
  br label %bb1

bb1:                                              ; preds = %bb19, %start
  %4 = getelementptr inbounds i8, ptr %guard, i64 16
  %_5 = load i64, ptr %4, align 8
  %_16.0 = load ptr, ptr %guard, align 8
  %5 = getelementptr inbounds i8, ptr %guard, i64 8
  %_16.1 = load i64, ptr %5, align 8
  %_4 = icmp ult i64 %_5, %_16.1
  br i1 %_4, label %bb2, label %bb6

bb6:                                              ; preds = %bb1
  %t.0 = load ptr, ptr %guard, align 8
  %6 = getelementptr inbounds i8, ptr %guard, i64 8
  %t.1 = load i64, ptr %6, align 8
  %7 = getelementptr inbounds i8, ptr %guard, i64 16
  %t = load i64, ptr %7, align 8
  br label %bb8

bb2:                                              ; preds = %bb1
  %8 = getelementptr inbounds i8, ptr %guard, i64 16
  %_12 = load i64, ptr %8, align 8
  %_9 = call i8 @"_ZN125_$LT$$RF$mut$u20$core..array..drain..Drain$LT$T$C$_$C$F$GT$$u20$as$u20$core..ops..function..FnMut$LT$$LP$usize$C$$RP$$GT$$GT$8call_mut17h5a0980be9188f9caE"(ptr align 8 %generator, i64 %_12) #12
  br label %bb3

bb8:                                              ; preds = %bb7, %bb6
  ret void

bb3:                                              ; preds = %bb2
  %9 = call i8 @"_ZN94_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h629e009b2a80b4d7E"(i8 %_9) #10
  store i8 %9, ptr %self, align 1
  br label %bb4

bb4:                                              ; preds = %bb3
  %10 = load i8, ptr %self, align 1
  br label %bb13

bb13:                                             ; preds = %bb4
  %c = load i8, ptr %self, align 1
  store i8 %c, ptr %_7, align 1
  %item = load i8, ptr %_7, align 1
  %self.0 = load ptr, ptr %guard, align 8
  %11 = getelementptr inbounds i8, ptr %guard, i64 8
  %self.1 = load i64, ptr %11, align 8
  %12 = getelementptr inbounds i8, ptr %guard, i64 16
  %index = load i64, ptr %12, align 8
  br label %bb14

bb14:                                             ; preds = %bb13
  call void @"_ZN75_$LT$usize$u20$as$u20$core..slice..index..SliceIndex$LT$$u5b$T$u5d$$GT$$GT$17get_unchecked_mut18precondition_check17h4dbcbe79c201af85E"(i64 %index, i64 %self.1, ptr align 8 @alloc_1ab8d7cde8216e0bfb1187b5ea04539e) #10
  br label %bb16

bb16:                                             ; preds = %bb14
  %self1 = getelementptr inbounds nuw i8, ptr %self.0, i64 %index
  store i8 %item, ptr %self1, align 1
  %13 = getelementptr inbounds i8, ptr %guard, i64 16
  %self2 = load i64, ptr %13, align 8
  br label %bb18

bb18:                                             ; preds = %bb16
  call void @"_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add18precondition_check17h1146f845ca0c67afE"(i64 %self2, i64 1, ptr align 8 @alloc_5b8566c47a19d34bfd6336deaf6375f9) #10
  br label %bb19

bb19:                                             ; preds = %bb18
  %_22 = add nuw i64 %self2, 1
  %14 = getelementptr inbounds i8, ptr %guard, i64 16
  store i64 %_22, ptr %14, align 8
  br label %bb1

bb12:                                             ; No predecessors!
  call void @llvm.trap()
  call void @llvm.trap()
  call void @llvm.trap()
  call void @"_ZN4core3ptr49drop_in_place$LT$core..array..Guard$LT$u8$GT$$GT$17h761d717b7e5a80f7E"(ptr align 8 %guard) #12
  br label %bb7

bb7:                                              ; preds = %bb12
  br label %bb8

bb5:                                              ; No predecessors!
  unreachable

bb11:                                             ; No predecessors!
  call void @"_ZN4core3ptr49drop_in_place$LT$core..array..Guard$LT$u8$GT$$GT$17h761d717b7e5a80f7E"(ptr align 8 %guard) #13
  br label %bb9

bb9:                                              ; preds = %bb11
  %15 = load ptr, ptr %1, align 8
  %16 = getelementptr inbounds i8, ptr %1, i64 8
  %17 = load i32, ptr %16, align 8
  %18 = insertvalue { ptr, i32 } poison, ptr %15, 0
  %19 = insertvalue { ptr, i32 } %18, i32 %17, 1
  resume { ptr, i32 } %19
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i24 @"_ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$3map17h09615682ea578a26E"(i24 %0, ptr align 1 %f.0, ptr align 1 %f.1) unnamed_addr #0 {
start:
  %1 = alloca [4 x i8], align 4
  %2 = alloca [4 x i8], align 4
  %_3 = alloca [3 x i8], align 1
  %_0 = alloca [4 x i8], align 1
  %3 = alloca [4 x i8], align 4
  %self = alloca [3 x i8], align 1
  store i24 %0, ptr %3, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %self, ptr align 4 %3, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 1 %self, i64 3, i1 false)
  %4 = load i24, ptr %2, align 4
  %5 = call i24 @"_ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$7try_map17hfb2c8b67cf513f10E"(i24 %4, ptr align 1 %f.0, ptr align 1 %f.1) #12
  store i24 %5, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_3, ptr align 4 %1, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 1 %_3, i64 3, i1 false)
  %6 = load i24, ptr %_0, align 1
  ret i24 %6
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i24 @"_ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$3map17h11708a84f14bb80bE"(i24 %0) unnamed_addr #0 {
start:
  %1 = alloca [4 x i8], align 4
  %2 = alloca [4 x i8], align 4
  %_3 = alloca [3 x i8], align 1
  %_0 = alloca [4 x i8], align 1
  %3 = alloca [4 x i8], align 4
  %self = alloca [3 x i8], align 1
  store i24 %0, ptr %3, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %self, ptr align 4 %3, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 1 %self, i64 3, i1 false)
  %4 = load i24, ptr %2, align 4
  %5 = call i24 @"_ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$7try_map17hbddf7191b478b2e9E"(i24 %4) #12
  store i24 %5, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_3, ptr align 4 %1, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 1 %_3, i64 3, i1 false)
  %6 = load i24, ptr %_0, align 1
  ret i24 %6
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i24 @"_ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$3map17h86a88b600354887dE"(i24 %0, ptr align 4 %f) unnamed_addr #0 {
start:
  %1 = alloca [4 x i8], align 4
  %2 = alloca [4 x i8], align 4
  %_3 = alloca [3 x i8], align 1
  %_0 = alloca [4 x i8], align 1
  %3 = alloca [4 x i8], align 4
  %self = alloca [3 x i8], align 1
  store i24 %0, ptr %3, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %self, ptr align 4 %3, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 1 %self, i64 3, i1 false)
  %4 = load i24, ptr %2, align 4
  %5 = call i24 @"_ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$7try_map17h7d1016b394c4f420E"(i24 %4, ptr align 4 %f) #12
  store i24 %5, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_3, ptr align 4 %1, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 1 %_3, i64 3, i1 false)
  %6 = load i24, ptr %_0, align 1
  ret i24 %6
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i24 @"_ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$7try_map17h7d1016b394c4f420E"(i24 %0, ptr align 4 %1) unnamed_addr #0 personality ptr @rust_eh_personality {
start:
  %2 = alloca [16 x i8], align 8
  %3 = alloca [4 x i8], align 4
  %end = alloca [8 x i8], align 8
  %_8 = alloca [3 x i8], align 1
  %f1 = alloca [24 x i8], align 8
  %me = alloca [3 x i8], align 1
  %_0 = alloca [4 x i8], align 1
  %f = alloca [8 x i8], align 8
  %4 = alloca [4 x i8], align 4
  %self = alloca [3 x i8], align 1
  store i24 %0, ptr %4, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %self, ptr align 4 %4, i64 3, i1 false)
  store ptr %1, ptr %f, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_8, ptr align 1 %self, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %me, ptr align 1 %_8, i64 3, i1 false)
  br label %bb8

bb8:                                              ; preds = %start
  %5 = getelementptr inbounds nuw i8, ptr %me, i64 3
  store ptr %5, ptr %end, align 8
  br label %bb9

bb9:                                              ; preds = %bb8
  store ptr %me, ptr %f1, align 8
  %6 = load ptr, ptr %end, align 8
  %7 = getelementptr inbounds i8, ptr %f1, i64 16
  store ptr %6, ptr %7, align 8
  %8 = getelementptr inbounds i8, ptr %f1, i64 8
  store ptr %f, ptr %8, align 8
  %9 = call i24 @_ZN4core5array11try_from_fn17h63e924f0726eb9d0E(ptr align 8 %f1) #10
  store i24 %9, ptr %3, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %3, i64 3, i1 false)
  br label %bb1

bb1:                                              ; preds = %bb9
  call void @"_ZN4core3ptr198drop_in_place$LT$core..array..drain..Drain$LT$u8$C$3_usize$C$core..ops..try_trait..Wrapped$LT$u8$C$u8$C$iterators..kernel_filter..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$$GT$17h587ad5204a79a099E"(ptr align 8 %f1) #12
  br label %bb2

bb2:                                              ; preds = %bb1
  %10 = load i24, ptr %_0, align 1
  ret i24 %10

bb4:                                              ; No predecessors!
  call void @"_ZN4core3ptr198drop_in_place$LT$core..array..drain..Drain$LT$u8$C$3_usize$C$core..ops..try_trait..Wrapped$LT$u8$C$u8$C$iterators..kernel_filter..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$$GT$17h587ad5204a79a099E"(ptr align 8 %f1) #13
  br label %bb5

bb5:                                              ; preds = %bb4
  %11 = load ptr, ptr %2, align 8
  %12 = getelementptr inbounds i8, ptr %2, i64 8
  %13 = load i32, ptr %12, align 8
  %14 = insertvalue { ptr, i32 } poison, ptr %11, 0
  %15 = insertvalue { ptr, i32 } %14, i32 %13, 1
  resume { ptr, i32 } %15

bb7:                                              ; No predecessors!
  unreachable
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i24 @"_ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$7try_map17hbddf7191b478b2e9E"(i24 %0) unnamed_addr #0 personality ptr @rust_eh_personality {
start:
  %1 = alloca [16 x i8], align 8
  %2 = alloca [4 x i8], align 4
  %end = alloca [8 x i8], align 8
  %_8 = alloca [3 x i8], align 1
  %f1 = alloca [24 x i8], align 8
  %me = alloca [3 x i8], align 1
  %_0 = alloca [4 x i8], align 1
  %f = alloca [0 x i8], align 1
  %3 = alloca [4 x i8], align 4
  %self = alloca [3 x i8], align 1
  store i24 %0, ptr %3, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %self, ptr align 4 %3, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_8, ptr align 1 %self, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %me, ptr align 1 %_8, i64 3, i1 false)
  br label %bb8

bb8:                                              ; preds = %start
  %4 = getelementptr inbounds nuw i8, ptr %me, i64 3
  store ptr %4, ptr %end, align 8
  br label %bb9

bb9:                                              ; preds = %bb8
  store ptr %me, ptr %f1, align 8
  %5 = load ptr, ptr %end, align 8
  %6 = getelementptr inbounds i8, ptr %f1, i64 16
  store ptr %5, ptr %6, align 8
  %7 = getelementptr inbounds i8, ptr %f1, i64 8
  store ptr %f, ptr %7, align 8
  %8 = call i24 @_ZN4core5array11try_from_fn17h6f5d7419e5fc0b97E(ptr align 8 %f1) #10
  store i24 %8, ptr %2, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %2, i64 3, i1 false)
  br label %bb1

bb1:                                              ; preds = %bb9
  call void @"_ZN4core3ptr198drop_in_place$LT$core..array..drain..Drain$LT$u8$C$3_usize$C$core..ops..try_trait..Wrapped$LT$u8$C$u8$C$iterators..kernel_filter..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$$GT$17haeb87b60ddb23a9bE"(ptr align 8 %f1) #12
  br label %bb2

bb2:                                              ; preds = %bb1
  %9 = load i24, ptr %_0, align 1
  ret i24 %9

bb4:                                              ; No predecessors!
  call void @"_ZN4core3ptr198drop_in_place$LT$core..array..drain..Drain$LT$u8$C$3_usize$C$core..ops..try_trait..Wrapped$LT$u8$C$u8$C$iterators..kernel_filter..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$$GT$17haeb87b60ddb23a9bE"(ptr align 8 %f1) #13
  br label %bb5

bb5:                                              ; preds = %bb4
  %10 = load ptr, ptr %1, align 8
  %11 = getelementptr inbounds i8, ptr %1, i64 8
  %12 = load i32, ptr %11, align 8
  %13 = insertvalue { ptr, i32 } poison, ptr %10, 0
  %14 = insertvalue { ptr, i32 } %13, i32 %12, 1
  resume { ptr, i32 } %14

bb7:                                              ; No predecessors!
  unreachable
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i24 @"_ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$7try_map17hfb2c8b67cf513f10E"(i24 %0, ptr align 1 %1, ptr align 1 %2) unnamed_addr #0 personality ptr @rust_eh_personality {
start:
  %3 = alloca [16 x i8], align 8
  %4 = alloca [4 x i8], align 4
  %end = alloca [8 x i8], align 8
  %_8 = alloca [3 x i8], align 1
  %f1 = alloca [24 x i8], align 8
  %me = alloca [3 x i8], align 1
  %_0 = alloca [4 x i8], align 1
  %f = alloca [16 x i8], align 8
  %5 = alloca [4 x i8], align 4
  %self = alloca [3 x i8], align 1
  store i24 %0, ptr %5, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %self, ptr align 4 %5, i64 3, i1 false)
  store ptr %1, ptr %f, align 8
  %6 = getelementptr inbounds i8, ptr %f, i64 8
  store ptr %2, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_8, ptr align 1 %self, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %me, ptr align 1 %_8, i64 3, i1 false)
  br label %bb8

bb8:                                              ; preds = %start
  %7 = getelementptr inbounds nuw i8, ptr %me, i64 3
  store ptr %7, ptr %end, align 8
  br label %bb9

bb9:                                              ; preds = %bb8
  store ptr %me, ptr %f1, align 8
  %8 = load ptr, ptr %end, align 8
  %9 = getelementptr inbounds i8, ptr %f1, i64 16
  store ptr %8, ptr %9, align 8
  %10 = getelementptr inbounds i8, ptr %f1, i64 8
  store ptr %f, ptr %10, align 8
  %11 = call i24 @_ZN4core5array11try_from_fn17h21834357ada23c57E(ptr align 8 %f1) #10
  store i24 %11, ptr %4, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %4, i64 3, i1 false)
  br label %bb1

bb1:                                              ; preds = %bb9
  call void @"_ZN4core3ptr198drop_in_place$LT$core..array..drain..Drain$LT$u8$C$3_usize$C$core..ops..try_trait..Wrapped$LT$u8$C$u8$C$iterators..kernel_filter..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$$GT$17h9881319e028d2582E"(ptr align 8 %f1) #12
  br label %bb2

bb2:                                              ; preds = %bb1
  %12 = load i24, ptr %_0, align 1
  ret i24 %12

bb4:                                              ; No predecessors!
  call void @"_ZN4core3ptr198drop_in_place$LT$core..array..drain..Drain$LT$u8$C$3_usize$C$core..ops..try_trait..Wrapped$LT$u8$C$u8$C$iterators..kernel_filter..$u7b$$u7b$closure$u7d$$u7d$..$u7b$$u7b$closure$u7d$$u7d$$GT$$GT$$GT$17h9881319e028d2582E"(ptr align 8 %f1) #13
  br label %bb5

bb5:                                              ; preds = %bb4
  %13 = load ptr, ptr %3, align 8
  %14 = getelementptr inbounds i8, ptr %3, i64 8
  %15 = load i32, ptr %14, align 8
  %16 = insertvalue { ptr, i32 } poison, ptr %13, 0
  %17 = insertvalue { ptr, i32 } %16, i32 %15, 1
  resume { ptr, i32 } %17

bb7:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i24 @_ZN4core5array7from_fn17h0e0195c300711dcaE(ptr align 1 %f.0, ptr align 1 %f.1) unnamed_addr #1 {
start:
  %0 = alloca [4 x i8], align 4
  %_2 = alloca [3 x i8], align 1
  %_0 = alloca [4 x i8], align 1
  %1 = call i24 @_ZN4core5array11try_from_fn17h459605f1afc142ddE(ptr align 1 %f.0, ptr align 1 %f.1) #10
  store i24 %1, ptr %0, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_2, ptr align 4 %0, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 1 %_2, i64 3, i1 false)
  %2 = load i24, ptr %_0, align 1
  ret i24 %2
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { ptr, i64 } @"_ZN4core5array85_$LT$impl$u20$core..ops..index..Index$LT$I$GT$$u20$for$u20$$u5b$T$u3b$$u20$N$u5d$$GT$5index17h2144be2c867a4cbaE"(ptr align 4 %self, i64 %index, ptr align 8 %0) unnamed_addr #1 {
start:
  %_3.i.i.i = alloca [16 x i8], align 8
  %1 = getelementptr inbounds i8, ptr %_3.i.i.i, i64 8
  store i64 %index, ptr %1, align 8
  store i64 1, ptr %_3.i.i.i, align 8
  %2 = getelementptr inbounds i8, ptr %_3.i.i.i, i64 8
  %new_len.i.i.i = load i64, ptr %2, align 8
  %_7.i.i.i = icmp ule i64 %index, 16
  br i1 %_7.i.i.i, label %"_ZN4core5slice5index74_$LT$impl$u20$core..ops..index..Index$LT$I$GT$$u20$for$u20$$u5b$T$u5d$$GT$5index17had95fd8b4721610aE.exit", label %bb2.i.i.i

bb2.i.i.i:                                        ; preds = %start
  call void @_RNvNtNtCsgEmfK2I1SDS_4core5slice5index16slice_index_fail(i64 0, i64 %index, i64 16, ptr align 8 %0) #11
  unreachable

"_ZN4core5slice5index74_$LT$impl$u20$core..ops..index..Index$LT$I$GT$$u20$for$u20$$u5b$T$u5d$$GT$5index17had95fd8b4721610aE.exit": ; preds = %start
  %3 = insertvalue { ptr, i64 } poison, ptr %self, 0
  %4 = insertvalue { ptr, i64 } %3, i64 %new_len.i.i.i, 1
  %5 = insertvalue { ptr, i64 } poison, ptr %self, 0
  %6 = insertvalue { ptr, i64 } %5, i64 %new_len.i.i.i, 1
  %7 = insertvalue { ptr, i64 } poison, ptr %self, 0
  %8 = insertvalue { ptr, i64 } %7, i64 %new_len.i.i.i, 1
  %_0.0 = extractvalue { ptr, i64 } %8, 0
  %_0.1 = extractvalue { ptr, i64 } %8, 1
  %9 = insertvalue { ptr, i64 } poison, ptr %_0.0, 0
  %10 = insertvalue { ptr, i64 } %9, i64 %_0.1, 1
  ret { ptr, i64 } %10
}

; Function Attrs: nounwind nonlazybind uwtable
define internal { ptr, ptr } @"_ZN4core5array98_$LT$impl$u20$core..iter..traits..collect..IntoIterator$u20$for$u20$$RF$$u5b$T$u3b$$u20$N$u5d$$GT$9into_iter17ha838e42bbe1d3745E"(ptr align 4 %self) unnamed_addr #0 {
start:
  %end_or_len = alloca [8 x i8], align 8
  br label %bb2

bb2:                                              ; preds = %start
  %_6 = getelementptr inbounds nuw float, ptr %self, i64 64
  store ptr %_6, ptr %end_or_len, align 8
  br label %bb3

bb3:                                              ; preds = %bb2
  %_0.1 = load ptr, ptr %end_or_len, align 8
  %0 = insertvalue { ptr, ptr } poison, ptr %self, 0
  %1 = insertvalue { ptr, ptr } %0, ptr %_0.1, 1
  ret { ptr, ptr } %1

bb1:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { ptr, ptr } @"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$4iter17h75a134f3fa7b5481E"(ptr align 4 %self.0, i64 %self.1) unnamed_addr #1 {
start:
  %0 = call { ptr, ptr } @"_ZN4core5slice4iter13Iter$LT$T$GT$3new17h89ba196b814dfc05E"(ptr align 4 %self.0, i64 %self.1) #10
  %_0.0 = extractvalue { ptr, ptr } %0, 0
  %_0.1 = extractvalue { ptr, ptr } %0, 1
  %1 = insertvalue { ptr, ptr } poison, ptr %_0.0, 0
  %2 = insertvalue { ptr, ptr } %1, ptr %_0.1, 1
  ret { ptr, ptr } %2
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { ptr, ptr } @"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$4iter17hadfc94f11049aac6E"(ptr align 4 %self.0, i64 %self.1) unnamed_addr #1 {
start:
  %0 = call { ptr, ptr } @"_ZN4core5slice4iter13Iter$LT$T$GT$3new17hf570a1c7238ce1c7E"(ptr align 4 %self.0, i64 %self.1) #10
  %_0.0 = extractvalue { ptr, ptr } %0, 0
  %_0.1 = extractvalue { ptr, ptr } %0, 1
  %1 = insertvalue { ptr, ptr } poison, ptr %_0.0, 0
  %2 = insertvalue { ptr, ptr } %1, ptr %_0.1, 1
  ret { ptr, ptr } %2
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$7windows17h2d47eee10d4f4e5dE"(ptr sret([24 x i8]) align 8 %_0, ptr align 4 %self.0, i64 %self.1, i64 %size, ptr align 8 %0) unnamed_addr #1 {
start:
  %self = alloca [8 x i8], align 8
  store i64 %size, ptr %self, align 8
  %1 = load i64, ptr %self, align 8
  %2 = icmp eq i64 %1, 0
  %_5 = select i1 %2, i64 0, i64 1
  %3 = trunc nuw i64 %_5 to i1
  br i1 %3, label %bb3, label %bb2

bb3:                                              ; preds = %start
  %size1 = load i64, ptr %self, align 8
  store ptr %self.0, ptr %_0, align 8
  %4 = getelementptr inbounds i8, ptr %_0, i64 8
  store i64 %self.1, ptr %4, align 8
  %5 = getelementptr inbounds i8, ptr %_0, i64 16
  store i64 %size1, ptr %5, align 8
  ret void

bb2:                                              ; preds = %start
  call void @_RNvNtCsgEmfK2I1SDS_4core6option13expect_failed(ptr align 1 @alloc_d0b5540d38aa67683bd942cb6db4a43b, i64 28, ptr align 8 %0) #11
  unreachable

bb1:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { ptr, ptr } @"_ZN4core5slice4iter13Iter$LT$T$GT$3new17h89ba196b814dfc05E"(ptr align 4 %slice.0, i64 %slice.1) unnamed_addr #1 {
start:
  %end_or_len = alloca [8 x i8], align 8
  br label %bb2

bb2:                                              ; preds = %start
  %_6 = getelementptr inbounds nuw %Filter, ptr %slice.0, i64 %slice.1
  store ptr %_6, ptr %end_or_len, align 8
  br label %bb3

bb3:                                              ; preds = %bb2
  %_0.1 = load ptr, ptr %end_or_len, align 8
  %0 = insertvalue { ptr, ptr } poison, ptr %slice.0, 0
  %1 = insertvalue { ptr, ptr } %0, ptr %_0.1, 1
  ret { ptr, ptr } %1

bb1:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { ptr, ptr } @"_ZN4core5slice4iter13Iter$LT$T$GT$3new17hf570a1c7238ce1c7E"(ptr align 4 %slice.0, i64 %slice.1) unnamed_addr #1 {
start:
  %end_or_len = alloca [8 x i8], align 8
  br label %bb2

bb2:                                              ; preds = %start
  %_6 = getelementptr inbounds nuw float, ptr %slice.0, i64 %slice.1
  store ptr %_6, ptr %end_or_len, align 8
  br label %bb3

bb3:                                              ; preds = %bb2
  %_0.1 = load ptr, ptr %end_or_len, align 8
  %0 = insertvalue { ptr, ptr } poison, ptr %slice.0, 0
  %1 = insertvalue { ptr, ptr } %0, ptr %_0.1, 1
  ret { ptr, ptr } %1

bb1:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i32 @"_ZN4core6option15Option$LT$T$GT$9unwrap_or17h2e66d6bd34bbf445E"(i32 %0, i32 %1, i32 %default) unnamed_addr #1 {
start:
  %x = alloca [4 x i8], align 4
  %self = alloca [8 x i8], align 4
  store i32 %0, ptr %self, align 4
  %2 = getelementptr inbounds i8, ptr %self, i64 4
  store i32 %1, ptr %2, align 4
  %3 = load i32, ptr %self, align 4
  %4 = getelementptr inbounds i8, ptr %self, i64 4
  %5 = load i32, ptr %4, align 4
  %_3 = zext i32 %3 to i64
  %6 = trunc nuw i64 %_3 to i1
  br i1 %6, label %bb3, label %bb2

bb3:                                              ; preds = %start
  %7 = getelementptr inbounds i8, ptr %self, i64 4
  %8 = load i32, ptr %7, align 4
  store i32 %8, ptr %x, align 4
  br label %bb4

bb2:                                              ; preds = %start
  store i32 %default, ptr %x, align 4
  br label %bb4

bb4:                                              ; preds = %bb2, %bb3
  %9 = load i32, ptr %x, align 4
  ret i32 %9

bb1:                                              ; No predecessors!
  unreachable
}

; Function Attrs: nounwind nonlazybind uwtable
define internal float @"_ZN54_$LT$f32$u20$as$u20$core..iter..traits..accum..Sum$GT$3sum17h12378a8028220a01E"(ptr align 8 %iter) unnamed_addr #0 {
start:
  %_0 = call float @"_ZN102_$LT$core..iter..adapters..map..Map$LT$I$C$F$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h14e1262552f10843E"(ptr align 8 %iter, float -0.000000e+00) #12
  ret float %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal float @"_ZN54_$LT$f32$u20$as$u20$core..iter..traits..accum..Sum$GT$3sum28_$u7b$$u7b$closure$u7d$$u7d$17hc2126c9db873d566E"(ptr align 1 %_1, float %a, float %b) unnamed_addr #1 {
start:
  %_0 = fadd float %a, %b
  ret float %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @"_ZN69_$LT$core..array..Guard$LT$T$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h980c698703466bccE"(ptr align 8 %self) unnamed_addr #1 {
start:
  %self.0 = load ptr, ptr %self, align 8
  %0 = getelementptr inbounds i8, ptr %self, i64 8
  %self.1 = load i64, ptr %0, align 8
  %1 = getelementptr inbounds i8, ptr %self, i64 16
  %index = load i64, ptr %1, align 8
  br label %bb1

bb1:                                              ; preds = %start
  call void @"_ZN106_$LT$core..ops..range..Range$LT$usize$GT$$u20$as$u20$core..slice..index..SliceIndex$LT$$u5b$T$u5d$$GT$$GT$17get_unchecked_mut18precondition_check17h4d96d8c5a11903c9E"(i64 0, i64 %index, i64 %self.1, ptr align 8 @alloc_0d66999e2f47b6dd52528aac14576a45) #10
  br label %bb3

bb3:                                              ; preds = %bb1
  %2 = icmp eq i64 %index, 0
  br i1 %2, label %bb4, label %bb5

bb4:                                              ; preds = %bb5, %bb3
  ret void

bb5:                                              ; preds = %bb3
  br label %bb4
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i64, i64 } @"_ZN75_$LT$core..option..Option$LT$T$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h38a7ff2bf94c70c5E"(i64 %0, i64 %1) unnamed_addr #1 {
start:
  %_0 = alloca [16 x i8], align 8
  %self = alloca [16 x i8], align 8
  store i64 %0, ptr %self, align 8
  %2 = getelementptr inbounds i8, ptr %self, i64 8
  store i64 %1, ptr %2, align 8
  %_2 = load i64, ptr %self, align 8
  %3 = getelementptr inbounds i8, ptr %self, i64 8
  %4 = load i64, ptr %3, align 8
  %5 = trunc nuw i64 %_2 to i1
  br i1 %5, label %bb3, label %bb2

bb3:                                              ; preds = %start
  %6 = getelementptr inbounds i8, ptr %self, i64 8
  %v = load i64, ptr %6, align 8
  %7 = getelementptr inbounds i8, ptr %_0, i64 8
  store i64 %v, ptr %7, align 8
  store i64 0, ptr %_0, align 8
  br label %bb4

bb2:                                              ; preds = %start
  store i64 1, ptr %_0, align 8
  br label %bb4

bb4:                                              ; preds = %bb2, %bb3
  %8 = load i64, ptr %_0, align 8
  %9 = getelementptr inbounds i8, ptr %_0, i64 8
  %10 = load i64, ptr %9, align 8
  %11 = insertvalue { i64, i64 } poison, i64 %8, 0
  %12 = insertvalue { i64, i64 } %11, i64 %10, 1
  ret { i64, i64 } %12

bb1:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @"_ZN75_$LT$usize$u20$as$u20$core..slice..index..SliceIndex$LT$$u5b$T$u5d$$GT$$GT$17get_unchecked_mut18precondition_check17h4dbcbe79c201af85E"(i64 %this, i64 %len, ptr align 8 %0) unnamed_addr #1 {
start:
  %_3 = icmp ult i64 %this, %len
  br i1 %_3, label %bb1, label %bb2

bb2:                                              ; preds = %start
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_nounwind_fmt(ptr @alloc_5a8fdd84b3281310cbf6b74bb6bf0065, ptr inttoptr (i64 437 to ptr), i1 zeroext false, ptr align 8 %0) #11
  unreachable

bb1:                                              ; preds = %start
  ret void
}

; Function Attrs: nounwind nonlazybind uwtable
define internal void @"_ZN84_$LT$core..array..drain..Drain$LT$T$C$_$C$F$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17h0aa25056a8fd7d6cE"(ptr align 8 %self) unnamed_addr #0 {
start:
  %0 = alloca [8 x i8], align 8
  br label %bb1

bb1:                                              ; preds = %start
  %self1 = load ptr, ptr %self, align 8
  %1 = getelementptr inbounds i8, ptr %self, i64 16
  %self2 = load ptr, ptr %1, align 8
  %self3 = load ptr, ptr %self, align 8
  br label %bb4

bb4:                                              ; preds = %bb1
  call void @"_ZN4core3ptr9const_ptr33_$LT$impl$u20$$BP$const$u20$T$GT$20offset_from_unsigned18precondition_check17ha31b3f331dc08acdE"(ptr %self2, ptr %self3, ptr align 8 @alloc_14cd16bb6730e2f27d87c2d8c3edb436) #10
  br label %bb6

bb6:                                              ; preds = %bb4
  br label %bb7

bb7:                                              ; preds = %bb6
  br label %bb8

bb8:                                              ; preds = %bb7
  %2 = ptrtoint ptr %self2 to i64
  %3 = ptrtoint ptr %self3 to i64
  %4 = sub nuw i64 %2, %3
  %5 = udiv exact i64 %4, 1
  store i64 %5, ptr %0, align 8
  %metadata = load i64, ptr %0, align 8
  br label %bb2

bb9:                                              ; No predecessors!
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking5panic(ptr align 1 @alloc_ec595fc0e82ef92fc59bd74f68296eae, i64 73, ptr align 8 @alloc_14cd16bb6730e2f27d87c2d8c3edb436) #11
  unreachable

bb2:                                              ; preds = %bb8
  ret void
}

; Function Attrs: nounwind nonlazybind uwtable
define internal void @"_ZN84_$LT$core..array..drain..Drain$LT$T$C$_$C$F$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17hdc0499c76dbb5cf1E"(ptr align 8 %self) unnamed_addr #0 {
start:
  %0 = alloca [8 x i8], align 8
  br label %bb1

bb1:                                              ; preds = %start
  %self1 = load ptr, ptr %self, align 8
  %1 = getelementptr inbounds i8, ptr %self, i64 16
  %self2 = load ptr, ptr %1, align 8
  %self3 = load ptr, ptr %self, align 8
  br label %bb4

bb4:                                              ; preds = %bb1
  call void @"_ZN4core3ptr9const_ptr33_$LT$impl$u20$$BP$const$u20$T$GT$20offset_from_unsigned18precondition_check17ha31b3f331dc08acdE"(ptr %self2, ptr %self3, ptr align 8 @alloc_14cd16bb6730e2f27d87c2d8c3edb436) #10
  br label %bb6

bb6:                                              ; preds = %bb4
  br label %bb7

bb7:                                              ; preds = %bb6
  br label %bb8

bb8:                                              ; preds = %bb7
  %2 = ptrtoint ptr %self2 to i64
  %3 = ptrtoint ptr %self3 to i64
  %4 = sub nuw i64 %2, %3
  %5 = udiv exact i64 %4, 1
  store i64 %5, ptr %0, align 8
  %metadata = load i64, ptr %0, align 8
  br label %bb2

bb9:                                              ; No predecessors!
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking5panic(ptr align 1 @alloc_ec595fc0e82ef92fc59bd74f68296eae, i64 73, ptr align 8 @alloc_14cd16bb6730e2f27d87c2d8c3edb436) #11
  unreachable

bb2:                                              ; preds = %bb8
  ret void
}

; Function Attrs: nounwind nonlazybind uwtable
define internal void @"_ZN84_$LT$core..array..drain..Drain$LT$T$C$_$C$F$GT$$u20$as$u20$core..ops..drop..Drop$GT$4drop17hef3172e371c1d48bE"(ptr align 8 %self) unnamed_addr #0 {
start:
  %0 = alloca [8 x i8], align 8
  br label %bb1

bb1:                                              ; preds = %start
  %self1 = load ptr, ptr %self, align 8
  %1 = getelementptr inbounds i8, ptr %self, i64 16
  %self2 = load ptr, ptr %1, align 8
  %self3 = load ptr, ptr %self, align 8
  br label %bb4

bb4:                                              ; preds = %bb1
  call void @"_ZN4core3ptr9const_ptr33_$LT$impl$u20$$BP$const$u20$T$GT$20offset_from_unsigned18precondition_check17ha31b3f331dc08acdE"(ptr %self2, ptr %self3, ptr align 8 @alloc_14cd16bb6730e2f27d87c2d8c3edb436) #10
  br label %bb6

bb6:                                              ; preds = %bb4
  br label %bb7

bb7:                                              ; preds = %bb6
  br label %bb8

bb8:                                              ; preds = %bb7
  %2 = ptrtoint ptr %self2 to i64
  %3 = ptrtoint ptr %self3 to i64
  %4 = sub nuw i64 %2, %3
  %5 = udiv exact i64 %4, 1
  store i64 %5, ptr %0, align 8
  %metadata = load i64, ptr %0, align 8
  br label %bb2

bb9:                                              ; No predecessors!
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking5panic(ptr align 1 @alloc_ec595fc0e82ef92fc59bd74f68296eae, i64 73, ptr align 8 @alloc_14cd16bb6730e2f27d87c2d8c3edb436) #11
  unreachable

bb2:                                              ; preds = %bb8
  ret void
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @"_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17h0eca5dc2c6285941E"(ptr align 4 %self) unnamed_addr #1 {
start:
  %_0 = alloca [8 x i8], align 4
  %_4 = getelementptr inbounds i8, ptr %self, i64 4
  %_3.i = load i32, ptr %self, align 4
  %_4.i = load i32, ptr %_4, align 4
  %_0.i = icmp ult i32 %_3.i, %_4.i
  br i1 %_0.i, label %bb2, label %bb4

bb4:                                              ; preds = %start
  store i32 0, ptr %_0, align 4
  br label %bb5

bb2:                                              ; preds = %start
  %old = load i32, ptr %self, align 4
  %_6 = call i32 @"_ZN47_$LT$u32$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17hda52f4e00cc14eafE"(i32 %old, i64 1) #10
  store i32 %_6, ptr %self, align 4
  %0 = getelementptr inbounds i8, ptr %_0, i64 4
  store i32 %old, ptr %0, align 4
  store i32 1, ptr %_0, align 4
  br label %bb5

bb5:                                              ; preds = %bb2, %bb4
  %1 = load i32, ptr %_0, align 4
  %2 = getelementptr inbounds i8, ptr %_0, i64 4
  %3 = load i32, ptr %2, align 4
  %4 = insertvalue { i32, i32 } poison, i32 %1, 0
  %5 = insertvalue { i32, i32 } %4, i32 %3, 1
  ret { i32, i32 } %5
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal align 4 ptr @"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$24__iterator_get_unchecked17hf3b024debd66e897E"(ptr align 8 %self, i64 %idx) unnamed_addr #1 {
start:
  %_5 = load ptr, ptr %self, align 8
  %_3 = getelementptr inbounds nuw float, ptr %_5, i64 %idx
  ret ptr %_3
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i24 @"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h50b0aa6a8d818684E"(ptr %self.0, ptr %self.1, i24 %0) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %1 = alloca [16 x i8], align 8
  %2 = alloca [4 x i8], align 4
  %3 = alloca [4 x i8], align 4
  %_32 = alloca [1 x i8], align 1
  %_31 = alloca [1 x i8], align 1
  %_21 = alloca [3 x i8], align 1
  %_20 = alloca [16 x i8], align 8
  %_18 = alloca [3 x i8], align 1
  %len = alloca [8 x i8], align 8
  %i = alloca [8 x i8], align 8
  %acc = alloca [3 x i8], align 1
  %_4 = alloca [1 x i8], align 1
  %_0 = alloca [4 x i8], align 1
  %f = alloca [0 x i8], align 1
  %4 = alloca [4 x i8], align 4
  %init = alloca [3 x i8], align 1
  store i24 %0, ptr %4, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %init, ptr align 4 %4, i64 3, i1 false)
  br label %bb2

bb2:                                              ; preds = %start
  %5 = icmp eq ptr %self.0, %self.1
  %6 = zext i1 %5 to i8
  store i8 %6, ptr %_4, align 1
  br label %bb3

bb3:                                              ; preds = %bb2
  %7 = load i8, ptr %_4, align 1
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %bb4, label %bb5

bb5:                                              ; preds = %bb3
  store i8 0, ptr %_32, align 1
  store i8 1, ptr %_31, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %acc, ptr align 1 %init, i64 3, i1 false)
  store i64 0, ptr %i, align 8
  br label %bb7

bb4:                                              ; preds = %bb3
  store i8 0, ptr %_32, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 1 %init, i64 3, i1 false)
  br label %bb12

bb7:                                              ; preds = %bb5
  br label %bb20

bb20:                                             ; preds = %bb7
  call void @"_ZN4core3ptr9const_ptr33_$LT$impl$u20$$BP$const$u20$T$GT$20offset_from_unsigned18precondition_check17ha31b3f331dc08acdE"(ptr %self.1, ptr %self.0, ptr align 8 @alloc_7cb1dd7620319c06f8fe4029f6b4a0d1) #10
  br label %bb22

bb22:                                             ; preds = %bb20
  br label %bb23

bb23:                                             ; preds = %bb22
  br label %bb24

bb24:                                             ; preds = %bb23
  %9 = ptrtoint ptr %self.1 to i64
  %10 = ptrtoint ptr %self.0 to i64
  %11 = sub nuw i64 %9, %10
  %12 = udiv exact i64 %11, 8
  store i64 %12, ptr %len, align 8
  br label %bb8

bb25:                                             ; No predecessors!
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking5panic(ptr align 1 @alloc_ec595fc0e82ef92fc59bd74f68296eae, i64 73, ptr align 8 @alloc_7cb1dd7620319c06f8fe4029f6b4a0d1) #11
  unreachable

bb8:                                              ; preds = %bb11, %bb24
  store i8 0, ptr %_31, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_21, ptr align 1 %acc, i64 3, i1 false)
  %count = load i64, ptr %i, align 8
  %_45 = getelementptr inbounds nuw %Filter, ptr %self.0, i64 %count
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %_20, ptr align 1 %_21, i64 3, i1 false)
  %13 = getelementptr inbounds i8, ptr %_20, i64 8
  store ptr %_45, ptr %13, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %3, ptr align 8 %_20, i64 3, i1 false)
  %14 = load i24, ptr %3, align 4
  %15 = getelementptr inbounds i8, ptr %_20, i64 8
  %16 = load ptr, ptr %15, align 8
  %17 = call i24 @"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E"(ptr align 1 %f, i24 %14, ptr align 4 %16) #10
  store i24 %17, ptr %2, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_18, ptr align 4 %2, i64 3, i1 false)
  br label %bb9

bb9:                                              ; preds = %bb8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %acc, ptr align 1 %_18, i64 3, i1 false)
  br label %bb26

bb26:                                             ; preds = %bb9
  %18 = load i64, ptr %i, align 8
  call void @"_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add18precondition_check17h1146f845ca0c67afE"(i64 %18, i64 1, ptr align 8 @alloc_12fdce0839ba33fd8bd1bb0711a36af6) #10
  br label %bb27

bb27:                                             ; preds = %bb26
  %19 = load i64, ptr %i, align 8
  %_27 = add nuw i64 %19, 1
  store i64 %_27, ptr %i, align 8
  %_29 = load i64, ptr %i, align 8
  %_30 = load i64, ptr %len, align 8
  %_28 = icmp eq i64 %_29, %_30
  br i1 %_28, label %bb10, label %bb11

bb11:                                             ; preds = %bb27
  br label %bb8

bb10:                                             ; preds = %bb27
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 1 %acc, i64 3, i1 false)
  br label %bb12

bb12:                                             ; preds = %bb10, %bb4
  %20 = load i24, ptr %_0, align 1
  ret i24 %20

bb16:                                             ; No predecessors!
  %21 = load i8, ptr %_31, align 1
  %22 = trunc nuw i8 %21 to i1
  br i1 %22, label %bb15, label %bb13

bb13:                                             ; preds = %bb15, %bb16
  br label %bb18

bb15:                                             ; preds = %bb16
  br label %bb13

bb18:                                             ; preds = %bb13
  %23 = load i8, ptr %_32, align 1
  %24 = trunc nuw i8 %23 to i1
  br i1 %24, label %bb17, label %bb14

bb14:                                             ; preds = %bb17, %bb18
  %25 = load ptr, ptr %1, align 8
  %26 = getelementptr inbounds i8, ptr %1, i64 8
  %27 = load i32, ptr %26, align 8
  %28 = insertvalue { ptr, i32 } poison, ptr %25, 0
  %29 = insertvalue { ptr, i32 } %28, i32 %27, 1
  resume { ptr, i32 } %29

bb17:                                             ; preds = %bb18
  br label %bb14

bb1:                                              ; No predecessors!
  unreachable

bb6:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$9size_hint17h533d738c674578ebE"(ptr sret([24 x i8]) align 8 %_0, ptr align 8 %self) unnamed_addr #1 {
start:
  %exact = alloca [8 x i8], align 8
  br label %bb2

bb2:                                              ; preds = %start
  %0 = getelementptr inbounds i8, ptr %self, i64 8
  %_5 = load ptr, ptr %0, align 8
  %subtracted = load ptr, ptr %self, align 8
  br label %bb5

bb5:                                              ; preds = %bb2
  call void @"_ZN4core3ptr9const_ptr33_$LT$impl$u20$$BP$const$u20$T$GT$20offset_from_unsigned18precondition_check17ha31b3f331dc08acdE"(ptr %_5, ptr %subtracted, ptr align 8 @alloc_7cb1dd7620319c06f8fe4029f6b4a0d1) #10
  br label %bb7

bb7:                                              ; preds = %bb5
  br label %bb8

bb8:                                              ; preds = %bb7
  br label %bb9

bb9:                                              ; preds = %bb8
  %1 = ptrtoint ptr %_5 to i64
  %2 = ptrtoint ptr %subtracted to i64
  %3 = sub nuw i64 %1, %2
  %4 = udiv exact i64 %3, 4
  store i64 %4, ptr %exact, align 8
  br label %bb3

bb10:                                             ; No predecessors!
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking5panic(ptr align 1 @alloc_ec595fc0e82ef92fc59bd74f68296eae, i64 73, ptr align 8 @alloc_7cb1dd7620319c06f8fe4029f6b4a0d1) #11
  unreachable

bb3:                                              ; preds = %bb9
  %_7 = load i64, ptr %exact, align 8
  %_8.1 = load i64, ptr %exact, align 8
  store i64 %_7, ptr %_0, align 8
  %5 = getelementptr inbounds i8, ptr %_0, i64 8
  store i64 1, ptr %5, align 8
  %6 = getelementptr inbounds i8, ptr %5, i64 8
  store i64 %_8.1, ptr %6, align 8
  ret void

bb1:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i24 @"_ZN94_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..Try$GT$11from_output17h29038b36960ee8f7E"(i24 %0) unnamed_addr #1 {
start:
  %_0 = alloca [4 x i8], align 1
  %1 = alloca [4 x i8], align 4
  %x = alloca [3 x i8], align 1
  store i24 %0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %x, ptr align 4 %1, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 1 %x, i64 3, i1 false)
  %2 = load i24, ptr %_0, align 1
  ret i24 %2
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i8 @"_ZN94_$LT$core..ops..try_trait..NeverShortCircuit$LT$T$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h629e009b2a80b4d7E"(i8 %self) unnamed_addr #1 {
start:
  ret i8 %self
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { ptr, i64 } @"_ZN94_$LT$core..slice..iter..Windows$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$3nth17hded1a496ea6b7181E"(ptr align 8 %self, i64 %n) unnamed_addr #1 {
start:
  %_7 = alloca [16 x i8], align 8
  %_5 = alloca [16 x i8], align 8
  %_0 = alloca [16 x i8], align 8
  %0 = getelementptr inbounds i8, ptr %self, i64 16
  %self1 = load i64, ptr %0, align 8
  %self.0 = load ptr, ptr %self, align 8
  %1 = getelementptr inbounds i8, ptr %self, i64 8
  %self.1 = load i64, ptr %1, align 8
  %_18 = icmp ult i64 %self.1, %n
  br i1 %_18, label %bb5, label %bb6

bb6:                                              ; preds = %start
  %new_len = sub nuw i64 %self.1, %n
  %_14 = icmp ule i64 %self.1, %self.1
  br i1 %_14, label %bb3, label %bb4

bb5:                                              ; preds = %start
  br label %bb4

bb4:                                              ; preds = %bb5, %bb6
  br label %bb1

bb3:                                              ; preds = %bb6
  %_21 = getelementptr inbounds nuw float, ptr %self.0, i64 %n
  store ptr %_21, ptr %_5, align 8
  %2 = getelementptr inbounds i8, ptr %_5, i64 8
  store i64 %new_len, ptr %2, align 8
  %rest.0 = load ptr, ptr %_5, align 8
  %3 = getelementptr inbounds i8, ptr %_5, i64 8
  %rest.1 = load i64, ptr %3, align 8
  %_27 = icmp ult i64 %self1, 0
  br i1 %_27, label %bb10, label %bb11

bb11:                                             ; preds = %bb3
  %_22 = icmp ule i64 %self1, %rest.1
  br i1 %_22, label %bb7, label %bb8

bb10:                                             ; preds = %bb3
  br label %bb9

bb8:                                              ; preds = %bb11
  br label %bb9

bb7:                                              ; preds = %bb11
  store ptr %rest.0, ptr %_7, align 8
  %4 = getelementptr inbounds i8, ptr %_7, i64 8
  store i64 %self1, ptr %4, align 8
  %nth.0 = load ptr, ptr %_7, align 8
  %5 = getelementptr inbounds i8, ptr %_7, i64 8
  %nth.1 = load i64, ptr %5, align 8
  %_29 = icmp ugt i64 1, %rest.1
  br i1 %_29, label %bb12, label %bb13

bb9:                                              ; preds = %bb8, %bb10
  br label %bb1

bb13:                                             ; preds = %bb7
  %new_len2 = sub nuw i64 %rest.1, 1
  %_36 = getelementptr inbounds nuw float, ptr %rest.0, i64 1
  store ptr %_36, ptr %self, align 8
  %6 = getelementptr inbounds i8, ptr %self, i64 8
  store i64 %new_len2, ptr %6, align 8
  store ptr %nth.0, ptr %_0, align 8
  %7 = getelementptr inbounds i8, ptr %_0, i64 8
  store i64 %nth.1, ptr %7, align 8
  br label %bb2

bb12:                                             ; preds = %bb7
  call void @_RNvNtNtCsgEmfK2I1SDS_4core5slice5index16slice_index_fail(i64 1, i64 %rest.1, i64 %rest.1, ptr align 8 @alloc_642b5c5590dde15842c6cb94339cd1cb) #11
  unreachable

bb2:                                              ; preds = %bb14, %bb13
  %8 = load ptr, ptr %_0, align 8
  %9 = getelementptr inbounds i8, ptr %_0, i64 8
  %10 = load i64, ptr %9, align 8
  %11 = insertvalue { ptr, i64 } poison, ptr %8, 0
  %12 = insertvalue { ptr, i64 } %11, i64 %10, 1
  ret { ptr, i64 } %12

bb1:                                              ; preds = %bb9, %bb4
  %self.03 = load ptr, ptr %self, align 8
  %13 = getelementptr inbounds i8, ptr %self, i64 8
  %self.14 = load i64, ptr %13, align 8
  %_37 = icmp ule i64 0, %self.14
  br i1 %_37, label %bb14, label %bb15

bb15:                                             ; preds = %bb1
  call void @_RNvNtNtCsgEmfK2I1SDS_4core5slice5index16slice_index_fail(i64 0, i64 0, i64 %self.14, ptr align 8 @alloc_4edde7cd88c9e168592803335da82156) #11
  unreachable

bb14:                                             ; preds = %bb1
  store ptr %self.03, ptr %self, align 8
  %14 = getelementptr inbounds i8, ptr %self, i64 8
  store i64 0, ptr %14, align 8
  %15 = load ptr, ptr @anon.965a048410b6c7ad313501a567af7c53.0, align 8
  %16 = load i64, ptr getelementptr inbounds (i8, ptr @anon.965a048410b6c7ad313501a567af7c53.0, i64 8), align 8
  store ptr %15, ptr %_0, align 8
  %17 = getelementptr inbounds i8, ptr %_0, i64 8
  store i64 %16, ptr %17, align 8
  br label %bb2
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @"_ZN95_$LT$core..ops..control_flow..ControlFlow$LT$B$C$C$GT$$u20$as$u20$core..ops..try_trait..Try$GT$11from_output17h73b41a24a14fdac5E"() unnamed_addr #1 {
start:
  ret { i32, i32 } { i32 0, i32 undef }
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @"_ZN95_$LT$core..ops..control_flow..ControlFlow$LT$B$C$C$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h5eb07ad75b784f3bE"(i32 %0, i32 %1) unnamed_addr #1 {
start:
  %_0 = alloca [8 x i8], align 4
  %self = alloca [8 x i8], align 4
  store i32 %0, ptr %self, align 4
  %2 = getelementptr inbounds i8, ptr %self, i64 4
  store i32 %1, ptr %2, align 4
  %3 = load i32, ptr %self, align 4
  %4 = getelementptr inbounds i8, ptr %self, i64 4
  %5 = load i32, ptr %4, align 4
  %_2 = zext i32 %3 to i64
  %6 = trunc nuw i64 %_2 to i1
  br i1 %6, label %bb2, label %bb3

bb2:                                              ; preds = %start
  %7 = getelementptr inbounds i8, ptr %self, i64 4
  %b = load i32, ptr %7, align 4
  %8 = getelementptr inbounds i8, ptr %_0, i64 4
  store i32 %b, ptr %8, align 4
  store i32 1, ptr %_0, align 4
  br label %bb4

bb3:                                              ; preds = %start
  store i32 0, ptr %_0, align 4
  br label %bb4

bb4:                                              ; preds = %bb3, %bb2
  %9 = load i32, ptr %_0, align 4
  %10 = getelementptr inbounds i8, ptr %_0, i64 4
  %11 = load i32, ptr %10, align 4
  %12 = insertvalue { i32, i32 } poison, i32 %9, 0
  %13 = insertvalue { i32, i32 } %12, i32 %11, 1
  ret { i32, i32 } %13

bb1:                                              ; No predecessors!
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal float @"_ZN9iterators10kernel_fir28_$u7b$$u7b$closure$u7d$$u7d$17h8fbfe10936545916E"(ptr align 1 %_1, ptr align 4 %_2.0, ptr align 4 %_2.1) unnamed_addr #1 {
start:
  %_0 = call float @"_ZN49_$LT$$RF$f32$u20$as$u20$core..ops..arith..Mul$GT$3mul17h400020870d4d577eE"(ptr align 4 %_2.0, ptr align 4 %_2.1, ptr align 8 @alloc_a725e77f1bce3a69c6aa1ca8f1022a66) #10
  ret float %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i24 @"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E"(ptr align 1 %_1, i24 %0, ptr align 4 %filter) unnamed_addr #1 {
start:
  %1 = alloca [4 x i8], align 4
  %2 = alloca [4 x i8], align 4
  %3 = alloca [3 x i8], align 1
  %4 = alloca [4 x i8], align 4
  %5 = alloca [4 x i8], align 4
  %6 = alloca [4 x i8], align 4
  %7 = alloca [3 x i8], align 1
  %8 = alloca [4 x i8], align 4
  %9 = alloca [4 x i8], align 4
  %10 = alloca [3 x i8], align 1
  %other = alloca [3 x i8], align 1
  %high = alloca [1 x i8], align 1
  %low = alloca [1 x i8], align 1
  %gain = alloca [4 x i8], align 4
  %_0 = alloca [4 x i8], align 1
  %11 = alloca [4 x i8], align 4
  %pixel = alloca [3 x i8], align 1
  store i24 %0, ptr %11, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %pixel, ptr align 4 %11, i64 3, i1 false)
  %12 = load i8, ptr %filter, align 4
  %_4 = zext i8 %12 to i64
  switch i64 %_4, label %bb1 [
    i64 0, label %bb5
    i64 1, label %bb4
    i64 2, label %bb3
    i64 3, label %bb2
  ]

bb1:                                              ; preds = %start
  unreachable

bb5:                                              ; preds = %start
  %13 = getelementptr inbounds i8, ptr %filter, i64 4
  %14 = load float, ptr %13, align 4
  store float %14, ptr %gain, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %10, ptr align 1 %pixel, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %9, ptr align 1 %10, i64 3, i1 false)
  %15 = load i24, ptr %9, align 4
  %16 = call i24 @"_ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$3map17h86a88b600354887dE"(i24 %15, ptr align 4 %gain) #12
  store i24 %16, ptr %8, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %8, i64 3, i1 false)
  br label %bb6

bb4:                                              ; preds = %start
  %17 = getelementptr inbounds i8, ptr %filter, i64 1
  %18 = load i8, ptr %17, align 1
  store i8 %18, ptr %low, align 1
  %19 = getelementptr inbounds i8, ptr %filter, i64 2
  %20 = load i8, ptr %19, align 2
  store i8 %20, ptr %high, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %7, ptr align 1 %pixel, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %6, ptr align 1 %7, i64 3, i1 false)
  %21 = load i24, ptr %6, align 4
  %22 = call i24 @"_ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$3map17h09615682ea578a26E"(i24 %21, ptr align 1 %low, ptr align 1 %high) #12
  store i24 %22, ptr %5, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %5, i64 3, i1 false)
  br label %bb6

bb3:                                              ; preds = %start
  %23 = getelementptr inbounds i8, ptr %filter, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %other, ptr align 1 %23, i64 3, i1 false)
  %24 = call i24 @_ZN4core5array7from_fn17h0e0195c300711dcaE(ptr align 1 %pixel, ptr align 1 %other) #10
  store i24 %24, ptr %4, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %4, i64 3, i1 false)
  br label %bb6

bb2:                                              ; preds = %start
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %pixel, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 1 %3, i64 3, i1 false)
  %25 = load i24, ptr %2, align 4
  %26 = call i24 @"_ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$3map17h11708a84f14bb80bE"(i24 %25) #12
  store i24 %26, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_0, ptr align 4 %1, i64 3, i1 false)
  br label %bb6

bb6:                                              ; preds = %bb2, %bb3, %bb4, %bb5
  %27 = load i24, ptr %_0, align 1
  ret i24 %27
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i8 @"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h70049ddb20e35f86E"(ptr align 8 %_1, i8 %c) unnamed_addr #1 {
start:
  %_0.i = uitofp i8 %c to float
  %_6 = load ptr, ptr %_1, align 8
  %_5 = load float, ptr %_6, align 4
  %_3 = fmul float %_0.i, %_5
  %_0 = call i8 @llvm.fptoui.sat.i8.f32(float %_3)
  ret i8 %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i8 @"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h8ed61d6aa5c63a75E"(ptr align 8 %_1, i64 %i) unnamed_addr #1 {
start:
  %0 = alloca [1 x i8], align 1
  %_4 = icmp ult i64 %i, 3
  br i1 %_4, label %bb1, label %panic

bb1:                                              ; preds = %start
  %_7 = load ptr, ptr %_1, align 8
  %1 = getelementptr inbounds nuw i8, ptr %_7, i64 %i
  %_3 = load i8, ptr %1, align 1
  %_6 = icmp ult i64 %i, 3
  br i1 %_6, label %bb2, label %panic1

panic:                                            ; preds = %start
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 %i, i64 3, ptr align 8 @alloc_e58d2e168b900ba7977b853c19ab66c0) #11
  unreachable

bb2:                                              ; preds = %bb1
  %2 = getelementptr inbounds i8, ptr %_1, i64 8
  %_8 = load ptr, ptr %2, align 8
  %3 = getelementptr inbounds nuw i8, ptr %_8, i64 %i
  %_5 = load i8, ptr %3, align 1
  %4 = call i8 @llvm.uadd.sat.i8(i8 %_3, i8 %_5)
  store i8 %4, ptr %0, align 1
  %_0.i = load i8, ptr %0, align 1
  ret i8 %_0.i

panic1:                                           ; preds = %bb1
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 %i, i64 3, ptr align 8 @alloc_46c377577c078fdaf9490ebbdc0de746) #11
  unreachable
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i8 @"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17h92e1a42009f1933bE"(ptr align 8 %_1, i8 %c) unnamed_addr #1 {
start:
  %_6 = load ptr, ptr %_1, align 8
  %_4 = load i8, ptr %_6, align 1
  %_3 = call i8 @_ZN4core3cmp3Ord3max17he68f0e6eb448f5ffE(i8 %c, i8 %_4) #10
  %0 = getelementptr inbounds i8, ptr %_1, i64 8
  %_7 = load ptr, ptr %0, align 8
  %_5 = load i8, ptr %_7, align 1
  %_0 = call i8 @_ZN4core3cmp3Ord3min17h422d7d7ca059d336E(i8 %_3, i8 %_5) #10
  ret i8 %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal i8 @"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$28_$u7b$$u7b$closure$u7d$$u7d$17hcd9219f58514276fE"(ptr align 1 %_1, i8 %c) unnamed_addr #1 {
start:
  %_0 = xor i8 %c, -1
  ret i8 %_0
}

; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal { i32, i32 } @"_ZN9iterators14kernel_longest28_$u7b$$u7b$closure$u7d$$u7d$17he43b3ab3a53a98cfE"(ptr align 8 %_1, i32 %_2) unnamed_addr #1 {
start:
  %_8 = load ptr, ptr %_1, align 8
  %_5 = call i64 @_ZN9iterators6random17hbb8250c4cc7408bfE(ptr align 16 %_8) #12
  %_4 = lshr i64 %_5, 20
  %_3 = or i64 %_4, 1
  %0 = call { i32, i32 } @_ZN9iterators7collatz17h6207c18654dc25f3E(i64 %_3) #12
  %_0.0 = extractvalue { i32, i32 } %0, 0
  %_0.1 = extractvalue { i32, i32 } %0, 1
  %1 = insertvalue { i32, i32 } poison, i32 %_0.0, 0
  %2 = insertvalue { i32, i32 } %1, i32 %_0.1, 1
  ret { i32, i32 } %2
}

; Function Attrs: nounwind nonlazybind uwtable
define internal i64 @_ZN9iterators6random17hbb8250c4cc7408bfE(ptr align 16 %state) unnamed_addr #0 {
start:
  %_4 = load i128, ptr %state, align 16
  %_0.i2 = mul i128 %_4, 47026247687942121848144207491837523525
  %_0.i1 = add i128 %_0.i2, 1
  store i128 %_0.i1, ptr %state, align 16
  %_8 = load i128, ptr %state, align 16
  %_7 = lshr i128 %_8, 64
  %_6 = trunc i128 %_7 to i64
  %_12 = load i128, ptr %state, align 16
  %_11 = trunc i128 %_12 to i64
  %_5 = xor i64 %_6, %_11
  %_15 = load i128, ptr %state, align 16
  %_14 = lshr i128 %_15, 122
  %_13 = trunc i128 %_14 to i32
  %_0.i = call i64 @_ZN4core10intrinsics12rotate_right17h4517d1d6eb99f26aE(i64 %_5, i32 %_13) #12
  ret i64 %_0.i
}

; Function Attrs: nounwind nonlazybind uwtable
define internal { i32, i32 } @_ZN9iterators7collatz17h6207c18654dc25f3E(i64 %0) unnamed_addr #0 {
start:
  %1 = alloca [4 x i8], align 4
  %2 = alloca [4 x i8], align 4
  %_7 = alloca [16 x i8], align 8
  %_5 = alloca [16 x i8], align 8
  %steps = alloca [4 x i8], align 4
  %_0 = alloca [8 x i8], align 4
  %n = alloca [8 x i8], align 8
  store i64 %0, ptr %n, align 8
  store i32 0, ptr %steps, align 4
  br label %bb1

bb1:                                              ; preds = %bb16, %start
  %_4 = load i64, ptr %n, align 8
  %_3 = icmp ugt i64 %_4, 1
  br i1 %_3, label %bb2, label %bb17

bb17:                                             ; preds = %bb1
  %_22 = load i32, ptr %steps, align 4
  %3 = getelementptr inbounds i8, ptr %_0, i64 4
  store i32 %_22, ptr %3, align 4
  store i32 1, ptr %_0, align 4
  br label %bb18

bb2:                                              ; preds = %bb1
  %_9 = load i64, ptr %n, align 8
  %4 = call { i64, i64 } @"_ZN4core3num21_$LT$impl$u20$u64$GT$11checked_mul17h6e5c2adb808f9f18E"(i64 %_9, i64 3) #10
  %_8.0 = extractvalue { i64, i64 } %4, 0
  %_8.1 = extractvalue { i64, i64 } %4, 1
  %5 = call { i64, i64 } @"_ZN75_$LT$core..option..Option$LT$T$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h38a7ff2bf94c70c5E"(i64 %_8.0, i64 %_8.1) #10
  %6 = extractvalue { i64, i64 } %5, 0
  %7 = extractvalue { i64, i64 } %5, 1
  store i64 %6, ptr %_7, align 8
  %8 = getelementptr inbounds i8, ptr %_7, i64 8
  store i64 %7, ptr %8, align 8
  %_10 = load i64, ptr %_7, align 8
  %9 = getelementptr inbounds i8, ptr %_7, i64 8
  %10 = load i64, ptr %9, align 8
  %11 = trunc nuw i64 %_10 to i1
  br i1 %11, label %bb7, label %bb6

bb18:                                             ; preds = %bb11, %bb7, %bb17
  %12 = load i32, ptr %_0, align 4
  %13 = getelementptr inbounds i8, ptr %_0, i64 4
  %14 = load i32, ptr %13, align 4
  %15 = insertvalue { i32, i32 } poison, i32 %12, 0
  %16 = insertvalue { i32, i32 } %15, i32 %14, 1
  ret { i32, i32 } %16

bb7:                                              ; preds = %bb2
  %17 = call { i32, i32 } @"_ZN145_$LT$core..option..Option$LT$T$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..option..Option$LT$core..convert..Infallible$GT$$GT$$GT$13from_residual17h5e52fba1643c27c3E"() #10
  %18 = extractvalue { i32, i32 } %17, 0
  %19 = extractvalue { i32, i32 } %17, 1
  store i32 %18, ptr %_0, align 4
  %20 = getelementptr inbounds i8, ptr %_0, i64 4
  store i32 %19, ptr %20, align 4
  br label %bb18

bb6:                                              ; preds = %bb2
  %21 = getelementptr inbounds i8, ptr %_7, i64 8
  %val = load i64, ptr %21, align 8
  %22 = call { i64, i64 } @"_ZN4core3num21_$LT$impl$u20$u64$GT$11checked_add17h0b5fa4ce215ff980E"(i64 %val, i64 1) #10
  %_6.0 = extractvalue { i64, i64 } %22, 0
  %_6.1 = extractvalue { i64, i64 } %22, 1
  %23 = call { i64, i64 } @"_ZN75_$LT$core..option..Option$LT$T$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h38a7ff2bf94c70c5E"(i64 %_6.0, i64 %_6.1) #10
  %24 = extractvalue { i64, i64 } %23, 0
  %25 = extractvalue { i64, i64 } %23, 1
  store i64 %24, ptr %_5, align 8
  %26 = getelementptr inbounds i8, ptr %_5, i64 8
  store i64 %25, ptr %26, align 8
  %_12 = load i64, ptr %_5, align 8
  %27 = getelementptr inbounds i8, ptr %_5, i64 8
  %28 = load i64, ptr %27, align 8
  %29 = trunc nuw i64 %_12 to i1
  br i1 %29, label %bb11, label %bb10

bb11:                                             ; preds = %bb6
  %30 = call { i32, i32 } @"_ZN145_$LT$core..option..Option$LT$T$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..option..Option$LT$core..convert..Infallible$GT$$GT$$GT$13from_residual17h5e52fba1643c27c3E"() #10
  %31 = extractvalue { i32, i32 } %30, 0
  %32 = extractvalue { i32, i32 } %30, 1
  store i32 %31, ptr %_0, align 4
  %33 = getelementptr inbounds i8, ptr %_0, i64 4
  store i32 %32, ptr %33, align 4
  br label %bb18

bb10:                                             ; preds = %bb6
  %34 = getelementptr inbounds i8, ptr %_5, i64 8
  %val1 = load i64, ptr %34, align 8
  store i64 %val1, ptr %n, align 8
  %_16 = load i64, ptr %n, align 8
  %35 = call i64 @llvm.cttz.i64(i64 %_16, i1 false)
  %36 = trunc i64 %35 to i32
  store i32 %36, ptr %1, align 4
  %_0.i4 = load i32, ptr %1, align 4
  %_17.0 = add i32 1, %_0.i4
  %_17.1 = icmp ult i32 %_17.0, 1
  br i1 %_17.1, label %panic, label %bb13

bb13:                                             ; preds = %bb10
  %37 = load i32, ptr %steps, align 4
  %_18.0 = add i32 %37, %_17.0
  %_18.1 = icmp ult i32 %_18.0, %37
  br i1 %_18.1, label %panic2, label %bb14

panic:                                            ; preds = %bb10
  call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_add_overflow(ptr align 8 @alloc_0c0c6017cedf853d8c77193cb7661313) #11
  unreachable

bb14:                                             ; preds = %bb13
  store i32 %_18.0, ptr %steps, align 4
  %_20 = load i64, ptr %n, align 8
  %38 = call i64 @llvm.cttz.i64(i64 %_20, i1 false)
  %39 = trunc i64 %38 to i32
  store i32 %39, ptr %2, align 4
  %_0.i = load i32, ptr %2, align 4
  %_21 = icmp ult i32 %_0.i, 64
  br i1 %_21, label %bb16, label %panic3

panic2:                                           ; preds = %bb13
  call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_add_overflow(ptr align 8 @alloc_75dafa32e987d9cb81415e19a1070116) #11
  unreachable

bb16:                                             ; preds = %bb14
  %40 = load i64, ptr %n, align 8
  %41 = and i32 %_0.i, 63
  %42 = zext i32 %41 to i64
  %43 = lshr i64 %40, %42
  store i64 %43, ptr %n, align 8
  br label %bb1

panic3:                                           ; preds = %bb14
  call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_shr_overflow(ptr align 8 @alloc_766d04c0211095a61de1fc66672cdd6c) #11
  unreachable

bb5:                                              ; No predecessors!
  unreachable
}

; Function Attrs: nounwind nonlazybind uwtable
define ptx_kernel void @filter(ptr align 1 %pixels, ptr align 4 %filters, i64 %count) unnamed_addr #0 {
start:
  %0 = alloca [4 x i8], align 4
  %1 = alloca [4 x i8], align 4
  %_12 = alloca [3 x i8], align 1
  %_8 = alloca [3 x i8], align 1
  %_6 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x() #12
  %_5 = zext i32 %_6 to i64
  %_7 = icmp ult i64 %_5, 256
  br i1 %_7, label %bb2, label %panic

bb2:                                              ; preds = %start
  %pixel = getelementptr inbounds nuw [3 x i8], ptr %pixels, i64 %_5
  %2 = call { ptr, i64 } @"_ZN4core5array85_$LT$impl$u20$core..ops..index..Index$LT$I$GT$$u20$for$u20$$u5b$T$u3b$$u20$N$u5d$$GT$5index17h2144be2c867a4cbaE"(ptr align 4 %filters, i64 %count, ptr align 8 @alloc_102dca3edb419b4507be701993ca1dab) #10
  %_10.0 = extractvalue { ptr, i64 } %2, 0
  %_10.1 = extractvalue { ptr, i64 } %2, 1
  %3 = call { ptr, ptr } @"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$4iter17h75a134f3fa7b5481E"(ptr align 4 %_10.0, i64 %_10.1) #10
  %_9.0 = extractvalue { ptr, ptr } %3, 0
  %_9.1 = extractvalue { ptr, ptr } %3, 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_12, ptr align 1 %pixel, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %1, ptr align 1 %_12, i64 3, i1 false)
  %4 = load i24, ptr %1, align 4
  %5 = call i24 @"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h50b0aa6a8d818684E"(ptr %_9.0, ptr %_9.1, i24 %4) #10
  store i24 %5, ptr %0, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %_8, ptr align 4 %0, i64 3, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %pixel, ptr align 1 %_8, i64 3, i1 false)
  ret void

panic:                                            ; preds = %start
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 %_5, i64 256, ptr align 8 @alloc_f9dbd51c24fccad5a8b03e4ef3d6dccb) #11
  unreachable
}

; Function Attrs: nounwind nonlazybind uwtable
define ptx_kernel void @fir(ptr align 4 %signal, ptr align 4 %taps, i64 %width, ptr align 4 %out) unnamed_addr #0 {
start:
  %_15 = alloca [48 x i8], align 8
  %_14 = alloca [48 x i8], align 8
  %_7 = alloca [24 x i8], align 8
  %_5 = alloca [16 x i8], align 8
  call void @"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$7windows17h2d47eee10d4f4e5dE"(ptr sret([24 x i8]) align 8 %_7, ptr align 4 %signal, i64 512, i64 %width, ptr align 8 @alloc_c674b86b99a7482858496e0833b9f866) #10
  %_10 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x() #12
  %_9 = zext i32 %_10 to i64
  %0 = call { ptr, i64 } @"_ZN94_$LT$core..slice..iter..Windows$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$3nth17hded1a496ea6b7181E"(ptr align 8 %_7, i64 %_9) #10
  %1 = extractvalue { ptr, i64 } %0, 0
  %2 = extractvalue { ptr, i64 } %0, 1
  store ptr %1, ptr %_5, align 8
  %3 = getelementptr inbounds i8, ptr %_5, i64 8
  store i64 %2, ptr %3, align 8
  %4 = load ptr, ptr %_5, align 8
  %5 = getelementptr inbounds i8, ptr %_5, i64 8
  %6 = load i64, ptr %5, align 8
  %7 = ptrtoint ptr %4 to i64
  %8 = icmp eq i64 %7, 0
  %_11 = select i1 %8, i64 0, i64 1
  %9 = trunc nuw i64 %_11 to i1
  br i1 %9, label %bb4, label %bb11

bb4:                                              ; preds = %start
  %window.0 = load ptr, ptr %_5, align 8
  %10 = getelementptr inbounds i8, ptr %_5, i64 8
  %window.1 = load i64, ptr %10, align 8
  %11 = call { ptr, ptr } @"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$4iter17hadfc94f11049aac6E"(ptr align 4 %window.0, i64 %window.1) #10
  %_16.0 = extractvalue { ptr, ptr } %11, 0
  %_16.1 = extractvalue { ptr, ptr } %11, 1
  call void @_ZN4core4iter6traits8iterator8Iterator3zip17hf59da6ea4e0214afE(ptr sret([48 x i8]) align 8 %_15, ptr %_16.0, ptr %_16.1, ptr align 4 %taps) #10
  call void @_ZN4core4iter6traits8iterator8Iterator3map17h451027be3f2ca726E(ptr sret([48 x i8]) align 8 %_14, ptr align 8 %_15) #10
  %_13 = call float @_ZN4core4iter6traits8iterator8Iterator3sum17hd55dbf4e746005a2E(ptr align 8 %_14) #12
  %_18 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x() #12
  %_17 = zext i32 %_18 to i64
  %_19 = icmp ult i64 %_17, 256
  br i1 %_19, label %bb10, label %panic

bb11:                                             ; preds = %bb10, %start
  ret void

bb10:                                             ; preds = %bb4
  %12 = getelementptr inbounds nuw float, ptr %out, i64 %_17
  store float %_13, ptr %12, align 4
  br label %bb11

panic:                                            ; preds = %bb4
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 %_17, i64 256, ptr align 8 @alloc_0b2bc0ded2ae4bbe8c32b215c4428c84) #11
  unreachable

bb12:                                             ; No predecessors!
  unreachable
}

; Function Attrs: nounwind nonlazybind uwtable
define ptx_kernel void @longest(i64 %seed, i32 %tries, ptr align 4 %best) unnamed_addr #0 {
start:
  %_12 = alloca [16 x i8], align 8
  %state = alloca [16 x i8], align 16
  %_0.i1 = zext i64 %seed to i128
  %_5 = shl i128 %_0.i1, 32
  %_10 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x() #12
  %_0.i = zext i32 %_10 to i128
  %0 = or i128 %_5, %_0.i
  store i128 %0, ptr %state, align 16
  call void @_ZN4core4iter6traits8iterator8Iterator10filter_map17h80d456c463b56ba4E(ptr sret([16 x i8]) align 8 %_12, i32 0, i32 %tries, ptr align 16 %state) #10
  %1 = call { i32, i32 } @_ZN4core4iter6traits8iterator8Iterator3max17hf4aacddda5fe2a55E(ptr align 8 %_12) #10
  %steps.0 = extractvalue { i32, i32 } %1, 0
  %steps.1 = extractvalue { i32, i32 } %1, 1
  %_16 = call i32 @"_ZN4core6option15Option$LT$T$GT$9unwrap_or17h2e66d6bd34bbf445E"(i32 %steps.0, i32 %steps.1, i32 0) #10
  %_18 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x() #12
  %_17 = zext i32 %_18 to i64
  %_19 = icmp ult i64 %_17, 256
  br i1 %_19, label %bb9, label %panic

bb9:                                              ; preds = %start
  %2 = getelementptr inbounds nuw i32, ptr %best, i64 %_17
  store i32 %_16, ptr %2, align 4
  ret void

panic:                                            ; preds = %start
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 %_17, i64 256, ptr align 8 @alloc_94cb62d87e45bb347b0a13a2a82d642f) #11
  unreachable
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.uadd.sat.i8(i8, i8) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: cold noinline noreturn nounwind nonlazybind uwtable
define internal void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_nounwind_fmt(ptr %0, ptr %1, i1 zeroext %2, ptr align 8 %3) unnamed_addr #5 {
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noinline noreturn nounwind nonlazybind uwtable
define internal void @_RNvNtNtCsgEmfK2I1SDS_4core5slice5index16slice_index_fail(i64 %0, i64 %1, i64 %2, ptr align 8 %3) unnamed_addr #5 {
  call void @llvm.trap()
  unreachable
}

; Function Attrs: nonlazybind
declare i32 @rust_eh_personality(...) unnamed_addr #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.fshr.i64(i64, i64, i64) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare range(i8 -1, 2) i8 @llvm.ucmp.i8.i32(i32, i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #7

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #8

; Function Attrs: cold noinline noreturn nounwind nonlazybind uwtable
define internal void @_RNvNtCsgEmfK2I1SDS_4core6option13expect_failed(ptr align 1 %0, i64 %1, ptr align 8 %2) unnamed_addr #5 {
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noinline noreturn nounwind nonlazybind uwtable
define internal void @_RNvNtCsgEmfK2I1SDS_4core9panicking5panic(ptr align 1 %0, i64 %1, ptr align 8 %2) unnamed_addr #5 {
  call void @llvm.trap()
  unreachable
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.fptoui.sat.i8.f32(float) #2

; Function Attrs: cold minsize noinline noreturn nounwind nonlazybind optsize uwtable
define internal void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 %0, i64 %1, ptr align 8 %2) unnamed_addr #9 {
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noinline noreturn nounwind nonlazybind uwtable
define internal void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_add_overflow(ptr align 8 %0) unnamed_addr #5 {
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noinline noreturn nounwind nonlazybind uwtable
define internal void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_shr_overflow(ptr align 8 %0) unnamed_addr #5 {
  call void @llvm.trap()
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() unnamed_addr #3

attributes #0 = { nounwind nonlazybind uwtable "target-cpu"="sm_80" }
attributes #1 = { inlinehint nounwind nonlazybind uwtable "target-cpu"="sm_80" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { cold noinline noreturn nounwind nonlazybind uwtable "target-cpu"="sm_80" }
attributes #6 = { nonlazybind "target-cpu"="sm_80" }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #9 = { cold minsize noinline noreturn nounwind nonlazybind optsize uwtable "target-cpu"="sm_80" }
attributes #10 = { inlinehint nounwind }
attributes #11 = { noinline noreturn nounwind }
attributes #12 = { nounwind }
attributes #13 = { cold nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
