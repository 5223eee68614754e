; Made from sha256.cu by ./regenerate.

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZL5ROUND = internal unnamed_addr addrspace(4) constant [64 x i32] [i32 1116352408, i32 1899447441, i32 -1245643825, i32 -373957723, i32 961987163, i32 1508970993, i32 -1841331548, i32 -1424204075, i32 -670586216, i32 310598401, i32 607225278, i32 1426881987, i32 1925078388, i32 -2132889090, i32 -1680079193, i32 -1046744716, i32 -459576895, i32 -272742522, i32 264347078, i32 604807628, i32 770255983, i32 1249150122, i32 1555081692, i32 1996064986, i32 -1740746414, i32 -1473132947, i32 -1341970488, i32 -1084653625, i32 -958395405, i32 -710438585, i32 113926993, i32 338241895, i32 666307205, i32 773529912, i32 1294757372, i32 1396182291, i32 1695183700, i32 1986661051, i32 -2117940946, i32 -1838011259, i32 -1564481375, i32 -1474664885, i32 -1035236496, i32 -949202525, i32 -778901479, i32 -694614492, i32 -200395387, i32 275423344, i32 430227734, i32 506948616, i32 659060556, i32 883997877, i32 958139571, i32 1322822218, i32 1537002063, i32 1747873779, i32 1955562222, i32 2024104815, i32 -2067236844, i32 -1933114872, i32 -1866530822, i32 -1538233109, i32 -1090935817, i32 -965641998], align 4

define dso_local ptx_kernel void @sha256(ptr noalias noundef readonly captures(none) %blocks, ptr noalias noundef writeonly captures(none) %digests) local_unnamed_addr #0 {
entry:
  %w = alloca [64 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %w) #5
  %0 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %1 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %mul.i161 = mul i32 %0, %1
  %2 = tail call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %add.i163 = add i32 %mul.i161, %2
  %mul = shl i32 %add.i163, 4
  br label %for.body

for.body:
  %i.0173 = phi i32 [ 0, %entry ], [ %inc.1, %for.body ]
  %add = add nuw nsw i32 %i.0173, %mul
  %idxprom = zext i32 %add to i64
  %arrayidx = getelementptr inbounds nuw i32, ptr %blocks, i64 %idxprom
  %3 = load i32, ptr %arrayidx, align 4
  %4 = tail call i32 @llvm.bswap.i32(i32 %3)
  %idxprom1 = zext nneg i32 %i.0173 to i64
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %w, i64 %idxprom1
  store i32 %4, ptr %arrayidx2, align 4
  %inc = or disjoint i32 %i.0173, 1
  %add.1 = add nuw nsw i32 %inc, %mul
  %idxprom.1 = zext i32 %add.1 to i64
  %arrayidx.1 = getelementptr inbounds nuw i32, ptr %blocks, i64 %idxprom.1
  %5 = load i32, ptr %arrayidx.1, align 4
  %6 = tail call i32 @llvm.bswap.i32(i32 %5)
  %idxprom1.1 = zext nneg i32 %inc to i64
  %arrayidx2.1 = getelementptr inbounds nuw i32, ptr %w, i64 %idxprom1.1
  store i32 %6, ptr %arrayidx2.1, align 4
  %inc.1 = add nuw nsw i32 %i.0173, 2
  %exitcond.not.1 = icmp eq i32 %inc.1, 16
  br i1 %exitcond.not.1, label %for.body7, label %for.body, !llvm.loop !3

