//! What every output format draws on, and which findings open it.

use std::collections::HashSet;

use super::wording::{self, Sentence};
use crate::analysis::findings::{Finding, Rank, findings};
use crate::analysis::{Budget, Provenance, Series, Study};
use crate::model::Run;

/// How many findings open the report, besides warnings and summaries.
const HEADLINES: usize = 6;
const WARNINGS: usize = 4;
/// With more subjects than this, built-in and real ones get plots and grids of their own.
const MOST_SUBJECTS_TOGETHER: usize = 8;

pub(super) struct Report<'a> {
    pub studies: &'a [Study<'a>],
    pub runs: &'a [Run],
    /// Most important first.
    pub findings: Vec<Finding<'a>>,
    pub budget: Option<Budget>,
    /// The groups in which subjects share a plot or a grid: `None` is all of them.
    pub panels: Vec<Option<Provenance>>,
}

impl<'a> Report<'a> {
    pub fn new(studies: &'a [Study], runs: &'a [Run], budget: Option<Budget>) -> Self {
        let all = || studies.iter().flat_map(|study| &study.series);
        let labels: HashSet<_> = all().map(|series| &series.label).collect();
        let is_mixed = Provenance::shared_by(all()).is_none();
        Self {
            studies,
            runs,
            findings: findings(studies, runs),
            budget,
            panels: if labels.len() > MOST_SUBJECTS_TOGETHER && is_mixed {
                vec![Some(Provenance::Real), Some(Provenance::Builtin)]
            } else {
                vec![None]
            },
        }
    }

    pub fn series(&self) -> impl Iterator<Item = &'a Series<'a>> + use<'a> {
        self.studies.iter().flat_map(|study| &study.series)
    }

    /// The few findings that open the report: missing figures, then the largest effects.
    pub fn headlines(&self) -> Vec<&Finding<'a>> {
        let ranked = |ranks: &[Rank]| -> Vec<_> {
            self.findings
                .iter()
                .filter(|f| ranks.contains(&f.rank))
                .collect()
        };
        let mut rest = ranked(&[Rank::Effect, Rank::Outcome, Rank::Calm]);
        if rest.is_empty() && ranked(&[Rank::Warning]).is_empty() {
            rest = ranked(&[Rank::Detail]);
        }
        // Where places are short, each workload gets one before any gets a second.
        let mut seen = HashSet::new();
        let mut places: Vec<_> = (rest.iter().enumerate())
            .map(|(index, f)| {
                let is_repeat = !seen.insert((f.study.map(|study| &study.slug), f.provenance));
                (f.rank == Rank::Calm, is_repeat, f.rank, index)
            })
            .collect();
        places.sort();
        let of = |provenance| -> Vec<_> {
            let indices = places.iter().map(|place| place.3);
            indices
                .filter(|&index| rest[index].provenance == Some(provenance))
                .collect()
        };
        // Real compilers leave a third of the places to the built-in passes.
        let (mut real, mut builtin) = (of(Provenance::Real), of(Provenance::Builtin));
        real.truncate(HEADLINES - builtin.len().min(HEADLINES / 3));
        builtin.truncate(HEADLINES - real.len());
        real.sort();
        builtin.sort();
        let chosen = real.into_iter().chain(builtin).map(|index| rest[index]);
        let warnings = ranked(&[Rank::Warning]).into_iter().take(WARNINGS);
        warnings
            .chain(chosen)
            .chain(ranked(&[Rank::Summary]))
            .collect()
    }

    /// Says how many warnings and effects are not among `shown`, if any.
    pub fn remainder(&self, shown: &[&Finding]) -> Option<String> {
        let matters = |finding: &Finding| finding.rank <= Rank::Effect;
        let all = self.findings.iter().filter(|f| matters(f)).count();
        let left = all - shown.iter().filter(|f| matters(f)).count();
        let findings = crate::model::text::counted(left, "more finding");
        (left > 0).then(|| format!("The workloads' sections in the report have {findings}."))
    }

    pub fn findings_on(&self, study: &Study) -> Vec<&Finding<'a>> {
        self.findings
            .iter()
            .filter(|finding| finding.is_about(study))
            .collect()
    }

    /// What must be known to read the figures.
    pub fn caveats(&self) -> Vec<Sentence> {
        let mut caveats = wording::caveats(&self.series().collect::<Vec<_>>());
        if self.budget.is_some() && !self.studies.iter().any(Study::has_sizes) {
            caveats.push(wording::NO_FORECAST.into());
        }
        caveats
    }
}
