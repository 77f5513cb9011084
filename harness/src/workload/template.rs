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

use super::{Made, Program, Sizes, Workload, catalogue, language_in};
use crate::model::suggest::unknown;
use crate::model::{Language, Limits, Status, WorkloadId};
use crate::process::Scratch;
use crate::process::child_task::{Answer, ChildTask};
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
    fn new(
        mut id: WorkloadId,
        language: Language,
        text: String,
        sizes: Sizes,
        limits: Limits,
    ) -> Result<Self> {
        let scratch = Scratch::new()?;
        let parse = ParseTemplate(scratch.write("template", &text)?);
        let read = replies(parse.send(limits.relaxed(1))?);
        let read = read.with_context(|| format!("the template {}", id.name))?;
        let read = HashSet::<String>::from_iter(read);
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

    pub(super) fn open(asked: WorkloadId, path: &str, limits: Limits) -> Result<Self> {
        ensure!(
            path.ends_with(SUFFIX),
            "`{path}` is no family: a template ends in {SUFFIX}, and numbered files have {{n}} in \
             their name. For one file, use --input"
        );
        let language = language_in(without_suffix(path))?;
        Self::new(
            asked,
            language,
            read_text(Path::new(path))?,
            Sizes::Unknown,
            limits,
        )
    }

    pub(super) fn of_catalogue(asked: WorkloadId, name: &str, limits: Limits) -> Result<Self> {
        let mut entries = catalogue::ENTRIES.iter();
        let names = entries.clone().map(|entry| entry.name);
        let entry = entries.find(|entry| entry.name == name);
        let entry = entry.ok_or_else(|| unknown("family", name, names))?;
        let sizes = Sizes::Usual(entry.sizes.to_vec());
        Self::new(
            asked,
            entry.language,
            entry.template.to_owned(),
            sizes,
            limits,
        )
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
        let program = render(&self.text, self.language, size, Some(&self.id), limits);
        program
            .map(Ok)
            .with_context(|| format!("the template {name} failed at size {size}"))
    }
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
    replies(render.send(limits.relaxed(1))?)?;
    Program::snapshot(&render.output, language)
}

fn replies<Reply>(answer: Answer<Reply>) -> Result<Vec<Reply>> {
    match (answer.status, answer.complaint) {
        (Status::Ok, _) => Ok(answer.replies),
        (Status::MemoryLimit, _) => bail!("it ran out of memory"),
        (Status::Timeout, _) => bail!("it ran out of time"),
        (Status::Crashed, Some(said)) if said.contains("stack overflow") => {
            bail!("it nests too deeply; each `elif` and each operator in a row is a level")
        }
        (_, said) => bail!(said.unwrap_or_else(|| "it crashed".to_owned())),
    }
}

/// Renders a template that the grammar has just written. Its loops never nest and its size is
/// bounded, so it cannot blow up, and a hunt saves two processes for each compile.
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

/// Replies with each variable that the template in a file reads.
#[derive(Serialize, Deserialize)]
pub(crate) struct ParseTemplate(PathBuf);

impl ChildTask for ParseTemplate {
    const COMMAND: &str = "__parse-template";
    type Reply = String;

    fn perform(self, reply: &mut dyn FnMut(&String) -> Result<()>) -> Result<()> {
        let (environment, text) = (environment()?, read_text(&self.0)?);
        let parsed = environment.template_from_str(&text).map_err(described)?;
        parsed
            .undeclared_variables(false)
            .iter()
            .try_for_each(reply)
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
