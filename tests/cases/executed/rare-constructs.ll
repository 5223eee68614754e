; Valid IR that front ends seldom write for a GPU.

/* A comment of the other kind,
define void @hidden() {
}
*/

; A host's `long double` is moved as it is.
; LAUNCH: host_floats<<<1, 1>>>
; OUTPUT: i64 0x8000000000000001 i16 0x3fff i8 _*6 i64 0x3ff0000000000000 2
@host = constant { i8, x86_fp80, ppc_fp128 } { i8 0, x86_fp80 0xK3FFF8000000000000001, ppc_fp128 0xM3FF00000000000000000000000000002 }

define ptx_kernel void @host_floats(ptr %out) {
  %field = getelementptr { i8, x86_fp80, ppc_fp128 }, ptr @host, i32 0, i32 1
  %both = load { x86_fp80, /* padded */ ppc_fp128 }, ptr %field
  store { x86_fp80, ppc_fp128 } %both, ptr %out
  ret void
}

; An address space that PTX lacks is generic.
; LAUNCH: other_spaces<<<1, 1>>>
; INOUT: i32 5 0 -> 5 5
define ptx_kernel void @other_spaces(ptr addrspace(9) %cells) {
  %value = load i32, ptr addrspace(9) %cells
  %far = addrspacecast ptr addrspace(9) %cells to ptr addrspace(70000)
  %next = getelementptr i32, ptr addrspace(70000) %far, i32 1
  store i32 %value, ptr addrspace(70000) %next
  ret void
}

; LAUNCH: carryless<<<1, 1>>>
; INOUT: i32 0x80000007 6 -> 0x12 6
define ptx_kernel void @carryless(ptr %cells) {
  %pair = load [2 x i32], ptr %cells
  %a = extractvalue [2 x i32] %pair, 0
  %b = extractvalue [2 x i32] %pair, 1
  %product = call i32 @llvm.clmul.i32(i32 %a, i32 %b)
  store i32 %product, ptr %cells
  ret void
}

; LAUNCH: relative<<<1, 1>>>
; INOUT: i32 0 8 0 -> 0 8 1
define ptx_kernel {} @relative(ptr %table) {
  %target = call ptr @llvm.load.relative.i32(ptr %table, i32 4)
  %is_of_type = call i1 @llvm.public.type.test(ptr %table, metadata !"table")
  call void @llvm.assume(i1 %is_of_type)
  store i32 1, ptr %target
  ret {} undef
}

define void @unwinds() personality ptr @unwinds {
  invoke void @unwinds() to label %done unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } catch ptr null
  %id = call i32 @llvm.eh.typeid.for.p0(ptr null) resume { ptr, i32 } %caught
done:
  ret void
}
