//! rustc as a linker: with `-Clto` it compiles the bitcode of every crate that it links.

use std::path::Path;

use super::Operand;
use crate::toolchain::rustc::{is_on, leaves_back_end};

/// LTO waits for whatever links these.
const LIBRARIES: [&str; 3] = ["lib", "rlib", "proc-macro"];

/// The name of what rustc links and the words that lead to rlibs, if its sorted `flags` make it run
/// LTO across crates.
pub(crate) fn rustc_lto(flags: &[String], source: &str) -> Option<(String, Vec<Operand>)> {
    let values = |flag: &'static str| {
        let pairs = flags.windows(2).filter(move |pair| pair[0] == flag);
        pairs.map(|pair| pair[1].as_str())
    };
    let mode = flags
        .iter()
        .rev()
        .find_map(|flag| flag.strip_prefix("-Clto"))?;
    let types = Vec::from_iter(values("--crate-type").flat_map(|types| types.split(',')));
    let is_library = !types.is_empty() && types.iter().all(|one| LIBRARIES.contains(one));
    if !is_on(mode)
        || leaves_back_end(flags)
        || (is_library && !flags.iter().any(|flag| flag == "--test"))
    {
        return None;
    }
    let crates = values("--extern").filter(|word| word.contains('='));
    let folders = values("-L").filter(|word| !word.starts_with("native="));
    let operands = crates.chain(folders).map(|word| {
        let (prefix, path) = word.split_at(word.find('=').map_or(0, |at| at + 1));
        Operand {
            word: word.to_owned(),
            prefix: prefix.to_owned(),
            path: path.into(),
        }
    });
    let name = values("--crate-name")
        .next()
        .or(Path::new(source).file_stem()?.to_str())?;
    Some((name.to_owned(), operands.collect()))
}
