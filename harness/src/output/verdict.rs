//! The gate's verdict for a terminal, and for a pull request.

use strum::VariantArray;

use super::wording::{clause, signed};
use super::{Page, Row, Table};
use crate::analysis::gate::{
    Change, Gap, GateVerdict, Kind, Reference, SeriesDifference, Unjudged,
};
use crate::model::text::{counted, figure, list, ratio};
use crate::model::{Metric, Quantity};

const HEADINGS: [&str; 8] = [
    "Workload", "Subject", "Size", "What", "Old", "New", "Change", "Also",
];

/// The terminal has what was not judged, a line for each series that differs, and then the outcome:
/// failures come late, because a CI log is read from its end. A pull request gets a table for each kind.
pub(crate) fn page(verdict: &GateVerdict) -> Page {
    let (outcome, tally) = (verdict.outcome(), tally(verdict));
    let gaps = Vec::from_iter(verdict.unjudged.iter().map(|gap| unjudged(verdict, gap)));
    let line = |kind, [workload, subject, sizes, what, old, new, remark, also]: [String; 8]| {
        let filled = |text: String| Some(text).filter(|text| !text.is_empty());
        let noun = if sizes.contains(' ') { "sizes" } else { "size" };
        let sizes = clause(&format!(", {noun} "), filled(sizes), "");
        let rest = clause(" (", filled(remark), ")") + &clause("; also ", filled(also), "");
        format!("{kind}: {workload}, {subject}{sizes}: {what} {old} -> {new}{rest}")
    };
    let lines = |&kind| (rows(verdict, kind).into_iter()).map(move |row| line(kind, row));
    let table = |&kind| {
        let rows = rows(verdict, kind).into_iter().map(|row| {
            let cells = HEADINGS.into_iter().zip(row);
            cells.fold(Row::new(), |row, (heading, text)| row.text(heading, text))
        });
        Table::new(format!("{kind} ({})", rows.len()), rows)
    };
    let mut page = Page::new(&format!("dbgstress check {outcome}"));
    page.on_terminal()
        .paragraphs(&gaps)
        .paragraphs(Kind::VARIANTS.iter().rev().flat_map(lines))
        .paragraph(format!("check {outcome}: {tally}"));
    page.in_files()
        .paragraph(tally + ".")
        .list(gaps)
        .tables(Kind::VARIANTS.iter().filter_map(table));
    page
}

/// One for each series that differs in this way.
fn rows(verdict: &GateVerdict, kind: Kind) -> Vec<[String; 8]> {
    let all = Vec::from_iter(verdict.differences.iter().filter(|one| one.kind == kind));
    let by_series = all.chunk_by(|a, b| a.series == b.series);
    by_series.map(|found| cells(verdict, found)).collect()
}

fn reference(verdict: &GateVerdict) -> &str {
    match &verdict.reference {
        Reference::Baseline => "the baseline",
        Reference::Subject(label) => label,
    }
}

fn tally(verdict: &GateVerdict) -> String {
    let points = counted(verdict.compared, "point");
    let mut tally = format!("{points} compared with {}", reference(verdict));
    for &kind in Kind::VARIANTS {
        if let count @ 1.. = rows(verdict, kind).len() {
            tally += &format!("; {kind}: {count}");
        }
    }
    if let Some([older, newer]) = verdict.releases.filter(|_| !verdict.differences.is_empty()) {
        tally += &format!("; it changed between {older} and {newer}");
    }
    tally
}

fn unjudged(verdict: &GateVerdict, unjudged: &Unjudged) -> String {
    let reference = reference(verdict);
    let cure = match verdict.reference {
        Reference::Baseline => "; --update records it",
        Reference::Subject(_) => "",
    };
    let what = match unjudged.gap {
        Gap::TimeNotInReference | Gap::TimeNotCounted | Gap::TimeTooNoisy => "time",
        Gap::CountersDiffer(_) => "time",
        Gap::CpuTimeStandsIn => "a small change of time",
        Gap::RssStandsIn => "the heap",
        Gap::SignalStack => "up to 64 KiB of the heap",
        Gap::NotInReference(Metric::PassPeakHeapBytes)
        | Gap::NotMeasured(Metric::PassPeakHeapBytes) => "the heap of each pass",
        Gap::NotInReference(metric) | Gap::NotMeasured(metric) => metric.name(),
        _ => "each figure",
    };
    let why = match unjudged.gap {
        Gap::TimeNotInReference => &format!("{reference} has no count of it{cure}"),
        Gap::TimeNotCounted => "instructions were not counted",
        Gap::CountersDiffer([old, new]) => {
            &format!("{reference} used the {old} counter, and this run the {new} counter")
        }
        Gap::CpuTimeStandsIn => "instructions were not counted, so CPU time stands in",
        Gap::TimeTooNoisy => "it looks worse, but noise could explain that",
        Gap::RssStandsIn => "it was not counted on both sides, so peak RSS stands in",
        Gap::SignalStack => &format!("{reference} lacks a heap that holds on any processor{cure}"),
        Gap::NotInReference(_) => &format!("{reference} lacks it{cure}"),
        Gap::NotMeasured(_) => "this run could not measure it",
        Gap::ReferenceUnfinished => &format!("{reference} did not finish"),
        Gap::Failed(status) => &format!("a compile ended as `{status}`"),
        Gap::NeverFinished => "neither side finished any size",
        Gap::NoCounterpart => &format!("{reference} has no such point"),
    };
    let (points, subjects) = (counted(unjudged.points, "point"), list(&unjudged.subjects));
    format!("{what} was not judged at {points} of {subjects}: {why}")
}

