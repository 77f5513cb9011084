//! Why figures or classes are missing.

use super::{at_size, mentions, name};
use crate::analysis::findings::Trouble;
use crate::analysis::{Gap, Series};
use crate::model::text::{capitalized, demangled, printable};
use crate::model::{Place, Status};

pub(super) fn gap(gap: &Gap) -> String {
    match gap {
        Gap::Unfinished { command } => format!(
            "This run did not finish, so points are missing until --resume adds them: {}",
            name(command)
        ),
        Gap::Shards { .. } => capitalized(&format!("{gap}.")),
    }
}

pub(super) fn trouble(trouble: &Trouble, all: &[&Series]) -> String {
    let subjects = mentions(all);
    match *trouble {
        Trouble::Stopped {
            status,
            size,
            running,
            only_with_debug_info,
        } => {
            let event = match status {
                Status::MemoryLimit => "The memory limit was hit",
                Status::Timeout => "The time limit was hit",
                Status::Rejected => "The input was rejected",
                _ => "The subject crashed",
            };
            let place = running.map(place).unwrap_or_default();
            let blame = if only_with_debug_info {
                " It happens only with -g: without, the same compile finishes."
            } else {
                ""
            };
            format!("{event}{} under {subjects}{place}.{blame}", at_size(size))
        }
        Trouble::Note(note) => format!("Under {subjects}: {}", printable(note)),
        Trouble::Inconclusive(metric, doubt) => format!(
            "The growth of {} is inconclusive under {subjects}: {}.",
            metric.title(),
            doubt.reason()
        ),
    }
}

fn place(Place { pass, function }: &Place) -> String {
    let function = function
        .as_ref()
        .map(|function| format!(" on {}", name(&demangled(function))));
    format!(", in {}{}", name(pass), function.unwrap_or_default())
}
