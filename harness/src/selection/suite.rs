//! The sweep that a suite describes. Its paths start from its own folder, so that it means the same
//! from anywhere.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_untagged::UntaggedEnumVisitor;

use super::plan::{PlanEntry, expanded};
use super::{LimitFlags, SweepPlan, values};
use crate::model::text::{path_word, shell_words};
use crate::model::{DebugInfo, Limits, Origin, SubjectId, pipeline_text};
use crate::store::{FORMAT, check_format, read_text};
use crate::workload::{self, shape};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default, rename_all = "kebab-case")]
struct Suite {
    #[serde(rename = "format")]
    _format: Option<u32>,
    samples: Option<NonZeroU32>,
    memory_limit: Option<String>,
    timeout: Option<String>,
    sweep: Vec<SuiteSweep>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default, rename_all = "kebab-case")]
struct SuiteSweep {
    shapes: Vec<String>,
    inputs: Vec<PathBuf>,
    families: Vec<String>,
    generators: Vec<String>,
    subjects: Vec<SuiteSubject>,
    commands: Vec<String>,
    debug_info: Option<DebugInfo>,
    passes: Option<Vec<String>>,
    sizes: Vec<u32>,
    seed: Option<u64>,
    params: BTreeMap<String, u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SubjectTable {
    name: String,
    label: Option<String>,
    #[serde(default)]
    args: Vec<String>,
}

/// A name or a table. `#[serde(untagged)]` would hide which key is unknown.
struct SuiteSubject(SubjectId);

impl<'de> Deserialize<'de> for SuiteSubject {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let of_table = |table: SubjectTable| {
            SubjectId::checked(table.label.as_deref(), table.name.parse()?, table.args)
        };
        let visitor = UntaggedEnumVisitor::new()
            .string(|name| Ok(SubjectId::parse(name)))
            .map(|table| table.deserialize().map(of_table));
        visitor
            .deserialize(from)?
            .map(Self)
            .map_err(D::Error::custom)
    }
}

pub(super) fn load(path: &Path) -> Result<SweepPlan> {
    let folder = path.parent().unwrap_or(Path::new(""));
    plan(&read_text(path)?, folder).with_context(|| path.display().to_string())
}

fn plan(text: &str, folder: &Path) -> Result<SweepPlan> {
    let format = text.parse::<toml::Table>()?.remove("format");
    check_format(format.map_or(Ok(FORMAT), toml::Value::try_into)?)?;
    let suite: Suite = toml::from_str(text)?;
    ensure!(!suite.sweep.is_empty(), "the suite has no [[sweep]]");
    let mut all = Vec::new();
    for (number, sweep) in (1..).zip(suite.sweep) {
        all.extend(entries(sweep, folder).with_context(|| format!("sweep {number}"))?);
    }
    let memory_limit = suite.memory_limit.as_deref().map(values::bytes);
    let timeout = suite.timeout.as_deref().map(values::duration);
    let limits = LimitFlags {
        memory_limit: memory_limit.transpose().context("memory-limit")?,
        timeout: timeout.transpose().context("timeout")?,
    };
    Ok(SweepPlan {
        samples: suite.samples.map(NonZeroU32::get),
        limits: limits.or(Limits::default()),
        ..SweepPlan::of(all)
    })
}

fn entries(sweep: SuiteSweep, folder: &Path) -> Result<Vec<PlanEntry>> {
    let mut origins = Vec::new();
    for name in &sweep.shapes {
        origins.push(Origin::Shape(shape::named(name)?.name().to_owned()));
    }
    origins.extend(sweep.families.iter().map(|text| family(text, folder)));
    origins.extend(sweep.generators.iter().map(|text| generator(text, folder)));
    origins.extend((sweep.inputs.iter()).map(|input| Origin::Input(folder.join(input))));
    ensure!(
        !origins.is_empty(),
        "it has neither `shapes` nor `inputs`, and no `families` or `generators`"
    );
    let commands = sweep
        .commands
        .iter()
        .map(|text| SubjectId::parse_command(text));
    let named = sweep.subjects.into_iter().map(|subject| Ok(subject.0));
    let mut subjects = Result::<Vec<_>>::from_iter(named.chain(commands))?;
    subjects.iter_mut().for_each(|one| start_from(folder, one));
    let entry = |origin| PlanEntry {
        subjects: subjects.clone(),
        debug_info: sweep.debug_info,
        passes: sweep.passes.as_deref().map(pipeline_text),
        sizes: sweep.sizes.clone(),
        seed: sweep.seed,
        params: sweep.params.clone(),
        ..PlanEntry::new(origin)
    };
    let origins = expanded(origins, &subjects)?;
    Ok(origins.into_iter().map(entry).collect())
}

fn family(text: &str, folder: &Path) -> Origin {
    Origin::Family(match workload::is_path(text) {
        true => folder.join(text).display().to_string(),
        false => text.to_owned(),
    })
}

/// Any of a generator's words may be a path, so the whole command runs in the folder.
fn generator(text: &str, folder: &Path) -> Origin {
    Origin::Generator(match text.split_once('=') {
        Some((name, command)) if folder != "" => {
            let launcher = shell_words(["env", "-C", &path_word(folder)]);
            format!("{name}={launcher} {command}")
        }
        _ => text.to_owned(),
    })
}

/// Has the path of a subject's program, if it has one, start from `folder`.
fn start_from(folder: &Path, spec: &mut SubjectId) {
    let is_command = spec.name.command().is_some();
    let is_labelled = spec.label != spec.name.to_string();
    let program = &mut spec.name.program;
    if !is_command {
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
}
