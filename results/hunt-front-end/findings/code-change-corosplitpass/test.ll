; RUN: opt -S -strip-debug %s -o %t.ll && opt -passes=coro-split %t.ll -o %t.out
; RUN: opt -S -strip-debug %t.out > %t.without
; RUN: opt -S %s -o %t.ll && opt -passes=coro-split %t.ll -o %t.out
; RUN: opt -S -strip-debug %t.out > %t.with
; RUN: diff %t.without %t.with

; ModuleID = 'module.ll'
source_filename = "program.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%"struct.Task::promise_type" = type { i8 }
%struct.Task = type { i8 }

; Function Attrs: mustprogress noinline optnone presplitcoroutine uwtable
define void @_Z9resumed_ayPy() #0 !dbg !4 {
  %1 = alloca %"struct.Task::promise_type", align 1
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca %struct.Task, align 1
  %5 = call token @llvm.coro.id(i32 16, ptr %1, ptr null, ptr null)
  %6 = call i1 @llvm.coro.alloc(token %5)
  %7 = call ptr @llvm.coro.begin(token %5, ptr null)
  call void @llvm.lifetime.start.p0(ptr poison) #2
  %8 = load i64, ptr poison, align 8
  %9 = call noundef zeroext i1 @_ZN5Pause11await_readyEv() #2
  %10 = call token @llvm.coro.save(ptr null)
  call void @llvm.coro.await.suspend.void(ptr poison, ptr %7, ptr @_Z9resumed_ayPy.__await_suspend_wrapper__init) #2
  %11 = call i8 @llvm.coro.suspend(token %10, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare token @llvm.coro.id(i32, ptr readnone, ptr readonly captures(none), ptr) #1

; Function Attrs: nounwind
declare i1 @llvm.coro.alloc(token) #2

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #3

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr writeonly) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: mustprogress noinline nounwind optnone uwtable
declare void @_ZN4Task12promise_type17get_return_objectEv() #5

; Function Attrs: mustprogress noinline nounwind optnone uwtable
declare void @_ZN4Task12promise_type15initial_suspendEv() #5

; Function Attrs: mustprogress noinline nounwind optnone uwtable
declare noundef zeroext i1 @_ZN5Pause11await_readyEv() #5

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #6

; Function Attrs: alwaysinline mustprogress
declare void @_Z9resumed_ayPy.__await_suspend_wrapper__init(ptr noundef nonnull, ptr noundef) #7

declare void @llvm.coro.await.suspend.void(ptr, ptr, ptr)

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #8

; Function Attrs: alwaysinline mustprogress
declare void @_Z9resumed_ayPy.__await_suspend_wrapper__await() #7

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #2

; Function Attrs: nounwind memory(none)
declare i1 @llvm.coro.is_in_ramp() #3

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr readonly captures(none)) #9

attributes #0 = { mustprogress noinline optnone presplitcoroutine uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #2 = { nounwind }
attributes #3 = { nounwind memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nomerge nounwind }
attributes #7 = { alwaysinline mustprogress "min-legal-vector-width"="0" "sample-profile-suffix-elision-policy"="selected" }
attributes #8 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #9 = { nounwind memory(argmem: read) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "program.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "d053f54504e4149d689d6706a2b863e4")
!2 = !{}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DISubprogram(name: "resumed_a", linkageName: "_Z9resumed_ayPy", scope: !1, file: !1, line: 16, type: !5, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !2)
!5 = distinct !DISubroutineType(types: !2)
