//! Parsers for the values that flags, suites and baselines have in common.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use bytesize::ByteSize;
use dbgstress_generators::{Params, Shape};

use crate::model::suggest::unknown;

pub(crate) fn shape(name: &str) -> Result<Shape> {
    let known = Shape::ALL.iter().copied().map(|shape| shape.name());
    Shape::from_name(name.trim()).ok_or_else(|| unknown("shape", name, known))
}

/// A size such as `2GiB`.
pub(crate) fn bytes(text: &str) -> Result<u64> {
    let size: ByteSize = text
        .parse()
        .map_err(|_| anyhow!("`{text}` is not a size such as 512MiB or 2GiB"))?;
    ensure!(size.as_u64() > 0, "the size must be more than zero");
    Ok(size.as_u64())
}

/// A duration such as `30s`.
pub(crate) fn duration(text: &str) -> Result<Duration> {
    let duration = humantime::parse_duration(text)
        .map_err(|_| anyhow!("`{text}` is not a duration such as 500ms, 30s or 5m"))?;
    ensure!(!duration.is_zero(), "the duration must be more than zero");
    Ok(duration)
}

/// `NAME=VALUE`.
pub(crate) fn param(text: &str) -> Result<(String, u32)> {
    let (name, value) = text.split_once('=').context("expected NAME=VALUE")?;
    let value = value
        .parse()
        .map_err(|_| anyhow!("`{value}` is not a whole number"))?;
    Ok((name.to_owned(), value))
}

pub(crate) fn params(values: &BTreeMap<String, u32>) -> Result<Params> {
    let mut params = Params::default();
    for (name, &value) in values {
        params.set(name, value)?;
    }
    Ok(params)
}

/// Splits a pipeline at the commas outside brackets. `none` is the empty pipeline.
pub(crate) fn pipeline(text: &str) -> Result<Vec<String>> {
    if text.trim() == "none" {
        return Ok(Vec::new());
    }
    let mut depth = 0;
    let passes = text.split(|c| {
        depth += i32::from("(<".contains(c)) - i32::from(")>".contains(c));
        c == ',' && depth == 0
    });
    let passes: Vec<_> = passes.map(|pass| pass.trim().to_owned()).collect();
    ensure!(
        depth == 0,
        "the brackets in the passes `{text}` do not match"
    );
    ensure!(
        passes.iter().all(|pass| !pass.is_empty()),
        "the passes `{text}` have an empty name; to run no pass, say `none`"
    );
    ensure!(
        passes.iter().all(|pass| pass != "none"),
        "`none` stands alone, for no pass at all"
    );
    Ok(passes)
}

/// The inverse of [`pipeline`].
pub(crate) fn pipeline_text(passes: &[String]) -> String {
    if passes.is_empty() {
        "none".to_owned()
    } else {
        passes.join(",")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pipeline_splits_only_at_its_top_level() {
        let passes = pipeline("function(sroa,jump-threading), default<O2>").unwrap();
        assert_eq!(passes, ["function(sroa,jump-threading)", "default<O2>"]);
        assert_eq!(pipeline("none").unwrap(), [""; 0]);
        for bad in ["", "a,,b", "function(a", "none,a"] {
            assert!(pipeline(bad).is_err(), "{bad}");
        }
    }
}
