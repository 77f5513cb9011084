//! Compares what two objects would put into a program: code, data and relocations.

use std::collections::BTreeSet;
use std::fmt;

use anyhow::Result;
use indexmap::IndexMap;
use object::{File, Object, ObjectSection};

use super::sections::{Key, Section, sections_of};

/// A part that the two objects do not have alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Difference {
    pub part: Part,
    /// As the object spells it, so perhaps mangled.
    pub name: String,
    pub section: String,
    /// Its bytes in the first object and in the second. `None` where it is missing.
    pub sizes: [Option<u64>; 2],
    /// If so, its relocations or its place differ.
    pub has_same_bytes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Part {
    Function,
    Variable,
    /// A section in which no one symbol is to blame.
    Section,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.part, self.name)
    }
}

/// Where the objects differ: nowhere if the list is empty. Functions come first, and among them
/// those whose size changed, since a function also differs when one that it calls has moved.
pub(crate) fn differences(first: &[u8], second: &[u8]) -> Result<Vec<Difference>> {
    let objects = [sections_of(first)?, sections_of(second)?];
    let keys: BTreeSet<&Key> = objects.iter().flat_map(IndexMap::keys).collect();
    let mut found = Vec::new();
    for key in keys {
        let pair = objects.each_ref().map(|sections| sections.get(key));
        if pair[0].map(Section::whole) != pair[1].map(Section::whole) {
            found.extend(differences_within(pair));
        }
    }
    found.sort_by_key(|found| (found.part, found.sizes[0] == found.sizes[1]));
    Ok(found)
}

/// Whether the object has any debug info, without which a comparison shows nothing.
pub(crate) fn has_debug_sections(object: &[u8]) -> bool {
    let is_debug = |section: object::Section| {
        let name = section.name().unwrap_or_default();
        name.trim_start_matches(['.', '_', 'z'])
            .starts_with("debug")
    };
    File::parse(object).is_ok_and(|file| file.sections().any(is_debug))
}

fn differences_within(pair: [Option<&Section>; 2]) -> Vec<Difference> {
    let section = pair[0].or(pair[1]).map_or("", |section| section.name);
    let symbols = pair.iter().flatten().flat_map(|section| &section.symbols);
    let parts: IndexMap<_, _> = symbols.map(|(name, symbol)| (name, symbol.part)).collect();
    let differing = parts.into_iter().filter_map(|(name, part)| {
        let [first, second] = pair.map(|section| {
            section.and_then(|section| Some(section.slice(&section.symbols.get(name)?.range)))
        });
        (first != second).then(|| Difference {
            part,
            name: name.clone(),
            section: section.to_owned(),
            has_same_bytes: first.as_ref().map(|slice| slice.bytes)
                == second.as_ref().map(|slice| slice.bytes),
            sizes: [first, second].map(|slice| slice.map(|slice| slice.size)),
        })
    });
    let mut found: Vec<_> = differing.collect();
    if found.is_empty() {
        found.push(Difference {
            part: Part::Section,
            name: section.to_owned(),
            section: section.to_owned(),
            has_same_bytes: pair[0].map(|one| &one.bytes) == pair[1].map(|other| &other.bytes),
            sizes: pair.map(|section| section.map(|section| section.size)),
        });
    }
    found
}
