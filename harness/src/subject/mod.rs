//! Subjects: the things that are measured. A kind knows command lines, and how to read what they
//! leave behind; `runner` runs them. A new kind is one file and one line in [`KINDS`].

pub(crate) mod builtin;
mod clang;
mod command;
pub(crate) mod count;
pub(crate) mod failure;
pub(crate) mod llc;
mod llvm;
mod opt;
mod rustc;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::model::text::{path_word, shell_words};
use crate::model::{DebugInfo, Language, Limits, Measurement, SubjectId, SubjectName};
use crate::process::{Job, Outcome};

const KINDS: &[&dyn Subject] = &[
    &builtin::Builtin,
    &opt::Opt,
    &llc::Llc,
    &clang::Clang,
    &rustc::Rustc,
    &command::Command,
    &llvm::Llvm,
];

/// One kind of subject: turns a file into a job, and the job's outcome into a measurement.
pub(crate) trait Subject: Sync {
    /// What comes before the colon in a subject's name. For a tool, also its program's usual name.
    fn kind(&self) -> &'static str;

    fn languages(&self, name: &SubjectName) -> &'static [Language];

    /// `None` if this kind has no run for the call's purpose.
    fn job(&self, call: &Call) -> Result<Option<Job>>;

    /// The flags that make it announce each pass on standard error.
    fn announcing_flags(&self) -> &'static [&'static str] {
        &[]
    }

    /// The passes that it runs when it is asked for `request`. A compiler chooses its own.
    fn passes(
        &self,
        _name: &SubjectName,
        _args: &[String],
        _request: &Request,
    ) -> Result<Vec<String>> {
        Ok(Vec::new())
    }

    /// Whether it is measured without debug info too, unless the user says.
    fn debug_info(&self, _name: &SubjectName) -> DebugInfo {
        DebugInfo::On
    }

    /// Whether its command line takes the debug info out of IR. Otherwise the runner does.
    fn strips_ir(&self, _name: &SubjectName) -> bool {
        false
    }

    /// How a run ended, with any figures that the subject reports itself.
    fn read(&self, _call: &Call, outcome: &Outcome) -> Result<Measurement> {
        Ok(failure::classify(outcome))
    }

    /// Counts what the runs for [`Purpose::Load`] and [`Purpose::Print`] wrote.
    fn count(&self, _call: &Call) -> Result<Measurement> {
        Ok(Measurement::default())
    }

    /// Provides the plugin that it needs in the tool of this version and build.
    fn plugin(&self, _name: &SubjectName, _version: &str, _build: &str) -> Result<Option<PathBuf>> {
        Ok(None)
    }
}

/// The passes that a subject is asked for.
pub(crate) struct Request<'a> {
    pub passes: &'a [String],
    /// Whether the user chose them, and not the workload.
    pub is_explicit: bool,
    /// Whether the workload is a family, which no particular pass was made for.
    pub is_family: bool,
    /// Asks the subject's program for its version.
    pub version: &'a dyn Fn() -> String,
}

/// Why a subject is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Purpose {
    /// A point's first sample.
    Measure,
    /// A further sample, for its time.
    Sample,
    /// The same work with nothing that watches it, for counting instructions.
    Work,
    /// Starts up and reads the input, and does no more.
    Idle,
    /// Verifies the input and prints it.
    Load,
    /// Runs the passes for the sake of counting what they leave.
    Print,
    /// Runs them again, for the plugin to follow the debug values inside jump threading.
    Follow,
    /// The command that a person would type. It writes the subject's product.
    Plain,
}

/// One run of a subject.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub id: &'a SubjectId,
    pub purpose: Purpose,
    pub input: &'a Path,
    /// Where it may write.
    pub folder: &'a Path,
    pub limits: Limits,
    /// Whether to find the debugger agreement, which often takes longer than all else.
    pub agreement: bool,
    /// Whether to have the passes announced.
    pub announces: bool,
    pub plugin: Option<&'a Path>,
}

impl Call<'_> {
    /// The file that this run writes.
    pub fn output(&self) -> PathBuf {
        self.output_of(self.purpose)
    }

    fn output_of(&self, purpose: Purpose) -> PathBuf {
        match purpose {
            Purpose::Load | Purpose::Print => self.folder.join(purpose.to_string()),
            _ => self.folder.join("output"),
        }
    }

    fn is_timed(&self) -> bool {
        matches!(self.purpose, Purpose::Measure | Purpose::Sample)
    }

    /// A job of the subject's program, with `flags` and then the user's arguments.
    fn program_with(&self, kind: &dyn Subject, flags: &[&str]) -> Job {
        let announcing = if self.announces {
            kind.announcing_flags()
        } else {
            &[]
        };
        let ours = [&[self.id.name.program.as_str()], flags, announcing].concat();
        let mut job = Job::new(ours, self.limits);
        job.words.extend_from_slice(&self.id.args);
        job
    }

    /// Gives an LLVM tool its files. It reads `/dev/stdin`, not `-`: that way it maps the file as it
    /// would any other, where a stream would be copied to the heap that we are measuring.
    fn piped(&self, mut job: Job, writes: bool) -> Job {
        let words = if self.purpose == Purpose::Plain {
            [
                path_word(self.input),
                "-o".to_owned(),
                path_word(&self.output()),
            ]
            .to_vec()
        } else {
            job.stdin = Some(self.input.to_owned());
            job.stdout = writes.then(|| self.output());
            let stdout = ["-o", "-"]
                .into_iter()
                .filter(|_| !job.words.iter().any(|word| word == "-disable-output"));
            stdout.chain(["/dev/stdin"]).map(str::to_owned).collect()
        };
        job.words.extend(words);
        job
    }
}

