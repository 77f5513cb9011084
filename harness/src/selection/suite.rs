//! The sweep that a suite describes. Its paths start from its own folder, so that it means the same
//! from anywhere.

use std::num::NonZeroU32;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::plan::{PlanEntry, expanded};
use super::{LimitFlags, Plan, SubjectSpec, values};
use crate::model::text::{path_word, shell_words};
use crate::model::{Origin, pipeline_text};
use crate::store::read_text;
use crate::store::suite::{Suite, SuiteSubject, SuiteSweep};
use crate::workload::{self, shape};

pub(super) fn load(path: &Path) -> Result<Plan> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let plan = Suite::parse(&read_text(path)?).and_then(|suite| plan(suite, folder));
    plan.with_context(|| path.display().to_string())
}

fn plan(suite: Suite, folder: &Path) -> Result<Plan> {
    ensure!(!suite.sweep.is_empty(), "the suite has no [[sweep]]");
    let mut all = Vec::new();
    for (number, sweep) in (1..).zip(suite.sweep) {
        all.extend(entries(sweep, folder).with_context(|| format!("sweep {number}"))?);
    }
    let memory_limit = suite.memory_limit.as_deref().map(values::bytes);
    let timeout = suite.timeout.as_deref().map(values::duration);
    Ok(Plan {
        entries: all,
        samples: suite.samples.map(NonZeroU32::get),
        limits: LimitFlags {
            memory_limit: memory_limit.transpose().context("memory-limit")?,
            timeout: timeout.transpose().context("timeout")?,
        },
        ..Plan::default()
    })
}

fn entries(sweep: SuiteSweep, folder: &Path) -> Result<Vec<PlanEntry>> {
    let shapes = sweep
        .shapes
        .iter()
        .map(|name| Ok(Origin::Shape(shape::named(name)?.name().to_owned())));
    let mut origins: Vec<_> = shapes.collect::<Result<_>>()?;
    origins.extend(sweep.families.iter().map(|text| family(text, folder)));
    origins.extend(sweep.generators.iter().map(|text| generator(text, folder)));
    origins.extend(
        sweep
            .inputs
            .iter()
            .map(|input| Origin::Input(folder.join(input))),
    );
    ensure!(
        !origins.is_empty(),
        "it has neither `shapes` nor `inputs`, and no `families` or `generators`"
    );
    let subjects = sweep
        .subjects
        .into_iter()
        .map(|subject| spec(subject, folder));
    let commands = sweep
        .commands
        .iter()
        .map(|text| Ok(in_folder(SubjectSpec::parse_command(text)?, folder)));
    let subjects: Vec<_> = subjects.chain(commands).collect::<Result<_>>()?;
    let debug_info = sweep.debug_info.as_deref().map(str::parse).transpose();
    let debug_info = debug_info.context("debug-info must be on, off or both")?;
    let entry = |origin| PlanEntry {
        subjects: subjects.clone(),
        debug_info,
        passes: sweep.passes.as_deref().map(pipeline_text),
        sizes: sweep.sizes.clone(),
        seed: sweep.seed,
        params: sweep.params.clone(),
        ..PlanEntry::new(origin)
    };
    Ok(expanded(origins, &subjects)?
        .into_iter()
        .map(entry)
        .collect())
}

fn family(text: &str, folder: &Path) -> Origin {
    let folder = if workload::is_path(text) {
        folder
    } else {
        Path::new("")
    };
    Origin::Family(folder.join(text).display().to_string())
}

/// Any of a generator's words may be a path, so the whole command runs in the folder.
fn generator(text: &str, folder: &Path) -> Origin {
    Origin::Generator(match text.split_once('=') {
        Some((name, command)) if folder != "" => {
            format!(
                "{name}={} {command}",
                shell_words(["env", "-C", &path_word(folder)])
            )
        }
        _ => text.to_owned(),
    })
}

fn spec(subject: SuiteSubject, folder: &Path) -> Result<SubjectSpec> {
    let spec = match subject {
        SuiteSubject::Name(name) => SubjectSpec::parse(&name)?,
        SuiteSubject::Table(table) => {
            SubjectSpec::new(table.label.as_deref(), table.name.parse()?, table.args)?
        }
    };
    Ok(in_folder(spec, folder))
}

/// `spec` with its program's path, if it has one, starting from `folder`.
fn in_folder(mut spec: SubjectSpec, folder: &Path) -> SubjectSpec {
    let is_labelled = spec.label != spec.name.to_string();
    let program = &mut spec.name.program;
    if spec.name.kind != crate::model::SubjectName::COMMAND {
        if program.contains('/') {
            *program = folder.join(&*program).display().to_string();
        }
    } else if let Some((first, rest)) = program.split_once(' ')
        && first.contains('/')
        && !first.contains(['\'', '"', '\\'])
    {
        *program = format!("{} {rest}", shell_words([path_word(&folder.join(first))]));
    }
    if !is_labelled {
        spec.label = spec.name.to_string();
    }
    spec
}
