//! Reads the metadata that function bodies refer to, on demand, and finds which nodes are equal.

use std::fmt::Write;

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::context::Context;
use crate::debug_info::{ExpressionData, Location, PieceData, VariableData};
use crate::entities::{Expression, Node, Piece, Variable};
use crate::node_map::NodeMap;
use crate::syntax::{Cursor, Fault, Kind, Parse};

pub(super) struct Metadata<'a> {
    text: &'a str,
    /// Where the contents of each node start.
    offsets: NodeMap<u32>,
    /// The representative of each node read; none while the nodes that it refers to are being read.
    resolved: NodeMap<Option<Node>>,
    /// Variables and lexical blocks that are not `distinct`, by their fields.
    by_fields: FxHashMap<String, Node>,
    /// The subprogram or lexical block that each variable and `DILexicalBlockFile` belongs to.
    owners: NodeMap<Node>,
    expressions_by_spelling: FxHashMap<&'a str, Expression>,
    expressions: FxHashMap<String, Expression>,
    variables: FxHashMap<(Node, Option<Node>), Variable>,
    pieces: FxHashMap<PieceData, Piece>,
}

/// A specialized node, split into fields.
struct Fields<'a> {
    node: Node,
    offset: usize,
    class: &'a str,
    distinct: bool,
    scope: Option<Node>,
    inlined_at: Option<Node>,
    others: SmallVec<[(&'a str, &'a str); 6]>,
}

impl<'a> Metadata<'a> {
    pub fn new(text: &'a str, offsets: NodeMap<u32>, context: &mut Context) -> Self {
        context.debug.next_number = offsets.keys().max().map_or(0, |node| node.index() + 1);
        Metadata {
            text,
            offsets,
            resolved: NodeMap::default(),
            by_fields: FxHashMap::default(),
            owners: NodeMap::default(),
            expressions_by_spelling: FxHashMap::default(),
            expressions: FxHashMap::default(),
            variables: FxHashMap::default(),
            pieces: FxHashMap::default(),
        }
    }

    /// Takes a reference to a node, or a node spelled in place.
    pub fn node(&mut self, cursor: &mut Cursor<'a>, context: &mut Context) -> Parse<Node> {
        if cursor.token.kind == Kind::Node {
            let token = cursor.take();
            return Ok(
                Node::named(cursor.spelling(token)).expect("the outline checked every reference")
            );
        }
        let (offset, mut spelling) = (cursor.token.start, String::new());
        cursor.copy_node(&mut spelling)?;
        let node = context.debug.fresh_node();
        context
            .debug
            .inline_nodes
            .insert(node, context.symbols.intern(&spelling));
        self.offsets.insert(node, offset as u32);
        Ok(node)
    }

    /// Takes a node that must be a `DILocation`.
    pub fn location(&mut self, cursor: &mut Cursor<'a>, context: &mut Context) -> Parse<Node> {
        let offset = cursor.token.start;
        let node = self.node(cursor, context)?;
        let representative = self.resolve(node, context)?;
        context
            .debug
            .location(representative)
            .map(|_| node)
            .ok_or_else(|| Fault::at(offset, "expected a !DILocation"))
    }

    pub fn expression(
        &mut self,
        cursor: &mut Cursor<'a>,
        context: &mut Context,
    ) -> Parse<Expression> {
        let start = cursor.token;
        if start.kind == Kind::Node {
            let node = self.node(cursor, context)?;
            return self.expression(&mut self.contents(node), context);
        } else if cursor.spelling(start) != "!DIExpression" {
            return Err(cursor.expected("a !DIExpression"));
        }
        cursor.take();
        cursor.skip_item(&mut |_| {})?;
        let spelling = &cursor.text[start.end..cursor.taken_end];
        if let Some(&expression) = self.expressions_by_spelling.get(spelling) {
            return Ok(expression);
        }
        let is_term = |kind| matches!(kind, Kind::Word | Kind::Number);
        let terms: Vec<&str> = Cursor::tokens(spelling)
            .filter(|(token, _)| is_term(token.kind))
            .map(|(_, term)| term)
            .collect();
        let expression = *self
            .expressions
            .entry(terms.join(", "))
            .or_insert_with_key(|joined| {
                let fragment = match terms[..] {
                    [.., "DW_OP_LLVM_fragment", offset, size] => {
                        offset.parse().ok().zip(size.parse().ok())
                    }
                    _ => None,
                };
                let is_inert = |term: &&str| {
                    !term.starts_with("DW_OP")
                        || matches!(
                            *term,
                            "DW_OP_LLVM_fragment" | "DW_OP_LLVM_arg" | "DW_OP_LLVM_tag_offset"
                        )
                };
                let text = context.symbols.store(&format!("!DIExpression({joined})"));
                context.debug.expressions.push(ExpressionData {
                    text,
                    fragment,
                    computes: !terms.iter().all(is_inert),
                })
            });
        self.expressions_by_spelling.insert(spelling, expression);
        Ok(expression)
    }

    /// The piece that a record describes.
    pub fn piece(
        &mut self,
        subject: Node,
        location: Location,
        expression: Expression,
        context: &mut Context,
    ) -> Parse<Piece> {
        let (node, inlined_at) = (self.resolve(subject, context)?, location.inlined_at);
        // A label's own scope is not read. It is that of its record.
        let scope = self.owners.get(&node).copied();
        let data = VariableData {
            node,
            scope: scope.unwrap_or_else(|| self.owner(location.scope)),
            inlined_at: inlined_at.into(),
        };
        let debug = &mut context.debug;
        let variable = *self
            .variables
            .entry((node, inlined_at))
            .or_insert_with(|| debug.variables.push(data));
        let piece = PieceData {
            variable,
            fragment: debug.expressions[expression].fragment,
        };
        Ok(*self
            .pieces
            .entry(piece)
            .or_insert_with(|| debug.pieces.push(piece)))
    }

