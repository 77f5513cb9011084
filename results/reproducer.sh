#!/bin/sh
# Prints a module on which jump threading needs memory linear in N in LLVM 11 to 19, and quadratic
# in LLVM 20 to 22:   sh reproducer.sh 2000 | opt -passes=jump-threading -disable-output
#
# %hub holds N debug values of one variable, so all but the last are redundant. It is cloned for
# each of N predecessors, and the clones are cleaned only after the last one is made.
n=${1:-2000}
each() { seq 0 $((n - 1)) | sed "s/.*/$1/"; } # & stands for the number

echo 'define i32 @f(i32 %x, i32 %y) !dbg !3 {'
echo 'entry:'
echo '  switch i32 %x, label %other ['
each '    i32 &, label %in&'
echo '  ]'
each 'in&: call void @use(i32 &) br label %hub'
echo 'other: br label %hub'
echo 'hub:'
echo '  %way = phi i32 [ %y, %other ]'
each '    , [ &, %in& ]'
each '  call void @llvm.dbg.value(metadata i32 &, metadata !4, metadata !DIExpression()), !dbg !5'
echo '  switch i32 %way, label %exit ['
each '    i32 &, label %out&'
echo '  ]'
each 'out&: ret i32 &'
cat <<'END'
exit: ret i32 -1
}
declare void @use(i32)
declare void @llvm.dbg.value(metadata, metadata, metadata)
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "hub.c", directory: "")
!3 = distinct !DISubprogram(name: "f", file: !2, type: !6, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocalVariable(name: "v", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
!6 = !DISubroutineType(types: !{})
END
