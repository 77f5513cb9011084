//! Finds the pass that debug info sways, from LLVM's dumps of one function after every pass.
//!
//! Early dumps often differ in ways that later passes undo. So the pass that counts is the one after
//! which the dumps never agree again.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader};

use anyhow::Result;

use crate::model::Limits;
use crate::process::Scratch;
use crate::runner::Runner;
use crate::workload::Program;

const BANNER: &str = "*** IR Dump After ";
const BANNER_BEFORE: &str = "*** IR Dump Before ";
/// Printing a function hundreds of times takes longer than compiling it.
const PRINTING_TIMEOUT_FACTOR: u32 = 4;

/// The first pass after which `function` differs for good, or else why that is unknown.
pub(crate) fn first_differing_pass(
    runner: &Runner,
    program: &Program,
    function: &str,
    limits: Limits,
) -> Result<Result<String, &'static str>> {
    let found = parting_under(runner, program, function, &[], limits)?;
    // A back end's pass over the whole module prints no function. What it did shows before the next.
    let id = found
        .as_ref()
        .ok()
        .and_then(|pass| pass.strip_suffix(')')?.rsplit_once(" ("));
    let Some((_, id)) = id else {
        return Ok(found);
    };
    let more = [
        format!("-print-before={id}"),
        "-debug-pass=Executions".to_owned(),
    ];
    Ok(parting_under(runner, program, function, &more, limits)?.or(found))
}

fn parting_under(
    runner: &Runner,
    program: &Program,
    function: &str,
    more_options: &[String],
    limits: Limits,
) -> Result<Result<String, &'static str>> {
    // Mach-O puts `_` before each name that the passes know.
    let bare = function.strip_prefix('_').unwrap_or(function);
    let filter = format!("-filter-print-funcs={function},{bare}");
    let options = ["-print-after-all".to_owned(), filter];
    let args = (options.iter().chain(more_options)).map(|option| runner.tool.kind.to_llvm(option));
    let Some(args) = args.collect::<Option<Vec<_>>>() else {
        return Ok(Err("this compiler is not known to print its passes"));
    };
    let args = args.concat();
    let printing = runner.varied(|id| id.args.extend(args));
    let (scratch, mut sides) = (Scratch::new()?, Vec::new());
    let (path, limits) = (
        scratch.path("dumps"),
        limits.relaxed(PRINTING_TIMEOUT_FACTOR),
    );
    for side in [&printing.twin(), &printing] {
        if !side.transcribe(program, limits, &path)? {
            return Ok(Err("the run that prints after each pass did not finish"));
        }
        sides.push(dumps_in(BufReader::new(File::open(&path)?))?);
    }
    Ok(parting(&sides[0], &sides[1]))
}

#[derive(PartialEq, Eq, Hash)]
struct Dump {
    pass: String,
    /// A pass over a loop prints only the loop.
    is_whole: bool,
    hash: u64,
}

fn parting(without: &[Dump], with: &[Dump]) -> Result<String, &'static str> {
    if with.is_empty() || without.is_empty() {
        return Err("the passes printed no such function");
    }
    let passes: HashSet<_> = without.iter().map(|dump| &dump.pass).collect();
    let without: HashSet<_> = without.iter().collect();
    let last_alike = (with.iter()).rposition(|dump| dump.is_whole && without.contains(dump));
    let mut later = with[last_alike.map_or(0, |index| index + 1)..].iter();
    let first = later.find(|dump| passes.contains(&dump.pass) && !without.contains(dump));
    match (last_alike, first) {
        (_, None) => Err("the function is alike after the last one"),
        (Some(_), Some(first)) => Ok(first.pass.clone()),
        (None, Some(_)) if with.len() == 1 => Ok(with[0].pass.clone()),
        (None, Some(_)) => {
            Err("the function is alike after none, so the front end may be the cause")
        }
    }
}

fn dumps_in(printed: impl BufRead) -> io::Result<Vec<Dump>> {
    let (mut dumps, mut open) = (Vec::new(), None::<OpenDump>);
    // The pass over the whole module that has run since the last dump.
    let mut unprinted = None;
    for line in printed.split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        if line.starts_with('[') && line.contains("] 0x") {
            unprinted = module_pass(&line).or(unprinted);
        } else if line.contains(BANNER_BEFORE) {
            let next = unprinted.take().map(|pass| OpenDump {
                pass,
                ..OpenDump::default()
            });
            dumps.extend(std::mem::replace(&mut open, next).and_then(OpenDump::close));
        } else if let Some((_, title)) = line.split_once(BANNER) {
            // What is printed after such a pass is the IR, and not the machine code that it changed.
            unprinted = unprinted.filter(|pass| title.starts_with(pass.as_str()));
            let title = title.split(" ***").next().unwrap_or(title);
            let pass = title.split(" on ").next().unwrap_or(title).to_owned();
            let next = OpenDump {
                pass,
                ..OpenDump::default()
            };
            dumps.extend(open.replace(next).and_then(OpenDump::close));
        } else if let Some(open) = &mut open {
            open.add(line.trim());
        }
    }
    dumps.extend(open.and_then(OpenDump::close));
    Ok(dumps)
}

