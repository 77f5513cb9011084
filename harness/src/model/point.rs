//! A measurement, with what was measured and how.

use std::collections::BTreeMap;

use super::{Limits, Measurement, Status, SubjectId, WorkloadId};

/// One subject, measured on one workload at one size.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Point {
    pub workload: WorkloadId,
    pub subject: SubjectId,
    /// `None` for a file.
    pub size: Option<u32>,
    /// Of the program's text, whatever its line endings. Empty if making it hit a limit.
    pub input_hash: String,
    /// Of the file's very bytes, if that differs. Baselines of the first release hold this one.
    pub saved_hash: Option<String>,
    /// Identifies the subject's binary.
    pub build: String,
    pub limits: Option<Limits>,
    /// Whether other points ran at the same time, which slows a time down.
    pub timed_in_parallel: bool,
    /// Whether it is from a baseline whose heap includes all of its processor's stack for signals.
    pub has_own_signal_stack: bool,
    pub measurement: Measurement,
}

/// What the points of one curve share: everything but the size.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SeriesKey {
    pub workload: String,
    pub seed: Option<u64>,
    pub params: BTreeMap<String, u32>,
    pub subject: String,
    pub passes: Vec<String>,
}

impl Point {
    /// A point that is yet to be measured.
    pub fn new(workload: &WorkloadId, subject: &SubjectId, size: Option<u32>) -> Self {
        Self {
            workload: workload.clone(),
            subject: subject.clone(),
            size,
            input_hash: String::new(),
            saved_hash: None,
            build: String::new(),
            limits: None,
            timed_in_parallel: false,
            has_own_signal_stack: false,
            measurement: Measurement::default(),
        }
    }

    pub fn status(&self) -> Status {
        self.measurement.status
    }

    pub fn is_ok(&self) -> bool {
        self.measurement.is_ok()
    }

    pub fn series_key(&self) -> SeriesKey {
        SeriesKey::new(&self.workload, &self.subject)
    }

    /// Whether this point's program may be the one with that hash. A program that was never made
    /// contradicts none.
    pub fn has_input(&self, hash: &str) -> bool {
        [hash, ""].contains(&self.input_hash.as_str())
            || self.saved_hash.as_deref() == Some(hash)
            || hash.is_empty()
    }
}

impl SeriesKey {
    pub fn new(workload: &WorkloadId, subject: &SubjectId) -> Self {
        Self {
            workload: workload.name.clone(),
            seed: workload.seed,
            params: workload.params.clone(),
            subject: subject.series_label(),
            passes: subject.passes.clone(),
        }
    }

    /// The seed, parameters and passes, if one of `others` has the same workload and subject.
    pub fn variant_among<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> Option<String> {
        let is_namesake = |other: &Self| {
            other != self && other.workload == self.workload && other.subject == self.subject
        };
        others.into_iter().any(is_namesake).then(|| {
            let seed = self.seed.map(|seed| format!("seed={seed}"));
            let params = super::param_words(&self.params);
            let parts = seed.into_iter().chain(params).chain(self.passes.clone());
            parts.collect::<Vec<_>>().join(",")
        })
    }
}

/// Groups points into series, in order of first appearance, each sorted by size.
pub(crate) fn series<'a>(points: impl IntoIterator<Item = &'a Point>) -> Vec<Vec<&'a Point>> {
    let mut groups = indexmap::IndexMap::<_, Vec<_>>::new();
    for point in points {
        groups.entry(point.series_key()).or_default().push(point);
    }
    for group in groups.values_mut() {
        group.sort_by_key(|point| point.size);
    }
    groups.into_values().collect()
}
