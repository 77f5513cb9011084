//! Adds up what each pass, and each function in it, has cost.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use indexmap::IndexMap;

use super::Detail;
use super::cost::{Cost, Tally};
use super::costliest::{Costliest, Key};
use super::curve::MemoryCurve;
use crate::model::profile::HeapMoment;
use crate::model::{FunctionShare, Measurement, Metric, NumberedRun, Phase, Place, Share, Stage};

/// A run that takes less time than this, and raises no peak, is not worth finding again.
const SHORTEST_RUN_SECONDS: f64 = 0.001;

/// A function's name. It may be very long, so it is copied and hashed once for all its passes.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Function {
    hash: u64,
    pub name: Arc<str>,
}

/// One run of a pass.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct PassRun {
    /// The index of the pass's account.
    pass: usize,
    function: Option<Function>,
    /// How many runs bisection had numbered before this one, if it numbers them.
    pub runs_before: Option<u32>,
}

#[derive(Default)]
struct Account {
    stage: Stage,
    total: Tally,
    functions: Costliest<Function>,
    /// The most that one run has held, and the hash of its function.
    largest_run: (u64, u64),
    alias: Option<String>,
    /// When it held most, and of those times the one with the largest heap.
    fullest: ((u64, u64), HeapMoment),
}

#[derive(Default)]
pub(super) struct PassCosts {
    pub detail: Detail,
    accounts: IndexMap<String, Account>,
    runs: Costliest<PassRun>,
    curve: MemoryCurve,
    /// The highest peak outside the passes.
    outside: Cost,
}

impl Function {
    pub fn new(name: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        Self {
            hash: hasher.finish(),
            name: name.into(),
        }
    }
}

impl Hash for Function {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.hash);
    }
}

impl Key for Function {
    fn name_bytes(&self) -> usize {
        self.name.len()
    }
}

impl Key for PassRun {
    fn name_bytes(&self) -> usize {
        self.function.as_ref().map_or(0, Key::name_bytes)
    }
}

impl PassCosts {
    /// A pass that runs in two stages belongs to the first.
    pub fn start(&mut self, pass: &str, stage: Stage, function: Option<Function>) -> PassRun {
        let pass = self.accounts.get_index_of(pass).unwrap_or_else(|| {
            let account = Account {
                stage,
                ..Account::default()
            };
            self.accounts.insert_full(pass.to_owned(), account).0
        });
        PassRun {
            pass,
            function,
            runs_before: None,
        }
    }

    /// A pass that already has an account under `name` keeps both.
    pub fn rename(&mut self, run: &PassRun, name: &str) {
        let _ = self.accounts.replace_index(run.pass, name.to_owned());
    }

    pub fn note_alias(&mut self, run: &PassRun, alias: &str) {
        (self.accounts[run.pass].alias).get_or_insert_with(|| alias.to_owned());
    }

    /// Notes that nothing is left of what some passes have added to the heap.
    pub fn forget_kept(&mut self, is_gone: impl Fn(&str, Stage) -> bool) {
        for (pass, account) in &mut self.accounts {
            if is_gone(pass, account.stage) {
                account.total.kept_bytes = 0;
            }
        }
    }

    /// `run` is `None` outside the passes.
    pub fn charge(&mut self, run: Option<&PassRun>, cost: Cost) {
        let is_detailed = self.detail != Detail::Passes;
        if is_detailed {
            self.curve.add(run.map(|run| run.pass), cost);
        }
        let Some(run) = run else {
            self.outside = std::cmp::max_by_key(cost, self.outside, |cost| cost.recent_peak);
            return;
        };
        let account = &mut self.accounts[run.pass];
        if is_detailed && let Some(function) = &run.function {
            account.charge_function(function, cost);
        }
        let size = (account.total.add(cost), cost.recent_peak);
        if size >= account.fullest.0 {
            account.fullest = (size, cost.moment);
        }
        if is_detailed && run.runs_before.is_some() {
            self.runs.add(run, cost);
        }
    }

