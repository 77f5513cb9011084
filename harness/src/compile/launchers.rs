//! What stands in front of the compiler in a command, or in a line of a log.

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::toolchain::programs::{CACHES, CLIENTS};
use crate::toolchain::words::{file_name, is_in};

/// These add nothing to a compile. Beside each are its flags that take the next word.
const LAUNCHERS: [(&str, &str); 9] = [
    ("env", "-u --unset -C --chdir"),
    ("time", "-f --format -o --output"),
    ("nice", "-n --adjustment"),
    ("ionice", "-c --class -n --classdata"),
    ("timeout", "-k --kill-after -s --signal"),
    ("stdbuf", "-i -o -e"),
    ("nohup", ""),
    ("exec", "-a"),
    ("command", ""),
];

/// What the words in front of the compiler do to it.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Launch {
    pub env: Vec<(String, String)>,
    pub unset: Vec<String>,
    /// Where it runs, from where the command does.
    pub folder: PathBuf,
}

impl Launch {
    /// Returns the words from the compiler on, too.
    pub fn of(mut words: &[String]) -> Result<(Self, &[String])> {
        let mut launch = Self::default();
        while let Some((first, rest)) = words.split_first() {
            let name = file_name(first);
            let launcher = LAUNCHERS.iter().find(|launcher| launcher.0 == name);
            words = match (assignment(first), launcher, rest) {
                (Some((name, value)), ..) => {
                    launch.env.push((name.to_owned(), value.to_owned()));
                    rest
                }
                (_, Some(&(name, with_value)), _) => launch.options(name, with_value, rest),
                // These would answer from a cache, or compile in a process that is not ours.
                _ if is_in(CACHES, name) || is_in(CLIENTS, name) => launch.options(name, "", rest),
                (.., [mode, rest @ ..]) if name == "libtool:" && mode.ends_with(':') => rest,
                (.., [flag, env, ..]) if name == "cmake" && flag == "-E" && env == "env" => {
                    &rest[1..]
                }
                _ if is_progress(first) => rest,
                _ => break,
            };
        }
        let is_libtool = |word: &String| file_name(word) == "libtool";
        if words.iter().take(2).any(is_libtool) {
            bail!(
                "libtool adds flags of its own; give the line that starts with `libtool: compile:`"
            );
        }
        Ok((launch, words))
    }

    /// Takes in the options of `launcher`, and returns the words after them.
    fn options<'a>(
        &mut self,
        launcher: &str,
        with_value: &str,
        mut words: &'a [String],
    ) -> &'a [String] {
        while let [word, rest @ ..] = words
            && word.starts_with('-')
        {
            let joined = match word.starts_with("--") {
                true => word.split_once('='),
                false => word.split_at_checked(2),
            };
            let (flag, mut value) = joined.unwrap_or((word, ""));
            (value, words) = match rest {
                [next, rest @ ..] if is_in(with_value, word) => (next.as_str(), rest),
                _ => (value, rest),
            };
            match (launcher, flag) {
                ("env", "-u" | "--unset") => {
                    self.env.retain(|set| set.0 != value);
                    self.unset.push(value.to_owned());
                }
                ("env", "-C" | "--chdir") => self.folder.push(value),
                ("env", "-" | "-i" | "--ignore-environment") => {
                    self.env.clear();
                    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
                    // The compiler was found on it.
                    self.unset.extend(names.filter(|name| name != "PATH"));
                }
                _ => {}
            }
        }
        match (launcher, words) {
            ("timeout", [_duration, rest @ ..]) => rest,
            _ => words,
        }
    }
}

pub(super) fn assignment(word: &str) -> Option<(&str, &str)> {
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    word.split_once('=').filter(|(name, _)| is_name(name))
}

/// Such as ninja's `[3/20]`, or the `+` of `sh -x`.
pub(super) fn is_progress(word: &str) -> bool {
    word == "+" || word.replace(|c: char| c.is_ascii_digit() || c == '/', "") == "[]"
}
