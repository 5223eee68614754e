; A phi's space depends on a pointer that is made afresh later in its loop: here, loaded.
; LAUNCH: walk<<<1, 1>>>
; VALUE:  i32 2
; INOUT:  i64 0 -> 7

target triple = "nvptx64-nvidia-cuda"

@cell = internal addrspace(3) global i64 undef
@next = addrspace(1) global ptr null

define ptx_kernel void @walk(i32 %count, ptr %out) {
entry:
  store i64 7, ptr addrspace(3) @cell
  store volatile ptr addrspacecast (ptr addrspace(3) @cell to ptr), ptr addrspace(1) @next
  br label %loop
loop:
  %trip = phi i32 [ 1, %entry ], [ %later, %loop ]
  %here = phi ptr [ %out, %entry ], [ %there, %loop ]
  %value = load i64, ptr %here
  %there = load volatile ptr, ptr addrspace(1) @next
  %later = add i32 %trip, 1
  %again = icmp ult i32 %trip, %count
  br i1 %again, label %loop, label %end
end:
  store i64 %value, ptr %out
  ret void
}
