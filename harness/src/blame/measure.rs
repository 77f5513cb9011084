//! Runs a compile with debug info and without.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use super::command::{Compile, Tool};
use super::reproducer::tools::Tools;
use crate::meter::Detail;
use crate::meter::announcement::Announcement;
use crate::model::text::path_word;
use crate::model::{Limits, Measurement, Phase, Place, Status};
use crate::process::{Job, Scratch};
use crate::runner::{Sight, Watch};
use crate::subject::kind_of_program;

const TIMEOUT: Duration = Duration::from_secs(600);
/// The first release whose `opt` uses the new pass manager without `-passes=`.
const NEW_MANAGER_RELEASE: u32 = 13;
pub(super) const BISECT_LIMIT: &str = "-opt-bisect-limit";

/// A compile, measured both ways.
pub(crate) struct Pair {
    pub compile: Compile,
    pub with: Measurement,
    pub without: Measurement,
}

/// Ten minutes, and two thirds of the memory among `jobs` compiles. RSS may exceed a heap by half.
pub(crate) fn default_limits(jobs: usize) -> Limits {
    let wanted = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let total = System::new_with_specifics(wanted).ok().map(|system| {
        (system.cgroup_limits()).map_or(system.total_memory(), |limits| limits.total_memory)
    });
    let share = total
        .filter(|&total| total > 0)
        .map(|total| total / 3 * 2 / jobs as u64);
    Limits {
        memory_bytes: share.unwrap_or(Limits::default().memory_bytes),
        timeout: TIMEOUT,
    }
}

impl Pair {
    /// `numbers` has bisection number the passes, which a reproducer needs. `begin` hears which side
    /// starts. It is an error if the compiler refuses the command.
    pub fn measure(
        compile: &Compile,
        limits: Limits,
        numbers: bool,
        begin: impl Fn(bool),
    ) -> Result<Self> {
        let input = compile.input_path();
        ensure!(input.is_file(), "there is no file {}", input.display());
        let run = |compile: &Compile, debug_info: bool| {
            begin(debug_info);
            let measured = watch(compile, debug_info, limits, numbers)?;
            if measured.status == Status::Rejected {
                let side = if debug_info {
                    ""
                } else {
                    " without debug info"
                };
                let said = measured.stderr_tail.or(measured.note).unwrap_or_default();
                bail!("the compile fails{side}:\n{said}");
            }
            Ok(measured)
        };
        let with = run(compile, true)?;
        let scratch = Scratch::new()?;
        let without = match compile.reads_ir() {
            true => run(&stripped(compile, &scratch, limits)?, false)?,
            false => run(compile, false)?,
        };
        Ok(Self {
            compile: compile.clone(),
            with,
            without,
        })
    }
}

/// One run, with the passes announced.
pub(super) fn watch(
    compile: &Compile,
    debug_info: bool,
    limits: Limits,
    numbers: bool,
) -> Result<Measurement> {
    let out = Scratch::new()?;
    let mut job = compile.job(debug_info, out.folder(), limits);
    job.words.extend(announcing_flags(compile, numbers));
    let watch = Watch {
        limits,
        sight: match compile.tool {
            Tool::Rustc | Tool::Other => Sight::Rss,
            _ => Sight::Heap,
        },
        input_bytes: compile.input_path().metadata().map_or(0, |file| file.len()),
        detail: Detail::Functions,
    };
    let watched = watch.run(job, &[])?;
    let mut measured = watched.measurement;
    if watched.pipeline.is_none() && compile.tool != Tool::Other {
        read_unheard(&watched.outcome.stderr, &mut measured);
    }
    Ok(measured)
}

