; passes: jump-threading

; has: @through_shift_and_truncation
; has: call void @use(i32 1)
; has: ret i32 10
; lacks: phi
define i32 @through_shift_and_truncation(i1 %c) {
entry:
  br i1 %c, label %set, label %clear
set:
  call void @use(i32 1)
  br label %join
clear:
  call void @use(i32 2)
  br label %join
join:
  %word = phi i16 [ 257, %set ], [ 1, %clear ]
  %high = lshr i16 %word, 8
  %flag = trunc i16 %high to i1
  br i1 %flag, label %yes, label %no
yes:
  ret i32 10
no:
  ret i32 20
}

; has: @inequality_across_blocks
; lacks: %again
; lacks: ret i32 99
define i32 @inequality_across_blocks(i32 %x, i1 %c) {
entry:
  %first = icmp ne i32 %x, 4
  br i1 %first, label %split, label %out
split:
  br i1 %c, label %side, label %join
side:
  call void @use(i32 0)
  br label %join
join:
  %again = icmp eq i32 %x, 4
  br i1 %again, label %never, label %out
never:
  ret i32 99
out:
  ret i32 0
}

; has: @one_side_of_a_conjunction
; has: br i1 %c, label %join, label %no
define i32 @one_side_of_a_conjunction(i1 %c, i1 %d) {
entry:
  br i1 %c, label %side, label %join
side:
  br label %join
join:
  %p = phi i1 [ false, %entry ], [ %d, %side ]
  %both = select i1 %d, i1 %p, i1 false
  br i1 %both, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

; has: @implied_by_the_branch_above
; lacks: ret i32 99
define i32 @implied_by_the_branch_above(i32 %x, i32 %y) {
entry:
  %less = icmp slt i32 %x, %y
  br i1 %less, label %next, label %out
next:
  %differ = icmp ne i32 %y, %x
  br i1 %differ, label %out, label %never
never:
  ret i32 99
out:
  ret i32 0
}

; has: @branch_on_phi_is_copied
; has: br i1 %a,
; has: br i1 %b,
define i32 @branch_on_phi_is_copied(i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = call i1 @ask(i32 0)
  br label %join
right:
  %b = call i1 @ask(i32 1)
  br label %join
join:
  %p = phi i1 [ %a, %left ], [ %b, %right ]
  br i1 %p, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

; has: @hexadecimal_case
; has: ret i32 7
; lacks: ret i32 99
define i32 @hexadecimal_case() {
  switch i32 16, label %other [ i32 u0x10, label %sixteen ]
other:
  ret i32 99
sixteen:
  ret i32 7
}
