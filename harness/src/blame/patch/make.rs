//! No variable is sure to reach a makefile's commands, or to come last in them. So a dry run with
//! `marks.mk` shows which do, and the patch adds to those in the same way.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::edits::Edits;
use super::unit::ChangedUnit;
use crate::model::Limits;
use crate::model::text::{path_word, shell_words};
use crate::process::{Job, Scratch};
use crate::store::blame::BuildToolRun;
use crate::toolchain::run_unmeasured;
use crate::toolchain::words::{between, output_of};

const MARKS: &str = include_str!("marks.mk");

pub(super) fn edit(
    run: &BuildToolRun,
    printed: &OnceCell<Result<String>>,
    units: &[ChangedUnit],
    edits: &mut Edits,
) -> Result<()> {
    let printed = printed.get_or_init(|| dry_run(run, units)).as_ref();
    let printed = printed.map_err(|_| anyhow!("a dry run of make fails"))?;
    let told = |name| between(printed, name, "\n");
    let lines = printed.split(['\n', ';', '&', '|']);
    let lines = lines.map(|line| Vec::from_iter(line.split_whitespace().map(str::to_owned)));
    let (lines, mut by_output) = (Vec::from_iter(lines), HashMap::<_, Vec<_>>::new());
    for words in &lines {
        by_output.entry(output_of(words)).or_default().push(words);
    }
    let commands = Vec::from_iter(units.iter().map(|unit| {
        let same_output = by_output.get(&output_of(&unit.compile.given));
        let found = same_output.and_then(|all| all.iter().rfind(|words| is_of(unit, words)));
        (unit, found.map_or(&[][..], |words| words))
    }));
    let mut wanted_by = HashMap::<_, BTreeSet<_>>::new();
    for (unit, words) in &commands {
        for mark in words.iter().filter_map(|word| mark(word)) {
            wanted_by.entry(mark).or_default().insert(&unit.flags);
        }
    }
    let mut targets_of = BTreeMap::<_, BTreeSet<_>>::new();
    for (unit, words) in commands.iter().filter(|(unit, _)| !unit.flags.is_empty()) {
        let usable = words.iter().enumerate().filter_map(|(at, word)| {
            let mark = mark(word).filter(|mark| wanted_by[mark].len() == 1)?;
            (!unit.is_overruled_by(&words[at..])).then_some(mark)
        });
        // A pattern also holds for the files that come later.
        let best = usable.max_by_key(|(_, target)| target.starts_with('%') != unit.is_named);
        let name = unit.compile.name();
        let (variable, target) =
            best.with_context(|| format!("no variable gives {name} its own last flags"))?;
        let target = target.replace(&format!("{}/", told("@folder ")), "$(CURDIR)/");
        ensure!(!target.starts_with('/'), "a target is outside the project");
        let addition = format!("{variable} += {}", unit.flags.join(" "));
        targets_of.entry(addition).or_default().insert(target);
    }
    // Where no variable holds `-g` for the whole run, the goal is what chooses the configuration.
    let is_used = |name: &&str| printed.contains(&format!("@{name}@"));
    let holders = told("@debug ").split_whitespace().filter(is_used);
    let tests =
        Vec::from_iter(holders.map(|name| format!("$(filter-out -g0,$(filter -g%,$({name})))")));
    let goal = told("@goal ");
    let test = match &tests[..] {
        [] => format!("$(filter {goal},$(notdir $(or $(MAKECMDGOALS),$(.DEFAULT_GOAL))))"),
        [test] => test.clone(),
        _ => format!("$(and {})", tests.join(",")),
    };
    let mut lines = format!("# Lowers what debug info costs.\nifneq ({test},)\n");
    for (addition, targets) in targets_of {
        let targets = Vec::from_iter(targets).join(" \\\n  ");
        writeln!(lines, "{targets}: private override {addition}")?;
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
    let (compile, has) = (unit.compile, |word| words.contains(word));
    let only_prints =
        (words.first()).is_some_and(|word| word.ends_with("echo") || word == "printf");
    let has_flags = !unit.has_debug_info || compile.arguments.debug_flags.iter().all(has);
    !only_prints && (compile.is_link() || (has_flags && has(&compile.input.path)))
}

/// What make would run from clean. It is confined, and starts no recipe.
fn dry_run(run: &BuildToolRun, units: &[ChangedUnit]) -> Result<String> {
    let targets = units.iter().filter_map(|unit| {
        let object = Path::new(unit.compile.name()).with_extension("o");
        let target = output_of(&unit.compile.given).or(object.file_name()?.to_str())?;
        Some(shell_words([target])).filter(|word| !word.contains(['\'', ':', '=']))
    });
    let (targets, scratch) = (Vec::from_iter(targets).join(" "), Scratch::new()?);
    let marks = format!("dbgstress_targets := {targets}\n{MARKS}");
    let marks = path_word(&scratch.write("marks.mk", marks)?);
    let words = run.command.iter().map(String::as_str);
    let mut job = Job::new(words.chain(["-nB", "-j1", "-f", &marks]), Limits::default());
    job.folder = Some(run.directory.clone());
    job.env.extend(run.environment.clone());
    // Then `-B` leaves the makefiles themselves alone.
    job.set_env("MAKE_RESTARTS", 1);
    job.confine()?;
    Ok(run_unmeasured(job)?.replace("\\\n", " "))
}
