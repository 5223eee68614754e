; Generic intrinsics become operations. As in LLVM 22, they need no declarations.
target datalayout = "e-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"

define i32 @integers(i32 %a, i32 %b, ptr %p) {
  %1 = call i32 @llvm.abs.i32(i32 %a, i1 true)
  %2 = call i32 @llvm.fshl.i32(i32 %1, i32 %b, i32 3)
  %3 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %2, i32 %b)
  %4 = call i8 @llvm.scmp.i8.i32(i32 %a, i32 %b)
  %5 = call i32 @llvm.smul.fix.sat.i32(i32 %a, i32 %b, i32 16)
  %6 = call i32 @llvm.sdiv.fix.i32(i32 %a, i32 %b, i32 16)
  %7 = call i32 @llvm.expect.i32(i32 %6, i32 0)
  %8 = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 false, i1 false)
  %9 = call i1 @llvm.is.constant.i64(i64 %8)
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %p) ]
  %10 = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 %8)
  ret i32 %7
}

define float @floats(float %x, <4 x float> %v) strictfp {
  %1 = call afn float @llvm.sin.f32(float %x)
  %2 = call float @llvm.nearbyint.f32(float %1)
  %3 = call i64 @llvm.llround.i64.f32(float %2)
  %4 = call { float, float } @llvm.modf.f32(float %x)
  %5 = call { float, i32 } @llvm.frexp.f32.i32(float %x)
  %6 = call i1 @llvm.is.fpclass.f32(float %x, i32 3)
  %7 = call reassoc float @llvm.vector.reduce.fadd.v4f32(float %x, <4 x float> %v)
  %8 = call float @llvm.experimental.constrained.fadd.f32(float %7, float %x, metadata !"round.tonearest", metadata !"fpexcept.strict")
  %9 = call i1 @llvm.experimental.constrained.fcmps.f32(float %8, float %x, metadata !"olt", metadata !"fpexcept.strict")
  ret float %8
}

define void @memory(ptr %to, ptr addrspace(1) %from, <2 x i1> %mask, <2 x ptr> %each) {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @llvm.memcpy.p0.p1.i64(ptr align 8 %to, ptr addrspace(1) align 4 %from, i64 32, i1 false)
  call void @llvm.memset.inline.p0.i32(ptr %to, i8 0, i32 5, i1 true)
  %a = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr align 8 %to, <2 x i1> %mask, <2 x i32> zeroinitializer)
  call void @llvm.masked.scatter.v2i32.v2p0(<2 x i32> %a, <2 x ptr> align 4 %each, <2 x i1> %mask)
  call void @llvm.masked.compressstore.v2i32(<2 x i32> %a, ptr align 8 %to, <2 x i1> %mask)
  ret void
}

define <2 x i1> @lanes(<2 x i8> %a, <2 x i8> %b, i32 %n) {
  %1 = call <2 x i8> @llvm.vector.reverse.v2i8(<2 x i8> %a)
  %2 = call <4 x i8> @llvm.vector.interleave2.v4i8(<2 x i8> %1, <2 x i8> %b)
  %3 = call <2 x i8> @llvm.vector.extract.v2i8.v4i8(<4 x i8> %2, i64 2)
  %4 = call <2 x i1> @llvm.get.active.lane.mask.v2i1.i32(i32 4, i32 %n)
  ret <2 x i1> %4
}
