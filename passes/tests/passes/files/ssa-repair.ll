; passes: jump-threading

; A record follows its value into the clone, and on to where a real use needed a phi.
; has: @f
; has: #dbg_value(i32 %read, !7
; has: %0 = call i32 @get(i32 0)
; has: #dbg_value(i32 %0, !7
; has: %1 = phi i32 [ %read, %join ], [ %0, %yes ]
; has: #dbg_value(i32 %1, !7
; has: #dbg_value(i32 poison, !8
define i32 @f(i1 %c, i1 %d) !dbg !6 {
entry:
  br i1 %c, label %known, label %unknown
known:
  call void @use(i32 0)
  br label %join
unknown:
  call void @use(i32 1)
  br label %join
join:
  %p = phi i32 [ 0, %known ], [ 1, %unknown ]
  %read = call i32 @get(i32 %p)
  %only_described = add i32 %read, 1
    #dbg_value(i32 %read, !7, !DIExpression(), !9)
  %test = icmp eq i32 %p, 0
  br i1 %test, label %yes, label %end
yes:
  call void @use(i32 2)
  br label %end
end:
    #dbg_value(i32 %read, !7, !DIExpression(), !9)
    #dbg_value(i32 %only_described, !8, !DIExpression(), !9)
  ret i32 %read
}
