//! The one check that holds for any real compiler: debug info must not change code.

use anyhow::Result;
use object::FileKind;

use super::child::Task;
use super::conclusion::Conclusion;
use super::object::compare;
use super::{disassembly, pruning};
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
    let conclusion = if FileKind::parse(products[1].as_slice()).is_ok() {
        compare_objects(runner, &products, limits)?
    } else if products[1].contains(&0) {
        let cause = "its output is neither an ELF, Mach-O or COFF object nor IR as text";
        Conclusion::Unreadable(cause.to_owned())
    } else {
        compare_ir(runner, program, &products, limits)?
    };
    match conclusion {
        Conclusion::Failed(_) => {}
        Conclusion::Held { .. } => {
            return Ok(pruning::objection(runner, program, limits)?.unwrap_or(conclusion));
        }
        _ => return Ok(conclusion),
    }
    // A program that uses `__TIME__` differs too, and debug info is not to blame.
    let again = match products_of(runner, program, limits)? {
        Ok(again) => again,
        Err(ending) => return Ok(ending),
    };
    for (first, second) in products.iter().zip(&again) {
        if !is_same(first, second, limits)? {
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
            let sides = if with.is_ok() {
                "only without debug info"
            } else {
                "without debug info too"
            };
            let said = ending.stderr_tail.unwrap_or_default();
            Err(Conclusion::Unreadable(format!(
                "it crashes {sides}, so there is nothing to compare\n{said}"
            )))
        }
        (Err(ending), _) => Err(ending.into()),
    })
}

/// Debug sections may name a temporary folder, which is new in each run.
fn is_same(first: &[u8], second: &[u8], limits: Limits) -> Result<bool> {
    if FileKind::parse(first).is_ok()
        && let Ok(diff) = compare(first, second, limits)?
    {
        return Ok(diff.differences.is_empty());
    }
    // IR names its input, which for a twin may be a new file too.
    let is_code =
        |line: &&[u8]| !line.starts_with(b"; ModuleID") && !line.starts_with(b"source_filename");
    let code = |text| <[u8]>::split(text, |&byte| byte == b'\n').filter(is_code);
    Ok(code(first).eq(code(second)))
}

fn compare_objects(runner: &Runner, products: &Products, limits: Limits) -> Result<Conclusion> {
    let [without, with] = products;
    Ok(match compare(without, with, limits)? {
        Ok(diff) if diff.differences.is_empty() => Conclusion::held(diff.has_debug_sections, None),
        Ok(diff) => Conclusion::Failed(disassembly::explain(
            &runner.tool,
            products,
            &diff.differences,
            limits,
        )?),
        Err(ending) if ending.status.is_limit() => Conclusion::HitLimit(ending.status),
        Err(ending) => {
            let cause = ending.stderr_tail.unwrap_or_default();
            Conclusion::Unreadable(format!("cannot read its output: {cause}"))
        }
    })
}

fn compare_ir(
    runner: &Runner,
    program: &Program,
    [without, with]: &Products,
    limits: Limits,
) -> Result<Conclusion> {
    let scratch = Scratch::new()?;
    let input = if program.is_bitcode && !runner.kind.takes_any_tool() {
        // An argument such as `-O2` would run passes too.
        let printer = runner.varied(|id| (id.passes, id.args) = Default::default());
        let text = printer.product(program, limits)?.ok();
        text.map(|text| scratch.write("input", text)).transpose()?
    } else {
        (program.language == Language::Ir).then(|| program.path.clone())
    };
    let task = Task::Outputs {
        input,
        without: scratch.write("without", without)?,
        with: scratch.write("with", with)?,
    };
    Ok((task.conclusions(limits)?.pop()).expect("a task has a conclusion"))
}
