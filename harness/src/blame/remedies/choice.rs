//! Which remedies to try, and which to recommend. It runs no compiler.

use std::cmp::Reverse;

use anyhow::Result;

use crate::compare::{Comparison, Thresholds, loss_rank};
use crate::model::loss::WRONG_VALUES;
use crate::model::remedy::TriedRemedy;
use crate::model::{RESOURCES, Stage, Status, Symptom, Visibility};
use crate::toolchain::remedy::{Helps, REMEDIES, Remedy};

/// A remedy that removes this share of the excess needs no other on top.
const ENOUGH_SHARE: f64 = 0.8;

/// Rows of the table that are used together, in its order.
pub(super) type Recipe = Vec<usize>;

/// A pass that debug info makes costly, or stops.
#[derive(Clone, PartialEq)]
pub(super) struct Trouble {
    pass: String,
    stage: Stage,
}

/// A recipe that was measured.
pub(super) struct Attempt {
    pub recipe: Recipe,
    pub tried: TriedRemedy,
    pub visible: Option<Visibility>,
    /// What it loses. If the user's own command did not finish, that is beside the most that any keeps.
    pub loss: Option<f64>,
}

impl Remedy {
    fn may_help(&self, trouble: &Trouble) -> bool {
        self.helps.iter().any(|helps| match *helps {
            Helps::Pass(part) => trouble.pass.contains(part),
            Helps::All(stage) => trouble.stage == stage,
            Helps::Everything | Helps::HiddenCost => false,
        })
    }

    fn is_always_tried(&self) -> bool {
        self.helps.contains(&Helps::Everything) || self.helps.contains(&Helps::HiddenCost)
    }
}

/// Where the compile stopped, and its culprits. Those for the resource to save come first.
pub(super) fn troubles(both: Comparison) -> Vec<Trouble> {
    let mut resources = RESOURCES;
    resources.sort_by_key(|&resource| Some(resource) != both.resource_to_save());
    let culprits = resources
        .into_iter()
        .flat_map(|resource| both.culprits(resource, Thresholds::NOTABLE));
    let places = both
        .with
        .running
        .clone()
        .into_iter()
        .chain(culprits.map(|culprit| culprit.place));
    places
        .map(|place| Trouble {
            stage: both.stage(&place.pass).unwrap_or_default(),
            pass: place.pass,
        })
        .collect()
}

/// At most `most` of the `rows`, each to be tried alone: those that are always tried, then those for
/// each trouble in turn. Where no pass stands out, any may help.
pub(super) fn first_recipes(rows: &[usize], troubles: &[Trouble], most: usize) -> Vec<Recipe> {
    let turn = |&row: &usize| match &REMEDIES[row] {
        remedy if remedy.is_always_tried() => Some(0),
        _ if troubles.is_empty() => Some(1),
        remedy => Some(
            1 + troubles
                .iter()
                .position(|trouble| remedy.may_help(trouble))?,
        ),
    };
    let mut chosen: Vec<_> = rows
        .iter()
        .filter_map(|row| Some((turn(row)?, *row)))
        .collect();
    chosen.sort_unstable();
    chosen
        .into_iter()
        .take(most)
        .map(|(_, row)| vec![row])
        .collect()
}

/// For each attempt that removed a trouble and left another, the remedies for that one on top. Those
/// that are likely to lose least come first.
pub(super) fn further_recipes(
    both: Comparison,
    goal: Option<Symptom>,
    rows: &[usize],
    attempts: &[Attempt],
) -> Vec<Recipe> {
    let (before, mut recipes) = (troubles(both), Vec::new());
    for Attempt { recipe, tried, .. } in attempts {
        let remedies = || recipe.iter().map(|&row| &REMEDIES[row]);
        let remedied = &tried.measurement;
        let is_enough = both.share_saved_of(goal, remedied) >= Some(ENOUGH_SHARE)
            || (!both.with.is_ok() && remedied.is_ok());
        if is_enough
            || remedies().any(|remedy| remedy.loses.contains(&WRONG_VALUES))
            || remedies().any(|remedy| remedy.changes_code || remedy.is_always_tried())
            || remedied.status == Status::Rejected
        {
            continue;
        }
        let left: Vec<_> = match remedied.phases.is_empty() {
            false => troubles(Comparison::new(remedied, both.without)),
            // It ran without announcing, so the table has to tell what it was for.
            true => (before
                .iter()
                .filter(|trouble| !remedies().any(|remedy| remedy.may_help(trouble))))
            .cloned()
            .collect(),
        };
        let Some(next) = left
            .first()
            .filter(|_| before.iter().any(|old| !left.contains(old)))
        else {
            continue;
        };
        for &row in rows
            .iter()
            .filter(|&&row| {
                REMEDIES[row].may_help(next) && !REMEDIES[row].loses.contains(&WRONG_VALUES)
            })
            .filter(|&&row| remedies().all(|remedy| remedy.group != REMEDIES[row].group))
        {
            let mut combined = [&recipe[..], &[row]].concat();
            combined.sort_unstable();
            recipes.push(combined);
        }
    }
    recipes.sort_by_key(|recipe| Vec::from_iter(recipe.iter().copied().rev()));
    recipes.dedup();
    recipes.retain(|recipe| attempts.iter().all(|attempt| attempt.recipe != *recipe));
    recipes
}

