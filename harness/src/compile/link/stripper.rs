//! Copies what a link reads, without its debug info.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use object::{Object, ObjectSection};

use crate::compile::Compile;
use crate::model::Limits;
use crate::model::text::path_word;
use crate::object_files::{ObjectFile, members};
use crate::process::{Job, Memo, Scratch};
use crate::toolchain::linker::{LinkInput, Lto};
use crate::toolchain::{printed_by, run_unmeasured};

const NO_STRIPPER: &str = "no tool does that for gcc's LTO objects; to measure this link, put \
    `dbgstress blame --` in front of a clean build";
/// Its text is in the bitcode of every module that was compiled with debug info.
const DEBUG_INFO_FLAG: &str = "Debug Info Version";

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

    /// A copy of a file or a folder, unless it has no debug info. A build links the same libraries
    /// again and again, so each is stripped once.
    pub fn strip(&self, path: &Path) -> Result<Option<PathBuf>> {
        static COPIES: Memo<(PathBuf, String), Option<Arc<Scratch>>> = Memo::new();
        let path = std::path::absolute(path)?;
        let modified = path.metadata().and_then(|file| file.modified());
        let (Some(name), Ok(modified)) = (path.file_name(), modified) else {
            return Ok(None);
        };
        let key = format!("{:?}", (modified, self.lto, &self.link.tool.version));
        let folder = COPIES.get((path.clone(), key), || {
            let scratch = Scratch::new()?;
            let is_copied = (self.copy(&path, &scratch.path(name)))
                .with_context(|| format!("cannot take the debug info out of {}", name.display()))?;
            Ok(is_copied.then(|| Arc::new(scratch)))
        })?;
        Ok(folder.map(|folder| folder.path(name)))
    }

    /// Returns whether there was debug info, and so is a copy.
    fn copy(&self, from: &Path, to: &Path) -> Result<bool> {
        // The linker will say if an archive cannot be read.
        let members = members(from).ok().flatten();
        let file = ObjectFile::at(from);
        match (LinkInput::of(&file), members) {
            _ if from.is_dir() => self.rlibs(from, to),
            (_, Some(members)) => self.archive(&members, to),
            _ if !has_debug_info(&file) => Ok(false),
            (LinkInput::Native { bitcode, .. }, _) => {
                self.native(from, to, bitcode.filter(|_| self.reads_bitcode()))
            }
            (LinkInput::Gimple { .. }, _) if self.lto != Some(Lto::Gcc) => {
                self.native(from, to, None)
            }
            (LinkInput::Gimple { .. }, _) => bail!(NO_STRIPPER),
            _ => self.bitcode(from, to),
        }
    }

    fn reads_bitcode(&self) -> bool {
        self.lto.is_some_and(Lto::reads_bitcode)
    }

    /// Under control-flow integrity and the like, a file holds two modules.
    fn bitcode(&self, from: &Path, to: &Path) -> Result<bool> {
        let (from, to) = (path_word(from), path_word(to));
        let blocks = printed_by([self.tool("llvm-bcanalyzer")?.as_str(), &from])?;
        let instances = blocks.split_once("(MODULE_BLOCK):").and_then(|(_, rest)| {
            rest.split_once("Num Instances:")?
                .1
                .split_whitespace()
                .next()?
                .parse()
                .ok()
        });
        let Some(count @ 2..) = instances else {
            return self.module(&from, &to, &blocks);
        };
        let (scratch, mut joining) = (
            Scratch::new()?,
            vec![self.tool("llvm-cat")?, "-b".to_owned()],
        );
        for index in 0..count {
            let [given, copy] =
                ["given", "copy"].map(|side| path_word(&scratch.path(format!("{side}{index}"))));
            self.run([
                &self.tool("llvm-modextract")?,
                "-b",
                &format!("-n={index}"),
                &from,
                "-o",
                &given,
            ])?;
            let blocks = printed_by([self.tool("llvm-bcanalyzer")?.as_str(), &given])?;
            self.module(&given, &copy, &blocks)?;
            joining.push(copy);
        }
        self.run(joining.into_iter().chain(["-o".to_owned(), to]))
    }

    /// A module is linked thin or whole by the summary among its `blocks`, so its copy gets the same kind.
    fn module(&self, from: &str, to: &str, blocks: &str) -> Result<bool> {
        let opt = self.tool("opt")?;
        let kept = [
            ("GLOBALVAL_SUMMARY_BLOCK", "-module-summary"),
            ("(GLOBALVAL_SUMMARY_BLOCK", "-module-hash"),
        ];
        let kept = kept.iter().filter(|(block, _)| blocks.contains(block));
        let words = [&opt, "-strip-debug", "-disable-verify", from, "-o", to];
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

    fn archive(&self, members: &[ObjectFile], to: &Path) -> Result<bool> {
        if !members.iter().any(has_debug_info) {
            return Ok(false);
        }
        let scratch = Scratch::new()?;
        let strip = |index: usize, place: &Path| {
            self.copy(&scratch.write("given", members[index].bytes()?)?, place)
        };
        self.link
            .make_archive(members, to, self.limits, strip)
            .map(|()| true)
    }

    /// A folder in which rustc finds the same crates, with the rlibs stripped.
    fn rlibs(&self, from: &Path, to: &Path) -> Result<bool> {
        fs::create_dir(to)?;
        for entry in fs::read_dir(from)? {
            let path = entry?.path();
            let is_rlib = path.extension().is_some_and(|ending| ending == "rlib");
            let copy = if is_rlib { self.strip(&path)? } else { None };
            symlink(
                copy.as_ref().unwrap_or(&path),
                to.join(path.strip_prefix(from)?),
            )?;
        }
        Ok(true)
    }

    fn tool(&self, name: &'static str) -> Result<String> {
        let (tool, flags) = (&self.link.tool, &self.link.arguments.flags);
        let find = || match name {
            "objcopy" => tool.binary_tool(name, flags, self.reads_bitcode()),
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

fn has_debug_info(file: &ObjectFile) -> bool {
    match LinkInput::of(file) {
        LinkInput::Bitcode => file
            .bytes()
            .is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(DEBUG_INFO_FLAG)),
        input => input.may_have_debug_info(),
    }
}
