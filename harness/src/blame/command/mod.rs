//! A command as a build has it, taken apart so that it can run with debug info or without, and
//! write nowhere but in a folder of ours.

mod driver;
mod line;
mod llvm;
mod response;
mod rustc;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::model::Limits;
use crate::model::text::path_word;
use crate::process::Job;
use crate::runner::version_of;
use crate::subject::kind_of_program;

/// A command, and where it runs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Invocation {
    pub folder: PathBuf,
    pub words: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Tool {
    Clang,
    /// gcc, or any other compiler that takes `-c`, `-g` and `-o`.
    #[default]
    Other,
    Rustc,
    Opt,
    Llc,
}

/// The compile of one source file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Compile {
    pub tool: Tool,
    pub version: String,
    pub folder: PathBuf,
    /// The words that it came from.
    pub given: Vec<String>,
    pub env: Vec<(String, String)>,
    pub program: String,
    /// All that is none of the below, and names no output.
    pub flags: Vec<String>,
    /// What only the preprocessor needs.
    pub preprocessor_flags: Vec<String>,
    pub debug_flags: Vec<String>,
    pub input: String,
    /// The input's language, if `-x` gave it.
    pub language: Option<String>,
    /// Whether rustc may split the crate into several modules.
    pub has_several_modules: bool,
    pub is_incremental: bool,
    /// How the measured compile differs from the given one, in sentences.
    pub notes: Vec<String>,
}

/// The versions of the programs that have been asked, since a project has few compilers.
#[derive(Default)]
pub(crate) struct Versions(HashMap<String, String>);

impl Invocation {
    /// One compile for each source file that the command names.
    pub fn compiles(&self, versions: &mut Versions) -> Result<Vec<Compile>> {
        ensure!(
            self.folder.is_dir(),
            "there is no folder {}",
            self.folder.display()
        );
        let (env, words) = line::without_launchers(&self.words);
        let (program, args) = words
            .split_first()
            .context("the command names no compiler")?;
        let program = match program.contains('/') {
            true => std::path::absolute(self.folder.join(program))?
                .display()
                .to_string(),
            false => program.clone(),
        };
        if !versions.0.contains_key(&program) {
            versions.0.insert(program.clone(), version_of(&program)?);
        }
        let version = versions.0[&program].clone();
        let blank = Compile {
            tool: Tool::of(&program, &version),
            version,
            folder: self.folder.clone(),
            given: self.words.clone(),
            env,
            program,
            ..Compile::default()
        };
        let compiles = blank.with_arguments(args)?;
        ensure!(
            !compiles.is_empty(),
            "the command compiles no source file; give one compiler's command, \
             as `make V=1`, `ninja -v` or `cargo build -v` prints it"
        );
        Ok(compiles)
    }
}

impl Tool {
    /// `cc` may be clang, and only its name tells `opt` from `llc`.
    fn of(program: &str, version: &str) -> Self {
        let named = kind_of_program(program).map(|kind| kind.kind());
        match (version.split(' ').next(), named) {
            (Some("clang"), _) => Self::Clang,
            (Some("rustc"), _) => Self::Rustc,
            (_, Some("opt")) => Self::Opt,
            (_, Some("llc")) => Self::Llc,
            _ => Self::Other,
        }
    }
}

impl Compile {
    /// Sorts `args` into a compile that has none yet.
    pub fn with_arguments(self, args: &[String]) -> Result<Vec<Self>> {
        let args = response::expand(args, &self.folder, self.tool)?;
        match self.tool {
            Tool::Clang | Tool::Other => driver::parse(self, &args),
            Tool::Rustc => rustc::parse(self, &args),
            Tool::Opt | Tool::Llc => llvm::parse(self, &args),
        }
    }

    /// The command that writes into the folder `out`, and nowhere else.
    pub fn words(&self, debug_info: bool, out: &Path) -> Vec<String> {
        let (off, output): (&[&str], _) = match self.tool {
            Tool::Clang | Tool::Other => (&["-g0"], ["-o".into(), path_word(&out.join("output"))]),
            Tool::Rustc => (&[], ["--out-dir".into(), path_word(out)]),
            Tool::Opt | Tool::Llc => (&[], ["-o".into(), path_word(&out.join("output"))]),
        };
        let mut words = vec![self.program.clone()];
        words.extend(self.flags.iter().chain(&self.preprocessor_flags).cloned());
        match debug_info {
            true => words.extend_from_slice(&self.debug_flags),
            false => words.extend(off.iter().map(|&flag| flag.to_owned())),
        }
        words.extend(self.language.iter().map(|language| format!("-x{language}")));
        words.push(self.input.clone());
        if !self
            .flags
            .iter()
            .any(|flag| flag.ends_with("-disable-output"))
        {
            words.extend(output);
        }
        let incremental = || format!("-Cincremental={}", out.join("incremental").display());
        words.extend(self.is_incremental.then(incremental));
        words
    }

    pub fn job(&self, debug_info: bool, out: &Path, limits: Limits) -> Job {
        let mut job = Job::new(self.words(debug_info, out), limits);
        job.folder = Some(self.folder.clone());
        job.env.clone_from(&self.env);
        // ccache may also stand in for the compiler under its name.
        job.set_env("CCACHE_DISABLE", 1);
        match self.tool {
            // After a crash it would compile again. Nor may `-Werror` fail on a flag that we made idle.
            Tool::Clang => job
                .words
                .extend(["-fno-crash-diagnostics", "-Qunused-arguments"].map(String::from)),
            Tool::Rustc => job.set_env("RUSTC_ICE", 0),
            _ => {}
        }
        job
    }

    pub fn input_path(&self) -> PathBuf {
        self.folder.join(&self.input)
    }

    /// Whether the input is IR, whose debug info no flag takes out.
    pub fn reads_ir(&self) -> bool {
        match &self.language {
            Some(language) => language == "ir",
            None => matches!(self.tool, Tool::Opt | Tool::Llc) || llvm::is_module(&self.input),
        }
    }

    /// The flag that passes `option` on to LLVM.
    pub fn to_llvm(&self, option: &str) -> Vec<String> {
        match self.tool {
            Tool::Clang => vec!["-mllvm".to_owned(), option.to_owned()],
            Tool::Rustc => vec![format!("-Cllvm-args={option}")],
            _ => vec![option.to_owned()],
        }
    }

    /// The options that clang's or rustc's flags pass on to LLVM.
    pub fn llvm_options(&self) -> Vec<String> {
        let clangs = self.flags.windows(2).filter(|pair| pair[0] == "-mllvm");
        let rustcs = self
            .flags
            .iter()
            .filter_map(|flag| flag.strip_prefix("-Cllvm-args="));
        (clangs.map(|pair| pair[1].as_str()))
            .chain(rustcs.flat_map(str::split_whitespace))
            .map(str::to_owned)
            .collect()
    }

    /// The first number of the version.
    pub fn release(&self) -> Option<u32> {
        self.version.split([' ', '.']).nth(1)?.parse().ok()
    }

    fn assume_debug_info(&mut self) {
        self.debug_flags.push("-g".to_owned());
        (self.notes).push("The command asks for no debug info, so -g was added to it.".to_owned());
    }
}
