//! Subjects: the things that are measured. A kind knows command lines, and how to read what they
//! leave behind; `runner` runs them. A new kind is one file and one line in [`KINDS`].

pub(crate) mod builtin;
mod command;
pub(crate) mod count;
mod driver;
mod llc;
mod llvm;
mod opt;
mod rustc;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use dbgstress_generators::Shape;

use crate::compile::{Compile, Wiring};
use crate::model::text::{path_word, shell_words};
use crate::model::{DebugInfo, Language, Limits, Measurement, SubjectId, SubjectName};
use crate::toolchain::{self, Other, Tool, kind_of_program};

const KINDS: &[&dyn Subject] = &[
    &builtin::Builtin,
    &opt::OptSubject,
    &llc::LlcSubject,
    &driver::CLANG,
    &driver::GCC,
    &rustc::RustcSubject,
    &command::CommandSubject,
    &llvm::Llvm,
];

/// One kind of subject: turns a file into a compile.
pub(crate) trait Subject: Sync {
    /// What comes before the colon in a subject's name. For a tool, also its program's usual name.
    fn kind(&self) -> &'static str;

    fn languages(&self, _name: &SubjectName) -> &'static [Language] {
        &[Language::Ir]
    }

    /// Whether it starts a real tool. If not, this binary does the work, in [`builtin::run`].
    fn has_program(&self) -> bool {
        true
    }

    /// Whether its program may be any tool at all, in any language.
    fn takes_any_tool(&self) -> bool {
        false
    }

    /// The passes that `shape` was made for, in its own spelling.
    fn passes_for(&self, shape: Shape) -> &'static str {
        shape.opt_passes()
    }

    /// If a subject with `passes` ignores the ones that were `asked` for, what to do instead.
    fn advice_if_ignored(&self, passes: &[String], asked: &[String]) -> Option<&'static str> {
        let is_ignored = passes.is_empty() && !asked.is_empty() && asked != [llc::ALL];
        is_ignored.then_some("To change its flags, use --subject-arg")
    }

    /// The passes to ask for, if with `args` it would otherwise stop before it has written an object.
    fn passes_to_object(&self, _args: &[String]) -> Option<&'static str> {
        None
    }

    /// Fails if it cannot run as `id` says, given the `pipeline` that its back end listed.
    fn check_pipeline(&self, _id: &SubjectId, _pipeline: &str) -> Result<()> {
        Ok(())
    }

    /// Whether `id` stops in the middle of a back end, and so leaves nothing to compare.
    fn stops_early(&self, _id: &SubjectId) -> bool {
        false
    }

    /// The program that it starts, as far as its name tells.
    fn tool(&self, name: &SubjectName) -> Result<Tool> {
        let kind = toolchain::kind_named(self.kind()).unwrap_or(&Other);
        Ok(Tool::assumed(&name.program, kind))
    }

    /// `None` if this kind has no compile for the call's purpose.
    fn compile(&self, call: &Call) -> Result<Option<Compile>>;

    /// The passes that it runs when it is asked for `request`. A compiler chooses its own.
    fn passes(&self, _request: &PassRequest) -> Result<Vec<String>> {
        Ok(Vec::new())
    }

    /// Whether it is measured without debug info too, unless the user says.
    fn debug_info(&self, _name: &SubjectName) -> DebugInfo {
        DebugInfo::On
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
pub(crate) struct PassRequest<'a> {
    pub name: &'a SubjectName,
    pub args: &'a [String],
    pub passes: &'a [String],
    /// Whether the user chose none for a family, which no particular pass was made for.
    pub is_plain_family: bool,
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

impl Purpose {
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Measure | Self::Sample)
    }

    /// Whether an LLVM tool is to verify its input and write its result.
    fn prints(self) -> bool {
        matches!(self, Self::Load | Self::Print | Self::Plain)
    }
}

/// One run of a subject.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub id: &'a SubjectId,
    pub tool: &'a Tool,
    pub purpose: Purpose,
    pub input: &'a Path,
    /// Where it may write.
    pub folder: &'a Path,
    pub limits: Limits,
    /// Whether to find the debugger agreement, which often takes longer than all else.
    pub agreement: bool,
    /// Whether the runner will have the passes announced.
    pub announces: bool,
    pub plugin: Option<&'a Path>,
}

