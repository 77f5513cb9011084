//! A hunt's findings in sentences.

use std::collections::BTreeSet;

use crate::analysis::hunt::excess_growth::ExcessGrowth;
use crate::compare::shown_metric;
use crate::model::hunt::{Find, Hunt, SubjectPair};
use crate::model::text::{count, counted, figure, list, printable, shell_words};
use crate::model::{Metric, Symptom, Unit};
use crate::output::blame::remedies::recommendation;
use crate::output::wording::clause;

/// Such as `7:05`.
pub(super) fn clock(seconds: f64) -> String {
    let seconds = seconds as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The first line of a hunt's progress.
pub(crate) fn opening(hunt: &Hunt) -> String {
    let suspect = &hunt.subjects.suspect;
    match hunt.tried() {
        0 => format!("hunting in {} ({})", suspect.id.label, suspect.version),
        _ => format!("resuming after {}", tally(hunt)),
    }
}

pub(crate) fn tally(hunt: &Hunt) -> String {
    let finds = counted(hunt.finds.len(), "finding");
    format!("{} tried, {finds}", count(hunt.tried()))
}

/// A line of progress, so many seconds into the hunt.
pub(crate) fn stamped(seconds: f64, line: &str) -> String {
    format!("{:>6} {}", clock(seconds), printable(line))
}

/// What the suspect and the control are called, after a figure.
pub(crate) fn sides(subjects: &SubjectPair) -> [String; 2] {
    match subjects.has_rival() {
        true => [&subjects.suspect, &subjects.control].map(|side| format!("in {}", side.id.label)),
        false => ["with -g".to_owned(), "without -g".to_owned()],
    }
}

pub(super) fn summary(hunt: &Hunt) -> String {
    let targets = hunt.finds.iter().map(|find| &find.target);
    let in_passes = targets.filter(|target| target.symptom != Symptom::Size);
    let passes = match BTreeSet::from_iter(in_passes.filter_map(|one| one.general_pass())).len() {
        0 => String::new(),
        1 => " in 1 pass".to_owned(),
        many => format!(" in {many} passes"),
    };
    let some = |number: u64| (number > 0).then(|| count(number));
    let uncompared = some(hunt.runs.iter().map(|run| run.uncompared).sum());
    let pairs = hunt.runs.iter().filter_map(|run| run.pairs_tried);
    let pairs = pairs.reduce(f64::max).map(|share| (100.0 * share).floor());
    let refused =
        " of them gave nothing to compare: the compiler refused them, or failed on both sides.";
    let no_object = " could not be compared, because a compile failed or wrote no object.";
    let gaps = clause(" ", some(hunt.rejected()), refused)
        + &clause(" The machine code of ", uncompared, no_object)
        + &clause(
            " ",
            pairs,
            "% of all pairs of pieces were tried in one function.",
        );
    let families = match hunt.tried() {
        1 => "1 family".to_owned(),
        many => format!("{} families", count(many)),
    };
    let (suspect, finds) = (&hunt.subjects.suspect, counted(hunt.finds.len(), "finding"));
    let (label, version) = (&suspect.id.label, &suspect.version);
    format!("{label} ({version}): {finds}{passes}, from {families}.{gaps}")
}

pub(crate) fn title(subjects: &SubjectPair, find: &Find) -> String {
    let [side, _] = sides(subjects);
    let who = find.target.pass.as_deref().unwrap_or("The compiler");
    let growth = ExcessGrowth::of(subjects, find).map(|fitted| fitted.excess);
    let growth = clause("", growth, " ");
    match find.target.symptom {
        Symptom::Crash => format!("{who} crashes only {side}"),
        Symptom::CodeChange => format!("{who} makes other code {side}"),
        Symptom::Size => format!("{who} has {growth}size {side}"),
        cost if find.is_limit() => format!("{who} runs out of {cost} only {side}"),
        cost => format!("{who} takes {growth}{cost} {side}"),
    }
}

/// One line, for the moment when it is found.
pub(crate) fn found(subjects: &SubjectPair, find: &Find) -> String {
    let figures = clause(": ", shown(find).map(|both| both.join(" against ")), "");
    let (title, size) = (title(subjects, find), count(find.size()));
    format!("found: {title}{figures} at size {size}")
}

/// The suspect's and the control's figure as `time` shows them.
pub(super) fn shown(find: &Find) -> Option<[String; 2]> {
    let (unit, top) = (find.target.symptom.unit()?, &find.proof.shown);
    let metric = match find.target.symptom {
        Symptom::Size => Metric::DebugSectionBytes,
        _ => shown_metric(unit),
    };
    let [suspect, control] = [top.suspect.get(metric)?, top.control.get(metric)?];
    let suspect = match find.is_limit() {
        true => "the limit".to_owned(),
        false => figure(unit, suspect),
    };
    Some([suspect, figure(unit, control)])
}

pub(crate) fn sentences(subjects: &SubjectPair, find: &Find) -> Vec<String> {
    let ([suspect, control], size) = (sides(subjects), count(find.size()));
    let mut sentences = match find.target.symptom {
        Symptom::Crash => vec![format!(
            "At size {size} the compiler crashes {suspect}, and finishes {control}."
        )],
        Symptom::CodeChange => vec![format!(
            "At size {size} the objects with -g and without differ in the code of {}. Two compiles without -g \
             give the same code.",
            list(&find.proof.differences)
        )],
        resource if find.is_limit() => {
            let [_, needed] = shown(find).unwrap_or_default();
            vec![format!(
                "At size {size} the compiler runs out of {resource} {suspect}, and finishes in {needed} {control}. The script sets no limit, so be ready to stop it."
            )]
        }
        Symptom::Size => Vec::from_iter(sections(subjects, find)),
        Symptom::Memory | Symptom::Time => cost(subjects, find).unwrap_or_default(),
    };
    let (family, version) = (&find.proof.family, &subjects.control.version);
    let rival = format!("Both compile with -g. The build compared with is {version}.");
    sentences.extend(subjects.has_rival().then_some(rival));
    let (language, pieces, flags) = (family.language, &family.pieces, shell_words(&family.flags));
    sentences.push(format!(
        "The program is {language}, made of these pieces: {pieces}."
    ));
    sentences.extend((!flags.is_empty()).then(|| format!("It needs these flags: {flags}.")));
    sentences.extend(find.advice.as_ref().map(|advice| match &advice.remedy {
        Some(best) => {
            let advice = recommendation(best, advice.saves.zip(advice.saved_share));
            let flags = shell_words(&best.flags);
            let builder = "`dbgstress blame --remedies` builds that plugin.";
            let plugin = clause(" ", flags.contains("plugin=").then_some(builder), "");
            format!("{advice} Its flags are {flags}.{plugin}")
        }
        None => "No remedy that keeps the code removes half of the excess.".to_owned(),
    }));
    sentences
}

fn sections(subjects: &SubjectPair, find: &Find) -> Option<String> {
    let ([suspect, control], [with, without]) = (sides(subjects), shown(find)?);
    let code = find.proof.shown.control.get(Metric::CodeBytes)?;
    let (size, code) = (count(find.size()), figure(Unit::Bytes, code));
    let growth = ExcessGrowth::of(subjects, find)?.excess;
    Some(format!(
        "At size {size} the debug sections take {with} {suspect} and {without} {control}, for {code} of code and data. The excess is {growth} in the size. That is faster than the code grows, and the program's text is only in proportion to the size."
    ))
}

fn cost(subjects: &SubjectPair, find: &Find) -> Option<Vec<String>> {
    let (unit, top) = (find.target.symptom.unit()?, find.proof.pairs.last()?);
    let (both, fitted) = (top.comparison(), ExcessGrowth::of(subjects, find)?);
    let ([suspect, control], [with, without]) = (sides(subjects), shown(find)?);
    let mut first = format!(
        "At size {} the {} is {with} {suspect}, and {without} {control}. The excess is {} in the \
         size, although the program's text is only in proportion to it.",
        count(top.size),
        shown_metric(unit).title(),
        fitted.excess
    );
    if let Some(pass) = &find.target.pass {
        let verb = match unit {
            Unit::Bytes if both.has_heap() => "holds",
            Unit::Bytes => "raises the peak by",
            _ => "takes",
        };
        let excess = figure(unit, both.of_pass(pass, unit).excess());
        first += &format!(" In a run that is measured by pass, {pass} {verb} {excess} more.");
    }
    let second = match fitted.sections.zip(fitted.is_needless()) {
        Some((growth, true)) => {
            format!("The debug sections are {growth}, so the output does not need this cost.")
        }
        Some((growth, false)) => {
            format!("The debug sections are {growth}, so the output grows about as fast.")
        }
        None => "How the debug sections grow could not be told.".to_owned(),
    };
    Some(vec![first, second])
}
