//! What the checks of one series came to, and how that reads.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use indexmap::{IndexMap, IndexSet};

use super::conclusion::{Conclusion, Failure};
use crate::model::text::{elide, percent, printable};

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
    /// The lowest debugger agreement, and where it was found.
    agreement: Option<(f64, String)>,
    /// The functions that were not executed exactly, by what they have.
    reservations: IndexMap<String, IndexSet<String>>,
    notes: IndexSet<String>,
}

pub(crate) struct Counterexample {
    /// The smallest failing size of a shape or a family.
    pub size: Option<u32>,
    pub failure: String,
    /// The first pass after which a function differs, or why that is unknown.
    pub pass: Option<Result<String, &'static str>>,
    pub command: String,
    /// A real compiler's bug report.
    pub report: Option<Result<PathBuf>>,
}

impl Summary {
    pub(super) fn add(&mut self, size: Option<u32>, conclusion: Conclusion) {
        let place = size
            .map(|size| format!(" at size {size}"))
            .unwrap_or_default();
        let note = match conclusion {
            Conclusion::Held {
                had_debug_info,
                functions,
                agreement,
            } => {
                match agreement {
                    Some(Ok(share)) if self.agreement.as_ref().is_none_or(|low| share < low.0) => {
                        self.agreement = Some((share, place));
                    }
                    Some(Err(reason)) => {
                        let note = format!("no debugger agreement{place}: {reason}");
                        self.notes.insert(note);
                    }
                    _ => {}
                }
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
                if !had_debug_info && (size.is_none() || is_real_tool) {
                    let note = "there is no debug info, so the checks of it show nothing";
                    self.notes.insert(note.to_owned());
                }
                return;
            }
            Conclusion::HitLimit(status) => format!("not checked{place}: {status}"),
            Conclusion::Unreadable(cause) | Conclusion::Failed(Failure { cause, .. }) => {
                self.any_unreadable = true;
                // A compiler's warnings and include stack come before its error.
                let error = cause.lines().find(|line| line.contains("error"));
                let line = error.or(cause.lines().next()).unwrap_or("rejected");
                format!("not checked{place}: {line}")
            }
        };
        self.unchecked += 1;
        self.notes.insert(note);
    }
}

/// Rounded down, so that no loss reads as 100%.
pub(super) fn share(share: f64) -> String {
    percent((share * 1000.0 + 1e-9).floor() / 1000.0)
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(counterexample) = &self.counterexample {
            return counterexample.fmt(f);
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
        if let Some((lowest, place)) = &self.agreement {
            write!(f, "; debugger agreement {}", share(*lowest))?;
            if *lowest < 1.0 {
                f.write_str(place)?;
            }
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

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("FAILED")?;
        if let Some(size) = self.size {
            write!(f, ", smallest failing size {size}")?;
        }
        let pass = self.pass.iter().map(|pass| match pass {
            Ok(pass) => format!("first differs after: {pass}"),
            Err(reason) => format!("no pass can be named: {reason}"),
        });
        let report = self.report.iter().map(|report| match report {
            Ok(path) => format!("bug report: {}", path.display()),
            Err(error) => format!("no bug report: {error:#}"),
        });
        let lines = self.failure.lines().map(|line| line.replace('\t', " "));
        let command = format!("reproduce with: {}", self.command);
        let mut lines = lines.chain(pass).chain([command]).chain(report);
        lines.try_for_each(|line| write!(f, "\n    {}", printable(&line)))
    }
}
