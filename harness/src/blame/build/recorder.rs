//! Turns the processes of a build into its recording.
//!
//! ```text
//! make ─► sh ─► wrapper ─► gcc ─► cc1, as      The unit is the outermost real compiler, with all
//!                          └──── unit ────┘    that it starts. A wrapper is one only if it starts none.
//! ```

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;

use super::copies::{Copies, file_time_now, is_newer};
use super::recognize::{MAKES, ProgramRole, is_machine_code, is_probe, role};
use crate::model::ranking::RealRun;
use crate::model::{Secrets, short_hash};
use crate::process::Ending;
use crate::process::trace::{Observer, Traced};
use crate::store::Journal;
use crate::store::blame::{BuildToolRun, Event, RecordedCommand};
use crate::toolchain::programs::archive_of;
use crate::toolchain::words::{file_name, has, is_in, is_source, output_of};
use crate::toolchain::{hash_of_file, variables};

pub(super) struct Recorder {
    journal: Journal<Event>,
    copies: Copies,
    /// Of each live process that has loaded a program.
    parts: HashMap<Traced, BuildPart>,
    build_tools: HashMap<Traced, BuildToolRun>,
    /// The commands that have not ended, by their ids.
    running: HashMap<usize, RunningCommand>,
    next_id: usize,
    probes: usize,
}

/// What a process is part of. Its children inherit that.
#[derive(Clone, Copy, PartialEq)]
enum BuildPart {
    Build,
    /// A probe, or a cache's server.
    Ignored,
    Command(usize),
}

struct RunningCommand {
    process: Traced,
    role: ProgramRole,
    /// The command of a wrapper, which is held back until it is seen to start no compiler.
    unwritten: Option<RecordedCommand>,
    started: SystemTime,
    /// The object that it is to write.
    object: Option<PathBuf>,
    peak_rss_bytes: u64,
    /// A driver only exits with an error when its compiler is killed.
    signal: Option<i32>,
}

impl Recorder {
    pub fn new(journal: Journal<Event>, copies: Copies) -> Self {
        Self {
            journal,
            copies,
            parts: HashMap::new(),
            build_tools: HashMap::new(),
            running: HashMap::new(),
            next_id: 1,
            probes: 0,
        }
    }

    pub fn finish(mut self, ending: Ending, cpu_seconds: f64) -> Result<()> {
        let (mut run, commands) = (ended_by(Some(ending)), self.probes);
        run.cpu_seconds = Some(cpu_seconds);
        self.journal.append(&Event::Probed { commands })?;
        self.journal.append(&Event::BuildEnded(run))?;
        self.copies.remove_needless();
        Ok(())
    }

    /// What `process` is part of from now on, if that is not `inherited`.
    fn enter(&mut self, process: Traced, inherited: BuildPart) -> Option<Result<BuildPart>> {
        let outer = match inherited {
            BuildPart::Ignored => return None,
            BuildPart::Build => None,
            BuildPart::Command(id) => self.running.get(&id).map(|outer| (id, outer)),
        };
        let is_sealed = outer.is_some_and(|(_, outer)| outer.role.is_sealed());
        if is_sealed && outer?.1.process != process {
            return None;
        }
        let mut words = process.words()?;
        if let Some(archive) = archive_of(&words) {
            let path = process.folder()?.join(archive);
            let written = self.journal.append(&Event::Archived { path });
            return Some(written.map(|()| inherited));
        }
        let role = role(&mut words, &process.executable()?)?;
        if is_sealed && (role != ProgramRole::Compiler || has(&words, "-cc1")) {
            return None;
        }
        let (directory, variables) = (process.folder()?, process.environment());
        if role == ProgramRole::Configuration || is_probe(&words, &directory) {
            let is_new = role.is_sealed() && !is_sealed;
            self.probes += usize::from(is_new);
            return is_new.then_some(Ok(BuildPart::Ignored));
        }
        // A proxy such as rustup's hands its process over to the real compiler.
        let outer = outer.map(|(id, _)| id);
        let id = outer.filter(|_| is_sealed).unwrap_or(self.next_id);
        self.next_id += 1;
        if let Some(wrapper) = outer.and_then(|id| self.running.get_mut(&id)) {
            wrapper.unwritten = None;
        }
        if words[0].contains('/') {
            let program: PathBuf = directory.join(&words[0]).components().collect();
            words[0] = program.display().to_string();
        }
        let command = RecordedCommand {
            environment: variables::needed(variables, &words),
            directory,
            command: words,
            started: Some(file_time_now()),
            address_space_bytes: process.address_space_bytes(),
            started_by: nearest(&self.build_tools, process),
            ..RecordedCommand::default()
        };
        Some(self.begin(id, process, role, command))
    }

    fn begin(
        &mut self,
        id: usize,
        process: Traced,
        role: ProgramRole,
        mut command: RecordedCommand,
    ) -> Result<BuildPart> {
        self.copies.keep(&mut command)?;
        let mut running = RunningCommand {
            process,
            role,
            object: object_of(&command),
            unwritten: Some(command),
            started: file_time_now(),
            peak_rss_bytes: 0,
            signal: None,
        };
        if let Some(command) = running.unwritten.take_if(|_| role.is_sealed()) {
            self.journal.append(&Event::Started { id, command })?;
        }
        self.running.retain(|_, other| other.process != process);
        self.running.insert(id, running);
        Ok(BuildPart::Command(id))
    }

