//! A finding's causes and its best remedy, from the same examination as `blame --remedies`.

use std::time::Duration;

use anyhow::Result;

use crate::blame::{Passes, examine, measure};
use crate::model::hunt::{Advice, Find};
use crate::model::{Limits, Symptom};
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
    let goal = Some(find.target.symptom).filter(|&symptom| symptom == Symptom::Size);
    let examined = measure(&compile, limits, Passes::Announced, |_| ())
        .and_then(|measured| examine(&compile, measured, goal, limits, 1, &Progress::silent()));
    let unit = match examined {
        Err(error) if !error.is::<Fault>() => return Ok(None),
        examined => examined?,
    };
    let Some(both) = unit.comparison() else {
        return Ok(None);
    };
    let (goal, remedy) = (
        goal.or(both.resource_to_save().map(Symptom::of)),
        unit.recommended(),
    );
    let share = remedy.and_then(|best| both.share_saved_of(goal, &best.measurement));
    let (saves, saved_share) = goal.zip(share).unzip();
    let mut advice = Advice {
        causes: unit.causes.clone(),
        remedy: remedy.cloned(),
        saves,
        saved_share,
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
