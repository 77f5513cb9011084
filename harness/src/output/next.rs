//! The command to try after a report.

use super::Report;
use super::plain::{Program, telling_point};
use super::reproduce::{flag, seed_and_param_flags};
use crate::analysis::Series;
use crate::analysis::findings::Rank;
use crate::model::text::{printable, shell_words};
use crate::model::{Origin, SubjectName, pipeline_text};
use crate::subject::plain_command;

/// Looks closer at the largest effect: with `blame` on a real compiler, else with `profile`.
pub(super) fn command(report: &Report) -> Option<String> {
    let mut findings: Vec<_> = report
        .findings
        .iter()
        .filter(|f| (Rank::Effect..=Rank::Outcome).contains(&f.rank))
        .collect();
    findings.sort_by_key(|finding| finding.provenance);
    let mut suspects = findings.into_iter().filter_map(|finding| finding.worst());
    let command = suspects.find_map(|series| blame(series).or_else(|| profile(series)))?;
    // A command with a control character spelled out would no longer be the same command.
    (printable(&command) == command).then_some(command)
}

fn blame(series: &Series) -> Option<String> {
    let subject = series.subject();
    let is_stock = subject.name.variant.is_none() && subject.name.kind != SubjectName::COMMAND;
    let program = Program::of(telling_point(series));
    let compile =
        plain_command(subject, &program.file).filter(|_| is_stock && subject.debug_info)?;
    let steps = program
        .maker
        .into_iter()
        .chain([format!("dbgstress blame -- {compile}")]);
    Some(steps.collect::<Vec<_>>().join(" && "))
}

fn profile(series: &Series) -> Option<String> {
    let point = series.finished().next_back()?;
    let (workload, subject) = (&point.workload, &point.subject);
    let is_taken = matches!(workload.origin, Origin::Shape(_) | Origin::Input(_));
    let (name, value) = workload.origin.flag();
    let words = [
        flag(name, value),
        point
            .size
            .map(|size| flag("--size", size))
            .unwrap_or_default(),
        flag("--subject", &subject.name),
        flag("--passes", pipeline_text(&subject.passes)),
        seed_and_param_flags(workload),
    ];
    (is_taken && subject.name.is_builtin() && subject.debug_info)
        .then(|| format!("dbgstress profile {}", shell_words(words.concat())))
}
