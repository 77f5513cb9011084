use super::*;
use crate::model::{Phase, Stage};

/// A log of one thread. Each line ends at so many milliseconds, with so many bytes at the peak since
/// the last line, and so many still live.
fn log(lines: &[(&str, u64, u64, u64)]) -> ProbeLog {
    log_of_threads(lines.iter().map(|&line| (0, line)))
}

/// The same, with each line's thread. The milliseconds are that thread's own. At an empty line
/// the thread exits.
fn log_of_threads<'a>(
    lines: impl IntoIterator<Item = (u64, (&'a str, u64, u64, u64))>,
) -> ProbeLog {
    let mut log = ProbeLog::new(Detail::Functions);
    for (thread, (line, milliseconds, peak, live)) in lines {
        let (occasion, text) = match line {
            "" => (Occasion::Exits, String::new()),
            _ => (Occasion::EndsLine, format!("{line}\n")),
        };
        let figures = [
            (Reading::Thread, thread * MOST_PROCESSES as u64),
            (Reading::ThreadNanoseconds, milliseconds * 1_000_000),
            (Reading::ProcessMicroseconds, milliseconds * 1_000),
            (Reading::PeakRssBytes, 1),
            (Reading::RecentPeakBytes, peak),
            (Reading::LiveBytes, live),
        ];
        log.read(&record(occasion, &text, &figures));
    }
    log.finish(0, &[]);
    log
}

fn record(occasion: Occasion, text: &str, figures: &[(Reading, u64)]) -> Vec<u8> {
    let mut words = [0; READING_WORDS];
    words[Reading::Occasion as usize] = occasion as u64;
    words[Reading::TextBytes as usize] = text.len() as u64;
    for &(word, figure) in figures {
        words[word as usize] = figure;
    }
    [words.map(u64::to_ne_bytes).as_flattened(), text.as_bytes()].concat()
}

fn attributed(log: ProbeLog, ending: Ending, peak: u64, cpu_seconds: f64) -> Measurement {
    let outcome = JobOutcome {
        secrets: Default::default(),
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

#[test]
fn a_pass_is_charged_neither_for_waiting_nor_for_announcing() {
    let mut log = ProbeLog::new(Detail::Passes);
    // Microseconds on the wall, of those in the middle of lines, and on the CPU if that was read.
    for (pass, wall, writing, cpu) in [
        ("A", 9000, 0, 1000),
        ("B", 9100, 40, 0),
        ("C", 19100, 1000, 3100),
    ] {
        let figures = [
            (Reading::WallNanoseconds, wall * 1000),
            (Reading::WritingNanoseconds, writing * 1000),
            (Reading::ThreadNanoseconds, cpu * 1000),
        ];
        log.read(&record(
            Occasion::EndsLine,
            &format!("Running pass: {pass} on f\n"),
            &figures,
        ));
    }
    log.finish(0, &[]);
    assert!(log.announcing_seconds() > 240e-6);
    let measured = attributed(log, Ending::Exited(0), 0, 1.0);
    let seconds = |pass| measured.phase(pass).unwrap().share.seconds;
    assert_eq!([seconds("A"), seconds("B")], [60e-6, 1800e-6]);
}

/// A compile in which pass A holds so many bytes on each function in turn, which B then frees.
fn holding(bytes: impl Iterator<Item = u64>) -> Phase {
    let lines: Vec<_> = (bytes.enumerate())
        .flat_map(|(index, bytes)| {
            [("A", 1000), ("B", 1000 + bytes)]
                .map(|(pass, live)| (format!("Running pass: {pass} on f{index}"), live))
        })
        .collect();
    let lines = lines
        .iter()
        .map(|(line, live)| (0, (&line[..], 0, *live, *live)));
    let measured = attributed(log_of_threads(lines), Ending::Exited(0), 0, 1.0);
    measured.phase("A").unwrap().clone()
}

#[test]
fn equal_functions_hold_as_much_as_each_other_and_as_their_pass() {
    let phase = holding([300; 8].into_iter());
    let held: Vec<_> = phase
        .functions
        .values()
        .map(|function| function.held_bytes)
        .collect();
    assert_eq!((held, phase.held_bytes), (vec![Some(300); 8], Some(300)));
}

#[test]
fn of_many_functions_only_one_that_stands_out_keeps_a_large_figure() {
    let phase = holding((0..5000).map(|index| if index == 1234 { 9000 } else { 300 + index % 7 }));
    assert!(phase.functions.len() <= 256);
    for (name, function) in phase.functions {
        assert_eq!(
            function.held_bytes,
            Some(if name == "f1234" { 9000 - 306 } else { 0 })
        );
    }
}

#[test]
fn the_legacy_managers_pipeline_tells_its_stage() {
    let lines = [
        "Pass Arguments:  -tti -targetpassconfig -jump-threading",
        "[1] 0x1 Executing Pass 'Jump Threading' on Function 'f'...",
        "Pass Arguments:  -tti -targetpassconfig -machinemoduleinfo",
        "[2] 0x1 Executing Pass 'Machine code sinking' on Function 'f'...",
    ];
    let measured = attributed(
        log(&lines.map(|line| (line, 0, 0, 0))),
        Ending::Exited(0),
        0,
        1.0,
    );
    let stages =
        ["Jump Threading", "Machine code sinking"].map(|pass| measured.phase(pass).unwrap().stage);
    assert_eq!(stages, [Stage::Optimizer, Stage::BackEnd]);
}

#[test]
fn only_the_printer_holds_on_to_a_function_that_is_freed() {
    let mut lines = Vec::new();
    for (function, live) in [("f", 0), ("g", 40), ("h", 80)] {
        for (pass, added) in [
            ("Select", 0),
            ("X86 Assembly Printer", 100),
            ("Free MachineFunction", 140),
        ] {
            lines.push((
                format!("[] Executing Pass '{pass}' on Function '{function}'..."),
                live + added,
            ));
        }
    }
    let lines = lines
        .iter()
        .map(|(line, live)| (0, (&line[..], 0, *live, *live)));
    let measured = attributed(log_of_threads(lines), Ending::Exited(0), 0, 1.0);
    let held =
        ["Select", "X86 Assembly Printer"].map(|pass| measured.phase(pass).unwrap().held_bytes);
    assert_eq!(held, [Some(100), Some(120)]);
}

#[test]
fn a_buffer_that_a_pass_keeps_counts_for_each_function_that_may_use_it() {
    let log = log(&[
        ("Running pass: A on first", 0, 0, 0),
        ("Running pass: A on equal", 0, 800, 300),
        ("Running pass: A on small", 0, 800, 300),
        ("Running pass: B on small", 0, 310, 300),
    ]);
    let measured = attributed(log, Ending::Exited(0), 0, 1.0);
    let functions = &measured.phase("A").unwrap().functions;
    let held = ["first", "equal", "small"].map(|name| functions[name].held_bytes.unwrap());
    assert_eq!(held, [800, 800, 20]);
}
