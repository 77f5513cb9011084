; RUN: opt -S -strip-debug %s -o %t.ll && llc -O2 -filetype=obj %t.ll -o %t.out
; RUN: llvm-objdump -d -r --no-show-raw-insn %t.out > %t.without
; RUN: opt -S %s -o %t.ll && llc -O2 -filetype=obj %t.ll -o %t.out
; RUN: llvm-objdump -d -r --no-show-raw-insn %t.out > %t.with
; RUN: diff %t.without %t.with

; ModuleID = 'module.ll'
source_filename = "program.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

; Function Attrs: nounwind
define i64 @top(i64 noundef %0) #0 {
  %2 = alloca i64, align 8
  store i64 0, ptr %2, align 8
  %3 = add i64 1, 1
  br label %4

4:                                                ; preds = %4, %1
  %5 = phi i64 [ 1, %1 ], [ 0, %4 ]
  %6 = phi i1 [ true, %1 ], [ false, %4 ]
  br i1 true, label %4, label %7

7:                                                ; preds = %4
  ret i64 1
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare void @lend(ptr)

attributes #0 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "program.c", directory: ".", checksumkind: CSK_MD5, checksum: "a8ead90d77cd21099390b9d21674f62b")
!2 = !{i32 2, !"Debug Info Version", i32 3}
