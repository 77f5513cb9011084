//! The profile of `gcc -fprofile-use`. gcc finds it by the name of the output, which we move.

use std::path::{Component, Path, PathBuf};

use super::Arguments;

const USE: &str = "-fprofile-use";
const FOLDER: &str = "-fprofile-dir=";
const PREFIX: &str = "-fprofile-prefix-path=";

/// If the command as given has a profile, notes where, and has gcc look beside its output instead.
pub(super) fn find(sorted: &mut Arguments, folder: &Path) {
    let uses = |flag: &String| flag.starts_with(USE) || flag == "-fbranch-probabilities";
    let ([input], true) = (&sorted.inputs[..], sorted.flags.iter().any(uses)) else {
        return;
    };
    let output = match &sorted.given_output {
        Some(output) => Path::new(output),
        None => Path::new(Path::new(&input.path).file_name().unwrap_or_default()),
    };
    let mut name = output.with_extension("gcda");
    if !sorted.flags.iter().any(|flag| flag == "-c" || flag == "-S") {
        name = name_in_link(sorted.given_output.as_deref(), &input.path);
    }
    let last = |starts: &[&str]| {
        let value = |flag: &String| {
            Some(PathBuf::from(
                starts.iter().find_map(|start| flag.strip_prefix(start))?,
            ))
        };
        sorted.flags.iter().rev().find_map(value)
    };
    let path = match last(&["-fprofile-use=", FOLDER]) {
        None => name,
        Some(store) => match name.strip_prefix("/") {
            Ok(below_root) => store.join(below_root),
            Err(_) => {
                let whole = folder.canonicalize().unwrap_or_default().join(name);
                let short = last(&[PREFIX]).and_then(|prefix| whole.strip_prefix(prefix).ok());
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

/// A command that also links puts the program's name in front, unless the source has that name.
fn name_in_link(output: Option<&str>, source: &str) -> PathBuf {
    let (program, stem) = (output.unwrap_or("a"), Path::new(source).file_stem());
    match Path::new(program).file_name() == stem {
        true => format!("{program}.gcda").into(),
        false => format!("{program}-{}.gcda", stem.unwrap_or_default().display()).into(),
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
