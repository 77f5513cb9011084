//! The sweep that a baseline holds.

use super::plan::{PlanEntry, file_of, is_same};
use super::{Selection, SelectionFlags, SweepPlan};
use crate::model::{self, DebugInfo, Origin, Point, SeriesKey, pipeline_text};
use crate::store::Baseline;
use crate::workload::SizeChoice;

impl SweepPlan {
    /// A series whose file is gone is left out, so that the gate can name it as missing.
    pub fn of_baseline(baseline: &Baseline) -> Self {
        let series = model::series(&baseline.points).into_iter();
        let entries = series.map(|points| entry(&points));
        let exists = |entry: &PlanEntry| file_of(&entry.origin).is_none_or(|path| path.exists());
        Self {
            limits: baseline.limits,
            ..Self::of(entries.filter(exists))
        }
    }
}

fn entry(points: &[&Point]) -> PlanEntry {
    let (workload, subject) = (points[0].workload.clone(), points[0].subject.clone());
    PlanEntry {
        origin: workload.origin,
        stored_name: Some(workload.name),
        debug_info: Some(DebugInfo::only(subject.debug_info)),
        passes: Some(pipeline_text(&subject.passes)),
        subjects: vec![subject],
        sizes: points.iter().filter_map(|point| point.size).collect(),
        seed: workload.seed,
        params: workload.params,
    }
}

impl Selection {
    /// Where the sizes are the harness's to choose, takes those that `stored` has. The choice
    /// depends on the clock and on the figures, so a second one would leave points missing.
    pub fn repeat_sizes_of(&mut self, stored: &[Point]) {
        for experiment in &mut self.experiments {
            for lane in &mut experiment.lanes {
                let key = SeriesKey::new(&experiment.workload.id, &lane.runner.id);
                let points = stored.iter().filter(|point| point.series_key() == key);
                let sizes = Vec::from_iter(points.map(|point| point.size));
                if lane.choice != SizeChoice::Given && !sizes.is_empty() {
                    (lane.sizes, lane.choice) = (sizes, SizeChoice::Given);
                }
            }
        }
    }
}

impl SelectionFlags {
    /// Whether the flags ask for the series of this stored point.
    pub fn selects(&self, stored: &Point) -> bool {
        let (origin, subject) = (&stored.workload.origin, &stored.subject);
        let holds = |asked: &Origin| match (asked, origin) {
            (Origin::Input(folder), Origin::Input(path)) if path.starts_with(folder) => true,
            (Origin::Input(folder), Origin::Input(path)) => {
                let real = path.canonicalize().ok().zip(folder.canonicalize().ok());
                real.is_some_and(|(path, folder)| path.starts_with(folder))
            }
            _ => is_same(asked, origin),
        };
        let subjects = self.all_subjects();
        (!self.names_workloads() || self.origins().iter().any(holds))
            && (subjects.is_empty() || subjects.iter().any(|spec| spec.label == subject.label))
            && self
                .debug_info
                .is_none_or(|asked| asked.sides().contains(&subject.debug_info))
    }
}
