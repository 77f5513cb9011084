//! The first pass: what the file defines, and whether all that it refers to is there.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::entities::Node;
use crate::module::Item;
use crate::node_map::NodeMap;
use crate::record::RecordKind;
use crate::syntax::{Cursor, Definition, DefinitionKind, Fault, Kind, Parse, Token};

/// How the triples start on which jump threading does not run. After 22, `amdgcn` is `amdgpu`.
const DIVERGENT_TARGETS: [&str; 3] = ["amdgcn", "amdgpu", "nvptx"];

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub text: &'a str,
    pub items: Vec<Item>,
    pub functions: Vec<Definition>,
    /// Where the contents of each numbered node start.
    pub nodes: NodeMap<u32>,
    /// The function and block of each `blockaddress`.
    pub block_addresses: FxHashSet<(&'a str, &'a str)>,
    pub tracks_assignments: bool,
    pub has_divergent_target: bool,
    /// The attributes of each global and attribute group, by sigil and name.
    attributes: FxHashMap<(u8, &'a str), Attributes>,
    /// The attribute groups of each function.
    groups: Vec<(&'a str, &'a str)>,
    node_references: Vec<(Node, u32)>,
    global_references: Vec<Token>,
}

/// The function attributes that matter to the passes.
#[derive(Clone, Copy, Default)]
pub(super) struct Attributes {
    pub forbids_cloning: bool,
    pub minsize: bool,
    pub optnone: bool,
}

impl Attributes {
    pub fn of_word(word: &str) -> Self {
        Attributes {
            forbids_cloning: matches!(word, "convergent" | "noduplicate"),
            minsize: word == "minsize",
            optnone: word == "optnone",
        }
    }

    fn add(&mut self, other: Attributes) {
        self.forbids_cloning |= other.forbids_cloning;
        self.minsize |= other.minsize;
        self.optnone |= other.optnone;
    }
}

impl<'a> Outline<'a> {
    /// `damaged` says that some bytes of the file were not text, which only comments may afford.
    pub fn of(text: &'a str, damaged: bool) -> Parse<Self> {
        let mut outline = Outline {
            text,
            ..Outline::default()
        };
        let mut cursor = Cursor::new(text, 0);
        if cursor.token.kind == Kind::End {
            return Err(Fault::at(
                0,
                "there is no IR here; did the command that wrote it fail?",
            ));
        }
        let mut copied = 0;
        while let Some(definition) = cursor.definition(&mut |token| outline.note_token(token))? {
            outline.note_definition(&cursor, &definition)?;
            let span = definition.span.clone();
            let intrinsic = cursor.spelling(definition.name).strip_prefix("@llvm.dbg.");
            let item = match (
                definition.kind,
                intrinsic.and_then(|name| name.parse::<RecordKind>().ok()),
            ) {
                (DefinitionKind::Function, _) => {
                    outline.functions.push(definition);
                    Some(Item::Function(outline.functions.len() - 1))
                }
                (DefinitionKind::Declaration, Some(kind)) => {
                    // One with the offset parameter of old releases would not match the calls written.
                    let declaration = &text[span.clone()];
                    (!declaration.contains("i64"))
                        .then(|| Item::DebugDeclaration(kind, declaration.into()))
                }
                // Any edit would invalidate it, and it changes nothing but the order of comments.
                (DefinitionKind::UseListOrder, _) => None,
                _ => continue,
            };
            outline.keep_text(&text[copied..span.start]);
            outline.items.extend(item);
            copied = span.end;
        }
        outline.keep_text(text[copied..].trim_end());
        outline.keep_text("\n");
        for (function, group) in std::mem::take(&mut outline.groups) {
            let inherited = outline.attributes(b'#', group);
            outline
                .attributes
                .entry((b'@', function))
                .or_default()
                .add(inherited);
        }
        outline.check_references(&cursor)?;
        match damaged
            .then(|| Cursor::tokens(text).find(|(_, spelling)| spelling.contains('\u{FFFD}')))
            .flatten()
        {
            Some((token, _)) => Err(Fault::at(
                token.start,
                "this string is not UTF-8; write its bytes as \\XX escapes",
            )),
            None => Ok(outline),
        }
    }

    /// The attributes of `@name` or `#name`.
    pub fn attributes(&self, sigil: u8, name: &'a str) -> Attributes {
        self.attributes
            .get(&(sigil, name))
            .copied()
            .unwrap_or_default()
    }

    fn keep_text(&mut self, text: &str) {
        let text = if text.contains('\r') {
            text.replace("\r\n", "\n").into()
        } else {
            text.into()
        };
        self.items.push(Item::Text(text));
    }

