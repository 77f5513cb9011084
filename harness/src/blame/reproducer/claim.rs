//! What a reproducer has to show.

use serde::{Deserialize, Serialize};

use crate::model::{Measurement, Metric, Phase, Status, Unit};

/// A cost or a crash, in a pass or in the whole compile.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Claim {
    /// `None` for a compiler that announces no passes.
    pub pass: Option<String>,
    pub symptom: Symptom,
    /// What the pass took with debug info, and what it takes without.
    pub cost: f64,
    pub background: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Symptom {
    Memory,
    Time,
    Crash,
}

impl Symptom {
    pub fn resource(self) -> Unit {
        match self {
            Self::Time => Unit::Seconds,
            _ => Unit::Bytes,
        }
    }
}

impl Claim {
    /// What the pass costs in `measured`, if that keeps the share `kept` of the excess. A crash
    /// has to be in the same pass.
    pub fn shown_by(&self, measured: &Measurement, kept: f64) -> Option<f64> {
        if self.symptom == Symptom::Crash {
            let running = measured.running.as_ref();
            let is_there = self.pass.is_none()
                || running.is_some_and(|place| self.is_about(&place.pass, measured));
            return (measured.status == Status::Crashed && is_there).then_some(0.0);
        }
        let is_valid = measured.is_ok() || measured.status.is_limit();
        let least = self.background + kept * (self.cost - self.background);
        self.cost_in(measured)
            .filter(|&cost| is_valid && cost > least)
    }

    fn cost_in(&self, measured: &Measurement) -> Option<f64> {
        let is_time = self.symptom == Symptom::Time;
        if self.pass.is_none() {
            return measured.get(if is_time {
                Metric::CpuSeconds
            } else {
                Metric::PeakRssBytes
            });
        }
        // Reading the module may have raised the peak so far that the pass stays under it.
        let cost = |phase: &Phase| match phase.held_bytes {
            Some(held) if !is_time => phase.share.rise_bytes.max(held as f64),
            _ => phase.share.of(self.symptom.resource()),
        };
        let phases = measured
            .phases
            .iter()
            .filter(|phase| self.is_about(&phase.pass, measured));
        phases.map(cost).reduce(f64::max)
    }

    /// rustc knows a pass only by the name that bisection gives it.
    fn is_about(&self, pass: &str, measured: &Measurement) -> bool {
        let mut runs = measured.numbered_runs.iter();
        self.pass.as_deref() == Some(pass)
            || runs.any(|run| run.place.pass == pass && run.alias == self.pass)
    }
}

#[test]
fn only_the_same_pass_at_most_of_its_cost_bears_a_claim_out() {
    let claim = |symptom| Claim {
        pass: Some("A".to_owned()),
        symptom,
        cost: 10.0,
        background: 2.0,
    };
    let run = |status, pass: &str, seconds| {
        let mut measured = Measurement::ended(status);
        let share = crate::model::Share {
            rise_bytes: 0.0,
            seconds,
        };
        measured.phases.push(Phase {
            pass: pass.to_owned(),
            share,
            ..Phase::default()
        });
        measured.running = Some(crate::model::Place {
            pass: pass.to_owned(),
            function: None,
        });
        measured
    };
    let shown =
        |symptom, status, pass, seconds| claim(symptom).shown_by(&run(status, pass, seconds), 0.5);
    assert_eq!(shown(Symptom::Time, Status::Ok, "A", 6.5), Some(6.5));
    assert_eq!(shown(Symptom::Time, Status::Ok, "A", 5.5), None);
    assert_eq!(shown(Symptom::Time, Status::Ok, "B", 10.0), None);
    assert_eq!(shown(Symptom::Time, Status::Crashed, "A", 10.0), None);
    assert!(shown(Symptom::Crash, Status::Crashed, "A", 0.0).is_some());
    assert_eq!(shown(Symptom::Crash, Status::Crashed, "B", 0.0), None);
    assert_eq!(shown(Symptom::Crash, Status::Ok, "A", 0.0), None);
}
