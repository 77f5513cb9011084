//! After a block is cloned, gives each outside use of its values the copy that reaches it.
//!
//! ```text
//!   block: %v    clone: %v'          block: %v    clone: %v'
//!          \      /            =>           \      /
//!           use %v                     use phi(%v, %v')
//! ```
//!
//! Every block between the two definitions and the uses gets a tentative phi; those with a single
//! value are resolved away, and only the rest are made. It costs as much as those blocks' edges.

use cranelift_entity::SecondaryMap;
use dbgstress_ir::internal::{Block, Context, Function, Inst, Instruction, Op, Use, Value};

/// Scratch space, kept between repairs.
#[derive(Default)]
pub(crate) struct SsaRepair {
    /// What is live at the end of each block of the region.
    reaching: SecondaryMap<Block, Option<Reaching>>,
    /// The blocks between the definitions and the uses, predecessors first where there is no cycle.
    region: Vec<Block>,
    path: Vec<(Block, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Reaching {
    Value(Value),
    /// Whatever that block ends up with; its own tentative phi, if it names itself.
    SameAs(Block),
}

/// The operand slots that read `inst` from outside its block.
pub(crate) fn outside_uses(function: &Function, inst: Inst) -> impl Iterator<Item = Use> {
    function
        .uses(inst)
        .filter(move |&slot| Some(function.block_of_use(slot)) != function.block_of(inst))
}

impl SsaRepair {
    /// Rewrites `uses` of `original`, now that `copy` defines the same value in another block.
    ///
    /// Debug records never cause a phi: they follow where `uses` gave their block a value, and
    /// become poison elsewhere.
    pub fn repair(
        &mut self,
        context: &mut Context,
        function: &mut Function,
        original: Inst,
        copy: Inst,
        uses: &[Use],
    ) {
        let homes = [original, copy]
            .map(|inst| function.block_of(inst).expect("both definitions are live"));
        self.reaching[homes[0]] = Some(Reaching::Value(Value::Inst(original)));
        self.reaching[homes[1]] = Some(Reaching::Value(Value::Inst(copy)));
        for &slot in uses {
            self.extend_region(function, function.block_of_use(slot));
        }
        if !self.region.is_empty() {
            while self.resolve_trivial_phis(function, context.poison(function[original].ty)) {}
            self.make_phis(function, Instruction::new(Op::Phi, function[original].ty));
        }
        for &slot in uses {
            function.set_use(slot, self.value_in(function.block_of_use(slot)));
        }
        function.redirect_debug_uses(original, |block, ty| match self.reaching[block] {
            Some(_) => self.value_in(block),
            None => context.poison(ty),
        });
        for block in self.region.drain(..).chain(homes) {
            self.reaching[block] = None;
        }
    }

    /// Walks back from `start` to the definitions.
    fn extend_region(&mut self, function: &mut Function, start: Block) {
        let mut entered = Some(start);
        loop {
            if let Some(block) = entered.filter(|&block| self.reaching[block].is_none()) {
                self.reaching[block] = Some(Reaching::SameAs(block));
                self.path.push((block, 0));
            }
            let Some((block, next_pred)) = self.path.last_mut() else {
                return;
            };
            function.tally.cfg_steps += 1;
            entered = function
                .preds(*block)
                .get(*next_pred)
                .map(|&edge| function.source(edge));
            *next_pred += 1;
            if entered.is_none() {
                self.region.push(*block);
                self.path.pop();
            }
        }
    }

    /// Returns whether it resolved any.
    fn resolve_trivial_phis(&mut self, function: &Function, poison: Value) -> bool {
        let mut resolved_any = false;
        for index in 0..self.region.len() {
            let block = self.region[index];
            let own = Reaching::SameAs(block);
            if self.reaching[block] != Some(own) {
                continue;
            }
            let mut incoming = function
                .preds(block)
                .iter()
                .map(|&edge| self.resolve(function.source(edge)))
                .filter(|&value| value != own);
            let first = incoming.next().unwrap_or(Reaching::Value(poison));
            if incoming.all(|value| value == first) {
                self.reaching[block] = Some(first);
                resolved_any = true;
            }
        }
        resolved_any
    }

    fn make_phis(&mut self, function: &mut Function, phi: Instruction) {
        let mut phis = Vec::new();
        for &block in &self.region {
            if self.reaching[block] == Some(Reaching::SameAs(block)) {
                let inst = function.insert(block, function.first_inst(block), phi, &[]);
                self.reaching[block] = Some(Reaching::Value(Value::Inst(inst)));
                phis.push((block, inst));
            }
        }
        for (block, phi) in phis {
            for position in 0..function.preds(block).len() {
                function.push_operand(
                    phi,
                    self.value_in(function.source(function.preds(block)[position])),
                );
            }
        }
    }

    fn value_in(&mut self, block: Block) -> Value {
        match self.resolve(block) {
            Reaching::Value(value) => value,
            Reaching::SameAs(_) => unreachable!("every tentative phi was resolved or made"),
        }
    }

    /// Follows the links from `block` to a value or a tentative phi, shortening them on the way.
    fn resolve(&mut self, mut block: Block) -> Reaching {
        loop {
            match self.reaching[block].expect("the region holds all its predecessors") {
                Reaching::SameAs(next) if next != block => {
                    self.reaching[block] = self.reaching[next];
                    block = next;
                }
                end => return end,
            }
        }
    }
}
