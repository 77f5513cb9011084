//! A unit of `blame.json`.

use std::collections::BTreeMap;

use anyhow::Result;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::model::blame::BlamedUnit;
use crate::model::stored::{StoredCost, StoredForm, StoredPlace, StoredTotals};
use crate::model::{Culprit, Measurement, Metric, Sides, Stage};

/// A unit, with its two sides laid out pass by pass.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredUnit {
    #[serde(flatten)]
    unit: BlamedUnit,
    /// The first of each of the unit's lists, which the blames of 391c5ab lack.
    memory_culprit: Option<Culprit>,
    time_culprit: Option<Culprit>,
    with: Option<StoredSide>,
    without: Option<StoredSide>,
    /// In what the compile with debug info wrote.
    debug_info: Option<StoredDebugInfo>,
    passes: Vec<StoredPass>,
}

#[derive(Serialize, Deserialize)]
struct StoredDebugInfo {
    bytes: u64,
    sections: BTreeMap<String, u64>,
}

#[derive(Serialize, Deserialize)]
struct StoredSide {
    #[serde(flatten)]
    totals: StoredTotals,
    running: Option<StoredPlace>,
}

#[derive(Serialize, Deserialize)]
struct StoredPass {
    pass: String,
    stage: Stage,
    with: StoredCost,
    without: StoredCost,
}

impl StoredForm for StoredUnit {
    type Model = BlamedUnit;

    fn of(unit: &BlamedUnit) -> Self {
        let sides = unit.sides.as_ref();
        Self {
            unit: unit.clone(),
            memory_culprit: unit.memory_culprits.first().cloned(),
            time_culprit: unit.time_culprits.first().cloned(),
            with: sides.map(|sides| (&sides.with).into()),
            without: sides.map(|sides| (&sides.without).into()),
            debug_info: sides.and_then(|Sides { with, .. }| {
                Some(StoredDebugInfo {
                    bytes: with.get(Metric::DebugSectionBytes)? as u64,
                    sections: with.debug_sections.clone(),
                })
            }),
            passes: unit.sides.iter().flat_map(passes).collect(),
        }
    }

    fn into_model(self) -> Result<BlamedUnit> {
        let mut unit = self.unit;
        if let Some((with, without)) = self.with.zip(self.without) {
            let mut with = with.into_model(&self.passes, |pass| &pass.with)?;
            if let Some(debug_info) = self.debug_info {
                with.count(Metric::DebugSectionBytes, debug_info.bytes);
                with.debug_sections = debug_info.sections;
            }
            let without = without.into_model(&self.passes, |pass| &pass.without)?;
            unit.sides = Some(Sides { with, without });
        }
        for (all, first) in [
            (&mut unit.memory_culprits, self.memory_culprit),
            (&mut unit.time_culprits, self.time_culprit),
        ] {
            all.extend(first.filter(|_| all.is_empty()));
        }
        if unit.name.is_empty() {
            unit.name.clone_from(&unit.input);
        }
        Ok(unit)
    }
}

/// In the order of the phases with debug info.
fn passes(Sides { with, without }: &Sides<Measurement>) -> Vec<StoredPass> {
    let cost = |side: &Measurement, pass| side.phase(pass).map(StoredCost::of).unwrap_or_default();
    let phases = with.phases.iter().chain(&without.phases);
    let stages: IndexMap<_, _> = phases
        .map(|phase| (phase.pass.as_str(), phase.stage))
        .collect();
    let stored = |(pass, stage): (_, Stage)| StoredPass {
        with: cost(with, pass),
        without: cost(without, pass),
        pass: pass.to_owned(),
        stage,
    };
    stages.into_iter().map(stored).collect()
}

impl From<&Measurement> for StoredSide {
    fn from(measured: &Measurement) -> Self {
        Self {
            totals: StoredTotals::of(measured),
            running: measured.running.as_ref().map(StoredPlace::of),
        }
    }
}

impl StoredSide {
    fn into_model(
        self,
        passes: &[StoredPass],
        own: fn(&StoredPass) -> &StoredCost,
    ) -> Result<Measurement> {
        let mut measured = self.totals.into_model()?;
        measured.running = self.running.map(StoredPlace::into_model).transpose()?;
        let phase = |it: &StoredPass| own(it).into_phase(it.pass.clone(), it.stage);
        measured.phases = passes.iter().map(phase).collect();
        Ok(measured)
    }
}
