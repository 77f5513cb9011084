//! What the gate found, and what it could not judge.

use strum::{Display, VariantArray};

use crate::analysis::growth::Growth;
use crate::model::{Counter, Metric, Point, SeriesKey, Status};

/// The result of a comparison.
#[derive(Debug)]
pub(crate) struct GateVerdict {
    pub reference: Reference,
    /// Every series on either side, so that namesakes can be told apart.
    pub series: Vec<SeriesKey>,
    /// Series by series, the gravest first. Each figure is here once, at its worst size.
    pub differences: Vec<SeriesDifference>,
    pub unjudged: Vec<Unjudged>,
    /// How many points finished on both sides, with the same input.
    pub compared: usize,
    /// The older and the newer release, if one subject differs from the reference only in that.
    pub releases: Option<[u32; 2]>,
}

/// What the points were compared with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reference {
    Baseline,
    /// The subject with this label, measured in the same sweep.
    Subject(String),
}

/// What a verdict comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum GateOutcome {
    Passed,
    Failed,
    /// Nothing got worse, but only because no point finished on both sides.
    #[strum(to_string = "compared nothing")]
    NothingCompared,
    /// Nothing got worse, but some points or series gave no figures to compare.
    #[strum(to_string = "is incomplete")]
    Incomplete,
}

/// One way in which a series differs from its reference.
#[derive(Debug, PartialEq)]
pub(crate) struct SeriesDifference {
    pub kind: Kind,
    pub series: SeriesKey,
    /// Empty for a file.
    pub sizes: Vec<u32>,
    pub change: Change,
    /// The old and the new class of the figure's growth, if they differ.
    pub classes: Option<[Growth; 2]>,
    /// The pass that a time has risen in, if the clock shows that plainly.
    pub slowed_pass: Option<String>,
}

/// What a difference means for the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Kind {
    Regression,
    /// The figures cannot be compared, so the gate cannot vouch for them.
    #[strum(to_string = "changed workload")]
    ChangedWorkload,
    Missing,
    Improvement,
    New,
}

/// What differs. Each pair is the reference's value, then the new one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    Figure {
        metric: Metric,
        values: [f64; 2],
        tolerance_percent: f64,
    },
    /// Of `pairs` interleaved samples, `agreeing` differ in the direction of the medians.
    CpuTime {
        medians: [f64; 2],
        agreeing: usize,
        pairs: usize,
    },
    /// What a pass holds. A side that lacks the pass has no name for it, and 0 bytes.
    Held {
        names: [Option<String>; 2],
        bytes: [f64; 2],
        tolerance_percent: f64,
    },
    /// With the note that explains the new one.
    Status([Status; 2], Option<String>),
    InputHash([String; 2]),
    LostFigure {
        metric: Metric,
        old: f64,
    },
    LostPoints,
    NewPoints,
}

/// Points of which something was not judged, all for one reason.
#[derive(Debug, PartialEq)]
pub(crate) struct Unjudged {
    pub gap: Gap,
    pub points: usize,
    /// The labels of their series.
    pub subjects: Vec<String>,
}

/// What was not judged, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gap {
    /// Time, because the reference has no count to compare with.
    TimeNotInReference,
    /// Time, because instructions were not counted.
    TimeNotCounted,
    /// Time, because the reference's counter and the new one differ.
    CountersDiffer([Counter; 2]),
    /// Small changes of time, because CPU time stands in for instructions.
    CpuTimeStandsIn,
    /// Time, which looks worse in samples that disagree.
    TimeTooNoisy,
    /// The heap, because one side's could not be counted.
    RssStandsIn,
    /// A little of the heap, because the baseline counted its own processor's stack for signals.
    SignalStack,
    /// A figure that the reference lacks.
    NotInReference(Metric),
    /// A figure that this run lacks.
    NotMeasured(Metric),
    /// Every figure, because the reference did not finish.
    ReferenceUnfinished,
    /// Every figure, because a tool crashed or refused the input, and the other side did no better.
    Failed(Status),
    /// A whole series, because it hits a limit at its first size on both sides.
    NeverFinished,
    /// Every figure, because the reference was not measured there.
    NoCounterpart,
}

impl GateVerdict {
    pub(super) fn new<'a>(reference: Reference, all: impl Iterator<Item = &'a Point>) -> Self {
        let series: indexmap::IndexSet<_> = all.map(Point::series_key).collect();
        Self {
            reference,
            series: series.into_iter().collect(),
            differences: Vec::new(),
            unjudged: Vec::new(),
            compared: 0,
            releases: None,
        }
    }

    pub fn outcome(&self) -> GateOutcome {
        if self.differences.iter().any(|found| found.kind.fails()) {
            GateOutcome::Failed
        } else if self.compared == 0 {
            GateOutcome::NothingCompared
        } else if (self.unjudged.iter())
            .any(|left| matches!(left.gap, Gap::Failed(_) | Gap::NeverFinished))
        {
            GateOutcome::Incomplete
        } else {
            GateOutcome::Passed
        }
    }

    /// Records a difference at `points`, which are of one series, if there are any.
    pub(super) fn add(&mut self, kind: Kind, points: &[&Point], change: Change) {
        let Some(first) = points.first() else { return };
        let found = SeriesDifference {
            kind,
            series: first.series_key(),
            sizes: points.iter().filter_map(|point| point.size).collect(),
            change,
            classes: None,
            slowed_pass: None,
        };
        let is_same = |known: &&mut SeriesDifference| {
            (known.kind, &known.series) == (kind, &found.series)
                && known.change.figure() == found.change.figure()
        };
        match self.differences.iter_mut().find(is_same) {
            Some(known) if found.change.gravity() >= known.change.gravity() => *known = found,
            Some(_) => {}
            None => self.differences.push(found),
        }
    }

    /// Records that something was not judged at `point`.
    pub(super) fn skip(&mut self, gap: Gap, point: &Point) {
        let label = point.subject.series_label();
        match self.unjudged.iter_mut().find(|known| known.gap == gap) {
            Some(known) => {
                known.points += 1;
                if !known.subjects.contains(&label) {
                    known.subjects.push(label);
                }
            }
            None => self.unjudged.push(Unjudged {
                gap,
                points: 1,
                subjects: vec![label],
            }),
        }
    }
}

impl Change {
    pub fn metric(&self) -> Option<Metric> {
        match *self {
            Self::Figure { metric, .. } | Self::LostFigure { metric, .. } => Some(metric),
            Self::CpuTime { .. } => Some(Metric::CpuSeconds),
            _ => None,
        }
    }

    /// The name of the metric or the pass. `None` if it concerns whole points.
    pub fn figure(&self) -> Option<&str> {
        match self {
            Self::Held { names, .. } => names[1].as_deref().or(names[0].as_deref()),
            _ => self.metric().map(Metric::name),
        }
    }

    /// Whole points come first. Passes follow by the bytes that they moved, since a small one may
    /// grow by a large factor, and then figures by their factors, in thousandths.
    pub(super) fn gravity(&self) -> (u8, u64) {
        match *self {
            Self::LostFigure { .. } => (0, 0),
            Self::Figure { values: [a, b], .. }
            | Self::CpuTime {
                medians: [a, b], ..
            } => (0, (1e3 * a.max(b) / a.min(b)) as u64),
            Self::Held { bytes: [a, b], .. } => (1, (a - b).abs() as u64),
            _ => (2, 0),
        }
    }
}

impl Kind {
    pub fn fails(self) -> bool {
        !matches!(self, Self::Improvement | Self::New)
    }
}
