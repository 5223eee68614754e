; ModuleID = '<stdin>'
source_filename = "iterators.53ec9449411a796f-cgu.0"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%Filter = type { i8, [7 x i8] }

@alloc_04e418dabd9849a96f93a7572e84bfe4 = private unnamed_addr constant [17 x i8] c"src/iterators.rs\00", align 1
@alloc_f9dbd51c24fccad5a8b03e4ef3d6dccb = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\000\00\00\00\16\00\00\00" }>, align 8
@alloc_102dca3edb419b4507be701993ca1dab = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\001\00\00\00\15\00\00\00" }>, align 8
@alloc_d0b5540d38aa67683bd942cb6db4a43b = private unnamed_addr constant [28 x i8] c"window size must be non-zero", align 1
@alloc_c674b86b99a7482858496e0833b9f866 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\00!\00\00\00\22\00\00\00" }>, align 8
@alloc_0b2bc0ded2ae4bbe8c32b215c4428c84 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\00\22\00\00\00\09\00\00\00" }>, align 8
@alloc_94cb62d87e45bb347b0a13a2a82d642f = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_04e418dabd9849a96f93a7572e84bfe4, [16 x i8] c"\10\00\00\00\00\00\00\00\1C\00\00\00\05\00\00\00" }>, align 8

; Function Attrs: nounwind nonlazybind uwtable
define ptx_kernel void @filter(ptr noalias noundef align 1 captures(none) dereferenceable(768) %pixels, ptr noalias noundef readonly align 4 captures(none) dereferenceable(128) %filters, i64 noundef %count) unnamed_addr #0 personality ptr @rust_eh_personality {
start:
  %_6 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #8
  %_5 = zext i32 %_6 to i64
  %_7 = icmp ult i32 %_6, 256
  br i1 %_7, label %bb2, label %panic

bb2:                                              ; preds = %start
  %_12 = icmp ult i64 %count, 17
  br i1 %_12, label %bb4, label %bb5, !prof !3

panic:                                            ; preds = %start
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_5, i64 noundef 256, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_f9dbd51c24fccad5a8b03e4ef3d6dccb) #9
  unreachable

bb5:                                              ; preds = %bb2
  tail call void @_RNvNtNtCsgEmfK2I1SDS_4core5slice5index16slice_index_fail(i64 noundef 0, i64 noundef %count, i64 noundef 16, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_102dca3edb419b4507be701993ca1dab) #9
  unreachable

bb4:                                              ; preds = %bb2
  %pixel = getelementptr inbounds nuw [3 x i8], ptr %pixels, i64 %_5
  %_10.sroa.0.0.copyload = load i24, ptr %pixel, align 1
  %0 = icmp eq i64 %count, 0
  br i1 %0, label %"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h50b0aa6a8d818684E.exit", label %bb5.i

bb5.i:                                            ; preds = %bb4
  %extract.t.i = trunc i24 %_10.sroa.0.0.copyload to i8
  %extract.i = lshr i24 %_10.sroa.0.0.copyload, 8
  %extract.t10.i = trunc i24 %extract.i to i8
  %extract13.i = lshr i24 %_10.sroa.0.0.copyload, 16
  %extract.t14.i = trunc nuw i24 %extract13.i to i8
  br label %bb8.i

bb8.i:                                            ; preds = %"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E.exit.i", %bb5.i
  %acc.sroa.0.0.off0.i = phi i8 [ %extract.t.i, %bb5.i ], [ %_0.i.i.i.i.i.i40.sink.i.i, %"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E.exit.i" ]
  %acc.sroa.0.0.off8.i = phi i8 [ %extract.t10.i, %bb5.i ], [ %_0.i.i.i.1.i.i.i41.sink.i.i, %"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E.exit.i" ]
  %acc.sroa.0.0.off16.i = phi i8 [ %extract.t14.i, %bb5.i ], [ %_0.i.i.i.2.i.i.i42.sink.i.i, %"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E.exit.i" ]
  %i.sroa.0.0.i = phi i64 [ 0, %bb5.i ], [ %_27.i, %"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E.exit.i" ]
  %_45.i = getelementptr inbounds nuw %Filter, ptr %filters, i64 %i.sroa.0.0.i
  %1 = load i8, ptr %_45.i, align 4, !range !4, !alias.scope !5, !noundef !8
  switch i8 %1, label %default.unreachable [
    i8 0, label %bb5.i.i
    i8 1, label %bb4.i.i
    i8 2, label %bb3.i.i
    i8 3, label %bb2.i.i
  ]

default.unreachable:                              ; preds = %bb8.i
  unreachable

