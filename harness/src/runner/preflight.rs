//! Tries a subject on an empty program. What fails there would fail every point alike, so it is bad
//! usage and no result.

use std::env::consts::DLL_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{ProbeMode, Runner, Watch};
use crate::meter::Detail;
use crate::model::placeholders::split_command;
use crate::model::text::printable;
use crate::model::{Language, Metric, Status, SubjectId, short_hash};
use crate::process::{Fault, JobOutcome, Scratch, own_binary};
use crate::subject::{self, Purpose};
use crate::toolchain::{QUERY_LIMITS, Tool, build_of, hash_of_file, hash_of_files};
use crate::workload::Program;

impl Runner {
    /// Finds the subject's program, identifies it, and checks its command line on `language`.
    pub fn new(id: SubjectId, language: Language) -> Result<Self> {
        let kind = subject::kind_of(&id.name)?;
        let tool = kind.tool(&id.name)?;
        let mut runner = Self {
            watch: Watch::closest(QUERY_LIMITS, Detail::Passes),
            kind,
            tool,
            id,
            build: String::new(),
            plugin: None,
            pipeline: String::new(),
        };
        if !kind.has_program() {
            runner.build = short_hash(hash_of_file(&own_binary()?)?);
            return Ok(runner);
        }
        runner.identify()?;
        let label = runner.id.series_label();
        match runner.try_out(&Program::empty(language)?) {
            Ok(None) => Ok(runner),
            Ok(Some(objection)) => bail!("{label} cannot be measured. {objection}"),
            Err(error) if error.is::<Fault>() => Err(error),
            Err(error) => Err(error.context(format!("{label} refuses its command line"))),
        }
    }

    /// Fails if its back end lacks the pass that it is to stop after.
    pub fn check_stop(&self) -> Result<()> {
        self.kind.check_pipeline(&self.id, &self.pipeline)
    }

    /// A subject has one build, whichever language, passes and twin it is asked for.
    fn identify(&mut self) -> Result<()> {
        let (name, program) = (&self.id.name, self.tool.program.clone());
        let path: PathBuf = which::which(&program).with_context(|| {
            format!("cannot run `{program}`; `dbgstress list` shows the tools on PATH")
        })?;
        let found = Tool::identify(&program)?;
        subject::check_program(name, &found.version)?;
        // Any other subject says what it is, and may be a wrapper that does not.
        match self.kind.takes_any_tool() {
            true => self.tool = found,
            false => self.tool.version = found.version,
        }

        let with = self.varied(|id| id.debug_info = true);
        let (mut jobs, mut files) = (Vec::new(), Vec::new());
        for &language in self.kind.languages(name) {
            let (program, scratch) = (Program::empty(language)?, Scratch::new()?);
            let call = with.call(Purpose::Work, &program, &scratch, QUERY_LIMITS.into());
            let compile = with.compile(&call)?;
            jobs.push(compile.job(&call.output(), &scratch, QUERY_LIMITS)?);
            files.push((program, scratch));
        }
        self.build = build_of(&path, jobs)?;
        self.plugin = self.kind.plugin(name, &self.tool.version, &self.build)?;
        if let Some(plugin) = &self.plugin {
            let both = self.build.clone() + &hash_of_files([plugin])?;
            self.build = short_hash(blake3::hash(both.as_bytes()));
        }
        Ok(())
    }

    /// Settles on the closest watch under which the subject still works. Returns why its output
    /// does not count, if it does not.
    fn try_out(&mut self, empty: &Program) -> Result<Option<String>> {
        let run = |watch: Watch, purpose| {
            let scratch = Scratch::new()?;
            let call = subject::Call {
                announces: watch.announces,
                ..self.call(purpose, empty, &scratch, QUERY_LIMITS.into())
            };
            let compile = self.compile(&call)?;
            anyhow::Ok(watch.run(&compile, &call.output())?.into_side(&compile))
        };
        let (mut watch, watched) = self.watch.settle(|watch| run(watch, Purpose::Measure))?;
        if matches!(empty.language, Language::Other(_)) && !watched.measurement.is_ok() {
            // In a language that we do not know, an empty file may well be wrong.
            (self.watch.probe, self.watch.announces) = (ProbeMode::Rss, false);
            return Ok(None);
        }
        if !watched.outcome.succeeded() {
            // Our own flags add a timing report, which would bury the cause.
            let bare = run(Watch::bare(QUERY_LIMITS), Purpose::Work)?.outcome;
            let failed = if bare.succeeded() {
                watched.outcome
            } else {
                bare
            };
            bail!("on an empty program it {}", failed.complaint());
        }
        self.check_libraries(&watched.outcome)?;
        if watch.probe == ProbeMode::Heap
            && watched.measurement.get(Metric::PeakHeapBytes).is_none()
        {
            watch.probe = ProbeMode::Rss;
        }
        watch.announces &= watched.pipeline.is_some();
        (self.watch, self.pipeline) = (watch, watched.pipeline.unwrap_or_default());
        let is_rejected = watched.measurement.status == Status::Rejected;
        Ok(watched.measurement.note.filter(|_| is_rejected))
    }

    /// Some tools only warn of a plugin that they cannot load, and would be measured without it.
    fn check_libraries(&self, outcome: &JobOutcome) -> Result<()> {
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
            let (label, said) = (self.id.series_label(), printable(said));
            eprintln!("warning: on an empty program {label} said: {said}");
        }
        Ok(())
    }
}