/// The workload, subject, sizes, what differs most, both sides, a remark, and what else differs.
fn cells(verdict: &GateVerdict, found: &[&SeriesDifference]) -> [String; 8] {
    let series = &found[0].series;
    let variant = series.variant_among(&verdict.series);
    let workload = series.workload.clone() + &clause(" (", variant, ")");
    let sizes = Vec::from_iter(found[0].sizes.iter().map(u32::to_string)).join(" ");
    let growth = |one: &SeriesDifference| one.classes.map(|[old, new]| format!("{old} -> {new}"));
    let (what, [old, new], remarks) = describe(found[0]);
    let remark = Vec::from_iter(remarks.into_iter().chain(growth(found[0]))).join(", ");
    let briefly = |&other| {
        let (what, [_, new], remarks) = describe(other);
        let moved = remarks.first().unwrap_or(&new);
        format!("{what} {moved}{}", clause(" (", growth(other), ")"))
    };
    let also = Vec::from_iter(found[1..].iter().map(briefly)).join(", ");
    let subject = series.subject.clone();
    [workload, subject, sizes, what, old, new, remark, also]
}

/// What differs, both sides, and remarks. The first says how far a figure has moved.
fn describe(found: &SeriesDifference) -> (String, [String; 2], Vec<String>) {
    let name = found.change.figure().unwrap_or("point");
    let what = name.to_owned() + &clause(" (above all in ", found.slowed_pass.as_ref(), ")");
    let plain = |sides: [&str; 2]| (what.clone(), sides.map(Into::into), Vec::new());
    let moved = |what, quantity, values: [f64; 2], remark| {
        let sides = values.map(|value| figure(quantity, value));
        (what, sides, vec![step(quantity, values), remark])
    };
    let tolerance = |percent| format!("tolerance {percent}%");
    match found.change {
        Change::Figure {
            metric,
            values,
            tolerance_percent,
        } => moved(
            what,
            metric.quantity(),
            values,
            tolerance(tolerance_percent),
        ),
        Change::CpuTime {
            medians,
            agreeing,
            pairs,
        } => {
            let remark = format!("and {agreeing} of {pairs} pairs of samples agree");
            moved(what, Quantity::Seconds, medians, remark)
        }
        Change::Held {
            ref names,
            bytes,
            tolerance_percent,
        } => {
            let former = names[0].as_ref().filter(|&former| former != name);
            let what = format!("heap in {name}{}", clause(" (in place of ", former, ")"));
            moved(what, Quantity::Bytes, bytes, tolerance(tolerance_percent))
        }
        Change::Status(statuses, ref reason) => {
            let statuses = statuses.map(|status| status.to_string());
            ("status".into(), statuses, Vec::from_iter(reason.clone()))
        }
        Change::InputHash(ref hashes) => {
            let remark = "the workload changed, so its figures were not compared";
            ("input_hash".into(), hashes.clone(), vec![remark.into()])
        }
        Change::LostFigure { metric, old } => {
            plain([&figure(metric.quantity(), old), "not measured"])
        }
        Change::LostPoints => plain(["measured", "not measured"]),
        Change::NewPoints => plain(["not measured", "measured"]),
    }
}

/// How far a figure moved: as a factor, a percentage or, where neither tells, an amount.
fn step(quantity: Quantity, [old, new]: [f64; 2]) -> String {
    let percent = 100.0 * (new / old - 1.0);
    match ratio(new, old) {
        Some(factor) if percent >= 100.0 => factor,
        Some(_) if percent.abs() >= 0.05 => format!("{percent:+.1}%"),
        _ => signed(quantity, new - old),
    }
}

#[cfg(test)]
mod tests;
