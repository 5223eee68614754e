; What another thread writes is seen after a barrier: no access is forwarded, merged or removed across one, not even
; through a `noalias` parameter, in a callee, or when the barrier is inline assembly.
; LAUNCH: exchange<<<1, 2>>>
; INOUT:  i32 1 2 -> 212 111
; LAUNCH: neighbours<<<1, 2>>>
; OUTPUT: i32 5 11 5 10
; LAUNCH: dynamic<<<1, 1, 4>>>
; OUTPUT: i32 2

target triple = "nvptx64-nvidia-cuda"

@pairs = internal addrspace(3) global [2 x [2 x i32]] undef, align 8
@as_words = external addrspace(3) global [0 x i32], align 4
@as_floats = external addrspace(3) global [0 x float], align 4

define internal void @wait() noinline {
  call void @llvm.nvvm.barrier0()
  ret void
}

define ptx_kernel void @exchange(ptr noalias %cells) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %partner = xor i32 %thread, 1
  %mine = getelementptr i32, ptr %cells, i32 %thread
  %theirs = getelementptr i32, ptr %cells, i32 %partner
  %first = load i32, ptr %theirs
  call void @llvm.nvvm.barrier0()
  %raised = add i32 %first, 10
  store i32 %raised, ptr %theirs
  call void asm sideeffect "bar.sync 0;", ""()
  %second = load i32, ptr %mine
  call void @wait()
  %hundreds = mul i32 %partner, 100
  store i32 %second, ptr %theirs
  call void @wait()
  %third = load i32, ptr %mine
  %sum = add i32 %third, %hundreds
  %result = add i32 %sum, 100
  store i32 %result, ptr %mine
  ret void
}

; The two halves of a pair would be one vector access, were there no barrier between them.
define ptx_kernel void @neighbours(ptr %results) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %partner = xor i32 %thread, 1
  %my_low = getelementptr [2 x i32], ptr addrspace(3) @pairs, i32 %thread
  %my_high = getelementptr i32, ptr addrspace(3) %my_low, i32 1
  %their_low = getelementptr [2 x i32], ptr addrspace(3) @pairs, i32 %partner
  %their_high = getelementptr i32, ptr addrspace(3) %their_low, i32 1
  store i32 5, ptr addrspace(3) %my_low, align 8
  call void @llvm.nvvm.barrier0()
  %low = load i32, ptr addrspace(3) %their_low, align 8
  %own = add i32 %thread, 10
  call void @llvm.nvvm.barrier0()
  store i32 %own, ptr addrspace(3) %my_high
  call void @llvm.nvvm.barrier0()
  %high = load i32, ptr addrspace(3) %their_high
  %first = getelementptr [2 x i32], ptr %results, i32 %thread
  %second = getelementptr i32, ptr %first, i32 1
  store i32 %low, ptr %first
  store i32 %high, ptr %second
  ret void
}

; All the arrays of dynamic shared memory are at one address.
define ptx_kernel void @dynamic(ptr %result) {
  store i32 1, ptr addrspace(3) @as_words
  store i32 2, ptr addrspace(3) @as_floats
  %found = load i32, ptr addrspace(3) @as_words
  store i32 %found, ptr %result
  ret void
}
