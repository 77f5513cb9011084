//! Memory over the course of one compile.

use anyhow::Result;

use super::{Axis, Chart, Plot, Trace, style};
use crate::model::text::{figure, printable};
use crate::model::{Moment, Quantity};

/// One line for each labelled curve. The times at which the first was in `marked_pass` are shaded.
/// `None` if no curve has anything to show.
pub(crate) fn memory_over_compile(
    title: &str,
    curves: &[(&str, &[Moment])],
    marked_pass: Option<&str>,
) -> Result<Option<Plot>> {
    let moments = || curves.iter().flat_map(|curve| curve.1);
    let seconds = moments().map(|moment| moment.seconds).fold(0.0, f64::max);
    let bytes = moments().map(|moment| moment.bytes).max().unwrap_or(0);
    if !seconds.is_normal() || bytes == 0 {
        return Ok(None);
    }
    let trace = |(index, (label, moments)): (usize, &(&str, &[Moment]))| {
        let place = |moment: &Moment| (moment.seconds, moment.bytes as f64);
        let peak = moments.iter().rev().max_by_key(|moment| moment.bytes)?;
        Some(Trace {
            remark: format!("peak {}", figure(Quantity::Bytes, peak.bytes as f64)),
            markers: vec![place(peak)],
            line: [(0.0, 0.0)]
                .into_iter()
                .chain(moments.iter().map(place))
                .collect(),
            ..Trace::new(label, style::nth(index))
        })
    };
    let (label, first) = curves[0];
    let starts = [0.0]
        .into_iter()
        .chain(first.iter().map(|moment| moment.seconds));
    let marked = starts
        .zip(first)
        .filter(|(_, moment)| Some(moment.pass.as_str()) == marked_pass);
    let bands: Vec<_> = marked
        .map(|(start, moment)| (start, moment.seconds))
        .collect();
    let note = marked_pass
        .filter(|_| !bands.is_empty())
        .map(|pass| printable(&format!("Shaded: {pass} is running ({label}).")));
    let chart = Chart {
        title: printable(title),
        subtitle: "Read as each pass starts, and joined by lines".to_owned(),
        provenance: None,
        x: Axis::from_zero("CPU time", Quantity::Seconds, seconds),
        y: Axis::from_zero("", Quantity::Bytes, bytes as f64),
        traces: curves.iter().enumerate().filter_map(trace).collect(),
        bands,
        notes: note.into_iter().collect(),
    };
    chart.draw("memory".to_owned()).map(Some)
}