bb5.i.i:                                          ; preds = %bb8.i
  %2 = getelementptr inbounds nuw i8, ptr %_45.i, i64 4
  %3 = load float, ptr %2, align 4, !alias.scope !5, !noundef !8
  %_4.i.i.i.i.i.i.i.i = uitofp i8 %acc.sroa.0.0.off0.i to float
  %_3.i.i.i.i.i.i.i.i = fmul float %3, %_4.i.i.i.i.i.i.i.i
  %_0.i.i.i.i.i.i.i.i = tail call noundef i8 @llvm.fptoui.sat.i8.f32(float %_3.i.i.i.i.i.i.i.i)
  %_4.i.i.i.1.i.i.i.i.i = uitofp i8 %acc.sroa.0.0.off8.i to float
  %_3.i.i.i.1.i.i.i.i.i = fmul float %3, %_4.i.i.i.1.i.i.i.i.i
  %_0.i.i.i.1.i.i.i.i.i = tail call noundef i8 @llvm.fptoui.sat.i8.f32(float %_3.i.i.i.1.i.i.i.i.i)
  %_4.i.i.i.2.i.i.i.i.i = uitofp i8 %acc.sroa.0.0.off16.i to float
  %_3.i.i.i.2.i.i.i.i.i = fmul float %3, %_4.i.i.i.2.i.i.i.i.i
  %_0.i.i.i.2.i.i.i.i.i = tail call noundef i8 @llvm.fptoui.sat.i8.f32(float %_3.i.i.i.2.i.i.i.i.i)
  br label %"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E.exit.i"

bb4.i.i:                                          ; preds = %bb8.i
  %4 = getelementptr inbounds nuw i8, ptr %_45.i, i64 1
  %5 = load i8, ptr %4, align 1, !alias.scope !5, !noundef !8
  %6 = getelementptr inbounds nuw i8, ptr %_45.i, i64 2
  %7 = load i8, ptr %6, align 2, !alias.scope !5, !noundef !8
  %..i.i.i.i.i.i.i.i.i = tail call noundef i8 @llvm.umax.i8(i8 %5, i8 %acc.sroa.0.0.off0.i)
  %..i1.i.i.i.i.i.i.i.i = tail call noundef i8 @llvm.umin.i8(i8 %7, i8 %..i.i.i.i.i.i.i.i.i)
  %..i.i.i.i.1.i.i.i.i.i = tail call noundef i8 @llvm.umax.i8(i8 %5, i8 %acc.sroa.0.0.off8.i)
  %..i1.i.i.i.1.i.i.i.i.i = tail call noundef i8 @llvm.umin.i8(i8 %7, i8 %..i.i.i.i.1.i.i.i.i.i)
  %..i.i.i.i.2.i.i.i.i.i = tail call noundef i8 @llvm.umax.i8(i8 %5, i8 %acc.sroa.0.0.off16.i)
  %..i1.i.i.i.2.i.i.i.i.i = tail call noundef i8 @llvm.umin.i8(i8 %7, i8 %..i.i.i.i.2.i.i.i.i.i)
  br label %"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E.exit.i"

bb3.i.i:                                          ; preds = %bb8.i
  %8 = getelementptr inbounds nuw i8, ptr %_45.i, i64 1
  %other.sroa.0.0.copyload.i.i = load i8, ptr %8, align 1, !alias.scope !5
  %other.sroa.4.0..sroa_idx.i.i = getelementptr inbounds nuw i8, ptr %_45.i, i64 2
  %other.sroa.4.0.copyload.i.i = load i8, ptr %other.sroa.4.0..sroa_idx.i.i, align 2, !alias.scope !5
  %other.sroa.5.0..sroa_idx.i.i = getelementptr inbounds nuw i8, ptr %_45.i, i64 3
  %other.sroa.5.0.copyload.i.i = load i8, ptr %other.sroa.5.0..sroa_idx.i.i, align 1, !alias.scope !5
  %9 = tail call noundef i8 @llvm.uadd.sat.i8(i8 %acc.sroa.0.0.off0.i, i8 %other.sroa.0.0.copyload.i.i)
  %10 = tail call noundef i8 @llvm.uadd.sat.i8(i8 %acc.sroa.0.0.off8.i, i8 %other.sroa.4.0.copyload.i.i)
  %11 = tail call noundef i8 @llvm.uadd.sat.i8(i8 %acc.sroa.0.0.off16.i, i8 %other.sroa.5.0.copyload.i.i)
  br label %"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E.exit.i"

bb2.i.i:                                          ; preds = %bb8.i
  %_0.i.i.i.i.i.i40.i.i = xor i8 %acc.sroa.0.0.off0.i, -1
  %_0.i.i.i.1.i.i.i41.i.i = xor i8 %acc.sroa.0.0.off8.i, -1
  %_0.i.i.i.2.i.i.i42.i.i = xor i8 %acc.sroa.0.0.off16.i, -1
  br label %"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E.exit.i"

