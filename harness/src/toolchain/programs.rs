//! What a command is, as far as its words tell without running it.

use super::linker::{LD, LLD};
use super::words::{file_name, is_in, starts_in, values_of};
use super::{KINDS, Other, ToolKind};

/// These start a compiler unless they have its answer.
pub(crate) const CACHES: &str = "ccache buildcache";
/// These have another process compile, perhaps on another machine.
pub(crate) const CLIENTS: &str = "sccache distcc icecc";
/// With one of these, or one that starts with the second list, a compiler makes no code.
const QUESTIONS: &str = "- -E -M -MM -### -V -vV --version -version --help -fsyntax-only /dev/stdin \
    /dev/null -Wl,--version -Wl,-v -cc1 -cc1as";
const QUESTION_STARTS: &str =
    "-print- --print -dumpversion -dumpfullversion -dumpmachine -dumpspecs";

/// `arm-none-eabi-gcc-12.2` is one, and `gcc-ar` and `clang-tidy` are not. lld compiles under LTO.
pub(crate) fn is_compiler(path: &str) -> bool {
    let is_suffix = |part: &&str| {
        part.chars().all(|c| c.is_ascii_digit() || c == '.') || is_in("posix win32", part)
    };
    let mut parts = file_name(path).trim_end_matches(".real").rsplit('-');
    let name = parts.find(|part| !is_suffix(part)).unwrap_or_default();
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let mut kinds = KINDS.iter().copied().chain([&LLD as &dyn ToolKind, &Other]);
    // `wasm-opt` and `mlir-opt` are other tools.
    kinds.any(|kind| is_in(kind.facts().programs, name))
        && !(name == "opt" && parts.next().is_some())
}

pub(crate) fn is_linker(path: &str) -> bool {
    let mut parts = file_name(path).split('-');
    parts.any(|part| is_in(LD.facts().programs, part))
}

/// Whether a compiler's command only asks it something, or checks a source.
pub(crate) fn makes_no_code(words: &[String]) -> bool {
    let asks = |pair: &[String]| {
        !is_in("-o -MF -Xlinker -Xclang -Xassembler -include", &pair[0])
            && (is_in(QUESTIONS, &pair[1]) || starts_in(QUESTION_STARTS, &pair[1]))
    };
    let is_input = |pair: &[String]| !pair[1].starts_with(['-', '+']);
    // rustc compiles as usual beside these.
    let mut pairs = (words.windows(2))
        .filter(|pair| !pair[1].ends_with("native-static-libs") && !pair[1].ends_with("link-args"));
    let emitted = Vec::from_iter(values_of(words, "--emit").flat_map(|kinds| kinds.split(',')));
    let is_no_code = |kind: &&str| starts_in("metadata dep-info", kind);
    !pairs.clone().any(is_input)
        || pairs.any(asks)
        || (!emitted.is_empty() && emitted.iter().all(is_no_code))
}
