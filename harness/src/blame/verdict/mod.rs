//! Compares the two sides pass by pass, and names the culprits.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::Pair;
use super::command::Tool;
use super::unit::RESOURCES;
use crate::model::text::demangled;
use crate::model::{Measurement, Metric, Phase, Unit};
use crate::store::blame::{BlamedUnit, Cost, Culprit, Location, PassCost, Side, Stage};

/// A culprit has this share of all that debug info adds, and a guilty function of its pass's excess.
const GUILTY_SHARE: f64 = 0.2;

/// How many times as much a pass must take with debug info. One run's time on a busy machine is
/// rough, and its memory is not.
fn guilty_ratio(resource: Unit) -> f64 {
    if resource == Unit::Bytes { 1.25 } else { 2.0 }
}

impl Pair {
    pub fn verdict(&self) -> BlamedUnit {
        let mut unit = BlamedUnit {
            input: self.compile.input.clone(),
            directory: self.compile.folder.clone(),
            command: self.compile.given.clone(),
            version: Some(self.compile.version.clone()),
            with: Some(side(&self.with)),
            without: Some(side(&self.without)),
            notes: self.notes(),
            ..BlamedUnit::default()
        };
        unit.passes = self.passes(&unit);
        unit.memory_culprit = self.culprit(&unit, Unit::Bytes);
        unit.time_culprit = self.culprit(&unit, Unit::Seconds);
        unit
    }

    fn notes(&self) -> Vec<String> {
        let mut notes: IndexSet<_> = self.compile.notes.iter().cloned().collect();
        if self.compile.tool == Tool::Other {
            notes.insert("This compiler does not announce its passes as clang, rustc, opt and llc do, so there are only totals.".to_owned());
        }
        if self.compile.reads_ir() {
            notes.insert(
                "The input is IR, so “without -g” is the module after opt -strip-debug.".to_owned(),
            );
        }
        let sentences = [&self.with, &self.without]
            .into_iter()
            .flat_map(|side| &side.note);
        notes.extend(
            sentences
                .flat_map(|note| note.split_inclusive(". "))
                .map(|note| note.trim().to_owned()),
        );
        notes.into_iter().collect()
    }

    fn passes(&self, unit: &BlamedUnit) -> Vec<PassCost> {
        let phases = self.with.phases.iter().chain(&self.without.phases);
        let names: IndexSet<_> = phases.map(|phase| phase.pass.as_str()).collect();
        let [memory, seconds] = RESOURCES.map(|resource| unit.totals(resource).unwrap_or_default());
        let cost_of = |pass: &str| PassCost {
            pass: pass.to_owned(),
            stage: self.stage(pass),
            with: cost(&self.with, pass, memory[0], seconds[0]),
            without: cost(&self.without, pass, memory[1], seconds[1]),
        };
        let mut passes: Vec<_> = names.into_iter().map(cost_of).collect();
        let weight = |pass: &PassCost| {
            (pass.excess(Unit::Bytes) / memory[0]).max(pass.excess(Unit::Seconds) / seconds[0])
        };
        passes.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        passes
    }

    pub(super) fn stage(&self, pass: &str) -> Stage {
        let in_back_end = [&self.with, &self.without].iter().any(|side| {
            side.phase(pass)
                .is_some_and(|phase| phase.stage == crate::model::Stage::BackEnd)
        });
        match pass {
            Phase::FRONT_END => Stage::FrontEnd,
            Phase::EMISSION => Stage::Emission,
            // An old `opt` talks as the back end does.
            _ if in_back_end && self.compile.tool != Tool::Opt => Stage::BackEnd,
            _ => Stage::Optimizer,
        }
    }

