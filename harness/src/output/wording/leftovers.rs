//! What a file costs, and what the passes keep and leave behind.

use super::blow_up::shown;
use super::{amount, at_size, heading, is, mention, mentions, name};
use crate::analysis::findings::{DeadCode, Figure, FileCost};
use crate::analysis::{Feature, TradeOff};
use crate::model::text::{count, figure, percent, ratio};
use crate::model::{Metric, Unit};

pub(super) fn file_cost(cost: &FileCost) -> String {
    let mut sentences = vec![range(cost.memory[0].series.memory_metric(), cost.memory)];
    sentences.extend(cost.effort.map(|(metric, ends)| range(metric, ends)));
    let declares = cost.declares_given.map(amount);
    if let Some(declares) = declares.as_ref().filter(|_| cost.is_unpromoted()) {
        sentences.push(format!(
            "The input has {declares} debug declares and no debug values, as when it comes straight \
             from a front end. Run a whole pipeline on it, such as {} under a real opt, or give its \
             compile command to {}.",
            name("--passes 'default<O2>'"),
            name("dbgstress blame"),
        ));
    } else if let Some(given) = cost.values_given.map(amount) {
        let declares = declares.map_or_else(String::new, |n| format!(" and {n} debug declares"));
        let fate = match (cost.values_peak, cost.most_values_left) {
            (Some(peak), _) => Some(format!("become at most {}", amount(peak))),
            (None, left) => {
                left.map(|left| format!("go in, and at most {} are left at the end", amount(left)))
            }
        };
        sentences.extend(fate.map(|fate| format!("{given} debug values{declares} {fate}.")));
    }
    sentences.join(" ")
}

fn range(metric: Metric, ends: [Figure; 2]) -> String {
    let [least, most] = ends.map(|end| shown(metric, end));
    let (name, is) = (heading(metric), is(metric));
    if least == most {
        return format!("{name} {is} {most}.");
    }
    let [cheapest, costliest] = ends.map(|end| mention(end.series));
    let runs = if is == "is" { "runs" } else { "run" };
    format!("{name} {runs} from {least} under {cheapest} to {most} under {costliest}.")
}

pub(super) fn dead_code(dead: &DeadCode) -> String {
    let multiple = match dead.size.map(u64::from) {
        Some(size) if dead.blocks.is_multiple_of(size) => format!(" ({}n)", dead.blocks / size),
        _ => String::new(),
    };
    let mut text = format!(
        "Dead blocks left{}: {}{multiple}, holding {} debug values, under {}",
        at_size(dead.size),
        count(dead.blocks),
        count(dead.values),
        mentions(&dead.leaving),
    );
    if !dead.leaving_none.is_empty() {
        text += &format!("; none under {}", mentions(&dead.leaving_none));
    }
    text + "."
}

pub(super) fn trade_off(pair: &TradeOff) -> String {
    let (with, without) = pair.memory().unwrap_or_default();
    let mut text = format!(
        "{} takes {} the {} that it does without {}{} ({} against {}).",
        mention(pair.series),
        ratio(with, without).unwrap_or_default(),
        pair.series.memory_metric().title(),
        pair.feature,
        at_size(pair.with.size),
        figure(Unit::Bytes, with),
        figure(Unit::Bytes, without),
    );
    if pair.drops_everything() {
        text += " But it drops every debug value.";
    }
    if let Some(agreement) = pair.agreement {
        let (with, without) = (percent(agreement.with), percent(agreement.without));
        let shows = format!("a debugger shows the input's value at {with} of executed steps");
        let when = at_size(agreement.size.filter(|_| agreement.size != pair.with.size));
        text += &match (pair.feature, with == without) {
            (Feature::Prune, true) => format!(" Either way{when} {shows}."),
            (Feature::Prune, false) => format!(" With it{when} {shows}, against {without}."),
            (_, true) => format!(" That buys nothing{when}: either way {shows}."),
            (_, false) => format!(" In return{when} {shows}, against {without}."),
        };
    }
    text
}
