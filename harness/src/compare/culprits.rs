//! Which passes, and which functions in them, are to blame for an excess.

use super::{Comparison, Costs, Thresholds};
use crate::model::{Culprit, Metric, Phase, Place, Quantity, Stage, Status};

/// A culprit has this share of the whole excess, and a guilty function of its pass's.
const GUILTY_SHARE: f64 = 0.2;
/// A further culprit has this share of the first one's excess.
const RIVAL_SHARE: f64 = 1.0 / 3.0;
/// A guilty function's excess is this many times the next function's.
const STANDING_OUT: f64 = 1.5;
/// Figures that lie this close are a tie.
const TIE_SHARE: f64 = 0.9;

/// How many times as much a guilty pass takes with debug info. One run's time on a busy machine is
/// rough, and its memory is not.
fn guilty_ratio(resource: Quantity) -> f64 {
    if resource == Quantity::Bytes {
        1.25
    } else {
        2.0
    }
}

/// Whether `pass` only writes out the module, and so holds nothing that an earlier one did not make.
pub(crate) fn only_copies(pass: &str) -> bool {
    [Phase::EMBEDDING, Phase::HAND_OVER].contains(&pass) || pass.ends_with("BitcodeWriterPass")
}

impl Comparison<'_> {
    /// Every pass with a large share of an excess that is beyond `thresholds`, worst first. A pass
    /// that only copies comes after those that make what it copies.
    pub fn culprits(self, resource: Quantity, thresholds: Thresholds) -> Vec<Culprit> {
        let are_both_charged = !self.with.phases.is_empty() && !self.without.phases.is_empty();
        // What a compile had taken when it crashed says nothing of its cost.
        let has_crashed = self.with.status == Status::Crashed;
        if !are_both_charged || has_crashed || !self.exceeds(resource, thresholds) {
            return Vec::new();
        }
        let whole = self.totals(resource).excess();
        let excess = |pass| {
            let costs = self.of_pass(pass, resource);
            let is_guilty = costs.with > guilty_ratio(resource) * costs.without
                && costs.excess() >= GUILTY_SHARE * whole
                && !(resource == Quantity::Bytes && self.is_lesser_process(pass));
            is_guilty.then_some((pass, costs.excess()))
        };
        let mut guilty: Vec<_> = self.passes().into_iter().filter_map(excess).collect();
        guilty.sort_by(|a, b| {
            only_copies(a.0)
                .cmp(&only_copies(b.0))
                .then(b.1.total_cmp(&a.1))
        });
        let least = guilty.first().map_or(0.0, |first| RIVAL_SHARE * first.1);
        let large = guilty.into_iter().filter(|&(_, excess)| excess >= least);
        large
            .map(|(pass, excess)| self.culprit(pass, excess, resource))
            .collect()
    }

    /// The one among the later `culprits` for memory that alone holds about all of the excess. It
    /// takes its turn at the peak, so curing the first would not lower that.
    pub fn keeps_the_peak(self, culprits: &[Culprit]) -> Option<&Culprit> {
        let whole = self.totals(Quantity::Bytes).excess();
        let mut later = culprits.iter().skip(1).filter(|_| self.is_finished());
        later.find(|culprit| {
            culprit.excess >= TIE_SHARE * whole && !only_copies(&culprit.place.pass)
        })
    }

    /// Whether `pass` is a program of its own, and another of the compile's needs more memory.
    fn is_lesser_process(self, pass: &str) -> bool {
        let peak = self.with.get(Metric::PeakRssBytes).unwrap_or(0.0);
        matches!(self.stage(pass), Some(Stage::Assembler | Stage::Linker))
            && self.has_heap()
            && self.of_pass(pass, Quantity::Bytes).with < TIE_SHARE * peak
    }

    fn culprit(self, pass: &str, excess: f64, resource: Quantity) -> Culprit {
        // Of equal functions only the first raises the peak, but they all take time.
        let is_a_rise = resource == Quantity::Bytes
            && self
                .with
                .phase(pass)
                .is_some_and(|phase| phase.held_bytes.is_none());
        let function =
            (self.of_functions(pass, resource).first().copied()).filter(|&(symbol, costs)| {
                costs.excess() >= GUILTY_SHARE * excess
                    && self.stands_out(pass, symbol, resource)
                    && (!is_a_rise || self.stands_out(pass, symbol, Quantity::Seconds))
            });
        Culprit {
            place: Place {
                pass: pass.to_owned(),
                function: function.map(|(symbol, _)| symbol.to_owned()),
            },
            excess,
            function_excess: function.map(|(_, costs)| costs.excess().min(excess)),
        }
    }

    fn stands_out(self, pass: &str, symbol: &str, resource: Quantity) -> bool {
        let (own, others): (Vec<_>, Vec<_>) =
            (self.of_functions(pass, resource).into_iter()).partition(|one| one.0 == symbol);
        let largest = |ranked: &[(&str, Costs)]| ranked.first().map_or(0.0, |one| one.1.excess());
        largest(&own) >= STANDING_OUT * largest(&others)
    }
}
