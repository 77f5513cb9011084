//! The instructions of a random function. None can make poison or trap, and each reads only
//! values that dominate it.

use super::graph::Graph;
use crate::draft::Draft;

const WIDTHS: [u8; 5] = [1, 1, 8, 32, 32];
const PREDICATES: [&str; 14] = [
    "eq", "eq", "eq", "ne", "ne", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge",
];
/// How many dominators up an operand may be defined.
const LOOK_BACK: usize = 4;

/// A value `%v{block}.{index}`.
pub(super) struct Definition {
    pub width: u8,
    /// What follows the `=`; none for a phi, whose values may be in blocks not yet drawn.
    pub text: Option<String>,
}

/// The values of every block drawn so far.
pub(super) struct Values<'a> {
    pub graph: &'a Graph,
    pub blocks: Vec<Vec<Definition>>,
}

impl Values<'_> {
    pub fn draw_block(&mut self, draft: &mut Draft, block: u32) {
        self.blocks.push(Vec::new());
        let phis = if self.graph.preds[block as usize].is_empty() {
            0
        } else {
            draft.below(3)
        };
        for _ in 0..phis {
            let width = *draft.pick(&WIDTHS);
            self.blocks[block as usize].push(Definition { width, text: None });
        }
        for _ in 0..*draft.pick(&[0, 0, 0, 1, 1, 2, 3, 4]) {
            let (width, text) = self.instruction(draft, block);
            self.blocks[block as usize].push(Definition {
                width,
                text: Some(text),
            });
        }
    }

    /// A value that is available at the end of `block`, as far as that is drawn.
    pub fn operand(&self, draft: &mut Draft, block: u32, width: u8) -> String {
        let scope =
            std::iter::successors(Some(block), |&block| self.graph.dominators[block as usize])
                .take(LOOK_BACK);
        let values_of = |block: u32| {
            let definitions = self
                .blocks
                .get(block as usize)
                .map_or(&[][..], Vec::as_slice)
                .iter()
                .enumerate()
                .rev();
            definitions
                .filter(|(_, definition)| definition.width == width)
                .map(move |(index, _)| format!("%v{block}.{index}"))
        };
        let mut candidates: Vec<String> = scope.flat_map(values_of).collect();
        if width == 32 {
            candidates.extend(["%x".to_owned(), "%y".to_owned()]);
        }
        match candidates.len() as u32 {
            0 => constant(draft, width),
            // Recent values are likelier, so that conditions are correlated.
            count => candidates.swap_remove(draft.below(count).min(draft.below(count)) as usize),
        }
    }

    /// Mostly a constant, which is what makes a phi worth threading.
    pub fn operand_or_constant(&self, draft: &mut Draft, block: u32, width: u8) -> String {
        if draft.below(3) == 0 {
            self.operand(draft, block, width)
        } else {
            constant(draft, width)
        }
    }

    pub fn comparison(&self, draft: &mut Draft, block: u32) -> String {
        let width = *draft.pick(&[8, 32, 32, 32]);
        let (left, right) = (
            self.operand(draft, block, width),
            self.operand_or_constant(draft, block, width),
        );
        format!("icmp {} i{width} {left}, {right}", draft.pick(&PREDICATES))
    }

    fn instruction(&self, draft: &mut Draft, block: u32) -> (u8, String) {
        let width = *draft.pick(&WIDTHS);
        let (left, right) = (
            self.operand(draft, block, width),
            self.operand_or_constant(draft, block, width),
        );
        let text = match (draft.below(8), width) {
            (0, 1) => format!("call i1 @ask(i32 {})", self.operand(draft, block, 32)),
            (0, 32) => format!("call i32 @get(i32 {left})"),
            (1 | 2, 1) => self.comparison(draft, block),
            (1, _) => format!(
                "{} i{width} {left}, {}",
                draft.pick(&["shl", "lshr", "ashr", "udiv", "urem", "sdiv", "srem"]),
                1 + draft.below(3)
            ),
            (3, 32) | (2, 8) => {
                let from = if width == 8 { 1 } else { *draft.pick(&[1, 8]) };
                format!(
                    "{} i{from} {} to i{width}",
                    draft.pick(&["zext", "sext"]),
                    self.operand(draft, block, from)
                )
            }
            (3, _) => format!("trunc i32 {} to i{width}", self.operand(draft, block, 32)),
            (4, _) => format!(
                "select i1 {}, i{width} {left}, i{width} {right}",
                self.operand(draft, block, 1)
            ),
            (_, 1) => format!("{} i1 {left}, {right}", draft.pick(&["and", "or", "xor"])),
            _ => format!(
                "{} i{width} {left}, {right}",
                draft.pick(&["add", "add", "add", "sub", "mul", "and", "or", "xor"])
            ),
        };
        (width, text)
    }
}

/// From a small set, so that constants often meet their equals.
fn constant(draft: &mut Draft, width: u8) -> String {
    if width == 1 {
        (draft.below(2) == 1).to_string()
    } else {
        draft.pick(&[0, 0, 1, 1, 2, 3, -1, 127]).to_string()
    }
}
