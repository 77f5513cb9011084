//! Fills a blame's folder.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::patch::Patcher;
use super::project::Project;
use super::reproducer::{Reportable, Reproducer};
use crate::model::Symptom;
use crate::model::blame::BlamedUnit;
use crate::model::ranking::{ProjectCoverage, Ranking};
use crate::model::setting::{CommandKind, FlagChange, Scope};
use crate::output::Page;
use crate::output::blame as wording;
use crate::output::bug_report::{BugReport, Expected};
use crate::report::OutputFolder;
use crate::report::bug_report::publish;
use crate::store::blame::save;
use crate::store::write_atomically;

/// Writes `blame.json` and the page of one unit, and returns the page's path.
pub(crate) fn unit(out: &OutputFolder, unit: &BlamedUnit) -> Result<PathBuf> {
    save(out.path(), std::slice::from_ref(unit), None)?;
    wording::unit_page(unit, None)?.write(out.path())
}

/// The same for a project and its `page`.
pub(crate) fn project(out: &OutputFolder, ranking: &Ranking, page: &Page) -> Result<PathBuf> {
    save(out.path(), &ranking.units, Some(&ranking.coverage))?;
    page.write_with_summary(out.path())
}

/// Writes `remedy.patch` for what is recommended for `units`, and returns the part of a page on it.
pub(crate) fn patch(
    out: &OutputFolder,
    project: &Project,
    units: &[BlamedUnit],
    whole: &ProjectCoverage,
) -> Result<Page> {
    let kinds = [
        CommandKind::C,
        CommandKind::Cpp,
        CommandKind::Link,
        CommandKind::Crate,
    ];
    let cured = units
        .iter()
        .filter_map(|unit| Some((unit, unit.recommended()?)));
    let changes = Vec::from_iter(cured.flat_map(|(unit, best)| {
        let scope = Scope::Unit(unit.name.clone());
        kinds.map(|commands| FlagChange::new(commands, scope.clone(), &best.flags))
    }));
    let changes = match &whole.settings {
        Some(_) => whole
            .recommended()
            .map_or(Vec::new(), |best| best.changes.clone()),
        None => changes,
    };
    let (file, mut part) = (out.path().join("remedy.patch"), Page::default());
    let _ = std::fs::remove_file(&file);
    match (!changes.is_empty()).then(|| Patcher::of(project).patch(&changes)) {
        Some(Ok(patch)) => {
            if !patch.text.is_empty() {
                write_atomically(&file, patch.text.as_bytes())?;
            }
            part.gap()
                .append(wording::remedies::patch_part(&patch, &file))
        }
        Some(Err(why)) => part.gap().paragraph(format!("There is no patch: {why}.")),
        None => &mut part,
    };
    Ok(part)
}

/// Writes the bug report into `folder`, adds it to the page, and returns the path of `report.md`.
pub(crate) fn bug_report(
    out: &OutputFolder,
    folder: &Path,
    unit: &BlamedUnit,
    fault: &Reportable,
    reproducer: &Reproducer,
) -> Result<PathBuf> {
    let ((script, script_variables), history) = (reproducer.script(), &reproducer.history);
    let sentences = wording::reproduction(&fault.test, history);
    wording::unit_page(unit, Some((&sentences, &script)))?.write(out.path())?;
    let report = BugReport {
        inputs: Vec::from_iter(reproducer.file.clone()),
        script,
        script_variables,
        ..wording::bug_report(unit, &fault.test, history)
    };
    let expected = match fault.test.symptom {
        Symptom::Crash => Expected::Crash,
        _ => Expected::Cost,
    };
    let expected = reproducer.is_to_be_tried().then_some(expected);
    publish(report, folder, expected, fault.limits)
}
