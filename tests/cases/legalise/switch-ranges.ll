; Each value finds its case through ranges, gaps and both ends of the type, and phis get the right entries.
; LAUNCH: classify<<<1, 14>>>
; INOUT:  i8 0 1 2 3 4 5 9 10 11 12 127 128 254 255 -> 7 7 7 99 8 5 99 7 8 8 5 5 99 8

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @classify(ptr %cells) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %cell = getelementptr i8, ptr %cells, i32 %thread
  %value = load i8, ptr %cell
  switch i8 %value, label %other [
    i8 2, label %seven
    i8 0, label %seven
    i8 1, label %seven
    i8 10, label %seven
    i8 4, label %eight
    i8 11, label %eight
    i8 12, label %eight
    i8 -1, label %eight
    i8 5, label %end
    i8 127, label %end
    i8 -128, label %end
    i8 9, label %other
  ]

seven:
  br label %end

eight:
  br label %end

other:
  br label %end

end:
  %class = phi i8 [ 7, %seven ], [ 8, %eight ], [ 99, %other ], [ 5, %entry ], [ 5, %entry ], [ 5, %entry ]
  store i8 %class, ptr %cell
  ret void
}
