//! The table of remedies, and what to conclude from it.

use std::path::Path;

use super::tables::cause;
use crate::compare::{Comparison, Costs, Thresholds};
use crate::model::blame::BlamedUnit;
use crate::model::remedy::{Code, Kept, TriedRemedy};
use crate::model::setting::Patch;
use crate::model::text::{figure, list, path_word, shell_words};
use crate::model::{Metric, Quantity, RESOURCES, Status, Symptom};
use crate::output::wording::signed;
use crate::output::{Page, Row, Table};

/// The headings of what a debugger keeps, and its names in a sentence.
const KEPT: [(&str, &str); 5] = [
    ("Variables", "variables"),
    ("Coverage", "coverage"),
    ("Frames", "inlined frames"),
    ("Lines", "lines"),
    ("Types", "types"),
];

/// The part of a unit's page on its remedies. Empty unless they were asked for.
pub(crate) fn part(heading: &str, unit: &BlamedUnit) -> Page {
    let mut part = Page::default();
    let Some((both, tried)) = unit.comparison().zip(unit.remedies.as_ref()) else {
        return part;
    };
    part.gap().in_files().heading(heading);
    part.tables(table(unit))
        .paragraphs(sentences(both, unit.goal(), tried));
    if let Some(best) = unit.recommended() {
        part.gap()
            .paragraph("At the end of the command:")
            .code(&shell_words(&best.flags));
    }
    let flags = tried.iter().filter(|one| !one.flags.is_empty()).map(|one| {
        let row = Row::new().text("Remedy", &one.name);
        let loses = one.loses.as_ref().map(|loses| loses.join(" "));
        (row.text("Flags", shell_words(&one.flags)))
            .text("Loses", loses.unwrap_or("unknown".into()))
    });
    let flags = Table::new("The flags of each remedy", flags);
    part.in_files().tables(flags);
    part
}

/// How to apply `patch`, whose text is in `file`.
pub(crate) fn patch_part(patch: &Patch, file: &Path) -> Page {
    let mut part = Page::default();
    if !patch.text.is_empty() {
        let [folder, file] = [&patch.folder, file].map(|path| shell_words([path_word(path)]));
        part.paragraph("Apply the patch, and build from clean:")
            .shell(&format!("patch -p1 -d {folder} < {file}"));
        part.in_files().code(&patch.text);
    }
    let lines = [
        ("`configure`", &patch.for_configure),
        ("the build", &patch.for_build),
    ];
    for (command, assignments) in lines.into_iter().filter(|(_, all)| !all.is_empty()) {
        part.paragraph(format!(
            "Run {command} from clean with this, beside any flags that you give it:"
        ))
        .shell(&assignments.join(" "));
    }
    part
}

/// Rounded down, so that no loss reads as 100%.
fn kept_share(fraction: f64) -> String {
    format!("{}%", (100.0 * fraction + 1e-9).floor())
}

pub(super) fn with_kept(row: Row, kept: Option<Kept>) -> Row {
    let shares = KEPT
        .into_iter()
        .zip(kept.map_or([None; 5], Kept::fractions));
    shares.fold(row, |row, ((heading, _), share)| {
        row.figure(heading, share.map(kept_share))
    })
}

pub(super) fn table(unit: &BlamedUnit) -> Option<Table> {
    let (both, tried) = unit.comparison().zip(unit.remedies.as_ref())?;
    let row = |one: &TriedRemedy| {
        let (measured, mark) = (&one.measurement, if one.is_recommended { "* " } else { "" });
        let mut row = Row::new().text("Remedy", format!("{mark}{}", one.name));
        let metrics = [
            both.metric(Quantity::Bytes),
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
                true => (both.with.get(metric).zip(own)).map(|(before, after)| before - after),
                false => own,
            };
            let text = value.map(|value| signed(metric.quantity(), value).replace('+', ""));
            row = row.figure(heading, text);
        }
        let code = match one.code {
            _ if !measured.is_ok() => measured.status.name(),
            Some(Code::Same) => "same",
            Some(Code::AsWithout) => "as without -g",
            Some(Code::Changed) => "changed",
            None => "unknown",
        };
        row = row.text("Code", code);
        with_kept(row, one.kept)
    };
    let table = Table::new("Remedies", tried.iter().map(row))?;
    Some(table.noting("The last columns are what a debugger keeps, beside your own command. The compiles ran side by side, so their times are rough."))
}

