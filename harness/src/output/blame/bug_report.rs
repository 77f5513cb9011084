//! The words of `blame`'s bug report.

use super::{last_words, sentences, tables};
use crate::compare::ReproductionTest;
use crate::model::Quantity;
use crate::model::blame::{BlamedUnit, ModuleMoment, ReproducerSource, Reproduction};
use crate::model::text::{demangled, figure};
use crate::output::bug_report::BugReport;
use crate::output::profile::listing;
use crate::output::wording::{clause, pass_name};

const PASSES: usize = 6;

/// A report that still lacks its input and its script.
pub(crate) fn bug_report(
    unit: &BlamedUnit,
    test: &ReproductionTest,
    history: &Reproduction,
) -> BugReport<'static> {
    let who = test.pass().map_or("the compiler", pass_name);
    let said = last_words(unit).map(|said| ("What the compiler said".to_owned(), said.to_owned()));
    let mut sentences = sentences::of_unit(unit);
    sentences.push(reproduction(test, history).join(" "));
    BugReport {
        title: match test.symptom.quantity() {
            Some(_) => format!("Debug info makes {who} take more {}", test.symptom),
            None => format!("Debug info crashes {who}"),
        },
        sentences,
        version: unit.version.clone().unwrap_or_default(),
        pass: test.pass().map(str::to_owned),
        tables: Vec::from_iter(tables::passes(unit, PASSES).or_else(|| tables::totals(unit))),
        listings: said
            .into_iter()
            .chain(listing(&history.sites, test.pass()))
            .collect(),
        ..BugReport::default()
    }
}

/// What a reproducer is, what it was seen to do, and why it is no smaller.
pub(crate) fn reproduction(test: &ReproductionTest, history: &Reproduction) -> Vec<String> {
    let mut sentences = vec![input(&history.source)];
    if !matches!(history.source, ReproducerSource::InPlace) {
        sentences.push("It holds the program's own code, names and strings.".to_owned());
    }
    if let Some(Ok(reduction)) = &history.reduction {
        let [from, to] = (reduction.bytes).map(|bytes| figure(Quantity::Bytes, bytes as f64));
        let until = clause(", until it ", reduction.interruption.as_ref(), "");
        sentences.push(format!(
            "Then llvm-reduce took it from {from} to {to}{until}."
        ));
    }
    let who = test.pass().map_or("the compile", pass_name);
    match test.symptom.quantity().map(|it| figure(it, history.cost)) {
        _ if matches!(history.source, ReproducerSource::InPlace) => {}
        None => sentences.push(format!("It was run, and crashes in {who}.")),
        Some(cost) if history.is_cut_off => sentences.push(format!(
            "It was run, and {who} had taken {cost} when the limit stopped it."
        )),
        Some(cost) => sentences.push(format!("It was run, and {who} takes {cost} in it.")),
    }
    let not_reduced = history.reduction.as_ref().and_then(|r| r.as_ref().err());
    let mut lacks = |what, why: Option<&String>| {
        sentences.extend(why.map(|why| format!("{what}, since {why}.")));
    };
    lacks(
        "There is no module for opt or llc",
        history.no_module.as_ref(),
    );
    lacks("There is no copy of the source", history.no_copy.as_ref());
    lacks("It was not reduced", not_reduced);
    sentences
}

fn input(source: &ReproducerSource) -> String {
    let (moment, extract) = match source {
        ReproducerSource::Module(moment, extract) => (moment, extract),
        ReproducerSource::Preprocessed => return "The input is the preprocessed source.".into(),
        ReproducerSource::Copy => return "The input is a copy of the source.".into(),
        ReproducerSource::InPlace => {
            return "The command is the measured one, and needs the files where they lie.".into();
        }
    };
    let module = match moment {
        ModuleMoment::Given => "the given module".to_owned(),
        ModuleMoment::BeforePass(pass) => format!("the module as it stood before {pass}"),
        ModuleMoment::BeforeBackEnd => "the module as the back end got it".to_owned(),
    };
    let extent = extract.as_ref().map(|extract| match extract.has_callees {
        true => demangled(&extract.symbol) + " and what it calls",
        false => demangled(&extract.symbol),
    });
    let extent = clause(", cut down to ", extent, "");
    format!("The input is {module}{extent}.")
}
