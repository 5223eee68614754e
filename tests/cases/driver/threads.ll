; A large module gives the same output, and the same first error, on any number of threads.
; RUN: seq 3000 | sed "s/.*/define void @f&$(sed -n 's/^; EACH //p' %s)/" > large.ll
; RUN: ptxc --threads=1 large.ll -o one.ptx && ptxc --threads=4 large.ll -o four.ptx && cmp one.ptx four.ptx
; RUN: sed -E '/@f(1700|2999)\(/s/ret void/call void @k() ret void/' large.ll > wrong.ll
; RUN: echo 'declare ptx_kernel void @k()' >> wrong.ll
; RUN: not ptxc --threads=4 wrong.ll 2>&1 | FileCheck %s

; CHECK: in function `f1700`
; EACH (ptr %p, i32 %n) { %a = load i32, ptr %p  %b = mul i32 %a, %n  %c = xor i32 %b, %a  %d = shl i32 %c, %n  %e = sub i32 %d, %b  %g = udiv i32 %e, %c  %h = and i32 %g, %d  %i = or i32 %h, %n  %j = mul i32 %i, %e  %k = lshr i32 %j, %g  store i32 %k, ptr %p  ret void }
