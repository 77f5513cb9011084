//! Many compiles, from a recorded build or from a list, become named units in order of their cost.

mod names;
mod reads;
mod survey;

use std::cmp::Ordering;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::build::RestoredFiles;
use crate::compile::{Compile, Invocation, defines};
use crate::model::blame::BlamedUnit;
use crate::model::ranking::{BuildOutcome, FailedUnit, ProjectCoverage, RealRun};
use crate::model::text::{list, path_word};
use crate::store::blame::BuildToolRun;
pub(crate) use survey::Survey;

/// The commands of a project.
#[derive(Default)]
pub(crate) struct Project {
    /// Files are named from here.
    pub root: PathBuf,
    pub commands: Vec<Listed>,
    /// For a recorded build, how it ended, unless the recording was cut short.
    pub build_end: Option<Option<RealRun>>,
    /// The commands of a recorded build may read these.
    pub restored: Option<RestoredFiles>,
}

/// A command that a build runs. There may be tens of thousands, so its words are packed.
#[derive(Default)]
pub(crate) struct Listed {
    folder: PathBuf,
    words: Box<str>,
    /// Names and values in turn.
    env: Box<str>,
    /// Why it cannot be understood.
    error: Option<String>,
    /// The file that it is for, if the list says. It names a command that cannot be understood.
    pub file: Option<String>,
    /// Each source that the build has since deleted or replaced, and a copy of it.
    pub stand_ins: Vec<(String, PathBuf)>,
    pub real_run: Option<RealRun>,
    pub started_by: Option<BuildToolRun>,
}

/// One compile or link of a project.
pub(crate) struct ProjectUnit<'a> {
    pub name: String,
    listed: &'a Listed,
    /// Which of the command's compiles it is.
    part: usize,
}

impl Project {
    /// The distinct units. Those that died in the real build come first, then the costliest.
    pub fn units(&self) -> Vec<ProjectUnit<'_>> {
        let (mut units, mut names, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for listed in &self.commands {
            let compiles = listed.compiles().unwrap_or_default();
            for part in 0..compiles.len().max(1) {
                let name = names::of(listed, compiles.get(part), &self.root);
                let identity = compiles.get(part).map(|compile| {
                    let words = compile.words(Path::new("output")).join("\0");
                    blake3::hash(format!("{:?}{}{words}", compile.folder, name.base).as_bytes())
                });
                if identity.is_none_or(|identity| seen.insert(identity)) {
                    names.push(name);
                    units.push((listed, part));
                }
            }
        }
        let named = names::told_apart(names).into_iter().zip(units);
        let mut units =
            Vec::from_iter(named.map(|(name, (listed, part))| ProjectUnit { name, listed, part }));
        let most = units.iter().fold([f64::MIN_POSITIVE; 2], |most, unit| {
            let own = unit.real_costs();
            [most[0].max(own[0]), most[1].max(own[1])]
        });
        let key = |unit: &ProjectUnit| {
            let [memory, time] = unit.real_costs();
            let was_killed = unit
                .real_run()
                .is_some_and(|run| run.signal == Some(libc::SIGKILL));
            (
                was_killed,
                unit.has_failed(),
                unit.has_hidden_cost(),
                memory / most[0] + time / most[1],
            )
        };
        units.sort_by(|a, b| key(b).partial_cmp(&key(a)).unwrap_or(Ordering::Equal));
        units
    }

    /// The compile of a build that had no other unit, and no other failure.
    pub fn only_compile(&self) -> Option<Compile> {
        let has_succeeded = self.build_end.flatten().is_some_and(|end| end.succeeded());
        match &self.units()[..] {
            [unit] if has_succeeded || unit.has_failed() => unit.compile().ok(),
            _ => None,
        }
    }

    /// The unit called `name`, or the only one whose name starts or ends so.
    pub fn unit_named(&self, name: &str) -> Result<ProjectUnit<'_>> {
        let mut units = self.units();
        let tests: [&dyn Fn(&str) -> bool; 2] = [&|own| own == name, &|own| {
            own.starts_with(&format!("{name} ")) || own.ends_with(&format!("/{name}"))
        }];
        let Some(test) = tests
            .into_iter()
            .find(|test| units.iter().any(|unit| test(&unit.name)))
        else {
            bail!(
                "no unit is called `{name}`; there are {}",
                list(units.iter().map(|unit| &unit.name))
            );
        };
        units.retain(|unit| test(&unit.name));
        if units.len() > 1 {
            bail!(
                "`{name}` could be {}",
                list(units.iter().map(|unit| &unit.name))
            );
        }
        Ok(units.remove(0))
    }

    /// The units to measure, and how they relate to the whole. A shard goes by names, which are the
    /// same on every machine.
    fn select(
        &self,
        top: Option<usize>,
        shard: Option<(u32, u32)>,
    ) -> (Vec<ProjectUnit<'_>>, ProjectCoverage) {
        let mut units = self.units();
        let failed = units.iter().filter(|unit| unit.has_failed());
        let build = self.build_end.map(|end| BuildOutcome {
            end,
            failed: failed
                .filter_map(|unit| {
                    Some(FailedUnit {
                        name: unit.name.clone(),
                        run: unit.real_run()?,
                    })
                })
                .collect(),
            hidden_costs: units.iter().filter(|unit| unit.has_hidden_cost()).count(),
        });
        let coverage = ProjectCoverage {
            project_units: units.len(),
            top,
            shards: Vec::from_iter(shard),
            build,
        };
        let mut room = top.unwrap_or(usize::MAX);
        units.retain(|unit| {
            unit.has_hidden_cost() || room.checked_sub(1).map(|left| room = left).is_some()
        });
        if let Some((index, count)) = shard {
            units.retain(|unit| {
                let [a, b, c, d, ..] = *blake3::hash(unit.name.as_bytes()).as_bytes();
                u32::from_le_bytes([a, b, c, d]) % count == index - 1
            });
        }
        (units, coverage)
    }
}

