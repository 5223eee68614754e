; Inlined code keeps its own line, and gains that of the call.
;
; RUN: ptxc --emit=llvm-ir %s -o - | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

; CHECK:     store i32 1, {{.*}} !dbg ![[INNER:[0-9]+]]
; CHECK-DAG: ![[INNER]] = {{.*}}!DILocation(line: 2, {{.*}}inlinedAt: ![[CALL:[0-9]+]])
; CHECK-DAG: !DILocation(line: 11,

define internal void @inner(ptr %p) !dbg !3 {
  store i32 1, ptr %p, !dbg !5
  ret void, !dbg !5
}

define void @outer(ptr %p) !dbg !4 {
  call void @inner(ptr %p), !dbg !6
  ret void, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "lines.c", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "inner", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = distinct !DISubprogram(name: "outer", file: !1, line: 10, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DILocation(line: 2, scope: !3)
!6 = !DILocation(line: 11, scope: !4)
!7 = !DILocation(line: 12, scope: !4)
