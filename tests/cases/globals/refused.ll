; What ptxas would refuse is an error that names the variable. Each line below is a module of its own.
; RUN: sed -n 's/^; 1 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=SHARED
; RUN: sed -n 's/^; 2 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=ADDRESS
; RUN: sed -n 's/^; 3 //p' %s | not ptxc -mcpu=sm_80 -mattr=+ptx70 2>&1 | FileCheck %s --check-prefix=MASKS
; RUN: sed -n 's/^; 4 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=ALIAS
; RUN: sed -n 's/^; 5 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=LOCAL
; RUN: sed -n 's/^; 6 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=ZEROS
; RUN: sed -n 's/^; 7 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=NOTE
; RUN: sed -n 's/^; 8 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=NOTE-IN-CODE
; RUN: sed -n 's/^; 9 //p' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=ILL-TYPED

; 1 @tile = addrspace(3) global i32 1
; SHARED: `tile` has an initial value, which shared memory cannot have

; 2 @tile = addrspace(3) global i32 undef  @link = global ptr addrspace(3) @tile
; ADDRESS: `link` is initialised with the address of `tile`

; 3 @cell = global i32 0  @odd = global <{ i8, ptr }> <{ i8 0, ptr @cell }>
; MASKS: `odd` holds an address that is unaligned or cut short, which needs {{.*}}PTX 7.1

; 4 @cell = global i32 0  @same = alias i32, ptr @cell
; ALIAS: the alias `same` is visible

; 5 @own = addrspace(5) global i32 0  define void @f() { store volatile i32 1, ptr addrspace(5) @own  ret void }
; LOCAL: `own` is in address space 5

; 6 @sparse = global { [1000000000000 x i8], ptr } { [1000000000000 x i8] zeroinitializer, ptr @sparse }
; ZEROS: `sparse` takes the zero bytes that come before addresses past the limit

; 7 @llvm.used = appending global [1 x ptr] [ptr @list]  @list = global ptr @llvm.used
; NOTE: `@list` refers to a global that has no address

; 8 @llvm.used = appending global [1 x ptr] [ptr @f]  define ptr @f() { ret ptr @llvm.used }
; NOTE-IN-CODE: an operand is a global that has no address

; 9 @cell = addrspace(1) global i32 0  @wide = global i96 addrspacecast (ptr addrspace(1) @cell to i96)
; ILL-TYPED: an initialiser can only hold numbers, and addresses plus offsets
