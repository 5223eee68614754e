; `.alias` names a strong device function. A kernel or a weak function is copied, and a variable's alias is resolved.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

@pair = addrspace(1) global [2 x i32] [i32 1, i32 2]
@second = internal alias i32, getelementptr (i32, ptr addrspace(1) @pair, i32 1)
; CHECK: .u64 pointer = pair+4;
@pointer = addrspace(1) global ptr addrspace(1) @second

@near = alias i32 (), ptr @strong
@far = alias i32 (), ptr @near
@other_weak = alias void (), ptr @weak
@other_kernel = alias void (), ptr @kernel

; CHECK-LABEL: strong()
; CHECK: ld.global.{{[bu]}}32 {{.*}}[pair+4]
define i32 @strong() {
  %value = load i32, ptr addrspace(1) @second
  ret i32 %value
}

; CHECK-DAG: .weak .func weak()
; CHECK-DAG: .visible .func other_weak()
define weak void @weak() {
  ret void
}

; CHECK-DAG: .visible .entry kernel()
; CHECK-DAG: .visible .entry other_kernel()
define ptx_kernel void @kernel() {
  ret void
}

; CHECK: .alias near, strong;
; CHECK: .alias far, strong;
