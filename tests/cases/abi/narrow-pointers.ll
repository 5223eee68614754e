; Pointers have 32 bits on the 32-bit target, and in the small spaces under -nvptx-short-ptr.
; RUN: ptxc -march=nvptx -mcpu=sm_35 < %s | FileCheck %s --check-prefix=NARROW
; RUN: ptxc -nvptx-short-ptr < %s | FileCheck %s --check-prefix=SHORT

; NARROW: .address_size 32
; NARROW: .param .b32 both_param_0,
; NARROW-NEXT: .param .b32 both_param_1
; SHORT: .address_size 64
; SHORT: .func (.param .b64 func_retval0) both(
; SHORT-NEXT: .param .b64 both_param_0,
; SHORT-NEXT: .param .b32 both_param_1
define ptr addrspace(3) @both(ptr %generic, ptr addrspace(3) %shared) {
  ret ptr addrspace(3) %shared
}
