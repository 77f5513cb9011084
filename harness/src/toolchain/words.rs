//! Reads the words of any tool's command, and the text that tools write.

use std::path::Path;

use super::driver;

/// The values of `flag`, whether they follow it in the next word or after `=`.
pub(crate) fn values_of<'a>(words: &'a [String], flag: &'a str) -> impl Iterator<Item = &'a str> {
    let value = move |(at, word): (usize, &'a String)| match word.strip_prefix(flag)? {
        "" => words.get(at + 1).map(String::as_str),
        joined => joined.strip_prefix('='),
    };
    words.iter().enumerate().filter_map(value)
}

/// Whether one of `words` is in `list`.
pub(crate) fn has(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_in(list, word))
}

/// What follows `start` in the last of `words` that has it.
pub(crate) fn last_after<'a>(words: &'a [String], start: &str) -> Option<&'a str> {
    words.iter().rev().find_map(|word| word.strip_prefix(start))
}

/// The file that follows `-o`.
pub(crate) fn output_of(words: &[String]) -> Option<&str> {
    values_of(words, "-o").last()
}

pub(crate) fn is_source(word: &str) -> bool {
    !word.starts_with('-')
        && !word.contains('=')
        && (driver::is_source(word) || word.ends_with(".rs"))
}

pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Whether `list`, which has blanks between its words, has `word`.
pub(crate) fn is_in(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known == word)
}

/// Whether `word` starts with one of those in `list`.
pub(super) fn starts_in(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace()
        .any(|known| word.starts_with(known))
}

pub(crate) fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

/// Empty if there is no such file.
pub(crate) fn text_of(file: &Path) -> String {
    String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).into_owned()
}

/// Empty if `text` lacks `start`.
pub(crate) fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let after = text.split_once(start).unwrap_or_default().1;
    after.split(end).next().unwrap_or_default()
}
