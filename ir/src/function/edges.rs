//! Edges, and the phi operands that go with them.

use smallvec::{SmallVec, smallvec};

use super::{EdgeData, Function, Instruction};
use crate::context::Context;
use crate::entities::{Block, Constant, Edge, Inst, Type, Value};
use crate::instruction::Op;

impl Function {
    /// The edges into `block`.
    #[inline]
    pub fn preds(&self, block: Block) -> &[Edge] {
        &self.blocks[block].preds
    }

    /// The edges out of `block`, in the order of its terminator.
    #[inline]
    pub fn succs(&self, block: Block) -> &[Edge] {
        &self.blocks[block].succs
    }

    /// The block that `edge` leaves.
    #[inline]
    pub fn source(&self, edge: Edge) -> Block {
        self.edges[edge].from
    }

    /// The block that `edge` enters.
    #[inline]
    pub fn target(&self, edge: Edge) -> Block {
        self.edges[edge].to
    }

    /// The switch case that takes `edge`.
    #[inline]
    pub fn case(&self, edge: Edge) -> Option<Value> {
        self.edges[edge].case.map(Value::Constant)
    }

    /// The value that `phi` takes when its block is entered by `edge`.
    #[inline]
    pub fn incoming(&self, phi: Inst, edge: Edge) -> Value {
        self.operand(phi, self.edges[edge].position as usize)
    }

    /// The values that the phis of the target take on `edge`.
    #[inline]
    pub fn incoming_values(&self, edge: Edge) -> SmallVec<[Value; 4]> {
        self.phis(self.target(edge))
            .map(|phi| self.incoming(phi, edge))
            .collect()
    }

    /// Gives `from` another successor, on which the phis of `to` take `incoming`.
    #[inline]
    pub fn add_edge(&mut self, from: Block, to: Block, incoming: &[Value]) -> Edge {
        let edge = self.new_unattached_edge(from, to, None);
        self.attach_edge(edge, to, incoming);
        edge
    }

    /// Ends `from`, which has no terminator yet, with a jump.
    #[inline]
    pub fn append_jump(&mut self, from: Block, to: Block, incoming: &[Value]) -> Edge {
        self.append(from, Instruction::new(Op::Jump, Type::VOID), &[]);
        self.add_edge(from, to, incoming)
    }

    /// Makes `edge` enter `to`, whose phis take `incoming` on it.
    #[inline]
    pub fn redirect_edge(&mut self, edge: Edge, to: Block, incoming: &[Value]) {
        self.detach_edge(edge);
        self.attach_edge(edge, to, incoming);
    }

    /// Turns the terminator that `kept` leaves from into a jump along it.
    pub fn keep_only_edge(&mut self, context: &mut Context, kept: Edge) {
        let block = self.source(kept);
        for edge in std::mem::replace(&mut self.blocks[block].succs, smallvec![kept]) {
            if edge != kept {
                self.detach_edge(edge);
            }
        }
        let terminator = self.terminator(block);
        self.clear_operands(terminator);
        self[terminator].op = Op::Jump;
        // Branch weights and the like describe a choice that is gone.
        self[terminator].attachments = self[terminator]
            .attachments
            .expand()
            .and_then(|text| context.filter_attachments(text, |kind| kind == "!llvm.loop"))
            .into();
    }

    pub(crate) fn new_unattached_edge(
        &mut self,
        from: Block,
        to: Block,
        case: Option<Constant>,
    ) -> Edge {
        let edge = self.edges.push(EdgeData {
            from,
            to,
            position: 0,
            case: case.into(),
        });
        self.blocks[from].succs.push(edge);
        edge
    }

    pub(crate) fn attach_edge(&mut self, edge: Edge, to: Block, incoming: &[Value]) {
        self.tally.cfg_steps += 1;
        self.edges[edge].to = to;
        self.edges[edge].position = self.blocks[to].preds.len() as u32;
        self.blocks[to].preds.push(edge);
        let mut next = self.first_inst(to);
        for &value in incoming {
            let phi = next.expect("one value per phi");
            self.push_operand(phi, value);
            next = self.next_inst(phi);
        }
    }

    pub(super) fn detach_edge(&mut self, edge: Edge) {
        self.tally.cfg_steps += 1;
        let EdgeData { to, position, .. } = self.edges[edge];
        self.blocks[to].preds.swap_remove(position as usize);
        if let Some(&moved) = self.blocks[to].preds.get(position as usize) {
            self.edges[moved].position = position;
        }
        let mut next = self.first_inst(to);
        while let Some(phi) = next.filter(|&inst| self[inst].op == Op::Phi) {
            self.swap_remove_operand(phi, position as usize);
            next = self.next_inst(phi);
        }
    }
}
