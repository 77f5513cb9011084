//! Who blows up where, and by how much.

use indexmap::IndexMap;

use super::{Finding, Kind, at_size, mention};
use crate::analysis::fit::Growth;
use crate::model::text::{count, figure, list, ratio};
use crate::output::series::{Series, Source};
use crate::output::workload::{Workload, common_size};
use crate::store::Metric;

const HEAP: Metric = Metric::PeakHeapBytes;
/// A subject this many times cheaper than another of its class is still worth a contrast.
const STRIKING_RATIO: f64 = 4.0;

type Peers<'w> = Vec<&'w Series<'w>>;

pub(super) fn of<'w>(shape: &'w Workload) -> Vec<Finding<'w>> {
    let mut found = Vec::new();
    let mut told = Vec::new();
    for peers in peer_groups(shape).iter().filter(|_| shape.is_shape()) {
        let source = peers[0].source();
        let effort = effort(source);
        // A `+sink` group that behaves as the plain one does is not news.
        let classes = |s: &&Series| {
            let cleanup = s.builtin().map(|builtin| builtin.cleanup.to_owned());
            let blow_ups = [HEAP, effort].map(|metric| s.growth(metric).filter(|g| g.blows_up()));
            (cleanup, blow_ups.map(|growth| growth.map(Growth::class)))
        };
        let story: Vec<_> = peers.iter().map(classes).collect();
        if source == Source::Builtin && told.contains(&story) {
            continue;
        }
        told.push(story);

        // A heap that blows up takes the effort with it, so only the others' effort is news.
        let mut lean = peers.clone();
        lean.retain(|series| !blows_up(series, HEAP));
        let before = found.len();
        found.extend(blow_up(shape, peers, HEAP));
        found.extend(blow_up(shape, &lean, effort));
        if found.len() == before {
            found.extend(calm(shape, peers));
        }
    }
    found
}

/// Names the cleanups that blow up only where every cleanup does.
pub(super) fn verdict<'w>(workloads: &'w [Workload]) -> Option<Finding<'w>> {
    let mut failures = IndexMap::<_, (usize, usize)>::new();
    let mut shapes = 0;
    for shape in workloads.iter().filter(|workload| workload.is_shape()) {
        let mut peers = shape.panel(Some(Source::Builtin));
        peers.retain(|series| series.builtin().is_some_and(|b| !b.sink && b.salvage));
        shapes += usize::from(peers.len() > 1);
        for series in peers.iter().filter(|_| peers.len() > 1) {
            let is_avoidable = |metric| peers.iter().any(|peer| is_tame(peer, metric));
            let fails = |metric| is_avoidable(metric) && blows_up(series, metric);
            let holds = |metric| !is_avoidable(metric) || is_tame(series, metric);
            let (failed, held) = failures.entry(mention(series)).or_default();
            *failed += usize::from([HEAP, Metric::Work].into_iter().any(fails));
            *held += usize::from([HEAP, Metric::Work].into_iter().all(holds));
        }
    }
    let safe = failures.iter().filter(|(_, tally)| tally.1 == shapes);
    let safe: Vec<_> = safe.map(|(label, _)| label).collect();
    let failing = failures.iter().filter(|(_, tally)| tally.0 > 0);
    let failing: Vec<_> = failing
        .map(|(label, tally)| format!("{label} on {}", tally.0))
        .collect();
    (shapes > 1 && !safe.is_empty() && !failing.is_empty()).then(|| {
        let text = format!(
            "Only {} kept heap and work near linear wherever any cleanup could. \
             Of {shapes} shapes, the others blow up needlessly: {}.",
            list(safe),
            list(failing),
        );
        Finding::overall(Some(Source::Builtin), Kind::Verdict, text)
    })
}

fn peer_groups<'w>(shape: &'w Workload) -> Vec<Peers<'w>> {
    let mut groups: Vec<Peers> = Vec::new();
    for series in &shape.series {
        match groups.iter_mut().find(|peers| peers[0].is_peer_of(series)) {
            Some(peers) => peers.push(series),
            None => groups.push(vec![series]),
        }
    }
    groups
}

/// Work repeats exactly, but only the built-in passes count it.
fn effort(source: Source) -> Metric {
    match source {
        Source::Builtin => Metric::Work,
        Source::Llvm => Metric::PassSeconds,
    }
}

fn blows_up(series: &Series, metric: Metric) -> bool {
    series.growth(metric).is_some_and(Growth::blows_up)
}

fn is_tame(series: &Series, metric: Metric) -> bool {
    series.growth(metric).and_then(Growth::rank).is_some() && !blows_up(series, metric)
}

