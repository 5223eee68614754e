; y[i] = a * x[i] + y[i], with one thread for each i below n.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @saxpy(i32 %n, float %a, ptr noalias readonly %x, ptr noalias %y) {
entry:
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %block_size = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = mul i32 %block, %block_size
  %i = add i32 %first, %thread
  %in_range = icmp slt i32 %i, %n
  br i1 %in_range, label %update, label %done

update:
  %x_i = getelementptr inbounds float, ptr %x, i32 %i
  %y_i = getelementptr inbounds float, ptr %y, i32 %i
  %x_value = load float, ptr %x_i
  %y_value = load float, ptr %y_i
  %result = call float @llvm.fmuladd.f32(float %a, float %x_value, float %y_value)
  store float %result, ptr %y_i
  br label %done

done:
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare float @llvm.fmuladd.f32(float, float, float)
