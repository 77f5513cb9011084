//! What a hunt prints, its page, and the words of its bug reports.

mod tables;
mod wording;

use anyhow::Result;

use super::bug_report::BugReport;
use super::{Page, Table, plot};
use crate::analysis::hunt::root_cause::RootCause;
use crate::model::hunt::{Find, Hunt, SubjectPair};
use crate::model::{Point, Symptom};
pub(crate) use wording::{clock, found, opening, sides, tally};

/// A finding's bug report, but for its inputs and its script. `points` are its [`points`].
pub(crate) fn bug_report<'a>(cause: &RootCause, find: &Find, points: &'a [Point]) -> BugReport<'a> {
    let (subjects, by_size) = (cause.subjects, tables::by_size(cause.subjects, find));
    let complaint = find.proof.shown.suspect.stderr_tail.clone();
    BugReport {
        title: wording::title(subjects, find),
        sentences: wording::sentences(cause, find),
        version: subjects.suspect.version.clone(),
        pass: find.target.pass.clone(),
        tables: by_size.into_iter().chain(source_items(find)).collect(),
        listings: Vec::from_iter(complaint.map(|text| ("What it prints".to_owned(), text))),
        points: points.iter().collect(),
        ..BugReport::default()
    }
}

pub(crate) fn page(hunt: &Hunt) -> Result<Page> {
    let (subjects, causes) = (&hunt.subjects, RootCause::all(hunt));
    let mut page = Page::new(&format!("dbgstress hunt in {}", subjects.suspect.id.label));
    page.paragraph(wording::summary(hunt))
        .tables(tables::causes(subjects, &causes));
    let files = page.in_files().tables(tables::runs(hunt));
    for cause in &causes {
        let find = cause.finds[0];
        let report = format!("The bug report is in {}.", find.folder());
        let points = points(subjects, find);
        let plots = plot::by_size(&points.iter().collect::<Vec<_>>())?.into_iter();
        // Memory comes first, and then time.
        let plot = plots
            .skip(usize::from(find.target.symptom == Symptom::Time))
            .take(usize::from(find.target.symptom != Symptom::Size));
        let by_size =
            tables::by_size(subjects, find).filter(|_| find.target.symptom == Symptom::Size);
        files
            .heading(&wording::title(subjects, find))
            .paragraphs(wording::sentences(cause, find))
            .plots(plot)
            .tables(by_size)
            .tables(source_items(find))
            .code(&find.proof.family.template)
            .notes(cause.is_worth_filing().then_some(report));
    }
    Ok(page)
}

/// What there is to plot.
pub(crate) fn points(subjects: &SubjectPair, find: &Find) -> Vec<Point> {
    let sides = subjects.points(&find.proof.family, &find.proof.pairs);
    [sides.with, sides.without].concat()
}

fn source_items(find: &Find) -> Option<Table> {
    super::blame::causes::first_table(&find.advice.as_ref()?.causes)
}
