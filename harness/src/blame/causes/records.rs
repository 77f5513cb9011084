//! Finds whose records fill a function, in modules of textual IR.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dbgstress_ir::internal::{Declaration, RecordSource, RecordSources, record_sources};
use serde::{Deserialize, Serialize};

use crate::compare::unpromoted;
use crate::model::Place;
use crate::model::cause::{Cause, CauseKind, Site, SourceItem, without_arguments};
use crate::process::child_task::ChildTask;

/// Stands for all such functions, as a coroutine has one for each `co_await`.
const UNNAMED: &str = "a function that the compiler made";

/// Replies with the causes in that module in which the function of `place` has most records.
#[derive(Serialize, Deserialize)]
pub(crate) struct CountRecords {
    /// Each is a module, or several under the headings that LLVM prints.
    pub(super) files: Vec<PathBuf>,
    pub(super) place: Place,
    /// Whether the pass follows each variable through the blocks.
    pub(super) spreads_over_blocks: bool,
}

impl ChildTask for CountRecords {
    const COMMAND: &str = "__records";
    type Reply = Vec<Cause>;

    fn perform(mut self, reply: &mut dyn FnMut(&Vec<Cause>) -> Result<()>) -> Result<()> {
        let wanted = self.place.function.as_deref().map(unpromoted);
        let records = |found: &RecordSources| {
            found
                .sources
                .iter()
                .map(|source| source.records)
                .sum::<u64>()
        };
        let mut all = Vec::new();
        self.files.sort();
        for file in &self.files {
            let bytes = std::fs::read(file)?;
            let text = String::from_utf8_lossy(&bytes);
            let counted = modules(&text).map(|module| {
                record_sources(module, |symbol| {
                    wanted.is_none_or(|wanted| wanted == unpromoted(symbol))
                })
            });
            all.extend(
                counted
                    .filter(|found| found.functions > 0)
                    .max_by_key(records),
            );
        }
        let found = all
            .into_iter()
            .max_by_key(records)
            .context("its function is not in the module that the compiler showed")?;
        ensure!(records(&found) > 0, "its function has no debug records");
        let site = Site {
            place: self.place,
            records: records(&found),
            variables: found.sources.iter().map(|source| source.variables).sum(),
            blocks: Some(found.blocks),
            held_with_half_bytes: None,
        };
        let blocks = site
            .blocks
            .filter(|&blocks| self.spreads_over_blocks && found.functions == 1 && blocks > 1);
        reply(&site.rank(found.sources.iter().map(|source| cause(source, blocks))))
    }
}

/// The parts of `text` between LLVM's headings.
fn modules(text: &str) -> impl Iterator<Item = &str> {
    let headings = text.match_indices("*** IR Dump ").map(|(at, _)| at);
    let headings = headings.filter(|&at| {
        matches!(
            text[..at].trim_end_matches("; ").chars().next_back(),
            None | Some('\n')
        )
    });
    let mut bounds: Vec<_> = headings.collect();
    let has_headings = !bounds.is_empty();
    bounds.push(text.len());
    let parts = (1..bounds.len())
        .filter_map(move |index| Some(text[bounds[index - 1]..bounds[index]].split_once('\n')?.1));
    parts.chain((!has_headings).then_some(text))
}

fn cause(source: &RecordSource, blocks: Option<u64>) -> Cause {
    let (function, (busiest, its_records)) = (item(&source.function), &source.busiest);
    if source.copies > 0 {
        Cause::new(
            CauseKind::InlinedFunction,
            function,
            source.copies,
            source.records,
        )
    } else if 2 * its_records > source.records && !busiest.path.is_empty() {
        Cause {
            within: Some(function.name),
            ..Cause::new(CauseKind::Variables, item(busiest), 1, *its_records)
        }
    } else {
        Cause {
            blocks,
            ..Cause::new(
                CauseKind::Variables,
                function,
                source.variables,
                source.records,
            )
        }
    }
}

fn item(declaration: &Declaration) -> SourceItem {
    let path: Vec<_> = declaration
        .path
        .iter()
        .map(|name| without_arguments(name))
        .collect();
    SourceItem {
        name: match path[..] {
            [] => UNNAMED.to_owned(),
            _ => path.join("::"),
        },
        file: (declaration.file.as_ref()).map(|[folder, name]| {
            PathBuf::from_iter(Path::new(folder).join(name).components())
                .display()
                .to_string()
        }),
        line: Some(declaration.line).filter(|&line| line > 0),
    }
}

#[test]
fn only_a_heading_at_the_start_of_a_line_parts_two_modules() {
    let text = "a warning\n*** IR Dump Before X ***\n@s = c\"*** IR Dump \"\n; *** IR Dump Before X ***\nsecond";
    assert_eq!(
        Vec::from_iter(modules(text)),
        ["@s = c\"*** IR Dump \"\n; ", "second"]
    );
    assert_eq!(Vec::from_iter(modules("alone")), ["alone"]);
}

#[test]
fn a_function_without_a_name_is_no_blank() {
    let unnamed = Declaration {
        path: Vec::new(),
        file: None,
        line: 0,
    };
    assert_eq!(item(&unnamed).name, UNNAMED);
}
