//! A family as a MiniJinja template.

use super::declarations::{GLOBALS, LOCALS, needed};
use super::lines::{Lines, between, each, each_reversed, indent};
use super::part::{Operand, Part, Piece, Repeat};
use super::step::{Scope, item_name};
use super::{Family, Language};

/// For the first pieces of a family. None is `x`, `p` or `i`, or makes `u64`.
const STEMS: &str = "abcdefghjklmnoqrstvw";

impl Family {
    /// The template of its programs, which sees only `n`, from 1 to [`Family::max_size`].
    pub fn template(&self) -> String {
        let language = self.language;
        let mut writer = Writer {
            language,
            scope: Scope::new(language),
            functions: Vec::new(),
        };
        let mut stems = STEMS
            .chars()
            .map(String::from)
            .chain((1..).map(|number| format!("y{number}_")));
        let (mut body, mut closing) = (Vec::new(), Vec::new());
        let mut outside = writer.scope.clone();
        for part in &self.parts {
            let pieces = part.pieces.iter().zip(&mut stems);
            let pieces: Vec<_> = pieces.map(|(piece, stem)| (stem, *piece)).collect();
            writer.declare(&pieces);
            if part.repeat != Repeat::Once {
                body.extend(indent(closing.len(), writer.part(part, &pieces)));
                continue;
            } else if !closing.is_empty() {
                body.append(&mut closing);
                writer.scope = outside;
            }
            let unblocked = &pieces[..before_blocks(language, &pieces)];
            outside = writer.scope.step(unblocked).inside;
            let step = writer.scope.step(&pieces);
            body.extend(step.opening);
            (closing, writer.scope) = (step.closing, step.inside);
        }
        body.append(&mut closing);

        let exported = language.spell("", "#[unsafe(no_mangle)] pub ");
        let top = function(language, exported, "top", body);
        let code = [writer.functions, top].concat();
        let preamble = language.spell("", "#![crate_type = \"lib\"]\n#![allow(warnings)]\n");
        let lines = [needed(GLOBALS, language, &code), code].concat();
        format!("{preamble}{}\n", lines.join("\n"))
    }
}

struct Writer {
    language: Language,
    /// The scope in `top` after the parts so far.
    scope: Scope,
    functions: Lines,
}

impl Writer {
    fn declare(&mut self, pieces: &[(String, Piece)]) {
        for (stem, piece) in pieces {
            for item in piece.kind.items(self.language) {
                let line = vec![item.replace("$item", &item_name(stem))];
                self.functions.extend(if item.contains("{{ k }}") {
                    each(line)
                } else {
                    line
                });
            }
        }
    }

    /// The lines in `top` of a part that repeats.
    fn part(&mut self, part: &Part, pieces: &[(String, Piece)]) -> Lines {
        let operand = self.scope.value(part.operand);
        let stem = &pieces[0].0;
        let step = || indent(1, self.scope.repeated().step(pieces).lines());
        match part.repeat {
            Repeat::Once | Repeat::Sequence => sequence(&mut self.scope, &operand, pieces),
            Repeat::Nested => nested(&self.scope, &operand, pieces),
            Repeat::Cases if self.language == Language::Rust => {
                let arms = each(between("{{ k }} => {", step(), "}"));
                between(&format!("match {operand} {{"), arms, "_ => {} }")
            }
            Repeat::Cases | Repeat::Fallthrough => {
                let end = if part.repeat == Repeat::Cases {
                    "} break;"
                } else {
                    "}"
                };
                let cases = each(between("case {{ k }}: {", step(), end));
                between(&format!("switch ({operand}) {{"), cases, "}")
            }
            Repeat::Gotos => {
                let jump = format!("}} if (ask({operand})) goto at_{stem}{{{{ k * 7 % n + 1 }}}};");
                each(between(&format!("at_{stem}{{{{ k }}}}: {{"), step(), &jump))
            }
            Repeat::Unrolled | Repeat::UnrolledSequence => {
                let mut scope = Scope {
                    number: "i",
                    in_loop: true,
                    ..self.scope.clone()
                };
                let body = match part.repeat {
                    Repeat::Unrolled => scope.step(pieces).lines(),
                    _ => sequence(&mut scope, &operand, pieces),
                };
                let head = "for (u64 i = 1; i <= {{ n }}; i++) {";
                let pragma = vec!["#pragma GCC unroll {{ n }}".into()];
                [pragma, between(head, indent(1, body), "}")].concat()
            }
            Repeat::CallChain | Repeat::OutlinedChain | Repeat::CallTree => {
                self.levels(part.repeat, pieces);
                vec![format!("acc = level_{stem}{{{{ n }}}}({operand}, p);")]
            }
            Repeat::Shared => {
                let (name, inline) = (format!("shared_{stem}"), self.inline());
                let body = sequence(&mut Scope::new(self.language), "x", pieces);
                self.functions
                    .extend(function(self.language, inline, &name, body));
                let argument = self.scope.repeated().value(part.operand);
                each(vec![format!("acc = {name}({argument}, p);")])
            }
            Repeat::Dispatch => vec![format!("acc = {}({operand}, p);", self.interpreter(pieces))],
            Repeat::Awaits => {
                let call = format!("{}({operand}, p)", self.coroutine(pieces));
                vec![self.language.spell(format!("{call};"), format!("std::hint::black_box(Box::pin({call}) as std::pin::Pin<Box<dyn std::future::Future<Output = u64>>>);"))]
            }
        }
    }

