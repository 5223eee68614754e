; A block of two dimensions, dynamic shared memory, a barrier, and a struct passed by value.
; LAUNCH: transpose<<<1, 3x2, 12>>>
; VALUE:  i8 1 _ i16 -100
; INOUT:  i16 1 2 3 \
; INOUT:      4 5 6 -> -99 -96 -98 -95 -97 -94
;
; LAUNCH: transpose<<<1, 2x2, 8>>> -mcpu=sm_52
; VALUE:  i8 0 _ i16 -100
; INOUT:  i16 0..4 7*2 -> 0 2 1 3 7*2

target triple = "nvptx64-nvidia-cuda"

%bias = type { i8, i16 }
@tile = external addrspace(3) global [0 x i16], align 2

define ptx_kernel void @transpose(ptr byval(%bias) align 2 %bias, ptr %matrix) {
  %x = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %y = call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %width = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %height = call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %row = mul i32 %y, %width
  %own = add i32 %row, %x
  %column = mul i32 %x, %height
  %mirrored = add i32 %column, %y
  %element = getelementptr i16, ptr %matrix, i32 %own
  %value = load i16, ptr %element
  %to = getelementptr i16, ptr addrspace(3) @tile, i32 %mirrored
  store i16 %value, ptr addrspace(3) %to
  call void @llvm.nvvm.barrier0()
  %from = getelementptr i16, ptr addrspace(3) @tile, i32 %own
  %moved = load i16, ptr addrspace(3) %from
  %fields = load %bias, ptr %bias
  %enabled = extractvalue %bias %fields, 0
  %amount = extractvalue %bias %fields, 1
  %applies = icmp ne i8 %enabled, 0
  %added = select i1 %applies, i16 %amount, i16 0
  %result = add i16 %moved, %added
  store i16 %result, ptr %element
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.y()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
declare void @llvm.nvvm.barrier0()
