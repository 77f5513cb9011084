//! Visits a unit's entries, each with what it lies in.

use std::rc::Rc;

use anyhow::Result;
use gimli::{AttributeValue, DwAt};

use super::units::DwarfUnit;
use super::{Bytes, Entry};
use crate::model::cause::{SourceItem, without_arguments};

/// An entry among all that a compile wrote: the number of its object, and its offset there.
pub(super) type EntryId = (usize, usize);

/// One entry.
pub(super) struct Visit<'v, 'a> {
    pub unit: DwarfUnit<'v, 'a>,
    pub entry: &'v Entry<'a>,
    /// Its own, without its children's and its strings'.
    pub bytes: u64,
    pub outer: &'v DwarfScope,
    /// What its children lie in.
    pub inner: &'v DwarfScope,
}

/// What an entry lies in.
#[derive(Clone, Default)]
pub(super) struct DwarfScope {
    /// The namespaces, types and functions, such as `std::vector::push_back`.
    pub path: Rc<str>,
    /// The path of the outermost type that is described.
    pub described_type: Option<Rc<str>>,
    /// The function, if it has code.
    pub function: Option<EntryId>,
    /// The function of which this is the innermost inlined copy.
    pub inlined: Option<EntryId>,
}

pub(super) fn entries<'a>(
    unit: DwarfUnit<'_, 'a>,
    mut visit: impl FnMut(&Visit<'_, 'a>) -> Result<()>,
) -> Result<()> {
    let (mut cursor, mut scopes) = (unit.entries.entries(), vec![DwarfScope::default()]);
    while cursor.next_entry()? {
        let Some(entry) = cursor.current() else {
            continue;
        };
        scopes.truncate(entry.depth.max(0) as usize + 1);
        let outer = &scopes[scopes.len() - 1];
        let bytes = (cursor.next_offset().0 - entry.offset.0) as u64;
        let mut here = Visit {
            unit,
            entry,
            bytes,
            outer,
            inner: outer,
        };
        let inner = here.scope_inside();
        here.inner = &inner;
        visit(&here)?;
        scopes.push(inner);
    }
    Ok(())
}

/// Whether it is a type of a kind that has members.
pub(super) fn is_type(entry: &Entry) -> bool {
    matches!(
        entry.tag,
        gimli::DW_TAG_structure_type
            | gimli::DW_TAG_class_type
            | gimli::DW_TAG_union_type
            | gimli::DW_TAG_enumeration_type
    )
}

impl<'a> Visit<'_, 'a> {
    pub fn id(&self) -> EntryId {
        self.id_at(self.entry.offset)
    }

    fn id_at(&self, offset: gimli::UnitOffset) -> EntryId {
        (
            self.unit.object,
            offset.to_unit_section_offset(&self.unit.entries.header).0,
        )
    }

    /// The entry that has the rest of this one's attributes.
    pub fn origin(&self) -> Option<EntryId> {
        let links = [gimli::DW_AT_abstract_origin, gimli::DW_AT_specification];
        match links
            .into_iter()
            .find_map(|link| self.entry.attr_value(link))?
        {
            AttributeValue::UnitRef(offset) => Some(self.id_at(offset)),
            AttributeValue::DebugInfoRef(offset) => Some((self.unit.object, offset.0)),
            _ => None,
        }
    }

    pub fn text(&self, attribute: DwAt) -> Option<Bytes<'a>> {
        self.unit
            .entries
            .attr_string(self.entry.attr_value(attribute)?)
            .ok()
    }

    pub fn symbol(&self) -> Option<Bytes<'a>> {
        (self.text(gimli::DW_AT_linkage_name)).or_else(|| self.text(gimli::DW_AT_MIPS_linkage_name))
    }

    /// `name`, at the place where this entry is declared.
    pub fn item(&self, name: &str) -> SourceItem {
        let number = |attribute| self.entry.attr(attribute)?.udata_value();
        let file = number(gimli::DW_AT_decl_file).and_then(|file| self.unit.file(file));
        SourceItem {
            name: name.to_owned(),
            file: file.map(|path| path.display().to_string()),
            line: number(gimli::DW_AT_decl_line),
        }
    }

    fn scope_inside(&self) -> DwarfScope {
        let (mut scope, entry) = (self.outer.clone(), self.entry);
        let is_named_scope = is_type(entry)
            || [gimli::DW_TAG_namespace, gimli::DW_TAG_subprogram].contains(&entry.tag);
        if is_named_scope && let Some(name) = self.text(gimli::DW_AT_name) {
            scope.path = self
                .outer
                .path_of(without_arguments(&name.to_string_lossy()))
                .into();
            if is_type(entry) && !entry.has_attr(gimli::DW_AT_declaration) {
                scope
                    .described_type
                    .get_or_insert_with(|| scope.path.clone());
            }
        }
        if entry.tag == gimli::DW_TAG_subprogram {
            let has_code =
                entry.has_attr(gimli::DW_AT_low_pc) || entry.has_attr(gimli::DW_AT_ranges);
            (scope.function, scope.inlined) = (has_code.then(|| self.id()), None);
        } else if entry.tag == gimli::DW_TAG_inlined_subroutine {
            scope.inlined = self.origin();
        }
        scope
    }
}

impl DwarfScope {
    pub fn path_of(&self, name: &str) -> String {
        match &*self.path {
            "" => name.to_owned(),
            path => format!("{path}::{name}"),
        }
    }
}
