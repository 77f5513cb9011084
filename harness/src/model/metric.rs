//! The one table of metrics. A row here is stored, exported, fitted and open to the gate.

use serde::{Deserialize, Serialize};

use super::Point;

/// What a metric counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Quantity {
    Bytes,
    /// A point keeps every sample of a time.
    Seconds,
    Count,
    /// From 0 to 1.
    Share,
}

/// How a metric strays from a smooth curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Behaviour {
    /// It repeats exactly.
    Exact,
    /// It repeats, but rises in steps, because vectors double.
    Stepped,
    /// It differs a little from run to run.
    Resident,
    /// A busy machine adds to it.
    Timed,
    /// It describes a point, and no growth is fitted to it.
    Context,
}

macro_rules! metrics {
    ($($metric:ident $name:literal $title:literal $quantity:ident $behaviour:ident;)*) => {
        /// A figure of a point.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub(crate) enum Metric { $($metric),* }

        impl Metric {
            pub const ALL: &[Self] = &[$(Self::$metric),*];
        }

        const TABLE: &[(&str, &str, Quantity, Behaviour)] =
            &[$(($name, $title, Quantity::$quantity, Behaviour::$behaviour)),*];
    };
}

// Names are stored, and rows are the CSV's columns: change no name, and add rows at the end.
metrics! {
    PeakHeapBytes        "peak_heap_bytes"       "peak heap"                Bytes   Stepped;
    InputHeapBytes       "input_heap_bytes"      "input heap"               Bytes   Stepped;
    AllocatedBytes       "allocated_bytes"       "allocated bytes"          Bytes   Stepped;
    Allocations          "allocations"           "allocations"              Count   Exact;
    PeakRssBytes         "peak_rss_bytes"        "peak RSS"                 Bytes   Resident;
    PassSeconds          "pass_seconds"          "pass time"                Seconds Timed;
    DebugValuesIn        "debug_values_in"       "debug values given"       Count   Exact;
    DebugValuesPeak      "debug_values_peak"     "peak debug values"        Count   Exact;
    DebugValuesOut       "debug_values_out"      "debug values left"        Count   Exact;
    RecordsScanned       "records_scanned"       "records scanned"          Count   Exact;
    RecordsMoved         "records_moved"         "records moved"            Count   Exact;
    RecordsCloned        "records_cloned"        "records cloned"           Count   Exact;
    Work                 "work"                  "work"                     Count   Exact;
    CfgSteps             "cfg_steps"             "CFG steps"                Count   Exact;
    DeadBlocks           "dead_blocks"           "dead blocks"              Count   Exact;
    DeadDebugValues      "dead_debug_values"     "dead values"              Count   Exact;
    BlocksIn             "blocks_in"             "blocks given"             Count   Context;
    BlocksOut            "blocks_out"            "blocks left"              Count   Context;
    InstructionsIn       "instructions_in"       "instructions given"       Count   Context;
    InstructionsOut      "instructions_out"      "instructions left"        Count   Context;
    DebuggerAgreement    "debugger_agreement"    "agreement"                Share   Context;
    ResidentBytes        "resident_bytes"        "resident in jemalloc"     Bytes   Context;
    CpuSeconds           "cpu_seconds"           "CPU time"                 Seconds Timed;
    ExecutedInstructions "executed_instructions" "executed instructions"    Count   Exact;
    DebugSectionBytes    "debug_section_bytes"   "debug sections"           Bytes   Exact;
    PassPeakHeapBytes    "pass_peak_heap_bytes"  "peak heap in the passes"  Bytes   Stepped;
    InputBytes           "input_bytes"           "program text"             Bytes   Context;
    DebugDeclaresIn      "debug_declares_in"     "debug declares given"     Count   Context;
    CodeBytes            "code_bytes"            "code and data"            Bytes   Context;
}

impl Metric {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|metric| metric.name() == name)
    }

    /// The same, with an error that suggests a name.
    pub fn named(name: &str) -> anyhow::Result<Self> {
        Self::from_name(name)
            .ok_or_else(|| super::suggest::unknown("metric", name, Self::all().map(Self::name)))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    /// The field's name in `results.jsonl`.
    pub fn name(self) -> &'static str {
        TABLE[self as usize].0
    }

    /// What a sentence or a heading calls it.
    pub fn title(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn quantity(self) -> Quantity {
        TABLE[self as usize].2
    }

    pub fn behaviour(self) -> Behaviour {
        TABLE[self as usize].3
    }

    /// The point's figure, whatever its status.
    pub fn of(self, point: &Point) -> Option<f64> {
        point.measurement.get(self)
    }
}