    fn end(&mut self, id: usize, running: RunningCommand, mut run: RealRun) -> Result<()> {
        // An object is what shows a stranger to be a compiler. `echo cc -c a.c -o a.o` writes none.
        let object = (running.object)
            .filter(|path| is_newer(path, running.started) && is_machine_code(path));
        match running.unwritten {
            Some(command) if running.role == ProgramRole::Cache || object.is_some() => {
                self.journal.append(&Event::Started { id, command })?;
            }
            None if running.role.is_sealed() => {}
            _ => return Ok(()),
        }
        run.signal = run.signal.or(running.signal.filter(|_| !run.succeeded()));
        if !matches!(running.role, ProgramRole::Cache | ProgramRole::Client) {
            run.peak_rss_bytes = Some(running.peak_rss_bytes).filter(|&bytes| bytes > 0);
            run.cpu_seconds = running.process.cpu_seconds();
        }
        let output_hash = object.and_then(|path| hash_of_file(&path).map(short_hash).ok());
        self.journal.append(&Event::Ended {
            id,
            run,
            output_hash,
        })
    }
}

impl Observer for Recorder {
    fn starts(&mut self, process: Traced) -> Result<()> {
        let inherited = nearest(&self.parts, process).unwrap_or(BuildPart::Build);
        let part = self.enter(process, inherited).unwrap_or(Ok(inherited))?;
        self.parts.insert(process, part);
        (self.build_tools).extend(build_tool_run(process).map(|run| (process, run)));
        Ok(())
    }

    fn ends(&mut self, process: Traced, ending: Option<Ending>) -> Result<()> {
        self.build_tools.remove(&process);
        let id = match self.parts.remove(&process) {
            Some(BuildPart::Command(id)) => id,
            Some(_) if is_outermost_make(process) => {
                let folder = process.folder();
                return folder.map_or(Ok(()), |folder| self.copies.keep_after_make(&folder));
            }
            _ => return Ok(()),
        };
        let Entry::Occupied(mut entry) = self.running.entry(id) else {
            return Ok(());
        };
        let (running, run) = (entry.get_mut(), ended_by(ending));
        let peak = process.peak_rss_bytes().unwrap_or(0);
        running.peak_rss_bytes = running.peak_rss_bytes.max(peak);
        running.signal = running.signal.or(run.signal);
        if running.process != process {
            return Ok(());
        }
        // A server that it leaves behind compiles what its clients are recorded for.
        if running.role == ProgramRole::Client {
            let left = (self.parts.values_mut()).filter(|part| **part == BuildPart::Command(id));
            left.for_each(|part| *part = BuildPart::Ignored);
        }
        let running = entry.remove();
        self.end(id, running, run)
    }
}

/// What `listed` has for `process`, or else for its nearest ancestor. A subshell is never listed.
fn nearest<T: Clone>(listed: &HashMap<Traced, T>, process: Traced) -> Option<T> {
    let mut lineage = std::iter::successors(Some(process), |above| above.parent());
    lineage.find_map(|one| listed.get(&one).cloned())
}

fn build_tool_run(process: Traced) -> Option<BuildToolRun> {
    let executable = process.executable()?;
    let name = executable.file_name()?.to_str()?;
    let mut command = is_in("make gmake cargo", name).then(|| process.words())??;
    command.retain(|word| name != "cargo" || is_in("test bench", word));
    // Of the rest that the build sets, all but numbers and folders may be secrets.
    let is_needed = |(name, value): &(String, String)| {
        let is_harmless = !Secrets::could_be(value) || Path::new(value).is_dir();
        name.ends_with("FLAGS")
            || name.starts_with("CARGO_PROFILE_")
            || (is_harmless && std::env::var(name).as_ref() != Ok(value))
    };
    let variables = process.environment().into_iter();
    Some(BuildToolRun {
        is_cargo: name == "cargo",
        directory: process.folder()?,
        command,
        environment: variables.filter(is_needed).collect(),
    })
}

/// Copying folders after each make that another starts would slow a large build.
fn is_outermost_make(process: Traced) -> bool {
    (process.executable()).is_some_and(|path| is_in(MAKES, file_name(&path.to_string_lossy())))
        && (process.environment().iter()).all(|(name, _)| name != "MAKELEVEL")
}

fn ended_by(ending: Option<Ending>) -> RealRun {
    let mut run = RealRun::default();
    match ending {
        Some(Ending::Exited(status)) => run.exit_status = Some(status),
        Some(Ending::Signalled(signal)) => run.signal = Some(signal),
        _ => {}
    }
    run
}

/// `None` unless `command` compiles to one object.
fn object_of(command: &RecordedCommand) -> Option<PathBuf> {
    let words = &command.command;
    let by_source = || {
        let mut sources = words.iter().filter(|word| is_source(word));
        let source = sources.next().filter(|_| sources.next().is_none())?;
        Some(Path::new(Path::new(source).file_name()?).with_extension("o"))
    };
    let output = output_of(words).map(Into::into).or_else(by_source)?;
    has(words, "-c").then(|| command.directory.join(output))
}
