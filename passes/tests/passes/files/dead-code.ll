; passes: jump-threading,branch-folding,phi-fold,remove-unreachable

@address = constant ptr blockaddress(@taken_label, %kept)

; has: @self_reference
; has: ret i32 7
; lacks: %self
; lacks: phi
define i32 @self_reference() {
entry:
  br i1 true, label %end, label %stranded
stranded:
  %count = phi i32 [ 0, %entry ], [ %next, %stranded ]
  %next = add i32 %count, 1
  %stay = icmp ult i32 %next, 9
  br i1 %stay, label %stranded, label %end
dead:
  %self = xor i1 %self, true
  br i1 %self, label %spin, label %end
spin:
  br label %spin
end:
  %result = phi i32 [ 7, %entry ], [ %next, %stranded ], [ 8, %dead ]
  ret i32 %result
}

; has: @taken_label
; has: kept:
; has: unreachable
; lacks: @use
define void @taken_label() {
entry:
  br i1 false, label %kept, label %end
kept:
  call void @use(i32 0)
  br label %end
end:
  ret void
}
