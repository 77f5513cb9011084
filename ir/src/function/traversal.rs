//! Depth-first search from the entry block, without recursion.

use cranelift_entity::EntitySet;

use super::Function;
use crate::entities::Block;

impl Function {
    /// The blocks that the entry block reaches.
    #[inline]
    pub fn reachable_blocks(&self) -> EntitySet<Block> {
        self.depth_first(|_, _| {}, |_| {})
    }

    /// The targets of the back edges. Every reachable cycle, reducible or not, holds one.
    pub fn loop_headers(&self) -> EntitySet<Block> {
        let mut headers = EntitySet::new();
        self.depth_first(
            |_, _| {},
            |header| {
                headers.insert(header);
            },
        );
        headers
    }

    /// Calls `enter(block, parent)` in preorder, and `close_cycle` with each back edge's target.
    pub(crate) fn depth_first(
        &self,
        mut enter: impl FnMut(Block, Option<Block>),
        mut close_cycle: impl FnMut(Block),
    ) -> EntitySet<Block> {
        let mut seen = EntitySet::with_capacity(self.blocks.len());
        let mut finished = EntitySet::with_capacity(self.blocks.len());
        let mut path = vec![(self.entry(), 0u32)];
        seen.insert(self.entry());
        enter(self.entry(), None);
        while let Some((block, next_successor)) = path.last_mut() {
            let block = *block;
            let Some(&edge) = self.succs(block).get(*next_successor as usize) else {
                finished.insert(block);
                path.pop();
                continue;
            };
            *next_successor += 1;
            let target = self.target(edge);
            if seen.insert(target) {
                enter(target, Some(block));
                path.push((target, 0));
            } else if !finished.contains(target) {
                close_cycle(target);
            }
        }
        seen
    }
}
