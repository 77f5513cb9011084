//! Measures many files at once, and keeps each result as it comes.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::command::{Compile, Versions};
use super::database::Listed;
use super::{Pair, tables, unit};
use crate::model::text::{counted, printable};
use crate::model::{Limits, Status, short_hash};
use crate::process::Pool;
use crate::store::blame::{BlamedUnit, UnitJournal};

const BAR: &str = "[{bar:24}] {pos}/{len} {elapsed:>3} {wide_msg}";
/// A compile runs some 300 passes, and a project may have thousands of files.
const KEPT_PASSES: usize = 30;

/// How a project is measured.
#[derive(Clone, Copy)]
pub(crate) struct Survey {
    pub limits: Limits,
    pub jobs: usize,
    pub resumes: bool,
}

impl Survey {
    /// Measures every file that `commands` compile, and ranks them. The journal is in `folder`.
    pub fn run(self, commands: &[Listed], folder: &Path) -> Result<Vec<BlamedUnit>> {
        let (mut journal, entries) = UnitJournal::open(folder)?;
        ensure!(
            self.resumes || entries.is_empty(),
            "{} already holds results; add --resume, or choose another --out",
            folder.display()
        );
        let mut earlier: HashMap<_, _> = entries
            .into_iter()
            .map(|entry| (entry.key, entry.unit))
            .collect();
        let (compiles, mut units) = sort_out(commands);
        let unreadable = units.len();
        let mut waiting = Vec::new();
        for compile in &compiles {
            let keys = self.keys(compile);
            match keys.iter().find_map(|key| earlier.remove(key)) {
                Some(unit) => units.push(unit),
                None => waiting.push((compile, keys)),
            }
        }
        if units.len() > unreadable {
            eprintln!(
                "resuming after {}",
                counted(units.len() - unreadable, "file")
            );
        }
        let bar = ProgressBar::new((unreadable + compiles.len()) as u64)
            .with_style(ProgressStyle::with_template(BAR)?.progress_chars("=> "))
            .with_position(units.len() as u64)
            .with_finish(ProgressFinish::AndClear);
        std::thread::scope(|scope| {
            let (mut pool, mut waiting) = (Pool::new(scope, self.jobs), waiting.into_iter());
            loop {
                while pool.has_room()
                    && let Some((compile, keys)) = waiting.next()
                {
                    bar.set_message(printable(&compile.input));
                    pool.start(move || (self.measure(compile), keys));
                }
                let Some((unit, [finished, limited])) = pool.next_result() else {
                    return anyhow::Ok(());
                };
                // A failure is tried again, since its cause may be a header that is there by then.
                if let Some(sides) = unit.sides() {
                    let hit_limit = sides.iter().any(|side| side.status.is_limit());
                    journal.append(if hit_limit { limited } else { finished }, &unit)?;
                }
                report(&bar, &unit);
                units.push(unit);
            }
        })?;
        tell_namesakes_apart(&mut units);
        unit::rank(&mut units);
        Ok(units)
    }

    fn measure(self, compile: &Compile) -> BlamedUnit {
        match Pair::measure(compile, self.limits, false, |_| ()) {
            Ok(pair) => abridged(pair.verdict()),
            Err(error) => failure(&compile.input, &compile.folder, &compile.given, &error),
        }
    }

    /// The key of a result that any limits would give, and of one that only these would.
    fn keys(self, compile: &Compile) -> [String; 2] {
        let words = compile.words(true, Path::new(""));
        let mut hasher = blake3::Hasher::new();
        hasher.update(
            format!(
                "{:?}",
                (&compile.folder, &compile.env, words, &compile.version)
            )
            .as_bytes(),
        );
        hasher.update(&std::fs::read(compile.input_path()).unwrap_or_default());
        let finished = hasher.finalize();
        hasher.update(format!("{:?}", self.limits).as_bytes());
        [finished, hasher.finalize()].map(short_hash)
    }
}

/// The unit with only its costliest passes, and those that were cut off.
fn abridged(mut unit: BlamedUnit) -> BlamedUnit {
    let rest = unit.passes.split_off(KEPT_PASSES.min(unit.passes.len()));
    let running =
        [&unit.with, &unit.without].map(|side| Some(&side.as_ref()?.running.as_ref()?.pass));
    (unit.passes).extend(
        rest.into_iter()
            .filter(|pass| running.contains(&Some(&pass.pass))),
    );
    unit
}

/// The distinct compiles, and a failed unit for each command that cannot be understood.
fn sort_out(commands: &[Listed]) -> (Vec<Compile>, Vec<BlamedUnit>) {
    let (mut compiles, mut failures) = (Vec::new(), Vec::new());
    let (mut versions, mut seen) = (Versions::default(), HashSet::new());
    for Listed { file, invocation } in commands {
        let is_new = |compile: &Compile| {
            seen.insert((compile.folder.clone(), compile.words(true, Path::new(""))))
        };
        match invocation
            .as_ref()
            .map(|given| (given, given.compiles(&mut versions)))
        {
            Ok((_, Ok(found))) => compiles.extend(found.into_iter().filter(is_new)),
            Ok((given, Err(error))) => {
                failures.push(failure(file, &given.folder, &given.words, &error))
            }
            Err(error) => failures.push(failure(file, Path::new(""), &[], error)),
        }
    }
    (compiles, failures)
}

fn failure(input: &str, folder: &Path, words: &[String], error: &anyhow::Error) -> BlamedUnit {
    BlamedUnit {
        input: input.to_owned(),
        directory: folder.to_owned(),
        command: words.to_vec(),
        error: Some(format!("{error:#}")),
        ..BlamedUnit::default()
    }
}

/// A bar on a terminal, and a line a file anywhere else. Trouble gets a line at once.
fn report(bar: &ProgressBar, unit: &BlamedUnit) {
    bar.inc(1);
    let stopped = unit
        .with
        .as_ref()
        .map(|with| with.status)
        .filter(|&status| status != Status::Ok);
    let trouble = unit
        .error
        .as_deref()
        .map(tables::cause)
        .or(stopped.map(Status::name));
    if bar.is_hidden() || trouble.is_some() {
        let trouble = trouble
            .map(|trouble| format!(": {trouble}"))
            .unwrap_or_default();
        let line = format!(
            "[{}/{}] {}{trouble}",
            bar.position(),
            bar.length().unwrap_or(0),
            unit.input
        );
        bar.suspend(|| eprintln!("{}", printable(&line)));
    }
}

/// Gives its whole path to each input whose name stands for several files.
fn tell_namesakes_apart(units: &mut [BlamedUnit]) {
    let mut paths = HashMap::<String, HashSet<PathBuf>>::new();
    for unit in units.iter() {
        paths
            .entry(unit.input.clone())
            .or_default()
            .insert(unit.directory.join(&unit.input));
    }
    for unit in units.iter_mut().filter(|unit| paths[&unit.input].len() > 1) {
        unit.input = unit.directory.join(&unit.input).display().to_string();
    }
}
