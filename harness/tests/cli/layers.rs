//! The layout that ARCHITECTURE.md draws is the one that the code has.

mod tokens;

use std::path::Path;

use crate::sandbox::assert_contains;
use tokens::{Token, tokens};

/// The modules in the order of the table of layers, each with its row.
fn layers() -> Vec<(String, usize)> {
    let (_, section) = include_str!("../../../ARCHITECTURE.md")
        .split_once("## The harness")
        .unwrap();
    let rows = section.split("\n## ").next().unwrap().lines();
    let cells = rows.filter_map(|row| Some(row.strip_prefix("| `")?.split_once(" |")?.0));
    let modules = cells.enumerate().flat_map(|(row, cell)| {
        let names = cell.split(", ").map(|name| name.trim_matches(['`', '/']));
        names.map(move |name| (name.trim_end_matches(".rs").to_owned(), row))
    });
    modules.collect()
}

/// The top-level module of each path that starts with `crate`, `super` or `self`, in the source of
/// the module `here`. A path that hides its module, such as `crate::*`, is an error.
fn imports(source: &str, here: &[String]) -> Result<Vec<String>, String> {
    scan(&tokens(source).ok_or("it is not Rust")?, here)
}

fn scan(tokens: &[Token], here: &[String]) -> Result<Vec<String>, String> {
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let before = &tokens[at.saturating_sub(2)..at];
        match (before, token) {
            ([.., word], Token::Group('(', inside)) if is(word, "pub") && is_visibility(inside) => {
            }
            ([word, Token::Word(name)], Token::Group(_, body)) if is(word, "mod") => {
                found.extend(scan(body, &[here, std::slice::from_ref(name)].concat())?);
            }
            (_, Token::Group(_, inside)) => found.extend(scan(inside, here)?),
            _ if after_colons(before).is_some() => {}
            _ if is(token, "crate")
                || is(token, "super")
                || (is(token, "self") && after_colons(&tokens[at + 1..]).is_some()) =>
            {
                found.extend(resolve(&tokens[at..], here.to_vec())?);
            }
            _ => {}
        }
    }
    Ok(found)
}

/// The top-level modules that the path or tree at the start of `tokens` reaches from `base`.
fn resolve(tokens: &[Token], mut base: Vec<String>) -> Result<Vec<String>, String> {
    let unclear = || {
        format!(
            "cannot tell which module {:?} names",
            &tokens[..tokens.len().min(4)]
        )
    };
    match tokens.first().ok_or_else(unclear)? {
        Token::Group('{', list) => {
            let trees = list
                .split(|token| is(token, ","))
                .filter(|tree| !tree.is_empty());
            let all: Result<Vec<_>, _> = trees.map(|tree| resolve(tree, base.clone())).collect();
            return Ok(all?.concat());
        }
        word if is(word, "crate") => base.clear(),
        word if is(word, "super") => drop(base.pop().ok_or_else(unclear)?),
        word if is(word, "self") || is(word, "*") => {}
        Token::Word(name) => {
            return Ok(vec![base.first().unwrap_or(name).clone()]);
        }
        _ => return Err(unclear()),
    }
    match after_colons(&tokens[1..]) {
        Some(rest) => resolve(rest, base),
        None => Ok(vec![base.first().ok_or_else(unclear)?.clone()]),
    }
}

fn is(token: &Token, text: &str) -> bool {
    match token {
        Token::Word(word) => word == text,
        Token::Mark(mark) => text.chars().eq([*mark]),
        Token::Group(..) => false,
    }
}

fn after_colons(tokens: &[Token]) -> Option<&[Token]> {
    let (colons, rest) = tokens.split_at_checked(2)?;
    colons.iter().all(|token| is(token, ":")).then_some(rest)
}

/// Whether this is the inside of `pub(crate)` or `pub(in …)`, and not a field's type.
fn is_visibility(inside: &[Token]) -> bool {
    inside.len() == 1 || inside.first().is_some_and(|word| is(word, "in"))
}

/// Holds the file at `path`, from `src`, to the table. Returns how many paths it has.
fn check(path: &str, source: &str) -> Result<usize, String> {
    let layers = layers();
    let row_of = |module: &str| {
        let layer = layers.iter().find(|layer| layer.0 == module);
        layer
            .map(|layer| layer.1)
            .ok_or(format!("ARCHITECTURE.md lacks {module}"))
    };
    let names = path.trim_end_matches(".rs").trim_end_matches("/mod");
    let here = Vec::from_iter(names.split('/').map(str::to_owned));
    let (own, imports) = (row_of(&here[0])?, imports(source, &here)?);
    for import in &imports {
        if row_of(import)? > own {
            return Err(format!("it imports {import}"));
        }
    }
    Ok(imports.len())
}

#[test]
fn no_module_imports_from_one_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut checked, mut faults) = (0, Vec::new());
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap();
        if !name.ends_with(".rs") || ["lib.rs", "main.rs"].contains(&name) {
            continue;
        }
        match check(name, &std::fs::read_to_string(&path).unwrap()) {
            Ok(paths) => checked += paths,
            Err(fault) => faults.push(format!("{name}: {fault}")),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(checked > 100);
}

#[test]
fn an_import_is_seen_however_it_is_written() {
    for (path, source) in [
        ("store/run.rs", "use crate::cli::main;"),
        ("store/run.rs", "use crate::cli as front;"),
        (
            "store/run.rs",
            "use crate::{\n model::{a, b::{c}},\n cli::{self},\n};",
        ),
        ("store/run.rs", "use crate::{model,{heap,cli}};"),
        ("store/run.rs", "use super::super::cli;"),
        ("store/run.rs", "use self::super::{super::cli};"),
        ("store/mod.rs", "use super::cli::*;"),
        ("heap.rs", "mod tests { use super::super::cli; }"),
        ("heap.rs", "fn f(x: crate::cli::Flags) {}"),
        (
            "heap.rs",
            r##"f::<'a>('"', '\'', '(', "\"", r"\", r#"""#, crate::cli::A);"##,
        ),
        ("heap.rs", "struct S(pub (crate::cli::Flags, u8));"),
        ("heap.rs", "fn f() { assert!(crate\n::cli::main()); }"),
    ] {
        assert_eq!(
            check(path, source),
            Err("it imports cli".to_owned()),
            "{source}"
        );
    }
}

#[test]
fn what_only_looks_like_an_import_is_none() {
    for source in [
        "// crate::cli\n/* crate::cli */ const A: &str = \"crate::cli\";",
        "pub(crate) fn f(self) {} pub(super) struct S;",
        "use super::cli; use crate::model::{a, cli};",
        "mod tests { use super::super::cli; use super::*; }",
    ] {
        assert_eq!(check("store/run.rs", source).err(), None, "{source}");
    }
}

#[test]
fn an_import_that_cannot_be_judged_fails() {
    for (source, fault) in [
        ("use crate::*;", "cannot tell"),
        ("use super::*;", "cannot tell"),
        ("use crate as root;", "cannot tell"),
        ("use crate::{self as root};", "cannot tell"),
        ("extern crate self as root;", "cannot tell"),
        ("use super::super::model;", "cannot tell"),
        (
            "macro_rules! m { ($name:ident) => { use crate::$name; } }",
            "cannot tell",
        ),
        ("use crate::{model;", "not Rust"),
        ("use crate::elsewhere::Thing;", "lacks elsewhere"),
    ] {
        assert_contains(&check("store/mod.rs", source).unwrap_err(), fault);
    }
}
