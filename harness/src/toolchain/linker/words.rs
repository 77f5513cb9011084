//! Reads a link's command. The order of its words matters, so it is kept.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::scripts::with_scripts_opened;
use super::{Lto, to_linker};
use crate::model::placeholders::OUTPUT;
use crate::toolchain::words::{has, is_in, starts_in};
use crate::toolchain::{Tool, driver, response};

/// With one of these a driver does not link.
const NO_LINK: &str = "-c -S -E -M -MM -fsyntax-only --precompile --analyze -emit-ast";
/// The linker's options that take a file to write, or a number of threads, in the next word or
/// after `=`. They go by their names without dashes.
const DROPPED_WITH_VALUE: &str = "Map dependency-file reproduce out-implib why-extract \
    print-archive-stats print-symbol-order print-symbol-counts time-trace-file lto-obj-path \
    opt-remarks-filename thinlto-cache-dir thinlto-cache-policy thinlto-jobs lto-partitions \
    thinlto-distributor thread-count separate-debug-file";
/// The same, where only `=` gives a value.
const DROPPED: &str = "threads save-temps time-trace thinlto-emit-imports-files \
    thinlto-emit-index-files print-gc-sections";
/// The same, after `-plugin-opt=`.
const DROPPED_FOR_LTO: &str = "cache-dir cache-policy obj-path save-temps jobs lto-partitions \
    stats-file opt-remarks-filename time-trace thinlto-emit-imports-files";
/// The link cannot do without these files, so they are written beside its output.
const MOVED_FOR_LTO: &str = "dwo_dir -fresolution";
/// The linker's other options whose next word could be taken for an input.
const WITH_VALUE: &str = "soname h rpath rpath-link R T script version-script dynamic-list \
    dynamic-linker plugin load-pass-plugin just-symbols exclude-libs mllvm m z e u y";

/// A link's command, less all that it writes.
#[derive(Default)]
pub(crate) struct LinkWords {
    pub flags: Vec<String>,
    pub debug_flags: Vec<String>,
    /// The words that may name an object or an archive, libraries of the `-L` folders included.
    pub operands: Vec<Operand>,
    /// What it was to write.
    pub output: Option<String>,
    pub lto: Option<Lto>,
    pub(super) is_driver: bool,
    pub(super) has_sources: bool,
    folders: Vec<String>,
    /// Each `-l`: its name, and whether only an archive will do.
    libraries: Vec<(String, bool)>,
    is_static: bool,
}

/// A word that leads to something that another command may have made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Operand {
    pub word: String,
    /// What must precede the path of a file that takes its place.
    pub prefix: String,
    /// From the folder where the link runs.
    pub path: PathBuf,
    pub kind: OperandKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum OperandKind {
    File,
    /// One that is precompiled, or has a precompiled form beside it.
    Header,
    /// A folder in which libraries are looked up by name.
    Libraries,
    /// A folder that is searched only for what the named crates depend on.
    Crates,
}

impl Operand {
    /// `word`, which is `prefix` and then a path.
    pub(in crate::toolchain) fn new(word: &str, prefix: &str, kind: OperandKind) -> Self {
        Self {
            word: word.to_owned(),
            prefix: prefix.to_owned(),
            path: word[prefix.len()..].into(),
            kind,
        }
    }

    fn of_file(word: &str, path: PathBuf) -> Self {
        let whole = Self::new(word, "", OperandKind::File);
        Self { path, ..whole }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.kind, OperandKind::Libraries | OperandKind::Crates)
    }
}

/// Whether `flag` is one with which we keep a link to one thread.
pub(crate) fn is_serializing(flag: &str) -> bool {
    ["--threads=1", "-plugin-opt=jobs=1", "-flto=1"]
        .iter()
        .any(|end| flag.ends_with(end))
}

impl LinkWords {
    pub fn of_linker(tool: &Tool, args: &[String], folder: &Path) -> Result<Self> {
        let mut link = Self::default();
        let args = with_scripts_opened(response::expand(args, folder)?, folder);
        link.take_linker_words(&args)?;
        Ok(link.finished(tool, folder))
    }

    /// `None` if the driver stops before the link.
    pub fn of_driver(tool: &Tool, args: &[String], folder: &Path) -> Result<Option<Self>> {
        let args = with_scripts_opened(response::expand(args, folder)?, folder);
        let mut link = Self {
            is_driver: true,
            is_static: has(&args, "-static -static-pie"),
            ..Self::default()
        };
        // An option and its value may be passed on one by one, so a run of them is read at once.
        let mut passed_on = Vec::new();
        for group in &driver::groups(&args) {
            let (word, value) = (group[0].as_str(), group.get(1).map(String::as_str));
            let joined = |flag| value.filter(|_| word == flag).or(word.strip_prefix(flag));
            if let Some(list) = word.strip_prefix("-Wl,") {
                passed_on.extend(list.split(',').map(str::to_owned));
                continue;
            }
            if let Some(one) = joined("-Xlinker").or(word.strip_prefix("--for-linker=")) {
                passed_on.push(one.to_owned());
                continue;
            }
            link.take_linker_words(&response::expand(&std::mem::take(&mut passed_on), folder)?)?;
            match word {
                _ if is_in(NO_LINK, word) => return Ok(None),
                _ if driver::writes_a_file(word) => {
                    link.output = driver::output_in(group).or(link.output)
                }
                _ if driver::is_about_debug_info(word) => link.debug_flags.extend_from_slice(group),
                _ if starts_in("-flto-jobs= -flto-incremental", word) => {}
                _ if word.starts_with("-l") => link.take_library(joined("-l").unwrap_or_default()),
                _ if word.starts_with("-L") => link.take_folder(joined("-L").unwrap_or_default()),
                _ if word.starts_with('-') => link.flags.extend_from_slice(group),
                _ => link.take_file(word.to_owned(), word),
            }
        }
        link.take_linker_words(&response::expand(&passed_on, folder)?)?;
        link.has_sources = !driver::sort(&args, folder)?.inputs.is_empty();
        Ok(Some(link.finished(tool, folder)))
    }