"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E.exit.i": ; preds = %bb2.i.i, %bb3.i.i, %bb4.i.i, %bb5.i.i
  %_0.i.i.i.2.i.i.i42.sink.i.i = phi i8 [ %_0.i.i.i.2.i.i.i42.i.i, %bb2.i.i ], [ %11, %bb3.i.i ], [ %..i1.i.i.i.2.i.i.i.i.i, %bb4.i.i ], [ %_0.i.i.i.2.i.i.i.i.i, %bb5.i.i ]
  %_0.i.i.i.1.i.i.i41.sink.i.i = phi i8 [ %_0.i.i.i.1.i.i.i41.i.i, %bb2.i.i ], [ %10, %bb3.i.i ], [ %..i1.i.i.i.1.i.i.i.i.i, %bb4.i.i ], [ %_0.i.i.i.1.i.i.i.i.i, %bb5.i.i ]
  %_0.i.i.i.i.i.i40.sink.i.i = phi i8 [ %_0.i.i.i.i.i.i40.i.i, %bb2.i.i ], [ %9, %bb3.i.i ], [ %..i1.i.i.i.i.i.i.i.i, %bb4.i.i ], [ %_0.i.i.i.i.i.i.i.i, %bb5.i.i ]
  %_27.i = add nuw nsw i64 %i.sroa.0.0.i, 1
  %_28.i = icmp eq i64 %_27.i, %count
  br i1 %_28.i, label %bb12.loopexit.i, label %bb8.i

bb12.loopexit.i:                                  ; preds = %"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E.exit.i"
  %array.sroa.5.0.insert.ext.i.i43.i.le.i = zext i8 %_0.i.i.i.2.i.i.i42.sink.i.i to i24
  %array.sroa.5.0.insert.shift.i.i44.i.le.i = shl nuw i24 %array.sroa.5.0.insert.ext.i.i43.i.le.i, 16
  %array.sroa.4.0.insert.ext.i.i45.i.le.i = zext i8 %_0.i.i.i.1.i.i.i41.sink.i.i to i24
  %array.sroa.4.0.insert.shift.i.i46.i.le.i = shl nuw nsw i24 %array.sroa.4.0.insert.ext.i.i45.i.le.i, 8
  %array.sroa.4.0.insert.insert.i.i47.i.le.i = or disjoint i24 %array.sroa.4.0.insert.shift.i.i46.i.le.i, %array.sroa.5.0.insert.shift.i.i44.i.le.i
  %array.sroa.0.0.insert.ext.i.i48.i.le.i = zext i8 %_0.i.i.i.i.i.i40.sink.i.i to i24
  %array.sroa.0.0.insert.insert.i.i49.i.le.i = or disjoint i24 %array.sroa.4.0.insert.insert.i.i47.i.le.i, %array.sroa.0.0.insert.ext.i.i48.i.le.i
  br label %"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h50b0aa6a8d818684E.exit"

"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h50b0aa6a8d818684E.exit": ; preds = %bb12.loopexit.i, %bb4
  %_0.sroa.0.0.i = phi i24 [ %_10.sroa.0.0.copyload, %bb4 ], [ %array.sroa.0.0.insert.insert.i.i49.i.le.i, %bb12.loopexit.i ]
  store i24 %_0.sroa.0.0.i, ptr %pixel, align 1
  ret void
}

; Function Attrs: nounwind nonlazybind uwtable
define ptx_kernel void @fir(ptr noalias noundef readonly align 4 captures(none) dereferenceable(2048) %signal, ptr noalias noundef readonly align 4 captures(none) dereferenceable(256) %taps, i64 noundef %width, ptr noalias noundef writeonly align 4 captures(none) dereferenceable(1024) %out) unnamed_addr #0 personality ptr @rust_eh_personality {
start:
  %.not = icmp eq i64 %width, 0
  br i1 %.not, label %bb10, label %bb11, !prof !9

bb11:                                             ; preds = %start
  %_10 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #8
  %_9 = zext i32 %_10 to i64
  %_18.i = icmp ugt i32 %_10, 512
  %new_len.i = sub nuw nsw i64 512, %_9
  %_22.not.i = icmp ugt i64 %width, %new_len.i
  %or.cond = select i1 %_18.i, i1 true, i1 %_22.not.i
  br i1 %or.cond, label %bb8, label %bb3

bb10:                                             ; preds = %start
  tail call void @_RNvNtCsgEmfK2I1SDS_4core6option13expect_failed(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) @alloc_d0b5540d38aa67683bd942cb6db4a43b, i64 noundef 28, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_c674b86b99a7482858496e0833b9f866) #9
  unreachable

bb3:                                              ; preds = %bb11
  %_21.i = getelementptr inbounds nuw float, ptr %signal, i64 %_9
  %..i.i.i = tail call noundef i64 @llvm.umin.i64(i64 %width, i64 64)
  %xtraiter = and i64 %..i.i.i, 3
  %0 = icmp ult i64 %width, 4
  br i1 %0, label %bb14.i.epil.preheader, label %bb3.new

bb3.new:                                          ; preds = %bb3
  %unroll_iter = and i64 %..i.i.i, 124
  br label %bb14.i

