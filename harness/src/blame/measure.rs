//! Runs a compile with debug info and without.

use std::cell::Cell;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use indexmap::IndexSet;

use crate::compare::{Comparison, Thresholds, unpromoted};
use crate::compile::{Compile, defines};
use crate::meter::Detail;
use crate::model::blame::BlamedUnit;
use crate::model::{Limits, Measurement, Metric, Quantity, Sides, Status};
use crate::process::{Scratch, usable_memory_bytes};
use crate::runner::{Watch, take_totals};

const TIMEOUT: Duration = Duration::from_secs(600);
/// A remedy or the probe may take more, so a compile gets room for this many times its peak.
pub(super) const HEADROOM: f64 = 2.0;
const NOTHING_HEARD: &str = "No pass was heard, so there are only totals.";

/// Ten minutes, and two thirds of the memory among `jobs` compiles. RSS may exceed a heap by half.
pub(crate) fn default_limits(jobs: usize) -> Limits {
    let share = usable_memory_bytes().map(|total| total / 3 * 2 / jobs as u64);
    Limits {
        memory_bytes: share.unwrap_or(Limits::default().memory_bytes),
        timeout: TIMEOUT,
    }
}

/// The limits of each compile, and how many of `jobs` fit into the memory at once. One whose `peak` is
/// not known may need all that `limits` allow.
pub(super) fn fitting(mut limits: Limits, jobs: usize, peak: Option<f64>) -> (Limits, usize) {
    let all = default_limits(1).memory_bytes.max(limits.memory_bytes);
    let needed = peak.map_or(u64::MAX, |peak| (HEADROOM * peak) as u64);
    let jobs = jobs.min((all / needed.min(limits.memory_bytes).max(1)) as usize);
    limits.memory_bytes = limits.memory_bytes.min(all / jobs as u64);
    (limits, jobs)
}

/// A unit, and the files of its compile.
pub(crate) struct Measured {
    pub unit: BlamedUnit,
    pub outputs: Outputs,
}

/// The folder that each side wrote, if it finished.
pub(crate) type Outputs = Sides<Option<Scratch>>;

impl Outputs {
    pub fn folders(&self) -> Sides<Option<&Path>> {
        self.as_ref().map(|own| own.as_ref().map(Scratch::folder))
    }
}

/// Whether a unit's passes are measured.
#[derive(Clone, Copy)]
pub(crate) enum Passes<'a> {
    Announced,
    /// Announced, and with debug info numbered too, which saves a bug report one compile.
    Numbered,
    /// Announced, with samples of the heap. The times then count for nothing.
    Sampled,
    /// The outputs are written inside `home`, where a mirror can keep them.
    Skipped {
        home: &'a Path,
    },
    /// Announced, where both sides have already run quietly and given these totals.
    After {
        totals: Comparison<'a>,
        /// Whether a culprit for time is worth the repeats that it takes.
        is_timed: bool,
    },
}

/// `begin` hears whether the side that starts has debug info. It is an error if the compiler refuses
/// the command.
pub(crate) fn measure(
    compile: &Compile,
    limits: Limits,
    passes: Passes,
    begin: impl Fn(bool),
) -> Result<Measured> {
    let home = match passes {
        Passes::Skipped { home } => Some(home),
        _ => None,
    };
    let input = compile.input_path();
    ensure!(
        input.is_file() || (compile.is_link() && compile.mirrored_twin.is_some()),
        "there is no file {}",
        input.display()
    );
    let detail = match passes {
        Passes::Sampled => Detail::Sites,
        _ => Detail::Functions,
    };
    let watch = Watch {
        announces: home.is_none(),
        numbers: matches!(passes, Passes::Numbered) && !compile.is_link(),
        needs_totals: !matches!(passes, Passes::After { .. } | Passes::Sampled),
        ..Watch::closest(limits, detail)
    };
    begin(true);
    let mut with = run_side(watch, compile, home)?;
    // A link may fail for its debug info alone, as when a relocation overflows.
    let is_refused = with.measurement.status == Status::Rejected;
    if is_refused && !(compile.runs_linker() && with.measurement.stderr_tail.is_some()) {
        return Err(refusal_of(compile, with.measurement, limits)?);
    }
    let twin = (compile.twin(limits)?).map_err(|ending| refusal(false, *ending))?;
    let watch = Watch {
        numbers: false,
        ..with.watch
    };
    let mut without = match compile.is_its_own_twin {
        true => SideRun {
            measurement: with.measurement.clone(),
            outputs: None,
            watch,
        },
        false => {
            begin(false);
            run_side(watch, &twin, home)?
        }
    };
    if is_refused && !without.measurement.is_ok() {
        return Err(refusal_of(compile, with.measurement, limits)?);
    }
    if without.measurement.status == Status::Rejected {
        return Err(refusal_of(&twin, without.measurement, limits)?);
    }
    if let Passes::After { totals, .. } = passes {
        take_totals(&mut with.measurement, totals.with.clone());
        take_totals(&mut without.measurement, totals.without.clone());
    }
    let mut unit = unit_of([compile, &twin], with.measurement, without.measurement);
    match passes {
        Passes::Skipped { .. } => {
            let of_passes = compile.tool.kind.why_no_passes().unwrap_or(NOTHING_HEARD);
            unit.notes.retain(|note| note != of_passes);
        }
        Passes::After {
            is_timed: false, ..
        }
        | Passes::Sampled => unit.time_culprits.clear(),
        _ => super::repeats::confirm_time(&mut unit, Sides::new(compile, &twin), watch)?,
    }
    Ok(Measured {
        unit,
        outputs: Outputs::new(with.outputs, without.outputs),
    })
}

