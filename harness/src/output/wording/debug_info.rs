//! What debug info costs.

use super::{at_size, heading, in_passes, measured, mention, peak_stays, signed};
use crate::analysis::Excess;
use crate::analysis::findings::DebugEffect;
use crate::analysis::growth::Fit;
use crate::model::text::{figure, list, ratio};
use crate::model::{Symptom, Unit};

pub(super) fn effect(effect: &DebugEffect) -> String {
    let cost = &effect.cost;
    let memory = cost
        .memory
        .iter()
        .map(|excess| (excess, &effect.memory_culprits[..]));
    let sides: Vec<_> = memory
        .chain(
            cost.time
                .iter()
                .map(|excess| (excess, &effect.time_culprits[..])),
        )
        .collect();
    let mut sentences: Vec<_> = (sides.iter())
        .filter_map(|(excess, culprit)| growth(effect, excess, culprit))
        .collect();
    let is_growth_told = !sentences.is_empty();

    let change = |&(excess, culprit): &(&Excess, &[String])| {
        let unit = excess.metric.unit();
        let factor =
            ratio(excess.costs.with, excess.costs.without).map_or_else(String::new, |r| r + ", ");
        let is_news = excess.is_notable() && !is_growth_told;
        format!(
            "{} from {} to {} ({factor}{}{})",
            excess.metric.title(),
            measured(unit, excess.costs.without, cost.without),
            measured(unit, excess.costs.with, cost.with),
            signed(unit, excess.costs.excess()),
            in_passes(if is_news { culprit } else { &[] })
        )
    };
    let (subject, size) = (mention(effect.series), at_size(cost.with.size));
    let changes = list(sides.iter().map(change));
    sentences.push(format!("Under {subject}{size}, -g takes {changes}."));

    sentences.extend(
        (cost.memory.iter()).filter_map(|excess| peak_stays(cost.comparison(), &excess.culprits)),
    );
    let differences = sides
        .iter()
        .filter(|side| side.0.is_notable())
        .filter_map(|(excess, _)| {
            let noun = Symptom::of(excess.metric.unit());
            Some(format!("{} in {noun}", known(excess.fit.as_ref())?))
        });
    let differences = list(differences);
    if !differences.is_empty() {
        sentences.push(format!("The difference is {differences}."));
    }
    if let Some(bytes) = cost.section_bytes {
        let growth =
            known(cost.section_fit.as_ref()).map_or_else(String::new, |g| format!(", and are {g}"));
        sentences.push(format!(
            "The debug sections take {}{growth}.",
            figure(Unit::Bytes, bytes)
        ));
    }
    sentences.join(" ")
}

/// How a metric grows with and without debug info, if it blows up.
fn growth(effect: &DebugEffect, excess: &Excess, culprit: &[String]) -> Option<String> {
    let metric = excess.metric;
    let (name, culprit) = (heading(metric), in_passes(culprit));
    if !effect.series.blows_up(metric) {
        let growth = known(excess.fit.as_ref()).filter(|_| excess.blows_up())?;
        return Some(format!(
            "What -g adds to {} is {growth}{culprit}.",
            metric.title()
        ));
    }
    let with = format!("{name} is {} with -g{culprit}", effect.series.fit(metric)?);
    Some(match known(effect.twin.fit(metric)) {
        Some(twin) if twin.growth.blows_up() && !excess.is_notable() => {
            format!("{with}, and {twin} without -g too, so debug info is not to blame.")
        }
        Some(twin) if twin.growth.blows_up() => format!("{with}, and {twin} without -g too."),
        Some(twin) => format!("{with}, but {twin} without."),
        None if excess.is_notable() => format!("{with}, and inconclusive without."),
        None => format!("{with}, but about as large without -g, so debug info is not to blame."),
    })
}

fn known(fit: Option<&Fit>) -> Option<&Fit> {
    fit.filter(|fit| fit.growth.rank().is_some())
}
