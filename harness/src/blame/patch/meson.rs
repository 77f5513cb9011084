//! Meson takes global arguments only before the first target, and has none for one file.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::edits::Edits;
use super::unit::{ChangedUnit, flags_by_kind};
use crate::model::setting::CommandKind;
use crate::toolchain::words::text_of;

pub(super) fn edit(build: &Path, units: &[ChangedUnit], edits: &mut Edits) -> Result<()> {
    let read = |name| serde_json::from_str(&text_of(&build.join("meson-info").join(name)));
    let (info, options): (Value, Value) =
        (read("meson-info.json")?, read("intro-buildoptions.json")?);
    let option = |name: &str| {
        let found = options.as_array()?.iter().find(|one| one["name"] == name)?;
        let value = found["value"].to_string().replace('"', "'");
        Some(format!(" and get_option('{name}') == {value}"))
    };
    let built = String::from_iter(["debug", "optimization"].into_iter().filter_map(option));
    for unit in units {
        // What follows Meson's own `-g` may be a target's, which comes after ours.
        let words = &unit.compile.given;
        let own = (words.iter().position(|word| word == "-g")).filter(|_| built.contains("true"));
        let loses = unit.is_overruled_by(&words[own.map_or(0, |at| at + 1)..]);
        ensure!(!loses, "Meson puts the project's own flags last");
    }
    let mut lines =
        format!("\n\n# Lowers what debug info costs.\nif not meson.is_subproject(){built}\n");
    for (kind, flags) in flags_by_kind(units)? {
        let (function, language) = match kind {
            CommandKind::C => ("add_global_arguments", "'c'"),
            CommandKind::Cpp => ("add_global_arguments", "'cpp'"),
            CommandKind::Link => ("add_global_link_arguments", "['c', 'cpp']"),
            CommandKind::Crate => ("add_global_arguments", "'rust'"),
        };
        // Meson would take an option of LLVM's that starts with `-l` for a library.
        let flags = flags.join("', '").replace("-mllvm', '-", "-mllvm', '--");
        lines += &format!("  {function}('{flags}', language: {language})\n");
    }
    let source = info["directories"]["source"].as_str();
    let file = Path::new(source.context("Meson names no source folder")?).join("meson.build");
    let end = end_of_project(&edits.read(&file))?;
    edits.replace(&file, end..end, &(lines + "endif"));
    Ok(())
}

/// The end of the line that closes the call of `project`, which is always the first.
fn end_of_project(text: &str) -> Result<usize> {
    let (mut at, mut depth, mut is_closed) = (0, 0, false);
    while let Some(next) = text[at..].chars().next() {
        let rest = &text[at + next.len_utf8()..];
        let skipped = match next {
            '\r' | '\n' if is_closed => return Ok(at),
            '#' => rest.find(['\r', '\n']).unwrap_or(rest.len()),
            '\'' if let Some(long) = rest.strip_prefix("''") => {
                long.find("'''").map_or(0, |end| end + 5)
            }
            '\'' => {
                (rest.replace(r"\\", "..").replace(r"\'", "..").find('\'')).map_or(0, |end| end + 1)
            }
            _ => 0,
        };
        depth += i32::from(next == '(') - i32::from(next == ')');
        is_closed |= next == ')' && depth == 0;
        at += next.len_utf8() + skipped;
    }
    bail!("meson.build has nothing after its call of `project`")
}
