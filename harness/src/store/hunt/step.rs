//! A line of `search.jsonl`.

use anyhow::{Context, Result};

use serde::{Deserialize, Serialize};

use super::grammar::StoredGrammar;
use crate::model::hunt::{FrozenFamily, Lead, Outcome, Step, Target};
use crate::store::FORMAT;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredStep {
    format: u32,
    outcome: StoredOutcome,
    leads: Vec<StoredLead>,
    #[serde(default)]
    seconds: f64,
    grammar: StoredGrammar,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredOutcome {
    Tried,
    Noticed,
    Rejected,
    Refuted,
}

#[derive(Serialize, Deserialize)]
struct StoredLead {
    kind: String,
    pass: Option<String>,
    score: f64,
    size: u32,
}

impl From<Step> for StoredStep {
    fn from(step: Step) -> Self {
        let outcome = match step.outcome {
            Outcome::Tried => StoredOutcome::Tried,
            Outcome::Noticed => StoredOutcome::Noticed,
            Outcome::Rejected => StoredOutcome::Rejected,
            Outcome::Refuted => StoredOutcome::Refuted,
        };
        let leads = step.leads.into_iter().map(|lead| StoredLead {
            kind: lead.target.symptom.to_string(),
            pass: lead.target.pass,
            score: lead.score,
            size: lead.size,
        });
        Self {
            format: FORMAT,
            outcome,
            leads: leads.collect(),
            seconds: step.seconds,
            grammar: (&FrozenFamily::from(&step.family)).into(),
        }
    }
}

impl StoredStep {
    pub fn into_model(self) -> Result<Step> {
        let lead = |stored: StoredLead| {
            Ok(Lead {
                target: target(&stored.kind, stored.pass)?,
                score: stored.score,
                size: stored.size,
            })
        };
        Ok(Step {
            outcome: match self.outcome {
                StoredOutcome::Tried => Outcome::Tried,
                StoredOutcome::Noticed => Outcome::Noticed,
                StoredOutcome::Rejected => Outcome::Rejected,
                StoredOutcome::Refuted => Outcome::Refuted,
            },
            family: self.grammar.family()?,
            leads: self.leads.into_iter().map(lead).collect::<Result<_>>()?,
            seconds: self.seconds,
        })
    }
}

pub(super) fn target(kind: &str, pass: Option<String>) -> Result<Target> {
    let symptom = kind.parse().ok();
    Ok(Target {
        symptom: symptom.with_context(|| format!("unknown kind of finding `{kind}`"))?,
        pass,
    })
}