/// The pass that a line of `-debug-pass=Executions` says has changed the module as a whole.
fn module_pass(line: &str) -> Option<String> {
    let (pass, _) = line
        .split_once("Made Modification '")?
        .1
        .split_once("' on Module")?;
    (!pass.ends_with("Pass Manager")).then(|| pass.to_owned())
}

#[derive(Default)]
struct OpenDump {
    pass: String,
    is_whole: bool,
    /// Whether the function has ended, so that what follows is warnings or metadata.
    is_over: bool,
    hasher: DefaultHasher,
    /// Values and blocks, numbered as they first appear.
    names: HashMap<String, usize>,
}

impl OpenDump {
    /// Hashes a line of IR or machine IR, without its debug info, its metadata and its comment.
    fn add(&mut self, line: &str) {
        if line.starts_with("define ") || line.starts_with("# Machine code for") {
            let pass = std::mem::take(&mut self.pass);
            *self = Self {
                pass,
                is_whole: true,
                ..Self::default()
            };
        }
        self.is_over |= line == "}" || line.starts_with("# End machine code");
        let code = line.split(';').next().unwrap_or(line);
        let is_debug = code.starts_with("DBG_") || code.contains("@llvm.dbg.");
        if self.is_over || is_debug || code.starts_with('#') {
            return;
        }
        // The register allocator puts a position, such as `16B`, before each line.
        let code = code.split_once("B\t").map_or(code, |(_, code)| code).trim();
        if let Some(label) = code.strip_suffix(':').filter(|label| !label.contains(' ')) {
            return self.add_name(label);
        }
        let mut words = code.split([' ', '\t', ',', '(', ')', ':']);
        while let Some(word) = words.next() {
            match word.strip_prefix('%') {
                Some(name) => self.add_name(name),
                None if word == "debug-instr-number" => drop(words.next()),
                None if ["", "debug-location"].contains(&word) || word.starts_with(['!', '#']) => {}
                None => word.hash(&mut self.hasher),
            }
        }
    }

    fn add_name(&mut self, name: &str) {
        let next = self.names.len();
        let number = *self.names.entry(name.to_owned()).or_insert(next);
        number.hash(&mut self.hasher);
    }

    /// `None` if the pass printed nothing of the function.
    fn close(self) -> Option<Dump> {
        (self.is_whole || !self.names.is_empty()).then(|| Dump {
            pass: self.pass,
            is_whole: self.is_whole,
            hash: self.hasher.finish(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ir(pass: &str, body: &str) -> String {
        format!("; {BANNER}{pass} on f ***\ndefine i8 @f(i8 %x) {{\n{body}\n}}\n")
    }

    fn machine(pass: &str, body: &str) -> String {
        format!(
            "# {BANNER}{pass} ***:\n# Machine code for function f:\n{body}\n# End machine code\n"
        )
    }

    fn parting_of(without: &[String], with: &[String]) -> Result<String, &'static str> {
        let dumps = |all: &[String]| dumps_in(all.concat().as_bytes()).unwrap();
        parting(&dumps(without), &dumps(with))
    }

    #[test]
    fn debug_info_and_numbering_are_no_difference() {
        let without = [machine("A", "16B\t%1:gr64 = COPY $rsi\nRET %1")];
        let with = "24B\t%4:gr64 = COPY $rsi, debug-instr-number 2, debug-location !2; a.c:1\n  \
            DBG_VALUE %4, $noreg\nRET %4, debug-location !3";
        let alike = Err("the function is alike after the last one");
        assert_eq!(parting_of(&without, &[machine("A", with)]), alike);
        let with = "  #dbg_value(i8 %x, !1)\n%b = add i8 %x, 1, !dbg !4\nret i8 %b";
        let without = [ir("A", "%a = add i8 %x, 1\nret i8 %a")];
        assert_eq!(parting_of(&without, &[ir("A", with)]), alike);
    }

    #[test]
    fn a_difference_that_heals_is_passed_over() {
        let side = |first, last| {
            let late = ["C", "D"].map(|pass| machine(pass, last));
            [[ir("A", first), ir("B", "ret i8 %x")], late].concat()
        };
        let found = parting_of(&side("ret i8 0", "ADD"), &side("ret i8 1", "LEA"));
        assert_eq!(found, Ok("C".to_owned()));
    }

    #[test]
    fn a_loop_that_is_alike_does_not_clear_the_function() {
        let side = |body| {
            let of_loop = format!("; {BANNER}C on loop ***\nloop:\nbr label %loop\n");
            [ir("A", "ret i8 %x"), ir("B", body), of_loop, ir("D", body)]
        };
        let found = parting_of(&side("ret i8 0"), &side("ret i8 1"));
        assert_eq!(found, Ok("B".to_owned()));
    }
}
