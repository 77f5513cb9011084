//! `random`: any control flow, valid by construction and safe to execute, for finding bugs.
//!
//! It has loops, irreducible regions, dead blocks, empty blocks, switches with repeated targets,
//! correlated conditions, values that live across joins, and debug values of fragments. The size is
//! the number of blocks.

mod graph;
mod values;

use super::Definition;
use crate::draft::{Draft, Site, emit};
use graph::{Exit, Graph};
use values::Values;

pub(super) const RANDOM: Definition = Definition::new(
    "random",
    draw,
    "Arbitrary control flow with loops, switches and correlated conditions. It is for checking correctness, and provokes no growth.",
);

/// Few, so that many records are redundant.
const SITES: usize = 2;

fn draw(draft: &mut Draft, blocks: u32) {
    let graph = Graph::draw(draft, blocks);
    let mut values = Values {
        graph: &graph,
        blocks: Vec::new(),
    };
    for block in 0..blocks {
        values.draw_block(draft, block);
    }
    let sites = [(); SITES].map(|()| draft.site());
    draft.declare("void @llvm.sideeffect()");
    let after_entry = draft.shuffled(blocks - 1).into_iter().map(|k| k + 1);
    for block in std::iter::once(0).chain(after_entry) {
        draft.block(format_args!("b{block}"));
        body(draft, &values, block, &sites);
        exit(draft, &values, block);
    }
}

fn body(draft: &mut Draft, values: &Values, block: u32, sites: &[Site]) {
    let mut described = vec!["%x".to_owned(), "0".to_owned(), "undef".to_owned()];
    described.extend(
        values.graph.dominators[block as usize]
            .map(|dominator| values.operand(draft, dominator, 32)),
    );
    let describe_some = |draft: &mut Draft, described: &[String]| {
        for _ in 0..draft.below(4) {
            let (site, variable, value) = (
                *draft.pick(sites),
                draft.below(1 << 16),
                draft.pick(described),
            );
            draft.describe(site, variable, value);
        }
    };
    for (index, definition) in values.blocks[block as usize].iter().enumerate() {
        let text = match &definition.text {
            Some(text) => {
                describe_some(draft, &described);
                text.clone()
            }
            None => phi(draft, values, block, definition.width),
        };
        emit!(draft, "%v{block}.{index} = {text}");
        if definition.width == 32 {
            described.push(format!("%v{block}.{index}"));
        }
    }
    describe_some(draft, &described);
    match draft.below(8) {
        0 | 1 => {
            let value = values.operand(draft, block, 32);
            emit!(draft, "call void @use(i32 {value})");
        }
        2 => draft.line("call void @llvm.sideeffect()"),
        _ => return,
    }
    describe_some(draft, &described);
}

fn phi(draft: &mut Draft, values: &Values, block: u32, width: u8) -> String {
    let mut entries = Vec::new();
    for parallel_edges in values.graph.preds[block as usize].chunk_by(|a, b| a == b) {
        let value = values.operand_or_constant(draft, parallel_edges[0], width);
        entries.extend(
            parallel_edges
                .iter()
                .map(|pred| format!("[ {value}, %b{pred} ]")),
        );
    }
    let rotation = draft.below(entries.len() as u32);
    entries.rotate_left(rotation as usize);
    format!("phi i{width} {}", entries.join(", "))
}

fn exit(draft: &mut Draft, values: &Values, block: u32) {
    let number = values.operand(draft, block, 32);
    match &values.graph.exits[block as usize] {
        Exit::Return => emit!(draft, "ret i32 {number}"),
        Exit::Jump(target) => emit!(draft, "br label %b{target}"),
        Exit::Repeat([back, on]) => {
            emit!(draft, "%again{block} = call i1 @ask(i32 {number})");
            emit!(draft, "br i1 %again{block}, label %b{back}, label %b{on}");
        }
        Exit::Branch([on_true, on_false]) => {
            let mut condition = values.operand(draft, block, 1);
            if draft.below(2) == 0 {
                let comparison = values.comparison(draft, block);
                condition = format!("%test{block}");
                emit!(draft, "{condition} = {comparison}");
            }
            emit!(
                draft,
                "br i1 {condition}, label %b{on_true}, label %b{on_false}"
            );
        }
        Exit::Switch(targets) => {
            let cases: String = (0..)
                .zip(&targets[1..])
                .map(|(case, target)| format!(" i32 {case}, label %b{target}"))
                .collect();
            emit!(
                draft,
                "switch i32 {number}, label %b{} [{cases} ]",
                targets[0]
            );
        }
    }
}
