//! Reads the sections that a program would load, in a form that debug info does not change.
//!
//! Debug info rightly adds sections and labels, and so renumbers both. Sections are therefore
//! matched by name, and a relocation is known by the place that it points to. Constants without a
//! name are known by their bytes, since their order means nothing to a program.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use anyhow::{Context, Result};
use indexmap::IndexMap;
use object::{
    File, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionFlags,
    SectionIndex, SectionKind, SymbolKind, SymbolScope, elf,
};

use super::mach_o;
use crate::model::verify::Part;

/// Sections that pass for loaded, and rightly differ: rustc's scripts for gdb, a hash of the whole
/// file, COFF's list of symbol numbers, and Mach-O's unwind table, whose distances to the code span
/// the debug sections.
const IGNORED: [&str; 4] = [
    ".debug",
    ".note.gnu.build-id",
    ".llvm_addrsig",
    "__eh_frame",
];

/// A constant's own section is named after its local label, as in `.rodata..Lanon.7`.
pub(super) const CONSTANT_LABEL: &str = "..L";
/// With debug info, the `main` that rustc writes reads this, so that the linker keeps it for gdb.
pub(super) const GDB_SCRIPTS: &str = "__rustc_debug_gdb_scripts_section__";
const LOCAL: &str = "local";
const POINTERS_FOLLOWED: u32 = 2;

/// A section's name, its fingerprint if it is one nameless constant, and how many such come before it.
pub(super) type SectionKey = (String, Vec<u8>, usize);

pub(super) struct Section<'a> {
    pub name: &'a str,
    pub size: u64,
    alignment: u64,
    /// Empty for a section of zeros, and sorted for a pool of strings.
    pub bytes: Cow<'a, [u8]>,
    relocations: BTreeMap<u64, Vec<(RelocationFlags, Referent)>>,
    pub symbols: IndexMap<String, Symbol>,
}

pub(super) struct Symbol {
    pub part: Part,
    pub range: Range<u64>,
    /// Such as `weak hidden`.
    pub binding: String,
}

#[derive(PartialEq)]
pub(super) enum Referent {
    Global(String, i64),
    /// An offset in a section, whichever local label or section symbol led there.
    Local(Option<SectionKey>, i64),
    /// An offset from the start of a string in a pool.
    String(Vec<u8>, i64),
}

#[derive(PartialEq)]
pub(super) struct Slice<'a> {
    pub size: u64,
    pub bytes: &'a [u8],
    relocations: Vec<(u64, &'a [(RelocationFlags, Referent)])>,
}

impl Section<'_> {
    pub fn slice(&self, range: &Range<u64>) -> Slice<'_> {
        let bytes = self.bytes.get(range.start as usize..range.end as usize);
        let within = self.relocations.range(range.clone());
        let relocations = within.map(|(offset, all)| (offset - range.start, all.as_slice()));
        Slice {
            size: range.end - range.start,
            bytes: bytes.unwrap_or_default(),
            relocations: relocations.collect(),
        }
    }

    pub fn loads_gdb_scripts(&self) -> bool {
        let mut all = self.relocations.values().flatten();
        all.any(|(_, to)| matches!(to, Referent::Global(name, _) if name == GDB_SCRIPTS))
    }

    /// All that a linker goes by, which leaves out the names of local symbols.
    pub fn whole(&self) -> (Slice<'_>, u64, BTreeMap<&String, (u64, &String)>) {
        let globals = self.symbols.iter().filter(|one| one.1.binding != LOCAL);
        let starts = globals.map(|(name, symbol)| (name, (symbol.range.start, &symbol.binding)));
        let all = self.slice(&(0..self.size));
        (all, self.alignment, starts.collect())
    }
}

