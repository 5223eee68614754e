; Made from matmul.cu by ./regenerate.

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ6matmulE6a_tile = internal unnamed_addr addrspace(3) global [8 x [8 x float]] undef, align 4
@_ZZ6matmulE6b_tile = internal unnamed_addr addrspace(3) global [8 x [8 x float]] undef, align 4

define dso_local ptx_kernel void @matmul(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef readonly captures(none) %b, ptr noalias noundef writeonly captures(none) %c) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %1 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %2 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %mul = shl i32 %2, 3
  %add = add i32 %mul, %0
  %3 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %mul4 = shl nuw nsw i32 %3, 3
  %add5 = add nuw nsw i32 %mul4, %1
  %cmp94 = icmp sgt i32 %n, 0
  br i1 %cmp94, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:
  %cmp6 = icmp samesign ult i32 %add5, %n
  %mul9 = mul nuw nsw i32 %add5, %n
  %add10 = add nuw i32 %mul9, %0
  %idxprom12 = zext nneg i32 %1 to i64
  %arrayidx13 = getelementptr inbounds nuw [8 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ6matmulE6a_tile to ptr), i64 %idxprom12
  %idxprom14 = zext nneg i32 %0 to i64
  %arrayidx15 = getelementptr inbounds nuw float, ptr %arrayidx13, i64 %idxprom14
  %cmp16 = icmp slt i32 %add, %n
  %arrayidx30 = getelementptr inbounds nuw [8 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ6matmulE6b_tile to ptr), i64 %idxprom12
  %arrayidx32 = getelementptr inbounds nuw float, ptr %arrayidx30, i64 %idxprom14
  %invariant.gep = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ6matmulE6b_tile to ptr), i64 %idxprom14
  %arrayidx40.1 = getelementptr inbounds nuw i8, ptr %arrayidx13, i64 4
  %gep.1 = getelementptr inbounds nuw i8, ptr %invariant.gep, i64 32
  %arrayidx40.2 = getelementptr inbounds nuw i8, ptr %arrayidx13, i64 8
  %gep.2 = getelementptr inbounds nuw i8, ptr %invariant.gep, i64 64
  %arrayidx40.3 = getelementptr inbounds nuw i8, ptr %arrayidx13, i64 12
  %gep.3 = getelementptr inbounds nuw i8, ptr %invariant.gep, i64 96
  %arrayidx40.4 = getelementptr inbounds nuw i8, ptr %arrayidx13, i64 16
  %gep.4 = getelementptr inbounds nuw i8, ptr %invariant.gep, i64 128
  %arrayidx40.5 = getelementptr inbounds nuw i8, ptr %arrayidx13, i64 20
  %gep.5 = getelementptr inbounds nuw i8, ptr %invariant.gep, i64 160
  %arrayidx40.6 = getelementptr inbounds nuw i8, ptr %arrayidx13, i64 24
  %gep.6 = getelementptr inbounds nuw i8, ptr %invariant.gep, i64 192
  %arrayidx40.7 = getelementptr inbounds nuw i8, ptr %arrayidx13, i64 28
  %gep.7 = getelementptr inbounds nuw i8, ptr %invariant.gep, i64 224
  br label %for.body

for.cond.cleanup:
  %sum.0.lcssa = phi float [ 0.000000e+00, %entry ], [ %add46.7, %cond.end27 ]
  %cmp50 = icmp slt i32 %add5, %n
  %cmp52 = icmp slt i32 %add, %n
  %or.cond91 = and i1 %cmp50, %cmp52
  br i1 %or.cond91, label %if.then, label %if.end

for.body:
  %start.096 = phi i32 [ 0, %for.body.lr.ph ], [ %add48, %cond.end27 ]
  %sum.095 = phi float [ 0.000000e+00, %for.body.lr.ph ], [ %add46.7, %cond.end27 ]
  %add7 = add nuw nsw i32 %start.096, %0
  %cmp8 = icmp slt i32 %add7, %n
  %or.cond = select i1 %cmp6, i1 %cmp8, i1 false
  br i1 %or.cond, label %cond.true, label %cond.end

