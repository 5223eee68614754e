; Every kind of instruction, and what the import makes of it.
target datalayout = "e-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%node = type { i8, %pair, [4 x i32] }
%pair = type { i16, double }

@table = addrspace(3) global [8 x %pair] undef, align 8

define ptr @addresses(ptr %p, i32 %i, i64 %j, i128 %wide, <2 x i32> %lanes, ptr %out) {
  %constant = getelementptr inbounds %node, ptr %p, i64 1, i32 1, i32 1
  %variable_first = getelementptr inbounds %node, ptr %constant, i32 %i, i32 1
  %constant_first = getelementptr inbounds %node, ptr %variable_first, i64 0, i32 2, i64 %j
  %unsigned = getelementptr inbounds nuw %node, ptr %constant_first, i64 0, i32 2, i64 %j
  %nothing = getelementptr {}, ptr %unsigned, i64 %j
  %narrowed = getelementptr i8, ptr %nothing, i128 %wide
  %vector = getelementptr %pair, ptr %p, <2 x i32> %lanes, i32 1
  store <2 x ptr> %vector, ptr %out
  ret ptr %narrowed
}

define <2 x i32> @constants(i1 %c, ptr %out) {
entry:
  br i1 %c, label %then, label %join
then:
  store double 1.5, ptr getelementptr ([8 x %pair], ptr addrspacecast (ptr addrspace(3) @table to ptr), i64 0, i64 2, i32 1)
  store %pair { i16 -2, double 0x7FF4000000000000 }, ptr addrspacecast (ptr addrspace(3) @table to ptr)
  store [2 x i8] c"a\00", ptr %out
  store i128 -18446744073709551617, ptr %out
  store i256 u0x100000000000000000000000000000000, ptr %out
  store fp128 0xL00000000000000013FFF000000000000, ptr %out
  store <3 x half> <half 0xH3C00, half -2.0, half undef>, ptr %out
  store float 0x7FF4000000000000, ptr %out
  br label %join
join:
  %v = phi <2 x i32> [ <i32 1, i32 2>, %entry ], [ <i32 7, i32 7>, %then ]
  ret <2 x i32> %v
}

define i32 @arithmetic(i32 %a, float %x, ptr addrspace(1) %p) {
  %1 = add nuw nsw i32 %a, 1
  %2 = lshr exact i32 %1, 1
  %3 = or disjoint i32 %2, 1
  %4 = zext nneg i32 %3 to i64
  %5 = trunc nsw i64 %4 to i16
  %6 = inttoptr i16 %5 to ptr
  %7 = ptrtoint ptr addrspace(1) %p to i32
  %8 = fdiv arcp contract float %x, 3.0
  %9 = fneg nsz float %8
  %10 = fcmp fast ule float %9, %x
  %11 = fcmp true float %9, %x
  %12 = icmp samesign ult ptr %6, null
  %13 = select i1 %10, i1 %11, i1 %12
  %14 = freeze i1 %13
  %15 = select i1 %14, i32 %7, i32 -1
  ret i32 %15
}

define %node @members(%node %n, <4 x float> %v, i32 %i) {
  %d = extractvalue %node %n, 1, 1
  %m = insertvalue %node %n, i32 %i, 2, 3
  %a = extractelement <4 x float> %v, i32 2
  %b = extractelement <4 x float> %v, i32 4
  %c = extractelement <4 x float> %v, i32 %i
  %w = insertelement <4 x float> %v, float %b, i64 0
  %x = insertelement <4 x float> %w, float %c, i32 %i
  %y = shufflevector <4 x float> %x, <4 x float> %v, <3 x i32> <i32 7, i32 poison, i32 0>
  %z = shufflevector <3 x float> %y, <3 x float> poison, <2 x i32> zeroinitializer
  ret %node %m
}

define i1 @memory(ptr %p, i32 %n) {
  %object = alloca %pair, i32 3
  %sized = alloca i32, i32 %n, align 16
  %a = load i64, ptr %p, !invariant.load !0
  %b = load atomic volatile i32, ptr %p syncscope("block") acquire, align 4
  store atomic i32 %b, ptr %p unordered, align 8
  fence syncscope("device") seq_cst
  %c = atomicrmw volatile uinc_wrap ptr %p, i32 %n syncscope("cluster") monotonic
  %d = cmpxchg weak ptr %p, i64 %a, i64 0 release acquire
  %e = extractvalue { i64, i1 } %d, 1
  br label %later
later:
  %late = alloca i8
  ret i1 %e
}

define i32 @control(i32 %x) {
entry:
  br label %head
use:
  %sum = add i32 %defined_later, 1
  switch i32 %sum, label %head [ i32 1, label %exit
                                 i32 2, label %exit ], !llvm.loop !1
dead:
  %self = bitcast i32 %self to i32
  br label %exit
head:
  %defined_later = phi i32 [ %x, %entry ], [ %sum, %use ]
  br label %use
exit:
  %r = phi i32 [ %sum, %use ], [ %sum, %use ], [ 0, %dead ]
  ret i32 %r
}

declare signext i8 @callee(ptr byval(%pair) align 8, i16 zeroext)
declare i32 @printf(ptr, ...)
declare i32 @personality(...)

define i32 @calls(ptr %p, ptr %function) personality ptr @personality {
  %a = tail call i8 @callee(ptr byval(%pair) align 8 %p, i16 1) nounwind
  %b = call i32 (ptr, ...) @printf(ptr %p, i8 signext %a, double 2.0)
  %c = call nnan float %function(%pair zeroinitializer), !callalign !3
  %d = call { i32, i32 } asm "mov.b64 {$0, $1}, $2;", "=r,=r,l"(ptr %p)
  call void asm sideeffect "\0A\09bar.sync 0;", "~{memory}"()
  call void asm "membar.gl;", ""()
  %e = invoke i32 (ptr, ...) @printf(ptr %p) to label %fine unwind label %pad
fine:
  %f = va_arg ptr %p, i32
  ret i32 %e
pad:
  %caught = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught
}

!0 = !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.unroll.disable"}
!3 = !{i32 65552}
