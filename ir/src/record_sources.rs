//! Counts a module's debug records by the source function that declares their variables.
//!
//! It reads no instruction and checks nothing, so it takes any module that LLVM prints.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::entities::Node;
use crate::node_map::NodeMap;
use crate::strip::definitions;
use crate::syntax::{Cursor, DefinitionKind, Kind};

/// The records of some of a module's functions.
#[derive(Debug, Default)]
pub struct RecordSources {
    /// How many functions were counted.
    pub functions: u64,
    /// Their basic blocks.
    pub blocks: u64,
    /// In no order. A function that is inlined into itself is there twice.
    pub sources: Vec<RecordSource>,
}

/// The records of one source function's variables.
#[derive(Debug)]
pub struct RecordSource {
    /// The function.
    pub function: Declaration,
    /// Its inlined copies that have a record, or 0 for the function itself.
    pub copies: u64,
    /// Each copy of a variable counts.
    pub variables: u64,
    /// Of every kind but labels.
    pub records: u64,
    /// The variable with most records, and their number.
    pub busiest: (Declaration, u64),
}

/// A function or a variable of the source.
#[derive(Debug)]
pub struct Declaration {
    /// The namespaces and types round it, and last its own name.
    pub path: Vec<String>,
    /// The folder and the name of its file.
    pub file: Option<[String; 2]>,
    /// Its line, or 0 for none.
    pub line: u64,
}

/// Counts the functions of `text` whose symbol `is_wanted`, as far as `text` is a module.
pub fn record_sources(text: &str, is_wanted: impl Fn(&str) -> bool) -> RecordSources {
    let (mut nodes, mut bodies) = (Nodes::default(), Vec::new());
    for definition in definitions(text) {
        let name = &text[definition.name.start..definition.name.end];
        let contents = &text[definition.contents.min(definition.span.end)..definition.span.end];
        match definition.kind {
            DefinitionKind::Node => nodes
                .0
                .extend(Node::named(name).map(|node| (node, contents))),
            DefinitionKind::Function if is_wanted(&unquoted(&name[1..])) => bodies.push(contents),
            _ => {}
        }
    }
    let mut found = RecordSources::default();
    // Clones of a record are spelled alike, and there may be millions, so each spelling is read once.
    let mut spellings = FxHashMap::<&str, u64>::default();
    for body in bodies {
        found.functions += 1;
        // An entry block has a label only if it has a name.
        for (index, line) in body.lines().skip(1).enumerate() {
            let is_record =
                line.trim_start().starts_with("#dbg_") || line.contains("call void @llvm.dbg.");
            let is_label = || !is_record && Cursor::new(line, 0).token.kind == Kind::Label;
            found.blocks += u64::from(index == 0 || is_label());
            if is_record {
                *spellings.entry(line).or_default() += 1;
            }
        }
    }
    let mut records = FxHashMap::<Instance, u64>::default();
    for (line, count) in spellings {
        if let Some(variable) = nodes.variable_of(line) {
            *records.entry(variable).or_default() += count;
        }
    }
    found.sources = by_function(&nodes, records);
    found
}

/// A variable, and the call that it was inlined at.
type Instance = (Node, Option<Node>);

fn by_function(nodes: &Nodes, records: FxHashMap<Instance, u64>) -> Vec<RecordSource> {
    let mut functions = FxHashMap::default();
    let mut groups = FxHashMap::<_, Vec<_>>::default();
    for ((variable, call), count) in records {
        let function = *functions.entry(variable).or_insert_with(|| {
            (nodes.scopes(variable)).find(|&scope| nodes.is(scope, "!DISubprogram"))
        });
        groups
            .entry((function, call.is_some()))
            .or_default()
            .push(((variable, call), count));
    }
    let source = |((function, _), variables): ((Option<Node>, _), Vec<(Instance, u64)>)| {
        let calls: FxHashSet<_> = variables
            .iter()
            .filter_map(|((_, call), _)| *call)
            .collect();
        let &((busiest, _), most) = variables
            .iter()
            .max_by_key(|((variable, _), count)| (count, variable.as_u32()))?;
        Some(RecordSource {
            function: nodes.declaration(function?),
            copies: calls.len() as u64,
            variables: variables.len() as u64,
            records: variables.iter().map(|(_, count)| count).sum(),
            busiest: (nodes.declaration(busiest), most),
        })
    };
    groups.into_iter().filter_map(source).collect()
}

/// The contents of each numbered node.
#[derive(Default)]
struct Nodes<'a>(NodeMap<&'a str>);