for.body7:
  %i3.0174 = phi i32 [ %inc33, %for.body7 ], [ 16, %for.body ]
  %7 = zext nneg i32 %i3.0174 to i64
  %8 = getelementptr i32, ptr %w, i64 %7
  %arrayidx9 = getelementptr i8, ptr %8, i64 -60
  %9 = load i32, ptr %arrayidx9, align 4
  %arrayidx12 = getelementptr i8, ptr %8, i64 -8
  %10 = load i32, ptr %arrayidx12, align 4
  %arrayidx15 = getelementptr i8, ptr %8, i64 -64
  %11 = load i32, ptr %arrayidx15, align 4
  %or.i172 = tail call i32 @llvm.fshl.i32(i32 %9, i32 %9, i32 25)
  %or.i171 = tail call i32 @llvm.fshl.i32(i32 %9, i32 %9, i32 14)
  %xor = xor i32 %or.i172, %or.i171
  %shr = lshr i32 %9, 3
  %xor18 = xor i32 %xor, %shr
  %add19 = add i32 %xor18, %11
  %arrayidx22 = getelementptr i8, ptr %8, i64 -28
  %12 = load i32, ptr %arrayidx22, align 4
  %add23 = add i32 %add19, %12
  %or.i170 = tail call i32 @llvm.fshl.i32(i32 %10, i32 %10, i32 15)
  %or.i169 = tail call i32 @llvm.fshl.i32(i32 %10, i32 %10, i32 13)
  %xor26 = xor i32 %or.i170, %or.i169
  %shr27 = lshr i32 %10, 10
  %xor28 = xor i32 %xor26, %shr27
  %add29 = add i32 %add23, %xor28
  store i32 %add29, ptr %8, align 4
  %inc33 = add nuw nsw i32 %i3.0174, 1
  %exitcond181.not = icmp eq i32 %inc33, 64
  br i1 %exitcond181.not, label %for.body51, label %for.body7, !llvm.loop !5

for.cond106.preheader:
  %mul116 = shl i32 %add.i163, 3
  %add114 = add i32 %add100, 1779033703
  %13 = tail call i32 @llvm.bswap.i32(i32 %add114)
  %idxprom118 = zext i32 %mul116 to i64
  %arrayidx119 = getelementptr inbounds nuw i32, ptr %digests, i64 %idxprom118
  store i32 %13, ptr %arrayidx119, align 4
  %add114.1 = add i32 %s.sroa.0.0, -1150833019
  %14 = tail call i32 @llvm.bswap.i32(i32 %add114.1)
  %add117.1 = or disjoint i32 %mul116, 1
  %idxprom118.1 = zext i32 %add117.1 to i64
  %arrayidx119.1 = getelementptr inbounds nuw i32, ptr %digests, i64 %idxprom118.1
  store i32 %14, ptr %arrayidx119.1, align 4
  %add114.2 = add i32 %s.sroa.7.0, 1013904242
  %15 = tail call i32 @llvm.bswap.i32(i32 %add114.2)
  %add117.2 = or disjoint i32 %mul116, 2
  %idxprom118.2 = zext i32 %add117.2 to i64
  %arrayidx119.2 = getelementptr inbounds nuw i32, ptr %digests, i64 %idxprom118.2
  store i32 %15, ptr %arrayidx119.2, align 4
  %add114.3 = add i32 %s.sroa.12.0, -1521486534
  %16 = tail call i32 @llvm.bswap.i32(i32 %add114.3)
  %add117.3 = or disjoint i32 %mul116, 3
  %idxprom118.3 = zext i32 %add117.3 to i64
  %arrayidx119.3 = getelementptr inbounds nuw i32, ptr %digests, i64 %idxprom118.3
  store i32 %16, ptr %arrayidx119.3, align 4
  %add114.4 = add i32 %add99, 1359893119
  %17 = tail call i32 @llvm.bswap.i32(i32 %add114.4)
  %add117.4 = or disjoint i32 %mul116, 4
  %idxprom118.4 = zext i32 %add117.4 to i64
  %arrayidx119.4 = getelementptr inbounds nuw i32, ptr %digests, i64 %idxprom118.4
  store i32 %17, ptr %arrayidx119.4, align 4
  %add114.5 = add i32 %s.sroa.21.0, -1694144372
  %18 = tail call i32 @llvm.bswap.i32(i32 %add114.5)
  %add117.5 = or disjoint i32 %mul116, 5
  %idxprom118.5 = zext i32 %add117.5 to i64
  %arrayidx119.5 = getelementptr inbounds nuw i32, ptr %digests, i64 %idxprom118.5
  store i32 %18, ptr %arrayidx119.5, align 4
  %add114.6 = add i32 %s.sroa.28.0, 528734635
  %19 = tail call i32 @llvm.bswap.i32(i32 %add114.6)
  %add117.6 = or disjoint i32 %mul116, 6
  %idxprom118.6 = zext i32 %add117.6 to i64
  %arrayidx119.6 = getelementptr inbounds nuw i32, ptr %digests, i64 %idxprom118.6
  store i32 %19, ptr %arrayidx119.6, align 4
  %add114.7 = add i32 %s.sroa.33.0, 1541459225
  %20 = tail call i32 @llvm.bswap.i32(i32 %add114.7)
  %add117.7 = or disjoint i32 %mul116, 7
  %idxprom118.7 = zext i32 %add117.7 to i64
  %arrayidx119.7 = getelementptr inbounds nuw i32, ptr %digests, i64 %idxprom118.7
  store i32 %20, ptr %arrayidx119.7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %w) #5
  ret void

