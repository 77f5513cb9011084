//! The work counters.

use std::cmp::Reverse;

use dbgstress_ir::internal::{Function, Tally};

use crate::timeline::Timeline;

/// How many functions [`Stats::costliest`] names.
const COSTLIEST: usize = 5;

/// What a run of passes did. The same input and options always give the same figures.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Debug values in the module before the first pass.
    pub debug_values_in: u64,
    /// The most debug values that the module held at once.
    pub debug_values_peak: u64,
    /// Debug values after the last pass.
    pub debug_values_out: u64,
    /// Records looked at, once per record per cleaning or pruning.
    pub records_scanned: u64,
    /// Records copied from one run to another when blocks or runs joined.
    pub records_moved: u64,
    /// Records duplicated.
    pub records_cloned: u64,
    /// Visits and updates to blocks, edges, instructions and operands.
    pub cfg_steps: u64,
    /// Up to about 200 pairs of `cfg_steps` so far and live debug values, peaks included.
    pub timeline: Vec<(u64, u64)>,
    /// The functions that took most work, costliest first.
    pub costliest: Vec<FunctionCost>,
}

impl Stats {
    /// Records scanned, moved and cloned.
    pub fn work(&self) -> u64 {
        self.records_scanned + self.records_moved + self.records_cloned
    }
}

/// One function's share of [`Stats`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FunctionCost {
    /// The function's name.
    pub name: String,
    /// Its debug values before the first pass.
    pub debug_values_in: u64,
    /// The most debug values that it held at once.
    pub debug_values_peak: u64,
    /// Its records scanned, moved and cloned.
    pub work: u64,
    /// Its visits and updates.
    pub cfg_steps: u64,
}

/// Adds up the counters while the passes go from function to function.
pub(crate) struct Ledger {
    stats: Stats,
    timeline: Timeline,
    accounts: Vec<Account>,
    current: usize,
}

struct Account {
    cost: FunctionCost,
    /// The function's tally and debug values when it was last observed.
    seen: (Tally, u64),
}

impl Ledger {
    pub fn open(functions: &[Function]) -> Self {
        let account = |function: &Function| {
            let values = function.debug_values();
            let cost = FunctionCost {
                debug_values_in: values,
                debug_values_peak: values,
                ..FunctionCost::default()
            };
            Account {
                cost,
                seen: (function.tally, values),
            }
        };
        let values = functions.iter().map(Function::debug_values).sum();
        let stats = Stats {
            debug_values_in: values,
            debug_values_peak: values,
            debug_values_out: values,
            ..Stats::default()
        };
        Ledger {
            stats,
            timeline: Timeline::starting_at(values),
            accounts: functions.iter().map(account).collect(),
            current: 0,
        }
    }

    pub fn turn_to(&mut self, function_index: usize) {
        self.current = function_index;
    }

    pub fn count_scanned(&mut self, records: u64) {
        self.stats.records_scanned += records;
        self.accounts[self.current].cost.work += records;
    }

    /// Books what has happened to the current function. Call it wherever records may peak.
    pub fn observe(&mut self, function: &Function) {
        let (Account { cost, seen }, stats) = (&mut self.accounts[self.current], &mut self.stats);
        let (now, values) = (function.tally, function.debug_values());
        let (before, values_before) = std::mem::replace(seen, (now, values));
        let (moved, cloned) = (
            now.records_moved - before.records_moved,
            now.records_cloned - before.records_cloned,
        );
        stats.records_moved += moved;
        stats.records_cloned += cloned;
        stats.cfg_steps += now.cfg_steps - before.cfg_steps;
        stats.debug_values_out = stats.debug_values_out + values - values_before;
        stats.debug_values_peak = stats.debug_values_peak.max(stats.debug_values_out);
        cost.work += moved + cloned;
        cost.cfg_steps += now.cfg_steps - before.cfg_steps;
        cost.debug_values_peak = cost.debug_values_peak.max(values);
        self.timeline.note(stats.cfg_steps, stats.debug_values_out);
    }

    pub fn close(self, functions: &[Function]) -> Stats {
        let mut costs: Vec<_> = self
            .accounts
            .into_iter()
            .map(|account| account.cost)
            .zip(functions)
            .collect();
        costs.sort_by_key(|(cost, _)| Reverse((cost.work, cost.cfg_steps)));
        let named = costs
            .into_iter()
            .take(COSTLIEST)
            .map(|(cost, function)| FunctionCost {
                name: function.name.clone(),
                ..cost
            });
        Stats {
            timeline: self.timeline.into_points(),
            costliest: named.collect(),
            ..self.stats
        }
    }
}
