//! Debug info must not change code: compares what a subject makes with it and without it.

use dbgstress_ir::Module;
use dbgstress_ir::internal::{Function, Inst, Line, listings};
use indexmap::IndexMap;

use super::diff::diff;
use super::sections::GDB_SCRIPTS;
use crate::model::verify::{Changed, Failure};

pub(super) fn has_debug_info(module: &Module) -> bool {
    let (_, functions) = module.parts();
    functions.iter().any(|function| {
        has_locations(function) || insts_of(function).any(|inst| !function.records(inst).is_empty())
    })
}

pub(super) fn has_locations(function: &Function) -> bool {
    insts_of(function).any(|inst| function[inst].location.is_some())
}

pub(super) fn insts_of(function: &Function) -> impl Iterator<Item = Inst> {
    function.blocks().flat_map(|block| function.insts(block))
}

/// The first function or global whose code differs, up to renaming, with a short diff.
pub(super) fn code_difference(with: Module, without: Module) -> Option<Failure> {
    let mut pairs = IndexMap::<_, [Vec<Line>; 2]>::new();
    for (side, module) in [(1, with), (0, without)] {
        for listing in listings(module) {
            pairs.entry(listing.name).or_default()[side] = listing.lines;
        }
    }
    pairs.into_iter().find_map(|(name, [without, with])| {
        let is_meant = with.iter().any(|line| line.text.contains(GDB_SCRIPTS));
        let listing = diff([&without, &with]).filter(|_| !is_meant)?;
        let changed = Changed::Ir(name.trim_start_matches('@').trim_matches('"').to_owned());
        let cause = format!("debug info changes the code of {name}");
        Some(Failure::new(cause, listing, Some(changed)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn function(body: &str) -> Module {
        dbgstress_ir::read(format!("define i8 @f(i8 %x, i8 %y) {{\n{body}\n}}").as_bytes()).unwrap()
    }

    #[test]
    fn one_extra_instruction_is_one_line_of_diff_although_it_shifts_all_numbers() {
        let with = function("%1 = freeze i8 %y\n%2 = add i8 %x, 1\nret i8 %2");
        let difference = code_difference(with, function("%1 = add i8 %x, 1\nret i8 %1")).unwrap();
        let lines = difference.listing.lines();
        let changes = Vec::from_iter(lines.filter(|line| line.starts_with(['+', '-'])));
        assert_eq!(changes, ["+   %1 = freeze i8 %y"]);
    }

    #[test]
    fn another_name_is_no_difference_but_another_operand_is() {
        let add = || function("%sum = add i8 %x, 1\nret i8 %sum");
        let against = |body| code_difference(add(), function(body));
        assert_eq!(against("start:\n%0 = add i8 %x, 1\nret i8 %0"), None);
        let difference = against("%sum = add i8 %y, 1\nret i8 %sum").unwrap();
        assert!(difference.listing.contains("-   %sum = add i8 %y, 1"));
    }
}
