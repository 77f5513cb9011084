//! Pairs of subjects that differ only in one way of keeping or dropping debug values.

use super::{Series, Study};
use crate::model::{Metric, Point, Variant};

/// What a variant may have besides its cleanup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Feature {
    #[strum(to_string = "salvage")]
    Salvage,
    #[strum(to_string = "+sink")]
    Sink,
    #[strum(to_string = "+prune")]
    Prune,
}

/// One subject with and without a feature.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TradeOff<'a> {
    pub feature: Feature,
    pub series: &'a Series<'a>,
    /// The points at the largest size that both finished.
    pub with: &'a Point,
    pub without: &'a Point,
    /// The same at the largest size where both have a debugger agreement: large outputs are not executed.
    pub agreement: Option<(&'a Point, &'a Point)>,
}

impl Feature {
    pub const ALL: [Self; 3] = [Self::Salvage, Self::Sink, Self::Prune];

    fn taken_from(self, mut variant: Variant) -> Option<Variant> {
        let switch = match self {
            Self::Salvage => &mut variant.salvage,
            Self::Sink => &mut variant.sink,
            Self::Prune => &mut variant.prune,
        };
        std::mem::take(switch).then_some(variant)
    }
}

impl<'a> Study<'a> {
    /// The pairs in which the feature made a difference.
    pub fn trade_offs(&'a self) -> Vec<TradeOff<'a>> {
        let pair = |series: &'a Series, feature: Feature| {
            let lacking = Some(feature.taken_from(series.variant()?)?);
            let mut others = self.series.iter();
            let other = others.find(|o| o.variant() == lacking && o.is_set_up_like(series))?;
            TradeOff::new(feature, series, other)
        };
        let with_debug_info = self.series.iter().filter(|s| s.subject().debug_info);
        let pairs = with_debug_info.flat_map(|series| Feature::ALL.map(|f| pair(series, f)));
        pairs.flatten().collect()
    }
}

impl<'a> TradeOff<'a> {
    fn new(feature: Feature, series: &'a Series, other: &Series<'a>) -> Option<Self> {
        let is_executed = |point| Metric::DebuggerAgreement.of(point).is_some();
        let agreement = (series.beside(other)).rfind(|&(a, b)| is_executed(a) && is_executed(b));
        let differ = |metric: Metric, (a, b)| metric.of(a) != metric.of(b);
        let (with, without) = series.beside(other).next_back()?;
        // Pruning is asked for to see what it saves, so that it saves nothing is news too.
        let is_news = feature == Feature::Prune
            || differ(Metric::DebugValuesPeak, (with, without))
            || agreement.is_some_and(|pair| differ(Metric::DebuggerAgreement, pair));
        is_news.then_some(Self {
            feature,
            series,
            with,
            without,
            agreement,
        })
    }
}
