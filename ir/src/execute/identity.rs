//! Recognizes a variable of one module in another, whose metadata may be numbered differently.

use std::hash::{DefaultHasher, Hash, Hasher};

use cranelift_entity::PrimaryMap;

use crate::debug_info::{DebugInfo, VariableData};
use crate::entities::{Node, Variable};
use crate::module::{Item, Module};
use crate::node_map::NodeMap;
use crate::strip::definitions;
use crate::syntax::{Cursor, Kind};

/// A digest for each variable. Those of two inlined calls at one line and column may be equal.
pub(super) type Identities = PrimaryMap<Variable, u64>;

/// The fields that say where in the source a variable or scope is.
const NAMING_FIELDS: [&str; 4] = ["name:", "arg:", "line:", "column:"];

/// Identities under which the same variable is equal in both modules.
pub(super) fn identities(modules: [&Module; 2]) -> [Identities; 2] {
    let are_numbered_alike = texts(modules[0]).eq(texts(modules[1]));
    modules.map(|module| {
        let debug = &module.context.debug;
        let variables = debug.variables.values();
        if are_numbered_alike {
            let by_number = |data: &VariableData| digest((data.node, data.inlined_at.expand()));
            variables.map(by_number).collect()
        } else {
            let mut source = Source::of(module);
            variables.map(|data| source.variable(data)).collect()
        }
    })
}

fn texts(module: &Module) -> impl Iterator<Item = &str> {
    module.items.iter().filter_map(Item::text)
}

fn digest(key: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    hasher.finish()
}

/// Digests of what a module's metadata says about the source.
struct Source<'a> {
    debug: &'a DebugInfo,
    contents: NodeMap<&'a str>,
    calls: NodeMap<u64>,
}

impl<'a> Source<'a> {
    fn of(module: &'a Module) -> Self {
        let context = &module.context;
        let numbered = texts(module).flat_map(|text| {
            definitions(text).filter_map(move |definition| {
                let node = Node::named(&text[definition.name.start..definition.name.end])?;
                Some((node, &text[definition.contents..definition.span.end]))
            })
        });
        let in_place = context.debug.inline_nodes.iter();
        let in_place = in_place.map(|(&node, &text)| (node, &context.symbols[text]));
        Source {
            debug: &context.debug,
            contents: numbered.chain(in_place).collect(),
            calls: NodeMap::default(),
        }
    }

    fn variable(&mut self, data: &VariableData) -> u64 {
        let call = self.call(data.inlined_at.expand());
        digest((self.naming(data.node), self.naming(data.scope), call))
    }

    fn call(&mut self, innermost: Option<Node>) -> u64 {
        let locations = &self.debug.locations;
        let unknown: Vec<Node> =
            std::iter::successors(innermost, |call| locations[call].inlined_at)
                .take_while(|call| !self.calls.contains_key(call))
                .collect();
        for call in unknown.into_iter().rev() {
            let location = locations[&call];
            let caller = location.inlined_at.map(|caller| self.calls[&caller]);
            let place = (location.line, location.column, self.naming(location.scope));
            self.calls.insert(call, digest((place, caller)));
        }
        innermost.map_or(0, |call| self.calls[&call])
    }

    /// The values of the node's own naming fields. LLVM prints most of them only if they are not 0.
    fn naming(&self, node: Node) -> [&'a str; NAMING_FIELDS.len()] {
        let mut values = ["0"; NAMING_FIELDS.len()];
        let mut cursor = Cursor::new(self.contents.get(&node).copied().unwrap_or_default(), 0);
        cursor.eat_word("distinct");
        cursor.take();
        cursor.eat(b'(');
        while cursor.token.kind != Kind::End {
            let label = cursor.spelling(cursor.token);
            if cursor.skip_item(&mut |_| {}).is_err() {
                break;
            }
            if let Some(index) = NAMING_FIELDS.iter().position(|&field| field == label) {
                values[index] = cursor.spelling(cursor.token);
            }
        }
        values
    }
}
