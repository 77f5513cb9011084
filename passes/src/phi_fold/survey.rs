//! What phi folding asks about a block for each of its phis, worked out once.

use cranelift_entity::{EntitySet, SecondaryMap};
use dbgstress_ir::internal::{Block, Context, Edge, Function, Inst, Role, Value};

pub(super) struct Survey {
    /// Dead code may define an operation in terms of itself, which would sink for ever.
    pub reachable: EntitySet<Block>,
    heads: SecondaryMap<Block, Option<Inst>>,
    blocks_that_write: EntitySet<Block>,
    /// The instructions that something later in their block may write memory after.
    before_a_write: EntitySet<Inst>,
    has_swifterror_param: bool,
}

impl Survey {
    pub fn of(context: &Context, function: &Function) -> Self {
        let (mut blocks_that_write, mut before_a_write) = (EntitySet::new(), EntitySet::new());
        let may_write = |&inst: &Inst| {
            function
                .role(context, inst)
                .is_some_and(|role| role != Role::Pure)
        };
        for block in function.blocks() {
            let Some(last_write) = function.insts(block).filter(may_write).last() else {
                continue;
            };
            blocks_that_write.insert(block);
            for inst in function.insts(block).take_while(|&inst| inst != last_write) {
                before_a_write.insert(inst);
            }
        }
        Survey {
            reachable: function.reachable_blocks(),
            heads: SecondaryMap::new(),
            blocks_that_write,
            before_a_write,
            has_swifterror_param: function.has_swifterror_param(),
        }
    }

    /// The first instruction of `block` after its phis.
    pub fn head(&mut self, function: &Function, block: Block) -> Inst {
        let known = self.heads[block].filter(|&head| function.block_of(head).is_some());
        *self.heads[block].insert(known.unwrap_or_else(|| function.first_non_phi(block)))
    }

    pub fn note_new_head(&mut self, block: Block, head: Inst) {
        self.heads[block] = Some(head);
        if self.blocks_that_write.contains(block) {
            self.before_a_write.insert(head);
        }
    }

    /// Whether `load` would read the same at the far end of `edge`, through a phi of its pointer.
    pub fn can_sink_load(
        &self,
        context: &Context,
        function: &Function,
        load: Inst,
        edge: Edge,
    ) -> bool {
        // No phi may read a `swifterror` slot, and one that reads any stack slot keeps it in memory.
        let is_slot = match function.operand(load, 0) {
            Value::Inst(pointer) => function.role(context, pointer) == Some(Role::Memory),
            Value::Param(_) => self.has_swifterror_param,
            Value::Constant(_) => false,
        };
        !is_slot
            && function.block_of(load) == Some(function.source(edge))
            && !self.before_a_write.contains(load)
    }
}
