; Dense cases make one jump through a table. Gaps and values on either side of it take the default.
; RUN: ptxc -mcpu=sm_52 < %s | FileCheck %s
; RUN: ptxc -mcpu=sm_52 -mattr=+ptx50 < %s | FileCheck %s --check-prefix=OLD --implicit-check-not=brx
; ASSEMBLE: ptxas-11 -arch=sm_52
; ASSEMBLE: ptxas-12 -arch=sm_52
; LAUNCH: classify<<<1, 11>>>
; INOUT:  i64 -1 9 10 11 12 13 14 15 16 17 0x10000000a -> 99 99 7 8 8 99 5 7 8 99 99

target triple = "nvptx64-nvidia-cuda"

; CHECK:      .branchtargets
; CHECK-NEXT: brx.idx
; OLD: .entry classify(
define ptx_kernel void @classify(ptr %cells) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %cell = getelementptr i64, ptr %cells, i32 %thread
  %value = load i64, ptr %cell
  switch i64 %value, label %other [
    i64 10, label %seven
    i64 11, label %eight
    i64 12, label %eight
    i64 14, label %end
    i64 15, label %seven
    i64 16, label %eight
  ]

seven:
  br label %end

eight:
  br label %end

other:
  br label %end

end:
  %class = phi i64 [ 7, %seven ], [ 8, %eight ], [ 99, %other ], [ 5, %entry ]
  store i64 %class, ptr %cell
  ret void
}
