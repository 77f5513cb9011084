//! Finds each series' counterpart.

use crate::analysis::Provenance;
use crate::model::{self, Metric, Point, SeriesKey};

/// A series' points and its reference's, each in order of size. One side may be empty.
pub(super) struct Counterparts<'a> {
    pub old: Vec<&'a Point>,
    pub new: Vec<&'a Point>,
}

/// One size, as the reference and the subject measured it.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub old: &'a Point,
    pub new: &'a Point,
}

/// Every series of either side.
pub(super) fn with_baseline<'a>(old: &'a [Point], new: &'a [Point]) -> Vec<Counterparts<'a>> {
    let stored = model::series(old);
    let keys: Vec<_> = stored.iter().map(|old| old[0].series_key()).collect();
    let mut unpaired = model::series(new);
    let mut all = Vec::new();
    for (old, key) in stored.into_iter().zip(&keys) {
        // Another seed or parameter makes a changed workload, not a missing series and a new one.
        let is_reseeded = |new: SeriesKey| {
            !keys.contains(&new)
                && (&new.workload, &new.subject, &new.passes)
                    == (&key.workload, &key.subject, &key.passes)
        };
        let new_keys = || unpaired.iter().map(|new| new[0].series_key());
        let same = new_keys().position(|new| new == *key);
        let index = same.or_else(|| new_keys().position(is_reseeded));
        let new = index.map_or_else(Vec::new, |index| unpaired.remove(index));
        all.push(Counterparts { old, new });
    }
    let old = Vec::new;
    all.extend(
        unpaired
            .into_iter()
            .map(|new| Counterparts { old: old(), new }),
    );
    all
}

/// Every series but those of the subject labelled `reference`. Twins pair with twins.
pub(super) fn with_subject<'a>(reference: &str, points: &'a [Point]) -> Vec<Counterparts<'a>> {
    let (references, others): (Vec<_>, Vec<_>) = model::series(points)
        .into_iter()
        .partition(|series| series[0].subject.label == reference);
    let pair = |new: Vec<&'a Point>| {
        let (workload, subject) = (&new[0].workload, &new[0].subject);
        let alike = references.iter().filter(|old| {
            old[0].workload == *workload && old[0].subject.debug_info == subject.debug_info
        });
        // A built-in pass and its counterpart in opt have different names.
        let old = alike.max_by_key(|old| old[0].subject.passes == subject.passes);
        let old = old.cloned().unwrap_or_default();
        Counterparts { old, new }
    };
    others.into_iter().map(pair).collect()
}

impl<'a> Counterparts<'a> {
    /// The sizes that both sides have.
    pub fn pairs(&self) -> impl Iterator<Item = Pair<'a>> {
        self.old.iter().filter_map(|&old| {
            let new = self.new.iter().find(|new| new.size == old.size)?;
            Some(Pair { old, new })
        })
    }

    pub fn only_old(&self) -> Vec<&'a Point> {
        without(&self.old, &self.new)
    }

    pub fn only_new(&self) -> Vec<&'a Point> {
        without(&self.new, &self.old)
    }
}

impl Pair<'_> {
    pub fn has_one_input(self) -> bool {
        self.new.has_input(&self.old.input_hash)
    }

    /// Whether the figures can be compared.
    pub fn is_comparable(self) -> bool {
        self.has_one_input() && self.old.is_ok() && self.new.is_ok()
    }

    /// Whether both sides are real tools.
    pub fn is_real(self) -> bool {
        [self.old, self.new].map(|side| side.subject.name.provenance()) == [Provenance::Real; 2]
    }

    /// The old and the new figure, if both exist and were measured alike.
    pub fn values(self, metric: Metric) -> Option<[f64; 2]> {
        let is_alike = metric != Metric::ExecutedInstructions
            || self.old.measurement.counter == self.new.measurement.counter;
        is_alike.then_some([metric.of(self.old)?, metric.of(self.new)?])
    }
}

fn without<'a>(points: &[&'a Point], others: &[&Point]) -> Vec<&'a Point> {
    let is_alone = |point: &&Point| others.iter().all(|other| other.size != point.size);
    points.iter().copied().filter(is_alone).collect()
}
