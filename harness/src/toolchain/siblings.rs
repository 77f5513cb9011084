//! Finds the LLVM tools of a compiler's own release.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::programs::cache_in;
use super::words::file_name;
use super::{Gcc, Tool, answer_to, version_of};
use crate::model::text::path_word;

impl Tool {
    /// The program `name` of the LLVM that this tool has under `flags`. One beside the tool is
    /// preferred, as a patched build has its own. If `PATH` has that one too, it goes by that name,
    /// which is likelier to work for a report's reader.
    pub fn sibling(&self, name: &str, flags: &[String]) -> Result<String> {
        let release = (self.kind.llvm_release(self, flags)?)
            .context("the compiler does not say which LLVM it has")?;
        let on_path = [format!("{name}-{release}"), name.to_owned()];
        let beside = real_path(&self.program).map(|path| path.with_file_name(name).canonicalize());
        let beside = beside.ok().and_then(Result::ok).map(|beside| {
            let is_same = |name: &&String| real_path(name).is_ok_and(|path| path == beside);
            (on_path.iter().find(is_same).cloned()).unwrap_or_else(|| path_word(&beside))
        });
        let wanted = format!("LLVM {release}.");
        let mut candidates = beside.into_iter().chain(on_path);
        let found =
            candidates.find(|one| version_of(one).is_ok_and(|own| own.starts_with(&wanted)));
        found.with_context(|| format!("{name}-{release} is not installed"))
    }

    /// The `ar` or `objcopy` for its objects. LLVM's know bitcode and every target, and a cross gcc has
    /// its own.
    pub fn binary_tool(&self, name: &str, flags: &[String], for_bitcode: bool) -> Result<String> {
        if Gcc::is_version(&self.version) {
            return answer_to(&[&self.program, &format!("-print-prog-name={name}")]);
        }
        match self.sibling(&format!("llvm-{name}"), flags) {
            Err(_) if !for_bitcode => Ok(name.to_owned()),
            found => found,
        }
    }
}

/// The file that compiles when `program` is called.
pub(super) fn real_path(program: &str) -> Result<PathBuf> {
    Ok(which::which(past_cache(program.to_owned())?)?.canonicalize()?)
}

/// `program`, or if that is a cache under a compiler's name, the compiler to which it hands over.
pub(crate) fn past_cache(program: String) -> Result<String> {
    let is_cache = |path: &PathBuf| cache_in(path).is_some();
    if !which::which(&program).is_ok_and(|path| is_cache(&path)) {
        return Ok(program);
    }
    let compiler = which::which_all(file_name(&program))?.find(|path| !is_cache(path));
    let lacking = || format!("{program} is a cache, and its compiler is not on PATH");
    Ok(path_word(&compiler.with_context(lacking)?))
}
