; One warp computes d = a * b + d with mma.m16n8k16. The host lays each lane's fragments side by side.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @mma(ptr %a, ptr %b, ptr %d) {
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.laneid()
  %a.own = getelementptr <8 x half>, ptr %a, i32 %lane
  %b.own = getelementptr <4 x half>, ptr %b, i32 %lane
  %d.own = getelementptr <4 x float>, ptr %d, i32 %lane
  %as = load <8 x half>, ptr %a.own
  %bs = load <4 x half>, ptr %b.own
  %cs = load <4 x float>, ptr %d.own
  %a0 = shufflevector <8 x half> %as, <8 x half> poison, <2 x i32> <i32 0, i32 1>
  %a1 = shufflevector <8 x half> %as, <8 x half> poison, <2 x i32> <i32 2, i32 3>
  %a2 = shufflevector <8 x half> %as, <8 x half> poison, <2 x i32> <i32 4, i32 5>
  %a3 = shufflevector <8 x half> %as, <8 x half> poison, <2 x i32> <i32 6, i32 7>
  %b0 = shufflevector <4 x half> %bs, <4 x half> poison, <2 x i32> <i32 0, i32 1>
  %b1 = shufflevector <4 x half> %bs, <4 x half> poison, <2 x i32> <i32 2, i32 3>
  %c0 = extractelement <4 x float> %cs, i32 0
  %c1 = extractelement <4 x float> %cs, i32 1
  %c2 = extractelement <4 x float> %cs, i32 2
  %c3 = extractelement <4 x float> %cs, i32 3
  %ds = call { float, float, float, float } @llvm.nvvm.mma.m16n8k16.row.col.f32.f32(
      <2 x half> %a0, <2 x half> %a1, <2 x half> %a2, <2 x half> %a3, <2 x half> %b0, <2 x half> %b1,
      float %c0, float %c1, float %c2, float %c3)
  store { float, float, float, float } %ds, ptr %d.own
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.laneid()
declare { float, float, float, float } @llvm.nvvm.mma.m16n8k16.row.col.f32.f32(
    <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, <2 x half>, float, float, float, float)
