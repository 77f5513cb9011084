//! Finds the pass that debug info sways. Early dumps often differ in ways that later passes undo, so
//! the pass that counts is the only one that ran between the last dumps that agree and the next.

use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::Hasher;
use std::io::BufReader;

use anyhow::{Context, Result, bail, ensure};
use indexmap::IndexMap;

use super::dumps::{self, Dump, dumps_in};
use super::object;
use crate::compile::Compile;
use crate::model::text::list;
use crate::model::verify::{Difference, SwayedPass};
use crate::model::{Limits, Sides};
use crate::process::Scratch;
use crate::toolchain::BISECT_LIMIT;

/// Printing a function hundreds of times takes longer than compiling it.
const PRINTING_TIMEOUT_FACTOR: u32 = 8;

/// The first pass after which `function` differs for good, or else why that is unknown.
pub(crate) fn swayed_pass(compile: &Compile, function: &str, limits: Limits) -> Result<SwayedPass> {
    let (kind, scratch) = (compile.tool.kind, Scratch::new()?);
    ensure!(kind.has_llvm(), "only LLVM is known to print its passes");
    let twin = (compile.twin(limits)?.ok()).context("the debug info cannot be stripped")?;
    let path = scratch.path("output");
    let (name, numbers) = parting(&Sides::new(compile, &twin).try_map(|side| {
        let printing = side.with_llvm_options(dumps::options(function, kind));
        let finished = printing.transcribe(&path, limits.relaxed(PRINTING_TIMEOUT_FACTOR))?;
        ensure!(finished, "the run that prints the passes did not finish");
        Ok(dumps_in(BufReader::new(File::open(&path)?), function)?)
    })?)?;
    // `None` if bisection cannot skip the pass, and for IR, of which the dumps have shown the same.
    let differs = |runs_fewer: u32| {
        let [Some(with), Some(without)] = numbers else {
            return anyhow::Ok(None);
        };
        let made = Sides::new((compile, with), (&twin, without)).try_map(|(side, number)| {
            let limit = format!("{BISECT_LIMIT}={}", number - runs_fewer);
            side.with_llvm_options([limit]).make(&path, limits)?;
            anyhow::Ok(fs::read(&path)?)
        })?;
        let diff = object::compare(&made.without, &made.with, limits)?.ok();
        let is_of_function = |one: &Difference| one.changed.function() == Some(function);
        Ok(diff.map(|diff| diff.differences.iter().any(is_of_function)))
    };
    let confirmed_run = match (differs(1)?, differs(0)?) {
        (Some(false), Some(true)) => numbers[0],
        (None, None) => None,
        _ => bail!("the dumps part at {name}, but bisection does not confirm it"),
    };
    Ok(SwayedPass {
        name,
        confirmed_run,
    })
}

/// The pass, and bisection's number for that run of it, with debug info and without.
fn parting(sides: &Sides<Vec<Dump>>) -> Result<(String, [Option<u32>; 2])> {
    let (with, without) = (&sides.with, &sides.without);
    let key = |dump: &Dump| Some((dump.moment.clone(), dump.turn?));
    let twins: HashMap<_, _> = without.iter().map(key).zip(0..).collect();
    let pair = |at| Some([at, *twins.get(&Some(key(&with[at])?))?]);
    let pairs: Vec<[usize; 2]> = (0..with.len()).filter_map(pair).collect();
    ensure!(!pairs.is_empty(), "the passes printed no such function");
    let is_alike = |&[a, b]: &[usize; 2]| with[a].code.finish() == without[b].code.finish();
    let is_whole = |at: usize| with[pairs[at][0]].is_whole;
    let last_alike = (0..pairs.len()).rfind(|&at| is_whole(at) && is_alike(&pairs[at]));
    let last_alike =
        last_alike.context("the function is never alike, so it may be the front end")?;
    let first = ((last_alike..pairs.len()).find(|&at| !is_alike(&pairs[at])))
        .context("the function is alike after the last one")?;
    // A loop that is alike clears no pass of what it did elsewhere in the function.
    let start = match is_whole(first) {
        true => pairs[last_alike],
        false => pairs[first - 1],
    };
    let (mut suspects, mut numbers) = (IndexMap::new(), [None; 2]);
    for (side, dumps) in [with, without].into_iter().enumerate() {
        for dump in dumps[..=pairs[first][side]].iter().skip(start[side] + 1) {
            if let Some(pass) = dump.moment.strip_prefix("After ") {
                // Only a dump's title has the pass's short name, in brackets.
                let title = suspects.entry(pass.split(" (").next()).or_insert(pass);
                *title = pass.max(title);
                numbers[side] = dump.number.or(numbers[side]);
            }
        }
    }
    match Vec::from_iter(suspects.into_values())[..] {
        [pass] => Ok((pass.to_owned(), numbers)),
        [] => bail!("the function changes between two passes"),
        ref several => bail!("{} ran with no dump between them", list(several)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ir(pass: &str, body: &str) -> String {
        format!("; *** IR Dump After {pass} on f ***\ndefine i8 @f(i8 %x) {{\n{body}\n}}\n")
    }

    fn machine(pass: &str, body: &str) -> String {
        format!("# *** IR Dump After {pass} ***:\n# Machine code for function f:\n{body}\n")
    }

    fn parting_of(without: &[String], with: &[String]) -> String {
        let dumps = |all: &[String]| dumps_in(all.concat().as_bytes(), "f").unwrap();
        parting(&Sides::new(with, without).map(dumps)).map_or_else(|why| why.to_string(), |it| it.0)
    }

    #[test]
    fn debug_info_and_numbering_are_no_difference() {
        let without = [machine("A", "16B\t%1:gr64 = COPY killed $rsi\nRET %1 {")];
        let with = "24B\t%4:gr64 = COPY $rsi, debug-instr-number 2, debug-location !2; a.c:1\n  \
            DBG_VALUE %4, $noreg\nCFI_INSTRUCTION window_save\nRET %4, debug-location !3; a.c:1 {";
        let alike = "the function is alike after the last one";
        assert_eq!(parting_of(&without, &[machine("A", with)]), alike);
        let with = "  #dbg_value(i8 %x, !1)\n%b = add i8 %x, 1, !dbg !4\nret i8 %b";
        let without = [ir("A", "%a = add i8 %x, 1\nret i8 %a")];
        assert_eq!(parting_of(&without, &[ir("A", with)]), alike);
    }

    #[test]
    fn a_difference_that_heals_is_passed_over() {
        let side = |first, last| {
            let late = ["C", "D"].map(|pass| machine(pass, last));
            [[ir("A", first), ir("B", "ret i8 %x")], late].concat()
        };
        let found = parting_of(&side("ret i8 0", "ADD"), &side("ret i8 1", "LEA"));
        assert_eq!(found, "C");
    }

    #[test]
    fn a_loop_that_is_alike_does_not_clear_the_function() {
        let side = |body| {
            let of_loop = "; *** IR Dump After C on loop ***\nloop:\nbr label %loop\n".to_owned();
            [ir("A", "ret i8 %x"), ir("B", body), of_loop, ir("D", body)]
        };
        assert_eq!(parting_of(&side("ret i8 0"), &side("ret i8 1")), "B");
    }
}
