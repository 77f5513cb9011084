//! What debug info costs a whole project, and how its build went.

use super::super::sentences::{self, change, step_name};
use super::added_disk;
use crate::compare::Comparison;
use crate::compare::build::GOALS;
use crate::model::blame::BlamedUnit;
use crate::model::ranking::{BuildCost, FailedUnit, ProjectCoverage, Ranking, RealRun};
use crate::model::text::{counted, figure, list};
use crate::model::{Quantity, RESOURCES, Sides, Symptom};
use crate::output::wording::{clause, place};
use crate::process::Ending;

/// So many failures of the real build are named, and so many units are "a few".
const FEW: usize = 3;

pub(super) fn of_project(ranking: &Ranking) -> Vec<String> {
    let Ranking { units, coverage } = ranking;
    let assumed = "The build has no debug info. These figures show what turning it on would cost.";
    let mut sentences = Vec::from_iter(coverage.assumes_debug_info.then(|| assumed.to_owned()));
    sentences.extend(build_failure(coverage));
    sentences.extend(totals(ranking));
    let stopped = Vec::from_iter(units.iter().filter(|unit| unit.is_stopped_by_debug_info()));
    if let Some((first, both)) = stopped
        .first()
        .and_then(|unit| Some((unit, unit.comparison()?)))
    {
        let names = list(stopped.iter().map(|unit| &unit.name));
        sentences.push(format!(
            "-g stops {}: {names}.",
            counted(stopped.len(), "unit")
        ));
        sentences.extend(
            sentences::ending("With", step_name(first), both.with).filter(|_| stopped.len() == 1),
        );
    }
    let is_finished = |unit: &&BlamedUnit| unit.comparison().is_some_and(Comparison::is_finished);
    let finished = Vec::from_iter(units.iter().filter(is_finished));
    for resource in RESOURCES {
        let topic = Symptom::of(resource);
        let worst =
            (finished.iter()).max_by(|a, b| a.excess(resource).total_cmp(&b.excess(resource)));
        let Some(unit) = worst.filter(|unit| unit.excess(resource) > 0.0) else {
            continue;
        };
        let culprit = unit.culprits(resource).first().map(|one| place(&one.place));
        let mostly = clause(", above all in ", culprit, "");
        let (name, excess) = (&unit.name, figure(resource, unit.excess(resource)));
        sentences.push(format!("It adds most {topic} to {name}: {excess}{mostly}."));
    }
    let time = |unit: &BlamedUnit| Some(unit.excess(Quantity::Seconds));
    sentences.extend(holders(&finished, "the added time", time));
    sentences.extend(holders(&finished, "the added disk", added_disk));
    let failed = units.iter().filter(|unit| unit.error.is_some()).count();
    let failures = format!("{} could not be measured.", counted(failed, "unit"));
    sentences.extend((failed > 0).then_some(failures));
    sentences.extend(gaps(units.len(), coverage));
    sentences
}

pub(super) fn figure_name(goal: Symptom) -> &'static str {
    match goal {
        Symptom::Size => "disk",
        Symptom::Memory => "highest RSS",
        _ => "CPU time",
    }
}

/// `the disk from 1 MiB to 2 MiB (2.0×), …`, from the second side to the first.
pub(in crate::output::blame) fn changes(costs: Sides<&BuildCost>) -> String {
    list(GOALS.into_iter().filter_map(|goal| {
        let figures = costs.try_map(|cost| cost.figure(goal).ok_or(())).ok()?;
        Some(format!(
            "the {} {}",
            figure_name(goal),
            change(goal.quantity()?, figures)
        ))
    }))
}

fn totals(ranking: &Ranking) -> Vec<String> {
    let costs = ranking.measured_costs();
    let Some(peak) = &costs.with.peak_unit else {
        return Vec::new();
    };
    let measured = ranking.units.iter().filter(|unit| unit.sides.is_some());
    let (units, changes) = (counted(measured.count(), "unit"), changes(costs.as_ref()));
    vec![
        format!("Over {units}, -g takes {changes}."),
        format!("{peak} sets the peak."),
    ]
}

