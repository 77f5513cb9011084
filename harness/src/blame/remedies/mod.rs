//! Compiles again with each change that could help, and measures what it saves and what it loses.
//!
//! ```text
//! culprits ─► the rows that may help ─► each alone ─► others on top of those that left a culprit
//!                                           └──────────────┴─► the cure that loses least
//! ```

mod choice;
mod flags;

use std::path::Path;

use anyhow::Result;
use indexmap::IndexSet;

use super::measure::fitting;
use super::{Outputs, repeats};
use crate::compare::{Comparison, losses};
use crate::compile::Compile;
use crate::dwarf::visibility;
use crate::meter::Detail;
use crate::model::blame::BlamedUnit;
use crate::model::remedy::{Code, Kept, TriedRemedy};
use crate::model::{Limits, Measurement, Metric, Status, Symptom, Visibility};
use crate::output::progress::Progress;
use crate::process::{Scratch, in_order};
use crate::runner::{Watch, is_distorted_by_announcing};
use crate::toolchain::remedy::{Helps, REMEDIES, Reach, rows_of};
use crate::verify::object::same_code;
use choice::{Attempt, Recipe};
pub(crate) use flags::{ListRemedies, row_of_setting};

/// All the compiles of one unit, and how many of them are kept for combinations.
const MOST_COMPILES: usize = 8;
const KEPT_FOR_COMBINATIONS: usize = 2;

/// What the compiles of one unit share.
struct Search<'a> {
    compile: &'a Compile,
    unit: &'a BlamedUnit,
    both: Comparison<'a>,
    outputs: &'a Outputs,
    limits: Limits,
    jobs: usize,
    progress: &'a Progress,
}

/// The remedies for a measured unit's goal, best first. At most `jobs` compiles run at once.
pub(crate) fn measure(
    compile: &Compile,
    unit: &BlamedUnit,
    outputs: &Outputs,
    limits: Limits,
    jobs: usize,
    progress: &Progress,
) -> Result<Vec<TriedRemedy>> {
    let Some(both) = unit.comparison() else {
        return Ok(Vec::new());
    };
    // A compile that was cut short has not shown what it needs.
    let peak = (both.with.get(Metric::PeakRssBytes)).filter(|_| both.with.is_ok());
    let (limits, jobs) = fitting(limits, jobs, peak);
    let search = Search {
        compile,
        unit,
        both,
        outputs,
        limits,
        jobs,
        progress,
    };
    let llvm_release = compile.llvm_release()?;
    let rows = rows_of(compile.tool.kind).filter(|&row| {
        matches!(REMEDIES[row].reach, Reach::Unit | Reach::UnitOrAll)
            && REMEDIES[row].is_for(compile, llvm_release)
    });
    let (rows, troubles) = (Vec::from_iter(rows), choice::troubles(both));
    let mut alone = choice::first_recipes(&rows, &troubles, MOST_COMPILES);
    let reserve = alone.split_off(alone.len().min(MOST_COMPILES - KEPT_FOR_COMBINATIONS));
    let mut attempts = search.attempts(alone)?;
    let further = choice::further_recipes(both, unit.goal(), &rows, &attempts)
        .into_iter()
        .chain(reserve);
    attempts.extend(search.attempts(further.take(MOST_COMPILES - attempts.len()).collect())?);
    search.weigh_losses(&mut attempts)?;
    let goal = unit.goal();
    let is_about_time = goal == Some(Symptom::Time) && both.with.is_ok();
    choice::ranked(both, goal, attempts, |tried| match is_about_time {
        true if unit.is_time_confirmed == Some(false) => Ok(false),
        true => repeats::saves_time(compile, &tried.flags, limits),
        false => Ok(true),
    })
}

