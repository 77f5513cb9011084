; passes: remove-redundant-debug

; The records that must go have a value from 900 up, or `undef`, or the location !28.
; has: @f
; lacks: i32 90
; lacks: i1 undef
; has: #dbg_assign(i1 poison, !8
; has: #dbg_value(i32 1, !7
; has: #dbg_value(i32 2, !7, !DIExpression(DW_OP_LLVM_fragment, 0, 16)
; has: #dbg_value(i32 3, !7, !DIExpression(DW_OP_LLVM_fragment, 16, 16)
; has: #dbg_value(i32 2, !7, !DIExpression(DW_OP_LLVM_fragment, 0, 16)
; has: #dbg_value(i32 4, !7, !DIExpression(), !21)
; has: #dbg_value(i32 5, !7, !DIExpression(), !23)
; has: #dbg_value(i32 6, !7, !DIExpression(), !27)
; lacks: !28)
define void @f() !dbg !6 {
  %slot = alloca i32, !DIAssignID !30
    #dbg_assign(i1 undef, !7, !DIExpression(), !31, ptr %slot, !DIExpression(), !9)
    #dbg_assign(i1 poison, !8, !DIExpression(), !30, ptr %slot, !DIExpression(), !9)
  call void @use(i32 0)
    #dbg_value(i32 900, !7, !DIExpression(), !9)
    #dbg_value(i32 1, !7, !DIExpression(), !9)
  call void @use(i32 0)
    #dbg_value(i32 1, !7, !DIExpression(), !28)
  call void @use(i32 0)
    #dbg_value(i32 2, !7, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !9)
    #dbg_value(i32 3, !7, !DIExpression(DW_OP_LLVM_fragment, 16, 16), !9)
  call void @use(i32 0)
    #dbg_value(i32 2, !7, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !9)
  call void @use(i32 0)
    #dbg_value(i32 4, !7, !DIExpression(), !21)
    #dbg_value(i32 5, !7, !DIExpression(), !23)
    #dbg_value(i32 901, !7, !DIExpression(), !25)
    #dbg_value(i32 6, !7, !DIExpression(), !27)
  ret void
}

; Two distinct calls with equal fields, and two equal nodes that are therefore one.
!20 = distinct !DILocation(line: 5, scope: !6)
!21 = !DILocation(line: 1, scope: !6, inlinedAt: !20)
!22 = distinct !DILocation(line: 5, scope: !6)
!23 = !DILocation(line: 1, scope: !6, inlinedAt: !22)
!24 = !DILocation(line: 7, scope: !6)
!25 = !DILocation(line: 1, scope: !6, inlinedAt: !24)
!26 = !DILocation(scope: !6, column: 0, line: 7)
!27 = !DILocation(line: 1, scope: !6, inlinedAt: !26)
!28 = !DILocation(line: 2, scope: !6)
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