    fn culprit(&self, unit: &BlamedUnit, resource: Unit) -> Option<Culprit> {
        let is_guilty = |pass: &&PassCost| {
            pass.with.of(resource) > guilty_ratio(resource) * pass.without.of(resource)
                && (resource != Unit::Bytes || self.holds_more(&pass.pass))
                && pass.excess(resource) >= GUILTY_SHARE * unit.excess(resource)
        };
        let guilty = unit
            .passes
            .iter()
            .filter(is_guilty)
            .filter(|_| unit.is_notable(resource));
        let pass = guilty.max_by(|a, b| a.excess(resource).total_cmp(&b.excess(resource)))?;
        let excess = pass.excess(resource);
        let function = (self.costliest_function(&pass.pass, resource))
            .filter(|&(_, part)| part >= GUILTY_SHARE * excess);
        Some(Culprit {
            location: location(&pass.pass, function.map(|(symbol, _)| symbol)),
            excess,
            function_excess: function.map(|(_, part)| part.min(excess)),
        })
    }

    /// A pass that takes the same heap on both sides may still raise the peak on only one, since it
    /// starts from a larger module there.
    fn holds_more(&self, pass: &str) -> bool {
        match [&self.with, &self.without].map(|side| side.phase(pass)?.held_bytes) {
            [Some(with), Some(without)] => with as f64 > guilty_ratio(Unit::Bytes) * without as f64,
            _ => true,
        }
    }

    /// The function to which debug info adds most in `pass`, and how much.
    fn costliest_function(&self, pass: &str, resource: Unit) -> Option<(&str, f64)> {
        let without = by_function(&self.without, pass, resource);
        let excesses = by_function(&self.with, pass, resource)
            .into_iter()
            .map(|(symbol, with)| (symbol, with - without.get(symbol).unwrap_or(&0.0)));
        excesses.max_by(|a, b| a.1.total_cmp(&b.1).then(b.0.cmp(a.0)))
    }
}

pub(super) fn by_function<'a>(
    side: &'a Measurement,
    pass: &str,
    resource: Unit,
) -> HashMap<&'a str, f64> {
    let mut shares = HashMap::new();
    for (symbol, share) in side
        .phase(pass)
        .into_iter()
        .flat_map(|phase| &phase.functions)
    {
        *shares.entry(unpromoted(symbol)).or_default() += share.share.of(resource);
    }
    shares
}

/// ThinLTO appends its module's hash to a local name, and debug info changes the hash.
pub(super) fn unpromoted(symbol: &str) -> &str {
    symbol.split_once(".llvm.").map_or(symbol, |(name, _)| name)
}

/// The front end has what the passes leave of the totals, also where it never reached a pass.
fn cost(side: &Measurement, pass: &str, bytes: f64, seconds: f64) -> Cost {
    let (bytes, seconds) = if pass == Phase::FRONT_END {
        let passes = side.phases.iter().filter(|phase| phase.pass != pass);
        passes.fold((bytes, seconds), |left, phase| {
            (
                left.0 - phase.share.rise_bytes,
                left.1 - phase.share.seconds,
            )
        })
    } else {
        side.phase(pass).map_or((0.0, 0.0), |phase| {
            (phase.share.rise_bytes, phase.share.seconds)
        })
    };
    Cost {
        memory_rise_bytes: bytes as u64,
        seconds: seconds.max(0.0),
    }
}

fn side(measured: &Measurement) -> Side {
    Side {
        status: measured.status,
        peak_heap_bytes: measured
            .get(Metric::PeakHeapBytes)
            .map(|bytes| bytes as u64),
        peak_rss_bytes: measured.get(Metric::PeakRssBytes).unwrap_or_default() as u64,
        cpu_seconds: measured.get(Metric::CpuSeconds).unwrap_or_default(),
        running: (measured.running.as_ref())
            .map(|place| location(&place.pass, place.function.as_deref().map(unpromoted))),
        stderr_tail: measured.stderr_tail.clone(),
    }
}

fn location(pass: &str, symbol: Option<&str>) -> Location {
    Location {
        pass: pass.to_owned(),
        function: symbol.map(demangled),
        symbol: symbol.map(str::to_owned),
    }
}

#[cfg(test)]
mod tests;
