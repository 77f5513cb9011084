//! A real `opt` or clang with our plugin, which switches jump threading's cleanup and prunes.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::driver::CLANG;
use super::opt::OptSubject;
use super::{Call, PassRequest, Purpose, Subject};
use crate::compile::Compile;
use crate::model::text::path_word;
use crate::model::{Language, Measurement, Metric, SubjectName};
use crate::toolchain::Tool;
use crate::toolchain::plugin::{self, is_in_compiler};

pub(super) struct Llvm;

/// What the plugin counted as the passes ran.
#[derive(Deserialize)]
struct PluginCounts {
    timeline: Vec<(u64, u64)>,
    debug_values_in: u64,
    debug_values_peak: u64,
    debug_values_out: u64,
}

impl PluginCounts {
    fn file(call: &Call, purpose: Purpose) -> PathBuf {
        call.folder.join(format!("{purpose}.json"))
    }

    fn read(call: &Call, purpose: Purpose) -> Option<Self> {
        serde_json::from_slice(&std::fs::read(Self::file(call, purpose)).ok()?).ok()
    }
}

/// The tool that the plugin is loaded into.
fn host(name: &SubjectName) -> &'static dyn Subject {
    if is_in_compiler(&name.program) {
        &CLANG
    } else {
        &OptSubject
    }
}

impl Subject for Llvm {
    fn kind(&self) -> &'static str {
        SubjectName::PLUGIN
    }

    fn languages(&self, name: &SubjectName) -> &'static [Language] {
        host(name).languages(name)
    }

    fn tool(&self, name: &SubjectName) -> Result<Tool> {
        host(name).tool(name)
    }

    /// Counting records takes time, so it has a run of its own. Nothing can look inside the stock
    /// pass, so `stock` has one more, in which the plugin drives it under the release's cleanup.
    fn compile(&self, call: &Call) -> Result<Option<Compile>> {
        let name = &call.id.name;
        let variant = name.variant.context("the subject has no cleanup")?;
        let purpose = match call.purpose {
            Purpose::Follow if call.id.debug_info && variant.cleanup.is_none() => Purpose::Work,
            Purpose::Follow => return Ok(None),
            Purpose::Print if call.id.debug_info && is_in_compiler(&name.program) => Purpose::Work,
            purpose => purpose,
        };
        let compile = host(name).compile(&Call { purpose, ..*call })?;
        let (Some(mut compile), Some(plugin)) = (compile.clone(), call.plugin) else {
            return Ok(compile);
        };
        let loading = compile.tool.kind.plugin_flags(&path_word(plugin), false);
        compile
            .arguments
            .flags
            .splice(..0, loading.unwrap_or_default());
        let cleanup = match call.purpose {
            Purpose::Follow => "like-stock",
            _ => variant.cleanup_name(),
        };
        compile.set_env("DBGSTRESS_CLEANUP", cleanup);
        compile.set_env("DBGSTRESS_PRUNE", u8::from(variant.prune));
        if call.purpose != Purpose::Plain {
            // Empty is the default. What the user has exported must not change a subject.
            compile.set_env("DBGSTRESS_PRUNE_BEFORE", "");
            let counts = matches!(call.purpose, Purpose::Print | Purpose::Follow);
            let file = counts.then(|| PluginCounts::file(call, call.purpose));
            compile.set_env("DBGSTRESS_COUNTS", file.unwrap_or_default().display());
        }
        Ok(Some(compile))
    }

    fn passes(&self, request: &PassRequest) -> Result<Vec<String>> {
        host(request.name).passes(request)
    }

    fn count(&self, call: &Call) -> Result<Measurement> {
        let mut counted = Measurement::default();
        if call.id.debug_info
            && (is_in_compiler(&call.id.name.program) || !call.id.passes.is_empty())
        {
            add_plugin_counts(call, &mut counted);
        }
        counted.absorb(host(&call.id.name).count(call)?);
        Ok(counted)
    }

    fn plugin(&self, name: &SubjectName, version: &str, build: &str) -> Result<Option<PathBuf>> {
        plugin::built_for(&name.program, version, build).map(Some)
    }
}

fn add_plugin_counts(call: &Call, counted: &mut Measurement) {
    let Some(counts) = PluginCounts::read(call, Purpose::Print) else {
        return counted
            .add_note("The plugin wrote no counts, so the peak of debug values is unknown.");
    };
    let left = counts.debug_values_out;
    counted.count(Metric::DebugValuesIn, counts.debug_values_in);
    counted.count(Metric::DebugValuesOut, left);
    let inside = match call.id.name.variant.and_then(|variant| variant.cleanup) {
        Some(_) => Some(counts),
        // A build whose pass is patched may hold other records than the plugin's sweep does.
        None => {
            PluginCounts::read(call, Purpose::Follow).filter(|own| own.debug_values_out == left)
        }
    };
    match inside {
        Some(inside) => {
            counted.count(Metric::DebugValuesPeak, inside.debug_values_peak);
            counted.timeline = Some(inside.timeline);
        }
        None => counted.add_note(
            "The plugin could not repeat this build's jump threading, so the peak of debug values \
             is unknown.",
        ),
    }
}
