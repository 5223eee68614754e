; The horizontal gradient of a texture object: out[y][x] = texel(x + 1, y) - texel(x, y), with a row of blocks for each y.

target triple = "nvptx64-nvidia-cuda"

%texel = type { float, float, float, float }

define ptx_kernel void @gradient(i64 %texture, ptr %out) {
entry:
  %block_x = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %block_size = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = mul i32 %block_x, %block_size
  %x = add i32 %first, %thread
  %y = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %width = call i32 @llvm.nvvm.txq.width(i64 %texture)
  %in_range = icmp slt i32 %x, %width
  br i1 %in_range, label %fetch, label %done

fetch:
  ; LLVM has a name for the plain fetch. The one with an offset, here (1, 0), has only ptxc's.
  %here = call %texel @llvm.nvvm.tex.unified.2d.v4f32.s32(i64 %texture, i32 %x, i32 %y)
  %next = call %texel @ptxc.tex.2d.v4.f32.s32.offset(i64 %texture, i32 %x, i32 %y, i32 1, i32 0)
  %here_red = extractvalue %texel %here, 0
  %next_red = extractvalue %texel %next, 0
  %slope = fsub float %next_red, %here_red
  %row = mul i32 %y, %width
  %index = add i32 %row, %x
  %cell = getelementptr inbounds float, ptr %out, i32 %index
  store float %slope, ptr %cell
  br label %done

done:
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.nvvm.txq.width(i64)
declare %texel @llvm.nvvm.tex.unified.2d.v4f32.s32(i64, i32, i32)
declare %texel @ptxc.tex.2d.v4.f32.s32.offset(i64, i32, i32, i32, i32)
