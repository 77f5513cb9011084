//! A workload's series: what one section of the report shows.

use std::collections::HashSet;

use dbgstress_generators::Shape;
use indexmap::IndexMap;

use super::series::{Builtin, Series, Source};
use crate::model::text::printable;
use crate::store::{self, Point};

/// With more subjects than this, built-in and real ones get plots and grids of their own.
const MOST_SUBJECTS_TOGETHER: usize = 8;
const LONGEST_SLUG: usize = 60;

pub(super) struct Workload<'a> {
    /// The workload's name, with its seed and parameters if the name alone is ambiguous.
    pub title: String,
    /// Unique, and safe as a file name and as a link.
    pub slug: String,
    pub series: Vec<Series<'a>>,
}

/// Groups points by workload, in order of first appearance, and fits them.
pub(super) fn workloads(points: &[Point]) -> Vec<Workload<'_>> {
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for points in store::series(points) {
        let key = (&points[0].workload, points[0].seed, &points[0].params);
        groups.entry(key).or_default().push(Series::new(points));
    }
    let mut slugs = HashSet::new();
    let mut workloads = Vec::new();
    for mut series in groups.into_values() {
        tell_namesakes_apart(&mut series);
        let title = title(series[0].points[0], points);
        workloads.push(Workload {
            slug: unique_slug(&title, &mut slugs),
            title: printable(&title),
            series,
        });
    }
    workloads
}

fn title(point: &Point, all: &[Point]) -> String {
    let namesakes = || all.iter().filter(|other| other.workload == point.workload);
    let mut title = point.workload.clone();
    if let Some(seed) = point.seed
        && namesakes().any(|other| other.seed != point.seed)
    {
        title += &format!(", seed {seed}");
    }
    for (param, value) in &point.params {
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
            series.label += &printable(&format!(" ({})", series.points[0].passes.join(",")));
        }
    }
}

fn unique_slug(title: &str, taken: &mut HashSet<String>) -> String {
    let words = title.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let mut stem = words.join("-").to_ascii_lowercase();
    stem.truncate(LONGEST_SLUG);
    if stem.is_empty() {
        stem = "workload".to_owned();
    }
    let mut slug = stem.clone();
    for number in 2.. {
        if taken.insert(slug.clone()) {
            break;
        }
        slug = format!("{stem}-{number}");
    }
    slug
}

/// The groups in which subjects share a plot or a grid: `None` is all of them.
pub(super) fn panels(workloads: &[Workload]) -> Vec<Option<Source>> {
    let all = || workloads.iter().flat_map(|workload| &workload.series);
    let labels: HashSet<_> = all().map(|series| &series.label).collect();
    let sources: HashSet<_> = all().map(Series::source).collect();
    if labels.len() > MOST_SUBJECTS_TOGETHER && sources.len() > 1 {
        vec![Some(Source::Llvm), Some(Source::Builtin)]
    } else {
        vec![None]
    }
}

impl<'a> Workload<'a> {
    pub fn is_shape(&self) -> bool {
        self.series[0].points[0].size.is_some()
    }

    /// What the shape stresses.
    pub fn description(&self) -> Option<&'static str> {
        let shape = Shape::from_name(&self.series[0].points[0].workload);
        shape.filter(|_| self.is_shape()).map(Shape::stresses)
    }

    pub fn points(&self) -> impl Iterator<Item = &'a Point> {
        self.series.iter().flat_map(|s| s.points.iter().copied())
    }

    pub fn panel(&self, panel: Option<Source>) -> Vec<&Series<'a>> {
        let belongs = |series: &&Series| panel.is_none_or(|source| series.source() == source);
        self.series.iter().filter(belongs).collect()
    }

    /// What `series` is compared with: itself without cleanup, or else the first of its peers.
    pub fn reference(&self, series: &Series<'a>) -> Option<&Series<'a>> {
        let mut peers = self.series.iter().filter(|other| other.is_peer_of(series));
        let is_off = |peer: &&Series| peer.builtin().is_some_and(|b| b.cleanup == "off");
        let reference = peers.clone().find(is_off).or_else(|| peers.next())?;
        (reference.label != series.label).then_some(reference)
    }

    /// The built-in subject `wanted`, run on the same passes as `like`.
    pub fn variant(&self, like: &Series, wanted: Builtin) -> Option<&Series<'a>> {
        let passes = &like.points[0].passes;
        let mut all = self.series.iter();
        all.find(|other| other.builtin() == Some(wanted) && other.points[0].passes == *passes)
    }
}

/// The largest of the sizes that the most of `series` finished.
pub(super) fn common_size(series: &[&Series]) -> Option<u32> {
    let sizes = series.iter().flat_map(|s| s.finished()).map(|p| p.size);
    let finishers = |size| series.iter().filter(|s| s.at(size).is_some()).count();
    sizes.max_by_key(|&size| (finishers(size), size))?
}
