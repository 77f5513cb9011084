//! Turns stored points back into the commands that measure them.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use crate::model::text::shell_words;
use crate::model::{DebugInfo, Point, SubjectId, WorkloadId, param_words, pipeline_text};
use crate::subject::takes_passes;

/// Shell commands of `subcommand` that measure `points` again, one to a line. Points that differ only
/// in subject and size share a command.
pub(crate) fn command_for<'a>(
    subcommand: &str,
    points: impl IntoIterator<Item = &'a Point>,
) -> String {
    let mut with_twins = IndexMap::<_, Vec<_>>::new();
    for point in points {
        let key = (&point.workload, &point.subject.label, setting_flags(point));
        with_twins.entry(key).or_default().push(point);
    }
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for ((workload, _, mut settings), points) in with_twins {
        // `verify` always takes both sides.
        if subcommand != "verify" {
            settings.extend(debug_info_flags(&points));
        }
        let is_counted = points.iter().any(|p| p.measurement.counter.is_some());
        settings.extend(is_counted.then(|| "--count-instructions".into()));
        let group = groups.entry((workload, settings));
        group.or_default().extend(points);
    }
    let commands = groups.into_iter().map(|((workload, settings), points)| {
        let (name, value) = workload.origin.flag();
        let (subjects, sizes) = (subject_flags(&points), size_flags(&points));
        let words = [flag(name, value), subjects, sizes, settings].concat();
        format!("dbgstress {subcommand} {}", shell_words(words))
    });
    commands.collect::<Vec<_>>().join("\n")
}

/// A flag and its value, joined if the value would pass for another flag.
pub(super) fn flag(name: &str, value: impl ToString) -> Vec<String> {
    match value.to_string() {
        value if value.starts_with('-') => vec![format!("{name}={value}")],
        value => vec![name.to_owned(), value],
    }
}

pub(super) fn seed_and_param_flags(workload: &WorkloadId) -> Vec<String> {
    let seed = workload.seed.map(|seed| flag("--seed", seed));
    let params = param_words(&workload.params).map(|param| flag("--param", param));
    seed.into_iter().chain(params).flatten().collect()
}

fn subject_flags(points: &[&Point]) -> Vec<String> {
    let subjects =
        IndexMap::<_, _>::from_iter(points.iter().map(|p| (&p.subject.label, &p.subject)));
    let (mut names, mut flags) = (Vec::new(), Vec::new());
    for (label, SubjectId { name, args, .. }) in subjects {
        match (name.command(), name.to_string()) {
            (Some(command), _) => flags.extend(flag("--command", format!("{label}={command}"))),
            (None, name) if name == *label => names.push(name),
            (None, name) => names.push(format!("{label}={name}")),
        }
        for arg in args {
            flags.extend(flag("--subject-arg", format!("{label}={arg}")));
        }
    }
    [list_flag("--subject", names), flags].concat()
}

fn size_flags(points: &[&Point]) -> Vec<String> {
    let sizes = BTreeSet::from_iter(points.iter().filter_map(|point| point.size));
    list_flag("--sizes", sizes.iter().map(u32::to_string).collect())
}

/// Nothing for an empty list.
fn list_flag(name: &str, values: Vec<String>) -> Vec<String> {
    match values.is_empty() {
        true => Vec::new(),
        false => flag(name, values.join(",")),
    }
}

/// For the points of one subject and its twin.
fn debug_info_flags(points: &[&Point]) -> Vec<String> {
    let has = |side| points.iter().any(|point| point.subject.debug_info == side);
    let sides = match (has(true), has(false)) {
        (true, true) => DebugInfo::Both,
        (true, false) if takes_passes(&points[0].subject.name) => return Vec::new(),
        (true, false) => DebugInfo::On,
        (false, _) => DebugInfo::Off,
    };
    flag("--debug-info", sides)
}

fn setting_flags(point: &Point) -> Vec<String> {
    let mut flags = Vec::new();
    if !point.subject.passes.is_empty() || takes_passes(&point.subject.name) {
        flags.extend(flag("--passes", pipeline_text(&point.subject.passes)));
    }
    flags.extend(seed_and_param_flags(&point.workload));
    if let Some(limits) = point.limits {
        const MIB: u64 = 1 << 20;
        let memory = match limits.memory_bytes {
            bytes if bytes % MIB == 0 => format!("{}MiB", bytes / MIB),
            bytes => format!("{bytes}B"),
        };
        let timeout = humantime::format_duration(limits.timeout);
        flags.extend([flag("--memory-limit", memory), flag("--timeout", timeout)].concat());
    }
    flags
}
