; A kernel with over 4352 bytes of parameters raises the version, or says what it needs.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; RUN: not ptxc -mcpu=sm_80 -mattr=+ptx80 < %s 2>&1 | FileCheck %s --check-prefix=FIXED
; ASSEMBLE: ptxas -arch=sm_80

; CHECK: .version 8.1
; FIXED: `large` has 8008 bytes of parameters, which needs sm_70 or later and PTX 8.1
define ptx_kernel void @large([2000 x i32] %table, ptr %out) {
  %last = extractvalue [2000 x i32] %table, 1999
  store i32 %last, ptr %out
  ret void
}
