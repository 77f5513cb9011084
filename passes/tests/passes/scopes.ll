; Pruning keeps the records of 1 and drops those of 0.
define void @f(ptr %p) !dbg !2 {
  ; The caller has no instruction of its own, nor has the callee outside its inner block.
    #dbg_value(i32 1, !10, !DIExpression(), !30)
    #dbg_value(i32 1, !11, !DIExpression(), !31)
    #dbg_value(i32 1, !12, !DIExpression(), !32)
    #dbg_label(!15, !31)
  ; The variable's scope decides, not the record's.
    #dbg_value(i32 1, !11, !DIExpression(), !33)
  ; A DILexicalBlockFile is no scope of its own.
    #dbg_value(i32 1, !14, !DIExpression(), !34)
  ; Equal nodes that are not distinct are one.
    #dbg_value(i32 1, !11, !DIExpression(), !36)
  ; A block without instructions.
    #dbg_value(i32 0, !13, !DIExpression(), !33)
  ; Another call of the same callee.
    #dbg_value(i32 0, !11, !DIExpression(), !35)
    #dbg_declare(ptr %p, !11, !DIExpression(), !35)
    #dbg_label(!15, !35)
    #dbg_assign(i32 0, !11, !DIExpression(), !40, ptr %p, !DIExpression(), !35)
  ; A linked assign stays even there.
    #dbg_assign(i32 1, !11, !DIExpression(), !41, ptr %p, !DIExpression(), !35)
  store i8 7, ptr %p, !dbg !32, !DIAssignID !41
  ret void
}

!2 = distinct !DISubprogram(name: "f")
!3 = distinct !DISubprogram(name: "callee")
!4 = distinct !DILexicalBlock(scope: !3, line: 4)
!5 = distinct !DILexicalBlock(scope: !3, line: 5)
!6 = !DILexicalBlockFile(scope: !4, discriminator: 0)
!10 = !DILocalVariable(name: "caller", scope: !2)
!11 = !DILocalVariable(name: "outer", scope: !3)
!12 = !DILocalVariable(name: "inner", scope: !4)
!13 = !DILocalVariable(name: "beside", scope: !5)
!14 = !DILocalVariable(name: "included", scope: !6)
!15 = !DILabel(scope: !3, name: "label")
!20 = !DILocation(line: 1, scope: !2)
!21 = distinct !DILocation(line: 1, scope: !2)
!22 = !DILocation(line: 1, scope: !2)
!30 = !DILocation(line: 9, scope: !2)
!31 = !DILocation(scope: !3, inlinedAt: !20)
!32 = !DILocation(scope: !4, inlinedAt: !20)
!33 = !DILocation(scope: !5, inlinedAt: !20)
!34 = !DILocation(scope: !6, inlinedAt: !20)
!35 = !DILocation(scope: !3, inlinedAt: !21)
!36 = !DILocation(scope: !3, inlinedAt: !22)
!40 = distinct !DIAssignID()
!41 = distinct !DIAssignID()
