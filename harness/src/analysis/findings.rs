//! Which series of a sweep need most beyond what they should. It comes from the figures, and knows no
//! workload.

use super::{Series, Study};
use crate::model::Metric;

/// A figure that blows up, that debug info multiplies, or that a file takes.
pub(crate) struct Finding<'a> {
    pub study: &'a Study<'a>,
    pub series: &'a Series<'a>,
    pub metric: Metric,
    pub size: Option<u32>,
    pub value: f64,
    /// Its twin without debug info, or else the cheapest peer that does not blow up.
    pub rival: Option<&'a Series<'a>>,
    /// How many times more it needs than the rival, or than linear growth would.
    pub factor: f64,
    grows: bool,
}

/// Worst first: real compilers before the built-in passes, and blow-ups before the rest.
pub(crate) fn findings<'a>(studies: &'a [Study]) -> Vec<Finding<'a>> {
    let mut all = Vec::new();
    for study in studies {
        let is_judged = |series: &&Series| !study.is_twin(series) && !series.prunes_a_shape();
        for series in study.series.iter().filter(is_judged) {
            let of = |metric| finding(study, series, metric);
            // A heap that blows up takes the effort with it.
            all.extend(of(series.memory_metric()).or_else(|| of(series.effort_metric())));
        }
    }
    all.sort_by(|a, b| {
        let rank = |one: &Finding| (one.series.provenance, !one.grows);
        let order = rank(a).cmp(&rank(b)).then(b.factor.total_cmp(&a.factor));
        order.then(b.value.total_cmp(&a.value))
    });
    all
}

fn finding<'a>(study: &'a Study, series: &'a Series, metric: Metric) -> Option<Finding<'a>> {
    let cost = study.debug_cost(series);
    let excess = cost
        .as_ref()
        .and_then(|cost| cost.excess(metric.quantity()));
    let notable = excess.filter(|excess| excess.is_notable());
    let added = notable.and_then(|excess| excess.growth);
    let grows = series.blows_up(metric) || added.is_some_and(|growth| growth.blows_up());
    if !grows && notable.is_none() && study.has_sizes() {
        return None;
    }
    let twin = study.twin(series).filter(|_| cost.is_some());
    let is_tame = |other: &Series| other.has_class(metric) && !other.blows_up(metric);
    let rivals = study.series.iter().filter(|other| match twin {
        Some(twin) => other.label == twin.label,
        None => other.is_peer_of(series) && (is_tame(other) || !study.has_sizes()),
    });
    // One rival that stopped early must not pull the comparison down to its sizes.
    let contrasts = rivals.filter_map(|rival| {
        let (own, other) = series.beside(rival).next_back()?;
        let factor = metric.of(own)? / metric.of(other)?;
        (factor.is_finite() && factor > 1.0).then_some((own, Some(rival), factor))
    });
    let widest = contrasts.max_by(|a, b| a.0.size.cmp(&b.0.size).then(a.2.total_cmp(&b.2)));
    let (point, rival, factor) = widest.or_else(|| {
        let (first, last) = (series.finished().next()?, series.finished().next_back()?);
        let per_size = |point| Some(metric.of(point)? / f64::from(point.size?));
        let factor = per_size(last).zip(per_size(first)).map(|(a, b)| a / b);
        Some((last, None, factor.filter(|f| f.is_finite()).unwrap_or(1.0)))
    })?;
    Some(Finding {
        study,
        series,
        metric,
        size: point.size,
        value: metric.of(point)?,
        rival,
        factor,
        grows,
    })
}
