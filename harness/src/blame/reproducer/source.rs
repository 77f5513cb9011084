//! A copy of the source that needs no other file, under the compiler's own command.

use std::path::Path;

use anyhow::{Context, Result};

use super::{Finding, Form, Reproducer};
use crate::blame::command::{Compile, Tool};
use crate::blame::measure::run_unmeasured;
use crate::model::Language;
use crate::process::Scratch;

pub(super) fn find(finding: &Finding) -> Result<Reproducer> {
    let (given, scratch) = (&finding.pair.compile, Scratch::new()?);
    let mut copy = Compile {
        folder: scratch.folder().to_owned(),
        is_incremental: false,
        ..given.clone()
    };
    let about = if let Some(extension) = preprocessed_extension(given) {
        let mut job = given.job(true, scratch.folder(), finding.limits);
        // Line markers would name the user's folders.
        job.words.extend(["-E", "-P"].map(String::from));
        run_unmeasured(job, finding.limits)?;
        (copy.input, copy.language) = (format!("source.{extension}"), None);
        copy.preprocessor_flags.clear();
        std::fs::rename(scratch.path("output"), copy.input_path())?;
        "The input is the preprocessed source."
    } else {
        let extension = Path::new(&given.input).extension().unwrap_or_default();
        copy.input = Path::new("source")
            .with_extension(extension)
            .display()
            .to_string();
        std::fs::copy(given.input_path(), copy.input_path())?;
        "The input is a copy of the source."
    };
    (finding.check(Form::Source, copy, &finding.claim, about.to_owned())?)
        .context("it does not show the same away from its folder")
}

/// `None` for an input that no preprocessor reads.
fn preprocessed_extension(compile: &Compile) -> Option<&'static str> {
    let is_preprocessed = [".i", ".ii"]
        .iter()
        .any(|ending| compile.input.ends_with(ending));
    if !matches!(compile.tool, Tool::Clang | Tool::Other) || is_preprocessed {
        return None;
    }
    let is_cpp_driver = compile.program.rsplit('/').next()?.contains("++");
    match (
        compile.language.as_deref(),
        Language::of(Path::new(&compile.input)),
    ) {
        (Some("c++"), _) | (None, Some(Language::Cpp)) => Some("ii"),
        (None, Some(Language::C)) if is_cpp_driver => Some("ii"),
        (Some("c"), _) | (None, Some(Language::C)) => Some("i"),
        (None, None) if compile.input.ends_with(".m") => Some("mi"),
        (None, None) if compile.input.ends_with(".mm") => Some("mii"),
        _ => None,
    }
}
