//! Subjects: the things that are measured.

pub(crate) mod builtin;
mod name;
pub(crate) mod tool;

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::rc::Rc;

use anyhow::{Context, Result};

use crate::process::{self, Limits};
use crate::store::{Point, Status, SubjectRecord};
use builtin::Builtin;
pub(crate) use name::{SubjectName, split_label};
use tool::Tool;

/// A subject, with the passes that it is to run.
#[derive(Clone)]
pub(crate) struct Subject {
    /// What results call it: the user's label, or else its name.
    pub label: String,
    pub name: String,
    /// The passes as this subject knows them.
    pub passes: Vec<String>,
    pub kind: Kind,
}

#[derive(Clone)]
pub(crate) enum Kind {
    Builtin(Builtin),
    Tool(Rc<Tool>),
}

impl Subject {
    /// Takes the first time sample and every other figure, the debugger agreement only on request.
    /// No other fields are filled in.
    pub fn measure(&self, input: &Input, limits: Limits, agreement: bool) -> Result<Point> {
        match &self.kind {
            Kind::Builtin(builtin) => builtin.measure(input, limits, agreement),
            Kind::Tool(tool) => tool.measure(&self.passes, input, limits),
        }
    }

    /// Adds a time sample to a point that has gone well so far. A run that fails replaces it.
    pub fn add_sample(&self, mut point: Point, input: &Input, limits: Limits) -> Result<Point> {
        let sample = match &self.kind {
            Kind::Builtin(builtin) => builtin.sample(input, limits)?,
            Kind::Tool(tool) => tool.sample(&self.passes, input, limits)?,
        };
        if sample.status != Status::Ok {
            return Ok(sample);
        }
        let seconds = sample.pass_seconds.unwrap_or_default();
        point.pass_seconds.get_or_insert_default().extend(seconds);
        Ok(point)
    }

    /// A real tool's extra arguments.
    pub fn args(&self) -> &[String] {
        match &self.kind {
            Kind::Builtin(_) => &[],
            Kind::Tool(tool) => &tool.args,
        }
    }

    pub fn record(&self) -> Result<SubjectRecord> {
        let (version, build) = match &self.kind {
            Kind::Builtin(_) => (builtin::VERSION, builtin::build()?),
            Kind::Tool(tool) => (tool.version.as_str(), tool.build.as_str()),
        };
        Ok(SubjectRecord {
            subject: self.label.clone(),
            version: version.to_owned(),
            build: build.to_owned(),
        })
    }
}

/// The bytes that every subject of a workload reads. They are a snapshot, so the hash stays true
/// even if the user's file changes during the run.
pub(crate) struct Input {
    file: File,
    pub hash: String,
    length: u64,
    is_bitcode: bool,
}

impl Input {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let mut file = process::scratch_file()?;
        file.write_all(bytes)
            .context("cannot write a temporary file")?;
        Ok(Self {
            file,
            hash: short_hash(blake3::hash(bytes)),
            length: bytes.len() as u64,
            is_bitcode: dbgstress_ir::is_bitcode(bytes),
        })
    }
}

/// 64 bits of a hash, which is plenty to notice a change.
pub(crate) fn short_hash(hash: blake3::Hash) -> String {
    hash.to_hex()[..16].to_owned()
}

pub(crate) fn read_from_start(mut file: &File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn add_note(point: &mut Point, note: &str) {
    point.note = Some(match point.note.take() {
        Some(earlier) => format!("{earlier} {note}"),
        None => note.to_owned(),
    });
}
