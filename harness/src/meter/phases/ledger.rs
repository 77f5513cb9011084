//! Adds up what each pass, and each function in it, has cost.

use indexmap::{IndexMap, IndexSet};

use super::Detail;
use crate::model::{
    FunctionShare, Measurement, Metric, Moment, NumberedRun, Phase, Place, Share, Stage,
};
use crate::process::Outcome;

/// The curve is thinned out when it has this many moments.
const MOST_MOMENTS: usize = 1024;
/// A run that takes less time than this, and raises no peak, is not worth finding again.
const SHORTEST_RUN_SECONDS: f64 = 0.001;

/// What happened between two readings. Which of heap and RSS counts is known only at the end.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub seconds: f64,
    pub heap_rise: f64,
    pub rss_rise: f64,
    pub live_before: u64,
    pub live_after: u64,
    pub recent_peak: u64,
    pub peak_rss: u64,
}

/// A pass and a function, by their places in the ledger.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct PlaceId {
    pass: usize,
    pub function: Option<usize>,
    /// How many runs bisection had numbered before this one, if it numbers them.
    pub runs_before: Option<u32>,
}

#[derive(Default)]
struct Account {
    total: Cost,
    by_function: IndexMap<usize, Cost>,
    /// What its runs have added to the heap, less what they have freed.
    kept_bytes: u64,
    held_bytes: u64,
    in_back_end: bool,
    alias: Option<String>,
}

#[derive(Clone, Copy)]
struct Stretch {
    ends_at: f64,
    cost: Cost,
    pass: Option<usize>,
}

pub(super) struct Ledger {
    detail: Detail,
    accounts: IndexMap<String, Account>,
    functions: IndexSet<String>,
    runs: IndexMap<PlaceId, Cost>,
    seconds: f64,
    curve: Vec<Stretch>,
    /// The least time from one moment of the curve to the next.
    stride: f64,
}

impl Cost {
    fn add(&mut self, other: Self) {
        self.seconds += other.seconds;
        self.heap_rise += other.heap_rise;
        self.rss_rise += other.rss_rise;
        self.recent_peak = self.recent_peak.max(other.recent_peak);
        self.peak_rss = self.peak_rss.max(other.peak_rss);
    }

    fn share(self, has_heap: bool) -> Share {
        Share {
            rise_bytes: if has_heap {
                self.heap_rise
            } else {
                self.rss_rise
            }
            .round(),
            seconds: self.seconds,
        }
    }
}

impl Ledger {
    pub fn new(detail: Detail) -> Self {
        Self {
            detail,
            accounts: IndexMap::new(),
            functions: IndexSet::new(),
            runs: IndexMap::new(),
            seconds: 0.0,
            curve: Vec::new(),
            stride: 1e-4,
        }
    }

    pub fn place(&mut self, pass: &str, function: Option<&str>) -> PlaceId {
        let known = self.accounts.get_index_of(pass);
        let pass = known.unwrap_or_else(|| {
            self.accounts
                .insert_full(pass.to_owned(), Account::default())
                .0
        });
        let function = function.map(|name| {
            let known = self.functions.get_index_of(name);
            known.unwrap_or_else(|| self.functions.insert_full(name.to_owned()).0)
        });
        PlaceId {
            pass,
            function,
            runs_before: None,
        }
    }

    /// A pass that already has an account under `name` keeps both.
    pub fn rename(&mut self, place: PlaceId, name: &str) {
        let _ = self.accounts.replace_index(place.pass, name.to_owned());
    }

    pub fn note_back_end(&mut self, place: PlaceId) {
        self.accounts[place.pass].in_back_end = true;
    }

    pub fn note_alias(&mut self, place: PlaceId, alias: &str) {
        (self.accounts[place.pass].alias).get_or_insert_with(|| alias.to_owned());
    }

    pub fn named(&self, place: PlaceId) -> Option<Place> {
        Some(Place {
            pass: self.accounts.get_index(place.pass)?.0.clone(),
            function: place.function.map(|index| self.functions[index].clone()),
        })
    }

