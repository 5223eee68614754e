; Flags come before the module's own GPU and PTX version, and those before the defaults.
; RUN: ptxc < %s | FileCheck %s --check-prefix=MODULE
; RUN: ptxc --mcpu sm_90 --mattr=+ptx70,+ptx80 < %s | FileCheck %s --check-prefix=FLAGS
; RUN: ptxc -mcpu=sm_90 < %s | FileCheck %s --check-prefix=RAISED
; RUN: ptxc < /dev/null | FileCheck %s --check-prefix=DEFAULT
; RUN: not ptxc -mcpu=sm_90 -mattr=+ptx70 < %s 2>&1 | FileCheck %s --check-prefix=OLD
; RUN: not ptxc -mtriple=x86_64-linux-gnu < %s 2>&1 | FileCheck %s --check-prefix=FOREIGN
; RUN: ptxc -mcpu=help | FileCheck %s --check-prefix=LIST

; MODULE: .version 7.5
; MODULE-NEXT: .target sm_86
; FLAGS: .version 8.0
; FLAGS-NEXT: .target sm_90
; RAISED: .version 7.8
; DEFAULT: .version 6.3
; DEFAULT-NEXT: .target sm_75
; DEFAULT-NEXT: .address_size 64
; OLD: sm_90 needs PTX 7.8 or later
; FOREIGN: the module is for `x86_64-linux-gnu`
; LIST: sm_90a 8.0
define void @f() "target-cpu"="sm_86" "target-features"="+ptx75,+sm_86" {
  ret void
}