pub(super) fn sections_of(bytes: &[u8]) -> Result<IndexMap<SectionKey, Section<'_>>> {
    let file = File::parse(bytes).context("it is not an object file")?;
    let (mut keys, mut counts) = (HashMap::new(), HashMap::new());
    for section in file.sections().filter(is_loaded) {
        let (name, constant) = match section.name()?.split_once(CONSTANT_LABEL) {
            Some((name, _)) => (name, fingerprint(&file, &section, POINTERS_FOLLOWED)?),
            None => (section.name()?, Vec::new()),
        };
        let count = counts.entry((name, constant.clone())).or_insert(0);
        keys.insert(section.index(), (name.into(), constant, *count));
        *count += 1;
    }
    let mut symbols = symbols_of(&file)?;
    let mut sections = IndexMap::new();
    for section in file.sections().filter(is_loaded) {
        let mut relocations: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (offset, relocation) in section.relocations() {
            let target = target_of(&file, &keys, &relocation)?;
            let here = relocations.entry(offset).or_default();
            here.push((relocation.flags(), target));
        }
        let mut contents = Section {
            name: section.name()?,
            size: section.size(),
            alignment: section.align(),
            bytes: mach_o::without_addresses(&file, &section)?,
            relocations,
            symbols: symbols.remove(&section.index()).unwrap_or_default(),
        };
        if is_string_pool(&section) {
            let mut strings: Vec<_> = strings_in(section.data()?).map(without_lines).collect();
            strings.sort_unstable();
            strings.dedup();
            contents.bytes = strings.concat().into();
            contents.size = contents.bytes.len() as u64;
            contents.symbols.clear();
        }
        sections.insert(keys[&section.index()].clone(), contents);
    }
    Ok(sections)
}

/// A nameless constant's bytes, and those of the constants that it points to. Two strings of one
/// length are told apart only by the second.
fn fingerprint(file: &File, section: &object::Section, depth: u32) -> Result<Vec<u8>> {
    let mut hasher = blake3::Hasher::new();
    hasher.update(section.data()?);
    for (_, relocation) in section.relocations().filter(|_| depth > 0) {
        let RelocationTarget::Symbol(index) = relocation.target() else {
            continue;
        };
        let symbol = file.symbol_by_index(index)?;
        let home = symbol.section_index().map(|at| file.section_by_index(at));
        match home.transpose()? {
            Some(home) if home.name()?.contains(CONSTANT_LABEL) => {
                hasher.update(&fingerprint(file, &home, depth - 1)?)
            }
            Some(home) => hasher.update(home.name_bytes()?),
            None => hasher.update(symbol.name_bytes()?),
        };
    }
    Ok(hasher.finalize().as_bytes().to_vec())
}

fn is_loaded(section: &object::Section) -> bool {
    use SectionKind::{Debug, Linker, Other};
    let is_allocated = match section.flags() {
        SectionFlags::Elf { sh_flags, .. } => sh_flags.contains(elf::SHF_ALLOC),
        _ => !matches!(section.kind(), Debug | Linker | Other),
    };
    let name = section.name().unwrap_or_default();
    is_allocated && section.size() > 0 && !IGNORED.iter().any(|start| name.starts_with(start))
}

fn is_string_pool(section: &object::Section) -> bool {
    section.kind() == SectionKind::ReadOnlyString
        && section.name().is_ok_and(|name| name.contains(".str1."))
}

fn strings_in(pool: &[u8]) -> impl Iterator<Item = &[u8]> {
    pool.split_inclusive(|&byte| byte == 0)
}

/// AddressSanitizer describes a frame as a count, and then each variable's offset, size, length of
/// name and name. With debug info the names end in `:LINE`, by design.
fn without_lines(string: &[u8]) -> Vec<u8> {
    let of_frame = || {
        let text = str::from_utf8(string).ok()?.trim_end_matches('\0');
        let words = Vec::from_iter(text.split(' '));
        let (count, variables) = words.split_first()?;
        let (variables, rest) = variables.as_chunks::<4>();
        let plain = |[offset, size, length, name]: &[&str; 4]| {
            let bare = name.split(':').next()?;
            (length.parse() == Ok(name.len())).then(|| format!(" {offset} {size} {bare}"))
        };
        let plain: String = variables.iter().map(plain).collect::<Option<_>>()?;
        (rest.is_empty() && count.parse() == Ok(variables.len()))
            .then(|| format!("{count}{plain}\0"))
    };
    of_frame().map_or_else(|| string.to_vec(), String::into_bytes)
}

