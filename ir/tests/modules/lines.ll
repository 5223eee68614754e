; Line tables: inlined positions, a scope in another file, and a unit without them.
target datalayout = "e-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"

define ptr @outer(ptr %p, i32 %i) !dbg !10 {
    #dbg_value(ptr %p, !30, !DIExpression(DW_OP_deref), !20)
  %a = getelementptr i32, ptr %p, i32 %i, !dbg !20
  %b = load ptr, ptr %a, !dbg !21
  %c = load ptr, ptr %b
  ret ptr %c, !dbg !DILocation(line: 9, scope: !10)
}

define void @quiet() !dbg !13 {
  ret void, !dbg !22
}

!llvm.dbg.cu = !{!1, !2}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !3, emissionKind: FullDebug)
!2 = distinct !DICompileUnit(language: DW_LANG_C, file: !3, emissionKind: NoDebug)
!3 = !DIFile(filename: "k\C3\A9.cu", directory: "/src")
!4 = !DIFile(filename: "/include/h.h", directory: "/src")
!5 = !DISubroutineType(types: !{})
!10 = distinct !DISubprogram(name: "outer", file: !3, line: 5, type: !5, scopeLine: 6, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!11 = distinct !DISubprogram(name: "inner", linkageName: "_Z5inner", file: !3, line: 1, type: !5, spFlags: DISPFlagDefinition, unit: !1)
!12 = distinct !DILexicalBlock(scope: !11, file: !4, line: 2)
!13 = distinct !DISubprogram(name: "quiet", file: !3, line: 11, type: !5, spFlags: DISPFlagDefinition, unit: !2)
!20 = !DILocation(line: 7, column: 3, scope: !10)
!21 = !DILocation(line: 2, column: 4, scope: !12, inlinedAt: !20)
!22 = !DILocation(line: 12, scope: !13)
!30 = !DILocalVariable(name: "p (", scope: !10)
