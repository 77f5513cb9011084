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
use crate::toolchain::run_unmeasured;
use crate::toolchain::words::between;

const NO_STRIPPER: &str = "no tool does that for gcc's LTO objects; to measure this link, put \
    `dbgstress blame --` in front of a clean build";
/// Its text is in the bitcode of every module that was compiled with debug info.
const DEBUG_INFO_FLAG: &str = "Debug Info Version";

/// Works with the tools of one link's compiler.
pub(super) struct Stripper<'a> {
    pub link: &'a Compile,
    pub limits: Limits,
}

impl Stripper<'_> {
    /// A copy of a file or a folder, unless it has no debug info. A build links the same libraries
    /// again and again, so each is stripped once.
    pub fn strip(&self, path: &Path) -> Result<Option<PathBuf>> {
        static COPIES: Memo<(PathBuf, String), Option<Arc<Scratch>>> = Memo::new();
        let path = std::path::absolute(path)?;
        let modified = path.metadata().and_then(|file| file.modified());
        let (Some(name), Ok(modified)) = (path.file_name(), modified) else {
            return Ok(None);
        };
        let key = format!("{:?}", (modified, self.link.lto(), &self.link.tool.version));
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
        let input = LinkInput::of(&file);
        match members {
            _ if from.is_dir() => self.rlibs(from, to)?,
            Some(members) if members.iter().any(has_debug_info) => self.archive(&members, to)?,
            _ if !has_debug_info(&file) => return Ok(false),
            _ if input.is_gimple && self.link.lto() == Some(Lto::Gcc) => bail!(NO_STRIPPER),
            _ if input.is_bitcode => self.bitcode(&path_word(from), &path_word(to))?,
            _ => self.native(from, to, input.bitcode_section)?,
        }
        Ok(true)
    }

    fn bitcode(&self, from: &str, to: &str) -> Result<()> {
        let run =
            |tool, args: &[&str]| (self.link).run_sibling(tool, args, "".as_ref(), self.limits);
        let blocks = run("llvm-bcanalyzer", &[from])?;
        let modules = blocks.split_once("(MODULE_BLOCK):").unwrap_or_default().1;
        let Ok(count @ 2..) = between(modules, "Num Instances:", "\n").trim().parse() else {
            // A module is linked thin or whole by its summary, so its copy gets the same kind.
            let mut args = vec!["-strip-debug", "-disable-verify", from, "-o", to];
            args.extend(
                blocks
                    .contains("GLOBALVAL_SUMMARY_BLOCK")
                    .then_some("-module-summary"),
            );
            args.extend(
                blocks
                    .contains("(GLOBALVAL_SUMMARY_BLOCK")
                    .then_some("-module-hash"),
            );
            return run("opt", &args).map(drop);
        };
        // Under control-flow integrity and the like, a file holds two modules.
        let scratch = Scratch::new()?;
        let parts =
            Vec::from_iter((0..count).map(|index| path_word(&scratch.path(index.to_string()))));
        let (given, mut args) = (path_word(&scratch.path("given")), vec!["-b", "-o", to]);
        for (index, part) in parts.iter().enumerate() {
            run(
                "llvm-modextract",
                &["-b", &format!("-n={index}"), from, "-o", &given],
            )?;
            self.bitcode(&given, part)?;
            args.push(part);
        }
        run("llvm-cat", &args).map(drop)
    }

    fn native(&self, from: &Path, to: &Path, bitcode_section: Option<&str>) -> Result<()> {
        let (link, scratch) = (self.link, Scratch::new()?);
        let reads_bitcode = link.lto().is_some_and(|lto| lto != Lto::Gcc);
        let objcopy = (link.tool).binary_tool("objcopy", &link.arguments.flags, reads_bitcode)?;
        let words = [&objcopy, "--strip-debug", &path_word(from), &path_word(to)];
        let mut job = Job::new(words, self.limits);
        if let Some(name) = bitcode_section.filter(|_| reads_bitcode) {
            let embedded = ObjectFile::at(from)
                .parsed(|object| Some(object.section_by_name(name)?.data().ok()?.to_vec()));
            let given =
                scratch.write("given", embedded.flatten().context("its bitcode is gone")?)?;
            let copy = path_word(&scratch.path("stripped"));
            self.bitcode(&path_word(&given), &copy)?;
            job.words.push(format!("--update-section={name}={copy}"));
        }
        run_unmeasured(job).map(drop)
    }

    fn archive(&self, members: &[ObjectFile], to: &Path) -> Result<()> {
        let scratch = Scratch::new()?;
        let strip = |index: usize, place: &Path| {
            self.copy(&scratch.write("given", members[index].bytes()?)?, place)
        };
        self.link.make_archive(members, to, self.limits, strip)
    }

    /// A folder in which rustc finds the same crates, with the rlibs stripped.
    fn rlibs(&self, from: &Path, to: &Path) -> Result<()> {
        fs::create_dir(to)?;
        for entry in fs::read_dir(from)? {
            let path = entry?.path();
            let is_rlib = path.extension().is_some_and(|ending| ending == "rlib");
            let copy = if is_rlib { self.strip(&path)? } else { None };
            let place = to.join(path.strip_prefix(from)?);
            symlink(copy.unwrap_or(path), place)?;
        }
        Ok(())
    }
}

fn has_debug_info(file: &ObjectFile) -> bool {
    let has_flag = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).contains(DEBUG_INFO_FLAG);
    LinkInput::of(file).has_debug_sections
        || (file.is_bitcode() && file.bytes().is_ok_and(has_flag))
}
