//! Commands with `{placeholders}`, as `--command` and `--generator` take them.

use anyhow::{Context, Result};

/// What stands for the file that a command writes.
pub(crate) const OUTPUT: &str = "{output}";

/// Splits a command as a shell would. Placeholders are filled in afterwards, so whatever a file's
/// name holds, it stays one word.
pub(crate) fn split_command(command: &str) -> Result<Vec<String>> {
    let words = shlex::split(command).with_context(|| format!("`{command}` has an open quote"))?;
    (!words.is_empty())
        .then_some(words)
        .context("the command is empty")
}

/// `word` with each placeholder replaced. What a value holds is not replaced again.
pub(crate) fn filled(word: &str, values: &[(&str, &str)]) -> String {
    let found = values
        .iter()
        .filter_map(|pair| Some((word.find(pair.0)?, pair)));
    match found.min() {
        Some((start, (placeholder, value))) => {
            let rest = filled(&word[start + placeholder.len()..], values);
            format!("{}{value}{rest}", &word[..start])
        }
        None => word.to_owned(),
    }
}

#[test]
fn a_value_is_never_interpreted() {
    let values = [("{input}", "a {output}.c"), ("{output}", "o")];
    assert_eq!(filled("{output}={input}{x}", &values), "o=a {output}.c{x}");
}
