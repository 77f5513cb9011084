; One of each thing that the reader treats specially, spelled as the writer spells it.
source_filename = "variety; with, \22punctuation\22"

%0 = type { i32, ptr }
%"pair<int>" = type { i32, i32 }

@text = private constant [6 x i8] c"a;b,}\00", !dbg !20
@jumps = constant ptr blockaddress(@computed, %2)

define i32 @"odd name"(i32 %0, ptr byval(%0) align 8 %p, i1 %1) personality ptr @personality !dbg !4 {
  %3 = alloca %0, align 8, !DIAssignID !12
    #dbg_assign(i1 undef, !7, !DIExpression(), !12, ptr %3, !DIExpression(), !9)
    #dbg_declare(ptr %p, !13, !DIExpression(), !9)
  %4 = getelementptr inbounds nuw %0, ptr %p, i64 0, i32 1
  %5 = load ptr, ptr %4, align 8, !nonnull !5
  %wide = sext i32 %0 to i128
  %real = fadd nnan ninf double 1.500000e+00, 0x3FF0000000000000
  %order = fcmp fast olt double %real, -2.000000e+00
  %lanes = icmp eq <2 x i32> <i32 1, i32 2>, zeroinitializer
  %mixed = select <2 x i1> %lanes, <2 x i32> splat (i32 3), <2 x i32> poison
  %pair = insertvalue %"pair<int>" undef, i32 %0, 1
  store volatile i64 ptrtoint (ptr getelementptr inbounds (i8, ptr @text, i64 1) to i64), ptr %3, align 4
  %old = atomicrmw add ptr %3, i32 1 syncscope("one") seq_cst, align 4
    #dbg_value(!DIArgList(i32 %0, i32 %old), !7, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !9)
    #dbg_value(%"pair<int>" %pair, !7, !DIExpression(), !9)
    #dbg_value(!{}, !7, !DIExpression(), !9)
    #dbg_label(!14, !9)
  %6 = invoke noundef i32 (ptr, ...) %5(ptr noundef align 8 dereferenceable(4) %3, i32 -7) [ "deopt"(i32 %0) ] to label %"the end" unwind label %pad, !dbg !9

pad:
  %caught = landingpad { ptr, i32 } cleanup catch ptr null
  switch i32 %0, label %rethrow [
    i32 -1, label %"the end"
    i32 2, label %"the end"
  ], !prof !15

rethrow:
  resume { ptr, i32 } %caught

"the end":
  %first = phi i32 [ %6, %2 ], [ 1, %pad ], [ 1, %pad ]
  %second = phi i32 [ 5, %pad ], [ %0, %2 ], [ 5, %pad ]
    #dbg_value(i32 %first, !7, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !9)
  %7 = tail call i32 asm sideeffect "nop ; {", "=r,r"(i32 %second) #0, !dbg !DILocation(line: 9, scope: !4)
  ret i32 %7

dead:
  %self = add nuw nsw i32 %self, 1
  br label %dead
}

define void @computed(ptr %target) {
  br label %1

1:
  indirectbr ptr %target, [label %2]

2:
  ret void
}

declare i32 @personality(...)

attributes #0 = { nounwind "key"="value" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!20})
!1 = !DIFile(filename: "variety.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !5)
!4 = distinct !DISubprogram(name: "odd", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !{}
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocalVariable(name: "v", scope: !4, type: !6)
!9 = !DILocation(line: 1, column: 2, scope: !4)
!12 = distinct !DIAssignID()
!13 = !DILocalVariable(name: "p", scope: !4, type: !6)
!14 = !DILabel(scope: !4, name: "here", file: !1, line: 3)
!15 = !{!"branch_weights", i32 1, i32 2, i32 3}
!20 = !DIGlobalVariableExpression(var: !21, expr: !DIExpression())
!21 = distinct !DIGlobalVariable(name: "text", scope: !0, type: !6, isDefinition: true)
