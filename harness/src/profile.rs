//! Reads a DHAT profile, and finds the code that holds most memory at the peak.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::store::read_text;

/// How many of our own frames tell one site from another.
const FRAMES_PER_SITE: usize = 3;
/// Where the harness copies the module that the passes then work on.
const INPUT_SITE: &str = "the input module";

/// One place that allocates.
#[derive(Debug, PartialEq)]
pub(crate) struct Site {
    /// Innermost first.
    pub frames: Vec<String>,
    pub bytes: u64,
    pub blocks: u64,
}

#[derive(Deserialize)]
struct DhatFile {
    #[serde(rename = "pps")]
    stacks: Vec<Stack>,
    #[serde(rename = "ftbl")]
    frames: Vec<String>,
}

#[derive(Deserialize)]
struct Stack {
    #[serde(rename = "gb")]
    bytes_at_peak: u64,
    #[serde(rename = "gbk")]
    blocks_at_peak: u64,
    #[serde(rename = "fs")]
    frames: Vec<usize>,
}

/// Every site that holds memory at the peak, largest first.
pub(crate) fn sites_at_peak(path: &Path) -> Result<Vec<Site>> {
    let file: DhatFile =
        serde_json::from_str(&read_text(path)?).with_context(|| path.display().to_string())?;
    let mut totals = BTreeMap::<Vec<String>, (u64, u64)>::new();
    for stack in file.stacks.iter().filter(|stack| stack.bytes_at_peak > 0) {
        let frames: Vec<_> = stack
            .frames
            .iter()
            .filter_map(|&index| file.frames.get(index))
            .collect();
        let (bytes, blocks) = totals.entry(site_of(&frames)).or_default();
        *bytes += stack.bytes_at_peak;
        *blocks += stack.blocks_at_peak;
    }
    let sites = totals.into_iter().map(|(frames, (bytes, blocks))| Site {
        frames,
        bytes,
        blocks,
    });
    let mut sites: Vec<_> = sites.collect();
    sites.sort_by_key(|site| Reverse(site.bytes));
    Ok(sites)
}

fn site_of(stack: &[&String]) -> Vec<String> {
    if stack.iter().any(|frame| frame.contains("copy_of_input")) {
        return vec![INPUT_SITE.to_owned()];
    }
    let ours = stack.iter().filter_map(|frame| own_frame(frame));
    let frames: Vec<_> = ours.take(FRAMES_PER_SITE).collect();
    if frames.is_empty() {
        vec!["unknown code; is the binary stripped?".to_owned()]
    } else {
        frames
    }
}

/// `0x1234: dbgstress_ir::a::b (ir/src/a.rs:7:9)` without its address, if it is the engine's code.
fn own_frame(frame: &str) -> Option<String> {
    let (_, frame) = frame.split_once(": ")?;
    let frame = frame.trim_end_matches(" (???:0:0)");
    if !frame.trim_start_matches('<').starts_with("dbgstress_") || frame.contains("{{closure}}") {
        return None;
    }
    // A method in another module than its type is `module::<impl Type>::method`.
    Some(match frame.split_once("::<impl ") {
        Some((_, method)) => method.replacen(">::", "::", 1),
        None => frame.to_owned(),
    })
}
