//! The text of `i32 @f(i32 %x, i32 %y)` while a shape draws it.
//!
//! The text has no pointers and uses intrinsics, so every LLVM from 8 on reads it.

use std::fmt::{Display, Write};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::params::Params;

const PREAMBLE: &str = r#"source_filename = "dbgstress"

declare void @use(i32)
declare i1 @ask(i32)
declare i32 @get(i32)
declare void @llvm.dbg.value(metadata, metadata, metadata)
"#;

const FIXED_NODES: &str = r#"
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "dbgstress", isOptimized: true, emissionKind: FullDebug)
!2 = !DIFile(filename: "generated.c", directory: "")
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DISubroutineType(types: !{!3, !3, !3})
"#;
const FIRST_FREE_NODE: u32 = 5;
const NEIGHBOURHOOD: usize = 8;

/// A whole variable is the commonest case in real code, so it is listed most often.
const EXPRESSIONS: [&str; 6] = [
    "",
    "",
    "",
    "",
    "DW_OP_LLVM_fragment, 0, 16",
    "DW_OP_LLVM_fragment, 16, 16",
];

/// Writes one formatted line of the current block.
macro_rules! emit {
    ($draft:expr, $($format:tt)*) => { $draft.line(format_args!($($format)*)) };
}
pub(crate) use emit;

pub(crate) struct Draft {
    rng: ChaCha8Rng,
    params: Params,
    declarations: String,
    body: String,
    nodes: String,
    next_node: u32,
    /// `@f`, and then the callees that are inlined into one another.
    subprograms: Vec<u32>,
    /// The variables of the innermost callee.
    variables: Vec<u32>,
}

/// One inlined call of the innermost callee. Its variables are unlike those of any other.
#[derive(Clone, Copy)]
pub(crate) struct Site {
    call: u32,
    location: u32,
}

impl Draft {
    pub fn new(seed: u64, params: Params) -> Self {
        let mut draft = Draft {
            rng: ChaCha8Rng::seed_from_u64(seed),
            params,
            declarations: PREAMBLE.to_owned(),
            body: String::new(),
            nodes: FIXED_NODES.to_owned(),
            next_node: FIRST_FREE_NODE,
            subprograms: Vec::new(),
            variables: Vec::new(),
        };
        for depth in 0..=params.inline_depth {
            let name = if depth == 0 {
                "f".to_owned()
            } else {
                format!("callee{depth}")
            };
            let node = draft.node(format_args!("distinct !DISubprogram(name: \"{name}\", scope: !2, file: !2, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !1)"));
            draft.subprograms.push(node);
        }
        let callee = draft.callee();
        for variable in 0..params.variables {
            let node = draft.node(format_args!("!DILocalVariable(name: \"v{variable}\", scope: !{callee}, file: !2, line: 1, type: !3)"));
            draft.variables.push(node);
        }
        draft
    }

    pub fn finish(self) -> String {
        let header = format!(
            "\ndefine i32 @f(i32 %x, i32 %y) !dbg !{} {{",
            self.subprograms[0]
        );
        [
            &self.declarations,
            &header,
            &self.body,
            "\n}\n",
            &self.nodes,
        ]
        .concat()
    }

    pub fn declare(&mut self, signature: impl Display) {
        put(
            &mut self.declarations,
            format_args!("declare {signature}\n"),
        );
    }

    pub fn block(&mut self, label: impl Display) {
        put(&mut self.body, format_args!("\n{label}:"));
    }

    pub fn line(&mut self, text: impl Display) {
        put(&mut self.body, format_args!("\n  {text}"));
    }

    /// `switch` on `value`, with case k going to `{prefix}{k}`.
    pub fn switch(&mut self, value: &str, default: &str, prefix: &str, cases: u32) {
        emit!(self, "switch i32 {value}, label %{default} [");
        for k in 0..cases {
            emit!(self, "  i32 {k}, label %{prefix}{k}");
        }
        self.line("]");
    }

    /// A new chain of inlined calls.
    pub fn site(&mut self) -> Site {
        let mut inlined_at = String::new();
        let mut call = 0;
        for depth in 0..self.params.inline_depth as usize {
            let (line, column, scope) = (
                self.below(900) + 100,
                self.below(70) + 10,
                self.subprograms[depth],
            );
            call = self.node(format_args!(
                "distinct !DILocation(line: {line}, column: {column}, scope: !{scope}{inlined_at})"
            ));
            inlined_at = format!(", inlinedAt: !{call}");
        }
        Site {
            call,
            location: self.location_under(call, 1),
        }
    }

    /// A location in the callee, as inlined at `site`.
    pub fn location(&mut self, site: Site, line: u32) -> u32 {
        self.location_under(site.call, line)
    }

    /// A location in `@f` itself.
    pub fn own_location(&mut self, line: u32) -> u32 {
        let function = self.subprograms[0];
        self.node(format_args!(
            "!DILocation(line: {line}, scope: !{function})"
        ))
    }

    /// A debug value for one variable, counted round, or for half of it.
    pub fn describe(&mut self, site: Site, variable: u32, value: impl Display) {
        let variable = self.variables[(variable % self.params.variables) as usize];
        let expression = *self.pick(&EXPRESSIONS);
        emit!(
            self,
            "call void @llvm.dbg.value(metadata i32 {value}, metadata !{variable}, metadata !DIExpression({expression})), !dbg !{}",
            site.location
        );
    }

    /// A debug value that is a constant or an argument.
    pub fn describe_any(&mut self, site: Site, variable: u32) {
        match self.below(8) {
            0 => self.describe(site, variable, "%x"),
            1 => self.describe(site, variable, "%y"),
            _ => {
                let constant = self.below(900) + 100;
                self.describe(site, variable, constant);
            }
        }
    }

    /// One debug value for each variable.
    pub fn describe_all(&mut self, site: Site) {
        for variable in 0..self.params.variables {
            self.describe_any(site, variable);
        }
    }

    /// `0..count`, shuffled within small neighbourhoods. Shuffling it whole would make every
    /// subject miss the cache more as sizes grow, and bend its time curve.
    pub fn shuffled(&mut self, count: u32) -> Vec<u32> {
        let mut order: Vec<u32> = (0..count).collect();
        for neighbourhood in order.chunks_mut(NEIGHBOURHOOD) {
            neighbourhood.shuffle(&mut self.rng);
        }
        order
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.rng.random_range(0..bound)
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len() as u32) as usize]
    }

    fn callee(&self) -> u32 {
        self.subprograms[self.params.inline_depth as usize]
    }

    fn location_under(&mut self, call: u32, line: u32) -> u32 {
        let callee = self.callee();
        self.node(format_args!(
            "!DILocation(line: {line}, scope: !{callee}, inlinedAt: !{call})"
        ))
    }

    fn node(&mut self, contents: impl Display) -> u32 {
        put(
            &mut self.nodes,
            format_args!("!{} = {contents}\n", self.next_node),
        );
        self.next_node += 1;
        self.next_node - 1
    }
}

fn put(text: &mut String, addition: std::fmt::Arguments) {
    text.write_fmt(addition).expect("a string takes any text");
}
