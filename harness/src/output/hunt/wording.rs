//! A hunt's findings in sentences.

use crate::analysis::hunt::excess_growth::ExcessGrowth;
use crate::analysis::hunt::root_cause::{RootCause, grouped};
use crate::compare::shown_metric;
use crate::model::hunt::{Advice, Compiler, Find, Hunt, Release, SubjectPair};
use crate::model::text::{count, counted, figure, list, shell_words};
use crate::model::{Metric, Quantity, Symptom};
use crate::output::blame::remedies::recommendation;
use crate::output::verify::HAS_LIT_TEST;
use crate::output::wording::{clause, pass_name, signed};

/// Such as `7:05`.
pub(crate) fn clock(seconds: f64) -> String {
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
    format!("{} tried, {}", count(hunt.tried()), counts(hunt))
}

fn counts(hunt: &Hunt) -> String {
    let causes = counted(grouped(&hunt.finds).len(), "cause");
    format!("{causes} in {}", counted(hunt.finds.len(), "finding"))
}

/// What the suspect and the control are called, after a figure.
pub(crate) fn sides(subjects: &SubjectPair) -> [String; 2] {
    match subjects.has_rival() {
        true => [&subjects.suspect, &subjects.control].map(|side| format!("in {}", side.id.label)),
        false => ["with -g".to_owned(), "without -g".to_owned()],
    }
}

