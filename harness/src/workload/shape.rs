//! A built-in shape.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result};
use dbgstress_generators::{Params, Shape};
use dbgstress_ir::Syntax;
use serde::{Deserialize, Serialize};

use super::program::unfinished;
use super::{Made, Program, Sizes, Workload};
use crate::model::suggest::unknown;
use crate::model::{Language, Limits, WorkloadId};
use crate::process::Scratch;
use crate::process::child_task::ChildTask;

pub(super) struct ShapeWorkload {
    id: WorkloadId,
    shape: Shape,
    params: Params,
}

impl ShapeWorkload {
    pub fn open(mut id: WorkloadId, name: &str) -> Result<Self> {
        let params = params(&id.params)?;
        id.params = (params
            .values()
            .map(|(name, value)| (name.to_owned(), value)))
        .collect();
        let shape = named(name)?;
        Ok(Self { id, shape, params })
    }
}

impl Workload for ShapeWorkload {
    fn id(&self) -> &WorkloadId {
        &self.id
    }

    fn language(&self) -> Language {
        Language::Ir
    }

    fn sizes(&self) -> Sizes {
        Sizes::Usual(self.shape.default_sizes().to_vec())
    }

    fn make(&self, size: Option<u32>, limits: Limits) -> Result<Made> {
        let scratch = Scratch::new()?;
        let draw = DrawShape {
            shape: self.shape.name().to_owned(),
            size: size.context("a shape needs a size")?,
            seed: self.id.seed.unwrap_or_default(),
            params: self.id.params.clone(),
            output: scratch.path("shape"),
        };
        match unfinished("Generating the shape", draw.send(limits.relaxed(1))?) {
            Some(ending) => Ok(Err(ending)),
            None => Ok(Ok(Program::snapshot(&draw.output, Language::Ir)?)),
        }
    }

    fn check_size(&self, size: u32) -> Result<()> {
        Ok(self.shape.check_limits(size, &self.params)?)
    }

    fn shape(&self) -> Option<Shape> {
        Some(self.shape)
    }
}

pub(crate) fn named(name: &str) -> Result<Shape> {
    let known = Shape::ALL.iter().map(|shape| shape.name());
    Shape::from_name(name.trim()).ok_or_else(|| unknown("shape", name, known))
}

pub(crate) fn params(values: &BTreeMap<String, u32>) -> Result<Params> {
    let mut params = Params::default();
    for (name, &value) in values {
        params.set(name, value)?;
    }
    Ok(params)
}

/// Writes a shape with intrinsics, which every LLVM accepts.
#[derive(Serialize, Deserialize)]
pub(crate) struct DrawShape {
    shape: String,
    size: u32,
    seed: u64,
    params: BTreeMap<String, u32>,
    output: PathBuf,
}

impl ChildTask for DrawShape {
    const COMMAND: &str = "__draw";
    type Reply = ();

    fn perform(self, _: &mut dyn FnMut(&()) -> Result<()>) -> Result<()> {
        let module = named(&self.shape)?.generate(self.size, self.seed, &params(&self.params)?)?;
        Ok(dbgstress_ir::write(
            &module,
            Syntax::Intrinsics,
            &mut File::create(self.output)?,
        )?)
    }
}
