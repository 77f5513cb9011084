//! DHAT's file: read for the built-in passes, and written for a real tool.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use indexmap::IndexSet;
use serde::Deserialize;
use serde_json::json;

use super::{Stack, ranked};
use crate::model::profile::AllocationSite;
use crate::store::{read_text, write_atomically};

/// Where the harness copies the module that the passes then work on.
const INPUT_SITE: &str = "the input module";

#[derive(Deserialize)]
struct DhatFile {
    #[serde(rename = "pps")]
    stacks: Vec<DhatStack>,
    #[serde(rename = "ftbl")]
    frames: Vec<String>,
}

#[derive(Deserialize)]
struct DhatStack {
    #[serde(rename = "gb")]
    bytes_at_peak: u64,
    #[serde(rename = "gbk")]
    blocks_at_peak: u64,
    #[serde(rename = "fs")]
    frames: Vec<usize>,
}

/// Every site of the built-in passes that holds memory at the peak, largest first.
pub(crate) fn sites_at_peak(path: &Path) -> Result<Vec<AllocationSite>> {
    let file: DhatFile =
        serde_json::from_str(&read_text(path)?).with_context(|| path.display().to_string())?;
    let stacks = file.stacks.iter().map(|stack| {
        let frames = stack.frames.iter().filter_map(|&at| file.frames.get(at));
        Stack {
            frames: own_frames(&Vec::from_iter(frames)),
            bytes: stack.bytes_at_peak as f64,
            blocks: stack.blocks_at_peak as f64,
            variance: 0.0,
        }
    });
    Ok(ranked(&Vec::from_iter(stacks), None))
}

/// Writes the one moment of `stacks` as if it were all of a run of `program`.
pub(crate) fn write(path: &Path, program: &str, stacks: &[Stack]) -> Result<()> {
    let mut names = IndexSet::from(["[root]"]);
    let mut totals = BTreeMap::<Vec<usize>, (f64, f64)>::new();
    for stack in stacks {
        let frames = (stack.frames.iter()).map(|frame| names.insert_full(frame).0);
        let total = totals.entry(frames.collect()).or_default();
        *total = (total.0 + stack.bytes, total.1 + stack.blocks);
    }
    let points = totals.into_iter().map(|(frames, (bytes, blocks))| {
        let (bytes, blocks) = (bytes as u64, blocks.round() as u64);
        json!({ "tb": bytes, "tbk": blocks, "mb": bytes, "mbk": blocks, "gb": bytes, "gbk": blocks,
                "eb": 0, "ebk": 0, "tl": 0, "fs": frames })
    });
    let file = json!({
        "dhatFileVersion": 2, "mode": "heap", "verb": "Allocated", "bklt": true, "bkacc": false,
        "tu": "moments", "Mtu": "moment", "tuth": 0, "tg": 1, "te": 1, "cmd": program, "pid": 0,
        "pps": Vec::from_iter(points), "ftbl": names,
    });
    write_atomically(path, file.to_string().as_bytes())
}

fn own_frames(stack: &[&String]) -> Vec<String> {
    if stack.iter().any(|frame| frame.contains("copy_of_input")) {
        return vec![INPUT_SITE.to_owned()];
    }
    let frames = Vec::from_iter(stack.iter().filter_map(|frame| own_frame(frame)));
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