pub(super) fn summary(hunt: &Hunt) -> String {
    let some = |number: u64| (number > 0).then(|| count(number));
    let uncompared = some(hunt.runs.iter().map(|run| run.uncompared).sum());
    let refused =
        " of them gave nothing to compare: the compiler refused them, or failed on both sides.";
    let no_object = " could not be compared, because a compile failed or wrote no object.";
    let gaps = clause(" ", some(hunt.rejected()), refused)
        + &clause(" The machine code of ", uncompared, no_object);
    let families = match hunt.tried() {
        1 => "1 family".to_owned(),
        many => format!("{} families", count(many)),
    };
    let (Compiler { id, version, .. }, counts) = (&hunt.subjects.suspect, counts(hunt));
    format!("{} ({version}): {counts}, from {families}.{gaps}", id.label)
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
pub(crate) fn found(hunt: &Hunt, find: &Find) -> String {
    let figures = clause(": ", shown(find).map(|both| both.join(" against ")), "");
    let (title, size) = (title(&hunt.subjects, find), count(find.size()));
    let counts = counts(hunt);
    format!("found: {title}{figures} at size {size}; that makes {counts}")
}

/// The suspect's and the control's figure as `time` shows them.
pub(super) fn shown(find: &Find) -> Option<[String; 2]> {
    let quantity = find.target.symptom.quantity()?;
    let cost = find.proof.shown.cost(find.target.symptom)?;
    let suspect = match find.is_limit() {
        true => "the limit".to_owned(),
        false => figure(quantity, cost.with),
    };
    Some([suspect, figure(quantity, cost.without)])
}

pub(crate) fn sentences(cause: &RootCause, find: &Find) -> Vec<String> {
    let (subjects, family) = (cause.subjects, &find.proof.family);
    let ([suspect, control], size) = (sides(subjects), count(find.size()));
    let symptom = match find.target.symptom {
        Symptom::Crash => format!("the compiler crashes {suspect}, and finishes {control}."),
        Symptom::CodeChange => format!(
            "the objects with -g and without differ in the code of {}. Two compiles without -g give the same code.",
            list(&find.proof.differences)
        ),
        resource if find.is_limit() => format!(
            "the compiler runs out of {resource} {suspect}, and finishes in {} {control}. The script sets no limit, so be ready to stop it.",
            shown(find).unwrap_or_default()[1]
        ),
        _ => cost(subjects, find).unwrap_or_default(),
    };
    let good = find.last_good_release(subjects);
    let rival = subjects.has_rival().then_some(&subjects.control.version);
    let flags = Some(shell_words(&family.grammar.flags)).filter(|flags| !flags.is_empty());
    let (language, pieces) = (family.language(), &family.pieces);
    vec![
        clause("This is a regression since ", good, "."),
        format!("At size {size} {symptom}"),
        clause("By release: ", releases(find), "."),
        spread(cause, find),
        clause("Both compile with -g. The other build is ", rival, "."),
        format!("The program is {language}, made of these pieces: {pieces}."),
        clause("It is compiled with these flags: ", flags, "."),
        String::from_iter(find.test.as_ref().map(|_| HAS_LIT_TEST)),
        find.advice.as_ref().map(remedy).unwrap_or_default(),
    ]
}

fn remedy(advice: &Advice) -> String {
    let Some(best) = &advice.remedy else {
        return "No remedy that keeps the code removes half of the excess.".to_owned();
    };
    let effect = recommendation(best, advice.saves.zip(advice.saved_share));
    let flags = shell_words(&best.flags);
    let builder = "`dbgstress blame --remedies` builds that plugin.";
    let plugin = clause(" ", flags.contains("plugin=").then_some(builder), "");
    format!("{effect} Its flags are {flags}.{plugin}")
}

/// `None` if only one is installed.
fn releases(find: &Find) -> Option<String> {
    let release = |release: &Release| {
        let verdict = match release.has {
            Some(true) => "has it",
            Some(false) => "does not have it",
            None => "could not be measured",
        };
        let excess = find.target.symptom.quantity().zip(release.excess);
        let excess = clause(" (", excess.map(|(quantity, it)| signed(quantity, it)), ")");
        format!("{} {verdict}{excess}", release.version)
    };
    (find.releases.len() > 1).then(|| list(find.releases.iter().map(release)))
}

/// Where else the finding's cause shows, and whether it is known.
fn spread(cause: &RootCause, find: &Find) -> String {
    let own = find.target.pass.as_deref();
    let start = (cause.start.filter(|&start| Some(start) != own)).map(pass_name);
    let others = Some(cause.also_in(own)).filter(|others| !others.is_empty());
    let others = others.map(|others| list(others.into_iter().map(pass_name)));
    let known = cause.known_as.map(|entry| {
        let report = clause(", which is reported in ", entry.report, "");
        format!("It has the signs of the family {}{report}.", entry.name)
    });
    let text = clause("Its cause first shows in ", start, ". ")
        + &clause("The same cause also shows in ", others, ". ");
    (text + &known.unwrap_or_default()).trim_end().to_owned()
}

fn cost(subjects: &SubjectPair, find: &Find) -> Option<String> {
    let quantity = find.target.symptom.quantity()?;
    let fitted = ExcessGrowth::of(subjects, find)?;
    let ([suspect, control], [with, without]) = (sides(subjects), shown(find)?);
    let (both, growth) = (find.proof.pairs.last()?.comparison(), fitted.excess);
    let figures = format!(
        "{with} {suspect}, and {without} {control}. The excess is {growth} in the size, although the program's text is only in proportion to it."
    );
    if find.target.symptom == Symptom::Size {
        let code = figure(quantity, find.proof.shown.control.get(Metric::CodeBytes)?);
        return Some(format!(
            "the debug sections take {figures} They outgrow the {code} of code and data."
        ));
    }
    let verb = match quantity {
        Quantity::Bytes if both.has_heap() => "holds",
        Quantity::Bytes => "raises the peak by",
        _ => "takes",
    };
    let own = find.target.pass.as_deref().map(|pass| {
        let excess = figure(quantity, both.of_pass(pass, quantity).excess());
        format!("{} {verb} {excess} more.", pass_name(pass))
    });
    let own = clause(" In a run that is measured by pass, ", own, "");
    let written = figure(Quantity::Bytes, both.of_section(None).with);
    let meaning = match fitted.is_needless {
        Some(true) => ", so the output does not need this cost.",
        Some(false) => ", so the output itself needs a cost of this kind.",
        None => ", too little to account for this cost.",
    };
    let ending = format!(" and take {written}{meaning}");
    let sections = clause(" The debug sections are ", fitted.sections, &ending);
    let metric = shown_metric(quantity).title();
    Some(format!("the {metric} is {figures}{own}{sections}"))
}
