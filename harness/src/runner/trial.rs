//! Tries a subject on an empty program. What fails there would fail every point alike, so it is bad
//! usage and no result.

use std::env::consts::DLL_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::identity::{QUERY_LIMITS, build_of, hash_of_file, hash_of_files, version_of};
use super::{Runner, Settings, Sight};
use crate::model::placeholders::split_command;
use crate::model::text::printable;
use crate::model::{Language, Metric, SubjectId, short_hash};
use crate::process::{Outcome, Scratch, own_binary};
use crate::subject::{self, Purpose, builtin, llc};
use crate::workload::Program;

const SETTINGS: Settings = Settings {
    limits: QUERY_LIMITS,
    agreement: false,
    counter: None,
};

impl Runner {
    /// Finds the subject's program, identifies it, and checks its command line on `language`.
    pub fn new(id: SubjectId, language: Language) -> Result<Self> {
        let mut runner = Self {
            kind: subject::kind_of(&id.name)?,
            id,
            version: builtin::VERSION.to_owned(),
            build: String::new(),
            plugin: None,
            sight: Sight::Heap,
            announces: false,
            pipeline: String::new(),
        };
        if runner.id.name.is_builtin() {
            runner.build = short_hash(hash_of_file(&own_binary()?)?);
        } else {
            runner.identify()?;
            let label = runner.id.series_label();
            (runner.try_out(&Program::empty(language)?))
                .with_context(|| format!("{label} refuses its command line"))?;
        }
        Ok(runner)
    }

    /// Fails if llc's pipeline lacks the pass that it is to stop after, as it does at `-O0`.
    pub fn check_stop(&self) -> Result<()> {
        let is_known = self.id.name.kind == llc::KIND
            && !self.id.passes.is_empty()
            && !self.pipeline.is_empty();
        let Some(stop) = llc::stop_of(&self.id).filter(|_| is_known) else {
            return Ok(());
        };
        // A comma chooses among several runs of one pass.
        let flag = format!("-{}", stop.split(',').next().unwrap_or(stop));
        ensure!(
            self.pipeline.split_whitespace().any(|word| word == flag),
            "{} does not run `{stop}` with these arguments, so it cannot stop there; use --passes {}",
            self.id.label,
            llc::ALL
        );
        Ok(())
    }

    /// A subject has one build, whichever language, passes and twin it is asked for.
    fn identify(&mut self) -> Result<()> {
        let (name, scratch) = (&self.id.name, Scratch::new()?);
        let id = SubjectId {
            debug_info: true,
            ..self.id.clone()
        };
        let programs = self
            .kind
            .languages(name)
            .iter()
            .map(|&language| Program::empty(language));
        let programs: Vec<_> = programs.collect::<Result<_>>()?;
        let mut jobs = Vec::new();
        for program in &programs {
            let call = subject::Call {
                id: &id,
                ..self.call(Purpose::Work, program, &scratch, SETTINGS)
            };
            jobs.extend(self.kind.job(&call)?);
        }
        let program = jobs
            .first()
            .map_or(&name.program, |job| &job.words[0])
            .clone();
        let path: PathBuf = which::which(&program).with_context(|| {
            format!("cannot run `{program}`; `dbgstress list` shows the tools on PATH")
        })?;
        self.version = version_of(&program)?;
        subject::check_program(name, &self.version)?;
        self.build = build_of(&path, jobs)?;
        self.plugin = self.kind.plugin(name, &self.version, &self.build)?;
        if let Some(plugin) = &self.plugin {
            let both = self.build.clone() + &hash_of_files([plugin])?;
            self.build = short_hash(blake3::hash(both.as_bytes()));
        }
        Ok(())
    }

    /// Settles on the closest watch under which the subject still works.
    fn try_out(&mut self, empty: &Program) -> Result<()> {
        let unprobed = Sight::Nothing("the program fails with it loaded, as sanitizer builds do");
        let mut complaint = String::new();
        for (sight, announces) in [(Sight::Heap, true), (Sight::Heap, false), (unprobed, false)] {
            (self.sight, self.announces) = (sight, announces);
            let scratch = Scratch::new()?;
            let watched = self.watch(
                &self.call(Purpose::Measure, empty, &scratch, SETTINGS),
                empty,
            )?;
            if watched.outcome.succeeded() {
                if sight == Sight::Heap && watched.measurement.get(Metric::PeakHeapBytes).is_none()
                {
                    self.sight = Sight::Rss;
                }
                self.check_libraries(&watched.outcome)?;
                self.announces &= watched.pipeline.is_some();
                self.pipeline = watched.pipeline.unwrap_or_default();
                return Ok(());
            }
            complaint = watched.outcome.complaint();
        }
        // Our own flags add a timing report, which would bury the cause.
        let scratch = Scratch::new()?;
        let bare = self.watch(&self.call(Purpose::Work, empty, &scratch, SETTINGS), empty)?;
        if !bare.outcome.succeeded() {
            complaint = bare.outcome.complaint();
        }
        bail!("on an empty program it {complaint}")
    }

    /// Some tools only warn of a plugin that they cannot load, and would be measured without it.
    fn check_libraries(&self, outcome: &Outcome) -> Result<()> {
        let command = split_command(&self.id.name.program).unwrap_or_default();
        let words = command.iter().chain(&self.id.args);
        let values = words.filter_map(|word| word.rsplit('=').next());
        for library in values.filter(|value| value.ends_with(DLL_SUFFIX)) {
            let Some(said) = outcome.stderr.lines().find(|line| line.contains(library)) else {
                continue;
            };
            ensure!(
                Path::new(library).exists(),
                "{library} does not exist, and on an empty program it said:\n{said}"
            );
            let label = self.id.series_label();
            eprintln!(
                "warning: on an empty program {label} said: {}",
                printable(said)
            );
        }
        Ok(())
    }
}
