//! A line of `search.jsonl`.

use anyhow::{Context, Result};

use serde::{Deserialize, Serialize};

use super::grammar::StoredGrammar;
use crate::model::hunt::{FrozenFamily, Lead, Step, Target};
use crate::store::FORMAT;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredStep {
    format: u32,
    outcome: Outcome,
    leads: Vec<StoredLead>,
    grammar: StoredGrammar,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Outcome {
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
        let (outcome, family, leads) = match step {
            Step::Tried(family, leads) => (Outcome::Tried, family, leads),
            Step::Noticed(family, leads) => (Outcome::Noticed, family, leads),
            Step::Rejected(family) => (Outcome::Rejected, family, Vec::new()),
            Step::Refuted(family, lead) => (Outcome::Refuted, family, vec![lead]),
        };
        let leads = leads.into_iter().map(|lead| StoredLead {
            kind: lead.target.symptom.to_string(),
            pass: lead.target.pass,
            score: lead.score,
            size: lead.size,
        });
        Self {
            format: FORMAT,
            outcome,
            leads: leads.collect(),
            grammar: (&FrozenFamily::from(&family)).into(),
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
        let mut leads: Vec<Lead> = self.leads.into_iter().map(lead).collect::<Result<_>>()?;
        let family = self.grammar.family()?;
        Ok(match self.outcome {
            Outcome::Tried => Step::Tried(family, leads),
            Outcome::Noticed => Step::Noticed(family, leads),
            Outcome::Rejected => Step::Rejected(family),
            Outcome::Refuted => Step::Refuted(family, leads.pop().context("no lead was refuted")?),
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
