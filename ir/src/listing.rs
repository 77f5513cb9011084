//! A module's code in a form that does not depend on names or numbering, for comparing two.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::module::Module;
use crate::strip::{definitions, strip_debug_info};
use crate::syntax::{Cursor, DefinitionKind, Kind};
use crate::write::write;

/// How far into metadata two nodes are compared. Loop metadata is cyclic, so it needs an end.
const NODE_DEPTH: u8 = 6;

/// One function, or one global variable.
#[derive(Clone, Debug)]
pub struct Listing {
    /// Its name, with the `@`.
    pub name: String,
    /// Its lines, without the blank ones.
    pub lines: Vec<Line>,
}

/// One line, three ways.
#[derive(Clone, Debug)]
pub struct Line {
    /// As it would be written.
    pub text: String,
    /// With locals numbered in order of appearance. Equal code has equal lines.
    pub canonical: String,
    /// Without locals. This aligns two listings, as one extra line would shift all numbers.
    pub outline: String,
}

/// The functions and global variables of `module` without debug info, sorted by name.
pub fn listings(mut module: Module) -> Vec<Listing> {
    strip_debug_info(&mut module);
    let mut bytes = Vec::new();
    write(&module, module.syntax, &mut bytes).expect("a vector takes any bytes");
    let text = String::from_utf8(bytes).expect("the writer writes text");
    let mut references = References::default();
    for definition in definitions(&text).filter(|definition| {
        matches!(
            definition.kind,
            DefinitionKind::Node | DefinitionKind::Attributes
        )
    }) {
        references.contents.insert(
            &text[definition.name.start..definition.name.end],
            &text[definition.contents..definition.span.end],
        );
    }
    let mut listings: Vec<Listing> = definitions(&text)
        .filter(|definition| {
            matches!(
                definition.kind,
                DefinitionKind::Function | DefinitionKind::Global
            )
        })
        .map(|definition| Listing {
            name: text[definition.name.start..definition.name.end].to_owned(),
            lines: lines(&text[definition.span], &mut references),
        })
        .collect();
    listings.sort_by(|a, b| a.name.cmp(&b.name));
    listings
}

fn lines<'a>(text: &'a str, references: &mut References<'a>) -> Vec<Line> {
    let mut locals = FxHashMap::default();
    let mut lines = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        let cursor = Cursor::new(line, 0);
        // An entry block has a label only if it has a name.
        if lines.len() == 1 && cursor.token.kind == Kind::Label {
            continue;
        }
        let (mut canonical, mut outline) = (String::new(), String::new());
        for (token, spelling) in Cursor::tokens(line) {
            let (exact, rough) = match token.kind {
                Kind::Local | Kind::Label => {
                    let next_number = locals.len();
                    (
                        format!(
                            "%{}",
                            locals.entry(cursor.name(token)).or_insert(next_number)
                        ),
                        Some("%"),
                    )
                }
                Kind::Node | Kind::Hash => (
                    format!("!{:x}", references.digest(spelling, NODE_DEPTH)),
                    None,
                ),
                _ => (spelling.to_owned(), None),
            };
            outline.extend([rough.unwrap_or(&exact), " "]);
            canonical.extend([&exact, " "]);
        }
        lines.push(Line {
            text: line.to_owned(),
            canonical,
            outline,
        });
    }
    lines
}

/// Metadata nodes and attribute groups, whose numbers shift when debug info takes some.
#[derive(Default)]
struct References<'a> {
    contents: FxHashMap<&'a str, &'a str>,
    digests: FxHashMap<(&'a str, u8), u64>,
}

impl<'a> References<'a> {
    fn digest(&mut self, name: &'a str, depth: u8) -> u64 {
        if let Some(&digest) = self.digests.get(&(name, depth)) {
            return digest;
        }
        let contents = self
            .contents
            .get(name)
            .copied()
            .filter(|_| depth > 0)
            .unwrap_or_default();
        let digest =
            Cursor::tokens(contents).fold(0, |digest: u64, (token, spelling)| match token.kind {
                Kind::Node => FxBuildHasher.hash_one((digest, self.digest(spelling, depth - 1))),
                _ => FxBuildHasher.hash_one((digest, spelling)),
            });
        self.digests.insert((name, depth), digest);
        digest
    }
}
