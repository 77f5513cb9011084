//! The one check that holds for any real compiler: debug info must not change code.

use anyhow::Result;
use object::FileKind;

use super::child::Pairing;
use super::conclusion::Conclusion;
use super::pruning;
use crate::model::{Language, Limits, Status};
use crate::process::Scratch;
use crate::runner::Runner;
use crate::workload::Program;

/// What a subject wrote without debug info, and with it.
type Products = [Vec<u8>; 2];

pub(super) fn check(runner: &Runner, program: &Program, limits: Limits) -> Result<Conclusion> {
    let products = match products_of(runner, program, limits)? {
        Ok(products) => products,
        Err(ending) => return Ok(ending),
    };
    let (scratch, is_object) = (Scratch::new()?, FileKind::parse(&*products[1]).is_ok());
    if !is_object && products[1].contains(&0) {
        let cause = "its output is neither an ELF, Mach-O or COFF object nor IR as text";
        return Ok(Conclusion::Unreadable(cause.to_owned()));
    }
    let mut input = (program.language == Language::Ir).then(|| program.path.clone());
    if !is_object && program.is_bitcode && !runner.kind.takes_any_tool() {
        // An argument such as `-O2` would run passes too.
        let printer = runner.varied(|id| (id.passes, id.args) = Default::default());
        let text = printer.product(program, limits)?.ok();
        input = text.map(|text| scratch.write("input", text)).transpose()?;
    }
    let compare = |products: &Products, input| match is_object {
        true => Pairing::Objects(runner.tool.clone()).compare(products, limits),
        false => Pairing::Ir(input).compare(products, limits),
    };
    let conclusion = compare(&products, input)?;
    match conclusion {
        Conclusion::Failed(_) => {}
        Conclusion::Held(_) => {
            return Ok(pruning::objection(runner, program, limits)?.unwrap_or(conclusion));
        }
        _ => return Ok(conclusion),
    }
    // A program that uses `__TIME__` differs too, and debug info is not to blame.
    let again = match products_of(runner, program, limits)? {
        Ok(again) => again,
        Err(ending) => return Ok(ending),
    };
    for (first, second) in products.into_iter().zip(again) {
        if first != second && !matches!(compare(&[first, second], None)?, Conclusion::Held(_)) {
            let cause = "the same command gives other code each time";
            return Ok(Conclusion::Unreadable(cause.to_owned()));
        }
    }
    Ok(conclusion)
}

fn products_of(
    runner: &Runner,
    program: &Program,
    limits: Limits,
) -> Result<Result<Products, Conclusion>> {
    let with = match runner.product(program, limits)? {
        Err(ending) if ending.status != Status::Crashed => return Ok(Err(ending.into())),
        with => with,
    };
    Ok(match (runner.twin().product(program, limits)?, with) {
        (Ok(without), Ok(with)) => Ok([without, with]),
        (Ok(_), Err(crash)) => Err(crash.into()),
        (Err(ending), with) if ending.status == Status::Crashed => {
            let sides = with.map_or("without debug info too", |_| "only without debug info");
            let said = ending.stderr_tail.unwrap_or_default();
            let cause = format!("it crashes {sides}, so there is nothing to compare\n{said}");
            Err(Conclusion::Unreadable(cause))
        }
        (Err(ending), _) => Err(ending.into()),
    })
}
