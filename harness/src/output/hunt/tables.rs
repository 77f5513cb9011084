//! A hunt's tables.

use super::wording::{clock, shown, sides};
use crate::analysis::hunt::excess_growth::ExcessGrowth;
use crate::analysis::hunt::root_cause::RootCause;
use crate::compare::part_figure;
use crate::model::hunt::{Find, Hunt, HuntRun, SizePair, SubjectPair};
use crate::model::text::{capitalized, count, percent};
use crate::model::{Measurement, Metric, Quantity, Symptom};
use crate::output::{Cell, Row, Table};

pub(super) fn causes(subjects: &SubjectPair, causes: &[RootCause]) -> Option<Table> {
    let [suspect, control] = sides(subjects).map(|side| capitalized(&side));
    let row = |cause: &RootCause| {
        let (find, fitted) = (cause.finds[0], ExcessGrowth::of(subjects, cause.finds[0]));
        let [with, without] = shown(find).unwrap_or_default();
        let status = match (find.last_good_release(subjects), cause.known_as) {
            (Some(good), _) => format!("regression since {good}"),
            _ if cause.is_in_output => "in the output".to_owned(),
            (_, Some(entry)) => format!("like {}", entry.name),
            _ => "not catalogued".to_owned(),
        };
        Row::new()
            .text("Kind", find.target.symptom.to_string())
            .text("Pass", cause.start.unwrap_or_default())
            .text("Status", status)
            .cell("Excess", Cell::class(fitted.map(|fitted| fitted.excess)))
            .figure("Size", count(find.size()))
            .figure(&suspect, with)
            .figure(&control, without)
            .text("Flags", find.proof.family.grammar.flags.join(" "))
            .text("Remedy", find.remedy().map_or("", |remedy| &remedy.name))
            .figure("Findings", cause.finds.len().to_string())
    };
    let table = Table::new("Causes", causes.iter().map(row))?;
    Some(table.noting("Memory is the peak RSS and time is CPU time, both of the whole compile. A size is that of all the debug sections."))
}

pub(super) fn runs(hunt: &Hunt) -> Option<Table> {
    let row = |run: &HuntRun| {
        Row::new()
            .figure("Seed", run.seed.to_string())
            .figure("Families", count(run.tried))
            .figure("Pairs of pieces", run.pairs_tried.map(percent))
            .figure("Minutes", clock(run.seconds))
            .figure("CPU minutes", clock(run.cpu_seconds))
            .figure("Jobs", run.jobs.to_string())
            .text("Processor", &run.machine.cpu)
    };
    Table::new("Runs", hunt.runs.iter().map(row))
}

/// A cost at each size. `None` for any other finding.
pub(crate) fn by_size(subjects: &SubjectPair, find: &Find) -> Option<Table> {
    let quantity = find.target.symptom.quantity()?;
    let metric = find.proof.pairs.last()?.comparison().metric(quantity);
    let pass = (find.target.pass.as_deref()).filter(|_| find.target.symptom != Symptom::Size);
    let ([suspect, control], whole) = (sides(subjects), capitalized(metric.title()));
    let in_pass = |side: &Measurement| pass.map(|_| part_figure(side, pass, metric));
    let row = |pair: &SizePair| {
        let (with, without) = (&pair.suspect, &pair.control);
        let sections = with.get(Metric::DebugSectionBytes);
        Row::new()
            .figure("Size", count(pair.size))
            .amount(&format!("{whole} {suspect}"), quantity, with.get(metric))
            .amount(&format!("{whole} {control}"), quantity, without.get(metric))
            .amount(&format!("The pass {suspect}"), quantity, in_pass(with))
            .amount(&format!("The pass {control}"), quantity, in_pass(without))
            .amount("Debug sections", Quantity::Bytes, sections)
            .amount(
                "Code and data",
                Quantity::Bytes,
                without.get(Metric::CodeBytes),
            )
    };
    let table = Table::new("Measurements", find.proof.pairs.iter().map(row))?;
    Some(table.noting("These runs were measured by pass, which takes some time itself."))
}
