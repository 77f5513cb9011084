//! gcc silently reads the header itself where a precompiled one was made with other debug flags.
//! Parsing it would then pass for the cost of `-g`.

use anyhow::{Result, bail};

use super::Compile;
use crate::model::Limits;
use crate::process::Scratch;
use crate::toolchain::words::{between, text_of};

/// Fails if only one of the two sides can use a precompiled header.
pub(super) fn check(with: &Compile, without: &Compile, limits: Limits) -> Result<()> {
    // Any header that serves with debug info serves without.
    if let Some(header) = used_by(without, limits)?
        && used_by(with, limits)?.is_none()
    {
        bail!(
            "gcc uses the precompiled header {header} only without -g, so the two sides would differ \
             in more than debug info; precompile it with -g, or move it away"
        );
    }
    Ok(())
}

/// `None` too if preprocessing fails. The compile will then say why.
fn used_by(compile: &Compile, limits: Limits) -> Result<Option<String>> {
    let Some((flags, mark)) = compile.tool.kind.facts().header_query else {
        return Ok(None);
    };
    let (query, scratch) = (compile.with_flags(flags.split(' ')), Scratch::new()?);
    let output = scratch.path("output");
    let text = query.make(&output, limits).map(|()| text_of(&output)).ok();
    Ok(text
        .filter(|text| text.contains(mark))
        .map(|text| between(&text, mark, "\n").to_owned()))
}
