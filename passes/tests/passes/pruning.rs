//! Pruning drops what no debugger can show, and the checks excuse nothing else.

use dbgstress_generators::Shape;
use dbgstress_ir::internal::{Mismatch, check_executions};
use dbgstress_ir::{Module, debugger_agreement};
use dbgstress_passes::{Cleanup, Options, Pass, run};

use crate::properties::{PIPELINES, check};
use crate::{after, module, shape, text_of};

fn pruning(cleanup: Cleanup) -> Options {
    Options::new(cleanup).with_prune(true)
}

fn pruned(input: &Module) -> Module {
    after(input, &[Pass::JumpThreading], pruning(Cleanup::Off))
}

#[test]
fn a_record_stays_if_its_variables_scope_has_an_instruction_in_that_inlined_call() {
    let input = module(include_str!("scopes.ll"));
    let records = |module: &Module, fate| text_of(module).matches(fate).count();
    let output = pruned(&input);
    assert_eq!([&input, &output].map(|m| records(m, "i32 1, ")), [7, 7]);
    assert_eq!([&input, &output].map(|m| records(m, "i32 0, ")), [3, 0]);
    assert_eq!([&input, &output].map(|m| records(m, "#dbg_label")), [2, 1]);
    assert_eq!(output.census().debug_declares, 0);
}

#[test]
fn pruning_is_counted_as_work_and_takes_a_step_for_each_frame_of_a_deep_chain() {
    let depth = 50_000;
    let mut text = String::from("declare void @g()\ndefine void @f() {\n");
    text.push_str("#dbg_value(i32 0, !1, !DIExpression(), !2)\n");
    text.extend(
        (2..=depth + 1)
            .rev()
            .map(|k| format!("call void @g(), !dbg !{k}\n")),
    );
    text.push_str("ret void }\n!0 = distinct !DISubprogram()\n!1 = !DILocalVariable(scope: !0)\n");
    text.push_str("!2 = !DILocation(scope: !0)\n");
    text.extend(
        (2..=depth).map(|k| format!("!{} = !DILocation(scope: !0, inlinedAt: !{k})\n", k + 1)),
    );
    let input = module(&text);
    let [with, without] = [true, false].map(|prune| {
        let options = Options::new(Cleanup::Off).with_prune(prune);
        run(&mut input.clone(), &[Pass::JumpThreading], options)
    });
    assert_eq!(
        (with.work(), without.work(), with.debug_values_out),
        (1, 0, 1)
    );
    assert_eq!(with.cfg_steps - without.cfg_steps, 2 * depth + 1);
}

#[test]
fn of_the_shapes_only_two_have_inlined_calls_with_instructions() {
    for &each in Shape::ALL {
        let pass = Pass::from_name(each.pass()).unwrap();
        let input = shape(each.name(), 10, 1);
        let left = after(&input, &[pass], pruning(Cleanup::Off));
        let expected = match each.name() {
            "phi-fold" => 10,
            "empty-calls" => 11 * 4,
            _ => 0,
        };
        assert_eq!(left.census().debug_values, expected, "{each:?}");
    }
}

#[test]
fn every_pipeline_with_pruning_keeps_what_a_debugger_can_see() {
    let mut partly_pruned = 0;
    for seed in 0..100u64 {
        // One of the two inlined calls gets the arithmetic, which the passes may then fold away.
        let text = text_of(&shape("random", 5 + (seed % 30) as u32, seed));
        let Some((_, location)) = text.split_once("), !dbg ") else {
            continue;
        };
        let location = location.lines().next().unwrap();
        let locate = |line: &str| match line.contains(" = add ") {
            true => format!("{line}, !dbg {location}\n"),
            false => format!("{line}\n"),
        };
        let input = module(&text.lines().map(locate).collect::<String>());
        let passes = PIPELINES[(seed % 4) as usize];
        let options = pruning(Cleanup::ALL[seed as usize % Cleanup::ALL.len()]);
        assert_eq!(check(&input, passes, options), Ok(()), "seed {seed}");
        let [with, without] = [options, options.with_prune(false)]
            .map(|options| after(&input, passes, options).census().debug_values);
        partly_pruned += u32::from(0 < with && with < without);
    }
    assert!(partly_pruned > 40, "{partly_pruned}");
}

#[test]
fn the_checks_excuse_empty_calls_but_not_a_call_with_code() {
    let input = shape("empty-calls", 6, 1);
    let reference = after(&input, &[Pass::JumpThreading], Options::new(Cleanup::Off));
    let verdict = |output: &Module| check_executions(&input, output, Some(&reference), 8).map(drop);
    let mut output = pruned(&input);
    assert_eq!(verdict(&output), Ok(()));
    assert_eq!(debugger_agreement(&input, &output), Some(1.0));

    let mut unasked = output.clone();
    unasked.parts_mut().1[0].is_pruned = false;
    assert!(matches!(verdict(&unasked), Err(Mismatch::DebuggerView(_))));

    let function = &mut output.parts_mut().1[0];
    for block in function.blocks().collect::<Vec<_>>() {
        function.drop_records(block);
    }
    assert!(matches!(verdict(&output), Err(Mismatch::DebuggerView(_))));
    assert_eq!(debugger_agreement(&input, &output), Some(0.0));
}

#[test]
fn agreement_finds_no_loss_in_a_pruned_module_that_was_printed_or_has_no_locations() {
    let input = shape("empty-calls", 6, 1);
    let printed = module(&text_of(&pruned(&input)));
    assert_eq!(debugger_agreement(&input, &printed), Some(1.0));
    let hub = shape("hub", 6, 1);
    assert_eq!(debugger_agreement(&hub, &pruned(&hub)), None);
}
