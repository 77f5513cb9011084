//! Removes all debug info, leaving what a compiler would have made without `-g`.

mod loops;

use rustc_hash::FxHashSet;

use crate::context::Context;
use crate::entities::{Inst, Node};
use crate::function::Function;
use crate::instruction::Op;
use crate::module::{Item, Module};
use crate::node_map::NodeMap;
use crate::syntax::{Cursor, Definition, DefinitionKind, Kind};

/// Removes the records, the locations, and the metadata that only they needed.
pub fn strip_debug_info(module: &mut Module) {
    let Module {
        context,
        functions,
        items,
        ..
    } = module;
    for function in functions.iter_mut() {
        strip_function(context, function);
    }
    context.debug.new_locations.clear();
    items.retain(|item| !matches!(item, Item::DebugDeclaration(..)));

    let texts = || items.iter().filter_map(Item::text);
    let mut nodes = Nodes::default();
    for text in texts() {
        for definition in definitions(text) {
            let node = Node::named(&text[definition.name.start..definition.name.end]);
            nodes
                .contents
                .extend(node.map(|node| (node, &text[definition.contents..definition.span.end])));
        }
    }
    for text in texts() {
        let roots = definitions(text).filter(|definition| definition.kind != DefinitionKind::Node);
        for root in roots
            .filter_map(|definition| nodes.stripped(text, &definition))
            .collect::<Vec<_>>()
        {
            nodes.keep_referenced(&root);
        }
    }
    for function in functions.iter_mut() {
        nodes.remove_emptied_loops(context, function);
    }
    for function in functions.iter() {
        keep_used_by(context, function, &mut nodes);
    }
    let stripped: Vec<Option<String>> = items
        .iter()
        .map(|item| item.text().map(|text| nodes.strip_text(text)))
        .collect();
    for (item, text) in items.iter_mut().zip(stripped) {
        if let Some(text) = text {
            *item = Item::Text(text.into());
        }
    }
}

fn strip_function(context: &mut Context, function: &mut Function) {
    function.header = without_dbg_attachments(&function.header);
    for block in function.blocks().collect::<Vec<_>>() {
        function.drop_records(block);
        // `llvm.dbg.addr` has no record form, so it is carried as a call.
        let is_debug_call = |&inst: &Inst| match function[inst].op {
            Op::Carried(template) => context.symbols[context.template(template).text]
                .contains("call void @llvm.dbg.addr("),
            _ => false,
        };
        for call in function
            .insts(block)
            .filter(is_debug_call)
            .collect::<Vec<_>>()
        {
            function.delete_inst(context, call);
        }
    }
    for data in function.insts.values_mut() {
        let instruction = &mut data.instruction;
        let is_kept = |kind: &str| !matches!(kind, "!DIAssignID" | "!heapallocsite");
        instruction.location = None.into();
        instruction.attachments = instruction
            .attachments
            .expand()
            .and_then(|text| context.filter_attachments(text, is_kept))
            .into();
    }
}

fn keep_used_by(context: &Context, function: &Function, nodes: &mut Nodes) {
    nodes.keep_referenced(&function.header);
    for inst in function.blocks().flat_map(|block| function.insts(block)) {
        if let Some(attachments) = function[inst].attachments.expand() {
            nodes.keep_referenced(&context.symbols[attachments]);
        }
        if let Op::Carried(template) = function[inst].op {
            nodes.keep_referenced(&context.symbols[context.template(template).text]);
        }
    }
}

/// The definitions of a text that the reader has accepted.
pub(crate) fn definitions(text: &str) -> impl Iterator<Item = Definition> {
    let mut cursor = Cursor::new(text, 0);
    std::iter::from_fn(move || cursor.definition(&mut |_| {}).ok().flatten())
}

/// The numbered nodes.
#[derive(Default)]
struct Nodes<'a> {
    contents: NodeMap<&'a str>,
    kept: FxHashSet<Node>,
    /// For each node under a loop's metadata, whether it holds nothing but locations.
    only_locations: NodeMap<bool>,
}

impl Nodes<'_> {
    /// Keeps the nodes that `text` refers to, directly or not.
    fn keep_referenced(&mut self, text: &str) {
        let mut pending = vec![text.to_owned()];
        while let Some(text) = pending.pop() {
            for node in Cursor::tokens(&text).filter_map(|(_, spelling)| Node::named(spelling)) {
                if self.kept.insert(node) {
                    pending.extend(
                        self.contents
                            .get(&node)
                            .map(|contents| self.without_locations(contents)),
                    );
                }
            }
        }
    }

    fn strip_text(&self, text: &str) -> String {
        let (mut stripped, mut copied) = (String::new(), 0);
        for definition in definitions(text) {
            let name = &text[definition.name.start..definition.name.end];
            let is_kept = Node::named(name).is_none_or(|node| self.kept.contains(&node));
            let gap = &text[copied..definition.span.start];
            match is_kept.then(|| self.stripped(text, &definition)).flatten() {
                Some(kept) => stripped.extend([gap, &kept]),
                None => stripped.push_str(gap.strip_suffix('\n').unwrap_or(gap)),
            }
            copied = definition.span.end;
        }
        stripped + &text[copied..]
    }

    /// What is left of a definition, if anything.
    fn stripped(&self, text: &str, definition: &Definition) -> Option<String> {
        let whole = &text[definition.span.clone()];
        match definition.kind {
            DefinitionKind::NamedNode
                if whole.starts_with("!llvm.dbg.") || whole.starts_with("!llvm.gcov") =>
            {
                None
            }
            DefinitionKind::Node => {
                let (name, contents) = whole.split_at(definition.contents - definition.span.start);
                Some(name.to_owned() + &self.without_locations(contents))
            }
            _ => Some(without_dbg_attachments(whole)),
        }
    }
}

fn without_dbg_attachments(text: &str) -> String {
    let (mut kept, mut copied) = (String::new(), 0);
    let mut cursor = Cursor::new(text, 0);
    while cursor.token.kind != Kind::End {
        let start = cursor.taken_end;
        cursor.eat(b',');
        let token = cursor.take();
        if cursor.spelling(token) == "!dbg" && cursor.copy_node(&mut String::new()).is_ok() {
            kept.push_str(&text[copied..start]);
            copied = cursor.taken_end;
        }
    }
    kept + &text[copied..]
}
