//! What measuring one case gives.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use super::profile::HeapSamples;
use super::stored::{Figures, StoredAs, StoredPhases};
use super::{Metric, Quantity};

/// A status and figures. What could not be measured is absent, and a note says why.
///
/// It is serialized as a point has it, which is all that a child process reports.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Measurement {
    pub status: Status,
    /// One value for each metric, or every sample of a time.
    #[serde(flatten, with = "StoredAs::<Figures>")]
    pub(super) figures: BTreeMap<Metric, Vec<f64>>,
    /// What counted [`Metric::ExecutedInstructions`].
    #[serde(rename = "instruction_counter")]
    pub counter: Option<Counter>,
    /// The bytes of [`Metric::DebugSectionBytes`], by the name of their section.
    #[serde(skip)]
    pub debug_sections: BTreeMap<String, u64>,
    /// What each pass of a real tool cost, in the order of their first runs.
    #[serde(default, with = "StoredAs::<StoredPhases>")]
    pub phases: Vec<Phase>,
    /// Where a tool was when it hit a limit or crashed.
    pub running: Option<Place>,
    /// Memory over the compile. Only `blame` asks for it.
    #[serde(skip)]
    pub memory_curve: Vec<Moment>,
    /// The costly runs of the optimizer's passes, and last the one that was cut off, if bisection
    /// numbered them. Only `blame` asks for them.
    #[serde(skip)]
    pub numbered_runs: Vec<NumberedRun>,
    /// Empty unless a profile asked for them. They are never stored.
    #[serde(skip)]
    pub heap_samples: HeapSamples,
    /// An estimate, on the high side, of the CPU time that announcing the passes added to this
    /// run. It is never stored.
    #[serde(skip)]
    pub announcing_seconds: f64,
    /// Live debug values over the course of the passes, as (steps so far, values).
    pub timeline: Option<Vec<(u64, u64)>>,
    /// The functions that cost the built-in passes most, costliest first.
    pub costliest: Option<Vec<FunctionCost>>,
    /// Why a figure is missing, or how to read it, in sentences.
    pub note: Option<String>,
    /// The end of what a subject that failed wrote to standard error.
    pub stderr_tail: Option<String>,
}

/// How a measurement ended.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Display, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Status {
    #[default]
    Ok,
    MemoryLimit,
    Timeout,
    Crashed,
    /// The subject refused the input, or dropped its debug info.
    Rejected,
}

/// What counts executed instructions. The two count differently, so they are never compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Counter {
    Hardware,
    Valgrind,
}

/// All the runs of one pass.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Phase {
    /// As the tool names it.
    pub pass: String,
    pub stage: Stage,
    pub share: Share,
    /// The most that this pass's own runs had added to the heap at once. Unlike a rise of the
    /// peak, it does not depend on what other passes took before. It needs a counted heap.
    pub held_bytes: Option<u64>,
    /// The share of each function, by its mangled name. Only `blame` asks for it. Of many functions
    /// only the costliest are listed, each with what it has above all that are left out.
    pub functions: BTreeMap<String, FunctionShare>,
}

/// The part of a compiler that a pass belongs to, in the order in which they run.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stage {
    FrontEnd,
    #[default]
    Optimizer,
    BackEnd,
    Emission,
    /// These two are programs of their own, which gcc starts.
    Assembler,
    Linker,
}

/// The runs of one pass on one function.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FunctionShare {
    pub share: Share,
    /// The most that these runs had added to the heap at once. Equal functions get equal figures,
    /// although only the first raises the peak. It needs a counted heap.
    pub held_bytes: Option<u64>,
}

/// A part of a compile's cost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Share {
    /// How far it raised the peak: of the heap, or of the RSS where that stands in.
    pub rise_bytes: f64,
    pub seconds: f64,
}

/// A pass, and the function that it works on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Place {
    pub pass: String,
    /// `None` for a pass over the whole module.
    pub function: Option<String>,
}

/// One run of one of the optimizer's passes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NumberedRun {
    pub place: Place,
    pub share: Share,
    /// The bisection limit that stops the optimizer just before this run.
    pub runs_before: u32,
    /// What bisection calls the pass. In recent releases that is its name in `-passes=`.
    pub alias: Option<String>,
}

/// Memory at one time in a compile.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Moment {
    pub seconds: f64,
    pub bytes: u64,
    /// The pass that had been running until then.
    pub pass: String,
}

/// One function's share of the built-in passes' counters.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FunctionCost {
    pub name: String,
    pub debug_values_in: u64,
    pub debug_values_peak: u64,
    pub work: u64,
    pub cfg_steps: u64,
}

