//! The four checks of a built-in subject. Each assumes that those before it held.

use dbgstress_ir::internal::{Mismatch, check_executions};
use dbgstress_ir::{Module, read, validate};

use super::conclusion::{Conclusion, Executed};
use super::invariance::{code_difference, has_debug_info, text_of, without_debug_info};

/// How many sets of arguments and answers each function is run with.
const RUNS: u64 = 24;

/// Checks `transform` on `input`. `uncleaned` is the same transformation without any cleanup.
pub(super) fn check(
    input: &Module,
    transform: impl Fn(&mut Module),
    uncleaned: impl Fn(&mut Module),
) -> Conclusion {
    let after = |mut module: Module, transform: &dyn Fn(&mut Module)| {
        transform(&mut module);
        module
    };
    let output = after(input.clone(), &transform);
    if let Err(invalid) = validate(&output) {
        return Conclusion::failed(format!("the output is not valid {invalid}"));
    } else if let Err(error) = read(&text_of(&output)) {
        return Conclusion::failed(format!("the output is not valid text: {error}"));
    }
    let checked = match check_executions(
        input,
        &output,
        Some(&after(input.clone(), &uncleaned)),
        RUNS,
    ) {
        Ok(checked) => checked,
        Err(Mismatch::Behaviour(place)) => {
            return Conclusion::failed(format!("the output computes something else {place}"));
        }
        Err(Mismatch::DebuggerView(place)) => {
            return Conclusion::failed(format!("the cleanup changes what a debugger sees {place}"));
        }
    };
    if let Some(difference) = code_difference(output, after(without_debug_info(input), &transform))
    {
        return Conclusion::Failed(difference);
    }
    let functions = checked.into_iter().map(|checked| Executed {
        name: checked.function,
        reservation: checked.reservation.map(str::to_owned),
        blocks: checked.blocks,
        blocks_executed: checked.blocks_executed,
    });
    Conclusion::Held {
        had_debug_info: has_debug_info(input),
        functions: functions.collect(),
        agreement: None,
    }
}

#[cfg(test)]
mod tests {
    use dbgstress_generators::{Params, Shape};
    use dbgstress_ir::internal::{Context, End, Function, Inst, Instruction, Op, Type};
    use dbgstress_passes::{Cleanup, Options, Pass, run};

    use super::*;

    /// Verifies jump threading on a hub, with `fault` done to the result.
    fn conclusion_with(fault: impl Fn(&mut Context, &mut Function, &[Inst])) -> Conclusion {
        let thread = |module: &mut Module, cleanup| {
            drop(run(module, &[Pass::JumpThreading], Options::new(cleanup)))
        };
        let broken = |module: &mut Module| {
            thread(module, Cleanup::Amortized);
            let (context, functions) = module.parts_mut();
            let function = &mut functions[0];
            let insts: Vec<Inst> = function
                .blocks()
                .flat_map(|block| function.insts(block))
                .collect();
            fault(context, function, &insts);
        };
        let hub = Shape::from_name("hub")
            .unwrap()
            .generate(6, 1, &Params::default())
            .unwrap();
        check(&hub, broken, |module| thread(module, Cleanup::Off))
    }

    #[track_caller]
    fn assert_fails(conclusion: Conclusion, cause: &str) {
        assert!(
            matches!(&conclusion, Conclusion::Failed(failure) if failure.cause.contains(cause)),
            "{conclusion:?}"
        );
    }

    #[test]
    fn the_unbroken_pass_holds() {
        let Conclusion::Held {
            had_debug_info: true,
            functions,
            ..
        } = conclusion_with(|_, _, _| {})
        else {
            panic!()
        };
        assert_eq!(
            (functions[0].reservation.as_deref(), functions[0].blocks),
            (None, 16)
        );
    }

    #[test]
    fn a_pass_that_leaves_a_block_open_is_caught() {
        let conclusion = conclusion_with(|_, function, insts| {
            function.append(function.entry(), function[insts[1]], &[]);
        });
        assert_fails(
            conclusion,
            "not valid in @f: a block must end in its one terminator",
        );
    }

    #[test]
    fn a_pass_that_changes_a_result_is_caught() {
        let conclusion = conclusion_with(|context, function, insts| {
            for &inst in insts {
                if function[inst].op == Op::Return {
                    let ty = function.type_of(context, function.operand(inst, 0));
                    function.set_operand(inst, 0, context.integer(ty, 0));
                }
            }
        });
        assert_fails(conclusion, "is `ret 0`, but the input's is `ret ");
    }

    #[test]
    fn a_cleanup_that_ignores_fragments_is_caught() {
        let conclusion = conclusion_with(|context, function, insts| {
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
        assert_fails(
            conclusion,
            "the cleanup changes what a debugger sees in @f(",
        );
    }

    #[test]
    fn a_pass_that_looks_at_debug_records_is_caught() {
        let conclusion = conclusion_with(|context, function, insts| {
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
        assert_fails(conclusion, "debug info changes the code of @f");
    }
}
