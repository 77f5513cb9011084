//! What the passes keep and leave behind.

use super::{Finding, Kind, at_size, mention};
use crate::model::text::{count, figure, list, percent, ratio};
use crate::output::series::{Series, Source};
use crate::output::trade_off::{TradeOff, trade_offs};
use crate::output::workload::{Workload, common_size};
use crate::store::{Metric, Unit};

pub(super) fn of<'w>(workload: &'w Workload) -> Vec<Finding<'w>> {
    let mut found = Vec::new();
    for source in [Source::Llvm, Source::Builtin] {
        let series = workload.panel(Some(source));
        let file = file_cost(&series).filter(|_| !workload.is_shape());
        for (text, weight) in file.into_iter().chain(dead_code(&series)) {
            found.push(Finding::new(workload, source, Kind::Output, text).weighing(weight));
        }
    }
    let pairs = trade_offs(workload);
    for feature in ["salvage", "+sink"] {
        let sentences = pairs
            .iter()
            .filter(|p| p.feature == feature)
            .filter_map(trade_off);
        if let Some((text, weight)) = sentences.max_by(|a, b| a.1.total_cmp(&b.1)) {
            found
                .push(Finding::new(workload, Source::Builtin, Kind::Output, text).weighing(weight));
        }
    }
    found
}

/// The sentence, and the peak heap as its weight.
fn file_cost(all: &[&Series]) -> Option<(String, f64)> {
    let (mut text, heap) = range(all, "Peak heap", Metric::PeakHeapBytes)?;
    let effort = range(all, "Work", Metric::Work);
    if let Some((effort, _)) = effort.or_else(|| range(all, "Pass time", Metric::PassSeconds)) {
        text += &format!(" {effort}");
    }
    let counters = || {
        all.iter()
            .filter_map(|series| Some(&series.at(None)?.counters))
    };
    let given = counters().find_map(|counters| counters.debug_values_in);
    let left = counters()
        .filter_map(|counters| counters.debug_values_out)
        .max();
    if let Some((given, left)) = given.zip(left) {
        let bound = if all.len() > 1 { "at most " } else { "" };
        text += &format!(
            " {} debug values become {bound}{}.",
            count(given),
            count(left)
        );
    }
    Some((text, heap))
}

/// A sentence on the least and the most of `metric` on a file, and the most.
fn range(all: &[&Series], name: &str, metric: Metric) -> Option<(String, f64)> {
    let figures = all
        .iter()
        .filter_map(|s| Some((s.figure_at(metric, None)?, *s)));
    let most = figures.clone().max_by(|a, b| a.0.total_cmp(&b.0))?;
    let least = figures.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let show = |(value, series): (f64, &Series)| {
        figure(metric.unit(), value) + series.stand_in_mark(metric)
    };
    let text = if show(most) == show(least) {
        format!("{name} is {}.", show(most))
    } else {
        let [low, high] =
            [least, most].map(|end| format!("{} under {}", show(end), mention(end.1)));
        format!("{name} runs from {low} to {high}.")
    };
    Some((text, most.0))
}

fn dead_code(all: &[&Series]) -> Option<(String, f64)> {
    let size = common_size(all);
    let dead = |series: &Series| {
        let counters = &series.at(size)?.counters;
        counters.dead_blocks.zip(counters.dead_debug_values)
    };
    let (blocks, values) = all
        .iter()
        .filter_map(|s| dead(s))
        .max()
        .filter(|most| most.0 > 0)?;
    let leaving = |blocks| -> Vec<_> {
        let those = all
            .iter()
            .filter(|s| dead(s).is_some_and(|dead| dead.0 == blocks));
        those.map(|series| mention(series)).collect()
    };
    let multiple = match size.map(u64::from) {
        Some(size) if blocks.is_multiple_of(size) => format!(" ({}n)", blocks / size),
        _ => String::new(),
    };
    let mut text = format!(
        "Dead blocks left{}: {}{multiple}, holding {} debug values, under {}",
        at_size(size),
        count(blocks),
        count(values),
        list(leaving(blocks)),
    );
    if !leaving(0).is_empty() {
        text += &format!("; none under {}", list(leaving(0)));
    }
    Some((text + ".", blocks as f64))
}

fn trade_off(pair: &TradeOff) -> Option<(String, f64)> {
    let heap = |point| Metric::PeakHeapBytes.of(point);
    let (with, without) = (heap(pair.with)?, heap(pair.without)?);
    let mut text = format!(
        "{} takes {} the heap that it does without {}{} ({} against {}).",
        mention(pair.series),
        ratio(with, without)?,
        pair.feature,
        at_size(pair.with.size),
        figure(Unit::Bytes, with),
        figure(Unit::Bytes, without),
    );
    if let Some(agreement) = pair.agreement {
        let (with, without) = (percent(agreement.with), percent(agreement.without));
        let shows = format!("a debugger shows the input's value at {with} of executed steps");
        let when = at_size(agreement.size.filter(|_| agreement.size != pair.with.size));
        text += &if with == without {
            format!(" That buys nothing{when}: either way {shows}.")
        } else {
            format!(" In return{when} {shows}, against {without}.")
        };
    }
    Some((text, with / without))
}
