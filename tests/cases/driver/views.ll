; The views into a compile: the optimised IR, the IR after a pass, and the record behind each instruction.
; RUN: ptxc --emit=llvm-ir %s | FileCheck %s --check-prefix=IR
; RUN: ptxc --emit=llvm-ir %s | ptxc | grep mul.lo
; RUN: ptxc --print-after=promote -filetype=null %s 2>&1 | FileCheck %s --check-prefixes=AFTER,IR
; RUN: ptxc --explain < %s | FileCheck %s --check-prefix=EXPLAIN

; AFTER: ; IR after promote
; IR: define i32 @square(
; IR-NOT: alloca
; IR: mul i32
; EXPLAIN: mul.lo.s32 {{.*}} // {{.*}}.td:{{[0-9]+}}
define i32 @square(i32 %x) {
  %cell = alloca i32
  store i32 %x, ptr %cell
  %y = load i32, ptr %cell
  %product = mul i32 %x, %y
  ret i32 %product
}
