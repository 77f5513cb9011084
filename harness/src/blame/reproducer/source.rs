//! A copy of the source that needs no other file, under the compiler's own command.

use std::path::Path;

use anyhow::{Context, Result};

use super::{Reportable, Reproducer};
use crate::compile::Compile;
use crate::model::Language;
use crate::model::blame::ReproducerSource;
use crate::process::Scratch;
use crate::toolchain::Input;

/// Preprocessing loses the macros, which may be the cause, so a plain copy is tried next.
pub(super) fn find(fault: &Reportable) -> Result<Reproducer> {
    match preprocessed_extension(fault.compile) {
        None => attempt(fault, None),
        extension => attempt(fault, extension).or_else(|why| attempt(fault, None).or(Err(why))),
    }
}

fn attempt(fault: &Reportable, preprocessed_extension: Option<&str>) -> Result<Reproducer> {
    let (given, scratch) = (fault.compile, Scratch::new()?);
    let mut copy = Compile {
        folder: scratch.folder().to_owned(),
        ..given.clone()
    };
    copy.arguments.is_incremental = false;
    let source = if let Some(extension) = preprocessed_extension {
        copy.input = Input::new(format!("source.{extension}"));
        copy.arguments.preprocessor_flags.clear();
        // Line markers would name the user's folders.
        given
            .with_flags(["-E", "-P"])
            .make(&copy.input_path(), fault.limits)?;
        ReproducerSource::Preprocessed
    } else {
        let extension = Path::new(&given.input.path).extension().unwrap_or_default();
        copy.input.path = Path::new("source")
            .with_extension(extension)
            .display()
            .to_string();
        std::fs::copy(given.input_path(), copy.input_path())?;
        ReproducerSource::Copy
    };
    (fault.check(copy, &fault.test, source)?)
        .context("it does not show the same away from its folder")
}

/// `None` for an input that no preprocessor reads.
fn preprocessed_extension(compile: &Compile) -> Option<&'static str> {
    let is_preprocessed = [".i", ".ii"]
        .iter()
        .any(|ending| compile.input.path.ends_with(ending));
    if compile.reads_ir() || is_preprocessed {
        return None;
    }
    match (
        compile.input.language.as_deref(),
        Language::of(Path::new(&compile.input.path)),
    ) {
        (Some("c++"), _) | (None, Some(Language::Cpp)) => Some("ii"),
        (None, Some(Language::C)) if compile.tool.is_cpp_driver() => Some("ii"),
        (Some("c"), _) | (None, Some(Language::C)) => Some("i"),
        (None, None) if compile.input.path.ends_with(".m") => Some("mi"),
        (None, None) if compile.input.path.ends_with(".mm") => Some("mii"),
        _ => None,
    }
}
