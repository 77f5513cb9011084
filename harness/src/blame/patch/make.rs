//! No variable is sure to reach a makefile's commands, or to come last in them. So a dry run with
//! `marks.mk` shows which do, and the patch adds to those in the same way.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::edits::{Edits, text_of};
use super::unit::ChangedUnit;
use crate::model::Limits;
use crate::model::text::{path_word, shell_words};
use crate::process::{Job, Scratch};
use crate::store::blame::BuildToolRun;
use crate::toolchain::run_unmeasured;
use crate::toolchain::words::output_of;

pub(super) fn edit(
    run: &BuildToolRun,
    printed: &OnceCell<Result<String>>,
    units: &[ChangedUnit],
    edits: &mut Edits,
) -> Result<()> {
    let printed = printed.get_or_init(|| dry_run(run, units)).as_ref();
    let printed = printed.map_err(|_| anyhow!("a dry run of make fails"))?;
    let told = |name| {
        printed
            .lines()
            .find_map(|line| line.strip_prefix(name))
            .unwrap_or_default()
    };
    let lines = printed.lines().flat_map(|line| line.split([';', '&', '|']));
    let mut commands = HashMap::<_, Vec<_>>::new();
    for words in lines.map(|line| Vec::from_iter(line.split_whitespace().map(str::to_owned))) {
        commands
            .entry(output_of(&words).map(str::to_owned))
            .or_default()
            .push(words);
    }
    let commands = Vec::from_iter(units.iter().map(|unit| {
        let same_output = commands.get(&output_of(&unit.compile.given).map(str::to_owned));
        let found = same_output.and_then(|all| all.iter().rfind(|words| is_of(unit, words)));
        found.map_or(&[][..], Vec::as_slice)
    }));
    let mut wanted_by = HashMap::<_, BTreeSet<_>>::new();
    for (unit, words) in units.iter().zip(&commands) {
        for mark in words.iter().filter_map(|word| mark(word)) {
            wanted_by.entry(mark).or_default().insert(&unit.flags);
        }
    }
    let mut targets_of = BTreeMap::<_, BTreeSet<_>>::new();
    for (unit, words) in units
        .iter()
        .zip(commands)
        .filter(|(unit, _)| !unit.flags.is_empty())
    {
        let usable = words.iter().enumerate().filter_map(|(at, word)| {
            let mark = mark(word).filter(|mark| wanted_by[mark].len() == 1)?;
            (!unit.is_overruled_by(&words[at..])).then_some(mark)
        });
        // A pattern also holds for the files that come later.
        let best = usable.max_by_key(|(_, target)| target.starts_with('%') != unit.is_named);
        let (variable, target) = best.with_context(|| {
            format!(
                "no variable gives {} its own last flags",
                unit.compile.name()
            )
        })?;
        let target = target.replace(&format!("{}/", told("@folder ")), "$(CURDIR)/");
        ensure!(!target.starts_with('/'), "a target is outside the project");
        targets_of
            .entry((variable, unit.flags.join(" ")))
            .or_default()
            .insert(target);
    }
    // Where no variable holds `-g` for the whole run, the goal is what chooses the configuration.
    let is_used = |name: &&str| printed.contains(&format!("@{name}@"));
    let holders = told("@debug ").split_whitespace().filter(is_used);
    let tests =
        Vec::from_iter(holders.map(|name| format!("$(filter-out -g0,$(filter -g%,$({name})))")));
    let test = match &tests[..] {
        [] => format!(
            "$(filter {},$(notdir $(or $(MAKECMDGOALS),$(.DEFAULT_GOAL))))",
            told("@goal ")
        ),
        [test] => test.clone(),
        _ => format!("$(and {})", tests.join(",")),
    };
    let mut lines = format!("# Lowers what debug info costs.\nifneq ({test},)\n");
    for ((variable, flags), targets) in targets_of {
        let targets = Vec::from_iter(targets).join(" \\\n  ");
        writeln!(lines, "{targets}: private override {variable} += {flags}")?;
    }
    let makefile = Path::new(told("@makefile "));
    ensure!(makefile.is_file(), "make does not name its makefile");
    edits.append(makefile, &(lines + "endif\n"));
    Ok(())
}

/// The variable and the target that a word of `marks.mk` names.
fn mark(word: &str) -> Option<(&str, &str)> {
    word.trim_end_matches(['"', '\'', ')'])
        .strip_prefix('@')?
        .split_once('@')
}

/// Whether a command of the dry run, which has the unit's output, is the one that was recorded.
fn is_of(unit: &ChangedUnit, words: &[String]) -> bool {
    let compile = unit.compile;
    let debug_flags = compile
        .arguments
        .debug_flags
        .iter()
        .filter(|_| unit.has_debug_info && !compile.is_link());
    let needed = debug_flags.chain((!compile.is_link()).then_some(&compile.input.path));
    !words
        .first()
        .is_some_and(|word| word.ends_with("echo") || word == "printf")
        && needed.into_iter().all(|word| words.contains(word))
}

/// What make would run from clean. It is confined, and starts no recipe.
fn dry_run(run: &BuildToolRun, units: &[ChangedUnit]) -> Result<String> {
    let targets = units.iter().filter_map(|unit| {
        let object = Path::new(unit.compile.name()).with_extension("o");
        let target = output_of(&unit.compile.given).or(object.file_name()?.to_str())?;
        Some(shell_words([target])).filter(|word| !word.contains(['\'', ':', '=']))
    });
    let (targets, scratch) = (Vec::from_iter(targets).join(" "), Scratch::new()?);
    let marks = format!(
        "dbgstress_targets := {targets}\n{}",
        include_str!("marks.mk")
    );
    let marks = path_word(&scratch.write("marks.mk", marks)?);
    let words = run.command.iter().map(String::as_str);
    let mut job = Job::new(words.chain(["-nB", "-j1", "-f", &marks]), Limits::default());
    (job.folder, job.stdout) = (Some(run.directory.clone()), Some(scratch.path("printed")));
    job.env.extend(run.environment.clone());
    // Then `-B` leaves the makefiles themselves alone.
    job.set_env("MAKE_RESTARTS", 1);
    job.confine()?;
    run_unmeasured(job)?;
    Ok(text_of(&scratch.path("printed")).replace("\\\n", " "))
}