    /// Adds n functions, each of which runs the step and calls the one before.
    fn levels(&mut self, repeat: Repeat, pieces: &[(String, Piece)]) {
        let language = self.language;
        let name = format!("level_{}", pieces[0].0);
        let qualifiers = match repeat {
            Repeat::OutlinedChain => {
                language.spell("static __attribute__((noinline)) ", "#[inline(never)] ")
            }
            _ => self.inline(),
        };
        let scope = Scope {
            last: "acc".into(),
            ..Scope::new(language).repeated()
        };
        let mut step = scope.step(pieces);
        let call = |argument: &str| format!("{name}{{{{ k - 1 }}}}({argument}, p)");
        let mut result = call(&step.inside.value(Operand::Last));
        if repeat == Repeat::CallTree {
            result = call(&result);
        }
        step.push(&format!("acc = {result};"));
        // Calls of a function that does nothing would be deleted before they are inlined.
        let work = vec!["acc += 1;".into()];
        let first = function(language, qualifiers, &format!("{name}0"), work);
        let rest = function(language, qualifiers, &(name + "{{ k }}"), step.lines());
        self.functions.extend([first, each(rest)].concat());
    }

    /// Adds a function whose steps jump to one another through a table, and returns its name. A computed
    /// goto may not pass a declaration, so it cannot stand in `top`.
    fn interpreter(&mut self, pieces: &[(String, Piece)]) -> String {
        let (name, jump) = (format!("run_{}", pieces[0].0), "goto *steps[*p++];");
        let labels = each(vec!["  &&at{{ k }},".into()]);
        let table = between(
            "static void *const steps[] = { &&done,",
            labels,
            &format!("}}; {jump}"),
        );
        let step = indent(1, Scope::new(self.language).repeated().step(pieces).lines());
        let steps = each(between("at{{ k }}: {", step, &format!("}} {jump}")));
        let body = [table, steps, vec!["done:".into()]].concat();
        self.functions
            .extend(function(self.language, "", &name, body));
        name
    }

    /// Adds a coroutine, and returns its name.
    fn coroutine(&mut self, pieces: &[(String, Piece)]) -> String {
        let (language, name) = (self.language, format!("resumed_{}", pieces[0].0));
        let exit = language.spell("co_return acc", "return acc");
        let mut body = sequence(
            &mut Scope {
                exit,
                ..Scope::new(language)
            },
            "x",
            pieces,
        );
        body.insert(
            body.len() - 1,
            language.spell("co_await Pause{};", "Pause.await;").into(),
        );
        let head = language.spell(
            format!("Task {name}(u64 x, u64 *p) {{"),
            format!("async unsafe fn {name}(mut x: u64, mut p: *mut u64) -> u64 {{"),
        );
        self.functions
            .extend(with_locals(language, &head, body, &format!("{exit};")));
        name
    }

    fn inline(&self) -> &'static str {
        self.language.spell("static inline ", "#[inline] ")
    }
}

/// Steps in a row. What they name outside their blocks stays in `scope`.
fn sequence(scope: &mut Scope, start: &str, pieces: &[(String, Piece)]) -> Lines {
    let unblocked = &pieces[..before_blocks(scope.language, pieces)];
    let link = last_named(scope.language, unblocked);
    let (first, chained) = chain(scope, link, start, pieces);
    if let Some(stem) = link {
        scope.last = format!("{stem}{{{{ n }}}}");
        scope.earlier = Some(format!("{stem}{{{{ k }}}}"));
    }
    [first, each(chained.step(pieces).lines())].concat()
}

fn nested(scope: &Scope, start: &str, pieces: &[(String, Piece)]) -> Lines {
    let (first, chained) = chain(scope, last_named(scope.language, pieces), start, pieces);
    let mut step = chained.step(pieces);
    if step.closing.is_empty() {
        step.open("{", "}");
    }
    [first, each(step.opening), each_reversed(step.closing)].concat()
}

/// The scope of steps that can see the value `link` of the step before, and its step 0 if needed.
fn chain(
    scope: &Scope,
    link: Option<&str>,
    start: &str,
    pieces: &[(String, Piece)],
) -> (Lines, Scope) {
    let mut scope = scope.repeated();
    let used = pieces
        .iter()
        .any(|(_, piece)| piece.operand == Operand::Previous);
    let Some(stem) = link.filter(|_| used) else {
        return (Vec::new(), scope);
    };
    scope.previous = Some(format!("{stem}{{{{ k - 1 }}}}"));
    let declare = scope.language.spell("u64", "let mut");
    (vec![format!("{declare} {stem}0 = {start};")], scope)
}

fn before_blocks(language: Language, pieces: &[(String, Piece)]) -> usize {
    let pieces = pieces.iter();
    pieces
        .take_while(|(_, piece)| !piece.kind.opens_block(language))
        .count()
}

fn last_named(language: Language, pieces: &[(String, Piece)]) -> Option<&str> {
    let named = pieces
        .iter()
        .rfind(|(_, piece)| piece.kind.names_value(language));
    named.map(|(stem, _)| stem.as_str())
}

fn function(language: Language, qualifiers: &str, name: &str, body: Lines) -> Lines {
    let head = language.spell(
        format!("{qualifiers}u64 {name}(u64 x, u64 *p) {{"),
        format!("{qualifiers}unsafe fn {name}(mut x: u64, mut p: *mut u64) -> u64 {{"),
    );
    with_locals(language, &head, body, language.spell("return acc;", "acc"))
}

fn with_locals(language: Language, head: &str, body: Lines, end: &str) -> Lines {
    let total = vec![language.spell("u64 acc = x;", "let mut acc = x;").into()];

    let body = [
        total,
        needed(LOCALS, language, &body),
        body,
        vec![end.into()],
    ]
    .concat();
    between(head, indent(1, body), "}")
}
