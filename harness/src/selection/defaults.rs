//! What is measured when the user does not say.

use std::time::Duration;

use dbgstress_generators::Shape;
use dbgstress_passes::{Cleanup, Options, Pass};

use crate::process::Limits;
use crate::subject::SubjectName;

pub(crate) const DEFAULT_SEED: u64 = 1;
pub(super) const DEFAULT_SAMPLES: u32 = 3;
pub(super) const DEFAULT_LIMITS: Limits = Limits {
    memory_bytes: 2 << 30,
    timeout: Duration::from_secs(30),
};

/// `random` is left out: each size is an unrelated program, so its points lie on no curve.
pub(super) fn default_shapes() -> impl Iterator<Item = Shape> {
    Shape::ALL
        .iter()
        .copied()
        .filter(|&shape| shape.name() != "random")
}

/// Every cleanup, and the variants that the shape exists to show. A file has no shape.
pub(super) fn default_subjects(shape: Option<Shape>) -> Vec<String> {
    let plain = Cleanup::ALL.iter().copied().map(Options::new);
    let mut subjects: Vec<_> = plain.clone().collect();
    if matches!(shape.map(Shape::name), Some("braid" | "weave")) {
        subjects.extend(plain.map(|options| options.with_sink(true)));
    }
    if shape.is_some_and(|shape| shape.pass() == Pass::BranchFolding.name()) {
        subjects.push(Options::new(Cleanup::Off).with_salvage(false));
    }
    let names = subjects
        .into_iter()
        .map(|options| SubjectName::Builtin(options).to_string());
    names.collect()
}

pub(super) fn default_passes(shape: Option<Shape>, subject: &SubjectName) -> &'static str {
    match (shape, subject) {
        (None, _) => Pass::JumpThreading.name(),
        (Some(shape), SubjectName::Builtin(_)) => shape.pass(),
        (Some(shape), SubjectName::Tool(..)) => shape.opt_passes(),
    }
}
