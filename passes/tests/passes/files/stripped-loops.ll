; passes: strip-debug

; has: @only_locations
; lacks: llvm.loop
define void @only_locations(i1 %c) {
entry:
  br label %direct
direct:
  br i1 %c, label %direct, label %nested, !llvm.loop !20, !prof !29
nested:
  br i1 %c, label %nested, label %in_place, !llvm.loop !21
in_place:
  br i1 %c, label %in_place, label %out, !llvm.loop !23
out:
  ret void
}

; has: @more_than_locations
; has: !llvm.loop !30
; has: !llvm.loop !31
; has: !llvm.loop !35
define void @more_than_locations(i1 %c) {
entry:
  br label %always_empty
always_empty:
  br i1 %c, label %always_empty, label %hinted, !llvm.loop !30
hinted:
  br i1 %c, label %hinted, label %empty_tuple, !llvm.loop !31
empty_tuple:
  br i1 %c, label %empty_tuple, label %out, !llvm.loop !35
out:
  ret void
}

!20 = distinct !{!20, !9, !9}
!21 = distinct !{!21, !22}
!22 = !{!9, !9}
!23 = distinct !{!23, !DILocation(line: 2, scope: !6), !{!9}}
; has: !29 = !{!"branch_weights"
!29 = !{!"branch_weights", i32 1, i32 2}
; has: !30 = distinct !{!30}
!30 = distinct !{!30}
; has: !31 = distinct !{!31, !32, !34}
!31 = distinct !{!31, !9, !22, !32, !34}
; has: !32 = !{!"llvm.loop.unroll.followup_all"}
!32 = !{!"llvm.loop.unroll.followup_all", !33}
!33 = distinct !{!33, !9}
; has: !34 = !{!"hint"}
!34 = !{!9, !"hint"}
; has: !35 = distinct !{!35, !{}}
!35 = distinct !{!35, !9, !{}}
