//! Tells a build from a compile, and a compile from a probe, without running either. Asking a build
//! script for its `--version` would run the build.

use std::path::Path;

use crate::compile::Invocation;
use crate::object_files::ObjectFile;
use crate::toolchain::is_linked_file;
use crate::toolchain::programs::{
    CACHES, CLIENTS, cache_in, foreign_compiler, is_compiler, is_linker, makes_no_code,
};
use crate::toolchain::words::{file_name, has, is_in, is_source};

pub(super) const MAKES: &str = "make gmake bmake ninja samu";
const OTHER_BUILD_TOOLS: &str = "cmake ctest cargo meson scons bazel bazelisk \
    buck2 xmake just b2 waf gradle gradlew mvn pip npm go";
const SHELLS: &str = "sh bash dash zsh";
/// The stems of the files that autoconf, CMake, Meson and the cc crate try a compiler on.
const PROBE_STEMS: &str = "conftest flag_check detect_compiler_family CMakeCCompilerId \
    CMakeCXXCompilerId";
const PROBE_FOLDERS: [&str; 6] = [
    "/CMakeFiles/CMakeTmp",
    "/CMakeFiles/CMakeScratch/",
    "/CMakeFiles/_CMakeLTOTest",
    "/CMakeFiles/ShowIncludes",
    "/CompilerId",
    "/meson-private",
];

/// What a program does in a build.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ProgramRole {
    Compiler,
    /// A script with a compiler's name.
    Wrapper,
    Cache,
    Client,
    /// It is called as a compiler is.
    Unknown,
    /// All that it compiles is a probe.
    Configuration,
}

impl ProgramRole {
    /// Whether what it starts is part of it, and never a unit of its own.
    pub fn is_sealed(self) -> bool {
        matches!(self, Self::Compiler | Self::Client | Self::Configuration)
    }
}

/// `command`, which is words or one line for a shell, if all that it does is to run a program that is
/// known to be a compiler. Anything else may only be run as it was typed.
pub(crate) fn direct_compile(folder: &Path, command: &[String]) -> Option<Invocation> {
    let invocation = match command {
        [line] => Invocation::of_line(folder.to_owned(), line).ok()?,
        words => Invocation {
            folder: folder.to_owned(),
            words: words.to_vec(),
        },
    };
    // What cannot even be started is refused with its cause when its compiles are asked for.
    let Ok((program, args)) = invocation.program() else {
        return Some(invocation);
    };
    let has_name = |path: &str| is_compiler(path) || is_linker(path, args);
    let is_known = match which::which(&program).map(|path| path.canonicalize()) {
        Ok(Ok(file)) => {
            (has_name(&program) || has_name(&file.to_string_lossy())) && is_machine_code(&file)
        }
        _ => has_name(&program),
    };
    is_known.then_some(invocation)
}

/// Whether `command` is written as a compile is, so that it may be a wrapper round one.
pub(crate) fn names_one_compile(command: &[String]) -> bool {
    let words = match command {
        [line] => Vec::from_iter(line.split_whitespace().map(str::to_owned)),
        words => words.to_vec(),
    };
    let has = |start: &str| words.iter().any(|word| word.starts_with(start));
    !runs_build_tool(&words)
        && (has("@")
            || words.iter().any(|word| is_source(word))
            || (has("-o") && words.iter().any(|word| is_linked_file(word)))
            || (has("-c") && has("-x")))
}

/// Whether `file` is a program, an object or bitcode, and so no script or text.
pub(super) fn is_machine_code(file: &Path) -> bool {
    let file = ObjectFile::at(file);
    file.is_bitcode() || file.parsed(|_| ()).is_some()
}

fn runs_build_tool(words: &[String]) -> bool {
    let mut names = before_compiler(words)
        .iter()
        .filter(|word| !word.starts_with('-') && !word.contains('='));
    let is_tool = |name| is_in(MAKES, name) || is_in(OTHER_BUILD_TOOLS, name);
    let runs_a_line = |pair: &[String]| {
        is_in(SHELLS, file_name(&pair[0])) && pair[1].starts_with('-') && pair[1].ends_with('c')
    };
    names.any(|word| is_tool(file_name(word))) || words.windows(2).any(runs_a_line)
}

/// The words that come before the first compiler's name or flag.
fn before_compiler(words: &[String]) -> &[String] {
    let is_start =
        |word: &String| is_in("-c -o", word) || (!word.starts_with('-') && is_compiler(word));
    words.split(is_start).next().unwrap_or_default()
}

/// The role of a process that was started by `words` and runs the code of `executable`. Where a
/// launcher of unknown name comes before the compiler, it is taken off `words`.
pub(super) fn role(words: &mut Vec<String>, executable: &Path) -> Option<ProgramRole> {
    let (name, own_name) = (file_name(&words[0]), file_name(executable.to_str()?));
    let cache = is_compiler(own_name).then(|| cache_in(executable));
    let executable = cache.flatten().unwrap_or(own_name);
    let either_is_in = |list| is_in(list, name) || is_in(list, executable);
    let script = words.get(1).filter(|_| is_in(SHELLS, name));
    let has_source = (words.iter()).any(|word| is_source(word) && !word.ends_with(".h"));
    if either_is_in(CLIENTS) {
        Some(ProgramRole::Client)
    } else if either_is_in(CACHES) {
        Some(ProgramRole::Cache)
    } else if is_compiler(executable)
        || is_linker(executable, &words[1..])
        || foreign_compiler(words).is_some()
    {
        Some(ProgramRole::Compiler)
    } else if is_compiler(name) {
        Some(ProgramRole::Wrapper)
    } else if script.map_or(name, |script| file_name(script)) == "configure" {
        Some(ProgramRole::Configuration)
    } else if has_source && has(words, "-c") && !is_in(SHELLS, name) {
        let launcher = before_compiler(words).len();
        if !words[launcher].starts_with('-') {
            words.drain(..launcher);
        }
        Some(ProgramRole::Unknown)
    } else {
        None
    }
}

/// Whether a compiler's command only asks it something, or tries it out.
pub(super) fn is_probe(words: &[String], folder: &Path) -> bool {
    let is_probes_folder = |path: &str| PROBE_FOLDERS.iter().any(|part| path.contains(part));
    let is_probes_file = |word: &String| {
        let stem = file_name(word).split('.').next().unwrap_or_default();
        let stem = stem.trim_start_matches(|c: char| c.is_ascii_digit());
        (is_source(word) || is_linked_file(word))
            && (is_in(PROBE_STEMS, stem) || is_probes_folder(word))
    };
    makes_no_code(words)
        || words[1..].iter().any(is_probes_file)
        || is_probes_folder(&folder.to_string_lossy())
}

#[test]
fn a_line_is_compiled_directly_only_if_that_is_all_that_it_does() {
    for (line, expected) in [
        ("[3/20] cd . && cc -c a.c", true),
        (": && export X=1; nice cc -c a.c >/dev/null && :", true),
        ("rm -f a.o && cc -c a.c -o a.o && mv a.Tpo a.Po", false),
        ("cc -c `echo a.c`  b.c", false),
        ("cd .&&make", false),
        ("cc -c a.c && cc -c b.c", false),
        ("cc -c a.c && sh rest.sh", false),
        ("sh build.sh main.c", false),
    ] {
        let found = direct_compile(Path::new("."), &[line.to_owned()]);
        assert_eq!(found.is_some(), expected, "{line}");
    }
}