cond.true:
  %add11 = add i32 %add10, %start.096
  %idxprom = sext i32 %add11 to i64
  %arrayidx = getelementptr inbounds float, ptr %a, i64 %idxprom
  %4 = load float, ptr %arrayidx, align 4
  br label %cond.end

cond.end:
  %cond = phi contract float [ %4, %cond.true ], [ 0.000000e+00, %for.body ]
  store float %cond, ptr %arrayidx15, align 4
  br i1 %cmp16, label %land.lhs.true17, label %cond.end27

land.lhs.true17:
  %add18 = add nuw nsw i32 %start.096, %1
  %cmp19 = icmp slt i32 %add18, %n
  br i1 %cmp19, label %cond.true20, label %cond.end27

cond.true20:
  %mul22 = mul nuw nsw i32 %add18, %n
  %add23 = add nsw i32 %mul22, %add
  %idxprom24 = sext i32 %add23 to i64
  %arrayidx25 = getelementptr inbounds float, ptr %b, i64 %idxprom24
  %5 = load float, ptr %arrayidx25, align 4
  br label %cond.end27

cond.end27:
  %cond28 = phi contract float [ %5, %cond.true20 ], [ 0.000000e+00, %land.lhs.true17 ], [ 0.000000e+00, %cond.end ]
  store float %cond28, ptr %arrayidx32, align 4
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %6 = load float, ptr %arrayidx13, align 4
  %7 = load float, ptr %invariant.gep, align 4
  %mul45 = fmul contract float %6, %7
  %add46 = fadd contract float %sum.095, %mul45
  %8 = load float, ptr %arrayidx40.1, align 4
  %9 = load float, ptr %gep.1, align 4
  %mul45.1 = fmul contract float %8, %9
  %add46.1 = fadd contract float %add46, %mul45.1
  %10 = load float, ptr %arrayidx40.2, align 4
  %11 = load float, ptr %gep.2, align 4
  %mul45.2 = fmul contract float %10, %11
  %add46.2 = fadd contract float %add46.1, %mul45.2
  %12 = load float, ptr %arrayidx40.3, align 4
  %13 = load float, ptr %gep.3, align 4
  %mul45.3 = fmul contract float %12, %13
  %add46.3 = fadd contract float %add46.2, %mul45.3
  %14 = load float, ptr %arrayidx40.4, align 4
  %15 = load float, ptr %gep.4, align 4
  %mul45.4 = fmul contract float %14, %15
  %add46.4 = fadd contract float %add46.3, %mul45.4
  %16 = load float, ptr %arrayidx40.5, align 4
  %17 = load float, ptr %gep.5, align 4
  %mul45.5 = fmul contract float %16, %17
  %add46.5 = fadd contract float %add46.4, %mul45.5
  %18 = load float, ptr %arrayidx40.6, align 4
  %19 = load float, ptr %gep.6, align 4
  %mul45.6 = fmul contract float %18, %19
  %add46.6 = fadd contract float %add46.5, %mul45.6
  %20 = load float, ptr %arrayidx40.7, align 4
  %21 = load float, ptr %gep.7, align 4
  %mul45.7 = fmul contract float %20, %21
  %add46.7 = fadd contract float %add46.6, %mul45.7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %add48 = add nuw nsw i32 %start.096, 8
  %cmp = icmp slt i32 %add48, %n
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !3

if.then:
  %mul53 = mul nsw i32 %add5, %n
  %add54 = add nsw i32 %mul53, %add
  %idxprom55 = sext i32 %add54 to i64
  %arrayidx56 = getelementptr inbounds float, ptr %c, i64 %idxprom55
  store float %sum.0.lcssa, ptr %arrayidx56, align 4
  br label %if.end

if.end:
  ret void
}

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #1

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #2

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
