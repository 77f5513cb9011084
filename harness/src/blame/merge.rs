//! Reads the folders of blames back, as one ranking.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use indexmap::IndexMap;

use crate::compare::rank;
use crate::model::blame::BlamedUnit;
use crate::model::ranking::{Coverage, Ranking};
use crate::report::OutputFolder;
use crate::store::blame::{FILE, UnitJournal, load};

/// The units of `folders`, ranked. One that was measured twice counts once.
pub(crate) fn merge(folders: &[PathBuf]) -> Result<Ranking> {
    let (mut units, mut coverage) = (IndexMap::new(), None::<Coverage>);
    for folder in folders {
        let found = ranking_in(folder)?;
        units.extend(identities(&found.units).into_iter().zip(found.units));
        coverage = Some(match (coverage, found.coverage) {
            (None, own) => own,
            (Some(mut all), own) if !all.shards.is_empty() && !own.shards.is_empty() => {
                ensure!(
                    all.shards[0].1 == own.shards[0].1,
                    "{} is one of {} shards, and an earlier folder one of {}",
                    folder.display(),
                    own.shards[0].1,
                    all.shards[0].1
                );
                all.shards.extend(own.shards);
                all
            }
            // Rankings of different projects make no whole.
            _ => Coverage::default(),
        });
    }
    let mut units: Vec<_> = units.into_values().collect();
    rank(&mut units);
    Ok(Ranking {
        units,
        coverage: coverage.unwrap_or_default(),
    })
}

/// Fails if writing `units` into `out` would drop one that is there.
pub(crate) fn check_nothing_is_lost(out: &OutputFolder, units: &[BlamedUnit]) -> Result<()> {
    if out.path().join(FILE).exists() {
        let kept = HashSet::<_>::from_iter(identities(units));
        let there = identities(&ranking_in(out.path())?.units);
        ensure!(
            there.iter().all(|unit| kept.contains(unit)),
            "{} already holds other results; choose another --out",
            out.path().display()
        );
    }
    Ok(())
}

/// A ranking that was interrupted has only its journal.
fn ranking_in(folder: &Path) -> Result<Ranking> {
    match folder.join(FILE).exists() {
        true => load(&folder.join(FILE)),
        false => Ok(Ranking {
            units: UnitJournal::read(folder)?,
            ..Ranking::default()
        }),
    }
}

/// What makes each of one folder's `units` the same as one of another folder. The number keeps
/// those apart that nothing else does.
fn identities(units: &[BlamedUnit]) -> Vec<(String, usize)> {
    let mut seen = HashMap::new();
    let identity = |unit: &BlamedUnit| {
        let facts = (&unit.name, unit.is_link, &unit.directory, &unit.command);
        let facts = format!("{facts:?}");
        let number = seen.entry(facts.clone()).or_insert(0);
        *number += 1;
        (facts, *number)
    };
    units.iter().map(identity).collect()
}
