//! Whether an optimized function did what the original did.

use std::fmt;

use super::{Bits, Effect, Execution, Stop};
use crate::instruction::{LABEL_SLOT, OPERAND_SLOT};

/// The first effect in which `output` departs from `input`, both run in one world.
///
/// Where the input had poison the output may have anything, and after the input's undefined
/// behaviour it may do anything. Allow `output` more steps than `input` took.
pub(super) fn behaviour_difference(input: &Execution, output: &Execution) -> Option<String> {
    let refines = |(before, after): (&Bits, &Bits)| before.is_none() || before == after;
    for (number, (before, after)) in (1..).zip(input.effects.iter().zip(&output.effects)) {
        if before.instruction != after.instruction
            || !before.operands.iter().zip(&after.operands).all(refines)
        {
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
