//! The step that follows a blame: from a build to a unit, to its remedies, to a budget.

use std::path::Path;

use crate::compare::budget::RSS_SLACK;
use crate::compare::build::GOALS;
use crate::compare::{Comparison, Thresholds};
use crate::compile::defines::without_values;
use crate::model::Quantity;
use crate::model::blame::BlamedUnit;
use crate::model::ranking::Ranking;
use crate::model::text::{path_word, printable, shell_words};

const KEEP_A_BASELINE: &str =
    "apply it, and blame a clean build with this folder as its --baseline.";
/// The budget that is proposed leaves this much room over what a remedy leaves of the excess.
const ROOM: f64 = 1.25;

/// How a unit can be blamed again.
#[derive(Clone, Copy)]
pub(crate) enum UnitSource<'a> {
    /// The folder of a recording, which alone knows a unit's environment.
    Recording(&'a Path),
    /// A folder and a command with all its values, which only the terminal may show.
    Typed(&'a Path, &'a [String]),
}

/// What follows the ranking of `units`. Without an `origin` there is only the stored command.
pub(crate) fn after_ranking(
    Ranking { units, coverage }: &Ranking,
    origin: Option<UnitSource>,
) -> Option<String> {
    if coverage.recommended().is_some() || units.iter().any(|unit| unit.recommended().is_some()) {
        return Some(KEEP_A_BASELINE.to_owned());
    }
    // Settings are tried only on a build whose units can all be measured.
    let is_untried = coverage.settings.is_none()
        && !coverage.assumes_debug_info
        && units.iter().all(|unit| unit.error.is_none());
    let is_worth_it = |goal| coverage.notable_costs(goal).is_some();
    if let Some(UnitSource::Recording(folder)) =
        origin.filter(|_| is_untried && GOALS.into_iter().any(is_worth_it))
    {
        return Some(printable(&shell_words([
            "dbgstress",
            "blame",
            "--out",
            &path_word(folder),
            "--resume",
            "--remedies",
        ])));
    }
    let unit = units.first().filter(|unit| unit.error.is_none())?;
    let (folder, words) = match origin {
        Some(UnitSource::Typed(folder, words)) => (folder, words),
        Some(recording) => return Some(command(&[], unit, recording, &[])),
        None => (unit.directory.as_path(), &unit.command[..]),
    };
    let siblings = units.iter().filter(|other| other.command == unit.command);
    let inputs = Vec::from_iter(siblings.map(|other| &other.input));
    let mut words = words.to_vec();
    words.retain(|word| *word == unit.input || !inputs.contains(&word));
    Some(command(&[], unit, UnitSource::Typed(folder, &words), &[]))
}

/// What follows the blame of one unit.
pub(crate) fn after_unit(unit: &BlamedUnit, origin: UnitSource) -> Option<String> {
    let both = unit.comparison()?;
    if unit.remedies.is_none() {
        both.symptom(Thresholds::NOTABLE)?;
        return Some(command(&["--remedies"], unit, origin, &[]));
    }
    let cure = unit.recommended()?;
    // Flags at the end of a line or of a script's words need not reach the compiler.
    if !matches!(origin, UnitSource::Typed(_, words) if words.len() > 1 && without_values(words) == unit.command)
    {
        return Some(KEEP_A_BASELINE.to_owned());
    }
    let left = Comparison::new(&cure.measurement, both.without)
        .totals(Quantity::Bytes)
        .excess();
    let most = format!(
        "{}MiB",
        ((ROOM * left.max(0.0) + RSS_SLACK) as u64).div_ceil(1 << 20)
    );
    Some(command(&["--max-excess", &most], unit, origin, &cure.flags))
}

/// `blame` with `flags` on `unit`, whose command gets `added`.
fn command(flags: &[&str], unit: &BlamedUnit, origin: UnitSource, added: &[String]) -> String {
    let mut words = [&["dbgstress", "blame"], flags].concat();
    let (UnitSource::Recording(folder) | UnitSource::Typed(folder, _)) = origin;
    let word = path_word(folder);
    match origin {
        UnitSource::Recording(_) => {
            words.extend(["--out", &word, "--resume", "--unit", &unit.name])
        }
        UnitSource::Typed(_, typed) => {
            if !std::env::current_dir().is_ok_and(|here| here == folder) {
                words.extend(["--directory", &word]);
            }
            words.push("--");
            words.extend(typed.iter().chain(added).map(String::as_str));
        }
    }
    printable(&shell_words(words))
}
