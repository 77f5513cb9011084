//! What the checks of one series came to, and how that reads.

use std::fmt;

use indexmap::{IndexMap, IndexSet};

use super::verdict::Verdict;
use crate::model::text::{elide, printable};

const NAMES_SHOWN: usize = 3;
const NAME_LENGTH: usize = 48;

#[derive(Default)]
pub(crate) struct Summary {
    /// Modules on which every check held, with every function executed exactly.
    pub passed: u64,
    /// Modules on which nothing failed, but not all could be executed or compared.
    pub partly_checked: u64,
    /// Modules that hit a limit or could not be read.
    pub unchecked: u64,
    pub any_unreadable: bool,
    pub counterexample: Option<Counterexample>,
    functions_passed: u64,
    blocks: usize,
    blocks_executed: usize,
    /// The functions that were not executed exactly, by what they have.
    reservations: IndexMap<String, IndexSet<String>>,
    notes: IndexSet<String>,
}

pub(crate) struct Counterexample {
    /// The smallest failing size of a shape.
    pub size: Option<u32>,
    pub failure: String,
    pub command: String,
}

impl Summary {
    pub(super) fn add(&mut self, size: Option<u32>, verdict: Verdict) {
        let place = size
            .map(|size| format!(" at size {size}"))
            .unwrap_or_default();
        let note = match verdict {
            Verdict::Held {
                had_debug_info,
                functions,
            } => {
                let is_real_tool = functions.is_empty();
                let is_whole = functions
                    .iter()
                    .all(|function| function.reservation.is_none())
                    && (had_debug_info || !is_real_tool);
                *if is_whole {
                    &mut self.passed
                } else {
                    &mut self.partly_checked
                } += 1;
                for function in functions {
                    self.blocks += function.blocks;
                    self.blocks_executed += function.blocks_executed;
                    match function.reservation {
                        Some(cause) => self
                            .reservations
                            .entry(cause)
                            .or_default()
                            .extend([function.name]),
                        None => self.functions_passed += 1,
                    }
                }
                if !had_debug_info && size.is_none() {
                    self.notes.insert(
                        "the input has no debug info, so the checks of it show nothing".to_owned(),
                    );
                }
                return;
            }
            Verdict::HitLimit(status) => format!("not checked{place}: {}", status.name()),
            Verdict::Unreadable(cause) | Verdict::Failed(cause) => {
                self.any_unreadable = true;
                format!(
                    "not checked{place}: {}",
                    cause.lines().next().unwrap_or("rejected")
                )
            }
        };
        self.unchecked += 1;
        self.notes.insert(note);
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Counterexample {
            size,
            failure,
            command,
        }) = &self.counterexample
        {
            write!(f, "FAILED")?;
            size.iter()
                .try_for_each(|size| write!(f, ", smallest failing size {size}"))?;
            failure
                .lines()
                .try_for_each(|line| write!(f, "\n    {}", printable(line)))?;
            return write!(f, "\n    reproduce with: {}", printable(command));
        }
        let counts = [
            (self.passed, "passed"),
            (self.partly_checked, "partly checked"),
            (self.unchecked, "not checked"),
        ];
        let counts: Vec<String> = counts
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!("{count} {what}"))
            .collect();
        f.write_str(&counts.join(", "))?;
        if self.blocks > 0 {
            write!(
                f,
                "; runs entered {} of {} blocks",
                self.blocks_executed, self.blocks
            )?;
        }
        if !self.reservations.is_empty() {
            write!(f, "\n    functions passed: {}", self.functions_passed)?;
        }
        for (cause, names) in &self.reservations {
            let shown: Vec<String> = names
                .iter()
                .take(NAMES_SHOWN)
                .map(|name| format!("@{}", elide(&printable(name), NAME_LENGTH)))
                .collect();
            let more = if names.len() > NAMES_SHOWN {
                ", …"
            } else {
                ""
            };
            write!(
                f,
                "\n    not executed exactly, for {cause}: {} ({}{more})",
                names.len(),
                shown.join(", ")
            )?;
        }
        self.notes
            .iter()
            .try_for_each(|note| write!(f, "\n    {}", printable(note)))
    }
}
