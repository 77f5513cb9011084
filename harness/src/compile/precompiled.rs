//! gcc silently reads the header itself where a precompiled one was made with other debug flags.
//! Parsing it would then pass for the cost of `-g`.

use anyhow::{Result, bail};

use super::Compile;
use crate::model::Limits;
use crate::process::Scratch;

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
    compile.tool.kind.precompiled_header(&|flags| {
        let scratch = Scratch::new()?;
        let output = scratch.path("output");
        let made = compile
            .with_flags(flags.iter().copied())
            .make(&output, limits);
        let text = made.ok().and_then(|()| std::fs::read(output).ok());
        Ok(String::from_utf8_lossy(&text.unwrap_or_default()).into_owned())
    })
}
