//! What a hunt leaves for people: `hunt.json`, a page, and a bug report for each finding.

mod script;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::analysis::hunt::excess_growth::ExcessGrowth;
use crate::model::Limits;
use crate::model::hunt::{Find, Hunt, SubjectPair};
use crate::output::bug_report::BugReport;
use crate::output::hunt as output;
use crate::store::hunt::{self as stored, Classes};
use crate::workload::template::render;

/// Saves the hunt, and writes its page and the bug reports of `finds`. Returns the page's path.
pub(super) fn publish(folder: &Path, hunt: &Hunt, finds: &[Find]) -> Result<PathBuf> {
    save(folder, hunt)?;
    for find in finds {
        write_bug_report(&folder.join(find.folder()), &hunt.subjects, find)?;
    }
    output::page(hunt)?.write(folder)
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
    let (points, family) = (output::points(subjects, find), &find.proof.family);
    // The template may come from a stored hunt, and so from anyone.
    let program = render(
        &family.template,
        family.language,
        find.size(),
        None,
        Limits::default(),
    );
    let program = program.with_context(|| format!("the template of {}", find.folder()))?;
    let report = BugReport {
        inputs: vec![
            (find.template_name(), family.template.clone().into_bytes()),
            (
                script::input_name(find, find.size()),
                std::fs::read(&program.path)?,
            ),
        ],
        script: script::script(subjects, find),
        ..output::bug_report(subjects, find, &points)
    };
    report.write(folder).map(drop)
}
