//! Visits every unit of a compile's output once, with a split unit in its skeleton's place.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gimli::DwarfFileType::{Dwo, Main};
use gimli::{Dwarf, DwoId, UnitHeader};

use super::objects::{DebugObject, debug_objects};
use super::{Bytes, UnitRef};

/// A compile unit or a type unit.
#[derive(Clone, Copy)]
pub(super) struct DwarfUnit<'u, 'a> {
    pub entries: UnitRef<'u, 'a>,
    /// The unit that has its line table: its skeleton, or itself.
    pub skeleton: UnitRef<'u, 'a>,
    /// Units with the same number share their sections.
    pub object: usize,
    /// The number of the program or the shared library that it is part of, if it has been linked.
    pub program: Option<usize>,
}

/// Returns the size of the debug sections that it read.
pub(super) fn for_each(
    folder: &Path,
    mut visit: impl FnMut(DwarfUnit) -> Result<()>,
) -> Result<u64> {
    let objects = debug_objects(folder)?;
    let split = split_units(&objects)?;
    let mut bytes = objects.iter().map(DebugObject::bytes).sum();
    let mut last_number = objects.len();
    for (object, sections) in objects.iter().enumerate() {
        let dwarf = sections.dwarf(Main);
        for header in headers(&dwarf) {
            let unit = dwarf.unit(header?)?;
            let skeleton = unit.unit_ref(&dwarf);
            let own = DwarfUnit {
                entries: skeleton,
                skeleton,
                object,
                program: sections.is_linked.then_some(object),
            };
            let Some(id) = unit.dwo_id else {
                visit(own)?;
                continue;
            };
            last_number += 1;
            if let Some(sections) = split.get(&id) {
                visit_split(sections, last_number, own, &mut visit)?;
                continue;
            }
            // A link leaves the split units where the compiles put them.
            let name = unit.dwo_name()?.context("a skeleton unit names no file")?;
            let path = within_compile_folder(skeleton, &[skeleton.attr_string(name)?]);
            if own.program.is_some() && !path.exists() {
                // A library that was built elsewhere. A debugger too has only its skeleton.
                visit(own)?;
                continue;
            }
            let elsewhere = debug_objects(&path)?;
            let split = split_units(&elsewhere)?;
            let sections = (split.get(&id))
                .with_context(|| format!("{} is from another compile", path.display()))?;
            bytes += sections.bytes();
            visit_split(sections, last_number, own, &mut visit)?;
        }
    }
    Ok(bytes)
}

fn headers<'a>(
    dwarf: &Dwarf<Bytes<'a>>,
) -> impl Iterator<Item = gimli::Result<UnitHeader<Bytes<'a>>>> + use<'a> {
    dwarf.units().chain(dwarf.type_units())
}

fn split_units(objects: &[DebugObject]) -> Result<HashMap<DwoId, &DebugObject>> {
    let mut found = HashMap::new();
    for object in objects {
        let dwarf = object.dwarf(Dwo);
        for header in dwarf.units() {
            found.extend(dwarf.unit(header?)?.dwo_id.map(|id| (id, object)));
        }
    }
    Ok(found)
}

/// Visits the unit in `sections` that `skeleton` stands for, and the type units beside it.
fn visit_split<'a>(
    sections: &'a DebugObject,
    object: usize,
    DwarfUnit {
        skeleton, program, ..
    }: DwarfUnit<'_, 'a>,
    visit: &mut impl FnMut(DwarfUnit) -> Result<()>,
) -> Result<()> {
    let mut dwarf = sections.dwarf(Dwo);
    dwarf.make_dwo(skeleton.dwarf);
    for header in headers(&dwarf) {
        let mut unit = dwarf.unit(header?)?;
        let is_type_unit = unit.dwo_id.is_none();
        if unit.dwo_id == skeleton.dwo_id {
            unit.copy_relocated_attributes(&skeleton);
        } else if !is_type_unit {
            continue;
        }
        let entries = unit.unit_ref(&dwarf);
        visit(DwarfUnit {
            entries,
            skeleton: if is_type_unit { entries } else { skeleton },
            object,
            program,
        })?;
    }
    Ok(())
}

impl DwarfUnit<'_, '_> {
    /// The path of the file with this number in the line table.
    pub fn file(self, number: u64) -> Option<PathBuf> {
        let header = self.skeleton.line_program.as_ref()?.header();
        let file = header.file(number)?;
        let parts = file.directory(header).into_iter().chain([file.path_name()]);
        let parts = parts.map(|part| self.skeleton.attr_string(part).ok());
        Some(within_compile_folder(
            self.skeleton,
            &parts.collect::<Option<Vec<_>>>()?,
        ))
    }
}

fn within_compile_folder<'a>(unit: UnitRef<'_, 'a>, parts: &[Bytes<'a>]) -> PathBuf {
    let parts = unit.comp_dir.iter().chain(parts);
    let path: PathBuf = parts
        .map(|part| part.to_string_lossy().into_owned())
        .collect();
    path.components().collect()
}
