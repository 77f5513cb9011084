; passes: jump-threading

; has: @within_the_budget
; lacks: phi
define i32 @within_the_budget(i1 %c, i1 %d, ptr %callee) {
entry:
  br i1 %c, label %join, label %side
side:
  br i1 %d, label %join, label %no
join:
  %p = phi i1 [ true, %entry ], [ false, %side ]
  call void @use(i32 0)
  %pad0 = xor i1 %c, %d
  %pad1 = xor i1 %c, %d
  br i1 %p, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

; has: @over_the_budget
; has: %p = phi
define i32 @over_the_budget(i1 %c, i1 %d, ptr %callee) {
entry:
  br i1 %c, label %join, label %side
side:
  br i1 %d, label %join, label %no
join:
  %p = phi i1 [ true, %entry ], [ false, %side ]
  call void @use(i32 0)
  %pad0 = xor i1 %c, %d
  %pad1 = xor i1 %c, %d
  %pad2 = xor i1 %c, %d
  br i1 %p, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

; has: @over_the_minsize_budget
; has: %p = phi
define i32 @over_the_minsize_budget(i1 %c, i1 %d, ptr %callee) minsize {
entry:
  br i1 %c, label %join, label %side
side:
  br i1 %d, label %join, label %no
join:
  %p = phi i1 [ true, %entry ], [ false, %side ]
  call void @use(i32 0)
  br i1 %p, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

; has: @convergent_callee
; has: %p = phi
define i32 @convergent_callee(i1 %c, i1 %d, ptr %callee) {
entry:
  br i1 %c, label %join, label %side
side:
  br i1 %d, label %join, label %no
join:
  %p = phi i1 [ true, %entry ], [ false, %side ]
  call void @barrier()
  br i1 %p, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

; has: @noduplicate_call
; has: %p = phi
define i32 @noduplicate_call(i1 %c, i1 %d, ptr %callee) {
entry:
  br i1 %c, label %join, label %side
side:
  br i1 %d, label %join, label %no
join:
  %p = phi i1 [ true, %entry ], [ false, %side ]
  call void %callee() noduplicate
  br i1 %p, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

; has: @allocation
; has: %p = phi
define i32 @allocation(i1 %c, i1 %d, ptr %callee) {
entry:
  br i1 %c, label %join, label %side
side:
  br i1 %d, label %join, label %no
join:
  %p = phi i1 [ true, %entry ], [ false, %side ]
  %slot = alloca i8
  br i1 %p, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

; has: @loop_header
; has: %first = phi i1 [ true, %entry ], [ false, %body ]
define void @loop_header() {
entry:
  br label %header
header:
  %first = phi i1 [ true, %entry ], [ false, %body ]
  br i1 %first, label %body, label %out
body:
  call void @use(i32 0)
  br label %header
out:
  ret void
}

declare void @barrier() #0
attributes #0 = { convergent }
