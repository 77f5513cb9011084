//! The table of remedies, and what to conclude from it.

use anyhow::Result;

use super::paste;
use super::tables::cause;
use crate::compare::{Comparison, Costs, Thresholds};
use crate::model::blame::BlamedUnit;
use crate::model::remedy::{Code, TriedRemedy};
use crate::model::text::{figure, list, printable, shell_words};
use crate::model::{Metric, RESOURCES, Status, Symptom, Unit};
use crate::output::plot::saving_by_loss;
use crate::output::{Cell, Page, Table};

/// The headings of what a debugger keeps, and its names in a sentence.
const KEPT: [(&str, &str); 4] = [
    ("Variables", "variables"),
    ("Coverage", "coverage"),
    ("Frames", "inlined frames"),
    ("Lines", "lines"),
];

/// What follows a unit's summary. Empty unless remedies were asked for.
pub(crate) fn summary(unit: &BlamedUnit) -> String {
    let Some((both, tried)) = unit.comparison().zip(unit.remedies.as_ref()) else {
        return String::new();
    };
    let table = table(both, tried).map(|table| table.terminal());
    let sentences = Vec::from_iter(sentences(both, tried).iter().map(|line| printable(line)));
    let pasted = pasted(unit).into_iter().map(|(title, text)| {
        let lines = text.lines().map(|line| format!("\n  {}", printable(line)));
        format!("{title}:{}", String::from_iter(lines))
    });
    let pasted = Vec::from_iter(pasted).join("\n");
    let blocks = table
        .into_iter()
        .chain([sentences.join("\n"), pasted])
        .filter(|block| !block.is_empty());
    blocks.map(|block| format!("\n{block}\n")).collect()
}

/// Adds the same to a page, with a plot.
pub(super) fn add_to(page: &mut Page, heading: &str, unit: &BlamedUnit) -> Result<()> {
    let Some((both, tried)) = unit.comparison().zip(unit.remedies.as_ref()) else {
        return Ok(());
    };
    page.heading(heading)
        .findings(sentences(both, tried))
        .tables(table(both, tried));
    if let Some(resource) = both.resource_to_save() {
        let place =
            |one: &'_ TriedRemedy| Some((one.kept?.loss(), both.saved_share(&one.measurement)?));
        let places = tried
            .iter()
            .filter_map(|one| place(one).map(|(loss, saved)| (one.name.as_str(), loss, saved)));
        page.plots(saving_by_loss(resource, &Vec::from_iter(places))?);
    }
    for (title, text) in pasted(unit) {
        page.note(title).code(&text);
    }
    let flags = tried.iter().filter(|one| !one.flags.is_empty()).map(|one| {
        vec![
            ("Remedy", Cell::text(&one.name)),
            ("Flags", Cell::text(shell_words(&one.flags))),
        ]
    });
    page.tables(Table::new("The flags of each remedy", flags));
    Ok(())
}

fn pasted(unit: &BlamedUnit) -> Vec<(&'static str, String)> {
    unit.recommended()
        .map_or_else(Vec::new, |best| paste::lines(unit, &best.flags))
}

/// Rounded down, so that no loss reads as 100%.
fn kept_share(fraction: f64) -> String {
    format!("{}%", (100.0 * fraction + 1e-9).floor())
}

fn table(both: Comparison, tried: &[TriedRemedy]) -> Option<Table> {
    let row = |one: &TriedRemedy| {
        let (measured, mark) = (&one.measurement, if one.is_recommended { "* " } else { "" });
        let mut row = vec![("Remedy", Cell::text(format!("{mark}{}", one.name)))];
        let metrics = [
            both.metric(Unit::Bytes),
            Metric::CpuSeconds,
            Metric::DebugSectionBytes,
        ];
        let headings = match both.with.is_ok() {
            true => ["Memory saved", "Time saved", "Bytes saved"],
            false => ["Memory", "Time", "Bytes"],
        };
        for (heading, metric) in headings.into_iter().zip(metrics) {
            let own = measured.get(metric).filter(|_| measured.is_ok());
            let value = match both.with.is_ok() {
                true => both
                    .with
                    .get(metric)
                    .zip(own)
                    .map(|(before, after)| before - after),
                false => own,
            };
            let text = value.map(|value| {
                format!(
                    "{}{}",
                    if value < 0.0 { "−" } else { "" },
                    figure(metric.unit(), value.abs())
                )
            });
            row.push((heading, Cell::figure(text)));
        }
        let code = match one.code {
            _ if !measured.is_ok() => measured.status.name(),
            Some(Code::Same) => "same",
            Some(Code::AsWithout) => "as without -g",
            Some(Code::Changed) => "changed",
            None => "unknown",
        };
        row.push(("Code", Cell::text(code)));
        for (index, (heading, _)) in KEPT.into_iter().enumerate() {
            row.push((
                heading,
                Cell::figure(one.kept.map(|kept| kept_share(kept.fractions()[index]))),
            ));
        }
        row
    };
    let table = Table::new("Remedies", tried.iter().map(row))?;
    Some(table.noting("The last columns are what a debugger keeps, beside your own command. The compiles ran side by side, so their times are rough."))
}

