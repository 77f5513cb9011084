//! A copy of the source that needs no other file, under the compiler's own command.

use std::path::Path;

use anyhow::{Context, Result};

use super::{Reportable, Reproducer};
use crate::compile::Compile;
use crate::model::Language;
use crate::model::blame::ReproducerSource;
use crate::model::text::path_word;
use crate::process::Scratch;
use crate::toolchain::{Input, has_extension};

/// Preprocessing loses the macros, which may be the cause, so a plain copy is tried next.
pub(super) fn find(fault: &Reportable) -> Result<Reproducer> {
    match preprocessed_extension(fault.compile) {
        None => attempt(fault, None),
        extension => attempt(fault, extension).or_else(|why| attempt(fault, None).or(Err(why))),
    }
}

fn attempt(fault: &Reportable, preprocessed_extension: Option<&str>) -> Result<Reproducer> {
    let (given, scratch) = (fault.compile, Scratch::new()?);
    let mut copy = given.clone();
    copy.folder = scratch.folder().to_owned();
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
        copy.input.path = path_word(&Path::new("source").with_extension(extension));
        std::fs::copy(given.input_path(), copy.input_path())?;
        ReproducerSource::Copy
    };
    (fault.check(copy, &fault.test, source)?)
        .context("it does not show the same away from its folder")
}

/// `None` for an input that no preprocessor reads.
fn preprocessed_extension(compile: &Compile) -> Option<&'static str> {
    let path = compile.input.path.as_str();
    let is_c_or_cpp = matches!(
        Language::of(path.as_ref()),
        Some(Language::C | Language::Cpp)
    );
    match compile.input.language.as_deref() {
        _ if compile.reads_ir() || has_extension("i ii", path) => None,
        Some("c") => Some("i"),
        Some("c++") => Some("ii"),
        None if is_c_or_cpp => Some(if compile.is_cpp() { "ii" } else { "i" }),
        None if path.ends_with(".m") => Some("mi"),
        None if path.ends_with(".mm") => Some("mii"),
        _ => None,
    }
}
