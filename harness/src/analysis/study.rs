//! One workload under every subject: what one section of a report shows.

use std::collections::HashSet;

use dbgstress_passes::Cleanup;
use indexmap::IndexMap;

use super::{DebugCost, Provenance, Series};
use crate::model::text::printable;
use crate::model::{Metric, Point, Quantity, WorkloadId, pipeline_text};

const LONGEST_SLUG: usize = 60;

#[derive(Debug)]
pub(crate) struct Study<'a> {
    /// The workload's name, with its seed and parameters if the name alone is ambiguous.
    pub title: String,
    /// Unique, and safe as a file name and as a link.
    pub slug: String,
    /// At least one. Their labels differ.
    pub series: Vec<Series<'a>>,
}

/// Groups points by workload, in order of first appearance.
pub(crate) fn studies<'a>(points: impl IntoIterator<Item = &'a Point>) -> Vec<Study<'a>> {
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for series in Series::all(points) {
        let WorkloadId {
            name, seed, params, ..
        } = &series.points[0].workload;
        groups.entry((name, seed, params)).or_default().push(series);
    }
    let workloads: Vec<_> = groups
        .values()
        .map(|all| &all[0].points[0].workload)
        .collect();
    let mut slugs = HashSet::new();
    let study = |mut series: Vec<Series<'a>>| {
        tell_namesakes_apart(&mut series);
        let title = title(&series[0].points[0].workload, &workloads);
        Study {
            slug: unique_slug(&title, &mut slugs),
            title: printable(&title),
            series,
        }
    };
    groups.into_values().map(study).collect()
}

impl<'a> Study<'a> {
    pub fn workload(&self) -> &'a WorkloadId {
        &self.series[0].points[0].workload
    }

    /// Whether it is a shape or a family, and not a file.
    pub fn has_sizes(&self) -> bool {
        self.series[0].points[0].size.is_some()
    }

    pub fn points(&self) -> impl Iterator<Item = &'a Point> {
        self.series.iter().flat_map(|s| s.points.iter().copied())
    }

    /// The series of one provenance, or all of them.
    pub fn panel(&self, panel: Option<Provenance>) -> Vec<&Series<'a>> {
        let belongs = |series: &&Series| panel.is_none_or(|own| series.provenance == own);
        self.series.iter().filter(belongs).collect()
    }

    /// `series` without debug info.
    pub fn twin(&self, series: &Series<'a>) -> Option<&Series<'a>> {
        (self.series.iter()).find(|other| series.subject().has_twin(other.subject()))
    }

    /// The series with debug info that `series` is here to be compared with.
    pub fn leader(&self, series: &Series) -> Option<&Series<'a>> {
        (self.series.iter()).find(|other| other.subject().has_twin(series.subject()))
    }

    pub fn is_twin(&self, series: &Series) -> bool {
        self.leader(series).is_some()
    }

    pub fn debug_cost(&self, series: &Series<'a>) -> Option<DebugCost<'a>> {
        DebugCost::new(series, self.twin(series)?)
    }

    /// The passes behind the memory or time of `series`, worst first: the culprits for what debug info
    /// adds, or else the pass that grows most. One program has no growth, so beside a twin that is all.
    pub fn culprits(&self, series: &Series<'a>, quantity: Quantity) -> Vec<String> {
        let cost = self.debug_cost(series);
        let guilty = cost
            .iter()
            .flat_map(|cost| cost.excess(quantity))
            .flat_map(|excess| &excess.culprits);
        let mut passes: Vec<_> = guilty.map(|culprit| culprit.place.pass.clone()).collect();
        if passes.is_empty() && (cost.is_none() || self.has_sizes()) {
            passes.extend(series.fastest_growing_pass(quantity));
        }
        passes
    }

    /// Whether this is a file whose variables are still in memory, as a front end leaves them, so that
    /// the passes had no debug values to work on.
    pub fn is_unpromoted(&self) -> bool {
        use Metric::*;
        let has = |metric: Metric| self.points().any(|point| metric.of(point) > Some(0.0));
        let values = [DebugValuesIn, DebugValuesPeak, DebugValuesOut];
        let is_whole_compile = self.series.iter().any(|s| s.subject().passes.is_empty());
        !self.has_sizes()
            && !is_whole_compile
            && has(DebugDeclaresIn)
            && !values.into_iter().any(has)
    }

    /// What `series` is compared with: itself without cleanup, or else the first of its peers.
    pub fn reference(&self, series: &Series<'a>) -> Option<&Series<'a>> {
        let mut peers = self.series.iter().filter(|other| other.is_peer_of(series));
        let is_off = |peer: &&Series| peer.variant().and_then(|v| v.cleanup) == Some(Cleanup::Off);
        let reference = peers.clone().find(is_off).or_else(|| peers.next())?;
        (reference.label != series.label).then_some(reference)
    }
}

fn title(workload: &WorkloadId, all: &[&WorkloadId]) -> String {
    let namesakes = || all.iter().filter(|other| other.name == workload.name);
    let mut title = workload.name.clone();
    if let Some(seed) = workload.seed
        && namesakes().any(|other| other.seed != workload.seed)
    {
        title += &format!(", seed {seed}");
    }
    for (param, value) in &workload.params {
        if namesakes().any(|other| other.params.get(param) != Some(value)) {
            title += &format!(", {param}={value}");
        }
    }
    title
}

fn tell_namesakes_apart(all: &mut [Series]) {
    let labels: Vec<_> = all.iter().map(|series| series.label.clone()).collect();
    for series in all {
        if labels.iter().filter(|l| **l == series.label).count() > 1 {
            series.label += &printable(&format!(" ({})", pipeline_text(&series.subject().passes)));
        }
    }
}

fn unique_slug(title: &str, taken: &mut HashSet<String>) -> String {
    let mut stem = crate::model::text::slug(title);
    stem.truncate(LONGEST_SLUG);
    if stem.is_empty() {
        stem = "workload".to_owned();
    }
    let (mut slug, mut number) = (stem.clone(), 1);
    while !taken.insert(slug.clone()) {
        number += 1;
        slug = format!("{stem}-{number}");
    }
    slug
}
