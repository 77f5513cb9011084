//! What debug info costs a whole project, and how its build went.

use super::super::sentences::{change, place};
use super::debug_bytes;
use crate::compare::{Comparison, Costs};
use crate::model::blame::BlamedUnit;
use crate::model::ranking::{Coverage, Ranking, RealRun};
use crate::model::text::{counted, figure, list};
use crate::model::{RESOURCES, Symptom, Unit};
use crate::process::Ending;

/// So many failures of the real build are named, and so many units are "a few".
const FEW: usize = 3;

pub(super) fn of_project(Ranking { units, coverage }: &Ranking) -> Vec<String> {
    let mut sentences = build_failure(coverage);
    let stopped = Vec::from_iter(units.iter().filter(|unit| unit.is_stopped_by_debug_info()));
    if !stopped.is_empty() {
        let names = list(stopped.iter().map(|unit| &unit.name));
        sentences.push(format!(
            "-g stops the compile of {}: {names}.",
            counted(stopped.len(), "unit")
        ));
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
        let culprit = (unit.culprits(resource).first())
            .map(|culprit| format!(", above all in {}", place(&culprit.place)));
        let excess = figure(resource, unit.excess(resource));
        sentences.push(format!(
            "It adds most {topic} to {}: {excess}{}.",
            unit.name,
            culprit.unwrap_or_default()
        ));
    }
    sentences.extend(holders(&finished, "the added time", |unit| {
        unit.excess(Unit::Seconds)
    }));
    sentences.extend(holders(&finished, "the debug info", |unit| {
        debug_bytes(unit).unwrap_or(0.0)
    }));
    let failed = units.iter().filter(|unit| unit.error.is_some()).count();
    if failed > 0 {
        sentences.push(format!(
            "{} could not be measured.",
            counted(failed, "unit")
        ));
    }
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
    let (time, memory) = (
        over_all(Unit::Seconds, |a, b| a + b)?,
        over_all(Unit::Bytes, f64::max)?,
    );
    let bytes = units
        .iter()
        .filter_map(|unit| debug_bytes(unit))
        .reduce(|a, b| a + b);
    let bytes =
        bytes.map(|bytes| format!(" It writes {} of debug info.", figure(Unit::Bytes, bytes)));
    Some(format!(
        "Over {}, -g takes the CPU time {time}, and the highest peak memory {memory}.{}",
        counted(units.len(), "unit"),
        bytes.unwrap_or_default()
    ))
}

/// Which few units have most of `what`.
fn holders(
    units: &[&BlamedUnit],
    what: &str,
    amount: impl Fn(&BlamedUnit) -> f64,
) -> Option<String> {
    let mut amounts = Vec::from_iter(units.iter().map(|unit| (amount(unit).max(0.0), &unit.name)));
    amounts.sort_by(|a, b| b.0.total_cmp(&a.0));
    let sum = |some: &[(f64, _)]| some.iter().map(|one| one.0).sum::<f64>();
    let total = Some(sum(&amounts)).filter(|&total| total > 0.0 && units.len() > FEW)?;
    let few = &amounts[..(1..FEW)
        .find(|&count| 2.0 * sum(&amounts[..count]) > total)
        .unwrap_or(FEW)];
    Some(format!(
        "{:.0}% of {what} is in {}.",
        100.0 * sum(few) / total,
        list(few.iter().map(|one| one.1))
    ))
}

/// Nothing, unless the real build failed or its recording was cut short.
pub(in crate::output::blame) fn build_failure(coverage: &Coverage) -> Vec<String> {
    let Some(build) = coverage
        .build
        .as_ref()
        .filter(|_| coverage.is_build_unfinished())
    else {
        return Vec::new();
    };
    let event = build
        .end
        .and_then(ending)
        .map_or("was cut short".to_owned(), |end| end.to_string());
    let unit = |(name, run): &(String, RealRun)| {
        let peak = (run.peak_rss_bytes)
            .map(|bytes| format!(", at {} of RSS", figure(Unit::Bytes, bytes as f64)));
        let event = ending(*run).map_or("was still running".to_owned(), |end| end.to_string());
        format!("In the build, {name} {event}{}.", peak.unwrap_or_default())
    };
    let first = format!("The build {event}, so what it did not reach is missing.");
    [first]
        .into_iter()
        .chain(build.failed.iter().take(FEW).map(unit))
        .collect()
}

/// Why there are fewer than all of a project's units.
pub(in crate::output::blame) fn gaps(units: usize, coverage: &Coverage) -> Vec<String> {
    let (mut sentences, all) = (Vec::new(), counted(coverage.project_units, "unit"));
    if let Some(top) = coverage.top.filter(|_| units < coverage.project_units) {
        sentences.push(format!(
            "Of the build's {all}, only the costliest {top} were chosen."
        ));
    }
    let hidden = coverage
        .build
        .as_ref()
        .map_or(0, |build| build.hidden_costs);
    if coverage.top.is_some() && hidden > 0 {
        sentences.push(format!(
            "A cache or its server hid the real cost of {}, so --top left none of those out.",
            counted(hidden, "unit")
        ));
    }
    if let Some((index, count)) = coverage.missing_shards().next() {
        let others = if coverage.missing_shards().nth(1).is_some() {
            ", among others,"
        } else {
            ""
        };
        sentences.push(format!(
            "These are {units} of the project's {all}. Shard {index}/{count}{others} is missing."
        ));
    }
    sentences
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
