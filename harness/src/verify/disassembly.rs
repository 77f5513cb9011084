//! Shows how two objects differ, with the `objdump` that came with the compiler.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::diff::diff;
use super::sections::CONSTANT_LABEL;
use crate::heap;
use crate::model::Limits;
use crate::model::text::path_word;
use crate::model::verify::{Changed, Difference, Failure, Part};
use crate::output::verify::object_change;
use crate::process::child_task::ChildTask;
use crate::process::{self, Job, Scratch};
use crate::toolchain::Tool;

/// LLVM's and GNU's both take the flags used here.
const DISASSEMBLERS: [&str; 2] = ["llvm-objdump", "objdump"];

struct Line {
    text: String,
    /// Without addresses, which all move when one instruction grows.
    outline: String,
}

/// Each function's lines. Those of a dump of data are under the empty name.
type Listings = HashMap<String, Vec<Line>>;

/// Describes the first kind of part in which a difference shows. A function that points to another
/// string, for one, looks the same. `objects` are without debug info, then with it.
pub(super) fn explain(
    tool: &Tool,
    objects: &[Vec<u8>; 2],
    found: &[Difference],
    limits: Limits,
) -> Result<Failure> {
    let mut unshown = Vec::new();
    for alike in found.chunk_by(|a, b| a.part == b.part) {
        let failure = explain_alike(tool, objects, alike, limits)?;
        if !failure.listing.is_empty() {
            return Ok(failure);
        }
        unshown.push(failure);
    }
    Ok(unshown.swap_remove(0))
}

/// Listings are many times the size of their objects, so a child reads them.
fn explain_alike(
    tool: &Tool,
    objects: &[Vec<u8>; 2],
    found: &[Difference],
    limits: Limits,
) -> Result<Failure> {
    let (scratch, shown) = (Scratch::new()?, changed(&found[0]));
    let command = command(tool, &shown);
    let task = CompareListings {
        listings: ["without", "with"].map(|name| scratch.path(name)),
        differences: scratch.write("differences", serde_json::to_vec(found)?)?,
        disassembler: command[0].clone(),
        memory_limit_bytes: limits.memory_bytes,
    };
    for (object, listing) in objects.iter().zip(&task.listings) {
        dump(&command, object, listing, limits)?;
    }
    let mut answer = task.send(limits.relaxed(1))?;
    Ok(answer.replies.pop().unwrap_or_else(|| Failure {
        cause: format!(
            "{}; comparing the listings ended as `{}`",
            object_change(&found[0], found.len() - 1),
            answer.status
        ),
        changed: Some(shown),
        ..Failure::default()
    }))
}

#[derive(Serialize, Deserialize)]
pub(crate) struct CompareListings {
    listings: [PathBuf; 2],
    /// A file of JSON, since there may be too many for an argument.
    differences: PathBuf,
    disassembler: String,
    memory_limit_bytes: u64,
}

impl ChildTask for CompareListings {
    const COMMAND: &str = "__compare-listings";
    type Reply = Failure;

    fn perform(self, reply: &mut dyn FnMut(&Failure) -> Result<()>) -> Result<()> {
        heap::set_limit(self.memory_limit_bytes);
        let found: Vec<Difference> = serde_json::from_slice(&std::fs::read(self.differences)?)?;
        let shown = changed(&found[0]);
        let [without, with] = self.listings.map(|path| {
            std::fs::read(path).map(|printed| parse(&String::from_utf8_lossy(&printed), &shown))
        });
        reply(&describe(&[without?, with?], found, &self.disassembler))
    }
}

/// Describes the first of `found` that differs by more than an address.
fn describe(sides: &[Listings; 2], mut found: Vec<Difference>, disassembler: &str) -> Failure {
    let part = found[0].part;
    let lines = |difference: &Difference| {
        let name = if part == Part::Function || difference.bindings.is_some() {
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
    let mut cause = object_change(first, found.len() - 1);
    if listing.is_none() && sides.iter().all(HashMap::is_empty) {
        cause += &format!("; `{disassembler}` is missing or cannot show it");
    }
    Failure {
        cause,
        listing: listing.unwrap_or_default(),
        changed: Some(changed(first)),
        is_ours: false,
    }
}

/// The command that prints `changed`, but for the object's path.
pub(super) fn command(tool: &Tool, changed: &Changed) -> Vec<String> {
    let flags = match changed {
        Changed::Data(section) => vec!["-s", "-j", section],
        Changed::Binding(_) => vec!["-t"],
        // LLVM's prints the relocations of one section only among its instructions.
        Changed::Relocations(section) => vec!["-D", "-r", "-z", "-j", section],
        _ => vec!["-d", "-r", "--no-show-raw-insn"],
    };
    // The one that came with the compiler knows the same targets.
    let program = tool.sibling(DISASSEMBLERS[0], &[]).unwrap_or_else(|_| {
        let mut on_path = DISASSEMBLERS.into_iter();
        on_path
            .find(|name| which::which(name).is_ok())
            .unwrap_or(DISASSEMBLERS[0])
            .to_owned()
    });
    [program]
        .into_iter()
        .chain(flags.into_iter().map(str::to_owned))
        .collect()
}

fn changed(difference: &Difference) -> Changed {
    match difference.part {
        _ if difference.bindings.is_some() => Changed::Binding(difference.name.clone()),
        Part::Function => Changed::Code(difference.name.clone()),
        _ if difference.has_same_bytes => Changed::Relocations(difference.section.clone()),
        _ => Changed::Data(difference.section.clone()),
    }
}

/// `listing` is empty if the disassembler is missing or fails, which leaves the difference no less
/// real.
fn dump(command: &[String], object: &[u8], listing: &Path, limits: Limits) -> Result<()> {
    let scratch = Scratch::new()?;
    let mut job = Job::new(command, limits.relaxed(1));
    job.words.push(path_word(&scratch.write("object", object)?));
    job.stdout = Some(listing.to_owned());
    if !process::run(job).is_ok_and(|outcome| outcome.succeeded()) {
        std::fs::write(listing, "")?;
    }
    Ok(())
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
            let text = text.split(" # ").next().unwrap_or_default().to_owned();
            // A relocation's type is in capitals. The rest is data read as instructions.
            if matches!(shown, Changed::Relocations(_)) && !text.starts_with(char::is_uppercase) {
                continue;
            }
            let outline = without_address(&text);
            let lines = listings.entry(name.to_owned()).or_default();
            lines.push(Line { text, outline });
        }
    }
    listings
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
