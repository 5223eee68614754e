; Threads that read a large module meet its types, signatures, assembly and lines in orders of their own.
; RUN: (sed -n 's/^; ONCE //p' %s; seq 3000 | sed "s/.*/$(sed -n 's/^; EACH //p' %s | tr -d '\n')/") > large.ll \
; RUN:   && sed -i "s/ret void/$(printf '%1500s')&/" large.ll \
; RUN:   && ptxc --threads=1 large.ll -o one.ptx && ptxc --threads=3 large.ll -o three.ptx && cmp one.ptx three.ptx \
; RUN:   && sed -E '/@f(1700|2999)\(/s/ret void/ret nothing/' large.ll | not ptxc --threads=3 2>&1 | FileCheck %s \
; RUN:   && sed '/@f2999(/s/ret void/call void @llvm.nvvm.membar.gl() &/' large.ll | ptxc --threads=3 | grep -c membar

; CHECK: in function `f1700`
; ONCE !0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !DIFile(filename: "all.c", directory: ""), emissionKind: LineTablesOnly)
; ONCE !90000 = distinct !DISubprogram(name: "shared", file: !DIFile(filename: "shared.h", directory: ""), unit: !0)
; EACH define void @f&(ptr %p, ptr %callee) !dbg !& {
; EACH   %q = getelementptr [& x { i8, [& x i8] }], ptr %p, i32 1, i32 1, !dbg !DILocation(line: 7, scope: !90000)
; EACH   %x = call i32 asm "mov.b32 $0, &;", "=r"(), !dbg !DILocation(line: &, scope: !90000, inlinedAt: !DILocation(line: 2, scope: !&))
; EACH   %y = call i32 asm "add.s32 $0, $0, 1;", "=r,0"(i32 %x)
; EACH   call void %callee(ptr %q, i32 %y, [& x {}] zeroinitializer), !dbg !DILocation(line: 3, scope: !&)
; EACH   ret void\n}\n
; EACH !& = distinct !DISubprogram(name: "f&", file: !DIFile(filename: "&.c", directory: ""), unit: !0)
