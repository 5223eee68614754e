; A position is stated once, and an inlined one follows the calls that it was inlined at, where the version has those.
; RUN: ptxc -mcpu=sm_90 < %s | FileCheck %s --implicit-check-not=.loc
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s --check-prefix=OLD --implicit-check-not=.debug_str
; ASSEMBLE: ptxas -arch=sm_90 -lineinfo
; ASSEMBLE: ptxas-11 -arch=sm_90 -lineinfo

; CHECK: .target sm_90{{$}}
; CHECK: .loc [[MAIN:[0-9]+]] 10 0
; CHECK: .loc [[MAIN]] 11 3
; CHECK-NEXT: st.volatile
; CHECK-NEXT: st.volatile
; CHECK-NEXT: .loc [[MAIN]] 12 5
; CHECK-NEXT: .loc [[HEADER:[0-9]+]] 21 7, function_name [[OUTER:[^,]+]], inlined_at [[MAIN]] 12 5
; CHECK-NEXT: .loc [[HEADER]] 31 9, function_name [[INNER:[^,]+]], inlined_at [[HEADER]] 21 7
; CHECK-NEXT: st.volatile
; CHECK-NEXT: .loc [[HEADER]] 22 7, function_name [[OUTER]], inlined_at [[MAIN]] 12 5
; CHECK-NEXT: st.volatile
; CHECK-NEXT: ret;
; CHECK-DAG: .file [[MAIN]] "src/main.cu"
; CHECK-DAG: .file [[HEADER]] "/usr/include/a\042b.h"
; CHECK: .section .debug_str
; CHECK-DAG: .b8 111,117,116,0
; CHECK-DAG: .b8 95,90,50,105,110,118,0

; OLD: .version 7.0
; OLD: .loc {{[0-9]+}} 31 9{{$}}
define ptx_kernel void @mark(ptr addrspace(1) %out) !dbg !10 {
  store volatile i32 1, ptr addrspace(1) %out, !dbg !20
  store volatile i32 2, ptr addrspace(1) %out, !dbg !20
  store volatile i32 3, ptr addrspace(1) %out, !dbg !23
  store volatile i32 4, ptr addrspace(1) %out, !dbg !24
  ret void, !dbg !25
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "main.cu", directory: "src")
!2 = !DIFile(filename: "/usr/include/a\22b.h", directory: "src")
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !DISubroutineType(types: !{})
!10 = distinct !DISubprogram(name: "mark", file: !1, line: 10, scopeLine: 10, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!11 = distinct !DISubprogram(name: "out", file: !2, line: 20, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!12 = distinct !DISubprogram(name: "in", linkageName: "_Z2inv", file: !2, line: 30, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!20 = !DILocation(line: 11, column: 3, scope: !10)
!21 = distinct !DILocation(line: 12, column: 5, scope: !10)
!22 = distinct !DILocation(line: 21, column: 7, scope: !11, inlinedAt: !21)
!23 = !DILocation(line: 31, column: 9, scope: !12, inlinedAt: !22)
!24 = !DILocation(line: 22, column: 7, scope: !11, inlinedAt: !21)
!25 = !DILocation(line: 0, scope: !10)
