//! One compile as data. A subject with a program yields one, and so does a user's command line. It
//! can run with debug info or without, and writes nowhere but in a folder of ours.

pub(crate) mod defines;
mod launchers;
mod line;
mod link;
mod operands;
mod precompiled;
mod shell;
mod strip;
#[cfg(test)]
mod tests;
mod thin_lto;

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::model::placeholders::{OUTPUT, filled};
use crate::model::text::path_word;
use crate::model::{Language, Limits, Measurement};
use crate::process::child_task::ChildTask;
use crate::process::{Job, ListRefused, Scratch, cores};
use crate::toolchain::linker::is_serializing;
use crate::toolchain::words::{last_after, owned};
use crate::toolchain::{self, Arguments, Input, THIN_LTO_INDEX, Tool, modules, response};
pub(crate) use line::Invocation;
pub(crate) use link::Link;
pub(crate) use strip::{SMALLEST_PAGE, Strip, without_debug_info};

/// What stands for the input, and for `-g`, in a command that places them itself.
pub(crate) const INPUT: &str = "{input}";

pub(crate) const DEBUG: &str = "{debug}";

/// The compile of one file, or a link.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Compile {
    pub tool: Tool,
    /// Where it runs. Empty for where the harness does.
    pub folder: PathBuf,
    pub env: Vec<(String, String)>,
    /// The variables that it does not inherit.
    pub unset: Vec<String>,
    /// Without the inputs, of which this compile has one.
    pub arguments: Arguments,
    /// For a link, the first of its inputs.
    pub input: Input,
    pub link: Option<Link>,
    pub has_debug_info: bool,
    pub wiring: Wiring,
    /// Flags that come after all the others.
    pub added_flags: Vec<String>,
    /// The user's words, if it came from those.
    pub given: Vec<String>,
    /// The limit that the build set on it, as `ulimit -v` does.
    pub address_space_bytes: Option<u64>,
    /// Its twin, where that reads what a mirror of the build has made.
    #[serde(skip)]
    pub mirrored_twin: Option<Arc<Self>>,
    /// Whether a mirror has found that debug info changes nothing in it.
    pub is_its_own_twin: bool,
    /// Holds an input that was made for it.
    #[serde(skip)]
    pub files: Option<Arc<Scratch>>,
}

/// How a tool is given its files.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Wiring {
    /// After the flags, as a person would.
    Named,
    /// On its standard streams. It reads `/dev/stdin`, not `-`: that way it maps the file as it would
    /// any other, where a stream would be copied to the heap that we are measuring.
    Piped { writes: bool },
    /// Where its flags have [`INPUT`], [`OUTPUT`] and [`DEBUG`].
    Placed,
}

impl Compile {
    /// `tool` on the file `input`, with nothing but `flags`.
    pub fn new(
        tool: Tool,
        flags: impl IntoIterator<Item = impl Into<String>>,
        input: impl Into<String>,
    ) -> Self {
        let flags = flags.into_iter().map(Into::into).collect();
        Self {
            tool,
            folder: PathBuf::new(),
            env: Vec::new(),
            unset: Vec::new(),
            arguments: Arguments {
                flags,
                ..Arguments::default()
            },
            input: Input::new(input),
            link: None,
            has_debug_info: true,
            wiring: Wiring::Named,
            added_flags: Vec::new(),
            given: Vec::new(),
            address_space_bytes: None,
            mirrored_twin: None,
            is_its_own_twin: false,
            files: None,
        }
    }

