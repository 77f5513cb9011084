//! From the culprits of a compile to what in the source keeps them busy.
//!
//! ```text
//! a pass of LLVM's optimizer ─► the module as it was printed before that pass ─┐
//! a pass of LLVM's back end  ─► the module that the optimizer left ────────────┼─► whose records?
//! any other pass             ─► the output's DWARF ────────────────────────────┘
//! the front end, emission    ─► the output's DWARF ─► whose bytes?
//! ```
//!
//! One more compile makes all the modules, and none is made for a compile without a culprit. Where the
//! back end is guilty, it is run once more to check the answer.

mod declarations;
mod halving;
mod modules;
mod questions;
mod records;

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, ensure};

use crate::compile::Compile;
use crate::dwarf::{self, DebugContents};
use crate::model::blame::BlamedUnit;
use crate::model::cause::{Cause, CauseKind};
use crate::model::{Limits, Place, Quantity, Stage};
use crate::process::Scratch;
use modules::ShownModules;
use questions::Question;
pub(crate) use records::CountRecords;

/// Sets the causes of `unit`, and adds a note for each that cannot be found. `outputs` is the folder
/// that `compile` wrote, if that was kept. `begin` hears of each compile that this may take.
pub(crate) fn explain(
    compile: &Compile,
    unit: &mut BlamedUnit,
    outputs: Option<&Path>,
    limits: Limits,
    begin: impl Fn(),
) {
    let Some(both) = unit.comparison() else {
        return;
    };
    let (questions, finishes) = (questions::of(compile, unit, both), both.with.is_ok());
    let Some(first) = questions.first() else {
        return;
    };
    let passes = Vec::from_iter(questions.iter().filter_map(Question::pass));
    let limits = limits.relaxed(1);
    let remade;
    let mut evidence = CauseSources {
        modules: None,
        outputs: outputs.context(match finishes {
            true => "that takes a blame of this file alone",
            false => "the compile left no output to read",
        }),
        contents: OnceCell::new(),
        passes: &passes,
        limits,
    };
    // If there is only one compile for both kinds of evidence, the worst culprit gets it.
    if compile.tool.kind.has_llvm()
        && !passes.is_empty()
        && (outputs.is_some() || !finishes || first.pass().is_some())
    {
        begin();
        evidence.modules = Some(ShownModules::make(compile, &passes, finishes, limits));
    } else if outputs.is_none() && finishes {
        begin();
        remade = make_outputs(compile, limits);
        evidence.outputs = borrowed(&remade).map(Scratch::folder);
    }
    let (mut causes, mut notes) = (Vec::new(), Vec::new());
    for question in &questions {
        let mut found = match evidence.answer(question) {
            Ok(found) => found,
            Err(why) => {
                notes.push(question.note(&why));
                continue;
            }
        };
        // Another pass that suffers from the same thing adds nothing, unless it has the blocks.
        if causes.iter().any(|known| is_the_same(known, &found[0])) {
            continue;
        }
        if let (Some((Place { pass, .. }, Stage::BackEnd)), Some(Ok(modules))) =
            (question.pass(), &evidence.modules)
            && (unit.memory_culprits.iter()).any(|culprit| culprit.place.pass == *pass)
            && found[0].count > 1
        {
            let checked = modules.optimized().and_then(|module| {
                ensure!(finishes, "the compile did not finish");
                begin();
                halving::check(
                    &mut found,
                    compile,
                    module,
                    both.of_pass(pass, Quantity::Bytes),
                    limits,
                )
            });
            notes.extend(checked.err().map(|why| {
                format!(
                    "Whether the memory of {pass} follows its records was not checked: {why:#}."
                )
            }));
        }
        causes.extend(found);
    }
    unit.causes.extend(causes);
    unit.notes.extend(notes);
    declarations::place_in_source(&mut unit.causes, compile);
}

/// Where the answers are looked up. Each source may have a reason why it is missing.
struct CauseSources<'a> {
    /// `None` if the compiler has none to show.
    modules: Option<Result<ShownModules>>,
    outputs: Result<&'a Path>,
    /// Of the outputs, once they are needed.
    contents: OnceCell<Result<DebugContents>>,
    passes: &'a [(&'a Place, Stage)],
    limits: Limits,
}

impl CauseSources<'_> {
    /// At least one cause, the largest first.
    fn answer(&self, question: &Question) -> Result<Vec<Cause>> {
        let mut found = match (question, &self.modules) {
            (&Question::Bytes { with_code }, _) => {
                let DebugContents {
                    declarations, code, ..
                } = self.contents()?;
                declarations
                    .iter()
                    .chain(code.iter().filter(|_| with_code))
                    .cloned()
                    .collect()
            }
            (Question::Records(place, _), None) => self.left_in_output(place)?,
            (Question::Records(place, stage), Some(modules)) => borrowed(modules)
                .and_then(|modules| modules.causes(place, *stage, self.limits))
                .or_else(|why| {
                    (self.left_in_output(place).ok())
                        .filter(|left| !left.is_empty())
                        .ok_or(why)
                })?,
        };
        ensure!(!found.is_empty(), "nothing of the source stands out");
        found.sort_by_key(|cause| Reverse(cause.amount));
        Ok(found)
    }

    fn left_in_output(&self, place: &Place) -> Result<Vec<Cause>> {
        let mut records = self.passes.iter().zip(&self.contents()?.records);
        let found = records.find(|((other, _), _)| *other == place);
        Ok(found.map(|(_, causes)| causes.clone()).unwrap_or_default())
    }

    fn contents(&self) -> Result<&DebugContents> {
        borrowed(self.contents.get_or_init(|| {
            let places = self.passes.iter().map(|&(place, _)| place.clone());
            dwarf::contents(borrowed(&self.outputs)?, places.collect(), self.limits)?
                .map_err(Error::msg)
        }))
    }
}

fn borrowed<T>(result: &Result<T>) -> Result<&T> {
    result.as_ref().map_err(|why| anyhow!("{why:#}"))
}

fn is_the_same(known: &Cause, next: &Cause) -> bool {
    let adds_blocks =
        next.kind == CauseKind::Variables && next.blocks.is_some() && known.blocks.is_none();
    (known.kind, &known.item) == (next.kind, &next.item) && !adds_blocks
}

fn make_outputs(compile: &Compile, limits: Limits) -> Result<Scratch> {
    let folder = Scratch::new()?;
    compile.make(&folder.path("output"), limits)?;
    Ok(folder)
}
