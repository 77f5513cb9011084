//! What there is to explain about a compile.

use crate::compare::{Comparison, Thresholds, only_copies};
use crate::compile::Compile;
use crate::model::blame::BlamedUnit;
use crate::model::{Place, RESOURCES, Stage, Symptom};

/// No more guilty passes than these are looked into.
const MOST_PASSES: usize = 3;

/// What is to be explained.
#[derive(Clone, PartialEq)]
pub(super) enum Question {
    /// Whose records a pass works on.
    Records(Place, Stage),
    /// What the debug info consists of. Of that, a front end makes only the declarations.
    Bytes { with_code: bool },
}

/// One for each culprit that differs from those before it, with the worst first.
pub(super) fn of(compile: &Compile, unit: &BlamedUnit, both: Comparison) -> Vec<Question> {
    let Some(symptom) = both.symptom(Thresholds::NOTABLE) else {
        return Vec::new();
    };
    let mut resources = RESOURCES;
    resources.sort_by_key(|&resource| Symptom::of(resource) != symptom);
    let stopped = both
        .with
        .running
        .iter()
        .filter(|_| both.is_stopped_by_debug_info());
    let culprits = resources.into_iter().flat_map(|resource| {
        unit.culprits(resource).iter().map(move |culprit| {
            // Where no function stands out, the costliest stands for the others.
            let Place { pass, function } = culprit.place.clone();
            let costliest = || Some(both.of_functions(&pass, resource).first()?.0.to_owned());
            Place {
                function: function.or_else(costliest),
                pass,
            }
        })
    });
    let mut questions = Vec::new();
    let mut bytes = None;
    for place in stopped.cloned().chain(culprits) {
        let stage = both.stage(&place.pass).unwrap_or_default();
        let is_like = |(other, its_stage): (&Place, Stage)| {
            (&other.function, its_stage) == (&place.function, stage) || other.pass == place.pass
        };
        let passes = || questions.iter().filter_map(Question::pass);
        if only_copies(&place.pass) && !questions.is_empty() {
            continue;
        } else if only_copies(&place.pass)
            || [Stage::Emission, Stage::Assembler, Stage::Linker].contains(&stage)
            || stage == Stage::FrontEnd && !compile.reads_ir()
        {
            let (_, with_code) = bytes.get_or_insert_with(|| {
                questions.push(Question::Bytes { with_code: false });
                (questions.len() - 1, false)
            });
            *with_code |= stage != Stage::FrontEnd;
        } else if passes().count() < MOST_PASSES && !passes().any(is_like) {
            questions.push(Question::Records(place, stage));
        }
    }
    if let Some((index, with_code)) = bytes {
        questions[index] = Question::Bytes { with_code };
    }
    // Of a tool that announces nothing, the whole compile is the culprit.
    if both.passes().is_empty() {
        questions.push(Question::Bytes { with_code: true });
    }
    questions
}

impl Question {
    pub fn pass(&self) -> Option<(&Place, Stage)> {
        match self {
            Self::Records(place, stage) => Some((place, *stage)),
            Self::Bytes { .. } => None,
        }
    }

    pub fn note(&self, why: &anyhow::Error) -> String {
        match self {
            Self::Records(place, _) => format!("No cause was found for {}: {why:#}.", place.pass),
            Self::Bytes { .. } => {
                format!("No cause was found in the debug info's contents: {why:#}.")
            }
        }
    }
}
