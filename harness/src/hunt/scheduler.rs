//! Keeps every job busy with screening and investigating, until the budget is spent.

use std::time::{Duration, Instant};

use anyhow::Result;
use dbgstress_generators::internal::Family;

use super::bench::{Bench, Overdue};
use super::compilers::Compilers;
use super::investigate::Investigation;
use super::screen::{Extras, screen};
use super::search::Search;
use crate::model::Limits;
use crate::model::hunt::{Lead, Proof, Step, Target};
use crate::process::Pool;

/// One family in so many has its objects compared, and one in so many is tried at a large size.
const CODE_EVERY: u64 = 3;
const LARGEST_EVERY: u64 = 50;

/// What is left to spend. The hunt ends when either is used up.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub time: Duration,
    pub families: u64,
    pub jobs: usize,
    pub limits: Limits,
}

/// What a task gave.
pub(super) enum News {
    Step(Step),
    Found(Target, Box<Proof>),
    /// A family's objects could not be compared.
    Uncompared,
}

/// Hands each piece of news to `record` as it comes.
pub(super) fn schedule(
    compilers: &dyn Compilers,
    search: &mut Search,
    budget: Budget,
    mut record: impl FnMut(News) -> Result<()>,
) -> Result<()> {
    let bench = Bench {
        compilers,
        limits: budget.limits,
        deadline: Instant::now().checked_add(budget.time),
        patience: None,
    };
    let mut started = 0;
    std::thread::scope(|scope| {
        let mut pool = Pool::new(scope, budget.jobs);
        loop {
            while pool.has_room() && !bench.time_left().is_zero() {
                if let Some((family, lead)) = search.next_lead() {
                    pool.start(move || investigate(bench, family, lead));
                } else if started < budget.families {
                    started += 1;
                    let extras = Extras {
                        records: search.records(),
                        // Two builds have every right to differ in their code.
                        compares_code: started % CODE_EVERY == 0
                            && !compilers.subjects().has_rival(),
                        tries_largest: started % LARGEST_EVERY == 0,
                    };
                    let family = search.next_family();
                    pool.start(move || look(bench, extras, family));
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
            for news in all_news {
                record(match news {
                    News::Step(step) => News::Step(search.take(step)),
                    News::Uncompared => news,
                    News::Found(ref target, _) => {
                        search.mark_found(target);
                        news
                    }
                })?;
            }
        }
    })
}

fn look(bench: Bench, extras: Extras, family: Family) -> Result<Vec<News>> {
    let Some(screened) = screen(bench, &family, extras)? else {
        return Ok(vec![News::Step(Step::Rejected(family))]);
    };
    let tried = News::Step(Step::Tried(family, screened.leads));
    Ok([tried]
        .into_iter()
        .chain(screened.is_uncompared.then_some(News::Uncompared))
        .collect())
}

fn investigate(bench: Bench, family: Family, lead: Lead) -> Result<Vec<News>> {
    let mut investigation = Investigation {
        bench,
        lead: &lead,
        limits: Vec::new(),
        noticed: Vec::new(),
    };
    let outcome = investigation.follow(&family)?;
    let noticed = investigation.noticed.into_iter().map(News::Step);
    let outcome = match outcome {
        Ok(proof) => News::Found(lead.target, Box::new(proof)),
        Err(score) => News::Step(Step::Refuted(family, Lead { score, ..lead })),
    };
    Ok([outcome].into_iter().chain(noticed).collect())
}