    /// A `DILexicalBlockFile` only changes the file or discriminator; to a debugger it is no scope.
    fn owner(&self, scope: Node) -> Node {
        self.owners.get(&scope).copied().unwrap_or(scope)
    }

    fn contents(&self, node: Node) -> Cursor<'a> {
        Cursor::new(self.text, self.offsets[&node] as usize)
    }

    /// Reads `node` and the scopes and inlinedAt chain above it, and returns its representative.
    fn resolve(&mut self, node: Node, context: &mut Context) -> Parse<Node> {
        if let Some(&Some(representative)) = self.resolved.get(&node) {
            return Ok(representative);
        }
        let mut pending = vec![self.fields(node, context)?];
        let mut representative = node;
        while let Some(fields) = pending.last() {
            let is_unresolved = |parent: &Node| !matches!(self.resolved.get(parent), Some(Some(_)));
            match [fields.scope, fields.inlined_at]
                .into_iter()
                .flatten()
                .find(is_unresolved)
            {
                Some(parent) if self.resolved.contains_key(&parent) => {
                    return Err(Fault::at(
                        fields.offset,
                        "this node's scope or inlinedAt leads back to itself",
                    ));
                }
                Some(parent) => pending.push(self.fields(parent, context)?),
                None => {
                    representative = self.register(fields, context)?;
                    self.resolved.insert(fields.node, Some(representative));
                    if representative != fields.node {
                        context
                            .debug
                            .representatives
                            .insert(fields.node, representative);
                    }
                    pending.pop();
                }
            }
        }
        Ok(representative)
    }

    fn fields(&mut self, node: Node, context: &mut Context) -> Parse<Fields<'a>> {
        self.resolved.insert(node, None);
        let mut cursor = self.contents(node);
        let offset = cursor.token.start;
        let distinct = cursor.eat_word("distinct");
        let class = cursor.take();
        let class = cursor.spelling(class);
        let mut fields = Fields {
            node,
            offset,
            class,
            distinct,
            scope: None,
            inlined_at: None,
            others: SmallVec::new(),
        };
        if !matches!(
            class,
            "!DILocation" | "!DILocalVariable" | "!DILexicalBlock" | "!DILexicalBlockFile"
        ) {
            return Ok(Fields {
                distinct: true,
                ..fields
            });
        }
        cursor.expect(b'(')?;
        while !cursor.eat(b')') {
            let label = cursor.expect_kind(Kind::Label, "a field's name")?;
            match cursor.name(label) {
                _ if cursor.eat_word("null") => {}
                "scope" => fields.scope = Some(self.node(&mut cursor, context)?),
                "inlinedAt" => fields.inlined_at = Some(self.node(&mut cursor, context)?),
                name => {
                    let start = cursor.token.start;
                    cursor.skip_item(&mut |_| {})?;
                    while !cursor.at(b',') && !cursor.at(b')') {
                        cursor.skip_item(&mut |_| {})?;
                    }
                    fields
                        .others
                        .push((name, &self.text[start..cursor.taken_end]));
                }
            }
            cursor.eat(b',');
        }
        Ok(fields)
    }

    /// Files a node whose parents are resolved, and returns its representative.
    fn register(&mut self, fields: &Fields<'a>, context: &mut Context) -> Parse<Node> {
        let debug = &mut context.debug;
        let scope = fields.scope.map(|scope| debug.representative(scope));
        if fields.class == "!DILocation" {
            let inlined_at = fields.inlined_at.map(|node| debug.representative(node));
            if inlined_at.is_some_and(|node| debug.location(node).is_none()) {
                return Err(Fault::at(fields.offset, "inlinedAt must be a !DILocation"));
            }
            let scope =
                scope.ok_or_else(|| Fault::at(fields.offset, "a !DILocation needs a scope"))?;
            let (line, column) = (fields.number("line")?, fields.number("column")?);
            let atom = Some((fields.number("atomRank")?, fields.number("atomGroup")?))
                .filter(|&atom| atom != (0, 0));
            let implicit = fields.others.contains(&("isImplicitCode", "true"));
            let location = Location {
                line,
                column,
                scope,
                inlined_at,
                implicit,
                atom,
            };
            let node = if fields.distinct {
                fields.node
            } else {
                *debug
                    .unique_locations
                    .entry(location)
                    .or_insert(fields.node)
            };
            debug.locations.insert(node, location);
            return Ok(node);
        }
        let node = if fields.distinct {
            fields.node
        } else {
            let mut sorted = fields.others.clone();
            sorted.sort_unstable();
            let mut key = format!("{}{}", fields.class, scope.map_or(u32::MAX, Node::as_u32));
            for (name, value) in sorted.into_iter().filter(|&(_, value)| value != "0") {
                write!(key, "\n{name}:{value}").expect("a string takes any text");
            }
            *self.by_fields.entry(key).or_insert(fields.node)
        };
        if let ("!DILocalVariable" | "!DILexicalBlockFile", Some(scope)) = (fields.class, scope) {
            self.owners.insert(node, self.owner(scope));
        }
        if fields.class != "!DILocalVariable" {
            debug
                .enclosing_scopes
                .extend(scope.map(|scope| (node, scope)));
        }
        Ok(node)
    }
}

impl Fields<'_> {
    fn number<N: std::str::FromStr + Default>(&self, name: &str) -> Parse<N> {
        let Some((_, value)) = self.others.iter().find(|(field, _)| *field == name) else {
            return Ok(N::default());
        };
        value.parse().map_err(|_| {
            Fault::at(
                self.offset,
                format!("`{name}` is not a number in its range"),
            )
        })
    }
}
