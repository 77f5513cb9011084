//! The processor's counter of instructions.

use std::io;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use perf_event::events::{Event, Hardware};
use perf_event::{Builder, Counter, ReadFormat};

const EVENT_SOURCES: &str = "/sys/bus/event_source/devices";
const PARANOID: &str = "/proc/sys/kernel/perf_event_paranoid";
/// The highest setting that lets a user count their own programs.
const HIGHEST_PARANOID: i32 = 2;

/// Fails, naming the obstacle, unless the hardware can count all that a program executes.
pub(crate) fn check_instruction_counter() -> Result<()> {
    let paranoid = std::fs::read_to_string(PARANOID).unwrap_or_default();
    check(
        of_instructions().map(drop),
        paranoid.trim().parse().ok(),
        EVENT_SOURCES.as_ref(),
    )
}

fn check(opened: io::Result<()>, paranoid: Option<i32>, event_sources: &Path) -> Result<()> {
    match (opened.map_err(|error| error.kind()), paranoid) {
        (Ok(()), _) => {}
        (Err(io::ErrorKind::PermissionDenied), Some(level)) if level > HIGHEST_PARANOID => bail!(
            "kernel.perf_event_paranoid is {level}, and the hardware counter of instructions needs \
             {HIGHEST_PARANOID} or less"
        ),
        (Err(io::ErrorKind::PermissionDenied), _) => {
            bail!(
                "this system forbids the hardware counter of instructions, as containers often do"
            )
        }
        (Err(_), _) => bail!("this kernel offers no hardware counter of instructions"),
    }
    // Each kind of core is a source of its own, which lists its cores.
    let sources = event_sources.read_dir().into_iter().flatten().flatten();
    let kinds = sources
        .filter(|source| source.path().join("cpus").exists())
        .count();
    ensure!(
        kinds <= 1,
        "this processor has {kinds} kinds of core, and a hardware counter of instructions sees only one"
    );
    Ok(())
}

/// Counts in every program that this thread starts from now on, and not in this process.
pub(super) fn of_instructions() -> io::Result<Counter> {
    of_children(Hardware::INSTRUCTIONS).build()
}

fn of_children(event: impl Event) -> Builder<'static> {
    let mut builder = Builder::new(event);
    // A pinned counter is never shared in turns with another.
    (builder.inherit(true).enable_on_exec(true).pinned(true))
        .read_format(ReadFormat::TOTAL_TIME_ENABLED | ReadFormat::TOTAL_TIME_RUNNING);
    builder
}

/// `None` if the counter missed a part of the programs' time.
///
/// The kernel may leave out the last stretch of a child that ends on a core without the counter, so
/// this does not replace the refusal of several kinds of core in `check`.
pub(super) fn whole_count(counter: &mut Counter) -> Option<u64> {
    let read = counter.read_full().ok()?;
    (read.time_running() == read.time_enabled()).then_some(read.count())
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use perf_event::events::Software;

    use super::*;

    #[test]
    fn each_obstacle_is_named() {
        let sources = tempfile::tempdir().unwrap();
        let obstacle = |opened, paranoid| {
            check(opened, Some(paranoid), sources.path())
                .unwrap_err()
                .to_string()
        };
        let refused = || Err(io::ErrorKind::PermissionDenied.into());
        assert!(obstacle(refused(), 4).contains("perf_event_paranoid is 4"));
        assert!(obstacle(refused(), 2).contains("forbids"));
        assert!(obstacle(Err(io::ErrorKind::NotFound.into()), 4).contains("offers no"));
        for kind in ["cpu_core", "cpu_atom"] {
            check(Ok(()), Some(2), sources.path()).unwrap();
            std::fs::create_dir(sources.path().join(kind)).unwrap();
            std::fs::write(sources.path().join(kind).join("cpus"), "0-3").unwrap();
        }
        assert!(obstacle(Ok(()), 2).contains("2 kinds of core"));
    }

    /// Page faults stand in for instructions, which a virtual machine may not count.
    fn faults(builder: &Builder, script: &str) -> Option<u64> {
        let mut counter = builder.build().unwrap();
        assert_eq!(whole_count(&mut counter), Some(0));
        assert!(
            Command::new("sh")
                .args(["-c", script])
                .status()
                .unwrap()
                .success()
        );
        whole_count(&mut counter)
    }

    #[test]
    #[ignore = "needs perf_event_open, which some containers forbid"]
    fn the_counter_follows_a_program_into_its_children() {
        let faults = |script| faults(&of_children(Software::PAGE_FAULTS), script).unwrap();
        assert!(faults("for i in 1 2 3 4 5 6 7 8; do sh -c :; done") > 4 * faults(":"));
    }

    #[test]
    #[ignore = "needs perf_event_open, and two cores"]
    fn a_count_on_some_cores_only_is_refused() {
        let status = procfs::process::Process::myself()
            .unwrap()
            .status()
            .unwrap();
        let ranges = status.cpus_allowed_list.unwrap().into_iter();
        let cores: Vec<_> = ranges.flat_map(|(first, last)| first..=last).collect();
        let mut builder = of_children(Software::PAGE_FAULTS);
        builder.one_cpu(cores[0] as usize);
        let away_and_back = format!("taskset -c {} taskset -c {} sh -c :", cores[1], cores[0]);
        assert_eq!(faults(&builder, &away_and_back), None);
    }
}