bb14.i:                                           ; preds = %bb14.i, %bb3.new
  %accum.sroa.0.06.i = phi float [ -0.000000e+00, %bb3.new ], [ %_0.i1.i.i.3, %bb14.i ]
  %iter.sroa.0.05.i = phi i64 [ 0, %bb3.new ], [ %_24.i.3, %bb14.i ]
  %niter = phi i64 [ 0, %bb3.new ], [ %niter.next.3, %bb14.i ]
  %_24.i = or disjoint i64 %iter.sroa.0.05.i, 1
  %_3.i.i.i = getelementptr inbounds nuw float, ptr %_21.i, i64 %iter.sroa.0.05.i
  %_3.i2.i.i = getelementptr inbounds nuw float, ptr %taps, i64 %iter.sroa.0.05.i
  %_16.0.val.i = load float, ptr %_3.i.i.i, align 4, !noalias !10, !noundef !8
  %_16.1.val.i = load float, ptr %_3.i2.i.i, align 4, !noalias !10, !noundef !8
  %_0.i.i.i = fmul float %_16.0.val.i, %_16.1.val.i
  %_0.i1.i.i = fadd float %accum.sroa.0.06.i, %_0.i.i.i
  %_24.i.1 = or disjoint i64 %iter.sroa.0.05.i, 2
  %_3.i.i.i.1 = getelementptr inbounds nuw float, ptr %_21.i, i64 %_24.i
  %_3.i2.i.i.1 = getelementptr inbounds nuw float, ptr %taps, i64 %_24.i
  %_16.0.val.i.1 = load float, ptr %_3.i.i.i.1, align 4, !noalias !10, !noundef !8
  %_16.1.val.i.1 = load float, ptr %_3.i2.i.i.1, align 4, !noalias !10, !noundef !8
  %_0.i.i.i.1 = fmul float %_16.0.val.i.1, %_16.1.val.i.1
  %_0.i1.i.i.1 = fadd float %_0.i1.i.i, %_0.i.i.i.1
  %_24.i.2 = or disjoint i64 %iter.sroa.0.05.i, 3
  %_3.i.i.i.2 = getelementptr inbounds nuw float, ptr %_21.i, i64 %_24.i.1
  %_3.i2.i.i.2 = getelementptr inbounds nuw float, ptr %taps, i64 %_24.i.1
  %_16.0.val.i.2 = load float, ptr %_3.i.i.i.2, align 4, !noalias !10, !noundef !8
  %_16.1.val.i.2 = load float, ptr %_3.i2.i.i.2, align 4, !noalias !10, !noundef !8
  %_0.i.i.i.2 = fmul float %_16.0.val.i.2, %_16.1.val.i.2
  %_0.i1.i.i.2 = fadd float %_0.i1.i.i.1, %_0.i.i.i.2
  %_24.i.3 = add nuw i64 %iter.sroa.0.05.i, 4
  %_3.i.i.i.3 = getelementptr inbounds nuw float, ptr %_21.i, i64 %_24.i.2
  %_3.i2.i.i.3 = getelementptr inbounds nuw float, ptr %taps, i64 %_24.i.2
  %_16.0.val.i.3 = load float, ptr %_3.i.i.i.3, align 4, !noalias !10, !noundef !8
  %_16.1.val.i.3 = load float, ptr %_3.i2.i.i.3, align 4, !noalias !10, !noundef !8
  %_0.i.i.i.3 = fmul float %_16.0.val.i.3, %_16.1.val.i.3
  %_0.i1.i.i.3 = fadd float %_0.i1.i.i.2, %_0.i.i.i.3
  %niter.next.3 = add i64 %niter, 4
  %niter.ncmp.3 = icmp eq i64 %niter.next.3, %unroll_iter
  br i1 %niter.ncmp.3, label %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E.exit.unr-lcssa", label %bb14.i

"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E.exit.unr-lcssa": ; preds = %bb14.i
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E.exit", label %bb14.i.epil.preheader

