//! What a hunt leaves for people: `hunt.json`, a page, and a bug report for each finding.

mod script;
mod tables;
mod wording;

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::compilers::program;
use super::verdict::Verdict;
use crate::model::hunt::{Find, Hunt, Proof, Quarry};
use crate::model::{Point, Unit};
use crate::output::bug_report::BugReport;
use crate::output::{Page, plot};
use crate::store::hunt::{self as stored, Classes};
pub(super) use wording::{clock, headline};

/// Saves the hunt, and writes its page and the bug reports of `finds`. Returns the page's path.
pub(super) fn publish(folder: &Path, hunt: &Hunt, finds: &[Find]) -> Result<PathBuf> {
    save(folder, hunt)?;
    for find in finds {
        write_bug_report(&folder.join(find.folder()), &hunt.quarry, find)?;
    }
    page(hunt)?.write(folder)
}

/// What a hunt prints when it ends. It ends in a newline.
pub(crate) fn terminal(hunt: &Hunt) -> String {
    let table = tables::finds(hunt).map(|table| format!("\n{}\n", table.terminal()));
    format!("{}\n{}", wording::summary(hunt), table.unwrap_or_default())
}

pub(super) fn save(folder: &Path, hunt: &Hunt) -> Result<()> {
    let classes = |verdict: Verdict| Classes {
        class: Some(verdict.excess.class().to_owned()),
        exponent: verdict.excess.exponent(),
        debug_sections_class: verdict.sections.map(|growth| growth.class().to_owned()),
        needless: verdict.is_needless(),
    };
    stored::save(folder, hunt, |find| {
        Verdict::of(&hunt.quarry, find)
            .map(classes)
            .unwrap_or_default()
    })
}

fn write_bug_report(folder: &Path, quarry: &Quarry, find: &Find) -> Result<()> {
    let (points, top) = (points(quarry, find), &find.proof.shown);
    let input = std::fs::read(&program(&find.proof.family, top.size)?.path)?;
    let complaint = top.suspect.stderr_tail.clone();
    let report = BugReport {
        title: wording::title(quarry, find),
        sentences: wording::sentences(quarry, find),
        version: quarry.suspect.version.clone(),
        pass: find.target.pass.clone(),
        table: tables::ladder(quarry, find),
        listings: Vec::from_iter(complaint.map(|text| ("What it prints".to_owned(), text))),
        points: points.iter().collect(),
        inputs: vec![
            (
                find.template_name(),
                find.proof.family.template().into_bytes(),
            ),
            (script::input_name(find, top.size), input),
        ],
        script: script::script(quarry, find),
    };
    report.write(folder).map(drop)
}

fn page(hunt: &Hunt) -> Result<Page> {
    let quarry = &hunt.quarry;
    let mut page = Page::new(&format!("dbgstress hunt in {}", quarry.suspect.id.label));
    page.findings([wording::summary(hunt)]);
    page.tables(tables::finds(hunt))
        .tables(tables::outings(hunt));
    for find in &hunt.finds {
        let points = points(quarry, find);
        let plots = plot::by_size(&points.iter().collect::<Vec<_>>())?.into_iter();
        // Memory comes first, and then time.
        let is_time = find.target.symptom.unit() == Some(Unit::Seconds);
        page.heading(&wording::title(quarry, find))
            .findings(wording::sentences(quarry, find))
            .plots(plots.skip(usize::from(is_time)).take(1))
            .code(&find.proof.family.template())
            .note(&format!("The bug report is in {}.", find.folder()));
    }
    Ok(page)
}

/// What there is to plot.
fn points(quarry: &Quarry, find: &Find) -> Vec<Point> {
    let Proof { family, rungs, .. } = &find.proof;
    quarry.points(family, rungs).concat()
}