    /// Keeps the linker to one thread, if it is one that would start more.
    fn use_one_thread(&mut self, tool: &Tool) {
        let is_choice = |flag: &&String| starts_in("-fuse-ld= --ld-path=", flag);
        let chosen = self.flags.iter().rfind(is_choice).unwrap_or(&tool.version);
        let chosen = chosen.to_lowercase();
        let options: &[&str] = match chosen.rsplit(['/', '=']).next().unwrap_or_default() {
            name if name.contains("lld") => &["--threads=1"],
            // It would leave the work to a child that nobody waits for.
            name if name.contains("mold") => &["--threads=1", "--no-fork"],
            _ => &[],
        };
        options.iter().for_each(|option| self.pass_on(option));
    }

    fn take_linker_words(&mut self, words: &[String]) -> Result<()> {
        let mut words = words.iter().map(String::as_str);
        while let Some(word) = words.next() {
            if !word.starts_with('-') {
                self.take_file(to_linker(self.is_driver, word), word);
                continue;
            }
            let option = word.trim_start_matches('-');
            let (name, value) = split_value(option);
            let mut value = || value.or_else(|| words.next()).unwrap_or_default();
            match name {
                "o" | "output" => self.output = Some(value().to_owned()),
                "l" | "library" => self.take_library(value()),
                "L" | "library-path" => self.take_folder(value()),
                "plugin-opt" => self.take_lto_option(value())?,
                "thinlto-index-only" => self.take_lto_option(name)?,
                _ if is_in(DROPPED_WITH_VALUE, name) => _ = value(),
                _ if is_in(DROPPED, name) => {}
                _ if is_in(WITH_VALUE, option) => {
                    self.pass_on(word);
                    self.pass_on(value());
                }
                _ if word.starts_with("-l") && name != "load-pass-plugin" => {
                    self.take_library(&word[2..])
                }
                _ if word.starts_with("-L") => self.take_folder(&word[2..]),
                _ if word.starts_with("-o") && !name.starts_with("oformat") => {
                    self.output = Some(word[2..].to_owned());
                }
                _ => {
                    self.is_static |= is_in("Bstatic static dn non_shared", name);
                    self.is_static &= !is_in("Bdynamic dy call_shared", name);
                    self.pass_on(word);
                }
            }
        }
        Ok(())
    }

    fn take_lto_option(&mut self, option: &str) -> Result<()> {
        match split_value(option).0 {
            "thinlto-index-only" => bail!(
                "this link only writes indexes beside its inputs; blame the compiles that read them"
            ),
            name if is_in(DROPPED_FOR_LTO, name) => {}
            name if is_in(MOVED_FOR_LTO, name) => {
                self.pass_on(&format!("-plugin-opt={name}={OUTPUT}.{name}"));
            }
            _ => self.pass_on(&format!("-plugin-opt={option}")),
        }
        Ok(())
    }

    fn pass_on(&mut self, option: &str) {
        self.flags.push(to_linker(self.is_driver, option));
    }

    fn take_file(&mut self, word: String, path: &str) {
        self.operands.push(Operand::of_file(&word, path.into()));
        self.flags.push(word);
    }

    fn take_library(&mut self, name: &str) {
        self.flags.push(format!("-l{name}"));
        self.libraries.push((name.to_owned(), self.is_static));
    }

    fn take_folder(&mut self, folder: &str) {
        self.flags.push(format!("-L{folder}"));
        self.folders.push(folder.to_owned());
    }

    /// Every `-L` counts for every `-l`, wherever they stand.
    fn finished(mut self, tool: &Tool, folder: &Path) -> Self {
        for (name, is_static) in std::mem::take(&mut self.libraries) {
            let files = match (name.strip_prefix(':'), is_static) {
                (Some(file), _) => vec![file.to_owned()],
                (None, true) => vec![format!("lib{name}.a")],
                (None, false) => vec![format!("lib{name}.so"), format!("lib{name}.a")],
            };
            let found = (self.folders.iter())
                .flat_map(|place| files.iter().map(move |file| Path::new(place).join(file)))
                .find(|path| folder.join(path).is_file());
            let word = format!("-l{name}");
            self.operands
                .extend(found.map(|path| Operand::of_file(&word, path)));
        }
        self.use_one_thread(tool);
        self
    }
}

fn split_value(option: &str) -> (&str, Option<&str>) {
    (option.split_once('=')).map_or((option, None), |(name, value)| (name, Some(value)))
}
