; passes: branch-folding

; Only a predecessor that leads nowhere else gets a copy, with its own value for the phi.
; has: @f
; has: br i1 %c, label %jumps, label %branches
; has: #dbg_value(i32 1, !7
; has: br label %end
; lacks: #dbg_value(i32 2
; lacks: sideeffect
; has: successor:
; has: #dbg_value(i32 3, !8
; has: call void @use(i32 1)
define void @f(i1 %c, i1 %d) !dbg !6 {
entry:
  br i1 %c, label %jumps, label %branches
jumps:
  call void @use(i32 0)
  br label %empty
branches:
  br i1 %d, label %empty, label %only_way_in
empty:
  %p = phi i32 [ 1, %jumps ], [ 2, %branches ]
    #dbg_value(i32 %p, !7, !DIExpression(), !9)
  call void @llvm.sideeffect()
  br label %end
only_way_in:
    #dbg_value(i32 3, !8, !DIExpression(), !9)
  br label %successor
successor:
  call void @use(i32 1)
  br label %end
end:
  ret void
}
