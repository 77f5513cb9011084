//! Reads what LLVM prints of one function before and after every pass, without what is not code.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash};
use std::io::{self, BufRead};

use crate::model::Stage;
use crate::toolchain::words::{is_in, owned};
use crate::toolchain::{BISECT_LIMIT, ToolKind, pass_names};

/// Instructions that emit no code, and a summary of the registers. `-g` may turn unwind tables on.
const NOT_CODE: [&str; 4] = ["DBG_", "@llvm.dbg.", "CFI_INSTRUCTION", "liveins:"];
/// Notes on an instruction or an operand, and the braces of a bundle.
const REMARKS: &str = "debug-location killed dead renamable { }";

/// One moment of a compile, and what was printed at it.
#[derive(Default)]
pub(super) struct Dump {
    /// Such as `Before SROAPass` or `After SROAPass`.
    pub moment: String,
    /// What bisection calls this run of the pass, if it can skip it.
    pub number: Option<u32>,
    /// How often the code has been shown at such a moment. `None` if it is not shown here.
    pub turn: Option<usize>,
    /// A pass over a loop prints only the loop.
    pub is_whole: bool,
    pub code: DefaultHasher,
    has_code: bool,
    is_machine_code: bool,
    /// Whether it is of the function, and not of the one that this was cloned from.
    is_own: bool,
    names_function: bool,
}

/// The options that have LLVM print `function`, and the one that a clone such as `f.resume` came from.
pub(super) fn options(function: &str, kind: &dyn ToolKind) -> Vec<String> {
    let origin = function.split('.').next().unwrap_or(function);
    let names = [function, bare(function), origin, bare(origin)].join(",");
    let mut options = owned(&["-print-before-all", "-print-after-all"]);
    options.push(format!("-filter-print-funcs={names}"));
    options.push(format!("{BISECT_LIMIT}=-1"));
    let has_back_end = kind.facts().only_stage != Some(Stage::Optimizer);
    options.extend(has_back_end.then(|| "-debug-pass=Executions".to_owned()));
    options
}

/// Mach-O puts `_` before each name that the passes know.
fn bare(function: &str) -> &str {
    function.strip_prefix('_').unwrap_or(function)
}

pub(super) fn dumps_in(printed: impl BufRead, function: &str) -> io::Result<Vec<Dump>> {
    let (mut dumps, mut names) = (vec![Dump::default()], HashMap::new());
    let (mut numbered, mut is_open) = ((None, String::new()), false);
    for line in printed.split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let last = dumps.last_mut().expect("there is a first");
        let banner = line.split_once("*** IR Dump ").map(|(_, rest)| rest);
        let is_machine_code = line.starts_with("# Machine code for");
        if let Some(run) = line.strip_prefix("BISECT: running pass (") {
            let (number, name) = run.split_once(") ").unwrap_or_default();
            (numbered, is_open) = ((number.parse().ok(), title(name)), false);
        } else if let Some(moment) = banner.map(title).or_else(|| modification(&line, function)) {
            let pass = moment.strip_prefix("After ").unwrap_or_default();
            let next = Dump {
                number: (numbered.0).filter(|_| pass_names::is_called(pass, &numbered.1)),
                moment,
                is_own: last.is_own,
                ..Dump::default()
            };
            dumps.push(next);
            (names, is_open) = (HashMap::new(), banner.is_some());
        } else if is_machine_code || line.starts_with("define ") {
            let next = Dump {
                moment: last.moment.clone(),
                is_whole: true,
                is_machine_code,
                is_own: line.contains(bare(function)),
                ..Dump::default()
            };
            dumps.push(next);
            (names, is_open) = (HashMap::new(), true);
        } else if line == "}" || line.starts_with("# End machine code") || line.contains("] 0x") {
            is_open = false;
        }
        if let Some(open) = dumps.last_mut().filter(|_| is_open && banner.is_none()) {
            open.names_function |= line.contains(bare(function));
            open.add(line.trim(), &mut names);
        }
    }
    give_turns(&mut dumps);
    Ok(dumps)
}

/// Without what the pass ran on.
fn title(text: &str) -> String {
    let text = text.split(" ***").next().unwrap_or(text);
    text.split(" on ").next().unwrap_or(text).to_owned()
}

/// Some passes of the back end print nothing, but each tells when it has made a change.
fn modification(line: &str, function: &str) -> Option<String> {
    let (_, rest) = line.split_once("Made Modification '")?;
    let (pass, place) = rest.split_once("' on ")?;
    let is_on = |name| place.starts_with(&format!("Function '{name}'"));
    let matters = place.starts_with("Module") || is_on(function) || is_on(bare(function));
    (matters && !pass.ends_with("Pass Manager")).then(|| format!("After {pass}"))
}

/// Chooses the dumps that show the function. Until a clone is made, its origin stands for it.
fn give_turns(dumps: &mut [Dump]) {
    let Some(first) = dumps.iter().position(|dump| dump.is_own && dump.has_code) else {
        return;
    };
    // A clone is not printed until a pass visits it, but its origin refers to it at once.
    let birth = (dumps.iter().position(|dump| dump.names_function)).unwrap_or(first);
    dumps[birth].code = dumps[first].code.clone();
    let (mut turns, mut is_lowered) = (HashMap::new(), false);
    for (index, dump) in dumps.iter_mut().enumerate() {
        // A pass over the module prints the IR, even when it is the machine code that it changes.
        let is_stale = is_lowered && !dump.is_machine_code;
        if dump.has_code && !is_stale && (dump.is_own || index <= birth) {
            is_lowered = dump.is_machine_code;
            let turn = turns.entry(dump.moment.clone()).or_insert(0);
            *turn += 1;
            dump.turn = Some(*turn);
        }
    }
}

impl Dump {
    /// Hashes a line of IR or machine IR. `names` numbers values and blocks as they first appear.
    fn add(&mut self, line: &str, names: &mut HashMap<String, usize>) {
        let code = line.split(';').next().unwrap_or(line);
        if code.starts_with('#') || NOT_CODE.iter().any(|mark| code.contains(mark)) {
            return;
        }
        // The register allocator puts a position, such as `16B`, before each line.
        let code = code.split_once("B\t").map_or(code, |(_, code)| code).trim();
        let label = code.strip_suffix(':').filter(|label| !label.contains(' '));
        let mut words = code.split([' ', '\t', ',', '(', ')', ':']);
        while let Some(word) = words.next() {
            match label.or(word.strip_prefix('%')) {
                _ if word.is_empty() || word.starts_with(['!', '#']) => continue,
                _ if is_in(REMARKS, word) => continue,
                Some(name) => {
                    let next = names.len();
                    let number = names.entry(name.to_owned()).or_insert(next);
                    number.hash(&mut self.code);
                }
                None if word == "debug-instr-number" => drop(words.next()),
                None => word.hash(&mut self.code),
            }
            self.has_code = true;
        }
    }
}
