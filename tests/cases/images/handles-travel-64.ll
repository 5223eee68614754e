; The same module with 64-bit addresses assembles too.
; RUN: ptxc -mcpu=sm_80 < %S/handles-travel.ll | FileCheck %S/handles-travel.ll --implicit-check-not=cvt.u32.u64
; ASSEMBLE: ptxas -arch=sm_80