bb14.i.epil.preheader:                            ; preds = %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E.exit.unr-lcssa", %bb3
  %accum.sroa.0.06.i.epil.init = phi float [ -0.000000e+00, %bb3 ], [ %_0.i1.i.i.3, %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E.exit.unr-lcssa" ]
  %iter.sroa.0.05.i.epil.init = phi i64 [ 0, %bb3 ], [ %_24.i.3, %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E.exit.unr-lcssa" ]
  %lcmp.mod7 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod7)
  br label %bb14.i.epil

bb14.i.epil:                                      ; preds = %bb14.i.epil, %bb14.i.epil.preheader
  %accum.sroa.0.06.i.epil = phi float [ %_0.i1.i.i.epil, %bb14.i.epil ], [ %accum.sroa.0.06.i.epil.init, %bb14.i.epil.preheader ]
  %iter.sroa.0.05.i.epil = phi i64 [ %_24.i.epil, %bb14.i.epil ], [ %iter.sroa.0.05.i.epil.init, %bb14.i.epil.preheader ]
  %epil.iter = phi i64 [ %epil.iter.next, %bb14.i.epil ], [ 0, %bb14.i.epil.preheader ]
  %_24.i.epil = add nuw i64 %iter.sroa.0.05.i.epil, 1
  %_3.i.i.i.epil = getelementptr inbounds nuw float, ptr %_21.i, i64 %iter.sroa.0.05.i.epil
  %_3.i2.i.i.epil = getelementptr inbounds nuw float, ptr %taps, i64 %iter.sroa.0.05.i.epil
  %_16.0.val.i.epil = load float, ptr %_3.i.i.i.epil, align 4, !noalias !10, !noundef !8
  %_16.1.val.i.epil = load float, ptr %_3.i2.i.i.epil, align 4, !noalias !10, !noundef !8
  %_0.i.i.i.epil = fmul float %_16.0.val.i.epil, %_16.1.val.i.epil
  %_0.i1.i.i.epil = fadd float %accum.sroa.0.06.i.epil, %_0.i.i.i.epil
  %epil.iter.next = add i64 %epil.iter, 1
  %epil.iter.cmp.not = icmp eq i64 %epil.iter.next, %xtraiter
  br i1 %epil.iter.cmp.not, label %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E.exit", label %bb14.i.epil, !llvm.loop !13

"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E.exit": ; preds = %bb14.i.epil, %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E.exit.unr-lcssa"
  %_0.i1.i.i.lcssa = phi float [ %_0.i1.i.i.3, %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E.exit.unr-lcssa" ], [ %_0.i1.i.i.epil, %bb14.i.epil ]
  %_17 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #8
  %_16 = zext i32 %_17 to i64
  %_18 = icmp ult i32 %_17, 256
  br i1 %_18, label %bb6, label %panic

bb6:                                              ; preds = %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E.exit"
  %1 = getelementptr inbounds nuw float, ptr %out, i64 %_16
  store float %_0.i1.i.i.lcssa, ptr %1, align 4
  br label %bb8

panic:                                            ; preds = %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E.exit"
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_16, i64 noundef 256, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_0b2bc0ded2ae4bbe8c32b215c4428c84) #9
  unreachable

bb8:                                              ; preds = %bb6, %bb11
  ret void
}

; Function Attrs: nounwind nonlazybind uwtable
define ptx_kernel void @longest(i64 noundef %seed, i32 noundef %tries, ptr noalias noundef writeonly align 4 captures(none) dereferenceable(1024) %best) unnamed_addr #0 personality ptr @rust_eh_personality {
start:
  %_8 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #8
  %_0.i.i.i11.i.i.i.i.not = icmp eq i32 %tries, 0
  br i1 %_0.i.i.i11.i.i.i.i.not, label %_ZN4core4iter6traits8iterator8Iterator6reduce17h211d09a373757ce8E.exit, label %bb3.i.i.i.i.preheader

bb3.i.i.i.i.preheader:                            ; preds = %start
  %_6 = zext i64 %seed to i128
  %_5 = shl nuw nsw i128 %_6, 32
  %_7 = zext i32 %_8 to i128
  %0 = or disjoint i128 %_5, %_7
  br label %bb3.i.i.i.i

bb3.i.i.i.i:                                      ; preds = %"_ZN4core4iter6traits8iterator8Iterator8find_map5check28_$u7b$$u7b$closure$u7d$$u7d$17h38c2b5e3ee5809d7E.exit.i.i.i.i", %bb3.i.i.i.i.preheader
  %_7.i.i.i18.i.i.i.i = phi i128 [ %_7.i.i.i.i.i.i.i, %"_ZN4core4iter6traits8iterator8Iterator8find_map5check28_$u7b$$u7b$closure$u7d$$u7d$17h38c2b5e3ee5809d7E.exit.i.i.i.i" ], [ %0, %bb3.i.i.i.i.preheader ]
  %_0.i1.i.i1012.i.i.i.i = phi i32 [ %_0.i1.i.i.i.i.i.i, %"_ZN4core4iter6traits8iterator8Iterator8find_map5check28_$u7b$$u7b$closure$u7d$$u7d$17h38c2b5e3ee5809d7E.exit.i.i.i.i" ], [ 0, %bb3.i.i.i.i.preheader ]
  %_0.i1.i.i.i.i.i.i = add nuw i32 %_0.i1.i.i1012.i.i.i.i, 1
  %_8.i.i.i.i.i.i.i = mul i128 %_7.i.i.i18.i.i.i.i, 47026247687942121848144207491837523525
  %_7.i.i.i.i.i.i.i = add i128 %_8.i.i.i.i.i.i.i, 1
  %_12.i.i.i.i.i.i.i = lshr i128 %_7.i.i.i.i.i.i.i, 64
  %_101.i.i.i.i.i.i.i = xor i128 %_12.i.i.i.i.i.i.i, %_7.i.i.i.i.i.i.i
  %_10.i.i.i.i.i.i.i = trunc i128 %_101.i.i.i.i.i.i.i to i64
  %_17.i.i.i.i.i.i.i = lshr i128 %_7.i.i.i.i.i.i.i, 122
  %_16.i.i.i.i.i.i.i = trunc nuw nsw i128 %_17.i.i.i.i.i.i.i to i64
  %1 = tail call noundef i64 @llvm.fshr.i64(i64 %_10.i.i.i.i.i.i.i, i64 %_10.i.i.i.i.i.i.i, i64 %_16.i.i.i.i.i.i.i)
  %_37.i.i.i.i.i.i.i.i = icmp ult i64 %1, 2097152
  br i1 %_37.i.i.i.i.i.i.i.i, label %bb12.i, label %bb2.i.preheader.i.i.i.i.i.i.i

