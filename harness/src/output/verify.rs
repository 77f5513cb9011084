//! What `verify` prints, and the sentences of its bug reports.

use anyhow::Result;
use indexmap::IndexSet;

use super::Page;
use super::bug_report::BugReport;
use super::wording::{at_size, clause};
use crate::model::text::{capitalized, counted, demangled, elide, percent};
use crate::model::verify::{Counterexample, Difference, Note, Summary, SwayedPass};

pub(crate) const LIT_TEST: &str = "test.ll";
pub(super) const HAS_LIT_TEST: &str = "test.ll is a test in LLVM's own form, which fails today.";
const NAMES_SHOWN: usize = 3;
const NAME_LENGTH: usize = 48;
const CHANGED_NAME_LENGTH: usize = 100;

/// What is printed when a series ends.
pub(crate) fn series(summary: &Summary) -> Page {
    let title = format!("{} on {}", summary.subject, summary.workload);
    let mut page = Page::default();
    if let Some(counterexample) = &summary.counterexample {
        add_failure(&mut page, &title, counterexample);
        return page;
    }
    let passed = format!("functions passed: {}", summary.functions_passed);
    let reservations = summary.reservations.iter().map(|(cause, names)| {
        let shown = names.iter().take(NAMES_SHOWN);
        let mut shown = Vec::from_iter(shown.map(|name| format!("@{}", elide(name, NAME_LENGTH))));
        shown.extend((names.len() > NAMES_SHOWN).then(|| "…".to_owned()));
        let (count, shown) = (names.len(), shown.join(", "));
        format!("not executed exactly, for {cause}: {count} ({shown})")
    });
    page.paragraph(format!("{title}: {}", tally(summary)))
        .list((!summary.reservations.is_empty()).then_some(passed))
        .list(reservations)
        .list(IndexSet::<_>::from_iter(summary.notes.iter().map(note)));
    page
}

/// What is printed when all have ended.
pub(crate) fn totals(summaries: &[Summary]) -> Page {
    let total = |count: fn(&Summary) -> u64| summaries.iter().map(count).sum::<u64>();
    let mut page = Page::default();
    page.gap().paragraph(format!(
        "Modules: {} passed, {} failed, {} partly checked, {} not checked.",
        total(|summary| summary.passed),
        total(|summary| summary.counterexample.is_some().into()),
        total(|summary| summary.partly_checked),
        total(|summary| summary.unchecked),
    ));
    page
}

/// A bug report but for its files. `is_preprocessed` is `None` if the input includes no headers, and
/// `test` if the failure is no change of code by LLVM.
pub(crate) fn bug_report<'a>(
    [subject, workload]: [&str; 2],
    found: &Counterexample,
    is_preprocessed: Option<bool>,
    test: Option<&Result<String>>,
) -> BugReport<'a> {
    let (failure, size) = (&found.failure, at_size(found.size));
    let smallest = found.size.map_or("", |_| ", the smallest that fails");
    let mut sentences = vec![format!("The input is {workload}{size}{smallest}.")];
    sentences.extend(is_preprocessed.map(|is_whole| match is_whole {
        true => "It was preprocessed, so it needs no header.".to_owned(),
        false => "It needs its headers, which are not in this folder.".to_owned(),
    }));
    sentences.extend(test.map(|test| match test {
        Ok(_) => HAS_LIT_TEST.to_owned(),
        Err(why) => format!("There is no test in LLVM's own form: {why:#}."),
    }));
    let title = match failure.changed {
        Some(_) => "Without debug info (-) and with it (+)",
        None => "What it printed",
    };
    let listing = Some(failure.listing.clone()).filter(|listing| !listing.is_empty());
    BugReport {
        title: format!("{subject}: {}", capitalized(&failure.cause)),
        sentences,
        pass: found.pass.iter().flatten().next().map(pass_name),
        listings: Vec::from_iter(listing.map(|listing| (title.to_owned(), listing))),
        ..BugReport::default()
    }
}

/// How debug info changes an object: in `first`, and in so many `others` of its kind.
pub(crate) fn object_change(first: &Difference, others: usize) -> String {
    let change = match (&first.bindings, first.sizes) {
        (Some([without, with]), _) => format!(" from {without} to {with}"),
        (_, [Some(without), Some(with)]) if without == with => String::new(),
        (_, [Some(without), Some(with)]) => format!(" from {without} bytes to {with}"),
        (_, [Some(_), None]) => ", which is gone with it".to_owned(),
        (_, [None, _]) => ", which is gone without it".to_owned(),
    };
    let part = first.part;
    let others = (others > 0).then(|| counted(others, &format!("other {part}")));
    let others = clause(", and ", others, "");
    let name = elide(&demangled(&first.name), CHANGED_NAME_LENGTH);
    format!("debug info changes the {part} {name}{change}{others}")
}

/// Rounded down, so that no loss reads as 100%.
pub(crate) fn share(share: f64) -> String {
    percent((share * 1000.0 + 1e-9).floor() / 1000.0)
}

fn tally(summary: &Summary) -> String {
    let counts = [
        (summary.passed, "passed"),
        (summary.partly_checked, "partly checked"),
        (summary.unchecked, "not checked"),
    ];
    let counts = counts.iter().filter(|(count, _)| *count > 0);
    let mut text = Vec::from_iter(counts.map(|(count, what)| format!("{count} {what}"))).join(", ");
    if let (entered, all @ 1..) = (summary.blocks_executed, summary.blocks) {
        text += &format!("; runs entered {entered} of {all} blocks");
    }
    if let Some((lowest, size)) = summary.agreement {
        let place = at_size(size.filter(|_| lowest < 1.0));
        text += &format!("; debugger agreement {}{place}", share(lowest));
    }
    text
}

fn add_failure(page: &mut Page, title: &str, found: &Counterexample) {
    let (failure, size) = (&found.failure, found.size);
    let is_diff = failure.changed.is_some() && !failure.listing.is_empty();
    let legend = clause(" ", is_diff.then_some("(- without it, + with it)"), "");
    let size = clause(", smallest failing size ", size, "");
    page.paragraph(format!("{title}: FAILED{size}"))
        .code(&format!("{}{legend}\n{}", failure.cause, failure.listing).replace('\t', " "))
        .list(found.pass.iter().map(|pass| match pass {
            Ok(pass) => format!("first differs after: {}", pass_name(pass)),
            Err(reason) => format!("no pass can be named: {reason:#}"),
        }))
        .list([format!("reproduce with: {}", found.command)])
        .list(found.report.iter().map(|report| match report {
            Ok(path) => format!("bug report: {}", path.display()),
            Err(error) => format!("no bug report: {error:#}"),
        }));
}

fn pass_name(pass: &SwayedPass) -> String {
    let confirmation = ", confirmed by -opt-bisect-limit=";
    pass.name.clone() + &clause(confirmation, pass.confirmed_run, "")
}

fn note(note: &Note) -> String {
    match note {
        Note::NoAgreement(size, reason) => {
            format!("no debugger agreement{}: {reason}", at_size(*size))
        }
        Note::NoDebugInfo => "there is no debug info, so the checks of it show nothing".to_owned(),
        Note::HitLimit(size, status) => format!("not checked{}: {status}", at_size(*size)),
        Note::Unreadable(size, said) => match super::blame::cause(said) {
            "" => format!("not checked{}: rejected", at_size(*size)),
            line => format!("not checked{}: {line}", at_size(*size)),
        },
    }
}