for.body51:
  %s.sroa.38.0 = phi i32 [ %s.sroa.33.0, %for.body51 ], [ 1541459225, %for.body7 ]
  %s.sroa.33.0 = phi i32 [ %s.sroa.28.0, %for.body51 ], [ 528734635, %for.body7 ]
  %s.sroa.28.0 = phi i32 [ %s.sroa.21.0, %for.body51 ], [ -1694144372, %for.body7 ]
  %s.sroa.21.0 = phi i32 [ %add99, %for.body51 ], [ 1359893119, %for.body7 ]
  %s.sroa.17.0 = phi i32 [ %s.sroa.12.0, %for.body51 ], [ -1521486534, %for.body7 ]
  %s.sroa.12.0 = phi i32 [ %s.sroa.7.0, %for.body51 ], [ 1013904242, %for.body7 ]
  %s.sroa.7.0 = phi i32 [ %s.sroa.0.0, %for.body51 ], [ -1150833019, %for.body7 ]
  %s.sroa.0.0 = phi i32 [ %add100, %for.body51 ], [ 1779033703, %for.body7 ]
  %i47.0179 = phi i32 [ %inc103, %for.body51 ], [ 0, %for.body7 ]
  %idxprom66 = zext nneg i32 %i47.0179 to i64
  %arrayidx67 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(4) @_ZL5ROUND to ptr), i64 %idxprom66
  %21 = load i32, ptr %arrayidx67, align 4
  %arrayidx70 = getelementptr inbounds nuw i32, ptr %w, i64 %idxprom66
  %22 = load i32, ptr %arrayidx70, align 4
  %or.i168 = tail call i32 @llvm.fshl.i32(i32 %s.sroa.21.0, i32 %s.sroa.21.0, i32 26)
  %or.i167 = tail call i32 @llvm.fshl.i32(i32 %s.sroa.21.0, i32 %s.sroa.21.0, i32 21)
  %xor57 = xor i32 %or.i168, %or.i167
  %or.i166 = tail call i32 @llvm.fshl.i32(i32 %s.sroa.21.0, i32 %s.sroa.21.0, i32 7)
  %xor59 = xor i32 %xor57, %or.i166
  %and = and i32 %s.sroa.28.0, %s.sroa.21.0
  %not = xor i32 %s.sroa.21.0, -1
  %and63 = and i32 %s.sroa.33.0, %not
  %xor64 = add i32 %xor59, %s.sroa.38.0
  %add60 = add i32 %xor64, %and
  %add65 = add i32 %add60, %and63
  %add68 = add i32 %add65, %21
  %add71 = add i32 %add68, %22
  %or.i165 = tail call i32 @llvm.fshl.i32(i32 %s.sroa.0.0, i32 %s.sroa.0.0, i32 30)
  %or.i164 = tail call i32 @llvm.fshl.i32(i32 %s.sroa.0.0, i32 %s.sroa.0.0, i32 19)
  %xor74 = xor i32 %or.i165, %or.i164
  %or.i = tail call i32 @llvm.fshl.i32(i32 %s.sroa.0.0, i32 %s.sroa.0.0, i32 10)
  %xor76 = xor i32 %xor74, %or.i
  %and80158 = xor i32 %s.sroa.12.0, %s.sroa.7.0
  %xor81 = and i32 %and80158, %s.sroa.0.0
  %and84 = and i32 %s.sroa.12.0, %s.sroa.7.0
  %xor85 = xor i32 %xor81, %and84
  %add99 = add i32 %s.sroa.17.0, %add71
  %add86 = add i32 %add71, %xor76
  %add100 = add i32 %add86, %xor85
  %inc103 = add nuw nsw i32 %i47.0179, 1
  %exitcond183.not = icmp eq i32 %inc103, 64
  br i1 %exitcond183.not, label %for.cond106.preheader, label %for.body51, !llvm.loop !6
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare i32 @llvm.bswap.i32(i32) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

declare i32 @llvm.fshl.i32(i32, i32, i32) #4

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nounwind }

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = distinct !{!5, !4}
!6 = distinct !{!6, !4, !7}
!7 = !{!"llvm.loop.unroll.disable"}
