//! What `blame` has found, in plain sentences.

use super::tables::cause;
use crate::compare::{Comparison, Costs, Thresholds, only_copies};
use crate::model::blame::BlamedUnit;
use crate::model::text::{demangled, figure, ratio};
use crate::model::{Culprit, Measurement, Place, Quantity, RESOURCES, Status};
use crate::output::wording::{clause, pass_name, peak_stays, place};

/// What debug info costs one unit, and why.
pub(super) fn of_unit(unit: &BlamedUnit) -> Vec<String> {
    let Some(both) = unit.comparison() else {
        return Vec::from_iter(unit.error.clone());
    };
    let mut sentences = Vec::from_iter(ending("With", step_name(unit), both.with));
    sentences.extend(ending("Without", step_name(unit), both.without));
    if !both.with.is_ok() && !both.is_stopped_by_debug_info() {
        sentences.push("It fails either way, so debug info is not to blame for that.".to_owned());
    }
    sentences.push(totals(both));
    for (resource, topic) in RESOURCES.into_iter().zip(["Memory", "Time"]) {
        let culprits = unit.culprits(resource);
        let mut own: Vec<_> = culprits.iter().map(|one| culprit(one, resource)).collect();
        // A compile that was cut short has not shown what it would cost.
        if own.is_empty() && both.is_finished() {
            own.extend(no_culprit(both, resource));
        }
        sentences.extend(own.iter().map(|sentence| format!("{topic}: {sentence}")));
        sentences.extend(peak_stays(both, culprits).filter(|_| resource == Quantity::Bytes));
    }
    sentences
}

pub(super) fn step_name(unit: &BlamedUnit) -> &'static str {
    if unit.is_link { "link" } else { "compile" }
}

pub(super) fn ending(word: &str, step: &str, side: &Measurement) -> Option<String> {
    let event = match side.status {
        Status::Ok => return None,
        Status::MemoryLimit => "ran out of memory",
        Status::Timeout => "ran out of time",
        Status::Crashed => "crashed",
        Status::Rejected => {
            let said = cause(side.stderr_tail.as_deref().unwrap_or_default());
            return Some(format!("{word} -g the link fails: {said}"));
        }
    };
    let place = clause(" in ", side.running.as_ref().map(place), "");
    Some(format!("{word} -g the {step} {event}{place}."))
}

pub(super) fn memory_name(both: Comparison) -> &'static str {
    if both.has_heap() { "heap" } else { "RSS" }
}

/// `from 1.0s to 2.0s (2.0×)`.
pub(super) fn change(resource: Quantity, costs: Costs) -> String {
    let times = clause(" (", ratio(costs.with, costs.without), ")");
    let [with, without] = [costs.with, costs.without].map(|cost| figure(resource, cost));
    format!("from {without} to {with}{times}")
}

fn totals(both: Comparison) -> String {
    let name = memory_name(both);
    if both.is_finished() {
        let [memory, time] = RESOURCES.map(|resource| change(resource, both.totals(resource)));
        return format!("-g takes the peak {name} {memory}, and the CPU time {time}.");
    }
    let [[memory, memory_without], [time, time_without]] = RESOURCES.map(|resource| {
        let Costs { with, without } = both.totals(resource);
        [with, without].map(|cost| figure(resource, cost))
    });
    format!(
        "As far as it got, it took {memory} of {name} and {time} with -g, against {memory_without} and {time_without} without."
    )
}

fn culprit(culprit: &Culprit, resource: Quantity) -> String {
    let Place { pass, function } = &culprit.place;
    let detail = match (function.as_deref().map(demangled), culprit.function_excess) {
        _ if only_copies(pass) => ", for copies of what earlier stages made".to_owned(),
        (Some(function), Some(part)) => match (100.0 * part / culprit.excess).round() {
            100.0.. => format!(", all of it on {function}"),
            percent => format!(", {percent}% of it on {function}"),
        },
        _ => String::new(),
    };
    let (pass, excess) = (pass_name(pass), figure(resource, culprit.excess));
    format!("{pass} takes {excess} more with -g{detail}.")
}

/// `None` if no pass was charged.
fn no_culprit(both: Comparison, resource: Quantity) -> Option<String> {
    let costs =
        (both.passes().into_iter()).map(|pass| (pass, both.of_pass(pass, resource).without));
    let (pass, cost) = costs.max_by(|a, b| a.1.total_cmp(&b.1))?;
    let (pass, cost) = (pass_name(pass), figure(resource, cost));
    Some(match both.exceeds(resource, Thresholds::NOTABLE) {
        true if resource == Quantity::Seconds => {
            "no pass is named, since that takes repeated runs that agree on one.".to_owned()
        }
        true => "no one pass accounts for the difference.".to_owned(),
        false => format!("-g adds nothing of note. Without it, {pass} takes most, {cost}."),
    })
}
