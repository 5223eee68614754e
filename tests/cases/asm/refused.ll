; Mistakes in inline assembly are errors. Each line below is a module of its own.
; RUN: sed -n 's/^; 1 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=CONSTRAINT
; RUN: sed -n 's/^; 2 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=OPERAND
; RUN: sed -n 's/^; 3 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=VARIABLE
; RUN: sed -n 's/^; 4 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=WIDE
; RUN: sed -n 's/^; 5 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=TWICE

; 1 define void @f() { call void asm sideeffect "", "{eax}"(i32 1)  ret void }
; CONSTRAINT: has the constraint `{eax}`, which PTX lacks

; 2 define void @f() { call void asm sideeffect "nanosleep.u32 $1;", "r"(i32 1)  ret void }
; OPERAND: has `$1`, which is not one of its operands

; 3 define void @f(i32 %x) { call void asm sideeffect "bar.sync $0;", "n"(i32 %x)  ret void }
; VARIABLE: has `$0`, which must be a constant

; 4 define void @f(double %x) { call void asm sideeffect "bar.sync $0;", "r"(double %x)  ret void }
; WIDE: has an operand of type double in a register of 32 bits

; 5 define i32 @f(i32 %x) { %y = call i32 asm "", "=r,0,0"(i32 %x, i32 1)  ret i32 %y }
; TWICE: has the constraint `0`
