; A texture, a surface, a sampler and data do not stand in for each other. Each number below is a module of its own.
; RUN: sed -n 's/^; 1 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=DATA
; RUN: sed -n 's/^; 2 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=TEXTURE
; RUN: sed -n 's/^; 3 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=MEMORY
; RUN: sed -n 's/^; 4 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=SHARED
; RUN: sed -n 's/^; 5 //p' %s | not ptxc -mtriple=nvptx64-nvidia-nvcl -mcpu=sm_52 -mattr=+ptx42 2>&1 | FileCheck %s --check-prefix=SAMPLER
; RUN: sed -n 's/^; 6 //p' %s | not ptxc -mtriple=nvptx64-nvidia-nvcl -mcpu=sm_52 -mattr=+ptx42 2>&1 | FileCheck %s --check-prefix=COPY

; 1 @image = addrspace(1) global i64 0
; 1 define i32 @f() { %h = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @image)
; 1 %w = call i32 @llvm.nvvm.suq.width(i64 %h)  ret i32 %w }
; DATA: `llvm.nvvm.suq.width` needs a surface, and is given something else

; 2 @image = addrspace(1) global i64 0
; 2 !nvvm.annotations = !{!0}  !0 = !{ptr addrspace(1) @image, !"texture", i32 1}
; 2 define i32 @f() { %h = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @image)
; 2 %w = call i32 @llvm.nvvm.suq.width(i64 %h)  ret i32 %w }
; TEXTURE: `llvm.nvvm.suq.width` needs a surface, and is given something else

; 3 @image = addrspace(1) global i64 0
; 3 !nvvm.annotations = !{!0}  !0 = !{ptr addrspace(1) @image, !"texture", i32 1}
; 3 define void @f() { store i32 1, ptr addrspace(1) @image  ret void }
; MEMORY: a texture variable cannot be accessed as memory

; 4 @image = addrspace(3) global i64 0
; 4 !nvvm.annotations = !{!0}  !0 = !{ptr addrspace(3) @image, !"texture", i32 1}
; SHARED: `image` is a texture, but not in global memory

; 5 @image = addrspace(1) global i64 0
; 5 !nvvm.annotations = !{!0}  !0 = !{ptr addrspace(1) @image, !"texture", i32 1}
; 5 define void @f(i64 %s, ptr %out) { %h = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @image)
; 5 %t = call {float, float, float, float} @llvm.nvvm.tex.1d.v4f32.s32(i64 %h, i64 %s, i32 0)
; 5 store {float, float, float, float} %t, ptr %out  ret void }
; SAMPLER: cannot be traced to one variable or parameter needs {{.*}}PTX 4.3

; 6 @image = addrspace(1) global i64 0
; 6 !nvvm.annotations = !{!0}  !0 = !{ptr addrspace(1) @image, !"texture", i32 1}
; 6 define i64 @f() { %h = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @image)  ret i64 %h }
; COPY: the function needs {{.*}}PTX 4.3
