; passes: phi-fold

; has: @common_flags
; has: %0 = phi i32 [ %x, %left ], [ %y, %right ]
; has: %1 = add nsw i32 %0, 1
define i32 @common_flags(i1 %c, i32 %x, i32 %y, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = add nuw nsw i32 %x, 1
  br label %end
right:
  %b = add nsw i32 %y, 1
  br label %end
end:
  %r = phi i32 [ %a, %left ], [ %b, %right ]
  ret i32 %r
}

; has: @compare
; has: icmp ult i32 %x, %0
define i1 @compare(i1 %c, i32 %x, i32 %y, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = icmp ult i32 %x, 3
  br label %end
right:
  %b = icmp ult i32 %x, %y
  br label %end
end:
  %r = phi i1 [ %a, %left ], [ %b, %right ]
  ret i1 %r
}

; has: @cast
; has: zext i32 %0 to i64
define i64 @cast(i1 %c, i32 %x, i32 %y, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = zext nneg i32 %x to i64
  br label %end
right:
  %b = zext i32 %y to i64
  br label %end
end:
  %r = phi i64 [ %a, %left ], [ %b, %right ]
  ret i64 %r
}

; has: @address
; has: getelementptr nusw i8, ptr %0, i32 4
define ptr @address(i1 %c, i32 %x, i32 %y, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = getelementptr inbounds i8, ptr %p, i32 4
  br label %end
right:
  %b = getelementptr nusw i8, ptr %q, i32 4
  br label %end
end:
  %r = phi ptr [ %a, %left ], [ %b, %right ]
  ret ptr %r
}

; has: @load
; has: load i32, ptr %0, align 2
define i32 @load(i1 %c, i32 %x, i32 %y, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = load i32, ptr %p, align 8
  br label %end
right:
  %b = load i32, ptr %q, align 2
  br label %end
end:
  %r = phi i32 [ %a, %left ], [ %b, %right ]
  ret i32 %r
}

; has: @load_before_a_store
; has: %r = phi
define i32 @load_before_a_store(i1 %c, i32 %x, i32 %y, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = load i32, ptr %p
  store i32 0, ptr %p
  br label %end
right:
  %b = load i32, ptr %q
  br label %end
end:
  %r = phi i32 [ %a, %left ], [ %b, %right ]
  ret i32 %r
}

; has: @volatile_load
; has: %r = phi
define i32 @volatile_load(i1 %c, i32 %x, i32 %y, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = load volatile i32, ptr %p
  br label %end
right:
  %b = load volatile i32, ptr %q
  br label %end
end:
  %r = phi i32 [ %a, %left ], [ %b, %right ]
  ret i32 %r
}

; has: @struct_index
; has: %r = phi
define ptr @struct_index(i1 %c, i32 %x, i32 %y, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = getelementptr { i8, i8 }, ptr %p, i32 0, i32 0
  br label %end
right:
  %b = getelementptr { i8, i8 }, ptr %p, i32 0, i32 1
  br label %end
end:
  %r = phi ptr [ %a, %left ], [ %b, %right ]
  ret ptr %r
}

; has: @second_use
; has: %r = phi
define i32 @second_use(i1 %c, i32 %x, i32 %y, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = add i32 %x, 1
  call void @use(i32 %a)
  br label %end
right:
  %b = add i32 %y, 1
  br label %end
end:
  %r = phi i32 [ %a, %left ], [ %b, %right ]
  ret i32 %r
}

; has: @both_operands_differ
; has: %r = phi
define i32 @both_operands_differ(i1 %c, i32 %x, i32 %y, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = sub i32 %x, 1
  br label %end
right:
  %b = sub i32 %y, 2
  br label %end
end:
  %r = phi i32 [ %a, %left ], [ %b, %right ]
  ret i32 %r
}

; has: @other_predicate
; has: %r = phi
define i1 @other_predicate(i1 %c, i32 %x, i32 %y, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = icmp ult i32 %x, 3
  br label %end
right:
  %b = icmp slt i32 %y, 3
  br label %end
end:
  %r = phi i1 [ %a, %left ], [ %b, %right ]
  ret i1 %r
}

; has: @swifterror_slots
; has: %r = phi
define ptr @swifterror_slots(i1 %c, ptr swifterror %p) {
entry:
  %q = alloca swifterror ptr
  br i1 %c, label %left, label %right
left:
  %a = load ptr, ptr %p
  br label %end
right:
  %b = load ptr, ptr %q
  br label %end
end:
  %r = phi ptr [ %a, %left ], [ %b, %right ]
  ret ptr %r
}