fn sentences(both: Comparison, goal: Option<Symptom>, tried: &[TriedRemedy]) -> Vec<String> {
    let mut cures = tried
        .iter()
        .filter(|one| both.is_cure_for(goal, &one.measurement))
        .peekable();
    let mut sentences = vec![match tried.iter().find(|one| one.is_recommended) {
        Some(best) => recommendation(best, goal.zip(both.share_saved_of(goal, &best.measurement))),
        None if tried.is_empty() => "No remedy is known for this compiler and this cost.".into(),
        None if let Some(cure) = cures.peek() => {
            let flags = shell_words(&cure.flags);
            match cure.is_sound() && goal == Some(Symptom::Time) {
                true => format!(
                    "The time that {flags} seemed to save did not repeat, so no remedy is recommended."
                ),
                false => format!(
                    "Only remedies that change the code or show wrong values help, such as {flags}, so none is recommended."
                ),
            }
        }
        None if !both.with.is_ok() => "No remedy lets the compile finish.".to_owned(),
        None if goal.is_none() => {
            "-g adds nothing of note, so no remedy is recommended.".to_owned()
        }
        None => "No remedy removes half of the excess, so none is recommended.".to_owned(),
    }];
    sentences.extend(cures.filter(|one| one.misleads()).map(|one| {
        format!(
            "“{}” is never recommended, since a debugger shows some values wrongly under it.",
            one.name
        )
    }));
    let hidden = tried.iter().filter(|one| one.is_for_hidden_cost);
    sentences.extend(hidden.filter_map(|one| hidden_cost(both, one)));
    for (name, measured) in tried.iter().map(|one| (&one.name, &one.measurement)) {
        if measured.status == Status::Rejected {
            let said = measured.stderr_tail.as_deref().or(measured.note.as_deref());
            let why = cause(said.unwrap_or("the compiler refused it"));
            sentences.push(format!("“{name}” could not be tried: {why}"));
        }
    }
    sentences
}

/// `saving` is what `best` saves, and what share of it. Without one, it lets the compile finish.
pub(in crate::output) fn recommendation(
    best: &TriedRemedy,
    saving: Option<(Symptom, f64)>,
) -> String {
    let effect = match saving.map(|(topic, share)| (topic, 100.0 * share.min(1.0))) {
        Some((topic, percent)) => format!("removes {percent:.0}% of the {topic} that -g adds"),
        None => "lets the compile finish".to_owned(),
    };
    let price = price(best.kept, best.loses.as_deref());
    let code = match best.code {
        None => " Whether the code stays the same could not be checked.",
        Some(Code::AsWithout) => {
            " Here -g changes the code, and this gives the code that you get without -g."
        }
        Some(_) => "",
    };
    format!("Recommended: {}, which {effect}.{price}{code}", best.name)
}

/// What a debugger keeps and loses, in sentences that each start with a blank.
pub(super) fn price(kept: Option<Kept>, loses: Option<&[String]>) -> String {
    let lost = kept.map(|kept| {
        let shares = KEPT.into_iter().zip(kept.fractions());
        let lost =
            shares.filter_map(|((_, name), kept)| Some((name, kept.filter(|&kept| kept < 1.0)?)));
        list(lost.map(|(name, kept)| format!("{} of the {name}", kept_share(kept))))
    });
    let counted = match (lost.as_deref(), loses) {
        (None, _) => " What a debugger keeps could not be counted.",
        (Some(""), None) => {
            " The release that measured it did not check all that a debugger may lose."
        }
        (Some(""), Some([])) => {
            " A debugger keeps all of the variables, coverage, inlined frames, lines and types."
        }
        (Some(""), Some(_)) => "",
        (Some(some), _) => &format!(" A debugger keeps {some}."),
    };
    let loses = String::from_iter(loses.into_iter().flatten().map(|loss| format!(" {loss}")));
    format!("{counted}{loses}")
}

/// That even without debug info a compile takes far more than it does with this remedy.
fn hidden_cost(both: Comparison, one: &TriedRemedy) -> Option<String> {
    let hidden = Comparison::new(both.without, &one.measurement);
    let is_notable = |&resource: &Quantity| {
        hidden.is_finished() && hidden.exceeds(resource, Thresholds::NOTABLE)
    };
    let notable = Vec::from_iter(RESOURCES.into_iter().filter(is_notable));
    let side = |of: fn(Costs) -> f64| {
        list((notable.iter()).map(|&resource| figure(resource, of(hidden.totals(resource)))))
    };
    let (remedied, without) = (side(|costs| costs.without), side(|costs| costs.with));
    (!notable.is_empty()).then(|| format!("Some of the cost is there for a debugger even without -g. With -g and {}, which changes the code, the compile takes {remedied}, where your command without -g takes {without}.", shell_words(&one.flags)))
}
