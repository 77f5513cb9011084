//! A loop's metadata lists the locations of its start and end. They go, and so does each tuple
//! that held nothing else, up to the `!llvm.loop` attachment itself.

use super::Nodes;
use crate::context::Context;
use crate::entities::Node;
use crate::function::Function;
use crate::syntax::Cursor;

const LOOP: &str = "!llvm.loop";

impl Nodes<'_> {
    pub(super) fn remove_emptied_loops(&mut self, context: &mut Context, function: &mut Function) {
        for data in function.insts.values_mut() {
            let attachments = &mut data.instruction.attachments;
            let Some(text) = attachments.expand() else {
                continue;
            };
            let node = Cursor::tokens(&context.symbols[text])
                .skip_while(|&(_, kind)| kind != LOOP)
                .nth(1)
                .and_then(|(_, name)| Node::named(name));
            if node.is_some_and(|node| self.examine(node)) {
                *attachments = context.filter_attachments(text, |kind| kind != LOOP).into();
            }
        }
    }

    /// The contents of a node, without the operands that are locations or hold only those.
    pub(super) fn without_locations(&self, contents: &str) -> String {
        let Some((opening, operands)) = tuple(contents) else {
            return contents.to_owned();
        };
        let kept: Vec<String> = operands
            .iter()
            .filter(|operand| !self.vanishes(operand))
            .map(|operand| self.without_locations(operand))
            .collect();
        if kept == operands {
            contents.to_owned()
        } else {
            format!("{opening}{}}}", kept.join(", "))
        }
    }

    /// Settles, from the leaves up, which tuples under `root` hold only locations, and if it does.
    fn examine(&mut self, root: Node) -> bool {
        let mut pending = vec![(root, false)];
        while let Some((node, are_operands_settled)) = pending.pop() {
            let contents = self.contents.get(&node).copied().unwrap_or_default();
            if are_operands_settled {
                let verdict = self.is_emptied(contents, Some(node));
                self.only_locations.insert(node, verdict);
            } else if !self.only_locations.contains_key(&node) && tuple(contents).is_some() {
                self.only_locations.insert(node, false);
                pending.push((node, true));
                let operands = Cursor::tokens(contents).filter_map(|(_, name)| Node::named(name));
                pending.extend(operands.map(|operand| (operand, false)));
            }
        }
        self.only_locations.get(&root) == Some(&true)
    }

    /// Whether `contents` are a tuple that has locations and, apart from `itself`, nothing else.
    fn is_emptied(&self, contents: &str, itself: Option<Node>) -> bool {
        let (_, mut operands) = tuple(contents).unwrap_or_default();
        operands.retain(|operand| itself.is_none() || Node::named(operand) != itself);
        !operands.is_empty() && operands.iter().all(|operand| self.vanishes(operand))
    }

    fn vanishes(&self, operand: &str) -> bool {
        match Node::named(operand) {
            Some(node) => {
                self.only_locations.get(&node) == Some(&true)
                    || self.contents.get(&node).copied().is_some_and(is_location)
            }
            None => is_location(operand) || self.is_emptied(operand, None),
        }
    }
}

fn is_location(contents: &str) -> bool {
    Cursor::tokens(contents)
        .take(2)
        .any(|(_, class)| class == "!DILocation")
}

/// The text up to the first operand, and the operands, if `contents` are a tuple.
fn tuple(contents: &str) -> Option<(&str, Vec<&str>)> {
    let mut cursor = Cursor::new(contents, 0);
    cursor.eat_word("distinct");
    (cursor.eat(b'!') && cursor.eat(b'{')).then_some(())?;
    let (opening, mut operands) = (&contents[..cursor.taken_end], Vec::new());
    while !cursor.at(b'}') {
        let start = cursor.token.start;
        cursor.skip_item(&mut |_| {}).ok()?;
        while !cursor.at(b',') && !cursor.at(b'}') {
            cursor.skip_item(&mut |_| {}).ok()?;
        }
        operands.push(&contents[start..cursor.taken_end]);
        cursor.eat(b',');
    }
    Some((opening, operands))
}
