//! Whether a file that a compile read or wrote has debug info.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use object::{Object, ObjectKind, ObjectSection, ObjectSymbol, SymbolKind};

use crate::object_files::{ObjectFile, ParsedObject, members};

/// What a file shows, from the least telling to the most. Several files show the most of any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Evidence {
    /// It has no code to describe, or its form is not known.
    Nothing,
    /// It is linked and has none, which may be the linker's doing.
    LinkedWithout,
    /// It has code, and no debug info.
    Lacks,
    /// It has some, which may be a library's, or may only be there for remarks and profiles.
    Traces,
    Has,
}

impl Evidence {
    pub fn of(path: &Path) -> Self {
        of_file(path).unwrap_or(Self::Nothing)
    }
}

fn of_file(path: &Path) -> Option<Evidence> {
    if let Some(members) = members(path).ok()? {
        // Only of an rlib is it known which members were compiled just now.
        let is_rlib = members.iter().any(|member| member.name == "lib.rmeta");
        let own = (members.iter()).filter(|member| !is_rlib || member.name.ends_with(".rcgu.o"));
        let most = own.filter_map(|member| member.parsed(of_object)).max();
        return most.min(Some(if is_rlib {
            Evidence::Has
        } else {
            Evidence::Traces
        }));
    }
    ObjectFile::at(path).parsed(of_object).or_else(|| {
        let mut file = BufReader::new(File::open(path).ok()?);
        match file.fill_buf().ok()? {
            start if dbgstress_ir::is_bitcode(start) => of_bitcode(file),
            start if start.contains(&0) => None,
            _ => of_text(file),
        }
    })
}

fn of_object(object: &ParsedObject) -> Evidence {
    let of_sections = object.sections().map(|section| {
        let name = section.name().unwrap_or_default();
        // gcc's LTO objects have their code and their debug info under names of their own.
        match name.split_once("debug_").map(|(_, part)| part) {
            _ if section.size() == 0 => Evidence::Nothing,
            _ if name.starts_with(".gnu.lto_") => Evidence::Lacks,
            Some("info" | "info.dwo") => Evidence::Has,
            Some("line") => Evidence::Traces,
            _ if name == ".debug$T" => Evidence::Has,
            _ if name == ".debug$S" => Evidence::Traces,
            _ => Evidence::Nothing,
        }
    });
    let has_code = object.symbols().any(|symbol| {
        symbol.kind() == SymbolKind::Text
            && symbol.is_definition()
            && !symbol.name().is_ok_and(is_generated)
    });
    let most = of_sections.chain(has_code.then_some(Evidence::Lacks)).max();
    match (object.kind(), most.unwrap_or(Evidence::Nothing)) {
        (ObjectKind::Relocatable, most) => most,
        (_, Evidence::Lacks) => Evidence::LinkedWithout,
        (_, most) => most.min(Evidence::Traces),
    }
}

/// Whether `text` names a function that instrumentation adds even to an empty file, with no debug info.
fn is_generated(text: &str) -> bool {
    [".module_ctor", ".module_dtor", "__llvm_gcov_"]
        .iter()
        .any(|mark| text.contains(mark))
}

/// The names of a module's flags are plain bytes, whatever else is packed.
fn of_bitcode(mut file: impl Read) -> Option<Evidence> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    Some(match text.contains("Debug Info Version") {
        false => Evidence::Lacks,
        true if text.contains("Dwarf Version") => Evidence::Has,
        true => Evidence::Traces,
    })
}

/// IR, machine IR or assembly.
fn of_text(file: impl BufRead) -> Option<Evidence> {
    let (mut most, mut describes_code) = (Evidence::Nothing, false);
    for line in file.split(b'\n') {
        let line = line.ok()?;
        let line = String::from_utf8_lossy(line.trim_ascii());
        let is_unit = || line.contains("= distinct !DICompileUnit(") && !line.contains("NoDebug");
        most = most.max(match line.split([' ', '\t']).next()? {
            _ if is_generated(&line) => Evidence::Nothing,
            "define" => {
                describes_code |= line.contains(" !dbg ");
                Evidence::Lacks
            }
            _ if line.contains("-- Begin function ") => Evidence::Lacks,
            ".type" if line.ends_with("function") => Evidence::Lacks,
            ".loc" | ".cv_loc" => Evidence::Has,
            ".section" if line.contains("debug_line") => Evidence::Traces,
            word if word.starts_with('!') && is_unit() => match describes_code {
                true => Evidence::Has,
                false => Evidence::Traces,
            },
            _ => Evidence::Nothing,
        });
        if most == Evidence::Has {
            break;
        }
    }
    Some(most)
}
