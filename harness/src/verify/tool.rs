//! The one check that holds for any pipeline of a real `opt`: debug info must not change code.

use anyhow::Result;
use dbgstress_ir::{Module, is_bitcode, read};

use super::invariance::{code_difference, has_debug_info, text_of, without_debug_info};
use super::verdict::Verdict;
use crate::process::Limits;
use crate::subject::tool::Tool;

/// Ends the check early, with a verdict or with an error of the harness.
type Stop = Result<Verdict>;

pub(super) fn check(
    tool: &Tool,
    passes: &[String],
    input: &[u8],
    limits: Limits,
) -> Result<Verdict> {
    let transform = |passes: &[String], bytes: &[u8]| match tool
        .transform(passes, bytes, limits)
        .map_err(Err)?
    {
        Ok(text) => parse(&text, "its output"),
        Err(point) => Err(Ok(Verdict::of_ending(point.status, point.stderr_tail))),
    };
    let compare = || -> Result<Verdict, Stop> {
        let module = if is_bitcode(input) {
            transform(&[], input)?
        } else {
            parse(input, "the input")?
        };
        // Both runs read our text, so that they differ in debug info alone, not in use-list order.
        let with = transform(passes, &text_of(&module))?;
        let without = transform(passes, &text_of(&without_debug_info(&module)))?;
        Ok(match code_difference(with, without) {
            Some(difference) => Verdict::Failed(difference),
            None => Verdict::Held {
                had_debug_info: has_debug_info(&module),
                functions: Vec::new(),
            },
        })
    };
    compare().or_else(|stop| stop)
}

fn parse(text: &[u8], what: &str) -> Result<Module, Stop> {
    read(text).map_err(|error| Ok(Verdict::Unreadable(format!("cannot read {what}: {error}"))))
}
