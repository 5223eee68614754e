; A phi repeats its value for each edge from one block, and equal constants are one value however wide they are.
; LAUNCH: choose<<<1, 1>>>
; VALUE:  i32 1
; OUTPUT: i128 -2 3

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @choose(i32 %key, ptr %out) {
entry:
  switch i32 %key, label %end [ i32 1, label %end ]
end:
  %pair = phi <2 x i128> [ <i128 -2, i128 3>, %entry ], [ <i128 -2, i128 3>, %entry ]
  store <2 x i128> %pair, ptr %out
  ret void
}