/// The kind that `name` is of. A mistake gets the name that was probably meant.
pub(crate) fn kind_of(name: &SubjectName) -> Result<&'static dyn Subject> {
    let Some(&kind) = KINDS.iter().find(|kind| kind.kind() == name.kind) else {
        return match kind_of_program(&name.program) {
            Some(meant) => bail!(
                "unknown subject `{name}`; did you mean `{}:{}`?",
                meant.kind(),
                name.program
            ),
            None => Err(SubjectName::unknown(&name.to_string())),
        };
    };
    let example = if name.kind == SubjectName::PLUGIN {
        "opt"
    } else {
        kind.kind()
    };
    ensure!(
        name.is_builtin() || !name.program.is_empty(),
        "the subject `{name}` names no program, as in `{name}{example}`"
    );
    Ok(kind)
}

/// The kinds that stand for one well-known program.
pub(crate) fn tool_kinds() -> impl Iterator<Item = &'static dyn Subject> {
    let others = [
        SubjectName::BUILTIN,
        SubjectName::COMMAND,
        SubjectName::PLUGIN,
    ];
    KINDS
        .iter()
        .copied()
        .filter(move |kind| !others.contains(&kind.kind()))
}

/// The kind that a program's file name suggests, as `clang++-22` and `arm-linux-clang` do.
pub(crate) fn kind_of_program(program: &str) -> Option<&'static dyn Subject> {
    let file_name = program.rsplit('/').next()?;
    let mut parts = file_name.split(|c: char| !c.is_ascii_alphabetic());
    parts.find_map(|part| tool_kinds().find(|kind| kind.kind() == part))
}

/// Fails, naming the right subject, if the program of this `version` is another kind of tool.
pub(crate) fn check_program(name: &SubjectName, version: &str) -> Result<()> {
    let is_tool = tool_kinds().any(|kind| kind.kind() == name.kind);
    let actual = match version.split(' ').next() {
        // opt and llc have one banner, and a wrapper's name may mention either.
        Some("LLVM") => {
            let stem = name.program.rsplit('/').next().unwrap_or_default();
            let stem = stem.trim_end_matches(|c: char| c.is_ascii_digit() || "-.".contains(c));
            tool_kinds().find(|kind| kind.kind() == stem && kind.languages(name) == [Language::Ir])
        }
        first_word => tool_kinds().find(|kind| Some(kind.kind()) == first_word),
    };
    match actual
        .map(|kind| kind.kind())
        .filter(|&kind| is_tool && kind != name.kind)
    {
        Some(kind) => bail!(
            "{} is {kind}, not {}; use --subject {kind}:{0}",
            name.program,
            name.kind
        ),
        None => Ok(()),
    }
}

/// Fails, naming a subject that would do, unless `name` reads `language`.
pub(crate) fn check_language(name: &SubjectName, language: Language, workload: &str) -> Result<()> {
    if kind_of(name)?.languages(name).contains(&language) {
        return Ok(());
    }
    let reads = |kind: &&dyn Subject| kind.languages(name).contains(&language);
    let reader = tool_kinds().find(reads).map_or("KIND", |kind| kind.kind());
    let release = name
        .program
        .rsplit_once('-')
        .filter(|(_, release)| release.parse::<u32>().is_ok());
    let release = release.filter(|_| language != Language::Rust);
    let suffix = release
        .map(|(_, release)| format!("-{release}"))
        .unwrap_or_default();
    bail!(
        "{workload} is {language}, which {name} does not read; use --subject {reader}:{reader}{suffix}"
    )
}

/// The compiler's own command for a point of `id` on the file `input`. `None` for the built-in passes.
pub(crate) fn plain_command(id: &SubjectId, input: &str) -> Option<String> {
    let call = Call {
        id,
        purpose: Purpose::Plain,
        input: Path::new(input),
        folder: Path::new(""),
        limits: Limits::default(),
        agreement: false,
        announces: false,
        plugin: Some(Path::new("./dbgstress.so")),
    };
    let job = kind_of(&id.name).ok()?.job(&call).ok()??;
    let variables = job
        .env
        .iter()
        .map(|(name, value)| format!("{name}={value}"));
    Some(shell_words(variables.chain(job.words)))
}

#[cfg(test)]
mod tests;
