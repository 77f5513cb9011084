//! What `blame` has found, in plain sentences.

use super::unit::RESOURCES;
use crate::model::text::{counted, figure, ratio};
use crate::model::{Phase, Status, Unit};
use crate::store::blame::{BlamedUnit, Location, Side};

/// What debug info costs one unit, and why.
pub(super) fn of_unit(unit: &BlamedUnit) -> Vec<String> {
    let Some([with, without]) = unit.sides() else {
        return Vec::from_iter(unit.error.clone());
    };
    let mut sentences = Vec::from_iter(ending("With", with));
    sentences.extend(ending("Without", without));
    if with.status != Status::Ok && !unit.is_stopped_by_debug_info() {
        sentences.push("It fails either way, so debug info is not to blame for that.".to_owned());
    }
    sentences.push(totals(unit));
    if !unit.passes.is_empty() {
        // A compile that was cut short has not shown what it would cost.
        let is_known = |&resource: &Unit| sentences.len() == 1 || unit.culprit(resource).is_some();
        let blamed = RESOURCES
            .into_iter()
            .filter(is_known)
            .map(|resource| blame(unit, resource));
        sentences.extend(Vec::from_iter(blamed));
    }
    sentences
}

fn ending(word: &str, side: &Side) -> Option<String> {
    let event = match side.status {
        Status::Ok => return None,
        Status::MemoryLimit => "ran out of memory",
        Status::Timeout => "ran out of time",
        Status::Crashed | Status::Rejected => "crashed",
    };
    let place = side
        .running
        .as_ref()
        .map(|running| format!(" in {}", place(running)));
    Some(format!(
        "{word} -g the compile {event}{}.",
        place.unwrap_or_default()
    ))
}

/// `SROAPass, on f(int)`.
pub(super) fn place(location: &Location) -> String {
    let pass = pass_name(&location.pass);
    match &location.function {
        Some(function) => format!("{pass}, on {function}"),
        None => pass.to_owned(),
    }
}

pub(super) fn pass_name(pass: &str) -> &str {
    if pass == Phase::FRONT_END {
        "the front end"
    } else {
        pass
    }
}

pub(super) fn memory_name(unit: &BlamedUnit) -> &'static str {
    if unit.has_heap() { "heap" } else { "RSS" }
}

fn totals(unit: &BlamedUnit) -> String {
    let name = memory_name(unit);
    let [memory, time] = RESOURCES.map(|resource| {
        let [with, without] = unit.totals(resource).unwrap_or_default();
        let times = ratio(with, without).map(|times| format!(" ({times})"));
        [
            figure(resource, with),
            figure(resource, without),
            times.unwrap_or_default(),
        ]
    });
    if unit.is_finished() {
        let [memory, time] =
            [memory, time].map(|[with, without, times]| format!("from {without} to {with}{times}"));
        return format!("-g takes the peak {name} {memory}, and the CPU time {time}.");
    }
    let ([memory, memory_without, _], [time, time_without, _]) = (memory, time);
    format!(
        "As far as it got, it took {memory} of {name} and {time} with -g, against {memory_without} and {time_without} without."
    )
}

fn blame(unit: &BlamedUnit, resource: Unit) -> String {
    let topic = if resource == Unit::Bytes {
        "Memory"
    } else {
        "Time"
    };
    let Some(culprit) = unit.culprit(resource) else {
        let costliest = unit
            .passes
            .iter()
            .max_by(|a, b| a.without.of(resource).total_cmp(&b.without.of(resource)));
        return match costliest.filter(|_| !unit.is_notable(resource)) {
            Some(pass) => format!(
                "{topic}: -g adds nothing of note. Without it, {} takes most, {}.",
                pass_name(&pass.pass),
                figure(resource, pass.without.of(resource))
            ),
            None => format!("{topic}: no one pass accounts for the difference."),
        };
    };
    let function = match (&culprit.location.function, culprit.function_excess) {
        (Some(function), Some(part)) => match (100.0 * part / culprit.excess).round() {
            100.0.. => format!(", all of it on {function}"),
            percent => format!(", {percent}% of it on {function}"),
        },
        _ => String::new(),
    };
    let (pass, excess) = (
        pass_name(&culprit.location.pass),
        figure(resource, culprit.excess),
    );
    format!("{topic}: {pass} takes {excess} more with -g{function}.")
}

/// What debug info costs a project. `units` are ranked.
pub(super) fn of_project(units: &[BlamedUnit]) -> Vec<String> {
    let finished: Vec<_> = units.iter().filter(|unit| unit.is_finished()).collect();
    let stopped = units
        .iter()
        .filter(|unit| unit.is_stopped_by_debug_info())
        .count();
    let failed = units.iter().filter(|unit| unit.error.is_some()).count();
    let mut sentences = Vec::new();
    if stopped > 0 {
        sentences.push(format!(
            "-g stops the compile of {}.",
            counted(stopped, "file")
        ));
    }
    let seconds = finished
        .iter()
        .filter_map(|unit| unit.totals(Unit::Seconds));
    let [with, without] = seconds.fold([0.0; 2], |sum, [with, without]| {
        [sum[0] + with, sum[1] + without]
    });
    if let Some(times) = ratio(with, without) {
        let [with, without] = [with, without].map(|seconds| figure(Unit::Seconds, seconds));
        let files = counted(finished.len(), "file");
        sentences.push(format!(
            "Over {files}, -g takes the CPU time from {without} to {with} ({times})."
        ));
    }
    for (resource, topic) in RESOURCES.into_iter().zip(["memory", "time"]) {
        let worst = finished
            .iter()
            .max_by(|a, b| a.excess(resource).total_cmp(&b.excess(resource)));
        let Some(unit) = worst.filter(|unit| unit.excess(resource) > 0.0) else {
            continue;
        };
        let culprit = unit
            .culprit(resource)
            .map(|culprit| format!(", above all in {}", place(&culprit.location)));
        let excess = figure(resource, unit.excess(resource));
        sentences.push(format!(
            "It adds most {topic} to {}: {excess}{}.",
            unit.input,
            culprit.unwrap_or_default()
        ));
    }
    if failed > 0 {
        sentences.push(format!(
            "{} could not be measured.",
            counted(failed, "file")
        ));
    }
    sentences
}
