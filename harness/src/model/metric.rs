//! The figures of a point that can be fitted, plotted and gated.

use serde::{Deserialize, Serialize};

use crate::store::Point;

/// A numeric field of [`Point`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Metric {
    PeakHeapBytes,
    InputHeapBytes,
    AllocatedBytes,
    Allocations,
    PeakRssBytes,
    PassSeconds,
    DebugValuesIn,
    DebugValuesPeak,
    DebugValuesOut,
    RecordsScanned,
    RecordsMoved,
    RecordsCloned,
    Work,
    CfgSteps,
    DeadBlocks,
    DeadDebugValues,
}

/// What a metric counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Bytes,
    Seconds,
    Count,
}

impl Metric {
    pub const ALL: [Self; 16] = [
        Self::PeakHeapBytes,
        Self::InputHeapBytes,
        Self::AllocatedBytes,
        Self::Allocations,
        Self::PeakRssBytes,
        Self::PassSeconds,
        Self::DebugValuesIn,
        Self::DebugValuesPeak,
        Self::DebugValuesOut,
        Self::RecordsScanned,
        Self::RecordsMoved,
        Self::RecordsCloned,
        Self::Work,
        Self::CfgSteps,
        Self::DeadBlocks,
        Self::DeadDebugValues,
    ];

    /// The field's name in `results.jsonl`.
    pub fn name(self) -> &'static str {
        match self {
            Self::PeakHeapBytes => "peak_heap_bytes",
            Self::InputHeapBytes => "input_heap_bytes",
            Self::AllocatedBytes => "allocated_bytes",
            Self::Allocations => "allocations",
            Self::PeakRssBytes => "peak_rss_bytes",
            Self::PassSeconds => "pass_seconds",
            Self::DebugValuesIn => "debug_values_in",
            Self::DebugValuesPeak => "debug_values_peak",
            Self::DebugValuesOut => "debug_values_out",
            Self::RecordsScanned => "records_scanned",
            Self::RecordsMoved => "records_moved",
            Self::RecordsCloned => "records_cloned",
            Self::Work => "work",
            Self::CfgSteps => "cfg_steps",
            Self::DeadBlocks => "dead_blocks",
            Self::DeadDebugValues => "dead_debug_values",
        }
    }

    pub fn unit(self) -> Unit {
        match self {
            Self::PeakHeapBytes
            | Self::InputHeapBytes
            | Self::AllocatedBytes
            | Self::PeakRssBytes => Unit::Bytes,
            Self::PassSeconds => Unit::Seconds,
            _ => Unit::Count,
        }
    }

    /// The point's figure, whatever its status. For time it is the fastest sample, because a
    /// busy machine only ever adds to a time.
    pub fn of(self, point: &Point) -> Option<f64> {
        let counters = &point.counters;
        let count = match self {
            Self::PassSeconds => {
                return point
                    .pass_seconds
                    .iter()
                    .flatten()
                    .copied()
                    .reduce(f64::min);
            }
            Self::PeakHeapBytes => point.peak_heap_bytes,
            Self::InputHeapBytes => point.input_heap_bytes,
            Self::AllocatedBytes => point.allocated_bytes,
            Self::Allocations => point.allocations,
            Self::PeakRssBytes => point.peak_rss_bytes,
            Self::DebugValuesIn => counters.debug_values_in,
            Self::DebugValuesPeak => counters.debug_values_peak,
            Self::DebugValuesOut => counters.debug_values_out,
            Self::RecordsScanned => counters.records_scanned,
            Self::RecordsMoved => counters.records_moved,
            Self::RecordsCloned => counters.records_cloned,
            Self::Work => counters.work,
            Self::CfgSteps => counters.cfg_steps,
            Self::DeadBlocks => counters.dead_blocks,
            Self::DeadDebugValues => counters.dead_debug_values,
        };
        count.map(|count| count as f64)
    }
}