fn sentences(both: Comparison, tried: &[TriedRemedy]) -> Vec<String> {
    let mut sentences = vec![match tried.iter().find(|one| one.is_recommended) {
        Some(best) => recommendation(
            best,
            both.resource_to_save()
                .map(Symptom::of)
                .zip(both.saved_share(&best.measurement)),
        ),
        None if tried.is_empty() => {
            "No remedy is known for this compiler and this cost.".to_owned()
        }
        None if let Some(cure) = tried.iter().find(|one| both.is_cured_by(&one.measurement)) => {
            format!(
                "Only remedies that change the code help, such as {}, so none is recommended.",
                shell_words(&cure.flags)
            )
        }
        None if !both.with.is_ok() => "No remedy lets the compile finish.".to_owned(),
        None if both.resource_to_save().is_none() => {
            "-g adds nothing of note, so no remedy is recommended.".to_owned()
        }
        None => "No remedy removes half of the excess, so none is recommended.".to_owned(),
    }];
    sentences.extend(
        tried
            .iter()
            .filter(|one| one.is_for_hidden_cost)
            .filter_map(|one| hidden_cost(both, one)),
    );
    for one in tried
        .iter()
        .filter(|one| one.measurement.status == Status::Rejected)
    {
        let said = one
            .measurement
            .stderr_tail
            .as_deref()
            .or(one.measurement.note.as_deref());
        sentences.push(format!(
            "“{}” could not be tried: {}",
            one.name,
            cause(said.unwrap_or("the compiler refused it"))
        ));
    }
    sentences
}

/// `saving` is what `best` saves, and what share of it. Without one, it lets the compile finish.
pub(in crate::output) fn recommendation(
    best: &TriedRemedy,
    saving: Option<(Symptom, f64)>,
) -> String {
    let effect = match saving {
        Some((topic, share)) => {
            format!(
                "removes {:.0}% of the {topic} that -g adds",
                100.0 * share.min(1.0)
            )
        }
        None => "lets the compile finish".to_owned(),
    };
    let price = match best.kept {
        None => "What a debugger loses by it could not be counted.".to_owned(),
        Some(kept) => {
            let lost = KEPT
                .into_iter()
                .zip(kept.fractions())
                .filter(|&(_, kept)| kept < 1.0);
            match list(lost.map(|((_, name), kept)| format!("{} of the {name}", kept_share(kept))))
            {
                all if all.is_empty() => {
                    "A debugger keeps all of the variables, coverage, inlined frames and lines."
                        .to_owned()
                }
                some => format!("A debugger keeps {some}."),
            }
        }
    };
    let code = match best.code {
        None => " Whether the code stays the same could not be checked.",
        Some(Code::AsWithout) => {
            " Here -g changes the code, and this gives the code that you get without -g."
        }
        Some(_) => "",
    };
    format!("Recommended: {}, which {effect}. {price}{code}", best.name)
}

/// That even without debug info a compile takes far more than it does with this remedy.
fn hidden_cost(both: Comparison, one: &TriedRemedy) -> Option<String> {
    let hidden = Comparison::new(both.without, &one.measurement);
    let is_notable =
        |&resource: &Unit| hidden.is_finished() && hidden.exceeds(resource, Thresholds::NOTABLE);
    let notable = Vec::from_iter(RESOURCES.into_iter().filter(is_notable));
    let [remedied, without] =
        [|costs: Costs| costs.without, |costs: Costs| costs.with].map(|side| {
            list(
                notable
                    .iter()
                    .map(|&resource| figure(resource, side(hidden.totals(resource)))),
            )
        });
    (!notable.is_empty()).then(|| format!("Some of the cost is there for a debugger even without -g. With -g and {}, which changes the code, the compile takes {remedied}, where your command without -g takes {without}.", shell_words(&one.flags)))
}
