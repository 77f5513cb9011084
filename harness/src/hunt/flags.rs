//! The flags that a hunt searches beside the programs.

use anyhow::Result;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::toolchain::FlagChoice;

/// What a family is compiled for.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    Cost,
    ChangedCode,
}

/// The choices that are open in one hunt.
#[derive(Default)]
pub(super) struct FlagMenu(Vec<(Vec<&'static str>, [f64; 2])>);

impl FlagMenu {
    /// The `choices` of a tool that the user has given `args`, less the flags that it never `accepts`.
    pub fn new(
        choices: &[FlagChoice],
        args: &[String],
        accepts: impl Fn(&str) -> Result<bool>,
    ) -> Result<Self> {
        let is_fixed = |choice: &&FlagChoice| {
            let mut starts = choice.fixed_by.split_whitespace();
            starts.any(|start| args.iter().any(|arg| arg.starts_with(start)))
        };
        let mut open = Vec::new();
        for choice in choices.iter().filter(|choice| !is_fixed(choice)) {
            let mut flags = Vec::new();
            for flag in choice.flags.split_whitespace() {
                flags.extend(accepts(flag)?.then_some(flag));
            }
            open.push((flags, choice.shares));
        }
        Ok(Self(open))
    }

    pub fn draw(&self, aim: Aim, rng: &mut ChaCha8Rng) -> Vec<String> {
        let chosen = self.0.iter().filter_map(|(flags, shares)| {
            let is_made = rng.random_bool(shares[aim as usize]);
            flags.choose(rng).filter(|_| is_made)
        });
        chosen.map(|&flag| flag.to_owned()).collect()
    }
}

#[test]
fn what_the_user_fixes_or_the_compiler_refuses_is_never_drawn() {
    use crate::toolchain::{Clang, ToolKind};
    let menu = FlagMenu::new(Clang.facts().flag_choices, &["-O1".to_owned()], |flag| {
        Ok(!flag.contains("riscv"))
    })
    .unwrap();
    let mut rng = rand::SeedableRng::seed_from_u64(1);
    let drawn = Vec::from_iter((0..500).flat_map(|_| menu.draw(Aim::Cost, &mut rng))).join(" ");
    assert!(drawn.contains("aarch64") && drawn.contains("-fsanitize"));
    assert!(!drawn.contains("-O") && !drawn.contains("riscv"));
}
