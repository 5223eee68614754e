; Made from histogram.cu by ./regenerate.

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ9histogramE3own = internal addrspace(3) global [256 x i32] undef, align 4

define dso_local ptx_kernel void @histogram(i32 noundef %n, ptr noalias noundef readonly captures(none) %bytes, ptr noundef captures(none) %counts) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %cmp42 = icmp samesign ult i32 %0, 256
  %1 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  br i1 %cmp42, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %2 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %mul.i = mul i32 %2, %1
  %add.i = add i32 %mul.i, %0
  %cmp444 = icmp ult i32 %add.i, %n
  br i1 %cmp444, label %for.body6.lr.ph, label %for.cond.cleanup5

for.body6.lr.ph:
  %3 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %mul.i41 = mul i32 %3, %1
  br label %for.body6

for.body:
  %bin.043 = phi i32 [ %add, %for.body ], [ %0, %entry ]
  %idxprom = zext nneg i32 %bin.043 to i64
  %arrayidx = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ9histogramE3own to ptr), i64 %idxprom
  store i32 0, ptr %arrayidx, align 4
  %add = add nuw nsw i32 %bin.043, %1
  %cmp = icmp samesign ult i32 %add, 256
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !3

for.cond.cleanup5:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %cmp42, label %for.body20, label %for.cond.cleanup19

for.body6:
  %i.045 = phi i32 [ %add.i, %for.body6.lr.ph ], [ %add13, %for.body6 ]
  %idxprom7 = zext i32 %i.045 to i64
  %arrayidx8 = getelementptr inbounds nuw i8, ptr %bytes, i64 %idxprom7
  %4 = load i8, ptr %arrayidx8, align 1
  %idxprom9 = zext i8 %4 to i64
  %arrayidx10 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ9histogramE3own to ptr), i64 %idxprom9
  %5 = atomicrmw add ptr %arrayidx10, i32 1 monotonic, align 4
  %add13 = add i32 %i.045, %mul.i41
  %cmp4 = icmp ult i32 %add13, %n
  br i1 %cmp4, label %for.body6, label %for.cond.cleanup5, !llvm.loop !5

for.cond.cleanup19:
  ret void

for.body20:
  %bin15.047 = phi i32 [ %add30, %for.inc28 ], [ %0, %for.cond.cleanup5 ]
  %idxprom21 = zext nneg i32 %bin15.047 to i64
  %arrayidx22 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ9histogramE3own to ptr), i64 %idxprom21
  %6 = load i32, ptr %arrayidx22, align 4
  %cmp23.not = icmp eq i32 %6, 0
  br i1 %cmp23.not, label %for.inc28, label %if.then

if.then:
  %arrayidx25 = getelementptr inbounds nuw i32, ptr %counts, i64 %idxprom21
  %7 = atomicrmw add ptr %arrayidx25, i32 %6 monotonic, align 4
  br label %for.inc28

for.inc28:
  %add30 = add nuw nsw i32 %bin15.047, %1
  %cmp18 = icmp samesign ult i32 %add30, 256
  br i1 %cmp18, label %for.body20, label %for.cond.cleanup19, !llvm.loop !6
}

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = distinct !{!5, !4}
!6 = distinct !{!6, !4}
