//! The profile of `gcc -fprofile-use`. gcc finds it by the name of the output, which we move.

use std::path::{Component, Path};

use super::Arguments;
use super::words::{has, last_after};

const USE: &str = "-fprofile-use";
const FOLDER: &str = "-fprofile-dir=";
const PREFIX: &str = "-fprofile-prefix-path=";

/// If the command as given has a profile, notes where, and has gcc look beside its output instead.
pub(super) fn find(sorted: &mut Arguments, folder: &Path) {
    let uses = |flag: &String| flag.starts_with(USE) || flag == "-fbranch-probabilities";
    let ([input], true) = (&sorted.inputs[..], sorted.flags.iter().any(uses)) else {
        return;
    };
    let stem = Path::new(&input.path).file_stem().unwrap_or_default();
    let output = sorted.given_output.as_deref();
    let name = match (has(&sorted.flags, "-c -S"), output.unwrap_or("a")) {
        (true, _) if output.is_none() => format!("{}.gcda", stem.display()).into(),
        (true, object) => Path::new(object).with_extension("gcda"),
        // A command that also links puts the program's name in front, unless the source has that name.
        (false, program) if Path::new(program).ends_with(stem) => format!("{program}.gcda").into(),
        (false, program) => format!("{program}-{}.gcda", stem.display()).into(),
    };
    let last = |start| last_after(&sorted.flags, start).map(Path::new);
    let path = match last(FOLDER).or(last("-fprofile-use=")) {
        None => name,
        Some(store) => match name.strip_prefix("/") {
            Ok(below_root) => store.join(below_root),
            Err(_) => {
                let whole = folder.canonicalize().unwrap_or_default().join(name);
                let short = last(PREFIX).and_then(|prefix| whole.strip_prefix(prefix).ok());
                store.join(mangled(short.unwrap_or(&whole)))
            }
        },
    };
    sorted.profile = folder.join(path).canonicalize().ok();
    if sorted.profile.is_some() {
        sorted.flags.retain(|flag| !flag.starts_with(FOLDER));
        let with_folder = sorted.flags.iter_mut().filter(|flag| flag.starts_with(USE));
        with_folder.for_each(|flag| flag.truncate(USE.len()));
    }
}

/// A path as the name of one file.
fn mangled(path: &Path) -> String {
    let parts = path.components().map(|part| match part {
        Component::RootDir => "".into(),
        Component::ParentDir => "^".into(),
        _ => part.as_os_str().to_string_lossy(),
    });
    Vec::from_iter(parts).join("#")
}
