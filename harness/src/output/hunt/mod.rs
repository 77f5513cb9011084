//! What a hunt prints, its page, and the words of its bug reports.

mod tables;
mod wording;

use anyhow::Result;

use super::bug_report::BugReport;
use super::{Page, Table, plot};
use crate::model::hunt::{Find, Hunt, Proof, SubjectPair};
use crate::model::{Point, Symptom};
pub(crate) use wording::{found, opening, sides, stamped, tally};

/// A finding's bug report, but for its inputs and its script. `points` are its [`points`].
pub(crate) fn bug_report<'a>(
    subjects: &SubjectPair,
    find: &Find,
    points: &'a [Point],
) -> BugReport<'a> {
    let ladder = tables::ladder(subjects, find);
    let complaint = find.proof.shown.suspect.stderr_tail.clone();
    BugReport {
        title: wording::title(subjects, find),
        sentences: wording::sentences(subjects, find),
        version: subjects.suspect.version.clone(),
        pass: find.target.pass.clone(),
        tables: ladder.into_iter().chain(causes(find)).collect(),
        listings: Vec::from_iter(complaint.map(|text| ("What it prints".to_owned(), text))),
        points: points.iter().collect(),
        ..BugReport::default()
    }
}

pub(crate) fn page(hunt: &Hunt) -> Result<Page> {
    let subjects = &hunt.subjects;
    let mut page = Page::new(&format!("dbgstress hunt in {}", subjects.suspect.id.label));
    page.paragraph(wording::summary(hunt))
        .tables(tables::finds(hunt));
    let files = page.in_files().tables(tables::runs(hunt));
    for find in &hunt.finds {
        let points = points(subjects, find);
        let plots = plot::by_size(&points.iter().collect::<Vec<_>>())?.into_iter();
        // Memory comes first, and then time.
        let plot = plots
            .skip(usize::from(find.target.symptom == Symptom::Time))
            .take(usize::from(find.target.symptom != Symptom::Size));
        let ladder =
            tables::ladder(subjects, find).filter(|_| find.target.symptom == Symptom::Size);
        files
            .heading(&wording::title(subjects, find))
            .paragraphs(wording::sentences(subjects, find))
            .plots(plot)
            .tables(ladder)
            .tables(causes(find))
            .code(&find.proof.family.template)
            .notes([format!("The bug report is in {}.", find.folder())]);
    }
    Ok(page)
}

/// What there is to plot.
pub(crate) fn points(subjects: &SubjectPair, find: &Find) -> Vec<Point> {
    let Proof { family, pairs, .. } = &find.proof;
    subjects.points(family, pairs).concat()
}

fn causes(find: &Find) -> Option<Table> {
    super::blame::causes::first_table(&find.advice.as_ref()?.causes)
}
