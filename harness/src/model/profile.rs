//! Which code holds the memory: the probe's samples, and the allocation sites that they add up to.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

/// The samples of one run, from which the heap at any of its moments can be told.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct HeapSamples {
    pub processes: BTreeMap<usize, SampledProcess>,
    /// When each pass held most, in the order of their first runs.
    pub passes: IndexMap<String, HeapMoment>,
    pub peak: HeapMoment,
}

/// A process, and how often it had sampled a block or freed one of those.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct HeapMoment {
    pub process: usize,
    pub tick: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SampledProcess {
    /// Each one's addresses, its base and its path.
    pub libraries: IndexSet<(Range<u64>, u64, PathBuf)>,
    pub blocks: Vec<SampledBlock>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SampledBlock {
    pub size: u64,
    /// The bytes that it stands for.
    pub weight: u64,
    /// The ticks at which it was live.
    pub life: Range<u64>,
    /// Their addresses, innermost first.
    pub calls: Vec<u64>,
}

/// One place that allocates.
#[derive(Clone, Serialize)]
pub(crate) struct AllocationSite {
    /// The same in every run of one build of a compiler. Where its frames have names, it is the same
    /// in other builds too, and calls from different places in those functions share it.
    pub key: String,
    /// Innermost first, from the first that is not an allocator's.
    pub frames: Vec<String>,
    /// What it holds, less `without_bytes`.
    pub bytes: u64,
    /// What it holds without debug info, if that was measured.
    pub without_bytes: Option<u64>,
    /// The standard error that sampling leaves in `bytes`.
    pub error_bytes: u64,
    /// These are less those without debug info, too.
    pub blocks: u64,
    /// The size of the blocks that make up most of it.
    pub usual_block_bytes: u64,
}
