//! Compares what two objects would put into a program: code, data and relocations.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use indexmap::IndexMap;
use object::{File, Object, ObjectSection};

use serde::{Deserialize, Serialize};

use super::sections::{Key, Section, sections_of};
use crate::dwarf::objects_in;
use crate::heap;
use crate::model::verify::{Difference, Part};
use crate::model::{Limits, Measurement};
use crate::object_files::is_debug_section;
use crate::process::Scratch;
use crate::process::child_task::ChildTask;

/// How two objects differ.
#[derive(Serialize, Deserialize)]
pub(crate) struct ObjectDiff {
    /// Functions come first, and among them those whose size changed, since a function also differs
    /// when one that it calls has moved.
    pub differences: Vec<Difference>,
    /// Whether the second has any debug info, without which a comparison shows nothing.
    pub has_debug_sections: bool,
}

/// Compares the objects in a child under `limits`, or tells how that ended.
pub(crate) fn compare(
    first: &[u8],
    second: &[u8],
    limits: Limits,
) -> Result<Result<ObjectDiff, Box<Measurement>>> {
    let scratch = Scratch::new()?;
    let task = CompareObjects {
        objects: [
            scratch.write("first", first)?,
            scratch.write("second", second)?,
        ],
        memory_limit_bytes: limits.memory_bytes,
    };
    let mut answer = task.send(limits.relaxed(1))?;
    Ok(answer.replies.pop().ok_or_else(|| {
        let mut ending = Measurement::ended(answer.status);
        ending.stderr_tail = answer.complaint;
        Box::new(ending)
    }))
}

#[derive(Serialize, Deserialize)]
pub(crate) struct CompareObjects {
    objects: [PathBuf; 2],
    memory_limit_bytes: u64,
}

impl ChildTask for CompareObjects {
    const COMMAND: &str = "__compare-objects";
    type Reply = ObjectDiff;

    fn perform(self, reply: &mut dyn FnMut(&ObjectDiff) -> Result<()>) -> Result<()> {
        heap::set_limit(self.memory_limit_bytes);
        let [first, second] = self.objects.map(std::fs::read);
        let (first, second) = (first?, second?);
        reply(&ObjectDiff {
            differences: differences(&first, &second)?,
            has_debug_sections: has_debug_sections(&second),
        })
    }
}

/// Whether the objects in two folders, also those in archives, have the same code and data. `None` if
/// they cannot be compared, as bitcode cannot.
pub(crate) fn same_code(folders: [&Path; 2], limits: Limits) -> Result<Option<bool>> {
    Ok(CompareFolders(folders.map(Path::to_owned))
        .send(limits.relaxed(1))?
        .replies
        .pop())
}

#[derive(Serialize, Deserialize)]
pub(crate) struct CompareFolders([PathBuf; 2]);

impl ChildTask for CompareFolders {
    const COMMAND: &str = "__compare-folders";
    type Reply = bool;

    fn perform(self, reply: &mut dyn FnMut(&bool) -> Result<()>) -> Result<()> {
        let [first, second] = self.0.map(|folder| objects_in(&folder));
        let (first, second) = (first?, second?);
        let mut is_same = first.len() == second.len();
        for (first, second) in first.iter().zip(&second) {
            is_same &= differences(first, second)?.is_empty();
        }
        reply(&is_same)
    }
}

fn differences(first: &[u8], second: &[u8]) -> Result<Vec<Difference>> {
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

fn has_debug_sections(object: &[u8]) -> bool {
    let is_debug = |section: object::Section| section.name().is_ok_and(is_debug_section);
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
        let bindings = match pair.map(|section| Some(section?.symbols.get(name)?.binding.clone())) {
            [Some(first), Some(second)] if first != second => Some([first, second]),
            _ => None,
        };
        (first != second || bindings.is_some()).then(|| Difference {
            bindings,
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
            bindings: None,
            name: section.to_owned(),
            section: section.to_owned(),
            has_same_bytes: pair[0].map(|one| &one.bytes) == pair[1].map(|other| &other.bytes),
            sizes: pair.map(|section| section.map(|section| section.size)),
        });
    }
    found
}
