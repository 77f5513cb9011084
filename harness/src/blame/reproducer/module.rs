//! The module as it stood before the guilty pass, under `opt` or `llc`.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::capture::{back_end_of, capture, cut_down, emitting_bitcode, optimizers_of_pass};
use super::{Reportable, Reproducer, numbered};
use crate::compare::unpromoted;
use crate::compile::Compile;
use crate::meter::Detail;
use crate::model::blame::{Extract, ModuleMoment, ReproducerSource};
use crate::model::{Measurement, NumberedRun, Place, Stage, Symptom};
use crate::process::Scratch;
use crate::toolchain::{Input, pass_names};

/// A whole module, and the ways to run the guilty pass on it.
struct Start {
    module: PathBuf,
    moment: ModuleMoment,
    commands: Vec<Compile>,
    symbol: Option<String>,
    /// What the pass took in the one run that the module stands before.
    cost: Option<f64>,
}

pub(super) fn find(fault: &Reportable, place: &Place) -> Result<Reproducer> {
    let stage = fault.comparison.stage(&place.pass).unwrap_or_default();
    ensure!(
        stage != Stage::FrontEnd,
        "the front end comes before there is one"
    );
    let (captured, scratch) = (Scratch::new()?, Scratch::new()?);
    let start = start(fault, place, stage, &captured)?;
    let mut test = fault.test.clone();
    if let Some(resource) = test.symptom.quantity() {
        let functions = fault.comparison.of_functions(&place.pass, resource);
        if let Some((_, costs)) =
            (functions.iter()).find(|one| Some(one.0) == start.symbol.as_deref())
        {
            (test.cost, test.background) = (costs.with, costs.without);
        }
        test.cost = start.cost.unwrap_or(test.cost);
        test.background = test.background.min(test.cost);
    }
    // An inliner has nothing to do in a function alone.
    let needs_callees = pass_names::is_inliner(&place.pass);
    let extracts = [false, true]
        .into_iter()
        .filter(|&has_callees| has_callees || !needs_callees)
        .filter_map(|has_callees| {
            Some(Extract {
                symbol: start.symbol.clone()?,
                has_callees,
            })
        });
    for extract in extracts.map(Some).chain([None]) {
        let (given, cut) = (fault.compile, extract.as_ref());
        let input = match cut_down(given, &start.module, cut, &scratch, fault.limits) {
            Err(_) if extract.is_some() => continue,
            input => input?,
        };
        for command in &start.commands {
            let compile = Compile {
                folder: scratch.folder().to_owned(),
                input: Input::new(&input),
                ..command.clone()
            };
            let source = ReproducerSource::Module(start.moment.clone(), extract.clone());
            if let Some(reproducer) = fault.check(compile, &test, source)? {
                return Ok(reproducer);
            }
        }
    }
    let tool = start.commands.first().map(|one| one.tool.kind.name());
    bail!("{} does not show the same on it", tool.unwrap_or("opt"))
}

fn start(fault: &Reportable, place: &Place, stage: Stage, scratch: &Scratch) -> Result<Start> {
    let given = fault.compile;
    let whole = |module, moment, command| Start {
        module,
        moment,
        commands: vec![command],
        symbol: place.function.clone(),
        cost: None,
    };
    let as_given = || whole(given.input_path(), ModuleMoment::Given, given.clone());
    let only_stage = given.tool.kind.facts().only_stage;
    if only_stage == Some(Stage::BackEnd) {
        return Ok(as_given());
    }
    if stage != Stage::Optimizer {
        let llc = back_end_of(given)?;
        let module = capture(given, None, scratch, fault.limits)?;
        return Ok(whole(module, ModuleMoment::BeforeBackEnd, llc));
    }
    given.sibling("opt")?;
    // Threads share bisection's counter, so its numbers hold only for a crate in one module.
    let with = fault.comparison.with;
    let again = (with.numbered_runs.is_empty() || given.arguments.has_several_modules)
        .then(|| numbered(&emitting_bitcode(given), Detail::Functions, fault.limits))
        .transpose()?;
    let Some(run) = guilty_run(again.as_ref().unwrap_or(with), place, fault.test.symptom) else {
        ensure!(only_stage.is_some(), "bisection did not number the pass");
        return Ok(as_given());
    };
    let cost = fault
        .test
        .symptom
        .quantity()
        .map(|quantity| run.share.of(quantity));
    Ok(Start {
        module: capture(given, Some(run.runs_before), scratch, fault.limits)?,
        moment: ModuleMoment::BeforePass(place.pass.clone()),
        commands: optimizers_of_pass(given, run.alias.as_ref().unwrap_or(&place.pass))?,
        symbol: run.place.function.clone(),
        cost: cost.filter(|&cost| cost > 0.0),
    })
}

/// The run that crashed, or else the pass's costliest, on the guilty function if it can be.
fn guilty_run<'a>(
    measured: &'a Measurement,
    place: &Place,
    symptom: Symptom,
) -> Option<&'a NumberedRun> {
    let mut runs = (measured.numbered_runs.iter()).filter(|run| run.place.pass == place.pass);
    let Some(resource) = symptom.quantity() else {
        return runs.next_back();
    };
    // A run that stays under an earlier peak shows only by its time.
    let weight = |run: &NumberedRun| {
        let is_on_function =
            run.place.function.as_deref().map(unpromoted) == place.function.as_deref();
        (is_on_function, run.share.of(resource), run.share.seconds)
    };
    runs.reduce(|a, b| if weight(b) > weight(a) { b } else { a })
}
