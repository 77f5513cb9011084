//! The variables and inlined copies that are left in each function.

use std::collections::HashMap;

use anyhow::Result;

use super::walk::{EntryId, Visit};
use crate::model::Place;
use crate::model::cause::{Cause, CauseKind, Site, SourceItem};

/// A copy leads to its abstract function, and that to a declaration. More would be a circle.
const LONGEST_CHAIN: usize = 8;

pub(super) struct Functions<'p> {
    places: &'p [Place],
    described: HashMap<EntryId, Described>,
    /// By the function, and the function inlined into it, if any.
    tallies: HashMap<(EntryId, Option<EntryId>), FunctionTally>,
}

struct Described {
    /// Without a name if its origin has that.
    item: SourceItem,
    origin: Option<EntryId>,
    /// The indices of the places whose function it is.
    places: Vec<usize>,
}

#[derive(Default)]
struct FunctionTally {
    copies: u64,
    variables: u64,
    /// One for each entry of a list of locations, and for each variable without a list.
    records: u64,
    /// Those of the entries and of the locations' expressions.
    bytes: u64,
}

impl<'p> Functions<'p> {
    pub fn new(places: &'p [Place]) -> Self {
        Self {
            places,
            described: HashMap::new(),
            tallies: HashMap::new(),
        }
    }

    pub fn add(&mut self, visit: &Visit) -> Result<()> {
        let entry = visit.entry;
        if entry.tag == gimli::DW_TAG_subprogram {
            self.describe(visit);
        }
        let Some(function) = visit.inner.function else {
            return Ok(());
        };
        let tally = self
            .tallies
            .entry((function, visit.inner.inlined))
            .or_default();
        if entry.tag == gimli::DW_TAG_inlined_subroutine {
            tally.copies += 1;
            tally.bytes += visit.bytes;
        } else if [gimli::DW_TAG_variable, gimli::DW_TAG_formal_parameter].contains(&entry.tag) {
            let location = entry.attr_value(gimli::DW_AT_location);
            let list = location.map(|location| visit.unit.entries.attr_locations(location));
            let mut listed = 0;
            for item in list.transpose()?.flatten().into_iter().flatten() {
                listed += 1;
                tally.bytes += item?.data.0.len() as u64;
            }
            tally.variables += 1;
            tally.records += listed.max(1);
            tally.bytes += visit.bytes;
        }
        Ok(())
    }

    fn describe(&mut self, visit: &Visit) {
        let name = visit.text(gimli::DW_AT_name);
        // A compiler's clone, such as `f.part.0`, is described as a copy of `f`.
        let is_it = |place: &Place| {
            let wanted = place
                .function
                .as_deref()
                .and_then(|symbol| symbol.split('.').next());
            let own = visit.symbol().or(name);
            wanted
                .zip(own)
                .is_some_and(|(wanted, own)| wanted.as_bytes() == own.slice())
        };
        let described = Described {
            item: visit.item(if name.is_some() {
                &visit.inner.path
            } else {
                ""
            }),
            origin: visit.origin(),
            places: (0..self.places.len())
                .filter(|&index| is_it(&self.places[index]))
                .collect(),
        };
        self.described.insert(visit.id(), described);
    }

    /// A function's entry, and those that complete it.
    fn chain(&self, id: EntryId) -> impl Iterator<Item = &Described> {
        let first = self.described.get(&id);
        std::iter::successors(first, |one| self.described.get(&one.origin?)).take(LONGEST_CHAIN)
    }

    fn cause(
        &self,
        (function, inlined): (EntryId, Option<EntryId>),
        tally: &FunctionTally,
        amount: u64,
    ) -> Option<Cause> {
        let items = || self.chain(inlined.unwrap_or(function)).map(|one| &one.item);
        let item = SourceItem {
            name: items().find(|item| !item.name.is_empty())?.name.clone(),
            file: items().find_map(|item| item.file.clone()),
            line: items().find_map(|item| item.line),
        };
        Some(match inlined {
            Some(_) => Cause::new(CauseKind::InlinedFunction, item, tally.copies, amount),
            None => Cause::new(CauseKind::Variables, item, tally.variables, amount),
        })
    }

    pub fn by_bytes(&self) -> impl Iterator<Item = Cause> {
        (self.tallies.iter()).filter_map(|(&key, tally)| self.cause(key, tally, tally.bytes))
    }

    /// Whose records fill the function of the place with this index, or else all functions.
    pub fn by_records(&self, index: usize) -> Vec<Cause> {
        let place = &self.places[index];
        let is_there = |function| {
            place.function.is_none() || self.chain(function).any(|one| one.places.contains(&index))
        };
        let tallies: Vec<_> = self
            .tallies
            .iter()
            .filter(|(key, _)| is_there(key.0))
            .collect();
        let site = Site {
            place: place.clone(),
            records: tallies.iter().map(|(_, tally)| tally.records).sum(),
            variables: tallies.iter().map(|(_, tally)| tally.variables).sum(),
            blocks: None,
            held_with_half_bytes: None,
        };
        let causes = tallies
            .into_iter()
            .filter_map(|(&key, tally)| self.cause(key, tally, tally.records));
        site.rank(causes)
    }
}
