; Updates that the GPU lacks are loops, which lose no update and leave the rest of the word alone.
; LAUNCH: contend<<<2, 32>>> -mcpu=sm_50
; INOUT:  i8 1 2 3 4 -> 1 66 3 4
; INOUT:  f16 5 0 -> 5 64
; INOUT:  f64 0.5 -> 64.5
; INOUT:  i32 100 -> 36
; LAUNCH: swap_byte<<<1, 1>>>
; INOUT:  i8 1 2 3 4 -> 1 2 9 4
; OUTPUT: i8 3 9

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @contend(ptr %bytes, ptr %halves, ptr %double, ptr %word) {
  %byte = getelementptr i8, ptr %bytes, i32 1
  %half = getelementptr half, ptr %halves, i32 1
  %a = atomicrmw add ptr %byte, i8 1 monotonic
  %b = atomicrmw fadd ptr %half, half 1.0 acq_rel
  %c = atomicrmw fsub ptr %double, double -1.0 seq_cst
  %d = atomicrmw usub_sat ptr %word, i32 1 monotonic
  ret void
}

define ptx_kernel void @swap_byte(ptr %bytes, ptr %out) {
  %byte = getelementptr i8, ptr %bytes, i32 2
  %hit = cmpxchg ptr %byte, i8 3, i8 9 acquire monotonic
  %miss = cmpxchg ptr %byte, i8 3, i8 7 monotonic monotonic
  %first = extractvalue { i8, i1 } %hit, 0
  %second = extractvalue { i8, i1 } %miss, 0
  store i8 %first, ptr %out
  %next = getelementptr i8, ptr %out, i32 1
  store i8 %second, ptr %next
  ret void
}
