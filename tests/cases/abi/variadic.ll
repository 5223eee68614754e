; Variadic arguments sit in one buffer, each at its natural alignment, and a copied list goes on by itself.
; LAUNCH: gather<<<1, 1>>>
; OUTPUT: f64 2.5 i32 7 -1 300 7

%pair = type { i8, i16 }

define void @unpack(ptr %out, ...) noinline {
  %list = alloca ptr
  %copy = alloca ptr
  call void @llvm.va_start(ptr %list)
  call void @llvm.va_copy(ptr %copy, ptr %list)
  %byte = va_arg ptr %list, i8
  %real = va_arg ptr %list, double
  %word = va_arg ptr %list, i32
  %pair = va_arg ptr %list, %pair
  %again = va_arg ptr %copy, i8
  call void @llvm.va_end(ptr %list)
  %half = extractvalue %pair %pair, 1
  %w0 = zext i8 %byte to i32
  %w2 = zext i16 %half to i32
  %w3 = zext i8 %again to i32
  %a = insertvalue { double, [4 x i32] } poison, double %real, 0
  %b = insertvalue { double, [4 x i32] } %a, i32 %w0, 1, 0
  %c = insertvalue { double, [4 x i32] } %b, i32 %word, 1, 1
  %d = insertvalue { double, [4 x i32] } %c, i32 %w2, 1, 2
  %e = insertvalue { double, [4 x i32] } %d, i32 %w3, 1, 3
  store { double, [4 x i32] } %e, ptr %out
  ret void
}

define ptx_kernel void @gather(ptr %out) {
  %pair = alloca %pair
  store %pair { i8 1, i16 300 }, ptr %pair
  call void (ptr, ...) @unpack(ptr %out, i8 7, double 2.5, i32 -1, ptr byval(%pair) %pair)
  ret void
}
