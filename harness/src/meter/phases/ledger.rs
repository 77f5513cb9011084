//! Adds up what each pass, and each function in it, has cost.

use indexmap::{IndexMap, IndexSet};

use super::Detail;
use crate::model::{Measurement, Metric, Moment, Phase, Place, Share};
use crate::process::Outcome;

/// The curve is thinned out when it has this many moments.
const MOST_MOMENTS: usize = 1024;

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
#[derive(Clone, Copy)]
pub(super) struct PlaceId {
    pass: usize,
    function: Option<usize>,
}

#[derive(Default)]
struct Account {
    total: Cost,
    by_function: IndexMap<usize, Cost>,
    /// What its runs have added to the heap, less what they have freed.
    kept_bytes: u64,
    held_bytes: u64,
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
    running: Option<PlaceId>,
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
            running: None,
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
        PlaceId { pass, function }
    }

    pub fn note_running(&mut self, place: Option<PlaceId>) {
        self.running = place;
    }

    pub fn last_place(&self) -> Option<Place> {
        let place = self.running?;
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

    /// Writes the phases. What no pass was charged is the front end's.
    pub fn close(self, outcome: &Outcome, measurement: &mut Measurement) {
        let heap = measurement.get(Metric::PeakHeapBytes);
        let has_heap = heap.is_some();
        let mut passes = Share::default();
        self.accounts
            .values()
            .for_each(|account| passes += account.total.share(has_heap));
        if !self.accounts.is_empty() {
            measurement.record(Metric::PassSeconds, passes.seconds);
        }
        let front_end = Phase {
            pass: Phase::FRONT_END.to_owned(),
            share: Share {
                rise_bytes: (heap.unwrap_or(outcome.peak_rss_bytes as f64) - passes.rise_bytes)
                    .max(0.0),
                seconds: (outcome.cpu_seconds - passes.seconds).max(0.0),
            },
            ..Phase::default()
        };
        let phases = self.accounts.iter().map(|(pass, account)| Phase {
            pass: pass.clone(),
            share: account.total.share(has_heap),
            held_bytes: has_heap.then_some(account.held_bytes),
            functions: (account.by_function.iter())
                .map(|(&function, cost)| (self.functions[function].clone(), cost.share(has_heap)))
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
