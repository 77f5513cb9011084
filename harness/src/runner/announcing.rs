//! Keeps what announcing the passes costs out of a compile's figures.

use crate::meter::announcement::Announcement;
use crate::model::{Measurement, Metric, Phase, Place, Share, Stage, Status};

/// Announcing distorts a compile once it takes this share of its CPU time, and this long.
const DISTORTING_SHARE: f64 = 0.1;
const DISTORTING_SECONDS: f64 = 0.1;

/// Whether the totals would be plainly smaller in a run that announces nothing.
pub(crate) fn distorts(announced: &Measurement) -> bool {
    let seconds = announced.get(Metric::CpuSeconds).unwrap_or(0.0);
    matches!(announced.status, Status::Ok | Status::Timeout)
        && announced.announcing_seconds > DISTORTING_SECONDS.max(DISTORTING_SHARE * seconds)
}

/// Gives `announced` the totals of a `quiet` run of the same compile. Its passes keep their shares
/// of the time.
pub(crate) fn take_totals(announced: &mut Measurement, mut quiet: Measurement) {
    if quiet.status != announced.status {
        if announced.status == Status::Timeout {
            quiet.add_note("With its passes announced it ran out of time, so no pass is charged.");
        }
        *announced = quiet;
        return;
    }
    let phases = announced.phases.iter();
    let charged: f64 = phases.map(|phase| phase.share.seconds).sum();
    let scale = quiet.get(Metric::CpuSeconds).unwrap_or(0.0) / charged;
    let in_passes = announced.get(Metric::PassSeconds);
    (quiet.note, quiet.stderr_tail) = (None, None);
    announced.absorb(quiet);
    if !scale.is_finite() {
        return;
    }
    announced.retain(|metric| metric != Metric::PassSeconds);
    announced.record(Metric::PassSeconds, in_passes.map(|time| scale * time));
    for phase in &mut announced.phases {
        phase.share.seconds *= scale;
        for function in phase.functions.values_mut() {
            function.share.seconds *= scale;
        }
    }
    for run in &mut announced.numbered_runs {
        run.share.seconds *= scale;
    }
    for moment in &mut announced.memory_curve {
        moment.seconds *= scale;
    }
}

/// The probe heard no pass. Either none began, or the probe did not load and the announcements went
/// to standard error, where the last one still says where the compiler stopped.
pub(super) fn read_unheard(stderr: &str, measured: &mut Measurement) {
    let place = |line| match Announcement::parse(line)? {
        Announcement::Pass { name, function, .. }
        | Announcement::Numbered { name, function, .. } => Some(Place {
            pass: name.to_owned(),
            function: function.map(str::to_owned),
        }),
        _ => None,
    };
    if let Some(tail) = &mut measured.stderr_tail {
        let talk = tail
            .lines()
            .filter(|line| Announcement::parse(line).is_none());
        *tail = talk.collect::<Vec<_>>().join("\n");
    }
    let seconds = measured.get(Metric::CpuSeconds).unwrap_or(0.0);
    let has_stopped = ![Status::Ok, Status::Rejected].contains(&measured.status);
    if let Some(last) = stderr.lines().rev().find_map(place) {
        measured.add_note("Without the probe no pass can be charged, so there are only totals.");
        // Each line then cost several system calls, which nothing counted.
        measured.announcing_seconds = seconds;
        measured.running = has_stopped.then_some(last);
    } else if has_stopped {
        let bytes = measured
            .get(Metric::PeakHeapBytes)
            .or(measured.get(Metric::PeakRssBytes));
        let pass = Phase::FRONT_END.to_owned();
        measured.running = Some(Place {
            pass: pass.clone(),
            function: None,
        });
        measured.phases = vec![Phase {
            pass,
            stage: Stage::FrontEnd,
            share: Share {
                rise_bytes: bytes.unwrap_or(0.0),
                seconds,
            },
            ..Phase::default()
        }];
    }
}

#[test]
fn a_quiet_run_gives_the_totals_and_the_passes_keep_their_shares() {
    let run = |seconds| {
        let mut measured = Measurement::default();
        measured.record(Metric::CpuSeconds, seconds);
        measured
    };
    let phase = |seconds| Phase {
        share: Share {
            rise_bytes: 0.0,
            seconds,
        },
        ..Phase::default()
    };
    let mut announced = run(10.0);
    announced.phases = vec![phase(2.0), phase(6.0)];
    announced.announcing_seconds = 0.5;
    assert!(!distorts(&announced));
    announced.announcing_seconds = 2.0;
    assert!(distorts(&announced));
    take_totals(&mut announced, run(4.0));
    assert_eq!(announced.samples(Metric::CpuSeconds), [4.0]);
    assert_eq!(announced.phases, [phase(1.0), phase(3.0)]);
}
