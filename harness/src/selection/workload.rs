//! Workloads: shapes and users' files.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use bytesize::ByteSize;
use dbgstress_generators::{Params, Shape};
use dbgstress_ir::{MAX_INPUT_BYTES, Module, Syntax};

use crate::store::{Point, SeriesKey};
use crate::subject::Subject;

pub(crate) struct Workload {
    pub name: String,
    pub source: Source,
}

pub(crate) enum Source {
    Shape {
        shape: Shape,
        seed: u64,
        params: Params,
    },
    File(PathBuf),
}

impl Workload {
    /// The bytes that subjects read. Shapes use intrinsics, which every LLVM accepts.
    pub fn bytes(&self, size: Option<u32>) -> Result<Vec<u8>> {
        match &self.source {
            Source::File(path) => read_input(path),
            Source::Shape {
                shape,
                seed,
                params,
            } => {
                let module =
                    shape.generate(size.context("a shape needs a size")?, *seed, params)?;
                let mut text = Vec::new();
                dbgstress_ir::write(&module, Syntax::Intrinsics, &mut text)?;
                Ok(text)
            }
        }
    }

    /// The input file's path as the user gave it.
    pub fn input(&self) -> Option<String> {
        match &self.source {
            Source::File(path) => Some(path.display().to_string()),
            Source::Shape { .. } => None,
        }
    }

    /// `figures`, with the fields that say what was run.
    pub fn identify(&self, subject: &Subject, size: Option<u32>, figures: Point) -> Point {
        let key = self.series_key(subject);
        Point {
            workload: key.workload,
            size,
            seed: key.seed,
            params: key.params,
            input: self.input(),
            subject: key.subject,
            subject_name: (subject.name != subject.label).then(|| subject.name.clone()),
            subject_args: subject.args().to_vec(),
            passes: key.passes,
            ..figures
        }
    }

    pub fn series_key(&self, subject: &Subject) -> SeriesKey {
        let (seed, params) = match &self.source {
            Source::File(_) => (None, BTreeMap::new()),
            Source::Shape { seed, params, .. } => {
                let params = params
                    .values()
                    .map(|(name, value)| (name.to_owned(), value));
                (Some(*seed), params.collect())
            }
        };
        SeriesKey {
            workload: self.name.clone(),
            seed,
            params,
            subject: subject.label.clone(),
            passes: subject.passes.clone(),
        }
    }
}

/// Reads a module's bytes from a file, or from standard input for `-`.
pub(crate) fn read_input(path: &Path) -> Result<Vec<u8>> {
    let limit = MAX_INPUT_BYTES;
    let mut bytes = Vec::new();
    let length = (|| {
        if path == "-" {
            return Ok(io::stdin().take(limit + 1).read_to_end(&mut bytes)? as u64);
        }
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        if length > limit {
            return Ok(length);
        }
        bytes.reserve_exact(length as usize + 1);
        io::Result::Ok(file.take(limit + 1).read_to_end(&mut bytes)? as u64)
    })();
    let length = length.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        length <= limit,
        "{} is larger than the limit of {}",
        path.display(),
        ByteSize(limit)
    );
    Ok(bytes)
}

/// Reads IR, with an error that gives file, line and cause.
pub(crate) fn parse_module(path: &Path, bytes: &[u8]) -> Result<Module> {
    let name = if path == "-" {
        Path::new("<stdin>")
    } else {
        path
    };
    dbgstress_ir::read(bytes)
        .map_err(|error| anyhow!("{}:{}: {}", name.display(), error.line, error.cause))
}

/// A file as it is, or every `.ll` and `.bc` file under a folder, in order of name.
pub(super) fn modules_at(path: &Path) -> Result<Vec<PathBuf>> {
    let metadata = path
        .metadata()
        .with_context(|| format!("cannot read {}", path.display()))?;
    if metadata.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    ensure!(
        metadata.is_dir(),
        "{} is a pipe or a device; a measured input is read many times, so save it to a file",
        path.display()
    );
    let mut modules = Vec::new();
    for entry in walkdir::WalkDir::new(path).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file()
            && path
                .extension()
                .is_some_and(|kind| kind == "ll" || kind == "bc")
        {
            modules.push(path);
        }
    }
    ensure!(
        !modules.is_empty(),
        "{} holds no .ll or .bc file",
        path.display()
    );
    Ok(modules)
}
