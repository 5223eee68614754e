; An operand that is narrower or wider than its constraint's register is extended or cut, as front ends expect.
; LAUNCH: widths<<<1, 1>>>
; VALUE:  i8 -2
; OUTPUT: i32 254 77 i8 -1 2 1 0 f32 1 2

%packed = type <{ i32, i32, i8, <2 x i8>, i8, <2 x float> }>

@tile = internal addrspace(3) global i32 undef

define ptx_kernel void @widths(i8 %byte, ptr %out) {
  %word = call i32 asm "and.b32 $0, $1, 255;", "=r,r"(i8 %byte)
  store i32 77, ptr addrspace(3) @tile
  %shared = call i32 asm sideeffect "ld.shared.b32 $0, [$1];", "=r,r"(ptr addrspace(3) @tile)
  %two = call { i8, <2 x i8> } asm "add.u32 $0, $2, 1; mov.b16 $1, 258;", "=r,=h,r"(i8 %byte)
  %pair = call <2 x float> asm "mov.b64 $0, $1;", "=l,l"(<2 x float> <float 1.0, float 2.0>)
  %next = extractvalue { i8, <2 x i8> } %two, 0
  %bytes = extractvalue { i8, <2 x i8> } %two, 1
  %v0 = insertvalue %packed zeroinitializer, i32 %word, 0
  %v1 = insertvalue %packed %v0, i32 %shared, 1
  %v2 = insertvalue %packed %v1, i8 %next, 2
  %v3 = insertvalue %packed %v2, <2 x i8> %bytes, 3
  %v4 = insertvalue %packed %v3, <2 x float> %pair, 5
  store %packed %v4, ptr %out, align 4
  ret void
}
