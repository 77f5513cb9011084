//! A thread's CPU time, from readings that mostly have only the monotonic clock.

use super::Words;
use crate::meter::probe::shared::Reading;

#[derive(Default)]
pub(super) struct Clock {
    wall_nanoseconds: u64,
    /// The CPU time that has been handed out. It may be a little ahead of the true one.
    cpu_nanoseconds: u64,
}

impl Clock {
    /// The nanoseconds that the thread has run since its last reading, and how many of those it
    /// spent on writing lines.
    pub fn advance(&mut self, words: &Words) -> (u64, u64) {
        let now = words.get(Reading::WallNanoseconds);
        let wall = now.saturating_sub(self.wall_nanoseconds);
        let cpu = match words.get(Reading::ThreadNanoseconds) {
            // So little time has gone by that the thread cannot have waited for long.
            0 => wall,
            cpu => cpu.saturating_sub(self.cpu_nanoseconds),
        };
        let writing = words.get(Reading::WritingNanoseconds);
        // A first reading has no span to compare with. Later, a wait is spread over all of it.
        let writing = if self.wall_nanoseconds == 0 || cpu >= wall {
            writing
        } else {
            (writing as f64 * cpu as f64 / wall as f64) as u64
        };
        self.wall_nanoseconds = now;
        self.cpu_nanoseconds += cpu;
        (cpu, writing.min(cpu))
    }
}
