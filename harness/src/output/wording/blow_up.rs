//! Who blows up where, and by how much.

use indexmap::IndexMap;

use super::{amount, at_size, heading, in_passes, is, mention, mentions, parallel_mark};
use crate::analysis::Series;
use crate::analysis::findings::{BlowUp, CleanupTally, Figure, Residue};
use crate::model::Metric;
use crate::model::text::{figure, list, printable, ratio};

pub(super) fn blow_up(fact: &BlowUp) -> String {
    let BlowUp { metric, most, .. } = *fact;
    let those = |blows_up| -> Vec<&Series> {
        let is_so = |series: &&Series| {
            series
                .fit(metric)
                .is_some_and(|fit| fit.blows_up() == blows_up)
        };
        fact.peers.iter().copied().filter(is_so).collect()
    };
    let (blown, tame, unsure) = (those(Some(true)), those(Some(false)), those(None));
    let mut text = format!(
        "{} {} {}",
        heading(metric),
        is(metric),
        classes(&blown, metric)
    );
    // The pass is known to be guilty only in the subject whose figure is given.
    let (mut culprit, show) = (in_passes(&fact.culprits), |end| shown(metric, end));
    if blown.len() == 1 {
        text += &std::mem::take(&mut culprit);
    }
    if !tame.is_empty() {
        text += &format!(", but {}", classes(&tame, metric));
    }
    if !unsure.is_empty() {
        text += &format!("; inconclusive under {}", mentions(&unsure));
    }
    if let Some(release) = &fact.first_bad {
        let (bad, good) = (printable(release.version), printable(release.last_good));
        text += &format!(
            ". It is {} from {bad} on, and was not in {good}",
            release.growth
        );
    }
    text += &format!(". It reaches {}", show(most));
    if fact.peers.len() > 1 {
        text += &format!(" under {}", mention(most.series));
    }
    if !culprit.is_empty() {
        text += &format!("{culprit},");
    }
    if let Some(least) = fact.least {
        text += &format!(" against {} under {}", show(least), mention(least.series));
    }
    text += &at_size(fact.size);
    if let Some(factor) = fact.least.and_then(|least| ratio(most.value, least.value)) {
        text += &format!(" ({factor})");
    }
    text + "." + &fact.residue.map(residue).unwrap_or_default()
}

/// A figure in its unit.
pub(super) fn shown(metric: Metric, Figure { value, series }: Figure) -> String {
    figure(metric.unit(), value) + parallel_mark(metric.unit(), &series.points)
}

fn residue(residue: Residue) -> String {
    match residue {
        Residue::Few { left } => {
            format!(
                " Yet as few as {} debug values are left at the end.",
                amount(left)
            )
        }
        Residue::Irreducible { given, left } => format!(
            " No cleanup can help: {} debug values become {}, and it finds none of them redundant.",
            amount(given),
            amount(left)
        ),
        Residue::Many { given, left } => format!(
            " The output itself is that large: {} debug values become {} or more.",
            amount(given),
            amount(left)
        ),
    }
}

pub(super) fn calm(tame: &[&Series]) -> String {
    let metric = tame[0].memory_metric();
    format!("{} is {}.", heading(metric), classes(tame, metric))
}

/// `quadratic under a and b; cubic under c`.
fn classes(group: &[&Series], metric: Metric) -> String {
    let mut classes = IndexMap::<_, Vec<_>>::new();
    for &series in group {
        let class = series.fit(metric).map(ToString::to_string);
        classes
            .entry(class.unwrap_or_default())
            .or_default()
            .push(series);
    }
    let clause = |(class, all): (_, &Vec<_>)| format!("{class} under {}", mentions(all));
    classes.iter().map(clause).collect::<Vec<_>>().join("; ")
}

pub(super) fn cleanups(tally: &CleanupTally) -> String {
    let [memory, effort] = tally.metrics.map(Metric::title);
    let failure = |(series, studies): &(&Series, Vec<&crate::analysis::Study>)| {
        format!(
            "{} on {}",
            mention(series),
            list(studies.iter().map(|study| &study.title))
        )
    };
    let mut text = format!(
        "On all {} workloads, {}{} kept {memory} and {effort} near linear wherever any cleanup did. \
         These blow up where another does not: {}.",
        tally.studies,
        if tally.unproven.is_empty() {
            "only "
        } else {
            ""
        },
        mentions(&tally.safe),
        tally
            .failing
            .iter()
            .map(failure)
            .collect::<Vec<_>>()
            .join("; "),
    );
    if !tally.unproven.is_empty() {
        let unproven = mentions(&tally.unproven);
        text += &format!(" For {unproven}, some workloads were not measured or are inconclusive.");
    }
    text
}