fn binding_of(symbol: &object::Symbol) -> String {
    let strength = if symbol.is_weak() { "weak" } else { "global" };
    match symbol.scope() {
        SymbolScope::Compilation => LOCAL.to_owned(),
        SymbolScope::Linkage => format!("{strength} hidden"),
        _ => strength.to_owned(),
    }
}

fn target_of(
    file: &File,
    keys: &HashMap<SectionIndex, SectionKey>,
    relocation: &object::Relocation,
) -> Result<Referent> {
    let addend = relocation.addend();
    Ok(match relocation.target() {
        RelocationTarget::Symbol(index) => {
            let symbol = file.symbol_by_index(index)?;
            match symbol.section_index().filter(|_| symbol.is_local()) {
                Some(index) => {
                    let label = offset_of(file, index, &symbol)?.cast_signed();
                    let offset = label.wrapping_add(addend);
                    let section = file.section_by_index(index)?;
                    if !is_string_pool(&section) {
                        return Ok(Referent::Local(keys.get(&index).cloned(), offset));
                    }
                    let is_label = symbol.kind() != SymbolKind::Section;
                    let start = if is_label { label } else { offset };
                    let rest = section.data()?.get(start as usize..).unwrap_or_default();
                    let string = strings_in(rest).next().unwrap_or_default();
                    Referent::String(without_lines(string), offset.wrapping_sub(start))
                }
                None if symbol.is_undefined() && symbol.is_weak() => {
                    Referent::Global(format!("weak {}", name_of(&symbol)?), addend)
                }
                None => Referent::Global(name_of(&symbol)?, addend),
            }
        }
        RelocationTarget::Section(section) => Referent::Local(keys.get(&section).cloned(), addend),
        _ => Referent::Local(None, addend),
    })
}

/// The functions and variables of each section, in the order of their addresses.
fn symbols_of(file: &File) -> Result<HashMap<SectionIndex, IndexMap<String, Symbol>>> {
    let mut all: Vec<_> = file.symbols().collect();
    all.sort_by_key(ObjectSymbol::address);
    let mut sections: HashMap<_, IndexMap<_, Symbol>> = HashMap::new();
    let mut next_starts = HashMap::new();
    for symbol in all.iter().rev() {
        let part = match symbol.kind() {
            SymbolKind::Text => Part::Function,
            SymbolKind::Data | SymbolKind::Tls => Part::Variable,
            _ => continue,
        };
        let name = name_of(symbol)?;
        let is_label = symbol.is_local() && (name.starts_with(".L") || name.starts_with("ltmp"));
        let Some(section) = symbol.section_index().filter(|_| !is_label) else {
            continue;
        };
        let start = offset_of(file, section, symbol)?;
        let next_start = next_starts.insert(section, start);
        // Only ELF records sizes.
        let end = match symbol.size() {
            0 => next_start.unwrap_or(file.section_by_index(section)?.size()),
            size => start.saturating_add(size),
        };
        let symbol = Symbol {
            part,
            range: start..end.max(start),
            binding: binding_of(symbol),
        };
        sections.entry(section).or_default().insert(name, symbol);
    }
    sections.values_mut().for_each(IndexMap::reverse);
    Ok(sections)
}

fn offset_of(file: &File, section: SectionIndex, symbol: &object::Symbol) -> Result<u64> {
    let start = file.section_by_index(section)?.address();
    Ok(symbol.address().wrapping_sub(start))
}

fn name_of(symbol: &object::Symbol) -> Result<String> {
    Ok(String::from_utf8_lossy(symbol.name_bytes()?).into_owned())
}
