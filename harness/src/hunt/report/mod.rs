//! What a hunt leaves for people: `hunt.json`, a page, and a bug report for each finding.

mod script;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::analysis::hunt::excess_growth::ExcessGrowth;
use crate::model::hunt::{Find, Hunt, SubjectPair};
use crate::model::{Limits, Symptom};
use crate::output::bug_report::{BugReport, Expected};
use crate::output::hunt as output;
use crate::report::{PLUGIN, bug_report};
use crate::store::hunt::{self as stored, Classes};
use crate::workload::template::render;

/// Where findings come from.
#[derive(Clone, Copy)]
pub(super) enum FindSource<'a> {
    /// This run, whose subject may load a plugin.
    Found(Option<&'a Path>, Limits),
    /// These folders. They may come from anyone, so nothing in them is run.
    Stored(&'a [PathBuf]),
}

/// Saves the hunt, and writes its page and the bug reports of `finds`. Returns the page's path.
pub(super) fn publish(
    folder: &Path,
    hunt: &Hunt,
    finds: &[Find],
    origin: FindSource,
) -> Result<PathBuf> {
    save(folder, hunt)?;
    for find in finds {
        write_bug_report(&folder.join(find.folder()), &hunt.subjects, find, origin)?;
    }
    output::page(hunt)?.write_with_summary(folder)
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

fn write_bug_report(
    folder: &Path,
    subjects: &SubjectPair,
    find: &Find,
    origin: FindSource,
) -> Result<()> {
    let (points, family) = (output::points(subjects, find), &find.proof.family);
    // It says what its script did, and someone may have added to it since.
    let is_this_one = std::fs::read(folder.join(find.template_name()))
        .is_ok_and(|text| text == family.template.as_bytes());
    if matches!(origin, FindSource::Stored(_)) && is_this_one && bug_report::was_published(folder) {
        return Ok(());
    }
    // The template may come from a stored hunt, and so from anyone.
    let program = render(
        &family.template,
        family.language,
        find.size(),
        None,
        Limits::default(),
    );
    let program = program.with_context(|| format!("the template of {}", find.folder()))?;
    let mut report = BugReport {
        inputs: vec![
            (find.template_name(), family.template.clone().into_bytes()),
            (find.input_name(find.size()), std::fs::read(&program.path)?),
        ],
        script: script::script(subjects, find),
        ..output::bug_report(subjects, find, &points)
    };
    let plugin = match origin {
        FindSource::Found(plugin, _) => plugin.map(Path::to_owned),
        FindSource::Stored(hunts) => (hunts
            .iter()
            .map(|hunt| hunt.join(find.folder()).join(PLUGIN)))
        .find(|file| file.symlink_metadata().is_ok_and(|file| file.is_file())),
    };
    if let Some(plugin) = plugin {
        report
            .inputs
            .push((PLUGIN.to_owned(), std::fs::read(plugin)?));
    }
    let expected = match find.target.symptom {
        Symptom::Crash => Expected::Crash,
        Symptom::CodeChange => Expected::Difference,
        _ => Expected::Cost,
    };
    match origin {
        FindSource::Found(_, limits) => {
            bug_report::publish(report, folder, expected, limits).map(drop)
        }
        FindSource::Stored(_) => report.write(folder).map(drop),
    }
}
