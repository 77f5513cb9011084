//! Reads the words of any tool's command.

use super::driver;

/// The values of `flag`, whether they follow it in the next word or after `=`.
pub(crate) fn values_of<'a>(words: &'a [String], flag: &'a str) -> impl Iterator<Item = &'a str> {
    let value = move |(at, word): (usize, &'a String)| match word.strip_prefix(flag)? {
        "" => words.get(at + 1).map(String::as_str),
        joined => joined.strip_prefix('='),
    };
    words.iter().enumerate().filter_map(value)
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
