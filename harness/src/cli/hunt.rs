//! `dbgstress hunt`.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args, ValueHint};
use dbgstress_generators::internal::Language;
use serde_json::json;

use super::{print, show_with_path};
use crate::hunt::{self, HuntBudget, HuntOptions};
use crate::model::hunt::Hunt;
use crate::model::suggest::unknown;
use crate::model::text::path_word;
use crate::model::{Limits, Metric, SubjectId};
use crate::report::{OutputFolder, Owner};
use crate::selection::{DEFAULT_SEED, LimitFlags, set_subject_args, values};
use crate::{output, process, subject};

const EXAMPLES: &str = "\
Examples:
  dbgstress hunt --subject clang:clang-22 --time 30m
  dbgstress hunt --subject rustc:rustc --seed 2 --out hunt-2
  dbgstress hunt --subject clang:build/bin/clang --against clang:clang-22
  dbgstress hunt --subject cc=gcc:gcc --subject-arg cc=-O0 --language cpp

Exit status: 0 nothing was found, 1 something was, 2 bad usage, or nothing could be measured.";

#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("suspect").required(true))]
pub(super) struct HuntFlags {
    /// The compiler to hunt in: clang:PROGRAM, gcc:PROGRAM or rustc:PROGRAM, with an optional LABEL= in front
    #[arg(long, value_name = "S", group = "suspect", value_parser = SubjectId::parse)]
    subject: Option<SubjectId>,
    /// Any compiler, with {input}, {output} and {debug} filled in
    #[arg(long, value_name = "LABEL=COMMAND", group = "suspect", value_parser = SubjectId::parse_command)]
    command: Option<SubjectId>,
    /// Compare with this build, both with -g, and not with the subject without -g
    #[arg(long, value_name = "S", value_parser = SubjectId::parse)]
    against: Option<SubjectId>,
    /// An extra argument for one of the two; may be repeated
    #[arg(long = "subject-arg", value_name = "SUBJECT=ARG")]
    subject_args: Vec<String>,
    /// The languages of the families: c, cpp or rs [default: rs for rustc, else c,cpp]
    #[arg(long = "language", value_name = "A,B", value_delimiter = ',', value_parser = language)]
    languages: Vec<Language>,
    /// Compile with the subject's own flags only, and search no others
    #[arg(long)]
    fixed_flags: bool,
    /// How long to hunt, counting the time before a resumption
    #[arg(long, value_name = "TIME", default_value = "30m", value_parser = values::duration)]
    time: Duration,
    /// Stop sooner, once this many families have been tried
    #[arg(long, value_name = "N")]
    families: Option<NonZeroU64>,
    /// Seed of the search; give each machine its own
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// How many compilers to run at once [default: one for each core]
    #[arg(long, value_name = "J")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    limits: LimitFlags,
    /// Continue the hunt in --out, or else the last one
    #[arg(long)]
    resume: bool,
    /// The folder for the findings [default: the next dbgstress-out/hunt-N]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// Only confirm this program, to show that hunt and blame agree on it
    #[arg(long, hide = true, value_name = "FILE")]
    confirm: Option<PathBuf>,
}

pub(super) fn execute(flags: HuntFlags) -> Result<ExitCode> {
    let options = flags.options()?;
    if let Some(path) = &flags.confirm {
        let (pair, culprits) = hunt::confirm_file(&options, path)?;
        let heap = [pair.suspect, pair.control].map(|side| side.get(Metric::PeakHeapBytes));
        let answer = json!({"heap": heap, "culprits": culprits});
        print(&format!("{answer}\n"))?;
        return Ok(ExitCode::SUCCESS);
    }
    let (hunt, page) = hunt::hunt(&options, || {
        let has_last = || OutputFolder::last_of(Owner::Hunt).is_some();
        ensure!(
            !flags.resume || flags.out.is_some() || has_last(),
            "there is no hunt to resume"
        );
        OutputFolder::open_resumable(Owner::Hunt, flags.out.as_deref(), flags.resume)
    })?;
    present(&hunt, &page)?;
    ensure!(
        hunt.tried() > 0,
        "no family was tried in that time; raise --time"
    );
    ensure!(
        hunt.rejected() < hunt.tried() || !hunt.finds.is_empty(),
        "{} finished no family on both sides; check its arguments, --language, --memory-limit and --timeout",
        options.subjects[1].label
    );
    Ok(ExitCode::from(u8::from(!hunt.finds.is_empty())))
}

/// `dbgstress report` for hunts.
pub(super) fn report(folders: &[PathBuf], out: Option<&Path>) -> Result<()> {
    let out = || OutputFolder::open_for_report(Owner::Hunt, out, folders);
    let (hunt, page) = hunt::merge(folders, out)?;
    present(&hunt, &page)
}

fn present(hunt: &Hunt, page: &Path) -> Result<()> {
    show_with_path(output::hunt::page(hunt)?, "Report", page)
}

impl HuntFlags {
    fn options(&self) -> Result<HuntOptions> {
        let suspect = self.subject.as_ref().or(self.command.as_ref());
        let mut suspect = suspect.context("name a compiler with --subject")?.clone();
        let mut control = self.against.as_ref().unwrap_or(&suspect).clone();
        ensure!(
            self.against.is_none() || suspect.label != control.label,
            "both subjects are called {}; label them, as in --against old={}",
            control.label,
            control.name
        );
        set_subject_args(&self.subject_args, [&mut suspect, &mut control])?;
        let reads = |language: Language| {
            let check =
                |spec: &SubjectId| subject::check_language(&spec.name, language.into(), "a family");
            check(&suspect).and_then(|()| check(&control))
        };
        let languages = match self.languages.is_empty() {
            false => self.languages.clone(),
            true if reads(Language::C).is_err() && reads(Language::Rust).is_ok() => {
                vec![Language::Rust]
            }
            true => vec![Language::C, Language::Cpp],
        };
        languages.iter().copied().try_for_each(reads)?;
        let has_rival = self.against.is_some();
        Ok(HuntOptions {
            subjects: [subject_id(suspect, true)?, subject_id(control, has_rival)?],
            languages,
            seed: self.seed,
            searches_flags: !self.fixed_flags,
            budget: HuntBudget {
                time: self.time,
                families: self.families.map_or(u64::MAX, u64::from),
                jobs: self.jobs.map_or_else(process::cores, usize::from),
                limits: self.limits.or(Limits::default()),
            },
        })
    }
}

fn subject_id(mut id: SubjectId, debug_info: bool) -> Result<SubjectId> {
    // A hunt may be resumed, and its reports written again, from another folder.
    if id.name.command().is_none() && id.name.program.contains('/') {
        id.name.program = path_word(&std::path::absolute(&id.name.program)?);
    }
    Ok(SubjectId { debug_info, ..id })
}

fn language(name: &str) -> Result<Language> {
    let known = (Language::ALL.into_iter()).find(|language| language.extension() == name);
    known.ok_or_else(|| unknown("language", name, Language::ALL.map(Language::extension)))
}
