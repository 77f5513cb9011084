//! Counts what a debugger can show.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gimli::Range;
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::units::{self, DwarfUnit};
use super::{Entry, UnitRef};
use crate::model::{Limits, Visibility};
use crate::process::child_task::ChildTask;

/// What a debugger can show of all that a compile wrote into `folder`, or why that cannot be read.
pub(crate) fn visibility(folder: &Path, limits: Limits) -> Result<Result<Visibility, String>> {
    let answer = CountVisible(folder.to_owned()).send(limits)?;
    Ok(answer.into_reply("reading the debug info"))
}

/// Replies with the [`Visibility`] of a folder.
#[derive(Serialize, Deserialize)]
pub(crate) struct CountVisible(PathBuf);

impl ChildTask for CountVisible {
    const COMMAND: &str = "__visibility";
    type Reply = Visibility;

    fn perform(self, reply: &mut dyn FnMut(&Visibility) -> Result<()>) -> Result<()> {
        let (mut seen, mut lines) = (Visibility::default(), Lines::default());
        units::for_each(&self.0, |unit| {
            count_entries(unit.entries, &mut seen)?;
            lines.add(unit)
        })?;
        seen.lines = lines.pairs.len() as u64;
        reply(&seen)
    }
}

fn count_entries(unit: UnitRef, seen: &mut Visibility) -> Result<()> {
    // The scopes round the current entry, each with its depth and its code.
    let mut scopes: Vec<(isize, Vec<Range>)> = Vec::new();
    let mut entries = unit.entries();
    while let Some(entry) = entries.next_dfs()? {
        while scopes.pop_if(|(depth, _)| *depth >= entry.depth).is_some() {}
        match entry.tag {
            gimli::DW_TAG_subprogram
            | gimli::DW_TAG_inlined_subroutine
            | gimli::DW_TAG_lexical_block => {
                seen.inlined_frames += u64::from(entry.tag == gimli::DW_TAG_inlined_subroutine);
                let code = unit.die_ranges(entry)?.collect::<Result<_, _>>()?;
                scopes.push((entry.depth, merged(code)));
            }
            gimli::DW_TAG_variable | gimli::DW_TAG_formal_parameter => {
                let located = located_at(unit, entry)?;
                let scope = scopes.last().map_or(&[][..], |(_, code)| code);
                seen.variables += u64::from(!located.is_empty());
                seen.coverage = seen.coverage.saturating_add(overlap(&located, scope));
            }
            _ => {}
        }
    }
    Ok(())
}

/// The addresses at which `variable` has a location or a constant value.
fn located_at<'a>(unit: UnitRef<'_, 'a>, variable: &Entry<'a>) -> Result<Vec<Range>> {
    let everywhere = |is_located: bool| {
        Vec::from_iter(is_located.then_some(Range {
            begin: 0,
            end: u64::MAX,
        }))
    };
    let Some(location) = variable.attr_value(gimli::DW_AT_location) else {
        return Ok(everywhere(variable.has_attr(gimli::DW_AT_const_value)));
    };
    if let Some(expression) = location.exprloc_value() {
        return Ok(everywhere(!expression.0.is_empty()));
    }
    let mut ranges = Vec::new();
    for item in unit.attr_locations(location)?.into_iter().flatten() {
        let item = item?;
        ranges.extend((!item.data.0.is_empty()).then_some(item.range));
    }
    Ok(merged(ranges))
}

/// The same addresses, in order and each once.
fn merged(mut ranges: Vec<Range>) -> Vec<Range> {
    ranges.retain(|range| range.begin < range.end);
    ranges.sort_unstable();
    ranges.dedup_by(|next, kept| {
        let touches = next.begin <= kept.end;
        if touches {
            kept.end = kept.end.max(next.end);
        }
        touches
    });
    ranges
}

/// How many addresses two [`merged`] lists share.
fn overlap(ranges: &[Range], scope: &[Range]) -> u64 {
    let shared = ranges.iter().flat_map(|range| {
        let from = scope.partition_point(|part| part.end <= range.begin);
        let parts = scope[from..]
            .iter()
            .take_while(|part| part.begin < range.end);
        parts.map(|part| part.end.min(range.end) - part.begin.max(range.begin))
    });
    shared.sum()
}

#[derive(Default)]
struct Lines {
    files: IndexSet<Option<PathBuf>>,
    /// An index into `files`, and a line.
    pairs: HashSet<(usize, u64)>,
}

impl Lines {
    fn add(&mut self, unit: DwarfUnit) -> Result<()> {
        // A type unit only borrows the table, for the names of its files.
        let is_compile_unit = !matches!(
            unit.entries.header.type_(),
            gimli::UnitType::Type { .. } | gimli::UnitType::SplitType { .. }
        );
        let Some(program) = unit
            .skeleton
            .line_program
            .as_ref()
            .filter(|_| is_compile_unit)
        else {
            return Ok(());
        };
        let files: Vec<_> = (0..=program.header().file_names().len() as u64)
            .map(|number| self.files.insert_full(unit.file(number)).0)
            .collect();
        let mut rows = program.clone().rows();
        while let Some((_, row)) = rows.next_row()? {
            if let (Some(&file), Some(line)) = (files.get(row.file_index() as usize), row.line())
                && !row.end_sequence()
            {
                self.pairs.insert((file, line.get()));
            }
        }
        Ok(())
    }
}

#[test]
fn only_addresses_in_scope_are_covered_and_each_once() {
    let list = |pairs: &[(u64, u64)]| {
        merged(
            pairs
                .iter()
                .map(|&(begin, end)| Range { begin, end })
                .collect(),
        )
    };
    let scope = list(&[(30, 40), (10, 20)]);
    assert_eq!(
        overlap(&list(&[(0, 12), (11, 14), (18, 35), (38, 38)]), &scope),
        4 + 2 + 5
    );
}
