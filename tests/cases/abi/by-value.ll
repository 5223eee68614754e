; A `byval` argument is a copy, also from an under-aligned source and through a pointer to the function.
; LAUNCH: copies<<<1, 1>>>
; INOUT:  i8 9 i32 1 2 3 4 5 -> i8 9 i32 1 2 3 4 5
; OUTPUT: i32 106 106

@callee = addrspace(1) global ptr @ends

define i32 @ends(ptr byval([5 x i32]) align 1 %values) noinline {
  %first = load i32, ptr %values, align 1
  %raised = add i32 %first, 100
  store volatile i32 %raised, ptr %values, align 1
  %again = load volatile i32, ptr %values, align 1
  %end = getelementptr i32, ptr %values, i32 4
  %last = load i32, ptr %end, align 1
  %sum = add i32 %again, %last
  ret i32 %sum
}

define ptx_kernel void @copies(ptr %bytes, ptr %out) {
  %values = getelementptr i8, ptr %bytes, i32 1
  %direct = call i32 @ends(ptr byval([5 x i32]) align 1 %values)
  %function = load ptr, ptr addrspace(1) @callee
  %indirect = call i32 %function(ptr byval([5 x i32]) align 1 %values)
  store i32 %direct, ptr %out
  %second = getelementptr i32, ptr %out, i32 1
  store i32 %indirect, ptr %second
  ret void
}
