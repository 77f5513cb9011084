//! What a hunt leaves for people: `hunt.json`, a page, and a bug report for each finding.

mod script;
mod tables;
mod wording;

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::compilers::program;
use super::excess_growth::ExcessGrowth;
use crate::model::hunt::{Find, Hunt, Proof, SubjectPair};
use crate::model::{Point, Unit};
use crate::output::bug_report::BugReport;
use crate::output::{Page, plot};
use crate::store::hunt::{self as stored, Classes};
pub(super) use wording::{clock, headline};

/// Saves the hunt, and writes its page and the bug reports of `finds`. Returns the page's path.
pub(super) fn publish(folder: &Path, hunt: &Hunt, finds: &[Find]) -> Result<PathBuf> {
    save(folder, hunt)?;
    for find in finds {
        write_bug_report(&folder.join(find.folder()), &hunt.subjects, find)?;
    }
    page(hunt)?.write(folder)
}

/// What a hunt prints when it ends. It ends in a newline.
pub(crate) fn terminal(hunt: &Hunt) -> String {
    let table = tables::finds(hunt).map(|table| format!("\n{}\n", table.terminal()));
    format!("{}\n{}", wording::summary(hunt), table.unwrap_or_default())
}

pub(super) fn save(folder: &Path, hunt: &Hunt) -> Result<()> {
    let classes = |fitted: ExcessGrowth| Classes {
        class: Some(fitted.excess.class().to_owned()),
        exponent: fitted.excess.exponent(),
        debug_sections_class: fitted.sections.map(|growth| growth.class().to_owned()),
        needless: fitted.is_needless(),
    };
    stored::save(folder, hunt, |find| {
        ExcessGrowth::of(&hunt.subjects, find)
            .map(classes)
            .unwrap_or_default()
    })
}

fn write_bug_report(folder: &Path, subjects: &SubjectPair, find: &Find) -> Result<()> {
    let (points, top) = (points(subjects, find), &find.proof.shown);
    let input = std::fs::read(&program(&find.proof.family, top.size)?.path)?;
    let complaint = top.suspect.stderr_tail.clone();
    let report = BugReport {
        title: wording::title(subjects, find),
        sentences: wording::sentences(subjects, find),
        version: subjects.suspect.version.clone(),
        pass: find.target.pass.clone(),
        table: tables::ladder(subjects, find),
        listings: Vec::from_iter(complaint.map(|text| ("What it prints".to_owned(), text))),
        points: points.iter().collect(),
        inputs: vec![
            (
                find.template_name(),
                find.proof.family.template().into_bytes(),
            ),
            (script::input_name(find, top.size), input),
        ],
        script: script::script(subjects, find),
    };
    report.write(folder).map(drop)
}

fn page(hunt: &Hunt) -> Result<Page> {
    let subjects = &hunt.subjects;
    let mut page = Page::new(&format!("dbgstress hunt in {}", subjects.suspect.id.label));
    page.findings([wording::summary(hunt)]);
    page.tables(tables::finds(hunt)).tables(tables::runs(hunt));
    for find in &hunt.finds {
        let points = points(subjects, find);
        let plots = plot::by_size(&points.iter().collect::<Vec<_>>())?.into_iter();
        // Memory comes first, and then time.
        let is_time = find.target.symptom.unit() == Some(Unit::Seconds);
        page.heading(&wording::title(subjects, find))
            .findings(wording::sentences(subjects, find))
            .plots(plots.skip(usize::from(is_time)).take(1))
            .code(&find.proof.family.template())
            .note(&format!("The bug report is in {}.", find.folder()));
    }
    Ok(page)
}

/// What there is to plot.
fn points(subjects: &SubjectPair, find: &Find) -> Vec<Point> {
    let Proof { family, pairs, .. } = &find.proof;
    subjects.points(family, pairs).concat()
}