    /// This compile without debug info, or how making its input failed. It is an error if the two
    /// would differ in more than that.
    pub fn twin(&self, limits: Limits) -> Result<Result<Self, Box<Measurement>>> {
        let own = self.mirrored_twin.as_deref().unwrap_or(self);
        let mut twin = Self {
            has_debug_info: false,
            ..own.clone()
        };
        if self.is_link() {
            twin = twin.with_stripped_inputs(limits)?;
        } else if let Some(index) = last_after(&self.arguments.flags, THIN_LTO_INDEX) {
            thin_lto::strip(&mut twin, index, limits)?;
        } else if self.reads_ir() {
            let scratch = Scratch::new()?;
            match without_debug_info(&self.input_path(), Some(&self.tool), &scratch, limits)? {
                Ok(path) => twin.input.path = path_word(&path),
                Err(ending) => return Ok(Err(ending)),
            }
            twin.files = Some(Arc::new(scratch));
        } else if self.mirrored_twin.is_none() || self.arguments.assumed_flags > Some(0) {
            // A build's own precompiled headers suit its own flags.
            precompiled::check(self, &twin, limits)?;
        }
        Ok(Ok(twin))
    }

    /// This compile with `flags` at its end.
    pub fn with_flags(&self, flags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let mut varied = self.clone();
        varied.added_flags.extend(flags.into_iter().map(Into::into));
        varied
    }

    /// This compile with `options` for the LLVM inside it, if there is one.
    pub fn with_llvm_options(&self, options: impl IntoIterator<Item = String>) -> Self {
        let flags = |option: String| self.tool.kind.to_llvm(&option);
        self.with_flags(options.into_iter().filter_map(flags).flatten())
    }

    /// The command that writes the file `output`, and nothing outside that file's folder.
    pub fn words(&self, output: &Path) -> Vec<String> {
        let (kind, arguments) = (self.tool.kind, &self.arguments);
        let written = path_word(output);
        let mut words = vec![self.tool.program.clone()];
        words.extend_from_slice(&arguments.flags);
        if self.wiring == Wiring::Placed {
            words.retain(|word| self.has_debug_info || word != DEBUG);
            let debug = if self.has_debug_info { "-g" } else { "" };
            let values = [
                (INPUT, &*self.input.path),
                (OUTPUT, &written),
                (DEBUG, debug),
            ];
            words[1..]
                .iter_mut()
                .for_each(|word| *word = filled(word, &values));
            return [words, self.added_flags.clone()].concat();
        }
        words.extend_from_slice(&arguments.preprocessor_flags);
        if self.has_debug_info {
            words.extend_from_slice(&arguments.debug_flags);
        } else {
            words.extend(owned(kind.facts().without_debug_info));
            words.extend_from_slice(&arguments.twin_flags);
        }
        words.extend_from_slice(&self.added_flags);
        let mut last = kind.output_flags(arguments, output);
        if self.has_inputs_among_flags() {
            words = Vec::from_iter(words.iter().map(|word| filled(word, &[(OUTPUT, &written)])));
        } else if self.wiring == Wiring::Named {
            words.extend(self.input.language.iter().map(|name| format!("-x{name}")));
            words.push(self.input.path.clone());
        } else {
            last = owned(if last.is_empty() { &[] } else { &["-o", "-"] });
            last.push("/dev/stdin".to_owned());
        }
        [words, last].concat()
    }

    /// The job that writes `output`, and keeps its other files in `temporary`.
    pub fn job(&self, output: &Path, temporary: &Scratch, limits: Limits) -> Result<Job> {
        let mut job = Job::new(self.words(output), limits);
        job.folder = Some(self.folder.clone()).filter(|folder| !folder.as_os_str().is_empty());
        job.env.clone_from(&self.env);
        job.unset.clone_from(&self.unset);
        toolchain::contain(&mut job, temporary);
        if !self.given.is_empty() {
            job.confine()?;
            job.writable.extend(output.parent().map(Path::to_owned));
            job.secrets = self.secrets();
        }
        modules::redirect(&mut job, &self.input_path(), temporary)?;
        job.address_space_bytes = self.address_space_bytes;
        if self.arguments.is_threaded {
            job.words.retain(|word| !is_serializing(word));
            temporary.limit_threads(&mut job, cores())?;
        } else {
            self.tool.kind.prepare(&mut job, temporary)?;
        }
        if let Some(profile) = &self.arguments.profile {
            std::fs::read(profile)
                .and_then(|counts| std::fs::write(output.with_extension("gcda"), counts))
                .with_context(|| format!("cannot copy {}", profile.display()))?;
        }
        match self.wiring {
            Wiring::Named => job
                .words
                .extend(owned(self.tool.kind.facts().measuring_flags)),
            Wiring::Piped { writes } => {
                job.stdin = Some(self.input_path());
                job.stdout = writes.then(|| output.to_owned());
            }
            Wiring::Placed => return Ok(job),
        }
        if let Some(lines) = self.move_to_response_file(&mut job.words) {
            let file = temporary.write("arguments", response::bytes_of(&lines.join("\n")))?;
            job.words.push(format!("@{}", file.display()));
        }
        Ok(job)
    }

