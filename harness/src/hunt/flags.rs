//! The flags that a hunt searches beside the programs.

use anyhow::Result;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// Flags of which a compile has at most one. Each tool takes those that it accepts.
struct Choice {
    /// An argument of the user's that starts with one of these leaves it out of the search.
    fixed_by: &'static str,
    flags: &'static str,
    /// How often it is made in looking for a cost, and in looking for changed code.
    shares: [f64; 2],
}

#[rustfmt::skip]
const OF_DRIVERS: &[Choice] = &[
    Choice { fixed_by: "-O", flags: "-O0 -O1 -O3 -Os -Oz -Og", shares: [0.4, 0.7] },
    Choice {
        fixed_by: "-g",
        flags: "-g1 -g3 -gdwarf-4 -gsplit-dwarf -fdebug-macro -fstandalone-debug -fdebug-types-section",
        shares: [0.1, 0.0],
    },
    Choice {
        fixed_by: "-fsanitize -fno-sanitize",
        flags: "-fsanitize=address -fsanitize=undefined -fsanitize=address,undefined -fsanitize=thread \
            -fsanitize=memory",
        shares: [0.15, 0.05],
    },
    Choice { fixed_by: "-flto -fno-lto", flags: "-flto -flto=thin", shares: [0.03, 0.0] },
    Choice {
        fixed_by: "--target -target -march -mcpu -m32 -m64",
        flags: "--target=aarch64-linux-gnu --target=riscv64-linux-gnu --target=powerpc64le-linux-gnu \
            --target=s390x-linux-gnu --target=mips64el-linux-gnuabi64 --target=loongarch64-linux-gnu \
            --target=sparcv9-linux-gnu --target=thumbv7-none-eabi --target=riscv32-unknown-elf \
            --target=hexagon-unknown-elf -m32 -march=x86-64-v4",
        shares: [0.2, 0.85],
    },
];

#[rustfmt::skip]
const OF_RUSTC: &[Choice] = &[
    Choice {
        fixed_by: "-O -Copt-level opt-level",
        flags: "-Copt-level=0 -Copt-level=1 -Copt-level=3 -Copt-level=s -Copt-level=z",
        shares: [0.4, 0.7],
    },
    Choice { fixed_by: "-Cdebuginfo debuginfo", flags: "-Cdebuginfo=limited", shares: [0.05, 0.0] },
    Choice { fixed_by: "-Clto -Clinker-plugin-lto lto", flags: "-Clinker-plugin-lto", shares: [0.03, 0.0] },
    Choice {
        fixed_by: "--target -Ctarget target",
        flags: "--target=aarch64-unknown-linux-gnu --target=riscv64gc-unknown-linux-gnu \
            --target=powerpc64le-unknown-linux-gnu --target=s390x-unknown-linux-gnu -Ctarget-cpu=x86-64-v4",
        shares: [0.2, 0.85],
    },
];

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
    /// Those for a `tool` that the user has given `args`, less the flags that it never `accepts`.
    pub fn new(
        tool: &str,
        args: &[String],
        accepts: impl Fn(&str) -> Result<bool>,
    ) -> Result<Self> {
        let choices = match tool {
            "clang" | "gcc" => OF_DRIVERS,
            "rustc" => OF_RUSTC,
            _ => &[],
        };
        let is_fixed = |choice: &&Choice| {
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
    let menu = FlagMenu::new("clang", &["-O1".to_owned()], |flag| {
        Ok(!flag.contains("riscv"))
    })
    .unwrap();
    let mut rng = rand::SeedableRng::seed_from_u64(1);
    let drawn = Vec::from_iter((0..500).flat_map(|_| menu.draw(Aim::Cost, &mut rng))).join(" ");
    assert!(drawn.contains("aarch64") && drawn.contains("-fsanitize"));
    assert!(!drawn.contains("-O") && !drawn.contains("riscv"));
}
