; A number that ptxas would refuse is an error that has its line. Each number below is a module of its own.
; RUN: sed -n 's/^; 1 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=BARRIER
; RUN: sed -n 's/^; 2 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=THREADS
; RUN: sed -n 's/^; 3 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=STACK
; RUN: sed -n 's/^; 4 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=PARAMETER

; 1 define void @f() { call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 16)  ret void }
; BARRIER: argument 1 of `llvm.nvvm.barrier.cta.sync.aligned.all` must be a constant from 0 to 15

; 2 define void @f() { call void @llvm.nvvm.barrier.cta.sync.aligned.count(i32 1, i32 33)  ret void }
; THREADS: argument 2 of {{.*}} must be a multiple of 32

; 3 define void @f(ptr byval(i32) align 4294967296 %a) { store volatile i32 1, ptr %a  ret void }
; STACK: a stack object is aligned to more than PTX can state

; 4 define ptx_kernel void @f(ptr byval(i32) align 4294967296 %a) { ret void }
; PARAMETER: `f` has a parameter that is aligned to more than PTX can state
