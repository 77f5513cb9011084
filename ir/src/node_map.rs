//! A table by metadata number.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::entities::Node;

/// Numbers may be sparse, so this is no vector. Mostly they are dense and read in order, so the
/// hash keeps neighbours in neighbouring slots, where an ordinary one would miss the cache each time.
pub(crate) type NodeMap<V> = HashMap<Node, V, BuildHasherDefault<NeighbourlyHasher>>;

#[derive(Default)]
pub(crate) struct NeighbourlyHasher(u64);

impl Hasher for NeighbourlyHasher {
    fn finish(&self) -> u64 {
        // The low bits choose the slot. Adding higher ones keeps a stride from crowding one place.
        let slot = self.0 + (self.0 >> 8) + (self.0 >> 16);
        // The top seven bits tell the entries near that slot apart.
        slot | (slot << 57)
    }

    fn write_u32(&mut self, number: u32) {
        self.0 = number.into();
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("a node hashes as one u32");
    }
}
