//! What a command is, as far as its words tell without running it.

use std::path::{Path, PathBuf};

use super::linker::{LD, LLD};
use super::words::{file_name, is_in, starts_in, values_of};
use super::{KINDS, Other, ToolKind, hash_of_file};
use crate::process::Memo;

/// These start a compiler unless they have its answer.
pub(crate) const CACHES: &str = "ccache buildcache";
/// These have another process compile, perhaps on another machine.
pub(crate) const CLIENTS: &str = "sccache distcc icecc";
/// Compilers whose flags nothing here can read. `zig build` is a build tool, though.
const FOREIGN: &str = "nvcc zig swiftc ldc2 dmd ghc";
/// With one of these, or one that starts with the second list, a compiler makes no code.
const QUESTIONS: &str = "-E -M -MM -### -V -vV --version -version --help -fsyntax-only /dev/null \
    -Wl,--version -cc1 -cc1as";
const QUESTION_STARTS: &str =
    "-print- --print -dumpversion -dumpfullversion -dumpmachine -dumpspecs";

/// A program's name without the target before it and the release after, and whether it had the first.
fn plain_name(path: &str) -> (&str, bool) {
    let is_suffix = |part: &&str| {
        part.chars().all(|c| c.is_ascii_digit() || c == '.') || is_in("posix win32", part)
    };
    let mut parts = file_name(path).trim_end_matches(".real").rsplit('-');
    let name = parts.find(|part| !is_suffix(part)).unwrap_or_default();
    (
        name.trim_end_matches(|c: char| c.is_ascii_digit()),
        parts.next().is_some(),
    )
}

/// `arm-none-eabi-gcc-12.2` is one, and `gcc-ar` and `clang-tidy` are not. lld compiles under LTO.
pub(crate) fn is_compiler(path: &str) -> bool {
    let (name, has_prefix) = plain_name(path);
    let mut kinds = KINDS.iter().copied().chain([&LLD as &dyn ToolKind, &Other]);
    // `wasm-opt` and `mlir-opt` are other tools.
    kinds.any(|kind| is_in(kind.facts().programs, name)) && !(name == "opt" && has_prefix)
}

/// `mold -run` is no link, but starts a build.
pub(crate) fn is_linker(path: &str, args: &[String]) -> bool {
    is_in(LD.facts().programs, plain_name(path).0)
        && !args.first().is_some_and(|word| is_in("-run --run", word))
}

/// The archive that `words` write to, if they run `ar`.
pub(crate) fn archive_of(words: &[String]) -> Option<&String> {
    let (program, args) = words.split_first()?;
    (args.iter()).find(|word| word.ends_with(".a") && plain_name(program).0 == "ar")
}

/// The name of the compiler that `words` run, if its flags are not known.
pub(crate) fn foreign_compiler(words: &[String]) -> Option<&str> {
    let name = file_name(words.first()?);
    (is_in(FOREIGN, name) && words.get(1).is_some_and(|word| word != "build")).then_some(name)
}

/// The cache that the program in `file` is, under whatever name it was linked or copied.
pub(crate) fn cache_in(file: &Path) -> Option<&'static str> {
    static FOUND: Memo<PathBuf, Option<&'static str>> = Memo::new();
    let find = || {
        let length = |path: &Path| Some(path.metadata().ok()?.len());
        let is_copy_of = |cache: PathBuf| {
            length(&cache) == length(file) && hash_of_file(&cache).ok() == hash_of_file(file).ok()
        };
        let real = file.canonicalize().unwrap_or_default();
        let mut names = CACHES.split(' ').chain(CLIENTS.split(' '));
        Ok(names.find(|name| real.ends_with(name) || which::which(name).is_ok_and(is_copy_of)))
    };
    FOUND.get(file.to_owned(), find).ok()?
}

/// Whether `words` take their source from standard input.
pub(crate) fn reads_standard_input(words: &[String]) -> bool {
    (words.windows(2)).any(|pair| is_in("- /dev/stdin", &pair[1]) && !is_in("-o -MF", &pair[0]))
}

/// Whether a compiler's command only asks it something, or checks a source.
pub(crate) fn makes_no_code(words: &[String]) -> bool {
    let asks = |pair: &[String]| {
        !is_in("-o -MF -Xlinker -Xclang -Xassembler -include", &pair[0])
            && (is_in(QUESTIONS, &pair[1]) || starts_in(QUESTION_STARTS, &pair[1]))
    };
    let is_input = |pair: &[String]| pair[1] == "-" || !pair[1].starts_with(['-', '+']);
    // rustc compiles as usual beside these.
    let mut pairs = (words.windows(2))
        .filter(|pair| !pair[1].ends_with("native-static-libs") && !pair[1].ends_with("link-args"));
    let emitted = Vec::from_iter(values_of(words, "--emit").flat_map(|kinds| kinds.split(',')));
    let is_no_code = |kind: &&str| starts_in("metadata dep-info", kind);
    !pairs.clone().any(is_input)
        || pairs.any(asks)
        || (!emitted.is_empty() && emitted.iter().all(is_no_code))
}
