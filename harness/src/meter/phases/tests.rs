use super::*;
use crate::model::Phase;

/// A log of one thread. Each line ends at so many milliseconds, with so many bytes at the peak since
/// the last line, and so many still live.
fn log(lines: &[(&str, u64, u64, u64)]) -> Log {
    log_of_threads(lines.iter().map(|&line| (0, line)))
}

/// The same, with each line's thread. The milliseconds are that thread's own. At an empty line
/// the thread exits.
fn log_of_threads<'a>(lines: impl IntoIterator<Item = (u64, (&'a str, u64, u64, u64))>) -> Log {
    let mut bytes = Vec::new();
    for (thread, (line, milliseconds, peak, live)) in lines {
        let mut words = [0; READING_WORDS];
        words[Reading::Thread as usize] = thread;
        words[Reading::Occasion as usize] = Occasion::Speaks as u64;
        bytes.push(READING_MARK);
        bytes.extend(words.map(u64::to_ne_bytes).as_flattened());
        let (occasion, text) = match line {
            "" => (Occasion::Exits, "\0".to_owned()),
            _ => (Occasion::EndsLine, format!("{line}\n\0")),
        };
        words[Reading::Occasion as usize] = occasion as u64;
        words[Reading::ThreadNanoseconds as usize] = milliseconds * 1_000_000;
        words[Reading::ProcessMicroseconds as usize] = milliseconds * 1_000;
        words[Reading::PeakRssBytes as usize] = 1;
        words[Reading::RecentPeakBytes as usize] = peak;
        words[Reading::LiveBytes as usize] = live;
        bytes.extend(text.bytes());
        bytes.extend(words.map(u64::to_ne_bytes).as_flattened());
    }
    Log::read(&bytes[..], Detail::Functions).unwrap()
}

fn attributed(log: Log, ending: Ending, peak: u64, cpu_seconds: f64) -> Measurement {
    let outcome = Outcome {
        ending,
        peak_rss_bytes: 1,
        cpu_seconds,
        page_faults: 0,
        instructions: None,
        stderr: String::new(),
    };
    let mut measurement = Measurement::default();
    measurement.count(Metric::PeakHeapBytes, peak);
    log.attribute(&outcome, &mut measurement);
    measurement
}

#[test]
fn a_pass_under_the_parsers_peak_still_shows() {
    let log = log(&[
        ("Running pass: A on f", 100, 900, 100),
        ("warning: mind", 150, 300, 300),
        ("Running pass: NoOpFunctionPass on f", 350, 500, 120),
    ]);
    assert_eq!(log.talk, "warning: mind\n");
    let measured = attributed(log, Ending::Exited(0), 900, 1.0);
    let pass = measured.phase("A").unwrap();
    assert_eq!((pass.share.rise_bytes, pass.held_bytes), (0.0, Some(400)));
    assert_eq!(measured.get(Metric::PassPeakHeapBytes), Some(500.0));
    assert_eq!(measured.get(Metric::PassSeconds), Some(0.25));
    assert_eq!(
        measured.phase(Phase::FRONT_END).unwrap().share.rise_bytes,
        900.0
    );
}

#[test]
fn a_pass_that_was_cut_off_gets_the_rest() {
    let log = log(&[
        ("Running pass: A on f", 100, 100, 100),
        ("Running pass: B on g", 250, 200, 200),
    ]);
    let measured = attributed(log, Ending::OverMemoryLimit, 1000, 2.25);
    let running = measured.running.clone().unwrap();
    assert_eq!(
        (running.pass.as_str(), running.function.as_deref()),
        ("B", Some("g"))
    );
    let share = measured.phase("B").unwrap().functions["g"].share;
    assert_eq!((share.rise_bytes, share.seconds), (800.0, 2.0));
}

#[test]
fn an_error_after_the_list_of_passes_is_kept() {
    let lines = [
        "Pass Arguments: -a",
        "  Target Library Information",
        "error: no",
    ];
    assert_eq!(log(&lines.map(|line| (line, 0, 0, 0))).talk, "error: no\n");
}

#[test]
fn a_limit_is_charged_to_the_thread_that_was_stuck() {
    let log = log_of_threads([
        (1, ("BISECT: running pass (1) stuck on f", 0, 0, 0)),
        (2, ("BISECT: running pass (2) quick on g", 0, 0, 0)),
        (2, ("BISECT: running pass (3) quick on h", 500, 0, 0)),
    ]);
    let measured = attributed(log, Ending::TimedOut, 0, 4.5);
    assert_eq!(measured.running.as_ref().unwrap().pass, "stuck");
    assert_eq!(measured.phase("stuck").unwrap().share.seconds, 4.0);
}

#[test]
fn a_loop_belongs_to_the_last_function() {
    let log = log(&[
        ("Running pass: A on f", 0, 0, 0),
        ("Running pass: B on Loop at depth 1 containing: %a", 0, 0, 0),
        ("Running pass: C on [module]", 250, 0, 0),
    ]);
    let measured = attributed(log, Ending::Exited(0), 0, 1.0);
    assert_eq!(
        measured.phase("B").unwrap().functions["f"].share.seconds,
        0.25
    );
    assert!(measured.phase("C").unwrap().functions.is_empty());
}

#[test]
fn bisection_lends_its_numbers_to_the_managers_passes() {
    let log = log(&[
        ("BISECT: running pass (7) sroa on f", 0, 0, 0),
        ("Running pass: SROAPass on f", 0, 0, 0),
        ("Running pass: Required on f", 100, 0, 0),
    ]);
    let measured = attributed(log, Ending::Signalled(11), 0, 0.1);
    let runs: Vec<_> = (measured.numbered_runs.iter())
        .map(|run| {
            (
                run.place.pass.as_str(),
                run.runs_before,
                run.alias.as_deref(),
            )
        })
        .collect();
    assert_eq!(runs, [("SROAPass", 6, Some("sroa")), ("Required", 7, None)]);
    assert!(measured.phase("sroa").is_none());
}

#[test]
fn what_follows_bisections_last_pass_is_not_charged_to_it() {
    let log = log(&[
        ("BISECT: running pass (1) last on [module]", 0, 0, 0),
        ("", 500, 0, 0),
    ]);
    let measured = attributed(log, Ending::Exited(0), 0, 1.0);
    let seconds = |pass| measured.phase(pass).unwrap().share.seconds;
    assert_eq!([seconds("last"), seconds(Phase::HAND_OVER)], [0.0, 0.5]);
}
