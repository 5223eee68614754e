; llc's spellings, the command lines of its callers, and mistakes.
; RUN: ptxc --mcpu sm_90 --mattr=+ptx78 %s -o linker.ptx && FileCheck %s < linker.ptx
; RUN: ptxc -march=nvptx64 -mcpu=sm_90 -O3 -filetype=asm -verify-machineinstrs -relocation-model pic %s -o - | FileCheck %s
; RUN: ptxc -march=nvptx64 -mcpu=sm_90 -mattr=+ptx80 -O0 -fp-contract=fast %s -o oxide.ptx && FileCheck %s < oxide.ptx
; RUN: ptxc --version | grep 'LLVM version 22'
; RUN: ptxc --help | grep -e -verify-machineinstrs
; RUN: ptxc -time-passes -filetype=null %s 2>&1 | FileCheck %s --check-prefix=TIMES --implicit-check-not=.entry
; RUN: not ptxc -nvptx-short-pt %s 2>&1 | grep 'did you mean `-nvptx-short-ptr`'
; RUN: not ptxc -fp-contract=maybe %s 2>&1 | grep 'is none of fast, on, off'
; RUN: not ptxc -print-after=legalize %s 2>&1 | grep 'did you mean `legalise`'
; RUN: not ptxc %s -mcpu 2>&1 | grep 'needs a value'
; RUN: not ptxc -filetype=obj %s 2>&1 | grep ptxas

; CHECK: .target sm_90
; CHECK: .entry nothing(
; TIMES: ms {{.*}} read
; TIMES: ms 100.0% total
define ptx_kernel void @nothing() {
  ret void
}
