//! The order of the blocks, and their creation and deletion.

use super::{BlockData, Function, Name};
use crate::context::Context;
use crate::entities::Block;

impl Function {
    /// The entry block.
    #[inline]
    pub fn entry(&self) -> Block {
        self.first_block
            .expect("the reader refuses a function without blocks")
    }

    /// The blocks in layout order.
    #[inline]
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        std::iter::successors(self.first_block.expand(), |&block| self.next_block(block))
    }

    /// The block after `block` in layout order.
    #[inline]
    pub fn next_block(&self, block: Block) -> Option<Block> {
        self.blocks[block].next.expand()
    }

    /// Whether a `blockaddress` names `block`, which must then keep its label.
    #[inline]
    pub fn is_address_taken(&self, block: Block) -> bool {
        self.blocks[block].address_taken
    }

    /// An empty block after `previous`, named for `source`.
    pub fn new_block_after(&mut self, previous: Block, source: Block) -> Block {
        let name = match self.blocks[source].name {
            Name::Named(base) | Name::Derived(base) => Name::Derived(base),
            _ => Name::Unnamed,
        };
        let block = self.blocks.push(BlockData {
            name,
            ..BlockData::default()
        });
        self.link_block(block, Some(previous));
        block
    }

    /// Deletes `block`, which nothing may jump to, with all that it holds.
    #[inline]
    pub fn delete_block(&mut self, context: &mut Context, block: Block) {
        self.clear_block(context, block);
        self.unlink_block(block);
        self.blocks[block].preds.shrink_to_fit();
    }

    /// Removes the edges, instructions and records of `block`. Its results become poison.
    pub fn clear_block(&mut self, context: &mut Context, block: Block) {
        for edge in std::mem::take(&mut self.blocks[block].succs) {
            self.detach_edge(edge);
        }
        self.drop_records(block);
        while let Some(inst) = self.blocks[block].last_inst.expand() {
            self.delete_inst(context, inst);
        }
    }

    pub(crate) fn new_unplaced_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    pub(crate) fn append_block(&mut self, block: Block) {
        self.link_block(block, self.last_block.expand());
    }

    /// The block before `block` in layout order.
    #[inline]
    pub fn previous_block(&self, block: Block) -> Option<Block> {
        self.blocks[block].previous.expand()
    }

    /// Puts `block` after `previous`, or first.
    pub(super) fn link_block(&mut self, block: Block, previous: Option<Block>) {
        let next = previous.map_or(self.first_block.expand(), |previous| {
            self.next_block(previous)
        });
        self.join_blocks(previous, Some(block));
        self.join_blocks(Some(block), next);
    }

    pub(super) fn unlink_block(&mut self, block: Block) {
        self.join_blocks(self.previous_block(block), self.next_block(block));
    }

    fn join_blocks(&mut self, earlier: Option<Block>, later: Option<Block>) {
        self.tally.cfg_steps += 1;
        match earlier {
            Some(earlier) => self.blocks[earlier].next = later.into(),
            None => self.first_block = later.into(),
        }
        match later {
            Some(later) => self.blocks[later].previous = earlier.into(),
            None => self.last_block = earlier.into(),
        }
    }
}
