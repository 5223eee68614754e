; Made from scan.cu by ./regenerate.

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@halves = external dso_local local_unnamed_addr addrspace(3) global [0 x i32], align 4

define dso_local ptx_kernel void @scan(ptr noundef captures(none) %values) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %1 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %2 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %mul.i33 = mul i32 %2, %0
  %add.i34 = add i32 %mul.i33, %1
  %idxprom = zext i32 %add.i34 to i64
  %arrayidx = getelementptr inbounds nuw i32, ptr %values, i64 %idxprom
  %3 = load i32, ptr %arrayidx, align 4
  %idxprom3 = zext nneg i32 %1 to i64
  %arrayidx4 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @halves to ptr), i64 %idxprom3
  store i32 %3, ptr %arrayidx4, align 4
  %cmp35 = icmp samesign ugt i32 %0, 1
  br i1 %cmp35, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:
  %idx.ext = zext nneg i32 %0 to i64
  %add.ptr = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @halves to ptr), i64 %idx.ext
  br label %for.body

for.cond.cleanup:
  %4 = phi i32 [ %3, %entry ], [ %add, %cond.end ]
  store i32 %4, ptr %arrayidx, align 4
  ret void

for.body:
  %from.038 = phi ptr [ %to.036, %cond.end ], [ addrspacecast (ptr addrspace(3) @halves to ptr), %for.body.preheader ]
  %distance.037 = phi i32 [ %mul, %cond.end ], [ 1, %for.body.preheader ]
  %to.036 = phi ptr [ %from.038, %cond.end ], [ %add.ptr, %for.body.preheader ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %arrayidx7 = getelementptr inbounds nuw i32, ptr %from.038, i64 %idxprom3
  %5 = load i32, ptr %arrayidx7, align 4
  %cmp8.not = icmp ult i32 %1, %distance.037
  br i1 %cmp8.not, label %cond.end, label %cond.true

cond.true:
  %sub = sub nuw nsw i32 %1, %distance.037
  %idxprom9 = zext nneg i32 %sub to i64
  %arrayidx10 = getelementptr inbounds nuw i32, ptr %from.038, i64 %idxprom9
  %6 = load i32, ptr %arrayidx10, align 4
  br label %cond.end

cond.end:
  %cond = phi i32 [ %6, %cond.true ], [ 0, %for.body ]
  %add = add i32 %cond, %5
  %arrayidx12 = getelementptr inbounds nuw i32, ptr %to.036, i64 %idxprom3
  store i32 %add, ptr %arrayidx12, align 4
  %mul = shl i32 %distance.037, 1
  %cmp = icmp ult i32 %mul, %0
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !3
}

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #1

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
