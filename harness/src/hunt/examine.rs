//! What is asked of a finding once it holds: which releases have it, which code holds its memory, and
//! what `blame --remedies` says of it.

use std::time::Duration;

use anyhow::Result;

use super::compilers::Role;
use crate::blame::{self, Passes};
use crate::compile::Compile;
use crate::model::hunt::{Advice, Find, Release, SizePair};
use crate::model::text::path_word;
use crate::model::verify::{Changed, Part, SwayedPass};
use crate::model::{Limits, Status, SubjectName, Symptom};
use crate::output::progress::Progress;
use crate::process::Fault;
use crate::profile::{self, When};
use crate::report::PLUGIN;
use crate::runner::Runner;
use crate::toolchain::words::file_name;
use crate::toolchain::{by_release, tools_on_path};
use crate::verify::{lit_test, object, swayed_pass};
use crate::workload::Program;
use crate::workload::template::render_own;

/// A finding that is a hang would otherwise cost a whole timeout for each remedy and each release.
const PATIENCE: Duration = Duration::from_secs(20);
/// Sites that hold this share of the largest one's bytes may be the largest in another program.
const NEAR_TOP: f64 = 2.0 / 3.0;
/// A release with this share of a finding's excess has it. The finding's size only just shows it, so
/// the thresholds of a finding would take a small difference for a regression.
const SHARED_EXCESS: f64 = 0.25;

/// Of a finding against another build, only the sites are taken: all else compares with no debug info.
pub(super) fn examine(
    suspect: &Runner,
    has_rival: bool,
    mut find: Find,
    mut limits: Limits,
) -> Result<Find> {
    let family = &find.proof.family;
    let program = render_own(&family.template, family.language(), find.size())?;
    let suspect = suspect.with_flags(&family.grammar.flags);
    let compile = suspect.plain_compile(&program)?;
    limits.timeout = limits.timeout.min(PATIENCE);
    if let Some(start) = find.proof.carriers.first()
        && let Some(profile) = if_told(profile::of_compile(&compile, When::Pass(start), limits))?
    {
        let least = NEAR_TOP * profile.sites.first().map_or(0.0, |top| top.bytes as f64);
        let large = (profile.sites.into_iter()).filter(|site| site.bytes as f64 >= least);
        find.sites = large.map(|site| site.key).collect();
    }
    if find.target.symptom == Symptom::CodeChange {
        let functions = differing_functions(&suspect, &program, limits)?;
        if let Some(function) = functions.iter().flatten().next() {
            let pass = swayed_pass(&compile, function, limits).ok();
            find.test = if_told(test_of(compile, function, pass.as_ref(), limits))?;
            find.target.pass = pass.map(|pass| pass.name);
        }
    } else if !has_rival && find.advice.is_none() {
        find.advice = if_told(advice(&compile, &find, limits))?.flatten();
    }
    let own = find.proof.shown.cost(find.target.symptom);
    find.releases = vec![Release {
        version: suspect.tool.version.clone(),
        has: Some(true),
        excess: own.map(|cost| cost.excess()),
    }];
    let is_sibling = |(name, _): &(SubjectName, _)| name.kind == suspect.id.name.kind && !has_rival;
    for (name, version) in tools_on_path().into_iter().filter(is_sibling) {
        // gcc's version starts with the name that it was run by.
        if (find.releases.iter()).all(|known| by_release(&known.version, &version).is_ne()) {
            let mut other = suspect.clone();
            other.tool.program = name.program;
            other.tool.version = version;
            let tried = if_told(release(&other, &program, &find, limits))?;
            find.releases.extend(tried);
        }
    }
    (find.releases).sort_by(|a, b| by_release(&a.version, &b.version));
    Ok(find)
}

/// A report is read on other machines, so its test names no folder of this one.
fn test_of(
    mut compile: Compile,
    function: &str,
    pass: Option<&SwayedPass>,
    limits: Limits,
) -> Result<String> {
    compile.folder = compile
        .input_path()
        .with_file_name("")
        .components()
        .collect();
    compile.input.path = file_name(&compile.input.path).to_owned();
    let changed = Changed::Code(function.to_owned());
    let test = lit_test(
        &compile,
        &changed,
        pass,
        limits,
        PATIENCE,
        &Progress::silent(),
    )?;
    Ok(test.replace(&path_word(&compile.folder), "."))
}

/// The functions in which the object of `runner` differs from one without debug info, if they compare.
pub(super) fn differing_functions(
    runner: &Runner,
    program: &Program,
    limits: Limits,
) -> Result<Option<Vec<String>>> {
    let product = |runner: &Runner| runner.product(program, limits);
    let (Ok(first), Ok(second)) = (product(runner)?, product(&runner.twin())?) else {
        return Ok(None);
    };
    // With flags such as `-flto` the product is no object, and there is no code to compare.
    Ok(object::compare(&first, &second, limits)?.ok().map(|diff| {
        let functions = (diff.differences.into_iter()).filter(|found| found.part == Part::Function);
        functions.map(|function| function.name).collect()
    }))
}

/// A program that cannot be examined is still a finding. Only a fault of the machine ends the hunt.
fn if_told<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if !error.is::<Fault>() => Ok(None),
        result => result.map(Some),
    }
}

fn release(runner: &Runner, program: &Program, find: &Find, limits: Limits) -> Result<Release> {
    let side = |role| runner.varied(|id| id.debug_info = role == Role::Suspect);
    let pair = SizePair::of(find.size(), |role| side(role).bare(program, limits))?;
    let excess = |pair: &SizePair| Some(pair.cost(find.target.symptom)?.excess());
    let has = match (find.target.symptom, pair.suspect.status) {
        _ if !pair.control.is_ok() => None,
        (Symptom::CodeChange, _) => {
            differing_functions(runner, program, limits)?.map(|it| !it.is_empty())
        }
        (Symptom::Crash, Status::Crashed) => Some(true),
        (Symptom::Crash, Status::Ok) => Some(false),
        // A compile that was cut short may have shown the cost, but not its absence.
        _ => (excess(&pair).zip(excess(&find.proof.shown)))
            .map(|(there, here)| there >= SHARED_EXCESS * here)
            .filter(|&has| has || pair.suspect.is_ok()),
    };
    Ok(Release {
        version: runner.tool.version.clone(),
        has,
        excess: has.and(excess(&pair)),
    })
}

fn advice(compile: &Compile, find: &Find, limits: Limits) -> Result<Option<Advice>> {
    let goal = Some(find.target.symptom).filter(|&symptom| symptom == Symptom::Size);
    let measured = blame::measure(compile, limits, Passes::Announced, |_| ())?;
    let unit = blame::examine(compile, measured, goal, limits, 1, &Progress::silent())?;
    let Some(both) = unit.comparison() else {
        return Ok(None);
    };
    let (mut causes, mut remedy) = (unit.causes.clone(), unit.recommended().cloned());
    let goal = goal.or(both.resource_to_save().map(Symptom::of));
    let saved_share = (remedy.as_ref()).and_then(|it| both.share_saved_of(goal, &it.measurement));
    // A report is read on other machines.
    for cause in &mut causes {
        cause.item.file = cause.item.file.take().map(|_| find.input_name(find.size()));
    }
    for flag in remedy.iter_mut().flat_map(|remedy| &mut remedy.flags) {
        if let Some((name, _)) = flag.split_once("plugin=") {
            *flag = format!("{name}plugin=./{PLUGIN}");
        }
    }
    Ok(Some(Advice {
        causes,
        remedy,
        saves: saved_share.and(goal),
        saved_share,
    }))
}
