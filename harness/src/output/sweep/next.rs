//! The command to try after a report.

use super::SweepReport;
use super::plain::{ProgramFile, telling_point};
use crate::analysis::{Provenance, Series, findings};
use crate::model::text::{printable, shell_words};
use crate::model::{Origin, pipeline_text};
use crate::output::reproduce::{flag, seed_and_param_flags};
use crate::subject::{kind_of, plain_command};

impl SweepReport<'_> {
    /// A line of shell that looks closer at the worst finding: `blame` on a real compiler, else `profile`.
    pub fn next_command(&self) -> Option<String> {
        let stopped = (self.every_series()).filter(|(study, series)| {
            let stop = study.stop_of(series);
            stop.is_some_and(|stop| stop.is_grave && stop.is_only_with_debug_info)
        });
        let worst = findings(&self.studies).into_iter().map(|one| one.series);
        let mut suspects = stopped.map(|(_, series)| series).chain(worst);
        let command = suspects.find_map(|series| blame(series).or_else(|| profile(series)))?;
        // A command with a control character spelled out would no longer be the same command.
        (printable(&command) == command).then_some(command)
    }
}

fn blame(series: &Series) -> Option<String> {
    let subject = series.subject();
    let is_stock = subject.name.variant.is_none() && !kind_of(&subject.name).ok()?.takes_any_tool();
    let program = ProgramFile::of(telling_point(series));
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
    (is_taken && series.provenance == Provenance::Builtin && subject.debug_info)
        .then(|| format!("dbgstress profile {}", shell_words(words.concat())))
}
