//! What the gate found, and what it could not judge.

use crate::analysis::growth::Growth;
use crate::model::{Counter, Metric, Point, SeriesKey, Status};

/// The result of a comparison.
#[derive(Debug)]
pub(crate) struct GateVerdict {
    pub reference: Reference,
    /// Every series on either side, so that namesakes can be told apart.
    pub series: Vec<SeriesKey>,
    pub differences: Vec<SeriesDifference>,
    pub unjudged: Vec<Unjudged>,
    /// How many points finished on both sides, with the same input.
    pub compared: usize,
}

/// What the points were compared with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reference {
    Baseline,
    /// The subject with this label, measured in the same sweep.
    Subject(String),
}

/// What a verdict comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GateOutcome {
    Passed,
    Failed,
    /// Nothing got worse, but only because no point finished on both sides.
    NothingCompared,
    /// Nothing got worse, but some points or series gave no figures to compare.
    Incomplete,
}

/// One way in which a series differs from its reference.
#[derive(Debug, PartialEq)]
pub(crate) struct SeriesDifference {
    pub kind: Kind,
    pub series: SeriesKey,
    /// Empty for a file and for a whole series.
    pub sizes: Vec<u32>,
    pub change: Change,
}

/// What a difference means for the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Regression,
    /// The figures cannot be compared, so the gate cannot vouch for them.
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
    Class {
        metric: Metric,
        classes: [Growth; 2],
    },
    /// A pass's memory blows up. The reference may have too few figures of it for a class.
    PassClass {
        pass: String,
        old: Option<Growth>,
        new: Growth,
        held_bytes: [f64; 2],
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
        if let Some(first) = points.first() {
            self.differences.push(SeriesDifference {
                kind,
                series: first.series_key(),
                sizes: points.iter().filter_map(|point| point.size).collect(),
                change,
            });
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

impl Kind {
    pub const ALL: [Self; 5] = [
        Self::Regression,
        Self::ChangedWorkload,
        Self::Missing,
        Self::Improvement,
        Self::New,
    ];

    pub fn fails(self) -> bool {
        !matches!(self, Self::Improvement | Self::New)
    }
}
