//! A back-end compile of distributed ThinLTO. It imports functions from the modules that its index
//! names, so the side without debug info needs a stripped copy of each, and an index that names those.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::Compile;
use crate::model::Limits;
use crate::model::text::path_word;
use crate::process::Scratch;
use crate::toolchain::THIN_LTO_INDEX;
use crate::toolchain::words::text_of;

/// What comes before a module's path in the text of an index.
const MODULE: &str = " = module: (path: \"";

/// Has `twin` read copies without debug info.
pub(super) fn strip(twin: &mut Compile, index: &str, limits: Limits) -> Result<()> {
    let scratch = Scratch::new()?;
    let file = |name: &str| path_word(&scratch.path(name));
    let run = |tool: &str, args: &[&str]| {
        (twin.run_sibling(tool, args, &twin.folder, limits))
            .with_context(|| format!("taking the debug info out of a ThinLTO compile needs {tool}"))
    };
    run("llvm-dis", &[index, "-o", &file("index.ll")])?;
    let (mut renamed, mut input) = (String::new(), None);
    for (number, line) in text_of(&scratch.path("index.ll")).lines().enumerate() {
        let module =
            (line.split_once(MODULE)).and_then(|(id, rest)| Some((id, rest.split_once('"')?)));
        let Some((id, (path, rest))) = module else {
            renamed.extend([line, "\n"]);
            continue;
        };
        let copy = file(&format!("{number}.bc"));
        run(
            "opt",
            &["-strip-debug", "-module-summary", path, "-o", &copy],
        )?;
        renamed += &format!("{id}{MODULE}{copy}\"{rest}\n");
        input = input.or((path == twin.input.path).then_some(copy));
    }
    let input =
        input.with_context(|| format!("the index {index} does not name {}", twin.input.path))?;
    scratch.write("index.ll", renamed)?;
    run("llvm-as", &[&file("index.ll"), "-o", &file("index.bc")])?;
    twin.input.path = input;
    (twin.arguments.flags).retain(|flag| !flag.starts_with(THIN_LTO_INDEX));
    (twin.arguments.flags).push(format!("{THIN_LTO_INDEX}{}", file("index.bc")));
    twin.files = Some(Arc::new(scratch));
    Ok(())
}
