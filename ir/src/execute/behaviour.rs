//! Whether an optimized function did what the original did.

use std::fmt;

use super::{Bits, Effect, Execution, Stop};
use crate::instruction::{LABEL_SLOT, OPERAND_SLOT};
use crate::syntax::Cursor;

/// The first effect in which `output` departs from `input`, both run in one world.
///
/// Where the input had poison the output may have anything, and after the input's undefined
/// behaviour it may do anything. Allow `output` more steps than `input` took.
pub(super) fn behaviour_difference(input: &Execution, output: &Execution) -> Option<String> {
    for (number, (before, after)) in (1..).zip(input.effects.iter().zip(&output.effects)) {
        if before.instruction != after.instruction || !refines(before, after) {
            return Some(format!(
                "effect {number} is `{after}`, but the input's is `{before}`"
            ));
        }
    }
    let missing = input.effects.get(output.effects.len())?;
    let how = match output.stop {
        Stop::Finished => "returns",
        Stop::Undefined => "has undefined behaviour",
        Stop::OutOfSteps => "runs on and on",
    };
    Some(format!(
        "the output {how} where the input goes on to `{missing}`"
    ))
}

/// How many effects the runs share before they part. A real pass may change a call's attributes,
/// and its module numbers them anew, so only the operation and its operands are compared.
pub(super) fn shared_effects(input: &Execution, output: &Execution) -> usize {
    let is_shared = |(before, after): &(&Effect, &Effect)| {
        (before.instruction == after.instruction || operation(before) == operation(after))
            && refines(before, after)
    };
    let pairs = input.effects.iter().zip(&output.effects);
    pairs.take_while(is_shared).count()
}

fn refines(before: &Effect, after: &Effect) -> bool {
    let mut pairs = before.operands.iter().zip(&after.operands);
    pairs.all(|(before, after)| before.is_none() || before == after)
}

/// The opcode, and the first global named, which is the callee of a direct call.
fn operation<'a>(effect: &Effect<'a>) -> (Option<&'a str>, Option<&'a str>) {
    let spellings = || Cursor::tokens(effect.instruction).map(|(_, spelling)| spelling);
    let opcode = spellings().next().map(|word| match word {
        "tail" | "musttail" | "notail" | "invoke" => "call",
        _ => word,
    });
    (opcode, spellings().find(|word| word.starts_with('@')))
}

impl fmt::Display for Effect<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |bits: &Bits| bits.map_or("poison".to_owned(), |bits| bits.to_string());
        let mut operands = self.operands.iter().map(spell);
        for (position, piece) in self
            .instruction
            .replace(LABEL_SLOT, "…")
            .split(OPERAND_SLOT)
            .enumerate()
        {
            let operand = if position == 0 { None } else { operands.next() };
            write!(formatter, "{}{piece}", operand.unwrap_or_default())?;
        }
        operands.try_for_each(|operand| write!(formatter, " {operand}"))
    }
}
