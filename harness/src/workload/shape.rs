//! A built-in shape.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::PathBuf;

use anyhow::Result;
use dbgstress_generators::{Params, Shape};
use dbgstress_ir::Syntax;
use serde::{Deserialize, Serialize};

use super::{Made, Program, ProgramSource};
use crate::model::suggest::unknown;
use crate::model::{Language, Limits, Measurement, Status, WorkloadId};
use crate::process::Scratch;
use crate::process::child_task::ChildTask;

pub(super) fn open(id: &mut WorkloadId, name: &str) -> Result<(ProgramSource, Vec<u32>)> {
    let (shape, params) = (named(name)?, params(&id.params)?);
    id.params = params.values().map(|(name, n)| (name.into(), n)).collect();
    Ok((ProgramSource::Shape(shape), shape.default_sizes().into()))
}

pub(super) fn draw(shape: Shape, id: &WorkloadId, size: u32, limits: Limits) -> Result<Made> {
    let scratch = Scratch::new()?;
    let draw = DrawShape {
        shape: shape.name().to_owned(),
        size,
        seed: id.seed.unwrap_or_default(),
        params: id.params.clone(),
        output: scratch.path("shape"),
    };
    let answer = draw.send(limits.relaxed(1))?;
    if answer.status != Status::Ok {
        let ending =
            Measurement::never_ran("Generating the shape", answer.status, answer.complaint);
        return Ok(Err(ending));
    }
    Program::snapshot(&draw.output, Language::Ir).map(Ok)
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
        let mut file = File::create(self.output)?;
        Ok(dbgstress_ir::write(&module, Syntax::Intrinsics, &mut file)?)
    }
}
