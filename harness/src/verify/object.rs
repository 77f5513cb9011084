//! Compares what two objects would put into a program: code, data and relocations.
//!
//! Debug info rightly adds sections and labels, and so renumbers both. Sections are therefore
//! matched by name, and a relocation is known by the place that it points to. Constants without a
//! name are known by their bytes, since their order means nothing to a program.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;
use std::ops::Range;

use anyhow::{Context, Result};
use indexmap::IndexMap;
use object::{
    File, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionFlags,
    SectionIndex, SectionKind, SymbolKind, elf,
};

/// Sections that pass for loaded, and rightly differ: rustc's scripts for gdb, a hash of the whole
/// file, COFF's list of symbol numbers, and Mach-O's unwind table, whose distances to the code span
/// the debug sections.
const IGNORED: [&str; 4] = [
    ".debug",
    ".note.gnu.build-id",
    ".llvm_addrsig",
    "__eh_frame",
];

/// A part that the two objects do not have alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Difference {
    pub part: Part,
    /// As the object spells it, so perhaps mangled.
    pub name: String,
    pub section: String,
    /// Its bytes in the first object and in the second. `None` where it is missing.
    pub sizes: [Option<u64>; 2],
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
            sizes: [first, second].map(|slice| slice.map(|slice| slice.size)),
        })
    });
    let mut found: Vec<_> = differing.collect();
    if found.is_empty() {
        found.push(Difference {
            part: Part::Section,
            name: section.to_owned(),
            section: section.to_owned(),
            sizes: pair.map(|section| section.map(|section| section.size)),
        });
    }
    found
}

/// A section's name, its bytes if it is one nameless constant, and how many such come before it.
type Key = (String, Vec<u8>, usize);

struct Section<'a> {
    name: &'a str,
    size: u64,
    alignment: u64,
    /// Empty for a section of zeros, and sorted for a pool of strings.
    bytes: Cow<'a, [u8]>,
    relocations: BTreeMap<u64, Vec<(RelocationFlags, Target)>>,
    symbols: IndexMap<String, Symbol>,
}

struct Symbol {
    part: Part,
    range: Range<u64>,
    is_global: bool,
}

#[derive(PartialEq)]
enum Target {
    Global(String, i64),
    /// An offset in a section, whichever local label or section symbol led there.
    Local(Option<Key>, i64),
    /// An offset from the start of a string in a pool.
    String(Vec<u8>, i64),
}

#[derive(PartialEq)]
struct Slice<'a> {
    size: u64,
    bytes: &'a [u8],
    relocations: Vec<(u64, &'a [(RelocationFlags, Target)])>,
}

impl Section<'_> {
    fn slice(&self, range: &Range<u64>) -> Slice<'_> {
        let bytes = self.bytes.get(range.start as usize..range.end as usize);
        let relocations = self.relocations.range(range.clone());
        Slice {
            size: range.end - range.start,
            bytes: bytes.unwrap_or_default(),
            relocations: relocations
                .map(|(offset, all)| (offset - range.start, all.as_slice()))
                .collect(),
        }
    }

    /// All that a linker goes by, which leaves out the names of local symbols.
    fn whole(&self) -> (Slice<'_>, u64, BTreeMap<&String, u64>) {
        let globals = self.symbols.iter().filter(|(_, symbol)| symbol.is_global);
        let starts = globals.map(|(name, symbol)| (name, symbol.range.start));
        let all = self.slice(&(0..self.size));
        (all, self.alignment, starts.collect())
    }
}

fn sections_of(bytes: &[u8]) -> Result<IndexMap<Key, Section<'_>>> {
    let file = File::parse(bytes).context("it is not an object file")?;
    let (mut keys, mut counts) = (HashMap::new(), HashMap::new());
    for section in file.sections().filter(is_loaded) {
        // A constant's own section is named after its local label.
        let (name, constant) = match section.name()?.split_once("..L") {
            Some((name, _)) => (name, section.data()?),
            None => (section.name()?, &[][..]),
        };
        let count = counts.entry((name, constant)).or_insert(0);
        keys.insert(section.index(), (name.into(), constant.into(), *count));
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
            bytes: section.data()?.into(),
            relocations,
            symbols: symbols.remove(&section.index()).unwrap_or_default(),
        };
        if is_string_pool(&section) {
            let mut strings: Vec<_> = strings_in(section.data()?).collect();
            strings.sort_unstable();
            contents.bytes = strings.concat().into();
            contents.symbols.clear();
        }
        sections.insert(keys[&section.index()].clone(), contents);
    }
    Ok(sections)
}

fn is_loaded(section: &object::Section) -> bool {
    let is_allocated = match section.flags() {
        SectionFlags::Elf { sh_flags, .. } => sh_flags.contains(elf::SHF_ALLOC),
        _ => !matches!(
            section.kind(),
            SectionKind::Debug | SectionKind::Linker | SectionKind::Other
        ),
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

fn target_of(
    file: &File,
    keys: &HashMap<SectionIndex, Key>,
    relocation: &object::Relocation,
) -> Result<Target> {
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
                        return Ok(Target::Local(keys.get(&index).cloned(), offset));
                    }
                    let is_label = symbol.kind() != SymbolKind::Section;
                    let start = if is_label { label } else { offset };
                    let rest = section.data()?.get(start as usize..).unwrap_or_default();
                    let string = strings_in(rest).next().unwrap_or_default();
                    Target::String(string.to_vec(), offset.wrapping_sub(start))
                }
                None => Target::Global(name_of(&symbol)?, addend),
            }
        }
        RelocationTarget::Section(section) => Target::Local(keys.get(&section).cloned(), addend),
        _ => Target::Local(None, addend),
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
            is_global: symbol.is_global(),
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
