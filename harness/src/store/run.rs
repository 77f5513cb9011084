//! `run.json`.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{FORMAT, fields, parse_versioned};
use crate::model::{Machine, Run, SubjectRecord};

#[derive(Serialize, Deserialize)]
struct RunsFile {
    format: u32,
    runs: Vec<StoredRun>,
}

#[derive(Serialize, Deserialize)]
struct StoredRun {
    dbgstress_version: String,
    started: String,
    command: String,
    machine: StoredMachine,
    subjects: Vec<StoredSubject>,
    samples: u32,
    memory_limit_bytes: u64,
    timeout_seconds: f64,
    #[serde(default)]
    counts_instructions: bool,
    shard: Option<(u32, u32)>,
    sweep_hash: String,
    workloads: Vec<String>,
    finished: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMachine {
    os: String,
    arch: String,
    cpu: String,
    cores: usize,
    memory_bytes: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredSubject {
    subject: String,
    version: String,
    build: String,
}

pub(super) fn parse(json: &str) -> Result<Vec<Run>> {
    let file: RunsFile = parse_versioned(json)?;
    file.runs.into_iter().map(into_model).collect()
}

pub(super) fn json(runs: &[Run]) -> Result<String> {
    let file = RunsFile {
        format: FORMAT,
        runs: runs.iter().cloned().map(from_model).collect(),
    };
    Ok(serde_json::to_string_pretty(&file)? + "\n")
}

fn into_model(run: StoredRun) -> Result<Run> {
    let subjects = run.subjects.into_iter().map(|record| SubjectRecord {
        subject: record.subject,
        version: record.version,
        build: record.build,
    });
    Ok(Run {
        dbgstress_version: run.dbgstress_version,
        started: run.started,
        command: run.command,
        machine: run.machine.into(),
        subjects: subjects.collect(),
        samples: run.samples,
        limits: fields::limits(run.memory_limit_bytes, run.timeout_seconds)?,
        counts_instructions: run.counts_instructions,
        shard: run.shard,
        sweep_hash: run.sweep_hash,
        workloads: run.workloads,
        finished: run.finished,
    })
}

fn from_model(run: Run) -> StoredRun {
    let subjects = run.subjects.into_iter().map(|record| StoredSubject {
        subject: record.subject,
        version: record.version,
        build: record.build,
    });
    StoredRun {
        dbgstress_version: run.dbgstress_version,
        started: run.started,
        command: run.command,
        machine: run.machine.into(),
        subjects: subjects.collect(),
        samples: run.samples,
        memory_limit_bytes: run.limits.memory_bytes,
        timeout_seconds: run.limits.timeout.as_secs_f64(),
        counts_instructions: run.counts_instructions,
        shard: run.shard,
        sweep_hash: run.sweep_hash,
        workloads: run.workloads,
        finished: run.finished,
    }
}

impl From<Machine> for StoredMachine {
    fn from(machine: Machine) -> Self {
        Self {
            os: machine.os,
            arch: machine.arch,
            cpu: machine.cpu,
            cores: machine.cores,
            memory_bytes: machine.memory_bytes,
        }
    }
}

impl From<StoredMachine> for Machine {
    fn from(machine: StoredMachine) -> Self {
        Self {
            os: machine.os,
            arch: machine.arch,
            cpu: machine.cpu,
            cores: machine.cores,
            memory_bytes: machine.memory_bytes,
        }
    }
}
