//! A remedy in `blame.json`.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::model::Metric;
use crate::model::remedy::{Code, Kept, TriedRemedy};

#[derive(Serialize, Deserialize)]
pub(in crate::store) struct StoredRemedy {
    name: String,
    flags: Vec<String>,
    status: String,
    peak_heap_bytes: Option<u64>,
    peak_rss_bytes: Option<u64>,
    cpu_seconds: Option<f64>,
    debug_bytes: Option<u64>,
    same_code: Option<bool>,
    #[serde(default)]
    same_code_as_without: bool,
    kept: Option<StoredKept>,
    for_hidden_cost: bool,
    recommended: bool,
    note: Option<String>,
    stderr_tail: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredKept {
    variables: f64,
    coverage: f64,
    inlined_frames: f64,
    lines: f64,
}

impl From<&TriedRemedy> for StoredRemedy {
    fn from(remedy: &TriedRemedy) -> Self {
        let measured = &remedy.measurement;
        let bytes = |metric| measured.get(metric).map(|bytes| bytes as u64);
        Self {
            name: remedy.name.clone(),
            flags: remedy.flags.clone(),
            status: measured.status.to_string(),
            peak_heap_bytes: bytes(Metric::PeakHeapBytes),
            peak_rss_bytes: bytes(Metric::PeakRssBytes),
            cpu_seconds: measured.get(Metric::CpuSeconds),
            debug_bytes: bytes(Metric::DebugSectionBytes),
            same_code: remedy.code.map(|code| code == Code::Same),
            same_code_as_without: remedy.code == Some(Code::AsWithout),
            kept: remedy.kept.map(|kept| StoredKept {
                variables: kept.variables,
                coverage: kept.coverage,
                inlined_frames: kept.inlined_frames,
                lines: kept.lines,
            }),
            for_hidden_cost: remedy.is_for_hidden_cost,
            recommended: remedy.is_recommended,
            note: measured.note.clone(),
            stderr_tail: measured.stderr_tail.clone(),
        }
    }
}

impl TryFrom<StoredRemedy> for TriedRemedy {
    type Error = anyhow::Error;

    fn try_from(stored: StoredRemedy) -> Result<Self> {
        let mut measurement = crate::store::fields::ended(&stored.status)?;
        for (metric, bytes) in [
            (Metric::PeakHeapBytes, stored.peak_heap_bytes),
            (Metric::PeakRssBytes, stored.peak_rss_bytes),
            (Metric::DebugSectionBytes, stored.debug_bytes),
        ] {
            bytes
                .into_iter()
                .for_each(|bytes| measurement.count(metric, bytes));
        }
        (stored.cpu_seconds.into_iter())
            .for_each(|seconds| measurement.record(Metric::CpuSeconds, seconds));
        (measurement.note, measurement.stderr_tail) = (stored.note, stored.stderr_tail);
        Ok(Self {
            name: stored.name,
            flags: stored.flags,
            measurement,
            code: stored.same_code.map(|is_same| match is_same {
                true => Code::Same,
                false if stored.same_code_as_without => Code::AsWithout,
                false => Code::Changed,
            }),
            kept: stored.kept.map(|kept| Kept {
                variables: kept.variables,
                coverage: kept.coverage,
                inlined_frames: kept.inlined_frames,
                lines: kept.lines,
            }),
            is_for_hidden_cost: stored.for_hidden_cost,
            is_recommended: stored.recommended,
        })
    }
}
