//! Keeps every job busy with screening, investigating and examining, until the budget is spent.

use std::time::Instant;

use anyhow::Result;

use super::HuntBudget;
use super::bench::{Bench, Overdue};
use super::compilers::Compilers;
use super::investigate::investigate;
use super::screen::{CostlyChecks, screen};
use super::search::FamilySearch;
use crate::model::hunt::{Find, Step};
use crate::process::Pool;

/// One family in so many is tried at a large size.
const LARGEST_EVERY: u64 = 50;

/// What a task gave.
pub(super) enum News {
    Step(Step),
    /// A finding comes once when it holds, so that it is never lost, and again when it is examined.
    Found(Box<Find>),
    /// A family's objects could not be compared.
    Uncompared,
    /// The share of all pairs of pieces that have been tried.
    Covered(f64),
}

/// Hands each piece of news to `record` as it comes. A finding is examined even if time is up.
pub(super) fn schedule(
    compilers: &dyn Compilers,
    search: &mut FamilySearch,
    budget: HuntBudget,
    mut record: impl FnMut(News) -> Result<()>,
) -> Result<()> {
    let bench = Bench {
        compilers,
        limits: budget.limits,
        deadline: Instant::now().checked_add(budget.time),
        patience: None,
        gives_up_at: f64::INFINITY,
    };
    let examine = move |find| {
        Ok(vec![News::Found(
            compilers.examine(find, budget.limits)?.into(),
        )])
    };
    let mut started = 0;
    std::thread::scope(|scope| {
        let mut pool = Pool::new(scope, budget.jobs);
        loop {
            while pool.has_room() {
                let has_families = started < budget.families;
                if let Some(find) = search.unexamined.pop() {
                    pool.start(move || examine(find));
                } else if bench.time_left().is_zero() {
                    break;
                } else if let Some((family, lead)) = search.next_lead(has_families) {
                    let mut bench = bench;
                    if has_families {
                        bench.gives_up_at = compilers.clock() + search.share_of(&family, &lead);
                    }
                    pool.start(move || investigate(bench, family, lead));
                } else if has_families {
                    started += 1;
                    let family = search.next_family();
                    let checks = CostlyChecks {
                        records: search.records(),
                        // Two builds have every right to differ in their code.
                        code_trials: match compilers.subjects().has_rival() {
                            true => Vec::new(),
                            false => search.code_trials(&family),
                        },
                        tries_largest: started % LARGEST_EVERY == 0,
                    };
                    pool.start(move || screen(bench, family, checks));
                } else {
                    break;
                }
            }
            let all_news = match pool.next_result() {
                // Its lead is in the journal, for a resumed hunt to follow.
                Some(Err(error)) if error.is::<Overdue>() => continue,
                Some(all_news) => all_news?,
                None => return Ok(()),
            };
            for mut news in all_news {
                match &mut news {
                    News::Step(step) => search.take(step),
                    News::Found(find) => search.learn(find),
                    _ => {}
                }
                record(news)?;
            }
            record(News::Covered(search.coverage.measured_share()))?;
        }
    })
}
