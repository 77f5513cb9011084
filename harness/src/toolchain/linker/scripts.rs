//! A linker script that only lists inputs stands for those inputs.

use std::path::Path;

use crate::toolchain::driver;

/// A list of some ten thousand objects is no longer than this.
const LONGEST_SCRIPT: u64 = 4 << 20;

/// `args`, with the files of each `INPUT(…)` script in its place.
pub(super) fn with_scripts_opened(args: Vec<String>, folder: &Path) -> Vec<String> {
    let mut opened = Vec::new();
    for word in args {
        let is_value = opened
            .last()
            .is_some_and(|last: &String| ["-o", "-T", "--script"].contains(&last.as_str()));
        let may_be_script = !is_value
            && !word.starts_with('-')
            && !driver::is_linked(&word)
            && !driver::is_source(&word);
        let listed = may_be_script
            .then(|| inputs_in(&folder.join(&word)))
            .flatten();
        opened.extend(listed.unwrap_or_else(|| vec![word]));
    }
    opened
}

fn inputs_in(script: &Path) -> Option<Vec<String>> {
    script
        .metadata()
        .ok()
        .filter(|file| file.is_file() && file.len() < LONGEST_SCRIPT)?;
    let text = std::fs::read_to_string(script).ok()?;
    let list = text
        .trim()
        .strip_prefix("INPUT")?
        .trim_start()
        .strip_prefix('(')?
        .strip_suffix(')')?;
    let files = list
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter(|file| !file.is_empty());
    (!list.contains('(')).then(|| {
        files
            .map(|file| file.trim_matches('"').to_owned())
            .collect()
    })
}
