//! The lines that give one file, link or crate some more flags in its build.

use std::path::Path;

use crate::model::Language;
use crate::model::blame::BlamedUnit;
use crate::model::text::shell_words;

/// Each text under its title.
pub(super) fn lines(unit: &BlamedUnit, flags: &[String]) -> Vec<(&'static str, String)> {
    let mut all = vec![("At the end of the command", shell_words(flags))];
    match Language::of(Path::new(&unit.input)) {
        Some(Language::Rust) => all.push(cargo(unit, flags)),
        Some(Language::Ir) if !unit.is_link => {}
        language => all.extend([
            ("In the CMakeLists.txt of its target", cmake(unit, flags)),
            ("In a Makefile", make(unit, language, flags)),
        ]),
    }
    all
}

/// The word after `flag` in the unit's command.
fn value_of<'a>(unit: &'a BlamedUnit, flag: &str) -> Option<&'a str> {
    let mut words = unit.command.iter().skip_while(|word| *word != flag);
    words.nth(1).map(String::as_str)
}

/// These properties are text for the shell, so CMake does not drop a repeated `-mllvm`.
fn cmake(unit: &BlamedUnit, flags: &[String]) -> String {
    let quoted = |text: &str| {
        format!(
            "\"{}\"",
            text.replace('\\', r"\\")
                .replace('"', "\\\"")
                .replace('$', "\\$")
        )
    };
    let flags = quoted(&format!(" {}", shell_words(flags)));
    if unit.is_link {
        let file = Path::new(&unit.name)
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let target = match file.split_once(".so") {
            Some((library, _)) => library.trim_start_matches("lib"),
            None => &file,
        };
        return format!("set_property(TARGET {target} APPEND_STRING PROPERTY LINK_FLAGS {flags})");
    }
    format!(
        "set_property(SOURCE {} APPEND_STRING PROPERTY COMPILE_FLAGS {flags})",
        quoted(&unit.input)
    )
}

fn make(unit: &BlamedUnit, language: Option<Language>, flags: &[String]) -> String {
    let object = Path::new(&unit.input)
        .with_extension("o")
        .display()
        .to_string();
    let variable = match language {
        _ if unit.is_link => "LDFLAGS",
        Some(Language::Cpp) => "CXXFLAGS",
        _ => "CFLAGS",
    };
    let escaped = |text: &str| text.replace('$', "$$").replace('#', r"\#");
    let target = escaped(value_of(unit, "-o").unwrap_or(&object)).replace(' ', r"\ ");
    format!(
        "{target}: override {variable} += {}",
        escaped(&shell_words(flags))
    )
}

/// A profile can set the level of debug info for one package. Any other flag is for the whole build.
fn cargo(unit: &BlamedUnit, flags: &[String]) -> (&'static str, String) {
    let [Some(level)] =
        Vec::from_iter(flags.iter().map(|flag| flag.strip_prefix("-Cdebuginfo=")))[..]
    else {
        return (
            "In .cargo/config.toml, for every crate",
            format!("[build]\nrustflags = {flags:?}"),
        );
    };
    let folder = value_of(unit, "--out-dir")
        .map(Path::new)
        .and_then(|deps| deps.parent()?.file_name()?.to_str());
    let profile = match folder {
        Some("debug") => "dev",
        Some(profile)
            if !profile.is_empty() && unit.command.iter().any(|word| word.ends_with("/deps")) =>
        {
            profile
        }
        _ if unit
            .command
            .iter()
            .any(|word| word == "-O" || word.contains("opt-level=")) =>
        {
            "release"
        }
        _ => "dev",
    };
    let stem = Path::new(&unit.input)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    // A recorded build names a crate by its package and version.
    let recorded = unit
        .name
        .split_once(' ')
        .filter(|_| unit.name != unit.input)
        .map(|(package, _)| package);
    let package = recorded.or(value_of(unit, "--crate-name")).unwrap_or(&stem);
    (
        "In the workspace's Cargo.toml",
        format!("[profile.{profile}.package.{package:?}]\ndebug = {level:?}"),
    )
}
