//! What the gate found.

/// The outcome of a comparison.
#[derive(Debug, Default)]
pub(crate) struct Verdict {
    /// What the points were compared with, as in "compared with the baseline".
    pub(super) reference: String,
    pub(super) findings: Vec<Finding>,
    /// How many points had a counterpart that had finished.
    pub compared: usize,
}

/// One difference.
#[derive(Debug)]
pub(super) struct Finding {
    pub kind: Kind,
    pub workload: String,
    pub subject: String,
    /// The sizes concerned; empty for a file and for a whole series.
    pub sizes: Vec<u32>,
    /// A metric's name, or what else differs.
    pub what: String,
    pub old: String,
    pub new: String,
    pub remark: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Regression,
    /// The figures cannot be compared, so the gate cannot vouch for them.
    ChangedWorkload,
    Missing,
    Improvement,
    New,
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
        matches!(
            self,
            Self::Regression | Self::ChangedWorkload | Self::Missing
        )
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Regression => "regression",
            Self::ChangedWorkload => "changed workload",
            Self::Missing => "missing",
            Self::Improvement => "improvement",
            Self::New => "new",
        }
    }
}

impl Verdict {
    pub fn fails(&self) -> bool {
        self.findings.iter().any(|finding| finding.kind.fails())
    }
}
