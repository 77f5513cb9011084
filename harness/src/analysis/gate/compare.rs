//! Pairs series with their counterparts, and lists the differences.

use super::baseline::PointRecord;
use super::finding::{Finding, Kind};
use super::{SeriesRecord, Tolerances, Verdict};
use crate::store::{Metric, SeriesKey, Status, Unit};

/// Below this a time is mostly noise, whatever the tolerance.
const SHORTEST_JUDGED_SECONDS: f64 = 0.005;

pub(crate) fn against_baseline(
    old: &[SeriesRecord],
    new: &[SeriesRecord],
    tolerances: &Tolerances,
) -> Verdict {
    let mut comparison = Comparison::new("the baseline", new, tolerances, true);
    let old_keys: Vec<_> = old.iter().map(SeriesRecord::key).collect();
    let mut unpaired: Vec<_> = new.iter().collect();
    for (old, key) in old.iter().zip(&old_keys) {
        // Another seed or parameter makes a changed workload, not a missing series and a new one.
        let is_reseeded = |new: SeriesKey| {
            !old_keys.contains(&new)
                && (&new.workload, &new.subject, &new.passes)
                    == (&key.workload, &key.subject, &key.passes)
        };
        let same = unpaired.iter().position(|new| new.key() == *key);
        match same.or_else(|| unpaired.iter().position(|new| is_reseeded(new.key()))) {
            Some(index) => comparison.series(old, unpaired.remove(index)),
            None => comparison.absent(Kind::Missing, old, old.points.iter()),
        }
    }
    for new in unpaired {
        comparison.absent(Kind::New, new, new.points.iter());
    }
    comparison.verdict
}

/// Compares every other subject with `reference`, workload by workload.
pub(crate) fn against_subject(
    reference: &str,
    all: &[SeriesRecord],
    tolerances: &Tolerances,
) -> Verdict {
    let mut comparison = Comparison::new(reference, all, tolerances, false);
    let (references, others): (Vec<_>, Vec<_>) =
        all.iter().partition(|series| series.subject == reference);
    for new in others {
        let key = new.key();
        let same_workload = references.iter().filter(|old| {
            let old = old.key();
            (&old.workload, old.seed, &old.params) == (&key.workload, key.seed, &key.params)
        });
        // A built-in pass and its counterpart in opt have different names.
        if let Some(old) = same_workload.max_by_key(|old| old.key().passes == key.passes) {
            comparison.series(old, new);
        }
    }
    comparison.verdict
}

struct Comparison<'a> {
    verdict: Verdict,
    keys: Vec<SeriesKey>,
    tolerances: &'a Tolerances,
    /// Whether both sides are one subject, which should give the same points and figures.
    same_subject: bool,
}

impl<'a> Comparison<'a> {
    fn new(
        reference: &str,
        new: &[SeriesRecord],
        tolerances: &'a Tolerances,
        same_subject: bool,
    ) -> Self {
        Self {
            verdict: Verdict {
                reference: reference.to_owned(),
                ..Verdict::default()
            },
            keys: new.iter().map(SeriesRecord::key).collect(),
            tolerances,
            same_subject,
        }
    }

    fn series(&mut self, old: &SeriesRecord, new: &SeriesRecord) {
        for (metric, &was) in &old.growth {
            let Some(&is) = new.growth.get(metric) else {
                continue;
            };
            if let Some(kind) = direction(is.is_worse_than(was), was.is_worse_than(is)) {
                let what = format!("growth of {}", metric.name());
                self.add(kind, new, [], &what, [was.to_string(), is.to_string()], "");
            }
        }
        let mut changed = Vec::new();
        let mut missing = Vec::new();
        for was in &old.points {
            match new.points.iter().find(|is| is.size == was.size) {
                Some(is) if is.input_hash == was.input_hash => self.point(new, was, is),
                Some(is) => changed.push((was, is)),
                None => missing.push(was),
            }
        }
        if let Some((was, is)) = changed.first() {
            let sizes = changed.iter().filter_map(|(was, _)| was.size);
            let hashes = [was, is].map(|point| point.input_hash.clone());
            let remark = "the workload changed, so its figures were not compared";
            self.add(
                Kind::ChangedWorkload,
                new,
                sizes,
                "input_hash",
                hashes,
                remark,
            );
        }
        self.absent(Kind::Missing, new, missing.into_iter());
        if self.same_subject {
            let is_new = |is: &&PointRecord| old.points.iter().all(|was| was.size != is.size);
            self.absent(Kind::New, new, new.points.iter().filter(is_new));
        }
    }

