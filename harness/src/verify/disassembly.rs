//! Shows how two objects differ, with the `objdump` that came with the compiler.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Result;

use super::conclusion::{Changed, Failure};
use super::diff::diff;
use super::object::{Difference, Part};
use super::program_of;
use crate::model::text::{counted, demangled, elide, path_word};
use crate::model::{Limits, SubjectId};
use crate::process::{self, Job, Scratch};

/// LLVM's and GNU's both take the flags used here.
const DISASSEMBLERS: [&str; 2] = ["llvm-objdump", "objdump"];
const NAME_LENGTH: usize = 100;

struct Line {
    text: String,
    /// Without addresses, which all move when one instruction grows.
    outline: String,
}

/// Each function's lines. Those of a dump of data are under the empty name.
type Listings = HashMap<String, Vec<Line>>;

/// Describes the first of `found` that differs by more than an address. `objects` are without
/// debug info, then with it.
pub(super) fn explain(
    subject: &SubjectId,
    objects: &[Vec<u8>; 2],
    mut found: Vec<Difference>,
    limits: Limits,
) -> Result<Failure> {
    let part = found[0].part;
    found.retain(|difference| difference.part == part);
    let command = command(subject, &changed(&found[0]));
    let [without, with] = (objects.each_ref()).map(|object| listings(&command, object, limits));
    let sides = [without?, with?];
    let lines = |difference: &Difference| {
        let name = if part == Part::Function {
            difference.name.as_str()
        } else {
            ""
        };
        (sides.each_ref()).map(|side| side.get(name).map_or(&[][..], Vec::as_slice))
    };
    let outlined =
        |difference: &Difference| diff(lines(difference), |line| &line.outline, |line| &line.text);
    if found.iter().any(|found| outlined(found).is_some()) {
        found.retain(|found| outlined(found).is_some());
    }
    let first = &found[0];
    let listing = outlined(first).or_else(|| diff(lines(first), |l| &l.text, |l| &l.text));
    let mut cause = headline(first, found.len() - 1);
    if listing.is_none() && sides.iter().all(HashMap::is_empty) {
        cause += &format!("; `{}` is missing or cannot show it", command[0]);
    }
    Ok(Failure {
        cause,
        listing: listing.unwrap_or_default(),
        changed: Some(changed(first)),
    })
}

/// The command that prints `changed`, but for the object's path.
pub(super) fn command(subject: &SubjectId, changed: &Changed) -> Vec<String> {
    let flags = match changed {
        Changed::Data(section) => vec!["-s", "-r", "-j", section],
        _ => vec!["-d", "-r", "--no-show-raw-insn"],
    };
    let program = disassembler(subject).unwrap_or_else(|| DISASSEMBLERS[0].into());
    let flags = flags.into_iter().map(str::to_owned);
    [path_word(&program)].into_iter().chain(flags).collect()
}

/// The one beside the compiler knows the same targets.
fn disassembler(subject: &SubjectId) -> Option<PathBuf> {
    let compiler = which::which(program_of(subject)).ok();
    let beside = compiler.and_then(|path| path.canonicalize().ok());
    let beside = beside.map(|path| path.with_file_name(DISASSEMBLERS[0]));
    let mut candidates = beside.into_iter().chain(DISASSEMBLERS.map(PathBuf::from));
    candidates.find(|candidate| which::which(candidate).is_ok())
}

fn changed(difference: &Difference) -> Changed {
    match difference.part {
        Part::Function => Changed::Code(difference.name.clone()),
        Part::Variable | Part::Section => Changed::Data(difference.section.clone()),
    }
}

fn headline(first: &Difference, others: usize) -> String {
    let sizes = match first.sizes {
        [Some(without), Some(with)] if without == with => String::new(),
        [Some(without), Some(with)] => format!(" from {without} bytes to {with}"),
        [Some(_), None] => ", which is gone with it".to_owned(),
        [None, _] => ", which is gone without it".to_owned(),
    };
    let others = match others {
        0 => String::new(),
        _ => format!(
            ", and {}",
            counted(others, &format!("other {}", first.part))
        ),
    };
    let name = elide(&demangled(&first.name), NAME_LENGTH);
    format!(
        "debug info changes the {} {name}{sizes}{others}",
        first.part
    )
}

/// Empty if the disassembler is missing or fails, which leaves the difference no less real.
fn listings(command: &[String], object: &[u8], limits: Limits) -> Result<Listings> {
    let scratch = Scratch::new()?;
    let mut job = Job::new(command, limits.relaxed(1));
    job.words.push(path_word(&scratch.write("object", object)?));
    job.stdout = Some(scratch.path("listing"));
    if !process::run(job).is_ok_and(|outcome| outcome.succeeded()) {
        return Ok(Listings::new());
    }
    let printed = std::fs::read(scratch.path("listing"))?;
    Ok(parse(&String::from_utf8_lossy(&printed)))
}

fn parse(printed: &str) -> Listings {
    let (mut listings, mut name) = (Listings::new(), "");
    for line in printed.lines() {
        if let Some((_, symbol)) = (line.strip_suffix(">:")).and_then(|line| line.split_once(" <"))
        {
            name = symbol;
            continue;
        }
        // A title starts with no address.
        let mut words = line.split_whitespace();
        let address = words.next().unwrap_or_default().trim_end_matches(':');
        if u64::from_str_radix(address, 16).is_ok() {
            let text = words.collect::<Vec<_>>().join(" ");
            let text = text.split(" # ").next().unwrap_or_default().to_owned();
            let outline = without_address(&text);
            let lines = listings.entry(name.to_owned()).or_default();
            lines.push(Line { text, outline });
        }
    }
    listings
}

/// Turns `jmp 0xf4 <f+0xf4>` into `jmp f`.
fn without_address(instruction: &str) -> String {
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
        let listings = parse(printed);
        let outlines: Vec<_> = listings["f"].iter().map(|line| &line.outline).collect();
        assert_eq!(outlines, ["jae f", "leaq (%rip), %rax"]);
        assert_eq!(listings.len(), 1);
    }
}