bb2.i.preheader.i.i.i.i.i.i.i:                    ; preds = %bb3.i.i.i.i
  %_4.i.i.i3.i.i.i.i = lshr i64 %1, 20
  %_3.i.i.i4.i.i.i.i = or i64 %_4.i.i.i3.i.i.i.i, 1
  br label %bb2.i.i.i.i.i.i.i.i

bb2.i.i.i.i.i.i.i.i:                              ; preds = %bb11.i.i.i.i.i.i.i.i, %bb2.i.preheader.i.i.i.i.i.i.i
  %n.sroa.0.09.i.i.i.i.i.i.i.i = phi i64 [ %6, %bb11.i.i.i.i.i.i.i.i ], [ %_3.i.i.i4.i.i.i.i, %bb2.i.preheader.i.i.i.i.i.i.i ]
  %steps.sroa.0.08.i.i.i.i.i.i.i.i = phi i32 [ %5, %bb11.i.i.i.i.i.i.i.i ], [ 0, %bb2.i.preheader.i.i.i.i.i.i.i ]
  %2 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %n.sroa.0.09.i.i.i.i.i.i.i.i, i64 3)
  %_19.1.i.i.i.i.i.i.i.i = extractvalue { i64, i1 } %2, 1
  br i1 %_19.1.i.i.i.i.i.i.i.i, label %"_ZN4core4iter6traits8iterator8Iterator8find_map5check28_$u7b$$u7b$closure$u7d$$u7d$17h38c2b5e3ee5809d7E.exit.i.i.i.i", label %bb8.i.i.i.i.i.i.i.i, !prof !9

bb8.i.i.i.i.i.i.i.i:                              ; preds = %bb2.i.i.i.i.i.i.i.i
  %_19.0.i.i.i.i.i.i.i.i = extractvalue { i64, i1 } %2, 0
  %_23.1.i.i.i.i.i.i.i.i = icmp eq i64 %_19.0.i.i.i.i.i.i.i.i, -1
  br i1 %_23.1.i.i.i.i.i.i.i.i, label %"_ZN4core4iter6traits8iterator8Iterator8find_map5check28_$u7b$$u7b$closure$u7d$$u7d$17h38c2b5e3ee5809d7E.exit.i.i.i.i", label %bb11.i.i.i.i.i.i.i.i, !prof !9

bb11.i.i.i.i.i.i.i.i:                             ; preds = %bb8.i.i.i.i.i.i.i.i
  %_23.0.i.i.i.i.i.i.i.i = add nuw i64 %_19.0.i.i.i.i.i.i.i.i, 1
  %3 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %_23.0.i.i.i.i.i.i.i.i, i1 true)
  %4 = trunc nuw nsw i64 %3 to i32
  %_12.i.i.i.i.i.i.i.i = add i32 %steps.sroa.0.08.i.i.i.i.i.i.i.i, 1
  %5 = add i32 %_12.i.i.i.i.i.i.i.i, %4
  %6 = lshr exact i64 %_23.0.i.i.i.i.i.i.i.i, %3
  %_3.i.i.i.i.i.i.i.i = icmp ugt i64 %6, 1
  br i1 %_3.i.i.i.i.i.i.i.i, label %bb2.i.i.i.i.i.i.i.i, label %bb12.i

"_ZN4core4iter6traits8iterator8Iterator8find_map5check28_$u7b$$u7b$closure$u7d$$u7d$17h38c2b5e3ee5809d7E.exit.i.i.i.i": ; preds = %bb8.i.i.i.i.i.i.i.i, %bb2.i.i.i.i.i.i.i.i
  %exitcond.not.i.i.i.i = icmp eq i32 %_0.i1.i.i.i.i.i.i, %tries
  br i1 %exitcond.not.i.i.i.i, label %_ZN4core4iter6traits8iterator8Iterator6reduce17h211d09a373757ce8E.exit, label %bb3.i.i.i.i

bb12.i:                                           ; preds = %bb11.i.i.i.i.i.i.i.i, %bb3.i.i.i.i
  %.ph.i.i.ph.i = phi i32 [ %5, %bb11.i.i.i.i.i.i.i.i ], [ 0, %bb3.i.i.i.i ]
  %_0.i.i.i9.i.i.i = icmp ult i32 %_0.i1.i.i.i.i.i.i, %tries
  br i1 %_0.i.i.i9.i.i.i, label %bb3.i.i.i, label %_ZN4core4iter6traits8iterator8Iterator6reduce17h211d09a373757ce8E.exit