/// Which few units have most of `what`.
fn holders(
    units: &[&BlamedUnit],
    what: &str,
    of: fn(&BlamedUnit) -> Option<f64>,
) -> Option<String> {
    let amount = |unit| of(unit).unwrap_or(0.0).max(0.0);
    let mut amounts = Vec::from_iter(units.iter().map(|unit| (amount(unit), &unit.name)));
    amounts.sort_by(|a, b| b.0.total_cmp(&a.0));
    let sum = |count: usize| amounts[..count].iter().map(|one| one.0).sum::<f64>();
    let total = Some(sum(units.len())).filter(|&total| total > 0.0 && units.len() > FEW)?;
    let few = (1..FEW).find(|&few| 2.0 * sum(few) > total).unwrap_or(FEW);
    let percent = 100.0 * sum(few) / total;
    let names = list(amounts[..few].iter().map(|one| one.1));
    Some(format!("{percent:.0}% of {what} is in {names}."))
}

/// Nothing, unless the real build failed, or its recording was cut short or is out of date.
pub(in crate::output::blame) fn build_failure(coverage: &ProjectCoverage) -> Vec<String> {
    let changed = (coverage.build.iter()).flat_map(|build| &build.changed_file).map(|file| {
        format!("{file} is newer than the recording, which may lack units. Give the build's command beside --resume to bring it up to date.")
    });
    let Some(build) = (coverage.build.as_ref()).filter(|_| coverage.is_build_unfinished()) else {
        return changed.collect();
    };
    let told = |end: Option<Ending>, open: &str| end.map_or(open.to_owned(), |end| end.to_string());
    let event = told(build.end.and_then(ending), "was cut short");
    let first = format!("The build {event}, so what it did not reach is missing.");
    let units = build
        .failed
        .iter()
        .take(FEW)
        .map(|FailedUnit { name, run }| {
            let peak = (run.peak_rss_bytes).map(|bytes| figure(Quantity::Bytes, bytes as f64));
            let peak = clause(", at ", peak, " of RSS");
            let event = told(ending(*run), "was still running");
            format!("In the build, {name} {event}{peak}.")
        });
    [first].into_iter().chain(units).chain(changed).collect()
}

/// Why there are fewer than all of a project's units.
pub(in crate::output::blame) fn gaps(units: usize, coverage: &ProjectCoverage) -> Vec<String> {
    let all = counted(coverage.project_units, "unit");
    let top = coverage.top.filter(|_| units < coverage.project_units);
    let top = top.map(|top| format!("Of the build's {all}, --top {top} chose {units}."));
    let hidden = coverage.build.as_ref().map(|build| build.hidden_costs);
    let hidden = hidden.filter(|&hidden| hidden > 0 && coverage.top.is_some());
    let hidden = hidden.map(|hidden| {
        let some = counted(hidden, "unit");
        format!(
            "A cache or its server hid the real cost of {some}, so --top left none of those out."
        )
    });
    let mut missing = coverage.missing_shards();
    let shard = missing.next().map(|(index, count)| {
        let others = missing.next().map_or("", |_| ", among others,");
        format!(
            "These are {units} of the project's {all}. Shard {index}/{count}{others} is missing."
        )
    });
    let interrupted = coverage.is_interrupted.then(|| {
        let of_all = clause(" of the build's ", (coverage.project_units > 0).then_some(&all), "");
        format!("The run was interrupted after {units}{of_all}, so units are missing. Add --resume to its command to measure them.")
    });
    [top, hidden, shard, interrupted]
        .into_iter()
        .flatten()
        .collect()
}

fn ending(run: RealRun) -> Option<Ending> {
    run.signal
        .map(Ending::Signalled)
        .or(run.exit_status.map(Ending::Exited))
}

/// Why a build that ended in `end` gave no unit, and what to do.
pub(crate) fn nothing_was_compiled(command: &[String], end: Option<RealRun>) -> String {
    if let Some(ending) = end.filter(|end| !end.succeeded()).and_then(ending) {
        return format!("the build {ending} before it compiled anything");
    }
    let ways = [
        (
            "cargo",
            "run `cargo clean` first, and note that `cargo check` makes no code",
        ),
        ("cmake", "add `--clean-first` to `cmake --build`"),
        ("ninja", "run `ninja -t clean` first"),
        ("make", "run `make clean` first, or give `make -B`"),
    ];
    let way = ways
        .iter()
        .find(|(tool, _)| command.iter().any(|word| word.contains(tool)));
    format!(
        "the build compiled nothing; if it is up to date, {}. A compiler in a container or under a \
         server that was already running is not seen; for those, give --compile-commands",
        way.map_or("clean it first", |way| way.1)
    )
}
