//! What debug info costs a whole project, and how its build went.

use super::super::sentences::change;
use super::debug_bytes;
use crate::compare::{Comparison, Costs};
use crate::model::blame::BlamedUnit;
use crate::model::ranking::{FailedUnit, ProjectCoverage, Ranking, RealRun};
use crate::model::text::{counted, figure, list};
use crate::model::{RESOURCES, Symptom, Unit};
use crate::output::wording::{clause, place};
use crate::process::Ending;

/// So many failures of the real build are named, and so many units are "a few".
const FEW: usize = 3;

pub(super) fn of_project(Ranking { units, coverage }: &Ranking) -> Vec<String> {
    let mut sentences = build_failure(coverage);
    let stopped = Vec::from_iter(units.iter().filter(|unit| unit.is_stopped_by_debug_info()));
    if !stopped.is_empty() {
        let names = list(stopped.iter().map(|unit| &unit.name));
        let units = counted(stopped.len(), "unit");
        sentences.push(format!("-g stops the compile of {units}: {names}."));
    }
    let is_finished = |unit: &&BlamedUnit| unit.comparison().is_some_and(Comparison::is_finished);
    let finished = Vec::from_iter(units.iter().filter(is_finished));
    sentences.extend(totals(&finished));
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
    let time = |unit: &BlamedUnit| Some(unit.excess(Unit::Seconds));
    sentences.extend(holders(&finished, "the added time", time));
    sentences.extend(holders(&finished, "the debug info", debug_bytes));
    let failed = units.iter().filter(|unit| unit.error.is_some()).count();
    let failures = format!("{} could not be measured.", counted(failed, "unit"));
    sentences.extend((failed > 0).then_some(failures));
    sentences.extend(gaps(units.len(), coverage));
    sentences
}

fn totals(units: &[&BlamedUnit]) -> Option<String> {
    let over_all = |resource, join: fn(f64, f64) -> f64| {
        let each = units
            .iter()
            .filter_map(|unit| Some(unit.comparison()?.totals(resource)));
        let all = each.reduce(|a, b| Costs {
            with: join(a.with, b.with),
            without: join(a.without, b.without),
        });
        Some(change(resource, all?))
    };
    let time = over_all(Unit::Seconds, |a, b| a + b)?;
    let memory = over_all(Unit::Bytes, f64::max)?;
    let sizes = units.iter().filter_map(|unit| debug_bytes(unit));
    let bytes = (sizes.reduce(|a, b| a + b)).map(|bytes| figure(Unit::Bytes, bytes));
    let written = clause(" It writes ", bytes, " of debug info.");
    let units = counted(units.len(), "unit");
    Some(format!(
        "Over {units}, -g takes the CPU time {time}, and the highest peak memory {memory}.{written}"
    ))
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

/// Nothing, unless the real build failed or its recording was cut short.
pub(in crate::output::blame) fn build_failure(coverage: &ProjectCoverage) -> Vec<String> {
    let Some(build) = (coverage.build.as_ref()).filter(|_| coverage.is_build_unfinished()) else {
        return Vec::new();
    };
    let told = |end: Option<Ending>, open: &str| end.map_or(open.to_owned(), |end| end.to_string());
    let event = told(build.end.and_then(ending), "was cut short");
    let first = format!("The build {event}, so what it did not reach is missing.");
    let units = build
        .failed
        .iter()
        .take(FEW)
        .map(|FailedUnit { name, run }| {
            let peak = (run.peak_rss_bytes).map(|bytes| figure(Unit::Bytes, bytes as f64));
            let peak = clause(", at ", peak, " of RSS");
            let event = told(ending(*run), "was still running");
            format!("In the build, {name} {event}{peak}.")
        });
    [first].into_iter().chain(units).collect()
}

/// Why there are fewer than all of a project's units.
pub(in crate::output::blame) fn gaps(units: usize, coverage: &ProjectCoverage) -> Vec<String> {
    let all = counted(coverage.project_units, "unit");
    let top = coverage.top.filter(|_| units < coverage.project_units);
    let top = top.map(|top| format!("Of the build's {all}, only the costliest {top} were chosen."));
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
    [top, hidden, shard].into_iter().flatten().collect()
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
