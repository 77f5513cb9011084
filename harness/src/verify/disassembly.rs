//! Shows how two objects differ, with the `objdump` that came with the compiler.

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::Command;

use dbgstress_ir::internal::Line;

use super::diff::{diff, have_same_outline};
use super::sections::CONSTANT_LABEL;
use crate::model::verify::{Changed, Difference, Failure, Part};
use crate::output::verify::object_change;
use crate::toolchain::Tool;

/// Each function's lines. Those of a dump of data are under the empty name.
type Listings = HashMap<String, Vec<Line>>;

/// Describes the first kind of part in which a difference shows. A function that points to another
/// string, for one, looks the same. Listings are many times the size of their objects, so only a
/// child may call this.
pub(super) fn explain(tool: &Tool, objects: &[PathBuf; 2], found: &[Difference]) -> Failure {
    let (program, kinds) = (objdump(tool), found.chunk_by(|a, b| a.part == b.part));
    let mut all = kinds.map(|alike| describe(&program, objects, alike.to_vec()));
    match all.next().expect("there is a difference") {
        first if first.listing.is_empty() => {
            all.find(|one| !one.listing.is_empty()).unwrap_or(first)
        }
        first => first,
    }
}

/// Describes the first of `found` that differs by more than an address.
fn describe(program: &str, objects: &[PathBuf; 2], mut found: Vec<Difference>) -> Failure {
    let shown = found[0].changed.clone();
    // A disassembler that is missing or fails leaves the difference no less real.
    let sides = objects.each_ref().map(|object| {
        let output = Command::new(program)
            .args(flags(&shown))
            .arg(object)
            .output();
        let printed = output.map(|output| output.stdout).unwrap_or_default();
        parse(&String::from_utf8_lossy(&printed), &shown)
    });
    let lines = |one: &Difference| {
        let is_named = one.part == Part::Function || one.bindings.is_some();
        let name = if is_named { one.name.as_str() } else { "" };
        (sides.each_ref()).map(|side| side.get(name).map_or(&[][..], Vec::as_slice))
    };
    if !found.iter().all(|one| have_same_outline(lines(one))) {
        found.retain(|one| !have_same_outline(lines(one)));
    }
    let mut failure = unlisted(&found);
    failure.listing = diff(lines(&found[0])).unwrap_or_default();
    if sides.iter().all(HashMap::is_empty) {
        failure.cause += &format!("; `{program}` is missing or cannot show it");
    }
    failure
}

pub(super) fn unlisted(found: &[Difference]) -> Failure {
    let others = found[1..].iter().filter(|one| one.part == found[0].part);
    let cause = object_change(&found[0], others.count());
    Failure::new(cause, String::new(), Some(found[0].changed.clone()))
}

/// The one that came with the compiler knows the same targets.
pub(super) fn objdump(tool: &Tool) -> String {
    (tool.binary_tool("objdump", &[], false)).unwrap_or_else(|_| "objdump".to_owned())
}

/// Those with which LLVM's and GNU's both print `changed`.
pub(super) fn flags(changed: &Changed) -> Vec<&str> {
    match changed {
        Changed::Data(section) => vec!["-s", "-j", section],
        Changed::Binding(_) => vec!["-t"],
        // LLVM's prints the relocations of one section only among its instructions.
        Changed::Relocations(section) => vec!["-D", "-r", "-z", "-j", section],
        _ => vec!["-d", "-r", "--no-show-raw-insn"],
    }
}

fn parse(printed: &str, shown: &Changed) -> Listings {
    let (mut listings, mut name) = (Listings::new(), "");
    for line in printed.lines() {
        if let Some((_, symbol)) = (line.strip_suffix(">:")).and_then(|line| line.split_once(" <"))
        {
            if matches!(shown, Changed::Code(_)) {
                name = symbol;
            }
            continue;
        }
        // A title starts with no address.
        let mut words = line.split_whitespace();
        let address = words.next().unwrap_or_default().trim_end_matches(':');
        if u64::from_str_radix(address, 16).is_ok() {
            let text = words.collect::<Vec<_>>().join(" ");
            let text = text.split(" # ").next().unwrap_or_default();
            // A relocation's type is in capitals. The rest is data read as instructions.
            if matches!(shown, Changed::Relocations(_)) && !text.starts_with(char::is_uppercase) {
                continue;
            }
            listings
                .entry(name.to_owned())
                .or_default()
                .push(self::line(text));
        }
    }
    listings
}

/// Its outline has no addresses, which all move when one instruction grows.
pub(super) fn line(text: &str) -> Line {
    Line {
        text: text.to_owned(),
        canonical: text.to_owned(),
        outline: without_address(text),
    }
}

/// Turns `jmp 0xf4 <f+0xf4>` into `jmp f`, and drops the number of a nameless constant.
fn without_address(instruction: &str) -> String {
    let instruction = instruction.split(CONSTANT_LABEL).next().unwrap_or_default();
    let Some((before, target)) = instruction.split_once(" <") else {
        return instruction.to_owned();
    };
    let operation = before
        .rsplit_once([' ', ','])
        .map_or(before, |(rest, _)| rest);
    let symbol = target.split(['+', '>']).next().unwrap_or(target);
    format!("{operation} {symbol}")
}

#[test]
fn both_disassemblers_give_lines_without_addresses() {
    let llvm = "a.o:\tfile format elf64-x86-64\n\n0000000000000010 <f>:\n  \
        10:  \tjae\t0xd0 <f+0xc0>\n  16:  \tleaq\t(%rip), %rax   # 0x1d <f+0xd>\n";
    let gnu = "Disassembly of section .text:\n0000000000000000 <f>:\n   \
        8:\tjae    c0 <f+0xc0>\n   e:\tleaq (%rip), %rax   # 15 <f+0x15>\n";
    for printed in [llvm, gnu] {
        let listings = parse(printed, &Changed::Code("f".to_owned()));
        let outlines: Vec<_> = listings["f"].iter().map(|line| &line.outline).collect();
        assert_eq!(outlines, ["jae f", "leaq (%rip), %rax"]);
        assert_eq!(listings.len(), 1);
    }
}
