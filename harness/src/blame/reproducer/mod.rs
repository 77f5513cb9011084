//! Finds the smallest input and the plainest command that still show what was found.
//!
//! Each candidate is run before it is believed. The first that bears the claim out is taken:
//!
//! ```text
//! the guilty function ─► with its callees ─► the whole module     under opt or llc
//! the preprocessed source ─► the source where it lies             under the compiler
//! ```

mod capture;
mod claim;
mod module;
mod pass_names;
pub(crate) mod reduce;
mod source;
pub(super) mod tools;

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Pair;
use super::command::Compile;
use super::measure::watch;
use super::sentences::pass_name;
use crate::model::text::{capitalized, figure, shell_words};
use crate::model::{Limits, Status, Unit};
use crate::store::blame::{BlamedUnit, Location};
use claim::{Claim, Symptom};

/// A reproducer keeps this share of the excess. Another process, with other peaks before the pass,
/// cannot be expected to match it.
const KEPT_SHARE: f64 = 0.5;

/// An input and a command that show a finding.
pub(crate) struct Reproducer {
    pub(super) form: Form,
    /// Its input is `file`, in the folder where it runs.
    compile: Compile,
    pub(super) file: Option<(String, Vec<u8>)>,
    /// Its cost is what this reproducer was seen to take.
    claim: Claim,
    /// Whether a limit stopped it there.
    is_cut_off: bool,
    /// What the input is, and why it is no smaller.
    history: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Module,
    Source,
    /// The user's own command on the user's own files.
    InPlace,
}

/// The finding that a bug report is about.
pub(crate) struct Finding<'a> {
    pair: &'a Pair,
    pub(super) location: Option<&'a Location>,
    claim: Claim,
    limits: Limits,
}

impl<'a> Finding<'a> {
    /// A crash, or else the worse of memory and time. `None` if debug info does nothing of note.
    pub fn of(pair: &'a Pair, unit: &'a BlamedUnit, limits: Limits) -> Option<Self> {
        let [with, _] = unit.sides()?;
        let (symptom, location) =
            if with.status == Status::Crashed && unit.is_stopped_by_debug_info() {
                (Symptom::Crash, with.running.as_ref())
            } else {
                let resource = unit.worst_resource()?;
                let symptom = if resource == Unit::Bytes {
                    Symptom::Memory
                } else {
                    Symptom::Time
                };
                (
                    symptom,
                    unit.culprit(resource).map(|culprit| &culprit.location),
                )
            };
        let resource = symptom.resource();
        let pass = location
            .and_then(|location| unit.passes.iter().find(|pass| pass.pass == location.pass));
        let [cost, background] = match pass {
            Some(pass) => [pass.with, pass.without].map(|cost| cost.of(resource)),
            None if resource == Unit::Bytes => unit.sides()?.map(|side| side.peak_rss_bytes as f64),
            None => unit.totals(resource)?,
        };
        let claim = Claim {
            pass: location.map(|location| location.pass.clone()),
            symptom,
            cost,
            background,
        };
        // Where passes were charged and none stands out, there is nothing to report to anyone.
        (location.is_some() || unit.passes.is_empty()).then_some(Self {
            pair,
            location,
            claim,
            limits,
        })
    }

    /// `makes SROAPass take more memory`, and the like.
    pub(super) fn headline(&self) -> String {
        let who = self
            .location
            .map_or("the compiler", |location| pass_name(&location.pass));
        match self.claim.symptom {
            Symptom::Memory => format!("makes {who} take more memory"),
            Symptom::Time => format!("makes {who} take more time"),
            Symptom::Crash => format!("crashes {who}"),
        }
    }

    pub fn reproduce(&self) -> Reproducer {
        let mut history = Vec::new();
        let mut attempt = |what: &str, found: Result<Reproducer>| {
            found
                .map_err(|why| history.push(format!("There is no {what}, since {why:#}.")))
                .ok()
        };
        let found = (self.location)
            .and_then(|location| attempt("module for opt or llc", module::find(self, location)))
            .or_else(|| attempt("copy of the source", source::find(self)));
        let mut reproducer = found.unwrap_or_else(|| Reproducer {
            form: Form::InPlace,
            compile: self.pair.compile.clone(),
            file: None,
            claim: self.claim.clone(),
            is_cut_off: false,
            history: vec![
                "The command is the measured one, and needs the files where they lie.".to_owned(),
            ],
        });
        reproducer.history.extend(history);
        reproducer
    }

    /// Runs `compile`, and makes a reproducer of it if it bears `claim` out.
    fn check(
        &self,
        form: Form,
        compile: Compile,
        claim: &Claim,
        about: String,
    ) -> Result<Option<Reproducer>> {
        let measured = watch(&compile, true, self.limits, true)?;
        let Some(cost) = claim.shown_by(&measured, KEPT_SHARE) else {
            return Ok(None);
        };
        Ok(Some(Reproducer {
            form,
            file: Some((compile.input.clone(), std::fs::read(compile.input_path())?)),
            compile,
            claim: Claim {
                cost,
                ..claim.clone()
            },
            is_cut_off: measured.status.is_limit(),
            history: vec![about],
        }))
    }
}

impl Reproducer {
    /// The commands of `reproduce.sh`.
    pub fn script(&self) -> String {
        const HERE: &str = "@folder-of-the-report@";
        let variables = self
            .compile
            .env
            .iter()
            .map(|(name, value)| format!("{name}={} ", shell_words([value])));
        let line = |out| {
            String::from_iter(variables) + &shell_words(self.compile.words(true, Path::new(out)))
        };
        if self.form != Form::InPlace {
            return line(".");
        }
        let folder = shell_words([self.compile.folder.display().to_string()]);
        format!(
            "here=$PWD\ncd {folder}\n{}",
            line(HERE).replace(HERE, "\"$here\"")
        )
    }

    /// The name under which to keep its module while that is being reduced.
    pub fn name_while_reducing(&self) -> PathBuf {
        let extension = Path::new(&self.compile.input).extension();
        Path::new("reduced").with_extension(extension.unwrap_or_default())
    }

    /// What it is, and what it was seen to do.
    pub fn sentences(&self) -> Vec<String> {
        let who = self.claim.pass.as_deref().map_or("the compile", pass_name);
        let seen = match self.claim.symptom {
            Symptom::Crash => format!("It was run, and crashes in {who}."),
            symptom => {
                let cost = figure(symptom.resource(), self.claim.cost);
                match self.is_cut_off {
                    true => {
                        format!("It was run, and {who} had taken {cost} when the limit stopped it.")
                    }
                    false => format!("It was run, and {who} takes {cost} in it."),
                }
            }
        };
        let mut sentences: Vec<_> = self
            .history
            .iter()
            .map(|sentence| capitalized(sentence))
            .collect();
        if self.form != Form::InPlace {
            sentences.insert(1, seen);
        }
        sentences
    }
}
