//! Measures a lead afresh, on a series of sizes up to one where its cost is plain to see.

use anyhow::Result;

use super::series::SizeSeries;
use crate::analysis::growth::Growth;
use crate::analysis::hunt::excess_growth::{carriers, of_code, of_pass, of_whole};
use crate::analysis::hunt::precision::Precision;
use crate::compare::Thresholds;
use crate::model::hunt::{Find, HuntTarget, Proof, SizePair};
use crate::model::{Metric, Quantity, Symptom};

/// A lead whose score falls below this on the way up is given up.
const HOPELESS_SCORE: f64 = -0.75;
/// The score of a lead that left no trace at a second look.
pub(super) const LOST_SCORE: f64 = -6.0;
/// The most sizes that are climbed on the strength of one projection.
const LONGEST_LEAP: usize = 4;
/// The sizes that are fitted, counted down from the top. Heap rises in steps, which cancel if each
/// size doubles the last. A noisy figure needs its points near the top.
const EXACT_DEPTHS: [usize; 5] = [8, 6, 4, 2, 0];
const NOISY_DEPTHS: [usize; 6] = [6, 4, 3, 2, 1, 0];
/// How many sizes are added to settle a growth that is in doubt.
const FURTHER_SIZES: usize = 2;
const LONGEST_FURTHER_SECONDS: f64 = 3.0;

/// A proof, or the score that the lead deserved.
pub(super) type Followed = Result<Result<Proof, f64>>;

/// Climbs from `index` until the target's pass makes the suspect plainly worse, and proves it there.
pub(super) fn climb(series: &mut SizeSeries, target: &HuntTarget, mut index: usize) -> Followed {
    loop {
        let both = series.both(index)?;
        if !both.comparison().is_finished() {
            if index == 0 {
                return Ok(Err(LOST_SCORE));
            }
            index -= 1;
            series.top = index;
            continue;
        }
        let Some((score, aim)) = series.projection(index)?.of(target) else {
            return Ok(Err(LOST_SCORE));
        };
        if score >= 0.0 && shows(&both, target) {
            break;
        }
        let is_last = index == series.top || series.work_seconds(index)? > LONGEST_FURTHER_SECONDS;
        if score < HOPELESS_SCORE || is_last {
            return Ok(Err(score));
        }
        index = series.index_of(aim).clamp(index + 1, index + LONGEST_LEAP);
    }
    for top in index..=series.top.min(index + FURTHER_SIZES) {
        let proof = proof_at(series, top, target)?;
        if proof.is_some() || series.work_seconds(top)? > LONGEST_FURTHER_SECONDS {
            return Ok(proof.ok_or(0.0));
        }
    }
    Ok(Err(0.0))
}

/// It holds if the excess up to `top` grows faster than n log n. A family's text grows no faster.
fn proof_at(series: &mut SizeSeries, top: usize, target: &HuntTarget) -> Result<Option<Proof>> {
    let (bench, both, symptom) = (series.bench, series.both(top)?, target.symptom);
    let Some(quantity) = symptom.quantity().filter(|_| shows(&both, target)) else {
        return Ok(None);
    };
    let is_exact =
        symptom == Symptom::Size || Precision::of(both.comparison(), quantity).is_exact();
    let depths: &[_] = if is_exact {
        &EXACT_DEPTHS
    } else {
        &NOISY_DEPTHS
    };
    let is_worst = culprits(&both, quantity).first() == target.pass.as_ref();
    let mut proof = Proof::new(series.family, both);
    let indices = depths.iter().filter_map(|&depth| top.checked_sub(depth));
    proof.pairs = indices
        .map(|index| series.both(index))
        .collect::<Result<_>>()?;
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
    proof.shown = bench.bare(series.family, proof.shown.size)?;
    Ok(is_plain(&proof.shown, symptom).then_some(proof))
}

fn shows(pair: &SizePair, target: &HuntTarget) -> bool {
    let is_guilty = match (&target.pass, target.symptom.quantity()) {
        (section, _) if target.symptom == Symptom::Size => {
            pair.comparison().largest_section() == section.as_deref()
        }
        (Some(pass), Some(quantity)) => culprits(pair, quantity).contains(pass),
        _ => pair.suspect.phases.is_empty(),
    };
    is_plain(pair, target.symptom) && is_guilty
}

fn is_plain(pair: &SizePair, symptom: Symptom) -> bool {
    match symptom.quantity() {
        Some(quantity) if symptom != Symptom::Size => pair.comparison().is_plain(quantity),
        _ => pair.comparison().has_outsized_sections(),
    }
}

/// The passes that the suspect's excess is blamed on, worst first.
pub(super) fn culprits(pair: &SizePair, quantity: Quantity) -> Vec<String> {
    let culprits = pair.comparison().culprits(quantity, Thresholds::NOTABLE);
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
