//! The gate's verdict for a terminal, and for a pull request.

use super::wording::clause;
use super::{Page, Row, Table};
use crate::analysis::gate::{
    Change, Gap, GateOutcome, GateVerdict, Kind, Reference, SeriesDifference, Unjudged,
};
use crate::model::text::{counted, figure, list, ratio};
use crate::model::{Metric, Unit};

const HEADINGS: [&str; 7] = [
    "Workload", "Subject", "Size", "What", "Old", "New", "Change",
];

/// The terminal has what was not judged, a line for each difference, and then the outcome: failures
/// come late, because a CI log is read from its end. A pull request gets a table for each kind.
pub(crate) fn page(verdict: &GateVerdict) -> Page {
    let (outcome, tally) = (outcome(verdict), tally(verdict));
    let gaps = Vec::from_iter(verdict.unjudged.iter().map(|gap| unjudged(verdict, gap)));
    let line = |difference: &SeriesDifference| {
        let [workload, subject, sizes, what, old, new, remark] = cells(verdict, difference);
        let sizes = match difference.sizes.len() {
            0 => String::new(),
            1 => format!(", size {sizes}"),
            _ => format!(", sizes {sizes}"),
        };
        let kind = name(difference.kind);
        let remark = clause(" (", Some(remark).filter(|text| !text.is_empty()), ")");
        format!("{kind}: {workload}, {subject}{sizes}: {what} {old} -> {new}{remark}")
    };
    let table = |kind| {
        let rows = of_kind(verdict, kind).map(|difference| {
            let cells = HEADINGS.into_iter().zip(cells(verdict, difference));
            cells.fold(Row::new(), |row, (heading, text)| row.text(heading, text))
        });
        let count = of_kind(verdict, kind).count();
        Table::new(format!("{} ({count})", name(kind)), rows)
    };
    let kinds = Kind::ALL.into_iter();
    let failures_last = kinds.clone().rev().flat_map(|kind| of_kind(verdict, kind));
    let mut page = Page::new(&format!("dbgstress check {outcome}"));
    page.on_terminal()
        .paragraphs(&gaps)
        .paragraphs(failures_last.map(line))
        .paragraph(format!("check {outcome}: {tally}"));
    page.in_files()
        .paragraph(tally + ".")
        .list(gaps)
        .tables(kinds.filter_map(table));
    page
}

fn of_kind(verdict: &GateVerdict, kind: Kind) -> impl Iterator<Item = &SeriesDifference> {
    let all = verdict.differences.iter();
    all.filter(move |difference| difference.kind == kind)
}

fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Regression => "regression",
        Kind::ChangedWorkload => "changed workload",
        Kind::Missing => "missing",
        Kind::Improvement => "improvement",
        Kind::New => "new",
    }
}

fn outcome(verdict: &GateVerdict) -> &'static str {
    match verdict.outcome() {
        GateOutcome::Passed => "passed",
        GateOutcome::Failed => "failed",
        GateOutcome::NothingCompared => "compared nothing",
        GateOutcome::Incomplete => "is incomplete",
    }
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
    for kind in Kind::ALL {
        if let count @ 1.. = of_kind(verdict, kind).count() {
            tally += &format!("; {}: {count}", name(kind));
        }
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

/// The workload, subject, sizes, what differs, both sides, and a remark.
fn cells(verdict: &GateVerdict, difference: &SeriesDifference) -> [String; 7] {
    let series = &difference.series;
    let variant = series.variant_among(&verdict.series);
    let workload = series.workload.clone() + &clause(" (", variant, ")");
    let sizes: Vec<_> = difference.sizes.iter().map(u32::to_string).collect();
    let (what, [old, new], remark) = describe(&difference.change);
    let subject = series.subject.clone();
    [workload, subject, sizes.join(" "), what, old, new, remark]
}

fn describe(change: &Change) -> (String, [String; 2], String) {
    let figures = |unit: Unit, values: [f64; 2]| values.map(|value| figure(unit, value));
    let plain = |what: &str, sides: [&str; 2]| (what.into(), sides.map(Into::into), String::new());
    let moved = |metric: Metric, values, remark| {
        let remark = format!("{}, {remark}", step(metric.unit(), values));
        (metric.name().into(), figures(metric.unit(), values), remark)
    };
    match *change {
        Change::Figure {
            metric,
            values,
            tolerance_percent,
        } => moved(metric, values, format!("tolerance {tolerance_percent}%")),
        Change::CpuTime {
            medians,
            agreeing,
            pairs,
        } => {
            let remark = format!("and {agreeing} of {pairs} pairs of samples agree");
            moved(Metric::CpuSeconds, medians, remark)
        }
        Change::Class { metric, classes } => {
            let [old, new] = classes.map(|class| class.to_string());
            plain(&format!("growth of {}", metric.name()), [&old, &new])
        }
        Change::PassClass {
            ref pass,
            old,
            new,
            held_bytes,
        } => {
            let [was, is] = figures(Unit::Bytes, held_bytes);
            let old = old.map_or("unknown".into(), |class| class.to_string());
            let remark = match held_bytes[0] > 0.0 {
                true => format!("it holds {is}, up from {was}"),
                false => format!("it holds {is}, up from next to nothing"),
            };
            let what = format!("growth of the heap in {pass}");
            (what, [old, new.to_string()], remark)
        }
        Change::Status(statuses, ref reason) => {
            let statuses = statuses.map(|status| status.to_string());
            (
                "status".into(),
                statuses,
                reason.clone().unwrap_or_default(),
            )
        }
        Change::InputHash(ref hashes) => {
            let remark = "the workload changed, so its figures were not compared";
            ("input_hash".into(), hashes.clone(), remark.into())
        }
        Change::LostFigure { metric, old } => {
            plain(metric.name(), [&figure(metric.unit(), old), "not measured"])
        }
        Change::LostPoints => plain("point", ["measured", "not measured"]),
        Change::NewPoints => plain("point", ["not measured", "measured"]),
    }
}

/// How far a figure moved: as a factor, a percentage or, where that rounds to zero, an amount.
fn step(unit: Unit, [old, new]: [f64; 2]) -> String {
    let percent = 100.0 * (new / old - 1.0);
    if percent >= 100.0 {
        ratio(new, old).unwrap_or_else(|| "up from zero".into())
    } else if percent.abs() >= 0.05 {
        format!("{percent:+.1}%")
    } else {
        let sign = if new > old { '+' } else { '-' };
        format!("{sign}{}", figure(unit, (new - old).abs()))
    }
}

#[cfg(test)]
mod tests;
