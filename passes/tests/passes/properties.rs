//! What must hold for any function, tried on seeded `random` ones.

use dbgstress_ir::internal::{check_executions, listings};
use dbgstress_ir::{Module, validate};
use dbgstress_passes::{Cleanup, Options, Pass};

use crate::{after, module, shape, text_of};

pub const PIPELINES: [&[Pass]; 4] = [
    &[Pass::JumpThreading],
    &[Pass::BranchFolding],
    &[Pass::PhiFold, Pass::JumpThreading, Pass::RemoveUnreachable],
    &[
        Pass::JumpThreading,
        Pass::BranchFolding,
        Pass::PhiFold,
        Pass::JumpThreading,
    ],
];

/// Checks validity, behaviour, the debugger's view and that debug info changed no code.
pub fn check(input: &Module, passes: &[Pass], options: Options) -> Result<(), String> {
    let output = after(input, passes, options);
    validate(&output).map_err(|invalid| invalid.to_string())?;
    let uncleaned = after(
        input,
        passes,
        Options::new(Cleanup::Off)
            .with_sink(options.sink)
            .with_salvage(options.salvage),
    );
    check_executions(input, &output, Some(&uncleaned), 8)
        .map_err(|mismatch| format!("{mismatch:?}"))?;
    let code = |module: Module| {
        listings(module)
            .into_iter()
            .flat_map(|listing| listing.lines)
            .map(|line| line.text)
            .collect::<Vec<_>>()
    };
    let without_debug_info = after(&after(input, &[Pass::StripDebug], options), passes, options);
    if code(module(&text_of(&output))) == code(without_debug_info) {
        Ok(())
    } else {
        Err("debug info changed the code".into())
    }
}

#[test]
fn every_pipeline_keeps_random_functions_valid_and_equivalent() {
    for seed in 0..320u64 {
        let size = 2 + (seed * 7 % 45) as u32;
        let passes = PIPELINES[(seed % 4) as usize];
        let options = Options::new(Cleanup::ALL[(seed / 4) as usize % Cleanup::ALL.len()])
            .with_sink(seed & 16 != 0)
            .with_salvage(seed % 7 != 0);
        let outcome = check(&shape("random", size, seed), passes, options);
        assert_eq!(
            outcome,
            Ok(()),
            "size {size}, seed {seed}, {passes:?}, {options:?}"
        );
    }
}

#[test]
fn random_functions_give_each_pass_something_to_do() {
    for &pass in Pass::ALL {
        let is_changed = |&seed: &u64| {
            let input = shape("random", 40, seed);
            text_of(&after(&input, &[pass], Options::new(Cleanup::Off))) != text_of(&input)
        };
        assert!((0..100).any(|seed| is_changed(&seed)), "{pass:?}");
    }
}

#[test]
fn no_unreachable_block_outlives_its_removal() {
    for seed in 0..50 {
        let output = after(
            &shape("random", 40, seed),
            &[Pass::JumpThreading, Pass::RemoveUnreachable],
            Options::new(Cleanup::Off),
        );
        assert_eq!(output.census().dead_blocks, 0, "seed {seed}");
    }
}
