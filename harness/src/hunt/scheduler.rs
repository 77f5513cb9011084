//! Keeps every job busy with screening, investigating and advising, until the budget is spent.

use std::time::{Duration, Instant};

use anyhow::Result;
use dbgstress_generators::internal::Family;

use super::bench::{Bench, Overdue};
use super::compilers::Compilers;
use super::investigate::Investigation;
use super::screen::{Extras, screen};
use super::search::Search;
use crate::model::Limits;
use crate::model::hunt::{Find, Lead, Step, StepOutcome, Target};
use crate::process::Pool;

/// One family in so many is tried at a large size.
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
    /// Its seed and its time are not set yet.
    Found(Box<Find>),
    /// The same again, with its advice if there is any.
    Advised(Box<Find>),
    /// A family's objects could not be compared.
    Uncompared,
    /// The share of all pairs of pieces that have been tried.
    Covered(f64),
}

/// Hands each piece of news to `record` as it comes. A finding gets its advice even if time is up.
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
        gives_up_at: f64::INFINITY,
    };
    let (mut started, mut unadvised) = (0, Vec::<Box<Find>>::new());
    std::thread::scope(|scope| {
        let mut pool = Pool::new(scope, budget.jobs);
        loop {
            while pool.has_room() {
                let has_families = started < budget.families;
                if let Some(mut find) = unadvised.pop() {
                    pool.start(move || {
                        find.advice = compilers.advice(&find, budget.limits)?;
                        Ok(vec![News::Advised(find)])
                    });
                } else if bench.time_left().is_zero() {
                    break;
                } else if let Some((family, lead)) = search.next_lead(has_families) {
                    let share = if has_families {
                        search.share_of(&family, &lead.target)
                    } else {
                        f64::INFINITY
                    };
                    let bench = Bench {
                        gives_up_at: compilers.clock() + share,
                        ..bench
                    };
                    pool.start(move || investigate(bench, family, lead));
                } else if has_families {
                    started += 1;
                    let family = search.next_family();
                    let extras = Extras {
                        records: search.records(),
                        // Two builds have every right to differ in their code.
                        code_trials: match compilers.subjects().has_rival() {
                            true => Vec::new(),
                            false => search.code_trials(&family),
                        },
                        tries_largest: started % LARGEST_EVERY == 0,
                    };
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
                if let News::Found(find) = &news {
                    if !search.mark_found(&find.target, &find.proof.family) {
                        continue;
                    }
                    unadvised.push(find.clone());
                }
                record(match news {
                    News::Step(step) => News::Step(search.take(step)),
                    _ => news,
                })?;
            }
            record(News::Covered(search.pairs_tried()))?;
        }
    })
}

fn look(bench: Bench, extras: Extras, family: Family) -> Result<Vec<News>> {
    let start = bench.compilers.clock();
    let (outcome, screened) = match screen(bench, &family, extras)? {
        Some(screened) => (StepOutcome::Tried, screened),
        None => (StepOutcome::Rejected, Default::default()),
    };
    let step = Step {
        outcome,
        family,
        leads: screened.leads,
        seconds: bench.compilers.clock() - start,
    };
    let steps = [step].into_iter().chain(screened.changes).map(News::Step);
    Ok(steps
        .chain(screened.is_uncompared.then_some(News::Uncompared))
        .collect())
}

fn investigate(bench: Bench, family: Family, lead: Lead) -> Result<Vec<News>> {
    let start = bench.compilers.clock();
    let mut investigation = Investigation {
        bench,
        lead: &lead,
        swayed_pass: None,
        limits: Vec::new(),
        noticed: Vec::new(),
    };
    let proved = match investigation.follow(&family) {
        Err(error) if error.downcast_ref() == Some(&Overdue::Task) => Err(lead.score),
        followed => followed?,
    };
    let pass = investigation.swayed_pass.or(lead.target.pass.clone());
    let mut news = Vec::from_iter(investigation.noticed.into_iter().map(News::Step));
    let mut step = Step {
        seconds: bench.compilers.clock() - start,
        ..Step::noticed(family, Vec::new())
    };
    match proved {
        Ok(proof) => {
            let find = Find {
                target: Target {
                    pass,
                    ..lead.target
                },
                proof,
                seed: 0,
                found_after_seconds: 0.0,
                number: 1,
                advice: None,
            };
            news.insert(0, News::Found(Box::new(find)));
        }
        Err(score) => {
            (step.outcome, step.leads) = (StepOutcome::Refuted, vec![Lead { score, ..lead }])
        }
    }
    news.push(News::Step(step));
    Ok(news)
}
