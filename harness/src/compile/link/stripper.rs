//! Copies what a link reads, without its debug info.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use object::{Object, ObjectSection};

use crate::compile::Compile;
use crate::model::Limits;
use crate::model::text::path_word;
use crate::object_files::{ObjectFile, members};
use crate::process::{Job, Memo, Scratch};
use crate::toolchain::linker::{LinkInput, Lto};
use crate::toolchain::{printed_by, response, run_unmeasured};

/// What came of stripping one file or folder.
#[derive(Clone, Default)]
pub(super) struct Stripped {
    /// `None` if it had no debug info, or none could be taken out.
    pub copy: Option<PathBuf>,
    pub failures: Failures,
}

/// The names of the files that keep their debug info, and why.
type Failures = Vec<(String, String)>;

/// Works with the tools of one link's compiler.
pub(super) struct Stripper<'a> {
    link: &'a Compile,
    /// Finding one may take a run of the compiler, and an archive has many members.
    tools: Memo<&'static str, Result<String, String>>,
    lto: Option<Lto>,
    limits: Limits,
}

impl<'a> Stripper<'a> {
    pub fn new(link: &'a Compile, lto: Option<Lto>, limits: Limits) -> Self {
        Self {
            link,
            tools: Memo::new(),
            lto,
            limits,
        }
    }

    /// A build links the same libraries again and again, so each is stripped once.
    pub fn strip(&self, path: &Path) -> Result<Stripped> {
        static COPIES: Memo<(PathBuf, String), (Stripped, Arc<Scratch>)> = Memo::new();
        let path = std::path::absolute(path)?;
        let (Some(name), Ok(modified)) = (
            path.file_name(),
            path.metadata().and_then(|file| file.modified()),
        ) else {
            return Ok(Stripped::default());
        };
        let key = format!("{:?}", (modified, self.lto, &self.link.tool.version));
        let (stripped, _) = COPIES.get((path.clone(), key), || {
            let scratch = Scratch::new()?;
            Ok((self.copy(&path, &scratch.path(name))?, Arc::new(scratch)))
        })?;
        Ok(stripped)
    }

    fn copy(&self, from: &Path, to: &Path) -> Result<Stripped> {
        let mut failures = Vec::new();
        // The linker will say if an archive cannot be read.
        let members = members(from).ok().flatten();
        let outcome = match (LinkInput::of(&ObjectFile::at(from)), members) {
            _ if from.is_dir() => Ok(self.rlibs(from, to, &mut failures)?),
            (_, Some(members)) => self.archive(&members, to, &mut failures),
            (LinkInput::Bitcode, _) => self.bitcode(from, to),
            (input @ LinkInput::Native { bitcode, .. }, _) if input.may_have_debug_info() => {
                self.native(from, to, bitcode.filter(|_| self.reads_bitcode()))
            }
            _ => Ok(false),
        };
        let is_copied = match outcome {
            Err(why) if !why.is::<crate::process::Fault>() => {
                let name = from.file_name().unwrap_or_default();
                failures.push((path_word(name.as_ref()), format!("{why:#}")));
                false
            }
            outcome => outcome?,
        };
        let copy = is_copied.then(|| to.to_owned());
        Ok(Stripped { copy, failures })
    }

    fn reads_bitcode(&self) -> bool {
        self.lto.is_some_and(Lto::reads_bitcode)
    }

    /// A module is linked thin or whole by the summary that it has, so its copy gets the same kind.
    fn bitcode(&self, from: &Path, to: &Path) -> Result<bool> {
        let (from, to) = (path_word(from), path_word(to));
        let opt = self.tool("opt")?;
        let blocks = printed_by([self.tool("llvm-bcanalyzer")?.as_str(), &from])?;
        if !blocks.contains("COMPILE_UNIT") {
            return Ok(false);
        }
        let kept = [
            ("GLOBALVAL_SUMMARY_BLOCK", "-module-summary"),
            ("(GLOBALVAL_SUMMARY_BLOCK", "-module-hash"),
        ];
        let kept = kept.iter().filter(|(block, _)| blocks.contains(block));
        let words = [&opt, "-strip-debug", "-disable-verify", &from, "-o", &to];
        self.run(words.into_iter().chain(kept.map(|&(_, flag)| flag)))
    }

