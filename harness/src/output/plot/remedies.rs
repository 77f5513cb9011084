//! What each remedy saves, against what it loses.

use anyhow::Result;

use super::{Axis, Chart, Plot, Trace, style};
use crate::model::{Symptom, Unit};

/// One marker for each labelled pair of a loss, from 0 to 1, and a share of the excess in `topic`.
/// `None` if there is none.
pub(crate) fn saving_by_loss(
    topic: Symptom,
    remedies: &[(&str, f64, f64)],
) -> Result<Option<Plot>> {
    if remedies.is_empty() {
        return Ok(None);
    }
    let trace = |(index, &(label, loss, saved)): (usize, &(&str, f64, f64))| Trace {
        markers: vec![(100.0 * loss, saved.clamp(0.0, 1.0))],
        remark: if saved < 0.0 { "no saving" } else { "" }.to_owned(),
        ..Trace::new(label, style::nth(index))
    };
    let chart = Chart {
        title: format!("Share of the excess {topic} saved"),
        subtitle: "The best remedies are at the top left".to_owned(),
        provenance: None,
        x: Axis::percent("what a debugger loses"),
        y: Axis::from_zero("", Unit::Share, 1.0),
        traces: remedies.iter().enumerate().map(trace).collect(),
        bands: Vec::new(),
        notes: vec![
            "The loss is the mean over variables, coverage, inlined frames and lines.".to_owned(),
        ],
    };
    chart.draw("remedies".to_owned()).map(Some)
}
