//! Runs the `.ll` files under `files`, which state their expectations in comments:
//!
//! - `; passes: A,B` names the passes;
//! - `; has: TEXT` must be found in the output, after the previous one;
//! - `; lacks: TEXT` must not be in the function that the last `has` was found in.
//!
//! Each file gets `prelude.ll` appended, for declarations and metadata.

use std::fs;
use std::path::{Path, PathBuf};

use dbgstress_passes::{Cleanup, Options, Pass};

use crate::properties::check;
use crate::{after, module, text_of};

pub struct FileTest {
    pub path: PathBuf,
    /// The module, without the comments.
    pub code: String,
    pub passes: Vec<Pass>,
    source: String,
}

pub fn all() -> Vec<FileTest> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/passes/files");
    let load = |path: PathBuf| {
        let source = fs::read_to_string(&path).unwrap();
        let names = source
            .lines()
            .find_map(|line| line.strip_prefix("; passes: "))
            .expect("a `passes` line");
        let passes = names
            .split(',')
            .map(|name| Pass::from_name(name).unwrap())
            .collect();
        let code: String = source
            .split_inclusive('\n')
            .filter(|line| !line.starts_with(';'))
            .collect();
        FileTest {
            path,
            code: code + include_str!("prelude.ll"),
            passes,
            source,
        }
    };
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| load(entry.unwrap().path()))
        .collect()
}

#[test]
fn every_file_meets_its_expectations() {
    for FileTest {
        path,
        code,
        passes,
        source,
    } in all()
    {
        let (input, options) = (module(&code), Options::new(Cleanup::AtEnd));
        assert_eq!(check(&input, &passes, options), Ok(()), "{path:?}");
        let output = text_of(&after(&input, &passes, options));
        let mut position = 0;
        for line in source.lines() {
            if let Some(text) = line.strip_prefix("; has: ") {
                position += output[position..]
                    .find(text)
                    .unwrap_or_else(|| panic!("{path:?} {line}\n{output}"))
                    + text.len();
            } else if let Some(text) = line.strip_prefix("; lacks: ") {
                let function = output[..position].rfind("define").unwrap()
                    ..position + output[position..].find("\n}").unwrap();
                assert!(
                    !output[function.clone()].contains(text),
                    "{path:?} {line}\n{}",
                    &output[function]
                );
            }
        }
        assert!(position > 0, "{path:?} expects nothing");
    }
}