    /// If `words`, which start with the program, cannot be handed over as they are, takes out those
    /// that a response file can hold, and returns its lines.
    pub fn move_to_response_file(&self, words: &mut Vec<String>) -> Option<Vec<String>> {
        let line = |word: &String| self.tool.kind.response_line(word);
        response::needs_file(words).then(|| {
            let staying = words[1..].iter().take_while(|word| line(word).is_none());
            let moved = words.drain(1 + staying.count()..);
            moved.map(|word| line(&word).unwrap_or(word)).collect()
        })
    }

    /// Runs it for the file `output`, and measures nothing.
    pub fn make(&self, output: &Path, limits: Limits) -> Result<()> {
        toolchain::run_unmeasured(self.job(output, &Scratch::new()?, limits)?).map(drop)
    }

    /// Runs it with all that it prints going to `path`. Returns whether it succeeded.
    pub fn transcribe(&self, path: &Path, limits: Limits) -> Result<bool> {
        let scratch = Scratch::new()?;
        let mut job = self.job(&scratch.path("output"), &scratch, limits)?;
        // An outcome keeps only the end of standard error.
        let shell = ["sh", "-c", r#"exec "$@" 2>&1"#, "sh"];
        job.words.splice(..0, shell.map(str::to_owned));
        job.stdout = Some(path.to_owned());
        Ok(crate::process::run(job)?.succeeded())
    }

    /// Runs it again, for the last path outside our folders at which it was stopped from writing.
    pub fn refused_write(&self, limits: Limits) -> Result<Option<PathBuf>> {
        let (folder, temporary) = (Scratch::new()?, Scratch::new()?);
        let job = self.job(&folder.path("output"), &temporary, limits)?;
        match job.writable.is_empty() {
            false => Ok(ListRefused(job).send(limits.relaxed(1))?.replies.pop()),
            true => Ok(None),
        }
    }

    pub fn input_path(&self) -> PathBuf {
        self.folder
            .join(OsString::from_vec(response::bytes_of(&self.input.path)))
    }

    /// Whether the input is IR, whose debug info no flag takes out.
    pub fn reads_ir(&self) -> bool {
        match &self.input.language {
            _ if self.is_link() => false,
            Some(language) => language == "ir",
            None => {
                self.tool.kind.reads_only_ir()
                    || Language::of(self.input.path.as_ref()) == Some(Language::Ir)
            }
        }
    }

    pub fn llvm_release(&self) -> Result<Option<u32>> {
        (self.tool.kind).llvm_release(&self.tool, &self.arguments.flags)
    }

    /// The LLVM tool `name` of this compiler's release.
    pub fn sibling(&self, name: &str) -> Result<String> {
        self.tool.sibling(name, &self.arguments.flags)
    }

    /// Runs that tool in `folder`, for the files that it makes or for what it prints.
    pub fn run_sibling(
        &self,
        name: &str,
        args: &[&str],
        folder: &Path,
        limits: Limits,
    ) -> Result<String> {
        let program = self.sibling(name)?;
        let mut job = Job::new([program.as_str()].iter().chain(args).copied(), limits);
        job.folder = Some(folder.to_owned()).filter(|folder| folder != "");
        toolchain::run_unmeasured(job)
    }

    pub fn set_env(&mut self, name: &str, value: impl ToString) {
        self.env.push((name.to_owned(), value.to_string()));
    }
}
