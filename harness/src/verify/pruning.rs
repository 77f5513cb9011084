//! Pruning in a real compiler must change neither the code nor what a debugger sees. The reference is
//! the same subject without `+prune`.

use anyhow::Result;
use dbgstress_ir::internal::End;
use dbgstress_ir::{Module, debugger_agreement};

use super::child::Pairing;
use super::conclusion::Conclusion;
use super::invariance::{code_difference, has_locations, insts_of};
use crate::model::Limits;
use crate::model::verify::Failure;
use crate::output::verify::share as rounded_down;
use crate::runner::Runner;
use crate::workload::Program;

/// `None` if the subject does not prune, or prunes without harm.
pub(super) fn objection(
    runner: &Runner,
    program: &Program,
    limits: Limits,
) -> Result<Option<Conclusion>> {
    if !runner.id.name.variant.is_some_and(|variant| variant.prune) {
        return Ok(None);
    }
    let mut products = [Vec::new(), Vec::new()];
    for prune in [false, true] {
        let side = runner.varied(|id| {
            (id.name.variant.iter_mut()).for_each(|variant| variant.prune = prune);
            if !runner.tool.kind.reads_only_ir() {
                let facts = runner.tool.kind.facts();
                let flags = facts.to_bitcode.iter().chain([&facts.to_text]);
                id.args.extend(flags.map(|&flag| flag.to_owned()));
            }
        });
        match side.product(program, limits)? {
            Ok(text) => products[usize::from(prune)] = text,
            Err(ending) => return Ok(Some(ending.into())),
        }
    }
    let conclusion = Some(Pairing::Pruned.compare(&products, limits)?);
    Ok(conclusion.filter(|conclusion| !matches!(conclusion, Conclusion::Held(_))))
}

pub(super) fn compare(mut unpruned: Module, pruned: Module) -> Conclusion {
    // A debugger cannot stop in code that has no locations, so there every record may go.
    let (_, functions) = unpruned.parts_mut();
    for function in functions.iter_mut().filter(|f| !has_locations(f)) {
        for inst in Vec::from_iter(insts_of(function)) {
            function.retain_records(inst, End::Back, |_, _| false);
        }
    }
    let agreement = debugger_agreement(&unpruned, &pruned);
    let (cause, listing) = match (code_difference(pruned, unpruned), agreement) {
        (Some(code), _) => (
            "the code (- without it, + with it)".to_owned(),
            code.listing,
        ),
        (None, Some(share)) if share < 1.0 => {
            let view = "what a debugger sees; the agreement with the unpruned output is";
            (format!("{view} {}", rounded_down(share)), String::new())
        }
        (None, _) => return Conclusion::held(true, None),
    };
    let mut failure = Failure::new(format!("pruning changes {cause}"), listing, None);
    failure.is_ours = true;
    Conclusion::Failed(failure)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIVE: &str = "#dbg_value(i8 %x, !4, !DIExpression(), !5)";
    /// Of an inlined call that has no instruction.
    const DEAD: &str = "#dbg_value(i8 %x, !7, !DIExpression(), !8)";

    fn module(records: &[&str], end: &str) -> Module {
        let text = format!(
            r#"define i8 @f(i8 %x) !dbg !3 {{
            {}
            {end}
            }}
            !3 = distinct !DISubprogram(name: "f")
            !4 = !DILocalVariable(name: "live", scope: !3)
            !5 = !DILocation(line: 1, scope: !3)
            !6 = distinct !DISubprogram(name: "g")
            !7 = !DILocalVariable(name: "dead", scope: !6)
            !8 = !DILocation(line: 2, scope: !6, inlinedAt: !5)"#,
            records.join("\n")
        );
        dbgstress_ir::read(text.as_bytes()).unwrap()
    }

    #[test]
    fn only_records_that_no_debugger_can_see_may_go() {
        let cause = |end, kept: &[&str], new_end| match compare(
            module(&[LIVE, DEAD], end),
            module(kept, new_end),
        ) {
            Conclusion::Failed(failure) => failure.cause,
            _ => "held".to_owned(),
        };
        let located = "ret i8 %x, !dbg !5";
        assert_eq!(cause(located, &[LIVE], located), "held");
        assert_eq!(cause("ret i8 %x", &[], "ret i8 %x"), "held");
        assert!(cause(located, &[DEAD], located).contains("what a debugger sees"));
        assert!(cause(located, &[LIVE], "ret i8 0, !dbg !5").contains("changes the code"));
    }
}
