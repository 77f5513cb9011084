//! A table of costs that stays small however many functions or runs there are.

use std::cmp::Reverse;
use std::hash::Hash;

use indexmap::IndexMap;

use super::cost::{Cost, Tally};

/// The table is cut down when it has this many entries.
const MOST_ENTRIES: usize = 512;
/// It then keeps this many for each figure, or fewer if their names are long.
const KEPT_ENTRIES: usize = 64;
const KEPT_NAME_BYTES: usize = 32 << 10;
const LEAST_KEPT_ENTRIES: usize = 2;

/// What costs are booked to.
pub(super) trait Key: Clone + Eq + Hash {
    fn name_bytes(&self) -> usize;
}

/// The entries that are among the largest in some figure.
pub(super) struct Costliest<K> {
    entries: IndexMap<K, Tally>,
    /// The entry that is being added to. Most of these never get into the table.
    open: Option<(K, Tally)>,
    /// For each figure, the most that a dropped entry had.
    floor: Tally,
}

impl<K> Default for Costliest<K> {
    fn default() -> Self {
        Self {
            entries: IndexMap::new(),
            open: None,
            floor: Tally::default(),
        }
    }
}

impl<K: Key> Costliest<K> {
    pub fn add(&mut self, key: &K, cost: Cost) {
        if self.open.as_ref().is_some_and(|(open, _)| open != key) {
            self.file_open_entry(None);
        }
        let (_, tally) = self
            .open
            .get_or_insert_with(|| (key.clone(), Tally::default()));
        tally.add(cost);
    }

    /// The entries in the order in which they came, and the floor. `pinned` is kept whatever it
    /// cost, if it was the last to be added to.
    pub fn close(mut self, pinned: Option<&K>) -> (IndexMap<K, Tally>, Tally) {
        self.file_open_entry(pinned);
        self.cut_down(pinned);
        (self.entries, self.floor)
    }

    fn file_open_entry(&mut self, pinned: Option<&K>) {
        let Some((key, tally)) = self.open.take() else {
            return;
        };
        let is_above_floor =
            tally.combine(self.floor, u64::saturating_sub).figures() != [0; Tally::FIGURES];
        if is_above_floor || Some(&key) == pinned {
            self.entries.entry(key).or_default().join(tally);
        }
        if self.entries.len() >= MOST_ENTRIES {
            self.cut_down(pinned);
        }
    }

    fn cut_down(&mut self, pinned: Option<&K>) {
        let mut is_kept: Vec<_> = self.entries.keys().map(|key| Some(key) == pinned).collect();
        for figure in 0..Tally::FIGURES {
            let figures = self
                .entries
                .values()
                .map(|tally| Reverse(tally.figures()[figure]));
            let mut ranked: Vec<_> = figures.zip(0..).collect();
            if ranked.len() > KEPT_ENTRIES {
                ranked.select_nth_unstable(KEPT_ENTRIES);
                ranked.truncate(KEPT_ENTRIES);
            }
            ranked.sort_unstable();
            let mut bytes = 0;
            for (rank, (_, index)) in ranked.into_iter().enumerate() {
                bytes += self.entries.keys()[index].name_bytes();
                is_kept[index] |= rank < LEAST_KEPT_ENTRIES || bytes <= KEPT_NAME_BYTES;
            }
        }
        let mut is_kept = is_kept.into_iter();
        self.entries.retain(|_, tally| {
            let is_kept = is_kept.next() == Some(true);
            if !is_kept {
                self.floor = self.floor.combine(*tally, u64::max);
            }
            is_kept
        });
    }
}
