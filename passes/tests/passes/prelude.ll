
declare void @use(i32)
declare i32 @get(i32)
declare i1 @ask(i32)
declare void @llvm.sideeffect()

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "test.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!4 = !DISubroutineType(types: !{})
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!7 = !DILocalVariable(name: "v", scope: !6, type: !5)
!8 = !DILocalVariable(name: "w", scope: !6, type: !5)
!9 = !DILocation(line: 1, scope: !6)