    fn point(&mut self, series: &SeriesRecord, was: &PointRecord, is: &PointRecord) {
        // Which limit comes first depends on the machine's speed, so the two rank alike.
        let rank = |status: Status| {
            (
                status != Status::Ok,
                status != Status::Ok && !status.is_limit(),
            )
        };
        let (old_rank, new_rank) = (rank(was.status), rank(is.status));
        if let Some(kind) = direction(new_rank > old_rank, new_rank < old_rank) {
            let statuses = [was, is].map(|point| point.status.to_string());
            self.add(kind, series, is.size, "status", statuses, "");
        }
        self.verdict.compared += usize::from(was.status == Status::Ok || is.status == Status::Ok);
        if was.status == Status::Ok && is.status == Status::Ok {
            was.figures
                .keys()
                .for_each(|&metric| self.figure(series, metric, was, is));
        }
    }

    fn figure(
        &mut self,
        series: &SeriesRecord,
        metric: Metric,
        was: &PointRecord,
        is: &PointRecord,
    ) {
        let has_heap = was.figures.contains_key(&Metric::PeakHeapBytes);
        let Some(tolerance) = self.tolerances.percent(metric, has_heap) else {
            return;
        };
        let old = &was.figures[&metric];
        let Some(new) = is.figures.get(&metric) else {
            // Two subjects may give different figures, but any that works gives these.
            let is_essential = matches!(
                metric,
                Metric::PeakHeapBytes | Metric::PeakRssBytes | Metric::DebugValuesOut
            );
            if self.same_subject || is_essential {
                let figures = [old.to_string(), "not measured".to_owned()];
                self.add(Kind::Missing, series, is.size, metric.name(), figures, "");
            }
            return;
        };
        let [before, after] = [old, new].map(|number| number.as_f64().unwrap_or_default());
        if metric.unit() == Unit::Seconds && before.max(after) < SHORTEST_JUDGED_SECONDS {
            return;
        }
        let factor = 1.0 + tolerance / 100.0;
        if let Some(kind) = direction(after > before * factor, after * factor < before) {
            let change = match after / before {
                ratio if !ratio.is_finite() => "up from zero".to_owned(),
                ratio if ratio >= 2.0 => format!("{ratio:.1}×"),
                ratio => format!("{:+.1}%", (ratio - 1.0) * 100.0),
            };
            let remark = format!("{change}, tolerance {tolerance}%");
            self.add(
                kind,
                series,
                is.size,
                metric.name(),
                [old, new].map(ToString::to_string),
                &remark,
            );
        }
    }

    /// Reports points that only one side has.
    fn absent<'p>(
        &mut self,
        kind: Kind,
        series: &SeriesRecord,
        points: impl Iterator<Item = &'p PointRecord>,
    ) {
        let sizes: Vec<_> = points.map(|point| point.size).collect();
        if !sizes.is_empty() {
            let mut sides = ["measured", "not measured"].map(str::to_owned);
            if kind == Kind::New {
                sides.reverse();
            }
            self.add(
                kind,
                series,
                sizes.into_iter().flatten(),
                "point",
                sides,
                "",
            );
        }
    }

    fn add(
        &mut self,
        kind: Kind,
        series: &SeriesRecord,
        sizes: impl IntoIterator<Item = u32>,
        what: &str,
        [old, new]: [String; 2],
        remark: &str,
    ) {
        let workload = match series.key().variant_among(&self.keys) {
            Some(variant) => format!("{} ({variant})", series.workload),
            None => series.workload.clone(),
        };
        self.verdict.findings.push(Finding {
            kind,
            workload,
            subject: series.subject.clone(),
            sizes: sizes.into_iter().collect(),
            what: what.to_owned(),
            old,
            new,
            remark: remark.to_owned(),
        });
    }
}

fn direction(is_worse: bool, is_better: bool) -> Option<Kind> {
    is_worse
        .then_some(Kind::Regression)
        .or(is_better.then_some(Kind::Improvement))
}
