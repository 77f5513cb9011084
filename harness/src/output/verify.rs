//! What `verify` prints, and the sentences of its bug reports.

use std::fmt;

use indexmap::IndexSet;

use super::bug_report::BugReport;
use crate::model::text::{capitalized, counted, demangled, elide, percent, printable};
use crate::model::verify::{Counterexample, Difference, Failure, Headers, Note, Summary};

const NAMES_SHOWN: usize = 3;
const NAME_LENGTH: usize = 48;
const CHANGED_NAME_LENGTH: usize = 100;

/// What is printed when a series ends. It ends in a newline.
pub(crate) fn series(summary: &Summary) -> String {
    let title = printable(&format!("{} on {}", summary.subject, summary.workload));
    format!("{title}: {summary}\n")
}

/// The last line, after an empty one.
pub(crate) fn totals(summaries: &[Summary]) -> String {
    let total = |count: fn(&Summary) -> u64| summaries.iter().map(count).sum::<u64>();
    format!(
        "\nModules: {} passed, {} failed, {} partly checked, {} not checked.\n",
        total(|summary| summary.passed),
        total(|summary| summary.counterexample.is_some().into()),
        total(|summary| summary.partly_checked),
        total(|summary| summary.unchecked),
    )
}

/// The title, the sentences and the listing of a bug report. The caller adds the rest.
pub(crate) fn bug_report<'a>(
    subject: &str,
    workload: &str,
    size: Option<u32>,
    failure: &Failure,
    headers: Option<Headers>,
) -> BugReport<'a> {
    let smallest = size.map_or("", |_| ", the smallest that fails");
    let mut sentences = vec![format!("The input is {workload}{}{smallest}.", place(size))];
    sentences.extend(headers.map(|headers| match headers {
        Headers::Preprocessed => "It was preprocessed, so it needs no header.".to_owned(),
        Headers::Missing => "It needs its headers, which are not in this folder.".to_owned(),
    }));
    let title = match failure.changed {
        Some(_) => "Without debug info (-) and with it (+)",
        None => "What it printed",
    };
    let listing = Some(failure.listing.clone()).filter(|listing| !listing.is_empty());
    BugReport {
        title: format!("{subject}: {}", capitalized(&failure.cause)),
        sentences,
        listings: Vec::from_iter(listing.map(|listing| (title.to_owned(), listing))),
        ..BugReport::default()
    }
}

/// How debug info changes an object: in `first`, and in so many `others` of its kind.
pub(crate) fn object_change(first: &Difference, others: usize) -> String {
    let bindings = first.bindings.as_ref();
    let sizes = match first.sizes {
        _ if bindings.is_some() => {
            String::from_iter(bindings.map(|[without, with]| format!(" from {without} to {with}")))
        }
        [Some(without), Some(with)] if without == with => String::new(),
        [Some(without), Some(with)] => format!(" from {without} bytes to {with}"),
        [Some(_), None] => ", which is gone with it".to_owned(),
        [None, _] => ", which is gone without it".to_owned(),
    };
    let others = match others {
        0 => String::new(),
        _ => format!(
            ", and {}",
            counted(others, &format!("other {}", first.part))
        ),
    };
    let name = elide(&demangled(&first.name), CHANGED_NAME_LENGTH);
    format!(
        "debug info changes the {} {name}{sizes}{others}",
        first.part
    )
}

/// Rounded down, so that no loss reads as 100%.
pub(crate) fn share(share: f64) -> String {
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
        if let Some((lowest, size)) = &self.agreement {
            write!(f, "; debugger agreement {}", share(*lowest))?;
            if *lowest < 1.0 {
                f.write_str(&place(*size))?;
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
        let notes: IndexSet<String> = self.notes.iter().map(note).collect();
        notes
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
        let failure = self.failure.to_string();
        let lines = failure.lines().map(|line| line.replace('\t', " "));
        let command = format!("reproduce with: {}", self.command);
        let mut lines = lines.chain(pass).chain([command]).chain(report);
        lines.try_for_each(|line| write!(f, "\n    {}", printable(&line)))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.cause)?;
        if self.changed.is_some() && !self.listing.is_empty() {
            f.write_str(" (- without it, + with it)")?;
        }
        (self.listing.lines()).try_for_each(|line| write!(f, "\n{line}"))
    }
}

fn note(note: &Note) -> String {
    match note {
        Note::NoAgreement(size, reason) => {
            format!("no debugger agreement{}: {reason}", place(*size))
        }
        Note::NoDebugInfo => "there is no debug info, so the checks of it show nothing".to_owned(),
        Note::HitLimit(size, status) => format!("not checked{}: {status}", place(*size)),
        Note::Unreadable(size, said) => {
            let line = Some(super::blame::cause(said))
                .filter(|line| !line.is_empty())
                .unwrap_or("rejected");
            format!("not checked{}: {line}", place(*size))
        }
    }
}

fn place(size: Option<u32>) -> String {
    size.map_or_else(String::new, |size| format!(" at size {size}"))
}
