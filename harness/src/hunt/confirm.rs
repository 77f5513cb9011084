//! Measures a lead afresh, on a ladder of sizes up to one where its cost is plain to see.

use anyhow::Result;

use super::ladder::Ladder;
use crate::analysis::growth::Growth;
use crate::analysis::hunt::excess_growth::{carriers, of_code, of_pass, of_whole};
use crate::analysis::hunt::precision::Precision;
use crate::compare::Thresholds;
use crate::model::hunt::{Find, HuntTarget, Proof, SizePair};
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

/// A proof, or the score that the lead deserved.
pub(super) type Followed = Result<Result<Proof, f64>>;

/// Climbs from `rung` until the target's pass makes the suspect plainly worse, and proves it there.
pub(super) fn climb(ladder: &mut Ladder, target: &HuntTarget, mut rung: usize) -> Followed {
    loop {
        let both = ladder.both(rung)?;
        if !both.comparison().is_finished() {
            if rung == 0 {
                return Ok(Err(LOST_SCORE));
            }
            rung -= 1;
            ladder.top = rung;
            continue;
        }
        let Some((score, aim)) = ladder.projection(rung)?.of(target) else {
            return Ok(Err(LOST_SCORE));
        };
        if score >= 0.0 && shows(&both, target) {
            break;
        }
        let is_last = rung == ladder.top || ladder.work_seconds(rung)? > LONGEST_FURTHER_SECONDS;
        if score < HOPELESS_SCORE || is_last {
            return Ok(Err(score));
        }
        rung = ladder.rung_of(aim).clamp(rung + 1, rung + LONGEST_LEAP);
    }
    for top in rung..=ladder.top.min(rung + FURTHER_RUNGS) {
        let proof = proof_at(ladder, top, target)?;
        if proof.is_some() || ladder.work_seconds(top)? > LONGEST_FURTHER_SECONDS {
            return Ok(proof.ok_or(0.0));
        }
    }
    Ok(Err(0.0))
}

/// It holds if the excess up to `top` grows faster than n log n. A family's text grows no faster.
fn proof_at(ladder: &mut Ladder, top: usize, target: &HuntTarget) -> Result<Option<Proof>> {
    let (bench, both, symptom) = (ladder.bench, ladder.both(top)?, target.symptom);
    let Some(unit) = symptom.unit().filter(|_| shows(&both, target)) else {
        return Ok(None);
    };
    let is_exact = symptom == Symptom::Size || Precision::of(both.comparison(), unit).is_exact();
    let depths: &[_] = if is_exact { &EXACT_RUNGS } else { &NOISY_RUNGS };
    let is_worst = culprits(&both, unit).first() == target.pass.as_ref();
    let mut proof = Proof::new(ladder.family, both);
    let rungs = depths.iter().filter_map(|&depth| top.checked_sub(depth));
    proof.pairs = rungs.map(|rung| ladder.both(rung)).collect::<Result<_>>()?;
    let find = Find::new(target.clone(), proof.clone());
    let (whole, pairs) = (of_whole(bench.compilers.subjects(), &find), &proof.pairs);
    // Any pass but the worst may only be large, while another makes the whole grow.
    let is_its_own = |whole: Growth| match symptom {
        Symptom::Size => !of_code(pairs).blows_up() || whole.is_worse_than(of_code(pairs)),
        _ => is_worst || of_pass(pairs, target).is_some_and(Growth::blows_up),
    };
    let Some((whole, _)) = whole.filter(|&(whole, _)| whole.blows_up() && is_its_own(whole)) else {
        return Ok(None);
    };
    proof.carriers = carriers(&find, whole).unwrap_or_default();
    // The probe slows some passes more than others, and a busy machine any one run.
    proof.shown = bench.bare(ladder.family, proof.shown.size)?;
    Ok(is_plain(&proof.shown, symptom).then_some(proof))
}

fn shows(pair: &SizePair, target: &HuntTarget) -> bool {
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
    match symptom.unit() {
        Some(unit) if symptom != Symptom::Size => pair.comparison().is_plain(unit),
        _ => pair.comparison().has_outsized_sections(),
    }
}

/// The passes that the suspect's excess is blamed on, worst first.
pub(super) fn culprits(pair: &SizePair, unit: Unit) -> Vec<String> {
    let culprits = pair.comparison().culprits(unit, Thresholds::NOTABLE);
    culprits.into_iter().map(|one| one.place.pass).collect()
}

/// A proof with only the pass and the figures that its report shows.
pub(super) fn trimmed(mut proof: Proof, target: &HuntTarget) -> Proof {
    use Metric::{CodeBytes, CpuSeconds, DebugSectionBytes, PeakHeapBytes, PeakRssBytes};
    let peaks = [PeakHeapBytes, PeakRssBytes];
    let pairs = proof.pairs.iter_mut().chain([&mut proof.shown]);
    for side in pairs.flat_map(|pair| [&mut pair.suspect, &mut pair.control]) {
        (side.phases).retain(|phase| Some(&phase.pass) == target.pass.as_ref());
        side.retain(|it| {
            peaks.contains(&it) || matches!(it, CpuSeconds | DebugSectionBytes | CodeBytes)
        });
    }
    proof
}
