//! Live debug values while the passes run.

use super::{Axis, Chart, Styles, Trace, vertical_axis};
use crate::analysis::{Provenance, Series};
use crate::model::Quantity;
use crate::model::text::count;
use crate::output::wording::{at_size, caveats};

/// Live debug values from the start of the pass to its end, with markers at the peak and the end.
pub(super) fn chart(all: &[&Series], styles: &Styles) -> Option<Chart> {
    let mut all = all.to_vec();
    let has_timeline = |s: &Series| s.finished().any(|p| p.measurement.timeline.is_some());
    all.retain(|series| series.subject().debug_info && has_timeline(series));
    let sizes = all.iter().flat_map(|s| s.finished()).map(|p| p.size);
    let finishers = |size| all.iter().filter(|s| s.at(size).is_some()).count();
    let size = sizes.max_by_key(|&size| (finishers(size), size))?;
    let trace = |series: &&Series| {
        let samples = series.at(size)?.measurement.timeline.as_ref()?;
        let (steps, peak) = (samples.last()?.0.max(1), samples.iter().map(|s| s.1).max()?);
        let place =
            |&(step, live): &(u64, u64)| (100.0 * step as f64 / steps as f64, live.max(1) as f64);
        let summit = samples.iter().find(|sample| sample.1 == peak)?;
        let mut markers = vec![place(summit), place(samples.last()?)];
        markers.dedup_by_key(|marker| marker.1);
        Some(Trace {
            remark: format!("peak {}", count(peak)),
            markers,
            line: samples.iter().map(place).collect(),
            ..Trace::of(series, styles)?
        })
    };
    let traces: Vec<_> = all.iter().filter_map(trace).collect();
    let note = "Memory must hold the peak, however few values are left at the end.";
    Some(Chart {
        title: "live debug values".to_owned(),
        subtitle: format!("During the passes{}", at_size(size)),
        provenance: Provenance::shared_by(all.iter().copied()),
        x: Axis::percent("share of the passes' steps"),
        y: vertical_axis(Quantity::Count, &traces)?,
        traces,
        bands: Vec::new(),
        notes: [vec![note.into()], caveats(&all)].concat(),
    })
}