    #[inline]
    fn note_token(&mut self, token: Token) {
        match token.kind {
            Kind::Node => {
                let node =
                    Node::named(&self.text[token.start..token.end]).unwrap_or(Node::PAST_THE_LIMIT);
                self.node_references.push((node, token.start as u32));
            }
            Kind::Global => self.global_references.push(token),
            Kind::Word if &self.text.as_bytes()[token.start..token.end] == b"blockaddress" => {
                let mut cursor = Cursor::new(self.text, token.end);
                let [_, function, _, block] = [(); 4].map(|()| cursor.take());
                if (function.kind, block.kind) == (Kind::Global, Kind::Local) {
                    self.block_addresses
                        .insert((cursor.name(function), cursor.name(block)));
                }
            }
            _ => {}
        }
    }

    fn note_definition(&mut self, cursor: &Cursor<'a>, definition: &Definition) -> Parse<()> {
        let name = cursor.name(definition.name);
        let contents =
            &self.text[definition.contents.min(definition.span.end)..definition.span.end];
        let is_new = match definition.kind {
            DefinitionKind::Node => {
                let node = Node::named(cursor.spelling(definition.name)).ok_or_else(|| {
                    Fault::at(
                        definition.name.start,
                        "a metadata node needs a number below 2^31",
                    )
                })?;
                self.tracks_assignments |= contents.starts_with("!{")
                    && contents.contains("!\"debug-info-assignment-tracking\"")
                    && !Cursor::tokens(contents)
                        .any(|(_, spelling)| matches!(spelling, "false" | "0"));
                self.nodes
                    .insert(node, definition.contents as u32)
                    .is_none()
            }
            DefinitionKind::Global => self
                .attributes
                .insert((b'@', name), Attributes::default())
                .is_none(),
            DefinitionKind::Function => self.note_attributes(
                b'@',
                name,
                &self.text[definition.name.end..definition.contents],
            ),
            DefinitionKind::Declaration => self.note_attributes(b'@', name, contents),
            DefinitionKind::Attributes => {
                self.note_attributes(b'#', name, contents);
                true
            }
            DefinitionKind::Other if cursor.spelling(definition.name) == "target" => {
                self.note_target(contents);
                true
            }
            _ => true,
        };
        let spelling = cursor.spelling(definition.name);
        if is_new {
            Ok(())
        } else {
            Err(Fault::at(
                definition.name.start,
                format!("{spelling} is defined twice"),
            ))
        }
    }

    fn note_target(&mut self, text: &str) {
        let mut spellings = Cursor::tokens(text).map(|(_, spelling)| spelling);
        if let (Some("triple"), Some(triple)) = (spellings.next(), spellings.nth(1)) {
            let triple = triple.trim_matches('"');
            self.has_divergent_target = DIVERGENT_TARGETS
                .iter()
                .any(|start| triple.starts_with(start));
        }
    }

    /// Returns whether the name is new.
    fn note_attributes(&mut self, sigil: u8, name: &'a str, text: &'a str) -> bool {
        let mut attributes = Attributes::default();
        for (token, spelling) in Cursor::tokens(text) {
            attributes.add(Attributes::of_word(spelling));
            if token.kind == Kind::Hash {
                self.groups.push((name, &spelling[1..]));
            }
        }
        self.attributes.insert((sigil, name), attributes).is_none()
    }

    /// A file cut between two definitions shows only here.
    fn check_references(&mut self, cursor: &Cursor<'a>) -> Parse<()> {
        let nodes = std::mem::take(&mut self.node_references).into_iter();
        let mut missing_nodes = nodes
            .filter(|(node, _)| !self.nodes.contains_key(node))
            .map(|(_, offset)| offset as usize);
        let globals = std::mem::take(&mut self.global_references).into_iter();
        // LLVM declares intrinsics by itself.
        let is_known = |name: &'a str| {
            self.attributes.contains_key(&(b'@', name)) || name.starts_with("llvm.")
        };
        let mut missing_globals = globals
            .filter(|&token| !is_known(cursor.name(token)))
            .map(|token| token.start);
        match missing_globals
            .next()
            .into_iter()
            .chain(missing_nodes.next())
            .min()
        {
            Some(offset) => {
                let name = cursor.spelling(Cursor::new(self.text, offset).token);
                Err(Fault::at(
                    offset,
                    format!("{name} is never defined; is the file cut off?"),
                ))
            }
            None => Ok(()),
        }
    }
}
