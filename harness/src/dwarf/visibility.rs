//! Counts what a debugger can show.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;
use gimli::Range;
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::units::{self, DwarfUnit};
use super::walk::is_type;
use super::{Entry, UnitRef};
use crate::model::cause::without_arguments;
use crate::model::{Limits, Visibility};
use crate::process::child_task::ChildTask;

/// What a debugger can show of the program at `path`, or of all that a compile wrote into that folder.
/// Or else why it cannot be read.
pub(crate) fn visibility(path: &Path, limits: Limits) -> Result<Result<Visibility, String>> {
    let answer = CountVisible(path.to_owned()).send(limits)?;
    Ok(answer.into_reply("reading the debug info"))
}

/// Replies with the [`Visibility`] of a file or a folder.
#[derive(Serialize, Deserialize)]
pub(crate) struct CountVisible(PathBuf);

impl ChildTask for CountVisible {
    const COMMAND: &str = "__visibility";
    type Reply = Visibility;

    fn perform(self, reply: &mut dyn FnMut(&Visibility) -> Result<()>) -> Result<()> {
        let (mut seen, mut lines) = (Seen::default(), Lines::default());
        units::for_each(&self.0, |unit| {
            seen.add(unit)?;
            lines.add(unit)
        })?;
        reply(&Visibility {
            lines: lines.pairs.len() as u64,
            types: seen.types.len() as u64,
            ..seen.counts
        })
    }
}

#[derive(Default)]
struct Seen {
    counts: Visibility,
    /// A hash of each type's bare name, its size and its members. It is the same in every unit that
    /// describes the type, whichever way that spells a template's arguments.
    types: HashSet<u64>,
    functions: Starts,
}

impl Seen {
    fn add<'a>(&mut self, whole: DwarfUnit<'_, 'a>) -> Result<()> {
        use gimli::{DW_AT_byte_size, DW_AT_declaration, DW_AT_name};
        // The scopes round the current entry with their code, and the types, each with its depth.
        let mut scopes: Vec<(isize, Vec<Range>)> = Vec::new();
        let mut types: Vec<(isize, DefaultHasher)> = Vec::new();
        let (unit, mut discarded_at) = (whole.entries, None);
        let name = |entry: &Entry<'a>, hasher: &mut DefaultHasher| {
            let name = (entry.attr_value(DW_AT_name)).and_then(|name| unit.attr_string(name).ok());
            without_arguments(&name.map(|name| name.to_string_lossy()).unwrap_or_default())
                .hash(hasher);
        };
        let mut entries = unit.entries();
        while let Some(entry) = entries.next_dfs()? {
            discarded_at = discarded_at.filter(|&depth| depth < entry.depth);
            while scopes.pop_if(|(depth, _)| *depth >= entry.depth).is_some() {}
            while let Some((_, hasher)) = types.pop_if(|(depth, _)| *depth >= entry.depth) {
                self.types.insert(hasher.finish());
            }
            let member_of = types
                .last_mut()
                .filter(|(depth, _)| depth + 1 == entry.depth);
            match entry.tag {
                _ if is_type(entry) && entry.has_children && !entry.has_attr(DW_AT_declaration) => {
                    let mut hasher = DefaultHasher::new();
                    name(entry, &mut hasher);
                    (entry
                        .attr(DW_AT_byte_size)
                        .and_then(|size| size.udata_value()))
                    .hash(&mut hasher);
                    types.push((entry.depth, hasher));
                }
                gimli::DW_TAG_member | gimli::DW_TAG_enumerator => {
                    if let Some((_, hasher)) =
                        member_of.filter(|_| !entry.has_attr(DW_AT_declaration))
                    {
                        name(entry, hasher);
                    }
                }
                _ if discarded_at.is_some() => {}
                gimli::DW_TAG_subprogram
                | gimli::DW_TAG_inlined_subroutine
                | gimli::DW_TAG_lexical_block => {
                    let code: Vec<_> = unit.die_ranges(entry)?.collect::<Result<_, _>>()?;
                    let has_code =
                        entry.has_attr(gimli::DW_AT_low_pc) || entry.has_attr(gimli::DW_AT_ranges);
                    let start = code.first().map_or(0, |range| range.begin);
                    if entry.tag == gimli::DW_TAG_subprogram
                        && has_code
                        && !self.functions.is_kept(whole, start)
                    {
                        discarded_at = Some(entry.depth);
                    }
                    self.counts.inlined_frames +=
                        u64::from(entry.tag == gimli::DW_TAG_inlined_subroutine);
                    scopes.push((entry.depth, merged(code)));
                }
                // A class's constants are repeated with it, and are part of the type.
                _ if entry.has_attr(gimli::DW_AT_const_value)
                    && (entry.has_attr(DW_AT_declaration)
                        || entry.has_attr(gimli::DW_AT_specification)) => {}
                gimli::DW_TAG_variable | gimli::DW_TAG_formal_parameter => {
                    let located = located_at(unit, entry)?;
                    let scope = scopes.last().map_or(&[][..], |(_, code)| code);
                    self.counts.variables += u64::from(!located.is_empty());
                    self.counts.coverage = self
                        .counts
                        .coverage
                        .saturating_add(overlap(&located, scope));
                }
                _ => {}
            }
        }
        self.types
            .extend(types.iter().map(|(_, hasher)| hasher.finish()));
        Ok(())
    }
}

/// The addresses at which code starts, by the program.
#[derive(Default)]
struct Starts(HashSet<(usize, u64)>);

impl Starts {
    /// A linker leaves in the description of code that it discards. Some move that to address zero,
    /// and some to the copy that they keep.
    fn is_kept(&mut self, unit: DwarfUnit, start: u64) -> bool {
        (unit.program).is_none_or(|program| start != 0 && self.0.insert((program, start)))
    }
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
    sequences: Starts,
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
        let (mut rows, mut is_kept) = (program.clone().rows(), None);
        while let Some((_, row)) = rows.next_row()? {
            if row.end_sequence() {
                is_kept = None;
                continue;
            }
            is_kept.get_or_insert_with(|| self.sequences.is_kept(unit, row.address()));
            if let (Some(&file), Some(line)) = (files.get(row.file_index() as usize), row.line())
                && is_kept == Some(true)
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
