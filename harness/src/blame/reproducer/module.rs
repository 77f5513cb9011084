//! The module as it stood before the guilty pass, under `opt` or `llc`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::capture::{capture, cut_down, emitting_bitcode};
use super::claim::{Claim, Symptom};
use super::tools::{Tools, printed_by};
use super::{Finding, Form, Reproducer, pass_names};
use crate::blame::command::{Compile, Tool};
use crate::blame::measure::watch;
use crate::blame::verdict::{by_function, unpromoted};
use crate::model::text::demangled;
use crate::model::{Measurement, NumberedRun};
use crate::process::Scratch;
use crate::store::blame::{Location, Stage};

/// A whole module, and the ways to run the guilty pass on it.
struct Start {
    module: PathBuf,
    about: String,
    commands: Vec<Compile>,
    symbol: Option<String>,
    /// What the pass took on that function, or in that run.
    cost: Option<f64>,
}

pub(super) fn find(finding: &Finding, location: &Location) -> Result<Reproducer> {
    let stage = finding.pair.stage(&location.pass);
    ensure!(
        stage != Stage::FrontEnd,
        "the front end comes before there is one"
    );
    let (tools, scratch) = (Tools::of(&finding.pair.compile)?, Scratch::new()?);
    let start = start(finding, location, stage, &tools, &scratch)?;
    let mut claim = finding.claim.clone();
    if let Some(cost) = start.cost {
        let without = by_function(
            &finding.pair.without,
            &location.pass,
            claim.symptom.resource(),
        );
        let of_function = start
            .symbol
            .as_deref()
            .map(|symbol| without.get(symbol).copied().unwrap_or(0.0));
        claim = Claim {
            cost,
            background: of_function.unwrap_or(claim.background).min(cost),
            ..claim
        };
    }
    // An inliner has nothing to do in a function alone.
    let needs_callees = location.pass.to_lowercase().contains("inline");
    let cuts = start
        .symbol
        .iter()
        .flat_map(|symbol| [(symbol, false), (symbol, true)]);
    for cut in cuts
        .filter(|&(_, callees)| callees || !needs_callees)
        .map(Some)
        .chain([None])
    {
        let (input, extent) = match (cut_down(finding, &start.module, cut, &tools, &scratch), cut) {
            (Ok(input), Some((symbol, false))) => {
                (input, format!(", cut down to {}", demangled(symbol)))
            }
            (Ok(input), Some((symbol, true))) => (
                input,
                format!(", cut down to {} and what it calls", demangled(symbol)),
            ),
            (Ok(input), None) => (input, String::new()),
            (Err(_), Some(_)) => continue,
            (Err(error), None) => return Err(error),
        };
        for command in &start.commands {
            let compile = Compile {
                folder: scratch.folder().to_owned(),
                input: input.clone(),
                ..command.clone()
            };
            let about = format!("The input is {}{extent}.", start.about);
            if let Some(reproducer) = finding.check(Form::Module, compile, &claim, about)? {
                return Ok(reproducer);
            }
        }
    }
    bail!(
        "{} does not show the same on it",
        if stage == Stage::Optimizer {
            "opt"
        } else {
            "llc"
        }
    )
}

fn start(
    finding: &Finding,
    location: &Location,
    stage: Stage,
    tools: &Tools,
    scratch: &Scratch,
) -> Result<Start> {
    let (pair, resource) = (finding.pair, finding.claim.symptom.resource());
    let (given, symbol) = (&pair.compile, location.symbol.clone());
    let cost = symbol.as_deref().and_then(|symbol| {
        by_function(&pair.with, &location.pass, resource)
            .get(symbol)
            .copied()
    });
    let command = |tool, program: &str, flags: Vec<String>| Compile {
        tool,
        program: program.to_owned(),
        flags: [flags, given.llvm_options()].concat(),
        ..Compile::default()
    };
    if given.tool == Tool::Llc || (given.tool == Tool::Opt && pair.with.numbered_runs.is_empty()) {
        let about = "the given module".to_owned();
        return Ok(Start {
            module: given.input_path(),
            about,
            commands: vec![given.clone()],
            symbol,
            cost,
        });
    }
    if stage != Stage::Optimizer {
        let flags = [
            &format!("-O{}", back_end_level(given)),
            "-relocation-model=pic",
            "-filetype=obj",
        ];
        let commands = vec![command(
            Tool::Llc,
            &tools.find("llc")?,
            flags.map(str::to_owned).to_vec(),
        )];
        let module = capture(finding, None, scratch)?;
        return Ok(Start {
            module,
            about: "the module as the back end got it".to_owned(),
            commands,
            symbol,
            cost,
        });
    }
    let opt = tools.find("opt")?;
    // Threads share bisection's counter, so its numbers hold only for a crate in one module.
    let again = given
        .has_several_modules
        .then(|| watch(&emitting_bitcode(given), true, finding.limits, true))
        .transpose()?;
    let run = guilty_run(
        again.as_ref().unwrap_or(&pair.with),
        location,
        finding.claim.symptom,
    )
    .context("bisection did not number the pass")?;
    let standard = [
        &opt,
        "-passes=default<O3>",
        "-print-pipeline-passes",
        "-disable-output",
    ];
    let own = given
        .flags
        .iter()
        .filter_map(|flag| Some(flag.split_once("-passes=")?.1.to_owned() + ","));
    let pipeline =
        String::from_iter(own) + &printed_by(standard, scratch.folder()).unwrap_or_default();
    let spellings = pass_names::spellings(run.alias.as_ref().unwrap_or(&location.pass), &pipeline);
    let flags = |pass| vec![format!("-passes={pass}"), "-disable-output".to_owned()];
    Ok(Start {
        module: capture(finding, Some(run.runs_before), scratch)?,
        about: format!("the module as it stood before {}", location.pass),
        commands: spellings
            .iter()
            .map(|pass| command(Tool::Opt, &opt, flags(pass)))
            .collect(),
        symbol: run.place.function.clone(),
        cost: Some(run.share.of(resource)),
    })
}

/// The run that crashed, or else the pass's costliest, on the guilty function if it can be.
fn guilty_run<'a>(
    measured: &'a Measurement,
    location: &Location,
    symptom: Symptom,
) -> Option<&'a NumberedRun> {
    let mut runs = measured
        .numbered_runs
        .iter()
        .filter(|run| run.place.pass == location.pass);
    let weight = |run: &NumberedRun| {
        let is_on_function =
            run.place.function.as_deref().map(unpromoted) == location.symbol.as_deref();
        (is_on_function, run.share.of(symptom.resource()))
    };
    match symptom {
        Symptom::Crash => runs.next_back(),
        _ => runs.reduce(|a, b| if weight(b) > weight(a) { b } else { a }),
    }
}

/// The level at which clang or rustc runs its back end.
fn back_end_level(compile: &Compile) -> u8 {
    let level = |flag: &String| {
        flag.strip_prefix("-O")
            .or(flag.strip_prefix("-Copt-level="))
            .map(str::to_owned)
    };
    match compile.flags.iter().rev().find_map(level).as_deref() {
        None | Some("0") => 0,
        Some("") if compile.tool == Tool::Rustc => 3,
        Some("" | "1" | "g") => 1,
        Some("2" | "s" | "z") => 2,
        Some(_) => 3,
    }
}
