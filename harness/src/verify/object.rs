//! Compares what two objects would put into a program: code, data and relocations.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::sections::{Section, SectionKey, Slice, sections_of};
use crate::dwarf::objects_in;
use crate::model::Limits;
use crate::model::verify::{Changed, Difference, Part};
use crate::process::Scratch;
use crate::process::child_task::ChildTask;

/// How two objects differ.
#[derive(Serialize, Deserialize)]
pub(crate) struct ObjectDiff {
    pub differences: Vec<Difference>,
    has_other_objects: bool,
}

/// Compares the objects in a child under `limits`, or tells why it cannot.
pub(crate) fn compare(
    first: &[u8],
    second: &[u8],
    limits: Limits,
) -> Result<Result<ObjectDiff, String>> {
    let folders = [Scratch::new()?, Scratch::new()?];
    folders[0].write("object", first)?;
    folders[1].write("object", second)?;
    compare_folders(folders.each_ref().map(Scratch::folder), limits)
}

/// Whether the objects in two folders, also those in archives, have the same code and data. `None` if
/// they cannot be compared, as bitcode cannot.
pub(crate) fn same_code(folders: [&Path; 2], limits: Limits) -> Result<Option<bool>> {
    let diff = compare_folders(folders, limits)?.ok();
    Ok(diff.map(|diff| diff.differences.is_empty() && !diff.has_other_objects))
}

fn compare_folders(folders: [&Path; 2], limits: Limits) -> Result<Result<ObjectDiff, String>> {
    let answer = CompareFolders(folders.map(Path::to_owned)).send(limits.relaxed(1))?;
    Ok(answer.into_reply("comparing the objects"))
}

#[derive(Serialize, Deserialize)]
pub(crate) struct CompareFolders([PathBuf; 2]);

impl ChildTask for CompareFolders {
    const COMMAND: &str = "__compare-folders";
    type Reply = ObjectDiff;

    fn perform(self, reply: &mut dyn FnMut(&ObjectDiff) -> Result<()>) -> Result<()> {
        let (first, second) = (objects_in(&self.0[0])?, objects_in(&self.0[1])?);
        let pairs = first.iter().zip(&second).map(|(a, b)| differences(a, b));
        reply(&ObjectDiff {
            differences: pairs.collect::<Result<Vec<_>>>()?.concat(),
            has_other_objects: first.len() != second.len(),
        })
    }
}

/// Functions come first, and among them those whose size changed, since a function also differs when
/// one that it calls has moved.
pub(super) fn differences(first: &[u8], second: &[u8]) -> Result<Vec<Difference>> {
    let objects = [sections_of(first)?, sections_of(second)?];
    let keys: BTreeSet<&SectionKey> = objects.iter().flat_map(IndexMap::keys).collect();
    let has_gdb_scripts =
        (objects.iter().flat_map(IndexMap::values)).any(Section::loads_gdb_scripts);
    let mut found = Vec::new();
    for key in keys {
        let pair = objects.each_ref().map(|sections| sections.get(key));
        // The unwind table holds the length of the function that loads them.
        let is_meant = |one: &&Section| one.name == ".eh_frame" || one.loads_gdb_scripts();
        if has_gdb_scripts && pair.iter().flatten().any(is_meant) {
            continue;
        }
        if pair[0].map(Section::whole) != pair[1].map(Section::whole) {
            found.extend(differences_within(pair));
        }
    }
    found.sort_by_key(|found| (found.part, found.sizes[0] == found.sizes[1]));
    Ok(found)
}

fn differences_within(pair: [Option<&Section>; 2]) -> Vec<Difference> {
    let section = pair[0].or(pair[1]).map_or("", |section| section.name);
    let difference = |part, name: &str, slices: [Option<Slice>; 2], bindings: Option<_>| {
        let [first, second] = slices.each_ref().map(|one| Some(one.as_ref()?.bytes));
        let changed = match part {
            _ if bindings.is_some() => Changed::Binding(name.to_owned()),
            Part::Function => Changed::Code(name.to_owned()),
            _ if first == second => Changed::Relocations(section.to_owned()),
            _ => Changed::Data(section.to_owned()),
        };
        let sizes = slices.map(|slice| Some(slice?.size));
        Difference {
            part,
            name: name.to_owned(),
            changed,
            sizes,
            bindings,
        }
    };
    let symbols = pair.iter().flatten().flat_map(|section| &section.symbols);
    let parts: IndexMap<_, _> = symbols.map(|(name, symbol)| (name, symbol.part)).collect();
    let mut found = Vec::new();
    for (name, part) in parts {
        let slices = pair.map(|one| Some(one?.slice(&one?.symbols.get(name)?.range)));
        let bindings = match pair.map(|one| Some(one?.symbols.get(name)?.binding.clone())) {
            [Some(first), Some(second)] if first != second => Some([first, second]),
            _ => None,
        };
        if slices[0] != slices[1] || bindings.is_some() {
            found.push(difference(part, name, slices, bindings));
        }
    }
    if found.is_empty() {
        let slices = pair.map(|one| Some(one?.whole().0));
        found.push(difference(Part::Section, section, slices, None));
    }
    found
}