impl Listed {
    pub fn new(invocation: Invocation, env: impl IntoIterator<Item = (String, String)>) -> Self {
        let env = Vec::from_iter(env.into_iter().flat_map(<[_; 2]>::from));
        Self {
            folder: invocation.folder,
            words: invocation.words.join("\0").into(),
            env: env.join("\0").into(),
            ..Self::default()
        }
    }

    /// The entry of a list that is for `file`.
    pub fn of_file(file: String, invocation: Result<Invocation>) -> Self {
        let listed = match invocation {
            Ok(invocation) => Self::new(invocation, []),
            Err(error) => Self {
                error: Some(format!("{error:#}")),
                ..Self::default()
            },
        };
        Self {
            file: Some(file),
            ..listed
        }
    }

    pub fn invocation(&self) -> Invocation {
        let words = self.words.split('\0').filter(|_| !self.words.is_empty());
        Invocation {
            folder: self.folder.clone(),
            words: words.map(str::to_owned).collect(),
        }
    }

    fn env(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut parts = self.env.split('\0');
        std::iter::from_fn(move || parts.next().zip(parts.next()))
    }

    fn compiles(&self) -> Result<Vec<Compile>> {
        if let Some(error) = &self.error {
            bail!("{error}");
        }
        let mut compiles = self.invocation().compiles()?;
        for compile in &mut compiles {
            let recorded = self
                .env()
                .map(|(name, value)| (name.to_owned(), value.to_owned()));
            compile.env.splice(..0, recorded);
        }
        Ok(compiles)
    }
}

impl ProjectUnit<'_> {
    /// Its compile, with the variables that it needs.
    pub fn compile(&self) -> Result<Compile> {
        let Some(mut compile) = self.listed.compiles()?.into_iter().nth(self.part) else {
            bail!("the command has changed since it was read");
        };
        let stand_ins = &self.listed.stand_ins;
        if let Some((source, copy)) = stand_ins
            .iter()
            .find(|(source, _)| *source == compile.input.path)
        {
            if !source.ends_with(".rs") && !compile.reads_ir() {
                let beside = path_word(&compile.folder.join(source).with_file_name(""));
                compile
                    .arguments
                    .preprocessor_flags
                    .splice(..0, ["-iquote".to_owned(), beside]);
            }
            compile.input.path = path_word(copy);
        }
        Ok(compile)
    }

    pub fn started_by(&self) -> Option<&BuildToolRun> {
        self.listed.started_by.as_ref()
    }

    fn real_run(&self) -> Option<RealRun> {
        self.listed.real_run
    }

    /// Its peak RSS and CPU seconds in the real build.
    fn real_costs(&self) -> [f64; 2] {
        let run = self.real_run().unwrap_or_default();
        [
            run.peak_rss_bytes.unwrap_or(0) as f64,
            run.cpu_seconds.unwrap_or(0.0),
        ]
    }

    fn has_failed(&self) -> bool {
        self.real_run().is_some_and(|run| !run.succeeded())
    }

    fn has_hidden_cost(&self) -> bool {
        self.real_run()
            .is_some_and(|run| run.succeeded() && run.cpu_seconds.is_none())
    }

    fn failure(&self, error: &anyhow::Error) -> BlamedUnit {
        let Invocation { folder, words } = self.listed.invocation();
        let input = self.compile().map(|compile| compile.input.path).ok();
        BlamedUnit {
            name: self.name.clone(),
            input: input
                .or(self.listed.file.clone())
                .unwrap_or(self.name.clone()),
            is_link: self.compile().is_ok_and(|compile| compile.is_link()),
            directory: folder,
            command: defines::without_values(&words),
            error: Some(format!("{error:#}")),
            ..BlamedUnit::default()
        }
    }
}
