//! What a hunt leaves for people: `hunt.json`, a page, and a bug report for each finding.

mod script;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::json;

use crate::analysis::hunt::excess_growth::ExcessGrowth;
use crate::analysis::hunt::root_cause::RootCause;
use crate::model::hunt::{Find, Hunt};
use crate::model::{Limits, Symptom};
use crate::output::bug_report::Expected;
use crate::output::hunt as output;
use crate::output::verify::LIT_TEST;
use crate::report::{PLUGIN, bug_report};
use crate::store;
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
    let causes = save(folder, hunt)?;
    for find in finds {
        write_bug_report(folder, RootCause::of(&causes, find), find, origin)?;
    }
    output::page(hunt)?.write_with_summary(folder)
}

/// Writes `hunt.json`, and returns the causes that it names.
pub(super) fn save<'a>(folder: &Path, hunt: &'a Hunt) -> Result<Vec<RootCause<'a>>> {
    let causes = RootCause::all(hunt);
    store::hunt::save(folder, hunt, |find| {
        let cause = RootCause::of(&causes, find);
        let fitted = ExcessGrowth::of(&hunt.subjects, find);
        let (excess, sections) = fitted.map(|it| (it.excess, it.sections)).unzip();
        json!({
            "family": format!("{}/{}", find.folder(), find.template_name()),
            "folder": find.folder(),
            "size": find.size(),
            "class": excess.map(|growth| growth.class()),
            "exponent": excess.and_then(|growth| growth.exponent()),
            "debug_sections_class": sections.flatten().map(|growth| growth.class()),
            "needless": fitted.and_then(|fitted| fitted.is_needless),
            "cause": cause.finds[0].name(),
            "starts_in": cause.start,
            "also_in": cause.also_in(find.target.pass.as_deref()),
            "known_as": cause.known_as.map(|entry| entry.name),
        })
    })?;
    Ok(causes)
}

fn write_bug_report(out: &Path, cause: &RootCause, find: &Find, origin: FindSource) -> Result<()> {
    let (folder, family, size) = (&out.join(find.folder()), &find.proof.family, find.size());
    let template = family.template.as_bytes();
    // It says what its script did, and someone may have added to it since.
    let is_this_one = fs::read(folder.join(find.template_name())).is_ok_and(|it| it == template);
    if is_this_one && bug_report::was_published(folder) {
        return Ok(());
    }
    // The template may come from a stored hunt, and so from anyone.
    let limits = Limits::default();
    let program = render(&family.template, family.language(), size, None, limits);
    let program = program.with_context(|| format!("the template of {}", find.folder()))?;
    let points = output::points(cause.subjects, find);
    let mut report = output::bug_report(cause, find, &points);
    report.script = script::script(cause.subjects, find);
    report.inputs = vec![
        (find.template_name(), template.to_vec()),
        (find.input_name(size), fs::read(&program.path)?),
    ];
    (report.inputs).extend((find.test.clone()).map(|text| (LIT_TEST.to_owned(), text.into())));
    let plugin = match origin {
        FindSource::Found(plugin, _) => plugin.map(Path::to_owned),
        FindSource::Stored(hunts) => (hunts.iter().map(|it| it.join(find.folder()).join(PLUGIN)))
            .find(|file| file.symlink_metadata().is_ok_and(|file| file.is_file())),
    };
    if let Some(plugin) = plugin {
        report.inputs.push((PLUGIN.to_owned(), fs::read(plugin)?));
    }
    let FindSource::Found(_, limits) = origin else {
        return report.write(folder).map(drop);
    };
    let expected = match find.target.symptom {
        Symptom::Crash => Expected::Crash,
        Symptom::CodeChange => Expected::Difference,
        _ => Expected::Cost,
    };
    bug_report::publish(report, folder, expected, limits).map(drop)
}
