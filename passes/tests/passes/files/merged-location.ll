; passes: phi-fold

; Both are on line 3 of one callee, inlined at two columns of line 20.
; has: sub i32 %y, %0, !dbg !26
; has: !25 = !DILocation(line: 20, scope: !6)
; has: !26 = !DILocation(line: 3, scope: !20, inlinedAt: !25)
define i32 @f(i1 %c, i32 %x, i32 %y) !dbg !6 {
entry:
  br i1 %c, label %left, label %right
left:
  %a = sub i32 %y, %x, !dbg !22
  br label %end
right:
  %b = sub i32 %y, 5, !dbg !24
  br label %end
end:
  %r = phi i32 [ %a, %left ], [ %b, %right ]
  ret i32 %r
}

!20 = distinct !DISubprogram(name: "g", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!21 = distinct !DILocation(line: 20, column: 1, scope: !6)
!22 = !DILocation(line: 3, column: 5, scope: !20, inlinedAt: !21)
!23 = distinct !DILocation(line: 20, column: 7, scope: !6)
!24 = !DILocation(line: 3, column: 9, scope: !20, inlinedAt: !23)
