//! The control flow of a random function.

use crate::draft::Draft;

/// How far ahead or back an edge may reach. Short edges keep the joins, and the work, local.
const REACH: u32 = 5;

pub(super) struct Graph {
    pub exits: Vec<Exit>,
    /// One entry per edge.
    pub preds: Vec<Vec<u32>>,
    /// The immediate dominator of each block; none for the entry and for dead blocks.
    pub dominators: Vec<Option<u32>>,
}

pub(super) enum Exit {
    Return,
    Jump(u32),
    Branch([u32; 2]),
    /// Back, as long as a call says so, or else on. No loop can therefore run for ever.
    Repeat([u32; 2]),
    /// The default comes first.
    Switch(Vec<u32>),
}

impl Exit {
    fn targets(&self) -> &[u32] {
        match self {
            Exit::Return => &[],
            Exit::Jump(target) => std::slice::from_ref(target),
            Exit::Branch(targets) | Exit::Repeat(targets) => targets,
            Exit::Switch(targets) => targets,
        }
    }
}

impl Graph {
    /// Edges go back to any nearby block, not just to dominators, so loops may be irreducible.
    pub fn draw(draft: &mut Draft, blocks: u32) -> Self {
        let exits: Vec<Exit> = (0..blocks)
            .map(|block| draw_exit(draft, block, blocks))
            .collect();
        let mut preds = vec![Vec::new(); blocks as usize];
        for (block, exit) in (0..).zip(&exits) {
            exit.targets()
                .iter()
                .for_each(|&target| preds[target as usize].push(block));
        }
        let dominators = dominators(&exits, &preds);
        Graph {
            exits,
            preds,
            dominators,
        }
    }
}

fn draw_exit(draft: &mut Draft, block: u32, blocks: u32) -> Exit {
    let ahead = |draft: &mut Draft| (block + 1 + draft.below(REACH)).min(blocks - 1);
    let near = |draft: &mut Draft| {
        if draft.below(3) == 0 {
            ahead(draft)
        } else {
            block + 1
        }
    };
    match draft.below(12) {
        _ if block + 1 == blocks => Exit::Return,
        0..=3 => Exit::Jump(near(draft)),
        4 if block > 0 => Exit::Repeat([block - draft.below(REACH.min(block)), near(draft)]),
        5 | 6 => Exit::Switch((0..2 + draft.below(4)).map(|_| ahead(draft)).collect()),
        _ if draft.below(2) == 0 => Exit::Branch([near(draft), ahead(draft)]),
        _ => Exit::Branch([ahead(draft), near(draft)]),
    }
}

/// Intersects the predecessors' dominators until nothing changes, in the order of a search.
fn dominators(exits: &[Exit], preds: &[Vec<u32>]) -> Vec<Option<u32>> {
    let mut rank = vec![None; exits.len()];
    let mut parents = vec![None; exits.len()];
    let mut order = vec![0];
    rank[0] = Some(0);
    for next in 0.. {
        let Some(&block) = order.get(next) else { break };
        for &target in exits[block as usize].targets() {
            if rank[target as usize].is_none() {
                (rank[target as usize], parents[target as usize]) =
                    (Some(order.len()), Some(block));
                order.push(target);
            }
        }
    }
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &block in &order[1..] {
            let live_preds = preds[block as usize]
                .iter()
                .copied()
                .filter(|&pred| rank[pred as usize].is_some());
            let common = live_preds.reduce(|mut a, mut b| {
                while a != b {
                    let later = if rank[a as usize] > rank[b as usize] {
                        &mut a
                    } else {
                        &mut b
                    };
                    *later = parents[*later as usize].expect("only the entry has no parent");
                }
                a
            });
            changed |= std::mem::replace(&mut parents[block as usize], common) != common;
        }
    }
    parents
}
