; Made from reduction.cu by ./regenerate.

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ9reductionE7partial = internal unnamed_addr addrspace(3) global [32 x i32] undef, align 4

define dso_local ptx_kernel void @reduction(i32 noundef %n, ptr noalias noundef readonly captures(none) %values, ptr noundef captures(none) %total) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %rem = and i32 %0, 31
  %div32 = lshr i32 %0, 5
  %1 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %2 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %mul.i = mul i32 %1, %2
  %add.i = add i32 %mul.i, %0
  %cmp46 = icmp ult i32 %add.i, %n
  br i1 %cmp46, label %for.body.lr.ph, label %for.cond.i38.preheader

for.body.lr.ph:
  %3 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %mul.i36 = mul i32 %3, %2
  br label %for.body

for.cond.i38.preheader:
  %sum.0.lcssa = phi i32 [ 0, %entry ], [ %add, %for.body ]
  %4 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %sum.0.lcssa, i32 16, i32 31)
  %add.i43 = add i32 %4, %sum.0.lcssa
  %5 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %add.i43, i32 8, i32 31)
  %add.i43.1 = add i32 %5, %add.i43
  %6 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %add.i43.1, i32 4, i32 31)
  %add.i43.2 = add i32 %6, %add.i43.1
  %7 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %add.i43.2, i32 2, i32 31)
  %add.i43.3 = add i32 %7, %add.i43.2
  %8 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %add.i43.3, i32 1, i32 31)
  %cmp6 = icmp eq i32 %rem, 0
  br i1 %cmp6, label %if.then, label %if.end

for.body:
  %i.048 = phi i32 [ %add.i, %for.body.lr.ph ], [ %add4, %for.body ]
  %sum.047 = phi i32 [ 0, %for.body.lr.ph ], [ %add, %for.body ]
  %idxprom = zext i32 %i.048 to i64
  %arrayidx = getelementptr inbounds nuw i32, ptr %values, i64 %idxprom
  %9 = load i32, ptr %arrayidx, align 4
  %add = add i32 %9, %sum.047
  %add4 = add i32 %i.048, %mul.i36
  %cmp = icmp ult i32 %add4, %n
  br i1 %cmp, label %for.body, label %for.cond.i38.preheader, !llvm.loop !3

if.then:
  %add.i43.4 = add i32 %8, %add.i43.3
  %idxprom7 = zext nneg i32 %div32 to i64
  %arrayidx8 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ9reductionE7partial to ptr), i64 %idxprom7
  store i32 %add.i43.4, ptr %arrayidx8, align 4
  br label %if.end

if.end:
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %cmp9.not = icmp eq i32 %div32, 0
  br i1 %cmp9.not, label %if.end11, label %cleanup

if.end11:
  %div1333 = lshr i32 %2, 5
  %cmp14 = icmp samesign ult i32 %rem, %div1333
  br i1 %cmp14, label %cond.true, label %cond.end

cond.true:
  %idxprom15 = zext nneg i32 %rem to i64
  %arrayidx16 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ9reductionE7partial to ptr), i64 %idxprom15
  %10 = load i32, ptr %arrayidx16, align 4
  br label %cond.end

cond.end:
  %cond = phi i32 [ %10, %cond.true ], [ 0, %if.end11 ]
  %11 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %cond, i32 16, i32 31)
  %add.i37 = add i32 %11, %cond
  %12 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %add.i37, i32 8, i32 31)
  %add.i37.1 = add i32 %12, %add.i37
  %13 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %add.i37.1, i32 4, i32 31)
  %add.i37.2 = add i32 %13, %add.i37.1
  %14 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %add.i37.2, i32 2, i32 31)
  %add.i37.3 = add i32 %14, %add.i37.2
  %15 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %add.i37.3, i32 1, i32 31)
  br i1 %cmp6, label %if.then19, label %cleanup

if.then19:
  %add.i37.4 = add i32 %15, %add.i37.3
  %16 = atomicrmw add ptr %total, i32 %add.i37.4 monotonic, align 4
  br label %cleanup

cleanup:
  ret void
}

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #2

declare i32 @llvm.nvvm.shfl.sync.down.i32(i32, i32, i32, i32) #3

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
