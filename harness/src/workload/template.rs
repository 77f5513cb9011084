//! A MiniJinja template: a user's, or one of the catalogue.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, anyhow, bail, ensure};
use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Environment, Error, ErrorKind, UndefinedBehavior};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{Program, ProgramSource, catalogue, is_path};
use crate::model::{Language, Limits, WorkloadId};
use crate::process::Scratch;
use crate::process::child_task::ChildTask;
use crate::store::read_text;

pub(super) const SUFFIX: &str = ".jinja";

/// `id` keeps only the seed and the parameters that the template reads.
pub(super) fn open(
    id: &mut WorkloadId,
    name: &str,
    limits: Limits,
) -> Result<(ProgramSource, Vec<u32>)> {
    let (text, sizes) = if is_path(name) {
        ensure!(
            name.ends_with(SUFFIX),
            "`{name}` is no family: a template ends in {SUFFIX}, and numbered files have {{n}} in \
             their name. For one file, use --input"
        );
        (read_text(Path::new(name))?, Vec::new())
    } else {
        let entry = catalogue::named(name)?;
        (entry.template.into(), entry.sizes.into())
    };
    let scratch = Scratch::new()?;
    let read = in_child(&ParseTemplate(scratch.write("template", &text)?), limits);
    let read = read.with_context(|| format!("the template {}", id.name))?;
    let is_seeded = read.contains("seed") || read.contains("random");
    id.seed = id.seed.filter(|_| is_seeded);
    id.params.retain(|name, _| read.contains(&variable(name)));
    Ok((ProgramSource::Template(text), sizes))
}

/// Renders a template in a child. Its seed and its parameters are those of `id`.
pub(crate) fn render(
    text: &str,
    language: Language,
    size: u32,
    id: Option<&WorkloadId>,
    limits: Limits,
) -> Result<Program> {
    let scratch = Scratch::new()?;
    let render = Render {
        template: scratch.write("template", text)?,
        size,
        seed: id.and_then(|id| id.seed).unwrap_or_default(),
        params: id.map(|id| id.params.clone()).unwrap_or_default(),
        output: scratch.path("program"),
    };
    in_child(&render, limits)?;
    Program::snapshot(&render.output, language)
}

fn in_child<Task: ChildTask>(task: &Task, limits: Limits) -> Result<Task::Reply> {
    match task.send(limits.relaxed(1))?.into_reply("it") {
        Err(said) if said.contains("stack overflow") => {
            bail!("it nests too deeply; each `elif` and each operator in a row is a level")
        }
        reply => reply.map_err(anyhow::Error::msg),
    }
}

/// Renders a template that the grammar has just written. Its loops never nest and its size is
/// bounded, so it cannot blow up, and a hunt saves two processes for each compile.
pub(crate) fn render_own(text: &str, language: Language, size: u32) -> Result<Program> {
    let text = environment()?.render_str(text, minijinja::context! { n => size });
    Program::of_text(text.map_err(described)?, language)
}

/// In a template, a hyphen is a minus.
fn variable(param: &str) -> String {
    param.replace('-', "_")
}

fn environment() -> Result<Environment<'static>> {
    let mut environment = Environment::new();
    let syntax = SyntaxConfig::builder().keep_trailing_newline(true).build();
    environment.set_syntax(syntax?);
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_auto_escape_callback(|_| AutoEscape::None);
    Ok(environment)
}

fn described(error: Error) -> anyhow::Error {
    let line = error.line().map(|line| format!("line {line}: "));
    let detail = error.detail().map(|detail| format!(": {detail}"));
    let (line, detail) = (line.unwrap_or_default(), detail.unwrap_or_default());
    anyhow!("{line}{}{detail}", error.kind())
}

/// Replies with the variables that the template in a file reads.
#[derive(Serialize, Deserialize)]
pub(crate) struct ParseTemplate(PathBuf);

impl ChildTask for ParseTemplate {
    const COMMAND: &str = "__parse-template";
    type Reply = HashSet<String>;

    fn perform(self, reply: &mut dyn FnMut(&Self::Reply) -> Result<()>) -> Result<()> {
        let (environment, text) = (environment()?, read_text(&self.0)?);
        let parsed = environment.template_from_str(&text).map_err(described)?;
        reply(&parsed.undeclared_variables(false))
    }
}

/// Writes a template's program for one size.
#[derive(Serialize, Deserialize)]
pub(crate) struct Render {
    template: PathBuf,
    size: u32,
    seed: u64,
    params: BTreeMap<String, u32>,
    output: PathBuf,
}

impl ChildTask for Render {
    const COMMAND: &str = "__render";
    type Reply = ();

    fn perform(self, reply: &mut dyn FnMut(&()) -> Result<()>) -> Result<()> {
        let mut environment = environment()?;
        for (name, &value) in &self.params {
            environment.add_global(variable(name), value);
        }
        let generator = Mutex::new(ChaCha8Rng::seed_from_u64(self.seed));
        // `random(6)` is 0 to 5, and `random(1, 7)` is 1 to 6, as with `range`.
        environment.add_function("random", move |first: i64, second: Option<i64>| {
            let range = second.map_or(0..first, |end| first..end);
            let mut generator = generator.lock().expect("one thread renders");
            let value = (!range.is_empty()).then(|| generator.random_range(range));
            value
                .ok_or_else(|| Error::new(ErrorKind::InvalidOperation, "random has an empty range"))
        });
        let context = minijinja::context! { n => self.size, seed => self.seed };
        let text = environment.render_str(&read_text(&self.template)?, context);
        let text = text.map_err(described)?;
        ensure!(!text.trim().is_empty(), "it printed nothing");
        fs::write(self.output, text)?;
        reply(&())
    }
}
