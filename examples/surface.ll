; Inverts the colours of an RGBA image in a surface variable, in place, with a row of blocks for each y.

target triple = "nvptx64-nvidia-cuda"

@image = addrspace(1) global i64 0

define ptx_kernel void @invert() {
  %block_x = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %block_size = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = mul i32 %block_x, %block_size
  %x = add i32 %first, %thread
  %y = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %surface = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @image)

  ; Raw accesses count x in bytes. With `zero`, those outside the image do nothing.
  %byte = shl i32 %x, 2
  %pixel = call i32 @llvm.nvvm.suld.2d.i32.zero(i64 %surface, i32 %byte, i32 %y)
  %inverse = xor i32 %pixel, u0xFFFFFF
  call void @llvm.nvvm.sust.b.2d.i32.zero(i64 %surface, i32 %byte, i32 %y, i32 %inverse)
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1))
declare i32 @llvm.nvvm.suld.2d.i32.zero(i64, i32, i32)
declare void @llvm.nvvm.sust.b.2d.i32.zero(i64, i32, i32, i32)

!nvvm.annotations = !{!0}
!0 = !{ptr addrspace(1) @image, !"surface", i32 1}