/// One side of a unit, the folder that it wrote if it finished, and the watch under which it works.
pub(super) struct SideRun {
    pub measurement: Measurement,
    pub outputs: Option<Scratch>,
    watch: Watch,
}

pub(super) fn run_side(watch: Watch, side: &Compile, home: Option<&Path>) -> Result<SideRun> {
    let outputs = Cell::new(None);
    let (watch, watched) = watch.settle(|watch| {
        let folder = Scratch::inside(home)?;
        let watched = (watch.measure_into(side, &folder.path("output"))?).into_side(side);
        outputs.set(watched.measurement.is_ok().then_some(folder));
        Ok(watched)
    })?;
    let mut measurement = watched.measurement;
    if measurement.status == Status::Rejected {
        // A linker that is refused memory may complain of anything.
        let unlimited = Compile {
            address_space_bytes: None,
            ..side.clone()
        };
        let output = Scratch::new()?;
        let works = || unlimited.make(&output.path("output"), watch.limits).is_ok();
        if side.address_space_bytes.is_some() && works() {
            measurement.status = Status::MemoryLimit;
        }
        measurement.count(Metric::PeakRssBytes, watched.outcome.peak_rss_bytes);
        measurement.record(Metric::CpuSeconds, watched.outcome.cpu_seconds);
    }
    let outputs = outputs.take().filter(|_| measurement.is_ok());
    Ok(SideRun {
        measurement,
        outputs,
        watch,
    })
}

/// Why `side` was refused, with the path that it was not allowed to write, if there is one.
fn refusal_of(side: &Compile, refused: Measurement, limits: Limits) -> Result<anyhow::Error> {
    let refusal = refusal(side.has_debug_info, refused);
    Ok(match side.refused_write(limits)? {
        Some(path) => refusal.context(format!(
            "it tried to write {}, and a replay may change none of your files",
            path.display()
        )),
        None => refusal,
    })
}

fn refusal(has_debug_info: bool, refused: Measurement) -> anyhow::Error {
    let side = if has_debug_info {
        ""
    } else {
        " without debug info"
    };
    match (refused.stderr_tail, refused.note) {
        (None, Some(note)) => anyhow!("the compile{side} cannot be measured. {note}"),
        (said, _) => anyhow!("the compile fails{side}:\n{}", said.unwrap_or_default()),
    }
}

fn unit_of(
    [compile, twin]: [&Compile; 2],
    mut with: Measurement,
    mut without: Measurement,
) -> BlamedUnit {
    for place in [&mut with.running, &mut without.running]
        .into_iter()
        .flatten()
    {
        place.function = place
            .function
            .as_deref()
            .map(|symbol| unpromoted(symbol).to_owned());
    }
    let comparison = Comparison::new(&with, &without);
    let ranked: IndexSet<_> = (comparison.ranked_passes().into_iter())
        .map(|(pass, _)| pass.to_owned())
        .collect();
    let mut unit = BlamedUnit {
        name: compile.name().to_owned(),
        is_link: compile.is_link(),
        input: compile.input.path.clone(),
        directory: compile.folder.clone(),
        command: defines::without_values(&compile.given),
        version: Some(compile.tool.version.clone()),
        memory_culprits: comparison.culprits(Quantity::Bytes, Thresholds::NOTABLE),
        time_culprits: comparison.culprits(Quantity::Seconds, Thresholds::NOTABLE),
        notes: notes(twin, comparison),
        ..BlamedUnit::default()
    };
    // They are stored in this order.
    with.phases
        .sort_by_key(|phase| ranked.get_index_of(&phase.pass));
    unit.sides = Some(Sides { with, without });
    unit
}

/// `compile` is the side without debug info, which has the notes of both.
fn notes(compile: &Compile, comparison: Comparison) -> Vec<String> {
    let mut notes: IndexSet<&str> = compile.arguments.notes.iter().map(String::as_str).collect();
    if compile.reads_ir() {
        notes.insert(
            "The input is IR, so “without -g” is a copy of the module without its debug info.",
        );
    }
    let announces = !(compile.tool.kind.announcing_flags(&compile.tool, &[])).is_empty();
    let usual = announces.then_some(NOTHING_HEARD);
    if comparison.is_finished() && comparison.passes().is_empty() {
        notes.extend(compile.tool.kind.why_no_passes().or(usual));
    }
    let own = comparison.into_iter().flat_map(|side| &side.note);
    notes.extend(
        own.flat_map(|note| note.split_inclusive(". "))
            .map(str::trim),
    );
    notes.into_iter().map(str::to_owned).collect()
}
