//! Which series may be compared with which.

use super::Series;
use crate::model::{Origin, Provenance, Variant};

impl Provenance {
    /// The provenance of every one of `all`, if they have the same.
    pub fn shared_by<'a>(all: impl IntoIterator<Item = &'a Series<'a>>) -> Option<Self> {
        let mut provenances = all.into_iter().map(|series| series.provenance);
        let first = provenances.next()?;
        provenances.all(|other| other == first).then_some(first)
    }
}

impl Series<'_> {
    /// How the built-in passes or our plugin treat debug records.
    pub fn variant(&self) -> Option<Variant> {
        self.subject().name.variant
    }

    /// Whether it prunes a shape. Most shapes' code has no locations, so pruning drops every
    /// record there, and its figures show no cure.
    pub fn prunes_a_shape(&self) -> bool {
        self.variant().is_some_and(|variant| variant.prune)
            && matches!(self.points[0].workload.origin, Origin::Shape(_))
    }

    /// Whether the two differ in nothing but the cleanup, or are stock tools of one kind on the
    /// same passes. Either way they are measured alike, so that their figures can be divided.
    pub fn is_peer_of(&self, other: &Self) -> bool {
        let features = |series: &Self| series.variant().map(|v| Variant { cleanup: None, ..v });
        let (this, that) = (self.subject(), other.subject());
        let is_one_program = (&this.name.program, &this.args) == (&that.name.program, &that.args);
        (&this.name.kind, &this.passes, this.debug_info)
            == (&that.name.kind, &that.passes, that.debug_info)
            && features(self) == features(other)
            && (self.variant().is_none() || is_one_program)
            && self.memory_metric() == other.memory_metric()
    }
}
