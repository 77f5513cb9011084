//! The words for findings. They are plain text, in which subjects' names can be told apart.

mod blow_up;
mod caveats;
mod debug_info;
mod leftovers;
mod trouble;

use std::fmt;

use crate::analysis::findings::{Fact, Finding};
use crate::analysis::{Provenance, Series};
use crate::compare::Comparison;
use crate::model::text::{capitalized, count, figure, list, printable};
use crate::model::{Culprit, Metric, Phase, Point, Unit};
pub(super) use caveats::{NO_FORECAST, SINK_NOTE, caveats};

/// Stands on both sides of a name in a sentence. No printable name holds it.
const NAME_FENCE: char = '\u{1}';
/// Follows a time that was taken while other points ran.
const PARALLEL_MARK: &str = "†";

/// One or more sentences, with no control character from a user's text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sentence(String);

impl Sentence {
    /// The text in pieces, each with whether it is a name.
    pub fn spans(&self) -> impl Iterator<Item = (&str, bool)> {
        self.0
            .split(NAME_FENCE)
            .zip([false, true].into_iter().cycle())
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.spans().try_for_each(|(text, _)| f.write_str(text))
    }
}

pub(super) fn sentence(finding: &Finding) -> Sentence {
    Sentence(match &finding.fact {
        Fact::NothingMeasured => "No point was measured.".to_owned(),
        Fact::Gap(gap) => trouble::gap(gap),
        Fact::Trouble(trouble, all) => trouble::trouble(trouble, all),
        Fact::BlowUp(blow_up) => blow_up::blow_up(blow_up),
        Fact::Calm(all) => blow_up::calm(all),
        Fact::Cleanups(tally) => blow_up::cleanups(tally),
        Fact::DebugCost(effect) => debug_info::effect(effect),
        Fact::TradeOff(pair) => leftovers::trade_off(pair),
        Fact::FileCost(cost) => leftovers::file_cost(cost),
        Fact::DeadCode(dead) => leftovers::dead_code(dead),
    })
}

/// The finding as plain text, under its workload's heading.
pub(super) fn sourced(finding: &Finding) -> String {
    match finding.provenance {
        Some(provenance) => format!("{}: {}", provenance.name(), sentence(finding)),
        None => sentence(finding).to_string(),
    }
}

/// The finding as one line of plain text.
pub(super) fn line(finding: &Finding) -> String {
    match finding.study {
        Some(study) => format!("{}, {}", study.title, sourced(finding)),
        None => sourced(finding),
    }
}

impl Provenance {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Builtin => "built-in passes",
            Self::Real => "real compiler",
        }
    }
}

/// The label where it is already clear whether the subject is built in.
pub(super) fn short_label<'a>(series: &'a Series) -> &'a str {
    let short = series.label.strip_prefix("builtin:");
    short
        .filter(|_| series.provenance() == Provenance::Builtin)
        .unwrap_or(&series.label)
}

/// What to write after a figure or a class of `metric` that stands under a general heading.
pub(super) fn stand_in_mark(metric: Metric) -> &'static str {
    match metric {
        Metric::PeakRssBytes => " (RSS)",
        Metric::CpuSeconds => " (CPU)",
        _ => "",
    }
}

/// What to write after a figure or a class in `unit` that comes from `points`.
pub(super) fn parallel_mark(unit: Unit, points: &[&Point]) -> &'static str {
    let is_marked = unit == Unit::Seconds && points.iter().any(|point| point.timed_in_parallel);
    if is_marked { PARALLEL_MARK } else { "" }
}

/// A figure of `point` in its unit.
pub(super) fn measured(unit: Unit, value: f64, point: &Point) -> String {
    figure(unit, value) + parallel_mark(unit, &[point])
}

/// A difference, with its sign.
pub(super) fn signed(unit: Unit, difference: f64) -> String {
    let sign = if difference < 0.0 { '−' } else { '+' };
    format!("{sign}{}", figure(unit, difference.abs()))
}

/// A metric at the start of a sentence.
fn heading(metric: Metric) -> String {
    capitalized(metric.title())
}

/// The verb that agrees with a metric's title.
fn is(metric: Metric) -> &'static str {
    if metric.title().ends_with('s') {
        "are"
    } else {
        "is"
    }
}

/// A name, fenced so that the page can set it off from the words around it.
fn name(name: &str) -> String {
    format!("{NAME_FENCE}{}{NAME_FENCE}", printable(name))
}

fn mention(series: &Series) -> String {
    name(short_label(series))
}

fn mentions(all: &[&Series]) -> String {
    list(all.iter().map(|series| mention(series)))
}

/// `, in SROAPass`, or nothing.
fn in_passes(passes: &[String]) -> String {
    match passes {
        [] => String::new(),
        _ => format!(", in {}", list(passes.iter().map(|pass| name(pass)))),
    }
}

/// That curing the first of the culprits for memory is not enough, if that is so.
pub(super) fn peak_stays(comparison: Comparison, culprits: &[Culprit]) -> Option<String> {
    let (next, first) = (comparison.keeps_the_peak(culprits)?, culprits.first()?);
    let [first, next] = [first, next].map(|culprit| printable(pass_name(&culprit.place.pass)));
    Some(format!(
        "Curing {first} alone would not lower the peak, since {next} holds as much in its turn."
    ))
}

/// A pass in the middle of a sentence.
pub(super) fn pass_name(pass: &str) -> &str {
    if pass == Phase::FRONT_END {
        "the front end"
    } else {
        pass
    }
}

/// ` at size 2,000`, or nothing for a file.
pub(super) fn at_size(size: Option<u32>) -> String {
    size.map_or_else(String::new, |size| format!(" at size {}", count(size)))
}

fn amount(value: f64) -> String {
    figure(Unit::Count, value)
}
