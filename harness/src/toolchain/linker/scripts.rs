//! A linker script that only lists inputs stands for those inputs.

use std::path::Path;

use crate::toolchain::driver;
use crate::toolchain::words::{is_in, text_of};

/// A list of some ten thousand objects is no longer than this.
const LONGEST_SCRIPT: u64 = 4 << 20;

/// `args`, with the files of each `INPUT(…)` script in its place.
pub(super) fn with_scripts_opened(args: Vec<String>, folder: &Path) -> Vec<String> {
    let mut opened = Vec::<String>::new();
    for word in args {
        let is_value = opened
            .last()
            .is_some_and(|last| is_in("-o -T --script", last));
        let is_other =
            word.starts_with('-') || driver::is_linked(&word) || driver::is_source(&word);
        let listed = (!is_value && !is_other).then(|| inputs_in(&folder.join(&word)));
        opened.extend(listed.flatten().unwrap_or_else(|| vec![word]));
    }
    opened
}

fn inputs_in(script: &Path) -> Option<Vec<String>> {
    let file = script.metadata().ok()?;
    let text = (file.is_file() && file.len() < LONGEST_SCRIPT).then(|| text_of(script))?;
    let (command, list) = text.trim().strip_suffix(')')?.rsplit_once('(')?;
    (command.trim() == "INPUT").then(|| shlex::split(&list.replace(',', " ")))?
}