bb3.i.i.i:                                        ; preds = %"_ZN4core4iter8adapters10filter_map15filter_map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h33af8443d76ed59aE.exit.i.i.i", %bb12.i
  %accum.sroa.0.012.i.i.i = phi i32 [ %_0.sroa.0.0.i.i.i.i, %"_ZN4core4iter8adapters10filter_map15filter_map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h33af8443d76ed59aE.exit.i.i.i" ], [ %.ph.i.i.ph.i, %bb12.i ]
  %self.sroa.0.011.i.i.i = phi i32 [ %_0.i1.i.i.i.i.i, %"_ZN4core4iter8adapters10filter_map15filter_map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h33af8443d76ed59aE.exit.i.i.i" ], [ %_0.i1.i.i.i.i.i.i, %bb12.i ]
  %_7.i.i810.i.i.i = phi i128 [ %_7.i.i.i.i.i, %"_ZN4core4iter8adapters10filter_map15filter_map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h33af8443d76ed59aE.exit.i.i.i" ], [ %_7.i.i.i.i.i.i.i, %bb12.i ]
  %_0.i1.i.i.i.i.i = add nuw i32 %self.sroa.0.011.i.i.i, 1
  %_8.i.i.i.i.i = mul i128 %_7.i.i810.i.i.i, 47026247687942121848144207491837523525
  %_7.i.i.i.i.i = add i128 %_8.i.i.i.i.i, 1
  %_12.i.i.i.i.i = lshr i128 %_7.i.i.i.i.i, 64
  %_101.i.i.i.i.i = xor i128 %_12.i.i.i.i.i, %_7.i.i.i.i.i
  %_10.i.i.i.i.i = trunc i128 %_101.i.i.i.i.i to i64
  %_17.i.i.i.i.i = lshr i128 %_7.i.i.i.i.i, 122
  %_16.i.i.i.i.i = trunc nuw nsw i128 %_17.i.i.i.i.i to i64
  %7 = tail call noundef i64 @llvm.fshr.i64(i64 %_10.i.i.i.i.i, i64 %_10.i.i.i.i.i, i64 %_16.i.i.i.i.i)
  %_37.i.i.i.i.i.i = icmp ugt i64 %7, 2097151
  br i1 %_37.i.i.i.i.i.i, label %bb2.i.preheader.i.i.i.i.i, label %"_ZN4core4iter8adapters10filter_map15filter_map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h33af8443d76ed59aE.exit.i.i.i"

bb2.i.preheader.i.i.i.i.i:                        ; preds = %bb3.i.i.i
  %_4.i.i3.i.i.i = lshr i64 %7, 20
  %_3.i.i.i.i.i = or i64 %_4.i.i3.i.i.i, 1
  br label %bb2.i.i.i.i.i.i

bb2.i.i.i.i.i.i:                                  ; preds = %bb11.i.i.i.i.i.i, %bb2.i.preheader.i.i.i.i.i
  %n.sroa.0.09.i.i.i.i.i.i = phi i64 [ %12, %bb11.i.i.i.i.i.i ], [ %_3.i.i.i.i.i, %bb2.i.preheader.i.i.i.i.i ]
  %steps.sroa.0.08.i.i.i.i.i.i = phi i32 [ %11, %bb11.i.i.i.i.i.i ], [ 0, %bb2.i.preheader.i.i.i.i.i ]
  %8 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %n.sroa.0.09.i.i.i.i.i.i, i64 3)
  %_19.1.i.i.i.i.i.i = extractvalue { i64, i1 } %8, 1
  br i1 %_19.1.i.i.i.i.i.i, label %"_ZN4core4iter8adapters10filter_map15filter_map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h33af8443d76ed59aE.exit.i.i.i", label %bb8.i.i.i.i.i.i, !prof !9

bb8.i.i.i.i.i.i:                                  ; preds = %bb2.i.i.i.i.i.i
  %_19.0.i.i.i.i.i.i = extractvalue { i64, i1 } %8, 0
  %_23.1.i.i.i.i.i.i = icmp eq i64 %_19.0.i.i.i.i.i.i, -1
  br i1 %_23.1.i.i.i.i.i.i, label %"_ZN4core4iter8adapters10filter_map15filter_map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h33af8443d76ed59aE.exit.i.i.i", label %bb11.i.i.i.i.i.i, !prof !9

bb11.i.i.i.i.i.i:                                 ; preds = %bb8.i.i.i.i.i.i
  %_23.0.i.i.i.i.i.i = add nuw i64 %_19.0.i.i.i.i.i.i, 1
  %9 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %_23.0.i.i.i.i.i.i, i1 true)
  %10 = trunc nuw nsw i64 %9 to i32
  %_12.i.i.i.i.i.i = add i32 %steps.sroa.0.08.i.i.i.i.i.i, 1
  %11 = add i32 %_12.i.i.i.i.i.i, %10
  %12 = lshr exact i64 %_23.0.i.i.i.i.i.i, %9
  %_3.i.i.i4.i.i.i = icmp ugt i64 %12, 1
  br i1 %_3.i.i.i4.i.i.i, label %bb2.i.i.i.i.i.i, label %bb4.loopexit.i.i.i.i

