//! The step that follows a blame: from a build to a unit, to its remedies, to a budget.

use std::path::Path;

use crate::compare::budget::RSS_SLACK;
use crate::compare::{Comparison, Thresholds};
use crate::model::Unit;
use crate::model::blame::BlamedUnit;
use crate::model::text::{path_word, printable, shell_words};

const KEEP_A_BASELINE: &str =
    "apply it, blame the build again, and keep its blame.json as the --baseline of later builds.";
/// The budget that is proposed leaves this much room over what a remedy leaves of the excess.
const ROOM: f64 = 1.25;

/// What follows the ranking of `units`. Only the folder of their `recording`, if they have one, knows
/// a unit's environment.
pub(crate) fn after_ranking(units: &[BlamedUnit], recording: Option<&Path>) -> Option<String> {
    if units.iter().any(|unit| unit.recommended().is_some()) {
        return Some(KEEP_A_BASELINE.to_owned());
    }
    let mut unit = units.first().filter(|unit| unit.error.is_none())?.clone();
    let siblings = units
        .iter()
        .skip(1)
        .filter(|other| other.command == unit.command);
    let others = Vec::from_iter(siblings.map(|other| &other.input));
    unit.command
        .retain(|word| *word == unit.input || !others.contains(&word));
    Some(command(&[], &unit, recording, &[]))
}

/// What follows the blame of one unit.
pub(crate) fn after_unit(unit: &BlamedUnit, recording: Option<&Path>) -> Option<String> {
    let both = unit.comparison()?;
    if unit.remedies.is_none() {
        both.symptom(Thresholds::NOTABLE)?;
        return Some(command(&["--remedies"], unit, recording, &[]));
    }
    let cure = unit.recommended()?;
    if recording.is_some() {
        return Some(KEEP_A_BASELINE.to_owned());
    }
    let left = Comparison::new(&cure.measurement, both.without)
        .totals(Unit::Bytes)
        .excess();
    let most = format!(
        "{}MiB",
        ((ROOM * left.max(0.0) + RSS_SLACK) as u64).div_ceil(1 << 20)
    );
    Some(command(&["--max-excess", &most], unit, None, &cure.flags))
}

/// `blame` with `flags` on `unit`, whose command gets `added`.
fn command(
    flags: &[&str],
    unit: &BlamedUnit,
    recording: Option<&Path>,
    added: &[String],
) -> String {
    let mut words = [&["dbgstress", "blame"], flags].concat();
    let folder = path_word(recording.unwrap_or(&unit.directory));
    if recording.is_some() {
        words.extend(["--out", &folder, "--resume", "--unit", &unit.name]);
    } else {
        if !std::env::current_dir().is_ok_and(|here| here == unit.directory) {
            words.extend(["--directory", &folder]);
        }
        words.push("--");
        words.extend(unit.command.iter().chain(added).map(String::as_str));
    }
    printable(&shell_words(words))
}
