//! The four checks of a built-in subject. Each assumes that those before it held.

use dbgstress_ir::internal::{Mismatch, check_executions, strip_debug_info};
use dbgstress_ir::{Module, read, validate, write};

use super::conclusion::{Conclusion, Executed, Extent};
use super::invariance::{code_difference, has_debug_info};

/// How many sets of arguments and answers each function is run with.
const RUNS: u64 = 24;

/// Checks `transform` on `input`. `uncleaned` is the same transformation without any cleanup.
pub(super) fn check(
    input: &Module,
    transform: impl Fn(&mut Module),
    uncleaned: impl Fn(&mut Module),
) -> Conclusion {
    let (mut output, mut reference, mut stripped) = (input.clone(), input.clone(), input.clone());
    transform(&mut output);
    if let Err(invalid) = validate(&output) {
        return Conclusion::failed(format!("the output is not valid {invalid}"));
    }
    let mut text = Vec::new();
    write(&output, output.syntax(), &mut text).expect("a vector takes any bytes");
    if let Err(error) = read(&text) {
        return Conclusion::failed(format!("the output is not valid text: {error}"));
    }
    uncleaned(&mut reference);
    let checked = match check_executions(input, &output, Some(&reference), RUNS) {
        Ok(checked) => checked,
        Err(Mismatch::Behaviour(place)) => {
            return Conclusion::failed(format!("the output computes something else {place}"));
        }
        Err(Mismatch::DebuggerView(place)) => {
            return Conclusion::failed(format!("the cleanup changes what a debugger sees {place}"));
        }
    };
    strip_debug_info(&mut stripped);
    transform(&mut stripped);
    if let Some(difference) = code_difference(output, stripped) {
        return Conclusion::Failed(difference);
    }
    let functions = checked.into_iter().map(|checked| Executed {
        name: checked.function,
        reservation: checked.reservation.map(str::to_owned),
        blocks: checked.blocks,
        blocks_executed: checked.blocks_executed,
    });
    Conclusion::Held(Extent {
        had_debug_info: has_debug_info(input),
        functions: functions.collect(),
        agreement: None,
    })
}

#[cfg(test)]
mod tests {
    use dbgstress_generators::{Params, Shape};
    use dbgstress_ir::internal::{Context, End, Function, Inst, Instruction, Op, Type};
    use dbgstress_passes::{Cleanup, Options, Pass, run};

    use super::*;
    use crate::verify::invariance::insts_of;

    /// Verifies jump threading on a hub, with `fault` done to the result.
    fn conclusion_with(fault: impl Fn(&mut Context, &mut Function, &[Inst])) -> Conclusion {
        let thread = |module: &mut Module, cleanup| {
            drop(run(module, &[Pass::JumpThreading], Options::new(cleanup)))
        };
        let broken = |module: &mut Module| {
            thread(module, Cleanup::Amortized);
            let (context, functions) = module.parts_mut();
            let function = &mut functions[0];
            let insts = Vec::from_iter(insts_of(function));
            fault(context, function, &insts);
        };
        let hub = Shape::from_name("hub").unwrap();
        let hub = hub.generate(6, 1, &Params::default()).unwrap();
        check(&hub, broken, |module| thread(module, Cleanup::Off))
    }

    #[track_caller]
    fn assert_caught(cause: &str, fault: impl Fn(&mut Context, &mut Function, &[Inst])) {
        match conclusion_with(fault) {
            Conclusion::Failed(failure) if failure.cause.contains(cause) => {}
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn the_unbroken_pass_holds() {
        let Conclusion::Held(held) = conclusion_with(|_, _, _| {}) else {
            panic!()
        };
        assert!(held.had_debug_info && held.functions[0].reservation.is_none());
        assert_eq!(held.functions[0].blocks, 16);
    }

    #[test]
    fn a_pass_that_leaves_a_block_open_is_caught() {
        let cause = "not valid in @f: a block must end in its one terminator";
        assert_caught(cause, |_, function, insts| {
            function.append(function.entry(), function[insts[1]], &[]);
        });
    }

    #[test]
    fn a_pass_that_changes_a_result_is_caught() {
        let cause = "is `ret 0`, but the input's is `ret ";
        assert_caught(cause, |context, function, insts| {
            for &inst in insts {
                if function[inst].op == Op::Return {
                    let ty = function.type_of(context, function.operand(inst, 0));
                    function.set_operand(inst, 0, context.integer(ty, 0));
                }
            }
        });
    }

    #[test]
    fn a_cleanup_that_ignores_fragments_is_caught() {
        let cause = "the cleanup changes what a debugger sees in @f(";
        assert_caught(cause, |context, function, insts| {
            for &inst in insts {
                let mut seen = std::collections::HashSet::new();
                let halves_as_one = |record: &_, _: &_| {
                    let dbgstress_ir::internal::Record { piece, .. } = *record;
                    let piece = context.debug.pieces[piece];
                    seen.insert(piece.variable) && piece.fragment.is_none()
                };
                function.retain_records(inst, End::Back, halves_as_one);
            }
        });
    }

    #[test]
    fn a_pass_that_looks_at_debug_records_is_caught() {
        let cause = "debug info changes the code of @f";
        assert_caught(cause, |context, function, insts| {
            // Harmless, and at the very end so that no run can see it.
            if function.debug_values() > 0 {
                let last = function.block_of(insts[insts.len() - 1]).unwrap();
                let dead = function.new_block_after(last, last);
                function.append(
                    dead,
                    Instruction::new(Op::Freeze, Type::BOOL),
                    &[context.integer(Type::BOOL, 1)],
                );
                function.append(dead, Instruction::new(Op::Unreachable, Type::VOID), &[]);
            }
        });
    }
}