bb4.loopexit.i.i.i.i:                             ; preds = %bb11.i.i.i.i.i.i
  %13 = tail call i32 @llvm.umax.i32(i32 %accum.sroa.0.012.i.i.i, i32 %11)
  br label %"_ZN4core4iter8adapters10filter_map15filter_map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h33af8443d76ed59aE.exit.i.i.i"

"_ZN4core4iter8adapters10filter_map15filter_map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h33af8443d76ed59aE.exit.i.i.i": ; preds = %bb4.loopexit.i.i.i.i, %bb8.i.i.i.i.i.i, %bb2.i.i.i.i.i.i, %bb3.i.i.i
  %_0.sroa.0.0.i.i.i.i = phi i32 [ %13, %bb4.loopexit.i.i.i.i ], [ %accum.sroa.0.012.i.i.i, %bb3.i.i.i ], [ %accum.sroa.0.012.i.i.i, %bb2.i.i.i.i.i.i ], [ %accum.sroa.0.012.i.i.i, %bb8.i.i.i.i.i.i ]
  %exitcond.not.i.i.i = icmp eq i32 %_0.i1.i.i.i.i.i, %tries
  br i1 %exitcond.not.i.i.i, label %_ZN4core4iter6traits8iterator8Iterator6reduce17h211d09a373757ce8E.exit, label %bb3.i.i.i

_ZN4core4iter6traits8iterator8Iterator6reduce17h211d09a373757ce8E.exit: ; preds = %"_ZN4core4iter8adapters10filter_map15filter_map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h33af8443d76ed59aE.exit.i.i.i", %bb12.i, %"_ZN4core4iter6traits8iterator8Iterator8find_map5check28_$u7b$$u7b$closure$u7d$$u7d$17h38c2b5e3ee5809d7E.exit.i.i.i.i", %start
  %_0.sroa.0.0.i = phi i32 [ %.ph.i.i.ph.i, %bb12.i ], [ 0, %start ], [ %_0.sroa.0.0.i.i.i.i, %"_ZN4core4iter8adapters10filter_map15filter_map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h33af8443d76ed59aE.exit.i.i.i" ], [ 0, %"_ZN4core4iter6traits8iterator8Iterator8find_map5check28_$u7b$$u7b$closure$u7d$$u7d$17h38c2b5e3ee5809d7E.exit.i.i.i.i" ]
  %_16 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #8
  %_15 = zext i32 %_16 to i64
  %_17 = icmp ult i32 %_16, 256
  br i1 %_17, label %bb3, label %panic

bb3:                                              ; preds = %_ZN4core4iter6traits8iterator8Iterator6reduce17h211d09a373757ce8E.exit
  %14 = getelementptr inbounds nuw i32, ptr %best, i64 %_15
  store i32 %_0.sroa.0.0.i, ptr %14, align 4
  ret void

panic:                                            ; preds = %_ZN4core4iter6traits8iterator8Iterator6reduce17h211d09a373757ce8E.exit
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_15, i64 noundef 256, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_94cb62d87e45bb347b0a13a2a82d642f) #9
  unreachable
}

; Function Attrs: nonlazybind
declare i32 @rust_eh_personality(...) unnamed_addr #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.fshr.i64(i64, i64, i64) #2

; Function Attrs: cold noinline noreturn nounwind nonlazybind uwtable
define internal void @_RNvNtNtCsgEmfK2I1SDS_4core5slice5index16slice_index_fail(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) %3) unnamed_addr #3 {
  call void @llvm.trap()
  unreachable
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.fptoui.sat.i8.f32(float) #2

; Function Attrs: cold minsize noinline noreturn nounwind nonlazybind optsize uwtable
define internal void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %0, i64 noundef %1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) %2) unnamed_addr #4 {
  call void @llvm.trap()
  unreachable
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.uadd.sat.i8(i8, i8) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() unnamed_addr #5

; Function Attrs: cold noinline noreturn nounwind nonlazybind uwtable
define internal void @_RNvNtCsgEmfK2I1SDS_4core6option13expect_failed(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %0, i64 noundef %1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) %2) unnamed_addr #3 {
  call void @llvm.trap()
  unreachable
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umax.i8(i8, i8) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umin.i8(i8, i8) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #6

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #7

attributes #0 = { nounwind nonlazybind uwtable "target-cpu"="sm_80" }
attributes #1 = { nonlazybind "target-cpu"="sm_80" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { cold noinline noreturn nounwind nonlazybind uwtable "target-cpu"="sm_80" }
attributes #4 = { cold minsize noinline noreturn nounwind nonlazybind optsize uwtable "target-cpu"="sm_80" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #7 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #8 = { nounwind }
attributes #9 = { noinline noreturn nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!3 = !{!"branch_weights", i32 4000000, i32 4001}
!4 = !{i8 0, i8 4}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E: %filter"}
!7 = distinct !{!7, !"_ZN9iterators13kernel_filter28_$u7b$$u7b$closure$u7d$$u7d$17hadf80db285d9e8d4E"}
!8 = !{}
!9 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E: %self"}
!12 = distinct !{!12, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hef25c55759de4f24E"}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.unroll.disable"}
