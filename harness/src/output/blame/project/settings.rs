//! What to change in a whole build, and all the settings that were tried.

use super::super::remedies::{price, with_kept};
use super::super::tables::ending;
use crate::compare::build::GOALS;
use crate::model::ranking::{BuildCost, Ranking};
use crate::model::setting::TriedSetting;
use crate::model::text::{count, figure, list, shell_words};
use crate::model::{Quantity, Symptom};
use crate::output::{Page, Row, Table};

const HEADINGS: [&str; 3] = ["Disk", "Peak RSS", "CPU time"];

/// Empty unless settings were tried. `patch` says how to apply the recommendation.
pub(super) fn part(ranking: &Ranking, patch: Page) -> Page {
    let (mut part, whole) = (Page::default(), &ranking.coverage);
    let Some((goal, settings)) = whole.goal.zip(whole.settings.as_ref()) else {
        return patch;
    };
    part.paragraphs(recommendation(ranking, goal))
        .append(patch)
        .tables(table(ranking, settings));
    let failures = settings.iter().filter_map(|one| {
        Some(format!(
            "“{}” does not build {}",
            one.name,
            one.cost.note.as_ref()?
        ))
    });
    part.paragraphs(failures);
    let details = settings.iter().map(|one| {
        let flags = one.changes.iter().map(|change| shell_words(&change.flags));
        (Row::new()
            .text("Setting", &one.name)
            .text("Flags", list(indexmap::IndexSet::<_>::from_iter(flags))))
        .text("Loses", one.loses.join(" "))
        .text("Asks", one.asks.join(" "))
    });
    part.in_files()
        .tables(Table::new("The flags of each setting", details));
    part.gap();
    part
}

fn recommendation(ranking: &Ranking, goal: Symptom) -> Vec<String> {
    let (whole, topic) = (&ranking.coverage, super::sentences::figure_name(goal));
    let Some(best) = whole.recommended() else {
        let is_of_note = whole
            .with
            .as_ref()
            .and_then(|with| whole.saved_share(goal, with))
            .is_some();
        return vec![match ranking.stop() {
            Some(_) => "No setting lets the build finish.".to_owned(),
            None if is_of_note => format!(
                "No setting removes half of what -g adds to the {topic}, so none is recommended."
            ),
            None => {
                format!("-g adds nothing of note to the {topic}, so no setting is recommended.")
            }
        }];
    };
    let effect = match whole
        .saved_share(goal, &best.cost)
        .filter(|_| ranking.stop().is_none())
    {
        Some(share) => format!(
            "removes {:.0}% of what -g adds to the {topic}",
            100.0 * share.min(1.0)
        ),
        None => "lets the build finish".to_owned(),
    };
    let price = price(best.kept, Some(&best.loses));
    let jobs = || {
        let memory = whole.memory_bytes.filter(|_| goal == Symptom::Memory)?;
        let peak = best.cost.peak_rss_bytes?;
        let shown = figure(Quantity::Bytes, memory as f64);
        Some(format!(
            "Then {} jobs at that peak fit in this machine's {shown}.",
            count(memory.checked_div(peak)?)
        ))
    };
    let first = format!("Recommended: {}, which {effect}.{price}", best.name);
    [first]
        .into_iter()
        .chain(best.asks.clone())
        .chain(jobs())
        .collect()
}

fn table(ranking: &Ranking, settings: &[TriedSetting]) -> Option<Table> {
    let row = |name: &str, cost: &BuildCost, setting: Option<&TriedSetting>| {
        let mark = if setting.is_some_and(|one| one.is_estimate) {
            "~"
        } else {
            ""
        };
        let row = GOALS.into_iter().zip(HEADINGS).fold(
            Row::new().text("Setting", name),
            |row, (goal, heading)| {
                let shown = goal
                    .quantity()
                    .zip(cost.figure(goal))
                    .map(|(quantity, value)| figure(quantity, value));
                row.figure(heading, shown.map(|shown| format!("{mark}{shown}")))
            },
        );
        let loses = setting.map_or("", |one| if one.loses.is_empty() { "no" } else { "yes" });
        let row = row
            .text("Ending", setting.map_or("", |one| ending(one.status)))
            .text("Loses", loses);
        with_kept(row, setting.and_then(|one| one.kept))
    };
    let own = settings.iter().map(|one| {
        row(
            &format!("{}{}", if one.is_recommended { "* " } else { "" }, one.name),
            &one.cost,
            Some(one),
        )
    });
    let sides = [
        ("as it is", &ranking.coverage.with),
        ("no debug info", &ranking.coverage.without),
    ];
    let sides = sides
        .into_iter()
        .filter_map(|(name, cost)| Some(row(name, cost.as_ref()?, None)));
    let note = "A figure with ~ is an estimate from a few units. The last columns are what a debugger keeps in the largest programs.";
    Some(Table::new("Settings", own.chain(sides))?.noting(note))
}