impl Search<'_> {
    fn attempts(&self, recipes: Vec<Recipe>) -> Result<Vec<Attempt>> {
        self.progress.inc_length(recipes.len() as u64);
        // Building the plugin is not a job to do twice at once.
        let spelled: Vec<_> = recipes
            .into_iter()
            .map(|recipe| (self.flags_of(&recipe), recipe))
            .collect();
        let mut attempts = Vec::new();
        in_order(
            self.jobs,
            spelled,
            |(flags, recipe)| self.attempt(recipe, flags),
            |attempt| {
                self.progress.inc(1);
                attempts.push(attempt?);
                Ok(())
            },
        )?;
        Ok(attempts)
    }

    fn flags_of(&self, recipe: &Recipe) -> Result<Vec<String>> {
        let guilty = flags::guilty_functions(self.unit);
        let each = recipe
            .iter()
            .map(|&row| REMEDIES[row].spelled(self.compile, &guilty));
        let mut flags = each.collect::<Result<Vec<_>>>()?.concat();
        // Two remedies may load one plugin.
        let mut plugins = IndexSet::new();
        flags.retain(|flag| !flag.contains("plugin=") || plugins.insert(flag.clone()));
        Ok(flags)
    }

    fn attempt(&self, recipe: Recipe, flags: Result<Vec<String>>) -> Result<Attempt> {
        let remedies = || recipe.iter().map(|&row| &REMEDIES[row]);
        let mut tried = TriedRemedy {
            name: Vec::from_iter(remedies().map(|remedy| remedy.name)).join(" + "),
            measurement: Measurement::ended(Status::Rejected),
            is_for_hidden_cost: remedies().any(|remedy| remedy.helps.contains(&Helps::HiddenCost)),
            ..TriedRemedy::default()
        };
        let mut visible = None;
        match flags {
            Ok(flags) => {
                tried.flags = flags;
                visible = self.run(&mut tried)?;
            }
            Err(why) => tried.measurement.add_note(&format!("{why:#}")),
        }
        Ok(Attempt {
            recipe,
            tried,
            visible,
            loss: None,
        })
    }

    /// One compile. It announces its passes, to tell which culprits are left, unless that would
    /// distort its totals.
    fn run(&self, tried: &mut TriedRemedy) -> Result<Option<Visibility>> {
        self.progress.begin(&format!("trying {}", tried.name));
        let (compile, folder) = (self.compile.with_flags(&tried.flags), Scratch::new()?);
        let announces =
            !self.both.with.phases.is_empty() && !is_distorted_by_announcing(self.both.with);
        let watch = match self.both.has_heap() || announces {
            true => Watch {
                announces,
                ..Watch::closest(self.limits, Detail::Passes)
            },
            false => Watch::bare(self.limits),
        };
        tried.measurement = watch.run(&compile, &folder.path("output"))?.measurement;
        if !tried.measurement.is_ok() {
            return Ok(None);
        }
        let mut known =
            |found: Result<_, String>| found.map_err(|why| tried.measurement.add_note(&why)).ok();
        let visible = known(visibility(folder.folder(), self.limits)?);
        tried.code = self.code_in(folder.folder())?;
        Ok(visible)
    }

    fn code_in(&self, folder: &Path) -> Result<Option<Code>> {
        let is_as = |side: Option<&Path>| {
            side.map_or(Ok(None), |side| same_code([side, folder], self.limits))
        };
        Ok(match is_as(self.outputs.folders().with)? {
            None => None,
            Some(true) => Some(Code::Same),
            Some(false) if is_as(self.outputs.folders().without)? == Some(true) => {
                Some(Code::AsWithout)
            }
            Some(false) => Some(Code::Changed),
        })
    }

    fn weigh_losses(&self, attempts: &mut [Attempt]) -> Result<()> {
        let own = match self
            .outputs
            .folders()
            .with
            .filter(|_| attempts.iter().any(|one| one.visible.is_some()))
        {
            Some(outputs) => visibility(outputs, self.limits)?.ok(),
            None => None,
        };
        let most = attempts
            .iter()
            .filter_map(|one| one.visible)
            .max_by_key(|visible| (visible.coverage, visible.variables));
        for attempt in attempts {
            let beside =
                |reference: Option<Visibility>| Some(Kept::of(attempt.visible?, reference?));
            (attempt.tried.kept, attempt.loss) =
                (beside(own), beside(own.or(most)).map(Kept::loss));
            let declared = attempt.recipe.iter().flat_map(|&row| REMEDIES[row].loses);
            attempt.tried.loses = Some(losses(declared.copied(), beside(own.or(most))));
        }
        Ok(())
    }
}
