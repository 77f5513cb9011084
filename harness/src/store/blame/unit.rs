//! A unit of `blame.json`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::cause::StoredCause;
use super::remedy::StoredRemedy;
use crate::model::blame::BlamedUnit;
use crate::model::text::demangled;
use crate::model::{Culprit, Measurement, Metric, Phase, Place, Share, Stage};

const STAGES: [(Stage, &str); 6] = [
    (Stage::FrontEnd, "front-end"),
    (Stage::Optimizer, "optimizer"),
    (Stage::BackEnd, "back-end"),
    (Stage::Emission, "emission"),
    (Stage::Assembler, "assembler"),
    (Stage::Linker, "linker"),
];

#[derive(Serialize, Deserialize)]
pub(super) struct StoredUnit {
    #[serde(default)]
    kind: StoredKind,
    name: Option<String>,
    input: String,
    directory: PathBuf,
    command: Vec<String>,
    version: Option<String>,
    error: Option<String>,
    with: Option<StoredSide>,
    without: Option<StoredSide>,
    passes: Vec<StoredPass>,
    /// The first of each list below, which the first files of this format lack.
    memory_culprit: Option<StoredCulprit>,
    time_culprit: Option<StoredCulprit>,
    memory_culprits: Option<Vec<StoredCulprit>>,
    time_culprits: Option<Vec<StoredCulprit>>,
    /// In what the compile with debug info wrote.
    debug_info: Option<StoredDebugInfo>,
    remedies: Option<Vec<StoredRemedy>>,
    #[serde(default)]
    causes: Vec<StoredCause>,
    notes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredDebugInfo {
    bytes: u64,
    sections: BTreeMap<String, u64>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredKind {
    #[default]
    Compile,
    Link,
}

#[derive(Serialize, Deserialize)]
struct StoredSide {
    status: String,
    peak_heap_bytes: Option<u64>,
    peak_rss_bytes: u64,
    cpu_seconds: f64,
    running: Option<StoredPlace>,
    stderr_tail: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPlace {
    pass: String,
    /// Demangled, for readers.
    function: Option<String>,
    symbol: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredCulprit {
    #[serde(flatten)]
    place: StoredPlace,
    excess: f64,
    function_excess: Option<f64>,
}

#[derive(Serialize, Deserialize)]
struct StoredPass {
    pass: String,
    stage: String,
    with: StoredCost,
    without: StoredCost,
}

#[derive(Default, Serialize, Deserialize)]
struct StoredCost {
    memory_rise_bytes: u64,
    seconds: f64,
    held_bytes: Option<u64>,
}

impl From<&BlamedUnit> for StoredUnit {
    fn from(unit: &BlamedUnit) -> Self {
        let side = |index: usize| unit.sides.as_ref().map(|sides| (&sides[index]).into());
        let all = |culprits: &[Culprit]| Some(culprits.iter().map(Into::into).collect());
        Self {
            kind: if unit.is_link {
                StoredKind::Link
            } else {
                StoredKind::Compile
            },
            name: Some(unit.name.clone()),
            input: unit.input.clone(),
            directory: unit.directory.clone(),
            command: unit.command.clone(),
            version: unit.version.clone(),
            error: unit.error.clone(),
            with: side(0),
            without: side(1),
            passes: unit.sides.iter().flat_map(passes).collect(),
            memory_culprit: unit.memory_culprits.first().map(Into::into),
            time_culprit: unit.time_culprits.first().map(Into::into),
            memory_culprits: all(&unit.memory_culprits),
            time_culprits: all(&unit.time_culprits),
            debug_info: unit.sides.as_ref().and_then(|[with, _]| {
                Some(StoredDebugInfo {
                    bytes: with.get(Metric::DebugSectionBytes)? as u64,
                    sections: with.debug_sections.clone(),
                })
            }),
            remedies: (unit.remedies.as_ref()).map(|all| all.iter().map(Into::into).collect()),
            causes: unit.causes.iter().map(Into::into).collect(),
            notes: unit.notes.clone(),
        }
    }
}

impl TryFrom<StoredUnit> for BlamedUnit {
    type Error = anyhow::Error;

    fn try_from(stored: StoredUnit) -> Result<Self> {
        let culprits = |all: Option<Vec<StoredCulprit>>, first| {
            let all = all.unwrap_or_else(|| Vec::from_iter::<Option<_>>(first));
            all.into_iter().map(Into::into).collect()
        };
        let mut sides = match stored.with.zip(stored.without) {
            Some((with, without)) => Some([
                with.into_model(&stored.passes, |pass| &pass.with)?,
                without.into_model(&stored.passes, |pass| &pass.without)?,
            ]),
            None => None,
        };
        if let Some(([with, _], debug_info)) = sides.as_mut().zip(stored.debug_info) {
            with.count(Metric::DebugSectionBytes, debug_info.bytes);
            with.debug_sections = debug_info.sections;
        }
        Ok(Self {
            is_link: stored.kind == StoredKind::Link,
            name: stored.name.unwrap_or_else(|| stored.input.clone()),
            input: stored.input,
            directory: stored.directory,
            command: stored.command,
            version: stored.version,
            error: stored.error,
            sides,
            memory_culprits: culprits(stored.memory_culprits, stored.memory_culprit),
            time_culprits: culprits(stored.time_culprits, stored.time_culprit),
            remedies: (stored.remedies)
                .map(|all| all.into_iter().map(TryInto::try_into).collect())
                .transpose()?,
            causes: (stored.causes.into_iter().map(TryInto::try_into)).collect::<Result<_>>()?,
            notes: stored.notes,
        })
    }
}

/// In the order of the phases with debug info.
fn passes([with, without]: &[Measurement; 2]) -> Vec<StoredPass> {
    let cost = |side: &Measurement, pass| {
        side.phase(pass)
            .map_or_else(StoredCost::default, |phase| StoredCost {
                memory_rise_bytes: phase.share.rise_bytes as u64,
                seconds: phase.share.seconds,
                held_bytes: phase.held_bytes,
            })
    };
    let phases = with.phases.iter().chain(&without.phases);
    let stages: IndexMap<_, _> = phases
        .map(|phase| (phase.pass.as_str(), phase.stage))
        .collect();
    let stored = |(pass, stage): (_, Stage)| StoredPass {
        with: cost(with, pass),
        without: cost(without, pass),
        pass: pass.to_owned(),
        stage: STAGES[stage as usize].1.to_owned(),
    };
    stages.into_iter().map(stored).collect()
}

impl From<&Measurement> for StoredSide {
    fn from(measured: &Measurement) -> Self {
        let bytes = |metric| measured.get(metric).map(|bytes| bytes as u64);
        Self {
            status: measured.status.to_string(),
            peak_heap_bytes: bytes(Metric::PeakHeapBytes),
            peak_rss_bytes: bytes(Metric::PeakRssBytes).unwrap_or_default(),
            cpu_seconds: measured.get(Metric::CpuSeconds).unwrap_or_default(),
            running: measured.running.as_ref().map(Into::into),
            stderr_tail: measured.stderr_tail.clone(),
        }
    }
}

impl StoredSide {
    fn into_model(
        self,
        passes: &[StoredPass],
        own: fn(&StoredPass) -> &StoredCost,
    ) -> Result<Measurement> {
        let mut measured = crate::store::fields::ended(&self.status)?;
        if let Some(bytes) = self.peak_heap_bytes {
            measured.count(Metric::PeakHeapBytes, bytes);
        }
        measured.count(Metric::PeakRssBytes, self.peak_rss_bytes);
        measured.record(Metric::CpuSeconds, self.cpu_seconds);
        measured.running = self.running.map(Into::into);
        measured.stderr_tail = self.stderr_tail;
        for pass in passes {
            let (stage, cost) = (STAGES.iter().find(|stage| stage.1 == pass.stage), own(pass));
            measured.phases.push(Phase {
                pass: pass.pass.clone(),
                stage: stage
                    .with_context(|| format!("unknown stage `{}`", pass.stage))?
                    .0,
                share: Share {
                    rise_bytes: cost.memory_rise_bytes as f64,
                    seconds: cost.seconds,
                },
                held_bytes: cost.held_bytes,
                ..Phase::default()
            });
        }
        Ok(measured)
    }
}

impl From<&Place> for StoredPlace {
    fn from(place: &Place) -> Self {
        Self {
            pass: place.pass.clone(),
            function: place.function.as_deref().map(demangled),
            symbol: place.function.clone(),
        }
    }
}

impl From<StoredPlace> for Place {
    fn from(stored: StoredPlace) -> Self {
        Self {
            pass: stored.pass,
            function: stored.symbol,
        }
    }
}

impl From<&Culprit> for StoredCulprit {
    fn from(culprit: &Culprit) -> Self {
        Self {
            place: (&culprit.place).into(),
            excess: culprit.excess,
            function_excess: culprit.function_excess,
        }
    }
}

impl From<StoredCulprit> for Culprit {
    fn from(stored: StoredCulprit) -> Self {
        Self {
            place: stored.place.into(),
            excess: stored.excess,
            function_excess: stored.function_excess,
        }
    }
}