impl<'a> Nodes<'a> {
    /// The variable of the record on `line`, and the call that this was inlined at.
    fn variable_of(&self, line: &str) -> Option<Instance> {
        let named = Cursor::tokens(line).filter(|(token, _)| token.kind == Kind::Node);
        let mut named = named.filter_map(|(_, spelling)| Node::named(spelling));
        let variable = named.find(|&node| self.is(node, "!DILocalVariable"))?;
        let location = named.find(|&node| self.is(node, "!DILocation"))?;
        Some((variable, self.link(location, "inlinedAt:")))
    }

    fn is(&self, node: Node, class: &str) -> bool {
        (self.0.get(&node))
            .is_some_and(|text| text.trim_start_matches("distinct ").starts_with(class))
    }

    fn field(&self, node: Node, label: &str) -> Option<&'a str> {
        let mut spellings = Cursor::tokens(self.0.get(&node)?).map(|(_, spelling)| spelling);
        spellings.find(|&spelling| spelling == label)?;
        spellings.next()
    }

    fn link(&self, node: Node, label: &str) -> Option<Node> {
        Node::named(self.field(node, label)?)
    }

    /// `node` and the scopes round it. It ends even if they form a circle.
    fn scopes(&self, node: Node) -> impl Iterator<Item = Node> {
        const DEEPEST: usize = 1 << 16;
        std::iter::successors(Some(node), |&node| self.link(node, "scope:")).take(DEEPEST)
    }

    fn declaration(&self, node: Node) -> Declaration {
        let text = |node, label| self.field(node, label).map(unquoted);
        let around = (self.scopes(node).skip(1)).take_while(|&scope| {
            self.is(scope, "!DINamespace") || self.is(scope, "!DICompositeType")
        });
        let names = [node].into_iter().chain(around);
        let mut path: Vec<_> = names.filter_map(|node| text(node, "name:")).collect();
        path.reverse();
        Declaration {
            path,
            file: (self.link(node, "file:"))
                .and_then(|file| Some([text(file, "directory:")?, text(file, "filename:")?])),
            line: (self.field(node, "line:").and_then(|line| line.parse().ok())).unwrap_or(0),
        }
    }
}

/// A string or a name without its quotes, and with its escapes undone.
fn unquoted(spelling: &str) -> String {
    let (mut rest, mut bytes) = (spelling.trim_matches('"'), Vec::new());
    while let Some((plain, escape)) = rest.split_once('\\') {
        let coded = escape
            .get(..2)
            .and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.extend(plain.bytes().chain([coded.unwrap_or(b'\\')]));
        rest = match coded {
            Some(_) => &escape[2..],
            None => escape.strip_prefix('\\').unwrap_or(escape),
        };
    }
    bytes.extend(rest.bytes());
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn records_of_either_syntax_go_to_the_function_that_declares_their_variable() {
    let text = r#"
define void @"outer\C3\A9"(i32 %x) {
    #dbg_value(i32 %x, !4, !DIExpression(), !7)
  br label %next
next:
    #dbg_value(i32 %x, !5, !DIExpression(), !8)
    #dbg_value(i32 1, !5, !DIExpression(), !8)
  tail call void @llvm.dbg.value(metadata i32 %x, metadata !5, metadata !DIExpression()), !dbg !9
  ret void
}
define void @other() {
    #dbg_value(i32 0, !4, !DIExpression(), !7)
  ret void
}
!0 = !DIFile(filename: "a\\b.c", directory: "/src")
!1 = distinct !DISubprogram(name: "outer", scope: !0, file: !0, line: 9)
!2 = distinct !DISubprogram(name: "inner", scope: !11, file: !0, line: 2)
!3 = distinct !DILexicalBlock(scope: !2, file: !0, line: 3)
!4 = !DILocalVariable(name: "x", scope: !1, file: !0, line: 9)
!5 = !DILocalVariable(name: "y", scope: !3, file: !0, line: 4)
!6 = distinct !DILocation(line: 10, scope: !1)
!7 = !DILocation(line: 0, scope: !1)
!8 = !DILocation(line: 0, scope: !3, inlinedAt: !6)
!9 = !DILocation(line: 0, scope: !3, inlinedAt: !10)
!10 = distinct !DILocation(line: 10, scope: !1)
!11 = !DINamespace(name: "util", scope: null)
"#;
    let mut found = record_sources(text, |symbol| symbol == "outeré");
    found.sources.sort_by_key(|source| source.copies);
    let counts = |source: &RecordSource| (source.copies, source.variables, source.records);
    assert_eq!((found.functions, found.blocks), (1, 2));
    assert_eq!(
        Vec::from_iter(found.sources.iter().map(counts)),
        [(0, 1, 1), (2, 2, 3)]
    );
    let inner = &found.sources[1].function;
    assert_eq!(
        (inner.path.join("::").as_str(), inner.line),
        ("util::inner", 2)
    );
    assert_eq!(inner.file, Some(["/src", "a\\b.c"].map(String::from)));
}
