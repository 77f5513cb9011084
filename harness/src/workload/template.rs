//! A MiniJinja template: a user's, or one of the catalogue.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, anyhow, bail, ensure};
use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Environment, Error, ErrorKind, UndefinedBehavior};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{Made, Program, Sizes, Workload, catalogue, language_in};
use crate::model::suggest::unknown;
use crate::model::{Language, Limits, Status, WorkloadId};
use crate::process::Scratch;
use crate::process::child_task::ChildTask;
use crate::store::read_text;

const SUFFIX: &str = ".jinja";

pub(crate) struct Template {
    id: WorkloadId,
    language: Language,
    text: String,
    sizes: Sizes,
}

impl Template {
    /// The id keeps only the seed and the parameters that `text` reads.
    pub fn new(mut id: WorkloadId, language: Language, text: String, sizes: Sizes) -> Result<Self> {
        let environment = environment()?;
        let parsed = environment.template_from_str(&text).map_err(described);
        let read = parsed
            .with_context(|| format!("the template {}", id.name))?
            .undeclared_variables(false);
        id.seed = id
            .seed
            .filter(|_| read.contains("seed") || read.contains("random"));
        id.params.retain(|name, _| read.contains(&variable(name)));
        Ok(Self {
            id,
            language,
            text,
            sizes,
        })
    }

    pub(super) fn open(asked: WorkloadId, path: &str) -> Result<Self> {
        ensure!(
            path.ends_with(SUFFIX),
            "`{path}` is no family: a template ends in {SUFFIX}, and numbered files have {{n}} in \
             their name. For one file, use --input"
        );
        let language = language_in(without_suffix(path))?;
        Self::new(asked, language, read_text(Path::new(path))?, Sizes::Unknown)
    }

    pub(super) fn of_catalogue(asked: WorkloadId, name: &str) -> Result<Self> {
        let mut entries = catalogue::ENTRIES.iter();
        let names = entries.clone().map(|entry| entry.name);
        let entry = entries.find(|entry| entry.name == name);
        let entry = entry.ok_or_else(|| unknown("family", name, names))?;
        let sizes = Sizes::Usual(entry.sizes.to_vec());
        Self::new(asked, entry.language, entry.template.to_owned(), sizes)
    }

    fn render(&self, size: u32, limits: Limits) -> Result<Program> {
        let scratch = Scratch::new()?;
        let render = Render {
            template: scratch.write("template", &self.text)?,
            size,
            seed: self.id.seed.unwrap_or_default(),
            params: self.id.params.clone(),
            output: scratch.path("program"),
        };
        let answer = render.send(limits.relaxed(1))?;
        match answer.status {
            Status::Ok => Program::snapshot(&render.output, self.language),
            Status::MemoryLimit => bail!("it ran out of memory"),
            Status::Timeout => bail!("it ran out of time"),
            _ => bail!(answer.complaint.unwrap_or_else(|| "it crashed".to_owned())),
        }
    }
}

impl Workload for Template {
    fn id(&self) -> &WorkloadId {
        &self.id
    }

    fn language(&self) -> Language {
        self.language
    }

    fn sizes(&self) -> Sizes {
        self.sizes.clone()
    }

    fn make(&self, size: Option<u32>, limits: Limits) -> Result<Made> {
        let (name, size) = (&self.id.name, size.context("a family needs a size")?);
        let program = self.render(size, limits);
        program
            .map(Ok)
            .with_context(|| format!("the template {name} failed at size {size}"))
    }
}

/// Renders a template that we wrote ourselves, and that therefore needs no child under limits.
pub(crate) fn render_own(text: &str, language: Language, size: u32) -> Result<Program> {
    let text = environment()?.render_str(text, minijinja::context! { n => size });
    Program::of_text(text.map_err(described)?, language)
}

pub(super) fn without_suffix(path: &str) -> &str {
    path.strip_suffix(SUFFIX).unwrap_or(path)
}

/// In a template, a hyphen is a minus.
fn variable(param: &str) -> String {
    param.replace('-', "_")
}

fn environment() -> Result<Environment<'static>> {
    let mut environment = Environment::new();
    environment.set_syntax(
        SyntaxConfig::builder()
            .keep_trailing_newline(true)
            .build()?,
    );
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_auto_escape_callback(|_| AutoEscape::None);
    Ok(environment)
}

fn described(error: Error) -> anyhow::Error {
    let line = error.line().map(|line| format!("line {line}: "));
    let detail = error.detail().map(|detail| format!(": {detail}"));
    anyhow!(
        "{}{}{}",
        line.unwrap_or_default(),
        error.kind(),
        detail.unwrap_or_default()
    )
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

    fn perform(self, _: &mut dyn FnMut(&()) -> Result<()>) -> Result<()> {
        let mut environment = environment()?;
        for (name, &value) in &self.params {
            environment.add_global(variable(name), value);
        }
        let generator = Mutex::new(ChaCha8Rng::seed_from_u64(self.seed));
        // `random(6)` is 0 to 5, and `random(1, 7)` is 1 to 6, as with `range`.
        environment.add_function("random", move |first: i64, second: Option<i64>| {
            let range = second.map_or(0..first, |end| first..end);
            if range.is_empty() {
                return Err(Error::new(
                    ErrorKind::InvalidOperation,
                    "random has an empty range",
                ));
            }
            Ok(generator
                .lock()
                .expect("one thread renders")
                .random_range(range))
        });
        let context = minijinja::context! { n => self.size, seed => self.seed };
        let text = environment.render_str(&read_text(&self.template)?, context);
        let text = text.map_err(described)?;
        ensure!(!text.trim().is_empty(), "it printed nothing");
        Ok(fs::write(self.output, text)?)
    }
}
