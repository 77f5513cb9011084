//! Why figures or classes are missing, and what must be known to read the rest.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};

use super::SweepReport;
use crate::analysis::growth::Growth;
use crate::analysis::{Series, Study};
use crate::model::text::{counted, elide, list};
use crate::model::{Metric, Run, Status};
use crate::output::Page;
use crate::output::wording::{at_size, caveats, clause, peak_stays, place};

/// So many warnings open a report, and the terminal shows so many notes of each kind.
const MOST_SHOWN: usize = 4;
/// A mangled name or a tool's note can be of any length; the workload's section has it whole.
const LONGEST: usize = 700;
const NO_FORECAST: &str = "There is no forecast for --budget, because a forecast needs several \
    sizes, and a file has one. Use a shape, or number the files and give them as --family 'case-{n}.ll'.";
const UNPROMOTED: &str = "The input has debug declares and no debug values, as when it comes straight \
    from a front end. Run a whole pipeline on it, such as --passes 'default<O2>' under a real opt, \
    or give its compile command to dbgstress blame.";

/// Why a figure or a class is missing: a sentence with a gap for the subjects that it touches.
#[derive(PartialEq, Eq, Hash)]
struct Setback(Weight, String, String);

#[derive(PartialEq, Eq, Hash)]
enum Weight {
    /// It opens the report.
    Warning,
    /// The terminal shows it too.
    Note,
    Detail,
}

pub(super) fn add_warnings(page: &mut Page, report: &SweepReport) {
    let is_empty = report.studies.is_empty();
    page.warnings(is_empty.then_some("No point was measured."))
        .warnings(missing_points(&report.results.runs));
    let grave = opening_lines(report, |setback| setback.0 == Weight::Warning);
    page.warnings(grave.iter().take(MOST_SHOWN));
    if let left @ 1.. = grave.len().saturating_sub(MOST_SHOWN) {
        let more = counted(left, "more warning");
        page.warnings([format!(
            "The workloads' sections in the report have {more}."
        )]);
    }
}

/// What the runs' records say is not among the points.
fn missing_points(runs: &[Run]) -> IndexSet<String> {
    let mut sentences = IndexSet::new();
    for run in runs {
        let unfinished = "This run did not finish, so points are missing until --resume adds them";
        sentences.extend((!run.finished).then(|| format!("{unfinished}: {}", run.command)));
        let Some((_, count)) = run.shard else {
            continue;
        };
        let siblings = runs.iter().filter(|one| one.sweep_hash == run.sweep_hash);
        let shards = siblings.filter_map(|other| other.shard);
        let present: HashSet<_> = shards.filter(|shard| shard.1 == count).collect();
        if let Some(first) = (1..=count).find(|&index| !present.contains(&(index, count))) {
            sentences.insert(match count.saturating_sub(present.len() as u32 + 1) {
                0 => format!("Shard {first}/{count} is missing."),
                more => format!("Shard {first}/{count} and {more} more are missing."),
            });
        }
    }
    sentences
}

/// The caveats. `with_notes`, the terminal also gets the first few notes of the workloads' sections.
pub(super) fn add_small_print(page: &mut Page, report: &SweepReport, with_notes: bool) {
    page.notes(caveats(&Vec::from_iter(report.series())));
    if report.budget.is_some() && !report.studies.iter().any(Study::has_sizes) {
        page.notes([NO_FORECAST]);
    }
    let mut told = HashSet::new();
    let is_news = |Setback(weight, _, cause)| weight == Weight::Note && told.insert(cause);
    let notes = opening_lines(report, is_news);
    let remarks = report.studies.iter().flat_map(|study| {
        let titled = |text| format!("{}: {text}", study.title);
        remarks(study).into_iter().map(titled)
    });
    if with_notes {
        page.on_terminal()
            .notes(notes.iter().take(MOST_SHOWN))
            .notes(remarks.take(MOST_SHOWN));
    }
}

/// All that qualifies the figures of one workload.
pub(super) fn of_study(study: &Study) -> Vec<String> {
    let sentences = setbacks(study).map(|(_, sentence)| sentence);
    sentences.chain(remarks(study)).collect()
}

fn opening_lines(report: &SweepReport, mut is_shown: impl FnMut(Setback) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    for study in &report.studies {
        for (setback, sentence) in setbacks(study) {
            let line = elide(&format!("{}: {sentence}", study.title), LONGEST);
            lines.extend(is_shown(setback).then_some(line));
        }
    }
    lines
}

/// What a reader of the tables alone would get wrong.
fn remarks(study: &Study) -> Vec<String> {
    let mut remarks = Vec::from_iter(study.is_unpromoted().then(|| UNPROMOTED.to_owned()));
    for series in &study.series {
        let Some((twin, cost)) = study.twin(series).zip(study.debug_cost(series)) else {
            continue;
        };
        if twin.blows_up(twin.memory_metric()) || twin.blows_up(twin.time_metric()) {
            remarks.push(format!(
                "It blows up without -g too, under {}.",
                series.label
            ));
        }
        let sides = cost.points.map(|point| &point.measurement);
        remarks.extend((cost.memory).and_then(|excess| peak_stays(sides, &excess.culprits)));
    }
    remarks
}

/// Each one once, with its sentence.
fn setbacks(study: &Study) -> impl Iterator<Item = (Setback, String)> {
    let mut touched = IndexMap::<_, IndexSet<_>>::new();
    for series in &study.series {
        let notes = series.points.iter().flat_map(|p| &p.measurement.note);
        let notes = notes.map(|note| Setback(Weight::Note, "Under ".into(), format!(": {note}")));
        let metrics = [series.memory_metric(), Metric::Work, series.time_metric()];
        let doubts = metrics
            .into_iter()
            .filter_map(|metric| doubt(series, metric));
        for setback in stop(study, series).into_iter().chain(notes).chain(doubts) {
            touched
                .entry(setback)
                .or_default()
                .insert(series.label.clone());
        }
    }
    touched.into_iter().map(|(setback, labels)| {
        let sentence = format!("{}{}{}", setback.1, list(labels), setback.2);
        (setback, sentence)
    })
}

fn stop<'a>(study: &Study<'a>, series: &Series<'a>) -> Option<Setback> {
    let stop = series.stop()?;
    let event = match stop.status() {
        Status::MemoryLimit => "The memory limit was hit",
        Status::Timeout => "The time limit was hit",
        Status::Rejected => "The input was rejected",
        _ => "The subject crashed",
    };
    let mut rest = clause(", in ", stop.measurement.running.as_ref().map(place), "") + ".";
    if (study.twin(series)).is_some_and(|twin| twin.at(stop.size).is_some()) {
        rest += " It happens only with -g: without, the same compile finishes.";
    }
    // A sweep climbs until it meets a limit, so that is grave only if it comes before a class is known.
    let weight = match stop.status().is_limit() && series.has_class(series.memory_metric()) {
        true => Weight::Detail,
        false => Weight::Warning,
    };
    Some(Setback(
        weight,
        format!("{event}{} under ", at_size(stop.size)),
        rest,
    ))
}

fn doubt(series: &Series, metric: Metric) -> Option<Setback> {
    let Growth::Inconclusive { doubt } = series.growth(metric)? else {
        return None;
    };
    let weight = match metric == series.memory_metric() {
        true => Weight::Note,
        false => Weight::Detail,
    };
    let opening = format!("The growth of {} is inconclusive under ", metric.title());
    Some(Setback(weight, opening, format!(": {doubt}.")))
}
