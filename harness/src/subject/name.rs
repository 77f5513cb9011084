//! The syntax of subjects: `[LABEL=]builtin:CLEANUP[+sink][+no-salvage]`, `[LABEL=]opt:PROGRAM` and
//! `[LABEL=]llc:PROGRAM`.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};
use dbgstress_passes::{Cleanup, Options};

use super::tool::Driver;
use crate::model::suggest::unknown;

/// A parsed subject, without its label.
#[derive(Clone)]
pub(crate) enum SubjectName {
    Builtin(Options),
    Tool(Driver, String),
}

/// Splits `LABEL=NAME`. An `=` after the colon belongs to a program's path.
pub(crate) fn split_label(subject: &str) -> (Option<&str>, &str) {
    match subject.split_once('=') {
        Some((label, name)) if !label.contains(':') => (Some(label), name),
        _ => (None, subject),
    }
}

/// The name of every built-in subject.
fn builtin_names() -> impl Iterator<Item = String> {
    let suffixes = ["", "+sink", "+no-salvage", "+sink+no-salvage"];
    suffixes.into_iter().flat_map(|suffix| {
        let cleanups = Cleanup::ALL.iter().copied();
        cleanups.map(move |cleanup| format!("builtin:{}{suffix}", cleanup.name()))
    })
}

impl FromStr for SubjectName {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let (kind, rest) = name.split_once(':').unwrap_or(("", name));
        if let Some(driver) = Driver::ALL.into_iter().find(|driver| driver.name() == kind) {
            ensure!(
                !rest.is_empty(),
                "the subject `{name}` names no program, as in `{kind}:{kind}-22`"
            );
            return Ok(Self::Tool(driver, rest.to_owned()));
        }
        if let ("builtin", Some(options)) = (kind, parse_options(rest)) {
            return Ok(Self::Builtin(options));
        }
        let file_name = rest.rsplit('/').next().unwrap_or(rest);
        let mut drivers = Driver::ALL.into_iter().map(Driver::name);
        if let Some(driver) = drivers.find(|driver| file_name.starts_with(driver)) {
            bail!("unknown subject `{name}`; did you mean `{driver}:{rest}`?");
        }
        Err(unknown("subject", name, builtin_names()))
    }
}

fn parse_options(text: &str) -> Option<Options> {
    let mut words = text.split('+');
    let options = Options::new(Cleanup::from_name(words.next()?)?);
    words.try_fold(options, |options, word| match word {
        "sink" => Some(options.with_sink(true)),
        "no-salvage" => Some(options.with_salvage(false)),
        _ => None,
    })
}

impl fmt::Display for SubjectName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Builtin(options) => {
                let sink = if options.sink { "+sink" } else { "" };
                let salvage = if options.salvage { "" } else { "+no-salvage" };
                write!(f, "builtin:{}{sink}{salvage}", options.cleanup.name())
            }
            Self::Tool(driver, program) => write!(f, "{}:{program}", driver.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(name: &str) -> String {
        match name.parse::<SubjectName>() {
            Ok(name) => name.to_string(),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn names_have_one_spelling() {
        for name in builtin_names() {
            assert_eq!(parsed(&name), name);
        }
        assert_eq!(
            parsed("builtin:off+no-salvage+sink"),
            "builtin:off+sink+no-salvage"
        );
    }

    #[test]
    fn mistakes_get_the_nearest_name() {
        for (typed, meant) in [
            ("builtin:inloop", "builtin:in-loop"),
            ("builtin:off+snik", "builtin:off+sink"),
            ("at-end", "builtin:at-end"),
            ("build/bin/opt", "opt:build/bin/opt"),
            ("lcc:llc-22", "llc:llc-22"),
        ] {
            assert_eq!(
                parsed(typed),
                format!("unknown subject `{typed}`; did you mean `{meant}`?")
            );
        }
    }

    #[test]
    fn an_equals_sign_in_a_path_is_no_label() {
        assert_eq!(split_label("new=opt:a=b/opt"), (Some("new"), "opt:a=b/opt"));
        assert_eq!(split_label("opt:a=b/opt"), (None, "opt:a=b/opt"));
    }
}
