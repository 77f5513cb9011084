//! Measures a lead afresh, on a ladder of sizes up to one where its cost is plain to see.

use anyhow::Result;

use super::ladder::Ladder;
use crate::analysis::growth::Growth;
use crate::analysis::hunt::excess_growth::{ExcessGrowth, of_code, of_pass};
use crate::analysis::hunt::precision::Precision;
use crate::compare::Thresholds;
use crate::model::hunt::{FrozenFamily, Proof, SizePair, Target};
use crate::model::{Metric, Symptom, Unit};

/// A lead whose score falls below this on the way up is given up.
const HOPELESS_SCORE: f64 = -0.75;
/// The score of a lead that left no trace at a second look.
pub(super) const LOST_SCORE: f64 = -6.0;
/// The most rungs that are climbed on the strength of one projection.
const LONGEST_LEAP: usize = 4;
/// The rungs that are fitted, counted down from the top. Heap rises in steps, which cancel if each
/// size doubles the last. A noisy figure needs its points near the top.
const EXACT_RUNGS: [usize; 5] = [8, 6, 4, 2, 0];
const NOISY_RUNGS: [usize; 6] = [6, 4, 3, 2, 1, 0];
/// How many rungs are added to settle a growth that is in doubt.
const FURTHER_RUNGS: usize = 2;
const LONGEST_FURTHER_SECONDS: f64 = 3.0;

/// The first rung at which the target's pass makes the suspect plainly worse, or the lead's score
/// where it was given up. It starts at the rung `from`.
pub(super) fn first_plain_rung(
    ladder: &mut Ladder,
    target: &Target,
    from: usize,
) -> Result<Result<usize, f64>> {
    let mut rung = from;
    loop {
        let both = ladder.both(rung)?;
        if !(both.suspect.is_ok() && both.control.is_ok()) {
            if rung == 0 {
                return Ok(Err(LOST_SCORE));
            }
            ladder.end_below(rung);
            rung -= 1;
            continue;
        }
        let Some((score, aim)) = ladder
            .projection(rung)?
            .and_then(|projection| projection.of(target))
        else {
            return Ok(Err(LOST_SCORE));
        };
        if score >= 0.0 && shows(&both, target) {
            return Ok(Ok(rung));
        }
        let is_last = rung == ladder.top() || ladder.work_seconds(rung)? > LONGEST_FURTHER_SECONDS;
        if score < HOPELESS_SCORE || is_last {
            return Ok(Err(score));
        }
        rung = ladder.rung_of(aim).clamp(rung + 1, rung + LONGEST_LEAP);
    }
}

/// A proof at `plain` or a little beyond, if the excess up to there is found to grow faster than
/// n log n. A family's text grows no faster than that.
pub(super) fn prove(
    ladder: &mut Ladder,
    plain: usize,
    target: &Target,
    unit: Unit,
) -> Result<Option<Proof>> {
    let (bench, family) = (ladder.bench, ladder.family);
    for top in plain..=ladder.top().min(plain + FURTHER_RUNGS) {
        let both = ladder.both(top)?;

        if shows(&both, target) {
            let depths = if target.symptom == Symptom::Size
                || Precision::of(both.comparison(), unit).is_exact()
            {
                &EXACT_RUNGS[..]
            } else {
                &NOISY_RUNGS
            };
            let rungs = depths.iter().filter_map(|&depth| top.checked_sub(depth));
            let rungs = rungs.map(|rung| Ok(trimmed(ladder.both(rung)?, target)));
            let pairs: Vec<SizePair> = rungs.collect::<Result<_>>()?;
            let frozen = FrozenFamily::from(family);
            let fitted =
                ExcessGrowth::new(bench.compilers.subjects(), &frozen, &pairs, target.symptom);
            // Any pass but the worst may only be large, while another makes the whole grow.
            let is_its_own = |whole: Growth| match target.symptom {
                Symptom::Size => {
                    !of_code(&pairs).blows_up() || whole.is_worse_than(of_code(&pairs))
                }
                _ => {
                    culprits(&both, unit).first() == target.pass.as_ref()
                        || of_pass(&pairs, target).is_some_and(Growth::blows_up)
                }
            };
            if fitted.is_some_and(|fitted| fitted.excess.blows_up() && is_its_own(fitted.excess)) {
                // The probe slows some passes more than others, and a busy machine any one run.
                let shown = trimmed(bench.bare(family, both.size)?, target);
                if is_plain(&shown, target.symptom) {
                    return Ok(Some(Proof {
                        family: frozen,
                        shown,
                        pairs,
                        differences: Vec::new(),
                    }));
                }
            }
        }
        if ladder.work_seconds(top)? > LONGEST_FURTHER_SECONDS {
            break;
        }
    }
    Ok(None)
}

fn shows(pair: &SizePair, target: &Target) -> bool {
    let is_guilty = match (&target.pass, target.symptom.unit()) {
        (section, _) if target.symptom == Symptom::Size => {
            pair.comparison().largest_section() == section.as_deref()
        }
        (Some(pass), Some(unit)) => culprits(pair, unit).contains(pass),
        _ => pair.suspect.phases.is_empty(),
    };
    is_plain(pair, target.symptom) && is_guilty
}

fn is_plain(pair: &SizePair, symptom: Symptom) -> bool {
    match symptom {
        Symptom::Size => pair.comparison().has_outsized_sections(),
        _ => symptom
            .unit()
            .is_some_and(|unit| pair.comparison().is_plain(unit)),
    }
}

/// The passes that the suspect's excess is blamed on, worst first.
pub(super) fn culprits(pair: &SizePair, unit: Unit) -> Vec<String> {
    let culprits = pair.comparison().culprits(unit, Thresholds::NOTABLE);
    culprits.into_iter().map(|one| one.place.pass).collect()
}

/// A pair with only the pass and the figures that its report shows.
pub(super) fn trimmed(mut pair: SizePair, target: &Target) -> SizePair {
    use Metric::{CodeBytes, CpuSeconds, DebugSectionBytes, PeakHeapBytes, PeakRssBytes};
    for side in [&mut pair.suspect, &mut pair.control] {
        (side.phases).retain(|phase| Some(&phase.pass) == target.pass.as_ref());
        side.retain(|metric| {
            [
                PeakHeapBytes,
                PeakRssBytes,
                CpuSeconds,
                DebugSectionBytes,
                CodeBytes,
            ]
            .contains(&metric)
        });
    }
    pair
}