    /// Writes the phases. What no pass was charged of `whole` is the front end's.
    pub fn close(mut self, cut_off: Option<&PassRun>, whole: Share, measurement: &mut Measurement) {
        let has_heap = measurement.get(Metric::PeakHeapBytes).is_some();
        measurement.running = cut_off.map(|run| self.place(run));
        measurement.numbered_runs = self.numbered_runs(cut_off, has_heap);
        measurement.memory_curve = self.curve.moments(has_heap, |pass| {
            pass.map_or_else(
                || Phase::FRONT_END.to_owned(),
                |pass| self.accounts.keys()[pass].clone(),
            )
        });
        if self.detail == Detail::Sites {
            let moments = &mut measurement.heap_samples.passes;
            moments.insert(Phase::FRONT_END.to_owned(), self.outside.moment);
            let accounts = self.accounts.iter().filter(|(_, its)| its.fullest.0.1 > 0);
            moments.extend(accounts.map(|(pass, its)| (pass.clone(), its.fullest.1)));
        }
        let mut passes = Share::default();
        for account in self.accounts.values() {
            passes += account.total.share(has_heap);
        }
        if !self.accounts.is_empty() {
            measurement.record(Metric::PassSeconds, passes.seconds);
        }
        let front_end = Phase {
            pass: Phase::FRONT_END.to_owned(),
            stage: Stage::FrontEnd,
            share: Share {
                rise_bytes: (whole.rise_bytes - passes.rise_bytes).max(0.0),
                seconds: (whole.seconds - passes.seconds).max(0.0),
            },
            ..Phase::default()
        };
        let phases =
            (self.accounts.into_iter()).map(|(pass, account)| account.into_phase(pass, has_heap));
        measurement.phases = [front_end].into_iter().chain(phases).collect();
    }

    fn place(&self, run: &PassRun) -> Place {
        Place {
            pass: self.accounts.keys()[run.pass].clone(),
            function: run
                .function
                .as_ref()
                .map(|function| function.name.to_string()),
        }
    }

    fn numbered_runs(&mut self, cut_off: Option<&PassRun>, has_heap: bool) -> Vec<NumberedRun> {
        let (runs, _) = std::mem::take(&mut self.runs).close(cut_off);
        let shares = runs.iter().map(|(run, tally)| (run, tally.share(has_heap)));
        let (last, others): (Vec<_>, Vec<_>) = shares.partition(|run| Some(run.0) == cut_off);
        let costly = (others.into_iter())
            .filter(|(_, share)| share.seconds >= SHORTEST_RUN_SECONDS || share.rise_bytes > 0.0);
        let numbered = |(run, share): (&PassRun, Share)| {
            Some(NumberedRun {
                place: self.place(run),
                share,
                runs_before: run.runs_before?,
                alias: self.accounts[run.pass].alias.clone(),
            })
        };
        costly.chain(last).filter_map(numbered).collect()
    }
}

impl Account {
    /// A pass may keep its buffers, so that only the first of several equal functions pays for them.
    /// A later one is therefore taken to reuse what the pass has kept: at most as much as it
    /// allocates itself, and no more than makes it equal to the largest so far.
    fn charge_function(&mut self, function: &Function, mut cost: Cost) {
        let own = cost.recent_peak.saturating_sub(cost.live_before);
        let (largest, its_function) = self.largest_run;
        if own >= largest {
            self.largest_run = (own, function.hash);
        } else if its_function != function.hash {
            cost.recent_peak += self.total.kept_before(cost).min(own).min(largest - own);
        }
        self.functions.add(function, cost);
    }

    /// A function that is left out reads as 0. So each that is listed gives only what it has above
    /// all those, or it would seem to stand out from an equal twin that another compile left out.
    fn into_phase(self, pass: String, has_heap: bool) -> Phase {
        let (functions, floor) = self.functions.close(None);
        let functions = functions.into_iter().map(|(function, tally)| {
            let above = tally.combine(floor, u64::saturating_sub);
            let share = FunctionShare {
                share: above.share(has_heap),
                held_bytes: has_heap.then_some(above.held_bytes),
            };
            (function.name.to_string(), share)
        });
        Phase {
            pass,
            stage: self.stage,
            share: self.total.share(has_heap),
            held_bytes: has_heap.then_some(self.total.held_bytes),
            functions: functions.collect(),
        }
    }
}