    fn native(&self, from: &Path, to: &Path, bitcode: Option<&str>) -> Result<bool> {
        let (objcopy, scratch) = (self.tool("objcopy")?, Scratch::new()?);
        let mut update = None;
        if let Some(name) = bitcode {
            let embedded = ObjectFile::at(from)
                .parsed(|object| Some(object.section_by_name(name)?.data().ok()?.to_vec()));
            let given =
                scratch.write("given", embedded.flatten().context("its bitcode is gone")?)?;
            let stripped = scratch.path("stripped");
            update = (self.bitcode(&given, &stripped)?)
                .then(|| format!("--update-section={name}={}", stripped.display()));
        }
        let (from, to) = (path_word(from), path_word(to));
        self.run(
            [&objcopy, "--strip-debug", &from, &to]
                .into_iter()
                .chain(update.as_deref()),
        )
    }

    /// The members keep their names and their order. Those of a thin archive stay files.
    fn archive(&self, members: &[ObjectFile], to: &Path, failures: &mut Failures) -> Result<bool> {
        let mut inputs = members.iter().map(LinkInput::of);
        if !inputs.any(LinkInput::may_have_debug_info) {
            return Ok(false);
        }
        let is_thin = members.iter().any(ObjectFile::is_own_file);
        let (folder, mut listed, mut is_changed) =
            (to.with_added_extension("members"), String::new(), false);
        for (index, member) in members.iter().enumerate() {
            // Two members may have one name.
            let [given, copy] = ["given", "copy"]
                .map(|side| folder.join(format!("{index}-{side}")).join(&member.name));
            for path in [&given, &copy] {
                fs::create_dir_all(path.with_file_name(""))?;
            }
            fs::write(&given, member.bytes()?)?;
            let stripped = self.copy(&given, &copy)?;
            is_changed |= stripped.copy.is_some();
            failures.extend(stripped.failures);
            listed += &(response::quoted(&path_word(&stripped.copy.unwrap_or(given))) + "\n");
        }
        let list = folder.join("list");
        fs::write(&list, listed)?;
        let mut words = vec![
            self.tool("ar")?,
            if is_thin { "qcsT" } else { "qcs" }.to_owned(),
        ];
        if let Some(lto) = self.lto {
            words.extend(lto.archiver_flags(&self.link.tool)?);
        }
        words.extend([path_word(to), format!("@{}", list.display())]);
        let is_written = is_changed && self.run(words)?;
        if !is_thin {
            fs::remove_dir_all(folder)?;
        }
        Ok(is_written)
    }

    /// A folder in which rustc finds the same crates, with the rlibs stripped.
    fn rlibs(&self, from: &Path, to: &Path, failures: &mut Failures) -> Result<bool> {
        fs::create_dir(to)?;
        let mut is_changed = false;
        for entry in fs::read_dir(from)? {
            let (entry, mut stripped) = (entry?, Stripped::default());
            if entry
                .path()
                .extension()
                .is_some_and(|ending| ending == "rlib")
            {
                stripped = self.strip(&entry.path())?;
            }
            is_changed |= stripped.copy.is_some();
            failures.extend(stripped.failures);
            symlink(
                stripped.copy.unwrap_or(entry.path()),
                to.join(entry.file_name()),
            )?;
        }
        Ok(is_changed)
    }

    fn tool(&self, name: &'static str) -> Result<String> {
        let (tool, flags) = (&self.link.tool, &self.link.arguments.flags);
        let find = || match name {
            "ar" | "objcopy" => tool.binary_tool(name, flags, self.reads_bitcode()),
            _ => tool.sibling(name, flags),
        };
        let found = (self.tools).get(name, || Ok(find().map_err(|why| format!("{why:#}"))));
        found?.map_err(anyhow::Error::msg)
    }

    /// Runs a tool that makes a copy, which there then is.
    fn run(&self, words: impl IntoIterator<Item = impl Into<String>>) -> Result<bool> {
        run_unmeasured(Job::new(words, self.limits)).map(|()| true)
    }
}
