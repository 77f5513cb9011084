//! Times again the points that the gate suspects, since one slow sample may be noise.

use anyhow::Result;

use super::ascent::with_sample;
use crate::analysis::gate;
use crate::model::{Point, Tolerances};
use crate::selection::Selection;

/// Samples each suspect and its counterpart under `reference` in turn, until none is in doubt.
pub(crate) fn resample_suspects(
    selection: &Selection,
    points: &mut [Point],
    reference: &str,
    tolerances: &Tolerances,
) -> Result<()> {
    loop {
        let due = gate::suspects(reference, points, tolerances);
        if due.is_empty() {
            return Ok(());
        }
        for index in due {
            sample_again(selection, &mut points[index])?;
        }
    }
}

fn sample_again(selection: &Selection, point: &mut Point) -> Result<()> {
    let found = selection
        .lanes()
        .find(|(workload, lane)| workload.id == point.workload && lane.runner.id == point.subject);
    let (workload, lane) = found.expect("the point is of this selection");
    let sample = match workload.make(point.size, selection.settings.limits)? {
        Ok(program) => lane.runner.sample(&program, selection.settings.limits)?,
        Err(ending) => *ending,
    };
    point.measurement = with_sample(std::mem::take(&mut point.measurement), sample);
    Ok(())
}
