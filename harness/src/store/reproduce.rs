//! Turns stored points back into the commands that measure them.

use std::time::Duration;

use indexmap::{IndexMap, IndexSet};

use super::Point;

/// Shell commands that measure `points` again, one to a line. Points that differ only in subject
/// and size share a command.
pub(crate) fn reproduce<'a>(points: impl IntoIterator<Item = &'a Point>) -> String {
    command_for("run", points)
}

/// The same for any subcommand that takes the selection flags.
pub(crate) fn command_for<'a>(
    subcommand: &str,
    points: impl IntoIterator<Item = &'a Point>,
) -> String {
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for point in points {
        let key = (workload_flags(point), setting_flags(point));
        groups.entry(key).or_default().push(point);
    }
    let commands = groups.into_iter().map(|((workload, settings), points)| {
        let words = [
            workload,
            subject_flags(&points),
            size_flags(&points),
            settings,
        ]
        .concat();
        format!("dbgstress {subcommand} {}", shell_words(&words))
    });
    commands.collect::<Vec<_>>().join("\n")
}

/// Joins words for a POSIX shell, leaving the punctuation of ordinary flags unquoted.
pub(crate) fn shell_words(words: &[String]) -> String {
    let plain = |c: char| c.is_ascii_alphanumeric() || "-_=/,.+:".contains(c);
    let quoted = words.iter().map(|word| {
        if !word.is_empty() && word.chars().all(plain) {
            word.clone()
        } else {
            format!("'{}'", word.replace('\'', r"'\''"))
        }
    });
    quoted.collect::<Vec<_>>().join(" ")
}

fn flag(name: &str, value: impl ToString) -> Vec<String> {
    vec![name.to_owned(), value.to_string()]
}

fn workload_flags(point: &Point) -> Vec<String> {
    match &point.input {
        Some(path) => flag("--input", path),
        None => flag("--shape", &point.workload),
    }
}

fn subject_flags(points: &[&Point]) -> Vec<String> {
    let subjects: IndexMap<_, _> = points.iter().map(|p| (&p.subject, p)).collect();
    let names = subjects.values().map(|point| match &point.subject_name {
        Some(name) => format!("{}={name}", point.subject),
        None => point.subject.clone(),
    });
    let mut flags = flag("--subject", names.collect::<Vec<_>>().join(","));
    for (subject, point) in subjects {
        for arg in &point.subject_args {
            flags.extend(flag("--subject-arg", format!("{subject}={arg}")));
        }
    }
    flags
}

fn size_flags(points: &[&Point]) -> Vec<String> {
    let mut sizes: IndexSet<_> = points.iter().filter_map(|point| point.size).collect();
    if sizes.is_empty() {
        return Vec::new();
    }
    sizes.sort();
    let sizes: Vec<_> = sizes.iter().map(u32::to_string).collect();
    flag("--sizes", sizes.join(","))
}

fn setting_flags(point: &Point) -> Vec<String> {
    let passes = point.passes.join(",");
    let mut flags = flag("--passes", if passes.is_empty() { "none" } else { &passes });
    if let Some(seed) = point.seed {
        flags.extend(flag("--seed", seed));
    }
    for (name, value) in &point.params {
        flags.extend(flag("--param", format!("{name}={value}")));
    }
    if let Some(bytes) = point.memory_limit_bytes {
        const MIB: u64 = 1 << 20;
        let limit = match bytes % MIB {
            0 => format!("{}MiB", bytes / MIB),
            _ => format!("{bytes}B"),
        };
        flags.extend(flag("--memory-limit", limit));
    }
    if let Some(Ok(timeout)) = point.timeout_seconds.map(Duration::try_from_secs_f64) {
        flags.extend(flag("--timeout", humantime::format_duration(timeout)));
    }
    flags
}
