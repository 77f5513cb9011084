//! The dominator tree, by semi-dominators and nearest common ancestors.

use cranelift_entity::SecondaryMap;

use crate::entities::Block;
use crate::function::Function;

const UNREACHABLE: u32 = u32::MAX;

/// Answers "does every path to this block pass that one?" in constant time.
pub(crate) struct Dominators {
    preorder: SecondaryMap<Block, u32>,
    /// By preorder number, the range of positions that a block's subtree of dominated blocks spans.
    spans: Vec<std::ops::Range<u32>>,
}

impl Dominators {
    pub fn of(function: &Function) -> Self {
        let mut preorder = SecondaryMap::with_default(UNREACHABLE);
        let (mut blocks, mut parents) = (Vec::new(), Vec::new());
        function.depth_first(
            |block, parent| {
                parents.push(parent.map_or(0, |parent| preorder[parent] as usize));
                preorder[block] = blocks.len() as u32;
                blocks.push(block);
            },
            |_| {},
        );
        let semi = semi_dominators(&parents, |number| {
            let preds = function.preds(blocks[number]).iter();
            preds
                .map(|&edge| preorder[function.source(edge)])
                .filter(|&pred| pred != UNREACHABLE)
        });
        let mut immediate = parents;
        for number in 1..immediate.len() {
            while immediate[number] > semi[number] {
                immediate[number] = immediate[immediate[number]];
            }
        }
        Dominators {
            preorder,
            spans: subtree_spans(&immediate),
        }
    }

    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.preorder[block] != UNREACHABLE
    }

    /// As in LLVM, every block dominates an unreachable one.
    #[inline]
    pub fn dominates(&self, upper: Block, lower: Block) -> bool {
        let span = |block| &self.spans[self.preorder[block] as usize];
        !self.is_reachable(lower)
            || self.is_reachable(upper) && span(upper).contains(&span(lower).start)
    }
}

fn semi_dominators<Preds: Iterator<Item = u32>>(
    parents: &[usize],
    preds: impl Fn(usize) -> Preds,
) -> Vec<usize> {
    let mut semi: Vec<usize> = (0..parents.len()).collect();
    // The least semi-dominator between a finished block and its shortcut up the search tree.
    let mut least = semi.clone();
    let mut shortcut = parents.to_vec();
    let mut path = Vec::new();
    for number in (1..parents.len()).rev() {
        for pred in preds(number).map(|pred| pred as usize) {
            let mut top = pred;
            while top > number && shortcut[top] > number {
                path.push(top);
                top = shortcut[top];
            }
            while let Some(below) = path.pop() {
                least[below] = least[below].min(least[top]);
                shortcut[below] = shortcut[top];
                top = below;
            }
            semi[number] = semi[number].min(least[pred]);
        }
        least[number] = semi[number];
    }
    semi
}

fn subtree_spans(immediate: &[usize]) -> Vec<std::ops::Range<u32>> {
    let mut sizes = vec![1; immediate.len()];
    for number in (1..immediate.len()).rev() {
        sizes[immediate[number]] += sizes[number];
    }
    let mut spans = vec![0..sizes[0]; immediate.len()];
    let mut next_free = vec![1; immediate.len()];
    for number in 1..immediate.len() {
        let start = next_free[immediate[number]];
        next_free[immediate[number]] += sizes[number];
        next_free[number] = start + 1;
        spans[number] = start..start + sizes[number];
    }
    spans
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// The definition: without `upper`, the entry no longer reaches `lower`.
    fn dominates_naively(function: &Function, upper: Block, lower: Block) -> bool {
        let (mut seen, mut pending) = (vec![upper], vec![function.entry()]);
        while let Some(block) = pending.pop() {
            if !seen.contains(&block) {
                seen.push(block);
                pending.extend(
                    function
                        .succs(block)
                        .iter()
                        .map(|&edge| function.target(edge)),
                );
            }
        }
        !seen[1..].contains(&lower)
    }

    #[test]
    fn agrees_with_the_definition_on_random_graphs() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..400 {
            let mut function = Function::default();
            let blocks: Vec<Block> = (0..rng.random_range(2..16))
                .map(|_| function.new_unplaced_block())
                .collect();
            for &block in &blocks {
                function.append_block(block);
                for _ in 0..rng.random_range(1..3) {
                    function.add_edge(block, blocks[rng.random_range(1..blocks.len())], &[]);
                }
            }
            let dominators = Dominators::of(&function);
            for (&upper, &lower) in blocks
                .iter()
                .flat_map(|upper| blocks.iter().map(move |lower| (upper, lower)))
            {
                assert_eq!(
                    dominators.dominates(upper, lower),
                    dominates_naively(&function, upper, lower)
                );
            }
        }
    }
}