impl Call<'_> {
    /// Another run on the same input, in which no pass is announced.
    pub fn untimed(self, purpose: Purpose, limits: Limits) -> Self {
        Self {
            purpose,
            limits,
            announces: false,
            ..self
        }
    }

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

    /// A compile by the subject's program, with our `flags` and then the user's arguments.
    fn compile_with<'a>(&self, flags: impl IntoIterator<Item = &'a str>) -> Compile {
        let words = (flags.into_iter().map(str::to_owned)).chain(self.id.args.clone());
        let [debug_flags, flags] = self.tool.kind.part_debug_flags(&Vec::from_iter(words));
        let mut compile = Compile::new(self.tool.clone(), flags, path_word(self.input));
        compile.arguments.debug_flags = debug_flags;
        compile.has_debug_info = self.id.debug_info;
        compile
    }

    /// The same for an LLVM tool, with those of `flags` that are set.
    fn piped(&self, flags: &[(bool, &str)], writes: bool) -> Compile {
        let timing = (self.purpose.is_timed() && !self.announces, "-time-passes");
        let checks = [timing, (!self.purpose.prints(), "-disable-verify")];
        let flags = flags.iter().chain(&checks).filter(|flag| flag.0);
        let mut compile = self.compile_with(flags.map(|flag| flag.1));
        if self.purpose != Purpose::Plain {
            compile.wiring = Wiring::Piped { writes };
        }
        compile
    }
}

/// The kind that `name` is of. A mistake gets the name that was probably meant.
pub(crate) fn kind_of(name: &SubjectName) -> Result<&'static dyn Subject> {
    let Some(&kind) = KINDS.iter().find(|kind| kind.kind() == name.kind) else {
        return match kind_of_program(&name.program) {
            Some(meant) => bail!(
                "unknown subject `{name}`; did you mean `{}:{}`?",
                meant.name(),
                name.program
            ),
            None => Err(SubjectName::unknown(&name.to_string())),
        };
    };
    ensure!(
        !kind.has_program() || !name.program.is_empty(),
        "the subject `{name}` names no program at its end"
    );
    Ok(kind)
}

/// The kinds of tool that read `language`, the preferred one first.
pub(crate) fn readers_of(language: Language) -> Vec<&'static str> {
    let reads = |kind: &&&dyn Subject| {
        let languages = kind.languages(&SubjectName::tool(kind.kind(), ""));
        toolchain::kind_named(kind.kind()).is_some() && languages.contains(&language)
    };
    KINDS.iter().filter(reads).map(|kind| kind.kind()).collect()
}

/// Fails, naming the right subject, if the program of this `version` is another kind of tool.
pub(crate) fn check_program(name: &SubjectName, version: &str) -> Result<()> {
    let SubjectName { kind, program, .. } = name;
    if let Some(actual) = toolchain::evident_kind(program, version).map(|kind| kind.name()) {
        ensure!(
            actual == kind || toolchain::kind_named(kind).is_none(),
            "{program} is {actual}, not {kind}; use --subject {actual}:{program}"
        );
    }
    Ok(())
}

/// Fails, naming a subject that would do, unless `name` reads `language`.
pub(crate) fn check_language(name: &SubjectName, language: Language, workload: &str) -> Result<()> {
    let kind = kind_of(name)?;
    if kind.takes_any_tool() || kind.languages(name).contains(&language) {
        return Ok(());
    }
    let reader = readers_of(language).first().copied();
    let reader = reader.ok_or_else(|| needs_command(workload, language))?;
    let suffix = match name.program.rsplit_once('-') {
        Some((_, release)) if release.parse::<u32>().is_ok() && language != Language::Rust => {
            format!("-{release}")
        }
        _ => String::new(),
    };
    bail!(
        "{workload} is {language}, which {name} does not read; use --subject {reader}:{reader}{suffix}"
    )
}

/// The error for a language that no kind of tool is known to read.
pub(crate) fn needs_command(workload: &str, language: Language) -> anyhow::Error {
    anyhow::anyhow!(
        "{workload} is {language}, and not .ll, .c, .cpp or .rs; name its compiler with --command"
    )
}

/// The compile that a person would type for a point of `id` on the file `input`. `None` for the
/// built-in passes.
pub(crate) fn plain_compile(id: &SubjectId, input: &str) -> Option<Compile> {
    let kind = kind_of(&id.name).ok()?;
    let call = Call {
        id,
        tool: &kind.tool(&id.name).ok()?,
        purpose: Purpose::Plain,
        input: Path::new(input),
        folder: Path::new(""),
        limits: Limits::default(),
        agreement: false,
        announces: false,
        plugin: Some(Path::new("./dbgstress.so")),
    };
    kind.compile(&call).ok()?
}

/// That compile as a line of shell.
pub(crate) fn plain_command(id: &SubjectId, input: &str) -> Option<String> {
    let compile = plain_compile(id, input)?;
    let variables = (compile.env.iter()).map(|(name, value)| format!("{name}={value}"));
    let words = compile.words(Path::new("output"));
    Some(shell_words(variables.chain(words)))
}

/// Whether the subject runs the passes that it is given, and not a compiler's own pipeline.
pub(crate) fn takes_passes(name: &SubjectName) -> bool {
    kind_of(name).is_ok_and(|kind| kind.languages(name) == [Language::Ir])
}

#[cfg(test)]
mod tests;
