//! Finds the code that holds the memory.
//!
//! ```text
//! a real tool ─► the probe's samples ─► those live at a moment ─┬─► stacks ─► sites, less the twin's
//! the built-in passes ─► dhat's file ───────────────────────────┘
//! ```

pub(crate) mod dhat;
mod stacks;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use crate::blame::{self, Passes};
use crate::compile::Compile;
use crate::model::profile::AllocationSite;
use crate::model::text::slug;
use crate::model::{Limits, Measurement, Metric, Sides, short_hash, suggest};
use stacks::{PLACE_MARK, Stack};

/// A difference of fewer standard errors may be chance.
const LEAST_ERRORS: f64 = 3.0;

/// The moment to look at.
#[derive(Clone, Copy)]
pub(crate) enum When<'a> {
    /// When the worst culprit for memory holds most, or else at the peak.
    Guilty,
    /// When this pass holds most, or else the largest whose name begins so. Only letters and digits count.
    Pass(&'a str),
    Peak,
}

/// What holds the memory at one moment of a compile.
pub(crate) struct Profile {
    /// The pass that then holds most. `None` for the highest peak.
    pub pass: Option<String>,
    /// Largest first.
    pub sites: Vec<AllocationSite>,
    pub sides: Sides<Measurement>,
    /// All that is live with debug info.
    pub stacks: Vec<Stack>,
}

/// Runs `compile` with debug info and without, and ranks its sites by what debug info adds to them.
pub(crate) fn of_compile(compile: &Compile, when: When, limits: Limits) -> Result<Profile> {
    let unit = blame::measure(compile, limits, Passes::Sampled, |_| ())?.unit;
    let sides = unit.sides.context("nothing was measured")?;
    let (both, why) = (sides.as_ref(), unit.notes.join(" "));
    let is_sampled = both.into_iter().all(has_samples);
    ensure!(is_sampled, "the tool's heap cannot be sampled. {why}");
    let guilty = unit.memory_culprits.first();
    let pass = match when {
        When::Guilty => guilty.map(|culprit| culprit.place.pass.clone()),
        When::Pass(name) => Some(pass_named(name, both.with)?),
        When::Peak => None,
    };
    // Debug info has passes of its own. The other side is then taken at the last one before.
    let order = both.with.heap_samples.passes.keys().rev();
    let mut so_far = order.skip_while(|&other| Some(other) != pass.as_ref());
    let other = so_far.find(|&other| both.without.heap_samples.passes.contains_key(other));
    let stacks = stacks::live(&both.with.heap_samples, pass.as_deref());
    let without = stacks::live(&both.without.heap_samples, other.map(String::as_str));
    Ok(Profile {
        pass,
        sites: ranked(&stacks, Some(&without)),
        sides,
        stacks,
    })
}

/// The sites of one sampled run when `pass` holds most. There are none if it was not sampled.
pub(crate) fn sites_of_run(measured: &Measurement, pass: Option<&str>) -> Vec<AllocationSite> {
    let stacks = has_samples(measured).then(|| stacks::live(&measured.heap_samples, pass));
    ranked(&stacks.unwrap_or_default(), None)
}

fn has_samples(measured: &Measurement) -> bool {
    measured.get(Metric::PeakHeapBytes).is_some() && !measured.heap_samples.processes.is_empty()
}

fn pass_named(name: &str, measured: &Measurement) -> Result<String> {
    let known = Vec::from_iter(measured.heap_samples.passes.keys());
    ensure!(!known.is_empty(), "the tool announced no pass; try --peak");
    let plain = |name: &str| slug(name).replace('-', "");
    let like = (known.iter()).filter(|pass| plain(pass).starts_with(&plain(name)));
    let held = |pass| measured.phase(pass).and_then(|phase| phase.held_bytes);
    let best = like.max_by_key(|pass| (plain(pass) == plain(name), held(pass)));
    let best = best
        .filter(|_| !plain(name).is_empty())
        .map(|&pass| pass.clone());
    best.ok_or_else(|| suggest::unknown("pass", name, &known))
}

/// The sites of `stacks`, largest first, less what they hold in `without`.
fn ranked(stacks: &[Stack], without: Option<&[Stack]>) -> Vec<AllocationSite> {
    let mut sites = BTreeMap::<&[String], Sides<Vec<&Stack>>>::new();
    for stack in stacks {
        sites.entry(stack.site()).or_default().with.push(stack);
    }
    for stack in without.unwrap_or_default() {
        sites.entry(stack.site()).or_default().without.push(stack);
    }
    let site = |(frames, stacks): (&[String], Sides<Vec<&Stack>>)| {
        let sum = |figure: fn(&Stack) -> f64| {
            (stacks.as_ref()).map(|side| side.iter().copied().map(figure).sum::<f64>())
        };
        let (bytes, variance) = (sum(|stack| stack.bytes), sum(|stack| stack.variance));
        let error = (variance.with + variance.without).sqrt();
        let mut by_size = BTreeMap::<u64, u64>::new();
        for stack in &stacks.with {
            let size = (stack.bytes / stack.blocks).round() as u64;
            *by_size.entry(size).or_default() += stack.bytes as u64;
        }
        let names = frames.iter().flat_map(|one| one.split(PLACE_MARK).next());
        let site = AllocationSite {
            key: short_hash(blake3::hash(String::from_iter(names).as_bytes())),
            frames: frames.to_vec(),
            bytes: bytes.excess() as u64,
            without_bytes: without.map(|_| bytes.without as u64),
            error_bytes: error as u64,
            blocks: sum(|stack| stack.blocks).excess().round() as u64,
            usual_block_bytes: by_size.into_iter().max_by_key(|&(_, bytes)| bytes)?.0,
        };
        (bytes.excess() > LEAST_ERRORS * error).then_some(site)
    };
    let mut sites = Vec::from_iter(sites.into_iter().filter_map(site));
    sites.sort_by_key(|site| Reverse(site.bytes));
    sites
}
