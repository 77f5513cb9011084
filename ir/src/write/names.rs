//! Numbers the unnamed values and blocks of a function, as LLVM requires: in order, without gaps.

use std::borrow::Cow;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use crate::context::Context;
use crate::entities::{Block, Inst, Type, Value};
use crate::function::{Function, Name};
use crate::module::Module;
use crate::syntax::{Cursor, Kind};

/// Joins a derived block's name to the number that makes it unique.
const DERIVED: &str = ".thread";

pub(super) struct Names {
    blocks: SecondaryMap<Block, u32>,
    insts: SecondaryMap<Inst, u32>,
}

impl Names {
    pub fn of(context: &Context, function: &Function) -> Self {
        let mut names = Names {
            blocks: SecondaryMap::with_capacity(function.blocks.len()),
            insts: SecondaryMap::with_capacity(function.insts.len()),
        };
        let numbered_params = function.params.iter().filter_map(|(name, _)| {
            if let Name::Numbered(number) = name {
                Some(number + 1)
            } else {
                None
            }
        });
        let mut numbers = numbered_params.max().unwrap_or(0)..;
        let mut suffixes = None;
        for block in function.blocks() {
            match function.blocks[block].name {
                Name::Named(_) => {}
                Name::Derived(_) => {
                    names.blocks[block] = suffixes
                        .get_or_insert_with(|| first_free_suffix(context, function)..)
                        .next()
                        .unwrap_or_default();
                }
                Name::Unnamed | Name::Numbered(_) => {
                    names.blocks[block] = numbers.next().unwrap_or_default()
                }
            }
            for inst in function.insts(block) {
                if function[inst].ty != Type::VOID
                    && !matches!(function.insts[inst].name, Name::Named(_))
                {
                    names.insts[inst] = numbers.next().unwrap_or_default();
                }
            }
        }
        names
    }

    pub fn entry_needs_label(&self, function: &Function) -> bool {
        matches!(
            function.blocks[function.entry()].name,
            Name::Named(_) | Name::Derived(_)
        )
    }

    pub fn spell_block(
        &self,
        context: &Context,
        function: &Function,
        block: Block,
        out: &mut String,
    ) {
        spell(
            context,
            function.blocks[block].name,
            self.blocks[block],
            out,
        );
    }

    pub fn spell_value(
        &self,
        context: &Context,
        function: &Function,
        value: Value,
        out: &mut String,
    ) {
        match value {
            Value::Inst(inst) => spell(context, function.insts[inst].name, self.insts[inst], out),
            // The header is written as it was read, so parameters keep their numbers.
            Value::Param(position) => match function.params[position as usize].0 {
                name @ Name::Numbered(number) => spell(context, name, number, out),
                name => spell(context, name, 0, out),
            },
            Value::Constant(_) => unreachable!("a constant has no name"),
        }
    }
}

fn spell(context: &Context, name: Name, number: u32, out: &mut String) {
    let mut digits = itoa::Buffer::new();
    match name {
        Name::Named(name) => out.push_str(&context.symbols[name]),
        Name::Unnamed | Name::Numbered(_) => out.push_str(digits.format(number)),
        Name::Derived(base) => {
            let base = &context.symbols[base];
            let (stem, quote) = base
                .strip_suffix('"')
                .map_or((base, ""), |stem| (stem, "\""));
            out.extend([stem, DERIVED, digits.format(number), quote]);
        }
    }
}

/// The input may be the output of an earlier run, or of LLVM, and have such names already.
fn first_free_suffix(context: &Context, function: &Function) -> u32 {
    let names = function
        .blocks
        .values()
        .map(|block| block.name)
        .chain(function.insts.values().map(|inst| inst.name))
        .chain(function.params.iter().map(|&(name, _)| name));
    let suffix = |name| match name {
        Name::Named(name) => context.symbols[name]
            .trim_end_matches('"')
            .rsplit_once(DERIVED)?
            .1
            .parse::<u32>()
            .ok(),
        _ => None,
    };
    names
        .filter_map(suffix)
        .filter(|&suffix| suffix < 1 << 31)
        .max()
        .map_or(1, |suffix| suffix + 1)
}

/// The numbered blocks that a `blockaddress` names and whose number has changed.
pub(super) struct BlockAddresses<'a>(FxHashMap<(&'a str, u32), u32>);

impl<'a> BlockAddresses<'a> {
    pub fn of(module: &'a Module) -> Self {
        let mut changes = FxHashMap::default();
        for function in &module.functions {
            let mut names = None;
            for block in function
                .blocks()
                .filter(|&block| function.is_address_taken(block))
            {
                let Name::Numbered(old) = function.blocks[block].name else {
                    continue;
                };
                let new = names
                    .get_or_insert_with(|| Names::of(&module.context, function))
                    .blocks[block];
                changes.extend((new != old).then_some(((function.name.as_str(), old), new)));
            }
        }
        BlockAddresses(changes)
    }

    /// `text` with each such `blockaddress` brought up to date.
    pub fn renumber<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if self.0.is_empty() {
            return text.into();
        }
        let (mut renumbered, mut copied) = (String::new(), 0);
        for (token, _) in Cursor::tokens(text).filter(|&(_, spelling)| spelling == "blockaddress") {
            let mut cursor = Cursor::new(text, token.end);
            let [_, function, _, block] = [(); 4].map(|()| cursor.take());
            if (function.kind, block.kind) == (Kind::Global, Kind::Local)
                && let Ok(old) = cursor.name(block).parse()
                && let Some(new) = self.0.get(&(cursor.name(function).trim_matches('"'), old))
            {
                renumbered.push_str(&format!("{}%{new}", &text[copied..block.start]));
                copied = block.end;
            }
        }
        (renumbered + &text[copied..]).into()
    }
}
