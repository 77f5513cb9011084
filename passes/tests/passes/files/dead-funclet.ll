; passes: jump-threading

; has: @f
; has: %pad = cleanuppad
; has: "funclet"(token %pad)
define void @f() personality ptr @__CxxFrameHandler3 {
entry:
  br i1 true, label %end, label %try
try:
  invoke void @use(i32 0) to label %end unwind label %cleanup
cleanup:
  %pad = cleanuppad within none []
  br label %again
again:
  %more = call i1 @ask(i32 0) [ "funclet"(token %pad) ]
  br i1 %more, label %again, label %done
done:
  cleanupret from %pad unwind to caller
end:
  ret void
}

declare i32 @__CxxFrameHandler3(...)
