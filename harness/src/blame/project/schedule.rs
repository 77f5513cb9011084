//! Runs a project's units side by side, each after those that it needs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use anyhow::Result;

use super::{Plan, ProjectUnit};
use crate::blame::measure::HEADROOM;
use crate::model::Limits;
use crate::process::Pool;

/// How many units run at once, and under which limits.
#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    pub jobs: usize,
    /// Those of one of `jobs` units, and of one that runs alone.
    pub shared: Limits,
    pub alone: Limits,
}

impl Plan<'_> {
    /// The numbers of the units. Those that died in the real build come first, then the costliest.
    pub(super) fn by_urgency(&self) -> Vec<usize> {
        let most = (self.units.iter().map(ProjectUnit::real_costs))
            .fold([f64::MIN_POSITIVE; 2], |most, own| {
                [most[0].max(own[0]), most[1].max(own[1])]
            });
        let key = |index: usize| {
            let unit = &self.units[index];
            let [memory, time] = unit.real_costs();
            let cost = (memory / most[0] + time / most[1]).to_bits();
            Reverse((
                unit.was_killed(),
                unit.has_failed(),
                unit.has_hidden_cost(),
                cost,
            ))
        };
        let mut order = Vec::from_iter(0..self.units.len());
        order.sort_by_cached_key(|&index| key(index));
        order
    }
}

impl Schedule {
    /// Does `work` on the units `chosen`, in that order as far as their needs allow, and hands each result
    /// to `take`. One that `has_run_out` of its share of the memory runs again alone.
    pub(super) fn run<Done: Send>(
        self,
        plan: &Plan,
        chosen: &[usize],
        work: impl Fn(usize, Limits) -> Result<Done> + Sync,
        has_run_out: impl Fn(&Done) -> bool,
        mut take: impl FnMut(usize, Done) -> Result<()>,
    ) -> Result<()> {
        let is_share = self.shared.memory_bytes < self.alone.memory_bytes;
        // A share of the machine could stop a unit that the whole would not.
        let is_large = |unit: &ProjectUnit| {
            unit.was_killed()
                || (is_share && HEADROOM * unit.real_costs()[0] > self.shared.memory_bytes as f64)
        };
        let (mut readers, mut awaited) =
            (vec![Vec::new(); plan.units.len()], vec![0; chosen.len()]);
        let mut is_chosen = vec![false; plan.units.len()];
        chosen.iter().for_each(|&unit| is_chosen[unit] = true);
        for (turn, &unit) in chosen.iter().enumerate() {
            for &need in plan.units[unit]
                .needs
                .iter()
                .filter(|&&need| is_chosen[need])
            {
                readers[need].push(turn);
                awaited[turn] += 1;
            }
        }
        let entry = |turn: usize| (Reverse(turn), is_large(&plan.units[chosen[turn]]));
        let mut ready = BinaryHeap::from_iter(
            (0..chosen.len())
                .filter(|&turn| awaited[turn] == 0)
                .map(entry),
        );
        std::thread::scope(|scope| {
            let (mut pool, work, mut running, mut is_taken_whole) =
                (Pool::new(scope, self.jobs), &work, 0, false);
            loop {
                while let Some(&(Reverse(turn), is_alone)) = ready.peek()
                    && (running == 0 || (pool.has_room() && !is_alone && !is_taken_whole))
                {
                    ready.pop();
                    (running, is_taken_whole) = (running + 1, is_alone);
                    let limits = if is_alone { self.alone } else { self.shared };
                    pool.start(move || (turn, is_alone, work(chosen[turn], limits)));
                }
                let Some((turn, was_alone, done)) = pool.next_result() else {
                    return Ok(());
                };
                let done = done?;
                running -= 1;
                if is_share && !was_alone && has_run_out(&done) {
                    ready.push((Reverse(turn), true));
                    continue;
                }
                take(chosen[turn], done)?;
                for &reader in &readers[chosen[turn]] {
                    awaited[reader] -= 1;
                    ready.extend((awaited[reader] == 0).then(|| entry(reader)));
                }
            }
        })
    }
}
