//! What a person calls a unit. A name holds no hash of cargo's, and not the checkout's own folder.

use std::collections::HashMap;
use std::path::Path;

use super::Listed;
use crate::blame::build::original_path;
use crate::compile::Compile;
use crate::model::text::relative;
use crate::toolchain::given_crate_name;
use crate::toolchain::words::{is_source, output_of, values_of};

pub(super) struct Name {
    pub base: String,
    /// What tells it from a namesake, such as its output.
    detail: String,
}

/// The name of one of the compiles of `listed`, or of the whole command if that is not understood.
pub(super) fn of(listed: &Listed, compile: Option<&Compile>, root: &Path) -> Name {
    let words = listed.invocation().words;
    let variable = |wanted| {
        listed
            .env()
            .find(|(name, _)| *name == wanted)
            .map(|(_, value)| value)
    };
    let package = (variable("CARGO_PKG_NAME").zip(variable("CARGO_PKG_VERSION")))
        .map(|(name, version)| (name, format!("{name} {version}")));
    let folder = compile.map_or(&listed.folder, |compile| &compile.folder);
    let place = |file: &str| {
        let path = original_path(&path_clean::clean(folder.join(file)));
        let mut homes = ["OUT_DIR", "CARGO_MANIFEST_DIR"]
            .into_iter()
            .filter_map(variable);
        match (
            &package,
            homes.find_map(|home| path.strip_prefix(home).ok()),
        ) {
            (Some((_, package)), Some(inside)) => format!("{package}: {}", inside.display()),
            _ => relative(&path, root).unwrap_or(path.display().to_string()),
        }
    };
    let input = match compile {
        Some(compile) => Some(compile.input.path.as_str()),
        None => listed.file.as_deref().or(words
            .iter()
            .map(String::as_str)
            .find(|word| is_source(word))),
    };
    let output = output_of(&words);
    // A crate that runs LTO is still that crate.
    if let Some(link) = compile.filter(|compile| compile.has_inputs_among_flags()) {
        return Name {
            base: place(link.name()),
            detail: String::new(),
        };
    }
    let base = match (input, &package, given_crate_name(&words)) {
        (_, Some((package, title)), Some(name)) => {
            format!("{title}{}", target(&words, package, name))
        }
        (Some(input), ..)
            if is_source(input)
                || compile.is_some_and(|compile| compile.input.language.is_some()) =>
        {
            place(input)
        }
        _ => place(output.or(input).unwrap_or("a.out")),
    };
    let level = words
        .iter()
        .find_map(|word| word.find("opt-level=").map(|at| &word[at..]));
    let inside_package = |file: &str| {
        let whole = place(file);
        whole.rsplit(": ").next().unwrap_or(&whole).to_owned()
    };
    let by_default = || Some(inside_package(compile?.products().first()?.to_str()?));
    let detail = (output.map(inside_package))
        .or(values_of(&words, "--target")
            .next()
            .or(level)
            .map(str::to_owned))
        .or_else(|| by_default().filter(|_| given_crate_name(&words).is_none()));
    Name {
        base,
        detail: detail.unwrap_or_default(),
    }
}

/// Which of a package's crates a command compiles. Nothing, for its library.
fn target(words: &[String], package: &str, name: &str) -> String {
    if name.starts_with("build_script_") {
        " (build script)".to_owned()
    } else if words.iter().any(|word| word == "--test") {
        format!(" (test {name})")
    } else if values_of(words, "--crate-type").any(|kind| kind == "bin") {
        format!(" (bin {name})")
    } else if name != package.replace('-', "_") {
        format!(" (lib {name})")
    } else {
        String::new()
    }
}

/// Namesakes get their detail in brackets, and if that is the same too, a number.
pub(super) fn told_apart(names: Vec<Name>) -> Vec<String> {
    let mut bases = HashMap::<_, usize>::new();
    names
        .iter()
        .for_each(|name| *bases.entry(&name.base).or_default() += 1);
    let mut taken = HashMap::<_, usize>::new();
    let unique = |Name { base, detail }: &Name| {
        let name = match bases[base] > 1 && !detail.is_empty() && detail != base {
            true => format!("{base} [{detail}]"),
            false => base.clone(),
        };
        let count = taken.entry(name.clone()).or_default();
        *count += 1;
        if *count == 1 {
            name
        } else {
            format!("{name} [{count}]")
        }
    };
    names.iter().map(unique).collect()
}
