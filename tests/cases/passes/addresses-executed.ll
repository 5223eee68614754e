; Addresses keep their values when they are rearranged, also where an index wraps or overflows unused.

target triple = "nvptx64-nvidia-cuda"

; The index wraps from the largest i32 to the smallest, so the second store is 16 GiB below the first one's neighbour.
; LAUNCH: wraps<<<1, 1>>>
; INOUT: i32 0*4 -> i32 1 0 0 2
; VALUE: i32 2147483647
define ptx_kernel void @wraps(ptr %out, i32 %i) {
  %low = getelementptr i32, ptr %out, i64 -2147483647
  %first = getelementptr i32, ptr %low, i32 %i
  store i32 1, ptr %first
  %j = add i32 %i, 1
  %wrapped = getelementptr i32, ptr %low, i32 %j
  %second = getelementptr i32, ptr %wrapped, i64 4294967298
  store i32 2, ptr %second
  ret void
}

; The first index overflows but is not accessed, so the second address must not be made from it.
; LAUNCH: skipped<<<1, 1>>>
; INOUT: i32 0*2 -> i32 0 2
; VALUE: i32 2147483647
; VALUE: i32 1
define ptx_kernel void @skipped(ptr %out, i32 %i, i32 %k) {
entry:
  %low = getelementptr i32, ptr %out, i64 -2147483646
  %over = add nsw i32 %i, %k
  %first = getelementptr i32, ptr %low, i32 %over
  %fits = icmp slt i32 %k, 1
  br i1 %fits, label %one, label %two
one:
  store i32 1, ptr %first
  br label %two
two:
  %before = add nsw i32 %i, -1
  %index = add nsw i32 %before, %k
  %second = getelementptr i32, ptr %low, i32 %index
  store i32 2, ptr %second
  ret void
}

; Rows are stepped through by a negative stride, from an address that has a constant of its own.
; LAUNCH: upwards<<<1, 1>>>
; INOUT: i32 0*9 -> i32 3 0 0 0 2 0 0 0 1
; VALUE: i32 -3
; VALUE: i32 -2
define ptx_kernel void @upwards(ptr %out, i32 %width, i32 %row) {
  %start = mul nsw i32 %row, %width
  %a = add nsw i32 %start, 2
  %first = getelementptr i32, ptr %out, i32 %a
  store i32 1, ptr %first
  %next = add nsw i32 %row, 1
  %next_start = mul nsw i32 %next, %width
  %b = add nsw i32 %next_start, 1
  %second = getelementptr i32, ptr %out, i32 %b
  store i32 2, ptr %second
  %last = add nsw i32 %row, 2
  %c = mul nsw i32 %width, %last
  %third = getelementptr i32, ptr %out, i32 %c
  store i32 3, ptr %third
  ret void
}