fn blow_up<'w>(shape: &'w Workload, peers: &[&Series], metric: Metric) -> Option<Finding<'w>> {
    let those = |test: fn(&Series, Metric) -> bool| -> Vec<&Series> {
        peers.iter().copied().filter(|s| test(s, metric)).collect()
    };
    let (blown, tame) = (those(blows_up), those(is_tame));
    // One subject that stopped early must not pull the comparison down to its sizes.
    let sizes = blown
        .iter()
        .flat_map(|s| s.finished())
        .map(|point| point.size);
    let shared = sizes.filter(|&size| tame.iter().any(|s| s.at(size).is_some()));
    let size = shared.max().unwrap_or_else(|| common_size(peers));
    let figures = |group: &[&Series<'_>]| -> Vec<(f64, String)> {
        let figure = |s: &&Series| Some((s.figure_at(metric, size)?, mention(s)));
        group.iter().filter_map(figure).collect()
    };
    let by_figure = |a: &(f64, String), b: &(f64, String)| a.0.total_cmp(&b.0);
    let (most, worst) = figures(&blown).into_iter().max_by(by_figure)?;
    let cheapest = figures(if tame.is_empty() { peers } else { &tame });
    let (least, best) = cheapest.into_iter().min_by(by_figure)?;

    let name = match metric {
        Metric::Work => "Work",
        Metric::PassSeconds => "Pass time",
        _ if blown.iter().all(|s| s.metric_for(HEAP) == HEAP) => "Peak heap",
        _ => "Peak memory",
    };
    let show = |value| figure(metric.unit(), value);
    let mut text = format!("{name} is {}", classes(&blown, metric));
    let kind = if tame.is_empty() && most < STRIKING_RATIO * least {
        text += &format!(", and reaches {}{}.", show(most), at_size(size));
        text += &why(&blown, size)
            .filter(|_| metric == HEAP)
            .unwrap_or_default();
        Kind::BlowUp
    } else {
        if !tame.is_empty() {
            text += &format!(", but {}", classes(&tame, metric));
        }
        let factor = ratio(most, least).map_or_else(String::new, |r| format!(" ({r})"));
        text += &format!(
            ". It reaches {} under {worst} against {} under {best}{}{factor}.",
            show(most),
            show(least),
            at_size(size),
        );
        match metric {
            HEAP => Kind::MemoryContrast,
            _ => Kind::EffortContrast,
        }
    };
    Some(Finding::new(shape, peers[0].source(), kind, text).weighing(most / least.max(1e-6)))
}

/// `quadratic under a and b and cubic under c`.
fn classes(group: &[&Series], metric: Metric) -> String {
    let mut labels = IndexMap::<_, Vec<_>>::new();
    for series in group {
        let class = series.growth(metric).map(|growth| growth.to_string());
        labels
            .entry(class.unwrap_or_default())
            .or_default()
            .push(mention(series));
    }
    let clause = |(class, labels)| format!("{class} under {}", list(labels));
    labels
        .into_iter()
        .map(clause)
        .collect::<Vec<_>>()
        .join("; ")
}

/// Says whether the debug values that fill the heap are ones that a cleanup could remove.
fn why(blown: &[&Series], size: Option<u32>) -> Option<String> {
    let points: Vec<_> = blown.iter().filter_map(|series| series.at(size)).collect();
    let given = points.first()?.counters.debug_values_in?;
    let fewest = points
        .iter()
        .filter_map(|p| p.counters.debug_values_out)
        .min()?;
    let peak = points
        .iter()
        .filter_map(|p| p.counters.debug_values_peak)
        .max();
    let cleans = |series: &&Series| series.builtin().is_some_and(|b| b.cleanup != "off");

    if !blown.iter().all(|s| blows_up(s, Metric::DebugValuesOut)) {
        let left = count(fewest);
        return Some(format!(
            " Yet as few as {left} debug values are left at the end."
        ));
    }
    let growth = format!("{} debug values become {}", count(given), count(fewest));
    Some(if blown.iter().any(cleans) && peak == Some(fewest) {
        format!(" No cleanup can help: {growth}, and it finds none of them redundant.")
    } else {
        format!(" The output itself is that large: {growth} or more.")
    })
}

fn calm<'w>(shape: &'w Workload, peers: &[&Series]) -> Option<Finding<'w>> {
    let tame: Vec<_> = peers.iter().copied().filter(|s| is_tame(s, HEAP)).collect();
    let text = format!("Peak heap is {}.", classes(&tame, HEAP));
    Some(Finding::new(
        shape,
        tame.first()?.source(),
        Kind::Calm,
        text,
    ))
}
