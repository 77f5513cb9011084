//! What the passes keep and leave behind.

use super::{Finding, Kind, at_size};
use crate::report::series::{Series, Source};
use crate::report::text::{count, figure, list, percent, ratio};
use crate::report::trade_off::{TradeOff, trade_offs};
use crate::report::workload::{Workload, common_size};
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
    let heaps = all
        .iter()
        .filter_map(|s| Some((s.figure_at(Metric::PeakHeapBytes, None)?, *s)));
    let (most, worst) = heaps.clone().max_by(|a, b| a.0.total_cmp(&b.0))?;
    let (least, best) = heaps.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let heap = |bytes, series: &Series| {
        figure(Unit::Bytes, bytes) + series.stand_in_mark(Metric::PeakHeapBytes)
    };
    let mut text = format!(
        "Peak heap is {} under {}",
        heap(most, worst),
        worst.short_label()
    );
    if heap(most, worst) != heap(least, best) {
        text += &format!(" and {} under {}", heap(least, best), best.short_label());
    }
    text.push('.');
    let counters = &worst.at(None)?.counters;
    if let Some((given, left)) = counters.debug_values_in.zip(counters.debug_values_out) {
        let (label, given, left) = (worst.short_label(), count(given), count(left));
        text += &format!(" Under {label}, {given} debug values become {left}.");
    }
    Some((text, most))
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
        those.map(|series| series.short_label()).collect()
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
        "Under {}, {} takes {} the heap{} ({} against {}).",
        pair.series.builtin()?.cleanup,
        pair.feature,
        ratio(with, without)?,
        at_size(pair.with.size),
        figure(Unit::Bytes, with),
        figure(Unit::Bytes, without),
    );
    let agreement = pair
        .with
        .debugger_agreement
        .zip(pair.without.debugger_agreement);
    if let Some((with, without)) = agreement {
        text += &format!(
            " With it a debugger shows the input's value at {} of executed steps, without it at {}.",
            percent(with),
            percent(without),
        );
    }
    Some((text, with / without))
}
