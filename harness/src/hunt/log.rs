//! Keeps a running hunt's folder up to date, and shows its progress on standard error.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::report::{self, FindSource, publish};
use super::scheduler::News;
use crate::model::hunt::{Hunt, Step};
use crate::model::text::printable;
use crate::output::hunt as wording;
use crate::output::progress::Progress;
use crate::store::Journal;

/// How stale the counts in `hunt.json` may be. Findings are saved at once.
const SAVE_EVERY: Duration = Duration::from_secs(2);
/// How often progress is printed where there is no terminal.
const LINE_EVERY: Duration = Duration::from_secs(60);

pub(super) struct Log<'a> {
    folder: &'a Path,
    origin: FindSource<'a>,
    open: Journal<Step>,
    /// It has one run.
    hunt: Hunt,
    /// It counts seconds.
    bar: Progress,
    /// When the run's time was last brought up to date, and the CPU time then.
    clock: (Instant, f64),
    saved: Instant,
    printed: Instant,
}

impl<'a> Log<'a> {
    pub fn begin(
        folder: &'a Path,
        origin: FindSource<'a>,
        open: Journal<Step>,
        hunt: Hunt,
        time: Duration,
    ) -> Result<Self> {
        let stored = FindSource::Stored(&[folder.to_owned()]);
        publish(folder, &hunt, &hunt.finds, stored)?;
        let now = Instant::now();
        let log = Self {
            folder,
            origin,
            open,
            hunt,
            bar: Progress::new(time.as_secs()),
            clock: (now, cpu_seconds()),
            saved: now,
            printed: now,
        };
        log.say(&wording::opening(&log.hunt));
        Ok(log)
    }

    pub fn record(&mut self, news: News) -> Result<()> {
        self.tick();
        let run = &mut self.hunt.runs[0];
        match news {
            News::Step(step) => {
                run.count(&step);
                self.open.append(&step)?;
            }
            News::Uncompared => run.uncompared += 1,
            News::Covered(share) => run.pairs_tried = Some(share),
            News::Found(mut find) => {
                (find.seed, find.found_after_seconds) = (run.seed, run.seconds.round());
                let place = self.hunt.keep(*find);
                let (hunt, find) = (&self.hunt, &self.hunt.finds[place]);
                report::save(self.folder, hunt)?;
                // Until it is examined, it may yet get another name.
                if find.is_examined() {
                    publish(self.folder, hunt, std::slice::from_ref(find), self.origin)?;
                    self.say(&wording::found(hunt, find));
                }
            }
        }
        if self.saved.elapsed() >= SAVE_EVERY {
            report::save(self.folder, &self.hunt)?;
            self.saved = Instant::now();
        }
        if self.bar.is_hidden() && self.printed.elapsed() >= LINE_EVERY {
            self.say(&wording::tally(&self.hunt));
            self.printed = Instant::now();
        }
        let seconds = (self.hunt.runs[0].seconds as u64).min(self.bar.length().unwrap_or(0));
        (self.bar).inc(seconds.saturating_sub(self.bar.position()));
        self.bar.set_message(&wording::tally(&self.hunt));
        Ok(())
    }

    /// The hunt, and the path of its page.
    pub fn end(mut self) -> Result<(Hunt, PathBuf)> {
        self.tick();
        let page = publish(self.folder, &self.hunt, &[], self.origin)?;
        Ok((self.hunt, page))
    }

    fn tick(&mut self) {
        let (now, run) = ((Instant::now(), cpu_seconds()), &mut self.hunt.runs[0]);
        run.seconds += (now.0 - self.clock.0).as_secs_f64();
        run.cpu_seconds += (now.1 - self.clock.1).max(0.0);
        self.clock = now;
    }

    fn say(&self, line: &str) {
        let (time, line) = (wording::clock(self.hunt.runs[0].seconds), printable(line));
        self.bar.say(&format!("{time:>6} {line}"));
    }
}

/// Of this process and of every child that has ended.
fn cpu_seconds() -> f64 {
    let stat = procfs::process::Process::myself().and_then(|process| process.stat());
    let ticks = stat.map_or(0, |stat| {
        stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs()
    });
    ticks as f64 / procfs::ticks_per_second() as f64
}
