//! What the figures say, in plain sentences. Each comes from the data; none knows a shape.

mod growth;
mod output;
mod trouble;

use std::collections::HashSet;

use super::series::{Series, Source};
use super::workload::Workload;
use crate::model::text::count;
use crate::store::Run;

/// How many findings open the report, besides warnings.
const HEADLINES: usize = 6;
/// Stands on both sides of a subject's name in a finding. No printable name holds it.
const NAME_FENCE: char = '\u{1}';

pub(super) struct Finding<'w> {
    /// `None` if it is about the whole sweep.
    pub workload: Option<&'w Workload<'w>>,
    pub source: Option<Source>,
    text: String,
    pub kind: Kind,
    /// Orders findings of one kind: larger is more striking.
    weight: f64,
}

/// From most to least worth a reader's first look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Kind {
    /// Figures are missing.
    Warning,
    /// It sums up every shape.
    Verdict,
    /// Some subjects' memory blows up where others' does not.
    MemoryContrast,
    /// The same for work or time.
    EffortContrast,
    /// Every subject blows up.
    BlowUp,
    /// What a pass keeps or leaves behind.
    Output,
    /// Nothing blows up.
    Calm,
    /// For the workload's own section only.
    Detail,
}

/// Every finding, most important first.
pub(super) fn findings<'w>(workloads: &'w [Workload], runs: &[Run]) -> Vec<Finding<'w>> {
    let mut all = trouble::in_runs(workloads, runs);
    all.extend(growth::verdict(workloads));
    for workload in workloads {
        all.extend(growth::of(workload));
        all.extend(output::of(workload));
        all.extend(trouble::of(workload));
    }
    all.sort_by(|a, b| a.kind.cmp(&b.kind).then(b.weight.total_cmp(&a.weight)));
    all
}

/// The few findings that open the report. Real LLVM and the built-in passes share the places.
pub(super) fn headlines<'f, 'w>(all: &'f [Finding<'w>]) -> Vec<&'f Finding<'w>> {
    let (warnings, rest): (Vec<_>, Vec<_>) = all.iter().partition(|f| f.kind == Kind::Warning);
    let mut seen = HashSet::new();
    let mut rest: Vec<_> = rest
        .into_iter()
        .filter(|f| f.kind != Kind::Detail)
        .collect();
    if rest.len() > HEADLINES {
        // Shapes that are variations of one another open with the same sentence.
        let mut told = HashSet::new();
        rest.retain(|f| told.insert(f.text.split(". ").next()));
        rest.retain(|f| seen.insert((f.workload.map(|w| &w.slug), f.source)));
    }
    let (mut real, builtin): (Vec<_>, Vec<_>) = rest
        .into_iter()
        .partition(|f| f.source == Some(Source::Llvm));
    real.truncate(HEADLINES - builtin.len().min(HEADLINES / 2));
    let chosen = real.into_iter().chain(builtin).take(HEADLINES);
    warnings.into_iter().take(HEADLINES).chain(chosen).collect()
}

impl<'w> Finding<'w> {
    fn new(workload: &'w Workload, source: Source, kind: Kind, text: String) -> Self {
        Self {
            workload: Some(workload),
            source: Some(source),
            text,
            kind,
            weight: 0.0,
        }
    }

    fn overall(source: Option<Source>, kind: Kind, text: String) -> Self {
        Self {
            workload: None,
            source,
            text,
            kind,
            weight: 0.0,
        }
    }

    fn weighing(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    pub fn is_about(&self, workload: &Workload) -> bool {
        self.workload.is_some_and(|own| own.slug == workload.slug)
    }

    /// The sentence in pieces, each with whether it is a subject's name.
    pub fn spans(&self) -> impl Iterator<Item = (&str, bool)> {
        let is_name = [false, true].into_iter().cycle();
        self.text.split(NAME_FENCE).zip(is_name)
    }

    /// The finding under its workload's heading.
    pub fn sourced_text(&self) -> String {
        let text = self.text.replace(NAME_FENCE, "");
        match self.source {
            Some(source) => format!("{}: {text}", source.name()),
            None => text,
        }
    }

    /// The finding as one line of plain text.
    pub fn line(&self) -> String {
        match self.workload {
            Some(workload) => format!("{}, {}", workload.title, self.sourced_text()),
            None => self.sourced_text(),
        }
    }
}

/// A subject's name, fenced so that the page can set it off from the words around it.
fn mention(series: &Series) -> String {
    format!("{NAME_FENCE}{}{NAME_FENCE}", series.short_label())
}

/// ` at size 2,000`, or nothing for a file.
fn at_size(size: Option<u32>) -> String {
    size.map_or_else(String::new, |size| format!(" at size {}", count(size)))
}
