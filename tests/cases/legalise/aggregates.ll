; Nested aggregates go through phis, selects and memory, and an older version of one keeps its members.
; LAUNCH: rotate<<<1, 1>>>
; VALUE:  i32 3
; INOUT:  i32 1 i16 2 3 i32 4 -> i32 31 i16 3 2 i32 4
; OUTPUT: i32 1
; LAUNCH: large<<<1, 1>>>
; INOUT:  i32 0..100 -> 0*100
; OUTPUT: i32 0..100

target triple = "nvptx64-nvidia-cuda"

%record = type { i32, { [2 x i16], {} }, i32 }

define ptx_kernel void @rotate(i32 %count, ptr %cell, ptr %out) {
entry:
  %start = load %record, ptr %cell
  br label %loop

loop:
  %now = phi %record [ %start, %entry ], [ %next, %loop ]
  %done = phi i32 [ 0, %entry ], [ %after, %loop ]
  %left = extractvalue %record %now, 1, 0, 0
  %half = insertvalue %record %now, i16 poison, 1, 0, 0
  %moved = insertvalue %record %half, i16 %left, 1, 0, 1
  %right = extractvalue %record %now, 1, 0, 1
  %swapped = insertvalue %record %moved, i16 %right, 1, 0, 0
  %first = extractvalue %record %swapped, 0
  %more = add i32 %first, 10
  %next = insertvalue %record %swapped, i32 %more, 0
  %after = add i32 %done, 1
  %again = icmp ult i32 %after, %count
  br i1 %again, label %loop, label %end

end:
  %is_three = icmp eq i32 %count, 3
  %chosen = select i1 %is_three, %record %next, %record zeroinitializer
  store %record %chosen, ptr %cell
  %original = extractvalue %record %start, 0
  store i32 %original, ptr %out
  ret void
}

define ptx_kernel void @large(ptr %from, ptr %to) {
  %all = load [100 x i32], ptr %from
  store [100 x i32] %all, ptr %to
  store [100 x i32] zeroinitializer, ptr %from
  ret void
}
