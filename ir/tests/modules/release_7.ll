; LLVM 7: `byval` without its type, older atomics, and older records of debug information.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"

%pair = type { i16, double }

@counter = addrspace(1) externally_initialized global i32 7, align 4

declare void @llvm.dbg.value(metadata, metadata, metadata)

define ptx_kernel void @kernel(%pair* byval align 8 %p, i64* %q) #0 !dbg !4 {
  %a = getelementptr inbounds %pair, %pair* %p, i64 0, i32 1, !dbg !6
  call void @llvm.dbg.value(metadata double* %a, metadata !7, metadata !DIExpression()), !dbg !6
  %b = load double, double* %a, align 8
  %c = fadd fast double %b, 1.0
  %d = fptosi double %c to i64
  %e = atomicrmw volatile umax i64* %q, i64 %d syncscope("block") acquire
  %f = cmpxchg i32 addrspace(1)* @counter, i32 7, i32 8 seq_cst monotonic
  %g = call i32 asm "mov.u32 $0, %laneid;", "=r"()
  call void @kernel(%pair* byval align 8 %p, i64* %q), !dbg !6
  ret void
}

attributes #0 = { noinline readonly }

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "k.cu", directory: "src")
!4 = distinct !DISubprogram(name: "kernel", file: !2, line: 3, type: !5, isLocal: false, isDefinition: true, scopeLine: 4, unit: !1)
!5 = !DISubroutineType(types: !{})
!6 = !DILocation(line: 5, column: 2, scope: !4)
!7 = !DILocalVariable(name: "a", scope: !4)
