//! Debug info must not change code: compares what a subject makes with it and without it.

use dbgstress_ir::Module;
use dbgstress_ir::internal::{Function, Inst, Line, Listing, listings, strip_debug_info};
use indexmap::IndexSet;

use super::diff::diff;
use crate::model::verify::{Changed, Failure};

pub(super) fn without_debug_info(module: &Module) -> Module {
    let mut stripped = module.clone();
    strip_debug_info(&mut stripped);
    stripped
}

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

pub(super) fn text_of(module: &Module) -> Vec<u8> {
    let mut text = Vec::new();
    dbgstress_ir::write(module, module.syntax(), &mut text).expect("a vector takes any bytes");
    text
}

/// The first function or global whose code differs, up to renaming, with a short diff.
pub(super) fn code_difference(with: Module, without: Module) -> Option<Failure> {
    let (with, without) = (listings(with), listings(without));
    let names: IndexSet<_> = with
        .iter()
        .chain(&without)
        .map(|listing| &listing.name)
        .collect();
    names.into_iter().find_map(|name| {
        let lines = [lines_of(&without, name), lines_of(&with, name)];
        // Outlines give the tidier diff. Where they agree, only the operands can differ.
        let listing = diff(lines, |line| &line.outline, |line| &line.text)
            .or_else(|| diff(lines, |line| &line.canonical, |line| &line.text))?;
        let symbol = name.trim_start_matches('@').trim_matches('"');
        Some(Failure {
            cause: format!("debug info changes the code of {name}"),
            listing,
            changed: Some(Changed::Ir(symbol.to_owned())),
            is_ours: false,
        })
    })
}

fn lines_of<'a>(listings: &'a [Listing], name: &str) -> &'a [Line] {
    let found = listings.binary_search_by(|listing| listing.name.as_str().cmp(name));
    found.map_or(&[], |index| &listings[index].lines)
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
        let changes: Vec<&str> = difference
            .listing
            .lines()
            .filter(|line| line.starts_with(['+', '-']))
            .collect();
        assert_eq!(changes, ["+   %1 = freeze i8 %y"]);
    }

    #[test]
    fn another_name_is_no_difference_but_another_operand_is() {
        let add = || function("%sum = add i8 %x, 1\nret i8 %sum");
        assert_eq!(
            code_difference(add(), function("start:\n%0 = add i8 %x, 1\nret i8 %0")),
            None
        );
        assert!(
            code_difference(add(), function("%sum = add i8 %y, 1\nret i8 %sum"))
                .unwrap()
                .listing
                .contains("-   %sum = add i8 %y, 1")
        );
    }
}
