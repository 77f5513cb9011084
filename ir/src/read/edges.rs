//! Once all blocks are read: attaches the edges and lines the phis' values up with them.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::body::BodyReader;
use crate::entities::{Block, Edge, Inst, Value};
use crate::syntax::{Fault, Parse};

/// A phi as the text lists it.
pub(super) struct PendingPhi {
    pub inst: Inst,
    pub block: Block,
    pub entries: Vec<(Block, Value)>,
}

impl BodyReader<'_, '_> {
    pub fn attach_edges(&mut self) -> Parse<()> {
        let mut incoming: SecondaryMap<Block, SmallVec<[Edge; 4]>> = SecondaryMap::new();
        for (edge, data) in self.function.edges.iter() {
            incoming[data.to].push(edge);
        }
        let phis = std::mem::take(&mut self.phis);
        // A block's predecessors take the order of its first phi, which the others usually share.
        for phis in phis.chunk_by(|a, b| a.block == b.block) {
            incoming[phis[0].block] = self.edges_of(&phis[0], &incoming[phis[0].block])?;
        }
        for (block, edges) in incoming.iter() {
            for &edge in edges {
                self.function.attach_edge(edge, block, &[]);
            }
        }
        for phi in &phis {
            let edges = self.edges_of(phi, &incoming[phi.block])?;
            let mut values: SmallVec<[_; 4]> = edges
                .iter()
                .zip(&phi.entries)
                .map(|(&edge, &(_, value))| (self.function.edges[edge].position, value))
                .collect();
            if edges != incoming[phi.block] {
                values.sort_unstable_by_key(|&(position, _)| position);
                self.function
                    .phi_orders
                    .insert(phi.inst, edges.into_boxed_slice());
            }
            for (_, value) in values {
                self.function.push_operand(phi.inst, value);
            }
        }
        Ok(())
    }

    /// The edge that each entry of `phi` is for.
    fn edges_of(&self, phi: &PendingPhi, edges: &[Edge]) -> Parse<SmallVec<[Edge; 4]>> {
        let sources = || phi.entries.iter().map(|&(source, _)| source);
        if sources().eq(edges.iter().map(|&edge| self.function.source(edge))) {
            return Ok(edges.into());
        }
        let mut by_source: FxHashMap<Block, SmallVec<[Edge; 4]>> = FxHashMap::default();
        for &edge in edges.iter().rev() {
            by_source
                .entry(self.function.source(edge))
                .or_default()
                .push(edge);
        }
        let matched: Option<SmallVec<_>> = sources()
            .map(|source| by_source.get_mut(&source)?.pop())
            .collect();
        matched
            .filter(|matched| matched.len() == edges.len())
            .ok_or_else(|| {
                Fault::at(
                    self.offsets[phi.inst] as usize,
                    "this phi's entries do not match the predecessors of its block",
                )
            })
    }
}
