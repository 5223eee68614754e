; The plainest executed case: every kind of argument, and two blocks.
; LAUNCH: scale<<<2, 4>>>
; VALUE:  f32 0.5
; INPUT:  f32 0..6 inf nan
; OUTPUT: f32 0 0.5 1 1.5 2 2.5 inf nan
; INOUT:  i32 100 -> 108

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @scale(float %factor, ptr %from, ptr %to, ptr %count) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %size = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %first = mul i32 %block, %size
  %index = add i32 %first, %thread
  %source = getelementptr float, ptr %from, i32 %index
  %target = getelementptr float, ptr %to, i32 %index
  %value = load float, ptr %source
  %scaled = fmul float %value, %factor
  store float %scaled, ptr %target
  %old = atomicrmw add ptr %count, i32 1 monotonic
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
