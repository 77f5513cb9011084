//! Parsers for the values that flags and suites have in common.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use bytesize::ByteSize;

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

/// `K/N`.
pub(crate) fn shard(text: &str) -> Result<(u32, u32)> {
    let numbers = text
        .split_once('/')
        .and_then(|(k, n)| Some((k.parse().ok()?, n.parse().ok()?)));
    numbers
        .filter(|&(k, n)| (1..=n).contains(&k))
        .context("expected K/N, with K from 1 to N")
}