/// The probe heard no pass. Either none began, or the probe did not load and the announcements
/// went to standard error, where the last one still says where the compiler stopped.
fn read_unheard(stderr: &str, measured: &mut Measurement) {
    let place = |line| match Announcement::parse(line)? {
        Announcement::Pass { name, function, .. }
        | Announcement::Numbered { name, function, .. } => Some(Place {
            pass: name.to_owned(),
            function: function.map(str::to_owned),
        }),
        _ => None,
    };
    let last = stderr.lines().rev().find_map(place);
    if let Some(tail) = &mut measured.stderr_tail {
        let talk = tail
            .lines()
            .filter(|line| Announcement::parse(line).is_none());
        *tail = talk.collect::<Vec<_>>().join("\n");
    }
    if last.is_some() {
        measured.add_note("Without the probe no pass can be charged, so there are only totals.");
    } else if measured.is_ok() {
        measured.add_note("The compiler announced no pass, so there are only totals.");
    }
    let front_end = || Place {
        pass: Phase::FRONT_END.to_owned(),
        function: None,
    };
    measured.running = (!measured.is_ok()).then(|| last.unwrap_or_else(front_end));
}

fn announcing_flags(compile: &Compile, numbers: bool) -> Vec<String> {
    let has = |part: &str| compile.flags.iter().any(|flag| flag.contains(part));
    let is_old = compile
        .release()
        .is_some_and(|release| release < NEW_MANAGER_RELEASE);
    let uses_old_manager = (is_old && !has("-passes=")) || has("-enable-new-pm=0");
    let kind = match compile.tool {
        Tool::Clang => "clang",
        Tool::Rustc => "rustc",
        Tool::Opt if !uses_old_manager => "opt",
        Tool::Opt | Tool::Llc => "llc",
        Tool::Other => return Vec::new(),
    };
    let flags = kind_of_program(kind).map_or(&[][..], |kind| kind.announcing_flags());
    // A limit of the user's own numbers the passes too, and must stay in force.
    let flags = flags
        .iter()
        .filter(|flag| !(flag.contains(BISECT_LIMIT) && has(BISECT_LIMIT)));
    let mut flags: Vec<_> = flags.map(|&flag| flag.to_owned()).collect();
    if numbers && ["clang", "opt"].contains(&kind) && !has(BISECT_LIMIT) {
        flags.extend(compile.to_llvm(&format!("{BISECT_LIMIT}=-1")));
    }
    flags
}

/// The compile of a copy of the module that has no debug info. Text stays text, since its parser
/// needs far more memory than bitcode's.
fn stripped(compile: &Compile, scratch: &Scratch, limits: Limits) -> Result<Compile> {
    let is_text = compile.input.ends_with(".ll");
    let copy = path_word(&scratch.path(if is_text {
        "stripped.ll"
    } else {
        "stripped.bc"
    }));
    let strip = || {
        let opt = Tools::of(compile)?.find("opt")?;
        let words = [
            &opt,
            "-strip-debug",
            &path_word(&compile.input_path()),
            "-o",
            &copy,
        ];
        let words = words.into_iter().chain(is_text.then_some("-S"));
        run_unmeasured(Job::new(words, limits), limits)
    };
    strip().context("cannot take the debug info out of the module")?;
    Ok(Compile {
        input: copy,
        ..compile.clone()
    })
}

/// Runs a job that only makes a file. A limit that was set to stop the compile early should not
/// stop this too.
pub(super) fn run_unmeasured(job: Job, limits: Limits) -> Result<()> {
    let (program, least) = (job.words[0].clone(), Limits::default());
    let limits = Limits {
        memory_bytes: limits.memory_bytes.max(least.memory_bytes),
        timeout: limits.timeout.max(least.timeout),
    };
    let watch = Watch {
        limits,
        sight: Sight::Nothing("it is not measured"),
        input_bytes: 0,
        detail: Detail::Passes,
    };
    let outcome = watch.run(job, &[])?.outcome;
    let name = Path::new(&program)
        .file_name()
        .unwrap_or_default()
        .display();
    let said = outcome.stderr.lines().find(|line| line.contains("error"));
    ensure!(
        outcome.succeeded(),
        "{name} {}{}",
        outcome.ending,
        said.map(|line| format!(": {line}")).unwrap_or_default()
    );
    Ok(())
}
