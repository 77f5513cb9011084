//! A budget's verdict.

use super::project::{build_failure, changes, gaps};
use super::sentences::step_name;
use super::tables::cause;
use crate::compare::budget::{
    Breach, Budget, BudgetOutcome, Doubt, HEAP_SLACK, RSS_SLACK, Verdict,
};
use crate::model::blame::BlamedUnit;
use crate::model::text::{counted, figure, list};
use crate::model::{Quantity, Sides};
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
        BudgetOutcome::Kept => "The budget is kept.",
        BudgetOutcome::Broken => "The budget is broken.",
        BudgetOutcome::Undecided => "The budget could not be judged in full.",
    };
    let units = counted(
        verdict
            .ranking
            .coverage
            .project_units
            .max(verdict.ranking.units.len()),
        "unit",
    );
    format!("{start} It was applied to {} of {units}.", verdict.judged)
}

fn lists(verdict: &Verdict) -> impl Iterator<Item = (&'static str, Vec<String>)> {
    let coverage = &verdict.ranking.coverage;
    let breaches = verdict
        .breaches
        .iter()
        .map(|&(unit, one)| breach(unit, one));
    let doubts = verdict.unjudged.iter().map(|&(unit, one)| doubt(unit, one));
    let (budget, ranking) = (verdict.budget, verdict.ranking);
    let disk = (budget.disk_breach(ranking))
        .map(|added| format!("-g adds {} to the build's disk.", bytes(added)));
    let no_disk = (ranking
        .why_not_whole()
        .filter(|_| budget.max_disk.is_some()))
    .map(|why| format!("The disk is not known. {why}"));
    let is_cleared = ranking.units.len() + coverage.cleared >= coverage.project_units;
    let unjudged = (build_failure(coverage).into_iter())
        .chain(
            gaps(ranking.units.len(), coverage)
                .into_iter()
                .filter(|_| !is_cleared),
        )
        .chain(no_disk)
        .chain(doubts);
    let cleared = (coverage.cleared > 0).then(|| {
        format!(
            "{}, whose whole peak in the build is less than -g may add.",
            counted(coverage.cleared, "unit")
        )
    });
    let all = [
        ("Over budget", disk.into_iter().chain(breaches).collect()),
        ("Not judged", unjudged.collect()),
        ("Kept without a replay", Vec::from_iter(cleared)),
        (
            "In the baseline, but not built",
            verdict
                .unbuilt
                .iter()
                .map(|&name| name.to_owned())
                .collect(),
        ),
        ("Since the baseline", since_baseline(verdict)),
        ("Rules", rules(budget)),
    ];
    all.into_iter().filter(|(_, lines)| !lines.is_empty())
}

/// What a build with the baseline's units has saved, and whether it has the flags that were recommended.
fn since_baseline(verdict: &Verdict) -> Vec<String> {
    let (Some(baseline), now) = (&verdict.budget.baseline, &verdict.ranking.coverage) else {
        return Vec::new();
    };
    let costs = now.with.as_ref().zip(baseline.project.with.as_ref());
    let changed = costs
        .filter(|_| verdict.unbuilt.is_empty())
        .map(|(now, then)| changes(Sides::new(now, then)));
    let saved = changed
        .filter(|all| !all.is_empty())
        .map(|all| format!("This build takes {all}."));
    let reached = baseline
        .project
        .recommended()
        .map(|advice| match &now.unreached[..] {
            [] => format!("“{}” has reached all of its units.", advice.name),
            missed => format!(
                "“{}” has not reached {}: {}.",
                advice.name,
                counted(missed.len(), "unit"),
                list(missed)
            ),
        });
    saved.into_iter().chain(reached).collect()
}

fn bytes(amount: f64) -> String {
    figure(Quantity::Bytes, amount)
}

fn breach(unit: &BlamedUnit, breach: Breach) -> String {
    let stopped = unit
        .comparison()
        .and_then(|both| both.with.running.as_ref());
    let culprit = stopped.or(unit.memory_culprits.first().map(|culprit| &culprit.place));
    let at = |words| clause(words, culprit.map(place), "");
    let mostly = at(", above all in ");
    let event = match breach {
        Breach::Stopped => format!("-g stops the {}{}", step_name(unit), at(" in ")),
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
    let disk = (budget.max_disk)
        .map(|most| format!("-g may add {} to the build's disk.", bytes(most as f64)));
    [disk, excess, size, growth].into_iter().flatten().collect()
}
