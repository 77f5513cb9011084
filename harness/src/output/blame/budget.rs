//! A budget's verdict.

use super::project::{build_failure, gaps};
use super::tables::cause;
use crate::compare::budget::{Breach, Budget, Doubt, HEAP_SLACK, Outcome, RSS_SLACK, Verdict};
use crate::model::Unit;
use crate::model::blame::BlamedUnit;
use crate::model::text::{counted, figure};
use crate::output::Page;
use crate::output::wording::{clause, place};

/// How many lines of each list the terminal shows.
const TERMINAL_LINES: usize = 20;

pub(crate) fn page(verdict: &Verdict) -> Page {
    let mut page = Page::new("Debug info budget");
    page.gap().paragraph(headline(verdict));
    for (title, lines) in lists(verdict) {
        let left = lines.len().saturating_sub(TERMINAL_LINES);
        page.in_files().heading(title).list(&lines);
        page.on_terminal()
            .paragraph(format!("{title}:"))
            .list(lines.iter().take(TERMINAL_LINES))
            .list((left > 0).then(|| format!("and {left} more")));
    }
    page
}

fn headline(verdict: &Verdict) -> String {
    let start = match verdict.outcome {
        Outcome::Kept => "The budget is kept.",
        Outcome::Broken => "The budget is broken.",
        Outcome::Undecided => "The budget could not be judged in full.",
    };
    let units = counted(verdict.ranking.units.len(), "unit");
    format!("{start} It was applied to {} of {units}.", verdict.judged)
}

fn lists(verdict: &Verdict) -> impl Iterator<Item = (&'static str, Vec<String>)> {
    let coverage = &verdict.ranking.coverage;
    let breaches = verdict
        .breaches
        .iter()
        .map(|&(unit, one)| breach(unit, one));
    let doubts = verdict.unjudged.iter().map(|&(unit, one)| doubt(unit, one));
    let unjudged = (build_failure(coverage).into_iter())
        .chain(gaps(verdict.ranking.units.len(), coverage))
        .chain(doubts);
    let all = [
        ("Over budget", breaches.collect()),
        ("Not judged", unjudged.collect()),
        ("Rules", rules(verdict.budget)),
    ];
    all.into_iter().filter(|(_, lines)| !lines.is_empty())
}

fn bytes(amount: f64) -> String {
    figure(Unit::Bytes, amount)
}

fn breach(unit: &BlamedUnit, breach: Breach) -> String {
    let at = |words| clause(words, unit.hungriest_place().as_ref().map(place), "");
    let mostly = at(", above all in ");
    let event = match breach {
        Breach::Stopped => format!("-g stops the compile{}", at(" in ")),
        Breach::Excess(excess) => format!("-g adds {} to the peak{mostly}", bytes(excess)),
        Breach::DebugSize(size) => format!("the debug sections take {}", bytes(size)),
        Breach::Growth { before, now } => {
            let [before, now] = [before, now].map(bytes);
            format!("what -g adds to the peak has grown from {before} to {now}{mostly}")
        }
    };
    format!("{}: {event}.", unit.name)
}

fn doubt(unit: &BlamedUnit, doubt: Doubt) -> String {
    let reason = match (doubt, &unit.error) {
        (Doubt::NotMeasured, Some(error)) => cause(error),
        (Doubt::NotMeasured, None) => "it does not finish without -g.",
        (Doubt::NoEarlierFigure, _) => "the baseline has no figure for it.",
        (Doubt::New, _) => "it is new, and --max-excess was not given.",
        (Doubt::NoDebugSize, _) => "it writes nothing whose debug sections can be counted.",
    };
    format!("{}: {reason}", unit.name)
}

fn rules(budget: &Budget) -> Vec<String> {
    let excess = budget
        .max_excess
        .map(|most| format!("-g may add {} to a unit's peak.", bytes(most as f64)));
    let size = (budget.max_debug_size)
        .map(|most| format!("A unit's debug sections may take {}.", bytes(most as f64)));
    let growth = budget.baseline.as_ref().map(|baseline| {
        format!(
            "What -g adds may grow by {:.0}% from the baseline, or by {} of heap or {} of RSS if that is more.",
            100.0 * baseline.tolerance, bytes(HEAP_SLACK), bytes(RSS_SLACK)
        )
    });
    [excess, size, growth].into_iter().flatten().collect()
}
