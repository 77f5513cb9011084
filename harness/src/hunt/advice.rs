//! A finding's causes and its best remedy, from the same examination as `blame --remedies`.

use std::time::Duration;

use anyhow::Result;

use crate::blame::examine;
use crate::compare::Comparison;
use crate::model::hunt::{Advice, Find};
use crate::model::remedy::{Code, Kept, TriedRemedy};
use crate::model::{Limits, Metric, Symptom};
use crate::output::progress::Progress;
use crate::process::Fault;
use crate::report::PLUGIN;
use crate::runner::Runner;
use crate::workload::template::render_own;

/// A finding that is a hang would otherwise cost a whole timeout for each remedy.
const PATIENCE: Duration = Duration::from_secs(20);

/// `None` if the program could not be examined.
pub(super) fn of(suspect: &Runner, find: &Find, mut limits: Limits) -> Result<Option<Advice>> {
    let family = &find.proof.family;
    let program = render_own(&family.template, family.language, find.size())?;
    let compile = suspect.with_flags(&family.flags).plain_compile(&program)?;
    limits.timeout = limits.timeout.min(PATIENCE);
    let unit = match examine(&compile, limits, 1, &Progress::silent()) {
        Err(error) if !error.is::<Fault>() => return Ok(None),
        examined => examined?,
    };
    let Some(both) = unit.comparison() else {
        return Ok(None);
    };
    let (remedy, saving) = match find.target.symptom {
        Symptom::Size => smallest(both, unit.remedies.as_deref().unwrap_or_default()).unzip(),
        _ => {
            let best = unit.recommended();
            let share = best.and_then(|best| both.saved_share(&best.measurement));
            (best, both.resource_to_save().map(Symptom::of).zip(share))
        }
    };
    let mut advice = Advice {
        causes: unit.causes.clone(),
        remedy: remedy.cloned(),
        saving,
    };
    // A report is read on other machines.
    for cause in &mut advice.causes {
        cause.item.file = cause.item.file.take().map(|_| find.input_name(find.size()));
    }
    for flag in advice
        .remedy
        .iter_mut()
        .flat_map(|remedy| &mut remedy.flags)
    {
        if let Some((name, _)) = flag.split_once("plugin=") {
            *flag = format!("{name}plugin=./{PLUGIN}");
        }
    }
    Ok(Some(advice))
}

/// Of the remedies that halve the debug sections and keep the code, the one that loses least.
fn smallest<'a>(
    both: Comparison,
    tried: &'a [TriedRemedy],
) -> Option<(&'a TriedRemedy, (Symptom, f64))> {
    let saving = |one: &'a TriedRemedy| {
        let share =
            1.0 - one.measurement.get(Metric::DebugSectionBytes)? / both.of_section(None).with;
        (share >= 0.5 && one.code.is_some_and(|code| code != Code::Changed))
            .then_some((one, (Symptom::Size, share)))
    };
    let loss = |one: &TriedRemedy| one.kept.map_or(1.0, Kept::loss);
    tried
        .iter()
        .filter_map(saving)
        .min_by(|a, b| loss(a.0).total_cmp(&loss(b.0)))
}