    pub fn charge(&mut self, place: Option<PlaceId>, cost: Cost) {
        self.seconds += cost.seconds;
        if self.detail == Detail::Functions {
            self.extend_curve(Stretch {
                ends_at: self.seconds,
                cost,
                pass: place.map(|place| place.pass),
            });
        }
        let Some(place) = place else { return };
        let account = &mut self.accounts[place.pass];
        account.total.add(cost);
        // Other passes may have freed what this one added, but it cannot keep more than there is.
        let kept = account.kept_bytes.min(cost.live_before);
        account.held_bytes = account
            .held_bytes
            .max((kept + cost.recent_peak).saturating_sub(cost.live_before));
        account.kept_bytes = (kept + cost.live_after).saturating_sub(cost.live_before);
        if let Some(function) = place.function.filter(|_| self.detail == Detail::Functions) {
            account.by_function.entry(function).or_default().add(cost);
        }
        if place.runs_before.is_some() && self.detail == Detail::Functions {
            self.runs.entry(place).or_default().add(cost);
        }
    }

    /// Short stretches are joined, and keep their highest memory.
    fn extend_curve(&mut self, stretch: Stretch) {
        match self.curve.last_mut() {
            Some(last) if last.cost.seconds + stretch.cost.seconds < self.stride => {
                if stretch.cost.seconds > last.cost.seconds {
                    last.pass = stretch.pass;
                }
                last.ends_at = stretch.ends_at;
                last.cost.add(stretch.cost);
            }
            _ => self.curve.push(stretch),
        }
        if self.curve.len() >= MOST_MOMENTS {
            self.stride *= 2.0;
            std::mem::take(&mut self.curve)
                .into_iter()
                .for_each(|old| self.extend_curve(old));
        }
    }

    fn numbered_runs(&self, cut_off: Option<PlaceId>, has_heap: bool) -> Vec<NumberedRun> {
        let shares = self
            .runs
            .iter()
            .map(|(&place, cost)| (place, cost.share(has_heap)));
        let (last, others): (Vec<_>, Vec<_>) = shares.partition(|run| Some(run.0) == cut_off);
        let costly = (others.into_iter())
            .filter(|(_, share)| share.seconds >= SHORTEST_RUN_SECONDS || share.rise_bytes > 0.0);
        let run = |(place, share): (PlaceId, Share)| {
            Some(NumberedRun {
                place: self.named(place)?,
                share,
                runs_before: place.runs_before?,
                alias: self.accounts[place.pass].alias.clone(),
            })
        };
        costly.chain(last).filter_map(run).collect()
    }

    /// Writes the phases. What no pass was charged is the front end's.
    pub fn close(self, cut_off: Option<PlaceId>, outcome: &Outcome, measurement: &mut Measurement) {
        let heap = measurement.get(Metric::PeakHeapBytes);
        let has_heap = heap.is_some();
        measurement.running = cut_off.and_then(|place| self.named(place));
        if self.detail == Detail::Functions {
            measurement.numbered_runs = self.numbered_runs(cut_off, has_heap);
        }
        let mut passes = Share::default();
        self.accounts
            .values()
            .for_each(|account| passes += account.total.share(has_heap));
        if !self.accounts.is_empty() {
            measurement.record(Metric::PassSeconds, passes.seconds);
        }
        let front_end = Phase {
            pass: Phase::FRONT_END.to_owned(),
            stage: Stage::FrontEnd,
            share: Share {
                rise_bytes: (heap.unwrap_or(outcome.peak_rss_bytes as f64) - passes.rise_bytes)
                    .max(0.0),
                seconds: (outcome.cpu_seconds - passes.seconds).max(0.0),
            },
            ..Phase::default()
        };
        let phases = self.accounts.iter().map(|(pass, account)| Phase {
            pass: pass.clone(),
            stage: match pass.as_str() {
                Phase::EMISSION => Stage::Emission,
                Phase::EMBEDDING => Stage::BackEnd,
                _ if account.in_back_end => Stage::BackEnd,
                _ => Stage::Optimizer,
            },
            share: account.total.share(has_heap),
            held_bytes: has_heap.then_some(account.held_bytes),
            functions: (account.by_function.iter())
                .map(|(&function, cost)| {
                    (
                        self.functions[function].clone(),
                        FunctionShare {
                            share: cost.share(has_heap),
                            held_bytes: None,
                        },
                    )
                })
                .collect(),
        });
        measurement.phases = [front_end].into_iter().chain(phases).collect();
        let name = |pass: Option<usize>| {
            pass.and_then(|pass| self.accounts.get_index(pass))
                .map(|(name, _)| name.as_str())
        };
        let moments = self.curve.iter().map(|stretch| Moment {
            seconds: stretch.ends_at,
            bytes: if has_heap {
                stretch.cost.recent_peak
            } else {
                stretch.cost.peak_rss
            },
            pass: name(stretch.pass).unwrap_or(Phase::FRONT_END).to_owned(),
        });
        measurement.memory_curve = moments.collect();
    }
}