/// Best first: of the cures for `goal` that keep the code and show no wrong value,
/// the one that loses least and `is_confirmed` is recommended.
pub(super) fn ranked(
    both: Comparison,
    goal: Option<Symptom>,
    mut attempts: Vec<Attempt>,
    mut is_confirmed: impl FnMut(&TriedRemedy) -> Result<bool>,
) -> Result<Vec<TriedRemedy>> {
    let is_eligible = |Attempt { recipe, tried, .. }: &Attempt| {
        let is_meant_to_change = recipe.iter().any(|&row| REMEDIES[row].changes_code);
        both.is_cure_for(goal, &tried.measurement)
            && tried.is_sound()
            && (tried.code.is_some() || !is_meant_to_change)
    };
    attempts.sort_by_key(|attempt| {
        let measured = &attempt.tried.measurement;
        // Where no loss is known, the table's order stands in.
        let loses = attempt.tried.loses.as_deref().unwrap_or_default();
        let loss = match attempt.loss {
            Some(loss) => (false, loss_rank(loss, loses)),
            None => (
                true,
                (attempt.recipe.last().copied().unwrap_or_default(), 0),
            ),
        };
        let saved = both.share_saved_of(goal, measured).unwrap_or(0.0);
        let saved = Reverse((100.0 * saved.min(ENOUGH_SHARE)) as i64);
        let is_eligible = is_eligible(attempt);
        (
            !is_eligible,
            !measured.is_ok(),
            is_eligible.then_some(loss),
            saved,
            (attempt.recipe.len(), attempt.recipe.clone()),
        )
    });
    for index in 0..attempts.iter().take_while(|one| is_eligible(one)).count() {
        if is_confirmed(&attempts[index].tried)? {
            attempts[index].tried.is_recommended = true;
            attempts[..=index].rotate_right(1);
            break;
        }
    }
    Ok(attempts.into_iter().map(|attempt| attempt.tried).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::remedy::Code;
    use crate::model::{Measurement, Metric, Phase};

    fn row(name: &str) -> usize {
        let first = crate::toolchain::remedy::rows_of(&crate::toolchain::Clang).start;
        let mut rows = first..REMEDIES.len();
        rows.find(|&row| REMEDIES[row].name == name).unwrap()
    }

    /// A compile of 100 MiB, whose back end's passes each hold so many more in their turn.
    fn compile(passes: &[(&str, u64)]) -> Measurement {
        let mut measured = Measurement::default();
        let phase = |&(pass, held): &(&str, u64)| Phase {
            pass: pass.to_owned(),
            stage: Stage::BackEnd,
            held_bytes: Some(held << 20),
            ..Phase::default()
        };
        measured.phases = passes.iter().map(phase).collect();
        measured.count(
            Metric::PeakHeapBytes,
            (100 + passes.iter().map(|pass| pass.1).max().unwrap()) << 20,
        );
        measured.record(Metric::CpuSeconds, 1.0);
        measured
    }

    fn attempt(name: &str, measurement: Measurement, loss: f64, code: Option<Code>) -> Attempt {
        let tried = TriedRemedy {
            name: name.to_owned(),
            measurement,
            code,
            ..TriedRemedy::default()
        };
        Attempt {
            recipe: vec![row(name)],
            tried,
            visible: None,
            loss: Some(loss),
        }
    }

    fn recommended(with: &Measurement, attempts: Vec<Attempt>) -> Option<String> {
        let all = ranked(
            Comparison::new(with, &compile(&[("A", 0)])),
            Some(Symptom::Memory),
            attempts,
            |_| Ok(true),
        )
        .unwrap();
        assert!(all.iter().skip(1).all(|tried| !tried.is_recommended));
        all.into_iter()
            .find(|tried| tried.is_recommended)
            .map(|tried| tried.name)
    }

    #[test]
    fn the_cure_that_loses_least_and_keeps_the_code_is_recommended() {
        let with = compile(&[("A", 200)]);
        let attempts = || {
            vec![
                attempt(
                    "line tables only",
                    compile(&[("A", 0)]),
                    0.5,
                    Some(Code::Same),
                ),
                attempt("pruning", compile(&[("A", 120)]), 0.0, Some(Code::Same)),
                attempt("type units", compile(&[("A", 0)]), 0.0, Some(Code::Changed)),
                attempt("thin LTO", compile(&[("A", 0)]), 0.0, None),
                attempt(
                    "limits on locations",
                    compile(&[("A", 90)]),
                    0.2,
                    Some(Code::Same),
                ),
            ]
        };
        assert_eq!(
            recommended(&with, attempts()).unwrap(),
            "limits on locations"
        );
        assert_eq!(recommended(&with, attempts().drain(1..4).collect()), None);
        let mut stopped = with;
        stopped.status = Status::MemoryLimit;
        assert_eq!(recommended(&stopped, attempts()).unwrap(), "pruning");
    }

    #[test]
    fn a_culprit_that_takes_anothers_place_gets_its_remedies_on_top() {
        let with = compile(&[("Assignment Tracking Analysis", 200)]);
        let without = compile(&[("A", 0)]);
        let (both, rows) = (
            Comparison::new(&with, &without),
            [
                "no filling of fragments",
                "locations by register",
                "line tables only",
            ]
            .map(row),
        );
        assert_eq!(
            first_recipes(&rows, &troubles(both), 8),
            [[rows[2]], [rows[0]]]
        );
        let after = |left| {
            further_recipes(
                both,
                Some(Symptom::Memory),
                &rows,
                &[attempt(
                    "no filling of fragments",
                    left,
                    0.0,
                    Some(Code::Same),
                )],
            )
        };
        assert_eq!(
            after(compile(&[("Live DEBUG_VALUE analysis", 190)])),
            [[rows[1], rows[0]]]
        );
        assert!(after(with.clone()).is_empty() && after(without.clone()).is_empty());
    }
}
