//! The bytes that go on the text of macros, by the file that defines them.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use gimli::{DebugMacinfoOffset, DebugMacroOffset, MacroEntry, MacroString};

use super::units::DwarfUnit;
use crate::model::cause::{Cause, CauseKind, SourceItem};

#[derive(Default)]
pub(super) struct Macros {
    /// `None` has those of the compiler and of its command line.
    files: HashMap<Option<String>, Cause>,
    /// The tables that were read, by object and offset. Units share those of their headers.
    imported: HashSet<(usize, usize)>,
    /// The texts in each object's pool of strings, which holds them once however often they are defined.
    pooled: HashSet<(usize, String)>,
}

impl Macros {
    pub fn add(&mut self, unit: DwarfUnit) -> Result<()> {
        let root = unit.entries.entry(unit.entries.header.root_offset())?;
        let offset = |attribute| root.attr_value_raw(attribute)?.offset_value();
        let mut tables = Vec::new();
        if let Some(offset) = offset(gimli::DW_AT_macros).or(offset(gimli::DW_AT_GNU_macros)) {
            tables.push(unit.entries.macros(DebugMacroOffset(offset))?);
            self.imported.insert((unit.object, offset));
        } else if let Some(offset) = offset(gimli::DW_AT_macro_info) {
            tables.push(unit.entries.macinfo(DebugMacinfoOffset(offset))?);
        }
        let mut included = Vec::new();
        while let Some(table) = tables.last_mut() {
            match table.next()? {
                None => drop(tables.pop()),
                Some(MacroEntry::StartFile { file, .. }) => {
                    included.push(unit.file(file).map(|path| path.display().to_string()))
                }
                Some(MacroEntry::EndFile) => drop(included.pop()),
                Some(MacroEntry::Import { offset })
                    if self.imported.insert((unit.object, offset.0)) =>
                {
                    tables.push(unit.entries.macros(offset)?);
                }
                Some(MacroEntry::Define { line, text }) => {
                    let file = included.last().cloned().flatten().filter(|_| line > 0);
                    let is_inline = matches!(text, MacroString::Direct(_));
                    let text = text.string(unit.entries)?;
                    let text = text.to_string_lossy();
                    let is_new = is_inline || self.pooled.insert((unit.object, text.to_string()));
                    self.define(&text, file, line).amount +=
                        if is_new { text.len() as u64 } else { 0 };
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    fn define(&mut self, text: &str, file: Option<String>, line: u64) -> &mut Cause {
        let cause = self.files.entry(file).or_insert_with_key(|file| {
            let item = SourceItem {
                name: text.split([' ', '(']).next().unwrap_or(text).to_owned(),
                file: file.clone(),
                line: file.as_ref().and(Some(line)),
            };
            Cause::new(CauseKind::Macros, item, 0, 0)
        });
        cause.count += 1;
        cause
    }

    pub fn causes(&self) -> impl Iterator<Item = Cause> {
        self.files.values().cloned()
    }
}
