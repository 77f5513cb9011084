//! A real `opt` or clang with our plugin, which switches jump threading's cleanup and prunes.

mod plugin;

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::clang::Clang;
use super::opt::Opt;
use super::{Call, Purpose, Request, Subject, kind_of_program};
use crate::model::{Language, Measurement, Metric, SubjectName};
use crate::process::Job;

const COUNTS_FILE: &str = "counts.json";

pub(super) struct Llvm;

/// What the plugin counted as the passes ran.
#[derive(Deserialize)]
struct Counts {
    timeline: Vec<(u64, u64)>,
    debug_values_in: u64,
    debug_values_peak: u64,
    debug_values_out: u64,
}

fn is_clang(name: &SubjectName) -> bool {
    kind_of_program(&name.program).is_some_and(|kind| kind.kind() == Clang.kind())
}

/// The tool that the plugin is loaded into.
fn host(name: &SubjectName) -> &'static dyn Subject {
    if is_clang(name) { &Clang } else { &Opt }
}

impl Subject for Llvm {
    fn kind(&self) -> &'static str {
        SubjectName::PLUGIN
    }

    fn languages(&self, name: &SubjectName) -> &'static [Language] {
        host(name).languages(name)
    }

    /// Counting records takes time, so it has a run of its own.
    fn job(&self, call: &Call) -> Result<Option<Job>> {
        let (name, counts) = (&call.id.name, call.purpose == Purpose::Print);
        let purpose = if counts && is_clang(name) {
            Purpose::Work
        } else {
            call.purpose
        };
        let job = host(name).job(&Call { purpose, ..*call })?;
        let (Some(mut job), Some(plugin)) = (job.clone(), call.plugin) else {
            return Ok(job);
        };
        let flag = if is_clang(name) {
            "-fpass-plugin"
        } else {
            "-load-pass-plugin"
        };
        job.words.insert(1, format!("{flag}={}", plugin.display()));
        let variant = name.variant.context("the subject has no cleanup")?;
        job.set_env("DBGSTRESS_CLEANUP", variant.cleanup_name());
        job.set_env("DBGSTRESS_PRUNE", u8::from(variant.prune));
        if counts {
            job.set_env("DBGSTRESS_COUNTS", call.folder.join(COUNTS_FILE).display());
        }
        Ok(Some(job))
    }

    fn passes(
        &self,
        name: &SubjectName,
        args: &[String],
        request: &Request,
    ) -> Result<Vec<String>> {
        host(name).passes(name, args, request)
    }

    fn strips_ir(&self, name: &SubjectName) -> bool {
        host(name).strips_ir(name)
    }

    fn count(&self, call: &Call) -> Result<Measurement> {
        let mut counted = Measurement::default();
        let written = std::fs::read(call.folder.join(COUNTS_FILE)).unwrap_or_default();
        match serde_json::from_slice::<Counts>(&written) {
            Ok(counts) if is_clang(&call.id.name) || !call.id.passes.is_empty() => {
                counted.count(Metric::DebugValuesIn, counts.debug_values_in);
                counted.count(Metric::DebugValuesPeak, counts.debug_values_peak);
                counted.count(Metric::DebugValuesOut, counts.debug_values_out);
                counted.timeline = Some(counts.timeline);
            }
            _ => counted
                .add_note("The plugin counted no pass, so the peak of debug values is unknown."),
        }
        counted.absorb(host(&call.id.name).count(call)?);
        Ok(counted)
    }

    fn plugin(&self, name: &SubjectName, version: &str, build: &str) -> Result<Option<PathBuf>> {
        plugin::built_for(&name.program, version, build).map(Some)
    }
}
