//! Errors for misspelt names.

use anyhow::{Error, anyhow};

/// "unknown shape `hbu`; did you mean `hub`?"
pub(crate) fn unknown<S: AsRef<str>>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = S>,
) -> Error {
    let distance = |known: &S| strsim::damerau_levenshtein(&name.to_lowercase(), known.as_ref());
    match known.into_iter().min_by_key(distance) {
        Some(nearest) => anyhow!(
            "unknown {what} `{name}`; did you mean `{}`?",
            nearest.as_ref()
        ),
        None => anyhow!("unknown {what} `{name}`"),
    }
}