impl Measurement {
    /// No figures, and this status.
    pub fn ended(status: Status) -> Self {
        Self {
            status,
            ..Self::default()
        }
    }

    /// The subject did not run, because `doing` something to its program ended so.
    pub fn never_ran(doing: &str, status: Status, stderr_tail: Option<String>) -> Box<Self> {
        let note = format!("{doing} ended as `{status}`, so the subject did not run.");
        Box::new(Self {
            note: Some(note),
            stderr_tail,
            ..Self::ended(status)
        })
    }

    pub fn is_ok(&self) -> bool {
        self.status == Status::Ok
    }

    /// The figure. For a time it is the fastest sample, because a busy machine only adds to one.
    pub fn get(&self, metric: Metric) -> Option<f64> {
        self.samples(metric).iter().copied().reduce(f64::min)
    }

    pub fn slowest(&self, metric: Metric) -> Option<f64> {
        self.samples(metric).iter().copied().reduce(f64::max)
    }

    pub fn samples(&self, metric: Metric) -> &[f64] {
        self.figures.get(&metric).map_or(&[], Vec::as_slice)
    }

    /// Sets a figure, or adds a sample of a time. `None` changes nothing.
    pub fn record(&mut self, metric: Metric, value: impl Into<Option<f64>>) {
        let Some(value) = value.into() else { return };
        let values = self.figures.entry(metric).or_default();
        if metric.quantity() != Quantity::Seconds {
            values.clear();
        }
        values.push(value);
    }

    pub fn count(&mut self, metric: Metric, value: impl Into<Option<u64>>) {
        self.record(metric, value.into().map(|value| value as f64));
    }

    pub fn retain(&mut self, mut is_kept: impl FnMut(Metric) -> bool) {
        self.figures.retain(|&metric, _| is_kept(metric));
    }

    pub fn phase(&self, pass: &str) -> Option<&Phase> {
        self.phases.iter().find(|phase| phase.pass == pass)
    }

    pub fn add_note(&mut self, note: &str) {
        self.note = Some(match self.note.take() {
            Some(earlier) => format!("{earlier} {note}"),
            None => note.to_owned(),
        });
    }

    /// Takes over the figures and the note of another run of the same case.
    pub fn absorb(&mut self, other: Self) {
        self.figures.extend(other.figures);
        self.debug_sections.extend(other.debug_sections);
        self.timeline = self.timeline.take().or(other.timeline);
        self.stderr_tail = self.stderr_tail.take().or(other.stderr_tail);
        other.note.iter().for_each(|note| self.add_note(note));
    }

    /// Adds the times of another sample. Each pass keeps its fastest.
    pub fn add_sample(&mut self, sample: &Self) {
        for metric in Metric::all().filter(|metric| metric.quantity() == Quantity::Seconds) {
            for &seconds in sample.samples(metric) {
                self.record(metric, seconds);
            }
        }
        for phase in &mut self.phases {
            if let Some(again) = sample.phase(&phase.pass) {
                phase.share.seconds = phase.share.seconds.min(again.share.seconds);
            }
        }
    }
}

impl Status {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_limit(self) -> bool {
        matches!(self, Self::MemoryLimit | Self::Timeout)
    }
}

impl Phase {
    /// All that a tool does outside its announced passes: above all, reading its input.
    pub const FRONT_END: &str = "Front end";
    /// rustc's copy of the optimized module, as bitcode, into the object.
    pub const EMBEDDING: &str = "Bitcode embedding";
    /// From the optimizer's last pass to the back end's first.
    pub const BACK_END_SET_UP: &str = "Back-end set-up";
    /// From the optimizer's last pass to the end of a thread that leaves the back end to another.
    pub const HAND_OVER: &str = "Hand-over of the optimized module";
    /// What follows the last function.
    pub const EMISSION: &str = "DWARF and object emission";
    /// What follows gcc's last function: its variables, and DWARF as assembly text.
    pub const DWARF_OUTPUT: &str = "Final DWARF output";
    pub const ASSEMBLER: &str = "Assembler";
    pub const LINKER: &str = "Linker";
}

impl Share {
    /// The part that is measured in `quantity`.
    pub fn of(self, quantity: Quantity) -> f64 {
        match quantity {
            Quantity::Bytes => self.rise_bytes,
            _ => self.seconds,
        }
    }
}

impl std::ops::AddAssign for Share {
    fn add_assign(&mut self, other: Self) {
        self.rise_bytes += other.rise_bytes;
        self.seconds += other.seconds;
    }
}
