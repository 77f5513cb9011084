//! A busy machine can double the time of one run. So before anything is claimed about time, the runs
//! are repeated, and every repeat has to agree.

use anyhow::Result;

use crate::compare::{Comparison, Thresholds};
use crate::compile::Compile;
use crate::model::blame::BlamedUnit;
use crate::model::{Limits, Measurement, Quantity, Sides, Symptom};
use crate::process::Scratch;
use crate::runner::Watch;

/// Fewer are run once one shows a difference that is plain.
const MOST_REPEATS: usize = 3;

/// Leaves `unit` only the culprits for time that further runs of its `sides` name too. Where time leads
/// to the pass that memory has already convicted, nothing is run and no culprit for time is named.
pub(super) fn confirm_time(
    unit: &mut BlamedUnit,
    sides: Sides<&Compile>,
    watch: Watch,
) -> Result<()> {
    let Some(both) = unit.comparison().filter(|both| both.is_finished()) else {
        return Ok(());
    };
    let is_topic = both.symptom(Thresholds::NOTABLE) == Some(Symptom::Time);
    let is_news = |pass: &str| {
        unit.memory_culprits
            .iter()
            .all(|one| one.place.pass != pass)
    };
    let is_claimed = match unit.time_culprits.first() {
        Some(first) => is_topic || is_news(&first.place.pass),
        None => is_topic && both.passes().is_empty(),
    };
    let mut agreed = std::mem::take(&mut unit.time_culprits);
    let Some(own) = unit.sides.as_mut().filter(|_| is_claimed) else {
        return Ok(());
    };
    let watch = Watch {
        needs_totals: true,
        ..watch
    };
    let totals_agree = agrees(|| {
        let again = sides.try_map(|side| run(watch, side))?;
        let pair = again.as_ref();
        let guilty = pair.culprits(Quantity::Seconds, Thresholds::NOTABLE);
        agreed.retain(|one| {
            guilty
                .iter()
                .any(|other| other.place.pass == one.place.pass)
        });
        if pair.is_finished() {
            own.with.add_sample(pair.with);
            own.without.add_sample(pair.without);
        }
        Ok((is_slower(pair), pair.is_plain(Quantity::Seconds)))
    })?;
    // Each side now has its fastest times.
    let mut culprits = own
        .as_ref()
        .culprits(Quantity::Seconds, Thresholds::NOTABLE);
    let worst = culprits.first().cloned();
    culprits.retain(|one| {
        totals_agree
            && agreed
                .iter()
                .any(|other| other.place.pass == one.place.pass)
    });
    unit.is_time_confirmed = Some(totals_agree && culprits.first() == worst.as_ref());
    unit.time_culprits = culprits;
    Ok(())
}

/// Whether `flags` remove half of the time that debug info adds to `compile`, run after run.
pub(super) fn saves_time(compile: &Compile, flags: &[String], limits: Limits) -> Result<bool> {
    let (Ok(twin), watch) = (compile.twin(limits)?, Watch::bare(limits)) else {
        return Ok(false);
    };
    agrees(|| {
        let remedied = run(watch, &compile.with_flags(flags))?;
        let again = Sides::new(compile, &twin).try_map(|side| run(watch, side))?;
        let cures =
            is_slower(again.as_ref()) && again.as_ref().is_cure_for(Some(Symptom::Time), &remedied);
        Ok((
            cures,
            Comparison::new(&again.with, &remedied).is_plain(Quantity::Seconds),
        ))
    })
}

/// Each call of `repeat` tells whether the claim holds, and whether plainly.
fn agrees(mut repeat: impl FnMut() -> Result<(bool, bool)>) -> Result<bool> {
    for _ in 0..MOST_REPEATS {
        let (holds, is_plain) = repeat()?;
        if !holds || is_plain {
            return Ok(holds);
        }
    }
    Ok(true)
}

fn is_slower(pair: Comparison) -> bool {
    pair.is_finished() && pair.exceeds(Quantity::Seconds, Thresholds::NOTABLE)
}

fn run(watch: Watch, side: &Compile) -> Result<Measurement> {
    Ok(watch
        .measure_into(side, &Scratch::new()?.path("output"))?
        .measurement)
}
