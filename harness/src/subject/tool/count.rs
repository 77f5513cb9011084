//! Counts what is in a tool's printed output.

use std::fs::File;
use std::io::{BufRead, BufReader, Seek};

use anyhow::Result;
use dbgstress_ir::Census;

use super::Driver;
use crate::store::Counters;
use crate::subject::read_from_start;

/// A larger output is only scanned for debug values, to keep the harness itself small.
const CENSUS_MAX_BYTES: u64 = 512 << 20;

const IR_RECORDS: [&str; 2] = ["#dbg_value(", "#dbg_assign("];
const IR_INTRINSICS: [&str; 2] = ["@llvm.dbg.value(", "@llvm.dbg.assign("];
const MACHINE_INSTRUCTIONS: [&str; 3] = ["DBG_VALUE ", "DBG_VALUE_LIST ", "DBG_INSTR_REF "];

/// Counts the module that a run with no pass printed.
pub(super) fn input(text: &File, driver: Driver, counters: &mut Counters) -> Result<()> {
    if let Some(census) = census(text, driver)? {
        counters.debug_values_in = Some(census.debug_values);
        counters.blocks_in = Some(census.blocks);
        counters.instructions_in = Some(census.instructions);
    } else {
        counters.debug_values_in = count_lines(text, is_ir_debug_value)?;
    }
    Ok(())
}

/// Counts what the passes left.
pub(super) fn output(text: &File, driver: Driver, counters: &mut Counters) -> Result<()> {
    if let Some(census) = census(text, driver)? {
        counters.debug_values_out = Some(census.debug_values);
        counters.blocks_out = Some(census.blocks);
        counters.instructions_out = Some(census.instructions);
        counters.dead_blocks = Some(census.dead_blocks);
        counters.dead_debug_values = Some(census.dead_debug_values);
        return Ok(());
    }
    // Machine IR comes with the IR that it was made from, which counts only until there is a body.
    let has_machine_code = driver == Driver::Llc && count_lines(text, is_machine_block)? > Some(0);
    let is_debug_value = if has_machine_code {
        is_machine_debug_value
    } else {
        is_ir_debug_value
    };
    counters.debug_values_out = count_lines(text, is_debug_value)?;
    Ok(())
}

fn census(text: &File, driver: Driver) -> Result<Option<Census>> {
    if driver == Driver::Llc || !(1..=CENSUS_MAX_BYTES).contains(&text.metadata()?.len()) {
        return Ok(None);
    }
    let module = dbgstress_ir::read(&read_from_start(text)?);
    Ok(module.ok().map(|module| module.census()))
}

/// `None` if the tool printed nothing at all.
fn count_lines(mut text: &File, matches: fn(&str) -> bool) -> Result<Option<u64>> {
    text.rewind()?;
    let mut count = None;
    for line in BufReader::new(text).split(b'\n') {
        *count.get_or_insert(0) += u64::from(matches(String::from_utf8_lossy(&line?).trim_start()));
    }
    Ok(count)
}

fn is_ir_debug_value(line: &str) -> bool {
    let callee = line.trim_start_matches("tail ").strip_prefix("call void ");
    starts_with_any(line, &IR_RECORDS)
        || callee.is_some_and(|callee| starts_with_any(callee, &IR_INTRINSICS))
}

fn is_machine_debug_value(line: &str) -> bool {
    starts_with_any(line, &MACHINE_INSTRUCTIONS)
}

fn is_machine_block(line: &str) -> bool {
    line.starts_with("bb.0")
}

fn starts_with_any(line: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| line.starts_with(prefix))
}
