//! Measures many files at once, and keeps each result as it comes.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::database::Listed;
use crate::compare::rank;
use crate::compile::Compile;
use crate::model::blame::BlamedUnit;
use crate::model::text::counted;
use crate::model::{Limits, Phase, short_hash};
use crate::output::blame::show_progress;
use crate::output::progress::Progress;
use crate::process::{Fault, Pool};
use crate::report::OutputFolder;
use crate::store::blame::UnitJournal;

/// A compile runs some 300 passes, and a project may have thousands of files.
const KEPT_PASSES: usize = 30;

/// How a project is measured.
#[derive(Clone, Copy)]
pub(crate) struct Survey {
    pub limits: Limits,
    pub jobs: usize,
}

impl Survey {
    /// Measures every file that `commands` compile, and ranks them. The journal is in `folder`.
    pub fn run(self, commands: &[Listed], folder: &OutputFolder) -> Result<Vec<BlamedUnit>> {
        let mut journal = UnitJournal::open(folder.path())?;
        let mut earlier = HashMap::<_, _>::from_iter(UnitJournal::read(folder.path())?);
        folder.begin(!earlier.is_empty())?;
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
        let bar = Progress::new((unreadable + compiles.len()) as u64);
        bar.advance(units.len() as u64);
        std::thread::scope(|scope| {
            let (mut pool, mut waiting) = (Pool::new(scope, self.jobs), waiting.into_iter());
            loop {
                while pool.has_room()
                    && let Some((compile, keys)) = waiting.next()
                {
                    bar.set_message(compile.name());
                    pool.start(move || (self.measure(compile), keys));
                }
                let Some((unit, [finished, limited])) = pool.next_result() else {
                    return anyhow::Ok(());
                };
                let unit = unit?;
                // A failure is tried again, since its cause may be a header that is there by then.
                if let Some(sides) = &unit.sides {
                    let hit_limit = sides.iter().any(|side| side.status.is_limit());
                    journal.append(if hit_limit { limited } else { finished }, &unit)?;
                }
                show_progress(&bar, &unit);
                units.push(unit);
            }
        })?;
        tell_namesakes_apart(&mut units);
        rank(&mut units);
        Ok(units)
    }

    fn measure(self, compile: &Compile) -> Result<BlamedUnit> {
        match super::measure(compile, self.limits, |_| ()) {
            Ok(unit) => Ok(abridged(unit)),
            Err(error) if error.is::<Fault>() => Err(error),
            Err(error) => Ok(BlamedUnit {
                name: compile.name().to_owned(),
                is_link: compile.is_link(),
                ..failure(&compile.input.path, &compile.folder, &compile.given, &error)
            }),
        }
    }

    /// The key of a result that any limits would give, and of one that only these would.
    fn keys(self, compile: &Compile) -> [String; 2] {
        let words = compile.words(Path::new("output"));
        let mut hasher = blake3::Hasher::new();
        hasher.update(
            format!(
                "{:?}",
                (&compile.folder, &compile.env, words, &compile.tool.version)
            )
            .as_bytes(),
        );
        hasher.update(&std::fs::read(compile.input_path()).unwrap_or_default());
        let finished = hasher.finalize();
        hasher.update(format!("{:?}", self.limits).as_bytes());
        [finished, hasher.finalize()].map(short_hash)
    }
}

/// The unit with only its costliest passes, those that were cut off, and no functions.
fn abridged(mut unit: BlamedUnit) -> BlamedUnit {
    let Some(both) = unit.comparison() else {
        return unit;
    };
    let costliest = both
        .ranked_passes()
        .into_iter()
        .take(KEPT_PASSES)
        .map(|(pass, _)| pass);
    let running = [both.with, both.without]
        .into_iter()
        .flat_map(|side| &side.running);
    let kept: HashSet<_> = costliest
        .chain(running.map(|place| place.pass.as_str()))
        .map(str::to_owned)
        .collect();
    for side in unit.sides.iter_mut().flatten() {
        let phases = side
            .phases
            .drain(..)
            .filter(|phase| kept.contains(&phase.pass));
        side.phases = phases
            .map(|phase| Phase {
                functions: Default::default(),
                ..phase
            })
            .collect();
        (side.memory_curve, side.numbered_runs) = Default::default();
    }
    unit
}

/// The distinct compiles, and a failed unit for each command that cannot be understood.
fn sort_out(commands: &[Listed]) -> (Vec<Compile>, Vec<BlamedUnit>) {
    let (mut compiles, mut failures) = (Vec::new(), Vec::new());
    let mut seen = HashSet::new();
    for Listed { file, invocation } in commands {
        let is_new = |compile: &Compile| {
            seen.insert((compile.folder.clone(), compile.words(Path::new("output"))))
        };
        match invocation.as_ref().map(|given| (given, given.compiles())) {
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
        name: input.to_owned(),
        input: input.to_owned(),
        directory: folder.to_owned(),
        command: words.to_vec(),
        error: Some(format!("{error:#}")),
        ..BlamedUnit::default()
    }
}

/// Gives its whole path to each input whose name stands for several files.
fn tell_namesakes_apart(units: &mut [BlamedUnit]) {
    let mut paths = HashMap::<String, HashSet<PathBuf>>::new();
    for unit in units.iter() {
        paths
            .entry(unit.name.clone())
            .or_default()
            .insert(unit.directory.join(&unit.name));
    }
    for unit in units.iter_mut().filter(|unit| paths[&unit.name].len() > 1) {
        unit.name = unit.directory.join(&unit.name).display().to_string();
    }
}
