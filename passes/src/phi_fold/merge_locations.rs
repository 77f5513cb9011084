//! The location of one instruction that stands for two, by the rule of LLVM 16 and later.
//!
//! ```text
//!   a: 3:5 in g, inlined at 20:1 in f
//!   b: 3:9 in g, inlined at 20:7 in f    =>    3:0 in g, inlined at 20:0 in f
//! ```
//!
//! It takes time in proportion to the inline depth.

use dbgstress_ir::internal::{DebugInfo, Location, Node};
use rustc_hash::{FxHashMap, FxHashSet};

/// The merged location, and how many frames it took to find.
pub(super) fn merge_locations(
    debug: &mut DebugInfo,
    a: Option<Node>,
    b: Option<Node>,
) -> (Option<Node>, usize) {
    let (Some(a), Some(b)) = (a, b) else {
        return (None, 0);
    };
    if debug.representative(a) == debug.representative(b) {
        return (Some(a), 0);
    }
    let (frames_a, frames_b) = (frames(debug, a), frames(debug, b));
    let identity = |frame: &Location| (debug.scopes(frame.scope).last(), frame.inlined_at);
    let depths_in_a: FxHashMap<_, usize> = frames_a.iter().map(identity).zip(0..).collect();
    let shared = frames_b
        .iter()
        .enumerate()
        .find_map(|(in_b, frame)| Some((*depths_in_a.get(&identity(frame))?, in_b)));
    let mut merged = None;
    if let Some((in_a, in_b)) = shared {
        merged = frames_a[in_a].inlined_at;
        for (frame_a, frame_b) in frames_a[..=in_a]
            .iter()
            .rev()
            .zip(frames_b[..=in_b].iter().rev())
        {
            let Some(frame) = merge_frames(debug, frame_a, frame_b, merged) else {
                break;
            };
            merged = Some(debug.intern_location(frame));
        }
    }
    let nowhere = Location {
        line: 0,
        column: 0,
        inlined_at: None,
        implicit: false,
        atom: None,
        ..frames_a[0]
    };
    (
        merged.or_else(|| Some(debug.intern_location(nowhere))),
        frames_a.len() + frames_b.len(),
    )
}

/// A location and the calls that it was inlined at, innermost first.
fn frames(debug: &DebugInfo, node: Node) -> Vec<Location> {
    std::iter::successors(debug.location(debug.representative(node)), |frame| {
        debug.location(frame.inlined_at?)
    })
    .collect()
}

/// None if the two are in different subprograms.
fn merge_frames(
    debug: &DebugInfo,
    a: &Location,
    b: &Location,
    inlined_at: Option<Node>,
) -> Option<Location> {
    let around_a: FxHashSet<Node> = debug.scopes(a.scope).collect();
    let scope = debug
        .scopes(b.scope)
        .find(|scope| around_a.contains(scope))?;
    let same_line = a.line == b.line;
    // An atom is numbered within its inlined call.
    let atoms = [a, b]
        .into_iter()
        .filter(|frame| same_line && frame.inlined_at == inlined_at)
        .filter_map(|frame| frame.atom);
    Some(Location {
        line: if same_line { a.line } else { 0 },
        column: if same_line && a.column == b.column {
            a.column
        } else {
            0
        },
        scope,
        inlined_at,
        implicit: a.implicit && b.implicit,
        atom: atoms.min(),
    })
}
