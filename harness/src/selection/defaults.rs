//! What is measured when the user does not say.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use dbgstress_generators::Shape;
use dbgstress_passes::{Cleanup, Options, Pass};

use super::SweepPlan;
use super::plan::PlanEntry;
use crate::model::{Language, Origin, SubjectId, SubjectName, Variant};
use crate::subject::{needs_command, readers_of};
use crate::toolchain::{newest, tools_on_path};
use crate::workload::Workload;

pub(crate) const DEFAULT_SEED: u64 = 1;
pub(super) const DEFAULT_SAMPLES: u32 = 3;

/// What a bare `dbgstress` measures. These show most in the least time.
const CORE_SHAPES: [&str; 3] = ["hub", "cold-hub", "ladder"];
const CORE_CLEANUPS: [Cleanup; 4] = [
    Cleanup::Off,
    Cleanup::AtEnd,
    Cleanup::InLoop,
    Cleanup::Amortized,
];
const CORE_SIZES: [u32; 4] = [62, 125, 250, 500];
const TELLING_FAMILIES: [(&str, &str, [u32; 4]); 5] = [
    ("clang", "inline-tree", [11, 12, 13, 14]),
    ("clang", "sroa-unrolled", [32, 64, 128, 256]),
    ("clang", "vars-by-blocks", [50, 100, 200, 400]),
    ("gcc", "trace-switch", [32, 64, 128, 256]),
    ("rustc", "inline-tree-rs", [10, 11, 12, 13]),
];

impl SweepPlan {
    /// The default sweep. `random` is left out: each size is an unrelated program, so its points
    /// lie on no curve.
    pub fn standard() -> Self {
        let names = Shape::ALL.iter().map(|shape| shape.name());
        let names = names.filter(|&name| name != "random");
        Self::of(names.map(|name| PlanEntry::new(Origin::Shape(name.to_owned()))))
    }

    /// Jump threading under four cleanups: in the newest `opt` of `tools`, or else in the built-in passes.
    pub fn core_experiment(tools: &[(SubjectName, String)]) -> Result<Self> {
        let subject = |cleanup: Cleanup| {
            let name = Variant::from(Options::new(cleanup));
            SubjectId::parse(&match newest(tools, "opt") {
                Some(opt) => format!("llvm:{name}@{}", opt.program),
                None => format!("builtin:{name}"),
            })
        };
        let subjects = Result::<Vec<_>>::from_iter(CORE_CLEANUPS.map(subject))?;
        let entry = |name: &str| PlanEntry {
            subjects: subjects.clone(),
            sizes: CORE_SIZES.to_vec(),
            ..PlanEntry::new(Origin::Shape(name.to_owned()))
        };
        Ok(Self::of(CORE_SHAPES.map(entry)))
    }

    /// A few families on the newest of `tools`, a plan for each.
    pub fn telling_families(tools: &[(SubjectName, String)]) -> Vec<Self> {
        let plan = |(kind, name, sizes): (&str, &str, [u32; 4])| {
            Some(Self::of([PlanEntry {
                subjects: vec![SubjectId::from(newest(tools, kind)?)],
                sizes: sizes.to_vec(),
                ..PlanEntry::new(Origin::Family(name.to_owned()))
            }]))
        };
        TELLING_FAMILIES.into_iter().filter_map(plan).collect()
    }
}

/// For source, the newest compiler on `PATH`, and gcc only where there is no clang.
/// For IR, the built-in passes.
pub(super) fn default_subjects(workload: &Workload) -> Result<Vec<SubjectId>> {
    static TOOLS: LazyLock<Vec<(SubjectName, String)>> = LazyLock::new(tools_on_path);
    let (name, language) = (&workload.id.name, workload.language);
    if language == Language::Ir {
        let variants = builtin_variants(workload.shape()).into_iter();
        return Ok(variants
            .map(SubjectName::builtin)
            .map(SubjectId::from)
            .collect());
    }
    let kinds = readers_of(language);
    let kind = kinds.first().ok_or_else(|| needs_command(name, language))?;
    let any = kinds.join(" or ");
    let newest = kinds.iter().find_map(|kind| newest(&TOOLS, kind)).with_context(|| {
        format!("{name} is {language}, and no {any} is on PATH; name a compiler with --subject {kind}:PATH or --command")
    })?;
    Ok(vec![SubjectId::from(newest)])
}

/// What the default sweep runs on `shape`, for the benchmarks. It may change at any time.
#[doc(hidden)]
pub fn named_variants(shape: Shape) -> Vec<(String, Options)> {
    let named = |options| (Variant::from(options).to_string(), options);
    Vec::from_iter(builtin_variants(Some(shape)).into_iter().map(named))
}

/// Every cleanup, and the variants that the shape exists to show.
fn builtin_variants(shape: Option<Shape>) -> Vec<Options> {
    let plain = Cleanup::ALL.iter().copied().map(Options::new);
    let mut variants: Vec<_> = plain.clone().collect();
    match shape.map(Shape::name) {
        Some("braid" | "weave") => variants.extend(plain.map(|options| options.with_sink(true))),
        Some("empty-calls") => variants.push(Options::new(Cleanup::AtEnd).with_prune(true)),
        _ => {}
    }
    if shape.is_some_and(|shape| shape.pass() == Pass::BranchFolding.name()) {
        variants.push(Options::new(Cleanup::Off).with_salvage(false));
    }
    variants
}
