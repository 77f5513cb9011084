//! What the flags may change about a stored baseline.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

use crate::model::text::list;
use crate::model::{self, Limits, Metric, Point, SeriesKey, SubjectId, Tolerances};
use crate::store::Baseline;

/// What `--update` is asked to do.
pub(crate) struct Update<'a> {
    pub stored: Option<&'a Baseline>,
    /// The limits to measure under.
    pub limits: Limits,
    pub overrides: &'a [(Metric, f64)],
    /// Whether the flags ask for a stored point's series. The other series are kept.
    pub selects: &'a dyn Fn(&Point) -> bool,
    /// Whether the flags or a suite list the workloads. Only then may a stored one go.
    pub names_workloads: bool,
}

/// The baseline to save, and what became of each series.
pub(crate) struct Updated {
    pub baseline: Baseline,
    pub measured: usize,
    pub kept: usize,
    pub dropped: Vec<SeriesKey>,
}

impl Update<'_> {
    /// The tolerances to store. It needs no points, so it can refuse before any is measured.
    pub fn tolerances(&self) -> Result<Tolerances> {
        let Some(stored) = self.stored else {
            return Ok(Tolerances::default().with(self.overrides));
        };
        let mut tolerances = stored.tolerances.clone().with(self.overrides);
        if stored.points.iter().all(self.selects) {
            // Every series is measured again, so an old baseline can gain today's metrics.
            for (metric, percent) in Tolerances::default().0 {
                tolerances.0.entry(metric).or_insert(percent);
            }
            return Ok(tolerances);
        }
        for (setting, is_same) in [
            ("limits", self.limits == stored.limits),
            ("tolerances", tolerances == stored.tolerances),
        ] {
            ensure!(
                is_same,
                "a baseline has one set of {setting}, so this would change them for the series \
                 that the flags leave out; update every series, or use another baseline"
            );
        }
        Ok(tolerances)
    }

    /// The stored baseline with `measured` in place of the series that the flags ask for.
    pub fn apply(&self, measured: Vec<Point>) -> Result<Updated> {
        let tolerances = self.tolerances()?;
        ensure!(measured.iter().any(Point::is_ok), "no point finished");
        check_comparable(&measured)?;
        let keys: HashSet<_> = measured.iter().map(Point::series_key).collect();
        let stored = self.stored.iter().flat_map(|stored| &stored.points);
        let (dropped, kept): (Vec<_>, Vec<_>) = model::series(stored)
            .into_iter()
            .filter(|series| !keys.contains(&series[0].series_key()))
            .partition(|series| (self.selects)(series[0]));
        let dropped: Vec<_> = dropped
            .iter()
            .map(|series| series[0].series_key())
            .collect();

        let names = dropped.iter().map(|key| &key.workload);
        let is_lost = |name: &&String| keys.iter().all(|key| key.workload != **name);
        let lost: indexmap::IndexSet<_> = names.filter(is_lost).collect();
        ensure!(
            self.names_workloads || lost.is_empty(),
            "the baseline has {}, which could not be found; run from the folder where it was \
             recorded, or name what it should hold with --input or --suite",
            list(lost)
        );
        let mut kept_points: Vec<_> = kept.iter().flatten().copied().cloned().collect();
        for point in &mut kept_points {
            follow_label(&mut point.subject, &measured)?;
        }
        Ok(Updated {
            measured: keys.len(),
            kept: kept.len(),
            dropped,
            baseline: Baseline {
                limits: self.limits,
                tolerances,
                points: [measured, kept_points].concat(),
            },
        })
    }
}

/// Fails on what would keep every later check from passing.
fn check_comparable(measured: &[Point]) -> Result<()> {
    for series in model::series(measured) {
        let has_finished = series.iter().any(|point| point.is_ok());
        let is_usable =
            |point: &&&Point| point.is_ok() || (has_finished && point.status().is_limit());
        if let Some(point) = series.iter().find(|point| !is_usable(point)) {
            let size = point
                .size
                .map(|size| format!(" at size {size}"))
                .unwrap_or_default();
            bail!(
                "{} ended as `{}` on {}{size}, so a check would have nothing to compare there; leave that out",
                point.subject.series_label(),
                point.status(),
                point.workload.name
            );
        }
    }
    Ok(())
}

/// A baseline in which a label stands for two subjects could not be checked. So a kept series
/// follows its label to another path, and any other change is refused.
fn follow_label(kept: &mut SubjectId, measured: &[Point]) -> Result<()> {
    let mut subjects = measured.iter().map(|point| &point.subject);
    if let Some(now) = subjects.find(|now| now.label == kept.label) {
        ensure!(
            kept.is_run_like(now),
            "{} is run in another way in the series that the flags leave out; update all of its \
             series, or give it another label",
            kept.label
        );
        kept.name.clone_from(&now.name);
    }
    Ok(())
}

/// The tolerances for a check against `baseline`, which must hold each figure in `overrides`.
pub(crate) fn check_tolerances(
    baseline: &Baseline,
    overrides: &[(Metric, f64)],
) -> Result<Tolerances> {
    for &(metric, _) in overrides {
        let is_stored = |point| metric.of(point).is_some();
        ensure!(
            baseline.tolerances.judges(metric) || baseline.points.iter().any(is_stored),
            "the baseline holds no {}; add it with --update",
            metric.name()
        );
    }
    Ok(baseline.tolerances.clone().with(overrides))
}
